//! Everything that a scene can say about how it looks.

use std::sync::Arc;

use super::{Role, Theme, ThemeName};
use crate::base::names::{Named, named};
use crate::draw::{Font, Ink, Length, Size};
use crate::space::Area;
use crate::timeline::Moment;
use crate::words::Words;

named! {
    /// How the walls between the cells of a maze are drawn.
    pub enum Walls("wall style") {
        Thin = "thin",
        Thick = "thick",
    }
}

named! {
    /// Whether each solver has a panel of its own, or they take turns in one.
    pub enum Arrangement("layout") {
        SideBySide = "side-by-side",
        Sequence = "sequence",
    }
}

named! {
    /// Something printed on each cell.
    pub enum Label("label") {
        G = "g",
        H = "h",
        F = "f",
        /// The cell's place in the order of expansion.
        Order = "order",
        /// When a depth-first search enters the cell and leaves it.
        Times = "times",
        Cost = "cost",
        Parent = "parent",
        Name = "name",
    }
}

impl Label {
    /// What a picture calls this label.
    pub fn in_words(self, words: &Words) -> String {
        words.get(&format!("label-{}", self.name()))
    }
}

named! {
    /// What the gradient over expanded cells shows.
    pub enum ColourBy("colouring") {
        /// The same shades as `G`, but the legend says "near to far" and does not name g.
        Distance = "distance",
        Order = "order",
        Flat = "flat",
        G = "g",
        H = "h",
        F = "f",
    }
}

named! {
    /// A view that can stand beside each grid.
    pub enum Beside("view") {
        Pseudocode = "pseudocode",
        Frontier = "frontier",
        /// The best way known to each node at each step, as in a textbook's table for Dijkstra.
        Table = "table",
        Tree = "tree",
        Chart = "chart",
    }
}

named! {
    /// A value by which every cell is coloured, whatever the search has reached.
    pub enum Field("field") {
        Distance = "distance",
        H = "h",
    }
}

named! {
    /// The kind of sheet, such as a question or its answer. This decides how much of a search a
    /// picture gives away.
    pub enum Show("kind of sheet") {
        /// The whole search.
        Search = "search",
        /// The problem alone, with cells for a student to fill in.
        Question = "question",
        /// The question, with an empty table to fill in.
        Blank = "blank",
        /// The search, with a table of its steps.
        Answer = "answer",
        /// The path, without the search that found it.
        Path = "path",
    }
}

impl Show {
    /// Whether the sheet sets a problem, and shows nothing that a solver did.
    pub fn is_question(self) -> bool {
        matches!(self, Self::Question | Self::Blank)
    }
}

/// What a callout points at.
#[derive(Clone, Debug)]
pub enum Target {
    /// A rectangle of cells.
    Area(Area),
    /// The cell or the node of this name.
    Named(String),
    /// The edge between two nodes, or the side between two cells. Each node or cell is given as an
    /// area or by its name.
    Edge(Box<[Target; 2]>),
}

/// The user's own words on the picture.
#[derive(Clone, Debug)]
pub struct Note {
    /// Its index in the scene's `notes`, for errors to point at. A sheet may leave some notes out.
    pub index: usize,
    pub text: String,
    /// A note with no target stands under the grid.
    pub target: Option<Target>,
    /// The first and the last moment at which it shows; `None` for always.
    pub during: Option<[Moment; 2]>,
}

/// What decides the size of the picture.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sizing {
    /// The picture is as large as it needs to be.
    Auto,
    /// Pixels from one cell to the next.
    Cell(i32),
    /// The width in pixels. The height is whatever that needs.
    Width(i32),
    /// The exact size in pixels.
    Canvas(Size),
    /// The width on paper. The height is whatever that needs.
    Printed(Length),
    /// The picture is as large as fits in a part of a page that has this size.
    Page(Size),
}

/// The sizes of a picture's cells and of its ordinary text, in pixels.
#[derive(Clone, Copy, Debug)]
pub struct Measures {
    pub pitch: i32,
    pub em: i32,
}

/// The look of one output, with every default filled in.
#[derive(Clone, Debug)]
pub struct Style {
    pub title: String,
    pub theme: Theme,
    pub is_transparent: bool,
    pub sizing: Sizing,
    /// Each pixel of the layout becomes a square of output pixels with this side.
    pub scale: i32,
    /// The size of text, as a percentage of what the layout would choose.
    pub text_percent: i32,
    /// The sizes of cells and text that all pictures on a page use, if this picture shares a page.
    pub shared_measures: Option<Measures>,
    /// Whether the grid or the graph, which a scene calls the `board`, is drawn. If not, only the
    /// side views are.
    pub has_board: bool,
    pub walls: Walls,
    pub arrangement: Arrangement,
    /// How many panels stand in a row; `None` lets the layout choose.
    pub columns: Option<usize>,
    pub labels: Vec<Label>,
    /// How many entries of the frontier are listed beside the grid.
    pub frontier_rows: usize,
    pub colour_by: ColourBy,
    /// How many shades the gradient over expanded cells has.
    pub shades: u32,
    pub has_captions: bool,
    pub has_legend: bool,
    pub has_axes: bool,
    pub font: Font,
    pub words: Words,
    pub beside: Vec<Beside>,
    pub field: Option<Field>,
    /// The colours of the gradient, from near to far; `None` for the theme's.
    pub ramp: Option<Arc<[Ink]>>,
    /// The only cells to show; `None` for all.
    pub crop: Option<Area>,
    /// Whether the outer wall has gaps at the start and the goals.
    pub has_openings: bool,
    pub notes: Arc<[Note]>,
    pub is_narrated: bool,
    /// The kind of sheet. [`showing`](Self::showing) sets it, and with it the fields below.
    pub show: Show,
    /// Whether the sheet has a table with a row for each step. That table is [`Beside::Table`] if
    /// `beside` lists it, and otherwise a table of what each step took from the frontier.
    pub has_table: bool,
    /// Whether that table is left empty.
    pub has_blank_table: bool,
    /// Whether a solver's path is drawn and its result is stated.
    pub has_results: bool,
    /// Whether the start and the goals are marked even if there is no solver.
    pub always_marks_ends: bool,
    /// Whether the cells are for a student to fill in. Each cell then has its estimate, and a blank
    /// middle.
    pub has_cells_to_fill_in: bool,
}

impl Default for Style {
    fn default() -> Self {
        Self {
            title: String::new(),
            theme: Theme::new(ThemeName::Light),
            is_transparent: false,
            sizing: Sizing::Auto,
            scale: 1,
            text_percent: 100,
            shared_measures: None,
            has_board: true,
            walls: Walls::Thin,
            arrangement: Arrangement::SideBySide,
            columns: None,
            labels: Vec::new(),
            frontier_rows: 0,
            colour_by: ColourBy::Distance,
            shades: 24,
            has_captions: true,
            has_legend: true,
            has_axes: false,
            font: Font::default(),
            words: Words::default(),
            beside: Vec::new(),
            field: None,
            ramp: None,
            crop: None,
            has_openings: false,
            notes: Arc::default(),
            is_narrated: false,
            show: Show::Search,
            has_table: false,
            has_blank_table: false,
            has_results: true,
            always_marks_ends: false,
            has_cells_to_fill_in: false,
        }
    }
}

impl Style {
    /// Whether the picture shows what a search did, and not only its problem or its path.
    pub fn shows_search(&self) -> bool {
        matches!(self.show, Show::Search | Show::Answer)
    }

    /// Whether the picture follows the search one expansion at a time.
    pub fn is_step_by_step(&self) -> bool {
        let has_numbers = self.labels.iter().any(|&label| label != Label::Name);
        let has_view_of_steps = self.beside.iter().any(|&view| view != Beside::Chart);
        self.shows_search()
            && (has_numbers || has_view_of_steps || self.is_narrated || self.frontier_rows > 0)
    }

    /// Whether the scene chose a colour for `role` in place of the theme's.
    pub fn chooses(&self, role: Role) -> bool {
        self.theme[role] != Theme::new(self.theme.name())[role]
    }

    /// Whether a ramp decides the colours of these `roles`. It does so only if the scene chose a
    /// colour for none of the roles.
    pub fn ramp_takes_over(&self, roles: &[Role]) -> bool {
        self.ramp.is_some() && !roles.iter().any(|&role| self.chooses(role))
    }

    /// Adapts this style to one kind of sheet, and removes whatever would give away too much there.
    pub fn showing(mut self, show: Show) -> Self {
        self.show = show;
        if show == Show::Search {
            return self;
        }
        // The other sheets show one moment, so nothing on them follows the steps.
        self.frontier_rows = 0;
        self.is_narrated = false;
        self.always_marks_ends = true;
        match show {
            Show::Search => {}
            Show::Answer => {
                self.has_table = true;
                self.beside
                    .retain(|view| matches!(view, Beside::Table | Beside::Tree | Beside::Chart));
            }
            Show::Question | Show::Blank => {
                self.has_blank_table = show == Show::Blank;
                self.has_table = self.has_blank_table;
                self.has_results = false;
                self.has_cells_to_fill_in = true;
                // The true distances would give away the answer, but the estimates do not.
                if self.field == Some(Field::Distance) {
                    self.field = None;
                }
                self.hide_search(&[Label::Name, Label::Cost, Label::H]);
            }
            Show::Path => self.hide_search(&[Label::Name, Label::Cost]),
        }
        self
    }

    /// Leaves out all that tells of the search, and every label but the `kept_labels`.
    fn hide_search(&mut self, kept_labels: &[Label]) {
        // An empty table gives nothing away, so it is the one side view that may stay.
        self.beside.retain(|&view| self.has_blank_table && view == Beside::Table);
        self.labels.retain(|label| kept_labels.contains(label));
        // With no search to colour, only a field has any use for a ramp.
        if self.field.is_none() {
            self.ramp = None;
        }
        // A note that shows only at certain moments tells of the search, so it is left out too.
        self.notes = self.notes.iter().filter(|note| note.during.is_none()).cloned().collect();
    }
}
