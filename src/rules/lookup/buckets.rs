//! Boxes in a world without bounds, which come and go one at a time.
//!
//! Each is in one cell of one level, whose cells are the least power of two that is as wide as it. Cells come in
//! blocks of 8 by 8, which are found by hash and have a bit for each cell that is in use.

use std::collections::HashMap;

use foldhash::fast::FixedState;
use glam::{IVec2, Vec2};

use super::grid::cells_of;
use super::march::March;
use crate::model::rows::Bounds;

const NONE: u32 = u32::MAX;
/// With no more boxes than this, a search tries each.
const FEW: usize = 16;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Node {
    pub(crate) bounds: Bounds,
    pub(crate) row: u32,
    /// What a search may ask for. None while the node is free.
    pub(crate) traits: u32,
    /// Its neighbours in its cell's list.
    before: u32,
    after: u32,
    /// The next node of the same row, or the next that is free.
    sibling: u32,
}

#[derive(Debug)]
struct Block {
    place: IVec2,
    used: u64,
    heads: [u32; 64],
}

#[derive(Debug)]
struct Level {
    cell: f32,
    places: HashMap<u64, u32, FixedState>,
    blocks: Vec<Block>,
    /// At least the box round its nodes, and at least their traits.
    bounds: Bounds,
    traits: u32,
}

#[derive(Debug, Default)]
pub(crate) struct Buckets {
    levels: Vec<Level>,
    nodes: Vec<Node>,
    /// The first free node plus one, or 0.
    free: u32,
    /// At least the traits of its nodes.
    traits: u32,
}

/// The nodes of one row.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Chain(u32);

impl Default for Chain {
    fn default() -> Self {
        Self(NONE)
    }
}

/// The width of the cells that a box goes in, the place of its block, and its cell in that.
fn home(bounds: &Bounds) -> (f32, IVec2, usize) {
    let size = (bounds.max - bounds.min).max_element().max(f32::MIN_POSITIVE);
    let width = f32::from_bits((size.to_bits() + 0x7f_ffff) & !0x7f_ffff);
    let center = (bounds.min + bounds.max) * 0.5;
    let [cell, _] = cells_of(Bounds { min: center, max: center }, Vec2::splat(1.0 / width));
    (width, cell >> 3, ((cell.y & 7) * 8 + (cell.x & 7)) as usize)
}

impl Buckets {
    /// Adds a box to a row's chain. It must be wider than the rounding of its corners.
    pub(crate) fn insert(&mut self, chain: &mut Chain, row: usize, bounds: Bounds, traits: u32) {
        let (width, place, cell) = home(&bounds);
        let level = self.levels.iter().position(|level| level.cell == width).unwrap_or_else(|| {
            self.levels.push(Level {
                cell: width,
                places: HashMap::default(),
                blocks: Vec::new(),
                bounds,
                traits,
            });
            self.levels.len() - 1
        });
        let level = &mut self.levels[level];
        level.bounds =
            Bounds { min: level.bounds.min.min(bounds.min), max: level.bounds.max.max(bounds.max) };
        level.traits |= traits;
        self.traits |= traits;
        let block = *level.places.entry(bytemuck::cast(place)).or_insert_with(|| {
            level.blocks.push(Block { place, used: 0, heads: [NONE; 64] });
            level.blocks.len() as u32 - 1
        });
        let block = &mut level.blocks[block as usize];
        let node = Node {
            bounds,
            row: row as u32,
            traits,
            before: NONE,
            after: block.heads[cell],
            sibling: chain.0,
        };
        let index = self.free.checked_sub(1).unwrap_or(self.nodes.len() as u32);
        match self.nodes.get_mut(index as usize) {
            Some(spare) => self.free = std::mem::replace(spare, node).sibling,
            None => self.nodes.push(node),
        }
        if let Some(after) = self.nodes.get_mut(node.after as usize) {
            after.before = index;
        }
        (block.heads[cell], block.used, chain.0) = (index, block.used | 1 << cell, index);
    }

    /// Removes all of a row's boxes.
    pub(crate) fn remove(&mut self, chain: &mut Chain) {
        while let Some(&node) = self.nodes.get(chain.0 as usize) {
            self.nodes[chain.0 as usize] = Node { traits: 0, sibling: self.free, ..node };
            (self.free, chain.0) = (chain.0 + 1, node.sibling);
            if let Some(after) = self.nodes.get_mut(node.after as usize) {
                after.before = node.before;
            }
            match self.nodes.get_mut(node.before as usize) {
                Some(before) => before.after = node.after,
                None => self.behead(&node),
            }
        }
        if self.levels.is_empty() {
            (self.free, self.traits) = (0, 0);
            self.nodes.clear();
        }
    }

    /// Takes the first node of a cell out of its block, and drops a block or a level that is then empty.
    fn behead(&mut self, node: &Node) {
        let (width, place, cell) = home(&node.bounds);
        let Some(number) = self.levels.iter().position(|level| level.cell == width) else { return };
        let Level { places, blocks, .. } = &mut self.levels[number];
        let Some(&index) = places.get(&bytemuck::cast(place)) else { return };
        let block = &mut blocks[index as usize];
        block.heads[cell] = node.after;
        block.used &= !(u64::from(node.after == NONE) << cell);
        if block.used == 0 {
            places.remove(&bytemuck::cast(place));
            blocks.swap_remove(index as usize);
            places.extend(
                blocks.get(index as usize).map(|moved| (bytemuck::cast::<_, u64>(moved.place), index)),
            );
        }
        if blocks.is_empty() {
            self.levels.swap_remove(number);
        }
    }

    /// False if no node has any of some traits.
    #[inline(always)]
    pub(crate) fn may_have(&self, traits: u32) -> bool {
        self.traits & traits != 0
    }

    /// Every node, free ones included, if there are few.
    #[inline(always)]
    pub(crate) fn few(&self) -> Option<&[Node]> {
        Some(&self.nodes[..]).filter(|nodes| nodes.len() <= FEW)
    }

    /// Whether `found` holds for any node that overlaps a box and has one of some traits. It asks in no set
    /// order, and may ask of several nodes of one row.
    #[inline(always)]
    pub(crate) fn any(&self, bounds: &Bounds, traits: u32, mut found: impl FnMut(&Node) -> bool) -> bool {
        match self.few() {
            _ if !self.may_have(traits) => false,
            Some(nodes) => nodes
                .iter()
                .any(|node| node.traits & traits != 0 && node.bounds.overlaps(bounds) && found(node)),
            None => self.levels.iter().any(|level| self.any_in(level, bounds, traits, &mut found)),
        }
    }

    #[inline(always)]
    fn any_in(
        &self,
        level: &Level,
        bounds: &Bounds,
        traits: u32,
        mut found: impl FnMut(&Node) -> bool,
    ) -> bool {
        if level.traits & traits == 0 || !level.bounds.overlaps(bounds) {
            return false;
        }
        let (min, max) = (bounds.min.max(level.bounds.min), bounds.max.min(level.bounds.max));
        let centers = Bounds { min: min - 0.5 * level.cell, max: max + 0.5 * level.cell };
        let [low, high] = cells_of(centers, Vec2::splat(1.0 / level.cell));
        let (first, last): (IVec2, IVec2) = (low >> 3, high >> 3);
        let count = i64::from(last.x - first.x + 1) * i64::from(last.y - first.y + 1);
        let (mut listed, mut place) = (level.blocks.iter(), first);
        loop {
            // A box with more places than there are blocks goes by the blocks.
            let block = if count > level.blocks.len().max(4) as i64 {
                let inside = |block: &&Block| block.place.cmpge(first).all() && block.place.cmple(last).all();
                let Some(block) = listed.find(inside) else { return false };
                block
            } else if place.y <= last.y {
                let index = level.places.get(&bytemuck::cast(place));
                place = if place.x < last.x { place + IVec2::X } else { IVec2::new(first.x, place.y + 1) };
                let Some(index) = index else { continue };
                &level.blocks[*index as usize]
            } else {
                return false;
            };
            let corner: IVec2 = block.place << 3;
            let (from, to) = ((low - corner).max(IVec2::ZERO), (high - corner).min(IVec2::splat(7)));
            let row = (0xff_u64 << from.x) & (0xff >> (7 - to.x));
            let rows = (u64::MAX << (8 * from.y)) & (u64::MAX >> (56 - 8 * to.y));
            let mut cells = block.used & rows & (row * 0x0101_0101_0101_0101);
            while cells != 0 {
                let mut next = block.heads[cells.trailing_zeros() as usize % 64];
                while let Some(node) = self.nodes.get(next as usize) {
                    if node.traits & traits != 0 && node.bounds.overlaps(bounds) && found(node) {
                        return true;
                    }
                    next = node.after;
                }
                cells &= cells - 1;
            }
        }
    }

    /// Visits at least the row of every node with one of some traits that a path meets before its limit.
    pub(crate) fn along(&self, path: &March, traits: u32, mut visit: impl FnMut(usize)) {
        let mut last = NONE;
        let mut offer = |node: &Node| {
            if node.row != last && path.may_cross(&node.bounds) {
                last = node.row;
                visit(node.row as usize);
            }
            false
        };
        if self.few().is_some() {
            self.any(&Bounds::swept(path.start, path.step, path.radius), traits, offer);
            return;
        }
        for level in &self.levels {
            path.walk(2.0 * level.cell, |stretch, is_short| {
                let mut any = false;
                self.any_in(level, &stretch, traits, |node| {
                    any = true;
                    !is_short || offer(node)
                });
                any
            });
        }
    }
}

#[cfg(test)]
mod tests {
    use glam::vec2;

    use super::*;
    use crate::base::random::Rng;

    #[test]
    fn a_search_finds_just_the_boxes_that_overlap_it_as_they_come_and_go() {
        let (mut rng, mut buckets) = (Rng::new(3), Buckets::default());
        let mut draw = |spread: f64| {
            let center = vec2(rng.range(-spread, spread) as f32, rng.range(-spread, spread) as f32);
            Bounds::around(center, vec2(rng.range(0.0, 9.0).exp2() as f32, rng.range(0.0, 5.0).exp2() as f32))
        };
        let (mut rows, mut met) = (vec![(Chain::default(), None); 400], 0);
        for round in 0..4000 {
            let (spread, row) = ([300.0, 2000.0, 9e4][round % 3], round * 7 % 400);
            buckets.remove(&mut rows[row].0);
            rows[row].1 = (round % 1000 < 500).then(|| draw(spread));
            if let (chain, Some(bounds)) = &mut rows[row] {
                buckets.insert(chain, row, *bounds, 1);
            }
            let (mut found, mut wanted) = (Vec::new(), draw(spread));
            wanted.max += (round % 5 / 4) as f32 * spread as f32;
            buckets.any(&wanted, 1, |node| {
                found.push(node.row as usize);
                false
            });
            found.sort_unstable();
            let overlaps = |row: &usize| rows[*row].1.is_some_and(|bounds: Bounds| bounds.overlaps(&wanted));
            assert_eq!(found, (0..400).filter(overlaps).collect::<Vec<_>>());
            met += found.len();
        }
        assert!(met > 4000 && buckets.levels.is_empty(), "{met}");
    }
}
