//! The sentences with which a question sheet sets a search: which search is meant, and by which
//! rules. They are made from a solver's options and rules, so a student who follows them gets the
//! answer of the key.

use super::Heuristic;
use super::entry::{Conventions, Solver};
use super::listing::Variant;
use crate::base::text::counted;
use crate::space::{
    Cell, Corners, Direction, Directions, Factor, GoalTest, Maze, Moves, NodeOrder, Prune, Rules,
    SpaceKind, StepCosts, Ties,
};
use crate::trace::Frontier::{LowestF, LowestG, LowestH, Queue, Stack};

/// The starts, the goals, or the nodes with an order of their own are named if they are this few.
const MOST_NAMED: usize = 30;

/// A search, as it is set to a student.
pub struct Instructions<'a> {
    pub maze: &'a Maze,
    pub solver: &'static Solver,
    /// What the sheet calls the search.
    pub name: String,
    pub rules: Rules,
    pub variant: Variant,
    /// Where its estimates come from; `None` if it uses none, or those of a user.
    pub heuristic: Option<Heuristic>,
    pub limit: Option<u32>,
    pub max_steps: Option<usize>,
    /// Whether it makes the plans of a walker.
    pub is_walked: bool,
}

impl Instructions<'_> {
    /// The task, and then each rule that bears on its answer.
    pub fn sentences(&self) -> Vec<String> {
        let is_basic = self.solver.conventions == Conventions::All;
        // The other solvers estimate, and choose their next cells, in ways of their own.
        let follows_conventions = self.solver.conventions != Conventions::None;
        let mut sentences = vec![self.task()];
        if !self.solver.is_any_angle() {
            sentences.extend(self.diagonals());
            sentences.extend(self.step_costs());
        }
        if follows_conventions {
            sentences.extend(self.estimates());
        }
        if is_basic {
            sentences.push(self.taking());
        }
        sentences.extend(self.ties());
        if follows_conventions {
            sentences.extend(self.order());
            if self.variant.priority.frontier == Stack {
                sentences.push("Push neighbours so that the first is on top.".to_owned());
            }
            sentences.push(self.pruning());
            sentences.push(self.goal_test());
        }
        if let Some(limit) = self.limit {
            sentences.push(format!("Add no path of more than {}.", counted(limit.into(), "move")));
        }
        if let Some(steps) = self.max_steps {
            sentences.push(format!("Give up after {}.", counted(steps as u64, "step")));
        }
        sentences
    }

    fn noun(&self) -> &'static str {
        self.maze.grid.lattice().noun()
    }

    /// The names of `cells` with `joint` between them, if they are few and all have names.
    fn names(&self, cells: &[Cell], joint: &str) -> Option<String> {
        if cells.is_empty() || cells.len() > MOST_NAMED {
            return None;
        }
        let mut names = Vec::new();
        for &cell in cells {
            names.push(self.maze.grid.name(cell)?);
        }
        Some(names.join(joint))
    }

    fn task(&self) -> String {
        let from = match (self.names(&self.maze.starts(), ", "), self.maze.has_several_starts()) {
            (Some(name), false) => name,
            (Some(names), true) => format!("the starts {names} (in that order)"),
            (None, false) => "the start".to_owned(),
            (None, true) => "all the starts at once".to_owned(),
        };
        let to = match self.names(&self.maze.goals, " or ") {
            Some(names) => format!(" to {names}"),
            None if self.maze.is_explored() => ", with no goal".to_owned(),
            None if self.maze.goals.len() > 1 => " to any goal".to_owned(),
            None => " to the goal".to_owned(),
        };
        let verb = if self.is_walked { "Plan a walk with" } else { "Run" };
        format!("{verb} {} from {from}{to}.", self.name)
    }

    fn diagonals(&self) -> Option<String> {
        if !self.maze.grid.lattice().is_square() {
            return None;
        }
        let sentence = match (self.rules.moves, self.rules.corners) {
            (Moves::Four, _) => "There are no diagonal moves.",
            (Moves::Eight, Corners::Forbid) => {
                "A diagonal move needs both ways around its corner to be open."
            }
            (Moves::Eight, Corners::Allow) => {
                "A diagonal move needs one way around its corner to be open."
            }
            (Moves::Eight, Corners::Squeeze) => {
                "A diagonal move may cut a corner, or pass between two blocked cells."
            }
        };
        Some(sentence.to_owned())
    }

    /// What moves cost, where that is not simply 1 or the number that the picture shows.
    fn step_costs(&self) -> Option<String> {
        let [straight, diagonal] = self.rules.steps.onto(Factor::ONE);
        let is_usual = self.rules.steps == StepCosts::default();
        let costs = match (self.rules.moves, is_usual) {
            (Moves::Four, true) => return None,
            (Moves::Four, false) => format!("A move costs {straight:.3}"),
            (Moves::Eight, true) => {
                "A straight move costs 1 and a diagonal the square root of 2".to_owned()
            }
            (Moves::Eight, false) => {
                format!("A straight move costs {straight:.3} and a diagonal {diagonal:.3}")
            }
        };
        if self.maze.grid.has_terrain() {
            return Some(format!("{costs}, times the cost of the cell that it enters."));
        }
        Some(format!("{costs}."))
    }

    fn estimates(&self) -> Option<String> {
        let grid = &self.maze.grid;
        let is_square = grid.lattice().is_square();
        let distance = match (self.heuristic?, self.rules.moves) {
            (Heuristic::Zero, _) => None,
            _ if self.maze.goals.is_empty() => None,
            _ if !grid.lattice().has_sides() && !grid.has_places() => None,
            _ if !grid.lattice().has_sides() => Some("straight-line distance"),
            (Heuristic::Euclidean, _) => Some("straight-line distance"),
            (Heuristic::Moves, _) if !is_square => Some("number of moves, ignoring walls,"),
            (Heuristic::Manhattan, _) | (Heuristic::Moves, Moves::Four) => {
                Some("Manhattan distance")
            }
            (Heuristic::Octile, _) | (Heuristic::Moves, Moves::Eight) => Some("octile distance"),
            (Heuristic::Chebyshev, _) => Some("Chebyshev distance"),
        };
        let Some(distance) = distance else { return Some("The estimate h is 0.".to_owned()) };
        let [cheapest, _] = grid.cost_range();
        let has_unit_moves = cheapest == Factor::ONE && self.rules.steps == StepCosts::default();
        // Between nodes, and between cells that are not squares, moves differ in length.
        let has_uneven_lengths = !grid.lattice().has_sides()
            || (self.heuristic == Some(Heuristic::Euclidean) && !is_square);
        let scale = if has_unit_moves && !has_uneven_lengths {
            ""
        } else {
            ", priced at the cheapest rate of any move"
        };
        let goal = if self.maze.goals.len() > 1 { "nearest goal" } else { "goal" };
        Some(format!("The estimate h is the {distance} to the {goal}{scale}."))
    }

    fn taking(&self) -> String {
        let priority = self.variant.priority;
        let entry = if self.variant.holds_paths() { "path" } else { self.noun() };
        match priority.frontier {
            Queue => format!("Always take the {entry} that has waited longest."),
            Stack => format!("Always take the {entry} on top of the stack."),
            LowestG => format!("Always take the {entry} with the lowest cost so far, g."),
            LowestH => format!("Always take the {entry} with the lowest h."),
            LowestF if priority.is_weighted() => {
                format!("Always take the {entry} with the lowest f = g + {} × h.", priority.weight)
            }
            LowestF => format!("Always take the {entry} with the lowest f = g + h."),
        }
    }

    fn ties(&self) -> Vec<String> {
        // D* Lite breaks ties by a rule of its own.
        if self.solver.repairs() {
            return Vec::new();
        }
        let Some(rule) = self.variant.tie_rule() else { return Vec::new() };
        let mut sentences = vec![rule.sentence.to_owned()];
        let grid = &self.maze.grid;
        let goes_by_names = matches!(self.rules.ties, Ties::Name | Ties::Path);
        if goes_by_names && grid.open_cells().any(|cell| grid.name(cell).is_none()) {
            sentences.push("Cells without names come last, by column and then by row.".to_owned());
        }
        sentences
    }

    fn order(&self) -> Vec<String> {
        let lattice = self.maze.grid.lattice();
        if !lattice.has_sides() {
            return vec![self.order_of_nodes()];
        }
        // The sides of the centre of a round maze have no names that tell them apart.
        let centre = if lattice.kind() == SpaceKind::Polar { lattice.cell(0, 0) } else { None };
        let mut possible = Directions::NONE;
        for cell in self.maze.grid.open_cells().filter(|&cell| Some(cell) != centre) {
            possible = possible.or(lattice.side_set(cell));
        }
        if self.rules.moves == Moves::Eight {
            possible = Directions::ALL;
        }
        let mut names = Vec::new();
        for direction in self.rules.order.directions() {
            if possible.has(direction) {
                names.push(self.name_of(direction));
            }
        }
        let mut sentences = vec![format!("Try neighbours in the order {}.", names.join(", "))];
        if let Some(neighbours) = centre.and_then(|centre| self.neighbours_in_order(centre)) {
            sentences.push(format!("From the centre, try {neighbours}."));
        }
        sentences
    }

    fn name_of(&self, direction: Direction) -> String {
        let lattice = self.maze.grid.lattice();
        let (SpaceKind::Polar, Some(cell)) = (lattice.kind(), lattice.cell(0, 1)) else {
            return direction.to_string();
        };
        let name = lattice.move_name(cell, direction);
        match direction {
            Direction::DownLeft => format!("{name} (the anticlockwise one of two)"),
            Direction::DownRight => format!("{name} (the clockwise one of two)"),
            _ => name.to_owned(),
        }
    }

    /// A picture does not show in which order edges were listed, so that order is spelled out.
    fn order_of_nodes(&self) -> String {
        if self.rules.order.of_nodes() == NodeOrder::Name {
            return "Try neighbours in the order of their names.".to_owned();
        }
        let mut orders = Vec::new();
        for node in self.maze.grid.open_cells() {
            if let Some(neighbours) = self.neighbours_in_order(node) {
                orders.push(format!("from {}, {neighbours}", self.maze.grid.caption(node)));
            }
        }
        if orders.is_empty() || orders.len() > MOST_NAMED {
            return "Try neighbours in the order in which their edges were listed.".to_owned();
        }
        format!("Try neighbours in this order: {}.", orders.join("; "))
    }

    /// Such as "B then A"; `None` if `cell` has too few neighbours to put in order.
    fn neighbours_in_order(&self, cell: Cell) -> Option<String> {
        let grid = &self.maze.grid;
        let names: Vec<String> =
            grid.moves(cell, &self.rules).map(|step| grid.caption(step.to)).collect();
        if names.len() > 1 { Some(names.join(" then ")) } else { None }
    }

    fn pruning(&self) -> String {
        let noun = self.noun();
        let frontier = self.variant.priority.frontier;
        let has_rounds = self.solver.conventions == Conventions::Pruning;
        match (self.variant.prune, frontier) {
            (Prune::Expanded, _) => {
                let when = if has_rounds { "in this round" } else { "before" };
                format!(
                    "Add a path for each neighbour, but skip a path when you take it if its end \
                     was expanded {when}."
                )
            }
            (Prune::Cycles, _) => {
                "Add a path for each neighbour that is not on the path already.".to_owned()
            }
            (Prune::None, _) => {
                "Add a path for each neighbour, even for one that was reached before.".to_owned()
            }
            (Prune::Seen, _) if has_rounds => format!(
                "Skip a way to a {noun} if you have ever had a better one, or one as good in this \
                 round."
            ),
            (Prune::Seen, Queue | LowestH) => format!("Add each {noun} only once."),
            (Prune::Seen, Stack) => format!(
                "Push no {noun} that has been expanded, and move to the top one that is on the \
                 stack already."
            ),
            (Prune::Seen, LowestG | LowestF) => {
                let expanded = match (frontier, self.variant.reopens) {
                    (LowestF, true) => ", even if it has been expanded",
                    (LowestF, false) => ", unless it has been expanded",
                    _ => "",
                };
                format!(
                    "If you find a cheaper way to a {noun}, add it again as the newest entry, in \
                     place of the old one{expanded}."
                )
            }
        }
    }

    fn goal_test(&self) -> String {
        let sentence = match self.variant.goal_test {
            _ if !self.variant.has_goal => "Stop when the frontier is empty.",
            GoalTest::Late => "Stop when you take a goal, not when you first find it.",
            GoalTest::Early => "Stop as soon as you find a goal, and do not expand it.",
        };
        sentence.to_owned()
    }
}
