//! Checks that narration, trees and tables agree with the events that they tell of.

use std::collections::BTreeSet;

use super::{Recording, record};
use crate::analysis::{NodeState, SearchTree, Snapshot};
use crate::figure::{CellValues, Drawing, StepRow, step_rows};
use crate::generate::GENERATORS;
use crate::replay::{Board, Tracking, Visit};
use crate::scene::{Loader, Scene};
use crate::solve::SOLVERS;
use crate::space::Cell;
use crate::timeline::{Phase, Progress};
use crate::trace::{Entries, Event, Measure, Opening, Origin, Side, Solution};

/// The keys that make a scene tell each of its steps.
const NARRATED: &str = "names: letters, narrate: true, outputs: {path: a.pdf, at: steps}";

/// What one step did, straight from its events.
#[derive(Clone, Default)]
struct StepEvents {
    taken: Option<Cell>,
    opened: Vec<Opening>,
}

/// The events of each step, by its number. Step 0 holds the events that set the search up.
fn steps_of(solution: &Solution) -> Vec<StepEvents> {
    let mut steps = vec![StepEvents::default(); solution.search.steps() + 1];
    let mut events = solution.search.events();
    while let Some(event) = events.next() {
        let step = &mut steps[events.steps()];
        match event {
            Event::Expand(cell) => step.taken = Some(cell),
            Event::Open(opening) | Event::Relax(opening) => step.opened.push(opening),
            _ => {}
        }
    }
    steps
}

/// The names in the sentences of `text` that begin with one of `verbs`. Cells are named with
/// capital letters, so "Add A and B." has the names A and B.
fn names_after(text: &str, verbs: &[&str]) -> BTreeSet<String> {
    let mut names = BTreeSet::new();
    for sentence in text.split(". ") {
        let Some(rest) = verbs.iter().find_map(|verb| sentence.strip_prefix(verb)) else {
            continue;
        };
        for word in rest.split(|letter: char| !letter.is_alphabetic()) {
            if !word.is_empty() && word.chars().all(char::is_uppercase) {
                names.insert(word.to_owned());
            }
        }
    }
    names
}

/// The names in all sentences of `text`.
fn all_names(text: &str) -> BTreeSet<String> {
    // Every sentence begins with the empty text.
    names_after(text, &[""])
}

/// Runs `test` on the recording of a scene that has these `keys`. The scene's one solver is a trace
/// of these `lines`.
fn with_trace<T>(keys: &str, lines: &[u8], test: impl FnOnce(&Recording<'_>) -> T) -> T {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine.jsonl");
    std::fs::write(&path, lines).unwrap();
    let mut loader = Loader::new();
    loader.allow(folder.path());
    let yaml = format!("{{{keys}, solvers: {{trace: {path:?}}}, {NARRATED}}}");
    test(&record(&loader.load_yaml("maze", &yaml).unwrap().remove(0)).unwrap())
}

/// Runs `test` on a built-in `solver`, and then on its exported trace.
fn with_solver_and_its_trace(keys: &str, solver: &str, mut test: impl FnMut(&Recording<'_>)) {
    let scene = |more_keys: &str| {
        Scene::from_yaml(&format!("{{{keys}, solvers: {solver}, {more_keys}}}")).unwrap()
    };
    test(&record(&scene(NARRATED)).unwrap());
    let exported = super::render_in_memory(&scene("outputs: a.jsonl")).unwrap();
    let (_, lines) = &exported[0];
    with_trace(keys, lines, test);
}

/// The narration of step 0, and of each step of the first solver.
fn sentences(recording: &Recording<'_>) -> Vec<String> {
    let (figure, _) = recording.stills(&recording.scene.outputs()[0]).unwrap();
    let mut drawing = Drawing::new(&figure);
    let mut sentences = Vec::new();
    for step in 0..=recording.mazes[0].solutions[0].search.steps() {
        drawing.advance(&[Progress::new(0, Phase::Search(step))]);
        sentences.push(drawing.sentence(&figure, 0));
    }
    sentences
}

fn tree_of(recording: &Recording<'_>) -> SearchTree {
    let solved = &recording.mazes[0];
    SearchTree::new(&solved.solutions[0], *solved.maze.grid.lattice())
}

/// Runs `test` on every solver and on its trace, in several mazes. `test` also gets the scene's
/// keys, to print if it fails.
fn for_every_search(mut test: impl FnMut(&Recording<'_>, &str)) {
    for solver in SOLVERS.iter().map(|solver| solver.name) {
        // Seeds 4 to 7 add terrain for the solvers that take it. Seeds 6 and 7 give A* a weight.
        for seed in 0..8 {
            let generator =
                if seed % 2 == 0 { "{algorithm: kruskal, braid: 0.6}" } else { "scatter" };
            let is_flat = seed < 4 || ["jps", "theta-star"].contains(&solver);
            // In YAML, `~` is an empty value, which counts as left out.
            let terrain = if is_flat { "~" } else { "{random: [1, 5]}" };
            let weight = if solver == "astar" && seed > 5 { ", weight: 3" } else { "" };
            let keys =
                format!("grid: 5x4, seed: {seed}, generator: {generator}, terrain: {terrain}");
            let solver = format!("{{algorithm: {solver}{weight}}}");
            with_solver_and_its_trace(&keys, &solver, |recording| {
                test(recording, &format!("{keys}, solvers: {solver}"));
            });
        }
    }
}

/// Checks each sum such as `f = 2 + 4 = 6` in `text`, and returns how many there are.
fn check_sums(text: &str) -> usize {
    let mut sums = 0;
    for rest in text.split("f = ").skip(1) {
        let words: Vec<&str> = rest.split(' ').collect();
        if let [g, "+", h, "=", f, ..] = words[..] {
            let number =
                |word: &str| word.trim_end_matches([')', '.', ',']).parse::<f64>().unwrap();
            assert!((number(g) + number(h) - number(f)).abs() < 1e-9, "{text}");
            sums += 1;
        }
    }
    sums
}

#[test]
fn narration_says_what_the_events_of_a_solver_or_a_trace_do() {
    let mut sums = 0;
    for_every_search(|recording, keys| {
        let solved = &recording.mazes[0];
        let name = |cell| solved.maze.grid.caption(cell);
        let steps = steps_of(&solved.solutions[0]);
        for (number, text) in sentences(recording).iter().enumerate() {
            let context = format!("step {number}: {text}\n{keys}");
            let step = &steps[number];
            let opened: BTreeSet<String> =
                step.opened.iter().map(|opening| name(opening.cell)).collect();
            // A restart does not list the start, and a long list is cut short.
            let names_every_opening = !text.contains("from the start") && !text.contains(" more");
            if names_every_opening {
                let verbs = ["Begin with", "Add", "Push", "Improve", "Reopen", "Queue"];
                assert_eq!(names_after(text, &verbs), opened, "{context}");
                assert!(names_after(text, &["Pass over"]).is_disjoint(&opened), "{context}");
            }
            if let Some(taken) = step.taken {
                assert!(all_names(text).contains(&name(taken)), "{context}");
            }
            // Only steps 0 and 1 may say that the search begins.
            assert!(number <= 1 || !text.starts_with("Begin"), "{context}");
            sums += check_sums(text);
        }
    });
    // The test would prove nothing if hardly any sums were found.
    assert!(sums > 200);
}

#[test]
fn the_tree_grows_as_the_events_say() {
    for_every_search(|recording, keys| {
        let solution = &recording.mazes[0].solutions[0];
        // A walker's searches have no tree.
        if solution.kind.follows_plans() {
            return;
        }
        let tree = tree_of(recording);
        for (number, step) in steps_of(solution).iter().enumerate() {
            let mut opened = Vec::new();
            for change in tree.changes.iter().filter(|change| change.step == number) {
                let node = &tree.nodes[change.node];
                if change.state == Some(NodeState::Waiting) {
                    opened.push((node.cell, node.parent.map(|parent| tree.nodes[parent].cell)));
                } else if change.state == Some(NodeState::Expanded) {
                    assert_eq!(Some(node.cell), step.taken, "step {number}\n{keys}");
                }
            }
            let expected = step.opened.iter().map(|opening| (opening.cell, opening.parent));
            assert_eq!(opened, Vec::from_iter(expected), "step {number}\n{keys}");
        }
    });
}

#[test]
fn the_table_has_a_row_for_each_expansion_and_its_frontier_begins_with_the_next_cell() {
    for_every_search(|recording, keys| {
        let solved = &recording.mazes[0];
        let solution = &solved.solutions[0];
        let name = |cell| solved.maze.grid.caption(cell);
        // An entry such as `S A B: 7` has a path or a single cell, and then a number.
        let last_name =
            |entry: &str| entry.split(':').next().unwrap().rsplit(' ').next().unwrap().to_owned();
        let steps = steps_of(solution);
        let rows: Vec<StepRow> = step_rows(solved.history(&solved.solutions), 0).collect();
        assert_eq!(rows.len(), solution.expanded, "{keys}");
        let has_one_frontier =
            ["bfs", "dfs", "dijkstra", "astar", "greedy"].contains(&&*solution.solver);
        for row in rows {
            let taken = steps[row.step].taken.unwrap();
            assert_eq!(last_name(&row.cell), name(taken), "{row:?}\n{keys}");
            // The other checks need a single frontier, in which a cell waits at most once.
            if !has_one_frontier || solution.kind.entries == Entries::Paths {
                continue;
            }
            if let Some(next) = steps.get(row.step + 1).and_then(|step| step.taken) {
                assert_eq!(last_name(&row.frontier[0]), name(next), "{row:?}\n{keys}");
            }
            let mut earlier = steps[..row.step].iter().flat_map(|step| &step.opened);
            let latest_opening = earlier.rfind(|opening| opening.cell == taken).unwrap();
            assert_eq!(row.g, latest_opening.g.unwrap().to_string(), "{row:?}\n{keys}");
            let parent = latest_opening.parent.map(name).unwrap_or_default();
            assert_eq!(row.parent, parent, "{row:?}\n{keys}");
        }
    });
}

/// The board paints its cells straight from the events, for speed, and must agree with the reader.
#[test]
fn the_cells_drawn_as_frontier_are_those_that_wait() {
    for_every_search(|recording, keys| {
        let solved = &recording.mazes[0];
        let solution = &solved.solutions[0];
        // Where two searches overlap, a cell shows only one of them.
        if solution.kind.origin == Origin::BothEnds {
            return;
        }
        // With these three off, the board goes by the events alone, and has no reader of its own.
        let tracking = Tracking {
            numbers: false,
            frontier_order: false,
            latest_step: false,
            ..Tracking::NUMBERS
        };
        let mut board = Board::new(solved.history(&solved.solutions), tracking);
        let mut run = Snapshot::new(&solved.maze, solution);
        for step in 0..=solution.search.steps() {
            board.seek(0, Phase::Search(step));
            run.advance_to(step);
            let is_drawn =
                |&cell: &Cell| matches!(board.state(cell).visit, Visit::Open | Visit::Reopened);
            let drawn: BTreeSet<Cell> = solved.maze.grid.open_cells().filter(is_drawn).collect();
            let mut waiting = run.whole_frontier(Side::Forward);
            waiting.retain(|node| !run.reader.is_superfluous(node));
            assert_eq!(
                drawn,
                waiting.iter().map(|node| node.cell).collect(),
                "step {step}\n{keys}"
            );
        }
    });
}

/// The lines of a trace on a row of cells, from a list such as `open 1, heading`. A number is the
/// x of a cell, and `heading` makes the solver face right.
fn row_trace(events: &str) -> Vec<u8> {
    let mut lines = String::new();
    for event in events.split(", ") {
        lines += &match event.split_once(' ') {
            Some((event, x)) => format!(r#"{{"event": "{event}", "cell": [{x}, 0]}}"#),
            None => r#"{"event": "heading", "direction": "right"}"#.to_owned(),
        };
        lines += "\n";
    }
    lines.into_bytes()
}

#[test]
fn a_heading_event_changes_no_sentence_of_a_search() {
    let search =
        "open 0, expand 0, open 1, expand 1, open 2, expand 2, open 3, expand 3, path 1, path 3";
    let plain = with_trace("grid: 4x1", &row_trace(search), sentences);
    let turned = search.replace("expand 1", "expand 1, heading");
    assert_eq!(with_trace("grid: 4x1", &row_trace(&turned), sentences), plain);
    assert_eq!(
        plain[3],
        "Take B, the first in the queue. Add G. G is a goal, but is not yet taken."
    );
}

#[test]
fn a_trace_that_wanders_is_told_step_by_step_though_it_draws_no_lines() {
    let walk = "expand 0, heading, expand 1, expand 0, expand 1, expand 2, path 1, path 2";
    assert_eq!(
        with_trace("grid: 3x1", &row_trace(walk), sentences)[1..],
        [
            "Begin at S.",
            "Step from S to A.",
            "Step from A to S.",
            "Step from S to A.",
            "Step to G. It is a goal, so the walk ends."
        ]
    );
}

#[test]
fn a_dropped_cell_leaves_the_tree_the_table_and_the_sentence_alike() {
    let lines = row_trace("expand 1, open 0, open 2, drop 0, expand 2");
    with_trace("grid: 4x1, start: [1, 0]", &lines, |recording| {
        let tree = tree_of(recording);
        // The cells are named `A S B G`, so the dropped cell 0 is A.
        let last_change =
            tree.changes.iter().rfind(|change| tree.nodes[change.node].cell.index() == 0).unwrap();
        assert_eq!((last_change.step, last_change.state), (1, Some(NodeState::Dropped)));
        let solved = &recording.mazes[0];
        assert_eq!(
            step_rows(solved.history(&solved.solutions), 0).next().unwrap().frontier,
            ["B".into()]
        );
        assert_eq!(sentences(recording)[1], "Take S. Add A and B. Drop A from the frontier.");
    });
}

#[test]
fn a_depth_first_tree_has_the_child_that_is_tried_first_on_the_left() {
    // The rows of cells are named `A B C`, `D S E` and `F H G`.
    with_solver_and_its_trace("grid: 3x3, start: center", "dfs", |recording| {
        let tree = tree_of(recording);
        let name = |&child: &usize| recording.mazes[0].maze.grid.caption(tree.nodes[child].cell);
        assert_eq!(Vec::from_iter(tree.nodes[0].children.iter().map(name)), ["B", "D", "H", "E"]);
    });
}

#[test]
fn the_path_runs_unbroken_along_the_lines_of_the_tree() {
    for solver in ["wavefront", "bfs", "dfs", "astar"] {
        with_solver_and_its_trace("grid: 6x4", solver, |recording| {
            let tree = tree_of(recording);
            let lines = (0..tree.nodes.len()).filter(|&node| tree.path_runs_up_from(node));
            assert_eq!(Some(lines.count()), recording.mazes[0].solutions[0].length(), "{solver}");
        });
    }
}

/// The search from the goal reaches S by way of B and A, and the path is S C D G.
#[test]
fn a_tree_from_both_ends_marks_no_branch_that_leaves_the_path() {
    let maze = "grid: 3x2, terrain: {random: [1, 3]}";
    with_solver_and_its_trace(maze, "bidirectional-astar", |recording| {
        let tree = tree_of(recording);
        assert!(tree.path().count() >= 4);
        for index in tree.path() {
            assert!(tree.nodes[index].parent.is_none() || tree.path_runs_up_from(index));
        }
    });
}

#[test]
fn a_depth_limited_search_leaves_every_cell_unless_it_is_broken_off() {
    let time_of_leaving_start = |options: &str| {
        let yaml = format!("{{grid: 4x3, solvers: {{algorithm: dfs, {options}}}}}");
        let scene = Scene::from_yaml(&yaml).unwrap();
        let recording = record(&scene).unwrap();
        let solved = &recording.mazes[0];
        let tracking = Tracking { times: true, ..Tracking::NUMBERS };
        let mut board = Board::new(solved.history(&solved.solutions), tracking);
        board.seek(0, Phase::Done);
        board.times(solved.maze.start).unwrap().left
    };
    assert_eq!(time_of_leaving_start("limit: 2"), Some(14));
    assert_eq!(time_of_leaving_start("limit: 2, max_steps: 6"), None);
}

/// The search enters u, v, y and x, finds nothing new beyond x, and leaves the four in reverse.
#[test]
fn a_depth_first_search_enters_and_leaves_its_nodes_by_one_clock() {
    let edges = "[[u, v], [u, x], [v, y], [y, x], [x, v], [w, y], [w, z]]";
    let yaml =
        format!("{{graph: {{edges: {edges}, directed: true}}, start: u, goal: z, solvers: dfs}}");
    let scene = Scene::from_yaml(&yaml).unwrap();
    let recording = record(&scene).unwrap();
    let solved = &recording.mazes[0];
    let tracking = Tracking { times: true, ..Tracking::NUMBERS };
    let mut board = Board::new(solved.history(&solved.solutions), tracking);
    let mut times_at = |phase| {
        board.seek(0, phase);
        ["u", "v", "y", "x", "w"].map(|name| {
            let times = board.times(solved.maze.grid.named(name).unwrap())?;
            Some((times.entered, times.left))
        })
    };
    assert_eq!(times_at(Phase::Search(2)), [Some((1, None)), Some((2, None)), None, None, None]);
    let finished =
        [(1, 8), (2, 7), (3, 6), (4, 5)].map(|(entered, left)| Some((entered, Some(left))));
    assert_eq!(times_at(Phase::Done)[..4], finished);
    assert_eq!(times_at(Phase::Done)[4], None);
}

#[test]
fn two_searches_say_where_they_meet_and_why_they_stop() {
    for (solver, ending) in [
        ("bidirectional-bfs", "The two searches meet at B, and end."),
        (
            "bidirectional-astar",
            "The two searches meet at B, on a path that costs 4. \
             The side that is next has no f below 4 left, so the search ends.",
        ),
    ] {
        with_solver_and_its_trace("grid: 5x1", solver, |recording| {
            let last = sentences(recording).pop().unwrap();
            assert!(last.ends_with(ending), "{last}");
        });
    }
}

#[test]
fn a_run_and_its_distance_field_both_count_moves_or_both_count_costs() {
    // The way along the row is 4 moves, and costs 5 + 5 + 5 + 1 = 16.
    let hill = "grid: 5x1, terrain: [{area: [1, 0, 3, 1], cost: 5}], style: {field: distance}";
    for (solver, measure, origin, farthest) in [
        ("wavefront", Measure::Moves, Origin::Goals, 4.0),
        ("iddfs", Measure::Moves, Origin::Start, 4.0),
        ("bfs", Measure::Cost, Origin::Start, 16.0),
        ("dijkstra", Measure::Cost, Origin::Start, 16.0),
    ] {
        with_solver_and_its_trace(hill, solver, |recording| {
            let solved = &recording.mazes[0];
            let kind = solved.solutions[0].kind;
            assert_eq!((kind.g_measure, kind.origin), (Some(measure), origin), "{solver}");
            let style = &recording.scene.outputs()[0].style;
            let histories = [solved.history(&solved.solutions)];
            let values = CellValues::new(&histories, style, recording.scene.rules()).unwrap();
            let [_, highest_values] = values.ends_of_scale();
            assert_eq!(highest_values[0].to_f64(), farthest, "{solver}");
        });
    }
}

#[test]
fn a_generators_narration_names_a_cell_at_the_wall_that_each_step_takes_down() {
    let mut walls = 0;
    for generator in GENERATORS {
        let yaml = format!("{{grid: 6x5, generator: {}, solvers: [], {NARRATED}}}", generator.name);
        let scene = Scene::from_yaml(&yaml).unwrap();
        let recording = record(&scene).unwrap();
        let solved = &recording.mazes[0];
        let grid = &solved.maze.grid;
        let (figure, _) = recording.stills(&scene.outputs()[0]).unwrap();
        let mut drawing = Drawing::new(&figure);
        let mut events = solved.generation.as_ref().unwrap().trace.events();
        while let Some(event) = events.next() {
            drawing.advance(&[Progress::new(0, Phase::Generation(events.steps()))]);
            let text = drawing.sentence(&figure, 0);
            assert!(text.ends_with('.') && !text.contains(['{', '}']), "{text}\n{yaml}");
            if let Event::Link(cell, side) | Event::Unlink(cell, side) = event {
                let ends = [grid.caption(cell), grid.caption(grid.lattice().step(cell, side))];
                assert!(!all_names(&text).is_disjoint(&ends.into()), "{text}\n{yaml}");
                walls += 1;
            }
        }
    }
    // The test would prove nothing if hardly any walls were found.
    assert!(walls > 250);
}

#[test]
fn mazes_with_equal_scales_each_keep_their_place_in_the_legend() {
    let generators = "[scatter, {algorithm: scatter, density: 0.1}, backtracker]";
    let yaml = format!("{{grid: 5x4, generator: {generators}, style: {{field: distance}}}}");
    let scene = Scene::from_yaml(&yaml).unwrap();
    let recording = record(&scene).unwrap();
    let histories: Vec<_> =
        recording.mazes.iter().map(|solved| solved.history(&solved.solutions)).collect();
    let values = CellValues::new(&histories, &scene.outputs()[0].style, scene.rules()).unwrap();
    let [_, highest_values] = values.ends_of_scale();
    let highest_values: Vec<f64> = highest_values.iter().map(|value| value.to_f64()).collect();
    assert_eq!(highest_values, [6.0, 6.0, 15.0]);
}
