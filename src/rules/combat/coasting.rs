//! The flight of scripted bullets that meet nothing, four at a time, in the pass that sweeps them.
//!
//! It gives the bits that flying them one by one does.

use glam::Vec2;
use wide::f32x4;

use crate::base::cpu::fastest;
use crate::base::math::vector::{each, points};
use crate::model::defs::{ProjectileDef, ProjectileFlags};
use crate::rules::lookup::Lookup;
use crate::rules::lookup::grid::sweep::Paths;
use crate::rules::lookup::haunts::Haunts;
use crate::rules::lookup::sweeps::{Group, Sweeps, paths};
use crate::state::course::Course;
use crate::state::heights::LEVEL;
use crate::state::{Projectile, State};

/// Whether its flight is no straight line through the open.
fn is_held(def: &ProjectileDef) -> bool {
    def.orbit_radius > 0.0 || def.flags.contains(ProjectileFlags::STAYS_IN_VIEW)
}

/// Finds what is ahead of each projectile in a world with courses, and lists in `rest` the rows that are yet to fly.
#[inline(never)]
pub(super) fn sweep(state: &mut State, lookup: &mut Lookup, sweeps: &mut Sweeps, rest: &mut Vec<u32>) {
    let mut store = std::mem::take(&mut state.projectiles);
    let (count, world, defs) = (store.len(), &*state, &state.catalog.tables.projectiles);
    let (now, dt, limit) = (world.now(), world.dt(), world.scale().max_coordinate());
    let has_held = defs.iter().any(is_held);
    let is_free = |shot: &Projectile| {
        (shot.height == LEVEL) & (now < shot.ends_at) && !(has_held && is_held(&defs[shot.blame.weapon]))
    };
    rest.clear();
    rest.reserve(count);
    let (groups, (fours, odd)) = (sweeps.begin(count), store.rows.as_chunks_mut::<4>());
    let (looks, mut courses) = (store.looks.as_chunks_mut::<4>().0, store.extras.chunks_mut(4));
    let (whole, mut haunts) = (fours.len(), Haunts::default());
    fastest(
        #[inline(always)]
        || {
            for (index, (shots, previous)) in fours.iter_mut().zip(looks).enumerate() {
                let courses = courses.next().unwrap_or_default();
                let four = [&shots[0], &shots[1], &shots[2], &shots[3]];
                let paths = paths(four, dt);
                let group = match haunts.are_missed(world, lookup, four, &paths) {
                    true => Group::among_no_actors(world, lookup, &paths),
                    false => Group::find(world, lookup, four, &paths),
                };
                let [a, b, c, d] = each(four, is_free);
                if !(group.is_clear() & a & b & c & d && coast(shots, previous, courses, &paths, limit)) {
                    groups[index] = group;
                    rest.extend_from_slice(&each([0, 1, 2, 3], |lane| 4 * index as u32 + lane));
                }
            }
        },
    );
    if let [first, ..] = &*odd {
        let four = each([0, 1, 2, 3], |lane| odd.get(lane).unwrap_or(first));
        groups[whole] = Group::find(world, lookup, four, &paths(four, dt));
        rest.extend(4 * whole as u32..count as u32);
    }
    state.projectiles = store;
}

/// Flies four to the ends of their paths. False, with nothing changed, if one would end there or does more than turn.
#[inline(always)]
fn coast(
    shots: &mut [Projectile; 4],
    previous: &mut [Vec2; 4],
    courses: &mut [Course],
    &Paths { start: [x, y], direction: [dx, dy], length, .. }: &Paths,
    limit: f32,
) -> bool {
    let range = f32x4::from(each([0, 1, 2, 3], |lane: usize| shots[lane].range)) - length;
    let (to_x, to_y) = (x + dx * length, y + dy * length);
    let lasts = range.simd_gt(f32x4::ZERO) & to_x.abs().fast_max(to_y.abs()).simd_le(f32x4::splat(limit));
    if !lasts.all() {
        return false;
    }
    // The list of courses may end before the rows do.
    let turned = match courses.len() {
        0 => Some([dx, dy]),
        _ => courses.first_chunk_mut().and_then(|four| Course::turn_four(four, [dx, dy])),
    };
    let Some([dx, dy]) = turned else { return false };
    *previous = points(x, y);
    let motions = f32x4::transpose([to_x, to_y, dx, dy]);
    for lane in 0..4 {
        [shots[lane].position, shots[lane].direction] = bytemuck::cast(motions[lane]);
        shots[lane].range = range.as_array()[lane];
    }
    true
}
