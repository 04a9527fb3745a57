//! Where each label goes on a cell, and how large it is.
//!
//! A cell's *room* is the side of the square that holds its text, in pixels. A *marker* is the
//! coloured mark of a start or a goal.

use super::geometry::{Geometry, LabelPlaces, SurfaceStyle};
use super::look::Numbering;
use super::ranges::Ranges;
use crate::draw::{Anchor, PixelPoint, Rect, TextStyle};
use crate::figure::{Label, Style};

/// Text of fewer pixels than this cannot be read.
pub const SMALLEST_TEXT: i32 = 8;
/// Text is measured at this size, and its width at any other size follows in proportion.
const SAMPLE_SIZE: i32 = 100;
/// An arrow to a parent cannot be made out on a cell with less room.
const LEAST_ROOM_FOR_ARROWS: i32 = 10;
/// On a cell with this much room, a marker steps aside from the middle to make way for a number.
const ROOM_TO_STEP_ASIDE: i32 = 40;

/// A place along the edge of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Corner {
    TopLeft,
    TopRight,
    BottomLeft,
    BottomRight,
    /// The middle of the bottom edge, for when all four corners are taken.
    Bottom,
}

/// What is printed in the middle of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Middle {
    Nothing,
    Label(Label),
    /// Whatever the solver itself writes on the cell.
    BySolver,
}

/// The place and the size of each label on a cell.
pub struct Placement {
    pub middle: Middle,
    /// The labels that stand in the corners of a cell, or beside a node.
    pub corners: Vec<Label>,
    pub middle_style: TextStyle,
    pub corner_style: TextStyle,
    /// Where the markers of the start and the goal stand, if they step aside from the middle.
    pub marker: Option<Corner>,
    /// Whether the cells are for a student to fill in, who works from the estimates on them.
    pub is_question: bool,
    /// Whether cells have arrows to their parents.
    has_arrows: bool,
    /// Whether such an arrow may stand right in a corner.
    has_corner_arrows: bool,
    surface: SurfaceStyle,
}

impl Placement {
    /// The labels of `style` on cells of this `geometry`, or `None` if they could not be read.
    pub fn new(
        style: &Style,
        ranges: &Ranges,
        geometry: &Geometry,
        has_diagonals: bool,
    ) -> Option<Self> {
        let surface = geometry.surface;
        let is_in_corners = surface.label_places == LabelPlaces::InCorners;
        let has_arrows = is_in_corners && style.labels.contains(&Label::Parent);
        let has_corner_arrows = has_arrows && (has_diagonals || surface.has_slopes);
        let corners = Self::labels_off_middle(style, ranges, &surface);

        let room = geometry.room();
        let is_crowded = has_arrows || (is_in_corners && !corners.is_empty());
        let (middle, middle_size) = fit_middle(style, ranges, geometry, has_arrows, is_crowded)?;

        let percent_of_width = corner_percent(corners.len(), has_arrows, has_corner_arrows);
        let mut corner_size = largest_corner_size(style, room);
        for &label in &corners {
            let width = ranges.width(label, &style.font, TextStyle::regular(SAMPLE_SIZE));
            corner_size = corner_size.min(size_that_fits(room, percent_of_width, width));
        }
        // Labels beside a node do not use `corner_size`. They need only a node that is not small.
        let fits_beside = !is_in_corners && room >= 2 * SMALLEST_TEXT;
        let corners_are_readable =
            corners.is_empty() || corner_size >= SMALLEST_TEXT || fits_beside;
        if !corners_are_readable || (has_arrows && room < LEAST_ROOM_FOR_ARROWS) {
            return None;
        }

        let mut placement = Self {
            middle,
            corners,
            middle_style: TextStyle::bold(middle_size),
            corner_style: TextStyle::regular(corner_size),
            marker: None,
            is_question: style.has_cells_to_fill_in,
            has_arrows,
            has_corner_arrows,
            surface,
        };
        if is_in_corners && placement.needs_markers_aside(room, style) {
            placement.marker = placement.corner_for_markers();
        }
        Some(placement)
    }

    /// The labels that stand in the corners of a cell, or beside a node. They do not depend on the
    /// size of the cell.
    pub fn labels_off_middle(style: &Style, ranges: &Ranges, surface: &SurfaceStyle) -> Vec<Label> {
        let mut labels = printed_labels(style, ranges, surface.label_places);
        let in_middle = label_for_middle(style, ranges, surface);
        labels.retain(|&label| Some(label) != in_middle);
        labels
    }

    /// Whether the markers of the start and the goal leave the middle of their cells. They do so
    /// to carry a name that is in a corner, or to make way for a number on a large cell.
    fn needs_markers_aside(&self, room: i32, style: &Style) -> bool {
        let has_number_in_middle =
            !matches!(self.middle, Middle::Nothing | Middle::Label(Label::Name));
        // A lone number can stand on a plate of the marker's colour, which then serves as the
        // marker. In a grey theme it cannot, since it would look like a plate on the path.
        let plate_serves_as_marker = self.corners.is_empty() && !style.theme.is_grey();
        let makes_way_for_number =
            has_number_in_middle && !plate_serves_as_marker && room >= ROOM_TO_STEP_ASIDE;
        self.is_in_corner(Label::Name) || makes_way_for_number
    }

    /// A corner that has no number. A marker may take the name's corner, and then bears the name.
    fn corner_for_markers(&self) -> Option<Corner> {
        let numbers = self.corners.iter().filter(|&&label| label != Label::Name);
        let taken: Vec<Corner> = numbers.map(|&label| self.corner_of(label)).collect();
        let choices = [Corner::BottomLeft, Corner::BottomRight, Corner::Bottom];
        choices.into_iter().find(|corner| !taken.contains(corner))
    }

    /// Which panels have anything printed on their cells.
    pub fn numbering(&self) -> Numbering {
        match self.middle {
            Middle::Nothing if self.corners.is_empty() => Numbering::None,
            Middle::BySolver if self.corners.is_empty() => Numbering::BySolver,
            _ => Numbering::Labels,
        }
    }

    pub fn is_in_corner(&self, label: Label) -> bool {
        self.corners.contains(&label)
    }

    /// The corner of `label`. Each label has a usual corner, but a name takes the bottom left and
    /// may push other labels along.
    pub fn corner_of(&self, label: Label) -> Corner {
        let has_name = self.is_in_corner(Label::Name);
        match label {
            Label::G => Corner::TopLeft,
            Label::H => Corner::TopRight,
            Label::Order if has_name => Corner::BottomRight,
            Label::Name | Label::Order => Corner::BottomLeft,
            Label::F | Label::Times | Label::Cost | Label::Parent => {
                let is_taken = has_name && self.is_in_corner(Label::Order);
                if is_taken { Corner::Bottom } else { Corner::BottomRight }
            }
        }
    }

    /// Where text of this `style` stands in a `corner` of a cell's `inner` square: a point
    /// on its baseline, and which part of the text is at that point.
    pub fn anchor(&self, corner: Corner, inner: Rect, style: TextStyle) -> (PixelPoint, Anchor) {
        let margins = (self.surface.corner_margins)(inner.width, self.has_corner_arrows);
        let left = inner.x + margins.across;
        let right = inner.right() - margins.across;
        let top = inner.y + margins.down + 1 + style.cap_height();
        let bottom = inner.bottom() - margins.down - 1;
        match corner {
            Corner::TopLeft => (PixelPoint::new(left, top), Anchor::Left),
            Corner::TopRight => (PixelPoint::new(right, top), Anchor::Right),
            Corner::BottomLeft => (PixelPoint::new(left, bottom), Anchor::Left),
            Corner::BottomRight => (PixelPoint::new(right, bottom), Anchor::Right),
            Corner::Bottom => {
                // An arrow to a parent below takes the lowest seventh of the cell.
                let above_arrow = inner.bottom() - inner.height / 7 - 1;
                let y = if self.has_arrows { bottom.min(above_arrow) } else { bottom };
                (PixelPoint::new(inner.x + inner.width / 2, y), Anchor::Centre)
            }
        }
    }

    /// The square of the start or the goal within a cell's `inner` one, if it has stepped aside.
    pub fn marker_square(&self, inner: Rect) -> Option<Rect> {
        const PERCENT_OF_CELL: i32 = 28;
        /// The margin is one pixel, plus the cell's width divided by this number.
        const WIDTH_PER_MARGIN_PIXEL: i32 = 28;
        let side = inner.width * PERCENT_OF_CELL / 100;
        let margin = 1 + inner.width / WIDTH_PER_MARGIN_PIXEL;
        let x = match self.marker? {
            Corner::BottomRight => inner.right() - margin - side,
            Corner::Bottom => inner.x + (inner.width - side) / 2,
            _ => inner.x + margin,
        };
        Some(Rect::new(x, inner.bottom() - margin - side, side, side))
    }
}

/// The labels of `style` that have something to show, and are printed as a cell's text.
fn printed_labels(style: &Style, ranges: &Ranges, places: LabelPlaces) -> Vec<Label> {
    let drawn_otherwise: &[Label] = match places {
        // A parent is shown by an arrow.
        LabelPlaces::InCorners => &[Label::Parent],
        // A node always has its name, and costs stand on its edges.
        LabelPlaces::Beside => &[Label::Name, Label::Cost],
    };
    let mut labels = style.labels.clone();
    labels.retain(|label| ranges.has(*label) && !drawn_otherwise.contains(label));
    labels
}

/// The label that takes the middle of a cell. The first choice is f, and the next is the times at
/// which a depth-first search enters and leaves. Failing those, a number takes the middle if it is
/// the only number, and the name does if there is no number.
fn label_for_middle(style: &Style, ranges: &Ranges, surface: &SurfaceStyle) -> Option<Label> {
    // A node's short name keeps the middle, unless a solver writes there by itself.
    let is_kept_for_name = surface.has_names_in_middle && !ranges.has_solver_labels();
    if style.has_cells_to_fill_in || is_kept_for_name {
        return None;
    }
    let labels = printed_labels(style, ranges, surface.label_places);
    for label in [Label::F, Label::Times] {
        if labels.contains(&label) {
            return Some(label);
        }
    }
    let is_number = |label: &Label| !matches!(label, Label::Name | Label::Parent);
    let numbers: Vec<Label> = labels.iter().copied().filter(is_number).collect();
    match numbers[..] {
        // What a solver writes by itself matters more than an estimate or a name.
        [] | [Label::H] if ranges.has_solver_labels() => None,
        [only] => Some(only),
        [] if labels.contains(&Label::Name) => Some(Label::Name),
        _ => None,
    }
}

/// What the middle of a cell shows, and the size of its text. It is `None` if the style asks for a
/// label there that could not be read.
fn fit_middle(
    style: &Style,
    ranges: &Ranges,
    geometry: &Geometry,
    has_arrows: bool,
    is_crowded: bool,
) -> Option<(Middle, i32)> {
    let room = geometry.room();
    let bold = TextStyle::bold(SAMPLE_SIZE);
    if let Some(label) = label_for_middle(style, ranges, &geometry.surface) {
        let size = size_in_middle(room, ranges.width(label, &style.font, bold), is_crowded);
        return if size >= SMALLEST_TEXT { Some((Middle::Label(label), size)) } else { None };
    }
    if let Some(width) = ranges.solver_label_width(&style.font, bold) {
        // Nobody asked for what a solver writes by itself, so it is left out if it does not fit.
        // Such a text pushes the arrows out of the middle, so with arrows it needs plenty of room.
        let size = size_in_middle(room, width, is_crowded);
        let least_size = if has_arrows { 2 * SMALLEST_TEXT } else { SMALLEST_TEXT };
        if size >= least_size {
            return Some((Middle::BySolver, size));
        }
    }
    Some((Middle::Nothing, 0))
}

/// The percentage of a cell's width that each label in its corners may take. It is less if a fifth
/// label, or an arrow, must fit along the same edge.
fn corner_percent(label_count: usize, has_arrows: bool, has_corner_arrows: bool) -> i32 {
    const CORNERS: usize = 4;
    if label_count > CORNERS {
        28
    } else if has_corner_arrows {
        27
    } else if has_arrows {
        35
    } else {
        41
    }
}

/// The largest size of a label in a corner, however short its text.
fn largest_corner_size(style: &Style, room: i32) -> i32 {
    // Where a student is to fill in the cells, the middle is blank, so the labels are larger.
    let percent_of_height = if style.has_cells_to_fill_in { 25 } else { 19 };
    // On a small cell a label may take up to a quarter of the height, so that it can be read.
    let size_on_small_cell = SMALLEST_TEXT.min(room / 4);
    (room * percent_of_height / 100).max(size_on_small_cell)
}

/// The size of text in the middle of a cell. `sample_width` is its width at the sample size.
fn size_in_middle(room: i32, sample_width: i32, is_crowded: bool) -> i32 {
    /// The percentage of the cell's width that the text may take, if it is alone there.
    const WIDTH_ALONE: i32 = 84;
    /// The percentage that the text may take among arrows or other labels.
    const WIDTH_IF_CROWDED: i32 = 62;
    /// The percentages of the cell's height that the text may take. These limit a short text.
    const HEIGHT_ALONE: i32 = 60;
    const HEIGHT_IF_CROWDED: i32 = 35;
    if is_crowded {
        let size_by_height = room * HEIGHT_IF_CROWDED / 100;
        size_that_fits(room, WIDTH_IF_CROWDED, sample_width).min(size_by_height).max(0)
    } else {
        // On a large cell, the text grows by only one pixel for every four pixels of room.
        let size_on_large_cell = SMALLEST_TEXT + room / 4;
        let size_by_height = (room * HEIGHT_ALONE / 100).min(size_on_large_cell);
        size_that_fits(room, WIDTH_ALONE, sample_width).min(size_by_height)
    }
}

/// The largest size at which a text is no wider than `percent` of `room`.
fn size_that_fits(room: i32, percent: i32, sample_width: i32) -> i32 {
    room * percent * SAMPLE_SIZE / 100 / sample_width.max(1)
}
