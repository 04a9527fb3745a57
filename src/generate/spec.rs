//! A generator with its options, ready to run.

use std::fmt;
use std::sync::Arc;

use super::trace_file::TraceFile;
use super::{Blank, Carver, GENERATORS, Generator, GeneratorOptions, finish};
use crate::base::cancel::Cancel;
use crate::base::error::Result;
use crate::base::names;
use crate::base::random::Seed;
use crate::space::{Ends, Grid, Lattice, Maze, Rules, SpaceKind, Spaces};
use crate::trace::{self, Generation, Trace};
use crate::words::Caption;

type CustomGenerator = dyn Fn(&mut Carver) -> Result<()> + Send + Sync;

/// Where the steps of a generator come from.
#[derive(Clone)]
enum GeneratorOrigin {
    /// An entry of the table of generators.
    BuiltIn(&'static Generator),
    /// A function from a user of the library, and the grid that it begins with.
    Custom(Blank, Arc<CustomGenerator>),
    /// A file in which another program recorded its steps.
    Trace(TraceFile),
}

/// A generator with its options.
#[derive(Clone)]
pub struct GeneratorSpec {
    origin: GeneratorOrigin,
    /// The text that names it in a figure.
    pub label: String,
    /// The label in a form that can be put into any language. If no scene has set it, a caption is
    /// made from `label` when the generator runs.
    caption: Option<Caption>,
    /// What it takes besides a grid and a seed.
    pub options: GeneratorOptions,
}

impl GeneratorSpec {
    /// The built-in generator called `name`, with its usual options.
    pub fn named(name: &str) -> Result<Self> {
        let choices = GENERATORS.iter().map(|generator| (generator.name, generator));
        let generator = names::pick("generator", name, choices)?;
        Ok(Self::new(GeneratorOrigin::BuiltIn(generator), generator.label))
    }

    /// A generator of your own, which begins with the kind of grid that `blank` names.
    pub fn custom(
        label: &str,
        blank: Blank,
        algorithm: impl Fn(&mut Carver) -> Result<()> + Send + Sync + 'static,
    ) -> Self {
        Self::new(GeneratorOrigin::Custom(blank, Arc::new(algorithm)), label)
    }

    /// The generation that `file` records. With an empty `label`, the file's label is kept.
    pub(crate) fn of_trace(file: TraceFile, label: &str) -> Self {
        Self::new(GeneratorOrigin::Trace(file), label)
    }

    fn new(origin: GeneratorOrigin, label: &str) -> Self {
        Self {
            origin,
            label: label.to_owned(),
            caption: None,
            options: GeneratorOptions::default(),
        }
    }

    /// Sets the `caption`, and makes its English text the label.
    pub(crate) fn set_caption(&mut self, caption: Caption) {
        self.label = caption.english();
        self.caption = Some(caption);
    }

    /// The built-in generator that this runs, unless it is a custom one or a trace.
    pub fn built_in(&self) -> Option<&'static Generator> {
        match self.origin {
            GeneratorOrigin::BuiltIn(generator) => Some(generator),
            GeneratorOrigin::Custom(..) | GeneratorOrigin::Trace(..) => None,
        }
    }

    fn blank(&self) -> Blank {
        match self.origin {
            GeneratorOrigin::BuiltIn(generator) => generator.blank,
            GeneratorOrigin::Custom(blank, _) => blank,
            // The kind of walls is not known until the file is read. Before then,
            // `scene/precheck.rs` checks that the picture has room. `Field` means blocks, which
            // need less room than thin walls, so the check refuses nothing that could fit.
            GeneratorOrigin::Trace(..) => Blank::Field,
        }
    }

    /// Whether it makes a thin-wall maze, rather than blocked cells.
    pub fn makes_thin_walls(&self) -> bool {
        self.blank().has_thin_walls()
    }

    /// Fails unless it can work on this kind of space.
    pub(crate) fn check_space(&self, kind: SpaceKind) -> Result<()> {
        let alternatives = "backtracker, prim, kruskal or wilson";
        match self.built_in() {
            Some(generator) => generator.spaces.check(generator.name, kind, alternatives),
            None => Spaces::Cells.check(&self.label, kind, alternatives),
        }
    }

    /// How many steps it is sure to take on a grid of open cells.
    pub(crate) fn least_steps(&self, lattice: &Lattice) -> usize {
        if self.built_in().is_some() && self.blank() == Blank::Walled {
            // Every cell but the first has to be joined to the maze.
            lattice.real_cell_count() - 1
        } else {
            0
        }
    }

    /// Makes a maze on the open cells of `shape`, with `ends` on the finished grid. `shape` is
    /// the grid as the scene gave it, with its mask and walls, before any generator ran.
    pub(crate) fn generate(
        &self,
        shape: &Grid,
        seed: Seed,
        keeps_events: bool,
        cancel: &Cancel,
        ends: &Ends,
        rules: &Rules,
    ) -> Result<(Maze, Generation)> {
        self.check_space(shape.lattice().kind())?;
        if let GeneratorOrigin::Trace(file) = &self.origin {
            return file.read(&self.label, shape, seed, ends, rules);
        }
        let mut trace = Trace::new(keeps_events);
        trace.stop_on(cancel);
        let mut carver = Carver::new(shape, self.blank(), seed.stream("generator"), trace);
        let initial = carver.grid().clone();
        self.carve(&mut carver, shape)?;
        let ends = if self.makes_thin_walls() {
            // Thin walls close no cell, so it is enough to choose cells for the `random` ends.
            ends.drawn_by_lot(carver.grid(), seed)
        } else {
            finish::dig_out_ends(&mut carver, shape, ends, seed, rules)?
        };

        let passes = std::mem::take(&mut carver.passes);
        let (grid, trace) = carver.finish();
        let built_in = self.built_in();
        let generation = Generation {
            name: built_in.map_or("custom", |generator| generator.name),
            label: self.label.clone(),
            caption: self.caption.clone().unwrap_or(Caption::usual(&self.label, Vec::new())),
            terms: trace::terms(built_in.map_or(&[], |generator| generator.terms)),
            pseudocode: built_in.map_or(&[], |generator| generator.pseudocode),
            passes,
            initial,
            blank: self.blank(),
            warnings: Vec::new(),
            trace,
        };
        Ok((ends.place_on(grid, rules)?, generation))
    }

    /// Runs the algorithm itself, and then up to two passes. The first joins the parts that the
    /// scene's walls have cut off. The second braids the maze: it opens dead ends to make loops.
    fn carve(&self, carver: &mut Carver, shape: &Grid) -> Result<()> {
        if let GeneratorOrigin::Custom(_, algorithm) = &self.origin {
            algorithm(carver)?;
        }
        if let Some(generator) = self.built_in() {
            (generator.algorithm)(carver, &self.options)?;
            let has_closed_cells = shape.lattice().cells().any(|cell| !shape.is_open(cell));
            if generator.makes_thin_walls() && has_closed_cells {
                finish::join_parts(carver)?;
            }
        }
        if self.options.braid > 0.0 {
            finish::braid(carver, self.options.braid)?;
        }
        Ok(())
    }
}

impl fmt::Debug for GeneratorSpec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("GeneratorSpec").field("label", &self.label).finish_non_exhaustive()
    }
}
