//! Boards into frames. A frame costs what changed in it.

use rustc_hash::FxHashMap;

use crate::draw::Shape;
use crate::grid::Cell;
use crate::look::{Figure, Look, Notice};
use crate::raster::{Bitmap, Frame, Painter, Palette, Screen, TileId};
use crate::replay::Board;
use crate::timeline::Progress;

/// A figure on a screen, and what that screen shows now.
pub struct Film<'a> {
    figure: &'a Figure<'a>,
    screen: Screen<Look>,
    panels: Vec<PanelView<'a>>,
    /// In the order in which each frame comes to them.
    notices: Vec<(Notice, Bitmap)>,
    changed: Vec<Cell>,
}

struct PanelView<'a> {
    board: Board<'a>,
    progress: Option<Progress>,
    tiles: Vec<TileId>,
    /// The pixels of cells that have numbers or a marker on top of their tile.
    stamped: FxHashMap<Cell, Bitmap>,
}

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
        };
        Self {
            figure,
            screen: Screen::new(painter, figure.size(), figure.pitch(), backdrop),
            panels: boards.into_iter().map(view).collect(),
            notices: Vec::new(),
            changed: Vec::new(),
        }
    }

    /// Moves each panel to its `progress`, and gives what changed, if anything did.
    pub fn advance(&mut self, progress: &[Progress]) -> Option<Frame> {
        let mut posted = 0;
        for (panel, &progress) in progress.iter().enumerate() {
            let view = &mut self.panels[panel];
            if view.progress.replace(progress) != Some(progress) {
                view.board.seek(progress.act, progress.stage);
                self.repaint_cells(panel);
            }
            for notice in self.figure.notices(panel, &self.panels[panel].board, &progress) {
                self.post(posted, notice);
                posted += 1;
            }
        }
        if let Some(notice) = self.figure.legend_notice(progress) {
            self.post(posted, notice);
        }
        self.screen.take_frame()
    }

    fn repaint_cells(&mut self, panel: usize) {
        let (figure, screen, view) = (self.figure, &mut self.screen, &mut self.panels[panel]);
        let (place, pitch, markers) =
            (figure.grid_place(panel), figure.pitch(), figure.markers(panel));
        let lattice = view.board.story().maze.grid.lattice();
        let mut stamps: Vec<Shape> = Vec::new();
        view.board.take_changes(&mut self.changed);
        for &cell in &self.changed {
            let look = figure.look(&view.board, cell);
            let new = screen.tile(look, || figure.tile(&look).into_iter().map(|(_, shape)| shape));
            let old = std::mem::replace(&mut view.tiles[cell.index()], new);
            let [x, y] = lattice.position(cell).map(|cells| cells as i32 * pitch);
            let at = [place.x + x, place.y + y];
            let marker = markers.by_cell.get(&cell);
            if marker.is_none() && !figure.is_numbered() {
                screen.swap_tile(at, old, new);
                continue;
            }
            figure.numbers(panel, &view.board, cell, &look, &mut stamps);
            stamps.extend(marker.into_iter().flatten().map(|shape| shape.moved(-x, -y)));
            let before = view.stamped.remove(&cell);
            if before.is_none() && stamps.is_empty() {
                screen.swap_tile(at, old, new);
                continue;
            }
            let before = before.unwrap_or_else(|| screen.bitmap(old).clone());
            let mut after = screen.bitmap(new).clone();
            screen.painter.paint(&mut after, [0, 0], stamps.drain(..));
            screen.swap_bitmap(at, &before, &after);
            view.stamped.insert(cell, after);
        }
    }

    fn post(&mut self, index: usize, notice: Notice) {
        let posted = self.notices.get(index);
        if posted.is_some_and(|(posted, _)| *posted == notice) {
            return;
        }
        let (at, mut after) = ([notice.place.x, notice.place.y], Bitmap::new(notice.place.size()));
        self.screen.painter.paint(&mut after, at, self.figure.notice_shapes(&notice));
        self.screen.swap_bitmap(at, posted.map_or(&after, |(_, before)| before), &after);
        match self.notices.get_mut(index) {
            Some(posted) => *posted = (notice, after),
            None => self.notices.push((notice, after)),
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
