//! Writes a file again as TMX that holds only what a level needs, and is within the limits.

use std::path::Path;

use glam::{DVec2, IVec2, ivec2};
use quick_xml::escape::escape;

use super::attributes::{Attributes, kept};
use super::cells::Encoded;
use super::files::Files;
use crate::import::input::clip;
use crate::import::limits::{self, MAX_DEPTH, MAX_POLYGON_CORNERS, exceeded, fault};
use crate::report::Result;

/// One file, as it is written.
pub struct Plain<'a, 'b> {
    files: &'a mut Files<'b>,
    path: &'a Path,
    root: &'static str,
    open: Vec<(String, Attributes)>,
    /// How many elements are open that are being left out.
    skipped: usize,
    /// Whether the last thing written is an opening tag.
    is_childless: bool,
    out: String,
}

impl<'a, 'b> Plain<'a, 'b> {
    pub fn new(files: &'a mut Files<'b>, path: &'a Path, root: &'static str) -> Self {
        Self { files, path, root, open: Vec::new(), skipped: 0, is_childless: false, out: String::new() }
    }

    pub fn finish(self) -> Result<String> {
        if self.out.is_empty() || !self.open.is_empty() {
            return Err(fault(format_args!("the file ends before its {} does", self.root)));
        }
        Ok(self.out)
    }

    pub fn open(&mut self, name: &str, mut attributes: Attributes) -> Result<()> {
        self.files.depth += 1;
        if self.files.depth > MAX_DEPTH {
            return Err(exceeded(MAX_DEPTH, "levels of nesting"));
        }
        let parent = self.open.last().map_or("", |(name, _)| name);
        if is_cells(parent) && name == "tile" {
            self.text(&format!("{},", attributes.0.get("gid").map_or("0", String::as_str)))?;
            self.skipped += 1;
            return Ok(());
        }
        if parent.is_empty() && (name != self.root || !self.out.is_empty()) {
            return Err(fault(format_args!("expected one {}, but it holds a {:?}", self.root, clip(name))));
        }
        self.files.elements.spend(1)?;
        let is_sizeless =
            name == "image" && [attributes.get("width"), attributes.get("height")].contains(&"");
        let is_elsewhere = !self.above("tileset", "source").is_empty();
        let Some(keys) = kept(parent, name).filter(|_| self.skipped == 0 && !is_sizeless && !is_elsewhere)
        else {
            self.skipped += 1;
            return Ok(());
        };
        let added = self.check(name, &mut attributes)?;
        if !is_cells(name) {
            self.out.extend(["<", name, &added]);
            for (key, value) in keys.split(' ').filter_map(|key| attributes.0.get_key_value(key)) {
                self.out.extend([
                    " ",
                    key,
                    "=\"",
                    &escape(if key == "points" { value } else { clip(value) }),
                    "\"",
                ]);
            }
            self.out.push('>');
            self.is_childless = true;
        }
        self.open.push((name.to_owned(), attributes));
        Ok(())
    }

    /// Checks and mends an element's attributes, and gives those that the crate requires besides.
    fn check(&mut self, name: &str, attributes: &mut Attributes) -> Result<String> {
        if let Some(class) = attributes.0.remove("class").filter(|class| !class.is_empty()) {
            attributes.set("type", class);
        }
        match name {
            "map" => match clip(attributes.get("orientation")) {
                "orthogonal" => {
                    if attributes.get("infinite") != "1" {
                        limits::grid("the map", attributes.size(name)?)?;
                    }
                    return Ok(r#" version="1""#.to_owned());
                }
                "" => return Err(fault("it has no orientation: expected a map from Tiled or LDtk")),
                other => {
                    return Err(fault(format_args!(
                        "the map is {other}: only orthogonal maps can be imported"
                    )));
                }
            },
            "tileset" => {
                if self.root == "map" {
                    self.files.first_ids.push(attributes.number(name, "firstgid")?);
                }
                if !self.link(attributes, "source", "tileset")? {
                    return Ok(r#" tilecount="0" columns="0""#.to_owned());
                }
            }
            "image" => return Ok(r#" source="-""#.to_owned()),
            "group" | "objectgroup" if self.root == "map" => self.files.layers.spend(1)?,
            "layer" => {
                self.files.layers.spend(1)?;
                self.files.cells.push(Vec::new());
                return Ok(format!(r#" id="{}" width="0" height="0""#, self.files.cells.len() - 1));
            }
            "chunk" => {
                let corner = ivec2(attributes.number(name, "x")?, attributes.number(name, "y")?);
                self.add_block(corner, attributes.size(name)?)?;
            }
            "object" => {
                self.files.objects.spend(1)?;
                self.link(attributes, "template", "template")?;
                if let Ok(id) = attributes.get("gid").parse::<u32>() {
                    attributes.set("gid", id & !(1 << 28));
                }
            }
            "polygon" | "polyline" => {
                let points: Vec<_> =
                    attributes.get("points").split_whitespace().take(MAX_POLYGON_CORNERS + 1).collect();
                if points.len() > MAX_POLYGON_CORNERS {
                    return Err(exceeded(MAX_POLYGON_CORNERS, "corners in one shape"));
                }
                attributes.set("points", if points.is_empty() { "0,0".to_owned() } else { points.join(" ") });
            }
            _ => {}
        }
        Ok(String::new())
    }

    /// Reads the file that an attribute names, if it names one.
    fn link(&mut self, attributes: &mut Attributes, key: &str, root: &'static str) -> Result<bool> {
        let Some(name) = attributes.0.remove(key).filter(|name| !name.is_empty()) else { return Ok(false) };
        let place = self.files.follow(self.path, &name, root)?;
        if root == "template" {
            self.files.input.bytes.spend(self.files.texts[place].len())?;
        }
        attributes.set(key, place);
        Ok(true)
    }

    /// Takes the text of the open element, which matters only if it lists cells.
    pub fn text(&mut self, text: &str) -> Result<()> {
        if self.skipped == 0
            && self.open.last().is_some_and(|(name, _)| is_cells(name))
            && !text.trim().is_empty()
        {
            self.last_block()?.text.push_str(text);
        }
        Ok(())
    }

    pub fn close(&mut self) -> Result<()> {
        self.files.depth -= 1;
        if self.skipped > 0 {
            self.skipped -= 1;
            return Ok(());
        }
        if self.open.last().is_some_and(|(name, _)| name == "layer") && self.above("map", "infinite") != "1" {
            self.last_block()?;
        }
        if let Some((name, _)) = self.open.pop().filter(|(name, _)| !is_cells(name)) {
            // The crate takes the end tag of a tileset that is another file for the end of the map.
            if std::mem::take(&mut self.is_childless) {
                self.out.insert(self.out.len() - 1, '/');
            } else {
                self.out.extend(["</", &name, ">"]);
            }
        }
        Ok(())
    }

    fn find(&self, element: &str) -> Option<&Attributes> {
        self.open.iter().find(|(name, _)| name == element).map(|(_, attributes)| attributes)
    }

    /// An attribute of an element that is open.
    fn above(&self, element: &str, key: &str) -> &str {
        clip(self.find(element).map_or("", |attributes| attributes.get(key)))
    }

    /// The open layer's last chunk. If it has none, its cells are one block.
    fn last_block(&mut self) -> Result<&mut Encoded> {
        if self.files.cells.last().is_some_and(Vec::is_empty) {
            let size = self.find("layer").expect("cells are in a layer").size("layer")?;
            self.add_block(IVec2::ZERO, size)?;
        }
        Ok(self.files.cells.last_mut().and_then(|blocks| blocks.last_mut()).expect("the layer has a block"))
    }

    fn add_block(&mut self, corner: IVec2, size: DVec2) -> Result<()> {
        let what = format!("the layer {:?}", self.above("layer", "name"));
        let size = limits::grid(&what, size)?;
        if corner.checked_add_unsigned(size).is_none() {
            return Err(fault(format_args!("{what} has a chunk at {corner}, outside any world")));
        }
        self.files.stated_cells.spend(size.element_product() as usize)?;
        let [encoding, compression] =
            ["encoding", "compression"].map(|key| self.above("data", key).to_owned());
        let block = Encoded { corner, size, encoding, compression, text: String::new() };
        self.files.cells.last_mut().expect("cells are in a layer").push(block);
        Ok(())
    }
}

fn is_cells(element: &str) -> bool {
    matches!(element, "data" | "chunk")
}
