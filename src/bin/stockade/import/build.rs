//! From a level of a map, by the selectors, to a level of a content file.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use glam::{DAffine2, DVec2, dvec2};

use super::figure::Figure;
use super::grid::{Cover, Grid};
use super::ground::{Allowance, Ground};
use super::limits::{self, Budget};
use super::piece::{Bounds, Piece};
use super::scene::{FLAGS, Layer, Level, Object, Palette, Scene, Tile};
use super::select::{Choice, Kind, Selector, Selectors};
use crate::report::Result;

pub struct Built {
    pub name: String,
    pub grid: Grid,
    /// The grid with the shapes painted over it.
    pub covered: Grid,
    pub shapes: Vec<(Kind, Piece)>,
    pub places: Places,
}

#[derive(Default)]
pub struct Places {
    pub markers: Vec<Marker>,
    pub zones: Vec<(String, Piece)>,
    pub doors: Vec<(String, Piece)>,
}

pub struct Marker {
    pub name: String,
    pub class: String,
    pub position: DVec2,
}

pub fn build(
    scene: &Scene,
    level: &Level,
    selectors: &Selectors,
    allowance: &mut Allowance,
) -> Result<Built> {
    let no_tiles = Palette::new();
    let palette = |layer: &Layer| layer.palette.map_or(&no_tiles, |index| &scene.palettes[index]);
    let is_selected = |layer: &&Layer| {
        let matches = |selector: &Selector| palette(layer).values().any(|tile| selector.matches_tile(tile));
        selectors.all().any(|(_, selector)| selector.names(layer) || matches(selector))
    };
    allowance.steps.spend(level.layers.iter().map(|layer| palette(layer).len()).sum())?;
    let finest = level.layers.iter().filter(is_selected).map(|layer| layer.cell).reduce(DVec2::min);
    let cell = finest.unwrap_or(level.cell);
    let size = limits::grid(format_args!("the level {:?}", level.name), (level.size / cell).ceil())?;
    allowance.tiles.spend(size.element_product() as usize)?;

    let (mut ground, mut places) =
        (Ground::new(Grid::new(level.origin, cell, size), allowance), Places::default());
    for layer in &level.layers {
        if is_selected(&layer) {
            lay_cells(layer, palette(layer), selectors, &mut ground)?;
        }
        for object in &layer.objects {
            let choice =
                selectors.choose(|selector| selector.names(layer) || selector.matches_object(object));
            if !lay_object(object, choice, &mut ground)? {
                places.add(object, layer, selectors.is_door(object), ground.allowance)?;
            }
        }
    }
    let (grid, shapes) = ground.finish()?;
    let mut covered = grid.clone();
    for (kind, piece) in &shapes {
        covered.paint(*kind, piece, Cover::Any, &mut allowance.steps)?;
    }
    Ok(Built { name: level.name.clone(), grid, covered, shapes, places })
}

/// What a tile leaves wherever it is laid, from the top left corner of its cell.
struct Stamp {
    whole: Option<Kind>,
    parts: Vec<(Kind, Piece)>,
}

impl Stamp {
    fn new(tile: &Tile, flags: u32, cell: DVec2, choice: Choice, steps: &mut Budget) -> Result<Self> {
        let Some(kind) = choice.shapes else { return Ok(Self { whole: choice.whole, parts: Vec::new() }) };
        let frame = if tile.fits_cell { cell } else { tile.size };
        let place = DAffine2::from_translation(dvec2(0.0, cell.y)) * tile.framed(frame, flags);
        let (mut pieces, cell) = (pieces(tile, place, steps)?, Bounds { min: DVec2::ZERO, max: cell });
        steps.spend(pieces.len().saturating_pow(2).saturating_mul(100))?;
        let is_whole = choice.whole == Some(kind) || cell.is_covered_by(&pieces);
        pieces.retain(|piece| !(is_whole && cell.holds(piece.bounds())));
        let parts = pieces.into_iter().map(|piece| (kind, piece)).collect();
        Ok(Self { whole: if is_whole { Some(kind) } else { choice.whole }, parts })
    }
}

fn pieces(tile: &Tile, place: DAffine2, steps: &mut Budget) -> Result<Vec<Piece>> {
    let mut pieces = Vec::new();
    for (figure, within) in &tile.shapes {
        steps.spend(100)?;
        pieces.extend(figure.pieces(place * *within, steps)?);
    }
    Ok(pieces)
}

fn lay_cells(layer: &Layer, palette: &Palette, selectors: &Selectors, ground: &mut Ground) -> Result<()> {
    let plain = Stamp { whole: selectors.choose(|selector| selector.names(layer)).whole, parts: Vec::new() };
    let mut stamps = BTreeMap::new();
    for (start, length, cell) in layer.runs() {
        let stamp = match (palette.get(&(cell & !FLAGS)), stamps.entry(cell)) {
            (None, _) => &plain,
            (_, Entry::Occupied(known)) => known.into_mut(),
            (Some(tile), Entry::Vacant(slot)) => {
                let choice =
                    selectors.choose(|selector| selector.names(layer) || selector.matches_tile(tile));
                slot.insert(Stamp::new(tile, cell, layer.cell, choice, &mut ground.allowance.steps)?)
            }
        };
        let corner =
            |x: u32, y: u32| layer.origin + (start.as_dvec2() + dvec2(x.into(), y.into())) * layer.cell;
        if let Some(kind) = stamp.whole {
            // Cells that are off the grid become boxes, and each must break by itself.
            let step = if kind == Kind::Breakable { 1 } else { length };
            for x in (0..length).step_by(step as usize) {
                ground.fill(kind, Bounds { min: corner(x, 0), max: corner(x + step, 1) })?;
            }
        }
        for (kind, piece) in &stamp.parts {
            (0..length).try_for_each(|x| ground.add_part(*kind, piece.moved(corner(x, 0))))?;
        }
    }
    Ok(())
}

/// Whether anything came of it. A point is never taken, since it has no shape.
fn lay_object(object: &Object, choice: Choice, ground: &mut Ground) -> Result<bool> {
    let (steps, mut laid) = (&mut ground.allowance.steps, Vec::new());
    if let Some(kind) = choice.whole {
        laid.extend(object.figure.pieces(object.place, steps)?.into_iter().map(|piece| (kind, piece)));
    }
    if let (Some(kind), Some((tile, place))) = (choice.shapes, &object.tile)
        && choice.whole != Some(kind)
    {
        laid.extend(pieces(tile, *place, steps)?.into_iter().map(|piece| (kind, piece)));
    }
    let is_taken = !laid.is_empty();
    laid.into_iter().try_for_each(|(kind, piece)| ground.add(kind, piece))?;
    Ok(is_taken)
}

impl Places {
    fn add(
        &mut self,
        object: &Object,
        layer: &Layer,
        is_door: bool,
        allowance: &mut Allowance,
    ) -> Result<()> {
        let class = &object.traits.class;
        let names = [object.name.as_str(), class, layer.name()];
        let name = names.into_iter().find(|name| !name.is_empty()).unwrap_or("object");
        let is_area = is_door || !(object.is_marker || matches!(object.figure, Figure::Line(_)));
        let mut pieces =
            if is_area { object.figure.pieces(object.place, &mut allowance.steps)? } else { vec![] };
        pieces.retain(|piece| piece.half_width() >= allowance.least);
        let points = if pieces.is_empty() { object.figure.points(object.place)? } else { vec![] };
        allowance.things.spend(pieces.len() + points.len())?;
        allowance.names.spend((pieces.len() + points.len()) * name.len())?;
        let marker = |position| Marker { name: name.to_owned(), class: class.clone(), position };
        self.markers.extend(points.into_iter().map(marker));
        let areas = if is_door { &mut self.doors } else { &mut self.zones };
        areas.extend(pieces.into_iter().map(|piece| (name.to_owned(), piece)));
        Ok(())
    }
}
