//! LDtk's layers, with their values, tiles and entities.

use std::collections::BTreeMap;
use std::rc::Rc;

use glam::{DAffine2, DVec2, IVec2, UVec2, dvec2, uvec2};

use super::format::{self, Definitions, Entity, EntityDef, LayerDef, TilesetDef};
use crate::import::figure::Figure;
use crate::import::input::{clip, unquoted};
use crate::import::limits::{self, Budget, fault};
use crate::import::scene::{Block, Layer, Object, Palette, Tile, Traits};
use crate::report::Result;

pub struct Reader<'a> {
    pub palettes: Vec<Palette>,
    /// The palette of each layer's values, and of each tileset, by its uid.
    values: BTreeMap<i64, usize>,
    tilesets: BTreeMap<i64, usize>,
    entities: BTreeMap<i64, &'a EntityDef>,
    layers: Budget,
    cells: Budget,
    objects: Budget,
}

impl<'a> Reader<'a> {
    pub fn new(defs: &'a Definitions) -> Result<Self> {
        let tags = defs.tilesets.iter().flat_map(|set| &set.enum_tags).map(|tag| tag.tile_ids.len());
        let counts = defs.layers.iter().map(|layer| layer.int_grid_values.len()).chain(tags);
        Budget::new(200_000, "values and tagged tiles").spend(counts.sum())?;
        Ok(Self {
            palettes: defs.layers.iter().map(values).chain(defs.tilesets.iter().map(tagged)).collect(),
            values: defs.layers.iter().map(|layer| layer.uid).zip(0..).collect(),
            tilesets: defs.tilesets.iter().map(|set| set.uid).zip(defs.layers.len()..).collect(),
            entities: defs.entities.iter().map(|def| (def.uid, def)).collect(),
            layers: limits::LDTK_LAYERS,
            cells: limits::CELLS,
            objects: limits::OBJECTS,
        })
    }

    pub fn layers(
        &mut self,
        instances: Vec<format::Layer>,
        level: &str,
        origin: DVec2,
    ) -> Result<Vec<Layer>> {
        self.layers.spend(instances.len())?;
        let mut layers = Vec::new();
        for mut layer in instances {
            let what = format!("the layer {:?} of {level:?}", clip(&layer.identifier));
            if layer.grid_size == 0 {
                return Err(fault(format_args!("{what} has a grid size of 0")));
            }
            let origin = origin + dvec2(layer.offset_x.into(), layer.offset_y.into());
            let (name, cell) =
                (Rc::<str>::from(clip(&layer.identifier)), DVec2::splat(layer.grid_size.into()));
            let empty = || Layer { path: vec![name.clone()], origin, cell, ..Layer::default() };
            let has_values = layer.kind == "IntGrid";
            if has_values {
                let palette = layer.layer_def_uid.and_then(|uid| self.values.get(&uid).copied());
                layers.push(Layer { palette, blocks: vec![self.block(&mut layer, &what)?], ..empty() });
            }
            self.objects.spend(layer.entity_instances.len())?;
            // A rule may nudge a tile from the cell that it belongs to.
            let at = |tile: &format::Tile| (DVec2::from(tile.px) / cell).round().as_ivec2();
            let tiles = layer.grid_tiles.iter().chain(&layer.auto_layer_tiles);
            layers.push(Layer {
                is_paint: has_values,
                palette: layer.tileset.and_then(|uid| self.tilesets.get(&uid).copied()),
                loose: tiles.map(|tile| (at(tile), tile.t.saturating_add(1))).collect(),
                objects: layer.entity_instances.iter().map(|entity| self.object(entity, origin)).collect(),
                ..empty()
            });
        }
        Ok(layers)
    }

    fn block(&mut self, layer: &mut format::Layer, what: &str) -> Result<Block> {
        let size = limits::grid(what, uvec2(layer.width, layer.height).as_dvec2())?;
        let (UVec2 { x: width, y: height }, count) = (size, size.element_product() as usize);
        self.cells.spend(count)?;
        let mut cells = Vec::new();
        if let Some(values) = layer.int_grid_csv.take() {
            cells = values;
        } else if let Some(listed) = &layer.int_grid {
            cells.resize(count, 0);
            for format::OldCell { coord_id, v } in listed {
                let outside =
                    || fault(format_args!("{what} has a value outside its {width} by {height} cells"));
                *cells.get_mut(*coord_id as usize).ok_or_else(outside)? = v.saturating_add(1);
            }
        }
        if cells.len() != count {
            return Err(fault(format_args!("{what} has {} cells, not {width} by {height}", cells.len())));
        }
        Ok(Block { corner: IVec2::ZERO, size, cells })
    }

    fn object(&self, entity: &Entity, origin: DVec2) -> Object {
        let unknown = EntityDef::default();
        let def = entity.def_uid.and_then(|uid| self.entities.get(&uid).copied()).unwrap_or(&unknown);
        let size = dvec2(entity.width.unwrap_or(def.width), entity.height.unwrap_or(def.height));
        let fields = entity.field_instances.iter().filter_map(|field| {
            let value = field.value.filter(|value| !value.get().starts_with(['[', '{']))?;
            Some((clip(&field.identifier).to_owned(), clip(&unquoted(value)).to_owned()))
        });
        let properties: BTreeMap<_, _> = fields.collect();
        let corner = origin + DVec2::from(entity.px) - DVec2::from(entity.pivot) * size;
        Object {
            name: String::new(),
            traits: Traits { class: clip(&entity.identifier).to_owned(), properties, values: Vec::new() },
            figure: Figure::sized(
                if def.render_mode == "Ellipse" { Figure::Ellipse } else { Figure::Box },
                size,
            ),
            place: DAffine2::from_translation(corner),
            is_marker: !def.resizable_x && !def.resizable_y,
            tile: None,
        }
    }
}

fn values(layer: &LayerDef) -> Palette {
    let tiles = layer.int_grid_values.iter().zip(1..).map(|(def, place)| {
        let (number, name) = (def.value.unwrap_or(place), def.identifier.as_deref().map(clip));
        let in_layer = |name: &str| format!("{}/{name}", clip(&layer.identifier));
        let mut values = Vec::from_iter(name.into_iter().flat_map(|name| [name.to_owned(), in_layer(name)]));
        values.extend([in_layer(&number.to_string()), number.to_string()]);
        (number, Rc::new(Tile { traits: Traits { values, ..Traits::default() }, ..Tile::default() }))
    });
    tiles.collect()
}

/// A tile's enum tags are its properties. Its id here is one more than LDtk's, since 0 is empty.
fn tagged(tileset: &TilesetDef) -> Palette {
    let mut tiles = BTreeMap::<u32, Tile>::new();
    for tag in &tileset.enum_tags {
        for id in &tag.tile_ids {
            let properties = &mut tiles.entry(id.saturating_add(1)).or_default().traits.properties;
            properties.insert(clip(&tag.enum_value_id).to_owned(), "true".to_owned());
        }
    }
    tiles.into_iter().map(|(id, tile)| (id, Rc::new(tile))).collect()
}
