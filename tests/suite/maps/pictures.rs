//! Mazes in pictures.

use std::io::Cursor;

use image::codecs::jpeg::JpegEncoder;
use image::imageops::{self, FilterType};
use image::{ImageEncoder, ImageFormat, Rgb, RgbImage};

use super::fresh::FreshMaze;
use super::reading::{load, outcome, read};
use crate::support::dice::{Dice, cases};
use crate::support::{Folder, assert_has, solved};

const BLACK: [u8; 3] = [0; 3];
const WHITE: [u8; 3] = [255; 3];
const GREEN: [u8; 3] = [20, 190, 60];
const RED: [u8; 3] = [230, 30, 30];

fn png(picture: &RgbImage) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    picture.write_to(&mut bytes, ImageFormat::Png).unwrap();
    bytes.into_inner()
}

fn jpeg(picture: &RgbImage, quality: u8, exif: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = JpegEncoder::new_with_quality(&mut bytes, quality);
    encoder.set_exif_metadata(exif.to_vec()).unwrap();
    picture.write_with_encoder(encoder).unwrap();
    bytes
}

/// A pixel for each character.
fn pixels(rows: &[&str]) -> RgbImage {
    RgbImage::from_fn(rows[0].len() as u32, rows.len() as u32, |x, y| {
        Rgb(match rows[y as usize].as_bytes()[x as usize] {
            b'#' => [20; 3],
            b'+' => [150; 3],
            b'g' => GREEN,
            b'r' => RED,
            _ => [240; 3],
        })
    })
}

/// How a maze is drawn. Lengths are in pixels.
#[derive(Debug)]
struct Drawing {
    wall: u32,
    passage: u32,
    margins: [u32; 2],
    /// Of the walls and of the floor.
    colours: [[u8; 3]; 2],
    /// The rooms with the green and the red dot.
    dots: Option<[[usize; 2]; 2]>,
}

impl Drawing {
    fn plain(wall: u32, passage: u32) -> Self {
        Self { wall, passage, margins: [10; 2], colours: [BLACK, WHITE], dots: None }
    }

    fn draw(&self, maze: &FreshMaze) -> RgbImage {
        let pitch = self.wall + self.passage;
        let sides = [maze.width, maze.height].map(|rooms| rooms as u32 * pitch + self.wall);
        let [width, height] = [0, 1].map(|axis| sides[axis] + 2 * self.margins[axis]);
        RgbImage::from_fn(width, height, |x, y| {
            let at = [x.wrapping_sub(self.margins[0]), y.wrapping_sub(self.margins[1])];
            if at[0] >= sides[0] || at[1] >= sides[1] {
                return Rgb(self.colours[1]);
            }
            let [column, row] =
                at.map(|at| (2 * (at / pitch) + u32::from(at % pitch >= self.wall)) as usize);
            let twice_off_centre =
                at.map(|at| (2 * (at % pitch) + 1).abs_diff(pitch + self.wall).pow(2));
            let is_central = 2 * (twice_off_centre[0] + twice_off_centre[1]) < self.passage.pow(2);
            let mut dots = self.dots.into_iter().flatten().zip([GREEN, RED]);
            let dot =
                dots.find(|&([x, y], _)| is_central && [2 * x + 1, 2 * y + 1] == [column, row]);
            Rgb(dot
                .map_or(self.colours[usize::from(!maze.blocks[row][column])], |(_, colour)| colour))
        })
    }
}

fn rescaled(picture: &RgbImage, percent: u32, dice: &mut Dice) -> RgbImage {
    let filter = dice.pick(&[FilterType::Nearest, FilterType::Triangle, FilterType::CatmullRom]);
    imageops::resize(
        picture,
        picture.width() * percent / 100,
        picture.height() * percent / 100,
        filter,
    )
}

#[test]
fn fresh_mazes_read_back_at_any_pitch_margin_colour_scale_and_quality() {
    let mut failures = Vec::new();
    for (case, mut dice) in cases(120).enumerate() {
        let maze = FreshMaze::new(&mut dice, 4..=14);
        let is_thin = !dice.one_in(3);
        let passage = dice.roll(if is_thin { 6..=18 } else { 4..=12 });
        let wall = if is_thin { dice.roll(1..=passage / 3) } else { passage };
        let colours = dice.pick(&[
            [BLACK, WHITE],
            [BLACK, WHITE],
            [[140; 3], WHITE],
            [[20, 40, 150], [250, 245, 220]],
            [[150, 20, 20], WHITE],
            [[30, 110, 50], [235; 3]],
            [[10; 3], [110; 3]],
            [WHITE, [15, 15, 30]],
        ]);
        let is_neutral = colours[0][0] == colours[0][2];
        let rooms = [[0, 1], [maze.width - 1, maze.height - 2]];
        let dots = (is_neutral && passage >= 8 && dice.one_in(3)).then_some(rooms);
        let most_margin = dice.pick(&[0, 3, 40]);
        let margins = [(); 2].map(|()| dice.roll(0..=most_margin));
        let drawing = Drawing { wall, passage, margins, colours, dots };
        // No wall is made thinner than a pixel, since it could then vanish.
        let percent = if dice.one_in(3) {
            100
        } else {
            dice.roll((100 / wall).max(if is_thin { 70 } else { 90 })..=170)
        };
        let picture = rescaled(&drawing.draw(&maze), percent, &mut dice);
        let quality = dice.one_in(2).then(|| dice.roll(40..=95) as u8);
        let bytes = quality.map_or_else(|| png(&picture), |quality| jpeg(&picture, quality, &[]));
        let ends = match (dots, is_thin) {
            (None, true) => maze.door_rooms(),
            (None, false) => maze.door_blocks(),
            (Some(rooms), true) => rooms,
            (Some(rooms), false) => rooms.map(|room| room.map(|along| 2 * along + 1)),
        };
        if let Err(difference) = maze.compare(load(&bytes, &[]), is_thin, ends) {
            failures.push(format!(
                "{case}: {drawing:?} at {percent}%, quality {quality:?}: {difference}"
            ));
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn a_pixel_is_a_cell_where_the_picture_has_no_larger_ones() {
    for (rows, expected) in [
        (&["#.###", "#...#", "###.#"][..], "5x3 [1, 0] [[3, 2]] 4"),
        (&["+.+++", "+...+", "+++.+"], "5x3 [1, 0] [[3, 2]] 4"),
        (&[".......", ".#.###.", ".#...#.", ".###.#.", "......."], "5x3 [1, 0] [[3, 2]] 4"),
        (&["#####", "#r#g#", "#...#", "#####"], "5x4 [3, 1] [[1, 1]] 4"),
        (&["......", "..##..", "..##..", "......"], "6x4 [0, 0] [[5, 3]] 8"),
    ] {
        assert_eq!(outcome(png(&pixels(rows)), &[]), expected, "{rows:?}");
    }
}

#[test]
fn cells_and_wall_overrule_what_a_picture_suggests() {
    let maze = FreshMaze::new(&mut cases(1).next().unwrap(), 6..=6);
    let blocks = png(&Drawing::plain(8, 8).draw(&maze));
    assert_eq!(
        maze.compare(load(&blocks, &[("map.cells", "6x6")]), true, maze.door_rooms()),
        Ok(())
    );
    assert_eq!(
        maze.compare(load(&blocks, &[("map.cells", "13")]), false, maze.door_blocks()),
        Ok(())
    );
    assert_has(&outcome(&blocks, &[("map.cells", "pixels")]), "124x124");
    assert_has(&outcome(&blocks, &[("map.cells", "900x900")]), "fewer pixels");
    let inverted = png(&Drawing { colours: [WHITE, BLACK], ..Drawing::plain(8, 8) }.draw(&maze));
    assert_eq!(
        maze.compare(load(&inverted, &[("map.wall", "light")]), false, maze.door_blocks()),
        Ok(())
    );
}

#[test]
fn a_frame_a_caption_and_a_solution_are_no_part_of_the_maze() {
    let maze = FreshMaze::new(&mut cases(1).next().unwrap(), 9..=9);
    let mut picture = Drawing { margins: [30; 2], ..Drawing::plain(2, 14) }.draw(&maze);
    let (right, bottom) = (picture.width() - 1, picture.height() - 1);
    for (x, y, pixel) in picture.enumerate_pixels_mut() {
        let is_caption = (10..18).contains(&y) && (40..120).contains(&x) && x % 6 < 2;
        if is_caption || x == 0 || y == 0 || x == right || y == bottom {
            *pixel = Rgb(BLACK);
        } else if (38..41).contains(&y) && (36..160).contains(&x) && pixel.0 == WHITE {
            *pixel = Rgb(RED);
        }
    }
    assert_eq!(maze.compare(load(png(&picture), &[]), true, maze.door_rooms()), Ok(()));
}

#[test]
fn a_solution_that_fades_from_red_to_green_is_floor_all_the_way() {
    let mut picture =
        pixels(&["#.#########", "#.........#", "#########.#", "#.........#", "###########"]);
    for x in 1..10 {
        let green = (x as u8 - 1) * 31;
        picture.put_pixel(x, 1, Rgb([255 - green, green, 0]));
    }
    let ends = [("start", "[1, 0]"), ("goal", "[1, 3]")];
    assert_eq!(outcome(png(&picture), &ends), "11x5 [1, 0] [[1, 3]] 19");
}

#[test]
fn a_crooked_scan_keeps_all_its_walls() {
    for mut dice in cases(6) {
        let maze = FreshMaze::new(&mut dice, 10..=14);
        let straight = Drawing::plain(2, 14).draw(&maze);
        // Each row slips a little, by two or three pixels in all.
        let (slip, height) = (dice.roll(3..=4), straight.height());
        let crooked = RgbImage::from_fn(straight.width(), height, |x, y| {
            *straight.get_pixel(x.saturating_sub(y * slip / height), y)
        });
        assert_eq!(maze.compare(load(png(&crooked), &[]), true, maze.door_rooms()), Ok(()));
    }
}

#[test]
fn a_bitmap_of_regular_rooms_keeps_its_narrow_doors() {
    let rooms = RgbImage::from_fn(81, 81, |x, y| {
        let is_door = (x % 16 == 8 || y % 16 == 8) && x % 80 != 0 && y % 80 != 0;
        Rgb(if (x % 16 == 0 || y % 16 == 0) && !is_door { BLACK } else { WHITE })
    });
    assert_eq!(outcome(png(&rooms), &[]), "81x81 [1, 1] [[79, 79]] 156");
}

#[test]
fn a_ruled_field_of_blocks_is_read_with_dark_or_light_lines() {
    let rows = ["g..#....", ".#.#.##.", ".#...#..", ".####.#.", "......#r"];
    for line in [BLACK, [200; 3], WHITE] {
        let mut picture = imageops::resize(&pixels(&rows), 160, 100, FilterType::Nearest);
        let lines = picture
            .enumerate_pixels_mut()
            .filter(|(x, y, _)| [x, y].iter().any(|&at| at % 20 == 0 || at % 20 == 19));
        lines.for_each(|(_, _, pixel)| *pixel = Rgb(line));
        assert_eq!(outcome(png(&picture), &[]), "8x5 [0, 0] [[7, 4]] 15", "{line:?}");
    }
}

#[test]
fn a_round_maze_is_solved_inside_its_outline() {
    // Two rings. The outer has a door at the top, and the inner at the bottom.
    let rings = |has_exit: bool| {
        RgbImage::from_fn(300, 300, |x, y| {
            let radius = (x.abs_diff(150).pow(2) + y.abs_diff(150).pow(2)).isqrt();
            let is_door = |is_top: bool| x.abs_diff(150) < 12 && (y < 150) == is_top;
            let is_exit = has_exit && y.abs_diff(150) < 12 && x > 150;
            let is_bar = has_exit
                && x > 150
                && y < 150
                && (x - 150).abs_diff(150 - y) < 3
                && (60..120).contains(&radius);
            let is_wall = ((118..122).contains(&radius) && !is_door(true) && !is_exit)
                || ((58..62).contains(&radius) && !is_door(false));
            Rgb(if is_wall || is_bar { BLACK } else { WHITE })
        })
    };
    // The way in is half round the inner ring, and the way out three quarters: longer than any way
    // outside.
    for has_exit in [false, true] {
        let (solved, _) = read(png(&rings(has_exit))).unwrap();
        let lattice = solved.maze.grid.lattice();
        let (side, [x, y]) = (lattice.width(), lattice.position(solved.maze.goals[0]));
        assert!(side < 200 && lattice.position(solved.maze.start)[1] < 2);
        assert!(x.abs_diff(if has_exit { side } else { side / 2 }) < 3 && y.abs_diff(side / 2) < 3);
        assert!(solved.solutions[0].length().unwrap() > 3 * side as usize / 2);
    }
}

#[test]
fn an_outer_wall_that_the_edge_of_the_picture_cuts_thin_is_no_door() {
    // A ring with one door, at the bottom. At the top, only a faint line of it is left.
    let ring = RgbImage::from_fn(300, 280, |x, y| {
        let radius = (x.abs_diff(150).pow(2) + y.abs_diff(118).pow(2)).isqrt();
        let is_near_axis = x.abs_diff(150) < 12;
        let is_ring = (118..122).contains(&radius);
        if is_near_axis && y == 0 {
            Rgb([180; 3])
        } else {
            Rgb(if is_ring && !is_near_axis { BLACK } else { WHITE })
        }
    });
    assert_has(load(png(&ring), &[]).unwrap().read_as().unwrap(), "goal in the centre");
}

#[test]
fn a_photograph_is_no_maze() {
    let sky = RgbImage::from_fn(200, 150, |x, y| Rgb([(x / 2 + y) as u8; 3]));
    assert_has(&outcome(png(&sky), &[]), "no maze that we know");
}

#[test]
fn a_picture_or_a_mask_is_turned_as_its_camera_noted() {
    // One EXIF entry: orientation 6, a quarter turn clockwise.
    let exif = b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0\x06\0\0\0\0\0\0\0";
    let maze = FreshMaze::new(&mut cases(1).next().unwrap(), 5..=9);
    let sideways = imageops::rotate270(&Drawing::plain(3, 12).draw(&maze));
    assert_eq!(maze.compare(load(jpeg(&sideways, 90, exif), &[]), true, maze.door_rooms()), Ok(()));

    let folder = Folder::new();
    let mask = folder.write("mask.jpg", jpeg(&RgbImage::new(30, 10), 90, exif));
    assert_eq!(solved(&format!("mask: {mask:?}")).maze.grid.lattice().to_string(), "10x30");
}
