//! The host's calls on behaviours: cues, counters, and emitters' triggers and magazines.

use super::World;
use super::actors::each_living;
use crate::base::check::{self, MAX_AMOUNT};
use crate::base::id::Id;
use crate::base::{ActorId, DefId, DefKind, Error, ErrorKind, Result};
use crate::model::command::Command;
use crate::model::programs::Hooks;
use crate::model::rows::{ActorCue, Batch, CauseKind, Event, GunFlags, GunState};
use crate::rules::behaviour::{guns, states};
use crate::rules::lookup::Lookup;
use crate::state::strands::Context;
use crate::state::{Action, EmitterState, Firing, State, Thing};

impl World {
    /// Sends actors signals, puts them in states, has them run scripts, or sets their counters.
    pub fn cue_actors(&mut self, rows: &[ActorCue]) -> Result<Batch> {
        self.apply(&Command::CueActors(rows.into()))
    }

    /// A counter of an actor, or with a null id, of the world. It is 0 until it is set.
    pub fn counter(&self, actor: ActorId, counter: DefId) -> Result<f64> {
        self.state.catalog.check("counter", counter, &[DefKind::COUNTER])?;
        if !actor.is_null() {
            self.state.actors.need("actor", actor)?;
        }
        Ok(self.state.notes.get(actor.bits, counter.bits.into()))
    }

    /// Sets a counter of an actor, or with a null id, of the world. That of a dead actor stays as it is.
    pub fn set_counter(&mut self, actor: ActorId, counter: DefId, value: f64) -> Result<()> {
        if actor.is_null() {
            return self.apply(&Command::SetCounter(counter, value)).map(drop);
        }
        // A cue would take a signal or a state too, and pass over an actor that is gone.
        check_counter(&self.state, counter, value)?;
        self.state.actors.need("actor", actor)?;
        self.cue_actors(&[ActorCue { actor, what: counter, amount: value, ..ActorCue::default() }]).map(drop)
    }

    /// Holds and releases the triggers of actors' emitters, and starts reloads. One that an actor lacks is skipped.
    pub fn set_guns(&mut self, rows: &[GunState]) -> Result<Batch> {
        self.apply(&Command::SetGuns(rows.into()))
    }

    /// How one of an actor's emitters stands.
    pub fn gun(&self, actor: ActorId, emitter: DefId) -> Result<GunState> {
        let state = &self.state;
        state.actors.need("actor", actor)?;
        state.catalog.check("emitter", emitter, &[DefKind::EMITTER])?;
        let lacking = |_| Error::new(ErrorKind::NotFound, "is not one of this actor's").within("emitter");
        let held = &state.emitters[index_of(state, actor, emitter).map_err(lacking)?];
        Ok(GunState {
            actor,
            emitter,
            // The two sets of flags agree on these bits.
            flags: GunFlags::from_bits_truncate(held.flags.bits().into()),
            rounds: state.catalog.tables.emitters[emitter].magazine.saturating_sub(held.spent.into()),
            wait: state.seconds(held.wait.into()) as f32,
            _non_exhaustive: (),
        })
    }
}

fn index_of(state: &State, actor: ActorId, emitter: DefId) -> std::result::Result<usize, usize> {
    state.emitters.binary_search_by_key(&(actor, emitter), EmitterState::key)
}

fn check_cue(state: &State, cue: &ActorCue) -> Result<()> {
    let catalog = &state.catalog;
    cue.other.check_optional("other")?;
    check::range("amount", cue.amount, -MAX_AMOUNT, MAX_AMOUNT)?;
    catalog.check("what", cue.what, &[DefKind::SIGNAL, DefKind::STATE, DefKind::SCRIPT, DefKind::COUNTER])?;
    if let Some(row) = state.actors.living(cue.actor).filter(|_| cue.what.kind() == DefKind::STATE) {
        let archetype = state.actors.vitals[row].archetype;
        let [owner, name] = [archetype, cue.what].map(|id| catalog.name(id).unwrap_or_default());
        let is_own = states::place_of(catalog, archetype, cue.what).is_some();
        check::that(is_own, "what", format_args!("the actor {owner:?} has no state {name:?}"))?;
    }
    check::reserved(cue.reserved)
}

pub(super) fn cue(state: &mut State, lookup: &mut Lookup, rows: &[ActorCue]) -> Result<Batch> {
    each_living(state, rows, ("actor", |cue: &ActorCue| cue.actor), check_cue, |state, row, cue| {
        let (weapon, amount, other, cause) = (cue.what, cue.amount, cue.other.bits, CauseKind::HOST);
        match weapon.kind() {
            DefKind::SIGNAL => state.raise_on_actor(
                Hooks::SIGNAL,
                row,
                other,
                &Event { weapon, amount, cause, ..Event::default() },
            ),
            DefKind::STATE => _ = states::enter(state, lookup, row, weapon),
            DefKind::COUNTER => _ = state.notes.set(cue.actor.bits, weapon.bits.into(), amount),
            _ => {
                let context = Context { weapon, amount, other, ..state.context(Thing::Actor(row)) };
                state.actions.push(Action::Occasion(state.occasion(Hooks::SCRIPT, cause, context)));
            }
        }
    })
}

fn check_counter(state: &State, counter: DefId, value: f64) -> Result<()> {
    state.catalog.check("counter", counter, &[DefKind::COUNTER])?;
    check::range("value", value, -MAX_AMOUNT, MAX_AMOUNT)
}

pub(super) fn set_counter(state: &mut State, counter: DefId, value: f64) -> Result<()> {
    check_counter(state, counter, value)?;
    state.notes.set(0, counter.bits.into(), value);
    Ok(())
}

pub(super) fn set_guns(state: &mut State, rows: &[GunState]) -> Result<Batch> {
    let check_row = |state: &State, gun: &GunState| {
        state.catalog.check("emitter", gun.emitter, &[DefKind::EMITTER])?;
        check::bits("flags", gun.flags.bits(), GunFlags::all().bits())
    };
    let mut applied = 0;
    each_living(state, rows, ("actor", |gun: &GunState| gun.actor), check_row, |state, row, gun| {
        let Ok(index) = index_of(state, gun.actor, gun.emitter) else { return };
        let mut held = state.emitters[index];
        match gun.flags.contains(GunFlags::HELD) {
            true => held.flags |= Firing::HELD | Firing::PULLED,
            false => held.flags -= Firing::HELD,
        }
        if gun.flags.contains(GunFlags::RELOADING) {
            guns::reload(state, row, &mut held);
        }
        state.emitters[index] = held;
        applied += 1;
    })?;
    Ok(Batch::tally(applied, rows.len()))
}
