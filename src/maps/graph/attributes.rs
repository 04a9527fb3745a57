//! The named values that files give to nodes and edges, and the numbers in them.

use std::borrow::Cow;

use crate::base::error::{Error, Result};
use crate::base::text::Text;
use crate::maps::rows::{may_separate_thousands, unquoted};

/// The advice for a value that should be a number.
pub const WRITE_A_NUMBER: &str = "write a plain number, such as 12 or 0.5";

/// A name with its value, such as `weight` and `3`.
#[derive(Clone)]
pub struct Attribute<'a> {
    pub name: Cow<'a, str>,
    pub value: Cow<'a, str>,
}

impl<'a> Attribute<'a> {
    /// `name` and `value` may each be a slice of the file, or a `String` that had to be unescaped.
    pub fn new(name: impl Into<Cow<'a, str>>, value: impl Into<Cow<'a, str>>) -> Self {
        Self { name: name.into(), value: value.into() }
    }
}

/// The value called `name` in any letter case, even if the value is empty. If several attributes
/// have that name, the last counts.
pub fn find_even_empty<'b>(attributes: &'b [Attribute<'_>], name: &str) -> Option<&'b str> {
    let found = attributes.iter().rfind(|attribute| attribute.name.eq_ignore_ascii_case(name))?;
    Some(found.value.trim())
}

/// The value called `name`, unless it is empty.
pub fn find<'b>(attributes: &'b [Attribute<'_>], name: &str) -> Option<&'b str> {
    find_even_empty(attributes, name).filter(|value| !value.is_empty())
}

/// Tries [`find`] with each of `names` in turn, and gives the first value that is found.
pub fn find_any<'b>(attributes: &'b [Attribute<'_>], names: &[&str]) -> Option<&'b str> {
    names.iter().find_map(|name| find(attributes, name))
}

/// Reads a number as people write it, perhaps with a decimal comma. `1,000` could mean one or a
/// thousand, and so gives `None`. `0,125` can only be a fraction, and so is accepted.
pub fn as_number(word: &str) -> Option<f64> {
    let word = word.trim();
    let number: f64 = match word.split_once(',') {
        Some(_) if may_separate_thousands(word) => return None,
        Some((whole, fraction)) => format!("{whole}.{fraction}").parse().ok()?,
        None => word.parse().ok()?,
    };
    if number.is_finite() { Some(number) } else { None }
}

/// Checks that the numbers of one file agree on their decimal sign.
#[derive(Default)]
pub struct DecimalSigns {
    has_decimal_comma: bool,
    /// The first number with three digits after a point, such as `1.200`. In a file with decimal
    /// commas, that point may separate thousands.
    with_three_decimals: Option<String>,
}

impl DecimalSigns {
    /// Records one more `number`, as it is written. Fails once the file has shown both a decimal
    /// comma and a point that could separate thousands.
    pub fn check(&mut self, number: &str) -> Result<()> {
        let number = number.trim();
        if number.contains(',') {
            self.has_decimal_comma = true;
        }
        if self.with_three_decimals.is_none()
            && number.contains('.')
            && may_separate_thousands(number)
        {
            self.with_three_decimals = Some(number.to_owned());
        }
        if self.has_decimal_comma
            && let Some(unclear) = &self.with_three_decimals
        {
            let message = format!("beside decimal commas, the point in `{unclear}` is unclear");
            return Err(Error::input(message).hint("write numbers with no sign between thousands"));
        }
        Ok(())
    }
}

/// Whether [`as_number`] can read `word`.
pub fn is_number(word: &str) -> bool {
    as_number(word).is_some()
}

/// A yes or a no, in the ways that files write them.
pub fn as_flag(word: &str) -> Option<bool> {
    match word.to_lowercase().as_str() {
        "true" | "yes" | "y" | "1" => Some(true),
        "false" | "no" | "n" | "0" => Some(false),
        _ => None,
    }
}

/// Points `error` at `value` if that is a slice of the file. A value that was unescaped or built is
/// a copy, so the error then points at `written`, the part of the file that the value came from.
pub fn blame_value(text: &Text, value: &str, written: &str, error: Error) -> Error {
    let is_in_file = text.content.as_bytes().as_ptr_range().contains(&value.as_ptr());
    text.blame(if is_in_file { value } else { written }, error)
}

/// `word` as a number. `role` is for the error, and says what was expected, such as "a cost".
pub fn number(word: &str, role: &str) -> Result<f64> {
    as_number(word).ok_or_else(|| {
        Error::input(format!("expected {role}, found `{word:.40}`")).hint(WRITE_A_NUMBER)
    })
}

/// Splits up to `most` numbers off the end of `text`, as in `New York: 4` or `New York (2, 3)`.
/// What is left is a name, which may hold spaces.
pub fn name_and_numbers(text: &str, most: usize) -> (Cow<'_, str>, Vec<&str>) {
    let is_gap = |character: char| character.is_whitespace() || ",;:=([".contains(character);
    let mut name = text.trim().trim_end_matches([',', ';']);
    let mut numbers = Vec::new();
    while numbers.len() < most {
        // Numbers are taken from right to left. Only the rightmost may have a bracket after it.
        let remaining = if numbers.is_empty() { name.trim_end_matches([')', ']']) } else { name };
        let before_last_word = remaining.trim_end_matches(|character| !is_gap(character));
        let last_word = &remaining[before_last_word.len()..];
        let shorter_name = before_last_word.trim_end_matches(is_gap);
        if shorter_name.is_empty() || last_word.parse::<f64>().is_err() {
            break;
        }
        numbers.insert(0, last_word);
        name = shorter_name;
    }
    // The numbers in a name such as `(0, 1)` are part of it. Taking them would leave `(0`.
    let has_open_bracket = name.matches(['(', '[']).count() > name.matches([')', ']']).count();
    if name.starts_with(['(', '[']) && has_open_bracket {
        return (unquoted(text), Vec::new());
    }
    (unquoted(name), numbers)
}
