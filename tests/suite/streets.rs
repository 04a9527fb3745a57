//! Street graphs: their winding edges, and ends that are given by latitude and longitude.

use mazereel::Loader;

use crate::support::{Folder, assert_has};

/// Three corners of a square, at 60 degrees north, where a degree east is half a degree north.
/// `more_edges` stand beside a street from A to B and one from B to C.
fn town(more_edges: &str) -> String {
    let node = |name, x, y| format!("<node id='{name}' x='{x}' y='{y}'/>");
    format!(
        "<graphml><graph edgedefault='undirected' crs='epsg:4326'>{}{}{}
         <edge source='A' target='B' length='9'/><edge source='B' target='C' length='9'/>
         {more_edges}</graph></graphml>",
        node("A", 10.0, 60.0),
        node("B", 10.02, 60.0),
        node("C", 10.02, 60.01),
    )
}

#[test]
fn a_latitude_and_a_longitude_pick_the_node_that_is_nearest_on_the_ground() {
    let folder = Folder::new();
    let file = folder.write("town.graphml", town(""));
    let start_at = |start: &str| {
        let mut loader = Loader::new();
        loader.set("start", start).unwrap();
        loader.set("goal", "B").unwrap();
        let maze = mazereel::solve(&loader.load(&file)?[0])?.remove(0).maze;
        Ok::<_, mazereel::Error>(maze.grid.describe(maze.start))
    };
    assert_eq!(start_at("{lat: 60.001, lon: 10.003}").unwrap(), "A");
    // In bare degrees this point is nearer to A. On the ground it is 1.0 km from A, and 0.7 from C.
    assert_eq!(start_at("{lat: 60.008, lon: 10.008}").unwrap(), "C");
    for (start, advice) in [
        ("{lat: 10.003, lon: 60.001}", "swapped"),
        ("{lat: 60.001}", "lon: 25.7"),
        ("'60.001,10.003'", "{lat: 60.001, lon: 10.003}"),
        ("{metres: [1, 2]}", "not measured in metres"),
    ] {
        assert_has(&start_at(start).unwrap_err().to_string(), advice);
    }
}

#[test]
fn a_file_of_places_in_degrees_serves_too_and_plain_places_do_not() {
    let folder = Folder::new();
    folder.write("degrees.csv", "name,lat,lon\nS,60,10\nA,60,11\nG,61,11\n");
    folder.write("plain.csv", "S,60,10\nA,60,11\nG,61,11\n");
    for (places, told) in [("degrees.csv", "reached A"), ("plain.csv", "no latitude")] {
        let graph = format!("graph: {{nodes: {places}, edges: [[S, A], [A, G]]}}");
        folder.write("scene.yaml", format!("{graph}\ngoal: {{lat: 60.1, lon: 11}}\n"));
        let ran = folder.mazereel("solve scene.yaml");
        assert_has(&(ran.stdout + &ran.stderr), told);
    }
}

#[test]
fn a_street_is_drawn_along_its_geometry_from_either_end_and_beside_a_cheaper_one() {
    let folder = Folder::new();
    // Whether anything is drawn near the top left corner of the square, where no node is.
    let fills_corner = |more_edges: &str| {
        folder.write("town.graphml", town(more_edges));
        let style = "{captions: false, legend: false, size: 400x400}";
        folder.write(
            "scene.yaml",
            format!("{{graph: town.graphml, start: A, goal: B, style: {style}}}"),
        );
        folder.mazereel("render scene.yaml -o town.png").ends_with(0);
        let picture = image::load_from_memory(&folder.read("town.png")).unwrap().into_luma8();
        picture.enumerate_pixels().any(|(x, y, grey)| x < 150 && y < 150 && grey.0[0] < 230)
    };
    let street = |points: &str| {
        format!("<edge source='A' target='C' length='30' geometry='LINESTRING ({points})'/>")
    };
    let straight = "<edge source='A' target='C' length='20'/>";
    assert!(!fills_corner(straight));
    assert!(fills_corner(&street("10 60, 10 60.01, 10.02 60.01")));
    assert!(fills_corner(&street("10.02 60.01, 10 60.01, 10 60")));
    assert!(fills_corner(&(street("10 60, 10 60.01, 10.02 60.01") + straight)));
    assert!(!fills_corner(&street("20 50, 20 50.01, 20.02 50.01")));
    assert_has(&folder.mazereel("solve scene.yaml").stderr, "of 1 edge misses its nodes");
}

#[test]
fn a_second_street_is_drawn_once_though_it_is_given_from_both_its_ends() {
    let folder = Folder::new();
    let drawing = |more_edges: &str| {
        folder.write("town.graphml", town(more_edges));
        folder.mazereel("render town.graphml --start A --goal C -o town.svg").ends_with(0);
        folder.read("town.svg")
    };
    let street = |from: &str, to: &str, points: &str| {
        format!(
            "<edge source='{from}' target='{to}' length='30' geometry='LINESTRING ({points})'/>"
        )
    };
    let there = street("A", "B", "10 60, 10.005 60.003, 10.015 60.003, 10.02 60");
    let back = street("B", "A", "10.02 60, 10.015 60.003, 10.005 60.003, 10 60");
    let another = street("A", "B", "10 60, 10.01 59.997, 10.02 60");
    assert!(drawing(&format!("{there}{back}")) == drawing(&there));
    assert!(drawing(&format!("{there}{another}")) != drawing(&there));
}
