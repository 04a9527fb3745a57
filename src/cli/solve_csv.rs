//! `mazereel solve --format csv`: one table for all scenes.

use mazereel::command::CsvField::{self, Number, Text};
use mazereel::command::csv_row;
use mazereel::{Named, Result, Scene, Solution, Warning};

use super::console::Console;
use super::inputs;

/// The columns for a solver's result. They follow the columns that name the scene.
const RESULT_COLUMNS: [&str; 7] =
    ["solver", "found", "ending", "length", "cost", "expanded", "generated"];

/// A column that the table has only if some row has a value for it.
struct RareColumn {
    name: &'static str,
    value_of: fn(&Solution) -> Option<usize>,
}

/// The column `plans` is for a solver that plans as it walks. The other three are for many agents.
#[rustfmt::skip]
const RARE_COLUMNS: [RareColumn; 4] = [
    RareColumn { name: "plans", value_of: Solution::plans },
    RareColumn { name: "agents", value_of: |solution| Some(solution.plan.as_ref()?.agents.len()) },
    RareColumn { name: "makespan", value_of: |solution| Some(solution.plan_with_paths()?.makespan()) },
    RareColumn { name: "conflicts", value_of: |solution| Some(solution.plan_with_paths()?.conflicts.len()) },
];

/// What one solver found in one maze.
struct ResultRow {
    fields: Vec<CsvField>,
    /// Its value for each of the [`RARE_COLUMNS`].
    rare_values: [Option<usize>; RARE_COLUMNS.len()],
    warnings: Vec<Warning>,
}

/// Solves `scenes` in parallel, and prints a row for each result.
pub fn run(scenes: &[Scene], console: &mut Console) {
    if scenes.is_empty() {
        return;
    }
    let keys = matrix_keys(scenes);
    let mut rows = Vec::new();
    for result in inputs::in_parallel(scenes, |_, scene| rows_of(scene, &keys)) {
        rows.extend(console.accept(result).unwrap_or_default());
    }
    let is_used = |column: &usize| rows.iter().any(|row| row.rare_values[*column].is_some());
    let used_rare_columns: Vec<usize> = (0..RARE_COLUMNS.len()).filter(is_used).collect();

    let mut header = vec!["scene"];
    header.extend(&keys);
    if needs_generator_column(&keys) {
        header.push("generator");
    }
    header.extend(RESULT_COLUMNS);
    header.extend(used_rare_columns.iter().map(|&column| RARE_COLUMNS[column].name));
    // `print` ends the line, so the line ending of each row is trimmed off.
    console.print(csv_row(header.iter().map(|&name| Text(name.to_owned()))).trim_end());

    for mut row in rows {
        console.warn_all(&row.warnings);
        for &column in &used_rare_columns {
            row.fields.push(number_or_empty(row.rare_values[column]));
        }
        console.print(csv_row(row.fields).trim_end());
    }
}

/// The keys of the matrices of all `scenes`, each listed once. A matrix repeats a scene with
/// several values for some of its keys.
fn matrix_keys(scenes: &[Scene]) -> Vec<&str> {
    let mut keys = Vec::new();
    for (key, _) in scenes.iter().flat_map(Scene::matrix) {
        if !keys.contains(&key) {
            keys.push(key);
        }
    }
    keys
}

/// Whether to add a column for the generator. As a matrix key, it would have one already.
fn needs_generator_column(keys: &[&str]) -> bool {
    !keys.contains(&"generator")
}

/// Solves `scene`, and gives a row for each solver in each of its mazes.
fn rows_of(scene: &Scene, keys: &[&str]) -> Result<Vec<ResultRow>> {
    let mut rows = Vec::new();
    for solved in mazereel::solve(scene)? {
        for solution in &solved.solutions {
            let mut fields = vec![Text(scene.name().to_owned())];
            fields.extend(keys.iter().map(|key| matrix_value(scene, key)));
            if needs_generator_column(keys) {
                fields.push(Text(solved.generator().unwrap_or_default().to_owned()));
            }
            fields.extend(result_fields(solution));
            let warnings = solution.warnings.clone();
            let rare_values = RARE_COLUMNS.map(|column| (column.value_of)(solution));
            rows.push(ResultRow { fields, rare_values, warnings });
        }
    }
    Ok(rows)
}

/// What `solution` has in the [`RESULT_COLUMNS`].
fn result_fields(solution: &Solution) -> [CsvField; RESULT_COLUMNS.len()] {
    [
        Text(solution.label.clone()),
        // A spreadsheet is meant to read `true` and `false` as values.
        Number(solution.is_found().to_string()),
        Text(solution.ending.name().to_owned()),
        number_or_empty(solution.length()),
        number_or_empty(solution.cost().map(|cost| format!("{cost:.6}"))),
        Number(solution.expanded.to_string()),
        Number(solution.generated.to_string()),
    ]
}

/// The value of `key` in the matrix of `scene`.
fn matrix_value(scene: &Scene, key: &str) -> CsvField {
    match scene.matrix().find(|&(name, _)| name == key) {
        Some((_, value)) => CsvField::typed(value),
        None => Text(String::new()),
    }
}

fn number_or_empty(number: Option<impl ToString>) -> CsvField {
    Number(number.map(|number| number.to_string()).unwrap_or_default())
}
