//! The one path that all damage and healing takes.

use super::odds;
use crate::base::{DefId, health};
use crate::model::defs::ActorFlags;
use crate::model::programs::Hooks;
use crate::model::rows::{CauseKind, DamageFlags, Event, EventFlags, EventKind, OutcomeKind};
use crate::rules::stats::effects;
use crate::state::State;
use crate::state::strands::Context;

/// What the simulation's hazard zones and burns ignore.
pub(crate) const STEADY: DamageFlags = DamageFlags::IGNORE_ARMOR.union(DamageFlags::IGNORE_SHIELD);

/// Deals the hit `blow`, whose amount is the weapon's damage, to the actor in a row, with the stats that are in hand.
/// It gives the flags that those added, or nothing if the actor is dead or can't be hurt now.
pub(crate) fn strike(
    state: &mut State,
    row: usize,
    blow: &Event,
    flags: DamageFlags,
    effect: DefId,
) -> Option<EventFlags> {
    let mut blow = *blow;
    if state.builds.are_used() && can_hurt(state, row, blow.cause, flags) {
        blow = odds::roll(state, row, &blow);
    }
    let before = state.actors.vitals[row].hp;
    if blow.flags.contains(EventFlags::DODGED) {
        dodge(state, row, &blow);
    } else if !strike_inline(state, row, blow, flags, effect) {
        return None;
    } else if state.actions.power != 0 && state.power().life_steal > 0.0 {
        steal(state, row, &blow, before);
    }
    Some(blow.flags)
}

fn dodge(state: &mut State, row: usize, blow: &Event) {
    state.emit(Event { position: blow.position, ..state.actors.about(row, *blow) });
    state.wake(row);
    state.raise_on_actor(Hooks::DODGE, row, blow.source.bits, blow);
}

/// Heals the source of a blow by its share of what the actor in a row has lost.
fn steal(state: &mut State, row: usize, blow: &Event, before: f64) {
    let amount = (before - state.actors.vitals[row].hp) * state.power().life_steal;
    if let Some(source) = state.actors.living(blow.source).filter(|source| *source != row && amount > 0.0) {
        heal(state, source, &Event { flags: EventFlags::LIFE_STEAL, amount, ..*blow });
    }
}

#[inline(always)]
fn can_hurt(state: &State, row: usize, cause: CauseKind, flags: DamageFlags) -> bool {
    let (mover, shields) = (&state.actors.rows[row], !flags.contains(DamageFlags::IGNORE_SHIELD));
    !(mover.is(ActorFlags::DEAD | ActorFlags::INVULNERABLE)
        || (mover.is(ActorFlags::SHIELDED) && (shields || is_spared(state, row, cause))))
}

/// `strike` for a weapon that has triggers of its own.
pub(super) fn strike_for(state: &mut State, weapon: &Context, row: usize, blow: &Event, effect: DefId) {
    let before = state.actors.vitals[row].hp;
    let flags = strike(state, row, blow, DamageFlags::empty(), effect);
    if let Some(flags) = flags.filter(|flags| !flags.contains(EventFlags::DODGED)) {
        let (hit, victim) =
            (Event { amount: before - state.actors.vitals[row].hp, ..*blow }, state.actors.rows[row]);
        for (hook, holds) in [
            (Hooks::HIT, true),
            (Hooks::CRIT, flags.contains(EventFlags::CRITICAL)),
            (Hooks::KILL, !victim.is_alive()),
        ] {
            if holds {
                state.raise(hook, weapon, victim.id.bits, &hit);
            }
        }
    }
}

/// `strike` for a hot loop in a world with no stats: the event goes from registers to the queue, with no copy between.
#[inline(always)]
pub(crate) fn strike_inline(
    state: &mut State,
    row: usize,
    blow: Event,
    flags: DamageFlags,
    effect: DefId,
) -> bool {
    let (actors, shields) = (&state.actors, !flags.contains(DamageFlags::IGNORE_SHIELD));
    let (mover, vitals) = (&actors.rows[row], &actors.vitals[row]);
    if !can_hurt(state, row, blow.cause, flags) {
        return false;
    }
    let mut hit = Event { position: blow.position, ..actors.about(row, blow) };
    let sleeps = mover.is(ActorFlags::ASLEEP);
    if state.only_reports(blow.cause) {
        state.emit(Event { flags: hit.flags | EventFlags::REPORTED, ..hit });
        state.wake(row);
        return true;
    }
    let armor = if flags.contains(DamageFlags::IGNORE_ARMOR) { 0.0 } else { f64::from(vitals.armor) };
    let mut dealt =
        if blow.amount > armor { (blow.amount - armor) * f64::from(vitals.damage_taken) } else { 0.0 };
    let mut left = if dealt < vitals.hp { vitals.hp - dealt } else { 0.0 };
    if mover.is(ActorFlags::PHASE_GATES) && left < gate(state, row) {
        left = gate(state, row);
        dealt = vitals.hp - left;
    }
    let shield = state.catalog.tables.actors[vitals.archetype].def.invulnerability;
    let now = state.now();
    hit.amount = vitals.hp - left;
    state.actors.vitals[row].hp = left;
    state.actors.looks[row].flash(now);
    if health::is_dead(left) {
        hit.flags |= EventFlags::KILLING;
        kill(state, row, &Event { ..hit });
    } else {
        if shields && shield > 0.0 && dealt > 0.0 {
            protect(state, row, now + state.ticks(shield), false);
        }
        if !effect.is_null() {
            effects::apply(state, row, effect, &Event { ..blow });
        }
    }
    state.emit(hit);
    if sleeps {
        state.wake(row);
    }
    if state.catalog.programs.may_have(Hooks::STRIKE | Hooks::HURT | Hooks::BLOCK) {
        react(state, row, &Event { ..hit });
    }
    true
}

/// Sets off the triggers of the two sides of a hit. What a script or a burn deals is no new hit of its source's.
#[inline(never)]
pub(crate) fn react(state: &mut State, row: usize, hit: &Event) {
    let kills = hit.flags.contains(EventFlags::KILLING);
    if !kills {
        state.raise_on_actor(
            if hit.amount > 0.0 { Hooks::HURT } else { Hooks::BLOCK },
            row,
            hit.source.bits,
            hit,
        );
    }
    let Some(source) = state.actors.living(hit.source).filter(|source| *source != row) else { return };
    if !matches!(hit.cause, CauseKind::SCRIPT | CauseKind::BURN) {
        state.raise_on_actor(Hooks::HIT, source, hit.target.bits, hit);
    }
    if hit.flags.contains(EventFlags::CRITICAL) {
        state.raise_on_actor(Hooks::CRIT, source, hit.target.bits, hit);
    }
    if kills {
        state.raise_on_actor(Hooks::KILL, source, hit.target.bits, hit);
    }
}

/// Starts an actor's frames of invulnerability, which last until a tick.
pub(super) fn protect(state: &mut State, row: usize, until: u64, is_revived: bool) {
    let status = state.status_mut(row);
    (status.shielded_until, status.is_revived) = (until, is_revived.into());
    state.refresh(row);
}

/// Whether an actor's frames are a revival's, which keep off all that the simulation deals.
#[cold]
fn is_spared(state: &State, row: usize, cause: CauseKind) -> bool {
    cause != CauseKind::HOST && state.status(row).is_some_and(|status| status.is_revived != 0)
}

/// The least health that a hit leaves an actor whose phases can't be skipped.
#[cold]
fn gate(state: &State, row: usize) -> f64 {
    let vitals = &state.actors.vitals[row];
    let next = state.catalog.tables.actors[vitals.archetype].phases.get(vitals.phase as usize);
    next.map_or(0.0, |next| (f64::from(next.threshold) * vitals.max_hp).min(vitals.hp))
}

/// Marks an actor whose health has reached zero. The next health scan reports it.
pub(crate) fn kill(state: &mut State, row: usize, hit: &Event) {
    state.actors.rows[row].flags |= ActorFlags::DEAD;
    // A boss may come and go between two of an encounter's judgements.
    if state.actors.rows[row].is(ActorFlags::BOSS) {
        state.globals.boss_seen |= u32::from(state.globals.outcome == OutcomeKind::RUNNING);
        let owner = state.actors.owner(row);
        state.zone_runs.iter_mut().filter(|run| run.encounter == owner).for_each(|run| run.boss_seen = 1);
    }
    state.drop_status(row);
    state.refresh(row);
    state.dying.push(state.actors.about(row, Event { kind: EventKind::DEATH, ..*hit }));
    state.raise_on_actor(Hooks::DEATH, row, hit.source.bits, hit);
}

/// Heals the living actor in a row by the amount of `gift`, up to its most.
pub(crate) fn heal(state: &mut State, row: usize, gift: &Event) {
    if state.only_reports(gift.cause) {
        let report = Event { kind: EventKind::HEALED, flags: gift.flags | EventFlags::REPORTED, ..*gift };
        return state.emit(state.actors.about(row, report));
    }
    let vitals = &mut state.actors.vitals[row];
    let before = vitals.hp;
    vitals.hp = (before + gift.amount).min(vitals.max_hp);
    let amount = vitals.hp - before;
    if amount > 0.0 {
        state.emit(state.actors.about(row, Event { kind: EventKind::HEALED, amount, ..*gift }));
        state.raise_on_actor(Hooks::HEAL, row, gift.source.bits, &Event { amount, ..*gift });
    }
}
