//! The search for the best layout. It tries each size of text, each way to pack the side
//! views and each number of columns, and keeps the layout with the highest score.

use super::arrange::{Choices, SharedPlace};
use super::limits::{MAX_SIDE, check_canvas};
use super::needs::Needs;
use super::packing::Packing;
use super::places::Layout;
use super::room::{FixedRoom, GrowingRoom, Room};
use crate::base::error::{Error, Result};
use crate::draw::{Length, Size};
use crate::figure::{Measures, Sizing};

/// A printed figure should fit on a page with its caption. So it is at most this many points high.
const MOST_PRINTED_HEIGHT: f32 = 600.0;
/// A printed figure is best if it is at most this many points high, which is about half a page.
const USUAL_PRINTED_HEIGHT: f32 = 320.0;
/// A picture of a given width is at most this many times as high as it is wide, if possible.
const MOST_HEIGHT_PER_WIDTH: i32 = 2;

/// The layout that the style's sizing asks for. A pitch is the distance from one cell to the next,
/// and `smallest` is [`Needs::smallest_pitch`].
pub fn fit(needs: &Needs<'_>, smallest: i32) -> Result<Layout> {
    // This gives the best layout on a canvas that grows. With no `pitch`, it chooses one.
    let growing = |pitch: Option<i32>| best_in(needs, &GrowingRoom { needs, pitch, smallest });
    // If there is no layout, the error names `key` and `size_in_words`.
    let (layout, key, size_in_words) = match needs.style.sizing {
        Sizing::Auto => (growing(None), "grid", "at any size".to_owned()),
        Sizing::Cell(pitch) => {
            let layout = if pitch >= smallest { growing(Some(pitch)) } else { None };
            (layout, "style.cell", format!("on cells of {pitch} px"))
        }
        Sizing::Width(width) => {
            let room = |height| FixedRoom::of_width(needs, Size { width, height }, smallest);
            let layout = best_of_width(needs, width, MOST_HEIGHT_PER_WIDTH * width, room);
            (layout, "style.size", format!("at a size of {width}"))
        }
        Sizing::Printed(width) => {
            (best_in_print(needs, width, smallest), "style.size", format!("at a width of {width}"))
        }
        Sizing::Canvas(size) => {
            let layout = best_in_fixed(needs, FixedRoom::of_size(needs, size, smallest));
            let slide = layout.map(|layout| {
                let margins = needs.margins(layout.text.em, layout.text.title_em);
                layout.on_slide(size, margins.side)
            });
            (slide, "style.size", format!("at a size of {size}"))
        }
        Sizing::Page(size) => {
            // A picture that does not fit gets a canvas that grows, and is then shrunk to the page.
            let layout = best_in_fixed(needs, FixedRoom::of_size(needs, size, smallest));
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

/// Whether `error` is the one that [`fit`] gives for a `size` or a `cell` that is too small.
///
/// Of the errors about those keys, only that one has no hint. A useful hint names a size that suits
/// every output of the scene, and a single figure cannot know such a size.
pub fn is_lack_of_room(error: &Error) -> bool {
    matches!(error.key(), Some("style.size" | "style.cell")) && error.help().is_none()
}

/// The best layout for a `printed_width`.
fn best_in_print(needs: &Needs<'_>, printed_width: Length, smallest: i32) -> Option<Layout> {
    let width = needs.printed_pixels(printed_width.points());
    // The `window` is the size that the figure should keep to, and `height` is a looser limit. Both
    // are higher for a very wide figure, such as a poster, which is not meant for a usual page.
    let window = Size { width, height: needs.printed_pixels(USUAL_PRINTED_HEIGHT).max(width / 2) };
    let room = |height| FixedRoom::in_print(needs, Size { width, height }, window, smallest);
    let height =
        needs.printed_pixels(MOST_PRINTED_HEIGHT).clamp(width, MOST_HEIGHT_PER_WIDTH * width);
    best_of_width(needs, width, height, room)
}

/// The best layout of a given `width`. It is no higher than `usual_height`, if possible. Failing
/// that it is as high as it needs, and as a last resort its panels take more rows than usual.
/// `room` gives the room for a given height.
fn best_of_width<'a>(
    needs: &'a Needs<'a>,
    width: i32,
    usual_height: i32,
    room: impl Fn(i32) -> FixedRoom<'a>,
) -> Option<Layout> {
    let layout = best_in_fixed(needs, room(usual_height.min(MAX_SIDE)))
        .or_else(|| best_in_fixed(needs, room(MAX_SIDE)))
        .or_else(|| best_in_fixed(needs, room(MAX_SIDE).with_any_columns()))?;
    let canvas = Size { width, height: layout.canvas.height };
    Some(layout.centred_on(canvas))
}

/// The best layout in `room`, with the sizes of text and of cells that the style asks for.
fn best_in_fixed(needs: &Needs<'_>, room: FixedRoom<'_>) -> Option<Layout> {
    // The pictures on one sheet of paper share their sizes, which have been chosen already.
    if let Some(Measures { pitch, em }) = needs.style.shared_measures {
        return best_in(needs, &room.with_em(em).with_largest_pitch(pitch));
    }
    let usual = best_in(needs, &room);
    if needs.style.text_percent == 100 {
        return usual;
    }
    // The percentage is of the size that the layout would choose, so the first search only found
    // that size. A second search lays the picture out around the resized text.
    let usual_em = usual.map_or(room.scoring().natural_em, |layout| layout.text.em);
    best_in(needs, &room.with_em(needs.resized(usual_em)))
}

/// The layout with the highest score in `room`. Of two with the same score, the first wins.
fn best_in(needs: &Needs<'_>, room: &dyn Room) -> Option<Layout> {
    let scoring = room.scoring();
    let mut best = None;
    let mut best_score = 0.0;
    for text in room.text_sizes() {
        for packing in Packing::choices(&text.views) {
            for columns in room.columns() {
                for shared_place in SharedPlace::choices(needs, columns) {
                    let choices =
                        Choices { needs, text: &text, columns, packing, shared_place, spare: None };
                    let Some(layout) = room.fill(choices, best_score) else { continue };
                    let score = scoring.score(&layout, choices);
                    if score > best_score {
                        best = Some(layout);
                        best_score = score;
                    }
                }
            }
        }
    }
    best
}
