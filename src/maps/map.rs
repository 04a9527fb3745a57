//! What a map file holds, and how it was understood.

use std::path::PathBuf;

use super::coordinates::{Projection, RobotFrame};
use super::doubt::{Guess, Unexplained};
use super::meaning::Meaning;
use super::plane::Plane;
use crate::base::error::{Error, Result, Warning};
use crate::base::random::Seed;
use crate::base::text::counted;
use crate::space::{Agent, Cell, Cost, Edge, Grid, Ground, Lattice, Rules};

/// A message names this many of a file's unused parts, and only counts the rest.
const MOST_NAMED: usize = 4;
/// A message cuts each of those names to this many characters.
const LONGEST_NAME: usize = 40;

/// What one format makes of a file: a map that accounts for all of it, or the part that it can't
/// explain.
pub type Reading = Result<Map, Unexplained>;

/// What a map file holds.
#[derive(Clone, Debug)]
pub struct Map {
    pub grid: Grid,
    pub start: Option<Cell>,
    /// This is `None` when the file marks no goal, and empty when every marked goal is unusable.
    pub goals: Option<Vec<Cell>>,
    /// The agents that the file lists, if it is for many agents.
    pub agents: Vec<Agent>,
    /// The rules that go with this map or its format.
    pub rules: Rules,
    pub warnings: Vec<Warning>,
    /// The picture that an occupancy map's YAML file names.
    pub picture_file: Option<PathBuf>,
    /// How the places of a graph follow from the coordinates in its file.
    pub(crate) projection: Projection,
    /// Where an occupancy map lies, if its file says so.
    pub(crate) robot_frame: Option<RobotFrame>,
    /// The edges whose costs a seed picks. In `grid`, each has the highest cost of its range.
    pub(super) random_edges: Vec<RandomEdge>,
    pub(super) inferred: Inferred,
}

/// An edge that costs a whole number from `lowest` to `highest`.
#[derive(Clone, Copy, Debug)]
pub struct RandomEdge {
    pub from: Cell,
    pub to: Cell,
    pub lowest: u32,
    pub highest: u32,
}

/// What was inferred about a map, in phrases for the user.
#[derive(Clone, Debug, Default)]
pub struct Inferred {
    /// What the file was read as, such as "table".
    pub kind: &'static str,
    /// What its values mean, such as "1 is wall".
    pub facts: Vec<String>,
    /// Where the start was found, such as "at the green dot", unless the file marks it or has none.
    pub start: Option<&'static str>,
    /// Where the goal was found, unless the file marks it or has none.
    pub goal: Option<&'static str>,
    /// Any fact that was only guessed from what is usual.
    pub guess: Option<Guess>,
    /// Why the file's start and goal are unclear, if they are. The user must then give both.
    pub unclear_ends: Option<Unexplained>,
}

impl Map {
    /// A map of `grid`, with no ends and the usual rules.
    pub fn new(grid: Grid) -> Self {
        Self {
            grid,
            start: None,
            goals: None,
            agents: Vec::new(),
            rules: Rules::default(),
            warnings: Vec::new(),
            picture_file: None,
            projection: Projection::default(),
            robot_frame: None,
            random_edges: Vec::new(),
            inferred: Inferred::default(),
        }
    }

    /// Its grid, with the costs that `seed` picks for edges that have a range of them.
    pub(crate) fn grid_for(&self, seed: Seed) -> Grid {
        let Some(graph) = self.grid.graph() else { return self.grid.clone() };
        if self.random_edges.is_empty() {
            return self.grid.clone();
        }
        let mut graph = graph.clone();
        let mut random = seed.stream("costs");
        // Each edge has the highest cost of its range so far, so lowering is all that is needed.
        for &RandomEdge { from, to, lowest, highest } in &self.random_edges {
            let cost = Cost::from_f64(random.between(lowest, highest).into());
            graph.lower_cost(Edge { from, to, cost });
        }
        Grid::of_graph(graph)
    }

    /// A map of `grid`. [`read_as`](Self::read_as) says that the file was read as this `kind`.
    pub(super) fn of_kind(kind: &'static str, grid: Grid) -> Self {
        Self { inferred: Inferred { kind, ..Inferred::default() }, ..Self::new(grid) }
    }

    /// A map that is blocked where `walls` are set.
    pub(super) fn of_blocks(kind: &'static str, walls: &Plane<bool>) -> Result<Self> {
        let lattice = Lattice::new(walls.width as u64, walls.height as u64)?;
        let mut map = Self::of_kind(kind, Grid::open(lattice));
        for (cell, &is_wall) in lattice.cells().zip(&walls.values) {
            if is_wall {
                map.grid.set_ground(cell, Ground::Blocked);
            }
        }
        Ok(map)
    }

    /// The cell in column `x` and row `y`, if there is one.
    pub(super) fn cell_at(&self, [x, y]: [usize; 2]) -> Option<Cell> {
        self.grid.lattice().cell(x as u32, y as u32)
    }

    /// Whether the same file and options could be refused for another task. A task is the start and
    /// the goal that a scene asks for.
    pub fn depends_on_task(&self) -> bool {
        self.inferred.guess.is_some() || self.inferred.unclear_ends.is_some()
    }

    /// Whether it has both a start and goals.
    pub(super) fn has_ends(&self) -> bool {
        self.start.is_some() && self.goals.is_some()
    }

    /// Sets a start that the file does not mark. `place` says where it was found.
    pub(super) fn infer_start(&mut self, start: Cell, place: &'static str) {
        self.start = Some(start);
        self.inferred.start = Some(place);
    }

    /// Sets goals that the file does not mark. `place` says where they were found.
    pub(super) fn infer_goals(&mut self, goals: Vec<Cell>, place: &'static str) {
        self.goals = Some(goals);
        self.inferred.goal = Some(place);
    }

    /// Adds `fact` to what the user is told about the file.
    pub(super) fn note(&mut self, fact: impl Into<String>) {
        self.inferred.facts.push(fact.into());
    }

    /// Gives `cell` its `meaning`.
    #[inline]
    pub(super) fn assign(&mut self, cell: Cell, meaning: Meaning) -> Result<()> {
        match meaning {
            // Cells begin as floor.
            Meaning::FLOOR => {}
            Meaning::Ground(ground) => self.grid.set_ground(cell, ground),
            Meaning::Cost(cost) => self.grid.set_cost(cell, cost),
            Meaning::Goal => self.goals.get_or_insert_default().push(cell),
            Meaning::Start if self.start.is_some() => {
                let error = Error::input("this is a second start");
                return Err(error.hint("a map has one start, and any number of goals"));
            }
            Meaning::Start => self.start = Some(cell),
        }
        Ok(())
    }

    /// Its size, such as "6x5" or "3 nodes and 2 edges".
    pub(super) fn size(&self) -> String {
        let Some(graph) = self.grid.graph() else { return self.grid.lattice().to_string() };
        let nodes = counted(graph.names().len() as u64, "node");
        format!("{nodes} and {}", counted(graph.edges().len() as u64, "edge"))
    }

    /// One line on how the file called `name` was read, if anything was inferred.
    /// It leaves out an end that the scene does not take from the map.
    pub fn read_as(&self, name: &str, uses_start: bool, uses_goal: bool) -> Option<String> {
        let Inferred { kind, facts, .. } = &self.inferred;
        let mut start = if uses_start { self.inferred.start } else { None };
        let mut goal = if uses_goal { self.inferred.goal } else { None };
        if facts.is_empty() && start.is_none() && goal.is_none() {
            return None;
        }
        let size = self.size();
        if self.grid.graph().is_some() {
            return Some(format!("read {name} as {kind} of {size}: {}", facts.join("; ")));
        }
        // An end that was neither marked nor found is put in a corner.
        if uses_start && self.start.is_none() {
            start = Some("at the top left");
        }
        if uses_goal && self.goals.is_none() {
            goal = Some("at the bottom right");
        }
        let mut facts = facts.clone();
        match (start, goal) {
            (Some(start), Some(goal)) if start == goal => {
                facts.push(format!("start and goal {start}"))
            }
            (Some(start), Some(goal)) => facts.push(format!("start {start}, goal {goal}")),
            (Some(start), None) => facts.push(format!("start {start}")),
            (None, Some(goal)) => facts.push(format!("goal {goal}")),
            (None, None) => {}
        }
        // Eight, eleven and eighteen are said with a vowel first.
        let begins_with_vowel = ["8", "11x", "18x"].iter().any(|digits| size.starts_with(digits));
        let article = if begins_with_vowel { "an" } else { "a" };
        Some(format!("read {name} as {article} {size} {kind}: {}", facts.join("; ")))
    }
}

/// The fact that the parts of a file with these `names` were not used, if there are any.
pub fn not_used(names: &[String]) -> Option<String> {
    let shown: Vec<String> =
        names.iter().take(MOST_NAMED).map(|name| format!("`{name:.LONGEST_NAME$}`")).collect();
    let shown = shown.join(", ");
    match names.len() {
        0 => None,
        1 => Some(format!("{shown} is not used")),
        count if count <= MOST_NAMED => Some(format!("{shown} are not used")),
        count => Some(format!("{shown} and {} more are not used", count - MOST_NAMED)),
    }
}
