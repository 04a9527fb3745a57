//! Takes a figure through time: boards follow the events, and views follow the boards.

use super::cells::Numbering;
use super::view::{
    BackdropView, BoardView, CalloutView, CaptionView, Context, GraphView, LegendView, Now,
    PanelState, View, background,
};
use super::{Beside, ColourBy, Figure, Label, Theme};
use crate::draw::{Inks, Picture, Rect};
use crate::replay::{Board, ShadeBy, Tracking};
use crate::space::Cell;
use crate::timeline::Progress;

/// A figure at one moment. It is the one source of every output's shapes.
pub struct Drawing<'a> {
    context: &'a Context<'a>,
    panels: Vec<PanelState<'a>>,
    views: Vec<Box<dyn View + 'a>>,
    picture: Picture,
}

impl<'a> Drawing<'a> {
    pub fn new(figure: &'a Figure<'a>) -> Self {
        let (mut drawing, context, layout) =
            (Self::of_grids(figure), &figure.context, &figure.layout);
        let Self { views, picture, .. } = &mut drawing;
        views.push(Box::new(BackdropView::new(context, layout, picture)));
        views.push(Box::new(CalloutView::new(context, &figure.callouts, picture)));
        for panel in 0..context.contents.panels.len() {
            views.push(Box::new(CaptionView::new(context, layout, panel, picture)));
            for (view, place) in figure.beside.iter().zip(layout.beside(panel)) {
                views.push(view.open(context, panel, place, picture));
            }
        }
        views.push(Box::new(LegendView::new(
            context,
            layout.legend,
            layout.text.legend.width,
            picture,
        )));
        drawing
    }

    /// Only the grid or the graph of each panel.
    pub(super) fn of_grids(figure: &'a Figure<'a>) -> Self {
        let (context, layout) = (&figure.context, &figure.layout);
        let (mut picture, panels) =
            (Picture::new(layout.canvas, figure.scale), 0..context.contents.panels.len());
        let mut views: Vec<Box<dyn View + 'a>> = Vec::new();
        picture.add_to_backdrop(background(context, layout));
        for panel in panels {
            let (place, grid) =
                (layout.slot(panel).grid, &context.contents.panels[panel].history.maze.grid);
            views.push(match grid.graph().zip(context.contents.graph.as_ref()) {
                Some((graph, places)) => {
                    Box::new(GraphView::new(context, panel, graph, places, place, &mut picture))
                }
                None => Box::new(BoardView::new(context, panel, place, &mut picture)),
            });
        }
        let state = |history| PanelState {
            board: Board::new(history, tracking(context)),
            progress: Progress::default(),
            has_moved: false,
            changed: Vec::new(),
            changed_lines: Vec::new(),
        };
        Self { context, panels: context.contents.histories().map(state).collect(), views, picture }
    }

    /// Every ink that the picture may ever have.
    pub fn inks(&self) -> Inks {
        let mut inks = super::inks::common_inks(self.context);
        self.views.iter().for_each(|view| view.inks(&mut inks));
        inks
    }

    pub fn picture(&self) -> &Picture {
        &self.picture
    }

    /// Where `panel` shows `cell`, if it does.
    pub(super) fn place_of(&self, panel: usize, cell: Cell) -> Option<Rect> {
        self.views[panel].place_of(cell)
    }

    pub(super) fn board(&self, panel: usize) -> &Board<'a> {
        &self.panels[panel].board
    }

    /// What the narration says of `panel` as it stands.
    #[cfg(test)]
    pub fn sentence(&self, figure: &Figure<'_>, panel: usize) -> String {
        let PanelState { board, progress, .. } = &self.panels[panel];
        super::lesson::narrate(board, progress.phase, &figure.context.printer.ranges)
    }

    /// See [`Picture::forget_replaced_tiles`].
    pub fn forget_replaced_tiles(&mut self) {
        self.picture.forget_replaced_tiles();
    }

    /// Moves each panel to its `progress`. Going forwards costs only what changes.
    pub fn advance(&mut self, progress: &[Progress]) -> &Picture {
        self.picture.begin_update();
        for (panel, &progress) in self.panels.iter_mut().zip(progress) {
            panel.has_moved = std::mem::replace(&mut panel.progress, progress) != progress
                || self.picture.is_new();
            if panel.has_moved {
                panel.board.seek(progress.solver, progress.phase);
            }
            panel.board.take_changes(&mut panel.changed);
            panel.board.take_changed_lines(&mut panel.changed_lines);
        }
        let now = Now { panels: &self.panels };
        self.views.iter_mut().for_each(|view| view.update(&now, &mut self.picture));
        &self.picture
    }
}

/// What the boards must keep track of, for these views.
fn tracking(context: &Context<'_>) -> Tracking {
    let Context { style, cells, printer, .. } = context;
    let cell_count = cells.geometry.lattice.cell_count() as u32;
    let is_told = style.is_narrated || style.beside.contains(&Beside::Pseudocode);
    Tracking {
        shade_by: match style.colour_by {
            ColourBy::Order => ShadeBy::Order,
            ColourBy::H => ShadeBy::H,
            ColourBy::F => ShadeBy::F,
            ColourBy::Distance | ColourBy::G | ColourBy::Flat => ShadeBy::G,
        },
        last_step: is_told,
        hides_search: !style.shows_search(),
        shades: cells.shades(),
        set_shades: Theme::SETS as u8,
        numbers: is_told
            || style.field.is_some()
            || printer.placement.numbering() != Numbering::None
            || style.labels.contains(&Label::Parent)
            || (context.contents.graph.is_some() && !cells.geometry.is_tiny()),
        frontier_order: style.frontier_rows > 0 || style.is_narrated,
        // On tiny cells, thousands of small sets would only be noise.
        smallest_set: if cells.geometry.is_tiny() { (cell_count / 400).max(2) } else { 2 },
    }
}
