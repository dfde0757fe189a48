//! The JSON Schema of the values in builds, and the test that the manual has every stat.

use serde_json::{Value, json};

use crate::model::stats::BUILT_IN;

pub(in crate::files::content) fn definitions() -> impl Iterator<Item = (String, Value)> {
    let name = json!({ "$ref": "#/definitions/name" });
    let by_name = |item: Value| json!({ "type": "object", "additionalProperties": item });
    let one_or_many = |item: Value| json!({ "anyOf": [item, { "type": "array", "items": item }] });
    let modifiers = |number: &str, word: &str| json!({ "anyOf": [one_or_many(name.clone()), by_name(json!({ "anyOf": [{ "type": number, "minimum": 0 }, { "const": word }] }))] });
    [
        ("built_in_stat", json!({ "enum": Vec::from_iter(BUILT_IN.iter().map(|stat| stat.name)) })),
        ("changes", by_name(one_or_many(json!({ "type": ["number", "string", "null"] })))),
        ("names", one_or_many(json!({ "anyOf": [name, by_name(name.clone())] }))),
        ("ranks", modifiers("integer", "max")),
        ("weights", modifiers("number", "always")),
        ("slots", by_name(json!({ "type": ["integer", "string"] }))),
    ]
    .into_iter()
    .map(|(name, schema)| (name.to_owned(), schema))
}

#[test]
fn the_manual_has_every_stat() {
    let page =
        std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/docs/reference/builds.md")).unwrap();
    let lacking: Vec<&str> =
        BUILT_IN.iter().map(|stat| stat.name).filter(|name| !page.contains(&format!("`{name}`"))).collect();
    assert!(lacking.is_empty(), "docs/reference/builds.md lacks {lacking:?}");
}
