//! How large a picture can be, and how small.

use crate::base::error::{Error, Result};
use crate::draw::Size;
use crate::figure::surface::grid_surface;
use crate::figure::{Sizing, Style};
use crate::space::Lattice;

/// The most pixels along one side of a canvas.
pub const MAX_SIDE: i32 = 16_384;
const MAX_PIXELS: i64 = 100_000_000;

/// No label can be read at a smaller pitch, which is the distance in pixels from cell to cell.
const LEAST_LABELLED_PITCH: i32 = 10;

/// Fails if a canvas of this `size` is past the limits.
pub fn check_canvas(size: Size) -> Result<()> {
    check_panels(size, 1)
}

/// Fails if no canvas could hold `count` panels of this `size`.
fn check_panels(size: Size, count: usize) -> Result<()> {
    let pixels = (i64::from(size.width) * i64::from(size.height)).saturating_mul(count as i64);
    if size.width.max(size.height) <= MAX_SIDE && pixels <= MAX_PIXELS {
        return Ok(());
    }
    let subject = if count == 1 {
        format!("a picture of {size} is")
    } else {
        format!("{count} panels of {size} are")
    };
    let message = format!("{subject} past the limit of 16,384 pixels a side and 100 megapixels");
    Err(Error::input(message).hint(
        "use a smaller `style.cell` or `style.size`, a smaller grid, or fewer panels and labels",
    ))
}

/// Fails if no figure could show this many `panels` of a grid in `style`. It needs no maze,
/// so a hopeless scene is refused before any time is spent on it.
pub fn check_room(
    style: &Style,
    lattice: Lattice,
    has_thin_walls: bool,
    panels: usize,
) -> Result<()> {
    // Cells that have no sides are a graph's nodes, and a graph can be drawn at any size.
    if !lattice.has_sides() || !style.has_board {
        return Ok(());
    }
    // At a given pitch, a grid is as large with walls as without, so they are left out here.
    let walls = None;
    let surface = grid_surface(lattice, style.crop, walls);
    // The pitch must hold one pixel for the cell, and one more if there are thin walls.
    let least_pitch = if has_thin_walls { 2 } else { 1 };
    let (pitch, key_to_blame) = if let Sizing::Cell(pitch) = style.sizing {
        (pitch, "style.cell")
    } else if style.labels.is_empty() {
        (least_pitch, "grid")
    } else {
        (LEAST_LABELLED_PITCH, "style.labels")
    };
    check_panels(surface.geometry(pitch).size, panels)
        .map_err(|error| error.about(key_to_blame))?;

    // If the scene gives a size, the grid must fit in it at least with the smallest cells.
    let least = surface.geometry(least_pitch).size;
    let fits = match style.sizing {
        Sizing::Width(width) => least.width <= width,
        Sizing::Canvas(size) => least.fits_in(size),
        Sizing::Auto | Sizing::Cell(_) | Sizing::Printed(_) | Sizing::Page(_) => true,
    };
    if fits {
        return Ok(());
    }
    Err(Error::input(format!("the picture does not fit: its grid alone takes {least} pixels"))
        .hint("use a larger `size`; without one the picture grows as it needs")
        .about("style.size"))
}
