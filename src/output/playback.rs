//! Plays a picture file as a viewer would, and says which pixels each frame changed.

use std::io::Cursor;
use std::ops::Range;
use std::time::Duration;

use gif::DisposalMethod;
use image::codecs::png::PngDecoder;
use image::metadata::LoopCount;
use image::{AnimationDecoder, Frames, RgbaImage};

use crate::scene::Format;

/// A value, or why a file cannot be decoded.
pub type DecodeResult<T> = Result<T, Box<dyn std::error::Error>>;

/// Red, green, blue and alpha.
type Pixel = [u8; 4];
/// The colour of a transparent pixel is never seen, so every such pixel is stored as this.
const CLEAR: Pixel = [0; 4];

/// A damaged header may ask for any size. No figure has more pixels than this.
const MAX_PIXELS: usize = 1 << 28;
/// A GIF's rows are drawn in pieces of this many pixels, so that clear pieces can be skipped.
const PIECE_PIXELS: usize = 32;
/// A GIF counts its delays in hundredths of a second.
const MILLISECONDS_PER_DELAY: u128 = 10;
/// A GIF's palette has at most this many colours, since an index is one byte.
const MAX_COLOURS: usize = 256;
/// The number of plays of an animation that never stops.
const FOR_EVER: u32 = 0;

/// A GIF, an APNG or a still, which is decoded one picture at a time.
pub struct DecodedAnimation<'a> {
    source: FrameSource<'a>,
    /// How many times it plays, or [`FOR_EVER`].
    pub plays: u32,
    /// What the frames have drawn.
    screen: Screen,
    /// A copy of the screen as of the latest [`advance`](Self::advance). Comparing it with `screen`
    /// tells whether a frame has changed anything.
    shown: Vec<Pixel>,
    /// The stretches of pixels that the latest [`advance`](Self::advance) changed.
    changed: Vec<Range<usize>>,
    /// The delay, in milliseconds, of the frame that drew the picture now on show.
    shown_delay: u128,
}

/// The result of one [`DecodedAnimation::advance`].
pub struct Advance {
    /// How long the previous picture stayed on show.
    pub milliseconds: u128,
    /// Whether the file ended, so that no new picture came.
    pub is_end: bool,
}

/// Where the frames come from.
enum FrameSource<'a> {
    /// A GIF is decoded to palette indices, so that only the pixels which a frame covers
    /// take any work.
    Gif {
        decoder: Box<gif::Decoder<&'a [u8]>>,
        /// The rows to restore before the next frame is drawn. A GIF's frame can ask to be
        /// erased or undone after its time, which the format calls disposal.
        disposal: Vec<SavedRow>,
    },
    /// Any other file is decoded to whole pictures.
    Whole(Frames<'a>),
}

/// Part of a row of pixels, with the index on the screen at which it starts.
struct SavedRow {
    start: usize,
    pixels: Vec<Pixel>,
}

/// The pixels that frames are drawn on, row after row.
#[derive(Default)]
struct Screen {
    size: [u32; 2],
    pixels: Vec<Pixel>,
    /// The stretches of `pixels` that were drawn on since they were last compared with `shown`.
    touched: Vec<Range<usize>>,
}

impl<'a> DecodedAnimation<'a> {
    /// Opens a file of this `format`. No picture is on show until the first advance.
    pub fn new(format: Format, bytes: &'a [u8]) -> DecodeResult<Self> {
        match format {
            Format::Gif => Self::of_gif(bytes),
            Format::Apng => Self::of_apng(bytes),
            _ => Self::of_still(bytes),
        }
    }

    fn of_gif(bytes: &'a [u8]) -> DecodeResult<Self> {
        let mut options = gif::DecodeOptions::new();
        options.set_memory_limit(gif::MemoryLimit::Bytes((MAX_PIXELS as u64).try_into()?));
        let decoder = Box::new(options.read_info(bytes)?);
        let area = usize::from(decoder.width()) * usize::from(decoder.height());
        if area > MAX_PIXELS {
            return Err("it is too large".into());
        }
        let size = [decoder.width().into(), decoder.height().into()];
        let plays = match decoder.repeat() {
            // A GIF counts only the plays after the first.
            gif::Repeat::Finite(repeats) => u32::from(repeats) + 1,
            gif::Repeat::Infinite => FOR_EVER,
        };
        let mut animation =
            Self::of_frames(FrameSource::Gif { decoder, disposal: Vec::new() }, plays);
        animation.screen = Screen { size, pixels: vec![CLEAR; area], touched: Vec::new() };
        Ok(animation)
    }

    fn of_apng(bytes: &'a [u8]) -> DecodeResult<Self> {
        let decoder = PngDecoder::new(Cursor::new(bytes))?.apng()?;
        let plays = match decoder.loop_count() {
            LoopCount::Finite(plays) => plays.get(),
            LoopCount::Infinite => FOR_EVER,
        };
        Ok(Self::of_frames(FrameSource::Whole(decoder.into_frames()), plays))
    }

    /// A still counts as an animation of one frame, which plays once.
    fn of_still(bytes: &[u8]) -> DecodeResult<Self> {
        let frame = image::Frame::new(image::load_from_memory(bytes)?.into_rgba8());
        let frames = Frames::new(Box::new(std::iter::once(Ok(frame))));
        let plays = 1;
        Ok(Self::of_frames(FrameSource::Whole(frames), plays))
    }

    fn of_frames(source: FrameSource<'a>, plays: u32) -> Self {
        let screen = Screen::default();
        Self { source, plays, screen, shown: Vec::new(), changed: Vec::new(), shown_delay: 0 }
    }

    /// Goes on to the next picture. Consecutive frames that look the same count as one picture.
    pub fn advance(&mut self) -> DecodeResult<Advance> {
        let mut milliseconds = self.shown_delay;
        self.changed.clear();
        while let Some(delay) = self.source.draw_next(&mut self.screen)? {
            let Screen { pixels, touched, .. } = &mut self.screen;
            // The first frame has nothing to be compared with, so all of it counts as changed.
            if self.shown.is_empty() {
                self.shown.clone_from(pixels);
                self.changed.push(0..pixels.len());
            }
            for stretch in touched.drain(..) {
                let shown = &mut self.shown[stretch.clone()];
                let drawn = &pixels[stretch.clone()];
                if shown != drawn {
                    shown.copy_from_slice(drawn);
                    self.changed.push(stretch);
                }
            }
            if !self.changed.is_empty() {
                self.shown_delay = delay;
                return Ok(Advance { milliseconds, is_end: false });
            }
            milliseconds += delay;
        }
        Ok(Advance { milliseconds, is_end: true })
    }

    /// Whether this animation and `other` show the same picture. Only the pixels that the latest
    /// advance changed are compared, so the pictures must have been equal before that advance.
    pub fn shows_same_as(&self, other: &Self) -> bool {
        let mut changed = self.changed.iter().chain(&other.changed).cloned();
        self.screen.size == other.screen.size
            && changed.all(|stretch| self.shown.get(stretch.clone()) == other.shown.get(stretch))
    }

    /// The picture that is on show.
    pub fn into_picture(self) -> RgbaImage {
        let [width, height] = self.screen.size;
        RgbaImage::from_raw(width, height, self.shown.into_flattened()).unwrap_or_default()
    }
}

impl FrameSource<'_> {
    /// Draws the next frame, if there is one, and gives its delay in milliseconds.
    fn draw_next(&mut self, screen: &mut Screen) -> DecodeResult<Option<u128>> {
        match self {
            Self::Whole(frames) => {
                let Some(frame) = frames.next() else { return Ok(None) };
                let frame = frame?;
                screen.replace(frame.buffer());
                Ok(Some(Duration::from(frame.delay()).as_millis()))
            }
            Self::Gif { decoder, disposal } => {
                let global_palette = decoder.global_palette().unwrap_or_default().to_vec();
                let Some(frame) = decoder.read_next_frame()? else { return Ok(None) };
                for SavedRow { start, pixels } in disposal.drain(..) {
                    screen.touch(start..start + pixels.len()).copy_from_slice(&pixels);
                }
                screen.draw(frame, frame.palette.as_ref().unwrap_or(&global_palette), disposal);
                Ok(Some(u128::from(frame.delay) * MILLISECONDS_PER_DELAY))
            }
        }
    }
}

impl Screen {
    /// Notes that `stretch` is drawn on, and gives its pixels.
    fn touch(&mut self, stretch: Range<usize>) -> &mut [Pixel] {
        match self.touched.last_mut() {
            Some(last) if last.end == stretch.start => last.end = stretch.end,
            _ => self.touched.push(stretch.clone()),
        }
        &mut self.pixels[stretch]
    }

    /// Puts `picture` in the place of all that is on the screen.
    fn replace(&mut self, picture: &RgbaImage) {
        self.size = picture.dimensions().into();
        self.pixels.clear();
        self.pixels.extend(picture.pixels().map(|pixel| {
            let [_, _, _, alpha] = pixel.0;
            if alpha == 0 { CLEAR } else { pixel.0 }
        }));
        self.touch(0..self.pixels.len());
    }

    /// Draws a GIF's `frame`, and notes in `disposal` the rows to restore before the next one.
    fn draw(&mut self, frame: &gif::Frame<'_>, palette: &[u8], disposal: &mut Vec<SavedRow>) {
        let mut colours = [CLEAR; MAX_COLOURS];
        let (triples, _left_over) = palette.as_chunks();
        for (colour, &[red, green, blue]) in colours.iter_mut().zip(triples) {
            *colour = [red, green, blue, u8::MAX];
        }
        if let Some(index) = frame.transparent {
            colours[usize::from(index)] = CLEAR;
        }
        // A piece that has only the transparent index changes nothing, and is skipped below.
        let clear_piece = frame.transparent.map(|index| [index; PIECE_PIXELS]);
        let width = self.size[0] as usize;
        let height = self.size[1] as usize;
        let left = usize::from(frame.left).min(width);
        let rows = frame.buffer.chunks(usize::from(frame.width).max(1));
        for (row, y) in rows.zip(usize::from(frame.top)..height) {
            // A frame may reach past the edge of the screen.
            let row = &row[..row.len().min(width - left)];
            let start = y * width + left;
            match frame.dispose {
                DisposalMethod::Background => {
                    disposal.push(SavedRow { start, pixels: vec![CLEAR; row.len()] })
                }
                DisposalMethod::Previous => {
                    let pixels = self.pixels[start..start + row.len()].to_vec();
                    disposal.push(SavedRow { start, pixels });
                }
                DisposalMethod::Any | DisposalMethod::Keep => {}
            }
            let piece_starts = (start..).step_by(PIECE_PIXELS);
            for (piece, piece_start) in row.chunks(PIECE_PIXELS).zip(piece_starts) {
                if clear_piece.is_some_and(|clear| piece.first_chunk() == Some(&clear)) {
                    continue;
                }
                let pixels = self.touch(piece_start..piece_start + piece.len());
                for (pixel, &index) in pixels.iter_mut().zip(piece) {
                    let colour = colours[usize::from(index)];
                    if colour != CLEAR {
                        *pixel = colour;
                    }
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Frames that overlap, leave the screen, repeat, and are disposed of in every way.
    fn awkward_gif() -> Vec<u8> {
        use DisposalMethod::{Background, Keep, Previous};
        let palette = [[0, 0, 0], [255, 0, 0], [0, 255, 0], [0, 0, 255]];
        let mut encoder = gif::Encoder::new(Vec::new(), 90, 6, palette.as_flattened()).unwrap();
        for (number, dispose) in
            [Keep, Previous, Background, Keep, Previous, Keep].iter().enumerate()
        {
            // The left half of each row is transparent, so that a whole piece is skipped. The right
            // half has stripes, whose colours differ from one frame to the next.
            let index = |at: usize| if at % 80 < 40 { 0 } else { ((at / 7 + number) % 4) as u8 };
            let frame = gif::Frame {
                left: 3 * number as u16,
                top: number as u16 % 3,
                dispose: *dispose,
                ..gif::Frame::from_indexed_pixels(
                    80,
                    4,
                    Vec::from_iter((0..320).map(index)),
                    Some(0),
                )
            };
            encoder.write_frame(&frame).unwrap();
            encoder.write_frame(&frame).unwrap();
        }
        encoder.into_inner().unwrap()
    }

    #[test]
    fn a_gif_plays_as_the_image_crate_shows_it() {
        let gif = awkward_gif();
        let frames = image::codecs::gif::GifDecoder::new(Cursor::new(&gif)).unwrap().into_frames();
        let seen = |pixel: &image::Rgba<u8>| if pixel[3] == 0 { CLEAR } else { pixel.0 };
        let mut pictures: Vec<Vec<Pixel>> =
            frames.map(|frame| frame.unwrap().buffer().pixels().map(seen).collect()).collect();
        pictures.dedup();
        // The six frames are each written twice, and disposal makes some of the repeats differ.
        assert!(pictures.len() > 6);
        let mut playback = DecodedAnimation::new(Format::Gif, &gif).unwrap();
        for picture in pictures {
            assert!(!playback.advance().unwrap().is_end && playback.shown == picture);
        }
        assert!(playback.advance().unwrap().is_end);
    }
}
