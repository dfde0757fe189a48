//! The one list of a world's tables, which hashing, saving, restoring and comparing all walk.

use super::column::{Column, Holder};
use super::file::Tables;
use super::format1;
use super::tagged::Tag;
use crate::base::Result;
use crate::state::{Actors, State};

/// What a table is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Role {
    /// It decides what happens next, so the hash covers it.
    Future,
    /// It only changes what the host is shown.
    Shown,
}

pub(super) struct About {
    /// What a row is, and after a full stop, which part of that.
    pub(super) name: &'static str,
    pub(super) role: Role,
    /// The size of its rows in format 1, if it is that old.
    pub(super) first_width: Option<usize>,
}

macro_rules! tables {
    ($($tag:literal $role:ident $name:literal = $($field:ident).+;)+) => {
        pub(super) const COUNT: usize = [$($tag),+].len();

        pub(super) static ABOUT: [About; COUNT] =
            [$(About { name: $name, role: Role::$role, first_width: format1::width_of(Tag::of($tag)) }),+];

        pub(super) fn columns(state: &State) -> [(Tag, Column<'_>); COUNT] {
            [$((Tag::of($tag), state.$($field).+.column())),+]
        }

        pub(super) fn holders(state: &State) -> [&dyn Holder; COUNT] {
            [$(&state.$($field).+),+]
        }

        /// Overwrites every table with a file's.
        pub(super) fn unpack(state: &mut State, file: &mut Tables) -> Result<()> {
            let holders: [(Tag, &mut dyn Holder); COUNT] = [$((Tag::of($tag), &mut state.$($field).+)),+];
            holders.into_iter().try_for_each(|(tag, holder)| holder.unpack(&file.take(tag)))
        }
    };
}

// A table keeps its tag for life, and those of format 1 keep their order among themselves. A comparison
// reports the first table that differs, so causes come before their effects.
tables! {
    b"AROW" Future "actor" = actors.store.rows;
    b"AVIT" Future "actor" = actors.vitals;
    b"AFAC" Future "actor.facing" = actors.facings;
    b"STAT" Future "status" = statuses;
    b"GUNS" Future "emitter" = emitters;
    b"PROW" Future "projectile" = projectiles.rows;
    b"MARK" Future "mark" = marks;
    b"EROW" Future "area" = areas.rows;
    b"KROW" Future "pickup" = pickups.rows;
    b"TROW" Future "terrain" = terrain.rows;
    b"WAVE" Future "wave" = waves;
    b"DIES" Future "death" = dying;
    b"DOOM" Future "burial" = doomed;
    b"GLOB" Future "world" = globals;
    b"ASLT" Future "actor slot" = actors.store.slots;
    b"AFRE" Future "free actor slot" = actors.store.free;
    b"PSLT" Future "projectile slot" = projectiles.slots;
    b"PFRE" Future "free projectile slot" = projectiles.free;
    b"ESLT" Future "area slot" = areas.slots;
    b"EFRE" Future "free area slot" = areas.free;
    b"KSLT" Future "pickup slot" = pickups.slots;
    b"KFRE" Future "free pickup slot" = pickups.free;
    b"TSLT" Future "terrain slot" = terrain.slots;
    b"TFRE" Future "free terrain slot" = terrain.free;
    b"EVNT" Shown "unread event" = events;
    b"MASK" Shown "event mask" = event_mask;
    b"ALUK" Shown "actor.look" = actors.store.looks;
    b"PLUK" Shown "projectile.previous" = projectiles.looks;
    b"ELUK" Shown "area.look" = areas.looks;
    b"KLUK" Shown "pickup.previous" = pickups.looks;
    b"TLUK" Shown "terrain.look" = terrain.looks;
}

/// This names every field, so that state which is added does not compile until its table has been thought of.
const _: fn(State) = |state| {
    #[rustfmt::skip]
    let State {
        globals: _, statuses: _, emitters: _, projectiles: _, marks: _, areas: _, pickups: _, terrain: _, waves: _,
        dying: _, doomed: _, events: _, event_mask: _, actors: Actors { store: _, vitals: _, facings: _ },
        // These are stored in their own ways.
        settings: _, catalog: _,
        // These hold nothing that outlasts a command.
        actions: _, revisions: _, emitters_unsorted: _,
    } = state;
};

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn no_two_tables_share_a_tag() {
        assert_eq!(BTreeSet::from(columns(&State::default()).map(|(tag, _)| tag.0)).len(), COUNT);
    }
}
