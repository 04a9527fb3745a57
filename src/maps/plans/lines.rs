//! The two formats of plans in plain lines. LaCAM and PIBT write a line for each time, as
//! `3:(x,y),(x,y),`. EECBS and its relatives write one for each agent, as
//! `Agent 0: (row,column)->(row,column)->`.

use super::written::{Misstep, Paths, Position, WrittenPlan};
use crate::base::error::{Error, Result};
use crate::base::names;
use crate::base::text::{Line, Text, counted, grouped};
use crate::space::{Cell, Direction, Grid, MAX_AGENTS, Rules};

const BY_TIME: &str = "a line is a time and each agent's cell, as in `3:(5,16),(21,29),`";
const BY_AGENT: &str = "a line is an agent and its cells, as in `Agent 0: (16,5)->(15,5)->`";

/// No word stands before the number of a time.
const NO_PREFIX: &str = "";
/// The ways that an agent can face. In these files y runs down, as it does here.
const FACINGS: [(&str, Direction); 4] = [
    ("X_PLUS", Direction::Right),
    ("X_MINUS", Direction::Left),
    ("Y_PLUS", Direction::Down),
    ("Y_MINUS", Direction::Up),
];

/// What stands in one pair of brackets, such as `(5,16)` or `(5,16,X_PLUS)`.
struct Entry {
    numbers: Position,
    facing: Option<Direction>,
}

/// The key and the value of a line such as `agents=100`, which may come before a plan by time.
fn setting(line: Line<'_>) -> Option<(&str, &str)> {
    let (key, value) = line.text.split_once('=')?;
    let is_word = key.trim().chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_');
    if is_word { Some((key.trim(), value)) } else { None }
}

/// Splits a `line` such as `Agent 3: ...` into its number and all that follows the colon. The word
/// `prefix` must stand before the number.
fn numbered<'a>(line: Line<'a>, prefix: &str) -> Option<(usize, &'a str)> {
    let (head, rest) = line.text.split_once(':')?;
    let number = head.trim().to_lowercase().strip_prefix(prefix)?.trim().parse().ok()?;
    Some((number, rest))
}

/// Whether `text` is a plan with a line for each time.
pub fn has_lines_by_time(text: &Text) -> bool {
    for line in text.filled_lines() {
        match setting(line) {
            // The last of the settings is `solution=`, and the lines for the times follow it.
            Some((key, _)) if key.eq_ignore_ascii_case("solution") => return true,
            Some(_) => {}
            None => {
                return numbered(line, NO_PREFIX)
                    .is_some_and(|(_, rest)| rest.trim().starts_with('('));
            }
        }
    }
    false
}

/// Whether `text` is a plan with a line for each agent.
pub fn has_lines_by_agent(text: &Text) -> bool {
    let first = text.filled_lines().next().and_then(|line| numbered(line, "agent"));
    first.is_some_and(|(_, rest)| rest.trim().starts_with('('))
}

/// Reads a plan with a line for each time, and checks that its moves are legal on `grid`.
pub fn read_by_time(text: &Text, grid: &Grid, rules: &Rules) -> Result<Paths> {
    let mut plan = WrittenPlan::default();
    let lines: Vec<Line<'_>> =
        text.filled_lines().skip_while(|&line| setting(line).is_some()).collect();
    if lines.is_empty() {
        let error = text.error("this plan has no time steps");
        return Err(error.hint("its solver may have found none, or the file is cut short"));
    }
    for (time, &line) in lines.iter().enumerate() {
        let list = after_number(line, NO_PREFIX, time, BY_TIME)?;
        let entries = entries(text, list, ",", BY_TIME)?;
        // The first line settles how many agents there are, and whether cells have facings.
        if time == 0 {
            check_agent_count(entries.len(), line)?;
            plan.positions.resize(entries.len(), Vec::new());
            if entries[0].facing.is_some() {
                plan.facings.resize(entries.len(), Vec::new());
            }
        }
        check_same_count(entries.len(), plan.positions.len(), line)?;
        for (agent, entry) in entries.into_iter().enumerate() {
            plan.positions[agent].push(entry.numbers);
            match (entry.facing, plan.facings.get_mut(agent)) {
                (Some(facing), Some(facings)) => facings.push(facing),
                (None, None) => {}
                _ => {
                    let message = "some cells of this plan say which way their agent faces";
                    return Err(at_entry(line, agent, Error::input(message).hint("say it of all")));
                }
            }
        }
    }
    let mut paths = plan
        .into_checked_paths(grid, rules, "(x,y), with the column first")
        .map_err(|Misstep { agent, time, error }| at_entry(lines[time], agent, error))?;
    paths.goals = listed_goals(text, paths.cells.len(), grid)?;
    Ok(paths)
}

/// The cells of the setting `goals=`, if the plan has that setting.
fn listed_goals(text: &Text, agent_count: usize, grid: &Grid) -> Result<Option<Vec<Cell>>> {
    for line in text.filled_lines() {
        let Some((key, list)) = setting(line) else { break };
        if !key.eq_ignore_ascii_case("goals") {
            continue;
        }
        let entries = entries(text, list, ",", "write each goal as `(x,y),`")?;
        check_same_count(entries.len(), agent_count, line)?;
        let mut goals = Vec::new();
        for (agent, entry) in entries.iter().enumerate() {
            let goal = grid.require_open("goal", entry.numbers.map(i64::from));
            goals.push(goal.map_err(|error| at_entry(line, agent, error))?);
        }
        return Ok(Some(goals));
    }
    Ok(None)
}

/// Reads a plan with a line for each agent, and checks that its moves are legal on `grid`.
pub fn read_by_agent(text: &Text, grid: &Grid, rules: &Rules) -> Result<Paths> {
    let mut plan = WrittenPlan::default();
    let mut lines = Vec::new();
    for (agent, line) in text.filled_lines().enumerate() {
        check_agent_count(agent + 1, line)?;
        let list = after_number(line, "agent", agent, BY_AGENT)?;
        let mut positions = Vec::new();
        for (time, entry) in entries(text, list, "->", BY_AGENT)?.into_iter().enumerate() {
            if entry.facing.is_some() {
                let error = Error::input("in this format, a cell is two numbers").hint(BY_AGENT);
                return Err(at_entry(line, time, error));
            }
            let [row, column] = entry.numbers;
            positions.push([column, row]);
        }
        plan.positions.push(positions);
        lines.push(line);
    }
    plan.into_checked_paths(grid, rules, "(row,column), with the row first")
        .map_err(|Misstep { agent, time, error }| at_entry(lines[agent], time, error))
}

/// What follows the colon of `line`. Fails unless `prefix` and the `expected` number come
/// before the colon.
fn after_number<'a>(line: Line<'a>, prefix: &str, expected: usize, hint: &str) -> Result<&'a str> {
    match numbered(line, prefix) {
        Some((number, rest)) if number == expected => Ok(rest),
        Some((number, _)) => Err(line
            .error(0, format!("expected the number {expected} here, and found {number}"))
            .hint("the lines of a plan are numbered from 0, with none left out")),
        None => Err(line.error(0, "this is not a line of a plan").hint(hint)),
    }
}

/// The entries of `list`, which is a part of `text` and must have at least one entry. `separator`
/// stands between two entries, and may stand after the last.
fn entries(text: &Text, list: &str, separator: &str, hint: &str) -> Result<Vec<Entry>> {
    let mut entries = Vec::new();
    let mut rest = list.trim();
    // The loop runs at least once, so that an empty list is reported as malformed.
    while !rest.is_empty() || entries.is_empty() {
        let malformed = || text.blame(rest, Error::input("expected a cell in brackets").hint(hint));
        let (inside, after) = rest
            .strip_prefix('(')
            .and_then(|opened| opened.split_once(')'))
            .ok_or_else(malformed)?;
        let mut words = inside.splitn(3, ',').map(str::trim);
        let mut next_number = || words.next()?.parse().ok();
        let (Some(first), Some(second)) = (next_number(), next_number()) else {
            return Err(malformed());
        };
        let mut facing = None;
        if let Some(word) = words.next() {
            let picked = names::pick("way to face", word, FACINGS);
            facing = Some(picked.map_err(|error| text.blame(word, error))?);
        }
        entries.push(Entry { numbers: [first, second], facing });
        let after = after.trim_start();
        rest = after.strip_prefix(separator).unwrap_or(after).trim_start();
    }
    Ok(entries)
}

/// Points `error` at the entry of `line` that has this `index`.
fn at_entry(line: Line<'_>, index: usize, error: Error) -> Error {
    let brackets = line.text.chars().enumerate().filter(|&(_, sign)| sign == '(');
    let column = brackets.map(|(column, _)| column).nth(index).unwrap_or(0);
    error.at(|| Some(line.place(column)))
}

fn check_agent_count(count: usize, line: Line<'_>) -> Result<()> {
    if count <= MAX_AGENTS {
        return Ok(());
    }
    let message = format!("this plan is past the limit of {} agents", grouped(MAX_AGENTS as u64));
    Err(line.error(0, message).hint("show a part of it"))
}

/// Fails unless `line` has one cell for each of the plan's agents.
fn check_same_count(cell_count: usize, agent_count: usize, line: Line<'_>) -> Result<()> {
    if cell_count == agent_count {
        return Ok(());
    }
    let cells = counted(cell_count as u64, "cell");
    let message = format!("this line has {cells} for {}", counted(agent_count as u64, "agent"));
    Err(line.error(0, message).hint("the file may be cut short"))
}
