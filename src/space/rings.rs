//! The arithmetic of a round maze, whose cells lie in rings. A ring has as many cells as the ring
//! inside it, or twice as many where doubling keeps the cells nearly square.
//!
//! A cell's position is its place in its ring, counted clockwise from the top, and then the ring,
//! counted from the centre. Of a cell's sides, up is inward, left is anticlockwise, and down is
//! outward. Where the next ring doubles, there are two outward sides, down-left and down-right.

use super::Direction::{self, Down, DownLeft, DownRight, Left, Right, Up, UpLeft, UpRight};

/// The most rings that a grid may have.
pub const MAX_RINGS: u32 = 300;

/// The sides of the centre, each leading to one cell of ring 1. All of them lead outward, even
/// `Up`.
const AROUND_CENTRE: [Direction; 6] = [Up, UpRight, DownRight, Down, DownLeft, UpLeft];

/// How many cells `ring` has.
#[inline]
pub fn count(ring: u32) -> u32 {
    match ring {
        0 => 1,
        1 => 6,
        2 => 12,
        // Rings 3 to 5 have 24 cells. From there on the count doubles whenever the radius does: at
        // rings 6, 12, 24 and so on. The logarithm says how often that has happened.
        _ => 24 * (1 << (ring / 3).ilog2()),
    }
}

/// Whether each cell of `ring` has more than one outward neighbour. `rings` is the number of rings.
fn splits(ring: u32, rings: u32) -> bool {
    ring + 1 < rings && count(ring + 1) > count(ring)
}

/// The sides of a cell in `ring`, clockwise as they are drawn. Since up is inward, the names come
/// in the opposite order to the sides of a square cell.
pub(super) fn sides(ring: u32, rings: u32) -> &'static [Direction] {
    if ring == 0 {
        &AROUND_CENTRE
    } else if splits(ring, rings) {
        &[Up, Left, DownLeft, DownRight, Right]
    } else {
        &[Up, Left, Down, Right]
    }
}

/// The position of the cell beyond `side`. It is `None` if the side lies on the rim of the maze, or
/// if this cell has no such side.
#[inline]
pub(super) fn neighbour([place, ring]: [u32; 2], side: Direction, rings: u32) -> Option<[u32; 2]> {
    let cells = count(ring);
    // A lattice pads each ring to the length of the outermost, and the padding has no neighbours.
    if place >= cells {
        return None;
    }
    let [next_place, next_ring] = if ring == 0 {
        let place_in_first_ring = AROUND_CENTRE.iter().position(|&other| other == side)?;
        [place_in_first_ring as u32, 1]
    } else {
        match side {
            // The place is scaled to the inner ring, which may have fewer cells.
            Up => [place * count(ring - 1) / cells, ring - 1],
            Left => [(place + cells - 1) % cells, ring],
            Right => [(place + 1) % cells, ring],
            Down if !splits(ring, rings) => [place, ring + 1],
            DownLeft if splits(ring, rings) => [2 * place, ring + 1],
            DownRight if splits(ring, rings) => [2 * place + 1, ring + 1],
            _ => return None,
        }
    };
    if next_ring < rings { Some([next_place, next_ring]) } else { None }
}

/// The side of the [`neighbour`] beyond `side` that leads back to this cell.
#[inline]
pub(super) fn back([place, ring]: [u32; 2], side: Direction) -> Direction {
    if ring == 0 {
        return Up;
    }
    match side {
        Left | Right => side.opposite(),
        // After a move inward, the way back is one of the outward sides of the inner cell.
        Up if ring == 1 => AROUND_CENTRE[place as usize],
        Up if count(ring) == count(ring - 1) => Down,
        Up if place % 2 == 0 => DownLeft,
        Up => DownRight,
        // After any move outward, the way back is inward.
        _ => Up,
    }
}

/// What a move through `side` is called.
pub(super) fn move_name(ring: u32, side: Direction) -> &'static str {
    match side {
        Up if ring > 0 => "inward",
        Left => "anticlockwise",
        Right => "clockwise",
        _ => "outward",
    }
}

/// The point at `radius` from the centre, `turns` clockwise from the top, with y running down.
pub fn point(radius: f64, turns: f64) -> [f64; 2] {
    let (sine, cosine) = libm::sincos(turns * std::f64::consts::TAU);
    [radius * sine, -radius * cosine]
}
