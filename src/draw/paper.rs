//! Lengths on paper, and the sheets that a PDF can be laid out for. A point is 1/72 of an inch.

use std::fmt;

pub const POINTS_PER_INCH: f32 = 72.0;
const POINTS_PER_MM: f32 = POINTS_PER_INCH / 25.4;

/// Each unit of length, with its size in points.
const UNITS: [(&str, f32); 4] =
    [("mm", POINTS_PER_MM), ("cm", 10.0 * POINTS_PER_MM), ("in", POINTS_PER_INCH), ("pt", 1.0)];

/// The sheets that have names, with their widths and heights.
const NAMED_SHEETS: [(&str, &str); 7] = [
    ("a3", "297x420mm"),
    ("a4", "210x297mm"),
    ("a5", "148x210mm"),
    ("a6", "105x148mm"),
    ("b5", "176x250mm"),
    ("letter", "8.5x11in"),
    ("legal", "8.5x14in"),
];

/// A length in the unit in which it was given, such as `85mm`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Length {
    pub number: f32,
    unit: &'static str,
    points_per_unit: f32,
}

impl Length {
    /// Reads a number with its unit. The unit must be in lower case.
    pub fn parse(text: &str) -> Option<Self> {
        for (unit, points_per_unit) in UNITS {
            if let Some(number) = text.trim().strip_suffix(unit) {
                return Some(Self { number: number.trim().parse().ok()?, unit, points_per_unit });
            }
        }
        None
    }

    /// A length in the same unit, with another `number`.
    pub fn with_number(self, number: f32) -> Self {
        Self { number, ..self }
    }

    /// The length in points, to two decimal places.
    pub fn points(self) -> f32 {
        (self.number * self.points_per_unit * 100.0).round() / 100.0
    }
}

impl fmt::Display for Length {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.number, self.unit)
    }
}

/// The size of a sheet, or of a part of one, in points.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paper {
    pub width: f32,
    pub height: f32,
}

impl Paper {
    pub const A4: Self = Self { width: 595.28, height: 841.89 };

    /// The names that [`parse`](Self::parse) knows.
    pub fn names() -> Vec<&'static str> {
        NAMED_SHEETS.iter().map(|&(name, _)| name).collect()
    }

    /// Reads a name such as `a5`, or two sides such as `6x9in` or `6in x 9in`. `text` must be in
    /// lower case.
    pub fn parse(text: &str) -> Option<Self> {
        if let Some((_, sides)) = NAMED_SHEETS.iter().find(|(name, _)| *name == text) {
            return Self::parse(sides);
        }
        let (width, height) = text.split_once(['x', '×'])?;
        let height = Length::parse(height)?;
        // In `6x9in` the width is a bare number, and takes the unit of the height.
        let width = match width.trim().parse() {
            Ok(number) => height.with_number(number),
            Err(_) => Length::parse(width)?,
        };
        Some(Self { width: width.points(), height: height.points() })
    }

    /// The same sheet on its side.
    pub fn turned(self) -> Self {
        Self { width: self.height, height: self.width }
    }
}
