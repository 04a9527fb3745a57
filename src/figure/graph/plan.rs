//! A graph at one size: where each node, edge, name and cost lies. Detail follows that size.

use zeno::Point;

use super::NodePlaces;
use super::labels::{place_cost, place_name};
use super::line::{EdgeLine, quarters};
use super::obstacles::Obstacles;
use super::route::Router;
use crate::draw::{Font, QUARTERS, Rect, Size, TextStyle};
use crate::space::{Cell, Cost, Graph};

/// Names and costs show on nodes of at least this radius, in graphs of at most this many edges.
const LABELLED_RADIUS: f32 = 6.0;
pub const MOST_LABELLED: usize = 1500;
/// More edges than this would run together if they were any thicker.
const MOST_SPARSE: usize = 20_000;
const SMALLEST_TEXT: i32 = 8;
/// A label with a greater penalty lies across some line.
const CLEAN_PENALTY: u32 = 36;

/// Where everything of a graph lies.
pub struct GraphPlan {
    centres: Vec<Point>,
    /// For each node, whether it is a diamond.
    diamonds: Vec<bool>,
    /// Of a node, in quarters of a pixel.
    pub radius: i32,
    pub edges: Vec<EdgeLine>,
    /// Of a plain edge, a lit one and the path, in quarters of a pixel.
    pub widths: [i32; 3],
    /// Of names, and of costs. `None` where the graph is too fine for them.
    pub text: Option<[TextStyle; 2]>,
    /// Of the names, if they fit in their nodes.
    pub inside_text: Option<TextStyle>,
    /// Whether nodes are large enough to be drawn.
    pub shows_nodes: bool,
    /// For each node, the box of what stands beside it; for each edge, that of its cost.
    pub name_boxes: Vec<Option<Rect>>,
    pub cost_boxes: Vec<Option<Rect>>,
}

/// What a plan must make room for.
pub struct PlanNeeds<'a> {
    pub graph: &'a Graph,
    pub goals: &'a [Cell],
    /// The nodes that a callout draws a ring around.
    pub ringed: &'a [Cell],
    pub font: &'a Font,
    /// The room in a node, and the size of the picture's ordinary text.
    pub room: i32,
    pub em: i32,
    /// Whether a number takes the middle of each node.
    pub has_middle: bool,
    /// A text as wide as any line of numbers under a name; empty if there is none.
    pub numbers: &'a str,
}

fn full_radius(room: i32, em: i32) -> f32 {
    (room as f32 * 0.56).min(2.5 * em as f32)
}

/// Whether nodes with this much `room` have names, and the start and the goals are nodes with a rim.
pub fn shows_labels(graph: &Graph, room: i32, em: i32) -> bool {
    full_radius(room, em) >= LABELLED_RADIUS && graph.edges().len() <= MOST_LABELLED
}

impl GraphPlan {
    pub fn new(needs: &PlanNeeds<'_>, places: &NodePlaces, place: Rect) -> Self {
        let (graph, radius) = (needs.graph, full_radius(needs.room, needs.em));
        let is_labelled = shows_labels(graph, needs.room, needs.em);
        let radius = if is_labelled || needs.has_middle { radius } else { radius * 0.7 };
        let mut diamonds = vec![false; graph.names().len()];
        needs.goals.iter().for_each(|goal| diamonds[goal.index()] = is_labelled);
        let (centres, shows_nodes) = (centres(places, place, needs), needs.room >= 5);
        let edges = if shows_nodes {
            let inner = place.inset(needs.em / 2);
            let room = [[inner.x, inner.y], [inner.right(), inner.bottom()]];
            let room = room.map(|[x, y]| Point::new(x as f32, y as f32));
            Router { graph, centres: &centres, radius, diamonds: &diamonds, room }
                .lines(is_labelled)
        } else {
            let ends = graph.edges().iter().map(|edge| [edge.from.index(), edge.to.index()]);
            ends.map(|[from, to]| EdgeLine::straight(centres[from], centres[to], 0.0)).collect()
        };
        let mut plan = Self {
            centres,
            diamonds,
            radius: (radius * QUARTERS as f32) as i32,
            edges,
            widths: widths(radius, needs),
            text: None,
            inside_text: None,
            shows_nodes,
            name_boxes: Vec::new(),
            cost_boxes: Vec::new(),
        };
        if is_labelled {
            plan.add_labels(needs, radius, place);
        }
        plan
    }

    /// The middle of `node`, in quarters of a pixel.
    pub fn centre(&self, node: Cell) -> [i32; 2] {
        quarters(self.centres[node.index()])
    }

    /// What nothing else may cover: nodes, arrowheads, names and costs.
    pub fn solid_rects(&self) -> impl Iterator<Item = Rect> {
        // A few rectangles are near enough to a disc or a diamond. Each is half its size, in hundredths of a radius.
        let node = |(&centre, &is_diamond): (&Point, &bool)| {
            let halves = match is_diamond {
                true => [[128, 30], [98, 60], [60, 98], [30, 128]],
                false => [[104, 50], [87, 75], [75, 87], [50, 104]],
            };
            halves.map(|half| {
                let [across, down] = half.map(|part| self.radius * part / 100);
                let [wide, tall] =
                    [across, down].map(|reach| Rect::around(quarters(centre).into(), reach));
                Rect::new(wide.x, tall.y, wide.width, tall.height)
            })
        };
        let nodes = self.centres.iter().zip(&self.diamonds).flat_map(node);
        let labels = self.name_boxes.iter().chain(&self.cost_boxes).flatten().copied();
        nodes.chain(self.edges.iter().filter_map(EdgeLine::head_box)).chain(labels)
    }

    /// Text shrinks until every label has a place. At the least size, those that have none are left out.
    fn add_labels(&mut self, needs: &PlanNeeds<'_>, radius: f32, bounds: Rect) {
        let fits = |style: &TextStyle| {
            needs.font.widest(needs.graph.names(), *style) as f32 <= radius * 1.45
        };
        let inside = [1.0, 0.85, 0.7].map(|share| TextStyle::bold((radius * share) as i32));
        let is_readable = |style: &TextStyle| style.size >= (needs.em * 3 / 4).max(SMALLEST_TEXT);
        self.inside_text =
            inside.into_iter().filter(is_readable).find(fits).filter(|_| !needs.has_middle);

        let mut obstacles = Obstacles::default();
        self.solid_rects().for_each(|rect| obstacles.add_solid(rect));
        for (index, edge) in self.edges.iter().enumerate() {
            for point in edge.points(3.0) {
                obstacles.add_line_point([point.x as i32, point.y as i32], index);
            }
        }
        let usual = (radius * 0.75) as i32;
        let largest = usual.clamp(needs.em, needs.em * 3 / 2).min((radius * 1.4) as i32);
        let smaller =
            |&size: &i32| (size > SMALLEST_TEXT).then(|| (size * 9 / 10).max(SMALLEST_TEXT));
        let sizes = std::iter::successors(Some(largest.max(SMALLEST_TEXT)), smaller);
        let mut serves = |size: i32, most_penalty: u32| {
            let mut taken = obstacles.clone();
            self.place_labels(needs, size, &mut taken, bounds)
                && taken.worst_penalty <= most_penalty
        };
        // To have no label across a line is worth a little size, but no more.
        let tries = sizes.clone().take(2).map(|size| (size, CLEAN_PENALTY));
        tries.chain(sizes.map(|size| (size, u32::MAX))).any(|(size, most)| serves(size, most));
    }

    /// Returns whether every label found a place.
    fn place_labels(
        &mut self,
        needs: &PlanNeeds<'_>,
        size: i32,
        obstacles: &mut Obstacles,
        bounds: Rect,
    ) -> bool {
        let [name_style, small] =
            [size, (size * 15 / 16).max(SMALLEST_TEXT)].map(TextStyle::regular);
        let (graph, font) = (needs.graph, needs.font);
        self.text = Some([name_style, small]);

        let has_costs = graph.edges().iter().any(|edge| edge.cost != Cost::ONE);
        let cost_box = |(index, line): (usize, &EdgeLine)| {
            let width =
                font.width(&graph.edges()[index].cost.to_string(), small) + small.size * 2 / 3;
            place_cost(obstacles, bounds, (index, line), Size { width, height: small.size * 9 / 8 })
        };
        self.cost_boxes =
            self.edges.iter().enumerate().take_while(|_| has_costs).map(cost_box).collect();

        let has_names = self.inside_text.is_none();
        let radius = self.radius as f32 / QUARTERS as f32;
        let name_box = |(node, (name, &centre)): (usize, (&String, &Point))| {
            let lines = [(if has_names { name } else { "" }, name_style), (needs.numbers, small)];
            let lines = lines.into_iter().filter(|(text, _)| !text.is_empty());
            let size = lines.fold(Size::default(), |size, (text, style)| Size {
                width: size.width.max(font.width(text, style) + style.size / 3),
                height: size.height + style.size * 5 / 4,
            });
            let radius = if needs.ringed.contains(&Cell::from_index(node)) {
                radius * 1.25 + 2.0
            } else {
                radius
            };
            place_name(obstacles, bounds, (centre, radius), &self.centres, size)
        };
        let nodes = graph.names().iter().zip(&self.centres).enumerate();
        self.name_boxes =
            nodes.take_while(|_| has_names || !needs.numbers.is_empty()).map(name_box).collect();
        self.name_boxes.iter().chain(&self.cost_boxes).all(Option::is_some)
    }
}

/// Lines keep up with the nodes; or, where those are tiny and lines have room, with the text.
fn widths(radius: f32, needs: &PlanNeeds<'_>) -> [i32; 3] {
    let radius = (radius * QUARTERS as f32) as i32;
    let em = if needs.graph.edges().len() <= MOST_SPARSE { needs.em } else { 0 };
    [(3 + radius / 18).max(em / 5), (5 + radius / 8).max(em / 3), (11 + radius / 6).max(em * 2 / 3)]
}

/// The middle of each node, with the graph as large as fits in `place` beside its margin.
fn centres(places: &NodePlaces, place: Rect, needs: &PlanNeeds<'_>) -> Vec<Point> {
    let (room, em) = (f64::from(needs.room), f64::from(needs.em));
    let margins =
        [(room * 1.5).min(5.5 * em), (room * 1.25).min(5.0 * em)].map(|margin| margin.max(3.0));
    let scales = [0, 1].map(|axis| {
        // Nodes in one row have no height, which then sets no limit.
        (f64::from([place.width, place.height][axis]) - 2.0 * margins[axis]).max(1.0)
            / places.size[axis].max(1e-9)
    });
    let even = scales[0].min(scales[1]);
    let scales =
        if places.is_arranged { scales.map(|scale| scale.min(even * 1.3)) } else { [even; 2] };
    let middle = place.centre().pair().map(|at| f64::from(at) / f64::from(QUARTERS));
    let at = |node: &[f64; 2], axis: usize| {
        (middle[axis] + (node[axis] - places.size[axis] / 2.0) * scales[axis]) as f32
    };
    places.places.iter().map(|node| Point::new(at(node, 0), at(node, 1))).collect()
}
