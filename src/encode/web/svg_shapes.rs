//! Shapes as the elements of an animated SVG.

use std::fmt::Write as _;

use super::log::ContentPart;
use super::outlines::{Outlines, push_numbers};
use crate::draw::{Layer, QUARTERS, Rect, Shape, merge_rects};
use crate::encode::markup::hex;

/// Stands before every id and class until the file's own prefix is known.
pub const PREFIX: &str = "$";

/// The elements for `parts`, with whatever lies outside a square of `side` cut off.
///
/// Rectangles and fills keep to whole pixels of the screen. Smooth edges would let the
/// tiles beneath show through at any zoom but a whole one.
pub fn elements(
    parts: impl Iterator<Item = ContentPart>,
    outlines: &Outlines,
    side: Option<i32>,
) -> String {
    let square = side.map(|side| Rect::new(0, 0, side, side));
    let cut = |rect: Rect| square.map_or(rect, |square| rect.intersection(square));
    // For a form: the scale and whether it is a fill.
    let manner = |part: &ContentPart| match part.shape {
        Shape::Rect(..) => None,
        Shape::Form(form, ..) => Some((outlines.get(form)?.scale, part.layer == Some(Layer::Fill))),
    };
    let parts: Vec<ContentPart> =
        parts.filter(|part| !cut(outlines.bounds(part.shape)).is_empty()).collect();
    let mut svg = String::new();
    for run in parts.chunk_by(|a, b| a.shape.ink() == b.shape.ink() && manner(a) == manner(b)) {
        let fill = hex(run[0].shape.ink());
        let bounds = run.iter().map(|part| outlines.bounds(part.shape));
        let Some((scale, is_fill)) = manner(&run[0]) else {
            let _ =
                write!(svg, r#"<path fill="{fill}" d="{}"/>"#, rects(bounds.map(cut).collect()));
            continue;
        };
        let class = if is_fill { String::new() } else { format!(r#" class="{PREFIX}s""#) };
        let group = format!(r#"<g fill="{fill}"{class}{}</g>"#, forms(run, outlines, scale));
        match side.filter(|_| bounds.into_iter().any(|bounds| cut(bounds) != bounds)) {
            Some(side) => _ = write!(svg, r#"<svg width="{side}" height="{side}">{group}</svg>"#),
            None => svg += &group,
        }
    }
    svg
}

fn rects(mut rects: Vec<Rect>) -> String {
    merge_rects(&mut rects);
    let path = |&Rect { x, y, width, height }: &Rect| format!("M{x} {y}h{width}v{height}H{x}");
    rects.iter().map(path).collect()
}

/// The end of a `<g>` tag, and the forms in it. They are placed from the first, so that
/// the same word is the same bytes wherever it stands.
fn forms(run: &[ContentPart], outlines: &Outlines, scale: f64) -> String {
    let placed = run.iter().filter_map(|part| match part.shape {
        Shape::Form(form, at, _) => Some((
            outlines.get(form)?.path,
            [at.x, at.y].map(|at| f64::from(at) / f64::from(QUARTERS)),
        )),
        Shape::Rect(..) => None,
    });
    let placed: Vec<(usize, [f64; 2])> = placed.collect();
    let (first, mut svg) = (placed[0].1, r#" transform="translate("#.to_owned());
    push_numbers(&mut svg, first);
    svg += &if scale == 1.0 { r#")">"#.to_owned() } else { format!(r#")scale({scale})">"#) };
    for (path, at) in placed {
        let _ = write!(svg, r##"<use href="#{PREFIX}f{path}""##);
        for (axis, name) in ["x", "y"].into_iter().enumerate() {
            let offset = at[axis] - first[axis];
            // A glyph's units are fine enough to be whole.
            let offset = if scale == 1.0 { offset } else { (offset / scale).round() };
            if offset != 0.0 {
                let _ = write!(svg, r#" {name}="{offset}""#);
            }
        }
        svg += "/>";
    }
    svg
}
