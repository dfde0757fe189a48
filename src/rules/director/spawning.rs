//! Where waves and encounters put an actor, and adding it there.

use std::f64::consts::TAU;

use glam::Vec2;

use crate::base::DefId;
use crate::base::math::vector::unit;
use crate::base::random::Rng;
use crate::model::rows::{Actor, Event, EventKind};
use crate::rules::lookup::Lookup;
use crate::state::State;

/// How many spots a spawn tries before it settles for one that is in terrain or outside the room.
const ATTEMPTS: u32 = 8;

/// An offset spread evenly over the band between two distances.
pub(super) fn in_band(rng: &mut Rng, near: f32, far: f32) -> Vec2 {
    let direction = unit(TAU * rng.next_f64());
    direction * (near * near + (far * far - near * near) * rng.next_f32()).sqrt()
}

/// One of the spots that `propose` draws that is in the room and clear of terrain, if any is.
pub(super) fn free_spot(
    state: &mut State,
    lookup: &Lookup,
    radius: f32,
    propose: impl Fn(&State, &mut Rng) -> Vec2,
) -> Vec2 {
    let (mut rng, mut spot) = (state.globals.rng, Vec2::ZERO);
    for _ in 0..ATTEMPTS {
        spot = propose(state, &mut rng);
        if state.room().is_none_or(|room| room.contains(spot))
            && lookup.deepest_solid(state, spot, radius).is_none()
        {
            break;
        }
    }
    state.globals.rng = rng;
    state.room().map_or(spot, |room| room.clamp(spot, radius))
}

/// Adds an actor, and tells the host that the wave or encounter `by` did it.
pub(super) fn add(state: &mut State, actor: &Actor, wave: DefId, by: DefId) {
    let row = state.add_actor(actor, wave);
    state.emit(state.actors.about(row, Event { weapon: by, ..Event::new(EventKind::SPAWNED) }));
}
