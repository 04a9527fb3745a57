//! One entry of the table of generators: its names, its options and its code.

use super::{Carver, GeneratorOptions};
use crate::base::error::Result;
use crate::space::Spaces;
use crate::trace::pseudocode::Pseudocode;
use crate::trace::{Blank, Symbol};

type Algorithm = fn(&mut Carver, &GeneratorOptions) -> Result<()>;

/// A built-in generator.
#[derive(Debug)]
pub struct Generator {
    /// Its name in scenes.
    pub name: &'static str,
    /// Its name in captions.
    pub label: &'static str,
    /// What it makes, in a line.
    pub about: &'static str,
    /// The keys that it takes besides `algorithm` and `label`.
    pub options: &'static [&'static str],
    /// The shapes of cell that it works on.
    pub spaces: Spaces,
    /// Whether, by default, an animation shows the maze being made before the search.
    pub(crate) is_worth_watching: bool,
    /// The grid that it begins with.
    pub(super) blank: Blank,
    /// Its own names for some symbols of the legend, such as "stack" for the active cells.
    pub(super) terms: &'static [(Symbol, &'static str)],
    pub(super) algorithm: Algorithm,
    pub(super) pseudocode: Pseudocode,
}

impl Generator {
    /// A generator that works on cells of any shape, and whose only option is `braid`, which
    /// adds loops. The table chains the methods below onto `new`, to say how a generator differs.
    pub(super) const fn new(
        name: &'static str,
        label: &'static str,
        blank: Blank,
        algorithm: Algorithm,
        pseudocode: Pseudocode,
    ) -> Self {
        Self {
            name,
            label,
            about: "",
            options: &["braid"],
            spaces: Spaces::Cells,
            is_worth_watching: true,
            blank,
            terms: &[],
            pseudocode,
            algorithm,
        }
    }

    pub(super) const fn about(self, about: &'static str) -> Self {
        Self { about, ..self }
    }

    pub(super) const fn options(self, options: &'static [&'static str]) -> Self {
        Self { options, ..self }
    }

    pub(super) const fn on_squares(self) -> Self {
        Self { spaces: Spaces::Squares, ..self }
    }

    pub(super) const fn not_worth_watching(self) -> Self {
        Self { is_worth_watching: false, ..self }
    }

    pub(super) const fn terms(self, terms: &'static [(Symbol, &'static str)]) -> Self {
        Self { terms, ..self }
    }

    /// Whether it makes a thin-wall maze, rather than blocked cells.
    pub fn makes_thin_walls(&self) -> bool {
        self.blank.has_thin_walls()
    }
}
