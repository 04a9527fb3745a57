//! Our A*, with no picture, against the `pathfinding` crate's on Moving AI scenarios.

use std::path::Path;

use mazereel::runs::Scenario;
use mazereel::{Maze, Scene, SolverSpec};

use crate::measure;

const STRAIGHT: u64 = 100_000_000;
const DIAGONAL: u64 = 141_421_357;
const SAMPLE: usize = 300;

/// The plain way to use that crate well: cells as indices into a grid with a blocked rim.
fn theirs(is_open: &[bool], width: i32, start: i32, goal: i32) -> u64 {
    let steps = [(0, -1), (-1, 0), (0, 1), (1, 0), (-1, -1), (-1, 1), (1, 1), (1, -1)];
    let successors = |&cell: &i32| {
        let open = move |dx: i32, dy: i32| is_open[(cell + dx + dy * width) as usize];
        let legal =
            steps.into_iter().filter(move |&(dx, dy)| open(dx, dy) && open(dx, 0) && open(0, dy));
        legal.map(move |(dx, dy)| {
            (cell + dx + dy * width, if dx * dy == 0 { STRAIGHT } else { DIAGONAL })
        })
    };
    let (goal_x, goal_y) = (goal % width, goal / width);
    let octile = |&cell: &i32| {
        let (dx, dy) = (
            u64::from((cell % width).abs_diff(goal_x)),
            u64::from((cell / width).abs_diff(goal_y)),
        );
        dx.abs_diff(dy) * STRAIGHT + dx.min(dy) * DIAGONAL
    };
    pathfinding::prelude::astar(&start, successors, octile, |&cell| cell == goal).unwrap().1
}

pub fn compare(map: &Path) {
    let scene = Scene::read(map).unwrap();
    let mut maze: Maze = mazereel::solve(&scene).unwrap().remove(0).maze;
    let all = Scenario::read_all(&map.with_extension("map.scen"), &maze.grid).unwrap();
    let sample: Vec<&Scenario> = all.iter().step_by(all.len().div_ceil(SAMPLE)).collect();
    let (lattice, spec) = (scene.lattice(), SolverSpec::named("astar", scene.rules()).unwrap());
    let width = lattice.width() as i32 + 2;
    let index = |cell| {
        let [x, y] = lattice.position(cell);
        (y as i32 + 1) * width + x as i32 + 1
    };
    let mut is_open = vec![false; width as usize * (lattice.height() as usize + 2)];
    maze.grid.open_cells().for_each(|cell| is_open[index(cell) as usize] = true);

    let (mut our_cost, mut their_cost) = (measure::Cost::default(), measure::Cost::default());
    for scenario in &sample {
        (maze.start, maze.goals) = (scenario.start, vec![scenario.goal]);
        let (ours, cost) = measure::of_closure(|| spec.solve(&maze).unwrap().cost().unwrap());
        our_cost += cost;
        let (theirs, cost) = measure::of_closure(|| {
            theirs(&is_open, width, index(scenario.start), index(scenario.goal))
        });
        their_cost += cost;
        assert!(
            scenario.agrees_with(ours)
                && (ours.to_f64() - theirs as f64 / STRAIGHT as f64).abs() < 1e-6
        );
    }
    let (name, ratio) = (map.file_stem().unwrap().display(), their_cost.cpu / our_cost.cpu);
    println!(
        "| {name} | {} | {:.1} | {:.1} ({ratio:.2}x) |",
        sample.len(),
        our_cost.cpu * 1e3,
        their_cost.cpu * 1e3
    );
}
