//! Builds one field from its plan, outwards from the targets and only as far as it is asked to.
//!
//! What a cell holds once it is settled follows from the plan alone. So how far the work has got, and in what
//! portions it was done, never shows.

use glam::IVec2;
use wide::i32x4;

use super::flow::{Flow, IN_FULL_SIGHT, Marks, NO_STEP};
use super::front::Neighbourhood;
use super::queue::Queue;
use crate::base::cpu::fastest;
use crate::base::math::vector::set_bits;
use crate::rules::lookup::charts::sheet::Sheet;
use crate::state::patch::STRAIGHT;
use crate::state::paths::Planned;

/// How many cells from a threat, by route, a field that leads away looks for somewhere to run to.
pub(super) const HORIZON: u32 = 64;
/// Within this cost of the threat, floor counts as `DREAD` times as heavy, so that few run past it.
const TOO_NEAR: u32 = 5 * STRAIGHT / 2;
const DREAD: u8 = 8;
/// The spot that is nearest to a target is chosen by at most this many of them.
const SAMPLES: usize = 16;
/// The most cells of a piece that is found to be cut off by itself.
const POCKET: usize = 256;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Stage {
    /// It spreads from the targets, and then through each piece of ground that is cut off, as that is asked for.
    #[default]
    Towards,
    /// It measures how far each cell within the horizon is from a threat.
    Measuring,
    /// It spreads back from the best places to run to.
    Away,
}

#[derive(Debug, Default)]
pub(super) struct Flood {
    sheet: Sheet<Flow>,
    queue: Queue,
    /// For a pocket that is settled out of turn.
    spare_queue: Queue,
    stage: Stage,
    /// While measuring and after: the cells within the horizon and their costs, nearest first.
    measured: Vec<[u32; 2]>,
    /// The cells of a piece that is cut off, whose neighbours are still to be looked at.
    unscanned: Vec<u32>,
    /// The best end for that piece so far: the square of its distance, its cell and the source.
    nearest: (i64, [i32; 2], u16),
    /// The cells that it has been through.
    pub(super) work: u32,
}

fn filler<'a>(plan: &'a Planned) -> impl FnMut(IVec2, &mut Vec<Flow>) + 'a {
    |place, cells| {
        plan.patch(place).into_iter().for_each(|patch| cells.extend(patch.nodes().iter().map(Flow::unseen)))
    }
}

impl Flood {
    pub(super) fn begin(&mut self, plan: &Planned, leads_away: bool) {
        self.sheet.reset(plan.window);
        self.queue.clear();
        self.measured.clear();
        self.unscanned.clear();
        (self.stage, self.work) = (if leads_away { Stage::Measuring } else { Stage::Towards }, 0);
        for (owner, source) in plan.sources.iter().enumerate().filter(|(_, source)| source.is_linked != 0) {
            let Some(index) = self.sheet.load(source.cell, &mut filler(plan)) else { continue };
            let sight = if source.is_plain != 0 { IN_FULL_SIGHT } else { 0 };
            self.sheet.cells[index] = Flow { cost: 0, owner: owner as u16, sight, ..self.sheet.cells[index] };
            self.queue.seed(0, index);
        }
    }

    /// A cell, if it is settled.
    #[inline(always)]
    pub(super) fn known(&self, cell: IVec2) -> Option<&Flow> {
        let flow = &self.sheet.cells[self.sheet.find(cell)?];
        (flow.is(Marks::SETTLED) && self.stage != Stage::Measuring).then_some(flow)
    }

    /// What `peek` finds four cells by.
    #[inline(always)]
    pub(super) fn find_each(&self, cells: [i32x4; 2]) -> [usize; 4] {
        self.sheet.find_each(cells)
    }

    /// A cell of a field that leads towards its targets. It may not be settled.
    #[inline(always)]
    pub(super) fn peek(&self, index: usize) -> Flow {
        *self.sheet.cells.get(index).unwrap_or(&Flow::NOWHERE)
    }

    /// A cell, if it has a way. It builds as much as that takes.
    #[inline(always)]
    pub(super) fn read(&mut self, plan: &Planned, cell: IVec2) -> Option<Flow> {
        self.known(cell).copied().or_else(|| {
            self.reach(plan, cell, u32::MAX);
            self.known(cell).copied()
        })
    }

    /// Works until a cell is settled or is known to have no way, and gives false if its `work` gets to `limit` first.
    #[inline(never)]
    pub(super) fn reach(&mut self, plan: &Planned, cell: IVec2, limit: u32) -> bool {
        if !plan.node(cell).is_open() {
            return true;
        }
        if self.stage == Stage::Towards && self.unscanned.is_empty() && !self.queue.is_empty() {
            self.settle_pocket(plan, cell);
        }
        while self.known(cell).is_none() {
            if self.work >= limit {
                return false;
            }
            match self.stage {
                _ if !self.unscanned.is_empty() => self.scan(plan),
                Stage::Measuring if self.queue.is_empty() => self.turn_back(),
                Stage::Away if self.queue.is_empty() && self.measured.is_empty() => break,
                Stage::Towards if self.queue.is_empty() => {
                    let Some(index) = self.sheet.load(cell, &mut filler(plan)) else { break };
                    if self.sheet.cells[index].is(Marks::SEEN) {
                        break;
                    }
                    self.begin_scan(index);
                }
                _ => self.spread_fast(plan),
            }
        }
        true
    }

    fn begin_scan(&mut self, index: usize) {
        self.sheet.cells[index].marks |= Marks::SEEN;
        self.unscanned.push(index as u32);
        self.nearest = (i64::MAX, self.sheet.cell(index).to_array(), 0);
    }

    /// Settles the piece that a cell is in, if that is small and cut off. Otherwise that would be known only once
    /// all the ground in reach was settled.
    fn settle_pocket(&mut self, plan: &Planned, cell: IVec2) {
        let is_new = |flow: &Flow| flow.cost == u32::MAX && !flow.is(Marks::SEEN);
        let Some(first) =
            self.sheet.load(cell, &mut filler(plan)).filter(|index| is_new(&self.sheet.cells[*index]))
        else {
            return;
        };
        self.begin_scan(first);
        let mut done = 0;
        let is_pocket = loop {
            let Some(index) = self.unscanned.get(done).map(|index| *index as usize) else { break true };
            if done > POCKET || self.sheet.cells[index].cost != u32::MAX {
                break false;
            }
            self.see_around(plan, index, Marks::SEEN);
            done += 1;
        };
        self.unscanned.drain(..).for_each(|index| self.sheet.cells[index as usize].marks -= Marks::SEEN);
        if is_pocket {
            std::mem::swap(&mut self.queue, &mut self.spare_queue);
            self.begin_scan(first);
            while !self.unscanned.is_empty() {
                self.scan(plan);
            }
            while !self.queue.is_empty() {
                self.spread_fast(plan);
            }
            std::mem::swap(&mut self.queue, &mut self.spare_queue);
        }
    }

    #[inline(never)]
    fn spread_fast(&mut self, plan: &Planned) {
        fastest(
            #[inline(always)]
            || self.spread(plan),
        );
    }

    /// Marks as seen, and lists as unscanned, those that a cell links to and that have none of some marks.
    fn see_around(&mut self, plan: &Planned, index: usize, known: Marks) {
        let (links, others) = self.sheet.around(index, self.sheet.cells[index].links, &mut filler(plan));
        for other in set_bits(links.into()).map(|step| others[step % 8]) {
            if !self.sheet.cells[other].is(known) {
                self.sheet.cells[other].marks |= Marks::SEEN;
                self.unscanned.push(other as u32);
            }
        }
    }

    /// Settles a few cells.
    #[inline(always)]
    fn spread(&mut self, plan: &Planned) {
        for _ in 0..64 {
            if self.stage == Stage::Away {
                self.seed_refuges();
            }
            match self.queue.pop() {
                Some(index) if self.sheet.cells[index].is(Marks::SETTLED) => {}
                Some(index) => self.settle(plan, index),
                None if self.queue.is_empty() => return,
                None => {}
            }
        }
    }

    #[inline(always)]
    fn settle(&mut self, plan: &Planned, index: usize) {
        let own = self.sheet.cells[index];
        let (links, others) = self.sheet.around(index, own.links, &mut filler(plan));
        let around = Neighbourhood::new(&self.sheet.cells, own, links, others);
        let sees = self.stage == Stage::Towards && !own.is(Marks::CUT_OFF);
        let to_source =
            || Some(plan.sources.get(usize::from(own.owner)).filter(|_| sees)?.cell - self.sheet.cell(index));
        let settled = around.settled(to_source);
        self.work += 1;
        let cells = &mut self.sheet.cells[..];
        cells[index] = settled;
        let (mut cheaper, costs) = around.cheaper();
        match self.stage {
            Stage::Towards => {}
            Stage::Measuring => {
                self.measured.push([index as u32, own.cost]);
                cheaper *= u32::from(own.cost < HORIZON * STRAIGHT);
            }
            Stage::Away => cheaper &= around.marked(Marks::SEEN),
        }
        for step in set_bits(cheaper & !around.marked(Marks::SETTLED)) {
            cells[others[step % 8]].lead_to(&own, step ^ 1, costs[step % 8]);
            self.queue.push(costs[step % 8], others[step % 8]);
        }
    }

    /// Looks at a few cells of a piece that is cut off. After the last, the spread begins at the best of them.
    fn scan(&mut self, plan: &Planned) {
        let stride = plan.sources.len().div_ceil(SAMPLES).max(1);
        for _ in 0..64 {
            let Some(index) = self.unscanned.pop().map(|index| index as usize) else { break };
            let cell = self.sheet.cell(index);
            for (owner, source) in plan.sources.iter().enumerate().step_by(stride) {
                let [x, y] = [0, 1].map(|axis| i64::from(cell[axis] - source.cell[axis]));
                self.nearest = self.nearest.min((x * x + y * y, cell.to_array(), owner as u16));
            }
            self.see_around(plan, index, Marks::SEEN | Marks::SETTLED);
        }
        self.work += 32;
        if let Some(index) = self.sheet.find(self.nearest.1.into()).filter(|_| self.unscanned.is_empty()) {
            let end = &mut self.sheet.cells[index];
            (end.cost, end.owner, end.marks) = (0, self.nearest.2, end.marks | Marks::CUT_OFF);
            self.queue.seed(0, index);
        }
    }

    /// Forgets all but the measures, for the spread back.
    fn turn_back(&mut self) {
        for &[index, cost] in &self.measured {
            let flow = &mut self.sheet.cells[index as usize];
            let (marks, weight) = (flow.marks & (Marks::CUT | Marks::IRREGULAR), flow.weight);
            (flow.cost, flow.time, flow.owner, flow.aim) = (u32::MAX, f32::INFINITY, 0, [NO_STEP as i8, 0]);
            (flow.marks, flow.sight) = (marks | Marks::SEEN, 0);
            flow.weight = if cost < TOO_NEAR { weight.saturating_mul(DREAD) } else { weight };
        }
        self.stage = Stage::Away;
    }

    /// Each cell is a refuge, whose worth rises half as fast again as the cost of getting there. So an actor takes
    /// the way that goes on longest, and turns back from a dead end for one that is long enough.
    fn seed_refuges(&mut self) {
        let worth = |cost: u32| 3 * (HORIZON * STRAIGHT).saturating_sub(cost) / 2;
        while let Some([index, cost]) = self.measured.pop_if(|[_, cost]| self.queue.is_due(worth(*cost))) {
            let flow = &mut self.sheet.cells[index as usize];
            if worth(cost) < flow.cost && !flow.is(Marks::SETTLED) {
                (flow.cost, flow.aim[0]) = (worth(cost), NO_STEP as i8);
                self.queue.seed(flow.cost, index as usize);
            }
        }
    }
}
