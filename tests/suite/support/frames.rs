//! Pictures, decoded by libraries that share no code with our encoders.

use std::io::Cursor;

use image::codecs::png::PngDecoder;
use image::{AnimationDecoder, Rgba, RgbaImage};

/// Each whole picture of an animation, and its delay in hundredths of a second.
pub type Frames = Vec<(RgbaImage, u32)>;

/// A transparent pixel's colour is never seen, so all become the same.
fn normalised(mut picture: RgbaImage) -> RgbaImage {
    picture.pixels_mut().filter(|pixel| pixel[3] == 0).for_each(|pixel| *pixel = Rgba([0; 4]));
    picture
}

pub fn still(bytes: &[u8]) -> RgbaImage {
    normalised(image::load_from_memory(bytes).unwrap().into_rgba8())
}

pub fn gif(bytes: &[u8]) -> Frames {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    options.check_frame_consistency(true);

    let mut decoder = options.read_info(bytes).unwrap();
    let mut canvas = RgbaImage::new(decoder.width().into(), decoder.height().into());
    let mut frames = Vec::new();
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        assert_eq!(frame.dispose, gif::DisposalMethod::Keep);
        for (&pixel, index) in
            frame.buffer.as_chunks::<4>().0.iter().zip(0u32..).filter(|(pixel, _)| pixel[3] > 0)
        {
            let width = u32::from(frame.width);
            canvas.put_pixel(
                u32::from(frame.left) + index % width,
                u32::from(frame.top) + index / width,
                Rgba(pixel),
            );
        }
        frames.push((canvas.clone(), frame.delay.into()));
    }
    frames
}

pub fn apng(bytes: &[u8]) -> Frames {
    let frames = PngDecoder::new(Cursor::new(bytes))
        .unwrap()
        .apng()
        .unwrap()
        .into_frames()
        .map(Result::unwrap);
    let timed = |frame: image::Frame| {
        let (milliseconds, divisor) = frame.delay().numer_denom_ms();
        (normalised(frame.into_buffer()), milliseconds / divisor / 10)
    };
    frames.map(timed).collect()
}

pub fn count(picture: &RgbaImage, [red, green, blue]: [u8; 3]) -> usize {
    picture.pixels().filter(|pixel| pixel.0 == [red, green, blue, 255]).count()
}
