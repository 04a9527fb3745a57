//! `mazereel init`: writes a scene to start from, or the list of the words that figures show.

use std::fs::File;
use std::io::{ErrorKind, Write};
use std::path::Path;

use mazereel::command::Language;
use mazereel::{Error, Loader, Named, Result};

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
            Self::Exam => "exam.yaml",
            Self::Book => "book.yaml",
            Self::Docs => "docs.yaml",
            Self::Graph => "graph.yaml",
            Self::Words => "words.yaml",
        }
    }

    /// Its YAML. Only the list of words depends on the `language`.
    pub fn text(self, language: Language) -> String {
        match self {
            Self::Maze => include_str!("templates/maze.yaml").to_owned(),
            Self::Readme => include_str!("templates/readme.yaml").to_owned(),
            Self::Lecture => include_str!("templates/lecture.yaml").to_owned(),
            Self::Lesson => include_str!("templates/lesson.yaml").to_owned(),
            Self::Worksheet => include_str!("templates/worksheet.yaml").to_owned(),
            Self::Exam => include_str!("templates/exam.yaml").to_owned(),
            Self::Book => include_str!("templates/book.yaml").to_owned(),
            Self::Docs => include_str!("templates/docs.yaml").to_owned(),
            Self::Graph => include_str!("templates/graph.yaml").to_owned(),
            Self::Words => language.as_yaml(),
        }
    }
}

/// Writes the template into the working folder, and returns what to tell the user.
pub fn run(template: Template, language: Option<&str>) -> Result<String> {
    let is_scene = !matches!(template, Template::Words);
    if is_scene && language.is_some() {
        return Err(Error::input("`--language` applies only to `init words`")
            .hint("in a scene, write a line such as `language: de`"));
    }
    let language = match language {
        Some(typed) => Language::parse(typed)?,
        None => Language::English,
    };
    let text = template.text(language);
    let name = template.name();
    let path = Path::new(name);
    // The outputs matter only if the scene's file is new. If it exists, creating it fails below.
    if is_scene && !path.exists() {
        refuse_taken_outputs(name, &text)?;
    }
    let mut file = match File::create_new(path) {
        Ok(file) => file,
        Err(cause) if cause.kind() == ErrorKind::AlreadyExists => {
            let error = Error::input(format!("{name} is there already"));
            return Err(error.hint("rename or remove it first"));
        }
        Err(cause) => return Err(Error::output(path, cause)),
    };
    if let Err(cause) = file.write_all(text.as_bytes()) {
        // Half a file is of no use, and would be in the way of the next try.
        let _ = std::fs::remove_file(path);
        return Err(Error::output(path, cause));
    }
    if is_scene {
        Ok(format!("wrote {name}; now run `mazereel render {name}`"))
    } else {
        Ok(format!("wrote {name}; edit it, and give a scene `words: {name}`"))
    }
}

/// Fails if rendering the template would replace a file. `render` trusts the paths in a scene
/// to be the user's own choice, but the user did not choose the paths in a template.
fn refuse_taken_outputs(name: &str, yaml: &str) -> Result<()> {
    for scene in Loader::new().load_yaml(name.trim_end_matches(".yaml"), yaml)? {
        for output in scene.outputs() {
            // Only a name from the template needs this check. Where mazereel chooses the name,
            // `render` itself protects an existing file.
            if !output.is_named_by_mazereel() && output.path().exists() {
                let path = output.path().display();
                let message = format!("{path} is there already, and {name} would replace it");
                return Err(Error::input(message).hint("move it, or run this in a new folder"));
            }
        }
    }
    Ok(())
}
