//! Properties that need a look inside the stages.

use std::collections::BTreeMap;

use super::pixels::Pixels;
use super::{Recording, record};
use crate::analysis::Node;
use crate::base::random::Seed;
use crate::draw::{
    Anchor, Font, Form, Ink, Inks, Layer, Picture, PixelPoint, QuarterPoint, Rect, Shape, Size,
    TextStyle, TileMap,
};
use crate::figure::Drawing;
use crate::generate::GENERATORS;
use crate::raster::{Bitmap, Painter, Palette, Rasteriser, Span};
use crate::replay::{Board, CellState, Tracking};
use crate::scene::Loader;
use crate::solve::SOLVERS;
use crate::timeline::Phase;
use crate::trace::Symbol;

/// The index of the solver that a board shows.
const FIRST_SOLVER: usize = 0;
/// A board with this tracking keeps numbers and several shades, so that both are tested too.
const TRACKING: Tracking =
    Tracking { shades: 8, set_shades: 3, smallest_set: 2, ..Tracking::NUMBERS };

/// The YAML of scenes with every generator and every solver, under several rules and on several
/// grids.
fn problems() -> impl Iterator<Item = String> {
    const GRIDS: [&str; 3] = [
        "grid: 9x7",
        "grid: 8x7\nwalls: [[3, 2, 2, 2], [7, 5], [6, 6]]",
        "grid: 14x9\nmask: {text: ot}",
    ];
    const TIE_RULES: [&str; 3] = ["nearest", "oldest", "newest"];
    const SEEDS_PER_GRID: usize = 16;
    const SEEDS_PER_TIE_RULE: usize = 32;
    // Each choice changes with the seed at its own pace, so that many combinations come up.
    (0..TIE_RULES.len() * SEEDS_PER_TIE_RULE).map(|seed| {
        let generator = &GENERATORS[seed % GENERATORS.len()];
        let solver = SOLVERS[seed % SOLVERS.len()].name;
        let braid = if generator.makes_thin_walls() { ", braid: 0.7" } else { "" };
        // The wall follower refuses diagonal moves, and JPS and Theta* refuse uneven terrain.
        let moves = if seed % 3 == 0 && solver != "wall-follower" { 8 } else { 4 };
        let has_terrain = seed % 5 < 2 && !["jps", "theta-star"].contains(&solver);
        let terrain = if has_terrain { "{random: [0.5, 4]}" } else { "~" };
        let grid = GRIDS[seed / SEEDS_PER_GRID % GRIDS.len()];
        let ties = TIE_RULES[seed / SEEDS_PER_TIE_RULE];
        format!(
            "{grid}\nseed: {seed}\ngenerator: {{algorithm: {}{braid}}}\nterrain: {terrain}\nrules: {{moves: {moves}, corners: allow, ties: {ties}}}\nsolvers: [{solver}, astar]\n",
            generator.name
        )
    })
}

fn with_recording(yaml: &str, test: impl FnOnce(&Recording<'_>)) {
    let mut loader = Loader::new();
    loader.allow(std::env::temp_dir());
    let scene = loader.load_yaml("maze", yaml).unwrap().remove(0);
    test(&record(&scene).unwrap());
}

/// Checks that each frame looks the same whether it is painted afresh or as a change from the
/// frame before.
fn assert_changes_add_up(yaml: &str) {
    with_recording(yaml, |recording| {
        let output = &recording.scene.outputs()[0];
        let (figure, clock) = recording.animation(&output.style, &output.timing).unwrap();
        let (mut pixels, _) = Pixels::new(&figure);
        let mut canvas = Bitmap::new(figure.size());
        for (progress, _) in clock.frames() {
            if let Some(frame) = pixels.advance(&progress) {
                frame.paint_on(&mut canvas);
            }
            let mut fresh = Bitmap::new(figure.size());
            let (mut fresh_pixels, _) = Pixels::new(&figure);
            fresh_pixels.advance(&progress).unwrap().paint_on(&mut fresh);
            assert!(canvas == fresh, "{progress:?}\n{yaml}");
        }
    });
}

#[test]
fn painting_by_changes_equals_a_full_repaint_on_every_frame() {
    let styles = [
        "cell: 2",
        "cell: 4, layout: sequence",
        "cell: 13, background: transparent",
        "cell: 21, walls: thick",
        "cell: 7, scale: 2, ramp: magma",
        "cell: 9, beside: [tree, chart, pseudocode]",
        "labels: [f, parent], frontier: 2, layout: sequence",
    ];
    for (problem, style) in problems().zip(styles.iter().cycle()) {
        // A walker's searches do not make one tree.
        let mut style = style.to_string();
        if problem.contains("d-star-lite") {
            style = style.replace("tree, ", "");
        }
        let yaml =
            format!("{problem}style: {{{style}}}\ntiming: {{fps: 4, poster: true, solve: 3}}");
        assert_changes_add_up(&yaml);
    }
}

/// A graph in which each of the `nodes` is joined to up to `links` random earlier nodes.
fn dense_graph(nodes: usize, links: usize) -> String {
    let mut random = Seed(1).stream("edges");
    let mut edges = BTreeMap::new();
    for to in 1..nodes {
        for _ in 0..links {
            edges.insert([random.below(to), to], 1 + random.below(9));
        }
    }
    let edges = edges.iter().map(|([from, to], cost)| format!("[n{from}, n{to}, {cost}]"));
    let edges = edges.collect::<Vec<_>>().join(", ");
    format!("graph: {{edges: [{edges}]}}, start: n0, goal: n{}", nodes - 1)
}

#[test]
fn painting_dense_graphs_by_changes_equals_a_full_repaint() {
    let note = "notes: {text: Here, cell: n3, at: 2..9}";
    for (nodes, links, has_poster, keys) in [
        (24, 12, false, "solvers: dijkstra, style: {size: 900, labels: g}".to_owned()),
        (40, 6, true, format!("solvers: [dijkstra, dfs], {note}, style: {{size: 700}}")),
        (60, 4, false, "solvers: [iddfs, bfs], style: {size: 400, layout: sequence}".to_owned()),
        (400, 2, true, format!("solvers: dijkstra, {note}, style: {{size: 420, theme: dark}}")),
        (400, 2, false, "solvers: bidirectional-bfs, style: {size: 330, scale: 2}".to_owned()),
    ] {
        let timing = format!("timing: {{fps: 3, solve: 2, path: 0.5, poster: {has_poster}}}");
        let yaml = format!("{{{}, {keys}, {timing}}}", dense_graph(nodes, links));
        with_recording(&yaml, |recording| {
            let output = &recording.scene.outputs()[0];
            let (figure, _) = recording.animation(&output.style, &output.timing).unwrap();
            let (pixels, _) = Pixels::new(&figure);
            assert!(pixels.has_crowd(), "{keys} is not dense");
        });
        assert_changes_add_up(&yaml);
    }
}

#[test]
fn painting_many_agents_by_changes_equals_a_full_repaint() {
    let collision = "{plan: [[[0, 0], [1, 0], [2, 0], [2, 1]], [[2, 0], [1, 0], [0, 0]], [[2, 1], [2, 1], [2, 1], [2, 0]]]}";
    // Only a plan that was found has a cost, so `require: {cost: 1..}` picks a seed that gives one.
    for keys in [
        format!("grid: 4x3, solvers: [{collision}, cbs], narrate: true"),
        "grid: 9x6, generator: scatter, agents: 5, solvers: [cbs, prioritized], style: {layout: sequence, cell: 15}".into(),
        "grid: 12x9, shape: hex, agents: 25, style: {cell: 16, theme: print}".into(),
        "grid: 4, shape: polar, agents: 4, style: {size: 300, scale: 2}".into(),
        "grid: 16x12, agents: 70, require: {cost: 1..}, style: {cell: 9, crop: [2, 2, 12, 8]}".into(),
        "grid: 60x40, agents: 410, require: {cost: 1..}, style: {cell: 2}".into(),
        "graph: {edges: [[A, B], [B, C], [C, A], [C, D]]}, agents: 2, style: {size: 400}".into(),
    ] {
        assert_changes_add_up(&format!("{{{keys}, timing: {{fps: 7, solve: 2, generate: 0.3, poster: true}}}}"));
    }
}

#[test]
fn painting_a_walker_by_changes_equals_a_full_repaint_on_cells_that_are_not_square() {
    for shape in ["hex", "triangle", "polar"] {
        assert_changes_add_up(&format!(
            "{{grid: 8x5, shape: {shape}, generator: prim, sight: 1, style: {{cell: 14, walls: thick}}, timing: {{fps: 4}}}}"
        ));
    }
}

#[test]
fn a_generators_events_end_in_the_maze_that_it_made_with_no_marks_left() {
    for yaml in problems() {
        with_recording(&yaml, |recording| {
            let history = recording.mazes[0].history(&[]);
            let mut replayed = Board::new(history, TRACKING);
            let mut finished = Board::new(history, TRACKING);
            replayed.seek(FIRST_SOLVER, Phase::Generation(usize::MAX));
            finished.seek(FIRST_SOLVER, Phase::Done);
            let grid = &history.maze.grid;
            let is_all_open = grid.open_cells().count() == grid.lattice().cell_count();
            for cell in grid.lattice().cells() {
                // The cursor stays where the generator ended, and the finished maze has none.
                if Some(cell) == replayed.cursor() {
                    continue;
                }
                let mut state = replayed.state(cell);
                let expected = finished.state(cell);
                // Sets that walls or a mask keep apart never merge, and so keep their colours.
                if !is_all_open {
                    state = CellState { visit: expected.visit, shade: expected.shade, ..state };
                }
                assert_eq!(state, expected, "{yaml}");
            }
        });
    }
}

#[test]
fn every_generator_takes_at_least_the_steps_that_it_promises() {
    for generator in GENERATORS {
        for grid in ["1x9", "9x1", "2x2", "12x7"] {
            with_recording(
                &format!("{{grid: {grid}, generator: {}}}", generator.name),
                |recording| {
                    let steps = recording.mazes[0].history(&[]).steps().generation;
                    let least =
                        recording.scene.generators[0].least_steps(&recording.scene.lattice());
                    assert!(steps >= least, "{} {grid}", generator.name);
                },
            );
        }
    }
}

/// The frontier of the side whose turn it is, beginning with the next node to be taken.
fn waiting(board: &Board<'_>) -> Vec<Node> {
    let run = board.search().unwrap();
    run.whole_frontier(run.reader.side())
}

#[test]
fn the_frontiers_top_row_is_always_the_next_cell_expanded() {
    let mut checked = 0;
    for yaml in problems() {
        with_recording(&yaml, |recording| {
            let solved = &recording.mazes[0];
            for solution in &solved.solutions {
                // A walker stops searching with cells still on its frontier.
                if solution.walk.is_some() {
                    continue;
                }
                let facts = solution.search.facts();
                let history = solved.history(std::slice::from_ref(solution));
                let mut board = Board::new(history, TRACKING);
                for step in 0..solution.search.steps() {
                    board.seek(FIRST_SOLVER, Phase::Search(step));
                    let top = waiting(&board).first().map(|node| node.cell);
                    board.seek(FIRST_SOLVER, Phase::Search(step + 1));
                    // A solver that fills dead ends, or wanders as a wall follower does, has no
                    // frontier. And just before a restart, the old frontier may be empty.
                    let restarts = facts.restarts.iter().any(|restart| restart.step == step + 1);
                    let may_be_empty =
                        restarts || facts.shows(Symbol::Filled) || !facts.shows(Symbol::Frontier);
                    assert!(
                        top == board.cursor() || (top.is_none() && may_be_empty),
                        "step {step}\n{yaml}"
                    );
                    if top.is_some() {
                        checked += 1;
                    }
                }
            }
        });
    }
    // The test would prove nothing if nearly every frontier were empty.
    assert!(checked > 5000);
}

#[test]
fn a_repaired_search_lists_its_frontier_by_key() {
    with_recording("{grid: 14x9, generator: prim, sight: 2, solvers: d-star-lite}", |recording| {
        let solutions = &recording.mazes[0].solutions;
        let mut board = Board::new(recording.mazes[0].history(solutions), TRACKING);
        for step in 0..solutions[0].search.steps() {
            board.seek(FIRST_SOLVER, Phase::Search(step));
            let f = |node: &Node| node.numbers.g.unwrap() + node.numbers.h.unwrap();
            assert!(waiting(&board).iter().is_sorted_by_key(f), "{step}");
        }
    });
}

#[test]
fn a_traces_frontier_is_listed_in_the_order_in_which_the_trace_expands_it() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("dfs.jsonl");
    let events = [
        ("expand", 1, 1),
        ("open", 1, 0),
        ("open", 0, 1),
        ("open", 2, 1),
        ("expand", 0, 1),
        ("expand", 2, 1),
        ("expand", 1, 0),
    ];
    let lines =
        events.map(|(event, x, y)| format!("{{\"event\":\"{event}\",\"cell\":[{x},{y}]}}\n"));
    std::fs::write(&path, lines.concat()).unwrap();
    with_recording(
        &format!("{{grid: 3, start: center, solvers: {{trace: {path:?}}}}}"),
        |recording| {
            let mut board =
                Board::new(recording.mazes[0].history(&recording.mazes[0].solutions), TRACKING);
            board.seek(FIRST_SOLVER, Phase::Search(1));
            let listed: Vec<_> = waiting(&board)
                .iter()
                .map(|node| recording.scene.lattice().position(node.cell))
                .collect();
            assert_eq!(listed, [[0, 1], [2, 1], [1, 0]]);
            assert!(board.search().unwrap().has_irregular_order());
        },
    );
}

/// Which glyphs of the font are among `shapes`, in order.
fn glyph_ids(shapes: impl IntoIterator<Item = Shape>) -> Vec<u32> {
    let mut ids = Vec::new();
    for shape in shapes {
        if let Shape::Form(Form::Glyph { id, .. }, ..) = shape {
            ids.push(id);
        }
    }
    ids
}

#[test]
fn if_one_status_gives_the_cost_of_its_path_then_every_status_does() {
    with_recording("{map: \"S.9.G\\n.....\", solvers: [astar, greedy]}", |recording| {
        let output = &recording.scene.outputs()[0];
        let (figure, clock) = recording.animation(&output.style, &output.timing).unwrap();
        let (end, _) = clock.frames().last().unwrap();
        let drawn = glyph_ids(Drawing::new(&figure).advance(&end).flatten());
        // A* goes round the cell of cost 9. Greedy search goes through it, for 1 + 9 + 1 + 1.
        for status in ["path length 6 · cost 6", "path length 4 · cost 12"] {
            let wanted = glyph_ids(output.style.font.text(
                status,
                TextStyle::regular(9),
                PixelPoint::ZERO,
                Anchor::Left,
                Ink::CLEAR,
            ));
            assert!(drawn.windows(wanted.len()).any(|window| window == wanted), "{status}");
        }
    });
}

#[test]
fn nothing_moves_between_pages_but_what_the_step_changed() {
    let yaml = "grid: 9x6\ntitle: Steps\nterrain: {random: [1, 30]}\nstyle: {labels: [g, h, f, parent], frontier: 5, axes: true}\noutputs: '{step}.png'";
    with_recording(yaml, |recording| {
        let (figure, stills) = recording.stills(&recording.scene.outputs()[0]).unwrap();
        let (mut pixels, _) = Pixels::new(&figure);
        let mut drawing = Drawing::new(&figure);
        let mut board =
            Board::new(recording.mazes[0].history(&recording.mazes[0].solutions), TRACKING);
        pixels.advance(&stills[0].progress);
        let picture = drawing.advance(&stills[0].progress);
        let (_, map) = picture.tile_maps().next().unwrap();
        // The status lies above the grid, and the list to its right.
        let text_places: Vec<Rect> = picture
            .items()
            .map(|(_, item)| item.place)
            .filter(|place| place.y < map.place.y || place.x > map.place.right())
            .collect();
        let mut previous_cursor = None;
        // The last still is left out: it is the finished picture, which adds the whole path.
        for still in &stills[1..stills.len() - 1] {
            board.seek(FIRST_SOLVER, still.progress[0].phase);
            // Only these may change: the expanded cell, its neighbours, the cell that was
            // expanded before it, the status and the list.
            let cursor = board.cursor().unwrap();
            let mut cells: Vec<_> = board.history().maze.grid.linked(cursor).collect();
            cells.push(cursor);
            cells.extend(previous_cursor);
            previous_cursor = Some(cursor);
            let mut places = text_places.clone();
            for cell in cells {
                places.push(map.bounds(cell.index() as u32));
            }
            let frame = pixels.advance(&still.progress).unwrap();
            frame.for_each_span(|Span { x, y, length, .. }| {
                let mut covered = 0;
                for place in &places {
                    let part = place.intersection(Rect::new(x, y, length, 1));
                    if !part.is_empty() {
                        covered += part.width;
                    }
                }
                assert!(covered >= length, "{} at {x}, {y}", still.name);
            });
        }
    });
}

/// What a small picture shows at one moment.
struct Update {
    /// For each cell, which of the four tiles it has.
    tiles: Vec<usize>,
    /// For each item, its shapes.
    shapes: Vec<Vec<Shape>>,
}

/// Lines and bars come and go at random, over tiles and under other items. The rasteriser keeps
/// items in three ways, so three cases are tried: a few items, many that overlap, and moving items.
#[test]
fn items_lie_over_tiles_and_leave_no_trace_when_they_go() {
    let inks = [0xff_ffff, 0, 0xff_0000, 0x00_80ff].map(Ink::hex);
    let mut declared = Inks::default();
    declared.add_smooth(&inks, &inks);
    let palette = Palette::new(&declared, None);
    // Paints each of the updates as a change from the one before.
    let drawn = |is_moving: bool, updates: &[Update]| {
        let mut picture = Picture::new(Size { width: 75, height: 45 }, 1);
        picture.add_to_backdrop([Shape::Rect(Rect::new(0, 0, 60, 45), inks[0])]);
        let map = picture.add_tile_map(TileMap::new(Rect::new(2, 2, 30, 20), 10, Vec::new()));
        let tiles = inks.map(|ink| {
            picture.add_tile(vec![(Layer::Fill, Shape::Rect(Rect::new(0, 0, 10, 10), ink))])
        });
        let lower = if is_moving { picture.add_moving_group() } else { picture.add_item_group() };
        let upper = picture.add_item_group();
        let mut items = vec![picture.add_item(upper, Rect::new(40, 20, 15, 15))];
        for _ in 1..updates[0].shapes.len() {
            items.push(picture.add_item(lower, Rect::new(13, 5, 59, 37)));
        }
        let painter = Painter::new(palette.clone(), Font::default());
        let mut rasteriser = Rasteriser::new(&picture, painter);
        let mut canvas = Bitmap::new(picture.size());
        for Update { tiles: shown, shapes } in updates {
            picture.begin_update();
            let slots: Vec<_> = (0..).zip(shown.iter().map(|&tile| tiles[tile])).collect();
            picture.show_tiles(map, &slots);
            for (&item, shapes) in items.iter().zip(shapes) {
                picture.show_item(item, shapes);
            }
            if let Some(frame) = rasteriser.frame(&picture) {
                frame.paint_on(&mut canvas);
            }
        }
        canvas
    };
    for (item_count, is_moving) in [(3, false), (100, false), (100, true)] {
        let mut random = Seed(item_count as u64).stream("items");
        let mut shapes = vec![Vec::new(); item_count];
        let mut updates = Vec::new();
        for _ in 0..30 {
            for _ in 0..8 {
                let mut number = |limit: usize| random.below(limit) as i32;
                let from = QuarterPoint::new(number(300), number(180));
                let to = QuarterPoint::new(number(300), number(180));
                let line = Shape::line([from, to], 2 + number(12), inks[number(4) as usize]);
                let bar = Shape::Rect(Rect::new(number(70), number(40), 11, 3), inks[2]);
                // One item gets nothing, the line, or the line and the bar.
                let new_shapes = [line, bar][..number(3) as usize].to_vec();
                shapes[number(item_count) as usize] = new_shapes;
            }
            let tiles = (0..6).map(|_| random.below(inks.len())).collect();
            updates.push(Update { tiles, shapes: shapes.clone() });
        }
        // A picture that is reached by changes must equal that picture painted afresh. It must also
        // differ from the picture of the update before, or the test would prove nothing.
        for last in 1..updates.len() {
            // The changes begin halfway to `last`, so that their start and their number both vary.
            let by_changes = drawn(is_moving, &updates[last / 2..=last]);
            assert!(
                by_changes == drawn(is_moving, &updates[last..=last]),
                "{item_count} items, update {last}"
            );
            assert!(by_changes != drawn(is_moving, &updates[last - 1..last]));
        }
    }
}
