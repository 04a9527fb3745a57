//! One panel's grid, of any shape. From the bottom up, it has a tile for each cell, lines at
//! any angle, the markers of the start and the goals, the numbers, and a walker.
//!
//! A slot is the place of one cell that is on show. The casing is the border of the path's line.

use std::borrow::Cow;

use super::any_angle::AnyAngleLines;
use super::cut_edge::CutEdge;
use super::facts::{Ends, PanelFacts};
use super::tiling::{Overlay, Tiling};
use super::walker::WalkerShapes;
use crate::draw::{GroupId, Ink, Inks, ItemId, Picture, Rect, TileId};
use crate::figure::cells::markers::Markers;
use crate::figure::cells::{Numbering, Printed};
use crate::figure::surface::{SurfaceView, Way};
use crate::figure::view::{Context, Now, PanelState, View};
use crate::figure::{Label, Role};
use crate::space::Cell;
use crate::trace::Symbol;

/// Changed cells are handed to the picture this many at a time, so that a batch stays in the
/// processor's cache.
const BATCH: usize = 128;

/// Keeps the picture of one panel's grid up to date.
pub struct GridView<'a, T> {
    context: &'a Context<'a>,
    panel: usize,
    tiling: T,
    tiles: GroupId,
    /// The outer halves of the walls, where a crop cuts through hexagons or triangles.
    cut_edge: Option<CutEdge>,
    /// The start and the goals. There are none here if the panel does not mark them.
    ends: Ends,
    /// For each slot, the item with its numbers. The list is empty if nothing is printed on cells.
    numbers: Vec<ItemId>,
    overlays: Vec<Box<dyn Overlay + 'a>>,
}

impl<'a, T: Tiling> GridView<'a, T> {
    pub fn new(context: &'a Context<'a>, panel: usize, tiling: T, picture: &mut Picture) -> Self {
        let Context { style, contents, cells, printer, .. } = context;
        let history = contents.panels[panel].history;
        let window = *tiling.window();
        let marks_ends = history.uses_ends() || style.has_openings || style.always_marks_ends;
        let ends =
            if marks_ends { Ends::of(history.maze, style.has_openings) } else { Ends::default() };

        let tile_map = tiling.tile_map(&history.maze.grid, &ends.gaps, cells);
        let cut_edge = CutEdge::new(window, &tile_map, &cells.geometry, picture);
        let tiles = picture.add_tile_map(tile_map);
        // What is added to the picture later lies on top, so the order here matters.
        let mut overlays: Vec<Box<dyn Overlay>> = Vec::new();
        if let Some(lines) = AnyAngleLines::new(context, panel, &tiling, picture) {
            overlays.push(Box::new(lines));
        }
        let over_tiles = picture.add_item_group();
        if marks_ends {
            // A marker may have to step aside, to leave the middle of its cell to a number.
            let aside = printer.placement.marker_square(cells.geometry.inner);
            let centre_of =
                |cell| if window.shows(cell) { Some(tiling.centre_of(cell)) } else { None };
            let markers = Markers { cells, em: context.em, aside };
            markers.add_to(picture, over_tiles, history.maze, centre_of);
        }
        let mut numbers = Vec::new();
        if printer.placement.numbering() != Numbering::None {
            for cell in window.lattice.cells_in(window.area) {
                // In a round maze the inner rings have fewer cells than slots. An unused slot gets
                // an empty item, so that `numbers` can be indexed by slot.
                let place =
                    if window.shows(cell) { tiling.square_of(cell) } else { Rect::default() };
                numbers.push(picture.add_item(over_tiles, place));
            }
        }
        if let Some(walker) = WalkerShapes::new(context, panel, &tiling, picture) {
            overlays.push(Box::new(walker));
        }
        Self { context, panel, tiling, tiles, cut_edge, ends, numbers, overlays }
    }

    fn show_tiles(&mut self, state: &PanelState<'_>, changed: &[Cell], picture: &mut Picture) {
        let facts = PanelFacts::new(self.context, self.panel, state, &self.ends);
        let cells = &self.context.cells;
        let window = *self.tiling.window();
        let is_cropped = window.is_cropped();
        let mut batch = [(0, TileId::default()); BATCH];
        for some_cells in changed.chunks(BATCH) {
            for (&cell, entry) in some_cells.iter().zip(&mut batch) {
                // Without a crop a cell's index is its slot, which saves a division.
                let slot = if is_cropped { window.slot(cell) } else { cell.index() as u32 };
                let tile = self.tiling.tile(cell, facts.of(cell), &state.board, cells, picture);
                *entry = (slot, tile);
            }
            let new_tiles = &batch[..some_cells.len()];
            picture.show_tiles(self.tiles, new_tiles);
            if let Some(cut_edge) = &self.cut_edge {
                cut_edge.show(new_tiles, picture);
            }
        }
    }

    fn show_numbers(&self, state: &PanelState<'_>, changed: &[Cell], picture: &mut Picture) {
        let Context { contents, cells, printer, .. } = self.context;
        let facts = PanelFacts::new(self.context, self.panel, state, &self.ends);
        let window = self.tiling.window();
        let mut shapes = Vec::new();
        for &cell in changed {
            // An unused slot, in an inner ring of a round maze, has no numbers.
            if !window.lattice.holds(cell) {
                continue;
            }
            let printed = Printed {
                board: &state.board,
                is_built: state.is_built(),
                cell,
                look: &cells.look(facts.of(cell)),
                marker: self.ends.markers.get(&cell).copied(),
                estimate: contents.values.estimate(self.panel, state.progress.solver, cell),
            };
            shapes.clear();
            printer.print(cells, &printed, &mut shapes);
            let corner = self.tiling.square_of(cell).corner();
            for shape in &mut shapes {
                *shape = shape.moved_by(corner);
            }
            picture.show_item(self.numbers[window.slot(cell) as usize], &shapes);
        }
    }

    /// Declares the inks of the tiles, and of the markers over them. The palette is settled before
    /// the first frame, and `add_smooth(inks, bases)` asks it for the blends of smooth edges.
    fn add_cell_inks(&self, inks: &mut Inks) {
        let Context { style, contents, cells, .. } = self.context;
        let theme = &cells.theme;
        let fills = cells.all_fills();
        let page = self.context.page_inks();
        let floor = theme[Role::Floor];
        let background = theme[Role::Background];
        let path = theme[Role::Path];
        let lines = line_inks(self.context);

        // Markers and the legend's swatches may lie on the page. Each marker also has a halo in the
        // colour of the background.
        inks.add_smooth(&[theme[Role::Start], theme[Role::Goal], path], &page);
        inks.add_smooth(&lines, &page);
        inks.add_smooth(&[background], &[path, cells.wall_ink()]);
        if !cells.geometry.is_tiny() {
            inks.add_smooth(&[background, path], fills);
            inks.add_smooth(&lines, fills);
        }
        if let Some(casing) = cells.casing() {
            inks.add_smooth(&[casing], fills);
            inks.add_smooth(&[casing], &[path, background]);
        }
        for symbol in [Symbol::Frontier, Symbol::BackwardFrontier, Symbol::Reopened] {
            if contents.symbols.contains(&symbol) {
                let dot = cells.fill_of(symbol);
                inks.flat.push(cells.rim_of(dot));
                if cells.geometry.surface.has_round_marks {
                    inks.add_smooth(&[cells.rim_of(dot)], &[dot, floor]);
                }
            }
        }
        // On squares the walls and the grid lines lie on whole pixels, and need no blends.
        if cells.geometry.surface.has_slopes {
            inks.add_smooth(&[cells.wall_ink(), path], fills);
            inks.add_smooth(&[cells.wall_ink()], &page);
            inks.add_smooth(&[cells.wall_ink()], &[theme[Role::Wall]]);
            if cells.has_corner_labels {
                inks.add_smooth(&[theme[Role::Grid]], fills);
            }
        }
        let may_frame_current_cell = !self.numbers.is_empty()
            || style.is_step_by_step()
            || contents.symbols.contains(&Symbol::Heading);
        if may_frame_current_cell {
            inks.add_smooth(&[cells.current_ink()], &[floor]);
        }
        if style.labels.contains(&Label::Parent) {
            for &fill in fills {
                inks.add_smooth(&[cells.parent_ink(fill)], &[fill]);
            }
        }
    }

    /// Declares the inks of the numbers, and of their plates. A plate is the rounded rectangle
    /// behind a number.
    fn add_number_inks(&self, inks: &mut Inks) {
        let cells = &self.context.cells;
        let theme = &cells.theme;
        let cursor = cells.fill_of(Symbol::Cursor);
        for plate in [theme[Role::Path], theme[Role::Start], theme[Role::Goal], cursor] {
            inks.add_smooth(&[theme.text_on(plate)], &[plate]);
            inks.add_smooth(&[plate], &[theme[Role::Floor]]);
        }
        for &fill in cells.all_fills() {
            inks.add_smooth(&[theme.text_on(fill), cells.quiet_ink(fill)], &[fill]);
        }
    }
}

/// The inks of the lines, nodes and hatching that lie on the fills of this figure's cells.
fn line_inks(context: &Context<'_>) -> Vec<Ink> {
    let Context { contents, cells, .. } = context;
    let mut inks = Vec::new();
    for (symbol, ink) in [
        (Symbol::Node, cells.theme[Role::Line]),
        (Symbol::Strong, cells.strong_ink()),
        (Symbol::Faint, cells.faint_ink()),
    ] {
        if contents.symbols.contains(&symbol) {
            inks.push(ink);
        }
    }
    if !contents.terrain.is_flat() {
        inks.push(cells.hatch_ink());
    }
    inks
}

impl<T: Tiling> SurfaceView for GridView<'_, T> {
    fn way(&self, [from, to]: [Cell; 2]) -> Option<Way> {
        let window = self.tiling.window();
        if window.shows(from) && window.shows(to) {
            Some(self.tiling.way([from, to]))
        } else {
            None
        }
    }

    fn place_of(&self, cell: Cell) -> Option<Rect> {
        if self.tiling.window().shows(cell) { Some(self.tiling.square_of(cell)) } else { None }
    }
}

impl<T: Tiling> View for GridView<'_, T> {
    fn inks(&self, inks: &mut Inks) {
        self.add_cell_inks(inks);
        if !self.numbers.is_empty() {
            self.add_number_inks(inks);
        }
        for overlay in &self.overlays {
            overlay.add_inks(inks);
        }
    }

    fn update(&mut self, now: &Now<'_>, picture: &mut Picture) {
        let state = &now.panels[self.panel];
        for overlay in &mut self.overlays {
            overlay.update(state, &self.tiling, picture);
        }
        let window = *self.tiling.window();
        // The list of changed cells is copied only if some may have to be left out.
        let mut changed = Cow::Borrowed(&state.changed);
        if window.is_cropped() {
            changed.to_mut().retain(|&cell| window.shows(cell));
        }
        self.show_tiles(state, &changed, picture);
        if !self.numbers.is_empty() {
            self.show_numbers(state, &changed, picture);
        }
    }
}
