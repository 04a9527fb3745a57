//! Everything that a scene can say about how it looks.

use std::sync::Arc;

use super::{Role, Theme, ThemeName};
use crate::base::names::named;
use crate::draw::{Font, Ink, Size};
use crate::space::Area;
use crate::timeline::Moment;

named! {
    pub enum Walls("wall style") {
        Thin = "thin",
        Thick = "thick",
    }
}

named! {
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
        Order = "order",
        Cost = "cost",
        Parent = "parent",
        Name = "name",
    }
}

named! {
    pub enum ColourBy("colouring") {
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
    /// How much of a search a picture gives away.
    pub enum Show("kind of sheet") {
        Search = "search",
        Question = "question",
        Answer = "answer",
        Path = "path",
    }
}

/// What a callout points at.
#[derive(Clone, Debug)]
pub enum Target {
    Area(Area),
    Named(String),
}

/// The user's own words on the picture.
#[derive(Clone, Debug)]
pub struct Note {
    pub text: String,
    /// Without one, it stands under the grid.
    pub target: Option<Target>,
    /// The first and the last moment at which it shows; `None` for always.
    pub during: Option<[Moment; 2]>,
}

/// What decides the size of the picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sizing {
    Auto,
    /// Pixels from one cell to the next.
    Cell(i32),
    Width(i32),
    Canvas(Size),
    /// As much as fits this part of a sheet of paper.
    Page(Size),
}

#[derive(Clone, Debug)]
pub struct Style {
    pub title: String,
    pub theme: Theme,
    pub is_transparent: bool,
    pub sizing: Sizing,
    /// Pixels of the output to each pixel of the layout, each way.
    pub scale: i32,
    pub walls: Walls,
    pub arrangement: Arrangement,
    pub columns: Option<usize>,
    pub labels: Vec<Label>,
    pub frontier_rows: usize,
    pub colour_by: ColourBy,
    /// The steps of the gradient over expanded cells.
    pub shades: u32,
    pub has_captions: bool,
    pub has_legend: bool,
    pub has_axes: bool,
    pub font: Font,
    pub beside: Vec<Beside>,
    pub field: Option<Field>,
    /// The colours of the gradient, from near to far; `None` for the theme's.
    pub ramp: Option<Arc<[Ink]>>,
    pub crop: Option<Area>,
    pub has_openings: bool,
    pub notes: Arc<[Note]>,
    pub is_narrated: bool,
    pub show: Show,
    /// Whether a table of the steps stands by the picture.
    pub has_table: bool,
}

impl Default for Style {
    fn default() -> Self {
        Self {
            title: String::new(),
            theme: Theme::new(ThemeName::Light),
            is_transparent: false,
            sizing: Sizing::Auto,
            scale: 1,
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
            beside: Vec::new(),
            field: None,
            ramp: None,
            crop: None,
            has_openings: false,
            notes: Arc::default(),
            is_narrated: false,
            show: Show::Search,
            has_table: false,
        }
    }
}

impl Style {
    /// Whether the picture follows the search one expansion at a time.
    pub fn is_step_by_step(&self) -> bool {
        let is_of_steps = |label: &Label| *label != Label::Name;
        let is_told = self.is_narrated
            || self.frontier_rows > 0
            || self.beside.iter().any(|&view| view != Beside::Chart);
        self.shows_search() && (is_told || self.labels.iter().any(is_of_steps))
    }

    /// Whether the scene gave `role` a colour of its own.
    pub fn chooses(&self, role: Role) -> bool {
        self.theme[role] != Theme::new(self.theme.name())[role]
    }

    /// Whether the ramp colours the search from the goals just like that from the start.
    /// `roles` are those of its frontier, or of its gradient.
    pub fn ramp_takes_over(&self, roles: &[Role]) -> bool {
        self.ramp.is_some() && !roles.iter().any(|&role| self.chooses(role))
    }

    pub fn shows_search(&self) -> bool {
        matches!(self.show, Show::Search | Show::Answer)
    }

    /// Leaves out what would give a search away that is not to be shown, and adds what a question needs.
    pub fn showing(mut self, show: Show) -> Self {
        self.show = show;
        self.has_table = show == Show::Answer;
        if show != Show::Search {
            (self.frontier_rows, self.is_narrated) = (0, false);
            self.beside.retain(|&view| {
                show == Show::Answer && matches!(view, Beside::Tree | Beside::Chart)
            });
        }
        if !self.shows_search() {
            let is_given = |label: &Label| {
                matches!(label, Label::Name | Label::Cost)
                    || (*label == Label::H && show == Show::Question)
            };
            self.labels.retain(is_given);
            self.field = self.field.filter(|&field| field == Field::H || show == Show::Path);
            // Notes that come and go with the search are part of it.
            self.notes = self.notes.iter().filter(|note| note.during.is_none()).cloned().collect();
        }
        self
    }
}
