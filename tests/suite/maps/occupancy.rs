//! ROS occupancy maps.

use mazereel::Loader;

use super::reading::summary;
use crate::support::{Folder, assert_has};

/// A room in a sea of unknown (`?`), parted by a wall with an unknown spot in it.
fn pgm(grey: impl Fn(u8) -> u8) -> Vec<u8> {
    let rows = ["?????????", "??#####??", "??#.?.#??", "??#.#.#??", "??#...#??", "??#####??"];
    b"P5\n# CREATOR: map_saver\n9 6\n255\n"
        .iter()
        .copied()
        .chain(rows.concat().bytes().map(grey))
        .collect()
}

fn greys([occupied, unknown, free]: [u8; 3]) -> Vec<u8> {
    pgm(|sign| match sign {
        b'#' => occupied,
        b'?' => unknown,
        _ => free,
    })
}

#[test]
fn an_occupancy_map_is_read_by_its_own_thresholds_and_cropped_to_what_is_known() {
    let folder = Folder::new();
    for (picture, keys, unknown, length) in [
        (greys([0, 205, 254]), "free_thresh: 0.196\noccupied_thresh: 0.65", "wall", 6),
        (greys([0, 205, 254]), "free_thresh: 0.25 # as ROS 2 saves it", "wall", 6),
        (greys([0, 205, 254]), "negate: 0", "floor", 2),
        (greys([255, 100, 0]), "negate: 1", "wall", 6),
        (greys([100, 140, 180]), "free_thresh: 0.3\noccupied_thresh: 0.6", "wall", 6),
        (greys([100, 255, 0]), "mode: raw", "wall", 6),
        // Somebody has touched the floor up with pure white.
        (greys([0, 205, 255]), "free_thresh: 0.25", "wall", 6),
    ] {
        folder.write("maps/room.pgm", picture);
        let yaml = folder
            .write("maps/room.yaml", format!("image: /robot/room.pgm\nresolution: 0.05\n{keys}\n"));
        let mut loader = Loader::new();
        for (key, value) in [("map.unknown", unknown), ("start", "[1, 1]"), ("goal", "[3, 1]")] {
            loader.set(key, value).unwrap();
        }
        let solved = mazereel::solve(&loader.load(&yaml).unwrap()[0]).unwrap();
        assert_eq!(summary(&solved[0]), format!("5x5 [1, 1] [[3, 1]] {length}"), "{keys}");
        assert!(loader.files().any(|file| file.ends_with("room.pgm")));
    }
}

#[test]
fn in_the_mode_scale_a_grey_between_the_thresholds_is_known() {
    let folder = Folder::new();
    folder.write("room.pgm", b"P5\n3 1\n255\n\xff\xb2\xff");
    for (mode, result) in [("scale", "reached [2, 0]"), ("trinary", "no path")] {
        folder.write("room.yaml", format!("image: room.pgm\nresolution: 0.05\nmode: {mode}\n"));
        assert_has(&folder.mazereel("solve room.yaml --start 0,0 --goal 2,0").stdout, result);
    }
    folder.write("room.yaml", "image: room.pgm\nresolution: 0.05\nmode: scaled\n");
    assert_has(&folder.mazereel("solve room.yaml").ends_with(2).stderr, "room.yaml:3");
}

#[test]
fn its_picture_is_known_alone_and_its_yaml_is_no_scene() {
    let folder = Folder::new();
    folder.write("room.pgm", greys([0, 205, 254]));
    assert_has(
        &folder.mazereel("solve room.pgm").ends_with(0).stderr,
        "5x5 occupancy map: unknown is wall",
    );
    folder.write("room.yaml", "image: room.pgm\nresolution: 0.05\n");
    folder.write("scene.yaml", "map: room.yaml\n");
    let found = Loader::new().files_in(&folder.path(""));
    assert_eq!(
        found.into_iter().map(Result::unwrap).collect::<Vec<_>>(),
        [folder.path("scene.yaml")]
    );
    assert_has(&folder.mazereel("solve scene.yaml").ends_with(0).stdout, "reached [3, 3]");
    folder.write("room.yaml", "resolution: 0.05\nimage: gone.pgm\n");
    assert_has(&folder.mazereel("solve room.yaml").ends_with(2).stderr, "room.yaml:2");
}

#[test]
fn a_point_in_metres_is_the_cell_that_holds_it_whatever_was_cropped() {
    let folder = Folder::new();
    folder.write("room.pgm", greys([0, 205, 254]));
    let start_at = |origin: &str, start: &str| {
        let yaml =
            folder.write("room.yaml", format!("image: room.pgm\nresolution: 0.5\n{origin}\n"));
        let mut loader = Loader::new();
        loader.set("start", start).unwrap();
        let solved = mazereel::solve(&loader.load(&yaml)?[0])?.remove(0);
        Ok::<_, mazereel::Error>(solved.maze.grid.lattice().position(solved.maze.start))
    };
    // The map's cell [1, 1] is the picture's fourth column, and its fourth row from the bottom.
    for (origin, start) in [
        ("origin: [0, 0, 0]", "{metres: [1.5, 1.5]}"),
        ("origin: [-10.0, 2, -nan] # turned by nothing", "{metres: [-8.01, 3.99]}"),
        ("origin:\n- -10\n- 2\n- 0\nnegate: 0", "{metres: '-8.25, 3.75'}"),
        ("origin: [0, 0, 1.5708]", "{metres: [-1.75, 1.75]}"),
        ("origin: [0, 0, 0]", "[1, 1]"),
    ] {
        assert_eq!(start_at(origin, start).unwrap(), [1, 1], "{origin}");
    }
    for (origin, start, advice) in [
        ("origin: [0, 0, 0]", "[1.0, 1.0]", "{metres: [1, 1]}"),
        ("origin: [0, 0, 0]", "'1.0,1.5'", "{metres: [1, 1.5]}"),
        ("origin: [0, 0, 0]", "{metres: [0.2, 1]}", "[1.00, 0.00] and [3.50, 2.50]"),
        ("origin: [0, 0, 0]", "{lat: 1, lon: 1}", "only a graph"),
        ("negate: 0", "{metres: [1.5, 1.5]}", "`origin`"),
    ] {
        assert_has(&start_at(origin, start).unwrap_err().to_string(), advice);
    }
}
