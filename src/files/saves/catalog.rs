//! The stored form of a world's content, and its hash.

use std::borrow::Cow;

use xxhash_rust::xxh3::xxh3_64;

use super::format1;
use super::message::{self, Listed, Lists};
use super::tagged::impossible;
use crate::base::check::Scale;
use crate::base::math::CurvePoint;
use crate::base::random::Pools;
use crate::base::{DefId, DefKind, Result};
use crate::model::builds::{Deck, Innate, Modifier, Part};
use crate::model::catalog::{Catalog, Encoded};
use crate::model::defs::CurveKind;
use crate::model::programs::Program;

const DEFINITIONS: u32 = 1;
const POOL_NAMES: u32 = 2;
const POOLS: u32 = 3;
const RULES: u32 = 4;
/// One message, in which each curve's tag is its kind plus one.
const CURVES: u32 = 5;
/// Those of the kinds from scripts on, which have no `Definition`.
const NAMES: u32 = 6;
const PROGRAMS: u32 = 7;
/// Stats, modifiers, offers, and what archetypes start with.
const BUILDS: u32 = 8;

pub(crate) fn encoded(catalog: &Catalog) -> &Encoded {
    catalog.encoded.get_or_init(|| {
        let mut bytes = Vec::new();
        message::write(&mut bytes, |out| put_lists(catalog, out));
        // Content that uses nothing newer keeps the hash that it had in format 1.
        let hash = xxh3_64(format1::content_as_it_was(&bytes).as_deref().unwrap_or(&bytes));
        Encoded { bytes, hash }
    })
}

fn put_lists(catalog: &Catalog, out: &mut Vec<u8>) {
    message::write_each(out, DEFINITIONS, catalog.definitions(), |out, (name, definition)| {
        name.put(1, out);
        definition.put(2, out);
    });
    let pool_names = catalog.ids(DefKind::POOL).filter_map(|id| catalog.name(id));
    message::write_each(out, POOL_NAMES, pool_names, |out, name| name.put(1, out));
    Cow::Borrowed(catalog.pools()).put(POOLS, out);
    catalog.rules().put(RULES, out);
    message::write_each(out, CURVES, [catalog.curves()], |out, curves| {
        (1..).zip(curves).for_each(|(tag, points)| points.put(tag, out));
    });
    let names = DefKind::all().filter(is_mere_name).flat_map(|kind| catalog.ids(kind));
    message::write_each(out, NAMES, names, |out, id| {
        id.kind().0.put(1, out);
        catalog.name(id).unwrap_or_default().put(2, out);
    });
    message::write_each(out, PROGRAMS, catalog.programs.iter(), |out, (id, program)| {
        let Program { head, code, triggers, states, emitters } = program;
        id.put(1, out);
        head.put(2, out);
        code.put(3, out);
        triggers.put(4, out);
        states.put(5, out);
        emitters.put(6, out);
    });
    message::write_each(out, BUILDS, catalog.builds.parts(), |out, (id, part)| {
        id.put(1, out);
        put_part(&part, out);
    });
}

/// Gives each list of each part of a build its tag, for life.
macro_rules! parts {
    ($($variant:ident($kind:ident) { $($tag:literal $list:ident),+ })+) => {
        fn put_part(part: &Part, out: &mut Vec<u8>) {
            match part {
                Part::Stat(def) => def.put(2, out),
                $(Part::$variant(def) => { $(def.$list.put($tag, out);)+ })+
            }
        }

        fn take_part(kind: DefKind, lists: &mut Lists) -> Result<Part> {
            Ok(match kind {
                $(DefKind::$kind => Part::$variant($variant { $($list: Listed::take($tag, lists)?),+ }),)+
                _ => Part::Stat(Listed::take(2, lists)?),
            })
        }
    };
}

parts! {
    Modifier(MODIFIER) { 2 terms, 3 changes, 4 only, 5 emitters, 6 requires, 7 excludes, 8 replaces }
    Deck(OFFER) { 2 choices, 3 cards, 4 slots }
    Innate(ACTOR) { 2 changes, 3 modifiers, 4 offer }
}

fn is_mere_name(kind: &DefKind) -> bool {
    kind.0 >= DefKind::SCRIPT.0
}

fn take_behaviours(catalog: &mut Catalog, lists: &mut Lists) -> Result<()> {
    message::read_each(lists, NAMES, |lists| {
        let kind = Some(DefKind(Listed::take(1, lists)?)).filter(is_mere_name);
        catalog
            .declare(kind.ok_or_else(|| impossible("a name lacks its definition"))?, Listed::take(2, lists)?)
            .map(drop)
    })?;
    message::read_each(lists, PROGRAMS, |lists| {
        let program = Program {
            head: Listed::take(2, lists)?,
            code: Listed::take(3, lists)?,
            triggers: Listed::take(4, lists)?,
            states: Listed::take(5, lists)?,
            emitters: Listed::take(6, lists)?,
        };
        catalog.set_program(Listed::take(1, lists)?, Some(program))
    })
}

/// Reads the stored form, and checks all of it.
pub(crate) fn decode(bytes: &[u8], scale: Scale) -> Result<Catalog> {
    let mut catalog = Catalog::empty(scale);
    message::read_all(bytes, |lists| {
        message::read_each(lists, DEFINITIONS, |lists| {
            catalog.define_unchecked(Listed::take(1, lists)?, Listed::take(2, lists)?).map(drop)
        })?;
        message::read_each(lists, POOL_NAMES, |lists| {
            catalog.declare(DefKind::POOL, Listed::take(1, lists)?).map(drop)
        })?;
        Cow::<Pools>::take(POOLS, lists).and_then(|pools| catalog.merge_pools(&pools))?;
        take_behaviours(&mut catalog, lists)?;
        message::read_each(lists, BUILDS, |lists| {
            let id: DefId = Listed::take(1, lists)?;
            catalog.set_part(id, take_part(id.kind(), lists)?)
        })?;
        catalog.set_rules(Listed::take(RULES, lists)?)?;
        message::read_each(lists, CURVES, |lists| {
            (0..catalog.curves().len() as u32).try_for_each(|kind| {
                catalog.set_curve(CurveKind(kind), &Vec::<CurvePoint>::take(kind + 1, lists)?)
            })
        })
    })?;
    catalog.link_builds().map_err(|knot| catalog.explain(knot))?;
    catalog.check_all().map(|()| catalog)
}
