//! What a picture shows is true of its run, and what a scene asks for is shown or refused.

use std::collections::BTreeSet;

use crate::support::dice::{Dice, cases};
use crate::support::{Folder, assert_has, frames, refusal, rendered};

/// The colours with which an SVG fills its shapes.
fn fills_of_svg(svg: &[u8]) -> BTreeSet<[u8; 3]> {
    let document = roxmltree::Document::parse(str::from_utf8(svg).unwrap()).unwrap();
    let mut colours = BTreeSet::new();
    for fill in document.descendants().filter_map(|node| node.attribute("fill")) {
        if fill != "none" {
            let [red, green, blue, _] = csscolorparser::parse(fill).unwrap().to_rgba8();
            colours.insert([red, green, blue]);
        }
    }
    colours
}

/// A scene with as many colours as a scene can have: sets, terrain, fog and two searches.
fn colourful_scene(dice: &mut Dice) -> String {
    let shape = dice.pick(&["square", "square", "hex", "triangle"]);
    let generator = dice.pick(&["kruskal", "wilson", "prim", "caves"]);
    let terrain = dice.pick(&["{random: [1, 9]}", "{random: [1, 9]}", "{hills: [1, 5]}", "~"]);
    let sight = dice.pick(&["2", "4", "4", "~"]);
    let solvers = dice.pick(&["astar", "[bidirectional-astar, d-star-lite]", "[dijkstra, greedy]"]);
    let theme = dice.pick(&["light", "dark", "print", "contrast"]);
    let ramp = dice.pick(&["theme", "theme", "rainbow"]);
    let extra = dice.pick(&["cell: 13", "cell: 24", "cell: 30, beside: [chart, pseudocode]"]);
    // The picture is enlarged, so that even its thinnest strokes cover whole pixels.
    format!(
        "grid: 14x9\nshape: {shape}\nseed: {}\ngenerator: {generator}\nterrain: {terrain}\n\
         sight: {sight}\nsolvers: {solvers}\n\
         style: {{theme: {theme}, ramp: {ramp}, scale: 3, {extra}}}\n",
        dice.roll(0..=999)
    )
}

#[test]
fn every_flat_colour_of_the_svg_is_in_the_png() {
    for mut dice in cases(40) {
        let moment = dice.pick(&["generate 50%", "40%", "80%", "end"]);
        let yaml = colourful_scene(&mut dice)
            + &format!("outputs: [{{path: a.svg, at: {moment}}}, {{path: a.png, at: {moment}}}]");
        let files = rendered(&yaml);
        let mut missing = fills_of_svg(&files[0]);
        assert!(missing.len() > 3, "{yaml}");
        let mut last = None;
        for pixel in frames::still(&files[1]).pixels() {
            if last.replace(*pixel) != Some(*pixel) {
                missing.remove(&[pixel[0], pixel[1], pixel[2]]);
            }
        }
        assert!(missing.is_empty(), "{missing:02x?} of\n{yaml}");
    }
}

#[test]
fn fog_over_terrain_leaves_the_walls_and_the_goal_their_colours() {
    let yaml = "{grid: 30x20, generator: kruskal, terrain: {random: [1, 9]}, sight: 4, \
                outputs: [a.png, a.gif], timing: {fps: 1}}";
    let files = rendered(yaml);
    for picture in [frames::still(&files[0]), frames::gif(&files[1]).pop().unwrap().0] {
        assert!(frames::count(&picture, [0x27, 0x31, 0x42]) > 10_000);
        assert!(frames::count(&picture, [0x16, 0x1c, 0x26]) > 100);
    }
}

#[test]
fn the_search_from_the_goal_keeps_the_scenes_colours_under_a_ramp() {
    let yaml = "{grid: 14x9, solvers: bidirectional-bfs, outputs: {path: a.png, at: 50%}, \
                style: {ramp: magma, colors: {backward-frontier: '#00ff00', backward: '#0000ff'}}}";
    let picture = frames::still(&rendered(yaml)[0]);
    assert!(frames::count(&picture, [0, 255, 0]) > 1000);
    assert!(frames::count(&picture, [0, 0, 255]) > 1000);
}

#[test]
fn a_size_that_a_hint_names_suits_every_output() {
    let mut hints = 0;
    for mut dice in cases(60) {
        let extras = dice.pick(&[
            "labels: [g, h, f]",
            "labels: g, beside: [tree, pseudocode]",
            "frontier: 5",
        ]);
        let note = dice.pick(&["", "notes: {text: Every search begins here, cell: [0, 0]}\n"]);
        let problem = format!("{}solvers: [bfs, astar]\n{note}", dice.problem(7));
        let scene = |size: &str| {
            format!(
                "{problem}style: {{{size}, {extras}}}\ntiming: {{fps: 1, generate: skip}}\noutputs: \
                 [a.svg, {{path: b.svg, at: [maze, end]}}, {{path: c.svg, show: answer}}, d.html]"
            )
        };
        let small = scene(dice.pick(&["size: 200", "size: 320x240", "cell: 6"]));
        let Err(error) = mazereel::render_in_memory(&crate::support::scene(&small)) else {
            continue;
        };
        let help = error.help().unwrap();
        assert_has(help, "would do");
        assert_eq!(rendered(&scene(help.split('`').nth(1).unwrap())).len(), 4);
        hints += 1;
    }
    assert!(hints > 40, "{hints}");
}

/// How many letters and digits the still of a scene has.
fn letters(keys: &str) -> usize {
    let svg = rendered(&format!("{{{keys}, outputs: a.svg}}")).remove(0);
    str::from_utf8(&svg).unwrap().matches("<use ").count()
}

#[test]
fn a_graph_shows_its_parents_and_its_costs_when_they_are_asked_for() {
    let graph = |labels: &str| {
        letters(&format!(
            "graph: {{edges: [[S, A], [A, G]]}}, solvers: bfs, style: {{labels: {labels}, legend: no, captions: no}}"
        ))
    };
    // Two nodes have a parent, and each of the two edges has a digit.
    assert_eq!(graph("[parent]") - graph("[]"), 2 * "parentS".len());
    assert_eq!(graph("[cost]") - graph("[]"), 2);

    let edges: Vec<[u32; 2]> = (0..1501).map(|node| [node, node + 1]).collect();
    let large = format!(
        "{{graph: {{edges: {edges:?}}}, start: 0, goal: 9, solvers: bfs, style: {{labels: [cost]}}, outputs: a.svg}}"
    );
    assert_has(refusal(&large).message(), "more than 1500 edges");
}

#[test]
fn with_no_solver_costs_are_shown_and_other_labels_are_refused() {
    let keys = |labels: &str| {
        format!(
            "grid: 4x3, terrain: {{random: [1, 9]}}, solvers: [], style: {{labels: {labels}, legend: no}}"
        )
    };
    let picture = |labels: &str| rendered(&format!("{{{}, outputs: a.svg}}", keys(labels)));
    assert!(picture("[cost]") != picture("[]") && letters(&keys("[cost]")) >= 12);
    for label in ["g", "h", "f", "order", "parent"] {
        let error = refusal(&format!("{{{}}}", keys(label)));
        assert_eq!(
            error.message(),
            format!("the label `{label}` needs a solver, and there is none")
        );
    }
}

#[test]
fn a_gradient_that_is_given_twice_is_refused() {
    let error = refusal("{grid: 5, style: {ramp: magma, colors: {expanded: pink}}}");
    assert_has(error.message(), "both `ramp` and `colors`");
}

#[test]
fn alt_text_counts_moves_on_a_grid_even_if_its_cells_have_names() {
    let svg = rendered("{grid: 14x1, names: letters, solvers: bfs, outputs: a.svg}").remove(0);
    assert_has(str::from_utf8(&svg).unwrap(), "a path of 13 moves from S to G");
}

#[test]
fn scenarios_are_not_run_on_the_first_of_several_mazes() {
    let scene = crate::support::scene("{grid: 5, generator: [prim, kruskal]}");
    let error = mazereel::runs::solve_scenarios(&scene, "a.scen".as_ref()).unwrap_err();
    assert_has(error.message(), "for one maze");
}

/// The words of the question sheet of a scene, as its description has them.
fn question(keys: &str) -> String {
    let svg = rendered(&format!("{{{keys}, outputs: {{path: a.svg, show: question}}}}")).remove(0);
    let document = roxmltree::Document::parse(str::from_utf8(&svg).unwrap()).unwrap();
    let description = document.descendants().find(|node| node.has_tag_name("desc")).unwrap();
    description.text().unwrap().to_owned()
}

#[test]
fn a_question_states_the_rules_of_its_solver() {
    let grid = "grid: 4x3, names: letters";
    let graph = "graph: {edges: [[S, B], [S, A], [A, G]], directed: true}, start: S";
    let cases: [(&str, &str, &[&str]); 9] = [
        (
            grid,
            "solvers: astar",
            &[
                "Run A* from S to G. There are no diagonal moves.",
                "Manhattan distance to the goal.",
                "lowest h, then to the oldest entry.",
                "order up, left, down, right.",
                "as the newest entry, in place of the old one, even if it has been expanded.",
                "Stop when you take a goal",
            ],
        ),
        (
            grid,
            "solvers: {algorithm: astar, weight: 2, reopen: false}, rules: {ties: newest}",
            &["g + 2 × h.", "Ties go to the newest entry.", "unless it has been expanded."],
        ),
        (
            grid,
            "solvers: ucs, rules: {moves: 8, corners: allow, steps: [10, 14], order: [down-left]}",
            &[
                "Run Uniform-cost search",
                "needs one way around",
                "costs 10 and a diagonal 14.",
                "order down-left, up, left, down, right, up-left, down-right, up-right.",
            ],
        ),
        (
            grid,
            "solvers: {algorithm: dfs, limit: 3, max_steps: 9}",
            &[
                "first is on top.",
                "not on the path already.",
                "more than 3 moves.",
                "after 9 steps.",
            ],
        ),
        (
            grid,
            "shape: hex, solvers: bfs",
            &["order left, right, up-left, down-left, down-right, up-right."],
        ),
        (
            "shape: polar, grid: 3, names: numbers",
            "solvers: bfs",
            &["order inward, anticlockwise,"],
        ),
        (
            graph,
            "goal: G, solvers: bfs, rules: {goal-test: early, order: listed}",
            &["from S, B then A.", "Add each node only once.", "Stop as soon as you find a goal"],
        ),
        (
            graph,
            "goal: none, solvers: dijkstra, rules: {prune: expanded, ties: path}",
            &[
                "from S, with no goal.",
                "dictionary order.",
                "order of their names.",
                "was expanded before.",
                "Stop when the frontier is empty.",
            ],
        ),
        (
            grid,
            "solvers: [bfs, greedy]",
            &["waited longest. Run Greedy", "for each search. There are no diagonal moves."],
        ),
    ];
    for (space, search, parts) in cases {
        let words = question(&format!("{space}, {search}"));
        for part in parts {
            assert_has(&words, part);
            assert_eq!(words.matches(part).count(), 1, "{words}");
        }
    }
    assert!(!question(&format!("{grid}, solvers: bfs")).contains("Ties"));
}

#[test]
fn a_question_gives_the_numbers_by_which_its_estimates_are_priced() {
    let tens = "rules: {moves: 8, steps: [10, 14]}";
    let dear = "rules: {moves: 8}, terrain: {random: [3, 3]}";
    let both = "rules: {moves: 8, steps: [2, 3]}, terrain: {random: [3, 3]}";
    for (keys, heuristic, ending) in [
        (tens, "octile", "to the goal, counting 10 for a straight move and 14 for a diagonal."),
        (both, "octile", "to the goal, counting 6 for a straight move and 9 for a diagonal."),
        (dear, "octile", "octile distance to the goal, times 3."),
        (tens, "manhattan", "Manhattan distance to the goal, times 10."),
        (tens, "chebyshev", "Chebyshev distance to the goal, times 10."),
        (tens, "euclidean", "to the goal, times 14 divided by the square root of 2."),
        (both, "euclidean", "straight-line distance to the goal, times 6."),
        ("rules: {moves: 8, steps: [1, 2]}", "chebyshev", "Chebyshev distance to the goal."),
        ("shape: hex, terrain: {random: [3, 3]}", "moves", "to the goal, times 3."),
        ("shape: hex", "euclidean", "priced at the cheapest rate of any move."),
    ] {
        let solver = format!("{{algorithm: astar, heuristic: {heuristic}}}");
        let scene = format!("grid: 4x3, names: letters, {keys}, solvers: {solver}");
        assert_has(&question(&scene), ending);
    }
}

#[test]
fn the_rules_are_drawn_on_a_question_and_not_on_a_puzzle() {
    let glyphs = |keys: &str| {
        let svg = rendered(&format!("{{{keys}, outputs: {{path: a.svg, show: question}}}}"));
        str::from_utf8(&svg[0]).unwrap().matches("<use ").count()
    };
    let sheet = "grid: 4x3, names: letters, style: {legend: no}, solvers";
    let words = question(&format!("{sheet}: bfs"));
    let rules = &words[words.find("Run").unwrap()..];
    let as_note = glyphs(&format!("{sheet}: [], notes: ['{rules}']"));
    assert_eq!(glyphs(&format!("{sheet}: bfs")), as_note);

    for puzzle in ["shape: polar, grid: 5", "grid: 4x3, terrain: {random: [1, 3]}"] {
        assert!(!question(puzzle).contains("Run"));
        assert_eq!(glyphs(puzzle), glyphs(&format!("{puzzle}, solvers: [dfs, bfs]")));
    }
    assert_has(&question("grid: 4x3, style: {labels: h}"), "Run A* from the start to the goal.");
}

#[test]
fn a_search_with_no_goal_speaks_of_no_path() {
    let keys = "grid: 4x3, names: letters, goal: none, solvers: {algorithm: bfs, max_steps: 2}, \
                style: {legend: no, captions: no}";
    let as_note = letters(&format!("{keys}, notes: [The search gives up before it has finished.]"));
    assert_eq!(letters(&format!("{keys}, narrate: true")), as_note);

    let folder = Folder::new();
    folder.write("a.yaml", "{grid: 4x3, goal: none, solvers: bfs}");
    let ran = folder.mazereel("solve a.yaml --format course").ends_with(0);
    assert_eq!(ran.stdout, "a.yaml bfs 12\nNo goal was set.\n");
}

#[test]
fn the_table_in_the_gallery_has_the_costs_worked_out_by_hand() {
    let yaml = std::fs::read_to_string(crate::support::project("scenes/table.yaml")).unwrap();
    let (scene, _) = yaml.split_once("outputs:").unwrap();
    let csv = rendered(&format!("{scene}outputs: a.csv")).remove(0);
    let mut taken = Vec::new();
    for row in str::from_utf8(&csv).unwrap().lines().skip(1) {
        let columns: Vec<&str> = row.split(',').collect();
        taken.push(format!("{} {}", columns[2], columns[3]));
    }
    assert_eq!(taken, ["A 0", "C 2", "B 3", "D 8", "E 10", "F 13"]);
}
