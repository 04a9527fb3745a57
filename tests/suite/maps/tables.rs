//! Text maps that could be misread, and the advice for those that can't be told.

use super::reading::{load, offers, outcome, solve_with_advice, summary};
use crate::support::{Folder, assert_has, refusal, scene, solved};

fn rows(text: &str) -> String {
    text.replace('/', "\n")
}

#[test]
fn a_sign_of_several_bytes_counts_as_one_character() {
    for map in ["S#G/ # /   ", "     /### #/#   #/# ###/     ", "|S|#|G|/|.|.|.|", "S . #/# . G"] {
        let in_blocks = rows(map).replace('#', "█");
        assert_eq!(outcome(in_blocks, &[]), outcome(rows(map), &[]), "{map}");
    }
}

#[test]
fn what_the_file_gives_evidence_for_is_inferred() {
    for (map, expected) in [
        ("3/S#G/.#./.#.", "3x3 [0, 0] [[2, 0]] none"),
        ("0 0/1 0/0 0", "2x3 [0, 0] [[1, 2]] 3"),
        ("S . #/# . G", "3x2 [0, 0] [[2, 1]] 3"),
        ("### #/#   #/# ###", "5x3 [3, 0] [[1, 2]] 4"),
        ("  ### #/  #   #/  # ###", "5x3 [3, 0] [[1, 2]] 4"),
        ("+--+  +/|     |/+  +--+", "2x1 [0, 0] [[1, 0]] 1"),
        ("+--+--+/S     G/+--+--+", "2x1 [0, 0] [[1, 0]] 1"),
        ("A  /## /B  ", "3x3 [0, 0] [[0, 2]] 6"),
        ("S#G/ # /   ", "3x3 [0, 0] [[2, 0]] 6"),
        ("1,5,1/1,0,1/1,2,1", "3x3 [0, 0] [[2, 2]] 5"),
        ("1;2,5/inf;1", "2x2 [0, 0] [[1, 1]] 3.5"),
        ("1 2/3 4", "2x2 [0, 0] [[1, 1]] 6"),
        ("| S | 1 | G |/| 0 | 0 | 0 |", "3x2 [0, 0] [[2, 0]] 4"),
        ("wall,start,goal/wall,open,open", "3x2 [1, 0] [[2, 0]] 1"),
        ("sep=;/0;1/;/0;0/ /1;0", "2x3 [0, 0] [[1, 2]] 3"),
        ("19/11", "2x2 [0, 0] [[1, 1]] 2"),
        (",0,1,2/0,0,1,0/1,0,0,0", "3x2 [0, 0] [[2, 1]] 3"),
        (",0,1,2,,/0,0,1,0,,/1,0,0,0,,", "3x2 [0, 0] [[2, 1]] 3"),
        ("V1,V2,V3/0,1,0/0,0,0", "3x2 [0, 0] [[2, 1]] 3"),
        ("S,X,G/,X,/,,", "3x3 [0, 0] [[2, 0]] 6"),
        ("start,wall,goal/open,open,open", "3x2 [0, 0] [[2, 0]] 4"),
        ("%%%%%/%S.G%/%%%%%", "5x3 [1, 1] [[3, 1]] 2"),
        ("..#./..../0 0/1 3", "4x2 [0, 0] [[3, 1]] 4"),
        ("S_./._G", "3x2 [0, 0] [[2, 1]] none"),
        ("0,0,1/1,0,1/2,0,1/3,0,0", "2x4 [0, 0] [[1, 3]] 4"),
        ("Level one,,,/,0,1,/,0,0,/,,,", "2x2 [0, 0] [[1, 1]] 2"),
        (r#"[{"row": [0,1,0]}, {"row": [0,0,0]}]"#, "3x2 [0, 0] [[2, 1]] 3"),
        (
            r#"{"grid": [[0,0,0],[0,1,0]], "start": {"row": 1, "col": 0}, "end": {"x": 2, "y": 1}}"#,
            "3x2 [0, 1] [[2, 1]] 4",
        ),
    ] {
        assert_eq!(outcome(rows(map), &[]), expected, "{map}");
    }
    assert_eq!(
        outcome(rows("0 0/1 1/0 0"), &[("map.legend", "{0: floor, 1: wall}")]),
        "2x3 [0, 0] [[1, 2]] none"
    );
    let in_c = "int maze[3][2] = {\n  {0, 1},\n  /*/ a note */ {0, 1}, // another\n  {0, 0}\n};";
    assert_eq!(outcome(in_c, &[]), "2x3 [0, 0] [[1, 2]] 3");
    assert_eq!(outcome(b"Caf\xe9 du monde\nS.G", &[]), "3x1 [0, 0] [[2, 0]] 2");
}

#[cfg(unix)]
#[test]
fn what_it_does_not_is_refused_with_advice_that_can_be_pasted() {
    let folder = Folder::new();
    for (map, length) in [
        ("S #/# G", Some(3)),
        ("0 0/1 1/0 0", Some(1)),
        ("[[0,1,1,1,1,1],[1,1,0,0,1,1],[1,0,1,1,0,1],[1,0,0,1,1,1],[0,1,0,0,1,1]]", Some(8)),
        ("4 4 4 4 4/4 2 0 3 4/4 1 1 1 4/4 4 4 4 4", Some(4)),
        (" 0000/    0/000 0/0    ", Some(7)),
        ("1 0 0/1 1 0/0 1 1", Some(4)),
        ("1,1,1/1,0,1/1,1,1", Some(4)),
        ("0,1,0,0,0/0,1,1,1,0/0,0,0,1,0/0,1,1,1,0/0,1,0,0,0", Some(8)),
        ("0,3,0,0,0/0,1,1,1,0/0,0,0,1,0/0,1,1,1,0/0,2,0,0,0", Some(8)),
        ("11111/18001/11101/19001/11111", Some(6)),
        ("0,255,0/0,255,0/0,0,0", Some(4)),
        ("SFFF/FHFH/FFFH/HFFG", Some(6)),
        ("#####/#m.v#/#####", Some(2)),
        ("#####/#S*G#/#.*.#/#####", Some(2)),
        ("S'G/.'./...", Some(6)),
        ("S1G/.1./...", Some(6)),
        (r#"{"maze": [[0,0,0],[0,0,0],[0,0,0]], "start": [0,1], "goal": [2,2]}"#, Some(3)),
    ] {
        assert!(load(rows(map), &[]).is_err(), "{map}");
        folder.write("map.txt", rows(map));
        assert_eq!(
            solve_with_advice(&folder, "map.txt")["results"][0]["length"].as_u64(),
            length,
            "{map}"
        );
    }
}

#[test]
fn an_end_with_a_fraction_is_not_moved_to_a_cell() {
    let map = |ends: &str| format!(r#"{{"maze": [[0,0,0],[0,0,0],[0,0,0]], {ends}}}"#);
    let whole = map(r#""start": {"x": 1.0, "y": 0}, "goal": {"x": 2, "y": 2}"#);
    assert_eq!(outcome(whole, &[]), "3x3 [1, 0] [[2, 2]] 3");
    for ends in [
        r#""start": {"x": 1.9, "y": -0.9}, "goal": {"x": 2, "y": 2}"#,
        r#""start": [NaN, 0.9], "goal": [2, 2]"#,
    ] {
        let error = load(map(ends), &[]).unwrap_err();
        assert_eq!(error.message(), "the ends of this map are not given as two open cells");
    }
}

#[test]
fn a_faulty_table_is_refused_at_its_line() {
    for (map, line, cause) in [
        ("3/S#G/.#.", 1, "not the size"),
        ("0,1,0/0,0,0,0/0,1,0", 2, "length of this row"),
        ("00000/0000/00000", 2, "length of this row"),
        ("0,1,0/0,,0/0,1,0", 2, "no value"),
        ("3,1,2/4,,9/5,1,2", 2, "no value"),
        ("3;1;2/4;1,200;9/5;1;2", 2, "over a thousand"),
        ("3;1,5;2/4;1.200;9/5;1;2", 2, "over a thousand"),
        ("1 unknown 3 4/5 1 9 2/7 1 1 6", 1, "`unknown`"),
        ("[[0, 1],/ [0, 0/", 2, "never closed"),
        ("S.#/..G//move: 8", 4, "no note"),
        ("0 1/0 0//0 0/1 0", 3, "empty line"),
        ("0 null 0/0 1 0/0 0 0", 1, "`null`"),
        ("1 0 1 1 1 1/1 0 0 0 0 1/1 0 1 1 0 1/1 1 1 1", 4, "length of this row"),
        ("Start at 1 1/.../.#.", 1, "may name an end"),
        ("cell,E,W,N,S/\"(1, 1)\",1,0,0", 2, "four sides"),
    ] {
        let error = load(rows(map), &[]).unwrap_err();
        assert_has(error.message(), cause);
        assert_eq!(error.location().map(|(_, number)| number), Some(line), "{error}");
    }
}

#[test]
fn other_files_are_called_no_map_and_named_if_they_can_be() {
    let long_line = "The quick brown fox jumps over the lazy dog. ".repeat(200);
    for (content, name) in [
        (&b"Sales rose 5%.\nPlease see."[..], ""),
        (b"name,age,city\nAnn,31,Oslo\nBob,45,Rome\n", ""),
        (b"x,y,z\n0,1,0\n1,0,0\n", ""),
        (b"width,height,depth\n1,2,3\n4,5,6\n", ""),
        (b"(0, 4)\n(0, 5)\n(1, 5)\n(2, 5)\n(3, 5)\n", ""),
        (b"def main():\n    return solve(maze)\n", ""),
        (br#"{"name": "a", "size": [3, 4]}"#, ""),
        (b"\x00\x01\xfe\xff\x00\x07", ""),
        (long_line.as_bytes(), ""),
        (b"\x93NUMPY\x01\x00v\x00{'descr': '<i8'}", "NumPy"),
        (br#"<?xml version="1.0"?><map width="2" tilewidth="16"></map>"#, "Tiled"),
        (br#"{"layers": [{"data": [1, 0, 0, 1]}], "tilewidth": 16}"#, "Tiled"),
        (b"RIFF\x10\0\0\0WEBPVP8 ", "WebP"),
    ] {
        let report = outcome(content, &[]);
        assert_has(&report, "no map that we know");
        assert_has(&report, name);
        assert!(!report.contains("UTF-8") && !report.contains("smaller grid"), "{report}");
    }
}

#[test]
fn a_scene_holds_a_table_and_says_what_is_wall() {
    for (yaml, expected) in [
        ("map: [[0, 1], [0, 0]]", "2x2 [0, 0] [[1, 1]] 2"),
        ("map: ['S#G', '...']", "3x2 [0, 0] [[2, 0]] 4"),
        ("map: {text: [[1, 0, 1], [1, 7, 1]], wall: 0}", "3x2 [0, 0] [[2, 1]] 9"),
        ("map: {text: \"SqG\\nzkz\\nzzz\", wall: [q, k]}", "3x3 [0, 0] [[2, 0]] 6"),
        ("map: {text: \"S~G\\n...\", legend: {~: wall}}", "3x2 [0, 0] [[2, 0]] 4"),
        (
            "map: {text: [[10, -1, 20], [0, 0, 0]], legend: {10: start, 20: goal}}",
            "3x2 [0, 0] [[2, 0]] 4",
        ),
        ("map: [[1, 0], [1, 1]]\nmatrix: {map.wall: [0]}", "2x2 [0, 0] [[1, 1]] 2"),
    ] {
        assert_eq!(summary(&solved(yaml)), expected, "{yaml}");
    }
    for (yaml, cause) in [
        ("map:\n  text: [[0, 1], [0, 0]]\n  wall: 2", "no cell"),
        ("map:\n  text: [[0, 1], [0, 0]]\n  cells: 2x2", "does not apply"),
        ("map:\n  text: \"[2,2]\\n(0,0)\\n(1,1)\"\n  wall: 1", "does not apply"),
    ] {
        let error = refusal(yaml);
        assert_has(error.message(), cause);
        assert_eq!(error.location(), Some(("<maze>", 3)));
    }
}

#[test]
fn one_line_says_what_was_inferred_and_leaves_out_what_the_user_gave() {
    let folder = Folder::new();
    folder.write("maze.csv", "1,0,1,1\n1,0,0,1\n1,1,0,1\n");
    let ran = folder.mazereel("solve maze.csv --format json").ends_with(0);
    let line = "read maze.csv as a 4x3 table: 1 is wall; start and goal at the gaps in its border";
    assert_eq!(ran.stderr.trim_end(), line);
    assert_has(&ran.stdout, &format!(r#""read_as":"{line}""#));

    let ran = folder.mazereel(
        "solve maze.csv --wall 0 --start 3,0 --goal bottom-right --goal 2,0 --format json",
    );
    assert_has(&ran.stdout, r#""start":[3,0],"goals":[[3,2],[2,0]]"#);
    assert_eq!(ran.stderr, "");
    assert_eq!(scene("map: \"S.#\\n..G\"").read_as(), None);
}

#[test]
fn the_keys_of_a_map_are_inherited_and_fit_the_schema() {
    let folder = Folder::new();
    folder.write("_base.yaml", "map: [[1, 0], [1, 1]]");
    folder.write("a.yaml", "extends: _base.yaml\nmap: {wall: 0}\noutputs: a.txt");
    folder.mazereel("render a.yaml").ends_with(0);
    assert_eq!(folder.read("a.txt"), b"S#\n.G\n");
    folder.mazereel("check a.yaml").ends_with(0);
    folder.mazereel("check a.yaml --wall 1").ends_with(1);

    let schema = serde_json::from_str(&mazereel::command::schema()).unwrap();
    for (yaml, is_valid) in [
        ("map: [[0, X], [0.5, true]]", true),
        ("map: {file: a.png, cells: 20x20, wall: light}", true),
        ("map: {file: a.png, cells: pixels}", true),
        ("map: {file: a.yaml, unknown: floor, wall: [1, X]}", true),
        ("map: {file: a.png, cells: many}", false),
        ("map: {file: a.yaml, unknown: lava}", false),
    ] {
        assert_eq!(
            jsonschema::is_valid(&schema, &serde_yaml::from_str(yaml).unwrap()),
            is_valid,
            "{yaml}"
        );
    }
}

/// The options that the refusal of a file offers, each with its promise.
fn offered(content: &str, settings: &[(&str, &str)]) -> Vec<String> {
    let error = load(content, settings).unwrap_err();
    let offers = offers(error.help().unwrap());
    offers.iter().map(|offer| format!("{}: {}", offer.options, offer.promise)).collect()
}

#[test]
fn a_cost_out_of_range_is_refused_even_if_the_walls_are_named() {
    let settings = [("map.wall", "0"), ("start", "[0, 0]"), ("goal", "[2, 0]")];
    for cost in ["99999", "inf"] {
        let map = rows(&format!("1,{cost},1/1,0,1/1,1,1"));
        let error = load(&map, &settings).unwrap_err();
        assert_eq!(error.message(), format!("`{cost}` is not a usable cost"));
        assert_has(error.help().unwrap(), "from 0.001 to 10000");
        assert_eq!(
            offered(&map, &settings)[0],
            format!("--wall 0 --wall {cost}: 3x3, a path of 6")
        );
    }
    assert_has(&outcome(rows("1,0.0001,1/1,0,1"), &settings), "not a usable cost");
    assert_eq!(outcome(rows("1,10000,1/1,0,1"), &settings), "3x2 [0, 0] [[2, 0]] 10001");
}

#[test]
fn an_offer_says_nothing_twice() {
    let offers = offered(&rows("1,99999,1/1,0,1/1,1,1"), &[]);
    assert!(offers.iter().any(|offer| offer.contains("99999: goal")), "{offers:?}");
    for (index, offer) in offers.iter().enumerate() {
        for option in ["map.legend", "--wall 0", "--wall 99999"] {
            assert!(offer.matches(option).count() <= 1, "{offer}");
        }
        assert!(!offers[..index].contains(offer), "{offer}");
    }
}

#[test]
fn a_quoted_value_may_have_escapes() {
    let around = "3x3 [0, 0] [[2, 0]] 6";
    assert_eq!(outcome(r#"["S\u2588G", " \u2588 ", "   "]"#, &[]), around);
    assert_eq!(outcome(r#"["S\ud83e\uddf1G", ".\ud83e\uddf1.", "..."]"#, &[]), around);
    let cells = r##"[["S", "\u2588", "G"], [" ", "\\", " "], [" ", " ", " "]]"##;
    assert_eq!(outcome(cells, &[("map.wall", r"['█', '\']")]), around);

    let error = load("[\"S..G\",\n \".\\u00e9..\",\n \"....\"]", &[]).unwrap_err();
    assert_eq!(error.message(), "unknown map character `é`");
    assert_eq!(error.location().map(|(_, line)| line), Some(2));
}

#[test]
fn a_list_of_strings_is_split_as_its_text_is_but_keeps_a_floor_of_spaces() {
    for (list, expected) in [
        (r#"["S 1 0", "1 0 0", "0 0 G"]"#, "3x3 [0, 0] [[2, 2]] none"),
        (r#"["S,1,G", "0,0,0"]"#, "3x2 [0, 0] [[2, 0]] 4"),
        (r#"["S 5 G", "2 9 2"]"#, "3x2 [0, 0] [[2, 0]] 6"),
        (r#"["S # G", ". . ."]"#, "3x2 [0, 0] [[2, 0]] 4"),
        (r#"["S #", "  G"]"#, "3x2 [0, 0] [[2, 1]] 3"),
        (r#"["S W", "W G"]"#, "3x2 [0, 0] [[2, 1]] 3"),
        (r#"["S # G", "  #  ", "     "]"#, "5x3 [0, 0] [[4, 0]] 8"),
        (r#"["S  5", " 99 ", "5  G"]"#, "4x3 [0, 0] [[3, 2]] 9"),
        (r#"["S 5", "  9", "5 G"]"#, "3x3 [0, 0] [[2, 2]] 4"),
        (r##"["S  5", "#  G"]"##, "4x2 [0, 0] [[3, 1]] 4"),
    ] {
        let settings = [("solvers", "dijkstra"), ("map.format", "table")];
        let in_scene = solved(&format!("map: {list}\nsolvers: dijkstra"));
        assert_eq!(summary(&in_scene), expected, "{list}");
        assert_eq!(outcome(list, &settings), expected, "{list}");
    }
    let ones = outcome(r#"["S 11", "1  1", "11 G"]"#, &[("map.wall", "1")]);
    assert_eq!(ones, "4x3 [0, 0] [[3, 2]] 5");
    assert_has(refusal("map: ['S....', '.##.', '....G']").message(), "length of this row");
    let wall_lines = "map: ['+---+---+', '| S   G |', '+---+---+']";
    assert_eq!(summary(&solved(wall_lines)), "2x1 [0, 0] [[1, 0]] 1");
    let error = refusal("seed: 1\nmap: ['S 1 0', '1 0 0', '0 ? G']");
    assert_has(error.message(), "`?`");
    assert_eq!(error.location(), Some(("<maze>", 2)));
}

#[test]
fn a_cell_that_has_a_type_keeps_its_cost() {
    let table = |kind: &str, cost: &str| {
        let start = r#"{"type": "start"}"#;
        let goal = r#"{"type": "goal", "cost": 2}"#;
        let wall = r#"{"type": "wall", "cost": Infinity}"#;
        let middle = format!(r#"{{"type": "{kind}", "cost": {cost}}}"#);
        format!("[[{start}, {middle}, {goal}], [{wall}, {wall}, {wall}]]")
    };
    assert_eq!(outcome(table("floor", "9"), &[]), "3x2 [0, 0] [[2, 0]] 11");
    assert_eq!(outcome(table("mud", "9"), &[("map.wall", "wall")]), "3x2 [0, 0] [[2, 0]] 11");
    assert_eq!(outcome(table("mud", "9"), &[("map.legend", "{mud: 5}")]), "3x2 [0, 0] [[2, 0]] 7");
    assert_eq!(outcome(table("wall", "9"), &[]), "3x2 [0, 0] [[2, 0]] none");
    for placeholder in ["Infinity", "-1", "0"] {
        assert_eq!(outcome(table("floor", placeholder), &[]), "3x2 [0, 0] [[2, 0]] 3");
    }
    assert_has(&outcome(table("floor", "99999"), &[]), "`99999` is not a usable cost");
}

#[test]
fn numbered_labels_are_not_taken_for_costs() {
    for (map, size) in [
        ("0,1,2,3,4/1,2,1,9,2/2,1,1,7,1/5,1,2,2,8", "5x3"),
        // Costs that rise in every row are no labels.
        ("0,1,2,3,4/1,2,3,4,5/2,3,4,5,6/3,4,5,6,7", "5x4"),
    ] {
        assert_eq!(outcome(rows(map), &[]).split(' ').next(), Some(size), "{map}");
    }
    for (map, cause, size) in [
        // A start may cost 0, so a lone 0 in the corner does not settle it.
        ("0,1,2,3,4/3,4,1,9,2/2,3,4,7,1/5,1,3,4,8", "could number the columns", "5x4"),
        ("0,3,2,5,1/1,4,3,1,2/2,1,4,3,9/3,9,7,4,4", "could number the rows", "5x4"),
        ("0,1,2,3,4/3,4,0,9,2/2,3,4,0,1/5,1,3,4,8", "could number the columns", "5x4"),
        ("0,3,2,5,1/1,4,0,1,2/2,1,4,3,9/3,9,7,4,4", "could number the rows", "5x4"),
        ("1,2,3,4,5,6,7/7,3,6,1,2,9,4/2,5,1,6,8,3,7", "could number the columns", "7x3"),
    ] {
        assert_has(&outcome(rows(map), &[]), cause);
        assert_has(&offered(&rows(map), &[])[0], &format!("--set map.format=table: {size}"));
    }
}
