//! The legend: where each entry goes.

use super::legend_entries::{Detail, Entry, entries};
use super::text_box::TextBox;
use super::traits::{Context, Now, View};
use crate::base::names::Named;
use crate::draw::{Anchor, Font, Picture, Rect, Shape, Size, TextStyle};
use crate::figure::cells::swatch::{self, Swatch};
use crate::figure::graph::shows_labels;
use crate::figure::{Label, Medium, Role, Showing};
use crate::replay::Visit;
use crate::trace::Symbol;

/// Lays entries out in lines, at one size of text.
#[derive(Clone, Copy)]
pub struct LegendLines<'a> {
    pub font: &'a Font,
    pub em: i32,
    pub width: i32,
    /// Whether each label comes with a small cell that shows its place.
    pub has_samples: bool,
}

impl LegendLines<'_> {
    fn line_height(&self) -> i32 {
        self.em * 8 / 5
    }

    fn sample_width(&self) -> i32 {
        if self.has_samples { self.em * 4 / 3 } else { 0 }
    }

    fn swatch_width(&self, swatch: Swatch) -> i32 {
        match swatch {
            Swatch::Label(label) if label != Label::Parent => {
                self.sample_width() + self.font.width(label.name(), TextStyle::bold(self.em))
            }
            Swatch::Field => 6 * self.em,
            _ => self.em,
        }
    }

    /// The size that holds any of these `legends`. Lines that have to wrap come out about equally long.
    pub fn measure(&self, legends: &[Vec<Entry>]) -> Size {
        let widest = self.size_of(legends);
        let narrower = |size: &Size| {
            Some(Self { width: size.width - 1, ..*self }.size_of(legends))
                .filter(|next| next.width < size.width)
        };
        let sizes = std::iter::successors(Some(widest), narrower);
        sizes.take_while(|size| size.height == widest.height).last().unwrap_or(widest)
    }

    fn size_of(&self, legends: &[Vec<Entry>]) -> Size {
        let boxes = legends.iter().flat_map(|entries| self.boxes(entries));
        boxes.fold(Size::default(), |size, entry| Size {
            width: size.width.max(entry.right()),
            height: size.height.max(entry.bottom()),
        })
    }

    /// The box of each entry, from the legend's top left corner.
    fn boxes(&self, entries: &[Entry]) -> Vec<Rect> {
        let (mut x, mut y) = (0, 0);
        let place = |entry: &Entry| {
            let width = self.swatch_width(entry.swatch)
                + self.em / 2
                + self.font.width(&entry.text, TextStyle::regular(self.em));
            if x > 0 && x + width > self.width {
                (x, y) = (0, y + self.line_height());
            }
            x += width + self.em * 3 / 2;
            Rect::new(x - width - self.em * 3 / 2, y, width, self.line_height())
        };
        entries.iter().map(place).collect()
    }

    fn shapes(&self, entries: &[Entry], context: &Context<'_>) -> Vec<Shape> {
        let (Context { cells, printer, contents, .. }, em) = (context, self.em);
        let graph = contents.panels[0].history.maze.grid.graph();
        let has_rims = graph.is_some_and(|graph| shows_labels(graph, cells.geometry.room(), em));
        let (mut shapes, regular) = (Vec::new(), TextStyle::regular(em));
        for (entry, place) in entries.iter().zip(self.boxes(entries)) {
            let mut write = |text: &str, style: TextStyle, x: i32, role: Role| {
                let at = [place.x + x, regular.baseline(place.y, place.height)];
                shapes.extend(self.font.text(
                    text,
                    style,
                    at.into(),
                    Anchor::Left,
                    cells.theme[role],
                ));
            };
            let width = self.swatch_width(entry.swatch);
            let square = Rect::new(place.x, place.y + (place.height - em) / 2, em, em);
            write(&entry.text, regular, width + em / 2, Role::Muted);
            match entry.swatch {
                Swatch::Label(label) if label != Label::Parent => {
                    write(label.name(), TextStyle::bold(em), self.sample_width(), Role::Text);
                    if self.has_samples {
                        shapes.extend(swatch::place_of(label, square, cells, &printer.placement));
                    }
                }
                swatch => match swatch::of_node(swatch, square, cells).filter(|_| has_rims) {
                    Some(node) => shapes.extend(node),
                    None => swatch::draw(swatch, Rect { width, ..square }, cells, &mut shapes),
                },
            }
        }
        shapes
    }
}

pub struct LegendView<'a> {
    context: &'a Context<'a>,
    lines: LegendLines<'a>,
    /// What is going on, and whose turn it is.
    text: TextBox<(Showing, usize)>,
}

impl<'a> LegendView<'a> {
    /// Its entries wrap at `width`.
    pub fn new(context: &'a Context<'a>, place: Rect, width: i32, picture: &mut Picture) -> Self {
        let lines = LegendLines {
            font: &context.style.font,
            em: context.em,
            width,
            has_samples: context.contents.graph.is_none(),
        };
        Self { context, lines, text: TextBox::new(context, place, picture) }
    }
}

impl View for LegendView<'_> {
    fn update(&mut self, now: &Now<'_>, picture: &mut Picture) {
        let Context { style, contents, cells, .. } = self.context;
        let mut showing = Showing::of(now.panels.iter().map(|panel| &panel.progress));
        showing.search &= !(contents.medium != Medium::Still && showing.generation);
        // With nothing to lie on, it cannot change.
        if style.is_transparent && contents.medium == Medium::Frames {
            showing = Showing::OF_ANIMATIONS[if contents.solutions.is_empty() { 0 } else { 2 }];
        }
        let detail = Detail {
            has_current: cells.shows_current,
            has_nodes: !cells.geometry.is_tiny(),
            is_numbered: cells.is_labelled,
        };
        let solver = now.panels.first().map_or(0, |panel| panel.progress.solver);
        self.text.show((showing, solver), picture, |&(showing, _)| {
            let mut entries = entries(style, contents, detail, showing);
            if showing.search && !showing.expansion {
                entries.retain(|entry| {
                    !is_empty_frontier(
                        entry.swatch,
                        style.ramp_takes_over(&[Role::BackwardFrontier]),
                        now,
                    )
                });
            }
            self.lines.shapes(&entries, self.context)
        });
    }
}

/// Whether `swatch` explains a kind of waiting cell that no panel has.
fn is_empty_frontier(swatch: Swatch, has_ramp: bool, now: &Now<'_>) -> bool {
    let kinds: &[Visit] = match swatch {
        // Under a ramp, one entry explains both frontiers.
        Swatch::Symbol(Symbol::Frontier) if has_ramp => &[Visit::Open, Visit::OpenBackward],
        Swatch::Symbol(Symbol::Frontier) => &[Visit::Open],
        Swatch::Symbol(Symbol::BackwardFrontier) => &[Visit::OpenBackward],
        Swatch::Symbol(Symbol::Reopened) => &[Visit::Reopened],
        _ => return false,
    };
    now.panels.iter().map(|panel| &panel.board).all(|board| {
        board
            .history()
            .maze
            .grid
            .lattice()
            .cells()
            .all(|cell| !kinds.contains(&board.state(cell).visit))
    })
}
