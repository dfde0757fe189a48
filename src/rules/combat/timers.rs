//! Actors' timers: the burns and the regeneration that are due, and the effects and modifiers that have run out.

use super::damage::{self, STEADY};
use super::odds;
use crate::base::DefId;
use crate::base::math::vector::capped;
use crate::model::defs::ActorFlags;
use crate::model::rows::{CauseKind, Event, EventFlags, EventKind};
use crate::model::stats::Slot;
use crate::rules::stats::{effects, modifiers};
use crate::state::{Burn, State};

/// Seconds between the healings of regeneration.
const MENDING: f32 = 0.5;

/// Heals those who regenerate, and ends the modifiers that have run out.
pub(crate) fn builds(state: &mut State) {
    if !state.builds.are_used() {
        return;
    }
    state.tidy_powers();
    let (now, gap) = (state.now(), state.ticks(MENDING));
    if now < state.builds.quiet_until {
        return;
    }
    let (mends, next_mending) = (now.is_multiple_of(gap), (now + 1).next_multiple_of(gap));
    state.builds.quiet_until = u64::MAX;
    // Backwards, since a build that has nothing left moves the last one into its place.
    for index in (0..state.builds.rows.len()).rev() {
        let build = &state.builds.rows[index];
        let (actor, is_due, rate) =
            (build.actor, now >= build.next_end, if mends { build.regeneration } else { 0.0 });
        let due = build.next_end.min(if build.regeneration > 0.0 { next_mending } else { u64::MAX });
        state.builds.quiet_until = state.builds.quiet_until.min(due);
        if let Some(row) = (rate > 0.0).then(|| state.actors.living(actor)).flatten() {
            let (flags, amount) = (EventFlags::REGENERATION, f64::from(rate) * state.seconds(gap));
            damage::heal(state, row, &Event { flags, amount, ..Event::default() });
        }
        if let Some(row) = is_due.then(|| state.actors.find(actor)).flatten() {
            modifiers::expire(state, row);
        }
    }
}

/// Deals the burns that are due, and ends the timers that have run out.
pub(crate) fn tick(state: &mut State) {
    let now = state.now();
    // Backwards, since a death or an idle status moves the last one into its place.
    for index in (0..state.statuses.len()).rev() {
        let Some(row) = state.actors.find(state.statuses[index].actor) else { continue };
        if state.actors.rows[row].is(ActorFlags::BURNING) {
            (0..4).for_each(|place| burn(state, row, place));
        }
        if state.status(row).is_none() {
            continue;
        }
        if let Some(velocity) = effects::advance(state.status_mut(row), now) {
            state.actors.rows[row].velocity = velocity;
        }
        let status = state.status_mut(row);
        let timers = [
            status.shielded_until,
            status.harmless_until,
            status.stunned_until,
            status.slowed_until,
            status.coasting_until,
        ];
        let lands = status.coasting_until == now;
        if timers.iter().all(|until| now >= *until) && status.burns.iter().all(|burn| burn.effect.is_null()) {
            state.drop_status(row);
        }
        state.refresh(row);
        if lands {
            let mover = &mut state.actors.rows[row];
            mover.velocity = capped(mover.velocity, mover.speed);
        }
    }
}

fn burn(state: &mut State, row: usize, place: usize) {
    let Some(burn) =
        state.status(row).map(|status| status.burns[place]).filter(|burn| !burn.effect.is_null())
    else {
        return;
    };
    let (def, now) = (state.catalog.tables.effects[burn.effect], state.now());
    let (owed, ends) = (now.saturating_sub(burn.paid_to), now >= burn.ends_at);
    if owed < state.ticks(def.burn_interval) && !ends {
        return;
    }
    state.status_mut(row).burns[place] = if ends { Burn::default() } else { Burn { paid_to: now, ..burn } };
    state.actions.power = burn.power;
    // Its types are those of its effect, or else of what dealt that.
    let means = [burn.effect, burn.blame.weapon].into_iter().find(|def| state.tags_of(*def) != 1);
    let rate = state.power().term(Slot::DAMAGE).scaling().on_damage(def.burn);
    let amount =
        f64::from(rate) * state.seconds(owed) * odds::unresisted(state, row, means.unwrap_or_default());
    let position = state.actors.rows[row].position;
    let blow = Event { cause: CauseKind::BURN, amount, position, ..burn.blame.event(EventKind::HIT) };
    damage::strike(state, row, &blow, STEADY, DefId::default());
    state.actions.power = 0;
}
