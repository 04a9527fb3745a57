//! Chooses how to read a picture: as a drawing with a lattice, a freehand drawing, or a bitmap.
//!
//! In a bitmap each pixel is a cell, and in a drawing a cell takes many pixels. The lattice of a
//! drawing is its evenly spaced rows and columns of cells. A freehand drawing has no lattice.
//!
//! A tone is the dark or the light colour of the picture. The wallness of a pixel runs from 0 for
//! the floor's tone to 255 for the walls' tone. A dot is a coloured mark for a start or a goal.

use image::RgbaImage;

use super::cells::PictureLattice;
use super::colours::{EndDot, Hue, Shades, Tone};
use super::freehand::Freehand;
use super::outline;
use crate::base::error::{Error, Result};
use crate::base::names::Named;
use crate::maps::doubt::{Guess, Unexplained};
use crate::maps::ends::{self, WALLED};
use crate::maps::map::{Map, Reading};
use crate::maps::options::{MapOptions, PictureCells, Setting};
use crate::maps::plane::{Bounds, Plane};
use crate::space::{Cell, Ground, Lattice, MAX_SIDE};

/// From this wallness on, a pixel is wall.
const WALL: u8 = 112;
/// From this wallness on, a pixel may be a faint wall among bold ones.
const FAINT_WALL: u8 = 56;
/// From this wallness on, a pixel may be one of the thin lines that divide an open map into cells.
const RULING: u8 = 16;
/// A pixel with a wallness in this range is soft: neither clearly wall nor clearly floor.
const SOFT: std::ops::Range<u8> = 48..208;
/// A picture with more soft pixels than this share is a photograph.
const MOST_SOFT_SHARE: f64 = 0.3;
/// A picture with no lattice and no side longer than this has a pixel for each cell.
const SMALL_PICTURE_SIDE: usize = 64;
/// Passages of fewer pixels than this belong to a bitmap of cells, and not to a drawing.
const NARROWEST_DRAWN_PASSAGE: usize = 3;
/// A picture has a margin if less than this share of its edge is wall.
const MOST_WALL_IN_MARGIN: f64 = 0.1;
/// A closed shape with less floor in it than this share is an obstacle, and not a maze.
const LEAST_FLOOR_IN_MAZE: f64 = 0.2;

/// Reads a picture of a maze.
pub fn read(picture: &RgbaImage, options: &MapOptions) -> Reading {
    let shades = Shades::of(picture);
    let given_tone = given_tone(&options.wall)?;
    let size = match options.cells.unwrap_or(PictureCells::Auto) {
        PictureCells::Auto => None,
        PictureCells::Count(size) => Some(size),
        PictureCells::Pixels => {
            let tone = given_tone.unwrap_or(Tone::Dark);
            let walls = shades.wall_pixels(tone);
            return Ok(by_pixels(&shades, &walls, &walls.whole(), tone)?);
        }
    };
    let darkness = shades.wallness(Tone::Dark);
    let tone = given_tone.unwrap_or_else(|| outline::wall_tone(&darkness));
    let wallness = if tone == Tone::Dark { darkness } else { shades.wallness(tone) };
    let page = Page {
        walls: wallness.map(|wallness| wallness >= WALL),
        wallness,
        dots: &shades.dots,
        size,
        // Light shapes could be caves in dark rock. To be walls, they must enclose something.
        needs_outline: tone == Tone::Light && given_tone.is_none(),
    };
    if let Some(mut map) = page.read_drawing()? {
        map.inferred.facts.insert(0, tone_fact(tone));
        return Ok(map);
    }
    // The picture is not a drawing, so each pixel is a cell. Dark is then wall unless the user says
    // otherwise, whichever tone was inferred for a drawing.
    let tone = given_tone.unwrap_or(Tone::Dark);
    let walls = shades.wall_pixels(tone);
    let bounds = inside_margin(&walls, &shades.dots).unwrap_or(walls.whole());
    let mut map = by_pixels(&shades, &walls, &bounds, tone)?;
    // With no outer wall, nothing shows which tone is the wall.
    if given_tone.is_none() && walls.crop(&bounds).edge_share(|is_wall| is_wall) < WALLED {
        let answer = |tone: Tone| vec![Setting::Wall(tone.name().to_owned())];
        let rivals = vec![answer(Tone::Light)];
        map.inferred.guess = Some(Guess { claim: tone_fact(tone), answer: answer(tone), rivals });
    }
    Ok(map)
}

/// The tone that the `wall` option names, if the user gave that option.
fn given_tone(wall: &[String]) -> Result<Option<Tone>> {
    if wall.is_empty() {
        return Ok(None);
    }
    if let [name] = wall
        && let Ok(tone) = Tone::parse(name)
    {
        return Ok(Some(tone));
    }
    let error = Error::input("the walls of a picture are `dark` or `light`");
    Err(error.hint("write one of the two").about("map.wall"))
}

fn tone_fact(tone: Tone) -> String {
    format!("{} is wall", tone.name())
}

/// A picture whose wall tone is settled.
struct Page<'a> {
    wallness: Plane<u8>,
    /// The pixels that are clearly wall.
    walls: Plane<bool>,
    dots: &'a [EndDot],
    /// The size in cells, if the user gave it.
    size: Option<Lattice>,
    /// Whether the walls count only if they enclose the maze.
    needs_outline: bool,
}

impl Page<'_> {
    /// The map, if the picture is a drawing whose cells are larger than its pixels.
    fn read_drawing(&self) -> Result<Option<Map>, Unexplained> {
        if let Some(lattice) = self.find_lattice() {
            let (mut map, gaps) = lattice.to_map()?;
            take_dots(&mut map, self.dots, |pixel| lattice.position(pixel));
            ends::take_from_gaps(&mut map, &gaps);
            return Ok(Some(map));
        }
        // With a size given, a lattice is always found unless the picture is too small for it.
        if self.size.is_some() {
            let error = Error::input("the picture has fewer pixels than `cells` asks for");
            let hint = "give its size in cells, or leave `cells` out";
            return Err(error.hint(hint).about("map.cells").into());
        }
        let Some(drawing) = self.find_freehand()? else { return Ok(None) };
        let mut map = drawing.to_map()?;
        take_dots(&mut map, self.dots, |pixel| drawing.position(pixel));
        drawing.take_ends(&mut map);
        Ok(Some(map))
    }

    /// Looks for a lattice within an outer wall. The first try uses only the bold walls, and the
    /// second uses the faint walls too. The last try looks for a map with no outer wall.
    fn find_lattice(&self) -> Option<PictureLattice> {
        if let Some(lattice) = self.fit_outline(&self.walls) {
            return Some(lattice);
        }
        let with_faint = self.wallness.map(|wallness| wallness >= FAINT_WALL);
        if with_faint.values != self.walls.values
            && let Some(lattice) = self.fit_outline(&with_faint)
        {
            return Some(lattice);
        }
        if self.needs_outline && self.size.is_none() { None } else { self.fit_field(&self.walls) }
    }

    fn fit(&self, walls: &Plane<bool>, bounds: &Bounds) -> Option<PictureLattice> {
        match self.size {
            Some(size) => PictureLattice::of_size(&self.wallness, walls, bounds, size),
            None => PictureLattice::find(&self.wallness, walls, bounds),
        }
    }

    /// The lattice of a maze that has a rectangle of `walls` around it.
    fn fit_outline(&self, walls: &Plane<bool>) -> Option<PictureLattice> {
        let outline = outline::find(walls)?;
        let lattice = self.fit(walls, &outline);
        let has_thin_walls = lattice.as_ref().is_some_and(|lattice| lattice.has_thin_walls);
        // If blocks lie outside the outline, the outline may be just one obstacle among others.
        if self.size.is_none() && !has_thin_walls && outline::leaves_out_walls(walls, &outline) {
            return self.fit_field(walls).or(lattice);
        }
        lattice
    }

    /// The lattice of a field, which is a map of blocks with no outer wall. Either the field fills
    /// the picture, or its faint grid lines show where it ends.
    fn fit_field(&self, walls: &Plane<bool>) -> Option<PictureLattice> {
        // A maze of thin walls is not a field, even if its outline is not a rectangle. Reading such
        // a maze as a field would let a path go round the outside.
        let is_field = |lattice: &PictureLattice| self.size.is_some() || !lattice.has_thin_walls;
        if let Some(lattice) = self.fit(walls, &walls.whole()).filter(is_field) {
            return Some(lattice);
        }
        let ruled = self.wallness.bounds(|wallness| wallness >= RULING)?;
        if ruled == walls.whole() { None } else { self.fit(walls, &ruled).filter(is_field) }
    }

    /// Finds a drawing of strokes on a page. Returns `None` for a bitmap of cells. A picture counts
    /// as a bitmap if it is small, has very narrow passages, or fills its page with hard-edged
    /// shapes.
    fn find_freehand(&self) -> Result<Option<Freehand>, Unexplained> {
        let walls = &self.walls;
        if walls.width.max(walls.height) <= SMALL_PICTURE_SIDE {
            return Ok(None);
        }
        let soft_share = self.wallness.share(|wallness| SOFT.contains(&wallness));
        let passage_width = walls.usual_gap();
        // A bitmap of cells may be full of greys too, but its passages are one pixel wide.
        let is_photograph = soft_share > MOST_SOFT_SHARE && passage_width > 1;
        if is_photograph {
            let error = Error::input("this picture has many shades, and is no maze that we know");
            let error = error.hint("give it dark walls on a plain floor");
            return Err(Unexplained { error, answers: vec![vec![Setting::PixelCells]] });
        }
        let has_soft_edges = soft_share > 0.0;
        let has_margin = walls.edge_share(|is_wall| is_wall) < MOST_WALL_IN_MARGIN;
        let looks_drawn = has_soft_edges || has_margin;
        if passage_width < NARROWEST_DRAWN_PASSAGE || !looks_drawn {
            return Ok(None);
        }
        let dots: Vec<[usize; 2]> = self.dots.iter().map(|dot| dot.centre).collect();
        // Loose shapes with hard edges are more likely the obstacles of a bitmap.
        let may_be_loose_strokes = has_soft_edges && !self.needs_outline;
        let is_maze = |drawing: &Freehand| drawing.is_enclosed() || may_be_loose_strokes;
        Ok(Freehand::of(&self.with_cropped_walls(), &dots).filter(is_maze))
    }

    /// The walls, and the faint pixels along the picture's edge. Where a picture is cropped
    /// through its outer wall, what is left of that wall is faint, and must not pass for a door.
    fn with_cropped_walls(&self) -> Plane<bool> {
        let Plane { width, height, .. } = self.walls;
        Plane::from_fn(width, height, |x, y| {
            let is_at_edge = x == 0 || y == 0 || x == width - 1 || y == height - 1;
            self.wallness.at(x, y) >= if is_at_edge { FAINT_WALL } else { WALL }
        })
    }
}

/// The bounds of the maze, if a bitmap has an empty margin around its outer wall.
fn inside_margin(walls: &Plane<bool>, dots: &[EndDot]) -> Option<Bounds> {
    if walls.edge_share(|is_wall| is_wall) > 0.0 {
        return None;
    }
    let bounds = walls.bounds(|is_wall| is_wall)?;
    let [columns, rows] = &bounds;
    let inside = walls.crop(&bounds);
    let is_inside = |[x, y]: [usize; 2]| columns.contains(&x) && rows.contains(&y);
    let is_maze = dots.iter().all(|dot| is_inside(dot.centre))
        && inside.edge_share(|is_wall| is_wall) >= WALLED
        && inside.share(|is_wall| !is_wall) > LEAST_FLOOR_IN_MAZE;
    if is_maze { Some(bounds) } else { None }
}

/// Makes a map in which each pixel within `bounds` is a cell.
fn by_pixels(shades: &Shades, walls: &Plane<bool>, bounds: &Bounds, tone: Tone) -> Result<Map> {
    let [columns, rows] = bounds;
    if columns.len().max(rows.len()) > MAX_SIDE as usize {
        let message = "this picture shows no lattice, and its pixels are past the limit of 4,096 cells a side";
        return Err(
            Error::input(message).hint("give its size in cells as `map.cells`, such as 100x100")
        );
    }
    let mut map = Map::of_blocks("picture with a pixel for each cell", &walls.crop(bounds))?;
    map.note(tone_fact(tone));
    if *bounds != walls.whole() {
        map.note("its margin is trimmed");
    }
    take_dots(&mut map, &shades.dots, |[x, y]| [x - columns.start, y - rows.start]);
    // Gaps count only in a border that is more than half wall. For a bitmap that is enough, so no
    // higher share is asked for.
    let least_wall = 0.0;
    let gaps = ends::gaps_between_blocks(&map.grid, least_wall);
    ends::take_from_gaps(&mut map, &gaps);
    Ok(map)
}

/// Infers the start and the goals of `map` from the `dots`, which come in the order green, blue,
/// red. The first dot is the start, and any further dots of the last colour are goals. A lone red
/// dot is a goal instead. `position` gives the column and the row of the cell at a pixel.
fn take_dots(map: &mut Map, dots: &[EndDot], position: impl Fn([usize; 2]) -> [usize; 2]) {
    let place = |hue| match hue {
        Hue::Green => "at the green dot",
        Hue::Blue => "at the blue dot",
        Hue::Red => "at the red dot",
    };
    let mut on_floor: Vec<(Hue, Cell)> = Vec::new();
    for dot in dots {
        if let Some(cell) = map.cell_at(position(dot.centre))
            && map.grid.ground(cell) == Ground::Floor
        {
            on_floor.push((dot.hue, cell));
        }
    }
    let Some(&(goal_hue, _)) = on_floor.last() else { return };
    let is_lone_red_dot = on_floor.len() == 1 && goal_hue == Hue::Red;
    if !is_lone_red_dot {
        let (hue, cell) = on_floor.remove(0);
        map.infer_start(cell, place(hue));
    }
    on_floor.retain(|&(hue, _)| hue == goal_hue);
    if !on_floor.is_empty() {
        map.infer_goals(on_floor.iter().map(|&(_, cell)| cell).collect(), place(goal_hue));
    }
}
