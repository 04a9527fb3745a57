//! Every position at which a viewer can stop the player, to step through an animation by hand.
//! Frames are spaced evenly in time, whereas positions follow the steps.
//!
//! A scene's `at` names pictures by number. Each solver has a numbered picture for its step 0, for
//! each step of its search, and for its end. The numbers run on from one solver to the next.

use super::clock::Clock;
use super::progress::{PARTS_OF_A_STEP, PanelSteps, Phase, Progress};
use super::schedule::{Period, SolverPeriods};

/// A stage with more steps than this keeps only about one position for each frame.
pub const MOST_SINGLE_STEPS: usize = 5_000;
/// However brief such a stage is, it keeps this many positions for the slider to move through.
const FEWEST_POSITIONS: usize = 100;

/// What the figure as a whole is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// The mazes are being built.
    Generation,
    /// The solvers are doing their work before the search, such as building a graph.
    Survey,
    /// The solvers are searching.
    Search,
    /// The paths are being drawn.
    Path,
}

/// One position of the player, which is the web page that plays an animation.
#[derive(Clone, Debug)]
pub struct Position {
    /// How far each panel has got.
    pub progress: Vec<Progress>,
    /// For how long the animation has played when it reaches this position.
    pub seconds: f64,
    pub stage: Stage,
    /// The index of the solver at work. Several solvers may use one panel in turn.
    pub solver: usize,
    /// How many steps of its stage are done.
    pub done: usize,
    /// The number by which a scene's `at` names this picture, if the picture has a number. Unlike
    /// `done`, the number runs on from one solver to the next.
    pub step: Option<usize>,
}

impl Clock {
    /// Every position of a player, in order from the first picture to the finished one.
    pub fn positions(&self) -> Vec<Position> {
        let mut positions = generation_positions(self);
        // The positions take their times from the schedule of the panel with the most steps.
        let panels = self.panels.iter().zip(&self.schedules);
        let Some((longest_panel, schedule)) = panels.max_by_key(|(panel, _)| panel.final_picture())
        else {
            return positions;
        };
        let mut first_step = 0;
        for (solver, periods) in schedule.solvers.iter().enumerate() {
            for position in solver_positions(self, first_step, periods) {
                positions.push(Position { solver, ..position });
            }
            first_step += longest_panel.solvers[solver].picture_count();
        }
        if longest_panel.solvers.is_empty() {
            // With no search, `at` counts the generator's steps from 1. The number 0 names the
            // finished maze, so the first position gets no number.
            for position in positions.iter_mut().skip(1) {
                position.step = Some(position.done);
            }
            let period = longest_generation(self);
            let step = 0;
            let finished_maze = numbered(self, step, Stage::Generation, &period, period.steps);
            positions.push(finished_maze);
        }
        // So far the times are those of the schedules, which leave out the pauses.
        for position in &mut positions {
            position.seconds = self.played_time(position.seconds);
        }
        positions
    }
}

/// Of all the panels' periods of generation, the period with the most steps.
fn longest_generation(clock: &Clock) -> Period {
    let periods = clock.schedules.iter().map(|schedule| schedule.generation.clone());
    periods.max_by_key(|period| period.steps).unwrap_or_default()
}

/// The positions of the generation, including its last step. There are none if it is skipped.
fn generation_positions(clock: &Clock) -> Vec<Position> {
    let period = longest_generation(clock);
    let mut positions = Vec::new();
    if period.seconds == 0.0 {
        return positions;
    }
    for done in kept_steps(clock, &period) {
        let seconds = period.time_of(done);
        let mut progress = Vec::new();
        for schedule in &clock.schedules {
            let timed = schedule.at(seconds);
            // In play, a caption's count may lag behind its step, to be readable. `Progress::new`
            // gives the exact count, which somebody who steps by hand needs.
            progress.push(Progress::new(timed.solver, timed.phase));
        }
        positions.push(unnumbered(progress, Stage::Generation, &period, done));
    }
    // At the time of the last step, `schedule.at` already gives the next stage. So the position of
    // the last step is made without the schedules.
    let solver = 0;
    let last_step = |panel: &PanelSteps| Progress::new(solver, Phase::Generation(panel.generation));
    let progress = clock.panels.iter().map(last_step).collect();
    positions.push(unnumbered(progress, Stage::Generation, &period, period.steps));
    positions
}

/// The positions of one solver, whose step 0 is the picture with the number `first_step`.
fn solver_positions(clock: &Clock, first_step: usize, periods: &SolverPeriods) -> Vec<Position> {
    let SolverPeriods { survey, search, path } = periods;
    let mut positions = leading_up_to(clock, first_step, Stage::Survey, survey);
    for done in kept_steps(clock, search).chain([search.steps]) {
        let position = numbered(clock, first_step + done, Stage::Search, search, done);
        let gliding = gliding_from(clock, &position, search);
        positions.push(position);
        positions.extend(gliding);
    }

    let end_step = first_step + search.steps + 1;
    let path_positions = leading_up_to(clock, end_step, Stage::Path, path);
    // The finished picture belongs to the path's stage. If no path is drawn, it belongs to the
    // search's stage.
    let (stage, period) =
        if path_positions.is_empty() { (Stage::Search, search) } else { (Stage::Path, path) };
    // The path's first position is skipped. It shows no move yet, and so looks like the search's
    // last position.
    positions.extend(path_positions.into_iter().skip(1));
    let end = numbered(clock, end_step, stage, period, period.steps);
    positions.push(Position { seconds: period.ends(), ..end });
    positions
}

/// The positions between the step of `from` and the next, in a figure whose agents glide from cell
/// to cell. The player shows these positions while it plays, but stepping by hand skips them.
fn gliding_from(clock: &Clock, from: &Position, search: &Period) -> Vec<Position> {
    let mut positions = Vec::new();
    let Some(most_pictures) = search.glide_pictures else { return positions };
    if from.done == search.steps {
        return positions;
    }
    let frames = (search.glide_seconds() * clock.fps / f64::from(clock.stride)).round() as u32;
    let pictures = frames.min(most_pictures);
    // Picture 0 is `from` itself.
    for picture in 1..pictures {
        let onward = (picture * u32::from(PARTS_OF_A_STEP) / pictures) as u8;
        // The glide ends just as the next step is reached, so times count back from that step.
        let share_left = 1.0 - f64::from(picture) / f64::from(pictures);
        positions.push(Position {
            progress: from.progress.iter().map(|&panel| Progress { onward, ..panel }).collect(),
            seconds: search.time_of(from.done + 1) - share_left * search.glide_seconds(),
            step: None,
            ..from.clone()
        });
    }
    positions
}

/// The steps of `period` that get a position. They are evenly spread, and never include the
/// period's last step.
fn kept_steps(clock: &Clock, period: &Period) -> impl Iterator<Item = usize> + use<> {
    let steps = period.steps;
    let frames = (period.seconds * clock.fps / f64::from(clock.stride)).ceil() as usize;
    let count = if clock.stride > 1 {
        // The frames have been thinned to save bytes, so the positions are thinned too.
        steps.min(frames.max(1))
    } else if steps > MOST_SINGLE_STEPS {
        steps.min(frames.max(FEWEST_POSITIONS))
    } else {
        steps
    };
    (0..count).map(move |index| index * steps / count)
}

/// The position of the picture with the number `step`, at which `done` steps of `period` are done.
fn numbered(clock: &Clock, step: usize, stage: Stage, period: &Period, done: usize) -> Position {
    let progress = clock.panels.iter().map(|panel| panel.at_picture(step)).collect();
    Position { step: Some(step), ..unnumbered(progress, stage, period, done) }
}

/// A position with no number, at which `done` steps of `period` are done. Its `solver` is left at
/// 0, and [`Clock::positions`] fills in the right solver.
fn unnumbered(progress: Vec<Progress>, stage: Stage, period: &Period, done: usize) -> Position {
    Position { progress, seconds: period.time_of(done), stage, solver: 0, done, step: None }
}

/// The positions of the survey, or of the path, that leads up to the picture with the number
/// `step`. Panels that are at another point of their work stand still meanwhile.
fn leading_up_to(clock: &Clock, step: usize, stage: Stage, period: &Period) -> Vec<Position> {
    let mut positions = Vec::new();
    if period.seconds == 0.0 {
        return positions;
    }
    let steps_of_panels: Vec<Option<usize>> =
        clock.panels.iter().map(|panel| steps_leading_up_to(panel, step, stage)).collect();
    let most_steps = steps_of_panels.iter().flatten().copied().max().unwrap_or(0);
    let period = Period { steps: most_steps, ..period.clone() };
    let phase_at = |done: usize| {
        if stage == Stage::Survey { Phase::Survey(done) } else { Phase::Path(done) }
    };
    // Each panel goes through its steps in proportion, so that all of them finish together.
    for done in kept_steps(clock, &period) {
        let mut progress = Vec::new();
        for (panel, steps_of_panel) in clock.panels.iter().zip(&steps_of_panels) {
            let at_picture = panel.at_picture(step);
            progress.push(match steps_of_panel {
                Some(steps) => {
                    Progress::new(at_picture.solver, phase_at(done * steps / most_steps))
                }
                None => at_picture,
            });
        }
        positions.push(unnumbered(progress, stage, &period, done));
    }
    positions
}

/// How many steps of `stage` `panel` takes just before the picture with the number `step`. It is
/// `None` if the panel does not reach that picture by way of `stage`.
fn steps_leading_up_to(panel: &PanelSteps, step: usize, stage: Stage) -> Option<usize> {
    let progress = panel.at_picture(step);
    match (stage, progress.phase) {
        (Stage::Survey, Phase::Search(0)) => Some(panel.solvers[progress.solver].survey),
        // A path is drawn only on the way to the first picture in which its solver is done.
        (Stage::Path, Phase::Done) if panel.at_picture(step - 1) != progress => {
            Some(panel.solvers[progress.solver].path)
        }
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::timeline::{Moment, ReadingTime, SolverSteps, Timing, stills};

    /// Each of the `solvers` is given as the steps of its survey, its search and its path.
    fn panel(generation: usize, solvers: &[[usize; 3]]) -> PanelSteps {
        let solver = |&[survey, search, path]: &[usize; 3]| SolverSteps { survey, search, path };
        PanelSteps { generation, solvers: solvers.iter().map(solver).collect() }
    }

    fn positions_of(panels: &[PanelSteps]) -> Vec<Position> {
        Clock::new(&Timing::default(), panels, &ReadingTime::default()).unwrap().positions()
    }

    #[test]
    fn numbered_positions_are_the_stills_and_no_panel_ever_goes_back() {
        for panels in [
            vec![panel(0, &[])],
            vec![panel(9, &[])],
            vec![panel(9, &[]), panel(9, &[])],
            vec![panel(0, &[[0, 0, 0]])],
            vec![panel(7, &[[0, 12, 5]]), panel(3, &[[4, 6, 9]]), panel(7, &[[0, 12, 0]])],
            vec![panel(2, &[[3, 5, 2], [0, 9, 4]]), panel(5, &[[1, 8, 3], [0, 2, 2]])],
        ] {
            let positions = positions_of(&panels);
            let numbered = positions.iter().filter(|position| position.step.is_some());
            let has_only_generation = panels[0].solvers.is_empty() && panels[0].generation > 0;
            let moments: &[Moment] = if has_only_generation {
                &[Moment::Range(1, None), Moment::End]
            } else {
                &[Moment::Steps]
            };
            let stills = stills(moments, &panels, Vec::new).unwrap();
            assert!(numbered.map(|at| &at.progress).eq(stills.iter().map(|still| &still.progress)));
            for pair in positions.windows(2) {
                assert!(pair[0].seconds <= pair[1].seconds + 1e-9, "{pair:?}");
                for (before, after) in pair[0].progress.iter().zip(&pair[1].progress) {
                    assert!((before.solver, before.phase) <= (after.solver, after.phase));
                }
            }
        }
    }

    #[test]
    fn a_long_search_keeps_a_position_for_each_frame() {
        let positions = positions_of(&[panel(0, &[[0, 1_000_000, 0]])]);
        // There are five seconds at 25 frames a second, then the last step and the end.
        assert_eq!(positions.len(), 5 * 25 + 2);
    }
}
