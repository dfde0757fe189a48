//! Tiled's JSON, as the elements that its XML would have. The two use the same names for most things.
//!
//! No crate reads the JSON of both old and new versions, or follows it to a tileset that is XML.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::value::RawValue;

use super::attributes::Attributes;
use super::plain::Plain;
use crate::import::input::{self, clip, unquoted};
use crate::import::limits::{MAX_ATTRIBUTES, MAX_POLYGON_CORNERS, exceeded, fault};
use crate::report::Result;

const MAX_LISTS: usize = 1_000_000;

/// An object, whose values are read when they are asked for.
#[derive(Default, Deserialize)]
struct Node<'a>(#[serde(borrow)] BTreeMap<String, &'a RawValue>);

pub fn read(text: &str, root: &str, file: &mut Plain) -> Result<()> {
    if text.matches(':').count() > 4 * MAX_LISTS {
        return Err(exceeded(4 * MAX_LISTS, "keys in a file"));
    }
    let node: Node = input::json(text, MAX_LISTS)?;
    let kind = node.text("type");
    let name = if matches!(kind.as_str(), "map" | "tileset" | "template") { &kind } else { root };
    match name {
        "tileset" => tileset(&node, file),
        _ => element(name, node.attributes()?, file, |file| {
            node.each("tilesets", |node| tileset(node, file))?;
            node.one("tileset", |node| tileset(node, file))?;
            node.one("object", |node| object(node, file))?;
            node.each("layers", |node| layer(node, file))
        }),
    }
}

fn parse<'a, T: Deserialize<'a>>(key: &str, value: &'a RawValue, expected: &str) -> Result<T> {
    serde_json::from_str(value.get()).map_err(|_| fault(format_args!("expected {key:?} to be {expected}")))
}

impl<'a> Node<'a> {
    fn get(&self, key: &str) -> Option<&'a RawValue> {
        self.0.get(key).copied().filter(|value| value.get() != "null")
    }

    fn text(&self, key: &str) -> String {
        self.get(key).map(unquoted).unwrap_or_default()
    }

    /// Whether a key holds an object. Before version 1.2, some lists were objects keyed by name or id.
    fn is_keyed(&self, key: &str) -> bool {
        self.get(key).is_some_and(|value| value.get().starts_with('{'))
    }

    fn child(&self, key: &str) -> Result<Node<'a>> {
        self.get(key).map_or(Ok(Node::default()), |value| parse(clip(key), value, "an object"))
    }

    fn one(&self, key: &str, work: impl FnOnce(&Node) -> Result<()>) -> Result<()> {
        if self.get(key).is_some() { work(&self.child(key)?) } else { Ok(()) }
    }

    fn each(&self, key: &str, mut work: impl FnMut(&Node) -> Result<()>) -> Result<()> {
        const EXPECTED: &str = "a list of objects";
        let Some(list) = self.get(key) else { return Ok(()) };
        // Items of no size count the list without holding it.
        if parse::<Vec<serde::de::IgnoredAny>>(key, list, EXPECTED)?.len() > MAX_LISTS {
            return Err(exceeded(MAX_LISTS, "items in a list"));
        }
        let items: Vec<&RawValue> = parse(key, list, EXPECTED)?;
        items.into_iter().try_for_each(|item| work(&parse(key, item, EXPECTED)?))
    }

    /// Its numbers, texts and booleans, as XML spells them.
    fn attributes(&self) -> Result<Attributes> {
        if self.0.len() > MAX_ATTRIBUTES {
            return Err(exceeded(MAX_ATTRIBUTES, "keys in one object"));
        }
        let spelt = |(key, value): (&String, &&RawValue)| match value.get() {
            "null" => None,
            "true" if key == "infinite" => Some((key.clone(), "1".to_owned())),
            text if key == "data" || text.starts_with(['[', '{']) => None,
            text => {
                Some((key.clone(), text.strip_suffix(".0").map_or_else(|| unquoted(value), str::to_owned)))
            }
        };
        Ok(Attributes(self.0.iter().filter_map(spelt).collect()))
    }
}

fn element(
    name: &str,
    attributes: Attributes,
    file: &mut Plain,
    inside: impl FnOnce(&mut Plain) -> Result<()>,
) -> Result<()> {
    file.open(name, attributes)?;
    inside(file)?;
    file.close()
}

fn leaf<const N: usize>(name: &str, pairs: [(&str, String); N], file: &mut Plain) -> Result<()> {
    let pairs = pairs.into_iter().map(|(key, value)| (key.to_owned(), value));
    element(name, Attributes(pairs.collect()), file, |_| Ok(()))
}

fn layer(node: &Node, file: &mut Plain) -> Result<()> {
    match node.text("type").as_str() {
        "group" => {
            element("group", node.attributes()?, file, |file| node.each("layers", |it| layer(it, file)))
        }
        "objectgroup" => objects(node, file),
        "tilelayer" => element("layer", node.attributes()?, file, |file| {
            let mut format = node.attributes()?;
            // Its line breaks say nothing of rows, as they do in CSV.
            format.0.retain(|key, value| key != "encoding" || value != "csv");
            element("data", format, file, |file| {
                cells(node, file)?;
                node.each("chunks", |chunk| {
                    element("chunk", chunk.attributes()?, file, |file| cells(chunk, file))
                })
            })
        }),
        _ => Ok(()),
    }
}

fn cells(node: &Node, file: &mut Plain) -> Result<()> {
    match node.get("data").and_then(|data| data.get().strip_prefix('[')?.strip_suffix(']')) {
        Some(list) => file.text(list),
        None => file.text(&node.text("data")),
    }
}

fn objects(node: &Node, file: &mut Plain) -> Result<()> {
    element("objectgroup", node.attributes()?, file, |file| node.each("objects", |node| object(node, file)))
}

fn object(node: &Node, file: &mut Plain) -> Result<()> {
    element("object", node.attributes()?, file, |file| {
        for shape in ["ellipse", "capsule", "point", "text"] {
            if node.get(shape).is_some_and(|value| value.get() != "false") {
                leaf(shape, [], file)?;
            }
        }
        for shape in ["polygon", "polyline"].into_iter().filter(|shape| node.get(shape).is_some()) {
            let mut points = Vec::new();
            node.each(shape, |point| {
                points.push(format!("{},{}", point.text("x"), point.text("y")));
                match points.len() {
                    ..=MAX_POLYGON_CORNERS => Ok(()),
                    _ => Err(exceeded(MAX_POLYGON_CORNERS, "corners in one shape")),
                }
            })?;
            leaf(shape, [("points", points.join(" "))], file)?;
        }
        properties(node, "properties", file)
    })
}

fn properties(node: &Node, key: &str, file: &mut Plain) -> Result<()> {
    if node.get(key).is_none() {
        return Ok(());
    }
    element("properties", Attributes::default(), file, |file| {
        if !node.is_keyed(key) {
            return node.each(key, |property| element("property", property.attributes()?, file, |_| Ok(())));
        }
        let mut pairs = node.child(key)?.attributes()?.0.into_iter();
        pairs.try_for_each(|(name, value)| leaf("property", [("name", name), ("value", value)], file))
    })
}

fn tileset(node: &Node, file: &mut Plain) -> Result<()> {
    element("tileset", node.attributes()?, file, |file| {
        node.one("tileoffset", |offset| element("tileoffset", offset.attributes()?, file, |_| Ok(())))?;
        if node.get("tiles").is_some() && !node.is_keyed("tiles") {
            return node.each("tiles", |it| {
                tile(it, it.attributes()?, file, |file| properties(it, "properties", file))
            });
        }
        let (tiles, values) = (node.child("tiles")?, node.child("tileproperties")?);
        for id in tiles.0.keys().chain(values.0.keys().filter(|&id| !tiles.0.contains_key(id))) {
            let node = tiles.child(id)?;
            let mut attributes = node.attributes()?;
            attributes.set("id", id);
            tile(&node, attributes, file, |file| properties(&values, id, file))?;
        }
        Ok(())
    })
}

fn tile(
    node: &Node,
    attributes: Attributes,
    file: &mut Plain,
    properties: impl FnOnce(&mut Plain) -> Result<()>,
) -> Result<()> {
    element("tile", attributes, file, |file| {
        leaf("image", [("width", node.text("imagewidth")), ("height", node.text("imageheight"))], file)?;
        node.one("objectgroup", |group| objects(group, file))?;
        properties(file)
    })
}
