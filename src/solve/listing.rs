//! The listing, or pseudocode, of the five basic searches. It is put together line by line from a
//! solver's options and rules, so that a student who follows it gets the answer that the picture
//! shows.

use crate::space::{GoalTest, Prune, Ties};
use crate::trace::Frontier::{LowestF, LowestG, LowestH, Queue, Stack};
use crate::trace::Priority;
use crate::trace::pseudocode::Action::{self, Add, Begin, GiveUp, Goal, NoPath, PassOver};
use crate::trace::pseudocode::{CodeLine, line};

/// All that changes what a solver does, and so what its pseudocode has to say.
pub struct Variant {
    pub priority: Priority,
    pub prune: Prune,
    pub goal_test: GoalTest,
    /// Whether a cheaper way to an expanded cell puts it on the frontier again.
    pub reopens: bool,
    /// Whether the depth of the search is limited.
    pub has_limit: bool,
    pub has_goal: bool,
    pub has_several_starts: bool,
}

/// A way to break ties, as pseudocode says it and as a question sheet does.
pub struct TieRule {
    code: &'static str,
    pub sentence: &'static str,
}

/// The last line of any solver that has `max_steps`.
pub const OUT_OF_STEPS: CodeLine = line("(give up after max_steps steps)").ends(&[GiveUp]);

/// The listing of breadth-first, depth-first or greedy search, of Dijkstra's algorithm or of A*.
pub fn basic(variant: &Variant) -> Vec<CodeLine> {
    let mut lines = vec![variant.beginning()];
    if variant.tests_goal(GoalTest::Early) {
        let text = if variant.has_several_starts {
            "if a start is a goal: return it"
        } else {
            "if start is a goal: return it"
        };
        lines.push(line(text));
    }
    lines.extend(variant.taking());
    if variant.tests_goal(GoalTest::Late) {
        let text = if variant.holds_paths() {
            "  if n is a goal: return p"
        } else {
            "  if n is a goal: return its path"
        };
        lines.push(line(text).ends(&[Goal]));
    }
    lines.extend(variant.going_through_neighbours());
    lines.extend(if variant.holds_paths() { variant.adding_path() } else { variant.adding_cell() });
    lines.push(variant.ending());
    lines
}

impl Variant {
    pub fn holds_paths(&self) -> bool {
        self.prune != Prune::Seen
    }

    fn tests_goal(&self, when: GoalTest) -> bool {
        self.has_goal && self.goal_test == when
    }

    fn beginning(&self) -> CodeLine {
        let text = match (self.priority.frontier, self.has_several_starts) {
            (Queue, false) => "queue = [start]",
            (Queue, true) => "queue = the starts, in order",
            (Stack, false) => "stack = [start]",
            (Stack, true) => "stack = the starts, the first on top",
            (_, false) => "frontier = {start}",
            (_, true) => "frontier = the starts, each with g = 0",
        };
        line(text).ends(&[Begin])
    }

    /// The head of the loop, and the lines that take the next cell or path as `n`.
    pub fn taking(&self) -> Vec<CodeLine> {
        let frontier = self.priority.frontier;
        let head = match frontier {
            Queue => "while queue is not empty:",
            Stack => "while stack is not empty:",
            _ => "while frontier is not empty:",
        };
        let (of_cell, of_path) = match frontier {
            Queue => ("  n = take the first", "  p = take the first path"),
            Stack => ("  n = take the top, mark it visited", "  p = take the top path"),
            LowestG => ("  n = take the lowest g", "  p = take the path of lowest g"),
            LowestH => ("  n = take the lowest h", "  p = take the path of lowest h"),
            LowestF if self.priority.is_weighted() => {
                ("  n = take the lowest g + weight × h", "  p = take the lowest g + weight × h")
            }
            LowestF => ("  n = take the lowest f", "  p = take the path of lowest f"),
        };
        let mut lines = vec![line(head), line(if self.holds_paths() { of_path } else { of_cell })];
        lines.extend(self.ties());
        if self.holds_paths() {
            lines.push(line("  n = the end of p"));
        }
        if self.prune == Prune::Expanded {
            lines.push(line("  if n was expanded before: skip p"));
        }
        lines
    }

    /// The line that says how a priority queue breaks ties.
    pub fn ties(&self) -> Option<CodeLine> {
        self.tie_rule().map(|rule| line(rule.code))
    }

    /// How a priority queue breaks ties. A queue and a stack have none.
    pub fn tie_rule(&self) -> Option<TieRule> {
        Some(match (self.priority.frontier, self.priority.ties) {
            (Queue | Stack, _) => return None,
            (LowestF, Ties::Nearest) => TieRule {
                code: "    (ties: lowest h, then oldest entry)",
                sentence: "Ties go to the lowest h, then to the oldest entry.",
            },
            (_, Ties::Nearest | Ties::Oldest) => TieRule {
                code: "    (ties: the oldest entry)",
                sentence: "Ties go to the oldest entry.",
            },
            (_, Ties::Newest) => TieRule {
                code: "    (ties: the newest entry)",
                sentence: "Ties go to the newest entry.",
            },
            (_, Ties::Name) => TieRule {
                code: "    (ties: by name, then oldest entry)",
                sentence: "Ties go to the first by name, then to the oldest entry.",
            },
            (_, Ties::Path) => TieRule {
                code: "    (ties: by the names along the path)",
                sentence: "Ties go by the names along each path, in dictionary order.",
            },
        })
    }

    /// The head of the loop over the neighbours of `n`.
    fn going_through_neighbours(&self) -> Vec<CodeLine> {
        let frontier = self.priority.frontier;
        let leaves_expanded_alone = frontier == LowestF && !self.reopens && !self.holds_paths();
        let mut head = line(if frontier == Stack {
            "  for each neighbour m, last first:"
        } else if leaves_expanded_alone {
            "  for each unexpanded neighbour m of n:"
        } else {
            "  for each neighbour m of n:"
        });
        // A step that adds nothing usually ends on the test that turned its neighbours down. With
        // no such test, only a cell without neighbours adds nothing, and its step ends here.
        if matches!(self.prune, Prune::Expanded | Prune::None) && !self.has_limit {
            head = head.ends(&[PassOver]);
        }
        let mut lines = vec![head];
        if frontier == Stack && self.tests_goal(GoalTest::Early) {
            lines.push(line("    (if some are goals, only the first goal)"));
        }
        lines
    }

    /// The lines that test a neighbour `m` and add it, where the frontier holds cells.
    fn adding_cell(&self) -> Vec<CodeLine> {
        let (test, addition) = match self.priority.frontier {
            Queue => ("    if m is new:", "      add m to the back"),
            Stack => ("    if m is not visited:", "      push m, or move it to the top"),
            LowestH => ("    if m is new:", "      add m to frontier"),
            LowestG | LowestF => {
                ("    if g(n) + cost < g(m):", "      set g(m), add m to frontier")
            }
        };
        let mut lines = vec![line(test).ends(&[PassOver])];
        if self.has_limit {
            lines.push(line("      if depth(n) = limit: cut m off"));
        }
        lines.push(line(addition).ends(&[Add]));
        if self.tests_goal(GoalTest::Early) {
            lines.push(line("      if m is a goal: return its path").ends(&[Goal]));
        }
        lines
    }

    /// The lines that extend the path `p` by a neighbour `m`, where the frontier holds paths.
    fn adding_path(&self) -> Vec<CodeLine> {
        let mut lines = Vec::new();
        if self.prune == Prune::Cycles {
            // With a limit, a step that adds nothing nearly always ends on the limit's line.
            let actions: &[Action] = if self.has_limit { &[] } else { &[PassOver] };
            lines.push(line("    if m is on p: skip m").ends(actions));
        }
        if self.has_limit {
            lines.push(line("    if depth(n) = limit: cut m off").ends(&[PassOver]));
        }
        let addition = match self.priority.frontier {
            Queue => "    add p + m to the back",
            Stack => "    push p + m",
            _ => "    add p + m to frontier",
        };
        lines.push(line(addition).ends(&[Add]));
        if self.tests_goal(GoalTest::Early) {
            lines.push(line("    if m is a goal: return p + m").ends(&[Goal]));
        }
        lines
    }

    fn ending(&self) -> CodeLine {
        if !self.has_goal {
            line("stop").ends(&[NoPath])
        } else if self.has_limit {
            line("give up if any was cut off, else no path").ends(&[NoPath, GiveUp])
        } else {
            line("no path").ends(&[NoPath])
        }
    }
}
