//! CPU time, wall time and peak memory, of a process or of a closure.

use std::ffi::OsStr;
use std::process::{Command, Stdio};
use std::time::Instant;

use nix::sys::resource::{Resource, Usage, UsageWho, getrusage, setrlimit};
use nix::sys::time::TimeValLike;
use serde::{Deserialize, Serialize};

pub const MAZEREEL: &str = env!("CARGO_BIN_EXE_mazereel");
/// The argument that makes the benchmark a wrapper around one command.
pub const WRAP: &str = "--wrap";
/// No measured command may have more memory than this, or take more seconds of CPU.
const MOST_BYTES: u64 = 4_000_000_000;
const MOST_SECONDS: u64 = 600;

/// What some work took. Times are in seconds.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Cost {
    pub cpu: f64,
    pub wall: f64,
    /// The peak memory, which is known only for a process.
    pub megabytes: Option<f64>,
}

impl std::ops::AddAssign for Cost {
    fn add_assign(&mut self, other: Self) {
        self.cpu += other.cpu;
        self.wall += other.wall;
    }
}

/// How a command ended.
#[derive(Serialize, Deserialize)]
pub struct Outcome {
    pub cost: Cost,
    /// Its exit status; `None` if a signal ended it.
    pub status: Option<i32>,
    pub stderr: String,
}

fn cpu_seconds(usage: Usage) -> f64 {
    (usage.user_time() + usage.system_time()).num_microseconds() as f64 / 1e6
}

/// The result of `work`, and what it took.
pub fn of_closure<T>(work: impl FnOnce() -> T) -> (T, Cost) {
    let cpu_so_far = || cpu_seconds(getrusage(UsageWho::RUSAGE_SELF).unwrap());
    let cpu_before = cpu_so_far();
    let started = Instant::now();
    let result = work();
    let cpu = cpu_so_far() - cpu_before;
    (result, Cost { cpu, wall: started.elapsed().as_secs_f64(), megabytes: None })
}

/// Runs `command`. A child's peak memory starts at its parent's, so a fresh copy of this
/// program does the measuring.
pub fn outcome_of(command: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Outcome {
    let this_program = std::env::current_exe().unwrap();
    let output = Command::new(this_program).arg(WRAP).args(command).output().unwrap();
    assert!(
        output.status.success(),
        "a measured command did not start; are ffmpeg and gifsicle installed?\n{}",
        String::from_utf8_lossy(&output.stderr)
    );
    serde_json::from_slice(&output.stdout).unwrap()
}

/// What `command` takes. It must succeed.
pub fn of_process(command: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Cost {
    let outcome = outcome_of(command);
    assert_eq!(outcome.status, Some(0), "{}", outcome.stderr);
    outcome.cost
}

/// The run with the middle CPU time of `count`.
pub fn median(count: usize, mut run: impl FnMut() -> Cost) -> Cost {
    let mut costs: Vec<Cost> = (0..count).map(|_| run()).collect();
    costs.sort_by(|a, b| a.cpu.total_cmp(&b.cpu));
    costs[count / 2]
}

/// Runs `command`, and prints its [`Outcome`] as JSON.
pub fn wrap(command: &[String]) {
    // Only Linux keeps to a limit on memory, and others may refuse one.
    if cfg!(target_os = "linux") {
        setrlimit(Resource::RLIMIT_AS, MOST_BYTES, MOST_BYTES).unwrap();
    }
    setrlimit(Resource::RLIMIT_CPU, MOST_SECONDS, MOST_SECONDS).unwrap();
    let started = Instant::now();
    let output =
        Command::new(&command[0]).args(&command[1..]).stdout(Stdio::null()).output().unwrap();
    let wall = started.elapsed().as_secs_f64();
    let usage = getrusage(UsageWho::RUSAGE_CHILDREN).unwrap();
    let bytes_per_unit = if cfg!(target_os = "macos") { 1.0 } else { 1024.0 };
    let megabytes = Some(usage.max_rss() as f64 * bytes_per_unit / 1e6);
    let outcome = Outcome {
        cost: Cost { cpu: cpu_seconds(usage), wall, megabytes },
        status: output.status.code(),
        stderr: String::from_utf8_lossy(&output.stderr).into_owned(),
    };
    println!("{}", serde_json::to_string(&outcome).unwrap());
}
