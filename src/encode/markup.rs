//! What SVG and HTML files have in common.

use std::io::{self, Write};

use super::{Document, MAKER};
use crate::draw::{Ink, Size};

/// Escapes `text` so that it can be the value of an attribute, in double quotes.
pub fn escaped_attribute(text: &str) -> String {
    escaped(text).replace('"', "&quot;")
}

/// Escapes `text` so that it can stand between two tags. Control characters become spaces,
/// since XML has no way to write most of them. U+FFFE and U+FFFF become spaces for that reason too.
pub fn escaped(text: &str) -> String {
    let text = text.replace(|c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}'), " ");
    html_escape::encode_text(&text).into_owned()
}

/// `ink` in the form `#rrggbb`.
pub fn hex(ink: Ink) -> String {
    let [red, green, blue] = ink.rgb();
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// Writes the opening `<svg>` tag, with the caller's `attributes` beside the usual ones, and then
/// the title and the description.
pub fn open_svg(out: &mut dyn Write, document: &Document<'_>, attributes: &str) -> io::Result<()> {
    let Size { width, height } = document.size;
    let language = escaped_attribute(&document.words.get("locale"));
    let length = |pixels: i32| match document.points_per_pixel {
        Some(points) => format!("{:.2}pt", pixels as f32 * points),
        None => pixels.to_string(),
    };
    let shown_size = format!(r#"width="{}" height="{}""#, length(width), length(height));
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" {attributes} {shown_size} viewBox="0 0 {width} {height}" role="img" xml:lang="{language}">"#
    )?;
    writeln!(out, "<!-- {MAKER} -->")?;
    writeln!(out, "<title>{}</title>", escaped(document.title))?;
    writeln!(out, "<desc>{}</desc>", escaped(document.description))
}
