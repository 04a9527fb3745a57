//! `mazereel init`: writes a scene to start from.

use std::fs::File;
use std::io::{ErrorKind, Write};
use std::path::Path;

use mazereel::{Error, Loader, Result};

use super::args::Template;

impl Template {
    /// The name of the file that it is written to.
    pub fn name(self) -> &'static str {
        match self {
            Self::Maze => "maze.yaml",
            Self::Readme => "readme.yaml",
            Self::Lecture => "lecture.yaml",
            Self::Lesson => "lesson.yaml",
            Self::Worksheet => "worksheet.yaml",
            Self::Docs => "docs.yaml",
            Self::Graph => "graph.yaml",
        }
    }

    /// Its YAML.
    pub fn text(self) -> &'static str {
        match self {
            Self::Maze => include_str!("templates/maze.yaml"),
            Self::Readme => include_str!("templates/readme.yaml"),
            Self::Lecture => include_str!("templates/lecture.yaml"),
            Self::Lesson => include_str!("templates/lesson.yaml"),
            Self::Worksheet => include_str!("templates/worksheet.yaml"),
            Self::Docs => include_str!("templates/docs.yaml"),
            Self::Graph => include_str!("templates/graph.yaml"),
        }
    }
}

/// Writes the template into the working folder, and returns what to tell the user.
pub fn run(template: Template) -> Result<String> {
    let name = template.name();
    let path = Path::new(name);
    if !path.exists() {
        refuse_taken_outputs(template)?;
    }
    let mut file = match File::create_new(path) {
        Ok(file) => file,
        Err(cause) if cause.kind() == ErrorKind::AlreadyExists => {
            let error = Error::input(format!("{name} is there already"));
            return Err(error.hint("rename or remove it first"));
        }
        Err(cause) => return Err(Error::output(path, cause)),
    };
    if let Err(cause) = file.write_all(template.text().as_bytes()) {
        let _ = std::fs::remove_file(path);
        return Err(Error::output(path, cause));
    }
    Ok(format!("wrote {name}; now run `mazereel render {name}`"))
}

/// Fails if rendering the template would replace a file. `render` trusts the paths in a scene
/// to be the user's own choice, but the user did not choose those of a template.
fn refuse_taken_outputs(template: Template) -> Result<()> {
    let name = template.name();
    for scene in Loader::new().load_yaml(name.trim_end_matches(".yaml"), template.text())? {
        for output in scene.outputs() {
            if !output.is_named_by_mazereel() && output.path().exists() {
                let path = output.path().display();
                let message = format!("{path} is there already, and {name} would replace it");
                return Err(Error::input(message).hint("move it, or run this in a new folder"));
            }
        }
    }
    Ok(())
}
