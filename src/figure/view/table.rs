//! The table of steps in an answer key: a row for each expansion, with the frontier after it.

use super::blank_table::{Heading, TableHeadings};
use super::text_box::TextBox;
use super::traits::{Context, Now, SideView, View};
use crate::base::error::{Error, Result};
use crate::draw::{Anchor, Font, Ink, Picture, PixelPoint, Rect, Shape, Size, TextStyle};
use crate::figure::cells::Ranges;
use crate::figure::layout::{SideRoom, ViewPosition};
use crate::figure::lesson::{StepRow, rows_of};
use crate::figure::{Contents, Role, Sizing, Style};
use crate::replay::History;
use crate::trace::{Entries, Frontier};
use crate::words::{Words, say};

const MAX_ROWS: usize = 2000;
/// A frontier takes at most this many lines of its row. A longer frontier is cut short, and ends
/// with a count of the entries that are left out.
const MOST_LINES: usize = 3;
/// Texts are measured once, at this size in pixels. Their widths are then scaled to the real size.
const MEASURING_SIZE: i32 = 100;
/// The least width of the frontier's column, at the measuring size.
const LEAST_FRONTIER_WIDTH: i32 = 1200;
/// No text of the table is smaller than this, in pixels.
const SMALLEST_TEXT: i32 = 9;
const SEPARATOR: &str = ";  ";

/// The tables of all panels.
pub struct StepTables {
    /// For each panel, the table of its last solver.
    tables: Vec<Table>,
    rows_per_page: usize,
    /// Whether the table stands beside the grid. It does if there is one panel on a canvas or a
    /// page that is wider than it is tall.
    is_beside: bool,
}

#[derive(Default)]
struct Table {
    /// The columns to the left of the frontier's column.
    columns: Vec<Column>,
    /// The heading of the frontier's column, if the search has a frontier.
    frontier_heading: Option<String>,
    /// The width of that heading, at the measuring size.
    heading_width: i32,
    rows: Vec<Row>,
}

struct Column {
    heading: String,
    /// The width of its widest text, at the measuring size.
    width: i32,
    /// A text for each row.
    texts: Vec<String>,
    holds_paths: bool,
}

struct Row {
    frontier: Vec<FrontierEntry>,
    /// How many entries the real frontier has beyond those in `frontier`. It is 0 unless that
    /// list has reached its limit, which is far more entries than a row can show.
    unlisted: usize,
    /// The room for a count such as "123 more", at the measuring size.
    count_width: i32,
}

struct FrontierEntry {
    text: String,
    /// Its width with the separator after it, at the measuring size.
    width: i32,
}

/// The style of the table's text. It is a little smaller than ordinary text, whose size is `em`.
fn text_style(em: i32) -> TextStyle {
    TextStyle::regular((em * 11 / 12).max(SMALLEST_TEXT))
}

/// Converts `width` from the measuring size to the size of the table's text.
fn scaled(width: i32, em: i32) -> i32 {
    width * text_style(em).size / MEASURING_SIZE
}

fn row_height(lines: usize, em: i32) -> i32 {
    let padding = em / 4;
    lines as i32 * text_style(em).line_height() + padding
}

impl Row {
    fn new(row: &StepRow, font: &Font, count_width: i32) -> Self {
        let mut frontier = Vec::new();
        for text in &row.frontier {
            let width =
                font.width(&format!("{text}{SEPARATOR}"), TextStyle::regular(MEASURING_SIZE));
            frontier.push(FrontierEntry { text: text.to_string(), width });
        }
        Self { frontier, unlisted: row.unlisted, count_width }
    }

    /// The entries of the frontier on each line, in a column of `width`.
    fn lines(&self, em: i32, width: i32) -> Vec<&[FrontierEntry]> {
        // The entries' widths are at the measuring size, so `width` is scaled to match.
        let room = width * MEASURING_SIZE / text_style(em).size;
        let mut lines = Vec::new();
        let mut rest = &self.frontier[..];
        // An empty frontier still takes one line.
        while lines.is_empty() || (!rest.is_empty() && lines.len() < MOST_LINES) {
            let holds_the_rest = self.unlisted == 0 && entries_within(rest, room) == rest.len();
            let count = if lines.len() + 1 == MOST_LINES && !holds_the_rest {
                // The last line keeps room to say how many more there are.
                entries_within(rest, room - self.count_width)
            } else {
                // An entry that is too wide for any line still gets a line to itself.
                entries_within(rest, room).max(1).min(rest.len())
            };
            lines.push(&rest[..count]);
            rest = &rest[count..];
        }
        lines
    }

    /// The text of each line of the frontier, in a column of `width`.
    fn line_texts(&self, em: i32, width: i32, words: &Words) -> Vec<String> {
        let mut lines: Vec<Vec<String>> = Vec::new();
        let mut left_out = self.frontier.len();
        for entries in self.lines(em, width) {
            lines.push(entries.iter().map(|entry| entry.text.clone()).collect());
            left_out -= entries.len();
        }
        if left_out > 0
            && let Some(last) = lines.last_mut()
        {
            last.push(say!(words, "view-more", count = left_out + self.unlisted));
        }
        lines.iter().map(|texts| texts.join(SEPARATOR)).collect()
    }
}

/// How many of the first `entries` fit in `room`.
fn entries_within(entries: &[FrontierEntry], room: i32) -> usize {
    let mut used = 0;
    for (count, entry) in entries.iter().enumerate() {
        used += entry.width;
        if used > room {
            return count;
        }
    }
    entries.len()
}

impl Table {
    fn new(history: History<'_>, ranges: &Ranges, font: &Font) -> Self {
        let Some(solution) = history.solutions.last() else { return Self::default() };
        let rows: Vec<StepRow> = rows_of(history, history.solutions.len() - 1, ranges).collect();
        let mut columns = Vec::new();
        // A column whose texts are all empty is left out.
        let mut add_column = |heading_id: &str, text_of: fn(&StepRow) -> String| {
            let heading = ranges.words.get(heading_id);
            let texts: Vec<String> = rows.iter().map(text_of).collect();
            if texts.iter().any(|text| !text.is_empty()) {
                let all_texts = texts.iter().map(String::as_str).chain([heading.as_str()]);
                let width = font.widest(all_texts, TextStyle::bold(MEASURING_SIZE));
                columns.push(Column { heading, width, texts, holds_paths: heading_id == "path" });
            }
        };
        let holds_paths = solution.kind.entries == Entries::Paths;
        let noun = if holds_paths { "path" } else { history.maze.grid.lattice().noun() };
        add_column("step", |row| row.step.to_string());
        add_column(noun, |row| row.cell.clone());
        // D* Lite keeps a second cost, its rhs, beside each g.
        let has_rhs = solution.search.facts().has_rhs;
        add_column(if has_rhs { "view-g-and-rhs" } else { "g" }, |row| row.g.clone());
        add_column("h", |row| row.h.clone());
        // Where f is only g or only h, it would repeat a column.
        if solution.kind.has_estimates && solution.priority.frontier != Frontier::LowestH {
            add_column("f", |row| row.f.clone());
        }
        // A path names its own parent.
        if !holds_paths {
            add_column("parent", |row| row.parent.clone());
        }
        let largest_frontier =
            rows.iter().map(|row| row.frontier.len() + row.unlisted).max().unwrap_or(0);
        let widest_count = say!(ranges.words, "view-more", count = largest_frontier);
        let count_width = font.width(&widest_count, TextStyle::regular(MEASURING_SIZE));
        let rows = rows.iter().map(|row| Row::new(row, font, count_width)).collect();
        let mut frontier_heading = None;
        if solution.kind.has_frontier() {
            frontier_heading = Some(ranges.words.get("view-frontier-after"));
        }
        let heading_width = font.widest(&frontier_heading, TextStyle::bold(MEASURING_SIZE));
        Self { columns, frontier_heading, heading_width, rows }
    }

    /// The left edge of column number `index`. The frontier's column comes after all the others.
    fn left_edge(&self, index: usize, em: i32) -> i32 {
        let margin = em / 2;
        let gap = em * 5 / 4;
        let before = self.columns[..index].iter().map(|column| scaled(column.width, em) + gap);
        margin + before.sum::<i32>()
    }

    fn frontier_edge(&self, em: i32) -> i32 {
        self.left_edge(self.columns.len(), em)
    }

    /// The least width of the table, at which even the widest entry of a frontier fits on a line.
    fn least_width(&self, em: i32) -> i32 {
        let entries = self.rows.iter().flat_map(|row| &row.frontier);
        let widest = entries.map(|entry| entry.width).fold(LEAST_FRONTIER_WIDTH, i32::max);
        self.frontier_edge(em) + scaled(widest.max(self.heading_width), em)
    }

    fn height_of(&self, rows: &[Row], em: i32, width: i32) -> i32 {
        let frontier_width = width - self.frontier_edge(em);
        rows.iter().map(|row| row_height(row.lines(em, frontier_width).len(), em)).sum()
    }

    /// The shapes of the headings, and under them of the rows whose indices are in `rows`.
    fn shapes(
        &self,
        rows: std::ops::Range<usize>,
        context: &Context<'_>,
        width: i32,
    ) -> Vec<Shape> {
        let theme = &context.cells.theme;
        let em = context.em;
        let regular = text_style(em);
        let bold = TextStyle::bold(regular.size);
        let frontier_edge = self.frontier_edge(em);
        let top_padding = em / 8;
        let write = |text: &str, style: TextStyle, x: i32, top: i32, ink: Ink| {
            let at = PixelPoint::new(x, style.baseline(top + top_padding, style.line_height()));
            context.style.font.text(text, style, at, Anchor::Left, ink)
        };

        let mut shapes = Vec::new();
        for (index, column) in self.columns.iter().enumerate() {
            let left = self.left_edge(index, em);
            shapes.extend(write(&column.heading, bold, left, 0, theme[Role::Text]));
        }
        if let Some(heading) = &self.frontier_heading {
            shapes.extend(write(heading, bold, frontier_edge, 0, theme[Role::Text]));
        }
        let mut top = row_height(1, em);
        for (place_on_page, row) in rows.enumerate() {
            let lines = self.rows[row].line_texts(em, width - frontier_edge, &context.style.words);
            let row_rect = Rect::new(0, top, width, row_height(lines.len(), em));
            let mut ink = theme[Role::Text];
            let is_shaded = place_on_page % 2 == 0;
            if is_shaded {
                shapes.push(Shape::Rect(row_rect, theme.bar_ink()));
                ink = theme.text_on(theme.bar_ink());
            }
            for (index, column) in self.columns.iter().enumerate() {
                let left = self.left_edge(index, em);
                shapes.extend(write(&column.texts[row], regular, left, top, ink));
            }
            for line in &lines {
                shapes.extend(write(line, regular, frontier_edge, top, ink));
                top += regular.line_height();
            }
            top = row_rect.bottom();
        }
        shapes
    }
}

impl StepTables {
    /// Builds a table for each panel. With `rows_per_page`, a long table goes on over several
    /// pages.
    pub fn new(
        style: &Style,
        contents: &Contents<'_>,
        ranges: &Ranges,
        rows_per_page: Option<usize>,
    ) -> Result<Self> {
        if contents.solutions.iter().any(|solution| solution.expanded > MAX_ROWS) {
            let error = Error::input("an answer key is past the limit of 2,000 steps");
            return Err(error
                .hint("use `show: path`, and a .csv output for the steps")
                .about("show"));
        }
        let is_landscape = match style.sizing {
            Sizing::Canvas(size) | Sizing::Page(size) => size.width > size.height,
            _ => false,
        };
        Ok(Self {
            tables: contents
                .histories()
                .map(|history| Table::new(history, ranges, &style.font))
                .collect(),
            rows_per_page: rows_per_page.unwrap_or(MAX_ROWS),
            is_beside: is_landscape && contents.panels.len() == 1,
        })
    }

    /// The headings of each table, for a blank copy of it that a student fills in.
    pub fn headings(&self) -> Vec<TableHeadings> {
        let mut of_tables = Vec::new();
        for table in &self.tables {
            let mut headings = Vec::new();
            for column in &table.columns {
                headings.push(Heading {
                    text: column.heading.clone(),
                    is_for_a_list: column.holds_paths,
                });
            }
            if let Some(text) = table.frontier_heading.clone() {
                headings.push(Heading { text, is_for_a_list: true });
            }
            of_tables.push(TableHeadings { headings, first_step: 1 });
        }
        of_tables
    }
}

impl SideRoom for StepTables {
    fn measure(&self, em: i32, width: i32) -> Size {
        let width = self.tables.iter().map(|table| table.least_width(em)).fold(width, i32::max);
        let mut tallest_page = 0;
        for table in &self.tables {
            for page in table.rows.chunks(self.rows_per_page) {
                tallest_page = tallest_page.max(table.height_of(page, em, width));
            }
        }
        Size { width, height: row_height(1, em) + tallest_page }
    }

    fn position(&self) -> ViewPosition {
        if self.is_beside { ViewPosition::Alone } else { ViewPosition::Under }
    }
}

impl SideView for StepTables {
    fn pages(&self) -> usize {
        let most_rows = self.tables.iter().map(|table| table.rows.len()).fold(1, usize::max);
        most_rows.div_ceil(self.rows_per_page)
    }

    fn open<'a>(
        &'a self,
        context: &'a Context<'a>,
        panel: usize,
        place: Rect,
        picture: &mut Picture,
    ) -> Box<dyn View + 'a> {
        Box::new(TableView {
            tables: self,
            context,
            panel,
            page: TextBox::new(context, place, picture),
        })
    }
}

struct TableView<'a> {
    tables: &'a StepTables,
    context: &'a Context<'a>,
    panel: usize,
    /// The box that shows one page of the table. It remembers the number of that page.
    page: TextBox<usize>,
}

impl View for TableView<'_> {
    fn update(&mut self, now: &Now<'_>, picture: &mut Picture) {
        let table = &self.tables.tables[self.panel];
        let rows_per_page = self.tables.rows_per_page;
        let width = self.page.place.width;
        // An answer key is a finished picture with no step to count, so `counted` holds its page.
        let page = now.panels[self.panel].progress.counted;
        self.page.show(page, picture, |&page| {
            let first = page.saturating_mul(rows_per_page);
            let rows = first..first.saturating_add(rows_per_page).min(table.rows.len());
            if rows.is_empty() { Vec::new() } else { table.shapes(rows, self.context, width) }
        });
    }
}
