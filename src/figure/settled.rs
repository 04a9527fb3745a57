//! A figure whose layout is settled: everything about a picture that is the same at every moment.

use super::agents::marks;
use super::cells::{CellContents, CellStyle, Placement, Printer, Ranges};
use super::layout::{self, Layout, Needs, SideRoom};
use super::reading::reading_time;
use super::surface::Surface;
use super::view::legend_entries::{self, Detail, Entry};
use super::view::{self, Callout, Context, LegendLines, SideView, status};
use super::{Beside, Contents, FigureSpec, Label, Medium, Sizing, Style};
use crate::base::error::{Error, Result};
use crate::draw::Size;
use crate::timeline::ReadingTime;

/// Everything about a picture that is the same at every moment. A
/// [`Drawing`](super::Drawing) takes it through time.
pub struct Figure<'a> {
    pub(super) surface: Box<dyn Surface + 'a>,
    pub(super) context: Context<'a>,
    pub(super) layout: Layout,
    /// The views that stand beside each panel, such as its table.
    pub(super) beside: Vec<Box<dyn SideView>>,
    pub(super) callouts: Vec<Callout>,
    /// How many pixels of the output stand for one pixel of the layout, both across and down.
    pub(super) scale: i32,
    smallest_pitch: i32,
}

impl<'a> Figure<'a> {
    /// The figure at a scale of 1, with no callouts yet.
    pub(super) fn laid_out(
        spec: &FigureSpec<'a>,
        style: &'a Style,
        surface: Box<dyn Surface + 'a>,
        contents: Contents<'a>,
    ) -> Result<Self> {
        let ranges = ranges_of(spec, style, &contents);
        let beside = view::side_views(spec, style, &contents, &ranges)?;
        let legends = possible_legends(spec, style, &contents, &*surface);
        let label_places = surface.style().label_places;
        let legend_size = |em: i32, width: i32| {
            LegendLines { font: &style.font, words: &style.words, em, width, label_places }
                .measure(&legends)
        };

        let mut headings = Vec::new();
        let mut statuses = Vec::new();
        for panel in &contents.panels {
            headings.extend(panel.headings(spec.names_generators, &style.words));
            statuses.extend(status::widest_statuses(&panel.history, style, contents.shows_costs));
        }
        check_font(spec, style, &headings, &legends)?;
        surface.check(style, &Placement::labels_off_middle(style, &ranges, &surface.style()))?;

        let grid = &spec.panels[0].history.maze.grid;
        let panels = contents.panels.len();
        let needs = Needs {
            style,
            surface: &*surface,
            panels,
            columns: style.columns.or(spec.columns).map(|columns| columns.min(panels)),
            title: &spec.title,
            headings,
            statuses,
            last_row: grid.lattice().height() - 1,
            ranges: &ranges,
            legend_size: &legend_size,
            beside: beside.iter().map(|view| view.as_ref() as &dyn SideRoom).collect(),
            has_diagonals: contents.has_diagonals(),
            pixels_in_smallest_text: spec.pixels_in_smallest_text,
            title_is_heading: title_is_heading(spec, style),
        };
        let smallest_pitch = needs.smallest_pitch();
        let layout = layout::fit(&needs, smallest_pitch)?;
        let Some(placement) = Placement::new(style, &ranges, &layout.geometry, needs.has_diagonals)
        else {
            return Err(Error::input("the labels cannot be read at this size")
                .hint("use a larger `style.cell`")
                .about("style.labels"));
        };

        let on_cells = cell_contents(spec, style, &contents, &placement);
        let cells = CellStyle::new(style, layout.geometry, &on_cells);
        let printer = Printer { ranges, placement, font: style.font.clone() };
        let context = Context { style, contents, cells, printer, em: layout.text.em };
        Ok(Self {
            surface,
            context,
            layout,
            beside,
            callouts: Vec::new(),
            scale: 1,
            smallest_pitch,
        })
    }

    pub fn style(&self) -> &'a Style {
        self.context.style
    }

    pub fn medium(&self) -> Medium {
        self.context.contents.medium
    }

    /// The size of the output, in pixels.
    pub fn size(&self) -> Size {
        self.layout.canvas.scaled(self.scale)
    }

    /// The size of ordinary text in the output, in pixels.
    pub fn text_size(&self) -> i32 {
        self.context.em * self.scale
    }

    /// The size on paper of a pixel of the output, if the style has a printed width.
    pub fn points_per_pixel(&self) -> Option<f32> {
        let Sizing::Printed(width) = self.style().sizing else { return None };
        Some(width.points() / self.size().width as f32)
    }

    /// The same figure with `factor` times as many pixels each way.
    pub fn magnified(mut self, factor: i32) -> Result<Self> {
        self.scale *= factor;
        layout::check_canvas(self.size()).map_err(|error| error.about("style.size"))?;
        Ok(self)
    }

    /// How many pages the longest table needs.
    pub fn pages(&self) -> usize {
        self.beside.iter().map(|view| view.pages()).fold(1, usize::max)
    }

    /// The time that it takes to read the figure's numbers and words in an animation.
    pub fn reading(&self) -> ReadingTime {
        reading_time(self.context.style, &self.context.contents, self.pitch() * self.scale)
    }

    /// The distance from one cell to the next, in pixels of the layout and not of the output.
    pub fn pitch(&self) -> i32 {
        self.layout.geometry.pitch
    }

    /// The least [`pitch`](Self::pitch) at which this figure could be read.
    pub fn smallest_pitch(&self) -> i32 {
        self.smallest_pitch
    }
}

/// How large the figure's numbers get. A figure that ends before the search begins needs no room
/// for the numbers of a search.
fn ranges_of(spec: &FigureSpec<'_>, style: &Style, contents: &Contents<'_>) -> Ranges {
    let grid = &spec.panels[0].history.maze.grid;
    let names = grid.longest_names().into_iter().map(str::to_owned).collect();
    let reaches_search = spec.showings.iter().any(|showing| showing.has_search_begun);
    if !reaches_search {
        return Ranges::new(&[], &contents.terrain, style, &[], names);
    }
    let solutions: Vec<_> = contents.distinct_solutions().collect();
    let estimates = contents.values.all_estimates();
    let mut ranges = Ranges::new(&solutions, &contents.terrain, style, &estimates, names);
    ranges.allow_costs();
    // A figure may have solvers and yet hide their work, as a question sheet does.
    if !contents.draws_searches {
        ranges.leave_out_solver_labels();
    }
    ranges
}

fn cell_contents<'a>(
    spec: &FigureSpec<'_>,
    style: &Style,
    contents: &'a Contents<'_>,
    placement: &Placement,
) -> CellContents<'a> {
    let reaches_path = spec.showings.iter().any(|showing| showing.has_search_ended);
    CellContents {
        symbols: &contents.symbols,
        terrain: &contents.terrain,
        has_thin_walls: spec.has_thin_walls(),
        has_water: contents.has_water(),
        draws_searches: contents.draws_searches,
        has_path: style.has_results && reaches_path && !contents.solutions.is_empty(),
        agents: contents.plans.iter().map(|plan| marks::Detail::of(plan)).max(),
        has_diagonals: contents.has_diagonals(),
        numbering: placement.numbering(),
        has_corner_labels: !placement.corners.is_empty(),
    }
}

/// Whether the figure has just one panel, and that panel needs no heading. It needs none if its
/// heading is empty, or if the title names its solver.
fn title_is_heading(spec: &FigureSpec<'_>, style: &Style) -> bool {
    let [panel] = &spec.panels[..] else { return false };
    // On a transparent animation, the heading is kept, since it shares a card with the status.
    if style.is_transparent && spec.medium == Medium::Frames {
        return false;
    }
    if panel.heading.as_deref() == Some("") {
        return true;
    }
    let [solution] = panel.history.solutions else { return false };
    let solver_name = solution.caption.text(&style.words).to_lowercase();
    // A figure that goes step by step is crowded, so it drops a heading that its title repeats.
    // Other figures have room for both.
    style.is_step_by_step() && spec.title.to_lowercase().contains(&solver_name)
}

/// Each legend that may be shown. The layout makes room for the largest.
fn possible_legends(
    spec: &FigureSpec<'_>,
    style: &Style,
    contents: &Contents<'_>,
    surface: &dyn Surface,
) -> Vec<Vec<Entry>> {
    if !style.has_legend {
        return Vec::new();
    }
    let lights_edges = surface.style().lights_edges;
    // The size of the cells is not known yet, so they are taken to have room for lines.
    let plain = Detail { has_current: false, has_lines: true, is_numbered: false, lights_edges };
    // The cells may turn out too small for a frame on the current cell. The legend then has one
    // entry fewer and wraps differently, so it is measured both with and without that entry.
    let mut details = vec![plain];
    if style.is_step_by_step() {
        details.push(Detail { has_current: true, ..plain });
    }
    let mut legends = Vec::new();
    for detail in details {
        for &showing in &spec.showings {
            legends.push(legend_entries::entries(style, contents, detail, showing));
        }
    }
    legends
}

/// Fails if the font lacks a character of the language, or of the user's own words.
fn check_font(
    spec: &FigureSpec<'_>,
    style: &Style,
    headings: &[String],
    legends: &[Vec<Entry>],
) -> Result<()> {
    let check = |text: &str, key: &str| style.font.check(text).map_err(|error| error.about(key));
    check(&style.words.language_characters(), "language")?;
    check(&style.words.user_characters(), "words")?;
    check(&spec.title, "title")?;
    for note in style.notes.iter() {
        check(&note.text, &format!("notes.{}", note.index))?;
    }
    let grid = &spec.panels[0].history.maze.grid;
    // The side views and the sentences of a step-by-step figure show names, even with no labels.
    if style.is_step_by_step() {
        for name in grid.node_names() {
            check(name, "graph")?;
        }
    }
    if style.is_step_by_step() || style.labels.contains(&Label::Name) {
        for name in grid.cell_names() {
            check(name, "names")?;
        }
    }
    // The key of a chart repeats the headings.
    if style.has_captions || style.beside.contains(&Beside::Chart) {
        for heading in headings {
            check(heading, "solvers")?;
        }
    }
    for entry in legends.iter().flatten() {
        check(&entry.text, "solvers")?;
    }
    Ok(())
}
