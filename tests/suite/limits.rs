//! Each limit is refused by name. On Linux the command runs with 1 GB of memory,
//! so a refusal that came after the large allocation would be an abort.

use crate::support::{Folder, MAZEREEL, Ran, assert_has};

#[track_caller]
fn assert_refused(folder: &Folder, input: &str, limit: &str) {
    let mut command = folder.command("sh", "-c");
    command.args([r#"ulimit -v 1000000; exec "$0" render "$1" --jobs 1"#, MAZEREEL, input]);
    let ran = if cfg!(target_os = "linux") {
        Ran::of(&mut command)
    } else {
        folder.mazereel(&format!("render {input}"))
    };
    assert_has(&ran.ends_with(2).stderr, limit);
}

#[test]
fn a_scene_past_a_limit_is_refused_by_name() {
    let laughs: String = (1..10)
        .map(|level| format!("a{level}: &a{level} [{}]\n", format!("*a{}, ", level - 1).repeat(9)))
        .collect();
    let flat_aliases = format!("a: &a [{}]\nb: [{}]", "1, ".repeat(3000), "*a, ".repeat(3000));
    let long_aliases = format!("a: &a {}\nb: [{}]", "x".repeat(1 << 20), "*a, ".repeat(3000));
    let hundred = format!("{:?}", (0..101).collect::<Vec<_>>());
    let folder = Folder::new();
    for (yaml, limit) in [
        (format!("# {}", "x".repeat(17 << 20)), "16 MiB"),
        (format!("a: {}{}", "[".repeat(70), "]".repeat(70)), "64 levels"),
        (format!("a: {}", "[".repeat(5_000_000)), "64 levels"),
        (format!("{}a", "- ".repeat(200)), "64 levels"),
        (format!("a: [{}]", "1,".repeat(7_000_000)), "a million nodes"),
        (format!("a0: &a0 x\n{laughs}"), "a million nodes"),
        (flat_aliases, "a million nodes"),
        (long_aliases, "16 MiB"),
        ("grid: 4097x2".to_owned(), "4,096 cells"),
        ("grid: 99999999999x99999999999".to_owned(), "4,096 cells"),
        ("{grid: 5, style: {size: 16385x100}}".to_owned(), "16,384 pixels"),
        ("{grid: 5, style: {size: 12000x12000}}".to_owned(), "100 megapixels"),
        ("{grid: 5, style: {size: 6000x6000}, outputs: a.webm}".to_owned(), "35 megapixels"),
        ("{grid: 4096, generator: wilson, style: {cell: 5}}".to_owned(), "16,384 pixels"),
        ("{grid: 4096, generator: wilson, style: {labels: g}}".to_owned(), "16,384 pixels"),
        (
            "{grid: 4096, generator: wilson, solvers: [bfs, dfs, astar]}".to_owned(),
            "100 megapixels",
        ),
        ("{grid: 4096, generator: wilson, timing: {solve: 2h}}".to_owned(), "100,000"),
        ("{grid: 400, solvers: bfs, timing: {solve: 10 steps/s}}".to_owned(), "100,000"),
        ("{grid: 400, solvers: bfs, outputs: {path: a.pdf, at: steps}}".to_owned(), "100,000"),
        (
            format!("{{grid: 5, matrix: {{seed: {hundred}, title: {hundred}}}}}"),
            "10,000 combinations",
        ),
        (
            "{grid: 4096, generator: kruskal, timing: {generate: 1000 steps/s}}".to_owned(),
            "100,000",
        ),
        ("{grid: 4096, generator: kruskal, style: {size: 1000}}".to_owned(), "8192x8192 pixels"),
        ("{grid: 1415, shape: hex, outputs: a.svg}".to_owned(), "the limit is 2,000,000"),
        (
            "{grid: 1001, shape: triangle, solvers: [bfs, dfs], outputs: a.pdf}".to_owned(),
            "2,004,002 cells that are not square",
        ),
        (
            "{grid: 4096, generator: wilson, outputs: {path: a.svg, animate: true}}".to_owned(),
            "the limit is 9,000",
        ),
        ("extends: a.yaml".to_owned(), "extends itself"),
        ("{grid: 700, solvers: iddfs}".to_owned(), "bfs for iddfs"),
        ("{grid: 1500, solvers: iddfs}".to_owned(), "bfs for iddfs"),
    ] {
        folder.write("a.yaml", yaml);
        assert_refused(&folder, "a.yaml", limit);
    }
    assert_eq!(folder.listing(), ["a.yaml"]);
}

#[test]
fn a_scene_may_extend_sixteen_files_wherever_it_is_written() {
    let folder = Folder::new();
    folder.write("1.yaml", "grid: 3");
    for number in 2..=17 {
        folder.write(&format!("{number}.yaml"), format!("extends: {}.yaml", number - 1));
    }
    for (ancestors, status) in [(16, 0), (17, 2)] {
        folder.write("a.yaml", format!("extends: {ancestors}.yaml"));
        folder.write("a.md", format!("```mazereel\nextends: {ancestors}.yaml\n```"));
        for input in ["a.yaml", "a.md"] {
            let ran = folder.mazereel(&format!("solve {input}")).ends_with(status);
            assert_eq!(ran.stderr.contains("limit of 16 files"), status == 2);
        }
    }
}

#[test]
fn a_graph_of_too_many_edges_for_its_output_is_refused_before_its_layout() {
    let folder = Folder::new();
    let mut edges = String::new();
    for to in 1..1415 {
        edges.extend((0..to).map(|from| format!("n{from},n{to}\n")));
    }
    folder.write("edges.csv", edges);
    // The counts are those of the edges alone. A drawn picture would have other shapes too.
    for (output, reason) in [
        ("a.html", "1,000,405 edges and other fixed shapes"),
        ("{path: a.svg, animate: true}", "1,000,405 shapes that never change"),
        ("a.gif", "1,000,405 edges within 1 hop of one node"),
        ("'frames/{frame}.png'", "1,000,405 edges within 1 hop of one node"),
    ] {
        let yaml = format!("{{graph: edges.csv, start: n0, goal: n9, outputs: {output}}}");
        folder.write("a.yaml", yaml);
        assert_refused(&folder, "a.yaml", reason);
    }
    let two_panels = "{graph: edges.csv, start: n0, goal: n9, solvers: [bfs, dfs], outputs: a.pdf}";
    folder.write("a.yaml", two_panels);
    assert_refused(&folder, "a.yaml", "2,000,810 edges, and the limit is 2,000,000");
}

#[test]
fn a_search_of_too_many_nodes_for_an_animated_svg_is_refused_before_the_layout() {
    let folder = Folder::new();
    let star: String = (1..=9500).map(|leaf| format!("hub,n{leaf}\n")).collect();
    folder.write("edges.csv", star);
    let outputs = "outputs: {path: a.svg, animate: true}";
    folder.write("a.yaml", format!("{{graph: edges.csv, start: hub, goal: n9, {outputs}}}"));
    // The count is that of the lit edges alone. A drawn picture would have its caption too.
    assert_refused(&folder, "a.yaml", "it has 9,500 cells and labels");
}

#[test]
fn the_limit_on_pictures_does_not_hold_back_solve() {
    let yaml = "{grid: 4096x30, solvers: [bfs], style: {cell: 100}}";
    assert_eq!(crate::support::solved(yaml).solutions[0].length(), Some(4124));
}

#[test]
fn a_header_that_claims_a_vast_size_is_refused() {
    let mut picture = Vec::new();
    let mut writer = png::Encoder::new(&mut picture, 60_000, 60_000).write_header().unwrap();
    writer.write_chunk(png::chunk::IDAT, &[0x78, 0x9c]).unwrap();
    drop(writer);
    let folder = Folder::new();
    for map in
        [&b"[100000,100000]\n(0,0)\n(1,1)"[..], b"type octile\nheight 100000\nwidth 100000\nmap\n."]
    {
        folder.write("map", map);
        assert_refused(&folder, "map", "4,096 cells");
    }
    for cells in ["0,".repeat(5000), "#.".repeat(5000), "0\n".repeat(50_000)] {
        folder.write("map", cells);
        assert_refused(&folder, "map", "4,096 cells");
    }
    folder.write("map", picture);
    assert_refused(&folder, "map", "16,384 pixels");
    folder.write("a.yaml", "mask: map");
    assert_refused(&folder, "a.yaml", "16,384 pixels");
}

#[test]
fn a_map_with_millions_of_blank_lines_is_refused_wherever_they_stand() {
    let (folder, blank) = (Folder::new(), "\n".repeat(6_000_000));
    for map in [blank.clone(), format!("S.G{blank}"), format!("S..{blank}..G")] {
        folder.write("map", map);
        assert_refused(&folder, "map", "5 million blank lines");
    }
}
