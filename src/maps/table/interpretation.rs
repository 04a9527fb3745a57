//! The meanings of a table's values, as far as they are decided.

use super::values::{self, TableValue, ValueTable};
use crate::base::error::{Error, Result};
use crate::maps::doubt::Guess;
use crate::maps::meaning::Meaning;
use crate::maps::options::MapOptions;

/// A hint lists no more values than this.
const MOST_LISTED: usize = 8;

/// A meaning for each value of a table. The first decision about a value stands.
pub struct Interpretation<'t> {
    pub table: &'t ValueTable<'t>,
    /// The meaning of each value, if it is decided.
    pub meaning_by_id: Vec<Option<Meaning>>,
    /// What was inferred, in phrases for the user.
    pub facts: Vec<String>,
    /// A decision that was only a guess from what is usual, if there was such a decision.
    pub guess: Option<Guess>,
    /// Whether the user said which values are wall.
    pub is_wall_given: bool,
}

impl<'t> Interpretation<'t> {
    /// Begins with the meanings that the user gave in the `legend` and `wall` options.
    pub fn new(table: &'t ValueTable<'t>, options: &MapOptions) -> Result<Self> {
        let has_wall_in_legend = options.legend.values().any(|&meaning| meaning == Meaning::WALL);
        let mut interpretation = Self {
            table,
            meaning_by_id: vec![None; table.values.len()],
            facts: Vec::new(),
            guess: None,
            is_wall_given: !options.wall.is_empty() || has_wall_in_legend,
        };
        for (text, &meaning) in &options.legend {
            let number = values::number(text);
            interpretation.decide(|value| value.text == text || is_same(value, number), meaning);
        }
        for text in &options.wall {
            let number = values::number(text);
            let is_named = |value: &TableValue<'_>| {
                value.text.eq_ignore_ascii_case(text) || is_same(value, number)
            };
            interpretation.decide(is_named, Meaning::WALL);
        }
        if !options.wall.is_empty() && interpretation.count(Meaning::WALL) == 0 {
            interpretation.refuse_absent_wall(&options.wall)?;
        }
        Ok(interpretation)
    }

    /// Refuses a `wall` option that names no cell's value, since a typo there would turn every wall
    /// into floor. A map with only one kind of ground is let through: it has no walls to lose.
    fn refuse_absent_wall(&self, wall: &[String]) -> Result<()> {
        let is_end = |character| {
            matches!(Meaning::standard(character), Some(Meaning::Start | Meaning::Goal))
        };
        let texts = self.undecided().map(|value| value.text);
        let grounds: Vec<&str> =
            texts.filter(|text| !text.chars().all(is_end)).take(MOST_LISTED).collect();
        if grounds.len() <= 1 {
            return Ok(());
        }
        let error = Error::input(format!("no cell of the map is `{}`", wall.join("` or `")));
        Err(error.hint(format!("its values include `{}`", grounds.join("`, `"))).about("map.wall"))
    }

    /// Gives each undecided value the meaning that `meaning_of` finds for it, if any.
    pub fn decide_each(&mut self, meaning_of: impl Fn(&TableValue<'t>) -> Option<Meaning>) {
        for (value, decided) in self.table.values.iter().zip(&mut self.meaning_by_id) {
            if decided.is_none() {
                *decided = meaning_of(value);
            }
        }
    }

    /// Gives `meaning` to each undecided value that passes `test`.
    pub fn decide(&mut self, test: impl Fn(&TableValue<'t>) -> bool, meaning: Meaning) {
        self.decide_each(|value| if test(value) { Some(meaning) } else { None });
    }

    /// The values of the table's cells that have `meaning`. If `meaning` is `None`, these are the
    /// values that are still undecided.
    pub fn having(
        &self,
        meaning: Option<Meaning>,
    ) -> impl Iterator<Item = &'t TableValue<'t>> + Clone {
        let decisions = self.table.values.iter().zip(&self.meaning_by_id);
        // A value that no cell has comes from elsewhere in the file, such as a header.
        let matching =
            decisions.filter(move |(value, decided)| value.count > 0 && **decided == meaning);
        matching.map(|(value, _)| value)
    }

    /// The values that have no meaning yet.
    pub fn undecided(&self) -> impl Iterator<Item = &'t TableValue<'t>> + Clone {
        self.having(None)
    }

    /// How many cells have `meaning`.
    pub fn count(&self, meaning: Meaning) -> usize {
        self.having(Some(meaning)).map(|value| value.count).sum()
    }

    /// Whether both a start and a goal are marked.
    pub fn has_ends(&self) -> bool {
        self.count(Meaning::Start) > 0 && self.count(Meaning::Goal) > 0
    }
}

/// Whether `value` is `number`, however it is written: `1.0` is the same as `1`.
fn is_same(value: &TableValue<'_>, number: Option<f64>) -> bool {
    number.is_some() && value.number == number
}
