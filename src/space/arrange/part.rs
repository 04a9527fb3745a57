//! The connected parts of a graph, which are laid out one by one.

use std::collections::VecDeque;

use crate::space::{Cell, Graph};

/// One connected part. Its nodes are numbered from 0, in order of their distance from node 0.
pub struct Part {
    /// For each of its nodes, the same node in the whole graph.
    pub cells: Vec<Cell>,
    /// For each node, the nodes that share an edge with it, whichever way the edge leads.
    pub neighbours: Vec<Vec<usize>>,
    /// Each pair of neighbours, once.
    pub edges: Vec<[usize; 2]>,
    /// The edges that lead one way only, each as `[from, to]`.
    pub arrows: Vec<[usize; 2]>,
}

impl Part {
    /// Every part of `graph`. Node 0 of the first part is `start`.
    pub fn split(graph: &Graph, start: Cell) -> Vec<Self> {
        let node_count = graph.names().len();
        // For each node of the graph, this is its number within its part, once it has one.
        let mut numbers = vec![None; node_count];
        let mut parts = vec![Self::around(graph, start, &mut numbers)];
        for index in 0..node_count {
            if numbers[index].is_none() {
                parts.push(Self::around(graph, Cell::from_index(index), &mut numbers));
            }
        }
        parts
    }

    /// Gathers the part that holds `first`, breadth first, and gives its nodes their `numbers`.
    fn around(graph: &Graph, first: Cell, numbers: &mut [Option<usize>]) -> Self {
        numbers[first.index()] = Some(0);
        let mut part = Self {
            cells: vec![first],
            neighbours: Vec::new(),
            edges: Vec::new(),
            arrows: Vec::new(),
        };
        // `cells` is also the queue: a node waits there until its neighbours have been listed.
        while part.neighbours.len() < part.cells.len() {
            let node = part.neighbours.len();
            let cell = part.cells[node];
            let mut neighbours = Vec::new();
            for other in joined_to(graph, cell) {
                let next = match numbers[other.index()] {
                    Some(number) => number,
                    None => {
                        let number = part.cells.len();
                        numbers[other.index()] = Some(number);
                        part.cells.push(other);
                        number
                    }
                };
                neighbours.push(next);
                // Each pair is met from both of its ends, and listed from the lower-numbered end.
                if node < next {
                    part.edges.push([node, next]);
                }
                // The two nodes are joined, so if no edge leads back, one leads from this node.
                if graph.edge_between(other, cell).is_none() {
                    part.arrows.push([node, next]);
                }
            }
            part.neighbours.push(neighbours);
        }
        part
    }

    pub fn node_count(&self) -> usize {
        self.cells.len()
    }

    /// For each node, the fewest edges between it and `source`.
    pub fn hops_from(&self, source: usize) -> Vec<f32> {
        let mut hops = vec![f32::INFINITY; self.node_count()];
        hops[source] = 0.0;
        let mut queue = VecDeque::from([source]);
        while let Some(node) = queue.pop_front() {
            for &next in &self.neighbours[node] {
                if hops[next].is_infinite() {
                    hops[next] = hops[node] + 1.0;
                    queue.push_back(next);
                }
            }
        }
        hops
    }

    /// A column for each node, such that every arrow leads to a later column. Returns `None` if
    /// some edge is not an arrow, or if the arrows form a cycle. This is Kahn's topological sort.
    pub fn columns(&self) -> Option<Vec<f32>> {
        if self.arrows.len() < self.edges.len() {
            return None;
        }
        let count = self.node_count();
        let mut onward = vec![Vec::new(); count];
        // For each node, this counts the arrows into it from nodes that have no column yet.
        let mut waiting_for = vec![0; count];
        for &[from, to] in &self.arrows {
            onward[from].push(to);
            waiting_for[to] += 1;
        }
        let sources: Vec<usize> = (0..count).filter(|&node| waiting_for[node] == 0).collect();
        let mut columns = vec![0.0_f32; count];
        let mut ready = sources.clone();
        while let Some(node) = ready.pop() {
            for &next in &onward[node] {
                columns[next] = columns[next].max(columns[node] + 1.0);
                waiting_for[next] -= 1;
                if waiting_for[next] == 0 {
                    ready.push(next);
                }
            }
        }
        let has_cycle = waiting_for.iter().any(|&arrows| arrows > 0);
        if has_cycle {
            return None;
        }
        // A node that nothing leads to stands one column before the leftmost node that it leads to.
        for source in sources {
            if let Some(first) = onward[source].iter().map(|&next| columns[next]).reduce(f32::min) {
                columns[source] = first - 1.0;
            }
        }
        Some(columns)
    }
}

/// The nodes that `cell` leads to, and then the other nodes that lead to `cell`.
fn joined_to(graph: &Graph, cell: Cell) -> Vec<Cell> {
    let mut others: Vec<Cell> = graph.onward(cell).iter().map(|&(other, _)| other).collect();
    for &(other, _) in graph.backward(cell) {
        if graph.edge_between(cell, other).is_none() {
            others.push(other);
        }
    }
    others
}
