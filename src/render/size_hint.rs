//! When a scene's `size` or `cell` is too small, tries larger values until one would do.

use super::Recording;
use crate::base::error::{Error, Result};
use crate::draw::Size;
use crate::figure::{MAX_SIDE, Medium, Sizing, is_lack_of_room};
use crate::scene::{Format, Output};

/// Each size that is tried is larger than the size before it by one part in this many.
const PARTS_OF_GROWTH: i32 = 12;

/// A suggested printed width is rounded up to a whole number if it is at least this, in the scene's
/// unit. A smaller width keeps one decimal place.
const LEAST_WHOLE_WIDTH: f32 = 20.0;

/// The largest printed width that is suggested, in points. It is the long side of A3 paper.
const WIDEST_PRINT: f32 = 1190.0;

impl Recording<'_> {
    /// `error`, with a hint if it says that `output` lacks room.
    pub(super) fn with_size_hint(&self, output: &Output, error: Error) -> Error {
        if !is_lack_of_room(&error) {
            return error;
        }
        error.hint(match self.sizing_that_would_do(output) {
            Some(Sizing::Cell(side)) => format!("`cell: {side}` would do"),
            Some(Sizing::Width(width)) => {
                format!("`size: {width}` would do; without `size` the picture grows as it needs")
            }
            Some(Sizing::Canvas(size)) => {
                format!("`size: {size}` would do; without `size` the picture grows as it needs")
            }
            Some(Sizing::Printed(width)) => {
                format!("`size: {width}` would do; or use fewer labels, views or panels")
            }
            _ => "leave out `size` and `cell`, and the picture grows as it needs".to_owned(),
        })
    }

    /// A larger sizing that suits `output`. It must also suit every other output that has the same
    /// sizing now, since one line of the scene may well set the size of all these outputs.
    fn sizing_that_would_do(&self, output: &Output) -> Option<Sizing> {
        let given = output.style.sizing;
        let mut outputs = vec![output];
        for other in self.scene.outputs() {
            if other.is_drawn() && other.style.sizing == given && other.path != output.path {
                outputs.push(other);
            }
        }
        let mut sizing = given;
        loop {
            sizing = larger(sizing, given)?;
            // Only a lack of room counts, since no size would mend any other error.
            let lacks_room = |tried: &&Output| {
                self.lay_out(tried, sizing).is_err_and(|error| is_lack_of_room(&error))
            };
            if !outputs.iter().any(lacks_room) {
                // Every output has room, but the picture may by now be past the limits of a canvas.
                return if self.lay_out(output, sizing).is_ok() { Some(sizing) } else { None };
            }
        }
    }

    /// Sets up the figure of `output` with this `sizing`, only to see whether that fails.
    fn lay_out(&self, output: &Output, sizing: Sizing) -> Result<()> {
        let mut output = output.clone();
        output.style.sizing = sizing;
        if !output.is_timed() {
            self.stills(&output)?;
        } else if matches!(output.format, Format::Svg | Format::Html) {
            self.animation_in(Medium::AnimatedVectors, &output.style, &output.timing)?;
        } else {
            self.animation_in(Medium::Frames, &output.style, &output.timing)?;
        }
        Ok(())
    }
}

/// The next sizing to try after `sizing`, in the proportions of the `given` one. It is `None`
/// past the limit, and for a sizing that has no number in the scene to raise.
fn larger(sizing: Sizing, given: Sizing) -> Option<Sizing> {
    let grown = |pixels: i32| {
        // The extra pixel makes even a very small size grow.
        let more = pixels + pixels / PARTS_OF_GROWTH + 1;
        if more <= MAX_SIDE { Some(more) } else { None }
    };
    match (sizing, given) {
        (Sizing::Cell(side), _) => grown(side).map(Sizing::Cell),
        (Sizing::Width(width), _) => grown(width).map(Sizing::Width),
        (Sizing::Canvas(size), Sizing::Canvas(given)) => {
            let width = grown(size.width)?;
            let height = (given.height * width / given.width).min(MAX_SIDE);
            Some(Sizing::Canvas(Size { width, height }))
        }
        (Sizing::Printed(width), _) => {
            let number = width.number + width.number / PARTS_OF_GROWTH as f32;
            let rounded = if number < LEAST_WHOLE_WIDTH {
                (number * 10.0).ceil() / 10.0
            } else {
                number.ceil()
            };
            let wider = width.with_number(rounded);
            if wider.points() <= WIDEST_PRINT { Some(Sizing::Printed(wider)) } else { None }
        }
        _ => None,
    }
}
