//! Lays the legend out, and keeps it in step with what the panels show. Each entry has a
//! swatch, which is a small sample of the thing that it explains, and then its text.

use super::legend_entries::{Detail, Entry, entries};
use super::text_box::TextBox;
use super::traits::{Context, Now, View};
use crate::draw::{Anchor, Font, Picture, PixelPoint, Rect, Shape, Size, TextStyle};
use crate::figure::cells::LabelPlaces;
use crate::figure::cells::swatch::{self, Swatch};
use crate::figure::layout::Layout;
use crate::figure::surface::Surface;
use crate::figure::{Label, Medium, Role, Showing, Style};
use crate::replay::Visit;
use crate::trace::Symbol;
use crate::words::Words;

/// Lays entries out in lines, at one size of text.
#[derive(Clone, Copy)]
pub struct LegendLines<'a> {
    pub font: &'a Font,
    pub words: &'a Words,
    pub em: i32,
    /// The width at which lines wrap.
    pub width: i32,
    pub label_places: LabelPlaces,
}

impl LegendLines<'_> {
    /// The size that holds any of these `legends`. Lines that must wrap come out about equally
    /// long.
    pub fn measure(&self, legends: &[Vec<Entry>]) -> Size {
        let mut size = self.size_of(legends);
        // The legend is made narrower for as long as that adds no line.
        loop {
            let narrower = Self { width: size.width - 1, ..*self }.size_of(legends);
            let cannot_shrink = narrower.width >= size.width;
            let adds_a_line = narrower.height != size.height;
            if cannot_shrink || adds_a_line {
                return size;
            }
            size = narrower;
        }
    }

    fn size_of(&self, legends: &[Vec<Entry>]) -> Size {
        let mut size = Size::default();
        for place in legends.iter().flat_map(|entries| self.boxes(entries)) {
            size.width = size.width.max(place.right());
            size.height = size.height.max(place.bottom());
        }
        size
    }

    /// The box of each entry, from the legend's top left corner.
    fn boxes(&self, entries: &[Entry]) -> Vec<Rect> {
        let line_height = self.em * 8 / 5;
        let gap_between_entries = self.em * 3 / 2;
        let mut boxes = Vec::new();
        let mut next = PixelPoint::ZERO;
        for entry in entries {
            let width = self.text_indent(entry.swatch)
                + self.font.width(&entry.text, TextStyle::regular(self.em));
            // The first entry of a line stays there, even if it is too wide.
            let is_first_on_line = next.x == 0;
            if !is_first_on_line && next.x + width > self.width {
                next = PixelPoint::new(0, next.y + line_height);
            }
            boxes.push(Rect::new(next.x, next.y, width, line_height));
            next.x += width + gap_between_entries;
        }
        boxes
    }

    /// How far the text of an entry stands from its left edge.
    fn text_indent(&self, swatch: Swatch) -> i32 {
        self.swatch_width(swatch) + self.em / 2
    }

    fn swatch_width(&self, swatch: Swatch) -> i32 {
        if let Some(label) = printed_label(swatch) {
            self.small_cell_width()
                + self.font.width(&label.in_words(self.words), TextStyle::bold(self.em))
        } else if swatch == Swatch::Field {
            // A field shades every cell by a value, and its gradient needs a long strip.
            6 * self.em
        } else {
            self.em
        }
    }

    /// The room for the small cell that shows in which corner a label stands.
    fn small_cell_width(&self) -> i32 {
        match self.label_places {
            LabelPlaces::InCorners => self.em * 4 / 3,
            LabelPlaces::Beside => 0,
        }
    }

    fn shapes(
        &self,
        entries: &[Entry],
        context: &Context<'_>,
        surface: &dyn Surface,
    ) -> Vec<Shape> {
        let theme = &context.cells.theme;
        let em = self.em;
        let regular = TextStyle::regular(em);
        let mut shapes = Vec::new();
        for (entry, place) in entries.iter().zip(self.boxes(entries)) {
            let baseline = regular.baseline(place.y, place.height);
            let at = PixelPoint::new(place.x + self.text_indent(entry.swatch), baseline);
            shapes.extend(self.font.text(
                &entry.text,
                regular,
                at,
                Anchor::Left,
                theme[Role::Muted],
            ));

            let square = Rect::new(place.x, place.y + (place.height - em) / 2, em, em);
            let Some(label) = printed_label(entry.swatch) else {
                let room = Rect { width: self.swatch_width(entry.swatch), ..square };
                shapes.extend(surface.swatch(entry.swatch, room, context));
                continue;
            };
            // The swatch of a label is its name. A small cell before the name may show where the
            // label is printed.
            let at = PixelPoint::new(place.x + self.small_cell_width(), baseline);
            shapes.extend(self.font.text(
                &label.in_words(self.words),
                TextStyle::bold(em),
                at,
                Anchor::Left,
                theme[Role::Text],
            ));
            if self.label_places == LabelPlaces::InCorners {
                shapes.extend(swatch::label_place_shapes(
                    label,
                    square,
                    &context.cells,
                    &context.printer.placement,
                ));
            }
        }
        shapes
    }
}

/// The label that `swatch` explains, if the label is printed as text. Every label is, except the
/// parent, which is drawn as an arrow.
fn printed_label(swatch: Swatch) -> Option<Label> {
    match swatch {
        Swatch::Label(label) if label != Label::Parent => Some(label),
        _ => None,
    }
}

/// What decides the entries of the legend. The legend is drawn again only when this changes.
#[derive(PartialEq)]
struct LegendState {
    showing: Showing,
    /// Whose turn it is, when solvers take turns.
    solver: usize,
}

/// Keeps the legend up to date.
pub struct LegendView<'a> {
    context: &'a Context<'a>,
    surface: &'a dyn Surface,
    lines: LegendLines<'a>,
    text: TextBox<LegendState>,
}

impl<'a> LegendView<'a> {
    pub fn new(
        context: &'a Context<'a>,
        layout: &Layout,
        surface: &'a dyn Surface,
        picture: &mut Picture,
    ) -> Self {
        let lines = LegendLines {
            font: &context.style.font,
            words: &context.style.words,
            em: context.em,
            width: layout.text.legend.width,
            label_places: surface.style().label_places,
        };
        Self { context, surface, lines, text: TextBox::new(context, layout.legend, picture) }
    }

    /// What the legend is to explain `now`.
    fn showing(&self, now: &Now<'_>) -> Showing {
        let Context { style, contents, .. } = self.context;
        // An animation cannot make a pixel transparent again, so on a transparent page an old
        // legend could not be rubbed out. One legend therefore serves throughout. It explains the
        // generator if there is no solver. Otherwise it explains both the searches and their paths.
        if style.is_transparent && contents.medium == Medium::Frames {
            return if contents.solutions.is_empty() {
                Showing::GENERATING
            } else {
                Showing::PARTLY_DONE
            };
        }
        let mut showing = Showing::of(now.panels.iter().map(|panel| &panel.progress));
        // In an animation, a panel whose maze is finished waits for the others. No search is
        // explained until the last maze is finished.
        if contents.medium != Medium::Still && showing.is_generating {
            showing.has_search_begun = false;
        }
        showing
    }
}

impl View for LegendView<'_> {
    fn update(&mut self, now: &Now<'_>, picture: &mut Picture) {
        let Context { style, contents, cells, .. } = self.context;
        let showing = self.showing(now);
        let solver = now.panels.first().map_or(0, |panel| panel.progress.solver);
        let detail = Detail {
            has_current: cells.shows_current,
            has_lines: !cells.geometry.is_tiny(),
            is_numbered: cells.is_labelled,
            lights_edges: cells.geometry.surface.lights_edges,
        };
        self.text.show(LegendState { showing, solver }, picture, |_| {
            let mut entries = entries(style, contents, detail, showing);
            let have_all_ended = showing.has_search_begun && !showing.is_searching;
            // A search may end with nothing left on its frontier, which then needs no entry.
            if have_all_ended {
                entries.retain(|entry| !is_empty_frontier(entry.swatch, style, now));
            }
            self.lines.shapes(&entries, self.context, self.surface)
        });
    }
}

/// Whether `swatch` explains a kind of frontier cell that no panel has `now`.
fn is_empty_frontier(swatch: Swatch, style: &Style, now: &Now<'_>) -> bool {
    // A ramp is a gradient that replaces the theme's gradient. With a ramp, the forward and the
    // backward frontier have the same colour, and one entry explains both.
    let explained: &[Visit] = match swatch {
        Swatch::Symbol(Symbol::Frontier) if style.ramp_takes_over(&[Role::BackwardFrontier]) => {
            &[Visit::Open, Visit::OpenBackward]
        }
        Swatch::Symbol(Symbol::Frontier) => &[Visit::Open],
        Swatch::Symbol(Symbol::BackwardFrontier) => &[Visit::OpenBackward],
        Swatch::Symbol(Symbol::Reopened) => &[Visit::Reopened],
        _ => return false,
    };
    for panel in now.panels {
        let mut cells = panel.board.history().maze.grid.lattice().cells();
        if cells.any(|cell| explained.contains(&panel.board.state(cell).visit)) {
            return false;
        }
    }
    true
}
