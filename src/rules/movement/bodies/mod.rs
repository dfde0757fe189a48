//! Moves bodies and ghosts, and keeps the actors that the host moves inside the fence.
//!
//! A body that can't reach anything this tick just moves, and one with no bounce that can reach only
//! terrain slides along it. Each island of the rest goes to the solver, which holds no state between ticks. So a
//! snapshot needs nothing of it, and no query lags behind a change of terrain.

mod holding;
mod islands;
mod landing;
mod solver;

use glam::Vec2;

use self::holding::Holding;
use self::islands::{Islands, Member};
use self::solver::Solver;
use super::digging::{self, Sleepers};
use crate::base::math::vector::{any_heading, capped, heading};
use crate::model::defs::{ActorFlags, MotionKind, RuleFlags, WorldFlags};
use crate::rules::lookup::Lookup;
use crate::rules::paths::guide::Guide;
use crate::rules::paths::steering::{self, STANDSTILL};
use crate::state::State;

/// Things this near, at a length scale of 1, count as within reach.
const SKIN: f32 = 1.0;
/// The solver's time and memory grow with the square of a heap. Once the bodies of an island can reach this many
/// bodies in all, any more that have over `HEAPED` each are scattered without it.
const MOST_CONTACTS: u32 = 1 << 16;
const HEAPED: u32 = 32;

/// Working memory. Nothing in it shows from one tick to the next.
#[derive(Debug, Default)]
pub(crate) struct Bodies {
    sleepers: Sleepers,
    holding: Holding,
    islands: Islands,
    ghosts: Vec<usize>,
    /// Those of an island that go to the solver.
    engaged: Vec<Member>,
    solver: Solver,
}

impl Bodies {
    pub(crate) fn step(&mut self, state: &mut State, lookup: &mut Lookup, guide: &mut Guide) {
        self.sleepers.dig_out(state, lookup);
        // Between two pieces of terrain, their pushes would cancel.
        lookup.roster.others.iter().for_each(|row| _ = digging::dig_out(state, lookup, *row as usize));
        lookup.sync(state);
        self.steer(state, lookup, guide);
        self.ghosts.drain(..).for_each(|row| landing::slide(state, lookup, row, Vec2::ZERO));
        if state.settings.flags.contains(WorldFlags::NO_PHYSICS) {
            self.islands.rows().for_each(|row| landing::slide(state, lookup, row, Vec2::ZERO));
        } else {
            for island in self.islands.find(state) {
                collide(state, lookup, island, &mut self.engaged, &mut self.solver);
            }
        }
        let (fence, standstill, most) = (state.fence(), state.length(STANDSTILL), state.scale().max_speed());
        for row in &lookup.roster.others {
            let mover = &mut state.actors.rows[*row as usize];
            let (position, velocity) = fence.confine(mover.position, mover.velocity, mover.radius);
            (mover.position, mover.velocity) =
                (position, steering::settled(capped(velocity, most), standstill));
        }
        state.revisions.positions += 1;
    }

    fn steer(&mut self, state: &mut State, lookup: &mut Lookup, guide: &mut Guide) {
        let (dt, skin) = (state.dt(), state.length(SKIN));
        let holds = state.catalog.rules().flags.contains(RuleFlags::CROWDS_HOLD_BODIES);
        self.islands.clear();
        for index in 0..lookup.roster.others.len() {
            let row = lookup.roster.others[index] as usize;
            let is_body = state.actors.rows[row].motion() != MotionKind::HOST;
            let wanted = is_body.then(|| steering::wanted(state, lookup, guide, row));
            let store = &mut state.actors.store;
            let (mover, look) = (&store.rows[row], &mut store.looks[row]);
            if std::mem::take(&mut look.moved) == 0 {
                look.previous = mover.position;
            }
            if let Some(wanted) = wanted {
                steering::follow(&mut state.actors, row, wanted, dt);
                let mover = &state.actors.rows[row];
                let (center, reach, gait) = (mover.position, mover.radius + 2.0 * skin, mover.gait());
                let touched = lookup.deepest_solid(state, center, reach, gait);
                let sidestep = touched.map_or(Vec2::ZERO, |(_, out, solid)| {
                    steering::sidestep(state, guide, row, out, lookup.center_of(state, solid))
                });
                state.actors.rows[row].velocity += sidestep;
                if state.actors.rows[row].is(ActorFlags::GHOST) {
                    self.ghosts.push(row);
                    continue;
                }
                if holds && !lookup.roster.crowd.is_empty() {
                    let wall = touched.map_or(Vec2::ZERO, |(_, out, _)| out);
                    self.holding.slow(state, lookup, row, wanted.velocity, wall);
                }
                let mover = &state.actors.rows[row];
                self.islands.add(row, center, mover.radius + mover.velocity.length() * dt + skin);
            }
        }
    }
}

/// Moves the bodies of one island.
fn collide(
    state: &mut State,
    lookup: &Lookup,
    island: &[Member],
    engaged: &mut Vec<Member>,
    solver: &mut Solver,
) {
    engaged.clear();
    let (dt, mut all_contacts) = (state.dt(), 0);
    let first = state.actors.rows[island[0].row].position;
    let offsets = island.iter().map(|member| state.actors.rows[member.row].position - first);
    let middle = first + offsets.sum::<Vec2>() / island.len() as f32;
    for (index, &Member { row, reach, neighbours, .. }) in island.iter().enumerate() {
        let (mover, vitals) = (state.actors.rows[row], &state.actors.vitals[row]);
        let on_terrain = !lookup.is_free(state, mover.position, reach, mover.gait());
        let on_wall = state.arena().is_some_and(|arena| arena.clamp(mover.position, reach) != mover.position);
        let bounces = state.catalog.tables.actors[vitals.archetype].def.bounce > 0.0;
        if neighbours > HEAPED && all_contacts > MOST_CONTACTS {
            let out = heading(mover.position - middle).unwrap_or_else(|| any_heading(index as u32));
            landing::slide(state, lookup, row, out * mover.radius);
        } else if island.len() > 1 || on_wall || (on_terrain && bounces) {
            all_contacts += neighbours;
            engaged.push(island[index]);
        } else if on_terrain {
            landing::slide(state, lookup, row, Vec2::ZERO);
        } else {
            state.actors.rows[row].position += mover.velocity * dt;
        }
    }
    if !engaged.is_empty() {
        solver.step(state, lookup, engaged);
    }
}
