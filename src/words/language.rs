//! The built-in languages, and the parts of their files. The files are written in Fluent, a format
//! for translations.

use crate::base::names::named;

/// What begins a section of a language's file. The section's name is the rest of that line.
const SECTION_MARK: &str = "\n## ";

named! {
    /// A language in which a figure can be written.
    pub enum Language("language") {
        /// English.
        English = "en",
        /// German.
        German = "de",
        /// Spanish.
        Spanish = "es",
        /// French.
        French = "fr",
        /// Chinese in simplified characters, which the built-in font lacks.
        Chinese = "zh",
    }
}

impl Language {
    /// The whole file of this language.
    pub(super) fn source(self) -> &'static str {
        match self {
            Self::English => include_str!("languages/en.ftl"),
            Self::German => include_str!("languages/de.ftl"),
            Self::Spanish => include_str!("languages/es.ftl"),
            Self::French => include_str!("languages/fr.ftl"),
            Self::Chinese => include_str!("languages/zh.ftl"),
        }
    }

    /// The whole catalogue of this language, as a YAML file that a scene can name under `words`.
    pub fn as_yaml(self) -> String {
        let mut yaml = include_str!("preamble.txt").to_owned();
        for line in self.source().lines() {
            match split_entry(line) {
                // The text of this entry is on the indented lines that follow.
                Some((id, "")) => yaml += &format!("{id}: |-"),
                // Within single quotes, YAML writes a single quote twice.
                Some((id, text)) => yaml += &format!("{id}: '{}'", text.replace('\'', "''")),
                None => yaml += line,
            }
            yaml.push('\n');
        }
        yaml
    }

    /// The top of the file, which holds whatever all sections may use. That is mostly terms: single
    /// words, such as `frontier`, that other entries name in braces.
    pub(super) fn terms(self) -> &'static str {
        self.source().split(SECTION_MARK).next().unwrap_or_default()
    }

    /// The section of the file in which the entry `id` belongs. An id begins with the name of its
    /// section, as `status-step` does.
    ///
    /// The file is searched from the top, so the sections that every figure needs stand first.
    pub(super) fn section_of(self, id: &str) -> Option<&'static str> {
        let (wanted, _) = id.split_once('-')?;
        for section in self.source().split(SECTION_MARK).skip(1) {
            if let Some((name, entries)) = section.split_once('\n')
                && name == wanted
            {
                return Some(entries);
            }
        }
        None
    }

    /// The id of every entry, in the order of the file.
    pub(crate) fn ids(self) -> Vec<&'static str> {
        self.entries().map(|(id, _)| id).collect()
    }

    /// The id and the first line of every entry.
    pub(super) fn entries(self) -> impl Iterator<Item = (&'static str, &'static str)> {
        self.source().lines().filter_map(split_entry)
    }
}

/// The id and the text of the entry that begins on `line`, such as `status-at = at {$name}`.
/// No entry begins on a comment, which starts with `#`, or on an indented line, which continues
/// the entry above it.
fn split_entry(line: &str) -> Option<(&str, &str)> {
    if line.starts_with(['#', ' ']) {
        return None;
    }
    let (id, text) = line.split_once(" =")?;
    Some((id, text.trim_start()))
}
