//! Steers the chasers who share a field, four at a time.

use bytemuck::cast;
use glam::{IVec2, Vec2, ivec2};
use wide::{f32x4, i32x4};

use super::flock::{Flock, Units};
use super::flood::Flood;
use super::flow::{Flow, Flows, IN_SIGHT, Marks};
use super::gait::{BACKWARDS, CRAWL, EFFORT, HASTE, NIMBLE, NO_HEADWAY, turn_rates};
use super::guide::{BATCH, Batch, Guide};
use super::lead::CLOSE;
use super::routed::FAR_OFF;
use crate::base::ActorId;
use crate::base::math::vector::{each, first_lanes, lanes, points, set_bits, unit_lanes};
use crate::base::work;
use crate::rules::lookup::charts::lattice::Lattice;
use crate::rules::lookup::grid::Item;
use crate::state::paths::{Goal, Planned};
use crate::state::{Actors, Mover, State, efforts};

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
    units: Units,
    /// How many of the crowd's steps a tick has.
    steps: f32,
    /// The last source that was looked up, and where it is. One that is gone has an infinite position.
    owner: i32,
    target: Vec2,
}

impl Guide {
    /// The field that an actor with a target follows, if it can be steered with the others who do.
    #[inline]
    pub(crate) fn field_of(&self, state: &State, mover: &Mover) -> Option<usize> {
        let goal = match state.actors.living(ActorId { bits: mover.goal }) {
            Some(_) => Goal::new(Goal::ACTOR, mover.goal),
            None => Goal::new(Goal::TEAMS, state.quarry(mover).into()),
        };
        let errand = self.errand(state, mover, goal);
        state
            .paths
            .fields
            .iter()
            .position(|field| field.errand == errand)
            .filter(|_| !goal.takes_in(mover.team))
    }

    /// Steers some who make for the targets of a field. It is given their indices in `rows` and `intents`, filled up to
    /// a four with repeats of the last. It leaves those who need more care as they are, and lists their indices in
    /// `odd`. The rest get the bits that `routed::wanted` would give them.
    #[inline(always)]
    pub(crate) fn herd(
        &mut self,
        state: &mut State,
        (field, indices): (usize, &[[u32; 4]]),
        (rows, intents): (&[u32], &mut [Item]),
        odd: &mut Vec<u32>,
    ) {
        work::count(4 * indices.len());
        let (lattice, (flood, mut wanted)) = (self.lattice, self.floods.followed(field));
        let (plan, tick_rate, units) =
            (state.paths.planned(field, 0), state.settings.tick_rate as f32, Units::of(state));
        let steps = state.crowd_steps() as f32;
        let mut herd =
            Herd { flood, plan, lattice, tick_rate, units, steps, owner: -1, target: Vec2::INFINITY };
        let (mut low, mut high, mut done) = ([i32x4::splat(i32::MAX); 2], [i32x4::splat(i32::MIN); 2], 0);
        let rows_of = |four: &[u32; 4]| each(*four, |index| rows[index as usize] as usize);
        for batch in indices.chunks(BATCH) {
            let Batch { cells: all_cells, indices, flows } = &mut *self.batch;
            for (number, four) in batch.iter().enumerate() {
                let [x, y, ..] = lanes(rows_of(four), |row| state.actors.rows[row].course());
                let cells = lattice.cell_of_each([x, y]);
                (low, high) = (
                    [low[0].min(cells[0]), low[1].min(cells[1])],
                    [high[0].max(cells[0]), high[1].max(cells[1])],
                );
                (all_cells[number], indices[number]) = (cells, herd.flood.find_each(cells));
                if let Some(wanted) = &mut wanted {
                    wanted.extend(homes(cells));
                }
            }
            for (flow, index) in
                flows.as_flattened_mut().iter_mut().zip(indices[..batch.len()].as_flattened())
            {
                *flow = herd.flood.peek(*index);
            }
            for (number, four) in batch.iter().enumerate() {
                let (odds, steered) =
                    herd.steer(&mut state.actors, rows_of(four), (all_cells[number], &mut flows[number]));
                for lane in 0..4 {
                    intents[four[lane] as usize] = steered[lane];
                }
                let own = 1 + (1..4).filter(|lane| four[*lane] != four[lane - 1]).count();
                set_bits(odds & first_lanes(own)).for_each(|lane| odd.push(four[lane % 4]));
                done += (!odds & first_lanes(own)).count_ones();
            }
        }
        let following = &mut self.followings[field];
        following.count += done;
        following.cells[0] = following.cells[0].min(IVec2::from(low.map(i32x4::reduce_min)));
        following.cells[1] = following.cells[1].max(IVec2::from(high.map(i32x4::reduce_max)));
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

    /// Steers four. Gives the lanes that it has left, and where each would be after a tick.
    #[inline(always)]
    fn steer(
        &mut self,
        actors: &mut Actors,
        rows: [usize; 4],
        (cells, fetched): ([i32x4; 2], &mut [Flow; 4]),
    ) -> (u32, [Item; 4]) {
        let mut flows = Flows::of(*fetched);
        if !flows.marked(Marks::SETTLED).all() {
            for (flow, home) in fetched.iter_mut().zip(homes(cells)) {
                *flow = self.flood.read(&self.plan, home).unwrap_or(Flow::NOWHERE);
            }
            flows = Flows::of(*fetched);
        }
        let flock = Flock::of(each(rows, |row| &actors.rows[row]));
        let Flock { position: [x, y], velocity: [vx, vy], radius, yielding, speed, response, .. } = flock;
        let (target, middle, aim) =
            (self.targets(actors, flows.owner()), self.lattice.middle_of_each(cells), flows.aim());
        let [sees, drifts]: [f32x4; 2] =
            cast([flows.sight().simd_gt(i32x4::splat(i32::from(IN_SIGHT) - 1)), flows.marked(Marks::DRIFTS)]);
        let way = |axis: usize, at: f32x4| {
            sees.select(target[axis] - at, aim[axis] - (((at - middle[axis]) / self.lattice.side) & !drifts))
        };
        let (way, is_way) = unit_lanes([way(0, x), way(1, y)]);
        let is_usual =
            flows.cost.simd_gt(i32x4::splat(CLOSE as i32)) & !flows.marked(Marks::AWKWARD | Marks::CUT_OFF);
        let mut odds =
            (is_usual.to_bitmask() & (is_way & target[0].simd_lt(f32x4::INFINITY)).to_bitmask()) ^ 15;
        if !flock.is_plain().all() {
            let (dx, dy, reach) =
                (target[0] - x, target[1] - y, flock.range + FAR_OFF * flock.easing(self.units));
            odds |= ((dx * dx + dy * dy).simd_le(reach * reach) & !flock.is_plain()).to_bitmask();
        }

        let [face_x, face_y, ..] =
            lanes(rows, |row| [actors.facings[row].x, actors.facings[row].y, 0.0, 0.0]);
        let (pace, [per_speed, least_turn]) =
            (vx * face_x + vy * face_y, turn_rates(self.tick_rate, self.lattice.side));
        let is_backwards = (face_x * way[0] + face_y * way[1]).simd_lt(f32x4::splat(BACKWARDS));
        let bends = !(sees | is_backwards | pace.simd_lt(speed * CRAWL));
        let turn = (speed * per_speed).fast_max(f32x4::splat(least_turn)).fast_min(f32x4::ONE);
        let (eased, _) = unit_lanes([face_x + (way[0] - face_x) * turn, face_y + (way[1] - face_y) * turn]);
        let [dx, dy] = [bends.select(eased[0], way[0]), bends.select(eased[1], way[1])];
        let headway = f32x4::from(each(rows, |row| actors.headways[row]));
        let share = (pace / speed.fast_max(f32x4::splat(f32::MIN_POSITIVE)))
            .fast_max(-f32x4::ONE)
            .fast_min(f32x4::ONE);
        let headways = headway + (share - headway) * self.units.dt;
        let headways = (headways & headways.simd_gt(f32x4::splat(NO_HEADWAY))).to_array();
        let carried = pace.fast_min(speed) * (response * self.tick_rate / NIMBLE).fast_min(f32x4::ONE);
        let speed = sees.select(speed, speed * (headway * EFFORT[1] + EFFORT[0]).fast_min(f32x4::ONE));
        let haste = ((response * HASTE[1]).fast_min(f32x4::splat(self.steps))
            * (headway - HASTE[0]).fast_max(f32x4::ZERO))
        .fast_min(f32x4::ONE)
            * (speed - pace).fast_max(f32x4::ZERO);
        let swerved = |part: f32x4, way: f32x4, face: f32x4| {
            bends.select(part + ((way - face) * carried + way * haste), part)
        };
        let (vx, vy) = (swerved(vx, dx, face_x), swerved(vy, dy, face_y));
        let effort = sees.select(efforts(each(rows, |row| actors.strains[row])), f32x4::ONE);
        let (vx, vy) =
            (vx + (dx * speed * effort - vx) * response, vy + (dy * speed * effort - vy) * response);
        let (velocities, ways) = (points(vx, vy), points(dx, dy));
        for lane in 0..4 {
            if odds >> lane & 1 == 0 {
                (actors.store.rows[rows[lane]].velocity, actors.facings[rows[lane]]) =
                    (velocities[lane], ways[lane]);
                actors.headways[rows[lane]] = headways[lane];
            }
        }
        (odds, f32x4::transpose([x + vx * self.units.dt, y + vy * self.units.dt, radius, yielding]))
    }
}
