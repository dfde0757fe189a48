//! A content file's level laid flat: the tile in each cell, and the outline of each thing.

use std::collections::BTreeMap;

use glam::{IVec2, ivec2};
use stockade::{DefId, Definition, Level, LevelFlags, Terrain, TerrainKind, TileDef, Vec2, World};

use super::figure::{Extent, Figure, union};

pub struct Plan<'a> {
    pub level: &'a Level,
    /// The kinds of tile that its rows have.
    pub kinds: BTreeMap<DefId, TileDef>,
    /// One for each row of its terrain.
    pub figures: Vec<Figure>,
    cells: Vec<DefId>,
}

/// The box round a level's rows, if it has any.
pub fn rows_extent(Level { def, .. }: &Level) -> Option<Extent> {
    let size = def.tile_size * Vec2::new(def.width as f32, def.height as f32);
    (size.min_element() > 0.0).then_some([def.origin, def.origin + size])
}

/// The box round all that a level has, if it has anything.
pub fn extent(level: &Level) -> Option<Extent> {
    level.terrain.iter().map(|row| Figure::of(row, level).extent()).chain(rows_extent(level)).reduce(union)
}

impl<'a> Plan<'a> {
    pub fn new(world: &World, level: &'a Level) -> Self {
        let (width, mut kinds) = (level.def.width as usize, BTreeMap::new());
        let mut cells = vec![DefId::default(); width * level.def.height as usize];
        // A file's fills are runs along its rows.
        for fill in &level.tiles {
            cells[fill.y as usize * width + fill.x as usize..][..fill.width as usize].fill(fill.kind);
            kinds.entry(fill.kind).or_insert_with(|| match world.definition(fill.kind) {
                Ok(Definition::Tile(tile)) => tile,
                _ => TileDef::default(),
            });
        }
        let figures = level.terrain.iter().map(|row| Figure::of(row, level)).collect();
        Self { level, kinds, figures, cells }
    }

    pub fn y_up(&self) -> bool {
        self.level.def.flags.contains(LevelFlags::Y_UP)
    }

    /// The y of a line of its text, counted from the top. It also gives the line of a y.
    pub fn flipped(&self, index: i32) -> i32 {
        if self.y_up() { self.level.def.height as i32 - 1 - index } else { index }
    }

    pub fn cell_at(&self, point: Vec2) -> IVec2 {
        ((point - self.level.def.origin) / self.level.def.tile_size).floor().as_ivec2()
    }

    pub fn center_of(&self, cell: IVec2) -> Vec2 {
        self.level.def.origin + (cell.as_vec2() + 0.5) * self.level.def.tile_size
    }

    /// How many columns and rows it has.
    pub fn size(&self) -> IVec2 {
        ivec2(self.level.def.width as i32, self.level.def.height as i32)
    }

    pub fn has(&self, cell: IVec2) -> bool {
        cell.min_element() >= 0 && cell.cmplt(self.size()).all()
    }

    /// The tile in a cell, unless that is empty or beyond its rows.
    pub fn tile(&self, cell: IVec2) -> Option<(DefId, &TileDef)> {
        let kind = self.has(cell).then(|| self.cells[(cell.y * self.size().x + cell.x) as usize])?;
        Some((kind, self.kinds.get(&kind)?))
    }

    pub fn things(&self) -> impl Iterator<Item = (&'a Terrain, &Figure)> {
        self.level.terrain.iter().zip(&self.figures)
    }

    pub fn of_kind(&self, kind: TerrainKind) -> impl Iterator<Item = (&'a Terrain, &Figure)> {
        self.things().filter(move |(row, _)| row.kind == kind)
    }

    /// Its obstacles and hazard zones that are off the grid.
    pub fn shapes(&self) -> impl Iterator<Item = (&'a Terrain, &Figure)> {
        self.things().filter(|(row, _)| {
            !matches!(row.kind, TerrainKind::MARKER | TerrainKind::ZONE | TerrainKind::DOOR)
        })
    }
}
