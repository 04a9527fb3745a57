//! An algorithm as a textbook prints it, with what to say of each step. The words
//! themselves stand in the catalogue, under the ids that are given here.

use crate::words::Words;

/// The kind of a step, which is worked out from its events.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Nothing has been done yet.
    Begin,
    /// A search takes a cell, and adds others to its frontier.
    Add,
    /// A search takes a cell, and adds none.
    PassOver,
    /// A search reaches a goal.
    Goal,
    /// A search ends without reaching a goal, having nothing left to try.
    NoPath,
    /// A search stops before it knows whether there is a path.
    GiveUp,
    /// Before it searches, a solver adds a node to the graph that it will search.
    Survey,
    /// A search fills a dead end.
    Fill,
    /// A walker goes on.
    Walk,
    /// A walker goes back the way that it came.
    WalkBack,
    /// A walker takes a new plan.
    Plan,
    /// The map changes under a walker.
    MapChange,
    /// A walker begins another search.
    Replan,
    /// A generator takes down a wall that leads from its head, the cell at which it is working.
    LinkFromHead,
    /// A generator takes down a wall that leads to its head.
    LinkToHead,
    /// A generator takes down a wall in a step that has no head.
    Link,
    /// A generator puts up a wall.
    Unlink,
    /// A generator erases a loop of its walk.
    Erase,
    /// A generator has finished with a cell.
    Release,
    /// A generator scans a row.
    Scan,
    /// A generator's head moves, and no wall changes.
    Move,
    /// A step of a generator that works in several passes, such as scattering rock and then
    /// smoothing it. Each such generator numbers its passes from 0.
    Pass(u8),
    /// After a generator, a part that it cut off is linked to the rest.
    JoinParts,
    /// After a generator, a dead end is opened.
    Braid,
    /// After a generator, a tunnel is dug between the start and a goal.
    Tunnel,
}

/// One line of pseudocode.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CodeLine {
    /// The id of its words in the catalogue. Two spaces precede it for each level of indentation.
    indented_id: &'static str,
    /// The kinds of step that end on this line. After such a step, this is the current line.
    pub actions: &'static [Action],
    /// The id of the sentence that describes such a step; `None` if the step's numbers are enough.
    pub sentence: Option<&'static str>,
}

/// The lines of one algorithm.
pub type Pseudocode = &'static [CodeLine];

/// A line on which no step ends.
pub const fn line(indented_id: &'static str) -> CodeLine {
    CodeLine { indented_id, actions: &[], sentence: None }
}

impl CodeLine {
    /// This line, marked as the line on which steps with these `actions` end.
    pub const fn ends(self, actions: &'static [Action]) -> Self {
        Self { actions, ..self }
    }

    /// This line, with its [`sentence`](Self::sentence).
    pub const fn says(self, sentence: &'static str) -> Self {
        Self { sentence: Some(sentence), ..self }
    }

    /// Its text in these `words`, with the spaces that indent it.
    pub fn text(&self, words: &Words) -> String {
        let id = self.indented_id.trim_start();
        let indent = &self.indented_id[..self.indented_id.len() - id.len()];
        format!("{indent}{}", words.get(id))
    }
}
