//! What a map would give for the user's search: a path, or none.

use super::graph::UsualEnd;
use super::map::Map;
use super::options::{GivenEnd, Task};
use crate::base::names::Named;
use crate::space::{Cell, Cost, End, Rules, Spot};

/// Where the user's search would begin and end on one map. A file may be read in several ways, and
/// a reading on which that search fails is less likely to be right.
pub enum SearchEnds {
    /// Between these cells, by these rules.
    Known { start: Cell, goals: Vec<Cell>, rules: Rules },
    /// An end is not known yet, or depends on chance.
    Unknown,
    /// An end that the user gave is in a wall, or is not on the map.
    Impossible,
}

/// Where one end lies. An end is the start or a goal.
enum Found {
    At(Cell),
    /// It is not known yet, or depends on chance.
    Unknown,
    /// It is in a wall, or is not on the map.
    Nowhere,
}

impl SearchEnds {
    /// The ends of the search for `task` on `map`. An end that the task omits comes from the map.
    pub fn of(map: &Map, task: &Task) -> Self {
        let start = match (&task.start, map.start) {
            (Some(given), _) => find_given(map, given),
            (None, Some(start)) => Found::At(start),
            (None, None) => find_usual(map, UsualEnd::Start, Spot::TopLeft),
        };
        // The start comes first, and the goals follow it.
        let mut ends = vec![start];
        if !task.goals.is_empty() {
            ends.extend(task.goals.iter().map(|given| find_given(map, given)));
        } else if let Some(goals) = &map.goals {
            ends.extend(goals.iter().copied().map(Found::At));
        } else {
            ends.push(find_usual(map, UsualEnd::Goal, Spot::BottomRight));
        }
        if ends.iter().any(|end| matches!(end, Found::Nowhere)) {
            return Self::Impossible;
        }
        let mut cells = Vec::new();
        for end in ends {
            let Found::At(cell) = end else { return Self::Unknown };
            cells.push(cell);
        }
        let mut rules = map.rules;
        rules.moves = task.moves.unwrap_or(rules.moves);
        rules.corners = task.corners.unwrap_or(rules.corners);
        Self::Known { start: cells.remove(0), goals: cells, rules }
    }

    /// Whether the search is sure to find no path on `map`.
    pub fn fails(&self, map: &Map) -> bool {
        match self {
            Self::Known { start, goals, rules } => !map.grid.has_way(*start, goals, rules),
            Self::Unknown => false,
            Self::Impossible => true,
        }
    }

    /// The cost of the cheapest path on `map`, if the ends are known and a path joins them.
    pub fn least_cost(&self, map: &Map) -> Option<Cost> {
        let Self::Known { start, goals, rules } = self else { return None };
        let costs = map.grid.priced_costs_from(rules, &[*start], |step| step.cost);
        let least = goals.iter().map(|goal| costs[goal.index()]).min()?;
        if least == Cost::INFINITE { None } else { Some(least) }
    }
}

fn find_given(map: &Map, given: &GivenEnd) -> Found {
    let grid = &map.grid;
    let is_graph = grid.graph().is_some();
    match given {
        GivenEnd::Other => Found::Unknown,
        GivenEnd::Position([x, y]) if is_graph => {
            // A node may be named after a position, as networkx names the nodes of a grid.
            let node =
                grid.named(&format!("({x}, {y})")).or_else(|_| grid.named(&format!("{x},{y}")));
            node.map_or(Found::Nowhere, Found::At)
        }
        GivenEnd::Position(position) => {
            grid.require_open("end", *position).map_or(Found::Nowhere, Found::At)
        }
        GivenEnd::Word(word) => {
            if let Ok(cell) = grid.named(word) {
                return Found::At(cell);
            }
            match Spot::parse(word) {
                Ok(Spot::Random | Spot::Farthest) => Found::Unknown,
                Ok(spot) if !is_graph => find_spot(map, spot),
                _ => Found::Nowhere,
            }
        }
    }
}

/// Finds an end that neither the user nor the file gives. In a graph it is the node that has a
/// usual name for that `end`. In a map of cells it is at `corner`.
fn find_usual(map: &Map, end: UsualEnd, corner: Spot) -> Found {
    if map.grid.graph().is_some() {
        end.find(&map.grid).map_or(Found::Unknown, Found::At)
    } else {
        find_spot(map, corner)
    }
}

fn find_spot(map: &Map, spot: Spot) -> Found {
    End::Spot(spot).fixed_cell(&map.grid).map_or(Found::Nowhere, Found::At)
}

impl Task {
    fn given_ends(&self) -> impl Iterator<Item = &GivenEnd> {
        self.start.iter().chain(&self.goals)
    }

    /// Whether each end that the task gives could be a cell. `0` or `Arad` could not.
    pub fn fits_cells(&self) -> bool {
        self.given_ends().all(|end| match end {
            GivenEnd::Word(word) => Spot::parse(word).is_ok(),
            GivenEnd::Position(_) | GivenEnd::Other => true,
        })
    }

    /// Whether each end that the task gives looks like a node. `3,4` and `top-left` suggest cells,
    /// even though a node may have such a name. `random` and `farthest` apply to a graph too.
    pub fn fits_graph(&self) -> bool {
        self.given_ends().all(|end| match end {
            GivenEnd::Word(word) => {
                matches!(Spot::parse(word), Err(_) | Ok(Spot::Random | Spot::Farthest))
            }
            GivenEnd::Position(_) => false,
            GivenEnd::Other => true,
        })
    }
}
