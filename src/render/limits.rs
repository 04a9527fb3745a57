//! Refuses outputs that would be too large, as early as that is known: from the scene, from its
//! runs, or from the size of the canvas. Refusing early saves making and drawing a huge maze.

use super::Recording;
use crate::base::error::{Error, Result};
use crate::base::text::{counted, grouped};
use crate::draw::Size;
use crate::encode::web::{AnimatedSvg, player};
use crate::scene::{Format, Output, Scene};
use crate::space::{Cell, Graph};
use crate::trace::{Entries, Solution};

/// In an SVG or a PDF, the walls and fills of squares are joined into a few long shapes. A cell
/// with sloping sides has shapes of its own, which take about 1 kB until the file is written.
const MOST_SLOPING_CELLS: usize = 2_000_000;
/// In a PDF, each edge of a graph may be an object of its own, and takes as much memory as a cell
/// with sloping sides.
const MOST_EDGES_IN_PDF: usize = 2_000_000;

/// A graph of up to this many edges is laid out within a second or two. The rasteriser then
/// measures its lines, and refuses to animate them if they are too long.
const MOST_EDGES_TO_MEASURE: usize = 500_000;
/// A larger graph is judged before its layout. A hop is a move along one edge. The fewer hops it
/// takes to cross the graph, the longer each edge is on the canvas. With this many edges for each
/// hop, the graph's lines come near the rasteriser's limit.
const MOST_EDGES_PER_HOP: usize = 100_000;

/// WebM uses the codec VP9, whose highest level allows frames of about this size, a little over 8K.
/// The encoder takes 75 bytes of memory for each pixel.
const MOST_MEGAPIXELS_IN_WEBM: i64 = 35;

/// Fails if any output of `scene` would be too large.
pub fn precheck(scene: &Scene) -> Result<()> {
    for output in scene.outputs() {
        if output.style.has_board {
            check_output(scene, output).map_err(|error| output.blame(error))?;
        }
    }
    Ok(())
}

/// Fails if a search of `recording` reaches too many nodes of a graph for an animated SVG.
///
/// A search *lights* the edge by which it reached a node: it draws that edge again, in a colour.
/// So each node but a start adds a lit edge, which counts towards the SVG's limit as a cell does.
pub fn check_runs(recording: &Recording<'_>) -> Result<()> {
    if graph_of(recording.scene).is_none() {
        return Ok(());
    }
    let mut most_lit_edges = 0;
    for solved in &recording.mazes {
        let start_count = solved.maze.starts().len();
        for solution in solved.solutions.iter().filter(|solution| lights_all_it_reaches(solution)) {
            most_lit_edges = most_lit_edges.max(solution.generated.saturating_sub(start_count));
        }
    }
    for output in recording.scene.outputs() {
        let is_animated_svg = output.format == Format::Svg && output.is_animation;
        if is_animated_svg && output.style.has_board && output.style.shows_search() {
            AnimatedSvg::check_shown_elements(most_lit_edges)
                .map_err(|error| output.blame(error))?;
        }
    }
    Ok(())
}

/// Fails if an animation of this `format` cannot have a canvas of this `size`.
pub fn check_frame_size(format: Format, size: Size) -> Result<()> {
    let pixels = i64::from(size.width) * i64::from(size.height);
    if format != Format::Webm || pixels <= MOST_MEGAPIXELS_IN_WEBM * 1_000_000 {
        return Ok(());
    }
    let message = format!(
        "a picture of {size} is past the limit of {MOST_MEGAPIXELS_IN_WEBM} megapixels for WebM"
    );
    Err(Error::input(message).hint("write an .mp4, or use a smaller `style.size` or grid"))
}

/// Whether the run is sure to end with a lit edge to each node that it reached. That is so for one
/// built-in search that goes from neighbour to neighbour and forgets nothing.
fn lights_all_it_reaches(solution: &Solution) -> bool {
    let kind = solution.kind;
    let is_one_search = !kind.has_several_searches() && !kind.restarts;
    solution.is_known_built_in() && is_one_search && kind.entries == Entries::Cells && !kind.jumps
}

fn check_output(scene: &Scene, output: &Output) -> Result<()> {
    match output.format {
        Format::Html => player::check_fixed_shapes(least_edge_lines(scene)),
        Format::Svg if output.is_animation => {
            AnimatedSvg::check_fixed_shapes(least_edge_lines(scene))?;
            // A map or walls may close some cells. The count is then not known here, so 0 is given,
            // and the check is left to the first frame.
            let cells = if scene.world.is_all_open() { shown_cells(scene, output) } else { 0 };
            AnimatedSvg::check_shown_elements(cells)
        }
        Format::Svg => check_still(scene, output),
        Format::Pdf => {
            check_still(scene, output)?;
            check_edges_in_pdf(scene, output)
        }
        _ if output.is_timed() => check_density(scene),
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

fn check_edges_in_pdf(scene: &Scene, output: &Output) -> Result<()> {
    let edges = least_edge_lines(scene) * scene.panel_count(output);
    if edges <= MOST_EDGES_IN_PDF {
        return Ok(());
    }
    let message = format!(
        "this picture is too large for a PDF: it has {} edges, and the limit is {}",
        grouped(edges as u64),
        grouped(MOST_EDGES_IN_PDF as u64)
    );
    Err(Error::input(message).hint("write a .png"))
}

/// Fails if the scene has a graph that takes long to lay out, and is too dense to animate.
fn check_density(scene: &Scene) -> Result<()> {
    let Some(graph) = graph_of(scene) else { return Ok(()) };
    // If the nodes have given places, the hops say nothing of how long the lines are.
    if graph.edges().len() <= MOST_EDGES_TO_MEASURE || graph.places().is_some() {
        return Ok(());
    }
    let Reach { edges, hops } = Reach::from_busiest_node(graph);
    if edges <= MOST_EDGES_TO_MEASURE || edges <= MOST_EDGES_PER_HOP * hops {
        return Ok(());
    }
    let message = format!(
        "this graph is too dense to animate: it has {} edges within {} of one node, and the limit is {} for each hop",
        grouped(edges as u64),
        counted(hops as u64, "hop"),
        grouped(MOST_EDGES_PER_HOP as u64)
    );
    Err(Error::input(message).hint("write one .png, or animate a part of the graph"))
}

/// What can be reached from one node of a graph, along edges in either direction.
struct Reach {
    /// How many edges there are among the nodes that are reached.
    edges: usize,
    /// How many hops it takes from the first node to the farthest node that is reached.
    hops: usize,
}

impl Reach {
    /// Searches breadth first from the node that has the most edges.
    fn from_busiest_node(graph: &Graph) -> Self {
        let nodes = (0..graph.names().len()).map(Cell::from_index);
        let busiest = nodes.max_by_key(|&node| graph.links_either_way(node).count());
        let Some(busiest) = busiest else { return Self { edges: 0, hops: 0 } };
        let mut layer = vec![busiest];
        let mut is_seen = vec![false; graph.names().len()];
        is_seen[busiest.index()] = true;
        let mut ends_of_edges = 0;
        let mut hops = 0;
        loop {
            let mut next_layer = Vec::new();
            for &node in &layer {
                for &(neighbour, _) in graph.links_either_way(node) {
                    ends_of_edges += 1;
                    if !is_seen[neighbour.index()] {
                        is_seen[neighbour.index()] = true;
                        next_layer.push(neighbour);
                    }
                }
            }
            if next_layer.is_empty() {
                return Self { edges: ends_of_edges / 2, hops };
            }
            layer = next_layer;
            hops += 1;
        }
    }
}

/// How many cells one panel of `output` shows. The nodes of a graph are not cells.
fn shown_cells(scene: &Scene, output: &Output) -> usize {
    let lattice = scene.lattice();
    if !lattice.has_sides() {
        return 0;
    }
    match output.style.crop {
        Some(area) => lattice.cells_in(area).filter(|&cell| lattice.holds(cell)).count(),
        None => lattice.real_cell_count(),
    }
}

/// The fewest lines that can show the edges of the scene's graph, if it has one.
fn least_edge_lines(scene: &Scene) -> usize {
    let Some(graph) = graph_of(scene) else { return 0 };
    // Two opposite edges may share a line.
    if graph.is_directed() { graph.edges().len() / 2 } else { graph.edges().len() }
}

fn graph_of(scene: &Scene) -> Option<&Graph> {
    scene.world.given_grid()?.graph()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_reach_follows_arrows_both_ways_and_leaves_out_other_parts() {
        for directed in [false, true] {
            let edges = "[[H, A], [B, H], [H, C], [A, B], [D, C], [D, E], [X, Y]]";
            let yaml =
                format!("{{graph: {{edges: {edges}, directed: {directed}}}, start: H, goal: A}}");
            let scene = Scene::from_yaml(&yaml).unwrap();
            let Reach { edges, hops } = Reach::from_busiest_node(graph_of(&scene).unwrap());
            // H has the most edges. Only X-Y is out of its reach, and the farthest way is H-C-D-E.
            assert_eq!([edges, hops], [6, 3]);
        }
    }
}
