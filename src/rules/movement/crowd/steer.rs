//! Where each crowd actor would go if it were alone.

use glam::Vec2;
use wide::f32x4;

use super::Crowd;
use crate::base::cpu::fastest;
use crate::base::math::vector::{TOO_SHORT, each, lanes, points};
use crate::model::defs::{ActorFlags, SteeringKind};
use crate::rules::lookup::Lookup;
use crate::rules::lookup::grid::{Item, item};
use crate::rules::paths::guide::Guide;
use crate::rules::paths::{steering, ways};
use crate::state::{Actors, Mover, State};

/// All that decides whom an actor chases, and whether it does so in the plain way.
#[inline(always)]
fn orders(mover: &Mover) -> [u64; 3] {
    let pair = |low: u32, high: u32| u64::from(low) | u64::from(high) << 32;
    let kinds = u32::from_le_bytes([mover.steering, mover.team, mover.motion, mover.bites]) & 0xffff;
    [
        mover.goal,
        pair(mover.range.to_bits(), mover.teams),
        pair(kinds, (mover.flags & (HELD | ROUTING)).bits()),
    ]
}

/// The flags of an actor that does not turn to face its goal.
const HELD: ActorFlags = ActorFlags::DEAD.union(ActorFlags::STUNNED).union(ActorFlags::AIMED);

/// Those that decide which paths it follows.
const ROUTING: ActorFlags = ActorFlags::NO_PATHS.union(ActorFlags::FLYER).union(ActorFlags::PLAYER);

impl Crowd {
    #[inline(never)]
    pub(crate) fn steer(&mut self, state: &mut State, lookup: &mut Lookup, guide: &mut Guide) {
        let (dt, count) = (state.dt(), lookup.roster.crowd.len());
        // Separation needs two spare slots.
        self.slots.resize(count + 2, Item::ZERO);
        self.slots.truncate(count);
        let mut index = 0;
        while index < count {
            let (rows, intents) = (&lookup.roster.crowd[index..], &mut self.slots[index..]);
            let (row, first) = (rows[0] as usize, &state.actors.rows[rows[0] as usize]);
            // A horde mostly chases one target, so a run of actors with the same orders shares the lookup.
            let chases = u32::from(first.steering) == SteeringKind::CHASE.0 && first.range == 0.0;
            let (is_plain, is_led, shared) =
                (chases && !first.is(HELD), guide.leads(state, row), orders(first));
            let goal = (is_plain && !is_led).then(|| steering::shared_goal(state, lookup, first)).flatten();
            self.odd.clear();
            let done = match goal {
                Some(goal) => fastest(
                    #[inline(always)]
                    || chase(&mut state.actors, rows, goal, dt, intents),
                ),
                None if is_plain
                    && is_led
                    && rows.get(3).is_some_and(|row| orders(&state.actors.rows[*row as usize]) == shared) =>
                {
                    fastest(
                        #[inline(always)]
                        || guide.herd(state, (rows, intents), |four| are_alike(four, shared), &mut self.odd),
                    )
                }
                None => 0,
            };
            for place in self.odd.iter().map(|place| *place as usize).chain((done == 0).then_some(0)) {
                let row = lookup.roster.crowd[index + place] as usize;
                let wanted = match goal {
                    Some(goal) => ways::chase(&state.actors.rows[row], goal),
                    None => steering::wanted(state, lookup, guide, row),
                };
                steering::follow(&mut state.actors, row, wanted, dt);
                let mover = &state.actors.rows[row];
                intents[place] = item(mover.position + mover.velocity * dt, mover.radius, mover.yielding);
            }
            index += done.max(1);
        }
    }
}

#[inline(always)]
fn are_alike(four: [&Mover; 4], shared: [u64; 3]) -> bool {
    let differs = |mover: &Mover| {
        let own = orders(mover);
        (own[0] ^ shared[0]) | (own[1] ^ shared[1]) | (own[2] ^ shared[2])
    };
    differs(four[0]) | differs(four[1]) | differs(four[2]) | differs(four[3]) == 0
}

/// Steers actors four at a time, for as long as they have the first one's orders, and says how many.
/// The bits are those of `ways::chase` and `steering::follow`.
#[inline(always)]
fn chase(actors: &mut Actors, rows: &[u32], goal: Vec2, dt: f32, intents: &mut [Item]) -> usize {
    let movers = &mut actors.store.rows[..];
    let (facings, shared, mut done) =
        (&mut actors.facings[..movers.len()], orders(&movers[rows[0] as usize]), 0);
    for (rows, intents) in rows.as_chunks::<4>().0.iter().zip(intents.as_chunks_mut::<4>().0) {
        let rows = each(*rows, |row| row as usize);
        let four = each(rows, |row| &movers[row]);
        let [x, y, vx, vy] = lanes(four, Mover::course);
        let [radius, yielding, speed, response] = lanes(four, Mover::build);
        let (dx, dy) = (goal.x - x, goal.y - y);
        let squared = dx * dx + dy * dy;
        if !are_alike(four, shared) || !squared.simd_gt(f32x4::splat(TOO_SHORT)).all() {
            break;
        }
        let (dx, dy) = (dx / squared.sqrt(), dy / squared.sqrt());
        let (vx, vy) = (vx + (dx * speed - vx) * response, vy + (dy * speed - vy) * response);
        *intents = f32x4::transpose([x + vx * dt, y + vy * dt, radius, yielding]);
        let (velocities, ways) = (points(vx, vy), points(dx, dy));
        for lane in 0..4 {
            (movers[rows[lane]].velocity, facings[rows[lane]]) = (velocities[lane], ways[lane]);
        }
        done += 4;
    }
    done
}
