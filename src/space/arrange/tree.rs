//! Trees, drawn level by level with each parent over the middle of its children. Graphs that are
//! trees and the trees of searches are both laid out here.

use zeno::Point;

use super::pack::ASPECT;
use super::part::Part;

/// A tree with up to this many leaves grows to the right, with a row for each leaf. A tree with
/// more leaves hangs from the top, since a landscape page has more room across than down.
const MOST_ROWS: f32 = 10.0;
/// Beyond this many leaves or levels, a tree is better spread over the page like any graph.
const MOST_LEAVES: f32 = 32.0;
const MOST_LEVELS: f32 = 9.0;
/// In a tree that grows to the right, levels are at most this many rows apart.
const MOST_LEVEL_WIDTH: f32 = 3.0;
/// In a tree that hangs from the top, levels are at least this many columns apart.
const LEAST_LEVEL_HEIGHT: f32 = 1.2;

/// How closely the subtrees of one parent stand.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Packing {
    /// They are pushed together as far as they go, so a shallow subtree may stand over part of
    /// a deeper one.
    Tight,
    /// Each leaf has a column to itself. That is wider, but quick however deep the tree is.
    LeafByLeaf,
}

/// How far a subtree reaches to the left and to the right of its root, on one level.
#[derive(Clone, Copy, Default)]
struct Reach {
    left: f64,
    right: f64,
}

/// The column of each node of the trees under `roots`, which stand side by side. The leftmost
/// column is 0, and nodes of one level are at least 1 apart. `children` lists a node's children
/// from the left.
pub fn tree_columns<'a>(
    node_count: usize,
    roots: &[usize],
    children: impl Fn(usize) -> &'a [usize],
    packing: Packing,
) -> Vec<f64> {
    // This lists the nodes breadth first, so that each comes after its parent.
    let mut top_down = roots.to_vec();
    let mut listed = 0;
    while listed < top_down.len() {
        top_down.extend(children(top_down[listed]));
        listed += 1;
    }

    // From the bottom up, each node gets its column relative to its parent.
    let mut columns = vec![0.0; node_count];
    // The outline of a subtree is its reach on each level, from the top down.
    let mut outlines: Vec<Vec<Reach>> = vec![Vec::new(); node_count];
    for &node in top_down.iter().rev() {
        let mut outline = stand_side_by_side(children(node), &mut outlines, &mut columns);
        // With `Tight`, the node adds a level on top of its children's outline. With `LeafByLeaf`,
        // only a leaf adds one, so an outline has a single reach for all the levels of its subtree.
        let is_leaf = outline.is_empty();
        if packing == Packing::Tight || is_leaf {
            outline.insert(0, Reach::default());
        }
        outlines[node] = outline;
    }
    stand_side_by_side(roots, &mut outlines, &mut columns);

    // From the top down, adding the parent's column makes each column absolute.
    for &node in &top_down {
        for &child in children(node) {
            columns[child] += columns[node];
        }
    }
    let leftmost = columns.iter().copied().fold(0.0, f64::min);
    columns.iter().map(|column| column - leftmost).collect()
}

/// Puts the subtrees of `siblings` next to each other, centred on column 0, and returns how far
/// they reach together on each level. It uses up their `outlines`.
fn stand_side_by_side(
    siblings: &[usize],
    outlines: &mut [Vec<Reach>],
    columns: &mut [f64],
) -> Vec<Reach> {
    let mut together: Vec<Reach> = Vec::new();
    let mut column = 0.0;
    for &sibling in siblings {
        let outline = std::mem::take(&mut outlines[sibling]);
        // The sibling takes the leftmost column at which, on every level, its subtree is at least
        // one column from the subtrees before it.
        column = 0.0;
        for (before, reach) in together.iter().zip(&outline) {
            column = f64::max(column, before.right + 1.0 - reach.left);
        }
        columns[sibling] = column;
        for (level, reach) in outline.iter().enumerate() {
            match together.get_mut(level) {
                Some(before) => before.right = reach.right + column,
                None => {
                    together.push(Reach { left: reach.left + column, right: reach.right + column })
                }
            }
        }
    }
    // The first sibling stands in column 0, and the last sibling stands in `column`.
    let middle = column / 2.0;
    for &sibling in siblings {
        columns[sibling] -= middle;
    }
    for reach in &mut together {
        reach.left -= middle;
        reach.right -= middle;
    }
    together
}

/// The places of the nodes of `part`. Returns `None` unless the part is a small enough tree, and
/// all its arrows lead away from its root.
pub fn places(part: &Part) -> Option<Vec<Point>> {
    let count = part.node_count();
    // A connected graph is a tree exactly when it has one edge fewer than it has nodes.
    let is_tree = part.edges.len() + 1 == count;
    // Each leaf ends one branch, so a tree within both limits has at most about this many nodes.
    let has_too_many_nodes = count as f32 > MOST_LEAVES * MOST_LEVELS;
    if !is_tree || has_too_many_nodes {
        return None;
    }
    // The root is the first node that no arrow leads to.
    let root = (0..count).find(|&node| part.arrows.iter().all(|&[_, to]| to != node))?;
    let levels = part.hops_from(root);
    let mut children = part.neighbours.clone();
    for (node, neighbours) in children.iter_mut().enumerate() {
        neighbours.retain(|&next| levels[next] > levels[node]);
    }
    let leaves = children.iter().filter(|children| children.is_empty()).count() as f32;
    // The depth of a lone node counts as 1, since the code below divides by the depth.
    let depth = levels.iter().copied().fold(1.0, f32::max);
    let leads_from_root = part.arrows.iter().all(|&[from, to]| levels[from] < levels[to]);
    if !leads_from_root || leaves > MOST_LEAVES || depth > MOST_LEVELS {
        return None;
    }
    // Costs are written on the edges and need room, so no subtree may stand over another.
    let columns = tree_columns(count, &[root], |node| &children[node], Packing::LeafByLeaf);
    // Levels are spaced so that the tree comes near to the proportions of the page.
    let mut places = Vec::new();
    for (level, column) in levels.into_iter().zip(columns) {
        places.push(if leaves <= MOST_ROWS {
            let level_width = ((leaves - 1.0) * ASPECT / depth).clamp(1.0, MOST_LEVEL_WIDTH);
            Point::new(level * level_width, column as f32)
        } else {
            let level_height = (leaves / ASPECT / depth).max(LEAST_LEVEL_HEIGHT);
            Point::new(column as f32, level * level_height)
        });
    }
    Some(places)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::random::Seed;

    #[test]
    fn nodes_of_a_level_keep_apart_and_in_order_under_the_middle_of_their_parent() {
        let mut random = Seed(1).stream("test");
        for count in 1..60 {
            let mut children = vec![Vec::new(); count];
            for node in 1..count {
                children[random.below(node)].push(node);
            }
            for packing in [Packing::Tight, Packing::LeafByLeaf] {
                let columns = tree_columns(count, &[0], |node| &children[node], packing);
                let mut level = vec![0];
                while !level.is_empty() {
                    assert!(
                        level.windows(2).all(|pair| columns[pair[1]] >= columns[pair[0]] + 1.0)
                    );
                    for &node in &level {
                        if let (Some(&first), Some(&last)) =
                            (children[node].first(), children[node].last())
                        {
                            assert_eq!(2.0 * columns[node], columns[first] + columns[last]);
                        }
                    }
                    level = level.iter().flat_map(|&node| children[node].clone()).collect();
                }
            }
        }
    }
}
