//! The traits that views implement, and the data that views are given.

use crate::draw::{Anchor, Ink, Inks, Picture, PixelPoint, Rect, Shape, TextStyle};
use crate::figure::cells::{CellStyle, Printer};
use crate::figure::layout::SideRoom;
use crate::figure::{Contents, Role, Style};
use crate::replay::Board;
use crate::space::Cell;
use crate::timeline::{Phase, Progress};

/// One part of a figure. It adds its groups and items to the picture when it is
/// made, and keeps them up to date from then on.
pub trait View: Send {
    /// Declares the inks that it may draw in, beyond those that are common to all views.
    fn inks(&self, _inks: &mut Inks) {}

    /// Changes its part of `picture` to show the panels as they are `now`.
    fn update(&mut self, now: &Now<'_>, picture: &mut Picture);
}

/// A kind of view that stands beside each grid, or under it.
pub trait SideView: SideRoom + Send + Sync {
    /// How many pages the view needs. [`Progress::counted`] says which page to show. That field
    /// usually counts steps, but a finished picture has no step to count.
    fn pages(&self) -> usize {
        1
    }

    /// The view for `panel`. `place` is as wide as the whole column of side views.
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
    /// Writes the numbers and other labels of cells.
    pub printer: Printer,
    /// The size of ordinary text, in pixels.
    pub em: i32,
}

impl Context<'_> {
    /// The inks that may lie behind everything else: the theme's background, and the ink outside
    /// the grid, which has no colour on a transparent page.
    pub fn page_inks(&self) -> [Ink; 2] {
        [self.cells.theme[Role::Background], self.cells.outside]
    }

    /// Declares the inks of a plate, which is a rounded box of this `fill` with text on it.
    pub fn add_plate_inks(&self, fill: Ink, inks: &mut Inks) {
        let theme = &self.cells.theme;
        inks.add_smooth(&[fill], &self.page_inks());
        inks.add_smooth(&[theme.text_on(fill)], &[fill]);
    }

    /// The shapes of a side view's title, measured from the top left corner of the view's place.
    /// `use<>` says that the shapes borrow neither `self` nor `title`.
    pub fn side_title(&self, title: &str) -> impl Iterator<Item = Shape> + use<> {
        // The title lines up with the first row of the frontier's list, so these two sizes are
        // the same as in `frontier.rs`.
        let row_height = self.em * 13 / 8;
        let gap_under_row = (self.em / 6).max(1);
        let baseline = TextStyle::regular(self.em).baseline(0, row_height - gap_under_row);
        let bold = side_title_style(self.em);
        let ink = self.cells.theme[Role::Text];
        self.style.font.text(title, bold, PixelPoint::new(0, baseline), Anchor::Left, ink)
    }
}

/// The style of the title of a view beside the grid.
pub fn side_title_style(em: i32) -> TextStyle {
    TextStyle::bold(em * 11 / 10)
}

/// The moment that the picture is to show.
pub struct Now<'a> {
    pub panels: &'a [PanelState<'a>],
    /// How far each panel has got.
    pub progress: &'a [Progress],
}

/// One panel at one moment.
pub struct PanelState<'a> {
    /// The state of every cell.
    pub board: Board<'a>,
    pub progress: Progress,
    /// Whether the panel has gone forward or back in time since the previous update.
    pub has_moved: bool,
    /// The cells that may have changed since the previous update, in reading order.
    pub changed: Vec<Cell>,
    /// The lines between two cells that may have changed since then. A line that is drawn as part
    /// of its cells' tiles is not listed.
    pub changed_free_lines: Vec<[Cell; 2]>,
}

impl PanelState<'_> {
    /// Whether the panel's maze is finished.
    pub fn is_built(&self) -> bool {
        !matches!(self.progress.phase, Phase::Generation(_))
    }
}
