//! The command's side of the Python package.
//!
//! The command reads one request as JSON from standard input. On standard output it writes one
//! line of JSON, which has either a `result` and `warnings`, or an `error`. Any bytes that were
//! asked for follow that line. The package and this command are always installed together, so
//! neither has to understand older versions of the other.

use std::collections::HashSet;
use std::io::Read;
use std::path::PathBuf;

use mazereel::command::{cell_json, groups, render_one_file};
use mazereel::{Error, Format, Loader, Maze, Result, Scene, SceneBuilder, Solved, Warning};
use serde::Deserialize;
use serde_json::{Value, json};

use super::console::Console;
use super::{compare, snippet, solve};

/// The argument that announces a request. `args` does not declare it, as no person types it.
pub const FLAG: &str = "--python-request";

/// A scene, and what the package wants done with it.
#[derive(Deserialize)]
struct Request {
    action: Action,
    /// The scene's file. Without one, the settings are the whole scene.
    file: Option<PathBuf>,
    /// The folders outside the scene's project that the scene may use.
    allow: Vec<PathBuf>,
    /// Keys with their values. A later setting overrides an earlier one.
    settings: Vec<(String, Value)>,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Action {
    /// Only reads the scene, so that a fault in it shows at once.
    Read,
    /// Gives the maze's seed, its size, its start and goals, and the names of any nodes.
    Describe,
    /// Gives every legal move, as bytes.
    Moves,
    /// Gives each solver's result, as `solve --format json` does.
    Solve,
    /// Gives the findings on two solvers, as `compare` does.
    Compare,
    /// Writes the scene's outputs, and gives their paths.
    Save,
    /// Gives the bytes of the scene's one output.
    Encode,
    /// Gives the HTML for a notebook, and the bytes of a still picture.
    Show,
}

/// What goes back to the package: the parts of the line of JSON, and the bytes after it.
#[derive(Default)]
struct Answer {
    result: Value,
    warnings: Vec<Warning>,
    bytes: Vec<u8>,
}

/// Answers the request on standard input. A fault in the scene is an answer too.
pub fn run(console: &mut Console) -> Result<()> {
    let unreadable = |cause: String| Error::input(format!("cannot read the request: {cause}"));
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).map_err(|cause| unreadable(cause.to_string()))?;
    let request = serde_json::from_str(&text).map_err(|cause| unreadable(cause.to_string()))?;
    match answer(request) {
        Ok(Answer { result, mut warnings, bytes }) => {
            // The scenes of a matrix often share a warning.
            let mut seen = HashSet::new();
            warnings.retain(|warning| seen.insert(warning.to_string()));
            let warnings: Value = warnings.iter().map(warning_json).collect();
            console.print(json!({"result": result, "warnings": warnings}));
            console.write(&bytes);
        }
        Err(error) => console.print(json!({"error": error_json(&error)})),
    }
    Ok(())
}

fn error_json(error: &Error) -> Value {
    let line = error.location().map(|(_, line)| line);
    json!({"message": error.message(), "hint": error.help(), "file": error.file(), "line": line})
}

fn warning_json(warning: &Warning) -> Value {
    let line = warning.location().map(|(_, line)| line);
    json!({"message": warning.message(), "hint": warning.help(), "file": warning.file(), "line": line})
}

fn answer(request: Request) -> Result<Answer> {
    let scenes = read_scenes(&request)?;
    let scene = match request.action {
        // These actions allow several scenes: a whole matrix can be saved, and a book makes one
        // file. They never use `scene`, so the first scene is only a placeholder.
        Action::Read | Action::Save | Action::Encode => &scenes[0],
        _ => only_scene(&scenes)?,
    };
    let mut answer = Answer::default();
    // These two actions only prepare for other actions, which report the scenes' warnings.
    if !matches!(request.action, Action::Read | Action::Moves) {
        for scene in &scenes {
            answer.warnings.extend_from_slice(scene.warnings());
        }
    }
    match request.action {
        Action::Read => {}
        Action::Describe => answer.result = describe(scene, &first_solved(scene)?),
        Action::Moves => answer.list_moves(scene)?,
        Action::Solve => answer.solve(scene)?,
        Action::Compare => answer.compare(scene)?,
        Action::Save => answer.save(&scenes)?,
        Action::Encode => answer.encode(&scenes)?,
        Action::Show => answer.show(scene)?,
    }
    Ok(answer)
}

fn read_scenes(request: &Request) -> Result<Vec<Scene>> {
    let Some(file) = &request.file else {
        let mut builder = SceneBuilder::default();
        for (key, value) in &request.settings {
            builder = builder.set(key, value);
        }
        return Ok(vec![builder.build()?]);
    };
    let mut loader = Loader::new();
    for folder in &request.allow {
        loader.allow(folder);
    }
    for (key, value) in &request.settings {
        // JSON is YAML too.
        loader.set(key, &value.to_string())?;
    }
    loader.load(file)
}

/// The one scene of `scenes`. Fails if there are more.
fn only_scene(scenes: &[Scene]) -> Result<&Scene> {
    if let [scene] = scenes {
        return Ok(scene);
    }
    let message = format!("a figure is one scene, and this file has {}", scenes.len());
    let hint = "`save` writes them all; or give each key of its matrix one value, as in seed=1";
    Err(Error::input(message).hint(hint))
}

/// Solves the scene, and gives its first maze. A scene has a maze for each of its generators.
fn first_solved(scene: &Scene) -> Result<Solved> {
    Ok(mazereel::solve(scene)?.remove(0))
}

fn describe(scene: &Scene, solved: &Solved) -> Value {
    let Maze { grid, start, goals, .. } = &solved.maze;
    json!({
        "seed": solved.seed,
        "width": grid.lattice().width(),
        "height": grid.lattice().height(),
        "is_y_up": grid.lattice().is_y_up(),
        "nodes": grid.node_names(),
        "start": cell_json(grid, *start),
        "goals": goals.iter().map(|&goal| cell_json(grid, goal)).collect::<Value>(),
        "read_as": scene.read_as(),
    })
}

impl Answer {
    /// Lists every legal move. A million cells have too many moves for JSON, so the result is
    /// only their count, and the bytes are three arrays, in this machine's byte order:
    ///
    /// 1. for each move, its cost, as an `f64`;
    /// 2. for each move, the index of the cell that it leads to, as a `u32`;
    /// 3. for each cell, the index of its first move, as a `u32`. The count of moves comes last.
    fn list_moves(&mut self, scene: &Scene) -> Result<()> {
        let grid = first_solved(scene)?.maze.grid;
        let rules = scene.rules();
        // The costs go straight into `self.bytes`. These two arrays follow them at the end.
        let mut targets = Vec::new();
        let mut first_moves = Vec::new();
        let mut count = 0_u32;
        for cell in grid.lattice().cells() {
            first_moves.extend(count.to_ne_bytes());
            if !grid.is_open(cell) {
                continue;
            }
            for onward in grid.moves(cell, &rules) {
                self.bytes.extend(onward.cost.to_f64().to_ne_bytes());
                targets.extend((onward.to.index() as u32).to_ne_bytes());
                count += 1;
            }
        }
        first_moves.extend(count.to_ne_bytes());
        self.bytes.extend(targets);
        self.bytes.extend(first_moves);
        self.result = count.into();
        Ok(())
    }

    fn solve(&mut self, scene: &Scene) -> Result<()> {
        let mazes = mazereel::solve(scene)?;
        for solution in mazes.iter().flat_map(|maze| &maze.solutions) {
            self.warnings.extend_from_slice(&solution.warnings);
        }
        self.result = solve::results_json(&mazes);
        Ok(())
    }

    fn compare(&mut self, scene: &Scene) -> Result<()> {
        let compared = mazereel::compare(scene)?;
        for run in &compared.runs {
            self.warnings.extend_from_slice(&run.warnings);
        }
        self.result = compare::findings_json(&compared);
        self.result["text"] = compare::text(&compared).into();
        Ok(())
    }

    fn save(&mut self, scenes: &[Scene]) -> Result<()> {
        let mut paths = Vec::new();
        for report in mazereel::render(scenes)? {
            paths.extend(report.files.iter().map(|path| path.display().to_string()));
            self.warnings.extend(report.warning());
            self.warnings.extend(report.solver_warnings);
        }
        self.result = paths.into();
        Ok(())
    }

    fn encode(&mut self, scenes: &[Scene]) -> Result<()> {
        // Several scenes form one group only if they are the parts of a book, which is one file.
        let is_book = scenes.len() > 1 && groups(scenes).len() == 1;
        if is_book {
            let (bytes, report) = render_one_file(scenes)?;
            self.bytes = bytes;
            self.warnings.extend(report.solver_warnings);
            return Ok(());
        }
        let scene = only_scene(scenes)?;
        let recording = mazereel::record(scene)?;
        recording.encode(&scene.outputs()[0], &mut self.bytes)?;
        self.warnings.extend(recording.warnings());
        Ok(())
    }

    fn show(&mut self, scene: &Scene) -> Result<()> {
        let recording = mazereel::record(scene)?;
        let still = recording.encode(&scene.output(Format::Png).build()?, &mut self.bytes)?;
        let mut page = Vec::new();
        let player = recording.encode(&scene.output(Format::Html).build()?, &mut page)?;
        self.warnings.extend(recording.warnings());
        self.result = json!({
            "html": snippet::for_notebook(&player, &String::from_utf8_lossy(&page), &self.bytes),
            "text": snippet::alt_text(&still),
        });
        Ok(())
    }
}
