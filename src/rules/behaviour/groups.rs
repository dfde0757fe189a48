//! The groups that a step can be aimed at.

use glam::Vec2;

use super::run::Run;
use crate::base::id::Id;
use crate::base::limits::ALL_TEAMS;
use crate::base::work;
use crate::model::programs::{Op, Whom};
use crate::state::strands::Context;

/// A step that takes no more than this many of the nearest picks them out, and sorts no more unless it must.
const FEW: usize = 8;

fn sort(ranks: &mut [u64]) {
    work::count(ranks.len() * (ranks.len() | 1).ilog2() as usize);
    ranks.sort_unstable();
}

impl Run<'_> {
    /// Puts the members of a group whose edges are within a distance in `ranks`, each as the bits of its squared
    /// distance and then its row. None is the owner.
    fn gather(&mut self, group: Whom, center: Vec2, within: Option<f64>) {
        let (state, ranks, Context { own, blame, figure, .. }) =
            (&*self.state, &mut self.machine.ranks, self.strand.context);
        let everywhere = 4.0 * state.scale().max_coordinate();
        let (within, mut looked) =
            (within.map_or(everywhere, |within| within.clamp(0.0, everywhere.into()) as f32), 0);
        ranks.clear();
        let mut offer = |row: usize, id: u64, position: Vec2, radius: f32, belongs: bool| {
            let (squared, reach) = (position.distance_squared(center), within + radius);
            looked += 1;
            work::count(1);
            if belongs && id != own && squared < reach * reach {
                ranks.push(u64::from(squared.to_bits()) << 32 | row as u64);
            }
        };
        match group {
            Whom::FOE_SHOTS | Whom::OWN_SHOTS | Whom::SHOTS => {
                for (row, shot) in state.projectiles.rows.iter().enumerate() {
                    let belongs = match group {
                        Whom::FOE_SHOTS => state.hurts(shot.team) >> figure.team & 1 != 0,
                        Whom::OWN_SHOTS => shot.blame.source == blame.source,
                        _ => true,
                    };
                    offer(row, shot.id.bits, shot.position, shot.radius, belongs);
                }
            }
            Whom::PICKUPS => {
                for (row, pickup) in state.pickups.rows.iter().enumerate() {
                    offer(row, pickup.id.bits, pickup.position, 0.0, true);
                }
            }
            Whom::SUMMONS => {
                for row in self.machine.broods.of(state, self.lookup, blame.source.slot()) {
                    let (mover, is_own) =
                        (&state.actors.rows[row], state.actors.mind(row).parent == blame.source);
                    offer(row, mover.id.bits, mover.position, mover.radius, is_own && mover.is_alive());
                }
                looked = ranks.len() * 4 + state.actors.len();
            }
            _ => {
                let squads = self.lookup.roster.squads(match group {
                    Whom::FOES => state.hurts(figure.team),
                    Whom::ALLIES => 1 << figure.team,
                    _ => ALL_TEAMS,
                });
                self.lookup.expect_search(state, squads);
                self.lookup.near(state, squads, center, within, |row| {
                    let mover = &state.actors.rows[row];
                    let belongs = group != Whom::FOES || mover.id != blame.source;
                    offer(row, mover.id.bits, mover.position, mover.radius, belongs && mover.is_alive());
                });
                // How many a search looks at depends on its caches.
                looked = ranks.len() * 4;
            }
        }
        self.charge(32 + looked / 2);
    }

    pub(super) fn count(&mut self, op: &Op) -> f64 {
        let [within] = self.operands(op);
        self.gather(op.whom, self.strand.context.figure.position, within);
        self.machine.ranks.len() as f64
    }

    /// Branches to the next step for each member: the nearest first, or if the step's value is not 0, at random.
    #[inline(never)]
    pub(super) fn each(&mut self, op: &Op) {
        let ([within, most], step) = (self.operands(op), self.strand.step);
        let Some(center) = self.origin.take().unwrap_or(Some(self.strand.context.figure.position)) else {
            return;
        };
        self.gather(op.whom, center, within);
        let (state, machine) = (&*self.state, &mut *self.machine);
        let (first, mut left) = (machine.members.len(), most.map_or(usize::MAX, |most| most as usize));
        // Only actors keep their rows while scripts run, so only theirs can wait to be turned into ids.
        let are_actors = !matches!(op.whom, Whom::FOE_SHOTS | Whom::OWN_SHOTS | Whom::SHOTS | Whom::PICKUPS);
        let picks = are_actors && op.value == 0.0 && left <= FEW;
        if !picks {
            sort(&mut machine.ranks);
        }
        machine.members.extend(machine.ranks.iter().map(|rank| match op.whom {
            _ if are_actors => *rank,
            Whom::PICKUPS => state.pickups.rows[*rank as u32 as usize].id.bits,
            _ => state.projectiles.rows[*rank as u32 as usize].id.bits,
        }));
        let end = machine.members.len();
        for place in first..end {
            if left == 0 {
                break;
            } else if self.is_spent() {
                self.state.run_away(self.strand.context.def);
                break;
            } else if op.value != 0.0 {
                let drawn = self.state.globals.rng.int(0, (end - place - 1) as i32);
                self.machine.members.swap(place, place + drawn as usize);
            } else if picks && place < first + FEW {
                let rest = &mut self.machine.members[place..end];
                work::count(rest.len());
                rest.swap(0, (0..rest.len()).min_by_key(|index| rest[*index]).unwrap_or(0));
            } else if picks && place == first + FEW {
                sort(&mut self.machine.members[place..end]);
            }
            let member = match self.machine.members[place] {
                rank if are_actors => self.state.actors.rows[rank as u32 as usize].id.bits,
                id => id,
            };
            if self.state.thing(member).is_some_and(|thing| self.state.is_whole(thing)) {
                left -= usize::from(self.branch(step, member));
            }
        }
        self.machine.members.truncate(first);
    }
}
