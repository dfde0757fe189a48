//! What each projectile has ahead of it in this tick, found for all of them before any moves.

use fearless_simd::Simd;
use glam::{Vec2, vec2};
use wide::{f32x4, i32x4, u32x4};

use super::Lookup;
use super::grid::Grid;
use super::grid::sweep::{Firsts, Paths};
use super::index::Capsule;
use super::roster::each_squad;
use crate::base::cpu::widest;
use crate::base::math::vector::{between, each, lanes, set_bits};
use crate::model::defs::BlockFlags;
use crate::model::rows::Bounds;
use crate::state::{Projectile, State};

const SHOTS: u32 = BlockFlags::SHOTS.bits();

/// What a projectile has ahead of it, if it flies straight on.
pub(crate) enum Ahead {
    Nothing,
    /// It enters the actor in a row at this distance, before anything else.
    Actor(usize, f32),
    /// A wall, terrain or a swift actor is near, or it meets two actors at once.
    Unsure,
}

/// What is ahead of four projectiles.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Group {
    distances: f32x4,
    /// Their rows, or -1 for `Ahead::Unsure`.
    actors: i32x4,
}

impl Group {
    /// It skips the search among actors if they are sure to `miss` them.
    #[inline(always)]
    pub(crate) fn find<S: Simd>(
        simd: S,
        state: &State,
        lookup: &mut Lookup,
        (shots, paths): ([&Projectile; 4], &Paths),
        miss: bool,
    ) -> Self {
        let blocked = obstacles(state, lookup, paths);
        if miss {
            return Self { distances: f32x4::INFINITY, actors: bytemuck::cast(blocked) };
        }
        let hurts = each(shots, |shot| state.hurts(shot.team));
        let Firsts { distance, runner_up, payload } = actors(simd, state, lookup, hurts, paths);
        // All that it starts inside are met at once.
        let distance = distance & distance.simd_gt(f32x4::ZERO);
        let met = distance.simd_le(paths.length);
        let tied = runner_up.simd_le(distance) & met;
        let unsure = tied | blocked | striders(lookup, hurts, paths);
        Self {
            distances: met.select(distance, f32x4::INFINITY),
            actors: unsure.select(-f32x4::ONE, payload).fast_trunc_int(),
        }
    }

    /// The lanes that have `Ahead::Nothing`.
    #[inline(always)]
    pub(crate) fn clear(&self) -> f32x4 {
        self.distances.simd_eq(f32x4::INFINITY)
            & bytemuck::cast::<_, f32x4>(self.actors.simd_gt(i32x4::splat(-1)))
    }

    #[inline(always)]
    pub(crate) fn ahead(&self, lane: usize) -> Ahead {
        match (usize::try_from(self.actors.as_array()[lane]), self.distances.as_array()[lane]) {
            (Err(_), _) => Ahead::Unsure,
            (_, f32::INFINITY) => Ahead::Nothing,
            (Ok(actor), distance) => Ahead::Actor(actor, distance),
        }
    }
}

#[inline(always)]
fn actors<S: Simd>(simd: S, state: &State, lookup: &mut Lookup, hurts: [u32; 4], paths: &Paths) -> Firsts {
    let teams = hurts[0] | hurts[1] | hurts[2] | hurts[3];
    lookup.index(state, teams);
    let mut firsts = Firsts::NONE;
    for squad in each_squad(lookup.roster.squads(teams)) {
        let bit = u32x4::splat(1 << (squad % 32));
        lookup.squads[squad].sweep(
            simd,
            paths,
            bytemuck::cast((u32x4::from(hurts) & bit).simd_eq(bit)),
            &mut firsts,
        );
    }
    firsts
}

/// The lanes that cross the ground that an actor has covered in this tick.
#[inline(always)]
fn striders(lookup: &Lookup, hurts: [u32; 4], paths: &Paths) -> f32x4 {
    let hurts = u32x4::from(hurts) & u32x4::splat(lookup.strides.teams);
    let wanted: f32x4 = bytemuck::cast(!hurts.simd_eq(u32x4::splat(0)));
    if wanted.any() { cross_strides(&lookup.strides.grid, paths, wanted) } else { f32x4::ZERO }
}

#[inline(never)]
fn cross_strides(grid: &Grid, paths: &Paths, wanted: f32x4) -> f32x4 {
    let mut firsts = Firsts::NONE;
    widest!(simd => grid.sweep(simd, paths, wanted, &mut firsts));
    firsts.distance.simd_le(paths.length)
}

/// The lanes that may meet a wall or terrain. The margins leave the last word to the exact tests.
#[inline(always)]
fn obstacles(state: &State, lookup: &Lookup, paths: &Paths) -> f32x4 {
    let radius = paths.radius + (paths.radius + paths.length) * 1e-3;
    let blocked = lookup.may_block(state, BlockFlags::SHOTS);
    let near = if blocked { near_solids(state, lookup, paths, radius) } else { f32x4::ZERO };
    let Some(arena) = state.arena() else { return near };
    let outside = |axis: usize| {
        let start = paths.start[axis] - arena.center[axis];
        let furthest = start.abs().fast_max((start + paths.direction[axis] * paths.length).abs());
        (furthest + radius).simd_gt(f32x4::splat(arena.current.half()[axis] * 0.9999))
    };
    near | outside(0) | outside(1)
}

#[inline(always)]
fn near_solids(state: &State, lookup: &Lookup, paths: &Paths, radius: f32x4) -> f32x4 {
    let (solids, has_tiles) = (&lookup.terrain.solids, state.tiles.may_have(SHOTS));
    let ends = |axis: usize| {
        let (start, end) = (paths.start[axis], paths.start[axis] + paths.direction[axis] * paths.length);
        let margin = radius + start.abs() * 1e-6;
        (start.fast_min(end) - margin, start.fast_max(end) + margin)
    };
    let ((left, right), (bottom, top)) = (ends(0), ends(1));
    let mut doubtful = 15;
    if let Some(nodes) = solids.few().filter(|_| !has_tiles) {
        let overlaps = |Bounds { min, max }: Bounds| {
            left.simd_le(f32x4::splat(max.x))
                & right.simd_ge(f32x4::splat(min.x))
                & bottom.simd_le(f32x4::splat(max.y))
                & top.simd_ge(f32x4::splat(min.y))
        };
        doubtful = nodes.iter().fold(f32x4::ZERO, |any, node| any | overlaps(node.bounds)).to_bitmask();
    }
    if doubtful == 0 {
        f32x4::ZERO
    } else {
        each_near_solids(state, lookup, &Paths { radius, ..*paths }, &[left, bottom, right, top], doubtful)
    }
}

/// The same for some lanes, one by one. It is given the sides of their boxes.
#[inline(never)]
fn each_near_solids(
    state: &State,
    lookup: &Lookup,
    paths: &Paths,
    sides: &[f32x4; 4],
    doubtful: u32,
) -> f32x4 {
    let (solids, has_tiles) = (&lookup.terrain.solids, state.tiles.may_have(SHOTS));
    let (mut near, boxes) = ([0; 4], f32x4::transpose(*sides));
    for lane in set_bits(doubtful) {
        let (bounds, of): (Bounds, _) =
            (bytemuck::cast(boxes[lane % 4]), |lanes: f32x4| lanes.as_array()[lane % 4]);
        let passes = |capsule: &Capsule| {
            let start = vec2(of(paths.start[0]), of(paths.start[1]));
            let step = vec2(of(paths.direction[0]), of(paths.direction[1])) * of(paths.length);
            may_meet(capsule, start, step, of(paths.radius))
        };
        let is_near = (has_tiles && state.tiles.any(lookup.frame.cells(&bounds), SHOTS, |_| true))
            || solids.any(&bounds, SHOTS, |node| passes(lookup.terrain.capsule(node.row)));
        near[lane % 4] = -i32::from(is_near);
    }
    bytemuck::cast(near)
}

/// False if a moving circle stays clear of a capsule.
#[inline(always)]
fn may_meet(capsule: &Capsule, start: Vec2, step: Vec2, radius: f32) -> bool {
    let (offset, reach) = (start - capsule.start, capsule.radius * 1.001 + radius);
    if capsule.step == Vec2::ZERO {
        let along = between(-offset.dot(step) / step.length_squared().max(1e-30), 0.0, 1.0);
        return (offset + step * along).length_squared() <= reach * reach;
    }
    let (from, to) = (capsule.step.perp_dot(offset), capsule.step.perp_dot(offset + step));
    from.min(to).max(-from.max(to)) <= reach * capsule.step.length()
}

#[inline(always)]
pub(crate) fn paths(shots: [&Projectile; 4], dt: f32) -> Paths {
    let [x, y, dx, dy] =
        lanes(shots, |shot| [shot.position.x, shot.position.y, shot.direction.x, shot.direction.y]);
    let [speed, radius, _, range] = lanes(shots, |shot| [shot.speed, shot.radius, shot.damage, shot.range]);
    Paths { start: [x, y], direction: [dx, dy], length: (speed * dt).fast_min(range), radius }
}
