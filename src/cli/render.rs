//! `mazereel render`: writes the outputs of scenes, and prints a line for each.
//!
//! A group is the scenes that must be written together, since they are parts of one book. Any
//! other scene is a group by itself.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use bytesize::ByteSize;
use mazereel::command::{BatchInputs, counted, groups};
use mazereel::files::WriteOptions;
use mazereel::{Error, Format, Loader, Report, Scene};

use super::args::{Render, Template};
use super::console::{self, Console};
use super::inputs::{self, Loaded};
use super::progress::ProgressMeter;
use super::snippet::{self, Links};

/// Renders every input once.
pub fn run(args: &Render, loader: &mut Loader, console: &mut Console) {
    let scene_file = Template::default().name();
    // `init` writes the built-in scene to `scene_file`, so both render to the same picture. A user
    // who has that file has probably edited it, and forgotten to give it as an input.
    let renders_built_in_picture = args.inputs.is_empty() && args.outputs.paths.is_empty();
    if renders_built_in_picture && Path::new(scene_file).exists() {
        let message = format!(
            "with no input, the built-in scene would take the place of {scene_file}'s picture"
        );
        let hint = format!("run `mazereel render {scene_file}`, or name an output with -o");
        console.fail(&Error::input(message).hint(hint));
        return;
    }
    let mut batch =
        Batch { args, tried: BTreeSet::new(), written: BTreeSet::new(), reports: Vec::new() };
    batch.render_all(loader, console);
    if args.snippet && !batch.reports.is_empty() {
        let links = Links::from_page(args.relative_to.as_deref());
        console.print(snippet::snippets(&batch.reports, &links));
    }
}

/// The scenes of one run, and how far they have got.
struct Batch<'a> {
    args: &'a Render,
    /// The [`key_of`] each group of scenes that has been tried, whether or not it succeeded.
    tried: BTreeSet<PathBuf>,
    /// The key of each group that succeeded.
    written: BTreeSet<PathBuf>,
    reports: Vec<Report>,
}

/// A key that identifies a group of scenes, even after it is read again. The path of its first
/// output serves, since no two groups of a run may share an output.
fn key_of(group: &[Scene]) -> &Path {
    group[0].outputs()[0].path()
}

impl Batch<'_> {
    /// Renders in rounds, since one scene may export the map that another reads. Each round
    /// renders such exporters, and then the inputs are read again. When no exporter is left, a
    /// last round renders all other scenes. Most runs have only that round.
    fn render_all(&mut self, loader: &mut Loader, console: &mut Console) {
        loop {
            let loaded = Loaded::read(&self.args.inputs, loader);
            let clashes = mazereel::command::clashes(&loaded.scenes);
            if !clashes.is_empty() {
                loaded.report(console);
                console.fail_all(&clashes);
                return;
            }
            let files_read = BatchInputs::new(loader.files(), &loaded.errors);
            let mut unwritten = groups(&loaded.scenes);
            unwritten.retain(|group| !self.written.contains(key_of(group)));
            let mut round = files_read.next_round(&unwritten);
            // An exporter that failed is not tried again, or the rounds would never end.
            round.exporters.retain(|group| !self.tried.contains(key_of(group)));
            if round.exporters.is_empty() {
                loaded.report(console);
                // Each of these errors is for a scene whose map will now never be written.
                console.fail_all(&round.waiting);
                self.render(&round.others, &files_read, console);
                return;
            }
            self.render(&round.exporters, &files_read, console);
            loader.forget_maps();
        }
    }

    /// Renders `groups` of scenes in parallel, and prints what came of each.
    fn render(&mut self, groups: &[&[Scene]], files_read: &BatchInputs, console: &mut Console) {
        let progress = ProgressMeter::new(groups.len(), self.args.quiet);
        let render_one = |number, group: &&[Scene]| {
            let on_progress = |share| progress.set(number, share);
            let mut options = WriteOptions::default();
            options.force = self.args.outputs.force;
            options.on_progress = &on_progress;
            options.on_wait = &console::say_waiting;
            options.batch = Some(files_read);
            mazereel::files::render_with(group, options)
        };
        let results = progress.show_during(|| inputs::in_parallel(groups, render_one));
        for (group, result) in groups.iter().zip(results) {
            self.tried.insert(key_of(group).to_owned());
            let Some(reports) = console.accept(result) else { continue };
            self.written.insert(key_of(group).to_owned());
            for report in reports {
                self.print(&report, console);
                self.reports.push(report);
            }
        }
    }

    fn print(&self, report: &Report, console: &mut Console) {
        // With a snippet, standard output holds nothing but what is to be pasted. A remark
        // goes to standard error, or in a quiet run nowhere.
        if self.args.snippet || self.args.quiet {
            console.remark(summary(report));
        } else {
            console.print(summary(report));
        }
        console.warn_all(&report.solver_warnings);
        console.warn_all(report.warning().as_slice());
    }
}

/// The line about one output.
fn summary(report: &Report) -> String {
    let mut parts = vec![report.path.display().to_string()];
    if let Some([width, height]) = report.pixels {
        let noun = if report.format == Format::Pdf {
            "page"
        } else if report.seconds.is_some() {
            "frame"
        } else {
            "still"
        };
        parts.push(format!("{width}x{height}"));
        parts.push(counted(report.frames as u64, noun));
    }
    if let Some(seconds) = report.seconds {
        parts.push(format!("{seconds:.1} s"));
    }
    parts.push(ByteSize(report.bytes).display().si().to_string());
    if !report.given_up.is_empty() {
        parts.push(format!("(to fit: {})", report.given_up.join(", ")));
    }
    if report.removed > 0 {
        parts.push(format!("({} removed)", counted(report.removed as u64, "surplus file")));
    }
    parts.join("  ")
}
