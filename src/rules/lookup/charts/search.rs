//! The cheapest way between two cells, by A*.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::sync::Arc;

use glam::IVec2;

use super::sheet::Sheet;
use crate::base::math::vector::set_bits;
use crate::state::patch::{DIAGONAL, Node, Patch, STEPS, STRAIGHT, Window, step_cost};

#[derive(Clone, Copy, Debug)]
struct Visit {
    cost: u32,
    links: u8,
    weight: u8,
    /// The step by which it was reached.
    step: u8,
    is_done: bool,
}

/// Working memory, and the last result.
#[derive(Debug, Default)]
pub(super) struct Search {
    sheet: Sheet<Visit>,
    /// By the least that a way through each can cost, then by the least that is left of that.
    open: BinaryHeap<Reverse<(u64, u32)>>,
    /// The way's two ends, and the cells between at which it turns.
    pub(super) turns: Vec<IVec2>,
    /// The cells that it looked at.
    pub(super) work: u32,
}

/// What it costs at the least to go this far.
fn least_cost(offset: IVec2) -> u32 {
    let (long, short) = (offset.abs().max_element() as u32, offset.abs().min_element() as u32);
    long * STRAIGHT + short * (DIAGONAL - STRAIGHT)
}

impl Search {
    /// Gives the cost, if there is a way within the window.
    pub(super) fn run(
        &mut self,
        window: Window,
        [from, to]: [IVec2; 2],
        patch_at: &mut dyn FnMut(IVec2) -> Arc<Patch>,
    ) -> Option<u32> {
        let unseen = |node: &Node| Visit {
            cost: u32::MAX,
            links: node.links,
            weight: node.weight,
            step: 0,
            is_done: false,
        };
        let fill =
            &mut |place, cells: &mut Vec<Visit>| cells.extend(patch_at(place).nodes().iter().map(unseen));
        let Self { sheet, open, turns, work } = self;
        sheet.reset(window);
        open.clear();
        turns.clear();
        *work = 0;
        // It goes backwards, so that the steps read forwards.
        let first = sheet.load(to, fill)?;
        sheet.cells[first].cost = 0;
        open.push(Reverse((0, first as u32)));
        let cost = loop {
            let index = open.pop()?.0.1 as usize;
            let (own, cell) = (sheet.cells[index], sheet.cell(index));
            if cell == from {
                break own.cost;
            }
            if std::mem::replace(&mut sheet.cells[index].is_done, true) {
                continue;
            }
            *work += 1;
            let (links, others) = sheet.around(index, own.links, fill);
            for step in set_bits(links.into()) {
                let other = &mut sheet.cells[others[step]];
                let cost = own.cost.saturating_add(step_cost(step, [own.weight, other.weight]));
                if cost < other.cost {
                    (other.cost, other.step) = (cost, step as u8);
                    let left = least_cost(cell + STEPS[step] - from);
                    open.push(Reverse((
                        u64::from(cost.saturating_add(left)) << 32 | u64::from(left),
                        others[step] as u32,
                    )));
                }
            }
        };
        let (mut cell, mut last) = (from, None);
        while cell != to {
            let step = sheet.cells[sheet.find(cell)?].step;
            let is_regular =
                |cell: IVec2| sheet.find(cell).is_some_and(|index| sheet.cells[index].links == u8::MAX);
            // Beside terrain, a spot may be off the line of its neighbours'.
            if last.replace(step) != Some(step) || !is_regular(cell) {
                turns.push(cell);
            }
            cell -= STEPS[usize::from(step)];
        }
        turns.push(to);
        Some(cost)
    }
}
