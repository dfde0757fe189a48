//! What a projectile does where it hits, and as it ends.

use super::{damage, fire};
use crate::base::DefId;
use crate::base::limits::UNLIMITED;
use crate::base::math::vector::heading;
use crate::model::defs::{ProjectileDef, ProjectileFlags};
use crate::model::programs::Hooks;
use crate::model::rows::{CauseKind, DamageFlags, Event, EventKind};
use crate::rules::level::{terrain, tiles};
use crate::rules::lookup::Lookup;
use crate::rules::lookup::terrain::{Obstacle, Solid};
use crate::state::strands::Context;
use crate::state::{Action, Blame, Impact, Projectile, State};

/// Spends one of a count that may have no limit. False if none is left.
pub(super) fn spend(count: &mut u32) -> bool {
    let had = *count > 0;
    *count -= u32::from(had && *count != UNLIMITED);
    had
}

#[inline(always)]
pub(super) fn blow(shot: &Projectile) -> Event {
    let (object, amount, position, direction) =
        (shot.id.bits, shot.damage.into(), shot.position, shot.direction);
    Event {
        cause: CauseKind::PROJECTILE,
        object,
        amount,
        position,
        direction,
        ..shot.blame.event(EventKind::HIT)
    }
}

#[inline(always)]
pub(crate) fn ending(shot: &Projectile, cause: CauseKind) -> Event {
    Event { kind: EventKind::PROJECTILE_ENDED, cause, amount: 0.0, ..blow(shot) }
}

/// Removes the projectile in a row, and tells the host. It sets nothing off.
pub(crate) fn cancel(state: &mut State, row: usize, cause: CauseKind) {
    state.emit(ending(&state.projectiles.rows[row], cause));
    state.projectiles.remove(row);
}

/// Hits the actor in a row.
#[inline(never)]
pub(super) fn strike(state: &mut State, shot: &Projectile, def: &ProjectileDef, row: usize) {
    match state.has_hook(shot.blame.weapon, Hooks::STRIKE) {
        true => damage::strike_for(
            state,
            &Context::of_shot(shot, state.actions.power),
            row,
            &blow(shot),
            def.effect,
        ),
        false => _ = damage::strike(state, row, &blow(shot), DamageFlags::empty(), def.effect),
    }
    burst(state, shot, def);
}

/// Hits terrain, a tile or a wall. True if it bounces.
pub(super) fn rebound(
    state: &mut State,
    lookup: &Lookup,
    shot: &mut Projectile,
    def: &ProjectileDef,
    obstacle: Obstacle,
) -> bool {
    match obstacle.solid {
        Some(Solid::Shape(row)) => _ = terrain::damage(state, row, blow(shot)),
        Some(Solid::Tile(cell)) => _ = tiles::damage(state, &lookup.frame, cell, blow(shot)),
        None => {}
    }
    burst(state, shot, def);
    let closing = shot.direction.dot(obstacle.normal);
    if closing >= 0.0 || !spend(&mut shot.bounces) {
        return false;
    }
    shot.direction = heading(shot.direction - obstacle.normal * (2.0 * closing)).unwrap_or(obstacle.normal);
    raise(state, shot, Hooks::BOUNCE);
    true
}

/// Reports the end of a projectile that something has stopped, or that has expired or is lost.
#[inline(always)]
pub(super) fn finish(
    state: &mut State,
    shot: &Projectile,
    def: &ProjectileDef,
    stopped: bool,
    expired: bool,
) {
    if !stopped && expired && def.flags.contains(ProjectileFlags::BURST_ON_EXPIRY) {
        burst(state, shot, def);
    }
    state.emit(ending(shot, if stopped { CauseKind::PROJECTILE } else { CauseKind::NONE }));
    if state.catalog.programs.may_have(Hooks::DEATH | Hooks::EXPIRY) && (stopped || expired) {
        raise(state, shot, if stopped { Hooks::DEATH } else { Hooks::EXPIRY });
    }
}

#[inline(never)]
fn raise(state: &mut State, shot: &Projectile, hook: Hooks) {
    if state.has_hook(shot.blame.weapon, hook) {
        state.raise(
            hook,
            &Context::of_shot(shot, state.actions.power),
            0,
            &Event { weapon: DefId::default(), ..blow(shot) },
        );
    }
}

/// Sets off its impact area, which pulses later in this same tick.
#[inline(always)]
pub(super) fn burst(state: &mut State, shot: &Projectile, def: &ProjectileDef) {
    if !def.impact_area.is_null() {
        let (blame, Projectile { position, direction, .. }) =
            (Blame { weapon: def.impact_area, ..shot.blame }, *shot);
        let anchor = fire::anchor(state, blame.weapon, blame.source);
        state.actions.push(Action::Impact(Impact {
            blame,
            position,
            direction,
            team: shot.team.into(),
            anchor,
            power: state.actions.power,
        }));
    }
}
