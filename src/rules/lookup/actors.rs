//! Searches among actors. Visits come in no set order, so callers sort or take a minimum.

use glam::Vec2;

use super::Lookup;
use super::grid::Grid;
use super::roster::each_squad;
use crate::base::cpu::fastest;
use crate::base::math::vector::{greater, lanes, lesser};
use crate::base::{ActorId, work};
use crate::model::shapes::sweep_circle;
use crate::state::State;

/// The best so far of a search for the least of some measure, with ties broken by id.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Nearest {
    pub(crate) measure: f32,
    id: ActorId,
    pub(crate) row: Option<usize>,
}

impl Nearest {
    /// A search that accepts measures up to and including `most`.
    #[inline]
    pub(crate) fn within(most: f32) -> Self {
        Self { measure: most, id: ActorId { bits: u64::MAX }, row: None }
    }

    #[inline]
    pub(crate) fn is_beaten_by(&self, measure: f32, id: ActorId) -> bool {
        measure < self.measure || (measure == self.measure && id < self.id)
    }

    #[inline]
    pub(crate) fn offer(&mut self, measure: f32, id: ActorId, row: usize) {
        if self.is_beaten_by(measure, id) {
            *self = Self { measure, id, row: Some(row) };
        }
    }
}

/// The radii of a search that widens until it holds every centre in a grid, or reaches `range`.
pub(super) fn widening(grid: &Grid, center: Vec2, range: f32) -> impl Iterator<Item = f32> {
    let (low, high) = (grid.bounds.min - center, grid.bounds.max - center);
    let last = lesser(low.abs().max(high.abs()).length() * 1.01, range);
    let growth = grid.levels.first().map_or(0.0, |level| 4.0 * level.reach);
    let first =
        if grid.len() <= 16 { last } else { lesser(low.max(-high).max(Vec2::ZERO).length() + growth, last) };
    let widen = move |(radius, growth): &(f32, f32)| {
        (*radius < last).then(|| (lesser(radius + greater(*growth, radius * 1e-3), last), growth * 2.0))
    };
    std::iter::successors(Some((first, growth)), widen).map(|(radius, _)| radius)
}

impl Lookup {
    pub(crate) fn grid(&self, squad: usize) -> Option<&Grid> {
        (self.fresh >> squad & 1 != 0).then(|| &self.squads[squad])
    }

    /// Visits the rows of at least every actor of some squads that touches a circle, dead or alive.
    #[inline]
    pub(crate) fn near(
        &self,
        state: &State,
        squads: u64,
        center: Vec2,
        radius: f32,
        mut visit: impl FnMut(usize),
    ) {
        let movers = &state.actors.rows[..];
        for squad in each_squad(squads) {
            if let Some(grid) = self.grid(squad) {
                grid.near_circle(center, radius, 1.0, |place| visit(grid.row_at(place)));
                continue;
            }
            work::count(self.roster.members[squad].len());
            for &row in &self.roster.members[squad] {
                let mover = &movers[row as usize];
                let reach = (radius + mover.radius) * 1.001;
                if mover.position.distance_squared(center) <= reach * reach {
                    visit(row as usize);
                }
            }
        }
    }

    /// Lists the rows of at least every actor of a squad that touches any of four circles, with no use of its grid.
    #[inline(never)]
    pub(crate) fn scan(&self, state: &State, squad: usize, circles: [(Vec2, f32); 4], rows: &mut Vec<u32>) {
        let [x, y, radius, _] = lanes(circles, |(center, radius)| [center.x, center.y, radius, 0.0]);
        let (movers, members) = (&state.actors.rows[..], &self.roster.members[squad]);
        work::count(members.len() / 4);
        rows.clear();
        fastest(
            #[inline(always)]
            || {
                for &row in members {
                    let mover = &movers[row as usize];
                    let (x, y, reach) = (x - mover.position.x, y - mover.position.y, radius + mover.radius);
                    if (x * x + y * y).simd_le(reach * reach * 1.002).any() {
                        rows.push(row);
                    }
                }
            },
        );
    }

    /// Visits every actor of some indexed teams that a moving circle meets, with the share of the step.
    #[inline(always)]
    pub(crate) fn along(
        &self,
        teams: u32,
        start: Vec2,
        step: Vec2,
        radius: f32,
        mut visit: impl FnMut(usize, f32),
    ) {
        debug_assert_eq!(self.roster.squads(teams) & !self.fresh, 0);
        for grid in each_squad(self.roster.squads(teams)).map(|squad| &self.squads[squad]) {
            grid.near_path(start, step, radius, |place| {
                let [x, y, size, _] = grid.items[place].to_array();
                if let Some(time) = sweep_circle(start - Vec2::new(x, y), step, radius + size) {
                    visit(grid.row_at(place), time);
                }
            });
        }
    }

    /// The row of the living actor of some teams whose centre is nearest, of those that `accept` takes. That
    /// must refuse any whose edge is beyond `range`.
    pub(crate) fn nearest(
        &mut self,
        state: &State,
        teams: u32,
        center: Vec2,
        range: f32,
        accept: impl Fn(usize) -> bool,
    ) -> Option<usize> {
        let movers = &state.actors.rows[..];
        let mut best = Nearest::within(f32::MAX);
        let consider = |best: &mut Nearest, row: usize| {
            let mover = &movers[row];
            let squared = mover.position.distance_squared(center);
            if best.is_beaten_by(squared, mover.id) && mover.is_alive() && accept(row) {
                best.offer(squared, mover.id, row);
            }
        };
        for squad in each_squad(self.roster.squads(teams)) {
            let many = self.roster.members[squad].len() > 16;
            self.expect_search(state, u64::from(many) << squad);
            let Some(grid) = self.grid(squad).filter(|_| many) else {
                self.roster.members[squad].iter().for_each(|row| consider(&mut best, *row as usize));
                continue;
            };
            let growth = if range < f32::MAX { 1.0 } else { 0.0 };
            for radius in widening(grid, center, range) {
                grid.near_circle(center, radius, growth, |place| consider(&mut best, grid.row_at(place)));
                if best.measure <= radius * radius {
                    break;
                }
            }
        }
        best.row
    }
}
