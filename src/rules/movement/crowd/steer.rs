//! Where each crowd actor would go if it were alone.
//!
//! One pass steers, four at a time, all who are in the open and know their target. It sets the rest aside: those who
//! follow a field, those who chase the nearest of many, and the few who must be steered one by one.

use bytemuck::cast;
use glam::Vec2;
use wide::{f32x4, i32x4};

use super::Crowd;
use super::quarry::{Quarries, Quarry, living};
use crate::base::cpu::fastest;
use crate::base::math::vector::{TOO_SHORT, each, first_lanes, lanes, points, set_bits};
use crate::base::work;
use crate::model::defs::{ActorFlags, SteeringKind};
use crate::rules::lookup::Lookup;
use crate::rules::lookup::grid::{Item, item};
use crate::rules::lookup::nearest::Pairing;
use crate::rules::lookup::roster::{SLEEPING, each_squad};
use crate::rules::paths::flock::{Flock, Units};
use crate::rules::paths::guide::Guide;
use crate::rules::paths::steering;
use crate::state::{Actors, FRESH_HEADWAY, Mover, State};

/// The flags of an actor that wants to stand still.
const STILL: ActorFlags = ActorFlags::DEAD.union(ActorFlags::STUNNED);
/// Those of one that does not turn to face its goal.
const HELD: ActorFlags = STILL.union(ActorFlags::AIMED);
/// Those that decide which paths it follows.
const ROUTING: ActorFlags = ActorFlags::NO_PATHS.union(ActorFlags::FLYER).union(ActorFlags::PLAYER);
/// Past this many sleeping targets for each chaser, the sleepers' lasting grids are quicker than a fresh list.
const SLEEPERS_EACH: usize = 64;

/// Those who are set aside, by their indices in the crowd's roster.
#[derive(Debug, Default)]
pub(super) struct Aside {
    quarries: Quarries,
    pairing: Pairing,
    /// Those of one pack.
    goals: Vec<Vec2>,
    /// By field.
    herds: Vec<Vec<u32>>,
    odd: Vec<u32>,
}

/// What steering needs of a world.
#[derive(Clone, Copy)]
struct Pace {
    units: Units,
    /// The seconds of one of the crowd's steps.
    step: f32,
}

/// All that decides whom an actor chases, and how.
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

#[inline(always)]
fn are_alike(four: [&Mover; 4], shared: [u64; 3]) -> bool {
    let differs = |mover: &Mover| {
        let own = orders(mover);
        (own[0] ^ shared[0]) | (own[1] ^ shared[1]) | (own[2] ^ shared[2])
    };
    differs(four[0]) | differs(four[1]) | differs(four[2]) | differs(four[3]) == 0
}

/// Up to four, filled up with repeats of the last.
#[inline(always)]
fn filled(some: &[u32]) -> [u32; 4] {
    some.first_chunk().copied().unwrap_or_else(|| each([0, 1, 2, 3], |lane| some[lane.min(some.len() - 1)]))
}

impl Crowd {
    #[inline(never)]
    pub(crate) fn steer(&mut self, state: &mut State, lookup: &mut Lookup, guide: &mut Guide) {
        let (aside, count) = (&mut self.aside, lookup.roster.crowd.len());
        let pace = Pace { units: Units::of(state), step: state.dt() / state.crowd_steps() as f32 };
        state.actors.strains.resize(state.actors.store.len(), 0.0);
        std::mem::swap(&mut self.slots, &mut lookup.items);
        // Separation needs a spare slot.
        self.slots.resize((count + 1).next_multiple_of(4), Item::ZERO);
        aside.quarries.clear();
        aside.odd.clear();
        aside.herds.resize_with(aside.herds.len().max(state.paths.fields.len()), Vec::new);
        aside.herds.iter_mut().for_each(Vec::clear);
        let intents = &mut self.slots[..];
        fastest(
            #[inline(always)]
            || aside.pass(state, lookup, guide, pace, intents),
        );
        aside.packs(state, lookup, pace, intents);
        for (field, herd) in aside.herds.iter_mut().enumerate() {
            let Some(&last) = herd.last() else { continue };
            herd.resize(herd.len().next_multiple_of(4), last);
            fastest(
                #[inline(always)]
                || {
                    guide.herd(
                        state,
                        (field, herd.as_chunks().0),
                        (&lookup.roster.crowd, intents),
                        &mut aside.odd,
                    )
                },
            );
        }
        for index in aside.odd.iter().map(|index| *index as usize) {
            let row = lookup.roster.crowd[index] as usize;
            let mut wanted = steering::wanted(state, lookup, guide, row);
            if u32::from(state.actors.rows[row].steering) < SteeringKind::VELOCITY.0 {
                wanted.velocity *= 1.0 - state.actors.strains[row];
            }
            steering::follow(&mut state.actors, row, wanted, pace.units.dt);
            let mover = &state.actors.rows[row];
            intents[index] = item(mover.position + mover.velocity * pace.step, mover.radius, mover.yielding);
        }
        self.slots.truncate(count);
        self.steps = 0;
    }

    /// Starts another of a tick's steps, in which each goes on at the velocity that the last one left it with.
    pub(super) fn go_on(&mut self, state: &State, lookup: &Lookup) {
        let (movers, step) = (&state.actors.rows[..], state.dt() / state.crowd_steps() as f32);
        self.slots.clear();
        self.slots.extend(lookup.roster.crowd.iter().map(|row| {
            let mover = &movers[*row as usize];
            item(mover.position + mover.velocity * step, mover.radius, mover.yielding)
        }));
    }
}

impl Aside {
    #[inline(always)]
    fn pass(&mut self, state: &mut State, lookup: &Lookup, guide: &Guide, pace: Pace, intents: &mut [Item]) {
        let (crowd, intents) = (&lookup.roster.crowd[..], intents.as_chunks_mut::<4>().0);
        work::count(crowd.len());
        let mut index = 0;
        while index < crowd.len() {
            let rows = each(filled(&crowd[index..]), |row| row as usize);
            let four = each(rows, |row| &state.actors.rows[row]);
            // A horde is mostly long runs with the same orders.
            if are_alike(four, orders(four[0])) {
                let done = self.run(state, lookup, guide, index, pace, &mut intents[index / 4..]);
                index += done;
                if done > 0 {
                    continue;
                }
            }
            let four = each(rows, |row| &state.actors.store.rows[row]);
            let (flock, own) = (Flock::of(four), first_lanes(crowd.len() - index));
            let (still, is_driven) = (flock.is(STILL), flock.steers(SteeringKind::VELOCITY));
            let (driven, pilots) = (is_driven & !still, flock.steers(SteeringKind::AUTOPILOT) & !still);
            let mut seeks = !(still | is_driven | pilots | flock.steers(SteeringKind::NONE));
            let (mut odd, mut later) = ((pilots | (driven & flock.is(ActorFlags::SLOWED))).to_bitmask(), 0);
            if guide.is_on {
                let has_paths = !flock.is(ActorFlags::NO_PATHS);
                let strays = flock.steers(SteeringKind::FLEE) | flock.steers(SteeringKind::GO_TO);
                odd |= (has_paths & (driven | (seeks & (strays | flock.is(ActorFlags::AIMED))))).to_bitmask();
                later = (has_paths & seeks).to_bitmask() & !odd & own;
                for lane in set_bits(has_paths.to_bitmask() & !(odd | later) & own) {
                    state.actors.headways[rows[lane % 4]] = FRESH_HEADWAY;
                }
                for lane in set_bits(later) {
                    let herd = guide.field_of(state, four[lane % 4]).map(|field| &mut self.herds[field]);
                    herd.unwrap_or(&mut self.odd).push((index + lane) as u32);
                }
                seeks &= !has_paths;
            }
            let (mut goal, mut left) = (flock.goal, seeks & !flock.steers(SteeringKind::GO_TO));
            while let Some(lane) = set_bits(left.to_bitmask()).next() {
                let (mover, same) = (four[lane % 4], left & shares_quarry(&flock, four[lane % 4]));
                let at = |point: [f32x4; 2]| [same.select(point[0], goal[0]), same.select(point[1], goal[1])];
                match self.quarries.of(state, lookup, mover) {
                    Quarry::None => seeks &= !same,
                    Quarry::One(point) => goal = at([f32x4::splat(point.x), f32x4::splat(point.y)]),
                    Quarry::Few(few) => goal = at(self.quarries.nearest(few, flock.position)),
                    Quarry::Many(pack) => {
                        later |= same.to_bitmask();
                        let indices = &mut self.quarries.packs()[pack].indices;
                        set_bits(same.to_bitmask() & own)
                            .for_each(|lane| indices.push((index + lane) as u32));
                    }
                    Quarry::Own => odd |= same.to_bitmask(),
                }
                left &= !same;
            }
            if (odd | later) & own != own {
                let goal = (goal, seeks, driven);
                let (doubtful, steered) =
                    follow(&mut state.actors, rows, &flock, goal, (odd | later) | !own, pace);
                (intents[index / 4], odd) = (steered, odd | doubtful);
            }
            set_bits(odd & own).for_each(|lane| self.odd.push((index + lane) as u32));
            index += 4;
        }
    }

    /// Deals with the actors from an index on, four at a time, for as long as they have the first one's orders and those
    /// are only to chase. It says how many.
    #[inline(always)]
    fn run(
        &mut self,
        state: &mut State,
        lookup: &Lookup,
        guide: &Guide,
        index: usize,
        pace: Pace,
        intents: &mut [[Item; 4]],
    ) -> usize {
        let (fours, movers) = (lookup.roster.crowd[index..].as_chunks::<4>().0, &state.actors.rows[..]);
        let first = &movers[lookup.roster.crowd[index] as usize];
        if u32::from(first.steering) != SteeringKind::CHASE.0 || first.range != 0.0 || first.is(HELD) {
            return 0;
        }
        if guide.is_on && !first.is(ActorFlags::NO_PATHS) {
            let Some(field) = guide.field_of(state, first) else { return 0 };
            let is_alike = |rows: &&[u32; 4]| {
                let four = each(**rows, |row| &movers[row as usize]);
                are_alike(four, orders(first))
                    & f32x4::from(each(four, |mover| mover.radius)).simd_eq(f32x4::splat(first.radius)).all()
            };
            let count = 4 * fours.iter().take_while(is_alike).count();
            self.herds[field].extend(index as u32..(index + count) as u32);
            return count;
        }
        let run = (fours, orders(first));
        match self.quarries.of(state, lookup, first) {
            Quarry::One(goal) => chase(
                &mut state.actors,
                run,
                #[inline(always)]
                |_| [f32x4::splat(goal.x), f32x4::splat(goal.y)],
                pace.step,
                intents,
            ),
            Quarry::Few(few) => chase(
                &mut state.actors,
                run,
                #[inline(always)]
                |at| self.quarries.nearest(few.clone(), at),
                pace.step,
                intents,
            ),
            Quarry::Many(pack) => {
                let count = 4 * fours
                    .iter()
                    .take_while(|rows| are_alike(each(**rows, |row| &movers[row as usize]), run.1))
                    .count();
                self.quarries.packs()[pack].indices.extend(index as u32..(index + count) as u32);
                count
            }
            Quarry::None | Quarry::Own => 0,
        }
    }

    /// Steers those who chase the nearest of many.
    #[inline(never)]
    fn packs(&mut self, state: &mut State, lookup: &Lookup, pace: Pace, intents: &mut [Item]) {
        let (Self { quarries, pairing, goals, odd, .. }, roster) = (self, &lookup.roster);
        for pack in quarries.packs() {
            let sleepers =
                each_squad(roster.squads(pack.teams) & SLEEPING).map(|squad| roster.members[squad].len());
            if sleepers.sum::<usize>() > SLEEPERS_EACH * pack.indices.len() {
                odd.extend(&pack.indices);
                continue;
            }
            let movers = &state.actors.rows[..];
            let seekers =
                pack.indices.iter().map(|index| movers[roster.crowd[*index as usize] as usize].position);
            goals.resize(pack.indices.len().next_multiple_of(4), Vec2::ZERO);
            pairing.find(
                (0..).zip(seekers),
                living(state, lookup, pack.teams).map(|row| movers[row].position),
                goals,
            );
            fastest(
                #[inline(always)]
                || {
                    for (some, goals) in pack.indices.chunks(4).zip(goals.as_chunks::<4>().0) {
                        let indices = each(filled(some), |index| index as usize);
                        let rows = each(indices, |index| roster.crowd[index] as usize);
                        let flock = Flock::of(each(rows, |row| &state.actors.rows[row]));
                        let [x, y, ..] = lanes(*goals, |goal| [goal.x, goal.y, 0.0, 0.0]);
                        let goal = ([x, y], !f32x4::ZERO, f32x4::ZERO);
                        let (doubtful, steered) =
                            follow(&mut state.actors, rows, &flock, goal, !first_lanes(some.len()), pace);
                        (0..4).rev().for_each(|lane| intents[indices[lane]] = steered[lane]);
                        odd.extend(set_bits(doubtful).map(|lane| some[lane]));
                    }
                },
            );
        }
    }
}

/// The lanes that name the same target and teams as an actor, and are on its team.
#[inline(always)]
fn shares_quarry(flock: &Flock, mover: &Mover) -> f32x4 {
    let is = |lanes: i32x4, bits: u32| lanes.simd_eq(i32x4::splat(bits as i32));
    let names =
        is(cast(flock.goal[0]), mover.goal as u32) & is(cast(flock.goal[1]), (mover.goal >> 32) as u32);
    cast(
        names
            & is(flock.teams, mover.teams)
            & is(flock.kinds & i32x4::splat(0xff00), u32::from(mover.team) << 8),
    )
}

/// Steers four by their goals, but for the lanes `skipped`. Gives the others that it had to leave as they were, and where
/// each would be after a step.
#[inline(always)]
fn follow(
    actors: &mut Actors,
    rows: [usize; 4],
    flock: &Flock,
    (goal, seeks, driven): ([f32x4; 2], f32x4, f32x4),
    skipped: u32,
    pace: Pace,
) -> (u32, [Item; 4]) {
    let wants = flock.wants(pace.units, goal, seeks, driven);
    let effort = f32x4::ONE - (f32x4::from(each(rows, |row| actors.strains[row])) & seeks);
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
    (
        left & !skipped,
        f32x4::transpose([x + vx * pace.step, y + vy * pace.step, flock.radius, flock.yielding]),
    )
}

/// `follow` for plain chasers, for as long as they have the same orders. It says how many.
#[inline(always)]
fn chase(
    actors: &mut Actors,
    (fours, shared): (&[[u32; 4]], [u64; 3]),
    goal: impl Fn([f32x4; 2]) -> [f32x4; 2],
    step: f32,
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
        let effort = f32x4::ONE - f32x4::from(each(rows, |row| strains[row]));
        let (vx, vy) =
            (vx + (dx * speed * effort - vx) * response, vy + (dy * speed * effort - vy) * response);
        *intents = f32x4::transpose([x + vx * step, y + vy * step, radius, yielding]);
        let (velocities, ways) = (points(vx, vy), points(dx, dy));
        for lane in 0..4 {
            (movers[rows[lane]].velocity, facings[rows[lane]]) = (velocities[lane], ways[lane]);
        }
        done += 4;
    }
    done
}
