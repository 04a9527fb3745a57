//! Prints the numbers and the names on cells. Where lines would run through a text, it gets a
//! plate, which is a rounded rectangle behind it.

use super::cell_style::CellStyle;
use super::look::{Head, Look};
use super::placement::{Corner, Middle, Placement};
use super::ranges::Ranges;
use crate::draw::{Anchor, Font, Form, PixelPoint, QUARTERS, Rect, Shape, TextStyle};
use crate::figure::{Label, Role};
use crate::replay::Board;
use crate::space::{Cell, Cost, Directions};
use crate::trace::Symbol;

/// Prints the labels of cells.
pub struct Printer {
    pub ranges: Ranges,
    pub placement: Placement,
    pub font: Font,
}

/// One cell to print on, as it stands now.
#[derive(Clone, Copy)]
pub struct Printed<'a> {
    pub board: &'a Board<'a>,
    /// Whether the maze is finished.
    pub is_built: bool,
    pub cell: Cell,
    pub look: &'a Look,
    /// [`Role::Start`] or [`Role::Goal`], if the cell is one of those.
    pub marker: Option<Role>,
    /// Its estimate, if estimates are shown on cells that the search has not reached.
    pub estimate: Option<Cost>,
}

impl Printed<'_> {
    /// Whether lines at any angle may cross the cell.
    fn is_any_angle(&self) -> bool {
        self.board.solution().is_some_and(|solution| solution.is_any_angle)
    }

    /// Whether the cell is on the path.
    fn is_on_path(&self) -> bool {
        // A path at any angle is drawn over the cells, so it is not part of their looks.
        !self.look.path.is_empty()
            || (self.is_any_angle() && self.board.path().contains(&self.cell))
    }
}

impl Printer {
    /// What `label` says on a cell, if it says anything yet.
    pub fn text(&self, label: Label, printed: &Printed<'_>) -> Option<String> {
        let Printed { board, cell, .. } = *printed;
        let grid = &board.history().maze.grid;
        let mut numbers = board.numbers(cell);
        match label {
            Label::Name => grid.name(cell).map(str::to_owned),
            Label::Parent => Some(grid.caption(numbers.parent?)),
            Label::Times => {
                // This reads `3/` once the search has entered the cell, and `3/8` once it has left.
                let times = board.times(cell)?;
                let time_of_leaving = times.left.map(|time| time.to_string()).unwrap_or_default();
                Some(format!("{}/{time_of_leaving}", times.entered))
            }
            Label::Cost if !printed.is_built => None,
            Label::Cost => Some(self.ranges.written(grid.cost(cell).to_cost())),
            // A search with no goal finds the cost of every cell. A cost that it has not yet found
            // is shown as infinite.
            Label::G | Label::F if numbers.g.is_none() && board.history().maze.has_no_goal() => {
                let is_searching = printed.is_built && board.solution().is_some();
                if is_searching { Some("∞".to_owned()) } else { None }
            }
            Label::G | Label::H | Label::F | Label::Order => {
                if label == Label::H && numbers.h.is_none() {
                    numbers.h = printed.estimate;
                }
                self.ranges.text(label, &numbers, &board.solution()?.priority)
            }
        }
    }

    /// Adds the labels of a cell to `shapes`. They are placed from the top left corner of its
    /// square.
    pub fn print(&self, cells: &CellStyle, printed: &Printed<'_>, shapes: &mut Vec<Shape>) {
        if !printed.board.state(printed.cell).ground.is_open() {
            return;
        }
        for &label in &self.placement.corners {
            self.print_corner(label, cells, printed, shapes);
        }
        self.print_middle(cells, printed, shapes);
    }

    fn print_corner(
        &self,
        label: Label,
        cells: &CellStyle,
        printed: &Printed<'_>,
        shapes: &mut Vec<Shape>,
    ) {
        let Some(text) = self.text(label, printed) else { return };
        let inner = cells.geometry.inner;
        // There is a `marker_square` if the marker of a start or a goal has moved out of the middle
        // of its cell. It may then stand in the name's corner, so the name is written on it.
        if label == Label::Name
            && let Some(role) = printed.marker
            && let Some(square) = self.placement.marker_square(inner)
        {
            let style = self.style_on_marker(&text, role, square);
            let ink = cells.theme.text_on(cells.theme[role]);
            shapes.extend(self.font.centred(&text, style, square, ink));
            return;
        }

        let look = printed.look;
        // On a question sheet the student works from the estimates, so those stand out.
        let is_estimate_in_question = label == Label::H && self.placement.is_question;
        let mut style = self.placement.corner_style;
        if is_estimate_in_question {
            style = TextStyle::bold(style.size);
        }
        let (at, anchor) = self.placement.anchor(self.placement.corner_of(label), inner, style);
        // A plate of the cell's colour keeps hatching and lines out of the text. Only sloping lines
        // reach a corner, but an upright line may cross a label in the middle of the bottom edge.
        let has_lines = has_sloping_lines(look, cells)
            || printed.is_any_angle()
            || self.placement.corner_of(label) == Corner::Bottom;
        let is_hatched = look.density > 0;
        if is_hatched || has_lines {
            let plate = self.corner_plate(label, &text, style, at, anchor);
            let corner_radius = style.cap_height() * QUARTERS / 3;
            shapes.push(Shape::plate(plate, corner_radius, look.fill));
        }
        // Text that is given before the search is paler than text that the search has found.
        let is_reached = printed.board.numbers(printed.cell).g.is_some();
        let is_given =
            label == Label::Name || (label == Label::H && !is_reached && !is_estimate_in_question);
        let ink =
            if is_given { cells.quiet_ink(look.fill) } else { cells.theme.text_on(look.fill) };
        shapes.extend(self.font.text(&text, style, at, anchor, ink));
    }

    /// The place of the plate under the `text` of a `label` in a corner.
    fn corner_plate(
        &self,
        label: Label,
        text: &str,
        style: TextStyle,
        at: PixelPoint,
        anchor: Anchor,
    ) -> Rect {
        let width = self.font.width(text, style);
        let height = style.cap_height();
        let left = match anchor {
            Anchor::Left => at.x,
            Anchor::Centre => at.x - width / 2,
            Anchor::Right => at.x - width,
        };
        let padding = (height / 6).max(1);
        // Only names have letters with tails, such as g and y.
        let tail = if label == Label::Name { style.size / 6 } else { 0 };
        Rect::new(left, at.y - height, width, height + tail).inset(-padding)
    }

    /// The largest bold style in which `name` fits on the marker in `square`.
    fn style_on_marker(&self, name: &str, role: Role, square: Rect) -> TextStyle {
        // A diamond has less room across it than a disc has.
        let percent_of_width = if role == Role::Goal { 52 } else { 62 };
        let width_at_100 = self.font.width(name, TextStyle::bold(100)).max(1);
        // The 100 of the percentage and the 100 of the measured size cancel out.
        let size_by_width = square.width * percent_of_width / width_at_100;
        let size_by_height = square.width * 3 / 5;
        TextStyle::bold(size_by_width.min(size_by_height).max(1))
    }

    fn print_middle(&self, cells: &CellStyle, printed: &Printed<'_>, shapes: &mut Vec<Shape>) {
        let by_solver = || printed.board.solver_label(printed.cell);
        let text = match self.placement.middle {
            Middle::Nothing => None,
            Middle::Label(label) => self.text(label, printed).or_else(by_solver),
            Middle::BySolver => by_solver(),
        };
        let Some(text) = text else { return };
        let look = printed.look;
        let inner = cells.geometry.inner;

        // On a marker or on the path, the text has a plate in the colour of that marker or path.
        let markers_are_in_middle = self.placement.marker.is_none();
        let role = if printed.marker.is_some() && markers_are_in_middle {
            printed.marker
        } else if printed.is_on_path() {
            Some(Role::Path)
        } else {
            None
        };
        let fill = match role {
            Some(role) => cells.theme[role],
            None if look.head == Head::Solid => cells.fill_of(Symbol::Cursor),
            None => look.fill,
        };
        // A ramp, which is a gradient that the scene gives, may have the very colour of a marker.
        // So on a ramp, a marker's plate gets a halo in the background colour. A ramp is recognised
        // by the casing, an edge along the path that is drawn only on ramps.
        let is_on_ramp = cells.casing().is_some();
        if is_on_ramp && matches!(role, Some(Role::Start | Role::Goal)) {
            // In quarters of a pixel, this is one pixel plus a 64th of the cell's inner width.
            let halo_width = QUARTERS + inner.width * QUARTERS / 64;
            let halo = self.middle_plate(&text, role, inner, halo_width);
            shapes.push(Shape::Form(halo, inner.centre(), cells.theme[Role::Background]));
        }
        // A plate in the cell's own colour is needed only to keep hatching and lines off the text.
        let is_hatched = look.density > 0;
        let has_lines = printed.is_any_angle() || !look.strong.is_empty() || !look.faint.is_empty();
        let differs_from_cell = role.is_some() || look.head == Head::Solid;
        if differs_from_cell || is_hatched || has_lines {
            let margin = 0;
            let plate = self.middle_plate(&text, role, inner, margin);
            shapes.push(Shape::Form(plate, inner.centre(), fill));
        }
        let ink = cells.theme.text_on(fill);
        shapes.extend(self.font.centred(&text, self.placement.middle_style, inner, ink));
    }

    /// The plate under `text` in the middle of a cell's `inner` square. It is larger all
    /// round by `margin` quarters of a pixel.
    fn middle_plate(&self, text: &str, role: Option<Role>, inner: Rect, margin: i32) -> Form {
        let style = self.placement.middle_style;
        // The plate keeps clear of a marker that has moved to the foot of the cell. The plate is
        // centred, so its height may be twice the distance from the middle down to that marker.
        let free_height = match self.placement.marker_square(inner) {
            Some(square) => 2 * (square.y - inner.y) - inner.height,
            None => inner.height,
        };
        let padded_height = style.size * 5 / 4;
        let height = padded_height.min(free_height.max(style.size)) * QUARTERS;
        let padded_width = self.font.width(text, style) + style.size / 2;
        let width = (padded_width.min(inner.width) * QUARTERS).max(height);

        // The plate of a goal is a diamond, like its marker, if a diamond fits. A diamond narrows
        // towards its tips, so the tips reach past the ends of an ordinary plate.
        let tip_overhang = height / 3;
        let diamond_radius = width / 2 + tip_overhang;
        let fits_diamond =
            2 * diamond_radius <= inner.width * QUARTERS && self.placement.corners.is_empty();
        if role == Some(Role::Goal) && fits_diamond {
            return Form::Diamond { radius: diamond_radius + margin };
        }
        // The plate of the start has fully round ends, like its marker.
        let radius = if role == Some(Role::Start) { height / 2 } else { height / 3 };
        Form::Plate {
            width: width + 2 * margin,
            height: height + 2 * margin,
            radius: radius + margin,
        }
    }
}

/// Whether a line on the cell runs towards one of its corners.
fn has_sloping_lines(look: &Look, cells: &CellStyle) -> bool {
    let slopes = |directions: Directions| {
        let sloping = if cells.geometry.surface.has_slopes {
            directions
        } else {
            directions.and(Directions::CORNERS)
        };
        !sloping.is_empty()
    };
    slopes(look.path) || slopes(look.strong) || slopes(look.faint)
}
