//! SVG stills. Each form is defined once, and rectangles of one ink share a path.

use std::collections::hash_map::Entry;
use std::fmt::Write as _;
use std::io::{self, Write};

use rustc_hash::{FxHashMap, FxHashSet};
use zeno::{Command, Point};

use super::Document;
use super::markup::{hex, open_svg};
use crate::base::random::fingerprint;
use crate::draw::{Font, Form, Rect, Shape};

/// Writes one still.
pub fn write(out: &mut dyn Write, document: &Document<'_>, shapes: &[Shape]) -> io::Result<()> {
    open_svg(out, document, r#"xmlns:xlink="http://www.w3.org/1999/xlink""#)?;
    let ids = define_forms(out, document.font, shapes)?;
    for group in shapes.chunk_by(Shape::goes_with) {
        let (fill, are_rects) = (hex(group[0].ink()), matches!(group[0], Shape::Rect(..)));
        match are_rects {
            true => write!(out, r#"<path fill="{fill}" d=""#)?,
            false => write!(out, r#"<g fill="{fill}">"#)?,
        }
        for shape in group {
            match *shape {
                Shape::Rect(Rect { x, y, width, height }, _) => {
                    write!(out, "M{x} {y}h{width}v{height}h-{width}z")?
                }
                Shape::Form(form, at, _) => {
                    let zeno::Point { x, y } = at.exact();
                    if let Some(id) = ids[&form] {
                        write!(out, r##"<use xlink:href="#m{id:x}" x="{x}" y="{y}"/>"##)?;
                    }
                }
            }
        }
        writeln!(out, "{}", if are_rects { r#""/>"# } else { "</g>" })?;
    }
    writeln!(out, "</svg>")
}

/// Returns the id of each form; none for one with nothing to draw. An id follows from
/// the outline, so that several figures can be inlined in one page.
fn define_forms(
    out: &mut dyn Write,
    font: &Font,
    shapes: &[Shape],
) -> io::Result<FxHashMap<Form, Option<u64>>> {
    let (mut ids, mut defined) = (FxHashMap::default(), FxHashSet::default());
    writeln!(out, "<defs>")?;
    for shape in shapes {
        let &Shape::Form(form, ..) = shape else { continue };
        let Entry::Vacant(unknown) = ids.entry(form) else { continue };
        let data = path_data(&font.outline(form));
        let id = *unknown.insert((!data.is_empty()).then(|| fingerprint(&data) >> 16));
        if let Some(id) = id.filter(|&id| defined.insert(id)) {
            writeln!(out, r#"<path id="m{id:x}" d="{data}"/>"#)?;
        }
    }
    writeln!(out, "</defs>")?;
    Ok(ids)
}

fn path_data(outline: &[Command]) -> String {
    let mut data = String::new();
    let mut add = |letter: char, points: &[Point]| {
        data.push(letter);
        for (index, value) in points.iter().flat_map(|point| [point.x, point.y]).enumerate() {
            // Adding zero turns -0 into 0.
            let _ = write!(
                data,
                "{}{}",
                if index > 0 { " " } else { "" },
                (value * 100.0).round() / 100.0 + 0.0
            );
        }
    };
    for command in outline {
        match *command {
            Command::MoveTo(to) => add('M', &[to]),
            Command::LineTo(to) => add('L', &[to]),
            Command::QuadTo(control, to) => add('Q', &[control, to]),
            Command::CurveTo(first, second, to) => add('C', &[first, second, to]),
            Command::Close => add('Z', &[]),
        }
    }
    data
}
