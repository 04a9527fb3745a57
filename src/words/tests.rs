//! Checks that the languages agree with one another, and that a user's entries work.
//!
//! The words *place* and *term* are explained in `user.rs`.

use std::collections::BTreeSet;

use fluent_bundle::FluentResource;
use unic_langid::LanguageIdentifier;

use super::catalogue::{Bundle, add_entries, empty_bundle};
use super::user::places_of;
use super::{Language, UserWords, Words, say};
use crate::base::error::Result;
use crate::base::names::{self, Named};

fn languages() -> impl Iterator<Item = Language> {
    Language::NAMES.iter().map(|&(_, language)| language)
}

fn whole_bundle(language: Language) -> Bundle {
    let mut bundle = empty_bundle(LanguageIdentifier::default());
    add_entries(&mut bundle, language.source());
    bundle
}

fn english_with(entries: &[(&str, &str)]) -> Result<Words> {
    let mut words = UserWords::new(Language::English);
    for (id, text) in entries {
        words.add(words.find(id)?, text)?;
    }
    words.finish()
}

#[test]
fn every_language_has_the_same_entries_and_places() {
    let ids = Language::English.ids();
    let english = whole_bundle(Language::English);
    // A user may spell an id in any case, with or without hyphens, so no two ids may differ only
    // in those ways.
    let folded_ids: BTreeSet<_> = ids.iter().map(|id| names::fold(id)).collect();
    assert_eq!(folded_ids.len(), ids.len());
    for language in languages() {
        if let Err((_, mistakes)) = FluentResource::try_new(language.source().to_owned()) {
            panic!("{language:?}: {mistakes:?}");
        }
        let translated_ids = language.ids();
        let differing =
            ids.iter().zip(&translated_ids).find(|(id, translated_id)| id != translated_id);
        assert_eq!(differing, None, "{language:?}");
        assert_eq!(translated_ids.len(), ids.len(), "{language:?}");
        let bundle = whole_bundle(language);
        for id in &ids {
            let places = places_of(id, &bundle).unwrap();
            assert_eq!(places, places_of(id, &english).unwrap(), "{language:?} {id}");
        }
    }
}

#[test]
fn an_entry_needs_only_the_terms_and_its_own_section() {
    for language in languages() {
        let all_sections = whole_bundle(language);
        for id in language.ids() {
            let mut bundle = empty_bundle(LanguageIdentifier::default());
            add_entries(&mut bundle, language.terms());
            add_entries(&mut bundle, language.section_of(id).unwrap_or_default());
            let places = places_of(id, &bundle).ok();
            assert_eq!(places, Some(places_of(id, &all_sections).unwrap()), "{language:?} {id}");
        }
    }
}

#[test]
fn each_language_writes_numbers_and_plurals_in_its_own_way() {
    for (language, decimal, thousand, zero, one) in [
        (Language::English, "15,752.94", "1,000 steps", "0 steps", "1 step"),
        (Language::German, "15.752,94", "1.000 Schritte", "0 Schritte", "1 Schritt"),
        (Language::Spanish, "15.752,94", "1000 pasos", "0 pasos", "1 paso"),
        (Language::French, "15\u{202f}752,94", "1\u{202f}000 étapes", "0 étape", "1 étape"),
        (Language::Chinese, "15,752.94", "1,000 步", "0 步", "1 步"),
    ] {
        let words = Words::new(language);
        assert_eq!(words.number(15752.94), decimal);
        let steps = [1000u32, 0, 1].map(|steps| say!(words, "count-steps", steps = steps));
        assert_eq!(steps, [thousand, zero, one]);
    }
    assert_eq!(Words::default().number(123_456_789), "123,456,789");
    assert_eq!(Words::new(Language::German).short_number(15752.94), "15752,94");
}

#[test]
fn a_list_follows_the_grammar_of_its_language() {
    let items = ["G", "H", "I"].map(String::from);
    assert_eq!(Words::default().list(&items, "list-and"), "G, H and I");
    assert_eq!(Words::new(Language::Spanish).list(&items, "list-and"), "G, H e I");
    assert_eq!(Words::new(Language::Spanish).list(&items[..2], "list-and"), "G y H");
}

#[test]
fn a_term_brings_its_plural_and_its_article_along() {
    let words = english_with(&[("Step", "iteration"), ("goal", "exit"), ("number-thousands", " ")])
        .unwrap();
    assert_eq!(say!(words, "count-steps", steps = 2000u32), "2 000 iterations");
    assert_eq!(words.get("say-goal-taken"), "It is an exit, so the search ends.");
}

#[test]
fn a_new_language_gets_the_plurals_of_its_locale() {
    let steps = "{$steps ->\n[one] krok\n[few] kroki\n*[other] kroków\n}";
    let words = english_with(&[("locale", "pl-PL"), ("count-steps", steps)]).unwrap();
    let said = [1u32, 22, 25].map(|steps| say!(words, "count-steps", steps = steps));
    assert_eq!(said, ["krok", "kroki", "kroków"]);
}

#[test]
fn an_entry_of_several_lines_is_said_as_one() {
    let words = english_with(&[("status-at", "standing\nat\t{$name}\n")]).unwrap();
    assert_eq!(say!(words, "status-at", name = "A"), "standing at A");
}

#[test]
fn a_name_with_braces_stays_as_it_is() {
    assert_eq!(say!(Words::default(), "status-at", name = "{goal} {$x}"), "at {goal} {$x}");
}

#[test]
fn a_mistake_in_an_entry_is_named() {
    // An entry may hold 100 pairs of braces, counting those of the terms in it. `nested` has 900
    // pairs, one inside another. `ten_times("h")` is `{h}{h}...`, so three terms of that kind, each
    // using the next, make over 1,000 pairs.
    let empty_text = "\"\"";
    let nested = "{".repeat(900) + empty_text + &"}".repeat(900);
    let ten_times = |term: &str| format!("{{{term}}}").repeat(10);
    for (entries, reason) in [
        (&[("fronteir", "fringe")][..], "did you mean `frontier`?"),
        (&[("goal", "a"), ("Goal", "b")], "given twice"),
        (&[("status-at", "at {$cell}")], "its places are {$name}"),
        (&[("status-at", "at {name}")], "write {$name}"),
        (&[("status-at", "at {$name")], "cannot be read"),
        (&[("status-at", "at\n.other = x")], "cannot be read"),
        (&[("status-at", "{SHOUT($name)}")], "neither a place nor a term"),
        (&[("goal", "{$name}")], "has no places"),
        (&[("goal", "{goals}")], "is made of itself"),
        (&[("goal", &nested)], "past the limit"),
        (
            &[("g", &ten_times("h")), ("h", &ten_times("f")), ("f", &ten_times("rhs"))],
            "past the limit",
        ),
        (&[("locale", "not a tag")], "not the tag"),
    ] {
        let report = english_with(entries).unwrap_err().to_string();
        assert!(report.contains(reason), "{report}");
    }
}
