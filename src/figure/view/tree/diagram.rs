//! The search trees of a figure, and the room that they need.

use super::layout::{ArrangedTree, BoxTexts};
use super::view::TreeView;
use crate::analysis::SearchTree;
use crate::base::error::{Error, Result};
use crate::draw::{Picture, Rect, Size};
use crate::figure::cells::Ranges;
use crate::figure::layout::{SideRoom, ViewPosition};
use crate::figure::view::traits::{Context, SideView, View, side_title_style};
use crate::figure::{Contents, Label, Style};
use crate::trace::{Frontier, Solution};

/// The searches of a figure may have this many steps in all, if their trees are to be drawn.
const MAX_STEPS: usize = 500_000;
/// The view is at least this many ems wide.
const NARROWEST: i32 = 12;
/// The view grows with its tree, up to this many ems in width and in height.
const LARGEST: i32 = 28;
/// With no grid beside it, the view may grow to this many ems.
const LARGEST_WITHOUT_GRID: i32 = 72;
/// The size, in ems, to which the view shrinks when room is short.
const CRAMPED_WIDTH: i32 = 20;
const CRAMPED_HEIGHT: i32 = 13;
/// The height of the view's title, in ems.
const TITLE_HEIGHT: i32 = 2;

pub struct TreeDiagram {
    /// For each panel, the tree of each of its solvers.
    trees: Vec<Vec<ArrangedTree>>,
    texts: BoxTexts,
    title: String,
    /// The greatest width and height of the view, in ems.
    most_ems: i32,
}

/// Whether the boxes of this search's nodes should show their f. They should if the search sorts
/// its frontier by a number, or has estimates.
fn has_numbers(solution: &Solution) -> bool {
    let is_unsorted = matches!(solution.priority.frontier, Frontier::Queue | Frontier::Stack);
    !is_unsorted || solution.kind.has_estimates
}

impl TreeDiagram {
    pub fn new(style: &Style, contents: &Contents<'_>, ranges: &Ranges) -> Result<Self> {
        let steps: usize = contents.solutions.iter().map(|solution| solution.search.steps()).sum();
        if steps > MAX_STEPS {
            let error = Error::input("the search trees are past the limit of 500,000 steps");
            return Err(error.hint("use a smaller grid, or `beside: chart`").about("style.beside"));
        }
        // All panels have the same lattice, so the first grid stands for them all.
        let grid = &contents.panels[0].history.maze.grid;
        let arranged = |solution| ArrangedTree::new(SearchTree::new(solution, *grid.lattice()));
        let mut trees = Vec::new();
        for history in contents.histories() {
            trees.push(history.solutions.iter().map(arranged).collect());
        }
        let shows_numbers = contents.solutions.iter().any(|solution| has_numbers(solution));
        let texts = BoxTexts {
            font: style.font.clone(),
            names: grid.widest_captions(),
            number: if shows_numbers { Some(ranges.widest(Label::F)) } else { None },
        };
        let most_ems = if style.has_board { LARGEST } else { LARGEST_WITHOUT_GRID };
        Ok(Self { trees, texts, title: style.words.get("view-tree"), most_ems })
    }
}

impl SideRoom for TreeDiagram {
    fn measure(&self, em: i32, _: i32) -> Size {
        let box_size = self.texts.full_box(em).size;
        let mut columns = 1.0;
        let mut levels = 1;
        for tree in self.trees.iter().flatten() {
            columns = tree.width.max(columns);
            levels = tree.levels.max(levels);
        }
        // Boxes stand half an em apart, and levels stand a whole em apart.
        let width = (columns * f64::from(box_size.width + em / 2)) as i32;
        let height = (levels as i32).saturating_mul(box_size.height + em);
        let title_width = self.texts.font.width(&self.title, side_title_style(em));
        Size {
            width: width.clamp(NARROWEST * em, self.most_ems * em).max(title_width),
            height: TITLE_HEIGHT * em + height.min((self.most_ems - TITLE_HEIGHT) * em),
        }
    }

    fn least(&self, em: i32) -> Option<Size> {
        // `measure` ignores the width that it is given.
        let any_width = 0;
        let Size { width, height } = self.measure(em, any_width);
        Some(Size { width: width.min(CRAMPED_WIDTH * em), height: height.min(CRAMPED_HEIGHT * em) })
    }

    fn position(&self) -> ViewPosition {
        ViewPosition::Alone
    }
}

impl SideView for TreeDiagram {
    fn open<'a>(
        &'a self,
        context: &'a Context<'a>,
        panel: usize,
        place: Rect,
        picture: &mut Picture,
    ) -> Box<dyn View + 'a> {
        let title = context.side_title(&self.title);
        picture.add_to_backdrop(title.map(|shape| shape.moved(place.x, place.y)));
        let top = place.y + TITLE_HEIGHT * context.em;
        let under_title = Rect::from_edges(place.x, top, place.right(), place.bottom());
        let trees = &self.trees[panel];
        Box::new(TreeView::new(context, panel, trees, &self.texts, under_title, picture))
    }
}
