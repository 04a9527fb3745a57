//! A chart of the size of each solver's frontier, step by step, on common axes.

use super::text_box::TextBox;
use super::traits::{Context, Now, SideView, View};
use crate::analysis;
use crate::base::text::{counted, grouped};
use crate::draw::{
    Anchor, Font, Ink, Inks, Picture, PixelPoint, QUARTERS, QuarterPoint, Rect, Shape, Size,
    TextStyle,
};
use crate::figure::layout::SideRoom;
use crate::figure::{Contents, Role, Style};
use crate::space::Lattice;
use crate::timeline::Phase;
use crate::trace::Solution;

/// A curve has at most this many points, each the largest size in its stretch of steps.
const MOST_POINTS: usize = 120;
/// The least width of the chart, in ems.
const WIDTH: i32 = 16;
/// The height of the chart without its key, in ems.
const HEIGHT: i32 = 12;
/// The ems of that height which it gives up when room is short.
const SPARE_HEIGHT: i32 = 3;
/// In greys, the other panels' curves lie these percentages of the way from the page's colour
/// to the text's, in turn.
const GREYS: [u32; 3] = [64, 36, 82];
/// The contrast with the page that a curve in the colour of the frontier needs.
const FRONTIER_CONTRAST: f64 = 2.2;

/// The curves and the axes, which are the same in every panel.
pub struct FrontierChart {
    font: Font,
    curves: Vec<Curve>,
    /// The number of steps at the end of the horizontal axis.
    steps: usize,
    /// The size at the top of the vertical axis.
    highest: u32,
}

/// One solver among those of one panel.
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
    /// Where its solver is on show. In a filmstrip that is in several panels.
    shown_in: Vec<PanelSolver>,
    points: Vec<CurvePoint>,
}

impl Curve {
    fn new(solution: &Solution, lattice: Lattice, steps_per_point: usize) -> Self {
        let mut points: Vec<CurvePoint> = Vec::new();
        for (step, size) in analysis::frontier_sizes(solution, lattice).into_iter().enumerate() {
            match points.get_mut(step / steps_per_point) {
                Some(point) if size >= point.size => *point = CurvePoint { step, size },
                Some(_) => {}
                None => points.push(CurvePoint { step, size }),
            }
        }
        Self { label: solution.label.clone(), shown_in: Vec::new(), points }
    }
}

/// What the chart of one panel shows at one moment.
#[derive(PartialEq, Eq)]
struct ChartState {
    /// How many points of each curve are drawn.
    drawn_points: Vec<usize>,
    /// The curve of the panel's own solver, which is drawn bold.
    bold_curve: Option<usize>,
}

impl FrontierChart {
    pub fn new(style: &Style, contents: &Contents<'_>) -> Self {
        let solutions: Vec<&Solution> = contents.distinct_solutions().collect();
        let steps = solutions.iter().map(|solution| solution.search.steps()).fold(1, usize::max);
        let lattice = *contents.panels[0].history.maze.grid.lattice();
        let mut curves = Vec::new();
        for solution in solutions {
            let mut curve = Curve::new(solution, lattice, steps.div_ceil(MOST_POINTS));
            for (panel, history) in contents.histories().enumerate() {
                let is_this = |shown: &Solution| std::ptr::eq(shown, solution);
                if let Some(solver) = history.solutions.iter().position(is_this) {
                    curve.shown_in.push(PanelSolver { panel, solver });
                }
            }
            curves.push(curve);
        }
        let mut chart = Self { font: style.font.clone(), curves, steps, highest: 1 };
        chart.highest = chart.sizes().fold(1, u32::max);
        chart
    }

    fn sizes(&self) -> impl Iterator<Item = u32> {
        self.curves.iter().flat_map(|curve| &curve.points).map(|point| point.size)
    }

    /// The curves that have a line in the key. A single curve needs no key.
    fn keyed(&self) -> &[Curve] {
        if self.curves.len() > 1 { &self.curves } else { &[] }
    }

    /// What the chart of `panel` shows `now`.
    fn state(&self, panel: usize, now: &Now<'_>) -> ChartState {
        // In a filmstrip each solver has a row of panels, and the other solvers' curves follow
        // their panels in the same column.
        let column_in =
            |curve: &Curve| curve.shown_in.iter().position(|shown| shown.panel == panel);
        let column = self.curves.iter().find_map(column_in).unwrap_or(0);
        let mut drawn_points = Vec::new();
        for curve in &self.curves {
            let shown = curve.shown_in[column.min(curve.shown_in.len() - 1)];
            let progress = now.panels[shown.panel].progress;
            drawn_points.push(curve.points.partition_point(|point| {
                (shown.solver, Phase::Search(point.step)) <= (progress.solver, progress.phase)
            }));
        }
        let on_show = PanelSolver { panel, solver: now.panels[panel].progress.solver };
        let bold_curve = self.curves.iter().position(|curve| curve.shown_in.contains(&on_show));
        ChartState { drawn_points, bold_curve }
    }

    fn shapes(&self, state: &ChartState, context: &Context<'_>, size: Size) -> Vec<Shape> {
        let em = context.em;
        let small = TextStyle::small(em);
        let lines_under_plot = 1 + self.keyed().len() as i32;
        let width_of_numbers = self.font.width(&grouped(self.highest.into()), small) + em / 2;
        let height_of_title = em * 9 / 4;
        let plot = Rect::from_edges(
            width_of_numbers,
            height_of_title,
            size.width - em / 4,
            size.height - lines_under_plot * small.line_height() - em / 4,
        );
        let mut shapes = Vec::from_iter(context.side_title("Frontier size"));
        self.add_axes(plot, context, &mut shapes);
        self.add_curves(state, plot, context, &mut shapes);
        self.add_key(state, plot, context, &mut shapes);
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
                grouped(self.highest.into()),
                PixelPoint::new(left_of_axis, small.baseline(plot.y, 0)),
            ),
            ("0".to_owned(), PixelPoint::new(left_of_axis, plot.bottom())),
            (counted(self.steps as u64, "step"), PixelPoint::new(plot.right(), under_axis)),
        ] {
            shapes.extend(self.font.text(&text, small, at, Anchor::Right, muted));
        }
        if self.sizes().all(|size| size == 0) {
            shapes.extend(self.font.centred("this solver keeps none", small, plot, muted));
        }
    }

    fn add_curves(
        &self,
        state: &ChartState,
        plot: Rect,
        context: &Context<'_>,
        shapes: &mut Vec<Shape>,
    ) {
        // The bold curve comes last, so that it lies on top.
        let mut order: Vec<usize> = (0..self.curves.len()).collect();
        order.sort_by_key(|&index| state.bold_curve == Some(index));
        for index in order {
            let is_bold = state.bold_curve == Some(index);
            let width_in_quarters = if is_bold { 4 + context.em / 3 } else { 3 + context.em / 8 };
            let ink = curve_ink(context, index, state.bold_curve);
            for pair in self.curves[index].points[..state.drawn_points[index]].windows(2) {
                let ends = [self.place_of(pair[0], plot), self.place_of(pair[1], plot)];
                shapes.push(Shape::line(ends, width_in_quarters, ink));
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

    /// A line for each curve under the plot: a stroke in its ink, and its solver's name.
    fn add_key(
        &self,
        state: &ChartState,
        plot: Rect,
        context: &Context<'_>,
        shapes: &mut Vec<Shape>,
    ) {
        let em = context.em;
        let small = TextStyle::small(em);
        let muted = context.cells.theme[Role::Muted];
        let line_height = small.line_height();
        let thickness = (em / 6).max(2);
        let mut top = plot.bottom() + em / 4 + line_height;
        for (index, curve) in self.keyed().iter().enumerate() {
            let stroke =
                Rect::new(em / 4, top + (line_height - thickness) / 2, em * 7 / 8, thickness);
            shapes.push(Shape::Rect(stroke, curve_ink(context, index, state.bold_curve)));
            let at = PixelPoint::new(em * 3 / 2, small.baseline(top, line_height));
            shapes.extend(self.font.text(&curve.label, small, at, Anchor::Left, muted));
            top += line_height;
        }
    }
}

/// The ink of curve number `index`. In greys, the bold curve is black.
fn curve_ink(context: &Context<'_>, index: usize, bold_curve: Option<usize>) -> Ink {
    let theme = &context.style.theme;
    if theme.is_grey() {
        let percent = match bold_curve {
            Some(bold) if bold == index => 100,
            // The bold curve uses up no grey, so the curves after it move up by one.
            Some(bold) if bold < index => GREYS[(index - 1) % GREYS.len()],
            _ => GREYS[index % GREYS.len()],
        };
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
        let small = TextStyle::small(em);
        let labels = self.keyed().iter().map(|curve| &curve.label);
        let key_width = self.font.widest(labels, small) + 2 * em;
        let key_height = small.line_height() * self.keyed().len() as i32;
        Size { width: key_width.max(WIDTH * em), height: HEIGHT * em + key_height }
    }

    fn least(&self, em: i32) -> Option<Size> {
        let wanted = self.measure(em, 0);
        Some(Size { height: wanted.height - SPARE_HEIGHT * em, ..wanted })
    }
}

impl SideView for FrontierChart {
    fn open<'a>(
        &'a self,
        context: &'a Context<'a>,
        panel: usize,
        place: Rect,
        picture: &mut Picture,
    ) -> Box<dyn View + 'a> {
        // It reads best when it is no higher than wide.
        let greatest_height = self.measure(context.em, 0).height.max(place.width);
        let place = Rect { height: place.height.min(greatest_height), ..place };
        Box::new(ChartView {
            chart: self,
            context,
            panel,
            text: TextBox::new(context, place, picture),
        })
    }
}

struct ChartView<'a> {
    chart: &'a FrontierChart,
    context: &'a Context<'a>,
    panel: usize,
    text: TextBox<ChartState>,
}

impl View for ChartView<'_> {
    fn inks(&self, inks: &mut Inks) {
        let curves = 0..self.chart.curves.len();
        let curve_inks: Vec<Ink> =
            curves.map(|index| curve_ink(self.context, index, Some(0))).collect();
        inks.add_smooth(&curve_inks, &self.context.page_inks());
    }

    fn update(&mut self, now: &Now<'_>, picture: &mut Picture) {
        let size = self.text.place.size();
        let state = self.chart.state(self.panel, now);
        self.text.show(state, picture, |state| self.chart.shapes(state, self.context, size));
    }
}
