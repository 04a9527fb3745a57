//! A priority queue that sorts only the ranks whose turn is near. A rank is one number that says
//! how soon an entry of the frontier is to come out.
//!
//! A binary heap does some sorting for every rank that it holds. But on open ground, most of the
//! entries that A* adds are out of date before their turn comes, or the search ends first. So this
//! queue works as a quicksort that is put off for as long as possible. The ranks wait unsorted in
//! *piles*, each of which is wholly lower than the pile before. The lowest pile is split further
//! only when it is needed, and only its lowest few ranks are sorted.

use crate::trace::Rank;

/// The sorted list has at most this many ranks, since adding to it takes longer as it grows.
const SORTED_LIMIT: usize = 32;
/// A pile is split until it has no more ranks than this, which leaves the sorted list some room.
const SMALL_PILE: usize = 24;

/// Gives out the lowest rank first. No two ranks may be equal.
pub struct RankQueue {
    /// The lowest ranks, from high to low, so that the next rank to come out is at the end.
    sorted: Vec<Rank>,
    /// All other ranks. The lowest pile is the last.
    piles: Vec<Pile>,
}

/// Some ranks, in no order.
struct Pile {
    /// Every rank of this pile is at least `floor`. Every rank of a later pile is below `floor`.
    floor: Rank,
    ranks: Vec<Rank>,
}

impl RankQueue {
    pub fn new() -> Self {
        Self { sorted: Vec::with_capacity(SORTED_LIMIT + 1), piles: Vec::new() }
    }

    #[inline(always)]
    pub fn push(&mut self, rank: Rank) {
        let belongs_in_a_pile = self.piles.last().is_some_and(|lowest| lowest.floor <= rank);
        if belongs_in_a_pile {
            // The floors fall from pile to pile. This finds the first floor that is at most `rank`.
            let index = self.piles.partition_point(|pile| pile.floor > rank);
            self.piles[index].ranks.push(rank);
            return;
        }
        // This is one round of an insertion sort.
        let mut place = self.sorted.len();
        self.sorted.push(rank);
        let sorted = &mut self.sorted[..];
        while place > 0 && sorted[place - 1] < rank {
            sorted[place] = sorted[place - 1];
            place -= 1;
        }
        sorted[place] = rank;
        if sorted.len() > SORTED_LIMIT {
            self.pile_up_higher_half();
        }
    }

    /// Takes out the lowest rank. The caller has no more use for a rank that `is_out_of_date`, and
    /// so the queue may drop such a rank at any time.
    #[inline(always)]
    pub fn pop(&mut self, is_out_of_date: impl Fn(Rank) -> bool) -> Option<Rank> {
        while self.sorted.is_empty() {
            let pile = self.piles.pop()?;
            self.sort_lowest_of(pile.ranks, &is_out_of_date);
        }
        self.sorted.pop()
    }

    /// Makes room in the sorted list. Its higher half becomes the lowest pile.
    #[cold]
    fn pile_up_higher_half(&mut self) {
        let mut ranks = Vec::with_capacity(SORTED_LIMIT);
        ranks.extend(self.sorted.drain(..SORTED_LIMIT / 2));
        let lowest = ranks[ranks.len() - 1];
        self.piles.push(Pile { floor: lowest, ranks });
    }

    /// Makes the lowest few of `ranks` the sorted list, and piles up the higher ranks.
    /// Ranks that are out of date are dropped.
    #[inline(never)]
    fn sort_lowest_of(&mut self, mut ranks: Vec<Rank>, is_out_of_date: impl Fn(Rank) -> bool) {
        let useful_count = move_to_front(&mut ranks, |rank| !is_out_of_date(rank));
        ranks.truncate(useful_count);
        while ranks.len() > SMALL_PILE {
            let floor = likely_middle(&ranks);
            let higher_count = move_to_front(&mut ranks, |rank| rank >= floor);
            // The lower part gets room for the ranks that are still to come.
            let mut lower = Vec::with_capacity(ranks.len());
            lower.extend(ranks.drain(higher_count..));
            self.piles.push(Pile { floor, ranks });
            ranks = lower;
        }
        // A rank's place is the number of higher ranks. In a short list, that is the fastest sort.
        self.sorted.resize(ranks.len(), 0);
        for &rank in &ranks {
            let place = ranks.iter().filter(|&&other| other > rank).count();
            self.sorted[place] = rank;
        }
    }
}

/// The median of three of the `ranks`, which is the pivot to split them at. At least one rank is
/// higher and one is lower, so neither part of the split is empty.
fn likely_middle(ranks: &[Rank]) -> Rank {
    let [a, b, c] = [1, 2, 3].map(|quarter| ranks[ranks.len() * quarter / 4]);
    // The median is `a` if `a` lies between `b` and `c`. Otherwise it is the nearer of `b` and `c`.
    a.clamp(b.min(c), b.max(c))
}

/// Moves the ranks that pass `test` to the front, and returns how many they are.
#[inline(always)]
fn move_to_front(ranks: &mut [Rank], test: impl Fn(Rank) -> bool) -> usize {
    let mut count = 0;
    for index in 0..ranks.len() {
        // A processor cannot predict the test, so there is no `if`. Swapping a rank that fails
        // does no harm, since it changes places with itself or with another rank that failed.
        let passes = test(ranks[index]);
        ranks.swap(index, count);
        count += usize::from(passes);
    }
    count
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::base::random::Seed;

    #[test]
    fn the_useful_ranks_come_out_as_from_a_sorted_set() {
        let mut random = Seed(1).stream("ranks");
        let mut queue = RankQueue::new();
        let mut expected = BTreeSet::new();
        let is_out_of_date = |rank: Rank| rank.is_multiple_of(5);
        let mut arrivals: Rank = 0;
        for turn in 0..9000 {
            // The queue grows at first, and then runs empty.
            let count = if turn < 4000 { random.below(5) } else { 0 };
            for _ in 0..count {
                arrivals += 1;
                // `arrivals` in the low bits keeps any two ranks from being equal.
                let rank = (random.below(500) as Rank) << 32 | arrivals;
                queue.push(rank);
                if !is_out_of_date(rank) {
                    expected.insert(rank);
                }
            }
            let mut popped = std::iter::from_fn(|| queue.pop(is_out_of_date));
            assert_eq!(popped.find(|&rank| !is_out_of_date(rank)), expected.pop_first());
        }
        assert!(expected.is_empty());
    }
}
