//! Writes the outputs that play by the scene's timing.

use std::io::Write;

use super::job::{Job, document};
use super::pixels::Pixels;
use super::{Recording, budget, web};
use crate::base::cancel::Cancel;
use crate::base::error::{Error, Result};
use crate::encode::video::{self, Codec, Video};
use crate::encode::{gif, png};
use crate::figure::{Figure, Medium};
use crate::raster::Frame;
use crate::scene::{Format, Output};
use crate::timeline::{Clock, Timing};

/// How ffmpeg is to write `format`, if that is a video.
pub fn codec_of(format: Format) -> Option<Codec> {
    match format {
        Format::Mp4 => Some(Codec::H264),
        Format::Webm => Some(Codec::Vp9),
        _ => None,
    }
}

impl Recording<'_> {
    /// What the video of `output` has in its metadata, to say which frames it was made from.
    pub(crate) fn video_comment(&self, output: &Output) -> Result<String> {
        let animation = self.animation(&output.style, &output.timing);
        let (figure, clock) = animation.map_err(|error| self.scene.locate_in(output, error))?;
        self.comment_on(output, &figure, &clock)
    }

    fn comment_on(&self, output: &Output, figure: &Figure<'_>, clock: &Clock) -> Result<String> {
        let (pixels, colours) = Pixels::new(figure);
        let frames = frames(pixels, clock, &self.scene.cancel, &|_| {});
        let digest = video::digest(&colours.animation(&output.timing), frames);
        self.scene.cancel.check()?;
        // What has to be given up to fit depends on ffmpeg, so the limit stands for it.
        let limit = output.max_bytes.map(|bytes| format!(" in {bytes} bytes"));
        Ok(format!("mazereel frames {digest:016x}{}.", limit.unwrap_or_default()))
    }
}

/// The frames of an animation, which tell `on_progress` how far they have got.
fn frames<'a>(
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

impl Job<'_> {
    pub fn animation(&mut self) -> Result<()> {
        let (recording, output, on_progress) = (self.recording, self.output, self.on_progress);
        let (figure, clock) = recording.animation(&output.style, &output.timing)?;
        let cancel = &recording.scene.cancel;
        let video = match codec_of(output.format) {
            Some(codec) => Some((codec, recording.comment_on(output, &figure, &clock)?)),
            None => None,
        };
        let work_folder = &self.destination.work_folder(output)?;
        // Writes the animation, and returns how many frames it has. It may stop once past `max_bytes`.
        let encode = |out: &mut dyn Write,
                      figure: &Figure<'_>,
                      clock: &Clock,
                      timing: &Timing,
                      max_bytes| {
            let (pixels, colours) = Pixels::new(figure);
            let (animation, mut count) = (colours.animation(timing), 0);
            let frames = frames(pixels, clock, cancel, on_progress).inspect(|_| count += 1);
            if let Some((codec, comment)) = &video {
                let (codec, ticks, stride) = (*codec, clock.ticks(), timing.stride);
                let video = Video { codec, comment, work_folder, ticks, stride, max_bytes };
                return video::write(out, &video, &animation, frames);
            } else if output.format == Format::Apng {
                png::write_animated(out, &animation, work_folder, max_bytes, frames)?;
            } else {
                gif::write(out, &animation, frames)?;
            }
            Ok(count)
        };
        if let Some(limit) = output.max_bytes {
            let fitted = budget::fit(
                recording,
                output,
                (&figure, &clock),
                limit,
                |out, figure, clock, timing| {
                    let max_bytes = out.limit;
                    encode(out, figure, clock, timing, max_bytes)
                        .map_err(|cause| Error::output(&output.path, cause))
                },
            )?;
            return self.fitted(fitted, &clock);
        }
        let mut frames = 0;
        self.file(output.path.clone(), &mut |out| {
            encode(out, &figure, &clock, &output.timing, u64::MAX).map(|count| frames = count)
        })?;
        self.measure(figure.size(), frames, Some(&clock));
        Ok(())
    }

    /// An animated SVG or a player.
    pub fn web(&mut self) -> Result<()> {
        let (recording, output, on_progress) = (self.recording, self.output, self.on_progress);
        let (figure, clock) =
            recording.animation_in(Medium::AnimatedVectors, &output.style, &output.timing)?;
        let limit = output.max_bytes.unwrap_or(u64::MAX);
        let fitted =
            budget::fit(recording, output, (&figure, &clock), limit, |out, figure, clock, _| {
                let document = document(recording.scene, figure, &self.report.description);
                web::write(out, output, &document, figure, clock, &|share| {
                    on_progress(share);
                    recording.scene.cancel.check()
                })
            })?;
        self.fitted(fitted, &clock)
    }

    fn fitted(&mut self, fitted: budget::Fitted, clock: &Clock) -> Result<()> {
        self.file(self.output.path.clone(), &mut |out| out.write_all(&fitted.bytes))?;
        self.measure(fitted.size, fitted.frames, Some(clock));
        self.report.given_up = fitted.given_up;
        Ok(())
    }

    pub fn frames(&mut self) -> Result<()> {
        let (recording, output) = (self.recording, self.output);
        let (figure, clock) = recording.animation(&output.style, &output.timing)?;
        let (pixels, colours) = Pixels::new(&figure);
        let numbered = frames(pixels, &clock, &recording.scene.cancel, self.on_progress)
            .zip(0..)
            .map(|(frame, number)| (Some(frame), format!("{number:05}")));
        self.png_series(&colours, numbered)?;
        self.measure(figure.size(), self.report.files.len(), Some(&clock));
        Ok(())
    }
}
