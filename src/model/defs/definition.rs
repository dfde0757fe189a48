//! Any one definition, and a table of each kind.

use serde::{Deserialize, Serialize};

use super::actors::{ActorDef, Archetype};
use super::encounters::{Encounter, EncounterDef, WaveDef};
use super::levels::{Level, LevelDef, PlaceDef, TileDef};
use super::names::Names;
use super::patterns::Pattern;
use super::table::DefTable;
use super::weapons::{AreaDef, EffectDef, EmitterDef, PickupDef, ProjectileDef};
use crate::base::{DefId, DefKind, Result, serde_forms};

/// Any one definition. Its serde form never changes, and so will lack the lists that later releases add.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Definition {
    Actor(Archetype),
    Projectile(#[serde(with = "serde_forms::record")] ProjectileDef),
    Area(#[serde(with = "serde_forms::record")] AreaDef),
    Pickup(#[serde(with = "serde_forms::record")] PickupDef),
    Effect(#[serde(with = "serde_forms::record")] EffectDef),
    Emitter(#[serde(with = "serde_forms::record")] EmitterDef),
    Wave(#[serde(with = "serde_forms::record")] WaveDef),
    Pattern(Pattern),
    Encounter(Encounter),
    Tile(#[serde(with = "serde_forms::record")] TileDef),
    Place(#[serde(with = "serde_forms::record")] PlaceDef),
    Level(Level),
}

/// Ties each variant of `Definition` to its kind, its table and the definition that holds a place.
macro_rules! definitions {
    ($($variant:ident($item:ty), $kind:ident, $table:ident, $blank:expr;)+) => {
        #[derive(Clone, Debug, Default)]
        pub(crate) struct DefTables {
            $(pub(crate) $table: DefTable<$item>,)+
        }

        $(impl From<$item> for Definition {
            fn from(item: $item) -> Self {
                Self::$variant(item)
            }
        })+

        impl Definition {
            /// What it defines.
            pub fn kind(&self) -> DefKind {
                match self { $(Self::$variant(_) => DefKind::$kind,)+ }
            }

            pub(crate) fn check(&self, names: &Names) -> Result<()> {
                match self { $(Self::$variant(item) => item.check(names),)+ }
            }

            pub(crate) fn blank(kind: DefKind) -> Option<Self> {
                match kind { $(DefKind::$kind => Some(Self::$variant($blank.into())),)+ _ => None }
            }
        }

        impl DefTables {
            pub(crate) fn set(&mut self, index: usize, definition: Definition) {
                match definition { $(Definition::$variant(item) => self.$table.set(index, item),)+ }
            }

            pub(crate) fn get(&self, id: DefId) -> Option<Definition> {
                match id.kind() {
                    $(DefKind::$kind => self.$table.0.get(id.index()).cloned().map(Definition::from),)+
                    _ => None,
                }
            }
        }
    };
}

definitions! {
    Actor(Archetype), ACTOR, actors, ActorDef::new(1.0);
    Projectile(ProjectileDef), PROJECTILE, projectiles, ProjectileDef::new(1.0);
    Area(AreaDef), AREA, areas, AreaDef::new(1.0);
    Pickup(PickupDef), PICKUP, pickups, PickupDef::new(1.0);
    Effect(EffectDef), EFFECT, effects, EffectDef::default();
    Emitter(EmitterDef), EMITTER, emitters, EmitterDef::default();
    Wave(WaveDef), WAVE, waves, WaveDef::new(1.0);
    Pattern(Pattern), PATTERN, patterns, Pattern::default();
    Encounter(Encounter), ENCOUNTER, encounters, EncounterDef::new(1.0);
    Tile(TileDef), TILE, tiles, TileDef::default();
    Place(PlaceDef), PLACE, places, PlaceDef::default();
    Level(Level), LEVEL, levels, LevelDef::new(1.0);
}

impl From<ActorDef> for Definition {
    fn from(def: ActorDef) -> Self {
        Self::Actor(def.into())
    }
}

impl From<EncounterDef> for Definition {
    fn from(def: EncounterDef) -> Self {
        Self::Encounter(def.into())
    }
}

impl From<LevelDef> for Definition {
    fn from(def: LevelDef) -> Self {
        Self::Level(def.into())
    }
}
