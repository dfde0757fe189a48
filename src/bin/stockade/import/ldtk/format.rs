//! The parts of LDtk's JSON that a level needs.
//!
//! The crates for it (`ldtk2`, `ldtk_rust`) are generated from one version of its schema, and require
//! that version's editor settings. They refuse the projects of earlier versions, which games still keep.

use serde::Deserialize;
use serde_json::value::RawValue;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Project<'a> {
    pub defs: Definitions,
    pub default_grid_size: Option<u32>,
    pub world_layout: Option<String>,
    #[serde(default, borrow)]
    pub levels: Vec<Level<'a>>,
    #[serde(default, borrow)]
    pub worlds: Vec<World<'a>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct World<'a> {
    pub identifier: String,
    pub world_layout: Option<String>,
    #[serde(borrow)]
    pub levels: Vec<Level<'a>>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Definitions {
    pub layers: Vec<LayerDef>,
    pub entities: Vec<EntityDef>,
    pub tilesets: Vec<TilesetDef>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct LayerDef {
    pub uid: i64,
    pub identifier: String,
    #[serde(default)]
    pub int_grid_values: Vec<ValueDef>,
}

#[derive(Deserialize)]
pub struct ValueDef {
    /// Before version 0.8 it is the place in the list.
    pub value: Option<u32>,
    pub identifier: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct EntityDef {
    pub uid: i64,
    pub width: f64,
    pub height: f64,
    pub resizable_x: bool,
    pub resizable_y: bool,
    pub render_mode: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct TilesetDef {
    pub uid: i64,
    #[serde(default)]
    pub enum_tags: Vec<EnumTag>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct EnumTag {
    pub enum_value_id: String,
    pub tile_ids: Vec<u32>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Level<'a> {
    pub identifier: String,
    #[serde(default)]
    pub world_x: i32,
    #[serde(default)]
    pub world_y: i32,
    pub px_wid: u32,
    pub px_hei: u32,
    pub external_rel_path: Option<String>,
    #[serde(borrow)]
    pub layer_instances: Option<Vec<Layer<'a>>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Layer<'a> {
    #[serde(rename = "__identifier")]
    pub identifier: String,
    #[serde(rename = "__type")]
    pub kind: String,
    #[serde(rename = "__cWid")]
    pub width: u32,
    #[serde(rename = "__cHei")]
    pub height: u32,
    #[serde(rename = "__gridSize")]
    pub grid_size: u32,
    #[serde(default, rename = "__pxTotalOffsetX")]
    pub offset_x: i32,
    #[serde(default, rename = "__pxTotalOffsetY")]
    pub offset_y: i32,
    #[serde(rename = "__tilesetDefUid")]
    pub tileset: Option<i64>,
    pub layer_def_uid: Option<i64>,
    pub int_grid_csv: Option<Vec<u32>>,
    /// What held the values before version 0.8.
    pub int_grid: Option<Vec<OldCell>>,
    #[serde(default)]
    pub grid_tiles: Vec<Tile>,
    #[serde(default)]
    pub auto_layer_tiles: Vec<Tile>,
    #[serde(default, borrow)]
    pub entity_instances: Vec<Entity<'a>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct OldCell {
    pub coord_id: u32,
    /// One less than the value.
    pub v: u32,
}

#[derive(Deserialize)]
pub struct Tile {
    pub px: [f64; 2],
    #[serde(default)]
    pub t: u32,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Entity<'a> {
    #[serde(rename = "__identifier")]
    pub identifier: String,
    #[serde(default, rename = "__pivot")]
    pub pivot: [f64; 2],
    pub def_uid: Option<i64>,
    pub px: [f64; 2],
    pub width: Option<f64>,
    pub height: Option<f64>,
    #[serde(default, borrow)]
    pub field_instances: Vec<Field<'a>>,
}

#[derive(Deserialize)]
pub struct Field<'a> {
    #[serde(rename = "__identifier")]
    pub identifier: String,
    #[serde(rename = "__value", borrow)]
    pub value: Option<&'a RawValue>,
}
