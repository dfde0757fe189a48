//! Reads a Tiled map, with its tilesets and templates.
//!
//! The `tiled` crate reads only XML, and trusts it: it decompresses without a bound, and follows files
//! round a cycle. So `xml` and `json` first pass each file through `plain`, which checks it and writes
//! the TMX that the crate is given. The cells of layers go round the crate, through `cells`, since it
//! reads neither `<tile>` lists nor the fourth flag, and needs a C library for zstd.

mod attributes;
mod cells;
mod files;
mod json;
mod objects;
mod plain;
mod xml;

use std::io;
use std::path::Path;
use std::rc::Rc;

use glam::{DVec2, UVec2, uvec2};
use tiled::{LayerType, Loader};

use self::cells::Encoded;
use self::files::Files;
use self::objects::{Tiles, exact};
use super::input::Input;
use super::limits::{self, fault};
use super::piece::Bounds;
use super::scene::{Layer, Level, Palette, Scene};
use crate::report::Result;

pub fn read(path: &Path, text: String, name: &str, input: &mut Input) -> Result<Scene> {
    let mut files = Files::new(input);
    let root = files.add(path, text, "map")?;
    let Files { texts, cells, first_ids, .. } = files;
    let find = |key: &Path| {
        let text = key.to_str().and_then(|key| texts.get(key.parse::<usize>().ok()?));
        text.map(String::as_bytes).ok_or(io::Error::from(io::ErrorKind::NotFound))
    };
    let map = Loader::with_reader(find).load_tmx_map(root.to_string()).map_err(fault)?;
    let cell = uvec2(map.tile_width, map.tile_height).as_dvec2();
    if cell.min_element() == 0.0 {
        return Err(fault(format_args!("its tiles are {} by {} pixels", cell.x, cell.y)));
    }
    let (corner, size) = extent(&map, &cells)?;

    let mut reader = Reader { cells, tiles: Tiles::default(), layers: Vec::new() };
    let mut palette = Palette::new();
    let mut tilesets: Vec<_> = first_ids.into_iter().zip(map.tilesets()).collect();
    tilesets.sort_by_key(|(first, _)| *first);
    let mut entries = limits::ELEMENTS;
    for (first, tileset) in tilesets {
        // An id belongs to the last tileset that starts at or before it.
        palette.split_off(&first);
        entries.spend(tileset.tiles().len())?;
        let ids = tileset.tiles().filter_map(|(id, _)| Some((first.checked_add(id)?, id)));
        palette.extend(ids.map(|(global, id)| (global, reader.tiles.get(tileset, id))));
    }
    map.layers().try_for_each(|layer| reader.add(layer, &Layer { cell, ..Layer::default() }))?;
    let (origin, size) = (corner * cell, size.as_dvec2() * cell);
    let level = Level { name: name.to_owned(), origin, size, cell, layers: reader.layers };
    Ok(Scene { levels: vec![level], palettes: vec![palette] })
}

/// The first cell and the size: the map's own, or those of the box round an infinite map's chunks.
fn extent(map: &tiled::Map, cells: &[Vec<Encoded>]) -> Result<(DVec2, UVec2)> {
    let corners: Vec<DVec2> = cells.iter().flatten().flat_map(Encoded::corners).collect();
    if !map.infinite() || corners.is_empty() {
        return Ok((DVec2::ZERO, limits::grid("the map", uvec2(map.width, map.height).as_dvec2())?));
    }
    let bounds = Bounds::of(&corners);
    Ok((bounds.min, limits::grid("the box round the map's chunks", bounds.size())?))
}

struct Reader {
    /// Those of each tile layer, whose id is its place here.
    cells: Vec<Vec<Encoded>>,
    tiles: Tiles,
    layers: Vec<Layer>,
}

impl Reader {
    fn add(&mut self, source: tiled::Layer, group: &Layer) -> Result<()> {
        let mut layer = Layer {
            path: group.path.iter().cloned().chain([Rc::from(source.name.as_str())]).collect(),
            origin: group.origin + exact(source.offset_x, source.offset_y),
            cell: group.cell,
            ..Layer::default()
        };
        if !layer.origin.is_finite() {
            return Err(fault(format_args!("the offset of the layer {:?} is not a number", source.name)));
        }
        match source.layer_type() {
            LayerType::Group(inner) => return inner.layers().try_for_each(|child| self.add(child, &layer)),
            LayerType::Image(_) => return Ok(()),
            LayerType::Tiles(_) => {
                let cells = std::mem::take(&mut self.cells[source.id() as usize]);
                layer.blocks = cells.iter().map(|block| block.decode(&source.name)).collect::<Result<_>>()?;
                layer.palette = Some(0);
            }
            LayerType::Objects(objects) => {
                layer.objects =
                    objects.objects().filter_map(|it| self.tiles.object(it, layer.origin)).collect();
            }
        }
        self.layers.push(layer);
        Ok(())
    }
}
