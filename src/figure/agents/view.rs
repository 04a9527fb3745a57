//! Draws the agents of one panel. The layers, from the bottom up, are their routes, their goals,
//! their tails, the agents themselves, and a ring for each conflict.
//!
//! How much is drawn depends on the [`Detail`]: the agents are a few, a crowd, or only dots.
//! Radii and widths here are in quarters of a pixel.

use std::collections::BTreeMap;

use super::marks::{AgentInks, Detail, MarkMaker};
use super::routes::{Routes, Shown};
use crate::draw::{
    Anchor, Form, Ink, Inks, ItemId, Picture, PixelPoint, QUARTERS, QuarterPoint, Rect, Shape,
    TextStyle,
};
use crate::figure::surface::{SurfaceView, Way};
use crate::figure::view::{Context, Now, View};
use crate::figure::{Role, ThemeName};
use crate::space::Cell;
use crate::timeline::{PARTS_OF_A_STEP, Phase, Progress};
use crate::trace::{Conflict, ConflictKind, Plan};

/// A tail covers the way that its agent has gone in this many time steps.
const TAIL_STEPS: f64 = 2.0;
/// No agent or tail reaches further from the middle of its cell than this many times an agent's
/// radius.
const REACH_IN_RADII: i32 = 3;
/// Agents that share a cell stand in a row, whose ends are this many radii apart.
const ROW_IN_RADII: f64 = 1.5;
/// The ring around a conflict has at most this many times the radius of an agent.
const LARGEST_RING_IN_RADII: i32 = 4;
/// Digits that are smaller than this many pixels cannot be read.
const SMALLEST_DIGITS: i32 = 8;

// An agent's radius is one of these percentages of the room from wall to wall of its cell.
const DISC_PERCENT_OF_ROOM: i32 = 40;
const DOT_PERCENT_OF_ROOM: i32 = 30;
// With a few agents, the radius stays between these percentages of an em, which is the text size.
const LEAST_PERCENT_OF_EM: i32 = 55;
const MOST_PERCENT_OF_EM: i32 = 175;
// In a crowd the radius is at least three pixels, and that of a dot is at least one and a half.
const LEAST_CROWD_RADIUS: i32 = 3 * QUARTERS;
const LEAST_DOT_RADIUS: i32 = QUARTERS * 3 / 2;

/// `surface`, with the agents of `panel` over it if it has any. The surface stands at `place`.
pub fn with_agents<'a>(
    surface: Box<dyn SurfaceView + 'a>,
    context: &'a Context<'a>,
    panel: usize,
    place: Rect,
    picture: &mut Picture,
) -> Box<dyn SurfaceView + 'a> {
    let mut plans = Vec::new();
    for solution in context.contents.panels[panel].history.solutions {
        if let Some(plan) = &solution.plan {
            plans.push(PlanView::new(plan, context, &*surface, place, picture));
        }
    }
    if plans.is_empty() {
        return surface;
    }
    Box::new(WithAgents { surface, context, panel, plans })
}

struct WithAgents<'a> {
    surface: Box<dyn SurfaceView + 'a>,
    context: &'a Context<'a>,
    panel: usize,
    /// The plan of each solver. The solvers take turns in the panel.
    plans: Vec<PlanView<'a>>,
}

impl SurfaceView for WithAgents<'_> {
    fn place_of(&self, cell: Cell) -> Option<Rect> {
        self.surface.place_of(cell)
    }

    fn way(&self, ends: [Cell; 2]) -> Option<Way> {
        self.surface.way(ends)
    }

    fn point_on_edge(&self, from: Cell, to: Cell) -> Option<QuarterPoint> {
        self.surface.point_on_edge(from, to)
    }
}

impl View for WithAgents<'_> {
    fn inks(&self, inks: &mut Inks) {
        self.surface.inks(inks);
        // All plans have the same inks, so only those of the first plan are added.
        self.plans[0].marks.add_inks(&self.context.page_inks(), inks);
    }

    fn update(&mut self, now: &Now<'_>, picture: &mut Picture) {
        self.surface.update(now, picture);
        let progress = now.panels[self.panel].progress;
        for (solver, plan) in self.plans.iter_mut().enumerate() {
            let moment =
                if solver == progress.solver { Moment::of(progress) } else { Moment::Hidden };
            plan.show(moment, &*self.surface, picture);
        }
    }
}

/// What a picture shows of one plan.
#[derive(Clone, Copy, PartialEq)]
enum Moment {
    /// The maze is not built yet, or it is another solver's turn.
    Hidden,
    /// The agents at this time. Between two whole times they are on their way.
    At(f64),
    Finished,
}

impl Moment {
    fn of(progress: Progress) -> Self {
        match progress.phase {
            Phase::Generation(_) => Self::Hidden,
            Phase::Survey(_) => Self::At(0.0),
            Phase::Search(time) => {
                Self::At(time as f64 + f64::from(progress.onward) / f64::from(PARTS_OF_A_STEP))
            }
            Phase::Path(_) | Phase::Done => Self::Finished,
        }
    }
}

/// The items of one agent, and what it is drawn with.
struct AgentItems {
    inks: AgentInks,
    /// The digits of its number, measured from its middle. The list is empty if it shows none.
    digits: Vec<Shape>,
    goal: ItemId,
    /// What it leaves behind: its tail, or in the finished picture a mark on its start.
    behind: ItemId,
    body: ItemId,
}

/// The ring for all conflicts at one place.
struct Ring {
    item: ItemId,
    shape: Shape,
}

/// Keeps the picture of one plan up to date.
struct PlanView<'a> {
    plan: &'a Plan,
    /// The time at which the last agent comes to rest. It is kept here, since working it out
    /// needs a look at every path.
    makespan: usize,
    detail: Detail,
    marks: MarkMaker,
    routes: Routes<'a>,
    agents: Vec<AgentItems>,
    /// The rings, which are looked up by the cells of their conflicts.
    rings: BTreeMap<&'a [Cell], Ring>,
    shown: Moment,
}

impl<'a> PlanView<'a> {
    fn new(
        plan: &'a Plan,
        context: &Context<'_>,
        surface: &dyn SurfaceView,
        place: Rect,
        picture: &mut Picture,
    ) -> Self {
        let detail = Detail::of(plan);
        let marks = MarkMaker { theme: context.cells.theme, radius: radius(detail, context) };
        // With a few agents, the routes shorten in every frame. With more agents, the routes
        // appear only in the finished picture.
        let route_group = if detail == Detail::Few {
            picture.add_moving_group()
        } else {
            picture.add_item_group()
        };
        let routes = Routes::new(plan, marks, surface, route_group, picture);
        let agents = add_agents(plan, marks, context, surface, place, picture);
        let rings = add_rings(plan, marks, surface, picture);
        Self {
            plan,
            makespan: plan.makespan(),
            detail,
            marks,
            routes,
            agents,
            rings,
            shown: Moment::Hidden,
        }
    }

    fn show(&mut self, moment: Moment, surface: &dyn SurfaceView, picture: &mut Picture) {
        let before = std::mem::replace(&mut self.shown, moment);
        if before == moment {
            return;
        }
        let routes = match moment {
            Moment::At(time) if self.detail == Detail::Few => Shown::After(time),
            Moment::Hidden | Moment::At(_) => Shown::Nothing,
            Moment::Finished => Shown::All,
        };
        self.routes.show(routes, picture);
        self.show_rings(before, moment, picture);
        let mut shapes = Vec::new();
        for (agent, items) in self.agents.iter().enumerate() {
            if !self.may_differ(agent, before, moment) {
                continue;
            }
            let drawer = AgentDrawer { view: self, surface, agent, items, moment };
            shapes.clear();
            drawer.add_goal(&mut shapes);
            picture.show_item(items.goal, &shapes);
            shapes.clear();
            drawer.add_tail_or_start(&mut shapes);
            picture.show_item(items.behind, &shapes);
            shapes.clear();
            drawer.add_body(&mut shapes);
            picture.show_item(items.body, &shapes);
        }
    }

    /// Whether `agent` can look different at the two moments. If not, it need not be drawn again.
    fn may_differ(&self, agent: usize, before: Moment, now: Moment) -> bool {
        let (Moment::At(before), Moment::At(now)) = (before, now) else { return true };
        let time_of_rest = self.plan.paths.get(agent).map_or(0, |path| path.len() - 1);
        let is_body_or_tail_moving = before.min(now) < time_of_rest as f64 + TAIL_STEPS;
        // An agent at rest still steps aside for another that runs into it.
        let may_step_aside = !self.plan.conflicts.is_empty();
        is_body_or_tail_moving || may_step_aside
    }

    /// The conflicts that have a ring at `moment`. A ring appears when its agents begin the move
    /// that leads to the conflict, and goes when their next time step begins.
    fn conflicts_shown(&self, moment: Moment) -> &'a [Conflict] {
        match moment {
            Moment::Hidden => &[],
            Moment::At(time) => self.plan.conflicts_at(time.ceil() as usize),
            Moment::Finished => &self.plan.conflicts,
        }
    }

    fn show_rings(&self, before: Moment, now: Moment, picture: &mut Picture) {
        // The rings of `before` are hidden, except those that the second loop sets to be shown.
        let mut is_shown = BTreeMap::new();
        for conflict in self.conflicts_shown(before) {
            is_shown.insert(&conflict.cells[..], false);
        }
        for conflict in self.conflicts_shown(now) {
            is_shown.insert(&conflict.cells[..], true);
        }
        for (cells, is_shown) in is_shown {
            let Some(ring) = self.rings.get(cells) else { continue };
            picture.show_item(
                ring.item,
                if is_shown { std::slice::from_ref(&ring.shape) } else { &[] },
            );
        }
    }
}

/// Adds the items of each agent of `plan` to `picture`. `place` is where the surface stands.
fn add_agents(
    plan: &Plan,
    marks: MarkMaker,
    context: &Context<'_>,
    surface: &dyn SurfaceView,
    place: Rect,
    picture: &mut Picture,
) -> Vec<AgentItems> {
    let goals = picture.add_item_group();
    let tails = picture.add_moving_group();
    let bodies = picture.add_moving_group();
    let style_of_digits = digit_style(plan, marks.radius, context);
    // An item must say where it may draw, and an agent may go anywhere on the surface.
    let reach_in_pixels = REACH_IN_RADII * marks.radius / QUARTERS;
    let everywhere = place.inset(-reach_in_pixels);
    let mut agents = Vec::new();
    for (number, agent) in plan.agents.iter().enumerate() {
        // The goal's item covers its diamond, with a pixel to spare on each side.
        let around_goal = match centre_of(agent.goal, surface) {
            Some(centre) => Rect::around(centre, marks.diamond_radius()).inset(-1),
            None => Rect::default(),
        };
        let mut inks = AgentInks::of(number, &marks.theme);
        // Agents turn pale on arrival, so that those still moving stand out. With only a few agents
        // there is no need for that, and they keep their colour.
        if Detail::of(plan) == Detail::Few {
            inks.arrived = inks.body;
        }
        let digits = match style_of_digits {
            Some(style) => digits_of(number, style, context),
            None => Vec::new(),
        };
        agents.push(AgentItems {
            inks,
            digits,
            goal: picture.add_item(goals, around_goal),
            behind: picture.add_item(tails, everywhere),
            body: picture.add_item(bodies, everywhere),
        });
    }
    agents
}

/// Adds an item to `picture` for each place at which `plan` has conflicts.
fn add_rings<'a>(
    plan: &'a Plan,
    marks: MarkMaker,
    surface: &dyn SurfaceView,
    picture: &mut Picture,
) -> BTreeMap<&'a [Cell], Ring> {
    let group = picture.add_item_group();
    let mut rings = BTreeMap::new();
    for conflict in &plan.conflicts {
        let cells = &conflict.cells[..];
        if !rings.contains_key(cells)
            && let Some((centre, radius)) = circle_around(conflict, marks.radius, surface)
        {
            // The ring's line has a width, and an agent's radius is ample room for that.
            let item = picture.add_item(group, Rect::around(centre, radius + marks.radius));
            rings.insert(cells, Ring { item, shape: marks.conflict(centre, radius) });
        }
    }
    rings
}

/// Draws one agent at one moment. Its `add_` methods append to a list of shapes.
struct AgentDrawer<'a> {
    view: &'a PlanView<'a>,
    surface: &'a dyn SurfaceView,
    agent: usize,
    items: &'a AgentItems,
    moment: Moment,
}

impl AgentDrawer<'_> {
    /// The time on show, unless the plan is hidden.
    fn time(&self) -> Option<f64> {
        match self.moment {
            Moment::Hidden => None,
            Moment::At(time) => Some(time),
            Moment::Finished => Some(self.view.makespan as f64),
        }
    }

    /// The way that the agent goes in the time step that begins at `time`; `None` if it waits, or
    /// is cropped away.
    fn way_from(&self, time: usize) -> Option<Way> {
        let from = self.view.plan.cell_at(self.agent, time);
        let to = self.view.plan.cell_at(self.agent, time + 1);
        if from == to { None } else { self.surface.way([from, to]) }
    }

    /// The goal shows only until the agent has arrived there.
    fn add_goal(&self, shapes: &mut Vec<Shape>) {
        let PlanView { plan, marks, detail, .. } = self.view;
        let Some(time) = self.time() else { return };
        let Some(centre) = centre_of(plan.agents[self.agent].goal, self.surface) else { return };
        if plan.has_arrived(self.agent, time as usize) {
            return;
        }
        // A goal with a number in it must have its full size.
        let detail = if self.items.digits.is_empty() { *detail } else { Detail::Few };
        shapes.extend(marks.goal(centre, self.items.inks, detail));
        self.add_number(centre, marks.theme[Role::Floor], shapes);
    }

    /// An agent in a crowd has a tail. In the finished picture, an agent's start is marked.
    fn add_tail_or_start(&self, shapes: &mut Vec<Shape>) {
        let PlanView { plan, marks, detail, routes, .. } = self.view;
        let takes_any_step = plan.paths.get(self.agent).is_some_and(|path| path.len() > 1);
        match self.moment {
            Moment::At(time) if *detail == Detail::Crowd => self.add_tail(time, shapes),
            Moment::Finished if takes_any_step => {
                if let Some(centre) = centre_of(plan.agents[self.agent].start, self.surface) {
                    shapes.extend(marks.start(centre + routes.offset(self.agent), self.items.inks));
                }
            }
            _ => {}
        }
    }

    /// The tail covers the way that the agent has gone just before `now`, and thins to a tip.
    fn add_tail(&self, now: f64, shapes: &mut Vec<Shape>) {
        // At this time the agent was where the thin end of its tail is now.
        let tip_time = now - TAIL_STEPS;
        let full_width = f64::from(self.view.marks.tail_width());
        for step in tip_time.max(0.0) as usize..now.ceil() as usize {
            let Some(way) = self.way_from(step) else { continue };
            let step_start = step as f64;
            // A share says how far along this step's way a point lies, from 0 to 1.
            let time_since_tip = |share: f64| step_start + share - tip_time;
            let width_at = |share: f64| full_width * time_since_tip(share) / TAIL_STEPS;
            for piece in way.pieces(tip_time - step_start, now - step_start) {
                let [from, to] = piece.ends;
                let widths = piece.shares.map(|share| width_at(share).round().max(1.0) as i32);
                shapes.push(Shape::Form(
                    Form::Taper { to: to - from, widths },
                    from,
                    self.items.inks.tail,
                ));
            }
        }
    }

    fn add_body(&self, shapes: &mut Vec<Shape>) {
        let PlanView { plan, marks, .. } = self.view;
        let inks = self.items.inks;
        let Some(time) = self.time() else { return };
        let Some(centre) = self.position(time) else { return };
        let has_arrived = plan.has_arrived(self.agent, time as usize);
        if has_arrived {
            shapes.push(marks.arrived(centre, inks));
        } else {
            shapes.push(marks.agent(centre, inks));
            if let Some(facing) = plan.facing_at(self.agent, time.round() as usize) {
                let (x, y) = facing.delta();
                shapes.push(marks.nose(centre, QuarterPoint::new(x, y), inks));
            }
        }
        self.add_number(centre, if has_arrived { inks.arrived } else { inks.body }, shapes);
    }

    /// Where the agent's middle is at `time`, unless that is cropped away.
    fn position(&self, time: f64) -> Option<QuarterPoint> {
        let step = time as usize;
        let share = time.fract();
        let current_way = if share > 0.0 { self.way_from(step) } else { None };
        let middle = match current_way {
            Some(way) => way.point_at(share),
            None => centre_of(self.view.plan.cell_at(self.agent, step), self.surface)?,
        };
        // Its sideways offset changes smoothly from that in one cell to that in the next.
        let aside = self.aside_at(step) * (1.0 - share) + self.aside_at(step + 1) * share;
        Some(middle + QuarterPoint::new(aside.round() as i32, 0))
    }

    /// How far to the right of its cell's middle the agent stands at `time`. Agents that share a
    /// cell stand side by side.
    fn aside_at(&self, time: usize) -> f64 {
        let plan = self.view.plan;
        let cell = plan.cell_at(self.agent, time);
        // Conflicts are listed only up to the makespan. After that, all agents stay as they are.
        let Some(sharers) = plan.agents_sharing(cell, time.min(self.view.makespan)) else {
            return 0.0;
        };
        let place_in_row = sharers.partition_point(|&other| other < self.agent);
        let share_across = place_in_row as f64 / (sharers.len() - 1) as f64;
        (share_across - 0.5) * ROW_IN_RADII * f64::from(self.view.marks.radius)
    }

    /// Adds the agent's number around `centre`, in an ink that can be read on `fill`.
    fn add_number(&self, centre: QuarterPoint, fill: Ink, shapes: &mut Vec<Shape>) {
        if self.items.digits.is_empty() {
            return;
        }
        let ink = self.view.marks.theme.text_on(fill);
        // Digits are sharpest with their baseline on a whole pixel.
        let middle = QuarterPoint::new(centre.x, centre.rounded().in_quarters().y);
        for digit in &self.items.digits {
            if let Shape::Form(glyph, origin, _) = *digit {
                shapes.push(Shape::Form(glyph, middle + origin, ink));
            }
        }
    }
}

/// The middle of `cell`, unless it is cropped away. A way from a cell to itself is just that point.
fn centre_of(cell: Cell, surface: &dyn SurfaceView) -> Option<QuarterPoint> {
    Some(surface.way([cell, cell])?.point_at(0.0))
}

/// The radius of an agent. It nearly fills its cell, and on small cells it stays large enough
/// to see.
fn radius(detail: Detail, context: &Context<'_>) -> i32 {
    let room = context.cells.geometry.room() * QUARTERS;
    let em = context.em * QUARTERS;
    let disc_radius = room * DISC_PERCENT_OF_ROOM / 100;
    let dot_radius = room * DOT_PERCENT_OF_ROOM / 100;
    match detail {
        // A few agents keep close to the size of the text, so that their numbers do too.
        Detail::Few => {
            disc_radius.clamp(em * LEAST_PERCENT_OF_EM / 100, em * MOST_PERCENT_OF_EM / 100)
        }
        Detail::Crowd => disc_radius.max(LEAST_CROWD_RADIUS),
        Detail::Dots => dot_radius.max(LEAST_DOT_RADIUS),
    }
}

/// The style of the numbers on agents of this `radius`, if they have numbers. A crowd has them only
/// where colour cannot tell its agents apart, or where sentences name them.
fn digit_style(plan: &Plan, radius: i32, context: &Context<'_>) -> Option<TextStyle> {
    let style = context.style;
    // The more digits the highest number has, the smaller all of them are.
    let percent_of_radius = match plan.agents.len() {
        ..=10 => 125,
        11..=100 => 105,
        _ => 80,
    };
    let size = radius * percent_of_radius / 100 / QUARTERS;
    let are_needed =
        style.theme.is_grey() || style.theme.name() == ThemeName::Contrast || style.is_narrated;
    if Detail::of(plan) == Detail::Few || (are_needed && size >= SMALLEST_DIGITS) {
        Some(TextStyle::bold(size.max(1)))
    } else {
        None
    }
}

/// The digits of `number`, around the origin. They get their true ink when they are placed.
fn digits_of(number: usize, style: TextStyle, context: &Context<'_>) -> Vec<Shape> {
    let baseline = PixelPoint::new(0, style.baseline(0, 0));
    context
        .style
        .font
        .text(&number.to_string(), style, baseline, Anchor::Centre, Ink::BLACK)
        .collect()
}

/// The middle and the radius of the ring around `conflict`, among agents of this `radius`.
fn circle_around(
    conflict: &Conflict,
    radius: i32,
    surface: &dyn SurfaceView,
) -> Option<(QuarterPoint, i32)> {
    // A swap has two cells. A vertex conflict has one, and then this way is just a point.
    let way = surface.way([conflict.cells[0], conflict.cells[conflict.cells.len() - 1]])?;
    let distance_between_agents = match conflict.kind {
        ConflictKind::Vertex => (ROW_IN_RADII * f64::from(radius)) as i32,
        ConflictKind::Swap => {
            let length_in_pixels = (way.point_at(1.0) - way.point_at(0.0)).exact().length();
            length_in_pixels as i32 * QUARTERS
        }
    };
    // The ring holds both agents with a little to spare. On a long edge it marks only the middle.
    let radius_with_margin = radius * 5 / 4;
    let ring_radius =
        (distance_between_agents / 2 + radius_with_margin).min(LARGEST_RING_IN_RADII * radius);
    Some((way.point_at(0.5), ring_radius))
}
