//! Shapes as the elements of an animated SVG.

use std::fmt::Write as _;

use super::log::Part;
use super::outlines::{Outlines, push_numbers};
use crate::draw::{Ink, Layer, Rect, Shape, merge_rects};
use crate::encode::markup::hex;

/// Stands before every id and class until the file's own prefix is known.
pub const PREFIX: &str = "$";

/// The `cut_side` of shapes that are shown whole. See [`elements`].
pub const UNCUT: Option<i32> = None;

/// How a part is painted. Parts that follow one another and are painted alike become one element.
#[derive(PartialEq)]
struct Manner {
    ink: Ink,
    /// The scale of a form's path. It is `None` for a rectangle.
    scale: Option<f64>,
    /// Whether the part keeps to whole pixels of the screen, as the fill and the rectangles of a
    /// tile must. With smooth edges, older tiles would show between newer ones at most zoom levels.
    is_crisp: bool,
}

impl Manner {
    fn of(part: &Part, outlines: &Outlines) -> Self {
        let scale = match part.shape {
            Shape::Rect(..) => None,
            Shape::Form(form, ..) => outlines.get(form).map(|outline| outline.scale),
        };
        let is_in_tile = part.layer.is_some();
        let is_fill = part.layer == Some(Layer::Fill);
        let is_rect = scale.is_none();
        let is_crisp = is_in_tile && (is_fill || is_rect);
        Self { ink: part.shape.ink(), scale, is_crisp }
    }

    fn attributes(&self) -> String {
        let fill = hex(self.ink);
        // The file's style sheet gives the class `c` crisp edges.
        if self.is_crisp {
            format!(r#"fill="{fill}" class="{PREFIX}c""#)
        } else {
            format!(r#"fill="{fill}""#)
        }
    }
}

/// The elements for `parts`. If `cut_side` is given, the parts are cut to a square whose sides are
/// that long, and whose top left corner is at the origin.
pub fn elements(
    parts: impl Iterator<Item = Part>,
    outlines: &Outlines,
    cut_side: Option<i32>,
) -> String {
    let visible_bounds = |part: &Part| match cut_side {
        Some(side) => outlines.bounds(part.shape).intersection(Rect::new(0, 0, side, side)),
        None => outlines.bounds(part.shape),
    };
    let parts: Vec<Part> = parts.filter(|part| !visible_bounds(part).is_empty()).collect();
    let mut svg = String::new();
    for alike in parts.chunk_by(|a, b| Manner::of(a, outlines) == Manner::of(b, outlines)) {
        let manner = Manner::of(&alike[0], outlines);
        let attributes = manner.attributes();
        let Some(scale) = manner.scale else {
            // These parts are rectangles, which are cut by making them smaller.
            let data = path_of_rects(alike.iter().map(visible_bounds).collect());
            let _ = write!(svg, r#"<path {attributes} d="{data}"/>"#);
            continue;
        };
        let group = group_of_forms(alike, outlines, &attributes, scale);
        let is_cut = alike.iter().any(|part| visible_bounds(part) != outlines.bounds(part.shape));
        if is_cut && let Some(side) = cut_side {
            // An inner `<svg>` hides what reaches beyond it.
            let _ = write!(svg, r#"<svg width="{side}" height="{side}">{group}</svg>"#);
        } else {
            svg += &group;
        }
    }
    svg
}

/// Path data for `rects`. Each is placed relative to the previous one, so that the numbers are
/// small and repeat.
fn path_of_rects(mut rects: Vec<Rect>) -> String {
    merge_rects(&mut rects);
    // Rectangles of one size stand together, which compresses best.
    rects.sort_unstable_by_key(|rect| (rect.width, rect.height, rect.y, rect.x));
    let mut data = String::new();
    let mut previous = Rect::default();
    for rect in rects {
        let Rect { x, y, width, height } = rect;
        data.push('m');
        push_numbers(&mut data, [f64::from(x - previous.x), f64::from(y - previous.y)]);
        let _ = write!(data, "h{width}v{height}h-{width}z");
        previous = rect;
    }
    data
}

/// A `<g>` with a `<use>` for each form. The forms are placed relative to the first one, so that a
/// word gives the same `<use>` elements wherever it stands.
fn group_of_forms(parts: &[Part], outlines: &Outlines, attributes: &str, scale: f64) -> String {
    let mut placed = Vec::new();
    for part in parts {
        if let Shape::Form(form, origin, _) = part.shape
            && let Some(outline) = outlines.get(form)
        {
            placed.push((outline.path, origin.exact()));
        }
    }
    let (_, first) = placed[0];
    // Only glyphs are scaled.
    let is_scaled = scale != 1.0;
    let mut svg = format!(r#"<g {attributes} transform="translate("#);
    push_numbers(&mut svg, [f64::from(first.x), f64::from(first.y)]);
    if is_scaled {
        let _ = write!(svg, ")scale({scale}");
    }
    svg += r#")">"#;
    for (path, origin) in placed {
        let _ = write!(svg, r##"<use href="#{PREFIX}f{path}""##);
        for (name, pixels) in [("x", origin.x - first.x), ("y", origin.y - first.y)] {
            // A glyph's units are so small that its offset can be rounded to a whole number.
            let pixels = f64::from(pixels);
            let offset = if is_scaled { (pixels / scale).round() } else { pixels };
            if offset != 0.0 {
                let _ = write!(svg, r#" {name}="{offset}""#);
            }
        }
        svg += "/>";
    }
    svg + "</g>"
}
