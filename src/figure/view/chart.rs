//! The size of each solver's frontier, step by step, on common axes.

use super::text_box::TextBox;
use super::traits::{Context, Now, SideView, View};
use crate::base::text::{counted, grouped};
use crate::draw::{Anchor, Font, Ink, Inks, Picture, QUARTERS, Rect, Shape, Size, TextStyle};
use crate::figure::layout::SideRoom;
use crate::figure::{Contents, Role, Style};
use crate::timeline::Phase;
use crate::trace::Solution;

/// A curve has at most this many points, each the largest size in its stretch of steps.
const POINTS: usize = 120;

pub struct FrontierChart {
    font: Font,
    curves: Vec<Curve>,
    steps: usize,
    highest: u32,
}

struct Curve {
    label: String,
    /// The panels that show its solver, and its number among theirs.
    panels: Vec<(usize, usize)>,
    /// Each step with the size after it.
    points: Vec<(usize, u32)>,
}

impl FrontierChart {
    pub fn new(style: &Style, contents: &Contents<'_>) -> Self {
        let steps =
            contents.solutions.iter().map(|solution| solution.search.steps()).fold(1, usize::max);
        let mut curves: Vec<(&Solution, Curve)> = Vec::new();
        for (panel, history) in contents.histories().enumerate() {
            for (solver, solution) in history.solutions.iter().enumerate() {
                if curves.iter().all(|(other, _)| !std::ptr::eq(*other, solution)) {
                    let sizes: Vec<(usize, u32)> = solution
                        .frontier_sizes(history.maze.grid.lattice().cell_count())
                        .into_iter()
                        .enumerate()
                        .collect();
                    let largest = sizes.chunks(steps.div_ceil(POINTS)).filter_map(|stretch| {
                        stretch.iter().copied().max_by_key(|&(_, size)| size)
                    });
                    curves.push((
                        solution,
                        Curve {
                            label: solution.label.clone(),
                            panels: Vec::new(),
                            points: largest.collect(),
                        },
                    ));
                }
                curves
                    .iter_mut()
                    .filter(|(other, _)| std::ptr::eq(*other, solution))
                    .for_each(|(_, curve)| curve.panels.push((panel, solver)));
            }
        }
        let curves: Vec<Curve> = curves.into_iter().map(|(_, curve)| curve).collect();
        let highest =
            curves.iter().flat_map(|curve| &curve.points).map(|&(_, size)| size).fold(1, u32::max);
        Self { font: style.font.clone(), curves, steps, highest }
    }

    /// The curves that have a line in the key.
    fn keyed(&self) -> &[Curve] {
        if self.curves.len() > 1 { &self.curves } else { &[] }
    }

    /// `shown` is the number of points of each curve, and `own` the one that is drawn bold.
    fn shapes(
        &self,
        shown: &[usize],
        own: Option<usize>,
        context: &Context<'_>,
        size: Size,
    ) -> Vec<Shape> {
        let (theme, em, small) = (&context.cells.theme, context.em, TextStyle::small(context.em));
        let (highest, muted, line) =
            (grouped(self.highest.into()), theme[Role::Muted], small.line_height());
        let plot = Rect::from_edges(
            self.font.width(&highest, small) + em / 2,
            em * 9 / 4,
            size.width - em / 4,
            size.height - line * (1 + self.keyed().len() as i32) - em / 4,
        );
        let mut shapes = Vec::from_iter(context.side_title("Frontier size"));
        shapes.extend(
            [Rect { width: 1, ..plot }, Rect::new(plot.x, plot.bottom(), plot.width, 1)]
                .map(|axis| Shape::Rect(axis, muted)),
        );
        for (text, x, baseline) in [
            (highest, plot.x - em / 3, small.baseline(plot.y, 0)),
            ("0".to_owned(), plot.x - em / 3, plot.bottom()),
            (counted(self.steps as u64, "step"), plot.right(), plot.bottom() + line),
        ] {
            shapes.extend(self.font.text(&text, small, [x, baseline].into(), Anchor::Right, muted));
        }
        if self.curves.iter().flat_map(|curve| &curve.points).all(|&(_, size)| size == 0) {
            shapes.extend(self.font.centred("this solver keeps none", small, plot, muted));
        }
        let point = |&(step, size): &(usize, u32)| {
            let [across, up] =
                [step as f64 / self.steps as f64, f64::from(size) / f64::from(self.highest)];
            [
                f64::from(plot.x) + across * f64::from(plot.width),
                f64::from(plot.bottom()) - up * f64::from(plot.height),
            ]
            .map(|pixels| (pixels * f64::from(QUARTERS)) as i32)
        };
        let inks: Vec<Ink> =
            (0..self.curves.len()).map(|index| curve_ink(context, index, own)).collect();
        let segment = |from: [i32; 2], to: [i32; 2], index: usize| {
            let width = if own == Some(index) { 4 + em / 3 } else { 3 + em / 8 };
            Shape::line([from.into(), to.into()], width, inks[index])
        };
        let others = (0..self.curves.len()).filter(|&index| Some(index) != own);
        for index in others.chain(own) {
            shapes.extend(
                self.curves[index].points[..shown[index]]
                    .windows(2)
                    .map(|pair| segment(point(&pair[0]), point(&pair[1]), index)),
            );
        }
        for (index, curve) in self.keyed().iter().enumerate() {
            let top = plot.bottom() + em / 4 + line * (1 + index as i32);
            let thickness = (em / 6).max(2);
            let sample = Rect::new(em / 4, top + (line - thickness) / 2, em * 7 / 8, thickness);
            shapes.push(Shape::Rect(sample, inks[index]));
            shapes.extend(self.font.text(
                &curve.label,
                small,
                [em * 3 / 2, small.baseline(top, line)].into(),
                Anchor::Left,
                muted,
            ));
        }
        shapes
    }
}

/// In greys, a panel's `own` curve is black.
fn curve_ink(context: &Context<'_>, index: usize, own: Option<usize>) -> Ink {
    let theme = &context.style.theme;
    if theme.is_grey() {
        let among_others = index - usize::from(own.is_some_and(|own| own < index));
        let percent = if own == Some(index) { 100 } else { [64, 36, 82][among_others % 3] };
        return theme.between(Role::Background, Role::Text, percent);
    }
    [
        theme.way_ink(),
        theme.strong(Role::Frontier, 2.2),
        theme[Role::Line],
        theme[Role::Start],
        theme[Role::Text],
        theme[Role::Muted],
    ][index % 6]
}

impl SideRoom for FrontierChart {
    fn measure(&self, em: i32, _: i32) -> Size {
        let small = TextStyle::small(em);
        let key = self.font.widest(self.keyed().iter().map(|curve| &curve.label), small) + 2 * em;
        Size {
            width: key.max(16 * em),
            height: 12 * em + small.line_height() * self.keyed().len() as i32,
        }
    }

    fn least(&self, em: i32) -> Option<Size> {
        let wanted = self.measure(em, 0);
        Some(Size { height: wanted.height - 3 * em, ..wanted })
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
        let most = self.measure(context.em, 0).height.max(place.width);
        let place = Rect { height: place.height.min(most), ..place };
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
    text: TextBox<(Vec<usize>, Option<usize>)>,
}

impl View for ChartView<'_> {
    fn inks(&self, inks: &mut Inks) {
        let curves: Vec<Ink> = (0..self.chart.curves.len().min(12))
            .map(|index| curve_ink(self.context, index, Some(0)))
            .collect();
        inks.add_smooth(&curves, &self.context.page_inks());
        self.context.add_text_inks(inks);
    }

    fn update(&mut self, now: &Now<'_>, picture: &mut Picture) {
        let (chart, size) = (self.chart, self.text.place.size());
        let shown = |curve: &Curve| {
            // In a filmstrip each solver has several panels, and the others' curves follow the one in the same column.
            let column = chart
                .curves
                .iter()
                .find_map(|own| own.panels.iter().position(|&(panel, _)| panel == self.panel));
            let (panel, solver) = curve.panels[column.unwrap_or(0).min(curve.panels.len() - 1)];
            let progress = now.panels[panel].progress;
            curve.points.partition_point(|&(step, _)| {
                (solver, Phase::Search(step)) <= (progress.solver, progress.phase)
            })
        };
        let own = (self.panel, now.panels[self.panel].progress.solver);
        let content = (
            chart.curves.iter().map(shown).collect(),
            chart.curves.iter().position(|curve| curve.panels.contains(&own)),
        );
        self.text
            .show(content, picture, |(shown, own)| chart.shapes(shown, *own, self.context, size));
    }
}
