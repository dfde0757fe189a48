//! Pickups: dropping, merging past the cap, the magnet, and collection.

use glam::Vec2;

use super::{damage, odds};
use crate::base::math::vector::capped;
use crate::base::{ActorId, DefId, PickupId};
use crate::model::defs::{BlockFlags, Fields, PickupDef, PickupFlags, RuleFlags};
use crate::model::programs::Hooks;
use crate::model::rows::{Event, EventFlags, EventKind, PickupSpawn};
use crate::model::shapes::sweep_circle;
use crate::rules::level::placing;
use crate::rules::lookup::Lookup;
use crate::rules::lookup::actors::Nearest;
use crate::rules::lookup::strides::last_move;
use crate::rules::stats::experience;
use crate::state::strands::{Context, Figure};
use crate::state::{Action, Gift, Pickup, State, Thing};

/// A merge chooses among this many pickups of its archetype, which bounds its cost.
const CANDIDATES: usize = 128;
/// A drop joins a pickup where that lies only if it is this near, at a length scale of 1.
const NEARBY: f32 = 100.0;

/// The row of the pickup that a drop past the cap joins: the nearest if that is nearby and not past a wall,
/// else the furthest, which is brought to the drop. Loot that was left behind would otherwise swallow every drop.
fn partner(state: &mut State, lookup: &Lookup, archetype: DefId, position: Vec2) -> Option<usize> {
    let (nearby, pickups) = (state.length(NEARBY), &state.pickups);
    let first = state.globals.rng.next_u32() as usize % pickups.len();
    let alike =
        (first..pickups.len()).chain(0..first).filter(|row| pickups.rows[*row].archetype == archetype);
    let (mut nearest, mut furthest) = (Nearest::within(nearby * nearby), Nearest::within(0.0));
    for row in alike.take(CANDIDATES) {
        let squared = pickups.rows[row].position.distance_squared(position);
        nearest.offer(squared, ActorId::default(), row);
        furthest.offer(-squared, ActorId::default(), row);
    }
    let is_at_hand = |row: &usize| {
        lookup.wall_between(state, position, state.pickups.rows[*row].position, BlockFlags::WALKERS).is_none()
    };
    nearest.row.filter(is_at_hand).or_else(|| {
        let row = furthest.row?;
        (state.pickups.rows[row].position, state.pickups.looks[row]) = (position, position);
        Some(row)
    })
}

/// Drops a pickup, or what a pool of them gives.
pub(crate) fn drop_loot(state: &mut State, lookup: &mut Lookup, loot: DefId, position: Vec2, luck: f32) {
    if let Some((archetype, is_lucky)) = odds::loot(state, loot, luck) {
        lookup.sync(state);
        let radius = state.catalog.tables.pickups[archetype].radius;
        let position = placing::pickups::dropped(state, lookup, position, radius);
        let id = drop(state, lookup, &PickupSpawn { archetype, position, ..PickupSpawn::default() });
        state.pickups.find(id).inspect(|row| state.pickups.rows[*row].is_lucky |= u32::from(is_lucky));
    }
}

/// Drops the pickup that a checked row describes, at a spot that is settled. Past the cap, its value joins one of its
/// archetype, whose id is given; the first of an archetype is always made, so no value is lost.
pub(crate) fn drop(state: &mut State, lookup: &Lookup, spawn: &PickupSpawn) -> PickupId {
    let def = state.catalog.tables.pickups[spawn.archetype];
    let (value, ends_at) =
        (spawn.fields.pick(Fields::VALUE, spawn.value, def.value), state.deadline(def.lifetime));
    let position = spawn.position;
    if state.pickups.len() >= state.settings.max_pickups as usize
        && let Some(row) = partner(state, lookup, spawn.archetype, position)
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

/// The row of the player that a pickup goes to: the one that it follows, else the nearest whose magnet or touch has it.
fn collector(state: &State, lookup: &Lookup, pickup: &Pickup) -> Option<usize> {
    let (actors, def) = (&state.actors, &state.catalog.tables.pickups[pickup.archetype]);
    // One that terrain has covered could never be had otherwise.
    let is_walled_off = |player: usize| {
        let (from, to) = (actors.rows[player].position, pickup.position);
        state.catalog.rules().flags.contains(RuleFlags::WALLS_STOP_MAGNETS)
            && lookup.wall_between(state, from, to, BlockFlags::SHOTS).is_some()
            && [from, to].iter().all(|end| lookup.is_free(state, *end, 0.0, BlockFlags::SHOTS))
    };
    actors.living(pickup.collector).filter(|player| !is_walled_off(*player)).or_else(|| {
        let mut nearest = Nearest::within(f32::MAX);
        for player in lookup.roster.living_players(&actors.rows) {
            let squared = actors.rows[player].position.distance_squared(pickup.position);
            // One that can't move is neither held for a player nor kept from vanishing.
            let magnet = if def.speed > 0.0 { actors.vitals[player].magnet_radius } else { 0.0 };
            let is_caught = squared < magnet * magnet || touches(state, player, pickup.position, def.radius);
            if is_caught && !is_walled_off(player) {
                nearest.offer(squared, actors.rows[player].id, player);
            }
        }
        nearest.row
    })
}

/// Whether a player touches a circle, or has in this tick's move.
#[inline(always)]
fn touches(state: &State, player: usize, center: Vec2, radius: f32) -> bool {
    let (mover, step) = (&state.actors.rows[player], last_move(state, player));
    let (apart, reach) = (mover.position - center, mover.radius + radius);
    let (squared, most) = (apart.length_squared(), reach + step.abs().element_sum());
    squared < most * most
        && (squared < reach * reach || sweep_circle(apart - step, step, reach).is_some_and(|time| time > 0.0))
}

pub(crate) fn tick(state: &mut State, lookup: &Lookup) {
    let (now, dt) = (state.now(), state.dt());
    for row in (0..state.pickups.len()).rev() {
        let player = collector(state, lookup, &state.pickups.rows[row]);
        let pickups = &mut state.pickups;
        let pickup = &mut pickups.rows[row];
        pickups.looks[row] = pickup.position;
        let Some(player) = player else {
            pickup.collector = ActorId::default();
            if now >= pickup.ends_at {
                pickups.remove(row);
            }
            continue;
        };
        let (def, mover) = (&state.catalog.tables.pickups[pickup.archetype], &state.actors.rows[player]);
        pickup.position += capped(mover.position - pickup.position, def.speed * dt);
        pickup.collector = if def.speed > 0.0 { mover.id } else { ActorId::default() };
        let (Pickup { id, archetype: weapon, user: weapon_user, value: amount, position, is_lucky, .. }, lay) =
            (*pickup, pickups.looks[row]);
        if [position, lay].into_iter().any(|center| touches(state, player, center, def.radius)) {
            let event = Event {
                object: id.bits,
                weapon,
                weapon_user,
                amount,
                flags: if is_lucky == 0 { EventFlags::empty() } else { EventFlags::LUCKY },
                ..Event::new(EventKind::PICKUP_COLLECTED)
            };
            state.emit(state.actors.about(player, event));
            reward(state, player, &event);
            state.raise_on_actor(Hooks::PICKUP, player, 0, &event);
            if state.has_hook(weapon, Hooks::PICKUP) {
                let (own, taker) = (state.context(Thing::Pickup(row)), state.context(Thing::Actor(player)));
                let figure = Figure { team: taker.figure.team, ..own.figure };
                state.raise(Hooks::PICKUP, &Context { blame: taker.blame, figure, ..own }, taker.own, &event);
            }
            state.pickups.remove(row);
        }
    }
}

/// Gives the player in a row what the pickup that it has collected is worth.
fn reward(state: &mut State, player: usize, collected: &Event) {
    let PickupDef { flags, modifier, .. } = state.catalog.tables.pickups[collected.weapon];
    if flags.contains(PickupFlags::HEALS) {
        damage::heal(state, player, &Event { flags: EventFlags::empty(), ..*collected });
    }
    if flags.contains(PickupFlags::EXPERIENCE) {
        experience::gain(state, player, collected.amount);
    }
    if !modifier.is_null() {
        state.actions.push(Action::Give(Gift::new(state.actors.rows[player].id, modifier)));
    }
}
