//! Random scenes of every kind, in which each letter must stand whole on one flat colour. So no
//! line runs through a text, and no text lies on another. The shapes are filled here by `zeno`,
//! and not by the product's own rasteriser.

use rayon::prelude::*;
use rustc_hash::FxHashMap;
use zeno::{Mask, Point, Transform};

use super::record;
use crate::base::error::Result;
use crate::base::random::{Random, Seed};
use crate::draw::{Font, Form, Ink, Rect, Shape};
use crate::figure::Drawing;
use crate::scene::Scene;

/// A pixel belongs to a shape that covers at least this much of it, out of 255.
const MOSTLY_COVERED: u8 = 160;
/// Letters that are set close, such as "AV", may share this many pixels with their neighbours.
const MOST_STRAY_PIXELS: usize = 1;

/// The scene keys that describe a grid or a graph.
struct Space {
    keys: String,
    /// Two things that a note can point at. The first is an edge or an area, and the second a cell.
    note_targets: [String; 2],
}

fn pick(random: &mut Random, choices: &[&'static str]) -> &'static str {
    choices[random.below(choices.len())]
}

/// A connected graph of up to 14 nodes, which may have loops, opposite edges and places.
fn random_graph(random: &mut Random) -> Space {
    const TOWNS: [&str; 14] = [
        "Ely",
        "Bath",
        "York",
        "Hull",
        "Derby",
        "Leeds",
        "Truro",
        "Exeter",
        "Oxford",
        "Lincoln",
        "Carlisle",
        "St Albans",
        "Salisbury",
        "Newcastle upon Tyne",
    ];
    const FEWEST_NODES: usize = 3;
    let count = FEWEST_NODES + random.below(TOWNS.len() - FEWEST_NODES + 1);
    let names: Vec<String> = match random.below(3) {
        0 => ('A'..='Z').take(count).map(String::from).collect(),
        // Counting from 5 gives most graphs names of both one and two digits.
        1 => (5..5 + count).map(|number| number.to_string()).collect(),
        _ => TOWNS[..count].iter().map(|&town| town.to_owned()).collect(),
    };
    let cost = pick(random, &["1", "1..9", "60..240", "2.25"]);
    let mut edges = Vec::new();
    // Each node is joined to one of the three before it, which makes the graph connected.
    for to in 1..count {
        let from = to - 1 - random.below(to.min(3));
        edges.push(format!("[{}, {}, {cost}]", names[from], names[to]));
    }
    for _ in 0..random.below(count) {
        let from = random.below(count);
        // This is from two nodes before `from` to three after it, wrapping round.
        let to = (from + count - 2 + random.below(6)) % count;
        edges.push(format!("[{}, {}, {cost}]", names[from], names[to]));
    }
    // Places are on a loose grid of four columns, so that no two nodes have the same place.
    let mut places = Vec::new();
    for (node, name) in names.iter().enumerate() {
        let x = 10 * (node % 4) + random.below(5);
        let y = 9 * (node / 4) + random.below(4);
        places.push(format!("{name}: [{x}, {y}]"));
    }
    let nodes = if random.chance(0.4) { format!("{{{}}}", places.join(", ")) } else { "~".into() };
    let keys = format!(
        "graph: {{edges: [{}], nodes: {nodes}, directed: {}}}, start: {}, goal: {}",
        edges.join(", "),
        random.chance(0.5),
        names[0],
        names[count - 1],
    );
    let on_edge = format!("edge: [{}, {}]", names[0], names[1]);
    let on_cell = format!("cell: {}", names[random.below(count)]);
    Space { keys, note_targets: [on_edge, on_cell] }
}

fn random_grid(random: &mut Random) -> Space {
    let grid = pick(
        random,
        &[
            "grid: 5x4, generator: scatter",
            "grid: 9x6, generator: {algorithm: prim, braid: 0.5}, terrain: {random: [1, 9]}",
            "grid: 12x3, rules: {moves: 8}",
            "grid: 6x4, shape: hex",
            "grid: 5x3, shape: hex, generator: kruskal, terrain: {random: [1, 5]}",
            "grid: 7x3, shape: triangle",
            "grid: 3, shape: polar, generator: wilson",
        ],
    );
    let names = pick(random, &["letters", "numbers", "{Home: [0, 0]}", "~"]);
    let target = pick(random, &["area: [0, 1, 2, 2]", "edge: [[0, 1], [1, 1]]"]);
    let note_targets = [target.into(), "cell: [1, 1]".into()];
    Space { keys: format!("{grid}, names: {names}"), note_targets }
}

/// A scene with a random choice of the keys that put text on a picture.
fn wordy_scene(seed: u64) -> String {
    let random = &mut Seed(seed).stream("test");
    let is_graph = random.chance(0.5);
    let space = if is_graph { random_graph(random) } else { random_grid(random) };
    let [edge_or_area, cell] = &space.note_targets;
    let notes = match random.below(3) {
        0 => String::new(),
        1 => format!(
            "{{text: Look here, {cell}}}, {{text: And then over here, {edge_or_area}, at: 1..end}}"
        ),
        _ => format!(
            "A line under the grid, {{text: One that goes, at: 1}}, {{text: x, {edge_or_area}}}"
        ),
    };
    let mut pick = |choices: &[&'static str]| pick(random, choices);
    let solvers = pick(&[
        "astar",
        "dijkstra",
        "[bfs, dfs]",
        "[greedy, astar, bidirectional-astar]",
        "wavefront",
        "{algorithm: idastar, max_steps: 40}",
    ]);
    let narrate = pick(&["true", "false"]);
    let title = pick(&[
        "Search",
        "A title so long that it will need a second line on any canvas but the very widest of all",
        "~",
    ]);
    let labels = pick(&["", "g, h, f", "g, h, f, order, cost, parent", "h", "g, parent"]);
    // The table has a column for each cell, and grids have too many.
    let table_or_frontier = if is_graph { "table" } else { "frontier" };
    let beside = pick(&[
        "",
        "frontier, pseudocode",
        "tree, chart",
        table_or_frontier,
        "frontier, pseudocode, tree, chart",
    ]);
    // The table can show only a single search that has a g, so it is always given A*.
    let solvers = if beside == "table" { "astar" } else { solvers };
    let axes = pick(&["true", "false"]);
    let look = pick(&["field: distance", "color_by: f", "theme: dark", "theme: print"]);
    // The first choice is listed twice, so that it is picked twice as often.
    let output = pick(&[
        "at: [maze, 1, 60%, end]",
        "at: [maze, 1, 60%, end]",
        "show: answer, page: a4",
        "show: question",
        "show: path",
    ]);
    format!(
        "{{{}, seed: {seed}, solvers: {solvers}, narrate: {narrate}, title: {title}, \
         notes: [{notes}], \
         style: {{labels: [{labels}], beside: [{beside}], axes: {axes}, {look}}}, \
         outputs: {{path: a.pdf, {output}}}}}",
        space.keys
    )
}

/// The shapes of one picture, in painting order.
struct Sheet<'a> {
    font: &'a Font,
    shapes: Vec<Shape>,
    /// The pixels that each shape may touch.
    bounds: Vec<Rect>,
}

impl<'a> Sheet<'a> {
    fn new(shapes: Vec<Shape>, font: &'a Font) -> Self {
        let mut form_bounds = FxHashMap::default();
        let mut bounds = Vec::new();
        for &shape in &shapes {
            bounds.push(match shape {
                Shape::Rect(rect, _) => rect,
                Shape::Form(form, origin, _) => {
                    let around = *form_bounds.entry(form).or_insert_with(|| font.bounds(form));
                    // A form may stand between whole pixels, so a pixel is added on every side.
                    around.moved_by(origin.pixel()).inset(-1)
                }
            });
        }
        Self { font, shapes, bounds }
    }

    /// For each pixel of `window`, in reading order, whether shape number `index` covers it.
    fn pixels_of(&self, index: usize, window: Rect) -> Vec<bool> {
        let (form, origin) = match self.shapes[index] {
            Shape::Form(form, origin, _) => (form, origin),
            Shape::Rect(rect, _) => {
                let pixel = |at: i32| {
                    Rect::new(window.x + at % window.width, window.y + at / window.width, 1, 1)
                };
                return (0..window.width * window.height)
                    .map(|at| rect.overlaps(pixel(at)))
                    .collect();
            }
        };
        let Point { x, y } = origin.exact() - window.corner().in_quarters().exact();
        let (coverage, _) = Mask::new(&self.font.outline(form))
            .transform(Some(Transform::translation(x, y)))
            .size(window.width as u32, window.height as u32)
            .render();
        coverage.into_iter().map(|covered| covered >= MOSTLY_COVERED).collect()
    }

    /// What is wrong with the letter that is shape number `letter`, if anything is.
    fn fault_of(&self, letter: usize) -> Option<String> {
        let window = self.bounds[letter];
        let letter_pixels = self.pixels_of(letter, window);
        let pixel_count = letter_pixels.iter().filter(|&&is_covered| is_covered).count();
        // The ink under each of the letter's pixels, as far as it has been found. The shapes are
        // taken from the top down, so the first ink found under a pixel is the visible ink.
        let mut under: FxHashMap<usize, Ink> = FxHashMap::default();
        for other in (0..self.shapes.len()).rev() {
            if other == letter || !self.bounds[other].overlaps(window) {
                continue;
            }
            let pixels = self.pixels_of(other, window);
            let shared: Vec<usize> =
                (0..pixels.len()).filter(|&at| pixels[at] && letter_pixels[at]).collect();
            let is_above_letter = other > letter;
            if is_above_letter {
                if shared.len() > MOST_STRAY_PIXELS {
                    return Some(format!(
                        "{:?} lies on the letter in {window:?}",
                        self.shapes[other]
                    ));
                }
                continue;
            }
            for at in shared {
                under.entry(at).or_insert(self.shapes[other].ink());
            }
            if under.len() == pixel_count {
                break;
            }
        }
        let mut inks: Vec<Ink> = under.into_values().collect();
        inks.sort_unstable();
        let pixels_on_commonest_ink = inks.chunk_by(Ink::eq).map(<[Ink]>::len).max().unwrap_or(0);
        if pixel_count - pixels_on_commonest_ink > MOST_STRAY_PIXELS {
            return Some(format!("a line or an edge runs under the letter in {window:?}"));
        }
        None
    }

    /// What is wrong with the first letter that leaves `canvas`, or is not whole on one colour.
    fn first_fault(&self, canvas: Rect) -> Option<String> {
        for (index, shape) in self.shapes.iter().enumerate() {
            if !matches!(shape, Shape::Form(Form::Glyph { .. }, ..)) {
                continue;
            }
            // This takes off the pixel that `new` added on every side.
            let place = self.bounds[index].inset(1);
            if !place.is_empty() && !canvas.holds(place) {
                return Some(format!("the letter in {place:?} leaves the canvas"));
            }
            if let Some(fault) = self.fault_of(index) {
                return Some(fault);
            }
        }
        None
    }
}

/// The first fault on any page of the scene's first output.
fn fault_in(yaml: &str) -> Result<Option<String>> {
    let scene = Scene::from_yaml(yaml)?;
    let recording = record(&scene)?;
    let (figure, stills) = recording.stills(&scene.outputs()[0])?;
    let mut drawing = Drawing::new(&figure);
    for still in &stills {
        let sheet = Sheet::new(drawing.advance(&still.progress).flatten(), &figure.style().font);
        if let Some(fault) = sheet.first_fault(Rect::of_size(figure.size())) {
            return Ok(Some(format!("at {}: {fault}", still.title)));
        }
    }
    Ok(None)
}

#[test]
fn no_line_runs_through_text_and_no_text_overlaps_or_leaves_the_canvas() {
    // `MAZEREEL_SCENES` asks for a longer run.
    let count = std::env::var("MAZEREEL_SCENES").map_or(160, |count| count.parse().unwrap());
    let fault_of_seed = |seed: u64| {
        let yaml = wordy_scene(seed);
        match fault_in(&yaml) {
            Ok(None) => None,
            Ok(Some(fault)) => Some(format!("{fault}\n{yaml}")),
            Err(error) => Some(format!("{error}\n{yaml}")),
        }
    };
    let faults: Vec<String> = (0..count).into_par_iter().filter_map(fault_of_seed).collect();
    assert!(faults.is_empty(), "{} scenes:\n{}", faults.len(), faults.join("\n"));
}

#[test]
fn a_line_under_or_over_a_letter_is_found_unless_a_plate_hides_it() {
    let font = Font::default();
    let canvas = Rect::new(0, 0, 40, 40);
    let page = Shape::Rect(canvas, Ink::WHITE);
    let line = Shape::Rect(Rect::new(0, 19, 40, 2), Ink::BLACK);
    let plate = Shape::plate(canvas.inset(5), 0, Ink::WHITE);
    let style = crate::draw::TextStyle::bold(20);
    let letter = font.centred("8", style, canvas, Ink::BLACK).next().unwrap();
    let has_fault =
        |shapes: &[Shape]| Sheet::new(shapes.to_vec(), &font).first_fault(canvas).is_some();
    assert!(has_fault(&[page, line, letter]));
    assert!(has_fault(&[page, letter, line]));
    assert!(has_fault(&[page, letter, letter.moved(3, 0)]));
    assert!(has_fault(&[page, letter.moved(20, 0)]));
    assert!(!has_fault(&[page, line, plate, letter]));
}
