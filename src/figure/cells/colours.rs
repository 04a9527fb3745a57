//! Fits a theme to the size of the cells and to what they show, so that every part of the
//! picture can be told from every other part.
//!
//! A ramp is a gradient that the scene gives in place of the theme's. A casing is an edge along
//! both sides of the path. A gradient's reach is the percentage of it that is used. A grey is
//! given as a percentage of the way from the floor's colour to the walls' colour.

use std::collections::BTreeSet;

use super::geometry::{Geometry, WALLS_IN_A_PATH};
use super::look::Numbering;
use super::terrain::TerrainLevels;
use crate::base::names::Named;
use crate::draw::Ink;
use crate::figure::agents::marks::Detail;
use crate::figure::theme::along;
use crate::figure::{ColourBy, Role, Style, Theme, ThemeName};
use crate::trace::Symbol;

/// Colours that are nearer than this, by [`Ink::distance`], could be taken for one another.
const LEAST_DISTANCE: u32 = 30_000;
/// A ramp counts as having the frontier's amber if any of its colours is within this distance of
/// the amber.
const LEAST_DISTANCE_FROM_AMBER: u32 = 2 * LEAST_DISTANCE;
/// At least this percentage of a ramp is used.
const SHORTEST_RAMP: u32 = 75;
/// Each density of terrain needs its own tint of each shade, so terrain allows only a few shades.
const MOST_SHADES_ON_TERRAIN: u32 = 10;
/// Where a gradient is searched, its colours are tried this many percent apart.
const PERCENT_STEP: u32 = 5;

/// Terrain is hatched on cells with at least this much room.
const LEAST_HATCHED_ROOM: i32 = 14;
/// In greys a tint would look like the search, so smaller cells are hatched too.
const LEAST_HATCHED_ROOM_IN_GREYS: i32 = 9;
/// The percentage of the walls' colour in fog.
const FOG: u32 = 13;
/// In greys the fog is thinner, so that it is not taken for the search.
const FOG_IN_GREYS: u32 = 9;

/// Over a ramp the path is white, in a casing of this colour.
const DARK_CASING: Ink = Ink::hex(0x16_1c26);
/// Beside a ramp, dark walls take this colour, so as not to look like the ramp's dark end.
const WALL_BY_A_RAMP: Ink = Ink::hex(0x08_0a0e);
/// A filled frontier takes this colour if the ramp contains the frontier's usual amber.
const PINK: Ink = Ink::hex(0xff_c2ee);
/// A path that is too thin for a casing may take this colour, which few ramps have.
const MAGENTA: Ink = Ink::hex(0xff_2dd2);
/// Such a path may take this colour instead.
const CYAN: Ink = Ink::hex(0x00_d8ff);

/// What the cells of a figure have to show.
#[derive(Clone, Copy)]
pub struct CellContents<'a> {
    pub symbols: &'a BTreeSet<Symbol>,
    pub terrain: &'a TerrainLevels,
    pub has_thin_walls: bool,
    pub has_water: bool,
    /// Whether searches are drawn. A figure may have solvers and still show only their paths.
    pub draws_searches: bool,
    pub has_path: bool,
    /// If many agents move over the cells, the level of detail of the plan with the most agents.
    pub agents: Option<Detail>,
    pub has_diagonals: bool,
    pub numbering: Numbering,
    pub has_corner_labels: bool,
}

/// The colours of cells.
pub(super) struct CellColours {
    /// The style's theme, changed wherever two of its colours would be confused.
    pub theme: Theme,
    /// The ink of the path's casing, if the path needs a casing.
    pub casing: Option<Ink>,
    /// The ink of the frame around the current cell.
    pub current: Ink,
    /// Whether terrain is hatched. On smaller cells it is only a tint.
    pub is_hatched: bool,
    /// The percentage of the terrain's colour that each density adds to a fill.
    pub tint: u32,
    /// The percentage of the walls' colour that lies over a cell which a walker has not seen.
    pub fog: u32,
    /// The fill of each shade, for the forward search and for the backward one.
    pub gradients: [Vec<Ink>; 2],
    /// The fills of a generator's sets.
    pub sets: [Ink; Theme::SETS],
    /// The fill of each symbol that has a single fill.
    pub fills: [Ink; Symbol::NAMES.len()],
}

impl CellColours {
    /// `fills_frontier` says that a waiting cell is filled with the frontier's colour, and has no
    /// dot.
    pub fn new(
        style: &Style,
        geometry: &Geometry,
        contents: &CellContents<'_>,
        fills_frontier: bool,
    ) -> Self {
        let lights_edges = geometry.surface.lights_edges;
        let mut theme = style.theme;
        if lights_edges && geometry.is_tiny() {
            let for_thin_lines = theme.for_thin_lines();
            for &(_, role) in Role::NAMES {
                if !style.chooses(role) {
                    theme[role] = for_thin_lines[role];
                }
            }
        }
        if let Some(detail) = contents.agents {
            fade_maze_for_agents(&mut theme, style, detail, contents.has_thin_walls);
        }
        let is_grey = theme.is_grey();
        if is_grey && lights_edges && !style.chooses(Role::Start) {
            // A grey start would be one more grey node among those of the search.
            theme[Role::Start] = theme[Role::Text];
        }
        let least_hatched_room =
            if is_grey { LEAST_HATCHED_ROOM_IN_GREYS } else { LEAST_HATCHED_ROOM };
        let is_hatched = geometry.room() >= least_hatched_room;
        let has_tints = !contents.terrain.is_flat() && !is_hatched;
        let has_walker = contents.symbols.contains(&Symbol::Walker);
        // A walker may have fog around it, if its sight is limited.
        if is_grey && (has_tints || has_walker) {
            darken_search(&mut theme, style);
        } else if is_grey && !geometry.is_tiny() {
            lighten_search(&mut theme, style, contents, lights_edges);
        }

        let has_filled_frontier = fills_frontier && contents.draws_searches && !geometry.is_tiny();
        if let Some(ramp) = &style.ramp {
            stand_out_from_ramp(&mut theme, style, ramp, has_filled_frontier);
        }
        let fog = if is_grey { FOG_IN_GREYS } else { FOG };
        let mut colours = Self {
            theme,
            casing: None,
            current: theme.text_on(theme[Role::Floor]),
            is_hatched,
            tint: tint(contents, is_hatched, is_grey),
            fog,
            gradients: gradients(&theme, style, contents, has_filled_frontier),
            sets: std::array::from_fn(|set| theme.ink_of_set(set)),
            fills: symbol_fills(&theme, contents, fog),
        };

        // What is left is to make the path and the frame of the current cell stand out.
        let path_lies_on_ramp = style.ramp.is_some() && !lights_edges;
        if has_walker {
            let needs_casing = path_lies_on_ramp && !geometry.is_tiny();
            colours.fit_to_walker(needs_casing, is_grey);
        } else if let Some(ramp) = &style.ramp {
            if path_lies_on_ramp {
                colours.fit_path_to_ramp(style, ramp, geometry);
            }
            colours.fit_current_to_walls(contents, is_grey);
        } else {
            colours.fit_current_to_walls(contents, is_grey);
            if is_grey && contents.has_path && !lights_edges && !style.chooses(Role::Wall) {
                colours.lighten_crowded_walls(geometry, contents.numbering);
            }
        }
        colours
    }

    /// A walker's path lies mostly off the gradient, so the path keeps its colour. The walker has
    /// that colour too, so the frame of the current cell must take a different colour.
    fn fit_to_walker(&mut self, needs_casing: bool, is_grey: bool) {
        const CURRENT_GREY: u32 = 84;
        if needs_casing {
            self.casing = Some(self.theme[Role::Background]);
        }
        self.current = if is_grey { self.theme.grey(CURRENT_GREY) } else { self.theme[Role::Line] };
    }

    /// No single hue stands out from every colour of a strong gradient, but white in a dark casing
    /// does.
    fn fit_path_to_ramp(&mut self, style: &Style, ramp: &[Ink], geometry: &Geometry) {
        let has_room_for_casing = !geometry.is_tiny();
        if has_room_for_casing {
            self.casing = Some(DARK_CASING);
        }
        if !style.chooses(Role::Path) {
            self.theme[Role::Path] =
                if has_room_for_casing { Ink::WHITE } else { bare_path_ink(&self.theme, ramp) };
        }
    }

    /// The frame of the current cell is as dark as text. Among the thin walls of a maze it
    /// would look like a wall, so there it takes the path's colour. But a path in a casing is
    /// usually white, so then the frame stays dark. The casing must therefore be chosen first.
    fn fit_current_to_walls(&mut self, contents: &CellContents<'_>, is_grey: bool) {
        const CURRENT_GREY: u32 = 62;
        if contents.has_thin_walls && self.casing.is_none() {
            self.current =
                if is_grey { self.theme.grey(CURRENT_GREY) } else { self.theme[Role::Path] };
        }
    }

    /// A black path would be lost among black walls that are close together, or nearly as thick as
    /// the path.
    fn lighten_crowded_walls(&mut self, geometry: &Geometry, numbering: Numbering) {
        const LEAST_UNCROWDED_ROOM: i32 = 8;
        const WALL_GREY: u32 = 64;
        let path_width = geometry.grey_path_width(numbering);
        if geometry.room() < LEAST_UNCROWDED_ROOM || path_width < WALLS_IN_A_PATH * geometry.wall {
            self.theme[Role::Wall] = self.theme.grey(WALL_GREY);
        }
    }
}

/// Moves the search to the darker greys, since tints and fog need the lightest ones. A colour that
/// the scene chose stays.
fn darken_search(theme: &mut Theme, style: &Style) {
    for (role, percent) in [
        (Role::ExpandedNear, 37),
        (Role::ExpandedFar, 42),
        (Role::BackwardNear, 50),
        (Role::BackwardFar, 52),
        (Role::Frontier, 72),
        (Role::BackwardFrontier, 92),
    ] {
        if !style.chooses(role) {
            theme[role] = theme.grey(percent);
        }
    }
}

/// Moves the search to the lightest greys if text or a solver's lines lie on it, since text and
/// lines need the darker greys. A colour that the scene chose stays. A search that `is_on_nodes` of
/// a graph counts as having text on it, since nodes have names.
fn lighten_search(
    theme: &mut Theme,
    style: &Style,
    contents: &CellContents<'_>,
    is_on_nodes: bool,
) {
    let has_text = contents.numbering != Numbering::None || is_on_nodes;
    let has_lines = contents.symbols.contains(&Symbol::Strong);
    let mut greys = Vec::new();
    if has_text || has_lines {
        greys.extend([
            (Role::ExpandedNear, 9),
            (Role::ExpandedFar, 15),
            (Role::BackwardNear, 24),
            (Role::BackwardFar, 26),
        ]);
    }
    if has_text {
        // The grid's lines must still show between two waiting cells.
        greys.extend([(Role::Frontier, 38), (Role::BackwardFrontier, 52), (Role::Grid, 62)]);
    } else if has_lines {
        // A solver's faint lines must not look like grid lines, and its strong lines must not look
        // like the path.
        greys.extend([(Role::Grid, 13), (Role::Line, 72)]);
    }
    for (role, percent) in greys {
        if !style.chooses(role) {
            theme[role] = theme.grey(percent);
        }
    }
}

/// Gives the walls and the frontiers colours that are not in `ramp`. A colour that the scene chose
/// stays.
fn stand_out_from_ramp(theme: &mut Theme, style: &Style, ramp: &[Ink], fills_frontier: bool) {
    if theme[Role::Wall].is_dark() && !style.chooses(Role::Wall) {
        theme[Role::Wall] = WALL_BY_A_RAMP;
    }
    if !style.chooses(Role::Frontier) {
        // A grey frontier would be lost in a ramp, so the print theme borrows the amber of the
        // light theme.
        let coloured =
            if style.theme.is_grey() { Theme::new(ThemeName::Light) } else { style.theme };
        let amber = coloured[Role::Frontier];
        let is_like_amber =
            |percent| along(ramp, percent, 100).distance(amber) < LEAST_DISTANCE_FROM_AMBER;
        // Amber further along does no harm, since `reach_before` can cut the ramp short of it.
        let has_amber = (0..=SHORTEST_RAMP).step_by(PERCENT_STEP as usize).any(is_like_amber);
        theme[Role::Frontier] = if fills_frontier && has_amber { PINK } else { amber };
    }
    // The forward and the backward search share the ramp, so they share the frontier's colour too.
    if !style.chooses(Role::BackwardFrontier) {
        theme[Role::BackwardFrontier] = theme[Role::Frontier];
    }
}

/// The ink of a path that is too thin for a casing. Of three candidates, it is the ink that is
/// least like the walls, the floor and `ramp`.
fn bare_path_ink(theme: &Theme, ramp: &[Ink]) -> Ink {
    const SAMPLES: u32 = 16;
    let mut around = vec![theme[Role::Wall], theme[Role::Floor]];
    around.extend((0..=SAMPLES).map(|sample| along(ramp, sample, SAMPLES)));
    let least_distance = |ink: &Ink| around.iter().map(|&other| ink.distance(other)).min();
    [theme[Role::Text], MAGENTA, CYAN].into_iter().max_by_key(least_distance).unwrap_or(CYAN)
}

/// The percentage of the terrain's colour that each density adds to a fill.
fn tint(contents: &CellContents<'_>, is_hatched: bool, is_grey: bool) -> u32 {
    const SLIGHT: u32 = 5;
    const STRONG: u32 = 12;
    // Numbers need a clean fill. Hatched terrain needs only a slight tint. In greys a strong
    // tint would look like the search, so the tint is slight, and hatched terrain gets no tint.
    if contents.numbering == Numbering::Labels || (is_hatched && is_grey) {
        0
    } else if is_hatched || is_grey {
        SLIGHT
    } else {
        STRONG
    }
}

/// The shades of expanded cells, for the forward search and for the backward one.
fn gradients(
    theme: &Theme,
    style: &Style,
    contents: &CellContents<'_>,
    has_filled_frontier: bool,
) -> [Vec<Ink>; 2] {
    let shades = if style.colour_by == ColourBy::Flat {
        1
    } else if contents.terrain.is_flat() {
        style.shades
    } else {
        style.shades.min(MOST_SHADES_ON_TERRAIN)
    };
    let sides = [[Role::ExpandedNear, Role::ExpandedFar], [Role::BackwardNear, Role::BackwardFar]];
    sides.map(|[near, far]| {
        if let Some(ramp) = &style.ramp
            && style.ramp_takes_over(&[near, far])
        {
            let reach =
                if has_filled_frontier { reach_before(theme[Role::Frontier], ramp) } else { 100 };
            return gradient(shades, reach, |parts, whole| along(ramp, parts, whole));
        }
        let has_numbers = contents.numbering != Numbering::None;
        let reach = if has_numbers { readable_reach(theme, near, far) } else { 100 };
        gradient(shades, reach, |parts, whole| theme.between(near, far, parts * 100 / whole))
    })
}

/// Evenly spaced `shades` of the first `reach` percent of a gradient. `colour_at(parts, whole)`
/// gives the colour that lies `parts / whole` of the way along the gradient.
fn gradient(shades: u32, reach: u32, colour_at: impl Fn(u32, u32) -> Ink) -> Vec<Ink> {
    if shades < 2 {
        // A single shade is the colour halfway along.
        return vec![colour_at(1, 2)];
    }
    (0..shades).map(|shade| colour_at(shade * reach, (shades - 1) * 100)).collect()
}

/// The percentage of the theme's gradient on which numbers are easy to read.
fn readable_reach(theme: &Theme, near: Role, far: Role) -> u32 {
    const COMFORTABLE_CONTRAST: f64 = 4.7;
    const LEAST_REACH: u32 = 50;
    let text = theme.text_on(theme[near]);
    let contrast_at = |percent| text.contrast(theme.between(near, far, percent));
    let mut percent = 100;
    while percent > LEAST_REACH && contrast_at(percent) < COMFORTABLE_CONTRAST {
        percent -= PERCENT_STEP;
    }
    percent
}

/// The percentage of `ramp` to use so that its end does not look like `frontier`.
fn reach_before(frontier: Ink, ramp: &[Ink]) -> u32 {
    for percent in (SHORTEST_RAMP..=100).rev().step_by(PERCENT_STEP as usize) {
        if along(ramp, percent, 100).distance(frontier) >= LEAST_DISTANCE {
            return percent;
        }
    }
    // No cut helps, so the whole ramp is used.
    100
}

/// The fill of each symbol. A number here is a percentage of the way from one colour to another.
fn symbol_fills(
    theme: &Theme,
    contents: &CellContents<'_>,
    fog: u32,
) -> [Ink; Symbol::NAMES.len()] {
    let is_grey = theme.is_grey();
    // Jump point search marks its jump points as nodes. The faint lines of its scans sweep whole
    // regions, so they are made paler to let its strong lines stand out.
    let faint_percent = if contents.symbols.contains(&Symbol::Node) { 8 } else { 20 };
    let on_floor = |role: Role, percent: u32| theme.between(Role::Floor, role, percent);
    // Where there are no hues to tell them apart, some symbols need a grey of their own.
    let or_grey = |ink: Ink, grey: u32| if is_grey { theme.grey(grey) } else { ink };
    let mut fills = [theme[Role::Floor]; Symbol::NAMES.len()];
    for (symbol, ink) in [
        (Symbol::Untouched, theme.grey(16)),
        (Symbol::Active, or_grey(theme.between(Role::ExpandedNear, Role::ExpandedFar, 70), 42)),
        (Symbol::Candidate, theme[Role::Frontier]),
        (Symbol::Erased, or_grey(on_floor(Role::Path, 28), 7)),
        (Symbol::Focus, or_grey(on_floor(Role::Frontier, 45), 30)),
        (Symbol::Cursor, theme[Role::Path]),
        (Symbol::Heading, theme[Role::Path]),
        (Symbol::Frontier, theme[Role::Frontier]),
        (Symbol::Reopened, or_grey(theme[Role::Line], 84)),
        (Symbol::BackwardFrontier, theme[Role::BackwardFrontier]),
        (Symbol::Filled, theme.grey(38)),
        (Symbol::Kept, or_grey(on_floor(Role::BackwardNear, 60), 21)),
        (Symbol::Unseen, theme.grey(fog)),
        (Symbol::UnseenWall, or_grey(theme.grey(42), 60)),
        (Symbol::Node, theme[Role::Line]),
        (Symbol::Strong, on_floor(Role::Line, 50)),
        (Symbol::Faint, on_floor(Role::Line, faint_percent)),
    ] {
        fills[symbol as usize] = ink;
    }
    fills
}

/// Makes the walls paler, so that many agents stand out. Under a crowd, the grid lines go too.
fn fade_maze_for_agents(theme: &mut Theme, style: &Style, detail: Detail, has_thin_walls: bool) {
    // Walls keep these percentages of their colour. Thin walls need more colour to be seen.
    const BLOCK_PERCENT: u32 = 32;
    const THIN_WALL_PERCENT: u32 = 55;
    if !style.chooses(Role::Wall) {
        let percent = if has_thin_walls { THIN_WALL_PERCENT } else { BLOCK_PERCENT };
        theme[Role::Wall] = theme.grey(percent);
    }
    // The grid lines stay if the floor has the colour of the page, as nothing else shows the grid.
    let has_visible_floor = theme[Role::Floor] != theme[Role::Background];
    if detail != Detail::Few && has_visible_floor && !style.chooses(Role::Grid) {
        theme[Role::Grid] = theme[Role::Floor];
    }
}
