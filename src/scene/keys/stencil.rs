//! The shape of a picture or of some text, and the cells of a grid that it covers.

use std::path::Path;

use image::{DynamicImage, LumaA};

use crate::base::error::{Error, Result};
use crate::base::text;
use crate::draw::{Anchor, Font, Ink, Inks, Size, TextStyle};
use crate::maps::{self, MAX_MAP_BYTES, Map};
use crate::raster::{Bitmap, Painter, Palette};
use crate::space::{self, Lattice, SpaceKind, TRIANGLE_HEIGHT};

/// Without a `grid`, a larger picture is scaled down to this many cells a side.
const USUAL_CELLS: usize = 80;
/// Without a `grid`, a line of text is about this many cells high.
const CELLS_PER_EM: usize = 24;
const TEXT_SIZE: usize = 96;
const MAX_CHARACTERS: usize = 200;

/// Which pixels of a picture belong to the shape.
pub struct Stencil {
    width: usize,
    is_inside: Vec<bool>,
    /// The cells to a pixel, where the scene has no `grid`.
    usual_scale: f64,
}

impl Stencil {
    /// What is dark; or, in a picture with transparency, what is opaque.
    pub fn of_picture(path: &Path) -> Result<Self> {
        let picture = maps::decode_picture(path, &text::read_file(path, MAX_MAP_BYTES)?)?;
        let picture = DynamicImage::from(picture).into_luma_alpha8();
        let is_opaque = |&LumaA([_, alpha]): &LumaA<u8>| alpha >= 128;
        // As seen on white paper.
        let is_dark = |&LumaA([lightness, alpha]): &LumaA<u8>| {
            u32::from(255 - lightness) * u32::from(alpha) > 255 * 255 / 2
        };
        let is_inside = if picture.pixels().all(is_opaque) { is_dark } else { is_opaque };
        Ok(Self {
            width: picture.width() as usize,
            is_inside: picture.pixels().map(is_inside).collect(),
            usual_scale: (USUAL_CELLS as f64 / f64::from(picture.width().max(picture.height())))
                .min(1.0),
        })
    }

    pub fn of_text(text: &str, font: &Font) -> Result<Self> {
        if text.chars().count() > MAX_CHARACTERS {
            return Err(Error::input("the mask's text is past the limit of 200 characters")
                .hint("a word or two works best"));
        }
        font.check(text)?;
        let (style, ink) = (TextStyle::bold(TEXT_SIZE as i32), Ink::hex(0));
        let lines = font.wrap(text, style, i32::MAX);
        let width =
            lines.iter().map(|line| font.width(line, style)).max().unwrap_or(0) + style.size;
        let size = Size { width, height: (lines.len() as i32 + 1) * style.size };
        // With black and white alone in the palette, each edge goes to the nearer.
        let palette = Palette::new(
            &Inks { flat: vec![ink, Ink::hex(0xff_ffff)], overlaps: Vec::new() },
            Some(Ink::hex(0xff_ffff)),
        );
        let (black, mut bitmap) = (palette.index(ink), Bitmap::new(size));
        let shapes = lines.iter().zip(1..).flat_map(|(line, row)| {
            font.text(
                line,
                style,
                [width / 2, row * style.size + style.size / 4].into(),
                Anchor::Centre,
                ink,
            )
        });
        Painter::new(palette, font.clone()).paint(&mut bitmap, &Vec::from_iter(shapes));

        let is_inked = |x: i32, y: i32| bitmap.row(y)[x as usize] == black;
        let extent = |length: i32, has_ink: &dyn Fn(&i32) -> bool| {
            (0..length).find(has_ink).unwrap_or(0)..=(0..length).rfind(has_ink).unwrap_or(0)
        };
        let columns = extent(size.width, &|&x| (0..size.height).any(|y| is_inked(x, y)));
        let rows = extent(size.height, &|&y| (0..size.width).any(|x| is_inked(x, y)));
        let is_inside = rows.flat_map(|y| columns.clone().map(move |x| is_inked(x, y))).collect();
        Ok(Self {
            width: columns.count(),
            is_inside,
            usual_scale: CELLS_PER_EM as f64 / TEXT_SIZE as f64,
        })
    }

    fn height(&self) -> usize {
        self.is_inside.len() / self.width.max(1)
    }

    /// Centres the stencil on a grid of `size`, as large as fits undistorted; or
    /// makes a grid at its usual scale.
    pub fn to_map(&self, kind: SpaceKind, size: Option<Lattice>) -> Result<Map> {
        let pixels = [self.width, self.height()].map(|pixels| pixels as f64);
        let [width, height] = pixels.map(|pixels| pixels * self.usual_scale);
        // Rows of other shapes are not as high as their columns are wide.
        let [width, height] = match kind {
            SpaceKind::Hex => [width, height / TRIANGLE_HEIGHT],
            SpaceKind::Triangle => [1.5 * width, 0.75 * height / TRIANGLE_HEIGHT],
            SpaceKind::Polar => [(width * width + height * height).sqrt().min(600.0); 2],
            _ => [width, height],
        }
        .map(|cells| cells.round().max(1.0) as u64);
        let lattice = size.map_or_else(|| Lattice::shaped(kind, width, height), Ok)?;
        let cells = lattice.extent();
        let pixels_per_cell = match kind {
            SpaceKind::Polar => (pixels[0] * pixels[0] + pixels[1] * pixels[1]).sqrt() / cells[0],
            _ => (pixels[0] / cells[0]).max(pixels[1] / cells[1]),
        };
        let grid = space::masked_grid(lattice, |cell| {
            // Nine samples spread over the cell vote on it.
            let corner = lattice.centre(cell).map(|along| along - 0.5);
            let sample = |axis: usize, third: u32| {
                let along = corner[axis] + (f64::from(third) + 0.5) / 3.0 - cells[axis] / 2.0;
                Some(along * pixels_per_cell + pixels[axis] / 2.0)
                    .filter(|at| (0.0..pixels[axis]).contains(at))
                    .map(|at| at as usize)
            };
            let samples = (0..9).filter_map(|index| {
                Some(sample(1, index / 3)? * self.width + sample(0, index % 3)?)
            });
            samples.filter(|&pixel| self.is_inside[pixel]).count() >= 5
        });
        if grid.open_cells().next().is_none() {
            return Err(Error::input("the mask covers no cell").hint(
                "the maze fills what is darker than mid-grey, or opaque; a thin shape needs a larger `grid`",
            ));
        }
        Ok(Map::new(grid))
    }
}
