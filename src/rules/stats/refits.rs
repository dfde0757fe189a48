//! What modifiers do to an actor's emitters: granting them, and changing the waits that are under way.

use super::equipment;
use crate::base::limits::MAX_EMITTERS;
use crate::base::{ActorId, DefId};
use crate::model::defs::Fields;
use crate::model::stats::{Slot, Term};
use crate::state::builds::{Descent, Held};
use crate::state::{EmitterState, Firing, State};

fn grants<'a>(state: &'a State, held: &Held) -> &'a [DefId] {
    if held.descent == Descent::INHERITED {
        &[]
    } else {
        &state.catalog.builds.modifier(held.modifier).emitters
    }
}

/// Every emitter that a modifier gives an actor, sorted.
pub(crate) fn granted(state: &State) -> Vec<(ActorId, DefId)> {
    let each = state
        .builds
        .held
        .iter()
        .flat_map(|held| grants(state, held).iter().map(|emitter| (held.actor, *emitter)));
    let mut all: Vec<(ActorId, DefId)> = each.collect();
    all.sort_unstable();
    all
}

/// Gives an actor those of some emitters that its modifiers grant, and takes the rest unless its archetype has them.
pub(super) fn review(state: &mut State, row: usize, emitters: &[DefId]) {
    for emitter in emitters {
        let is_granted = state.held_by(row).any(|held| grants(state, held).contains(emitter));
        if is_granted
            || !state.catalog.tables.actors[state.actors.vitals[row].archetype].emitters.contains(emitter)
        {
            equipment::set(state, row, *emitter, is_granted);
        }
    }
}

/// The seconds of a wait under a cooldown. No stat makes a weapon fire more than once a tick.
pub(crate) fn cooled(state: &State, cooldown: &Term, seconds: f32) -> f32 {
    cooldown.on_seconds(seconds, state.dt())
}

/// The whole length of the wait that an emitter is in, if a cooldown reaches that.
fn whole_wait(state: &State, row: usize, held: &EmitterState) -> f32 {
    let (kit, def) = (held.equipment, &state.catalog.tables.emitters[held.equipment.emitter]);
    let cooldown = *state.sheet(row).power(kit.emitter).term(Slot::COOLDOWN);
    match held.volleys {
        _ if held.flags.contains(Firing::RELOADING) => cooled(state, &cooldown.scaling(), def.reload),
        0 => cooled(state, &cooldown, kit.fields.pick(Fields::INTERVAL, kit.interval, def.interval)),
        _ => 0.0,
    }
}

/// An actor's emitters with the whole lengths of their waits, before a change to its modifiers.
pub(super) struct Waits([(usize, f32); MAX_EMITTERS as usize]);

impl Waits {
    /// There are none if a modifier can't change them.
    pub(super) fn before(state: &mut State, row: usize, modifier: DefId) -> Option<Self> {
        let builds = &state.catalog.builds;
        let def = builds.modifier(modifier);
        if !def.may_change(Slot::COOLDOWN) && !builds.sources().iter().any(|source| def.may_change(*source)) {
            return None;
        }
        state.sort_emitters();
        let mut waits = Self([(0, 0.0); _]);
        let own = state.actions.drafts.emitters.of(&state.emitters, state.actors.rows[row].id);
        for (wait, index) in waits.0.iter_mut().zip(own) {
            *wait = (index, whole_wait(state, row, &state.emitters[index]));
        }
        Some(waits)
    }

    /// Leaves each emitter the same share of its wait.
    pub(super) fn rescale(&self, state: &mut State, row: usize) {
        for &(index, before) in self.0.iter().filter(|(_, before)| *before > 0.0) {
            let share = f64::from(whole_wait(state, row, &state.emitters[index])) / f64::from(before);
            let wait = &mut state.emitters[index].wait;
            *wait = ((f64::from(*wait) * share + 0.5) as u32).max((*wait).min(1));
        }
    }
}
