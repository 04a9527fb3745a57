//! An output is written whole or not at all, and nothing else is harmed.

use crate::support::{Folder, assert_has};

#[test]
fn two_outputs_that_name_one_file_are_an_error_before_anything_is_written() {
    for (first, second) in
        [("x.gif", "sub/../x.gif"), ("f/", "f/00003.png"), ("f/", "'f/{step}.png'")]
    {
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
    for (seed, is_untouched) in [(12, true), (13, false)] {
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
    let timing = "--set timing.fps=1 --set timing.generate=skip --set timing.path=skip";
    let render = |seconds: u32| {
        folder.mazereel(&format!("render {timing} --set timing.solve={seconds} -o f/"))
    };
    render(9).ends_with(0);
    assert_eq!(folder.listing().len(), 11);
    folder.mazereel("render -o f/00050.png").ends_with(0);
    folder.write("f/00007.png", "the user's own");
    folder.write("f/keep.png", folder.read("f/00008.png"));
    render(2).ends_with(0);
    assert_eq!(
        folder.listing(),
        [
            "f",
            "f/00000.png",
            "f/00001.png",
            "f/00002.png",
            "f/00007.png",
            "f/00050.png",
            "f/keep.png"
        ]
    );
}

#[test]
fn when_one_output_fails_the_others_keep_their_old_content_and_no_folder_is_left() {
    let folder = Folder::new();
    folder.write("a.gif", "old");
    folder.write("taken.png/x", "");
    for bad in ["taken.png", "a.gif/b.png"] {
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

#[cfg(unix)]
mod on_unix {
    use std::fs::{self, Permissions};
    use std::os::unix::fs::{MetadataExt, PermissionsExt};
    use std::os::unix::process::CommandExt;
    use std::process::Stdio;

    use nix::sys::signal::{Signal, kill};
    use nix::unistd::Pid;

    use crate::commands::wait_until;
    use crate::support::{Folder, MAZEREEL, Ran, assert_has};

    fn with_old_file(name: &str) -> Folder {
        let folder = Folder::new();
        folder.write(name, "old");
        folder
    }

    #[track_caller]
    fn assert_only_the_old_file(folder: &Folder, name: &str) {
        assert_eq!((folder.listing(), folder.read(name)), (vec![name.to_owned()], b"old".to_vec()));
    }

    fn shell(folder: &Folder, script: &str) -> Ran {
        Ran::of(folder.command("sh", "-c").args([script, MAZEREEL]))
    }

    #[test]
    fn files_get_ordinary_permissions_and_keep_their_own_and_links_stay_links() {
        let folder = with_old_file("own.gif");
        fs::set_permissions(folder.path("own.gif"), Permissions::from_mode(0o640)).unwrap();
        std::os::unix::fs::symlink("own.gif", folder.path("link.gif")).unwrap();
        shell(&folder, r#"umask 022; "$0" render -o link.gif -o deep/er/new.gif"#).ends_with(0);
        let mode = |name: &str| folder.path(name).metadata().unwrap().mode() & 0o777;
        assert_eq!(
            [mode("own.gif"), mode("deep/er/new.gif"), mode("deep/er")],
            [0o640, 0o644, 0o755]
        );
        assert!(folder.path("link.gif").is_symlink() && folder.read("own.gif").starts_with(b"GIF"));
    }

    #[test]
    fn an_interrupt_leaves_the_old_output_and_no_temporary_file() {
        for signal in [Signal::SIGINT, Signal::SIGTERM] {
            let folder = with_old_file("a.gif");
            let arguments = "render --grid 300 --set timing.solve=60s -o a.gif -o frames/";
            let mut child = folder.command(MAZEREEL, arguments).spawn().unwrap();
            wait_until(|| folder.listing().len() > 4);
            kill(Pid::from_raw(child.id() as i32), signal).unwrap();
            assert_eq!(child.wait().unwrap().code(), Some(130));
            assert_only_the_old_file(&folder, "a.gif");
        }
    }

    #[test]
    fn a_disk_that_takes_no_more_leaves_the_old_output() {
        // A limit on the size of files makes writes fail part-way, as a full disk does.
        for name in ["a.gif", "a.png", "a.pdf", "a.svg", "a.apng", "a.jsonl"] {
            let folder = with_old_file(name);
            shell(&folder, &format!(r#"trap '' XFSZ; ulimit -f 4; "$0" render -o {name}"#))
                .ends_with(3);
            assert_only_the_old_file(&folder, name);
        }
    }

    #[test]
    fn a_read_only_folder_or_file_is_status_3() {
        let (folder, programs) = (with_old_file("a.gif"), Folder::new());
        fs::set_permissions(folder.path("a.gif"), Permissions::from_mode(0o444)).unwrap();
        assert_has(&folder.mazereel("render -o a.gif").ends_with(3).stderr, "read-only");
        // Root may write anywhere, so it runs a copy of the program as nobody.
        fs::copy(MAZEREEL, programs.path("mazereel")).unwrap();
        fs::set_permissions(programs.path(""), Permissions::from_mode(0o755)).unwrap();
        fs::set_permissions(folder.path(""), Permissions::from_mode(0o555)).unwrap();
        let mut command =
            folder.command(programs.path("mazereel").to_str().unwrap(), "render -o b.gif");
        if folder.path("").metadata().unwrap().uid() == 0 {
            command.uid(65534);
        }
        // Another test's fork may hold the fresh copy open for a moment.
        wait_until(|| command.output().is_ok());
        assert_has(&Ran::of(&mut command).ends_with(3).stderr, "permission denied");
        fs::set_permissions(folder.path(""), Permissions::from_mode(0o755)).unwrap();
        assert_only_the_old_file(&folder, "a.gif");
    }

    #[test]
    fn a_missing_or_failing_ffmpeg_leaves_the_old_video() {
        let (folder, programs) = (with_old_file("a.mp4"), Folder::new());
        let render = || {
            Ran::of(
                folder
                    .command(MAZEREEL, "render -o a.mp4")
                    .env("PATH", programs.path(""))
                    .env("TMPDIR", folder.path("")),
            )
        };
        assert_has(&render().ends_with(3).stderr, "apt install ffmpeg");
        shell(
            &programs,
            r"printf '#!/bin/sh\necho no encoder >&2; exit 1' > ffmpeg; chmod +x ffmpeg",
        )
        .ends_with(0);
        assert_has(&render().ends_with(3).stderr, "no encoder");
        assert_only_the_old_file(&folder, "a.mp4");
    }

    #[test]
    fn a_closed_pipe_is_no_failure_and_a_full_one_is() {
        let folder = Folder::new();
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = folder.command(MAZEREEL, "render -o a.gif");
        assert_eq!(Ran::of(command.stdout(writer).stderr(Stdio::piped())).ends_with(0).stderr, "");
        assert_eq!(folder.listing(), ["a.gif"]);
        if cfg!(target_os = "linux") {
            shell(&folder, r#""$0" list > /dev/full"#).ends_with(3);
        }
    }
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
