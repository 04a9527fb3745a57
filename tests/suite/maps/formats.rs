//! The formats with a fixed syntax, and exported maps.

use mazereel::Solved;

use super::reading::{read, summary};
use crate::support::dice::cases;
use crate::support::{Folder, assert_has, refusal, rendered, scene, solved};

const SAMPLES: [(&str, &str); 7] = [
    ("[3,4]\n(0,0)\n(3,0) | (3,2)\n(1,0,1,2)\n", "4x3 [0, 0] [[3, 0], [3, 2]] 5"),
    ("type octile\nheight 2\nwidth 4\nmap\n..T.\nGS..\n", "4x2 [0, 0] [[3, 1]] 3.41"),
    ("+---+---+\n| S | G |\n+   +   +\n|       |\n+---+---+\n", "2x2 [0, 0] [[1, 0]] 3"),
    ("o--o--o\n|S .G |\no  o  o\n|     |\no--o--o\n", "2x2 [0, 0] [[1, 0]] 3"),
    ("+-+-+\n|S G|\n+-+-+\n", "2x1 [0, 0] [[1, 0]] 1"),
    ("#####\n#A9B#\n# 2\n#####\n", "5x4 [1, 1] [[3, 1]] 5"),
    ("%%%%%\n%P%.%\n%oG %\n%%%%%\n", "5x4 [1, 1] [[3, 1]] 4"),
];

#[test]
fn each_format_is_told_from_its_content_however_it_was_saved() {
    for (clean, expected) in SAMPLES {
        let utf16 =
            [0xfeff].into_iter().chain(clean.encode_utf16()).flat_map(u16::to_le_bytes).collect();
        let texts = [
            clean.to_owned(),
            format!("\u{feff}{clean}"),
            clean.replace('\n', "\r\n"),
            clean.replace('\n', "\r"),
            clean.replace('\n', "  \n"),
            format!("\n\n{clean}\n \n"),
            clean.trim_end().to_owned(),
            clean.to_lowercase(),
            clean.to_uppercase(),
        ];
        for bytes in texts.map(String::into_bytes).into_iter().chain([utf16]) {
            assert_eq!(
                summary(&read(&bytes).unwrap().0),
                expected,
                "{}",
                String::from_utf8_lossy(&bytes)
            );
        }
    }
}

#[test]
fn robot_navigation_oddities_are_read_and_doubtful_ones_warned_of() {
    for (map, expected, warnings) in [
        (
            "// a map\n[2, 3] // rows first\n\n( 0, 0 )\n(2,1)|(2,1)\n(1,0,9,1)\n(1,0,1,1)",
            "3x2 [0, 0] [[2, 1]] 3",
            0,
        ),
        ("[5,2]\n(0,0)\n(4,1)", "5x2 [0, 0] [[4, 1]] 5", 1),
        ("[5,2]\n(0,0)\n(1,1)\n(3,0,1,1)", "5x2 [0, 0] [[1, 1]] 2", 1),
        ("[5,11]\n(0,1)\n(4,1)\n(2,0,1,6)", "11x5 [0, 1] [[4, 1]] none", 0),
        ("[3,3]\n(0,0)\n(9,9) | (1,1) | (2,2)\n(1,1,1,1)", "3x3 [0, 0] [[2, 2]] 4", 2),
        ("[3,3]\n(0,0)\n(1,1)\n(1,1,1,1)", "3x3 [0, 0] [] none", 1),
    ] {
        let (solved, count) = read(map).unwrap();
        assert_eq!((summary(&solved).as_str(), count), (expected, warnings));
    }
    let forced = solved("map: {text: \"[4,2]\\n(0,0)\\n(1,1)\", header: width-height}");
    assert_eq!(summary(&forced), "4x2 [0, 0] [[1, 1]] 2");
}

#[test]
fn a_bad_map_is_refused_at_its_line() {
    for (map, line, cause) in [
        ("[3,3]\n(0,0)\n(2,2)\n1, 0, 0, 0, 1,", 4, "expected a wall"),
        ("[3,3]\n(5,0)\n(2,2)", 2, "outside"),
        ("type hex\nheight 1\nwidth 1\nmap\n.", 1, "`hex`"),
        ("type octile\nheight 2\nwidth 2\nmap\n..\n.", 6, "do not make"),
        ("type octile\nheight 1\nwidth 2\nmap\n.?", 5, "`?`"),
        ("+---+\n| S | G\n+---+", 2, "wider"),
        ("+---+\n| S |", 2, "row of posts"),
        ("S.#\n.?G", 2, "`?`"),
        ("S.#\n\t.G", 2, "tab"),
        ("S.#\n\n..G", 2, "empty line"),
        ("S.#\n.SG", 2, "second start"),
        ("S.G\n\ncosts:\n1 2", 4, "1 rows of 3"),
    ] {
        let error = read(map).unwrap_err();
        assert_has(error.message(), cause);
        assert!(
            error
                .location()
                .is_some_and(|(file, number)| file.ends_with("map.txt") && number == line),
            "{error}"
        );
    }
}

#[test]
fn an_inline_map_has_a_legend_and_its_errors_have_the_scenes_line() {
    let yaml =
        "title: x\nmap:\n  legend: {w: 2.5, X: wall, \"@\": start}\n  text: |\n    @wG\n    XX.\n";
    assert_eq!(summary(&solved(yaml)), "3x2 [0, 0] [[2, 0]] 3.5");
    assert_eq!(refusal(&yaml.replace("XX.", "X?.")).location(), Some(("<maze>", 6)));
}

#[test]
fn an_exported_map_reads_back_to_the_same_maze_and_results() {
    let special = [
        "mask: {text: Hi}\ngenerator: prim\n",
        "mask: {text: Hi}\n",
        "map: {text: S_G, legend: {_: outside}}\n",
        "map: \"~~.\\n.#.\\n\"\n",
    ]
    .map(str::to_owned);
    for yaml in cases(300).map(|mut dice| dice.problem(9)).chain(special) {
        let solvers = "solvers: [astar, dfs, bidirectional-bfs]\n";
        let text =
            String::from_utf8(rendered(&format!("{yaml}solvers: []\noutputs: a.txt")).remove(0))
                .unwrap();
        let (before, after) =
            (solved(&format!("{yaml}{solvers}")), solved(&format!("map: {text:?}\n{solvers}")));
        let facts = |solved: &Solved| {
            let (grid, rules) = (&solved.maze.grid, mazereel::Rules::default());
            let cells: Vec<_> = grid
                .lattice()
                .cells()
                .map(|cell| (grid.ground(cell), grid.moves(cell, &rules).collect::<Vec<_>>()))
                .collect();
            let results: Vec<_> = solved
                .solutions
                .iter()
                .map(|solution| (solution.route.clone(), solution.expanded))
                .collect();
            (summary(solved), grid.has_thin_walls(), cells, results)
        };
        assert!(facts(&before) == facts(&after), "{yaml}{text}");
    }
}

#[test]
fn an_exported_map_keeps_the_rules_of_its_search() {
    for rules in ["{prune: cycles}", "{prune: seen}", "{goal-test: early}", "{}"] {
        let yaml = format!("grid: 5x4\ngenerator: scatter\nrules: {rules}\n");
        let map = rendered(&format!("{yaml}solvers: []\noutputs: a.txt")).remove(0);
        let text = String::from_utf8(map).unwrap();
        let exported = format!("map: {text:?}\n");
        assert_eq!(scene(&exported).rules(), scene(&yaml).rules());
        let expanded = |yaml: &str| solved(&format!("{yaml}solvers: bfs")).solutions[0].expanded;
        assert_eq!(expanded(&exported), expanded(&yaml), "{rules}");
    }
}

#[test]
fn any_space_reads_back_from_node_link_json_with_the_same_moves_and_ends() {
    let special = [
        "grid: 6x5\nshape: hex\ngenerator: prim\n",
        "grid: 6x5\nshape: triangle\nterrain: {random: [1, 9]}\n",
        "grid: 4\nshape: polar\ngenerator: prim\n",
        "grid: 3x3\nnames: letters\n",
        "graph: {edges: [[S, 'A \"B\"', 0.5], [G, S, 2]], directed: true, h: {S: 3}}\n",
    ];
    // Each move, by the names that a picture gives to its two cells.
    let moves = |solved: &Solved, rules: &mazereel::Rules| {
        let grid = &solved.maze.grid;
        let name = |cell| grid.describe(cell).replace('[', "(").replace(']', ")");
        let mut moves = Vec::new();
        for cell in grid.open_cells() {
            moves
                .extend(grid.moves(cell, rules).map(|step| (name(cell), name(step.to), step.cost)));
        }
        moves.sort();
        let goals: Vec<String> = solved.maze.goals.iter().map(|&goal| name(goal)).collect();
        (moves, name(solved.maze.start), goals, grid.open_cells().count())
    };
    for yaml in cases(60).map(|mut dice| dice.problem(7)).chain(special.map(str::to_owned)) {
        let json = rendered(&format!("{yaml}solvers: []\noutputs: a.json")).remove(0);
        assert!(serde_json::from_slice::<serde_json::Value>(&json).is_ok(), "{yaml}");
        let rules = scene(&yaml).rules();
        assert_eq!(moves(&read(json).unwrap().0, &rules), moves(&solved(&yaml), &rules), "{yaml}");
    }
}

#[test]
fn scenarios_that_differ_from_the_published_length_are_reported() {
    let folder = Folder::new();
    folder.write("a.map", SAMPLES[1].0);
    folder.write("a.scen", "version 1\n0\ta map\t4\t2\t0\t0\t3\t1\t3.41\n0 a.map 4 2 0 0 1 0 1\n");
    assert_has(
        &folder.mazereel("solve a.map --scenarios a.scen").ends_with(0).stdout,
        "astar: 2 of 2",
    );
    let from_row =
        folder.mazereel("solve a.map --set map.scenarios=a.scen --set map.index=1").ends_with(0);
    assert_has(&from_row.stdout, "reached [1, 0]");
    folder.write("a.scen", "version 1\n0 a.map 4 2 0 0 3 1 3.41421356\n0 a.map 4 2 0 0 3 1 3.415\n0 a.map 4 2 0 0 3 1 3.4140\n");
    let ran = folder.mazereel("solve a.map jps --scenarios a.scen").ends_with(1);
    assert_has(&ran.stdout, "a.scen:4: jps from [0, 0] to [3, 1] found 3.41421");
    assert_has(&ran.stdout, "2 of 3");
}

#[test]
fn a_scenario_replaces_all_the_ends_of_its_scene() {
    let folder = Folder::new();
    folder.write("a.scen", "version 1\n0 a.map 6 6 0 0 5 5 10\n");
    for ends in ["start: [top, right]", "goal: none"] {
        folder.write("a.yaml", format!("{{grid: 6, solvers: bfs, {ends}}}"));
        let ran = folder.mazereel("solve a.yaml --scenarios a.scen").ends_with(0);
        assert_has(&ran.stdout, "1 of 1");
    }
}

#[test]
fn a_scenario_with_the_scenes_own_ends_gets_the_walk_that_require_chose() {
    let yaml = "{grid: 6, require: {length: 20..30}, solvers: random-walk}";
    let cost = solved(yaml).solutions[0].cost().unwrap();
    let folder = Folder::new();
    folder.write("a.yaml", yaml);
    folder.write("a.scen", format!("version 1\n0 a.map 6 6 0 0 5 5 {cost}\n"));
    assert_has(&folder.mazereel("solve a.yaml --scenarios a.scen").ends_with(0).stdout, "1 of 1");
}

#[test]
fn an_unmarked_maze_has_a_contests_ends_only_if_it_has_its_goal_room() {
    for (has_room, ends) in
        [(true, "[0, 15] [[7, 7], [8, 7], [7, 8], [8, 8]]"), (false, "[0, 0] [[15, 15]]")]
    {
        let character = |x: usize, y: usize| {
            let on_square = |low, high| {
                [x, y].iter().all(|at| (low..=high).contains(at))
                    && [x, y].iter().any(|at| [low, high].contains(at))
            };
            let is_wall = on_square(0, 32) || (has_room && on_square(14, 18) && [x, y] != [15, 18]);
            match (x % 2, y % 2) {
                (0, 0) => '+',
                (1, 0) if is_wall => '-',
                (0, 1) if is_wall => '|',
                _ => ' ',
            }
        };
        let rows: Vec<String> =
            (0..33).map(|y| (0..33).map(|x| character(x, y)).collect()).collect();
        assert_has(&summary(&read(rows.join("\n")).unwrap().0), ends);
    }
}

#[test]
fn a_map_that_the_first_release_exported_from_a_mask_with_no_floor_opens_unchanged() {
    let has_outside = |text: &str| {
        let grid = read(text).unwrap().0.maze.grid;
        grid.lattice().cells().any(|cell| grid.ground(cell) == mazereel::mazes::Ground::Outside)
    };
    for text in [
        "S#\n_G\n",
        "S#G_\n",
        "___\nS#G\n",
        "SG_\n",
        "G_\nG_\nS_\n",
        "#S#\n#_#\n#G#\n",
        "__S__\n_###_\n#####\n_###_\n__G__\n",
    ] {
        assert!(has_outside(text), "{text}");
    }
    // No mask is in pieces, and the last is a maze with an outer wall.
    for text in ["S__\n_#_\n__G\n", "#S###\n#___#\n###_#\n#___#\n#G###\n"] {
        assert!(!has_outside(text), "{text}");
    }
}

#[test]
fn the_costs_under_a_narrow_exported_map_are_no_edge_list() {
    let (solved, _) = read("#S\n#G\n##\n\nmoves: 8\ncosts:\n9 3\n3 6\n6 8\n").unwrap();
    assert_eq!(summary(&solved), "2x3 [1, 0] [[1, 1]] 6");
}
