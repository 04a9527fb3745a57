//! A search problem as a plain list of moves, and what every solver owes it.

use std::collections::BTreeMap;
use std::fmt::Debug;

use mazereel::Solution;
use mazereel::algorithms::Guarantee;
use mazereel::runs::Ending;

pub struct Reference<T> {
    pub moves: BTreeMap<(T, T), f64>,
    pub start: T,
    pub goals: Vec<T>,
}

impl<T: Copy + Ord + Debug> Reference<T> {
    /// Bellman-Ford: the least total `weight` from each place to a goal.
    pub fn to_goals(&self, weight: impl Fn(f64) -> f64) -> BTreeMap<T, f64> {
        let mut best: BTreeMap<T, f64> = self.goals.iter().map(|&goal| (goal, 0.0)).collect();
        let mut has_improved = true;
        while std::mem::take(&mut has_improved) {
            for (&(from, to), &cost) in &self.moves {
                if let Some(total) = best.get(&to).map(|rest| rest + weight(cost))
                    && best.get(&from).is_none_or(|known| total < known - 1e-9)
                {
                    best.insert(from, total);
                    has_improved = true;
                }
            }
        }
        best
    }

    /// The cost of the cheapest path, and the moves of the shortest.
    pub fn least(&self) -> Option<[f64; 2]> {
        Some([*self.to_goals(|cost| cost).get(&self.start)?, self.to_goals(|_| 1.0)[&self.start]])
    }

    /// Holds `solution`, which found `path`, to its `guarantee`, given what is
    /// [`least`](Self::least).
    pub fn judge(
        &self,
        least: Option<[f64; 2]>,
        (solution, path): (&Solution, &[T]),
        guarantee: Guarantee,
        context: &str,
    ) {
        let Some(route) = &solution.route else {
            let is_sure = solution.ending == Ending::NoPath;
            return assert!(
                if is_sure { least.is_none() } else { guarantee == Guarantee::Nothing },
                "{context}"
            );
        };
        let cost: f64 =
            path.windows(2).map(|pair| self.moves.get(&(pair[0], pair[1])).expect(context)).sum();
        assert!(path[0] == self.start && self.goals.contains(&path[path.len() - 1]), "{context}");
        assert!((0..path.len()).all(|at| !path[..at].contains(&path[at])), "a loop: {context}");
        assert!((route.cost.to_f64() - cost).abs() < 1e-5, "{context}");
        let [cheapest, fewest] = least.unwrap();
        match guarantee {
            Guarantee::Cheapest => {
                assert!((cost - cheapest).abs() < 1e-5, "{cost} for {cheapest}: {context}")
            }
            Guarantee::FewestMoves => assert_eq!(route.length() as f64, fewest, "{context}"),
            _ => {}
        }
    }
}
