//! Where everything goes, given the size of the text and of a cell.

use super::geometry::Geometry;
use super::legend::{Entry, Flow};
use super::numbers::Ranges;
use super::sidebar::Sidebar;
use super::{Label, Style, Walls};
use crate::draw::{Rect, Size, TextStyle};
use crate::grid::Lattice;

/// All that a picture has to make room for.
pub struct Contents<'a> {
    pub style: &'a Style,
    pub lattice: Lattice,
    /// `None` for an open map.
    pub walls: Option<Walls>,
    pub panels: usize,
    /// The columns, if they are not ours to choose.
    pub columns: Option<usize>,
    pub title: &'a str,
    pub headings: Vec<&'a str>,
    pub statuses: Vec<String>,
    /// Each legend that will be shown.
    pub legends: Vec<Vec<Entry>>,
    pub ranges: &'a Ranges,
    /// The key that goes below the frontier's list.
    pub key: &'a [(Label, String)],
    /// Whether the title may stand in for the one panel's heading.
    pub title_is_heading: bool,
}

/// The text around the grids, measured at one size.
#[derive(Clone)]
pub struct Chrome {
    pub em: i32,
    pub title: Vec<String>,
    pub sidebar: Sidebar,
    /// The width at which the title and the legend wrap.
    pub text_width: i32,
    title_width: i32,
    legend: Size,
    heading_width: i32,
    status_width: i32,
    /// The room for the axes' numbers, to the left of and above a grid.
    axes: Size,
}

/// The places of one panel's parts.
#[derive(Clone, Copy, Debug)]
pub struct Slot {
    pub heading: Rect,
    pub status: Rect,
    /// The tiles, without the outer half of the border.
    pub grid: Rect,
    pub list: Rect,
    /// The line that the grid and the sidebar stand on.
    pub bottom: i32,
}

/// A finished layout.
#[derive(Clone)]
pub struct Layout {
    pub canvas: Size,
    pub chrome: Chrome,
    pub geometry: Geometry,
    pub title: Rect,
    pub legend: Rect,
    /// Whether each status is under its heading, rather than beside it.
    pub is_stacked: bool,
    first_slot: Slot,
    slot_stride: Size,
    columns: usize,
}

impl Layout {
    pub fn slot(&self, panel: usize) -> Slot {
        let (column, row) = ((panel % self.columns) as i32, (panel / self.columns) as i32);
        self.first_slot.moved(column * self.slot_stride.width, row * self.slot_stride.height)
    }

    /// The same, in the middle of a larger canvas.
    pub fn centred_on(self, canvas: Size) -> Self {
        let (dx, dy) =
            ((canvas.width - self.canvas.width) / 2, (canvas.height - self.canvas.height) / 2);
        Self {
            canvas,
            title: self.title.moved(dx, dy),
            legend: self.legend.moved(dx, dy),
            first_slot: self.first_slot.moved(dx, dy),
            ..self
        }
    }
}

impl Slot {
    fn moved(self, dx: i32, dy: i32) -> Self {
        let [heading, status, grid, list] =
            [self.heading, self.status, self.grid, self.list].map(|rect| rect.moved(dx, dy));
        Self { heading, status, grid, list, bottom: self.bottom + dy }
    }
}

impl Chrome {
    pub fn new(contents: &Contents<'_>, em: i32, text_width: i32) -> Self {
        let (style, font) = (contents.style, &contents.style.font);
        let flow = Flow { font, em, width: text_width };
        let boxes = contents.legends.iter().flat_map(|entries| flow.boxes(entries));
        let legend = boxes.fold(Size::default(), |size, entry| Size {
            width: size.width.max(entry.right()),
            height: size.height.max(entry.bottom()),
        });
        let sidebar = Sidebar::new(style, contents.ranges, &contents.lattice, contents.key, em);
        let mut chrome = Self {
            em,
            title: Vec::new(),
            sidebar,
            text_width,
            title_width: 0,
            legend,
            heading_width: 0,
            status_width: 0,
            axes: Size::default(),
        };
        chrome.title = font.wrap(contents.title, chrome.title_style(), text_width);
        chrome.title_width = chrome
            .title
            .iter()
            .map(|line| font.width(line, chrome.title_style()))
            .max()
            .unwrap_or(0);
        if style.has_captions {
            // A pixel to spare, for the edges of the last letter.
            let widest = |widths: &mut dyn Iterator<Item = i32>| {
                widths.max().filter(|&width| width > 0).map_or(0, |width| width + 2)
            };
            chrome.heading_width = widest(
                &mut contents.headings.iter().map(|text| font.width(text, chrome.heading_style())),
            );
            chrome.status_width = widest(
                &mut contents.statuses.iter().map(|text| font.width(text, TextStyle::regular(em))),
            );
        }
        if style.has_axes {
            let digits =
                font.width(&(contents.lattice.height() - 1).to_string(), chrome.axis_style());
            chrome.axes =
                Size { width: digits + em * 2 / 3, height: chrome.axis_style().line_height() };
        }
        chrome
    }

    pub fn title_style(&self) -> TextStyle {
        TextStyle::bold(self.em * 7 / 4)
    }

    pub fn heading_style(&self) -> TextStyle {
        TextStyle::bold(self.em * 7 / 6)
    }

    pub fn axis_style(&self) -> TextStyle {
        TextStyle::regular((self.em * 4 / 5).max(9))
    }

    pub fn margin(em: i32) -> i32 {
        2 * em
    }

    /// The smallest canvas that holds everything with cells of this `pitch`.
    pub fn lay_out(&self, contents: &Contents<'_>, pitch: i32, columns: usize) -> Layout {
        let (em, margin, geometry) =
            (self.em, Self::margin(self.em), Geometry::new(pitch, contents.walls));
        let (lattice, list) = (&contents.lattice, self.sidebar.list);
        let tiles =
            Size { width: lattice.width() as i32 * pitch, height: lattice.height() as i32 * pitch };
        let border = geometry.inner.x.max(1);
        let list_x = tiles.width + 2 * border + em * 3 / 2;
        let body_width =
            if list.width > 0 { list_x + list.width } else { tiles.width + 2 * border };
        let body_height = (tiles.height + 2 * border).max(list.height + self.sidebar.key_height);

        let beside_title = contents.title_is_heading
            && self.title.len() == 1
            && self.title_width + 2 * em + self.status_width <= body_width;
        let is_stacked = !beside_title && self.heading_width + em + self.status_width > body_width;
        let slot_width = body_width.max(self.status_width).max(self.heading_width.min(14 * em));
        let (heading, status) = match beside_title {
            true => (Rect::default(), Rect::default()),
            false => self.caption(contents, slot_width, is_stacked),
        };
        // Markers that overhang a small cell must stay clear of the caption.
        let caption_height = heading.bottom().max(status.bottom());
        let body_y =
            caption_height + self.axes.height + if caption_height > 0 { em * 2 / 3 } else { 0 };
        let slot_stride = Size {
            width: self.axes.width + slot_width + 2 * em,
            height: body_y + body_height + em * 5 / 4,
        };
        let rows = contents.panels.div_ceil(columns) as i32;
        let panels_width =
            slot_stride.width.saturating_mul(columns as i32) - 2 * em - self.axes.width;
        let panels_height = slot_stride.height.saturating_mul(rows) - em * 5 / 4;

        // The axes hang in the margin, so that the title lines up with the grid.
        let side = margin.max(self.axes.width + em / 2);
        let width = panels_width.max(self.title_width).max(self.legend.width);
        let title_height = self.title_style().line_height() * self.title.len() as i32;
        let title = Rect::new(side, em * 4 / 3, width, title_height);
        let (x, y) = (
            side + (width - panels_width) / 2,
            title.bottom() + if title_height > 0 { em * 3 / 4 } else { 0 },
        );
        let legend = Rect::new(
            side,
            y.saturating_add(panels_height).saturating_add(em),
            width,
            self.legend.height,
        );
        let bottom =
            legend.y.saturating_add(if legend.height > 0 { legend.height + em } else { em / 2 });
        let status_by_title =
            Rect::new(x + slot_width - self.status_width, title.y, self.status_width, title_height);
        let first_slot = Slot {
            heading: heading.moved(x, y),
            status: if beside_title { status_by_title } else { status.moved(x, y) },
            grid: Rect::of_size(tiles).moved(x + border, y + body_y + border),
            list: Rect::of_size(list).moved(x + list_x, y + body_y),
            bottom: y + body_y + body_height,
        };
        let canvas = Size { width: width.saturating_add(2 * side), height: bottom };
        Layout {
            canvas,
            chrome: self.clone(),
            geometry,
            title,
            legend,
            is_stacked,
            first_slot,
            slot_stride,
            columns,
        }
    }

    /// The boxes of the heading and the status, from the slot's top left corner.
    fn caption(&self, contents: &Contents<'_>, width: i32, is_stacked: bool) -> (Rect, Rect) {
        let (font, line) = (&contents.style.font, self.heading_style().line_height());
        if self.heading_width == 0 && self.status_width == 0 {
            return Default::default();
        }
        if !is_stacked {
            return (
                Rect::new(0, 0, self.heading_width, line),
                Rect::new(width - self.status_width, 0, self.status_width, line),
            );
        }
        let line_counts = contents
            .headings
            .iter()
            .map(|text| font.wrap(text, self.heading_style(), width - 2).len());
        let lines =
            if self.heading_width <= width { 1 } else { line_counts.max().unwrap_or(1) as i32 };
        let heading = Rect::new(0, 0, self.heading_width.min(width), lines * line);
        (
            heading,
            Rect::new(
                0,
                heading.bottom(),
                self.status_width,
                TextStyle::regular(self.em).line_height(),
            ),
        )
    }
}
