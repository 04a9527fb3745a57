//! Writes forms, which are smooth shapes such as letters and discs, as SVG path data. To save
//! bytes, a glyph is written once for all sizes, and each point is measured from the one before it.

use std::fmt::Write as _;

use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap};
use zeno::{Command, Point};

use super::log::Contents;
use crate::draw::{Font, Form, QUARTERS, Rect, Shape, outline_bounds};

/// Glyphs are written in whole units, at least this many to the em (the font's size).
const LEAST_UNITS: i32 = 256;
/// Other forms are written in pixels, rounded to tenths.
const STEPS_PER_PIXEL: f64 = 10.0;

/// How one form is drawn.
#[derive(Clone, Copy, serde::Serialize)]
pub struct FormOutline {
    /// The index of its path among the [`Outlines::paths`].
    pub path: usize,
    /// How many pixels long one unit of that path is.
    pub scale: f64,
    /// The pixels that it touches, from its origin.
    #[serde(skip)]
    bounds: Rect,
}

/// The outlines of all the forms in an animation.
#[derive(Default)]
pub struct Outlines {
    pub paths: IndexSet<String, FxBuildHasher>,
    by_form: FxHashMap<Form, Option<FormOutline>>,
}

impl Outlines {
    pub fn new(contents: &Contents, font: &Font) -> Self {
        let units = units_per_em(contents);
        let mut outlines = Self::default();
        for part in &contents.parts {
            if let Shape::Form(form, ..) = part.shape
                && !outlines.by_form.contains_key(&form)
            {
                let outline = outlines.add(form, font, units);
                outlines.by_form.insert(form, outline);
            }
        }
        outlines
    }

    /// Adds the path of `form`, unless it has nothing to draw. A glyph of any size is written with
    /// this many `units` to the em, and is scaled down to its size where it is used.
    fn add(&mut self, form: Form, font: &Font, units: i32) -> Option<FormOutline> {
        let outline;
        let mut scale = 1.0;
        let mut steps_per_unit = STEPS_PER_PIXEL;
        if let Form::Glyph { face, id, size } = form {
            outline = font.outline(Form::Glyph { face, id, size: units });
            scale = f64::from(size) / f64::from(units);
            steps_per_unit = 1.0;
        } else {
            outline = font.outline(form);
        }
        if outline.is_empty() {
            return None;
        }
        let (path, _) = self.paths.insert_full(path_data(&outline, steps_per_unit));
        Some(FormOutline { path, scale, bounds: outline_bounds(&outline, scale as f32) })
    }

    /// How to draw `form`; `None` if it has nothing to draw, like a space.
    pub fn get(&self, form: Form) -> Option<FormOutline> {
        self.by_form[&form]
    }

    /// A rectangle that holds all of `shape`.
    pub fn bounds(&self, shape: Shape) -> Rect {
        let (form, origin) = match shape {
            Shape::Rect(rect, _) => return rect,
            Shape::Form(form, origin, _) => (form, origin),
        };
        let Some(FormOutline { bounds, .. }) = self.get(form) else {
            return Rect::default();
        };
        // An origin that lies inside a pixel makes the form reach one pixel further.
        let extra_width = if origin.x % QUARTERS == 0 { 0 } else { 1 };
        let extra_height = if origin.y % QUARTERS == 0 { 0 } else { 1 };
        let placed = bounds.moved_by(origin.pixel());
        Rect { width: placed.width + extra_width, height: placed.height + extra_height, ..placed }
    }
}

/// How many units to the em glyphs are written with. The number makes a unit at most a
/// quarter of a pixel, even in the largest text. A power of two keeps the scales exact.
fn units_per_em(contents: &Contents) -> i32 {
    let mut units = LEAST_UNITS;
    for part in &contents.parts {
        if let Shape::Form(Form::Glyph { size, .. }, ..) = part.shape {
            units = units.max(size * QUARTERS);
        }
    }
    (units as u32).next_power_of_two() as i32
}

/// Appends `numbers`, with a space only where one is needed. A letter or a minus sign sets a
/// number apart by itself, as in `m3 4-5`.
pub fn push_numbers(data: &mut String, numbers: impl IntoIterator<Item = f64>) {
    for number in numbers {
        if number >= 0.0 && data.ends_with(|last: char| last.is_ascii_digit()) {
            data.push(' ');
        }
        // Adding zero turns -0 into 0.
        let _ = write!(data, "{}", number + 0.0);
    }
}

/// An outline in relative commands, with each point rounded to the nearest step.
fn path_data(outline: &[Command], steps_per_unit: f64) -> String {
    // Points are rounded before they are subtracted, so that no error adds up.
    let in_steps = |length: f32| (f64::from(length) * steps_per_unit).round();
    let mut data = String::new();
    let mut previous_letter = ' ';
    let mut pen = Point::ZERO;
    let mut start = Point::ZERO;
    for command in outline {
        let (letter, points) = match *command {
            Command::MoveTo(to) => ('m', vec![to]),
            Command::LineTo(to) => ('l', vec![to]),
            Command::QuadTo(control, to) => ('q', vec![control, to]),
            Command::CurveTo(first, second, to) => ('c', vec![first, second, to]),
            Command::Close => ('z', Vec::new()),
        };
        let mut offsets = Vec::new();
        for point in &points {
            offsets.push((in_steps(point.x) - in_steps(pen.x)) / steps_per_unit);
            offsets.push((in_steps(point.y) - in_steps(pen.y)) / steps_per_unit);
        }
        // A line of no length is left out, and a horizontal or vertical line needs one number.
        let (letter, offsets) = match (letter, &offsets[..]) {
            ('l', [0.0, 0.0]) => continue,
            ('l', [_, 0.0]) => ('h', &offsets[..1]),
            ('l', [0.0, _]) => ('v', &offsets[1..]),
            unchanged => unchanged,
        };
        // Where a letter is left out, SVG repeats the previous command, unless that was a move.
        if letter != previous_letter || letter == 'm' {
            data.push(letter);
        }
        push_numbers(&mut data, offsets.iter().copied());
        previous_letter = letter;
        // Closing a path takes the pen back to its start.
        pen = points.last().copied().unwrap_or(start);
        if letter == 'm' {
            start = pen;
        }
    }
    data
}
