//! A graph that is being put together, from a file or from a scene.

use std::cell::OnceCell;

use rustc_hash::FxHashMap;

use super::streets::{self, GEOMETRY};
use crate::base::error::{Error, Result, Warning};
use crate::base::names;
use crate::base::text::counted;
use crate::maps::coordinates::Projection;
use crate::maps::map::{Map, RandomEdge};
use crate::space::{Cell, Cost, Edge, Graph, GraphBuilder, Grid};

/// Further warnings would say nothing new, and each takes a pass over the file to find its line.
const MOST_WARNINGS: usize = 3;
/// Nobody types more nodes than this, so the search for misspelt names stops after this many.
const MOST_TYPED_NODES: usize = 1000;

/// Adds what a scene says about the nodes of a file: their places and their estimates.
pub type Additions<'a> = &'a dyn Fn(&mut GraphDraft) -> Result<()>;

/// The start or the goal of a graph, when neither the file nor the user names one.
#[derive(Clone, Copy)]
pub enum UsualEnd {
    /// The node `S`, or else `start`.
    Start,
    /// The node `G`, or else `goal`.
    Goal,
}

impl UsualEnd {
    /// The scene key that names this end.
    pub fn key(self) -> &'static str {
        match self {
            Self::Start => "start",
            Self::Goal => "goal",
        }
    }

    /// The node of `grid` that has this end's usual name.
    pub fn find(self, grid: &Grid) -> Option<Cell> {
        let letter = match self {
            Self::Start => "S",
            Self::Goal => "G",
        };
        grid.named(letter).or_else(|_| grid.named(self.key())).ok()
    }
}

/// An edge that bends on its way, as a street does. Its `points` are in the coordinates of the
/// file.
struct Street {
    from: String,
    to: String,
    cost: Cost,
    points: Vec<[f64; 2]>,
}

/// An edge whose cost a seed picks, from `lowest` to `highest`.
struct CostRange {
    from: String,
    to: String,
    lowest: u32,
    highest: u32,
}

/// The nodes and edges so far, with what is doubtful about them.
pub struct GraphDraft {
    pub builder: GraphBuilder,
    /// How the places of the nodes were made from their coordinates.
    pub projection: Projection,
    streets: Vec<Street>,
    cost_ranges: Vec<CostRange>,
    /// What the file was read as, such as "an edge list". It is `None` for edges in a scene.
    kind: Option<&'static str>,
    /// What was inferred about the file.
    pub(super) facts: Vec<String>,
    pub(super) start: Option<String>,
    pub(super) goals: Vec<String>,
    /// Whether repeated edges may be mistakes, as they may where a person typed them.
    is_typed_by_a_person: bool,
    /// Whether the file lists each edge from both of its ends, so that repeats are expected.
    pub(super) is_mirrored: bool,
    /// How many edges lead from a node to itself. They are drawn, but no search follows them.
    loops: u64,
    /// How many edges joined two nodes that were joined already.
    repeats: u64,
    warnings: Vec<Warning>,
    /// Each node's exact name, by its folded name; `None` where several names fold to the same.
    by_folded_name: OnceCell<FxHashMap<String, Option<String>>>,
}

impl GraphDraft {
    /// An empty graph, for edges that are written in a scene.
    pub fn new(is_directed: bool) -> Self {
        Self {
            builder: GraphBuilder::new(is_directed),
            projection: Projection::default(),
            streets: Vec::new(),
            cost_ranges: Vec::new(),
            kind: None,
            facts: Vec::new(),
            start: None,
            goals: Vec::new(),
            is_typed_by_a_person: true,
            is_mirrored: false,
            loops: 0,
            repeats: 0,
            warnings: Vec::new(),
            by_folded_name: OnceCell::new(),
        }
    }

    /// An empty graph, for a file of this `kind`.
    pub(super) fn of_file(
        kind: &'static str,
        is_directed: bool,
        is_typed_by_a_person: bool,
    ) -> Self {
        Self { kind: Some(kind), is_typed_by_a_person, ..Self::new(is_directed) }
    }

    /// The name of the node that `name` means, in whatever letter case. No node may be added
    /// after the first call, since the table of folded names is built only once.
    pub fn known(&self, name: &str) -> Result<String> {
        if self.builder.has_node(name) {
            return Ok(name.to_owned());
        }
        match self.by_folded_name.get_or_init(|| self.fold_names()).get(&names::fold(name)) {
            Some(Some(exact)) => Ok(exact.clone()),
            Some(None) => {
                let error = Error::input(format!("several nodes are called much like `{name}`"));
                Err(error.hint("spell the name exactly"))
            }
            None => {
                // `pick` also knows synonyms, and its error suggests the nearest name.
                let choices = self.builder.names().map(|choice| (choice, choice));
                names::pick("node", name, choices).map(str::to_owned)
            }
        }
    }

    fn is_from_file(&self) -> bool {
        self.kind.is_some()
    }

    fn fold_names(&self) -> FxHashMap<String, Option<String>> {
        let mut by_folded_name = FxHashMap::default();
        for name in self.builder.names() {
            let folded = names::fold(name);
            let is_taken = by_folded_name.contains_key(&folded);
            by_folded_name.insert(folded, if is_taken { None } else { Some(name.to_owned()) });
        }
        by_folded_name
    }

    /// Adds an edge, and warns if a person seems to have typed it twice by mistake. `blame` points
    /// an error or a warning at the place where the edge was written.
    pub fn add_edge(
        &mut self,
        from: &str,
        to: &str,
        cost: f64,
        blame: impl Fn(Error) -> Error,
    ) -> Result<()> {
        let earlier_cost = self.builder.edge(from, to, cost).map_err(&blame)?;
        if from == to {
            self.loops += 1;
        }
        if earlier_cost.is_some() {
            self.repeats += 1;
        }
        if !self.is_typed_by_a_person || self.warnings.len() == MOST_WARNINGS {
            return Ok(());
        }
        let Some(earlier_cost) = earlier_cost else { return Ok(()) };
        // A file of two-way edges often gives each edge from both of its ends.
        if earlier_cost == Cost::from_f64(cost) && self.is_from_file() {
            return Ok(());
        }
        let message =
            format!("`{from}` and `{to}` are joined already, at a cost of {earlier_cost}");
        let hint = if self.builder.is_directed() {
            "the cheaper edge counts"
        } else {
            "the cheaper edge counts; for one-way edges, set `graph.directed`"
        };
        self.warnings.push(Warning(blame(Error::input(message).hint(hint))));
        Ok(())
    }

    /// Lets a seed pick the cost of an edge, from `lowest` to `highest`. The caller must also add
    /// the edge itself, at the cost `highest`.
    pub fn add_cost_range(&mut self, from: &str, to: &str, [lowest, highest]: [u32; 2]) {
        let range = CostRange { from: from.to_owned(), to: to.to_owned(), lowest, highest };
        self.cost_ranges.push(range);
    }

    /// Says which `points` an edge passes. The edge itself must be added too.
    pub(super) fn add_street(&mut self, from: &str, to: &str, cost: f64, points: Vec<[f64; 2]>) {
        let cost = Cost::from_f64(cost);
        self.streets.push(Street { from: from.to_owned(), to: to.to_owned(), cost, points });
    }

    pub(super) fn has_streets(&self) -> bool {
        !self.streets.is_empty()
    }

    /// Warns of two typed names that differ only in their letter case, since one may be a slip.
    pub(super) fn warn_of_like_names(&mut self, blame: impl Fn(Error) -> Error) {
        if !self.is_typed_by_a_person {
            return;
        }
        let mut by_lower_case = FxHashMap::default();
        for name in self.builder.names().take(MOST_TYPED_NODES) {
            if let Some(other) = by_lower_case.insert(name.to_lowercase(), name) {
                let doubt = Error::input(format!("`{other}` and `{name}` are two nodes"));
                self.warnings
                    .push(Warning(blame(doubt.hint("if they are one, spell it in one way"))));
                return;
            }
        }
    }

    /// The finished graph, as a map.
    pub fn finish(mut self) -> Result<Map> {
        let is_from_file = self.is_from_file();
        let mut graph = self.builder.build()?;
        let misfits = bend_edges(&mut graph, self.streets, self.projection)?;
        if misfits > 0 {
            let edges = counted(misfits, "edge");
            self.facts
                .push(format!("the `{GEOMETRY}` of {edges} misses its nodes, and is not used"));
        }
        let mut map = Map::of_kind(self.kind.unwrap_or_default(), Grid::of_graph(graph));
        map.projection = self.projection;
        for CostRange { from, to, lowest, highest } in self.cost_ranges {
            let from = map.grid.named(&from)?;
            let to = map.grid.named(&to)?;
            map.random_edges.push(RandomEdge { from, to, lowest, highest });
        }
        if self.repeats > 0 && !self.is_mirrored {
            let repeats = counted(self.repeats, "repeated edge");
            self.facts.push(format!("{repeats} merged, keeping the cheapest"));
        }
        if self.loops > 0 {
            self.facts.push(format!("{} only drawn", counted(self.loops, "loop")));
        }
        if is_from_file {
            map.inferred.facts = self.facts;
        }
        map.warnings = self.warnings;
        if let Some(name) = &self.start {
            map.start = Some(map.grid.named(name)?);
        }
        for name in &self.goals {
            let goal = map.grid.named(name)?;
            map.goals.get_or_insert_default().push(goal);
        }
        Ok(map)
    }
}

/// Gives each of `streets` its bends in `graph`. Returns how many do not run between their nodes.
fn bend_edges(graph: &mut Graph, streets: Vec<Street>, projection: Projection) -> Result<u64> {
    let mut misfits = 0;
    let mut fitting = Vec::new();
    for street in streets {
        let from = graph.node(&street.from)?;
        let to = graph.node(&street.to)?;
        let points = street.points.into_iter().map(|point| projection.place(point)).collect();
        let bends = match graph.places() {
            Some(places) => streets::bends(points, places[from.index()], places[to.index()]),
            None => None,
        };
        match bends {
            Some(bends) => fitting.push((Edge { from, to, cost: street.cost }, bends)),
            None => misfits += 1,
        }
    }
    graph.add_bends(fitting);
    Ok(misfits)
}
