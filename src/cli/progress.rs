//! A progress bar that appears only on a terminal, and only for long work.

use std::io::IsTerminal;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

/// Work that ends sooner than this gets no bar, which would only flicker.
const DELAY_BEFORE_SHOWING: Duration = Duration::from_millis(500);
/// The time between two drawings of the bar.
const REFRESH: Duration = Duration::from_millis(80);
/// The bar counts in whole numbers, so each scene's work is divided into this many steps.
const STEPS_PER_SCENE: u64 = 1000;

/// One bar for several scenes that are rendered at once.
pub struct ProgressMeter {
    /// How many of its steps each scene has done.
    steps_done: Vec<AtomicU64>,
    is_visible: bool,
}

impl ProgressMeter {
    /// A meter for `scene_count` scenes, none of which has begun.
    pub fn new(scene_count: usize, is_quiet: bool) -> Self {
        let steps_done = (0..scene_count).map(|_| AtomicU64::new(0)).collect();
        Self { steps_done, is_visible: !is_quiet && std::io::stderr().is_terminal() }
    }

    /// Notes that the scene with this number has done `share` of its work, from 0 to 1.
    pub fn set(&self, scene: usize, share: f64) {
        self.steps_done[scene].store((share * STEPS_PER_SCENE as f64) as u64, Ordering::Relaxed);
    }

    /// Does `work`, while another thread draws the bar.
    pub fn show_during<T>(&self, work: impl FnOnce() -> T) -> T {
        if !self.is_visible {
            return work();
        }
        std::thread::scope(|scope| {
            // Nothing is ever sent. The sender is dropped after the work, which wakes the thread.
            let (_sender, done) = mpsc::channel();
            scope.spawn(move || self.draw_until(&done));
            work()
        })
    }

    /// Draws the bar until the sender of the channel `done` is dropped.
    fn draw_until(&self, done: &Receiver<()>) {
        let is_done_within = |time| done.recv_timeout(time) == Err(RecvTimeoutError::Disconnected);
        if is_done_within(DELAY_BEFORE_SHOWING) {
            return;
        }
        let style = ProgressStyle::with_template("rendering {wide_bar} {percent:>3}%")
            .expect("the template is valid");
        let all_steps = STEPS_PER_SCENE * self.steps_done.len() as u64;
        let bar = ProgressBar::new(all_steps).with_style(style);
        while !is_done_within(REFRESH) {
            let steps_done = self.steps_done.iter().map(|steps| steps.load(Ordering::Relaxed));
            bar.set_position(steps_done.sum());
        }
        bar.finish_and_clear();
    }
}
