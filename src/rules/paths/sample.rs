//! Reads a field at a point: which cell an actor there goes by, and which way that sends it.

use glam::{IVec2, Vec2};

use super::flood::Flood;
use super::flow::{Flow, Marks};
use crate::base::math::vector::greater;
use crate::rules::lookup::charts::ground::{Care, Ground};
use crate::state::paths::Planned;

/// Who reads a field.
#[derive(Clone, Copy, Debug)]
pub(super) struct Walker {
    pub(super) point: Vec2,
    pub(super) radius: f32,
    /// A unit vector, or zero.
    pub(super) facing: Vec2,
}

/// Gives the flow, its cell, and a way of any length.
#[inline(always)]
pub(super) fn sample(
    ground: &Ground,
    flood: &mut Flood,
    plan: &Planned,
    walker: Walker,
) -> Option<(Flow, IVec2, Vec2)> {
    let (lattice, home) = (&ground.lattice, ground.lattice.cell(walker.point));
    match flood.read(plan, home) {
        Some(flow) if !flow.is(Marks::AWKWARD) => {
            Some((flow, home, flow.way((walker.point - lattice.middle(home)) / lattice.side)))
        }
        own => Careful { ground, flood, plan, walker, home }.sample(own),
    }
}

/// The same among terrain that does not follow the cells. It heads only for a spot that it can get to by the test
/// that links spots.
struct Careful<'a> {
    ground: &'a Ground<'a>,
    flood: &'a mut Flood,
    plan: &'a Planned<'a>,
    walker: Walker,
    home: IVec2,
}

impl Careful<'_> {
    #[inline(never)]
    fn sample(&mut self, own: Option<Flow>) -> Option<(Flow, IVec2, Vec2)> {
        let Walker { point, facing, .. } = self.walker;
        let sees_spot =
            |flow: &Flow| !flow.is(Marks::CUT) || self.ground.is_clear(point, self.spot(self.home), 0.0);
        let from_home =
            own.filter(sees_spot).and_then(|flow| Some((flow, self.home, self.onward(self.home)?)));
        let (flow, cell, way) = from_home.or_else(|| self.beside())?;
        // Two cells may each send it round an obstacle by way of the other. It finishes what it has begun.
        let (agrees, lattice) = (|way: &Vec2| way.dot(facing) >= 0.3 * way.length(), &self.ground.lattice);
        let behind =
            [0.25, 0.75].into_iter().map(|back| lattice.cell(point - facing * (back * lattice.side)));
        let mut others = behind.filter(|other| *other != cell && !flow.is(Marks::END) && !agrees(&way));
        let begun = others.find_map(|other| self.next(other).and_then(|_| self.onward(other)).filter(agrees));
        Some((flow, cell, begun.unwrap_or(way)))
    }

    fn spot(&self, cell: IVec2) -> Vec2 {
        self.ground.lattice.spot(cell, self.plan.node(cell))
    }

    fn next(&mut self, cell: IVec2) -> Option<IVec2> {
        Some(cell + self.flood.read(self.plan, cell)?.step()?)
    }

    fn way_to(&self, cell: IVec2) -> Option<Vec2> {
        let (point, radius) =
            (self.walker.point, greater(self.walker.radius, self.ground.lattice.side / 16.0));
        match self.spot(cell) {
            to if self.ground.is_clear(point, to, 0.99 * radius) => Some(to - point),
            to => self.ground.slide(point, to, 0.995 * radius, Care::STEP),
        }
    }

    /// The way to the furthest of a cell's spot and the two after it. At a spot itself, it trusts the link.
    fn onward(&mut self, cell: IVec2) -> Option<Vec2> {
        let next = self.next(cell);
        let after = next.and_then(|next| self.next(next));
        let is_at =
            |cell: IVec2| self.spot(cell).distance(self.walker.point) < self.ground.lattice.side / 8.0;
        let leg = |from: IVec2, to: IVec2| {
            let trusted = is_at(from).then(|| self.spot(to) - self.walker.point);
            let is_beside = (to - cell).abs().max_element() <= 1;
            (is_beside || trusted.is_some()).then(|| self.way_to(to).or(trusted)).flatten()
        };
        let past = next.zip(after).and_then(|(next, after)| leg(next, after));
        past.or_else(|| leg(cell, next?)).or_else(|| self.way_to(cell).filter(|_| cell == self.home))
    }

    /// The best spot round a cell that has none, or has one on the far side of a wall.
    fn beside(&mut self) -> Option<(Flow, IVec2, Vec2)> {
        let (rings, home, side) = (self.ground.corner_rings().min(2), self.home, self.ground.lattice.side);
        let cells = (-rings..=rings).flat_map(|y| (-rings..=rings).map(move |x| home + IVec2::new(x, y)));
        let (mut least, mut best) = ((true, u32::MAX), None);
        for cell in cells.filter(|cell| *cell != home) {
            let Some(flow) = self.flood.read(self.plan, cell) else { continue };
            let time = flow.time + 0.5 * self.spot(cell).distance(self.walker.point) / side;
            let rank = (flow.is(Marks::CUT_OFF), time.to_bits());
            if let Some(way) = (rank < least).then(|| self.way_to(cell)).flatten() {
                (least, best) = (rank, Some((Flow { sight: 0, ..flow }, cell, way)));
            }
        }
        best
    }
}
