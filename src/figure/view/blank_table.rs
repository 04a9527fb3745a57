//! An empty table for a student to fill in. It has the columns of the answer key's table, and its
//! sizes give away nothing of the answer.

use std::ops::Range;

use super::text_box::TextBox;
use super::traits::{Context, Now, SideView, View};
use crate::draw::{Font, Picture, Rect, Shape, Size, TextStyle};
use crate::figure::layout::{SideRoom, ViewPosition};
use crate::figure::{FigureSpec, Role, Style};

/// The least width of a column for a number or a name, in ems.
const NARROW_COLUMN: i32 = 3;
/// The least width of a column for a list, in ems.
const WIDE_COLUMN: i32 = 10;

/// The top of one column.
pub struct Heading {
    pub text: String,
    /// Whether a list goes in its column, such as a frontier or a path.
    pub is_for_a_list: bool,
}

/// What an empty table copies from the answer key's table: the columns and the first step.
pub struct TableHeadings {
    /// The first column numbers the steps, and is filled in already.
    pub headings: Vec<Heading>,
    /// The number of the first row's step.
    pub first_step: usize,
}

/// The empty tables of all panels.
pub struct BlankTables {
    font: Font,
    tables: Vec<TableHeadings>,
    last_step: usize,
    rows_per_page: usize,
}

/// A row is high enough for handwriting: 8 mm, with text of the usual size on paper.
fn row_height(em: i32) -> i32 {
    em * 7 / 3
}

impl BlankTables {
    /// `tables` has the headings of each panel's table.
    pub fn new(spec: &FigureSpec<'_>, style: &Style, tables: Vec<TableHeadings>) -> Self {
        let last_step = spec.steps_to_fill_in;
        // A table that is not cut into pages has a single page, with room for every step from 0 on.
        let rows_per_page = spec.rows_per_page.unwrap_or(last_step + 1);
        Self { font: style.font.clone(), tables, last_step, rows_per_page }
    }

    fn row_count(&self) -> usize {
        let first_step = self.tables.iter().map(|table| table.first_step).min().unwrap_or(0);
        self.last_step + 1 - first_step
    }

    fn least_widths(&self, table: &TableHeadings, em: i32) -> Vec<i32> {
        let mut widths = Vec::new();
        for heading in &table.headings {
            let ems = if heading.is_for_a_list { WIDE_COLUMN } else { NARROW_COLUMN };
            widths.push((self.font.width(&heading.text, TextStyle::bold(em)) + em).max(ems * em));
        }
        widths
    }

    /// The left edge of each column, and then the right edge of the last, in a table of `width`.
    fn edges(&self, table: &TableHeadings, em: i32, width: i32) -> Vec<i32> {
        let mut widths = self.least_widths(table, em);
        let spare = width - widths.iter().sum::<i32>();
        // The columns for lists share the spare width. If there are no such columns, it goes to all
        // columns but the first, which only numbers the steps.
        let mut growing: Vec<usize> = (1..widths.len()).collect();
        if table.headings.iter().any(|heading| heading.is_for_a_list) {
            growing.retain(|&column| table.headings[column].is_for_a_list);
        }
        for &column in &growing {
            widths[column] += spare / growing.len() as i32;
        }
        let mut edges = vec![0];
        for (column, width) in widths.iter().enumerate() {
            edges.push(edges[column] + width);
        }
        edges
    }

    /// The headings, and under them a row for each of `steps`.
    fn shapes(
        &self,
        table: &TableHeadings,
        steps: Range<usize>,
        context: &Context<'_>,
        width: i32,
    ) -> Vec<Shape> {
        // A solver that takes no steps has no table.
        if table.headings.is_empty() {
            return Vec::new();
        }
        let em = context.em;
        let text_ink = context.cells.theme[Role::Text];
        let line_ink = context.cells.theme[Role::Muted];
        // The last pixel of the width is for the line on the right.
        let edges = self.edges(table, em, width - 1);
        let place = |row: usize, column: usize| {
            let top = row as i32 * row_height(em);
            Rect::from_edges(edges[column], top, edges[column + 1], top + row_height(em))
        };
        let mut shapes = Vec::new();
        for (column, heading) in table.headings.iter().enumerate() {
            let bold = TextStyle::bold(em);
            shapes.extend(self.font.centred(&heading.text, bold, place(0, column), text_ink));
        }
        for (step, row) in steps.clone().zip(1..) {
            let regular = TextStyle::regular(em);
            shapes.extend(self.font.centred(&step.to_string(), regular, place(row, 0), line_ink));
        }
        // Lines are ruled around the rows of the steps, but not around the headings in row 0.
        let ruled = place(1, 0).union(place(steps.len(), table.headings.len() - 1));
        for row in 1..=steps.len() + 1 {
            shapes.push(Shape::Rect(Rect::new(0, place(row, 0).y, ruled.width + 1, 1), line_ink));
        }
        for &x in &edges {
            shapes.push(Shape::Rect(Rect::new(x, ruled.y, 1, ruled.height), line_ink));
        }
        shapes
    }
}

impl SideRoom for BlankTables {
    fn measure(&self, em: i32, width: i32) -> Size {
        // A table needs a pixel more than its columns, for the line on the right.
        let mut widest = width;
        for table in &self.tables {
            widest = widest.max(self.least_widths(table, em).iter().sum::<i32>() + 1);
        }
        // The headings take a row, and the last line a pixel.
        let rows = 1 + self.row_count().min(self.rows_per_page);
        Size { width: widest, height: rows as i32 * row_height(em) + 1 }
    }

    fn position(&self) -> ViewPosition {
        ViewPosition::Under
    }

    fn width_if_moved(&self, em: i32) -> Option<i32> {
        // Given a width of 0, `measure` returns the least width that the tables need.
        Some(self.measure(em, 0).width)
    }
}

impl SideView for BlankTables {
    fn pages(&self) -> usize {
        self.row_count().div_ceil(self.rows_per_page)
    }

    fn open<'a>(
        &'a self,
        context: &'a Context<'a>,
        panel: usize,
        place: Rect,
        picture: &mut Picture,
    ) -> Box<dyn View + 'a> {
        let page = TextBox::new(context, place, picture);
        Box::new(BlankView { tables: self, context, panel, page })
    }
}

struct BlankView<'a> {
    tables: &'a BlankTables,
    context: &'a Context<'a>,
    panel: usize,
    /// The box's content is the number of the page that it shows.
    page: TextBox<usize>,
}

impl View for BlankView<'_> {
    fn update(&mut self, now: &Now<'_>, picture: &mut Picture) {
        let tables = self.tables;
        let table = &tables.tables[self.panel];
        let width = self.page.place.width;
        // On a sheet with a table, `counted` is the number of the page.
        let page = now.panels[self.panel].progress.counted;
        self.page.show(page, picture, |&page| {
            let first = table.first_step + page * tables.rows_per_page;
            let steps = first..(first + tables.rows_per_page).min(tables.last_step + 1);
            tables.shapes(table, steps, self.context, width)
        });
    }
}
