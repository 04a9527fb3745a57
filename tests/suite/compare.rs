use std::collections::BTreeSet;

use serde_json::Value;

use crate::support::dice::cases;
use crate::support::{Folder, assert_has, project, rendered, scene};

const FIELD: &str = "S........\n.........\n..#####..\n......#..\n......#..\n......#.G\n";
/// The goal is dear, and is first found by a diagonal, which costs more than going around.
const DEAR_GOAL: &str = "S.\n.G\n";

#[test]
#[ignore = "needs python3"]
fn each_planted_fault_is_named_and_another_tie_rule_is_a_tie() {
    let folder = Folder::new();
    folder.write("astar.py", std::fs::read(project("tests/python/astar.py")).unwrap());
    let judge = |map: &str, variant: &str| -> Value {
        folder.write("map.txt", map);
        let goal_cost = if map == DEAR_GOAL { 9 } else { 1 };
        let terrain = format!("terrain: {{area: [1, 1], cost: {goal_cost}}}");
        folder.write("scene.yaml", format!("map: map.txt\nrules: {{moves: 8}}\n{terrain}"));
        let trace = folder.run("python3", &format!("astar.py map.txt {goal_cost} {variant}"));
        folder.write("mine.jsonl", trace);
        let ran = folder.mazereel("compare scene.yaml mine.jsonl astar --format json -o a.png");
        assert!(folder.read("a.png").starts_with(b"\x89PNG"));
        let is_faulty = !["right", "other-ties"].contains(&variant);
        serde_json::from_str(&ran.ends_with(i32::from(is_faulty)).stdout).unwrap()
    };
    assert_eq!(judge(FIELD, "right")["verdict"], "same");
    assert_eq!(judge(FIELD, "other-ties")["verdict"], "tie");
    for (map, variant, kind) in [
        (FIELD, "closed-on-push", "missed-improvement"),
        (DEAR_GOAL, "goal-on-push", "early-goal"),
        (FIELD, "cut-corner", "illegal-move"),
        (FIELD, "overestimate", "overestimate"),
        (FIELD, "stale-g", "wrong-g"),
    ] {
        let found = judge(map, variant);
        assert!(
            found["runs"][0]["fault_kinds"].as_array().unwrap().contains(&kind.into()),
            "{variant}: {found}"
        );
        assert_eq!(found["runs"][1]["fault_count"], 0, "{variant}: {found}");
    }
}

/// A built-in solver is never at fault, but its exported trace is judged like any other.
#[test]
fn no_trace_of_a_built_in_solver_is_found_at_fault() {
    let folder = Folder::new();
    for mut dice in cases(200) {
        let problem = dice.problem(8);
        let solver = dice.solver();
        let exported = rendered(&format!("{problem}solvers: [{solver}]\noutputs: a.jsonl"));
        let trace = folder.write("trace.jsonl", &exported[0]);
        let yaml = format!("{problem}solvers: [{{trace: {trace:?}}}, {solver}]");
        let findings = mazereel::compare(&scene(&yaml)).unwrap().findings;
        assert!(findings.faults.iter().all(Vec::is_empty), "{findings:?}\n{yaml}");
        assert!(findings.difference.is_none(), "{findings:?}\n{yaml}");
    }
}

#[test]
#[ignore = "needs python3"]
fn no_correct_program_is_accused_and_no_wrong_answer_passes() {
    let folder = Folder::new();
    for name in ["students.py", "problems.py"] {
        folder.write(name, std::fs::read(project(&format!("tests/python/{name}"))).unwrap());
    }
    let mut correct = BTreeSet::new();
    let mut caught = BTreeSet::new();
    for line in folder.run("python3", "students.py .").lines() {
        let run: Value = serde_json::from_str(line).unwrap();
        let scene = mazereel::Scene::read(folder.path(run["scene"].as_str().unwrap())).unwrap();
        let faults = &mazereel::compare(&scene).unwrap().findings.faults[0];
        if run["is_correct"] == true {
            assert!(faults.is_empty(), "{run}: {faults:?}");
            correct.insert(run["program"].to_string());
        } else if run["is_wrong"] == true {
            assert!(!faults.is_empty(), "{run}");
            caught.insert(run["program"].to_string());
        }
    }
    assert!(correct.len() >= 40 && caught.len() >= 18, "{correct:?} {caught:?}");
}

/// What `solver` does on `problem`, as a trace that does not say what kind of search it is.
fn unnamed_trace(problem: &str, solver: &str, frontier: &str) -> String {
    let exported = rendered(&format!("{problem}\nsolvers: {solver}\noutputs: a.jsonl")).remove(0);
    String::from_utf8(exported).unwrap().replace(&format!(r#""frontier":"{frontier}","#), "")
}

#[test]
fn a_choice_is_a_remark_and_only_a_fault_or_strictness_gives_status_1() {
    let folder = Folder::new();
    let problem = "grid: 4x4\ngoal: [3, 0]";
    folder.write("open.yaml", problem);
    folder.write("bfs.jsonl", unnamed_trace(problem, "bfs", "queue"));
    let told = folder.mazereel("compare open.yaml bfs.jsonl astar").ends_with(0).stdout;
    assert_has(&told, "remark (other-kind): it is a correct breadth-first search, where A* was");
    folder.mazereel("compare open.yaml bfs.jsonl astar --strict").ends_with(1);
    folder.mazereel("compare open.yaml bfs.jsonl bfs --strict").ends_with(0);

    folder.write("dfs.jsonl", unnamed_trace(problem, "dfs", "stack"));
    let told = folder.mazereel("compare open.yaml dfs.jsonl bfs --format json").ends_with(1).stdout;
    let run = &serde_json::from_str::<Value>(&told).unwrap()["runs"][0];
    assert_eq!((&run["fault_count"], &run["remarks"]), (&1.into(), &Value::Array(Vec::new())));
    assert_has(run["faults"][0]["message"].as_str().unwrap(), "correct depth-first search");
}

#[test]
fn a_cell_taken_out_of_order_and_a_move_off_the_grid_are_findings() {
    let folder = Folder::new();
    folder.write("map.txt", ".S.G\n");
    let lines = [
        r#"{"event":"expand","cell":[1,0]}"#,
        r#"{"event":"open","cell":[0,0],"g":1,"h":3}"#,
        r#"{"event":"open","cell":[2,0],"g":1,"h":1}"#,
        r#"{"event":"expand","cell":[0,0]}"#,
        r#"{"event":"open","cell":[-1,0]}"#,
    ];
    folder.write("mine.jsonl", lines.join("\n"));
    let told = folder.mazereel("compare map.txt mine.jsonl astar").ends_with(1).stdout;
    for part in ["step 2: the runs differ", "out-of-order in step 2", "illegal-move in step 2"] {
        assert_has(&told, part);
    }
    folder.mazereel("compare map.txt astar astar").ends_with(0);
}

#[test]
fn a_cropped_picture_leaves_out_the_rings_that_lie_outside_it() {
    let folder = Folder::new();
    // The runs part at the start, in the top left corner.
    for (name, crop) in [("far", "[4, 2, 4, 3]"), ("half", "[1, 0, 4, 3]")] {
        folder.write("scene.yaml", format!("grid: 8x5\nstyle: {{crop: {crop}}}"));
        let ran = folder.mazereel(&format!("compare scene.yaml bfs greedy -o {name}.svg"));
        assert_has(&ran.stderr, &format!("wrote {name}.svg"));
        ran.ends_with(0);
    }
}
