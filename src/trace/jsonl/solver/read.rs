//! Reads the solvers of a trace that mazereel or any other program wrote.

use super::reader::{SolverReader, TraceContext, TracedSolver};
use crate::base::error::Result;
use crate::base::text::Text;
use crate::trace::jsonl::header;
use crate::trace::jsonl::line::{Kind, LineParser};

/// The solvers in `text` that worked on the scene's maze number `row`, which is the context's.
pub fn read_solvers(
    text: &Text,
    context: TraceContext<'_>,
    row: usize,
) -> Result<Vec<TracedSolver>> {
    let (header, lines) = header::split(text)?;
    if let Some((header, line)) = header {
        header.check_maze(context.maze, row).map_err(|error| line.blame(error))?;
    }
    let (mut solutions, mut parser) = (Vec::new(), LineParser::default());
    let mut solver: Option<SolverReader<'_>> = None;
    let (mut mazes, mut in_generator) = (0usize, false);
    for line in lines {
        let (kind, fields) = parser.parse(line)?;
        if matches!(kind, Kind::Maze | Kind::Generator | Kind::Solver) {
            solutions.extend(solver.take().map(SolverReader::finish).transpose()?);
            mazes += usize::from(kind == Kind::Maze);
            in_generator = kind == Kind::Generator;
        }
        // The scene supplies the maze, so a generator's events are passed over.
        if in_generator || mazes.saturating_sub(1) != row {
            continue;
        }
        let read = match kind {
            Kind::Maze => {
                header::check_ends(fields.start.as_ref(), fields.goals.as_deref(), context.maze)
            }
            _ => solver.get_or_insert_with(|| SolverReader::new(context)).take(kind, fields, line),
        };
        read.map_err(|error| line.blame(error))?;
    }
    solutions.extend(solver.map(SolverReader::finish).transpose()?);
    if solutions.is_empty() {
        let error = text.error(format!("the trace holds no solver's events for maze {}", row + 1));
        return Err(error.hint(r#"write lines such as {"event":"expand","cell":[3,4]}"#));
    }
    let warning = parser.warning();
    solutions.iter_mut().for_each(|traced| traced.solution.warnings.extend(warning.clone()));
    Ok(solutions)
}
