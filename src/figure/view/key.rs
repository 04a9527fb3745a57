//! The key to the labels: a sample cell with each name in its place, and a line on each.

use super::traits::{Context, Now, SideView, View};
use crate::base::names::Named;
use crate::draw::{Anchor, Font, Form, Inks, Picture, QUARTERS, Rect, Shape, Size, TextStyle};
use crate::figure::layout::{SideRoom, ViewPosition};
use crate::figure::{Label, Role};

pub struct LabelKey {
    pub font: Font,
    pub lines: Vec<(Label, String)>,
}

fn sample_side(em: i32) -> i32 {
    4 * em.max(TextStyle::small(em).size)
}

fn sentence(label: Label, meaning: &str) -> String {
    match label {
        Label::Parent => "arrow to parent".to_owned(),
        _ => format!("{} {meaning}", label.name()),
    }
}

impl LabelKey {
    fn shapes(&self, context: &Context<'_>, place: Rect) -> Vec<Shape> {
        let (theme, font, em) = (&context.cells.theme, &self.font, context.em);
        let (small, side, ink) =
            (TextStyle::small(em), sample_side(em), theme.text_on(theme[Role::Floor]));
        let placement = &context.printer.placement;
        let (x, bottom, height) = (place.x, place.bottom(), place.height - em / 2);
        let sample = Rect::new(x, bottom - (height + side) / 2, side, side);
        let mut shapes = vec![
            Shape::Rect(sample, theme[Role::Grid]),
            Shape::Rect(sample.inset(1), theme[Role::Floor]),
        ];
        for ((label, text), line) in self.lines.iter().zip(0..) {
            let (name, line_height) = (label.name(), height / self.lines.len() as i32);
            let at = [
                sample.right() + em * 2 / 3,
                small.baseline(bottom - height + line * line_height, line_height),
            ];
            let sentence = sentence(*label, text);
            shapes.extend(font.text(&sentence, small, at.into(), Anchor::Left, theme[Role::Muted]));
            let is_word = name.len() > 1;
            if *label == Label::Parent {
                let arrow = Form::Arrow {
                    towards: [-1, 0].into(),
                    length: side * QUARTERS / 9,
                    width: side * QUARTERS / 7,
                };
                shapes.push(Shape::Form(
                    arrow,
                    [(x + side / 9) * QUARTERS, sample.centre().pair()[1]].into(),
                    theme[Role::Muted],
                ));
            } else if placement.is_in_corner(*label) {
                let style = if is_word { TextStyle::regular(side / 6) } else { small };
                let (at, anchor) = placement.anchor(placement.corner_of(*label), sample, style);
                shapes.extend(font.text(name, style, at.into(), anchor, ink));
            } else {
                let style = TextStyle::bold(if is_word { side / 5 } else { side / 3 });
                shapes.extend(font.centred(name, style, sample, ink));
            }
        }
        shapes
    }
}

impl SideRoom for LabelKey {
    fn measure(&self, em: i32, _: i32) -> Size {
        let (small, side) = (TextStyle::small(em), sample_side(em));
        let text =
            self.font.widest(self.lines.iter().map(|(label, text)| sentence(*label, text)), small);
        Size {
            width: side + em * 2 / 3 + text,
            height: em / 2 + side.max(small.line_height() * self.lines.len() as i32),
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
        Box::new(KeyView(context))
    }
}

struct KeyView<'a>(&'a Context<'a>);

impl View for KeyView<'_> {
    fn inks(&self, inks: &mut Inks) {
        let theme = &self.0.cells.theme;
        inks.flat.extend([theme[Role::Grid], theme[Role::Floor]]);
        inks.add_smooth(&[theme.text_on(theme[Role::Floor])], &[theme[Role::Floor]]);
        self.0.add_text_inks(inks);
    }

    fn update(&mut self, _: &Now<'_>, _: &mut Picture) {}
}
