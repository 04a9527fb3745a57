//! Renders maze generation and pathfinding, from a YAML scene to GIF, PNG, SVG,
//! PDF, video and an HTML player. The same scene always gives the same bytes.
//!
//! ```
//! let scene = mazereel::Scene::from_yaml(
//!     "
//!     grid: 24x17
//!     generator: backtracker
//!     solvers: [bfs, astar]
//!     outputs: [race.gif]
//!     ",
//! )?;
//! // `mazereel::render(&scene)` would write the file.
//! let (path, bytes) = &mazereel::render_in_memory(&scene)?[0];
//! assert!(path.ends_with("race.gif") && bytes.starts_with(b"GIF89a"));
//! # Ok::<(), mazereel::Error>(())
//! ```
//!
//! Work runs on the current [rayon](https://docs.rs/rayon) thread pool. The library
//! prints nothing, and never ends the process.
//!
//! A program needs no YAML and no file. A [`MazeBuilder`] makes a maze, and a [`SceneBuilder`]
//! makes a scene. [`record`] runs the scene once, and the [`Recording`] then gives its events, its
//! frames, or its bytes in any format. A [`Cancel`] stops the work.
//!
//! # A solver of your own
//!
//! A solver is a function that opens and expands cells through a [`Search`]. It
//! is then drawn, counted and exported like any other.
//!
//! ```
//! use mazereel::{Cost, Frontier, Outcome, Scene, Search, SolverSpec};
//!
//! /// Always steps to the unseen neighbour that looks nearest to the goal.
//! fn hill_climb(search: &mut Search) -> mazereel::Result<Outcome> {
//!     let mut cell = search.start();
//!     search.open(cell, None, Cost::ZERO, None);
//!     loop {
//!         search.expand(cell)?;
//!         if search.is_goal(cell) {
//!             return Ok(Outcome::Found(search.path_to(cell)));
//!         }
//!         let unseen = search.moves(cell).filter(|step| !search.is_seen(step.to));
//!         let Some(step) = unseen.min_by_key(|step| search.estimate(step.to)) else {
//!             return Ok(Outcome::GaveUp);
//!         };
//!         search.open(step.to, Some(cell), search.g(cell) + step.cost, None);
//!         cell = step.to;
//!     }
//! }
//!
//! let mut scene = Scene::from_yaml("{grid: 12x8, solvers: [astar]}")?;
//! let solver = SolverSpec::custom("Hill climbing", Frontier::Stack, scene.rules(), hill_climb);
//! scene.add_solver(solver);
//! let solved = mazereel::solve(&scene)?;
//! assert_eq!(solved[0].solutions[1].length(), Some(18));
//! # Ok::<(), mazereel::Error>(())
//! ```

// The modules stand in the order in which data flows through them, and each imports only from
// those above it. The blank lines keep the formatter from sorting them.
mod base;

mod words;

mod space;

mod maps;

mod trace;

mod analysis;

mod generate;
mod solve;

mod timeline;

mod replay;

mod draw;

mod figure;

mod raster;

mod encode;

mod scene;

mod render;

mod output;

// What most programs need: a scene, the functions that work on it, and their results.
pub use base::cancel::Cancel;
pub use base::error::{Error, ErrorKind, Result, Warning};
pub use base::names::Named;
pub use generate::{Blank, Carver, GeneratorSpec};
pub use output::{check, render};
pub use render::{Recording, Report, Solved, compare, record, render_in_memory, solve};
pub use scene::{Format, Loader, Output, OutputBuilder, Scene, SceneBuilder};
pub use solve::{Outcome, Search, SolverSpec};
pub use space::{Cell, Cost, GraphBuilder, Grid, Maze, MazeBuilder, Rules};
pub use trace::{Event, Frontier, Solution};

/// The parts of a [`Maze`], and of the [`Rules`] for moving in one.
pub mod mazes {
    pub use crate::space::{Area, Direction, Edge, Factor, Graph, Ground, Lattice, SpaceKind};
    pub use crate::space::{
        Corners, GoalTest, Move, Moves, NodeOrder, Order, Prune, StepCosts, Ties,
    };
}

/// The built-in generators and solvers, and their options.
pub mod algorithms {
    pub use crate::base::random::Random;
    pub use crate::generate::{Bias, GENERATORS, Generator, GeneratorOptions, Pick};
    pub use crate::solve::{Guarantee, Hand, Heuristic, OwnEstimates, SOLVERS, Solver};
    pub use crate::solve::{PLANNERS, Planner};
    pub use crate::space::Spaces;
}

/// The parts of a [`Recording`], an [`Event`] and a [`Solution`], and what [`compare()`] finds.
pub mod runs {
    pub use crate::analysis::{Comparison, Difference, Remark, RemarkKind, Verdict};
    pub use crate::maps::Scenario;
    pub use crate::render::{Compared, PhaseKind, RecordedPhase, RgbFrame, RgbFrames};
    pub use crate::render::{ScenarioReport, solve_scenarios};
    pub use crate::space::Agent;
    pub use crate::trace::{Conflict, ConflictKind, Plan};
    pub use crate::trace::{Ending, Mark, Opening, Route, Side, Stroke, Values, Walk};
    pub use crate::trace::{Fault, FaultKind};
}

/// More control over [`render()`] and [`check()`], and what a check finds.
pub mod files {
    pub use crate::output::{CheckReport, Finding, Status, check_with};
    pub use crate::output::{WriteOptions, abandon_then, render_with};
}

/// What only the `mazereel` command uses. It may change in any release.
#[doc(hidden)]
pub mod command {
    pub use crate::base::text::counted;
    pub use crate::encode::csv::{CsvField, csv_row};
    pub use crate::figure::ThemeName;
    pub use crate::maps::MapFormat;
    pub use crate::output::{BatchInputs, clashes, orphans};
    pub use crate::render::render_one_file;
    pub use crate::scene::{groups, schema};
    pub use crate::trace::jsonl::cell_json;
    pub use crate::words::Language;
}

/// Compiles the manual's Rust examples as they are written.
#[cfg(doctest)]
#[doc = concat!(include_str!("../README.md"), include_str!("../docs/library.md"))]
struct Manual;
