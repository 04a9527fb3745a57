//! How good a layout is. Layouts for a slide, a page and a window are all scored here.
//!
//! Larger cells and larger text raise the score, which is then multiplied by some merits. A merit
//! is a number from 0 to 1, where 1 is best.

use super::arrange::Choices;
use super::places::Layout;
use crate::draw::Size;

/// On a screen, text of less than this share of its natural size is a last resort.
const LEGIBLE_SHARE: f64 = 0.75;
/// On a slide or a page, gaps in the last row of panels cost at most this share of the score. The
/// share is small, so that the gaps only decide a near tie.
const FULLNESS_WEIGHT: f64 = 0.2;
/// A slide looks full once its panels cover this share of the room between title and legend.
const FULL_SHARE: f64 = 0.75;

/// How a picture will be seen.
#[derive(Clone, Copy)]
pub enum Viewing {
    /// On a slide of this size, where any room that the picture does not use stays blank.
    OnSlide(Size),
    /// On a page, where the picture takes up only the room that it uses.
    OnPage,
    /// In a window of this size, which shrinks a larger picture until all of it shows.
    InWindow(Size),
}

/// What layouts are measured against.
#[derive(Clone, Copy)]
pub struct Scoring {
    pub viewing: Viewing,
    /// The size of text that suits the slide, the page or the window.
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
        // Cells are roomy once they are three ems wide, and 1.5 times the smallest pitch.
        let roomy = (3 * self.natural_em).max(self.smallest_pitch * 3 / 2);
        // Until cells are roomy, the score grows with the square of their pitch. Up to double
        // the roomy pitch it grows in proportion to the pitch, and then with the square root.
        let cell_score = f64::from(pitch.min(2 * roomy)).sqrt()
            * f64::from(pitch).sqrt()
            * f64::from(pitch.min(roomy));
        // On paper the natural size of text is about 10 pt, so any smaller text is hard to read.
        let legible_share = if let Viewing::OnPage = self.viewing { 1.0 } else { LEGIBLE_SHARE };
        let legibility = (f64::from(em) / (legible_share * f64::from(self.natural_em))).min(1.0);
        // Cubing makes the score fall steeply once the text is too small.
        cell_score * f64::from(em) * cubed(legibility)
    }

    /// How well `layout` suits the place where it is seen.
    fn viewing_merit(&self, layout: &Layout, choices: Choices<'_>) -> f64 {
        let canvas = layout.canvas;
        // Gaps in the last row of panels lower this from 1, by at most `FULLNESS_WEIGHT`.
        let tie_break = 1.0 - FULLNESS_WEIGHT + FULLNESS_WEIGHT * choices.fullness();
        match self.viewing {
            Viewing::OnSlide(slide) => {
                let title_and_legend = canvas.height - layout.body_height;
                let free_height = slide.height - title_and_legend;
                let free_area = f64::from(slide.width) * f64::from(free_height);
                let share = layout.covered / free_area;
                (share / FULL_SHARE).min(1.0) * tie_break
            }
            Viewing::OnPage => tie_break,
            Viewing::InWindow(window) => {
                let across = f64::from(window.width) / f64::from(canvas.width);
                let down =
                    f64::from(window.height) / self.height_with_natural_text(layout, choices);
                let scale = across.min(down).min(1.0);
                // The score is roughly pitch * pitch * em, and the window shrinks all three factors
                // by `scale`.
                cubed(scale) * choices.fullness()
            }
        }
    }

    /// About how high `layout` would be if its text had not shrunk. Text should shrink to make
    /// way for cells, and not just to make a picture shorter.
    fn height_with_natural_text(&self, layout: &Layout, choices: Choices<'_>) -> f64 {
        let rows = choices.needs.rows(choices.columns) as f64;
        let grids_height = rows * f64::from(layout.geometry.size.height);
        let text_height = f64::from(layout.canvas.height) - grids_height;
        let growth = (f64::from(self.natural_em) / f64::from(layout.text.em)).max(1.0);
        // The growth counts twice, since larger text has both taller lines and more lines.
        grids_height + text_height * growth * growth
    }
}

fn cubed(number: f64) -> f64 {
    number * number * number
}
