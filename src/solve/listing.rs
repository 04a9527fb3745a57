//! The listing, or pseudocode, of the five basic searches. It is put together line by line from a
//! solver's options and rules, so that a student who follows it gets the answer that the picture
//! shows.
//!
//! Each string is the id of a line in the catalogue, and the spaces before it indent that line. In
//! the ids, `n` is the cell that is taken, `m` is a neighbour of it, and `p` is a path. A call of
//! `ends` on a line lists the kinds of step that end on that line.

use crate::space::{GoalTest, Prune, Ties};
use crate::trace::Frontier::{LowestF, LowestG, LowestH, Queue, Stack};
use crate::trace::Priority;
use crate::trace::pseudocode::Action::{self, Add, Begin, GiveUp, Goal, NoPath, PassOver};
use crate::trace::pseudocode::{CodeLine, line};

/// The options and rules that change what a solver does, and therefore change its pseudocode.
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

/// A way to break ties: the ids of its line of pseudocode, and of its sentence on a question sheet.
pub struct TieRule {
    code: &'static str,
    pub sentence: &'static str,
}

/// The last line of any solver that has `max_steps`.
pub const OUT_OF_STEPS: CodeLine = line("code-out-of-steps").ends(&[GiveUp]);

/// The listing of breadth-first, depth-first or greedy search, of Dijkstra's algorithm or of A*.
pub fn basic(variant: &Variant) -> Vec<CodeLine> {
    let mut lines = vec![variant.beginning()];
    if variant.tests_goal(GoalTest::Early) {
        let id = if variant.has_several_starts {
            "code-if-a-start-is-goal"
        } else {
            "code-if-start-is-goal"
        };
        lines.push(line(id));
    }
    lines.extend(variant.taking());
    if variant.tests_goal(GoalTest::Late) {
        let id = if variant.holds_paths() {
            "  code-if-goal-return-p"
        } else {
            "  code-if-goal-return-path"
        };
        lines.push(line(id).ends(&[Goal]));
    }
    lines.extend(variant.neighbour_loop());
    lines.extend(if variant.holds_paths() { variant.adding_path() } else { variant.adding_cell() });
    lines.push(variant.ending());
    lines
}

impl Variant {
    /// Whether the frontier holds whole paths, and not cells.
    pub fn holds_paths(&self) -> bool {
        self.prune != Prune::Seen
    }

    fn tests_goal(&self, when: GoalTest) -> bool {
        self.has_goal && self.goal_test == when
    }

    fn beginning(&self) -> CodeLine {
        let id = match (self.priority.frontier, self.has_several_starts) {
            (Queue, false) => "code-queue-of-start",
            (Queue, true) => "code-queue-of-starts",
            (Stack, false) => "code-stack-of-start",
            (Stack, true) => "code-stack-of-starts",
            (_, false) => "code-frontier-of-start",
            (_, true) => "code-frontier-of-starts",
        };
        line(id).ends(&[Begin])
    }

    /// The head of the loop, and the lines that take the next cell or path as `n`.
    pub fn taking(&self) -> Vec<CodeLine> {
        let frontier = self.priority.frontier;
        let head = match frontier {
            Queue => "code-while-queue",
            Stack => "code-while-stack",
            _ => "code-while-frontier",
        };
        let (of_cell, of_path) = match frontier {
            Queue => ("  code-take-first", "  code-take-first-path"),
            Stack => ("  code-take-top-and-mark", "  code-take-top-path"),
            LowestG => ("  code-take-lowest-g", "  code-take-path-of-lowest-g"),
            LowestH => ("  code-take-lowest-h", "  code-take-path-of-lowest-h"),
            LowestF if self.priority.is_weighted() => {
                ("  code-take-weighted", "  code-take-weighted-path")
            }
            LowestF => ("  code-take-lowest-f", "  code-take-path-of-lowest-f"),
        };
        let mut lines = vec![line(head), line(if self.holds_paths() { of_path } else { of_cell })];
        lines.extend(self.ties());
        if self.holds_paths() {
            lines.push(line("  code-end-of-path"));
        }
        if self.prune == Prune::Expanded {
            lines.push(line("  code-if-expanded-skip"));
        }
        lines
    }

    /// The line that says how a priority queue breaks ties.
    pub fn ties(&self) -> Option<CodeLine> {
        self.tie_rule().map(|rule| line(rule.code))
    }

    /// How a priority queue breaks ties. A plain queue and a stack have no ties.
    pub fn tie_rule(&self) -> Option<TieRule> {
        Some(match (self.priority.frontier, self.priority.ties) {
            (Queue | Stack, _) => return None,
            (LowestF, Ties::Nearest) => {
                TieRule { code: "    code-ties-nearest", sentence: "rule-ties-nearest" }
            }
            // `Nearest` prefers the lower h. Dijkstra has no h, and greedy search has sorted by h
            // already, so for those two `Nearest` is the same as `Oldest`.
            (_, Ties::Nearest | Ties::Oldest) => {
                TieRule { code: "    code-ties-oldest", sentence: "rule-ties-oldest" }
            }
            (_, Ties::Newest) => {
                TieRule { code: "    code-ties-newest", sentence: "rule-ties-newest" }
            }
            (_, Ties::Name) => TieRule { code: "    code-ties-name", sentence: "rule-ties-name" },
            (_, Ties::Path) => TieRule { code: "    code-ties-path", sentence: "rule-ties-path" },
        })
    }

    /// The head of the loop over the neighbours of `n`.
    fn neighbour_loop(&self) -> Vec<CodeLine> {
        let frontier = self.priority.frontier;
        let leaves_expanded_alone = frontier == LowestF && !self.reopens && !self.holds_paths();
        let mut head = line(if frontier == Stack {
            "  code-for-neighbours-reversed"
        } else if leaves_expanded_alone {
            "  code-for-unexpanded-neighbours"
        } else {
            "  code-for-neighbours"
        });
        // A step that adds nothing usually ends on the test that rejected the neighbours. With
        // no such test, only a cell without neighbours adds nothing, and its step ends here.
        if matches!(self.prune, Prune::Expanded | Prune::None) && !self.has_limit {
            head = head.ends(&[PassOver]);
        }
        let mut lines = vec![head];
        // With a stack the loop goes backwards, but of several goals it must still find the first.
        if frontier == Stack && self.tests_goal(GoalTest::Early) {
            lines.push(line("    code-only-first-goal"));
        }
        lines
    }

    /// The lines that test a neighbour `m` and add it, where the frontier holds cells.
    fn adding_cell(&self) -> Vec<CodeLine> {
        let (test, addition) = match self.priority.frontier {
            Queue => ("    code-if-new", "      code-add-to-back"),
            Stack => ("    code-if-not-visited", "      code-push"),
            LowestH => ("    code-if-new", "      code-add"),
            LowestG | LowestF => ("    code-if-cheaper", "      code-set-g-and-add"),
        };
        let mut lines = vec![line(test).ends(&[PassOver])];
        if self.has_limit {
            lines.push(line("      code-if-at-limit-cut"));
        }
        lines.push(line(addition).ends(&[Add]));
        if self.tests_goal(GoalTest::Early) {
            lines.push(line("      code-if-m-is-goal-return-path").ends(&[Goal]));
        }
        lines
    }

    /// The lines that extend the path `p` by a neighbour `m`, where the frontier holds paths.
    fn adding_path(&self) -> Vec<CodeLine> {
        let mut lines = Vec::new();
        if self.prune == Prune::Cycles {
            // With a limit, a step that adds nothing nearly always ends on the limit's line.
            let actions: &[Action] = if self.has_limit { &[] } else { &[PassOver] };
            lines.push(line("    code-if-on-path-skip").ends(actions));
        }
        if self.has_limit {
            lines.push(line("    code-if-at-limit-cut").ends(&[PassOver]));
        }
        let addition = match self.priority.frontier {
            Queue => "    code-add-path-to-back",
            Stack => "    code-push-path",
            _ => "    code-add-path",
        };
        lines.push(line(addition).ends(&[Add]));
        if self.tests_goal(GoalTest::Early) {
            lines.push(line("    code-if-m-is-goal-return-p").ends(&[Goal]));
        }
        lines
    }

    fn ending(&self) -> CodeLine {
        if !self.has_goal {
            line("code-stop").ends(&[NoPath])
        } else if self.has_limit {
            line("code-give-up-if-cut").ends(&[NoPath, GiveUp])
        } else {
            line("code-no-path").ends(&[NoPath])
        }
    }
}
