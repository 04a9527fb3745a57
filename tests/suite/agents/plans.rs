//! The plans of other programs: their three formats, their faults and their conflicts.

use std::collections::BTreeSet;
use std::time::{Duration, Instant};

use mazereel::Loader;
use serde_json::{Value, json};

use super::{clashes, plan_of};
use crate::support::dice::{Dice, cases};
use crate::support::{Folder, assert_has, corpus, refusal};

/// A map with no `type` line, as some solvers ship theirs.
const MAP: &str = "height 2\nwidth 4\nmap\n....\n@.@@\n";

// One plan for that map in each format. Agent 1 waits in the bay until agent 0 has passed.
const BY_TIME: &str = "agents=2\ngoals=(3,0),(0,0),\nsolution=\n\
                       0:(0,0),(1,1),\n1:(1,0),(1,1),\n2:(2,0),(1,0),\n3:(3,0),(0,0),\n4:(3,0),(0,0),\n";
const BY_AGENT: &str =
    "Agent 0: (0,0)->(0,1)->(0,2)->(0,3)->\nAgent 1: (1,1)->(1,1)->(0,1)->(0,0)->\n";
const SCHEDULE: &str = "statistics: {cost: 6}\nschedule:\n  agent1:\n  - {t: 0, x: 1, y: 1}\n  \
                        - {t: 2, x: 1, y: 0}\n  - {t: 3, x: 0, y: 0}\n  agent0:\n  - {t: 0, x: 0, y: 0}\n  \
                        - {t: 1, x: 1, y: 0}\n  - {t: 2, x: 2, y: 0}\n  - {t: 3, x: 3, y: 0}\n";
const TURNING: &str = "0:(0,0,Y_PLUS),\n1:(0,0,X_PLUS),\n2:(1,0,X_PLUS),\n3:(1,0,Y_PLUS),\n";
const INSTANCE: &str = "map:\n  dimensions: [4, 2]\n  obstacles:\n  - !!python/tuple [0, 1]\n  - [2, 1]\n\
                        agents:\n- {name: a, start: [1, 1], goal: [0, 0]}\n- {name: b, start: [0, 0], goal: [3, 0]}\n";

fn folder_with(plan: impl AsRef<[u8]>) -> Folder {
    let folder = Folder::new();
    folder.write("bay.map", MAP);
    folder.write("plan.txt", plan);
    folder
}

/// The first result that `solve` prints with these `arguments`.
#[track_caller]
fn result_in(folder: &Folder, arguments: &str) -> Value {
    let ran = folder.mazereel(&format!("solve {arguments} --format json")).ends_with(0);
    serde_json::from_str::<Value>(&ran.stdout).unwrap()["results"][0].take()
}

#[test]
fn an_instance_takes_a_grid_of_its_size_but_no_other_shape() {
    let folder = Folder::new();
    folder.write("instance.yaml", INSTANCE);
    let solve = |keys: &str| {
        folder.write("a.yaml", format!("{{map: instance.yaml, solvers: cbs, {keys}}}"));
        folder.mazereel("solve a.yaml")
    };
    solve("grid: 4x2").ends_with(0);
    assert_has(&solve("grid: 4x3").ends_with(2).stderr, "`grid` says otherwise");
    assert_has(&solve("shape: hex").ends_with(2).stderr, "y runs up has square cells");
}

#[test]
fn a_setting_reaches_the_default_planner_wherever_the_agents_come_from() {
    let folder = Folder::new();
    folder.write("instance.yaml", INSTANCE);
    folder.write("matrix.yaml", "{grid: 5, matrix: {agents: [2, 3]}}");
    folder.write("plain.yaml", "grid: 5");
    let setting = "--set solvers.0.max_steps=1000";
    for arguments in [
        format!("instance.yaml {setting}"),
        format!("matrix.yaml {setting}"),
        format!("plain.yaml {setting} --set agents=3"),
    ] {
        let said = folder.mazereel(&format!("solve {arguments}")).ends_with(0).stdout;
        assert_has(&said.to_lowercase(), "prioritized");
    }
}

#[test]
fn the_three_formats_give_one_plan_however_they_are_saved() {
    for plan in [BY_TIME, BY_AGENT, SCHEDULE] {
        let spaced = plan.replace(',', " , ").replace('\n', "  \n\n");
        let windows = format!("\u{feff}{}", plan.replace('\n', "\r\n"));
        for text in [plan, &spaced, &windows, &plan.to_uppercase(), plan.trim_end()] {
            let result = result_in(&folder_with(text), "bay.map --plan plan.txt");
            let paths = json!([[[0, 0], [1, 0], [2, 0], [3, 0]], [[1, 1], [1, 1], [1, 0], [0, 0]]]);
            assert_eq!(result["paths"], paths, "{text}");
            let figures = ["found", "cost", "makespan", "conflicts"].map(|key| &result[key]);
            assert_eq!(json!(figures), json!([true, 6, 3, []]), "{text}");
        }
    }
}

#[test]
fn an_agent_that_turns_on_its_goal_is_not_yet_at_rest() {
    assert_eq!(result_in(&folder_with(TURNING), "bay.map --plan plan.txt")["makespan"], 3);
}

#[test]
fn a_plan_that_is_cut_short_of_its_goals_is_not_found() {
    let short = BY_TIME.split("3:").next().unwrap();
    assert_eq!(result_in(&folder_with(short), "bay.map --plan plan.txt")["found"], false);
}

#[test]
fn a_fault_names_its_line_and_its_cause() {
    for (plan, place, cause) in [
        ("0:(1,1),\n1:(2,1),\n", "plan.txt:2:3", "at time 1, agent 0 is in the wall at [2, 1]"),
        ("0:(0,0),(3,0),\n1:(0,0),(1,0),\n", "plan.txt:2:9", "agent 1 jumps from [3, 0] to [1, 0]"),
        ("0:(0,0),\n1:(0,7),\n", "plan.txt:2:3", "[0, 7] is outside"),
        ("0:(0,0),(3,0),\n1:(0,0),\n", "plan.txt:2:1", "1 cell for 2 agents"),
        ("0:(0,0),\n2:(1,0),\n", "plan.txt:2:1", "expected the number 1"),
        ("0:(0,0),\n1:(1,\n", "plan.txt:2:3", "expected a cell"),
        ("0:(0,0,UP),\n", "plan.txt:1:8", "unknown way to face"),
        ("solved=0\nsolution=\n", "plan.txt", "no time steps"),
        ("0:(0,0),\n1:(0,1),\n2:(0,2),\n", "plan.txt:", "rows and columns look swapped"),
        ("Agent 0: (0,0)\nAgent 1: (2,0)->(3,0)->", "plan.txt:2:", "look swapped"),
        (
            "schedule:\n  a:\n  - {t: 0, x: 0, y: 0}\n  - {t: 1, x: 0, y: 1}\n",
            "plan.txt:4:",
            "wall",
        ),
        ("schedule:\n  a:\n  - {t: 1, x: 0, y: 0}\n", "plan.txt:3:", "out of order"),
        ("S A G\n", "plan.txt", "no plan that we know"),
    ] {
        let said = folder_with(plan).mazereel("render bay.map --plan plan.txt").ends_with(2).stderr;
        assert_has(&said, place);
        assert_has(&said, cause);
    }
    let said = folder_with("0:(1,1),\n1:(2,1),\n").mazereel("solve bay.map --plan plan.txt").stderr;
    assert!(!said.contains("swapped"), "{said}");
    assert_has(&folder_with(BY_TIME).mazereel("render plan.txt").ends_with(2).stderr, "--plan");

    let through =
        refusal("map: |\n  +--+--+\n  |S |G |\n  +--+--+\nsolvers: {plan: [[[0, 0], [1, 0]]]}");
    assert_has(through.message(), "moves through a wall");
    let diagonal = refusal("{grid: 2, solvers: {plan: [[[0, 0], [1, 1]]]}}");
    assert_has(diagonal.help().unwrap(), "moves: 8");
}

#[test]
fn a_plan_past_a_limit_is_refused() {
    let many = format!("0:{}\n", "(0,0),".repeat(10_001));
    let long = format!("Agent 0: {}\n", "(0,0)->(0,1)->".repeat(50_001));
    for (plan, limit) in [(many, "10,000 agents"), (long, "100,000 time steps")] {
        assert_has(
            &folder_with(plan).mazereel("solve bay.map --plan plan.txt").ends_with(2).stderr,
            limit,
        );
    }
}

#[test]
fn a_conflict_is_a_result() {
    let folder = folder_with("0:(0,0),(3,0),(1,1),\n1:(1,0),(2,0),(1,1),\n2:(2,0),(1,0),(1,0),\n");
    let conflicts = json!([
        {"kind": "swap", "time": 2, "agents": [0, 1], "cells": [[1, 0], [2, 0]]},
        {"kind": "vertex", "time": 2, "agents": [1, 2], "cells": [[1, 0]]},
    ]);
    assert_eq!(result_in(&folder, "bay.map --plan plan.txt")["conflicts"], conflicts);
    let said = folder.mazereel("render bay.map --plan plan.txt").ends_with(0).stderr;
    assert_has(&said, "2 conflicts");
    assert_has(&said, "at time 2, agents 0 and 1 swap [1, 0] and [2, 0]");
}

/// A few agents that wander at random over a 3x3 grid, as a plan in a scene.
fn wandering(dice: &mut Dice) -> Value {
    let mut paths = Vec::new();
    for _ in 0..dice.roll(1..=4) {
        let mut position = [dice.roll(0..=2), dice.roll(0..=2)];
        let mut path = vec![position];
        for _ in 0..dice.roll(0..=6) {
            let axis = dice.roll(0..=1) as usize;
            position[axis] = (position[axis] + dice.roll(0..=2)).saturating_sub(1).min(2);
            path.push(position);
        }
        paths.push(path);
    }
    json!(paths)
}

#[test]
fn the_conflicts_are_those_that_trying_every_pair_finds() {
    let mut total = 0;
    for mut dice in cases(300) {
        let plan = plan_of(&format!("{{grid: 3, solvers: {{plan: {}}}}}", wandering(&mut dice)));
        let mut reported = BTreeSet::new();
        for conflict in &plan.conflicts {
            reported.extend(conflict.agents.iter().map(|&agent| (conflict.time, agent)));
        }
        let mut expected = BTreeSet::new();
        for (time, pair) in clashes(&plan.paths) {
            expected.extend(pair.map(|agent| (time, agent)));
        }
        assert_eq!(reported, expected, "{plan:?}");
        total += plan.conflicts.len();
    }
    assert!(total > 100);
}

#[test]
fn a_plan_brings_its_agents_to_the_planners_and_is_held_to_those_of_the_scene() {
    let folder = folder_with(BY_AGENT);
    assert_eq!(result_in(&folder, "bay.map --solver cbs --plan plan.txt")["cost"], 6);
    for (agents, cause) in [
        ("1", "this plan has 2 agents, and the scene has 1"),
        ("[{start: [0, 0], goal: [3, 0]}, {start: [2, 0], goal: [0, 0]}]", "begins at [2, 0]"),
    ] {
        folder.write(
            "a.yaml",
            format!("map: bay.map\nagents: {agents}\nsolvers: {{plan: plan.txt}}"),
        );
        assert_has(&folder.mazereel("solve a.yaml").ends_with(2).stderr, cause);
    }
}

#[test]
fn an_instance_keeps_its_numbers_and_is_drawn_with_y_running_up() {
    let folder = folder_with(SCHEDULE);
    folder.write("instance.yaml", INSTANCE);
    let result = result_in(&folder, "instance.yaml --plan plan.txt");
    // The agents are in the order of the instance.
    assert_eq!(result["paths"][0], json!([[1, 1], [1, 1], [1, 0], [0, 0]]));
    assert_eq!(result_in(&folder, "instance.yaml cbs")["cost"], 6);
    folder.mazereel("render instance.yaml -o map.txt").ends_with(0);
    let drawn = String::from_utf8(folder.read("map.txt")).unwrap().replace(['S', 'G'], ".");
    assert!(drawn.starts_with("#.#.\n....\n"), "{drawn}");
}

#[test]
fn the_table_has_a_row_for_each_agent_at_each_time() {
    let folder = folder_with(BY_AGENT);
    folder.mazereel("render bay.map --plan plan.txt -o steps.csv").ends_with(0);
    let table = String::from_utf8(folder.read("steps.csv")).unwrap();
    assert_eq!(table.lines().count(), 1 + 2 * 4);
    assert_has(&table, "plan,2,1,\"(1, 0)\"");
}

/// `MAZEREEL_FUZZ_SECONDS` makes this go on to further seeds for that long.
#[test]
fn fuzz_a_damaged_plan_or_instance_never_panics() {
    const USUAL_CASES: usize = 600;
    let seconds = std::env::var("MAZEREEL_FUZZ_SECONDS").map_or(0, |text| text.parse().unwrap());
    let end = Instant::now() + Duration::from_secs(seconds);
    let folder = folder_with(BY_TIME);
    let mut count = 0;
    let mut read = 0;
    for mut dice in cases(u64::MAX) {
        if count >= USUAL_CASES && Instant::now() >= end {
            break;
        }
        let (map_name, map, plan) = if dice.one_in(5) {
            ("map.yaml", dice.damaged(&[INSTANCE]), SCHEDULE.to_owned())
        } else {
            ("map.txt", MAP.to_owned(), dice.damaged(&[BY_TIME, BY_AGENT, SCHEDULE, TURNING]))
        };
        let mut loader = Loader::new();
        loader
            .set("solvers", &json!({"plan": folder.write("plan.txt", &plan)}).to_string())
            .unwrap();
        let map_file = folder.write(map_name, &map);
        let attempt = std::panic::AssertUnwindSafe(|| {
            let solved = loader.load(&map_file).and_then(|scenes| mazereel::solve(&scenes[0]));
            // Printing a refusal points into the file, which is one more chance to go wrong.
            solved.map(drop).map_err(|error| error.to_string())
        });
        let outcome =
            std::panic::catch_unwind(attempt).unwrap_or_else(|_| panic!("{map:?} {plan:?}"));
        count += 1;
        read += usize::from(outcome.is_ok());
    }
    println!("{count} plans, of which {read} were read");
    assert!(20 * read > count, "only {read} of {count} plans got through a reader");
}

#[test]
#[ignore = "needs MAZEREEL_CORPUS"]
fn real_plans_give_their_published_figures() {
    let folder = Folder::new();
    for (plan, map, agents, makespan, cost) in [
        ("eecbs-30.txt", "random-32-32-20.map", 30, 48, 639),
        ("lacam-100.txt", "random-32-32-20.map", 100, 54, 3343),
        ("lacam-1000.txt", "../maps/movingai/arena.map", 1000, 116, 76_569),
        ("tunnel.txt", "tunnel.map", 4, 15, 53),
        // These two have no published figures, so theirs were counted from the lines of the files.
        ("turning.txt", "turning.map", 1, 5, 5),
        ("schedule.yaml", "instance.yaml", 2, 4, 7),
    ] {
        folder.write(plan, std::fs::read(corpus("../agents").join(plan)).unwrap());
        let map_name = map.rsplit('/').next().unwrap();
        folder.write(map_name, std::fs::read(corpus("../agents").join(map)).unwrap());
        let result = result_in(&folder, &format!("{map_name} --plan {plan}"));
        assert_eq!(result["paths"].as_array().unwrap().len(), agents, "{plan}");
        let figures = ["found", "makespan", "cost", "conflicts"].map(|key| &result[key]);
        assert_eq!(json!(figures), json!([true, makespan, cost, []]), "{plan}");
    }
}
