//! The lines on one hexagon, triangle or cell of a ring: along its sides, and from its middle.
//!
//! Sides and corners are numbered clockwise, and side number n begins at corner number n.
//! A cell of a ring is a sector: it lies between an inner and an outer radius, and two angles.
//! Widths, radii and margins are in quarters of a pixel. An angle of `TURN` is a full circle.

use crate::draw::{Form, Ink, Patch, QuarterPoint, Shape, TURN};
use crate::space::{Direction, Directions};

/// The cell in the centre of the rings has a side for each cell of the first ring.
const SIDES_OF_CENTRE: i32 = 6;
/// A cell of a ring has this many sides if it has two neighbours further out.
/// Otherwise it has one side fewer.
const SIDES_WITH_TWO_OUTWARD: usize = 5;

/// One cell that is not square. Its points are measured from the origin of its tile.
#[derive(Clone, Copy)]
pub struct Outline {
    pub patch: Patch,
    /// The direction in which a move crosses each side.
    pub sides: &'static [Direction],
    /// Where the origin of the patch lies.
    pub origin: QuarterPoint,
    pub middle: QuarterPoint,
}

/// A point of a ring.
#[derive(Clone, Copy)]
struct RingPoint {
    radius: i32,
    angle: i32,
}

impl Outline {
    /// A line along side number `index`.
    pub fn side(&self, index: usize, width: i32, ink: Ink) -> Shape {
        self.between_corners(index, index + 1, width, ink)
    }

    /// A round post on corner number `index`.
    pub fn post(&self, index: usize, width: i32, ink: Ink) -> Shape {
        self.between_corners(index, index, width, ink)
    }

    /// A line along each side, `margin` inside the cell.
    pub fn frame(&self, margin: i32, width: i32, ink: Ink) -> Vec<Shape> {
        let (patch, shift) = self.patch.inset(margin);
        let inset = Self { patch, origin: self.origin + shift, ..*self };
        (0..self.sides.len()).map(|index| inset.side(index, width, ink)).collect()
    }

    /// Lines from the middle of the cell to its sides in these `directions`. On a ring the lines
    /// follow the curve, and reach the middle only if they end there or the cell `has_number`.
    pub fn spokes(
        &self,
        directions: Directions,
        has_number: bool,
        width: i32,
        ink: Ink,
    ) -> Vec<Shape> {
        let crossed = (0..self.sides.len()).filter(|&index| directions.has(self.sides[index]));
        if let Patch::Sector { radii, angles } = self.patch {
            let reaches_middle = has_number || directions.len() == 1;
            let forms = self.spokes_on_ring(radii, angles, crossed, reaches_middle, width);
            return forms.into_iter().map(|form| Shape::Form(form, self.origin, ink)).collect();
        }
        let corners = self.patch.corners();
        let mut lines = Vec::new();
        for index in crossed {
            let middle_of_side = (corners[index] + corners[(index + 1) % corners.len()]) / 2;
            lines.push(line(self.middle, self.origin + middle_of_side, width, ink));
        }
        lines
    }

    /// A spoke to each side that is crossed inwards or outwards, and one arc that joins them all.
    fn spokes_on_ring(
        &self,
        radii: [i32; 2],
        angles: [i32; 2],
        crossed: impl Iterator<Item = usize>,
        reaches_middle: bool,
        width: i32,
    ) -> Vec<Form> {
        let is_centre = radii[0] == 0;
        let middle_radius = if is_centre { 0 } else { (radii[0] + radii[1]) / 2 };
        let mut forms = Vec::new();
        let mut angles_to_reach = Vec::new();
        if reaches_middle {
            angles_to_reach.push((angles[0] + angles[1]) / 2);
        }
        for index in crossed {
            let first = self.ring_corner(radii, angles, index);
            let last = self.ring_corner(radii, angles, index + 1);
            let angle = (first.angle + last.angle) / 2;
            // A side whose corners have one radius is curved, and is crossed inwards or outwards.
            if first.radius == last.radius {
                forms.push(Form::Spoke { angle, radii: [middle_radius, first.radius], width });
            }
            angles_to_reach.push(angle);
        }
        angles_to_reach.sort_unstable();
        // The spokes of the centre cell all meet in its middle, so they need no arc.
        if let [from, .., to] = angles_to_reach[..]
            && from < to
            && !is_centre
        {
            forms.push(Form::Arc { radius: middle_radius, angles: [from, to], width });
        }
        forms
    }

    /// A line from corner number `first` to corner number `last`, or a dot if they are the same.
    fn between_corners(&self, first: usize, last: usize, width: i32, ink: Ink) -> Shape {
        let Patch::Sector { radii, angles } = self.patch else {
            let corners = self.patch.corners();
            let corner = |index: usize| self.origin + corners[index % corners.len()];
            return line(corner(first), corner(last), width, ink);
        };
        let from = self.ring_corner(radii, angles, first);
        let to = self.ring_corner(radii, angles, last);
        // The ends are put in order, so that two cells give their common side the same form.
        let form = if from.radius == to.radius && first != last {
            let angles = [from.angle.min(to.angle), from.angle.max(to.angle)];
            Form::Arc { radius: from.radius, angles, width }
        } else {
            let radii = [from.radius.min(to.radius), from.radius.max(to.radius)];
            Form::Spoke { angle: from.angle % TURN, radii, width }
        };
        Shape::Form(form, self.origin, ink)
    }

    /// Corner number `index` of a cell of a ring. One past the last corner is the first again.
    fn ring_corner(
        &self,
        [inner, outer]: [i32; 2],
        [from, to]: [i32; 2],
        index: usize,
    ) -> RingPoint {
        // The centre cell is a whole disc, with its corners spread evenly round it.
        let is_centre = inner == 0;
        if is_centre {
            return RingPoint { radius: outer, angle: index as i32 * TURN / SIDES_OF_CENTRE };
        }
        // Side 0 is the inner one. With two neighbours further out, the outer side is cut in two.
        let (radius, angle) = match index % self.sides.len() {
            0 => (inner, to),
            1 => (inner, from),
            2 => (outer, from),
            3 if self.sides.len() == SIDES_WITH_TWO_OUTWARD => (outer, (from + to) / 2),
            _ => (outer, to),
        };
        RingPoint { radius, angle }
    }
}

/// A line with its ends in order, so that two cells give their common side the same shape.
fn line(from: QuarterPoint, to: QuarterPoint, width: i32, ink: Ink) -> Shape {
    Shape::line([from.min(to), from.max(to)], width, ink)
}
