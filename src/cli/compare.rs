//! `mazereel compare`: prints where two runs first differ, and what is wrong with either.
//!
//! A run is what one solver did. A fault is a mistake in a run, and a remark is about a choice
//! that is no mistake.

use std::collections::BTreeSet;

use mazereel::command::cell_json;
use mazereel::runs::{Compared, Fault, Verdict};
use mazereel::{Cell, Error, Grid, Loader, Named, Result};
use serde_json::{Value, json};

use super::args::{Compare, FindingFormat};
use super::console::{Console, cost_json};
use super::inputs;

/// JSON lists no more of one run's faults than this.
const MOST_LISTED: usize = 100;

/// Compares the two solvers on the scene of the input, and prints the findings.
pub fn run(args: &Compare, loader: &mut Loader, console: &mut Console) -> Result<()> {
    let scenes = inputs::load(std::slice::from_ref(&args.input), loader, console);
    let scene = match &scenes[..] {
        // The scene's error has been reported already.
        [] => return Ok(()),
        [only] => only,
        _ => {
            return Err(Error::input("a comparison takes one scene, and this input has several")
                .hint("choose the values of its `matrix` with --set"));
        }
    };
    let compared = mazereel::compare(scene)?;
    for warning in compared.runs.iter().flat_map(|run| &run.warnings) {
        console.warn(warning);
    }
    console.print(match args.format {
        FindingFormat::Text => text(&compared),
        FindingFormat::Json => findings_json(&compared).to_string(),
    });
    let verdict = compared.findings.verdict();
    let fails = if args.strict { verdict != Verdict::Same } else { verdict == Verdict::Fault };
    if fails {
        // This sets the exit status, so that a script can tell that the comparison failed.
        console.note_difference();
    }
    if args.output.is_some() {
        // The loader has made `args.output` the scene's output, and the picture inherits it.
        for report in mazereel::render(&compared.picture)? {
            console.remark(format!("wrote {}", report.path.display()));
        }
    }
    Ok(())
}

/// The report as it is printed.
pub fn text(Compared { runs, findings, .. }: &Compared) -> String {
    let mut lines = Vec::new();
    if let Some(difference) = &findings.difference {
        let summary =
            if difference.is_tie { "a tie, broken differently" } else { "the runs differ" };
        lines.push(format!("step {}: {summary}", difference.step));
        for (run, action) in runs.iter().zip(&difference.actions) {
            lines.push(format!("  {} {action}", run.label));
        }
    } else {
        lines.push("the runs do the same at every step".to_owned());
    }
    for (index, run) in runs.iter().enumerate() {
        let faults = &findings.faults[index];
        let summary = if faults.is_empty() { " no fault found" } else { "" };
        lines.push(format!("{}:{summary}", run.label));
        lines.extend(fault_lines(faults));
        for remark in &findings.remarks[index] {
            lines.push(format!("  remark ({}): {}", remark.kind.name(), remark.message));
        }
    }
    lines.join("\n")
}

/// A line for the first fault of each kind. Later faults are only counted, since they may follow
/// from the first.
fn fault_lines(faults: &[Fault]) -> Vec<String> {
    let mut lines = Vec::new();
    let mut kinds_seen = BTreeSet::new();
    for fault in faults {
        let kind = fault.kind.name();
        let is_first_of_its_kind = kinds_seen.insert(kind);
        if is_first_of_its_kind {
            let mut line = format!("  {kind} in step {}: {}", fault.step, fault.message);
            let count = faults.iter().filter(|other| other.kind == fault.kind).count();
            if count > 1 {
                line += &format!(" (and {} more)", count - 1);
            }
            lines.push(line);
        }
    }
    lines
}

/// What `--format json` prints.
pub fn findings_json(compared: &Compared) -> Value {
    let Compared { maze, findings, .. } = compared;
    let difference = findings.difference.as_ref().map(|difference| {
        json!({
            "step": difference.step,
            "tie": difference.is_tie,
            "actions": difference.actions,
            "cells": cells_json(&maze.grid, &difference.cells),
        })
    });
    json!({
        "verdict": findings.verdict().name(),
        "difference": difference,
        "runs": [run_json(compared, 0), run_json(compared, 1)],
    })
}

/// The result of the run with this `index`, with its faults and the remarks on it.
fn run_json(Compared { maze, runs, findings, .. }: &Compared, index: usize) -> Value {
    let finding_json = |kind: &str, step: usize, cells: &[Cell], message: &str| {
        let cells = cells_json(&maze.grid, cells);
        json!({"kind": kind, "step": step, "cells": cells, "message": message})
    };
    let mut faults = Vec::new();
    for fault in findings.faults[index].iter().take(MOST_LISTED) {
        faults.push(finding_json(fault.kind.name(), fault.step, &fault.cells, &fault.message));
    }
    let mut remarks = Vec::new();
    for remark in &findings.remarks[index] {
        remarks.push(finding_json(remark.kind.name(), remark.step, &remark.cells, &remark.message));
    }
    let fault_kinds: BTreeSet<&str> =
        findings.faults[index].iter().map(|fault| fault.kind.name()).collect();
    let run = &runs[index];
    json!({
        "label": run.label,
        "ending": run.ending.name(),
        "cost": run.cost().map(cost_json),
        "expanded": run.expanded,
        "fault_kinds": fault_kinds,
        "fault_count": findings.faults[index].len(),
        "faults": faults,
        "remarks": remarks,
    })
}

fn cells_json(grid: &Grid, cells: &[Cell]) -> Value {
    cells.iter().map(|&cell| cell_json(grid, cell)).collect()
}
