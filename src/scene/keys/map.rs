//! The `map` key: a map file, or rows written in the scene.

use std::sync::Arc;

use super::files::Files;
use crate::base::error::Result;
use crate::base::names::{self, Named};
use crate::base::text::Text;
use crate::maps::{
    self, HeaderOrder, Legend, Map, MapFormat, MapOptions, Meaning, PictureCells, Scenario,
    UnknownGround,
};
use crate::scene::yaml::syntax::Syntax::{Either, Integer, List, Name, Number, Several, Table};
use crate::scene::yaml::syntax::{DIMENSIONS, Key, NUMBERS, Syntax, key};
use crate::scene::yaml::{Fields, Node, Value};
use crate::space::Lattice;

const CELLS: [(&str, PictureCells); 2] =
    [("auto", PictureCells::Auto), ("pixels", PictureCells::Pixels)];

fn cells_names() -> Vec<&'static str> {
    CELLS.iter().map(|&(name, _)| name).collect()
}

fn meaning_names() -> Vec<&'static str> {
    Meaning::NAMES.iter().map(|&(name, _)| name).collect()
}

/// A table in a scene: each row is a list of values, or a text of characters.
pub const ROWS: Syntax = List(&Several(&Syntax::Text));

#[rustfmt::skip]
pub const MAP: &[Key] = &[
    key("file", Syntax::Text, "The map file."),
    key("text", Either(&[Syntax::Text, ROWS]), "The map itself: lines of text, or a list of rows."),
    key("format", Name(MapFormat::names), "Overrides what the content suggests."),
    key("wall", Several(&Syntax::Text), "The values that are wall; any other that has no meaning is floor. For a picture, dark or light."),
    key("legend", Table(None, &Either(&[Name(meaning_names), Number])), "What values stand for: a meaning or a cost."),
    key("cells", Either(&[Name(cells_names), DIMENSIONS, Integer, NUMBERS]), "For a picture: auto, pixels, or its size in cells."),
    key("unknown", Name(UnknownGround::names), "What the unexplored part of an occupancy map counts as."),
    key("header", Name(HeaderOrder::names), "What a Robot Navigation map's first line means."),
    key("scenarios", Syntax::Text, "A Moving AI .scen file to take the start and the goal from."),
    key("index", Integer, "Which row of the scenarios, from 0."),
];

/// What the `map` key gives.
pub struct ChosenMap {
    pub map: Arc<Map>,
    /// What to call it in messages.
    pub name: String,
    /// The row of a `.scen` file, if the scene picks one.
    pub scenario: Option<Scenario>,
}

pub fn read(node: &Node, files: &mut Files) -> Result<ChosenMap> {
    let fields = node.fields_unless_bare(MAP)?;
    fields.refuse_both("file", "text")?;
    let options = options(&fields)?;
    let bare = node.bare();
    let text = fields.get("text").or(bare.filter(|node| node.is_rows()));
    let (source, name, map) = if let Some(text) = text {
        (text, format!("the map in {}", text.source.text.name), read_inline(text, &options, files))
    } else {
        let file = fields
            .get("file")
            .or(bare)
            .ok_or_else(|| node.error("`map` needs `file` or `text`", "write `map: maze.txt`"))?;
        let path =
            files.existing(file, "to draw a map in a scene, write `map: |` above its rows")?;
        let scope = files.scope_inside(&path, file.scope());
        let map = files.map(format!("file {path:?} {scope:?} {options:?}"), || {
            maps::read_file(&path, &scope, &options)
        });
        (file, path.display().to_string(), map)
    };
    let map = map.map_err(|error| {
        let option = error.key().and_then(|key| fields.get(key.strip_prefix("map.")?));
        option.unwrap_or(source).blame(error)
    })?;
    map.picture_file.iter().for_each(|path| files.note(path));
    let Some(scenarios) = fields.get("scenarios") else {
        fields.allow_only(|key| key != "index", "a map without `scenarios`")?;
        return Ok(ChosenMap { map, name, scenario: None });
    };
    let mut rows = scenarios.check(Scenario::read_all(&files.path(scenarios)?, &map.grid))?;
    let index = fields.read("index", |node| node.integer(0, rows.len() as i64 - 1))?;
    Ok(ChosenMap { map, name, scenario: Some(rows.swap_remove(index.unwrap_or(0) as usize)) })
}

fn options(fields: &Fields<'_>) -> Result<MapOptions> {
    Ok(MapOptions {
        format: fields.read("format", Node::named)?,
        header: fields.read("header", Node::named)?,
        legend: fields.read("legend", legend)?.unwrap_or_default(),
        wall: fields
            .read("wall", |node| node.items().iter().map(value).collect())?
            .unwrap_or_default(),
        cells: fields.read("cells", cells)?,
        unknown: fields.read("unknown", Node::named)?,
    })
}

fn read_inline(node: &Node, options: &MapOptions, files: &mut Files) -> Result<Arc<Map>> {
    let Some(rows) = node.list() else {
        let content = node.text()?;
        return files.map(format!("text {content} {:?} {options:?}", node.scope()), || {
            maps::read_text(&inline(node, &content)?, node.scope(), options)
        });
    };
    let row =
        |row: &Node| match (&row.value, row.list()) {
            (_, Some(cells)) => cells.iter().map(value).collect(),
            (Value::Text(text), _) => Ok(text.chars().map(String::from).collect()),
            _ => Err(row
                .expected("a row of the map", "write a list for each row, as in [[0, 1], [0, 0]]")),
        };
    let rows: Vec<Vec<String>> = rows.iter().map(row).collect::<Result<_>>()?;
    files.map(format!("rows {rows:?} {options:?}"), || maps::read_rows(&rows, options))
}

const KEEP_ROWS: &str = "write `|` before the rows, as in `map: |`";

/// An inline map as a text whose lines have their numbers in the scene.
fn inline(node: &Node, content: &str) -> Result<Text> {
    let place = node.source.place(node.ordinal);
    if place.as_ref().is_some_and(|place| place.points_at('>')) {
        return Err(node.error("`>` folds the rows of the map into one", KEEP_ROWS));
    }
    let header_line = place.map_or(0, |place| place.line() - usize::from(!place.points_at('|')));
    Ok(Text::new(&node.source.text.name, "\n".repeat(header_line) + content))
}

/// Fails if `map` is empty because YAML took its rows for comments.
pub fn refuse_swallowed_rows(node: &Node) -> Result<()> {
    let place =
        matches!(node.value, Value::Null).then(|| node.source.place(node.ordinal)).flatten();
    let next_line = place.and_then(|place| node.source.text.lines().nth(place.line()));
    let is_row = |text: &str| {
        text.starts_with(' ') && text.trim_start().starts_with('#') && !text.contains(':')
    };
    match next_line.filter(|line| is_row(line.text)) {
        Some(line) => Err(line.error(0, "YAML reads this row as a comment").hint(KEEP_ROWS)),
        None => Ok(()),
    }
}

/// One value of a map. YAML takes a bare `~` for nothing, but here it is water's sign.
fn value(node: &Node) -> Result<String> {
    let is_tilde = || node.source.place(node.ordinal).is_some_and(|place| place.points_at('~'));
    let tilde = (matches!(node.value, Value::Null) && is_tilde()).then(|| "~".to_owned());
    node.scalar().or(tilde).ok_or_else(|| node.expected("a value of the map", "put it in quotes"))
}

fn legend(node: &Node) -> Result<Legend> {
    let entries = node.entries().ok_or_else(|| {
        node.expected("values with their meanings", r#"write {"~": 5, "X": wall}"#)
    })?;
    let entry = |(key, given): &(Node, Node)| {
        let meaning = match given.word() {
            word if word.parse::<f64>().is_ok() => Meaning::Cost(given.factor()?),
            word => given.check(names::pick("meaning", &word, Meaning::NAMES))?,
        };
        Ok((value(key)?, meaning))
    };
    entries.iter().map(entry).collect()
}

fn cells(node: &Node) -> Result<PictureCells> {
    let size = node.as_dimensions().or_else(|| Some([node.word().parse().ok()?; 2]));
    match size {
        Some([width, height]) => node.check(Lattice::new(width, height)).map(PictureCells::Count),
        None => names::pick("cells", &node.word(), CELLS)
            .map_err(|_| node.expected("auto, pixels or a size", "write a size as 20x20")),
    }
}
