//! What every view is, and what it is given.

use crate::draw::{Anchor, Ink, Inks, Picture, Rect, Shape, TextStyle};
use crate::figure::cells::{CellStyle, Printer};
use crate::figure::layout::SideRoom;
use crate::figure::{Contents, Role, Style};
use crate::replay::Board;
use crate::space::Cell;
use crate::timeline::Progress;

/// One part of a figure. It adds its groups and items to the picture when it is
/// made, and keeps them up to date from then on.
pub trait View: Send {
    /// Declares the inks that it may draw in, beyond those that are common to all views.
    fn inks(&self, _inks: &mut Inks) {}

    fn update(&mut self, now: &Now<'_>, picture: &mut Picture);

    /// For the view of a grid or a graph: where it shows `cell`, if it does.
    fn place_of(&self, _cell: Cell) -> Option<Rect> {
        None
    }
}

/// A kind of view that stands beside each grid, or under it.
pub trait SideView: SideRoom + Send + Sync {
    /// Over how many pages it goes on. A finished picture's `counted` says which one to show.
    fn pages(&self) -> usize {
        1
    }

    /// The view for `panel`. `place` is as wide as the whole column.
    fn open<'a>(
        &'a self,
        context: &'a Context<'a>,
        panel: usize,
        place: Rect,
        picture: &mut Picture,
    ) -> Box<dyn View + 'a>;
}

/// All that is settled before the first frame.
pub struct Context<'a> {
    pub style: &'a Style,
    pub contents: Contents<'a>,
    pub cells: CellStyle,
    pub printer: Printer,
    /// The size of ordinary text.
    pub em: i32,
}

impl Context<'_> {
    /// What lies behind all else: the background, or nothing.
    pub fn page_inks(&self) -> [Ink; 2] {
        [self.cells.theme[Role::Background], self.cells.outside]
    }

    /// Declares a plate of this `fill`, with text on it.
    pub fn add_plate_inks(&self, fill: Ink, inks: &mut Inks) {
        let theme = &self.cells.theme;
        inks.add_smooth(&[fill], &self.page_inks());
        inks.add_smooth(&[theme.text_on(fill)], &[fill]);
    }

    /// The title of a view beside the grid, from the top left corner of its place.
    pub fn side_title(&self, title: &str) -> impl Iterator<Item = Shape> + use<> {
        let baseline =
            TextStyle::regular(self.em).baseline(0, self.em * 13 / 8 - (self.em / 6).max(1));
        self.style.font.text(
            title,
            TextStyle::bold(self.em * 11 / 10),
            [0, baseline].into(),
            Anchor::Left,
            self.cells.theme[Role::Text],
        )
    }

    /// Declares ordinary and muted text on the page.
    pub fn add_text_inks(&self, inks: &mut Inks) {
        inks.add_smooth(
            &[Role::Text, Role::Muted].map(|role| self.cells.theme[role]),
            &self.page_inks(),
        );
    }
}

/// The moment that the picture is to show.
pub struct Now<'a> {
    pub panels: &'a [PanelState<'a>],
}

/// One panel at one moment.
pub struct PanelState<'a> {
    pub board: Board<'a>,
    pub progress: Progress,
    /// Whether it has gone on, or back, since the last update.
    pub has_moved: bool,
    /// The cells that may have changed since then, in reading order.
    pub changed: Vec<Cell>,
    /// Likewise the lines that no tile can show, by their ends.
    pub changed_lines: Vec<[Cell; 2]>,
}
