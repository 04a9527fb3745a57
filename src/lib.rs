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
//! With no YAML and no file: a [`MazeBuilder`] makes a maze, and a [`SceneBuilder`] a
//! scene. [`record`] runs it once, and the [`Recording`] gives its events, its frames,
//! or any format. A [`Cancel`] stops the work.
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
//! scene.add_solver(SolverSpec::custom("Hill climbing", Frontier::Stack, scene.rules(), hill_climb));
//! let solved = mazereel::solve(&scene)?;
//! assert_eq!(solved[0].solutions[1].length(), Some(18));
//! # Ok::<(), mazereel::Error>(())
//! ```

// The way of the data. A module imports only from those above it.
mod base;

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

pub use analysis::{Comparison, Difference, Verdict};
pub use base::cancel::Cancel;
pub use base::error::{Error, ErrorKind, Result, Warning};
pub use base::names::Named;
pub use base::random::Random;
// The command line words its counts as the library does.
#[doc(hidden)]
pub use base::text::counted;
pub use encode::csv::{CsvField, csv_row};
pub use figure::ThemeName;
pub use generate::{
    Bias, Blank, Carver, GENERATORS, Generator, GeneratorOptions, GeneratorSpec, Pick,
};
pub use maps::{MapFormat, Scenario};
pub use output::{
    BatchInputs, CheckReport, Finding, Round, Status, WriteOptions, abandon_then, check,
    check_with, clashes, orphans, render, render_with,
};
pub use render::{Compared, compare};
pub use render::{
    PhaseKind, RecordedPhase, Recording, Report, RgbFrame, RgbFrames, ScenarioReport, Solved,
    record, render_in_memory, solve, solve_scenarios,
};
pub use scene::{Format, Loader, Output, OutputBuilder, Scene, SceneBuilder, schema};
pub use solve::{
    Guarantee, Hand, Heuristic, Outcome, OwnEstimates, SOLVERS, Search, Solver, SolverSpec,
};
pub use space::{
    Area, Cell, Corners, Cost, Direction, Factor, Grid, Ground, Lattice, Maze, MazeBuilder, Move,
    Moves, NodeOrder, Order, Rules, Ties,
};
pub use space::{Edge, Graph, GraphBuilder, SpaceKind, Spaces, StepCosts};
pub use trace::jsonl::cell_json;
pub use trace::{Ending, Event, Frontier, Mark, Opening, Route, Side, Solution, Stroke};
pub use trace::{Fault, FaultKind, Walk};

/// Compiles the manual's Rust examples as they are written.
#[cfg(doctest)]
#[doc = concat!(include_str!("../README.md"), include_str!("../docs/traces.md"), include_str!("../docs/library.md"))]
struct Manual;
