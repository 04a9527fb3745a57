//! The moments that still pictures and pages show. A scene names them under `at`, and here each
//! becomes the progress of every panel.

use std::collections::BTreeSet;

use super::progress::{PanelSteps, Phase, Progress, check_frame_count};
use crate::base::error::{Error, Result};
use crate::words::{Filling, Phrase, phrase};

/// A [`Progress`] always names a solver. While the maze is being generated, it names the first.
const FIRST_SOLVER: usize = 0;

/// What a scene's `at` can name.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Moment {
    /// Before anything has happened.
    Start,
    /// When generation is done.
    Maze,
    /// The finished picture.
    End,
    /// After this many solver steps.
    Step(usize),
    /// After this share of the search, from 0 to 1.
    Search(f64),
    /// After this share of the generation, from 0 to 1.
    Generation(f64),
    /// Step 0, every solver step, and then the end.
    Steps,
    /// The steps from a first to a last, both included. `None` stands for the end.
    Range(usize, Option<usize>),
    /// Step 0, each step that completes a layer of the search, and then the end. A layer is
    /// complete when the next step takes a cell with a higher f than any cell so far. For a queue
    /// or a stack, the depth is used in place of f.
    Layers,
    /// After this many steps of the generation.
    GenerationStep(usize),
    /// Step 0 of the generation, and every step of it.
    GenerationSteps,
}

/// One moment, worked out for every panel.
#[derive(Clone, Debug)]
pub struct Still {
    /// What `{step}` stands for in a path.
    pub name: String,
    /// Its heading in a filmstrip, which shows several moments side by side.
    pub title: Phrase,
    /// How far each panel has got.
    pub progress: Vec<Progress>,
}

/// The stills for `moments`, in their order. `layers` gives the steps that complete a layer.
pub fn stills(
    moments: &[Moment],
    panels: &[PanelSteps],
    layers: impl Fn() -> Vec<usize>,
) -> Result<Vec<Still>> {
    let mut list = StillList::new(panels);
    for &moment in moments {
        list.add_moment(moment, &layers)?;
    }
    Ok(list.stills)
}

/// The phase whose steps a number counts.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Counting {
    Generation,
    Search,
}

/// Gathers the stills of one output.
struct StillList<'a> {
    panels: &'a [PanelSteps],
    /// The step number that stands for the finished picture. It is one past the last step of the
    /// search, or 0 if there is no search.
    final_picture: usize,
    /// The most steps that any panel's generation has.
    generation_steps: usize,
    stills: Vec<Still>,
}

impl<'a> StillList<'a> {
    fn new(panels: &'a [PanelSteps]) -> Self {
        Self {
            panels,
            final_picture: panels.iter().map(PanelSteps::final_picture).max().unwrap_or(0),
            generation_steps: panels.iter().map(|panel| panel.generation).max().unwrap_or(0),
            stills: Vec::new(),
        }
    }

    fn add_moment(&mut self, moment: Moment, layers: impl Fn() -> Vec<usize>) -> Result<()> {
        // With no search, a step number counts the generator's steps.
        let has_only_generation = self.final_picture == 0 && self.generation_steps > 0;
        let counting = if has_only_generation { Counting::Generation } else { Counting::Search };
        match moment {
            Moment::Start => {
                self.add(self.partly_built(0.0, "start".into(), phrase!("moment-start")))
            }
            Moment::Maze => {
                self.add(Still { title: phrase!("moment-maze"), ..self.at_search_step(0) })
            }
            Moment::End => self.add(self.at_search_step(self.final_picture)),
            // Step 0 is the finished maze, even where the other numbers count a generator's steps.
            Moment::Step(0) => self.add(self.at_search_step(0)),
            Moment::Step(step) => self.add_range(counting, step, Some(step)),
            Moment::Steps => self.add_range(counting, 0, None),
            Moment::Range(first, last) => self.add_range(counting, first, last),
            Moment::GenerationStep(step) => self.add_range(Counting::Generation, step, Some(step)),
            Moment::GenerationSteps => self.add_range(Counting::Generation, 0, None),
            Moment::Search(share) => {
                let step = (self.search_steps() as f64 * share).round() as usize;
                self.add(self.at_search_step(step))
            }
            Moment::Generation(share) => {
                // The percentage keeps two decimal places.
                let percent = (share * 10_000.0).round() / 100.0;
                let name = format!("generate-{percent}");
                self.add(self.partly_built(
                    share,
                    name,
                    phrase!("moment-built", percent = Filling::number(percent)),
                ))
            }
            Moment::Layers => {
                let mut steps = BTreeSet::from([0, self.final_picture]);
                steps.extend(layers());
                self.check_room(steps.len())?;
                for step in steps {
                    self.stills.push(self.at_search_step(step));
                }
                Ok(())
            }
        }
    }

    /// How many steps the search has, not counting the finished picture.
    fn search_steps(&self) -> usize {
        self.final_picture.saturating_sub(1)
    }

    /// Fails if adding `more` stills would make too many for one output.
    fn check_room(&self, more: usize) -> Result<()> {
        let hint = "list the steps that matter, or use a smaller grid";
        check_frame_count(self.stills.len() + more, hint)
    }

    fn add(&mut self, still: Still) -> Result<()> {
        self.check_room(1)?;
        self.stills.push(still);
        Ok(())
    }

    /// Adds the steps from `first` to `last`, or to the end. Fails if there is no such step.
    fn add_range(&mut self, counting: Counting, first: usize, last: Option<usize>) -> Result<()> {
        if counting == Counting::Generation && self.generation_steps == 0 {
            let error = Error::input("this scene generates no maze");
            return Err(error.hint("give it a `generator`"));
        }
        // The finished picture of a search has a number too, one past its last step.
        let (phase, step_count, end) = match counting {
            Counting::Generation => ("generation", self.generation_steps, self.generation_steps),
            Counting::Search => ("search", self.search_steps(), self.final_picture),
        };
        // With the `max`, a `first` that lies past the end is refused below too.
        let last = last.unwrap_or(end).max(first);
        if last > end {
            let message = format!("there is no step {last}: the {phase} has {step_count}");
            return Err(Error::input(message)
                .hint("`maze` is the finished maze, and `end` the finished picture"));
        }
        self.check_room(last - first + 1)?;
        for step in first..=last {
            self.stills.push(match counting {
                Counting::Generation => self.at_generation_step(step),
                Counting::Search => self.at_search_step(step),
            });
        }
        Ok(())
    }

    fn at_search_step(&self, step: usize) -> Still {
        let title =
            if step == self.final_picture { phrase!("moment-end") } else { step_title(step) };
        let progress = self.panels.iter().map(|panel| panel.at_picture(step)).collect();
        Still { name: format!("{step:05}"), title, progress }
    }

    fn at_generation_step(&self, step: usize) -> Still {
        let mut progress = Vec::new();
        for panel in self.panels {
            // A generator's last step is still shown as a step of the generation. A panel that has
            // no such step shows its finished maze, which is step 0 of the search.
            if panel.generation > 0 && step <= panel.generation {
                progress.push(Progress::new(FIRST_SOLVER, Phase::Generation(step)));
            } else {
                progress.push(panel.at_picture(0));
            }
        }
        Still { name: format!("generate-{step:05}"), title: step_title(step), progress }
    }

    /// The still in which each panel has built this `share` of its maze.
    fn partly_built(&self, share: f64, name: String, title: Phrase) -> Still {
        let mut progress = Vec::new();
        for panel in self.panels {
            let step = (panel.generation as f64 * share).round() as usize;
            if step < panel.generation {
                progress.push(Progress::new(FIRST_SOLVER, Phase::Generation(step)));
            } else {
                progress.push(panel.at_picture(0));
            }
        }
        Still { name, title, progress }
    }
}

fn step_title(step: usize) -> Phrase {
    phrase!("moment-step", number = step)
}
