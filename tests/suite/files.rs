//! An output is written whole or not at all, and nothing else is harmed.

#[cfg(unix)]
mod on_unix;
mod project;
mod protected;

use std::process::Stdio;

use crate::commands::wait_until;
use crate::support::{Folder, MAZEREEL, Ran, assert_has, frames};

/// Renders `seconds` of search and then the end, a frame for each second, to `f/`.
fn short_sequence(seconds: u32) -> String {
    let timing = "--set timing.fps=1 --set timing.poster=false --set timing.generate=skip --set timing.path=skip";
    format!("render {timing} --set timing.solve={seconds} -o f/")
}

#[test]
fn two_outputs_that_name_one_file_are_an_error_before_anything_is_written() {
    for (first, second) in [
        ("x.gif", "sub/../x.gif"),
        ("f/", "f/00003.png"),
        ("f/", "'f/{step}.png'"),
        ("'a{step}1.png'", "'a0{step}.png'"),
    ] {
        let folder = Folder::new();
        folder.write("a.yaml", format!("{{grid: 3, outputs: [a.gif, {first}]}}"));
        folder.write("b.yaml", format!("{{grid: 4, outputs: [{second}]}}"));
        assert_has(&folder.mazereel("render .").ends_with(2).stderr, "two outputs name");
        assert_eq!(folder.listing(), ["a.yaml", "b.yaml"]);
    }
}

#[test]
fn an_output_never_overwrites_an_input() {
    let folder = Folder::new();
    folder.write("m.txt", "S G");
    folder.write("a.yaml", "map: m.txt");
    folder.write("b.yaml", "{grid: 3, outputs: m.txt}");
    for arguments in ["m.txt -o ./m.txt", "a.yaml -o m.txt", "b.yaml a.yaml"] {
        assert_has(
            &folder.mazereel(&format!("render {arguments}")).ends_with(2).stderr,
            "would overwrite",
        );
    }
    assert_eq!(folder.read("m.txt"), b"S G");
}

#[test]
fn a_file_whose_bytes_would_not_change_is_not_touched() {
    let folder = Folder::new();
    folder.mazereel("render -o a.gif").ends_with(0);
    let long_ago = std::time::UNIX_EPOCH + std::time::Duration::from_secs(1000);
    std::fs::File::options()
        .write(true)
        .open(folder.path("a.gif"))
        .unwrap()
        .set_modified(long_ago)
        .unwrap();
    for (seed, is_untouched) in [(2561, true), (13, false)] {
        folder.mazereel(&format!("render -o a.gif --seed {seed}")).ends_with(0);
        assert_eq!(
            folder.path("a.gif").metadata().unwrap().modified().unwrap() == long_ago,
            is_untouched
        );
    }
}

#[test]
fn a_shorter_sequence_removes_only_its_own_surplus_frames() {
    let folder = Folder::new();
    let render = |seconds: u32| folder.mazereel(&short_sequence(seconds));
    render(9).ends_with(0);
    assert_eq!(folder.listing().len(), 11);
    folder.mazereel("render -o f/00050.png").ends_with(0);
    folder.write("f/00007.png", "the user's own");
    folder.write("f/keep.png", folder.read("f/00008.png"));
    folder.write("f/20270102.png", folder.read("f/00008.png"));
    assert_has(&render(2).ends_with(0).stdout, "(6 surplus files removed)");
    assert_eq!(
        folder.listing(),
        [
            "f",
            "f/00000.png",
            "f/00001.png",
            "f/00002.png",
            "f/00007.png",
            "f/00050.png",
            "f/20270102.png",
            "f/keep.png"
        ]
    );
}

#[test]
fn an_edited_still_is_neither_removed_nor_replaced_but_other_line_endings_are_no_edit() {
    let folder = Folder::new();
    let render = |grid: &str| folder.mazereel(&format!("render --grid {grid} -o {{step}}.svg"));
    let edit = |name: &str, old: &str, new: &str| {
        let text = String::from_utf8(folder.read(name)).unwrap().replace(old, new);
        folder.write(name, &text);
        text.into_bytes()
    };
    render("5x1").ends_with(0);
    let annotated = edit("00005.svg", "</svg>", "<text>mine</text></svg>");
    edit("00001.svg", "\n", "\r\n");
    edit("00006.svg", "\n", "\r\n");
    assert_has(&render("2x1").ends_with(0).stdout, "(2 surplus files removed)");
    assert_has(&render("6x1").ends_with(3).stderr, "00005.svg: a file is there");
    assert_eq!(folder.listing(), [0, 1, 2, 3, 5].map(|step| format!("0000{step}.svg")));
    assert!(folder.read("00005.svg") == annotated);
}

#[test]
fn a_name_that_mazereel_chose_replaces_only_a_file_that_it_made() {
    let frames = short_sequence(2);
    for (command, name) in [
        (&*frames, "f/00001.png"),
        ("render q.txt", "q.gif"),
        ("render base.yaml", "base.gif"),
        ("render matrix.yaml", "matrix-2.gif"),
        ("render -", "maze.gif"),
        ("render --grid 3", "maze.gif"),
    ] {
        let folder = Folder::new();
        folder.write("q.txt", "S.G");
        folder.write("matrix.yaml", "{grid: 3, matrix: {seed: [2]}}");
        folder.write("base.yaml", "grid: 3");
        let piped = folder.write("piped", "extends: base.yaml");
        let run = |theme: &str| {
            let mut command = folder.command(MAZEREEL, &format!("{command} --theme {theme}"));
            Ran::of(command.stdin(std::fs::File::open(&piped).unwrap()))
        };
        let theirs = folder.write(name, "the user's own");
        let before = folder.listing();
        assert_has(&run("light").ends_with(3).stderr, "mazereel did not make");
        assert_eq!((folder.listing(), folder.read(name)), (before, b"the user's own".to_vec()));
        std::fs::remove_file(theirs).unwrap();
        run("light").ends_with(0);
        let light = folder.read(name);
        run("dark").ends_with(0);
        assert!(folder.read(name) != light, "{command}");
        folder.write(name, "the user's own");
        run("light --force").ends_with(0);
        assert!(folder.read(name) == light, "{command}");
    }
}

#[test]
fn an_optimised_frame_stays_as_it_is_and_is_not_in_the_way_while_it_shows_the_same() {
    let folder = Folder::new();
    folder.mazereel(&short_sequence(2)).ends_with(0);
    frames::still(&folder.read("f/00001.png")).save(folder.path("f/00001.png")).unwrap();
    let optimised = folder.read("f/00001.png");
    folder.mazereel(&short_sequence(2)).ends_with(0);
    folder.mazereel(&format!("{} --seed 1", short_sequence(2))).ends_with(3);
    assert!(folder.read("f/00001.png") == optimised);
}

#[test]
fn a_name_that_the_user_chose_is_replaced_and_its_file_has_no_seal() {
    let folder = Folder::new();
    folder.write("q.txt", "S.G");
    folder.write("_base.yaml", "map: q.txt");
    folder.write("own.yaml", "{extends: _base.yaml, outputs: own.gif}");
    folder.write("own.gif", "old");
    folder.write("spelled.gif", "old");
    for arguments in ["own.yaml --seed 1", "q.txt -o spelled.gif", "q.txt"] {
        folder.mazereel(&format!("render {arguments}")).ends_with(0);
    }
    let [own, spelled, sealed] = ["own.gif", "spelled.gif", "q.gif"].map(|name| folder.read(name));
    assert!(own == spelled && own.len() < sealed.len());
    assert!(frames::gif(&own) == frames::gif(&sealed));
}

/// Arguments for some 200 small frames. Every one differs from that of another `theme`.
fn long_sequence(theme: &str) -> String {
    format!("a.yaml --theme {theme} -o f/")
}

fn with_long_sequence() -> Folder {
    let folder = Folder::new();
    folder.write("a.yaml", "{grid: 14, generator: prim, style: {cell: 6}, timing: {fps: 20}}");
    folder
}

#[test]
fn two_runs_at_once_leave_the_whole_sequence_of_one() {
    let folder = with_long_sequence();
    // While this is held, both runs get as far as they can, and then set off together.
    let lock = std::fs::File::open(folder.write("f/.mazereel.lock", "")).unwrap();
    lock.lock().unwrap();
    let mut runs = ["light", "dark"].map(|theme| {
        let arguments = format!("render {}", long_sequence(theme));
        folder.command(MAZEREEL, &arguments).stdout(Stdio::null()).spawn().unwrap()
    });
    folder.mazereel("render a.yaml -o alone/").ends_with(0);
    let count =
        |start: &str| folder.listing().iter().filter(|name| name.starts_with(start)).count();
    wait_until(|| count("f/") >= 2 * count("alone/"));
    assert_eq!(count("f/0"), 0);
    drop(lock);
    assert!(runs.iter_mut().all(|run| run.wait().unwrap().success()));
    let is_whole = |theme| folder.mazereel(&format!("check {}", long_sequence(theme))).status == 0;
    assert!(is_whole("light") != is_whole("dark"));
    assert_eq!(count("f/."), 0);
}

#[test]
fn the_run_after_a_crash_mends_a_mixed_sequence_and_clears_the_hidden_folder() {
    let folder = with_long_sequence();
    let render = |theme| folder.mazereel(&format!("render {}", long_sequence(theme))).ends_with(0);
    render("dark");
    let dark = folder.read("f/00003.png");
    render("light");
    let whole = (folder.listing(), folder.read("f/00003.png"));
    let endless = "render --grid 300 --set timing.solve=60s -o f/";
    let mut run = folder.command(MAZEREEL, endless).spawn().unwrap();
    wait_until(|| folder.listing().len() > whole.0.len() + 4);
    // The hidden folder of a run that is alive is left alone.
    render("light");
    assert!(folder.listing().len() > whole.0.len() + 4);
    run.kill().and_then(|()| run.wait()).unwrap();
    // What a crash among the moves would leave.
    folder.write("f/00003.png", dark);
    folder.write("f/.mazereel.lock", "");
    render("light");
    assert!(whole == (folder.listing(), folder.read("f/00003.png")));
}

#[test]
fn when_one_output_fails_the_others_keep_their_old_content_and_no_folder_is_left() {
    let folder = Folder::new();
    folder.write("a.gif", "old");
    folder.write("taken.png/x", "");
    let too_long = format!("{}.png", "n".repeat(300));
    for bad in ["taken.png", "a.gif/b.png", &too_long, &format!("new/{too_long}/b.png")] {
        assert_has(
            &folder.mazereel(&format!("render -o a.gif -o new/b.gif -o {bad}")).ends_with(3).stderr,
            "cannot write",
        );
    }
    assert_eq!(
        (folder.read("a.gif"), folder.listing()),
        (b"old".to_vec(), ["a.gif", "taken.png", "taken.png/x"].map(str::to_owned).to_vec())
    );
}

#[test]
fn a_series_leaves_alone_one_whose_name_begins_with_its_own() {
    let folder = Folder::new();
    folder.write("a.yaml", "{grid: 2x1, matrix: {seed: [12, 1, 10]}, outputs: ['s{seed}{step}.png', 's{seed}{step}.svg']}");
    for command in ["render a.yaml", "render a.yaml --seed 1", "check a.yaml"] {
        folder.mazereel(command).ends_with(0);
        assert_eq!(folder.listing().len(), 1 + 3 * 2 * 4);
    }
}
