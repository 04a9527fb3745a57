//! Several ways to write the same frame. A pixel that does not change may be left clear, or painted
//! again in its colour. Which choice packs better depends on the pixel's neighbours.
//!
//! A *gap* is a run of such pixels, and to *fill* it is to paint it again.

use super::codes::capacity;
use super::lzw::Packing;
use crate::draw::Rect;
use crate::raster::{Bitmap, Frame, Run, Span, UNCHANGED, push_run, run_length};

/// A frame can count as a new picture, and not as a mere change, only if it has at least this many
/// runs.
const MANY_RUNS: usize = 2000;
/// If a frame changes more than one in this many of its pixels, every gap of one colour is filled.
const ONE_IN_TO_FILL_GAPS: u32 = 2;
/// If a frame changes more than one in this many of its pixels, it counts as a new picture, and is
/// also tried with no gaps at all.
const ONE_IN_TO_REPAINT: u32 = 8;
/// On a first frame with more runs than this, cells are so small that keeping a copy of the
/// canvas up to date would cost a sixth of the time and save a five-hundredth of the bytes. So no
/// copy is kept, and each frame is written as it comes.
const TOO_FINE: usize = 1_000_000;
/// Trying several versions saves only about 1%. So each file has a budget: the frames that are
/// tried may have this many runs in all. Trying them takes a few milliseconds.
const EFFORT: usize = 150_000;
/// A frame with fewer runs than this could hardly gain a byte.
const WORTH_A_TRY: usize = 100;
/// A frame that stays for this many ticks belongs to a slow animation, and mostly replaces text
/// with other text. Letters pack best whole, so the frame is tried with its short gaps filled.
/// A tick is the shortest time for which a frame can stay.
const LONG_STAY: u32 = 10;
/// A frame with fewer runs than this is not taken for text, however long it stays.
const FEWEST_RUNS_OF_TEXT: usize = MANY_RUNS / 2;
/// The longest gap, in pixels, that counts as short. Each of these limits is tried.
const SHORT_GAPS: [u32; 2] = [3, 24];
/// A lifetime is the number of codes after which the LZW dictionary is cleared. A frame of text is
/// tried with three lifetimes, which clear the dictionary before codes need 12 bits, when it is
/// full, and never.
/// The 1790 is the 2048 codes of 11 bits, less 256 for colours and 2 special codes.
const LIFETIMES: [usize; 3] = [1790, capacity(u8::BITS), usize::MAX];

/// One way to write a frame.
pub struct Version {
    pub runs: Vec<Run>,
    pub packing: Packing,
}

impl Version {
    fn change(runs: Vec<Run>) -> Self {
        Self { runs, packing: Packing::Change }
    }

    fn picture(runs: Vec<Run>) -> Self {
        Self { runs, packing: Packing::Picture }
    }
}

/// A gap whose pixels all have one colour on the canvas, so that one run can fill it.
struct Gap {
    /// Its place among the frame's runs.
    index: usize,
    colour: u8,
}

/// Makes the versions of each frame. It keeps a copy of the canvas, to know what lies under the
/// unchanged pixels.
pub struct Versions {
    canvas: Option<Bitmap>,
    /// How many runs are left of the budget, [`EFFORT`].
    effort_left: usize,
}

impl Versions {
    pub fn new() -> Self {
        Self { canvas: None, effort_left: EFFORT }
    }

    /// The versions of `frame` that are worth trying, of which there is at least one. This also
    /// paints the frame on the copy of the canvas, so frames must come in order.
    pub fn of(&mut self, frame: Frame) -> Vec<Version> {
        let Frame { rect, runs, ticks, .. } = frame;
        if let Some(first_canvas) = frame.canvas {
            if runs.len() <= TOO_FINE {
                self.canvas = Some(first_canvas);
            }
            return vec![Version::picture(runs)];
        }
        let Some(canvas) = &mut self.canvas else {
            return vec![Version::change(runs)];
        };
        let area = (rect.width * rect.height) as u32;
        // A frame of few runs never counts as a new picture, so its changed pixels are not counted.
        let changed = if runs.len() >= MANY_RUNS { changed_pixels(&runs) } else { 0 };
        let is_mostly_changed = changed * ONE_IN_TO_FILL_GAPS > area;
        // A filled gap that joins a neighbour leaves fewer runs to encode.
        let is_worth_filling = |gap: &Gap| is_mostly_changed || lengthens_a_neighbour(&runs, gap);
        let is_worth_a_try = runs.len() >= WORTH_A_TRY;
        let is_affordable = runs.len() <= self.effort_left;
        if !is_worth_a_try || !is_affordable {
            // The frame gets only one version, which is the best guess.
            let gaps = paint_and_find_gaps(canvas, rect, &runs, is_worth_filling);
            let runs = if gaps.is_empty() { runs } else { filled(&runs, gaps.iter()) };
            return vec![Version::change(runs)];
        }

        let gaps = paint_and_find_gaps(canvas, rect, &runs, |_| true);
        let is_new_picture = changed * ONE_IN_TO_REPAINT > area;
        let is_likely_text = ticks >= LONG_STAY && runs.len() >= FEWEST_RUNS_OF_TEXT;
        if gaps.is_empty() && !is_new_picture && !is_likely_text {
            return vec![Version::change(runs)];
        }
        self.effort_left -= runs.len();
        let some_filled = filled(&runs, gaps.iter().filter(|gap| is_worth_filling(gap)));
        let all_filled = filled(&runs, gaps.iter());

        if is_likely_text {
            let mut choices = vec![all_filled];
            for longest in SHORT_GAPS {
                choices.push(without_short_gaps(canvas, rect, &some_filled, longest));
            }
            if is_new_picture {
                choices.push(canvas.runs(rect));
            }
            return with_each_lifetime(&choices);
        }
        let mut choices = vec![runs, some_filled, all_filled];
        // Where filling changed nothing, the same runs need not be encoded twice.
        choices.dedup();
        let mut versions: Vec<Version> = choices.iter().cloned().map(Version::change).collect();
        if is_new_picture {
            choices.push(canvas.runs(rect));
            versions.extend(choices.into_iter().map(Version::picture));
        }
        versions
    }
}

fn with_each_lifetime(choices: &[Vec<Run>]) -> Vec<Version> {
    let mut versions = Vec::new();
    for runs in choices {
        for lifetime in LIFETIMES {
            versions.push(Version { runs: runs.clone(), packing: Packing::ClearedEvery(lifetime) });
        }
    }
    versions
}

fn changed_pixels(runs: &[Run]) -> u32 {
    let mut pixels = 0;
    for run in runs {
        pixels += if run.colour() == UNCHANGED { 0 } else { run.length() };
    }
    pixels
}

/// Whether the run before `gap`, or the run after it, has the gap's colour.
fn lengthens_a_neighbour(runs: &[Run], gap: &Gap) -> bool {
    let has_colour = |index: usize| runs.get(index).is_some_and(|run| run.colour() == gap.colour);
    (gap.index > 0 && has_colour(gap.index - 1)) || has_colour(gap.index + 1)
}

/// A place in a frame's rectangle, which moves on in reading order.
#[derive(Clone, Copy)]
struct Pen {
    rect: Rect,
    column: i32,
    row: i32,
}

impl Pen {
    fn new(rect: Rect) -> Self {
        Self { rect, column: 0, row: 0 }
    }

    /// The colour that `canvas` has at the pen.
    fn colour(&self, canvas: &Bitmap) -> u8 {
        canvas.span(self.rect.x + self.column, self.rect.y + self.row, 1)[0]
    }

    /// Moves past as many of the next `length` pixels as lie in the pen's row, and returns them
    /// as a span of this `colour`.
    fn take(&mut self, length: i32, colour: u8) -> Span {
        let length = length.min(self.rect.width - self.column);
        let span = Span { x: self.rect.x + self.column, y: self.rect.y + self.row, length, colour };
        self.skip(length);
        span
    }

    fn skip(&mut self, length: i32) {
        self.column += length;
        if self.column >= self.rect.width {
            self.row += self.column / self.rect.width;
            self.column %= self.rect.width;
        }
    }
}

/// Paints `runs` in `rect` of `canvas`. Returns the gaps that have one colour and pass `is_wanted`.
fn paint_and_find_gaps(
    canvas: &mut Bitmap,
    rect: Rect,
    runs: &[Run],
    is_wanted: impl Fn(&Gap) -> bool,
) -> Vec<Gap> {
    let mut pen = Pen::new(rect);
    let mut gaps = Vec::new();
    for (index, run) in runs.iter().enumerate() {
        let mut length = run.length() as i32;
        if run.colour() == UNCHANGED {
            let gap = Gap { index, colour: pen.colour(canvas) };
            if is_wanted(&gap) && has_one_colour(canvas, pen, length, gap.colour) {
                gaps.push(gap);
            }
            pen.skip(length);
            continue;
        }
        while length > 0 {
            let span = pen.take(length, run.colour());
            span.paint_on(canvas);
            length -= span.length;
        }
    }
    gaps
}

/// Whether the next `length` pixels from `pen` all have `colour`.
fn has_one_colour(canvas: &Bitmap, mut pen: Pen, mut length: i32, colour: u8) -> bool {
    while length > 0 {
        let span = pen.take(length, colour);
        let pixels = canvas.span(span.x, span.y, span.length);
        if run_length(pixels, colour) < pixels.len() {
            return false;
        }
        length -= span.length;
    }
    true
}

/// `runs`, with each gap of up to `longest` pixels filled from `canvas`, whatever its colours.
fn without_short_gaps(canvas: &Bitmap, rect: Rect, runs: &[Run], longest: u32) -> Vec<Run> {
    let mut pen = Pen::new(rect);
    let mut result = Vec::with_capacity(runs.len());
    for run in runs {
        if run.colour() == UNCHANGED && run.length() <= longest {
            for _ in 0..run.length() {
                push_run(&mut result, pen.colour(canvas), 1);
                pen.skip(1);
            }
        } else {
            push_run(&mut result, run.colour(), run.length());
            pen.skip(run.length() as i32);
        }
    }
    result
}

/// `runs`, with each of `gaps` given its colour.
fn filled<'a>(runs: &[Run], gaps: impl Iterator<Item = &'a Gap>) -> Vec<Run> {
    let mut result = Vec::with_capacity(runs.len());
    let mut done = 0;
    for gap in gaps {
        append(&mut result, &runs[done..gap.index]);
        push_run(&mut result, gap.colour, runs[gap.index].length());
        done = gap.index + 1;
    }
    append(&mut result, &runs[done..]);
    result
}

/// Appends `more` to `runs`. Only the first run of `more` can join the run before it.
fn append(runs: &mut Vec<Run>, more: &[Run]) {
    if let [first, rest @ ..] = more {
        push_run(runs, first.colour(), first.length());
        runs.extend_from_slice(rest);
    }
}
