//! Whom those of a crowd steer by, looked up once for all who share their orders.

use std::ops::Range;

use glam::Vec2;
use wide::f32x4;

use crate::base::{ActorId, work};
use crate::rules::lookup::Lookup;
use crate::rules::lookup::roster::each_squad;
use crate::state::{Mover, State};

/// With no more targets than this, each chaser tries them all.
const FEW: usize = 16;
/// Those who would need more sets of teams than this look for themselves.
const MOST_SETS: usize = 64;

#[derive(Clone, Debug)]
pub(super) enum Quarry {
    None,
    One(Vec2),
    /// The nearest of some of `Quarries::few`.
    Few(Range<usize>),
    /// The nearest of more than a few. It holds the number of a `Pack`.
    Many(usize),
    /// It must look for itself.
    Own,
}

/// Those who chase the nearest of a set of teams with many members.
#[derive(Debug, Default)]
pub(super) struct Pack {
    pub(super) teams: u32,
    /// In the crowd's roster.
    pub(super) indices: Vec<u32>,
}

/// Working memory. Nothing in it lasts from one tick to the next.
#[derive(Debug, Default)]
pub(super) struct Quarries {
    /// By set of teams.
    known: Vec<(u32, Quarry)>,
    /// Each set's are in the order of their ids.
    few: Vec<(ActorId, Vec2)>,
    /// Those past `packs_used` are spare.
    packs: Vec<Pack>,
    packs_used: usize,
}

/// The rows of the living members of a set of teams.
pub(super) fn living<'a>(
    state: &'a State,
    lookup: &'a Lookup,
    teams: u32,
) -> impl Iterator<Item = usize> + 'a {
    let members = each_squad(lookup.roster.squads(teams)).flat_map(|squad| &lookup.roster.members[squad]);
    members.map(|row| *row as usize).filter(|row| state.actors.rows[*row].is_alive())
}

impl Quarries {
    pub(super) fn clear(&mut self) {
        self.known.clear();
        self.few.clear();
        self.packs_used = 0;
    }

    pub(super) fn packs(&mut self) -> &mut [Pack] {
        &mut self.packs[..self.packs_used]
    }

    /// That of an actor whose steering takes a target.
    #[inline(always)]
    pub(super) fn of(&mut self, state: &State, lookup: &Lookup, mover: &Mover) -> Quarry {
        if let Some(row) = state.actors.living(ActorId { bits: mover.goal }) {
            return Quarry::One(state.actors.rows[row].position);
        }
        let teams = state.quarry(mover);
        match self.known.iter().find(|known| known.0 == teams) {
            _ if teams >> mover.team & 1 != 0 => Quarry::Own,
            Some(known) => known.1.clone(),
            None => self.learn(state, lookup, teams),
        }
    }

    #[inline(never)]
    fn learn(&mut self, state: &State, lookup: &Lookup, teams: u32) -> Quarry {
        if self.known.len() == MOST_SETS {
            return Quarry::Own;
        }
        let (first, movers) = (self.few.len(), &state.actors.rows);
        for mover in living(state, lookup, teams).take(FEW + 1).map(|row| &movers[row]) {
            let place = first + self.few[first..].partition_point(|known| known.0 < mover.id);
            self.few.insert(place, (mover.id, mover.position));
        }
        let quarry = match self.few.len() - first {
            0 => Quarry::None,
            1 => Quarry::One(self.few[first].1),
            2..=FEW => Quarry::Few(first..self.few.len()),
            _ => {
                self.packs_used += 1;
                self.packs.resize_with(self.packs.len().max(self.packs_used), Pack::default);
                let pack = &mut self.packs[self.packs_used - 1];
                pack.teams = teams;
                pack.indices.clear();
                Quarry::Many(self.packs_used - 1)
            }
        };
        self.known.push((teams, quarry.clone()));
        quarry
    }

    /// The nearest of a few targets to each of four points.
    #[inline(always)]
    pub(super) fn nearest(&self, few: Range<usize>, [x, y]: [f32x4; 2]) -> [f32x4; 2] {
        work::count(few.len() / 4);
        let (mut best, mut found) = (f32x4::INFINITY, [f32x4::ZERO; 2]);
        for (_, target) in &self.few[few] {
            let (at_x, at_y) = (f32x4::splat(target.x), f32x4::splat(target.y));
            let squared = (at_x - x) * (at_x - x) + (at_y - y) * (at_y - y);
            let is_nearer = squared.simd_lt(best);
            (best, found) = (
                best.fast_min(squared),
                [is_nearer.select(at_x, found[0]), is_nearer.select(at_y, found[1])],
            );
        }
        found
    }
}
