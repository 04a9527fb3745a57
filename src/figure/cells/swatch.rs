//! Swatches: the small sample of each thing that a legend explains. Most sizes are fractions
//! of the swatch's side, so that they grow with the legend's text.

use super::cell_style::CellStyle;
use super::markers;
use super::placement::{Corner, Placement};
use crate::draw::{Form, Ink, QUARTERS, QuarterPoint, Rect, Shape};
use crate::figure::agents::marks::{self, Mark};
use crate::figure::{Label, Role};
use crate::trace::Symbol;

/// A symbol with many fills is shown by this many of them.
const MOST_STRIPES: usize = 4;
/// The direction to the right.
const RIGHT: QuarterPoint = QuarterPoint::new(1, 0);

/// A thing that a legend explains. Entries are listed in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Swatch {
    Start,
    Goal,
    /// One of the marks that show a plan for many agents.
    Agents(Mark),
    Symbol(Symbol),
    /// The frame around the cell that is being expanded.
    Current,
    /// The edges from parents to their children, in a graph.
    Way,
    /// The gradient of a field, which colours every cell by a number such as its distance.
    Field,
    /// Terrain whose tint and hatching have this density.
    Terrain(u8),
    Water,
    Wall,
    Label(Label),
    /// The path comes last, so that nothing moves when it appears.
    Path,
}

/// The shapes of `swatch` in `square`, as it looks on `cells`.
pub fn shapes(swatch: Swatch, square: Rect, cells: &CellStyle) -> Vec<Shape> {
    let sample = Sample { square, side: square.width * QUARTERS, cells };
    let theme = &cells.theme;
    let side = sample.side;
    match swatch {
        Swatch::Start => vec![sample.marker(Role::Start)],
        Swatch::Goal => vec![sample.marker(Role::Goal)],
        Swatch::Agents(mark) => marks::swatch(mark, square, theme),
        Swatch::Symbol(symbol) => sample.symbol(symbol),
        Swatch::Current => sample.frame(cells.current_ink()),
        Swatch::Way => vec![sample.line(side / 5, theme.way_ink())],
        Swatch::Field => {
            // A field has the gradient of expanded cells. Its swatch is wide, and shows all of it.
            let shades = cells.fills_of(Symbol::Expanded);
            sample.stripes(&shades, shades.len())
        }
        Swatch::Terrain(density) => sample.terrain(density),
        Swatch::Water => vec![Shape::Rect(square, theme[Role::Water])],
        Swatch::Wall => vec![Shape::Rect(square, theme[Role::Wall])],
        // Only the arrow to a parent comes here. The legend prints the other labels as text.
        Swatch::Label(_) => vec![sample.arrow(theme[Role::Muted])],
        Swatch::Path => sample.path(),
    }
}

/// The shapes of a small cell in `square`, with a mark at the place where `label` is printed.
pub fn label_place_shapes(
    label: Label,
    square: Rect,
    cells: &CellStyle,
    placement: &Placement,
) -> [Shape; 3] {
    let margin = 2 + square.width / 20;
    let inner = square.inset(margin);
    let mut side = square.width * 3 / 10;
    // The mark must leave an even number of pixels beside it, or it could not be centred.
    side += (inner.width - side) % 2;
    let half_of_rest = (inner.width - side) / 2;
    let centred = Rect::new(inner.x + half_of_rest, inner.y + half_of_rest, side, side);
    let mut mark = centred;
    if placement.is_in_corner(label) {
        let (across, down) = match placement.corner_of(label) {
            Corner::TopLeft => (-1, -1),
            Corner::TopRight => (1, -1),
            Corner::BottomLeft => (-1, 1),
            Corner::Bottom => (0, 1),
            Corner::BottomRight => (1, 1),
        };
        mark = centred.moved(across * half_of_rest, down * half_of_rest);
    }
    let floor = cells.theme[Role::Floor];
    [
        Shape::Rect(square, cells.theme[Role::Muted]),
        Shape::Rect(square.inset(1), floor),
        Shape::Rect(mark, cells.theme.text_on(floor)),
    ]
}

/// The place of one swatch.
struct Sample<'a> {
    square: Rect,
    /// The width of the square, in quarters of a pixel.
    side: i32,
    cells: &'a CellStyle,
}

impl Sample<'_> {
    /// The swatch of `symbol`, which looks as the symbol does on the cells. On tiny cells, most
    /// symbols are only a fill.
    fn symbol(&self, symbol: Symbol) -> Vec<Shape> {
        let cells = self.cells;
        let has_lines = !cells.geometry.is_tiny();
        match symbol {
            Symbol::Cursor if cells.geometry.surface.has_round_marks => {
                vec![self.disc(self.side / 2, cells.fill_of(Symbol::Cursor))]
            }
            Symbol::Node if has_lines => vec![self.disc(self.side / 4, cells.theme[Role::Line])],
            Symbol::Strong if has_lines => vec![self.line(self.side / 6, cells.strong_ink())],
            Symbol::Faint if has_lines => vec![self.line(self.side / 9, cells.faint_ink())],
            Symbol::ToParent => vec![self.line(self.side / 9, cells.faint_ink())],
            Symbol::Plan => self.dashes(cells.fill_of(Symbol::Heading)),
            // Where numbers take the middle of cells, a frame stands in for a walker's disc.
            Symbol::Walker if cells.keeps_middle_free => self.frame(cells.fill_of(Symbol::Heading)),
            Symbol::Walker => self.walker(),
            Symbol::Heading if cells.is_labelled => self.frame(cells.current_ink()),
            Symbol::Heading if has_lines => self.walker(),
            Symbol::Frontier | Symbol::Reopened | Symbol::BackwardFrontier | Symbol::Candidate
                if cells.has_frontier_dots =>
            {
                self.dot(cells.fill_of(symbol))
            }
            _ => self.stripes(&cells.fills_of(symbol), MOST_STRIPES),
        }
    }

    fn centred(&self, form: Form, ink: Ink) -> Shape {
        Shape::Form(form, self.square.centre(), ink)
    }

    fn disc(&self, radius: i32, ink: Ink) -> Shape {
        self.centred(Form::disc(radius), ink)
    }

    fn line(&self, thickness: i32, ink: Ink) -> Shape {
        self.centred(
            Form::Plate { width: self.side, height: thickness, radius: thickness / 2 },
            ink,
        )
    }

    fn arrow(&self, ink: Ink) -> Shape {
        let length = self.side / 2;
        self.centred(Form::Arrow { towards: RIGHT, length, width: length }, ink)
    }

    fn marker(&self, role: Role) -> Shape {
        self.centred(markers::form(role, self.side * 2 / 5), self.cells.theme[role])
    }

    fn walker(&self) -> Vec<Shape> {
        let body = self.disc(self.side / 2, self.cells.fill_of(Symbol::Cursor));
        vec![body, self.arrow(self.cells.theme[Role::Background])]
    }

    /// The width of a dot's rim, in pixels.
    fn rim_width(&self) -> i32 {
        1 + self.square.width / 24
    }

    fn with_rim(&self, fill: Ink, rim: Ink, rim_width: i32) -> Vec<Shape> {
        vec![Shape::Rect(self.square, rim), Shape::Rect(self.square.inset(rim_width), fill)]
    }

    fn frame(&self, ink: Ink) -> Vec<Shape> {
        self.with_rim(self.cells.theme[Role::Floor], ink, self.rim_width() + 1)
    }

    fn dot(&self, fill: Ink) -> Vec<Shape> {
        let rim = self.cells.rim_of(fill);
        if !self.cells.has_round_dots {
            return self.with_rim(fill, rim, self.rim_width());
        }
        let radius = self.side / 2;
        vec![self.disc(radius, rim), self.disc(radius - self.rim_width() * QUARTERS, fill)]
    }

    fn dashes(&self, ink: Ink) -> Vec<Shape> {
        let dash =
            Form::Plate { width: self.side * 2 / 5, height: self.side / 5, radius: self.side / 10 };
        let centre = self.square.centre();
        let offset = RIGHT * (self.side * 3 / 10);
        vec![Shape::Form(dash, centre - offset, ink), Shape::Form(dash, centre + offset, ink)]
    }

    fn path(&self) -> Vec<Shape> {
        let thickness = self.side * 3 / 10;
        let mut shapes = Vec::new();
        if let Some(casing) = self.cells.casing() {
            // The casing is a thicker line under the path, and shows for a pixel on each side.
            shapes.push(self.line(thickness + 2 * QUARTERS, casing));
        }
        shapes.push(self.line(thickness, self.cells.theme[Role::Path]));
        shapes
    }

    fn terrain(&self, density: u8) -> Vec<Shape> {
        let cells = self.cells;
        let fill = cells.tinted(cells.theme[Role::Floor], density);
        let mut shapes = self.with_rim(fill, cells.theme[Role::Grid], 1);
        if density > 0 && cells.is_hatched() {
            let hatch = cells.hatch(density, self.square.width);
            shapes.push(Shape::Form(hatch, self.square.corner().in_quarters(), cells.hatch_ink()));
        }
        shapes
    }

    /// Up to `most` of `fills` side by side, evenly picked from the first to the last.
    fn stripes(&self, fills: &[Ink], most: usize) -> Vec<Shape> {
        let count = fills.len().min(most);
        let left_of =
            |stripe: usize| self.square.x + self.square.width * stripe as i32 / count as i32;
        let last_fill = fills.len().saturating_sub(1);
        // The `max` keeps a single stripe from dividing by zero.
        let last_stripe = count.saturating_sub(1).max(1);
        let mut shapes = Vec::new();
        for stripe in 0..count {
            let fill = fills[last_fill * stripe / last_stripe];
            let width = left_of(stripe + 1) - left_of(stripe);
            shapes.push(Shape::Rect(Rect { x: left_of(stripe), width, ..self.square }, fill));
        }
        shapes
    }
}
