//! The sentences on a question sheet that tell a student which search to carry out, and by which
//! rules. The sentences are made from a solver's options and rules, so a student who follows them
//! gets the same answer as the answer key.
//!
//! A string such as `rule-limit` is the id of a sentence in the catalogue, in `words/languages`.

use super::Heuristic;
use super::entry::{Conventions, Solver};
use super::estimates::prices_line_by_diagonal;
use super::listing::Variant;
use crate::base::names::Named;
use crate::space::{
    Cell, Corners, Cost, Direction, Directions, GoalTest, Maze, Moves, NodeOrder, Prune, Rules,
    SpaceKind, StepCosts, Ties,
};
use crate::trace::Frontier::{LowestF, LowestG, LowestH, Queue, Stack};
use crate::words::{Words, say};

/// A sentence names at most this many starts or goals. The order of neighbours is also spelled out
/// for at most this many nodes.
const MOST_NAMED: usize = 30;

/// A search that a student is asked to carry out.
pub struct Instructions<'a> {
    pub words: &'a Words,
    pub maze: &'a Maze,
    pub solver: &'static Solver,
    /// What the sheet calls the search.
    pub name: String,
    pub rules: Rules,
    pub variant: Variant,
    /// Where the estimates come from; `None` if the search uses none, or the user gave them.
    pub heuristic: Option<Heuristic>,
    /// The depth limit, in moves.
    pub limit: Option<u32>,
    pub max_steps: Option<usize>,
    /// Whether the search makes the plans of a walker, which follows them while its map may change.
    pub is_walked: bool,
}

impl Instructions<'_> {
    /// The task, and then each rule that bears on its answer.
    pub fn sentences(&self) -> Vec<String> {
        // Only the basic searches can follow all the conventions on which courses differ. They are
        // breadth first, depth first, greedy, Dijkstra and A*.
        let is_basic = self.solver.conventions == Conventions::All;
        // The sentences on estimates, order, pruning and the goal test describe only the basic
        // searches and iterative deepening.
        let follows_conventions = self.solver.conventions != Conventions::None;
        let mut sentences = vec![self.task()];
        // A path of straight lines at any angle is not made of moves between neighbours.
        if !self.solver.is_any_angle() {
            sentences.extend(self.diagonals());
            sentences.extend(self.step_costs());
        }
        if follows_conventions {
            sentences.extend(self.estimates());
        }
        if is_basic {
            sentences.push(self.what_to_take());
        }
        sentences.extend(self.ties());
        if follows_conventions {
            sentences.extend(self.order());
            if self.variant.priority.frontier == Stack {
                sentences.push(self.words.get("rule-first-on-top"));
            }
            sentences.push(self.pruning());
            sentences.push(self.goal_test());
        }
        if let Some(limit) = self.limit {
            sentences.push(say!(self.words, "rule-limit", moves = limit));
        }
        if let Some(steps) = self.max_steps {
            sentences.push(say!(self.words, "rule-max-steps", steps = steps));
        }
        sentences
    }

    /// The names of `cells` as a list, if they are few and all have names. `joiner_id` is the id
    /// of the catalogue entry that joins them, such as `list-or`.
    fn names(&self, cells: &[Cell], joiner_id: &'static str) -> Option<String> {
        if cells.is_empty() || cells.len() > MOST_NAMED {
            return None;
        }
        let mut names = Vec::new();
        for &cell in cells {
            names.push(self.maze.grid.name(cell)?.to_owned());
        }
        Some(self.words.joined(&names, joiner_id))
    }

    fn task(&self) -> String {
        let words = self.words;
        let starts = self.names(&self.maze.starts(), "list-comma");
        let from = match (starts, self.maze.has_several_starts()) {
            (Some(name), false) => say!(words, "rule-from-named", name = name),
            (Some(names), true) => say!(words, "rule-from-all-named", names = names),
            (None, false) => words.get("rule-from-start"),
            (None, true) => words.get("rule-from-all"),
        };
        if self.maze.has_no_goal() {
            return say!(words, "rule-run-with-no-goal", solver = &self.name, from = from);
        }
        let to = match self.names(&self.maze.goals, "list-or") {
            Some(names) => say!(words, "rule-to-named", names = names),
            None if self.maze.goals.len() > 1 => words.get("rule-to-any"),
            None => words.get("rule-to-goal"),
        };
        let id = if self.is_walked { "rule-walk" } else { "rule-run" };
        say!(words, id, solver = &self.name, from = from, to = to)
    }

    fn diagonals(&self) -> Option<String> {
        if !self.maze.grid.lattice().is_square() {
            return None;
        }
        Some(self.words.get(match (self.rules.moves, self.rules.corners) {
            (Moves::Four, _) => "rule-no-diagonals",
            (Moves::Eight, Corners::Forbid) => "rule-corners-forbid",
            (Moves::Eight, Corners::Allow) => "rule-corners-allow",
            (Moves::Eight, Corners::Squeeze) => "rule-corners-squeeze",
        }))
    }

    /// What moves cost, where that is not simply 1 or the number that the picture shows.
    fn step_costs(&self) -> Option<String> {
        let has_usual_costs = self.rules.steps == StepCosts::default();
        if has_usual_costs && self.rules.moves == Moves::Four {
            return None;
        }
        let [straight, mut diagonal] =
            self.rules.steps.as_typed().map(|cost| self.words.number(cost));
        if has_usual_costs {
            diagonal = self.words.get("rule-root-of-two");
        }
        let id = match (self.rules.moves, self.maze.grid.has_terrain()) {
            (Moves::Four, false) => "rule-move-costs",
            (Moves::Four, true) => "rule-move-costs-on-terrain",
            (Moves::Eight, false) => "rule-moves-cost",
            (Moves::Eight, true) => "rule-moves-cost-on-terrain",
        };
        Some(say!(self.words, id, straight = straight, diagonal = diagonal))
    }

    /// The id of the distance that `heuristic` measures; `None` if all its estimates are 0.
    fn distance(&self, heuristic: Heuristic) -> Option<&'static str> {
        let grid = &self.maze.grid;
        if self.maze.goals.is_empty() || !grid.has_places() {
            return None;
        }
        let lattice = grid.lattice();
        // On a graph the straight line is the only distance, whichever heuristic was asked for.
        if !lattice.has_sides() && heuristic != Heuristic::Zero {
            return Some("rule-euclidean");
        }
        match (heuristic, self.rules.moves) {
            (Heuristic::Zero, _) => None,
            (Heuristic::Euclidean, _) => Some("rule-euclidean"),
            (Heuristic::Moves, _) if !lattice.is_square() => Some("rule-fewest-moves"),
            (Heuristic::Manhattan, _) | (Heuristic::Moves, Moves::Four) => Some("rule-manhattan"),
            (Heuristic::Octile, _) | (Heuristic::Moves, Moves::Eight) => Some("rule-octile"),
            (Heuristic::Chebyshev, _) => Some("rule-chebyshev"),
        }
    }

    /// The sentence on what the estimates are; `None` if the search has no heuristic.
    fn estimates(&self) -> Option<String> {
        let heuristic = self.heuristic?;
        let words = self.words;
        let grid = &self.maze.grid;
        let Some(distance_id) = self.distance(heuristic) else {
            return Some(words.get("rule-no-estimate"));
        };
        let distance = words.get(distance_id);
        let goals = self.maze.goals.len();
        let is_euclidean = distance_id == "rule-euclidean";
        // Measured as straight lines, moves differ in length on a graph, and between cells that
        // are not squares. The line is then priced at the lowest cost of a unit of length.
        if is_euclidean && !grid.lattice().is_square() {
            return Some(say!(words, "rule-priced-estimate", distance = distance, goals = goals));
        }
        // Every other estimate counts moves as if they were made on the cheapest terrain.
        let [cheapest, _] = grid.cost_range();
        let [straight, diagonal] = self.rules.steps.onto(cheapest);
        let number = |cost: Cost| words.number(cost.in_full());
        if distance_id == "rule-octile" && self.rules.steps != StepCosts::default() {
            return Some(say!(
                words,
                "rule-octile-estimate",
                distance = distance,
                goals = goals,
                straight = number(straight),
                diagonal = number(diagonal),
            ));
        }
        let is_priced_by_diagonal =
            is_euclidean && prices_line_by_diagonal(self.rules.moves, straight, diagonal);
        if straight == Cost::ONE && !is_priced_by_diagonal {
            return Some(say!(words, "rule-estimate", distance = distance, goals = goals));
        }
        let factor = if is_priced_by_diagonal {
            say!(words, "rule-over-root-of-two", cost = number(diagonal))
        } else {
            number(straight)
        };
        let id = "rule-scaled-estimate";
        Some(say!(words, id, distance = distance, goals = goals, factor = factor))
    }

    /// The sentence on which cell or path is taken from the frontier next.
    fn what_to_take(&self) -> String {
        let priority = self.variant.priority;
        // This word is not printed. It chooses the catalogue's wording for a path, node or cell.
        let entry =
            if self.variant.holds_paths() { "path" } else { self.maze.grid.lattice().noun() };
        let id = match priority.frontier {
            Queue => "rule-take-oldest",
            Stack => "rule-take-top",
            LowestG => "rule-take-lowest-g",
            LowestH => "rule-take-lowest-h",
            LowestF if priority.is_weighted() => "rule-take-weighted",
            LowestF => "rule-take-lowest-f",
        };
        say!(self.words, id, entry = entry, weight = self.words.number(priority.weight))
    }

    fn ties(&self) -> Vec<String> {
        if !self.solver.follows_tie_rule() {
            return Vec::new();
        }
        let Some(rule) = self.variant.tie_rule() else { return Vec::new() };
        let mut sentences = vec![self.words.get(rule.sentence)];
        let grid = &self.maze.grid;
        let goes_by_names = matches!(self.rules.ties, Ties::Name | Ties::Path);
        if goes_by_names && grid.open_cells().any(|cell| grid.name(cell).is_none()) {
            sentences.push(self.words.get("rule-nameless-last"));
        }
        sentences
    }

    /// The sentences on the order in which neighbours are tried.
    fn order(&self) -> Vec<String> {
        let lattice = self.maze.grid.lattice();
        if !lattice.has_sides() {
            return vec![self.order_of_nodes()];
        }
        // The centre of a round maze has sides with no names that tell them apart. So the centre is
        // left out of the directions, and gets a sentence that names its neighbours.
        let centre = if lattice.kind() == SpaceKind::Polar { lattice.cell(0, 0) } else { None };
        let mut possible = Directions::NONE;
        for cell in self.maze.grid.open_cells().filter(|&cell| Some(cell) != centre) {
            possible = possible.or(lattice.side_set(cell));
        }
        // Diagonal moves go through corners, and so are not among the sides.
        if self.rules.moves == Moves::Eight {
            possible = Directions::ALL;
        }
        let mut names = Vec::new();
        for direction in self.rules.order.directions() {
            if possible.has(direction) {
                names.push(self.name_of(direction));
            }
        }
        let directions = self.words.joined(&names, "list-comma");
        let mut sentences = vec![say!(self.words, "rule-order", directions = directions)];
        if let Some(neighbours) = centre.and_then(|centre| self.neighbours_in_order(centre)) {
            sentences.push(say!(self.words, "rule-order-at-centre", names = neighbours));
        }
        sentences
    }

    fn name_of(&self, direction: Direction) -> String {
        let words = self.words;
        let lattice = self.maze.grid.lattice();
        // In a round maze, each side is named as it is for a cell of the first ring.
        let cell_of_first_ring = lattice.cell(0, 1);
        let (SpaceKind::Polar, Some(cell)) = (lattice.kind(), cell_of_first_ring) else {
            return words.get(&format!("direction-{}", direction.name()));
        };
        let name = words.get(&format!("direction-{}", lattice.move_name(cell, direction)));
        // Where a cell has two outward neighbours, these directions lead to them.
        match direction {
            Direction::DownLeft => say!(words, "direction-anticlockwise-of-two", direction = name),
            Direction::DownRight => say!(words, "direction-clockwise-of-two", direction = name),
            _ => name,
        }
    }

    /// The sentence on the order of neighbours in a graph. A picture does not show in which order
    /// the edges were listed, so that order is spelled out.
    fn order_of_nodes(&self) -> String {
        let words = self.words;
        if self.rules.order.of_nodes() == NodeOrder::Name {
            return words.get("rule-order-by-name");
        }
        let mut orders = Vec::new();
        for node in self.maze.grid.open_cells() {
            if let Some(neighbours) = self.neighbours_in_order(node) {
                let name = self.maze.grid.caption(node);
                orders.push(say!(words, "rule-order-from", name = name, names = neighbours));
            }
        }
        if orders.is_empty() || orders.len() > MOST_NAMED {
            return words.get("rule-order-as-listed");
        }
        say!(words, "rule-order-spelled-out", orders = words.joined(&orders, "list-semicolon"))
    }

    /// The neighbours of `cell` in the order in which they are tried, such as "B then A". It is
    /// `None` if there are fewer than two.
    fn neighbours_in_order(&self, cell: Cell) -> Option<String> {
        let grid = &self.maze.grid;
        let names: Vec<String> =
            grid.moves(cell, &self.rules).map(|step| grid.caption(step.to)).collect();
        if names.len() > 1 { Some(self.words.joined(&names, "list-then")) } else { None }
    }

    fn pruning(&self) -> String {
        // `Conventions::Pruning` marks iterative deepening, which has a round for each bound.
        let has_rounds = self.solver.conventions == Conventions::Pruning;
        let id = match (self.variant.prune, self.variant.priority.frontier) {
            (Prune::Expanded, _) if has_rounds => "rule-prune-expanded-in-round",
            (Prune::Expanded, _) => "rule-prune-expanded",
            (Prune::Cycles, _) => "rule-prune-cycles",
            (Prune::None, _) => "rule-prune-none",
            (Prune::Seen, _) if has_rounds => "rule-skip-worse",
            (Prune::Seen, Queue | LowestH) => "rule-add-once",
            (Prune::Seen, Stack) => "rule-push-again",
            (Prune::Seen, LowestG) => "rule-improve",
            (Prune::Seen, LowestF) if self.variant.reopens => "rule-improve-and-reopen",
            (Prune::Seen, LowestF) => "rule-improve-unless-expanded",
        };
        say!(self.words, id, entry = self.maze.grid.lattice().noun())
    }

    fn goal_test(&self) -> String {
        if !self.variant.has_goal {
            return self.words.get("rule-stop-when-empty");
        }
        self.words.get(match self.variant.goal_test {
            GoalTest::Late => "rule-stop-late",
            GoalTest::Early => "rule-stop-early",
        })
    }
}
