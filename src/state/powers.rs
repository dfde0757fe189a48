//! The stats that shots were fired with. Equal ones share a row, which never changes.

use std::collections::HashMap;

use bytemuck::{Pod, Zeroable};
use foldhash::fast::FixedState;

use crate::base::DefId;
use crate::base::limits::MAX_ROWS;
use crate::model::stats::{Slot, Term};

/// A row of `Powers` plus one, or 0 for no stats at all.
pub(crate) type PowerId = u32;

/// The stats of one weapon of one actor at one moment.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
pub(crate) struct Power {
    /// By slot, from damage to pierce.
    pub(crate) terms: [Term; Slot::PIERCE.0 + 1],
    pub(crate) crit_chance: f32,
    /// Whether a modifier's script set it off, so that no modifier hears of its hits.
    pub(crate) is_echo: u32,
    pub(crate) crit_factor: f64,
    pub(crate) life_steal: f64,
    /// The emitter, projectile or area that they are for, and what summoned its owner. Each may be null.
    pub(crate) weapon: DefId,
    pub(crate) origin: DefId,
}

impl Power {
    pub(crate) const PLAIN: Self = Self { terms: [Term::NONE; _], crit_factor: 1.0, ..bytemuck::zeroed() };

    #[inline]
    pub(crate) fn term(&self, slot: Slot) -> &Term {
        &self.terms[slot.0]
    }
}

type Bits = [[u64; 4]; size_of::<Power>() / 32];

#[derive(Debug, Default)]
pub(crate) struct Powers {
    pub(crate) rows: Vec<Power>,
    /// It follows from the rows.
    ids: HashMap<Bits, PowerId, FixedState>,
    /// Working memory: the new id of each row as they are tidied.
    pub(super) moves: Vec<PowerId>,
}

impl Powers {
    #[inline]
    pub(crate) fn get(&self, id: PowerId) -> &Power {
        static PLAIN: Power = Power::PLAIN;
        self.rows.get((id as usize).wrapping_sub(1)).unwrap_or(&PLAIN)
    }

    /// The id of a row like this one, unless there is no room for it.
    pub(super) fn find_or_add(&mut self, power: &Power) -> Option<PowerId> {
        let (bits, next) = (bytemuck::cast(*power), self.rows.len() as u32 + 1);
        self.ids.get(&bits).copied().or_else(|| {
            (next <= MAX_ROWS).then(|| self.rows.push(*power))?;
            self.ids.insert(bits, next);
            Some(next)
        })
    }

    /// Catches up with rows that were replaced or removed.
    pub(crate) fn reindex(&mut self) {
        self.ids.clear();
        self.ids.extend(self.rows.iter().map(|power| bytemuck::cast::<Power, Bits>(*power)).zip(1..));
    }
}
