//! Routes of their own for actors who have no field, planned in turn within a budget of cells.

use glam::Vec2;

use super::guide::{Ask, Guide};
use crate::base::math::vector::greater;
use crate::rules::lookup::Lookup;
use crate::rules::lookup::charts::atlas::Atlas;
use crate::rules::lookup::charts::ground::Ground;
use crate::state::paths::Trip;
use crate::state::{Mover, State};

/// The cells that searches may look at in a tick, and the more for each actor that has no way at all.
const BUDGET: u64 = 2048;
const URGENT_BUDGET: u64 = 64;
/// What a plan counts as at the least, and what each of its corners adds.
const LEAST_WORK: u32 = 16;

pub(super) fn tick(state: &mut State, lookup: &Lookup, guide: &mut Guide, interval: u64) {
    let Guide { asks, trips, waiting, points, lattice, .. } = guide;
    let (now, movers, mut urgent) = (state.now(), &state.actors.rows, 0);
    let ground = |ask: &Ask| Ground { state, lookup, lattice: *lattice, class: ask.errand.class };
    asks.sort_unstable_by_key(|ask| (movers[ask.row as usize].id, ask.errand));
    asks.dedup_by_key(|ask| ask.row);
    trips.clear();
    waiting.clear();
    for ask in asks.iter() {
        let mover = &movers[ask.row as usize];
        let blank = Trip { actor: mover.id, is_spoilt: 1, ..Trip::default() };
        let mut trip = state.paths.trip(mover.id).copied().unwrap_or(blank);
        if trip.is_spoilt == 0 {
            let looks = (now + u64::from(ask.row)).is_multiple_of(interval);
            trip.is_spoilt = (!advance(&ground(ask), &mut trip, mover, ask.target, looks)).into();
        }
        if trip.is_spoilt != 0 || now - trip.planned_at >= 2 * interval {
            waiting.push((trips.len() as u32, *ask));
        }
        urgent += u64::from(trip.is_spoilt);
        trips.push(trip);
    }
    waiting.sort_unstable_by_key(|(index, _)| {
        (1 - trips[*index as usize].is_spoilt, trips[*index as usize].planned_at, *index)
    });
    let (budget, mut spent) = (BUDGET + URGENT_BUDGET * urgent, state.paths.debt);
    for (index, ask) in waiting.iter() {
        if spent >= budget {
            break;
        }
        let (trip, mover) = (&mut trips[*index as usize], &movers[ask.row as usize]);
        spent += u64::from(plan(&mut lookup.atlas(state), &ground(ask), (trip, mover), ask.target, points));
    }
    state.paths.debt = spent.saturating_sub(budget);
    std::mem::swap(&mut state.paths.trips, trips);
}

/// Leaves behind the corners that an actor has passed, and says whether the trip still leads to the target. When it
/// `looks`, the legs ahead are tried against the terrain.
fn advance(ground: &Ground, trip: &mut Trip, mover: &Mover, target: Vec2, looks: bool) -> bool {
    let (at, side) = (mover.position, ground.lattice.side);
    let is_clear = |from: Vec2, to: Vec2| ground.is_clear(from, to, 0.5 * mover.radius);
    let after = |trip: &Trip, count: usize| {
        trip.ahead().get(count).copied().or((trip.ending == Trip::TARGET).then_some(target))
    };
    if let Some(&corner) =
        trip.ahead().first().filter(|_| trip.ahead().len() > 1 || trip.ending != Trip::REST)
    {
        let (distance, onward) = (at.distance(corner), after(trip, 1));
        let is_beyond = |next: Vec2| {
            distance < 2.0 * side && (at - corner).dot(next - corner) > 0.0 && is_clear(at, next)
        };
        let is_in_crowd =
            |next: Vec2| looks && distance < 4.0 * side && ground.is_clear(at, next, 0.9 * mover.radius);
        let is_at = distance < greater(0.5 * mover.radius, 0.25 * side);
        trip.passed += u8::from(is_at || onward.is_some_and(|next| is_beyond(next) || is_in_crowd(next)));
    }
    let Some(next) = after(trip, 0) else { return trip.ending == Trip::REST };
    let is_open = || is_clear(at, next) && after(trip, 1).is_none_or(|then| is_clear(next, then));
    let has_stayed = target.distance(trip.target) <= greater(2.0 * side, 0.25 * at.distance(target));
    has_stayed && (!looks || is_open() || (trip.ahead().len() <= 1 && ground.is_clear(at, next, 0.0)))
}

/// Plans a trip afresh, and gives the work that this counts as.
fn plan(
    atlas: &mut Atlas,
    ground: &Ground,
    (trip, mover): (&mut Trip, &Mover),
    target: Vec2,
    points: &mut Vec<Vec2>,
) -> u32 {
    *trip = Trip {
        actor: mover.id,
        planned_at: ground.state.now(),
        target,
        ending: Trip::TARGET,
        ..Trip::default()
    };
    if atlas.is_straight(ground, [mover.position, target], mover.radius) {
        return LEAST_WORK;
    }
    let way = atlas.route(ground, [mover.position, target], mover.radius, points);
    let corners = &points[1..(points.len() - usize::from(way.is_reached)).max(1)];
    let count = corners.len().min(trip.corners.len());
    trip.corners[..count].copy_from_slice(&corners[..count]);
    trip.count = count as u8;
    trip.ending = match way.is_reached {
        _ if count < corners.len() => Trip::MORE_CORNERS,
        true => Trip::TARGET,
        false => Trip::REST,
    };
    way.work + LEAST_WORK * points.len() as u32
}
