//! The end of a crowd's move: out of bodies, round terrain, and into the actors' rows.

use glam::Vec2;
use wide::{f32x4, i32x4};

use super::Crowd;
use super::touching::{self, DRIFT};
use crate::base::ActorId;
use crate::base::cpu::fastest;
use crate::base::math::vector::{TOO_SHORT, any_heading, each, greater, heading, lanes, points, set_bits};
use crate::model::defs::ActorFlags;
use crate::model::rows::Room;
use crate::rules::lookup::Lookup;
use crate::rules::lookup::slide::SUNK;
use crate::rules::lookup::strides::SHUFFLE;
use crate::rules::movement::digging;
use crate::rules::paths::guide::Guide;
use crate::rules::paths::steering::{self, STANDSTILL};
use crate::state::{Mover, State};

/// An actor's slot once the crowd is separated.
#[repr(C)]
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
struct Shove {
    by: Vec2,
    /// How far the pushes on it would have moved it, had they all been one way.
    pressure: f32,
    /// 1 if it may have been pushed into terrain.
    near_terrain: f32,
}

/// An actor has no strain at this share of its speed or more.
const STALL: f32 = 0.4;
/// One that stands has this much strain for each push on it that is as hard as its own. With more, a crowd would be slow to
/// set off again.
const STRAIN: f32 = 0.25;
/// The share of its last strain that one keeps who takes up a velocity in one tick. Without it, such a crowd would ring.
const LINGERING: f32 = 0.8;

fn shoves(slots: &mut [f32x4]) -> &mut [Shove] {
    bytemuck::cast_slice_mut(slots)
}

impl Crowd {
    pub(crate) fn land(&mut self, state: &mut State, lookup: &mut Lookup, guide: &Guide) {
        if !lookup.roster.crowd.is_empty() {
            self.give_way(state, lookup);
            let shoves = shoves(&mut self.slots);
            touching::find(state, lookup, &self.grid, |place| shoves[place].near_terrain = 1.0);
            let mut hasty = std::mem::take(&mut lookup.strides.hasty);
            fastest(
                #[inline(always)]
                || self.arrive(state, lookup, guide, &mut hasty),
            );
            lookup.strides.hasty = hasty;
            state.revisions.positions += 1;
        }
        self.steps += 1;
        if self.steps == state.crowd_steps() {
            state.actors.trim_strains();
        }
        lookup.swap_grid(&mut self.grid);
        std::mem::swap(&mut self.slots, &mut lookup.items);
    }

    /// Pushes the crowd out of the actors that it can't move.
    #[inline(never)]
    fn give_way(&mut self, state: &State, lookup: &Lookup) {
        let (grid, shoves) = (&self.grid, shoves(&mut self.slots));
        for body in lookup.roster.others.iter().map(|row| &state.actors.rows[*row as usize]) {
            if body.is(ActorFlags::DEAD | ActorFlags::GHOST) {
                continue;
            }
            grid.near_circle(body.position, body.radius, DRIFT, |place| {
                let [x, y, radius] = grid.columns().load(place).map(|lanes| lanes.as_array()[0]);
                let shove = &mut shoves[place];
                let away = Vec2::new(x, y) - body.position + shove.by;
                let depth = body.radius + radius - away.length();
                if depth > 0.0 {
                    shove.by += heading(away).unwrap_or_else(|| any_heading(0)) * depth;
                    shove.near_terrain = 1.0;
                }
            });
        }
    }

    /// Gives each actor its new position and velocity, four at a time.
    #[inline(always)]
    fn arrive(&self, state: &mut State, lookup: &Lookup, guide: &Guide, hasty: &mut Vec<ActorId>) {
        let (steps, standstill, is_first) =
            (state.crowd_steps() as f32, state.length(STANDSTILL), self.steps == 0);
        let (dt, rate, shuffle) =
            (state.crowd_step(), state.settings.tick_rate as f32 * steps, SHUFFLE / steps);
        let (fence, shoves, is_last) =
            (state.fence(), &self.slots[..], self.steps + 1 == state.crowd_steps());
        let (blocks, rest) = lookup.roster.crowd.as_chunks::<4>();
        let (place_blocks, last_places) = self.grid.places.as_chunks::<4>();
        // The last few are padded with repeats, which come to the same result.
        let padded =
            |rest: &[u32]| rest.first().map(|first| [0, 1, 2, 3].map(|at| *rest.get(at).unwrap_or(first)));
        let (last, last_places) = (padded(rest), padded(last_places));
        for (blocks, places) in [(blocks, place_blocks), (last.as_slice(), last_places.as_slice())] {
            for (rows, places) in blocks.iter().zip(places) {
                let rows = each(*rows, |row| row as usize);
                let movers = &state.actors.rows[..];
                let four = each(rows, |row| &movers[row]);
                let ([x, y, vx, vy], [radius, _, speed, response]) =
                    (lanes(four, Mover::course), lanes(four, Mover::build));
                let [by_x, by_y, pressure, near_terrain] =
                    lanes(*places, |place| shoves[place as usize].to_array());
                let (step_x, step_y) = (vx * dt + by_x, vy * dt + by_y);
                let mut course = [x + step_x, y + step_y, vx + by_x * rate, vy + by_y * rate];
                let leaps = (step_x * step_x + step_y * step_y).simd_gt(radius * radius);
                let fenced = crosses(&fence, course[0], course[1], radius);
                let odd = (fenced | leaps | near_terrain.simd_gt(f32x4::ZERO)).to_bitmask();
                if odd != 0 {
                    course = blocked(
                        state,
                        lookup,
                        is_first.then_some(guide),
                        rows,
                        [step_x, step_y],
                        odd,
                        course,
                    );
                }
                let most = (4.0 * speed * speed).fast_max(vx * vx + vy * vy);
                let courses = f32x4::transpose(settled(course, most, standstill));
                if is_last {
                    let load = pressure * (STRAIN * rate * steps);
                    strain(&mut state.actors.strains, rows, course, [speed, response], load);
                }
                let swift =
                    (step_x * step_x + step_y * step_y).simd_gt(radius * radius * (shuffle * shuffle));
                for lane in set_bits(swift.to_bitmask()) {
                    hasty.push(state.actors.rows[rows[lane % 4]].id);
                }
                let store = &mut state.actors.store;
                let (starts, movers) = (points(x, y), &mut store.rows[..]);
                let looks = &mut store.looks[..movers.len()];
                for lane in 0..4 {
                    let mover = &mut movers[rows[lane]];
                    [mover.position, mover.velocity] = bytemuck::cast(courses[lane]);
                    if is_first {
                        looks[rows[lane]].previous = starts[lane];
                    }
                }
            }
        }
    }
}

/// Gives four their new strains. `load` is the strain of one that stands, times the velocity that it gains in a tick from rest.
#[inline(always)]
fn strain(
    strains: &mut [u8],
    rows: [usize; 4],
    [_, _, vx, vy]: [f32x4; 4],
    [speed, response]: [f32x4; 2],
    load: f32x4,
) {
    let (slow, before) = (speed * speed * (STALL * STALL), each(rows, |row| strains[row]));
    let (held, drive) = ((slow - (vx * vx + vy * vy)) * load, slow * (speed * response));
    if !held.simd_gt(f32x4::ZERO).any() & (before[0] | before[1] | before[2] | before[3] == 0) {
        return;
    }
    let is_strained = held.simd_gt(f32x4::ZERO) & drive.simd_gt(f32x4::splat(TOO_SHORT));
    let due = (held * 256.0 / drive).fast_min(f32x4::splat(255.0)) & is_strained;
    let after = due + (i32x4::from(each(before, i32::from)).round_float() - due) * (response * LINGERING);
    rows.into_iter()
        .zip(after.fast_trunc_int().to_array())
        .for_each(|(row, after)| strains[row] = after as u8);
}

#[inline(always)]
fn crosses(fence: &Room, x: f32x4, y: f32x4, radius: f32x4) -> f32x4 {
    (x - fence.center.x).abs().fast_max((y - fence.center.y).abs()).simd_gt(fence.current.radius - radius)
}

/// Caps each velocity at the square root of `most`, and drops its negligible parts.
#[inline(always)]
fn settled([x, y, vx, vy]: [f32x4; 4], most: f32x4, standstill: f32) -> [f32x4; 4] {
    let (squared, least) = (vx * vx + vy * vy, f32x4::splat(standstill));
    let (is_fast, mut share) = (squared.simd_gt(most), f32x4::ONE);
    if is_fast.any() {
        share = is_fast.select((most / squared.fast_max(least * least)).sqrt(), share);
    }
    let part = |part: f32x4| part & part.abs().simd_ge(least);
    [x, y, part(vx * share), part(vy * share)]
}

/// Mends the position and velocity of each actor in the lanes `odd`, whose step may meet terrain or the fence.
/// Those that meet terrain sidestep if there is a `guide`, which is once a tick.
#[inline(never)]
fn blocked(
    state: &State,
    lookup: &Lookup,
    guide: Option<&Guide>,
    rows: [usize; 4],
    [step_x, step_y]: [f32x4; 2],
    odd: u32,
    course: [f32x4; 4],
) -> [f32x4; 4] {
    let (mut courses, steps) = (f32x4::transpose(course), state.crowd_steps() as f32);
    for lane in set_bits(odd) {
        let (row, step) = (rows[lane], Vec2::new(step_x.as_array()[lane], step_y.as_array()[lane]));
        let mover = &state.actors.rows[row];
        let slide =
            |start: Vec2, step: Vec2| match lookup.slide(state, start, step, mover.radius, mover.gait()) {
                (_, None) if mover.is(ActorFlags::FLYER) => (step, None),
                slid => slid,
            };
        let (mut start, (mut taken, mut touched)) = (mover.position, slide(mover.position, step));
        // Its way out of terrain that was put on it is no part of its velocity.
        if touched.is_some_and(|(normal, _)| may_have_begun_inside(step, taken, normal, mover.radius))
            && let Some(spot) = digging::way_out(state, lookup, mover)
        {
            (start, (taken, touched)) = (spot, slide(spot, step));
        }
        let sidestep = touched.zip(guide).map_or(Vec2::ZERO, |((normal, solid), guide)| {
            steering::sidestep(state, guide, row, normal, lookup.center_of(state, solid))
        });
        if sidestep != Vec2::ZERO {
            taken = slide(start, taken + sidestep * state.crowd_step()).0;
        }
        let (end, velocity) = state.fence().confine(
            start + taken,
            taken * (state.settings.tick_rate as f32 * steps),
            mover.radius,
        );
        courses[lane] = bytemuck::cast([end, velocity]);
    }
    f32x4::transpose(courses)
}

/// Whether a slide did what walls alone seldom do to a step: stop it dead, lengthen it, or turn it outwards.
#[inline(always)]
fn may_have_begun_inside(step: Vec2, taken: Vec2, normal: Vec2, radius: f32) -> bool {
    taken == Vec2::ZERO
        || taken.length_squared() > 1.01 * step.length_squared()
        || taken.dot(normal) > greater(step.dot(normal), 0.0) + 0.25 * SUNK * radius
}
