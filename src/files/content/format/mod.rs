//! The format of a content file: its sections, and which key fills which field.
//!
//! After a change here, `make schema` rewrites the schema and the tables of the manual.

mod actors;
pub(super) mod builds;
mod encounters;
pub(super) mod levels;
mod weapons;
mod world;

use bytemuck::{pod_collect_to_vec, pod_read_unaligned as record};

use super::shape::{Key, Section, Shape};
use crate::base::DefKind;
use crate::model::defs::{Archetype, Definition, Encounter, LevelDef, Pattern};

pub(super) use self::actors::STEERING;
pub(super) use self::world::{CURVES, RULES, WORLD};

/// The newest version of the content format that this release reads.
pub const CONTENT_VERSION: u32 = 1;

/// The top-level keys that are not in `SECTIONS`.
pub(super) const OTHER_KEYS: [&str; 14] = [
    "$schema",
    "version",
    "world",
    "start",
    "rules",
    "pools",
    "curves",
    "scripts",
    "signals",
    "counters",
    "tags",
    "stats",
    "modifiers",
    "offers",
];

pub(super) static SECTIONS: [Section; 12] = [
    Section {
        key: "actors",
        kind: DefKind::ACTOR,
        shape: &actors::ACTOR,
        build: |def, draft| {
            Archetype {
                def: record(def),
                emitters: draft.ids,
                phases: pod_collect_to_vec(&draft.rows),
                _non_exhaustive: (),
            }
            .into()
        },
    },
    Section {
        key: "emitters",
        kind: DefKind::EMITTER,
        shape: &weapons::EMITTER,
        build: |def, _| Definition::Emitter(record(def)),
    },
    Section {
        key: "projectiles",
        kind: DefKind::PROJECTILE,
        shape: &weapons::PROJECTILE,
        build: |def, _| Definition::Projectile(record(def)),
    },
    Section {
        key: "areas",
        kind: DefKind::AREA,
        shape: &weapons::AREA,
        build: |def, _| Definition::Area(record(def)),
    },
    Section {
        key: "effects",
        kind: DefKind::EFFECT,
        shape: &weapons::EFFECT,
        build: |def, _| Definition::Effect(record(def)),
    },
    Section {
        key: "pickups",
        kind: DefKind::PICKUP,
        shape: &actors::PICKUP,
        build: |def, _| Definition::Pickup(record(def)),
    },
    Section {
        key: "waves",
        kind: DefKind::WAVE,
        shape: &encounters::WAVE,
        build: |def, _| Definition::Wave(record(def)),
    },
    Section {
        key: "patterns",
        kind: DefKind::PATTERN,
        shape: &encounters::PATTERN,
        build: |_, draft| Pattern { parts: pod_collect_to_vec(&draft.rows), _non_exhaustive: () }.into(),
    },
    Section {
        key: "encounters",
        kind: DefKind::ENCOUNTER,
        shape: &encounters::ENCOUNTER,
        build: |def, draft| {
            let (waves, encounters) = draft.ids.iter().partition(|id| id.kind() == DefKind::WAVE);
            Encounter {
                def: record(def),
                groups: pod_collect_to_vec(&draft.rows),
                waves,
                encounters,
                _non_exhaustive: (),
            }
            .into()
        },
    },
    Section {
        key: "tiles",
        kind: DefKind::TILE,
        shape: &levels::TILE,
        build: |def, _| Definition::Tile(record(def)),
    },
    Section {
        key: "places",
        kind: DefKind::PLACE,
        shape: &levels::PLACE,
        build: |def, _| Definition::Place(record(def)),
    },
    Section {
        key: "levels",
        kind: DefKind::LEVEL,
        shape: &levels::LEVEL,
        build: |def, _| record::<LevelDef>(def).into(),
    },
];

impl Shape {
    const fn new(
        noun: &'static str,
        defaults: fn(f32, Option<&str>) -> Vec<u8>,
        keys: &'static [Key],
    ) -> Self {
        Self { noun, keys, needs_first: false, has_short_form: false, defaults }
    }

    const fn needing_first(self) -> Self {
        Self { needs_first: true, ..self }
    }

    const fn with_short_form(self) -> Self {
        Self { has_short_form: true, ..self.needing_first() }
    }
}
