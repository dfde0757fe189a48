//! The JSON Schema of behaviours, and the test that the manual has all their words.

use serde_json::{Map, Value, json};

use super::words::{
    BARE_STEPS, BUILD_WORDS, CAUSES, EVENTS, EXIT_KEYS, FUNCTIONS, GROUP_KEYS, GROUPS, KEYWORDS, Object,
    PROPERTIES, STATE_FLAGS, STATE_KEYS, STEP_KEYS, SUBJECTS, VERBS, reserved,
};
use crate::files::content::extends::INHERITED;
use crate::files::content::shape::Words;
use crate::files::content::tree::{EXTENDS, TEMPLATE};
use crate::files::content::values::spellings;

fn link(name: &str) -> Value {
    json!({ "$ref": format!("#/definitions/{name}") })
}

fn one_or_many(item: Value) -> Value {
    json!({ "anyOf": [item, { "type": "array", "items": item }] })
}

/// An item of a list that may also stand for the inherited ones.
pub(in crate::files::content) fn or_inherited(item: Value) -> Value {
    json!({ "anyOf": [item, { "const": INHERITED }] })
}

fn one_or_more_and_inherited(item: Value) -> Value {
    json!({ "anyOf": [item, { "type": "array", "items": or_inherited(item.clone()) }] })
}

/// Adds the keys of inheritance to the schema of an object.
pub(in crate::files::content) fn let_inherit(object: &mut Value, noun: &str) {
    let parents = format!("The {noun}s of this file whose keys it starts from.");
    object["properties"][EXTENDS] = json!({ "description": parents, "allOf": [link("tags")] });
    object["properties"][TEMPLATE] =
        json!({ "description": "It is only there to be extended.", "type": "boolean", "default": false });
}

fn word_of(tables: &[Words]) -> Value {
    json!({ "enum": tables.iter().flat_map(|words| spellings(words)).collect::<Vec<&str>>() })
}

fn by_name(item: Value) -> Value {
    json!({ "type": "object", "additionalProperties": item })
}

/// What a key holds, wherever it is.
fn value_of(key: &str) -> Value {
    match key {
        "do" | "else" | "fork" | "script" | "choose" => link("steps"),
        "shift" => json!({ "type": "array", "items": link("expression"), "minItems": 2, "maxItems": 2 }),
        "args" => one_or_many(link("expression")),
        "pick" => json!({ "enum": ["nearest", "random"] }),
        "on" => one_or_many(word_of(&[EVENTS])),
        "by" => one_or_many(word_of(&[CAUSES])),
        "at" | "as" | "signal" => link("name"),
        "emitters" | "tags" => link("tags"),
        "pure" | "final" => json!({ "type": "boolean" }),
        "agility" => json!({ "type": "number" }),
        "steering" => json!({ "anyOf": [{ "const": "forward" }, link("steering")] }),
        "set" | "let" => by_name(link("expression")),
        "next" | "enter" | "to" => json!({ "anyOf": [link("name"), by_name(link("expression"))] }),
        "triggers" => link("triggers"),
        "exits" => one_or_more_and_inherited(object(&mut EXIT_KEYS.into_iter(), "to")),
        _ if STATE_FLAGS.iter().any(|flag| flag.0 == key) => json!({ "type": "boolean" }),
        _ => link("expression"),
    }
}

fn object(keys: &mut dyn Iterator<Item = &'static str>, required: &str) -> Value {
    let properties: Map<String, Value> = keys.map(|key| (key.to_owned(), value_of(key))).collect();
    let required: Vec<&str> = Some(required).filter(|key| !key.is_empty()).into_iter().collect();
    json!({ "type": "object", "properties": properties, "required": required, "additionalProperties": false })
}

fn step() -> Value {
    let common = || STEP_KEYS.into_iter().chain(["weight"]);
    let mut forms = vec![json!({ "enum": BARE_STEPS }), object(&mut common().chain(["do"]), "do")];
    for verb in &VERBS {
        let group = GROUP_KEYS.into_iter().filter(|_| verb.to.is_some() || verb.object == Object::Subject);
        let mut form = object(&mut common().chain(verb.keys.split_whitespace()).chain(group), verb.name);
        let axis = json!({ "anyOf": [link("expression"), { "type": "null" }] });
        form["properties"][verb.name] = match verb.object {
            Object::Name => json!({ "anyOf": [link("name"), by_name(link("name"))] }),
            Object::Origin => link("name"),
            Object::Subject => word_of(&[SUBJECTS, GROUPS]),
            Object::Motion => {
                json!({ "anyOf": [link("expression"), { "type": "array", "items": axis, "minItems": 2, "maxItems": 2 }] })
            }
            Object::Number => link("expression"),
            Object::Special => value_of(verb.name),
        };
        if verb.to.is_some() {
            form["properties"]["to"] = word_of(&[SUBJECTS, GROUPS]);
        }
        forms.push(form);
    }
    json!({ "anyOf": forms })
}

pub(in crate::files::content) fn definitions() -> impl Iterator<Item = (String, Value)> {
    let mut state = object(&mut STATE_KEYS.into_iter().chain(spellings(STATE_FLAGS)), "");
    let_inherit(&mut state, "state");
    let mut script = object(&mut ["script"].into_iter(), "");
    script["properties"]["params"] = link("params");
    [
        ("expression", json!({ "type": ["number", "string", "boolean"] })),
        // No schema can check an expression. These are listed so that the baseline of content promises them.
        ("expression_word", json!({ "enum": Vec::from_iter(reserved().chain(BUILD_WORDS)) })),
        ("step", step()),
        ("steps", one_or_more_and_inherited(link("step"))),
        ("script", json!({ "anyOf": [link("steps"), script] })),
        (
            "triggers",
            one_or_more_and_inherited(object(&mut EXIT_KEYS.into_iter().filter(|key| *key != "to"), "do")),
        ),
        ("states", by_name(state)),
        ("tags", one_or_many(link("name"))),
        ("params", one_or_many(link("name"))),
    ]
    .into_iter()
    .map(|(name, schema)| (name.to_owned(), schema))
}

#[test]
fn the_manual_has_every_word() {
    let page = std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/docs/reference/behaviours.md"))
        .unwrap();
    let quoted = page.split('`').skip(1).step_by(2);
    let known: Vec<&str> = quoted
        .flat_map(|code| code.split(|letter: char| !letter.is_alphanumeric() && letter != '_'))
        .collect();
    let tables = [SUBJECTS, GROUPS, PROPERTIES, FUNCTIONS, EVENTS, CAUSES, STATE_FLAGS]
        .into_iter()
        .flat_map(spellings);
    let keys = VERBS.iter().flat_map(|verb| verb.keys.split_whitespace().chain([verb.name]));
    let lists =
        [&KEYWORDS[..], &STATE_KEYS, &EXIT_KEYS, &STEP_KEYS, &GROUP_KEYS, &BARE_STEPS, &BUILD_WORDS].concat();
    let lacking: Vec<&str> = tables.chain(keys).chain(lists).filter(|word| !known.contains(word)).collect();
    assert!(lacking.is_empty(), "docs/reference/behaviours.md lacks {lacking:?}");
}
