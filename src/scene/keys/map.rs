//! The `map` key: a map file, or rows written in the scene.
//!
//! Many files can be read in more than one way. The reader is therefore told the scene's task: the
//! ends (start and goals) and the moves of its search. It can then rule out readings that do not
//! suit the task.

use std::sync::Arc;

use super::files::Files;
use super::values::position_in;
use super::{agents, instance};
use crate::base::error::{Error, Result};
use crate::base::names::{self, Named};
use crate::base::text::Text;
use crate::maps::graph::Additions;
use crate::maps::{
    self, GivenEnd, HeaderOrder, Legend, Map, MapFormat, MapOptions, Meaning, PictureCells,
    Scenario, Task, UnknownGround, Wanted,
};
use crate::scene::yaml::syntax::Syntax::{Either, Integer, List, Name, Number, Several, Table};
use crate::scene::yaml::syntax::{DIMENSIONS, Key, NUMBERS, Syntax, key};
use crate::scene::yaml::{Fields, Node, Value};
use crate::space::Lattice;

const CELLS: [(&str, PictureCells); 2] =
    [("auto", PictureCells::Auto), ("pixels", PictureCells::Pixels)];

const KEEP_ROWS: &str = "write `|` before the rows, as in `map: |`";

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
    /// What to call the map in messages.
    pub name: String,
    /// The row of a `.scen` file, if the scene picks one.
    pub scenario: Option<Scenario>,
}

/// What the rest of a scene says about the file that `map` or `graph` names.
pub struct Request<'a> {
    pub options: MapOptions,
    /// The places and the estimates that `graph` gives, if it gives any.
    pub additions: Option<Additions<'a>>,
}

impl Request<'_> {
    /// A request for whatever the file holds, to be searched as `scene` says.
    pub fn of(scene: &Fields<'_>) -> Self {
        Self { options: MapOptions { task: task(scene), ..MapOptions::default() }, additions: None }
    }

    /// The map that `read` gives, from the cache in `files` if an earlier scene read the same map
    /// in the same way. `source` is any text that tells this map from others.
    fn read_cached(
        &self,
        source: &str,
        files: &mut Files,
        read: impl Fn(Additions<'_>) -> Result<Map>,
    ) -> Result<Arc<Map>> {
        // Additions are a closure, which cannot be part of a key, so such a map is not cached.
        if let Some(additions) = self.additions {
            return Ok(Arc::new(read(additions)?));
        }
        let no_additions: Additions<'_> = &|_| Ok(());
        // The scenes of a matrix often differ only in their task, and most maps read the same for
        // any task. The general key therefore holds only whether the ends could be cells and
        // whether they could be nodes, since that helps to choose between a grid and a graph.
        let task = &self.options.task;
        let for_any_task = MapOptions { task: Task::default(), ..self.options.clone() };
        let general_key =
            format!("{source} {for_any_task:?} {} {}", task.fits_cells(), task.fits_graph());
        let mut was_read_for_this_task = false;
        let map = files.cached_map(general_key.clone(), || {
            was_read_for_this_task = true;
            read(no_additions)
        })?;
        if was_read_for_this_task || !map.depends_on_task() {
            return Ok(map);
        }
        // The cached map was read for another scene's task, and might come out differently for this
        // task. So the map is looked up again, under a key that holds the whole task.
        files.cached_map(format!("{general_key} {task:?}"), || read(no_additions))
    }

    /// Reads the map in the file that `file` names. If there is no such file, the error gives the
    /// hint `otherwise`, on how to write a value that is not a path.
    pub fn read_file(&self, file: &Node, otherwise: &str, files: &mut Files) -> Result<ChosenMap> {
        let path = files.existing(file, otherwise)?;
        let scope = files.scope_inside(&path, file.scope());
        let map = self.read_cached(&format!("file {path:?} {scope:?}"), files, |additions| {
            // An instance is a maze with agents in a YAML file, which `maps` cannot read.
            match instance::read_file(&path)? {
                Some(map) => Ok(map),
                None => maps::read_file(&path, &scope, &self.options, additions),
            }
        })?;
        Ok(ChosenMap { map, name: path.display().to_string(), scenario: None })
    }

    /// Reads a map that is written in the scene, as text or as a list of rows.
    fn read_inline(&self, node: &Node, files: &mut Files) -> Result<ChosenMap> {
        let map = if let Some(rows) = node.list() {
            self.read_list(rows, files)?
        } else {
            let content = node.text()?;
            self.read_cached(&format!("text {content} {:?}", node.scope()), files, |additions| {
                maps::read_text(
                    inline_text(node, &content)?,
                    node.scope(),
                    &self.options,
                    additions,
                )
            })?
        };
        Ok(ChosenMap { map, name: format!("the map in {}", node.source.text.name), scenario: None })
    }

    /// Reads a list of rows. A row of text usually has a character for each cell. But if the rows
    /// have separators, or make no map that way, they are read like the lines of a map file.
    fn read_list(&self, rows: &[Node], files: &mut Files) -> Result<Arc<Map>> {
        let cells: Vec<Vec<String>> = rows.iter().map(row).collect::<Result<_>>()?;
        let read_cells = |files: &mut Files| {
            self.read_cached(&format!("rows {cells:?}"), files, |_| {
                maps::read_rows(&cells, &self.options)
            })
        };
        let Some(lines) = text_lines(rows) else { return read_cells(files) };
        let read_lines = |files: &mut Files| {
            let content = lines.join("\n");
            let scope = rows[0].scope();
            self.read_cached(&format!("text {content} {scope:?}"), files, |additions| {
                let text = Text::new(&rows[0].source.text.name, &content);
                maps::read_text(text, scope, &self.options, additions)
                    .map_err(|error| blame_row(error, rows))
            })
        };
        if maps::separator_in_strings(&lines, &self.options).is_some() {
            return read_lines(files);
        }
        // A map file may have uneven lines, but in a list they are a slip.
        if cells.iter().any(|row| row.len() != cells[0].len()) {
            return read_cells(files);
        }
        // If both readings fail, the error of the first is reported.
        read_cells(files).or_else(|error| read_lines(files).map_err(|_| error))
    }
}

/// The search that `scene` asks for, as far as it can be told before the map is read. A faulty
/// value is passed over here, and is reported later, when its key is read in full.
fn task(scene: &Fields<'_>) -> Task {
    // `GivenEnd::Other` stands for an end that is given, but that tells nothing about the map.
    let end_for_task = |node: &Node| {
        // With `names`, a word such as `A` may be the name of a cell, so it is no sign of a graph.
        if scene.get("names").is_some() && node.list().is_none() {
            return GivenEnd::Other;
        }
        position_or_word(node).unwrap_or(GivenEnd::Other)
    };
    let mut task = Task { start: scene.get("start").map(end_for_task), ..Task::default() };
    if let Some(goal) = scene.get("goal") {
        // On a grid `[3, 4]` is one cell, and in a graph it is two nodes. The task has only its
        // start so far, so a start that could be a cell decides for the grid.
        let is_one_goal = task.fits_cells() && position_or_word(goal).is_some();
        let goals = if is_one_goal { std::slice::from_ref(goal) } else { goal.items() };
        task.goals = goals.iter().map(end_for_task).collect();
    }
    // Agents have their own starts and goals, so the map need not mark any.
    if agents::are_given(scene) {
        task.start = Some(GivenEnd::Other);
        task.goals = vec![GivenEnd::Other];
    }
    if let Some(rules) = scene.get("rules") {
        task.moves = rules.child("moves").and_then(|node| node.named().ok());
        task.corners = rules.child("corners").and_then(|node| node.named().ok());
    }
    task
}

/// `[3, 4]` or `3,4` as a position, and any other single value as a word.
fn position_or_word(node: &Node) -> Option<GivenEnd> {
    if let Some(list) = node.list() {
        let [x, y] = list else { return None };
        return position_in(&format!("{},{}", x.word(), y.word())).map(GivenEnd::Position);
    }
    let text = node.text().ok()?;
    Some(position_in(&text).map_or(GivenEnd::Word(text), GivenEnd::Position))
}

/// Reads the `map` key. The files that the map comes from are noted in `files`.
pub fn read(node: &Node, mut request: Request<'_>, files: &mut Files) -> Result<ChosenMap> {
    let fields = node.fields_unless_bare(MAP)?;
    fields.refuse_both("file", "text")?;
    let Some(source) = fields.get("text").or(fields.get("file")).or(node.bare()) else {
        return Err(node.error("`map` needs `file` or `text`", "write `map: maze.txt`"));
    };
    let is_inline = fields.get("text").is_some() || (node.bare().is_some() && node.is_rows());
    let options = &mut request.options;
    read_options(&fields, options)?;
    // Rows that are written in the scene are cells, even if they look like a list of edges. Only
    // the `graph` key asks for anything else.
    if is_inline && options.wanted == Wanted::Anything {
        options.wanted = Wanted::Cells;
    }
    if fields.get("scenarios").is_some() {
        // The ends will come from the `.scen` file, which is read after the map.
        options.task.start.get_or_insert(GivenEnd::Other);
        options.task.goals.push(GivenEnd::Other);
    }
    let chosen = if is_inline {
        request.read_inline(source, files)
    } else {
        request.read_file(source, "to draw a map in a scene, write `map: |` above its rows", files)
    };
    let mut chosen = chosen.map_err(|error| blame_key(error, &fields, source))?;
    if let Some(path) = &chosen.map.picture_file {
        files.note(path);
    }
    chosen.scenario = read_scenario(&fields, &chosen.map, files)?;
    Ok(chosen)
}

/// Points `error` at the key among `fields` that it is about, such as `wall` for `map.wall`. If
/// there is no such key, it points at the map's `source`.
fn blame_key(error: Error, fields: &Fields<'_>, source: &Node) -> Error {
    match error.key() {
        // An error about a key such as `graph.weight` is pointed at its key by `graph::read`.
        Some(key) if key.starts_with("graph") => error,
        Some(key) => fields.get(key.trim_start_matches("map.")).unwrap_or(source).blame(error),
        None => source.blame(error),
    }
}

fn read_options(fields: &Fields<'_>, options: &mut MapOptions) -> Result<()> {
    options.format = fields.read("format", Node::named)?;
    options.header = fields.read("header", Node::named)?;
    fields.set("legend", &mut options.legend, legend)?;
    fields.set("wall", &mut options.wall, |node| node.items().iter().map(value).collect())?;
    options.cells = fields.read("cells", cells)?;
    options.unknown = fields.read("unknown", Node::named)?;
    Ok(())
}

/// The row of a `.scen` file that `scenarios` and `index` pick, if they are given.
fn read_scenario(fields: &Fields<'_>, map: &Map, files: &mut Files) -> Result<Option<Scenario>> {
    let Some(scenarios) = fields.get("scenarios") else {
        fields.allow_only(|key| key != "index", "a map without `scenarios`")?;
        return Ok(None);
    };
    let mut rows = scenarios.check(Scenario::read_all(&files.path(scenarios)?, &map.grid))?;
    let index = fields.read("index", |node| node.integer(0, rows.len() as i64 - 1))?;
    Ok(Some(rows.swap_remove(index.unwrap_or(0) as usize)))
}

/// One row of a table in a scene: a list of values, or a text of characters.
fn row(node: &Node) -> Result<Vec<String>> {
    match &node.value {
        Value::List(cells) => cells.iter().map(value).collect(),
        Value::Text(text) => Ok(text.chars().map(String::from).collect()),
        _ => {
            Err(node
                .expected("a row of the map", "write a list for each row, as in [[0, 1], [0, 0]]"))
        }
    }
}

/// The text of each of `rows`, if all are text and at least one is not blank.
fn text_lines(rows: &[Node]) -> Option<Vec<&str>> {
    let mut lines = Vec::new();
    for row in rows {
        let Value::Text(line) = &row.value else { return None };
        lines.push(line.as_ref());
    }
    if lines.iter().all(|line| line.trim().is_empty()) { None } else { Some(lines) }
}

/// Points an error about a line of the joined `rows` at that row. Several rows may share a line of
/// the scene, so the line's number cannot be kept.
fn blame_row(error: Error, rows: &[Node]) -> Error {
    let Some((_, line)) = error.location() else { return error };
    let mut unplaced = Error::input(error.message());
    if let Some(hint) = error.help() {
        unplaced = unplaced.hint(hint);
    }
    rows[line.min(rows.len()) - 1].blame(unplaced)
}

/// An inline map as a text. Empty lines are put before it, so that each row has the same line
/// number as in the scene, which errors then report.
fn inline_text(node: &Node, content: &str) -> Result<Text> {
    let lines_above = match node.source.place(node.ordinal) {
        Some(place) if place.points_at('>') => {
            return Err(node.error("`>` folds the rows of the map into one", KEEP_ROWS));
        }
        // After `|`, the rows begin on the next line.
        Some(place) if place.points_at('|') => place.line(),
        Some(place) => place.line() - 1,
        None => 0,
    };
    Ok(Text::new(&node.source.text.name, "\n".repeat(lines_above) + content))
}

/// Fails if the `map` key has no value because YAML took its rows for comments, as it does here:
///
/// ```yaml
/// map:
///   #####
///   #S.G#
/// ```
pub fn refuse_swallowed_rows(node: &Node) -> Result<()> {
    if !node.is_null() {
        return Ok(());
    }
    let Some(place) = node.source.place(node.ordinal) else { return Ok(()) };
    // Lines are numbered from 1 and `nth` counts from 0, so this is the line after the key.
    let Some(next_line) = node.source.text.lines().nth(place.line()) else { return Ok(()) };
    let text = next_line.text;
    let is_indented_comment = text.starts_with(' ') && text.trim_start().starts_with('#');
    // A line such as `# file: old.txt` is a key that was commented out on purpose.
    let looks_like_key = text.contains(':');
    if is_indented_comment && !looks_like_key {
        let column = 0;
        return Err(next_line.error(column, "YAML reads this row as a comment").hint(KEEP_ROWS));
    }
    Ok(())
}

/// One value of a map. YAML takes a bare `~` for nothing, but here it stands for water.
fn value(node: &Node) -> Result<String> {
    if let Some(text) = node.scalar() {
        return Ok(text);
    }
    match node.source.place(node.ordinal) {
        Some(place) if place.points_at('~') => Ok("~".to_owned()),
        _ => Err(node.expected("a value of the map", "put it in quotes")),
    }
}

fn legend(node: &Node) -> Result<Legend> {
    let Some(entries) = node.entries() else {
        return Err(node.expected("values with their meanings", r#"write {"~": 5, "X": wall}"#));
    };
    let mut legend = Legend::new();
    for (key, given) in entries {
        let word = given.word();
        let meaning = if word.parse::<f64>().is_ok() {
            Meaning::Cost(given.factor()?)
        } else {
            given.check(names::pick("meaning", &word, Meaning::NAMES))?
        };
        legend.insert(value(key)?, meaning);
    }
    Ok(legend)
}

/// Reads `cells`, which says how a picture is cut into cells: `30x20`, `20`, `auto` or `pixels`.
fn cells(node: &Node) -> Result<PictureCells> {
    let counted = |width, height| Ok(PictureCells::Count(node.check(Lattice::new(width, height))?));
    if let Some([width, height]) = node.as_dimensions() {
        return counted(width, height);
    }
    if let Ok(side) = node.word().parse() {
        return counted(side, side);
    }
    let named = names::pick("cells", &node.word(), CELLS);
    named.map_err(|_| node.expected("auto, pixels or a size", "write a size as 20x20"))
}
