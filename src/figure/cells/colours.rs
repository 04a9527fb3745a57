//! The colours of cells, once a theme is fitted to their size and to what they show.

use super::geometry::Geometry;
use super::look::Numbering;
use crate::base::names::Named;
use crate::draw::Ink;
use crate::figure::{ColourBy, Role, Style, Theme, ThemeName, ramps};
use crate::space::SpaceKind;
use crate::trace::Symbol;

/// Colours that are nearer than this, by [`Ink::distance`], could pass for one another.
const LEAST_DISTANCE: u32 = 30_000;
/// How much of a ramp is always used, in percent.
const SHORTEST_RAMP: u32 = 75;

/// What cells have to show, besides a search.
#[derive(Clone, Copy)]
pub struct CellContents {
    pub has_thin_walls: bool,
    pub has_terrain: bool,
    pub has_path: bool,
    pub has_walker: bool,
    pub has_diagonals: bool,
    pub numbering: Numbering,
    /// Whether anything is printed in their corners.
    pub has_corners: bool,
}

pub(super) struct CellColours {
    /// The edge of the path, where it needs one.
    pub casing: Option<Ink>,
    /// Of the frame around the current cell.
    pub current: Ink,
    /// Whether terrain is hatched. On smaller cells it is only a tint.
    pub is_hatched: bool,
    /// In percent: how much of the colour of terrain each density adds to a fill, and
    /// how much of the walls' lies over a cell that a walker has not seen.
    pub tint: u32,
    pub fog: u32,
    /// For each side, the fill of each shade.
    pub gradients: [Vec<Ink>; 2],
    pub sets: [Ink; Theme::SETS],
    /// The fills of the symbols that are one.
    pub fills: [Ink; Symbol::NAMES.len()],
}

impl CellColours {
    /// They come with the fitted theme. `fills_frontier` says that waiting cells have no dots.
    pub fn new(
        style: &Style,
        geometry: &Geometry,
        contents: CellContents,
        fills_frontier: bool,
    ) -> (Theme, Self) {
        let is_graph = geometry.lattice.kind() == SpaceKind::Graph;
        let mut theme =
            if is_graph && geometry.is_tiny() { style.theme.for_thin_lines() } else { style.theme };
        let (head, is_grey) = (theme[Role::Path], theme.is_grey());
        let ramp = style.ramp.as_deref().filter(|_| style.shows_search() || style.field.is_some());
        let has_ramp = ramp.is_some();
        let has_filled_frontier = fills_frontier && style.shows_search() && !geometry.is_tiny();
        // A colour that the scene chose stays.
        let is_usual = |role| !style.chooses(role);
        // No one hue stands out from every colour of a strong gradient, but white in a dark casing does.
        // A walker's path lies mostly off the gradient, and so keeps its colour, in a casing like the page.
        let edge = if contents.has_walker { theme[Role::Background] } else { Ink::hex(0x161c26) };
        let casing = (has_ramp && !is_graph && !geometry.is_tiny()).then_some(edge);
        // In greys a tint would pass for the search, so terrain is hatched wherever it can be.
        let is_hatched = geometry.room() >= if is_grey { 9 } else { 14 };
        if is_grey && (contents.has_walker || (contents.has_terrain && !is_hatched)) {
            darken_search(&mut theme);
        }
        if let Some(ramp) = ramp {
            // Its dark end would pass for walls that are dark but not black.
            if theme[Role::Wall].is_dark() && is_usual(Role::Wall) {
                theme[Role::Wall] = Ink::hex(0x08_0a0e);
            }
            if !is_graph && !contents.has_walker && is_usual(Role::Path) {
                theme[Role::Path] = if casing.is_some() {
                    Ink::hex(0xff_ffff)
                } else {
                    bare_path_ink(&theme, ramp)
                };
            }
            if is_usual(Role::Frontier) {
                theme[Role::Frontier] = frontier_ink(&style.theme, ramp, has_filled_frontier);
            }
            if is_usual(Role::BackwardFrontier) {
                theme[Role::BackwardFrontier] = theme[Role::Frontier];
            }
        }
        let tint = match (is_hatched, is_grey) {
            _ if contents.numbering == Numbering::Labels => 0,
            (true, true) => 0,
            (true, false) | (false, true) => 5,
            (false, false) => 12,
        };
        // Each density of terrain needs its own tint of each shade.
        let steps = match style.colour_by {
            ColourBy::Flat => 1,
            _ if contents.has_terrain => style.shades.min(10),
            _ => style.shades,
        };
        let sides =
            [[Role::ExpandedNear, Role::ExpandedFar], [Role::BackwardNear, Role::BackwardFar]];
        let gradients = sides.map(|ends| match &style.ramp {
            Some(ramp) if ends.into_iter().all(is_usual) => {
                ramp_gradient(ramp, steps, has_filled_frontier.then_some(theme[Role::Frontier]))
            }
            _ => theme_gradient(&theme, ends, steps, contents.numbering != Numbering::None),
        });
        // A frame like the text would pass for a maze's walls, and one like the path for a walker.
        let current = match (contents.has_thin_walls && casing.is_none(), contents.has_walker) {
            (false, false) => theme.text_on(theme[Role::Floor]),
            _ if is_grey => {
                theme.between(Role::Floor, Role::Wall, if contents.has_walker { 84 } else { 62 })
            }
            (true, false) => theme[Role::Path],
            (_, true) => theme[Role::Line],
        };
        let fog = if is_grey { 9 } else { 13 };
        let (sets, fills) = (
            std::array::from_fn(|set| theme.set_ink(set)),
            symbol_fills(&theme, head, is_grey, fog),
        );
        // A black path would be lost among black walls that are close, or as thick as it is.
        let is_crowded = geometry.room() < 8 || geometry.wall >= geometry.path_width();
        let is_plain = !has_ramp && !contents.has_walker && !is_graph;
        if is_grey && is_crowded && contents.has_path && is_plain {
            theme[Role::Wall] = theme.between(Role::Floor, Role::Wall, 64);
        }
        (theme, Self { casing, current, is_hatched, tint, fog, gradients, sets, fills })
    }
}

/// For each of so many `steps`, the colour `at` a percentage of a gradient; the last at `reach`.
fn gradient(steps: u32, reach: u32, at: impl Fn(u32, u32) -> Ink) -> Vec<Ink> {
    match steps {
        ..2 => vec![at(1, 2)],
        _ => (0..steps).map(|shade| at(shade * reach, (steps - 1) * 100)).collect(),
    }
}

/// Under numbers, it stops before they get hard to read.
fn theme_gradient(
    theme: &Theme,
    [near, far]: [Role; 2],
    steps: u32,
    has_numbers: bool,
) -> Vec<Ink> {
    let text = theme.text_on(theme[near]);
    let is_readable =
        |&percent: &u32| !has_numbers || text.contrast(theme.between(near, far, percent)) >= 4.7;
    let reach = (10..=20).rev().map(|twentieths| twentieths * 5).find(is_readable).unwrap_or(50);
    gradient(steps, reach, |parts, whole| theme.between(near, far, parts * 100 / whole))
}

/// It stops short of an end that would pass for the cells that are filled with `frontier`.
fn ramp_gradient(ramp: &[Ink], steps: u32, frontier: Option<Ink>) -> Vec<Ink> {
    let is_apart = |&percent: &u32| {
        frontier.is_none_or(|frontier| {
            ramps::along(ramp, percent, 100).distance(frontier) >= LEAST_DISTANCE
        })
    };
    let reach = (SHORTEST_RAMP..=100).rev().step_by(5).find(is_apart).unwrap_or(100);
    gradient(steps, reach, |parts, whole| ramps::along(ramp, parts, whole))
}

/// Tints and fog keep to the lightest greys, and leave the darker ones to the search.
fn darken_search(theme: &mut Theme) {
    for (role, percent) in [
        (Role::ExpandedNear, 37),
        (Role::ExpandedFar, 42),
        (Role::BackwardNear, 50),
        (Role::BackwardFar, 52),
        (Role::Frontier, 72),
        (Role::BackwardFrontier, 92),
    ] {
        theme[role] = theme.between(Role::Floor, Role::Wall, percent);
    }
}

/// Beside `ramp` a frontier is never a grey. It is pink if it `fills_cells` and the ramp has amber.
fn frontier_ink(theme: &Theme, ramp: &[Ink], fills_cells: bool) -> Ink {
    let amber = if theme.is_grey() { Theme::new(ThemeName::Light) } else { *theme }[Role::Frontier];
    let is_near = |percent| ramps::along(ramp, percent, 100).distance(amber) < 2 * LEAST_DISTANCE;
    if fills_cells && (0..=SHORTEST_RAMP).step_by(5).any(is_near) {
        Ink::hex(0xff_c2ee)
    } else {
        amber
    }
}

/// For a path too thin for a casing: the ink farthest from walls, floor and all of `ramp`.
fn bare_path_ink(theme: &Theme, ramp: &[Ink]) -> Ink {
    let around = || {
        (0..=16)
            .map(|part| ramps::along(ramp, part, 16))
            .chain([theme[Role::Wall], theme[Role::Floor]])
    };
    let choices = [theme[Role::Text], Ink::hex(0xff_2dd2), Ink::hex(0x00_d8ff)];
    let least_distance = |ink: &Ink| around().map(|other| ink.distance(other)).min();
    choices.into_iter().max_by_key(least_distance).unwrap_or(choices[0])
}

/// `head` is the colour of a generator's head and of a walker.
fn symbol_fills(theme: &Theme, head: Ink, is_grey: bool, fog: u32) -> [Ink; Symbol::NAMES.len()] {
    let grey = |percent: u32| theme.between(Role::Floor, Role::Wall, percent);
    // Where there are no hues to tell them apart, these marks need greys of their own.
    let or_grey = |ink: Ink, percent: u32| if is_grey { grey(percent) } else { ink };
    let mut fills = [theme[Role::Floor]; _];
    for (symbol, ink) in [
        (Symbol::Untouched, grey(16)),
        (Symbol::Active, or_grey(theme.between(Role::ExpandedNear, Role::ExpandedFar, 70), 42)),
        (Symbol::Candidate, theme[Role::Frontier]),
        (Symbol::Erased, or_grey(theme[Role::Floor].mix(head, 28, 100), 7)),
        (Symbol::Focus, or_grey(theme.between(Role::Floor, Role::Frontier, 45), 30)),
        (Symbol::Cursor, head),
        (Symbol::Heading, head),
        (Symbol::Frontier, theme[Role::Frontier]),
        (Symbol::Reopened, or_grey(theme[Role::Line], 84)),
        (Symbol::BackwardFrontier, theme[Role::BackwardFrontier]),
        (Symbol::Filled, grey(38)),
        (Symbol::Kept, or_grey(theme.between(Role::Floor, Role::BackwardNear, 60), 21)),
        (Symbol::Unseen, grey(fog)),
        (Symbol::UnseenWall, or_grey(grey(42), 60)),
        (Symbol::Node, theme[Role::Line]),
        (Symbol::Strong, theme.between(Role::Floor, Role::Line, 50)),
        (Symbol::Faint, theme.between(Role::Floor, Role::Line, 20)),
    ] {
        fills[symbol as usize] = ink;
    }
    fills
}
