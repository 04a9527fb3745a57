//! Where cells lie in pixels, and the measurements of one. Detail follows its size.

use crate::draw::{Patch, QUARTERS, Rect, Size, TURN, polar};
use crate::figure::Walls;
use crate::space::{Area, Cell, Direction, Lattice, SpaceKind, TRIANGLE_HEIGHT, rings};

/// The room that a space takes, in pitches.
#[derive(Clone, Copy, Debug)]
pub struct Footprint {
    pub lattice: Lattice,
    /// The cells that are shown.
    pub window: Area,
    pub extent: [f64; 2],
    /// The side of the square that fits in a cell or a node.
    room: f64,
}

impl Footprint {
    pub fn of_cells(lattice: Lattice, crop: Option<Area>) -> Self {
        let room = match lattice.kind() {
            SpaceKind::Hex => 0.8,
            SpaceKind::Triangle => 0.9,
            SpaceKind::Polar => 0.75,
            SpaceKind::Square | SpaceKind::Graph => 1.0,
        };
        let window = crop.map_or(lattice.whole(), |Area { x, y, width, height }| {
            Area::new(x, y, width.min(lattice.width() - x), height.min(lattice.height() - y))
        });
        let shown = Lattice::shaped(lattice.kind(), window.width.into(), window.height.into())
            .ok()
            .filter(|_| crop.is_some());
        let mut extent = shown.unwrap_or(lattice).extent();
        // A single row of hexagons may be one that is shifted.
        if lattice.kind() == SpaceKind::Hex && window.y % 2 == 1 {
            extent[0] = f64::from(window.width) + 0.5;
        }
        Self { lattice, window, extent, room }
    }

    pub fn of_nodes(lattice: Lattice, extent: [f64; 2], room: f64) -> Self {
        Self { lattice, window: lattice.whole(), extent, room }
    }
}

/// A square tile is `pitch` pixels a side, and owns its half of each wall around it. A cell
/// of another shape has such a square around its middle, for its numbers and its marks.
#[derive(Clone, Copy, Debug)]
pub struct Geometry {
    pub lattice: Lattice,
    /// The pixels from one column, or one ring, to the next.
    pub pitch: i32,
    /// The pixels from one row to the next.
    pub row_height: i32,
    pub window: Area,
    extent: [f64; 2],
    /// The thickness of a wall, or on an open map of a grid line.
    pub wall: i32,
    /// The part of a tile that no wall ever covers.
    pub inner: Rect,
}

impl Geometry {
    /// `walls` is `None` for an open map.
    pub fn new(
        Footprint { lattice, window, extent, room }: Footprint,
        pitch: i32,
        walls: Option<Walls>,
    ) -> Self {
        // Odd rows of hexagons are shifted by half a pitch, which must be whole pixels.
        let pitch = if lattice.kind() == SpaceKind::Hex { (pitch & !1).max(2) } else { pitch };
        let row_height = match lattice.kind() {
            SpaceKind::Hex => (f64::from(pitch) * TRIANGLE_HEIGHT).round() as i32,
            SpaceKind::Triangle => (f64::from(2 * pitch) * TRIANGLE_HEIGHT).round() as i32,
            _ => pitch,
        };
        let wall = match (walls, pitch) {
            _ if lattice.kind() == SpaceKind::Graph => 0,
            (None, ..8) => 0,
            (Some(Walls::Thick), _) if !lattice.is_square() => (pitch * 3 / 10).max(1),
            (None, _) => 1 + pitch / 100,
            (Some(Walls::Thick), _) => (pitch * 2 / 5).max(1),
            (Some(Walls::Thin), ..12) => 1,
            (Some(Walls::Thin), _) => 2.max((pitch + 8) / 14),
        };
        let lead = (wall + 1) / 2;
        let room = (f64::from(pitch) * room) as i32 - wall;
        Self {
            lattice,
            pitch,
            row_height,
            window,
            extent,
            wall,
            inner: Rect::new(lead, lead, room, room),
        }
    }

    /// The size of the whole grid, without the outer half of its border.
    pub fn size(&self) -> Size {
        let rows = self.window.height as i32;
        let [width, height] =
            self.extent.map(|pitches| (pitches * f64::from(self.pitch)).ceil() as i32);
        match self.lattice.kind() {
            SpaceKind::Hex => Size { width, height: (3 * rows + 1) * self.row_height / 3 + 1 },
            SpaceKind::Triangle => Size { width, height: rows * self.row_height },
            _ => Size { width, height },
        }
    }

    pub fn is_cropped(&self) -> bool {
        self.window != self.lattice.whole()
    }

    /// Whether `cell` is in the picture.
    pub fn shows(&self, cell: Cell) -> bool {
        self.lattice.holds(cell) && self.window.contains(self.lattice.position(cell))
    }

    /// The cells of the picture are its slots, in reading order.
    #[inline]
    pub fn slot(&self, cell: Cell) -> u32 {
        let [x, y] = self.lattice.position(cell);
        (y - self.window.y) * self.window.width + x - self.window.x
    }

    #[inline]
    pub fn cell_in(&self, slot: u32) -> Cell {
        let Area { x, y, width, .. } = self.window;
        Cell::from_index(((y + slot / width) * self.lattice.width() + x + slot % width) as usize)
    }

    /// How far the shapes of a cell are moved, in quarters of a pixel, so that a wall of
    /// an odd number of pixels lies on whole ones.
    pub fn nudge(&self) -> i32 {
        self.wall % 2 * QUARTERS / 2
    }

    /// Where the origin of the tile of `cell` lies, from the top left corner of the grid.
    #[inline]
    pub fn origin(&self, cell: Cell) -> [i32; 2] {
        let ([x, y], pitch) = (self.lattice.position(cell).map(|cells| cells as i32), self.pitch);
        let (is_odd, x, y) = (y % 2, x - self.window.x as i32, y - self.window.y as i32);
        match self.lattice.kind() {
            SpaceKind::Square | SpaceKind::Graph => [x * pitch, y * pitch],
            SpaceKind::Hex => [
                x * pitch + (1 + is_odd) * pitch / 2,
                y * self.row_height + 2 * self.row_height / 3,
            ],
            SpaceKind::Triangle => [(x + 1) * pitch, y * self.row_height],
            SpaceKind::Polar => [self.lattice.height() as i32 * pitch; 2],
        }
    }

    /// The shape of a cell that is not square, around its origin.
    pub fn patch(&self, cell: Cell) -> Patch {
        let (pitch, row_height) = (self.pitch * QUARTERS, self.row_height * QUARTERS);
        let [place, ring] = self.lattice.position(cell);
        match self.lattice.kind() {
            SpaceKind::Hex => Patch::Hexagon {
                half_width: pitch / 2,
                half_side: row_height / 3,
                half_height: row_height - row_height / 3,
            },
            SpaceKind::Triangle => Patch::Triangle {
                half_base: pitch,
                height: row_height,
                points_up: self.lattice.points_up(cell),
            },
            _ => Patch::Sector {
                radii: [ring, ring + 1].map(|ring| ring as i32 * pitch),
                angles: [place, place + 1]
                    .map(|place| place as i32 * (TURN / rings::count(ring) as i32)),
            },
        }
    }

    /// The middle of such a cell from its origin, in quarters of a pixel.
    pub fn middle(&self, cell: Cell) -> [i32; 2] {
        match self.patch(cell) {
            Patch::Hexagon { .. } | Patch::Sector { radii: [0, _], .. } => [0, 0],
            Patch::Triangle { height, points_up, .. } => {
                [0, if points_up { 2 * height / 3 } else { height / 3 }]
            }
            Patch::Sector { radii, angles } => {
                let point = polar((radii[0] + radii[1]) / 2, (angles[0] + angles[1]) / 2);
                [point.x, point.y].map(|pixels| (pixels * QUARTERS as f32).round() as i32)
            }
        }
        .map(|quarters| quarters + self.nudge())
    }

    /// The middle of `cell` in quarters of a pixel, in a grid that lies in `place`.
    pub fn centre_of(&self, cell: Cell, place: Rect) -> [i32; 2] {
        let ([x, y], middle) = (
            self.origin(cell),
            if self.lattice.is_square() { self.inner.centre().pair() } else { self.middle(cell) },
        );
        [(place.x + x) * QUARTERS + middle[0], (place.y + y) * QUARTERS + middle[1]]
    }

    /// The square that has [`inner`](Self::inner) in the middle of `cell`, in a grid that lies in `place`.
    pub fn tile_of(&self, cell: Cell, place: Rect) -> Rect {
        let (centre, own) = (self.centre_of(cell, place), self.inner.centre().pair());
        let [x, y] =
            [0, 1].map(|axis| (centre[axis] - own[axis] + QUARTERS / 2).div_euclid(QUARTERS));
        Rect::new(x, y, self.room() + self.wall, self.room() + self.wall)
    }

    pub fn tile(&self) -> Rect {
        Rect::new(0, 0, self.pitch, self.pitch)
    }

    /// The room inside the walls.
    pub fn room(&self) -> i32 {
        self.inner.width
    }

    /// Too small for lines and dots: everything is said by the colour of the cell.
    #[inline]
    pub fn is_tiny(&self) -> bool {
        self.room() < 5
    }

    /// A square in the middle, as near to `side` as sits on whole pixels.
    pub fn centred(&self, side: i32) -> Rect {
        self.inner.inset(((self.room() - side.max(1)) / 2).max(0))
    }

    pub fn path_width(&self) -> i32 {
        let room = self.room();
        if room <= 3 {
            room
        } else {
            self.centred((room / 4).clamp(if room < 7 { 2 } else { 3 }, 5 + room / 14)).width
        }
    }

    /// The tile's share of the wall on a side, or of the post at a corner.
    pub fn wall_rect(&self, way: Direction) -> Rect {
        let along = |delta: i32| match delta {
            -1 => [0, self.inner.x],
            1 => [self.inner.right(), self.pitch],
            _ => [0, self.pitch],
        };
        let ([left, right], [top, bottom]) = (along(way.delta().0), along(way.delta().1));
        Rect::from_edges(left, top, right, bottom)
    }

    /// A line of `width` from the middle of the tile to one side.
    pub fn stub(&self, side: Direction, width: i32) -> Rect {
        let joint = self.centred(width);
        let along = |delta: i32| match delta {
            -1 => [0, joint.right() - joint.width / 2],
            1 => [joint.x + joint.width / 2, self.pitch],
            _ => [joint.x, joint.right()],
        };
        let ([left, right], [top, bottom]) = (along(side.delta().0), along(side.delta().1));
        Rect::from_edges(left, top, right, bottom)
    }

    /// From the middle of this tile to the middle of the next, in quarters of a pixel.
    pub fn stride(&self, way: Direction) -> [i32; 2] {
        <[i32; 2]>::from(way.delta()).map(|delta| delta * self.pitch * QUARTERS)
    }
}
