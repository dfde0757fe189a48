//! Steers four actors of a crowd whose goals are known, and writes their rows.

use wide::f32x4;

use crate::base::math::vector::{TOO_SHORT, each, lanes, points};
use crate::model::defs::ActorFlags;
use crate::rules::lookup::grid::Item;
use crate::rules::paths::flock::{Flock, Units};
use crate::state::{Actors, Mover, efforts};

/// The flags of an actor that wants to stand still.
pub(super) const STILL: ActorFlags = ActorFlags::DEAD.union(ActorFlags::STUNNED);
/// Those of one that does not turn to face its goal.
pub(super) const HELD: ActorFlags = STILL.union(ActorFlags::AIMED);
/// Those that decide which paths it follows.
const ROUTING: ActorFlags = ActorFlags::NO_PATHS.union(ActorFlags::FLYER).union(ActorFlags::PLAYER);

/// All that decides whom an actor chases, and how.
#[inline(always)]
pub(super) fn orders(mover: &Mover) -> [u64; 3] {
    let pair = |low: u32, high: u32| u64::from(low) | u64::from(high) << 32;
    let kinds = u32::from_le_bytes([mover.steering, mover.team, mover.motion, mover.bites]) & 0xffff;
    [
        mover.goal,
        pair(mover.range.to_bits(), mover.teams),
        pair(kinds, (mover.flags & (HELD | ROUTING)).bits()),
    ]
}

#[inline(always)]
pub(super) fn are_alike(four: [&Mover; 4], shared: [u64; 3]) -> bool {
    let differs = |mover: &Mover| {
        let own = orders(mover);
        (own[0] ^ shared[0]) | (own[1] ^ shared[1]) | (own[2] ^ shared[2])
    };
    differs(four[0]) | differs(four[1]) | differs(four[2]) | differs(four[3]) == 0
}

/// Steers four by their goals, but for the lanes `skipped`. Gives the others that it had to leave as they were, and where
/// each would be after a tick.
#[inline(always)]
pub(super) fn follow(
    actors: &mut Actors,
    rows: [usize; 4],
    flock: &Flock,
    (goal, seeks, driven): ([f32x4; 2], f32x4, f32x4),
    skipped: u32,
    units: Units,
) -> (u32, [Item; 4]) {
    let wants = flock.wants(units, goal, seeks, driven);
    let effort = seeks.select(efforts(each(rows, |row| actors.strains[row])), f32x4::ONE);
    let eased = |axis: usize| {
        flock.velocity[axis] + (wants.velocity[axis] * effort - flock.velocity[axis]) * flock.response
    };
    let (vx, vy, left) = (eased(0), eased(1), (wants.odd.to_bitmask() | skipped) & 15);
    let turns = wants.turns & !flock.is(ActorFlags::AIMED);
    let [face_x, face_y, ..] = lanes(rows, |row| [actors.facings[row].x, actors.facings[row].y, 0.0, 0.0]);
    let facings = points(turns.select(wants.facing[0], face_x), turns.select(wants.facing[1], face_y));
    let velocities = points(vx, vy);
    for lane in 0..4 {
        if left >> lane & 1 == 0 {
            (actors.store.rows[rows[lane]].velocity, actors.facings[rows[lane]]) =
                (velocities[lane], facings[lane]);
        }
    }
    let [x, y] = flock.position;
    (left & !skipped, f32x4::transpose([x + vx * units.dt, y + vy * units.dt, flock.radius, flock.yielding]))
}

/// `follow` for plain chasers, for as long as they have the same orders. It says how many.
#[inline(always)]
pub(super) fn chase(
    actors: &mut Actors,
    (fours, shared): (&[[u32; 4]], [u64; 3]),
    goal: impl Fn([f32x4; 2]) -> [f32x4; 2],
    dt: f32,
    intents: &mut [[Item; 4]],
) -> usize {
    let movers = &mut actors.store.rows[..];
    let (facings, strains, mut done) =
        (&mut actors.facings[..movers.len()], &actors.strains[..movers.len()], 0);
    for (rows, intents) in fours.iter().zip(intents) {
        let rows = each(*rows, |row| row as usize);
        let four = each(rows, |row| &movers[row]);
        let [x, y, vx, vy] = lanes(four, Mover::course);
        let [radius, yielding, speed, response] = lanes(four, Mover::build);
        let goal = goal([x, y]);
        let (dx, dy) = (goal[0] - x, goal[1] - y);
        let squared = dx * dx + dy * dy;
        if !are_alike(four, shared) || !squared.simd_gt(f32x4::splat(TOO_SHORT)).all() {
            break;
        }
        let (dx, dy) = (dx / squared.sqrt(), dy / squared.sqrt());
        let effort = efforts(each(rows, |row| strains[row]));
        let (vx, vy) =
            (vx + (dx * speed * effort - vx) * response, vy + (dy * speed * effort - vy) * response);
        *intents = f32x4::transpose([x + vx * dt, y + vy * dt, radius, yielding]);
        let (velocities, ways) = (points(vx, vy), points(dx, dy));
        for lane in 0..4 {
            (movers[rows[lane]].velocity, facings[rows[lane]]) = (velocities[lane], ways[lane]);
        }
        done += 4;
    }
    done
}
