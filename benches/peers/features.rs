//! Each feature at a usual size and at ten times that, through the command line and the library.
//! The seed is new on every run, so that nothing can be tuned to these inputs.

use std::fmt::Write as _;
use std::fs;
use std::path::Path;
use std::time::SystemTime;

use mazereel::{Loader, Scene};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::agents;
use crate::measure::{self, MAZEREEL};

/// What is done with a scene.
#[derive(Clone, Copy)]
enum Action {
    Render,
    Solve,
    Compare,
    /// Of outputs that are up to date.
    Check,
}

use Action::{Check, Compare, Render, Solve};

/// Each job's name, its usual size, and its scene. `SIZE` is that size and `SIDE` its square root.
/// `FLOOR` is the side of a square that suits so many agents.
/// The files that the scenes read are made by [`write_inputs`].
#[rustfmt::skip]
const JOBS: &[(&str, usize, Action, &str)] = &[
    ("GIF of squares", 1600, Render, "grid: SIDE, generator: prim, outputs: a.gif"),
    ("GIF of hexagons", 1600, Render, "grid: SIDE, shape: hex, generator: prim, outputs: a.gif"),
    ("GIF of triangles", 1600, Render, "grid: SIDE, shape: triangle, generator: prim, outputs: a.gif"),
    ("GIF of rings", 1600, Render, "grid: RINGS, shape: polar, generator: prim, outputs: a.gif"),
    ("GIF of a graph, with its layout", 20, Render, "graph: edges.csv, start: n0, goal: n9, outputs: a.gif"),
    ("GIF with `scale: 2`, `ramp` and `poster`", 1600, Render, "grid: SIDE, generator: prim, style: {scale: 2, ramp: magma}, timing: {poster: true}, outputs: a.gif"),
    ("GIF on a transparent background", 1600, Render, "grid: SIDE, generator: prim, style: {background: transparent}, outputs: a.gif"),
    ("GIF under `max_bytes`", 1600, Render, "grid: SIDE, generator: prim, outputs: {path: a.gif, max_bytes: 150kB}"),
    ("GIF with narration, a note, frontier and pseudocode", 64, Render, "grid: SIDE, generator: prim, narrate: true, notes: {text: Here, cell: [1, 1]}, style: {labels: [g, h, f], beside: [frontier, pseudocode]}, outputs: a.gif"),
    ("GIF with a tree, a chart and a field", 400, Render, "grid: SIDE, generator: prim, style: {beside: [tree, chart], field: distance}, outputs: a.gif"),
    ("GIF of Theta*", 1600, Render, "grid: SIDE, generator: scatter, rules: {moves: 8}, solvers: theta-star, outputs: a.gif"),
    ("GIF of a walker with `sight` and D* Lite", 1600, Render, "grid: SIDE, generator: scatter, sight: 3, solvers: d-star-lite, outputs: a.gif"),
    ("GIF of a trace", 1600, Render, "grid: SIDE, generator: prim, solvers: trace.jsonl, outputs: a.gif"),
    ("GIF of a plan for many agents", 100, Render, "grid: FLOOR, solvers: {plan: plan.txt}, outputs: a.gif"),
    ("GIF of a lesson in German", 64, Render, "grid: SIDE, generator: prim, language: de, narrate: true, style: {labels: g, beside: [frontier, pseudocode]}, outputs: a.gif"),
    ("GIF of a tree search, with its frontier", 200, Render, "grid: 8, rules: {prune: cycles}, solvers: {algorithm: bfs, max_steps: SIZE}, style: {beside: frontier}, outputs: a.gif"),
    ("GIF with `goal: none` and `labels: times`", 64, Render, "grid: SIDE, generator: prim, goal: none, solvers: dfs, style: {labels: times}, outputs: a.gif"),
    ("APNG", 1600, Render, "grid: SIDE, generator: prim, outputs: a.apng"),
    ("PNG frames", 1600, Render, "grid: SIDE, generator: prim, outputs: 'frames/{frame}.png'"),
    ("A transparent PNG for each step", 64, Render, "grid: SIDE, solvers: bfs, style: {background: transparent}, outputs: 'steps/{step}.png'"),
    ("Player", 1600, Render, "grid: SIDE, generator: prim, outputs: a.html"),
    ("Player of hexagons", 1600, Render, "grid: SIDE, shape: hex, generator: prim, outputs: a.html"),
    ("Player with narration", 64, Render, "grid: SIDE, generator: prim, narrate: true, outputs: a.html"),
    ("Player of a plan for many agents", 100, Render, "grid: FLOOR, solvers: {plan: plan.txt}, outputs: a.html"),
    ("Animated SVG", 64, Render, "grid: SIDE, generator: prim, outputs: {path: a.svg, animate: true}"),
    ("SVG of rings", 1600, Render, "grid: RINGS, shape: polar, generator: prim, outputs: a.svg"),
    ("PDF with a page for each step", 64, Render, "grid: SIDE, solvers: bfs, style: {labels: g}, outputs: {path: a.pdf, at: steps}"),
    ("Answer key on A4", 36, Render, "grid: SIDE, solvers: bfs, names: numbers, outputs: {path: a.pdf, show: answer, page: a4}"),
    ("A book of mazes, with `require` and `per_page`", 10, Render, "grid: 20, generator: backtracker, require: {length: 120..}, matrix: {seed: 1..SIZE}, outputs: [{path: a.pdf, show: question, page: a5}, {path: a.pdf, show: path, per_page: 4}]"),
    ("PDF of `size: 85mm`", 400, Render, "grid: SIDE, generator: prim, style: {size: 85mm}, outputs: a.pdf"),
    ("A graph as node-link JSON", 10_000, Render, "grid: SIDE, generator: prim, outputs: a.json"),
    ("Table of steps, as CSV", 1600, Render, "grid: SIDE, generator: prim, outputs: a.csv"),
    ("Events, as JSON Lines", 1600, Render, "grid: SIDE, generator: prim, outputs: a.jsonl"),
    ("Maze in the shape of a word", 1600, Render, "grid: SIDE, mask: {text: ab}, generator: prim, outputs: a.png"),
    ("`solve` on a picture of a maze", 1600, Solve, "map: maze.png"),
    ("`solve` on a table", 10_000, Solve, "map: table.csv"),
    ("`solve` on an edge list", 10_000, Solve, "graph: edges.csv, start: n0, goal: n9"),
    ("`solve` on GraphML", 10_000, Solve, "graph: edges.graphml, start: n0, goal: n9"),
    ("`solve` on DOT", 10_000, Solve, "graph: edges.dot, start: n0, goal: n9"),
    ("`solve` with `ties: name`", 10_000, Solve, "graph: edges.csv, start: n0, goal: none, rules: {ties: name}, solvers: dijkstra"),
    ("`solve` with `prioritized`", 20, Solve, "grid: FLOOR, agents: SIZE, solvers: prioritized"),
    ("`solve` on a plan for many agents", 100, Solve, "grid: FLOOR, solvers: {plan: plan.txt}"),
    ("`solve` with a matrix of seeds", 50, Solve, "grid: 40, generator: scatter, matrix: {seed: 1..SIZE}"),
    ("`solve` with `jps`, around a long wall", 90_000, Solve, "grid: SIDE, walls: [WALL], rules: {moves: 8}, solvers: jps"),
    ("`compare` of a trace and a solver", 1600, Compare, "grid: SIDE, generator: prim, solvers: [trace.jsonl, astar]"),
    ("`check` of a GIF", 1600, Check, "grid: SIDE, generator: prim, outputs: a.gif"),
];

/// Times the jobs whose names have any of `words`; with no words, all.
pub fn measure_all(words: &[&str]) {
    let seed = SystemTime::UNIX_EPOCH.elapsed().unwrap().as_secs() % 100_000;
    println!(
        "\n| Job, with seed {seed} | Usual size | Command, ms | Library, ms | Ten times: command | Library | Peak, MB |"
    );
    println!("|---|--:|--:|--:|--:|--:|--:|");
    for &(name, size, action, keys) in JOBS {
        if !words.is_empty() && !words.iter().any(|word| name.contains(word)) {
            continue;
        }
        let usual = costs(action, keys, size, seed);
        let larger = costs(action, keys, 10 * size, seed);
        print!("| {name} | {size} |");
        for cost in [usual.command, usual.library, larger.command, larger.library] {
            print!(" {:.0} |", cost.cpu * 1e3);
        }
        println!(" {:.0} |", larger.command.megabytes.unwrap_or_default());
    }
}

/// What one job takes through the command line, and through the library.
struct Costs {
    command: measure::Cost,
    library: measure::Cost,
}

fn costs(action: Action, keys: &str, size: usize, seed: u64) -> Costs {
    let folder = tempfile::tempdir().unwrap();
    let side = size.isqrt();
    write_inputs(folder.path(), keys, size, seed);
    let keys = keys
        .replace("SIZE", &size.to_string())
        .replace("SIDE", &side.to_string())
        // About as many cells as a square of that side.
        .replace("RINGS", &(side / 2).to_string())
        .replace("FLOOR", &agents::side_for(size).to_string())
        .replace("WALL", &format!("[{}, 1, 1, {}]", side - 3, side - 1));
    let path = folder.path().join("scene.yaml");
    fs::write(&path, format!("{{seed: {seed}, {keys}}}")).unwrap();
    let in_library = |action: Action| {
        let scenes = Loader::new().load(&path).unwrap();
        match action {
            // The scenes of a matrix may share a PDF, so they are rendered together.
            Render => drop(mazereel::render(&scenes).unwrap()),
            Solve => scenes.iter().for_each(|scene| drop(mazereel::solve(scene).unwrap())),
            Compare => drop(mazereel::compare(&scenes[0]).unwrap()),
            Check => drop(mazereel::check(&scenes[0], None).unwrap()),
        }
    };
    if let Check = action {
        in_library(Render);
    }
    let scene = path.to_str().unwrap();
    let trace = folder.path().join("trace.jsonl");
    let command = match action {
        Render => vec![MAZEREEL, "render", scene, "--quiet"],
        Solve => vec![MAZEREEL, "solve", scene],
        Compare => vec![MAZEREEL, "compare", scene, trace.to_str().unwrap(), "astar"],
        Check => vec![MAZEREEL, "check", scene],
    };
    Costs {
        command: measure::median(3, || measure::of_process(&command)),
        library: measure::median(3, || measure::of_closure(|| in_library(action)).1),
    }
}

/// Writes to `folder` whichever file `keys` name.
fn write_inputs(folder: &Path, keys: &str, size: usize, seed: u64) {
    let side = size.isqrt();
    let exported = |more_keys: &str| {
        let yaml = format!("{{seed: {seed}, grid: {side}, generator: prim, {more_keys}}}");
        let scene = Scene::from_yaml(&yaml).unwrap();
        let (_, bytes) = mazereel::render_in_memory(&scene).unwrap().remove(0);
        bytes
    };
    let picture = "style: {theme: print, cell: 12, openings: true, captions: false, legend: false}, solvers: [], outputs: a.png";
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let names = [
        "trace.jsonl",
        "maze.png",
        "table.csv",
        "edges.csv",
        "edges.dot",
        "edges.graphml",
        "plan.txt",
    ];
    for name in names.into_iter().filter(|name| keys.contains(name)) {
        let content = match name {
            "trace.jsonl" => exported("outputs: a.jsonl"),
            "maze.png" => exported(picture),
            "plan.txt" => agents::plan(size, seed).into(),
            "table.csv" => table(side, &mut random).into(),
            "edges.csv" => edge_list(&edges(size, &mut random)).into(),
            "edges.dot" => dot(&edges(size, &mut random)).into(),
            _ => graphml(size, &edges(size, &mut random)).into(),
        };
        fs::write(folder.join(name), content).unwrap();
    }
}

/// A square table in which a fifth of the cells are walls.
fn table(side: usize, random: &mut Xoshiro256PlusPlus) -> String {
    let mut text = String::new();
    for _ in 0..side {
        let row: Vec<&str> =
            (0..side).map(|_| if random.random_bool(0.2) { "1" } else { "0" }).collect();
        let _ = writeln!(text, "{}", row.join(","));
    }
    text
}

struct Edge {
    from: usize,
    to: usize,
    cost: usize,
}

/// Each of so many `nodes` is joined to the one before it, and every other one to a near one too.
fn edges(nodes: usize, random: &mut Xoshiro256PlusPlus) -> Vec<Edge> {
    let mut edges = Vec::new();
    for to in 1..nodes {
        edges.push(Edge { from: to - 1, to, cost: random.random_range(1..=9) });
        if to >= 5 && to % 2 == 1 {
            let from = to - random.random_range(2..=5);
            edges.push(Edge { from, to, cost: random.random_range(1..=9) });
        }
    }
    edges
}

fn edge_list(edges: &[Edge]) -> String {
    let mut text = String::new();
    for Edge { from, to, cost } in edges {
        let _ = writeln!(text, "n{from},n{to},{cost}");
    }
    text
}

fn dot(edges: &[Edge]) -> String {
    let mut text = "graph {\n".to_owned();
    for Edge { from, to, cost } in edges {
        let _ = writeln!(text, "n{from} -- n{to} [weight={cost}]");
    }
    text + "}"
}

fn graphml(nodes: usize, edges: &[Edge]) -> String {
    let mut text =
        r#"<graphml><key id="w" for="edge" attr.name="weight"/><graph edgedefault="undirected">"#
            .to_owned();
    for node in 0..nodes {
        let _ = writeln!(text, r#"<node id="n{node}"/>"#);
    }
    for Edge { from, to, cost } in edges {
        let _ = writeln!(
            text,
            r#"<edge source="n{from}" target="n{to}"><data key="w">{cost}</data></edge>"#
        );
    }
    text + "</graph></graphml>"
}
