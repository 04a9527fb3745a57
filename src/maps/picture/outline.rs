//! Where on the page a rectangular maze lies, and which tone its outer wall has.
//!
//! The outline is the rectangle of the outer wall, and a door is a gap in that wall. A tone is
//! dark or light.

use super::colours::Tone;
use crate::maps::patches::Patches;
use crate::maps::plane::{Bounds, Plane, share, span_of};

/// The share of an outline that must be wall. The rest is doors.
const CLOSED: f64 = 0.7;
/// The share of each side of an outline that must be wall.
const CLOSED_SIDE: f64 = 0.5;
/// An outline is at least this many pixels across: a wall on either side, and something between.
const NARROWEST: usize = 3;
/// If an outline is more than this many pixels each way, its wall may be blurred, and so ragged in
/// its outermost line of pixels.
const LARGEST_SHARP: usize = 40;
/// The walls of a maze have at least this many pixels for each pixel of its caption.
const WALLS_PER_CAPTION_PIXEL: usize = 30;
/// A page is at least this many times as wide as its frame is thick.
const PAGE_TO_FRAME_RATIO: usize = 6;
/// A gap is noise, and not a door, if its side is at least this many times as long as the gap.
const SIDE_TO_NOISE_RATIO: usize = 200;
/// An outline with more doors than this is no outer wall.
const MOST_DOORS: usize = 4;
/// On a dark page, at least this share of the edge is dark.
const DARK_EDGE: f64 = 0.995;
/// On a dark page, at least this share of all pixels is dark.
const DARK_PAGE: f64 = 0.7;
/// At least this share of a maze's floor is in one piece. The rest is specks.
const ONE_PIECE: f64 = 0.98;
/// A pixel is dark if its darkness is at least this, which is halfway between the two tones.
const HALF_DARK: u8 = 128;

/// The rectangle of the outer wall, if the `walls` have one. Margins, captions and a frame around
/// the page are left out.
pub fn find(walls: &Plane<bool>) -> Option<Bounds> {
    let outer = closed_rectangle(walls)?;
    Some(inside_frame(walls, &outer).unwrap_or(outer))
}

/// Whether more than a few of the `walls` lie outside the outline with these bounds.
pub fn leaves_out_walls(walls: &Plane<bool>, [columns, rows]: &Bounds) -> bool {
    let count = |flags: &[bool]| flags.iter().filter(|&&is_wall| is_wall).count();
    let inside: usize = rows.clone().map(|y| count(&walls.row(y)[columns.clone()])).sum();
    count(&walls.values) - inside > inside / WALLS_PER_CAPTION_PIXEL
}

fn closed_rectangle(walls: &Plane<bool>) -> Option<Bounds> {
    // A row of the outer wall has at least half as many wall pixels as the fullest row, and a row
    // through a caption has fewer. The same holds for columns.
    let full_span = |counts: &[u32]| span_of(counts, counts.iter().max()?.div_ceil(2).max(1));
    let [in_columns, in_rows] = walls.counts(|is_wall| is_wall);
    let bounds = [full_span(&in_columns)?, full_span(&in_rows)?];
    let sides = sides(walls, &bounds);
    let wall_share = |side: &[bool]| share(side, |is_wall| is_wall);
    let is_closed = wall_share(&sides.concat()) >= CLOSED
        && sides.iter().all(|side| wall_share(side) >= CLOSED_SIDE)
        && bounds.iter().all(|span| span.len() >= NARROWEST);
    if is_closed { Some(bounds) } else { None }
}

/// Whether each pixel along the sides of a rectangle is wall. The sides are the top, the bottom,
/// the left and the right, in that order.
fn sides(walls: &Plane<bool>, [columns, rows]: &Bounds) -> [Vec<bool>; 4] {
    // In a large rectangle, a wall in the second line of pixels counts too.
    let depth = if columns.len().min(rows.len()) > LARGEST_SHARP { 1 } else { 0 };
    let across =
        |outer, inner| columns.clone().map(|x| walls.at(x, outer) || walls.at(x, inner)).collect();
    let down =
        |outer, inner| rows.clone().map(|y| walls.at(outer, y) || walls.at(inner, y)).collect();
    let right = columns.end - 1;
    let bottom = rows.end - 1;
    [
        across(rows.start, rows.start + depth),
        across(bottom, bottom - depth),
        down(columns.start, columns.start + depth),
        down(right, right - depth),
    ]
}

/// `bounds`, less `inset` pixels on each side.
fn shrunk([columns, rows]: &Bounds, inset: usize) -> Bounds {
    [columns.start + inset..columns.end - inset, rows.start + inset..rows.end - inset]
}

/// Whether every pixel around the edge of these bounds has `value`.
fn is_ring_of(walls: &Plane<bool>, [columns, rows]: Bounds, value: bool) -> bool {
    let has_value = |x, y| walls.at(x, y) == value;
    columns.clone().all(|x| has_value(x, rows.start) && has_value(x, rows.end - 1))
        && rows.clone().all(|y| has_value(columns.start, y) && has_value(columns.end - 1, y))
}

/// The maze within `frame`, if the frame is a solid line with a clear margin inside it.
fn inside_frame(walls: &Plane<bool>, frame: &Bounds) -> Option<Bounds> {
    const WALL: bool = true;
    const FLOOR: bool = false;
    let [frame_columns, frame_rows] = frame;
    let thickest = frame_columns.len().min(frame_rows.len()) / PAGE_TO_FRAME_RATIO;
    let thickness = (0..thickest).find(|&inset| !is_ring_of(walls, shrunk(frame, inset), WALL))?;
    // The line next to the frame may be blurred, so the margin begins one pixel further in.
    let page = shrunk(frame, thickness + 1);
    let is_solid_line = thickness > 0;
    if !is_solid_line || !is_ring_of(walls, page.clone(), FLOOR) {
        return None;
    }
    let [columns, rows] = closed_rectangle(&walls.crop(&page))?;
    let [page_columns, page_rows] = page;
    // A rectangle of half the page's width or height, or less, is not taken for the maze.
    let fills_page = 2 * columns.len() > page_columns.len() && 2 * rows.len() > page_rows.len();
    if !fills_page {
        return None;
    }
    let left = page_columns.start;
    let top = page_rows.start;
    Some([left + columns.start..left + columns.end, top + rows.start..top + rows.end])
}

/// The tone of the walls, in a picture with this `darkness`. They are dark, unless the light pixels
/// make the better maze or are drawn on a dark page.
pub fn wall_tone(darkness: &Plane<u8>) -> Tone {
    let dark = darkness.map(|darkness| darkness >= HALF_DARK);
    let Some(light_wall) = OuterWall::of(&dark.map(|is_dark| !is_dark)) else {
        // The light pixels make no outer wall. On a dark page they are still the strokes of a
        // drawing, such as a round maze in chalk.
        let is_dark_page = dark.edge_share(|is_dark| is_dark) > DARK_EDGE
            && dark.share(|is_dark| is_dark) > DARK_PAGE;
        return if is_dark_page { Tone::Light } else { Tone::Dark };
    };
    let is_light = match OuterWall::of(&dark) {
        None => light_wall.holds_maze(),
        // The light rectangle is only the white paper around a dark maze.
        Some(dark_wall) if light_wall.is_margin_around(&dark_wall) => false,
        // Light wins only if the dark rectangle is the paper, or holds no maze.
        Some(dark_wall) => {
            light_wall.holds_maze()
                && (dark_wall.is_margin_around(&light_wall) || !dark_wall.holds_maze())
        }
    };
    if is_light { Tone::Light } else { Tone::Dark }
}

/// A closed rectangle with few doors, and all that it holds.
struct OuterWall {
    walls: Plane<bool>,
    doors: usize,
}

impl OuterWall {
    /// The outer wall that `walls` make, if they make one.
    fn of(walls: &Plane<bool>) -> Option<Self> {
        let bounds = closed_rectangle(walls)?;
        let mut doors = 0;
        for side in sides(walls, &bounds) {
            let gaps = side.split(|&is_wall| is_wall);
            doors += gaps.filter(|gap| gap.len() > side.len() / SIDE_TO_NOISE_RATIO).count();
        }
        if doors <= MOST_DOORS { Some(Self { walls: walls.crop(&bounds), doors }) } else { None }
    }

    /// Whether it has no door and is larger than `inner`, as the margin of a page is.
    fn is_margin_around(&self, inner: &Self) -> bool {
        self.doors == 0 && inner.walls.values.len() < self.walls.values.len()
    }

    /// Whether the floor is like that of a maze: all of one piece, which spreads through the
    /// rectangle and is more than a few thin lines.
    fn holds_maze(&self) -> bool {
        let floor = Patches::of(&self.walls.map(|is_wall| !is_wall));
        let Some(largest) = floor.largest() else { return false };
        let patch = &floor.patches[largest];
        let [columns, rows] = &patch.bounds;
        let box_area = columns.len() * rows.len();
        let is_one_piece = patch.size as f64 >= ONE_PIECE * floor.total_size() as f64;
        let fills_quarter_of_its_box = 4 * patch.size >= box_area;
        let box_covers_half_of_outline = 2 * box_area >= self.walls.values.len();
        is_one_piece && fills_quarter_of_its_box && box_covers_half_of_outline
    }
}
