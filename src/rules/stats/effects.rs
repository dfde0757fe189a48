//! Knockback, slow, stun and burn: how each stacks.

use glam::Vec2;

use crate::base::DefId;
use crate::base::math::vector::capped;
use crate::model::defs::{ActorFlags, MotionKind};
use crate::model::rows::Event;
use crate::state::{Blame, Burn, State};

/// Applies an effect to the living actor in a row, which `blow` has hit.
pub(crate) fn apply(state: &mut State, row: usize, effect: DefId, blow: &Event) {
    let (def, mover, now) = (state.catalog.tables.effects[effect], state.actors.rows[row], state.now());
    // This tick's moves are done, so a duration starts with the next.
    let [coast, slow, stun, burn] =
        [def.knockback_seconds, def.slow_seconds, def.stun_seconds, def.burn_seconds]
            .map(|seconds| now + state.ticks(seconds) + 1);
    let movable = !mover.is(ActorFlags::NO_KNOCKBACK) && mover.motion() != MotionKind::HOST;
    if def.knockback != 0.0 && def.knockback_seconds > 0.0 && movable && blow.direction != Vec2::ZERO {
        let push = blow.direction * (def.knockback / state.actors.vitals[row].mass);
        let status = state.status_mut(row);
        let coasting = now < status.coasting_until;
        status.coasting_until = status.coasting_until.max(coast);
        // The first knockback replaces what it was doing, so that its distance can be tuned.
        let velocity = if coasting { mover.velocity + push } else { push };
        state.actors.rows[row].velocity = capped(velocity, state.scale().max_speed());
    }
    if def.slow > 0.0 && def.slow_seconds > 0.0 {
        let status = state.status_mut(row);
        if now + 1 >= status.slowed_until || def.slow > status.slow {
            (status.slow, status.slowed_until) = (def.slow, slow);
        } else if def.slow == status.slow {
            status.slowed_until = status.slowed_until.max(slow);
        }
    }
    if def.stun_seconds > 0.0 && !mover.is(ActorFlags::NO_STUN) {
        let status = state.status_mut(row);
        status.stunned_until = status.stunned_until.max(stun);
    }
    if def.burn > 0.0 && def.burn_seconds > 0.0 {
        let burns = &mut state.status_mut(row).burns;
        // The same effect, else a free place, else the burn that ends soonest.
        if let Some(place) = burns.iter_mut().min_by_key(|place| (place.effect != effect, place.ends_at)) {
            let paid_to = if place.effect == effect { place.paid_to } else { now };
            *place = Burn { blame: Blame::of(blow), paid_to, ends_at: burn - 1, effect, reserved: 0 };
        }
    }
    state.refresh(row);
}
