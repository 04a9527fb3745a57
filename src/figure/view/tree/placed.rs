//! One search tree in its place, and how far it has been played.

use rustc_hash::FxHashSet;

use super::boxes::{BoxTexts, NodeBox};
use crate::draw::{ItemId, Picture, QUARTERS, Rect};
use crate::figure::lesson::{NodeState, SearchTree, TreeNode};

pub struct PlacedTree<'a> {
    pub tree: &'a SearchTree,
    /// In quarters of a pixel.
    pub centres: Vec<[i32; 2]>,
    pub boxes: Option<NodeBox>,
    /// Of a dot, in quarters of a pixel; 0 where there are none.
    pub radius: i32,
    /// For each node: its lines up, and itself. A line that lies on an earlier one has none.
    pub items: Vec<Option<[ItemId; 2]>>,
    pub states: Vec<NodeState>,
    pub current: Option<usize>,
    pub shows_path: bool,
    played: usize,
}

impl<'a> PlacedTree<'a> {
    pub fn new(
        tree: &'a SearchTree,
        texts: &BoxTexts,
        em: i32,
        place: Rect,
        picture: &mut Picture,
    ) -> Self {
        let room =
            [f64::from(place.width) / tree.width, f64::from(place.height) / tree.height as f64];
        let boxes = texts.largest_within(room, em);
        let most = boxes.map_or([2 * em, 3 * em], |NodeBox { size, .. }| {
            [size.width * 3 / 2, size.height + 2 * em]
        });
        let [across, down] = [0, 1].map(|axis| room[axis].min(f64::from(most[axis])));
        let radius = (across.min(down) * 1.5).min(f64::from(em) * 1.6) as i32;
        let radius = if radius >= 6 { radius } else { 0 };
        let left = f64::from(place.x) + (f64::from(place.width) - across * tree.width) / 2.0;
        let centre = |TreeNode { x, depth, .. }: &TreeNode| {
            [left + (x + 0.5) * across, f64::from(place.y) + (*depth as f64 + 0.5) * down]
                .map(|pixels| if boxes.is_some() { pixels.round() } else { pixels })
                .map(|pixels| (pixels * f64::from(QUARTERS)) as i32)
        };
        let centres: Vec<[i32; 2]> = tree.nodes.iter().map(centre).collect();
        let ([lines, nodes], mut taken) =
            ([(); 2].map(|()| picture.add_item_group()), FxHashSet::default());
        let items = tree.nodes.iter().enumerate().map(|(index, node)| {
            let [own, parent, on_path] = [Some(index), node.parent, node.above_on_path]
                .map(|node| centres[node.unwrap_or(index)]);
            let is_new =
                taken.insert([own, parent].map(|point| point.map(|quarters| quarters / QUARTERS)));
            let reach =
                [parent, on_path].into_iter().fold(Rect::around(own.into(), em), |reach, above| {
                    reach.union(Rect::around(above.into(), em))
                });
            let bounds =
                boxes.map_or(Rect::around(own.into(), radius + 4), |NodeBox { size, .. }| {
                    let [x, y] = own.map(|quarters| quarters / QUARTERS);
                    Rect::of_size(size).moved(x - size.width / 2, y - size.height / 2).inset(-2)
                });
            (is_new || tree.is_on_path(index))
                .then(|| [picture.add_item(lines, reach), picture.add_item(nodes, bounds)])
        });
        Self {
            tree,
            items: items.collect(),
            centres,
            boxes,
            radius,
            states: vec![NodeState::Hidden; tree.nodes.len()],
            current: None,
            shows_path: false,
            played: 0,
        }
    }

    /// Plays to `step`, or hides all, and returns the nodes that may look different.
    pub fn seek(&mut self, step: Option<usize>, is_done: bool) -> Vec<usize> {
        let (changes, mut changed) = (&self.tree.changes, Vec::from_iter(self.current.take()));
        let end = step.map_or(0, |step| changes.partition_point(|&(at, ..)| at <= step));
        if end < self.played {
            changed.extend(0..self.states.len());
            self.states.fill(NodeState::Hidden);
            self.played = 0;
        }
        for &(_, node, state) in &changes[std::mem::replace(&mut self.played, end)..end] {
            self.states[node] = state;
            changed.push(node);
        }
        let in_step = changes[..end].iter().rev().take_while(|&&(at, ..)| Some(at) == step);
        self.current = in_step
            .filter(|&&(.., state)| state == NodeState::Expanded && !is_done)
            .map(|&(_, node, _)| node)
            .next();
        if std::mem::replace(&mut self.shows_path, is_done) != is_done {
            changed.extend(&self.tree.path);
        }
        changed.extend(self.current);
        changed
    }
}
