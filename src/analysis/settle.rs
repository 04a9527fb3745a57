//! Settles what sort of run a solution holds, once its events are complete.

use super::node::Node;
use super::reader::Reader;
use super::step::{Change, Opened};
use crate::space::{Cost, Grid, Maze, Moves, Rules, StepCosts};
use crate::trace::{
    Approach, Entries, Event, Frontier, Measure, Origin, RunKind, Side, Solution, Symbol,
};

/// If a search at any angle discovers more cells than this, the lines to their parents could not
/// be told apart, and so are not drawn.
const MOST_LINES_TO_PARENTS: usize = 2500;

/// Gives `solution` its [`RunKind`], and counts a walker's work over all of its plans. This also
/// notes the symbols that no single event accounts for. A symbol is a thing that a picture of the
/// run will show.
///
/// For the plain run of a built-in solver this looks at no more than the first few events.
pub fn settle(solution: &mut Solution, maze: &Maze) {
    let facts = solution.search.facts();
    solution.kind = RunKind {
        approach: approach(solution),
        origin: origin(solution, maze),
        entries: entries(solution),
        g_measure: if facts.highest_g.is_some() { Some(Measure::Cost) } else { None },
        has_estimates: facts.highest_h.is_some(),
        // A survey is the work of building a graph, whose nodes the search then jumps between.
        jumps: facts.shows(Symbol::Node) || solution.survey.steps() > 0,
        restarts: !facts.restarts.is_empty(),
        fills_dead_ends: facts.shows(Symbol::Filled),
    };
    if g_counts_moves(solution, maze) {
        solution.kind.g_measure = Some(Measure::Moves);
    }
    if solution.kind.follows_plans() {
        count_across_plans(solution, maze);
    }
    if solution.is_any_angle
        && solution.kind.has_frontier()
        && solution.generated <= MOST_LINES_TO_PARENTS
    {
        solution.search.declare_symbol(Symbol::ToParent);
    }
}

fn approach(solution: &Solution) -> Approach {
    let has_heading = solution.search.facts().shows(Symbol::Heading);
    // A solver says that it works from the goal only if it repairs its search, as D* Lite does.
    if solution.is_from_goal {
        Approach::Repair
    } else if solution.walk.is_some() {
        Approach::Replan
    } else if has_heading && entries(solution) == Entries::None {
        // The solver faces some way and keeps no frontier, as a wall follower does.
        Approach::Wander
    } else {
        Approach::Search
    }
}

fn entries(solution: &Solution) -> Entries {
    let facts = solution.search.facts();
    if !facts.shows(Symbol::Frontier) && !facts.shows(Symbol::BackwardFrontier) {
        Entries::None
    } else if facts.has_entry_events {
        Entries::Paths
    } else {
        Entries::Cells
    }
}

fn origin(solution: &Solution, maze: &Maze) -> Origin {
    if solution.search.facts().shows(Symbol::BackwardFrontier) {
        return Origin::BothEnds;
    }
    if solution.is_from_goal {
        return Origin::Goals;
    }
    // A search that opens a goal before anything else begins there, as a wavefront does.
    match solution.search.events().next() {
        Some(Event::Open(first))
            if !maze.is_start(first.cell) && maze.goals.contains(&first.cell) =>
        {
            Origin::Goals
        }
        _ => Origin::Start,
    }
}

/// Whether each g is one more than its parent's, although some of the moves do not cost 1.
fn g_counts_moves(solution: &Solution, maze: &Maze) -> bool {
    // Only a queue or a stack is taken to count moves. In a sorted frontier, g always means a cost.
    if !matches!(solution.priority.frontier, Frontier::Queue | Frontier::Stack) {
        return false;
    }
    let has_whole_g = solution.kind.g_measure.is_some() && !solution.search.facts().has_fractions;
    if !has_whole_g || moves_all_cost_one(&maze.grid, &solution.rules) {
        return false;
    }
    let mut has_move_of_other_cost = false;
    let mut reader = Reader::of_search(solution, *maze.grid.lattice());
    while let Some(step) = reader.next_step() {
        for Opened { node, .. } in step.opened() {
            let Some(parent) = node.parent.map(|id| reader.node(id)) else { continue };
            if node.numbers.g != Some(parent.numbers.g.unwrap_or_default() + Cost::ONE) {
                return false;
            }
            has_move_of_other_cost |=
                move_cost(solution, maze, &parent, &node).is_some_and(|cost| cost != Cost::ONE);
        }
        // Built-in solvers count g in one way throughout, so one move that does not cost 1 is
        // enough to decide.
        if has_move_of_other_cost && solution.is_known_built_in() {
            break;
        }
    }
    has_move_of_other_cost
}

/// Whether it is plain from the grid and the rules that every move costs 1.
fn moves_all_cost_one(grid: &Grid, rules: &Rules) -> bool {
    // Without sides, the space is a graph, whose edges have costs of their own.
    let has_plain_ground = grid.lattice().has_sides() && !grid.has_terrain();
    has_plain_ground && rules.moves == Moves::Four && rules.steps == StepCosts::default()
}

/// What the move between a node and its parent costs, in the direction in which it is walked.
fn move_cost(solution: &Solution, maze: &Maze, parent: &Node, child: &Node) -> Option<Cost> {
    if child.side == Side::Backward || solution.kind.origin == Origin::Goals {
        maze.grid.line_cost(&solution.rules, child.cell, parent.cell)
    } else {
        maze.grid.line_cost(&solution.rules, parent.cell, child.cell)
    }
}

/// Counts the cells that a walker's searches expanded and discovered, all plans together. It also
/// notes whether any plan expands a cell and then opens that cell again.
fn count_across_plans(solution: &mut Solution, maze: &Maze) {
    let lattice = *maze.grid.lattice();
    let mut is_discovered = vec![false; lattice.cell_count()];
    let mut expanded = 0;
    let mut expanded_before_plan = 0;
    let mut reopens = false;
    let mut reader = Reader::of_search(solution, lattice);
    while let Some(step) = reader.next_step() {
        if step.replanning.is_some() {
            expanded_before_plan = expanded;
        }
        for change in &step.changes {
            match change {
                Change::Take(taken) => {
                    is_discovered[taken.node.cell.index()] = true;
                    expanded += 1;
                }
                Change::Open(opened) => {
                    is_discovered[opened.node.cell.index()] = true;
                    // A cell counts as reopened only if the current plan expanded it. If an earlier
                    // plan did, the cell is drawn as if it were opened for the first time. So is a
                    // cell of the backward search, which has no symbol for a reopened cell.
                    if let Some(before) = opened.reopened()
                        && before.side == Side::Forward
                        && before.numbers.order.is_some_and(|order| order > expanded_before_plan)
                    {
                        reopens = true;
                    }
                }
                Change::Forget | Change::Drop(_) => {}
            }
        }
    }
    solution.expanded = expanded as usize;
    solution.generated = is_discovered.iter().filter(|&&is_discovered| is_discovered).count();
    if reopens {
        solution.search.declare_symbol(Symbol::Reopened);
    }
}
