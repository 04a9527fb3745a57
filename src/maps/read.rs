//! Reads a map from a file, from text or from rows.
//!
//! A scene may give the nodes of a graph their places and their estimates of the cost to the goal.
//! The argument `additions` is a function that adds the places and the estimates to the graph.

use std::path::Path;

use super::choose::choose;
use super::graph::Additions;
use super::map::Map;
use super::options::{MAX_MAP_BYTES, MapOptions};
use super::source::{Content, Source};
use crate::base::error::Result;
use crate::base::paths::Scope;
use crate::base::text::{self, Text};

/// Reads the map file at `path`. A picture that it names is looked for within `scope`.
pub fn read_file(
    path: &Path,
    scope: &Scope,
    options: &MapOptions,
    additions: Additions<'_>,
) -> Result<Map> {
    let content = Content::decode(path, text::read_file(path, MAX_MAP_BYTES)?, options.format)?;
    choose(&Source { name: Some(path.display().to_string()), content, scope, additions }, options)
}

/// Reads a map from `text`. A picture that it names is looked for within `scope`.
pub fn read_text(
    text: Text,
    scope: &Scope,
    options: &MapOptions,
    additions: Additions<'_>,
) -> Result<Map> {
    choose(&Source { name: None, content: Content::Text(text), scope, additions }, options)
}

/// Reads a table that is already split into its values.
pub fn read_rows(rows: &[Vec<String>], options: &MapOptions) -> Result<Map> {
    let scope = &Scope::default();
    // A table is no graph, so there are no nodes to add anything to.
    let additions: Additions<'_> = &|_| Ok(());
    choose(&Source { name: None, content: Content::Rows(rows), scope, additions }, options)
}

/// The text of a file that gives each node of a graph its estimate or its place.
pub fn read_node_file(path: &Path) -> Result<Text> {
    let bytes = text::read_file(path, MAX_MAP_BYTES)?;
    Text::decode_any(path, &bytes).ok_or_else(|| {
        let error = Text::new(path.display().to_string(), "").error("this file is not text");
        error.hint("save it as CSV")
    })
}
