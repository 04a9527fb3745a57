//! The frontier as a list, beside its grid.

use super::text_box::TextBox;
use super::traits::{Context, Now, SideView, View};
use crate::analysis::{self, Snapshot};
use crate::base::names::Named;
use crate::base::text::grouped;
use crate::draw::{Anchor, Font, Ink, Picture, PixelPoint, Rect, Shape, Size, TextStyle};
use crate::figure::cells::Ranges;
use crate::figure::layout::SideRoom;
use crate::figure::lesson::{entry_text, number_text, widest_entries};
use crate::figure::{Contents, Label, Role, Style};
use crate::replay::Board;
use crate::space::Factor;
use crate::trace::{Entries, Frontier, Origin, Side, Solution};

const TITLE_ROW: usize = 0;
const HEADINGS_ROW: usize = 1;
/// The title and the headings of the columns stand above the first entry.
const ROWS_ABOVE_ENTRIES: usize = 2;

/// The rows and columns of the list, which are the same in every panel.
pub struct FrontierList {
    font: Font,
    /// How many entries it has room for. That is no more than any frontier fills.
    rows: usize,
    /// Whether some frontier has more entries still, so that a last row has to count them.
    has_footer: bool,
    columns: Vec<Label>,
    /// One of these texts is as wide as any entry.
    widest_entries: Vec<String>,
    /// One of these texts is as wide as any number.
    widest_numbers: Vec<String>,
    /// The formulas that may head the last column.
    formulas: Vec<String>,
    /// A text as wide as any key of a search that is repaired, which takes the place of its f.
    widest_key: Option<String>,
}

/// What the list shows at one moment.
#[derive(Debug, PartialEq, Eq)]
enum Listing {
    /// No solver is on show.
    Nothing,
    /// The solver keeps no frontier. A wall follower, for example, only walks.
    NoFrontier,
    Frontier(ListedFrontier),
}

#[derive(Debug, PartialEq, Eq)]
struct ListedFrontier {
    title: &'static str,
    side: Side,
    /// The heading of the first column.
    noun: &'static str,
    /// The heading of the last column: f, or how it is worked out if that is not g + h.
    last_heading: String,
    /// Whether each g has an rhs beside it.
    has_values: bool,
    /// Whether the top row is the entry that the solver expands next.
    is_top_next: bool,
    rows: Vec<ListedEntry>,
    /// How many more entries the frontier has.
    unlisted: usize,
}

#[derive(Debug, PartialEq, Eq)]
struct ListedEntry {
    name: String,
    /// A text for each column.
    numbers: Vec<String>,
}

fn formula(weight: Factor) -> String {
    format!("g + {weight} h")
}

fn row_height(em: i32) -> i32 {
    em * 13 / 8
}

fn title(solution: &Solution, side: Side, has_irregular_order: bool) -> &'static str {
    if side == Side::Backward {
        return "From goal";
    }
    if solution.kind.origin == Origin::BothEnds {
        return "From start";
    }
    match solution.priority.frontier {
        Frontier::Queue if !has_irregular_order => "Queue",
        Frontier::Stack if !has_irregular_order => "Stack",
        _ => "Frontier",
    }
}

impl FrontierList {
    pub fn new(style: &Style, contents: &Contents<'_>, ranges: &Ranges) -> Self {
        let maze = contents.panels[0].history.maze;
        let mut longest = 1;
        let mut widest = maze.grid.widest_captions();
        for solution in contents.distinct_solutions() {
            let sizes = analysis::frontier_sizes(solution, *maze.grid.lattice());
            longest = sizes.into_iter().fold(longest, u32::max);
            widest.extend(widest_entries(maze, solution));
        }
        let mut columns = vec![Label::G];
        if ranges.has_estimates() {
            columns.extend([Label::H, Label::F]);
        }
        Self {
            font: style.font.clone(),
            rows: style.frontier_rows.min(longest as usize),
            has_footer: longest as usize > style.frontier_rows,
            widest_entries: widest,
            widest_numbers: columns.iter().map(|&label| ranges.widest(label)).collect(),
            formulas: ranges.weights().iter().map(|&weight| formula(weight)).collect(),
            widest_key: ranges.widest_key(),
            columns,
        }
    }

    /// The width of a column of numbers.
    fn column_width(&self, em: i32) -> i32 {
        self.font.widest(&self.widest_numbers, TextStyle::bold(em)) + em
    }

    /// The width of all the columns of numbers from number `first` on.
    fn width_from_column(&self, first: usize, em: i32) -> i32 {
        let count = (self.columns.len() - first) as i32;
        if count == 0 {
            return 0;
        }
        // The last column may have a formula for its heading.
        let formula_width = self.font.widest(&self.formulas, TextStyle::small(em)) + em;
        let key_width = self.font.widest(&self.widest_key, TextStyle::bold(em)) + em;
        let last_width = self.column_width(em).max(formula_width).max(key_width);
        (count - 1) * self.column_width(em) + last_width
    }

    fn listing(&self, board: &Board<'_>, ranges: &Ranges) -> Listing {
        let Some(solution) = board.solution() else { return Listing::Nothing };
        if !solution.kind.has_frontier() {
            return Listing::NoFrontier;
        }
        let holds_paths = solution.kind.entries == Entries::Paths;
        let has_values = solution.search.facts().has_values;
        let mut listed = ListedFrontier {
            has_values,
            title: title(solution, Side::Forward, false),
            side: Side::Forward,
            noun: if holds_paths { "path" } else { board.history().maze.grid.lattice().noun() },
            last_heading: if self.columns == [Label::G] {
                "g".to_owned()
            } else if has_values {
                "key".to_owned()
            } else if solution.priority.weight == Factor::ONE {
                "f".to_owned()
            } else {
                formula(solution.priority.weight)
            },
            is_top_next: false,
            rows: Vec::new(),
            unlisted: 0,
        };
        // During a survey the search has not begun, and the list is empty.
        if let Some(run) = board.search() {
            self.fill_in(&mut listed, run, ranges);
        }
        Listing::Frontier(listed)
    }

    /// Lists the frontier of the side whose turn it is.
    fn fill_in(&self, listed: &mut ListedFrontier, run: &Snapshot<'_>, ranges: &Ranges) {
        listed.side = run.reader.side();
        listed.title = title(run.solution, listed.side, run.has_irregular_order());
        let nodes = run.frontier(listed.side, self.rows);
        listed.is_top_next = nodes.first().is_some_and(|top| run.reader.takes_next(top));
        listed.unlisted = run.frontier_size(listed.side) - nodes.len();
        for node in nodes {
            let number = |&label| match label {
                Label::F if listed.has_values => ranges.key(&node.numbers).unwrap_or_default(),
                _ => number_text(label, &node.numbers, run.solution, ranges),
            };
            listed.rows.push(ListedEntry {
                name: entry_text(&run.maze.grid, &run.entry(&node)),
                numbers: self.columns.iter().map(number).collect(),
            });
        }
    }
}

impl SideRoom for FrontierList {
    fn measure(&self, em: i32, _: i32) -> Size {
        let entry_width = self.font.widest(&self.widest_entries, TextStyle::bold(em)) + em;
        // The title and "next first" need this much.
        let least_width = em * 21 / 2;
        let rows = ROWS_ABOVE_ENTRIES + self.rows + usize::from(self.has_footer);
        Size {
            width: (entry_width + self.width_from_column(0, em)).max(least_width),
            height: row_height(em) * rows as i32,
        }
    }
}

impl SideView for FrontierList {
    fn open<'a>(
        &'a self,
        context: &'a Context<'a>,
        panel: usize,
        place: Rect,
        picture: &mut Picture,
    ) -> Box<dyn View + 'a> {
        let painter = ListPainter { list: self, context, width: place.width };
        Box::new(FrontierView { painter, panel, text: TextBox::new(context, place, picture) })
    }
}

/// Makes the shapes of a list of some width.
struct ListPainter<'a> {
    list: &'a FrontierList,
    context: &'a Context<'a>,
    width: i32,
}

impl ListPainter<'_> {
    fn shapes(&self, listing: &Listing) -> Vec<Shape> {
        let mut shapes = Vec::new();
        match listing {
            Listing::Nothing => {}
            Listing::NoFrontier => {
                shapes.extend(self.context.side_title("Frontier"));
                shapes.extend(self.note("this solver keeps none", 0, HEADINGS_ROW, Anchor::Left));
            }
            Listing::Frontier(listed) => {
                self.add_headings(listed, &mut shapes);
                for index in 0..listed.rows.len() {
                    self.add_entry(listed, index, &mut shapes);
                }
                self.add_footer(listed, &mut shapes);
            }
        }
        shapes
    }

    fn add_headings(&self, listed: &ListedFrontier, shapes: &mut Vec<Shape>) {
        shapes.extend(self.context.side_title(listed.title));
        shapes.extend(self.note("next first", self.width - 1, TITLE_ROW, Anchor::Right));
        shapes.extend(self.note(listed.noun, self.margin(), HEADINGS_ROW, Anchor::Left));
        for (column, label) in self.list.columns.iter().enumerate() {
            let heading = if self.is_last(column) {
                &listed.last_heading
            } else if *label == Label::G && listed.has_values {
                "g/rhs"
            } else {
                label.name()
            };
            shapes.extend(self.note(heading, self.right_edge(column), HEADINGS_ROW, Anchor::Right));
        }
    }

    fn add_entry(&self, listed: &ListedFrontier, index: usize, shapes: &mut Vec<Shape>) {
        let theme = &self.context.cells.theme;
        let is_next = index == 0 && listed.is_top_next;
        let fill = if !is_next {
            theme[Role::Floor]
        } else if listed.side == Side::Forward {
            theme[Role::Frontier]
        } else {
            theme[Role::BackwardFrontier]
        };
        let ink = theme.text_on(fill);
        let entry = &listed.rows[index];
        let row = ROWS_ABOVE_ENTRIES + index;
        let regular = TextStyle::regular(self.context.em);
        shapes.push(Shape::Rect(self.band(row), fill));
        shapes.extend(self.text(&entry.name, regular, self.margin(), row, Anchor::Left, ink));
        for (column, number) in entry.numbers.iter().enumerate() {
            let style = if self.is_last(column) { TextStyle::bold(regular.size) } else { regular };
            shapes.extend(self.text(
                number,
                style,
                self.right_edge(column),
                row,
                Anchor::Right,
                ink,
            ));
        }
    }

    fn add_footer(&self, listed: &ListedFrontier, shapes: &mut Vec<Shape>) {
        let footer = if listed.rows.is_empty() {
            "empty".to_owned()
        } else if listed.unlisted > 0 {
            format!("and {} more", grouped(listed.unlisted as u64))
        } else {
            return;
        };
        let row = ROWS_ABOVE_ENTRIES + listed.rows.len();
        shapes.extend(self.note(&footer, self.margin(), row, Anchor::Left));
    }

    fn margin(&self) -> i32 {
        self.context.em / 2
    }

    fn is_last(&self, column: usize) -> bool {
        column + 1 == self.list.columns.len()
    }

    fn right_edge(&self, column: usize) -> i32 {
        self.width - self.margin() - self.list.width_from_column(column + 1, self.context.em)
    }

    /// The rectangle behind a row, which leaves a gap to the next.
    fn band(&self, row: usize) -> Rect {
        let em = self.context.em;
        let gap = (em / 6).max(1);
        Rect::new(0, row as i32 * row_height(em), self.width, row_height(em) - gap)
    }

    /// Small, muted text in a row.
    fn note(&self, text: &str, x: i32, row: usize, anchor: Anchor) -> Vec<Shape> {
        let muted = self.context.cells.theme[Role::Muted];
        self.text(text, TextStyle::small(self.context.em), x, row, anchor, muted)
    }

    fn text(
        &self,
        text: &str,
        style: TextStyle,
        x: i32,
        row: usize,
        anchor: Anchor,
        ink: Ink,
    ) -> Vec<Shape> {
        // Text of every size stands on the baseline of ordinary text.
        let band = self.band(row);
        let baseline = TextStyle::regular(self.context.em).baseline(band.y, band.height);
        self.list.font.text(text, style, PixelPoint::new(x, baseline), anchor, ink).collect()
    }
}

struct FrontierView<'a> {
    painter: ListPainter<'a>,
    panel: usize,
    text: TextBox<Listing>,
}

impl View for FrontierView<'_> {
    fn update(&mut self, now: &Now<'_>, picture: &mut Picture) {
        let state = &now.panels[self.panel];
        if state.has_moved {
            let ranges = &self.painter.context.printer.ranges;
            let listing = self.painter.list.listing(&state.board, ranges);
            self.text.show(listing, picture, |listing| self.painter.shapes(listing));
        }
    }
}
