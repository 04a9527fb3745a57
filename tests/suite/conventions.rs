//! The conventions of other courses: frontiers of paths, the early goal test, ties by name, and
//! limits on a search.

use mazereel::algorithms::SOLVERS;
use mazereel::runs::Ending;
use serde_json::Value;

use crate::support::dice::cases;
use crate::support::{assert_has, assert_trace_draws_the_same, refusal, rendered, solved};

/// The west of the road map in Russell and Norvig's textbook, with its straight-line distances.
const ROMANIA: &str = "
graph:
  edges: [[Arad, Zerind, 75], [Arad, Sibiu, 140], [Arad, Timisoara, 118], [Zerind, Oradea, 71],
    [Oradea, Sibiu, 151], [Sibiu, Fagaras, 99], [Sibiu, Rimnicu, 80], [Fagaras, Bucharest, 211],
    [Rimnicu, Pitesti, 97], [Rimnicu, Craiova, 146], [Craiova, Pitesti, 138], [Timisoara, Lugoj, 111],
    [Pitesti, Bucharest, 101]]
  h: {Arad: 366, Sibiu: 253, Rimnicu: 193, Fagaras: 176, Pitesti: 100, Craiova: 160, Lugoj: 244,
    Timisoara: 329, Zerind: 374, Oradea: 380}
start: Arad
goal: Bucharest
";

/// The lines of the trace of `yaml` that are of this `event`.
fn events(yaml: &str, event: &str) -> Vec<Value> {
    let trace =
        String::from_utf8(rendered(&format!("{yaml}\noutputs: a.jsonl")).remove(0)).unwrap();
    let lines = trace.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    lines.filter(|line| line["event"] == event).collect()
}

/// The names of the nodes that `yaml` expands, in order.
fn expanded(yaml: &str) -> String {
    let lines = events(yaml, "expand");
    lines.iter().map(|line| line["cell"].as_str().unwrap()).collect::<Vec<_>>().join(" ")
}

#[test]
fn breadth_first_with_the_early_test_expands_five_towns_from_arad() {
    let yaml = format!("{ROMANIA}solvers: bfs\nrules: {{goal-test: early}}");
    assert_eq!(expanded(&yaml), "Arad Sibiu Timisoara Zerind Fagaras");
    assert_eq!(solved(&yaml).solutions[0].cost().unwrap().to_f64(), 450.0);
}

#[test]
fn a_star_tree_search_has_the_nodes_of_the_textbooks_tree() {
    let mut nodes = Vec::new();
    for line in events(&format!("{ROMANIA}rules: {{prune: none}}"), "open") {
        let f = line["g"].as_f64().unwrap() + line["h"].as_f64().unwrap();
        nodes.push(format!("{} {f}", line["cell"].as_str().unwrap()));
    }
    let textbook = "Arad 366, Sibiu 393, Timisoara 447, Zerind 449, \
        Arad 646, Fagaras 415, Oradea 671, Rimnicu 413, Craiova 526, Pitesti 417, Sibiu 553, \
        Bucharest 450, Sibiu 591, Bucharest 418, Craiova 615, Rimnicu 607";
    assert_eq!(nodes.join(", "), textbook);
}

#[test]
fn ties_go_by_the_name_of_the_cell_or_by_the_names_along_the_path() {
    // Y and X both cost 2. Y is found first and by way of B, and X by way of C.
    let graph =
        "graph: {edges: [[S, B, 1], [S, C, 1], [B, Y, 1], [C, X, 1], [X, G, 5], [S, Z, 2]]}";
    for (ties, order) in [("oldest", "Z Y X"), ("name", "X Y Z"), ("path", "Y X Z")] {
        let yaml = format!("{graph}\nsolvers: dijkstra\nrules: {{ties: {ties}}}");
        assert_eq!(expanded(&yaml), format!("S B C {order} G"));
    }
}

#[test]
fn a_limit_on_the_depth_tries_a_cell_again_by_a_shorter_way_and_says_when_it_cut_off() {
    let graph = "graph: {edges: [[S, A], [A, B], [S, B], [B, G]], nodes: [S, A, B, G, X]}";
    let result = |keys: &str, options: &str| {
        let yaml = format!("{graph}\n{keys}\nsolvers: {{algorithm: dfs, {options}}}");
        (expanded(&yaml), solved(&yaml).solutions[0].ending)
    };
    assert_eq!(result("", "limit: 2"), ("S A B B A G".to_owned(), Ending::Found));
    assert_eq!(result("", "limit: 1"), ("S A B".to_owned(), Ending::GaveUp));
    assert_eq!(result("", "limit: 2, rules: {prune: seen}").1, Ending::GaveUp);
    assert_eq!(result("goal: X", "limit: 3").1, Ending::NoPath);
}

#[test]
fn max_steps_ends_every_solver_and_every_walker() {
    for solver in SOLVERS {
        let yaml = |keys: &str| {
            let solvers = format!("{{algorithm: {}, max_steps: 1}}", solver.name);
            format!("grid: 9x4\nwalls: [4, 0, 1, 3]\nsolvers: {solvers}\n{keys}")
        };
        let solution = solved(&yaml("")).solutions.remove(0);
        assert_eq!((solution.ending, solution.expanded), (Ending::GaveUp, 1), "{}", solver.name);
    }
    let walk = |steps: usize| {
        let yaml =
            format!("{{grid: 5x1, sight: 1, solvers: {{algorithm: bfs, max_steps: {steps}}}}}");
        let solution = solved(&yaml).solutions.remove(0);
        (solution.ending, solution.walk.unwrap().route.length())
    };
    // Five expansions and the plan come before the four moves.
    assert_eq!([walk(8), walk(10)], [(Ending::GaveUp, 2), (Ending::Found, 4)]);
}

#[test]
fn an_endless_tree_search_is_stopped_with_a_hint() {
    let error = refusal("{grid: 4, rules: {prune: none}, solvers: dfs, outputs: a.png}");
    assert_has(&error.to_string(), "max_steps");
}

#[test]
fn frontiers_of_paths_keep_the_guarantees_on_cells_of_every_shape() {
    for mut dice in cases(150) {
        let shape = dice.pick(&["square", "hex", "triangle", "polar"]);
        let prune = dice.pick(&["expanded", "cycles", "none"]);
        let ties = dice.pick(&["nearest", "name", "path"]);
        let size = if shape == "polar" { "2" } else { "3x3" };
        let maze = format!(
            "shape: {shape}\ngrid: {size}\nseed: {}\ngenerator: {{algorithm: prim, braid: 1}}\n\
             terrain: {{random: [2, 3]}}\nsolvers: [bfs, dijkstra, astar]\n",
            dice.roll(0..=999)
        );
        let usual = solved(&maze).solutions;
        let with_paths =
            solved(&format!("{maze}rules: {{prune: {prune}, ties: {ties}}}")).solutions;
        assert_eq!(with_paths[0].length(), usual[0].length(), "{maze}{prune}");
        assert_eq!(
            [with_paths[1].cost(), with_paths[2].cost()],
            [usual[1].cost(); 2],
            "{maze}{prune}"
        );
    }
}

#[test]
fn a_convention_that_costs_a_guarantee_is_warned_of() {
    let told = |solver: &str, rule: &str| {
        let yaml = format!("{{grid: 3, solvers: {solver}, rules: {{{rule}}}}}");
        solved(&yaml).solutions[0].warnings.iter().map(ToString::to_string).collect::<String>()
    };
    assert_has(&told("dijkstra", "goal-test: early"), "may miss the cheapest path");
    assert_has(&told("iddfs", "prune: expanded"), "may miss the path with the fewest moves");
    assert_eq!(told("bfs", "goal-test: early") + &told("astar", "prune: expanded"), "");
}

#[test]
fn a_convention_that_a_solver_cannot_follow_is_refused() {
    for (keys, reason) in [
        ("solvers: jps, rules: {prune: none}", "jps cannot work with `prune: none`"),
        ("solvers: iddfs, rules: {goal-test: early}", "cannot work with `goal-test: early`"),
        ("solvers: d-star-lite, rules: {ties: name}", "cannot work with ties by name"),
        ("solvers: {algorithm: bfs, limit: 2}", "`limit` does not apply to bfs"),
        (
            "solvers: {algorithm: astar, reopen: true}, rules: {prune: expanded}",
            "no cells to reopen",
        ),
        ("solvers: wavefront, goal: none", "wavefront cannot work with `goal: none`"),
        ("solvers: jps, start: [top, left]", "jps cannot work with several starts"),
        ("sight: 1, start: [top, left]", "a walker has one start"),
        ("start: [farthest, left]", "one of several starts"),
        ("goal: none, outputs: a.txt", "needs a goal"),
        ("sight: 1, rules: {prune: cycles}", "cannot plan for a walker"),
    ] {
        assert_has(refusal(&format!("{{grid: 3, {keys}}}")).message(), reason);
    }
}

#[test]
fn with_no_goal_a_search_finds_the_cost_of_all_that_it_can_reach() {
    let yaml =
        "graph: {edges: [[S, A, 4], [S, B, 1], [B, A, 2], [X, Y]]}\ngoal: none\nsolvers: dijkstra";
    assert_eq!(expanded(yaml), "S B A");
    assert_eq!(events(yaml, "relax")[0]["g"], 3);
    assert_eq!(solved(yaml).solutions[0].ending, Ending::Explored);
    let svg = rendered(&format!("{yaml}\nstyle: {{labels: [g]}}\noutputs: a.svg")).remove(0);
    let svg = String::from_utf8(svg).unwrap();
    assert!(!svg.contains("no path"));
    assert_trace_draws_the_same("grid: 4\nwalls: [2, 0, 1, 4]\ngoal: none\n", "dijkstra");
    // A node that is really called so is still a goal.
    let named = solved("{graph: {edges: [[S, none]]}, goal: none, solvers: bfs}");
    assert_eq!(named.solutions[0].ending, Ending::Found);
}

#[test]
fn several_starts_give_the_best_of_the_paths_from_each() {
    for mut dice in cases(100) {
        let maze = format!(
            "shape: {}\ngrid: 8\nseed: {}\ngenerator: {}\nterrain: {{random: [1, 9]}}\ngoal: center\n",
            dice.pick(&["square", "hex", "triangle", "polar"]),
            dice.roll(0..=999),
            dice.pick(&["prim", "{algorithm: kruskal, braid: 1}"]),
        );
        let from =
            |start: &str| solved(&format!("{maze}solvers: [bfs, dijkstra, astar]\nstart: {start}"));
        let singles = ["top", "left", "bottom-right"].map(|start| from(start).solutions);
        let together = from("[top, left, bottom-right]");
        let fewest = singles.iter().map(|solutions| solutions[0].length()).min().unwrap();
        let cheapest = singles.iter().map(|solutions| solutions[1].cost()).min().unwrap();
        let [bfs, dijkstra, astar] = &together.solutions[..] else { unreachable!() };
        assert_eq!(
            (bfs.length(), dijkstra.cost(), astar.cost()),
            (fewest, cheapest, cheapest),
            "{maze}"
        );
        assert!(together.maze.is_start(astar.path()[0]));
    }
    assert_trace_draws_the_same("grid: 5\nstart: [[0, 0], [3, 4]]\n", "bfs");
}

#[test]
fn the_farthest_start_and_goal_are_the_ends_of_a_longest_path_of_a_perfect_maze() {
    for seed in 0..30 {
        let walls = if seed % 2 == 0 { "[]" } else { "[1, 0, 1, 5]" };
        let maze =
            format!("grid: 5\nwalls: {walls}\nseed: {seed}\ngenerator: wilson\nsolvers: bfs\n");
        let length = |ends: &str| solved(&format!("{maze}{ends}")).solutions[0].length().unwrap();
        let grid = solved(&maze).maze.grid;
        let starts = grid.open_cells().map(|cell| grid.lattice().position(cell));
        let longest =
            starts.map(|start| length(&format!("start: {start:?}\ngoal: farthest"))).max();
        assert_eq!(Some(length("start: farthest\ngoal: farthest")), longest, "{maze}");
        assert_eq!(
            length("start: farthest\ngoal: [4, 4]"),
            length("start: [4, 4]\ngoal: farthest")
        );
    }
}

#[test]
fn a_generator_of_blocks_joins_every_start_to_the_goal() {
    for mut dice in cases(60) {
        let generator = dice.pick(&["caves", "rooms", "{algorithm: scatter, density: 0.5}"]);
        let maze = format!(
            "grid: 14\nseed: {}\ngenerator: {generator}\nsolvers: bfs\n",
            dice.roll(0..=999)
        );
        for goal in ["farthest", "bottom-right"] {
            let solution =
                solved(&format!("{maze}start: farthest\ngoal: {goal}")).solutions.remove(0);
            assert!(solution.length() > Some(3), "{maze}{goal}");
        }
        let result = solved(&format!("{maze}start: [top-left, top-right, left]"));
        for start in result.maze.starts() {
            let mut cells = vec![start];
            let mut index = 0;
            while let Some(&cell) = cells.get(index) {
                index += 1;
                for step in result.maze.grid.moves(cell, &Default::default()) {
                    if !cells.contains(&step.to) {
                        cells.push(step.to);
                    }
                }
            }
            assert!(cells.contains(&result.maze.goals[0]), "{maze}");
        }
    }
}

#[test]
fn a_trace_under_any_convention_draws_the_same_frames_when_it_is_imported() {
    for (solver, rules) in [
        ("astar", "prune: none, ties: name"),
        ("dijkstra", "prune: expanded, ties: path"),
        ("bfs", "prune: cycles, goal-test: early"),
        ("iddfs", "prune: cycles"),
    ] {
        let style = "style: {size: 800x500, beside: [frontier, tree]}";
        assert_trace_draws_the_same(&format!("{ROMANIA}rules: {{{rules}}}\n{style}\n"), solver);
    }
}
