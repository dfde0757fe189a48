//! The elements of TMX that a level needs, and their attributes.

use std::collections::BTreeMap;
use std::str::FromStr;

use glam::{DVec2, dvec2};

use crate::import::input::clip;
use crate::import::limits::fault;
use crate::report::Result;

/// The attributes that are kept of an element, or `None` if it is left out with all that it holds.
pub fn kept(parent: &str, name: &str) -> Option<&'static str> {
    Some(match (parent, name) {
        ("", "map") => "orientation width height tilewidth tileheight infinite",
        ("", "template") | ("tile" | "object", "properties") | ("layer", "data") | ("data", "chunk") => "",
        ("" | "map" | "template", "tileset") => {
            "firstgid source tilewidth tileheight objectalignment tilerendersize fillmode"
        }
        ("tileset", "tileoffset") => "x y",
        ("tileset", "tile") => "id type width height",
        ("tile", "image") => "width height",
        ("properties", "property") => "name value",
        ("map" | "group", "layer" | "objectgroup" | "group") | ("tile", "objectgroup") => {
            "name offsetx offsety"
        }
        ("objectgroup" | "template", "object") => "name type x y width height rotation gid template",
        ("object", "ellipse" | "capsule" | "point" | "text") => "",
        ("object", "polygon" | "polyline") => "points",
        _ => return None,
    })
}

#[derive(Default)]
pub struct Attributes(pub BTreeMap<String, String>);

impl Attributes {
    pub fn set(&mut self, key: &str, value: impl ToString) {
        self.0.insert(key.to_owned(), value.to_string());
    }

    pub fn get(&self, key: &str) -> &str {
        self.0.get(key).map_or("", String::as_str)
    }

    pub fn number<T: FromStr>(&self, element: &str, key: &str) -> Result<T> {
        let text = clip(self.get(key));
        text.parse()
            .map_err(|_| fault(format_args!("a {element}'s {key} is {text:?}: expected a whole number")))
    }

    pub fn size(&self, element: &str) -> Result<DVec2> {
        let side = |key| self.number::<u64>(element, key).map(|side| side as f64);
        Ok(dvec2(side("width")?, side("height")?))
    }
}
