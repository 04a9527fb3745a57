//! The entries of a frontier. In most searches an entry stands for a cell. In a tree search an
//! entry is a whole path, and many paths may end on one cell.

use crate::base::error::{Error, Result};
use crate::space::{Cell, Cost};

/// The most paths that one search may hold. Their number can double with every move, and a tree
/// search on a grid need never end.
const MAX_PATHS: usize = 2_000_000;

/// One entry of a frontier: one way of reaching a cell.
#[derive(Clone, Copy)]
pub struct Node {
    pub cell: Cell,
    /// How many moves this way has.
    pub depth: u32,
    /// How many nodes the search made before this one.
    pub number: u32,
}

/// Every path that a search has made, as a tree in which each extends its parent by one move.
pub struct Paths {
    /// The number of the first node in `paths`. Iterative deepening forgets the paths of each
    /// round when it begins the next round, but goes on numbering its nodes.
    first_number: u32,
    paths: Vec<Path>,
    /// For each cell, the lowest depth at which it has been expanded. It only makes `contains`
    /// faster.
    least_depths: Vec<u32>,
}

struct Path {
    /// The path that this one extends. A start has none.
    parent: Option<Node>,
    g: Cost,
}

impl Paths {
    pub fn new(cell_count: usize) -> Self {
        Self { first_number: 0, paths: Vec::new(), least_depths: vec![u32::MAX; cell_count] }
    }

    fn path(&self, node: Node) -> &Path {
        &self.paths[(node.number - self.first_number) as usize]
    }

    /// Adds the path of the next node, which extends `parent` and costs `g`.
    pub fn add(&mut self, parent: Option<Node>, g: Cost) {
        self.paths.push(Path { parent, g });
    }

    /// Notes that `node` is being expanded. Fails if there are too many paths to go on.
    pub fn expand(&mut self, node: Node) -> Result<()> {
        if self.paths.len() > MAX_PATHS {
            let error = Error::input("this search is past the limit of 2 million paths");
            return Err(error.hint(
                "end it sooner with `max_steps`, or use `prune: expanded` or `seen`, \
                 which expand each cell once",
            ));
        }
        let least_depth = &mut self.least_depths[node.cell.index()];
        *least_depth = node.depth.min(*least_depth);
        Ok(())
    }

    /// Forgets every path. `least_depths` is not reset, since a depth that is too low only makes
    /// `contains` look further back, and never changes its answer.
    pub fn clear(&mut self) {
        self.first_number += self.paths.len() as u32;
        self.paths.clear();
    }

    /// What the path of `node` costs.
    pub fn cost(&self, node: Node) -> Cost {
        self.path(node).g
    }

    /// The cells of the path of `node`, from its start.
    pub fn cells(&self, mut node: Node) -> Vec<Cell> {
        let mut cells = vec![node.cell];
        while let Some(parent) = self.path(node).parent {
            cells.push(parent.cell);
            node = parent;
        }
        cells.reverse();
        cells
    }

    /// Whether `cell` is on the path of `node`. That node must have been expanded already.
    pub fn contains(&self, mut node: Node, cell: Cell) -> bool {
        // Each cell of the path was expanded at the depth that it has on the path. So `cell` cannot
        // lie nearer the start than its least depth, and the walk back can stop there.
        while node.depth >= self.least_depths[cell.index()] {
            if node.cell == cell {
                return true;
            }
            let Some(parent) = self.path(node).parent else { break };
            node = parent;
        }
        false
    }
}
