//! Round and hand-drawn mazes, which have no lattice. Squares of pixels are merged into cells.
//! Only the cells inside the maze's outline are kept, so that no path goes around the maze. A dot
//! is a coloured mark for a start or a goal, and a patch is a connected area of cells.

use std::ops::Range;

use crate::base::error::{Error, Result};
use crate::maps::doubt::Unexplained;
use crate::maps::ends;
use crate::maps::map::Map;
use crate::maps::patches::{FlagPatch, Patches};
use crate::maps::plane::{Plane, runs};
use crate::space::{Grid, Ground, Lattice};

/// Pixels are merged until the longer side has about this many cells, if the passages allow.
const USUAL_CELLS: usize = 160;
/// A slanted passage needs this many cells across to stay open.
const CELLS_PER_PASSAGE: usize = 3;
/// Merging pixels may cut the floor into patches, so that the largest patch holds less of it.
/// Coarse cells are good enough if that patch keeps more than this much of its share.
const LEAST_KEPT: f64 = 0.9;
/// An outline with more than this share of wall encloses its maze.
const ENCLOSING_WALL_SHARE: f64 = 0.5;
/// A dot gets this many cells of room around it, so that a dot on the outline is not a dead end.
const ROOM_AROUND_DOT: usize = 2;
/// A patch that is over this many times smaller than the whole floor is a sliver between a curved
/// wall and the outline, and is not part of the maze.
const SLIVER_RATIO: usize = 10;
/// A stroke that is over this many times shorter than the longest stroke may be a letter.
const LETTER_RATIO: usize = 8;

/// What a path must stay inside.
#[derive(Clone, Copy, PartialEq)]
enum Limit {
    /// The convex hull of the walls and the dots.
    Outline,
    /// The whole picture.
    Page,
}

/// A freehand drawing whose pixels have been merged into cells.
pub struct Freehand {
    /// How many pixels make one side of a cell.
    scale: usize,
    /// The pixel at the top left of the first cell.
    origin: [usize; 2],
    ground: Plane<Ground>,
    /// The connected areas of open cells.
    floor: Patches,
}

impl Freehand {
    /// Merges the pixels of `walls` into cells. `dots` are pixels that belong to the maze, though
    /// they may lie outside its walls.
    pub fn of(walls: &Plane<bool>, dots: &[[usize; 2]]) -> Option<Self> {
        let [columns, rows] = walls.bounds(|is_wall| is_wall)?;
        let usual_scale = columns.len().max(rows.len()).div_ceil(USUAL_CELLS);
        let scale = usual_scale.min(walls.usual_gap() / CELLS_PER_PASSAGE).max(1);
        let mut best = Self::at_scale(walls, dots, scale, Limit::Outline)?;
        // Merging pixels can close a passage. So cells that are a third smaller are tried, again
        // and again, until they make no difference to how the floor and the dots are connected.
        while best.scale > 1 {
            let finer = Self::at_scale(walls, dots, best.scale * 2 / 3, Limit::Outline)?;
            let keeps_floor = best.largest_patch_share() > LEAST_KEPT * finer.largest_patch_share();
            if keeps_floor && best.joins(dots) == finer.joins(dots) {
                break;
            }
            best = finer;
        }
        // A mostly open outline means loose strokes, and not a closed maze. If no path joins the
        // dots inside such an outline, a path may go around the strokes, anywhere on the page.
        if !best.joins(dots) && !best.is_enclosed() {
            return Self::at_scale(walls, dots, best.scale, Limit::Page);
        }
        Some(best)
    }

    /// Makes cells of `scale` pixels a side. The cells beyond `limit` are outside the maze.
    fn at_scale(
        walls: &Plane<bool>,
        dots: &[[usize; 2]],
        scale: usize,
        limit: Limit,
    ) -> Option<Self> {
        let mut solid = merged(walls, scale);
        let mut origin = [0, 0];
        // For each row, the columns that lie within the limit.
        let mut inside = vec![0..solid.width; solid.height];
        if limit == Limit::Outline {
            let mut content = without_captions(&solid);
            for &[x, y] in dots {
                let around = |middle: usize, side: usize| {
                    middle.saturating_sub(ROOM_AROUND_DOT)..(middle + ROOM_AROUND_DOT + 1).min(side)
                };
                for row in around(y / scale, solid.height) {
                    content.row_mut(row)[around(x / scale, solid.width)].fill(true);
                }
            }
            let bounds = content.bounds(|is_set| is_set)?;
            let [columns, rows] = &bounds;
            solid = solid.crop(&bounds);
            origin = [columns.start * scale, rows.start * scale];
            inside = convex_rows(&content.crop(&bounds));
        }
        let ground = Plane::from_fn(solid.width, solid.height, |x, y| {
            if !inside[y].contains(&x) {
                Ground::Outside
            } else if solid.at(x, y) {
                Ground::Blocked
            } else {
                Ground::Floor
            }
        });
        Some(Self { scale, origin, floor: Patches::of(&ground.map(Ground::is_open)), ground })
    }

    /// Whether most of its outline is wall.
    pub fn is_enclosed(&self) -> bool {
        let mut rim_cells = 0;
        let mut rim_walls = 0;
        for (&is_rim, &ground) in self.rim().values.iter().zip(&self.ground.values) {
            if is_rim {
                rim_cells += 1;
            }
            if is_rim && ground == Ground::Blocked {
                rim_walls += 1;
            }
        }
        f64::from(rim_walls) > ENCLOSING_WALL_SHARE * f64::from(rim_cells)
    }

    /// The cells inside the outline that touch it.
    fn rim(&self) -> Plane<bool> {
        let Plane { width, height, .. } = self.ground;
        let is_outside = |x, y| self.ground.at(x, y) == Ground::Outside;
        Plane::from_fn(width, height, |x, y| {
            let is_at_edge = x == 0 || y == 0 || x == width - 1 || y == height - 1;
            if is_outside(x, y) {
                return false;
            }
            if is_at_edge {
                return true;
            }
            // Away from the edge, all eight neighbours exist.
            (y - 1..=y + 1).any(|row| (x - 1..=x + 1).any(|column| is_outside(column, row)))
        })
    }

    /// The share of the floor that its largest patch holds.
    fn largest_patch_share(&self) -> f64 {
        match self.floor.largest() {
            Some(largest) => {
                self.floor.patches[largest].size as f64 / self.floor.total_size() as f64
            }
            None => 0.0,
        }
    }

    /// Whether all the `dots` lie on one patch of floor.
    fn joins(&self, dots: &[[usize; 2]]) -> bool {
        dots.windows(2).all(|pair| self.floor.joins(self.position(pair[0]), self.position(pair[1])))
    }

    /// The column and the row of the cell nearest to a pixel.
    pub fn position(&self, [x, y]: [usize; 2]) -> [usize; 2] {
        let [left, top] = self.origin;
        let column = x.saturating_sub(left) / self.scale;
        let row = y.saturating_sub(top) / self.scale;
        [column.min(self.ground.width - 1), row.min(self.ground.height - 1)]
    }

    /// The map, still without its ends, which are the start and the goals.
    pub fn to_map(&self) -> Result<Map> {
        let lattice = Lattice::new(self.ground.width as u64, self.ground.height as u64)?;
        let mut map = Map::of_kind("picture with no lattice", Grid::open(lattice));
        for (cell, &ground) in lattice.cells().zip(&self.ground.values) {
            if ground != Ground::Floor {
                map.grid.set_ground(cell, ground);
            }
        }
        map.note(format!("a cell is {0}x{0} pixels", self.scale));
        Ok(map)
    }

    /// The middle of each door, which is an opening in the outline.
    fn doors(&self) -> Vec<[usize; 2]> {
        let rim = self.rim();
        let open_cells = self.floor.total_size();
        let is_in_maze = |x, y| match self.floor.index_at([x, y]) {
            Some(index) => SLIVER_RATIO * self.floor.patches[index].size >= open_cells,
            None => false,
        };
        let doors = Patches::of(&Plane::from_fn(rim.width, rim.height, |x, y| {
            rim.at(x, y) && is_in_maze(x, y)
        }));
        let mut middles = Vec::new();
        for (index, door) in doors.patches.iter().enumerate() {
            if let Some(middle) = doors.nearest(index, door.centre()) {
                middles.push(middle);
            }
        }
        middles
    }

    /// Fills in the ends that `map` lacks, from the doors in its outline. A maze with one door
    /// leads to its centre.
    pub fn take_ends(&self, map: &mut Map) {
        if map.has_ends() {
            return;
        }
        let Plane { width, height, .. } = self.ground;
        let doors = self.doors();
        if matches!(doors.len(), 1 | 2) {
            // Each list holds one cell, or none if that position is not on the map.
            let gaps: Vec<ends::Gap> =
                doors.iter().map(|&door| Vec::from_iter(map.cell_at(door))).collect();
            ends::take_from_gaps(map, &gaps);
            // If there is still no goal, a lone door has become the start. The goal is then the
            // cell nearest to the centre that can be reached from that door.
            if map.goals.is_none()
                && let Some(patch) = self.floor.index_at(doors[0])
                && let Some(centre) = self.floor.nearest(patch, [width / 2, height / 2])
            {
                map.infer_goals(Vec::from_iter(map.cell_at(centre)), "in the centre");
            }
        }
        if map.has_ends() {
            return;
        }
        // The user is asked for the ends, and is offered two opposite corners of the floor.
        let error = Error::input("this picture has no dots for its ends, nor one or two doors");
        let error = error.hint("draw a green and a red dot on it");
        let nearest_open = |corner| {
            let [x, y] = self.floor.nearest(self.floor.largest()?, corner)?;
            Some([x as i64, y as i64])
        };
        let mut answers = Vec::new();
        if let Some(start) = nearest_open([0, 0])
            && let Some(goal) = nearest_open([width, height])
        {
            answers.push(ends::answer(start, goal));
        }
        map.inferred.unclear_ends = Some(Unexplained { error, answers });
    }
}

/// `walls` with `scale` pixels to the side of a cell. A cell is wall if any of its pixels is, so
/// that no thin wall breaks.
fn merged(walls: &Plane<bool>, scale: usize) -> Plane<bool> {
    let mut solid =
        Plane::from_fn(walls.width.div_ceil(scale), walls.height.div_ceil(scale), |_, _| false);
    for y in 0..walls.height {
        for run in runs(walls.row(y)) {
            solid.row_mut(y / scale)[run.start / scale..=(run.end - 1) / scale].fill(true);
        }
    }
    solid
}

/// `solid` without the small marks, such as letters, that lie outside the span of its long walls.
fn without_captions(solid: &Plane<bool>) -> Plane<bool> {
    let length = |stroke: &FlagPatch| {
        let [columns, rows] = &stroke.bounds;
        columns.len().max(rows.len())
    };
    let mut strokes = Patches::of(solid).patches;
    let longest = strokes.iter().map(length).max().unwrap_or(0);
    strokes.retain(|stroke| LETTER_RATIO * length(stroke) >= longest);
    let span = |axis: usize| {
        let start = strokes.iter().map(|stroke| stroke.bounds[axis].start).min().unwrap_or(0);
        start..strokes.iter().map(|stroke| stroke.bounds[axis].end).max().unwrap_or(0)
    };
    let [columns, rows] = [0, 1].map(span);
    Plane::from_fn(solid.width, solid.height, |x, y| {
        solid.at(x, y) && columns.contains(&x) && rows.contains(&y)
    })
}

/// For each row, the columns inside the convex hull of `content`, whose first and last rows are not
/// empty.
fn convex_rows(content: &Plane<bool>) -> Vec<Range<usize>> {
    let mut left_ends = Vec::new();
    // These are measured from the right edge, so that `left_hull` serves for both sides.
    let mut right_ends = Vec::new();
    for y in 0..content.height {
        let row = content.row(y);
        if let Some(from_left) = row.iter().position(|&is_set| is_set)
            && let Some(from_right) = row.iter().rev().position(|&is_set| is_set)
        {
            left_ends.push([from_left as i64, y as i64]);
            right_ends.push([from_right as i64, y as i64]);
        }
    }
    let margins = left_hull(&left_ends).into_iter().zip(left_hull(&right_ends));
    margins.map(|(left, right)| left..content.width - right).collect()
}

/// For each row, the first column inside the hull of `points`, which come from the top down.
fn left_hull(points: &[[i64; 2]]) -> Vec<usize> {
    // This is Andrew's monotone chain: each new point removes the corners that now lie inside.
    let mut corners: Vec<[i64; 2]> = Vec::new();
    for &[x, y] in points {
        // The last corner lies inside if it is on or to the right of the line from the corner
        // before it to this point. The test compares two slopes, multiplied out to avoid division.
        while let [.., [x0, y0], [x1, y1]] = corners[..]
            && (x1 - x0) * (y - y0) >= (x - x0) * (y1 - y0)
        {
            corners.pop();
        }
        corners.push([x, y]);
    }
    let mut columns = Vec::new();
    for side in corners.windows(2) {
        let [x0, y0] = side[0];
        let [x1, y1] = side[1];
        for y in y0..y1 {
            // The side crosses row `y` at the column `scaled / (y1 - y0)`. That is rounded inwards,
            // so that no path slips around a corner.
            let scaled = (x0 * (y1 - y) + x1 * (y - y0)) as usize;
            columns.push(scaled.div_ceil((y1 - y0) as usize));
        }
    }
    if let Some(&[x, _]) = corners.last() {
        columns.push(x as usize);
    }
    columns
}
