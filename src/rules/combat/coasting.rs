//! The flight of bullets that meet nothing, four at a time, in the pass that sweeps them.
//!
//! It gives the bits that flying them one by one does.

use fearless_simd::Simd;
use glam::Vec2;
use wide::f32x4;

use crate::base::cpu::{baseline, widest};
use crate::base::math::vector::{each, first_lanes, points};
use crate::base::work;
use crate::model::defs::{ProjectileDef, ProjectileFlags};
use crate::rules::lookup::Lookup;
use crate::rules::lookup::grid::sweep::Paths;
use crate::rules::lookup::haunts::Haunts;
use crate::rules::lookup::sweeps::{Ahead, Group, paths};
use crate::state::course::Course;
use crate::state::heights::LEVEL;
use crate::state::{Projectile, State};

/// Whether its flight is no straight line through the open.
fn is_held(def: &ProjectileDef) -> bool {
    def.orbit_radius > 0.0 || def.flags.contains(ProjectileFlags::STAYS_IN_VIEW)
}

/// What the sweep leaves for the projectiles that did not coast. Nothing in it lasts from one tick to the next.
#[derive(Debug, Default)]
pub(super) struct Swept {
    /// For each four rows.
    groups: Vec<Group>,
    /// A bit for each row that has yet to fly, in the low half of a byte for each four.
    left: Vec<u8>,
}

impl Swept {
    /// The rows that have yet to fly, in order, with what is ahead of each.
    #[inline(always)]
    pub(super) fn left(&self) -> impl Iterator<Item = (usize, Ahead)> {
        let (mut words, mut first, mut bits) = (self.left.as_chunks::<8>().0.iter().enumerate(), 0, 0u64);
        std::iter::from_fn(move || {
            while bits == 0 {
                let (index, word) = words.next()?;
                (first, bits) = (8 * index, u64::from_le_bytes(*word));
            }
            let (group, lane) =
                (first + bits.trailing_zeros() as usize / 8, bits.trailing_zeros() as usize % 4);
            bits &= bits - 1;
            Some((4 * group + lane, self.groups[group].ahead(lane)))
        })
    }
}

/// Finds what is ahead of each projectile, and flies those that have nothing.
#[inline(never)]
pub(super) fn sweep(state: &mut State, lookup: &mut Lookup, swept: &mut Swept) {
    let mut store = std::mem::take(&mut state.projectiles);
    let (groups, mut haunts) = (store.len().div_ceil(4), Haunts::default());
    swept.groups.resize(groups, Group::default());
    swept.left.clear();
    swept.left.resize(groups.next_multiple_of(8), 0);
    let (fours, odd) = store.rows.as_chunks_mut::<4>();
    let (looks, courses) = (store.looks.as_chunks_mut::<4>().0, &mut store.extras[..]);
    widest!(simd => all(simd, state, lookup, &mut haunts, (fours, looks, courses), swept));
    if let [first, ..] = &*odd {
        let four = each([0, 1, 2, 3], |lane| odd.get(lane).unwrap_or(first));
        swept.groups[groups - 1] =
            Group::find(baseline(), state, lookup, (four, &paths(four, state.dt())), false);
        swept.left[groups - 1] = first_lanes(odd.len()) as u8;
    }
    state.projectiles = store;
}

#[inline(always)]
fn all<S: Simd>(
    simd: S,
    state: &State,
    lookup: &mut Lookup,
    haunts: &mut Haunts,
    (fours, looks, courses): (&mut [[Projectile; 4]], &mut [[Vec2; 4]], &mut [Course]),
    swept: &mut Swept,
) {
    let (now, dt, limit) = (state.now(), state.dt(), state.scale().max_coordinate());
    let (defs, mut courses) = (&state.catalog.tables.projectiles, courses.chunks_mut(4));
    let has_held = defs.iter().any(is_held);
    let is_free = |shot: &Projectile| {
        -i32::from(
            (shot.height == LEVEL) & (now < shot.ends_at) && !(has_held && is_held(&defs[shot.blame.weapon])),
        )
    };
    work::count(fours.len());
    for ((shots, previous), (found, left)) in
        fours.iter_mut().zip(looks).zip(swept.groups.iter_mut().zip(&mut swept.left))
    {
        let (four, courses) =
            ([&shots[0], &shots[1], &shots[2], &shots[3]], courses.next().unwrap_or_default());
        let paths = paths(four, dt);
        let miss = haunts.are_missed(state, lookup, four, &paths);
        let group = Group::find(simd, state, lookup, (four, &paths), miss);
        let free = group.clear() & bytemuck::cast::<_, f32x4>(each(four, is_free));
        (*found, *left) = (group, !coast(shots, previous, courses, &paths, free, limit) as u8 & 15);
    }
}

/// Flies those in the lanes `free` to the ends of their paths, unless they would end there, and gives the lanes that flew.
/// With courses, it is all four or none, and none if one does more than turn.
#[inline(always)]
fn coast(
    shots: &mut [Projectile; 4],
    previous: &mut [Vec2; 4],
    courses: &mut [Course],
    &Paths { start: [x, y], direction: [dx, dy], length, .. }: &Paths,
    free: f32x4,
    limit: f32,
) -> u32 {
    let range = f32x4::from(each([0, 1, 2, 3], |lane: usize| shots[lane].range));
    let (to_x, to_y, left) = (x + dx * length, y + dy * length, range - length);
    let flies =
        free & left.simd_gt(f32x4::ZERO) & to_x.abs().fast_max(to_y.abs()).simd_le(f32x4::splat(limit));
    // The list of courses may end before the rows do.
    let turned = match courses.len() {
        0 => Some([dx, dy]),
        _ if flies.all() => courses.first_chunk_mut().and_then(|four| Course::turn_four(four, [dx, dy])),
        _ => None,
    };
    let Some([dx, dy]) = turned else { return 0 };
    *previous = points(x, y);
    let motions = f32x4::transpose([flies.select(to_x, x), flies.select(to_y, y), dx, dy]);
    for (lane, range) in flies.select(left, range).to_array().into_iter().enumerate() {
        [shots[lane].position, shots[lane].direction] = bytemuck::cast(motions[lane]);
        shots[lane].range = range;
    }
    flies.to_bitmask()
}
