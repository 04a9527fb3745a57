//! `mazereel solve`: prints what each solver finds, as a table, as JSON, as CSV, or in the form
//! that a course's marking script reads.
//!
//! A solution's `plan` holds the paths of many agents, and its makespan is the time at which the
//! last of them comes to rest. `plans` is something else: how many plans a single walker made.
//!
//! A scene has a maze for each of its generators. The ends of a maze are its start and its goals.

use mazereel::command::cell_json;
use mazereel::mazes::SpaceKind;
use mazereel::runs::{Ending, Plan};
use mazereel::{Cell, Error, Grid, Loader, Maze, Named, Result, Solution, Solved};
use serde_json::{Value, json};

use super::args::{ResultFormat, Solve};
use super::console::{Console, cost_json, table};
use super::{inputs, solve_csv, solve_scenarios};

/// Solves every scene of the input, and prints the results.
pub fn run(args: &Solve, loader: &mut Loader, console: &mut Console) {
    let scenes = inputs::load(std::slice::from_ref(&args.input), loader, console);
    if let Some(path) = &args.scenarios {
        return solve_scenarios::run(path, args.format, &scenes, console);
    }
    if args.format == ResultFormat::Csv {
        return solve_csv::run(&scenes, console);
    }
    let are_several = scenes.len() > 1;
    for scene in &scenes {
        if are_several && args.format == ResultFormat::Table {
            console.print(format!("# {}", scene.name()));
        }
        let Some(mazes) = console.accept(mazereel::solve(scene)) else { continue };
        for (_, solution) in results(&mazes) {
            console.warn_all(&solution.warnings);
        }
        if args.format == ResultFormat::Json {
            let mut json = results_json(&mazes);
            if let Some(line) = scene.read_as() {
                json["read_as"] = line.into();
            }
            if are_several {
                json["scene"] = scene.name().into();
            }
            console.print(json);
        } else if args.format == ResultFormat::Course {
            if let Some(answers) = console.accept(course_answers(&mazes, args)) {
                console.print(answers);
            }
        } else {
            console.print(results_table(&mazes));
        }
    }
}

/// Every solution, with the maze that it solves.
fn results(mazes: &[Solved]) -> Vec<(&Solved, &Solution)> {
    let mut results = Vec::new();
    for solved in mazes {
        for solution in &solved.solutions {
            results.push((solved, solution));
        }
    }
    results
}

fn has_many_agents(mazes: &[Solved]) -> bool {
    mazes[0].solutions.iter().any(|solution| solution.plan.is_some())
}

fn results_table(mazes: &[Solved]) -> String {
    let results = results(mazes);
    let mut columns = vec!["solver", "result"];
    if mazes.len() > 1 {
        columns.insert(0, "generator");
    }
    let first_number_column = columns.len();
    if has_many_agents(mazes) {
        columns.extend(["agents", "cost", "makespan", "conflicts"]);
    } else {
        columns.extend(["length", "cost", "expanded", "generated"]);
    }
    if results.iter().any(|(_, solution)| solution.plans().is_some()) {
        columns.push("plans");
    }
    let mut rows = vec![columns.iter().map(|&column| column.to_owned()).collect()];
    for (solved, solution) in results {
        let mut row = Vec::new();
        for column in &columns {
            row.push(table_entry(column, solved, solution).unwrap_or("-".to_owned()));
        }
        rows.push(row);
    }
    table(&rows, first_number_column)
}

/// What `solution` has in the table's `column`, if anything.
fn table_entry(column: &str, solved: &Solved, solution: &Solution) -> Option<String> {
    Some(match column {
        "generator" => solved.generator()?.to_owned(),
        "solver" => {
            // Two runs of one solver are told apart by their labels, which name their options.
            let runs_of_solver =
                solved.solutions.iter().filter(|other| other.solver == solution.solver).count();
            if runs_of_solver == 1 { solution.solver.clone() } else { solution.label.clone() }
        }
        "result" => match solution.path().last() {
            Some(&goal) => format!("reached {}", solved.maze.grid.describe(goal)),
            None if solution.ending == Ending::Circling => "circling, gave up".to_owned(),
            None if solution.plan_with_paths().is_some() => {
                if solution.is_found() { "all arrive" } else { "not all arrive" }.to_owned()
            }
            None => solution.ending.name().replace('-', " "),
        },
        "length" => solution.length()?.to_string(),
        "cost" => match solution.plan_with_paths() {
            Some(plan) => plan.cost().to_string(),
            None => format!("{:.4}", solution.cost()?),
        },
        "agents" => solution.plan.as_ref()?.agents.len().to_string(),
        "makespan" => solution.plan_with_paths()?.makespan().to_string(),
        "conflicts" => solution.plan_with_paths()?.conflicts.len().to_string(),
        "expanded" => solution.expanded.to_string(),
        "generated" => solution.generated.to_string(),
        "plans" => solution.plans()?.to_string(),
        _ => unreachable!("the table has no column `{column}`"),
    })
}

/// The space, the ends and every result of one scene.
pub fn results_json(mazes: &[Solved]) -> Value {
    let first = &mazes[0].maze;
    let mut json = space_json(&first.grid);
    // Each of many agents has its own ends, which the results give.
    let has_ends = !has_many_agents(mazes);
    if has_ends {
        add_ends(&mut json, first);
    }
    let mut all_results = Vec::new();
    for (solved, solution) in results(mazes) {
        let maze = &solved.maze;
        let mut result = match &solution.plan {
            Some(plan) => plan_json(&maze.grid, solution, plan),
            None => solution_json(&maze.grid, solution),
        };
        if mazes.len() > 1 {
            result["generator"] = solved.generator().into();
            if has_ends {
                add_ends(&mut result, maze);
            }
        }
        all_results.push(result);
    }
    json["results"] = all_results.into();
    json
}

fn add_ends(json: &mut Value, maze: &Maze) {
    json["start"] = cell_json(&maze.grid, maze.start);
    if maze.has_several_starts() {
        json["starts"] = cells_json(&maze.grid, &maze.starts());
    }
    json["goals"] = cells_json(&maze.grid, &maze.goals);
}

/// The size and the shape of `grid`.
fn space_json(grid: &Grid) -> Value {
    let lattice = grid.lattice();
    let mut json = match grid.graph() {
        Some(graph) => json!({
            "nodes": graph.names().len(),
            "edges": graph.edges().len(),
            "directed": graph.is_directed(),
        }),
        None => json!({"width": lattice.width(), "height": lattice.height()}),
    };
    if lattice.kind() != SpaceKind::Square {
        json["shape"] = lattice.kind().name().into();
    }
    json
}

fn solution_json(grid: &Grid, solution: &Solution) -> Value {
    let mut json = json!({
        "solver": solution.solver,
        "label": solution.label,
        "found": solution.route.is_some(),
        "ending": solution.ending.name(),
        "goal": solution.path().last().map(|&goal| cell_json(grid, goal)),
        "length": solution.length(),
        "cost": solution.cost().map(cost_json),
        "expanded": solution.expanded,
        "generated": solution.generated,
        "moves": move_names(grid, solution),
        "path": cells_json(grid, solution.path()),
    });
    if let Some(plans) = solution.plans() {
        json["plans"] = plans.into();
    }
    json
}

/// The result of a `solution` that is a `plan` for many agents.
fn plan_json(grid: &Grid, solution: &Solution, plan: &Plan) -> Value {
    let mut agents = Vec::new();
    for agent in &plan.agents {
        agents.push(
            json!({"start": cell_json(grid, agent.start), "goal": cell_json(grid, agent.goal)}),
        );
    }
    let mut conflicts = Vec::new();
    for conflict in &plan.conflicts {
        conflicts.push(json!({
            "kind": conflict.kind.name(),
            "time": conflict.time,
            "agents": conflict.agents,
            "cells": cells_json(grid, &conflict.cells),
        }));
    }
    let mut json = json!({
        "solver": solution.solver,
        "label": solution.label,
        "found": solution.is_found(),
        "ending": solution.ending.name(),
        "cost": solution.plan_with_paths().map(Plan::cost),
        "makespan": solution.plan_with_paths().map(Plan::makespan),
        "expanded": solution.expanded,
        "generated": solution.generated,
    });
    // These lists may be long. They are moved in, since the macro would copy them.
    json["conflicts"] = conflicts.into();
    json["agents"] = agents.into();
    json["paths"] = plan.paths.iter().map(|path| cells_json(grid, path)).collect();
    json
}

fn cells_json(grid: &Grid, cells: &[Cell]) -> Value {
    cells.iter().map(|&cell| cell_json(grid, cell)).collect()
}

/// The direction of each move of the path. The list is empty for a path through a graph, and for
/// a path of lines at any angle.
fn move_names(grid: &Grid, solution: &Solution) -> Vec<&'static str> {
    let Some(route) = &solution.route else { return Vec::new() };
    let moves = route.cells.iter().zip(&route.moves);
    moves.map(|(&cell, &direction)| grid.lattice().move_name(cell, direction)).collect()
}

/// The form that a course's marking script reads. Each result takes two lines. The first has the
/// file, the method (the solver's name) and the number of cells generated. The second has the path.
fn course_answers(mazes: &[Solved], args: &Solve) -> Result<String> {
    if has_many_agents(mazes) {
        let error = Error::input("a course's form holds one path, and this scene has many agents");
        return Err(error.hint("use `--format json`"));
    }
    let typed_names = &args.settings.solver;
    let mut lines = Vec::new();
    for solved in mazes {
        for (index, solution) in solved.solutions.iter().enumerate() {
            // The method is echoed as it was typed, since a marking script looks for that spelling.
            // The typed names do not pair up with the solutions if the scene named the solvers, or
            // if one argument listed several.
            let is_each_typed = typed_names.len() == solved.solutions.len();
            let method = if is_each_typed { &typed_names[index] } else { &solution.solver };
            lines.push(format!("{} {method} {}", args.input.display(), solution.generated));
            lines.push(course_path(&solved.maze, solution));
        }
    }
    Ok(lines.join("\n"))
}

/// The directions of the path's moves. If moves have no directions, the path's stops are listed.
fn course_path(maze: &Maze, solution: &Solution) -> String {
    let grid = &maze.grid;
    if maze.has_no_goal() {
        return "No goal was set.".to_owned();
    }
    if solution.route.is_none() {
        return "No solution found.".to_owned();
    }
    let moves_have_directions = grid.lattice().has_sides() && !solution.is_any_angle;
    if moves_have_directions {
        return move_names(grid, solution).join(" ");
    }
    // A space cannot separate stops that hold spaces, such as `New York` or the cell `[3, 1]`.
    let names_have_spaces = grid.node_names().iter().any(|name| name.contains(' '));
    let separator = if solution.is_any_angle || names_have_spaces { ", " } else { " " };
    let stops: Vec<String> = solution.path().iter().map(|&cell| grid.describe(cell)).collect();
    stops.join(separator)
}
