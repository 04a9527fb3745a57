//! How long each step of a walker stays on show in an animation. A walker is a solver that moves
//! through the maze, and plans again when it finds that the map has changed.

use std::sync::Arc;

use crate::trace::{Solution, Walk};

/// News is a walker's new plan, or a change of its map. It stays on show for as long as this
/// many moves, or for less if there is a lot of news.
const MOVES_FOR_NEWS: f64 = 4.0;

/// How long a walker's moves and news stay on show, where one expansion takes a time of 1. Moves
/// need a pace of their own, since nobody could follow them at the pace of expansions.
pub struct WalkingPace {
    per_move: f64,
    /// The time for a new plan or a change of the map.
    per_news: f64,
}

impl WalkingPace {
    /// One pace for all the walkers among `solutions`, so that their race is fair.
    pub fn of(solutions: &[&Solution]) -> Self {
        let mut expanded = 0;
        // These two are divisors below, so they are at least 1.
        let mut moves = 1;
        let mut news = 1;
        for solution in solutions {
            let Some(walk) = &solution.walk else { continue };
            expanded = expanded.max(solution.expanded);
            moves = moves.max(walk.route.length());
            news = news.max(count_news(walk));
        }
        // In all, walking takes about as long as searching, and the news takes at most about as
        // long as walking.
        let per_move = (expanded as f64 / moves as f64).max(1.0);
        let moves_per_news = MOVES_FOR_NEWS.min(moves as f64 / news as f64);
        let per_news = (per_move * moves_per_news).max(1.0);
        Self { per_move, per_news }
    }

    /// The time at which each step of `solution` is reached; `None` if it has no walker.
    pub fn rhythm(&self, solution: &Solution) -> Option<Arc<[f64]>> {
        let walk = solution.walk.as_ref()?;
        let mut durations = vec![1.0; solution.search.steps() + 1];
        // Expansions keep a duration of 1. Each other step is a move or news.
        for walker_step in &walk.walker_steps {
            durations[walker_step.step] =
                if walker_step.is_move { self.per_move } else { self.per_news };
        }
        let mut times = Vec::with_capacity(durations.len());
        let mut time = 0.0;
        for duration in durations {
            times.push(time);
            time += duration;
        }
        Some(times.into())
    }
}

fn count_news(walk: &Walk) -> usize {
    walk.walker_steps.iter().filter(|step| !step.is_move).count()
}
