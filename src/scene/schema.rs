//! Turns the declarations of a scene's keys into a JSON Schema, for editors.

use serde_json::{Map, Value, json};

use super::keys::SCENE;
use super::keys::algorithms::solver_names;
use super::yaml::syntax::{Key, Syntax};
use crate::base::names;

/// The schema of each kind of YAML map, such as `style` or `timing`, under the name that a `$ref`
/// uses for it. The type `Map` in this file is a JSON object.
type Definitions = Map<String, Value>;

/// A regular expression for what may stand between the letters of a name.
const SEPARATORS: &str = "[-_ ]*";

/// A JSON Schema that accepts every scene that mazereel accepts. With it, an editor can complete
/// keys and names, and point out wrong ones.
pub fn schema() -> String {
    let mut definitions = Definitions::new();
    define("scene", SCENE, &mut definitions);
    // A solver with no `trace` must name a built-in `algorithm`. With a `trace`, the name is
    // whatever that file calls its solver.
    let built_in = describe(&Syntax::Name(solver_names), &mut definitions);
    definitions["solver"]["if"] =
        json!({"propertyNames": {"not": {"pattern": any_spelling(&["trace"])}}});
    definitions["solver"]["then"] = json!({
        "patternProperties": {any_spelling(&["algorithm"]): {"anyOf": [built_in, {"type": "null"}]}},
    });
    let schema = json!({
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "mazereel scene",
        // In draft 7, validators ignore the keys beside a `$ref`, so it is wrapped in `allOf`.
        "allOf": [{"$ref": "#/definitions/scene"}],
        "definitions": definitions,
    });
    format!("{schema:#}\n")
}

/// Adds the map with these `keys` to `definitions`, unless it is there already.
fn define(name: &str, keys: &[Key], definitions: &mut Definitions) {
    if definitions.contains_key(name) {
        return;
    }
    // An editor suggests the `properties`. The `patterns` also accept their other spellings.
    let mut properties = Map::new();
    let mut patterns = Map::new();
    for key in keys {
        let value = describe(&key.syntax, definitions);
        // Any key may have an empty value, which counts as left out.
        let property = json!({"description": key.about, "anyOf": [value, {"type": "null"}]});
        properties.insert(key.name.to_owned(), property);
        let reference = format!("#/definitions/{name}/properties/{}", key.name);
        patterns.insert(any_spelling(&[key.name]), json!({"$ref": reference}));
    }
    // `<<` is YAML's key for merging in another map.
    patterns.insert("^<<$".to_owned(), json!({}));
    definitions.insert(name.to_owned(), closed_object(properties, patterns));
}

/// The schema of a map that has no keys but these `properties` and `patterns`.
fn closed_object(properties: Map<String, Value>, patterns: Map<String, Value>) -> Value {
    json!({
        "type": "object",
        "properties": properties,
        "patternProperties": patterns,
        "additionalProperties": false,
    })
}

/// The schema of a value with this `syntax`.
fn describe(syntax: &Syntax, definitions: &mut Definitions) -> Value {
    // A number or a flag may be in quotes, and YAML itself leaves `007` and `yes` as text.
    // So text passes too, if it matches the `pattern`, which JSON Schema applies only to strings.
    let or_text = |kind: &str, pattern: &str| json!({"type": [kind, "string"], "pattern": pattern});
    match syntax {
        Syntax::Any => json!({}),
        Syntax::Text => json!({"type": ["string", "number", "boolean"]}),
        Syntax::Flag => {
            or_text("boolean", &any_spelling(&["true", "false", "yes", "no", "on", "off"]))
        }
        Syntax::Integer => or_text("integer", r"^\s*[-+]?\d+\s*$"),
        Syntax::Number => or_text("number", r"^\s*[-+]?[\d.][-+\d.eE]*\s*$"),
        Syntax::Name(names) => {
            let respelled = json!({"type": "string", "pattern": any_spelling(&names())});
            json!({"anyOf": [{"enum": names()}, respelled]})
        }
        Syntax::Pattern(pattern, examples) => {
            json!({"type": "string", "pattern": pattern, "examples": examples})
        }
        Syntax::List(item) => json!({"type": "array", "items": describe(item, definitions)}),
        Syntax::Several(item) => {
            let one = describe(item, definitions);
            json!({"anyOf": [one, {"type": "array", "items": one}]})
        }
        Syntax::Either(choices) => {
            let choices = choices.iter().map(|choice| describe(choice, definitions));
            json!({"anyOf": choices.collect::<Value>()})
        }
        Syntax::Map(name, keys) => {
            define(name, keys, definitions);
            json!({"$ref": format!("#/definitions/{name}")})
        }
        Syntax::Catalogue(names) => {
            let text = describe(&Syntax::Text, definitions);
            let properties = names().iter().map(|&name| (name.to_owned(), text.clone())).collect();
            // The catalogue has too many names for a pattern of all their spellings. So any name
            // that has a capital, an underscore or a space passes unchecked.
            closed_object(properties, Map::from_iter([("[A-Z_ ]".to_owned(), text)]))
        }
        Syntax::Table(None, value) => {
            json!({"type": "object", "additionalProperties": describe(value, definitions)})
        }
        Syntax::Table(Some(names), value) => {
            let value = describe(value, definitions);
            let properties = names().iter().map(|&name| (name.to_owned(), value.clone())).collect();
            closed_object(properties, Map::from_iter([(any_spelling(&names()), value)]))
        }
    }
}

/// A regular expression for `names` and their synonyms, in any letter case, with any separators.
fn any_spelling(names: &[&str]) -> String {
    let star = format!(r"(\*{SEPARATORS}|{})", in_any_case("star"));
    let mut choices = Vec::new();
    for name in names.iter().flat_map(|name| names::spellings(name)) {
        // `astar` may be written `A*`.
        let parts: Vec<String> = names::fold(name).split("star").map(in_any_case).collect();
        choices.push(parts.join(&star));
    }
    format!("^{SEPARATORS}({})$", choices.join("|"))
}

/// A regular expression that matches the lower-case `word` in any case, with any separators after
/// each letter. JSON Schema has no flag that ignores case.
fn in_any_case(word: &str) -> String {
    let mut pattern = String::new();
    for letter in word.chars() {
        pattern += &format!("[{letter}{}]{SEPARATORS}", letter.to_ascii_uppercase());
    }
    pattern
}
