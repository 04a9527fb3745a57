//! The frontier as a list, beside its grid.

use super::text_box::TextBox;
use super::traits::{Context, Now, SideView, View, side_title_style};
use crate::analysis::{self, Snapshot};
use crate::draw::{Anchor, Font, Ink, Picture, PixelPoint, Rect, Shape, Size, TextStyle};
use crate::figure::cells::Ranges;
use crate::figure::layout::SideRoom;
use crate::figure::lesson::{entry_text, number_text, widest_entries};
use crate::figure::{Contents, Label, Role, Style};
use crate::replay::Board;
use crate::space::{Factor, Lattice};
use crate::trace::{Entries, Frontier, Origin, Side, Solution};
use crate::words::{Words, say};

const TITLE_ROW: usize = 0;
const HEADINGS_ROW: usize = 1;
/// The title and the headings of the columns stand above the first entry.
const ROWS_ABOVE_ENTRIES: usize = 2;

/// The rows and columns of the list, which are the same in every panel. Its size is settled before
/// the first frame, so it keeps the texts that it may have to show, to measure them.
pub struct FrontierList {
    font: Font,
    words: Words,
    /// How many entries it has rows for, which is no more than the longest frontier needs. If a
    /// frontier has more entries, the last row says how many are left out.
    rows: usize,
    /// The columns of numbers, which stand to the right of the column of the entries.
    columns: Vec<Label>,
    /// One of these texts is as wide as any entry.
    widest_entries: Vec<String>,
    /// One of these texts is as wide as any number.
    widest_numbers: Vec<String>,
    /// The headings that a column of numbers may have, unless it is the last column.
    headings: Vec<String>,
    /// The headings that the last column may have.
    last_headings: Vec<String>,
    /// The headings that the column of the entries may have.
    nouns: Vec<String>,
    /// The titles that the list may have.
    titles: Vec<String>,
    /// The remarks that may take a whole row, such as how many entries are left out.
    remarks: Vec<String>,
    /// A text as wide as any key by which D* Lite sorts its frontier. The key takes the place of f.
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
    /// The id of its title, in the catalogue of words.
    title: &'static str,
    side: Side,
    /// The id of the heading of the first column.
    noun: &'static str,
    last_heading: String,
    /// Whether each g has an rhs beside it. In D* Lite, rhs is the cost through the best neighbour.
    has_rhs: bool,
    /// Whether the top row is the entry that the solver expands next.
    is_top_next: bool,
    entries: Vec<ListedEntry>,
    /// How many more entries the frontier has.
    unlisted: usize,
}

#[derive(Debug, PartialEq, Eq)]
struct ListedEntry {
    name: String,
    /// A text for each column.
    numbers: Vec<String>,
}

/// The heading of the last of `columns`. It is "g" if there are no estimates, and "key" for
/// D* Lite. Otherwise it is "f", or the formula of f if h has a weight.
fn last_heading(solution: &Solution, columns: &[Label], words: &Words) -> String {
    let weight = solution.priority.weight;
    if columns == [Label::G] {
        words.get("g")
    } else if solution.search.facts().has_rhs {
        words.get("key")
    } else if weight == Factor::ONE {
        words.get("f")
    } else {
        say!(words, "view-weighted-sum", weight = words.short_number(weight))
    }
}

/// The heading of a column before the last.
fn heading(label: Label, has_rhs: bool, words: &Words) -> String {
    if label == Label::G && has_rhs { words.get("view-g-and-rhs") } else { label.in_words(words) }
}

/// The id of the word for what waits on the frontier of `solution`.
fn noun_id(solution: &Solution, lattice: &Lattice) -> &'static str {
    if solution.kind.entries == Entries::Paths { "path" } else { lattice.noun() }
}

/// A row is 1 5/8 ems high, which holds a line of text, some padding and the gap to the next row.
fn row_height(em: i32) -> i32 {
    em * 13 / 8
}

/// The id of the title for one `side` of the search. The frontier is called a queue or a stack,
/// unless the run's order is irregular, which means that it takes nodes out of their turn.
fn title_id(solution: &Solution, side: Side, has_irregular_order: bool) -> &'static str {
    if side == Side::Backward {
        return "view-from-goal";
    }
    if solution.kind.origin == Origin::BothEnds {
        return "view-from-start";
    }
    match solution.priority.frontier {
        Frontier::Queue if !has_irregular_order => "view-queue",
        Frontier::Stack if !has_irregular_order => "view-stack",
        _ => "view-frontier",
    }
}

impl FrontierList {
    pub fn new(style: &Style, contents: &Contents<'_>, ranges: &Ranges) -> Self {
        let maze = contents.panels[0].history.maze;
        let mut most_entries = 1;
        let mut widest_texts = maze.grid.widest_captions();
        for solution in contents.distinct_solutions() {
            let sizes = analysis::frontier_sizes(solution, *maze.grid.lattice());
            most_entries = sizes.into_iter().fold(most_entries, u32::max);
            widest_texts.extend(widest_entries(maze, solution));
        }
        let mut columns = vec![Label::G];
        if ranges.has_estimates() {
            columns.extend([Label::H, Label::F]);
        }
        let mut list = Self {
            font: style.font.clone(),
            words: style.words.clone(),
            // The extra row says how many entries are left out. If only one entry would be left
            // out, the row shows that entry instead.
            rows: (style.frontier_rows + 1).min(most_entries as usize),
            widest_entries: widest_texts,
            widest_numbers: columns.iter().map(|&label| ranges.widest(label)).collect(),
            headings: Vec::new(),
            last_headings: Vec::new(),
            nouns: Vec::new(),
            titles: vec![style.words.get("view-frontier")],
            remarks: vec![say!(style.words, "view-and-more", count = most_entries)],
            widest_key: ranges.widest_key(),
            columns,
        };
        for solution in contents.distinct_solutions() {
            list.make_room_for(solution, maze.grid.lattice());
        }
        list
    }

    /// Notes the words that the list of `solution` will show.
    fn make_room_for(&mut self, solution: &Solution, lattice: &Lattice) {
        let words = &self.words;
        if !solution.kind.has_frontier() {
            self.remarks.push(words.get("view-no-frontier"));
            return;
        }
        // An irregular order needs no more room: its title, "view-frontier", is always in `titles`.
        let has_irregular_order = false;
        self.titles.push(words.get(title_id(solution, Side::Forward, has_irregular_order)));
        if solution.kind.origin == Origin::BothEnds {
            self.titles.push(words.get(title_id(solution, Side::Backward, has_irregular_order)));
        }
        self.nouns.push(words.get(noun_id(solution, lattice)));
        for &label in &self.columns[..self.columns.len() - 1] {
            self.headings.push(heading(label, solution.search.facts().has_rhs, words));
        }
        self.last_headings.push(last_heading(solution, &self.columns, words));
    }

    /// The width of a column of numbers.
    fn column_width(&self, em: i32) -> i32 {
        let numbers = self.font.widest(&self.widest_numbers, TextStyle::bold(em));
        numbers.max(self.font.widest(&self.headings, TextStyle::small(em))) + em
    }

    /// The total width of the columns of numbers, from the column at index `first` on.
    fn width_from_column(&self, first: usize, em: i32) -> i32 {
        let count = (self.columns.len() - first) as i32;
        if count == 0 {
            return 0;
        }
        let heading_width = self.font.widest(&self.last_headings, TextStyle::small(em)) + em;
        let key_width = self.font.widest(&self.widest_key, TextStyle::bold(em)) + em;
        let last_width = self.column_width(em).max(heading_width).max(key_width);
        (count - 1) * self.column_width(em) + last_width
    }

    fn listing(&self, board: &Board<'_>, ranges: &Ranges) -> Listing {
        let Some(solution) = board.solution() else { return Listing::Nothing };
        if !solution.kind.has_frontier() {
            return Listing::NoFrontier;
        }
        let has_rhs = solution.search.facts().has_rhs;
        // No order can be irregular before the search begins.
        let has_irregular_order = false;
        let mut listed = ListedFrontier {
            has_rhs,
            title: title_id(solution, Side::Forward, has_irregular_order),
            side: Side::Forward,
            noun: noun_id(solution, board.history().maze.grid.lattice()),
            last_heading: last_heading(solution, &self.columns, &self.words),
            is_top_next: false,
            entries: Vec::new(),
            unlisted: 0,
        };
        // The list stays empty until the search begins, as while a solver first builds a graph.
        if let Some(run) = board.search() {
            self.fill_in(&mut listed, run, ranges);
        }
        Listing::Frontier(listed)
    }

    /// Lists the frontier of the side whose turn it is.
    fn fill_in(&self, listed: &mut ListedFrontier, run: &Snapshot<'_>, ranges: &Ranges) {
        listed.side = run.reader.side();
        listed.title = title_id(run.solution, listed.side, run.has_irregular_order());
        let size = run.frontier_size(listed.side);
        // If the entries do not all fit, the last row says how many are left out.
        let listed_count = if size <= self.rows { size } else { self.rows - 1 };
        let nodes = run.frontier(listed.side, listed_count);
        listed.is_top_next = nodes.first().is_some_and(|top| run.reader.takes_next(top));
        listed.unlisted = size - nodes.len();
        for node in nodes {
            let number = |&label| match label {
                // D* Lite sorts by a key, which takes the place of f.
                Label::F if listed.has_rhs => ranges.key(&node.numbers).unwrap_or_default(),
                _ => number_text(label, &node.numbers, run.solution, ranges),
            };
            listed.entries.push(ListedEntry {
                name: entry_text(&run.maze.grid, &run.entry(&node)),
                numbers: self.columns.iter().map(number).collect(),
            });
        }
    }
}

impl SideRoom for FrontierList {
    fn measure(&self, em: i32, _: i32) -> Size {
        let font = &self.font;
        let small = TextStyle::small(em);
        let entry_width = font.widest(&self.widest_entries, TextStyle::bold(em));
        let first_column = entry_width.max(font.widest(&self.nouns, small)) + em;
        let title_row = font.widest(&self.titles, side_title_style(em))
            + em
            + font.width(&self.words.get("view-next-first"), small);
        let remark_row = font.widest(&self.remarks, small) + em / 2;
        // A narrower list would look cramped.
        let least_width = em * 21 / 2;
        let table_width = first_column + self.width_from_column(0, em);
        Size {
            width: table_width.max(title_row).max(remark_row).max(least_width),
            height: row_height(em) * (ROWS_ABOVE_ENTRIES + self.rows) as i32,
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
        let words = &self.list.words;
        let mut shapes = Vec::new();
        match listing {
            Listing::Nothing => {}
            Listing::NoFrontier => {
                shapes.extend(self.context.side_title(&words.get("view-frontier")));
                shapes.extend(self.muted_text(
                    &words.get("view-no-frontier"),
                    0,
                    HEADINGS_ROW,
                    Anchor::Left,
                ));
            }
            Listing::Frontier(listed) => {
                self.add_headings(listed, &mut shapes);
                for index in 0..listed.entries.len() {
                    self.add_entry(listed, index, &mut shapes);
                }
                self.add_footer(listed, &mut shapes);
            }
        }
        shapes
    }

    fn add_headings(&self, listed: &ListedFrontier, shapes: &mut Vec<Shape>) {
        let words = &self.list.words;
        shapes.extend(self.context.side_title(&words.get(listed.title)));
        let last_pixel_x = self.width - 1;
        shapes.extend(self.muted_text(
            &words.get("view-next-first"),
            last_pixel_x,
            TITLE_ROW,
            Anchor::Right,
        ));
        shapes.extend(self.muted_text(
            &words.get(listed.noun),
            self.margin(),
            HEADINGS_ROW,
            Anchor::Left,
        ));
        for (column, label) in self.list.columns.iter().enumerate() {
            let text = if self.is_last(column) {
                &listed.last_heading
            } else {
                &heading(*label, listed.has_rhs, words)
            };
            shapes.extend(self.muted_text(
                text,
                self.right_edge(column),
                HEADINGS_ROW,
                Anchor::Right,
            ));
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
        let entry = &listed.entries[index];
        let row = ROWS_ABOVE_ENTRIES + index;
        let regular = TextStyle::regular(self.context.em);
        shapes.push(Shape::Rect(self.row_rect(row), fill));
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
        let footer = if listed.entries.is_empty() {
            self.list.words.get("view-empty")
        } else if listed.unlisted > 0 {
            say!(self.list.words, "view-and-more", count = listed.unlisted)
        } else {
            return;
        };
        let row = ROWS_ABOVE_ENTRIES + listed.entries.len();
        shapes.extend(self.muted_text(&footer, self.margin(), row, Anchor::Left));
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

    /// The rectangle behind a row. It leaves a gap above the next row.
    fn row_rect(&self, row: usize) -> Rect {
        let em = self.context.em;
        let gap = (em / 6).max(1);
        Rect::new(0, row as i32 * row_height(em), self.width, row_height(em) - gap)
    }

    /// Small, muted text in a row.
    fn muted_text(&self, text: &str, x: i32, row: usize, anchor: Anchor) -> Vec<Shape> {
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
        let row_rect = self.row_rect(row);
        let baseline = TextStyle::regular(self.context.em).baseline(row_rect.y, row_rect.height);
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
