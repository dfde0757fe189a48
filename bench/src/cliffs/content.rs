//! The features, and the content file that each makes for a horde of some size.

use std::collections::BTreeMap;
use std::f64::consts::PI;

use anyhow::Result;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};

/// The ground that each enemy has at the start.
const GROUND: f64 = 900.0;
/// The side of a patch in tiles, and that of a tile.
const PATCH: usize = 10;
const TILE: f64 = 32.0;

/// `features.json` says what the fields mean. The default is the plain horde.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Feature {
    cast: BTreeMap<String, usize>,
    patch: Option<Value>,
    pub drill: String,
    pub shows: Option<String>,
    #[serde(flatten)]
    content: Map<String, Value>,
}

fn parse<T: DeserializeOwned>(text: &str) -> Result<T> {
    let lines = text.lines().map(|line| if line.trim_start().starts_with("//") { "" } else { line });
    Ok(serde_json::from_str(&lines.collect::<Vec<&str>>().join("\n"))?)
}

/// The features by family and name.
pub fn families() -> Result<BTreeMap<String, BTreeMap<String, Feature>>> {
    parse(include_str!("features.json"))
}

/// Lays `part` over `whole`, with its sizes worked out. Objects are merged, and all else is replaced.
fn merge(whole: &mut Value, part: &Value, n: usize) {
    let share = part.as_str().and_then(|text| text.strip_prefix("N/")?.parse::<usize>().ok());
    match (part, share) {
        (Value::Object(fields), _) => {
            if !whole.is_object() {
                *whole = json!({});
            }
            fields.iter().for_each(|(key, field)| merge(&mut whole[key], field, n));
        }
        (_, Some(share)) => *whole = json!(n / share),
        _ if part == "R" => *whole = json!(radius(n)),
        _ => *whole = part.clone(),
    }
}

fn radius(n: usize) -> f64 {
    (n as f64 * GROUND / PI).sqrt()
}

/// A level that repeats a patch under a horde. The hero starts in the middle of one.
fn level(patch: &Value, n: usize) -> Value {
    let side = PATCH as f64 * TILE;
    let count = 2 * (radius(n) / side).ceil() as usize + 1;
    let corner = -0.5 * side * count as f64;
    let row =
        |y: usize| patch["rows"][y % PATCH].as_str().map_or(".".repeat(PATCH), String::from).repeat(count);
    let mut level = patch.clone();
    (level["origin"], level["rows"]) = (json!([corner, corner]), (0..count * PATCH).map(row).collect());
    for key in ["shapes", "zones", "doors"] {
        let copies = patch[key].as_array().into_iter().flatten().flat_map(|thing| {
            (0..count * count).map(move |place| {
                let at = |axis: usize| {
                    let steps = [place % count, place / count][axis] as f64;
                    corner + side * steps + thing["position"][axis].as_f64().unwrap_or(0.0)
                };
                let mut copy = thing.clone();
                copy["position"] = json!([at(0), at(1)]);
                copy
            })
        });
        level[key] = copies.collect();
    }
    level
}

impl Feature {
    /// Its content file, with `n` enemies.
    pub fn content(&self, n: usize) -> Result<Value> {
        let mut file: Value = parse(include_str!("horde.json"))?;
        merge(&mut file, &Value::Object(self.content.clone()), n);
        if let Some(patch) = &self.patch {
            (file["levels"]["field"], file["encounters"]["play"]["level"]) =
                (level(patch, n), json!("field"));
        }
        let mut cast = self.cast.clone();
        cast.entry("grunt".into()).or_insert(1);
        let group = |(name, share)| json!({ "spawn": name, "count": n / share, "max_distance": radius(n) });
        if let Value::Array(groups) = &mut file["encounters"]["play"]["groups"] {
            groups.extend(cast.into_iter().map(group));
        }
        Ok(file)
    }
}
