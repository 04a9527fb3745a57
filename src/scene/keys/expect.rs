//! The `expect` key: the result that a solver must give. Text that quotes the result, such as
//! a caption, then cannot go out of date unnoticed.

use crate::base::error::{Error, ErrorKind, Result};
use crate::scene::yaml::Node;
use crate::scene::yaml::syntax::Syntax::{Flag, Integer, Number};
use crate::scene::yaml::syntax::{Key, key};
use crate::space::{Cost, Maze};
use crate::trace::Solution;

#[rustfmt::skip]
pub const EXPECT: &[Key] = &[
    key("found", Flag, "Whether it reaches a goal."),
    key("length", Integer, "The moves of its path."),
    key("cost", Number, "The cost of its path or its plan, to two decimal places."),
    key("optimal", Flag, "Whether its path costs no more than the cheapest."),
    key("makespan", Integer, "For many agents: the time at which the last comes to rest."),
    key("conflicts", Integer, "For many agents: how many conflicts the plan has."),
    key("expanded", Integer, "Cells taken off the frontier."),
    key("generated", Integer, "Distinct cells discovered."),
];

/// The keys that only a single agent's search has a value for.
pub const ONLY_OF_A_SEARCH: &[&str] = &["length", "optimal"];
/// The keys that only a plan for many agents has a value for.
pub const ONLY_OF_A_PLAN: &[&str] = &["makespan", "conflicts"];

/// The highest cost that can be expected. Ten million moves on the costliest ground cost this.
const MAX_COST: f64 = 1e11;

/// What a scene expects of one solver.
#[derive(Clone, Debug, Default)]
pub struct Expectation(Vec<Claim>);

/// One key of `expect`.
#[derive(Clone, Debug)]
struct Claim {
    key: &'static str,
    /// Its value, written as a caption would write it. Results are compared in that form.
    value: String,
}

impl Expectation {
    /// Reads `expect`. The `refused_keys` are those that this kind of solver has no value for.
    pub(in crate::scene) fn read(node: &Node, refused_keys: &[&str]) -> Result<Self> {
        let fields = node.fields(EXPECT)?;
        fields.allow_only(|key| !refused_keys.contains(&key), "this kind of solver")?;
        let mut claims = Vec::new();
        for key in EXPECT {
            let Some(node) = fields.get(key.name) else { continue };
            let value = match key.name {
                "found" | "optimal" => node.flag()?.to_string(),
                "cost" => format!("{:.2}", Cost::from_f64(node.number(0.0, MAX_COST)?)),
                _ => node.count()?.to_string(),
            };
            claims.push(Claim { key: key.name, value });
        }
        Ok(Self(claims))
    }

    /// Fails unless `solution` is as expected. `solver_key` is the path of its solver in the
    /// scene, such as `solvers.0`.
    pub fn check(&self, solution: &Solution, maze: &Maze, solver_key: &str) -> Result<()> {
        let mut first_wrong_key = None;
        let mut differences = Vec::new();
        for Claim { key, value } in &self.0 {
            let actual = actual_value(key, solution, maze).unwrap_or_else(|| "none".to_owned());
            if actual != *value {
                first_wrong_key.get_or_insert(key);
                differences.push(format!("{key} is {actual}, not {value}"));
            }
        }
        let Some(first_wrong_key) = first_wrong_key else { return Ok(()) };
        let message = format!("{} is not as expected: {}", solution.label, differences.join("; "));
        Err(Error::new(ErrorKind::Expectation, message)
            .hint("if the new result is right, update `expect` and the text that quotes it")
            .about(format!("{solver_key}.expect.{first_wrong_key}")))
    }
}

/// What `solution` has for a `key` of `expect`. With no path, it has no length and no cost.
fn actual_value(key: &str, solution: &Solution, maze: &Maze) -> Option<String> {
    Some(match key {
        "found" => solution.is_found().to_string(),
        "optimal" => solution.is_optimal(maze).to_string(),
        "length" => solution.length()?.to_string(),
        "cost" => format!("{:.2}", solution.cost()?),
        "makespan" => solution.plan_with_paths()?.makespan().to_string(),
        "conflicts" => solution.plan_with_paths()?.conflicts.len().to_string(),
        "expanded" => solution.expanded.to_string(),
        "generated" => solution.generated.to_string(),
        _ => unreachable!("`{key}` is not a key of `expect`"),
    })
}
