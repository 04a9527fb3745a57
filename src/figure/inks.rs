//! Lists every ink that a figure may be drawn in, so that a palette can hold each one exactly.
//!
//! A palette has room for 256 colours. The theme and the inks made from it need fewer than
//! 90 of them, and the fills of cells share a fixed number of the remaining colours.

use super::view::Context;
use super::{Beside, Role};
use crate::base::names::Named;
use crate::draw::{Ink, Inks};
use crate::trace::Symbol;

/// The inks that any part of a figure may use: the theme's inks, the fills of cells, and the inks
/// of text and of the plates behind text. Each view then adds any other ink that it uses.
pub fn common_inks(context: &Context<'_>) -> Inks {
    let cells = &context.cells;
    let theme = &cells.theme;
    let page = context.page_inks();
    let mut inks = Inks::default();
    inks.flat.extend(Role::NAMES.iter().map(|&(_, role)| theme[role]));
    inks.flat.extend([Ink::BLACK, Ink::WHITE]);
    inks.flat.extend([
        cells.strong_ink(),
        cells.faint_ink(),
        cells.hatch_ink(),
        cells.current_ink(),
    ]);
    inks.flat.extend(cells.all_fills());
    // On a transparent page `cells.outside` is clear, and the background ink may lie on it.
    inks.add_smooth(&[theme[Role::Background]], &[cells.outside]);
    inks.add_smooth(&[theme[Role::Text], theme[Role::Muted]], &page);

    // Side views and callouts write their text on plates, which are rounded rectangles.
    let style = context.style;
    let has_notes = !context.contents.notes.is_empty();
    let mut plates = Vec::new();
    if style.is_narrated || has_notes || style.has_table {
        plates.push(theme.bar_ink());
    }
    if style.beside.contains(&Beside::Pseudocode) {
        // Pseudocode is drawn in the style's theme, and not in `cells.theme`.
        plates.push(style.theme.highlight_ink());
    }
    if style.beside.contains(&Beside::Frontier) {
        plates.extend([theme[Role::Floor], theme[Role::Frontier]]);
        if context.contents.symbols.contains(&Symbol::BackwardFrontier) {
            plates.push(theme[Role::BackwardFrontier]);
        }
    }
    if has_notes {
        plates.push(theme[Role::Line]);
        // A note draws a ring around its cell, and the ring may lie on any of these colours.
        let under_rings =
            [Role::Floor, Role::Wall, Role::Frontier, Role::ExpandedNear, Role::ExpandedFar];
        let ring = [theme[Role::Line], theme[Role::Background]];
        inks.add_smooth(&ring, &under_rings.map(|role| theme[role]));
    }
    for plate in plates {
        context.add_plate_inks(plate, &mut inks);
    }
    inks
}
