use std::collections::{BTreeMap, BTreeSet};

use mazereel::algorithms::GENERATORS;
use mazereel::{Cell, Grid, Rules};

use crate::support::dice::cases;
use crate::support::{Folder, assert_golden, rendered, solved};

fn linked(grid: &Grid, cell: Cell) -> Vec<Cell> {
    grid.moves(cell, &Rules::default()).map(|step| step.to).collect()
}

/// The number of groups of cells that can reach each other.
fn components(grid: &Grid) -> usize {
    let mut unseen: BTreeSet<Cell> = grid.open_cells().collect();
    let mut count = 0;
    while let Some(first) = unseen.pop_first() {
        count += 1;
        let mut stack = vec![first];
        while let Some(cell) = stack.pop() {
            stack.extend(linked(grid, cell).into_iter().filter(|next| unseen.remove(next)));
        }
    }
    count
}

fn dead_ends(grid: &Grid) -> usize {
    grid.open_cells().filter(|&cell| linked(grid, cell).len() == 1).count()
}

#[test]
fn every_maze_generator_makes_a_spanning_tree_of_each_piece_of_any_shape() {
    let options = [
        "binary-tree, bias: bottom-right",
        "binary-tree, bias: top-right",
        "growing-tree, pick: oldest",
        "growing-tree, pick: newest",
        "growing-tree, pick: random",
    ];
    let names = GENERATORS
        .iter()
        .filter(|generator| generator.makes_thin_walls())
        .map(|generator| generator.name);
    for name in names.chain(options) {
        for mut dice in cases(60) {
            let ground = dice.ground(12) + "solvers: []\n";
            let pieces = components(&solved(&ground).maze.grid);
            let yaml = format!("{ground}generator: {{algorithm: {name}}}");
            let grid = solved(&yaml).maze.grid;
            let passages =
                grid.open_cells().map(|cell| linked(&grid, cell).len()).sum::<usize>() / 2;
            assert_eq!(
                (components(&grid), passages),
                (pieces, grid.open_cells().count() - pieces),
                "{yaml}"
            );
        }
    }
}

#[test]
fn scatter_caves_and_rooms_keep_the_start_joined_to_each_goal() {
    for name in ["scatter", "scatter, density: 0.6", "scatter, density: 1", "caves", "rooms"] {
        for mut dice in cases(40) {
            let (width, height) = (dice.roll(1..=40), dice.roll(1..=30));
            let ends = dice.pick(&[
                "",
                "start: [0, 0]\ngoal: [random, top-right]",
                "start: random\ngoal: farthest",
            ]);
            let yaml = format!(
                "grid: {width}x{height}\nseed: {}\ngenerator: {{algorithm: {name}}}\n{ends}",
                dice.roll(0..=999)
            );
            let mut maze = solved(&yaml).maze;
            for goal in maze.goals.clone() {
                maze.goals = vec![goal];
                let bfs = mazereel::SolverSpec::named("bfs", Rules::default()).unwrap();
                assert!(
                    maze.grid.is_open(goal) && bfs.solve(&maze).unwrap().route.is_some(),
                    "{yaml}"
                );
            }
        }
    }
}

#[test]
fn farthest_is_the_most_moves_from_the_start_on_the_finished_map() {
    for mut dice in cases(120) {
        let (name, moves) = (
            dice.pick(&["caves", "rooms", "scatter", "{algorithm: scatter, density: 0.4}", "[]"]),
            dice.pick(&[4, 8]),
        );
        let yaml = format!(
            "{{grid: 30x20, seed: {}, generator: {name}, start: [0, 0], goal: farthest, rules: {{moves: {moves}}}, solvers: bfs}}",
            dice.roll(0..=999)
        );
        let (solved, rules) = (solved(&yaml), crate::support::scene(&yaml).rules());
        let (mut seen, mut layer, mut depth) = (vec![solved.maze.start], 0, 0);
        loop {
            let found = seen.len();
            for index in std::mem::replace(&mut layer, found)..found {
                for step in solved.maze.grid.moves(seen[index], &rules) {
                    if !seen.contains(&step.to) {
                        seen.push(step.to);
                    }
                }
            }
            if seen.len() == found {
                break;
            }
            depth += 1;
        }
        assert!(depth >= 10 && solved.solutions[0].length() == Some(depth), "{depth}: {yaml}");
    }
    // With diagonals the far end of the wall is nearer than the far end of the row.
    let goal = |moves: u8| {
        let maze = solved(&format!("{{map: \"S.....\n\n....##\n\n....##\n\n....##\", goal: farthest, rules: {{moves: {moves}}}}}")).maze;
        maze.grid.lattice().position(maze.goals[0])
    };
    assert_eq!((goal(4), goal(8)), ([3, 3], [5, 0]));
}

#[test]
fn a_named_side_is_the_nearest_open_cell_of_the_finished_map_and_faces_its_opposite() {
    let ends = |keys: &str| {
        let maze = solved(keys).maze;
        [maze.start, maze.goals[0]].map(|cell| maze.grid.lattice().position(cell))
    };
    assert_eq!(ends("{grid: 40x16, start: left, goal: right}"), [[0, 8], [39, 8]]);
    assert_eq!(ends("{grid: 9x6, walls: [0, 3], start: left, goal: right}"), [[1, 3], [8, 3]]);
    assert_eq!(ends("{grid: 30x20, generator: rooms, start: top-left, goal: [0, 0]}"), [[0, 0]; 2]);
}

#[test]
fn a_random_walk_too_long_to_show_still_makes_a_spanning_tree() {
    for generator in ["wilson", "aldous-broder"] {
        // On a strip, a walk needs about the square of its length to get from end to end.
        let grid =
            solved(&format!("{{grid: 4096x2, generator: {generator}, solvers: []}}")).maze.grid;
        let passages: usize = grid.open_cells().map(|cell| linked(&grid, cell).len()).sum();
        assert_eq!((passages / 2, components(&grid)), (8191, 1));
    }
    let words = solved("{grid: 1000x140, mask: {text: Hello world}, generator: wilson}");
    assert!(words.solutions[0].route.is_some());
}

#[test]
fn wilson_and_aldous_broder_make_every_maze_about_equally_often() {
    // A 3x2 grid has 15 spanning trees.
    for name in ["wilson", "aldous-broder"] {
        let mut counts = BTreeMap::<_, f64>::new();
        for seed in 0..1500 {
            let grid =
                solved(&format!("{{grid: 3x2, seed: {seed}, generator: {name}, solvers: []}}"))
                    .maze
                    .grid;
            *counts
                .entry(grid.open_cells().map(|cell| linked(&grid, cell)).collect::<Vec<_>>())
                .or_default() += 1.0;
        }
        let chi_squared: f64 =
            counts.values().map(|count| (count - 100.0) * (count - 100.0) / 100.0).sum();
        assert!(counts.len() == 15 && chi_squared < 36.1, "{name}: {chi_squared}");
    }
}

#[test]
fn braid_opens_its_share_of_the_dead_ends() {
    let count = |braid: f64| {
        dead_ends(
            &solved(&format!("{{grid: 30, generator: {{algorithm: prim, braid: {braid}}}}}"))
                .maze
                .grid,
        )
    };
    let all = count(0.0);
    assert!(count(0.3).abs_diff(all * 7 / 10) <= 2);
    assert_eq!(count(1.0), 0);
}

#[test]
fn solvers_terrain_and_style_leave_the_maze_unchanged() {
    for generator in GENERATORS {
        let passages = |more: &str| {
            let grid =
                solved(&format!("grid: 19x15\nseed: 5\ngenerator: {}\n{more}", generator.name))
                    .maze
                    .grid;
            grid.lattice().cells().map(|cell| linked(&grid, cell)).collect::<Vec<_>>()
        };
        assert_eq!(
            passages(""),
            passages(
                "solvers: [random-walk, dfs]\nterrain: {random: [1, 5]}\nstyle: {walls: thick}"
            )
        );
    }
}

#[test]
fn a_mask_in_several_pieces_makes_one_solvable_maze() {
    let folder = Folder::new();
    let two_squares = image::GrayImage::from_fn(40, 16, |x, y| {
        [if x % 24 < 16 && y > 1 { 0 } else { 255 }].into()
    });
    two_squares.save(folder.path("mask.png")).unwrap();
    for mask in ["{text: \"i j!\"}".to_owned(), format!("{:?}", folder.path("mask.png"))] {
        let result = solved(&format!("mask: {mask}\ngenerator: eller"));
        let grid = &result.maze.grid;
        assert!(grid.open_cells().count() < grid.lattice().cell_count() * 4 / 5);
        assert_eq!(components(grid), 1);
        assert!(result.solutions[0].route.is_some());
    }
}

#[test]
fn each_generator_makes_its_golden_maze() {
    let others = [
        "{algorithm: prim, braid: 0.5}",
        "backtracker\nterrain: {hills: [1, 9]}\nstart: random\ngoal: random",
        "kruskal\nterrain: {random: [1, 9]}\nwalls: [4, 2, 3, 2]",
    ];
    let mut mazes = String::new();
    for generator in GENERATORS.iter().map(|generator| generator.name).chain(others) {
        let size = if ["caves", "rooms"].contains(&generator) { "40x16" } else { "12x6" };
        let yaml = format!(
            "grid: {size}\nseed: {}\ngenerator: {generator}\n",
            if generator.contains('\n') { "text too" } else { "7" }
        );
        mazes += &format!(
            "{yaml}{}\n",
            String::from_utf8_lossy(&rendered(&format!("{yaml}outputs: a.txt"))[0])
        );
    }
    assert_golden("tests/golden/mazes.txt", &mazes);
}
