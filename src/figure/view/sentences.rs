//! The bar under a grid: the notes that point at no cell, and the narration.

use std::cmp::Reverse;

use super::text_box::TextBox;
use super::traits::{Context, Now, SideView, View};
use crate::draw::{
    Anchor, Font, NO_BREAK_SPACE, Picture, PixelPoint, QUARTERS, Rect, Shape, Size, TextStyle,
};
use crate::figure::cells::Ranges;
use crate::figure::layout::{SideRoom, ViewPosition};
use crate::figure::lesson::{TimedNote, narrate};
use crate::figure::{Contents, Showing, Style};
use crate::replay::{Board, History, Tracking};
use crate::timeline::{Phase, Progress};

/// The sentences of up to this many steps are read ahead, and the bar is made high enough for the
/// longest. If a later step has an even longer sentence, its letters are made smaller.
const MOST_STEPS_READ: usize = 3000;
/// Of those sentences, only this many are measured in the font: the ones with the most bytes.
const MOST_MEASURED: usize = 8;
/// The letters never shrink below this size, in pixels.
const SMALLEST_TEXT: i32 = 4;

/// The width of the bar in ems, if the layout moves it from under the grid to beside the grid.
const WIDTH_IF_MOVED: i32 = 15;

/// The texts that the bar must have room for.
pub struct SentenceBar {
    font: Font,
    /// Each set of notes that shows together.
    notes: Vec<Vec<String>>,
    /// The longest sentences of the narration.
    sentences: Vec<String>,
}

/// The bar's letters are a tenth larger than an em, unless they must shrink to fit.
fn text_style(em: i32) -> TextStyle {
    TextStyle::regular(em * 11 / 10)
}

/// The lines of `text` in a bar of `width`, which has a margin of an em on each side.
fn wrapped(text: &str, font: &Font, style: TextStyle, width: i32, em: i32) -> Vec<String> {
    font.wrap(&with_whole_terms(text), style, width - 2 * em)
}

/// `text`, with no line break possible inside a `(3, 4)` or an `f = 6`, nor before a number that
/// ends a sentence.
fn with_whole_terms(text: &str) -> String {
    let mut joined = String::new();
    for word in text.split_inclusive(' ') {
        if joined.ends_with(' ')
            && (ends_inside_a_position(&joined) || is_number_with_full_stop(word))
        {
            joined.pop();
            joined.push(NO_BREAK_SPACE);
        }
        joined += word;
    }
    joined.replace(" = ", &format!("{NO_BREAK_SPACE}={NO_BREAK_SPACE}"))
}

/// Whether `text` ends with the first half of a position, such as `(3, `.
fn ends_inside_a_position(text: &str) -> bool {
    let Some(before_comma) = text.strip_suffix(", ") else { return false };
    let before_digits = before_comma.trim_end_matches(|c: char| c.is_ascii_digit());
    before_digits.len() < before_comma.len() && before_digits.ends_with('(')
}

/// Whether `word` is a number that ends a sentence, such as `13.`.
fn is_number_with_full_stop(word: &str) -> bool {
    word.starts_with(|c: char| c.is_ascii_digit()) && word.trim_end().ends_with(['.', '。'])
}

/// The moments of `history` whose sentences the bar must have room for.
fn moments_to_read(history: &History<'_>, showings: &[Showing]) -> Vec<Progress> {
    let steps = history.steps();
    let mut moments = Vec::new();
    if steps.generation > 0 && showings.iter().any(|showing| showing.is_generating) {
        for step in 0..=steps.generation.min(MOST_STEPS_READ) {
            moments.push(Progress::new(0, Phase::Generation(step)));
        }
    }
    // A figure that shows any step makes room for every step, so that its pictures share one
    // layout. A figure that shows only the end needs room only for the last sentence.
    let shows_steps = showings.iter().any(|showing| showing.is_searching);
    for (solver, steps) in steps.solvers.iter().enumerate() {
        if shows_steps {
            // A survey is a solver's work before its search. Only its first step is measured.
            moments.push(Progress::new(solver, Phase::Survey(1)));
            for step in 0..=steps.search.min(MOST_STEPS_READ) {
                moments.push(Progress::new(solver, Phase::Search(step)));
            }
        }
        moments.push(Progress::new(solver, Phase::Done));
    }
    moments
}

/// The moments of the panels that show `history`, picked from the `moments` of all panels. A
/// filmstrip shows one history in several panels, each at a different moment.
fn moments_on_show(
    history: &History<'_>,
    contents: &Contents<'_>,
    moments: &[Progress],
) -> Vec<Progress> {
    let mut on_show = Vec::new();
    for (panel, &moment) in contents.panels.iter().zip(moments) {
        if panel.history.is_same(history) {
            on_show.push(moment);
        }
    }
    on_show
}

fn longest_sentences(
    contents: &Contents<'_>,
    ranges: &Ranges,
    showings: &[Showing],
) -> Vec<String> {
    let mut histories: Vec<_> = contents.histories().collect();
    histories.dedup_by(|history, previous| history.is_same(previous));
    let is_filmstrip = histories.len() < contents.panels.len();
    let mut sentences = Vec::new();
    for history in histories {
        let moments = match &contents.only_moment {
            Some(moments) if is_filmstrip => moments_on_show(&history, contents, moments),
            _ => moments_to_read(&history, showings),
        };
        let mut board = Board::new(history, Tracking::NUMBERS);
        for moment in moments {
            board.seek(moment.solver, moment.phase);
            sentences.push(narrate(&board, moment.phase, ranges));
        }
    }
    sentences.sort_by_key(|sentence| Reverse(sentence.len()));
    sentences.truncate(MOST_MEASURED);
    sentences
}

impl SentenceBar {
    /// `None` if there is nothing to say.
    pub fn new(
        style: &Style,
        contents: &Contents<'_>,
        ranges: &Ranges,
        showings: &[Showing],
    ) -> Option<Self> {
        let in_bar: Vec<&TimedNote> = contents.notes.iter().filter(|note| note.is_under).collect();
        if in_bar.is_empty() && !style.is_narrated {
            return None;
        }
        let mut bar = Self { font: style.font.clone(), notes: Vec::new(), sentences: Vec::new() };
        for note in &in_bar {
            let together: Vec<_> = in_bar.iter().filter(|other| other.overlaps(note)).collect();
            // A note's text may name its cell, and each maze has its own names.
            for panel in (0..contents.panels.len()).filter(|&panel| note.is_in(panel)) {
                let texts = together.iter().map(|other| other.named_text(panel));
                if bar.notes.last().is_none_or(|last| !texts.clone().eq(last)) {
                    bar.notes.push(texts.map(str::to_owned).collect());
                }
            }
        }
        if style.is_narrated {
            bar.sentences = longest_sentences(contents, ranges, showings);
        }
        Some(bar)
    }
}

impl SideRoom for SentenceBar {
    fn measure(&self, em: i32, width: i32) -> Size {
        let style = text_style(em);
        let lines_of = |text: &String| wrapped(text, &self.font, style, width, em).len();
        let mut note_lines = 0;
        for together in &self.notes {
            note_lines = note_lines.max(together.iter().map(lines_of).sum());
        }
        let sentence_lines = self.sentences.iter().map(lines_of).max().unwrap_or(0);
        let lines = (note_lines + sentence_lines).max(1) as i32;
        let widest = self.font.widest(self.notes.iter().flatten().chain(&self.sentences), style);
        // The width allows for both margins and an em to spare, and the height for half an em
        // above and below.
        Size { width: width.min(widest + 3 * em), height: lines * style.line_height() + em }
    }

    fn position(&self) -> ViewPosition {
        ViewPosition::Under
    }

    fn width_if_moved(&self, em: i32) -> Option<i32> {
        Some(WIDTH_IF_MOVED * em)
    }
}

impl SideView for SentenceBar {
    fn open<'a>(
        &'a self,
        context: &'a Context<'a>,
        panel: usize,
        place: Rect,
        picture: &mut Picture,
    ) -> Box<dyn View + 'a> {
        let text = TextBox::new(context, place, picture);
        Box::new(SentenceView { context, panel, text, narration: None })
    }
}

struct SentenceView<'a> {
    context: &'a Context<'a>,
    panel: usize,
    text: TextBox<Vec<String>>,
    /// The sentence on the panel's latest step, if the figure is narrated.
    narration: Option<String>,
}

impl View for SentenceView<'_> {
    fn update(&mut self, now: &Now<'_>, picture: &mut Picture) {
        let Context { style, contents, printer, .. } = self.context;
        let state = &now.panels[self.panel];
        if state.has_moved && style.is_narrated {
            self.narration = Some(narrate(&state.board, state.progress.phase, &printer.ranges));
        }
        // Notes come and go even in a panel that has finished, as long as other panels move.
        let mut texts = Vec::new();
        for note in &contents.notes {
            if note.is_under && note.shows(self.panel, now.progress) {
                texts.push(note.named_text(self.panel).to_owned());
            }
        }
        texts.extend(self.narration.clone());
        let size = self.text.place.size();
        self.text.show(texts, picture, |texts| shapes(texts, size, self.context));
    }
}

/// A bar of this `size`, with `texts` in the largest letters that fit. There is no bar if the texts
/// are empty, or if even the smallest letters do not fit.
fn shapes(texts: &[String], size: Size, context: &Context<'_>) -> Vec<Shape> {
    let font = &context.style.font;
    let theme = &context.cells.theme;
    let em = context.em;
    for text_size in (SMALLEST_TEXT..=text_style(em).size).rev() {
        let style = TextStyle::regular(text_size);
        let lines: Vec<String> =
            texts.iter().flat_map(|text| wrapped(text, font, style, size.width, em)).collect();
        if lines.is_empty() {
            break;
        }
        let height = lines.len() as i32 * style.line_height();
        let least_padding = em / 2;
        if height <= size.height - least_padding {
            let fill = theme.bar_ink();
            let corner = PixelPoint::new(em, (size.height - height) / 2);
            let radius = em * QUARTERS / 3;
            let mut shapes = vec![Shape::plate(Rect::of_size(size), radius, fill)];
            shapes.extend(font.lines(&lines, style, corner, Anchor::Left, theme.text_on(fill)));
            return shapes;
        }
    }
    Vec::new()
}
