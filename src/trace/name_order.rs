//! Breaks the ties of a frontier by names: by the name of each entry's cell, or by the names along
//! its path, as a dictionary would sort them. A solver's queue and the list beside its picture
//! both use this order, so the two cannot disagree.

use std::cmp::Ordering;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::{Frontier, Priority};
use crate::space::{Cell, Grid, Ties};

/// Gives each entry of one frontier its [`NameKey`].
pub struct NameOrder {
    /// For each cell, a number that sorts the cells by name.
    name_ranks: Vec<u32>,
    /// Whether a key has all the names along an entry's path, and not only the name of its cell.
    follows_paths: bool,
    /// The key of every entry so far, by the entry's number.
    keys: FxHashMap<u32, NameKey>,
}

impl NameOrder {
    /// The order for a frontier on `grid`, if its `priority` breaks ties by names.
    pub fn new(priority: &Priority, grid: &Grid) -> Option<Self> {
        let has_ties = !matches!(priority.frontier, Frontier::Queue | Frontier::Stack);
        if !has_ties || !matches!(priority.ties, Ties::Name | Ties::Path) {
            return None;
        }
        let follows_paths = priority.ties == Ties::Path;
        Some(Self { name_ranks: grid.name_ranks(), follows_paths, keys: FxHashMap::default() })
    }

    /// Makes and keeps the key of the entry with this `number`, which reaches `cell` from the entry
    /// numbered `parent`. Of entries with the same names, the lower number comes first.
    pub fn add(&mut self, number: u32, cell: Cell, parent: Option<u32>) -> NameKey {
        let parent_key =
            if self.follows_paths { parent.and_then(|parent| self.key(parent)) } else { None };
        let key = NameKey::new(self.name_ranks[cell.index()], number, parent_key);
        self.keys.insert(number, key.clone());
        key
    }

    /// The key that [`add`](Self::add) made for the entry with this `number`.
    pub fn key(&self, number: u32) -> Option<NameKey> {
        self.keys.get(&number).cloned()
    }
}

/// A list of names that sorts as in a dictionary. It is kept as a linked list that runs backwards
/// from its last name, so that long paths share their beginnings.
#[derive(Clone)]
pub struct NameKey(Arc<Link>);

/// One link of a linked list. It holds a name, and stands for the list that ends with that name.
struct Link {
    /// Where the name sorts among all names.
    name_rank: u32,
    /// The number of the frontier's entry that this list belongs to.
    number: u32,
    /// How many names come before this one.
    depth: u32,
    /// The list without this name.
    parent: Option<NameKey>,
    /// A shortcut to a link further back. These are skew-binary jump pointers, as in Myers'
    /// random-access stack: they span 1, 3, 7, 15 links and so on, and any earlier link can be
    /// reached in O(log n) jumps and steps. How far a link jumps depends only on its depth.
    jump: Option<NameKey>,
}

impl NameKey {
    fn new(name_rank: u32, number: u32, parent: Option<Self>) -> Self {
        let depth = parent.as_ref().map_or(0, |parent| parent.0.depth + 1);
        // A link jumps to its parent, unless the next two jumps from there have the same length n.
        // It then jumps to where the second jump lands, which is 1 + n + n links back.
        let mut jump = parent.clone();
        if let Some(parent) = &parent
            && let Some(after_one) = &parent.0.jump
            && let Some(after_two) = &after_one.0.jump
            && parent.0.depth - after_one.0.depth == after_one.0.depth - after_two.0.depth
        {
            jump = Some(after_two.clone());
        }
        Self(Arc::new(Link { name_rank, number, depth, parent, jump }))
    }

    /// The beginning of this list that ends at `depth`.
    fn cut_to(&self, depth: u32) -> &Self {
        let mut key = self;
        while key.0.depth > depth {
            // Jump if that does not overshoot, and otherwise go back by one link.
            key = match (&key.0.jump, &key.0.parent) {
                (Some(jump), _) if jump.0.depth >= depth => jump,
                (_, Some(parent)) => parent,
                (_, None) => break,
            };
        }
        key
    }
}

impl Ord for NameKey {
    fn cmp(&self, other: &Self) -> Ordering {
        // Both lists are cut to the length of the shorter. Below, `==` and `!=` do not compare
        // names: they ask whether two keys belong to the same entry of the frontier.
        let depth = self.0.depth.min(other.0.depth);
        let mut left = self.cut_to(depth);
        let mut right = other.cut_to(depth);
        if left == right {
            // One list begins with the other, and then the shorter comes first.
            return self.0.depth.cmp(&other.0.depth);
        }
        // Walk both lists back to the links just after the beginning that they share, as when
        // finding a lowest common ancestor. A jump is safe if the lists differ where it lands.
        while let (Some(left_parent), Some(right_parent)) = (&left.0.parent, &right.0.parent)
            && left_parent != right_parent
        {
            if let (Some(left_jump), Some(right_jump)) = (&left.0.jump, &right.0.jump)
                && left_jump != right_jump
            {
                left = left_jump;
                right = right_jump;
            } else {
                left = left_parent;
                right = right_parent;
            }
        }
        (left.0.name_rank, left.0.number).cmp(&(right.0.name_rank, right.0.number))
    }
}

impl PartialOrd for NameKey {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// Two keys are equal if they belong to the same entry, and not if they merely have the same names.
impl PartialEq for NameKey {
    fn eq(&self, other: &Self) -> bool {
        self.0.number == other.0.number
    }
}

impl Eq for NameKey {}

/// A list is freed in a loop, since freeing a long list by recursion would overflow the stack.
impl Drop for Link {
    fn drop(&mut self) {
        // The jump goes first, since it may point at the parent and would keep the parent in use.
        // Dropping it frees nothing, as `parent` still holds every link that a jump can land on.
        self.jump = None;
        let mut next = self.parent.take();
        // `into_inner` gives `None` at the first link that is still in use elsewhere. Each link is
        // emptied before it is dropped, so that its drop has nothing to recurse into.
        while let Some(mut link) = next.and_then(|key| Arc::into_inner(key.0)) {
            link.jump = None;
            next = link.parent.take();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::random::Seed;

    #[test]
    fn keys_sort_as_the_lists_of_names_that_they_stand_for() {
        let mut random = Seed(1).stream("names");
        let mut keys = vec![(NameKey::new(0, 0, None), vec![0])];
        for number in 1..600 {
            // Each list extends one of the six newest, which makes long lists that differ late.
            let steps_back = random.below(keys.len().min(6));
            let (parent, names) = &keys[keys.len() - 1 - steps_back];
            // The number fills the last three digits, so no two names are the same.
            let name = random.below(1000) as u32 * 1000 + number;
            let names = [&names[..], &[name]].concat();
            keys.push((NameKey::new(name, number, Some(parent.clone())), names));
        }
        for (key, names) in &keys {
            for (other_key, other_names) in &keys {
                assert_eq!(key.cmp(other_key), names.cmp(other_names));
            }
        }
    }

    #[test]
    fn a_list_of_a_million_names_can_be_freed() {
        let first = NameKey::new(0, 0, None);
        let mut key = first.clone();
        for number in 1..1_000_000 {
            key = NameKey::new(0, number, Some(key));
        }
        drop(key);
        assert_eq!(Arc::strong_count(&first.0), 1);
    }
}
