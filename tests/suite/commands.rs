use std::time::{Duration, Instant};

use serde_json::json;

use crate::support::{Folder, MAZEREEL, Ran, assert_has, frames};

/// Waits for something that another process does.
#[track_caller]
pub fn wait_until(mut has_happened: impl FnMut() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(60);
    while !has_happened() {
        assert!(Instant::now() < deadline, "it never happened");
        std::thread::sleep(Duration::from_millis(5));
    }
}

#[test]
fn render_works_in_an_empty_folder_and_starts_from_the_scene_that_init_writes() {
    let folder = Folder::new();
    let line = folder.mazereel("render -o first.gif").ends_with(0).stdout;
    assert!(
        line.starts_with("first.gif  ")
            && line.contains(" frames  10.0 s  ")
            && line.ends_with(" kB\n"),
        "{line}"
    );
    folder.mazereel("init").ends_with(0);
    assert_eq!(folder.mazereel("render maze.yaml --quiet").ends_with(0).stdout, "");
    assert!(frames::gif(&folder.read("first.gif")) == frames::gif(&folder.read("maze.gif")));
    assert_has(&folder.mazereel("init").ends_with(2).stderr, "there already");
    assert_has(&folder.mazereel("render --seed 5").ends_with(2).stderr, "render maze.yaml");
    assert!(frames::gif(&folder.read("first.gif")) == frames::gif(&folder.read("maze.gif")));
    assert_has(&folder.mazereel("render maze.yaml bfs").ends_with(2).stderr, "--solver bfs");
}

#[test]
fn every_template_renders_and_then_checks() {
    let folder = Folder::new();
    for template in ["readme", "lecture", "docs"] {
        folder.mazereel(&format!("init {template}")).ends_with(0);
    }
    assert_eq!(folder.mazereel("render .").ends_with(0).stdout.lines().count(), 20);
    assert_has(&folder.mazereel("check .").ends_with(0).stdout, "50 files up to date");
}

#[test]
fn shorthands_and_standard_input_say_the_same_as_a_scene() {
    let folder = Folder::new();
    let yaml = "{grid: 7x5, seed: -3, generator: prim, solvers: [dfs, astar], style: {theme: dark, size: 500}, outputs: {path: a.png, at: [3, end]}}";
    let input = std::fs::File::open(folder.write("piped", yaml)).unwrap();
    Ran::of(folder.command(MAZEREEL, "render -").stdin(input)).ends_with(0);
    folder.mazereel("render --grid 7x5 --seed -3 --generator prim --solver dfs --solver A* --theme dark --size 500 --at 3 --at end -o b.png").ends_with(0);
    assert!(folder.read("a.png") == folder.read("b.png"));
}

#[test]
fn a_map_on_standard_input_is_told_to_come_as_a_file() {
    let folder = Folder::new();
    let refusal_of = |text: &str| {
        let input = std::fs::File::open(folder.write("piped", text)).unwrap();
        Ran::of(folder.command(MAZEREEL, "solve -").stdin(input)).ends_with(2).stderr
    };
    for map in [
        "[2,3]\n(0,0)\n(2,1)\n",
        "#####\n#S.G#\n#####\n",
        "type octile\nheight 1\nwidth 2\nmap\n..\n",
    ] {
        assert_has(&refusal_of(map), "give a map by the name of its file");
    }
    for scene in ["grid: 3\nsolvers: bsf\n", "grid: 0\n", "{grid: 3, solvers: bsf}"] {
        assert!(!refusal_of(scene).contains("give a map"), "{scene}");
    }
}

#[test]
fn a_random_seed_is_printed_and_makes_the_same_maze_again() {
    let folder = Folder::new();
    let said = folder.mazereel("render --seed random -o a.txt").ends_with(0).stderr;
    folder
        .mazereel(&format!(
            "render --seed {} -o b.txt",
            said.trim().strip_prefix("seed: ").unwrap()
        ))
        .ends_with(0);
    assert_eq!(folder.read("a.txt"), folder.read("b.txt"));
}

#[test]
fn a_seed_may_be_any_text_and_makes_the_maze_that_it_does_in_a_scene() {
    let folder = Folder::new();
    for (typed, in_scene) in [
        ("week 3: mazes", "'week 3: mazes'"),
        ("@alice", "'@alice'"),
        ("'t Hooft", "\"'t Hooft\""),
        ("[a]", "'[a]'"),
        ("'quoted'", "quoted"),
        ("1.50", "1.50"),
        ("0x10", "0x10"),
    ] {
        folder.write("plain.yaml", "{grid: 9, generator: prim}");
        folder.write("seeded.yaml", format!("{{grid: 9, generator: prim, seed: {in_scene}}}"));
        let mut command = folder.command(MAZEREEL, "render plain.yaml -o a.txt --seed");
        Ran::of(command.arg(typed)).ends_with(0);
        folder.mazereel("render seeded.yaml -o b.txt").ends_with(0);
        assert_eq!(folder.read("a.txt"), folder.read("b.txt"), "{typed}");
    }
}

#[test]
fn a_trace_may_have_any_file_name() {
    let folder = Folder::new();
    folder.write("a.yaml", "{grid: 4, solvers: bfs}");
    folder.mazereel("render a.yaml -o run.jsonl").ends_with(0);
    for name in ["smith, john.jsonl", "hw #1.jsonl", "mine[1].jsonl", "@al.jsonl"] {
        folder.write(name, folder.read("run.jsonl"));
        Ran::of(folder.command(MAZEREEL, "compare a.yaml").args([name, "bfs"])).ends_with(0);
    }
}

#[test]
fn a_label_picks_its_own_solver_of_a_trace_before_one_with_a_name_like_it() {
    let folder = Folder::new();
    folder.write("all.yaml", "{grid: 8x6, solvers: [{algorithm: astar, heuristic: zero}, astar]}");
    folder.mazereel("render all.yaml -o all.jsonl").ends_with(0);
    folder.write("one.yaml", "{grid: 8x6, solvers: {trace: all.jsonl, algorithm: 'A*'}}");
    let results = |arguments| folder.mazereel(arguments).ends_with(0).stdout;
    assert_eq!(results("solve one.yaml"), results("solve all.yaml astar"));
}

#[test]
fn a_snippet_pairs_a_light_and_a_dark_figure_only_if_they_have_one_seed() {
    let folder = Folder::new();
    let scene = "grid: 6, generator: prim, solvers: []";
    folder.write("light.yaml", format!("{{{scene}, seed: 1}}"));
    for (seed, is_pair) in [(1, true), (2, false)] {
        folder.write("dark.yaml", format!("{{{scene}, seed: {seed}, style: {{theme: dark}}}}"));
        let said = folder.mazereel("render light.yaml dark.yaml --snippet").ends_with(0).stdout;
        assert_eq!(said.contains("<picture>"), is_pair, "{said}");
    }
}

#[test]
fn solve_prints_a_table_json_and_the_course_format() {
    let folder = Folder::new();
    folder.write("m.txt", "[2,3]\n(0,0)\n(2,1)\n(1,1,1,1)\n");
    let table = folder.mazereel("solve m.txt bfs").ends_with(0).stdout;
    assert_eq!(
        table.lines().nth(1).unwrap().split_whitespace().collect::<Vec<_>>(),
        ["bfs", "reached", "[2,", "1]", "3", "3", "5", "5"]
    );
    assert_eq!(
        folder.mazereel("solve m.txt AS --format course").ends_with(0).stdout,
        "m.txt AS 5\nright right down\n"
    );
    let printed: serde_json::Value =
        serde_json::from_str(&folder.mazereel("solve m.txt bfs --format json").stdout).unwrap();
    let result = json!({"solver": "bfs", "label": "Breadth-first search", "found": true, "ending": "found", "goal": [2, 1], "length": 3, "cost": 3,
        "expanded": 5, "generated": 5, "moves": ["right", "right", "down"], "path": [[0, 0], [1, 0], [2, 0], [2, 1]]});
    assert_eq!(
        printed,
        json!({"width": 3, "height": 2, "start": [0, 0], "goals": [[2, 1]], "results": [result]})
    );
    let blocked = folder.mazereel("solve m.txt --set walls=[1,0] --format course").ends_with(0);
    assert_eq!(blocked.stdout, "m.txt astar 2\nNo solution found.\n");
}

#[test]
fn the_course_format_gives_the_turning_points_of_a_path_at_any_angle() {
    let folder = Folder::new();
    folder.write("m.txt", "S...\n...G\n");
    let answer = folder.mazereel("solve m.txt theta-star --format course").ends_with(0).stdout;
    assert_eq!(answer.lines().nth(1), Some("[0, 0], [3, 1]"));
}

#[test]
fn the_table_and_the_csv_count_plans_only_where_there_is_a_walker() {
    let folder = Folder::new();
    folder.write("a.yaml", "{grid: 4x3, solvers: [bfs, d-star-lite]}");
    let last_column = |options: &str| {
        let printed = folder.mazereel(&format!("solve a.yaml {options}")).ends_with(0).stdout;
        let last = |line: &str| line.rsplit([' ', ',']).next().unwrap().to_owned();
        printed.lines().map(last).collect::<Vec<_>>()
    };
    assert_eq!(last_column(""), ["plans", "-", "1"]);
    assert_eq!(last_column("--format csv"), ["plans", "", "1"]);
    assert_eq!(last_column("bfs"), ["generated", "12"]);
    assert_eq!(last_column("bfs --format csv"), ["generated", "12"]);
}

#[test]
fn one_bad_scene_hides_neither_the_errors_nor_the_outputs_of_the_rest() {
    let folder = Folder::new();
    folder.write("s/a.yaml", "grid: 0");
    folder.write("s/deep/b.yml", "grid: 3");
    folder.write("s/c.yaml", "{grid: 3, walls: [0, 0], start: [0, 0]}");
    folder.write("s/_part.yaml", "not: a scene");
    let ran = folder.mazereel("render s").ends_with(2);
    assert!(
        ran.stderr.contains("a.yaml:1")
            && ran.stderr.contains("c.yaml:1")
            && !ran.stderr.contains("_part"),
        "{}",
        ran.stderr
    );
    assert!(folder.path("s/deep/b.gif").exists());
}

#[test]
fn a_failed_expectation_is_status_1_and_nothing_is_written() {
    let folder = Folder::new();
    let with = |expanded: u32| {
        format!(
            "grid: 3x1\nsolvers:\n  - algorithm: bfs\n    expect: {{found: yes, length: 2, cost: 2.0,\n      expanded: {expanded}}}"
        )
    };
    folder.write("a.yaml", with(4));
    for command in ["render", "solve", "check"] {
        let said = folder.mazereel(&format!("{command} a.yaml")).ends_with(1).stderr;
        assert!(said.contains("expanded is 3, not 4") && said.contains("a.yaml:5"), "{said}");
    }
    assert_eq!(folder.listing(), ["a.yaml"]);
    folder.write("a.yaml", with(3));
    folder.mazereel("render a.yaml").ends_with(0);
}

#[test]
fn a_snippet_pairs_light_with_dark_and_keeps_the_title_as_text() {
    let folder = Folder::new();
    folder.write("a.yaml", "{grid: 3x1, title: '\"<x>\" & [y]', matrix: {style.theme: [dark, light]}, outputs: 'a b-{theme}.gif'}");
    let alt = "A grid of 3x1 cells. A* finds a path of 2 moves after 3 steps.";
    let html = folder.mazereel("render a.yaml --snippet").ends_with(0).stdout;
    assert_has(&html, r#"<source media="(prefers-color-scheme: dark)" srcset="a%20b-dark.gif">"#);
    assert_has(
        &html,
        &format!(r#"<img src="a%20b-light.gif" alt="&quot;&lt;x&gt;&quot; &amp; [y]. {alt}">"#),
    );
    let markdown = folder.mazereel("render a.yaml --snippet --theme light").ends_with(0).stdout;
    assert_eq!(
        markdown,
        format!("![\"\\<x\\>\" \\& \\[y\\]. {}](a%20b-light.gif)\n", alt.replace('*', "\\*"))
    );
}

#[test]
fn a_gif_too_large_for_github_is_warned_of() {
    let folder = Folder::new();
    let said = folder
        .mazereel(
            "render --grid 420 --generator kruskal --set style.cell=6 --set timing.fps=50 -o a.gif",
        )
        .ends_with(0)
        .stderr;
    assert_has(&said, "10 MB that GitHub shows");
}

#[test]
fn list_and_completions_know_every_name() {
    let folder = Folder::new();
    let list = folder.mazereel("list").ends_with(0).stdout;
    mazereel::algorithms::SOLVERS.iter().for_each(|solver| assert_has(&list, solver.name));
    mazereel::algorithms::GENERATORS.iter().for_each(|generator| assert_has(&list, generator.name));
    assert_has(&folder.mazereel("completions bash").ends_with(0).stdout, "--scenarios");
}

/// A `render --watch` in a folder of its own, which writes what it says to `log`.
struct Watching<'a> {
    folder: &'a Folder,
    child: std::process::Child,
}

impl<'a> Watching<'a> {
    fn start(folder: &'a Folder, working_folder: &str, input: &str) -> Self {
        let mut command = folder.command(MAZEREEL, &format!("render {input} --watch"));
        command.current_dir(folder.path(working_folder)).stdout(std::process::Stdio::null());
        command.stderr(std::fs::File::create(folder.path("log")).unwrap());
        Self { folder, child: command.spawn().unwrap() }
    }

    #[track_caller]
    fn wait_for(&self, name: &str, part: &str) {
        let path = self.folder.path(name);
        wait_until(|| std::fs::read_to_string(&path).is_ok_and(|text| text.contains(part)));
    }
}

impl Drop for Watching<'_> {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

#[test]
fn watch_follows_saves_and_renames_of_every_named_file_and_outlives_a_bad_one() {
    let folder = Folder::new();
    let save = |name: &str, text: &str| {
        std::fs::rename(folder.write("saving", text), folder.path(name)).unwrap()
    };
    folder.write("maps/m.txt", "S.G");
    folder.write("a.yaml", "{map: maps/m.txt, outputs: out.txt}");
    let watching = Watching::start(&folder, "", "a.yaml");
    watching.wait_for("out.txt", "S.G");
    save("maps/m.txt", "S..G");
    watching.wait_for("out.txt", "S..G");
    save("a.yaml", "map: [");
    watching.wait_for("log", "bad YAML");
    folder.write("a.yaml", "{grid: 6x1, outputs: out.txt}");
    watching.wait_for("out.txt", "S....G");
}

#[test]
fn watch_outlives_its_folder_being_made_again() {
    // Windows does not let a working folder be deleted.
    let from_inside = cfg!(unix).then_some(("s", "a.yaml"));
    for (working_folder, input) in [("", "s"), ("", "s/a.yaml")].into_iter().chain(from_inside) {
        let folder = Folder::new();
        let save =
            |width: u32| folder.write("s/a.yaml", format!("{{grid: {width}x1, outputs: out.txt}}"));
        save(3);
        let watching = Watching::start(&folder, working_folder, input);
        watching.wait_for("log", "watching");
        std::fs::remove_dir_all(folder.path("s")).unwrap();
        save(4);
        watching.wait_for("s/out.txt", "S..G");
        save(5);
        watching.wait_for("s/out.txt", "S...G");
    }
}

#[test]
fn watch_sees_a_folder_that_is_moved_in() {
    let folder = Folder::new();
    folder.write("s/a.yaml", "{grid: 3x1, outputs: out.txt}");
    folder.write("away/b.yaml", "{grid: 4x1, outputs: out.txt}");
    let watching = Watching::start(&folder, "", "s");
    watching.wait_for("log", "watching");
    std::fs::rename(folder.path("away"), folder.path("s/in")).unwrap();
    watching.wait_for("s/in/out.txt", "S..G");
    folder.write("s/in/b.yaml", "{grid: 5x1, outputs: out.txt}");
    watching.wait_for("s/in/out.txt", "S...G");
}

#[test]
fn watch_sees_a_save_to_an_extended_file_during_the_first_render() {
    let folder = Folder::new();
    folder.write("shared/base.yaml", "grid: 3x1");
    folder.write("s/a.yaml", "{extends: ../shared/base.yaml, outputs: out.txt}");
    // The first render cannot end while this is held.
    let lock = std::fs::File::open(folder.write("s/.mazereel.lock", "")).unwrap();
    lock.lock().unwrap();
    let watching = Watching::start(&folder, "", "s/a.yaml");
    wait_until(|| folder.listing().iter().any(|name| name.starts_with("s/.mazereel-")));
    folder.write("shared/base.yaml", "grid: 4x1");
    drop(lock);
    watching.wait_for("s/out.txt", "S..G");
}

#[test]
fn an_end_that_looks_like_a_cell_is_a_node_on_a_graph_and_a_cell_on_a_grid() {
    let folder = Folder::new();
    folder.write("graph.yaml", "graph: {edges: [['(0, 0)', '1,0'], ['1,0', '[2, 0]']]}");
    folder.write("grid.yaml", "grid: 4x3");
    for input in ["graph.yaml", "grid.yaml"] {
        let mut command = folder.command(MAZEREEL, &format!("solve {input} --format json"));
        let said = Ran::of(command.args(["--start", "(0, 0)", "--goal", "[2, 0]"])).ends_with(0);
        assert_has(&said.stdout, r#""length":2,"#);
    }
}

#[test]
fn a_graph_in_json_is_kept_while_a_scene_that_may_read_it_has_an_error() {
    let folder = Folder::new();
    folder.write("bad.yaml", "{seed: [], graph: mine.json, colour: red}");
    folder.write("good.yaml", "{grid: 3, outputs: mine.json}");
    folder.write("mine.json", r#"{"S": ["G"]}"#);
    assert_has(&folder.mazereel("render bad.yaml good.yaml").ends_with(2).stderr, "was kept");
    assert_eq!(folder.read("mine.json"), br#"{"S": ["G"]}"#);
}
