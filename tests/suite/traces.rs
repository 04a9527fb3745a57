use mazereel::runs::Ending;
use mazereel::{Frontier, Outcome, Rules, Search, SolverSpec};
use serde_json::json;

use crate::support::dice::cases;
use crate::support::{Folder, assert_has, assert_trace_draws_the_same, refusal, rendered, solved};

#[test]
fn an_exported_trace_draws_the_same_frames_when_it_is_imported() {
    let folder = Folder::new();
    let jps = "grid: 9\ngenerator: scatter\nrules: {moves: 8}\nsolvers: [jps]\nstyle: {cell: 40, frontier: 4}\n".to_owned();
    for yaml in cases(60)
        .map(|mut dice| dice.figure())
        .filter(|yaml| !yaml.contains("solvers: []"))
        .chain([jps])
    {
        let files = rendered(&format!("{yaml}outputs: [a.gif, a.jsonl]"));
        let path = folder.write("trace.jsonl", &files[1]);
        let others: String = yaml
            .lines()
            .filter(|line| !line.starts_with("solvers"))
            .map(|line| format!("{line}\n"))
            .collect();
        assert!(
            files
                == rendered(&format!(
                    "{others}solvers: [{{trace: {path:?}}}]\noutputs: [a.gif, a.jsonl]"
                )),
            "{yaml}"
        );
    }
}

#[test]
fn every_line_of_an_export_is_json_after_a_header_with_the_version() {
    let text = String::from_utf8(rendered("{grid: 4, generator: kruskal, solvers: {algorithm: bfs, label: \"a \\\"b\\\"\"}, outputs: a.jsonl}").remove(0)).unwrap();
    let lines: Vec<serde_json::Value> =
        text.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(
        lines[0],
        serde_json::json!({"format": "mazereel-trace", "version": 1, "width": 4, "height": 4, "mazes": [lines[0]["mazes"][0].as_str().unwrap()]})
    );
    assert_eq!(lines.iter().filter(|line| line["event"] == "link").count(), 15);
    assert!(lines.iter().any(|line| line["label"] == "a \"b\""));
}

fn with_trace(folder: &Folder, lines: &str) -> String {
    format!(
        "grid: 3x2\nwalls: [1, 1]\nsolvers: [{{trace: {:?}}}]",
        folder.write("mine.jsonl", lines)
    )
}

#[test]
fn a_hand_written_trace_needs_only_open_expand_and_path() {
    let folder = Folder::new();
    let search = "\u{feff}{\"event\":\"expand\",\"cell\":[0,0]}\r\n\r\n{\"event\": \"Open\", \"cell\": [1, 0]}\n{\"event\":\"expand\",\"cell\":[1,0]}\n";
    for path in [
        r#"{"event":"path","cells":[[0,0],[2,0],[2,1]]}"#,
        r#"{"event":"path","cells":[[2,1],[2,0],[1,0]]}"#,
    ] {
        let yaml = with_trace(&folder, &format!("{search}{path}"));
        let solution = solved(&yaml).solutions.remove(0);
        assert_eq!(
            (solution.label.as_str(), solution.expanded, solution.generated, solution.length()),
            ("mine", 2, 2, Some(3))
        );
        assert!(rendered(&yaml)[0].starts_with(b"GIF"));
    }
}

#[test]
fn a_sequence_is_refused_if_a_trace_has_more_solvers_for_one_maze() {
    let folder = Folder::new();
    let maze = r#"{"event":"maze"}"#;
    let solver = r#"{"event":"solver"}"#;
    let step = r#"{"event":"expand","cell":[0,0]}"#;
    let lines = [maze, solver, step, maze, solver, step, solver, step].join("\n");
    let trace = folder.write("mine.jsonl", lines);
    let scene = format!("grid: 3\ngenerator: [prim, kruskal]\nsolvers: {{trace: {trace:?}}}\n");
    for output in ["a.gif", "a.png", "a.html", "a.pdf"] {
        assert_eq!(rendered(&format!("{scene}outputs: {output}")).len(), 1);
        let in_turn = format!("{scene}style: {{layout: sequence}}\noutputs: {output}");
        assert_has(&refusal(&in_turn).to_string(), "one has 1 and another 2");
    }
}

#[test]
fn a_bad_line_is_named_by_its_number() {
    let folder = Folder::new();
    for (line, cause) in [
        ("expand 0 0", "bad trace line"),
        (r#"{"event":"label","cell":[0,0],"value":[1]}"#, "`value` must be a number or text"),
        (r#"{"event":"expand","cell":[0,0.5]}"#, "`cell` must be a cell"),
        ("[0, 0]", "not an object"),
        (r#"{"event":"move","cell":[2,0]}"#, "in one move"),
        (r#"{"event":"expnad","cell":[0,0]}"#, "did you mean `expand`"),
        (r#"{"event":"expand"}"#, "needs `cell`"),
        (r#"{"event":"expand","cel":[0,0]}"#, "`cel`"),
        (r#"{"event":"expand","cell":[0,0],"Cell":1}"#, "did you mean `cell`"),
        (r#"{"event":"expand","cell":[0,2]}"#, "outside"),
        (r#"{"event":"open","cell":[1,1]}"#, "in a wall"),
        (r#"{"event":"open","cell":[1,0],"g":-1}"#, "not a cost"),
        (r#"{"event":"path","cells":[[0,1],[2,1]]}"#, "cannot go"),
        (r#"{"event":"path","cell":[1,0]}"#, "not a goal"),
        (r#"{"event":"link","cell":[0,0],"to":[1,0]}"#, "changes the maze"),
        (r#"{"event":"maze","start":[1,0]}"#, "starts at [1, 0]"),
        (r#"{"event":"maze","goals":[[0,1]]}"#, "other goals"),
        (r#"{"event":"path","cells":[[2,0],[2,1]]}"#, "away from the start"),
        (r#"{"event":"end","result":"found"}"#, "has no path"),
        (
            "{\"event\":\"end\",\"result\":\"no-path\"}\n{\"event\":\"path\",\"cells\":[[0,0],[2,0],[2,1]]}",
            "has a path",
        ),
    ] {
        let error = refusal(&with_trace(
            &folder,
            &format!("{{\"event\":\"expand\",\"cell\":[0,0]}}\n\n{line}\n"),
        ));
        assert_has(&error.to_string(), cause);
        assert!(
            error.location().is_some_and(|(file, line)| file.ends_with("mine.jsonl") && line == 3),
            "{error}"
        );
    }
    let newer = with_trace(&folder, r#"{"format":"mazereel-trace","version":2}"#);
    assert_has(refusal(&newer).message(), "version 2");
}

fn on_open_field(folder: &Folder, keys: &str, lines: &str) -> String {
    format!("{{grid: 2x2, {keys} solvers: [{{trace: {:?}}}]}}", folder.write("mine.jsonl", lines))
}

#[test]
fn a_jump_round_a_corner_is_legal_only_if_its_g_has_paid_for_the_detour() {
    let folder = Folder::new();
    // The way from [0, 0] to [1, 1] leads through [0, 1].
    for (keys, detour, direct) in [
        ("rules: {moves: 8},", 2.0, 1.41),
        ("rules: {moves: 8, steps: [10, 15]},", 20.0, 15.0),
        ("rules: {moves: 8, steps: [10, 19]},", 20.0, 19.0),
        ("rules: {moves: 8}, terrain: [{area: [1, 1], cost: 10}],", 11.0, 14.14),
    ] {
        let scene = |g: f64| {
            let start = json!({"event": "open", "cell": [0, 0], "g": 0});
            let jump = json!({"event": "open", "cell": [1, 1], "parent": [0, 0], "g": g});
            on_open_field(&folder, &format!("walls: [1, 0], {keys}"), &format!("{start}\n{jump}"))
        };
        solved(&scene(detour));
        assert_has(refusal(&scene(direct)).message(), "cuts a corner");
    }
}

#[test]
fn a_path_that_leaves_out_its_start_sets_out_from_the_start_beside_it() {
    let folder = Folder::new();
    let trace = folder.write("mine.jsonl", r#"{"event":"path","cells":[[8,0],[7,0]]}"#);
    for starts in ["[[0, 0], [9, 0]]", "[[9, 0], [0, 0]]", "[[0, 1], [9, 0]]"] {
        let yaml =
            format!("{{grid: 10x2, start: {starts}, goal: [7, 0], solvers: {{trace: {trace:?}}}}}");
        assert_eq!(solved(&yaml).solutions[0].route.as_ref().unwrap().length(), 2, "{starts}");
    }
}

#[test]
fn a_search_that_opens_the_goal_and_then_the_start_counts_g_from_the_start() {
    let folder = Folder::new();
    let lines = [
        json!({"event": "open", "cell": [2, 0]}),
        json!({"event": "open", "cell": [0, 0]}),
        json!({"event": "expand", "cell": [0, 0]}),
        json!({"event": "open", "cell": [1, 0], "parent": [0, 0]}),
    ];
    // The start may be expanded without being opened.
    for chosen in [&[0, 1, 2, 3][..], &[0, 2, 3]] {
        let text: Vec<String> = chosen.iter().map(|&index| lines[index].to_string()).collect();
        let trace = folder.write("mine.jsonl", text.join("\n"));
        let yaml =
            format!("{{map: [S5G, '...'], solvers: {{trace: {trace:?}}}, outputs: a.jsonl}}");
        assert_has(&String::from_utf8(rendered(&yaml).remove(0)).unwrap(), r#""g":5"#);
    }
}

#[test]
fn a_trace_is_held_to_the_rules() {
    let folder = Folder::new();
    for line in [
        r#"{"event":"path","cells":[[0,0],[1,1]]}"#,
        r#"{"event":"open","cell":[1,1],"parent":[0,0]}"#,
    ] {
        let scene = |keys| on_open_field(&folder, keys, line);
        assert_has(refusal(&scene("")).message(), "no diagonal moves");
        assert_has(refusal(&scene("walls: [1, 0], rules: {moves: 8},")).message(), "cuts a corner");
        solved(&scene("walls: [1, 0], rules: {moves: 8, corners: allow},"));
        solved(&scene("").replace("{trace", "{rules: {moves: 8}, trace"));
    }
}

#[test]
fn an_export_keeps_its_solvers_own_rules_but_not_its_scenes() {
    let folder = Folder::new();
    let export = |keys: &str| {
        String::from_utf8(rendered(&format!("{{grid: 2x2, {keys}, outputs: a.jsonl}}")).remove(0))
            .unwrap()
    };
    let own = export("solvers: {algorithm: astar, label: Free, rules: {moves: 8}}");
    assert_eq!(solved(&on_open_field(&folder, "", &own)).solutions[0].length(), Some(1));
    assert_has(
        refusal(&on_open_field(&folder, "", &export("rules: {moves: 8}"))).message(),
        "diagonal",
    );
    // As release 0.1 wrote it, with no word of the rules.
    let released = own.replace(r#""rules":{"moves":8},"#, "");
    let solution = solved(&on_open_field(&folder, "", &released)).solutions.remove(0);
    assert_eq!((solution.length(), solution.label.as_str()), (Some(1), "Free (8 moves)"));
}

#[test]
fn a_trace_claims_no_path_only_where_there_is_none() {
    let folder = Folder::new();
    let ending = |keys, line| solved(&on_open_field(&folder, keys, line)).solutions[0].ending;
    let (label, expand) =
        (r#"{"event":"label","cell":[0,0],"value":3}"#, r#"{"event":"expand","cell":[0,0]}"#);
    assert_eq!([ending("", label), ending("", expand)], [Ending::Unstated; 2]);
    assert_eq!(ending("walls: [[1, 0], [0, 1]],", expand), Ending::NoPath);
}

#[test]
fn a_custom_solver_is_held_to_the_rules() {
    type Algorithm = fn(&mut Search<'_>) -> mazereel::Result<Outcome>;
    let faults: [(Algorithm, &str); 2] = [
        (
            |search| {
                Ok(Outcome::Found(vec![
                    search.start(),
                    search.grid().lattice().cell(1, 1).unwrap(),
                    search.goals()[0],
                ]))
            },
            "no diagonal moves",
        ),
        (
            |search| {
                search.expand(search.grid().lattice().cell(2, 0).unwrap()).map(|()| Outcome::GaveUp)
            },
            "in a wall",
        ),
    ];
    let maze = solved("{grid: 3x2, walls: [2, 0]}").maze;
    for (algorithm, cause) in faults {
        let spec = SolverSpec::custom("Mine", Frontier::Queue, Rules::default(), algorithm);
        assert_has(spec.solve(&maze).unwrap_err().message(), cause);
    }
}

/// The `cell` and the `frontier` of each row that the steps of a trace give on a small graph.
fn paths_in_table(folder: &Folder, rules: &str, lines: &[&str]) -> Vec<String> {
    let path = folder.write("mine.jsonl", lines.join("\n"));
    let graph = "graph: {edges: [[S, A, 1], [S, B, 4], [A, B, 1], [B, G, 5]]}";
    let yaml = format!("{{{graph}, {rules} solvers: {{trace: {path:?}}}, outputs: a.csv}}");
    let table = String::from_utf8(rendered(&yaml).remove(0)).unwrap();
    let rows = table.lines().skip(1).map(|row| row.split(',').collect::<Vec<_>>());
    rows.map(|row| format!("{} | {}", row[2], row[7].trim_matches('"'))).collect()
}

#[test]
fn paths_to_one_cell_are_told_apart_by_their_ids_or_else_by_g() {
    let folder = Folder::new();
    let expected = ["S | S A; S B", "S A | S B; S A B", "S B | S A B; S B G"];
    let with_ids = [
        r#"{"event":"expand","cell":"S","id":"root"}"#,
        r#"{"event":"open","cell":"A","id":1,"parent-id":"root"}"#,
        r#"{"event":"open","cell":"B","id":2,"parent-id":"root"}"#,
        r#"{"event":"expand","cell":"A","id":1}"#,
        r#"{"event":"open","cell":"B","id":3,"parent-id":1}"#,
        r#"{"event":"expand","cell":"B","id":2}"#,
        r#"{"event":"open","cell":"G","id":4,"parent-id":2}"#,
    ];
    assert_eq!(paths_in_table(&folder, "", &with_ids), expected);
    let with_g = [
        r#"{"event":"expand","cell":"S"}"#,
        r#"{"event":"open","cell":"A","g":1}"#,
        r#"{"event":"open","cell":"B","g":4}"#,
        r#"{"event":"expand","cell":"A"}"#,
        r#"{"event":"open","cell":"B","g":2}"#,
        r#"{"event":"expand","cell":"B","g":4}"#,
        r#"{"event":"open","cell":"G"}"#,
    ];
    assert_eq!(paths_in_table(&folder, "rules: {prune: none},", &with_g), expected);
}

#[test]
fn an_id_that_names_no_path_or_another_cell_is_an_error() {
    let folder = Folder::new();
    let start = r#"{"event":"open","cell":[0,0],"id":0}"#;
    for (line, cause) in [
        (r#"{"event":"open","cell":[1,0],"parent-id":7}"#, "has the id 7"),
        (r#"{"event":"open","cell":[1,0],"parent":[2,0],"parent-id":0}"#, "belongs to [0, 0]"),
    ] {
        assert_has(refusal(&with_trace(&folder, &format!("{start}\n{line}"))).message(), cause);
    }
}

#[test]
fn a_search_over_paths_draws_the_same_when_it_is_imported() {
    let scene = "grid: 3x3\nnames: letters\nnarrate: true\nstyle: {beside: [frontier, tree]}\n";
    for solver in [
        "{algorithm: astar, rules: {prune: none}}",
        "{algorithm: dijkstra, rules: {prune: expanded, goal-test: early}}",
        "{algorithm: dfs, limit: 4}",
        "{algorithm: iddfs, rules: {prune: cycles}}",
    ] {
        assert_trace_draws_the_same(scene, solver);
    }
}

#[test]
fn a_header_can_say_that_cells_are_written_row_first() {
    let folder = Folder::new();
    let lines = [
        r#"{"format":"mazereel-trace","version":1,"cells":"row-column","goal":[1,2]}"#,
        r#"{"event":"open","cell":[0,2],"parent":[0,1]}"#,
        r#"{"event":"path","cells":[[0,0],[0,2],[1,2]]}"#,
    ];
    assert_eq!(solved(&with_trace(&folder, &lines.join("\n"))).solutions[0].length(), Some(3));
}

#[test]
fn a_walker_may_change_the_map_only_as_the_scene_does() {
    let folder = Folder::new();
    let solve = |events: &[&str]| {
        folder.write("walk.jsonl", events.join("\n"));
        let changes = "changes: {after: 2, block: [3, 1]}";
        folder.write("a.yaml", format!("{{grid: 5x2, {changes}, solvers: {{trace: walk.jsonl}}}}"));
        folder.mazereel("solve a.yaml")
    };
    let first = r#"{"event":"move","cell":[1,0]}"#;
    let second = r#"{"event":"move","cell":[2,0]}"#;
    let third = r#"{"event":"move","cell":[3,0]}"#;
    let due = r#"{"event":"block","cell":[3,1]}"#;
    let made_up = r#"{"event":"block","cell":[3,0]}"#;
    assert!(!solve(&[first, second, due]).stderr.contains("disagree"));
    assert_has(&solve(&[first, second, third]).ends_with(2).stderr, "before move 3");
    let walled_in = solve(&[first, second, due, made_up]).ends_with(2);
    assert_has(
        &walled_in.stderr,
        "after the last move, the trace and `changes` disagree about [3, 0]",
    );
}

/// The g that the last opening of a trace is given, as an export of the scene with `keys` shows.
fn last_g(keys: &str, lines: &[serde_json::Value]) -> Option<f64> {
    let folder = Folder::new();
    let lines: Vec<String> = lines.iter().map(|line| line.to_string()).collect();
    let trace = folder.write("mine.jsonl", lines.join("\n"));
    let scene = format!("{{{keys}, solvers: {{trace: {trace:?}}}, outputs: a.jsonl}}");
    let export = String::from_utf8(rendered(&scene).remove(0)).unwrap();
    let opening = export.lines().rfind(|line| line.contains("\"open\"")).unwrap();
    serde_json::from_str::<serde_json::Value>(opening).unwrap()["g"].as_f64()
}

#[test]
fn a_g_that_is_left_out_follows_from_the_parent_on_the_same_side() {
    let lines = [
        json!({"event": "open", "cell": "S", "g": 0}),
        json!({"event": "turn", "side": "backward"}),
        json!({"event": "open", "cell": "G", "g": 0}),
        json!({"event": "turn", "side": "forward"}),
        json!({"event": "expand", "cell": "S"}),
        json!({"event": "open", "cell": "A", "parent": "S"}),
        json!({"event": "turn", "side": "backward"}),
        json!({"event": "expand", "cell": "G"}),
        json!({"event": "open", "cell": "A", "parent": "G"}),
        json!({"event": "turn", "side": "forward"}),
        json!({"event": "expand", "cell": "A"}),
        json!({"event": "open", "cell": "B", "parent": "A"}),
    ];
    let graph = "graph: {edges: [[S, A, 1], [A, G, 10], [A, B, 2]]}";
    assert_eq!(last_g(graph, &lines[..9]), Some(10.0));
    assert_eq!(last_g(graph, &lines), Some(3.0));
}

#[test]
fn a_g_that_is_left_out_of_a_search_from_the_goal_is_the_cost_to_the_goal() {
    let lines = [
        json!({"event": "turn", "side": "backward"}),
        json!({"event": "open", "cell": "G"}),
        json!({"event": "expand", "cell": "G"}),
        json!({"event": "open", "cell": "A", "parent": "G"}),
    ];
    let graph = "graph: {edges: [[S, A, 1], [A, G, 1], [G, A, 5]], directed: true}";
    assert_eq!(last_g(graph, &lines), Some(1.0));
    assert_eq!(last_g(graph, &lines[1..]), Some(1.0));
}

#[test]
fn solve_and_compare_agree_on_where_a_path_may_begin() {
    let folder = Folder::new();
    folder.write("field.yaml", "grid: 5x5");
    folder.write("mine.yaml", "{grid: 5x5, solvers: {trace: mine.jsonl}}");
    for (cells, is_legal) in [
        (json!([[4, 0], [4, 4]]), true),
        (json!([[4, 4], [4, 0]]), true),
        (json!([[4, 0], [4, 1], [4, 2], [4, 3], [4, 4]]), false),
        (json!([[4, 1], [4, 4]]), false),
    ] {
        let expand = json!({"event": "expand", "cell": [0, 0]});
        let path = json!({"event": "path", "cells": cells});
        folder.write("mine.jsonl", format!("{expand}\n{path}"));
        for command in ["solve mine.yaml", "compare field.yaml mine.jsonl bfs"] {
            let ran = folder.mazereel(command);
            let told = ran.stdout + &ran.stderr;
            assert_eq!(told.contains("away from the start"), !is_legal, "{cells}: {told}");
            assert_eq!(ran.status == 0, is_legal, "{cells}: {told}");
        }
    }
}

#[test]
fn an_exported_trace_keeps_its_options_in_another_language() {
    for solver in [
        "weighted-astar",
        "{algorithm: astar, weight: 1234.5, heuristic: moves, reopen: false}",
        "{algorithm: dfs, limit: 3, rules: {order: [down]}}",
        "{algorithm: dijkstra, rules: {moves: 8, steps: [1, 1.5], ties: newest}}",
        "{algorithm: bfs, label: Mine (random)}",
        "{algorithm: astar, label: A* (mine)}",
    ] {
        assert_trace_draws_the_same("grid: 4x3\nlanguage: de\n", &format!("[{solver}, bfs]"));
    }
}
