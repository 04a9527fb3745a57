//! Runs the two solvers of a scene, and compares them.

use super::{Solved, record};
use crate::analysis::Comparison;
use crate::base::error::{Error, Result};
use crate::scene::Scene;
use crate::space::Maze;
use crate::trace::Solution;

/// Two runs, and what was found on comparing them.
#[derive(Clone, Debug)]
pub struct Compared {
    /// The maze that both searched.
    pub maze: Maze,
    /// The run of each solver on that maze.
    pub runs: [Solution; 2],
    /// Where the runs differ, and what is wrong with either.
    pub findings: Comparison,
    /// A scene that shows the findings. Its stills are at the step of the findings, with a ring
    /// around the cells that the findings are about.
    pub picture: Scene,
}

/// Compares the two solvers or traces of `scene`. A trace's illegal moves are findings, not errors.
pub fn compare(scene: &Scene) -> Result<Compared> {
    if scene.world.is_for_many {
        let error =
            Error::input("a comparison is of two searches, and not of plans for many agents");
        return Err(error.hint("`solve` gives the cost and the conflicts of each plan"));
    }
    // The step to show is not known until the runs have been compared.
    let step_to_show = None;
    let judged = scene.judged(step_to_show);
    let mazes = record(&judged)?.mazes;
    // Each `try_from` takes the items out of a list, if it has just that many: one maze, two runs.
    if let Ok([solved]) = <[Solved; 1]>::try_from(mazes)
        && let Solved { maze, solutions, findings: Some(findings), .. } = solved
        && let Ok(runs) = <[Solution; 2]>::try_from(solutions)
    {
        return Ok(Compared { picture: scene.judged(findings.step()), maze, runs, findings });
    }
    let hint = "keep one generator; \
                of a trace with several solvers, pick one with `{trace: FILE, algorithm: NAME}`";
    Err(Error::input("a comparison takes one maze and two runs").hint(hint))
}
