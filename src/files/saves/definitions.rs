//! The stored form of one definition, and of a table of pools.

use std::borrow::Cow;

use super::message::{self, Listed, Lists};
use super::tagged::{Tag, impossible, newer};
use crate::base::random::Pools;
use crate::base::{DefKind, Result, check};
use crate::model::defs::{Archetype, Definition, Encounter, Level, Pattern};

/// Gives each list of each kind of definition its tag, for life. The number of its kind goes before them.
macro_rules! definitions {
    (
        $($plain:ident($plain_kind:ident);)+
        --
        $($variant:ident($kind:ident): $item:ident { $($tag:literal $list:ident),+ })+
    ) => {
        fn put_lists(definition: &Definition, out: &mut Vec<u8>) {
            match definition {
                $(Definition::$plain(def) => def.put(1, out),)+
                $(Definition::$variant(item) => { $(item.$list.put($tag, out);)+ })+
            }
        }

        fn take_lists(kind: DefKind, lists: &mut Lists) -> Result<Definition> {
            Ok(match kind {
                $(DefKind::$plain_kind => Definition::$plain(Listed::take(1, lists)?),)+
                $(DefKind::$kind => {
                    Definition::$variant($item { $($list: Listed::take($tag, lists)?,)+ _non_exhaustive: () })
                })+
                _ => return Err(newer(format_args!("the kind of definition {} is unknown to this one", kind.0))),
            })
        }
    };
}

definitions! {
    Projectile(PROJECTILE);
    Area(AREA);
    Pickup(PICKUP);
    Effect(EFFECT);
    Emitter(EMITTER);
    Wave(WAVE);
    Tile(TILE);
    Place(PLACE);
    --
    Actor(ACTOR): Archetype { 1 def, 2 emitters, 3 phases }
    Pattern(PATTERN): Pattern { 1 parts }
    Encounter(ENCOUNTER): Encounter { 1 def, 2 groups, 3 waves, 4 encounters }
    Level(LEVEL): Level { 1 def, 2 tiles, 3 terrain, 4 corners }
}

impl Listed<'_> for Definition {
    fn put(&self, tag: u32, out: &mut Vec<u8>) {
        message::list(out, tag, 1, |out| {
            message::put(out, self.kind().0);
            message::write(out, |out| put_lists(self, out));
        });
    }

    fn take(tag: u32, lists: &mut Lists) -> Result<Self> {
        let mut rest = lists.bytes(Tag(tag))?;
        let kind = DefKind(message::get(&mut rest)?);
        message::read_all(rest, |lists| take_lists(kind, lists))
    }
}

impl Listed<'_> for Cow<'_, Pools> {
    fn put(&self, tag: u32, out: &mut Vec<u8>) {
        message::write_each(out, tag, self.names(), |out, pool| {
            pool.put(1, out);
            message::write_each(out, 2, self.entries(pool), |out, entry| {
                entry.name.as_str().put(1, out);
                entry.weight.put(2, out);
            });
        });
    }

    fn take(tag: u32, lists: &mut Lists) -> Result<Self> {
        let mut pools = Pools::default();
        message::read_each(lists, tag, |lists| {
            let (pool, mut rows) = (Listed::take(1, lists)?, Vec::new());
            message::read_each(lists, 2, |lists| {
                let entry: &str = Listed::take(1, lists)?;
                // A row is far larger in memory than one with no name is in a file.
                check::name("entry", entry)?;
                rows.push((pool, entry, Listed::take(2, lists)?));
                Ok(())
            })?;
            if rows.is_empty() || pools.has(pool) {
                return Err(impossible("a pool is empty, or is there twice"));
            }
            Pools::from_stored_rows(&rows).map(|pool| pools.merge(&pool))
        })?;
        Ok(Cow::Owned(pools))
    }
}
