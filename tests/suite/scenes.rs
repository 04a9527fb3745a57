use mazereel::{ErrorKind, Loader, Scene};

use crate::support::{Folder, assert_has, refusal, rendered};

const CLEAN: &str = "grid: 6x4\nseed: 7\ngenerator: hunt-and-kill\nsolvers: [astar]\nstyle: {axes: true, legend: false, color_by: order}\ntiming: {solve: 2.5s, hold: 2s, path: 0.5s}\noutputs: [a.gif]\n";

/// Other ways to type parts of [`CLEAN`].
pub fn respellings() -> Vec<String> {
    let replacements = [
        ("6x4", "6 X 4"),
        ("6x4", "6×4"),
        ("6x4", "[6, 4]"),
        ("6x4", "{width: 6, height: '4'}"),
        ("seed: 7", "seed: 007"),
        ("seed: 7", "seed: '7'"),
        ("seed: 7", "Seed: 7 # lucky\ntitle: # none"),
        ("hunt-and-kill", "Hunt And_Kill"),
        ("hunt-and-kill", "{algorithm: huntandkill, braid: 0%}"),
        ("[astar]", "A*"),
        ("[astar]", "AS"),
        ("seed: 7", "seed: 7\nrules: {order: [North, west]}\nstart: north-west"),
        ("[astar]", "\n  - algorithm: a-star"),
        ("true, legend: false", "yes, legend: No"),
        ("color_by: order", "Color-By: ORDER"),
        ("2.5s", "2500ms"),
        ("2.5s", "2.5"),
        ("2.5s", "2.5 S"),
        ("hold: 2s", "hold: 2"),
        ("0.5s", "500 ms"),
        ("[a.gif]", "a.GIF"),
        ("[a.gif]", "{path: é b.gif}"),
        ("grid", "---\ngrid"),
        ("\n", "\r\n"),
        ("\n", "  \n\n"),
        ("grid", "\u{feff}grid"),
        ("style: {axes: true,", "style: {<<: {axes: true, legend: true},"),
        (
            "true, legend: false, color_by: order}\ntiming: {",
            "true, legend: &off false, color_by: order}\ntiming: {poster: *off, ",
        ),
    ];
    replacements
        .iter()
        .map(|(from, to)| CLEAN.replace(from, to))
        .inspect(|typed| assert_ne!(typed, CLEAN))
        .collect()
}

#[test]
fn an_indented_first_line_is_named() {
    let error = refusal("# A maze\n grid: 5\nseed: 1\n");
    assert_has(&error.to_string(), "at the start of its line");
    assert_eq!(error.location().map(|(_, line)| line), Some(2));
}

#[test]
fn a_scene_as_people_type_and_save_it_gives_the_clean_result() {
    let (clean, folder) = (rendered(CLEAN), Folder::new());
    for typed in respellings() {
        assert!(rendered(&typed) == clean, "{typed}");
    }
    for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        let bytes: Vec<u8> =
            [0xfeff].into_iter().chain(CLEAN.encode_utf16()).flat_map(to_bytes).collect();
        let scene = Scene::read(folder.write("à b.YML", bytes)).unwrap();
        assert!(mazereel::render_in_memory(&scene).unwrap()[0].1 == clean[0]);
    }
}

#[test]
fn a_title_that_yaml_takes_for_a_number_keeps_its_spelling() {
    for title in ["1.50", "0x1F", "1e3", "True"] {
        let svg = rendered(&format!("grid: 3\ntitle: {title}\noutputs: a.svg")).remove(0);
        assert_has(&String::from_utf8_lossy(&svg), &format!("<title>{title}</title>"));
        let aliased = format!("grid: 3\nseed: &word {title}\ntitle: *word\noutputs: a.svg");
        assert!(rendered(&aliased)[0] == svg);
    }
}

#[test]
fn a_warning_in_the_largest_matrix_points_at_its_own_value() {
    let weights: String = (0..10_000).map(|number| format!("\n    - 2.{number:04}0")).collect();
    let yaml = format!(
        "grid: &side 3\ntitle: *side\nseed:\nsolvers: astar\nmatrix:\n  solvers.0.weight:{weights}"
    );
    let scenes = Loader::new().load_yaml("a", &yaml).unwrap();
    assert_eq!(scenes.len(), 10_000);
    assert_has(&scenes[9_999].warnings()[0].to_string(), "<a>:10006:7");
}

#[test]
fn every_error_has_its_line_its_cause_and_a_hint() {
    for (rest, line, cause) in [
        ("sovlers: [bfs]", 2, "did you mean `solvers`"),
        ("solvers:\n  - bfs\n  - djikstra", 4, "did you mean `dijkstra`"),
        ("style:\n  theem: dark", 3, "did you mean `theme`"),
        ("style:\n  colors:\n    path: #ff0000", 4, "quote it: \"#ff0000\""),
        ("style: {colors: {path: #ff0000}}\nseed: 1", 3, "quote a colour"),
        ("title: #1 maze", 2, "as a comment"),
        ("style:\n\ttheme: dark", 3, "tab"),
        ("seed:\u{a0}1\ntitle: A", 3, "no-break space"),
        ("```", 2, "Markdown fence"),
        ("map:\n  #####\n  #S.G#", 3, "`map: |`"),
        ("map: >\n  S..\n  ..G", 2, "`map: |`"),
        ("map:\n  S..\n  ..G", 3, "`map: |`"),
        ("mask: HELLO", 2, "{text: ...}"),
        ("theme: dark", 2, "belongs under `style`"),
        ("solvers: bfs, astar", 2, "[bfs, astar]"),
        ("outputs: ~/a.gif", 2, "home folder"),
        ("seed: 1\nseed: 2", 3, "`seed` is given twice"),
        ("style: {color_by: flat,\n  color-by: order}", 3, "given twice"),
        ("style: {colors: {path: red,\n  Path: blue}}", 3, "`path` is given twice"),
        ("matrix: {seed: [1],\n  Seed: [3]}", 3, "`Seed` is given twice"),
        ("title: \"Note :\u{a0}a\"\nseed: [1]]", 3, "bad YAML"),
        ("---\ngrid: 4", 2, "more than one scene"),
        ("title: A: b", 2, "quote text"),
        ("title: {generator}", 2, "in quotes"),
        ("generator: {algorithm: prim, braid: .nan}", 2, "from 0 to 1"),
        ("generator: {algorithm: prim, bias: top-left}", 2, "does not apply to prim"),
        ("solvers: {algorithm: bfs, weight: 2}", 2, "does not apply to bfs"),
        ("timing: {fps: 60}", 2, "0.1 to 50"),
        ("timing: {solve: fast}", 2, "a duration, a rate"),
        ("terrain: {random: [0, 5]}", 2, "0.001"),
        ("goal: [5, 0]", 2, "outside the 5x5 grid"),
        ("walls: [[1, 1]]\ngoal:\n  - [2, 2]\n  - [1, 1]", 5, "in a wall"),
        ("walls: [0, 0, 5, 5]", 2, "every cell is a wall"),
        ("style: {size: 900, cell: 9}", 2, "cannot be used together"),
        ("map: nowhere.txt", 2, "cannot read nowhere.txt"),
        ("outputs: a.jpg", 2, "unknown kind of output"),
        ("outputs: '{them}.gif'", 2, "unknown placeholder"),
        ("outputs:\n  - path: a.gif\n    at: 3", 4, "does not apply to a .gif"),
        ("outputs:\n  - path: a.png\n    at: 999", 4, "no step 999"),
        (
            "outputs:\n  - path: a.png\n    style:\n      labels: g\n      cell: 4",
            6,
            "cannot be read",
        ),
        ("matrix:\n  style.theme: [light, drak]", 3, "did you mean `dark`"),
        ("matrix:\n  sead: [1, 2]", 3, "did you mean `seed`"),
    ] {
        let error = refusal(&format!("grid: 5\n{rest}\n"));
        assert_has(&error.to_string(), cause);
        assert_has(&error.to_string(), "help: ");
        assert!(
            error.kind() == ErrorKind::Input && error.location() == Some(("<maze>", line)),
            "{error}"
        );
    }
}

#[test]
fn text_in_another_encoding_is_refused_at_its_line() {
    let folder = Folder::new();
    let error = Scene::read(folder.write("a.yaml", b"grid: 5\ntitle: caf\xe9")).unwrap_err();
    assert!(error.message().contains("UTF-8") && error.location().unwrap().1 == 2);
}

#[test]
fn extends_merges_keys_and_keeps_each_files_paths_and_lines() {
    let folder = Folder::new();
    folder.write(".git/HEAD", "");
    folder.write("common/maze.txt", "S.#\n..G\n");
    folder.write(
        "common/_base.yaml",
        "map: maze.txt\nsolvers: [dfs, bfs]\nstyle: {theme: dark, size: slide}\n",
    );
    let child = folder.write(
        "figures/a.yaml",
        "extends: ../common/_base.yaml\nsolvers: bfs\nstyle: {cell: 20}\n",
    );
    let files = mazereel::render_in_memory(&Scene::read(&child).unwrap()).unwrap();
    assert_eq!(files[0].0, folder.path("figures/a.gif"));
    assert!(
        files[0].1
            == rendered("{map: \"S.#\\n..G\", solvers: bfs, style: {theme: dark, cell: 20}}")[0]
    );

    folder.write("common/_base.yaml", "map: maze.txt\nstyle: {theme: drak}\n");
    assert!(
        Scene::read(&child)
            .unwrap_err()
            .location()
            .is_some_and(|(file, line)| file.ends_with("_base.yaml") && line == 2)
    );
}

fn output_paths(loader: &mut Loader, yaml: &str) -> Vec<String> {
    let scenes = loader.load_yaml("fig", yaml).unwrap();
    scenes
        .iter()
        .flat_map(Scene::outputs)
        .map(|output| output.path().display().to_string())
        .collect()
}

#[test]
fn a_matrix_makes_a_scene_for_each_combination_and_a_setting_narrows_it() {
    let (yaml, mut loader) =
        ("grid: 3\nmatrix: {generator: [prim, wilson], style.theme: [light, dark]}", Loader::new());
    assert_eq!(
        output_paths(&mut loader, yaml),
        ["fig-prim-light.gif", "fig-prim-dark.gif", "fig-wilson-light.gif", "fig-wilson-dark.gif"]
    );
    loader.set("style.theme", "print").unwrap();
    assert_eq!(
        output_paths(&mut loader, &format!("{yaml}\noutputs: '{{theme}}/{{generator}}.png'")),
        ["print/prim.png", "print/wilson.png"]
    );
}

#[test]
fn a_matrix_value_cannot_move_an_output_to_another_folder() {
    let yaml = "grid: 3\nmatrix: {title: ['../x', '..', '/etc/a<b>', '{frame}', 'a\\b']}\noutputs: 'out/{title}/a.png'";
    assert_eq!(
        output_paths(&mut Loader::new(), yaml),
        [
            "out/..-x/a.png",
            "out/--/a.png",
            "out/-etc-a-b-/a.png",
            "out/-frame-/a.png",
            "out/a-b/a.png"
        ]
    );
}

#[test]
fn a_setting_reaches_into_bare_names_and_lists() {
    let mut loader = Loader::new();
    for (key, value) in [("generator.braid", "0.5"), ("solvers.1.weight", "2"), ("style.cell", "9")]
    {
        loader.set(key, value).unwrap();
    }
    let scene = loader
        .load_yaml("a", "{grid: 9, generator: prim, solvers: [bfs, astar], style: {size: slide}}")
        .unwrap()
        .remove(0);
    let same = "{grid: 9, generator: {algorithm: prim, braid: 0.5}, solvers: [bfs, {algorithm: astar, weight: 2}], style: {cell: 9}}";
    assert!(mazereel::render_in_memory(&scene).unwrap()[0].1 == rendered(same)[0]);
}

#[test]
fn options_reach_the_algorithms_that_a_matrix_names_in_whatever_order() {
    let braided = rendered("{grid: 9, generator: {algorithm: prim, braid: 1}, outputs: a.txt}");
    for (keys, setting) in [
        ("matrix: {generator.braid: [1], generator: [prim]}", None),
        ("generator: {braid: 1}, matrix: {generator: [prim]}", None),
        ("generator: {braid: 1}, matrix: {generator: [[{algorithm: prim}]]}", None),
        ("matrix: {generator: [prim]}", Some(("generator.braid", "1"))),
        ("generator: {braid: 1}", Some(("generator", "prim"))),
    ] {
        let mut loader = Loader::new();
        setting.into_iter().for_each(|(key, value)| loader.set(key, value).unwrap());
        let scenes =
            loader.load_yaml("a", &format!("{{grid: 9, outputs: a.txt, {keys}}}")).unwrap();
        assert!(mazereel::render_in_memory(&scenes[0]).unwrap()[0].1 == braided[0], "{keys}");
    }
}

#[test]
fn a_setting_changes_the_estimate_of_one_node_whatever_the_nodes_are_called() {
    let mut names = ["file", "text", "size", "cell", "ab", "AB"].map(String::from).to_vec();
    names.extend((0..300).map(|number| format!("n{number}")));
    let edges: Vec<String> =
        names.windows(2).map(|pair| format!("[{}]", pair.join(", "))).collect();
    let ones: Vec<String> = names.iter().map(|name| format!("{name}: 1")).collect();
    let yaml = format!(
        "start: file\ngoal: n299\ngraph: {{edges: [{}], h: {{{}}}}}",
        edges.join(", "),
        ones.join(", ")
    );
    for (spelling, name) in [("text", "text"), ("SIZE", "size"), ("AB", "AB"), ("n298", "n298")] {
        let mut loader = Loader::new();
        loader.set(&format!("graph.h.{spelling}"), "2").unwrap();
        let scene = loader.load_yaml("a", &yaml).unwrap().remove(0);
        let grid = mazereel::solve(&scene).unwrap().remove(0).maze.grid;
        let graph = grid.graph().unwrap();
        for (node, estimate) in graph.names().iter().zip(graph.estimates().unwrap()) {
            assert_eq!(estimate.to_f64(), if node == name { 2.0 } else { 1.0 }, "{name} {node}");
        }
    }
}

#[test]
fn options_from_a_setting_go_to_each_algorithm_of_a_matrix() {
    let mut loader = Loader::new();
    loader.set("solvers", "{max_steps: 4}").unwrap();
    let scenes = loader.load_yaml("a", "{grid: 9, matrix: {solvers: [bfs, dfs]}}").unwrap();
    assert_eq!(scenes.len(), 2);
    for (scene, name) in scenes.iter().zip(["bfs", "dfs"]) {
        let solution = mazereel::solve(scene).unwrap().remove(0).solutions.remove(0);
        assert_eq!((solution.solver.as_str(), solution.expanded), (name, 4));
    }
}

#[test]
fn a_setting_that_replaces_one_solver_keeps_the_options_that_a_matrix_varies() {
    let mut loader = Loader::new();
    loader.set("solvers.0", "dfs").unwrap();
    let yaml = "{grid: 9, solvers: bfs, matrix: {solvers.max_steps: [2, 3]}}";
    for (scene, steps) in loader.load_yaml("a", yaml).unwrap().iter().zip([2, 3]) {
        let solution = mazereel::solve(scene).unwrap().remove(0).solutions.remove(0);
        assert_eq!((solution.solver.as_str(), solution.expanded), ("dfs", steps));
    }
}

#[test]
fn the_outputs_that_were_set_last_count() {
    let mut loader = Loader::new();
    loader.set_outputs(&["first.png"]);
    loader.set_outputs(&["second.png"]);
    let scene = loader.load_yaml("a", "grid: 3").unwrap().remove(0);
    assert!(matches!(scene.outputs(), [only] if only.path().ends_with("second.png")));
}

#[test]
fn a_setting_reaches_the_default_solver_and_keeps_its_hash_signs() {
    let mut loader = Loader::new();
    for (key, value) in
        [("solvers.0.weight", "2"), ("title", "Maze #3: x"), ("style.colors.path", "#0f0")]
    {
        loader.set(key, value).unwrap();
    }
    let scene = loader.load_yaml("a", "{grid: 3, outputs: a.svg}").unwrap().remove(0);
    let same = "{grid: 3, outputs: a.svg, solvers: {algorithm: astar, weight: 2}, title: 'Maze #3: x', style: {colors: {path: lime}}}";
    assert!(mazereel::render_in_memory(&scene).unwrap()[0].1 == rendered(same)[0]);
}

/// The scenes of `yaml`, with these `settings` laid over them.
fn with_settings(yaml: &str, settings: &[(&str, &str)]) -> mazereel::Result<Vec<Scene>> {
    let mut loader = Loader::new();
    for (key, value) in settings {
        loader.set(key, value)?;
    }
    loader.load_yaml("maze", yaml)
}

fn first_file(scene: &Scene) -> Vec<u8> {
    mazereel::render_in_memory(scene).unwrap().remove(0).1
}

#[test]
fn a_setting_wins_over_the_matrix() {
    let yaml = |keys: &str| format!("{{grid: 4, title: T, outputs: a.svg, {keys}}}");
    let sizes = "style.size: [200, 300]";
    for (matrix, settings, same, count) in [
        (sizes, &[("style.cell", "10")][..], "style: {cell: 10}", 2),
        (sizes, &[("style", "{cell: 10}")], "style: {cell: 10}", 2),
        (sizes, &[("style", "{size: 250}")], "style: {size: 250}", 1),
        (sizes, &[("style.cell", "10"), ("style.size", "250")], "style: {size: 250}", 1),
        (
            "style.colors.background: [red, blue]",
            &[("style.background", "black")],
            "style: {background: black}",
            2,
        ),
        ("generator.algorithm: [wilson, kruskal]", &[("generator", "prim")], "generator: prim", 1),
        (
            "generator.braid: [1]",
            &[("generator", "prim")],
            "generator: {algorithm: prim, braid: 1}",
            1,
        ),
    ] {
        let scenes = with_settings(&yaml(&format!("matrix: {{{matrix}}}")), settings).unwrap();
        assert_eq!(scenes.len(), count, "{settings:?}");
        let wanted = rendered(&yaml(same)).remove(0);
        assert!(scenes.iter().all(|scene| first_file(scene) == wanted), "{settings:?}");
    }
    let seeds = with_settings(&yaml("matrix: {seed: [9]}"), &[("seed", "1..3")]).unwrap();
    assert_eq!(seeds.iter().map(Scene::name).collect::<Vec<_>>(), ["maze 1", "maze 2", "maze 3"]);
}

#[test]
fn the_style_of_an_output_replaces_a_rival_key_of_the_scene() {
    let still = |of_scene: &str, of_output: &str| {
        let output = format!("{{path: a.svg, style: {{{of_output}}}}}");
        rendered(&format!("{{grid: 4, style: {{{of_scene}}}, outputs: {output}}}"))
    };
    for (first, second) in [
        ("background: white", "colors: {background: '#102030'}"),
        ("field: distance", "color_by: order"),
        ("ramp: magma", "colors: {expanded: teal}"),
    ] {
        assert!(still(first, second) == still("", second), "{second}");
        assert!(still(second, first) == still("", first), "{first}");
    }
    assert!(
        still("colors: {background: transparent, path: red}", "background: white")
            == still("", "colors: {path: red}, background: white")
    );
    for (kept, added) in [
        ("colors: {background: black}", "background: transparent"),
        ("colors: {expanded: teal}", "ramp: theme"),
    ] {
        assert!(still(kept, added) == still("", &format!("{kept}, {added}")), "{added}");
    }
}

#[test]
fn a_scene_replaces_a_rival_key_of_the_one_that_it_extends() {
    let folder = Folder::new();
    for (first, second) in [
        ("terrain: {hills: [1, 9]}", "terrain: {area: [1, 1, 2, 2], cost: 4}"),
        ("terrain: {random: [1, 9]}", "terrain: {area: [1, 1, 2, 2], cost: 4}"),
        ("notes: {cell: [1, 1], text: A}", "notes: {area: [1, 1, 2, 2], text: A}"),
    ] {
        for (inherited, given) in [(first, second), (second, first)] {
            let base = "grid: 4\ntitle: T\noutputs: a.svg";
            folder.write("_base.yaml", format!("{base}\n{inherited}"));
            let child = folder.write("a.yaml", format!("extends: _base.yaml\n{given}"));
            let wanted = rendered(&format!("{base}\n{given}")).remove(0);
            assert!(first_file(&Scene::read(child).unwrap()) == wanted, "{given}");
        }
    }
}

#[test]
fn only_a_lone_solver_may_leave_out_its_algorithm() {
    assert!(
        rendered("{grid: 3, solvers: {weight: 2}}")
            == rendered("{grid: 3, solvers: {algorithm: astar, weight: 2}}")
    );
    assert_has(refusal("{grid: 3, solvers: [bfs, {label: A}]}").message(), "needs an `algorithm`");
}

#[test]
fn a_map_that_takes_another_shape_loses_its_diagonal_moves() {
    let folder = Folder::new();
    folder.write("a.map", "type octile\nheight 2\nwidth 4\nmap\n....\n....\n");
    for shape in ["hex", "triangle"] {
        folder.mazereel(&format!("solve a.map --shape {shape}")).ends_with(0);
    }
    let refused = folder.mazereel("solve a.map --shape hex --set rules.moves=8").ends_with(2);
    assert_has(&refused.stderr, "only square cells");
}

#[test]
fn a_listed_range_of_require_is_one_value_of_a_matrix() {
    let names = |values: &str, settings: &[(&str, &str)]| -> Vec<String> {
        let yaml = format!("grid: 8x8\ngenerator: prim\nmatrix:\n  require.length: {values}");
        let scenes = with_settings(&yaml, settings).unwrap();
        scenes.iter().map(|scene| scene.name().to_owned()).collect()
    };
    assert_eq!(names("[14..16, 18..]", &[]), ["maze 14..16", "maze 18.."]);
    assert_eq!(names("[14..16]", &[("require.length", "18..20")]), ["maze 18..20"]);
    assert_eq!(names("14..15", &[]), ["maze 14", "maze 15"]);
}

#[test]
fn a_setting_is_not_blamed_for_what_the_scene_lacks() {
    for (yaml, setting, cause) in [
        ("graph: {edges: [[A, B]]}", ("graph.h.A", "2"), "needs a start"),
        ("title: A", ("seed", "2"), "has no `grid`"),
    ] {
        let error = with_settings(yaml, &[setting]).unwrap_err();
        assert_has(error.message(), cause);
        assert_eq!(error.location(), Some(("<maze>", 1)));
    }
}

#[test]
fn a_grid_is_never_hexadecimal_and_a_seed_of_random_is_warned_of() {
    assert_has(refusal("grid: 0x10").message(), "has no cells");
    assert_has(
        &crate::support::scene("{grid: 3, seed: random}").warnings()[0].to_string(),
        "--seed random",
    );
}

#[test]
fn text_can_be_read_on_any_background() {
    let still = |style: &str| {
        rendered(&format!("{{grid: 3, outputs: a.svg, style: {{{style}}}}}")).remove(0)
    };
    assert!(still("background: black") == still("background: black, theme: dark"));
    let light_text = "colors: {text: '#eef2f7', muted: '#8d99aa'}";
    assert!(
        still("background: black, theme: light")
            == still(&format!("background: black, theme: light, {light_text}"))
    );
}

#[test]
fn a_matrix_counts_out_a_range_and_refuses_what_is_nearly_one() {
    let names = |matrix: &str| {
        let scenes = Loader::new().load_yaml("m", &format!("grid: 4\nmatrix:\n  {matrix}"))?;
        mazereel::Result::<_>::Ok(
            scenes.iter().map(|scene| scene.name().to_owned()).collect::<Vec<_>>(),
        )
    };
    assert_eq!(names("seed: 1..50").unwrap().len(), 50);
    assert_eq!(names("seed: [-1 .. 1, 7]").unwrap(), ["m -1", "m 0", "m 1", "m 7"]);
    assert_eq!(names("title: Wait...").unwrap(), ["m Wait..."]);
    for (matrix, cause) in [
        ("seed: 5..1", "lower first"),
        ("seed: 1..", "a range"),
        ("seed: 0.5..2", "whole"),
        ("seed: 1..99999999999", "10,000"),
    ] {
        assert_has(&names(matrix).unwrap_err().to_string(), cause);
    }
    let maze =
        |seed: &str| rendered(&format!("{{grid: 6, generator: prim, outputs: a.txt, {seed}}}"));
    assert_eq!(maze("matrix: {seed: 3..3}"), maze("seed: 3"));
}

#[test]
fn ordinary_spellings_name_the_same_things() {
    let figure = |keys: &str| {
        rendered(&format!("{{grid: 5, terrain: {{random: [1, 9]}}, outputs: a.png, {keys}}}"))
    };
    assert!(figure("solvers: uniform-cost, goal: centre") == figure("solvers: ucs, goal: center"));
    assert!(figure("solvers: Weighted A*") == figure("solvers: {algorithm: astar, weight: 2}"));
    assert!(
        figure("solvers: {algorithm: weighted-astar, weight: 3}")
            == figure("solvers: {algorithm: astar, weight: 3}")
    );
}

#[test]
#[cfg(target_os = "linux")]
fn a_file_name_need_not_be_utf8() {
    use std::os::unix::ffi::OsStrExt;

    let folder = Folder::new();
    let named = |name: &[u8]| folder.path("").join(std::ffi::OsStr::from_bytes(name));
    for (input, content, output) in [
        (b"m\xe4z.txt".as_slice(), "S.G", b"m\xe4z.gif"),
        (b"s\xe4z.yaml", "grid: 3", b"s\xe4z.gif"),
    ] {
        std::fs::write(named(input), content).unwrap();
        mazereel::render(&Scene::read(named(input)).unwrap()).unwrap();
        assert!(named(output).is_file());
    }
}
