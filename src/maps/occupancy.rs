//! Occupancy maps, which robots make of their surroundings with ROS, the Robot Operating System.
//! Each is a YAML file that names a picture, and gives the thresholds for reading the picture.

use std::path::{Path, PathBuf};

use image::RgbaImage;

use super::coordinates::RobotFrame;
use super::map::Map;
use super::options::{MAX_MAP_BYTES, UnknownGround};
use super::patches::Patches;
use super::picture;
use super::plane::Plane;
use crate::base::error::{Error, Result};
use crate::base::names::{Named, named};
use crate::base::paths::Scope;
use crate::base::text::{self, Line, Text};

// These are the greys with which ROS saves its cells.
const FREE_GREY: u8 = 254;
const UNKNOWN_GREY: u8 = 205;
const OCCUPIED_GREY: u8 = 0;
/// People touch up a saved map in a paint program, but leave at least this share of it as it was.
const LEAST_UNTOUCHED: f64 = 0.95;
/// In the mode `raw`, a pixel is a percentage.
const FULLY_OCCUPIED: f64 = 100.0;
/// These files have a handful of keys, which stand within this many lines.
const MAX_LINES: usize = 100;

named! {
    /// How the greys of the picture are to be taken.
    enum Mode("mode") {
        /// A grey between the thresholds is unknown.
        Trinary = "trinary",
        /// A grey between the thresholds is known. Only transparent pixels are unknown.
        Scale = "scale",
        /// A grey from 0 to 100 is the occupancy itself, and any other grey is unknown.
        Raw = "raw",
    }
}

/// What is known of one pixel.
#[derive(Clone, Copy, PartialEq)]
enum Occupancy {
    Free,
    Occupied,
    Unknown,
}

/// How to read the picture. The thresholds are likelihoods of being occupied, from 0 to 1.
struct Thresholds {
    free_below: f64,
    occupied_above: f64,
    /// Whether white means occupied. Usually black does.
    is_negated: bool,
    mode: Mode,
}

/// The thresholds that are written by `map_saver`, the ROS program that saves a map.
const USUAL: Thresholds =
    Thresholds { free_below: 0.196, occupied_above: 0.65, is_negated: false, mode: Mode::Trinary };

/// The value of a top-level `key`, and its line. These files are flat, so no YAML parser is needed.
fn value<'a>(text: &'a Text, key: &str) -> Option<(&'a str, Line<'a>)> {
    for line in text.filled_lines().take(MAX_LINES) {
        if let Some((name, rest)) = line.text.split_once(':')
            && name.trim_end().eq_ignore_ascii_case(key)
        {
            return Some((without_comment(rest).trim().trim_matches(['"', '\'']), line));
        }
    }
    None
}

/// Whether `text` describes an occupancy map. No scene has these keys.
pub fn is_occupancy_yaml(text: &Text) -> bool {
    let has = |key| value(text, key).is_some();
    has("image") && (has("resolution") || has("occupied_thresh"))
}

/// Whether a picture has the greys that ROS saves, and hardly any other colour.
pub fn is_saved_by_ros(picture: &RgbaImage) -> bool {
    let most_others = ((1.0 - LEAST_UNTOUCHED) * picture.pixels().len() as f64) as usize;
    let mut others = 0;
    let mut free = 0;
    let mut unknown = 0;
    for pixel in picture.pixels() {
        match pixel.0 {
            [FREE_GREY, FREE_GREY, FREE_GREY, _] => free += 1,
            [UNKNOWN_GREY, UNKNOWN_GREY, UNKNOWN_GREY, _] => unknown += 1,
            [OCCUPIED_GREY, OCCUPIED_GREY, OCCUPIED_GREY, _] => {}
            _ => others += 1,
        }
        if others > most_others {
            return false;
        }
    }
    // The smooth edges of an ordinary drawing have a few pixels of every grey. So the free pixels
    // and the unknown pixels must each outnumber the pixels whose colours ROS never saves.
    free > others && unknown > others
}

/// Reads the picture that `text` names, which is looked for within `scope`.
pub fn read_yaml(text: &Text, scope: &Scope, unknown: Option<UnknownGround>) -> Result<Map> {
    let Some((name, line)) = value(text, "image") else {
        let error = text.error("this file names no picture");
        return Err(error.hint("add a line such as `image: map.pgm`"));
    };
    let thresholds = Thresholds::read(text)?;
    let path = find_picture(name, scope).map_err(|error| line.blame(error))?;
    let bytes = text::read_file(&path, MAX_MAP_BYTES)
        .map_err(|error| line.blame(error.hint("put the picture beside this file")))?;
    let picture = picture::decode(&path, &bytes).map_err(|error| line.blame(error))?;
    let map = read(&picture, &thresholds, unknown, robot_frame(text))
        .map_err(|error| error.in_file(&text.name))?;
    Ok(Map { picture_file: Some(path), ..map })
}

/// Where the whole picture lies, if `text` gives a usable `resolution` and `origin`.
fn robot_frame(text: &Text) -> Option<RobotFrame> {
    let (resolution, _) = value(text, "resolution")?;
    let resolution: f64 = resolution.parse().ok()?;
    // The yaw is the angle by which the map is turned.
    let (x, y, yaw) = match numbers(text, "origin")?[..] {
        [x, y] => (x, y, 0.0),
        // Some versions of `map_saver` write `-nan` for a map that is not turned.
        [x, y, yaw] => (x, y, if yaw.is_nan() { 0.0 } else { yaw }),
        _ => return None,
    };
    let are_finite = [resolution, x, y, yaw].iter().all(|number| number.is_finite());
    if resolution <= 0.0 || !are_finite {
        return None;
    }
    // `read` fills in how much was cropped.
    Some(RobotFrame { resolution, origin: [x, y], yaw, cropped: [0, 0] })
}

/// The list of numbers under `key`. The list stands in brackets, or else each number has a line of
/// its own that begins with a dash.
fn numbers(text: &Text, key: &str) -> Option<Vec<f64>> {
    let (list, key_line) = value(text, key)?;
    let mut words: Vec<&str> = list.trim_matches(['[', ']']).split_terminator(',').collect();
    if list.is_empty() {
        for line in text.filled_lines().skip_while(|line| line.text != key_line.text).skip(1) {
            let Some(item) = line.text.trim_start().strip_prefix("- ") else { break };
            words.push(without_comment(item));
        }
    }
    words.iter().map(|word| word.trim().parse().ok()).collect()
}

fn without_comment(value: &str) -> &str {
    value.split(" #").next().unwrap_or(value)
}

/// The picture that a ROS file calls `name`. `map_saver` often writes the path that the picture
/// had on the robot, so a picture of the same name beside the YAML file will do too.
fn find_picture(name: &str, scope: &Scope) -> Result<PathBuf> {
    let named = scope.path(name);
    if named.as_ref().is_ok_and(|path| path.exists()) {
        return named;
    }
    match scope.path(Path::new(name).file_name().unwrap_or_default()) {
        Ok(beside) if beside.is_file() => Ok(beside),
        // Neither picture exists. The error should then be about the path that the file names.
        _ => named,
    }
}

/// Reads a picture that came without its YAML file.
pub fn read_picture(picture: &RgbaImage, unknown: Option<UnknownGround>) -> Result<Map> {
    let frame = None;
    read(picture, &USUAL, unknown, frame)
}

impl Thresholds {
    fn read(text: &Text) -> Result<Self> {
        let mut thresholds = Self {
            free_below: read_share(text, "free_thresh", USUAL.free_below)?,
            occupied_above: read_share(text, "occupied_thresh", USUAL.occupied_above)?,
            ..USUAL
        };
        if let Some((word, line)) = value(text, "negate") {
            thresholds.is_negated = match word.to_lowercase().as_str() {
                "1" | "true" => true,
                "0" | "false" => false,
                _ => return Err(line.error(0, "`negate` is not 0 or 1").hint("it is usually 0")),
            };
        }
        if let Some((word, line)) = value(text, "mode") {
            thresholds.mode = Mode::parse(word).map_err(|error| line.blame(error))?;
        }
        Ok(thresholds)
    }

    /// The occupancy of an opaque pixel whose `grey` is from 0 to 255.
    fn occupancy(&self, grey: f64) -> Occupancy {
        if self.mode == Mode::Raw && grey.round() > FULLY_OCCUPIED {
            return Occupancy::Unknown;
        }
        let likelihood = if self.mode == Mode::Raw {
            grey.round() / FULLY_OCCUPIED
        } else if self.is_negated {
            grey / 255.0
        } else {
            (255.0 - grey) / 255.0
        };
        // ROS 2 saves unknown pixels as 205, although its own `free_thresh` of 0.25 would make
        // them free. So that grey is never surely free.
        let is_saved_unknown = grey == f64::from(UNKNOWN_GREY) && !self.is_negated;
        let is_surely_free = likelihood < self.free_below && !is_saved_unknown;
        let has_unknown_between_thresholds = self.mode == Mode::Trinary;
        if likelihood > self.occupied_above {
            Occupancy::Occupied
        } else if is_surely_free || !has_unknown_between_thresholds {
            Occupancy::Free
        } else {
            Occupancy::Unknown
        }
    }
}

/// The number from 0 to 1 under `key`, or the `usual` one if the file has no such key.
fn read_share(text: &Text, key: &str, usual: f64) -> Result<f64> {
    let Some((word, line)) = value(text, key) else { return Ok(usual) };
    match word.parse() {
        Ok(share @ 0.0..=1.0) => Ok(share),
        _ => Err(line
            .error(0, format!("`{key}` is not from 0 to 1"))
            .hint(format!("it is usually {usual}"))),
    }
}

/// The map that `picture` shows, cropped to the part that is known.
fn read(
    picture: &RgbaImage,
    thresholds: &Thresholds,
    unknown: Option<UnknownGround>,
    frame: Option<RobotFrame>,
) -> Result<Map> {
    // A pixel's grey is the mean of its three colours, so their sum can index a table of answers.
    let by_sum: Vec<Occupancy> =
        (0..=3 * 255).map(|sum| thresholds.occupancy(f64::from(sum) / 3.0)).collect();
    let pixels = Plane::from_fn(picture.width() as usize, picture.height() as usize, |x, y| {
        let [red, green, blue, alpha] = picture.get_pixel(x as u32, y as u32).0.map(usize::from);
        let is_opaque = alpha == 255;
        if is_opaque { by_sum[red + green + blue] } else { Occupancy::Unknown }
    });
    let Some(known) = pixels.bounds(|pixel| pixel != Occupancy::Unknown) else {
        let error = Error::input("nothing is known in this occupancy map");
        return Err(error.hint("check its thresholds and `negate`"));
    };
    let unknown = unknown.unwrap_or(UnknownGround::Wall);
    let floor = pixels.crop(&known).map(|pixel| match pixel {
        Occupancy::Free => true,
        Occupancy::Occupied => false,
        Occupancy::Unknown => unknown == UnknownGround::Floor,
    });
    let mut map = Map::of_blocks("occupancy map", &floor.map(|is_floor| !is_floor))?;
    map.note(format!("unknown is {}", unknown.name()));
    if thresholds.mode != Mode::Trinary {
        map.note("what is known and not occupied is floor");
    }
    let [known_columns, known_rows] = &known;
    // A robot measures from the bottom left corner.
    let cropped = [known_columns.start, pixels.height - known_rows.end];
    map.robot_frame = frame.map(|frame| RobotFrame { cropped, ..frame });
    if known != pixels.whole() {
        let left = known_columns.start;
        let top = known_rows.start;
        map.note(format!("cropped to what is known, from pixel {left},{top}"));
    }
    put_ends_in_corners(&mut map, &floor);
    Ok(map)
}

/// Puts the start near the top left corner, and the goal near the bottom right. Both are taken from
/// the largest open area, since stray rays of a robot's scanner leave specks of floor that may lie
/// nearer to the corners.
fn put_ends_in_corners(map: &mut Map, floor: &Plane<bool>) {
    const PLACE: &str = "at opposite corners of its largest open area";
    let patches = Patches::of(floor);
    let nearest = |corner| map.cell_at(patches.nearest(patches.largest()?, corner)?);
    if let Some(start) = nearest([0, 0])
        && let Some(goal) = nearest([floor.width - 1, floor.height - 1])
    {
        map.infer_start(start, PLACE);
        map.infer_goals(vec![goal], PLACE);
    }
}
