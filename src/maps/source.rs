//! A map's file or text: which formats it could have, and what each of them reads in it.

use std::path::Path;

use image::RgbaImage;

use super::doubt::Evidence;
use super::graph::{self, Additions, FileStart};
use super::graph::{adjacency, course, dimacs, dot, edge_list, graphml, matrix, node_link};
use super::map::Reading;
use super::notes::Annotated;
use super::options::{MapFormat, MapOptions, Wanted};
use super::preamble::Preamble;
use super::sides::{bits, micromouse, pyamaze, wall_lines};
use super::{foreign, movingai, occupancy, picture, plans, robotnav, table};
use crate::base::error::{Error, Result};
use crate::base::paths::Scope;
use crate::base::text::{Line, Text};

/// Every format's recogniser must skip the blank lines, so too many would be slow. The limit still
/// allows a blank line after each edge of the largest graph.
const MAX_BLANK_LINES: usize = 5_000_000;

/// The characters that stand for cells in the maps that mazereel writes: wall, floor, start, goal,
/// outside, water, and the digits of costs.
const WRITTEN_SIGNS: &str = "#.SG_~123456789";

/// The endings of file names that settle the format, unless the content has the signature of a
/// graph format. A signature is a fixed mark of one format, such as `digraph`.
const ENDINGS: [(&str, MapFormat); 6] = [
    (".graphml", MapFormat::Graphml),
    (".dot", MapFormat::Dot),
    (".gv", MapFormat::Dot),
    (".edges", MapFormat::Edges),
    (".edgelist", MapFormat::Edges),
    (".adjlist", MapFormat::Adjacency),
];

/// What a map is read from.
pub struct Source<'a> {
    /// What to call the source in messages. Rows in a scene have no name.
    pub name: Option<String>,
    pub content: Content<'a>,
    /// Where to look for a picture that the source names.
    pub scope: &'a Scope,
    /// Adds to a graph the places and the estimates that the scene gives its nodes.
    pub additions: Additions<'a>,
}

/// A file, decoded as far as can be without knowing its format.
pub enum Content<'a> {
    Text(Text),
    Picture(RgbaImage),
    /// The bytes of a binary micromouse maze.
    MouseBytes(Vec<u8>),
    /// A table that a scene holds, already split into its values.
    Rows(&'a [Vec<String>]),
}

/// The formats that a source could have.
pub struct Formats {
    /// The formats with the best evidence. There is at least one.
    pub likeliest: Vec<MapFormat>,
    /// The formats that are worth offering if the likeliest fail.
    pub unlikely: Vec<MapFormat>,
}

impl Content<'_> {
    /// Decodes the `bytes` of the file at `path`. `format` is the one that the user named, if any.
    pub fn decode(path: &Path, bytes: Vec<u8>, format: Option<MapFormat>) -> Result<Self> {
        let name = path.display().to_string();
        let may_be = |wanted| format.is_none_or(|given| given == wanted);
        let may_be_picture = may_be(MapFormat::Image) || may_be(MapFormat::Occupancy);
        // If the user calls the file a picture and it is not, the decoder's error best says why.
        let must_be_picture = format == Some(MapFormat::Image);
        if (may_be_picture && picture::recognises(&bytes)) || must_be_picture {
            return Ok(Self::Picture(picture::decode(path, &bytes)?));
        }
        if may_be(MapFormat::Micromouse) && micromouse::read_binary(&name, &bytes).is_some() {
            return Ok(Self::MouseBytes(bytes));
        }
        if let Some(refusal) = foreign::recognise_file(&bytes) {
            return Err(refusal.in_file(&name));
        }
        let text =
            Text::decode_any(path, &bytes).ok_or_else(|| foreign::unknown().in_file(&name))?;
        if let Some(line) = text.lines().filter(Line::is_blank).nth(MAX_BLANK_LINES) {
            let error = line.error(0, "this file is past the limit of 5 million blank lines");
            return Err(error.hint("check that this is the file you meant"));
        }
        Ok(Self::Text(text))
    }
}

impl Source<'_> {
    /// About how many bytes one reading has to go through.
    pub fn size(&self) -> usize {
        match &self.content {
            Content::Text(text) => text.content.len(),
            Content::Picture(picture) => picture.len(),
            Content::MouseBytes(bytes) => bytes.len(),
            Content::Rows(rows) => rows.iter().map(Vec::len).sum(),
        }
    }

    /// An error about the source as a whole.
    pub fn error(&self, message: impl Into<String>) -> Error {
        self.locate(Error::input(message))
    }

    /// Names the source in `error`. An error about an option is left alone, since it will be
    /// pointed at that option in the scene.
    fn locate(&self, error: Error) -> Error {
        match &self.name {
            Some(name) if error.key().is_none() => error.in_file(name),
            _ => error,
        }
    }

    /// The formats that the source could have, going by its signature or else by its opening lines.
    pub fn formats(&self, options: &MapOptions) -> Result<Formats> {
        let only = |format| Formats { likeliest: vec![format], unlikely: Vec::new() };
        Ok(match (&self.content, options.format) {
            (Content::Rows(_), _) => only(MapFormat::Table),
            (_, Some(format)) => only(format),
            (Content::MouseBytes(_), None) => only(MapFormat::Micromouse),
            (Content::Picture(picture), None) => only(picture_format(picture, options)),
            (Content::Text(text), None) => match format_by_signature(text, options)? {
                Some(format) => only(format),
                None => weigh_evidence(text, options),
            },
        })
    }

    /// Reads the source as a map in this `format`.
    pub fn read(&self, format: MapFormat, options: &MapOptions) -> Reading {
        options.check(format)?;
        // Here and in `read_text`, `Ok(result?)` turns a plain `Error` into an `Unexplained`.
        let reading = match &self.content {
            Content::Text(text) => self.read_text(text, format, options),
            Content::Picture(picture) if format == MapFormat::Occupancy => {
                Ok(occupancy::read_picture(picture, options.unknown)
                    .map_err(|error| self.locate(error))?)
            }
            Content::Picture(picture) => picture::read(picture, options),
            Content::MouseBytes(bytes) => {
                let map = micromouse::read_binary(self.name.as_deref().unwrap_or_default(), bytes);
                Ok(map.ok_or_else(foreign::unknown)?)
            }
            Content::Rows(rows) => table::read_rows(rows, options),
        };
        match reading {
            Ok(mut map) => {
                if let Some(unclear) = &mut map.inferred.unclear_ends {
                    unclear.error = self.locate(unclear.error.clone());
                }
                Ok(map)
            }
            Err(mut unexplained) => {
                unexplained.error = self.locate(unexplained.error);
                Err(unexplained)
            }
        }
    }

    fn read_text(&self, text: &Text, format: MapFormat, options: &MapOptions) -> Reading {
        let graph = |listing| graph::interpret(text, listing, options, self.additions);
        match format {
            MapFormat::Robotnav => Ok(robotnav::read(text, options.header)?),
            MapFormat::Movingai => Ok(movingai::read(text)?),
            MapFormat::Pyamaze => Ok(pyamaze::read(text)?),
            MapFormat::Hex => Ok(bits::read(text)?),
            MapFormat::Micromouse => Ok(micromouse::read(text)?),
            MapFormat::Occupancy => Ok(occupancy::read_yaml(text, self.scope, options.unknown)?),
            MapFormat::WallLines => wall_lines::read(text, &options.legend),
            MapFormat::Blocks | MapFormat::Table | MapFormat::Pacman => {
                table::read(text, format, options)
            }
            MapFormat::Edges => graph(edge_list::read(text, options)?),
            MapFormat::Adjacency => graph(adjacency::read(text)?),
            MapFormat::Matrix => graph(matrix::read(text)?),
            MapFormat::NodeLink => graph(node_link::read(text, options)?),
            MapFormat::Dimacs => graph(dimacs::read(text)?),
            MapFormat::Course => graph(course::read(text)?),
            MapFormat::Dot => graph(dot::read(text, options)?),
            MapFormat::Graphml => {
                let document = graphml::parse(text)?;
                graph::interpret(text, graphml::read(text, &document)?, options, self.additions)
            }
            MapFormat::Image => {
                Err(text.error("text cannot be read as a picture").hint("give `file:`").into())
            }
        }
    }
}

/// Tells an occupancy map from a picture of a maze. If an option is given that only one of the
/// two formats takes, that option decides. Otherwise the colours decide.
fn picture_format(picture: &RgbaImage, options: &MapOptions) -> MapFormat {
    let has_image_option = options.cells.is_some() || !options.wall.is_empty();
    let has_occupancy_option = options.unknown.is_some();
    if !has_image_option && (has_occupancy_option || occupancy::is_saved_by_ros(picture)) {
        MapFormat::Occupancy
    } else {
        MapFormat::Image
    }
}

/// The format of `text`, if a signature, the ending of the file's name or an unmistakable layout
/// settles it. Fails on a plan for many agents, and on a graph in a format that cannot be read.
fn format_by_signature(text: &Text, options: &MapOptions) -> Result<Option<MapFormat>> {
    if plans::is_plan(text) {
        let error = text.error("this is a plan for many agents, and not a map");
        return Err(error.hint("give its map as the input, and this file with `--plan`"));
    }
    if let Some(format) = graph_format_by_signature(text) {
        return Ok(Some(format));
    }
    if let Some(refusal) = foreign::recognise_graph(text) {
        return Err(refusal.in_file(&text.name));
    }
    let name = text.name.to_lowercase();
    if let Some(&(_, format)) = ENDINGS.iter().find(|(ending, _)| name.ends_with(ending)) {
        return Ok(Some(format));
    }
    if options.wanted == Wanted::Graph {
        return Ok(None);
    }
    Ok(cell_format_by_signature(text, options))
}

fn graph_format_by_signature(text: &Text) -> Option<MapFormat> {
    if graphml::recognises(text) {
        Some(MapFormat::Graphml)
    } else if dot::recognises(text) {
        Some(MapFormat::Dot)
    } else if course::recognises(text) {
        Some(MapFormat::Course)
    } else if dimacs::recognises(text) {
        Some(MapFormat::Dimacs)
    } else {
        None
    }
}

fn cell_format_by_signature(text: &Text, options: &MapOptions) -> Option<MapFormat> {
    // Micromouse and hex files use digits for the walls on the sides of cells. But if `wall` or
    // `legend` says what the digits mean, the text is a table.
    let digits_may_be_sides = !options.explains_values();
    if movingai::recognises(text) {
        Some(MapFormat::Movingai)
    } else if robotnav::recognises(text) {
        Some(MapFormat::Robotnav)
    } else if occupancy::is_occupancy_yaml(text) {
        Some(MapFormat::Occupancy)
    } else if pyamaze::recognises(text) {
        Some(MapFormat::Pyamaze)
    } else if digits_may_be_sides && micromouse::recognises(text) {
        Some(MapFormat::Micromouse)
    } else if digits_may_be_sides && bits::recognises(text) {
        Some(MapFormat::Hex)
    } else {
        drawn_format(text, options)
    }
}

/// The format of a map that is drawn in characters, if its top row or the notes below the drawing
/// show the format.
fn drawn_format(text: &Text, options: &MapOptions) -> Option<MapFormat> {
    let annotated = Annotated::split(text).ok()?;
    let (_, rows) = Preamble::split(&annotated.drawing);
    if wall_lines::recognises(rows) {
        Some(MapFormat::WallLines)
    } else if table::is_pacman(rows) && !options.legend.contains_key("%") {
        Some(MapFormat::Pacman)
    } else if annotated.has_notes()
        && rows[0].text.chars().all(|character| WRITTEN_SIGNS.contains(character))
    {
        // This looks like a map that mazereel wrote. A narrow one could be mistaken for a graph:
        // the costs below it look like edges, and its rows of `#` look like comments.
        Some(MapFormat::Table)
    } else {
        None
    }
}

/// Ranks the formats that have no signature. Any text could be a table of cells.
fn weigh_evidence(text: &Text, options: &MapOptions) -> Formats {
    let table = Formats { likeliest: vec![MapFormat::Table], unlikely: Vec::new() };
    if options.wanted == Wanted::Cells || options.explains_values() {
        return table;
    }
    let opening = FileStart::of(text);
    let mut candidates = vec![
        (MapFormat::NodeLink, node_link::evidence(&opening)),
        (MapFormat::Edges, edge_list::evidence(&opening)),
        (MapFormat::Adjacency, adjacency::evidence(&opening)),
        (MapFormat::Matrix, matrix::evidence(&opening)),
    ];
    candidates.retain(|&(_, evidence)| evidence != Evidence::None);

    // The start and the goal that the user gave are evidence too. An end such as `0` can only be a
    // node of a graph, and one such as `3,4` can only be a cell.
    if !options.task.fits_graph() && options.wanted != Wanted::Graph {
        candidates.retain(|&(_, evidence)| evidence == Evidence::Strong);
    }
    let ends_rule_out_table = !options.task.fits_cells() && !candidates.is_empty();
    if options.wanted != Wanted::Graph && !ends_rule_out_table {
        candidates.push((MapFormat::Table, Evidence::Possible));
    } else if candidates.is_empty() {
        // A graph is wanted but none fits, so the plainest format gets to say what is wrong.
        candidates.push((MapFormat::Edges, Evidence::Unlikely));
    }
    // The weaker candidates are offered as alternatives, unless the best has strong evidence.
    let best = candidates.iter().map(|&(_, evidence)| evidence).max();
    let mut formats = Formats { likeliest: Vec::new(), unlikely: Vec::new() };
    for (format, evidence) in candidates {
        if Some(evidence) == best {
            formats.likeliest.push(format);
        } else if best != Some(Evidence::Strong) {
            formats.unlikely.push(format);
        }
    }
    formats
}
