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
    pub fn events(&mut self) -> Result<()> {
        let recording = self.recording;
        self.file(self.output.path.clone(), &mut |out| {
            let mut buffered = io::BufWriter::new(out);
            let grids: Vec<_> = recording.mazes.iter().map(|solved| &solved.maze.grid).collect();
            let mut writer = jsonl::Writer::new(&mut buffered, &grids)?;
            for solved in &recording.mazes {
                writer.maze(&solved.maze, solved.generation.as_ref())?;
                solved
                    .solutions
                    .iter()
                    .try_for_each(|solution| writer.solution(solution, &recording.scene.rules()))?;
            }
            buffered.flush()
        })
    }

    pub fn table(&mut self) -> Result<()> {
        let mazes = &self.recording.mazes;
        if mazes
            .iter()
            .flat_map(|solved| &solved.solutions)
            .any(|solution| solution.expanded > MAX_TABLE_STEPS)
        {
            let error = Error::input("a table of steps is past the limit of 20,000 for one solver");
            return Err(self
                .output
                .blame(error.hint("write a .jsonl output, which has every event")));
        }
        self.file(self.output.path.clone(), &mut |out| {
            let mut out = io::BufWriter::new(out);
            writeln!(out, "{BYTE_ORDER_MARK}solver,step,cell,g,h,f,parent,frontier")?;
            for solved in mazes {
                let generator = solved.generation.as_ref().filter(|_| mazes.len() > 1);
                for (index, solution) in solved.solutions.iter().enumerate() {
                    let solver = generator.map_or(solution.label.clone(), |generator| {
                        format!("{} · {}", generator.label, solution.label)
                    });
                    for StepRow { step, cell, g, h, f, parent, mut frontier, unlisted } in
                        step_rows(solved.history(&solved.solutions), index)
                    {
                        frontier.extend((unlisted > 0).then(|| format!("{unlisted} more")));
                        let before = [Text(solver.clone()), Number(step.to_string()), Text(cell)];
                        let after = [Text(parent), Text(frontier.join("; "))];
                        out.write_all(
                            csv_row(before.into_iter().chain([g, h, f].map(Number)).chain(after))
                                .as_bytes(),
                        )?;
                    }
                }
            }
            out.flush()
        })
    }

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
