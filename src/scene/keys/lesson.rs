//! The keys that put words on the picture: `names`, `notes` and `narrate`.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::moments::{MOMENT, span};
use crate::base::error::Result;
use crate::base::names;
use crate::figure::{Beside, Label, Note, Show, Style, Target};
use crate::scene::compose::Placeholders;
use crate::scene::yaml::syntax::Syntax::{Either, List, Name, Table, Text};
use crate::scene::yaml::syntax::{Key, NUMBERS, Syntax, key};
use crate::scene::yaml::{Fields, Node};
use crate::space::{Lattice, Naming, SpaceKind};
use crate::words::Words;

pub const NAMES: Syntax = Either(&[Name(|| vec!["letters", "numbers"]), Table(None, &NUMBERS)]);

#[rustfmt::skip]
pub const NOTE: &[Key] = &[
    key("text", Text, "What it says."),
    key("cell", Either(&[NUMBERS, Text]), "The cell or node that it points at: [x, y], or a name."),
    key("area", NUMBERS, "[x, y, width, height]: the cells that it points at."),
    key("edge", List(&Either(&[NUMBERS, Text])), "The edge that it points at: its two nodes, or two cells that are neighbours."),
    key("at", MOMENT, "When it shows: a moment, or a range such as 3..6."),
];

const MAX_NOTES: usize = 100;
const LONGEST_NAME: usize = 40;
/// A question sheet prints the costs of at most this many cells. More would be too small to read.
const MOST_CELLS_WITH_COSTS: usize = 900;

/// What a scene adds to the style of each of its outputs.
#[derive(Clone, Debug)]
pub struct Lesson {
    lattice: Lattice,
    notes: Arc<[Note]>,
    pub words: Words,
    is_narrated: bool,
    has_names: bool,
    has_costs: bool,
}

impl Lesson {
    /// Reads the lesson's keys from `scene`. `has_costs` says whether the scene's cells have costs.
    pub(in crate::scene) fn read(
        scene: &Fields<'_>,
        lattice: Lattice,
        has_costs: bool,
        words: Words,
        placeholders: &Placeholders,
    ) -> Result<Self> {
        let mut notes = Vec::new();
        if let Some(listed) = scene.get("notes") {
            let hint = "split the lesson into several scenes";
            for item in listed.items_up_to(MAX_NOTES, "notes", hint)? {
                notes.push(note(item, notes.len(), &lattice, placeholders)?);
            }
        }
        Ok(Self {
            lattice,
            notes: notes.into(),
            words,
            is_narrated: scene.read("narrate", Node::flag)?.unwrap_or(false),
            has_names: scene.get("names").is_some(),
            has_costs,
        })
    }

    /// Adds the scene's words to `style`, which was read from `style_node`. `show` is the kind of
    /// sheet, such as a question or its answer. The style also gets the axes and labels that
    /// the sheet needs, and loses whatever the sheet must not give away.
    pub(in crate::scene) fn add_to(
        &self,
        mut style: Style,
        style_node: Option<&Node>,
        show: Show,
    ) -> Result<Style> {
        if let Some(node) = style_node {
            self.fit_to_space(&mut style, node)?;
        }
        let are_axes_given = style_node.is_some_and(|node| node.child("axes").is_some());
        if !are_axes_given && self.needs_axes(&style, show) {
            style.has_axes = true;
        }
        let are_costs_legible = self.lattice.cell_count() <= MOST_CELLS_WITH_COSTS;
        // An answer sheet in greys prints the costs as numbers, as its question does, since
        // hatching the costly cells would make the sheet hard to read.
        let is_grey_answer = show == Show::Answer && style.theme.is_grey();
        if (show.is_question() || is_grey_answer) && self.has_costs && are_costs_legible {
            style.labels.push(Label::Cost);
        }
        if self.has_names {
            style.labels.push(Label::Name);
        }
        style.labels.sort();
        style.labels.dedup();
        style.notes = self.notes.clone();
        style.font = style.font.for_words(&self.words);
        style.words = self.words.clone();
        style.is_narrated = self.is_narrated;
        Ok(style.showing(show))
    }

    /// Checks the keys of `style` that depend on the scene's grid or graph. `crop` is read again,
    /// since the grid was not known when the style was read.
    fn fit_to_space(&self, style: &mut Style, style_node: &Node) -> Result<()> {
        if style.crop.is_some()
            && let Some(crop) = style_node.child("crop")
        {
            if !self.lattice.has_rows_and_columns() {
                let message = "only a grid of rows and columns can be cropped";
                return Err(crop.error(message, "remove `crop`"));
            }
            style.crop = Some(crop.area(&self.lattice)?);
        }
        if style.has_openings
            && !self.lattice.has_sides()
            && let Some(openings) = style_node.child("openings")
        {
            return Err(openings.error("a graph has no outer wall to open", "remove `openings`"));
        }
        Ok(())
    }

    /// Whether the picture's words call cells by their coordinates, so that the reader needs
    /// axes to find them.
    fn needs_axes(&self, style: &Style, show: Show) -> bool {
        let search_cites_cells = self.is_narrated
            || style.frontier_rows > 0
            || style.beside.iter().any(|view| matches!(view, Beside::Tree | Beside::Table));
        let cites_cells = match show {
            // Both sheets have a table of steps, which lists cells once it is filled in.
            Show::Answer | Show::Blank => true,
            Show::Search => search_cites_cells,
            Show::Question | Show::Path => false,
        };
        cites_cells && !self.has_names && self.lattice.has_rows_and_columns()
    }
}

/// Reads the item of `notes` that has this `index`.
fn note(node: &Node, index: usize, lattice: &Lattice, placeholders: &Placeholders) -> Result<Note> {
    let fields = node.fields_unless_bare(NOTE)?;
    fields.refuse_both("cell", "area")?;
    fields.refuse_both("cell", "edge")?;
    fields.refuse_both("area", "edge")?;
    let target = match fields.get("cell").or(fields.get("area")) {
        Some(place) => Some(target(place, lattice)?),
        None => fields.read("edge", |ends| edge(ends, lattice))?,
    };
    let text = match fields.get("text").or(node.bare()) {
        Some(text) => placeholders.caption(text)?,
        None => String::new(),
    };
    if text.trim().is_empty() && target.is_none() {
        return Err(node.error("this note is empty", "write {text: ..., cell: [x, y]}"));
    }
    Ok(Note { index, text, target, during: fields.read("at", span)? })
}

/// Reads what a note points at: a name, or the numbers of a cell or an area.
fn target(node: &Node, lattice: &Lattice) -> Result<Target> {
    if node.list().is_none() {
        return Ok(Target::Named(node.text()?.trim().to_owned()));
    }
    if !lattice.has_sides() {
        return Err(node.expected("the name of a node", "a graph has no rows and columns"));
    }
    Ok(Target::Area(node.area(lattice)?))
}

/// Reads the two ends of the edge that a note points at.
fn edge(node: &Node, lattice: &Lattice) -> Result<Target> {
    let Some([from, to]) = node.list() else {
        return Err(node.expected("an edge", "give its two ends, as in [A, B] or [[0, 0], [1, 0]]"));
    };
    Ok(Target::Edge(Box::new([target(from, lattice)?, target(to, lattice)?])))
}

/// Reads the value of `names`.
pub fn naming(node: &Node, lattice: &Lattice) -> Result<Naming> {
    if lattice.kind() == SpaceKind::Graph {
        return Err(node.error("a graph's nodes have their names already", "remove `names`"));
    }
    let Some(entries) = node.entries() else {
        let choices = [("letters", Naming::Letters), ("numbers", Naming::Numbers)];
        return names::pick("kind of names", &node.word(), choices)
            .map_err(|_| node.expected("names", "write `letters`, `numbers` or {A: [2, 1]}"));
    };
    let mut names = Vec::new();
    let mut named_cells = FxHashSet::default();
    for (key, value) in entries {
        let name = key.text()?.trim().to_owned();
        let cell = value.cell(lattice)?;
        if !(1..=LONGEST_NAME).contains(&name.chars().count()) || name.contains(char::is_control) {
            return Err(
                key.error("a name is one line of 1 to 40 characters", "say more in `notes`")
            );
        }
        if !named_cells.insert(cell) {
            return Err(value.error("this cell has a name already", "give each cell one name"));
        }
        names.push((name, cell));
    }
    Ok(Naming::Listed(names))
}
