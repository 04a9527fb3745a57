use crate::support::{Folder, assert_has, frames};

const SCENE: &str = "grid: 5x4\ngenerator: prim\nstyle: {cell: 12}\ntiming: {fps: 4}\noutputs: [a.gif, a.png, a.apng, a.svg, a.pdf, a.txt, f/]\n";

fn rendered_folder() -> Folder {
    let folder = Folder::new();
    folder.write("a.yaml", SCENE);
    folder.mazereel("render a.yaml").ends_with(0);
    folder
}

#[test]
fn fresh_outputs_pass() {
    assert_has(&rendered_folder().mazereel("check a.yaml").ends_with(0).stdout, "files up to date");
}

#[test]
fn stale_outputs_are_named_and_left_alone_and_their_first_difference_is_drawn() {
    let folder = rendered_folder();
    let before = (folder.listing(), folder.read("a.gif"));
    folder.write("a.yaml", format!("{SCENE}seed: 1"));
    let said = folder.mazereel("check a.yaml").ends_with(1).stdout_with_slashes();
    ["a.gif", "a.png", "a.apng", "a.svg", "a.pdf", "a.txt", "f/00003.png"]
        .iter()
        .for_each(|name| assert_has(&said, &format!("stale    {name}")));
    assert!(before == (folder.listing(), folder.read("a.gif")));

    folder.mazereel("check a.yaml --diff d").ends_with(1);
    let [old, new, diff] = ["old", "new", "diff"]
        .map(|part| frames::still(&folder.read(&format!("d/a.gif.{part}.png"))));
    let differing = old.pixels().zip(new.pixels()).filter(|(old, new)| old != new).count();
    assert!(differing > 0 && frames::count(&diff, [230, 0, 130]) == differing);
    assert!(old == frames::gif(&before.1)[1].0);
}

#[test]
fn a_difference_replaces_an_earlier_one_but_no_file_of_the_users() {
    let folder = Folder::new();
    folder.write("a.yaml", "{grid: 5x4, generator: prim, outputs: [a.png, a.txt]}");
    folder.mazereel("render a.yaml").ends_with(0);
    let check = |seed: u32| folder.mazereel(&format!("check a.yaml --diff d --seed {seed}"));
    check(1).ends_with(1);
    let first = folder.read("d/a.txt.new.txt");
    check(2).ends_with(1);
    assert!(folder.read("d/a.txt.new.txt") != first);
    folder.write("d/a.png.diff.png", "annotated");
    assert_has(&check(3).ends_with(3).stderr, "changed since");
    assert_eq!(folder.read("d/a.png.diff.png"), b"annotated");
}

#[test]
fn nothing_is_called_up_to_date_beside_a_failed_expectation() {
    let folder = rendered_folder();
    folder.write("b.yaml", "{grid: 3x1, solvers: [{algorithm: bfs, expect: {length: 9}}]}");
    let said = folder.mazereel("check .").ends_with(1).stdout;
    assert!(said.contains("the check failed") && !said.contains("up to date"), "{said}");
}

#[test]
fn a_change_of_timing_alone_is_stale() {
    for (timing, reason) in
        [("hold: 3s", "lasts 2000 ms, not 3000"), ("loop: false", "loops differently")]
    {
        let folder = rendered_folder();
        folder.write("a.yaml", SCENE.replace("fps: 4", &format!("fps: 4, {timing}")));
        let said = folder.mazereel("check a.yaml").ends_with(1).stdout;
        assert_eq!(
            said.lines().filter(|line| line.starts_with("stale") && line.contains(reason)).count(),
            2,
            "{said}"
        );
    }
}

#[test]
fn missing_surplus_and_undecodable_files_are_named() {
    let folder = rendered_folder();
    std::fs::remove_file(folder.path("a.png")).unwrap();
    folder.mazereel("render a.yaml -o longer/ --set timing.fps=9").ends_with(0);
    folder.write("f/00030.png", folder.read("longer/00030.png"));
    // A copy under another name is the user's.
    folder.write("f/00900.png", folder.read("f/00000.png"));
    folder.write("a.gif", &folder.read("a.gif")[..200]);
    let said = folder.mazereel("check a.yaml").ends_with(1).stdout_with_slashes();
    ["missing  a.png", "surplus  f/00030.png", "stale    a.gif: it cannot be decoded", "3 of "]
        .iter()
        .for_each(|line| assert_has(&said, line));
}

#[test]
fn recompressed_files_and_other_line_endings_pass() {
    let folder = rendered_folder();
    frames::still(&folder.read("a.png")).save(folder.path("a.png")).unwrap();
    folder.write("a.svg", String::from_utf8(folder.read("a.svg")).unwrap().replace('\n', "\r\n"));
    let pictures = frames::gif(&folder.read("a.gif"));
    let (width, height) = (pictures[0].0.width() as u16, pictures[0].0.height() as u16);
    let mut encoder = gif::Encoder::new(Vec::new(), width, height, &[]).unwrap();
    encoder.set_repeat(gif::Repeat::Infinite).unwrap();
    for (picture, delay) in pictures {
        // With at most 256 colours, the crate keeps them exactly.
        encoder
            .write_frame(&gif::Frame {
                delay: delay as u16,
                ..gif::Frame::from_rgba(width, height, &mut picture.into_raw())
            })
            .unwrap();
    }
    folder.write("a.gif", encoder.into_inner().unwrap());
    assert_eq!(
        folder.mazereel("check a.yaml").ends_with(0).stdout.matches("it shows the same").count(),
        3
    );
}

#[test]
fn an_invalid_scene_is_status_2_and_what_is_no_video_is_stale() {
    let folder = Folder::new();
    folder.write("a.yaml", "grid: five");
    folder.mazereel("check a.yaml").ends_with(2);
    folder.write("a.yaml", "{grid: 5, outputs: a.mp4}");
    folder.mazereel("check a.yaml").ends_with(1);
    for (content, reason) in [("", "it is empty"), ("anything", "it is not a whole video")] {
        folder.write("a.mp4", content);
        assert_has(&folder.mazereel("check a.yaml").ends_with(1).stdout, reason);
    }
}
