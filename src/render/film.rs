//! Boards into frames. A frame costs what changed in it.

use rustc_hash::FxHashMap;

use crate::draw::Shape;
use crate::grid::Cell;
use crate::look::{Figure, Look, Notice};
use crate::raster::{Bitmap, Frame, Painter, Palette, Screen, TileId};
use crate::replay::Board;
use crate::timeline::Progress;

/// How many changed cells are looked up at a time.
const BATCH: usize = 128;

/// A figure on a screen, and what that screen shows now.
pub struct Film<'a> {
    figure: &'a Figure<'a>,
    screen: Screen<Look>,
    /// By the key of a cell's situation.
    tiles: FxHashMap<(u64, u32), TileId>,
    panels: Vec<PanelView<'a>>,
    legend: Posted,
    changed: Vec<Cell>,
}

struct PanelView<'a> {
    board: Board<'a>,
    progress: Option<Progress>,
    tiles: Vec<TileId>,
    /// The pixels of cells that have numbers or a marker on top of their tile.
    stamped: FxHashMap<Cell, Bitmap>,
    notices: Posted,
}

/// Notices that are on the screen, with their pixels.
type Posted = Vec<(Notice, Bitmap)>;

impl<'a> Film<'a> {
    pub fn new(figure: &'a Figure<'a>, palette: &Palette) -> Self {
        let boards = figure.boards();
        let mut backdrop = figure.backdrop();
        for panel in 0..boards.len() {
            // Markers too, for the parts of them that hang over the grid's edge.
            backdrop.extend(figure.border(panel));
            backdrop.extend(figure.placed_markers(panel));
        }
        let painter = Painter::new(palette.clone(), figure.style().font.clone());
        let view = |board: Board<'a>| PanelView {
            tiles: vec![TileId::default(); board.story().maze.grid.lattice().cell_count()],
            board,
            progress: None,
            stamped: FxHashMap::default(),
            notices: Posted::new(),
        };
        Self {
            figure,
            screen: Screen::new(painter, figure.size(), figure.pitch(), backdrop),
            panels: boards.into_iter().map(view).collect(),
            tiles: FxHashMap::default(),
            legend: Posted::new(),
            changed: Vec::new(),
        }
    }

    /// Moves each panel to its `progress`, and gives what changed, if anything did.
    pub fn advance(&mut self, progress: &[Progress]) -> Option<Frame> {
        let figure = self.figure;
        for (panel, &progress) in progress.iter().enumerate() {
            let before = self.panels[panel].progress.replace(progress);
            if before == Some(progress) {
                continue;
            }
            self.panels[panel].board.seek(progress.act, progress.stage);
            self.repaint_cells(panel);
            if before.is_none_or(|before| figure.may_say_otherwise(before, progress)) {
                let view = &mut self.panels[panel];
                post(
                    figure,
                    &mut self.screen,
                    &mut view.notices,
                    figure.notices(panel, &view.board, &progress),
                );
            }
        }
        post(figure, &mut self.screen, &mut self.legend, figure.legend_notice(progress));
        self.screen.take_frame()
    }

    fn repaint_cells(&mut self, panel: usize) {
        let (figure, view) = (self.figure, &mut self.panels[panel]);
        view.board.take_changes(&mut self.changed);
        let situation = figure.situations(&view.board);

        let paints_all = self.screen.is_blank() || figure.is_numbered();
        let (place, pitch, markers) =
            (figure.grid_place(panel), figure.pitch(), figure.markers(panel));
        let lattice = view.board.story().maze.grid.lattice();
        let mut stamps: Vec<Shape> = Vec::new();
        let mut olds = [TileId::default(); BATCH];
        let mut swaps = [(Cell::from_index(0), TileId::default(), TileId::default()); BATCH];
        for cells in self.changed.chunks(BATCH) {
            // A loop of its own, in which the cache misses overlap.
            for (&cell, old) in cells.iter().zip(&mut olds) {
                *old = view.tiles[cell.index()];
            }
            // Many edits are to a wall that the neighbour owns, and change no pixel here.
            let mut count = 0;
            for (&cell, &old) in cells.iter().zip(&olds) {
                let situation = situation(cell);
                let new = self.tiles.get(&situation.key()).copied().unwrap_or_else(|| {
                    let look = figure.look(situation);
                    let tile = self
                        .screen
                        .tile(look, || figure.tile(&look).into_iter().map(|(_, shape)| shape));
                    *self.tiles.entry(situation.key()).or_insert(tile)
                });
                view.tiles[cell.index()] = new;
                swaps[count] = (cell, old, new);
                count += usize::from((old != new) | paints_all);
            }
            for &(cell, old, new) in &swaps[..count] {
                let [x, y] = lattice.position(cell).map(|cells| cells as i32 * pitch);
                let at = [place.x + x, place.y + y];
                let marker = markers.by_cell.get(&cell);
                if marker.is_some() || figure.is_numbered() {
                    figure.numbers(
                        panel,
                        &view.board,
                        cell,
                        &figure.look(situation(cell)),
                        &mut stamps,
                    );
                    stamps.extend(marker.into_iter().flatten().map(|shape| shape.moved(-x, -y)));
                    let before = view.stamped.remove(&cell);
                    if before.is_some() || !stamps.is_empty() {
                        view.stamped.insert(
                            cell,
                            self.screen.swap_stamped(at, (old, before), new, stamps.drain(..)),
                        );
                        continue;
                    }
                }
                self.screen.swap_tile(at, old, new);
            }
        }
    }

    /// The frames for `timed` moments. One in which nothing changes lengthens the one before.
    pub fn frames(
        mut self,
        mut timed: impl Iterator<Item = (Vec<Progress>, u32)>,
    ) -> impl Iterator<Item = Frame> {
        let (mut waiting, mut last): (Option<Frame>, Vec<Progress>) = (None, Vec::new());
        std::iter::from_fn(move || {
            for (progress, ticks) in timed.by_ref() {
                let changes = if progress == last { None } else { self.advance(&progress) };
                last = progress;
                match (changes, &mut waiting) {
                    (Some(frame), _) => {
                        if let Some(finished) = waiting.replace(Frame { ticks, ..frame }) {
                            return Some(finished);
                        }
                    }
                    (None, Some(waiting)) => waiting.ticks += ticks,
                    (None, None) => {}
                }
            }
            waiting.take()
        })
    }
}

/// Paints those of `notices` that differ from the ones `posted` in their places.
fn post(
    figure: &Figure<'_>,
    screen: &mut Screen<Look>,
    posted: &mut Posted,
    notices: impl IntoIterator<Item = Notice>,
) {
    for (index, notice) in notices.into_iter().enumerate() {
        if posted.get(index).is_some_and(|(old, _)| *old == notice) {
            continue;
        }
        let (at, mut after) = ([notice.place.x, notice.place.y], Bitmap::new(notice.place.size()));
        screen.painter.paint(&mut after, at, figure.notice_shapes(&notice));
        screen.swap_bitmap(at, posted.get(index).map_or(&after, |(_, before)| before), &after);
        match posted.get_mut(index) {
            Some(old) => *old = (notice, after),
            None => posted.push((notice, after)),
        }
    }
}
