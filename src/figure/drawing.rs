//! Takes a figure through time. Each panel has a board, which replays the events to give the
//! state of every cell. The views then draw what has changed on the boards.

use super::agents::with_agents;
use super::cells::Numbering;
use super::inks::common_inks;
use super::surface::SurfaceView;
use super::view::{CalloutView, CaptionView, Context, LegendView, Now, PanelState, View, backdrop};
use super::{Beside, ColourBy, Figure, Label, Theme};
use crate::draw::{Inks, Picture, QuarterPoint, Rect};
use crate::replay::{Board, ShadeBy, Tracking};
use crate::space::Cell;
use crate::timeline::Progress;

/// On tiny cells, a generator's set of joined cells gets a colour only once it has at least
/// `1 / PARTS_OF_GRID` of all cells. Thousands of smaller sets would only be noise.
const PARTS_OF_GRID: u32 = 400;
/// A set of one cell has been joined to nothing yet, and so never has a colour.
const SMALLEST_COLOURED_SET: u32 = 2;

/// A figure at one moment. It is the one source of every output's shapes.
pub struct Drawing<'a> {
    context: &'a Context<'a>,
    panels: Vec<PanelState<'a>>,
    /// The grid or the graph of each panel.
    surfaces: Vec<Box<dyn SurfaceView + 'a>>,
    /// All that stands around the surfaces or lies over them.
    views: Vec<Box<dyn View + 'a>>,
    picture: Picture,
}

impl<'a> Drawing<'a> {
    /// The whole figure. Its picture is ready after the first [`advance`](Self::advance).
    pub fn new(figure: &'a Figure<'a>) -> Self {
        let Figure { surface, context, layout, .. } = figure;
        let mut drawing = Self::of_surfaces(figure);
        let Self { views, picture, .. } = &mut drawing;
        picture.add_to_backdrop(backdrop::title_and_axes(context, layout, surface.as_ref()));
        views.push(Box::new(CalloutView::new(context, &figure.callouts, picture)));
        for panel in 0..context.contents.panels.len() {
            views.push(Box::new(CaptionView::new(context, layout, panel, picture)));
            for (view, place) in figure.beside.iter().zip(layout.side_view_places(panel)) {
                views.push(view.open(context, panel, place, picture));
            }
        }
        views.push(Box::new(LegendView::new(context, layout, surface.as_ref(), picture)));
        drawing
    }

    /// A drawing of only the surfaces, with no other views.
    pub(super) fn of_surfaces(figure: &'a Figure<'a>) -> Self {
        let Figure { surface, context, layout, .. } = figure;
        let mut picture = Picture::new(layout.canvas, figure.scale);
        picture.add_to_backdrop(backdrop::background(context, layout));
        let tracking = tracking(context);
        let mut panels = Vec::new();
        let mut surfaces = Vec::new();
        for (panel, history) in context.contents.histories().enumerate() {
            let place = layout.slot(panel).grid;
            let without_agents = surface.open(context, panel, place, &mut picture);
            surfaces.push(with_agents(without_agents, context, panel, place, &mut picture));
            panels.push(PanelState {
                board: Board::new(history, tracking),
                progress: Progress::default(),
                has_moved: false,
                changed: Vec::new(),
                changed_free_lines: Vec::new(),
            });
        }
        Self { context, panels, surfaces, views: Vec::new(), picture }
    }

    /// Moves each panel to its `progress`. Going forwards takes time only for what changes.
    pub fn advance(&mut self, progress: &[Progress]) -> &Picture {
        self.picture.begin_update();
        for (panel, &progress) in self.panels.iter_mut().zip(progress) {
            panel.has_moved = panel.progress != progress || self.picture.is_new();
            panel.progress = progress;
            if panel.has_moved {
                panel.board.seek(progress.solver, progress.phase);
            }
            // For a panel that has not moved, this empties the lists of the previous update.
            panel.board.take_changes(&mut panel.changed);
            panel.board.take_changed_free_lines(&mut panel.changed_free_lines);
        }
        let now = Now { panels: &self.panels, progress };
        for surface in &mut self.surfaces {
            surface.update(&now, &mut self.picture);
        }
        for view in &mut self.views {
            view.update(&now, &mut self.picture);
        }
        &self.picture
    }

    pub fn picture(&self) -> &Picture {
        &self.picture
    }

    /// Every ink that the picture may ever have.
    pub fn inks(&self) -> Inks {
        let mut inks = common_inks(self.context);
        for surface in &self.surfaces {
            surface.inks(&mut inks);
        }
        for view in &self.views {
            view.inks(&mut inks);
        }
        inks
    }

    /// Saves memory, as [`Picture::forget_replaced_tiles`] describes.
    pub fn forget_replaced_tiles(&mut self) {
        self.picture.forget_replaced_tiles();
    }

    /// Where `panel` shows `cell`, if it does.
    pub(super) fn place_of(&self, panel: usize, cell: Cell) -> Option<Rect> {
        self.surfaces[panel].place_of(cell)
    }

    /// Where a callout in `panel` touches the edge between two cells, if edges are lines.
    pub(super) fn point_on_edge(&self, panel: usize, from: Cell, to: Cell) -> Option<QuarterPoint> {
        self.surfaces[panel].point_on_edge(from, to)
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
}

/// What the boards must keep track of for this figure. The less they track, the faster they are.
fn tracking(context: &Context<'_>) -> Tracking {
    let Context { style, contents, cells, printer, .. } = context;
    let geometry = &cells.geometry;
    let describes_steps = style.is_narrated || style.beside.contains(&Beside::Pseudocode);
    // A graph shows parents too, by lighting the edge from each node to its parent.
    let shows_parents = style.labels.contains(&Label::Parent)
        || (geometry.surface.lights_edges && !geometry.is_tiny());
    let prints_numbers = printer.placement.numbering() != Numbering::None;
    let cell_count = contents.panels[0].history.maze.grid.lattice().cell_count() as u32;
    let smallest_set = if geometry.is_tiny() {
        (cell_count / PARTS_OF_GRID).max(SMALLEST_COLOURED_SET)
    } else {
        SMALLEST_COLOURED_SET
    };
    Tracking {
        shade_by: match style.colour_by {
            ColourBy::Order => ShadeBy::Order,
            ColourBy::H => ShadeBy::H,
            ColourBy::F => ShadeBy::F,
            ColourBy::Distance | ColourBy::G | ColourBy::Flat => ShadeBy::G,
        },
        latest_step: describes_steps,
        times: style.labels.contains(&Label::Times),
        hides_search: !contents.draws_searches,
        shades: cells.shades(),
        set_shades: Theme::SETS as u8,
        numbers: describes_steps || shows_parents || prints_numbers || style.field.is_some(),
        frontier_order: style.frontier_rows > 0 || style.is_narrated,
        smallest_set,
    }
}
