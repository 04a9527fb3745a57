//! A panel's grid: a tile for each cell, then the start and the goals, then the numbers.

use rustc_hash::FxHashMap;

use super::any_angle::AnyAngleView;
use super::cell_facts::{facts, openings};
use super::shaped_tiles::ShapedTiles;
use super::traits::{Context, Now, PanelState, View};
use super::walker::WalkerView;
use crate::draw::{GroupId, Inks, ItemId, Picture, Rect, Shape, TileId, TileMap};
use crate::figure::cells::{Look, Numbering, Printed, ShapedSlots, markers};
use crate::figure::{Label, Role, Show};
use crate::space::{Cell, Direction};
use crate::trace::Symbol;

/// How many changed cells are looked up at a time.
const BATCH: usize = 128;

pub struct BoardView<'a> {
    context: &'a Context<'a>,
    panel: usize,
    place: Rect,
    tiles: GroupId,
    /// Many facts give one look, and a look is slower to work out.
    tile_by_facts: FxHashMap<(u64, u64), TileId>,
    tile_by_look: FxHashMap<Look, TileId>,
    /// What does that work for cells that are not square.
    shaped: Option<ShapedTiles>,
    /// For each slot, if numbers are printed.
    numbers: Vec<ItemId>,
    /// The start and the goals.
    marked: FxHashMap<Cell, Role>,
    /// Where the outer wall is left open.
    gaps: Vec<(Cell, Direction)>,
    /// Lines at any angle, which lie under the numbers and the markers, and a walker over them.
    lines: Option<AnyAngleView<'a>>,
    walker: Option<WalkerView<'a>>,
}

impl<'a> BoardView<'a> {
    pub fn new(context: &'a Context<'a>, panel: usize, place: Rect, picture: &mut Picture) -> Self {
        let (cells, history) = (&context.cells, context.contents.panels[panel].history);
        let (geometry, maze) = (&cells.geometry, history.maze);
        let gaps = if context.style.has_openings { openings(maze) } else { Vec::new() };
        let border = cells.border(&maze.grid, place, &gaps);
        let shaped = (!geometry.lattice.is_square()).then(|| ShapedTiles::new(&maze.grid));
        let tiles = picture.add_tile_map(match shaped {
            None => TileMap::new(place, geometry.pitch, border),
            Some(_) => TileMap::of_shapes(
                place,
                geometry.pitch,
                border,
                Box::new(ShapedSlots::new(*geometry, place)),
            ),
        });
        let lines = AnyAngleView::new(context, panel, place, picture);
        let (group, placement, mut marked) =
            (picture.add_item_group(), &context.printer.placement, FxHashMap::default());
        if !history.solutions.is_empty()
            || context.style.has_openings
            || context.style.show != Show::Search
        {
            marked.extend(
                maze.goals
                    .iter()
                    .map(|&goal| (goal, Role::Goal))
                    .chain([(maze.start, Role::Start)]),
            );
            let aside = placement.marker_square(geometry.inner);
            for (place, shapes) in markers::markers(
                maze,
                cells,
                |cell| geometry.shows(cell).then(|| geometry.centre_of(cell, place)),
                context.em,
                aside,
            ) {
                let item = picture.add_item(group, place);
                picture.show_item(item, &shapes);
            }
        }
        let numbered = geometry
            .lattice
            .cells_in(geometry.window)
            .take_while(|_| placement.numbering() != Numbering::None);
        let numbers = numbered
            .map(|cell| {
                picture.add_item(
                    group,
                    if geometry.shows(cell) {
                        geometry.tile_of(cell, place)
                    } else {
                        Rect::default()
                    },
                )
            })
            .collect();
        Self {
            context,
            panel,
            place,
            tiles,
            tile_by_facts: FxHashMap::default(),
            tile_by_look: FxHashMap::default(),
            shaped,
            numbers,
            marked,
            gaps,
            lines,
            walker: WalkerView::new(context, panel, place, picture),
        }
    }

    fn show_tiles(&mut self, state: &PanelState<'_>, changed: &[Cell], picture: &mut Picture) {
        let (facts_of, style) =
            (facts(self.context, self.panel, state, &self.marked, &self.gaps), &self.context.cells);
        let (geometry, is_cropped) = (&style.geometry, style.geometry.is_cropped());
        let slot = |cell: Cell| if is_cropped { geometry.slot(cell) } else { cell.index() as u32 };
        if let Some(shaped) = &mut self.shaped {
            let known = state.board.walker().map(|walker| &walker.map().known().grid);
            let tiles: Vec<_> = changed
                .iter()
                .map(|&cell| (slot(cell), shaped.tile(cell, facts_of(cell), known, style, picture)))
                .collect();
            return picture.show_tiles(self.tiles, &tiles);
        }
        let mut batch = [(0, TileId::default()); BATCH];
        for cells in changed.chunks(BATCH) {
            for (&cell, entry) in cells.iter().zip(&mut batch) {
                let facts = facts_of(cell);
                let tile = self.tile_by_facts.get(&facts.key()).copied().unwrap_or_else(|| {
                    let by_look = self.tile_by_look.entry(style.look(facts));
                    let tile =
                        *by_look.or_insert_with_key(|look| picture.add_tile(style.tile(look)));
                    *self.tile_by_facts.entry(facts.key()).or_insert(tile)
                });
                *entry = (slot(cell), tile);
            }
            picture.show_tiles(self.tiles, &batch[..cells.len()]);
        }
    }

    fn show_numbers(&self, state: &PanelState<'_>, changed: &[Cell], picture: &mut Picture) {
        let (Context { cells, printer, .. }, board) = (self.context, &state.board);
        let (facts_of, mut shapes) =
            (facts(self.context, self.panel, state, &self.marked, &self.gaps), Vec::<Shape>::new());
        for &cell in changed.iter().filter(|&&cell| cells.geometry.lattice.holds(cell)) {
            shapes.clear();
            let estimate =
                self.context.contents.values.estimate(self.panel, state.progress.solver, cell);
            printer.print(
                cells,
                board,
                &Printed {
                    cell,
                    look: &cells.look(facts_of(cell)),
                    marker: self.marked.get(&cell).copied(),
                    estimate,
                },
                &mut shapes,
            );
            let tile = cells.geometry.tile_of(cell, self.place);
            shapes.iter_mut().for_each(|shape| *shape = shape.moved(tile.x, tile.y));
            picture.show_item(self.numbers[cells.geometry.slot(cell) as usize], &shapes);
        }
    }
}

impl View for BoardView<'_> {
    fn place_of(&self, cell: Cell) -> Option<Rect> {
        let geometry = &self.context.cells.geometry;
        geometry.shows(cell).then(|| geometry.tile_of(cell, self.place))
    }

    fn inks(&self, inks: &mut Inks) {
        self.lines.iter().for_each(|view| view.inks(inks));
        self.walker.iter().for_each(|view| view.inks(inks));
        let Context { style, contents, cells, .. } = self.context;
        let theme = &cells.theme;
        let fills = cells.all_fills();
        let page = self.context.page_inks();
        let floor = theme[Role::Floor];
        let background = theme[Role::Background];
        let path = theme[Role::Path];
        let lines = cells.line_inks(&contents.symbols, &contents.terrain);

        // Markers have a halo of the background. They and the legend's swatches also lie on the page.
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
        let is_shaped = self.shaped.is_some();
        for symbol in [Symbol::Frontier, Symbol::BackwardFrontier, Symbol::Reopened] {
            if contents.symbols.contains(&symbol) {
                let dot = cells.fill_of(symbol);
                let bases: &[_] = if is_shaped { &[dot, floor] } else { &[] };
                inks.add_smooth(&[cells.rim_of(dot)], bases);
            }
        }
        if is_shaped {
            inks.add_smooth(&[cells.wall_ink(), path], fills);
            inks.add_smooth(&[cells.wall_ink()], &[page[0], page[1], theme[Role::Wall]]);
            if cells.has_corners {
                inks.add_smooth(&[theme[Role::Grid]], fills);
            }
        }
        let has_numbers = !self.numbers.is_empty();
        if has_numbers || style.is_step_by_step() || contents.symbols.contains(&Symbol::Heading) {
            inks.add_smooth(&[cells.current_ink()], &[floor]);
        }
        if has_numbers {
            for plate in
                [path, theme[Role::Start], theme[Role::Goal], cells.fill_of(Symbol::Cursor)]
            {
                inks.add_smooth(&[theme.text_on(plate)], &[plate]);
                inks.add_smooth(&[plate], &[floor]);
            }
        }
        for &fill in fills {
            if has_numbers {
                inks.add_smooth(&[theme.text_on(fill), cells.quiet_ink(fill)], &[fill]);
            }
            if style.labels.contains(&Label::Parent) {
                inks.add_smooth(&[cells.parent_ink(fill)], &[fill]);
            }
        }
    }

    fn update(&mut self, now: &Now<'_>, picture: &mut Picture) {
        self.lines.iter_mut().for_each(|view| view.update(now, picture));
        self.walker.iter_mut().for_each(|view| view.update(now, picture));
        let (state, geometry) = (&now.panels[self.panel], &self.context.cells.geometry);
        let shown = geometry.is_cropped().then(|| {
            state.changed.iter().copied().filter(|&cell| geometry.shows(cell)).collect::<Vec<_>>()
        });
        let changed = shown.as_ref().unwrap_or(&state.changed);
        self.show_tiles(state, changed, picture);
        if !self.numbers.is_empty() {
            self.show_numbers(state, changed, picture);
        }
    }
}
