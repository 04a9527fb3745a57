//! The `solver` line: what a solver says of itself and its rules.

use serde_json::Value;

use crate::base::error::Result;
use crate::base::names::{self, Named};
use crate::space::{Corners, Factor, Moves, Rules, StepCosts, Ties};
use crate::trace::Solution;
use crate::trace::jsonl::line::LineFields;
use crate::words::{Caption, phrase};

/// Gives `solution` what the `fields` of its `solver` line say.
pub fn describe(solution: &mut Solution, fields: &LineFields) -> Result<()> {
    for (rule, value) in fields.rules.iter().flatten() {
        set_rule(&mut solution.rules, rule, value)?;
    }
    // A caption translates the name and the options that it knows. So an exported built-in solver,
    // whose label is in English, can still be shown in another language.
    if let Some(name) = &fields.name {
        solution.solver.clone_from(name);
        solution.set_caption(Caption::usual(name, Vec::new()));
    }
    if let Some(label) = &fields.label {
        solution.set_caption(Caption::from_english(label));
    }
    if let Some(frontier) = &fields.frontier {
        solution.priority.frontier = Named::parse(frontier)?;
        solution.is_order_guessed = false;
    }
    solution.priority.weight = Factor::weight(fields.weight.unwrap_or(1.0))?;
    solution.priority.ties = match &fields.ties {
        Some(ties) => Named::parse(ties)?,
        None => Ties::Nearest,
    };
    for (symbol, term) in fields.legend.iter().flatten() {
        solution.terms.insert(Named::parse(symbol)?, term.clone());
    }
    if let Some(end) = &fields.from {
        let is_goal_by_name = [("start", false), ("goal", true)];
        solution.is_from_goal = names::pick("end", end, is_goal_by_name)?;
    }
    solution.limit = fields.limit;
    solution.is_any_angle = fields.is_any_angle.unwrap_or(false);
    Ok(())
}

fn set_rule(rules: &mut Rules, rule: &str, value: &Value) -> Result<()> {
    // Choices are parsed from text, so a number, as in `"moves": 8`, is turned into text.
    let word = match value {
        Value::String(word) => word.clone(),
        other => other.to_string(),
    };
    // `pick` accepts other spellings, and explains an unknown name. It chooses among pairs of a
    // name and a value, and here the value is the name in its usual spelling.
    let known_rules = ["moves", "corners", "prune", "goal-test", "steps"].map(|name| (name, name));
    match names::pick("rule", rule, known_rules)? {
        "moves" => rules.moves = Named::parse(&word)?,
        "corners" => rules.corners = Named::parse(&word)?,
        "prune" => rules.prune = Some(Named::parse(&word)?),
        "goal-test" => rules.goal_test = Named::parse(&word)?,
        // Of the known rules, only `steps` is left.
        _ => rules.steps = step_costs(value)?,
    }
    Ok(())
}

/// The costs of a straight and of a diagonal move, from a pair. `null` means the usual costs.
fn step_costs(value: &Value) -> Result<StepCosts> {
    if value.is_null() {
        return Ok(StepCosts::default());
    }
    // A cost that is missing, or is no number, becomes 0, which `Factor::new` refuses.
    let straight = Factor::new(value[0].as_f64().unwrap_or(0.0))?;
    let diagonal = Factor::new(value[1].as_f64().unwrap_or(0.0))?;
    StepCosts::new(straight, diagonal)
}

/// Whether this `solver` line is from an export of release 0.1, which does not state its solver's
/// rules. Such a line is recognised by having `legend`, `ties` and `weight`, but no `rules`.
pub fn leaves_rules_unstated(fields: &LineFields) -> bool {
    fields.rules.is_none()
        && fields.legend.is_some()
        && fields.ties.is_some()
        && fields.weight.is_some()
}

/// Adds "(8 moves)" or "(cuts corners)" to the caption of `solution`, if the solution's moves
/// needed looser rules than the scene's.
pub fn name_looser_rules(solution: &mut Solution, scene_rules: Rules) {
    let rules = solution.rules;
    let has_more_moves = rules.moves > scene_rules.moves;
    let cuts_corners = rules.moves == Moves::Eight
        && rules.corners == Corners::Allow
        && scene_rules.corners == Corners::Forbid;
    let mut caption = solution.caption.clone();
    for (applies, option) in [
        (has_more_moves, phrase!("option-directions", count = Moves::Eight.name())),
        (cuts_corners, phrase!("option-corners-allow")),
    ] {
        // The label that the trace gave may name the option already.
        if applies && !solution.label.contains(&option.to_string()) {
            caption.add_option(option);
        }
    }
    solution.set_caption(caption);
}
