//! Picks the surface for a space. Outside the surfaces, a figure never asks the kind of its space.

use super::Surface;
use super::graph::GraphSurface;
use super::grid::{Shapes, Squares, Window};
use super::hidden::Hidden;
use crate::figure::{FigureSpec, Style, Walls};
use crate::space::{Area, Lattice, SpaceKind};

/// The surface that all panels of `spec` are drawn on.
pub fn surface_of<'a>(spec: &FigureSpec<'a>, style: &Style) -> Box<dyn Surface + 'a> {
    let surface = surface_of_space(spec, style);
    // A scene calls the drawn grid or graph its `board`. Without it, only the side views show.
    if style.has_board { surface } else { Box::new(Hidden(surface)) }
}

fn surface_of_space<'a>(spec: &FigureSpec<'a>, style: &Style) -> Box<dyn Surface + 'a> {
    let maze = spec.panels[0].history.maze;
    if let Some(graph) = maze.grid.graph() {
        return Box::new(GraphSurface::new(graph, maze.start, style));
    }
    let walls = if spec.has_thin_walls() { Some(style.walls) } else { None };
    grid_surface(*maze.grid.lattice(), style.crop, walls)
}

/// The surface of a grid of cells. It can be made before there is a maze. `walls` is `None` for an
/// open map, which has blocked cells but no walls between cells.
pub fn grid_surface(
    lattice: Lattice,
    crop: Option<Area>,
    walls: Option<Walls>,
) -> Box<dyn Surface> {
    let window = Window::new(lattice, crop);
    if lattice.kind() == SpaceKind::Square {
        Box::new(Squares { window, walls })
    } else {
        Box::new(Shapes { window, walls })
    }
}
