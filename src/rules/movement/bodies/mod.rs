//! Moves bodies, and keeps the actors that the host moves inside the fence.
//!
//! A body that can't reach anything this tick just moves, and one with no bounce that can reach only
//! terrain slides along it. The rest are handed to a fresh Rapier world with whatever is within their
//! reach. So Rapier holds no state between ticks: a snapshot needs nothing of it, and no query lags
//! behind a change of terrain.

mod engine;
mod seams;
mod surfaces;

use glam::Vec2;

use self::surfaces::Surfaces;
use crate::base::math::vector::{any_heading, capped, greater};
use crate::model::defs::{MotionKind, WorldFlags};
use crate::rules::lookup::Lookup;
use crate::rules::lookup::grid::{Grid, Item, center_of, item};
use crate::rules::paths::guide::Guide;
use crate::rules::paths::steering::{self, STANDSTILL};
use crate::state::State;

/// Things this near, at a length scale of 1, count as within reach.
const SKIN: f32 = 1.0;
/// Rapier's time and memory grow with the square of a heap. Once its bodies can reach this many bodies
/// and pieces of terrain in all, any more that have over `HEAPED` each are scattered without it.
const MOST_CONTACTS: u32 = 1 << 16;
const HEAPED: u32 = 32;

/// Working memory. Nothing in it lasts from one tick to the next.
#[derive(Debug, Default)]
pub(crate) struct Bodies {
    /// The circle that each body stays within this tick, with its row.
    reaches: Vec<Item>,
    grid: Grid,
    /// The rows of the bodies that go to Rapier, and what is in their reach.
    engaged: Vec<usize>,
    surfaces: Surfaces,
}

impl Bodies {
    pub(crate) fn step(&mut self, state: &mut State, lookup: &mut Lookup, guide: &mut Guide) {
        dig_out(state, lookup);
        self.steer(state, lookup, guide);
        if state.settings.flags.contains(WorldFlags::NO_PHYSICS) {
            self.reaches.iter().for_each(|reach| slide(state, lookup, reach.as_array()[3] as usize));
        } else {
            self.collide(state, lookup);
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
        self.reaches.clear();
        for index in 0..lookup.roster.others.len() {
            let row = lookup.roster.others[index] as usize;
            let is_body = state.actors.rows[row].motion() == MotionKind::BODY;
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
                let mover = &mut state.actors.rows[row];
                mover.velocity += sidestep;
                self.reaches.push(item(
                    mover.position,
                    mover.radius + mover.velocity.length() * dt + skin,
                    row as f32,
                ));
            }
        }
    }

    fn collide(&mut self, state: &mut State, lookup: &Lookup) {
        self.grid.build(&self.reaches);
        self.engaged.clear();
        let (dt, mut stride, mut all_contacts) = (state.dt(), 0.0, 0);
        for circle in &self.reaches {
            let (center, reach, row) =
                (center_of(circle), circle.as_array()[2], circle.as_array()[3] as usize);
            let mut neighbours = 0;
            self.grid.near_circle(center, reach, 1.0, |_| neighbours += 1);
            let (mover, vitals) = (state.actors.rows[row], &state.actors.vitals[row]);
            let on_terrain = lookup.deepest_solid(state, center, reach, mover.gait()).is_some();
            let on_wall = state.arena().is_some_and(|arena| arena.clamp(center, reach) != center);
            let bounces = state.catalog.tables.actors[vitals.archetype].def.bounce > 0.0;
            let mut contacts = neighbours;
            if on_terrain {
                contacts += surfaces::count(state, lookup, &mover, reach);
            }
            if contacts > neighbours + surfaces::MOST_NEAR {
                slide(state, lookup, row);
            } else if contacts > HEAPED && all_contacts > MOST_CONTACTS {
                let away = any_heading(mover.id.bits as u32) * mover.radius;
                let (step, _) = lookup.slide(state, center, away, mover.radius, mover.gait());
                state.actors.rows[row].position += step;
                slide(state, lookup, row);
            } else if neighbours > 1 || on_wall || (on_terrain && bounces) {
                all_contacts += contacts;
                self.engaged.push(row);
                stride = greater(reach - mover.radius, stride);
            } else if on_terrain {
                slide(state, lookup, row);
            } else {
                state.actors.rows[row].position += mover.velocity * dt;
            }
        }
        if self.engaged.is_empty() {
            return;
        }
        // A light body can leave a collision at twice the speed of the one that hit it.
        self.surfaces.gather(state, lookup, &self.engaged, 2.0 * stride);
        // Rapier parts bodies that are on one point all along one axis, so give each a direction.
        for (index, row) in self.engaged.iter().enumerate() {
            let movers = &mut state.actors.rows;
            if self.engaged[..index].iter().any(|other| movers[*other].position == movers[*row].position) {
                let mover = &mut movers[*row];
                mover.position += any_heading(mover.id.bits as u32) * (0.25 * mover.radius);
            }
        }
        engine::step(state, &self.engaged, &self.surfaces.list);
    }
}

/// Moves out each body whose centre is in terrain. Between two pieces, Rapier's pushes would cancel.
fn dig_out(state: &mut State, lookup: &mut Lookup) {
    for row in lookup.roster.others.iter().map(|row| *row as usize) {
        let mover = &state.actors.rows[row];
        let buried =
            || lookup.deepest_solid(state, mover.position, mover.radius / 16.0, mover.gait()).is_some();
        if mover.motion() == MotionKind::BODY && buried() {
            let (step, _) = lookup.slide(state, mover.position, Vec2::ZERO, mover.radius, mover.gait());
            state.teleport(row, mover.position + step);
        }
    }
    lookup.sync(state);
}

/// Moves a body without Rapier: it slides along terrain, and meets nothing else.
fn slide(state: &mut State, lookup: &Lookup, row: usize) {
    let mover = state.actors.rows[row];
    let (mut step, mut velocity) = (mover.velocity * state.dt(), mover.velocity);
    if let (taken, Some((normal, _))) = lookup.slide(state, mover.position, step, mover.radius, mover.gait())
    {
        (step, velocity) = (taken, velocity + normal * greater(-velocity.dot(normal), 0.0));
    }
    let mover = &mut state.actors.rows[row];
    (mover.position, mover.velocity) = (mover.position + step, velocity);
}
