//! Sets up the figure for an output: which panels it has, and at which moments.

use super::Solved;
use crate::base::error::{Error, Result};
use crate::draw::Size;
use crate::encode::Reel;
use crate::look::{Arrangement, Brief, Figure, Panel, Role, Showing, Style};
use crate::raster::Palette;
use crate::replay::Story;
use crate::scene::{Format, Output, Scene};
use crate::timeline::{self, Clock, Script, Still, Timing};

const MAX_FILMSTRIP_PANELS: usize = 400;

/// A scene that has been run, ready to be drawn in any way.
pub struct Studio<'a> {
    pub scene: &'a Scene,
    pub mazes: &'a [Solved],
    /// Told the share of the work that is done.
    pub on_progress: &'a (dyn Fn(f64) + Sync),
}

/// A figure, and the colours of its pixels.
pub struct Set<'a> {
    pub figure: Figure<'a>,
    pub palette: Palette,
}

impl<'a> Set<'a> {
    /// An animation's pixels are either there or not; a still's may be partly so.
    pub fn new(figure: Figure<'a>, is_animated: bool) -> Self {
        let matte = is_animated.then(|| figure.style().theme[Role::Background]);
        Self { palette: Palette::new(&figure.inks(), matte), figure }
    }

    pub fn size(&self) -> Size {
        self.figure.size()
    }

    pub fn reel(&self, timing: &Timing) -> Reel<'_> {
        let is_transparent = self.figure.style().is_transparent;
        Reel {
            size: self.size(),
            palette: &self.palette,
            fps: timing.fps,
            plays: timing.plays,
            is_transparent,
        }
    }
}

impl<'a> Studio<'a> {
    fn stories(&self, style: &Style) -> Vec<Story<'a>> {
        let stories = |solved: &'a Solved| match solved.solutions.is_empty()
            || style.arrangement == Arrangement::Sequence
        {
            true => vec![solved.story(&solved.solutions)],
            false => solved.solutions.chunks(1).map(|one| solved.story(one)).collect(),
        };
        self.mazes.iter().flat_map(stories).collect()
    }

    /// Several mazes with several solvers make a table: a row for each maze.
    fn brief(&self, stories: &[Story<'a>], showings: Vec<Showing>, is_animated: bool) -> Brief<'a> {
        let per_maze = stories.len() / self.mazes.len();
        Brief {
            title: self.scene.title.clone(),
            panels: stories.iter().map(|&story| Panel { story, heading: None }).collect(),
            columns: (self.mazes.len() > 1 && per_maze > 1).then_some(per_maze),
            names_generators: self.mazes.len() > 1,
            showings,
            is_animated,
        }
    }

    pub fn animation<'s>(&self, style: &'s Style, timing: &Timing) -> Result<(Set<'s>, Clock)>
    where
        'a: 's,
    {
        let stories = self.stories(style);
        let clock = Clock::new(timing, &scripts(&stories))?;
        // Searches wait for the last generator, so an animation never shows both at once.
        let showings =
            Showing::ALL.into_iter().filter(|showing| showing.generation != showing.search);
        let figure = Figure::new(self.brief(&stories, showings.collect(), true), style)?;
        Ok((Set::new(figure, true), clock))
    }

    /// The figure of a still output, and its pages. Several moments with one file
    /// to go to become one page: a filmstrip.
    pub fn stills(&self, output: &'a Output) -> Result<(Figure<'a>, Vec<Still>)> {
        let stories = self.stories(&output.style);
        let mut stills = timeline::stills(&output.moments, &scripts(&stories))
            .map_err(|error| error.about("at"))?;
        let mut brief = self.brief(&stories, Vec::new(), false);
        if output.series.is_some() {
            let mut names = rustc_hash::FxHashSet::default();
            stills.retain(|still| names.insert(still.name.clone()));
        } else if stills.len() > 1 && output.format != Format::Pdf {
            stills = vec![filmstrip(&mut brief, &stills)?];
        }
        brief.showings = Showing::ALL
            .into_iter()
            .filter(|showing| stills.iter().any(|still| Showing::of(&still.progress) == *showing))
            .collect();
        Ok((Figure::new(brief, &output.style)?, stills))
    }
}

fn scripts(stories: &[Story<'_>]) -> Vec<Script> {
    stories.iter().map(Story::script).collect()
}

/// Repeats each panel of `brief` once for each of `stills`.
fn filmstrip(brief: &mut Brief<'_>, stills: &[Still]) -> Result<Still> {
    let count = brief.panels.len() * stills.len();
    if count > MAX_FILMSTRIP_PANELS {
        let error = Error::input(format!(
            "a filmstrip of {count} panels is past the limit of {MAX_FILMSTRIP_PANELS}"
        ));
        return Err(error
            .hint("put {step} in the path for a file each, or write a .pdf")
            .about("at"));
    }
    let is_alone = brief.panels.len() == 1 && brief.panels[0].story.solutions.len() <= 1;
    let (mut panels, mut progress) = (Vec::new(), Vec::new());
    for (index, panel) in brief.panels.iter().enumerate() {
        for still in stills {
            let name = panel.name(&still.progress[index], brief.names_generators);
            let heading = if is_alone {
                still.title.clone()
            } else {
                format!("{name} · {}", still.title.to_lowercase())
            };
            panels.push(Panel { story: panel.story, heading: Some(heading) });
            progress.push(still.progress[index]);
        }
    }
    if is_alone && brief.title.is_empty() {
        let furthest = progress.iter().max_by_key(|progress| progress.stage);
        brief.title =
            furthest.map(|progress| brief.panels[0].name(progress, false)).unwrap_or_default();
    }
    brief.columns = (brief.panels.len() > 1).then_some(stills.len());
    brief.panels = panels;
    Ok(Still { name: String::new(), title: String::new(), progress })
}
