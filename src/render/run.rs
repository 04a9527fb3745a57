//! Runs a scene's generators and solvers.

use rayon::prelude::*;

use crate::analysis::{self, Comparison};
use crate::base::error::{Error, Result, Warning};
use crate::base::names;
use crate::base::text::Text;
use crate::generate::GeneratorSpec;
use crate::replay::History;
use crate::scene::{Scene, SearchSource, SolverEntry};
use crate::space::Maze;
use crate::trace::{Generation, Solution, jsonl};

/// On smaller grids, starting threads takes longer than the search.
const CELLS_WORTH_A_THREAD: usize = 20_000;

/// One maze of a scene, with what each solver made of it.
#[derive(Clone, Debug)]
pub struct Solved {
    /// The finished maze.
    pub maze: Maze,
    /// The solvers' results, in the order of the scene.
    pub solutions: Vec<Solution>,
    pub(super) generation: Option<Generation>,
    /// Of its two runs, if the scene is judged.
    pub(super) findings: Option<Comparison>,
}

impl Solved {
    /// The name of the generator that made the maze, if one did.
    pub fn generator(&self) -> Option<&'static str> {
        self.generation.as_ref().map(|generation| generation.name)
    }

    pub(super) fn history<'a>(&'a self, solutions: &'a [Solution]) -> History<'a> {
        History { maze: &self.maze, generation: self.generation.as_ref(), solutions }
    }
}

/// Makes each maze of `scene` and solves it, with no picture. Fails if a result is
/// not what the scene's `expect` says.
///
/// ```
/// let scene = mazereel::Scene::from_yaml("{grid: 8x5, solvers: [bfs]}")?;
/// let solved = mazereel::solve(&scene)?;
/// assert_eq!(solved[0].solutions[0].length(), Some(11));
/// # Ok::<(), mazereel::Error>(())
/// ```
pub fn solve(scene: &Scene) -> Result<Vec<Solved>> {
    run(scene, false)
}

/// A scene that has been run with every event kept, ready to be drawn in any way.
pub struct Recording<'a> {
    pub(super) scene: &'a Scene,
    pub(super) mazes: Vec<Solved>,
}

impl Recording<'_> {
    /// What was doubtful in the solvers' estimates or traces.
    pub fn warnings(&self) -> Vec<Warning> {
        let solutions = self.mazes.iter().flat_map(|solved| &solved.solutions);
        let generations = self.mazes.iter().flat_map(|solved| &solved.generation);
        let of_generators = generations.flat_map(|generation| generation.warnings.clone());
        of_generators.chain(solutions.flat_map(|solution| solution.warnings.clone())).collect()
    }
}

/// Runs the generators and solvers of `scene`, once, and keeps all that they did. Fails
/// if a result is not what the scene's `expect` says.
pub fn record(scene: &Scene) -> Result<Recording<'_>> {
    Ok(Recording { scene, mazes: run(scene, true)? })
}

fn run(scene: &Scene, keeps_events: bool) -> Result<Vec<Solved>> {
    scene.cancel.check()?;
    let mazes = mazes(scene, keeps_events)?;
    let solve_maze = |(row, (maze, generation)): (usize, (Maze, Option<Generation>))| {
        let entries: Vec<_> = scene.solvers.iter().enumerate().collect();
        let solutions = map_all(scene, entries, |(index, entry)| {
            let key = format!("solvers.{index}");
            let mut solutions = solutions_of(entry, &maze, row, scene, keeps_events)
                .map_err(|error| error.about(&key))?;
            solutions.iter().try_for_each(|solution| entry.expect.check(solution, &maze, &key))?;
            for Warning(doubt) in solutions.iter_mut().flat_map(|solution| &mut solution.warnings) {
                *doubt = scene.locate(doubt.clone().about(&key));
            }
            Ok(solutions)
        })?;
        let mut solutions: Vec<Solution> = solutions.into_iter().flatten().collect();
        let mut findings = None;
        if let (true, [first, second]) = (scene.is_judged, &mut solutions[..]) {
            findings.insert(Comparison::of(&maze, [first, second])).annotate([first, second]);
        }
        Ok(Solved { maze, solutions, generation, findings })
    };
    mazes
        .into_iter()
        .enumerate()
        .map(solve_maze)
        .collect::<Result<_>>()
        .map_err(|error| scene.locate(error))
}

pub fn mazes(scene: &Scene, keeps_events: bool) -> Result<Vec<(Maze, Option<Generation>)>> {
    let (ends, rules) = (&scene.world.ends, scene.rules());
    let made = scene.world.build_grid(scene.seed).and_then(|shape| {
        if scene.generators.is_empty() {
            let maze = ends.drawn(&shape, scene.seed).place_on(shape, &rules)?;
            return Ok(vec![(maze, None)]);
        }
        map_all(
            scene,
            scene.generators.iter().enumerate().collect(),
            |(index, spec): (usize, &GeneratorSpec)| {
                let generated =
                    spec.generate(&shape, scene.seed, keeps_events, &scene.cancel, ends, &rules);
                let (maze, generation) =
                    generated.map_err(|error| error.about(format!("generator.{index}")))?;
                Ok((maze, Some(generation)))
            },
        )
    });
    let named = made.and_then(|mut mazes| {
        if let Some(naming) = &scene.world.naming {
            mazes.iter_mut().try_for_each(|(maze, _)| naming.apply(maze))?;
        }
        Ok(mazes)
    });
    named.map_err(|error| scene.locate(error))
}

/// Maps `items`, in parallel where that pays. The error is the first item's, whichever came first in time.
fn map_all<T: Send, U: Send>(
    scene: &Scene,
    items: Vec<T>,
    work: impl Fn(T) -> Result<U> + Send + Sync,
) -> Result<Vec<U>> {
    if items.len() > 1 && scene.world.lattice.cell_count() >= CELLS_WORTH_A_THREAD {
        return items.into_par_iter().map(work).collect::<Vec<_>>().into_iter().collect();
    }
    items.into_iter().map(work).collect()
}

fn solutions_of(
    entry: &SolverEntry,
    maze: &Maze,
    row: usize,
    scene: &Scene,
    keeps_events: bool,
) -> Result<Vec<Solution>> {
    let (path, name, label, rules) = match &entry.source {
        SearchSource::Solver(spec) => {
            return Ok(vec![match &scene.journey {
                Some(journey) => spec.walk(maze, journey, scene.seed, &scene.cancel)?,
                None => spec.run(maze, scene.seed, keeps_events, &scene.cancel)?,
            }]);
        }
        SearchSource::Trace { path, name, label, rules } => (path, name, label, *rules),
    };
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let sight = scene.journey.as_ref().and_then(|journey| journey.sight);
    let context =
        jsonl::TraceContext { maze, name: &stem, rules, sight, is_judged: scene.is_judged };
    let mut solutions =
        analysis::import_solvers(&Text::read(path, jsonl::MAX_BYTES)?, context, row)?;
    if let Some(name) = name {
        let by_label = solutions.iter().map(|solution| solution.label.as_str()).zip(0..);
        let by_name = solutions.iter().map(|solution| solution.solver.as_str()).zip(0..);
        let index = names::pick("solver of this trace", name, by_name.chain(by_label))?;
        solutions = vec![solutions.swap_remove(index)];
    }
    if let Some(journey) = scene.journey.as_ref().filter(|journey| !journey.changes.is_empty()) {
        solutions.iter().try_for_each(|solution| solution.check_changes(maze, journey))?;
    }
    match (label, &mut solutions[..]) {
        (None, _) => {}
        (Some(label), [only]) => only.label.clone_from(label),
        (Some(_), _) => {
            return Err(Error::input("one `label` cannot name this trace's several solvers")
                .hint("pick one with `algorithm`"));
        }
    }
    Ok(solutions)
}
