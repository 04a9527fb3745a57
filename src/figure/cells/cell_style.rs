//! Decides the look of a cell from its state, and the ink of each of its parts.

use super::colours::{CellColours, CellContents};
use super::fills::SharedFills;
use super::geometry::{Geometry, LabelPlaces};
use super::look::{Activity, CellFacts, Dot, Head, Look, Numbering};
use crate::draw::{Form, Ink, QUARTERS};
use crate::figure::theme::TEXT_CONTRAST;
use crate::figure::{Label, Role, Style, Theme};
use crate::replay::{Attention, CellState, Visit};
use crate::space::{Directions, Ground};
use crate::trace::{Mark, Side, Symbol};

/// A cell needs this many pixels from wall to wall for a dot or a frame to be recognisable.
const LEAST_ROOM_FOR_MARKS: i32 = 8;

/// The pattern that shows one density of terrain.
pub struct Hatching {
    /// The stripes across a small cell.
    pub stripes: i32,
    /// Whether an equal number of stripes run the other way, across the first.
    pub is_crossed: bool,
}

/// Decides how cells look at one size, in one style.
pub struct CellStyle {
    /// The style's theme, changed wherever two of its colours would be confused.
    pub theme: Theme,
    pub geometry: Geometry,
    /// Whether walls stand between cells. If not, only grid lines lie between them.
    pub has_thin_walls: bool,
    /// Whether the style prints labels on the cells of every panel.
    pub is_labelled: bool,
    /// Whether the middle of a cell is kept free for a number.
    pub keeps_middle_free: bool,
    pub has_corner_labels: bool,
    /// Whether the cell that is being expanded has a frame.
    pub shows_current: bool,
    /// Whether a waiting cell has a dot on it. If not, it is filled with the frontier's colour.
    pub has_frontier_dots: bool,
    /// Whether those dots are discs. In greys they never are, as a disc would look like the start.
    pub has_round_dots: bool,
    /// The ink of what lies outside the maze.
    pub outside: Ink,
    /// Whether lines between cells may slope, because of diagonal moves or the cells' shape.
    has_slopes: bool,
    /// The width of the path in pixels, unless it must pass between labels.
    full_path_width: i32,
    colours: CellColours,
    fills: SharedFills,
}

impl CellStyle {
    pub fn new(style: &Style, geometry: Geometry, contents: &CellContents<'_>) -> Self {
        let has_room_for_marks = geometry.room() >= LEAST_ROOM_FOR_MARKS;
        let is_labelled = contents.numbering == Numbering::Labels;
        let keeps_middle_free = contents.numbering != Numbering::None;
        // Every grid has its labels in the corners of its cells, and no graph does.
        let is_grid = geometry.surface.label_places == LabelPlaces::InCorners;
        let has_labels_or_arrows = is_labelled || style.labels.contains(&Label::Parent);
        // A waiting node of a graph is filled, and has no dot.
        let has_frontier_dots = has_room_for_marks && is_grid && !has_labels_or_arrows;
        // A cell with a number has no room for a dot. All panels share their colours, so those must
        // suit a filled frontier even if only one panel has numbers.
        let fills_frontier = keeps_middle_free || !has_frontier_dots;
        let colours = CellColours::new(style, &geometry, contents, fills_frontier);
        let theme = colours.theme;
        let mut cell_style = Self {
            theme,
            geometry,
            has_thin_walls: contents.has_thin_walls,
            is_labelled,
            keeps_middle_free,
            has_corner_labels: contents.has_corner_labels,
            shows_current: style.is_step_by_step() && has_room_for_marks,
            has_frontier_dots,
            has_round_dots: geometry.surface.has_round_marks && !style.theme.is_grey(),
            outside: if style.is_transparent { Ink::CLEAR } else { theme[Role::Background] },
            has_slopes: contents.has_diagonals || geometry.surface.has_slopes,
            full_path_width: if theme.is_grey() {
                geometry.grey_path_width(contents.numbering)
            } else {
                geometry.path_width()
            },
            colours,
            fills: SharedFills::default(),
        };
        // The fills come last, since working them out needs the other fields.
        cell_style.fills = cell_style.possible_fills(contents);
        cell_style
    }

    /// Works out every fill that [`look`](Self::look) can give a cell of these `contents`.
    fn possible_fills(&self, contents: &CellContents<'_>) -> SharedFills {
        let floor = self.theme[Role::Floor];
        // A plain fill has neither fog nor the tint of terrain on it.
        let mut plain = vec![floor];
        if contents.has_water {
            plain.push(self.theme[Role::Water]);
        }
        for &symbol in contents.symbols {
            if symbol != Symbol::Sets {
                plain.extend(self.fills_of(symbol));
            }
        }
        let mut untinted = Vec::new();
        if contents.symbols.contains(&Symbol::Unseen) {
            untinted.extend(plain.iter().map(|&fill| self.fogged(fill)));
        }
        // A generator's sets are gone before a walker sets out, so their fills are added only
        // now, after the fog.
        if contents.symbols.contains(&Symbol::Sets) {
            plain.extend(self.colours.sets);
        }
        untinted.extend(&plain);

        // The legend shows each plain fill, and each density on the floor, so those stay exact.
        // Any other fill may be drawn as a similar one, if there are too many.
        let mut exact = plain;
        let mut mixed = untinted.clone();
        for density in contents.terrain.densities() {
            exact.push(self.tinted(floor, density));
            mixed.extend(untinted.iter().map(|&fill| self.tinted(fill, density)));
        }
        SharedFills::new(exact, &mixed)
    }

    /// The look of a cell of which these `facts` are known.
    pub fn look(&self, facts: CellFacts) -> Look {
        let state = facts.state;
        let mut look = Look { walls: state.walls, ..Look::plain(self.outside) };
        // Only a cell off the path needs an arrow, since the path itself leads to the parent.
        if state.path.is_empty() {
            look.parent = facts.parent;
        }
        match state.ground {
            Ground::Outside => return look,
            Ground::Blocked if state.attention == Attention::Unseen => {
                look.fill = self.fill_of(Symbol::UnseenWall);
            }
            Ground::Blocked => look.fill = self.theme[Role::Wall],
            Ground::Floor | Ground::Water => self.add_work(&mut look, facts),
        }
        look.path = state.path;
        look.grazed = state.beside_path.and(Directions::CORNERS);
        look
    }

    /// Adds what an algorithm has done to an open cell.
    fn add_work(&self, look: &mut Look, facts: CellFacts) {
        let state = facts.state;
        let is_middle_free = facts.activity != Activity::NumberedSearch;
        let mut fill = match facts.field {
            Some(shade) => self.shade(Side::Forward, shade),
            None => self.fill(state),
        };
        if let Some(dot) = waiting_dot(state) {
            if self.has_frontier_dots && is_middle_free {
                look.dot = dot;
            } else {
                fill = self.dot_ink(dot);
            }
        } else if state.mark == Mark::Node && is_middle_free && !self.geometry.is_tiny() {
            look.dot = Dot::Node;
        }
        if state.attention == Attention::Unseen {
            fill = self.fogged(fill);
        }
        look.fill = self.fills.drawn_as(self.tinted(fill, facts.density));
        look.has_seams = self.has_thin_walls && self.has_corner_labels;

        let head = self.head(facts);
        if self.geometry.is_tiny() {
            // There is no room for a mark, lines or hatching, so a head fills the whole cell.
            if head != Head::None {
                look.fill = self.fill_of(Symbol::Cursor);
            }
            return;
        }
        look.head = head;
        look.strong = state.strong;
        look.faint = state.faint.without(state.strong);
        if self.is_hatched() {
            look.density = facts.density;
        }
    }

    fn head(&self, facts: CellFacts) -> Head {
        match facts.state.attention {
            // The disc of a solver that faces some way would hide the number in the middle.
            Attention::Facing(_) if facts.activity == Activity::NumberedSearch => Head::Frame,
            Attention::Facing(direction) => Head::Facing(direction),
            Attention::Cursor if facts.activity == Activity::Building => Head::Solid,
            Attention::Cursor if self.shows_current => Head::Frame,
            Attention::Cursor | Attention::None | Attention::Focus | Attention::Unseen => {
                Head::None
            }
        }
    }

    /// The fill of an open cell, before any fog or tint. The first case that applies decides.
    fn fill(&self, state: CellState) -> Ink {
        match (state.mark, state.visit) {
            (Mark::Filled, _) => self.fill_of(Symbol::Filled),
            (Mark::Active, _) => self.fill_of(Symbol::Active),
            (Mark::Erased, _) => self.fill_of(Symbol::Erased),
            (_, Visit::Expanded) => self.shade(Side::Forward, state.shade),
            (_, Visit::ExpandedBackward) => self.shade(Side::Backward, state.shade),
            (_, Visit::Kept) => self.fill_of(Symbol::Kept),
            (_, Visit::InSet) => self.colours.sets[usize::from(state.shade)],
            _ => self.fill_of_unvisited(state),
        }
    }

    /// The fill of an open cell whose mark and visit give it no colour of their own.
    fn fill_of_unvisited(&self, state: CellState) -> Ink {
        // A tiny cell has no room for a dot or a line, so its fill shows those too.
        let is_tiny = self.geometry.is_tiny();
        if state.attention == Attention::Focus {
            self.fill_of(Symbol::Focus)
        } else if matches!(state.mark, Mark::Untouched | Mark::Candidate) {
            self.fill_of(Symbol::Untouched)
        } else if is_tiny && state.mark == Mark::Node {
            self.fill_of(Symbol::Node)
        } else if is_tiny && !state.strong.is_empty() {
            self.fill_of(Symbol::Strong)
        } else if is_tiny && !state.faint.is_empty() {
            self.fill_of(Symbol::Faint)
        } else if state.ground == Ground::Water {
            self.theme[Role::Water]
        } else {
            self.theme[Role::Floor]
        }
    }

    fn shade(&self, side: Side, shade: u8) -> Ink {
        self.colours.gradients[side as usize][usize::from(shade)]
    }

    /// The number of shades in the gradient. It is the same for both sides of a search.
    pub fn shades(&self) -> u32 {
        self.colours.gradients[Side::Forward as usize].len() as u32
    }

    /// The fill of a symbol that has just one.
    pub fn fill_of(&self, symbol: Symbol) -> Ink {
        self.colours.fills[symbol as usize]
    }

    /// The fill of a node of the search tree. Where cells have a gradient, it is one shade of that.
    pub fn fill_in_tree(&self, symbol: Symbol) -> Ink {
        /// How far that shade lies along the gradient, in percent.
        const SHADE: u32 = 35;
        match symbol {
            Symbol::Expanded => self.theme.between(Role::ExpandedNear, Role::ExpandedFar, SHADE),
            Symbol::BackwardExpanded => {
                self.theme.between(Role::BackwardNear, Role::BackwardFar, SHADE)
            }
            _ => self.fill_of(symbol),
        }
    }

    /// Every fill that `symbol` can give a cell.
    pub fn fills_of(&self, symbol: Symbol) -> Vec<Ink> {
        let mut fills = match symbol {
            Symbol::Expanded => self.colours.gradients[Side::Forward as usize].clone(),
            Symbol::BackwardExpanded => self.colours.gradients[Side::Backward as usize].clone(),
            Symbol::Sets => self.colours.sets.to_vec(),
            _ => vec![self.fill_of(symbol)],
        };
        fills.dedup();
        fills
    }

    /// Every fill that a cell of this figure can have.
    pub fn all_fills(&self) -> &[Ink] {
        self.fills.all()
    }

    /// `fill`, on a cell that a walker has not seen.
    pub fn fogged(&self, fill: Ink) -> Ink {
        fill.mix(self.theme[Role::Wall], self.colours.fog, 100)
    }

    /// `fill`, on terrain of this `density`.
    pub fn tinted(&self, fill: Ink, density: u8) -> Ink {
        fill.mix(self.theme[Role::Terrain], u32::from(density) * self.colours.tint, 100)
    }

    /// Whether terrain is hatched. On smaller cells it is only a tint.
    pub fn is_hatched(&self) -> bool {
        self.colours.is_hatched
    }

    /// The ink of the path's casing, which is an edge along both its sides, if it needs one.
    pub fn casing(&self) -> Option<Ink> {
        self.colours.casing
    }

    /// The ink of the frame around the current cell.
    pub fn current_ink(&self) -> Ink {
        self.colours.current
    }

    /// The ink of what lies between cells: thin walls if there are any, and else grid lines.
    pub fn wall_ink(&self) -> Ink {
        if self.has_thin_walls { self.theme[Role::Wall] } else { self.theme[Role::Grid] }
    }

    pub fn hatch_ink(&self) -> Ink {
        self.paler_behind_labels(Role::Terrain)
    }

    /// The ink of a solver's strong lines.
    pub fn strong_ink(&self) -> Ink {
        self.paler_behind_labels(Role::Line)
    }

    /// The ink of a solver's faint lines.
    pub fn faint_ink(&self) -> Ink {
        const LINE_PERCENT: u32 = 42;
        const GREY_LINE_PERCENT: u32 = 62;
        let percent = if self.theme.is_grey() { GREY_LINE_PERCENT } else { LINE_PERCENT };
        self.theme.between(Role::Floor, Role::Line, percent)
    }

    /// The colour of `role`, mixed with the floor's if labels must be read over it.
    fn paler_behind_labels(&self, role: Role) -> Ink {
        const PERCENT_BEHIND_LABELS: u32 = 55;
        // A paler grey would be lost on the greys of the search.
        let is_paler = self.is_labelled && !self.theme.is_grey();
        let percent = if is_paler { PERCENT_BEHIND_LABELS } else { 100 };
        self.theme.between(Role::Floor, role, percent)
    }

    pub fn dot_ink(&self, dot: Dot) -> Ink {
        match dot {
            Dot::Node => self.theme[Role::Line],
            Dot::BackwardFrontier => self.fill_of(Symbol::BackwardFrontier),
            Dot::Reopened => self.fill_of(Symbol::Reopened),
            Dot::Frontier | Dot::None => self.fill_of(Symbol::Frontier),
        }
    }

    /// The ink of the rim around a dot of this `ink`. A dot about as light as the floor gets a
    /// darker rim.
    pub fn rim_of(&self, ink: Ink) -> Ink {
        const LEAST_CONTRAST: f64 = 2.0;
        const BROWN: Ink = Ink::hex(0x8a_4b00);
        const BROWN_PERCENT: u32 = 45;
        let is_faint = ink.contrast(self.theme[Role::Floor]) < LEAST_CONTRAST;
        if is_faint { ink.mix(BROWN, BROWN_PERCENT, 100) } else { ink }
    }

    /// The ink for given text, such as a name, on `fill`. It is quieter than what the search finds.
    pub fn quiet_ink(&self, fill: Ink) -> Ink {
        self.muted_on(fill, TEXT_CONTRAST)
    }

    /// The ink for an arrow to a parent, on `fill`. A shape needs less contrast than text does.
    pub fn parent_ink(&self, fill: Ink) -> Ink {
        const ARROW_CONTRAST: f64 = 2.9;
        self.muted_on(fill, ARROW_CONTRAST)
    }

    /// The muted ink if it has `least_contrast` with `fill`, and else the ink of text on `fill`.
    fn muted_on(&self, fill: Ink, least_contrast: f64) -> Ink {
        let muted = self.theme[Role::Muted];
        if muted.contrast(fill) >= least_contrast { muted } else { self.theme.text_on(fill) }
    }

    /// The width of the path in pixels. A sloping path is thinner if it must pass between labels.
    pub fn path_width(&self) -> i32 {
        const PERCENT_BETWEEN_LABELS: i32 = 60;
        let full = self.full_path_width;
        if self.has_corner_labels && self.has_slopes {
            self.geometry.centred(full * PERCENT_BETWEEN_LABELS / 100).width
        } else {
            full
        }
    }

    /// The width in pixels of a seam. That is a fine line on an open side of a maze's cell,
    /// which shows to which cell a label in a corner belongs.
    pub fn seam_width(&self) -> i32 {
        const PITCH_PER_EXTRA_PIXEL: i32 = 100;
        1 + self.geometry.pitch / PITCH_PER_EXTRA_PIXEL
    }

    /// The stripes of terrain of this `density`, across a square of `side` pixels.
    pub fn hatch(&self, density: u8, side: i32) -> Form {
        /// Stripes that are fewer pixels apart than this would blur into a tint.
        const LEAST_SPACING: i32 = 4;
        let Hatching { stripes: wanted, is_crossed } = self.hatching(density);
        let stripes = (wanted * Self::stripe_factor(side)).min(side / LEAST_SPACING).max(1);
        let mut width = Self::stripe_width(side);
        if stripes < wanted {
            // The few stripes are widened, to make up half of the ink that is missing. Together
            // they then have the ink of `(wanted + stripes) / 2` ordinary stripes.
            width = width * (wanted + stripes) / (2 * stripes);
        }
        Form::Hatch { side: side * QUARTERS, stripes, width, is_crossed }
    }

    /// How terrain of this `density` is hatched. In greys no tint helps to tell the densities
    /// apart, so each has twice the ink of the one before.
    pub fn hatching(&self, density: u8) -> Hatching {
        match density {
            // The densities 1 to 4 then have 1, 2, 4 and 8 stripes, if the crossing ones count.
            3 if self.theme.is_grey() => Hatching { stripes: 4, is_crossed: false },
            4 if self.theme.is_grey() => Hatching { stripes: 4, is_crossed: true },
            _ => Hatching { stripes: density.into(), is_crossed: false },
        }
    }

    /// The factor by which a cell that is `pitch` pixels across has more stripes than a small cell.
    pub fn stripe_factor(pitch: i32) -> i32 {
        const PITCH_PER_EXTRA_SET_OF_STRIPES: i32 = 72;
        1 + pitch / PITCH_PER_EXTRA_SET_OF_STRIPES
    }

    /// The width of a stripe in quarters of a pixel: one pixel, and a little more on large cells.
    pub fn stripe_width(pitch: i32) -> i32 {
        const PITCH_PER_EXTRA_QUARTER: i32 = 40;
        QUARTERS + pitch / PITCH_PER_EXTRA_QUARTER
    }
}

/// The dot that says that a cell is waiting, if it is.
fn waiting_dot(state: CellState) -> Option<Dot> {
    match (state.visit, state.mark) {
        (Visit::OpenBackward, _) => Some(Dot::BackwardFrontier),
        (Visit::Reopened, _) => Some(Dot::Reopened),
        (Visit::Open, _) | (_, Mark::Candidate) => Some(Dot::Frontier),
        _ => None,
    }
}
