//! Other ways to write the same frame. A pixel that does not change may be left
//! clear or painted again in its colour, and which packs better depends on its neighbours.

use crate::draw::Rect;
use crate::raster::{Bitmap, Frame, Run, UNCHANGED, push_run};

/// A frame with at least this many runs, that changes at least one pixel in
/// [`DENSE`], is more a new picture than a change.
const MANY_RUNS: usize = 2000;
const DENSE: u32 = 8;
/// On a first frame with more runs than this, cells are so small that following the
/// canvas would cost a sixth of the time and save a five-hundredth of the bytes.
const TOO_FINE: usize = 1_000_000;
/// Second versions save about 1%. A file gets them for this many runs, a few
/// milliseconds' worth, in frames that are large enough to gain a byte or two.
const EFFORT: usize = 150_000;
const WORTH_A_TRY: usize = 100;

/// One way to write a frame.
pub struct Version {
    pub runs: Vec<Run>,
    pub is_sparse: bool,
}

/// Follows the canvas, to know what lies under the unchanged pixels.
pub struct Versions {
    canvas: Option<Bitmap>,
    effort_left: usize,
}

/// A place in a frame's rectangle, moving in reading order.
#[derive(Clone, Copy)]
struct Pen {
    rect: Rect,
    x: i32,
    y: i32,
}

impl Pen {
    /// The pen's place, and how many of the next `length` pixels lie in its row. It moves past those.
    fn take(&mut self, length: i32) -> (i32, i32, i32) {
        let (x, y, taken) = (self.x, self.y, length.min(self.rect.width - self.x));
        self.skip(taken);
        (self.rect.x + x, self.rect.y + y, taken)
    }

    fn skip(&mut self, length: i32) {
        self.x += length;
        if self.x >= self.rect.width {
            (self.x, self.y) = (self.x % self.rect.width, self.y + self.x / self.rect.width);
        }
    }
}

impl Versions {
    pub fn new() -> Self {
        Self { canvas: None, effort_left: EFFORT }
    }

    /// The versions of `frame` that are worth trying: one at least.
    pub fn of(&mut self, frame: Frame) -> Vec<Version> {
        if let Some(canvas) = frame.canvas {
            self.canvas = (frame.runs.len() <= TOO_FINE).then_some(canvas);
            let is_sparse = frame.runs.len() < MANY_RUNS;
            return vec![Version { runs: frame.runs, is_sparse }];
        }
        let Some(canvas) = &mut self.canvas else {
            return vec![Version { runs: frame.runs, is_sparse: true }];
        };
        let is_worth_trying = (WORTH_A_TRY..=self.effort_left).contains(&frame.runs.len());
        // A gap of one colour is always filled in if that lengthens a run beside it.
        let lengthens = |index: usize, colour: u8| {
            [index.wrapping_sub(1), index + 1]
                .iter()
                .any(|&beside| frame.runs.get(beside).is_some_and(|run| run.colour() == colour))
        };
        let (changed, gaps) =
            draw(canvas, &frame, |index, colour| is_worth_trying || lengthens(index, colour));
        let area = (frame.rect.width * frame.rect.height) as u32;
        let is_sparse = frame.runs.len() < MANY_RUNS || changed < area / DENSE;
        if gaps.is_empty() && (is_sparse || changed == area) {
            return vec![Version { runs: frame.runs, is_sparse }];
        }
        let mut versions = vec![filled(
            &frame.runs,
            gaps.iter().filter(|&&(index, colour)| lengthens(index, colour)),
        )];
        if is_worth_trying {
            self.effort_left -= frame.runs.len();
            versions.push(filled(&frame.runs, gaps.iter()));
            versions.extend((!is_sparse).then(|| canvas.runs(frame.rect)));
            versions.insert(0, frame.runs);
            versions.dedup();
        }
        versions.into_iter().map(|runs| Version { runs, is_sparse }).collect()
    }
}

/// Paints `frame`. Returns how many pixels it changes, and each unchanged run that is
/// all one colour, as far as it `is_wanted`.
fn draw(
    canvas: &mut Bitmap,
    frame: &Frame,
    is_wanted: impl Fn(usize, u8) -> bool,
) -> (u32, Vec<(usize, u8)>) {
    let (mut pen, mut changed, mut gaps) = (Pen { rect: frame.rect, x: 0, y: 0 }, 0, Vec::new());
    for (index, run) in frame.runs.iter().enumerate() {
        let mut left = run.length() as i32;
        if run.colour() == UNCHANGED {
            let colour = canvas.row(pen.rect.y + pen.y)[(pen.rect.x + pen.x) as usize];
            if is_wanted(index, colour) && is_all(canvas, pen, left, colour) {
                gaps.push((index, colour));
            }
            pen.skip(left);
            continue;
        }
        changed += run.length();
        while left > 0 {
            let (x, y, length) = pen.take(left);
            canvas.span_mut(x, y, length).fill(run.colour());
            left -= length;
        }
    }
    (changed, gaps)
}

/// Whether the next `length` pixels all have `colour`.
fn is_all(canvas: &Bitmap, mut pen: Pen, mut length: i32, colour: u8) -> bool {
    while length > 0 {
        let (x, y, taken) = pen.take(length);
        if canvas.row(y)[x as usize..][..taken as usize].iter().any(|&pixel| pixel != colour) {
            return false;
        }
        length -= taken;
    }
    true
}

/// `runs`, with each of `gaps` given its colour.
fn filled<'a>(runs: &[Run], gaps: impl Iterator<Item = &'a (usize, u8)>) -> Vec<Run> {
    let (mut result, mut next) = (Vec::with_capacity(runs.len()), 0);
    let copy = |result: &mut Vec<Run>, runs: &[Run]| {
        if let Some((first, rest)) = runs.split_first() {
            push_run(result, first.colour(), first.length());
            result.extend_from_slice(rest);
        }
    };
    for &(index, colour) in gaps {
        copy(&mut result, &runs[next..index]);
        push_run(&mut result, colour, runs[index].length());
        next = index + 1;
    }
    copy(&mut result, &runs[next..]);
    result
}
