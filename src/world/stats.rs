//! The host's readings of stats: as they are, and as a modifier would make them.

use super::{World, weapons};
use crate::base::{ActorId, DefId, DefKind, Result};
use crate::model::builds::{ModifierFlags, Ranked};
use crate::model::defs::Fields;
use crate::model::programs::tag_bits;
use crate::model::rows::{Equipment, Shot, StatChange, StatReading};
use crate::model::stats::Slot;
use crate::rules::stats::boosts::{self, Starts};
use crate::rules::stats::refits;
use crate::state::State;
use crate::state::sheets::Sheet;

impl World {
    /// One stat of an actor. `weapon` is null, an emitter to read that weapon's number, or for `resistance` a tag.
    pub fn stat(&self, actor: ActorId, stat: DefId, weapon: DefId) -> Result<StatReading> {
        let row = self.reader(actor, weapon)?;
        self.state.catalog.check("stat", stat, &[DefKind::STAT])?;
        Ok(read(&self.state, row, &self.state.sheet(row), Slot::of(stat), weapon))
    }

    /// With a null `weapon`, all an actor's stats. With an emitter, those of weapons, and with a tag, `resistance`.
    pub fn stats(&self, actor: ActorId, weapon: DefId) -> Result<Vec<StatReading>> {
        let mut readings = Vec::new();
        self.add_stats(actor, weapon, &mut readings).map(|()| readings)
    }

    pub(crate) fn add_stats(
        &self,
        actor: ActorId,
        weapon: DefId,
        readings: &mut Vec<StatReading>,
    ) -> Result<()> {
        let (state, row) = (&self.state, self.reader(actor, weapon)?);
        let sheet = state.sheet(row);
        readings.extend(slots_of(state, weapon).map(|slot| read(state, row, &sheet, slot, weapon)));
        Ok(())
    }

    /// The stats that would change if an actor gained some ranks of a modifier, or if they are negative, lost them.
    /// 0 counts as 1. What its triggers would do is not foreseen.
    pub fn preview_modifier(&self, actor: ActorId, modifier: DefId, ranks: i32) -> Result<Vec<StatChange>> {
        let mut changes = Vec::new();
        self.add_preview(actor, modifier, ranks, &mut changes).map(|()| changes)
    }

    pub(crate) fn add_preview(
        &self,
        actor: ActorId,
        modifier: DefId,
        ranks: i32,
        changes: &mut Vec<StatChange>,
    ) -> Result<()> {
        let (state, row) = (&self.state, self.state.actors.need("actor", actor)?);
        state.catalog.check("modifier", modifier, &[DefKind::MODIFIER])?;
        let (def, now) = (state.catalog.builds.modifier(modifier), state.sheet(row));
        let rank =
            now.rank(modifier).saturating_add_signed(if ranks == 0 { 1 } else { ranks }).min(def.terms.ranks);
        let stays = |held: &Ranked| {
            held.modifier != modifier && (ranks < 0 || !def.replaces.contains(&held.modifier))
        };
        let then = self.spares.ranks.lend(|held| {
            held.extend(now.held().iter().copied().filter(stays));
            if rank > 0 && !def.is(ModifierFlags::INSTANT) {
                held.insert(held.partition_point(|held| held.modifier < modifier), Ranked { modifier, rank });
            }
            now.with(held)
        });

        let grants = |sheet: &Sheet, emitter: &DefId| {
            sheet
                .held()
                .iter()
                .any(|held| state.catalog.builds.modifier(held.modifier).emitters.contains(emitter))
        };
        let own = || state.emitters_of(actor).map(|index| state.emitters[index].equipment.emitter);
        let lacks = |emitter: &DefId| own().all(|own| own != *emitter);
        let innate = &state.catalog.tables.actors[state.actors.vitals[row].archetype].emitters;
        let gained = def.emitters.iter().filter(|emitter| lacks(emitter) && grants(&then, emitter));
        let weapons = [DefId::default()].into_iter().chain(own()).chain(gained.copied());
        for weapon in weapons.chain(state.catalog.ids(DefKind::TAG)) {
            let is_new = weapon.kind() == DefKind::EMITTER && lacks(&weapon);
            let is_lost = grants(&now, &weapon) && !grants(&then, &weapon) && !innate.contains(&weapon);
            for slot in slots_of(state, weapon) {
                let value = |sheet, weapon| read(state, row, sheet, slot, weapon).value;
                let before = if is_new { 0.0 } else { value(&now, weapon) };
                let after = if is_lost { 0.0 } else { value(&then, weapon) };
                // A resistance to everything is told once.
                let is_told = weapon.kind() == DefKind::TAG
                    && [before, after] == [&now, &then].map(|sheet| value(sheet, DefId::default()));
                changes.extend((before != after && !is_told).then_some(StatChange {
                    stat: slot.id(),
                    weapon,
                    before,
                    after,
                    _non_exhaustive: (),
                }));
            }
        }
        Ok(())
    }

    /// The row of the actor whose stats are read for a weapon.
    fn reader(&self, actor: ActorId, weapon: DefId) -> Result<usize> {
        self.state.catalog.check_optional("weapon", weapon, &[DefKind::EMITTER, DefKind::TAG])?;
        self.state.actors.need("actor", actor)
    }
}

fn slots_of(state: &State, weapon: DefId) -> impl Iterator<Item = Slot> {
    state.catalog.all_ids(DefKind::STAT).map(Slot::of).filter(move |slot| match weapon.kind() {
        DefKind::EMITTER => slot.is_of_weapons(),
        DefKind::TAG => *slot == Slot::RESISTANCE,
        _ => true,
    })
}

fn read(state: &State, row: usize, sheet: &Sheet, slot: Slot, weapon: DefId) -> StatReading {
    let is_weapons = weapon.kind() == DefKind::EMITTER && slot.is_of_weapons();
    let against = 1 | if weapon.kind() == DefKind::TAG { tag_bits(weapon) } else { 0 };
    let sum = sheet.sum(slot, if is_weapons { weapon } else { DefId::default() }, against);
    let own = (is_weapons && slot <= Slot::PIERCE).then(|| as_fired(state, row, sheet, slot, weapon));
    let flat = if slot.is_multiplier() && own.is_none() { 0.0 } else { sum.flat };
    let [base, value] = own.unwrap_or_else(|| [sheet.base(slot), sheet.result(slot, &sum)]);
    StatReading {
        stat: slot.id(),
        weapon,
        value,
        base,
        flat,
        percent: sum.percent,
        factor: sum.factor,
        _non_exhaustive: (),
    }
}

/// One of an emitter's numbers, without stats and with them.
fn as_fired(state: &State, row: usize, sheet: &Sheet, slot: Slot, emitter: DefId) -> [f64; 2] {
    let (tables, power) = (&state.catalog.tables, sheet.power(emitter));
    let mut own = state.emitters_of(state.actors.rows[row].id).map(|index| state.emitters[index].equipment);
    let kit = own.find(|kit| kit.emitter == emitter).unwrap_or(Equipment { emitter, ..Equipment::default() });
    let (kit, def) = (weapons::in_force(state, kit), &tables.emitters[emitter]);
    let plain = Shot { weapon: def.weapon, count: kit.count, spread: def.spread, ..kit.overrides() };
    let shot = boosts::boosted(state, &power, &plain, Starts::of(def), Fields::empty());
    let effect = tables.projectiles.find(def.weapon, DefKind::PROJECTILE).map(|shot| shot.effect);
    let effect =
        effect.or(tables.areas.find(def.weapon, DefKind::AREA).map(|area| area.effect)).unwrap_or_default();
    let push = tables.effects.find(effect, DefKind::EFFECT).map_or(0.0, |effect| effect.knockback.abs());
    match slot {
        Slot::AMOUNT => return [plain.count, shot.count].map(f64::from),
        Slot::PIERCE => return [plain.pierce, shot.pierce].map(f64::from),
        Slot::DAMAGE => [plain.damage, shot.damage],
        Slot::AREA => [plain.radius, shot.radius],
        Slot::PROJECTILE_SPEED => [plain.speed, shot.speed],
        Slot::DURATION => [plain.lifetime, shot.lifetime],
        Slot::COOLDOWN => [kit.interval, refits::cooled(state, power.term(slot), kit.interval)],
        _ => [push, power.term(slot).on(push, 0.0, 1e12)],
    }
    .map(f64::from)
}
