//! SVG stills. A shape is either a rectangle or a form. A form has a smooth outline, as a letter or
//! a disc has. Each form is defined once. Consecutive rectangles of one ink, or colour, share a
//! `<path>` element.

use std::fmt::Write as _;
use std::io::{self, Write};

use rustc_hash::{FxHashMap, FxHashSet};
use zeno::{Command, Point};

use super::Document;
use super::markup::{hex, open_svg};
use crate::base::random::fingerprint;
use crate::draw::{Font, Form, Rect, Shape};

/// How many bits of a form's fingerprint make its id.
const ID_BITS: u32 = 48;

/// The id of each form, or `None` if the form has nothing to draw.
type FormIds = FxHashMap<Form, Option<u64>>;

/// Writes one still.
pub fn write(out: &mut dyn Write, document: &Document<'_>, shapes: &[Shape]) -> io::Result<()> {
    open_svg(out, document, r#"xmlns:xlink="http://www.w3.org/1999/xlink""#)?;
    let ids = define_forms(out, document.font, shapes)?;
    for alike in shapes.chunk_by(Shape::goes_with) {
        match alike[0] {
            Shape::Rect(..) => write_rects(out, alike)?,
            Shape::Form(..) => write_forms(out, alike, &ids)?,
        }
    }
    writeln!(out, "</svg>")
}

/// Writes rectangles of one ink.
fn write_rects(out: &mut dyn Write, shapes: &[Shape]) -> io::Result<()> {
    write!(out, r#"<path fill="{}" d=""#, hex(shapes[0].ink()))?;
    for shape in shapes {
        if let Shape::Rect(Rect { x, y, width, height }, _) = shape {
            write!(out, "M{x} {y}h{width}v{height}h-{width}z")?;
        }
    }
    writeln!(out, r#""/>"#)
}

/// Writes forms of one ink.
fn write_forms(out: &mut dyn Write, shapes: &[Shape], ids: &FormIds) -> io::Result<()> {
    write!(out, r#"<g fill="{}">"#, hex(shapes[0].ink()))?;
    for shape in shapes {
        if let Shape::Form(form, origin, _) = shape
            && let Some(id) = ids[form]
        {
            let Point { x, y } = origin.exact();
            write!(out, r##"<use xlink:href="#m{id:x}" x="{x}" y="{y}"/>"##)?;
        }
    }
    writeln!(out, "</g>")
}

/// Writes the outline of each form, and returns the forms' ids. An id is a hash of the outline. So
/// if several figures are inlined in one page, an id that they share means the same form in all.
fn define_forms(out: &mut dyn Write, font: &Font, shapes: &[Shape]) -> io::Result<FormIds> {
    let mut ids = FormIds::default();
    let mut defined = FxHashSet::default();
    writeln!(out, "<defs>")?;
    for shape in shapes {
        let &Shape::Form(form, ..) = shape else { continue };
        if ids.contains_key(&form) {
            continue;
        }
        let data = path_data(&font.outline(form));
        if data.is_empty() {
            ids.insert(form, None);
            continue;
        }
        let id = fingerprint(&data) >> (u64::BITS - ID_BITS);
        ids.insert(form, Some(id));
        // Two forms may have the same outline, which is then written only once.
        let is_new_outline = defined.insert(id);
        if is_new_outline {
            writeln!(out, r#"<path id="m{id:x}" d="{data}"/>"#)?;
        }
    }
    writeln!(out, "</defs>")?;
    Ok(ids)
}

fn path_data(outline: &[Command]) -> String {
    let mut data = String::new();
    for command in outline {
        match *command {
            Command::MoveTo(to) => push_command(&mut data, 'M', &[to]),
            Command::LineTo(to) => push_command(&mut data, 'L', &[to]),
            Command::QuadTo(control, to) => push_command(&mut data, 'Q', &[control, to]),
            Command::CurveTo(first, second, to) => {
                push_command(&mut data, 'C', &[first, second, to]);
            }
            Command::Close => data.push('Z'),
        }
    }
    data
}

/// Appends a command, with its `points` rounded to hundredths of a pixel.
fn push_command(data: &mut String, letter: char, points: &[Point]) {
    // Adding zero turns -0 into 0.
    let rounded = |length: f32| (length * 100.0).round() / 100.0 + 0.0;
    // The command's letter comes before the first point, and a space before each later point.
    let mut prefix = letter;
    for point in points {
        let _ = write!(data, "{prefix}{} {}", rounded(point.x), rounded(point.y));
        prefix = ' ';
    }
}
