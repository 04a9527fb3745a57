//! `mazereel list`.

use mazereel::{
    Format, GENERATORS, Generator, Heuristic, MapFormat, Named, SOLVERS, Solver, ThemeName,
};

use super::console::table;

pub fn text() -> String {
    let row = |columns: [&str; 4]| columns.map(str::to_owned).to_vec();
    let generator = |generator: &Generator| {
        let kind = if generator.makes_thin_walls() { "thin walls" } else { "blocked cells" };
        row([
            &format!("  {}", generator.name),
            kind,
            &generator.options.join(", "),
            generator.about,
        ])
    };
    let solver = |solver: &Solver| {
        let aliases: String = solver.aliases.iter().map(|alias| format!(" ({alias})")).collect();
        row([
            &format!("  {}{aliases}", solver.name),
            solver.guarantee.name(),
            &solver.options.join(", "),
            solver.about,
        ])
    };
    let mut rows = vec![row(["Generators", "makes", "options", ""])];
    rows.extend(GENERATORS.iter().map(generator));
    rows.extend([Vec::new(), row(["Solvers", "finds", "options", ""])]);
    rows.extend(SOLVERS.iter().map(solver));
    let others = [
        ("Heuristics", Heuristic::names()),
        ("Themes", ThemeName::names()),
        ("Map formats", MapFormat::names()),
        ("Outputs", Format::names()),
    ];
    let others = others.map(|(what, names)| vec![what.to_owned(), names.join(", ")]);
    format!("{}\n\n{}", table(&rows, usize::MAX), table(&others, usize::MAX))
}
