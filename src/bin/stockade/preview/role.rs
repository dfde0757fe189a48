//! What a tile or a shape does, in one word.

use serde::Serialize;
use stockade::{BlockFlags, Terrain, TerrainKind, TileDef};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(into = "&str")]
pub enum Role {
    /// It stops walkers and shots.
    Wall,
    /// It stops walkers, and shots pass over it.
    Pit,
    /// It stops something, but not walkers.
    Cover,
    Breakable,
    Harmful,
    Slow,
    Fast,
    Floor,
}

impl From<Role> for &'static str {
    fn from(role: Role) -> Self {
        ["wall", "pit", "cover", "breakable", "harmful", "slow", "fast", "floor"][role as usize]
    }
}

impl Role {
    pub fn of_tile(tile: &TileDef) -> Self {
        match () {
            () if tile.hp > 0.0 => Self::Breakable,
            () if tile.dps > 0.0 && !tile.blocks.contains(BlockFlags::WALKERS) => Self::Harmful,
            () if !tile.blocks.is_empty() => Self::of_obstacle(tile.blocks),
            () if tile.speed < 1.0 => Self::Slow,
            () if tile.speed > 1.0 => Self::Fast,
            () => Self::Floor,
        }
    }

    pub fn of_shape(shape: &Terrain) -> Self {
        match shape.kind {
            TerrainKind::HAZARD => Self::Harmful,
            TerrainKind::PROP | TerrainKind::PILLAR => Self::Breakable,
            _ => Self::of_obstacle(shape.blocks),
        }
    }

    fn of_obstacle(blocks: BlockFlags) -> Self {
        match (blocks.contains(BlockFlags::WALKERS), blocks.contains(BlockFlags::SHOTS)) {
            (true, true) => Self::Wall,
            (true, false) => Self::Pit,
            (false, _) => Self::Cover,
        }
    }

    pub fn word(self) -> &'static str {
        self.into()
    }
}
