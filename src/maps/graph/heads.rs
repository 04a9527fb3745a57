//! Tells a cost from a number that ends a name, as in `S -> A 2` and `Room 1 -> Room 2`.
//!
//! The name that begins a line is its head. A head never has a cost, so the heads show what the
//! names of a file are like. A target is the text that names a neighbour, perhaps with a cost.

use std::borrow::Cow;

use rustc_hash::FxHashSet;

use super::attributes::name_and_numbers;
use crate::base::error::Error;
use crate::maps::rows::unquoted;

/// One way to read a target.
pub struct Target<'a> {
    pub name: Cow<'a, str>,
    pub cost: Option<&'a str>,
    /// Whether another reading is just as likely, so that the file must be refused.
    pub is_unclear: bool,
}

impl<'a> Target<'a> {
    fn new(name: Cow<'a, str>, cost: Option<&'a str>) -> Self {
        Self { name, cost, is_unclear: false }
    }
}

/// The refusal of a target that is unclear.
pub fn unclear_target() -> Error {
    Error::input("the number here could be a cost, or a part of the name")
        .hint("put the name in quotes, as in `\"Room 2\"` or `\"Room\" 2`")
}

/// The heads of a file.
#[derive(Default)]
pub struct Heads<'a> {
    names: FxHashSet<Cow<'a, str>>,
    /// The [`pattern`] of each head that ends in a number.
    numbered_patterns: FxHashSet<String>,
    /// Whether some target is like `B,3`. The comma in `Room 2,5` is then no decimal sign.
    has_costs_after_commas: bool,
    /// Whether some target is like `A 2,5`, where `A` is a head.
    has_decimal_commas: bool,
}

impl<'a> Heads<'a> {
    /// Gathers `heads`, which may be in quotes.
    pub fn of(heads: impl Iterator<Item = &'a str>) -> Self {
        let names: FxHashSet<Cow<'a, str>> = heads.map(unquoted).collect();
        let numbered = names.iter().filter(|name| cut_last_number(name).is_some());
        let numbered_patterns = numbered.map(|name| pattern(name)).collect();
        Self { names, numbered_patterns, ..Self::default() }
    }

    /// Learns from all the `targets` of the file what a comma before a number means.
    pub fn learn_commas<'b>(&mut self, targets: impl Iterator<Item = &'b str>) {
        let mut has_costs_after_commas = false;
        let mut has_decimal_commas = false;
        for target in targets.filter(|target| target.contains(',')) {
            let Target { name, cost: Some(cost), .. } = self.read(target) else { continue };
            if target.contains(&format!(",{cost}")) {
                has_costs_after_commas = true;
            } else if cost.contains(',') && self.is_name(&name) {
                has_decimal_commas = true;
            }
        }
        self.has_costs_after_commas = has_costs_after_commas;
        self.has_decimal_commas = has_decimal_commas;
    }

    /// Whether some head ends in a number, as `Room 1` does.
    pub fn has_numbered_names(&self) -> bool {
        !self.numbered_patterns.is_empty()
    }

    /// Whether `text` is a head, or has the pattern of a head, as `Room 3` has that of `Room 1`.
    pub fn is_name(&self, text: &str) -> bool {
        self.names.contains(text) || self.is_numbered_name(text)
    }

    /// Whether `text` differs at most in its numbers from a head that ends in a number.
    pub fn is_numbered_name(&self, text: &str) -> bool {
        self.has_numbered_names() && self.numbered_patterns.contains(&pattern(text))
    }

    /// Splits `target` into a name and a cost. It prefers a reading whose name is a head, and
    /// then one whose name has the pattern of a head. Otherwise a number at the end is the cost.
    pub fn read<'b>(&self, target: &'b str) -> Target<'b> {
        let whole = || Target::new(unquoted(target.trim().trim_end_matches([',', ';'])), None);
        let Some(with_cost) = cut_last_number(target) else { return whole() };
        // In most files there is no other reading.
        if !self.has_numbered_names() && !target.contains(',') {
            return with_cost;
        }
        // Each reading takes more of the text for the cost, and the last is the default.
        let mut readings = vec![whole(), with_cost];
        if !self.has_costs_after_commas {
            readings.extend(cut_decimal_comma(target));
        }
        let names_a_head = |reading: &Target<'_>| self.names.contains(&*reading.name);
        if let Some(best) = readings.iter().position(names_a_head) {
            let is_unclear = readings[best + 1..].iter().any(names_a_head);
            return Target { is_unclear, ..readings.swap_remove(best) };
        }
        if let Some(best) = readings.iter().position(|reading| self.is_numbered_name(&reading.name))
        {
            return readings.swap_remove(best);
        }
        let default = readings.swap_remove(readings.len() - 1);
        // `Gate 1,3` could be `Gate` at 1.3, or `Gate 1` at 3, unless quotes or other lines tell.
        let has_decimal_comma = default.cost.is_some_and(|cost| cost.contains(','));
        let is_quoted = target.trim_start().starts_with(['"', '\'']);
        Target {
            is_unclear: has_decimal_comma && !self.has_decimal_commas && !is_quoted,
            ..default
        }
    }
}

/// Reads `A 2` as the name `A` and the cost 2.
fn cut_last_number(target: &str) -> Option<Target<'_>> {
    let (name, numbers) = name_and_numbers(target, 1);
    Some(Target::new(name, Some(numbers.first()?)))
}

/// Reads `A 2,5` as the name `A` and the cost 2.5.
fn cut_decimal_comma(target: &str) -> Option<Target<'_>> {
    if !target.contains(',') {
        return None;
    }
    let (name, numbers) = name_and_numbers(target, 2);
    let [whole, fraction] = numbers[..] else { return None };
    let cost = format!("{whole},{fraction}");
    let start = target.rfind(&cost)?;
    // In `2,3,4`, the commas separate the items of a list.
    if target[..start].trim_end().ends_with([',', ';']) || cost.contains('.') {
        return None;
    }
    Some(Target::new(name, Some(&target[start..start + cost.len()])))
}

/// `name` with a 0 for each run of digits, so that `Room 1` and `Room 23` share a pattern.
fn pattern(name: &str) -> String {
    let mut pattern = String::new();
    for character in name.chars() {
        if !character.is_ascii_digit() {
            pattern.push(character);
        } else if !pattern.ends_with('0') {
            pattern.push('0');
        }
    }
    pattern
}
