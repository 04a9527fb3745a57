//! Arranges the views that stand beside or under one grid.

use crate::draw::{Rect, Size};

/// Where a view asks to stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ViewPosition {
    /// In a column of its own next to the grid, and as high as the grid.
    Alone,
    /// In a column that all such views share. It comes after the columns of the `Alone` views.
    Beside,
    /// At the foot of the column of the `Beside` views.
    AtFoot,
    /// Under the grid and the other views, and as wide as they are.
    Under,
    /// In one place for the whole figure, since it belongs to no single panel.
    Shared,
}

impl ViewPosition {
    /// Whether the layout may put the view elsewhere, if the picture gains by that.
    pub(super) fn is_movable(self) -> bool {
        matches!(self, Self::Alone | Self::Beside | Self::AtFoot)
    }
}

/// The room that a view by the grid asks for.
pub trait SideRoom {
    /// The size that the view wants, with text of `em` pixels. For a view under the grid, `width`
    /// is the width that it gets.
    fn measure(&self, em: i32, width: i32) -> Size;

    /// The least size that will do, if the view can be drawn to any size.
    fn least(&self, _em: i32) -> Option<Size> {
        None
    }

    fn position(&self) -> ViewPosition {
        ViewPosition::Beside
    }

    /// The width that it would take beside the grid, if it asks to be under it and can move.
    fn width_if_moved(&self, _em: i32) -> Option<i32> {
        None
    }
}

/// The room that one view asks for, at one size of text.
#[derive(Clone, Copy)]
pub struct ViewSize {
    pub position: ViewPosition,
    pub wanted: Size,
    /// `None` unless the view can be drawn to any size.
    pub least: Option<Size>,
}

impl ViewSize {
    /// Whether the view can be drawn to any size, as a diagram can and text cannot.
    fn is_elastic(&self) -> bool {
        self.least.is_some()
    }
}

/// A way to set out the movable views of a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Packing {
    /// To the right of the grid, each where its [`ViewPosition`] says.
    AsAsked,
    /// To the right of the grid, one under another.
    OneColumn,
    /// To the right of the grid, side by side.
    ColumnEach,
    /// Under the grid, side by side.
    Below,
}

/// A grid with its movable views.
pub struct Packed {
    /// The place of each view. It is empty for a view that is not movable.
    pub places: Vec<Rect>,
    /// The size of the rectangle around the grid and the views.
    pub size: Size,
    /// How far the grid is moved to the right, to centre it above views that are wider than it is.
    pub indent: i32,
    /// The area that the grid and the views cover.
    pub covered: f64,
    /// How good the packing is. It is 1 if the rectangle has no blank space and each view has the
    /// size that it wants, and less otherwise.
    pub merit: f64,
}

impl Packing {
    /// The packings that give different results for these `views`.
    pub fn choices(views: &[ViewSize]) -> Vec<Self> {
        let as_asked = Self::AsAsked.columns(views);
        let mut choices = vec![Self::AsAsked];
        if as_asked.is_empty() {
            // No view is movable.
            return choices;
        }
        for packing in [Self::OneColumn, Self::ColumnEach] {
            if packing.columns(views) != as_asked {
                choices.push(packing);
            }
        }
        choices.push(Self::Below);
        choices
    }

    /// For each column, the indices of its views.
    fn columns(self, views: &[ViewSize]) -> Vec<Vec<usize>> {
        let mut columns: Vec<Vec<usize>> = Vec::new();
        for position in [ViewPosition::Alone, ViewPosition::Beside, ViewPosition::AtFoot] {
            for index in (0..views.len()).filter(|&index| views[index].position == position) {
                match columns.last_mut() {
                    Some(column) if self.joins_column(position, views[column[0]].position) => {
                        column.push(index)
                    }
                    _ => columns.push(vec![index]),
                }
            }
        }
        columns
    }

    /// Whether a view that asks for `position` joins a column whose first view asked for `first`.
    fn joins_column(self, position: ViewPosition, first: ViewPosition) -> bool {
        match self {
            Self::AsAsked => first != ViewPosition::Alone,
            Self::OneColumn => true,
            Self::ColumnEach => position == ViewPosition::AtFoot,
            Self::Below => false,
        }
    }

    /// Arranges `views` next to a `grid` whose top left corner is at 0, 0.
    ///
    /// On a canvas of a given size, views begin at their least size and grow into the `spare`
    /// room. On a canvas that grows, `spare` is `None` and they get what they want.
    pub fn pack(self, views: &[ViewSize], grid: Size, spare: Option<Size>, em: i32) -> Packed {
        let is_tight = spare.is_some();
        // A figure that draws only its views has a grid of no size.
        let has_no_grid = grid == Size::default();
        let mut columns = Vec::new();
        for members in self.columns(views) {
            columns.push(Column::new(views, &members, is_tight, em));
        }
        let spare = spare.unwrap_or_default();
        let gap = em * 3 / 2;
        // The columns stand side by side, with a gap between each and the next.
        let width = columns.iter().map(|column| column.size.width + gap).sum::<i32>() - gap;
        let least_height = columns.iter().map(|column| column.size.height).max().unwrap_or(0);
        let wanted_height =
            columns.iter().map(|column| column.wanted_height).fold(least_height, i32::max);
        let height = wanted_height.min(least_height + spare.height);
        // This is the rectangle that the columns may fill.
        let room = if has_no_grid {
            Rect::new(0, 0, width + spare.width, height)
        } else if self == Self::Below {
            Rect::new(0, grid.height + em, width.max(grid.width), height)
        } else {
            Rect::new(grid.width + gap, 0, width + spare.width, height.max(grid.height))
        };

        // The columns share the extra width in proportion to what each can use.
        let usable: i32 = columns.iter().map(|column| column.usable_extra).sum();
        let extra = (room.width - width).min(usable);
        let mut places = vec![Rect::default(); views.len()];
        let mut x = room.x;
        for column in &columns {
            let column_width = column.size.width + column.usable_extra * extra / usable.max(1);
            column.place(Rect { x, width: column_width, ..room }, &mut places);
            x += column_width + gap;
        }

        self.evaluate(views, grid, places)
    }

    /// Works out the size and the merit of a `grid` with its `views` at these `places`.
    fn evaluate(self, views: &[ViewSize], grid: Size, places: Vec<Rect>) -> Packed {
        let mut size = grid;
        for place in places.iter().filter(|place| !place.is_empty()) {
            size.width = size.width.max(place.right());
            size.height = size.height.max(place.bottom());
        }
        let indent = if self == Self::Below { (size.width - grid.width) / 2 } else { 0 };
        let covered = area(grid) + places.iter().map(|place| area(place.size())).sum::<f64>();
        let filled = if covered > 0.0 { covered / area(size) } else { 1.0 };
        // Blank space is what a reader notices most, so the share that is filled is squared.
        let merit = filled * filled * share_granted(views, &places);
        Packed { places, size, indent, covered, merit }
    }
}

pub fn area(size: Size) -> f64 {
    f64::from(size.width) * f64::from(size.height)
}

/// How much of their wanted size the elastic views get. It is 1 if they get all of it, and falls
/// for each view whose place is too small.
fn share_granted(views: &[ViewSize], places: &[Rect]) -> f64 {
    let mut granted = 1.0;
    for (view, place) in views.iter().zip(places) {
        if view.is_elastic() && view.position.is_movable() {
            let used = Size {
                width: place.width.min(view.wanted.width),
                height: place.height.min(view.wanted.height),
            };
            // The root turns a share of the area into a share of each side.
            granted *= (area(used) / area(view.wanted)).sqrt();
        }
    }
    granted
}

/// One view in a column.
struct Member {
    /// Its index among all the views of the grid.
    index: usize,
    view: ViewSize,
    /// Its height before it gets any share of spare room.
    height: i32,
}

/// Views that stand under one another.
struct Column {
    members: Vec<Member>,
    gap: i32,
    /// Its size before it gets any share of spare room.
    size: Size,
    wanted_height: i32,
    /// How much wider it may get.
    usable_extra: i32,
}

impl Column {
    /// A column of the views at `indices`. If room `is_tight`, each view begins at its least size.
    fn new(views: &[ViewSize], indices: &[usize], is_tight: bool, em: i32) -> Self {
        let gap = em / 2;
        let gaps = gap * (indices.len() as i32 - 1);
        let mut members = Vec::new();
        let mut size = Size { width: 0, height: gaps };
        let mut wanted_height = gaps;
        let mut usable_width = 0;
        for &index in indices {
            let view = views[index];
            let first_size = match view.least {
                Some(least) if is_tight => least,
                _ => view.wanted,
            };
            members.push(Member { index, view, height: first_size.height });
            size.width = size.width.max(first_size.width);
            size.height += first_size.height;
            wanted_height += view.wanted.height;
            // A diagram can use twice its width. Text can use only a third more, since its lines
            // look lost in a much wider column.
            let usable =
                if view.is_elastic() { view.wanted.width * 2 } else { view.wanted.width * 4 / 3 };
            usable_width = usable_width.max(usable);
        }
        Self { members, gap, size, wanted_height, usable_extra: usable_width - size.width }
    }

    /// Puts each member in `places`. The elastic ones share the spare height of `room` equally.
    fn place(&self, room: Rect, places: &mut [Rect]) {
        let elastic_count =
            self.members.iter().filter(|member| member.view.is_elastic()).count() as i32;
        let share = (room.height - self.size.height) / elastic_count.max(1);
        let mut top = room.y;
        for member in &self.members {
            let height =
                if member.view.is_elastic() { member.height + share } else { member.height };
            let y = if member.view.position == ViewPosition::AtFoot {
                room.bottom() - height
            } else {
                top
            };
            places[member.index] = Rect { y, height, ..room };
            top += height + self.gap;
        }
    }
}
