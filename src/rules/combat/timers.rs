//! Actors' timers: the burns that are due, and the effects that have run out.

use super::damage::{self, STEADY};
use crate::base::DefId;
use crate::base::math::vector::capped;
use crate::model::defs::ActorFlags;
use crate::model::rows::{CauseKind, Event, EventKind};
use crate::rules::stats::effects;
use crate::state::{Burn, State};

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
    let (amount, position) = (f64::from(def.burn) * state.seconds(owed), state.actors.rows[row].position);
    let blow = Event { cause: CauseKind::BURN, amount, position, ..burn.blame.event(EventKind::HIT) };
    damage::strike(state, row, &blow, STEADY, DefId::default());
}
