//! The description of a still, and of each page of a PDF, is that of its own moment.

use crate::support::{Folder, assert_has, rendered};

/// Dijkstra takes S, A, B and G in turn, and finds the path through all four.
const GRAPH: &str = "graph: {edges: [[S, A, 1], [S, B, 4], [A, B, 2], [B, G, 3]]}\n\
                     start: S\ngoal: G\nsolvers: [dijkstra]\n";

fn description(svg: &[u8]) -> String {
    let document = roxmltree::Document::parse(str::from_utf8(svg).unwrap()).unwrap();
    let desc = document.descendants().find(|node| node.has_tag_name("desc")).unwrap();
    desc.text().unwrap().to_owned()
}

fn descriptions(yaml: &str) -> Vec<String> {
    rendered(yaml).iter().map(|svg| description(svg)).collect()
}

#[test]
fn each_still_tells_of_its_own_step_and_only_the_last_of_the_result() {
    let notes = "notes: {text: A detour, cell: B, at: 2}\n";
    let told = descriptions(&format!("{GRAPH}{notes}outputs: {{path: '{{step}}.svg', at: steps}}"));
    assert_eq!(told.len(), 6);
    for (step, taken) in [(1, "S"), (2, "A"), (3, "B"), (4, "G")] {
        assert_has(&told[step], &format!("Dijkstra is at step {step}. Take {taken}:"));
    }
    for (step, text) in told.iter().enumerate() {
        assert!(text.starts_with("A graph of 4 nodes and 4 edges."), "{text}");
        assert_eq!(text.contains("finds a path from S by A, B to G"), step == 5, "{text}");
        assert_eq!(text.contains("B: A detour"), step == 2, "{text}");
    }
}

#[test]
fn each_page_of_a_pdf_has_the_description_of_its_still() {
    let files = rendered(&format!(
        "{GRAPH}outputs: [{{path: a.pdf, at: [1, 3, end]}}, {{path: '{{step}}.svg', at: [1, 3, end]}}]"
    ));
    let pdf = String::from_utf8_lossy(&files[0]).replace('\\', "");
    let alts: Vec<&str> = pdf.lines().filter(|line| line.contains("/Alt")).collect();
    assert_eq!(alts.len(), 3);
    for (alt, svg) in alts.iter().zip(&files[1..]) {
        assert_has(alt, &description(svg));
    }
}

#[test]
fn a_filmstrip_and_a_race_tell_of_each_panel() {
    let strip = &descriptions(&format!("{GRAPH}outputs: {{path: a.svg, at: [1, 3]}}"))[0];
    assert_has(strip, "step 1. Take S:");
    assert_has(strip, "step 3. Take B:");
    // A* has found the goal after 4 steps, and breadth first search has not.
    let race = "{grid: 4x4, start: [0, 0], goal: [3, 0], solvers: [bfs, astar], \
                outputs: {path: a.svg, at: 5}}";
    let race = &descriptions(race)[0];
    assert_has(race, "is at step 5. Take");
    assert_has(race, "A* finds a path of 3 moves after 4 steps.");
    assert_eq!(race.matches("finds").count(), 1);
}

#[test]
fn a_maze_that_is_being_built_says_how_far_it_is() {
    let told =
        &descriptions("{grid: 4, generator: prim, outputs: {path: a.svg, at: generate 5}}")[0];
    assert_has(told, "is at step 5. ");
    assert!(!told.contains("A*"), "{told}");
}

#[test]
fn a_step_of_a_long_search_is_only_counted() {
    let told = &descriptions("{grid: 80, solvers: [bfs], outputs: {path: a.svg, at: 1234}}")[0];
    assert!(told.ends_with("is at step 1,234."), "{told}");
}

#[test]
fn the_snippet_of_a_png_tells_of_its_step() {
    let folder = Folder::new();
    folder.write("a.yaml", GRAPH);
    let said = folder.mazereel("render a.yaml -o a.png --at 2 --snippet").ends_with(0).stdout;
    assert_has(&said, "is at step 2. Take A:");
    assert!(!said.contains("finds"), "{said}");
}
