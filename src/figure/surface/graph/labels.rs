//! Finds a size and a place for each name and cost of a graph, where it hides nothing.

use zeno::Point;

use super::line::EdgeLine;
use crate::draw::{Font, PixelPoint, QUARTERS, QuarterPoint, Rect, Size, TURN, TextStyle, polar};
use crate::figure::cells::SMALLEST_TEXT;
use crate::figure::placer::{COST_OF_A_LINE, Choice, Cover, Placer};
use crate::space::{Cell, Graph};

/// The places along an edge at which its cost is tried, the best first.
const SHARES_ALONG_EDGE: [f32; 10] = [0.5, 0.43, 0.57, 0.36, 0.64, 0.29, 0.71, 0.22, 0.78, 0.15];
/// The directions in which a name is tried, in sixteenths of a turn from the top. Above,
/// below, right and left come first, and then those in between.
const DIRECTIONS: [i32; 16] = [0, 8, 4, 12, 2, 14, 6, 10, 1, 15, 7, 9, 3, 13, 5, 11];
/// The distances from its node at which a name is tried, in radii.
const DISTANCES: [f32; 3] = [1.12, 1.4, 1.8];

/// The pixels between a cost and its edge.
const CLEARANCE: f32 = 3.0;
/// How finely the picture is searched for a place.
const SQUARES_PER_EM: i32 = 8;

// What counts against a place, in the placer's costs.
/// For each step down one of the lists above.
const PENALTY_PER_RANK: u32 = COST_OF_A_LINE * 2 / 3;
/// For a cost that breaks its edge, where it should stand beside it.
const PENALTY_ON_EDGE: u32 = 16 * PENALTY_PER_RANK;
/// For a name that could be taken for that of another node.
const PENALTY_NEAR_OTHER_NODE: u32 = 14 * PENALTY_PER_RANK;
/// For a cost that would hide all of its edge.
const PENALTY_ON_SHORT_EDGE: u32 = 30 * PENALTY_PER_RANK;
/// A label with a higher score than this lies across some line.
const MOST_CLEAN_SCORE: u32 = 36 * PENALTY_PER_RANK;

/// A graph whose nodes and edges are in place. Lengths are in pixels.
pub struct LabelNeeds<'a> {
    pub graph: &'a Graph,
    pub centres: &'a [Point],
    /// For each node, whether it is a diamond.
    pub diamonds: &'a [bool],
    /// The nodes that a callout draws a ring around.
    pub ringed: &'a [Cell],
    pub radius: f32,
    pub edges: &'a [EdgeLine],
    /// The width of an edge at its widest, which is on the path.
    pub widest_line: f32,
    /// The room that labels must stay in.
    pub bounds: Rect,
    pub font: &'a Font,
    /// The size of the picture's ordinary text.
    pub em: i32,
    /// Whether a number takes the middle of each node.
    pub has_middle: bool,
    /// Whether each edge shows its cost.
    pub has_costs: bool,
    /// A text as wide as any line of numbers beside a node. It is empty if there are none.
    pub numbers: &'a str,
}

/// The place of one label.
#[derive(Clone, Copy)]
pub struct LabelBox {
    pub place: Rect,
    /// Whether it lies on an edge. It then needs a plate, so that no line runs through its text.
    pub is_on_a_line: bool,
}

/// The size and the place of each label.
pub struct GraphLabels {
    /// The style of the names if they fit inside their nodes, and else `None`.
    pub inside_style: Option<TextStyle>,
    /// The style of the names beside the nodes.
    pub name_style: TextStyle,
    /// The style of the costs, and of the numbers beside the nodes.
    pub number_style: TextStyle,
    /// For each node, the box of the text beside it, or `None` if that found no place. The
    /// list is empty if nothing stands beside nodes.
    pub name_boxes: Vec<Option<LabelBox>>,
    /// For each edge, the box of its cost, or `None` if that found no place.
    pub cost_boxes: Vec<Option<LabelBox>>,
    /// The placer's score for the label that has the worst place.
    worst_score: u32,
}

impl GraphLabels {
    /// The text shrinks until every label has a place. At the smallest size, those that
    /// have none are left out.
    pub fn new(needs: &LabelNeeds<'_>) -> Self {
        /// Labels are clean if none lies across a line. The text shrinks by this many steps at
        /// most for that, and further only to find every label a place.
        const STEPS_TO_BE_CLEAN: usize = 1;
        let placer = nodes_and_edges(needs);
        let inside_style = style_inside_nodes(needs);
        // Names grow with the nodes, from the size of ordinary text to half as much again. Beside
        // very small nodes they are smaller.
        let usual = ((needs.radius * 0.75) as i32).clamp(needs.em, needs.em * 3 / 2);
        let mut size = usual.min((needs.radius * 1.4) as i32).max(SMALLEST_TEXT);

        let mut largest_complete = None;
        let mut steps = 0;
        loop {
            let labels = Self::at_size(needs, size, inside_style, placer.clone());
            let is_last_chance_to_be_clean = steps >= STEPS_TO_BE_CLEAN || size == SMALLEST_TEXT;
            if !labels.is_complete() {
                if size == SMALLEST_TEXT {
                    return largest_complete.unwrap_or(labels);
                }
            } else if labels.worst_score <= MOST_CLEAN_SCORE {
                return labels;
            } else if largest_complete.is_none() {
                largest_complete = Some(labels);
            }
            if is_last_chance_to_be_clean && let Some(labels) = largest_complete {
                return labels;
            }
            // Each step takes a tenth off the size.
            size = (size * 9 / 10).max(SMALLEST_TEXT);
            steps += 1;
        }
    }

    /// Whether every label has a place.
    fn is_complete(&self) -> bool {
        self.name_boxes.iter().chain(&self.cost_boxes).all(Option::is_some)
    }

    /// Names are placed first. They need more room, and a cost can always fall back on its own edge.
    fn at_size(
        needs: &LabelNeeds<'_>,
        size: i32,
        inside_style: Option<TextStyle>,
        mut placer: Placer,
    ) -> Self {
        let mut labels = Self {
            inside_style,
            name_style: TextStyle::regular(size),
            number_style: TextStyle::regular((size * 15 / 16).max(SMALLEST_TEXT)),
            name_boxes: Vec::new(),
            cost_boxes: Vec::new(),
            worst_score: 0,
        };
        if inside_style.is_none() || !needs.numbers.is_empty() {
            for (node, name) in needs.graph.names().iter().enumerate() {
                let choices = places_for_name(needs, node, labels.size_beside_node(name, needs));
                let place = labels.take_best(&choices, None, &mut placer);
                labels.name_boxes.push(place);
            }
        }
        if needs.has_costs {
            for (index, edge) in needs.graph.edges().iter().enumerate() {
                let size = labels.size_of_cost(&edge.cost.to_string(), needs.font);
                let choices = places_for_cost(&needs.edges[index], needs.widest_line, size);
                let place = labels.take_best(&choices, Some(index as u16), &mut placer);
                labels.cost_boxes.push(place);
            }
        }
        labels
    }

    /// Takes the best of `choices`, so that no later label can lie on it or touch it.
    fn take_best(
        &mut self,
        choices: &[Choice],
        own_edge: Option<u16>,
        placer: &mut Placer,
    ) -> Option<LabelBox> {
        let best = placer.best(choices, own_edge)?;
        let place = choices[best.index].place;
        let is_on_a_line = !placer.is_empty_under(place);
        // Two labels side by side would be read as one, so they keep further apart across than down.
        let gap = self.name_style.size / 4;
        placer.add(
            Rect { x: place.x - gap, width: place.width + 2 * gap, ..place }.inset(-1),
            Cover::Solid,
        );
        self.worst_score = self.worst_score.max(best.score);
        Some(LabelBox { place, is_on_a_line })
    }

    /// The box for a cost, with some padding around its `text`.
    fn size_of_cost(&self, text: &str, font: &Font) -> Size {
        let style = self.number_style;
        Size { width: font.width(text, style) + style.size / 3, height: style.size }
    }

    /// The box for a node's `name`, unless that is inside it, and for its line of numbers.
    fn size_beside_node(&self, name: &str, needs: &LabelNeeds<'_>) -> Size {
        let name = if self.inside_style.is_some() { "" } else { name };
        let mut size = Size::default();
        for (text, style) in
            [(name, self.name_style), (needs.numbers, TextStyle::bold(self.number_style.size))]
        {
            if !text.is_empty() {
                size.width = size.width.max(needs.font.width(text, style) + style.size / 3);
                size.height += style.size * 5 / 4;
            }
        }
        size
    }
}

/// The largest style in which every name fits inside its node and can be read, if there is one.
fn style_inside_nodes(needs: &LabelNeeds<'_>) -> Option<TextStyle> {
    const SIZES_IN_RADII: [f32; 3] = [1.0, 0.85, 0.7];
    const WIDTH_IN_RADII: f32 = 1.45;
    if needs.has_middle {
        return None;
    }
    let smallest = (needs.em * 3 / 4).max(SMALLEST_TEXT);
    let fits = |style: &TextStyle| {
        style.size >= smallest
            && needs.font.widest(needs.graph.names(), *style) as f32
                <= needs.radius * WIDTH_IN_RADII
    };
    SIZES_IN_RADII
        .map(|radii| TextStyle::bold((needs.radius * radii) as i32))
        .into_iter()
        .find(fits)
}

/// What labels must keep clear of: the nodes and the arrowheads, and if they can the edges.
fn nodes_and_edges(needs: &LabelNeeds<'_>) -> Placer {
    // Four rectangles are near enough to a disc or a diamond. These are their half widths
    // and half heights, in hundredths of a radius.
    const DISC: [(i32, i32); 4] = [(104, 50), (87, 75), (75, 87), (50, 104)];
    const DIAMOND: [(i32, i32); 4] = [(128, 30), (98, 60), (60, 98), (30, 128)];
    let radius = (needs.radius * QUARTERS as f32) as i32;
    let mut placer = Placer::new(needs.bounds, (needs.em / SQUARES_PER_EM).max(2));
    for (&centre, &is_diamond) in needs.centres.iter().zip(needs.diamonds) {
        let centre = QuarterPoint::nearest_to(centre);
        for (half_width, half_height) in if is_diamond { DIAMOND } else { DISC } {
            let wide = Rect::around(centre, radius * half_width / 100);
            let tall = Rect::around(centre, radius * half_height / 100);
            placer.add(Rect::new(wide.x, tall.y, wide.width, tall.height), Cover::Solid);
        }
    }
    let half_width = (needs.widest_line / 2.0) as i32;
    for (index, edge) in needs.edges.iter().enumerate() {
        if let Some(head) = edge.head_box() {
            placer.add(head, Cover::Solid);
        }
        for point in edge.points(placer.side() as f32) {
            let pixel = Rect::of_pixel(PixelPoint::new(point.x as i32, point.y as i32));
            placer.add(pixel.inset(-half_width), Cover::Edge(index as u16));
        }
    }
    placer
}

fn centred_on(middle: Point, size: Size) -> Rect {
    let x = middle.x.round() as i32 - size.width / 2;
    let y = middle.y.round() as i32 - size.height / 2;
    Rect::new(x, y, size.width, size.height)
}

/// The places for a cost of this `size`, each with its penalty: beside the edge's `line`, or else on it.
fn places_for_cost(line: &EdgeLine, line_width: f32, size: Size) -> Vec<Choice> {
    // The upper side of an edge comes first, so that parallel edges have their costs on the same side.
    let left = line.across();
    let across = if left.y > 0.0 { left * -1.0 } else { left };
    let width = size.width as f32;
    let height = size.height as f32;
    // The middle of the box must be this far from the line, for its corners to stay a little clear.
    let clear =
        (across.x.abs() * width + across.y.abs() * height) / 2.0 + line_width / 2.0 + CLEARANCE;
    // On a short edge, a cost would leave nothing of the line to be seen.
    let hidden_length = (width / across.y.abs()).min(height / across.x.abs());
    let free_length = line.length() - 1.6 * line.head;
    let is_short = free_length < hidden_length + 1.3 * height;
    // Each of these is a distance from the line, and its penalty.
    let sides = [
        (0.0, if is_short { PENALTY_ON_SHORT_EDGE } else { PENALTY_ON_EDGE }),
        (clear, 0),
        (-clear, PENALTY_PER_RANK),
    ];
    let mut places = Vec::new();
    for (rank, share) in SHARES_ALONG_EDGE.into_iter().enumerate() {
        for (offset, penalty) in sides {
            let place = centred_on(line.at(share) + across * offset, size);
            places.push(Choice::at(place, rank as u32 * PENALTY_PER_RANK + penalty));
        }
    }
    places
}

/// The places for a box of this `size` beside `node`, each with its penalty.
fn places_for_name(needs: &LabelNeeds<'_>, node: usize, size: Size) -> Vec<Choice> {
    /// A name could be taken for another node's, unless its squared distance from that node is
    /// this many times that from its own.
    const CLEARLY_NEARER: f32 = 1.7;
    // The gap is a little more than the placer's squares, which a node is rounded out to.
    let gap = (needs.em / SQUARES_PER_EM).max(2) as f32 + 1.0;
    let centre = needs.centres[node];
    let mut radius = needs.radius;
    if needs.ringed.contains(&Cell::from_index(node)) {
        // The name must stand outside the callout's ring.
        radius = radius * 1.25 + gap;
    }
    let half = Point::new(size.width as f32, size.height as f32) / 2.0;
    let mut places = Vec::new();
    for radii in DISTANCES {
        for sixteenths in DIRECTIONS {
            let outwards = polar(QUARTERS, TURN / 16 * sixteenths);
            // The box slides out until a side or a corner of it faces the node.
            let slide = Point::new(
                (outwards.x * 1.6).clamp(-1.0, 1.0),
                (outwards.y * 1.6).clamp(-1.0, 1.0),
            );
            let middle = centre + outwards * (radius * radii + gap) + slide * half;
            let limit = CLEARLY_NEARER * squared_distance_from_box(centre, middle, half);
            let is_rival = |&other: &Point| {
                other != centre && squared_distance_from_box(other, middle, half) < limit
            };
            let doubt =
                if needs.centres.iter().any(is_rival) { PENALTY_NEAR_OTHER_NODE } else { 0 };
            // Four directions are equally good at a time.
            let rank = places.len() as u32 / 4;
            places.push(Choice::at(centred_on(middle, size), rank * PENALTY_PER_RANK + doubt));
        }
    }
    places
}

/// The square of the distance from `point` to a box, which is given by its `middle` and `half` its size.
fn squared_distance_from_box(point: Point, middle: Point, half: Point) -> f32 {
    let across = ((point.x - middle.x).abs() - half.x).max(0.0);
    let down = ((point.y - middle.y).abs() - half.y).max(0.0);
    Point::new(across, down).length_squared()
}
