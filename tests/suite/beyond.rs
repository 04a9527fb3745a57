//! Search at any angle, and on a map that changes.

use std::collections::BTreeSet;

use mazereel::Event;
use mazereel::runs::Ending;
use pathfinding::prelude::dijkstra;

use crate::support::dice::cases;
use crate::support::{Folder, assert_has, refusal, rendered, scene, solved};

type Position = [i64; 2];

/// Whether a line enters the cell at `wall`, or with `grazes` so much as touches it.
fn meets([from, to]: [Position; 2], wall: Position, grazes: bool) -> bool {
    let is_near =
        |axis: usize| (from[axis].min(to[axis])..=from[axis].max(to[axis])).contains(&wall[axis]);
    let [dx, dy] = [to[0] - from[0], to[1] - from[1]];
    let offset = 2 * (dx * (wall[1] - from[1]) - dy * (wall[0] - from[0])).abs();
    is_near(0) && is_near(1) && offset < dx.abs() + dy.abs() + i64::from(grazes)
}

#[test]
fn every_leg_of_theta_star_is_clear_and_costs_its_length() {
    let mut slanting = 0;
    for mut dice in cases(400) {
        let corners = dice.pick(&["forbid", "allow", "squeeze"]);
        let yaml = format!(
            "{}generator: scatter\nrules: {{moves: 8, corners: {corners}}}\nsolvers: [theta-star, bfs]",
            dice.ground(16)
        );
        let solved = solved(&yaml);
        let (grid, theta) = (&solved.maze.grid, &solved.solutions[0]);
        let position = |cell| grid.lattice().position(cell).map(i64::from);
        assert_eq!(theta.ending, solved.solutions[1].ending, "{yaml}");
        let mut length = 0.0;
        for leg in theta.path().windows(2).map(|ends| [position(ends[0]), position(ends[1])]) {
            let mut walls = grid.lattice().cells().filter(|&cell| !grid.is_open(cell));
            assert!(
                !walls.any(|wall| meets(leg, position(wall), corners == "forbid")),
                "{leg:?}\n{yaml}"
            );
            let [dx, dy] = [0, 1].map(|axis| (leg[1][axis] - leg[0][axis]).abs());
            length += ((dx * dx + dy * dy) as f64).sqrt();
            slanting += usize::from(dx != dy && dx * dy != 0);
        }
        assert!((theta.cost().unwrap_or_default().to_f64() - length).abs() < 1e-6, "{yaml}");
    }
    assert!(slanting > 100, "{slanting}");
}

/// The moves from a cell, in millionths, where no diagonal may cut a corner.
fn moves([x, y]: Position, open: &BTreeSet<Position>, has_diagonals: bool) -> Vec<(Position, i64)> {
    let near = (-1..=1).flat_map(|dx| (-1..=1).map(move |dy| [x + dx, y + dy]));
    near.filter(|&to| {
        to != [x, y] && [to, [to[0], y], [x, to[1]]].iter().all(|cell| open.contains(cell))
    })
    .map(|to| (to, if to[0] == x || to[1] == y { 1_000_000 } else { 1_414_214 }))
    .filter(|&(_, cost)| has_diagonals || cost == 1_000_000)
    .collect()
}

#[test]
fn every_plan_costs_what_a_fresh_dijkstra_finds_on_what_the_walker_knows() {
    let (mut replans, mut stuck) = (0, 0);
    for mut dice in cases(400) {
        let (count, sight) = (dice.pick(&[4, 8]), dice.pick(&[None, None, Some(1), Some(2)]));
        let mut area = || [dice.roll(0..=9), dice.roll(0..=7), dice.roll(1..=2), dice.roll(1..=3)];
        let changes = [0, 2, 3, 5, 8]
            .map(|after| format!("{{after: {after}, block: {:?}, clear: {:?}}}", area(), area()));
        let yaml = format!(
            "grid: 10x8\nseed: {}\ngenerator: scatter\nrules: {{moves: {count}}}\nchanges: [{}]\nsight: {}\nsolvers: [d-star-lite, astar]",
            dice.roll(0..=999),
            changes.join(", "),
            sight.map_or("~".to_owned(), |cells: i64| cells.to_string())
        );
        let scene = scene(&yaml);
        let recording = mazereel::record(&scene).unwrap();
        let maze = &recording.mazes()[0].maze;
        let position = |cell| maze.grid.lattice().position(cell).map(i64::from);
        let all: BTreeSet<Position> = maze.grid.lattice().cells().map(position).collect();
        for (phase, solution) in recording.phases().skip(1).zip(&recording.mazes()[0].solutions) {
            let mut truth: BTreeSet<Position> = maze.grid.open_cells().map(position).collect();
            let (mut known, mut at, goal) =
                (all.clone(), position(maze.start), position(maze.goals[0]));
            let mut events = phase.events().peekable();
            let cheapest = |at, known: &_| {
                dijkstra(&at, |&cell| moves(cell, known, count == 8), |&cell| cell == goal)
                    .map(|(_, cost)| cost)
            };
            loop {
                let is_in_sight = |cell: &&Position| {
                    sight.is_none_or(|far| (0..2).all(|axis| (cell[axis] - at[axis]).abs() <= far))
                };
                for cell in all.iter().filter(is_in_sight) {
                    _ = if truth.contains(cell) { known.insert(*cell) } else { known.remove(cell) };
                }
                let cost_of = |from, to, open: &_| {
                    moves(from, open, count == 8)
                        .into_iter()
                        .find(|step| step.0 == to)
                        .expect(&yaml)
                        .1
                };
                match events.next() {
                    None => break,
                    Some(Event::Block(cell)) => _ = truth.remove(&position(cell)),
                    Some(Event::Clear(cell)) => _ = truth.insert(position(cell)),
                    Some(Event::Replan { .. }) => replans += 1,
                    Some(Event::Walk(cell)) => {
                        _ = cost_of(std::mem::replace(&mut at, position(cell)), at, &truth)
                    }
                    Some(Event::Plan(cell)) => {
                        let mut plan = vec![at, position(cell)];
                        while let Some(Event::Plan(next)) =
                            events.next_if(|event| matches!(event, Event::Plan(_)))
                        {
                            plan.push(position(next));
                        }
                        let cost: i64 =
                            plan.windows(2).map(|pair| cost_of(pair[0], pair[1], &known)).sum();
                        assert_eq!(Some(cost), cheapest(at, &known), "{}\n{yaml}", phase.label);
                    }
                    _ => {}
                }
            }
            assert_eq!(solution.ending == Ending::Found, at == goal, "{yaml}");
            assert_eq!(cheapest(at, &known).is_some(), at == goal, "{yaml}");
            assert_eq!(solution.ending == Ending::NoPath, cheapest(at, &truth).is_none(), "{yaml}");
            stuck += usize::from(at != goal);
        }
    }
    assert!(replans > 1000 && stuck > 20, "{replans} {stuck}");
}

#[test]
fn a_walled_off_goal_stops_the_walker_and_no_wall_lands_on_it() {
    let walk = |cell: &str| {
        solved(&format!(
            "{{grid: 6x1, changes: {{after: 2, block: {cell}}}, solvers: d-star-lite}}"
        ))
        .solutions
        .remove(0)
    };
    let (stuck, spared) = (walk("[4, 0]"), walk("[2, 0]"));
    assert_eq!((stuck.ending, stuck.walk.unwrap().route.length()), (Ending::NoPath, 2));
    assert_eq!(spared.length(), Some(5));
    assert_has(spared.warnings[0].message(), "no wall comes there");
}

#[test]
fn what_cannot_work_is_refused_with_the_reason() {
    for (keys, reason) in [
        ("solvers: theta-star, sight: 2", "cannot plan for a walker"),
        ("solvers: tremaux, sight: 2", "by walking"),
        ("solvers: theta-star, shape: hex", "rows and columns"),
        ("solvers: theta-star, terrain: {random: [1, 9]}", "cost the same"),
        ("sight: 2, style: {beside: tree}", "one tree"),
        ("changes: {after: 2}", "`block` or `clear`"),
        (
            "walls: [3, 1, 1, 5], goal: [5, 5], start: [0, 5], solvers: {algorithm: dfs, expect: {optimal: true}}",
            "optimal is false",
        ),
    ] {
        assert_has(refusal(&format!("{{grid: 6, {keys}}}")).message(), reason);
    }
}

#[test]
fn each_new_trace_draws_the_same_frames_when_it_is_imported() {
    let folder = Folder::new();
    let changes = "changes: [{after: 2, block: [4, 1, 1, 5]}, {after: 4, clear: [3, 0, 3, 3]}]";
    for (generator, keys, solvers) in [
        ("scatter", "rules: {moves: 8}", "theta-star"),
        ("caves", changes, "d-star-lite, astar, jps, bidirectional-bfs"),
        ("kruskal", "sight: 1", "d-star-lite, wavefront"),
        ("backtracker", "sight: 2\nshape: hex", "d-star-lite"),
        ("division", changes, "idastar"),
        ("rooms", "", "bfs"),
    ] {
        let scene = |generator: &str, solvers: &str| {
            rendered(&format!(
                "grid: 9x7\n{keys}\ngenerator: {generator}\nsolvers: [{solvers}]\nstyle: {{cell: 12}}\ntiming: {{fps: 5, generate: 1s}}\noutputs: [a.gif, a.jsonl]"
            ))
        };
        let files = scene(generator, solvers);
        let path = folder.write("a.jsonl", &files[1]);
        assert!(
            files == scene(&format!("{{trace: {path:?}}}"), &format!("{path:?}")),
            "{generator}"
        );
    }
}

#[test]
fn a_trace_may_have_words_and_keys_of_its_own_but_not_another_maze() {
    let folder = Folder::new();
    let lines = [
        r#"{"event":"expand","cell":[0.0,0.0],"f":3}"#,
        r#"{"event":"label","cell":[1,0],"value":"far"}"#,
        r#"{"event":"note","text":"Look here"}"#,
        r#"{"event":"line","cell":[0,0],"to":[2,1]}"#,
        r#"{"event":"open","cell":[0,0],"g":2,"f":3}"#,
    ];
    let yaml = |lines: &[u8]| {
        format!(
            "{{grid: 3x2, solvers: {:?}, outputs: [a.svg, b.jsonl]}}",
            folder.write("a.jsonl", lines)
        )
    };
    let warnings = solved(&yaml(lines.join("\n").as_bytes())).solutions.remove(0).warnings;
    assert_eq!(warnings.len(), 2);
    assert_has(warnings[0].message(), "no better g");
    assert_has(warnings[1].message(), "`f`");
    let files = rendered(&yaml(lines.join("\n").as_bytes()));
    for left_out in 1..=3 {
        let fewer = [&lines[..left_out], &lines[left_out + 1..]].concat().join("\n");
        assert!(files[0] != rendered(&yaml(fewer.as_bytes()))[0], "{}", lines[left_out]);
    }
    assert!(files == rendered(&yaml(&files[1])));
    assert_has(
        refusal(&yaml(&files[1]).replace("grid:", "walls: [1, 1], grid:")).message(),
        "another maze",
    );
}

#[test]
fn a_walker_is_warned_once_of_estimates_that_are_too_high() {
    let solver = "{algorithm: astar, heuristic: {values: [[9, 9, 9], [9, 9, 0]]}}";
    let made = solved(&format!("{{grid: 3x2, sight: 1, solvers: [{solver}]}}"));
    let [warning] = &made.solutions[0].warnings[..] else { panic!("one warning is due") };
    assert_has(warning.message(), "h overestimates");
}

#[test]
fn a_traces_note_outside_the_crop_is_blamed_on_the_crop() {
    let folder = Folder::new();
    folder.write(
        "a.jsonl",
        r#"{"event":"expand","cell":[0,0]}
{"event":"note","text":"Far","cell":[5,3]}"#,
    );
    folder.write("a.yaml", "grid: 6x4\nsolvers: a.jsonl\nstyle:\n  crop: [0, 0, 2, 2]\n");
    let told = folder.mazereel("render a.yaml").ends_with(2).stderr;
    assert_has(&told, "a trace's note points outside");
    assert_has(&told, "a.yaml:4:");
}
