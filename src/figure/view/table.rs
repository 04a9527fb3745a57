//! The table of steps under an answer key.

use super::text_box::TextBox;
use super::traits::{Context, Now, SideView, View};
use crate::base::error::{Error, Result};
use crate::draw::{Anchor, Font, Inks, Picture, Rect, Shape, Size, TextStyle};
use crate::figure::cells::Ranges;
use crate::figure::layout::{SideRoom, ViewPosition};
use crate::figure::lesson::{StepRow, rows_of};
use crate::figure::{Contents, Role, Sizing, Style};
use crate::replay::History;
use crate::trace::Symbol;

const MAX_ROWS: usize = 2000;
/// A longer frontier is cut short, with a count of the rest.
const MOST_LINES: usize = 3;

pub struct StepTable {
    font: Font,
    /// For each panel, the rows of its last solver.
    panels: Vec<Vec<TableRow>>,
    /// Those before the frontier's that have anything to say.
    columns: Vec<TableColumn>,
    has_frontier: bool,
    rows_per_page: usize,
    /// On a slide there is more room beside the grid than under it.
    is_beside: bool,
}

struct TableColumn {
    /// Its place among the texts of a row.
    index: usize,
    heading: &'static str,
    /// With text of 100 px.
    width: i32,
}

struct TableRow {
    texts: [String; 6],
    /// Each with its width, likewise.
    frontier: Vec<(String, i32)>,
    unlisted: usize,
}

fn text_style(em: i32) -> TextStyle {
    TextStyle::regular((em * 11 / 12).max(9))
}

impl StepTable {
    /// With `rows_per_page`, a long table goes on over several pages.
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
        let (font, full) = (&style.font, TextStyle::regular(100));
        let row = |StepRow { step, cell, numbers: [g, h, f], parent, frontier, unlisted }| {
            let measured = |entry: String| {
                let width = font.width(&format!("{entry};  "), full);
                (entry, width)
            };
            let frontier = frontier.into_iter().map(measured).collect();
            TableRow { texts: [step.to_string(), cell, g, h, f, parent], frontier, unlisted }
        };
        let rows = |history: History<'_>| {
            let last = history.solutions.len().checked_sub(1);
            last.into_iter().flat_map(|last| rows_of(history, last, ranges)).map(row).collect()
        };
        let panels: Vec<Vec<TableRow>> = contents.histories().map(rows).collect();
        let column = |(index, heading): (usize, &'static str)| {
            let texts = || panels.iter().flatten().map(|row| row.texts[index].as_str());
            let is_telling =
                texts().any(|text| !text.is_empty()) && (heading != "f" || ranges.has_estimates());
            let width = font.widest(texts().chain([heading]), TextStyle::bold(100));
            is_telling.then_some(TableColumn { index, heading, width })
        };
        let noun = if contents.graph.is_some() { "node" } else { "cell" };
        let headings = ["step", noun, "g", "h", "f", "parent"];
        Ok(Self {
            font: font.clone(),
            columns: headings.into_iter().enumerate().filter_map(column).collect(),
            has_frontier: contents
                .solutions
                .iter()
                .any(|own| own.search.facts().shows(Symbol::Frontier)),
            panels,
            rows_per_page: rows_per_page.unwrap_or(MAX_ROWS),
            is_beside: matches!(style.sizing, Sizing::Canvas(size) if size.width > size.height)
                && contents.panels.len() == 1,
        })
    }

    /// The left edge of each column, the frontier's last.
    fn lefts(&self, em: i32) -> Vec<i32> {
        let widths =
            self.columns.iter().map(|column| column.width * text_style(em).size / 100 + em * 5 / 4);
        [em / 2]
            .into_iter()
            .chain(widths)
            .scan(0, |left, width| Some(*left + width).inspect(|&next| *left = next))
            .collect()
    }

    /// How many entries of the frontier each line holds, in a column of `width`.
    fn breaks(row: &TableRow, em: i32, width: i32) -> Vec<usize> {
        let room = width * 100 / text_style(em).size;
        let (mut counts, mut used) = (vec![0], 0);
        for &(_, entry) in &row.frontier {
            // The last line keeps room to say how many more there are.
            let is_last = counts.len() == MOST_LINES;
            if used + entry > room - if is_last { 700 } else { 0 } && (used > 0 || is_last) {
                if is_last {
                    break;
                }
                counts.push(0);
                used = 0;
            }
            used += entry;
            counts.last_mut().into_iter().for_each(|count| *count += 1);
        }
        counts
    }

    fn row_height(lines: usize, em: i32) -> i32 {
        lines as i32 * text_style(em).line_height() + em / 4
    }

    fn shapes(&self, rows: &[TableRow], context: &Context<'_>, width: i32) -> Vec<Shape> {
        let (theme, em, lefts) = (&context.cells.theme, context.em, self.lefts(context.em));
        let (style, frontier_x, mut shapes) =
            (text_style(em), lefts[self.columns.len()], Vec::new());
        let write = |text: &str, style: TextStyle, x: i32, top: i32, ink| {
            self.font.text(
                text,
                style,
                [x, style.baseline(top + em / 8, style.line_height())].into(),
                Anchor::Left,
                ink,
            )
        };
        let headings = self.columns.iter().map(|column| column.heading);
        for (heading, &x) in
            headings.chain(self.has_frontier.then_some("frontier after")).zip(&lefts)
        {
            shapes.extend(write(heading, TextStyle::bold(style.size), x, 0, theme[Role::Text]));
        }
        let mut top = Self::row_height(1, em);
        for (index, row) in rows.iter().enumerate() {
            let counts = Self::breaks(row, em, width - frontier_x);
            let (band, is_shaded) =
                (Rect::new(0, top, width, Self::row_height(counts.len(), em)), index % 2 == 0);
            let ink = if is_shaded { theme.text_on(theme.bar_ink()) } else { theme[Role::Text] };
            shapes.extend(is_shaded.then_some(Shape::Rect(band, theme.bar_ink())));
            for (column, &x) in self.columns.iter().zip(&lefts) {
                shapes.extend(write(&row.texts[column.index], style, x, top, ink));
            }
            let mut rest = &row.frontier[..];
            for (line, &count) in counts.iter().enumerate() {
                let listed = rest.split_off(..count).unwrap_or_default();
                let mut entries: Vec<String> =
                    listed.iter().map(|(entry, _)| entry.clone()).collect();
                if line + 1 == counts.len() && !rest.is_empty() {
                    entries.push(format!("{} more", rest.len() + row.unlisted));
                }
                let top = top + line as i32 * style.line_height();
                shapes.extend(write(&entries.join(";  "), style, frontier_x, top, ink));
            }
            top = band.bottom();
        }
        shapes
    }
}

impl SideRoom for StepTable {
    fn measure(&self, em: i32, width: i32) -> Size {
        let frontier_x = self.lefts(em)[self.columns.len()];
        let widest = self
            .panels
            .iter()
            .flatten()
            .flat_map(|row| &row.frontier)
            .map(|&(_, width)| width)
            .fold(1200, i32::max);
        let width = width.max(frontier_x + widest * text_style(em).size / 100);
        let height = |rows: &[TableRow]| {
            rows.iter()
                .map(|row| Self::row_height(Self::breaks(row, em, width - frontier_x).len(), em))
                .sum::<i32>()
        };
        let pages = self.panels.iter().flat_map(|rows| rows.chunks(self.rows_per_page));
        Size { width, height: Self::row_height(1, em) + pages.map(height).max().unwrap_or(0) }
    }

    fn position(&self) -> ViewPosition {
        if self.is_beside { ViewPosition::Alone } else { ViewPosition::Under }
    }
}

impl SideView for StepTable {
    fn pages(&self) -> usize {
        self.panels.iter().map(|rows| rows.len().div_ceil(self.rows_per_page)).fold(1, usize::max)
    }

    fn open<'a>(
        &'a self,
        context: &'a Context<'a>,
        panel: usize,
        place: Rect,
        picture: &mut Picture,
    ) -> Box<dyn View + 'a> {
        Box::new(TableView {
            table: self,
            context,
            panel,
            text: TextBox::new(context, place, picture),
        })
    }
}

struct TableView<'a> {
    table: &'a StepTable,
    context: &'a Context<'a>,
    panel: usize,
    /// The page.
    text: TextBox<usize>,
}

impl View for TableView<'_> {
    fn inks(&self, inks: &mut Inks) {
        self.context.add_plate_inks(self.context.cells.theme.bar_ink(), inks);
        self.context.add_text_inks(inks);
    }

    fn update(&mut self, now: &Now<'_>, picture: &mut Picture) {
        let (table, width) = (self.table, self.text.place.width);
        self.text.show(now.panels[self.panel].progress.counted, picture, |&page| {
            let rows = table.panels[self.panel].chunks(table.rows_per_page).nth(page);
            rows.map_or(Vec::new(), |rows| table.shapes(rows, self.context, width))
        });
    }
}
