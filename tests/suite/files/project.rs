//! A scene reads and writes only inside its project.

use mazereel::{ErrorKind, Loader, Scene, SceneBuilder};

use crate::support::{Folder, MAZEREEL, Ran, assert_has};

const PRIVATE: &str = "private words";
/// Three free pixels of a ROS map.
const PICTURE: &str = "P2 3 1 255 254 254 254\n";

/// A repository in `repo`, with a file of the user's beside it.
fn with_repository() -> Folder {
    let folder = Folder::new();
    folder.write("repo/.git/config", PRIVATE);
    folder.write("home/notes.txt", PRIVATE);
    folder
}

fn run_in(folder: &Folder, working_folder: &str, arguments: &str) -> Ran {
    Ran::of(folder.command(MAZEREEL, arguments).current_dir(folder.path(working_folder)))
}

#[track_caller]
fn assert_refused(folder: &Folder, arguments: &str) {
    let before = folder.listing();
    let ran = run_in(folder, "repo", arguments).ends_with(2);
    assert_has(&ran.stderr, "outside the project");
    assert_has(&ran.stderr, "--allow");
    assert!(!(ran.stdout + &ran.stderr).contains(PRIVATE));
    assert_eq!(folder.listing(), before);
    assert_eq!(folder.read("home/notes.txt"), PRIVATE.as_bytes());
}

/// A scene for each key that takes a path, which stands as `PATH`.
const SCENES: [&str; 14] = [
    "{grid: 3, outputs: PATH}",
    "{grid: 3, outputs: [a.gif, {path: PATH}]}",
    "{grid: 3, matrix: {outputs: [PATH]}}",
    "map: PATH",
    "map: {text: S.G, scenarios: PATH}",
    "mask: PATH",
    "graph: PATH",
    "graph: {edges: [[S, G]], h: PATH}",
    "graph: {edges: [[S, G]], nodes: PATH}",
    "extends: PATH",
    "{grid: 3, solvers: {trace: PATH}}",
    "{grid: 3, generator: {trace: PATH}}",
    "{grid: 3, solvers: {algorithm: astar, heuristic: {values: PATH}}}",
    "map: |\n  image: PATH\n  resolution: 1",
];

#[test]
fn no_key_leads_out_of_the_project_or_into_git() {
    let folder = with_repository();
    let absolute = folder.path("home/notes.txt").display().to_string();
    for scene in SCENES {
        // A file that is not there gets the same answer, so a scene cannot probe for files.
        for path in ["../../home/notes.txt", "new/../../../none.txt", "../.git/a.txt", &absolute] {
            folder.write("repo/figures/a.yaml", scene.replace("PATH", path));
            assert_refused(&folder, "render figures");
        }
    }
}

#[test]
fn the_project_is_the_repository_or_else_the_working_folder_or_else_the_folder_of_the_scene() {
    let folder = Folder::new();
    folder.write("top/maps/m.txt", "S.G");
    folder.write("top/figures/a.yaml", "map: ../maps/m.txt");
    run_in(&folder, "top", "solve figures/a.yaml").ends_with(0);
    run_in(&folder, "top/figures", "solve a.yaml").ends_with(2);
    run_in(&folder, "top/maps", "solve ../figures/a.yaml").ends_with(2);
    // In a linked worktree, `.git` is a file.
    folder.write("top/.git", "gitdir: elsewhere");
    run_in(&folder, "top/figures", "solve a.yaml").ends_with(0);
    run_in(&folder, "top/maps", "solve ../figures/a.yaml").ends_with(0);
    folder.write("top/figures/.git/config", "");
    run_in(&folder, "top", "solve figures/a.yaml").ends_with(2);
}

#[test]
fn the_suggested_allow_works_and_paths_on_the_command_line_need_none() {
    let folder = with_repository();
    folder.write("home/m.txt", "S.G");
    folder.write("repo/a.yaml", "{map: ../home/m.txt, outputs: ../home/a.gif}");
    let said = run_in(&folder, "repo", "render a.yaml").ends_with(2).stderr;
    let option = said.rsplit('`').nth(1).unwrap().replace(['"', '\''], "");
    run_in(&folder, "repo", &format!("render a.yaml {option}")).ends_with(0);
    run_in(&folder, "repo", "check a.yaml --allow ../other --allow ../home").ends_with(0);
    run_in(&folder, "repo", "check a.yaml --allow ../hom").ends_with(2);
    run_in(&folder, "repo", "check a.yaml --set map=../home/m.txt -o ../home/a.gif").ends_with(0);
    run_in(&folder, "repo", "render ../home/m.txt").ends_with(0);
}

#[test]
fn a_file_that_a_scene_names_stays_in_the_project_too() {
    let folder = with_repository();
    folder.write("home/plan.pgm", PICTURE);
    folder.write("repo/_ros.yaml", "image: ../home/plan.pgm\nresolution: 1");
    folder.write("repo/_base.yaml", "map: ../home/notes.txt");
    folder.write("repo/ros.yaml", "map: _ros.yaml");
    folder.write("repo/child.yaml", "extends: _base.yaml");
    folder.write("repo/page.md", "```mazereel\nmap: ../home/notes.txt\n```");
    for input in ["ros.yaml", "_ros.yaml", "child.yaml", "page.md"] {
        assert_refused(&folder, &format!("render {input}"));
    }
    run_in(&folder, "repo", "solve ros.yaml --allow ../home").ends_with(0);
    // The path that the picture had on the robot does no harm.
    folder.write("repo/plan.pgm", PICTURE);
    run_in(&folder, "repo", "solve ros.yaml").ends_with(0);
}

#[test]
fn a_font_may_lie_anywhere() {
    let folder = with_repository();
    folder.write("home/font.ttf", notosans::REGULAR_TTF);
    folder.write("repo/a.yaml", "{grid: 3, style: {font: ../home/font.ttf}}");
    run_in(&folder, "repo", "render a.yaml").ends_with(0);
}

#[test]
fn the_library_confines_yaml_but_not_the_values_of_the_program() {
    let folder = with_repository();
    let map = folder.write("home/m.txt", "S.G");
    let yaml = format!("map: {map:?}");
    for refused in [Scene::from_yaml(&yaml), Scene::read(folder.write("repo/a.yaml", &yaml))] {
        let error = refused.unwrap_err();
        assert_eq!(error.kind(), ErrorKind::Input);
        assert_has(error.message(), "outside the project");
    }
    let mut loader = Loader::new();
    loader.allow(folder.path("home"));
    assert_eq!(loader.load_yaml("a", &yaml).unwrap()[0].lattice().width(), 3);
    let built = SceneBuilder::on_grid(9, 9).set("map", &map).build().unwrap();
    assert_eq!(built.lattice().width(), 3);
}

#[cfg(unix)]
mod links {
    use super::*;

    fn link(folder: &Folder, name: &str, target: &str) {
        let path = folder.path(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::os::unix::fs::symlink(target, path).unwrap();
    }

    #[test]
    fn a_link_is_judged_by_where_it_leads() {
        let folder = with_repository();
        link(&folder, "repo/file.txt", "../home/notes.txt");
        link(&folder, "repo/folder", "../home");
        link(&folder, "repo/git.txt", ".git/config");
        link(&folder, "repo/dangling.txt", "second");
        link(&folder, "repo/second", "folder/new");
        for path in ["file.txt", "folder/notes.txt", "folder/../a.txt", "git.txt", "dangling.txt"] {
            for scene in ["map: PATH", "{grid: 3, outputs: PATH}"] {
                folder.write("repo/a.yaml", scene.replace("PATH", path));
                assert_refused(&folder, "render a.yaml");
                assert_refused(&folder, "check a.yaml --diff diffs");
            }
        }
        link(&folder, "repo/circle.txt", "circle.txt");
        folder.write("repo/a.yaml", "{grid: 3, outputs: circle.txt}");
        assert_has(&run_in(&folder, "repo", "render a.yaml").ends_with(2).stderr, "too many links");
    }

    #[test]
    fn a_name_that_mazereel_chose_cannot_be_a_link_that_leads_out() {
        for (outputs, name) in [("[]", "a.gif"), ("'f/{step}.svg'", "f/00001.svg")] {
            let folder = with_repository();
            folder.write("repo/a.yaml", format!("{{grid: 3, outputs: {outputs}}}"));
            link(&folder, &format!("repo/{name}"), folder.path("home/notes.txt").to_str().unwrap());
            assert_refused(&folder, "render a.yaml");
            assert_refused(&folder, "check a.yaml --diff diffs");
        }
    }

    #[test]
    fn a_scene_in_a_folder_cannot_be_a_link_that_leads_out_and_hides_no_other() {
        for name in ["a.yaml", "a.md"] {
            let folder = with_repository();
            link(&folder, &format!("repo/figures/{name}"), "../../home/notes.txt");
            assert_refused(&folder, "render figures");
            folder.write("repo/figures/b.yaml", "grid: 3");
            run_in(&folder, "repo", "render figures").ends_with(2);
            assert!(folder.path("repo/figures/b.gif").exists());
        }
    }

    #[test]
    fn the_files_of_a_diff_stay_in_its_folder() {
        let folder = with_repository();
        folder.write("repo/a.yaml", "{grid: 3, outputs: img/a.txt}");
        folder.write("repo/img/a.txt", "stale");
        link(&folder, "repo/diffs/img", "../../home");
        let before = folder.listing();
        let said = run_in(&folder, "repo", "check a.yaml --diff diffs").ends_with(2).stderr;
        assert_has(&said, "leads out of diffs");
        assert_eq!(folder.listing(), before);
    }
}
