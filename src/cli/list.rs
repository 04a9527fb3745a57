//! `mazereel list`: the names that a scene can use.

use mazereel::algorithms::{
    GENERATORS, Generator, Heuristic, PLANNERS, Planner, SOLVERS, Solver, Spaces,
};
use mazereel::command::{MapFormat, ThemeName};
use mazereel::mazes::SpaceKind;
use mazereel::{Format, Named};

use super::console::table;

/// `table` takes the index of the first column of numbers, and aligns such columns to the right.
/// These tables have no numbers, so the index is past every column.
const NO_NUMBERS: usize = usize::MAX;

/// A table of the algorithms, and a table of all other names. An empty row is printed as a blank
/// line. The last column, which says what an algorithm does, has no heading.
pub fn text() -> String {
    let mut algorithms = vec![row(&["Generators", "makes", "spaces", "options"])];
    algorithms.extend(GENERATORS.iter().map(generator_row));
    algorithms.push(Vec::new());
    algorithms.push(row(&["Solvers", "finds", "spaces", "options"]));
    algorithms.extend(SOLVERS.iter().map(solver_row));
    algorithms.push(Vec::new());
    algorithms.push(row(&["Planners for many agents", "finds", "spaces", "options"]));
    algorithms.extend(PLANNERS.iter().map(planner_row));
    let other_names = [
        row(&["Heuristics", &Heuristic::names().join(", ")]),
        row(&["Shapes", &SpaceKind::shape_names().join(", ")]),
        row(&["Themes", &ThemeName::names().join(", ")]),
        row(&["Map formats", &MapFormat::names().join(", ")]),
        row(&["Outputs", &Format::names().join(", ")]),
    ];
    format!("{}\n\n{}", table(&algorithms, NO_NUMBERS), table(&other_names, NO_NUMBERS))
}

fn generator_row(generator: &Generator) -> Vec<String> {
    let name = format!("  {}", generator.name);
    let makes = if generator.makes_thin_walls() { "thin walls" } else { "blocked cells" };
    row(&[&name, makes, generator.spaces.name(), &generator.options.join(", "), generator.about])
}

fn solver_row(solver: &Solver) -> Vec<String> {
    let mut name = format!("  {}", solver.name);
    for alias in solver.aliases {
        name += &format!(" ({alias})");
    }
    let finds = solver.guarantee.name();
    row(&[&name, finds, solver.spaces.name(), &solver.options.join(", "), solver.about])
}

fn planner_row(planner: &Planner) -> Vec<String> {
    let name = format!("  {}", planner.name);
    let no_options = "";
    row(&[&name, planner.finds, Spaces::Any.name(), no_options, planner.about])
}

fn row(columns: &[&str]) -> Vec<String> {
    columns.iter().map(|&column| column.to_owned()).collect()
}
