//! Notes that point at cells: a ring, a plate with the text, and a line between them.

use super::traits::{Context, Now, View};
use crate::draw::{Anchor, Form, ItemId, Picture, QUARTERS, Rect, Shape, TURN, TextStyle};
use crate::figure::Role;

/// One note in one panel.
pub struct Callout {
    pub note: usize,
    pub panel: usize,
    /// The middle of the ring's line, and the radius of its corners.
    pub ring: Rect,
    pub radius: i32,
    /// `None` if its text stands under the grid, or it has none.
    pub plate: Option<Plate>,
}

/// The text of a callout, and its place.
pub struct Plate {
    pub place: Rect,
    pub lines: Vec<String>,
    pub style: TextStyle,
    /// From the ring to the plate.
    pub leader: [[i32; 2]; 2],
}

impl Callout {
    fn shapes(&self, context: &Context<'_>) -> Vec<Shape> {
        let (theme, em) = (&context.cells.theme, context.em);
        let (ink, width) = (theme[Role::Line], (em * QUARTERS / 6).max(2 * QUARTERS));
        let line = |[from, to]: [[i32; 2]; 2]| {
            (from != to).then(|| {
                Shape::line([from, to].map(|end| end.map(|at| at * QUARTERS).into()), width, ink)
            })
        };
        let (ring, inner, mut shapes) = (self.ring, self.ring.inset(self.radius), Vec::new());
        let corners = [
            [inner.right(), inner.y],
            [inner.right(), inner.bottom()],
            [inner.x, inner.bottom()],
            [inner.x, inner.y],
        ];
        for (corner, quarter) in corners.into_iter().zip(0..) {
            let arc = Form::Arc {
                radius: self.radius * QUARTERS,
                angles: [quarter, quarter + 1].map(|turn| turn * TURN / 4),
                width,
            };
            shapes.push(Shape::Form(arc, corner.map(|at| at * QUARTERS).into(), ink));
        }
        shapes.extend(
            [ring.y, ring.bottom()]
                .into_iter()
                .filter_map(|y| line([[inner.x, y], [inner.right(), y]])),
        );
        shapes.extend(
            [ring.x, ring.right()]
                .into_iter()
                .filter_map(|x| line([[x, inner.y], [x, inner.bottom()]])),
        );
        shapes.extend(self.plate.iter().filter_map(|plate| line(plate.leader)));
        // A halo keeps the lines in sight on walls and on dark cells.
        let halo = |shape: &Shape| match *shape {
            Shape::Form(Form::Arc { radius, angles, .. }, at, _) => {
                Some((Form::Arc { radius, angles, width: width + 2 * QUARTERS }, at))
            }
            Shape::Form(Form::Curve { to, .. }, at, _) => {
                Some((Form::line(to, width + 2 * QUARTERS), at))
            }
            _ => None,
        };
        let halos: Vec<Shape> = shapes
            .iter()
            .filter_map(halo)
            .map(|(form, at)| Shape::Form(form, at, theme[Role::Background]))
            .collect();
        shapes.splice(..0, halos);
        let Some(Plate { place, lines, style, .. }) = &self.plate else { return shapes };
        shapes.push(Shape::plate(*place, style.size * QUARTERS * 2 / 5, ink));
        let top = place.y + (place.height - lines.len() as i32 * style.line_height()) / 2;
        let (font, at) = (&context.style.font, [place.x + place.width / 2, top]);
        shapes.extend(font.lines(lines, *style, at.into(), Anchor::Centre, theme.text_on(ink)));
        shapes
    }
}

pub struct CalloutView<'a> {
    context: &'a Context<'a>,
    callouts: Vec<(&'a Callout, ItemId, Vec<Shape>)>,
}

impl<'a> CalloutView<'a> {
    pub fn new(context: &'a Context<'a>, callouts: &'a [Callout], picture: &mut Picture) -> Self {
        let group = (!callouts.is_empty()).then(|| picture.add_item_group());
        let add = |callout: &'a Callout| {
            let place =
                callout.plate.iter().fold(callout.ring, |place, plate| place.union(plate.place));
            Some((
                callout,
                picture.add_item(group?, place.inset(-3 - context.em / 8)),
                callout.shapes(context),
            ))
        };
        Self { context, callouts: callouts.iter().filter_map(add).collect() }
    }
}

impl View for CalloutView<'_> {
    fn update(&mut self, now: &Now<'_>, picture: &mut Picture) {
        for (callout, item, shapes) in &self.callouts {
            let shows = self.context.contents.notes[callout.note]
                .shows(callout.panel, now.panels[callout.panel].progress);
            picture.show_item(*item, if shows { shapes } else { &[] });
        }
    }
}
