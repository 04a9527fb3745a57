//! The bar under a grid: the notes that point at nothing, and the narration.

use super::text_box::TextBox;
use super::traits::{Context, Now, SideView, View};
use crate::draw::{
    Anchor, Font, Inks, NO_BREAK_SPACE, Picture, QUARTERS, Rect, Shape, Size, TextStyle,
};
use crate::figure::cells::Ranges;
use crate::figure::layout::{SideRoom, ViewPosition};
use crate::figure::lesson::narrate;
use crate::figure::{Contents, Showing, Style};
use crate::replay::{Board, Tracking};
use crate::timeline::Phase;

/// The bar is as high as the longest of this many steps needs. A later sentence that is longer still gets smaller letters.
const MOST_MEASURED: usize = 3000;

pub struct SentenceBar {
    font: Font,
    /// Each set of notes that shows together, and the longest sentences of the narration.
    notes: Vec<Vec<String>>,
    sentences: Vec<String>,
}

fn text_style(em: i32) -> TextStyle {
    TextStyle::regular(em * 11 / 10)
}

/// `text`, with no line break possible inside a `(3, 4)`, an `f = 6` or a `costs 13`.
fn with_whole_terms(text: &str) -> String {
    let is_half_a_cell = |word: &str| {
        word.strip_prefix('(')
            .and_then(|rest| rest.strip_suffix(", "))
            .is_some_and(|x| x.parse::<u32>().is_ok())
    };
    let kept = |word: &str| {
        if is_half_a_cell(word) {
            format!("{}{NO_BREAK_SPACE}", word.trim_end())
        } else {
            word.to_owned()
        }
    };
    let text: String = text.split_inclusive(' ').map(kept).collect();
    text.replace(" = ", &format!("{NO_BREAK_SPACE}={NO_BREAK_SPACE}"))
        .replace("costs ", &format!("costs{NO_BREAK_SPACE}"))
}

fn longest_sentences(
    contents: &Contents<'_>,
    ranges: &Ranges,
    showings: &[Showing],
) -> Vec<String> {
    let mut histories: Vec<_> = contents.histories().collect();
    histories.dedup_by(|a, b| a.is_same(b));
    // Pictures of single steps share one layout, but one of the end stands alone.
    let has_steps = showings.iter().any(|showing| showing.expansion);
    let has_generation = showings.iter().any(|showing| showing.generation);
    let mut sentences = Vec::new();
    for history in histories {
        let (mut board, steps) = (Board::new(history, Tracking::NUMBERS), history.steps());
        let mut moments = Vec::new();
        if has_generation && steps.generation > 0 {
            moments.extend(
                (0..=steps.generation.min(MOST_MEASURED)).map(|step| (0, Phase::Generation(step))),
            );
        }
        for (solver, steps) in steps.solvers.iter().enumerate() {
            let searching = (0..=steps.search.min(MOST_MEASURED)).map(Phase::Search);
            let under_way = [Phase::Survey(1)].into_iter().chain(searching).filter(|_| has_steps);
            moments.extend(under_way.chain([Phase::Done]).map(|phase| (solver, phase)));
        }
        for (solver, phase) in moments {
            board.seek(solver, phase);
            sentences.push(narrate(&board, phase, ranges));
        }
    }
    sentences.sort_by_key(|sentence| std::cmp::Reverse(sentence.len()));
    sentences.truncate(8);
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
        let placeless = || contents.notes.iter().filter(|note| note.is_under);
        let together = |note: &_| {
            placeless()
                .filter(|other| other.overlaps(note))
                .map(|other| other.text.clone())
                .collect()
        };
        let notes: Vec<Vec<String>> = placeless().map(together).collect();
        let sentences = if style.is_narrated {
            longest_sentences(contents, ranges, showings)
        } else {
            Vec::new()
        };
        (style.is_narrated || !notes.is_empty()).then(|| Self {
            font: style.font.clone(),
            notes,
            sentences,
        })
    }
}

impl SideRoom for SentenceBar {
    fn measure(&self, em: i32, width: i32) -> Size {
        let lines = |text: &String| {
            self.font.wrap(&with_whole_terms(text), text_style(em), width - 2 * em).len() as i32
        };
        let of_notes =
            self.notes.iter().map(|together| together.iter().map(lines).sum()).max().unwrap_or(0);
        let count = of_notes + self.sentences.iter().map(lines).max().unwrap_or(0);
        let texts = self.notes.iter().flatten().chain(&self.sentences);
        let width = width.min(self.font.widest(texts, text_style(em)) + 3 * em);
        Size { width, height: count.max(1) * text_style(em).line_height() + em }
    }

    fn position(&self) -> ViewPosition {
        ViewPosition::Under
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
        Box::new(SentenceView { context, panel, text: TextBox::new(context, place, picture) })
    }
}

struct SentenceView<'a> {
    context: &'a Context<'a>,
    panel: usize,
    text: TextBox<Vec<String>>,
}

impl View for SentenceView<'_> {
    fn inks(&self, inks: &mut Inks) {
        self.context.add_plate_inks(self.context.cells.theme.bar_ink(), inks);
    }

    fn update(&mut self, now: &Now<'_>, picture: &mut Picture) {
        let (Context { style, contents, printer, .. }, state) =
            (self.context, &now.panels[self.panel]);
        if !state.has_moved {
            return;
        }
        let notes = contents
            .notes
            .iter()
            .filter(|note| note.is_under && note.shows(self.panel, state.progress));
        let narration =
            style.is_narrated.then(|| narrate(&state.board, state.progress.phase, &printer.ranges));
        let (texts, size) =
            (notes.map(|note| note.text.clone()).chain(narration), self.text.place.size());
        self.text.show(texts.collect(), picture, |texts| shapes(texts, size, self.context));
    }
}

/// A bar of this `size`, with `texts` in the largest letters that fit; nothing if they are empty.
fn shapes(texts: &[String], size: Size, context: &Context<'_>) -> Vec<Shape> {
    let (font, theme, em) = (&context.style.font, &context.cells.theme, context.em);
    let wrapped = |style: TextStyle| {
        let lines = texts
            .iter()
            .flat_map(|text| font.wrap(&with_whole_terms(text), style, size.width - 2 * em));
        (style, lines.collect::<Vec<_>>())
    };
    let height =
        |(style, lines): &(TextStyle, Vec<String>)| lines.len() as i32 * style.line_height();
    let mut choices = (4..=text_style(em).size).rev().map(TextStyle::regular).map(wrapped);
    let Some(fitting) = choices
        .find(|choice| height(choice) <= size.height - em / 2)
        .filter(|choice| height(choice) > 0)
    else {
        return Vec::new();
    };
    let (top, (style, lines)) = ((size.height - height(&fitting)) / 2, fitting);
    let plate = Shape::plate(Rect::of_size(size), em * QUARTERS / 3, theme.bar_ink());
    let ink = theme.text_on(theme.bar_ink());
    [plate]
        .into_iter()
        .chain(font.lines(&lines, style, [em, top].into(), Anchor::Left, ink))
        .collect()
}
