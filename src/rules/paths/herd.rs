//! Steers the chasers who share a field, four at a time.

use bytemuck::cast;
use glam::{IVec2, Vec2, ivec2};
use wide::{f32x4, i32x4};

use super::flood::Flood;
use super::flow::{Flow, Flows, IN_SIGHT, Marks};
use super::gait::{BACKWARDS, CRAWL, EFFORT, HASTE, NIMBLE, NO_HEADWAY, turn_rates};
use super::guide::{BATCH, Batch, Guide};
use super::lead::CLOSE;
use crate::base::ActorId;
use crate::base::math::vector::{TOO_SHORT, each, lanes, points, set_bits};
use crate::rules::lookup::charts::lattice::Lattice;
use crate::rules::lookup::grid::Item;
use crate::state::paths::{Goal, Planned};
use crate::state::{Actors, Mover, State};

#[inline(always)]
fn homes(cells: [i32x4; 2]) -> [IVec2; 4] {
    each([0, 1, 2, 3], |lane| ivec2(cells[0].as_array()[lane], cells[1].as_array()[lane]))
}

/// What is the same for all of a herd.
struct Herd<'a> {
    flood: &'a mut Flood,
    plan: Planned<'a>,
    lattice: Lattice,
    tick_rate: f32,
    dt: f32,
    /// The last source that was looked up, and where it is. One that is gone has an infinite position.
    owner: i32,
    target: Vec2,
}

impl Guide {
    /// Steers plain chasers for as long as `is_alike` holds and they are of the first one's class, and says how
    /// many. It leaves those who need more care as they are, and lists their places among `rows` in `odd`. The rest
    /// get the bits that `routed::wanted` would give them.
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
        let field = state.paths.fields.iter().position(|field| field.errand == errand);
        let Some(field) = field.filter(|_| !goal.takes_in(first.team)) else { return 0 };
        let (lattice, sizes, (flood, mut wanted)) =
            (self.lattice, errand.class.radii(), self.floods.followed(field));
        let (plan, tick_rate, dt) =
            (state.paths.planned(field, 0), state.settings.tick_rate as f32, state.dt());
        let mut herd = Herd { flood, plan, lattice, tick_rate, dt, owner: -1, target: Vec2::INFINITY };
        let (mut low, mut high, mut done) = ([i32x4::splat(i32::MAX); 2], [i32x4::splat(i32::MIN); 2], 0);
        for (rows, intents) in
            rows.as_chunks::<4>().0.chunks(BATCH).zip(intents.as_chunks_mut::<4>().0.chunks_mut(BATCH))
        {
            let (Batch { cells: all_cells, indices, flows }, mut count) = (&mut *self.batch, 0);
            for rows in rows {
                let four = each(*rows, |row| &state.actors.rows[row as usize]);
                let ([x, y, ..], [radius, ..]) = (lanes(four, Mover::course), lanes(four, Mover::build));
                let size = radius / lattice.side * 8.0 + 0.999;
                if !is_alike(four)
                    || !(size.simd_ge(f32x4::splat(sizes[0])) & size.simd_lt(f32x4::splat(sizes[1]))).all()
                {
                    break;
                }
                let cells = lattice.cell_of_each([x, y]);
                (low, high) = (
                    [low[0].min(cells[0]), low[1].min(cells[1])],
                    [high[0].max(cells[0]), high[1].max(cells[1])],
                );
                (all_cells[count], indices[count], count) = (cells, herd.flood.find_each(cells), count + 1);
                if let Some(wanted) = &mut wanted {
                    wanted.extend(homes(cells));
                }
            }
            for (flow, index) in flows.as_flattened_mut().iter_mut().zip(indices[..count].as_flattened()) {
                *flow = herd.flood.peek(*index);
            }
            for (number, intents) in intents[..count].iter_mut().enumerate() {
                let rows = each(rows[number], |row| row as usize);
                let odds =
                    herd.steer(&mut state.actors, rows, (all_cells[number], &mut flows[number]), intents);
                set_bits(odds).for_each(|lane| odd.push((done + lane) as u32));
                done += 4;
            }
            if count < BATCH {
                break;
            }
        }
        let following = &mut self.followings[field];
        following.count += (done - odd.len()) as u32;
        following.cells[0] = following.cells[0].min(IVec2::from(low.map(i32x4::reduce_min)));
        following.cells[1] = following.cells[1].max(IVec2::from(high.map(i32x4::reduce_max)));
        done
    }
}

impl Herd<'_> {
    /// Where each of four sources is.
    #[inline(always)]
    fn targets(&mut self, actors: &Actors, owners: i32x4) -> [f32x4; 2] {
        if owners.simd_eq(i32x4::splat(self.owner)).all() {
            return [f32x4::splat(self.target.x), f32x4::splat(self.target.y)];
        }
        let mut found = [[0.0; 4]; 2];
        for (lane, owner) in owners.to_array().into_iter().enumerate() {
            let row = self
                .plan
                .sources
                .get(owner as usize)
                .and_then(|source| actors.living(ActorId { bits: source.id }));
            (self.owner, self.target) = (owner, row.map_or(Vec2::INFINITY, |row| actors.rows[row].position));
            (found[0][lane], found[1][lane]) = self.target.into();
        }
        cast(found)
    }

    /// Steers four, and gives the lanes that it has left.
    #[inline(always)]
    fn steer(
        &mut self,
        actors: &mut Actors,
        rows: [usize; 4],
        (cells, fetched): ([i32x4; 2], &mut [Flow; 4]),
        intents: &mut [Item; 4],
    ) -> u32 {
        let mut flows = Flows::of(*fetched);
        if !flows.marked(Marks::SETTLED).all() {
            for (flow, home) in fetched.iter_mut().zip(homes(cells)) {
                *flow = self.flood.read(&self.plan, home).unwrap_or(Flow::NOWHERE);
            }
            flows = Flows::of(*fetched);
        }
        let four = each(rows, |row| &actors.rows[row]);
        let ([x, y, vx, vy], [radius, yielding, speed, response]) =
            (lanes(four, Mover::course), lanes(four, Mover::build));
        let (target, middle, aim) =
            (self.targets(actors, flows.owner()), self.lattice.middle_of_each(cells), flows.aim());
        let [sees, drifts]: [f32x4; 2] =
            cast([flows.sight().simd_gt(i32x4::splat(i32::from(IN_SIGHT) - 1)), flows.marked(Marks::DRIFTS)]);
        let way = |axis: usize, at: f32x4| {
            sees.select(target[axis] - at, aim[axis] - (((at - middle[axis]) / self.lattice.side) & !drifts))
        };
        let (way, is_way) = unit([way(0, x), way(1, y)]);
        let is_usual =
            flows.cost.simd_gt(i32x4::splat(CLOSE as i32)) & !flows.marked(Marks::AWKWARD | Marks::CUT_OFF);
        let odds = (is_usual.to_bitmask() & (is_way & target[0].simd_lt(f32x4::INFINITY)).to_bitmask()) ^ 15;

        let [face_x, face_y, ..] =
            lanes(rows, |row| [actors.facings[row].x, actors.facings[row].y, 0.0, 0.0]);
        let (pace, [per_speed, least_turn]) =
            (vx * face_x + vy * face_y, turn_rates(self.tick_rate, self.lattice.side));
        let is_backwards = (face_x * way[0] + face_y * way[1]).simd_lt(f32x4::splat(BACKWARDS));
        let bends = !(sees | is_backwards | pace.simd_lt(speed * CRAWL));
        let turn = (speed * per_speed).fast_max(f32x4::splat(least_turn)).fast_min(f32x4::ONE);
        let (eased, _) = unit([face_x + (way[0] - face_x) * turn, face_y + (way[1] - face_y) * turn]);
        let [dx, dy] = [bends.select(eased[0], way[0]), bends.select(eased[1], way[1])];
        let headway = f32x4::from(each(rows, |row| actors.headways[row]));
        let share = (pace / speed.fast_max(f32x4::splat(f32::MIN_POSITIVE)))
            .fast_max(-f32x4::ONE)
            .fast_min(f32x4::ONE);
        let headways = headway + (share - headway) * self.dt;
        let headways = (headways & headways.simd_gt(f32x4::splat(NO_HEADWAY))).to_array();
        let carried = pace.fast_min(speed) * (response * self.tick_rate / NIMBLE).fast_min(f32x4::ONE);
        let speed = sees.select(speed, speed * (headway * EFFORT[1] + EFFORT[0]).fast_min(f32x4::ONE));
        let haste = (response * HASTE[1]).fast_min(f32x4::ONE)
            * (headway - HASTE[0]).fast_max(f32x4::ZERO)
            * (speed - pace).fast_max(f32x4::ZERO);
        let swerved = |part: f32x4, way: f32x4, face: f32x4| {
            bends.select(part + ((way - face) * carried + way * haste), part)
        };
        let (vx, vy) = (swerved(vx, dx, face_x), swerved(vy, dy, face_y));
        let (vx, vy) = (vx + (dx * speed - vx) * response, vy + (dy * speed - vy) * response);
        *intents = f32x4::transpose([x + vx * self.dt, y + vy * self.dt, radius, yielding]);
        let (velocities, ways) = (points(vx, vy), points(dx, dy));
        for lane in 0..4 {
            if odds >> lane & 1 == 0 {
                (actors.store.rows[rows[lane]].velocity, actors.facings[rows[lane]]) =
                    (velocities[lane], ways[lane]);
                actors.headways[rows[lane]] = headways[lane];
            }
        }
        odds
    }
}

/// `heading` for four vectors, with the lanes that have one.
#[inline(always)]
fn unit([x, y]: [f32x4; 2]) -> ([f32x4; 2], f32x4) {
    let squared = x * x + y * y;
    ([x / squared.sqrt(), y / squared.sqrt()], squared.simd_gt(f32x4::splat(TOO_SHORT)))
}
