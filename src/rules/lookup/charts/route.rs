//! A route between two points, as the few corners that a circle must go round.

use glam::{IVec2, Vec2};

use super::atlas::Atlas;
use super::ground::Ground;
use crate::base::math::vector::greater;
use crate::state::chunk::{DRAGS, HURTS};
use crate::state::patch::{PLAIN, STRAIGHT, Window};
use crate::state::paths::Manner;

/// A straight leg is tried past at most this many turns, which bounds what a long route costs.
const LONGEST_LEG: usize = 48;

/// What is known of a route, beside its corners.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Way {
    pub(crate) is_reached: bool,
    /// That of the steps between its first cell and its last, as a length.
    pub(crate) cost: f32,
    /// The cells that were looked at.
    pub(crate) work: u32,
}

impl Atlas {
    /// The cell whose spot a circle at a point has a clear way to, or failing that, a sight of.
    fn anchor(&mut self, ground: &Ground, point: Vec2, radius: f32) -> Option<IVec2> {
        let mut radii = [0.9 * radius, 0.0].into_iter().filter(|_| ground.fenced(point, 0.0) == point);
        radii.find_map(|radius| {
            ground.anchor((point, radius), ground.corner_rings(), |cell| self.node(ground, cell))
        })
    }

    fn spot(&mut self, ground: &Ground, cell: IVec2) -> Vec2 {
        ground.lattice.spot(cell, self.node(ground, cell))
    }

    /// The cell that a route starts in, and the window that it keeps to. All that is joined to it can then be asked.
    fn set_out(&mut self, ground: &Ground, [from, to]: [Vec2; 2], radius: f32) -> Option<(IVec2, Window)> {
        let start = self.anchor(ground, from, radius)?;
        let window = self.window(ground, [start; 2], [ground.lattice.cell(to); 2]);
        self.spread_from(ground, window, &[start]);
        Some((start, window))
    }

    /// The cell from which a circle that has set out can touch a point, and where it is then.
    fn arrival(&mut self, ground: &Ground, to: Vec2, radius: f32) -> Option<(IVec2, Vec2)> {
        let cell = self.anchor(ground, to, radius).filter(|cell| self.is_joined(ground, *cell))?;
        let end = ground.approach(self.spot(ground, cell), to, radius);
        (end.distance(to) <= greater(radius, ground.lattice.side / 256.0) * 1.01).then_some((cell, end))
    }

    pub(crate) fn can_reach(&mut self, ground: &Ground, [from, to]: [Vec2; 2], radius: f32) -> bool {
        self.set_out(ground, [from, to], radius).is_some() && self.arrival(ground, to, radius).is_some()
    }

    /// Lists the route's start, its corners and its end, which is as near to the target as it can get.
    pub(crate) fn route(
        &mut self,
        ground: &Ground,
        [from, to]: [Vec2; 2],
        radius: f32,
        points: &mut Vec<Vec2>,
    ) -> Way {
        points.clear();
        points.push(from);
        let Some((start, window)) = self.set_out(ground, [from, to], radius) else { return Way::default() };
        let arrival = self.arrival(ground, to, radius);
        let nearest = || {
            let (cell, spot) = self.nearest_spot(ground, window, to, true)?;
            let is_in_reach = window.holds(ground.lattice.cell(ground.fenced(to, 0.0)));
            Some((cell, if is_in_reach { ground.approach(spot, to, radius) } else { spot }))
        };
        let Some((last, end)) = arrival.or_else(nearest) else { return Way::default() };
        let mut search = std::mem::take(&mut self.search);
        let cost = search.run(window, [start, last], &mut |place| self.patch(ground, place).clone());
        self.search = search;
        let Some(cost) = cost else { return Way::default() };
        for turn in 0..self.search.turns.len() {
            points.push(self.spot(ground, self.search.turns[turn]));
        }
        points.push(end);
        self.straighten(ground, radius, points);
        let cost = (f64::from(cost) / f64::from(STRAIGHT) * f64::from(ground.lattice.side)) as f32;
        Way { is_reached: arrival.is_some(), cost, work: self.search.work }
    }

    /// Drops each point that a straight leg can pass by.
    fn straighten(&mut self, ground: &Ground, radius: f32, points: &mut Vec<Vec2>) {
        points.dedup();
        if points.len() > 2 && self.is_straight(ground, [points[0], points[points.len() - 1]], radius) {
            points.drain(1..points.len() - 1);
        }
        let (mut kept, mut skipped) = (1, 0);
        for index in 1..points.len() {
            let passes = |next: &Vec2| self.is_straight(ground, [points[kept - 1], *next], radius);
            if points.get(index + 1).filter(|_| skipped < LONGEST_LEG).is_some_and(passes) {
                skipped += 1;
            } else {
                (points[kept], kept, skipped) = (points[index], kept + 1, 0);
            }
        }
        points.truncate(kept);
    }

    /// Whether a circle can go straight from one point to another, over plain floor.
    pub(crate) fn is_straight(&mut self, ground: &Ground, [from, to]: [Vec2; 2], radius: f32) -> bool {
        let has_zones =
            ground.class.manner.contains(Manner::AVOID_HAZARDS) && !ground.lookup.terrain.hazards.is_empty();
        if !ground.is_clear(from, to, 0.98 * radius) {
            return false;
        }
        if !has_zones && !ground.state.tiles.may_have(DRAGS | HURTS) {
            return true;
        }
        let count = (from.distance(to) * 4.0 / ground.lattice.side) as i32 + 1;
        (0..=count.min(8 * ground.lattice.reach)).all(|sample| {
            let point = from.lerp(to, sample as f32 / count as f32);
            match self.node(ground, ground.lattice.cell(point)).weight {
                0 => !ground.stops(point),
                weight => weight == PLAIN,
            }
        })
    }

    /// The nearest point within reach at which a circle fits, whether or not anything can get there.
    pub(crate) fn nearest_free(&mut self, ground: &Ground, point: Vec2, radius: f32) -> Option<Vec2> {
        if ground.fits(point, radius) {
            return Some(point);
        }
        let cell = ground.lattice.cell(ground.fenced(point, 0.0));
        let window = self.window(ground, [cell; 2], [cell; 2]);
        let by_spot = self
            .nearest_spot(ground, window, point, false)
            .map(|(_, spot)| ground.approach(spot, point, radius));
        let pushed =
            ground.pushed_out(point, greater(radius, ground.lattice.side * 1e-3)).map(|found| found.0);
        let reach = ground.lattice.reach as f32 * ground.lattice.side + radius;
        let is_good = |found: &Vec2| {
            ground.fits(*found, radius) && (*found - ground.fenced(point, 0.0)).abs().max_element() <= reach
        };
        [pushed, by_spot]
            .into_iter()
            .flatten()
            .filter(is_good)
            .min_by_key(|found| found.distance_squared(point).to_bits())
    }
}
