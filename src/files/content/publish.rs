//! Writes the JSON Schema and the manual's tables from the format, and fails while either is stale.

use std::{env, fs};

use bytemuck::pod_read_unaligned;
use serde_json::{Map, Value, json};

use super::behaviour::schema::{let_inherit, or_inherited};
use super::format::{self, CONTENT_VERSION, CURVES, RULES, SECTIONS, WORLD};
use super::shape::{Form, Key, Shape};
use super::tree::{EXTENDS, TEMPLATE};
use super::values::{nouns, spellings};
use super::{behaviour, builds};
use crate::base::limits::{
    MAX_CORNERS, MAX_DEFINITIONS, MAX_LEVEL_SIDE, MAX_NAME_BYTES, MAX_PARTS, MAX_TEAMS, MAX_TERRAIN,
};

const TABLES_START: &str = "<!-- `make schema` writes the rest of this page. -->\n";

/// Every shape, each before those that it holds.
pub(super) fn shapes() -> Vec<&'static Shape> {
    fn add(shape: &'static Shape, all: &mut Vec<&'static Shape>) {
        if all.iter().all(|other| other.noun != shape.noun) {
            all.push(shape);
            for key in shape.keys {
                if let Form::Rows(inner)
                | Form::Nested(inner)
                | Form::Things(inner, _)
                | Form::Legend(inner) = key.form
                {
                    add(inner, all);
                }
            }
        }
    }
    let mut all = Vec::new();
    SECTIONS
        .iter()
        .map(|section| section.shape)
        .chain(format::builds::SECTIONS.map(|section| section.2))
        .chain([&RULES, &WORLD])
        .for_each(|shape| add(shape, &mut all));
    all
}

/// A key's default as a file would write it, if it has one to write.
pub(super) fn default_of(shape: &Shape, key: &Key) -> Option<Value> {
    if shape.needs_first && key.name == shape.keys[0].name {
        return None;
    }
    if shape.noun == "stat" {
        return None;
    }
    // These choose what their object is by being there.
    if shape.keys.iter().any(|key| key.name == "corners")
        && ["radius", "half_size", "hp", "dps"].contains(&key.name)
    {
        return None;
    }
    let record = (shape.defaults)(1.0, None);
    let bits = |index: usize| pod_read_unaligned::<u32>(&record[key.offset + 4 * index..][..4]);
    let number = |digits: String| serde_json::from_str::<Value>(&digits).unwrap();
    let real = |index| number(f32::from_bits(bits(index)).to_string());
    let words_where = |words: &[(&str, u32)], test: &dyn Fn(u32) -> bool| -> Vec<Value> {
        words.iter().filter(|(_, value)| test(*value)).map(|(word, _)| json!(word)).collect()
    };
    Some(match key.form {
        Form::Angle if bits(0) != 0 => json!(format!("{}deg", f32::from_bits(bits(0)).to_degrees())),
        Form::F32 | Form::Angle => real(0),
        Form::F64 => number(pod_read_unaligned::<f64>(&record[key.offset..][..8]).to_string()),
        Form::U32 | Form::Times => json!(bits(0)),
        Form::Vector | Form::Extent => json!([real(0), real(1)]),
        Form::Word(words) => words_where(words, &|value| value == bits(0)).remove(0),
        Form::AnyOf(words) if words[0] == ("all", bits(0)) => json!("all"),
        Form::AnyOf(words) => json!(words_where(words, &|value| value & bits(0) == value)),
        Form::On(bit) => json!(bits(0) & bit != 0),
        Form::Off(bit) => json!(bits(0) & bit == 0),
        Form::Set => (0..MAX_TEAMS).filter(|team| bits(0) >> team & 1 == 1).collect(),
        _ => return None,
    })
}

fn link(name: &str) -> Value {
    json!({ "$ref": format!("#/definitions/{name}") })
}

fn list_of(item: Value) -> Value {
    json!({ "type": "array", "items": item, "maxItems": MAX_PARTS })
}

fn closed(properties: Value) -> Value {
    json!({ "type": "object", "properties": properties, "additionalProperties": false })
}

fn by_name(description: &str, item: Value) -> Value {
    json!({ "description": description, "type": "object", "propertyNames": link("name"), "additionalProperties": item })
}

fn form_schema(form: &Form) -> Value {
    let whole = json!({ "type": "integer", "minimum": 0, "maximum": u32::MAX });
    match *form {
        Form::F32 | Form::F64 => json!({ "type": "number" }),
        Form::U32 => whole,
        Form::Times => json!({ "anyOf": [whole, { "const": "unlimited" }] }),
        Form::Angle => {
            json!({ "type": ["number", "string"], "pattern": r"^ *[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)? *(deg|°)$" })
        }
        Form::Vector => json!({ "allOf": [link("pair")] }),
        Form::Extent => json!({ "anyOf": [{ "type": "number" }, link("pair")] }),
        Form::Word(words) => json!({ "enum": spellings(words) }),
        Form::AnyOf(words) => {
            let word = form_schema(&Form::Word(words));
            json!({ "anyOf": [word.clone(), list_of(or_inherited(word))] })
        }
        Form::On(_) | Form::Off(_) => json!({ "type": "boolean" }),
        Form::Set => json!({ "allOf": [link("set")] }),
        Form::SetPerTeam => {
            let teams: Vec<String> = (0..MAX_TEAMS).map(|team| team.to_string()).collect();
            json!({ "type": "object", "propertyNames": { "enum": teams }, "additionalProperties": link("set") })
        }
        Form::Name([_]) => json!({ "anyOf": [link("name"), { "type": "null" }] }),
        Form::Name(kinds) => {
            let mut tagged = closed(kinds.iter().map(|kind| (kind.noun(), link("name"))).collect());
            (tagged["minProperties"], tagged["maxProperties"]) = (json!(1), json!(1));
            json!({ "anyOf": [link("name"), { "type": "null" }, tagged] })
        }
        Form::Names(_) => list_of(link("name")),
        Form::Rows(shape) => list_of(or_inherited(link(shape.noun))),
        Form::Nested(shape) => json!({ "allOf": [link(shape.noun)] }),
        Form::Things(shape, _) => {
            json!({ "type": "array", "items": or_inherited(link(shape.noun)), "maxItems": MAX_TERRAIN })
        }
        Form::Legend(shape) => {
            let one = json!({ "minLength": 1, "maxLength": 1 });
            json!({ "type": "object", "propertyNames": one, "additionalProperties": link(shape.noun) })
        }
        Form::Picture => list_of(json!({ "type": "string", "maxLength": MAX_LEVEL_SIDE })),
        Form::Corners => {
            json!({ "type": "array", "items": link("pair"), "minItems": 3, "maxItems": MAX_CORNERS })
        }
        Form::Marked { form, .. } => form_schema(form),
        Form::Behaviour(name) | Form::Build(name) => json!({ "allOf": [link(name)] }),
    }
}

fn shape_schema(shape: &Shape) -> Value {
    let property = |key: &Key| {
        let mut schema = form_schema(&key.form);
        schema["description"] = json!(key.help);
        if let Some(default) = default_of(shape, key) {
            schema["default"] = default;
        }
        (key.name, schema)
    };
    let mut object = closed(shape.keys.iter().map(property).collect());
    let mut sections = SECTIONS.iter().map(|it| it.shape).chain(format::builds::SECTIONS.map(|it| it.2));
    if sections.any(|section| section.noun == shape.noun) {
        let_inherit(&mut object, shape.noun);
        if shape.needs_first {
            object["if"] = json!({ "anyOf": [{ "required": [EXTENDS] }, { "required": [TEMPLATE] }] });
            object["else"] = json!({ "required": [shape.keys[0].name] });
        }
    } else if shape.needs_first {
        object["required"] = json!([shape.keys[0].name]);
    }
    if shape.has_short_form { json!({ "anyOf": [object, form_schema(&shape.keys[0].form)] }) } else { object }
}

fn schema() -> Value {
    let mut definitions: Map<String, Value> =
        shapes().into_iter().map(|shape| (shape.noun.to_owned(), shape_schema(shape))).collect();
    let team = json!({ "type": "integer", "minimum": 0, "maximum": MAX_TEAMS - 1 });
    definitions.extend([
        ("name".into(), json!({ "type": "string", "minLength": 1, "maxLength": MAX_NAME_BYTES })),
        (
            "pair".into(),
            json!({ "type": "array", "items": { "type": "number" }, "minItems": 2, "maxItems": 2 }),
        ),
        ("set".into(), json!({ "anyOf": [list_of(or_inherited(team)), { "const": "all" }] })),
    ]);
    definitions.extend(behaviour::schema::definitions().chain(builds::schema::definitions()));
    let mut pool = by_name("Each entry's weight.", json!({ "type": "number", "minimum": 0 }));
    pool["minProperties"] = json!(1);
    let mut curves = closed(CURVES.iter().map(|(name, _)| (*name, list_of(link("pair")))).collect());
    curves["description"] =
        json!("Tuning curves, as points [x, y] with rising x. An empty list is the built-in curve.");
    let mut properties = json!({
        "$schema": { "description": "Where an editor finds this schema.", "type": "string" },
        "version": { "description": "The version of the format.", "const": CONTENT_VERSION },
        "start": { "description": "The encounter to start with. Default: the file's first that has no zone.", "type": "string" },
        "world": { "description": "The settings of a world that is made for this file.", "allOf": [link("world")] },
        "rules": { "description": "Who can hurt whom.", "allOf": [link("rules")] },
        "pools": by_name("Weighted lists of names, by name.", pool),
        "curves": curves,
        "scripts": by_name("Steps that other scripts and the host can call, by name.", link("script")),
        "signals": { "description": "The names of the signals that steps send.", "allOf": [link("tags")] },
        "counters": { "description": "The names of numbers that each thing, and the world, has one of.", "allOf": [link("params")] },
        "tags": { "description": "Tags that no definition has yet.", "allOf": [link("tags")] },
    });
    for (key, _, shape) in
        SECTIONS.iter().map(|it| (it.key, it.kind, it.shape)).chain(format::builds::SECTIONS)
    {
        properties[key] = by_name(&format!("The {key}, by name."), link(shape.noun));
        properties[key]["maxProperties"] = json!(MAX_DEFINITIONS);
    }
    properties["stats"]["propertyNames"] = json!({ "anyOf": [link("built_in_stat"), link("name")] });
    let mut schema = closed(properties);
    schema["$schema"] = json!("http://json-schema.org/draft-07/schema#");
    schema["title"] = json!("Stockade content");
    schema["description"] = json!("Default lengths are at a length scale of 1.");
    schema["required"] = json!(["version"]);
    schema["definitions"] = definitions.into();
    schema
}

fn form_in_words(form: &Form) -> String {
    let listed = |words| format!("`{}`", spellings(words).join("`, `"));
    match *form {
        Form::F32 | Form::F64 => "number".into(),
        Form::U32 => "whole".into(),
        Form::Times => "whole or `\"unlimited\"`".into(),
        Form::Angle => "angle".into(),
        Form::Vector => "`[x, y]`".into(),
        Form::Extent => "number or `[x, y]`".into(),
        Form::Word(words) => listed(words),
        Form::AnyOf(words) => format!("one or a list of {}", listed(words)),
        Form::On(_) | Form::Off(_) => "boolean".into(),
        Form::Set => "set".into(),
        Form::SetPerTeam => "`{\"TEAM\": set}`".into(),
        Form::Name(kinds) => format!("{} name", nouns(kinds)),
        Form::Names(kinds) => format!("list of {} names", nouns(kinds)),
        Form::Rows(shape) | Form::Things(shape, _) => format!("list of [{0}s](#{0})", shape.noun),
        Form::Legend(shape) => format!("a [{0}](#{0}) for each character", shape.noun),
        Form::Picture => "list of text".into(),
        Form::Corners => "list of `[x, y]`".into(),
        Form::Nested(shape) => format!("[{0}](#{0})", shape.noun),
        Form::Marked { form, .. } => form_in_words(form),
        Form::Behaviour("tags" | "params") => "list of names".into(),
        Form::Build("name") => "name".into(),
        Form::Build("names") => "one or a list of names".into(),
        Form::Build("changes") => "[changes](builds.md#changes)".into(),
        Form::Build(name) => format!("[{name}](builds.md#offers)"),
        Form::Behaviour(name) => format!("[{name}](behaviours.md#{name})"),
    }
}

fn table(shape: &Shape) -> String {
    let (initial, rest) = shape.noun.split_at(1);
    let mut text = format!("\n### {}{rest}\n\n", initial.to_uppercase());
    if shape.has_short_form {
        text += &format!("Short form: the value of `{}` alone.\n\n", shape.keys[0].name);
    }
    text += "| Key | Value | Default | Meaning |\n|---|---|---|---|\n";
    for (index, key) in shape.keys.iter().enumerate() {
        let missing = if shape.needs_first && index == 0 { "required" } else { "" };
        let default = default_of(shape, key).map_or(missing.to_owned(), |value| format!("`{value}`"));
        text += &format!("| `{}` | {} | {default} | {} |\n", key.name, form_in_words(&key.form), key.help);
    }
    text
}

fn keep_fresh(file: &str, generate: impl Fn(&str) -> String) {
    let path = format!("{}/{file}", env!("CARGO_MANIFEST_DIR"));
    let committed = fs::read_to_string(&path).unwrap_or_default().replace("\r\n", "\n");
    let generated = generate(&committed);
    if env::var_os("STOCKADE_BLESS").is_some() {
        return fs::write(path, generated).unwrap();
    }
    assert!(committed == generated, "{file} is stale: run `make schema`");
}

#[test]
fn the_committed_schema_is_not_stale() {
    // Sorted, so that the text is the same whichever features other crates give serde_json.
    let mut schema = schema();
    schema.sort_all_objects();
    keep_fresh("schema/content.schema.json", |_| format!("{schema:#}\n"));
}

#[test]
fn the_tables_of_the_manual_are_not_stale() {
    keep_fresh("docs/reference/content.md", |page| {
        let (prose, _) = page.split_once(TABLES_START).expect("the page marks where its tables start");
        format!("{prose}{TABLES_START}{}", shapes().into_iter().map(table).collect::<String>())
    });
}
