//! The names that a world knows and the pools that hold them, by which definitions refer to each other.

use std::collections::BTreeMap;

use once_cell::sync::OnceCell;

use crate::base::check::{self, Scale};
use crate::base::limits::{MAX_DEFINITIONS, MAX_STATS, MAX_TAGS};
use crate::base::random::{Pools, Rng};
use crate::base::{DefId, DefKind, Error, Result};
use crate::model::stats::Slot;

/// The pool entry that stands for no actor or no drop.
const NOTHING: &str = "nothing";

/// One kind's names, in the order that they were first given. A name keeps its place for life.
#[derive(Clone, Debug, Default)]
struct NameList {
    list: Vec<String>,
    places: BTreeMap<String, usize>,
}

impl NameList {
    fn find(&self, name: &str) -> Option<usize> {
        self.places.get(name).copied()
    }

    fn push(&mut self, name: &str) -> usize {
        self.places.insert(name.to_owned(), self.list.len());
        self.list.push(name.to_owned());
        self.list.len() - 1
    }
}

/// All that checking a definition needs: what it may refer to, and the scale of its lengths.
#[derive(Clone, Debug, Default)]
pub(crate) struct Names {
    scale: Scale,
    names: [NameList; DefKind::OFFER.0 as usize],
    pools: Pools,
    /// For each pool, whether it is known to hold only actors, only pickups, and only modifiers. No name is ever
    /// taken away, so that stays true until the pool is replaced.
    vetted: Vec<[OnceCell<()>; 3]>,
}

impl Names {
    pub(crate) fn new(scale: Scale) -> Self {
        Self { scale, ..Self::default() }
    }

    /// The id of a name, which is given one if it has none.
    pub(crate) fn declare(&mut self, kind: DefKind, name: &str) -> Result<DefId> {
        kind.check()?;
        check::name("name", name)?;
        if let Some(id) = self.find(kind, name).filter(|id| !Slot::gives_way(*id)) {
            return Ok(id);
        }
        let names = &mut self.names[kind.0 as usize - 1];
        match kind {
            DefKind::TAG => check::limit("tags", names.list.len() + 1, MAX_TAGS)?,
            DefKind::STAT => check::limit("stats", names.list.len() + 1, MAX_STATS)?,
            _ => check::limit("definitions of one kind", names.list.len() + 1, MAX_DEFINITIONS)?,
        }
        Ok(DefId::new(kind, names.push(name)))
    }

    pub(crate) fn scale(&self) -> Scale {
        self.scale
    }

    fn names_of(&self, kind: DefKind) -> Option<&NameList> {
        self.names.get((kind.0 as usize).wrapping_sub(1))
    }

    /// Every definition of a kind, in the order that their names were first given.
    pub(crate) fn ids(&self, kind: DefKind) -> impl Iterator<Item = DefId> + Clone + use<> {
        (0..self.names_of(kind).map_or(0, |names| names.list.len())).map(move |index| DefId::new(kind, index))
    }

    /// The same, after those that need no defining.
    pub(crate) fn all_ids(&self, kind: DefKind) -> impl Iterator<Item = DefId> + Clone + use<> {
        Slot::built_in().filter(move |_| kind == DefKind::STAT).map(Slot::id).chain(self.ids(kind))
    }

    pub(crate) fn find(&self, kind: DefKind, name: &str) -> Option<DefId> {
        let own = self.names_of(kind)?.find(name).map(|index| DefId::new(kind, index));
        own.or_else(|| Slot::named(name).filter(|_| kind == DefKind::STAT).map(Slot::id))
    }

    pub(crate) fn name(&self, id: DefId) -> Option<&str> {
        self.names_of(id.kind())?.list.get(id.index()).map(String::as_str).or_else(|| Slot::name_of(id))
    }

    /// Refuses an id that is not a definition of one of `kinds`.
    #[inline]
    pub(crate) fn check(&self, field: &str, id: DefId, kinds: &[DefKind]) -> Result<()> {
        if kinds.contains(&id.kind()) && self.name(id).is_some() {
            return Ok(());
        }
        Err(self.wrong_id(field, id, kinds))
    }

    #[cold]
    fn wrong_id(&self, field: &str, id: DefId, kinds: &[DefKind]) -> Error {
        let wanted = kinds.iter().map(|kind| kind.noun()).collect::<Vec<&str>>().join(" or ");
        let got = match self.name(id) {
            Some(name) => format!("the {} {name:?}", id.kind().noun()),
            None if id.is_null() => "null".to_owned(),
            None => format!("{:#x}, which this world has not defined", id.bits),
        };
        Error::invalid(field, format_args!("expected a definition of kind {wanted}, got {got}"))
    }

    #[inline]
    pub(crate) fn check_optional(&self, field: &str, id: DefId, kinds: &[DefKind]) -> Result<()> {
        if id.is_null() { Ok(()) } else { self.check(field, id, kinds) }
    }

    pub(crate) fn check_list(&self, field: &str, ids: &[DefId], kind: DefKind) -> Result<()> {
        let mut seen = std::collections::BTreeSet::new();
        check::rows(ids, |id| {
            self.check(field, *id, &[kind])?;
            let once = seen.insert(*id);
            check::that(once, field, format_args!("{:?} is listed twice", self.name(*id).unwrap_or_default()))
        })
    }

    /// Accepts an actor, a pickup or a modifier, as `kind` says, or a pool whose entries all name one.
    pub(crate) fn check_choice(&self, field: &str, id: DefId, kind: DefKind) -> Result<()> {
        self.check(field, id, &[kind, DefKind::POOL])?;
        let Some(pool) = self.name(id).filter(|_| id.kind() == DefKind::POOL) else { return Ok(()) };
        let place = [DefKind::PICKUP, DefKind::MODIFIER].iter().position(|other| *other == kind);
        let vetted = self.vetted.get(id.index()).map(|kinds| &kinds[place.unwrap_or(2)]);
        if vetted.is_some_and(|vetted| vetted.get().is_some()) {
            return Ok(());
        }
        self.pools.entries(pool).iter().try_for_each(|entry| {
            let (name, noun) = (entry.name.as_str(), kind.noun());
            let known = self.is_choice(kind, name);
            check::that(known, field, format_args!("the pool {pool:?} holds {name:?}, which names no {noun}"))
        })?;
        vetted.map(|vetted| vetted.set(()));
        Ok(())
    }

    /// Accepts null too, where a modifier or a pool of them may be named.
    pub(crate) fn check_modifier(&self, id: DefId) -> Result<()> {
        if id.is_null() { Ok(()) } else { self.check_choice("modifier", id, DefKind::MODIFIER) }
    }

    /// Whether a pool that stands for definitions of `kind` may hold this entry.
    pub(crate) fn is_choice(&self, kind: DefKind, entry: &str) -> bool {
        entry == NOTHING || self.find(kind, entry).is_some()
    }

    /// The definition itself, or one drawn from the pool.
    pub(crate) fn choose(&self, id: DefId, kind: DefKind, rng: &mut Rng) -> Option<DefId> {
        if id.kind() != DefKind::POOL {
            return (id.kind() == kind).then_some(id);
        }
        let pool = self.name(id)?;
        self.find(kind, &self.pools.entries(pool).get(self.pools.pick(pool, rng, &[])?)?.name)
    }

    pub(crate) fn pools(&self) -> &Pools {
        &self.pools
    }

    /// Adds pools, replacing those of the same names. On failure, throw the catalog away.
    pub(crate) fn merge_pools(&mut self, pools: &Pools) -> Result<()> {
        for name in pools.names() {
            let index = self.declare(DefKind::POOL, name)?.index();
            self.vetted.resize(self.vetted.len().max(index + 1), Default::default());
            self.vetted[index] = Default::default();
        }
        self.pools.merge(pools);
        Ok(())
    }

    /// Whether every id of `older` names the same thing here, as it must for things already alive.
    pub(crate) fn extends(&self, older: &Self) -> bool {
        self.names.iter().zip(&older.names).all(|(new, old)| new.list.starts_with(&old.list))
    }
}
