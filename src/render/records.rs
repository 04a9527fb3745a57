//! Writes the outputs that are not pictures: events, the table of steps, and the map.

use std::io::{self, Write};

use super::Solved;
use super::job::Job;
use crate::base::error::{Error, Result};
use crate::encode::csv::CsvField::{Number, Text};
use crate::encode::csv::{BYTE_ORDER_MARK, csv_row};
use crate::figure::{StepRow, step_rows};
use crate::maps;
use crate::scene::Format;
use crate::space::Grid;
use crate::trace::{Plan, Solution, jsonl};

/// Each row lists a frontier, so a table's size grows faster than its number of steps.
const MAX_TABLE_STEPS: usize = 20_000;

impl Job<'_> {
    /// Writes every event, as JSON Lines.
    pub fn events(&mut self) -> Result<()> {
        let recording = self.recording;
        if recording.scene.world.is_for_many {
            let error = Error::input("a trace holds the events of one search, and a plan has none")
                .hint("a .csv output has each agent's cell at each time");
            return Err(self.output.blame(error));
        }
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
        if self.recording.scene.world.is_for_many {
            return self.table_of_plans();
        }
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
                    let solver = solver_in_table(solution, solved, mazes.len());
                    for row in step_rows(solved.history(&solved.solutions), index) {
                        out.write_all(csv_row_of_step(&solver, row).as_bytes())?;
                    }
                }
            }
            out.flush()
        })
    }

    /// Writes a row of CSV for each agent of each plan at each time.
    fn table_of_plans(&mut self) -> Result<()> {
        let mazes = &self.recording.mazes;
        self.file(self.output.path.clone(), &mut |out| {
            let mut out = io::BufWriter::new(out);
            writeln!(out, "{BYTE_ORDER_MARK}solver,time,agent,cell")?;
            for solved in mazes {
                for solution in &solved.solutions {
                    let Some(plan) = solution.plan_with_paths() else { continue };
                    let solver = solver_in_table(solution, solved, mazes.len());
                    write_plan(&mut out, &solver, plan, &solved.maze.grid)?;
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

/// What a table calls the solver of `solution`. If the scene has several mazes, the solver's name
/// alone would not tell the rows apart, so the generator's name comes first.
fn solver_in_table(solution: &Solution, solved: &Solved, maze_count: usize) -> String {
    match &solved.generation {
        Some(generation) if maze_count > 1 => format!("{} · {}", generation.label, solution.label),
        _ => solution.label.clone(),
    }
}

fn write_plan(out: &mut impl Write, solver: &str, plan: &Plan, grid: &Grid) -> io::Result<()> {
    for time in 0..=plan.makespan() {
        for agent in 0..plan.agents.len() {
            let row = csv_row([
                Text(solver.to_owned()),
                Number(time.to_string()),
                Number(agent.to_string()),
                Text(grid.caption(plan.cell_at(agent, time))),
            ]);
            out.write_all(row.as_bytes())?;
        }
    }
    Ok(())
}

fn csv_row_of_step(solver: &str, row: StepRow) -> String {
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
