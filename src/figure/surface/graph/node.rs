//! Draws one node of a graph: its disc or diamond, the text in it, and the text beside it.

use super::labels::{GraphLabels, LabelBox, padded_width, row_height};
use super::plan::GraphPlan;
use crate::draw::{Anchor, Form, Ink, PixelPoint, QUARTERS, Rect, Shape, TextStyle};
use crate::figure::cells::{Head, Middle, Printed, markers};
use crate::figure::view::Context;
use crate::figure::{Label, Role};
use crate::replay::Visit;
use crate::words::Words;

/// Draws the nodes of one plan.
pub struct NodePainter<'a> {
    pub context: &'a Context<'a>,
    pub plan: &'a GraphPlan,
    /// The ink of an ordinary rim, on a node that is not current, marked or on the path.
    pub plain_ink: Ink,
    /// The style of the number in the middle of a node.
    pub middle_style: TextStyle,
}

impl NodePainter<'_> {
    /// The disc or the diamond of a node, with the text in its middle.
    pub fn body(&self, node: &Printed<'_>, is_on_path: bool) -> Vec<Shape> {
        let theme = &self.context.cells.theme;
        let radius = self.plan.radius;
        let is_current = node.look.head != Head::None;
        let bold_rim = if is_current {
            Some(Role::Text)
        } else if node.marker.is_some() {
            node.marker
        } else if is_on_path {
            Some(Role::Path)
        } else {
            None
        };
        // These widths are in quarters of a pixel. A rim is about a pixel wide, and grows slowly
        // with the node.
        let (rim_ink, rim_width) = match bold_rim {
            Some(role) => (theme[role], 5 + radius / 12),
            None => (self.plain_ink, 3 + radius / 32),
        };
        let form = |radius: i32| match node.marker {
            Some(role) => markers::form(role, radius),
            None => Form::disc(radius),
        };
        // A grey theme fills the start too, since without colour its rim is like any bold rim.
        let is_solid = node.marker == Some(Role::Start) && theme.is_grey();
        let fill = if is_solid { theme[Role::Start] } else { node.look.fill };
        let centre = self.plan.centre(node.cell);
        let mut shapes = Vec::new();
        if is_solid && is_current {
            // The rim of the current node would be lost against the start's fill, so a ring stands
            // outside the node, beyond a gap. The ring is a disc under a smaller background disc.
            let gap = rim_width * 3 / 4;
            shapes.push(Shape::disc(centre, radius + gap + rim_width, rim_ink));
            shapes.push(Shape::disc(centre, radius + gap, theme[Role::Background]));
        }
        shapes.push(Shape::Form(form(radius), centre, rim_ink));
        shapes.push(Shape::Form(form(radius - rim_width), centre, fill));
        if let Some((text, style)) = self.text_in_middle(node) {
            let middle = centre.rounded();
            // With a height of 0, `baseline` centres the text on `middle.y`.
            let at = PixelPoint::new(middle.x, style.baseline(middle.y, 0));
            let ink = theme.text_on(fill);
            shapes.extend(self.context.style.font.text(&text, style, at, Anchor::Centre, ink));
        }
        shapes
    }

    fn text_in_middle(&self, node: &Printed<'_>) -> Option<(String, TextStyle)> {
        let printer = &self.context.printer;
        match printer.placement.middle {
            Middle::Label(label) => Some((printer.text(label, node)?, self.middle_style)),
            Middle::BySolver => Some((node.board.solver_label(node.cell)?, self.middle_style)),
            // With no number in the middle, the name goes there if all names fit.
            Middle::Nothing => {
                let style = self.plan.labels.as_ref()?.inside_style?;
                Some((printer.text(Label::Name, node)?, style))
            }
        }
    }

    /// The name and the numbers that stand in a `label`'s box, beside a node.
    pub fn text_beside(
        &self,
        node: &Printed<'_>,
        label: LabelBox,
        labels: &GraphLabels,
    ) -> Vec<Shape> {
        let font = &self.context.style.font;
        let place = label.place;
        let centre = self.plan.centre(node.cell).pixel();
        // The padding is half of what `padded_width` adds to a text.
        let padding = labels.number_style.size / 6;
        // The box has room for the longest text. A shorter text is aligned towards the node.
        let (x, anchor) = if centre.x <= place.x {
            (place.x + padding, Anchor::Left)
        } else if centre.x >= place.right() {
            (place.right() - padding, Anchor::Right)
        } else {
            (place.x + place.width / 2, Anchor::Centre)
        };
        let mut rows = self.rows_of_numbers(node, labels);
        let is_above = place.bottom() <= centre.y;
        let is_name_beside = labels.inside_style.is_none();
        if is_name_beside {
            // The name takes the row nearest to the node, since the numbers may be yet to come.
            let text = self.context.printer.text(Label::Name, node).unwrap_or_default();
            let name = Row { text, style: labels.name_style, role: Role::Text };
            rows.insert(if is_above { rows.len() } else { 0 }, name);
        }
        let height: i32 = rows.iter().map(|row| row_height(row.style)).sum();
        let mut top = if is_above { place.bottom() - height } else { place.y };

        let mut shapes = Vec::new();
        // The letters are added last, so that no row's plate covers another row's letters.
        let mut letters = Vec::new();
        for Row { text, style, role } in rows {
            // A plate is no larger than its row, so that it hides little of the edge under it.
            let width = padded_width(&text, style, font);
            let left = match anchor {
                Anchor::Left => place.x,
                Anchor::Centre => x - width / 2,
                Anchor::Right => place.right() - width,
            };
            let row = Rect::new(left, top, width, row_height(style));
            shapes.extend(plate_under(LabelBox { place: row, ..label }, self.context));
            // The baseline leaves room under it for the tails of letters.
            let at = PixelPoint::new(x, top + row_height(style) - style.size / 4);
            let ink = self.context.cells.theme[role];
            letters.extend(font.text(&text, style, at, anchor, ink));
            top += row_height(style);
        }
        shapes.extend(letters);
        shapes
    }

    fn rows_of_numbers(&self, node: &Printed<'_>, labels: &GraphLabels) -> Vec<Row> {
        let Context { style, printer, .. } = self.context;
        // The numbers of a waiting node are those that the search chooses by, so they stand out.
        let is_waiting = matches!(
            node.board.state(node.cell).visit,
            Visit::Open | Visit::OpenBackward | Visit::Reopened
        );
        let role = if is_waiting || style.has_cells_to_fill_in { Role::Text } else { Role::Muted };
        let text_style = if is_waiting {
            TextStyle::bold(labels.number_style.size)
        } else {
            labels.number_style
        };
        let numbers = named_numbers(&printer.placement.corners, &printer.ranges.words, |label| {
            printer.text(label, node)
        });
        let texts = labels.number_rows.of(&numbers);
        texts.into_iter().map(|text| Row { text, style: text_style, role }).collect()
    }
}

/// One row of the text beside a node.
struct Row {
    text: String,
    style: TextStyle,
    /// The role whose colour it has.
    role: Role,
}

/// The plate under a label that lies on an edge. A plate is a patch of background, which keeps the
/// edge from running through the text.
pub fn plate_under(label: LabelBox, context: &Context<'_>) -> Option<Shape> {
    if !label.is_on_a_line {
        return None;
    }
    // The radius is a fourth of the height, and at most a fourth of an em. `QUARTERS` turns those
    // pixels into the unit of shapes.
    let corner_radius = label.place.height.min(context.em) * QUARTERS / 4;
    Some(Shape::plate(label.place, corner_radius, context.cells.theme[Role::Background]))
}

/// Each of the `labels` that has a text, with its name, as in `g 140`.
pub fn named_numbers(
    labels: &[Label],
    words: &Words,
    text_of: impl Fn(Label) -> Option<String>,
) -> Vec<String> {
    let mut numbers = Vec::new();
    for &label in labels {
        if let Some(text) = text_of(label) {
            numbers.push(format!("{} {text}", label.in_words(words)));
        }
    }
    numbers
}

/// The largest style that suits a node of this `radius`, and in which the widest number fits.
/// The radius is in quarters of a pixel, and the style's size is in whole pixels.
pub fn middle_style(context: &Context<'_>, radius: i32) -> TextStyle {
    // The text's width and its size may be at most these percentages of the radius.
    const MOST_WIDTH_PERCENT: i32 = 140;
    const MOST_SIZE_PERCENT: i32 = 85;
    let font = &context.style.font;
    let ranges = &context.printer.ranges;
    let sample = TextStyle::bold(100);
    let width_at_100 = match context.printer.placement.middle {
        Middle::Label(label) => ranges.width(label, font, sample),
        Middle::BySolver | Middle::Nothing => ranges.solver_label_width(font, sample).unwrap_or(1),
    };
    // The 100 of the percentage and the 100 of the sample's size cancel out.
    let size_that_fits = radius * MOST_WIDTH_PERCENT / width_at_100.max(1);
    let size = size_that_fits.min(radius * MOST_SIZE_PERCENT / 100);
    TextStyle::bold(size / QUARTERS)
}
