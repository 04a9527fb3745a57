//! Shapes as the content streams of a PDF.

use pdf_writer::{Content, Name};
use rustc_hash::FxHashMap;
use zeno::{Command, Point};

use crate::draw::{Font, Form, Patch, QuarterPoint, Shape};

/// The number by which a page's tag finds what is drawn on it.
pub const FIGURE_ID: i32 = 0;

/// The forms that pages refer to, each with the name of its object.
#[derive(Default)]
pub struct Forms {
    pub is_one_page: bool,
    pub in_order: Vec<Form>,
    pub names: FxHashMap<Form, String>,
}

impl Forms {
    /// Each cell of a ring has forms of its own. Unless other pages use them too, objects for them only take room.
    fn is_shared(&self, form: Form) -> bool {
        let is_of_rings = matches!(
            form,
            Form::Patch(Patch::Sector { .. }) | Form::Arc { .. } | Form::Spoke { .. }
        );
        !(self.is_one_page && is_of_rings)
    }

    fn name(&mut self, form: Form) -> Name<'_> {
        let name = self.names.entry(form).or_insert_with(|| {
            self.in_order.push(form);
            format!("F{}", self.in_order.len())
        });
        Name(name.as_bytes())
    }
}

pub fn page_content(
    shapes: &[Shape],
    placing: [f32; 6],
    font: &Font,
    forms: &mut Forms,
) -> Vec<u8> {
    let mut content = Content::new();
    content.begin_marked_content_with_properties(Name(b"Figure")).properties().identify(FIGURE_ID);
    content.transform(placing);
    for group in shapes.chunk_by(Shape::goes_with) {
        // A quarter of a level up, so that viewers that round down get the same colour.
        let [red, green, blue] = group[0]
            .ink()
            .rgb()
            .map(|level| (((f32::from(level) + 0.25) / 0.0255).round() / 1e4).min(1.0));
        content.set_fill_rgb(red, green, blue);
        if let Shape::Rect(..) = group[0] {
            for shape in group {
                if let Shape::Rect(rect, _) = shape {
                    content.rect(
                        rect.x as f32,
                        rect.y as f32,
                        rect.width as f32,
                        rect.height as f32,
                    );
                }
            }
            content.fill_nonzero();
            continue;
        }
        // Each form is placed from the last: the moves repeat, and so compress.
        let mut origin = QuarterPoint::ZERO;
        content.save_state();
        for shape in group {
            if let Shape::Form(form, at, _) = *shape {
                let zeno::Point { x: dx, y: dy } = (at - origin).exact();
                if forms.is_shared(form) || at != origin {
                    content.transform([1.0, 0.0, 0.0, 1.0, dx, dy]);
                }
                if forms.is_shared(form) {
                    content.x_object(forms.name(form));
                } else {
                    fill_outline(&mut content, &font.outline(form));
                }
                origin = at;
            }
        }
        content.restore_state();
    }
    content.end_marked_content();
    content.finish().into_vec()
}

pub fn form_content(outline: &[Command]) -> Vec<u8> {
    let mut content = Content::new();
    fill_outline(&mut content, outline);
    content.finish().into_vec()
}

fn fill_outline(content: &mut Content, outline: &[Command]) {
    let mut pen = Point::ZERO;
    let short = |point: Point| {
        Point::new((point.x * 100.0).round() / 100.0, (point.y * 100.0).round() / 100.0)
    };
    for command in outline {
        let mut curve = |points: [Point; 3]| {
            let [a, b, to] = points.map(short);
            content.cubic_to(a.x, a.y, b.x, b.y, to.x, to.y);
            to
        };
        match *command {
            Command::CurveTo(first, second, to) => pen = curve([first, second, to]),
            // PDF has only cubic curves; this one is the same as the quadratic.
            Command::QuadTo(control, to) => {
                pen = curve([(pen + control * 2.0) / 3.0, (to + control * 2.0) / 3.0, to])
            }
            Command::MoveTo(to) => {
                pen = short(to);
                content.move_to(pen.x, pen.y);
            }
            Command::LineTo(to) => {
                pen = short(to);
                content.line_to(pen.x, pen.y);
            }
            Command::Close => _ = content.close_path(),
        }
    }
    if !outline.is_empty() {
        content.fill_nonzero();
    }
}
