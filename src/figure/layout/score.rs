//! How good a layout is. Every kind of room scores its layouts in this one way.
//!
//! A score is a product. The sizes of the cells and of the text raise it, and merits lower it.
//! A merit is a number from 0 to 1, where 1 is best.

use super::arrange::Choices;
use super::places::Layout;
use crate::draw::Size;

/// On a screen, text of less than this share of its natural size is a last resort.
const LEGIBLE_SHARE: f64 = 0.75;
/// Where the height is given, the weight of a full last row of panels. It only decides a near tie.
const FULLNESS_WEIGHT: f64 = 0.2;
/// A slide looks full once its panels cover this share of the room between title and legend.
const FULL_SHARE: f64 = 0.75;

/// How a picture will be seen.
#[derive(Clone, Copy)]
pub enum Viewing {
    /// On a slide of this size, where the room that it leaves is blank.
    OnSlide(Size),
    /// On a page, of which it takes only what it uses.
    OnPage,
    /// In a window of this size, which shrinks a larger picture until all of it shows.
    InWindow(Size),
}

/// What layouts are measured against.
#[derive(Clone, Copy)]
pub struct Scoring {
    pub viewing: Viewing,
    /// The size of text that suits the room.
    pub natural_em: i32,
    /// The smallest pitch that can be read.
    pub smallest_pitch: i32,
}

impl Scoring {
    /// The score of `layout`, which was made from these `choices`.
    pub fn score(&self, layout: &Layout, choices: Choices<'_>) -> f64 {
        let sizes = self.size_score(layout.geometry.pitch, layout.text.em);
        sizes * layout.merit * self.viewing_merit(layout, choices)
    }

    /// The score for cells of this `pitch` and text of this `em`, before any merit lowers it.
    pub fn size_score(&self, pitch: i32, em: i32) -> f64 {
        // Cells are roomy once they are three ems wide, and half as wide again as they must be.
        let roomy = (3 * self.natural_em).max(self.smallest_pitch * 3 / 2);
        // Until cells are roomy, the score grows with the square of their pitch. Up to double
        // that size it grows with the pitch, and beyond that with its square root.
        let cells = f64::from(pitch.min(2 * roomy)).sqrt()
            * f64::from(pitch).sqrt()
            * f64::from(pitch.min(roomy));
        // On paper the natural size of text is about 10 pt, so any smaller text is hard to read.
        let legible_share = if let Viewing::OnPage = self.viewing { 1.0 } else { LEGIBLE_SHARE };
        let legibility = (f64::from(em) / (legible_share * f64::from(self.natural_em))).min(1.0);
        // Cubing makes the score fall steeply once the text is too small.
        cells * f64::from(em) * cubed(legibility)
    }

    /// How well `layout` suits the place where it is seen.
    fn viewing_merit(&self, layout: &Layout, choices: Choices<'_>) -> f64 {
        let canvas = layout.canvas;
        // Gaps in the last row of panels lower this from 1, but by no more than the weight.
        let tie_break = 1.0 - FULLNESS_WEIGHT + FULLNESS_WEIGHT * choices.fullness();
        match self.viewing {
            Viewing::OnSlide(slide) => {
                let title_and_legend = canvas.height - layout.body_height;
                let height = slide.height - title_and_legend;
                let share = layout.covered / (f64::from(slide.width) * f64::from(height));
                (share / FULL_SHARE).min(1.0) * tie_break
            }
            Viewing::OnPage => tie_break,
            Viewing::InWindow(window) => {
                let across = f64::from(window.width) / f64::from(canvas.width);
                let down =
                    f64::from(window.height) / self.height_with_natural_text(layout, choices);
                // The score goes by the square of the pitch times the size of the text, so a
                // picture that is shrunk loses by the cube of its scale.
                cubed(across.min(down).min(1.0)) * choices.fullness()
            }
        }
    }

    /// About how high `layout` would be if its text had not shrunk. Text should shrink to make
    /// way for cells, and not just to make a picture shorter.
    fn height_with_natural_text(&self, layout: &Layout, choices: Choices<'_>) -> f64 {
        let rows = choices.needs.rows(choices.columns) as f64;
        let of_grids = rows * f64::from(layout.geometry.size.height);
        let of_text = f64::from(layout.canvas.height) - of_grids;
        let growth = (f64::from(self.natural_em) / f64::from(layout.text.em)).max(1.0);
        // Larger text has both higher lines and more of them.
        of_grids + of_text * growth * growth
    }
}

fn cubed(number: f64) -> f64 {
    number * number * number
}
