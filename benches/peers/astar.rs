//! Our A*, with no picture, against the `pathfinding` crate's on Moving AI scenarios.

use std::path::Path;

use mazereel::runs::Scenario;
use mazereel::{Maze, Scene, SolverSpec};

use crate::measure;

/// The costs of moves, in whole units so fine that rounding changes no path.
const STRAIGHT: u64 = 100_000_000;
const DIAGONAL: u64 = 141_421_357;
/// About this many scenarios of each map are run.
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
    let octile = |&cell: &i32| {
        let dx = u64::from((cell % width).abs_diff(goal % width));
        let dy = u64::from((cell / width).abs_diff(goal / width));
        dx.abs_diff(dy) * STRAIGHT + dx.min(dy) * DIAGONAL
    };
    pathfinding::prelude::astar(&start, successors, octile, |&cell| cell == goal).unwrap().1
}

/// Prints a row for each map of the corpus that has scenarios, and any of `words` in its name.
/// With no words, all count.
pub fn compare_all(words: &[&str]) {
    let Some(corpus) = std::env::var_os("MAZEREEL_CORPUS") else {
        eprintln!("A* is not measured: set MAZEREEL_CORPUS to a folder with movingai/*.map.scen");
        return;
    };
    let mut maps = Vec::new();
    for file in std::fs::read_dir(Path::new(&corpus).join("movingai")).unwrap() {
        let path = file.unwrap().path();
        let name = path.file_name().unwrap().to_string_lossy();
        let is_wanted = words.is_empty() || words.iter().any(|word| name.contains(word));
        if is_wanted && name.ends_with(".scen") {
            maps.push(path.with_extension(""));
        }
    }
    maps.sort();
    println!("\n| Map | Scenarios | mazereel, ms | `pathfinding`, ms |\n|---|--:|--:|--:|");
    for map in maps {
        compare(&map);
    }
}

fn compare(map: &Path) {
    let scene = Scene::read(map).unwrap();
    let mut maze: Maze = mazereel::solve(&scene).unwrap().remove(0).maze;
    let all = Scenario::read_all(&map.with_extension("map.scen"), &maze.grid).unwrap();
    let sample: Vec<&Scenario> = all.iter().step_by(all.len().div_ceil(SAMPLE)).collect();
    let lattice = scene.lattice();
    let spec = SolverSpec::named("astar", scene.rules()).unwrap();
    let width = lattice.width() as i32 + 2;
    let index = |cell| {
        let [x, y] = lattice.position(cell);
        (y as i32 + 1) * width + x as i32 + 1
    };
    let mut is_open = vec![false; width as usize * (lattice.height() as usize + 2)];
    for cell in maze.grid.open_cells() {
        is_open[index(cell) as usize] = true;
    }

    let mut our_cost = measure::Cost::default();
    let mut their_cost = measure::Cost::default();
    for scenario in &sample {
        maze.start = scenario.start;
        maze.goals = vec![scenario.goal];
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
    let name = map.file_stem().unwrap().display();
    let ratio = their_cost.cpu / our_cost.cpu;
    println!(
        "| {name} | {} | {:.1} | {:.1} ({ratio:.2}x) |",
        sample.len(),
        our_cost.cpu * 1e3,
        their_cost.cpu * 1e3
    );
}
