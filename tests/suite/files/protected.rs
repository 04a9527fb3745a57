//! A file that somebody made by hand is not lost, and mazereel's own files are not in the way.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use crate::support::{Folder, MAZEREEL, assert_has, frames};

const EXPORTER: &str = "{grid: 5x4, generator: prim, outputs: m.txt}";

#[test]
fn init_refuses_a_scene_that_would_replace_a_file() {
    for (template, file) in [
        ("lecture", "lecture.pdf"),
        ("lesson", "lesson.html"),
        ("graph", "graph.gif"),
        ("readme", "images/race-dark.gif"),
        ("docs", "images/wilson-dark.svg"),
        ("worksheet", "keys/steps-3.csv"),
    ] {
        let folder = Folder::new();
        folder.write(file, "mine");
        let before = folder.listing();
        assert_has(&folder.mazereel(&format!("init {template}")).ends_with(2).stderr, file);
        assert_eq!(folder.listing(), before);
    }
}

#[test]
fn the_first_gif_of_the_readme_is_not_in_the_way_of_the_first_scene() {
    let folder = Folder::new();
    for command in ["render -o maze.gif", "init", "render maze.yaml", "render maze.yaml --seed 1"] {
        folder.mazereel(command).ends_with(0);
    }
}

#[test]
fn force_deletes_nothing_and_is_suggested() {
    let folder = Folder::new();
    folder.mazereel("render --grid 5x1 -o {step}.png").ends_with(0);
    for name in ["00001.png", "00005.png"] {
        frames::still(&folder.read(name)).save(folder.path(name)).unwrap();
    }
    assert_has(&folder.mazereel("render --grid 2x1 -o {step}.png").ends_with(3).stderr, "--force");
    folder.mazereel("render --grid 2x1 -o {step}.png --force").ends_with(0);
    assert_eq!(folder.listing(), [0, 1, 2, 3, 5].map(|step| format!("0000{step}.png")));
}

#[test]
fn a_map_made_by_hand_outlasts_any_fault_in_the_scene_that_reads_it() {
    for reader in [
        "map: m.txt",
        "{map: m.txt, solvers: bsf}",
        "{map: m.txt, solvrs: bfs}",
        "{mpa: m.txt}",
        "{extends: _base.yaml",
    ] {
        let folder = Folder::new();
        folder.write("m.txt", "S.G\n");
        folder.write("a.yaml", EXPORTER);
        folder.write("_base.yaml", "map: m.txt");
        folder.write("b.yaml", reader);
        folder.write("c.yaml", "grid: 3");
        folder.mazereel("render . --force").ends_with(2);
        assert_eq!(folder.read("m.txt"), b"S.G\n", "{reader}");
        // The scene that has nothing to do with it is still rendered, and rendered again.
        let first = folder.read("c.gif");
        folder.mazereel("render . --theme dark").ends_with(2);
        assert!(folder.read("c.gif") != first);
    }
}

#[test]
fn an_exported_map_is_written_before_the_scenes_that_read_it() {
    let folder = Folder::new();
    // The readers come first by name, and one reads what the other exports in turn.
    folder.write("a.yaml", "{map: m.txt, solvers: {trace: t.jsonl}, outputs: copy.txt}");
    folder.write("b.yaml", "{map: m.txt, outputs: t.jsonl}");
    let mut maps = Vec::new();
    for seed in [1, 2] {
        folder.write("c.yaml", EXPORTER.replace('{', &format!("{{seed: {seed}, ")));
        assert_eq!(folder.mazereel("render .").ends_with(0).stdout.lines().count(), 3);
        folder.mazereel("check .").ends_with(0);
        assert_eq!(folder.read("copy.txt"), folder.read("m.txt"));
        maps.push(folder.read("m.txt"));
    }
    assert_ne!(maps[0], maps[1]);

    folder.write("m.txt", "S.G\n");
    assert_has(&folder.mazereel("render .").ends_with(2).stderr, "would overwrite");
    assert_eq!(folder.read("m.txt"), b"S.G\n");
    assert_eq!(folder.read("copy.txt"), maps[1]);
}

#[test]
fn scenes_that_wait_for_each_other_are_refused() {
    let folder = Folder::new();
    for (reads, writes) in [("a", "b"), ("b", "a")] {
        folder.write(&format!("{reads}.txt"), "S.G\n");
        folder.write(
            &format!("{reads}.yaml"),
            format!("{{map: {reads}.txt, outputs: {writes}.txt}}"),
        );
    }
    assert_has(&folder.mazereel("render .").ends_with(2).stderr, "waits for this one");
}

#[test]
fn a_run_says_that_it_waits_for_a_folder_and_goes_on_when_that_is_free() {
    let folder = Folder::new();
    // What a lock file holds does not matter.
    let lock = std::fs::File::open(folder.write(".mazereel.lock", "left behind")).unwrap();
    lock.lock().unwrap();
    let mut command = folder.command(MAZEREEL, "render --quiet --grid 3");
    let mut run = command.stderr(Stdio::piped()).spawn().unwrap();
    let said = BufReader::new(run.stderr.take().unwrap()).lines().next().unwrap().unwrap();
    assert_has(&said, "waiting for another run");
    drop(lock);
    assert!(run.wait().unwrap().success());
    assert_eq!(folder.listing(), ["maze.gif"]);
}

#[cfg(unix)]
#[test]
fn a_lock_file_that_is_a_link_is_not_followed() {
    let folder = Folder::new();
    std::os::unix::fs::symlink("elsewhere", folder.path(".mazereel.lock")).unwrap();
    assert_has(&folder.mazereel("render --grid 3").ends_with(3).stderr, "not a plain file");
    assert_eq!(folder.listing(), [".mazereel.lock"]);
}
