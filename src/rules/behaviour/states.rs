//! Entering and leaving states. A state puts back all that it took over, and nothing else.

use crate::base::DefId;
use crate::base::limits::MAX_SECONDS;
use crate::base::math::vector::{capped, heading};
use crate::model::catalog::Catalog;
use crate::model::defs::{ActorFlags, Steering, SteeringKind};
use crate::model::programs::{Holds, StateDef};
use crate::model::rows::{Event, EventKind};
use crate::rules::lookup::Lookup;
use crate::rules::movement::digging;
use crate::state::{Action, Mind, State, Thing};

/// The state that the actor in a row is in.
pub(super) fn current<'a>(state: &State, catalog: &'a Catalog, row: usize) -> Option<&'a StateDef> {
    let (program, mind) = (catalog.programs.get(state.actors.vitals[row].archetype)?, state.actors.mind(row));
    program.states.get(mind.index as usize).filter(|def| def.name == mind.state)
}

/// Whether the autopilot steers the actor in a row, or would but for its state.
pub(super) fn is_on_autopilot(state: &State, row: usize) -> bool {
    let (mind, mover) = (state.actors.mind(row), &state.actors.rows[row]);
    let is_piloted = |steering: Steering| steering.kind == SteeringKind::AUTOPILOT;
    is_piloted(mover.steering()) || (mind.holds.contains(Holds::STEERING) && is_piloted(mind.own_steering()))
}

/// The place of a state among those of an archetype.
pub(crate) fn place_of(catalog: &Catalog, archetype: DefId, name: DefId) -> Option<usize> {
    catalog.programs.get(archetype)?.states.iter().position(|def| def.name == name)
}

/// Begins the behaviour of an actor afresh, in the state that it is in if it still has that, or else in its first.
pub(super) fn begin(state: &mut State, lookup: &mut Lookup, row: usize) {
    let mind = state.actors.extra_mut(row);
    mind.life = mind.life.wrapping_add(1);
    let (name, archetype) = (mind.state, state.actors.vitals[row].archetype);
    let has_states = state.catalog.programs.get(archetype).is_some_and(|program| !program.states.is_empty());
    if has_states || !state.actors.mind(row).holds.is_empty() || !name.is_null() {
        change(state, lookup, row, place_of(&state.catalog, archetype, name).unwrap_or(0));
    }
}

/// Puts a living actor in a state, even if it is in that already. False if it has none of that name.
pub(crate) fn enter(state: &mut State, lookup: &mut Lookup, row: usize, name: DefId) -> bool {
    let place = place_of(&state.catalog, state.actors.vitals[row].archetype, name);
    place.inspect(|place| change(state, lookup, row, *place)).is_some()
}

fn change(state: &mut State, lookup: &mut Lookup, row: usize, index: usize) {
    let program = state.catalog.programs.get(state.actors.vitals[row].archetype);
    let def = program.and_then(|program| program.states.get(index)).copied().unwrap_or_default();
    let (old, mut mover) = (*state.actors.extra_mut(row), state.actors.rows[row]);
    let (before, own) = (
        mover.flags,
        if old.holds.contains(Holds::STEERING) { old.own_steering() } else { mover.steering() },
    );
    let flags = (before - old.set) | old.cleared;
    let mut mind = Mind {
        began: old.clock.wrapping_add(state.actions.are_clocks_behind.into()),
        length: 0,
        state: def.name,
        watch: def.watch,
        visit: old.visit.wrapping_add(1),
        index: index as u32,
        holds: def.holds,
        agility: def.agility,
        set: def.set - flags,
        cleared: def.cleared & flags,
        ..old
    };
    // It goes the way that it is being driven, which need not be the way that it faces.
    let driven = heading(own.vector).filter(|_| own.kind == SteeringKind::VELOCITY);
    if old.holds.contains(Holds::FORWARD) && !def.holds.contains(Holds::FORWARD) {
        mover.velocity = capped(mover.velocity, state.actors.vitals[row].speed);
    } else if !old.holds.contains(Holds::FORWARD) {
        mind.way = driven.unwrap_or(state.actors.facings[row]);
    }
    mind.keep_steering(&own);
    let held = Steering { target: own.target, ..state.localized(def.steering) };
    mover.set_steering(if def.holds.contains(Holds::STEERING) { &held } else { &own });
    mover.flags = (flags - def.cleared) | def.set;
    (state.actors.rows[row], state.actors.extras[row]) = (mover, mind);
    state.refresh(row);
    if (before ^ mover.flags).intersects(ActorFlags::FLYER | ActorFlags::GHOST) {
        state.actions.have_gaits_changed = true;
        state.revisions.sleepers += u64::from(mover.is(ActorFlags::ASLEEP));
        lookup.sync_terrain(state);
        if digging::dig_out(state, lookup, row) {
            lookup.sync(state);
        }
    }
    if !def.name.is_null() {
        state.actions.push(Action::Entry(mover.id, mind.visit));
    }
}

/// Sets the time of the state that an actor has just entered, and tells the host of that state.
pub(super) fn set_length(state: &mut State, row: usize, seconds: Option<f64>) {
    let ticks = seconds.map_or(0, |seconds| state.ticks(seconds.clamp(1e-6, MAX_SECONDS.into()) as f32));
    let (amount, mind) = (state.seconds(ticks), state.actors.extra_mut(row));
    mind.length = ticks.min(i32::MAX as u64) as u32;
    let (weapon, direction) = (mind.state, state.context(Thing::Actor(row)).figure.heading);
    state.emit(state.actors.about(row, Event { weapon, amount, direction, ..Event::new(EventKind::STATE) }));
}
