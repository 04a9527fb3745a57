//! Where the nodes of a search tree stand, and how large they are. A tree is laid out whole
//! before the first step, so that no node ever moves.

use crate::analysis::SearchTree;
use crate::draw::{Font, QUARTERS, QuarterPoint, Rect, Size, TextStyle};
use crate::space::{Packing, tree_columns};

/// Up to this many nodes, subtrees are pushed together as far as they go.
const MOST_PACKED: usize = 1000;
/// Text that is smaller than this, in pixels, cannot be read.
const SMALLEST_TEXT: i32 = 8;
/// A dot's radius, in quarters of a pixel, for each pixel from one node to the next. So a dot's
/// diameter is three quarters of that spacing.
const RADIUS_PER_SPACING: f64 = 1.5;
/// A dot's greatest radius, in quarters of a pixel, for each pixel of an em.
const RADIUS_PER_EM: f64 = 1.6;
/// A dot with a smaller radius, in quarters of a pixel, would only thicken the lines.
const SMALLEST_RADIUS: i32 = 6;

/// A search tree with a column for each node.
pub struct ArrangedTree {
    pub tree: SearchTree,
    /// For each node, how far it stands from the left, in widths of a node.
    columns: Vec<f64>,
    /// Its width, in nodes.
    pub width: f64,
    pub levels: usize,
}

impl ArrangedTree {
    pub fn new(tree: SearchTree) -> Self {
        let count = tree.nodes.len();
        let packing = if count <= MOST_PACKED { Packing::Tight } else { Packing::LeafByLeaf };
        let columns = tree_columns(count, &tree.roots, |node| &tree.nodes[node].children, packing);
        let width = columns.iter().copied().fold(0.0, f64::max) + 1.0;
        let levels = tree.nodes.iter().map(|node| node.depth + 1).max().unwrap_or(1);
        Self { tree, columns, width, levels }
    }
}

/// The widest names and the widest number that a node may show. They decide the size of a box.
pub struct BoxTexts {
    pub font: Font,
    pub names: Vec<String>,
    /// `None` if the boxes show no number.
    pub number: Option<String>,
}

/// What all the boxes of one tree are like.
#[derive(Clone, Copy)]
pub struct NodeBox {
    pub size: Size,
    pub text_size: i32,
    pub has_number: bool,
}

/// The height of a line of text in a box.
pub fn line_height(text_size: i32) -> i32 {
    text_size * 5 / 4
}

impl BoxTexts {
    /// The box for text of `text_size`, with a number under the name if there are numbers.
    pub fn full_box(&self, text_size: i32) -> NodeBox {
        self.node_box(text_size, self.number.as_ref())
    }

    fn node_box(&self, text_size: i32, number: Option<&String>) -> NodeBox {
        let name_width = self.font.widest(&self.names, TextStyle::regular(text_size));
        let number_width = self.font.widest(number, TextStyle::bold(text_size));
        let lines = if number.is_some() { 2 } else { 1 };
        let padding_across = text_size * 2 / 3;
        let padding_down = text_size / 3;
        // A box with one narrow letter would otherwise be a thin strip.
        let least_width = text_size * 3 / 2;
        let size = Size {
            width: (name_width.max(number_width) + padding_across).max(least_width),
            height: lines * line_height(text_size) + padding_down,
        };
        NodeBox { size, text_size, has_number: number.is_some() }
    }

    /// The largest box that fits a space of this size with a gap around it. A small box with a
    /// number is preferred to a larger one without.
    fn largest_within(&self, width: f64, height: f64, em: i32) -> Option<NodeBox> {
        let with_number_then_without = [self.number.as_ref(), None];
        for number in with_number_then_without {
            for text_size in (SMALLEST_TEXT..=em).rev() {
                let node_box = self.node_box(text_size, number);
                let gap_between_boxes = text_size / 3;
                let gap_between_levels = text_size / 2;
                if f64::from(node_box.size.width + gap_between_boxes) <= width
                    && f64::from(node_box.size.height + gap_between_levels) <= height
                {
                    return Some(node_box);
                }
            }
        }
        None
    }
}

/// The geometry of a tree in its place on the canvas.
pub struct TreeGeometry {
    pub centres: Vec<QuarterPoint>,
    /// `None` if the nodes are too close for boxes.
    pub boxes: Option<NodeBox>,
    /// The radius of a dot, in quarters of a pixel. It is 0 if dots would be too small to draw.
    pub radius: i32,
}

impl TreeGeometry {
    pub fn new(arranged: &ArrangedTree, texts: &BoxTexts, em: i32, place: Rect) -> Self {
        let room_across = f64::from(place.width) / arranged.width;
        let room_down = f64::from(place.height) / arranged.levels as f64;
        let boxes = texts.largest_within(room_across, room_down, em);
        // A small tree is not stretched to fill its place. Boxes have at most half a box between
        // them across, and two ems between levels. Dots are at most two ems apart across, and three
        // ems apart down.
        let widest_spacing = match boxes {
            Some(NodeBox { size, .. }) => {
                Size { width: size.width * 3 / 2, height: size.height + 2 * em }
            }
            None => Size { width: 2 * em, height: 3 * em },
        };
        let column_width = room_across.min(f64::from(widest_spacing.width));
        let level_height = room_down.min(f64::from(widest_spacing.height));
        let spacing = column_width.min(level_height);
        let radius = (spacing * RADIUS_PER_SPACING).min(f64::from(em) * RADIUS_PER_EM) as i32;

        // Boxes lie on whole pixels, so that their text is sharp.
        let in_quarters = |pixels: f64| {
            let pixels = if boxes.is_some() { pixels.round() } else { pixels };
            (pixels * f64::from(QUARTERS)) as i32
        };
        let spare_width = f64::from(place.width) - column_width * arranged.width;
        let left = f64::from(place.x) + spare_width / 2.0;
        let mut centres = Vec::new();
        for (node, column) in arranged.tree.nodes.iter().zip(&arranged.columns) {
            let x = left + (column + 0.5) * column_width;
            let y = f64::from(place.y) + (node.depth as f64 + 0.5) * level_height;
            centres.push(QuarterPoint::new(in_quarters(x), in_quarters(y)));
        }
        Self { centres, boxes, radius: if radius >= SMALLEST_RADIUS { radius } else { 0 } }
    }

    /// The rectangle that holds node number `index`, with its rim.
    pub fn bounds(&self, index: usize) -> Rect {
        let centre = self.centres[index];
        let Some(NodeBox { size, .. }) = self.boxes else {
            // A dot gets one more pixel for its rim.
            return Rect::around(centre, self.radius + QUARTERS);
        };
        let centre = centre.pixel();
        let node_box =
            Rect::of_size(size).moved(centre.x - size.width / 2, centre.y - size.height / 2);
        let room_for_rim = 2;
        node_box.inset(-room_for_rim)
    }
}
