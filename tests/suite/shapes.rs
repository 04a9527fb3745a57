//! Hexagons, triangles and rings. Which cells touch is worked out here, from their corners.

use std::collections::{BTreeMap, BTreeSet};

use mazereel::algorithms::{GENERATORS, SOLVERS, Spaces};
use mazereel::mazes::Ground;
use mazereel::{Cell, Grid, Maze, Outcome, Rules, Search, SolverSpec};

use crate::support::dice::{Dice, cases};
use crate::support::reference::Reference;
use crate::support::{
    Folder, assert_golden, assert_has, assert_trace_draws_the_same, refusal, rendered, solved,
};

const SHAPES: [&str; 3] = ["hex", "triangle", "polar"];

const RING_SIZES: [u32; 8] = [1, 6, 12, 24, 24, 24, 48, 48];

type Position = [u32; 2];

/// Whether two cells share a side.
fn touch(shape: &str, a: Position, b: Position) -> bool {
    let corners = |[x, y]: Position| match shape {
        "hex" => {
            let corners = [[1, 0], [2, 1], [2, 3], [1, 4], [0, 3], [0, 1]];
            corners.map(|[across, down]| [2 * x + y % 2 + across, 3 * y + down]).to_vec()
        }
        _ if (x + y) % 2 == 0 => vec![[x + 1, y], [x, y + 1], [x + 2, y + 1]],
        _ => vec![[x + 1, y + 1], [x, y], [x + 2, y]],
    };
    if shape != "polar" {
        return corners(a).iter().filter(|corner| corners(b).contains(corner)).count() == 2;
    }
    let [of_a, of_b] = [a, b].map(|[_, ring]| RING_SIZES[ring as usize]);
    match a[1].abs_diff(b[1]) {
        0 => a != b && [1, of_a - 1].contains(&a[0].abs_diff(b[0])),
        // Their shares of the full turn overlap.
        1 => a[0] * of_b < (b[0] + 1) * of_a && b[0] * of_a < (a[0] + 1) * of_b,
        _ => false,
    }
}

/// Each ordered pair of open cells that share a side.
fn touching(shape: &str, grid: &Grid) -> BTreeSet<(Cell, Cell)> {
    let lattice = grid.lattice();
    let pairs = grid.open_cells().flat_map(|a| grid.open_cells().map(move |b| (a, b)));
    let near = pairs.filter(|&(a, b)| lattice.position(a)[1].abs_diff(lattice.position(b)[1]) < 2);
    near.filter(|&(a, b)| touch(shape, lattice.position(a), lattice.position(b))).collect()
}

fn passages(grid: &Grid) -> BTreeSet<(Cell, Cell)> {
    let from = |cell| grid.moves(cell, &Rules::default()).map(move |step| (cell, step.to));
    grid.open_cells().flat_map(from).collect()
}

/// The number of groups of open cells that `pairs` join.
fn pieces(grid: &Grid, pairs: &BTreeSet<(Cell, Cell)>) -> usize {
    let mut groups: BTreeMap<Cell, Cell> = grid.open_cells().map(|cell| (cell, cell)).collect();
    for (a, b) in pairs {
        let (old, new) = (groups[a], groups[b]);
        groups.values_mut().filter(|group| **group == old).for_each(|group| *group = new);
    }
    groups.values().collect::<BTreeSet<_>>().len()
}

/// A small field, which walls may cut in pieces.
fn field(shape: &str, dice: &mut Dice) -> String {
    let (width, height) = (dice.roll(2..=8), dice.roll(1..=if shape == "polar" { 4 } else { 6 }));
    let mut walls = Vec::new();
    for _ in 0..dice.pick(&[0, 2, 6]) {
        let y = dice.roll(0..=height - 1);
        let x = dice.roll(0..=if shape == "polar" { 5 * y } else { width - 1 });
        walls.extend(([x, y] != [0, 0]).then_some([x, y, dice.pick(&[1, 1, 5]), 1]));
    }
    let size = if shape == "polar" { height.to_string() } else { format!("{width}x{height}") };
    format!("shape: {shape}\ngrid: {size}\nseed: {}\nwalls: {walls:?}\n", dice.roll(0..=9999))
}

fn problem(shape: &str, dice: &mut Dice) -> String {
    let generators =
        ["[]", "[]", "scatter", "caves", "prim", "{algorithm: backtracker, braid: 0.6}"];
    let terrains = ["", "{random: [1, 9]}", "{hills: [0.25, 3.5]}"];
    let goals = ["", "farthest", "random", "[random, random]"];
    format!(
        "{}generator: {}\nterrain: {}\nstart: random\ngoal: {}\n",
        field(shape, dice),
        dice.pick(&generators),
        dice.pick(&terrains),
        dice.pick(&goals)
    )
}

/// The moves of `maze`. Only which walls a generator opened is taken from it.
fn reference(shape: &str, Maze { grid, start, goals }: &Maze) -> Reference<Cell> {
    let (mut pairs, opened) = (touching(shape, grid), passages(grid));
    pairs.retain(|pair| !grid.has_thin_walls() || opened.contains(pair));
    let moves = pairs.into_iter().map(|pair| (pair, grid.cost(pair.1).to_f64())).collect();
    Reference { moves, start: *start, goals: goals.clone() }
}

#[test]
fn each_generator_makes_a_spanning_tree_of_each_piece_or_says_why_it_cannot() {
    for (shape, generator) in
        SHAPES.iter().flat_map(|shape| GENERATORS.iter().map(move |own| (shape, own)))
    {
        if generator.spaces == Spaces::Squares {
            let error = refusal(&format!("shape: {shape}\ngrid: 5\ngenerator: {}", generator.name));
            assert_has(
                error.message(),
                &format!("straight rows and columns, and this grid is {shape}"),
            );
            assert_eq!(error.location().map(|(_, line)| line), Some(3));
        } else if generator.makes_thin_walls() {
            let mask = format!("shape: {shape}\ngrid: 16x14\nmask: {{text: O}}\n");
            for ground in cases(12).map(|mut dice| field(shape, &mut dice)).chain([mask]) {
                let yaml = format!("{ground}generator: {}\nsolvers: []", generator.name);
                let grid = solved(&yaml).maze.grid;
                let (sides, opened) = (touching(shape, &grid), passages(&grid));
                let count = pieces(&grid, &sides);
                assert!(opened.is_subset(&sides) && pieces(&grid, &opened) == count, "{yaml}");
                assert_eq!(opened.len(), 2 * (grid.open_cells().count() - count), "{yaml}");
            }
        }
    }
}

#[test]
fn every_guarantee_holds_on_each_shape_against_a_reference_search() {
    for shape in SHAPES {
        let mut unreachable = 0;
        for mut dice in cases(120) {
            let yaml = problem(shape, &mut dice) + "solvers: []";
            let maze = solved(&yaml).maze;
            let reference = reference(shape, &maze);
            let least = reference.least();
            unreachable += usize::from(least.is_none());
            for solver in SOLVERS {
                let context = format!("{} on\n{yaml}", solver.name);
                let result = SolverSpec::named(solver.name, Rules::default()).unwrap().solve(&maze);
                assert_eq!(result.is_err(), solver.spaces == Spaces::Squares, "{context}");
                if let Ok(solution) = result {
                    reference.judge(
                        least,
                        (&solution, solution.path()),
                        solver.guarantee,
                        &context,
                    );
                }
            }
        }
        assert!((1..80).contains(&unreachable), "{unreachable} cases on {shape} had no path");
    }
}

#[test]
fn the_usual_heuristic_of_each_shape_never_overestimates_and_is_exact_on_an_open_field() {
    for (shape, mut dice) in
        SHAPES.into_iter().flat_map(|shape| cases(40).map(move |dice| (shape, dice)))
    {
        let is_open = dice.one_in(5);
        let yaml = if is_open {
            format!("shape: {shape}\ngrid: 5\ngoal: top-right")
        } else {
            problem(shape, &mut dice)
        };
        let maze = solved(&yaml).maze;
        let truth = reference(shape, &maze).to_goals(|cost| cost);
        let compare = move |search: &mut Search<'_>| {
            for (&cell, &cost) in &truth {
                let estimate = search.estimate(cell).to_f64();
                assert!(
                    estimate < cost + 1e-6 && (!is_open || estimate == cost),
                    "{cell:?} in\n{yaml}"
                );
            }
            Ok(Outcome::GaveUp)
        };
        SolverSpec::custom("audit", mazereel::Frontier::LowestF, Rules::default(), compare)
            .solve(&maze)
            .unwrap();
    }
}

#[test]
fn wilson_makes_every_maze_on_six_hexagons_about_equally_often() {
    let mut counts = BTreeMap::<_, f64>::new();
    for seed in 0..2750 {
        let yaml =
            format!("{{shape: hex, grid: 3x2, seed: {seed}, generator: wilson, solvers: []}}");
        *counts.entry(passages(&solved(&yaml).maze.grid)).or_default() += 1.0;
    }
    // Their centres make a strip of four triangles, which has 55 spanning trees. With 54
    // degrees of freedom, chance passes 91.9 once in a thousand times.
    let chi_squared: f64 =
        counts.values().map(|count| (count - 50.0) * (count - 50.0) / 50.0).sum();
    assert!(counts.len() == 55 && chi_squared < 91.9, "{} trees: {chi_squared}", counts.len());
}

/// For each cell, how many cells further on lie those that it has passages to; `#` for a blocked
/// one.
#[test]
fn each_generator_makes_its_golden_maze_on_each_shape() {
    let mut mazes = String::new();
    for (shape, size) in SHAPES.into_iter().zip(["9x6", "12x5", "4"]) {
        for generator in GENERATORS.iter().filter(|own| own.spaces != Spaces::Squares) {
            let yaml =
                format!("{{shape: {shape}, grid: {size}, seed: 7, generator: {}}}", generator.name);
            let grid = solved(&yaml).maze.grid;
            let (cells, opened): (Vec<Cell>, _) =
                (grid.lattice().cells().collect(), passages(&grid));
            mazes += &yaml;
            for (index, &cell) in cells.iter().enumerate() {
                if grid.ground(cell) == Ground::Outside {
                    continue;
                }
                let onward = (1..cells.len() - index)
                    .filter(|step| opened.contains(&(cell, cells[index + step])));
                let onward: Vec<String> = onward.map(|step| step.to_string()).collect();
                mazes.push(if grid.lattice().position(cell)[0] == 0 { '\n' } else { ' ' });
                mazes += &match (grid.is_open(cell), onward.is_empty()) {
                    (false, _) => "#".to_owned(),
                    (_, true) => "-".to_owned(),
                    _ => onward.join(","),
                };
            }
            mazes += "\n\n";
        }
    }
    assert_golden("tests/golden/shapes.txt", &mazes);
}

#[test]
fn a_trace_of_each_shape_draws_the_same_frames_when_it_is_imported() {
    for shape in SHAPES {
        for mut dice in cases(5) {
            let yaml = problem(shape, &mut dice) + "style: {cell: 14, frontier: 3}\n";
            assert_trace_draws_the_same(
                &yaml,
                dice.pick(&["astar", "bidirectional-bfs", "tremaux"]),
            );
        }
    }
}

#[test]
fn the_command_line_knows_shapes() {
    let folder = Folder::new();
    folder.write("a.yaml", "grid: 3");
    let course = folder.mazereel("solve a.yaml --shape polar --format course").ends_with(0).stdout;
    assert_has(&course, "\ninward inward\n");
    let list = folder.mazereel("list").ends_with(0).stdout;
    assert_has(list.lines().find(|line| line.contains("eller")).unwrap(), "squares only");
    let refused = folder.mazereel("render a.yaml --shape hex -o a.txt").ends_with(2).stderr;
    assert_has(&refused, "square cells only, and this is hex");
    let svg = rendered("{shape: polar, grid: 3, generator: prim, outputs: a.svg}").remove(0);
    assert_has(&String::from_utf8(svg).unwrap(), "builds a round maze of 3 rings");
}
