//! ROS occupancy maps: a YAML file that names a picture, and the thresholds to read it by.

use std::path::{Path, PathBuf};

use image::RgbaImage;

use super::map::Map;
use super::options::{MAX_MAP_BYTES, UnknownGround};
use super::patches::Patches;
use super::picture;
use super::plane::Plane;
use crate::base::error::{Error, Result};
use crate::base::paths::Scope;
use crate::base::text::{self, Line, Text};

/// The greys with which ROS saves free, unknown and occupied cells.
const SAVED_GREYS: [u8; 3] = [254, 205, 0];

/// How likely a pixel must be to be occupied, from 0 to 1, to count as each.
struct Thresholds {
    free_below: f64,
    occupied_above: f64,
    is_negated: bool,
    /// Whether a pixel is a percentage, and not a shade.
    is_raw: bool,
}

/// What `map_saver` writes.
const USUAL: Thresholds =
    Thresholds { free_below: 0.196, occupied_above: 0.65, is_negated: false, is_raw: false };

/// The value of a top-level `key`. These files are flat, so no YAML parser is needed.
fn value<'a>(text: &'a Text, key: &str) -> Option<(&'a str, Line<'a>)> {
    text.filled_lines().take(100).find_map(|line| {
        let (name, value) = line.text.split_once(':')?;
        let value = value.split(" #").next()?.trim().trim_matches(['"', '\'']);
        name.trim_end().eq_ignore_ascii_case(key).then_some((value, line))
    })
}

/// Whether `text` describes an occupancy map. No scene has these keys.
pub fn is_occupancy_yaml(text: &Text) -> bool {
    let has = |key| value(text, key).is_some();
    has("image") && (has("resolution") || has("occupied_thresh"))
}

/// Whether a picture has the very greys that ROS saves, and no other.
pub fn is_saved_by_ros(picture: &RgbaImage) -> bool {
    let has = |grey| picture.pixels().any(|pixel| pixel[0] == grey);
    let is_saved_grey = |&[red, green, blue, _]: &[u8; 4]| {
        red == green && red == blue && SAVED_GREYS.contains(&red)
    };
    picture.pixels().all(|pixel| is_saved_grey(&pixel.0))
        && has(SAVED_GREYS[0])
        && has(SAVED_GREYS[1])
}

/// Reads the picture that `text` names, which is looked for within `scope`.
pub fn read_yaml(text: &Text, scope: &Scope, unknown: Option<UnknownGround>) -> Result<Map> {
    let Some((name, line)) = value(text, "image") else {
        return Err(text
            .error("this file names no picture")
            .hint("add a line such as `image: map.pgm`"));
    };
    let threshold = |key, usual| {
        value(text, key).map_or(Ok(usual), |(word, line)| {
            word.parse().ok().filter(|share| (0.0..=1.0).contains(share)).ok_or_else(|| {
                line.error(0, format!("`{key}` is not from 0 to 1"))
                    .hint(format!("it is usually {usual}"))
            })
        })
    };
    let is_set_to = |key, words: &[&str]| {
        value(text, key).is_some_and(|(word, _)| words.contains(&word.to_lowercase().as_str()))
    };
    let thresholds = Thresholds {
        free_below: threshold("free_thresh", USUAL.free_below)?,
        occupied_above: threshold("occupied_thresh", USUAL.occupied_above)?,
        is_negated: is_set_to("negate", &["1", "true"]),
        is_raw: is_set_to("mode", &["raw"]),
    };
    let path = find_picture(name, scope).map_err(|error| line.blame(error))?;
    let bytes = text::read_file(&path, MAX_MAP_BYTES);
    let bytes =
        bytes.map_err(|error| line.blame(error.hint("put the picture beside this file")))?;
    let picture = picture::decode(&path, &bytes).map_err(|error| line.blame(error))?;
    let map = read(&picture, &thresholds, unknown).map_err(|error| error.in_file(&text.name))?;
    Ok(Map { picture_file: Some(path), ..map })
}

/// The picture that a ROS file calls `name`. `map_saver` often writes the path that the picture
/// had on the robot, so one of that name beside the file will do too.
fn find_picture(name: &str, scope: &Scope) -> Result<PathBuf> {
    let named = scope.path(name);
    if named.as_ref().is_ok_and(|path| path.exists()) {
        return named;
    }
    match scope.path(Path::new(name).file_name().unwrap_or_default()) {
        Ok(beside) if beside.is_file() => Ok(beside),
        _ => named,
    }
}

/// Reads a picture that came without its YAML file.
pub fn read_picture(picture: &RgbaImage, unknown: Option<UnknownGround>) -> Result<Map> {
    read(picture, &USUAL, unknown)
}

impl Thresholds {
    /// Whether a pixel whose three colours add up to `sum` is free, if that is known.
    fn is_free(&self, sum: u16) -> Option<bool> {
        let grey = f64::from(sum) / 3.0;
        let occupancy = match (self.is_raw, self.is_negated) {
            (true, _) => Some(grey / 100.0).filter(|&share| share <= 1.0)?,
            (false, true) => grey / 255.0,
            (false, false) => (255.0 - grey) / 255.0,
        };
        let is_occupied = occupancy > self.occupied_above;
        (is_occupied || occupancy < self.free_below).then_some(!is_occupied)
    }
}

fn read(
    picture: &RgbaImage,
    thresholds: &Thresholds,
    unknown: Option<UnknownGround>,
) -> Result<Map> {
    let mut by_sum: Vec<Option<bool>> = (0..=3 * 255).map(|sum| thresholds.is_free(sum)).collect();
    // ROS 2 saves unknown as 205 too, but beside a `free_thresh` of 0.25 that would make it free.
    if !thresholds.is_negated && is_saved_by_ros(picture) {
        by_sum[3 * usize::from(SAVED_GREYS[1])] = None;
    }
    let pixels = Plane::from_fn(picture.width() as usize, picture.height() as usize, |x, y| {
        let [red, green, blue, alpha] = picture.get_pixel(x as u32, y as u32).0.map(usize::from);
        by_sum[red + green + blue].filter(|_| alpha == 255)
    });
    let known = pixels.bounds(|is_free| is_free.is_some()).ok_or_else(|| {
        Error::input("nothing is known in this occupancy map")
            .hint("check its thresholds and `negate`")
    })?;
    let unknown_is_floor = unknown == Some(UnknownGround::Floor);
    let floor = pixels.crop(&known).map(|is_free| is_free.unwrap_or(unknown_is_floor));
    let mut map = Map::of_blocks("occupancy map", &floor.map(|is_floor| !is_floor))?;
    map.reading
        .facts
        .push(format!("unknown is {}", if unknown_is_floor { "floor" } else { "wall" }));
    if known != pixels.whole() {
        let (x, y) = (known[0].start, known[1].start);
        map.reading.facts.push(format!("cropped to what is known, from pixel {x},{y}"));
    }
    // Stray rays leave specks of floor, which the corners' nearest open cells would be.
    let patches = Patches::of(&floor);
    let [start, goal] = [[0, 0], [floor.width - 1, floor.height - 1]]
        .map(|corner| map.cell_at(patches.nearest(patches.largest()?, corner)?));
    (map.start, map.goals) = (start, goal.map(|goal| vec![goal]));
    let place = Some("at opposite corners of its largest open area");
    (map.reading.start, map.reading.goal) = (place, place);
    Ok(map)
}
