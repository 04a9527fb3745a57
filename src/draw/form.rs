//! Forms, which are shapes with smooth edges, and their outlines. A patch is the form of a cell
//! that is not square.

use zeno::{Command, PathBuilder, Point, Vector};

use super::patch::{self, Patch};
use super::{QUARTERS, QuarterPoint, Rect};

/// A cubic curve is nearly a quarter circle if its control points lie this many radii along the
/// tangents.
const CIRCLE_CONTROL: f32 = 0.552_284_8;
/// A curve is drawn as straight pieces. Their number is this factor times the square root of how
/// far the curve bends.
const PIECES_PER_BEND: f32 = 2.5;
/// How far a patch reaches under its neighbours in an SVG or a PDF, in quarters of a pixel.
const PATCH_OVERLAP: i32 = 2;

/// A smooth shape around an origin. Lengths are in quarters of a pixel, so equal
/// forms are recognised and each is drawn once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Form {
    /// A rectangle with rounded corners, centred on the origin.
    Plate { width: i32, height: i32, radius: i32 },
    /// A square that stands on a corner, centred on the origin.
    Diamond { radius: i32 },
    /// A triangle that points along `towards`, centred on the origin.
    Arrow { towards: QuarterPoint, length: i32, width: i32 },
    /// Diagonal stripes across a square whose top left corner is the origin. `stripes` says how
    /// many cross each side, and each stripe has this `width`. Squares side by side continue each
    /// other's stripes. Crossed stripes slope both ways.
    Hatch { side: i32, stripes: i32, width: i32, is_crossed: bool },
    /// The fill of a cell that is not square. In an SVG or a PDF it reaches a little under
    /// its neighbours, since shapes that only touch show a hairline in most viewers.
    Patch(Patch),
    /// Diagonal stripes across a patch. `stripes` says how many fit in one `pitch`, which is the
    /// distance from one cell to the next.
    Stripes { patch: Patch, pitch: i32, stripes: i32, width: i32, is_crossed: bool },
    /// A line with round ends, along a circle around the origin. Angles are in parts of a
    /// [`TURN`](super::TURN).
    Arc { radius: i32, angles: [i32; 2], width: i32 },
    /// A line with round ends, along a ray from the origin, between the two `radii`.
    Spoke { angle: i32, radii: [i32; 2], width: i32 },
    /// A line with round ends, from the origin to `to`, that bends towards `control`.
    Curve { control: QuarterPoint, to: QuarterPoint, width: i32 },
    /// A straight line with round ends, from the origin to `to`. `widths` holds its width at the
    /// origin, and then its width at `to`.
    Taper { to: QuarterPoint, widths: [i32; 2] },
    /// A letter, with its origin on the baseline. `id` is its number in the font's `face`,
    /// and `size` is in whole pixels.
    Glyph { face: u8, id: u32, size: i32 },
}

/// The line along the middle of an arc, a spoke or a curve, in pixels from the form's origin.
pub struct CentreLine {
    /// Straight pieces between these points follow the line closely.
    pub points: Vec<Point>,
    pub width: f32,
}

impl Form {
    /// A straight line with round ends, from the origin to `to`.
    pub fn line(to: QuarterPoint, width: i32) -> Self {
        // A curve is straight if its control point lies halfway between its ends.
        Self::Curve { control: to / 2, to, width }
    }

    pub fn disc(radius: i32) -> Self {
        Self::Plate { width: 2 * radius, height: 2 * radius, radius }
    }

    /// The centre line of an arc, a spoke or a curve. Other forms have none.
    pub fn centre_line(self) -> Option<CentreLine> {
        let (points, width) = match self {
            Self::Arc { radius, angles, width } => (patch::arc(radius, angles).collect(), width),
            Self::Spoke { angle, radii: [inner, outer], width } => {
                (vec![patch::polar(inner, angle), patch::polar(outer, angle)], width)
            }
            Self::Curve { control, to, width } => (curve(control.exact(), to.exact()), width),
            _ => return None,
        };
        Some(CentreLine { points, width: pixels(width) })
    }

    /// The outline of this form. It is empty for a glyph, whose outline only the font knows.
    pub(super) fn outline(self) -> Vec<Command> {
        let mut path = Vec::new();
        match self {
            Self::Plate { width, height, radius } => add_plate(&mut path, width, height, radius),
            Self::Diamond { radius } => {
                let r = pixels(radius);
                add_polygon(
                    &mut path,
                    &[(r, 0.0), (0.0, r), (-r, 0.0), (0.0, -r)].map(Point::from),
                );
            }
            Self::Arrow { towards, length, width } => {
                let ahead = unit_vector(towards);
                let tip = ahead * (pixels(length) / 2.0);
                // The middle of the base is at minus `tip`, and its corners lie one `wing` to
                // either side.
                let wing = quarter_turn(ahead) * (pixels(width) / 2.0);
                add_polygon(&mut path, &[tip, wing - tip, Point::ZERO - wing - tip]);
            }
            Self::Hatch { side, stripes, width, is_crossed } => {
                add_hatch(&mut path, pixels(side), stripes, pixels(width), is_crossed);
            }
            Self::Patch(patch) => add_polygon(&mut path, &patch.polygon(PATCH_OVERLAP)),
            Self::Stripes { patch, pitch, stripes, width, is_crossed } => {
                let spacing = pitch as f32 / stripes as f32;
                // A lean of 1 rises to the right, and one of -1 to the left.
                let leans: &[f32] = if is_crossed { &[1.0, -1.0] } else { &[1.0] };
                for &lean in leans {
                    for stripe in patch.stripes(spacing, width as f32, lean) {
                        add_polygon(&mut path, &stripe);
                    }
                }
            }
            Self::Arc { .. } | Self::Spoke { .. } | Self::Curve { .. } => {
                if let Some(line) = self.centre_line() {
                    add_stroke(&mut path, &line.points, line.width / 2.0);
                }
            }
            Self::Taper { to, widths } => add_taper(&mut path, to, widths),
            Self::Glyph { .. } => {}
        }
        path
    }

    /// The same form, `factor` times as large each way.
    pub(super) fn scaled(self, factor: i32) -> Self {
        match self {
            Self::Plate { width, height, radius } => Self::Plate {
                width: width * factor,
                height: height * factor,
                radius: radius * factor,
            },
            Self::Diamond { radius } => Self::Diamond { radius: radius * factor },
            Self::Arrow { towards, length, width } => {
                Self::Arrow { towards, length: length * factor, width: width * factor }
            }
            Self::Hatch { side, stripes, width, is_crossed } => {
                Self::Hatch { side: side * factor, stripes, width: width * factor, is_crossed }
            }
            Self::Patch(patch) => Self::Patch(patch.scaled(factor)),
            Self::Stripes { patch, pitch, stripes, width, is_crossed } => Self::Stripes {
                is_crossed,
                patch: patch.scaled(factor),
                pitch: pitch * factor,
                stripes,
                width: width * factor,
            },
            Self::Arc { radius, angles, width } => {
                Self::Arc { radius: radius * factor, angles, width: width * factor }
            }
            Self::Spoke { angle, radii: [inner, outer], width } => Self::Spoke {
                angle,
                radii: [inner * factor, outer * factor],
                width: width * factor,
            },
            Self::Curve { control, to, width } => {
                Self::Curve { control: control * factor, to: to * factor, width: width * factor }
            }
            Self::Taper { to, widths: [near, far] } => {
                Self::Taper { to: to * factor, widths: [near * factor, far * factor] }
            }
            Self::Glyph { face, id, size } => Self::Glyph { face, id, size: size * factor },
        }
    }
}

/// The pixels that `outline` may touch, when it is drawn `scale` times as large.
pub fn outline_bounds(outline: &[Command], scale: f32) -> Rect {
    let bounds = zeno::bounds(outline, zeno::Fill::NonZero, None);
    let min = (bounds.min * scale).floor();
    let max = (bounds.max * scale).ceil();
    Rect::from_edges(min.x as i32, min.y as i32, max.x as i32, max.y as i32)
}

fn pixels(quarters: i32) -> f32 {
    quarters as f32 / QUARTERS as f32
}

/// A vector that is one pixel long, and points along `towards`.
fn unit_vector(towards: QuarterPoint) -> Vector {
    let vector = Vector::new(towards.x as f32, towards.y as f32);
    vector / (vector.x * vector.x + vector.y * vector.y).sqrt()
}

/// `vector` after a quarter turn clockwise, on a page whose y runs down.
fn quarter_turn(vector: Vector) -> Vector {
    Vector::new(-vector.y, vector.x)
}

/// Points along the quadratic Bézier curve from the origin to `to`.
fn curve(control: Point, to: Point) -> Vec<Point> {
    // The curve bends more, the farther its control point lies from halfway between its ends.
    let bend = (control - to / 2.0).length();
    let pieces = (PIECES_PER_BEND * bend.sqrt()).floor().max(1.0);
    let mut points = Vec::new();
    for piece in 0..=pieces as i32 {
        let t = piece as f32 / pieces;
        points.push(control * (2.0 * t * (1.0 - t)) + to * (t * t));
    }
    points
}

fn add_polygon(path: &mut Vec<Command>, corners: &[Point]) {
    for (index, &corner) in corners.iter().enumerate() {
        path.push(if index == 0 { Command::MoveTo(corner) } else { Command::LineTo(corner) });
    }
    path.close();
}

/// Extends `path` by a quarter circle clockwise around `centre`, from the point `centre + from`.
fn add_quarter_circle(path: &mut Vec<Command>, centre: Point, from: Vector) {
    let to = quarter_turn(from);
    path.curve_to(
        centre + from + to * CIRCLE_CONTROL,
        centre + to + from * CIRCLE_CONTROL,
        centre + to,
    );
}

/// Adds a rectangle around the origin, with a quarter circle at each corner.
fn add_plate(path: &mut Vec<Command>, width: i32, height: i32, radius: i32) {
    // The centres of the four quarter circles lie this far across and down from the origin.
    let x = pixels(width - 2 * radius) / 2.0;
    let y = pixels(height - 2 * radius) / 2.0;
    let centres = [(x, y), (-x, y), (-x, -y), (x, -y)].map(Point::from);
    let mut outwards = Vector::new(pixels(radius), 0.0);
    path.move_to(centres[0] + outwards);
    for centre in centres {
        path.line_to(centre + outwards);
        add_quarter_circle(path, centre, outwards);
        outwards = quarter_turn(outwards);
    }
    path.close();
}

/// Adds the outline of a gently bending line through `points`: along one side, round the
/// far end, back along the other side, and round the near end.
fn add_stroke(path: &mut Vec<Command>, points: &[Point], half_width: f32) {
    let last = points.len() - 1;
    // The direction of the line at one of its points, as a vector that is `half_width` long.
    let ahead = |index: usize| {
        let chord = points[last.min(index + 1)] - points[index.saturating_sub(1)];
        if chord == Vector::ZERO {
            // A line of no length is a disc, whichever way it is taken to point.
            Vector::new(half_width, 0.0)
        } else {
            chord * (half_width / chord.length())
        }
    };
    path.move_to(points[0] - quarter_turn(ahead(0)));
    for (index, &point) in points.iter().enumerate().skip(1) {
        path.line_to(point - quarter_turn(ahead(index)));
    }
    add_round_end(path, points[last], ahead(last));
    for index in (0..last).rev() {
        path.line_to(points[index] + quarter_turn(ahead(index)));
    }
    add_round_end(path, points[0], Vector::ZERO - ahead(0));
    path.close();
}

/// Adds the outline of a straight line from the origin to `to`, with one of the `widths` at each
/// end.
fn add_taper(path: &mut Vec<Command>, to: QuarterPoint, widths: [i32; 2]) {
    // A line of no length is a disc, whichever way it is taken to point.
    let ahead = if to == QuarterPoint::ZERO { Vector::new(1.0, 0.0) } else { unit_vector(to) };
    let [near, far] = widths.map(|width| ahead * (pixels(width) / 2.0));
    path.move_to(Point::ZERO - quarter_turn(near));
    path.line_to(to.exact() - quarter_turn(far));
    add_round_end(path, to.exact(), far);
    path.line_to(quarter_turn(near));
    add_round_end(path, Point::ZERO, Vector::ZERO - near);
    path.close();
}

/// Extends `path` by a half circle around `centre`, through `centre + outwards`.
fn add_round_end(path: &mut Vec<Command>, centre: Point, outwards: Vector) {
    add_quarter_circle(path, centre, Vector::ZERO - quarter_turn(outwards));
    add_quarter_circle(path, centre, outwards);
}

/// Adds diagonal stripes across a square. Each follows a line on which x + y is constant.
fn add_hatch(path: &mut Vec<Command>, side: f32, stripes: i32, width: f32, is_crossed: bool) {
    // The points at which the line x + y = sum enters the square and leaves it.
    let crossings = |sum: f32| {
        let low = (sum - side).max(0.0);
        let high = sum.min(side);
        [Point::new(low, high), Point::new(high, low)]
    };
    // From the middle of a stripe to its edge, x + y changes by this much.
    let reach = width * std::f32::consts::FRAC_1_SQRT_2;
    // Across the square, x + y runs from 0 to twice the side.
    for stripe in 0..2 * stripes {
        // Adding 0.5 keeps any stripe from running through a corner.
        let sum = (stripe as f32 + 0.5) * side / stripes as f32;
        let near = crossings(sum - reach);
        let far = crossings(sum + reach);
        add_polygon(path, &[near[0], near[1], far[1], far[0]]);
        if is_crossed {
            // Where two outlines that run in opposite directions overlap, they leave a hole.
            // Mirroring reverses the direction, so the corners are listed backwards to undo that.
            let mirrored = |point: Point| Point::new(side - point.x, point.y);
            add_polygon(path, &[far[0], far[1], near[1], near[0]].map(mirrored));
        }
    }
}
