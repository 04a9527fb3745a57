//! Writes the outputs that are not pictures: events, the table of steps, and the map.

use std::io::{self, Write};

use super::job::Job;
use crate::base::error::{Error, Result};
use crate::encode::csv::CsvField::{Number, Text};
use crate::encode::csv::{BYTE_ORDER_MARK, csv_row};
use crate::figure::{StepRow, step_rows};
use crate::maps;
use crate::scene::Format;
use crate::trace::jsonl;

/// Each row lists a frontier, so a table grows faster than its search.
const MAX_TABLE_STEPS: usize = 20_000;

impl Job<'_> {
    /// Writes every event, as JSON Lines.
    pub fn events(&mut self) -> Result<()> {
        let recording = self.recording;
        self.file(self.output.path.clone(), &mut |out| {
            let mut out = io::BufWriter::new(out);
            let grids: Vec<_> = recording.mazes.iter().map(|solved| &solved.maze.grid).collect();
            let mut writer = jsonl::Writer::new(&mut out, &grids)?;
            for solved in &recording.mazes {
                writer.maze(&solved.maze, solved.generation.as_ref())?;
                for solution in &solved.solutions {
                    writer.solution(solution, &recording.scene.rules())?;
                }
            }
            out.flush()
        })
    }

    /// Writes a row of CSV for each expansion of each solver.
    pub fn table(&mut self) -> Result<()> {
        let mazes = &self.recording.mazes;
        let mut solutions = mazes.iter().flat_map(|solved| &solved.solutions);
        if solutions.any(|solution| solution.expanded > MAX_TABLE_STEPS) {
            let error = Error::input("a table of steps is past the limit of 20,000 for one solver")
                .hint("write a .jsonl output, which has every event");
            return Err(self.output.blame(error));
        }
        self.file(self.output.path.clone(), &mut |out| {
            let mut out = io::BufWriter::new(out);
            writeln!(out, "{BYTE_ORDER_MARK}solver,step,cell,g,h,f,parent,frontier")?;
            for solved in mazes {
                for (index, solution) in solved.solutions.iter().enumerate() {
                    // With several mazes, the solver's name alone would not tell the rows apart.
                    let solver = match &solved.generation {
                        Some(generation) if mazes.len() > 1 => {
                            format!("{} · {}", generation.label, solution.label)
                        }
                        _ => solution.label.clone(),
                    };
                    for row in step_rows(solved.history(&solved.solutions), index) {
                        out.write_all(table_line(&solver, row).as_bytes())?;
                    }
                }
            }
            out.flush()
        })
    }

    /// Writes the maze as a map file.
    pub fn map(&mut self) -> Result<()> {
        self.recording.scene.precheck_map(self.output)?;
        let [solved] = &self.recording.mazes[..] else {
            let error =
                Error::input("a map file holds one maze, and this scene has several generators");
            return Err(self.output.blame(
                error.hint("use `matrix: {generator: [...]}` and {generator} in the path"),
            ));
        };
        let rules = self.recording.scene.rules();
        let format = self.output.format;
        self.file(self.output.path.clone(), &mut |out| {
            let mut out = io::BufWriter::new(out);
            if format == Format::Json {
                maps::graph::write_node_link(&solved.maze, &rules, &mut out)?;
            } else {
                out.write_all(maps::write(&solved.maze, &rules).as_bytes())?;
            }
            out.flush()
        })
    }
}

fn table_line(solver: &str, row: StepRow) -> String {
    let StepRow { step, cell, g, h, f, parent, mut frontier, unlisted } = row;
    if unlisted > 0 {
        frontier.push(format!("{unlisted} more").into());
    }
    csv_row([
        Text(solver.to_owned()),
        Number(step.to_string()),
        Text(cell),
        Number(g),
        Number(h),
        Number(f),
        Text(parent),
        Text(frontier.join("; ")),
    ])
}
