//! Lessons against the events that they tell of, and their text against itself.

use std::collections::BTreeSet;

use super::record;
use crate::base::random::Seed;
use crate::draw::{Form, QUARTERS, Rect, Shape};
use crate::figure::{Drawing, NodeState, SearchTree, step_rows};
use crate::generate::GENERATORS;
use crate::scene::Scene;
use crate::solve::SOLVERS;
use crate::space::Cell;
use crate::timeline::{Phase, Progress};
use crate::trace::{Event, Opening, Solution};

/// What one step did, straight from its events.
#[derive(Clone, Default)]
struct StepEvents {
    taken: Option<Cell>,
    opened: Vec<Opening>,
}

fn steps_of(solution: &Solution) -> Vec<StepEvents> {
    let (mut steps, mut events) =
        (vec![StepEvents::default(); solution.search.steps() + 1], solution.search.events());
    while let Some(event) = events.next() {
        match event {
            Event::Expand(cell) => steps[events.steps()].taken = Some(cell),
            Event::Open(opening) | Event::Relax(opening) => {
                steps[events.steps()].opened.push(opening)
            }
            _ => {}
        }
    }
    steps
}

/// The names in those sentences of `text` that begin with one of `verbs`.
fn names_after(text: &str, verbs: &[&str]) -> BTreeSet<String> {
    let sentences = text
        .split(". ")
        .filter_map(|sentence| verbs.iter().find_map(|verb| sentence.strip_prefix(verb)));
    let words = sentences.flat_map(|sentence| sentence.split(|c: char| !c.is_alphabetic()));
    words
        .filter(|word| !word.is_empty() && word.chars().all(char::is_uppercase))
        .map(str::to_owned)
        .collect()
}

#[test]
fn narration_the_table_and_the_tree_say_what_the_events_do() {
    let mut sums = 0;
    for (solver, seed) in
        SOLVERS.iter().flat_map(|solver| (0..8).map(move |seed| (solver.name, seed)))
    {
        let ground =
            ["generator: {algorithm: kruskal, braid: 0.6}", "generator: scatter"][seed % 2];
        let terrain = if seed < 4 || ["jps", "theta-star"].contains(&solver) {
            "~"
        } else {
            "{random: [1, 5]}"
        };
        let weight = if solver == "astar" && seed > 5 { ", weight: 3" } else { "" };
        let yaml = format!(
            "{{grid: 5x4, seed: {seed}, {ground}, terrain: {terrain}, names: letters, narrate: true, solvers: {{algorithm: {solver}{weight}}}, outputs: {{path: a.pdf, at: steps}}}}"
        );
        let scene = Scene::from_yaml(&yaml).unwrap();
        let recording = record(&scene).unwrap();
        let (solved, figure) =
            (&recording.mazes[0], recording.stills(&scene.outputs()[0]).unwrap().0);
        let (solution, name) = (&solved.solutions[0], |cell| solved.maze.grid.caption(cell));
        let (steps, tree, mut drawing) =
            (steps_of(solution), SearchTree::new(solution), Drawing::new(&figure));
        let mut rows = step_rows(solved.history(&solved.solutions), 0);
        for (number, step) in steps.iter().enumerate() {
            drawing.advance(&[Progress::new(0, Phase::Search(number))]);
            let text = drawing.sentence(&figure, 0);
            let context = format!("step {number}: {text}\n{yaml}");
            let opened: BTreeSet<String> =
                step.opened.iter().map(|opening| name(opening.cell)).collect();
            if !text.contains("from the start")
                && !text.contains(" more")
                && (number > 0 || !opened.is_empty())
            {
                assert_eq!(
                    names_after(
                        &text,
                        &["Begin with", "Add", "Push", "Improve", "Reopen", "Queue"]
                    ),
                    opened,
                    "{context}"
                );
                assert!(names_after(&text, &["Pass over"]).is_disjoint(&opened), "{context}");
            }
            for sum in text
                .split("f = ")
                .skip(1)
                .filter(|rest| rest.split(' ').nth(1) == Some("+") && !rest.contains('×'))
            {
                let numbers: Vec<f64> = sum
                    .split(' ')
                    .step_by(2)
                    .take(3)
                    .map(|word| word.trim_end_matches([')', '.', ',']).parse().unwrap())
                    .collect();
                assert!((numbers[0] + numbers[1] - numbers[2]).abs() < 1e-9, "{context}");
                sums += 1;
            }
            let in_tree = |state| {
                tree.changes
                    .iter()
                    .filter(move |change| (change.0, change.2) == (number, state))
                    .map(|change| &tree.nodes[change.1])
            };
            let waiting = in_tree(NodeState::Waiting).map(|node| {
                (node.opening.cell, node.parent.map(|parent| tree.nodes[parent].opening.cell))
            });
            assert!(
                // A walker's searches have no tree.
                solution.walk.is_some()
                    || waiting.eq(step.opened.iter().map(|opening| (opening.cell, opening.parent))),
                "{context}"
            );
            let Some(taken) = step.taken else { continue };
            assert!(names_after(&text, &[""]).contains(&name(taken)), "{context}");
            assert!(
                in_tree(NodeState::Expanded).all(|node| node.opening.cell == taken),
                "{context}"
            );
            let row = rows.next().unwrap();
            assert_eq!((row.step, &row.cell), (number, &name(taken)), "{context}");
            // With one frontier, its first cell is the next to be taken, and has the numbers that it was last given.
            if ["bfs", "dfs", "dijkstra", "astar", "greedy"].contains(&solver) {
                let next = steps.get(number + 1).and_then(|step| step.taken);
                assert!(
                    next.is_none_or(|next| row.frontier[0].split(':').next() == Some(&name(next))),
                    "{context}"
                );
                let last = steps[..number]
                    .iter()
                    .flat_map(|step| &step.opened)
                    .rfind(|opening| opening.cell == taken)
                    .unwrap();
                assert_eq!(
                    (&row.numbers[0], &row.parent),
                    (&last.g.unwrap().to_string(), &last.parent.map(name).unwrap_or_default()),
                    "{context}"
                );
            }
        }
        assert!(rows.next().is_none(), "{yaml}");
    }
    assert!(sums > 100);
}

#[test]
fn a_generators_narration_names_a_cell_at_the_wall_that_each_step_takes_down() {
    let mut walls = 0;
    for generator in GENERATORS {
        let yaml = format!(
            "{{grid: 6x5, generator: {}, solvers: [], names: letters, narrate: true, outputs: {{path: a.pdf, at: steps}}}}",
            generator.name
        );
        let scene = Scene::from_yaml(&yaml).unwrap();
        let recording = record(&scene).unwrap();
        let (solved, figure) =
            (&recording.mazes[0], recording.stills(&scene.outputs()[0]).unwrap().0);
        let (grid, mut drawing) = (&solved.maze.grid, Drawing::new(&figure));
        let mut events = solved.generation.as_ref().unwrap().trace.events();
        while let Some(event) = events.next() {
            drawing.advance(&[Progress::new(0, Phase::Generation(events.steps()))]);
            let text = drawing.sentence(&figure, 0);
            assert!(text.ends_with('.') && !text.contains(['{', '}']), "{text}\n{yaml}");
            if let Event::Link(cell, way) | Event::Unlink(cell, way) = event {
                let ends = [cell, grid.lattice().step(cell, way)].map(|cell| grid.caption(cell));
                assert!(!names_after(&text, &[""]).is_disjoint(&ends.into()), "{text}\n{yaml}");
                walls += 1;
            }
        }
    }
    assert!(walls > 250);
}

/// A scene with a random choice of the keys that put text on a picture.
fn wordy_scene(seed: u64) -> String {
    let mut random = Seed(seed).stream("test");
    let mut pick = |choices: &[&'static str]| choices[random.below(choices.len())];
    let space = pick(&[
        "grid: 5x4, generator: scatter",
        "grid: 9x6, generator: {algorithm: prim, braid: 0.5}, terrain: {random: [1, 9]}",
        "grid: 12x3, rules: {moves: 8}",
        "grid: 6x4, shape: hex",
        "grid: 7x3, shape: triangle",
        "grid: 3, shape: polar, generator: wilson",
        "graph: {edges: [[S, Home, 2], [S, B, 14], [Home, B, 3], [B, G, 5], [Home, C, 1], [C, G, 120]], h: {S: 4, B: 1}}",
    ]);
    let is_graph = space.starts_with("graph");
    let solvers = pick(&[
        "astar",
        "dijkstra",
        "[bfs, dfs]",
        "[greedy, astar, bidirectional-astar]",
        "wavefront",
        "idastar",
    ]);
    let words = [
        pick(&["names: letters", "names: numbers", "names: {Home: [0, 0]}", "seed: 1"]),
        pick(&["narrate: true", "narrate: false"]),
        pick(&[
            "title: Search",
            "title: A title so long that it will need a second line on any canvas but the very widest of them all",
            "title: ~",
        ]),
        pick(&[
            "notes: []",
            "notes: [{text: Look here, cell: [1, 1]}, {text: And then look over here as well, area: [0, 1, 2, 2], at: 1..end}]",
            "notes: [A line under the grid, {text: Another that comes and goes, at: 1}, {text: x, cell: [0, 1]}]",
        ]),
    ];
    let style = [
        pick(&[
            "labels: []",
            "labels: [g, h, f]",
            "labels: [g, h, f, order, cost, parent]",
            "labels: h",
        ]),
        pick(&[
            "beside: []",
            "beside: [frontier, pseudocode]",
            "beside: [tree, chart]",
            "beside: [frontier, pseudocode, tree, chart]",
        ]),
        pick(&["axes: true", "axes: false"]),
        pick(&["field: distance", "color_by: f", "theme: dark"]),
    ];
    let output = pick(&[
        "at: [maze, 1, 60%, end]",
        "at: [maze, 1, 60%, end]",
        "show: answer, page: a4",
        "show: question",
        "show: path",
    ]);
    // Nodes have names already, and no coordinates.
    let words = words.map(|keys| match keys {
        _ if !is_graph => keys.to_owned(),
        _ if keys.starts_with("names") => "seed: 1".to_owned(),
        _ => keys
            .replace("cell: [1, 1]", "cell: B")
            .replace("cell: [0, 1]", "cell: C")
            .replace("area: [0, 1, 2, 2]", "cell: Home"),
    });
    format!(
        "{{{space}, solvers: {solvers}, {}, style: {{{}}}, outputs: {{path: a.pdf, {output}}}}}",
        words.join(", "),
        style.join(", ")
    )
}

#[test]
fn no_text_overlaps_other_text_or_leaves_the_canvas() {
    for yaml in (0..150).map(wordy_scene) {
        let scene = Scene::from_yaml(&yaml).unwrap();
        let recording = record(&scene).unwrap();
        let (figure, stills) =
            recording.stills(&scene.outputs()[0]).unwrap_or_else(|error| panic!("{error}\n{yaml}"));
        let (mut drawing, canvas, mut bounds) =
            (Drawing::new(&figure), Rect::of_size(figure.size()), rustc_hash::FxHashMap::default());
        for still in &stills {
            let letter = |shape| match shape {
                Shape::Form(
                    form @ Form::Glyph { size, .. },
                    crate::draw::QuarterPoint { x, y },
                    _,
                ) => {
                    let own =
                        *bounds.entry(form).or_insert_with(|| figure.style().font.bounds(form));
                    Some((own.moved(x / QUARTERS, y / QUARTERS), (y, size)))
                        .filter(|_| !own.is_empty())
                }
                _ => None,
            };
            let mut letters: Vec<_> =
                drawing.advance(&still.progress).flatten().into_iter().filter_map(letter).collect();
            letters.sort_unstable();
            for (index, &(place, line)) in letters.iter().enumerate() {
                assert_eq!(place.intersection(canvas), place, "{}\n{yaml}", still.title);
                for &(other, other_line) in
                    letters[index + 1..].iter().take_while(|(other, _)| other.x < place.right())
                {
                    // Bounds are rounded outwards, and the letters of one line are kerned into each other's.
                    let (shared, allowed) = (
                        place.intersection(other),
                        if line == other_line { 2 + line.1 / 4 } else { 1 },
                    );
                    assert!(
                        shared.width <= allowed || shared.height <= 1,
                        "{place:?} and {other:?} at {}\n{yaml}",
                        still.title
                    );
                }
            }
        }
    }
}
