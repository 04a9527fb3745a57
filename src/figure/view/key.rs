//! The key to the labels. A sample cell has each label's name where its value would be printed.
//! Beside the cell, a line of text explains each label.

use super::traits::{Context, Now, SideView, View};
use crate::draw::{
    Anchor, Font, Form, Picture, PixelPoint, QUARTERS, QuarterPoint, Rect, Shape, Size, TextStyle,
};
use crate::figure::layout::{SideRoom, ViewPosition};
use crate::figure::{Label, Role, Style};
use crate::words::{Words, say};

pub struct LabelKey {
    font: Font,
    /// Each label, with its line of text.
    lines: Vec<(Label, String)>,
}

/// The side of the sample cell.
fn sample_side(em: i32) -> i32 {
    4 * em.max(TextStyle::small(em).size)
}

/// The gap between the sample cell and the lines beside it.
fn gap(em: i32) -> i32 {
    em * 2 / 3
}

fn top_margin(em: i32) -> i32 {
    em / 2
}

/// The key's line for `label`. The parent is shown by an arrow, which has a fixed explanation.
fn line_text(label: Label, meaning: &str, words: &Words) -> String {
    match label {
        Label::Parent => words.get("label-arrow"),
        _ => say!(words, "label-line", label = label.in_words(words), meaning = meaning),
    }
}

impl LabelKey {
    /// A key with a line for each of `meanings`, which pairs a label with a few words about it.
    pub fn new(style: &Style, meanings: &[(Label, String)]) -> Self {
        let mut lines = Vec::new();
        for (label, meaning) in meanings {
            lines.push((*label, line_text(*label, meaning, &style.words)));
        }
        Self { font: style.font.clone(), lines }
    }

    fn shapes(&self, context: &Context<'_>, place: Rect) -> Vec<Shape> {
        let theme = &context.cells.theme;
        let em = context.em;
        let side = sample_side(em);
        // The sample is centred in the height that is left under the top margin.
        let height = place.height - top_margin(em);
        let sample = Rect::new(place.x, place.bottom() - (height + side) / 2, side, side);
        let mut shapes = vec![
            Shape::Rect(sample, theme[Role::Grid]),
            Shape::Rect(sample.inset(1), theme[Role::Floor]),
        ];
        let small = TextStyle::small(em);
        let line_height = height / self.lines.len() as i32;
        let mut top = place.y + top_margin(em);
        for (_, text) in &self.lines {
            let at = PixelPoint::new(sample.right() + gap(em), small.baseline(top, line_height));
            shapes.extend(self.font.text(text, small, at, Anchor::Left, theme[Role::Muted]));
            top += line_height;
        }
        // A label with several meanings has several lines, but stands in the sample once.
        let mut labels: Vec<Label> = self.lines.iter().map(|(label, _)| *label).collect();
        labels.dedup();
        for label in labels {
            shapes.extend(self.in_sample(label, sample, context));
        }
        shapes
    }

    /// What stands for `label` in the `sample` cell: its name where its value would be, or an
    /// arrow.
    fn in_sample(&self, label: Label, sample: Rect, context: &Context<'_>) -> Vec<Shape> {
        let theme = &context.cells.theme;
        let side = sample.width;
        if label == Label::Parent {
            // A small arrow stands at the left edge, and points out of the cell.
            let arrow = Form::Arrow {
                towards: QuarterPoint::new(-1, 0),
                length: side * QUARTERS / 9,
                width: side * QUARTERS / 7,
            };
            let at = QuarterPoint::new((sample.x + side / 9) * QUARTERS, sample.centre().y);
            return vec![Shape::Form(arrow, at, theme[Role::Muted])];
        }
        let name = &label.in_words(&context.style.words);
        // A whole word needs smaller letters than a one-letter name such as g, h or f.
        let is_word = name.chars().count() > 1;
        let ink = theme.text_on(theme[Role::Floor]);
        let placement = &context.printer.placement;
        if placement.is_in_corner(label) {
            let word_size = side / 6;
            let style =
                if is_word { TextStyle::regular(word_size) } else { TextStyle::small(context.em) };
            let (at, anchor) = placement.anchor(placement.corner_of(label), sample, style);
            self.font.text(name, style, at, anchor, ink).collect()
        } else {
            let size_in_middle = if is_word { side / 5 } else { side / 3 };
            self.font.centred(name, TextStyle::bold(size_in_middle), sample, ink).collect()
        }
    }
}

impl SideRoom for LabelKey {
    fn measure(&self, em: i32, _: i32) -> Size {
        let small = TextStyle::small(em);
        let texts = self.lines.iter().map(|(_, text)| text);
        let lines_height = small.line_height() * self.lines.len() as i32;
        Size {
            width: sample_side(em) + gap(em) + self.font.widest(texts, small),
            height: top_margin(em) + sample_side(em).max(lines_height),
        }
    }

    fn position(&self) -> ViewPosition {
        ViewPosition::AtFoot
    }
}

impl SideView for LabelKey {
    fn open<'a>(
        &'a self,
        context: &'a Context<'a>,
        _: usize,
        place: Rect,
        picture: &mut Picture,
    ) -> Box<dyn View + 'a> {
        picture.add_to_backdrop(self.shapes(context, place));
        Box::new(KeyView)
    }
}

/// The key never changes, so there is nothing to keep up to date.
struct KeyView;

impl View for KeyView {
    fn update(&mut self, _: &Now<'_>, _: &mut Picture) {}
}
