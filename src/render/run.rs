//! Runs a scene's generators and solvers.

use rayon::prelude::*;

use super::agents;
use crate::analysis::{self, Comparison};
use crate::base::error::{Error, Result, Warning};
use crate::base::names;
use crate::base::random::Seed;
use crate::base::text::Text;
use crate::replay::History;
use crate::scene::{Scene, SearchSource, SeedTrial, SolverEntry};
use crate::space::{Agent, Maze};
use crate::trace::{Generation, Solution, jsonl};
use crate::words::Caption;

/// On smaller grids, starting threads takes longer than the search.
const CELLS_WORTH_A_THREAD: usize = 20_000;

/// One maze of a scene, with what each solver made of it.
#[derive(Clone, Debug)]
pub struct Solved {
    /// The finished maze.
    pub maze: Maze,
    /// The solvers' results, in the order of the scene.
    pub solutions: Vec<Solution>,
    /// The `seed` that makes this maze. It is the scene's seed, unless `require` chose another.
    pub seed: u64,
    pub(super) generation: Option<Generation>,
    /// How the two solutions differ, if the scene compares two runs.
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
    run(scene, Events::Dropped)
}

/// A scene that has been run with every event kept, ready to be drawn in any way.
pub struct Recording<'a> {
    pub(crate) scene: &'a Scene,
    pub(super) mazes: Vec<Solved>,
}

impl Recording<'_> {
    /// What was doubtful in the solvers' estimates or traces.
    pub fn warnings(&self) -> Vec<Warning> {
        let mut warnings = Vec::new();
        for generation in self.mazes.iter().flat_map(|solved| &solved.generation) {
            warnings.extend_from_slice(&generation.warnings);
        }
        for solution in self.mazes.iter().flat_map(|solved| &solved.solutions) {
            warnings.extend_from_slice(&solution.warnings);
        }
        warnings
    }
}

/// Runs the generators and solvers of `scene`, once, and keeps all that they did. Fails
/// if a result is not what the scene's `expect` says.
pub fn record(scene: &Scene) -> Result<Recording<'_>> {
    Ok(Recording { scene, mazes: run(scene, Events::Kept)? })
}

/// Whether the events of a run are kept. Only pictures need them.
#[derive(Clone, Copy, PartialEq)]
pub enum Events {
    Kept,
    Dropped,
}

fn run(scene: &Scene, events: Events) -> Result<Vec<Solved>> {
    scene.cancel.check()?;
    let seed = fitting_seed(scene)?;
    let mut mazes = mazes(scene, seed, events)?;
    for (maze_index, solved) in mazes.iter_mut().enumerate() {
        let solving = Solving::new(scene, seed, &solved.maze, maze_index, events)?;
        solved.solutions = solving.solutions().map_err(|error| scene.locate(error))?;
        // A judged scene compares two runs, such as a student's trace and a built-in solver.
        if scene.is_judged
            && let [first, second] = &mut solved.solutions[..]
        {
            let findings = Comparison::of(&solved.maze, [first, second]);
            findings.annotate([first, second], scene.words());
            solved.findings = Some(findings);
        }
    }
    Ok(mazes)
}

/// The seed to make the mazes from. A scene's `require` sets conditions, such as the length of the
/// path. Random seeds are then derived from the scene's seed until one meets the conditions.
pub fn fitting_seed(scene: &Scene) -> Result<Seed> {
    let Some(requirement) = &scene.requirement else { return Ok(scene.seed) };
    // A trace or a plan was made on one maze, and cannot be run on others.
    let can_run_again = |entry: &SolverEntry| {
        matches!(entry.source, SearchSource::Solver(_) | SearchSource::Planner(_))
    };
    // The conditions are tested on the result of this solver alone.
    let Some(solver_index) = scene.solvers.iter().position(can_run_again) else {
        let error = Error::input("`require` needs a solver to try each maze with")
            .hint("add one to `solvers`; a trace or a plan will not do");
        return Err(scene.locate(error.about("require")));
    };
    let try_seed = |seed| {
        let events = Events::Dropped;
        let mut draw = SeedTrial { solutions: Vec::new(), cells: 0 };
        for (maze_index, Solved { maze, .. }) in mazes(scene, seed, events)?.iter().enumerate() {
            let solving = Solving::new(scene, seed, maze, maze_index, events)?;
            let solutions = solving
                .solutions_of(&scene.solvers[solver_index])
                .map_err(|error| error.about(format!("solvers.{solver_index}")))?;
            draw.solutions.extend(solutions);
            draw.cells += maze.grid.lattice().cell_count();
        }
        Ok(draw)
    };
    requirement.first_fit(scene.seed, try_seed).map_err(|error| scene.locate(error))
}

/// Each maze that `scene` makes from `seed`, with no solutions yet.
pub fn mazes(scene: &Scene, seed: Seed, events: Events) -> Result<Vec<Solved>> {
    let locate = |error| scene.locate(error);
    let mut mazes = unnamed_mazes(scene, seed, events).map_err(locate)?;
    if let Some(naming) = &scene.world.naming {
        for solved in &mut mazes {
            naming.apply(&mut solved.maze).map_err(locate)?;
        }
    }
    Ok(mazes)
}

/// The mazes before the scene's `names` are given to their cells.
fn unnamed_mazes(scene: &Scene, seed: Seed, events: Events) -> Result<Vec<Solved>> {
    let unsolved = |maze, generation| Solved {
        maze,
        solutions: Vec::new(),
        seed: seed.0,
        generation,
        findings: None,
    };
    let ends = &scene.world.ends;
    let rules = scene.rules();
    let grid = scene.world.build_grid(seed)?;
    if scene.generators.is_empty() {
        let maze = ends.drawn_by_lot(&grid, seed).place_on(grid, &rules)?;
        return Ok(vec![unsolved(maze, None)]);
    }
    map_all(scene, &scene.generators, |index, spec| {
        let (maze, generation) = spec
            .generate(&grid, seed, events == Events::Kept, &scene.cancel, ends, &rules)
            .map_err(|error| error.about(format!("generator.{index}")))?;
        Ok(unsolved(maze, Some(generation)))
    })
}

/// Does `work` on each of `items` and its index, in parallel where that pays. If several
/// fail, the error is that of the failed item with the lowest index, whichever failed soonest.
fn map_all<T: Sync, U: Send>(
    scene: &Scene,
    items: &[T],
    work: impl Fn(usize, &T) -> Result<U> + Send + Sync,
) -> Result<Vec<U>> {
    let work = |(index, item)| work(index, item);
    if items.len() > 1 && scene.world.lattice.cell_count() >= CELLS_WORTH_A_THREAD {
        let results: Vec<Result<U>> = items.par_iter().enumerate().map(work).collect();
        return results.into_iter().collect();
    }
    items.iter().enumerate().map(work).collect()
}

/// The solvers of a scene, at work on one of its mazes.
struct Solving<'a> {
    scene: &'a Scene,
    seed: Seed,
    maze: &'a Maze,
    /// Which of the scene's mazes it is.
    maze_index: usize,
    events: Events,
    /// The agents on that maze, if the scene or a plan gives agents for all solvers to share.
    agents: Option<Vec<Agent>>,
}

impl<'a> Solving<'a> {
    fn new(
        scene: &'a Scene,
        seed: Seed,
        maze: &'a Maze,
        maze_index: usize,
        events: Events,
    ) -> Result<Self> {
        let agents =
            agents::agents_on(&maze.grid, scene, seed).map_err(|error| scene.locate(error))?;
        Ok(Self { scene, seed, maze, maze_index, events, agents })
    }

    /// The solutions of all solvers, each checked against what the scene expects.
    fn solutions(&self) -> Result<Vec<Solution>> {
        let by_entry = map_all(self.scene, &self.scene.solvers, |index, entry| {
            let key = format!("solvers.{index}");
            let mut solutions = self.solutions_of(entry).map_err(|error| error.about(&key))?;
            for solution in &mut solutions {
                entry.expect.check(solution, self.maze, &key)?;
                // A warning holds an `Error`, which is pointed at the solver's line in the scene.
                for Warning(error) in &mut solution.warnings {
                    *error = self.scene.locate(error.clone().about(&key));
                }
            }
            Ok(solutions)
        })?;
        Ok(by_entry.into_iter().flatten().collect())
    }

    /// The solutions of one `entry`. A solver gives one, and a trace may hold several.
    fn solutions_of(&self, entry: &SolverEntry) -> Result<Vec<Solution>> {
        let Self { scene, seed, maze, .. } = *self;
        // A scene has a journey if its solvers walk a map that changes, or is seen bit by bit.
        let journey = scene.journey.as_ref();
        match &entry.source {
            SearchSource::Solver(_) | SearchSource::Trace { .. } if scene.world.is_for_many => {
                Err(Error::input("this solver searches for one agent, and the scene has many")
                    .hint("use `prioritized`, `cbs` or a `plan`"))
            }
            SearchSource::Planner(spec) => {
                let Some(agents) = &self.agents else {
                    let error = Error::input("a planner needs `agents`");
                    return Err(error.hint("add some, as in `agents: 10`"));
                };
                Ok(vec![spec.run(&maze.grid, agents, &scene.cancel)?])
            }
            SearchSource::Plan { source, caption, rules } => {
                let plan = source.read(&maze.grid, rules, self.agents.as_deref())?;
                let warnings = agents::warnings_of(&plan, &maze.grid);
                Ok(vec![Solution {
                    warnings,
                    ..Solution::of_plan(&source.name(), caption.clone(), *rules, plan)
                }])
            }
            SearchSource::Solver(spec) => {
                let solution = match journey {
                    Some(journey) => spec.walk(maze, journey, seed, &scene.cancel)?,
                    None => spec.run(maze, seed, self.events == Events::Kept, &scene.cancel)?,
                };
                Ok(vec![solution])
            }
            SearchSource::Trace { path, name, label, rules } => {
                let context = jsonl::TraceContext {
                    maze,
                    name: &path.file_stem().unwrap_or_default().to_string_lossy(),
                    rules: *rules,
                    sight: journey.and_then(|journey| journey.sight),
                    is_judged: scene.is_judged,
                };
                let text = Text::read(path, jsonl::MAX_BYTES)?;
                let mut solutions = analysis::import_solvers(&text, context, self.maze_index)?;
                if let Some(name) = name {
                    solutions = vec![pick(solutions, name)?];
                }
                // The trace must change the map just as the scene's `changes` say.
                if let Some(journey) = journey
                    && !journey.changes.is_empty()
                {
                    for solution in &solutions {
                        solution.check_changes(maze, journey)?;
                    }
                }
                if let Some(label) = label {
                    relabel(&mut solutions, label)?;
                }
                Ok(solutions)
            }
        }
    }
}

/// The one of a trace's `solutions` that has this `name`, as its algorithm or as its label.
fn pick(mut solutions: Vec<Solution>, name: &str) -> Result<Solution> {
    // These pair each name with the index of its solution.
    let by_algorithm = solutions.iter().map(|solution| solution.solver.as_str()).zip(0..);
    let by_label = solutions.iter().map(|solution| solution.label.as_str()).zip(0..);
    let index = names::pick("solver of this trace", name, by_algorithm.chain(by_label))?;
    Ok(solutions.swap_remove(index))
}

fn relabel(solutions: &mut [Solution], label: &str) -> Result<()> {
    let [only] = solutions else {
        return Err(Error::input("one `label` cannot name this trace's several solvers")
            .hint("pick one with `algorithm`"));
    };
    only.set_caption(Caption::given(label));
    Ok(())
}
