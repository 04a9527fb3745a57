//! The start and the goals, which may be given by names such as `top-left` and `farthest`.

use std::collections::VecDeque;

use rustc_hash::FxHashSet;

use super::grid::MoreEnds;
use super::{Area, Cell, Grid, Lattice, Maze, Move, Order, Rules, SpaceKind};
use crate::base::error::{Error, Result};
use crate::base::names::named;
use crate::base::random::{Random, Seed};

/// Distances are rounded to whole parts, of which a cell has this many. Equal distances then tie,
/// despite errors of floating point.
const PARTS_OF_A_CELL: u64 = 1024;
/// How far around a named place to look for an open square, in cells. Each reach is tried in turn.
/// If all tries fail, the whole grid is searched.
const NEARBY_REACHES: [u32; 3] = [0, 8, 64];

named! {
    /// A place that is given by a name, and not by its position.
    pub enum Spot("place") {
        /// The open cell nearest to the top left corner.
        TopLeft = "top-left",
        /// The open cell nearest to the middle of the top edge.
        Top = "top",
        /// The open cell nearest to the top right corner.
        TopRight = "top-right",
        /// The open cell nearest to the middle of the left edge.
        Left = "left",
        /// The open cell nearest to the middle.
        Center = "center",
        /// The open cell nearest to the middle of the right edge.
        Right = "right",
        /// The open cell nearest to the bottom left corner.
        BottomLeft = "bottom-left",
        /// The open cell nearest to the middle of the bottom edge.
        Bottom = "bottom",
        /// The open cell nearest to the bottom right corner.
        BottomRight = "bottom-right",
        /// An open cell that the seed picks.
        Random = "random",
        /// As a goal, the cell that is the most moves from the start. As the start, the one that
        /// is the most moves from a goal.
        Farthest = "farthest",
    }
}

impl Spot {
    /// How many halves of the grid lie to the left of this place, and how many lie above. A place
    /// that depends on chance or on the maze has no such position.
    fn halves(self) -> Option<[u32; 2]> {
        match self {
            Self::TopLeft => Some([0, 0]),
            Self::Top => Some([1, 0]),
            Self::TopRight => Some([2, 0]),
            Self::Left => Some([0, 1]),
            Self::Center => Some([1, 1]),
            Self::Right => Some([2, 1]),
            Self::BottomLeft => Some([0, 2]),
            Self::Bottom => Some([1, 2]),
            Self::BottomRight => Some([2, 2]),
            Self::Random | Self::Farthest => None,
        }
    }
}

/// A start or a goal, as it is asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    /// This very cell.
    Cell(Cell),
    /// A cell that depends on the maze.
    Spot(Spot),
}

impl End {
    /// Its cell, unless that depends on chance or on the start.
    pub(crate) fn fixed_cell(self, grid: &Grid) -> Option<Cell> {
        match self {
            Self::Cell(cell) => Some(cell),
            Self::Spot(spot) => nearest_open(grid, spot),
        }
    }

    /// Turns a `random` end into an open cell that is drawn by lot, and leaves any other end as it
    /// is. The `avoided` cells are left out of the lot. If no other cell is open, the first avoided
    /// cell is taken.
    fn drawn_by_lot(self, grid: &Grid, avoided: &[Cell], random: &mut Random) -> Self {
        if self != Self::Spot(Spot::Random) {
            return self;
        }
        let others: Vec<Cell> = grid.open_cells().filter(|cell| !avoided.contains(cell)).collect();
        match random.pick(&others).or(avoided.first().copied()) {
            Some(cell) => Self::Cell(cell),
            None => self,
        }
    }
}

/// The starts and the goals that are asked for.
#[derive(Clone, Debug)]
pub struct Ends {
    pub start: End,
    /// Any starts besides the first. None of them is `farthest`.
    pub other_starts: Vec<End>,
    pub goals: Vec<End>,
    /// Whether the maze is only there to be explored, and so is meant to have no goal.
    pub has_no_goal: bool,
}

impl Ends {
    /// The ends to use when none are given. They lie in opposite corners, except among rings,
    /// where the way leads from the rim to the centre.
    pub fn usual(lattice: &Lattice) -> Self {
        let is_round = lattice.kind() == SpaceKind::Polar;
        Self {
            start: End::Spot(if is_round { Spot::Top } else { Spot::TopLeft }),
            other_starts: Vec::new(),
            goals: vec![End::Spot(if is_round { Spot::Center } else { Spot::BottomRight })],
            has_no_goal: false,
        }
    }

    /// Replaces the start and the goals with those that a file marks. An unmarked end is kept.
    pub fn replace(&mut self, start: Option<Cell>, goals: Option<&[Cell]>) {
        if let Some(start) = start {
            self.start = End::Cell(start);
        }
        if let Some(goals) = goals {
            self.goals = goals.iter().copied().map(End::Cell).collect();
        }
    }

    /// These ends, with a cell drawn by lot for each `random` one. A generator may afterwards dig
    /// tunnels to the ends, and drawing first keeps the tunnels from changing the choice.
    pub fn drawn_by_lot(&self, grid: &Grid, seed: Seed) -> Self {
        let mut drawn = self.clone();
        let mut random = seed.stream("start");
        let mut start_cells = Vec::new();
        for start in std::iter::once(&mut drawn.start).chain(&mut drawn.other_starts) {
            *start = start.drawn_by_lot(grid, &start_cells, &mut random);
            if let Some(cell) = start.fixed_cell(grid) {
                start_cells.push(cell);
            }
        }
        let mut random = seed.stream("goal");
        for goal in &mut drawn.goals {
            *goal = goal.drawn_by_lot(grid, &start_cells, &mut random);
        }
        drawn
    }

    /// The maze that has these ends on `grid`. Random ends must be [drawn](Self::drawn_by_lot)
    /// first.
    pub fn place_on(&self, mut grid: Grid, rules: &Rules) -> Result<Maze> {
        let (starts, goals) = self.find(&grid, rules)?;
        let other_starts = starts[1..].to_vec();
        grid.more_ends = MoreEnds { other_starts, has_no_goal: self.has_no_goal };
        Ok(Maze { grid, start: starts[0], goals })
    }

    /// The distinct starts, of which there is at least one, and the distinct goals on `grid`.
    pub fn find(&self, grid: &Grid, rules: &Rules) -> Result<(Vec<Cell>, Vec<Cell>)> {
        // Among cells that are equally far, the order of neighbours decides which is `farthest`.
        // The default order is used, so that a scene's `order` does not move its ends.
        let rules = &Rules { order: Order::default(), ..*rules };
        let first_start = if self.start == End::Spot(Spot::Farthest) {
            self.farthest_start(grid, rules)
        } else {
            self.start.fixed_cell(grid)
        };
        let Some(first_start) = first_start else {
            return Err(Error::input("every cell is a wall").hint("leave at least one open"));
        };
        let mut starts = vec![first_start];
        starts.extend(self.other_starts.iter().filter_map(|start| start.fixed_cell(grid)));
        let mut goals = Vec::new();
        for goal in &self.goals {
            match goal.fixed_cell(grid) {
                Some(cell) => goals.push(cell),
                // Random goals have their cells already, so this one is `farthest`.
                None => {
                    let farthest = Flood::new(grid).spread(&starts, |cell| grid.moves(cell, rules));
                    goals.push(farthest.cell);
                }
            }
        }
        Ok((distinct(starts), distinct(goals)))
    }

    /// The cell that is the most moves from the goals. If there is no goal, or every goal is
    /// `farthest` too, the result is one end of a longest path.
    fn farthest_start(&self, grid: &Grid, rules: &Rules) -> Option<Cell> {
        let goals: Vec<Cell> = self.goals.iter().filter_map(|goal| goal.fixed_cell(grid)).collect();
        let mut backward = Flood::new(grid);
        if !goals.is_empty() {
            return Some(backward.spread(&goals, |cell| grid.moves_into(cell, rules)).cell);
        }
        // In a maze without loops, the cell farthest from any cell is an end of a longest path.
        // Each separate piece is tried, and the one with the longest path wins.
        let mut forward = Flood::new(grid);
        let mut best_start = None;
        let mut most_moves = 0;
        for cell in grid.open_cells() {
            // A cell that an earlier flood reached lies in a piece that has been tried.
            if backward.is_reached[cell.index()] {
                continue;
            }
            let start = backward.spread(&[cell], |cell| grid.moves_into(cell, rules)).cell;
            let other_end = forward.spread(&[start], |cell| grid.moves(cell, rules));
            if best_start.is_none() || other_end.moves > most_moves {
                best_start = Some(start);
                most_moves = other_end.moves;
            }
        }
        best_start
    }
}

/// `cells` in their order, with repeats removed.
fn distinct(mut cells: Vec<Cell>) -> Vec<Cell> {
    let mut seen = FxHashSet::default();
    cells.retain(|&cell| seen.insert(cell));
    cells
}

/// A breadth-first search for the farthest cell. It may be spread several times, and never enters
/// a cell that it has reached before.
struct Flood {
    is_reached: Vec<bool>,
}

/// A cell that a flood reaches, and after how many moves.
#[derive(Clone, Copy)]
struct Reached {
    cell: Cell,
    moves: u32,
}

impl Flood {
    fn new(grid: &Grid) -> Self {
        Self { is_reached: vec![false; grid.lattice().cell_count()] }
    }

    /// Spreads from `sources`, of which there is at least one, and returns what it reaches last.
    fn spread<I>(&mut self, sources: &[Cell], moves_of: impl Fn(Cell) -> I) -> Reached
    where
        I: Iterator<Item = Move>,
    {
        let mut queue = VecDeque::new();
        for &cell in sources {
            self.is_reached[cell.index()] = true;
            queue.push_back(Reached { cell, moves: 0 });
        }
        let mut last = queue[0];
        while let Some(reached) = queue.pop_front() {
            last = reached;
            for step in moves_of(reached.cell) {
                if !self.is_reached[step.to.index()] {
                    self.is_reached[step.to.index()] = true;
                    queue.push_back(Reached { cell: step.to, moves: reached.moves + 1 });
                }
            }
        }
        last
    }
}

/// The open cell that is nearest to a corner, an edge or the middle of `grid`.
fn nearest_open(grid: &Grid, spot: Spot) -> Option<Cell> {
    let lattice = grid.lattice();
    let aim = point_of(lattice, spot.halves()?);
    let remoteness_of = |&cell: &Cell| Remoteness::new(lattice.centre(cell), aim, spot);
    // Among squares an open cell is nearly always close by, so the whole grid is seldom searched.
    if lattice.is_square() {
        for reach in NEARBY_REACHES {
            let [left, top] = aim.map(|coordinate| (coordinate as u32).saturating_sub(reach));
            let nearby = lattice.cells_in(Area::new(left, top, 2 * reach + 1, 2 * reach + 1));
            let nearest = nearby.filter(|&cell| grid.is_open(cell)).min_by_key(remoteness_of);
            // A cell in a corner of the `nearby` area could be farther than one just outside the
            // area. Only a cell within the circle of radius `reach` is sure to be the nearest.
            let limit = (u64::from(reach) * PARTS_OF_A_CELL).pow(2);
            if nearest.is_some_and(|cell| remoteness_of(&cell).squared_distance <= limit) {
                return nearest;
            }
        }
    }
    grid.open_cells().min_by_key(remoteness_of)
}

/// The point that lies `across` halves of the grid from its left, and `down` halves from its top.
fn point_of(lattice: &Lattice, [across, down]: [u32; 2]) -> [f64; 2] {
    if lattice.is_square() {
        // Among squares the point is a cell's middle, so that one cell is nearer than all others.
        let column = (lattice.width() * across / 2).min(lattice.width() - 1);
        let row = (lattice.height() * down / 2).min(lattice.height() - 1);
        return [f64::from(column) + 0.5, f64::from(row) + 0.5];
    }
    let [width, height] = lattice.extent();
    [width * f64::from(across) / 2.0, height * f64::from(down) / 2.0]
}

/// How far a cell is from a named place. The lower value is the nearer cell.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Remoteness {
    squared_distance: u64,
    /// For `left` and `right`, this is the distance from the horizontal line through the middle of
    /// the grid. For `top` and `bottom`, it is the distance from the vertical line. It breaks ties,
    /// so that opposite places take cells that face each other.
    distance_from_axis: u64,
}

impl Remoteness {
    fn new([x, y]: [f64; 2], [aim_x, aim_y]: [f64; 2], spot: Spot) -> Self {
        let in_parts = |distance: f64| (distance.abs() * PARTS_OF_A_CELL as f64).round() as u64;
        let across = in_parts(x - aim_x);
        let down = in_parts(y - aim_y);
        let distance_from_axis = match spot {
            Spot::Left | Spot::Right => down,
            Spot::Top | Spot::Bottom => across,
            _ => 0,
        };
        Self { squared_distance: across.pow(2) + down.pow(2), distance_from_axis }
    }
}
