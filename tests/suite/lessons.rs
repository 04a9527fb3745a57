//! Names, notes, own heuristics, worksheets and the keys of the look.

use image::RgbaImage;
use mazereel::Scene;

use crate::support::{Folder, assert_has, frames, refusal, rendered, solved};

const NOTE_INK: [u8; 3] = [0x7d, 0x45, 0xc4];

fn csv(yaml: &str) -> String {
    let file = rendered(&format!("{{{yaml}, outputs: a.csv}}")).remove(0);
    let text = file.strip_prefix(b"\xef\xbb\xbf").expect("Excel needs a byte order mark");
    String::from_utf8(text.to_vec()).unwrap()
}

#[test]
fn the_table_of_steps_is_the_one_worked_by_hand() {
    let table = csv("grid: 3x2, walls: [1, 0], goal: [2, 0], names: letters");
    let rows = [
        "solver,step,cell,g,h,f,parent,frontier",
        "A*,1,S,0,2,2,,A: 4",
        "A*,2,A,1,3,4,S,B: 4",
        "A*,3,B,2,2,4,A,C: 4",
        "A*,4,C,3,1,4,B,G: 4",
        "A*,5,G,4,0,4,C,",
    ];
    assert_eq!(table.lines().collect::<Vec<_>>(), rows);
}

#[test]
fn text_stays_text_in_a_spreadsheet() {
    let table = csv(
        r#"grid: 4x1, names: {"=1+1": [0, 0], "1-2": [1, 0], 'a,"b': [2, 0], "007": [3, 0]}, solvers: {algorithm: bfs, label: "@x"}"#,
    );
    for row in ["'@x,1,'=1+1,", "'@x,2,'1-2,", r#"'@x,3,"a,""b","#, "'@x,4,'007,"] {
        assert_has(&table, row);
    }
}

#[test]
fn own_estimates_read_alike_however_they_are_written() {
    let folder = Folder::new();
    let file = folder.write("h.csv", "\u{feff}3; 9; 1;\r\n;;;\r\n\r\n2; 1; 0;\r\n");
    let named = folder.write("named.txt", "cell h\nS 3\nA 9\nB 1\nC 2\nD 1\n");
    let commas = folder.write("commas.csv", "3,0;9,0;1,0\n2,0;1,0;0,0\n");
    let forms = [
        format!("{commas:?}"),
        "[[3, 9, 1], [2, 1, 0]]".to_owned(),
        r#""3 9 1\n2 1 0""#.to_owned(),
        "{S: 3, A: 9, B: 1, C: 2, D: 1}".to_owned(),
        format!("{file:?}"),
        format!("{named:?}"),
    ];
    for values in forms {
        let table = csv(&format!(
            "grid: 3x2, names: letters, solvers: {{algorithm: astar, heuristic: {{values: {values}}}}}"
        ));
        assert_has(&table, r#"1,S,0,3,3,,"C: 3; A: 10""#);
    }
}

#[test]
fn a_file_of_estimates_is_refused_at_a_repeated_name_or_a_bad_number() {
    const THOUSANDS: &str = "beside decimal commas, the point in `1.200` is unclear";
    let folder = Folder::new();
    for (lines, reason) in [
        ("Old Town 3\nBay 1\nBay 2\n", "`Bay` is given twice"),
        ("name,h\nBay,1\nOld Town,-3\n", "`-3` is not an estimate"),
        ("name;h\nBay;2,5\nOld Town;1.200\n", THOUSANDS),
        ("2,5;1\n\n1.200;0\n", THOUSANDS),
    ] {
        let file = folder.write("h.txt", lines);
        let error = refusal(&format!(
            "{{grid: 2, names: {{Old Town: [0, 0], Bay: [1, 0]}}, solvers: {{algorithm: astar, heuristic: {{values: {file:?}}}}}}}"
        ));
        assert_eq!((error.message(), error.location().unwrap().1), (reason, 3));
    }
}

#[test]
fn a_warning_names_where_own_estimates_go_wrong() {
    let warning = |values: &str| {
        let yaml = format!(
            "{{grid: 4x1, names: letters, solvers: {{algorithm: astar, heuristic: {{values: [{values}]}}}}}}"
        );
        solved(&yaml).solutions[0]
            .warnings
            .iter()
            .map(|warning| warning.message().to_owned())
            .collect::<String>()
    };
    assert_eq!(warning("[3, 2, 1, 0]"), "");
    assert!(
        warning("[3, 2, 5, 0]").contains("overestimate") && warning("[3, 2, 5, 0]").contains('B')
    );
    assert!(
        warning("[3, 0, 1, 0]").contains("inconsistent") && warning("[3, 0, 1, 0]").contains('S')
    );
}

#[test]
fn steps_and_squeezing_cost_what_they_say() {
    let cost = |keys: &str| {
        solved(&format!("{{grid: 4x3, {keys}}}")).solutions[0].cost().map(|cost| cost.to_f64())
    };
    assert_eq!(cost("rules: {moves: 8, steps: [10, 14]}"), Some(38.0));
    assert_eq!(
        cost("walls: [[1, 0], [0, 1]], rules: {moves: 8, steps: [2, 3], corners: allow}"),
        None
    );
    assert_eq!(
        cost("walls: [[1, 0], [0, 1]], rules: {moves: 8, steps: [2, 3], corners: squeeze}"),
        Some(8.0)
    );
    let map = rendered("{grid: 4x3, rules: {moves: 8, steps: [10, 14]}, outputs: a.txt}").remove(0);
    assert_eq!(
        solved(&format!("map: {:?}", String::from_utf8(map).unwrap())).solutions[0]
            .cost()
            .unwrap()
            .to_f64(),
        38.0
    );
    let expanded = |solver: &str| {
        solved(&format!("{{grid: 9, generator: scatter, solvers: {solver}}}")).solutions[0].expanded
    };
    assert_eq!(
        expanded("{algorithm: astar, weight: 0, rules: {ties: oldest}}"),
        expanded("dijkstra")
    );
}

#[test]
fn moments_count_ranges_layers_and_a_generators_steps() {
    let count = |keys: &str, at: &str| {
        rendered(&format!(
            "{{{keys}, style: {{cell: 4}}, outputs: {{path: '{{step}}.svg', at: {at}}}}}"
        ))
        .len()
    };
    assert_eq!(count("grid: 4, solvers: bfs", "3..6"), 4);
    assert_eq!(count("grid: 4, solvers: bfs", "15..end"), 3);
    // Step 0, the last step of each depth from 0 to 5, and the end.
    assert_eq!(count("grid: 4, solvers: bfs", "layers"), 8);
    // Step 0, and a wall for each cell but one.
    assert_eq!(count("grid: 4, generator: kruskal", "generate steps"), 16);
    assert_eq!(count("grid: 4, generator: kruskal, solvers: []", "steps"), 16);
}

#[test]
fn a_question_gives_nothing_away() {
    let question = |solvers: &str| {
        rendered(&format!(
            "{{grid: 6x4, generator: scatter, solvers: {solvers}, narrate: true, style: {{labels: [g, f], frontier: 3}}, outputs: {{path: a.svg, show: question}}}}"
        ))
    };
    assert!(question("bfs") == question("[dfs, astar]"));
    let picture =
        frames::still(&rendered("{grid: 6x4, outputs: {path: a.png, show: question}}")[0]);
    let [start, frontier, path] = [[0x0b, 0x7a, 0x5c], [0xff, 0xd9, 0x8a], [0xd1, 0x43, 0x2b]]
        .map(|colour| frames::count(&picture, colour));
    assert!(start > 100 && frontier == 0 && path == 0);
}

#[test]
fn a_long_answer_key_goes_on_over_sheets_of_paper() {
    let folder = Folder::new();
    folder.write(
        "key.yaml",
        "{grid: 8x7, solvers: bfs, outputs: {path: key.pdf, show: answer, page: letter}}",
    );
    assert_has(&folder.mazereel("render key.yaml").ends_with(0).stdout, "3 pages");
    assert_eq!(
        String::from_utf8_lossy(&folder.read("key.pdf")).matches("/MediaBox [0 0 612 792]").count(),
        3
    );
}

#[test]
fn a_scaled_picture_is_the_same_with_more_pixels() {
    for space in [
        "grid: 7x5",
        "grid: 7x5, shape: hex",
        "grid: 7x5, shape: triangle",
        "grid: 4, shape: polar",
    ] {
        let picture = |scale: u32| {
            frames::still(
                &rendered(&format!(
                    "{{{space}, generator: prim, terrain: {{hills: [1, 4]}}, style: {{cell: 30, scale: {scale}}}, outputs: a.png}}"
                ))[0],
            )
        };
        let (small, large) = (picture(1), picture(3));
        assert_eq!(large.dimensions(), (3 * small.width(), 3 * small.height()));
        let difference = |(x, y, pixel): (u32, u32, &image::Rgba<u8>)| {
            let sum: u32 =
                (0..9).map(|at| u32::from(large[(3 * x + at % 3, 3 * y + at / 3)][1])).sum();
            (sum / 9).abs_diff(pixel[1].into())
        };
        let total: u32 = small.enumerate_pixels().map(difference).sum();
        assert!(total < 2 * small.width() * small.height(), "{space}: {total}");
    }
}

#[test]
fn an_animation_leaves_time_to_read() {
    let seconds = |keys: &str| {
        let scene = Scene::from_yaml(&format!("{{grid: 5x4, solvers: bfs, {keys}}}")).unwrap();
        mazereel::record(&scene)
            .unwrap()
            .encode(&scene.outputs()[0], std::io::sink())
            .unwrap()
            .seconds
            .unwrap()
    };
    assert!(seconds("style: {labels: g}") > 20.0 * 0.6 + 3.0);
    assert!(seconds("notes: {text: Look at this, at: 3}") > seconds("seed: 0") + 1.5);
    assert_eq!(seconds("style: {labels: g}, notes: {text: Look, at: 3}, timing: {solve: 2}"), 5.0);
}

#[test]
fn what_cannot_work_is_refused_with_its_reason() {
    let graph = "graph: {edges: [[S, G]]}, start: S, goal: G";
    for (keys, reason) in [
        (format!("{graph}, rules: {{steps: [10, 14]}}"), "what its edges say"),
        (format!("{graph}, names: letters"), "have their names"),
        (format!("{graph}, style: {{crop: [0, 0, 1, 1]}}"), "can be cropped"),
        (format!("{graph}, notes: {{text: a, cell: [0, 0]}}"), "name of a node"),
        ("grid: 4, names: {A: [0, 0], B: [0, 0]}".to_owned(), "has a name already"),
        ("grid: 4, notes: {text: a, cell: Q}".to_owned(), "no cell is called"),
        ("grid: 4, notes: {text: a, at: 99}".to_owned(), "no step 99"),
        ("grid: 4, notes: {text: a, at: end..2}".to_owned(), "end before it begins"),
        (
            "grid: 4, notes: {text: a, cell: [3, 3]}, style: {crop: [0, 0, 2, 2]}".to_owned(),
            "outside `crop`",
        ),
        ("grid: 4, rules: {steps: [10, 25]}".to_owned(), "from one to two"),
        (
            "grid: 2, solvers: {algorithm: astar, heuristic: {values: [[1, 2, 3], [1, 0]]}}"
                .to_owned(),
            "3 estimates for 2 cells",
        ),
        (
            "grid: 3x1, solvers: {algorithm: astar, heuristic: {values: ['2,,0']}}".to_owned(),
            "is missing",
        ),
        ("grid: 4, outputs: {path: a.gif, show: answer}".to_owned(), "show"),
        ("grid: 4, outputs: {path: a.png, page: a4}".to_owned(), "page"),
        ("grid: 4, solvers: [], outputs: {path: a.png, show: path}".to_owned(), "no solver"),
        ("grid: 4, outputs: {path: a.pdf, at: 6..3}".to_owned(), "a range"),
    ] {
        let error = refusal(&format!("{{{keys}}}"));
        assert_has(error.message(), reason);
        assert!(error.location().is_some() && error.help().is_some(), "{error}");
    }
}

#[test]
fn results_over_many_seeds_are_one_table() {
    let folder = Folder::new();
    folder.write("many.yaml", "{grid: 3x2, solvers: [bfs, astar], matrix: {seed: -1..1}}");
    let table = folder.mazereel("solve many.yaml --format csv").ends_with(0).stdout;
    let rows: Vec<&str> = table.lines().collect();
    assert_eq!(rows[0], "scene,seed,generator,solver,found,ending,length,cost,expanded,generated");
    assert_eq!((rows.len(), rows[1]), (7, "many -1,-1,,Breadth-first search,true,found,3,3,6,6"));
}

#[test]
fn a_graph_takes_callouts_and_fields() {
    let picture = |keys: &str| {
        frames::still(
            &rendered(&format!(
                "{{graph: {{edges: [[S, A], [A, G], [G, B]]}}, start: S, goal: G, {keys}, outputs: a.png}}"
            ))[0],
        )
    };
    assert!(frames::count(&picture("notes: {text: Here, cell: A}"), [0x7d, 0x45, 0xc4]) > 300);
    // The search never reaches B, which is the farthest.
    assert!(
        frames::count(&picture("style: {field: distance, ramp: [white, lime]}"), [0, 255, 0]) > 300
    );
}

#[test]
fn the_snippet_of_a_scaled_picture_gives_its_width() {
    let folder = Folder::new();
    let ran =
        folder.mazereel("render --size 400 --set style.scale=2 -o a.png --snippet").ends_with(0);
    assert_eq!(frames::still(&folder.read("a.png")).width(), 800);
    assert_has(&ran.stdout, r#"<img src="a.png" width="400" alt="#);
}

/// The text of each SVG file that a scene with these `keys` makes at the moments `at`.
fn svgs(keys: &str, at: &str) -> Vec<String> {
    let files = rendered(&format!("{{{keys}, outputs: {{path: 'a{{step}}.svg', at: {at}}}}}"));
    files.into_iter().map(|file| String::from_utf8(file).unwrap()).collect()
}

/// The finished picture of a scene with these `keys`.
fn final_picture(keys: &str) -> RgbaImage {
    frames::still(&rendered(&format!("{{{keys}, outputs: a.png}}"))[0])
}

#[test]
fn a_label_with_a_line_break_gets_a_second_line() {
    let height = |grid: &str, label: &str| {
        let solvers = format!("solvers: [{{algorithm: astar, label: \"{label}\"}}, bfs]");
        final_picture(&format!("grid: {grid}, {solvers}, style: {{cell: 40}}")).height()
    };
    // The status stands beside the heading of the wide grid, and under that of the narrow one.
    for grid in ["12x4", "3x4"] {
        assert!(height(grid, "A*\\nh") > height(grid, "A* h"), "{grid}");
    }
}

#[test]
fn a_timed_note_keeps_its_steps_in_a_panel_that_has_finished() {
    // A* ends after 13 steps, and breadth-first search after 48.
    for solvers in ["[bfs, astar]", "[astar, bfs]"] {
        let shown = |during: &str| -> Vec<bool> {
            let keys =
                format!("grid: 8x6, solvers: {solvers}, notes: {{text: NOTE, at: {during}}}");
            svgs(&keys, "[12, 15, 24, 30, end]").iter().map(|svg| svg.contains("NOTE")).collect()
        };
        assert_eq!(shown("20..25"), [false, false, true, false, false]);
        assert_eq!(shown("10..25"), [true, true, true, false, false]);
        assert_eq!(shown("50%"), [false, false, true, false, false]);
        assert_eq!(shown("end"), [false, false, false, false, true]);
    }
}

#[test]
fn a_timed_note_keeps_its_steps_in_a_panel_whose_maze_is_built() {
    let keys = "grid: 6x4, generator: [{algorithm: scatter, density: 0.1}, backtracker], \
                notes: {text: NOTE, at: generate 30..32}";
    let stills = svgs(keys, "[generate 28, generate 31, generate 34, maze]");
    let shown: Vec<bool> = stills.iter().map(|svg| svg.contains("NOTE")).collect();
    assert_eq!(shown, [false, true, false, false]);
}

#[test]
fn each_moment_of_a_filmstrip_shows_its_own_notes() {
    let ring_pixels = |at: &str| {
        let keys = "grid: 8x6, solvers: [astar, bfs], notes: {cell: [3, 2], at: 20..25}, \
                    style: {cell: 30}";
        let file = rendered(&format!("{{{keys}, outputs: {{path: a.png, at: {at}}}}}")).remove(0);
        frames::count(&frames::still(&file), NOTE_INK)
    };
    assert_eq!(ring_pixels("[15, 30, end]"), 0);
    assert!(ring_pixels("[15, 22, end]") > 0);
    assert_eq!(ring_pixels("[21, 22, end]"), 2 * ring_pixels("[15, 22, end]"));
}

#[test]
fn a_race_pauses_while_its_note_shows() {
    let keys = "grid: 8x6, solvers: [bfs, astar], notes: {cell: [3, 2], at: 15}";
    let animation = frames::gif(&rendered(&format!("{{{keys}, outputs: a.gif}}"))[0]);
    let with_note = animation.iter().filter(|(picture, _)| frames::count(picture, NOTE_INK) > 0);
    let hundredths: u32 = with_note.map(|(_, delay)| delay).sum();
    assert!((100..125).contains(&hundredths), "{hundredths}");
}

#[test]
fn each_maze_looks_up_the_cell_of_a_note_by_its_own_names() {
    let mazes = "grid: 6x4, names: letters, generator: \
                 [{algorithm: scatter, density: 0.1}, {algorithm: scatter, density: 0.35}]";
    let note_on = |cell: &str| format!("{mazes}, notes: {{text: look, cell: {cell}}}");
    assert_eq!(svgs(&note_on("K"), "end")[0].matches("K: look").count(), 2);
    // The denser maze has fewer open cells, and so runs out of letters sooner.
    assert_has(refusal(&format!("{{{}}}", note_on("R"))).message(), "in one of the mazes");
}

#[test]
fn a_field_with_no_solver_keeps_to_the_rules_of_the_scene() {
    // With diagonal moves the middle cell is as near as the corners, and has their colour.
    let farthest_pixels = |rules: &str| {
        let style = "style: {field: distance, ramp: [white, lime], cell: 40, legend: false}";
        let picture = final_picture(&format!("grid: 2x2, solvers: [], rules: {rules}, {style}"));
        frames::count(&picture, [0, 255, 0])
    };
    assert!(farthest_pixels("{moves: 8, steps: [1, 1]}") > 2 * farthest_pixels("{moves: 4}"));
    let error = refusal("{grid: 4, solvers: [], style: {field: h}}");
    assert_has(error.message(), "there is no solver");
}

#[test]
fn terrain_is_drawn_once_its_wall_is_cleared() {
    let picture = |terrain: &str| {
        let wall = "walls: [3, 0, 1, 4], changes: [{after: 1, clear: [3, 0, 1, 4]}]";
        let style = "style: {legend: false, captions: false}";
        final_picture(&format!("grid: 7x5, start: [0, 4], {wall}, {style}, terrain: {terrain}"))
    };
    // The walk along the bottom row never comes near the dear cell.
    assert!(picture("[{area: [3, 0, 1, 1], cost: 9}]") != picture("[{area: [3, 0], cost: 1}]"));
}

#[test]
fn the_print_theme_keeps_the_colours_that_the_scene_chose() {
    let walk = "grid: 7x5, changes: [{after: 1, block: [3, 0, 1, 4]}], \
                style: {theme: print, colors: {frontier: '#ababab', expanded: '#dedede'}}";
    let svg = &svgs(walk, "4")[0];
    assert_has(svg, "#ababab");
    assert_has(svg, "#dedede");
    let maze = "grid: 40x40, generator: prim, style: {theme: print, cell: 8, colors: {wall: navy}}";
    assert!(frames::count(&final_picture(maze), [0, 0, 0x80]) > 1000);
}

#[test]
fn an_error_on_a_question_sheet_points_at_its_own_note() {
    for (note, reason) in [
        ("{text: hi, cell: ZZ}", "`ZZ`"),
        ("{text: hi, cell: [3, 3]}", "this note points outside `crop`"),
        ("{text: \"\\U0010FFFD\"}", "the font has no"),
    ] {
        let error = refusal(&format!(
            "grid: 4\nnames: letters\nnotes:\n  - {{text: first, at: 2}}\n  - {note}\n\
             style: {{crop: [0, 0, 2, 2]}}\noutputs: {{path: a.png, show: question}}"
        ));
        assert_has(error.message(), reason);
        assert_eq!(error.location().unwrap().1, 5, "{error}");
    }
}

#[test]
fn a_name_that_the_font_lacks_is_refused_wherever_it_would_show() {
    for keys in [
        "grid: 4x3, names: {甲: [1, 1]}",
        "graph: {edges: [[S, 上海], [上海, G]]}, style: {board: false, beside: tree}",
        "grid: 4x3, solvers: [{algorithm: bfs, label: 广度}, dfs], style: {captions: false, beside: chart}",
    ] {
        let error = refusal(&format!("{{{keys}, outputs: a.png}}"));
        assert_has(error.message(), "the font has no");
    }
}

#[test]
fn with_no_board_the_legend_has_the_colour_of_the_trees_expanded_nodes() {
    let colours = "{expanded-near: '#ff00ff', expanded-far: '#ff00ff'}";
    let count = |has_legend: bool| {
        let style =
            format!("{{board: false, beside: tree, legend: {has_legend}, colors: {colours}}}");
        let yaml =
            format!("{{grid: 4x3, solvers: bfs, style: {style}, outputs: {{path: a.svg, at: 4}}}}");
        let svg = String::from_utf8(rendered(&yaml).remove(0)).unwrap();
        svg.matches("#ff00ff").count() + svg.matches("#f0f").count()
    };
    assert_eq!(count(true), count(false) + 1);
}
