//! What each projectile has ahead of it in this tick, found for all of them before any moves.

use glam::{Vec2, vec2};
use wide::{f32x4, i32x4, u32x4};

use super::Lookup;
use super::grid::sweep::{Firsts, Paths};
use super::index::Capsule;
use super::roster::each_squad;
use crate::base::cpu::fastest;
use crate::base::math::vector::{between, each, lanes, set_bits};
use crate::model::defs::BlockFlags;
use crate::model::rows::Bounds;
use crate::state::{Projectile, State};

/// What a projectile has ahead of it, if it flies straight on.
pub(crate) enum Ahead {
    Nothing,
    /// It enters the actor in a row at this distance, before anything else.
    Actor(usize, f32),
    /// A wall, terrain or a swift actor is near, or it starts inside an actor, or meets two at once.
    Unsure,
}

/// Four projectiles' results.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Group {
    distances: [f32; 4],
    /// The actors' rows, or -1 for `Ahead::Unsure`.
    rows: [i32; 4],
}

impl Group {
    #[inline(always)]
    pub(crate) fn find(state: &State, lookup: &mut Lookup, shots: [&Projectile; 4], paths: &Paths) -> Self {
        let Firsts { distance, runner_up, payload } = actors(state, lookup, shots, paths);
        let met = distance.simd_le(paths.length);
        let tied = (distance.simd_eq(runner_up) | distance.simd_le(f32x4::ZERO)) & met;
        let unsure = tied | obstacles(state, lookup, paths) | striders(state, lookup, shots, paths);
        let rows = unsure.select(-f32x4::ONE, payload).fast_trunc_int().to_array();
        Self { distances: met.select(distance, f32x4::INFINITY).to_array(), rows }
    }

    /// The same as `find`, for four that miss their team's `Haunts`.
    #[inline(always)]
    pub(crate) fn among_no_actors(state: &State, lookup: &Lookup, paths: &Paths) -> Self {
        Self { distances: [f32::INFINITY; 4], rows: bytemuck::cast(obstacles(state, lookup, paths)) }
    }

    /// Whether all four have `Ahead::Nothing`.
    #[inline(always)]
    pub(crate) fn is_clear(&self) -> bool {
        f32x4::from(self.distances).simd_eq(f32x4::INFINITY).all() & i32x4::from(self.rows).none()
    }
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
        self.begin(shots.len());
        fastest(
            #[inline(always)]
            || {
                for (shots, group) in shots.chunks(4).zip(&mut self.groups) {
                    let shots = each([0, 1, 2, 3], |lane| shots.get(lane).unwrap_or(&shots[0]));
                    *group = Group::find(state, lookup, shots, &paths(shots, dt));
                }
            },
        );
    }

    /// Gives the groups of this many projectiles, to be filled.
    pub(crate) fn begin(&mut self, count: usize) -> &mut [Group] {
        self.groups.resize(count.div_ceil(4), Group::default());
        &mut self.groups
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
    let teams = hurts[0] | hurts[1] | hurts[2] | hurts[3];
    lookup.index(state, teams);
    let mut firsts = Firsts::NONE;
    for squad in each_squad(lookup.roster.squads(teams)) {
        let bit = u32x4::splat(1 << (squad % 32));
        lookup.squads[squad].sweep(
            paths,
            bytemuck::cast((u32x4::from(hurts) & bit).simd_eq(bit)),
            &mut firsts,
        );
    }
    firsts
}

/// The lanes that cross the ground that an actor has covered in this tick.
#[inline(always)]
fn striders(state: &State, lookup: &Lookup, shots: [&Projectile; 4], paths: &Paths) -> f32x4 {
    let hurts = u32x4::from(each(shots, |shot| state.hurts(shot.team))) & u32x4::splat(lookup.strides.teams);
    let wanted: f32x4 = bytemuck::cast(!hurts.simd_eq(u32x4::splat(0)));
    if !wanted.any() {
        return f32x4::ZERO;
    }
    let mut firsts = Firsts::NONE;
    lookup.strides.grid.sweep(paths, wanted, &mut firsts);
    firsts.distance.simd_le(paths.length)
}

/// The lanes that may meet a wall or terrain. The margins leave the last word to the exact tests.
#[inline(always)]
fn obstacles(state: &State, lookup: &Lookup, paths: &Paths) -> f32x4 {
    let radius = paths.radius + (paths.radius + paths.length) * 1e-3;
    let blocked = lookup.may_block(state, BlockFlags::SHOTS);
    let near = if blocked { near_solids(state, lookup, &Paths { radius, ..*paths }) } else { f32x4::ZERO };
    let Some(arena) = state.arena() else { return near };
    let outside = |axis: usize| {
        let start = paths.start[axis] - arena.center[axis];
        let furthest = start.abs().fast_max((start + paths.direction[axis] * paths.length).abs());
        (furthest + radius).simd_gt(f32x4::splat(arena.current.half()[axis] * 0.9999))
    };
    near | outside(0) | outside(1)
}

#[inline(always)]
fn near_solids(state: &State, lookup: &Lookup, paths: &Paths) -> f32x4 {
    const SHOTS: u32 = BlockFlags::SHOTS.bits();
    let (solids, has_tiles) = (&lookup.terrain.solids, state.tiles.may_have(SHOTS));
    let ends = |axis: usize| {
        let (start, end) = (paths.start[axis], paths.start[axis] + paths.direction[axis] * paths.length);
        let margin = paths.radius + start.abs() * 1e-6;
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
    let (mut near, boxes) = ([0; 4], f32x4::transpose([left, bottom, right, top]));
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
