//! `mazereel check`: names the files that are out of date.
//!
//! An orphan is a figure that mazereel once made, and that no scene makes or reads now.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use mazereel::Loader;
use mazereel::command::{counted, groups};
use mazereel::files::{Finding, Status, WriteOptions};

use super::args::Check;
use super::console::{self, Console};
use super::inputs;

/// Checks every input, and prints a line for each file that is not fresh. A fresh file is byte for
/// byte what its scene would write.
pub fn run(args: &Check, loader: &mut Loader, console: &mut Console) {
    let scenes = inputs::load(&args.inputs, loader, console);
    // A clash is an output that would overwrite another output, or a file that its scene reads.
    let clashes = mazereel::command::clashes(&scenes);
    if !clashes.is_empty() {
        console.fail_all(&clashes);
        return;
    }
    let mut options = WriteOptions::default();
    options.force = args.outputs.force;
    options.on_wait = &console::say_waiting;
    let diff_folder = args.diff.as_deref();
    let results = inputs::in_parallel(&groups(&scenes), |_, group| {
        mazereel::files::check_with(group, diff_folder, options)
    });
    let mut findings = Vec::new();
    for result in results {
        let Some(report) = console.accept(result) else { continue };
        findings.extend(report.findings);
        console.warn_all(&report.warnings);
    }
    for line in findings.iter().filter_map(line_about) {
        console.print(line);
    }

    // The search for orphans may fail too, so this must be noted before that search.
    let has_bad_scene = console.has_failed();
    let orphans = find_orphans(args, &findings, loader, console);
    for orphan in &orphans {
        console.print(format!("orphan   {}", orphan.display()));
    }
    let file_count = counted(findings.len() as u64, "file");
    let out_of_date = findings.iter().filter(|finding| !finding.status.is_good()).count();
    let has_checked_files = !findings.is_empty();
    if out_of_date > 0 {
        let advice = "to update them, run this again with `render` in place of `check`";
        console.print(format!("{out_of_date} of {file_count} out of date; {advice}"));
        console.note_difference();
    } else if has_checked_files && has_bad_scene {
        console.print("the check failed: the files of a scene with an error were not compared");
    } else if has_checked_files {
        console.print(format!("{file_count} up to date"));
    }
    if !orphans.is_empty() {
        let orphan_count = counted(orphans.len() as u64, "file");
        let advice = "delete or move what is not needed";
        console.print(format!("{orphan_count} of mazereel's that no scene makes now; {advice}"));
        console.note_difference();
    }
}

/// The line about a file, unless it is fresh.
fn line_about(finding: &Finding) -> Option<String> {
    let path = finding.path.display();
    match &finding.status {
        Status::Fresh => None,
        Status::Equivalent => Some(format!("same     {path}: other bytes, but it shows the same")),
        Status::Stale(reason) => Some(format!("stale    {path}: {reason}")),
        Status::Missing => Some(format!("missing  {path}")),
        Status::Surplus => Some(format!("surplus  {path}")),
    }
}

/// The figures under the folders of `--orphans` that no scene makes or reads.
fn find_orphans(
    args: &Check,
    findings: &[Finding],
    loader: &Loader,
    console: &mut Console,
) -> BTreeSet<PathBuf> {
    let mut orphans = BTreeSet::new();
    if console.has_failed() && !args.orphans.is_empty() {
        let reason = "a scene with an error may make them";
        console.remark(format!("note: orphans were not looked for, since {reason}"));
        return orphans;
    }
    let mut in_use: Vec<&Path> = findings.iter().map(|finding| finding.path.as_path()).collect();
    in_use.extend(loader.files());
    // The files that `--diff` writes are not orphans.
    if let Some(diff_folder) = &args.diff {
        in_use.push(diff_folder);
    }
    for folder in &args.orphans {
        let found =
            console.accept(mazereel::command::orphans(folder, in_use.iter().copied(), loader));
        orphans.extend(found.unwrap_or_default());
    }
    orphans
}
