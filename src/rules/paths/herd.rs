//! Steers the chasers who share a field, four at a time.

use glam::{IVec2, Vec2, ivec2};
use wide::{f32x4, i32x4};

use super::flow::{Flow, Marks};
use super::guide::Guide;
use super::lead::CLOSE;
use super::routed::{BACKWARDS, CRAWL, NIMBLE, turn_rates};
use crate::base::ActorId;
use crate::base::math::vector::{TOO_SHORT, each, lanes, points, set_bits};
use crate::rules::lookup::grid::Item;
use crate::state::paths::Goal;
use crate::state::{Mover, State};

impl Guide {
    /// Steers plain chasers for as long as `is_alike` holds and they are of the first one's class, and says how
    /// many. It leaves those who need more care as they are, and lists their rows' places in `odd`. The rest get the
    /// bits that `routed::wanted` would give them.
    #[inline(always)]
    pub(crate) fn herd(
        &mut self,
        state: &mut State,
        (rows, intents): (&[u32], &mut [Item]),
        is_alike: impl Fn([&Mover; 4]) -> bool,
        odd: &mut Vec<u32>,
    ) -> usize {
        let first = &state.actors.rows[rows[0] as usize];
        let goal = match state.actors.living(first.steering().target) {
            Some(_) => Goal::new(Goal::ACTOR, first.goal),
            None => Goal::new(Goal::TEAMS, state.quarry(first).into()),
        };
        let errand = self.errand(state, first, goal);
        let Some(field) = state.paths.fields.iter().position(|field| field.errand == errand) else {
            return 0;
        };
        if goal.kind == Goal::TEAMS && goal.bits >> first.team & 1 != 0 {
            return 0;
        }
        let (dt, rate, lattice) = (state.dt(), state.settings.tick_rate as f32, self.lattice);
        let (plan, (flood, mut wanted)) = (state.paths.planned(field, 0), self.floods.followed(field));
        let (store, facings) = (&mut state.actors.store, &mut state.actors.facings[..]);
        let ([per_speed, least_turn], sizes) = (turn_rates(rate, lattice.side), errand.class.radii());
        let (mut owner, mut target, mut done) = (None, None, 0);
        let mut bounds = [[i32x4::splat(i32::MAX); 2], [i32x4::splat(i32::MIN); 2]];
        for (rows, intents) in rows.as_chunks::<4>().0.iter().zip(intents.as_chunks_mut::<4>().0) {
            let rows = each(*rows, |row| row as usize);
            let four = each(rows, |row| &store.rows[row]);
            let ([x, y, vx, vy], [radius, yielding, speed, response]) =
                (lanes(four, Mover::course), lanes(four, Mover::build));
            let size = radius / lattice.side * 8.0 + 0.999;
            if !is_alike(four)
                || !(size.simd_ge(f32x4::splat(sizes[0])) & size.simd_lt(f32x4::splat(sizes[1]))).all()
            {
                break;
            }
            let cells = lattice.cell_of_each([x, y]);
            bounds = [
                [0, 1].map(|axis| bounds[0][axis].min(cells[axis])),
                [0, 1].map(|axis| bounds[1][axis].max(cells[axis])),
            ];
            let homes =
                each([0, 1, 2, 3], |lane| ivec2(cells[0].as_array()[lane], cells[1].as_array()[lane]));
            // A way is `aim - offset`, where the offset is from the middle of the cell, or nothing, or the position.
            let (mut aims, mut odds) = ([[0.0; 4]; 4], 0);
            for lane in 0..4 {
                let flow = flood.read(&plan, homes[lane]).unwrap_or(Flow::NOWHERE);
                if owner != Some(flow.owner) {
                    let id =
                        plan.sources.get(usize::from(flow.owner)).map(|source| ActorId { bits: source.id });
                    let mover = id.and_then(|id| store.find(id)).map(|row| &store.rows[row]);
                    (owner, target) = (
                        Some(flow.owner),
                        mover.filter(|mover| mover.is_alive()).map(|mover| mover.position),
                    );
                }
                let is_usual =
                    !flow.is(Marks::AWKWARD | Marks::CUT_OFF) & (flow.cost > CLOSE) & target.is_some();
                let (aim, steps) = (flow.aim(), !flow.is(Marks::DRIFTS));
                aims[lane] = match target.filter(|_| flow.is_in_sight()) {
                    Some(target) => [target.x, target.y, 0.0, 1.0],
                    None => [aim.x, aim.y, f32::from(u8::from(steps)), 0.0],
                };
                odds |= u32::from(!is_usual) << lane;
            }
            if let Some(wanted) = &mut wanted {
                wanted.extend(homes);
            }
            let ([aim_x, aim_y, steps, sees], middle) =
                (lanes(aims, |aim| aim), lattice.middle_of_each(cells));
            let (steps, sees) = (steps.simd_gt(f32x4::ZERO), sees.simd_gt(f32x4::ZERO));
            let way = |aim: f32x4, at: f32x4, middle: f32x4| {
                aim - sees.select(at, ((at - middle) / lattice.side) & steps)
            };
            let (way, is_way) = unit([way(aim_x, x, middle[0]), way(aim_y, y, middle[1])]);
            odds |= is_way.to_bitmask() ^ 15;

            let [face_x, face_y, ..] = lanes(rows, |row| [facings[row].x, facings[row].y, 0.0, 0.0]);
            let pace = vx * face_x + vy * face_y;
            let bends = !(sees
                | (face_x * way[0] + face_y * way[1]).simd_lt(f32x4::splat(BACKWARDS))
                | pace.simd_lt(speed * CRAWL));
            let turn = (speed * per_speed).fast_max(f32x4::splat(least_turn)).fast_min(f32x4::ONE);
            let (eased, _) = unit([face_x + (way[0] - face_x) * turn, face_y + (way[1] - face_y) * turn]);
            let [dx, dy] = [bends.select(eased[0], way[0]), bends.select(eased[1], way[1])];
            let carried = pace.fast_min(speed) * (response * rate / NIMBLE).fast_min(f32x4::ONE);
            let (vx, vy) = (
                bends.select(vx + (dx - face_x) * carried, vx),
                bends.select(vy + (dy - face_y) * carried, vy),
            );
            let (vx, vy) = (vx + (dx * speed - vx) * response, vy + (dy * speed - vy) * response);
            *intents = f32x4::transpose([x + vx * dt, y + vy * dt, radius, yielding]);
            let (velocities, ways): (_, [Vec2; 4]) = (points(vx, vy), points(dx, dy));
            for lane in (0..4).filter(|lane| odds >> lane & 1 == 0) {
                (store.rows[rows[lane]].velocity, facings[rows[lane]]) = (velocities[lane], ways[lane]);
            }
            odd.extend(set_bits(odds).map(|lane| (done + lane) as u32));
            done += 4;
        }
        let following = &mut self.followings[field];
        following.count += (done - odd.len()) as u32;
        following.cells[0] = following.cells[0].min(IVec2::from(bounds[0].map(i32x4::reduce_min)));
        following.cells[1] = following.cells[1].max(IVec2::from(bounds[1].map(i32x4::reduce_max)));
        done
    }
}

/// `heading` for four vectors, with the lanes that have one.
#[inline(always)]
fn unit([x, y]: [f32x4; 2]) -> ([f32x4; 2], f32x4) {
    let squared = x * x + y * y;
    ([x / squared.sqrt(), y / squared.sqrt()], squared.simd_gt(f32x4::splat(TOO_SHORT)))
}
