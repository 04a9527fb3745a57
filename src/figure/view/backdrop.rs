//! What never changes: the background, the title, and the numbers of each grid's columns and rows.

use super::traits::Context;
use crate::draw::{Anchor, PixelPoint, QUARTERS, Rect, Shape};
use crate::figure::layout::Layout;
use crate::figure::surface::{Axis, Surface};
use crate::figure::{Medium, Role};

/// An axis numbers every cell, or every second, fifth, tenth and so on if the numbers would touch.
const STRIDES: [u32; 12] = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000];

/// The shapes that lie under everything else: a plain background, or in a transparent animation a
/// card under each text that changes.
pub fn background(context: &Context<'_>, layout: &Layout) -> Vec<Shape> {
    let ink = context.cells.theme[Role::Background];
    if !context.style.is_transparent {
        return vec![Shape::Rect(Rect::of_size(layout.canvas), ink)];
    }
    // A later frame of an animation cannot make a pixel transparent again, so text that changes
    // needs an opaque card to lie on.
    let mut cards = Vec::new();
    if context.contents.medium == Medium::Frames {
        for text in layout.changing_text() {
            let padding = context.em / 3;
            let corner_radius = context.em * QUARTERS / 3;
            cards.push(Shape::plate(text.inset(-padding), corner_radius, ink));
        }
    }
    cards
}

/// The title, and the numbers along each grid if the style has axes.
pub fn title_and_axes(context: &Context<'_>, layout: &Layout, surface: &dyn Surface) -> Vec<Shape> {
    let text = &layout.text;
    let ink = context.cells.theme[Role::Text];
    let font = &context.style.font;
    let mut shapes: Vec<Shape> = font
        .lines(&text.title, text.title_style(), layout.title.corner(), Anchor::Left, ink)
        .collect();
    if context.style.has_axes {
        for panel in 0..context.contents.panels.len() {
            add_axes(context, layout, surface, layout.slot(panel).grid, &mut shapes);
        }
    }
    shapes
}

/// Adds the numbers above the grid in `place`, and those to its left.
fn add_axes(
    context: &Context<'_>,
    layout: &Layout,
    surface: &dyn Surface,
    place: Rect,
    shapes: &mut Vec<Shape>,
) {
    let font = &context.style.font;
    let geometry = &context.cells.geometry;
    let style = layout.text.axis_style();
    let ink = context.cells.theme[Role::Muted];
    // The numbers stand clear of the outer half of the wall.
    let gap = geometry.wall / 2 + context.em * 2 / 5;
    if let Some(columns) = surface.columns(geometry, place) {
        // No number on the axis has more digits than `after_last`.
        let after_last = columns.first as usize + columns.middles.len();
        let room = font.width(&after_last.to_string(), style) + context.em / 2;
        for (number, x) in ticks(&columns, room) {
            let at = PixelPoint::new(x, place.y - gap);
            shapes.extend(font.text(&number.to_string(), style, at, Anchor::Centre, ink));
        }
    }
    if let Some(rows) = surface.rows(geometry, place) {
        for (number, y) in ticks(&rows, style.line_height()) {
            // With a height of 0, the baseline centres the digits on `y`.
            let at = PixelPoint::new(place.x - gap, style.baseline(y, 0));
            shapes.extend(font.text(&number.to_string(), style, at, Anchor::Right, ink));
        }
    }
}

/// The numbers to write along `axis`, each with the pixel at its middle. Numbers are skipped so
/// that each one that is written has `room` pixels.
fn ticks(axis: &Axis, room: i32) -> Vec<(u32, i32)> {
    let count = axis.middles.len() as i32;
    let is_wide_enough = |stride: &u32| *stride as i32 * axis.length / count >= room;
    let stride = STRIDES.into_iter().find(is_wide_enough).unwrap_or(STRIDES[STRIDES.len() - 1]);
    let numbered = (axis.first..).zip(axis.middles.iter().copied());
    numbered.filter(|(number, _)| number % stride == 0).collect()
}
