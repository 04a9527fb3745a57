//! The keys under `style`, which say how a picture looks.

use std::ops::RangeInclusive;

use super::files::Files;
use crate::base::error::{Error, Result};
use crate::base::names::{self, Named};
use crate::draw::{Font, Ink, Length, Size};
use crate::figure::{
    self, Beside, Field, Label, MAX_SIDE, RampName, Role, Sizing, Style, Theme, ThemeName,
};
use crate::figure::{Arrangement, ColourBy, Walls};
use crate::scene::yaml::syntax::Syntax::{
    Either, Flag, Integer, Name, Number, Pattern, Several, Table, Text,
};
use crate::scene::yaml::syntax::{DIMENSIONS, Key, NUMBERS, Syntax, key};
use crate::scene::yaml::{Fields, Node};
use crate::space::Area;

/// The keys of `colors`. `expanded` and `backward` each stand for the two ends of a gradient.
fn colour_roles() -> Vec<&'static str> {
    [Role::names(), vec!["expanded", "backward"]].concat()
}

/// A printed width, which ends in a digit and then mm, cm, in or pt, in any letter case.
const LENGTH: Syntax =
    Pattern(r"\d\s*([mM][mM]|[cC][mM]|[iI][nN]|[pP][tT])\s*$", &["85mm", "3.3in"]);

/// The keys of `style`. The empty pattern under `background` matches any text. It is there only so
/// that an editor offers `transparent`.
#[rustfmt::skip]
pub const STYLE: &[Key] = &[
    key("theme", Name(ThemeName::names), "The set of colours."),
    key("colors", Table(Some(colour_roles), &Text), "CSS colours for roles, in quotes."),
    key("background", Either(&[Pattern("", &["transparent"]), Text]), "`transparent`, or a CSS colour."),
    key("size", Either(&[DIMENSIONS, Integer, NUMBERS, Name(|| vec!["slide"]), LENGTH]), "The exact canvas: 1920x1080, slide, or a width alone. A width such as 85mm is for print."),
    key("text", Number, "0.5 to 3: text that many times as large."),
    key("board", Flag, "With false, only the side views are drawn."),
    key("cell", Integer, "The pixels from one cell to the next."),
    key("scale", Integer, "1 to 4: that many times the pixels each way, for dense screens."),
    key("walls", Name(Walls::names), "How a maze's walls are drawn."),
    key("layout", Name(Arrangement::names), "A panel for each solver, or one panel for all in turn."),
    key("columns", Integer, "Panels in a row."),
    key("labels", Several(&Name(Label::names)), "What to print on each cell."),
    key("frontier", Integer, "Rows of the queue, stack or heap to list beside the grid."),
    key("color_by", Name(ColourBy::names), "What the gradient over expanded cells shows."),
    key("ramp", Either(&[Name(RampName::names), Syntax::List(&Text)]), "The gradient: a name, or CSS colours from near to far."),
    key("field", Name(Field::names), "A value that colours every cell, reached or not."),
    key("beside", Several(&Name(Beside::names)), "Views to stand beside each grid."),
    key("crop", NUMBERS, "[x, y, width, height]: the only part to show."),
    key("openings", Flag, "Gaps in the outer wall at the start and the goal."),
    key("captions", Flag, "Each panel's name and counts."),
    key("legend", Flag, "The key below the picture."),
    key("axes", Flag, "Column and row numbers."),
    key("font", Either(&[Text, Syntax::Map("font", FONT)]), "A font file, for scripts that the built-in font lacks."),
];

#[rustfmt::skip]
const FONT: &[Key] = &[
    key("regular", Text, "The font file."),
    key("bold", Text, "The file of its bold, if that is not found beside it."),
];

const USUAL_FRONTIER_ROWS: usize = 8;
const MAX_FRONTIER_ROWS: i64 = 200;
const MAX_SCALE: i64 = 4;
/// How many colours a ramp may list. It needs one for each end, and no palette holds more than 256.
const RAMP_LENGTHS: RangeInclusive<usize> = 2..=256;
/// The narrowest and the widest figure for print, in points: 1 and 50 inches.
const PRINTED_WIDTHS: RangeInclusive<f32> = 72.0..=3600.0;
const SMALLEST_TEXT_FACTOR: f64 = 0.5;
const LARGEST_TEXT_FACTOR: f64 = 3.0;
const SLIDE: Size = Size { width: 1920, height: 1080 };

/// Reads the value of `style`.
pub fn read(node: &Node, files: &mut Files) -> Result<Style> {
    let fields = node.fields(STYLE)?;
    fields.refuse_both("size", "cell")?;
    let mut style = Style::default();
    read_theme(&fields, &mut style)?;
    fields.set("size", &mut style.sizing, sizing)?;
    if let Some(cell) = fields.get("cell") {
        style.sizing = Sizing::Cell(cell.integer(1, MAX_SIDE.into())? as i32);
    }
    if let Some(scale) = fields.get("scale") {
        style.scale = scale.integer(1, MAX_SCALE)? as i32;
    }
    if let Some(text) = fields.get("text") {
        let factor = text.number(SMALLEST_TEXT_FACTOR, LARGEST_TEXT_FACTOR)?;
        style.text_percent = (factor * 100.0).round() as i32;
    }
    fields.set("board", &mut style.has_board, Node::flag)?;
    fields.set("walls", &mut style.walls, Node::named)?;
    fields.set("layout", &mut style.arrangement, Node::named)?;
    if let Some(columns) = fields.get("columns") {
        style.columns = Some(columns.integer(1, i64::MAX)? as usize);
    }
    fields.set("labels", &mut style.labels, sorted_names)?;
    read_side_views(&fields, &mut style)?;
    if let Some(node) = fields.get("ramp") {
        style.ramp = ramp(node)?.map(Into::into);
    }
    style.field = fields.read("field", Node::named)?;
    style.crop = fields.read("crop", crop)?;
    fields.set("openings", &mut style.has_openings, Node::flag)?;
    fields.refuse_both("field", "color_by")?;
    fields.set("color_by", &mut style.colour_by, Node::named)?;
    if !style.has_board {
        // With no board there are no cells to shade, so the legend must not show a gradient.
        style.colour_by = ColourBy::Flat;
        style.field = None;
    }
    fields.set("captions", &mut style.has_captions, Node::flag)?;
    fields.set("legend", &mut style.has_legend, Node::flag)?;
    fields.set("axes", &mut style.has_axes, Node::flag)?;
    fields.set("font", &mut style.font, |node| font(node, files))?;
    Ok(style)
}

/// Reads `font`, which names one file, or a regular file and a bold file.
fn font(node: &Node, files: &mut Files) -> Result<Font> {
    let fields = node.fields_unless_bare(FONT)?;
    let Some(regular) = fields.get("regular").or(node.bare()) else {
        return Err(
            node.error("this font has no `regular` file", "add one, such as `regular: a.ttf`")
        );
    };
    files.font(regular, fields.get("bold"))
}

/// Reads `beside` and `frontier`. Either of them can ask for the list of the frontier.
fn read_side_views(fields: &Fields<'_>, style: &mut Style) -> Result<()> {
    fields.set("beside", &mut style.beside, sorted_names)?;
    let is_frontier_beside = style.beside.contains(&Beside::Frontier);
    let Some(rows) = fields.get("frontier") else {
        if is_frontier_beside {
            style.frontier_rows = USUAL_FRONTIER_ROWS;
        }
        return Ok(());
    };
    style.frontier_rows = rows.integer(0, MAX_FRONTIER_ROWS)? as usize;
    if style.frontier_rows == 0 && is_frontier_beside {
        let message = "`beside` asks for the frontier, and this gives it no rows";
        return Err(rows.error(message, "remove one of them"));
    }
    if style.frontier_rows > 0 && !is_frontier_beside {
        style.beside.push(Beside::Frontier);
        style.beside.sort();
    }
    Ok(())
}

/// Reads `theme`, and then replaces the colours that `colors` and `background` give.
fn read_theme(fields: &Fields<'_>, style: &mut Style) -> Result<()> {
    let name = fields.read("theme", Node::named)?;
    // The colours are read twice. The first time finds the background, from which the theme's
    // other colours must stand out. The second time puts the given colours into the new theme,
    // which was made to suit that background.
    style.theme = Theme::new(name.unwrap_or(ThemeName::Light));
    read_given_colours(fields, style)?;
    style.theme = Theme::to_suit(style.theme[Role::Background], name);
    read_given_colours(fields, style)
}

fn read_given_colours(fields: &Fields<'_>, style: &mut Style) -> Result<()> {
    if let Some(node) = fields.get("colors") {
        read_role_colours(node, style)?;
    }
    if let Some(node) = fields.get("background") {
        set_colour(&[Role::Background], node, style)?;
    }
    Ok(())
}

/// Reads one name or a list of names. The result is sorted, and has no repeats.
fn sorted_names<T: Named + Ord>(node: &Node) -> Result<Vec<T>> {
    let mut values: Vec<T> = node.items().iter().map(Node::named).collect::<Result<_>>()?;
    values.sort();
    values.dedup();
    Ok(values)
}

/// The colours of a ramp, which is a gradient. `None` leaves the gradient to the theme.
fn ramp(node: &Node) -> Result<Option<Vec<Ink>>> {
    let Some(listed) = node.list() else { return Ok(RampName::colours(node.named()?)) };
    if !RAMP_LENGTHS.contains(&listed.len()) {
        let hint = "list them from near to far, as in [white, teal]";
        return Err(node.expected("2 to 256 colours", hint));
    }
    let mut inks = Vec::new();
    for item in listed {
        let ink = colour(item)?;
        if ink.alpha() != u8::MAX {
            return Err(not_opaque(item));
        }
        inks.push(ink);
    }
    Ok(Some(inks))
}

/// The area of `crop`. Whether it lies on the grid is checked later, once there is a grid.
fn crop(node: &Node) -> Result<Area> {
    let Some([x, y, width, height]) = node.list() else {
        return Err(node.expected("an area", "write it as [x, y, width, height]"));
    };
    let coordinate = |node: &Node| Ok(node.integer(0, i32::MAX.into())? as u32);
    let side = |node: &Node| Ok(node.integer(1, i32::MAX.into())? as u32);
    Ok(Area::new(coordinate(x)?, coordinate(y)?, side(width)?, side(height)?))
}

/// Reads `size`: both sides, a width alone, `slide`, or a printed width.
fn sizing(node: &Node) -> Result<Sizing> {
    // A side that is too long for an `i32` becomes `i32::MAX`, which `check_canvas` refuses.
    let pixels = |side: u64| i32::try_from(side).unwrap_or(i32::MAX);
    if let Some([width, height]) = node.as_dimensions()
        && width > 0
        && height > 0
    {
        let size = Size { width: pixels(width), height: pixels(height) };
        node.check(figure::check_canvas(size))?;
        Ok(Sizing::Canvas(size))
    } else if let Ok(width) = node.word().parse::<u64>()
        && width > 0
    {
        let width = pixels(width);
        // The height is not known yet, so the width is checked with a height of 1.
        node.check(figure::check_canvas(Size { width, height: 1 }))?;
        Ok(Sizing::Width(width))
    } else if node.is_key("slide") {
        // `slide` is a value and not a key, but `is_key` matches it in any letter case.
        Ok(Sizing::Canvas(SLIDE))
    } else if let Some(width) = Length::parse(&node.word()) {
        if !PRINTED_WIDTHS.contains(&width.points()) {
            let message = "a printed width must be from 1 to 50 inches, or 26 to 1,270 mm";
            return Err(node.error(message, "check its unit"));
        }
        Ok(Sizing::Printed(width))
    } else {
        let hint = "write it as 1920x1080, `slide`, or a width alone: 600 in pixels, \
                    or 85mm, 8.5cm, 3.3in or 240pt for print";
        Err(node.expected("a size", hint))
    }
}

/// Reads `colors` into the theme of `style`.
fn read_role_colours(node: &Node, style: &mut Style) -> Result<()> {
    let entries = node
        .entries()
        .ok_or_else(|| node.expected("roles with colours", r##"write {path: "#ff0000"}"##))?;
    let mut given = Vec::new();
    for (key, value) in entries {
        // Each name is paired with itself, so `pick` returns the key in its proper spelling.
        let choices = colour_roles().into_iter().map(|name| (name, name));
        let name = key.check(names::pick(Role::WHAT, &key.word(), choices))?;
        if given.contains(&name) {
            return Err(key.given_twice(name));
        }
        given.push(name);
        let roles = match name {
            "expanded" => vec![Role::ExpandedNear, Role::ExpandedFar],
            "backward" => vec![Role::BackwardNear, Role::BackwardFar],
            name => vec![Role::parse(name)?],
        };
        // YAML takes a colour such as #ff0000 for a comment, unless it is in quotes.
        value.refuse_swallowed()?;
        set_colour(&roles, value, style)?;
    }
    Ok(())
}

fn colour(node: &Node) -> Result<Ink> {
    match csscolorparser::parse(&node.text().unwrap_or_default()) {
        Ok(colour) => Ok(Ink(colour.to_rgba8())),
        Err(_) => {
            let hint = r##"write a name such as `tomato`, or "#ff6347" in quotes"##;
            Err(node.expected("a CSS colour", hint))
        }
    }
}

fn not_opaque(node: &Node) -> Error {
    node.error(
        "this colour is not opaque",
        "only the background can be `transparent`, and nothing partly so",
    )
}

/// Gives each of `roles` the colour of `node`.
fn set_colour(roles: &[Role], node: &Node, style: &mut Style) -> Result<()> {
    let ink = colour(node)?;
    // A transparent background is only a flag. The theme keeps its background colour.
    if ink.alpha() == 0 && roles == [Role::Background] {
        style.is_transparent = true;
        return Ok(());
    }
    if ink.alpha() != u8::MAX {
        return Err(not_opaque(node));
    }
    for &role in roles {
        style.theme[role] = ink;
    }
    Ok(())
}
