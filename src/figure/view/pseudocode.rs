//! The pseudocode of the algorithm at work, with the line lit on which its last step ended.

use super::text_box::TextBox;
use super::traits::{Context, Now, SideView, View};
use crate::base::error::{Error, Result};
use crate::draw::{Anchor, Font, Inks, Picture, Rect, Shape, Size, TextStyle};
use crate::figure::layout::SideRoom;
use crate::figure::lesson::action;
use crate::figure::{Contents, Role, Showing, Style};
use crate::trace::pseudocode::CodeLine;

pub struct CodeListing {
    font: Font,
    /// Each that may be shown.
    codes: Vec<Vec<CodeLine>>,
}

fn row_height(em: i32) -> i32 {
    em * 29 / 20
}

/// Where a line begins, and its words.
fn indented(text: &str, em: i32) -> (i32, &str) {
    let words = text.trim_start();
    (2 * em + (text.len() - words.len()) as i32 * em * 2 / 5, words)
}

impl CodeListing {
    pub fn new(style: &Style, contents: &Contents<'_>, showings: &[Showing]) -> Result<Self> {
        let shows_generation =
            contents.solutions.is_empty() || showings.iter().any(|showing| showing.generation);
        let generations = contents
            .histories()
            .filter_map(|history| history.generation)
            .filter(|_| shows_generation);
        let searches =
            contents.solutions.iter().filter(|_| showings.iter().any(|showing| showing.search));
        let codes: Vec<Vec<CodeLine>> = generations
            .map(|generation| generation.pseudocode.to_vec())
            .chain(searches.map(|solution| solution.pseudocode.clone()))
            .collect();
        if codes.iter().all(|code| code.is_empty()) {
            let error = Error::input("only the built-in algorithms have pseudocode");
            return Err(error
                .hint("leave it out, and use `notes` for words of your own")
                .about("style.beside"));
        }
        Ok(Self { font: style.font.clone(), codes })
    }
}

impl SideRoom for CodeListing {
    fn measure(&self, em: i32, _: i32) -> Size {
        let lines =
            self.codes.iter().flat_map(|code| code.iter()).map(|line| indented(line.text, em));
        let width = lines
            .map(|(x, words)| x + self.font.width(words, TextStyle::regular(em)) + em / 2)
            .max();
        let rows = self.codes.iter().map(|code| code.len() as i32).max().unwrap_or(0);
        Size { width: width.unwrap_or(0).max(8 * em), height: em * 7 / 4 + rows * row_height(em) }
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
    /// The lines, and which is lit.
    text: TextBox<(Vec<&'static str>, Option<usize>)>,
}

impl View for CodeView<'_> {
    fn inks(&self, inks: &mut Inks) {
        self.context.add_plate_inks(self.context.style.theme.highlight_ink(), inks);
        self.context.add_text_inks(inks);
    }

    fn update(&mut self, now: &Now<'_>, picture: &mut Picture) {
        let (state, context, width) =
            (&now.panels[self.panel], self.context, self.text.place.width);
        let (code, action) = action(&state.board, state.progress.phase);
        let lit = code
            .iter()
            .position(|line| action.is_some_and(|action| line.actions.contains(&action)));
        let lines = code.iter().map(|line| line.text).collect();
        self.text.show((lines, lit), picture, |(lines, lit)| shapes(lines, *lit, width, context));
    }
}

fn shapes(lines: &[&str], lit: Option<usize>, width: i32, context: &Context<'_>) -> Vec<Shape> {
    let (theme, font, em) = (&context.style.theme, &context.style.font, context.em);
    let (regular, small) = (TextStyle::regular(em), TextStyle::small(em));
    let mut shapes =
        Vec::from_iter(context.side_title(if lines.is_empty() { "" } else { "Pseudocode" }));
    for (index, line) in lines.iter().enumerate() {
        let band = Rect::new(0, em * 7 / 4 + index as i32 * row_height(em), width, row_height(em));
        let mut inks = [theme[Role::Muted], theme[Role::Text]];
        if lit == Some(index) {
            shapes.push(Shape::Rect(band, theme.highlight_ink()));
            inks = [theme.text_on(theme.highlight_ink()); 2];
        }
        let (number, (x, words)) = ((index + 1).to_string(), indented(line, em));
        let baseline = regular.baseline(band.y, band.height);
        shapes.extend(font.text(
            &number,
            small,
            [em * 5 / 4, baseline].into(),
            Anchor::Right,
            inks[0],
        ));
        shapes.extend(font.text(words, regular, [x, baseline].into(), Anchor::Left, inks[1]));
    }
    shapes
}
