//! Shapes as the content streams of a PDF. A content stream is a list of drawing commands.

use indexmap::IndexSet;
use pdf_writer::{Content, Name};
use rustc_hash::FxBuildHasher;
use zeno::{Command, Point};

use crate::draw::{Font, Form, Ink, Paper, Patch, QuarterPoint, Shape};

/// One page, with its size in points.
pub struct Page<'a> {
    pub paper: Paper,
    pub placed: Vec<Placed<'a>>,
}

/// Shapes that are put on a page together: a picture, or the page's number.
pub struct Placed<'a> {
    pub shapes: Vec<Shape>,
    pub font: &'a Font,
    pub placing: Placing,
    /// What a screen reader says of these shapes. With `None`, a screen reader skips them.
    pub alt_text: Option<String>,
}

/// Where shapes go on a page.
#[derive(Clone, Copy)]
pub struct Placing {
    /// The size on the page of one pixel of the shapes, in points. A point is 1/72 of an inch.
    pub scale: f32,
    /// How far the origin of the shapes lies from the top left corner of the page, in points.
    pub left: f32,
    pub top: f32,
}

/// The forms (smooth shapes, such as letters) that pages refer to. Each is written once, as a
/// separate object of the PDF.
pub struct SharedForms {
    is_one_picture: bool,
    fonts: Vec<Font>,
    /// Each form with the number of its font, since a letter's outline depends on the font.
    forms: IndexSet<(usize, Form), FxBuildHasher>,
}

impl SharedForms {
    pub fn new(picture_count: usize) -> Self {
        Self { is_one_picture: picture_count == 1, fonts: Vec::new(), forms: IndexSet::default() }
    }

    /// The outline of each form, with the name that pages know it by.
    pub fn outlines(&self) -> impl Iterator<Item = (String, Vec<Command>)> {
        let numbered = self.forms.iter().enumerate();
        numbered.map(|(index, &(font, form))| (name_of(index), self.fonts[font].outline(form)))
    }

    /// The name of `form` in `font`. The form is added if it is new.
    fn name(&mut self, form: Form, font: &Font) -> String {
        let font_number = match self.fonts.iter().position(|known| known == font) {
            Some(number) => number,
            None => {
                self.fonts.push(font.clone());
                self.fonts.len() - 1
            }
        };
        let (index, _) = self.forms.insert_full((font_number, form));
        name_of(index)
    }

    /// Whether `form` should become an object. The forms of a round maze differ from cell to
    /// cell, so in a single picture each is drawn once, and an object would only take room.
    fn is_worth_sharing(&self, form: Form) -> bool {
        let is_of_rings = matches!(
            form,
            Form::Patch(Patch::Sector { .. }) | Form::Arc { .. } | Form::Spoke { .. }
        );
        let is_drawn_once = self.is_one_picture && is_of_rings;
        !is_drawn_once
    }
}

fn name_of(index: usize) -> String {
    format!("F{}", index + 1)
}

/// The stream that draws `page`. Its pictures are numbered from 0, so that their tags, which hold
/// the alt text for screen readers, can refer to them.
pub fn page_content(page: &Page<'_>, shared: &mut SharedForms) -> Vec<u8> {
    let mut content = Content::new();
    let mut picture_number = 0;
    for Placed { shapes, font, placing, alt_text } in &page.placed {
        if alt_text.is_some() {
            let mut marked = content.begin_marked_content_with_properties(Name(b"Figure"));
            marked.properties().identify(picture_number);
            picture_number += 1;
        } else {
            // An artifact is PDF's word for what a screen reader skips.
            content.begin_marked_content(Name(b"Artifact"));
        }
        content.save_state();
        let Placing { scale, left, top } = *placing;
        // The six numbers are the scale of x, two skews, the scale of y, and the shifts of x and y.
        // The scale of y is negative, since a picture's y runs down and a page's y runs up.
        content.transform([scale, 0.0, 0.0, -scale, left, page.paper.height - top]);
        for alike in shapes.chunk_by(Shape::goes_with) {
            set_ink(&mut content, alike[0].ink());
            match alike[0] {
                Shape::Rect(..) => fill_rects(&mut content, alike),
                Shape::Form(..) => fill_forms(&mut content, alike, font, shared),
            }
        }
        content.restore_state();
        content.end_marked_content();
    }
    content.finish().into_vec()
}

/// The stream of a shared form.
pub fn form_content(outline: &[Command]) -> Vec<u8> {
    let mut content = Content::new();
    fill_outline(&mut content, outline);
    content.finish().into_vec()
}

fn set_ink(content: &mut Content, ink: Ink) {
    let [red, green, blue] = ink.rgb().map(share_of_level);
    content.set_fill_rgb(red, green, blue);
}

/// A level of red, green or blue, from 0 to 255, as PDF takes it: a share from 0 to 1, with four
/// decimal places.
fn share_of_level(level: u8) -> f32 {
    /// This is 255 / 10,000.
    const LEVELS_PER_TEN_THOUSANDTH: f32 = 0.0255;
    /// This much of a level is added, so that viewers that round down get the same colour.
    const NUDGE: f32 = 0.25;
    let ten_thousandths = ((f32::from(level) + NUDGE) / LEVELS_PER_TEN_THOUSANDTH).round();
    (ten_thousandths / 10_000.0).min(1.0)
}

fn fill_rects(content: &mut Content, shapes: &[Shape]) {
    for shape in shapes {
        if let Shape::Rect(rect, _) = shape {
            content.rect(rect.x as f32, rect.y as f32, rect.width as f32, rect.height as f32);
        }
    }
    content.fill_nonzero();
}

fn fill_forms(content: &mut Content, shapes: &[Shape], font: &Font, shared: &mut SharedForms) {
    // Each form is placed by its offset from the one before. Offsets repeat, so they compress well.
    let mut previous_origin = QuarterPoint::ZERO;
    content.save_state();
    for &shape in shapes {
        let Shape::Form(form, origin, _) = shape else { continue };
        let is_shared = shared.is_worth_sharing(form);
        // Most forms that are not shared belong to a round maze. They all have its centre as their
        // origin, and so seldom need an offset.
        if is_shared || origin != previous_origin {
            let offset = (origin - previous_origin).exact();
            // This matrix moves by `offset`, and neither scales nor turns.
            content.transform([1.0, 0.0, 0.0, 1.0, offset.x, offset.y]);
        }
        if is_shared {
            content.x_object(Name(shared.name(form, font).as_bytes()));
        } else {
            fill_outline(content, &font.outline(form));
        }
        previous_origin = origin;
    }
    content.restore_state();
}

fn fill_outline(content: &mut Content, outline: &[Command]) {
    // The pen is where the outline has got to. A quadratic curve needs it as its start.
    let mut pen = Point::ZERO;
    for command in outline {
        match *command {
            Command::MoveTo(to) => {
                pen = rounded(to);
                content.move_to(pen.x, pen.y);
            }
            Command::LineTo(to) => {
                pen = rounded(to);
                content.line_to(pen.x, pen.y);
            }
            Command::QuadTo(control, to) => {
                // PDF has only cubic curves. These two control points give the quadratic's shape.
                let first = (pen + control * 2.0) / 3.0;
                let second = (to + control * 2.0) / 3.0;
                curve_to(content, [first, second, to]);
                pen = rounded(to);
            }
            Command::CurveTo(first, second, to) => {
                curve_to(content, [first, second, to]);
                pen = rounded(to);
            }
            Command::Close => {
                content.close_path();
            }
        }
    }
    if !outline.is_empty() {
        content.fill_nonzero();
    }
}

fn curve_to(content: &mut Content, points: [Point; 3]) {
    let [first, second, to] = points.map(rounded);
    content.cubic_to(first.x, first.y, second.x, second.y, to.x, to.y);
}

/// `point` to the nearest hundredth of a pixel, which takes few digits.
fn rounded(point: Point) -> Point {
    Point::new((point.x * 100.0).round() / 100.0, (point.y * 100.0).round() / 100.0)
}
