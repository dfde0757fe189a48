//! What each projectile has ahead of it in this tick, found for all of them before any moves.

use wide::{f32x4, u32x4};

use super::Lookup;
use super::grid::sweep::{Firsts, Paths};
use crate::base::cpu::fastest;
use crate::base::math::vector::{each, lanes, set_bits};
use crate::state::{Projectile, State};

/// What a projectile has ahead of it, if it flies straight on.
pub(crate) enum Ahead {
    Nothing,
    /// It enters the actor in a row at this distance, before anything else.
    Actor(usize, f32),
    /// A wall or terrain is near, or it starts inside an actor, or meets two at once.
    Unsure,
}

/// Four projectiles' results.
#[derive(Clone, Copy, Debug, Default)]
struct Group {
    distances: [f32; 4],
    /// The actors' rows, or -1 for `Ahead::Unsure`.
    rows: [i32; 4],
}

/// Working memory. Nothing in it lasts from one tick to the next.
#[derive(Debug, Default)]
pub(crate) struct Sweeps {
    groups: Vec<Group>,
}

impl Sweeps {
    #[inline(never)]
    pub(crate) fn find(&mut self, state: &State, lookup: &mut Lookup) {
        let (shots, dt) = (&state.projectiles.rows[..], state.dt());
        self.groups.resize(shots.len().div_ceil(4), Group::default());
        fastest(
            #[inline(always)]
            || {
                for (shots, group) in shots.chunks(4).zip(&mut self.groups) {
                    let shots = each([0, 1, 2, 3], |lane| shots.get(lane).unwrap_or(&shots[0]));
                    let paths = paths(shots, dt);
                    let Firsts { distance, runner_up, payload } = actors(state, lookup, shots, &paths);
                    let met = distance.simd_le(paths.length);
                    let tied = (distance.simd_eq(runner_up) | distance.simd_le(f32x4::ZERO)) & met;
                    let rows = (tied | obstacles(state, lookup, &paths)).select(-f32x4::ONE, payload);
                    let distances = met.select(distance, f32x4::INFINITY).to_array();
                    *group = Group { distances, rows: rows.fast_trunc_int().to_array() };
                }
            },
        );
    }

    #[inline(always)]
    pub(crate) fn ahead(&self, row: usize) -> Ahead {
        let group = &self.groups[row / 4];
        match (usize::try_from(group.rows[row % 4]), group.distances[row % 4]) {
            (Err(_), _) => Ahead::Unsure,
            (_, f32::INFINITY) => Ahead::Nothing,
            (Ok(actor), distance) => Ahead::Actor(actor, distance),
        }
    }
}

#[inline(always)]
fn actors(state: &State, lookup: &mut Lookup, shots: [&Projectile; 4], paths: &Paths) -> Firsts {
    let hurts = each(shots, |shot| state.hurts(shot.team));
    let teams = (hurts[0] | hurts[1] | hurts[2] | hurts[3]) & lookup.roster.present;
    lookup.index(state, teams);
    let mut firsts = Firsts::NONE;
    for team in set_bits(teams) {
        let bit = u32x4::splat(1 << team);
        lookup.teams[team].sweep(paths, bytemuck::cast((u32x4::from(hurts) & bit).simd_eq(bit)), &mut firsts);
    }
    firsts
}

/// The lanes that may meet a wall or terrain. The margins leave the last word to the exact tests.
#[inline(always)]
fn obstacles(state: &State, lookup: &Lookup, paths: &Paths) -> f32x4 {
    let largest = lookup.solids.levels.last().map_or(0.0, |level| level.reach);
    let radius = paths.radius + (paths.radius + paths.length + largest) * 1e-3;
    let mut firsts = Firsts::NONE;
    lookup.solids.sweep(&Paths { radius, ..*paths }, !f32x4::ZERO, &mut firsts);
    let near = firsts.distance.simd_le(paths.length);
    let Some(arena) = state.arena() else { return near };
    let outside = |axis: usize| {
        let start = paths.start[axis] - arena.center[axis];
        let furthest = start.abs().fast_max((start + paths.direction[axis] * paths.length).abs());
        (furthest + radius).simd_gt(f32x4::splat(arena.current.half()[axis] * 0.9999))
    };
    near | outside(0) | outside(1)
}

#[inline(always)]
fn paths(shots: [&Projectile; 4], dt: f32) -> Paths {
    let [x, y, dx, dy] =
        lanes(shots, |shot| [shot.position.x, shot.position.y, shot.direction.x, shot.direction.y]);
    let [speed, radius, _, range] = lanes(shots, |shot| [shot.speed, shot.radius, shot.damage, shot.range]);
    Paths { start: [x, y], direction: [dx, dy], length: (speed * dt).fast_min(range), radius }
}
