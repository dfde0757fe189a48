//! Pickups: dropping, merging past the cap, the magnet, and collection.

use glam::Vec2;

use crate::base::math::vector::capped;
use crate::base::{ActorId, DefId, DefKind, PickupId};
use crate::model::defs::Fields;
use crate::model::rows::{Event, EventKind, PickupSpawn};
use crate::rules::lookup::Lookup;
use crate::rules::lookup::actors::Nearest;
use crate::rules::paths::placing;
use crate::state::{Pickup, State};

/// A merge chooses among this many pickups of its archetype, which bounds its cost.
const CANDIDATES: usize = 128;
/// A drop joins a pickup where that lies only if it is this near, at a length scale of 1.
const NEARBY: f32 = 100.0;

/// The row of the pickup that a drop past the cap joins: the nearest if that is nearby, else the
/// furthest, which is brought to the drop. Loot that was left behind would otherwise swallow every drop.
fn partner(state: &mut State, archetype: DefId, position: Vec2) -> Option<usize> {
    let (nearby, pickups) = (state.length(NEARBY), &mut state.pickups);
    let first = state.globals.rng.next_u32() as usize % pickups.len();
    let alike =
        (first..pickups.len()).chain(0..first).filter(|row| pickups.rows[*row].archetype == archetype);
    let (mut nearest, mut furthest) = (Nearest::within(nearby * nearby), Nearest::within(0.0));
    for row in alike.take(CANDIDATES) {
        let squared = pickups.rows[row].position.distance_squared(position);
        nearest.offer(squared, ActorId::default(), row);
        furthest.offer(-squared, ActorId::default(), row);
    }
    nearest.row.or_else(|| {
        let row = furthest.row?;
        (pickups.rows[row].position, pickups.looks[row]) = (position, position);
        Some(row)
    })
}

/// Drops a pickup, or what a pool of them gives.
pub(crate) fn drop_loot(state: &mut State, lookup: &mut Lookup, loot: DefId, mut position: Vec2) {
    if let Some(archetype) = state.catalog.choose(loot, DefKind::PICKUP, &mut state.globals.rng) {
        if state.has_paths() {
            lookup.sync(state);
            position = placing::dropped(state, lookup, position);
        }
        drop(state, &PickupSpawn { archetype, position, ..PickupSpawn::default() });
    }
}

/// Drops the pickup that a checked row describes. Past the cap, its value joins one of its
/// archetype, whose id is given; the first of an archetype is always made, so no value is lost.
pub(crate) fn drop(state: &mut State, spawn: &PickupSpawn) -> PickupId {
    let def = state.catalog.tables.pickups[spawn.archetype];
    let (value, ends_at) =
        (spawn.fields.pick(Fields::VALUE, spawn.value, def.value), state.deadline(def.lifetime));
    let position = state.fence().clamp(spawn.position, def.radius);
    if state.pickups.len() >= state.settings.max_pickups as usize
        && let Some(row) = partner(state, spawn.archetype, position)
    {
        let other = &mut state.pickups.rows[row];
        (other.value, other.ends_at) = (other.value + value, other.ends_at.max(ends_at));
        return other.id;
    }
    let (user, archetype) = (spawn.user, spawn.archetype);
    state.pickups.insert(position, |id| Pickup {
        id,
        user,
        value,
        ends_at,
        position,
        archetype,
        ..Pickup::default()
    })
}

pub(crate) fn tick(state: &mut State, lookup: &Lookup) {
    let (now, dt) = (state.now(), state.dt());
    for row in (0..state.pickups.len()).rev() {
        let (actors, pickup) = (&state.actors, &mut state.pickups.rows[row]);
        let def = &state.catalog.tables.pickups[pickup.archetype];
        state.pickups.looks[row] = pickup.position;
        let touch = |player: usize| actors.rows[player].radius + def.radius;
        let collector = actors.living(pickup.collector).or_else(|| {
            let mut nearest = Nearest::within(f32::MAX);
            for player in lookup.roster.living_players(&actors.rows) {
                let squared = actors.rows[player].position.distance_squared(pickup.position);
                // One that can't move is neither held for a player nor kept from vanishing.
                let magnet = if def.speed > 0.0 { actors.vitals[player].magnet_radius } else { 0.0 };
                let reach = touch(player).max(magnet);
                if squared < reach * reach {
                    nearest.offer(squared, actors.rows[player].id, player);
                }
            }
            nearest.row
        });
        let Some(player) = collector else {
            pickup.collector = ActorId::default();
            if now >= pickup.ends_at {
                state.pickups.remove(row);
            }
            continue;
        };
        let goal = actors.rows[player].position;
        pickup.position += capped(goal - pickup.position, def.speed * dt);
        pickup.collector = if def.speed > 0.0 { actors.rows[player].id } else { ActorId::default() };
        if pickup.position.distance_squared(goal) < touch(player) * touch(player) {
            let (object, weapon, weapon_user, amount) =
                (pickup.id.bits, pickup.archetype, pickup.user, pickup.value);
            let event =
                Event { object, weapon, weapon_user, amount, ..Event::new(EventKind::PICKUP_COLLECTED) };
            state.emit(state.actors.about(player, event));
            state.pickups.remove(row);
        }
    }
}
