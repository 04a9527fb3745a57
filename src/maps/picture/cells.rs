//! Finds the lattice of a picture, and uses it to read the cells and the walls of the maze.
//!
//! A band is the pixels of one column or row of the lattice. The pitch is the distance in pixels
//! from one cell to the next. The wallness of a pixel runs from 0 for floor to 255 for wall. An
//! edge is a place where wall and floor meet.

use std::ops::Range;

use super::bands::{Bands, EdgeProfile, MOST_EDGES, NEARLY_ALL_EDGES, cell_width, wall_width};
use super::sampling::{self, Sample};
use crate::base::error::Result;
use crate::maps::ends::{self, Gap};
use crate::maps::map::Map;
use crate::maps::plane::{Bounds, Plane};
use crate::maps::sides::ThinWalls;
use crate::space::Lattice;

/// The two axes, as indices into a pair of bands or of bounds.
const X: usize = 0;
const Y: usize = 1;
/// Two measures are alike if they differ by less than this share.
const ALIKE: f64 = 0.1;
/// If walls and passages differ in width by less than this share of the pitch, the picture is a map
/// of blocks, in which each wall is a blocked cell.
const BLOCK_WIDTH_TOLERANCE: f64 = 0.19;
/// A loose lattice, which explains only most of the edges, needs a pitch of this many pixels.
const SMALLEST_LOOSE_PITCH: f64 = 10.0;
/// A loose lattice also needs this many bands across: four cells and their five walls.
const FEWEST_LOOSE_BANDS: usize = 9;
/// Blocks narrower than this many pixels fit almost any picture of straight lines by chance. So
/// they are accepted only if the picture's passages are about as narrow.
const TINY_BLOCK: f64 = 4.0;
/// The passages between tiny blocks are at most this many blocks wide.
const WIDEST_TINY_PASSAGE: f64 = 1.5;
/// If less than this share of all sides has a wall, the sides may be gaps between blocks.
const HARDLY_ANY: f64 = 0.02;
/// If more than this share of all sides has a wall, the walls are only grid lines.
const NEARLY_ALL: f64 = 0.97;
/// A lattice whose cells are at least this many pixels wide is unlikely to fit by chance.
const LARGE_PITCH: usize = 8;
/// With at least this many columns and this many rows, the cells may be stretched by any amount.
const MANY_CELLS: usize = 8;
/// Where the cells are small, a maze of thin walls needs this many columns and rows in total.
const FEWEST_WITH_THIN_WALLS: usize = 8;
/// Where the cells are small, a map of blocks needs this many columns and rows in total.
const FEWEST_WITH_BLOCKS: usize = 10;
/// Cells that are nearly twice as long as wide are more likely two cells each.
const MOST_STRETCH: f64 = 1.9;
/// A strip of pixels whose amount of wall, from 0 to 1, is above this is a part of the outer wall.
const MOSTLY_WALL: f32 = 0.5;

/// The lattice of a picture, and which of its parts are wall.
pub struct PictureLattice {
    /// The columns and the rows. With thin walls, bands of wall and bands of cells alternate.
    bands: [Bands; 2],
    pub has_thin_walls: bool,
    sample: Sample,
}

fn are_alike(first: f64, second: f64) -> bool {
    (first / second - 1.0).abs() < ALIKE
}

impl PictureLattice {
    /// The lattice of the maze within `bounds`, if it has one. `walls` marks the pixels whose
    /// `wallness` is past a threshold.
    pub fn find(wallness: &Plane<u8>, walls: &Plane<bool>, bounds: &Bounds) -> Option<Self> {
        let profiles = EdgeProfile::both(walls, bounds);
        let is_convincing = |lattice: &Self| lattice.is_convincing(wallness, bounds);
        // Lattices that explain nearly all edges come first. A loose lattice is a last resort, for
        // scans and photographs.
        let with_walls = Self::fit_walls(wallness, &profiles, NEARLY_ALL_EDGES);
        if with_walls.as_ref().is_some_and(is_convincing) {
            return with_walls;
        }
        let of_blocks = Self::fit_blocks(wallness, walls, &profiles);
        if of_blocks.as_ref().is_some_and(is_convincing) {
            return of_blocks;
        }
        Self::fit_walls(wallness, &profiles, MOST_EDGES).filter(is_convincing)
    }

    /// A lattice with walls between its cells, that explains this `share` of the edges.
    fn fit_walls(
        wallness: &Plane<u8>,
        [across, down]: &[EdgeProfile; 2],
        share: f64,
    ) -> Option<Self> {
        let columns = across.fewest_walls_and_cells(share)?;
        let rows = down.fewest_walls_and_cells(share)?;
        let wall = wall_width(&columns);
        let cell = cell_width(&columns);
        let pitch = wall + cell;
        let row_wall = wall_width(&rows);
        let row_pitch = row_wall + cell_width(&rows);
        // Walls must take the same share of the pitch on both axes. That holds even in a stretched
        // picture, give or take half a pixel.
        let difference = (wall / pitch - row_wall / row_pitch).abs();
        let half_a_pixel = 0.5 / pitch.min(row_pitch);
        if difference >= ALIKE + half_a_pixel {
            return None;
        }
        // A loose lattice may fit by chance, unless it has many large and nearly square cells.
        let is_loose = share < NEARLY_ALL_EDGES;
        let rules_out_chance = pitch >= SMALLEST_LOOSE_PITCH
            && are_alike(pitch, row_pitch)
            && columns.len() >= FEWEST_LOOSE_BANDS;
        if is_loose && !rules_out_chance {
            return None;
        }
        if (wall - cell).abs() < BLOCK_WIDTH_TOLERANCE * pitch {
            Some(Self::of_blocks(wallness, [columns, rows]))
        } else {
            Some(Self::of_thin_walls(wallness, [columns, rows]))
        }
    }

    /// The coarsest lattice of square blocks that explains the edges.
    fn fit_blocks(
        wallness: &Plane<u8>,
        walls: &Plane<bool>,
        [across, down]: &[EdgeProfile; 2],
    ) -> Option<Self> {
        let row_counts: Vec<usize> = down.block_counts().collect();
        for column_count in across.block_counts() {
            let pitch = across.pitch(column_count);
            let Some(&row_count) =
                row_counts.iter().find(|&&count| are_alike(down.pitch(count), pitch))
            else {
                continue;
            };
            // The later counts give still smaller blocks, so they are not tried.
            if pitch < TINY_BLOCK && walls.usual_gap() as f64 > WIDEST_TINY_PASSAGE * pitch {
                return None;
            }
            return Some(Self::of_blocks(
                wallness,
                [across.blocks(column_count), down.blocks(row_count)],
            ));
        }
        None
    }

    /// The lattice of `size`, which the user gave. It has thin walls if those fit, and otherwise
    /// equal blocks. Returns `None` if there are more blocks than pixels along either axis.
    pub fn of_size(
        wallness: &Plane<u8>,
        walls: &Plane<bool>,
        bounds: &Bounds,
        size: Lattice,
    ) -> Option<Self> {
        let [across, down] = EdgeProfile::both(walls, bounds);
        let width = size.width() as usize;
        let height = size.height() as usize;
        if let Some(columns) = across.walls_and_cells(width)
            && let Some(rows) = down.walls_and_cells(height)
        {
            let lattice = Self::of_thin_walls(wallness, [columns, rows]);
            // `of_thin_walls` may return blocks after all, which can change the number of cells.
            if lattice.counts() == [width, height] {
                return Some(lattice);
            }
        }
        if width > bounds[X].len() || height > bounds[Y].len() {
            return None;
        }
        Some(Self::of_blocks(wallness, [across.blocks(width), down.blocks(height)]))
    }

    fn of_blocks(wallness: &Plane<u8>, bands: [Bands; 2]) -> Self {
        Self { sample: sampling::blocks(wallness, &bands), bands, has_thin_walls: false }
    }

    /// A lattice with walls between its cells. Two kinds of picture only seem to have such walls,
    /// and are read as blocks: one with grid lines on nearly all sides of its cells, and one whose
    /// blocks stand apart, with narrow gaps between them.
    fn of_thin_walls(wallness: &Plane<u8>, bands: [Bands; 2]) -> Self {
        let sample = sampling::walls_and_cells(wallness, &bands);
        let walled_share = share_of_walled_sides(&sample.is_wall);
        // Where blocks stand apart, the fit takes them for the posts at which thick walls would
        // meet, and the gaps for narrow cells. Hardly any wall then stands between the posts.
        let is_gapped = walled_share < HARDLY_ANY && wall_width(&bands[X]) > cell_width(&bands[X]);
        if walled_share < NEARLY_ALL && !is_gapped {
            return Self { bands, has_thin_walls: true, sample };
        }
        // Walls have the even bands and cells the odd ones. With gaps, the "walls" are the blocks.
        let first_block = if is_gapped { 0 } else { 1 };
        let block_bands =
            bands.map(|bands| bands.into_iter().skip(first_block).step_by(2).collect());
        let mut blocks = Self::of_blocks(wallness, block_bands);
        // The blocks leave out the grid lines between them, so only `sample` can tell
        // whether those lines match the picture. Blocks with gaps have no such lines.
        if !is_gapped && !sample.is_faithful {
            blocks.sample.is_faithful = false;
        }
        blocks
    }

    fn bands_per_cell(&self) -> usize {
        if self.has_thin_walls { 2 } else { 1 }
    }

    /// The number of columns and of rows.
    fn counts(&self) -> [usize; 2] {
        [self.bands[X].len() / self.bands_per_cell(), self.bands[Y].len() / self.bands_per_cell()]
    }

    /// Whether the lattice accounts for everything within `bounds`, and has enough cells that the
    /// fit is no accident.
    fn is_convincing(&self, wallness: &Plane<u8>, bounds: &Bounds) -> bool {
        let [width, height] = self.counts();
        let column_pitch = bounds[X].len() / width;
        let row_pitch = bounds[Y].len() / height;
        let fewest = if self.has_thin_walls { FEWEST_WITH_THIN_WALLS } else { FEWEST_WITH_BLOCKS };
        let is_large =
            width.min(height) > 1 && (column_pitch >= LARGE_PITCH || width + height >= fewest);
        let longer = column_pitch.max(row_pitch) as f64;
        let shorter = column_pitch.min(row_pitch) as f64;
        let has_likely_shape = longer < MOST_STRETCH * shorter || width.min(height) >= MANY_CELLS;
        self.sample.is_faithful
            && is_large
            && has_likely_shape
            && self.covers(wallness, bounds, X, column_pitch)
            && self.covers(wallness, bounds, Y, row_pitch)
    }

    /// Whether the lattice reaches across `bounds` along `axis`. It may leave out a strip at each
    /// end, if the strip is at most a third of a cell wide, or is a part of a thick outer wall.
    fn covers(&self, wallness: &Plane<u8>, bounds: &Bounds, axis: usize, pitch: usize) -> bool {
        let is_explained = |strip: Range<usize>| {
            let is_narrow = 3 * strip.len() <= pitch;
            let mut strip_bounds = bounds.clone();
            strip_bounds[axis] = strip;
            let [columns, rows] = strip_bounds;
            is_narrow || sampling::mean(wallness, columns, rows) > MOSTLY_WALL
        };
        let bands = &self.bands[axis];
        let span = &bounds[axis];
        let (Some(first), Some(last)) = (bands.first(), bands.last()) else { return false };
        is_explained(span.start..first.start) && is_explained(last.end..span.end)
    }

    /// The column and the row of the cell nearest to a pixel.
    pub fn position(&self, [x, y]: [usize; 2]) -> [usize; 2] {
        [self.nearest_cell(&self.bands[X], x), self.nearest_cell(&self.bands[Y], y)]
    }

    fn nearest_cell(&self, bands: &Bands, pixel: usize) -> usize {
        // With thin walls, the cells are the odd bands.
        let first = if self.has_thin_walls { 1 } else { 0 };
        let cells = bands.iter().skip(first).step_by(self.bands_per_cell());
        // This is twice the distance from the middle of a band, so that it is a whole number.
        let distance = |band: &Range<usize>| (band.start + band.end - 1).abs_diff(2 * pixel);
        cells.enumerate().min_by_key(|(_, band)| distance(band)).map_or(0, |(index, _)| index)
    }

    /// The map, and the gaps in its border.
    pub fn to_map(&self) -> Result<(Map, Vec<Gap>)> {
        let is_wall = &self.sample.is_wall;
        if !self.has_thin_walls {
            let map = Map::of_blocks("picture of blocks", is_wall)?;
            let gaps = ends::gaps_between_blocks(&map.grid, ends::WALLED);
            return Ok((map, gaps));
        }
        // Cell `x` lies in band `2x + 1`, between the bands of its two walls.
        let [width, height] = self.counts();
        let solid = Plane::from_fn(width, height, |x, y| is_wall.at(2 * x + 1, 2 * y + 1));
        let mut map = Map::of_blocks("picture of thin walls", &solid)?;
        let lattice = *map.grid.lattice();
        let walls = ThinWalls::from_fn(lattice, |cell, side| {
            let [x, y] = lattice.position(cell);
            let (dx, dy) = side.delta();
            let column = (2 * x + 1).wrapping_add_signed(dx);
            let row = (2 * y + 1).wrapping_add_signed(dy);
            is_wall.at(column as usize, row as usize)
        });
        walls.raise_on(&mut map.grid);
        let gaps = walls.gaps(&map.grid);
        Ok((map, gaps))
    }
}

/// The share of the sides between two cells on which a wall stands.
fn share_of_walled_sides(is_wall: &Plane<bool>) -> f64 {
    let mut sides = 0;
    let mut walled_sides = 0;
    for y in 1..is_wall.height - 1 {
        for x in (1..is_wall.width - 1).filter(|&x| sampling::is_side(x, y)) {
            sides += 1;
            if is_wall.at(x, y) {
                walled_sides += 1;
            }
        }
    }
    f64::from(walled_sides) / f64::from(sides.max(1))
}
