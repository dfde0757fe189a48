//! A map with the tilesets and templates that it names, each read once.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use super::cells::Encoded;
use super::plain::Plain;
use super::{json, xml};
use crate::import::input::{self, Input, within};
use crate::import::limits::{self, Budget, fault};
use crate::report::Result;

pub struct Files<'a> {
    /// The TMX of each file. They name each other by their places here.
    pub texts: Vec<String>,
    /// The blocks of each tile layer.
    pub cells: Vec<Vec<Encoded>>,
    /// The first id of each of the map's tilesets.
    pub first_ids: Vec<u32>,
    pub input: &'a mut Input,
    /// A file's place, which it lacks while it is being read.
    places: BTreeMap<PathBuf, Option<usize>>,
    pub depth: usize,
    pub elements: Budget,
    pub layers: Budget,
    pub objects: Budget,
    pub stated_cells: Budget,
}

impl<'a> Files<'a> {
    pub fn new(input: &'a mut Input) -> Self {
        Self {
            texts: Vec::new(),
            cells: Vec::new(),
            first_ids: Vec::new(),
            input,
            places: BTreeMap::new(),
            depth: 0,
            elements: limits::ELEMENTS,
            layers: limits::TILED_LAYERS,
            objects: limits::OBJECTS,
            stated_cells: limits::CELLS,
        }
    }

    /// Adds a map, a tileset or a template, and all that it names.
    pub fn add(&mut self, path: &Path, text: String, root: &'static str) -> Result<usize> {
        self.places.insert(identity(path), None);
        let mut file = Plain::new(self, path, root);
        match text.trim_start().chars().next() {
            Some('<') => xml::read(&text, &mut file),
            Some('{') => json::read(&text, root, &mut file),
            _ => Err(fault(format_args!("expected a {root}, which is XML or JSON"))),
        }
        .map_err(within(path))?;
        let out = file.finish().map_err(within(path))?;
        self.places.insert(identity(path), Some(self.texts.len()));
        self.texts.push(out);
        Ok(self.texts.len() - 1)
    }

    pub fn follow(&mut self, from: &Path, name: &str, root: &'static str) -> Result<usize> {
        let path = input::linked(from, name, root)?;
        match self.places.get(&identity(&path)) {
            Some(&Some(place)) if self.texts[place][1..].starts_with(root) => Ok(place),
            Some(None) => {
                Err(fault(format_args!("its {root} {name:?} leads back to it: the files make a cycle")))
            }
            _ => self.input.read(&path).and_then(|text| self.add(&path, text, root)),
        }
    }
}

fn identity(path: &Path) -> PathBuf {
    fs::canonicalize(path).unwrap_or_else(|_| path.to_owned())
}
