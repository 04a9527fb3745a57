//! The small sample of each thing that a legend explains.

use super::cell_style::CellStyle;
use super::markers;
use super::placement::{Corner, Placement};
use crate::draw::{Form, Ink, QUARTERS, Rect, Shape};
use crate::figure::{Label, Role};
use crate::trace::Symbol;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Swatch {
    Start,
    Goal,
    Symbol(Symbol),
    Current,
    /// The edges from parents to their children, in a graph.
    Way,
    /// The gradient of a field.
    Field,
    Terrain(u8),
    Water,
    Wall,
    Label(Label),
    /// Last, so that nothing moves when it appears.
    Path,
}

pub fn draw(swatch: Swatch, square: Rect, style: &CellStyle, shapes: &mut Vec<Shape>) {
    let (theme, side, centre) = (&style.theme, square.width * QUARTERS, square.centre().pair());
    let form = |form: Form, ink: Ink| Shape::Form(form, centre.into(), ink);
    let line = |thickness: i32, ink: Ink| {
        form(Form::Plate { width: side, height: thickness, radius: thickness / 2 }, ink)
    };
    let framed = |fill: Ink, rim: Ink, thickness: i32| {
        [Shape::Rect(square, rim), Shape::Rect(square.inset(thickness), fill)]
    };
    let (rim, is_tiny) = (1 + square.width / 24, style.geometry.is_tiny());
    let arrow = |length: i32| Form::Arrow { towards: [1, 0].into(), length, width: length };
    match swatch {
        Swatch::Start => {
            shapes.push(form(markers::form(Role::Start, side * 2 / 5), theme[Role::Start]))
        }
        Swatch::Goal => {
            shapes.push(form(markers::form(Role::Goal, side * 2 / 5), theme[Role::Goal]))
        }
        Swatch::Path => {
            shapes.extend(style.casing().map(|ink| line(side * 3 / 10 + 2 * QUARTERS, ink)));
            shapes.push(line(side * 3 / 10, theme[Role::Path]));
        }
        Swatch::Symbol(Symbol::Cursor) if !style.geometry.lattice.is_square() => {
            shapes.push(form(Form::disc(side / 2), style.fill_of(Symbol::Cursor)))
        }
        Swatch::Way => shapes.push(line(side / 5, theme.way_ink())),
        Swatch::Wall => shapes.push(Shape::Rect(square, theme[Role::Wall])),
        Swatch::Water => shapes.push(Shape::Rect(square, theme[Role::Water])),
        Swatch::Current => shapes.extend(framed(theme[Role::Floor], style.current_ink(), rim + 1)),
        Swatch::Label(_) => shapes.push(form(arrow(side / 2), theme[Role::Muted])),
        Swatch::Terrain(density) => {
            shapes.extend(framed(style.tinted(theme[Role::Floor], density), theme[Role::Grid], 1));
            if density > 0 && style.is_hatched() {
                shapes.push(Shape::Form(
                    style.hatch(density, square.width),
                    [square.x * QUARTERS, square.y * QUARTERS].into(),
                    style.hatch_ink(),
                ));
            }
        }
        Swatch::Symbol(Symbol::Node) if !is_tiny => {
            shapes.push(form(Form::disc(side / 4), theme[Role::Line]))
        }
        Swatch::Symbol(Symbol::Strong) if !is_tiny => {
            shapes.push(line(side / 6, style.strong_ink()))
        }
        Swatch::Symbol(Symbol::Faint) if !is_tiny => shapes.push(line(side / 9, style.faint_ink())),
        Swatch::Symbol(Symbol::ToParent) => shapes.push(line(side / 9, style.faint_ink())),
        Swatch::Symbol(Symbol::Plan) => {
            let dash = Form::Plate { width: side * 2 / 5, height: side / 5, radius: side / 10 };
            shapes.extend([-3, 3].map(|tenths| {
                Shape::Form(
                    dash,
                    [centre[0] + side * tenths / 10, centre[1]].into(),
                    style.fill_of(Symbol::Heading),
                )
            }));
        }
        Swatch::Symbol(Symbol::Walker) if style.has_middle => {
            shapes.extend(framed(theme[Role::Floor], style.fill_of(Symbol::Heading), rim + 1))
        }
        Swatch::Symbol(Symbol::Heading) if style.is_labelled => {
            draw(Swatch::Current, square, style, shapes)
        }
        Swatch::Symbol(symbol @ (Symbol::Heading | Symbol::Walker))
            if !is_tiny || symbol == Symbol::Walker =>
        {
            shapes.extend([
                form(Form::disc(side / 2), style.fill_of(Symbol::Cursor)),
                form(arrow(side / 2), theme[Role::Background]),
            ]);
        }
        Swatch::Symbol(
            symbol @ (Symbol::Frontier
            | Symbol::Reopened
            | Symbol::BackwardFrontier
            | Symbol::Candidate),
        ) if style.has_frontier_dots => {
            let (fill, edge) = (style.fill_of(symbol), style.rim_of(style.fill_of(symbol)));
            shapes.extend(match style.has_round_dots {
                false => framed(fill, edge, rim),
                true => [
                    form(Form::disc(side / 2), edge),
                    form(Form::disc(side / 2 - rim * QUARTERS), fill),
                ],
            });
        }
        Swatch::Field | Swatch::Symbol(_) => {
            let (fills, most) = match swatch {
                Swatch::Symbol(symbol) => (style.fills_of(symbol), 4),
                _ => (style.fills_of(Symbol::Expanded), usize::MAX),
            };
            let stripes = fills.len().min(most) as i32;
            for stripe in 0..stripes {
                let edge = |stripe: i32| square.x + square.width * stripe / stripes;
                let fill =
                    fills[(fills.len() - 1) * stripe as usize / (stripes as usize - 1).max(1)];
                shapes.push(Shape::Rect(
                    Rect::from_edges(edge(stripe), square.y, edge(stripe + 1), square.bottom()),
                    fill,
                ));
            }
        }
    }
}

/// A node with a rim, if that is how a graph shows `swatch`.
pub fn of_node(swatch: Swatch, square: Rect, style: &CellStyle) -> Option<[Shape; 2]> {
    let (theme, radius) = (&style.theme, square.width * QUARTERS / 2);
    let (role, radius) = match swatch {
        Swatch::Start => (Role::Start, radius),
        Swatch::Goal => (Role::Goal, radius * 9 / 10),
        Swatch::Current => (Role::Text, radius),
        _ => return None,
    };
    let form =
        |radius: i32| markers::form(if role == Role::Goal { role } else { Role::Start }, radius);
    let parts = [(radius, theme[role]), (radius * 7 / 10, theme[Role::Floor])];
    Some(parts.map(|(radius, ink)| Shape::Form(form(radius), square.centre().pair().into(), ink)))
}

/// A small cell, with a mark where `label` is printed.
pub fn place_of(
    label: Label,
    square: Rect,
    style: &CellStyle,
    placement: &Placement,
) -> [Shape; 3] {
    let (theme, side) = (&style.theme, square.width * 3 / 10);
    let inner = square.inset(2 + square.width / 20);
    let [across, down] = match placement.is_in_corner(label).then(|| placement.corner_of(label)) {
        None => [1, 1],
        Some(Corner::TopLeft) => [0, 0],
        Some(Corner::TopRight) => [2, 0],
        Some(Corner::BottomLeft) => [0, 2],
        Some(Corner::Bottom) => [1, 2],
        Some(Corner::BottomRight) => [2, 2],
    };
    let side = side + (inner.width - side) % 2;
    let mark = Rect::new(inner.x, inner.y, side, side)
        .moved(across * (inner.width - side) / 2, down * (inner.width - side) / 2);
    [
        (square, theme[Role::Muted]),
        (square.inset(1), theme[Role::Floor]),
        (mark, theme.text_on(theme[Role::Floor])),
    ]
    .map(|(rect, ink)| Shape::Rect(rect, ink))
}
