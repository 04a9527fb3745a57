//! What never changes: the background, the title, and each grid's border and axes.

use super::{Figure, Role};
use crate::draw::{Anchor, Rect, Shape, merge_rects};
use crate::grid::{Grid, Ground};

impl Figure<'_> {
    /// What lies under the tiles and around them.
    pub fn backdrop(&self) -> Vec<Shape> {
        let (layout, theme, font) = (&self.layout, &self.cells.theme, &self.style.font);
        let mut shapes = Vec::new();
        if !self.style.is_transparent {
            shapes.push(Shape::Rect(Rect::of_size(layout.canvas), theme[Role::Background]));
        }
        let title = layout.chrome.title_style();
        for (text, line) in layout.chrome.title.iter().zip(0..) {
            let baseline =
                title.baseline(layout.title.y + line * title.line_height(), title.line_height());
            shapes.extend(font.text(
                text,
                title,
                [layout.title.x, baseline],
                Anchor::Left,
                theme[Role::Text],
            ));
        }
        for panel in 0..self.panels.len() {
            let slot = layout.slot(panel);
            if self.style.has_axes {
                self.axes(slot.grid, &mut shapes);
            }
            shapes.extend(layout.chrome.sidebar.key_shapes(
                [slot.list.x, slot.bottom],
                &self.cells,
                &self.printer,
            ));
        }
        shapes
    }

    /// The outer halves of the walls along the edge of a panel's grid.
    pub fn border(&self, panel: usize) -> impl Iterator<Item = Shape> {
        let (grid, place) = (&self.panels[panel].story.maze.grid, self.layout.slot(panel).grid);
        let mut rects = self.border_rects(grid);
        merge_rects(&mut rects);
        rects
            .into_iter()
            .map(move |rect| Shape::Rect(rect.moved(place.x, place.y), self.cells.wall_ink()))
    }

    fn border_rects(&self, grid: &Grid) -> Vec<Rect> {
        let (lattice, geometry) = (grid.lattice(), &self.cells.geometry);
        // Cells too small for grid lines still get a frame.
        let [before, after] =
            if geometry.wall == 0 { [1, 1] } else { [geometry.wall / 2, geometry.inner.x] };
        let pitch = geometry.pitch;
        let mut rects = Vec::new();
        for (side, edge) in lattice.edges() {
            let along = |delta: i32| match delta {
                -1 => [-before, 0],
                1 => [pitch, pitch + after],
                _ => [-before, pitch + after],
            };
            let ([left, right], [top, bottom]) = (along(side.delta().0), along(side.delta().1));
            for cell in lattice.cells_in(edge).filter(|&cell| grid.ground(cell) != Ground::Outside)
            {
                let [x, y] = lattice.position(cell).map(|cells| cells as i32 * pitch);
                rects.push(Rect::from_edges(left, top, right, bottom).moved(x, y));
            }
        }
        rects.retain(|rect| !rect.is_empty());
        rects
    }

    /// Numbers every column and row, or every 2nd, 5th, 10th and so on if they would touch.
    fn axes(&self, grid: Rect, shapes: &mut Vec<Shape>) {
        let (font, geometry, em) = (&self.style.font, &self.cells.geometry, self.layout.chrome.em);
        let (style, ink, pitch) =
            (self.layout.chrome.axis_style(), self.cells.theme[Role::Muted], geometry.pitch);
        let ticks = |extent: i32, room: i32| {
            let mut strides =
                [1, 10, 100, 1000].into_iter().flat_map(|power| [power, 2 * power, 5 * power]);
            (0..extent / pitch)
                .step_by(strides.find(|stride| stride * pitch >= room).unwrap_or(5000) as usize)
        };
        let (middle, gap) =
            (geometry.inner.x + geometry.room() / 2, geometry.wall / 2 + em * 2 / 5);
        for column in
            ticks(grid.width, font.width(&(grid.width / pitch).to_string(), style) + em / 2)
        {
            shapes.extend(font.text(
                &column.to_string(),
                style,
                [grid.x + column * pitch + middle, grid.y - gap],
                Anchor::Centre,
                ink,
            ));
        }
        for row in ticks(grid.height, style.line_height()) {
            let baseline = style.baseline(grid.y + row * pitch + middle, 0);
            shapes.extend(font.text(
                &row.to_string(),
                style,
                [grid.x - gap, baseline],
                Anchor::Right,
                ink,
            ));
        }
    }
}
