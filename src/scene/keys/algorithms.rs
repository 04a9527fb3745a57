//! The keys that choose generators, solvers and their rules.

use std::path::PathBuf;

use super::agents;
use super::estimates::{self, HEURISTIC};
use super::expect::{EXPECT, Expectation, ONLY_OF_A_PLAN, ONLY_OF_A_SEARCH};
use super::files::Files;
use super::plan::{PLAN, PlanSource};
use crate::base::error::Result;
use crate::base::names::{self, Named};
use crate::generate::{Bias, GENERATORS, GeneratorSpec, Pick, TraceFile};
use crate::scene::compose::Placeholders;
use crate::scene::yaml::syntax::Syntax::{
    Either, Integer, Map, Name, Number, Pattern, Several, Text,
};
use crate::scene::yaml::syntax::{Key, Syntax, key};
use crate::scene::yaml::{Fields, Node};
use crate::solve::{Hand, Heuristic, PLANNERS, Planner, PlannerSpec, SOLVERS, Solver, SolverSpec};
use crate::space::{
    Corners, Direction, Factor, GoalTest, Lattice, Moves, NodeOrder, Order, Prune, Rules,
    StepCosts, Ties,
};
use crate::words::{Caption, Filling, Phrase, phrase};

pub fn generator_names() -> Vec<&'static str> {
    GENERATORS.iter().map(|generator| generator.name).collect()
}

/// The names of the solvers, each followed by its aliases, and then the planners' names.
pub fn solver_names() -> Vec<&'static str> {
    let mut names = Vec::new();
    for solver in SOLVERS {
        names.push(solver.name);
        names.extend(solver.aliases);
    }
    names.extend(PLANNERS.iter().map(|planner| planner.name));
    names
}

/// The name of a trace file, which may stand wherever the name of a solver can.
pub const TRACE_FILE: Syntax = Pattern(r"\.[jJ][sS][oO][nN][lL]\s*$", &[]);
/// A share is a number or a percentage.
const SHARE: Syntax = Either(&[Number, Pattern(r"%\s*$", &[])]);

#[rustfmt::skip]
pub const GENERATOR: &[Key] = &[
    key("algorithm", Name(generator_names), "The generator."),
    key("trace", Text, "A .jsonl file in which another program makes the maze."),
    key("label", Text, "Its caption."),
    key("braid", SHARE, "The share of dead ends to open, from 0 to 1."),
    key("bias", Name(Bias::names), "For binary-tree: the corner that passages lead to."),
    key("pick", Name(Pick::names), "For growing-tree: which active cell grows."),
    key("density", SHARE, "For scatter: the share of cells to block, from 0 to 1."),
];

#[rustfmt::skip]
pub const RULES: &[Key] = &[
    key("moves", Either(&[Integer, Name(Moves::names)]), "4, or 8 with diagonals."),
    key("corners", Name(Corners::names), "Whether a diagonal may graze a wall."),
    key("steps", Syntax::List(&Number), "[10, 14]: what a straight and a diagonal move cost."),
    key("order", Several(&Either(&[Name(Direction::names), Name(NodeOrder::names)])), "The order in which neighbours are tried: directions, or on a graph `name` or `listed`."),
    key("ties", Name(Ties::names), "Which of two equally promising cells goes first."),
    key("prune", Name(Prune::names), "Which ways to a cell are left out. With any but `seen`, the frontier holds paths."),
    key("goal-test", Name(GoalTest::names), "Whether a cell is tested when it is taken, or when it is found."),
];

#[rustfmt::skip]
pub const SOLVER: &[Key] = &[
    key("algorithm", Either(&[Name(solver_names), Text]), "The solver; with `trace`, which of the file's solvers."),
    key("trace", Text, "A .jsonl file of events to draw."),
    key("plan", PLAN, "The paths of many agents: another program's file, or a list of cells for each."),
    key("label", Text, "Its caption."),
    key("heuristic", Either(&[Name(Heuristic::names), Map("heuristic", HEURISTIC)]), "How it estimates the distance to a goal."),
    key("weight", Number, "For astar: what estimates are multiplied by."),
    key("reopen", Syntax::Flag, "For astar: whether a cheaper way to an expanded cell opens it again."),
    key("limit", Integer, "For dfs: the most moves that a path may have."),
    key("max_steps", Integer, "The step after which it gives up."),
    key("lifespan", Integer, "For random-walk: the most moves."),
    key("hand", Name(Hand::names), "For wall-follower: the hand on the wall."),
    key("rules", Map("rules", RULES), "Rules for this solver alone."),
    key("expect", Map("expect", EXPECT), "Fails the run unless the result is this."),
];

/// The keys that every solver takes, and a trace too.
const COMMON_KEYS: &[&str] = &["algorithm", "label", "rules", "expect"];

/// The most generators, and the most solvers, in one scene.
const MAX_ALGORITHMS: usize = 64;
const MAX_WEIGHT: f64 = 10_000.0;

/// Where a panel's search comes from. A solver finds a path for one agent, and a planner finds
/// paths for many. A trace records the work of another program's solver, and a plan holds the
/// paths that another program's planner found.
#[derive(Clone, Debug)]
pub enum SearchSource {
    Solver(SolverSpec),
    /// The solvers of a trace file: all of them, or the one of this `name`.
    Trace {
        path: PathBuf,
        name: Option<String>,
        label: Option<String>,
        /// The rules that the trace's moves must obey.
        rules: Rules,
    },
    /// A built-in planner for many agents.
    Planner(PlannerSpec),
    /// The plan of another program, whose moves must obey `rules`.
    Plan {
        source: PlanSource,
        caption: Caption,
        rules: Rules,
    },
}

/// One item of `solvers`.
#[derive(Clone, Debug)]
pub struct SolverEntry {
    pub source: SearchSource,
    pub expect: Expectation,
}

/// Reads each item of a list of generators or solvers.
pub fn each<T>(node: &Node, read: impl FnMut(&Node) -> Result<T>) -> Result<Vec<T>> {
    let hint = "use `matrix` to make several figures";
    node.items_up_to(MAX_ALGORITHMS, "algorithms", hint)?.iter().map(read).collect()
}

/// A generator or a solver, as a scene gives it: a bare name, or a map of keys.
struct Item<'a> {
    node: &'a Node,
    fields: Fields<'a>,
    /// The bare name, or else the value of `algorithm`.
    name: Option<&'a Node>,
}

impl<'a> Item<'a> {
    fn read(node: &'a Node, keys: &'static [Key]) -> Result<Self> {
        let fields = node.fields_unless_bare(keys)?;
        let name = fields.get("algorithm").or(node.bare());
        Ok(Self { node, fields, name })
    }

    /// The algorithm that `look_up` finds under the item's name.
    fn algorithm<T>(&self, look_up: impl FnOnce(&str) -> Result<T>) -> Result<T> {
        let hint = "`mazereel list` shows them all";
        let Some(node) = self.name else {
            return Err(self.node.error("this needs an `algorithm`", hint));
        };
        let Some(name) = node.scalar() else {
            return Err(node.expected("the name of an algorithm", hint));
        };
        if name.contains(',') {
            return Err(node.error("a list needs brackets", format!("write [{name}]")));
        }
        node.check(look_up(&name))
    }

    /// Fails on a key that is neither one of the `common` ones nor an option of `algorithm`.
    fn allow_only(&self, common: &[&str], options: &[&str], algorithm: &str) -> Result<()> {
        self.fields.allow_only(|key| common.contains(&key) || options.contains(&key), algorithm)
    }

    /// The trace file that the item gives, under `trace` or in place of a solver's name.
    fn trace_file(&self) -> Option<&'a Node> {
        let file_as_name = self.name.filter(|name| name.word().ends_with(".jsonl"));
        self.fields.get("trace").or(file_as_name)
    }

    /// The planner for many agents that the item names, if it names one.
    fn planner(&self) -> Option<&'static Planner> {
        if self.trace_file().is_some() {
            return None;
        }
        let choices = PLANNERS.iter().map(|planner| (planner.name, planner));
        names::pick("planner", &self.name?.scalar()?, choices).ok()
    }

    /// Reads the item's `expect`, which must have none of the `refused_keys`.
    fn expectation(&self, refused_keys: &[&str]) -> Result<Expectation> {
        let given = self.fields.read("expect", |node| Expectation::read(node, refused_keys))?;
        Ok(given.unwrap_or_default())
    }

    fn max_steps(&self) -> Result<Option<usize>> {
        self.fields.read("max_steps", |node| Ok(node.integer(1, u32::MAX.into())? as usize))
    }

    fn has(&self, key: &str) -> bool {
        self.fields.get(key).is_some()
    }

    /// Whether the item's own `rules` set this `rule`.
    fn has_rule(&self, rule: &str) -> bool {
        self.fields.get("rules").is_some_and(|rules| rules.child(rule).is_some())
    }

    fn label(&self, placeholders: &Placeholders) -> Result<Option<String>> {
        self.fields.read("label", |node| placeholders.caption(node))
    }
}

/// The scene's `label` for an algorithm, or else its `name` with its `options`.
fn caption(label: Option<String>, name: &str, options: Vec<Phrase>) -> Caption {
    match label {
        Some(label) => Caption::given(&label),
        None => Caption::usual(name, options),
    }
}

/// The phrase for a `choice` of an option. Its id in the catalogue of words is `prefix` and then
/// the name of the choice, as in `option-hand-left`.
fn choice_in_words(prefix: &str, choice: impl Named) -> Phrase {
    phrase!(format!("{prefix}-{}", choice.name()))
}

/// Reads one item of `generator`.
pub fn generator(
    node: &Node,
    scene: &Fields<'_>,
    placeholders: &Placeholders,
    files: &mut Files,
) -> Result<GeneratorSpec> {
    let item = Item::read(node, GENERATOR)?;
    if let Some(trace) = item.fields.get("trace") {
        item.allow_only(&["label"], &["trace"], "a trace")?;
        let label = item.label(placeholders)?.unwrap_or_default();
        let file = TraceFile {
            path: files.path(trace)?,
            // The trace's start and goals count only where the scene gives none.
            sets_start: scene.get("start").is_none(),
            sets_goals: scene.get("goal").is_none(),
        };
        return Ok(GeneratorSpec::of_trace(file, &label));
    }
    let mut spec = item.algorithm(GeneratorSpec::named)?;
    if let Some(generator) = spec.built_in() {
        item.allow_only(&["algorithm", "label"], generator.options, generator.name)?;
    }
    item.fields.set("braid", &mut spec.options.braid, Node::share)?;
    item.fields.set("density", &mut spec.options.density, Node::share)?;
    item.fields.set("bias", &mut spec.options.bias, Node::named)?;
    item.fields.set("pick", &mut spec.options.pick, Node::named)?;

    // The caption names these two options, if the scene gives them.
    let mut options = Vec::new();
    if item.has("bias") {
        options.push(choice_in_words("option", spec.options.bias));
    }
    if item.has("pick") {
        options.push(choice_in_words("option", spec.options.pick));
    }
    spec.set_caption(caption(item.label(placeholders)?, &spec.label, options));
    Ok(spec)
}

/// Returns `rules`, with each rule that `node` gives in place of the old value.
pub fn rules(node: &Node, mut rules: Rules, lattice: &Lattice) -> Result<Rules> {
    let fields = node.fields(RULES)?;
    fields.set("moves", &mut rules.moves, Node::named)?;
    fields.set("corners", &mut rules.corners, Node::named)?;
    fields.set("steps", &mut rules.steps, step_costs)?;
    fields.set("ties", &mut rules.ties, Node::named)?;
    fields.set("prune", &mut rules.prune, |node| node.named().map(Some))?;
    fields.set("goal-test", &mut rules.goal_test, Node::named)?;
    fields.set("order", &mut rules.order, |node| order(node, lattice))?;
    Ok(rules)
}

fn step_costs(node: &Node) -> Result<StepCosts> {
    let Some([straight, diagonal]) = node.list() else {
        let wanted = "the costs of a straight and a diagonal move";
        return Err(node.expected(wanted, "write them as [10, 14]"));
    };
    node.check(StepCosts::new(straight.factor()?, diagonal.factor()?))
}

/// Reads `rules.order`: directions for cells, and one word for the nodes of a graph.
fn order(node: &Node, lattice: &Lattice) -> Result<Order> {
    if lattice.has_sides() {
        let mut directions = Vec::new();
        for item in node.items() {
            // A word that is meant for a graph gets a clearer error than an unknown direction.
            if let Ok(node_order) = item.named::<NodeOrder>() {
                return Err(item.blame(Order::no_nodes(node_order)));
            }
            directions.push(item.named()?);
        }
        return node.check(Order::new(&directions));
    }
    match node.items() {
        [] => Ok(Order::default()),
        [first, ..] if first.named::<Direction>().is_ok() => {
            Err(node.blame(Order::no_directions()))
        }
        [word] => Ok(Order::for_nodes(word.named()?)),
        _ => Err(node.expected("one order", "write `order: name` or `order: listed`")),
    }
}

/// Reads one item of `solvers`.
pub fn solver(
    node: &Node,
    scene_rules: Rules,
    lattice: &Lattice,
    placeholders: &Placeholders,
    files: &mut Files,
) -> Result<SolverEntry> {
    let item = Item::read(node, SOLVER)?;
    let label = item.label(placeholders)?;
    let rules = match item.fields.get("rules") {
        Some(node) => rules(node, scene_rules, lattice)?,
        None => scene_rules,
    };

    if let Some(source) = planner_or_plan(&item, label.clone(), rules, files)? {
        if let Some(node) = item.fields.get("rules") {
            agents::check_rules(node, &rules, lattice)?;
        }
        let refused_keys = ONLY_OF_A_SEARCH;
        return Ok(SolverEntry { source, expect: item.expectation(refused_keys)? });
    }
    // The item is a search for one agent: a built-in solver, or else a trace.
    let refused_keys = ONLY_OF_A_PLAN;
    let expect = item.expectation(refused_keys)?;
    let Some(file) = item.trace_file() else {
        let mut spec = built_in_solver(&item, rules, lattice, files)?;
        let options = options_in_words(&item, &spec, lattice);
        spec.set_caption(caption(label, &spec.label, options));
        return Ok(SolverEntry { source: SearchSource::Solver(spec), expect });
    };
    item.allow_only(COMMON_KEYS, &["trace"], "a trace")?;
    // Beside `trace`, the key `algorithm` picks one of the file's solvers.
    let name = if item.has("trace") { item.fields.read("algorithm", Node::text)? } else { None };
    let source = SearchSource::Trace { path: files.path(file)?, name, label, rules };
    Ok(SolverEntry { source, expect })
}

/// The planner or the plan that `item` is; `None` if it is a search for a single agent.
fn planner_or_plan(
    item: &Item<'_>,
    label: Option<String>,
    rules: Rules,
    files: &mut Files,
) -> Result<Option<SearchSource>> {
    if let Some(node) = item.fields.get("plan") {
        item.allow_only(&["label", "rules", "expect"], &["plan"], "a plan")?;
        let source = PlanSource::of(node, files)?;
        let caption = label.map_or_else(|| source.caption(), |label| Caption::given(&label));
        return Ok(Some(SearchSource::Plan { source, caption, rules }));
    }
    let Some(planner) = item.planner() else { return Ok(None) };
    item.allow_only(COMMON_KEYS, &["max_steps"], planner.name)?;
    let mut spec = PlannerSpec::new(planner, rules);
    spec.caption = caption(label, planner.label, Vec::new());
    spec.max_steps = item.max_steps()?.unwrap_or(spec.max_steps);
    Ok(Some(SearchSource::Planner(spec)))
}

fn built_in_solver(
    item: &Item<'_>,
    rules: Rules,
    lattice: &Lattice,
    files: &mut Files,
) -> Result<SolverSpec> {
    let mut spec = item.algorithm(|name| SolverSpec::named(name, rules))?;
    if let Some(solver) = spec.built_in() {
        let options = [solver.options, &["max_steps"]].concat();
        item.allow_only(COMMON_KEYS, &options, solver.name)?;
    }
    let fields = &item.fields;
    if let Some(node) = fields.get("heuristic") {
        if node.entries().is_some() {
            spec.estimates = Some(estimates::read(node, lattice, files)?);
        } else {
            spec.heuristic = Some(node.named()?);
        }
    }
    if let Some(node) = fields.get("weight") {
        spec.weight = node.check(Factor::weight(node.number(0.0, MAX_WEIGHT)?))?;
    }
    spec.lifespan = fields.read("lifespan", Node::count)?;
    if let Some(node) = fields.get("limit") {
        spec.limit = Some(node.integer(0, u32::MAX.into())? as u32);
    }
    spec.max_steps = item.max_steps()?;
    if let Some(node) = fields.get("reopen") {
        spec.reopen = node.flag()?;
        let frontier_holds_paths = rules.prune.is_some_and(|prune| prune != Prune::Seen);
        if frontier_holds_paths {
            let hint = "leave it out: `prune` says whether a cell is expanded again";
            return Err(node.error("a frontier of paths has no cells to reopen", hint));
        }
    }
    fields.set("hand", &mut spec.hand, Node::named)?;
    Ok(spec)
}

/// The options that `item` gives its solver, as phrases for the caption.
fn options_in_words(item: &Item<'_>, spec: &SolverSpec, lattice: &Lattice) -> Vec<Phrase> {
    let mut options = Vec::new();
    if let Some(heuristic) = spec.heuristic {
        options.push(choice_in_words("option", heuristic));
    }
    if spec.estimates.is_some() {
        options.push(phrase!("option-own-h"));
    }
    // The solver `weighted-astar` has a default weight, which is shown even with no `weight` key.
    if item.has("weight") || spec.weight != Factor::ONE {
        options.push(phrase!("option-weight", weight = Filling::number(spec.weight)));
    }
    if !spec.reopen {
        options.push(phrase!("option-no-reopening"));
    }
    if item.has("hand") {
        options.push(choice_in_words("option-hand", spec.hand));
    }
    if let Some(limit) = spec.limit {
        options.push(phrase!("option-limit", limit = limit));
    }

    // A caption names only the rules that this solver sets for itself, and not those of the scene.
    let rules = &spec.rules;
    if let Some(prune) = rules.prune
        && item.has_rule("prune")
    {
        options.push(choice_in_words("option-prune", prune));
    }
    if item.has_rule("goal-test") {
        options.push(choice_in_words("option-test", rules.goal_test));
    }
    if item.has_rule("moves") {
        options.push(phrase!("option-directions", count = rules.moves.name()));
    }
    if item.has_rule("corners") {
        options.push(choice_in_words("option-corners", rules.corners));
    }
    if item.has_rule("steps") {
        let [straight, diagonal] = rules.steps.as_typed().map(Filling::Number);
        options.push(phrase!("option-step-costs", straight = straight, diagonal = diagonal));
    }
    if item.has_rule("ties") && spec.built_in().is_some_and(Solver::follows_tie_rule) {
        options.push(choice_in_words("option-ties", rules.ties));
    }
    if item.has_rule("order") {
        options.push(if lattice.has_sides() {
            let first = rules.order.directions()[0];
            phrase!("option-first", direction = choice_in_words("direction", first))
        } else if rules.order.of_nodes() == NodeOrder::Name {
            phrase!("option-by-name")
        } else {
            phrase!("option-as-listed")
        });
    }
    options
}
