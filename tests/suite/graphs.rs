//! Searches on graphs, and the `graph` key.

use std::collections::BTreeMap;

use mazereel::algorithms::{SOLVERS, Spaces};
use mazereel::{Rules, SolverSpec};
use serde_json::{Value, json};

use crate::support::dice::{Dice, cases};
use crate::support::reference::Reference;
use crate::support::{
    Folder, assert_has, assert_trace_draws_the_same, refusal, rendered, scene, solved,
};

/// The middle of the road map in Russell and Norvig's textbook, with its straight-line distances.
const ROMANIA: &str = "
graph:
  edges: [[Arad, Zerind, 75], [Arad, Sibiu, 140], [Arad, Timisoara, 118], [Zerind, Oradea, 71],
    [Oradea, Sibiu, 151], [Sibiu, Fagaras, 99], [Sibiu, Rimnicu Vilcea, 80], [Fagaras, Bucharest, 211],
    [Rimnicu Vilcea, Pitesti, 97], [Rimnicu Vilcea, Craiova, 146], [Craiova, Pitesti, 138],
    [Pitesti, Bucharest, 101]]
  h: {Arad: 366, Sibiu: 253, Rimnicu Vilcea: 193, Fagaras: 176, Pitesti: 100, Craiova: 160,
    Timisoara: 329, Zerind: 374, Oradea: 380}
start: Arad
goal: Bucharest
";

/// Its `h` never overestimates, but falls by 4 on an edge that costs 1.
const INCONSISTENT: &str = "graph:
  edges: [[S, A, 1], [S, B, 1], [A, C, 1], [B, C, 2], [C, G, 3]]
  directed: true
  h:
    A: 4
    B: 1
";

/// A graph with free, repeated and looping edges, and perhaps places that say nothing of its costs.
fn random_graph(dice: &mut Dice, is_directed: bool) -> (String, Reference<u32>) {
    let last = dice.roll(0..=11);
    let (mut moves, mut edges) = (BTreeMap::new(), Vec::new());
    for _ in 0..dice.roll(0..=3 * last) {
        let (from, to) = (dice.roll(0..=last), dice.roll(0..=last));
        let cost = dice.pick(&[0.0, 0.25, 1.0, 1.0, 2.0, 3.5, 7.0, 20.0]);
        edges.push(format!("[{from}, {to}, {cost}]"));
        for pair in [(from, to), (to, from)].into_iter().take(if is_directed { 1 } else { 2 }) {
            moves.entry(pair).and_modify(|known| *known = f64::min(*known, cost)).or_insert(cost);
        }
    }
    let nodes = match dice.one_in(2) {
        true => json!(Vec::from_iter(0..=last)),
        false => (0..=last)
            .map(|node| (node.to_string(), json!([dice.roll(0..=9), dice.roll(0..=9)])))
            .collect(),
    };
    let start = dice.roll(0..=last);
    let goals: Vec<u32> = (0..dice.roll(1..=2)).map(|_| dice.roll(0..=last)).collect();
    let edges = edges.join(", ");
    let yaml = format!(
        "graph: {{nodes: {nodes}, edges: [{edges}], directed: {is_directed}}}\nstart: {start}\ngoal: {goals:?}\n"
    );
    (yaml, Reference { moves, start, goals })
}

#[test]
fn every_guarantee_holds_on_random_graphs_against_a_reference_search() {
    let mut unreachable = 0;
    for mut dice in cases(600) {
        let is_directed = !dice.one_in(3);
        let (yaml, reference) = random_graph(&mut dice, is_directed);
        let (maze, least) = (solved(&format!("{yaml}solvers: []")).maze, reference.least());
        unreachable += usize::from(least.is_none());
        for solver in SOLVERS {
            let context = format!("{} on\n{yaml}", solver.name);
            let result = SolverSpec::named(solver.name, Rules::default()).unwrap().solve(&maze);
            let works =
                solver.spaces == Spaces::Any || (solver.spaces == Spaces::TwoWay && !is_directed);
            assert_eq!(result.is_ok(), works, "{context}");
            if let Ok(solution) = result {
                let path =
                    solution.path().iter().map(|&node| maze.grid.describe(node).parse().unwrap());
                reference.judge(
                    least,
                    (&solution, &Vec::from_iter(path)),
                    solver.guarantee,
                    &context,
                );
            }
        }
    }
    assert!((50..400).contains(&unreachable), "{unreachable} cases had no path");
}

/// Each node that is expanded, with its f at the time, from the trace of `yaml`.
fn expansions(yaml: &str) -> String {
    let trace =
        String::from_utf8(rendered(&format!("{yaml}\noutputs: a.jsonl")).remove(0)).unwrap();
    let (mut f, mut expanded) = (BTreeMap::new(), Vec::new());
    for line in trace.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()) {
        let name = line["cell"].as_str().unwrap_or_default().to_owned();
        match line["event"].as_str() {
            Some(_) if line["g"].is_number() => drop(f.insert(
                name,
                ["g", "h"].map(|key| line[key].as_f64().unwrap()).iter().sum::<f64>(),
            )),
            Some("expand") => expanded.push(format!("{name} {}", f[&name])),
            _ => {}
        }
    }
    expanded.join(", ")
}

#[test]
fn romania_gives_the_textbooks_expansions_f_values_and_costs() {
    assert_eq!(
        expansions(ROMANIA),
        "Arad 366, Sibiu 393, Rimnicu Vilcea 413, Fagaras 415, Pitesti 417, Bucharest 418"
    );
    let folder = Folder::new();
    folder.write("romania.yaml", ROMANIA);
    let ran = folder.mazereel("solve romania.yaml astar greedy --format json").ends_with(0);
    let results = serde_json::from_str::<Value>(&ran.stdout).unwrap()["results"].take();
    assert_eq!([&results[0]["cost"], &results[1]["cost"]], [418, 450]);
    assert_eq!(results[1]["path"], json!(["Arad", "Sibiu", "Fagaras", "Bucharest"]));
    assert_eq!(ran.stderr, "");
    assert_has(&folder.mazereel("solve romania.yaml").stdout, "reached Bucharest");
    let course = folder.mazereel("solve romania.yaml --format course").stdout;
    assert_has(&course, "\nArad, Sibiu, Rimnicu Vilcea, Pitesti, Bucharest\n");
}

#[test]
fn an_inconsistent_h_makes_a_star_reopen_a_node() {
    assert_eq!(expansions(INCONSISTENT), "S 0, B 2, C 3, A 5, C 2, G 5");
    let once = format!("{INCONSISTENT}solvers: {{algorithm: astar, reopen: false}}");
    assert_eq!(solved(&once).solutions[0].cost().unwrap().to_f64(), 6.0);
}

/// All that is said of the first solver of `yaml`, before it runs and after.
fn warnings_of(yaml: &str) -> String {
    let mut warnings = scene(yaml).warnings().to_vec();
    warnings.extend(solved(yaml).solutions.remove(0).warnings);
    warnings.iter().map(ToString::to_string).collect()
}

#[test]
fn without_reopening_an_inconsistent_h_is_said_to_risk_the_path_and_no_bound_is_claimed() {
    let graph = "graph: {edges: [[S, A, 1], [A, B, 1], [S, B, 22], [B, G, 10]], h: {A: 11}}";
    let yaml =
        |reopen| format!("{graph}\nsolvers: {{algorithm: astar, weight: 2, reopen: {reopen}}}");
    let cost = |reopen| solved(&yaml(reopen)).solutions[0].cost().unwrap().to_f64();
    assert_eq!([cost(true), cost(false)], [12.0, 32.0]);
    let told = warnings_of(&yaml(false));
    assert_has(&told, "without reopening, A* may then miss the cheapest path");
    assert!(!told.contains("at most") && !told.contains("again"), "{told}");
    let told = warnings_of(&yaml(true));
    assert_has(&told, "at most 2 times the cheapest");
    assert_has(&told, "expand a node again");
}

#[test]
fn every_bound_that_is_claimed_holds_and_a_dearer_path_is_always_warned_of() {
    let mut dearer_paths = 0;
    let mut bounds = 0;
    for mut dice in cases(1500) {
        let is_directed = dice.one_in(2);
        let (graph, reference) = random_graph(&mut dice, is_directed);
        let Some([cheapest, _]) = reference.least() else { continue };
        let shares = dice.pick(&[&[0.5][..], &[0.0, 1.0], &[0.0, 0.5, 1.0], &[0.0, 1.0, 3.0]]);
        let mut values = BTreeMap::new();
        for (node, rest) in reference.to_goals(|cost| cost) {
            values.insert(node.to_string(), rest * dice.pick(shares));
        }
        let weight = dice.pick(&[0.5, 1.0, 1.0, 1.5, 2.0]);
        let solver = match dice.roll(0..=5) {
            0 => "algorithm: idastar".to_owned(),
            1 => "algorithm: bidirectional-astar".to_owned(),
            _ => format!("algorithm: astar, weight: {weight}, reopen: {}", dice.one_in(2)),
        };
        let yaml =
            format!("{graph}solvers: {{{solver}, heuristic: {{values: {}}}}}", json!(values));
        let cost = solved(&yaml).solutions[0].cost().unwrap().to_f64();
        let told = warnings_of(&yaml);
        if cost > cheapest {
            assert_has(&told, "miss the cheapest path");
            dearer_paths += 1;
        }
        if told.contains("at most") {
            assert!(cost <= weight * cheapest, "{cost} for {cheapest}: {told}\n{yaml}");
            bounds += 1;
        }
        assert!(!(solver.contains("false") && told.contains("again")), "{told}\n{yaml}");
    }
    assert!(dearer_paths > 10 && bounds > 50, "{dearer_paths} dearer, {bounds} bounds");
}

#[test]
fn a_search_by_estimates_says_when_the_graph_has_none() {
    let told = |keys: &str, solver: &str| {
        warnings_of(&format!("graph: {{edges: [[S, G, 3]]{keys}}}\nsolvers: [{solver}]"))
    };
    for solver in ["astar", "greedy", "idastar", "bidirectional-astar"] {
        assert_has(&told("", solver), "the graph has no estimates");
        assert_eq!(told(", h: {S: 1}", solver), "");
        assert_eq!(told(", nodes: {S: [0, 0], G: [1, 0]}", solver), "");
    }
    assert_has(&told(", h: {S: 1}", "{algorithm: astar, heuristic: euclidean}"), "no places");
    assert_eq!(told("", "{algorithm: astar, heuristic: zero}") + &told("", "dijkstra"), "");
}

#[test]
fn the_neighbours_of_a_node_go_by_name_or_as_they_were_listed() {
    let order_of = |edges: &str, order: &str, node: &str| {
        let yaml =
            format!("{{graph: {{edges: {edges}}}, rules: {{order: {order}}}, solvers: bfs}}");
        let grid = solved(&yaml).maze.grid;
        let moves = grid.moves(grid.named(node).unwrap(), &scene(&yaml).rules());
        moves.map(|step| grid.describe(step.to)).collect::<Vec<_>>().join(" ")
    };
    let edges = "[[S, n10], [G, S], [S, n9], [S, A], [n9, G]]";
    assert_eq!(order_of(edges, "name", "S"), "A G n9 n10");
    assert_eq!(order_of(edges, "listed", "S"), "n10 G n9 A");
    // Where each node lists all its neighbours, its own list counts.
    let both_ways = "[[S, A], [S, G], [A, G], [A, S], [G, A], [G, S]]";
    assert_eq!(order_of(both_ways, "listed", "A"), "G S");

    let diamond = "graph: {edges: [[S, B], [S, A], [A, G], [B, G]]}";
    for (order, by_way_of) in [("name", "A"), ("listed", "B")] {
        let result = solved(&format!("{diamond}\nrules: {{order: {order}}}\nsolvers: [bfs, dfs]"));
        for solution in &result.solutions {
            assert_eq!(result.maze.grid.describe(solution.path()[1]), by_way_of);
        }
    }
}

#[test]
fn a_rule_that_has_no_meaning_in_a_space_is_refused() {
    let graph = "graph: {edges: [[S, G]]}";
    for (space, rule, reason) in [
        (graph, "order: up", "no directions"),
        (graph, "order: [right, down]", "no directions"),
        (graph, "corners: allow", "no corners"),
        ("grid: 3", "order: name", "a graph's nodes"),
        ("grid: 3", "order: listed", "a graph's nodes"),
    ] {
        let error = refusal(&format!("{space}\nrules: {{{rule}}}"));
        assert_has(error.message(), reason);
        assert_eq!(error.location().map(|(_, line)| line), Some(2), "{rule}");
    }
}

#[test]
fn every_command_points_at_the_estimate_that_is_wrong() {
    let folder = Folder::new();
    folder.write("a.yaml", format!("{INCONSISTENT}outputs: [a.jsonl, b.jsonl]"));
    for command in ["solve", "render", "check"] {
        let told = folder.mazereel(&format!("{command} a.yaml")).ends_with(0).stderr;
        assert_eq!(told.matches("h is inconsistent at A").count(), 1, "{told}");
        assert_has(&told, "a.yaml:5:");
    }
    assert_has(&folder.mazereel("solve a.yaml --set graph.h.B=9").stderr, "h overestimates at B");
}

#[test]
fn a_trace_of_a_graph_draws_the_same_frames_when_it_is_imported() {
    for mut dice in cases(8) {
        let is_directed = dice.one_in(2);
        let yaml = random_graph(&mut dice, is_directed).0 + "style: {size: 480x320}\n";
        assert_trace_draws_the_same(&yaml, dice.pick(&["astar", "bidirectional-astar", "iddfs"]));
    }
    assert_trace_draws_the_same(
        &format!("{INCONSISTENT}style: {{labels: [g, f], frontier: 3}}\n"),
        "astar",
    );
}

#[test]
fn a_fault_in_the_graph_key_is_pointed_at() {
    for (keys, message) in [
        ("edges: [[S, G]]\n  h: {X: 1}", "unknown node `X`"),
        ("nodes: {S: [0, 0], G: [1, 1]}\n  edges: [[S, X]]", "unknown node `X`"),
        ("nodes: [S, G]\n  edges: [[S, X]]", "unknown node `X`"),
        ("directed: no\n  edges: [[S, G, -1]]", "negative cost"),
        ("directed: no\n  edges: [[S, G, far]]", "expected a cost"),
        ("directed: no\n  edges: [S, G]", "expected an edge"),
        ("directed: no\n  edges: {S: G}", "expected a list of edges"),
        ("directed: no\n  edges: [[S, [G]]]", "expected the name of a node"),
        ("edges: [[S, G]]\n  h: [1, 2]", "expected names with their estimates"),
        ("edges: [[S, G]]\n  h: {S: -2}", "negative cost"),
        ("edges: [[S, G]]\n  h: 3", "cannot read"),
        ("edges: [[S, G]]\n  nodes: {S: 1, G: 2}", "expected a place"),
        ("edges: [[S, G]]\n  weight: length", "does not apply"),
    ] {
        let error = refusal(&format!("graph:\n  {keys}"));
        assert_has(error.message(), message);
        assert_eq!(error.location().map(|(_, line)| line), Some(3), "{keys}");
    }
    let doubtful = scene("graph:\n  edges:\n  - [S, G, 4]\n  - [G, S, 2]\n  - [S, S]");
    let told: Vec<String> = doubtful.warnings().iter().map(ToString::to_string).collect();
    assert!(told[0].contains(">:4:") && told[0].contains("the cheaper edge counts"), "{told:?}");
    assert!(!told.iter().any(|warning| warning.contains(">:5:")), "a loop is no slip: {told:?}");
}

#[test]
fn the_graph_template_renders_without_a_warning() {
    let folder = Folder::new();
    folder.mazereel("init graph").ends_with(0);
    let ran = folder.mazereel("render graph.yaml -o a.svg --snippet").ends_with(0);
    assert_has(&ran.stdout, "A directed graph of 7 nodes and 10 edges. A");
    assert_has(&ran.stdout, "a path from S by A, B, C, E to G, costing 10");
    assert!(!ran.stderr.contains("warning"), "{}", ran.stderr);
    assert_has(
        &folder.mazereel("render graph.yaml -o a.txt").ends_with(2).stderr,
        "this is a graph",
    );
}

#[test]
fn the_seed_picks_each_cost_of_a_range_and_a_cheaper_edge_still_counts() {
    let cost_with = |edges: &str, seed: u32| {
        let yaml = format!("{{graph: {{edges: {edges}}}, solvers: dijkstra, seed: {seed}}}");
        solved(&yaml).solutions[0].cost().unwrap().to_f64() as u32
    };
    let costs_of = |edges: &str| {
        let mut costs: Vec<u32> = (0..60).map(|seed| cost_with(edges, seed)).collect();
        costs.sort_unstable();
        costs.dedup();
        costs
    };
    assert_eq!(costs_of("[[S, G, 2..5]]"), [2, 3, 4, 5]);
    assert_eq!(costs_of("[[S, A, 0..1], [G, A, 10..11]]"), [10, 11, 12]);
    assert_eq!(costs_of("[[S, G, 2..5], [S, G, 3]]"), [2, 3]);
    assert_eq!(cost_with("[[S, G, 1..999999]]", 7), cost_with("[[S, G, 1..999999]]", 7));
    for range in ["9..1", "-1..3", "1.5..3", "1..9999999999"] {
        assert_has(refusal(&format!("graph: {{edges: [[S, G, {range}]]}}")).message(), range);
    }
}

#[test]
fn a_note_points_only_at_an_edge_that_is_there() {
    let noted = |space: &str, edge: &str| {
        format!("{{{space}, notes: {{edge: {edge}, text: Here}}, outputs: a.svg}}")
    };
    let graph = "graph: {edges: [[S, A], [A, G], [G, G]], directed: true}";
    let pictures =
        ["[S, A]", "[A, S]", "[A, G]", "[G, G]"].map(|edge| rendered(&noted(graph, edge)));
    assert!(pictures[0] != pictures[2] && pictures[2] != pictures[3]);
    rendered(&noted("grid: 5x4", "[[1, 1], [2, 1]]"));
    for (space, edge, problem) in [
        (graph, "[S, G]", "no edge between S and G"),
        (graph, "[S, S]", "no edge between S and S"),
        (graph, "S", "expected an edge"),
        ("grid: 5x4", "[[1, 1], [3, 1]]", "no edge between"),
        ("grid: 5x4", "[[1, 1, 2, 2], [3, 1]]", "is one cell"),
    ] {
        assert_has(refusal(&noted(space, edge)).message(), problem);
    }
}
