//! What the values of a map stand for.

use std::collections::BTreeMap;
use std::fmt;

use crate::space::{Factor, Ground};

/// What one value, such as `#` or `0`, stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    /// A cell of this ground, which costs 1 if it is open.
    Ground(Ground),
    Start,
    Goal,
    /// Floor that costs this much to enter.
    Cost(Factor),
}

/// Values with a meaning of the user's choosing.
pub type Legend = BTreeMap<String, Meaning>;

/// Other letters that people use for the start and the goal. They stand for "player" and "finish".
pub const END_LETTERS: [(char, Meaning); 2] = [('P', Meaning::Start), ('F', Meaning::Goal)];

/// The letters that maps use for their cells. `S`, `A` and `P` mark a start, and `G`, `E`, `B` and
/// `F` a goal. `X`, `W`, `O` and `T` are wall, water or floor, depending on the format.
const CELL_LETTERS: &str = "SGEFABXWOPT";
/// The words that maps use for their cells, besides those of [`Meaning::of_word`].
const CELL_WORDS: [&str; 6] = ["true", "false", "inf", "nan", "null", "none"];

impl Meaning {
    pub const WALL: Self = Self::Ground(Ground::Blocked);
    pub const FLOOR: Self = Self::Ground(Ground::Floor);

    /// The meanings that a scene's legend can name.
    pub const NAMES: [(&str, Self); 6] = [
        ("wall", Self::WALL),
        ("floor", Self::FLOOR),
        ("water", Self::Ground(Ground::Water)),
        ("outside", Self::Ground(Ground::Outside)),
        ("start", Self::Start),
        ("goal", Self::Goal),
    ];

    /// The meaning that `character` has in mazereel's format for drawn maps.
    pub(super) fn standard(character: char) -> Option<Self> {
        Some(match character.to_ascii_uppercase() {
            '#' | '█' => Self::WALL,
            // U+00A0 is the no-break space, which text copied from a web page may have.
            ' ' | '.' | '\u{a0}' => Self::FLOOR,
            '~' => Self::Ground(Ground::Water),
            '_' => Self::Ground(Ground::Outside),
            'S' | 'A' => Self::Start,
            'G' | 'E' | 'B' => Self::Goal,
            // A `Factor` is held in thousandths, so a whole cost is a multiple of `ONE`.
            digit @ '1'..='9' => Self::Cost(Factor(digit.to_digit(10)? * Factor::ONE.0)),
            _ => return None,
        })
    }

    /// The meaning of a value that is spelled out, as in a table of `wall` and `empty`.
    pub(super) fn of_word(word: &str) -> Option<Self> {
        Some(match word.to_lowercase().as_str() {
            "wall" | "blocked" | "obstacle" => Self::WALL,
            "" | "floor" | "empty" | "open" | "free" => Self::FLOOR,
            "start" | "entrance" | "entry" | "source" => Self::Start,
            "goal" | "end" | "exit" | "finish" | "target" => Self::Goal,
            _ => return None,
        })
    }

    /// The phrase that tells the user that `value` has this meaning, such as "P is the start".
    pub(super) fn fact_about(self, value: &str) -> String {
        match self {
            Self::Start | Self::Goal => format!("{value} is the {self}"),
            _ => format!("{value} is {self}"),
        }
    }
}

/// A meaning is displayed as a legend names it.
impl fmt::Display for Meaning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Self::Cost(cost) = self {
            return cost.fmt(f);
        }
        let named = Self::NAMES.iter().find(|(_, meaning)| meaning == self);
        f.write_str(named.map_or("", |(name, _)| name))
    }
}

/// Whether maps use `word` for a kind of cell. Such a word is no sign that a file holds a graph.
pub fn could_be_cell(word: &str) -> bool {
    let is_letter = word.len() == 1 && CELL_LETTERS.contains(&word.to_uppercase());
    is_letter
        || Meaning::of_word(word).is_some()
        || CELL_WORDS.contains(&word.to_lowercase().as_str())
}
