//! Draws the notes that point at cells: a ring, a plate with the text, and a line between them,
//! which is called the leader. A halo is a rim in the colour of the background.

use super::traits::{Context, Now, View};
use crate::draw::{
    Anchor, Form, Ink, ItemId, Picture, PixelPoint, QUARTERS, QuarterPoint, Rect, Shape, TURN,
    TextStyle,
};
use crate::figure::Role;

/// One note in one panel.
pub struct Callout {
    /// The index of its note among the figure's notes.
    pub note: usize,
    pub panel: usize,
    /// The ring is drawn along the edge of this rectangle, half inside it and half outside.
    pub ring: Rect,
    /// The radius of the ring's corners, in whole pixels.
    pub radius: i32,
    /// Straight pieces that take the ring's place, along the sides of cells that are not square.
    pub outline: Vec<[QuarterPoint; 2]>,
    /// `None` if its text stands under the grid, or it has no text.
    pub plate: Option<Plate>,
}

/// The text of a callout, and its place.
pub struct Plate {
    pub place: Rect,
    pub lines: Vec<String>,
    pub style: TextStyle,
    /// The ends of the line from the ring to the plate.
    pub leader: [PixelPoint; 2],
}

impl Callout {
    /// Where a leader may start: on the right, the left, the bottom and the top of the ring. If an
    /// outline takes the ring's place, each point moves to the middle of the nearest piece.
    pub fn anchors(&self) -> [PixelPoint; 4] {
        let ring = self.ring;
        let middle = ring.centre().pixel();
        let middles_of_sides = [
            PixelPoint::new(ring.right(), middle.y),
            PixelPoint::new(ring.x, middle.y),
            PixelPoint::new(middle.x, ring.bottom()),
            PixelPoint::new(middle.x, ring.y),
        ];
        middles_of_sides.map(|wanted| {
            let squared_distance =
                |point: &PixelPoint| (point.x - wanted.x).pow(2) + (point.y - wanted.y).pow(2);
            let on_outline = self.outline.iter().map(|&[from, to]| ((from + to) / 2).rounded());
            on_outline.min_by_key(squared_distance).unwrap_or(wanted)
        })
    }

    fn shapes(&self, context: &Context<'_>) -> Vec<Shape> {
        let theme = &context.cells.theme;
        let ink = theme[Role::Line];
        // The ring and the leader are a sixth of an em wide, and at least two pixels.
        let width = (context.em * QUARTERS / 6).max(2 * QUARTERS);
        // A halo keeps the ring and the leader in sight on walls and on dark cells. But an outline
        // runs along the thin walls of a maze, and its halo would hide those walls.
        let mut shapes = Vec::new();
        let runs_along_walls = !self.outline.is_empty() && context.cells.has_thin_walls;
        if !runs_along_walls {
            let halo_width = width + 2 * QUARTERS;
            shapes = self.ring_and_leader(halo_width, theme[Role::Background]);
        }
        shapes.extend(self.ring_and_leader(width, ink));
        if let Some(Plate { place, lines, style, .. }) = &self.plate {
            let corner_radius = style.size * QUARTERS * 2 / 5;
            // In a grey theme the plate is as dark as a wall, so it has a halo too.
            if theme.is_grey() {
                let halo_radius = corner_radius + QUARTERS;
                shapes.push(Shape::plate(place.inset(-1), halo_radius, theme[Role::Background]));
            }
            shapes.push(Shape::plate(*place, corner_radius, ink));
            let text_height = lines.len() as i32 * style.line_height();
            let top = PixelPoint::new(
                place.x + place.width / 2,
                place.y + (place.height - text_height) / 2,
            );
            shapes.extend(context.style.font.lines(
                lines,
                *style,
                top,
                Anchor::Centre,
                theme.text_on(ink),
            ));
        }
        shapes
    }

    /// The ring, and the leader if there is a plate. `width` is in quarters of a pixel.
    fn ring_and_leader(&self, width: i32, ink: Ink) -> Vec<Shape> {
        let mut shapes = if self.outline.is_empty() {
            self.plain_ring(width, ink)
        } else {
            // An outline lies on the lines of the grid, so it must be a pixel bolder to be seen.
            self.outline.iter().map(|&ends| Shape::line(ends, width + QUARTERS, ink)).collect()
        };
        if let Some(plate) = &self.plate {
            shapes.push(Shape::line(plate.leader.map(PixelPoint::in_quarters), width, ink));
        }
        shapes
    }

    /// A rectangle with round corners, which may be a circle.
    fn plain_ring(&self, width: i32, ink: Ink) -> Vec<Shape> {
        let ring = self.ring;
        // The corners of this rectangle are the centres of the ring's four arcs.
        let inner = ring.inset(self.radius);
        let point = PixelPoint::new;
        let arc_centres = [
            point(inner.right(), inner.y),
            point(inner.right(), inner.bottom()),
            point(inner.x, inner.bottom()),
            point(inner.x, inner.y),
        ];
        let mut shapes = Vec::new();
        // Angles run clockwise from straight up, so the first arc is the one at the top right.
        for (corner, centre) in (0..).zip(arc_centres) {
            let angles = [corner * TURN / 4, (corner + 1) * TURN / 4];
            let arc = Form::Arc { radius: self.radius * QUARTERS, angles, width };
            shapes.push(Shape::Form(arc, centre.in_quarters(), ink));
        }
        let straight_lines = [
            [point(inner.x, ring.y), point(inner.right(), ring.y)],
            [point(inner.x, ring.bottom()), point(inner.right(), ring.bottom())],
            [point(ring.x, inner.y), point(ring.x, inner.bottom())],
            [point(ring.right(), inner.y), point(ring.right(), inner.bottom())],
        ];
        for [from, to] in straight_lines {
            // In a circle the arcs meet, with no straight line between them.
            if from != to {
                shapes.push(Shape::line([from.in_quarters(), to.in_quarters()], width, ink));
            }
        }
        shapes
    }
}

/// A callout, ready to be shown.
struct Drawn<'a> {
    callout: &'a Callout,
    item: ItemId,
    shapes: Vec<Shape>,
}

/// Shows each callout for as long as its note lasts.
pub struct CalloutView<'a> {
    context: &'a Context<'a>,
    callouts: Vec<Drawn<'a>>,
}

impl<'a> CalloutView<'a> {
    pub fn new(context: &'a Context<'a>, callouts: &'a [Callout], picture: &mut Picture) -> Self {
        let mut view = Self { context, callouts: Vec::new() };
        // A figure without callouts gets no group for them in its picture.
        if callouts.is_empty() {
            return view;
        }
        let group = picture.add_item_group();
        // Half the width of the ring and its halo lies outside the rectangle `ring`. The ring grows
        // with the text, and 3 pixels plus an eighth of an em is always more than that half.
        let overhang = 3 + context.em / 8;
        for callout in callouts {
            let place = match &callout.plate {
                Some(plate) => callout.ring.union(plate.place),
                None => callout.ring,
            };
            let item = picture.add_item(group, place.inset(-overhang));
            view.callouts.push(Drawn { callout, item, shapes: callout.shapes(context) });
        }
        view
    }
}

impl View for CalloutView<'_> {
    fn update(&mut self, now: &Now<'_>, picture: &mut Picture) {
        for Drawn { callout, item, shapes } in &self.callouts {
            let note = &self.context.contents.notes[callout.note];
            let is_shown = note.shows(callout.panel, now.progress);
            picture.show_item(*item, if is_shown { shapes } else { &[] });
        }
    }
}
