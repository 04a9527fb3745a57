//! Reads a single value as a name, a flag, a number or a range.

use super::node::{Node, Value};
use crate::base::error::Result;
use crate::base::names::Named;

impl Node {
    /// The variant of `T` that this value names.
    pub fn named<T: Named>(&self) -> Result<T> {
        let Some(name) = self.scalar() else {
            let hint = format!("the choices are {}", T::names().join(", "));
            return Err(self.expected(&format!("a {}", T::WHAT), &hint));
        };
        self.check(T::parse(&name))
    }

    /// This value as true or false.
    pub fn flag(&self) -> Result<bool> {
        self.as_flag().ok_or_else(|| self.expected("true or false", "`yes` and `no` work too"))
    }

    /// Whether this value says yes or no, if it says either.
    pub fn as_flag(&self) -> Option<bool> {
        match &*self.word() {
            "true" | "yes" | "on" => Some(true),
            "false" | "no" | "off" => Some(false),
            _ => None,
        }
    }

    /// This value as a whole number, if it is one. The number may stand in quotes.
    pub fn as_integer(&self) -> Option<i128> {
        match self.value {
            Value::Integer(integer) => Some(integer),
            _ => self.word().parse().ok(),
        }
    }

    /// This value as a whole number from `low` to `high`.
    pub fn integer(&self, low: i64, high: i64) -> Result<i64> {
        let given = self.as_integer();
        if let Some(integer) = given
            && (i128::from(low)..=i128::from(high)).contains(&integer)
        {
            return Ok(integer as i64);
        }
        let hint = if given.is_some() { "keep to that range" } else { "write digits only" };
        let has_no_upper_limit = high == i64::MAX;
        let wanted = if has_no_upper_limit {
            format!("a whole number, {low} or more")
        } else {
            format!("a whole number from {low} to {high}")
        };
        Err(self.expected(&wanted, hint))
    }

    /// The ends of a range such as `3..6`, if this value is a range. A faulty range such as `6..3`
    /// is an error, since it would otherwise be taken silently for ordinary text.
    pub fn as_range(&self) -> Result<Option<[i128; 2]>> {
        let word = self.word();
        if !looks_like_range(&word) {
            return Ok(None);
        }
        match range_ends(&word) {
            Some([first, last]) if first <= last => Ok(Some([first, last])),
            _ => {
                let hint = "write two whole numbers, the lower first, as in 1..50";
                Err(self.expected("a range", hint))
            }
        }
    }

    /// This value as a whole number that is not negative.
    pub fn count(&self) -> Result<usize> {
        Ok(self.integer(0, i64::MAX)? as usize)
    }

    /// This value as a number from `low` to `high`.
    pub fn number(&self, low: f64, high: f64) -> Result<f64> {
        match self.word().parse() {
            Ok(number) if (low..=high).contains(&number) => Ok(number),
            _ => {
                let wanted = format!("a number from {low} to {high}");
                Err(self.expected(&wanted, "write a fraction with a point, as in 0.5"))
            }
        }
    }

    /// A share from 0 to 1, which may be written as `30%`.
    pub fn share(&self) -> Result<f64> {
        match percentage(&self.word()) {
            Some(share) => Ok(share),
            None => self.number(0.0, 1.0).map_err(|error| error.hint("write it as 0.3 or 30%")),
        }
    }
}

/// Whether `word` has digits and dots, and nothing that a range could not have. The character
/// `…`, which some editors make of three dots, counts here so that `as_range` can refuse it.
fn looks_like_range(word: &str) -> bool {
    let has_dots = word.contains("..") || word.contains('…');
    let has_digit = word.chars().any(|character| character.is_ascii_digit());
    let is_allowed = |character: char| character.is_ascii_digit() || " .+-=…".contains(character);
    has_dots && has_digit && word.chars().all(is_allowed)
}

/// The two numbers of `3..6`, `3...6` or `3..=6`.
fn range_ends(word: &str) -> Option<[i128; 2]> {
    let (first, last) = word.split_once("..")?;
    let last = last.trim_start_matches(['.', '=']);
    Some([first.trim().parse().ok()?, last.trim().parse().ok()?])
}

/// The share that a percentage stands for: `40%` is 0.4.
pub fn percentage(word: &str) -> Option<f64> {
    let percent: f64 = word.strip_suffix('%')?.trim().parse().ok()?;
    if (0.0..=100.0).contains(&percent) { Some(percent / 100.0) } else { None }
}
