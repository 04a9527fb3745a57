//! A chart of the size of each solver's frontier, step by step, on common axes. A figure has
//! one chart, however many panels it has.

use super::text_box::TextBox;
use super::traits::{Context, Now, SideView, View, side_title_style};
use crate::analysis;
use crate::draw::{
    Anchor, Font, Ink, Inks, Picture, PixelPoint, QUARTERS, QuarterPoint, Rect, Shape, Size,
    TextStyle,
};
use crate::figure::layout::{SideRoom, ViewPosition};
use crate::figure::{Contents, Role, Style};
use crate::space::Lattice;
use crate::timeline::{Phase, Progress};
use crate::trace::Solution;
use crate::words::say;

/// The steps are divided into stretches, and a curve has a point for the largest size in each.
/// There are at most this many stretches, though counting step 0 may add one more.
const MOST_STRETCHES: usize = 120;
/// The least width of the chart, in ems.
const LEAST_WIDTH: i32 = 16;
/// The height of the chart without its key, in ems.
const HEIGHT: i32 = 12;
/// How many ems of [`HEIGHT`] the chart can give up when room is short.
const SPARE_HEIGHT: i32 = 3;
/// In a grey theme, the curves after the first take these greys in turn. Each is a percentage of
/// the way from the page's colour to the text's colour.
const GREYS: [u32; 3] = [64, 36, 82];
/// The contrast with the page that a curve in the colour of the frontier needs.
const FRONTIER_CONTRAST: f64 = 2.2;
/// The width to pass to `measure`. The chart ignores it, as only views under the grid use it.
const ANY_WIDTH: i32 = 0;

/// The curves and the axes.
pub struct FrontierChart {
    font: Font,
    title: String,
    curves: Vec<Curve>,
    /// The number of steps at the end of the horizontal axis.
    steps: usize,
    /// The frontier size at the top of the vertical axis.
    highest: u32,
    has_several_panels: bool,
}

/// A panel, and one of the solvers that the panel shows.
#[derive(Clone, Copy, PartialEq, Eq)]
struct PanelSolver {
    panel: usize,
    solver: usize,
}

#[derive(Clone, Copy)]
struct CurvePoint {
    step: usize,
    /// The size of the frontier after that step.
    size: u32,
}

struct Curve {
    label: String,
    /// Where its solver is on show. A filmstrip shows one solver in several panels, each at
    /// a different step.
    shown_in: Vec<PanelSolver>,
    points: Vec<CurvePoint>,
}

impl Curve {
    fn new(solution: &Solution, lattice: Lattice, steps_per_point: usize) -> Self {
        let mut points: Vec<CurvePoint> = Vec::new();
        for (step, size) in analysis::frontier_sizes(solution, lattice).into_iter().enumerate() {
            // The first step of a stretch adds the stretch's point. A later step replaces that
            // point if its frontier is at least as large.
            match points.get_mut(step / steps_per_point) {
                Some(point) if size >= point.size => *point = CurvePoint { step, size },
                Some(_) => {}
                None => points.push(CurvePoint { step, size }),
            }
        }
        Self { label: String::new(), shown_in: Vec::new(), points }
    }
}

/// What the chart shows at one moment.
#[derive(PartialEq, Eq)]
struct ChartState {
    /// How many points of each curve are drawn.
    drawn_points: Vec<usize>,
    /// For each curve of a filmstrip, the numbers of the points at which its panels stand.
    marked_points: Vec<Vec<usize>>,
}

impl FrontierChart {
    pub fn new(style: &Style, contents: &Contents<'_>) -> Self {
        let solutions: Vec<&Solution> = contents.distinct_solutions().collect();
        // Each axis runs at least to 1, since places on it are found by dividing by its end.
        let steps = solutions.iter().map(|solution| solution.search.steps()).fold(1, usize::max);
        let lattice = *contents.panels[0].history.maze.grid.lattice();
        let mut curves = Vec::new();
        for solution in solutions {
            let mut curve = Curve::new(solution, lattice, steps.div_ceil(MOST_STRETCHES));
            for (panel, history) in contents.histories().enumerate() {
                let is_this = |shown: &Solution| std::ptr::eq(shown, solution);
                if let Some(solver) = history.solutions.iter().position(is_this) {
                    let finished = Progress::new(solver, Phase::Done);
                    curve.label = contents.panels[panel].name(
                        &finished,
                        contents.names_generators,
                        &style.words,
                    );
                    curve.shown_in.push(PanelSolver { panel, solver });
                }
            }
            curves.push(curve);
        }
        let has_several_panels = contents.panels.len() > 1;
        let mut chart = Self {
            font: style.font.clone(),
            title: style.words.get("view-chart"),
            curves,
            steps,
            highest: 1,
            has_several_panels,
        };
        chart.highest = chart.sizes().fold(1, u32::max);
        chart
    }

    fn sizes(&self) -> impl Iterator<Item = u32> {
        self.curves.iter().flat_map(|curve| &curve.points).map(|point| point.size)
    }

    /// The curves that have a line in the key. A single curve needs no key.
    fn curves_in_key(&self) -> &[Curve] {
        if self.curves.len() > 1 { &self.curves } else { &[] }
    }

    /// What the chart shows `now`. Each curve runs as far as the furthest of its panels.
    fn state(&self, now: &Now<'_>) -> ChartState {
        let mut state = ChartState { drawn_points: Vec::new(), marked_points: Vec::new() };
        for curve in &self.curves {
            // How many of the curve's points each of its panels has reached.
            let mut counts = Vec::new();
            for shown in &curve.shown_in {
                let progress = now.panels[shown.panel].progress;
                // A panel's solvers take turns, so moments are ordered by solver and then by phase.
                let is_reached = |point: &CurvePoint| {
                    (shown.solver, Phase::Search(point.step)) <= (progress.solver, progress.phase)
                };
                counts.push(curve.points.partition_point(is_reached));
            }
            state.drawn_points.push(counts.iter().copied().max().unwrap_or(0));
            let mut marked = Vec::new();
            let is_filmstrip = curve.shown_in.len() > 1;
            if is_filmstrip {
                // Each panel marks the last point that it has reached, if there is one.
                marked.extend(counts.iter().filter_map(|count| count.checked_sub(1)));
            }
            state.marked_points.push(marked);
        }
        state
    }

    /// The room that the key takes.
    fn key_size(&self, em: i32) -> Size {
        let small = TextStyle::small(em);
        let labels = self.curves_in_key().iter().map(|curve| &curve.label);
        let height = small.line_height() * self.curves_in_key().len() as i32;
        let room_for_stroke = 2 * em;
        Size { width: self.font.widest(labels, small) + room_for_stroke, height }
    }

    fn shapes(&self, state: &ChartState, context: &Context<'_>, size: Size) -> Vec<Shape> {
        let em = context.em;
        let small = TextStyle::small(em);
        let width_of_numbers =
            self.font.width(&context.style.words.number(self.highest), small) + em / 2;
        let height_of_title = em * 9 / 4;
        let mut plot = Rect::from_edges(
            width_of_numbers,
            height_of_title,
            size.width - em / 4,
            size.height - small.line_height() - em / 4,
        );
        // The key stands beside a plot that has width to spare, and else under it.
        let key = self.key_size(em);
        let has_key = key.height > 0;
        let has_width_to_spare = plot.width - key.width > 2 * plot.height;
        let key_corner = if has_key && has_width_to_spare {
            plot.width -= key.width + em;
            PixelPoint::new(plot.right() + em, plot.y)
        } else {
            plot.height -= key.height;
            PixelPoint::new(0, size.height - key.height)
        };
        let mut shapes = Vec::from_iter(context.side_title(&self.title));
        self.add_axes(plot, context, &mut shapes);
        self.add_curves(state, plot, context, &mut shapes);
        self.add_key(key_corner, context, &mut shapes);
        shapes
    }

    fn add_axes(&self, plot: Rect, context: &Context<'_>, shapes: &mut Vec<Shape>) {
        let small = TextStyle::small(context.em);
        let muted = context.cells.theme[Role::Muted];
        shapes.push(Shape::Rect(Rect { width: 1, ..plot }, muted));
        shapes.push(Shape::Rect(Rect::new(plot.x, plot.bottom(), plot.width, 1), muted));
        let left_of_axis = plot.x - context.em / 3;
        let under_axis = plot.bottom() + small.line_height();
        for (text, at) in [
            (
                context.style.words.number(self.highest),
                PixelPoint::new(left_of_axis, small.baseline(plot.y, 0)),
            ),
            ("0".to_owned(), PixelPoint::new(left_of_axis, plot.bottom())),
            (
                say!(context.style.words, "count-steps", steps = self.steps),
                PixelPoint::new(plot.right(), under_axis),
            ),
        ] {
            shapes.extend(self.font.text(&text, small, at, Anchor::Right, muted));
        }
        if self.sizes().all(|size| size == 0) {
            shapes.extend(self.font.centred(
                &context.style.words.get("view-no-frontier"),
                small,
                plot,
                muted,
            ));
        }
    }

    fn add_curves(
        &self,
        state: &ChartState,
        plot: Rect,
        context: &Context<'_>,
        shapes: &mut Vec<Shape>,
    ) {
        // A curve is one pixel wide, and a twelfth of an em more, so that it grows with the text.
        let width_in_quarters = QUARTERS + context.em / 3;
        for (index, curve) in self.curves.iter().enumerate() {
            let ink = curve_ink(context, index);
            for pair in curve.points[..state.drawn_points[index]].windows(2) {
                let ends = [self.place_of(pair[0], plot), self.place_of(pair[1], plot)];
                shapes.push(Shape::line(ends, width_in_quarters, ink));
            }
            for &marked in &state.marked_points[index] {
                let centre = self.place_of(curve.points[marked], plot);
                // The radius is a quarter of an em.
                shapes.push(Shape::disc(centre, context.em * QUARTERS / 4, ink));
            }
        }
    }

    fn place_of(&self, point: CurvePoint, plot: Rect) -> QuarterPoint {
        let share_across = point.step as f64 / self.steps as f64;
        let share_up = f64::from(point.size) / f64::from(self.highest);
        let x = f64::from(plot.x) + share_across * f64::from(plot.width);
        let y = f64::from(plot.bottom()) - share_up * f64::from(plot.height);
        QuarterPoint::new((x * f64::from(QUARTERS)) as i32, (y * f64::from(QUARTERS)) as i32)
    }

    /// Adds the key, from `corner` down. Each curve gets a stroke in its ink and its solver's name.
    fn add_key(&self, corner: PixelPoint, context: &Context<'_>, shapes: &mut Vec<Shape>) {
        let em = context.em;
        let small = TextStyle::small(em);
        let muted = context.cells.theme[Role::Muted];
        let line_height = small.line_height();
        let thickness = (em / 6).max(2);
        let stroke_left = corner.x + em / 4;
        let stroke_length = em * 7 / 8;
        let label_left = corner.x + em * 3 / 2;
        let mut top = corner.y;
        for (index, curve) in self.curves_in_key().iter().enumerate() {
            let stroke_top = top + (line_height - thickness) / 2;
            let stroke = Rect::new(stroke_left, stroke_top, stroke_length, thickness);
            shapes.push(Shape::Rect(stroke, curve_ink(context, index)));
            let at = PixelPoint::new(label_left, small.baseline(top, line_height));
            shapes.extend(self.font.text(&curve.label, small, at, Anchor::Left, muted));
            top += line_height;
        }
    }
}

/// The ink of curve number `index`. In greys, the first curve has the colour of the text.
fn curve_ink(context: &Context<'_>, index: usize) -> Ink {
    let theme = &context.style.theme;
    if theme.is_grey() {
        let percent = if index == 0 { 100 } else { GREYS[(index - 1) % GREYS.len()] };
        return theme.between(Role::Background, Role::Text, percent);
    }
    let colours = [
        theme.way_ink(),
        theme.strong(Role::Frontier, FRONTIER_CONTRAST),
        theme[Role::Line],
        theme[Role::Start],
        theme[Role::Text],
        theme[Role::Muted],
    ];
    colours[index % colours.len()]
}

impl SideRoom for FrontierChart {
    fn measure(&self, em: i32, _: i32) -> Size {
        let key = self.key_size(em);
        let title_width = self.font.width(&self.title, side_title_style(em));
        Size {
            width: key.width.max(title_width).max(LEAST_WIDTH * em),
            height: HEIGHT * em + key.height,
        }
    }

    fn least(&self, em: i32) -> Option<Size> {
        let wanted = self.measure(em, ANY_WIDTH);
        Some(Size { height: wanted.height - SPARE_HEIGHT * em, ..wanted })
    }

    fn position(&self) -> ViewPosition {
        if self.has_several_panels { ViewPosition::Shared } else { ViewPosition::Beside }
    }
}

impl SideView for FrontierChart {
    fn open<'a>(
        &'a self,
        context: &'a Context<'a>,
        _panel: usize,
        place: Rect,
        picture: &mut Picture,
    ) -> Box<dyn View + 'a> {
        // The chart reads best when it is no higher than it is wide.
        let greatest_height = self.measure(context.em, ANY_WIDTH).height.max(place.width);
        let place = Rect { height: place.height.min(greatest_height), ..place };
        Box::new(ChartView { chart: self, context, text: TextBox::new(context, place, picture) })
    }
}

struct ChartView<'a> {
    chart: &'a FrontierChart,
    context: &'a Context<'a>,
    /// The box holds the whole chart, curves too, and draws it again when its state changes.
    text: TextBox<ChartState>,
}

impl View for ChartView<'_> {
    fn inks(&self, inks: &mut Inks) {
        let curves = 0..self.chart.curves.len();
        let curve_inks: Vec<Ink> = curves.map(|index| curve_ink(self.context, index)).collect();
        inks.add_smooth(&curve_inks, &self.context.page_inks());
    }

    fn update(&mut self, now: &Now<'_>, picture: &mut Picture) {
        let size = self.text.place.size();
        let state = self.chart.state(now);
        self.text.show(state, picture, |state| self.chart.shapes(state, self.context, size));
    }
}
