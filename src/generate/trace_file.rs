//! Reads a maze that another program made. The program's trace file lists each step of its work.

use std::path::PathBuf;

use super::GENERATORS;
use crate::base::error::Result;
use crate::base::random::Seed;
use crate::base::text::Text;
use crate::space::{Ends, Grid, Maze, Rules};
use crate::trace::{Generation, jsonl};
use crate::words::Caption;

/// A file of a generator's events.
#[derive(Clone)]
pub struct TraceFile {
    pub path: PathBuf,
    /// Whether a start that the file names replaces the scene's start.
    pub sets_start: bool,
    /// Whether goals that the file names replace the scene's goals.
    pub sets_goals: bool,
}

impl TraceFile {
    /// The maze that the file's steps make of `shape`, the grid before any carving. With an empty
    /// `label`, the file's label is kept.
    pub fn read(
        &self,
        label: &str,
        shape: &Grid,
        seed: Seed,
        ends: &Ends,
        rules: &Rules,
    ) -> Result<(Maze, Generation)> {
        let text = Text::read(&self.path, jsonl::MAX_BYTES)?;
        let stem = self.path.file_stem().unwrap_or_default().to_string_lossy();
        let traced = jsonl::read_generator(&text, &stem, shape)?;

        let new_start = if self.sets_start { traced.start } else { None };
        let new_goals = if self.sets_goals { traced.goals.as_deref() } else { None };
        let mut ends = ends.clone();
        ends.replace(new_start, new_goals);
        let maze = ends.drawn_by_lot(&traced.grid, seed).place_on(traced.grid, rules)?;
        for start in maze.starts() {
            maze.grid.check_open("start", start)?;
        }
        for &goal in &maze.goals {
            maze.grid.check_open("goal", goal)?;
        }

        let mut generation = traced.generation;
        // The generation is called "trace", unless the file names a built-in generator.
        for generator in GENERATORS {
            if traced.name.as_deref() == Some(generator.name) {
                generation.name = generator.name;
            }
        }
        if !label.is_empty() {
            label.clone_into(&mut generation.label);
            generation.caption = Caption::given(label);
        }
        Ok((maze, generation))
    }
}
