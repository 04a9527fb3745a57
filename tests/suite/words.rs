//! `language`, `words` and `init words`, and that the catalogue and the source fit each other.

use std::collections::{BTreeMap, BTreeSet};

use mazereel::command::Language;
use mazereel::{Named, Rules, SceneBuilder, SolverSpec};

use crate::support::{Folder, assert_has, files_under, refusal, rendered, without_tests};

const LESSON: &str = "grid: 4x3\nnames: letters\nnarrate: true\n\
                      style: {labels: [g, h, f], beside: [pseudocode, frontier]}\n";

/// The description of step 2 of the lesson, with these further `keys`.
fn description(keys: &str) -> String {
    let svg = rendered(&format!("{LESSON}{keys}\noutputs: {{path: a.svg, at: 2}}")).remove(0);
    let svg = String::from_utf8(svg).unwrap();
    svg.split("<desc>").nth(1).unwrap().split("</desc>").next().unwrap().to_owned()
}

fn entries(language: Language) -> BTreeMap<String, String> {
    let yaml: BTreeMap<String, serde_yaml::Value> =
        serde_yaml::from_str(&language.as_yaml()).unwrap();
    yaml.into_iter().map(|(id, text)| (id, text.as_str().unwrap().to_owned())).collect()
}

/// The words of `text` that stand outside its innermost braces and are no keys of its choices.
fn plain_words(text: &str) -> Vec<&str> {
    let mut words = Vec::new();
    for line in text.lines().filter(|line| !line.ends_with("->")) {
        let is_choice = text.contains("->");
        let line = if is_choice { line.split_once(']').map_or("", |(_, rest)| rest) } else { line };
        for piece in line.split('}') {
            let outside = piece.split('{').next().unwrap();
            words.extend(outside.split(|c: char| !c.is_alphabetic() && c != '_'));
        }
    }
    words
}

#[test]
fn a_language_and_a_term_reach_the_sentences() {
    assert_has(&description(""), "A grid of 4x3 cells. A* is at step 2. Take D: f = 1 + 4 = 5");
    assert_has(&description("language: de"), "Ein Gitter aus 4x3 Zellen.");
    let own = description("words: {F: φ, cell: square}");
    assert_has(&own, "4x3 squares");
    assert_has(&own, "Take D: φ = 1 + 4 = 5");
}

#[test]
fn no_entry_spells_a_term_out() {
    // These terms are verbs too.
    let verbs = ["start", "step", "steps", "move", "moves", "cost", "plan", "queue"];
    let english = entries(Language::English);
    let is_term =
        |id: &&String| !id.contains('-') && *id != "locale" && !verbs.contains(&id.as_str());
    for &(name, language) in Language::NAMES {
        let mut terms = vec!["g", "h", "f", "rhs"];
        if language == Language::English {
            terms = english.keys().filter(is_term).map(String::as_str).collect();
        }
        for (id, text) in entries(language) {
            if id.contains('-') && !id.starts_with("name-") {
                for word in plain_words(&text) {
                    assert!(
                        !terms.contains(&word.to_lowercase().as_str()),
                        "{name}: {id} has {word}"
                    );
                }
            }
        }
    }
}

#[test]
fn the_source_names_only_entries_that_exist_and_every_entry_is_used() {
    let english = entries(Language::English);
    let section = |id: &str| Some(id.split_once('-')?.0.to_owned());
    let sections: BTreeSet<String> = english.keys().filter_map(|id| section(id)).collect();
    let mut named = BTreeSet::new();
    for (path, source) in files_under("src", "rs") {
        // Markdown has a directive whose name looks like an id.
        if path.ends_with("markdown.rs") || path.to_string_lossy().contains("tests") {
            continue;
        }
        for text in without_tests(&source).split('"').map(str::trim_start) {
            let is_id =
                text.chars().all(|c| c.is_ascii_lowercase() || c == '-') && !text.ends_with('-');
            if is_id && section(text).is_some_and(|name| sections.contains(&name)) {
                // The choices of an option are found under its prefix.
                let prefix = format!("{text}-");
                let exists = english.keys().any(|id| id == text || id.starts_with(&prefix));
                assert!(exists, "{} names `{text}`", path.display());
                named.insert(text.to_owned());
            }
        }
    }
    // The ids of these sections are made from the names that a scene uses.
    let found_by_name = ["name", "legend", "option", "direction", "label"];
    for id in english.keys() {
        let Some(name) = section(id) else { continue };
        let is_in_entry = english.values().any(|text| text.contains(&format!("{{{id}}}")));
        assert!(
            named.contains(id) || is_in_entry || found_by_name.contains(&name.as_str()),
            "{id}"
        );
    }
}

#[test]
fn the_list_that_init_writes_draws_what_its_language_does() {
    for language in ["en", "de", "es", "fr"] {
        let folder = Folder::new();
        folder.mazereel(&format!("init words --language {language}")).ends_with(0);
        folder.write("a.yaml", format!("{LESSON}title: T\nlanguage: {language}\noutputs: a.png"));
        folder.write("b.yaml", format!("{LESSON}title: T\nwords: words.yaml\noutputs: b.png"));
        // The file of words is no scene, though it lies among them.
        folder.mazereel("render .").ends_with(0);
        assert!(folder.read("a.png") == folder.read("b.png"), "{language}");
    }
}

#[test]
fn entries_are_laid_over_a_file_as_people_save_it() {
    let folder = Folder::new();
    folder.write("mine.yaml", "\u{feff}Frontier: fringe\r\n\r\ng: cost\r\nedges: arcs\r\n");
    folder.write("a.yaml", format!("{LESSON}words: mine.yaml\noutputs: a.png"));
    folder.write("b.yaml", format!("{LESSON}words: {{frontier: fringe, g: d}}\noutputs: b.png"));
    folder.mazereel("render a.yaml b.yaml --set words.g=d --set words.edges=links").ends_with(0);
    assert!(folder.read("a.png") == folder.read("b.png"));
    folder.mazereel("check a.yaml --set words.g=d").ends_with(0);
    folder.mazereel("check a.yaml").ends_with(1);
    // An empty entry counts as left out, so the file's stays.
    let words = "words: {file: mine.yaml, frontier: , g: d}";
    folder.write("c.yaml", format!("{LESSON}{words}\noutputs: a.png"));
    folder.mazereel("check c.yaml").ends_with(0);
}

#[test]
fn a_mistake_is_shown_at_its_line_and_a_file_stays_in_its_project() {
    let folder = Folder::new();
    folder.write("inner/a.yaml", "grid: 3\nwords: mine.yaml");
    for (words, reason) in [
        ("g: d\nfronteir: fringe", "did you mean `frontier`?"),
        ("g: d\nsay-add: 'Add {$cells}.'", "its places are {$names}"),
        ("g: d\nsay-add: {frontier}", "put it in quotes"),
    ] {
        folder.write("inner/mine.yaml", words);
        let ran = folder.mazereel("render inner/a.yaml").ends_with(2);
        assert_has(&ran.stderr, reason);
        assert_has(&ran.stderr, "mine.yaml:2");
    }
    let elsewhere = Folder::new();
    let outside = elsewhere.write("mine.yaml", "g: d");
    folder.write("b.yaml", format!("grid: 3\nwords: {outside:?}"));
    assert_has(&folder.mazereel("render b.yaml").ends_with(2).stderr, "--allow");
    assert_has(&refusal("{grid: 3, language: it}").to_string(), "en, de, es, fr, zh");
}

#[test]
fn chinese_needs_a_font_only_for_a_picture() {
    let folder = Folder::new();
    folder.write("a.yaml", "grid: 3\nlanguage: zh");
    let ran = folder.mazereel("render a.yaml").ends_with(2);
    assert_has(&ran.stderr, "style.font");
    assert_has(&ran.stderr, "a.yaml:2");
    folder.mazereel("solve a.yaml").ends_with(0);
}

#[test]
fn data_stays_in_english() {
    let scene = "grid: 4x3\nrules: {moves: 8}\noutputs: [a.csv, a.jsonl]\n\
                 solvers: [bfs, random-walk, {algorithm: astar, weight: 1.5}]\n";
    assert!(rendered(scene) == rendered(&format!("{scene}language: de\nwords: {{g: d}}")));
}

#[test]
fn a_program_sets_the_language_and_its_own_solver_is_named_in_it() {
    let scene = SceneBuilder::on_grid(4, 3)
        .set("language", "es")
        .set("words", BTreeMap::from([("path", "sendero")]))
        .solver(SolverSpec::named("bfs", Rules::default()).unwrap())
        .set("outputs", "a.svg")
        .build()
        .unwrap();
    let (_, svg) = mazereel::render_in_memory(&scene).unwrap().remove(0);
    assert_has(&String::from_utf8(svg).unwrap(), "Búsqueda en anchura encuentra un sendero");
}

#[test]
#[ignore = "needs Debian's fonts-dejavu-core"]
fn a_bold_that_is_not_found_can_be_named() {
    let fonts = std::path::Path::new("/usr/share/fonts/truetype/dejavu");
    let folder = Folder::new();
    let regular = folder.write("one.ttf", std::fs::read(fonts.join("DejaVuSans.ttf")).unwrap());
    let bold = fonts.join("DejaVuSans-Bold.ttf");
    let drawn =
        |font: String| rendered(&format!("{{grid: 3, style: {{font: {font}}}, outputs: a.png}}"));
    let named = drawn(format!("{{regular: {regular:?}, bold: {bold:?}}}"));
    assert!(named == drawn(format!("{:?}", fonts.join("DejaVuSans.ttf"))));
    assert!(named != drawn(format!("{regular:?}")));
}
