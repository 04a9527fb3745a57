//! The frontier as a list, beside its grid.

use super::text_box::TextBox;
use super::traits::{Context, Now, SideView, View};
use crate::base::names::Named;
use crate::base::text::grouped;
use crate::draw::{Anchor, Font, Inks, Picture, Rect, Shape, Size, TextStyle};
use crate::figure::cells::Ranges;
use crate::figure::layout::SideRoom;
use crate::figure::{Contents, Label, Role, Style};
use crate::replay::Board;
use crate::space::Factor;
use crate::trace::{Frontier, Side, Symbol};

/// The rows and columns of the list.
pub struct FrontierList {
    font: Font,
    /// No more than any frontier fills, and whether one has more still.
    rows: usize,
    has_footer: bool,
    columns: Vec<Label>,
    /// Texts as wide as any cell, any number, and any heading of the last column.
    widest_cells: Vec<String>,
    noun: &'static str,
    widest_numbers: Vec<String>,
    formulas: Vec<String>,
}

/// What the list shows at one moment.
#[derive(Debug, Default, PartialEq, Eq)]
struct ListedFrontier {
    title: &'static str,
    /// Whether the solver has a frontier at all, as one that only walks has not.
    exists: bool,
    is_backward: bool,
    /// What the last column is called: f, or how it is worked out if that is not g + h.
    last_heading: String,
    /// Whether the top row is the cell that the solver takes next.
    is_top_next: bool,
    /// The cell, then a text for each column.
    rows: Vec<(String, Vec<String>)>,
    more: usize,
}

fn formula(weight: Factor) -> String {
    format!("g + {weight} h")
}

fn row_height(em: i32) -> i32 {
    em * 13 / 8
}

impl FrontierList {
    pub fn new(style: &Style, contents: &Contents<'_>, ranges: &Ranges) -> Self {
        let grid = &contents.panels[0].history.maze.grid;
        let cells = grid.lattice().cell_count();
        let sizes =
            contents.distinct_solutions().flat_map(|solution| solution.frontier_sizes(cells));
        let longest = sizes.fold(1, u32::max) as usize;
        let columns = if ranges.has_estimates() {
            vec![Label::G, Label::H, Label::F]
        } else {
            vec![Label::G]
        };
        Self {
            font: style.font.clone(),
            rows: style.frontier_rows.min(longest),
            has_footer: longest > style.frontier_rows,
            widest_cells: grid.widest_captions(),
            noun: if grid.graph().is_some() { "node" } else { "cell" },
            widest_numbers: columns.iter().map(|&label| ranges.widest(label)).collect(),
            formulas: ranges.weights().iter().map(|&weight| formula(weight)).collect(),
            columns,
        }
    }

    /// The width of a column of numbers, and of the last.
    fn column_widths(&self, em: i32) -> [i32; 2] {
        let usual = self.font.widest(&self.widest_numbers, TextStyle::bold(em));
        [usual, usual.max(self.font.widest(&self.formulas, TextStyle::small(em)))]
            .map(|width| width + em)
    }

    fn listing(&self, board: &Board<'_>, ranges: &Ranges) -> ListedFrontier {
        let Some(solution) = board.solution() else {
            return ListedFrontier::default();
        };
        let (first, count) = board.frontier(self.rows);
        let row = |(cell, numbers)| {
            let texts = self
                .columns
                .iter()
                .map(|&label| ranges.text(label, &numbers, &solution.priority).unwrap_or_default());
            (board.history().maze.grid.caption(cell), texts.collect())
        };
        let (is_backward, facts) = (board.side() == Side::Backward, solution.search.facts());
        let title = match solution.priority.frontier {
            _ if is_backward => "From goal",
            _ if facts.shows(Symbol::BackwardFrontier) => "From start",
            _ if board.has_other_order() || !facts.shows(Symbol::Frontier) => "Frontier",
            Frontier::Queue => "Queue",
            Frontier::Stack => "Stack",
            _ => "Frontier",
        };
        ListedFrontier {
            title,
            exists: facts.shows(Symbol::Frontier) || facts.shows(Symbol::BackwardFrontier),
            is_backward,
            last_heading: match (self.columns.len(), solution.priority.weight) {
                (1, _) => "g".to_owned(),
                (_, Factor::ONE) => "f".to_owned(),
                (_, weight) => formula(weight),
            },
            is_top_next: first.first().map(|&(cell, _)| cell) == board.next_expanded(),
            more: count - first.len(),
            rows: first.into_iter().map(row).collect(),
        }
    }

    fn shapes(&self, listing: &ListedFrontier, context: &Context<'_>, width: i32) -> Vec<Shape> {
        let mut shapes = Vec::new();
        if listing.title.is_empty() {
            return shapes;
        }
        let (theme, em) = (&context.cells.theme, context.em);
        let (regular, small, muted) =
            (TextStyle::regular(em), TextStyle::small(em), theme[Role::Muted]);
        let band = |row: usize| {
            Rect::new(0, row as i32 * row_height(em), width, row_height(em) - (em / 6).max(1))
        };
        let text = |text: &str, style, x, row, anchor, ink| {
            self.font.text(
                text,
                style,
                [x, regular.baseline(band(row).y, band(row).height)].into(),
                anchor,
                ink,
            )
        };
        let ([usual, last], last_column) = (self.column_widths(em), self.columns.len() - 1);
        let column_x = |column: usize| match (last_column - column) as i32 {
            0 => width - em / 2,
            after => width - em / 2 - last - usual * (after - 1),
        };
        shapes.extend(context.side_title(listing.title));
        if !listing.exists {
            shapes.extend(text("this solver keeps none", small, 0, 1, Anchor::Left, muted));
            return shapes;
        }
        shapes.extend(text("next first", small, width - 1, 0, Anchor::Right, muted));
        shapes.extend(text(self.noun, small, em / 2, 1, Anchor::Left, muted));
        for (column, label) in self.columns.iter().enumerate() {
            let heading = if column == last_column { &listing.last_heading } else { label.name() };
            shapes.extend(text(heading, small, column_x(column), 1, Anchor::Right, muted));
        }
        for ((cell, numbers), row) in listing.rows.iter().zip(2..) {
            let next = if listing.is_backward { Role::BackwardFrontier } else { Role::Frontier };
            let fill = theme[if row == 2 && listing.is_top_next { next } else { Role::Floor }];
            let ink = theme.text_on(fill);
            shapes.push(Shape::Rect(band(row), fill));
            shapes.extend(text(cell, regular, em / 2, row, Anchor::Left, ink));
            for (column, number) in numbers.iter().enumerate() {
                let style = if column == last_column { TextStyle::bold(em) } else { regular };
                shapes.extend(text(number, style, column_x(column), row, Anchor::Right, ink));
            }
        }
        let footer = match (listing.rows.len(), listing.more) {
            (0, _) => "empty".to_owned(),
            (_, 0) => return shapes,
            (_, more) => format!("and {} more", grouped(more as u64)),
        };
        shapes.extend(text(&footer, small, em / 2, listing.rows.len() + 2, Anchor::Left, muted));
        shapes
    }
}

impl SideRoom for FrontierList {
    fn measure(&self, em: i32, _: i32) -> Size {
        let [usual, last] = self.column_widths(em);
        let cell = self.font.widest(&self.widest_cells, TextStyle::bold(em));
        let width = cell + em + usual * (self.columns.len() as i32 - 1) + last;
        let rows = 2 + self.rows as i32 + i32::from(self.has_footer);
        Size { width: width.max(em * 21 / 2), height: row_height(em) * rows }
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
        Box::new(FrontierView {
            list: self,
            context,
            panel,
            text: TextBox::new(context, place, picture),
        })
    }
}

struct FrontierView<'a> {
    list: &'a FrontierList,
    context: &'a Context<'a>,
    panel: usize,
    text: TextBox<ListedFrontier>,
}

impl View for FrontierView<'_> {
    fn inks(&self, inks: &mut Inks) {
        let (theme, symbols) = (&self.context.cells.theme, &self.context.contents.symbols);
        let backward =
            symbols.contains(&Symbol::BackwardFrontier).then_some(Role::BackwardFrontier);
        for fill in
            [Role::Floor, Role::Frontier].into_iter().chain(backward).map(|role| theme[role])
        {
            inks.flat.push(fill);
            inks.add_smooth(&[theme.text_on(fill)], &[fill]);
        }
        self.context.add_text_inks(inks);
    }

    fn update(&mut self, now: &Now<'_>, picture: &mut Picture) {
        let (state, width) = (&now.panels[self.panel], self.text.place.width);
        if state.has_moved {
            let listing = self.list.listing(&state.board, &self.context.printer.ranges);
            self.text
                .show(listing, picture, |listing| self.list.shapes(listing, self.context, width));
        }
    }
}
