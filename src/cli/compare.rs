//! `mazereel compare`.

use mazereel::command::cell_json;
use mazereel::runs::{Compared, Fault, Verdict};
use mazereel::{Cell, Error, Loader, Named, Result};
use serde_json::{Value, json};

use super::args::{Compare, FindingFormat};
use super::console::{Console, cost_json};
use super::inputs;

/// JSON lists no more of one run's faults than this.
const MOST_LISTED: usize = 100;

pub fn run(args: &Compare, loader: &mut Loader, console: &mut Console) -> Result<()> {
    let scenes = inputs::load(std::slice::from_ref(&args.input), loader, console);
    let scene = match &scenes[..] {
        [] => return Ok(()),
        [only] => only,
        _ => {
            return Err(Error::input("a comparison takes one scene, and this input has several")
                .hint("choose the values of its `matrix` with --set"));
        }
    };
    let compared = mazereel::compare(scene)?;
    compared.runs.iter().flat_map(|run| &run.warnings).for_each(|warning| console.warn(warning));
    console.print(match args.format {
        FindingFormat::Text => text(&compared),
        FindingFormat::Json => findings_json(&compared).to_string(),
    });
    if compared.findings.verdict() != Verdict::Same {
        console.note_difference();
    }
    if args.output.is_some() {
        for report in mazereel::render(&compared.picture)? {
            console.remark(format!("wrote {}", report.path.display()));
        }
    }
    Ok(())
}

/// The report as it is printed.
pub fn text(Compared { runs, findings, .. }: &Compared) -> String {
    let mut lines = Vec::new();
    match &findings.difference {
        None => lines.push("the runs do the same at every step".to_owned()),
        Some(difference) => {
            let what =
                if difference.is_tie { "a tie, broken differently" } else { "the runs differ" };
            lines.push(format!("step {}: {what}", difference.step));
            lines.extend(
                runs.iter()
                    .zip(&difference.actions)
                    .map(|(run, did)| format!("  {} {did}", run.label)),
            );
        }
    }
    for (run, faults) in runs.iter().zip(&findings.faults) {
        lines.push(format!(
            "{}:{}",
            run.label,
            if faults.is_empty() { " no fault found" } else { "" }
        ));
        // The first of each kind is the one to mend.
        let mut kinds = Vec::new();
        for fault in faults {
            if !kinds.contains(&fault.kind) {
                kinds.push(fault.kind);
                let more = match faults.iter().filter(|other| other.kind == fault.kind).count() - 1
                {
                    0 => String::new(),
                    count => format!(" (and {count} more)"),
                };
                lines.push(format!(
                    "  {} in step {}: {}{more}",
                    fault.kind.name(),
                    fault.step,
                    fault.message
                ));
            }
        }
    }
    lines.join("\n")
}

/// The report as `--format json` gives it.
pub fn findings_json(Compared { maze, runs, findings, .. }: &Compared) -> Value {
    let cells =
        |cells: &[Cell]| cells.iter().map(|&cell| cell_json(&maze.grid, cell)).collect::<Value>();
    let fault = |fault: &Fault| json!({"kind": fault.kind.name(), "step": fault.step, "cells": cells(&fault.cells), "message": fault.message});
    let runs = runs.iter().zip(&findings.faults).map(|(run, faults)| {
        let kinds: std::collections::BTreeSet<_> =
            faults.iter().map(|fault| fault.kind.name()).collect();
        json!({
            "label": run.label,
            "ending": run.ending.name(),
            "cost": run.cost().map(cost_json),
            "expanded": run.expanded,
            "fault_kinds": kinds,
            "fault_count": faults.len(),
            "faults": faults.iter().take(MOST_LISTED).map(fault).collect::<Value>(),
        })
    });
    let difference = findings.difference.as_ref().map(|own| json!({"step": own.step, "tie": own.is_tie, "actions": own.actions, "cells": cells(&own.cells)}));
    json!({"verdict": findings.verdict().name(), "difference": difference, "runs": runs.collect::<Value>()})
}
