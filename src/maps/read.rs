//! Tells the format of a map from its content, and hands it to that format's reader.

use std::path::Path;

use super::map::Map;
use super::notes::Annotated;
use super::options::{MAX_MAP_BYTES, MapFormat, MapOptions};
use super::preamble::Preamble;
use super::sides::{bits, micromouse, pyamaze, wall_lines};
use super::{foreign, graph, movingai, occupancy, pacman, picture, robotnav, table};
use crate::base::error::Result;
use crate::base::paths::Scope;
use crate::base::text::{self, Line, Text};

/// Each format's recogniser in turn passes over the blank lines. This leaves room for one after
/// each edge of the largest graph.
const MAX_BLANK_LINES: usize = 5_000_000;

/// Reads the map file at `path`. A picture that it names is looked for within `scope`.
pub fn read_file(path: &Path, scope: &Scope, options: &MapOptions) -> Result<Map> {
    let bytes = text::read_file(path, MAX_MAP_BYTES)?;
    let name = path.display().to_string();
    let may_be = |format| options.format.is_none_or(|given| given == format);
    let is_picture =
        picture::recognises(&bytes) && (may_be(MapFormat::Image) || may_be(MapFormat::Occupancy));
    if is_picture || options.format == Some(MapFormat::Image) {
        return read_picture(path, &bytes, options);
    }
    if may_be(MapFormat::Micromouse)
        && let Some(map) = micromouse::read_binary(&name, &bytes)
    {
        return options.check(MapFormat::Micromouse).map(|()| map);
    }
    if let Some(refusal) = foreign::recognise(&bytes) {
        return Err(refusal.in_file(&name));
    }
    let text = Text::decode_any(path, &bytes).ok_or_else(|| foreign::unknown().in_file(&name))?;
    if let Some(line) = text.lines().filter(Line::is_blank).nth(MAX_BLANK_LINES) {
        let error = line.error(0, "this file is past the limit of 5 million blank lines");
        return Err(error.hint("check that this is the file you meant"));
    }
    let format = match options.format {
        // `wall` and `legend` are about cells, so with either it is no graph.
        None if !options.explains_values() => graph::detect(&text)?,
        format => format,
    };
    let options = MapOptions { format, ..options.clone() };
    read_text(&text, scope, &options)
}

fn read_picture(path: &Path, bytes: &[u8], options: &MapOptions) -> Result<Map> {
    let picture = picture::decode(path, bytes)?;
    let format = options.format.unwrap_or_else(|| {
        let is_occupancy = options.unknown.is_some() || occupancy::is_saved_by_ros(&picture);
        if is_occupancy && options.cells.is_none() {
            MapFormat::Occupancy
        } else {
            MapFormat::Image
        }
    });
    options.check(format)?;
    let map = match format {
        MapFormat::Occupancy => occupancy::read_picture(&picture, options.unknown),
        _ => picture::read(&picture, options),
    };
    map.map_err(|error| error.in_file(&path.display().to_string()))
}

/// Reads a map from `text`. A picture that it names is looked for within `scope`.
pub fn read_text(text: &Text, scope: &Scope, options: &MapOptions) -> Result<Map> {
    let format = options.format.map_or_else(|| detect(text, options), Ok)?;
    options.check(format)?;
    match format {
        MapFormat::Robotnav => robotnav::read(text, options.header),
        MapFormat::Movingai => movingai::read(text),
        MapFormat::Pyamaze => pyamaze::read(text),
        MapFormat::Hex => bits::read(text),
        MapFormat::Micromouse => micromouse::read(text),
        MapFormat::Occupancy => occupancy::read_yaml(text, scope, options.unknown),
        MapFormat::WallLines => wall_lines::read(&Annotated::split(text)?, &options.legend),
        MapFormat::Table if table::has_nested_lists(text) => table::read_nested(text, options),
        MapFormat::Blocks | MapFormat::Table | MapFormat::Pacman => {
            table::read_lines(text, format == MapFormat::Pacman, options)
        }
        MapFormat::Edges | MapFormat::Dot | MapFormat::Graphml | MapFormat::Course => {
            let draft = graph::read(text, Some(format), &graph::GraphOptions::default())?;
            draft.finish().map_err(|error| error.in_file(&text.name))
        }
        MapFormat::Image => {
            Err(text.error("text cannot be read as a picture").hint("give `file:`"))
        }
    }
}

/// Reads a table that is already split into its values.
pub fn read_rows(rows: &[Vec<String>], options: &MapOptions) -> Result<Map> {
    options.check(MapFormat::Table)?;
    table::read_rows(rows, options)
}

/// The formats with the firmest evidence come first. A table of any kind is what is left.
fn detect(text: &Text, options: &MapOptions) -> Result<MapFormat> {
    // With `wall` or `legend` it is a table, even if its digits could be sides.
    let has_values = options.explains_values();
    Ok(if movingai::recognises(text) {
        MapFormat::Movingai
    } else if robotnav::recognises(text) {
        MapFormat::Robotnav
    } else if occupancy::is_occupancy_yaml(text) {
        MapFormat::Occupancy
    } else if pyamaze::recognises(text) {
        MapFormat::Pyamaze
    } else if !has_values && micromouse::recognises(text) {
        MapFormat::Micromouse
    } else if !has_values && bits::recognises(text) {
        MapFormat::Hex
    } else if table::has_nested_lists(text) {
        MapFormat::Table
    } else {
        let drawing = Annotated::split(text)?.drawing;
        let (_, rows) = Preamble::split(&drawing);
        if wall_lines::recognises(rows) {
            MapFormat::WallLines
        } else if pacman::recognises(rows) && !options.legend.contains_key("%") {
            MapFormat::Pacman
        } else {
            MapFormat::Table
        }
    })
}
