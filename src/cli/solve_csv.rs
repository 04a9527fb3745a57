//! `mazereel solve --format csv`: one table for all scenes.

use mazereel::CsvField::{self, Number, Text};
use mazereel::{Named, Result, Scene, Solution, Solved, Warning, csv_row};

use super::console::Console;
use super::inputs;

const RESULTS: [&str; 7] = ["solver", "found", "ending", "length", "cost", "expanded", "generated"];

/// What one solver found in one maze.
struct ResultRow {
    fields: Vec<CsvField>,
    /// A last column, which the table has only if some solver has a walker.
    plans: Option<usize>,
    warnings: Vec<Warning>,
}

pub fn run(scenes: &[Scene], console: &mut Console) {
    if scenes.is_empty() {
        return;
    }
    // The scenes of a folder may each have other keys.
    let mut keys: Vec<&str> = Vec::new();
    for (key, _) in scenes.iter().flat_map(Scene::matrix) {
        if !keys.contains(&key) {
            keys.push(key);
        }
    }
    let results = inputs::in_parallel(scenes, |_, scene| rows(scene, &keys));
    let rows: Vec<ResultRow> =
        results.into_iter().filter_map(|result| console.accept(result)).flatten().collect();

    let has_walker = rows.iter().any(|row| row.plans.is_some());
    let header = ["scene"]
        .into_iter()
        .chain(keys.iter().copied())
        .chain(needs_generator_column(&keys).then_some("generator"))
        .chain(RESULTS)
        .chain(has_walker.then_some("plans"));
    console.print(csv_row(header.map(|name| Text(name.to_owned()))).trim_end());
    for ResultRow { fields, plans, warnings } in rows {
        warnings.iter().for_each(|warning| console.warn(warning));
        let plans = has_walker.then(|| number_or_empty(plans));
        console.print(csv_row(fields.into_iter().chain(plans)).trim_end());
    }
}

/// A matrix that varies the generator has that column already.
fn needs_generator_column(keys: &[&str]) -> bool {
    !keys.contains(&"generator")
}

fn rows(scene: &Scene, keys: &[&str]) -> Result<Vec<ResultRow>> {
    let row = |solved: &Solved, solution: &Solution| {
        let mut fields = vec![Text(scene.name().to_owned())];
        fields.extend(keys.iter().map(|key| matrix_value(scene, key)));
        if needs_generator_column(keys) {
            fields.push(Text(solved.generator().unwrap_or_default().to_owned()));
        }
        fields.extend([
            Text(solution.label.clone()),
            Number(solution.route.is_some().to_string()),
            Text(solution.ending.name().to_owned()),
            number_or_empty(solution.length()),
            number_or_empty(solution.cost().map(|cost| format!("{cost:.6}"))),
            Number(solution.expanded.to_string()),
            Number(solution.generated.to_string()),
        ]);
        let plans = solution.walk.as_ref().map(|walk| walk.plans);
        ResultRow { fields, plans, warnings: solution.warnings.clone() }
    };
    let mut rows = Vec::new();
    for solved in mazereel::solve(scene)? {
        rows.extend(solved.solutions.iter().map(|solution| row(&solved, solution)));
    }
    Ok(rows)
}

/// A number only if a spreadsheet would show it as it is written, unlike `007`.
fn matrix_value(scene: &Scene, key: &str) -> CsvField {
    let value = scene.matrix().find(|&(own, _)| own == key).map_or("", |(_, value)| value);
    match value.parse::<f64>().is_ok_and(|number| number.to_string() == value) {
        true => Number(value.to_owned()),
        false => Text(value.to_owned()),
    }
}

fn number_or_empty(number: Option<impl ToString>) -> CsvField {
    Number(number.map(|number| number.to_string()).unwrap_or_default())
}
