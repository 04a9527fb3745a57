//! Draws figures of every kind in a made-up language, which has only one letter, a Cyrillic one.
//! Any other letter, on a picture, in a player or in a description, is not from the catalogue.

use std::collections::BTreeSet;

use super::describe::describe;
use super::telling::{describe_stills, stops};
use super::{compare, record, render_in_memory};
use crate::draw::{Anchor, Font, Form, Ink, PixelPoint, Shape, TextStyle};
use crate::figure::{Drawing, Medium};
use crate::generate::GENERATORS;
use crate::scene::{Loader, Scene};
use crate::solve::SOLVERS;
use crate::words::Language;

const LETTER: char = 'ж';
/// The made-up language has this for a full stop and for a decimal point. So a `.` in a figure
/// betrays a number or a sentence that did not go through the catalogue.
const POINT: char = '!';
/// The other characters that a figure may show. The scenes name their cells with digits.
const SIGNS: &str = "0123456789 \u{a0},:;()[]{}<>=+-–−×/·∞%*_’…←→";

/// `line` of the catalogue's YAML, with its plain text put into the made-up language. So
/// `id: 'Take {$cell}.'` becomes `id: 'жжжж {$cell}!'`.
fn made_up(line: &str) -> String {
    // Comments and settings have no text to make up. Nor has a line that only begins a choice
    // (`->`) or an entry of several lines (`|-`).
    let is_kept = ["#", "locale", "number-fewest"].iter().any(|start| line.starts_with(start));
    if is_kept || line.ends_with("->") || line.ends_with("|-") {
        return line.to_owned();
    }
    // The text follows the id of an entry, or the key of a choice.
    let end_of_key = if line.starts_with(' ') { ']' } else { ':' };
    let (key, text) = line.split_at(line.find(end_of_key).unwrap_or(line.len()));
    let mut made_up = key.to_owned();
    let mut is_in_braces = false;
    // Fluent writes a plain brace as `{"{"}`. That must not be taken for a placeholder.
    for character in text.replace("{\"{\"}", "[").replace("{\"}\"}", "]").chars() {
        if character == '{' {
            is_in_braces = true;
        } else if character == '}' {
            is_in_braces = false;
        }
        made_up.push(match character {
            '.' => POINT,
            letter if letter.is_alphabetic() && !is_in_braces => LETTER,
            other => other,
        });
    }
    made_up
}

fn is_allowed(character: char) -> bool {
    character.to_lowercase().eq([LETTER]) || character == POINT || SIGNS.contains(character)
}

fn glyph_id(shape: Shape) -> Option<u32> {
    match shape {
        Shape::Form(Form::Glyph { id, .. }, ..) => Some(id),
        _ => None,
    }
}

struct Proofreader {
    folder: tempfile::TempDir,
    allowed_glyphs: BTreeSet<u32>,
}

impl Proofreader {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let lines: Vec<String> = Language::English.as_yaml().lines().map(made_up).collect();
        std::fs::write(folder.path().join("made-up.yaml"), lines.join("\n")).unwrap();
        let mut allowed_glyphs = BTreeSet::new();
        let text = format!("{SIGNS}{POINT}{LETTER}{}", LETTER.to_uppercase());
        for style in [TextStyle::regular(9), TextStyle::bold(9)] {
            let shapes =
                Font::default().text(&text, style, PixelPoint::ZERO, Anchor::Left, Ink::CLEAR);
            allowed_glyphs.extend(shapes.filter_map(glyph_id));
        }
        Self { folder, allowed_glyphs }
    }

    fn scene(&self, keys: &str) -> Scene {
        // A file's name can become a title or a caption, so these files are named with digits.
        let path = self.folder.path().join("1.yaml");
        std::fs::write(&path, format!("{{{keys}}}")).unwrap();
        Loader::new().load(&path).unwrap().remove(0)
    }

    /// The glyphs and texts that are not in the made-up language. They are looked for in the stills
    /// of `scene`, and in its descriptions for screen readers.
    fn foreign_words(&self, scene: &Scene) -> Vec<String> {
        let recording = record(scene).unwrap();
        let mut texts = Vec::new();
        let mut foreign = Vec::new();
        for output in scene.outputs() {
            let (figure, stills) = recording.stills(output).unwrap();
            let mut drawing = Drawing::new(&figure);
            for still in &stills {
                let shapes = drawing.advance(&still.progress).flatten();
                let glyphs: BTreeSet<u32> = shapes.into_iter().filter_map(glyph_id).collect();
                for id in glyphs.difference(&self.allowed_glyphs) {
                    foreign.push(format!("glyph {id} at {}", still.title));
                }
            }
            texts.push(describe(&recording, &output.style));
            texts.extend(describe_stills(&recording, &figure, &stills));
        }
        foreign.extend(texts.into_iter().filter(|text| !text.chars().all(is_allowed)));
        foreign
    }

    #[track_caller]
    fn check(&self, keys: &str) {
        let foreign = self.foreign_words(&self.scene(&format!("words: made-up.yaml, {keys}")));
        assert!(foreign.is_empty(), "{keys}\n{foreign:?}");
    }
}

const STEPS: &str = "narrate: true, outputs: {path: a.pdf, at: steps}";
const SHEETS: &str = "outputs: [{path: a.pdf, show: question}, {path: b.pdf, show: answer}, \
                      {path: c.pdf, show: path}, {path: d.pdf, show: blank}]";
const GRAPH: &str =
    "graph: {edges: [[1, 2, 1.5], [1, 3, 4], [2, 3, 1], [3, 4, 2.25]]}, start: '1', goal: '4'";

#[test]
fn english_would_be_noticed_on_a_picture_and_in_a_description() {
    let proofreader = Proofreader::new();
    let foreign = proofreader.foreign_words(&proofreader.scene("grid: 3, outputs: a.png"));
    assert!(foreign.iter().any(|what| what.starts_with("glyph")));
    assert!(foreign.iter().any(|what| what.starts_with("A grid")));
}

#[test]
fn every_algorithm_takes_its_words_from_the_catalogue() {
    let proofreader = Proofreader::new();
    let style = "style: {labels: [g, h, f, order, parent], beside: [pseudocode, frontier, chart]}";
    for solver in SOLVERS {
        for walls in ["[[1, 1]]", "[[2, 0, 1, 3]]"] {
            let maze = format!("grid: 4x3, walls: {walls}, solvers: {}", solver.name);
            proofreader.check(&format!("{maze}, {style}, {STEPS}"));
            proofreader.check(&format!("{maze}, style: {{labels: [h]}}, {SHEETS}"));
        }
    }
    for generator in GENERATORS {
        let maze = format!("grid: 9x7, solvers: [], generator: {}", generator.name);
        proofreader.check(&format!("{maze}, style: {{beside: pseudocode}}, {STEPS}"));
    }
}

#[test]
fn every_option_and_view_takes_its_words_from_the_catalogue() {
    let proofreader = Proofreader::new();
    let grid = "grid: 4x3, walls: [[1, 1]]";
    for solver in [
        "astar, weight: 1.5, reopen: false, heuristic: manhattan",
        "astar, heuristic: euclidean, rules: {moves: 8, corners: allow, steps: [1, 1.5], ties: name}",
        "astar, heuristic: chebyshev, rules: {moves: 8, corners: squeeze, ties: newest}",
        "astar, heuristic: octile, rules: {moves: 8, corners: forbid, ties: nearest}",
        "astar, heuristic: zero, rules: {prune: expanded, ties: path, goal-test: early}",
        "greedy, heuristic: moves, rules: {prune: cycles, ties: oldest, goal-test: late}",
        "dfs, limit: 2, rules: {order: [left, down, right, up]}",
        "bfs, max_steps: 6, rules: {prune: none}",
        "UCS, rules: {prune: seen}",
        "wall-follower, hand: right",
    ] {
        let scene = format!("{grid}, solvers: {{algorithm: {solver}}}");
        proofreader.check(&format!("{scene}, style: {{beside: [pseudocode, frontier]}}, {STEPS}"));
        proofreader.check(&format!("{scene}, style: {{labels: [h]}}, {SHEETS}"));
    }
    let question = "style: {labels: [h]}, outputs: {path: a.pdf, show: question}";
    for keys in [
        format!("{GRAPH}, style: {{labels: [g, h, f, parent], beside: [table, tree]}}, {STEPS}"),
        format!("{GRAPH}, solvers: [bfs, dfs], rules: {{order: listed}}, {SHEETS}"),
        format!(
            "{GRAPH}, notes: {{text: '1', edge: [1, 2]}}, style: {{board: false, beside: tree}}, {STEPS}"
        ),
        format!("{grid}, solvers: dfs, style: {{labels: [times], frontier: 1}}, {STEPS}"),
        format!("{grid}, goal: none, start: [[0, 0], [3, 0]], solvers: dijkstra, {SHEETS}"),
        format!(
            "{grid}, solvers: [bfs, dfs, dijkstra, greedy, astar], style: {{labels: [g, f]}}, {STEPS}"
        ),
        format!(
            "{grid}, terrain: [{{area: [2, 0, 1, 2], cost: 2.5}}], style: {{labels: [cost]}}, {STEPS}"
        ),
        format!("{grid}, rules: {{moves: 8}}, style: {{field: distance}}, {STEPS}"),
        format!(
            "{grid}, style: {{color_by: f}}, notes: {{text: '1', area: [0, 0, 2, 1]}}, {STEPS}"
        ),
        format!(
            "{grid}, sight: 1, changes: {{after: 1, block: [[2, 2]]}}, solvers: [astar, d-star-lite], {STEPS}"
        ),
        format!(
            "grid: 3, shape: polar, generator: {{algorithm: growing-tree, pick: oldest}}, {question}"
        ),
        format!(
            "{grid}, agents: 3, solvers: [cbs, prioritized], style: {{beside: pseudocode}}, {STEPS}"
        ),
        format!("grid: 3, shape: hex, {question}"),
        format!("grid: 4x2, shape: triangle, {question}"),
        "grid: 4, generator: [prim, {algorithm: binary-tree, bias: top-left, braid: 1}], \
         solvers: [bfs, dfs], outputs: {path: a.png, at: [start, generate 12.5%, maze, 2, end]}"
            .to_owned(),
    ] {
        proofreader.check(&keys);
    }
}

#[test]
fn a_comparison_takes_its_words_from_the_catalogue() {
    let proofreader = Proofreader::new();
    for second_event in [
        r#""open", "cell": [1, 1], "parent": [0, 0], "g": 1"#,
        r#""open", "cell": [1, 0], "parent": [0, 0], "g": 2.5"#,
        r#""expand", "cell": [2, 2]"#,
        r#""expand", "cell": [9, 9]"#,
    ] {
        let trace =
            format!("{{\"event\": \"expand\", \"cell\": [0, 0]}}\n{{\"event\": {second_event}}}");
        std::fs::write(proofreader.folder.path().join("2.jsonl"), trace).unwrap();
        let keys = "words: made-up.yaml, grid: 3, solvers: [dijkstra, 2.jsonl], outputs: a.png";
        let compared = compare(&proofreader.scene(keys)).unwrap();
        // The trace is the second run, and it must have faults for there to be words about them.
        assert!(!compared.findings.faults[1].is_empty());
        assert_eq!(proofreader.foreign_words(&compared.picture), Vec::<String>::new());
    }
}

#[test]
fn a_player_takes_its_words_from_the_catalogue() {
    let proofreader = Proofreader::new();
    let scene = proofreader.scene(
        "words: made-up.yaml, grid: 4, generator: prim, solvers: [junction-dijkstra, bfs], \
         style: {layout: sequence}, outputs: a.html",
    );
    let output = &scene.outputs()[0];
    let recording = record(&scene).unwrap();
    let (figure, clock) =
        recording.animation_in(Medium::AnimatedVectors, &output.style, &output.timing).unwrap();
    let mut texts = Vec::new();
    for stop in stops(&recording, &figure, &clock.positions()) {
        texts.extend([stop.status, stop.phase]);
        for paragraph in stop.paragraphs {
            texts.extend([paragraph.heading, paragraph.text]);
        }
    }

    let (_, page) = render_in_memory(&scene).unwrap().remove(0);
    let page = String::from_utf8(page).unwrap();
    // The page's words are in the HTML between its styles and its script.
    let markup = page.split("</style>").last().unwrap().split("<script").next().unwrap();
    for tag_and_text in markup.split('<') {
        let (tag, text) = tag_and_text.split_once('>').unwrap_or_default();
        texts.push(text.trim().to_owned());
        for attribute in [" aria-label=\"", " title=\"", " data-play=\"", " data-pause=\""] {
            if let Some((_, rest)) = tag.split_once(attribute) {
                // The key for full screen is F in every language.
                texts.push(rest.split('"').next().unwrap().replace("(F)", ""));
            }
        }
    }
    // The test would prove nothing if hardly any text had been gathered.
    assert!(markup.contains("aria-label") && texts.len() > 100);
    texts.retain(|text| !text.chars().all(is_allowed));
    assert_eq!(texts, Vec::<String>::new());
}
