//! The numbers and the names printed on cells.

use super::cell_style::CellStyle;
use super::look::{Head, Look};
use super::placement::Placement;
use super::ranges::Ranges;
use crate::draw::{Anchor, Font, Form, QUARTERS, Rect, Shape, TextStyle};
use crate::figure::{Label, Role};
use crate::replay::Board;
use crate::space::{Cell, Cost, Direction};
use crate::trace::Symbol;

/// Prints the labels of cells.
pub struct Printer {
    pub ranges: Ranges,
    pub placement: Placement,
    pub font: Font,
}

/// One cell as it stands, with what its board does not know.
#[derive(Clone, Copy)]
pub struct Printed<'a> {
    pub cell: Cell,
    pub look: &'a Look,
    /// The start or the goal, if it is one.
    pub marker: Option<Role>,
    /// Its estimate, if those are shown on cells that the search has not reached.
    pub estimate: Option<Cost>,
}

impl Printer {
    /// What `label` says on `cell`, if anything yet.
    pub fn text(
        &self,
        label: Label,
        board: &Board<'_>,
        cell: Cell,
        estimate: Option<Cost>,
    ) -> Option<String> {
        let (grid, mut numbers) = (&board.history().maze.grid, board.numbers(cell));
        numbers.h = numbers.h.or(estimate.filter(|_| label == Label::H));
        match label {
            Label::Name => grid.name(cell).map(str::to_owned),
            Label::Cost => {
                board.solution().map(|_| self.ranges.written(grid.cost(cell).straight()))
            }
            _ => self.ranges.text(label, &numbers, &board.solution()?.priority),
        }
    }

    /// Adds the labels of a cell, from its tile's top left corner.
    pub fn print(
        &self,
        style: &CellStyle,
        board: &Board<'_>,
        printed: &Printed<'_>,
        shapes: &mut Vec<Shape>,
    ) {
        if board.state(printed.cell).ground.is_open() {
            self.placement
                .corners
                .iter()
                .for_each(|&label| self.print_corner(label, style, board, printed, shapes));
            self.print_middle(style, board, printed, shapes);
        }
    }

    fn print_corner(
        &self,
        label: Label,
        style: &CellStyle,
        board: &Board<'_>,
        printed: &Printed<'_>,
        shapes: &mut Vec<Shape>,
    ) {
        let Printed { cell, look, marker, estimate } = *printed;
        let Some(text) = self.text(label, board, cell, estimate) else { return };
        let (placement, inner, theme) = (&self.placement, style.geometry.inner, &style.theme);
        if let Some((role, square)) =
            marker.zip(placement.marker_square(inner)).filter(|_| label == Label::Name)
        {
            let percent = if role == Role::Goal { 52 } else { 62 };
            let fitting =
                square.width * percent / self.font.width(&text, TextStyle::bold(100)).max(1);
            let bold = TextStyle::bold(fitting.min(square.width * 3 / 5).max(1));
            return shapes.extend(self.font.centred(
                &text,
                bold,
                square,
                theme.text_on(theme[role]),
            ));
        }
        // What is given steps back behind what the search has found.
        let is_given =
            label == Label::Name || (label == Label::H && board.numbers(cell).g.is_none());
        let ink = if is_given { style.quiet_ink(look.fill) } else { theme.text_on(look.fill) };
        let (corner, text_style) = (placement.corner_of(label), placement.corner_style);
        let (at, anchor) = placement.anchor(corner, inner, text_style);
        // Hatching and sloping lines stop short of a number.
        let slopes = |way: Direction| way.is_diagonal() || !style.geometry.lattice.is_square();
        let has_slopes =
            [look.path, look.strong, look.faint].iter().any(|ways| ways.iter().any(slopes));
        if look.density > 0 || has_slopes || is_any_angle(board) {
            let (width, height) = (self.font.width(&text, text_style), text_style.cap_height());
            let left = match anchor {
                Anchor::Left => at[0],
                Anchor::Centre => at[0] - width / 2,
                Anchor::Right => at[0] - width,
            };
            let clear = Rect::new(left, at[1] - height, width, height).inset(-(height / 6).max(1));
            shapes.push(Shape::plate(clear, height * QUARTERS / 3, look.fill));
        }
        shapes.extend(self.font.text(&text, text_style, at.into(), anchor, ink));
    }

    fn print_middle(
        &self,
        style: &CellStyle,
        board: &Board<'_>,
        printed: &Printed<'_>,
        shapes: &mut Vec<Shape>,
    ) {
        let (Printed { cell, look, marker, estimate }, placement) = (*printed, &self.placement);
        let asked = |label: Option<Label>| self.text(label?, board, cell, estimate);
        let Some(text) =
            placement.middle.and_then(|label| asked(label).or_else(|| board.own_label(cell)))
        else {
            return;
        };
        let (inner, theme) = (style.geometry.inner, &style.theme);
        // On the start, a goal or the path, a number has a plate of that colour; a mere line stops short of it.
        let is_on_path =
            !look.path.is_empty() || (is_any_angle(board) && board.path().contains(&cell));
        let role =
            marker.filter(|_| placement.marker.is_none()).or(is_on_path.then_some(Role::Path));
        let has_lines = is_any_angle(board)
            || look.density > 0
            || !(look.strong.is_empty() && look.faint.is_empty());
        let under =
            if look.head == Head::Square { style.fill_of(Symbol::Cursor) } else { look.fill };
        let fill = role.map_or(under, |role| theme[role]);
        if role.is_some() || has_lines || look.head == Head::Square {
            let plate = |margin: i32, ink| {
                Shape::Form(
                    self.plate(&text, role, inner, margin),
                    inner.centre().pair().into(),
                    ink,
                )
            };
            // A strong gradient may have the very colour of the start or a goal.
            let has_halo =
                style.casing().is_some() && matches!(role, Some(Role::Start | Role::Goal));
            shapes.extend(
                has_halo.then(|| plate(QUARTERS + inner.width / 16, theme[Role::Background])),
            );
            shapes.push(plate(0, fill));
        }
        shapes.extend(self.font.centred(&text, placement.middle_style, inner, theme.text_on(fill)));
    }

    /// What lies under `text` in the middle of a cell's `inner` square, with a `margin` in quarters of a pixel.
    fn plate(&self, text: &str, role: Option<Role>, inner: Rect, margin: i32) -> Form {
        let (placement, style) = (&self.placement, self.placement.middle_style);
        // It keeps clear of a marker that has stepped aside.
        let most = placement
            .marker_square(inner)
            .map_or(inner.height, |square| 2 * (square.y - inner.y) - inner.height);
        let height = (style.size * 5 / 4).min(most.max(style.size)) * QUARTERS;
        let width = ((self.font.width(text, style) + style.size / 2).min(inner.width) * QUARTERS)
            .max(height);
        let diamond = width / 2 + height / 3;
        if role == Some(Role::Goal)
            && 2 * diamond <= inner.width * QUARTERS
            && placement.corners.is_empty()
        {
            return Form::Diamond { radius: diamond + margin };
        }
        let radius = height / if role == Some(Role::Start) { 2 } else { 3 };
        Form::Plate {
            width: width + 2 * margin,
            height: height + 2 * margin,
            radius: radius + margin,
        }
    }
}

fn is_any_angle(board: &Board<'_>) -> bool {
    board.solution().is_some_and(|solution| solution.is_any_angle)
}
