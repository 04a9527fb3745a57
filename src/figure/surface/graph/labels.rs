//! Finds a size and a spot for each label of a graph, such as a node's name or an edge's cost, so
//! that the label hides nothing. An em is the size of ordinary text.
//!
//! A label is *in trouble* if it has no spot, or lies on a line.

use rustc_hash::FxHashMap;

use super::spots::Drawn;
use crate::draw::{Font, PixelPoint, Rect, Size, TextStyle};
use crate::figure::cells::SMALLEST_TEXT;
use crate::figure::placer::{Choice, Cover, Placer};
use crate::words::Words;

/// To keep labels off lines, the text may shrink down to this percentage of an em. It shrinks
/// further only to give every label a spot.
const LEAST_PERCENT_TO_CLEAR_LINES: i32 = 70;
/// Blemish is a penalty score for the labels. This is the blemish if every label is in trouble.
const FULL_BLEMISH: usize = 1000;
/// Each step down in the size of the text adds this much blemish.
const BLEMISH_PER_STEP: usize = 15;
/// At one size, the labels are placed in at most this many different orders.
const MOST_ORDERS: usize = 4;
/// With more labels in trouble than this, another order would only move the trouble elsewhere.
const MOST_WORTH_ANOTHER_ORDER: usize = 12;

/// What there is to write on a graph.
pub struct TextNeeds<'a> {
    pub font: &'a Font,
    pub words: &'a Words,
    /// Whether a number takes the middle of each node.
    pub has_number_in_middle: bool,
    /// Whether each edge shows its cost.
    pub has_costs: bool,
    /// The widest text of each number that stands beside a node, such as `g 140`.
    pub numbers: Vec<String>,
}

/// How the numbers beside a node are arranged.
#[derive(Clone, Copy, PartialEq)]
pub enum NumberRows {
    /// All in one row, as in `g 140 · h 253`.
    One,
    /// One under another, which fits better between edges.
    OneEach,
}

impl NumberRows {
    /// The rows of text for these `numbers`.
    pub fn of(self, numbers: &[String]) -> Vec<String> {
        if self == Self::OneEach || numbers.is_empty() {
            numbers.to_vec()
        } else {
            vec![numbers.join(" · ")]
        }
    }
}

/// The spot of one label.
#[derive(Clone, Copy)]
pub struct LabelBox {
    pub place: Rect,
    /// Whether it lies on an edge. It then needs a plate, which is a filled background that
    /// keeps the line from running through its text.
    pub is_on_a_line: bool,
}

/// What a label belongs to. Nodes and drawn edges go by their numbers.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Owner {
    /// The name and the numbers beside a node.
    Node(usize),
    /// The cost of an edge.
    Edge(usize),
}

/// A label that needs a spot, with the spots that it could take.
struct Wish {
    owner: Owner,
    spots: Vec<Choice>,
}

/// The spots that one order of placing gives to the labels.
struct Outcome {
    boxes: FxHashMap<Owner, LabelBox>,
    /// The labels in trouble, as positions in the list of wishes.
    troubled: Vec<usize>,
    /// How many labels have no spot at all.
    missing: usize,
}

/// How bad the labels are at one size. Less is better, and the first field counts first.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
struct Flaws {
    /// How many labels have no spot at all.
    missing: usize,
    /// The labels in trouble, as a share of [`FULL_BLEMISH`], plus the blemish for smaller text.
    blemish: usize,
}

/// The size and the spot of each label.
pub struct GraphLabels {
    /// The style of the names if they fit inside their nodes, and else `None`.
    pub inside_style: Option<TextStyle>,
    /// The style of the names beside the nodes.
    pub name_style: TextStyle,
    /// The style of the costs, and of the numbers beside the nodes.
    pub number_style: TextStyle,
    pub number_rows: NumberRows,
    /// For each edge that a callout points at, the square that is kept free for its ring.
    pub rings: FxHashMap<usize, Rect>,
    /// A label that found no spot has no box.
    pub boxes: FxHashMap<Owner, LabelBox>,
}

/// The height of one row of text beside a node. It leaves a fifth of the text's size between rows.
pub fn row_height(style: TextStyle) -> i32 {
    style.size * 6 / 5
}

impl GraphLabels {
    /// Places the labels. The text shrinks until every label has a spot, and a little more if that
    /// keeps labels off the lines. At the smallest size, labels that have no spot are left out.
    pub fn new(drawn: &Drawn<'_>, needs: &TextNeeds<'_>) -> Self {
        let mut placer = drawn.obstacles();
        let rings = place_rings(drawn, &mut placer);
        let inside_style = style_inside_nodes(drawn, needs);
        let mut arrangements = vec![NumberRows::One];
        if needs.numbers.len() > 1 {
            arrangements.push(NumberRows::OneEach);
        }
        let mut best = None;
        let mut best_flaws = Flaws { missing: usize::MAX, blemish: usize::MAX };
        for (step, size) in text_sizes(drawn).into_iter().enumerate() {
            let blemish_of_size = step * BLEMISH_PER_STEP;
            let is_small = size * 100 < drawn.em * LEAST_PERCENT_TO_CLEAR_LINES;
            // Every try at this size, or at a smaller size, has at least `blemish_of_size`.
            let cannot_be_better = best_flaws.blemish <= blemish_of_size;
            let all_have_spots = best_flaws.missing == 0;
            if all_have_spots && (is_small || cannot_be_better) {
                break;
            }
            // Numbers are a little smaller than names.
            let number_size = (size * 15 / 16).max(SMALLEST_TEXT);
            for &number_rows in &arrangements {
                let mut labels = Self {
                    inside_style,
                    name_style: TextStyle::regular(size),
                    number_style: TextStyle::regular(number_size),
                    number_rows,
                    rings: rings.clone(),
                    boxes: FxHashMap::default(),
                };
                let wishes = labels.wishes(drawn, needs);
                let count = wishes.len().max(1);
                let outcome = best_order(wishes, &placer, size);
                let blemish_of_trouble = FULL_BLEMISH * outcome.troubled.len() / count;
                let blemish = blemish_of_size + blemish_of_trouble;
                let flaws = Flaws { missing: outcome.missing, blemish };
                if flaws < best_flaws {
                    best_flaws = flaws;
                    labels.boxes = outcome.boxes;
                    best = Some(labels);
                }
                if outcome.troubled.is_empty() {
                    break;
                }
            }
        }
        best.expect("there is at least one size of text")
    }

    pub fn move_by(&mut self, offset: PixelPoint) {
        for label in self.boxes.values_mut() {
            label.place = label.place.moved_by(offset);
        }
        for ring in self.rings.values_mut() {
            *ring = ring.moved_by(offset);
        }
    }

    /// The labels that need a spot. Names come first, since they need more room, and a cost can
    /// fall back on lying on its edge.
    fn wishes(&self, drawn: &Drawn<'_>, needs: &TextNeeds<'_>) -> Vec<Wish> {
        let mut wishes = Vec::new();
        let has_text_beside_nodes = self.inside_style.is_none() || !needs.numbers.is_empty();
        if has_text_beside_nodes {
            for (node, name) in drawn.graph.names().iter().enumerate() {
                let spots = drawn.spots_for_name(node, self.size_beside_node(name, needs));
                wishes.push(Wish { owner: Owner::Node(node), spots });
            }
        }
        for (index, edge) in drawn.graph.drawn_edges().enumerate() {
            let repeats_earlier_edge = drawn.repeats[index];
            if needs.has_costs && !repeats_earlier_edge {
                let width = padded_width(
                    &needs.words.short_number(edge.cost),
                    self.number_style,
                    needs.font,
                );
                let size = Size { width, height: self.number_style.size };
                let spots = drawn.spots_for_cost(index, size);
                wishes.push(Wish { owner: Owner::Edge(index), spots });
            }
        }
        wishes
    }

    /// The size of the label beside a node. The label holds the node's numbers, and also its `name`
    /// unless names are written inside the nodes.
    fn size_beside_node(&self, name: &str, needs: &TextNeeds<'_>) -> Size {
        let mut size = Size::default();
        let mut add_row = |text: &str, style: TextStyle| {
            size.width = size.width.max(padded_width(text, style, needs.font));
            size.height += row_height(style);
        };
        if self.inside_style.is_none() {
            add_row(name, self.name_style);
        }
        // The numbers may be drawn in bold, which is wider, so they are measured that way.
        for row in self.number_rows.of(&needs.numbers) {
            add_row(&row, TextStyle::bold(self.number_style.size));
        }
        size
    }
}

/// The width of `text`, with a little room to either side.
pub fn padded_width(text: &str, style: TextStyle, font: &Font) -> i32 {
    font.width(text, style) + style.size / 3
}

/// The sizes of text to try, the largest first. Each is a tenth smaller than the one before.
fn text_sizes(drawn: &Drawn<'_>) -> Vec<i32> {
    const USUAL_SIZE_IN_RADII: f32 = 0.75;
    const LARGEST_SIZE_IN_RADII: f32 = 1.4;
    // Names grow with the nodes, from the size of ordinary text to half as much again. Beside
    // very small nodes they are smaller.
    let usual = ((drawn.radius * USUAL_SIZE_IN_RADII) as i32).clamp(drawn.em, drawn.em * 3 / 2);
    let mut size = usual.min((drawn.radius * LARGEST_SIZE_IN_RADII) as i32);
    let mut sizes = Vec::new();
    while size > SMALLEST_TEXT {
        sizes.push(size);
        size = size * 9 / 10;
    }
    sizes.push(SMALLEST_TEXT);
    sizes
}

/// The largest style in which every name fits inside its node and can be read, if there is one.
fn style_inside_nodes(drawn: &Drawn<'_>, needs: &TextNeeds<'_>) -> Option<TextStyle> {
    /// Sizes of text, each with the greatest width at which such text fits in a goal's diamond. A
    /// diamond has less room than a disc. Sizes and widths are in radii of a node.
    const SIZES_AND_WIDTHS: [(f32, f32); 5] =
        [(1.0, 1.35), (0.9, 1.4), (0.8, 1.45), (0.7, 1.5), (0.6, 1.55)];
    if needs.has_number_in_middle {
        return None;
    }
    // A name that would be under two thirds of an em inside its node stands beside it instead.
    let smallest = (drawn.em * 2 / 3).max(SMALLEST_TEXT);
    for (size, width) in SIZES_AND_WIDTHS {
        let style = TextStyle::bold((drawn.radius * size) as i32);
        let widest = needs.font.widest(drawn.graph.names(), style);
        if style.size >= smallest && widest as f32 <= drawn.radius * width {
            return Some(style);
        }
    }
    None
}

/// Keeps a square free on each edge that a callout points at.
fn place_rings(drawn: &Drawn<'_>, placer: &mut Placer) -> FxHashMap<usize, Rect> {
    let mut rings = FxHashMap::default();
    for &edge in drawn.noted_edges {
        let spots = drawn.spots_for_ring(edge);
        // If no spot is free, as on a very short edge, the ring takes the last spot, which is
        // the middle of the edge.
        let best =
            placer.best(&spots, Some(edge as u16)).map_or(spots.len() - 1, |best| best.index);
        // Several callouts on one edge share its first ring.
        let ring = *rings.entry(edge).or_insert(spots[best].place);
        placer.add(ring, Cover::Solid);
    }
    rings
}

/// Places the `wishes` in several orders, and gives the best outcome. An early label may take the
/// only clear spot of a later label, so the labels in trouble go first in the next try.
fn best_order(mut wishes: Vec<Wish>, obstacles: &Placer, text_size: i32) -> Outcome {
    let mut best = place_in_order(&wishes, obstacles.clone(), text_size);
    let mut troubled = best.troubled.clone();
    for _ in 1..MOST_ORDERS {
        if troubled.is_empty() || troubled.len() > MOST_WORTH_ANOTHER_ORDER {
            break;
        }
        // Each wish in trouble moves to the front, behind the wishes that have moved already.
        for (front, &position) in troubled.iter().enumerate() {
            wishes[front..=position].rotate_right(1);
        }
        let outcome = place_in_order(&wishes, obstacles.clone(), text_size);
        troubled.clone_from(&outcome.troubled);
        if (outcome.missing, outcome.troubled.len()) < (best.missing, best.troubled.len()) {
            best = outcome;
        }
    }
    best
}

/// Gives each of the `wishes` in turn its best spot. No later label may lie on that spot or touch
/// it.
fn place_in_order(wishes: &[Wish], mut placer: Placer, text_size: i32) -> Outcome {
    let mut outcome = Outcome { boxes: FxHashMap::default(), troubled: Vec::new(), missing: 0 };
    for (position, Wish { owner, spots }) in wishes.iter().enumerate() {
        let home_edge = match *owner {
            Owner::Node(_) => None,
            Owner::Edge(edge) => Some(edge as u16),
        };
        let Some(best) =
            placer.best_off_lines(spots, home_edge).or_else(|| placer.best(spots, home_edge))
        else {
            outcome.missing += 1;
            outcome.troubled.push(position);
            continue;
        };
        let place = spots[best.index].place;
        let is_on_a_line = !placer.is_clear_under(place);
        if is_on_a_line {
            outcome.troubled.push(position);
        }
        outcome.boxes.insert(*owner, LabelBox { place, is_on_a_line });
        // Two labels side by side would be read as one, so they keep further apart across than
        // down. A negative inset makes a rectangle grow.
        let gap = text_size / 4;
        let taken = Rect { x: place.x - gap, width: place.width + 2 * gap, ..place }.inset(-1);
        placer.add(taken, Cover::Solid);
        // Where there is room, they keep further apart still.
        placer.add(taken.inset(-text_size / 2), Cover::Faint);
    }
    outcome
}
