//! Every kind of space through every output: at a usual size, at ten times that, and at the
//! limit that the manual states. It fails if a run aborts, grows faster than its job, or is
//! slow to refuse.

use std::fmt::Write as _;
use std::fs;
use std::path::Path;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::measure::{self, MAZEREEL, Outcome};

/// Ten times the job may take this many times the CPU.
const MOST_GROWTH: f64 = 12.0;
/// Times below this are mostly noise, so growth is not measured from less.
const LEAST_SECONDS: f64 = 0.02;
/// One run may be a third slower than the next. So a job that seems to grow too fast is run this
/// many times more at each size, and its least times count.
const FURTHER_RUNS: usize = 3;
/// A refusal may take this much longer than reading and solving the scene would.
const MOST_SECONDS_TO_REFUSE: f64 = 2.0;
/// The exit status for a scene that mazereel refuses.
const REFUSED: i32 = 2;

#[derive(Clone, Copy)]
enum Space {
    /// A maze of this shape. Its size is its side, or its number of rings.
    Maze(&'static str),
    /// A graph that is like a map of roads. Its size is its number of nodes, as for all graphs.
    Sparse,
    /// Each node is joined to four others, and more likely to those that have many edges.
    ScaleFree,
    Star,
    Complete,
}

/// Each space with its three sizes. The second has ten times the cells or the edges of the first.
/// Hexagons and triangles reach the limit of a canvas before that of a grid.
const SPACES: [(&str, Space, [usize; 3]); 8] = [
    ("squares", Space::Maze("square"), [40, 126, 4096]),
    ("hexagons", Space::Maze("hex"), [40, 126, 2600]),
    ("triangles", Space::Maze("triangle"), [40, 126, 1700]),
    ("rings", Space::Maze("polar"), [20, 63, 300]),
    ("sparse", Space::Sparse, [1000, 10_000, 1_000_000]),
    ("scale-free", Space::ScaleFree, [1000, 10_000, 1_000_000]),
    ("star", Space::Star, [400, 4000, 1_000_000]),
    ("complete", Space::Complete, [126, 400, 2828]),
];

const OUTPUTS: [(&str, &str); 12] = [
    ("png", "a.png"),
    ("gif", "a.gif"),
    ("apng", "a.apng"),
    ("frames", "'frames/{frame}.png'"),
    ("svg", "a.svg"),
    ("animated", "{path: a.svg, animate: true}"),
    ("pdf", "a.pdf"),
    ("html", "a.html"),
    ("mp4", "a.mp4"),
    ("webm", "a.webm"),
    ("csv", "a.csv"),
    ("jsonl", "a.jsonl"),
];

const SIZES: [&str; 3] = ["usual", "tenfold", "limit"];

impl Space {
    /// The keys of a scene of this `size`. The edges of a graph go to a file in `folder`.
    fn keys(self, size: usize, folder: &Path) -> String {
        if let Self::Maze(shape) = self {
            return format!("shape: {shape}, grid: {size}, generator: backtracker, solvers: bfs");
        }
        let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
        let mut text = String::new();
        // Every node is here once for each of its edges.
        let mut ends = vec![0];
        for node in 1..size {
            let mut earlier = match self {
                Self::Sparse => vec![node - 1, node.saturating_sub(size.isqrt())],
                Self::ScaleFree => {
                    (0..4).map(|_| ends[random.random_range(..ends.len())]).collect()
                }
                Self::Complete => (0..node).collect(),
                Self::Star | Self::Maze(_) => vec![0],
            };
            earlier.sort_unstable();
            earlier.dedup();
            for other in earlier {
                let _ = writeln!(text, "n{other},n{node},{}", random.random_range(1..=9));
                ends.extend([other, node]);
            }
        }
        fs::write(folder.join("edges.csv"), text).unwrap();
        format!("graph: edges.csv, start: n0, goal: n{}, solvers: dijkstra", size - 1)
    }
}

/// Runs the spaces, outputs and sizes that `words` name. Where they name none, it runs all.
pub fn measure_all(words: &[&str]) {
    let is_wanted = |name: &str, all: &[&str]| {
        words.contains(&name) || !all.iter().any(|other| words.contains(other))
    };
    let mut faults = Vec::new();
    println!("| Space | Output | Usual | Tenfold | At the limit |\n|---|---|--:|--:|--:|");
    for (space_name, space, sizes) in SPACES {
        if !is_wanted(space_name, &SPACES.map(|(name, ..)| name)) {
            continue;
        }
        let mut problems = Vec::new();
        for (size_name, size) in SIZES.into_iter().zip(sizes) {
            problems.push(if is_wanted(size_name, &SIZES) {
                Some(Problem::new(space, size))
            } else {
                None
            });
        }
        for (output_name, output) in OUTPUTS {
            if is_wanted(output_name, &OUTPUTS.map(|(name, _)| name)) {
                let row = format!("| {space_name} | {output_name} |");
                faults.extend(measure_row(&row, &problems, output));
            }
        }
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

/// Prints the `row` for one `output` at each size, and returns what is wrong with it.
fn measure_row(row: &str, problems: &[Option<Problem>], output: &str) -> Vec<String> {
    let mut faults = Vec::new();
    let mut seconds = Vec::new();
    print!("{row}");
    for problem in problems {
        let Some(problem) = problem else {
            print!(" |");
            seconds.push(None);
            continue;
        };
        let Outcome { cost, status, stderr } = problem.run("render", output);
        let figures = format!("{:.2} s, {:.0} MB", cost.cpu, cost.megabytes.unwrap_or_default());
        seconds.push(if status == Some(0) { Some(cost.cpu) } else { None });
        if status == Some(0) {
            print!(" {figures} |");
        } else if status == Some(REFUSED) {
            print!(" Refused: {figures} |");
            let to_solve = problem.run("solve", output).cost.cpu;
            if cost.cpu > to_solve + MOST_SECONDS_TO_REFUSE {
                faults.push(format!("{row} took {:.1} s to refuse", cost.cpu));
            }
        } else {
            print!(" Aborted: {figures} |");
            faults.push(format!("{row} aborted: {stderr}"));
        }
    }
    println!();
    if let [Some(mut usual), Some(mut tenfold), _] = seconds[..]
        && let [Some(usual_problem), Some(tenfold_problem), _] = problems
    {
        let grows_too_fast = |usual: f64, tenfold| tenfold > MOST_GROWTH * usual.max(LEAST_SECONDS);
        if grows_too_fast(usual, tenfold) {
            for _ in 0..FURTHER_RUNS {
                usual = usual.min(usual_problem.run("render", output).cost.cpu);
                tenfold = tenfold.min(tenfold_problem.run("render", output).cost.cpu);
            }
        }
        if grows_too_fast(usual, tenfold) {
            let growth = tenfold / usual;
            faults.push(format!("{row} took {growth:.0} times as long for ten times the job"));
        }
    }
    faults
}

/// One space at one size, ready to be run.
struct Problem {
    folder: tempfile::TempDir,
    keys: String,
}

impl Problem {
    fn new(space: Space, size: usize) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let keys = space.keys(size, folder.path());
        Self { folder, keys }
    }

    fn run(&self, command: &str, output: &str) -> Outcome {
        let scene = self.folder.path().join("scene.yaml");
        fs::write(&scene, format!("{{{}, outputs: {output}}}", self.keys)).unwrap();
        measure::outcome_of([MAZEREEL, command, scene.to_str().unwrap()])
    }
}
