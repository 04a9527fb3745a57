//! What a player says, at each position at which it can stop.

use serde::Serialize;

use crate::timeline::Position;

/// One position of a player, with its words.
#[derive(Clone)]
pub struct Stop<'a> {
    pub position: &'a Position,
    /// A few words beside the buttons, such as "Step 4 of 8".
    pub status: String,
    /// The name of its stage, which stands under that stage's stretch of the slider.
    pub phase: String,
    /// Its sentences and its notes.
    pub paragraphs: Vec<Paragraph>,
}

/// A sentence about a step, or a note.
#[derive(Clone, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Paragraph {
    /// The name of the panel that it belongs to. The heading is empty if no name is needed.
    pub heading: String,
    pub text: String,
    /// Whether the picture shows it too. If not, it is only for screen readers.
    pub is_on_picture: bool,
}
