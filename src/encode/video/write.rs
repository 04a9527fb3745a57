//! Tells ffmpeg what to make, and feeds it the frames.
//!
//! An animation counts time in ticks, `fps` of them to a second, and each of its frames stays for
//! some number of ticks. A video's frames are all equally long, so a frame of the animation that
//! stays longer is written several times.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Write};
use std::path::Path;

use super::codec::Codec;
use super::ffmpeg;
use super::yuv::{YuvCanvas, even};
use crate::encode::Animation;
use crate::raster::Frame;

/// Without these tags, players guess the colours from the size of the picture. Old
/// versions of ffmpeg take them from the options, and new ones from the filter.
const COLOUR_TAGS: &str = "\
    -vf setparams=range=tv:colorspace=bt709:color_primaries=bt709:color_trc=iec61966-2-1 \
    -color_range tv -colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1";
/// With no random ids and only one thread, a given version of ffmpeg always makes the same bytes.
/// Packets go to the file at once, so that the file's size tells how much has been encoded.
const REPEATABLE: &str = "-fflags +bitexact -threads 1 -flush_packets 1";
/// The frames from one key frame to the next. Key frames are large, but to seek, a player has to
/// decode every frame since the latest key frame.
const KEY_FRAME_EVERY: u32 = 250;

/// What to make of an animation's frames.
pub struct Video<'a> {
    pub codec: Codec,
    /// The comment in the file's metadata.
    pub comment: &'a str,
    /// The folder for a temporary file. ffmpeg needs a file, as it goes back to finish the header.
    pub work_folder: &'a Path,
    /// The length of the animation, in ticks.
    pub ticks: u32,
    /// Each frame of the video stands for about this many ticks.
    pub stride: u32,
    /// A file of more bytes than this is too large to keep, so the encoding stops there.
    pub max_bytes: u64,
}

impl Video<'_> {
    fn frame_count(&self) -> u32 {
        self.ticks.div_ceil(self.stride)
    }

    /// How many of the video's frames are over by this `tick` of the animation.
    fn frames_finished_by(&self, tick: u32) -> u64 {
        u64::from(tick) * u64::from(self.frame_count()) / u64::from(self.ticks)
    }

    /// The arguments that make ffmpeg read raw frames and write them to `file`.
    fn arguments(&self, animation: &Animation<'_>, file: &Path) -> Vec<OsString> {
        let size = even(animation.size);
        // With fewer frames, the rate is lower, and the duration stays the same.
        let fps = animation.fps * (f64::from(self.frame_count()) / f64::from(self.ticks));
        let options = format!(
            "-v error -nostdin -y -f rawvideo -pix_fmt yuv420p -s {size} -framerate {fps} -i pipe:0 \
             {COLOUR_TAGS} {REPEATABLE} -c:v {} -g {KEY_FRAME_EVERY} {} -metadata",
            self.codec.encoder(),
            self.codec.options()
        );
        let mut arguments: Vec<OsString> = options.split(' ').map(OsString::from).collect();
        // The value of `-metadata` may hold spaces, so it is added after the split.
        arguments.push(format!("comment={}", self.comment).into());
        // Without this prefix, ffmpeg would misread a name with a colon or a leading dash.
        let mut target = OsString::from("file:");
        target.push(file);
        arguments.push(target);
        arguments
    }
}

/// Writes `video`, and returns how many frames it has.
pub fn write(
    out: &mut dyn Write,
    video: &Video<'_>,
    animation: &Animation<'_>,
    frames: impl Iterator<Item = Frame>,
) -> io::Result<usize> {
    let unfinished = tempfile::NamedTempFile::new_in(video.work_folder)?.into_temp_path();
    ffmpeg::run(&video.arguments(animation, &unfinished), video.codec.encoder(), |pipe| {
        let mut canvas = YuvCanvas::new(animation);
        let mut elapsed_ticks = 0;
        for frame in frames {
            canvas.apply(&frame);
            let frames_before = video.frames_finished_by(elapsed_ticks);
            elapsed_ticks += frame.ticks;
            let copies = video.frames_finished_by(elapsed_ticks) - frames_before;
            for _ in 0..copies {
                pipe.write_all(canvas.planes())?;
            }
            if unfinished.metadata().is_ok_and(|file| file.len() > video.max_bytes) {
                break;
            }
        }
        Ok(())
    })?;
    io::copy(&mut File::open(&unfinished)?, out)?;
    Ok(video.frame_count() as usize)
}
