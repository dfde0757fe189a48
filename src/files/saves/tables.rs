//! The one list of a world's tables, which hashing, saving, restoring and comparing all walk.

use std::fmt::Debug;

use bytemuck::Pod;

use super::file::Tag;
use crate::state::{Actors, Globals, State};

/// What a table is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Role {
    /// It decides what happens next, so the hash covers it.
    Future,
    /// It only changes what the host is shown.
    Shown,
}

pub(super) struct Table<C> {
    pub(super) tag: Tag,
    /// What a row is, and after a full stop, which part of that.
    pub(super) name: &'static str,
    pub(super) role: Role,
    pub(super) column: C,
}

/// Plain rows of any one type.
pub(super) trait Column {
    fn row_size(&self) -> usize;
    fn bytes(&self) -> &[u8];
    /// The bytes of `count` rows, for the caller to overwrite, unless it can't hold that many.
    fn resized(&mut self, count: usize) -> Option<&mut [u8]>;
    fn row(&self, row: usize) -> &dyn Debug;
}

impl<T: Pod + Debug> Column for Vec<T> {
    fn row_size(&self) -> usize {
        size_of::<T>()
    }

    fn bytes(&self) -> &[u8] {
        bytemuck::cast_slice(self)
    }

    fn resized(&mut self, count: usize) -> Option<&mut [u8]> {
        self.resize(count, T::zeroed());
        Some(bytemuck::cast_slice_mut(self))
    }

    fn row(&self, row: usize) -> &dyn Debug {
        &self[row]
    }
}

macro_rules! single_rows {
    ($($row:ty),+) => {$(
        impl Column for $row {
            fn row_size(&self) -> usize {
                size_of::<Self>()
            }

            fn bytes(&self) -> &[u8] {
                bytemuck::bytes_of(self)
            }

            fn resized(&mut self, count: usize) -> Option<&mut [u8]> {
                (count == 1).then(|| bytemuck::bytes_of_mut(self))
            }

            fn row(&self, _: usize) -> &dyn Debug {
                self
            }
        }
    )+};
}

single_rows!(Globals, u32, u64);

/// The patterns name every field, so that state which is added without a table does not compile.
/// A comparison reports the first table that differs, so causes come before their effects.
macro_rules! lister {
    ($function:ident $(, $mutable:tt)?) => {
        pub(super) fn $function(state: &$($mutable)? State) -> [Table<&$($mutable)? dyn Column>; 31] {
            use Role::*;
            let State {
                globals, actors, statuses, emitters, projectiles, marks, areas, pickups, terrain, waves, dying, doomed,
                events, event_mask, ..
            } = state;
            let Actors { store, vitals, facings } = actors;
            let list: [(&Tag, &str, Role, &$($mutable)? dyn Column); 31] = [
                (b"AROW", "actor", Future, &$($mutable)? store.rows),
                (b"AVIT", "actor", Future, vitals),
                (b"AFAC", "actor.facing", Future, facings),
                (b"STAT", "status", Future, statuses),
                (b"GUNS", "emitter", Future, emitters),
                (b"PROW", "projectile", Future, &$($mutable)? projectiles.rows),
                (b"MARK", "mark", Future, marks),
                (b"EROW", "area", Future, &$($mutable)? areas.rows),
                (b"KROW", "pickup", Future, &$($mutable)? pickups.rows),
                (b"TROW", "terrain", Future, &$($mutable)? terrain.rows),
                (b"WAVE", "wave", Future, waves),
                (b"DIES", "death", Future, dying),
                (b"DOOM", "burial", Future, doomed),
                (b"GLOB", "world", Future, globals),
                (b"ASLT", "actor slot", Future, &$($mutable)? store.slots),
                (b"AFRE", "free actor slot", Future, &$($mutable)? store.free),
                (b"PSLT", "projectile slot", Future, &$($mutable)? projectiles.slots),
                (b"PFRE", "free projectile slot", Future, &$($mutable)? projectiles.free),
                (b"ESLT", "area slot", Future, &$($mutable)? areas.slots),
                (b"EFRE", "free area slot", Future, &$($mutable)? areas.free),
                (b"KSLT", "pickup slot", Future, &$($mutable)? pickups.slots),
                (b"KFRE", "free pickup slot", Future, &$($mutable)? pickups.free),
                (b"TSLT", "terrain slot", Future, &$($mutable)? terrain.slots),
                (b"TFRE", "free terrain slot", Future, &$($mutable)? terrain.free),
                (b"EVNT", "unread event", Shown, events),
                (b"MASK", "event mask", Shown, event_mask),
                (b"ALUK", "actor.look", Shown, &$($mutable)? store.looks),
                (b"PLUK", "projectile.previous", Shown, &$($mutable)? projectiles.looks),
                (b"ELUK", "area.look", Shown, &$($mutable)? areas.looks),
                (b"KLUK", "pickup.previous", Shown, &$($mutable)? pickups.looks),
                (b"TLUK", "terrain.look", Shown, &$($mutable)? terrain.looks),
            ];
            list.map(|(tag, name, role, column)| Table { tag: *tag, name, role, column })
        }
    };
}

lister!(of);
lister!(of_mut, mut);
