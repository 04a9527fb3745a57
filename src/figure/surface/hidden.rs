//! The surface of a figure that shows only its side views. It takes no room and draws nothing.

use super::{Ring, Surface, SurfaceView, Way};
use crate::draw::{Picture, QUARTERS, Rect, Shape, Size};
use crate::figure::Role;
use crate::figure::cells::swatch::Swatch;
use crate::figure::cells::{CellStyle, Geometry, SurfaceStyle};
use crate::figure::view::{Context, Now, View};
use crate::space::Cell;

/// The side views take their colours from the style of the cells, and small cells have a plainer
/// style. So the hidden cells are measured as if they stood this many pixels apart.
const ROOMY_PITCH: i32 = 240;

/// Hides the surface that it holds, and asks that surface only how its cells would look.
pub struct Hidden<'a>(pub Box<dyn Surface + 'a>);

impl Surface for Hidden<'_> {
    fn style(&self) -> SurfaceStyle {
        self.0.style()
    }

    /// Layouts divide by the extent, so it must not be zero.
    fn extent(&self) -> [f64; 2] {
        [1.0, 1.0]
    }

    fn geometry(&self, _pitch: i32) -> Geometry {
        Geometry { size: Size::default(), ..self.0.geometry(ROOMY_PITCH) }
    }

    fn open<'a>(
        &'a self,
        _context: &'a Context<'a>,
        _panel: usize,
        _place: Rect,
        _picture: &mut Picture,
    ) -> Box<dyn SurfaceView + 'a> {
        Box::new(HiddenView)
    }

    fn ring(&self, side: i32, cells: &CellStyle) -> Ring {
        self.0.ring(side, cells)
    }

    /// With no grid, the legend explains only the search tree. The tree has a rounded box for each
    /// node, and a line for the path.
    fn swatch(&self, swatch: Swatch, square: Rect, context: &Context<'_>) -> Vec<Shape> {
        if let Swatch::Symbol(symbol) = swatch {
            let width_in_quarters = square.width * QUARTERS;
            let radius = width_in_quarters / 4;
            return vec![Shape::plate(square, radius, context.cells.fill_in_tree(symbol))];
        }
        // The only other swatch is that of the path.
        let thickness = square.height / 4;
        let line =
            Rect { y: square.y + (square.height - thickness) / 2, height: thickness, ..square };
        vec![Shape::Rect(line, context.style.theme[Role::Path])]
    }
}

struct HiddenView;

impl View for HiddenView {
    fn update(&mut self, _: &Now<'_>, _: &mut Picture) {}
}

impl SurfaceView for HiddenView {
    fn way(&self, _: [Cell; 2]) -> Option<Way> {
        None
    }

    fn place_of(&self, _cell: Cell) -> Option<Rect> {
        None
    }
}
