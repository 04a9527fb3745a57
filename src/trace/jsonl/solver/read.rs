//! Finds the solvers in a trace file, which may hold several mazes, and reads each.

use super::reader::{SolverReader, TraceContext, TracedSolver};
use crate::base::error::Result;
use crate::base::text::Text;
use crate::trace::jsonl::header;
use crate::trace::jsonl::line::{Kind, LineParser};

/// The solvers in `text` that worked on the maze of `context`. `maze_index` is the number of that
/// maze among the scene's mazes, counted from 0.
pub fn read_solvers(
    text: &Text,
    context: TraceContext<'_>,
    maze_index: usize,
) -> Result<Vec<TracedSolver>> {
    let (header, lines) = header::split(text)?;
    if let Some(header) = &header {
        header.check_maze(context.maze, maze_index)?;
    }
    let mut parser = LineParser::new(header::pair_order(header.as_ref()));
    let mut solvers = Vec::new();
    let mut reader: Option<SolverReader<'_>> = None;
    let mut mazes_begun: usize = 0;
    let mut is_in_generator = false;
    for line in lines {
        let (kind, fields) = parser.parse(line)?;
        // Each of these lines begins a new part of the file, and so ends the solver before it.
        if matches!(kind, Kind::Maze | Kind::Generator | Kind::Solver) {
            if let Some(finished) = reader.take() {
                solvers.push(finished.finish()?);
            }
            is_in_generator = kind == Kind::Generator;
        }
        if kind == Kind::Maze {
            mazes_begun += 1;
        }
        // A trace with no `maze` line belongs to the first maze.
        let current_maze = mazes_begun.saturating_sub(1);
        // The scene supplies the maze, so a generator's events are passed over.
        if is_in_generator || current_maze != maze_index {
            continue;
        }
        let outcome = if kind == Kind::Maze {
            header::check_ends(fields.start.as_ref(), fields.goals.as_deref(), context.maze)
        } else {
            // The `solver` line is optional, so any line can begin a solver.
            let reader = reader.get_or_insert_with(|| SolverReader::new(context));
            reader.read_line(kind, fields, line)
        };
        outcome.map_err(|error| line.blame(error))?;
    }
    if let Some(finished) = reader {
        solvers.push(finished.finish()?);
    }
    if solvers.is_empty() {
        let error =
            text.error(format!("the trace holds no solver's events for maze {}", maze_index + 1));
        return Err(error.hint(r#"write lines such as {"event":"expand","cell":[3,4]}"#));
    }
    for solver in &mut solvers {
        solver.solution.warnings.extend(parser.warning());
    }
    Ok(solvers)
}
