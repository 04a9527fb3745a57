//! `prioritized` and `cbs`, against a plain search over the positions of all agents at once.

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};

use mazereel::runs::{Agent, Ending, Plan};
use mazereel::{Cell, ErrorKind, Grid, Rules, SceneBuilder};

use super::{CORRIDOR, clashes, plan_of};
use crate::support::dice::{Dice, cases};
use crate::support::{Folder, assert_has, corpus, refusal, scene, solved, try_scene};

/// Where an agent is, and whether it has come to rest for good.
type Standing = (Cell, bool);

/// The least sum of arrival times, by Dijkstra's algorithm over joint states. A time step costs 1
/// for each agent that is not yet at rest, and an agent on its goal may come to rest for nothing.
fn least_cost(grid: &Grid, rules: &Rules, agents: &[Agent]) -> Option<usize> {
    let first: Vec<Standing> = agents.iter().map(|agent| (agent.start, false)).collect();
    let mut open = BinaryHeap::from([Reverse((0, first))]);
    let mut closed = BTreeSet::new();
    while let Some(Reverse((cost, state))) = open.pop() {
        if !closed.insert(state.clone()) {
            continue;
        }
        let under_way = state.iter().filter(|(_, is_at_rest)| !is_at_rest).count();
        if under_way == 0 {
            return Some(cost);
        }
        for (number, agent) in agents.iter().enumerate() {
            if state[number] == (agent.goal, false) {
                let mut next = state.clone();
                next[number].1 = true;
                open.push(Reverse((cost, next)));
            }
        }
        for next in joint_moves(grid, rules, &state) {
            open.push(Reverse((cost + under_way, next)));
        }
    }
    None
}

/// Every state that one time step leads to, with no conflict on the way.
fn joint_moves(grid: &Grid, rules: &Rules, state: &[Standing]) -> Vec<Vec<Standing>> {
    let mut partial_states: Vec<Vec<Standing>> = vec![Vec::new()];
    for &(from, is_at_rest) in state {
        let mut choices = vec![from];
        if !is_at_rest {
            choices.extend(grid.moves(from, rules).map(|step| step.to));
        }
        let mut longer = Vec::new();
        for partial in &partial_states {
            for &to in &choices {
                let mut earlier_moves = state.iter().zip(partial);
                if !earlier_moves.any(|(old, new)| new.0 == to || (old.0 == to && new.0 == from)) {
                    longer.push([partial.as_slice(), &[(to, is_at_rest)]].concat());
                }
            }
        }
        partial_states = longer;
    }
    partial_states
}

/// A small space of any kind.
fn small_space(dice: &mut Dice) -> String {
    match dice.roll(0..=6) {
        0 => "grid: 3x3\nshape: hex".to_owned(),
        1 => "grid: 4x2\nshape: triangle".to_owned(),
        2 => "grid: 2\nshape: polar".to_owned(),
        3 => "grid: 3x3\ngenerator: {algorithm: prim, braid: 0.5}".to_owned(),
        4 => {
            let ends = |dice: &mut Dice| {
                let from = dice.roll(0..=5);
                format!("[n{from}, n{}]", (from + dice.roll(1..=5)) % 6)
            };
            let edges: BTreeSet<String> = (0..9).map(|_| ends(dice)).collect();
            let edges = Vec::from_iter(edges).join(", ");
            format!("graph: {{edges: [{edges}], directed: true}}")
        }
        _ => {
            let mut wall = || format!("[{}, {}]", dice.roll(0..=3), dice.roll(0..=2));
            format!("grid: 4x3\nwalls: [{}, {}, {}]", wall(), wall(), wall())
        }
    }
}

#[track_caller]
fn assert_sound(plan: &Plan, grid: &Grid, rules: &Rules) {
    assert_eq!(clashes(&plan.paths), []);
    assert_eq!(plan.conflicts, []);
    for (agent, path) in plan.agents.iter().zip(&plan.paths) {
        assert_eq!((path[0], path[path.len() - 1]), (agent.start, agent.goal));
        for pair in path.windows(2) {
            assert!(
                pair[0] == pair[1] || grid.moves(pair[0], rules).any(|step| step.to == pair[1])
            );
        }
    }
}

#[test]
fn cbs_has_the_least_cost_and_neither_planner_has_a_conflict() {
    let mut planned = 0;
    let mut dearer = 0;
    let mut given_up = 0;
    for (seed, mut dice) in cases(250).enumerate() {
        let yaml = format!(
            "{}\nseed: {seed}\nagents: {}\nsolvers: [{{algorithm: cbs, max_steps: 200000}}, prioritized]",
            small_space(&mut dice),
            dice.roll(2..=3)
        );
        // A part of the space may be too small for its agents.
        let Ok(mazes) = try_scene(&yaml).and_then(|scene| mazereel::solve(&scene)) else {
            continue;
        };
        let grid = &mazes[0].maze.grid;
        let [cbs, prioritized] = &mazes[0].solutions[..] else { panic!("{yaml}") };
        let [best, quick] = [cbs, prioritized].map(|solution| solution.plan.as_ref().unwrap());
        let least = least_cost(grid, &Rules::default(), &best.agents);
        match cbs.ending {
            Ending::Found => {
                assert_eq!(Some(best.cost()), least, "{yaml}");
                assert_sound(best, grid, &Rules::default());
                planned += 1;
            }
            Ending::NoPath => assert_eq!(least, None, "{yaml}"),
            _ => given_up += usize::from(least.is_some()),
        }
        if prioritized.ending == Ending::Found {
            assert_sound(quick, grid, &Rules::default());
            assert!(Some(quick.cost()) >= least && least.is_some(), "{yaml}");
            dearer += usize::from(Some(quick.cost()) > least);
        } else {
            assert!(quick.paths.is_empty(), "{yaml}");
        }
    }
    assert!(planned > 150 && dearer > 5 && given_up < 15, "{planned} {dearer} {given_up}");
}

#[test]
fn in_a_corridor_only_cbs_lets_the_first_agent_wait() {
    let solutions = solved(&format!("{CORRIDOR}solvers: [cbs, prioritized]")).solutions;
    let plan = solutions[0].plan.as_ref().unwrap();
    // One agent steps into the bay and out again, and the other waits once.
    assert_eq!((plan.cost(), plan.makespan()), (4 + 2 + 4 + 1, 6));
    assert_eq!(solutions[1].ending, Ending::GaveUp);
    assert_eq!(solutions[1].plan.as_ref().unwrap().stuck, Some(1));
    assert_has(solutions[1].warnings[0].message(), "no way for agent 1");
}

#[test]
fn a_task_with_no_plan_ends() {
    let swap = "grid: 4x1\nagents: [{start: left, goal: right}, {start: right, goal: left}]";
    let solution =
        solved(&format!("{swap}\nsolvers: {{algorithm: cbs, max_steps: 50000}}")).solutions;
    assert_eq!(solution[0].ending, Ending::GaveUp);
    assert_has(solution[0].warnings[0].message(), "50,000 steps");
    assert_eq!(solved(swap).solutions[0].ending, Ending::GaveUp);

    let walled = "grid: 3x1\nwalls: [1, 0]\nagents: [{start: left, goal: right}]\nsolvers: [cbs, prioritized]";
    assert!(solved(walled).solutions.iter().all(|solution| solution.ending == Ending::NoPath));
}

#[test]
fn a_seed_keeps_its_first_agents_when_there_are_more() {
    let agents = |count: usize, seed: u32| {
        plan_of(&format!("grid: 9x9\nagents: {count}\nseed: {seed}")).agents
    };
    assert_eq!(agents(3, 1), agents(8, 1)[..3]);
    assert_ne!(agents(3, 1), agents(3, 2));
}

#[test]
fn agents_have_four_moves_whatever_their_map_has() {
    let map = "map: |\n  type octile\n  height 3\n  width 3\n  map\n  ...\n  ...\n  ...\n";
    let yaml = format!("{map}agents: [{{start: top-left, goal: bottom-right}}]\n");
    assert_eq!(plan_of(&yaml).cost(), 4);
    assert_eq!(plan_of(&format!("{yaml}rules: {{moves: 8}}")).cost(), 2);
}

#[test]
fn expect_takes_the_cost_the_makespan_and_the_conflicts() {
    let expecting =
        |claims: &str| format!("{CORRIDOR}solvers: {{algorithm: cbs, expect: {claims}}}");
    solved(&expecting("{found: true, cost: 11, makespan: 6, conflicts: 0}"));
    let error = refusal(&expecting("{cost: 10, makespan: 5, conflicts: 1}"));
    assert_eq!(error.kind(), ErrorKind::Expectation);
    assert_has(error.message(), "cost is 11, not 10; makespan is 6, not 5; conflicts is 0, not 1");
}

#[test]
fn what_cannot_work_with_agents_is_refused_with_the_reason() {
    for (keys, reason) in [
        ("solvers: astar", "searches for one agent"),
        ("start: [0, 0]", "`start` does not apply to many agents"),
        ("sight: 2", "`sight` does not apply"),
        ("rules: {ties: oldest}", "only to the rules"),
        ("solvers: {algorithm: cbs, weight: 2}", "`weight` does not apply"),
        ("solvers: {algorithm: cbs, expect: {length: 3}}", "`length` does not apply"),
        ("style: {labels: [g]}", "many agents"),
        ("style: {beside: [tree]}", "many agents"),
        ("style: {frontier: 4}", "many agents"),
        ("style: {ramp: magma}", "many agents"),
        ("outputs: {path: a.png, show: answer}", "many agents"),
        ("outputs: a.jsonl", "one search"),
    ] {
        let error = refusal(&format!("{CORRIDOR}{keys}"));
        assert_has(error.message(), reason);
        assert_eq!(error.location().map(|(_, line)| line), Some(5), "{keys}");
    }
    for (yaml, reason) in [
        ("{grid: 5, solvers: cbs}", "needs `agents`"),
        (
            "{grid: 5, solvers: {algorithm: bfs, expect: {makespan: 3}}}",
            "`makespan` does not apply",
        ),
        ("{grid: 2, agents: 5}", "5 agents cannot stand on 4"),
        ("{grid: 200, agents: 10001}", "10000"),
        ("{grid: 1000, agents: 101}", "limit of 100 agents"),
        ("{grid: 5, agents: [{start: top, goal: left}, {start: top, goal: right}]}", "same start"),
        ("{grid: 5, agents: [{start: top, goal: left}, {start: right, goal: left}]}", "same goal"),
        ("{grid: 5, walls: [1, 1], agents: [{start: [1, 1], goal: left}]}", "in a wall"),
        ("{grid: 5, agents: [{start: random, goal: left}]}", "fixed place"),
        ("{grid: 5, shape: hex, agents: 2, rules: {moves: 8}}", "diagonal"),
    ] {
        assert_has(&refusal(yaml).to_string(), reason);
    }
    let two_planners = scene(&format!("{CORRIDOR}solvers: [cbs, prioritized]"));
    assert_has(mazereel::compare(&two_planners).unwrap_err().message(), "many agents");
}

#[test]
fn a_program_gives_agents_and_reads_their_paths() {
    let agents = serde_json::json!([{"start": [0, 0], "goal": [2, 0]}]);
    let scene = SceneBuilder::on_grid(3, 1).set("agents", agents).set("solvers", "cbs");
    let solved = mazereel::solve(&scene.build().unwrap()).unwrap().remove(0);
    let plan = solved.solutions[0].plan.as_ref().unwrap();
    assert_eq!(solved.maze.grid.lattice().position(plan.cell_at(0, 1)), [1, 0]);
    assert_eq!((plan.arrival(0), plan.cell_at(0, 99)), (Some(2), plan.agents[0].goal));
}

#[test]
#[ignore = "needs MAZEREEL_CORPUS"]
fn cbs_finds_the_published_least_costs() {
    let folder = Folder::new();
    for name in ["random-32-32-20.map", "random-32-32-20-random-1.scen"] {
        folder.write(name, std::fs::read(corpus("../agents").join(name)).unwrap());
    }
    for (count, least) in [(5, 132), (10, 200), (15, 328), (20, 413)] {
        let yaml = format!(
            "map: random-32-32-20.map\nsolvers: [cbs, prioritized]\n\
             agents: {{scenarios: random-32-32-20-random-1.scen, count: {count}}}"
        );
        let scene = mazereel::Scene::read(folder.write("scene.yaml", yaml)).unwrap();
        let solved = mazereel::solve(&scene).unwrap().remove(0);
        let plans: Vec<&Plan> = solved.solutions.iter().flat_map(|found| &found.plan).collect();
        assert_eq!(plans[0].cost(), least);
        for plan in plans {
            assert!(plan.is_complete());
            assert_sound(plan, &solved.maze.grid, &scene.rules());
        }
    }
}

#[test]
fn on_one_way_streets_random_agents_stand_where_every_goal_can_be_reached() {
    // A ring of four, with a road into it and a longer road out of it.
    let edges = "[in, A], [A, B], [B, C], [C, D], [D, A], [C, x], [x, y], [y, z], [z, w], [w, v]";
    for seed in 0..20 {
        let yaml =
            format!("{{graph: {{directed: true, edges: [{edges}]}}, agents: 1, seed: {seed}}}");
        let solved = mazereel::solve(&scene(&yaml)).unwrap().remove(0);
        let agent = solved.solutions[0].plan.as_ref().unwrap().agents[0];
        for cell in [agent.start, agent.goal] {
            assert!("ABCD".contains(solved.maze.grid.name(cell).unwrap()), "seed {seed}");
        }
    }
}
