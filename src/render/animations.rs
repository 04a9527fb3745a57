//! Writes the outputs that play by the scene's timing: a GIF, an APNG, a video, an animated SVG,
//! a player, or a PNG for each frame.

use std::io::{self, Write};
use std::path::PathBuf;

use super::Recording;
use super::budget::{self, Animated, Fitted};
use super::job::{Job, document};
use super::limits;
use super::pixels::{FrameFormat, Pixels};
use super::stills::SeriesFile;
use super::web::WebAnimation;
use crate::base::cancel::Cancel;
use crate::base::error::{Error, Result};
use crate::encode::video::{self, Codec, Video};
use crate::encode::{gif, png};
use crate::figure::{Figure, Medium};
use crate::raster::Frame;
use crate::scene::{Format, Output};
use crate::timeline::Clock;

/// The codec with which ffmpeg writes `format`, or `None` if the format is not a video.
pub fn codec_of(format: Format) -> Option<Codec> {
    match format {
        Format::Mp4 => Some(Codec::H264),
        Format::Webm => Some(Codec::Vp9),
        _ => None,
    }
}

impl Recording<'_> {
    /// The comment in the metadata of the video of `output`. It identifies the video's frames.
    pub(crate) fn video_comment(&self, output: &Output) -> Result<String> {
        let animation = self.animation(&output.style, &output.timing);
        let (figure, clock) = animation.map_err(|error| self.scene.locate_in(output, error))?;
        self.comment_on(output, &figure, &clock)
    }

    /// Like [`video_comment`](Self::video_comment), for a figure that is already laid out.
    fn comment_on(&self, output: &Output, figure: &Figure<'_>, clock: &Clock) -> Result<String> {
        let (pixels, frame_format) = changing_pixels(figure, output)?;
        let ignore_progress = |_| {};
        let frames = reporting_frames(pixels, clock, &self.scene.cancel, &ignore_progress);
        let digest = video::digest(&frame_format.animation(&output.timing), frames);
        self.scene.cancel.check()?;
        // Which frames fit in `max_bytes` depends on the ffmpeg at hand. So the digest is of the
        // full animation, and the comment names the limit.
        Ok(match output.max_bytes {
            Some(bytes) => format!("mazereel frames {digest:016x} in {bytes} bytes."),
            None => format!("mazereel frames {digest:016x}."),
        })
    }
}

/// The pixels of `figure`. Fails, and blames `output`, if the figure is too crowded to animate.
fn changing_pixels<'a>(
    figure: &'a Figure<'a>,
    output: &Output,
) -> Result<(Pixels<'a>, FrameFormat)> {
    let (pixels, frame_format) = Pixels::new(figure);
    pixels.check_can_change().map_err(|error| output.blame(error))?;
    Ok((pixels, frame_format))
}

/// The frames of an animation. As each frame is taken, `on_progress` is called with the share of
/// the animation that is done.
fn reporting_frames<'a>(
    pixels: Pixels<'a>,
    clock: &'a Clock,
    cancel: &'a Cancel,
    on_progress: &'a (dyn Fn(f64) + Sync),
) -> impl Iterator<Item = Frame> + Send {
    let mut elapsed = 0;
    pixels.frames(cancel.cut_short(clock.frames())).inspect(move |frame| {
        elapsed += frame.ticks;
        on_progress(f64::from(elapsed) / f64::from(clock.ticks()));
    })
}

/// What turns frames into a GIF, an APNG or a video.
struct FrameEncoder<'a> {
    format: Format,
    /// The comment in a video's metadata. It is empty for the other formats.
    comment: String,
    work_folder: PathBuf,
    cancel: &'a Cancel,
    on_progress: &'a (dyn Fn(f64) + Sync),
}

impl FrameEncoder<'_> {
    /// Writes `animated`, and returns how many frames it has. Writing may stop early once the
    /// output is larger than `max_bytes`.
    fn write(
        &self,
        out: &mut dyn Write,
        animated: Animated<'_>,
        (pixels, frame_format): (Pixels<'_>, FrameFormat),
        max_bytes: u64,
    ) -> io::Result<usize> {
        let Animated { clock, timing, .. } = animated;
        let animation = frame_format.animation(timing);
        let frames = reporting_frames(pixels, clock, self.cancel, self.on_progress);
        if let Some(codec) = codec_of(self.format) {
            let video = Video {
                codec,
                comment: &self.comment,
                work_folder: &self.work_folder,
                ticks: clock.ticks(),
                stride: timing.stride,
                max_bytes,
            };
            return video::write(out, &video, &animation, frames);
        }
        let mut count = 0;
        let frames = frames.inspect(|_| count += 1);
        if self.format == Format::Apng {
            png::write_animated(out, &animation, &self.work_folder, max_bytes, frames)?;
        } else {
            gif::write(out, &animation, frames)?;
        }
        Ok(count)
    }
}

impl Job<'_> {
    /// Writes a GIF, an APNG or a video.
    pub fn animation(&mut self) -> Result<()> {
        let Self { recording, output, on_progress, .. } = *self;
        let (figure, clock) = recording.animation(&output.style, &output.timing)?;
        limits::check_frame_size(output.format, figure.size())?;
        let full = Animated { figure: &figure, clock: &clock, timing: &output.timing };
        let comment = if output.format.is_video() {
            recording.comment_on(output, &figure, &clock)?
        } else {
            String::new()
        };
        let encoder = FrameEncoder {
            format: output.format,
            comment,
            work_folder: self.destination.work_folder(output)?,
            cancel: &recording.scene.cancel,
            on_progress,
        };
        if let Some(limit) = output.max_bytes {
            let fitted = budget::fit(recording, output, full, limit, |out, animated| {
                let max_bytes = out.limit;
                let pixels = changing_pixels(animated.figure, output)?;
                let written = encoder.write(out, animated, pixels, max_bytes);
                written.map_err(|cause| Error::output(&output.path, cause))
            })?;
            return self.write_fitted(fitted, &clock);
        }
        // Writing consumes the pixels, and the compiler cannot tell that the closure runs only
        // once. So the pixels are kept in an `Option`, from which the closure takes them.
        let mut pixels = Some(changing_pixels(&figure, output)?);
        let mut frame_count = 0;
        self.file(output.path.clone(), &mut |out| {
            let pixels = pixels.take().expect("a file is written only once");
            let no_limit = u64::MAX;
            frame_count = encoder.write(out, full, pixels, no_limit)?;
            Ok(())
        })?;
        self.measure(figure.size(), frame_count, Some(&clock));
        Ok(())
    }

    /// Writes an animated SVG or a player.
    pub fn web(&mut self) -> Result<()> {
        let Self { recording, output, on_progress, .. } = *self;
        let (figure, clock) =
            recording.animation_in(Medium::AnimatedVectors, &output.style, &output.timing)?;
        let full = Animated { figure: &figure, clock: &clock, timing: &output.timing };
        let on_progress = |share: f64| {
            on_progress(share);
            recording.scene.cancel.check()
        };
        // `budget::fit` tries the full animation first. With no `max_bytes`, that always fits.
        let limit = output.max_bytes.unwrap_or(u64::MAX);
        let fitted = budget::fit(recording, output, full, limit, |out, animated| {
            let Animated { figure, clock, .. } = animated;
            let document = document(recording.scene, figure, &self.report.description);
            WebAnimation { recording, output, document, figure, clock, on_progress: &on_progress }
                .write(out)
        })?;
        self.write_fitted(fitted, &clock)
    }

    fn write_fitted(&mut self, fitted: Fitted, clock: &Clock) -> Result<()> {
        self.file(self.output.path.clone(), &mut |out| out.write_all(&fitted.bytes))?;
        self.measure(fitted.size, fitted.frames, Some(clock));
        self.report.given_up = fitted.given_up;
        Ok(())
    }

    /// Writes a PNG for each frame.
    pub fn frames(&mut self) -> Result<()> {
        let Self { recording, output, on_progress, .. } = *self;
        let (figure, clock) = recording.animation(&output.style, &output.timing)?;
        let (pixels, frame_format) = changing_pixels(&figure, output)?;
        let frames = reporting_frames(pixels, &clock, &recording.scene.cancel, on_progress);
        let files = frames.enumerate().map(|(number, frame)| SeriesFile {
            counter: format!("{number:05}"),
            changes: Some(frame),
        });
        self.png_series(&frame_format, files)?;
        self.measure(figure.size(), self.report.files.len(), Some(&clock));
        Ok(())
    }
}
