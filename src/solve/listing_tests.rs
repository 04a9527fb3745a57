//! A solver's listing is its pseudocode. Following a listing line by line must give the order, the
//! frontiers and the path that the solver's pictures show. "The student" is the code in
//! `listing_reader` that follows a listing. It writes one `Row` for each step.

use super::estimates::Estimator;
use super::listing_reader::{Answer, Exercise, Row, follow};
use super::{OwnEstimates, SolverSpec};
use crate::analysis::Snapshot;
use crate::base::cancel::Cancel;
use crate::base::names::Named;
use crate::base::random::{Random, Seed};
use crate::space::{
    Area, Cell, Change, ChangingMap, Cost, End, Ends, Factor, GoalTest, GraphBuilder, Grid, Ground,
    Journey, Lattice, Maze, Moves, NodeOrder, Order, Prune, Rules, SpaceKind, Spot, Ties,
};
use crate::trace::{Ending, Event, Side, Solution, Stroke, Values};
use crate::words::Words;

const CASES: u64 = 300;
/// A tree search may never end, so it is cut short after this many steps. That also keeps each path
/// short enough for `Snapshot::entry` to give all of it.
const MOST_STEPS_WITH_PATHS: usize = 30;

/// One of the values of an option, at random.
fn any<T: Named>(random: &mut Random) -> T {
    let (_, value) = random.pick(T::NAMES).unwrap();
    value
}

/// A graph of a few nodes whose costs are small, so that ties are common.
fn random_graph(random: &mut Random, is_directed: bool) -> (Grid, Rules) {
    let names = &["A", "B", "C", "D", "E", "F", "G", "H"][..2 + random.below(7)];
    let mut graph = GraphBuilder::new(is_directed);
    for name in names {
        graph.node(name).unwrap();
    }
    for _ in 0..random.below(3 * names.len()) {
        let from = random.pick(names).unwrap();
        let to = random.pick(names).unwrap();
        graph.edge(from, to, random.pick(&[0.0, 1.0, 1.0, 1.0, 2.0, 3.0, 7.0]).unwrap()).unwrap();
    }
    let order = Order::for_nodes(any::<NodeOrder>(random));
    (Grid::of_graph(graph.build().unwrap()), Rules { order, ..Rules::default() })
}

/// A small field of squares, some of which are blocked.
fn random_field(random: &mut Random) -> (Grid, Rules) {
    let lattice = Lattice::new(random.between(2, 7).into(), random.between(2, 6).into()).unwrap();
    let mut grid = Grid::open(lattice);
    // The first cell is never blocked, so that there is always somewhere to start.
    for cell in lattice.cells().skip(1) {
        if random.chance(0.25) {
            grid.set_ground(cell, Ground::Blocked);
        }
    }
    (grid, Rules { moves: any::<Moves>(random), corners: any(random), ..Rules::default() })
}

fn random_maze(random: &mut Random, grid: Grid) -> Maze {
    let mut cells: Vec<Cell> = grid.open_cells().collect();
    let start = random.pick(&cells).unwrap();
    random.shuffle(&mut cells);
    cells.truncate(1 + random.below(2));
    Maze { grid, start, goals: cells }
}

/// Estimates that may be inconsistent, and may overestimate.
fn random_estimates(random: &mut Random, grid: &Grid) -> OwnEstimates {
    let estimates = grid.lattice().cells().map(|_| Cost::ONE.times(random.below(5) as u64));
    OwnEstimates::ByCell(estimates.collect())
}

/// Gives random values to the options that the solver of `spec` takes.
fn vary_options(random: &mut Random, spec: &mut SolverSpec, grid: &Grid) {
    let options = spec.built_in().unwrap().options;
    spec.rules.ties = any(random);
    if options.contains(&"heuristic") && random.chance(0.7) {
        spec.estimates = Some(random_estimates(random, grid));
    }
    if options.contains(&"weight") {
        spec.weight = Factor::new(random.pick(&[1.0, 1.0, 0.5, 2.0]).unwrap()).unwrap();
    }
    if options.contains(&"reopen") && spec.rules.prune == Some(Prune::Seen) {
        spec.reopen = random.chance(0.5);
    }
    if options.contains(&"limit") && random.chance(0.5) {
        spec.limit = Some(random.between(0, 4));
    }
    if spec.rules.prune.is_some_and(|prune| prune != Prune::Seen) {
        spec.max_steps = Some(MOST_STEPS_WITH_PATHS);
    } else if random.chance(0.1) {
        spec.max_steps = Some(1 + random.below(5));
    }
}

/// The rows that the picture's list of the frontier shows.
fn shown_rows(maze: &Maze, solution: &Solution) -> Vec<Row> {
    let mut run = Snapshot::new(maze, solution);
    let mut rows = Vec::new();
    for step in 1..=solution.search.steps() {
        run.advance_to(step);
        let node = run.step().taken().unwrap().node;
        let waiting = run.whole_frontier(node.side);
        let frontier = waiting.iter().map(|node| run.entry(node)).collect();
        rows.push(Row { cell: node.cell, frontier });
    }
    rows
}

/// For each expansion, the jump points that it found. The picture has a strong line to each.
fn jump_points(solution: &Solution) -> Vec<Vec<Cell>> {
    let mut points: Vec<Vec<Cell>> = Vec::new();
    for event in solution.search.events() {
        match (event, points.last_mut()) {
            (Event::Expand(_), _) => points.push(Vec::new()),
            (Event::Line(_, point, Stroke::Strong), Some(found)) => found.push(point),
            _ => {}
        }
    }
    // The student may begin one step more than the solver was allowed, and needs a list for it.
    points.push(Vec::new());
    points
}

/// Runs `spec` on `maze`, and checks the run against its listing. Returns how the run ended.
fn check(spec: &SolverSpec, maze: &Maze) -> Ending {
    let keeps_events = true;
    let solution = spec.run(maze, Seed(0), keeps_events, &Cancel::new()).unwrap();
    let to_start = Estimator::new(&maze.grid, &spec.rules, None, &[maze.start]);
    let exercise = Exercise {
        maze,
        rules: spec.rules,
        estimates_to_goal: solution.estimates.as_ref().unwrap().on(maze),
        estimates_to_start: maze
            .grid
            .lattice()
            .cells()
            .map(|cell| to_start.estimate(cell))
            .collect(),
        weight: spec.weight,
        limit: spec.limit,
        max_steps: spec.max_steps,
        jump_points: jump_points(&solution),
        random: Seed(0).stream(&spec.label),
    };
    let (answer, mut student_rows) = follow(&solution.pseudocode, exercise);
    let mut shown = shown_rows(maze, &solution);
    let listing: Vec<String> =
        solution.pseudocode.iter().map(|line| line.text(&Words::default())).collect();
    let context = format!("{}\n{:?}\n{maze:?}", listing.join("\n"), spec.rules);

    let cells = |rows: &[Row]| Vec::from_iter(rows.iter().map(|row| row.cell));
    // If the student went beyond `max_steps`, the solver must have given up there.
    if let Some(max_steps) = spec.max_steps
        && student_rows.len() > max_steps
    {
        assert_eq!(solution.ending, Ending::GaveUp, "{context}");
        student_rows.truncate(max_steps);
    } else {
        match answer {
            Answer::Path(path) => assert_same_path(solution.path(), &path, &context),
            Answer::NoPath => {
                assert!(solution.route.is_none() && solution.ending != Ending::GaveUp, "{context}")
            }
            Answer::GaveUp | Answer::OutOfSteps => {
                assert_eq!(solution.ending, Ending::GaveUp, "{context}")
            }
        }
    }
    assert_eq!(cells(&shown), cells(&student_rows), "{context}");
    // The last rows are not compared where the student and the solver may stop at different points:
    // in a search that gives up, and in one from both ends, which may have changed sides by then.
    if solution.ending == Ending::GaveUp || solution.solver.starts_with("bidirectional") {
        shown.pop();
        student_rows.pop();
    }
    assert_eq!(shown, student_rows, "{context}");
    solution.ending
}

/// Fails unless the two paths are the same. For a solver that jumps, one of the paths may leave out
/// cells that the other has.
fn assert_same_path(shown: &[Cell], worked_out: &[Cell], context: &str) {
    // `context` holds the listing. These words mark the listings of the solvers that jump: jump
    // point search, junction Dijkstra and Theta*.
    let leaves_cells_out =
        ["a ray from", "joined to n", "sees m"].iter().any(|words| context.contains(words));
    if !leaves_cells_out {
        assert_eq!(shown, worked_out, "{context}");
        return;
    }
    let (fewer, more) =
        if shown.len() < worked_out.len() { (shown, worked_out) } else { (worked_out, shown) };
    let shared: Vec<Cell> = more.iter().copied().filter(|cell| fewer.contains(cell)).collect();
    assert!(!shown.is_empty() && shared == fewer && fewer.last() == more.last(), "{context}");
}

/// Checks the solver called `name` on many mazes, with `vary` free to change its rules or the maze.
fn check_many(name: &str, vary: impl Fn(&mut Random, &mut SolverSpec, &mut Maze)) {
    let mut paths_found = 0;
    for seed in 0..CASES {
        let mut random = Seed(seed).stream(name);
        let solver = SolverSpec::named(name, Rules::default()).unwrap().built_in().unwrap();
        let no_hint = "";
        let works_on_graphs = solver.spaces.check(name, SpaceKind::Graph, no_hint).is_ok();
        let works_on_directed_graphs = solver.spaces.check_directed(name, no_hint).is_ok();
        // One case in four is a field, even for a solver that works on graphs.
        let (grid, rules) = if seed % 4 == 0 || !works_on_graphs {
            random_field(&mut random)
        } else {
            let is_directed = random.chance(0.4) && works_on_directed_graphs;
            random_graph(&mut random, is_directed)
        };
        let mut maze = random_maze(&mut random, grid);
        let mut spec = SolverSpec::named(name, rules).unwrap();
        vary(&mut random, &mut spec, &mut maze);
        vary_options(&mut random, &mut spec, &maze.grid);
        // A search at any angle refuses to break ties by the names along a path.
        if name == "theta-star" && spec.rules.ties == Ties::Path {
            spec.rules.ties = Ties::Name;
        }
        if check(&spec, &maze) == Ending::Found {
            paths_found += 1;
        }
    }
    // The cases prove little unless many have a path, and some have none.
    assert!(paths_found > CASES / 4 && paths_found < CASES, "{name} found {paths_found} paths");
}

#[test]
fn the_basic_searches_do_what_their_listings_say_under_every_convention() {
    for name in ["bfs", "dfs", "dijkstra", "greedy", "astar"] {
        for &(_, prune) in Prune::NAMES {
            for goal_test in [GoalTest::Late, GoalTest::Early] {
                check_many(name, |_, spec, _| {
                    spec.rules.prune = Some(prune);
                    spec.rules.goal_test = goal_test;
                });
            }
        }
    }
}

#[test]
fn the_basic_searches_do_what_their_listings_say_with_several_starts_or_no_goal() {
    for name in ["bfs", "dfs", "dijkstra", "greedy", "astar"] {
        check_many(name, |random, spec, maze| {
            spec.rules.prune = Some(any(random));
            spec.rules.goal_test = any(random);
            let mut ends = Ends::usual(maze.grid.lattice());
            ends.has_no_goal = random.chance(0.4);
            ends.replace(Some(maze.start), Some(if ends.has_no_goal { &[] } else { &maze.goals }));
            ends.other_starts = vec![End::Spot(Spot::Random); random.below(3)];
            let ends = ends.drawn_by_lot(&maze.grid, Seed(random.below(1000) as u64));
            *maze = ends.place_on(maze.grid.clone(), &spec.rules).unwrap();
        });
    }
}

#[test]
fn the_deepening_searches_do_what_their_listings_say_however_they_prune() {
    for name in ["iddfs", "idastar"] {
        for &(_, prune) in Prune::NAMES {
            check_many(name, |_, spec, _| spec.rules.prune = Some(prune));
        }
    }
}

#[test]
fn the_other_searches_do_what_their_listings_say() {
    for name in [
        "wavefront",
        "bidirectional-bfs",
        "bidirectional-astar",
        "junction-dijkstra",
        "jps",
        "theta-star",
        "dead-end-filling",
        "tremaux",
        "random-walk",
    ] {
        check_many(name, |_, _, _| {});
    }
}

/// Checks the values that D* Lite shows after a step against the definitions in its paper. `grid`
/// is the map at that step. A cell's g is its cost to a goal as most recently settled, and its rhs
/// is the lowest cost that the g of a neighbour would give it.
fn check_values(run: &Snapshot<'_>, grid: &Grid, rules: &Rules) {
    let unknown = Values { g: Cost::INFINITE, rhs: Cost::INFINITE };
    let values = |cell: Cell| run.numbers(Side::Forward, cell).values.unwrap_or(unknown);
    let waiting = run.whole_frontier(Side::Forward);
    for cell in grid.lattice().cells() {
        let costs_via_neighbours =
            grid.moves(cell, rules).map(|step| step.cost + values(step.to).g);
        let is_goal = grid.is_open(cell) && run.maze.goals.contains(&cell);
        let rhs =
            if is_goal { Cost::ZERO } else { costs_via_neighbours.min().unwrap_or(Cost::INFINITE) };
        assert_eq!(values(cell).rhs, rhs);
        let entry = waiting.iter().find(|node| node.cell == cell);
        let g = values(cell).g;
        // A cell waits exactly when its g and its rhs differ, and is listed with the lower of them.
        let expected = if g == rhs { None } else { Some(g.min(rhs)) };
        assert_eq!(entry.and_then(|node| node.numbers.g), expected);
    }
    // The queue is listed by the paper's key, [min(g, rhs) + h, min(g, rhs)]. As checked above, an
    // entry's `numbers.g` is that minimum.
    let keys = waiting.iter().map(|node| node.numbers).map(|numbers| {
        let to_goal = numbers.g.unwrap();
        [to_goal + numbers.h.unwrap(), to_goal]
    });
    assert!(keys.is_sorted());
}

#[test]
fn d_star_lite_shows_the_g_and_the_rhs_of_every_cell_and_lists_its_queue_by_key() {
    let mut raised_costs = 0;
    for seed in 0..CASES {
        let mut random = Seed(seed).stream("repair");
        let (grid, rules) = random_field(&mut random);
        let maze = random_maze(&mut random, grid);
        let mut area = || Area::new(random.between(0, 4), random.between(0, 3), 1, 2);
        let change = Change { after: 0, block: vec![area(), area()], clear: vec![area()] };
        let journey = Journey { changes: vec![change], sight: None };
        let spec = SolverSpec::named("d-star-lite", rules).unwrap();
        let solution = spec.walk(&maze, &journey, Seed(0), &Cancel::new()).unwrap();
        let mut map = ChangingMap::new(&maze, None);
        let mut run = Snapshot::new(&maze, &solution);
        for number in 1..=solution.search.steps() {
            run.advance_to(number);
            let step = run.step();
            for change in &step.ground {
                map.set_wall(change.cell, change.is_solid);
            }
            // The values catch up with a change of the map in the step after it.
            if step.ground.is_empty() {
                check_values(&run, map.truth(), &rules);
            }
            // A cell that is taken with its g below its rhs has become dearer through the change.
            // The cases prove little unless that happens often, so it is counted.
            let values = step.taken().and_then(|taken| taken.node.numbers.values);
            if values.is_some_and(|values| values.g < values.rhs) {
                raised_costs += 1;
            }
        }
    }
    assert!(raised_costs > 20, "only {raised_costs} costs were raised");
}
