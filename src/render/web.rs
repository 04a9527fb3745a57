//! The animated SVG and the player, both from the log of a drawing's changes.

use std::io::Write;

use crate::base::error::{Error, Result};
use crate::encode::Document;
use crate::encode::web::{AnimatedSvg, ChangeLog, Playback, player};
use crate::figure::{Drawing, Figure, Role};
use crate::scene::{Format, Output};
use crate::timeline::{Clock, Progress};

/// Writes `output`, and returns how many frames it has. An error from `on_progress` stops it.
pub fn write(
    out: &mut dyn Write,
    output: &Output,
    document: &Document<'_>,
    figure: &Figure<'_>,
    clock: &Clock,
    on_progress: &dyn Fn(f64) -> Result<()>,
) -> Result<usize> {
    let seconds = |ticks: u32| f64::from(ticks) / output.timing.fps;
    let playback = Playback {
        poster: seconds(clock.poster_ticks()),
        hold: seconds(clock.poster_ticks() + clock.hold_ticks()),
        plays: output.timing.plays,
    };
    let (mut drawing, mut log) = (Drawing::new(figure), ChangeLog::default());
    let mut add = |progress: &[Progress], time: f64| {
        log.add(drawing.advance(progress), time);
        on_progress(time / seconds(clock.ticks()))
    };
    let failed = |cause| Error::output(&output.path, cause);
    if output.format == Format::Html {
        let (positions, style) = (clock.positions(), figure.style());
        positions.iter().try_for_each(|position| add(&position.progress, position.seconds))?;
        let colours = player::PageColours {
            background: style.theme[Role::Background],
            is_transparent: style.is_transparent,
            text: style.theme[Role::Text],
            muted: style.theme[Role::Muted],
            accent: style.theme[Role::Path],
        };
        player::write(out, document, log, &positions, playback, colours).map_err(failed)?;
        return Ok(positions.len());
    }
    let (mut elapsed, mut last) = (0, Vec::new());
    for (progress, ticks) in clock.frames_after_poster() {
        if progress != last {
            add(&progress, seconds(elapsed))?;
        }
        (elapsed, last) = (elapsed + ticks, progress);
    }
    let svg = AnimatedSvg::new(log, seconds(clock.ticks()), playback)
        .map_err(|error| output.blame(error))?;
    svg.write(out, document).map_err(failed)?;
    Ok(svg.frame_count())
}
