//! Runs a scene's solvers on every row of a Moving AI `.scen` file. Those files are benchmarks:
//! each row, or *scenario*, has a start, a goal and the length of the shortest path between them.

use std::path::Path;

use rayon::prelude::*;

use super::run::{self, Events};
use crate::base::cancel::Cancel;
use crate::base::error::{Error, Result};
use crate::base::random::Seed;
use crate::maps::Scenario;
use crate::scene::{Scene, SearchSource};
use crate::space::{Cost, Maze};

/// How one solver did on a file of scenarios.
#[derive(Clone, Debug)]
pub struct ScenarioReport {
    /// The solver's name.
    pub solver: String,
    /// How many scenarios were run.
    pub rows: usize,
    /// Each scenario in which the solver did not find the published length, with the cost that it
    /// found instead. The cost is `None` if it found no path.
    pub differences: Vec<(Scenario, Option<Cost>)>,
}

/// Runs each solver of `scene` on each row of the `.scen` file at `path`.
pub fn solve_scenarios(scene: &Scene, path: &Path) -> Result<Vec<ScenarioReport>> {
    if scene.generators.len() > 1 {
        let error =
            Error::input("the rows of a `.scen` file are for one maze, and this scene has several");
        return Err(scene.locate(error.hint("keep one generator").about("generator")));
    }
    let seed = run::fitting_seed(scene)?;
    let mut mazes = run::mazes(scene, seed, Events::Dropped)?;
    let maze = mazes.swap_remove(0).maze;
    let scenarios = Scenario::read_all(path, &maze.grid)?;
    let mut reports = Vec::new();
    for (index, entry) in scene.solvers.iter().enumerate() {
        let report = report_on(&entry.source, &maze, &scenarios, seed, &scene.cancel)
            .map_err(|error| scene.locate(error.about(format!("solvers.{index}"))))?;
        reports.push(report);
    }
    Ok(reports)
}

fn report_on(
    source: &SearchSource,
    maze: &Maze,
    scenarios: &[Scenario],
    seed: Seed,
    cancel: &Cancel,
) -> Result<ScenarioReport> {
    let SearchSource::Solver(spec) = source else {
        return Err(Error::input("only the search of a single agent can be run on each scenario")
            .hint("name a built-in solver; for many agents, write `agents: {scenarios: FILE}`"));
    };
    let keeps_events = false;
    // Each thread works on a copy of the maze, and gives it the ends of one scenario after another.
    let costs = scenarios.par_iter().map_init(
        || maze.clone(),
        |maze, scenario| {
            maze.set_ends(scenario.start, scenario.goal);
            Ok(spec.run(maze, seed, keeps_events, cancel)?.cost())
        },
    );
    let costs: Vec<Option<Cost>> = costs.collect::<Result<_>>()?;
    let mut differences = Vec::new();
    for (scenario, cost) in scenarios.iter().zip(costs) {
        let agrees = cost.is_some_and(|cost| scenario.agrees_with(cost));
        if !agrees {
            differences.push((scenario.clone(), cost));
        }
    }
    let solver = match spec.built_in() {
        Some(solver) => solver.name.to_owned(),
        None => spec.label.clone(),
    };
    Ok(ScenarioReport { solver, rows: scenarios.len(), differences })
}
