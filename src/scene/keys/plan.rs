//! The `plan` of a solver: paths for many agents that another program has found. They stand in a
//! file, whose format is told from its content, or in the scene itself.

use std::path::PathBuf;

use super::files::Files;
use crate::base::error::{Error, Result};
use crate::base::paths::Scope;
use crate::base::text::{MIB, Text, counted};
use crate::maps::plans::{self, Misstep, Paths, Position, WrittenPlan};
use crate::scene::yaml::Node;
use crate::scene::yaml::syntax::Syntax::{self, Either, Integer, List};
use crate::scene::yaml::syntax::{Key, NUMBERS, key};
use crate::space::{Agent, Cell, Grid, MAX_AGENTS, Rules};
use crate::trace::{self, MAX_TIME_STEPS, Plan};
use crate::words::Caption;

/// A plan is the name of a file, or a list of cells for each agent.
pub const PLAN: Syntax = Either(&[Syntax::Text, List(&List(&Either(&[NUMBERS, Syntax::Text])))]);

/// One entry of a YAML `schedule`. A stop says where an agent is at one time.
const STOP: &[Key] = &[
    key("t", Integer, "The time."),
    key("x", Integer, "The column."),
    key("y", Integer, "The row."),
];

const MAX_PLAN_BYTES: usize = 256 * MIB;
const FEWER_AGENTS: &str = "show a part of the plan";

/// Where a plan is written. It is read later, when there is a maze to check its moves against.
#[derive(Clone, Debug)]
pub enum PlanSource {
    File(PathBuf),
    /// A list in the scene, with the cells of each agent.
    Listed(Node),
}

impl PlanSource {
    /// Reads the value of `plan`.
    pub(in crate::scene) fn of(node: &Node, files: &mut Files) -> Result<Self> {
        if node.list().is_some() {
            return Ok(Self::Listed(node.clone()));
        }
        Ok(Self::File(files.existing(node, "a plan in a scene is a list of cells for each agent")?))
    }

    /// What a result calls the plan: the stem of its file.
    pub fn name(&self) -> String {
        match self {
            Self::File(path) => path.file_stem().unwrap_or_default().to_string_lossy().into_owned(),
            Self::Listed(_) => "plan".to_owned(),
        }
    }

    /// The caption above the plan's panel, unless the scene gives a label.
    pub fn caption(&self) -> Caption {
        match self {
            Self::File(_) => Caption::given(&self.name()),
            Self::Listed(_) => Caption::usual("Plan", Vec::new()),
        }
    }

    /// Reads the plan, and checks its moves on `grid`. If the scene has `agents`, the plan must be
    /// for those agents.
    pub fn read(&self, grid: &Grid, rules: &Rules, agents: Option<&[Agent]>) -> Result<Plan> {
        let mut paths = match self {
            Self::File(path) => read_file(Text::read(path, MAX_PLAN_BYTES)?, grid, rules)?,
            Self::Listed(node) => read_listed(node, grid, rules)?,
        };
        let agents = match agents {
            Some(agents) => {
                put_in_order_of(agents, &mut paths, grid)?;
                agents.to_vec()
            }
            None => agents_of_paths(&paths),
        };
        Plan::new(agents, paths.cells, paths.facings)
    }
}

fn read_file(text: Text, grid: &Grid, rules: &Rules) -> Result<Paths> {
    if plans::has_lines_by_time(&text) {
        plans::read_by_time(&text, grid, rules)
    } else if plans::has_lines_by_agent(&text) {
        plans::read_by_agent(&text, grid, rules)
    } else if plans::is_schedule(&text) {
        read_schedule(&Node::parse(text, Scope::default())?, grid, rules)
    } else {
        Err(text.error("this is no plan that we know").hint(
            "write a line for each time, as `0:(x,y),(x,y),`; or one for each agent, as \
             `Agent 0: (row,column)->(row,column)->`; or a YAML `schedule:`",
        ))
    }
}

/// The agents of a plan, for a scene that gives none. Unless the plan lists their goals, the goal
/// of each is where its path ends.
fn agents_of_paths(paths: &Paths) -> Vec<Agent> {
    let mut agents = Vec::new();
    for (number, path) in paths.cells.iter().enumerate() {
        let goal = match &paths.goals {
            Some(goals) => goals[number],
            None => path[path.len() - 1],
        };
        agents.push(Agent { start: path[0], goal });
    }
    agents
}

/// Reorders `paths`, so that each of the scene's `agents` has the path that begins on its start.
fn put_in_order_of(agents: &[Agent], paths: &mut Paths, grid: &Grid) -> Result<()> {
    let hint = "leave out `agents`, or give those that the plan is for";
    if paths.cells.len() != agents.len() {
        let count = counted(paths.cells.len() as u64, "agent");
        let message = format!("this plan has {count}, and the scene has {}", agents.len());
        return Err(Error::input(message).hint(hint));
    }
    let starts: Vec<Cell> = paths.cells.iter().map(|path| path[0]).collect();
    let mut ordered = Paths::default();
    for (number, agent) in agents.iter().enumerate() {
        let Some(index) = starts.iter().position(|&start| start == agent.start) else {
            let start = grid.describe(agent.start);
            let message = format!("no path of this plan begins at {start}, as agent {number} does");
            return Err(Error::input(message).hint(hint));
        };
        ordered.cells.push(std::mem::take(&mut paths.cells[index]));
        // Only some plans say which way each agent faces.
        if let Some(facings) = paths.facings.get_mut(index) {
            ordered.facings.push(std::mem::take(facings));
        }
    }
    *paths = ordered;
    Ok(())
}

/// Reads a plan that the scene lists. A cell is `[x, y]`, or a name.
fn read_listed(node: &Node, grid: &Grid, rules: &Rules) -> Result<Paths> {
    let hint = "write a list of cells for each agent, as in [[[0, 0], [1, 0]], [[4, 2]]]";
    let mut paths = Paths::default();
    for (agent, listed) in node.items_up_to(MAX_AGENTS, "agents", FEWER_AGENTS)?.iter().enumerate()
    {
        let Some(stops) = listed.list().filter(|stops| !stops.is_empty()) else {
            return Err(listed.expected("the cells of an agent", hint));
        };
        let mut path = Vec::new();
        for stop in stops {
            path.push(match stop.list() {
                Some(_) => stop.cell(grid.lattice())?,
                None => stop.check(grid.named(stop.text()?.trim()))?,
            });
        }
        plans::check_moves(agent, &path, grid, rules)
            .map_err(|Misstep { time, error, .. }| stops[time].blame(error))?;
        paths.cells.push(path);
    }
    if paths.cells.is_empty() {
        return Err(node.error("this plan has no agents", hint));
    }
    Ok(paths)
}

/// Reads the YAML of libMultiRobotPlanning, which has a `t`, an `x` and a `y` for each stop of
/// each agent. Its other keys, such as `statistics`, are ignored.
fn read_schedule(root: &Node, grid: &Grid, rules: &Rules) -> Result<Paths> {
    let hint = "under `schedule:`, each agent has a list of stops such as {t: 0, x: 3, y: 1}";
    let schedule = root.child("schedule").unwrap_or(root);
    let mut agents = match schedule.entries() {
        Some(entries) if !entries.is_empty() => entries.to_vec(),
        _ => return Err(schedule.expected("the agents of a schedule", hint)),
    };
    if agents.len() > MAX_AGENTS {
        return Err(schedule.error("this plan is past the limit of 10,000 agents", FEWER_AGENTS));
    }
    // A Python program writes the names sorted as text, which puts `agent10` before `agent2`.
    // Sorting by their numbers undoes that.
    agents.sort_by_cached_key(|(name, _)| number_at_end(&name.word()));

    let mut plan = WrittenPlan::default();
    // For each agent and each time, the stop that an error about that time points at.
    let mut stops_by_agent = Vec::new();
    for (_, listed) in &agents {
        let Some(stops) = listed.list().filter(|stops| !stops.is_empty()) else {
            return Err(listed.expected("the stops of an agent", hint));
        };
        let mut positions = Vec::new();
        let mut stop_at_time = Vec::new();
        for stop in stops {
            let (time, position) = read_stop(stop, hint)?;
            // `positions` has an entry for each time so far, so its length is the next time.
            let is_in_order =
                if positions.is_empty() { time == 0 } else { time >= positions.len() };
            if !is_in_order {
                return Err(stop.error("this stop is out of order", "`t` rises from 0"));
            }
            stop.check(trace::check_plan_size(agents.len(), time))?;
            // A planner that works with intervals leaves out the times at which an agent waits.
            let waiting_place = positions.last().copied().unwrap_or(position);
            positions.resize(time, waiting_place);
            positions.push(position);
            stop_at_time.resize(time + 1, stop);
        }
        plan.positions.push(positions);
        stops_by_agent.push(stop_at_time);
    }
    // This turns the positions into cells of `grid`, and checks each move against `rules`.
    plan.into_checked_paths(grid, rules, "`x` for the column and `y` for the row")
        .map_err(|Misstep { agent, time, error }| stops_by_agent[agent][time].blame(error))
}

/// The time and the position of one `stop` of a schedule.
fn read_stop(stop: &Node, hint: &str) -> Result<(usize, Position)> {
    let fields = stop.fields(STOP)?;
    let number = |key: &str, lowest: i64, highest: i64| match fields.get(key) {
        Some(value) => value.integer(lowest, highest),
        None => Err(stop.error(format!("this stop has no `{key}`"), hint)),
    };
    let time = number("t", 0, MAX_TIME_STEPS as i64)?;
    let x = number("x", i32::MIN.into(), i32::MAX.into())?;
    let y = number("y", i32::MIN.into(), i32::MAX.into())?;
    Ok((time as usize, [x as i32, y as i32]))
}

/// The number at the end of a `name` such as `agent10`, if it has one.
fn number_at_end(name: &str) -> Option<u64> {
    name.rsplit(|character: char| !character.is_ascii_digit()).next()?.parse().ok()
}
