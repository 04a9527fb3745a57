//! Reading a map as a user would.

use mazereel::{Loader, Scene, Solved};
use serde_json::Value;

use crate::support::{Folder, MAZEREEL, Ran};

/// The scene of a file that holds `content`, with each of `settings` as `--set` gives it.
pub fn load(content: impl AsRef<[u8]>, settings: &[(&str, &str)]) -> mazereel::Result<Scene> {
    let (folder, mut loader) = (Folder::new(), Loader::new());
    settings.iter().try_for_each(|(key, value)| loader.set(key, value))?;
    Ok(loader.load(&folder.write("map.txt", content))?.remove(0))
}

/// The solved map, and how many warnings it gave.
pub fn read(content: impl AsRef<[u8]>) -> mazereel::Result<(Solved, usize)> {
    let scene = load(content, &[])?;
    Ok((mazereel::solve(&scene)?.remove(0), scene.warnings().len()))
}

/// The size, the start, the goals and the cost of the cheapest path.
pub fn summary(solved: &Solved) -> String {
    let (maze, lattice) = (&solved.maze, solved.maze.grid.lattice());
    let goals: Vec<_> = maze.goals.iter().map(|&goal| lattice.position(goal)).collect();
    let cost = solved.solutions[0].cost().map_or("none".to_owned(), |cost| cost.to_string());
    format!("{lattice} {:?} {goals:?} {cost}", lattice.position(maze.start))
}

/// The [`summary`] of a file, or its refusal.
pub fn outcome(content: impl AsRef<[u8]>, settings: &[(&str, &str)]) -> String {
    let solved = load(content, settings).and_then(|scene| mazereel::solve(&scene));
    solved.map_or_else(|error| error.to_string(), |solved| summary(&solved[0]))
}

/// Runs `solve` on `file` with JSON results. A shell splits the `options`, as if they were pasted.
pub fn solve_in_shell(folder: &Folder, file: &str, options: &str) -> Ran {
    let script = format!("\"$0\" solve \"$1\" {options} --format json");
    Ran::of(folder.command("sh", "-c").args([&script, MAZEREEL, file]))
}

/// One line of a refusal's advice, such as "`--wall 0`: 6x5, a path of 8".
pub struct Offer {
    pub options: String,
    pub promise: String,
}

/// The offers in the text of a refusal.
pub fn offers(refusal: &str) -> Vec<Offer> {
    let mut offers = Vec::new();
    for line in refusal.lines() {
        if let Some(line) = line.trim().strip_prefix("`--")
            && let Some((options, promise)) = line.rsplit_once("`: ")
        {
            offers.push(Offer { options: format!("--{options}"), promise: promise.to_owned() });
        }
    }
    offers
}

/// The JSON results of `solve`. If it is refused, its first offer is taken.
pub fn solve_with_advice(folder: &Folder, file: &str) -> Value {
    let mut ran = solve_in_shell(folder, file, "bfs");
    if ran.status != 0 {
        let offers = offers(&ran.stderr);
        let first = offers.first().unwrap_or_else(|| panic!("no advice in {}", ran.stderr));
        ran = solve_in_shell(folder, file, &format!("bfs {}", first.options)).ends_with(0);
    }
    serde_json::from_str(&ran.stdout).unwrap()
}
