//! Imports run one way: between modules, and between files.

use std::collections::{BTreeMap, BTreeSet};

use crate::support::{files_under, project, without_tests};

#[test]
fn a_module_imports_only_from_those_above_it() {
    const ORDER: [&[&str]; 16] = [
        &["base"],
        &["words"],
        &["space"],
        &["maps"],
        &["trace"],
        &["analysis"],
        &["generate", "solve"],
        &["timeline"],
        &["replay"],
        &["draw"],
        &["figure"],
        &["raster"],
        &["encode"],
        &["scene"],
        &["render"],
        &["output"],
    ];
    const KNOWS_NOTHING_OF: [(&str, &[&str]); 7] = [
        ("timeline", &["space", "trace", "generate", "solve"]),
        ("replay", &["generate", "solve"]),
        ("figure", &["generate", "solve"]),
        ("draw", &["space", "trace", "replay"]),
        ("raster", &["space", "trace", "replay", "figure"]),
        ("encode", &["space", "trace", "replay", "figure"]),
        ("scene", &["encode"]),
    ];
    let level =
        |module: &str| ORDER.iter().position(|modules| modules.contains(&module)).expect(module);
    for module in ORDER.concat() {
        for (path, source) in files_under(&format!("src/{module}"), "rs") {
            let source = without_tests(&source);
            for import in source
                .split("crate::")
                .skip(1)
                .map(|rest| rest.split(|c: char| !c.is_alphabetic()).next().unwrap())
            {
                let is_banned = KNOWS_NOTHING_OF
                    .iter()
                    .any(|(other, banned)| *other == module && banned.contains(&import));
                assert!(
                    (import == module || level(import) < level(module)) && !is_banned,
                    "{} imports {import}",
                    path.display()
                );
            }
            assert!(
                !source.contains("clap") && (module == "scene" || !source.contains("serde_yaml")),
                "{}",
                path.display()
            );
        }
    }
}

/// Fails if a file under `folder` has one of these `words`, unless its path has one of the `homes`.
fn assert_only_at_home(folder: &str, words: &[&str], homes: &[&str]) {
    let mut seen_at_home = false;
    for (path, source) in files_under(folder, "rs") {
        let name = path.strip_prefix(project("src")).unwrap().to_string_lossy().replace('\\', "/");
        let is_at_home = homes.iter().any(|home| name.starts_with(home));
        for word in words {
            if without_tests(&source).contains(word) && !name.ends_with("tests.rs") {
                assert!(is_at_home, "{name} has `{word}`");
                seen_at_home = true;
            }
        }
    }
    assert!(seen_at_home, "{words:?} are no longer the words to look for");
}

#[test]
fn only_a_surface_asks_what_kind_of_space_a_figure_has() {
    let questions = [
        "SpaceKind",
        ".graph()",
        "is_square",
        "Graph,",
        "Graph}",
        "::Graph;",
        "lattice.kind()",
        "lattice().kind()",
    ];
    let homes = ["figure/surface/choose.rs", "figure/surface/graph/", "figure/surface/grid/shape"];
    assert_only_at_home("src/figure", &questions, &homes);
}

#[test]
fn no_view_reads_raw_events() {
    let readers =
        ["trace/", "analysis/", "generate/", "solve/", "replay/", "render/", "scene/markdown.rs"];
    assert_only_at_home("src", &["Event::", ".events()"], &readers);
    // The tree, the frontier, narration and the judge are all made from the reader's steps.
    let readers = ["analysis/reader.rs", "analysis/settle.rs", "analysis/summary.rs"];
    assert_only_at_home("src/analysis", &["Event::", ".events()"], &readers);
}

/// A path from the crate's root, such as `["figure", "view", "board"]`.
type ItemPath = Vec<String>;

/// The paths that a `use` tree names: `a::{b, c::{self, d}}` gives `a::b`, `a::c` and `a::c::d`.
fn paths_of(tree: &str) -> Vec<ItemPath> {
    let (mut paths, mut path, mut opened) = (Vec::new(), ItemPath::new(), Vec::new());
    for piece in tree.split_inclusive(['{', '}', ',']) {
        let words = piece
            .trim_end_matches(['{', '}', ','])
            .split("::")
            .filter_map(|word| word.split_whitespace().next());
        let before = path.len();
        path.extend(words.map(str::to_owned));
        if piece.ends_with('{') {
            opened.push(path.len());
            continue;
        }
        if path.len() > before {
            paths.push(path.iter().filter(|word| *word != "self").cloned().collect());
        }
        if piece.ends_with('}') {
            opened.pop();
        }
        path.truncate(opened.last().copied().unwrap_or(0));
    }
    paths
}

/// What each file of the crate imports, and whether it has any code besides.
fn imports() -> BTreeMap<ItemPath, (Vec<ItemPath>, bool)> {
    let file = |(path, source): (std::path::PathBuf, String)| {
        let parts = path.strip_prefix(project("src")).unwrap().with_extension("");
        let module: ItemPath = parts
            .iter()
            .map(|part| part.to_string_lossy().into_owned())
            .filter(|part| !["mod", "lib"].contains(&&**part))
            .collect();
        let lines =
            without_tests(&source).lines().filter(|line| !line.trim_start().starts_with("//"));
        let code = lines.collect::<Vec<_>>().join("\n");
        let trees = code.split(';').filter_map(|statement| {
            let last = statement
                .rsplit_once("\nuse ")
                .or(statement.rsplit_once("pub use "))
                .map(|(_, tree)| tree);
            last.or(statement.trim_start().strip_prefix("use "))
        });
        let absolute = |path: ItemPath| {
            let ups = path.iter().take_while(|word| *word == "super").count();
            match path[0] == "crate" {
                true => path[1..].to_vec(),
                false => [&module[..module.len() - ups], &path[ups..]].concat(),
            }
        };
        (module.clone(), (trees.flat_map(paths_of).map(absolute).collect(), code.contains("fn ")))
    };
    files_under("src", "rs").into_iter().map(file).collect()
}

/// The file that defines what `path` names, through any `mod.rs` that passes it on.
fn home(files: &BTreeMap<ItemPath, (Vec<ItemPath>, bool)>, path: &[String]) -> ItemPath {
    let length =
        (0..=path.len()).rev().find(|&length| files.contains_key(&path[..length])).unwrap();
    let (module, name) = (&path[..length], path.get(length));
    let passed_on = files[module].0.iter().find(|import| import.last() == name && **import != path);
    passed_on.map_or(module.to_vec(), |import| home(files, import))
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let files = imports();
    let with_code = files.iter().filter(|(_, (_, has_code))| *has_code);
    let mut uses: BTreeMap<&ItemPath, BTreeSet<ItemPath>> = with_code
        .map(|(file, (paths, _))| {
            (
                file,
                paths.iter().map(|path| home(&files, path)).filter(|home| home != file).collect(),
            )
        })
        .collect();
    let path = |text: &str| paths_of(text).remove(0);
    assert!(uses[&path("solve::basic")].contains(&path("solve::search")));
    // Files that use none of the others, or that none of the others use, are in no circle.
    loop {
        let in_play = uses.clone();
        uses.retain(|file, used| {
            used.iter().any(|other| in_play.contains_key(other))
                && in_play.values().any(|used| used.contains(*file))
        });
        if uses.len() == in_play.len() {
            break;
        }
    }
    assert!(uses.is_empty(), "{:?}", uses.keys().map(|file| file.join("/")).collect::<Vec<_>>());
}
