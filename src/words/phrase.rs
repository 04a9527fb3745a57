//! Fills the places of an entry before its language is known.
//!
//! An entry is one sentence or label of a language, such as `step {$number}`. Its places are the
//! gaps in it, such as `{$number}`.

use std::borrow::Cow;
use std::fmt::Display;

/// What is put in one place of an entry.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Filling {
    /// Text that stays as it is, such as the name of a node.
    Text(String),
    /// A number of things. An entry can choose a plural by it.
    Count(u64),
    /// Any other number, as Rust writes it. It is rewritten with the language's decimal point and
    /// its separator between thousands.
    Number(String),
    /// Another entry.
    Phrase(Phrase),
}

/// An entry with its places filled, which can be said in any language.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Phrase {
    pub id: Cow<'static, str>,
    pub places: Vec<(&'static str, Filling)>,
}

/// Makes a [`Phrase`], as in `phrase!("status-step", number = 3)`.
macro_rules! phrase {
    ($id:expr $(, $place:ident = $filling:expr)* $(,)?) => {
        $crate::words::Phrase {
            id: $id.into(),
            places: vec![$((stringify!($place), $crate::words::Filling::from($filling))),*],
        }
    };
}
pub(crate) use phrase;

/// Gives the text of an entry in the language of some [`Words`](super::Words), as in
/// `say!(words, "status-step", number = 3)`.
macro_rules! say {
    ($words:expr, $($phrase:tt)+) => {
        $words.say(&$crate::words::phrase!($($phrase)+))
    };
}
pub(crate) use say;

impl Filling {
    /// A number that need not be a count, such as a cost.
    pub fn number(number: impl Display) -> Self {
        Self::Number(number.to_string())
    }
}

impl From<String> for Filling {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&String> for Filling {
    fn from(text: &String) -> Self {
        Self::Text(text.clone())
    }
}

impl From<&str> for Filling {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<usize> for Filling {
    fn from(count: usize) -> Self {
        Self::Count(count as u64)
    }
}

impl From<u32> for Filling {
    fn from(count: u32) -> Self {
        Self::Count(count.into())
    }
}

impl From<Phrase> for Filling {
    fn from(phrase: Phrase) -> Self {
        Self::Phrase(phrase)
    }
}
