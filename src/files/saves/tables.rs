//! The one list of a world's tables, which hashing, saving, restoring and comparing all walk.

use super::column::Holder;
use super::file::Tables;
use super::format1;
use super::tagged::{Tag, impossible};
use crate::base::Result;
use crate::state::builds::Builds;
use crate::state::strands::Strands;
use crate::state::{Actors, Paths, State};

/// What a table is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Role {
    /// It decides what happens next, so the hash covers it.
    Future,
    /// It only changes what the host is shown.
    Shown,
}

pub(super) struct About {
    pub(super) tag: Tag,
    /// What a row is, and after a full stop, which part of that.
    pub(super) name: &'static str,
    pub(super) role: Role,
    /// The size of its rows in format 1, if it is that old.
    pub(super) first_width: Option<usize>,
}

impl About {
    /// Whether a light snapshot leaves it to the world.
    pub(super) fn is_held(&self) -> bool {
        [b"TROW", b"TSLT", b"TFRE", b"TLUK", b"WPAT"].map(Tag::of).contains(&self.tag)
    }
}

macro_rules! tables {
    ($($tag:literal $role:ident $name:literal = $($field:ident).+;)+) => {
        pub(super) const COUNT: usize = [$($tag),+].len();

        pub(super) static ABOUT: [About; COUNT] =
            [$(About { tag: Tag::of($tag), name: $name, role: Role::$role, first_width: format1::width_of(Tag::of($tag)) }),+];

        pub(super) fn holders(state: &State) -> [&dyn Holder; COUNT] {
            [$(&state.$($field).+),+]
        }

        /// Overwrites every table with a file's, but for those that are held if the file is `light`.
        pub(super) fn unpack(state: &mut State, file: &mut Tables, light: bool) -> Result<()> {
            let holders: [&mut dyn Holder; COUNT] = [$(&mut state.$($field).+),+];
            for (about, holder) in ABOUT.iter().zip(holders).filter(|(about, _)| !(light && about.is_held())) {
                holder.unpack(&file.take(about.tag))?;
            }
            state.builds.powers.reindex();
            state.builds.quiet_until = 0;
            if state.notes.reindex() { Ok(()) } else { Err(impossible("a counter is there twice")) }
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
    b"HOLS" Future "holstered emitter" = holstered;
    b"PROW" Future "projectile" = projectiles.rows;
    b"MARK" Future "mark" = marks;
    b"EROW" Future "area" = areas.rows;
    b"KROW" Future "pickup" = pickups.rows;
    b"TROW" Future "terrain" = terrain.rows;
    b"GRID" Future "level" = tiling;
    b"AOWN" Future "actor.encounter" = actors.owners;
    b"VSIT" Future "visit" = visits;
    b"ZRUN" Future "zone encounter" = zone_runs;
    b"AHWY" Future "actor.headway" = actors.headways;
    b"ASTR" Future "actor.strain" = actors.strains;
    b"WFLD" Future "field" = paths.fields;
    b"WSRC" Future "field source" = paths.now.sources;
    b"WSR2" Future "next field source" = paths.next.sources;
    b"WIDX" Future "field patch" = paths.now.patches;
    b"WID2" Future "next field patch" = paths.next.patches;
    b"WPAT" Future "line of a patch" = paths.patches;
    b"WTRP" Future "trip" = paths.trips;
    b"WDBT" Future "trip budget" = paths.debt;
    b"AMND" Future "actor.mind" = actors.store.extras;
    b"PCRS" Future "projectile.course" = projectiles.extras;
    b"SROW" Future "script" = strands.rows;
    b"SALM" Future "script.alarm" = strands.alarms;
    b"SWRD" Future "variable of a script" = strands.words;
    b"SMAD" Future "count of scripts" = strands.made;
    b"SKPT" Future "count of variables" = strands.kept_words;
    b"SGLD" Future "course" = strands.glides;
    b"NOTE" Future "counter" = notes.rows;
    b"BHLD" Future "modifier" = builds.held;
    b"BROW" Future "build" = builds.rows;
    b"BOFR" Future "offer" = builds.offers;
    b"BPOW" Future "stats of a weapon" = builds.powers.rows;
    b"BTOK" Future "count of modifiers" = builds.tokens;
    b"ALNK" Future "actor.build" = actors.store.links;
    b"PLNK" Future "projectile.stats" = projectiles.links;
    b"ELNK" Future "area.stats" = areas.links;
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
    b"EGLO" Shown "area that has ended" = afterglow;
    b"KLUK" Shown "pickup.previous" = pickups.looks;
    b"TLUK" Shown "terrain.look" = terrain.looks;
}

/// This names every field, so that state which is added does not compile until its table has been thought of.
const _: fn(State) = |state| {
    #[rustfmt::skip]
    let State {
        globals: _, statuses: _, emitters: _, projectiles: _, marks: _, areas: _, pickups: _, terrain: _, waves: _,
        dying: _, doomed: _, events: _, event_mask: _, actors: Actors { store: _, vitals: _, facings: _, owners: _, headways: _, strains: _ },
        holstered: _, tiling: _, visits: _, zone_runs: _, afterglow: _, notes: _,
        strands: Strands { rows: _, alarms: _, words: _, made: _, kept_words: _, glides: _ },
        builds: Builds { rows: _, held: _, offers: _, powers: _, tokens: _, quiet_until: _ },
        paths: Paths { fields: _, now: _, next: _, patches: _, trips: _, debt: _ },
        // These are stored in their own ways.
        settings: _, catalog: _, tiles: _,
        // These hold nothing that outlasts a command.
        actions: _, shed: _, revisions: _, emitters_unsorted: _,
    } = state;
};

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn no_two_tables_share_a_tag() {
        assert_eq!(BTreeSet::from(ABOUT.each_ref().map(|about| about.tag.0)).len(), COUNT);
    }
}
