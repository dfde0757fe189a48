//! Copies of a content file, each with another value in one place.

use std::ops::Range;

use jsonc_parser::ast::Value;
use jsonc_parser::common::Ranged;
use jsonc_parser::parse_to_ast;
use stockade::content;

use crate::files::refuse;
use crate::finding::Finding;
use crate::report::Result;
use crate::source::Source;

const MOST_VALUES: usize = 50;

/// What is varied, and each version with its label.
pub type Versions = (String, Vec<(String, Source)>);

/// The bytes to replace for a path, and the text that goes on either side of the value. Its last key may be new.
fn locate(value: &Value, path: &str) -> std::result::Result<(Range<usize>, [String; 2]), Finding> {
    let inner: Vec<(String, &Value)> = match value {
        Value::Object(object) => {
            object.properties.iter().map(|it| (it.name.as_str().to_owned(), &it.value)).collect()
        }
        Value::Array(list) => {
            list.elements.iter().enumerate().map(|(index, item)| (index.to_string(), item)).collect()
        }
        _ => Vec::new(),
    };
    // A name may have full stops of its own.
    let rest = |key: &str| {
        path.strip_prefix(key)
            .and_then(|rest| if rest.is_empty() { Some(rest) } else { rest.strip_prefix('.') })
    };
    let found =
        inner.iter().filter_map(|(key, value)| Some((rest(key)?, *value))).min_by_key(|(rest, _)| rest.len());
    match (found, value) {
        (Some(("", found)), _) => Ok((found.start()..found.end(), Default::default())),
        (Some((rest, found)), _) => locate(found, rest),
        (None, Value::Object(_)) if !path.contains('.') => {
            let (key, start) = (serde_json::Value::from(path), value.start() + 1);
            Ok((start..start, [format!("{key}: "), ",".to_owned()]))
        }
        _ => {
            let step = path.split('.').next().unwrap_or_default();
            let suggestion =
                content::suggest(step, inner.iter().map(|(key, _)| key.as_str())).map(str::to_owned);
            Err(Finding {
                suggestion,
                ..Finding::error(format_args!("--sweep: the file has no {step:?} there"))
            })
        }
    }
}

/// `sweep` is a path and some values, such as `actors.ogre.hp=50,100`.
pub fn versions(source: &Source, sweep: &str) -> Result<Versions> {
    let (path, values) = sweep.rsplit_once('=').unwrap_or_default();
    let mut depth = 0;
    let is_between = |sign: char| {
        depth += i32::from(matches!(sign, '[' | '{')) - i32::from(matches!(sign, ']' | '}'));
        sign == ',' && depth == 0
    };
    let values: Vec<&str> = values.split(is_between).map(str::trim).collect();
    if !(2..=MOST_VALUES).contains(&values.len()) || values.contains(&"") {
        let cause = format_args!(
            "--sweep: expected a path and 2 to {MOST_VALUES} values, such as actors.ogre.hp=50,100"
        );
        return Err(Finding::error(cause).into());
    }
    let text = content::decode(&source.bytes).map_err(|_| refuse(&source.path, "it is not text"))?;
    let tree =
        parse_to_ast(&text, &<_>::default(), &<_>::default()).map_err(|error| refuse(&source.path, error))?;
    let root = tree.value.ok_or_else(|| refuse(&source.path, "it is empty"))?;
    let (place, [before, after]) = locate(&root, &path.trim().replace('[', ".").replace(']', ""))?;
    let version = |value: &str| {
        let written = serde_json::from_str::<serde_json::Value>(value)
            .map_or_else(|_| serde_json::Value::from(value).to_string(), |_| value.to_owned());
        let bytes =
            [&text[..place.start], &before, &written, &after, &text[place.end..]].concat().into_bytes();
        (value.to_owned(), Source { path: source.path.clone(), bytes })
    };
    Ok((path.trim().to_owned(), values.into_iter().map(version).collect()))
}
