//! Forms that fit together with no gap: the cells of grids that are not square.

use std::f32::consts::TAU;

use zeno::Point;

use super::{QUARTERS, QuarterPoint, Rect};

/// Angles are counted clockwise from the top, and this many make a full turn. It can be
/// divided evenly among the cells of any ring, and among their halves.
pub const TURN: i32 = 3 * 65_536;

/// A circle is drawn as straight pieces. Their number is this constant times the square root of the
/// radius in quarters of a pixel. They then stray from the circle by under a twentieth of a pixel.
const PIECES_PER_ROOT_OF_RADIUS: f32 = 5.0;

/// The margin that leaves the outline of a patch just where it is.
const NO_MARGIN: i32 = 0;
/// A polygon with fewer corners than this has no area.
const FEWEST_CORNERS: usize = 3;

/// The shape of a cell around an origin, in quarters of a pixel. Its edge is not smoothed,
/// so each pixel belongs to just one of two patches that touch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Patch {
    /// A hexagon that points up, centred on the origin. `half_side` is half the length of
    /// its upright sides.
    Hexagon { half_width: i32, half_side: i32, half_height: i32 },
    /// A triangle that points up or down. The origin is at its top, halfway across.
    Triangle { half_base: i32, height: i32, points_up: bool },
    /// A part of a ring around the origin. With an inner radius of 0, it is a whole disc.
    Sector { radii: [i32; 2], angles: [i32; 2] },
}

/// The point in pixels that lies `radius` quarters of a pixel from the origin, at `angle`.
pub fn polar(radius: i32, angle: i32) -> Point {
    let (sine, cosine) = libm::sincosf(angle.rem_euclid(TURN) as f32 * (TAU / TURN as f32));
    Point::new(sine, -cosine) * (radius as f32 / QUARTERS as f32)
}

/// The angle, in parts of a [`TURN`], of an arc of this `length` on a circle of this `radius`.
fn angle_of(length: i32, radius: i32) -> i32 {
    (length as f32 / radius as f32 * TURN as f32 / TAU) as i32
}

/// Points along an arc from one angle to another, in pixels.
pub fn arc(radius: i32, [from, to]: [i32; 2]) -> impl DoubleEndedIterator<Item = Point> {
    let turns = (to - from).abs() as f32 / TURN as f32;
    let pieces_wanted = turns * PIECES_PER_ROOT_OF_RADIUS * (radius as f32).sqrt();
    let pieces = pieces_wanted.ceil().max(1.0) as i32;
    (0..=pieces).map(move |piece| {
        let swept = i64::from(to - from) * i64::from(piece) / i64::from(pieces);
        polar(radius, from + swept as i32)
    })
}

impl Patch {
    /// The corners of a hexagon or a triangle, clockwise. A sector has none.
    pub fn corners(self) -> Vec<QuarterPoint> {
        let corners: &[(i32, i32)] = match self {
            Self::Hexagon { half_width: x, half_side: y, half_height: tip } => {
                &[(0, -tip), (x, -y), (x, y), (0, tip), (-x, y), (-x, -y)]
            }
            Self::Triangle { half_base: x, height, points_up: true } => {
                &[(0, 0), (x, height), (-x, height)]
            }
            Self::Triangle { half_base: x, height, points_up: false } => {
                &[(-x, 0), (x, 0), (0, height)]
            }
            Self::Sector { .. } => &[],
        };
        corners.iter().map(|&(x, y)| QuarterPoint::new(x, y)).collect()
    }

    /// The patch with each side moved inwards by `margin`, and where its origin then lies.
    pub fn inset(self, margin: i32) -> (Self, QuarterPoint) {
        match self {
            Self::Hexagon { half_width, half_side, half_height } => {
                // The other two lengths shrink in the same proportion as the width.
                let smaller = Self::Hexagon {
                    half_width: half_width - margin,
                    half_side: half_side - half_side * margin / half_width,
                    half_height: half_height - half_height * margin / half_width,
                };
                (smaller, QuarterPoint::ZERO)
            }
            Self::Triangle { half_base, height, points_up } => {
                // The base moves in by the margin, and the tip by twice that. So the height loses
                // three margins, and the base shrinks in proportion.
                let height_lost = 3 * margin;
                let smaller = Self::Triangle {
                    half_base: half_base - height_lost * half_base / height,
                    height: height - height_lost,
                    points_up,
                };
                (smaller, QuarterPoint::new(0, if points_up { 2 * margin } else { margin }))
            }
            Self::Sector { radii: [0, outer], angles } => {
                (Self::Sector { radii: [0, outer - margin], angles }, QuarterPoint::ZERO)
            }
            Self::Sector { radii: [inner, outer], angles: [from, to] } => {
                let angle = angle_of(margin, (inner + outer) / 2);
                let smaller = Self::Sector {
                    radii: [inner + margin, outer - margin],
                    angles: [from + angle, to - angle],
                };
                (smaller, QuarterPoint::ZERO)
            }
        }
    }

    /// The same patch, `factor` times as large each way.
    pub(super) fn scaled(self, factor: i32) -> Self {
        match self {
            Self::Hexagon { half_width, half_side, half_height } => Self::Hexagon {
                half_width: half_width * factor,
                half_side: half_side * factor,
                half_height: half_height * factor,
            },
            Self::Triangle { half_base, height, points_up } => {
                Self::Triangle { half_base: half_base * factor, height: height * factor, points_up }
            }
            Self::Sector { radii: [inner, outer], angles } => {
                Self::Sector { radii: [inner * factor, outer * factor], angles }
            }
        }
    }

    /// The outline in pixels, clockwise, moved outwards by `margin` quarters of a pixel.
    pub fn polygon(self, margin: i32) -> Vec<Point> {
        match self {
            Self::Sector { radii: [0, outer], .. } => {
                // A full circle ends where it begins, so its first point is left out.
                arc(outer + margin, [0, TURN]).skip(1).collect()
            }
            Self::Sector { radii: [inner, outer], angles: [from, to] } => {
                let widened =
                    |radius: i32| [from - angle_of(margin, radius), to + angle_of(margin, radius)];
                let mut points: Vec<Point> = arc(outer + margin, widened(outer)).collect();
                points.extend(arc(inner - margin, widened(inner)).rev());
                points
            }
            Self::Hexagon { .. } | Self::Triangle { .. } => {
                let corners: Vec<Point> =
                    self.corners().into_iter().map(QuarterPoint::exact).collect();
                enlarged(&corners, margin as f32 / QUARTERS as f32)
            }
        }
    }

    /// The pixels that the patch may cover, if its origin lies at `origin`.
    pub fn bounds(self, origin: QuarterPoint) -> Rect {
        let mut low = Point::new(f32::MAX, f32::MAX);
        let mut high = Point::new(f32::MIN, f32::MIN);
        for point in self.polygon(NO_MARGIN) {
            low = Point::new(low.x.min(point.x), low.y.min(point.y));
            high = Point::new(high.x.max(point.x), high.y.max(point.y));
        }
        let low = (low + origin.exact()).floor();
        let high = (high + origin.exact()).ceil();
        Rect::from_edges(low.x as i32, low.y as i32, high.x as i32, high.y as i32)
    }

    /// The inside of the patch, ready to be asked about many points.
    pub fn interior(self) -> Interior {
        match self {
            Self::Sector { radii: [inner, outer], angles: [from, to] } => Interior::Sector {
                squared_radii: i64::from(inner).pow(2)..i64::from(outer).pow(2),
                first_ray: polar(QUARTERS, from),
                last_ray: polar(QUARTERS, to),
            },
            Self::Hexagon { .. } | Self::Triangle { .. } => Interior::Polygon(self.corners()),
        }
    }

    /// The parts of the patch that diagonal stripes cover. `spacing` and `width` are in
    /// quarters of a pixel. The stripes slope so that they go on unbroken in the next patch.
    /// They rise to the right if `lean` is 1, and to the left if it is -1.
    pub(super) fn stripes(self, spacing: f32, width: f32, lean: f32) -> Vec<Vec<Point>> {
        // A stripe goes this far across for each unit that it goes up.
        let slant = match self {
            Self::Hexagon { half_width, half_side, half_height } => {
                half_width as f32 / (half_side + half_height) as f32
            }
            Self::Triangle { half_base, height, .. } => half_base as f32 / height as f32,
            Self::Sector { .. } => 1.0,
        };
        // A point's level says how far it lies across the stripes. It is constant along a stripe.
        let level = |point: Point| (point.x + lean * slant * point.y) * QUARTERS as f32;
        // From the middle of a stripe to its edge, the level changes by this much.
        let reach = width * (1.0 + slant * slant).sqrt() / 2.0;
        let outline = self.polygon(NO_MARGIN);
        // Stripes are numbered by their level. Only those between the extreme corners matter.
        let numbers = outline.iter().map(|&point| (level(point) / spacing).floor() as i32);
        let first = numbers.clone().min().unwrap_or(0);
        let last = numbers.max().unwrap_or(0);

        let mut stripes = Vec::new();
        for number in first..=last {
            let middle = (number as f32 + 0.5) * spacing;
            let past_near_edge = clipped(&outline, |point| level(point) - middle + reach);
            let stripe = clipped(&past_near_edge, |point| middle + reach - level(point));
            if stripe.len() >= FEWEST_CORNERS {
                stripes.push(stripe);
            }
        }
        stripes
    }
}

/// The inside of a [`Patch`].
pub enum Interior {
    /// The corners, clockwise.
    Polygon(Vec<QuarterPoint>),
    /// What lies between two circles, and clockwise from one ray to another. The radii are in
    /// quarters of a pixel. Each ray is one pixel long, since only its direction matters.
    Sector { squared_radii: std::ops::Range<i64>, first_ray: Point, last_ray: Point },
}

impl Interior {
    /// Whether `point` lies inside. A point on the edge between two patches is in just one of them.
    #[inline]
    pub fn contains(&self, point: QuarterPoint) -> bool {
        match self {
            Self::Polygon(corners) => (0..corners.len()).all(|index| {
                is_right_of(corners[index], corners[(index + 1) % corners.len()], point)
            }),
            Self::Sector { squared_radii, first_ray, last_ray } => {
                let squared_radius = i64::from(point.x).pow(2) + i64::from(point.y).pow(2);
                let is_disc = squared_radii.start == 0;
                // The sign of the cross product says whether the point lies within half a turn
                // clockwise from a ray. That is enough, since only a disc spans over half a turn.
                let is_past = |ray: &Point| ray.x * point.y as f32 - ray.y * point.x as f32 >= 0.0;
                // Unlike `&&` and `||`, `&` and `|` need no branches, which is faster here.
                let is_between_rays = is_past(first_ray) & !is_past(last_ray);
                squared_radii.contains(&squared_radius) & (is_disc | is_between_rays)
            }
        }
    }
}

/// Whether `point` lies to the right of one who walks from `from` to `to`. A point on that
/// line counts for a walk in one direction, and not for the walk back.
fn is_right_of(from: QuarterPoint, to: QuarterPoint, point: QuarterPoint) -> bool {
    let side = to - from;
    let offset = point - from;
    let cross = i64::from(side.x) * i64::from(offset.y) - i64::from(side.y) * i64::from(offset.x);
    if cross == 0 {
        // A point on the line counts if the walk goes down, or is horizontal and goes right.
        return side.y > 0 || (side.y == 0 && side.x > 0);
    }
    cross > 0
}

/// A regular polygon, with each side moved outwards by `margin` pixels.
fn enlarged(corners: &[Point], margin: f32) -> Vec<Point> {
    let sum = corners.iter().fold(Point::ZERO, |sum, &corner| sum + corner);
    let middle = sum / corners.len() as f32;
    let to_side = ((corners[0] + corners[1]) / 2.0 - middle).length();
    let scale = 1.0 + margin / to_side;
    corners.iter().map(|&corner| middle + (corner - middle) * scale).collect()
}

/// The part of a polygon where `depth` is not negative. This is one step of Sutherland–Hodgman
/// clipping: it cuts along the straight line on which the depth is 0.
fn clipped(polygon: &[Point], depth: impl Fn(Point) -> f32) -> Vec<Point> {
    let mut kept = Vec::new();
    for (index, &from) in polygon.iter().enumerate() {
        let to = polygon[(index + 1) % polygon.len()];
        let from_depth = depth(from);
        let to_depth = depth(to);
        if from_depth >= 0.0 {
            kept.push(from);
        }
        let crosses_cut = from_depth * to_depth < 0.0;
        if crosses_cut {
            let share_before_cut = from_depth / (from_depth - to_depth);
            kept.push(from + (to - from) * share_before_cut);
        }
    }
    kept
}
