//! The search for the best layout. It tries each size of text, each way to pack the side
//! views and each number of columns, and keeps the layout with the highest score.

use super::arrange::Choices;
use super::limits::{MAX_SIDE, check_canvas};
use super::needs::Needs;
use super::packing::Packing;
use super::places::Layout;
use super::room::{FixedRoom, GrowingRoom, Room};
use crate::base::error::{Error, Result};
use crate::draw::Size;
use crate::figure::Sizing;

/// The layout that the style's sizing asks for. `smallest` is [`Needs::smallest_pitch`].
pub fn fit(needs: &Needs<'_>, smallest: i32) -> Result<Layout> {
    let growing = |pitch: Option<i32>| best_in(needs, &GrowingRoom { needs, pitch, smallest });
    // If there is no layout, the error names `key` and `size_in_words`.
    let (layout, key, size_in_words) = match needs.style.sizing {
        Sizing::Auto => (growing(None), "grid", "at any size".to_owned()),
        Sizing::Cell(pitch) => {
            let layout = if pitch >= smallest { growing(Some(pitch)) } else { None };
            (layout, "style.cell", format!("on cells of {pitch} px"))
        }
        Sizing::Width(width) => {
            (best_of_width(needs, width, smallest), "style.size", format!("at a size of {width}"))
        }
        Sizing::Canvas(size) => {
            let layout = best_in(needs, &FixedRoom::of_size(needs, size, smallest));
            let slide = layout.map(|layout| layout.on_slide(size));
            (slide, "style.size", format!("at a size of {size}"))
        }
        Sizing::Page(size) => {
            // What does not fit is laid out as usual, and the page then shrinks it.
            let layout = best_in(needs, &FixedRoom::of_size(needs, size, smallest));
            (layout.or_else(|| growing(None)), "grid", "on this page".to_owned())
        }
    };
    let Some(layout) = layout else {
        let problem = if needs.style.labels.is_empty() {
            "the picture does not fit"
        } else {
            "the labels cannot be read"
        };
        return Err(Error::input(format!("{problem} {size_in_words}")).about(key));
    };
    check_canvas(layout.canvas).map_err(|error| error.about(key))?;
    Ok(layout)
}

/// Whether `error` is that of [`fit`] for a `size` or a `cell` that is too small.
///
/// That error alone has no hint. A useful hint names a size that suits every output of the
/// scene, and a single figure cannot know such a size.
pub fn is_lack_of_room(error: &Error) -> bool {
    matches!(error.key(), Some("style.size" | "style.cell")) && error.help().is_none()
}

/// A picture of a given width is at most twice as high as that, if it can be. Failing that
/// it is as high as it needs, and as a last resort its panels take more rows than usual.
fn best_of_width(needs: &Needs<'_>, width: i32, smallest: i32) -> Option<Layout> {
    let room = |height: i32| FixedRoom::of_width(needs, Size { width, height }, smallest);
    let layout = best_in(needs, &room((2 * width).min(MAX_SIDE)))
        .or_else(|| best_in(needs, &room(MAX_SIDE)))
        .or_else(|| best_in(needs, &room(MAX_SIDE).with_any_columns()))?;
    let canvas = Size { width, height: layout.canvas.height };
    Some(layout.centred_on(canvas))
}

/// The layout with the highest score in `room`. Of two with the same score, the first wins.
fn best_in(needs: &Needs<'_>, room: &dyn Room) -> Option<Layout> {
    let mut best = None;
    let mut best_score = 0.0;
    for text in room.text_sizes() {
        for packing in Packing::choices(&text.views) {
            for columns in room.columns(packing) {
                let choices = Choices { needs, text: &text, columns, packing, spare: None };
                if let Some((layout, score)) = room.fill(choices, best_score)
                    && score > best_score
                {
                    best = Some(layout);
                    best_score = score;
                }
            }
        }
    }
    best
}
