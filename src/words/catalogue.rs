//! Looks entries up, and fills their places. An entry is a sentence or a label, such as
//! `step {$number}`, and its places are the gaps in it. A term is a word that other entries can
//! use. The library Fluent parses the entries and fills their places.

use std::collections::BTreeSet;
use std::fmt;
use std::sync::{Arc, LazyLock, Mutex, OnceLock, PoisonError};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use unic_langid::LanguageIdentifier;

use super::language::Language;
use super::numbers::Notation;
use super::phrase::{Filling, Phrase};
use crate::base::names::Named;

/// Fluent's set of parsed entries.
pub(super) type Bundle = FluentBundle<FluentResource>;

/// A function that an entry can apply to a term or a place.
type Function = fn(&str) -> String;
pub(super) const FUNCTIONS: [(&str, Function); 2] = [("CAPITAL", capital), ("VOWEL", vowel)];

/// Fluent writes counts through [`marked_count`], which cannot know what a scene puts between
/// thousands. So `marked_count` only puts this character on each side of a large count, and `say`
/// then groups the digits. Unicode reserves the character for such uses.
const NUMBER_MARK: char = '\u{fdd0}';
/// A smaller count has too few digits to be grouped.
const SMALLEST_GROUPED_COUNT: u64 = 1000;

/// The entries of one language, some of which a user may have replaced. Clones share them.
#[derive(Clone)]
pub struct Words(Arc<Shared>);

/// What the clones of [`Words`] share. A plain figure uses few entries, so each section of the
/// language's file is parsed only when one of its entries is first asked for.
struct Shared {
    language: Language,
    /// The texts of the user's entries, one after another.
    user_texts: String,
    bundle: OnceLock<Mutex<Bundle>>,
    notation: OnceLock<Notation>,
}

/// All scenes in plain English share these words, so that each section is parsed only once.
static ENGLISH: LazyLock<Words> = LazyLock::new(|| Words::unparsed(Language::English));

impl Default for Words {
    /// Plain English, which is also the language of all messages and data.
    fn default() -> Self {
        ENGLISH.clone()
    }
}

impl fmt::Debug for Words {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Words({})", self.0.language.name())
    }
}

/// A phrase is displayed in plain English, as messages and data need it.
impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Words::default().say(self))
    }
}

impl Words {
    pub fn new(language: Language) -> Self {
        if language == Language::English { Self::default() } else { Self::unparsed(language) }
    }

    fn unparsed(language: Language) -> Self {
        Self(Arc::new(Shared {
            language,
            user_texts: String::new(),
            bundle: OnceLock::new(),
            notation: OnceLock::new(),
        }))
    }

    /// Wraps a `bundle` that has every entry of `language`, with some replaced by the user's.
    pub(super) fn with_user_entries(
        language: Language,
        bundle: Bundle,
        user_texts: String,
    ) -> Self {
        let bundle = OnceLock::from(Mutex::new(bundle));
        Self(Arc::new(Shared { language, user_texts, bundle, notation: OnceLock::new() }))
    }

    /// Whether these are the English words, with no entry replaced by a user.
    pub(super) fn is_plain_english(&self) -> bool {
        self.0.language == Language::English && self.0.user_texts.is_empty()
    }

    /// The characters of the language's entries that a font may lack, each once.
    pub fn language_characters(&self) -> String {
        // The built-in font has every character that English uses.
        if self.0.language == Language::English {
            return String::new();
        }
        beyond_ascii(self.0.language.source())
    }

    /// The characters of the user's entries that a font may lack, each once.
    pub fn user_characters(&self) -> String {
        beyond_ascii(&self.0.user_texts)
    }

    /// The text of an entry that has no places.
    pub fn get(&self, id: &str) -> String {
        self.format(id, &FluentArgs::new())
    }

    /// The text of `phrase`. The macro [`say!`](super::say) makes the phrase and calls this.
    pub fn say(&self, phrase: &Phrase) -> String {
        let mut arguments = FluentArgs::with_capacity(phrase.places.len());
        for (place, filling) in &phrase.places {
            let value = match filling {
                Filling::Text(text) => FluentValue::from(text),
                Filling::Count(count) => FluentValue::from(count),
                Filling::Number(plain) => FluentValue::from(self.number(plain)),
                Filling::Phrase(inner) => FluentValue::from(self.say(inner)),
            };
            arguments.set(*place, value);
        }
        let text = self.format(&phrase.id, &arguments);
        if !text.contains(NUMBER_MARK) {
            return text;
        }
        // Each large count has a mark on both sides, so the pieces are words and counts by turns.
        let mut written = String::new();
        for (index, piece) in text.split(NUMBER_MARK).enumerate() {
            if index % 2 == 0 {
                written += piece;
            } else {
                written += &self.notation().grouped(piece);
            }
        }
        written
    }

    /// A number as captions and sentences have it, such as `15,752.94`.
    pub fn number(&self, number: impl fmt::Display) -> String {
        self.notation().grouped(&number.to_string())
    }

    /// A number as cells and tables have it, where room is short: `15752.94`.
    pub fn short_number(&self, number: impl ToString) -> String {
        self.notation().ungrouped(number.to_string())
    }

    /// Joins `items`. `joint` is the id of an entry in the section `list`, such as `list-comma`.
    pub fn joined(&self, items: &[String], joint: &'static str) -> String {
        let mut text = items.first().cloned().unwrap_or_default();
        for next in items.iter().skip(1) {
            text = self.pair(joint, text, next);
        }
        text
    }

    /// Joins `items` with commas, and the last item with `last_joint`. So `list-and` gives
    /// "A, B and C".
    pub fn list(&self, items: &[String], last_joint: &'static str) -> String {
        match items {
            [] => String::new(),
            [only] => only.clone(),
            [others @ .., last] => self.pair(last_joint, self.joined(others, "list-comma"), last),
        }
    }

    /// Whole `sentences`, one after another.
    pub fn paragraph(&self, sentences: &[String]) -> String {
        self.joined(sentences, "list-sentences")
    }

    /// `first` and `next`, joined by the entry `joint`.
    fn pair(&self, joint: &'static str, first: String, next: &str) -> String {
        let places = vec![("first", first.into()), ("next", next.into())];
        self.say(&Phrase { id: joint.into(), places })
    }

    fn notation(&self) -> &Notation {
        self.0.notation.get_or_init(|| Notation {
            point: self.get("number-point"),
            thousands: self.get("number-thousands"),
            fewest_digits: self.get("number-fewest-digits").parse().unwrap_or_default(),
        })
    }

    /// The text of the entry `id`, with `arguments` in its places. This first parses the
    /// language's terms and the entry's section, if they have not been parsed yet.
    fn format(&self, id: &str, arguments: &FluentArgs<'_>) -> String {
        let language = self.0.language;
        let bundle = self.0.bundle.get_or_init(|| {
            let mut bundle = empty_bundle(language.name().parse().unwrap_or_default());
            add_entries(&mut bundle, language.terms());
            Mutex::new(bundle)
        });
        // The entries are still good if another thread has panicked while it held the lock.
        let mut bundle = bundle.lock().unwrap_or_else(PoisonError::into_inner);
        if !bundle.has_message(id)
            && let Some(section) = language.section_of(id)
        {
            add_entries(&mut bundle, section);
        }
        let pattern = bundle.get_message(id).and_then(|message| message.value());
        debug_assert!(pattern.is_some(), "there is no entry `{id}`");
        let Some(pattern) = pattern else { return id.to_owned() };
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(arguments), &mut errors);
        debug_assert!(errors.is_empty(), "`{id}` has {errors:?}");
        text.into_owned()
    }
}

/// A bundle with no entries, which chooses plurals by the rules of `locale`.
pub(super) fn empty_bundle(locale: LanguageIdentifier) -> Bundle {
    let mut bundle = Bundle::new_concurrent(vec![locale]);
    // Fluent would put invisible marks around each place, and those would end up in alt text.
    bundle.set_use_isolating(false);
    bundle.set_formatter(Some(|value, _| marked_count(value)));
    for (name, function) in FUNCTIONS {
        // The functions work on text. Anything else, such as a count, passes through unchanged.
        let added = bundle.add_function(name, move |arguments, _| match arguments {
            [FluentValue::String(text)] => function(text).into(),
            _ => arguments.first().cloned().unwrap_or(FluentValue::None),
        });
        debug_assert!(added.is_ok());
    }
    bundle
}

/// The digits of `value`, if it is a count. A large count gets a [`NUMBER_MARK`] on each side.
fn marked_count(value: &FluentValue<'_>) -> Option<String> {
    let FluentValue::Number(number) = value else { return None };
    let count = number.value as u64;
    Some(if count < SMALLEST_GROUPED_COUNT {
        count.to_string()
    } else {
        format!("{NUMBER_MARK}{count}{NUMBER_MARK}")
    })
}

/// Adds the entries of `source`, which is a part of a built-in language.
pub(super) fn add_entries(bundle: &mut Bundle, source: &str) {
    // Even after an error, Fluent returns the entries that it could read. A test checks that the
    // built-in languages have no mistakes of syntax.
    let resource = match FluentResource::try_new(source.to_owned()) {
        Ok(resource) => resource,
        Err((readable_part, _mistakes)) => readable_part,
    };
    bundle.add_resource_overriding(resource);
}

/// The characters of `text` that are not ASCII, each once.
fn beyond_ascii(text: &str) -> String {
    let distinct: BTreeSet<char> = text.chars().filter(|character| !character.is_ascii()).collect();
    distinct.into_iter().collect()
}

/// `text` with its first letter in upper case. A lone letter is a symbol, and keeps its case.
fn capital(text: &str) -> String {
    let mut characters = text.chars();
    match characters.next() {
        Some(first) if !characters.as_str().is_empty() => {
            first.to_uppercase().chain(characters).collect()
        }
        _ => text.to_owned(),
    }
}

/// The vowel with which `text` begins, or `none`. English chooses between "a" and "an" by it.
fn vowel(text: &str) -> String {
    match text.chars().next().map(|first| first.to_ascii_lowercase()) {
        Some(first @ ('a' | 'e' | 'i' | 'o' | 'u')) => first.to_string(),
        _ => "none".to_owned(),
    }
}
