//! Tiled's objects, and its tiles with their collision shapes.

use std::collections::BTreeMap;
use std::rc::Rc;

use glam::{DAffine2, DVec2, dvec2, ivec2, uvec2};
use tiled::{FillMode, ObjectAlignment, ObjectData, ObjectShape, PropertyValue, TileRenderSize, Tileset};

use crate::import::figure::Figure;
use crate::import::scene::{FLIP_DIAGONAL, FLIP_X, FLIP_Y, Object, Tile, Traits};

/// The decimals that the file had, so that a position and a width still add up to a whole number.
pub fn exact(x: f32, y: f32) -> DVec2 {
    let widen = |number: f32| number.to_string().parse().unwrap_or(number.into());
    dvec2(widen(x), widen(y))
}

/// Each tile that has been met, by the address of its tileset and its id there.
#[derive(Default)]
pub struct Tiles(BTreeMap<(*const Tileset, u32), Rc<Tile>>);

impl Tiles {
    pub fn get(&mut self, tileset: &Tileset, id: u32) -> Rc<Tile> {
        self.0.entry((tileset, id)).or_insert_with(|| Rc::new(tile(tileset, id))).clone()
    }

    /// Text is only a label, and gives `None`.
    pub fn object(&mut self, source: tiled::Object, origin: DVec2) -> Option<Object> {
        let (figure, place) = drawn(&source, origin)?;
        let traits = traits(&source.user_type, &source.properties);
        let mut object =
            Object { name: source.name.clone(), traits, figure, place, is_marker: false, tile: None };
        if let Some(shown) = source.get_tile() {
            let tile = self.get(shown.get_tileset(), shown.id());
            let size = if let Figure::Box(size) = object.figure { size } else { tile.size };
            let flips = [(shown.flip_h, FLIP_X), (shown.flip_v, FLIP_Y), (shown.flip_d, FLIP_DIAGONAL)];
            let flags = flips.iter().filter(|(is_set, _)| *is_set).map(|(_, flag)| flag).sum();
            let corner = -anchor(shown.get_tileset().object_alignment) * size;
            let picture =
                place * DAffine2::from_translation(corner + dvec2(0.0, size.y)) * tile.framed(size, flags);
            if object.traits.class.is_empty() {
                object.traits.class.clone_from(&tile.traits.class);
            }
            object.place = place * DAffine2::from_translation(corner + tile.offset * size / tile.size);
            (object.figure, object.is_marker, object.tile) = (Figure::Box(size), true, Some((tile, picture)));
        }
        Some(object)
    }
}

/// Where a tile object's position is, as shares of its size from its top left corner.
fn anchor(alignment: ObjectAlignment) -> DVec2 {
    use ObjectAlignment::*;
    let x = match alignment {
        Unspecified | TopLeft | Left | BottomLeft => 0.0,
        Top | Center | Bottom => 0.5,
        TopRight | Right | BottomRight => 1.0,
    };
    let y = match alignment {
        TopLeft | Top | TopRight => 0.0,
        Left | Center | Right => 0.5,
        Unspecified | BottomLeft | Bottom | BottomRight => 1.0,
    };
    dvec2(x, y)
}

fn tile(tileset: &Tileset, id: u32) -> Tile {
    let mut tile = Tile {
        size: uvec2(tileset.tile_width, tileset.tile_height).as_dvec2(),
        offset: ivec2(tileset.offset_x, tileset.offset_y).as_dvec2(),
        fits_cell: tileset.tile_render_size == TileRenderSize::Grid,
        keeps_aspect: tileset.fill_mode == FillMode::PreserveAspectFit,
        ..Tile::default()
    };
    if let Some(data) = tileset.get_tile(id) {
        tile.traits = traits(&data.user_type, &data.properties);
        tile.size = data.image_rect.map_or(tile.size, |part| ivec2(part.width, part.height).as_dvec2());
        let objects = data.collision.iter().flat_map(|group| group.object_data());
        tile.shapes = objects.filter_map(|object| drawn(object, DVec2::ZERO)).collect();
    }
    Tile { size: tile.size.max(DVec2::ONE), ..tile }
}

fn traits(class: &str, properties: &tiled::Properties) -> Traits {
    let texts = properties.iter().filter_map(|(name, value)| match value {
        PropertyValue::StringValue(text) => Some((name.clone(), text.clone())),
        _ => None,
    });
    Traits { class: class.to_owned(), properties: texts.collect(), values: Vec::new() }
}

/// An object turns clockwise about its position.
fn drawn(object: &ObjectData, origin: DVec2) -> Option<(Figure, DAffine2)> {
    let listed = |points: &[(f32, f32)]| points.iter().map(|&(x, y)| exact(x, y)).collect();
    let figure = match object.shape {
        ObjectShape::Rect { width, height } => Figure::sized(Figure::Box, exact(width, height)),
        ObjectShape::Ellipse { width, height } => Figure::sized(Figure::Ellipse, exact(width, height)),
        ObjectShape::Capsule { width, height } => Figure::sized(Figure::Capsule, exact(width, height)),
        ObjectShape::Polygon { ref points } if points.len() > 2 => Figure::Polygon(listed(points)),
        ObjectShape::Polygon { ref points } | ObjectShape::Polyline { ref points } => {
            Figure::Line(listed(points))
        }
        ObjectShape::Point(..) => Figure::Line(vec![DVec2::ZERO]),
        ObjectShape::Text { .. } => return None,
    };
    let angle = f64::from(object.rotation).to_radians();
    Some((figure, DAffine2::from_angle_translation(angle, origin + exact(object.x, object.y))))
}
