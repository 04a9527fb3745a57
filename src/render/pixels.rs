//! A figure as pixels, each of which is an index into a palette.

use crate::base::error::Result;
use crate::draw::Size;
use crate::encode::Animation;
use crate::figure::{Drawing, Figure, Medium, Role};
use crate::raster::{Frame, Painter, Palette, Rasteriser};
use crate::timeline::{Progress, Timing};

/// What the frames of one figure have in common, such as their size and their palette.
pub struct FrameFormat {
    size: Size,
    points_per_pixel: Option<f32>,
    palette: Palette,
    is_transparent: bool,
}

impl FrameFormat {
    /// What an encoder needs to know of these frames, if they play by `timing`.
    pub fn animation(&self, timing: &Timing) -> Animation<'_> {
        Animation {
            size: self.size,
            points_per_pixel: self.points_per_pixel,
            palette: &self.palette,
            fps: timing.fps,
            plays: timing.plays,
            is_transparent: self.is_transparent,
        }
    }
}

/// A drawing, and its pixels, which are repainted wherever it changes.
pub struct Pixels<'a> {
    drawing: Drawing<'a>,
    rasteriser: Rasteriser,
}

impl<'a> Pixels<'a> {
    pub fn new(figure: &'a Figure<'a>) -> (Self, FrameFormat) {
        let drawing = Drawing::new(figure);
        let style = figure.style();
        // A still's pixels may be partly transparent, but an animation's cannot. So an animation's
        // smooth edges are blended with a matte, which is the background's colour.
        let is_animation = figure.medium() == Medium::Frames;
        let matte = if is_animation { Some(style.theme[Role::Background]) } else { None };
        let palette = Palette::new(&drawing.inks(), matte);
        let painter = Painter::new(palette.clone(), style.font.clone());
        let rasteriser = Rasteriser::new(drawing.picture(), painter);
        let frame_format = FrameFormat {
            size: figure.size(),
            points_per_pixel: figure.points_per_pixel(),
            palette,
            is_transparent: style.is_transparent,
        };
        (Self { drawing, rasteriser }, frame_format)
    }

    /// Fails if the figure is too crowded to be drawn at more than one moment.
    pub fn check_can_change(&self) -> Result<()> {
        self.rasteriser.check_can_follow(self.drawing.picture())
    }

    /// See [`Rasteriser::has_crowd`].
    #[cfg(test)]
    pub fn has_crowd(&self) -> bool {
        self.rasteriser.has_crowd()
    }

    /// Moves each panel to its `progress`, and gives what changed, if anything did.
    pub fn advance(&mut self, progress: &[Progress]) -> Option<Frame> {
        self.drawing.forget_replaced_tiles();
        self.rasteriser.frame(self.drawing.advance(progress))
    }

    /// The frames for some `moments`. Each moment says how far the panels have got, and for how
    /// many ticks they stay there. There are `fps` ticks in a second. A moment in which nothing
    /// changes lengthens the frame before it.
    pub fn frames(
        mut self,
        mut moments: impl Iterator<Item = (Vec<Progress>, u32)>,
    ) -> impl Iterator<Item = Frame> {
        // A frame waits until the next change, since only then is its length known.
        let mut waiting: Option<Frame> = None;
        let mut previous_progress = Vec::new();
        std::iter::from_fn(move || {
            for (progress, ticks) in moments.by_ref() {
                let changes =
                    if progress == previous_progress { None } else { self.advance(&progress) };
                previous_progress = progress;
                if let Some(frame) = changes {
                    // The new frame begins to wait, so the frame that was waiting is finished.
                    if let Some(finished) = waiting.replace(Frame { ticks, ..frame }) {
                        return Some(finished);
                    }
                } else if let Some(frame) = &mut waiting {
                    frame.ticks += ticks;
                }
            }
            waiting.take()
        })
    }
}
