//! Everything that a world has been told by name: definitions, pools, rules and curves.

use std::ops::Deref;

use once_cell::sync::OnceCell;
use serde::{Deserialize, Serialize};

use super::defs::definition::Tables;
use super::defs::names::Names;
use super::defs::{CurveKind, Definition, Rules, builtin};
use crate::base::check::{self, Scale};
use crate::base::limits::MAX_DEFINITIONS;
use crate::base::math::{self, CurvePoint};
use crate::base::random::Pools;
use crate::base::{DefId, DefKind, Error, ErrorKind, Result, stored};

/// Each id in a catalog names a definition that has passed its checks.
#[derive(Clone, Debug, Default)]
pub(crate) struct Catalog {
    names: Names,
    pub(crate) tables: Tables,
    rules: Rules,
    curves: [Vec<CurvePoint>; CurveKind::SPAWN_RATE.0 as usize + 1],
    /// The stored form and its hash, made when first needed after a change.
    encoded: OnceCell<(Vec<u8>, u64)>,
}

impl Deref for Catalog {
    type Target = Names;

    #[inline]
    fn deref(&self) -> &Names {
        &self.names
    }
}

impl Catalog {
    /// A catalog with the built-in patterns.
    pub(crate) fn new(scale: Scale) -> Self {
        let mut catalog = Self::empty(scale);
        for (name, pattern) in builtin::patterns(scale.0) {
            let id = catalog.declare(DefKind::PATTERN, name).expect("a built-in name is sound");
            catalog.tables.set(id.index(), pattern.into());
        }
        catalog
    }

    fn empty(scale: Scale) -> Self {
        Self { names: Names::new(scale), ..Self::default() }
    }

    /// A copy of a definition. A pool has none.
    pub(crate) fn get(&self, id: DefId) -> Option<Definition> {
        self.tables.get(id)
    }

    /// Gives a name its id, so that definitions can refer to each other in any order. The caller
    /// defines every name that it declares, or throws the catalog away.
    pub(crate) fn declare(&mut self, kind: DefKind, name: &str) -> Result<DefId> {
        let is_new = self.find(kind, name).is_none();
        let id = self.names.declare(kind, name)?;
        self.encoded.take();
        if let Some(blank) = Definition::blank(kind).filter(|_| is_new) {
            self.tables.set(id.index(), blank);
        }
        Ok(id)
    }

    /// Adds a definition, or replaces the one of that kind and name, which keeps its id.
    pub(crate) fn define(&mut self, name: &str, definition: Definition) -> Result<DefId> {
        definition.check(self)?;
        let id = self.declare(definition.kind(), name)?;
        self.tables.set(id.index(), definition);
        Ok(id)
    }

    /// Checks every definition again, as the pools that they draw from may have changed.
    pub(crate) fn check_all(&self) -> Result<()> {
        self.definitions().try_for_each(|(name, definition)| {
            let place = || format!("{} {name:?}", definition.kind().noun());
            definition.check(self).map_err(|error| error.within(&place()))
        })
    }

    fn definitions(&self) -> impl Iterator<Item = (&str, Definition)> {
        let ids = (1..DefKind::POOL.0).flat_map(|kind| self.ids(DefKind(kind)));
        ids.filter_map(|id| Some((self.name(id)?, self.get(id)?)))
    }

    /// Whether any archetype has phases.
    pub(crate) fn has_phases(&self) -> bool {
        self.tables.actors.0.iter().any(|archetype| !archetype.phases.is_empty())
    }

    /// Adds pools, replacing those of the same names. On failure, throw the catalog away.
    pub(crate) fn merge_pools(&mut self, pools: &Pools) -> Result<()> {
        self.encoded.take();
        self.names.merge_pools(pools)
    }

    #[inline]
    pub(crate) fn rules(&self) -> &Rules {
        &self.rules
    }

    pub(crate) fn set_rules(&mut self, rules: Rules) -> Result<()> {
        rules.check()?;
        self.encoded.take();
        self.rules = rules;
        Ok(())
    }

    /// Replaces a curve. With no points, it is the built-in one again.
    pub(crate) fn set_curve(&mut self, kind: CurveKind, points: &[CurvePoint]) -> Result<()> {
        check::kind("kind", kind.0, CurveKind::SPAWN_RATE.0)?;
        if !points.is_empty() {
            math::check_curve(points)?;
            let bounded = |field, value| check::range(field, value, -check::MAX_AMOUNT, check::MAX_AMOUNT);
            check::rows(points, |point| bounded("x", point.x).and_then(|()| bounded("y", point.y)))?;
        }
        self.encoded.take();
        self.curves[kind.0 as usize] = points.to_vec();
        Ok(())
    }

    /// The height of a curve whose kind has been checked.
    pub(crate) fn curve_at(&self, kind: CurveKind, x: f64) -> f64 {
        let points = &self.curves[kind.0 as usize];
        match kind {
            _ if !points.is_empty() => math::curve_at(points, x),
            CurveKind::ENEMY_LEVEL => math::enemy_level(x),
            CurveKind::ENEMY_LEVEL_MULT => math::enemy_level_mult(x),
            CurveKind::SPAWN_DECAY => math::spawn_decay(x),
            CurveKind::DISTANCE_DIFFICULTY => math::distance_difficulty_mult(x / f64::from(self.scale().0)),
            CurveKind::XP_FOR_LEVEL => math::xp_for_level(x),
            _ => math::spawn_rate_curve(x),
        }
    }
}

/// The stored form of a catalog.
#[derive(Serialize, Deserialize)]
struct Stored {
    #[serde(deserialize_with = "stored::at_most::<{ DefKind::POOL.0 * MAX_DEFINITIONS }, _, _>")]
    definitions: Vec<(String, Definition)>,
    #[serde(deserialize_with = "stored::at_most::<MAX_DEFINITIONS, _, _>")]
    pool_names: Vec<String>,
    pools: Pools,
    #[serde(with = "stored::record")]
    rules: Rules,
    #[serde(deserialize_with = "stored::at_most::<{ CurveKind::SPAWN_RATE.0 + 1 }, _, _>")]
    curves: Vec<Vec<CurvePoint>>,
}

impl Catalog {
    /// The stored form, and its hash.
    pub(crate) fn encoded(&self) -> &(Vec<u8>, u64) {
        self.encoded.get_or_init(|| {
            let stored = Stored {
                definitions: self.definitions().map(|(name, item)| (name.to_owned(), item)).collect(),
                pool_names: self
                    .ids(DefKind::POOL)
                    .filter_map(|id| self.name(id))
                    .map(str::to_owned)
                    .collect(),
                pools: self.pools().clone(),
                rules: self.rules,
                curves: self.curves.to_vec(),
            };
            let bytes = postcard::to_allocvec(&stored).expect("plain data always encodes");
            let hash = xxhash_rust::xxh3::xxh3_64(&bytes);
            (bytes, hash)
        })
    }

    /// Reads the stored form, and checks all of it.
    pub(crate) fn decode(bytes: &[u8], scale: Scale) -> Result<Self> {
        let unreadable =
            |cause| Error::new(ErrorKind::Data, format_args!("its content can't be read: {cause}"));
        let stored: Stored = postcard::from_bytes(bytes).map_err(unreadable)?;
        let mut catalog = Self::empty(scale);
        for (name, definition) in stored.definitions {
            let id = catalog.declare(definition.kind(), &name)?;
            catalog.tables.set(id.index(), definition);
        }
        stored.pool_names.iter().try_for_each(|name| catalog.declare(DefKind::POOL, name).map(drop))?;
        catalog.merge_pools(&stored.pools)?;
        catalog.set_rules(stored.rules)?;
        (0..)
            .zip(&stored.curves)
            .try_for_each(|(kind, points)| catalog.set_curve(CurveKind(kind), points))?;
        catalog.check_all()?;
        Ok(catalog)
    }
}
