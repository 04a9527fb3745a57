//! The [`Surface`] of a graph: its size at each pitch, the labels that it allows, and its samples
//! in the legend.

use super::places::NodePlaces;
use super::plan::{LEAST_LABELLED_ROOM, MOST_LABELLED_EDGES, has_rims};
use super::view::GraphView;
use crate::base::error::{Error, Result};
use crate::base::names::Named;
use crate::draw::{Form, Picture, QUARTERS, Rect, Shape, Size};
use crate::figure::cells::swatch::{self, Swatch};
use crate::figure::cells::{CellStyle, Geometry, LabelPlaces, Margins, SurfaceStyle, markers};
use crate::figure::surface::{Ring, Surface, SurfaceView};
use crate::figure::view::Context;
use crate::figure::{Label, Role, Style};
use crate::space::{Cell, Graph};
use crate::trace::Symbol;

/// If no name has more characters than this, the middles of the nodes are kept for the names.
const LONGEST_SHORT_NAME: usize = 2;

/// The surface of a graph. Its pitch is a little less than the length of a short edge.
pub struct GraphSurface<'a> {
    graph: &'a Graph,
    pub(super) places: NodePlaces,
    /// Whether the scene asks for the cost of every edge.
    needs_costs: bool,
    /// Whether every name is short enough to stand inside its node, as in a textbook.
    has_short_names: bool,
}

impl<'a> GraphSurface<'a> {
    pub fn new(graph: &'a Graph, start: Cell, style: &Style) -> Self {
        let needs_costs = style.labels.contains(&Label::Cost);
        let has_short_names = graph.edges().len() <= MOST_LABELLED_EDGES
            && graph.names().iter().all(|name| name.chars().count() <= LONGEST_SHORT_NAME);
        let mut places = NodePlaces::new(graph, start);
        if places.is_arranged && graph.edges().len() <= MOST_LABELLED_EDGES {
            places.make_room_beside_last_column(longest_label(graph, style));
        }
        Self { graph, places, needs_costs, has_short_names }
    }
}

/// About how many characters the longest name or number beside a node will have.
fn longest_label(graph: &Graph, style: &Style) -> usize {
    /// A label's name is followed by a space and about two digits.
    const SPACE_AND_DIGITS: usize = 3;
    let name_lengths = graph.names().iter().map(|name| name.chars().count());
    let number_lengths = style.labels.iter().map(|label| label.name().len() + SPACE_AND_DIGITS);
    name_lengths.chain(number_lengths).max().unwrap_or(0)
}

impl Surface for GraphSurface<'_> {
    fn style(&self) -> SurfaceStyle {
        SurfaceStyle {
            // Without costs, nodes need no room, since a graph can be drawn as edges alone.
            least_room: if self.needs_costs { LEAST_LABELLED_ROOM } else { 0 },
            comfortable_pitch: 4,
            largest_pitch: 120,
            // Names stand outside the nodes, and so can be larger than a cell's numbers.
            ems_in_cell: 4,
            label_places: LabelPlaces::Beside,
            has_names_in_middle: self.has_short_names,
            corner_margins: |_, _| Margins { across: 0, down: 0 },
            has_slopes: true,
            has_round_marks: true,
            lights_edges: true,
        }
    }

    fn extent(&self) -> [f64; 2] {
        self.places.extent()
    }

    fn geometry(&self, pitch: i32) -> Geometry {
        let [width, height] =
            self.extent().map(|pitches| (pitches * f64::from(pitch)).ceil() as i32);
        let mut room = (f64::from(pitch) * self.places.node_room()) as i32;
        // A few close nodes, as at a junction of streets, must not make all nodes vanish. So
        // close nodes may touch, as long as all nodes are only dots.
        if self.graph.edges().len() <= MOST_LABELLED_EDGES {
            let uncrowded_room = (f64::from(pitch) * self.places.uncrowded_room()) as i32;
            let most_room_of_a_dot = LEAST_LABELLED_ROOM - 1;
            room = room.max(uncrowded_room.min(most_room_of_a_dot));
        }
        let wall_thickness = 0;
        Geometry::new(self.style(), pitch, room, wall_thickness, Size { width, height })
    }

    fn check(&self, style: &Style, labels_off_middle: &[Label]) -> Result<()> {
        let has_labels = self.graph.edges().len() <= MOST_LABELLED_EDGES;
        if !has_labels && (self.needs_costs || !labels_off_middle.is_empty()) {
            let message = format!(
                "a graph of more than {MOST_LABELLED_EDGES} edges has room for only one number on each node"
            );
            return Err(Error::input(message)
                .hint("keep just one of `g`, `h`, `f` and `order`")
                .about("style.labels"));
        }
        // The font must have the letters of every name that is shown.
        if has_labels {
            for name in self.graph.names() {
                style.font.check(name).map_err(|error| error.about("graph"))?;
            }
        }
        Ok(())
    }

    fn open<'a>(
        &'a self,
        context: &'a Context<'a>,
        panel: usize,
        place: Rect,
        picture: &mut Picture,
    ) -> Box<dyn SurfaceView + 'a> {
        Box::new(GraphView::new(context, panel, self.graph, &self.places, place, picture))
    }

    fn ring(&self, side: i32, _cells: &CellStyle) -> Ring {
        // The gap between a node and a ring around it is a pixel, and grows with the node.
        Ring { gap: side / 8 + 1, is_round: true }
    }

    /// The shapes of a sample in the legend. If the graph's nodes are drawn, it is a small node.
    fn swatch(&self, swatch: Swatch, square: Rect, context: &Context<'_>) -> Vec<Shape> {
        let cells = &context.cells;
        let has_rims = has_rims(self.graph, cells.geometry.room());
        let has_nodes = !cells.geometry.is_tiny();
        let radius = square.width * QUARTERS / 2;
        // A node is a form in the colour of its rim, under a smaller form in the floor's colour.
        // The inner form leaves three tenths of the radius to the rim.
        let node = |rim: Role, radius: i32, form: fn(i32) -> Form| {
            vec![
                Shape::Form(form(radius), square.centre(), cells.theme[rim]),
                Shape::Form(form(radius * 7 / 10), square.centre(), cells.theme[Role::Floor]),
            ]
        };
        match swatch {
            // A grey theme fills the start, since without colour its rim is like any thick rim.
            Swatch::Start if has_rims && cells.theme.is_grey() => {
                vec![Shape::disc(square.centre(), radius, cells.theme[Role::Start])]
            }
            Swatch::Start if has_rims => node(Role::Start, radius, Form::disc),
            Swatch::Current if has_rims => node(Role::Text, radius, Form::disc),
            Swatch::Goal if has_rims => {
                // The goal's form reaches further than a disc of its radius, so it is made smaller.
                node(Role::Goal, radius * 9 / 10, |radius| markers::form(Role::Goal, radius))
            }
            Swatch::Symbol(
                symbol @ (Symbol::Frontier | Symbol::BackwardFrontier | Symbol::Reopened),
            ) if has_nodes => {
                vec![Shape::disc(square.centre(), radius, cells.fill_of(symbol))]
            }
            // A disc has one colour, so a gradient of several colours keeps the usual sample.
            Swatch::Symbol(symbol @ (Symbol::Expanded | Symbol::BackwardExpanded))
                if has_nodes && cells.fills_of(symbol).len() == 1 =>
            {
                vec![Shape::disc(square.centre(), radius, cells.fills_of(symbol)[0])]
            }
            _ => swatch::shapes(swatch, square, cells),
        }
    }
}
