//! Works out stats from a list of modifiers. The list is in the order of their ids, so the bits of a result never
//! depend on the order in which they were gained.

use super::builds::Bases;
use super::powers::Power;
use crate::base::limits::{MAX_MODIFIERS, UNLIMITED};
use crate::base::{DefId, DefKind};
use crate::model::builds::{Change, Modifier, Ranked};
use crate::model::catalog::Catalog;
use crate::model::programs::tag_bits;
use crate::model::stats::{SLOTS, Slot, Sum, Term};

/// What a modifier's `only` is held against: a weapon with all that it sets off.
#[derive(Clone, Copy, Default)]
pub(crate) struct Subject {
    defs: [DefId; 4],
    tags: u64,
}

impl Subject {
    /// `origin` is what summoned the weapon's owner. Either may be null.
    pub(crate) fn new(catalog: &Catalog, weapon: DefId, origin: DefId) -> Self {
        let (tables, none) = (&catalog.tables, DefId::default());
        let fired_by =
            |id: DefId| tables.emitters.find(id, DefKind::EMITTER).map_or(id, |emitter| emitter.weapon);
        let (fired, shot) =
            (fired_by(weapon), tables.projectiles.find(fired_by(weapon), DefKind::PROJECTILE));
        let area = shot.map_or(fired, |shot| shot.impact_area);
        let effects = [
            shot.map_or(none, |shot| shot.effect),
            tables.areas.find(area, DefKind::AREA).map_or(none, |area| area.effect),
        ];
        let dealt =
            effects.map(|id| tables.effects.find(id, DefKind::EFFECT).map_or(none, |effect| effect.modifier));
        let (defs, summoned) = ([weapon, fired, area, origin], fired_by(origin));
        Self {
            defs,
            tags: defs
                .iter()
                .chain(&effects)
                .chain(&dealt)
                .chain([&summoned])
                .fold(0, |tags, def| tags | catalog.programs.tags(*def)),
        }
    }

    #[inline]
    pub(crate) fn is_reached_by(&self, modifier: &Modifier) -> bool {
        let fits = |only: &DefId| {
            if only.kind() == DefKind::TAG {
                self.tags & tag_bits(*only) != 0
            } else {
                self.defs.contains(only)
            }
        };
        modifier.only.is_empty() || modifier.only.iter().any(fits)
    }
}

/// An actor's modifiers, or some that it might have.
#[derive(Clone)]
pub(crate) struct Sheet<'a> {
    pub(crate) catalog: &'a Catalog,
    archetype: DefId,
    origin: DefId,
    bases: Bases,
    held: [Ranked; MAX_MODIFIERS as usize],
    count: usize,
    /// The values of the stats that others depend on.
    points: [f64; SLOTS],
}

impl<'a> Sheet<'a> {
    /// `held` is sorted. `origin` is what summoned the actor, or null.
    pub(crate) fn new(
        catalog: &'a Catalog,
        (archetype, origin, bases): (DefId, DefId, Bases),
        held: &mut dyn Iterator<Item = Ranked>,
    ) -> Self {
        let mut sheet = Self {
            catalog,
            archetype,
            origin,
            bases,
            held: [Ranked::default(); _],
            count: 0,
            points: [0.0; _],
        };
        for ranked in held.take(MAX_MODIFIERS as usize) {
            (sheet.held[sheet.count], sheet.count) = (ranked, sheet.count + 1);
        }
        for slot in catalog.builds.sources() {
            sheet.points[slot.0] = sheet.value(*slot);
        }
        sheet
    }

    /// The same actor with other modifiers.
    pub(crate) fn with(&self, held: &[Ranked]) -> Self {
        Self::new(self.catalog, (self.archetype, self.origin, self.bases), &mut held.iter().copied())
    }

    pub(crate) fn held(&self) -> &[Ranked] {
        &self.held[..self.count]
    }

    pub(crate) fn rank(&self, modifier: DefId) -> u32 {
        self.held()
            .binary_search_by_key(&modifier, |held| held.modifier)
            .map_or(0, |place| self.held[place].rank)
    }

    /// The subject of one of its weapons, or with null, of the actor itself.
    pub(crate) fn subject(&self, weapon: DefId) -> Subject {
        Subject::new(self.catalog, weapon, self.origin)
    }

    /// Visits each change that reaches a subject, with its rank.
    #[inline(always)]
    pub(super) fn each(&self, subject: &Subject, mut visit: impl FnMut(&Change, u32)) {
        let builds = &self.catalog.builds;
        builds.innate(self.archetype).iter().flat_map(|own| &own.changes).for_each(|change| visit(change, 1));
        for held in self.held() {
            let modifier = builds.modifier(held.modifier);
            if subject.is_reached_by(modifier) {
                modifier.changes.iter().for_each(|change| visit(change, held.rank));
            }
        }
    }

    /// The sums of a run of slots, for a weapon or null, and for damage with some tags.
    #[inline(never)]
    pub(crate) fn add_up(&self, sums: &mut [Sum], first: Slot, weapon: DefId, against: u64) {
        self.each(&self.subject(weapon), |change, rank| {
            let sum = sums.get_mut(Slot::of(change.stat).0.wrapping_sub(first.0));
            if let Some(sum) = sum.filter(|_| change.against == 0 || change.against & against != 0) {
                change.add_to(
                    sum,
                    rank,
                    if change.per.is_null() { 1.0 } else { self.points[Slot::of(change.per).0] },
                );
            }
        });
    }

    pub(crate) fn sum(&self, slot: Slot, weapon: DefId, against: u64) -> Sum {
        let mut sums = [Sum::NONE];
        self.add_up(&mut sums, slot, weapon, against);
        sums[0]
    }

    /// What one of the actor's own stats starts from.
    pub(crate) fn base(&self, slot: Slot) -> f64 {
        let Bases { max_hp, speed, armor, damage_taken, magnet_radius, radius, .. } = self.bases;
        match slot {
            Slot::MAX_HP => max_hp,
            Slot::MOVE_SPEED => speed.into(),
            Slot::ARMOR => armor.into(),
            Slot::DAMAGE_TAKEN => damage_taken.into(),
            Slot::MAGNET => magnet_radius.into(),
            Slot::SIZE => radius.into(),
            _ => self.catalog.builds.stat(slot).base,
        }
    }

    /// A stat of the actor itself, from its sum. For one that multiplies weapons' numbers, it is the multiplier.
    pub(crate) fn result(&self, slot: Slot, sum: &Sum) -> f64 {
        let (base, flat) = (self.base(slot), if slot.is_multiplier() { 0.0 } else { sum.flat });
        self.catalog.builds.stat(slot).bound((base + flat) * sum.multiplier(), base)
    }

    pub(crate) fn value(&self, slot: Slot) -> f64 {
        self.result(slot, &self.sum(slot, DefId::default(), 1))
    }

    /// The share that it resists of damage with some tags.
    pub(crate) fn resistance(&self, against: u64) -> f64 {
        self.result(Slot::RESISTANCE, &self.sum(Slot::RESISTANCE, DefId::default(), against))
    }

    /// The stats of a weapon, or with null, of its touch.
    pub(crate) fn power(&self, weapon: DefId) -> Power {
        let mut sums = [Sum::NONE; Slot::LIFE_STEAL.0 + 1];
        self.add_up(&mut sums, Slot(0), weapon, 1);
        let result = |slot: Slot| self.result(slot, &sums[slot.0]);
        let term = |slot: Slot| Term {
            flat: sums[slot.0].flat + 0.0,
            times: if slot.is_multiplier() { result(slot) } else { sums[slot.0].multiplier() },
        };
        Power {
            terms: std::array::from_fn(|slot| term(Slot(slot))),
            crit_chance: result(Slot::CRIT_CHANCE) as f32,
            is_echo: 0,
            crit_factor: result(Slot::CRIT_FACTOR),
            life_steal: result(Slot::LIFE_STEAL),
            weapon,
            origin: self.origin,
        }
    }
}

/// A weapon's count of shots or of pierces under a power. A part of one is dropped.
pub(crate) fn counted(catalog: &Catalog, power: &Power, slot: Slot, count: u32) -> u32 {
    let (term, base) = (power.term(slot), f64::from(count));
    // Tenths that should add up to a whole may fall just short of it.
    let whole = catalog.builds.stat(slot).bound((base + term.flat) * term.times + 1e-9, base) as u32;
    if count == UNLIMITED { count } else { whole }
}
