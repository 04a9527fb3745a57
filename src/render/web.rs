//! Writes the animated SVG, and the *player*, which is an HTML page with a slider and buttons.
//! Both are made from a log of a drawing's changes.

use std::io::Write;

use super::Recording;
use super::telling;
use crate::base::error::{Error, Result};
use crate::draw::Picture;
use crate::encode::Document;
use crate::encode::web::{AnimatedSvg, ChangeLog, Playback, player};
use crate::figure::{Drawing, Figure, Role};
use crate::scene::{Format, Output};
use crate::timeline::{Clock, Progress};

/// An animation that is to be written for the web.
pub struct WebAnimation<'a> {
    pub recording: &'a Recording<'a>,
    pub output: &'a Output,
    pub document: Document<'a>,
    pub figure: &'a Figure<'a>,
    pub clock: &'a Clock,
    /// This is called with the share of the work that is done. An error from it stops the work.
    pub on_progress: &'a (dyn Fn(f64) -> Result<()> + Sync),
}

/// How far each panel has got when the animation has played for `seconds`.
struct Moment {
    progress: Vec<Progress>,
    seconds: f64,
}

impl WebAnimation<'_> {
    /// Writes the output, and returns how many frames it has.
    pub fn write(&self, out: &mut dyn Write) -> Result<usize> {
        if self.output.format == Format::Html {
            self.write_player(out)
        } else {
            self.write_svg(out)
        }
    }

    /// Writes the player, which has a frame for each position that it can stop at.
    fn write_player(&self, out: &mut dyn Write) -> Result<usize> {
        let positions = self.clock.positions();
        let moments = positions.iter().map(|position| Moment {
            progress: position.progress.clone(),
            seconds: position.seconds,
        });
        // The stops hold what is said at each position. They do not depend on the log, so the log
        // and the stops are made in parallel.
        let (log, stops) = rayon::join(
            || self.log(moments),
            || telling::stops(self.recording, self.figure, &positions),
        );
        let style = self.figure.style();
        let page_style = player::PageStyle {
            background: style.theme[Role::Background],
            is_transparent: style.is_transparent,
            text: style.theme[Role::Text],
            muted: style.theme[Role::Muted],
            accent: style.theme[Role::Path],
            text_size: self.figure.text_size(),
        };
        player::write(out, &self.document, log?, &stops, self.playback(), page_style)
            .map_err(|cause| Error::output(&self.output.path, cause))?;
        Ok(positions.len())
    }

    /// Writes the SVG, which changes at the same moments as a GIF of this output would. The poster
    /// is the finished picture that is shown first. It is left out here, and [`Playback`] adds it.
    fn write_svg(&self, out: &mut dyn Write) -> Result<usize> {
        let mut moments = Vec::new();
        let mut elapsed_ticks = 0;
        for (progress, ticks) in self.clock.frames_after_poster() {
            moments.push(Moment { progress, seconds: self.seconds(elapsed_ticks) });
            elapsed_ticks += ticks;
        }
        moments.dedup_by(|moment, before| moment.progress == before.progress);
        let log = self.log(moments.into_iter())?;
        let svg = AnimatedSvg::new(log, self.seconds(self.clock.ticks()), self.playback())
            .map_err(|error| self.output.blame(error))?;
        svg.write(out, &self.document).map_err(|cause| Error::output(&self.output.path, cause))?;
        Ok(svg.frame_count())
    }

    /// Draws each of `moments`, and logs what changes.
    fn log(&self, moments: impl Iterator<Item = Moment>) -> Result<ChangeLog> {
        let mut drawing = Drawing::new(self.figure);
        let mut log = ChangeLog::default();
        for Moment { progress, seconds } in moments {
            drawing.forget_replaced_tiles();
            let picture = drawing.advance(&progress);
            let is_first_frame = picture.is_new();
            if is_first_frame {
                self.check_first_frame(picture).map_err(|error| self.output.blame(error))?;
            }
            log.add(picture, seconds);
            let share_done = seconds / self.seconds(self.clock.ticks());
            (self.on_progress)(share_done)?;
        }
        Ok(log)
    }

    /// Fails if the first frame already shows that the output would be too large. The other
    /// frames then need not be drawn.
    fn check_first_frame(&self, picture: &Picture) -> Result<()> {
        if self.output.format == Format::Html {
            player::check_first_frame(picture)
        } else {
            AnimatedSvg::check_first_frame(picture)
        }
    }

    fn playback(&self) -> Playback {
        Playback {
            poster: self.seconds(self.clock.poster_ticks()),
            // The poster shows the finished picture before a play begins, and the hold shows it
            // after the play ends. So between two plays it stays for the sum of both times.
            hold: self.seconds(self.clock.poster_ticks() + self.clock.hold_ticks()),
            plays: self.output.timing.plays,
        }
    }

    fn seconds(&self, ticks: u32) -> f64 {
        f64::from(ticks) / self.output.timing.fps
    }
}
