//! `mazereel solve --scenarios`: compares the solvers' costs with published ones. A scenario is
//! one row of a Moving AI `.scen` file: a start, a goal, and the length of the shortest path.

use std::path::Path;

use mazereel::command::counted;
use mazereel::mazes::Lattice;
use mazereel::runs::ScenarioReport;
use mazereel::{Error, Scene};
use serde_json::{Value, json};

use super::args::ResultFormat;
use super::console::{Console, cost_json};

/// Runs every row of the `.scen` file at `path` on each scene.
pub fn run(path: &Path, format: ResultFormat, scenes: &[Scene], console: &mut Console) {
    if format == ResultFormat::Csv {
        let error = Error::input("`--scenarios` has no CSV form").hint("use `--format json`");
        console.fail(&error);
        return;
    }
    for scene in scenes {
        if scenes.len() > 1 && format == ResultFormat::Table {
            console.print(format!("# {}", scene.name()));
        }
        let Some(reports) = console.accept(mazereel::runs::solve_scenarios(scene, path)) else {
            continue;
        };
        if reports.iter().any(|report| !report.differences.is_empty()) {
            console.note_difference();
        }
        let lattice = scene.lattice();
        if format == ResultFormat::Json {
            console.print(scenarios_json(&reports, &lattice));
        } else {
            for report in &reports {
                console.print(scenarios_text(report, path, &lattice));
            }
        }
    }
}

/// A line for each scenario whose cost differs from the published length, and then a count of the
/// scenarios that match.
fn scenarios_text(report: &ScenarioReport, path: &Path, lattice: &Lattice) -> String {
    let solver = &report.solver;
    let mut lines = Vec::new();
    for (scenario, cost) in &report.differences {
        let start = lattice.position(scenario.start);
        let goal = lattice.position(scenario.goal);
        let found = match cost {
            Some(cost) => format!("{cost:.5}"),
            None => "no path".to_owned(),
        };
        lines.push(format!(
            "{}:{}: {solver} from {start:?} to {goal:?} found {found}; the published length is {}",
            path.display(),
            scenario.line,
            scenario.optimal
        ));
    }
    let matching = report.rows - report.differences.len();
    let scenarios = counted(report.rows as u64, "scenario");
    lines.push(format!("{solver}: {matching} of {scenarios} match the published length"));
    lines.join("\n")
}

fn scenarios_json(reports: &[ScenarioReport], lattice: &Lattice) -> Value {
    let mut results = Vec::new();
    for report in reports {
        let mut differences = Vec::new();
        for (scenario, cost) in &report.differences {
            differences.push(json!({
                "line": scenario.line,
                "start": lattice.position(scenario.start),
                "goal": lattice.position(scenario.goal),
                "published": scenario.optimal,
                "cost": cost.map(cost_json),
            }));
        }
        results.push(json!({
            "solver": report.solver,
            "scenarios": report.rows,
            "differences": differences,
        }));
    }
    json!({"results": results})
}
