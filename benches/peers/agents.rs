//! Scenes of many agents. Each comes with a plan, so that only the picture is measured.

use std::fmt::Write as _;
use std::fs;
use std::path::{Path, PathBuf};

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;

/// The floor has about this many cells for each agent.
const CELLS_PER_AGENT: usize = 6;

/// The column and the row of a cell.
type Position = [usize; 2];

/// Writes a scene of so many `agents` to `folder`, and returns its path.
pub fn write_scene(folder: &Path, agents: usize) -> PathBuf {
    fs::write(folder.join("plan.txt"), plan(agents, 1)).unwrap();
    let path = folder.join(format!("agents-{agents}.yaml"));
    let keys = format!("{{grid: {}, solvers: {{plan: plan.txt}}}}", side_for(agents));
    fs::write(&path, keys).unwrap();
    path
}

/// The side of the open square on which so many `agents` move.
pub fn side_for(agents: usize) -> usize {
    (agents * CELLS_PER_AGENT).isqrt()
}

/// A plan as LaCAM writes one. Each agent heads for a random cell, and waits while its way is
/// taken.
pub fn plan(agents: usize, seed: u64) -> String {
    let side = side_for(agents);
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut cells: Vec<Position> =
        (0..side * side).map(|index| [index % side, index / side]).collect();
    cells.shuffle(&mut random);
    let mut positions = cells[..agents].to_vec();
    let targets = &cells[agents..2 * agents];
    let mut is_taken = vec![vec![false; side]; side];
    for &[x, y] in &positions {
        is_taken[y][x] = true;
    }

    let mut text = String::new();
    for time in 0..=side {
        let _ = write!(text, "{time}:");
        for (position, &target) in positions.iter_mut().zip(targets) {
            let [x, y] = *position;
            let _ = write!(text, "({x},{y}),");
            let mut moves = moves_towards(*position, target);
            moves.shuffle(&mut random);
            if let Some(&[to_x, to_y]) = moves.iter().find(|&&[x, y]| !is_taken[y][x]) {
                is_taken[y][x] = false;
                is_taken[to_y][to_x] = true;
                *position = [to_x, to_y];
            }
        }
        text.push('\n');
    }
    text
}

/// The neighbours of `from` that are nearer to `target`.
fn moves_towards(from: Position, target: Position) -> Vec<Position> {
    let mut moves = Vec::new();
    for axis in 0..2 {
        let mut to = from;
        if from[axis] < target[axis] {
            to[axis] += 1;
        } else if from[axis] > target[axis] {
            to[axis] -= 1;
        } else {
            continue;
        }
        moves.push(to);
    }
    moves
}
