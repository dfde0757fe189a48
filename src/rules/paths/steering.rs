//! The velocity that each actor wants, for crowds and bodies alike.

use glam::Vec2;

use super::guide::Guide;
use super::ways::{Wanted, toward};
use super::{autopilot, gait, routed};
use crate::base::math::vector::heading;
use crate::base::work;
use crate::model::defs::{ActorFlags, SteeringKind};
use crate::rules::lookup::Lookup;
use crate::state::{Actors, State};

/// The steps of work that steering an actor by itself counts as, where one of four counts as one.
const ONE_BY_ONE: usize = 8;

/// What the actor in a row wants.
pub(crate) fn wanted(state: &State, lookup: &mut Lookup, guide: &mut Guide, row: usize) -> Wanted {
    work::count(ONE_BY_ONE);
    let (actors, still) = (&state.actors, Wanted::STILL);
    let (mover, steering) = (&actors.rows[row], actors.rows[row].steering());
    let goal = match steering.kind {
        _ if mover.is(ActorFlags::DEAD | ActorFlags::STUNNED) => return still,
        SteeringKind::NONE => return still,
        SteeringKind::VELOCITY => {
            let slow =
                state.status(row).filter(|_| mover.is(ActorFlags::SLOWED)).map_or(0.0, |status| status.slow);
            return Wanted::new(steering.vector * (1.0 - slow), heading(steering.vector)).unstrained();
        }
        SteeringKind::AUTOPILOT => return autopilot::wanted(state, lookup, guide, row).unstrained(),
        _ if guide.leads(state, row) => {
            return routed::wanted(state, lookup, guide, row, &steering).unwrap_or(still);
        }
        SteeringKind::GO_TO => steering.vector,
        _ => {
            let other = |other: usize| other != row;
            let nearest = || lookup.nearest(state, state.quarry(mover), mover.position, f32::MAX, other);
            let Some(target) = actors.living(steering.target).or_else(nearest) else { return still };
            actors.rows[target].position
        }
    };
    toward(state, mover, &steering, goal - mover.position)
}

/// Moves an actor's velocity towards the one that it wants, and turns it.
#[inline(always)]
pub(crate) fn follow(actors: &mut Actors, row: usize, wanted: Wanted, dt: f32) {
    let (mover, facing) = (&mut actors.store.rows[row], &mut actors.facings[row]);
    if let Some(headway) = actors.headways.get_mut(row) {
        *headway = gait::headway(*headway, (mover, *facing), &wanted, dt);
    }
    mover.velocity += wanted.swerve;
    mover.velocity += (wanted.velocity - mover.velocity) * mover.response;
    if let Some(direction) = wanted.facing.filter(|_| !mover.is(ActorFlags::AIMED)) {
        *facing = direction;
    }
}

/// What to add to the velocity of an actor that is touching terrain, so that it walks round if that
/// is in its way. An actor whose velocity the host sets is left to the host, and one that paths lead, to them.
pub(crate) fn sidestep(state: &State, guide: &Guide, row: usize, normal: Vec2, centroid: Vec2) -> Vec2 {
    let mover = &state.actors.rows[row];
    // It faces the way that it wants to go, unless the host holds its facing. Then its velocity must do.
    let held = heading(mover.velocity).filter(|_| mover.is(ActorFlags::AIMED));
    let way = held.unwrap_or(state.actors.facings[row]);
    let steering = mover.steering();
    let seeks = match steering.kind {
        SteeringKind::NONE | SteeringKind::VELOCITY => false,
        // It is as near as it can get to a point that hugs the terrain.
        SteeringKind::GO_TO => steering.vector.distance(mover.position) > mover.radius + steering.range,
        _ => true,
    };
    let pressing = way.dot(normal) < 0.0 && mover.velocity.dot(normal) < 0.0;
    if !seeks || !pressing || guide.leads(state, row) {
        return Vec2::ZERO;
    }
    // It keeps sliding the way that it was before this tick's steering, which carries it over the seams
    // of a tiled wall. From rest, it goes round on the side of the centroid that it is on.
    let sliding = (mover.velocity - way * (mover.speed * mover.response)).dot(normal.perp());
    let by_centroid = (mover.position - centroid).perp_dot(way);
    let side = if sliding.abs() > 0.01 * mover.speed { sliding } else { by_centroid };
    let along = if side < 0.0 { -normal.perp() } else { normal.perp() };
    along * ((1.0 - way.dot(along)) * mover.speed * mover.response)
}

/// Below this speed, at a length scale of 1, an actor stops. That keeps velocities from decaying into
/// subnormal numbers, which some hosts' threads flush to zero and others do not.
pub(crate) const STANDSTILL: f32 = 1e-3;

/// A velocity with its negligible parts dropped.
#[inline(always)]
pub(crate) fn settled(velocity: Vec2, standstill: f32) -> Vec2 {
    let part = |part: f32| if part.abs() < standstill { 0.0 } else { part };
    Vec2::new(part(velocity.x), part(velocity.y))
}
