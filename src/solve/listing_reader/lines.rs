//! What each line of a listing means. A listing is the pseudocode of a solver.
//!
//! The variables have the listings' own names: `n` is the cell that was taken, `m` its neighbour,
//! `p` a path or a parent, and `d` the cost so far in a search that deepens. The student keeps the
//! way to `n` as `taken`, and the way to `m` as `offer`.

use std::collections::BTreeSet;

use super::student::{
    Answer, Entry, Exercise, Flow, Jump, NO_TIES_LINE, Notes, Row, Side, Student, TakeRule, end,
};
use crate::space::{Cell, Cost, Direction, Move};
use crate::trace::pseudocode::CodeLine;
use crate::words::Words;

/// Follows `listing` to its end. Returns its answer, and a row for each expansion.
pub fn follow(listing: &[CodeLine], exercise: Exercise<'_>) -> (Answer, Vec<Row>) {
    // The student holds on to parts of the lines. Leaking them makes them `'static`, which does no
    // harm in a test.
    let listing: Vec<&str> =
        listing.iter().map(|line| &*line.text(&Words::default()).leak()).collect();
    let start = exercise.maze.start;
    let entry = Entry { path: vec![start], g: Cost::ZERO, arrival: 0 };
    let mut student = Student {
        exercise,
        side: Side::default(),
        other_side: Side::default(),
        is_backward: false,
        holds_paths: listing.iter().any(|line| line.contains("the end of p")),
        take_rule: TakeRule::First,
        ties_line: NO_TIES_LINE,
        rows: Vec::new(),
        is_row_open: false,
        taken: entry.clone(),
        offer: entry,
        notes: Notes::default(),
    };
    let answer = match student.run_all(&parse(&listing)) {
        Err(Jump::End(answer)) => answer,
        _ => panic!("the listing ends without an answer"),
    };
    // The last row shows the frontier as the search leaves it. The row is written again even if it
    // was closed, since paths may have been skipped after it was closed.
    student.is_row_open = true;
    student.close_row();
    (answer, student.rows)
}

/// A line, with the lines that are indented under it.
struct Statement {
    words: &'static str,
    body: Vec<Statement>,
}

impl Statement {
    /// The line that says how to break ties. It stands under a line that takes from the frontier.
    fn ties_line(&self) -> &'static str {
        self.body.first().map_or(NO_TIES_LINE, |ties| ties.words)
    }
}

fn parse(mut lines: &[&'static str]) -> Vec<Statement> {
    let indent = |line: &str| line.len() - line.trim_start().len();
    let mut statements = Vec::new();
    while let [first, rest @ ..] = lines {
        let body_length = rest.iter().take_while(|line| indent(line) > indent(first)).count();
        statements.push(Statement { words: first.trim(), body: parse(&rest[..body_length]) });
        lines = &rest[body_length..];
    }
    statements
}

fn skip_if(condition: bool) -> Flow {
    if condition { Err(Jump::Skip) } else { Ok(()) }
}

impl Student<'_> {
    fn run_all(&mut self, statements: &[Statement]) -> Flow {
        for statement in statements {
            self.run(statement)?;
        }
        Ok(())
    }

    /// Runs one turn of a loop.
    fn run_turn(&mut self, body: &[Statement]) -> Flow {
        match self.run_all(body) {
            Err(Jump::Skip) => Ok(()),
            flow => flow,
        }
    }

    fn run_if(&mut self, condition: bool, body: &[Statement]) -> Flow {
        if condition { self.run_all(body) } else { Ok(()) }
    }

    /// Runs `body` with each of `moves` as `m`.
    fn run_for(&mut self, moves: Vec<Move>, body: &[Statement]) -> Flow {
        for step in moves {
            self.offer.path = [&self.taken.path[..], &[step.to]].concat();
            self.offer.g = self.taken.g + step.cost;
            self.run_turn(body)?;
        }
        Ok(())
    }

    /// Runs one of the lines that most listings share. Any other line is passed down a chain of
    /// functions, each of which knows the lines of a few algorithms.
    fn run(&mut self, statement: &Statement) -> Flow {
        let Statement { words, body } = statement;
        let maze = self.exercise.maze;
        let n = self.taken.cell();
        let m = self.offer.cell();
        let depth = self.taken.path.len() as u32 - 1;
        let is_at_limit = self.exercise.limit == Some(depth);
        match *words {
            "queue = [start]" | "stack = [start]" | "frontier = {start}" => {
                self.begin(&[maze.start])
            }
            "queue = the starts, in order" | "frontier = the starts, each with g = 0" => {
                self.begin(&maze.starts());
            }
            "stack = the starts, the first on top" => {
                self.begin(&Vec::from_iter(maze.starts().into_iter().rev()));
            }
            "if start is a goal: return it" | "if a start is a goal: return it" => {
                if let Some(&start) = maze.starts().iter().find(|start| maze.goals.contains(start))
                {
                    return end(Answer::Path(vec![start]));
                }
            }
            "while queue is not empty:"
            | "while stack is not empty:"
            | "while frontier is not empty:" => {
                while !self.side.frontier.is_empty() {
                    self.run_turn(body)?;
                }
            }
            "n = take the first" | "p = take the first path" => {
                self.take(TakeRule::First, statement.ties_line())?
            }
            "n = take the top" | "n = take the top, mark it visited" | "p = take the top path" => {
                self.take(TakeRule::Top, statement.ties_line())?;
            }
            "n = take the lowest g" | "p = take the path of lowest g" => {
                self.take(TakeRule::LowestG, statement.ties_line())?
            }
            "n = take the lowest h" | "p = take the path of lowest h" => {
                self.take(TakeRule::LowestH, statement.ties_line())?
            }
            "n = take the lowest f" | "p = take the path of lowest f" => {
                self.take(TakeRule::LowestF, statement.ties_line())?
            }
            "n = take the lowest g + weight × h" | "p = take the lowest g + weight × h" => {
                self.take(TakeRule::LowestWeightedF, statement.ties_line())?;
            }
            // `n` is always the end of the entry that was taken.
            "n = the end of p" => {}
            "if n was expanded before: skip p" | "if n was expanded this round: skip p" => {
                let is_first_expansion = self.side.expanded.insert(n);
                if !is_first_expansion {
                    // A skipped path is no expansion, so the row that was begun for it is removed.
                    self.rows.pop();
                    self.is_row_open = false;
                    return Err(Jump::Skip);
                }
            }
            "if n is a goal: return p" => return self.return_if_goal(&self.taken.path),
            "if m is a goal: return p + m" => return self.return_if_goal(&self.offer.path),
            "if n is a goal: return its path" => return self.return_if_goal(&self.path_to(n)),
            "if m is a goal: return its path" => return self.return_if_goal(&self.path_to(m)),
            "for each neighbour m of n:" => self.run_for(self.moves(n), body)?,
            "for each unexpanded neighbour m of n:" => {
                let mut moves = self.moves(n);
                moves.retain(|step| !self.side.expanded.contains(&step.to));
                self.run_for(moves, body)?;
            }
            "for each neighbour m, last first:" => {
                self.run_for(self.moves(n).into_iter().rev().collect(), body)?;
            }
            "(if some are goals, only the first goal)" => {
                let goal = self.moves(n).into_iter().find(|step| maze.goals.contains(&step.to));
                return skip_if(goal.is_some_and(|goal| goal.to != m));
            }
            "if m is new:" | "if m is new to this side:" | "if m has no number:" => {
                self.run_if(!self.side.g.contains_key(&m), body)?;
            }
            "if m is not visited:" => self.run_if(!self.side.expanded.contains(&m), body)?,
            "if g(n) + cost < g(m):"
            | "if g(n) + weight < g(m):"
            | "if g(n) + distance < g(m):" => {
                self.run_if(self.offer.g < self.g(m), body)?;
            }
            "if m is on p: skip m" => return skip_if(self.taken.path.contains(&m)),
            "if depth(n) = limit: cut m off" => {
                if is_at_limit {
                    self.notes.has_cut_off = true;
                }
                return skip_if(is_at_limit);
            }
            "add m to the back" | "add m to frontier" | "add m to its queue" => self.add_cell(),
            "set g(m), add m to frontier" | "push m, or move it to the top" => self.add_cell(),
            "add p + m to the back" | "add p + m to frontier" | "push p + m" => self.add_entry(),
            "give up if any was cut off, else no path" => {
                return end(if self.notes.has_cut_off { Answer::GaveUp } else { Answer::NoPath });
            }
            "no path" | "stop" => return end(Answer::NoPath),
            _ => return self.run_deepening(statement),
        }
        Ok(())
    }

    /// Runs a line of iterative deepening or of IDA*.
    fn run_deepening(&mut self, statement: &Statement) -> Flow {
        let Statement { words, body } = statement;
        let start = self.exercise.maze.start;
        let m = self.offer.cell();
        let d = self.offer.g;
        match *words {
            "bound = 0" => self.notes.bound = Cost::ZERO,
            "bound = h(start)" => self.notes.bound = self.h(start),
            "repeat, with stack = [start]:" => loop {
                self.close_row();
                self.side = Side::default();
                self.notes.too_high.clear();
                self.notes.lowest_d.insert(start, Cost::ZERO);
                self.notes.d_this_round = BTreeSet::from([(start, Cost::ZERO)]);
                self.begin(&[start]);
                self.run_turn(body)?;
            },
            "d = depth(n) + 1" => self.offer.g = self.taken.g + Cost::ONE,
            // `run_for` has already given the offer this cost.
            "d = g(n) + cost" => {}
            "if m ever had a lower d: skip m" => {
                let lowest = self.notes.lowest_d.entry(m).or_insert(d);
                let had_lower_d = *lowest < d;
                *lowest = d.min(*lowest);
                return skip_if(had_lower_d);
            }
            "if m had this d this round: skip m" => {
                let is_new_d = self.notes.d_this_round.insert((m, d));
                return skip_if(!is_new_d);
            }
            "f = d" => self.notes.f = d,
            "f = d + h(m)" => self.notes.f = d + self.h(m),
            "if f <= bound:" => {
                if self.notes.f <= self.notes.bound {
                    self.run_all(body)?;
                } else {
                    self.notes.too_high.push(self.notes.f);
                }
            }
            "if no f was too high: no path" => {
                if self.notes.too_high.is_empty() {
                    return end(Answer::NoPath);
                }
            }
            "bound = the lowest f that was" => {
                self.notes.bound = *self.notes.too_high.iter().min().unwrap();
            }
            _ => return self.run_from_both_ends(statement),
        }
        Ok(())
    }

    /// Runs a line of a bidirectional search, or of the wavefront, which begins at the goals.
    fn run_from_both_ends(&mut self, statement: &Statement) -> Flow {
        let Statement { words, body } = statement;
        let maze = self.exercise.maze;
        let n = self.taken.cell();
        let m = self.offer.cell();
        let best_meeting = |student: &Self| student.notes.meetings.iter().min().copied();
        match *words {
            "queues = [start] and [goals]" | "frontiers = {start} and {goals}" => {
                // The backward side is set up first and swapped away, so the forward side begins.
                self.begin(&maze.goals);
                std::mem::swap(&mut self.side, &mut self.other_side);
                self.begin(&[maze.start]);
                self.note_meeting(maze.start);
            }
            "while neither is empty:" => {
                while !self.side.frontier.is_empty() && !self.other_side.frontier.is_empty() {
                    self.run_turn(body)?;
                }
            }
            "for each n in this side’s layer:" => {
                for _ in 0..self.side.frontier.len() {
                    self.take(TakeRule::First, NO_TIES_LINE)?;
                    self.run_turn(body)?;
                }
            }
            "if both have n: return the path" => return self.return_if_meeting(n),
            "if both have m: return the path" => return self.return_if_meeting(m),
            "change sides" => {
                self.close_row();
                std::mem::swap(&mut self.side, &mut self.other_side);
                self.is_backward = !self.is_backward;
            }
            "while this side has an f < best meeting:" => loop {
                let best = best_meeting(self).map_or(Cost::INFINITE, |(cost, _)| cost);
                if !self.side.frontier.iter().any(|entry| entry.g + self.h(entry.cell()) < best) {
                    break;
                }
                self.run_turn(body)?;
            },
            "n = take the lowest f of this side" => {
                self.take(TakeRule::LowestF, statement.ties_line())?
            }
            "set g(m), add m, note a meeting" => {
                self.add_cell();
                self.note_meeting(m);
            }
            "return the best meeting, if any" => {
                let Some((_, cell)) = best_meeting(self) else { return end(Answer::NoPath) };
                return self.return_if_meeting(cell);
            }
            "number the goals 0, and queue them" => {
                self.is_backward = true;
                self.begin(&maze.goals);
            }
            "for each m that leads to n:" => self.run_for(self.moves(n), body)?,
            "number m one higher, queue it" => {
                self.offer.g = self.taken.g + Cost::ONE;
                self.add_cell();
            }
            "walk downhill from the start" => {
                if self.g(maze.start) == Cost::INFINITE {
                    return end(Answer::NoPath);
                }
                // From here on, `moves` gives the moves out of a cell, and not those into it.
                self.is_backward = false;
                let downhill = |&cell: &Cell| {
                    let mut neighbours = self.moves(cell).into_iter().map(|step| step.to);
                    neighbours.find(|&next| self.g(next) < self.g(cell))
                };
                return end(Answer::Path(
                    std::iter::successors(Some(maze.start), downhill).collect(),
                ));
            }
            _ => return self.run_with_jumps(statement),
        }
        Ok(())
    }

    /// Runs a line of jump point search, of junction Dijkstra or of Theta*.
    fn run_with_jumps(&mut self, statement: &Statement) -> Flow {
        let Statement { words, body } = statement;
        let grid = &self.exercise.maze.grid;
        let rules = self.exercise.rules;
        let n = self.taken.cell();
        let m = self.offer.cell();
        let jump_to = |to: Cell| {
            let cost = grid.line_cost(&rules, n, to).unwrap();
            // Nothing reads the direction of a jump, so any will do.
            Move { to, direction: Direction::Up, cost }
        };
        match *words {
            "for each jump point m in a ray from n:" => {
                let latest_expansion = self.rows.len() - 1;
                let points = &self.exercise.jump_points[latest_expansion];
                self.run_for(points.iter().copied().map(jump_to).collect(), body)?;
            }
            // The student joins a node to others only when the node is expanded, in the next arm.
            "join the nodes that see each other" => {}
            "for each node m joined to n:" => {
                let nodes = self.moves(n).into_iter().map(|step| self.next_junction(step));
                self.run_for(nodes.map(jump_to).collect(), body)?;
            }
            "p = parent(n) if it sees m, else n" => {
                let parent = self.side.parents.get(&n).copied();
                let p = parent.filter(|&p| grid.has_line_of_sight(&rules, p, m)).unwrap_or(n);
                self.offer.path = vec![p, m];
            }
            "if g(p) + distance(p, m) < g(m):" => {
                let p = self.offer.path[0];
                self.offer.g = self.g(p) + grid.sight_cost(&rules, p, m);
                self.run_if(self.offer.g < self.g(m), body)?;
            }
            "set g(m), parent(m) = p" => {
                self.side.g.insert(m, self.offer.g);
                self.side.parents.insert(m, self.offer.path[0]);
            }
            _ => return self.run_filling_or_walking(statement),
        }
        Ok(())
    }

    /// Runs a line of dead-end filling, of the random walk or of Trémaux's method.
    fn run_filling_or_walking(&mut self, statement: &Statement) -> Flow {
        let Statement { words, body } = statement;
        let maze = self.exercise.maze;
        let here = self.notes.trail.last().copied().unwrap_or(maze.start);
        let neighbours: Vec<Cell> = self.moves(here).iter().map(|step| step.to).collect();
        let passage_to = |next: Cell| [here.min(next), here.max(next)];
        let unmarked =
            neighbours.iter().copied().find(|&next| !self.notes.marked.contains(&passage_to(next)));
        let mut unvisited = neighbours.clone();
        unvisited.retain(|next| !self.side.expanded.contains(next));
        match *words {
            "list the dead ends" => self.list_dead_ends(maze.grid.open_cells().collect()),
            "while one is left:" => {
                while !self.notes.dead_ends.is_empty() {
                    self.run_turn(body)?;
                }
            }
            "fill it, and list any new one" => {
                let cell = self.notes.dead_ends.remove(0);
                self.open_row(cell)?;
                self.notes.filled.insert(cell);
                self.list_dead_ends(self.moves(cell).iter().map(|step| step.to).collect());
            }
            "search the rest breadth first" => {
                self.begin(&[maze.start]);
                while !self.side.frontier.is_empty() {
                    self.take(TakeRule::First, NO_TIES_LINE)?;
                    let cell = self.taken.cell();
                    if maze.goals.contains(&cell) {
                        break;
                    }
                    let mut moves = self.moves(cell);
                    moves.retain(|step| !self.side.g.contains_key(&step.to));
                    self.run_for(moves, &[Statement { words: "add m to the back", body: vec![] }])?;
                }
            }
            "return the path, if any" => {
                self.return_if_goal(&self.path_to(self.taken.cell()))?;
                return end(Answer::NoPath);
            }
            "stand at the start" => self.walk_to(maze.start)?,
            "while not at a goal:" => loop {
                self.return_if_goal(&self.notes.trail)?;
                self.notes.has_moved = false;
                self.run_turn(body)?;
            },
            // The exercises set no lifespan, so the walker is never too old.
            "if boxed in or too old: give up" => {
                if unvisited.is_empty() {
                    return end(Answer::GaveUp);
                }
            }
            "step to a random unvisited neighbour" => {
                let next = self.exercise.random.pick(&unvisited).unwrap();
                self.walk_to(next)?;
            }
            // This condition runs over two lines, and is tested on the second.
            "if just come to a new place, or come back," => {}
            "and some passage has no mark:" => {
                self.run_if(self.notes.may_go_on && unmarked.is_some(), body)?;
            }
            "take it, and mark it once" => {
                self.notes.marked.insert(passage_to(unmarked.unwrap()));
                self.walk_to(unmarked.unwrap())?;
            }
            // If the walker has moved in this turn, the `if` was taken, and neither `else` runs.
            "else if at the start: no path" => {
                let is_at_start = self.notes.trail.len() == 1;
                if !self.notes.has_moved && is_at_start {
                    return end(Answer::NoPath);
                }
            }
            "else: go back, and mark it twice" => {
                if self.notes.has_moved {
                    return Ok(());
                }
                // Two cells come off the trail: this cell, and the one before it, which `walk_to`
                // puts back.
                self.notes.trail.pop();
                let before = self.notes.trail.pop().unwrap();
                self.walk_to(before)?;
                self.notes.may_go_on = true;
            }
            unknown => panic!("no student could follow `{unknown}`"),
        }
        Ok(())
    }
}
