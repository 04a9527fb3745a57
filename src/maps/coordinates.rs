//! Where a map lies in the world. A street graph uses degrees, and a robot's map uses metres.

use crate::base::error::{Error, Result};
use crate::space::{Cell, Graph, Lattice};

/// The length of one degree of latitude.
const KILOMETRES_PER_DEGREE: f64 = 111.2;
/// A point this near to a node always belongs to the node's graph, however small the graph is.
const ALWAYS_NEAR_KILOMETRES: f64 = 1.0;
/// This share of a cell makes up for rounding, so that a point on a cell's edge lies in that cell.
const ROUNDING_ALLOWANCE: f64 = 1e-6;

/// How the coordinates in a graph's file become places. A place is a point whose y runs down.
#[derive(Clone, Copy, Debug, Default)]
pub enum Projection {
    /// The coordinates are places already.
    #[default]
    YDown,
    /// The file's y runs up, as in mathematics.
    YUp,
    /// The coordinates are degrees east and north. A degree of longitude is `narrowing` times as
    /// long as a degree of latitude.
    Degrees { narrowing: f64 },
}

impl Projection {
    /// The projection for `points`, each of which is a longitude and a latitude. It makes a
    /// kilometre east as long as a kilometre north.
    pub fn of_degrees(points: &[[f64; 2]]) -> Self {
        let mean_latitude =
            points.iter().map(|[_, latitude]| latitude).sum::<f64>() / points.len() as f64;
        Self::Degrees { narrowing: libm::cos(mean_latitude.to_radians()) }
    }

    /// The place of a point that the file gives as `[x, y]`.
    pub fn place(self, [x, y]: [f64; 2]) -> [f64; 2] {
        match self {
            Self::YDown => [x, y],
            Self::YUp => [x, -y],
            Self::Degrees { narrowing } => [x * narrowing, -y],
        }
    }

    /// The node of `graph` that is nearest to a point on the globe. Fails if the point is
    /// further from that node than any other node is, as when its coordinates are swapped.
    pub fn nearest_node(self, graph: &Graph, latitude: f64, longitude: f64) -> Result<Cell> {
        let (Self::Degrees { .. }, Some(places)) = (self, graph.places()) else {
            let error = Error::input("this graph's nodes have no latitude and longitude");
            return Err(error.hint("give the name of a node"));
        };
        let point = self.place([longitude, latitude]);
        let mut nearest = 0;
        for (node, &place) in places.iter().enumerate() {
            if distance(point, place) < distance(point, places[nearest]) {
                nearest = node;
            }
        }
        let kilometres_from_nearest =
            |place: [f64; 2]| distance(place, places[nearest]) * KILOMETRES_PER_DEGREE;
        let mut furthest_allowed = ALWAYS_NEAR_KILOMETRES;
        for &place in places.iter() {
            furthest_allowed = furthest_allowed.max(kilometres_from_nearest(place));
        }
        if kilometres_from_nearest(point) > furthest_allowed {
            // A place's y runs down, so it is minus the latitude.
            let [_, y] = places[nearest];
            let hint = format!(
                "its nearest node is at latitude {:.4}; check that `lat` and `lon` are not swapped",
                -y
            );
            return Err(Error::input("this point is far outside the graph").hint(hint));
        }
        Ok(Cell::from_index(nearest))
    }
}

/// The length of the straight line between two places.
pub fn distance(from: [f64; 2], to: [f64; 2]) -> f64 {
    libm::hypot(to[0] - from[0], to[1] - from[1])
}

/// Where the cells of an occupancy map lie in the robot's own coordinates, whose y runs up.
#[derive(Clone, Copy, Debug)]
pub struct RobotFrame {
    /// The metres along one side of a cell.
    pub resolution: f64,
    /// Where the bottom left corner of the whole picture lies, in metres.
    pub origin: [f64; 2],
    /// The angle in radians by which the picture is turned anticlockwise around that corner.
    pub yaw: f64,
    /// How many columns were cropped from the picture's left, and how many rows from its bottom.
    pub cropped: [usize; 2],
}

impl RobotFrame {
    /// The cell of `lattice` that holds the point `[x, y]`, in metres.
    pub fn cell_at(&self, lattice: &Lattice, [x, y]: [f64; 2]) -> Result<Cell> {
        let (sine, cosine) = libm::sincos(self.yaw);
        let [origin_x, origin_y] = self.origin;
        let [cropped_columns, cropped_rows] = self.cropped;
        let east = x - origin_x;
        let north = y - origin_y;
        let in_cells = |metres: f64| (metres / self.resolution + ROUNDING_ALLOWANCE).floor();
        // Turning the point back by the yaw gives its distances along the picture's edges.
        let across = east * cosine + north * sine;
        let up = north * cosine - east * sine;
        let column = in_cells(across) - cropped_columns as f64;
        let rows_under = in_cells(up) - cropped_rows as f64;
        let row = f64::from(lattice.height()) - 1.0 - rows_under;
        lattice.require(column as i64, row as i64).map_err(|_| {
            let [left, bottom] = self.metres_at(0, 0);
            let [right, top] = self.metres_at(lattice.width(), lattice.height());
            let hint = format!(
                "its corners are at [{left:.2}, {bottom:.2}] and [{right:.2}, {top:.2}] metres"
            );
            Error::input("this point is outside the known part of the map").hint(hint)
        })
    }

    /// The point that lies `columns` across and `rows` up from the map's bottom left corner.
    fn metres_at(&self, columns: u32, rows: u32) -> [f64; 2] {
        let (sine, cosine) = libm::sincos(self.yaw);
        let [origin_x, origin_y] = self.origin;
        let [cropped_columns, cropped_rows] = self.cropped;
        let across = (cropped_columns as f64 + f64::from(columns)) * self.resolution;
        let up = (cropped_rows as f64 + f64::from(rows)) * self.resolution;
        [origin_x + across * cosine - up * sine, origin_y + across * sine + up * cosine]
    }
}
