//! The manual and the examples stay true.

use std::path::PathBuf;

use mazereel::Loader;
use mazereel::algorithms::{GENERATORS, SOLVERS};

use crate::support::dice::cases;
use crate::support::{Folder, assert_has, files_under, project};

fn pages() -> Vec<(PathBuf, String)> {
    [files_under("docs", "md"), files_under("README.md", "md")].concat()
}

/// The fenced blocks of `page` whose opening line is exactly ```` ```language ````.
fn blocks(page: &str, language: &str) -> Vec<String> {
    page.split(&format!("```{language}\n"))
        .skip(1)
        .map(|rest| rest.split("```").next().unwrap().to_owned())
        .collect()
}

fn schema_accepts(validator: &jsonschema::Validator, yaml: &str) -> bool {
    validator.is_valid(&serde_yaml::from_str(yaml.trim_start_matches('\u{feff}')).unwrap())
}

fn validator() -> jsonschema::Validator {
    jsonschema::validator_for(&serde_json::from_str(&mazereel::command::schema()).unwrap()).unwrap()
}

#[test]
fn every_scene_and_every_yaml_example_parses_and_fits_the_schema() {
    let (validator, folder) = (validator(), Folder::new());
    for (path, yaml) in
        [files_under("scenes", "yaml"), files_under("src", "yaml"), files_under("benches", "yaml")]
            .concat()
    {
        assert!(schema_accepts(&validator, &yaml), "{}", path.display());
        assert!(
            path.file_name().unwrap().to_string_lossy().starts_with('_')
                || Loader::new().load(&path).is_ok(),
            "{}",
            path.display()
        );
    }
    // The files that the examples name.
    folder.write("maze.txt", "S.G");
    folder.write("_base.yaml", "grid: 5");
    folder.write("arena.map", "type octile\nheight 1\nwidth 2\nmap\n..");
    folder.write("arena.map.scen", "0 a 2 1 0 0 1 0 1\n".repeat(200));
    let examples: Vec<String> = pages().iter().flat_map(|(_, page)| blocks(page, "yaml")).collect();
    assert!(examples.len() > 10);
    for yaml in examples {
        assert!(schema_accepts(&validator, &yaml), "{yaml}");
        // An example that others extend has its name in a comment, on its first line.
        let comment = yaml.lines().next().and_then(|line| line.strip_prefix("# "));
        let name = comment.filter(|name| name.ends_with(".yaml")).unwrap_or("example.yaml");
        Loader::new().load(&folder.write(name, &yaml)).unwrap();
    }
}

#[test]
fn the_schema_accepts_what_the_parser_does_and_flags_slips() {
    let validator = validator();
    for yaml in cases(100).map(|mut dice| dice.figure()).chain(crate::scenes::respellings()) {
        assert!(schema_accepts(&validator, &yaml), "{yaml}");
    }
    for keys in [
        "goal: centre",
        "style: {background: 123456}",
        "solvers: [Uniform Cost]",
        "solvers: {algorithm: mine, Trace: a.jsonl}",
        "matrix: {seed: 2..2}",
    ] {
        let yaml = format!("grid: 5\n{keys}");
        assert!(
            schema_accepts(&validator, &yaml) && mazereel::Scene::from_yaml(&yaml).is_ok(),
            "{yaml}"
        );
    }
    for yaml in [
        "gird: 5",
        "solvers: {algorithm: bsf}",
        "solvers: [{Algorithm: bsf}]",
        "grid: big",
        "solvers: [bsf]",
        "style: {theme: drak}",
        "style: {colors: {pth: red}}",
        "outputs: [{pth: a.gif}]",
        "timing: {poster: maybe}",
    ] {
        assert!(!schema_accepts(&validator, yaml), "{yaml}");
    }
}

#[test]
fn the_reference_has_every_key_and_every_algorithm() {
    let page = |name: &str| std::fs::read_to_string(project(name)).unwrap();
    let schema: serde_json::Value = serde_json::from_str(&mazereel::command::schema()).unwrap();
    let keys = schema["definitions"]
        .as_object()
        .unwrap()
        .values()
        .flat_map(|object| object["properties"].as_object().unwrap().keys());
    let reference = page("docs/scenes.md");
    keys.for_each(|key| assert_has(&reference, &format!("`{key}`")));
    let algorithms = page("docs/algorithms.md");
    let rows = GENERATORS.iter().map(|generator| (generator.name, generator.options, "")).chain(
        SOLVERS
            .iter()
            .map(|solver| (solver.name, solver.options, mazereel::Named::name(solver.guarantee))),
    );
    for (name, options, guarantee) in rows {
        let row =
            algorithms.lines().find(|line| line.contains(&format!("/{name}.png"))).expect(name);
        options.iter().chain([&guarantee]).for_each(|part| assert_has(row, part));
    }
}

/// What GitHub makes of each heading of `page`, for a link to end in.
fn anchors(page: &str) -> Vec<String> {
    let mut anchors = Vec::new();
    for line in page.lines().filter(|line| line.starts_with('#')) {
        let mut anchor = line.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
        anchor.retain(|sign| sign.is_alphanumeric() || matches!(sign, '-' | '_'));
        anchors.push(anchor);
    }
    anchors
}

#[test]
fn every_link_in_the_manual_leads_somewhere() {
    for (path, page) in pages() {
        let prose: String = page.split("```").step_by(2).collect();
        let targets = prose
            .split("](")
            .skip(1)
            .chain(prose.split("src=\"").skip(1))
            .chain(prose.split("srcset=\"").skip(1));
        for target in targets
            .map(|rest| rest.split([')', '"']).next().unwrap())
            .filter(|target| !target.starts_with("http"))
        {
            let (file, anchor) = target.split_once('#').unwrap_or((target, ""));
            let file = if file.is_empty() { path.clone() } else { path.with_file_name(file) };
            assert!(file.exists(), "{target} in {}", path.display());
            if !anchor.is_empty() {
                let anchors = anchors(&std::fs::read_to_string(file).unwrap());
                assert!(anchors.contains(&anchor.to_owned()), "{target} in {}", path.display());
            }
        }
    }
}

#[test]
fn the_manual_shows_the_templates_and_counts_the_lectures_pages() {
    let (page_of, folder) =
        (|name: &str| std::fs::read_to_string(project(name)).unwrap(), Folder::new());
    let template_of = |name: &str| {
        folder.mazereel(&format!("init {name}")).ends_with(0);
        String::from_utf8(folder.read(&format!("{name}.yaml"))).unwrap()
    };
    let (page, template) = (page_of("docs/slides.md"), template_of("lecture"));
    assert_has(&template_of("lesson"), blocks(&page, "yaml")[0].trim());
    assert_has(&template_of("worksheet"), blocks(&page_of("docs/worksheets.md"), "yaml")[0].trim());
    let examples = blocks(&page_of("docs/worksheets.md"), "yaml");
    for template in ["exam", "book"].map(template_of) {
        assert!(examples.iter().any(|example| template.contains(example)));
    }
    let pages = mazereel::solve(&mazereel::Scene::from_yaml(&template).unwrap()).unwrap()[0]
        .solutions[0]
        .expanded
        + 2;
    assert_has(&page, &format!("{{1,...,{pages}}}"));
    assert_has(&page, &format!("{{00000}}{{{:05}}}", pages - 1));
}

/// The gallery is the set of reference pictures: `mazereel render scenes` blesses a new look.
#[test]
fn the_gallery_shows_what_its_scenes_make_and_stays_small() {
    let folder = Folder::new();
    crate::support::Ran::of(
        folder.command(crate::support::MAZEREEL, "check").arg(project("scenes")),
    )
    .ends_with(0);
    let sizes = walkdir::WalkDir::new(project("docs/gallery"))
        .into_iter()
        .map(|entry| entry.unwrap().metadata().unwrap().len());
    assert!(sizes.sum::<u64>() < 5_000_000);
}

#[test]
#[ignore = "needs python3"]
fn the_python_example_writes_a_trace_that_matches_the_built_in_search() {
    let (folder, page) =
        (Folder::new(), std::fs::read_to_string(project("docs/traces.md")).unwrap());
    folder.write("mine.py", &blocks(&page, "python")[0]);
    folder.write("compare.yaml", &blocks(&page, "yaml")[0]);
    folder.mazereel("render --generator caves --grid 40x24 -o maze.txt").ends_with(0);
    folder.write("mine.jsonl", folder.run("python3", "mine.py maze.txt"));
    let solutions = mazereel::solve(&mazereel::Scene::read(folder.path("compare.yaml")).unwrap())
        .unwrap()
        .remove(0)
        .solutions;
    assert!(solutions[0].route.is_some() && solutions[0].length() == solutions[1].length());
}
