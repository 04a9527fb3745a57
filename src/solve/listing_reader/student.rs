//! What a student keeps on paper while following a listing: the frontier, the costs, the parents
//! and a row for each expansion. A listing is a solver's pseudocode.

use std::collections::{BTreeMap, BTreeSet};

use crate::base::random::Random;
use crate::solve::search::without_loops;
use crate::space::{Cell, Cost, Factor, Maze, Move, Rules};

/// All that a student is told besides the listing.
pub struct Exercise<'a> {
    pub maze: &'a Maze,
    pub rules: Rules,
    /// For each cell, the estimate of the cost to a goal.
    pub estimates_to_goal: Vec<Cost>,
    /// For each cell, the estimate that a search from the goals uses.
    pub estimates_to_start: Vec<Cost>,
    /// What weighted A* multiplies each estimate by.
    pub weight: Factor,
    /// The depth limit, in moves.
    pub limit: Option<u32>,
    pub max_steps: Option<usize>,
    /// The jump points that each expansion finds, since no listing says how to find them.
    pub jump_points: Vec<Vec<Cell>>,
    pub random: Random,
}

/// How a listing ended.
#[derive(Debug, PartialEq)]
pub enum Answer {
    Path(Vec<Cell>),
    NoPath,
    GaveUp,
    OutOfSteps,
}

/// One expansion, and the frontier after it with the next entry first.
#[derive(Debug, PartialEq)]
pub struct Row {
    pub cell: Cell,
    /// Each entry is a whole path if the frontier holds paths, and otherwise a single cell.
    pub frontier: Vec<Vec<Cell>>,
}

/// A way to leave a block early.
pub enum Jump {
    /// Goes on to the next turn of the innermost loop.
    Skip,
    /// Ends the whole listing with this answer.
    End(Answer),
}

/// How a line ended. `Err` is no failure: it lets `?` carry a [`Jump`] out of the blocks around it.
pub type Flow = Result<(), Jump>;

pub fn end(answer: Answer) -> Flow {
    Err(Jump::End(answer))
}

/// Which entry a line of the listing takes from the frontier.
#[derive(Clone, Copy)]
pub enum TakeRule {
    First,
    Top,
    LowestG,
    LowestH,
    LowestF,
    LowestWeightedF,
}

/// The `ties_line` of a listing that does not say how to break ties.
pub const NO_TIES_LINE: &str = "";

/// One entry of the frontier: a way to a cell, and what that way costs.
#[derive(Clone)]
pub struct Entry {
    pub path: Vec<Cell>,
    pub g: Cost,
    /// Entries are numbered as they join the frontier, so a newer entry has a higher number.
    pub arrival: i64,
}

impl Entry {
    pub fn cell(&self) -> Cell {
        self.path[self.path.len() - 1]
    }
}

/// What the student has written down of the search from one end.
#[derive(Default)]
pub struct Side {
    pub frontier: Vec<Entry>,
    pub g: BTreeMap<Cell, Cost>,
    pub parents: BTreeMap<Cell, Cell>,
    pub expanded: BTreeSet<Cell>,
    pub entries_made: i64,
}

impl Side {
    /// `cell`, its parent, and so on.
    pub fn way_back(&self, cell: Cell) -> Vec<Cell> {
        std::iter::successors(Some(cell), |cell| self.parents.get(cell).copied()).collect()
    }
}

/// The variables that only some listings have.
#[derive(Default)]
pub struct Notes {
    /// Whether the depth limit has kept some cell out.
    pub has_cut_off: bool,
    pub bound: Cost,
    pub f: Cost,
    /// Each f of this round that was above the bound.
    pub too_high: Vec<Cost>,
    /// The lowest `d` of each cell in any round. `d` is the listing's cost of a way to a cell.
    pub lowest_d: BTreeMap<Cell, Cost>,
    /// Each cell that this round has reached, with each `d` that it had.
    pub d_this_round: BTreeSet<(Cell, Cost)>,
    /// The cells that both sides have reached, each paired with the cost of the path through it.
    pub meetings: Vec<(Cost, Cell)>,
    pub dead_ends: Vec<Cell>,
    pub filled: BTreeSet<Cell>,
    /// A walker's way from the start.
    pub trail: Vec<Cell>,
    /// The passages that the walker has marked, each with its lower cell first.
    pub marked: BTreeSet<[Cell; 2]>,
    /// Whether the walker may take an unmarked passage. That is allowed just after the walker has
    /// come to a new place or has gone back.
    pub may_go_on: bool,
    /// Whether the walker has moved in this turn of the loop, so that an `else` is passed over.
    pub has_moved: bool,
}

pub struct Student<'a> {
    pub exercise: Exercise<'a>,
    /// The search whose turn it is.
    pub side: Side,
    /// The search from the other end, if the listing has two.
    pub other_side: Side,
    /// Whether `side` searches from the goals.
    pub is_backward: bool,
    /// Whether the frontier holds whole paths in place of cells.
    pub holds_paths: bool,
    /// The rule by which the listing last took an entry.
    pub take_rule: TakeRule,
    /// The line of the listing that says how to break ties, or [`NO_TIES_LINE`].
    pub ties_line: &'static str,
    pub rows: Vec<Row>,
    /// Whether the latest row still lacks its frontier.
    pub is_row_open: bool,
    /// The entry most recently taken from the frontier, which the listing calls `n` or `p`.
    pub taken: Entry,
    /// The neighbour that is being considered, with a way to it. The listing calls it `m`.
    pub offer: Entry,
    pub notes: Notes,
}

impl Student<'_> {
    pub fn g(&self, cell: Cell) -> Cost {
        self.side.g.get(&cell).copied().unwrap_or(Cost::INFINITE)
    }

    pub fn h(&self, cell: Cell) -> Cost {
        if self.is_backward {
            self.exercise.estimates_to_start[cell.index()]
        } else {
            self.exercise.estimates_to_goal[cell.index()]
        }
    }

    pub fn moves(&self, cell: Cell) -> Vec<Move> {
        let Exercise { maze, rules, .. } = &self.exercise;
        let mut moves: Vec<Move> = if self.is_backward {
            maze.grid.moves_into(cell, rules).collect()
        } else {
            maze.grid.moves(cell, rules).collect()
        };
        moves.retain(|step| !self.notes.filled.contains(&step.to));
        moves
    }

    pub fn path_to(&self, cell: Cell) -> Vec<Cell> {
        self.side.way_back(cell).into_iter().rev().collect()
    }

    pub fn return_if_goal(&self, path: &[Cell]) -> Flow {
        if self.exercise.maze.goals.contains(&path[path.len() - 1]) {
            return end(Answer::Path(path.to_vec()));
        }
        Ok(())
    }

    /// Puts `cells` on the frontier, as the cells from which the search begins.
    pub fn begin(&mut self, cells: &[Cell]) {
        for &cell in cells {
            self.offer = Entry { path: vec![cell], g: Cost::ZERO, arrival: 0 };
            self.side.g.insert(cell, Cost::ZERO);
            self.add_entry();
        }
    }

    /// Puts `offer` on the frontier, beside any other entry for the same cell.
    pub fn add_entry(&mut self) {
        self.side.entries_made += 1;
        self.side.frontier.push(Entry { arrival: self.side.entries_made, ..self.offer.clone() });
    }

    /// Puts `offer` on the frontier in place of any entry for the same cell, and records the cell's
    /// g and parent.
    pub fn add_cell(&mut self) {
        let [.., parent, cell] = self.offer.path[..] else { panic!("`m` has no parent") };
        self.side.frontier.retain(|entry| entry.cell() != cell);
        self.side.g.insert(cell, self.offer.g);
        self.side.parents.insert(cell, parent);
        self.add_entry();
    }

    /// Puts the frontier in the order in which its entries would be taken.
    fn sort_frontier(&mut self) {
        let rule = self.take_rule;
        let ties = self.ties_line;
        let grid = &self.exercise.maze.grid;
        // Cells that have no names are told apart by their positions.
        let name = |&cell: &Cell| (grid.name(cell), grid.lattice().position(cell));
        let mut frontier = std::mem::take(&mut self.side.frontier);
        frontier.sort_by_cached_key(|entry| {
            let h = self.h(entry.cell());
            let value = match rule {
                TakeRule::LowestG => entry.g,
                TakeRule::LowestH => h,
                TakeRule::LowestF => entry.g + h,
                TakeRule::LowestWeightedF => entry.g + self.exercise.weight.scale(h),
                TakeRule::First | TakeRule::Top => Cost::ZERO,
            };
            let all_names: Vec<_> = entry.path.iter().map(name).collect();
            // Entries are sorted by value, then by h, then by names, then by arrival. Each rule
            // for ties leaves blank the parts that it does not use.
            match (rule, ties) {
                (TakeRule::First, NO_TIES_LINE) | (_, "(ties: the oldest entry)") => {
                    (value, Cost::ZERO, vec![], entry.arrival)
                }
                (TakeRule::Top, NO_TIES_LINE) | (_, "(ties: the newest entry)") => {
                    (value, Cost::ZERO, vec![], -entry.arrival)
                }
                (_, "(ties: lowest h, then oldest entry)") => (value, h, vec![], entry.arrival),
                (_, "(ties: by name, then oldest entry)") => {
                    (value, Cost::ZERO, vec![name(&entry.cell())], entry.arrival)
                }
                (_, "(ties: by the names along the path)") => {
                    (value, Cost::ZERO, all_names, entry.arrival)
                }
                _ => panic!("no student could break ties by `{ties}`"),
            }
        });
        self.side.frontier = frontier;
    }

    /// Takes the next entry off the frontier, as `n` or `p`.
    pub fn take(&mut self, rule: TakeRule, ties: &'static str) -> Flow {
        self.take_rule = rule;
        self.ties_line = ties;
        self.sort_frontier();
        self.open_row(self.side.frontier[0].cell())?;
        self.taken = self.side.frontier.remove(0);
        // A listing of paths has a separate line that marks `n` as expanded.
        if !self.holds_paths {
            self.side.expanded.insert(self.taken.cell());
        }
        Ok(())
    }

    /// Finishes the previous row, and begins the row for an expansion of `cell`.
    pub fn open_row(&mut self, cell: Cell) -> Flow {
        self.close_row();
        // The student may write one row beyond `max_steps`, since that row is struck out again if
        // its path turns out to be skipped.
        if self.exercise.max_steps.is_some_and(|max_steps| self.rows.len() > max_steps) {
            return end(Answer::OutOfSteps);
        }
        self.rows.push(Row { cell, frontier: Vec::new() });
        self.is_row_open = true;
        Ok(())
    }

    /// Writes the frontier into the latest row, unless that has been done.
    pub fn close_row(&mut self) {
        if !self.is_row_open {
            return;
        }
        self.is_row_open = false;
        self.sort_frontier();
        let Some(row) = self.rows.last_mut() else { return };
        row.frontier.clear();
        for entry in &self.side.frontier {
            row.frontier.push(if self.holds_paths {
                entry.path.clone()
            } else {
                vec![entry.cell()]
            });
        }
    }

    pub fn note_meeting(&mut self, cell: Cell) {
        if let Some(&other_g) = self.other_side.g.get(&cell) {
            self.notes.meetings.push((self.g(cell) + other_g, cell));
        }
    }

    /// If the other side has reached `cell` too, ends with the path from the start through it.
    pub fn return_if_meeting(&self, cell: Cell) -> Flow {
        if !self.other_side.g.contains_key(&cell) {
            return Ok(());
        }
        let mut path = self.path_to(cell);
        path.extend(&self.other_side.way_back(cell)[1..]);
        if self.is_backward {
            path.reverse();
        }
        end(Answer::Path(without_loops(path)))
    }

    /// Takes `step` and goes straight on. Returns the first cell that is the start, a goal, or not
    /// part of a straight corridor.
    pub fn next_junction(&self, step: Move) -> Cell {
        let maze = self.exercise.maze;
        let onward = self.moves(step.to);
        let is_start_or_goal = maze.is_start(step.to) || maze.goals.contains(&step.to);
        // A cell of a straight corridor has just two ways out: back, and straight on.
        match onward.iter().find(|next| next.direction == step.direction) {
            Some(&next) if onward.len() == 2 && !is_start_or_goal => self.next_junction(next),
            _ => step.to,
        }
    }

    pub fn list_dead_ends(&mut self, cells: Vec<Cell>) {
        let maze = self.exercise.maze;
        for cell in cells {
            let is_start_or_goal = maze.is_start(cell) || maze.goals.contains(&cell);
            let is_dead_end = self.moves(cell).len() <= 1 && !is_start_or_goal;
            if is_dead_end && !self.notes.dead_ends.contains(&cell) {
                self.notes.dead_ends.push(cell);
            }
        }
    }

    pub fn walk_to(&mut self, cell: Cell) -> Flow {
        self.open_row(cell)?;
        self.notes.trail.push(cell);
        let is_new_place = self.side.expanded.insert(cell);
        self.notes.may_go_on = is_new_place;
        self.notes.has_moved = true;
        Ok(())
    }
}
