//! The numbers that few things have: counters, the cooldowns of triggers, and whom a swing or a shot has met.

use std::collections::HashMap;

use bytemuck::{Pod, Zeroable};
use foldhash::fast::FixedState;

use crate::base::limits::MAX_WAITING_SCRIPTS;

#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub(crate) struct Note {
    /// The bits of an id, or 0 for the world.
    pub(crate) owner: u64,
    /// A counter, the id of what was met, or one of `keys`.
    pub(crate) key: u64,
    pub(crate) value: f64,
}

/// Keys that are no ids. Each has a top byte that no id has.
pub(crate) mod keys {
    use crate::base::DefId;

    /// How many actors a swing has hit.
    pub(crate) const HITS: u64 = 6 << 56;

    /// The tick at which a trigger has rested.
    pub(crate) fn rest(program: DefId, routine: u32) -> u64 {
        7 << 56 | u64::from(program.bits) << 24 | u64::from(routine & 0xff_ffff)
    }

    pub(crate) fn tile(cell: glam::IVec2) -> u64 {
        bytemuck::cast::<glam::IVec2, u64>(cell) ^ 0x55 << 56
    }
}

#[derive(Debug, Default)]
pub(crate) struct Notes {
    /// In the order that they were first set.
    pub(crate) rows: Vec<Note>,
    /// It follows from the rows.
    places: HashMap<[u64; 2], u32, FixedState>,
    /// How many there was no room for, since the host was last told.
    pub(super) shed: usize,
}

impl Notes {
    /// One that was never set is 0.
    pub(crate) fn get(&self, owner: u64, key: u64) -> f64 {
        self.places.get(&[owner, key]).map_or(0.0, |place| self.rows[*place as usize].value)
    }

    /// False if there is no room for it.
    pub(crate) fn set(&mut self, owner: u64, key: u64, value: f64) -> bool {
        if let Some(place) = self.places.get(&[owner, key]) {
            self.rows[*place as usize].value = value;
        } else if self.rows.len() < MAX_WAITING_SCRIPTS as usize {
            self.places.insert([owner, key], self.rows.len() as u32);
            self.rows.push(Note { owner, key, value });
        } else {
            self.shed += 1;
            return false;
        }
        true
    }

    /// True the first time that it is asked of an owner and a key.
    pub(crate) fn is_first(&mut self, owner: u64, key: u64) -> bool {
        self.get(owner, key) == 0.0 && self.set(owner, key, 1.0)
    }

    /// Catches up with rows that were replaced or removed. False if one is there twice.
    pub(crate) fn reindex(&mut self) -> bool {
        self.places.clear();
        (0..).zip(&self.rows).all(|(place, note)| self.places.insert([note.owner, note.key], place).is_none())
    }
}
