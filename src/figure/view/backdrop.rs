//! What never changes: the background, the title, and each grid's axes.

use super::traits::{Context, Now, View};
use crate::draw::{Anchor, Picture, QUARTERS, Rect, Shape};
use crate::figure::layout::Layout;
use crate::figure::{Medium, Role};
use crate::space::SpaceKind;

pub struct BackdropView;

impl BackdropView {
    pub fn new(context: &Context<'_>, layout: &Layout, picture: &mut Picture) -> Self {
        let (style, theme) = (context.style, &context.cells.theme);
        let (text, at) = (&layout.text, [layout.title.x, layout.title.y]);
        picture.add_to_backdrop(style.font.lines(
            &text.title,
            text.title_style(),
            at.into(),
            Anchor::Left,
            theme[Role::Text],
        ));
        for panel in (0..context.contents.panels.len())
            .filter(|_| style.has_axes && context.contents.graph.is_none())
        {
            picture.add_to_backdrop(axes(context, layout, layout.slot(panel).grid));
        }
        Self
    }
}

impl View for BackdropView {
    fn update(&mut self, _: &Now<'_>, _: &mut Picture) {}
}

/// What lies under all else: the page, or on a transparent one the cards.
pub fn background(context: &Context<'_>, layout: &Layout) -> Vec<Shape> {
    let ink = context.cells.theme[Role::Background];
    if !context.style.is_transparent {
        return vec![Shape::Rect(Rect::of_size(layout.canvas), ink)];
    }
    // Pixels cannot turn transparent again, so text that changes needs something to lie on.
    let cards = (0..context.contents.panels.len()).map(|panel| layout.changing_text(panel));
    let card = |text: Rect| {
        let card = text.inset(-context.em / 3);
        Shape::plate(card, context.em * QUARTERS / 3, ink)
    };
    cards
        .filter(|text| context.contents.medium == Medium::Frames && !text.is_empty())
        .map(card)
        .collect()
}

/// Numbers every column and row, or every 2nd, 5th, 10th and so on if they would touch.
fn axes(context: &Context<'_>, layout: &Layout, grid: Rect) -> Vec<Shape> {
    let (font, geometry, em) = (&context.style.font, &context.cells.geometry, context.em);
    let (style, ink, lattice) =
        (layout.text.axis_style(), context.cells.theme[Role::Muted], geometry.lattice);
    let window = geometry.window;
    let ticks = |first: u32, cells: u32, pixels: i32, room: i32| {
        let mut strides =
            [1, 10, 100, 1000].into_iter().flat_map(|power| [power, 2 * power, 5 * power]);
        let stride =
            strides.find(|stride| stride * pixels / cells as i32 >= room).unwrap_or(5000) as u32;
        (first.next_multiple_of(stride)..first + cells).step_by(stride as usize)
    };
    let gap = geometry.wall / 2 + em * 2 / 5;
    let centre = |x, y| {
        lattice.cell(x, y).map_or([0; 2], |cell| {
            geometry.centre_of(cell, grid).map(|quarters| quarters / QUARTERS)
        })
    };
    let mut shapes = Vec::new();
    let mut write = |number: u32, at, anchor| {
        shapes.extend(font.text(&number.to_string(), style, at, anchor, ink))
    };
    let is_polar = lattice.kind() == SpaceKind::Polar;
    // Places differ from ring to ring, so only the rings are numbered, by how far they reach to the right.
    let [columns, across] = if is_polar {
        [lattice.height() as i32, grid.width / 2]
    } else {
        [window.width as i32, grid.width]
    };
    for column in ticks(
        window.x,
        columns as u32,
        across,
        font.width(&(window.x as i32 + columns).to_string(), style) + em / 2,
    ) {
        let x = if is_polar {
            grid.x + across + (2 * column as i32 + 1) * geometry.pitch / 2
        } else {
            centre(column, window.y)[0]
        };
        write(column, [x, grid.y - gap].into(), Anchor::Centre);
    }
    for row in
        ticks(window.y, window.height, grid.height, style.line_height()).filter(|_| !is_polar)
    {
        let y = match lattice.kind() {
            SpaceKind::Triangle => {
                grid.y + (2 * (row - window.y) as i32 + 1) * geometry.row_height / 2
            }
            _ => centre(window.x, row)[1],
        };
        write(row, [grid.x - gap, style.baseline(y, 0)].into(), Anchor::Right);
    }
    shapes
}
