//! MP4 and WebM, by piping frames to the `ffmpeg` on PATH at a constant rate.

use std::io::{self, ErrorKind, Read, Write};
use std::path::Path;
use std::process::{Command, Stdio};

use super::Reel;
use crate::draw::{Rect, Size};
use crate::raster::{Bitmap, Frame};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Codec {
    H264,
    Vp9,
}

/// H.264 wants even sides, so a video may be a pixel larger than its picture.
pub fn even(size: Size) -> Size {
    Size { width: size.width + size.width % 2, height: size.height + size.height % 2 }
}

/// `background` is the palette index that fills the added pixels.
pub fn write(
    path: &Path,
    codec: Codec,
    reel: &Reel<'_>,
    background: u8,
    frames: impl Iterator<Item = Frame>,
) -> io::Result<()> {
    let size = even(reel.size);
    let encoding = match codec {
        Codec::H264 => {
            "-c:v libx264 -preset veryfast -crf 16 -tune animation -movflags +faststart -f mp4"
        }
        Codec::Vp9 => "-c:v libvpx-vp9 -crf 24 -b:v 0 -deadline good -cpu-used 5 -row-mt 1 -f webm",
    };
    let input = format!(
        "-v error -nostdin -y -f rawvideo -pix_fmt pal8 -s {size} -framerate {} -i pipe:0",
        reel.fps
    );
    // Without these tags, players guess the colours from the size of the picture.
    let colours = "-vf scale=out_color_matrix=bt709,format=yuv420p -colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1";
    // The prefix keeps a name with a colon or a leading dash a file's name.
    let mut target = std::ffi::OsString::from("file:");
    target.push(path);
    let mut command = Command::new("ffmpeg");
    command.args([&input, colours, encoding].iter().flat_map(|part| part.split(' '))).arg(target);
    let started =
        command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::piped()).spawn();
    let mut ffmpeg = started.map_err(|cause| match cause.kind() {
        ErrorKind::NotFound => io::Error::other(
            "video needs ffmpeg, and there is none on PATH; install it with `apt install ffmpeg`, \
             `brew install ffmpeg` or `winget install ffmpeg`",
        ),
        _ => io::Error::other(format!("ffmpeg would not start: {cause}")),
    })?;

    let (stdin, stderr) = (ffmpeg.stdin.take(), ffmpeg.stderr.take());
    let mut complaints = Vec::new();
    let fed = std::thread::scope(|scope| {
        // Read as it comes, or a full pipe would stop ffmpeg and us with it.
        scope.spawn(|| stderr.map(|mut stderr| stderr.read_to_end(&mut complaints)));
        stdin.map_or(Ok(()), |stdin| feed(stdin, size, reel, background, frames))
    });
    let status = ffmpeg.wait()?;
    if !status.success() {
        let complaints = String::from_utf8_lossy(&complaints);
        return Err(io::Error::other(format!(
            "ffmpeg failed ({status}): {}",
            complaints.trim().lines().last().unwrap_or("it gave no reason")
        )));
    }
    fed
}

fn feed(
    mut pipe: impl Write,
    size: Size,
    reel: &Reel<'_>,
    background: u8,
    frames: impl Iterator<Item = Frame>,
) -> io::Result<()> {
    // Each raw frame is followed by its palette, as 256 native words of 0xAARRGGBB.
    let words = reel
        .palette
        .rgb()
        .into_iter()
        .map(|[red, green, blue]| u32::from_be_bytes([255, red, green, blue]));
    let palette: Vec<u8> =
        words.chain(std::iter::repeat(0)).take(256).flat_map(u32::to_ne_bytes).collect();
    let mut canvas = Bitmap::new(size);
    canvas.fill(Rect::of_size(size), background);
    for frame in frames {
        canvas.apply(&frame, |_| {});
        for _ in 0..frame.ticks {
            pipe.write_all(canvas.pixels())?;
            pipe.write_all(&palette)?;
        }
    }
    Ok(())
}
