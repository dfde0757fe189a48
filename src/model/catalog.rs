//! Everything that a world has been told by name: definitions and their behaviours, pools, rules and curves.

use std::ops::Deref;

use once_cell::sync::OnceCell;

use super::builds::{BuildDefs, Knot, Part};
use super::defs::definition::DefTables;
use super::defs::names::Names;
use super::defs::{CurveKind, Definition, Rules, builtin};
use super::programs::{Program, Programs};
use crate::base::check::{self, Scale};
use crate::base::math::{self, CurvePoint};
use crate::base::random::Pools;
use crate::base::{DefId, DefKind, Error, Result};

/// Each id in a catalog names a definition that has passed its checks.
#[derive(Clone, Debug, Default)]
pub(crate) struct Catalog {
    names: Names,
    pub(crate) tables: DefTables,
    pub(crate) programs: Programs,
    pub(crate) builds: BuildDefs,
    rules: Rules,
    curves: [Vec<CurvePoint>; CurveKind::SPAWN_RATE.0 as usize + 1],
    /// Made when first needed after a change.
    pub(crate) encoded: OnceCell<Encoded>,
}

/// A catalog's stored form, and its hash.
#[derive(Clone, Debug)]
pub(crate) struct Encoded {
    pub(crate) bytes: Vec<u8>,
    pub(crate) hash: u64,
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
            catalog.define_unchecked(name, pattern.into()).expect("a built-in name is sound");
        }
        catalog
    }

    pub(crate) fn empty(scale: Scale) -> Self {
        Self { names: Names::new(scale), ..Self::default() }
    }

    /// A copy of a definition. A pool, a script and a mere name have none.
    pub(crate) fn get(&self, id: DefId) -> Option<Definition> {
        self.tables.get(id)
    }

    /// Gives a name its id, so that definitions can refer to each other in any order. The caller
    /// defines every name that it declares, or throws the catalog away.
    pub(crate) fn declare(&mut self, kind: DefKind, name: &str) -> Result<DefId> {
        let is_new = self.find(kind, name).is_none();
        let id = self.names.declare(kind, name)?;
        self.encoded.take();
        self.builds.declare(id);
        if let Some(blank) = Definition::blank(kind).filter(|_| is_new) {
            self.tables.set(id.index(), blank);
        }
        Ok(id)
    }

    /// Adds a definition, or replaces the one of that kind and name, which keeps its id.
    pub(crate) fn define(&mut self, name: &str, mut definition: Definition) -> Result<DefId> {
        definition.check(self)?;
        if let Definition::Level(level) = &mut definition {
            level.keep_what_is_used();
        }
        self.define_unchecked(name, definition)
    }

    /// As `define`, for a caller that goes on to `check_all`, or throws the catalog away.
    pub(crate) fn define_unchecked(&mut self, name: &str, definition: Definition) -> Result<DefId> {
        let id = self.declare(definition.kind(), name)?;
        self.tables.set(id.index(), definition);
        Ok(id)
    }

    /// Checks every definition again, as the pools that they draw from may have changed.
    pub(crate) fn check_all(&self) -> Result<()> {
        self.definitions().try_for_each(|(name, definition)| {
            let place = || format!("{} {name:?}", definition.kind().noun());
            definition.check(self).map_err(|error| error.within(&place()))
        })?;
        self.programs.iter().try_for_each(|(id, program)| {
            let place = || format!("{} {:?}", id.kind().noun(), self.name(id).unwrap_or_default());
            program.check(self).map_err(|error| error.within(&place()))
        })
    }

    /// Gives a definition its behaviour, or takes that away. The caller has checked it, or goes on to `check_all`.
    pub(crate) fn set_program(&mut self, id: DefId, program: Option<Program>) -> Result<()> {
        self.check("id", id, &Programs::KINDS)?;
        self.encoded.take();
        self.programs.set(id, program);
        Ok(())
    }

    /// Defines a stat, a modifier or an offer, or what an archetype starts with. `link_builds` must follow the last.
    pub(crate) fn set_part(&mut self, id: DefId, part: Part) -> Result<()> {
        self.encoded.take();
        self.builds.set(&self.names, id, part)
    }

    /// Checks those against each other. On failure, throw the catalog away.
    pub(crate) fn link_builds(&mut self) -> std::result::Result<(), Knot> {
        self.builds.link(&self.names, &self.programs)
    }

    pub(crate) fn explain(&self, Knot { owner, key, cause }: Knot) -> Error {
        Error::invalid(key, cause).within(&format!(
            "{} {:?}",
            owner.kind().noun(),
            self.name(owner).unwrap_or_default()
        ))
    }

    pub(crate) fn definitions(&self) -> impl Iterator<Item = (&str, Definition)> {
        let ids = DefKind::all().flat_map(|kind| self.ids(kind));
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

    pub(crate) fn curves(&self) -> &[Vec<CurvePoint>] {
        &self.curves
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
