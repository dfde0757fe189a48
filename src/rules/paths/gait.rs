//! How an actor moves along a route.
//!
//! Inertia suits an open field. Among walls it would carry an actor past each door, and each bump would cost it a
//! third of a second. So on a route its momentum turns with it, and it goes by its headway: the share of its speed at
//! which it has lately gone the way that it faces. One that is getting on makes up lost pace quickly, which keeps a
//! door flowing. One that is not pushes less, which keeps a queue from crushing its head.

use glam::Vec2;

use super::ways::Wanted;
use crate::base::math::vector::{between, greater, heading, lesser};
use crate::model::defs::ActorFlags;
use crate::state::{FRESH_HEADWAY, Mover, State};

/// An actor with at least this agility keeps its pace round a route's bends.
pub(super) const NIMBLE: f32 = 3.0;
/// It turns on the spot to a way whose cosine from its facing is below this, or below this share of its speed.
pub(super) const BACKWARDS: f32 = -0.5;
pub(super) const CRAWL: f32 = 0.1;
/// The share of its speed that it wants with no headway, and what each unit of headway adds.
pub(super) const EFFORT: [f32; 2] = [0.5, 4.0];
/// The headway from which it makes up lost pace, and how many times its agility each unit above that adds.
pub(super) const HASTE: [f32; 2] = [0.1, 20.0];
/// Less headway than this is none, which keeps it from decaying into subnormal numbers.
pub(super) const NO_HEADWAY: f32 = 1e-4;

#[derive(Clone, Copy, Debug)]
pub(super) enum Pace {
    Hasty,
    /// At most a share of its speed.
    Steady(f32),
}

/// The share of the way from its facing to a route's way that an actor turns in a tick: for each unit of speed, which
/// takes a quarter of a cell, and at the least.
pub(super) fn turn_rates(tick_rate: f32, side: f32) -> [f32; 2] {
    [4.0 / (side * tick_rate), 8.0 / tick_rate]
}

/// The way that an actor has been going. It faces that way, unless the host holds its facing.
#[inline(always)]
pub(super) fn course(mover: &Mover, facing: Vec2) -> Vec2 {
    if mover.is(ActorFlags::AIMED) { heading(mover.velocity).unwrap_or(Vec2::ZERO) } else { facing }
}

/// An actor's headway after another tick. It looks back about a second. One that wants to stand is held up by nothing.
#[inline(always)]
pub(super) fn headway(before: f32, (mover, facing): (&Mover, Vec2), wanted: &Wanted, dt: f32) -> f32 {
    let share = mover.velocity.dot(course(mover, facing)) / greater(mover.speed, f32::MIN_POSITIVE);
    match before + (between(share, -1.0, 1.0) - before) * dt {
        _ if wanted.facing.is_none() => FRESH_HEADWAY,
        headway if headway > NO_HEADWAY => headway,
        _ => 0.0,
    }
}

/// Takes a way over cells of some side. It eases into that from the way that it faces, which hides their edges.
#[inline(always)]
pub(super) fn along(state: &State, side: f32, row: usize, way: Vec2, pace: Pace) -> Wanted {
    let (mover, headway) = (&state.actors.rows[row], state.actors.headways[row]);
    let (facing, rate) = (course(mover, state.actors.facings[row]), state.settings.tick_rate as f32);
    let (share, haste) = match pace {
        Pace::Hasty => {
            // It can lose pace in each of the crowd's steps.
            let quickness = lesser(mover.response * HASTE[1], state.crowd_steps() as f32);
            (1.0, lesser(quickness * greater(headway - HASTE[0], 0.0), 1.0))
        }
        Pace::Steady(share) => (share, 0.0),
    };
    let (speed, pace) =
        (mover.speed * lesser(headway * EFFORT[1] + EFFORT[0], share), mover.velocity.dot(facing));
    if way == Vec2::ZERO || share == 0.0 {
        return Wanted::STILL;
    }
    if facing.dot(way) < BACKWARDS || pace < mover.speed * CRAWL {
        return Wanted::new(way * speed, Some(way)).unstrained();
    }
    let [per_speed, least] = turn_rates(rate, side);
    let way = heading(facing + (way - facing) * lesser(greater(mover.speed * per_speed, least), 1.0))
        .unwrap_or(way);
    let carried = lesser(pace, mover.speed) * lesser(mover.response * rate / NIMBLE, 1.0);
    let swerve = (way - facing) * carried + way * (haste * greater(speed - pace, 0.0));
    Wanted { velocity: way * speed, facing: Some(way), swerve, minds_strain: false }
}
