//! The pseudocode of the algorithm at work. The line on which its latest step ended is lit.

use super::text_box::TextBox;
use super::traits::{Context, Now, SideView, View, side_title_style};
use crate::base::error::{Error, Result};
use crate::draw::{Anchor, Font, Picture, PixelPoint, Rect, Shape, Size, TextStyle};
use crate::figure::layout::SideRoom;
use crate::figure::lesson::{action, listing};
use crate::figure::{Contents, Role, Showing, Style};
use crate::trace::pseudocode::CodeLine;
use crate::words::Words;

/// The least width of the view, in ems.
const LEAST_WIDTH: i32 = 8;

/// The pseudocode that the panels must have room for.
pub struct CodeListing {
    font: Font,
    title: String,
    /// The lines of each listing that may be shown.
    listings: Vec<Vec<String>>,
}

/// What the view shows at one moment.
#[derive(PartialEq, Eq)]
struct ShownCode {
    lines: Vec<CodeLine>,
    /// The index of the line that is lit.
    lit: Option<usize>,
}

fn title_height(em: i32) -> i32 {
    em * 7 / 4
}

fn row_height(em: i32) -> i32 {
    em * 29 / 20
}

/// Where the words of `line` begin: after the line's number, and further right for each space
/// that indents it.
fn left_edge(line: &str, em: i32) -> i32 {
    let spaces = line.len() - line.trim_start().len();
    let room_for_number = 2 * em;
    // Each space indents by two fifths of an em.
    let indent = spaces as i32 * em * 2 / 5;
    room_for_number + indent
}

/// Where the number of a line ends. Numbers are aligned on the right, a little before the words.
fn number_right_edge(em: i32) -> i32 {
    em * 5 / 4
}

fn texts_of(code: &[CodeLine], words: &Words) -> Vec<String> {
    code.iter().map(|line| line.text(words)).collect()
}

impl CodeListing {
    pub fn new(style: &Style, contents: &Contents<'_>, showings: &[Showing]) -> Result<Self> {
        let mut listings = Vec::new();
        // With no solver, the generator's code is the only code that there is to show.
        if contents.solutions.is_empty() || showings.iter().any(|showing| showing.is_generating) {
            for generation in contents.histories().filter_map(|history| history.generation) {
                listings.push(texts_of(generation.pseudocode, &style.words));
            }
        }
        if showings.iter().any(|showing| showing.has_search_begun) {
            for solution in &contents.solutions {
                listings.push(texts_of(&solution.pseudocode, &style.words));
            }
        }
        if listings.iter().all(Vec::is_empty) {
            let error = Error::input("only the built-in algorithms have pseudocode");
            return Err(error
                .hint("leave it out, and use `notes` for words of your own")
                .about("style.beside"));
        }
        Ok(Self { font: style.font.clone(), title: style.words.get("view-pseudocode"), listings })
    }
}

impl SideRoom for CodeListing {
    fn measure(&self, em: i32, _: i32) -> Size {
        let right_margin = em / 2;
        let mut width = self.font.width(&self.title, side_title_style(em)).max(LEAST_WIDTH * em);
        for line in self.listings.iter().flatten() {
            let words_width = self.font.width(line.trim_start(), TextStyle::regular(em));
            width = width.max(left_edge(line, em) + words_width + right_margin);
        }
        let rows = self.listings.iter().map(Vec::len).max().unwrap_or(0);
        Size { width, height: title_height(em) + rows as i32 * row_height(em) }
    }
}

impl SideView for CodeListing {
    fn open<'a>(
        &'a self,
        context: &'a Context<'a>,
        panel: usize,
        place: Rect,
        picture: &mut Picture,
    ) -> Box<dyn View + 'a> {
        Box::new(CodeView { context, panel, text: TextBox::new(context, place, picture) })
    }
}

struct CodeView<'a> {
    context: &'a Context<'a>,
    panel: usize,
    text: TextBox<ShownCode>,
}

impl View for CodeView<'_> {
    fn update(&mut self, now: &Now<'_>, picture: &mut Picture) {
        let state = &now.panels[self.panel];
        let code = listing(&state.board);
        // An action is a kind of step. Each line lists the actions that end on that line.
        let lit = match action(&state.board, state.progress.phase) {
            Some(action) => code.iter().position(|line| line.actions.contains(&action)),
            None => None,
        };
        let width = self.text.place.width;
        let shown = ShownCode { lines: code.to_vec(), lit };
        self.text.show(shown, picture, |shown| shapes(shown, width, self.context));
    }
}

fn shapes(shown: &ShownCode, width: i32, context: &Context<'_>) -> Vec<Shape> {
    if shown.lines.is_empty() {
        return Vec::new();
    }
    let Style { theme, font, words, .. } = context.style;
    let em = context.em;
    let regular = TextStyle::regular(em);
    let mut shapes = Vec::from_iter(context.side_title(&words.get("view-pseudocode")));
    for (index, line) in texts_of(&shown.lines, words).iter().enumerate() {
        let top = title_height(em) + index as i32 * row_height(em);
        let row = Rect::new(0, top, width, row_height(em));
        let mut number_ink = theme[Role::Muted];
        let mut words_ink = theme[Role::Text];
        if shown.lit == Some(index) {
            shapes.push(Shape::Rect(row, theme.highlight_ink()));
            words_ink = theme.text_on(theme.highlight_ink());
            number_ink = words_ink;
        }
        let baseline = regular.baseline(row.y, row.height);
        let number = (index + 1).to_string();
        let number_end = PixelPoint::new(number_right_edge(em), baseline);
        shapes.extend(font.text(
            &number,
            TextStyle::small(em),
            number_end,
            Anchor::Right,
            number_ink,
        ));
        let words_start = PixelPoint::new(left_edge(line, em), baseline);
        shapes.extend(font.text(line.trim_start(), regular, words_start, Anchor::Left, words_ink));
    }
    shapes
}
