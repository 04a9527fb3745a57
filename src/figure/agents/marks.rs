//! The marks that show many agents, and how much detail a plan gets.
//!
//! Radii and widths here are in quarters of a pixel.

use std::ops::RangeInclusive;

use crate::draw::{Form, Ink, Inks, QUARTERS, QuarterPoint, Rect, Shape, TURN};
use crate::figure::theme::{Role, Theme};
use crate::trace::Plan;

/// Up to this many agents can each be followed by eye.
const MOST_IN_A_FEW: usize = 20;
/// Among more agents than this, tails would hide one another.
const MOST_IN_A_CROWD: usize = 400;

/// The agents take these colours in turn. None is red, which is kept for conflicts.
const HUES_ON_LIGHT: [u32; 8] =
    [0x1a66dd, 0xf08c00, 0x0a7f54, 0xc8256f, 0x7a48d6, 0xd4ad00, 0x1fb1c9, 0x8a5a3c];
const HUES_ON_DARK: [u32; 8] =
    [0x4da6ff, 0xffa23e, 0x3ddc97, 0xff74ad, 0xb88cff, 0xf5e05a, 0x45d9e6, 0xcfae94];
/// How many colours the agents share.
pub const HUES: usize = HUES_ON_LIGHT.len();

// Paler inks take these percentages of an agent's colour, and the remainder from the floor's.
const ARRIVED_PERCENT: u32 = 78;
const LINE_PERCENT: u32 = 62;
const TAIL_PERCENT: u32 = 40;

// These sizes are percentages of an agent's radius.
const NOSE_LENGTH_PERCENT: i32 = 75;
const NOSE_WIDTH_PERCENT: i32 = 125;
const DIAMOND_PERCENT: i32 = 125;
/// Among more than a few agents, a goal shrinks to this percentage of its full size.
const SMALL_GOAL_PERCENT: i32 = 60;
/// An agent's radius is this many times the width of a rim, which is a fine outline.
const RIMS_IN_A_RADIUS: i32 = 9;

/// How much is drawn of each agent. That depends on how many agents there are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Detail {
    /// Each agent has its number, and a line along its way ahead.
    Few,
    /// Each agent has a short tail.
    Crowd,
    /// Each agent is only a dot.
    Dots,
}

impl Detail {
    pub fn of(plan: &Plan) -> Self {
        if plan.agents.len() <= MOST_IN_A_FEW {
            Self::Few
        } else if plan.agents.len() <= MOST_IN_A_CROWD {
            Self::Crowd
        } else {
            Self::Dots
        }
    }
}

/// A kind of mark. A legend lists them in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    /// Where an agent began.
    Start,
    Agent,
    Goal,
    /// The goal of an agent that is only a dot.
    SmallGoal,
    WayAhead,
    Tail,
    /// The whole way that an agent went.
    Route,
    /// An agent that stays on its goal.
    Arrived,
    Conflict,
}

impl Mark {
    /// The entry of the catalogue that names it in a legend.
    pub fn entry(self) -> &'static str {
        match self {
            Self::Start => "agents-mark-start",
            Self::Agent => "agents-mark-agent",
            Self::Goal | Self::SmallGoal => "agents-mark-goal",
            Self::WayAhead => "agents-mark-way-ahead",
            Self::Tail => "agents-mark-tail",
            Self::Route => "agents-mark-route",
            Self::Arrived => "agents-mark-arrived",
            Self::Conflict => "agents-mark-conflict",
        }
    }
}

/// The marks that `plan` has at any of these `times`, before its finished picture.
pub fn marks_during(plan: &Plan, times: RangeInclusive<usize>) -> Vec<Mark> {
    let first = *times.start();
    let last = *times.end();
    let mut marks = marks_of_agents(plan, times);
    match Detail::of(plan) {
        // The makespan is the time at which the last agent comes to rest.
        Detail::Few if first < plan.makespan() => marks.push(Mark::WayAhead),
        Detail::Crowd if last > 0 => marks.push(Mark::Tail),
        _ => {}
    }
    if plan.conflicts.iter().any(|conflict| (first..=last).contains(&conflict.time)) {
        marks.push(Mark::Conflict);
    }
    marks
}

/// The marks that the finished picture of `plan` has.
pub fn marks_at_end(plan: &Plan) -> Vec<Mark> {
    let mut marks = marks_of_agents(plan, plan.makespan()..=plan.makespan());
    let has_time_steps = plan.makespan() > 0;
    if has_time_steps {
        marks.extend([Mark::Start, Mark::Route]);
    }
    if !plan.conflicts.is_empty() {
        marks.push(Mark::Conflict);
    }
    marks
}

/// The marks of the agents themselves and of their goals, at any of these `times`.
fn marks_of_agents(plan: &Plan, times: RangeInclusive<usize>) -> Vec<Mark> {
    let mut marks = Vec::new();
    // An agent that has arrived never leaves, so only the first and the last time need checking.
    let are_any_on_their_way = plan.arrived_by(*times.start()) < plan.agents.len();
    if are_any_on_their_way {
        marks.push(Mark::Agent);
        marks.push(if Detail::of(plan) == Detail::Dots { Mark::SmallGoal } else { Mark::Goal });
    }
    if plan.arrived_by(*times.end()) > 0 {
        marks.push(Mark::Arrived);
    }
    marks
}

/// The inks of the agents that share one colour.
#[derive(Clone, Copy)]
pub struct AgentInks {
    pub body: Ink,
    pub arrived: Ink,
    pub line: Ink,
    pub tail: Ink,
}

impl AgentInks {
    /// The inks of the agent with this `number`. In a grey theme, all agents have the same inks.
    pub fn of(number: usize, theme: &Theme) -> Self {
        let floor = theme[Role::Floor];
        let hues = if floor.is_dark() { HUES_ON_DARK } else { HUES_ON_LIGHT };
        let body = if theme.is_grey() { theme[Role::Text] } else { Ink::hex(hues[number % HUES]) };
        let paler = |percent: u32| floor.mix(body, percent, 100);
        Self {
            body,
            arrived: paler(ARRIVED_PERCENT),
            line: paler(LINE_PERCENT),
            tail: paler(TAIL_PERCENT),
        }
    }
}

/// Makes the shapes of the marks, for agents of one size.
#[derive(Clone, Copy)]
pub struct MarkMaker {
    pub theme: Theme,
    /// The radius of an agent's disc. All other marks are in proportion to it.
    pub radius: i32,
}

impl MarkMaker {
    pub fn agent(&self, centre: QuarterPoint, inks: AgentInks) -> Shape {
        Shape::disc(centre, self.radius, inks.body)
    }

    /// An arrowhead on the edge of an agent's disc, which shows which way it faces. `towards` is
    /// one step that way.
    pub fn nose(&self, centre: QuarterPoint, towards: QuarterPoint, inks: AgentInks) -> Shape {
        let length = self.radius * NOSE_LENGTH_PERCENT / 100;
        let width = self.radius * NOSE_WIDTH_PERCENT / 100;
        let arrow = Form::Arrow { towards, length, width };
        Shape::Form(arrow, centre + towards * self.radius, inks.body)
    }

    /// How far the tips of a diamond lie from its middle, so that it looks as large as the disc.
    pub fn diamond_radius(&self) -> i32 {
        self.radius * DIAMOND_PERCENT / 100
    }

    pub fn arrived(&self, centre: QuarterPoint, inks: AgentInks) -> Shape {
        Shape::Form(Form::Diamond { radius: self.diamond_radius() }, centre, inks.arrived)
    }

    /// The diamond of a goal. The more agents there are, the smaller and paler it is. Unless the
    /// agents are only dots, a diamond of the floor's colour lies on top and makes it look hollow.
    pub fn goal(&self, centre: QuarterPoint, inks: AgentInks, detail: Detail) -> Vec<Shape> {
        let diamond = |radius: i32, ink: Ink| Shape::Form(Form::Diamond { radius }, centre, ink);
        let floor = self.theme[Role::Floor];
        let full = self.diamond_radius();
        let small = full * SMALL_GOAL_PERCENT / 100;
        let thick_rim = 2 * self.rim();
        let medium_rim = self.rim() * 3 / 2;
        match detail {
            Detail::Few => vec![diamond(full, inks.body), diamond(full - thick_rim, floor)],
            Detail::Crowd => vec![diamond(small, inks.arrived), diamond(small - medium_rim, floor)],
            Detail::Dots => vec![diamond(small, inks.tail)],
        }
    }

    /// A small ring, from which a route sets out.
    pub fn start(&self, centre: QuarterPoint, inks: AgentInks) -> Vec<Shape> {
        let radius = self.radius / 2;
        let hole = Shape::disc(centre, (radius - self.rim()).max(1), self.theme[Role::Floor]);
        vec![Shape::disc(centre, radius, inks.body), hole]
    }

    /// A ring of this `radius`, around agents that are in conflict. It takes the path's colour.
    pub fn conflict(&self, centre: QuarterPoint, radius: i32) -> Shape {
        let ring = Form::Arc { radius, angles: [0, TURN], width: 2 * self.rim() };
        Shape::Form(ring, centre, self.theme[Role::Path])
    }

    /// The width of a fine outline: a pixel, and more on large marks.
    pub fn rim(&self) -> i32 {
        (self.radius / RIMS_IN_A_RADIUS).max(QUARTERS)
    }

    /// The width of a tail where it leaves its agent.
    pub fn tail_width(&self) -> i32 {
        self.radius
    }

    /// Adds the inks of the marks and of their numbers to `all`. Each ink comes with the inks that
    /// it may lie on, so that the palette has blends for smooth edges. `page` has the inks that lie
    /// around the grid or the graph.
    pub fn add_inks(&self, page: &[Ink], all: &mut Inks) {
        let theme = &self.theme;
        let floor = theme[Role::Floor];
        for number in 0..HUES {
            let inks = AgentInks::of(number, theme);
            all.add_smooth(&[inks.body, inks.arrived, inks.line, inks.tail], &[floor]);
            all.add_smooth(&[inks.body], page);
            for fill in [inks.body, inks.arrived] {
                all.add_smooth(&[theme.text_on(fill)], &[fill]);
            }
        }
        all.add_smooth(&[theme[Role::Path], theme.text_on(floor)], &[floor]);
        all.add_smooth(&[theme[Role::Path]], &[theme[Role::Wall]]);
    }
}

/// The shapes with which a legend shows `mark` in `square`.
pub fn swatch(mark: Mark, square: Rect, theme: &Theme) -> Vec<Shape> {
    let side = square.width * QUARTERS;
    // An agent's disc is four fifths as wide as the square.
    let marks = MarkMaker { theme: *theme, radius: side * 2 / 5 };
    let inks = AgentInks::of(0, theme);
    let centre = square.centre();
    let across = QuarterPoint::new(side, 0);
    let left = centre - across / 2;
    match mark {
        // A start is a small mark, so it is drawn as if for a larger agent.
        Mark::Start => MarkMaker { radius: side * 3 / 5, ..marks }.start(centre, inks),
        Mark::Agent => vec![marks.agent(centre, inks)],
        Mark::Goal => marks.goal(centre, inks, Detail::Few),
        Mark::SmallGoal => marks.goal(centre, inks, Detail::Dots),
        Mark::WayAhead | Mark::Route => {
            let width = side / 8;
            vec![Shape::line([left, left + across], width, inks.line)]
        }
        Mark::Tail => {
            // The tail stops short of the square's side, to leave room for its wide, round end.
            let wide_end = across * 4 / 5;
            let taper = Form::Taper { to: wide_end, widths: [1, marks.tail_width()] };
            vec![Shape::Form(taper, left, inks.tail)]
        }
        Mark::Arrived => vec![marks.arrived(centre, inks)],
        Mark::Conflict => vec![marks.conflict(centre, marks.radius)],
    }
}
