//! The text that a solver's trace puts on the picture: labels on cells, and notes.

use rustc_hash::FxHashMap;
use serde_json::Value;

use crate::base::error::{Error, Result};
use crate::space::Cell;
use crate::trace::{Event, Solution, Trace, TraceNote};

const LONGEST_LABEL: usize = 40;
const MOST_TEXTS: usize = 10_000;
const LONGEST_NOTE: usize = 1000;
const MOST_NOTES: usize = 100;

/// The texts of a trace's labels, each with its index among the trace's texts.
#[derive(Default)]
pub struct Labels {
    index_of_text: FxHashMap<String, u32>,
}

impl Labels {
    /// The event that writes `value` on `cell`. A new text is added to `trace`.
    pub fn event(&mut self, cell: Cell, value: &Value, trace: &mut Trace) -> Result<Event> {
        // A whole number that fits in a `u32` is kept in the event itself, and needs no text.
        if let Some(number) = value.as_f64()
            && number.fract() == 0.0
            && (0.0..=u32::MAX.into()).contains(&number)
        {
            return Ok(Event::Label(cell, number as u32));
        }
        let text = if let Some(number) = value.as_f64() {
            // Any other number is rounded to two decimal places. A whole number skips the rounding,
            // since multiplying a vast number by 100 could overflow.
            let is_whole = number.fract() == 0.0;
            let rounded = if is_whole { number } else { (number * 100.0).round() / 100.0 };
            // Adding zero turns -0 into 0.
            (rounded + 0.0).to_string()
        } else if let Some(text) = value.as_str() {
            text.to_owned()
        } else {
            return Err(Error::input("`value` must be a number or text").hint(r#"write 7 or "A""#));
        };
        if text.chars().count() > LONGEST_LABEL || text.contains(char::is_control) {
            let error = Error::input("a label is one line of up to 40 characters");
            return Err(error.hint("say more in a `note`"));
        }
        let index = *self.index_of_text.entry(text).or_insert_with_key(|text| trace.add_text(text));
        if self.index_of_text.len() > MOST_TEXTS {
            let error = Error::input("the labels are past the limit of 10,000 different texts");
            return Err(error.hint("whole numbers have no limit"));
        }
        Ok(Event::Text(cell, index))
    }
}

/// Adds a note at the step that `solution` has reached.
pub fn add_note(solution: &mut Solution, text: String, cell: Option<Cell>) -> Result<()> {
    if text.chars().count() > LONGEST_NOTE {
        return Err(Error::input("a note is past the limit of 1,000 characters").hint("shorten it"));
    }
    if solution.notes.len() == MOST_NOTES {
        let error = Error::input("the trace is past the limit of 100 notes");
        return Err(error.hint("for a sentence at every step, use `narrate: true`"));
    }
    solution.notes.push(TraceNote { text, cell, step: solution.search.steps() });
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_label_is_rounded_to_two_places_and_zero_has_no_sign() {
        let mut trace = Trace::keeping_events();
        let mut labels = Labels::default();
        let cell = crate::space::Lattice::new(1, 1).unwrap().cell(0, 0).unwrap();
        for number in [-0.001, -0.006, 2.499, -3.0] {
            labels.event(cell, &number.into(), &mut trace).unwrap();
        }
        assert_eq!(trace.facts().texts, ["0", "-0.01", "2.5", "-3"]);
    }
}
