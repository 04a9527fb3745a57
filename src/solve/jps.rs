//! Jump point search: A* that jumps along straight rays. A ray stops where a wall forces a turn.
//! It skips the cells on the way, since a turn there could be replaced by an equally short path.
//!
//! Only jump points go on the frontier. A jump point is a cell with a forced turn, a goal, or a
//! cell from which a second ray branches off and ends on a jump point.

use super::listing::Variant;
use super::open_list::best_first;
use super::{Outcome, Search, SolverOptions};
use crate::base::error::Result;
use crate::space::{Cell, Direction, Directions, Grid, Moves, Rules};
use crate::trace::pseudocode::Action::{Add, Begin, Goal, NoPath, PassOver};
use crate::trace::pseudocode::{CodeLine, line};
use crate::trace::{Mark, Stroke};

pub fn listing(variant: &Variant) -> Vec<CodeLine> {
    let mut lines = vec![line("code-frontier-of-start").ends(&[Begin])];
    lines.extend(variant.taking());
    lines.extend([
        line("  code-if-goal-return-path").ends(&[Goal]),
        line("  code-for-jump-points"),
        line("    code-if-jump-cheaper").ends(&[PassOver]),
        line("      code-set-g-and-add").ends(&[Add]),
        line("code-no-path").ends(&[NoPath]),
    ]);
    lines
}

pub fn solve(search: &mut Search<'_>, _: &SolverOptions<'_>) -> Result<Outcome> {
    search.grid().check_even_costs("jps")?;
    let rays = vec![[UNKNOWN_RAY; DIRECTION_COUNT]; search.grid().lattice().cell_count()];
    let mut jumper = Jumper { grid: search.grid(), rules: search.rules(), rays };
    best_first(search, |search, frontier, node| {
        let cell = node.cell;
        search.mark(cell, Mark::Node);
        let directions = jumper.directions_to_scan(cell, search.parent(cell));
        for step in search.moves(cell) {
            if !directions.has(step.direction) {
                continue;
            }
            let ray = jumper.ray(search, cell, step.direction);
            if ray.ends_on_jump_point {
                let jump_point = jumper.along(cell, step.direction, ray.steps);
                let g = search.g(cell) + step.cost.times(ray.steps.into());
                search.line(cell, jump_point, Stroke::Strong);
                frontier.add_if_cheaper(search, jump_point, node, g);
            }
        }
    })
}

/// A ray leaves a cell in one of this many directions.
const DIRECTION_COUNT: usize = 8;

/// Stands for a ray that has not been scanned. [`Ray::packed`] never gives this for a ray that is
/// kept, since each has at least one step.
const UNKNOWN_RAY: u16 = 0;

/// A straight run of steps, which ends on a jump point or else at a wall.
#[derive(Clone, Copy)]
struct Ray {
    steps: u16,
    ends_on_jump_point: bool,
}

impl Ray {
    /// The ray as one small number, since eight rays are kept for each cell. The lowest bit says
    /// whether the ray ends on a jump point, and the other bits hold its steps.
    fn packed(self) -> u16 {
        2 * self.steps + u16::from(self.ends_on_jump_point)
    }

    fn unpacked(number: u16) -> Self {
        Self { steps: number / 2, ends_on_jump_point: number % 2 == 1 }
    }
}

/// Finds jump points.
struct Jumper<'a> {
    grid: &'a Grid,
    rules: Rules,
    /// For each cell and direction, the packed ray that leaves the cell, or [`UNKNOWN_RAY`]. On
    /// open ground many rays overlap, and the part that they share is scanned only once.
    rays: Vec<[u16; DIRECTION_COUNT]>,
}

impl Jumper<'_> {
    /// The directions in which a search that came to `cell` from `parent` has to go on. The start
    /// has no parent, and scans in all directions.
    fn directions_to_scan(&self, cell: Cell, parent: Option<Cell>) -> Directions {
        match parent.and_then(|parent| self.grid.lattice().bearing(parent, cell)) {
            Some(arrival) => self.natural(arrival).or(self.forced(cell, arrival)),
            None => Directions::ALL,
        }
    }

    /// The ray that leaves `from` in `direction`. If it is not known yet, it is scanned, which may
    /// record faint lines in `search`.
    fn ray(&mut self, search: &mut Search<'_>, from: Cell, direction: Direction) -> Ray {
        match self.known_ray(from, direction) {
            Some(ray) => ray,
            None => self.scan(search, from, direction),
        }
    }

    fn known_ray(&self, from: Cell, direction: Direction) -> Option<Ray> {
        match self.rays[from.index()][direction as usize] {
            UNKNOWN_RAY => None,
            number => Some(Ray::unpacked(number)),
        }
    }

    /// Follows a new ray until it ends or meets a known one, and remembers it for each cell passed.
    fn scan(&mut self, search: &mut Search<'_>, from: Cell, direction: Direction) -> Ray {
        let mut cell = from;
        let mut new_steps = 0;
        // `rest` is the part of the ray that lies beyond the new steps.
        let rest = loop {
            if let Some(ray) = self.known_ray(cell, direction) {
                break ray;
            }
            if !self.exits(cell).has(direction) {
                break Ray { steps: 0, ends_on_jump_point: false };
            }
            cell = self.grid.lattice().step(cell, direction);
            new_steps += 1;
            if self.is_jump_point(search, cell, direction) {
                break Ray { steps: 0, ends_on_jump_point: true };
            }
        };
        // The picture shows a ray that found nothing as a faint line.
        if new_steps > 0 && !rest.ends_on_jump_point {
            search.line(from, cell, Stroke::Faint);
        }
        let steps = new_steps + rest.steps;
        for steps_gone in 0..new_steps {
            let passed = self.along(from, direction, steps_gone);
            let ray = Ray { steps: steps - steps_gone, ..rest };
            self.rays[passed.index()][direction as usize] = ray.packed();
        }
        Ray { steps, ..rest }
    }

    /// Whether a ray that goes in `direction` has to stop at `cell`.
    #[inline]
    fn is_jump_point(&mut self, search: &mut Search<'_>, cell: Cell, direction: Direction) -> bool {
        if search.is_goal(cell) || !self.forced(cell, direction).is_empty() {
            return true;
        }
        // Branches have no branches of their own, so this recurses only one level.
        let mut branches = self.branches(direction).iter();
        branches.any(|branch| self.ray(search, cell, branch).ends_on_jump_point)
    }

    /// The cell that lies this many `steps` away from `from`, in `direction`.
    fn along(&self, from: Cell, direction: Direction, steps: u16) -> Cell {
        let next = self.grid.lattice().step(from, direction);
        // Among squares, each step in one direction changes the index by the same amount.
        let stride = next.index() as isize - from.index() as isize;
        Cell::from_index(from.index().wrapping_add_signed(stride * steps as isize))
    }

    /// The directions in which other rays branch off from each cell of a ray that goes in
    /// `direction`. With eight moves the diagonal rays branch, and with four the vertical rays do.
    fn branches(&self, direction: Direction) -> Directions {
        let is_vertical = matches!(direction, Direction::Up | Direction::Down);
        if direction.is_diagonal() {
            Directions::from_iter(direction.between())
        } else if is_vertical && self.rules.moves == Moves::Four {
            Directions::from_iter([Direction::Left, Direction::Right])
        } else {
            Directions::NONE
        }
    }

    /// The natural directions: those in which the search goes on even where there are no walls.
    /// `arrival` is the direction of the move that led to the cell.
    fn natural(&self, arrival: Direction) -> Directions {
        let mut directions = self.branches(arrival);
        directions.set(arrival, true);
        directions
    }

    /// The forced turns at `cell`. They are not natural, but the search has to make them, because
    /// a wall blocks every equally short way that would not pass through `cell`.
    fn forced(&self, cell: Cell, arrival: Direction) -> Directions {
        let before = self.grid.lattice().step(cell, arrival.opposite());
        let exits_before = self.exits(before);
        // This says whether two moves can be made in a row from `before`.
        let can_go = |first: Direction, second: Direction| {
            exits_before.has(first)
                && self.exits(self.grid.lattice().step(before, first)).has(second)
        };
        let mut turns = self.exits(cell).without(self.natural(arrival));
        turns.set(arrival.opposite(), false);
        turns.filter(|turn| {
            let has_way_round = if self.rules.moves == Moves::Eight
                && let Some(short_cut) = arrival.then(turn)
            {
                // One step from `before` ends where `arrival` and then `turn` would.
                exits_before.has(short_cut)
            } else if arrival.is_diagonal() {
                // Here `turn` is a diagonal too: `UpLeft` and then `UpRight` end where `Up` twice
                // does. The branches of a diagonal are its two straight parts, and `Up` is in both.
                let shared_sides = self.branches(arrival).and(self.branches(turn));
                shared_sides.iter().any(|side| can_go(side, side))
            } else {
                // The same two moves in the other order end on the same cell.
                can_go(turn, arrival)
            };
            !has_way_round
        })
    }

    fn exits(&self, cell: Cell) -> Directions {
        self.grid.exits(cell, &self.rules)
    }
}
