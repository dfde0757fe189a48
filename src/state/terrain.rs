//! Terrain as it is stored: every kind but tiles.

use bytemuck::{Pod, Zeroable};
use glam::Vec2;

use super::store::{Shared, Store, entities};
use super::things::Look;
use crate::base::{DefId, TerrainId};
use crate::model::defs::{BlockFlags, ShapeKind, TerrainFlags, TerrainKind};
use crate::model::shapes::Shape;

/// Terrain of any kind.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
pub(crate) struct TerrainState {
    pub(crate) id: TerrainId,
    pub(crate) user: u64,
    pub(crate) hp: f64,
    /// 0 for the kinds that can't be broken.
    pub(crate) max_hp: f64,
    pub(crate) shape: Shape,
    pub(crate) kind: TerrainKind,
    pub(crate) shape_kind: ShapeKind,
    pub(crate) half_size: Vec2,
    pub(crate) angle: f32,
    pub(crate) dps: f32,
    pub(crate) chunk: [i32; 2],
    /// Empty if it is what its kind usually blocks.
    pub(crate) blocks: BlockFlags,
    pub(crate) flags: TerrainFlags,
    pub(crate) place: DefId,
    pub(crate) zone: DefId,
}

impl TerrainState {
    #[inline]
    pub(crate) fn is_broken(&self) -> bool {
        self.max_hp > 0.0 && self.hp <= 0.0
    }

    pub(crate) fn kind_bit(&self) -> u32 {
        1 << self.kind.0
    }

    /// False for what is broken, and for an open door.
    #[inline]
    pub(crate) fn stands(&self) -> bool {
        let shut = self.flags.intersects(TerrainFlags::SHUT.union(TerrainFlags::LOCKED));
        if self.kind == TerrainKind::DOOR { shut } else { !self.is_broken() }
    }

    /// What it blocks while it stands.
    #[inline]
    pub(crate) fn could_block(&self) -> BlockFlags {
        let usual = self.blocks.is_empty() && self.kind.is_solid();
        if usual { self.kind.usual_blocks() } else { self.blocks }
    }
}

#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub(crate) struct TerrainLook {
    /// A hazard zone's pulse phase.
    pub(crate) phase: f64,
    /// Its `previous` is unused.
    pub(crate) look: Look,
}

entities!(TerrainState: TerrainId);

pub(crate) type TerrainStore = Store<TerrainState, TerrainLook, Shared>;

impl TerrainStore {
    /// The rows of some kinds, in order. It passes over pages that have none.
    pub(crate) fn rows_of(
        &self,
        kinds: &[TerrainKind],
    ) -> impl DoubleEndedIterator<Item = usize> + Clone + use<'_> {
        let wanted = kinds.iter().fold(0, |set, kind| set | 1u32.checked_shl(kind.0).unwrap_or(0));
        self.rows.of_kinds(wanted, TerrainState::kind_bit)
    }
}
