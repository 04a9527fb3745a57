//! The `mask` key: a picture or some text gives the maze its shape.

use std::path::Path;
use std::sync::Arc;

use image::{DynamicImage, LumaA};

use super::files::Files;
use crate::base::error::{Error, Result};
use crate::base::text;
use crate::draw::{Anchor, Font, Ink, Inks, PixelPoint, Size, TextStyle};
use crate::maps::{self, MAX_MAP_BYTES, Map, Plane};
use crate::raster::{Bitmap, Painter, Palette};
use crate::scene::yaml::Node;
use crate::scene::yaml::syntax::Syntax::Text;
use crate::scene::yaml::syntax::{Key, key};
use crate::space::{self, Cell, Lattice, SpaceKind};

#[rustfmt::skip]
pub const MASK: &[Key] = &[
    key("file", Text, "A picture: the maze fills what is dark, or opaque."),
    key("text", Text, "Text: the maze fills its letters."),
];

/// Without a `grid`, a larger picture is scaled down to this many cells a side.
const USUAL_CELLS: f64 = 80.0;
/// Without a `grid`, a line of text is about this many cells high.
const CELLS_PER_EM: f64 = 24.0;
/// Text is drawn this many pixels high, so that each cell covers several.
const TEXT_SIZE: i32 = 96;
const MAX_CHARACTERS: usize = 200;
/// A pixel counts as opaque if its alpha is at least this, which is halfway from clear to solid.
const HALF_OPAQUE: u8 = 128;
/// A square of samples votes on whether a cell is inside the shape. It has this many to a side.
const SAMPLES_PER_SIDE: u32 = 3;

/// Reads `mask`, for cells of this `kind`. `size` is the scene's `grid`, if the scene gives one.
pub fn read(
    node: &Node,
    kind: SpaceKind,
    size: Option<Lattice>,
    font: &Font,
    files: &mut Files,
) -> Result<Arc<Map>> {
    let fields = node.fields_unless_bare(MASK)?;
    fields.refuse_both("file", "text")?;
    let map = if let Some(text) = fields.read("text", Node::text)? {
        files.cached_map(format!("letters {text} {kind:?} {size:?} {font:?}"), || {
            // A font's bold face may come from a second file beside the font. That file is left
            // out, so that the maze does not depend on whether the file exists.
            Stencil::of_text(&text, &font.without_bold())?.to_map(kind, size)
        })
    } else {
        // `mask: heart.png` is short for `mask: {file: heart.png}`.
        let file = fields.get("file").unwrap_or(node);
        let path = files.existing(file, "for letters, write `mask: {text: ...}`")?;
        files.cached_map(format!("mask {path:?} {kind:?} {size:?}"), || {
            Stencil::of_picture(&path)?.to_map(kind, size)
        })
    };
    node.check(map)
}

/// The shape of a picture or of some text.
struct Stencil {
    /// Which pixels belong to the shape.
    is_inside: Plane<bool>,
    /// How many cells wide a pixel becomes, where the scene has no `grid`.
    usual_scale: f64,
}

impl Stencil {
    /// The shape is what is dark; or, in a picture with transparency, what is opaque.
    fn of_picture(path: &Path) -> Result<Self> {
        let picture = maps::decode_picture(path, &text::read_file(path, MAX_MAP_BYTES)?)?;
        let picture = DynamicImage::from(picture).into_luma_alpha8();
        let is_opaque = |&LumaA([_, alpha]): &LumaA<u8>| alpha >= HALF_OPAQUE;
        // A pixel is dark if it is nearer to black than to white, as seen on white paper.
        let is_dark = |&LumaA([lightness, alpha]): &LumaA<u8>| {
            const SOLID_BLACK: u32 = 255 * 255;
            let darkness = u32::from(255 - lightness) * u32::from(alpha);
            darkness > SOLID_BLACK / 2
        };
        let has_transparency = !picture.pixels().all(is_opaque);
        let is_inside = if has_transparency { is_opaque } else { is_dark };
        let longer_side = picture.width().max(picture.height());
        Ok(Self {
            is_inside: Plane {
                width: picture.width() as usize,
                height: picture.height() as usize,
                values: picture.pixels().map(is_inside).collect(),
            },
            usual_scale: (USUAL_CELLS / f64::from(longer_side)).min(1.0),
        })
    }

    /// The shape is the letters of `text`, in bold.
    fn of_text(text: &str, font: &Font) -> Result<Self> {
        if text.chars().count() > MAX_CHARACTERS {
            let error = Error::input("the mask's text is past the limit of 200 characters");
            return Err(error.hint("a word or two works best"));
        }
        font.check(text)?;
        let page = draw_text(text, font);
        // Blank text is cropped to one blank pixel, which `to_map` then refuses.
        let letters = page.bounds(|is_inked| is_inked).unwrap_or([0..1, 0..1]);
        Ok(Self {
            is_inside: page.crop(&letters),
            usual_scale: CELLS_PER_EM / f64::from(TEXT_SIZE),
        })
    }

    /// Centres the shape on a grid of `size`, and makes it as large as fits without distortion.
    /// With no `size`, the grid is made to fit the shape at its usual scale.
    fn to_map(&self, kind: SpaceKind, size: Option<Lattice>) -> Result<Map> {
        let width = self.is_inside.width as f64;
        let height = self.is_inside.height as f64;
        let lattice = match size {
            Some(lattice) => lattice,
            None => Lattice::covering(kind, width * self.usual_scale, height * self.usual_scale)?,
        };
        let pixels_per_unit = lattice.shrinkage_to_hold(width, height);
        let grid = space::masked_grid(lattice, |cell| self.covers(&lattice, cell, pixels_per_unit));
        if grid.open_cells().next().is_none() {
            let hint = "the maze fills what is darker than mid-grey, or opaque; \
                        a thin shape needs a larger `grid`";
            return Err(Error::input("the mask covers no cell").hint(hint));
        }
        Ok(Map::new(grid))
    }

    /// Whether most of the samples that are spread over `cell` lie inside the shape. The unit of
    /// `pixels_per_unit` is the distance from one column, or one ring, to the next.
    fn covers(&self, lattice: &Lattice, cell: Cell, pixels_per_unit: f64) -> bool {
        const X: usize = 0;
        const Y: usize = 1;
        let centre = lattice.centre(cell);
        let extent = lattice.extent();
        let picture_size = [self.is_inside.width as f64, self.is_inside.height as f64];
        // This gives the pixel under one sample along `axis`, unless the sample lies beyond the
        // picture. The middle of the grid lies on the middle of the picture.
        let pixel = |axis: usize, sample: u32| {
            let in_cell = (f64::from(sample) + 0.5) / f64::from(SAMPLES_PER_SIDE);
            let cell_edge = centre[axis] - 0.5;
            let from_middle = cell_edge + in_cell - extent[axis] / 2.0;
            let position = from_middle * pixels_per_unit + picture_size[axis] / 2.0;
            if (0.0..picture_size[axis]).contains(&position) {
                Some(position as usize)
            } else {
                None
            }
        };
        let mut votes = 0;
        for row in 0..SAMPLES_PER_SIDE {
            for column in 0..SAMPLES_PER_SIDE {
                if let (Some(x), Some(y)) = (pixel(X, column), pixel(Y, row))
                    && self.is_inside.at(x, y)
                {
                    votes += 1;
                }
            }
        }
        let sample_count = SAMPLES_PER_SIDE * SAMPLES_PER_SIDE;
        votes > sample_count / 2
    }
}

/// The pixels that `text` covers, with its lines centred on a page that has room around them.
fn draw_text(text: &str, font: &Font) -> Plane<bool> {
    let style = TextStyle::bold(TEXT_SIZE);
    // With no limit on the width, lines break only where the text has a line break.
    let lines = font.wrap(text, style, i32::MAX);
    // The page is one letter's height wider and higher than the text, so that nothing is cut off.
    let width = lines.iter().map(|line| font.width(line, style)).max().unwrap_or(0) + TEXT_SIZE;
    let height = (lines.len() as i32 + 1) * TEXT_SIZE;
    let black = Ink::hex(0);
    let white = Ink::hex(0xff_ffff);
    let top_margin = TEXT_SIZE / 4;
    let mut shapes = Vec::new();
    for (line, row) in lines.iter().zip(1..) {
        let baseline = PixelPoint::new(width / 2, top_margin + row * TEXT_SIZE);
        shapes.extend(font.text(line, style, baseline, Anchor::Centre, black));
    }
    // The palette has no greys, so a pixel on the edge of a letter becomes black or white.
    let palette =
        Palette::new(&Inks { flat: vec![black, white], overlaps: Vec::new() }, Some(white));
    let black_index = palette.index(black);
    let mut bitmap = Bitmap::new(Size { width, height });
    Painter::new(palette, font.clone()).paint(&mut bitmap, &shapes);
    Plane::from_fn(width as usize, height as usize, |x, y| bitmap.row(y as i32)[x] == black_index)
}
