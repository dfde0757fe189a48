//! Where each crowd actor would go if it were alone.
//!
//! One pass steers, four at a time, all who are in the open and know their target. It sets the rest aside: those who
//! follow a field, those who chase the nearest of many, and the few who must be steered one by one.

use bytemuck::cast;
use glam::Vec2;
use wide::{f32x4, i32x4};

use super::fours::{HELD, STILL, are_alike, chase, follow, orders};
use super::quarry::{Quarries, Quarry, living};
use crate::base::cpu::fastest;
use crate::base::math::vector::{each, first_lanes, lanes, set_bits};
use crate::base::work;
use crate::model::defs::{ActorFlags, SteeringKind};
use crate::rules::lookup::Lookup;
use crate::rules::lookup::grid::{Item, item};
use crate::rules::lookup::nearest::Pairing;
use crate::rules::lookup::roster::{SLEEPING, each_squad};
use crate::rules::paths::flock::{Flock, Units};
use crate::rules::paths::guide::Guide;
use crate::rules::paths::steering;
use crate::state::{FRESH_HEADWAY, Mover, State, efforts};

/// Past this many sleeping targets for each chaser, the sleepers' lasting grids are quicker than a fresh list.
const SLEEPERS_EACH: usize = 64;

/// Working memory. It holds those who are set aside, by their indices in the crowd's roster.
#[derive(Debug, Default)]
pub(super) struct Steerer {
    quarries: Quarries,
    pairing: Pairing,
    /// Those of one pack.
    goals: Vec<Vec2>,
    /// By field.
    herds: Vec<Vec<u32>>,
    odd: Vec<u32>,
}

/// Up to four, filled up with repeats of the last.
#[inline(always)]
fn filled(some: &[u32]) -> [u32; 4] {
    some.first_chunk().copied().unwrap_or_else(|| each([0, 1, 2, 3], |lane| some[lane.min(some.len() - 1)]))
}

impl Steerer {
    /// `intents` is in the order of the crowd's roster, and has whole fours.
    #[inline(never)]
    pub(super) fn steer(
        &mut self,
        state: &mut State,
        lookup: &mut Lookup,
        guide: &mut Guide,
        intents: &mut [Item],
    ) {
        let units = Units::of(state);
        state.actors.strains.resize(state.actors.store.len(), 0);
        self.quarries.clear();
        self.odd.clear();
        self.herds.resize_with(self.herds.len().max(state.paths.fields.len()), Vec::new);
        self.herds.iter_mut().for_each(Vec::clear);
        fastest(
            #[inline(always)]
            || self.pass(state, lookup, guide, units, intents),
        );
        self.packs(state, lookup, units, intents);
        for (field, herd) in self.herds.iter_mut().enumerate() {
            let Some(&last) = herd.last() else { continue };
            herd.resize(herd.len().next_multiple_of(4), last);
            fastest(
                #[inline(always)]
                || {
                    guide.herd(
                        state,
                        (field, herd.as_chunks().0),
                        (&lookup.roster.crowd, intents),
                        &mut self.odd,
                    )
                },
            );
        }
        for index in self.odd.iter().map(|index| *index as usize) {
            let row = lookup.roster.crowd[index] as usize;
            let mut wanted = steering::wanted(state, lookup, guide, row);
            if wanted.minds_strain {
                wanted.velocity *= efforts([state.actors.strains[row]; 4]).as_array()[0];
            }
            steering::follow(&mut state.actors, row, wanted, units.dt);
            let mover = &state.actors.rows[row];
            intents[index] = item(mover.position + mover.velocity * units.dt, mover.radius, mover.yielding);
        }
    }

    #[inline(always)]
    fn pass(
        &mut self,
        state: &mut State,
        lookup: &Lookup,
        guide: &Guide,
        units: Units,
        intents: &mut [Item],
    ) {
        let (crowd, intents) = (&lookup.roster.crowd[..], intents.as_chunks_mut::<4>().0);
        work::count(crowd.len());
        let mut index = 0;
        while index < crowd.len() {
            let rows = each(filled(&crowd[index..]), |row| row as usize);
            let four = each(rows, |row| &state.actors.rows[row]);
            // A horde is mostly long runs with the same orders.
            if are_alike(four, orders(four[0])) {
                let done = self.run(state, lookup, guide, index, units, &mut intents[index / 4..]);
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
                    follow(&mut state.actors, rows, &flock, goal, (odd | later) | !own, units);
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
        units: Units,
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
                units.dt,
                intents,
            ),
            Quarry::Few(few) => chase(
                &mut state.actors,
                run,
                #[inline(always)]
                |at| self.quarries.nearest(few.clone(), at),
                units.dt,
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
    fn packs(&mut self, state: &mut State, lookup: &Lookup, units: Units, intents: &mut [Item]) {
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
                            follow(&mut state.actors, rows, &flock, goal, !first_lanes(some.len()), units);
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
