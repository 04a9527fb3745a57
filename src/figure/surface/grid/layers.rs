//! The layers of a cell's tile, from its fill up to its head. The head marks the cell at which an
//! algorithm is at work. This one piece of code draws cells on every kind of grid, for pixels and
//! vectors alike.

use crate::draw::{Form, Ink, Layer, QUARTERS, QuarterPoint, Shape, Tile};
use crate::figure::Role;
use crate::figure::cells::{CellStyle, Dot, Head, Look};
use crate::space::{Direction, Directions};
use crate::trace::Symbol;

/// The kinds of line that leave the middle of a cell. Their widths depend on the kind of grid.
#[derive(Clone, Copy)]
pub enum LineKind {
    Faint,
    Strong,
    /// A wider line under the path, which gives the path an edge.
    Casing,
    Path,
}

/// The shapes of each part of one cell, placed from the origin of its tile.
pub trait CellShapes {
    fn middle(&self) -> QuarterPoint;

    /// A vector of any length that points from this cell to its neighbour in `direction`.
    fn towards(&self, direction: Direction) -> QuarterPoint;

    fn fill(&self, ink: Ink) -> Shape;

    /// The fine lines that show costly terrain. A higher `density` means a higher cost.
    fn hatching(&self, density: u8, ink: Ink) -> Shape;

    /// Fine lines along the sides of a cell that has these `walls`.
    fn seams(&self, walls: Directions, ink: Ink) -> Vec<Shape>;

    fn walls(&self, look: &Look, ink: Ink) -> Vec<Shape>;

    /// Lines from the middle in each of these `directions`.
    fn lines(&self, kind: LineKind, directions: Directions, ink: Ink) -> Vec<Shape>;

    /// The piece of a diagonal path that cuts across `corner` on its way between two neighbours.
    fn path_past(&self, _corner: Direction, _ink: Ink) -> Option<Shape> {
        None
    }

    /// The radius of the dot on a solver's node, in quarters of a pixel.
    fn node_radius(&self) -> i32;

    /// The dot on a cell of the frontier, as two shapes: the rim, if any, and the inside.
    fn frontier_dot(&self, rim: Ink, ink: Ink) -> (Option<Shape>, Shape);

    fn parent_arrow(&self, direction: Direction, ink: Ink) -> Shape;

    /// The mark of a generator's head.
    fn solid_head(&self, ink: Ink) -> Shape;

    /// The frame of the cell that is being expanded.
    fn current_frame(&self, ink: Ink) -> Vec<Shape>;
}

/// The tile of a cell with this `look`, its lowest shape first.
pub fn tile(cell: &impl CellShapes, look: &Look, style: &CellStyle) -> Tile {
    let theme = &style.theme;
    let mut tile = vec![(Layer::Fill, cell.fill(look.fill))];
    if look.density > 0 {
        tile.push((Layer::Hatch, cell.hatching(look.density, style.hatch_ink())));
    }
    if look.has_seams {
        add(&mut tile, Layer::Seam, cell.seams(look.walls, theme[Role::Grid]));
    }
    add(&mut tile, Layer::Wall, cell.walls(look, style.wall_ink()));
    if !look.faint.is_empty() {
        add(&mut tile, Layer::Faint, cell.lines(LineKind::Faint, look.faint, style.faint_ink()));
    }
    if !look.strong.is_empty() {
        let lines = cell.lines(LineKind::Strong, look.strong, style.strong_ink());
        add(&mut tile, Layer::Strong, lines);
    }
    add_dot(&mut tile, cell, look.dot, style);
    if let Some(direction) = look.parent {
        tile.push((Layer::Parent, cell.parent_arrow(direction, style.parent_ink(look.fill))));
    }
    if !look.path.is_empty() {
        if let Some(casing) = style.casing() {
            add(&mut tile, Layer::PathEdge, cell.lines(LineKind::Casing, look.path, casing));
        }
        add(&mut tile, Layer::Path, cell.lines(LineKind::Path, look.path, theme[Role::Path]));
    }
    for corner in look.grazed.iter() {
        add(&mut tile, Layer::Path, cell.path_past(corner, theme[Role::Path]));
    }
    add_head(&mut tile, cell, look.head, style);
    tile
}

fn add(tile: &mut Tile, layer: Layer, shapes: impl IntoIterator<Item = Shape>) {
    for shape in shapes {
        tile.push((layer, shape));
    }
}

fn add_dot(tile: &mut Tile, cell: &impl CellShapes, dot: Dot, style: &CellStyle) {
    let ink = style.dot_ink(dot);
    match dot {
        Dot::None => {}
        Dot::Node => tile.push((Layer::Dot, Shape::disc(cell.middle(), cell.node_radius(), ink))),
        Dot::Frontier | Dot::Reopened | Dot::BackwardFrontier => {
            let (rim, inside) = cell.frontier_dot(style.rim_of(ink), ink);
            add(tile, Layer::DotEdge, rim);
            tile.push((Layer::Dot, inside));
        }
    }
}

fn add_head(tile: &mut Tile, cell: &impl CellShapes, head: Head, style: &CellStyle) {
    match head {
        Head::None => {}
        Head::Solid => tile.push((Layer::Head, cell.solid_head(style.fill_of(Symbol::Cursor)))),
        Head::Frame => add(tile, Layer::Head, cell.current_frame(style.current_ink())),
        // A solver that faces in some direction is drawn as a disc, called its body, with an arrow.
        Head::Facing(direction) => {
            let radius = body_radius(style);
            let body = Shape::disc(cell.middle(), radius, style.fill_of(Symbol::Heading));
            // The arrow is a triangle, which looks centred when it stands a little ahead of the
            // middle. So `towards` is scaled until its longer component is 1/8 of the radius.
            let towards = cell.towards(direction);
            let longer_component = towards.x.abs().max(towards.y.abs());
            let ahead = towards * radius / longer_component / 8;
            let arrow = body_arrow(towards, radius);
            tile.push((Layer::HeadEdge, body));
            let background = style.theme[Role::Background];
            tile.push((Layer::Head, Shape::Form(arrow, cell.middle() + ahead, background)));
        }
    }
}

/// The radius of the disc that shows a walker or a solver with a heading, in quarters of a pixel.
/// The disc nearly fills its cell.
pub fn body_radius(style: &CellStyle) -> i32 {
    const PERCENT_OF_ROOM: i32 = 45;
    style.geometry.room() * QUARTERS * PERCENT_OF_ROOM / 100
}

/// The arrow that shows which way a body of this `radius` faces.
pub fn body_arrow(towards: QuarterPoint, radius: i32) -> Form {
    // The triangle is a fifth longer than it is wide, so that its tip is its sharpest corner.
    Form::Arrow { towards, length: radius * 6 / 5, width: radius }
}

/// An arrow to a parent is at least this long, in quarters of a pixel.
pub const SHORTEST_ARROW: i32 = 14;
/// The dot on a solver's node has at least this radius, in quarters of a pixel.
pub const SMALLEST_NODE_RADIUS: i32 = 7;
