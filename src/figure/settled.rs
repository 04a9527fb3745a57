//! A figure whose layout is settled.

use super::cells::{CellContents, CellStyle, Placement, Printer, Ranges};
use super::graph::MOST_LABELLED;
use super::layout::{self, Layout, Needs, SideRoom};
use super::lesson::TimedNote;
use super::view::legend_entries::{Detail, Entry, entries};
use super::view::{self, Callout, Context, LegendLines, SideView, status};
use super::{Beside, Contents, FigureSpec, Medium, Show, Style, rhythm};
use crate::base::error::{Error, Result};
use crate::draw::Size;
use crate::space::Moves;
use crate::timeline::ReadingTime;
use crate::trace::Solution;

const SECONDS_FOR_NUMBERS: f64 = 0.7;
const SECONDS_FOR_A_SENTENCE: f64 = 2.4;
const SECONDS_FOR_A_WORD: f64 = 0.25;

/// Everything about a picture that is the same at every moment. A
/// [`Drawing`](super::Drawing) takes it through time.
pub struct Figure<'a> {
    pub(super) context: Context<'a>,
    pub(super) layout: Layout,
    pub(super) beside: Vec<Box<dyn SideView>>,
    pub(super) callouts: Vec<Callout>,
    pub(super) scale: i32,
    smallest_pitch: i32,
}

impl<'a> Figure<'a> {
    /// The figure at its own size, with no callouts yet.
    pub(super) fn laid_out(
        spec: &FigureSpec<'a>,
        style: &'a Style,
        contents: Contents<'a>,
    ) -> Result<Self> {
        let grid = &spec.panels[0].history.maze.grid;
        let names = grid.longest_names().into_iter().map(str::to_owned).collect();
        let ranges = match spec.showings.iter().any(|showing| showing.search) {
            true => Ranges::new(
                &Vec::from_iter(contents.distinct_solutions()),
                &contents.terrain,
                style,
                &contents.values.all_estimates(),
                names,
            ),
            false => Ranges::new(&[], &contents.terrain, style, &[], names),
        };
        let has_diagonals =
            contents.solutions.iter().any(|solution| solution.rules.moves == Moves::Eight);
        let beside = view::side_views(spec, style, &contents, &ranges)?;
        let legends = legends(spec, &contents, style);
        let has_thin_walls = contents.histories().any(|history| history.maze.grid.has_thin_walls());
        let (panels, is_step_by_step) = (&contents.panels, style.is_step_by_step());
        let statuses = contents
            .histories()
            .flat_map(|history| status::widest_statuses(&history, style, contents.shows_costs));
        let needs = Needs {
            style,
            footprint: contents.footprint(style.crop),
            walls: has_thin_walls.then_some(style.walls),
            panels: panels.len(),
            columns: style.columns.or(spec.columns).map(|columns| columns.min(panels.len())),
            title: &spec.title,
            headings: panels
                .iter()
                .flat_map(|panel| panel.headings(spec.names_generators))
                .collect(),
            statuses: statuses.collect(),
            ranges: &ranges,
            legend: &|em, width| {
                LegendLines { font: &style.font, em, width, has_samples: contents.graph.is_none() }
                    .measure(&legends)
            },
            beside: beside.iter().map(|view| &**view as &dyn SideRoom).collect(),
            has_diagonals,
            title_is_heading: title_is_heading(spec, style),
        };
        let graph = panels[0]
            .history
            .maze
            .grid
            .graph()
            .filter(|graph| graph.edges().len() <= MOST_LABELLED || is_step_by_step);
        check_texts(&needs, &legends, graph.map_or(&[], |graph| graph.names()))?;
        let smallest_pitch = layout::smallest_pitch(&needs);
        let layout = layout::fit(&needs, smallest_pitch)?;
        let placement = Placement::new(style, &ranges, &layout.geometry, has_diagonals)
            .ok_or_else(|| {
                Error::input("the labels cannot be read at this size")
                    .hint("use a larger `style.cell`")
                    .about("style.labels")
            })?;
        let on_cells = CellContents {
            has_thin_walls,
            has_terrain: !contents.terrain.is_flat(),
            has_path: style.show != Show::Question
                && !contents.solutions.is_empty()
                && spec.showings.iter().any(|showing| showing.path),
            has_walker: contents.solutions.iter().any(|solution| solution.walk.is_some()),
            has_diagonals,
            numbering: placement.numbering(),
            has_corners: !placement.corners.is_empty(),
        };
        let mut cells = CellStyle::new(style, layout.geometry, on_cells);
        let has_water = contents
            .histories()
            .any(|history| history.maze.grid.has_ground(crate::space::Ground::Water));
        cells.share_fills(&contents.symbols, has_water, &contents.terrain);
        let printer = Printer { ranges, placement, font: style.font.clone() };
        let context = Context { style, contents, cells, printer, em: layout.text.em };
        Ok(Self { context, layout, beside, callouts: Vec::new(), scale: 1, smallest_pitch })
    }

    pub fn style(&self) -> &'a Style {
        self.context.style
    }

    pub fn medium(&self) -> Medium {
        self.context.contents.medium
    }

    pub fn size(&self) -> Size {
        self.layout.canvas.scaled(self.scale)
    }

    /// How many pages its longest table needs.
    pub fn pages(&self) -> usize {
        self.beside.iter().map(|view| view.pages()).fold(1, usize::max)
    }

    /// The time that its numbers and words need in an animation.
    pub fn reading(&self) -> ReadingTime {
        let style = self.context.style;
        let sentence = if style.is_narrated { SECONDS_FOR_A_SENTENCE } else { 0.0 };
        let pause = |note: &TimedNote| {
            Some((
                note.first()?,
                1.0 + note.text.split_whitespace().count() as f64 * SECONDS_FOR_A_WORD,
            ))
        };
        ReadingTime {
            search_step: if style.is_step_by_step() {
                SECONDS_FOR_NUMBERS.max(sentence)
            } else {
                0.0
            },
            generation_step: if style.beside.contains(&Beside::Pseudocode) {
                SECONDS_FOR_NUMBERS.max(sentence)
            } else {
                sentence
            },
            rhythms: rhythm::of_walkers(&self.context.contents),
            pauses: self.context.contents.notes.iter().filter_map(pause).collect(),
        }
    }

    /// The pixels from one cell to the next.
    pub fn pitch(&self) -> i32 {
        self.layout.geometry.pitch
    }

    /// The least [`pitch`](Self::pitch) at which this figure could be read.
    pub fn smallest_pitch(&self) -> i32 {
        self.smallest_pitch
    }
}

/// Whether the one panel needs no heading, since it has none or the title says it.
fn title_is_heading(spec: &FigureSpec<'_>, style: &Style) -> bool {
    let [panel] = &spec.panels[..] else { return false };
    let is_named =
        |solution: &Solution| spec.title.to_lowercase().contains(&solution.label.to_lowercase());
    match panel.history.solutions {
        _ if style.is_transparent && spec.medium == Medium::Frames => false,
        _ if panel.heading.as_deref() == Some("") => true,
        [solution] => style.is_step_by_step() && is_named(solution),
        _ => false,
    }
}

/// Each legend that may be shown.
fn legends(spec: &FigureSpec<'_>, contents: &Contents<'_>, style: &Style) -> Vec<Vec<Entry>> {
    // Cells may turn out too small to show the current one, and the legend then wraps otherwise.
    let currents = [false].into_iter().chain(style.is_step_by_step().then_some(true));
    let details =
        currents.map(|has_current| Detail { has_current, has_nodes: true, is_numbered: false });
    let showings = || spec.showings.iter().filter(|_| style.has_legend);
    details
        .flat_map(|detail| {
            showings().map(move |&showing| entries(style, contents, detail, showing))
        })
        .collect()
}

/// Fails if the font lacks a character of the user's own words.
fn check_texts(needs: &Needs<'_>, legends: &[Vec<Entry>], names: &[String]) -> Result<()> {
    let font = &needs.style.font;
    font.check(needs.title).map_err(|error| error.about("title"))?;
    needs.style.notes.iter().zip(0..).try_for_each(|(note, index)| {
        font.check(&note.text).map_err(|error| error.about(format!("notes.{index}")))
    })?;
    let headings = needs.headings.iter().filter(|_| needs.style.has_captions);
    let mut texts = headings.chain(legends.iter().flatten().map(|entry| &entry.text));
    texts.try_for_each(|text| font.check(text)).map_err(|error| error.about("solvers"))?;
    names.iter().try_for_each(|name| font.check(name)).map_err(|error| error.about("graph"))
}
