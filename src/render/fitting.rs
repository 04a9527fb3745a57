//! Fits a figure to paper. Two things are found by trial: how many rows of a table go on a page,
//! and how large a pixel must be for text to be legible in print.

use crate::base::error::{Error, Result};
use crate::draw::{Form, Length, POINTS_PER_INCH, Shape};
use crate::figure::{
    Drawing, Figure, FigureSpec, Medium, SMALLEST_PRINTED_TEXT, Sizing, Style, is_lack_of_room,
};
use crate::scene::{Format, Output};
use crate::timeline::Still;

/// How many rows of a table go on a page. These numbers are tried in turn, until the figure fits.
const ROWS_PER_PAGE: [usize; 4] = [24, 16, 10, 6];
/// The sizes in pixels that are tried for the smallest text, whose size on paper is fixed. A higher
/// number makes each pixel smaller, which suits fine lines and large grids. The lower numbers are
/// for figures whose labels lack room, since such labels shrink to as few as 8 pixels.
const PIXELS_IN_SMALLEST_TEXT: [i32; 5] = [20, 15, 12, 10, 8];
/// A text keeps its size from one moment to the next. So the smallest text is looked for only in
/// this many evenly spaced stills, and in the last one.
const MOST_STILLS_READ: usize = 12;
/// The least resolution of a PNG for print, in dots per inch.
const PRINT_DPI: f32 = 300.0;
/// The least resolution of an animation that has a printed width.
const SCREEN_DPI: f32 = 144.0;

/// The figure of `spec`, for these `stills` of `output`.
pub fn still_figure<'a>(
    spec: &mut FigureSpec<'a>,
    output: &'a Output,
    stills: &[Still],
) -> Result<Figure<'a>> {
    let style = &output.style;
    if output.page_paper().is_some() {
        spec.rows_per_page = Some(ROWS_PER_PAGE[0]);
    }
    if let Sizing::Printed(width) = style.sizing {
        let figure = legible_figure(spec, style, width, stills)?;
        let is_in_pixels = output.format == Format::Png;
        return if is_in_pixels { with_dpi(figure, PRINT_DPI) } else { Ok(figure) };
    }
    let figure = Figure::new(spec, style)?;
    if let Sizing::Page(room) = style.sizing
        && style.has_table
        && !figure.size().fits_in(room)
    {
        // If even the shortest table is too long, `figure` is kept, and is shrunk to its page.
        for &rows in &ROWS_PER_PAGE[1..] {
            spec.rows_per_page = Some(rows);
            let shorter = Figure::new(spec, style)?;
            if shorter.size().fits_in(room) {
                return Ok(shorter);
            }
        }
    }
    Ok(figure)
}

/// The figure of `spec`, for an animation. If `style` has a printed width, `sample` is called for a
/// few moments of the animation, in which the text is measured.
pub fn animated_figure<'a>(
    spec: &mut FigureSpec<'a>,
    style: &'a Style,
    sample: impl FnOnce() -> Result<Vec<Still>>,
) -> Result<Figure<'a>> {
    let Sizing::Printed(width) = style.sizing else { return Figure::new(spec, style) };
    let figure = legible_figure(spec, style, width, &sample()?)?;
    if spec.medium == Medium::Frames { with_dpi(figure, SCREEN_DPI) } else { Ok(figure) }
}

/// Makes the figure with ever larger pixels, until no text of `stills` is too small to print.
fn legible_figure<'a>(
    spec: &mut FigureSpec<'a>,
    style: &'a Style,
    width: Length,
    stills: &[Still],
) -> Result<Figure<'a>> {
    for pixels in PIXELS_IN_SMALLEST_TEXT {
        spec.pixels_in_smallest_text = pixels;
        // Letters are measured in pixels of the output, which `scale` multiplies.
        let least_legible_size = pixels * style.scale;
        match Figure::new(spec, style) {
            Ok(figure) if smallest_text(&figure, stills) >= least_legible_size => {
                return Ok(figure);
            }
            Err(error) if !is_lack_of_room(&error) => return Err(error),
            // The text is too small, or the figure does not fit, so larger pixels are tried.
            _ => {}
        }
    }
    let message = format!(
        "the picture does not fit a width of {width} with no text under {SMALLEST_PRINTED_TEXT} pt"
    );
    Err(Error::input(message).about("style.size"))
}

/// The size in pixels of the smallest letter that `figure` draws in `stills`.
fn smallest_text(figure: &Figure<'_>, stills: &[Still]) -> i32 {
    let mut drawing = Drawing::new(figure);
    let stride = stills.len().div_ceil(MOST_STILLS_READ);
    let mut smallest = i32::MAX;
    for still in stills.iter().step_by(stride).chain(stills.last()) {
        for shape in drawing.advance(&still.progress).flatten() {
            if let Shape::Form(Form::Glyph { size, .. }, ..) = shape {
                smallest = smallest.min(size);
            }
        }
    }
    smallest
}

/// `figure`, with enough pixels for `dpi` dots per inch at its printed width.
fn with_dpi(figure: Figure<'_>, dpi: f32) -> Result<Figure<'_>> {
    let Some(points_per_pixel) = figure.points_per_pixel() else { return Ok(figure) };
    let factor = (dpi * points_per_pixel / POINTS_PER_INCH).ceil() as i32;
    figure.magnified(factor)
}
