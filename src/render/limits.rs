//! Refuses vector outputs that are sure to be too large. It goes by the scene alone, since making
//! such a maze, or laying out such a graph, would take long.

use crate::base::error::{Error, Result};
use crate::base::text::grouped;
use crate::encode::web::{AnimatedSvg, player};
use crate::scene::{Format, Output, Scene};

/// In an SVG or a PDF, the walls and fills of squares are joined into a few long shapes. A cell with
/// sloping sides has shapes of its own, which take about 1 kB until the file is written.
const MOST_SLOPING_CELLS: usize = 2_000_000;

/// Fails if any vector output of `scene` is sure to be too large.
pub fn precheck(scene: &Scene) -> Result<()> {
    for output in scene.outputs() {
        if output.style.has_board {
            check(scene, output).map_err(|error| output.blame(error))?;
        }
    }
    Ok(())
}

fn check(scene: &Scene, output: &Output) -> Result<()> {
    match output.format {
        Format::Html => player::check_fixed_shapes(least_edge_lines(scene)),
        Format::Svg if output.is_animation => {
            AnimatedSvg::check_fixed_shapes(least_edge_lines(scene))?;
            // A mask leaves out some cells, so then only the first frame can tell.
            let cells = if scene.world.is_all_open() { shown_cells(scene, output) } else { 0 };
            AnimatedSvg::check_cells(cells)
        }
        Format::Svg | Format::Pdf => check_still(scene, output),
        _ => Ok(()),
    }
}

fn check_still(scene: &Scene, output: &Output) -> Result<()> {
    let cells = shown_cells(scene, output) * scene.panel_count(output);
    if scene.lattice().is_square() || cells <= MOST_SLOPING_CELLS {
        return Ok(());
    }
    let message = format!(
        "this picture is too large for vectors: it has {} cells that are not square, and the limit is {}",
        grouped(cells as u64),
        grouped(MOST_SLOPING_CELLS as u64)
    );
    Err(Error::input(message).hint("write a .png, or show a part of it with `style.crop`"))
}

/// How many cells one panel of `output` shows. The nodes of a graph are not cells.
fn shown_cells(scene: &Scene, output: &Output) -> usize {
    let lattice = scene.lattice();
    if !lattice.has_sides() {
        return 0;
    }
    match output.style.crop {
        Some(area) => lattice.cells_in(area).filter(|&cell| lattice.holds(cell)).count(),
        None => lattice.place_count(),
    }
}

/// The fewest lines that can show the edges of the scene's graph, if it has one.
fn least_edge_lines(scene: &Scene) -> usize {
    let Some(graph) = scene.world.given_grid().and_then(|grid| grid.graph()) else { return 0 };
    // Two opposite edges may share a line.
    if graph.is_directed() { graph.edges().len() / 2 } else { graph.edges().len() }
}
