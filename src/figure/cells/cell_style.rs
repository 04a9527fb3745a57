//! Decides the look of a cell from its state.

use super::colours::{CellColours, CellContents};
use super::geometry::Geometry;
use super::look::{Activity, CellFacts, Dot, Head, Look, Numbering};
use crate::draw::Ink;
use crate::figure::{Label, Role, Style, Theme};
use crate::replay::{Attention, CellState, Visit};
use crate::space::{Direction, Directions, Ground, SpaceKind};
use crate::trace::{Mark, Symbol};

/// Decides how cells look at one size, in one style.
pub struct CellStyle {
    pub theme: Theme,
    pub geometry: Geometry,
    pub has_thin_walls: bool,
    /// The style prints numbers on every panel's cells.
    pub is_labelled: bool,
    /// Whether the middle of a cell is kept for a number, and whether its corners are.
    pub has_middle: bool,
    pub has_corners: bool,
    pub shows_current: bool,
    /// Whether the frontier is a small square on the floor, rather than a filled cell.
    pub has_frontier_dots: bool,
    /// Whether those are discs. In greys, one would pass for the start.
    pub has_round_dots: bool,
    pub outside: Ink,
    has_slopes: bool,
    pub(super) colours: CellColours,
    pub(super) fills: super::fills::SharedFills,
    /// The walls and posts that have pixels in a tile.
    owned_walls: Directions,
}

impl CellStyle {
    pub fn new(style: &Style, geometry: Geometry, contents: CellContents) -> Self {
        let is_labelled = contents.numbering == Numbering::Labels;
        let has_frontier_dots = geometry.room() >= 8
            && !is_labelled
            && !style.labels.contains(&Label::Parent)
            && geometry.lattice.kind() != SpaceKind::Graph;
        let has_middle = contents.numbering != Numbering::None;
        let (theme, colours) =
            CellColours::new(style, &geometry, contents, has_middle || !has_frontier_dots);
        let is_owned =
            |&way: &Direction| !geometry.lattice.is_square() || !geometry.wall_rect(way).is_empty();
        Self {
            theme,
            geometry,
            has_thin_walls: contents.has_thin_walls,
            is_labelled,
            has_middle,
            has_corners: contents.has_corners,
            shows_current: style.is_step_by_step() && geometry.room() >= 8,
            has_frontier_dots,
            has_round_dots: !geometry.lattice.is_square() && !style.theme.is_grey(),
            outside: if style.is_transparent { Ink::CLEAR } else { theme[Role::Background] },
            has_slopes: contents.has_diagonals || !geometry.lattice.is_square(),
            colours,
            fills: Default::default(),
            owned_walls: Direction::ALL.into_iter().filter(is_owned).collect(),
        }
    }

    /// A path that slopes is thinner where it has to pass between the labels in corners.
    pub fn path_width(&self) -> i32 {
        let full = self.geometry.path_width();
        if self.has_corners && self.has_slopes {
            self.geometry.centred(full * 3 / 5).width
        } else {
            full
        }
    }

    /// The width of the lines that show where the cells of a maze meet, so that it is clear whose corner is whose.
    pub(super) fn seam_width(&self) -> Option<i32> {
        (self.has_thin_walls && self.has_corners).then_some(1 + self.geometry.pitch / 100)
    }

    pub fn look(&self, facts: CellFacts) -> Look {
        let CellFacts { state, parent, .. } = facts;
        let mut look =
            Look { walls: state.walls.and(self.owned_walls), ..Look::plain(self.outside) };
        look.parent = parent.filter(|_| state.path.is_empty());
        match state.ground {
            Ground::Outside => return look,
            Ground::Blocked if state.attention == Attention::Unseen => {
                look.fill = self.fill_of(Symbol::UnseenWall)
            }
            // Grid lines would only speckle small walls.
            Ground::Blocked if self.geometry.pitch < 32 && self.geometry.lattice.is_square() => {
                look = Look::plain(self.theme[Role::Wall])
            }
            Ground::Blocked => look.fill = self.theme[Role::Wall],
            Ground::Floor | Ground::Water => self.furnish(&mut look, facts),
        }
        if !(state.path.is_empty() & state.beside_path.is_empty()) {
            self.add_path(&mut look, state);
        }
        look
    }

    #[inline]
    fn furnish(
        &self,
        look: &mut Look,
        CellFacts { state, density, activity, field, .. }: CellFacts,
    ) {
        let is_numbered = activity == Activity::NumberedSearch;
        let waiting = match (state.visit, state.mark) {
            (Visit::OpenBackward, _) => Some((Symbol::BackwardFrontier, Dot::BackwardFrontier)),
            (Visit::Reopened, _) => Some((Symbol::Reopened, Dot::Reopened)),
            (Visit::Open, _) | (_, Mark::Candidate) => Some((Symbol::Frontier, Dot::Frontier)),
            _ => None,
        };
        let mut fill = field.map_or_else(
            || self.fill(state),
            |shade| self.colours.gradients[0][usize::from(shade)],
        );
        match waiting {
            Some((_, dot)) if self.has_frontier_dots && !is_numbered => look.dot = dot,
            Some((symbol, _)) => fill = self.fill_of(symbol),
            None if state.mark == Mark::Node && !self.geometry.is_tiny() && !is_numbered => {
                look.dot = Dot::Node
            }
            None => {}
        }
        if state.attention == Attention::Unseen {
            fill = self.fogged(fill);
        }
        (look.fill, look.has_seams) =
            (self.fills.drawn_as(self.tinted(fill, density)), self.seam_width().is_some());
        look.head = match state.attention {
            Attention::None | Attention::Focus | Attention::Unseen => Head::None,
            Attention::Walker(_) if is_numbered => Head::Ring,
            Attention::Walker(way) => Head::Walker(way),
            Attention::Cursor if activity == Activity::Building => Head::Square,
            Attention::Cursor if self.shows_current => Head::Ring,
            Attention::Cursor => Head::None,
        };
        if !self.geometry.is_tiny() {
            look.density = if self.is_hatched() { density } else { 0 };
            (look.strong, look.faint) = (state.strong, state.faint.without(state.strong));
        } else if std::mem::replace(&mut look.head, Head::None) != Head::None {
            look.fill = self.fill_of(Symbol::Cursor);
        }
    }

    #[inline]
    fn fill(&self, state: CellState) -> Ink {
        let is_tiny = self.geometry.is_tiny();
        let symbol = match (state.mark, state.visit) {
            (Mark::Filled, _) => Symbol::Filled,
            (Mark::Active, _) => Symbol::Active,
            (Mark::Erased, _) => Symbol::Erased,
            (_, Visit::Expanded | Visit::ExpandedBackward) => {
                return self.colours.gradients[state.visit.side() as usize]
                    [usize::from(state.shade)];
            }
            (_, Visit::Kept) => Symbol::Kept,
            (_, Visit::InSet) => return self.colours.sets[usize::from(state.shade)],
            _ if state.attention == Attention::Focus => Symbol::Focus,
            (Mark::Untouched | Mark::Candidate, _) => Symbol::Untouched,
            (Mark::Node, _) if is_tiny => Symbol::Node,
            _ if is_tiny && !state.strong.is_empty() => Symbol::Strong,
            _ if is_tiny && !state.faint.is_empty() => Symbol::Faint,
            _ => {
                return self.theme
                    [if state.ground == Ground::Water { Role::Water } else { Role::Floor }];
            }
        };
        self.fill_of(symbol)
    }

    fn add_path(&self, look: &mut Look, state: CellState) {
        // A path is never thinner than two pixels, even if it must cover a wall.
        let widens =
            self.geometry.pitch == 1 && !state.beside_path.and(Directions::SIDES).is_empty();
        match self.geometry.pitch {
            _ if !self.geometry.lattice.is_square()
                && self.geometry.pitch < 4
                && !state.path.is_empty() =>
            {
                look.fill = self.theme[Role::Path]
            }
            3.. => {
                (look.path, look.grazed) = (state.path, state.beside_path.and(Directions::CORNERS))
            }
            _ if widens || !state.path.is_empty() => *look = Look::plain(self.theme[Role::Path]),
            _ => {}
        }
    }
}
