//! Measures mazereel beside its peers, and prints the tables of docs/performance.md.
//!
//! `cargo bench` runs all peers but video. Words after `--` pick scenes (`slide`, or the
//! path of any scene) and peers (`ffmpeg`, `gif`, `gifsicle`, `png`, `video`). `astar` runs only
//! A*, on the maps whose names have any further word.
//! `features` times each feature instead, or those whose names have any further word.
//! `limits` runs every space through every output; further words pick spaces, outputs and sizes.

#[cfg(unix)]
mod agents;
#[cfg(unix)]
mod astar;
#[cfg(unix)]
mod encoders;
#[cfg(unix)]
mod features;
#[cfg(unix)]
mod limits;
#[cfg(unix)]
mod measure;

#[cfg(unix)]
fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    if let [first, command @ ..] = &arguments[..]
        && first == measure::WRAP
    {
        measure::wrap(command);
        return;
    }
    // Cargo adds options of its own.
    let words: Vec<&str> =
        arguments.iter().map(String::as_str).filter(|word| !word.starts_with("--")).collect();
    match &words[..] {
        ["features", parts @ ..] => features::measure_all(parts),
        ["limits", parts @ ..] => limits::measure_all(parts),
        ["astar", parts @ ..] => astar::compare_all(parts),
        [] => {
            encoders::compare_all(&[]);
            astar::compare_all(&[]);
        }
        _ => encoders::compare_all(&words),
    }
}

#[cfg(not(unix))]
fn main() {
    eprintln!("the benchmark reads CPU time and peak memory as Unix reports them");
}
