//! The entries that a user writes under `words` in a scene, in place of the built-in ones. They
//! are checked when the scene is read, so that none can fail later.
//!
//! In the entry `{goal} is at {$name}`, `{$name}` is a place, which the code fills. `{goal}` is a
//! term, which stands for the entry with that id.

use std::borrow::Cow;
use std::collections::BTreeSet;

use fluent_bundle::FluentResource;
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use unic_langid::LanguageIdentifier;

use super::catalogue::{Bundle, FUNCTIONS, Words, add_entries, empty_bundle};
use super::language::Language;
use crate::base::error::{Error, Result};
use crate::base::names::{self, Named};

/// Fluent stops after this many pairs of braces in one entry, counting those of the terms in it.
const MOST_BRACES: usize = 100;
const MOST_CHARACTERS: usize = 2000;

/// Gathers a user's entries, to lay them over the built-in entries of a language.
pub struct UserWords {
    language: Language,
    /// The ids that the language has.
    ids: Vec<&'static str>,
    /// The tag of the language, such as `pt-BR`, which chooses the rules for plurals.
    locale: LanguageIdentifier,
    entries: Vec<(&'static str, FluentResource)>,
}

impl UserWords {
    pub fn new(language: Language) -> Self {
        let locale = language.name().parse().unwrap_or_default();
        Self { language, ids: language.ids(), locale, entries: Vec::new() }
    }

    /// The id of the entry called `name`. Letter case, spaces, `-` and `_` make no difference.
    pub fn find(&self, name: &str) -> Result<&'static str> {
        // An exact match is tried first for speed: a whole translation has hundreds of entries.
        if let Some(id) = self.ids.iter().find(|id| **id == name) {
            return Ok(id);
        }
        let choices = self.ids.iter().map(|&id| (id, id));
        names::pick("term or entry", name, choices).map_err(|error| {
            let advice = error.help().unwrap_or_default().to_owned();
            error.hint(format!("{advice}\n`mazereel init words` writes the whole list"))
        })
    }

    /// Gives the entry `id` this `text`.
    pub fn add(&mut self, id: &'static str, text: &str) -> Result<()> {
        if self.entries.iter().any(|(other, _)| *other == id) {
            return Err(Error::input(format!("`{id}` is given twice")).hint("keep one of the two"));
        }
        // Two entries are settings and not text, so their values are checked.
        if id == "locale" {
            self.locale = text.trim().parse().map_err(|_| {
                Error::input("this is not the tag of a language").hint("write one such as pt-BR")
            })?;
        }
        if id == "number-fewest-digits" && text.trim().parse::<usize>().is_err() {
            return Err(Error::input("this is not a number of digits").hint("write 4 or 5"));
        }
        self.entries.push((id, parse(id, text)?));
        Ok(())
    }

    /// The language's words, with the user's entries laid over them. An error is marked with the
    /// id of the entry at fault.
    pub fn finish(self) -> Result<Words> {
        // This copy stays as it is, to show which places the code fills in each entry.
        let mut built_in = empty_bundle(self.locale.clone());
        add_entries(&mut built_in, self.language.source());
        let mut bundle = empty_bundle(self.locale);
        add_entries(&mut bundle, self.language.source());
        bundle.set_transform(Some(on_one_line));
        let mut ids = Vec::new();
        // The texts are kept so that the font can later be checked for their characters.
        let mut user_texts = String::new();
        for (id, resource) in self.entries {
            user_texts += resource.source();
            bundle.add_resource_overriding(resource);
            ids.push(id);
        }
        // Every entry is checked, since a built-in one may name a term that the user has changed.
        // The user's entries come first, so that a mistake is blamed on the entry that has it.
        ids.extend(self.ids);
        for id in ids {
            check_places(id, &bundle, &built_in).map_err(|error| error.about(id))?;
        }
        Ok(Words::with_user_entries(self.language, bundle, user_texts))
    }
}

/// `text` with spaces for its line breaks and tabs. Most entries are drawn as a single line, and
/// the others are wrapped to fit.
fn on_one_line(text: &str) -> Cow<'_, str> {
    text.replace(char::is_control, " ").into()
}

/// Parses `text` as the entry `id`.
fn parse(id: &str, text: &str) -> Result<FluentResource> {
    if text.chars().count() > MOST_CHARACTERS || text.matches('{').count() > MOST_BRACES {
        return Err(too_long());
    }
    let value = if text.trim().is_empty() {
        // Fluent drops the spaces around a text, unless they are in quotes.
        format!("{{\"{}\"}}", text.replace('\n', ""))
    } else {
        // Fluent joins an indented line to the entry above, so no line can begin a new entry.
        text.trim().replace('\n', "\n ")
    };
    // Fluent calls an entry a message. It takes a line such as `.other = x` for an attribute, and
    // would leave that line out of the text, so attributes are refused.
    if let Ok(resource) = FluentResource::try_new(format!("{id} = {value}"))
        && let Some(Entry::Message(message)) = resource.get_entry(0)
        && message.attributes.is_empty()
    {
        return Ok(resource);
    }
    Err(Error::input(format!("the text of `{id}` cannot be read")).hint(
        "write a place as {$name}, a term as {frontier} and a plain brace as {\"{\"}; \
         `mazereel init words` shows how plurals are written",
    ))
}

fn too_long() -> Error {
    let message = format!(
        "this entry is past the limit of {MOST_CHARACTERS} characters \
         or {MOST_BRACES} places and terms"
    );
    Error::input(message).hint("shorten it; `notes` can hold longer texts")
}

/// Fails if the entry `id` of `bundle` has a place that the `built_in` entry lacks, since
/// nothing would fill it.
fn check_places(id: &str, bundle: &Bundle, built_in: &Bundle) -> Result<()> {
    let filled = places_of(id, built_in)?;
    let used = places_of(id, bundle)?;
    let Some(unknown) = used.difference(&filled).next() else { return Ok(()) };
    let choices: Vec<String> = filled.iter().map(|place| format!("{{${place}}}")).collect();
    let hint = if choices.is_empty() {
        "this entry has no places; a term is written without `$`".to_owned()
    } else {
        format!("its places are {}", choices.join(", "))
    };
    Err(Error::input(format!("`{id}` has no place `${unknown}`")).hint(hint))
}

/// The places of the entry `id`, with those of the entries that it names.
pub(super) fn places_of<'a>(id: &'a str, bundle: &'a Bundle) -> Result<BTreeSet<&'a str>> {
    let mut search = PlaceSearch { bundle, places: BTreeSet::new(), stack: Vec::new(), braces: 0 };
    search.visit_entry(id)?;
    Ok(search.places)
}

/// Visits all parts of an entry, and gathers its places. Fluent calls the text of an entry a
/// pattern, and a pair of braces in it a placeable.
struct PlaceSearch<'a> {
    bundle: &'a Bundle,
    places: BTreeSet<&'a str>,
    /// The stack of the entries that are being visited. Each names the next, so an entry that is
    /// met while it is on the stack is part of a cycle.
    stack: Vec<&'a str>,
    /// How many pairs of braces have been met.
    braces: usize,
}

impl<'a> PlaceSearch<'a> {
    fn visit_entry(&mut self, id: &'a str) -> Result<()> {
        if self.stack.contains(&id) {
            let error = Error::input(format!("`{id}` is made of itself"));
            return Err(error.hint(format!("write the word out, in place of {{{id}}}")));
        }
        let Some(pattern) = self.bundle.get_message(id).and_then(|message| message.value()) else {
            let error = Error::input(format!("there is no term `{id}`"));
            return Err(error.hint(format!("if it is a place, write {{${id}}}")));
        };
        self.stack.push(id);
        self.visit_pattern(pattern)?;
        self.stack.pop();
        Ok(())
    }

    fn visit_pattern(&mut self, pattern: &'a Pattern<&'a str>) -> Result<()> {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.visit_expression(expression)?;
            }
        }
        Ok(())
    }

    fn visit_expression(&mut self, expression: &'a Expression<&'a str>) -> Result<()> {
        self.braces += 1;
        if self.braces > MOST_BRACES {
            return Err(too_long());
        }
        match expression {
            Expression::Inline(inline) => self.visit_inline(inline),
            Expression::Select { selector, variants } => {
                self.visit_inline(selector)?;
                variants.iter().try_for_each(|variant| self.visit_pattern(&variant.value))
            }
        }
    }

    fn visit_inline(&mut self, inline: &'a InlineExpression<&'a str>) -> Result<()> {
        match inline {
            InlineExpression::StringLiteral { .. } => Ok(()),
            InlineExpression::VariableReference { id } => {
                self.places.insert(id.name);
                Ok(())
            }
            InlineExpression::MessageReference { id, attribute: None } => self.visit_entry(id.name),
            InlineExpression::Placeable { expression } => self.visit_expression(expression),
            InlineExpression::FunctionReference { id, arguments }
                if FUNCTIONS.iter().any(|(name, _)| *name == id.name)
                    && arguments.positional.len() == 1
                    && arguments.named.is_empty() =>
            {
                self.visit_inline(&arguments.positional[0])
            }
            _ => Err(Error::input("these braces hold neither a place nor a term")
                .hint("write {$name}, {frontier} or {CAPITAL(frontier)}")),
        }
    }
}
