//! Recovers the lattice of a maze from where its walls begin and end.
//!
//! Each axis is fitted by itself. A number of cells is right if nearly every edge between wall and
//! floor lies where that many cells would have an edge. The lattice is then said to explain those
//! edges. The pitch is the distance from one wall to the next.

use std::ops::Range;

use crate::maps::plane::{Bounds, Plane, runs};

/// The share of the edges that a lattice must explain.
pub const NEARLY_ALL_EDGES: f64 = 0.92;
/// The share of the edges that is enough on a second try. Round corners add edges that fit nowhere.
pub const MOST_EDGES: f64 = 0.75;
/// A finer lattice explains more of any noise, so it counts as better than a coarser one only if
/// its share of explained edges is higher by this much.
const CLEARLY_BETTER: f64 = 0.08;
/// An edge's count is the number of lines of pixels that have it. An edge is strong if its count is
/// at least the highest count divided by this.
const STRONG_EDGE_RATIO: u32 = 8;
/// An edge whose count is at most this is noise.
const NOISE: u32 = 2;
/// A cell takes at least about a pixel.
const NARROWEST_CELL: f64 = 0.9;
/// In a map of equal blocks, each of which is wall or floor, an axis has at least this many blocks.
const FEWEST_BLOCKS: usize = 2;
/// A block takes at least this many pixels. Blocks of one pixel would explain any edges at all.
const NARROWEST_BLOCK: usize = 2;
/// A cell and its wall take at least about four pixels.
const SMALLEST_PITCH: f64 = 3.9;
/// A solid cell that has merged with the outer wall counts even if it lacks this share of a pitch.
const CUT_SHORT: f64 = 0.25;
/// An edge may be off by one pixel plus this share of the pitch.
const DRIFT: f64 = 0.06;

/// A band is the range of pixels that one column or one row of the lattice covers.
pub type Bands = Vec<Range<usize>>;

/// The edges along one axis of a maze.
pub struct EdgeProfile {
    /// The first pixel of the axis in the whole picture.
    offset: usize,
    length: usize,
    /// For each position, in how many lines of pixels a wall begins there.
    begins: Vec<u32>,
    /// For each position, in how many lines a wall ends just before it.
    ends: Vec<u32>,
    /// For each length, how many walls inside the picture are that thick.
    thicknesses: Vec<u32>,
}

/// Evenly spaced walls, in pixels.
#[derive(Clone, Copy)]
struct Spacing {
    /// Where the first wall begins, counted from the start of the axis.
    origin: f64,
    /// The distance from one wall to the next.
    pitch: f64,
    thickness: f64,
}

/// Where the first wall ends and the last begins: their inner faces. Cells are measured from these,
/// since an outer wall may be thicker than the others, or cut off.
#[derive(Clone, Copy)]
struct InnerFaces {
    first: f64,
    last: f64,
    /// The thickness of the typical wall.
    thickness: f64,
}

impl InnerFaces {
    /// The spacing of the walls, if this many `cells` lie between the two faces.
    fn spacing(self, cells: usize) -> Spacing {
        let span = self.last - self.first + self.thickness;
        Spacing {
            origin: self.first - self.thickness,
            pitch: span / cells as f64,
            thickness: self.thickness,
        }
    }

    /// Each number of cells that there is room for, the fewest first.
    fn possible_counts(self) -> impl Iterator<Item = usize> {
        let smallest_pitch = (self.thickness + NARROWEST_CELL).max(SMALLEST_PITCH);
        (1..).take_while(move |&cells| self.spacing(cells).pitch >= smallest_pitch)
    }
}

impl EdgeProfile {
    fn new(span: &Range<usize>) -> Self {
        let counts = vec![0; span.len() + 1];
        Self {
            offset: span.start,
            length: span.len(),
            begins: counts.clone(),
            ends: counts.clone(),
            thicknesses: counts,
        }
    }

    /// Counts one stretch of wall. Where it touches either end of the axis, it has no edge.
    fn add(&mut self, wall: Range<usize>) {
        let touches_start = wall.start == 0;
        let touches_end = wall.end == self.length;
        if !touches_start {
            self.begins[wall.start] += 1;
        }
        if !touches_end {
            self.ends[wall.end] += 1;
        }
        if !touches_start && !touches_end {
            self.thicknesses[wall.len()] += 1;
        }
    }

    /// The profiles from left to right and from top to bottom, within `bounds`.
    pub fn both(walls: &Plane<bool>, bounds: &Bounds) -> [Self; 2] {
        let walls = walls.crop(bounds);
        let [columns, rows] = bounds;
        let mut across = Self::new(columns);
        let mut down = Self::new(rows);
        // For each column, the row in which its current stretch of wall began.
        let mut tops = vec![0; walls.width];
        // A row of floor is imagined above and below, so that every stretch begins and ends.
        let floor = vec![false; walls.width];
        for y in 0..=walls.height {
            let row = if y < walls.height { walls.row(y) } else { &floor };
            let above = if y > 0 { walls.row(y - 1) } else { &floor };
            for wall in runs(row) {
                across.add(wall);
            }
            for x in (0..walls.width).filter(|&x| row[x] != above[x]) {
                if row[x] {
                    tops[x] = y;
                } else {
                    down.add(tops[x]..y);
                }
            }
        }
        [across, down]
    }

    /// Measures the typical wall, and finds the first and the last strong edge.
    fn inner_faces(&self) -> Option<InnerFaces> {
        // `max_by_key` keeps the last of equals, so going backwards gives a tie to the thinnest.
        let commonest = (1..=self.length).rev().max_by_key(|&length| self.thicknesses[length])?;
        // A blurred wall may be a pixel thicker or thinner, so those walls count in the mean.
        let within_a_pixel = commonest - 1..(commonest + 2).min(self.length + 1);
        let thickness = weighted_mean(&self.thicknesses, within_a_pixel)?;
        let strong = self.ends.iter().max()?.div_ceil(STRONG_EDGE_RATIO).max(1);
        let first = self.ends.iter().position(|&count| count >= strong)?;
        let last = self.begins.iter().rposition(|&count| count >= strong)?;
        // A blurred face is spread over two pixels, so each is averaged with a neighbour.
        Some(InnerFaces {
            first: weighted_mean(&self.ends, first..(first + 2).min(self.length))?,
            last: weighted_mean(&self.begins, last.saturating_sub(1)..last + 1)?,
            thickness,
        })
    }

    /// The share of the edges that lie where a wall of `spacing` begins or ends.
    fn explained(&self, spacing: Spacing) -> f64 {
        let tolerance = tolerance(spacing.pitch);
        let mut near = 0;
        let mut total = 0;
        // A wall should begin a whole number of pitches from the origin, and end a thickness later.
        for (counts, shift) in [(&self.begins, 0.0), (&self.ends, spacing.thickness)] {
            for (position, &count) in counts.iter().enumerate().filter(|&(_, &count)| count > 0) {
                let pitches = (position as f64 - spacing.origin - shift) / spacing.pitch;
                if (pitches - pitches.round()).abs() * spacing.pitch <= tolerance {
                    near += u64::from(count);
                }
                total += u64::from(count);
            }
        }
        near as f64 / total.max(1) as f64
    }

    /// The position of the strongest edge of `counts` near the `expected` position. If there is
    /// only noise nearby, the result is `expected`, rounded.
    fn snap(&self, counts: &[u32], expected: f64, pitch: f64) -> usize {
        // The picture is cropped to its outer walls, so the two ends of the axis are sure edges.
        for axis_end in [0, self.length] {
            if (axis_end as f64 - expected).abs() < 1.0 {
                return axis_end;
            }
        }
        let clamp = |position: f64| (position.max(0.0) as usize).min(self.length);
        let near = clamp((expected - tolerance(pitch)).ceil())..=clamp(expected + tolerance(pitch));
        let strongest = near.max_by_key(|&position| counts[position]);
        match strongest {
            Some(position) if counts[position] > NOISE => position,
            _ => clamp(expected.round()),
        }
    }

    /// How many more cells lie before and after the `inner` ones, which are those between the two
    /// `faces`. A row of solid cells next to the outer wall looks like a part of that wall, so the
    /// lattice is continued to the ends of the axis.
    fn hidden_cells(&self, faces: InnerFaces, inner: usize) -> [usize; 2] {
        let pitch = faces.spacing(inner).pitch;
        let cells_in =
            |pixels: f64| ((pixels - faces.thickness) / pitch + CUT_SHORT).max(0.0) as usize;
        [cells_in(faces.first), cells_in(self.length as f64 - faces.last)]
    }

    /// The bands of `count` cells with walls between them: wall, cell, wall, and so on.
    pub fn walls_and_cells(&self, count: usize) -> Option<Bands> {
        let faces = self.inner_faces()?;
        let inner = faces.possible_counts().find(|&inner| {
            let [before, after] = self.hidden_cells(faces, inner);
            before + inner + after == count
        })?;
        Some(self.bands_of(faces, inner))
    }

    /// The bands of walls and cells, for the fewest cells that explain this `share` of the edges.
    pub fn fewest_walls_and_cells(&self, share: f64) -> Option<Bands> {
        let faces = self.inner_faces()?;
        let explained = |cells: usize| self.explained(faces.spacing(cells));
        let fitting = faces.possible_counts().find(|&cells| explained(cells) >= share)?;
        // A coarser lattice wins if it explains nearly as much, and if its number of cells divides
        // `fitting`, so that each of its walls is a wall of the finer lattice too.
        let is_as_good = |&cells: &usize| {
            fitting % cells == 0 && explained(cells) > explained(fitting) - CLEARLY_BETTER
        };
        let fewest = (1..fitting).find(is_as_good).unwrap_or(fitting);
        Some(self.bands_of(faces, fewest))
    }

    /// The bands of walls and cells, if `inner` cells lie between the two `faces`.
    fn bands_of(&self, faces: InnerFaces, inner: usize) -> Bands {
        let Spacing { origin, pitch, thickness } = faces.spacing(inner);
        let [before, after] = self.hidden_cells(faces, inner);
        let mut edges = Vec::new();
        for wall in 0..=before + inner + after {
            let start = origin + (wall as f64 - before as f64) * pitch;
            edges.push(self.snap(&self.begins, start, pitch));
            edges.push(self.snap(&self.ends, start + thickness, pitch));
        }
        self.bands_between(&edges)
    }

    /// How many pixels each of `count` equal blocks takes.
    pub fn pitch(&self, count: usize) -> f64 {
        self.length as f64 / count as f64
    }

    /// Each number of equal blocks that explains the edges, the fewest first.
    pub fn block_counts(&self) -> impl Iterator<Item = usize> {
        (FEWEST_BLOCKS..=self.length / NARROWEST_BLOCK).filter(|&count| {
            let spacing = Spacing { origin: 0.0, pitch: self.pitch(count), thickness: 0.0 };
            self.explained(spacing) >= NEARLY_ALL_EDGES
        })
    }

    /// The bands of `count` equal blocks.
    pub fn blocks(&self, count: usize) -> Bands {
        // This is `index * length / count`, rounded to the nearest pixel.
        let rounded_edge = |index: usize| (2 * index * self.length + count) / (2 * count);
        let edges: Vec<usize> = (0..=count).map(rounded_edge).collect();
        self.bands_between(&edges)
    }

    /// The bands between `edges`, each with at least one pixel.
    fn bands_between(&self, edges: &[usize]) -> Bands {
        let band = |pair: &[usize]| {
            let start = pair[0].min(self.length - 1);
            self.offset + start..self.offset + pair[1].max(start + 1)
        };
        edges.windows(2).map(band).collect()
    }
}

/// How many pixels an edge may be off. It is at most a quarter of the pitch, since with more than
/// that, too many edges would fit by chance.
fn tolerance(pitch: f64) -> f64 {
    (1.0 + DRIFT * pitch).min(pitch / 4.0)
}

/// The mean width of the cells, among bands in which walls and cells take turns.
pub fn cell_width(bands: &Bands) -> f64 {
    mean_of_every_second(&bands[1..bands.len() - 1])
}

/// The mean width of the inner walls, among bands in which walls and cells take turns.
pub fn wall_width(bands: &Bands) -> f64 {
    mean_of_every_second(&bands[2..bands.len() - 1])
}

/// The mean width of the first of `bands`, the third, and so on.
fn mean_of_every_second(bands: &[Range<usize>]) -> f64 {
    let total: usize = bands.iter().step_by(2).map(Range::len).sum();
    total as f64 / bands.len().div_ceil(2).max(1) as f64
}

/// The mean of `positions`, each weighted by its count, unless all the counts are 0.
fn weighted_mean(counts: &[u32], positions: Range<usize>) -> Option<f64> {
    let mut total = 0.0;
    let mut sum = 0.0;
    for position in positions {
        total += f64::from(counts[position]);
        sum += position as f64 * f64::from(counts[position]);
    }
    if total > 0.0 { Some(sum / total) } else { None }
}
