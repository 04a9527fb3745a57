//! Which views stand by each grid. A new kind of side view is added here.

use super::blank_table::BlankTables;
use super::chart::FrontierChart;
use super::cost_table::CostTables;
use super::frontier::FrontierList;
use super::key::LabelKey;
use super::pseudocode::CodeListing;
use super::sentences::SentenceBar;
use super::table::StepTables;
use super::traits::SideView;
use super::tree::TreeDiagram;
use crate::base::error::{Error, Result};
use crate::figure::cells::Ranges;
use crate::figure::{Beside, Contents, FigureSpec, Style};

/// The views that stand by each grid of a figure, from the top down.
pub fn side_views(
    spec: &FigureSpec<'_>,
    style: &Style,
    contents: &Contents<'_>,
    ranges: &Ranges,
) -> Result<Vec<Box<dyn SideView>>> {
    let mut views: Vec<Box<dyn SideView>> = Vec::new();
    // If there are solvers but the figure ends before they begin, only pseudocode has anything
    // to show.
    let ends_before_search = !contents.solutions.is_empty()
        && !spec.showings.iter().any(|showing| showing.has_search_begun);
    // On a blank sheet, which a student fills in, `beside` only chooses the kind of empty table.
    let asked_for: &[Beside] = if style.has_blank_table { &[] } else { &style.beside };
    for &view in asked_for {
        if ends_before_search && view != Beside::Pseudocode {
            continue;
        }
        views.push(match view {
            Beside::Frontier => Box::new(FrontierList::new(style, contents, ranges)),
            Beside::Pseudocode => Box::new(CodeListing::new(style, contents, &spec.showings)?),
            Beside::Table => Box::new(CostTables::new(style, contents, ranges)?),
            Beside::Tree => Box::new(TreeDiagram::new(style, contents, ranges)?),
            Beside::Chart => Box::new(FrontierChart::new(style, contents)),
        });
    }
    if !ends_before_search && contents.has_key_beside && !contents.key.is_empty() {
        views.push(Box::new(LabelKey::new(style, &contents.key)));
    }
    if let Some(bar) = SentenceBar::new(style, contents, ranges, &spec.showings) {
        views.push(Box::new(bar));
    }
    // An answer key has one table. If the scene asks for the table of costs, the loop above has
    // added it. Otherwise the table of steps is added here. A blank sheet gets an empty copy of
    // the table that its answer key has.
    let has_cost_table = style.beside.contains(&Beside::Table);
    if style.has_blank_table {
        let headings = if has_cost_table {
            CostTables::new(style, contents, ranges)?.headings()
        } else {
            // Only the columns are wanted, so the full table need not be split into pages.
            let rows_per_page = None;
            StepTables::new(style, contents, ranges, rows_per_page)?.headings()
        };
        views.push(Box::new(BlankTables::new(spec, style, headings)));
    } else if style.has_table && !has_cost_table {
        views.push(Box::new(StepTables::new(style, contents, ranges, spec.rows_per_page)?));
    }
    if views.is_empty() && !style.has_board {
        return Err(Error::input("with `board: false`, this picture has nothing to show")
            .hint("add a view to `beside`, and show a moment of the search")
            .about("style.board"));
    }
    Ok(views)
}
