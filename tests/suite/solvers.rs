use std::collections::BTreeMap;

use mazereel::SolverSpec;
use mazereel::algorithms::SOLVERS;
use mazereel::mazes::Moves;
use mazereel::runs::Ending;

use crate::support::dice::cases;
use crate::support::exported::{ExportedMaze, Position};
use crate::support::reference::Reference;
use crate::support::{Folder, assert_has, refusal, rendered, scene, solved};

/// The maze as a plain list of moves, from its exported text and its own idea of diagonals.
fn reference(yaml: &str) -> Reference<Position> {
    let text = rendered(&format!("{yaml}\noutputs: a.txt")).remove(0);
    let ExportedMaze {
        sides,
        start,
        goals,
        has_diagonals,
        cuts_corners,
        squeezes,
        steps: [straight, diagonal],
    } = ExportedMaze::read(&String::from_utf8(text).unwrap());
    let mut moves: BTreeMap<_, _> =
        sides.iter().map(|(&ends, cost)| (ends, cost * straight)).collect();
    let squeezes = squeezes.into_iter().filter(|_| has_diagonals);
    moves.extend(squeezes.map(|(ends, cost)| (ends, cost * diagonal)));
    for &([x, y], _) in sides.keys().filter(|_| has_diagonals) {
        for to in [[x - 1, y - 1], [x + 1, y - 1], [x - 1, y + 1], [x + 1, y + 1]] {
            let by = |corner: Position| sides.get(&([x, y], corner)).and(sides.get(&(corner, to)));
            let (first, second) = (by([to[0], y]), by([x, to[1]]));
            let cost = if cuts_corners { first.or(second) } else { first.and(second) };
            moves.extend(cost.map(|cost| (([x, y], to), cost * diagonal)));
        }
    }
    Reference { moves, start, goals }
}

/// Holds every solver to its guarantee on one maze. Returns whether a goal can be reached.
fn check_every_solver(yaml: &str) -> bool {
    let (maze, rules, reference) = (&solved(yaml).maze, scene(yaml).rules(), reference(yaml));
    let least = reference.least();
    // Its path has no moves, and is tested by its geometry.
    for solver in SOLVERS.iter().filter(|solver| solver.name != "theta-star") {
        let context = format!("{} on\n{yaml}", solver.name);
        let solution = match SolverSpec::named(solver.name, rules).unwrap().solve(maze) {
            Ok(solution) => solution,
            Err(error) => {
                let [low, high] = maze.grid.cost_range();
                let is_justified = (solver.name == "jps" && low != high)
                    || (solver.name == "wall-follower" && rules.moves == Moves::Eight);
                assert!(is_justified, "{error}\n{context}");
                continue;
            }
        };
        let position = |&cell| maze.grid.lattice().position(cell).map(|value| value as i32);
        let path: Vec<Position> = solution.path().iter().map(position).collect();
        reference.judge(least, (&solution, &path), solver.guarantee, &context);
    }
    least.is_some()
}

#[test]
fn every_path_is_legal_and_every_guarantee_holds_against_a_reference_search() {
    let mut unreachable = 0;
    for mut dice in cases(1200) {
        let yaml = dice.problem(11) + "solvers: []";
        unreachable += usize::from(!check_every_solver(&yaml));
    }
    assert!(unreachable > 40, "only {unreachable} cases had no path");
}

#[test]
fn no_move_joins_water_to_land() {
    for (map, length) in [("~~.", None), (".~~", None), ("~~~", Some(2))] {
        let yaml = format!("{{map: {{text: '{map}'}}, start: [0, 0], goal: [2, 0]}}");
        assert_eq!(solved(&yaml).solutions[0].length(), length, "{map}");
    }
}

#[test]
fn the_guarantees_hold_with_water() {
    for mut dice in cases(300) {
        let rows: Vec<String> = (0..6)
            .map(|_| (0..7).map(|_| dice.pick(&['.', '.', '.', '~', '~', '#'])).collect())
            .collect();
        let (moves, corners) = (dice.pick(&[4, 8]), dice.pick(&["forbid", "allow", "squeeze"]));
        let yaml = format!(
            "map: {:?}\nstart: random\nrules: {{moves: {moves}, corners: {corners}}}\nsolvers: []",
            rows.join("\n")
        );
        check_every_solver(&yaml);
    }
}

#[test]
fn the_guarantees_hold_among_dense_blocks_whatever_a_diagonal_costs() {
    let mut need_a_squeeze = 0;
    for mut dice in cases(300) {
        let rows: Vec<String> =
            (0..8).map(|_| (0..9).map(|_| dice.pick(&['.', '.', '#'])).collect()).collect();
        let steps = dice.pick(&["[1, 1]", "[10, 11]", "[10, 14]", "[2, 3]", "[1, 2]"]);
        let [_, allow, squeeze] = ["forbid", "allow", "squeeze"].map(|corners| {
            check_every_solver(&format!(
                "map: {:?}\nrules: {{moves: 8, corners: {corners}, steps: {steps}}}\nsolvers: []",
                rows.join("\n")
            ))
        });
        need_a_squeeze += usize::from(squeeze && !allow);
    }
    assert!(need_a_squeeze > 30, "only {need_a_squeeze} cases needed a squeeze");
}

#[test]
fn every_admissible_heuristic_finds_the_cheapest_path_and_a_weight_bounds_the_loss() {
    for mut dice in cases(200) {
        let heuristics = ["euclidean", "chebyshev", "octile"]
            .map(|name| format!("{{algorithm: astar, heuristic: {name}}}"));
        let yaml = format!(
            "{}solvers: [{{algorithm: astar, weight: 1.5}}, dijkstra, {}]",
            dice.problem(14),
            heuristics.join(", ")
        );
        let costs: Vec<_> = solved(&yaml)
            .solutions
            .iter()
            .map(|solution| solution.cost().map(|cost| cost.to_f64()))
            .collect();
        assert!(costs[2..].iter().all(|cost| *cost == costs[1]), "{yaml}");
        assert!(
            costs[0] >= costs[1] && costs[0] <= costs[1].map(|cost| cost * 1.5 + 1e-6),
            "{yaml}"
        );
    }
}

#[test]
fn the_estimate_is_to_the_nearest_of_many_goals() {
    let goals = vec!["random"; 60].join(", ");
    let mut scene = scene(&format!("{{grid: 40x30, goal: [{goals}], solvers: []}}"));
    scene.add_solver(SolverSpec::custom(
        "probe",
        mazereel::Frontier::Queue,
        scene.rules(),
        |search| {
            let lattice = search.grid().lattice();
            for cell in lattice.cells() {
                let [x, y] = lattice.position(cell);
                let distances = search
                    .goals()
                    .iter()
                    .map(|&goal| lattice.position(goal))
                    .map(|[to_x, to_y]| x.abs_diff(to_x) + y.abs_diff(to_y));
                assert_eq!(search.estimate(cell).to_f64(), f64::from(distances.min().unwrap()));
            }
            Ok(mazereel::Outcome::GaveUp)
        },
    ));
    assert_eq!(mazereel::solve(&scene).unwrap()[0].solutions[0].ending, Ending::GaveUp);
}

#[test]
fn the_tie_rule_decides_how_much_of_an_open_field_astar_expands() {
    let result = solved("grid: 10\nsolvers: [astar, {algorithm: astar, rules: {ties: oldest}}]");
    let summary: Vec<_> = result
        .solutions
        .iter()
        .map(|solution| (solution.label.as_str(), solution.expanded))
        .collect();
    assert_eq!(summary, [("A*", 19), ("A* (ties to oldest)", 100)]);
}

#[test]
fn the_deepening_searches_expand_each_cell_about_once_a_bound() {
    // The textbook versions would take some 3^100 steps here.
    for walls in ["[]", "[[57, 57, 3, 1], [57, 57, 1, 3]]"] {
        for solution in
            solved(&format!("{{grid: 60, walls: {walls}, solvers: [iddfs, idastar]}}")).solutions
        {
            assert!(solution.expanded <= 3600 * 120, "{}: {}", solution.solver, solution.expanded);
            assert_eq!(solution.length(), (walls == "[]").then_some(118));
        }
    }
}

#[test]
fn a_wall_follower_notices_that_it_is_circling_and_solves_any_perfect_maze() {
    assert_eq!(
        solved("{grid: 9, goal: center, solvers: wall-follower}").solutions[0].ending,
        Ending::Circling
    );
    for seed in 0..30 {
        let solvers = "[bfs, wall-follower, {algorithm: wall-follower, hand: right}]";
        let result = solved(&format!(
            "{{grid: 9, seed: {seed}, generator: wilson, start: random, goal: random, solvers: {solvers}}}"
        ));
        assert!(
            result.solutions.iter().all(|solution| solution.route == result.solutions[0].route)
        );
    }
}

#[test]
fn a_random_walk_dies_after_its_lifespan() {
    let walk = |lifespan: u32| {
        solved(&format!("{{grid: 9x1, solvers: {{algorithm: CUS1, lifespan: {lifespan}}}}}"))
            .solutions
            .remove(0)
    };
    assert_eq!((walk(7).ending, walk(7).expanded), (Ending::GaveUp, 8));
    assert_eq!(walk(8).length(), Some(8));
}

#[test]
fn wavefront_floods_everything_and_junction_dijkstra_only_the_nodes() {
    let result = solved(
        "{grid: 20x1, start: [10, 0], goal: [12, 0], solvers: [wavefront, junction-dijkstra]}",
    );
    assert_eq!(
        result
            .solutions
            .iter()
            .map(|solution| (solution.expanded, solution.generated))
            .collect::<Vec<_>>(),
        [(20, 20), (2, 3)]
    );
}

#[test]
fn a_solver_that_cannot_honour_the_scene_is_refused_with_the_reason() {
    let error = refusal("grid: 5\nterrain: {random: [1, 9]}\nsolvers:\n  - bfs\n  - jps");
    assert_has(error.message(), "every cell to cost the same");
    assert_eq!(error.location(), Some(("<maze>", 5)));
    assert_has(
        refusal("{grid: 5, rules: {moves: 8}, solvers: wall-follower}").message(),
        "diagonally",
    );
}

#[test]
fn a_heuristic_that_can_overestimate_is_warned_of() {
    let warnings = |rules: &str, weight: f64| {
        let solver = format!("{{algorithm: astar, heuristic: manhattan, weight: {weight}}}");
        scene(&format!("{{grid: 5, rules: {{{rules}}}, solvers: {solver}}}")).warnings().len()
    };
    assert_eq!(warnings("moves: 8", 1.0), 1);
    assert_eq!(warnings("moves: 4", 1.0), 0);
    assert_eq!(warnings("moves: 8, steps: [1, 2]", 1.0), 0);
    assert_eq!(warnings("moves: 8", 0.7), 0);
}

#[test]
fn uniform_cost_search_is_captioned_by_the_name_that_it_was_asked_for() {
    let solutions = solved("{grid: 2, solvers: [ucs, uniform-cost, dijkstra]}").solutions;
    let labels: Vec<&str> = solutions.iter().map(|solution| solution.label.as_str()).collect();
    assert_eq!(labels, ["Uniform-cost search", "Uniform-cost search", "Dijkstra"]);
}

#[test]
fn the_tie_rule_and_not_rounding_decides_between_equal_straight_lines() {
    // From [0, 0] to [2, 1], the cell [1, 1] has f = √2 + 1, and [1, 0] has 1 + √2.
    for keys in ["", "terrain: {random: [9, 9]}", "terrain: {random: [0.25, 0.25]}"] {
        for (ties, second) in [("nearest", [1, 1]), ("oldest", [1, 0]), ("newest", [1, 1])] {
            let solver = "{algorithm: astar, heuristic: euclidean}";
            let yaml =
                format!("grid: 3x2\nrules: {{moves: 8, ties: {ties}}}\nsolvers: {solver}\n{keys}");
            let result = solved(&yaml);
            let cell = result.solutions[0].path()[1];
            assert_eq!(result.maze.grid.lattice().position(cell), second, "{yaml}");
        }
    }
}

#[test]
fn every_point_of_a_theta_star_path_is_a_turn() {
    let mut turns = 0;
    for seed in 0..400 {
        let result =
            solved(&format!("{{grid: 24, generator: scatter, seed: {seed}, solvers: theta-star}}"));
        let position = |&cell| result.maze.grid.lattice().position(cell).map(f64::from);
        let points: Vec<[f64; 2]> = result.solutions[0].path().iter().map(position).collect();
        for three in points.windows(3) {
            let length = |[x, y]: [f64; 2], [to_x, to_y]: [f64; 2]| {
                ((to_x - x) * (to_x - x) + (to_y - y) * (to_y - y)).sqrt()
            };
            let by_the_turn = length(three[0], three[1]) + length(three[1], three[2]);
            assert!(by_the_turn > length(three[0], three[2]) + 1e-9, "seed {seed}: {three:?}");
            turns += 1;
        }
    }
    assert!(turns > 1000);
}

#[test]
fn a_caption_names_a_tie_rule_only_if_the_solver_follows_it() {
    let label = |name: &str| {
        let solver = format!("{{algorithm: {name}, rules: {{ties: newest}}}}");
        solved(&format!("{{grid: 3, solvers: {solver}}}")).solutions.remove(0).label
    };
    assert_eq!(label("astar"), "A* (ties to newest)");
    assert_eq!(label("d-star-lite"), "D* Lite");
}

#[test]
fn a_warning_about_estimates_has_enough_decimals_to_show_its_cause() {
    let warnings = |values: &str| {
        let folder = Folder::new();
        let names = "{A: [0, 0], B: [1, 1], C: [1, 0], D: [0, 1]}";
        let maze = format!("grid: 3x3, rules: {{moves: 8}}, names: {names}");
        let solver = format!("{{algorithm: astar, heuristic: {{values: {{{values}}}}}}}");
        folder.write("a.yaml", format!("{{{maze}, solvers: {solver}}}"));
        folder.mazereel("solve a.yaml").stderr
    };
    let overestimate = warnings("A: 2.83, B: 1.41");
    assert_has(&overestimate, "it is 2.83, and the cheapest way from there costs 2.828");
    let inconsistency = warnings("A: 1.4144, C: 1, D: 1");
    assert_has(&inconsistency, "it falls from 1.4144 to 0");
    assert_has(&inconsistency, "which costs 1.4142");
}
