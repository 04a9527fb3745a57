//! The `require` key: ranges that a solver's result must lie in. Mazes are made and solved until
//! one fits. Each attempt is a draw, as in a lottery. Its seed is derived from the scene's seed.

use std::ops::RangeInclusive;

use crate::base::error::{Error, Result};
use crate::base::names::{Named, named};
use crate::base::random::Seed;
use crate::base::text::counted;
use crate::scene::yaml::Node;
use crate::scene::yaml::syntax::Syntax::{Either, List, Number, Pattern};
use crate::scene::yaml::syntax::{Key, Syntax, key};
use crate::trace::Solution;

const RANGE: Syntax = Either(&[Number, List(&Number), Pattern(r"\.\.", &["12..14", "30.."])]);

#[rustfmt::skip]
pub const REQUIRE: &[Key] = &[
    key("length", RANGE, "The moves of the path."),
    key("cost", RANGE, "The cost of the path."),
    key("expanded", RANGE, "Cells taken off the frontier."),
];

const MAX_DRAWS: u16 = 10_000;
/// The draws also stop once they have made and expanded this many cells in all. That takes a few
/// seconds, whatever the size of the maze.
const MAX_WORK: usize = 40_000_000;

named! {
    /// One of the numbers that describe a solver's result.
    pub enum Quantity("quantity") {
        Length = "length",
        Cost = "cost",
        Expanded = "expanded",
    }
}

impl Quantity {
    /// Its value in `solution`. With no path, there is no length and no cost.
    fn of(self, solution: &Solution) -> Option<f64> {
        match self {
            Self::Length => Some(solution.length()? as f64),
            // A cost is compared as a caption writes it, to two decimal places.
            Self::Cost => Some((solution.cost()?.to_f64() * 100.0).round() / 100.0),
            Self::Expanded => Some(solution.expanded as f64),
        }
    }
}

/// What a scene requires of its mazes.
#[derive(Clone, Debug)]
pub struct Requirement {
    conditions: Vec<Condition>,
}

/// One key of `require`.
#[derive(Clone, Debug)]
struct Condition {
    quantity: Quantity,
    range: RangeInclusive<f64>,
}

impl Condition {
    fn is_met_by(&self, solution: &Solution) -> bool {
        self.quantity.of(solution).is_some_and(|value| self.range.contains(&value))
    }
}

/// What came of one draw.
pub struct SeedTrial {
    /// The solver's result on each maze of the scene.
    pub solutions: Vec<Solution>,
    /// How many cells those mazes have together.
    pub cells: usize,
}

/// What the draws so far have given for one condition. If no draw fits, the error says this.
#[derive(Clone, Default)]
struct Seen {
    /// The lowest and the highest value, if there was any.
    span: Option<RangeInclusive<f64>>,
    was_ever_met: bool,
}

impl Seen {
    fn note(&mut self, condition: &Condition, solution: &Solution) {
        let Some(value) = condition.quantity.of(solution) else { return };
        let span = self.span.take().unwrap_or(value..=value);
        self.span = Some(span.start().min(value)..=span.end().max(value));
        if condition.is_met_by(solution) {
            self.was_ever_met = true;
        }
    }

    fn has_varied(&self) -> bool {
        self.span.as_ref().is_some_and(|span| span.start() < span.end())
    }

    fn in_words(&self, quantity: Quantity) -> String {
        let name = quantity.name();
        match &self.span {
            None => format!("there was never a path, and so no {name}"),
            Some(span) if self.has_varied() => {
                format!("{name} ran from {} to {}", span.start(), span.end())
            }
            Some(span) => format!("{name} was always {}", span.start()),
        }
    }
}

impl Requirement {
    pub(in crate::scene) fn read(node: &Node) -> Result<Self> {
        let fields = node.fields(REQUIRE)?;
        let mut conditions = Vec::new();
        for key in REQUIRE {
            if let Some(range) = fields.read(key.name, read_range)? {
                conditions.push(Condition { quantity: Quantity::parse(key.name)?, range });
            }
        }
        Ok(Self { conditions })
    }

    /// The most expansions that the requirement allows, if it has such a limit.
    pub fn most_expanded(&self) -> Option<usize> {
        let is_of_expanded = |condition: &&Condition| condition.quantity == Quantity::Expanded;
        let highest = *self.conditions.iter().find(is_of_expanded)?.range.end();
        if highest.is_finite() { Some(highest as usize) } else { None }
    }

    /// The seed of the first draw whose mazes all fit. `make_and_solve` carries out one draw.
    pub fn first_fit(
        &self,
        seed: Seed,
        make_and_solve: impl Fn(Seed) -> Result<SeedTrial>,
    ) -> Result<Seed> {
        let mut all_seen = vec![Seen::default(); self.conditions.len()];
        let mut count = 0;
        let mut work = 0;
        while count < MAX_DRAWS && work < MAX_WORK {
            let seed_of_draw = seed.draw(count);
            let SeedTrial { solutions, cells } = make_and_solve(seed_of_draw)?;
            if solutions.iter().all(|solution| self.is_met_by(solution)) {
                return Ok(seed_of_draw);
            }
            count += 1;
            work += cells;
            for solution in &solutions {
                work += solution.expanded;
                for (seen, condition) in all_seen.iter_mut().zip(&self.conditions) {
                    seen.note(condition, solution);
                }
            }
        }
        Err(self.nothing_fits(count, &all_seen))
    }

    fn is_met_by(&self, solution: &Solution) -> bool {
        self.conditions.iter().all(|condition| condition.is_met_by(solution))
    }

    /// The error after `count` draws, of which none fits.
    fn nothing_fits(&self, count: u16, all_seen: &[Seen]) -> Error {
        let mut findings = Vec::new();
        for (seen, condition) in all_seen.iter().zip(&self.conditions) {
            findings.push(seen.in_words(condition.quantity));
        }
        let draws = counted(count.into(), "draw");
        let error =
            Error::input(format!("no maze fits `require` in {draws}: {}", findings.join("; ")));
        let Some(never_met) = all_seen.iter().position(|seen| !seen.was_ever_met) else {
            let hint = "each range was met, but never all at once; widen one";
            return error.hint(hint).about("require");
        };
        let hint = if all_seen[never_met].has_varied() {
            "ask for a range within that, or change the size of the maze"
        } else {
            "the seed does not change that; add a `generator`, or random terrain, costs or ends"
        };
        error.hint(hint).about(format!("require.{}", self.conditions[never_met].quantity.name()))
    }
}

/// Reads `12..14` or `[12, 14]`; `12..` or `..14`, which have one end; or a single number.
fn read_range(node: &Node) -> Result<RangeInclusive<f64>> {
    let text = match node.list() {
        Some([lowest, highest]) => format!("{}..{}", lowest.word(), highest.word()),
        _ => node.word(),
    };
    let (lowest, highest) = text.split_once("..").unwrap_or((&text, &text));
    let has_an_end = !lowest.trim().is_empty() || !highest.trim().is_empty();
    match (end_of_range(lowest, 0.0), end_of_range(highest, f64::INFINITY)) {
        (Some(lowest), Some(highest)) if has_an_end && lowest <= highest => Ok(lowest..=highest),
        _ => {
            let hint = "write the lower number first, as in 12..14; or 12.., ..14 or 13";
            Err(node.expected("a range", hint))
        }
    }
}

/// The number in `text`, or `if_left_out` if `text` is blank.
fn end_of_range(text: &str, if_left_out: f64) -> Option<f64> {
    let text = text.trim();
    if text.is_empty() {
        return Some(if_left_out);
    }
    // A number must begin with a digit. Otherwise `12...14` would be read as from 12 to 0.14.
    if !text.starts_with(|first: char| first.is_ascii_digit()) {
        return None;
    }
    text.parse().ok()
}
