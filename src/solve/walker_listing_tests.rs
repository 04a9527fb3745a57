//! The listings, or pseudocode, of the wall follower and of D* Lite, each with plain code that
//! follows it line by line. That code must do the same work, in the same order, as the solver.
//! Whoever changes a listing has to change its copy here, and the code under that copy.

use std::collections::BTreeSet;

use super::estimates::Estimator;
use super::{Hand, SolverSpec};
use crate::base::cancel::Cancel;
use crate::base::names::Named;
use crate::base::random::{Random, Seed};
use crate::space::{
    Area, Cell, Change, ChangingMap, Corners, Cost, Direction, Grid, Ground, Journey, Lattice,
    Maze, Moves, Rules, SpaceKind,
};
use crate::trace::{Ending, Event, Solution};
use crate::words::Words;

const CASES: u64 = 1000;

/// A small maze of any shape, with either some thin walls or some blocked cells.
fn random_maze(random: &mut Random) -> Maze {
    let width = random.between(3, 9).into();
    let height = random.between(3, 8).into();
    let lattice = match random.below(6) {
        0 => Lattice::shaped(SpaceKind::Hex, width, height),
        1 => Lattice::shaped(SpaceKind::Triangle, width, height),
        2 => Lattice::rings(random.between(2, 4).into()),
        _ => Lattice::new(width, height),
    };
    let mut grid = Grid::open(lattice.unwrap());
    let mut cells: Vec<Cell> = grid.open_cells().collect();
    random.shuffle(&mut cells);
    let goal_count = 1 + random.below(2);
    let goals = cells.split_off(cells.len() - goal_count);
    // Now and then the start is a goal.
    let start = if random.chance(0.02) { goals[0] } else { cells.pop().unwrap() };
    let density = 0.4 * random.fraction();
    if random.chance(0.3) {
        grid.use_thin_walls();
        for &cell in &cells {
            for side in grid.adjacent(cell).iter() {
                grid.set_passage(cell, side, !random.chance(density));
            }
        }
    } else {
        for &cell in &cells {
            if random.chance(density) {
                grid.set_ground(cell, Ground::Blocked);
            }
        }
    }
    Maze { grid, start, goals }
}

fn shown_lines(solution: &Solution) -> Vec<String> {
    solution.pseudocode.iter().map(|line| line.text(&Words::default())).collect()
}

const WALL_FOLLOWER: &[&str] = &[
    "stand at the start",
    "while not at a goal:",
    "  if no wall is found yet: make for one",
    "  else: take the first way by the hand’s side",
    "  if no way, or the hand took it before: stop",
    "  step",
];

/// Follows [`WALL_FOLLOWER`], and returns every cell that it stands on.
fn follow_wall(maze: &Maze, hand: Hand) -> Vec<Cell> {
    let grid = &maze.grid;
    let lattice = grid.lattice();
    let mut cell = maze.start;
    let mut walk = vec![cell];
    // The hand feels its way round a cell from this side. At first that is the side of a wall, and
    // later the side by which the cell was entered. It is `None` until a wall is found.
    let mut hand_side = None;
    // These are the ways that the hand has taken, each as a cell and the side by which it was left.
    let mut taken = Vec::new();
    while !maze.goals.contains(&cell) {
        let open = grid.passages(cell);
        if hand_side.is_none() {
            hand_side = lattice.side_set(cell).without(open).iter().next();
        }
        let way = match hand_side {
            None => lattice.side_towards_edge(cell, open, Direction::Up),
            Some(side) => sides_after(lattice, cell, side, hand).find(|&side| open.has(side)),
        };
        let Some(way) = way else { break };
        if taken.contains(&(cell, way)) {
            break;
        }
        let has_found_wall = hand_side.is_some();
        if has_found_wall {
            taken.push((cell, way));
            hand_side = Some(lattice.back(cell, way));
        }
        cell = lattice.neighbour(cell, way).unwrap();
        walk.push(cell);
    }
    walk
}

/// The sides of `cell` as `hand` meets them, ending with `last`. The left hand goes clockwise.
fn sides_after(
    lattice: &Lattice,
    cell: Cell,
    last: Direction,
    hand: Hand,
) -> impl Iterator<Item = Direction> {
    let mut sides = lattice.sides(cell).to_vec();
    if hand == Hand::Right {
        sides.reverse();
    }
    let position = sides.iter().position(|&side| side == last).unwrap();
    sides.rotate_left(position + 1);
    sides.into_iter()
}

/// The path that is left of `walk` when each loop is cut out as it closes.
fn path_of(walk: &[Cell]) -> Vec<Cell> {
    let mut path = Vec::new();
    for &cell in walk {
        if let Some(position) = path.iter().position(|&earlier| earlier == cell) {
            path.truncate(position);
        }
        path.push(cell);
    }
    path
}

#[test]
fn the_wall_follower_does_what_its_listing_says() {
    let mut paths_found = 0;
    for seed in 0..CASES {
        let mut random = Seed(seed).stream("wall-follower");
        let maze = random_maze(&mut random);
        let mut spec = SolverSpec::named("wall-follower", Rules::default()).unwrap();
        spec.hand = random.pick(&[Hand::Left, Hand::Right]).unwrap();
        let keeps_events = true;
        let solution = spec.run(&maze, Seed(0), keeps_events, &Cancel::new()).unwrap();
        assert_eq!(shown_lines(&solution), WALL_FOLLOWER);

        let mut shown = Vec::new();
        for event in solution.search.events() {
            if let Event::Expand(cell) = event {
                shown.push(cell);
            }
        }
        let walk = follow_wall(&maze, spec.hand);
        assert_eq!(shown, walk, "seed {seed}");
        if maze.goals.contains(walk.last().unwrap()) {
            assert_eq!(solution.path(), path_of(&walk), "seed {seed}");
            paths_found += 1;
        } else {
            assert!(matches!(solution.ending, Ending::NoPath | Ending::Circling), "seed {seed}");
        }
    }
    // The cases must include many successes and some failures, or the test would prove little.
    assert!(paths_found > CASES / 4 && paths_found < CASES, "it found {paths_found} paths");
}

const D_STAR_LITE: &[&str] = &[
    "rhs(goal) = 0, km = 0, queue = {goal}",
    "repeat:",
    "  while the walker’s cost may be wrong:",
    "    n = take the lowest key",
    "      (key = [min(g, rhs) + h, min(g, rhs)])",
    "      (h = estimate to the walker + km)",
    "    if rhs(n) < g(n): g(n) = rhs(n)",
    "    else: forget g(n)",
    "    update rhs and the queue around n",
    "  if the walker has no cost: no path",
    "  plan each step to the lowest cost + g",
    "  walk the plan, until",
    "    it is at a goal: stop",
    "    or it sees a change that matters",
    "  km = km + estimate of the way just walked",
    "  update rhs and the queue at changes",
    "(a new wall loses its g at once)",
];

/// One piece of the work of D* Lite.
#[derive(Debug, PartialEq)]
enum Work {
    Take { cell: Cell, left_in_queue: BTreeSet<Cell> },
    Plan(Cell),
    Walk(Cell),
}

/// D* Lite as a student would work it. Keys are worked out afresh whenever they are needed, so
/// this has no use for the listing's `km`, which only keeps old keys valid as the walker moves.
struct Repair<'a> {
    maze: &'a Maze,
    journey: &'a Journey,
    rules: Rules,
    map: ChangingMap,
    /// For each cell, its cost to a goal as it was most recently settled.
    g: Vec<Cost>,
    /// For each cell, the cost that the `g` of its neighbours would give it.
    rhs: Vec<Cost>,
    /// The cells whose `g` and `rhs` differ.
    queue: BTreeSet<Cell>,
    moves_made: usize,
    /// The cells that changed or came into sight since the latest plan.
    changes: Vec<Cell>,
    /// The cells whose walls have gone, and which the walker has yet to see.
    gaps: Vec<Cell>,
    work: Vec<Work>,
}

impl<'a> Repair<'a> {
    fn new(maze: &'a Maze, journey: &'a Journey, rules: Rules) -> Self {
        let unknown = vec![Cost::INFINITE; maze.grid.lattice().cell_count()];
        Self {
            maze,
            journey,
            rules,
            map: ChangingMap::new(maze, journey.sight),
            g: unknown.clone(),
            rhs: unknown,
            queue: BTreeSet::new(),
            moves_made: 0,
            changes: Vec::new(),
            gaps: Vec::new(),
            work: Vec::new(),
        }
    }

    /// Follows [`D_STAR_LITE`], and returns whether the walker gets to a goal.
    fn follow(&mut self) -> bool {
        for &goal in &self.maze.goals {
            self.rhs[goal.index()] = Cost::ZERO;
            self.queue.insert(goal);
        }
        let mut is_first_plan = true;
        loop {
            while self.walkers_cost_may_be_wrong() {
                let n = self.lowest_in_queue().unwrap();
                self.queue.remove(&n);
                self.work.push(Work::Take { cell: n, left_in_queue: self.queue.clone() });
                if self.rhs[n.index()] < self.g[n.index()] {
                    self.g[n.index()] = self.rhs[n.index()];
                } else {
                    self.g[n.index()] = Cost::INFINITE;
                }
                self.update_around(n);
            }
            if self.g[self.map.walker_cell().index()] == Cost::INFINITE {
                return false;
            }
            let mut plan = self.plan();
            // A change with `after: 0` comes once the first plan is made, before the walker moves.
            let mut must_replan = is_first_plan && self.sees_change_that_matters(&plan);
            is_first_plan = false;
            while !plan.is_empty() && !must_replan {
                self.walk_to(plan.remove(0));
                must_replan = self.sees_change_that_matters(&plan);
            }
            let is_at_goal = plan.is_empty();
            if is_at_goal {
                return true;
            }
            let changes = std::mem::take(&mut self.changes);
            for &cell in &changes {
                if !self.known().is_open(cell) {
                    self.g[cell.index()] = Cost::INFINITE;
                }
            }
            for cell in changes {
                self.update_around(cell);
            }
        }
    }

    fn known(&self) -> &Grid {
        &self.map.known().grid
    }

    /// The key of the D* Lite paper: the estimated cost of a walk through `cell`, and then the cost
    /// from `cell` to a goal.
    fn key(&self, cell: Cell, to_walker: &Estimator) -> [Cost; 2] {
        let to_goal = self.g[cell.index()].min(self.rhs[cell.index()]);
        [to_goal + to_walker.estimate(cell), to_goal]
    }

    fn estimator_to_walker(&self) -> Estimator {
        Estimator::new(&self.maze.grid, &self.rules, None, &[self.map.walker_cell()])
    }

    /// Of cells with the same key, this gives the first in reading order.
    fn lowest_in_queue(&self) -> Option<Cell> {
        let to_walker = self.estimator_to_walker();
        self.queue.iter().copied().min_by_key(|&cell| self.key(cell, &to_walker))
    }

    fn walkers_cost_may_be_wrong(&self) -> bool {
        let Some(lowest) = self.lowest_in_queue() else { return false };
        let walker = self.map.walker_cell();
        let to_walker = self.estimator_to_walker();
        self.queue.contains(&walker) || self.key(lowest, &to_walker) < self.key(walker, &to_walker)
    }

    /// The lowest cost + g among the moves from `cell`, and the first neighbour that has it.
    fn best_step(&self, cell: Cell) -> Option<(Cost, Cell)> {
        let steps = self.known().moves(cell, &self.rules);
        steps
            .map(|step| (step.cost + self.g[step.to.index()], step.to))
            .min_by_key(|&(cost, _)| cost)
    }

    /// Works out the rhs of `middle` and of the cells around it, and brings the queue up to date.
    fn update_around(&mut self, middle: Cell) {
        for cell in self.maze.grid.lattice().within(middle, 1) {
            self.rhs[cell.index()] = if !self.known().is_open(cell) {
                Cost::INFINITE
            } else if self.maze.goals.contains(&cell) {
                Cost::ZERO
            } else {
                self.best_step(cell).map_or(Cost::INFINITE, |(cost, _)| cost)
            };
            if self.g[cell.index()] == self.rhs[cell.index()] {
                self.queue.remove(&cell);
            } else {
                self.queue.insert(cell);
            }
        }
    }

    fn plan(&mut self) -> Vec<Cell> {
        let mut plan = Vec::new();
        let mut cell = self.map.walker_cell();
        while !self.maze.goals.contains(&cell) {
            let (_, next) = self.best_step(cell).unwrap();
            assert!(!plan.contains(&next), "the plan goes in a circle");
            self.work.push(Work::Plan(next));
            plan.push(next);
            cell = next;
        }
        plan
    }

    fn walk_to(&mut self, cell: Cell) {
        self.work.push(Work::Walk(cell));
        self.moves_made += 1;
        self.changes.extend(self.map.walk_to(cell));
    }

    /// Makes the changes to the map that are due, and returns whether the walker must plan again.
    /// Any change matters to a walker that knows the whole map. To a walker with limited sight,
    /// only a new gap or a wall on its `plan` matters.
    fn sees_change_that_matters(&mut self, plan: &[Cell]) -> bool {
        for (cell, is_wall) in self.journey.due(self.map.truth(), self.moves_made) {
            let has_changed = self.map.set_wall(cell, is_wall);
            if !has_changed {
                continue;
            }
            if !is_wall {
                self.gaps.push(cell);
            }
            if self.map.is_seen(cell) {
                self.changes.push(cell);
            }
        }
        let knows_whole_map = self.journey.sight.is_none();
        if knows_whole_map {
            return !self.changes.is_empty();
        }
        let sees_gap = self.gaps.iter().any(|&gap| self.map.is_seen(gap));
        self.gaps.retain(|&gap| !self.map.is_seen(gap));
        sees_gap || !self.can_walk(plan)
    }

    fn can_walk(&self, plan: &[Cell]) -> bool {
        let mut from = self.map.walker_cell();
        for &to in plan {
            if !self.known().moves(from, &self.rules).any(|step| step.to == to) {
                return false;
            }
            from = to;
        }
        true
    }
}

fn recorded_work(solution: &Solution) -> Vec<Work> {
    let mut queue = BTreeSet::new();
    let mut work = Vec::new();
    for event in solution.search.events() {
        match event {
            Event::Open(opening) => assert!(queue.insert(opening.cell)),
            Event::Drop(cell) => assert!(queue.remove(&cell)),
            Event::Expand(cell) => {
                assert!(queue.remove(&cell));
                work.push(Work::Take { cell, left_in_queue: queue.clone() });
            }
            Event::Plan(cell) => work.push(Work::Plan(cell)),
            Event::Walk(cell) => work.push(Work::Walk(cell)),
            _ => {}
        }
    }
    work
}

/// A journey on which the map may change after 0, 1, 2 or 3 moves. Each change blocks one area and
/// clears another, both one cell wide and two high. Half of the walkers know the whole map.
fn random_journey(random: &mut Random) -> Journey {
    let mut changes = Vec::new();
    for after in 0..4 {
        if random.chance(0.5) {
            let mut area = || Area::new(random.between(0, 5), random.between(0, 4), 1, 2);
            changes.push(Change { after, block: vec![area()], clear: vec![area()] });
        }
    }
    Journey { changes, sight: random.pick(&[None, None, Some(1), Some(2)]).unwrap() }
}

#[test]
fn d_star_lite_does_what_its_listing_says() {
    let mut arrivals = 0;
    let mut walks_with_repairs = 0;
    for seed in 0..CASES {
        let mut random = Seed(seed).stream("d-star-lite");
        let maze = random_maze(&mut random);
        let journey = random_journey(&mut random);
        let mut rules = Rules::default();
        if maze.grid.lattice().is_square() && random.chance(0.5) {
            rules.moves = Moves::Eight;
            (_, rules.corners) = random.pick(Corners::NAMES).unwrap();
        }
        let spec = SolverSpec::named("d-star-lite", rules).unwrap();
        let solution = spec.walk(&maze, &journey, Seed(0), &Cancel::new()).unwrap();
        assert_eq!(shown_lines(&solution), D_STAR_LITE);

        let mut repair = Repair::new(&maze, &journey, rules);
        let has_arrived = repair.follow();
        assert_eq!(recorded_work(&solution), repair.work, "seed {seed}");
        assert_eq!(solution.ending == Ending::Found, has_arrived, "seed {seed}");
        if has_arrived {
            arrivals += 1;
        }
        if solution.search.facts().replans > 0 {
            walks_with_repairs += 1;
        }
    }
    // The cases must include arrivals, failures and repairs, or the test would prove little.
    assert!(arrivals > CASES / 4 && arrivals < CASES, "it arrived {arrivals} times");
    assert!(walks_with_repairs > CASES / 4, "only {walks_with_repairs} walks had repairs");
}
