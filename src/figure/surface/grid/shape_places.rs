//! Where hexagons, triangles and the cells of rings lie on the canvas.
//!
//! The pitch is the distance in pixels from one column, or one ring, to the next.

use super::outline::Outline;
use super::tiling::{Window, unit_step};
use crate::draw::{Patch, PixelPoint, QUARTERS, QuarterPoint, Rect, Slots, TURN, polar};
use crate::figure::cells::Geometry;
use crate::figure::surface::Way;
use crate::space::{Cell, Direction, SpaceKind, TRIANGLE_HEIGHT, rings};

/// The pixels from one row, or one ring, to the next.
pub fn row_height(kind: SpaceKind, pitch: i32) -> i32 {
    match kind {
        SpaceKind::Hex => (f64::from(pitch) * TRIANGLE_HEIGHT).round() as i32,
        // Neighbouring triangles interlock, so each is two pitches wide.
        SpaceKind::Triangle => (f64::from(2 * pitch) * TRIANGLE_HEIGHT).round() as i32,
        // A ring is one pitch wide.
        _ => pitch,
    }
}

/// The cells of one panel, at one size and in their place on the canvas.
#[derive(Clone, Copy)]
pub struct ShapePlaces {
    pub window: Window,
    pub geometry: Geometry,
    /// The rectangle that the cells fill.
    pub place: Rect,
    pub row_height: i32,
}

impl ShapePlaces {
    pub fn new(window: Window, geometry: Geometry, place: Rect) -> Self {
        let row_height = row_height(window.lattice.kind(), geometry.pitch);
        Self { window, geometry, place, row_height }
    }

    /// Whether the cells lie on rings. No two such cells have the same shape and the same tilt.
    pub fn is_on_rings(&self) -> bool {
        self.window.lattice.kind() == SpaceKind::Polar
    }

    /// Where the origin of the tile of `cell` lies. A hexagon's origin is its middle, and a
    /// triangle's is the middle of its top. All cells on rings have the rings' centre as theirs.
    #[inline]
    pub fn origin(&self, cell: Cell) -> PixelPoint {
        let lattice = &self.window.lattice;
        let pitch = self.geometry.pitch;
        let (column, row) = self.window.position(cell);
        let within_grid = match lattice.kind() {
            SpaceKind::Hex => {
                let [_, row_in_lattice] = lattice.position(cell);
                let is_shifted = row_in_lattice % 2 == 1;
                let first_middle = if is_shifted { pitch } else { pitch / 2 };
                // A hexagon is four thirds of a row high, since its points reach between its
                // neighbours. So its middle lies two thirds of a row below its top.
                let y = row * self.row_height + 2 * self.row_height / 3;
                PixelPoint::new(first_middle + column * pitch, y)
            }
            // A triangle is two pitches wide, so its middle lies one pitch from its left corner.
            SpaceKind::Triangle => PixelPoint::new((column + 1) * pitch, row * self.row_height),
            // The lattice's height is its number of rings, each of which is one pitch wide.
            _ => PixelPoint::new(pitch, pitch) * lattice.height() as i32,
        };
        self.place.corner() + within_grid
    }

    /// The sides and the middle of `cell`, from the origin of its tile.
    pub fn outline(&self, cell: Cell) -> Outline {
        let patch = self.patch(cell);
        let origin = self.nudge();
        Outline {
            patch,
            sides: self.window.lattice.sides(cell),
            origin,
            middle: origin + middle_of(patch),
        }
    }

    pub fn centre_of(&self, cell: Cell) -> QuarterPoint {
        self.origin(cell).in_quarters() + self.nudge() + middle_of(self.patch(cell))
    }

    /// The vector from the middle of `cell` to the middle of the next cell in `direction`. At the
    /// edge of the grid there is no next cell, so the vector from the cell behind to `cell` is
    /// used. If there is no cell behind either, the vector points as it would on squares.
    pub fn towards(&self, cell: Cell, direction: Direction) -> QuarterPoint {
        let lattice = &self.window.lattice;
        if let Some(next) = lattice.neighbour(cell, direction) {
            self.centre_of(next) - self.centre_of(cell)
        } else if let Some(behind) = lattice.neighbour(cell, direction.opposite()) {
            self.centre_of(cell) - self.centre_of(behind)
        } else {
            unit_step(direction)
        }
    }

    /// The way from the middle of one cell to that of a neighbour. Between the cells of rings it
    /// bends with the rings, and so cuts no wall.
    pub fn way(&self, [from, to]: [Cell; 2]) -> Way {
        let straight = || Way::straight(self.centre_of(from), self.centre_of(to));
        let (
            Patch::Sector { radii: from_radii, angles: from_angles },
            Patch::Sector { radii: to_radii, angles: to_angles },
        ) = (self.patch(from), self.patch(to))
        else {
            return straight();
        };
        // The middle of the innermost cell is the centre itself, which has no angle.
        if from_radii[0] == 0 || to_radii[0] == 0 {
            return straight();
        }
        let middle = |[low, high]: [i32; 2]| (low + high) / 2;
        let outwards = middle(to_radii) - middle(from_radii);
        let angle_change = middle(to_angles) - middle(from_angles);
        // This brings the change within half a turn of 0, so that it goes the shorter way round.
        let sweep = (angle_change + TURN / 2).rem_euclid(TURN) - TURN / 2;
        let centre = self.origin(from).in_quarters() + self.nudge();
        Way::curved(|share| {
            let radius = middle(from_radii) + (outwards as f32 * share) as i32;
            let angle = middle(from_angles) + (sweep as f32 * share) as i32;
            centre + QuarterPoint::nearest_to(polar(radius, angle))
        })
    }

    /// How far all shapes are moved, so that a wall of odd thickness covers whole pixels.
    fn nudge(&self) -> QuarterPoint {
        let half_pixel = QuarterPoint::new(QUARTERS / 2, QUARTERS / 2);
        if self.geometry.wall % 2 == 1 { half_pixel } else { QuarterPoint::ZERO }
    }

    /// The area that `cell` covers. Its lengths are in quarters of a pixel.
    fn patch(&self, cell: Cell) -> Patch {
        let lattice = &self.window.lattice;
        let pitch = self.geometry.pitch * QUARTERS;
        let row_height = self.row_height * QUARTERS;
        match lattice.kind() {
            SpaceKind::Hex => Patch::Hexagon {
                half_width: pitch / 2,
                half_side: row_height / 3,
                half_height: row_height - row_height / 3,
            },
            SpaceKind::Triangle => Patch::Triangle {
                half_base: pitch,
                height: row_height,
                points_up: lattice.points_up(cell),
            },
            _ => {
                let [index_in_ring, ring] = lattice.position(cell);
                let cell_angle = TURN / rings::count(ring) as i32;
                let inner = ring as i32 * pitch;
                let from = index_in_ring as i32 * cell_angle;
                Patch::Sector { radii: [inner, inner + pitch], angles: [from, from + cell_angle] }
            }
        }
    }
}

/// The middle of `patch`, measured from its origin. The middle of a triangle lies a third of its
/// height from its base.
fn middle_of(patch: Patch) -> QuarterPoint {
    match patch {
        Patch::Hexagon { .. } | Patch::Sector { radii: [0, _], .. } => QuarterPoint::ZERO,
        Patch::Triangle { height, points_up: true, .. } => QuarterPoint::new(0, 2 * height / 3),
        Patch::Triangle { height, points_up: false, .. } => QuarterPoint::new(0, height / 3),
        Patch::Sector { radii: [inner, outer], angles: [from, to] } => {
            QuarterPoint::nearest_to(polar((inner + outer) / 2, (from + to) / 2))
        }
    }
}

/// Tells a tile map where its slots lie. A slot is the place of one cell that is on show.
pub struct ShapedSlots {
    places: ShapePlaces,
    /// The rectangle around a cell, from its tile's origin. On rings there is an entry for each
    /// slot. Otherwise a single entry serves all slots.
    bounds: Vec<Rect>,
}

impl ShapedSlots {
    pub fn new(places: ShapePlaces) -> Self {
        let lattice = places.window.lattice;
        let count = if places.is_on_rings() { lattice.cell_count() } else { 1 };
        let mut bounds = vec![Rect::default(); count];
        for cell in lattice.cells().take(count) {
            // The inner rings have fewer cells than slots, and an unused slot covers nothing.
            if lattice.holds(cell) {
                bounds[cell.index()] = places.patch(cell).bounds(places.nudge());
            }
        }
        Self { places, bounds }
    }

    /// The slots of every ring that passes through or near `rect`. `rect` is measured from the
    /// centre of the rings.
    fn near_on_rings(&self, rect: Rect) -> Vec<u32> {
        /// The bounds of a sloping cell reach up to this many rings inwards or outwards.
        const OVERHANG: u32 = 2;
        let lattice = self.places.window.lattice;
        let pitch = i64::from(self.places.geometry.pitch);
        let ring_at =
            |x: i32, y: i32| ((i64::from(x).pow(2) + i64::from(y).pow(2)).isqrt() / pitch) as u32;
        // The centre is at 0, 0, so clamping 0 gives the point of `rect` that is nearest to it.
        let nearest = ring_at(0.clamp(rect.x, rect.right()), 0.clamp(rect.y, rect.bottom()));
        let farthest =
            ring_at(rect.x.abs().max(rect.right().abs()), rect.y.abs().max(rect.bottom().abs()));
        let mut slots = Vec::new();
        let first_ring = nearest.saturating_sub(OVERHANG);
        let end_ring = (farthest + OVERHANG + 1).min(lattice.height());
        for ring in first_ring..end_ring {
            // Each ring is one row of the lattice, and a short ring leaves the row's end unused.
            let first = ring * lattice.width();
            slots.extend(first..first + rings::count(ring));
        }
        slots
    }

    /// The slots in the rows and columns around `rect`, which is measured from the grid's corner.
    fn near_in_rows(&self, rect: Rect) -> Vec<u32> {
        // A cell reaches into the next two columns, and into the next row.
        const EXTRA_COLUMNS: i32 = 2;
        const EXTRA_ROWS: i32 = 1;
        // Besides the whole columns or rows that fit in it, `rect` may touch one at each end.
        const PARTLY_COVERED: i32 = 2;
        let area = self.places.window.area;
        let pitch = self.places.geometry.pitch;
        let row_height = self.places.row_height;
        let first_column = (rect.x / pitch - EXTRA_COLUMNS).max(0) as u32;
        let first_row = (rect.y / row_height - EXTRA_ROWS).max(0) as u32;
        let columns = (EXTRA_COLUMNS + rect.width / pitch + PARTLY_COVERED) as u32;
        let rows = (EXTRA_ROWS + rect.height / row_height + PARTLY_COVERED) as u32;
        let mut slots = Vec::new();
        for row in first_row..(first_row + rows).min(area.height) {
            for column in first_column..(first_column + columns).min(area.width) {
                slots.push(row * area.width + column);
            }
        }
        slots
    }
}

impl Slots for ShapedSlots {
    fn count(&self) -> usize {
        let area = self.places.window.area;
        (area.width * area.height) as usize
    }

    fn origin(&self, slot: u32) -> PixelPoint {
        self.places.origin(self.places.window.cell_in(slot))
    }

    fn bounds(&self, slot: u32) -> Rect {
        let index = if self.places.is_on_rings() { slot as usize } else { 0 };
        self.bounds[index].moved_by(self.origin(slot))
    }

    fn near(&self, rect: Rect) -> Vec<u32> {
        if rect.is_empty() {
            Vec::new()
        } else if self.places.is_on_rings() {
            // Every slot of the rings has their centre as its origin.
            self.near_on_rings(rect.moved_by(PixelPoint::ZERO - self.origin(0)))
        } else {
            self.near_in_rows(rect.moved_by(PixelPoint::ZERO - self.places.place.corner()))
        }
    }

    fn shares_tiles(&self) -> bool {
        !self.places.is_on_rings()
    }
}
