//! The options with which the user says how to read a map, where its content leaves that open.

use std::fmt;

use super::meaning::{Legend, Meaning};
use crate::base::error::{Error, Result};
use crate::base::names::{Named, named};
use crate::base::text::MIB;
use crate::space::{Corners, Lattice, Moves};

/// The largest map file that is read. The largest grid, drawn with wall lines, takes 129 MiB.
pub const MAX_MAP_BYTES: usize = 256 * MIB;
/// The `weight` that makes every edge cost 1.
pub const NO_WEIGHT: &str = "none";

named! {
    /// The kinds of map file.
    pub enum MapFormat("map format") {
        /// A Robot Navigation problem: size, start, goals and blocks of wall.
        Robotnav = "robotnav",
        /// A Moving AI benchmark map.
        Movingai = "movingai",
        /// Thin walls drawn with `+---+` and `|`.
        WallLines = "wall-lines",
        /// A character for each cell, with nothing between them.
        Blocks = "blocks",
        /// Values with separators between them, or nested lists.
        Table = "table",
        /// A Pacman layout, with `%` for a wall.
        Pacman = "pacman",
        /// The CSV file that pyamaze saves.
        Pyamaze = "pyamaze",
        /// A hex digit for the four sides of each cell.
        Hex = "hex",
        /// A micromouse `.maz` or `.num` file.
        Micromouse = "micromouse",
        /// A picture of a maze.
        Image = "image",
        /// A ROS occupancy map.
        Occupancy = "occupancy",
        /// A graph: on each line two names, and perhaps a cost.
        Edges = "edges",
        /// A graph in Graphviz's DOT language.
        Dot = "dot",
        /// A graph in GraphML.
        Graphml = "graphml",
        /// A graph with `Nodes:`, `Edges:`, `Origin:` and `Destinations:`.
        Course = "course",
        /// A graph: each node with its neighbours, on a line or in a dict.
        Adjacency = "adjacency",
        /// A graph as a square table of costs.
        Matrix = "matrix",
        /// A graph in the JSON of networkx and D3.
        NodeLink = "node-link",
        /// A graph with `p sp` and `a` lines, as in the DIMACS challenge.
        Dimacs = "dimacs",
    }
}

impl MapFormat {
    const OF_GRAPHS: [Self; 8] = [
        Self::Edges,
        Self::Dot,
        Self::Graphml,
        Self::Course,
        Self::Adjacency,
        Self::Matrix,
        Self::NodeLink,
        Self::Dimacs,
    ];

    /// Whether it holds a graph, and no cells.
    pub fn is_graph(self) -> bool {
        Self::OF_GRAPHS.contains(&self)
    }
}

named! {
    /// What the two numbers that begin a Robot Navigation map mean.
    pub enum HeaderOrder("header order") {
        /// The number of rows comes first.
        RowsColumns = "rows-columns",
        /// The number of columns comes first.
        WidthHeight = "width-height",
    }
}

named! {
    /// What the unexplored part of an occupancy map counts as.
    pub enum UnknownGround("kind of ground") {
        Wall = "wall",
        Floor = "floor",
    }
}

/// How a picture is divided into cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PictureCells {
    /// The cells are found from the lattice that the picture shows.
    Auto,
    /// Each pixel is a cell.
    Pixels,
    /// The picture is divided into the columns and rows of this lattice.
    Count(Lattice),
}

/// What a file must hold. Under a scene's `graph` key, for example, only a graph will do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Wanted {
    /// Cells or a graph, whichever the file holds.
    #[default]
    Anything,
    Cells,
    Graph,
}

/// A start or a goal as the user gives it, before there is a map to find it on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GivenEnd {
    /// A column and a row.
    Position([i64; 2]),
    /// The name of a node, or of a place such as `top-left`.
    Word(String),
    /// Something that only the scene can find, such as the row of a `.scen` file.
    Other,
}

/// The search that a map is wanted for. Where a file can be read in several ways, this helps to
/// choose between them.
#[derive(Clone, Debug, Default)]
pub struct Task {
    pub start: Option<GivenEnd>,
    /// The list is empty where the goals are to come from the map.
    pub goals: Vec<GivenEnd>,
    pub moves: Option<Moves>,
    pub corners: Option<Corners>,
}

/// How to read a map, where its content does not say.
#[derive(Clone, Debug, Default)]
pub struct MapOptions {
    pub format: Option<MapFormat>,
    pub wanted: Wanted,
    pub header: Option<HeaderOrder>,
    pub legend: Legend,
    /// The values that are wall. For a picture, the value is `dark` or `light`.
    pub wall: Vec<String>,
    pub cells: Option<PictureCells>,
    pub unknown: Option<UnknownGround>,
    /// Whether the edges of a graph lead one way.
    pub is_directed: Option<bool>,
    /// The attribute or column that holds the costs of a graph.
    pub weight: Option<String>,
    pub task: Task,
}

impl MapOptions {
    /// Whether `wall` or `legend` says what any value of a cell means.
    pub(super) fn explains_values(&self) -> bool {
        !self.wall.is_empty() || !self.legend.is_empty()
    }

    /// These options, as they would be with `settings` added on the command line.
    pub(super) fn with(&self, settings: &[Setting]) -> Self {
        let mut options = self.clone();
        for setting in settings.iter().cloned() {
            match setting {
                Setting::Format(format) => options.format = Some(format),
                Setting::Wall(value) => options.wall.push(value),
                Setting::Legend(entries) => options.legend.extend(entries),
                Setting::PixelCells => options.cells = Some(PictureCells::Pixels),
                Setting::Directed(is_directed) => options.is_directed = Some(is_directed),
                Setting::Weight(name) => options.weight = Some(name),
                Setting::Start(cell) => options.task.start = Some(GivenEnd::Position(cell)),
                Setting::Goal(cell) => options.task.goals = vec![GivenEnd::Position(cell)],
            }
        }
        options
    }

    /// Refuses options that `format` would ignore. The error names the option's key in a scene.
    pub(super) fn check(&self, format: MapFormat) -> Result<()> {
        use MapFormat::{Blocks, Image, Occupancy, Pacman, Robotnav, Table, WallLines};
        let only_for = |key: &str, is_given: bool, formats: &[MapFormat]| {
            if !is_given || formats.contains(&format) {
                return Ok(());
            }
            let names: Vec<&str> = formats.iter().map(|format| format.name()).collect();
            let name = key.trim_start_matches("map.");
            let message = format!("`{name}` does not apply to the format `{}`", format.name());
            let hint = format!("remove it; it applies only to {}", names.join(", "));
            Err(Error::input(message).hint(hint).about(key))
        };
        only_for("map.header", self.header.is_some(), &[Robotnav])?;
        only_for("map.legend", !self.legend.is_empty(), &[Blocks, Table, Pacman, WallLines])?;
        only_for("map.wall", !self.wall.is_empty(), &[Blocks, Table, Pacman, Image])?;
        only_for("map.cells", self.cells.is_some(), &[Image])?;
        only_for("map.unknown", self.unknown.is_some(), &[Occupancy])?;
        only_for("graph.directed", self.is_directed.is_some(), &MapFormat::OF_GRAPHS)?;
        only_for("graph.weight", self.weight.is_some(), &MapFormat::OF_GRAPHS)?;
        only_for("graph", self.wanted == Wanted::Graph, &MapFormat::OF_GRAPHS)
    }
}

/// One option that an error can suggest when a file is refused, such as `--wall 0`. It is displayed
/// in a form that can be pasted into a shell.
#[derive(Clone, Debug, PartialEq)]
pub enum Setting {
    Format(MapFormat),
    Wall(String),
    Legend(Vec<(String, Meaning)>),
    PixelCells,
    Directed(bool),
    Weight(String),
    /// The column and the row of the start.
    Start([i64; 2]),
    /// The column and the row of the goal.
    Goal([i64; 2]),
}

impl Setting {
    /// The key that says the same in a scene.
    pub fn scene_key(&self) -> &'static str {
        match self {
            Self::Format(_) => "map.format",
            Self::Wall(_) => "map.wall",
            Self::Legend(_) => "map.legend",
            Self::PixelCells => "map.cells",
            Self::Directed(_) => "graph.directed",
            Self::Weight(_) => "graph.weight",
            Self::Start(_) => "start",
            Self::Goal(_) => "goal",
        }
    }
}

impl fmt::Display for Setting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Format(format) => write!(f, "--set map.format={}", format.name()),
            Self::Wall(value) => f.write_str(&with_value("--wall", value)),
            Self::Legend(entries) => {
                let entries: Vec<String> = entries.iter().map(legend_entry).collect();
                f.write_str(&with_value("--set", &format!("map.legend={{{}}}", entries.join(", "))))
            }
            Self::PixelCells => f.write_str("--set map.cells=pixels"),
            Self::Directed(true) => f.write_str("--directed"),
            Self::Directed(false) => f.write_str("--undirected"),
            Self::Weight(name) => f.write_str(&with_value("--weight", name)),
            Self::Start([x, y]) => write!(f, "--start {x},{y}"),
            Self::Goal([x, y]) => write!(f, "--goal {x},{y}"),
        }
    }
}

/// `option` and its `value` as they are typed in a shell, such as `--wall '#'` or `--wall=-1`.
fn with_value(option: &str, value: &str) -> String {
    // After a space, a value such as `-1` could pass for an option.
    let separator = if value.starts_with('-') { '=' } else { ' ' };
    if is_plain(value) {
        format!("{option}{separator}{value}")
    } else {
        // A shell has no escape inside single quotes, so an apostrophe is put outside them.
        format!("{option}{separator}'{}'", value.replace('\'', r"'\''"))
    }
}

/// Whether a shell takes `value` as it is.
fn is_plain(value: &str) -> bool {
    let unsigned = value.strip_prefix('-').unwrap_or(value);
    let is_word_character = |character: char| character.is_ascii_alphanumeric() || character == '_';
    !unsigned.is_empty() && unsigned.chars().all(is_word_character)
}

/// A value with its meaning, in YAML. Quotes keep a value such as `null` or `007` as it is.
fn legend_entry((value, meaning): &(String, Meaning)) -> String {
    let is_bare_integer = value.parse::<i32>().is_ok_and(|number| number.to_string() == *value);
    let is_one_plain_character = value.len() == 1 && is_plain(value);
    if is_bare_integer || is_one_plain_character {
        format!("{value}: {meaning}")
    } else {
        // A JSON string is a quoted string in YAML too.
        let quoted = serde_json::Value::from(value.as_str());
        format!("{quoted}: {meaning}")
    }
}
