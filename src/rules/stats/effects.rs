//! Knockback, slow, stun and burn: how each stacks, and runs out.

use glam::Vec2;

use super::modifiers;
use crate::base::DefId;
use crate::base::math::vector::capped;
use crate::model::defs::{ActorFlags, EffectDef, MotionKind};
use crate::model::rows::Event;
use crate::model::stats::Slot;
use crate::state::{Action, Blame, Burn, Gift, State, Status};

/// Applies an effect to the living actor in a row, which `blow` has hit.
pub(crate) fn apply(state: &mut State, row: usize, effect: DefId, blow: &Event) {
    let (mut def, mover, now) = (state.catalog.tables.effects[effect], state.actors.rows[row], state.now());
    let power = state.actions.power;
    if power != 0 {
        strengthen(state, &mut def);
    }
    give_modifier(state, row, &def, blow);
    // This tick's moves are done, so a duration starts with the next.
    let [coast, slow, stun, burn] =
        [def.knockback_seconds, def.slow_seconds, def.stun_seconds, def.burn_seconds]
            .map(|seconds| now + state.ticks(seconds) + 1);
    let movable = !mover.is(ActorFlags::NO_KNOCKBACK) && mover.motion() != MotionKind::HOST;
    if def.knockback != 0.0 && def.knockback_seconds > 0.0 && movable && blow.direction != Vec2::ZERO {
        // Its speed makes up for the rounding of its time, so that its distance is the same at any tick rate.
        let share = (state.exact_ticks(def.knockback_seconds) / (coast - now - 1) as f64) as f32;
        let push = blow.direction * (def.knockback / state.actors.vitals[row].mass * share);
        let most = state.scale().max_speed();
        let status = state.status_mut(row);
        let velocity = knock(status, now + 1, mover.velocity, (capped(push, most), coast));
        status.coast_then = capped(status.coast_then, most);
        state.actors.rows[row].velocity = capped(velocity, most);
    }
    if def.slow > 0.0 && def.slow_seconds > 0.0 {
        add_slow(state.status_mut(row), now + 1, (def.slow, slow));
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
            *place = Burn { blame: Blame::of(blow), paid_to, ends_at: burn - 1, effect, power };
        }
    }
    state.refresh(row);
}

/// Applies the stats that are in hand. Those of a burn's damage apply as it is dealt.
fn strengthen(state: &State, def: &mut EffectDef) {
    let (force, lasting) =
        (state.power().term(Slot::KNOCKBACK), state.power().term(Slot::DURATION).scaling());
    def.knockback = force.on(def.knockback.abs(), 0.0, 1e12).copysign(def.knockback);
    for seconds in [&mut def.slow_seconds, &mut def.stun_seconds, &mut def.burn_seconds] {
        *seconds = lasting.on_seconds(*seconds, 1e-6);
    }
}

/// Has the actor in a row gain an effect's modifier, if that has one.
#[inline]
pub(crate) fn give_modifier(state: &mut State, row: usize, def: &EffectDef, blow: &Event) {
    if !def.modifier.is_null() {
        let giver = modifiers::giver_of(state, Blame::of(blow));
        state
            .actions
            .push(Action::Give(Gift { giver, ..Gift::new(state.actors.rows[row].id, def.modifier) }));
    }
}

/// Adds a push, which lasts until a tick, to what is left from the tick `next` of earlier ones. Gives the velocity.
///
/// The push that ends last is kept apart. The rest become one, which goes as far as they would have. The first
/// replaces what the actor was doing, so that its distance can be tuned.
fn knock(status: &mut Status, next: u64, velocity: Vec2, push: (Vec2, u64)) -> Vec2 {
    let (then, until) = (status.coast_then, status.coasting_until);
    let pushes = match status.coast_turns_at {
        0 => [(velocity, until), (Vec2::ZERO, 0), push],
        turns_at => [(velocity - then, turns_at), (then, until), push],
    };
    let live = || pushes.into_iter().filter(|(_, end)| *end > next);
    let last = until.max(push.1);
    let longest = live().filter(|(_, end)| *end == last).map(|(push, _)| push).reduce(|a, b| a + b);
    let longest = longest.unwrap_or(push.0);
    let turn = live().map(|(_, end)| end).filter(|end| *end < last).max();
    (status.coasting_until, status.coast_turns_at) = (last, turn.unwrap_or(0));
    status.coast_then = if turn.is_some() { longest } else { Vec2::ZERO };
    let spread = |sum: Vec2, (push, end): (Vec2, u64)| {
        sum + push * ((end - next) as f32 / (turn.unwrap_or(end) - next) as f32)
    };
    live().filter(|(_, end)| *end < last).fold(longest, spread)
}

/// Adds a slow, which lasts until a tick. Behind the strongest wait those that are weaker and outlast it.
fn add_slow(status: &mut Status, next: u64, new: (f32, u64)) {
    let waiting = [0, 1, 2].map(|place| (status.weaker[place], status.weaker_until[place]));
    let mut slows = [(status.slow, status.slowed_until), new, waiting[0], waiting[1], waiting[2]];
    slows.sort_unstable_by(|a, b| b.0.total_cmp(&a.0).then(b.1.cmp(&a.1)));
    let mut covered = next;
    let mut steps = slows.into_iter().filter(|(_, until)| {
        let outlasts = *until > covered;
        covered = covered.max(*until);
        outlasts
    });
    (status.slow, status.slowed_until) = steps.next().unwrap_or(new);
    for place in 0..3 {
        (status.weaker[place], status.weaker_until[place]) = steps.next().unwrap_or_default();
    }
}

/// Moves on to the next slow and the last knockback, if those before have run out. Gives the velocity for the latter.
pub(crate) fn advance(status: &mut Status, now: u64) -> Option<Vec2> {
    if now >= status.slowed_until && status.weaker_until[0] != 0 {
        let ([slow, second, third], [until, later, latest]) = (status.weaker, status.weaker_until);
        (status.slow, status.slowed_until) = (slow, until);
        (status.weaker, status.weaker_until) = ([second, third, 0.0], [later, latest, 0]);
    }
    (1..=now).contains(&status.coast_turns_at).then(|| {
        status.coast_turns_at = 0;
        std::mem::take(&mut status.coast_then)
    })
}
