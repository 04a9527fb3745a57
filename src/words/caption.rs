//! Translates the names of algorithms, and the words that algorithms choose for the legend. JSON,
//! CSV and traces hold both as English text, without the id of an entry in the catalogue. So such
//! a text is translated by finding the entry that says it in English.

use std::sync::LazyLock;

use super::catalogue::Words;
use super::language::Language;
use super::phrase::{Filling, Phrase, phrase, say};

/// What stands above the panel of an algorithm, such as "A* (weight 2)".
#[derive(Clone, Debug)]
pub struct Caption {
    name: String,
    /// Whether a scene gave the name. Such a name stays as it is in every language.
    is_given: bool,
    /// What stands in brackets after the name, such as "weight 2".
    options: Vec<Phrase>,
}

impl Caption {
    /// The caption of the algorithm with this English `name`, which is translated if it is known.
    pub fn usual(name: &str, options: Vec<Phrase>) -> Self {
        Self { name: name.to_owned(), is_given: false, options }
    }

    /// The caption whose [`english`](Self::english) text is `label`, as a trace holds it. Options
    /// are recognised only after the name of a known algorithm, and only if all of them are known.
    pub fn from_english(label: &str) -> Self {
        if let Some((name, options)) =
            label.strip_suffix(')').and_then(|rest| rest.split_once(" ("))
            && ENGLISH_TEXTS.iter().any(|(id, text)| id.starts_with("name-") && text == name)
            && let Some(options) = options.split(", ").map(option_that_says).collect()
        {
            return Self::usual(name, options);
        }
        Self::usual(label, Vec::new())
    }

    /// The caption that a scene gives under `label`, which is never translated.
    pub fn given(label: &str) -> Self {
        Self { name: label.to_owned(), is_given: true, options: Vec::new() }
    }

    pub fn add_option(&mut self, option: Phrase) {
        self.options.push(option);
    }

    /// Its text in English, as JSON, CSV and traces have it.
    pub fn english(&self) -> String {
        self.text(&Words::default())
    }

    pub fn text(&self, words: &Words) -> String {
        let name = if self.is_given { self.name.clone() } else { words.algorithm(&self.name) };
        if self.options.is_empty() {
            return name;
        }
        let options: Vec<String> = self.options.iter().map(|option| words.say(option)).collect();
        say!(words, "list-remark", first = name, remark = words.joined(&options, "list-comma"))
    }
}

/// The option whose English text is `english`, such as "weight 2". The entry of an option may have
/// places to fill, with numbers or with one direction. So each entry is filled in and compared.
fn option_that_says(english: &str) -> Option<Phrase> {
    let mut numbers = Vec::new();
    for word in english.split(' ') {
        let without_commas = word.replace(',', "");
        if without_commas.parse::<f64>().is_ok() {
            numbers.push(Filling::Number(without_commas));
        }
    }
    let mut candidates = Vec::new();
    for (id, source) in Language::English.entries() {
        if id.starts_with("direction-") && !source.contains('$') {
            candidates.push(phrase!("option-first", direction = phrase!(id)));
        } else if id.starts_with("option-") {
            let places = place_names(source);
            if places.len() == numbers.len() {
                let places = places.into_iter().zip(numbers.clone()).collect();
                candidates.push(Phrase { id: id.into(), places });
            }
        }
    }
    candidates.into_iter().find(|candidate| candidate.to_string() == english)
}

/// The names of the places in the `source` of an entry, such as `weight` for `weight {$weight}`.
fn place_names(source: &'static str) -> Vec<&'static str> {
    source.split("{$").skip(1).filter_map(|rest| rest.split('}').next()).collect()
}

impl Words {
    /// The translation of the `english` name of an algorithm. An unknown name stays as it is.
    pub fn algorithm(&self, english: &str) -> String {
        self.translated("name-", english)
    }

    /// The translation of the `english` word of a legend. An unknown word stays as it is.
    pub fn legend_term(&self, english: &str) -> String {
        self.translated("legend-", english)
    }

    /// Translates `english` by the entry that says it, among those whose ids begin with `prefix`.
    fn translated(&self, prefix: &str, english: &str) -> String {
        if self.is_plain_english() {
            return english.to_owned();
        }
        for (id, text) in ENGLISH_TEXTS.iter() {
            if id.starts_with(prefix) && text == english {
                return self.get(id);
            }
        }
        english.to_owned()
    }
}

/// The id and the English text of each algorithm's name and each word of the legend. An entry with
/// a place to fill, such as `{$cost}`, has no fixed text and is left out.
static ENGLISH_TEXTS: LazyLock<Vec<(&str, String)>> = LazyLock::new(|| {
    let mut texts = Vec::new();
    for (id, source) in Language::English.entries() {
        let is_name_or_legend = id.starts_with("name-") || id.starts_with("legend-");
        let has_places = source.contains('$');
        if is_name_or_legend && !has_places {
            texts.push((id, Words::default().get(id)));
        }
    }
    texts
});
