//! The keys `language` and `words`, which settle every word on a picture.
//!
//! Each term or sentence of a language is an *entry*, and `words` gives some entries other texts.

use super::files::Files;
use crate::base::error::Result;
use crate::base::text::Text;
use crate::scene::yaml::syntax::Syntax::{self, Catalogue, Either};
use crate::scene::yaml::{Fields, MAX_SCENE_BYTES, Node};
use crate::words::{Language, UserWords, Words};

pub const WORDS: Syntax = Either(&[Syntax::Text, Catalogue(keys)]);

/// The key under `words` that names a file of entries. Entries in the scene override the file's.
const FILE: &str = "file";
const HINT: &str = "write entries such as {frontier: fringe}";

fn keys() -> Vec<&'static str> {
    [vec![FILE], Language::English.ids()].concat()
}

/// Reads the words of `scene`.
pub fn read(scene: &Fields<'_>, files: &mut Files) -> Result<Words> {
    let language = scene.read("language", Node::named)?.unwrap_or(Language::English);
    let Some(node) = scene.get("words") else { return Ok(Words::new(language)) };
    let mut from_file = Vec::new();
    // A file is named as `words: mine.yaml`, or as `words: {file: mine.yaml}`.
    if let Some(file) = node.bare().or(node.child(FILE))
        && !file.is_null()
    {
        from_file = entries_of_file(file, files)?;
    }
    let mut in_scene = node.entries().unwrap_or_default().to_vec();
    in_scene.retain(|(key, _)| !key.is_key(FILE));
    // An entry in the scene replaces the file's entry, unless the scene leaves its text empty.
    for (key, text) in &in_scene {
        if !text.is_null() {
            from_file.retain(|(file_key, _)| !key.is_key(&file_key.word()));
        }
    }
    words_with_overrides(language, &[from_file, in_scene].concat(), node)
}

/// The keys and the values in the YAML file that `node` names.
fn entries_of_file(node: &Node, files: &mut Files) -> Result<Vec<(Node, Node)>> {
    if node.scalar().is_none() {
        return Err(node.expected("a file, or keys and values", HINT));
    }
    let path = files.existing(node, &format!("or {HINT}"))?;
    let text = node.check(Text::read(&path, MAX_SCENE_BYTES))?;
    let root = Node::parse(text, files.scope_inside(&path, node.scope()))?;
    match root.entries() {
        Some(entries) => Ok(entries.to_vec()),
        None if root.is_null() => Ok(Vec::new()),
        None => Err(root.expected("keys and values", "write a line such as `frontier: fringe`")),
    }
}

/// The words of `language`, overridden by the `given` entries. `node` is the value of `words`.
fn words_with_overrides(language: Language, given: &[(Node, Node)], node: &Node) -> Result<Words> {
    let mut overrides = UserWords::new(language);
    for (key, text) in given {
        let id = key.check(overrides.find(&key.text()?))?;
        // YAML takes a text that begins with `#` for a comment, which would leave the value empty.
        text.refuse_swallowed()?;
        // An empty value counts as left out, as it does everywhere in a scene.
        if !text.is_null() {
            text.check(overrides.add(id, &text.text()?))?;
        }
    }
    // An error names the entry at fault, and is pointed at that entry's text if the user gave one.
    overrides.finish().map_err(|error| {
        let id = error.key().unwrap_or_default();
        match given.iter().find(|(key, _)| key.is_key(id)) {
            Some((_, text)) => text.blame(error),
            None => node.blame(error),
        }
    })
}
