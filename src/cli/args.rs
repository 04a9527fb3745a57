//! The commands and their options.

use std::hash::BuildHasher;
use std::path::{Path, PathBuf};

use clap::{Args, Parser, Subcommand, ValueEnum};
use mazereel::{Loader, Result};
use serde_json::{Value, json};

/// The most threads that `--jobs` accepts.
const MOST_JOBS: i64 = 256;

/// Renders maze generation and pathfinding from a YAML scene to GIF, PNG, SVG, PDF, video and HTML.
#[derive(Parser)]
#[command(name = "mazereel", version, after_help = "Try: mazereel render -o maze.gif")]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
    /// How many threads to use [default: one for each core]
    #[arg(long, short, global = true, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=MOST_JOBS))]
    pub jobs: Option<u16>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Write the outputs of scenes
    Render(Render),
    /// Print what each solver finds, with no picture
    Solve(Solve),
    /// Name the outputs that are stale or missing; write none
    Check(Check),
    /// Name the first step at which two solvers or traces differ, and what is wrong with either
    Compare(Compare),
    /// Write a scene to start from
    Init {
        #[arg(value_enum, default_value_t, ignore_case = true)]
        template: Template,
        /// For `init words`, the language to write: en, de, es, fr or zh
        #[arg(long, value_name = "NAME")]
        language: Option<String>,
    },
    /// Name the generators, solvers, themes and formats
    List,
    /// Print the JSON Schema of scenes, for editors
    Schema,
    /// Print a script that completes commands in a shell
    Completions {
        #[arg(ignore_case = true)]
        shell: clap_complete::Shell,
    },
}

#[derive(Args)]
pub struct Render {
    /// Scenes, Markdown pages, map files, folders of scenes, or - for a scene on standard input
    /// [default: the scene that `init` writes]
    #[arg(value_name = "INPUT")]
    pub inputs: Vec<PathBuf>,
    #[command(flatten)]
    pub outputs: Outputs,
    #[command(flatten)]
    pub settings: Settings,
    /// Render again whenever a scene, or a file that it names, is saved
    #[arg(long, short)]
    pub watch: bool,
    /// Print Markdown or HTML that shows the outputs, with alt text
    #[arg(long)]
    pub snippet: bool,
    /// The page that the snippet is for; its paths start from there
    #[arg(long, value_name = "PAGE", requires = "snippet")]
    pub relative_to: Option<PathBuf>,
    /// Write one figure of this kind, such as svg or gif, to standard output, and no file
    #[arg(long, value_name = "KIND", conflicts_with_all = ["paths", "watch", "snippet", "relative_to"])]
    pub stdout: Option<String>,
    /// Print errors only
    #[arg(long, short)]
    pub quiet: bool,
}

#[derive(Args)]
pub struct Solve {
    /// A scene, a Markdown page, a map file, a folder of scenes, or - for a scene on standard input
    pub input: PathBuf,
    /// The solvers to run [default: the scene's]
    #[arg(value_name = "SOLVER", conflicts_with = "solver")]
    pub solvers: Vec<String>,
    #[command(flatten)]
    pub settings: Settings,
    /// How to print the results
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    pub format: ResultFormat,
    /// Run every row of a Moving AI .scen file, and report those that differ from the published
    /// length
    #[arg(long, value_name = "FILE")]
    pub scenarios: Option<PathBuf>,
}

#[derive(Args)]
pub struct Compare {
    /// A scene, a map file, or - for a scene on standard input
    pub input: PathBuf,
    /// Two solvers, each a name or a .jsonl trace
    #[arg(value_names = ["A", "B"], num_args = 2, required = true, conflicts_with = "solver")]
    pub solvers: Vec<String>,
    /// A picture of both runs at that step
    #[arg(long, short, value_name = "PICTURE")]
    pub output: Option<String>,
    /// How to print the findings
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    pub format: FindingFormat,
    /// End with status 1 on any difference, and not only on a fault
    #[arg(long)]
    pub strict: bool,
    #[command(flatten)]
    pub settings: Settings,
}

#[derive(Clone, Copy, Default, ValueEnum)]
pub enum FindingFormat {
    #[default]
    Text,
    Json,
}

#[derive(Args)]
pub struct Check {
    /// Scenes, Markdown pages, map files, or folders of scenes
    #[arg(value_name = "INPUT", required = true)]
    pub inputs: Vec<PathBuf>,
    /// Write the old, the new and the difference here, for the first frame that differs
    #[arg(long, value_name = "DIR")]
    pub diff: Option<PathBuf>,
    /// Also name the figures under this folder that mazereel made and no scene makes now; delete
    /// none
    #[arg(long, value_name = "DIR")]
    pub orphans: Vec<PathBuf>,
    #[command(flatten)]
    pub outputs: Outputs,
    #[command(flatten)]
    pub settings: Settings,
}

#[derive(Args, Default)]
pub struct Outputs {
    /// A file to make, in place of the scene's outputs; its ending decides its kind
    #[arg(long = "output", short = 'o', value_name = "PATH")]
    pub paths: Vec<String>,
    /// The moments that stills show: start, maze, end, steps, 17, 40%, or a list
    #[arg(long, value_name = "MOMENT")]
    at: Vec<String>,
    /// Make each .svg output an animation
    #[arg(long)]
    animate: bool,
    /// Where mazereel chooses a file's name, replace even a file that it did not make; delete none
    #[arg(long)]
    pub force: bool,
}

#[derive(Args)]
#[command(next_help_heading = "Scene settings")]
pub struct Settings {
    /// Set any scene key to a YAML value, as in style.theme=dark
    #[arg(long = "set", value_name = "KEY=VALUE", value_parser = key_and_value)]
    pairs: Vec<(String, String)>,
    /// Columns and rows, as in 30x20
    #[arg(long, value_name = "SIZE")]
    grid: Option<String>,
    /// The shape of the cells: square, hex, triangle or polar
    #[arg(long, value_name = "NAME")]
    shape: Option<String>,
    /// An integer, any text, or `random` to pick one and print it
    #[arg(long, allow_negative_numbers = true)]
    seed: Option<String>,
    /// The maze generator
    #[arg(long, value_name = "NAME")]
    generator: Option<String>,
    /// A solver; repeat it for a race
    #[arg(long, value_name = "NAME")]
    pub solver: Vec<String>,
    /// Many agents in place of one start and goal: this many, placed by the seed
    #[arg(long, value_name = "COUNT")]
    agents: Option<String>,
    /// The plan of another program for many agents; repeat it for several
    #[arg(long, value_name = "FILE")]
    plan: Vec<String>,
    /// A value of the map that is wall, as in 1 or X; repeat it for several
    #[arg(long, value_name = "VALUE", allow_negative_numbers = true)]
    wall: Vec<String>,
    /// The edges of a graph file lead one way
    #[arg(long, conflicts_with = "undirected")]
    directed: bool,
    /// The edges of a graph file lead both ways
    #[arg(long)]
    undirected: bool,
    /// The column or attribute of a graph file that holds the costs; with `none`, every edge costs
    /// 1
    #[arg(long, value_name = "COLUMN")]
    weight: Option<String>,
    /// The start: x,y, a place such as top-left, or a node
    #[arg(long, value_name = "CELL")]
    start: Option<String>,
    /// A goal: x,y, a place such as farthest, or a node; repeat it for several
    #[arg(long, value_name = "CELL")]
    goal: Vec<String>,
    /// light, dark, print or contrast
    #[arg(long, value_name = "NAME")]
    theme: Option<String>,
    /// The canvas: 1920x1080, slide, or a width alone
    #[arg(long)]
    size: Option<String>,
    /// Let scenes also read and write under this folder, beyond their project; repeat it for
    /// several
    #[arg(long, value_name = "DIR")]
    allow: Vec<PathBuf>,
}

#[derive(Clone, Copy, Default, PartialEq, ValueEnum)]
pub enum ResultFormat {
    #[default]
    Table,
    Json,
    Csv,
    // The form that a course's marking script reads. A doc comment here would change `--help`.
    Course,
}

#[derive(Clone, Copy, Default, ValueEnum)]
pub enum Template {
    /// A race of two solvers
    #[default]
    Maze,
    /// An animation for a README, light and dark
    Readme,
    /// A PDF with a page for each step of A*
    Lecture,
    /// Slides with pseudocode, narration and callouts
    Lesson,
    /// Question sheets with their answer keys
    Worksheet,
    /// An exam for a class, with a different sheet for each student, and its keys
    Exam,
    /// A puzzle book in one PDF, with its solutions at the back
    Book,
    /// A matrix of figures for documentation
    Docs,
    /// A* on a small weighted graph
    Graph,
    /// No scene, but every word that a figure can show, to edit or to translate
    Words,
}

fn key_and_value(pair: &str) -> Result<(String, String), &'static str> {
    let (key, value) = pair.split_once('=').ok_or("write KEY=VALUE, as in style.theme=dark")?;
    Ok((key.trim().to_owned(), value.to_owned()))
}

/// `text` as a quoted YAML string. It is written as JSON, which YAML reads too.
fn yaml_string(text: &str) -> String {
    Value::from(text).to_string()
}

/// Repeated values as one YAML list. A value may be a list itself: `a` and `[b, c]` give
/// `[a, b, c]`.
fn yaml_list(values: &[String]) -> String {
    let mut items = Vec::new();
    for value in values {
        let inside_brackets = value.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
        items.push(inside_brackets.unwrap_or(value));
    }
    format!("[{}]", items.join(", "))
}

/// A seed as YAML. Text is quoted, since YAML gives a meaning to signs such as `:` and `@`. A number
/// or a single word is left as it is, so that it makes the same maze as it does in a scene.
fn yaml_seed(typed: &str) -> String {
    let is_plain = |character: char| character.is_alphanumeric() || ".+-_".contains(character);
    let is_one_word = typed.trim().chars().all(is_plain);
    let is_quoted =
        ['"', '\''].iter().any(|&quote| typed.starts_with(quote) && typed.ends_with(quote));
    if is_one_word || is_quoted { typed.to_owned() } else { yaml_string(typed) }
}

/// Solvers as YAML. The name of a trace's file is quoted, since it may hold a comma or a `#`.
fn yaml_solver(typed: &str) -> String {
    if Path::new(typed).is_file() { yaml_string(typed) } else { typed.to_owned() }
}

/// A start or a goal as YAML. The text is quoted, since only the scene knows whether `(0, 0)` is a
/// cell or the name of a node. A list of cells, or a point such as `{metres: [1, 2]}`, is YAML
/// already, and so is left unquoted.
fn yaml_start_or_goal(typed: &str) -> String {
    let is_point = typed.starts_with('{') && typed.contains(':');
    if is_point || typed.starts_with("[[") { typed.to_owned() } else { yaml_string(typed) }
}

/// `X`, `1,2` or `[1, 2]` as a YAML list. Each value is quoted, since YAML gives a meaning to
/// characters such as `*` and `#`.
fn yaml_walls(typed: &[String]) -> String {
    let mut values = Vec::new();
    for value in typed {
        // A single character is a value, even if it is a comma or a bracket.
        if value.chars().count() <= 1 {
            values.push(value.as_str());
        } else {
            values.extend(value.trim_matches(['[', ']']).split(',').map(str::trim));
        }
    }
    Value::from(values).to_string()
}

/// A seed that is picked for the user is below this, so that it is easy to copy.
const PICKED_SEED_LIMIT: u64 = 1_000_000_000;

impl Settings {
    /// Replaces `--seed random` with a number, and returns the number. Any other seed gives `None`.
    pub fn pick_seed(&mut self) -> Option<&str> {
        let seed = self.seed.as_mut()?;
        if !seed.eq_ignore_ascii_case("random") {
            return None;
        }
        // The standard library starts each hasher from random keys, so any hash is a random number.
        #[expect(clippy::disallowed_types, reason = "this is the one place that wants chance")]
        let random_number = std::hash::RandomState::new().hash_one(());
        *seed = (random_number % PICKED_SEED_LIMIT).to_string();
        Some(seed)
    }

    /// Sets the scene key that each shorthand, such as `--theme`, stands for.
    fn set_shorthands(&self, loader: &mut Loader) -> Result<()> {
        for (key, value) in [
            ("grid", &self.grid),
            ("shape", &self.shape),
            ("generator", &self.generator),
            ("agents", &self.agents),
            ("style.theme", &self.theme),
            ("style.size", &self.size),
        ] {
            if let Some(value) = value {
                loader.set(key, value)?;
            }
        }
        if let Some(seed) = &self.seed {
            loader.set("seed", &yaml_seed(seed))?;
        }
        let mut solvers: Vec<String> = self.solver.iter().map(|typed| yaml_solver(typed)).collect();
        // In a scene, a plan is one of the solvers, written as `{plan: FILE}`.
        solvers.extend(self.plan.iter().map(|file| json!({"plan": file}).to_string()));
        if !solvers.is_empty() {
            loader.set("solvers", &yaml_list(&solvers))?;
        }
        if !self.wall.is_empty() {
            loader.set("map.wall", &yaml_walls(&self.wall))?;
        }
        if self.directed || self.undirected {
            loader.set("graph.directed", &self.directed.to_string())?;
        }
        if let Some(column) = &self.weight {
            loader.set("graph.weight", &yaml_string(column))?;
        }
        if let Some(start) = &self.start {
            loader.set("start", &yaml_start_or_goal(start))?;
        }
        if !self.goal.is_empty() {
            let goals: Vec<String> =
                self.goal.iter().map(|goal| yaml_start_or_goal(goal)).collect();
            loader.set("goal", &yaml_list(&goals))?;
        }
        Ok(())
    }

    /// A loader that lays these settings over each scene.
    pub fn loader(&self, outputs: &Outputs) -> Result<Loader> {
        let mut loader = Loader::new();
        for folder in &self.allow {
            loader.allow(folder);
        }
        // Shorthands come first, so that `--set` can refine them.
        self.set_shorthands(&mut loader)?;
        for (key, value) in &self.pairs {
            loader.set(key, value)?;
        }
        if !outputs.paths.is_empty() {
            loader.set_outputs(&outputs.paths);
        }
        if !outputs.at.is_empty() {
            loader.set_moments(&yaml_list(&outputs.at))?;
        }
        if outputs.animate {
            loader.set_animated();
        }
        Ok(loader)
    }
}
