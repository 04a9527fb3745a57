//! Maps that other people wrote, with answers that other programs computed.

use std::path::PathBuf;

use mazereel::algorithms::{Guarantee, SOLVERS};
use mazereel::runs::Scenario;
use mazereel::{Loader, Scene, SolverSpec};

use serde_json::Value;

use crate::maps::reading::{offers, solve_in_shell, solve_with_advice};
use crate::support::{Folder, Ran, assert_has, corpus, frames};

fn rows_of(file: &str, more_than: usize) -> Vec<Vec<String>> {
    let table = std::fs::read_to_string(corpus(file)).unwrap();
    let rows: Vec<Vec<String>> =
        table.lines().skip(1).map(|line| line.split('\t').map(str::to_owned).collect()).collect();
    assert!(rows.len() > more_than);
    rows
}

#[test]
#[ignore = "needs MAZEREEL_CORPUS"]
fn every_map_has_its_expected_size_ends_and_shortest_length() {
    for row in rows_of("expected.tsv", 100) {
        let [file, width, height, start, goals, shortest, ..] = &row[..] else { panic!("{row:?}") };
        let scene = Scene::read(corpus(file));
        if shortest.starts_with("malformed") {
            assert!(scene.is_err_and(|error| error.location().is_some()), "{file}");
            continue;
        }
        let solved = mazereel::solve(&scene.unwrap()).unwrap().remove(0);
        let (maze, lattice) = (&solved.maze, solved.maze.grid.lattice());
        assert!(
            (width == "-" || *width == lattice.width().to_string())
                && *height == lattice.height().to_string(),
            "{file}"
        );
        if start == "-" {
            continue;
        }
        let cell = |text: &str| {
            text.split_once(',')
                .and_then(|(x, y)| lattice.cell(x.parse().unwrap(), y.parse().unwrap()))
        };
        let mut usable: Vec<_> =
            goals.split('|').filter_map(cell).filter(|&goal| maze.grid.is_open(goal)).collect();
        usable.dedup();
        assert_eq!((Some(maze.start), &maze.goals), (cell(start), &usable), "{file}");
        let length = solved.solutions[0]
            .length()
            .map_or("unreachable".to_owned(), |length| length.to_string());
        assert_eq!(&length, shortest, "{file}");
    }
}

#[test]
#[ignore = "needs MAZEREEL_CORPUS"]
fn files_as_people_hold_them_are_read_right_or_refused_with_working_advice() {
    let folder = Folder::new();
    for row in rows_of("field.tsv", 40) {
        let [file, need, width, height, start, goals, shortest] = &row[..] else {
            panic!("{row:?}")
        };
        let scene = Scene::read(corpus(file));
        if need == "refuse" {
            assert_has(scene.unwrap_err().message(), "no map that we know");
            continue;
        }
        assert!(need != "read" || scene.is_ok(), "{file}");
        let solved = solve_with_advice(&folder, corpus(file).to_str().unwrap());
        let length = &solved["results"][0]["length"];
        if need == "look" {
            assert!(length.as_u64() > Some(0), "{file}");
            continue;
        }
        let found = format!("{}x{} {length}", solved["width"], solved["height"]);
        assert_eq!(found, format!("{width}x{height} {shortest}"), "{file}");
        if need == "read" {
            let ends = format!("{} {}", solved["start"], solved["goals"]);
            assert_eq!(ends, format!("[{start}] [[{}]]", goals.replace('|', "],[")), "{file}");
        }
    }
}

#[test]
#[ignore = "needs MAZEREEL_CORPUS"]
fn files_from_the_wild_are_read_right_or_refused_as_their_need_allows() {
    let folder = Folder::new();
    for row in rows_of("wild.tsv", 80) {
        let [file, need, start, goal, size, shortest, ..] = &row[..] else { panic!("{row:?}") };
        let path = corpus(file);
        let solve = |options: &str| {
            let search = if start.is_empty() {
                "bfs".to_owned()
            } else {
                format!("dijkstra --set 'start=\"{start}\"' --set 'goal=\"{goal}\"'")
            };
            solve_in_shell(&folder, path.to_str().unwrap(), &format!("{search} {options}"))
        };
        let is_right = |ran: &Ran| {
            let Ok(solved) = serde_json::from_str::<Value>(&ran.stdout) else { return false };
            let result = &solved["results"][0];
            let (found_size, length) = match solved.get("nodes") {
                Some(nodes) => (nodes.to_string(), &result["cost"]),
                None => (format!("{}x{}", solved["width"], solved["height"]), &result["length"]),
            };
            found_size == *size && length.as_f64() == shortest.parse().ok()
        };
        let ran = solve("");
        let is_refused = ran.status == 2;
        let mut advised = offers(&ran.stderr).into_iter().map(|offer| solve(&offer.options));
        let meets_need = match need.as_str() {
            "read" => is_right(&ran),
            "either" => is_right(&ran) || advised.any(|ran| is_right(&ran)),
            "safe" => is_right(&ran) || is_refused,
            "refuse" => is_refused,
            _ => ran.status == 0 || advised.any(|ran| ran.status == 0),
        };
        assert!(meets_need, "{file}\n{}{}", ran.stdout, ran.stderr);
    }
}

#[test]
#[ignore = "needs MAZEREEL_CORPUS"]
fn every_map_renders_with_no_options() {
    for row in rows_of("expected.tsv", 100).iter().filter(|row| !row[5].starts_with("malformed")) {
        let gif =
            mazereel::render_in_memory(&Scene::read(corpus(&row[0])).unwrap()).unwrap().remove(0).1;
        let mut decoder = gif::DecodeOptions::new().read_info(&gif[..]).unwrap();
        let hundredths: u32 =
            std::iter::from_fn(|| Some(u32::from(decoder.read_next_frame().unwrap()?.delay))).sum();
        assert!(
            (600..=1200).contains(&hundredths) && (300..=1200).contains(&decoder.width()),
            "{}",
            row[0]
        );
    }
}

#[test]
#[ignore = "needs MAZEREEL_CORPUS"]
fn the_courses_reference_map_gives_the_reference_paths_and_counts() {
    let mut loader = Loader::new();
    loader.set("solvers", "[bfs, GBFS, AS, dfs]").unwrap();
    let scene = loader.load(&corpus("robotnav/rn001.txt")).unwrap().remove(0);
    let solutions = mazereel::solve(&scene).unwrap().remove(0).solutions;
    let initials = |solution: &mazereel::Solution| -> String {
        solution
            .route
            .iter()
            .flat_map(|route| &route.moves)
            .map(|way| way.to_string()[..1].to_uppercase())
            .collect()
    };
    assert_eq!(
        solutions.iter().map(initials).collect::<Vec<_>>(),
        ["DRRRRUURRR", "RDRRRUURRR", "RDRRRUURRR", "URDDRRDRUUURDDDRUUUR"]
    );
    let counts: Vec<_> =
        solutions[..3].iter().map(|solution| (solution.expanded, solution.generated)).collect();
    assert_eq!(counts, [(33, 34), (13, 20), (20, 28)]);
    assert!(frames::gif(&mazereel::render_in_memory(&scene).unwrap()[0].1).len() > 30);
}

/// `mazereel solve MAP --scenarios FILE` runs every row; this is a quick share.
#[test]
#[ignore = "needs MAZEREEL_CORPUS"]
fn every_optimal_solver_matches_a_sample_of_the_published_lengths() {
    let files = std::fs::read_dir(corpus("movingai")).unwrap().map(|file| file.unwrap().path());
    let files: Vec<PathBuf> =
        files.filter(|file| file.extension().is_some_and(|ending| ending == "scen")).collect();
    assert!(!files.is_empty());
    for file in files {
        let scene = Scene::read(file.with_extension("")).unwrap();
        let mut maze = mazereel::solve(&scene).unwrap().remove(0).maze;
        let all = Scenario::read_all(&file, &maze.grid).unwrap();
        for solver in SOLVERS.iter().filter(|solver| solver.guarantee == Guarantee::Cheapest) {
            // With diagonals, IDA* needs a new bound for nearly every cell.
            let rows: Vec<_> =
                all.iter().filter(|row| solver.name != "idastar" || row.optimal < 40.0).collect();
            for row in rows.iter().step_by(rows.len().div_ceil(25)) {
                (maze.start, maze.goals) = (row.start, vec![row.goal]);
                let cost = SolverSpec::named(solver.name, scene.rules())
                    .unwrap()
                    .solve(&maze)
                    .unwrap()
                    .cost();
                assert!(
                    cost.is_some_and(|cost| row.agrees_with(cost)),
                    "{}: {}:{}",
                    solver.name,
                    file.display(),
                    row.line
                );
            }
        }
    }
}
