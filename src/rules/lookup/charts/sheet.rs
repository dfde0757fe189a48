//! A value for each cell of a window, with memory only for the patches that a search has come to.

use glam::IVec2;
use wide::i32x4;

use crate::base::math::vector::{each, set_bits};
use crate::state::patch::{PATCH_BITS, PATCH_CELLS, PATCH_SIDE, Patch, STEPS, Window};

const NONE: u32 = u32::MAX;

#[derive(Debug)]
pub(crate) struct Sheet<T> {
    window: Window,
    /// For each place of the window, where its cells begin.
    starts: Vec<u32>,
    /// The places that it has, in the order of their cells.
    places: Vec<IVec2>,
    pub(crate) cells: Vec<T>,
}

impl<T> Default for Sheet<T> {
    fn default() -> Self {
        Self { window: Window::default(), starts: Vec::new(), places: Vec::new(), cells: Vec::new() }
    }
}

impl<T> Sheet<T> {
    pub(crate) fn reset(&mut self, window: Window) {
        self.window = window;
        self.starts.clear();
        self.starts.resize(window.len(), NONE);
        self.places.clear();
        self.cells.clear();
    }

    /// The index of a cell, if its patch is here.
    #[inline(always)]
    pub(crate) fn find(&self, cell: IVec2) -> Option<usize> {
        let start = *self.starts.get(self.window.number(cell >> PATCH_BITS)?)?;
        (start != NONE).then(|| start as usize + Patch::index(cell))
    }

    /// The same for four, with an index past the last for one that is not here.
    #[inline(always)]
    pub(crate) fn find_each(&self, [x, y]: [i32x4; 2]) -> [usize; 4] {
        let (low, size, last) =
            (self.window.low, self.window.high - self.window.low + 1, i32x4::splat(PATCH_SIDE - 1));
        let [across, down]: [i32x4; 2] = [(x >> PATCH_BITS) - low.x, (y >> PATCH_BITS) - low.y];
        let is_outside = (across | down).simd_lt(i32x4::ZERO)
            | across.simd_gt(i32x4::splat(size.x - 1))
            | down.simd_gt(i32x4::splat(size.y - 1));
        let (numbers, within): (i32x4, i32x4) =
            ((down * size.x + across) | is_outside, ((y & last) << PATCH_BITS) | (x & last));
        let start = |lane: usize| *self.starts.get(numbers.as_array()[lane] as u32 as usize).unwrap_or(&NONE);
        each([0, 1, 2, 3], |lane| (start(lane) | within.as_array()[lane] as u32) as usize)
    }

    /// The index of a cell in the window. If its patch is not here, `fill` appends the values for that place.
    #[inline(always)]
    pub(crate) fn load(&mut self, cell: IVec2, fill: &mut impl FnMut(IVec2, &mut Vec<T>)) -> Option<usize> {
        let start = self.starts.get_mut(self.window.number(cell >> PATCH_BITS)?)?;
        if *start == NONE {
            *start = self.cells.len() as u32;
            self.places.push(cell >> PATCH_BITS);
            fill(cell >> PATCH_BITS, &mut self.cells);
        }
        Some(*start as usize + Patch::index(cell))
    }

    #[inline(always)]
    pub(crate) fn cell(&self, index: usize) -> IVec2 {
        (self.places[index / PATCH_CELLS] << PATCH_BITS) + Patch::offset(index)
    }

    /// Those of a cell's links that stay in the window, and for each of them, the index that it leads to. The rest
    /// have some index that is in the sheet.
    #[inline(always)]
    pub(crate) fn around(
        &mut self,
        index: usize,
        mut links: u8,
        fill: &mut impl FnMut(IVec2, &mut Vec<T>),
    ) -> (u8, [usize; 8]) {
        let inner = Patch::offset(index) - 1;
        if (inner.x as u32).max(inner.y as u32) < PATCH_SIDE as u32 - 2 {
            let moved = |step: usize| {
                index.wrapping_add_signed((STEPS[step].y * PATCH_SIDE + STEPS[step].x) as isize)
            };
            return (links, [moved(0), moved(1), moved(2), moved(3), moved(4), moved(5), moved(6), moved(7)]);
        }
        let (cell, mut others) = (self.cell(index), [index; 8]);
        for step in set_bits(links.into()) {
            let inside = Patch::offset(index) + STEPS[step % 8];
            if inside >> PATCH_BITS == IVec2::ZERO {
                others[step % 8] = index - index % PATCH_CELLS + Patch::index(inside);
                continue;
            }
            match self.load(cell + STEPS[step % 8], fill) {
                Some(other) => others[step % 8] = other,
                None => links &= !(1 << step),
            }
        }
        (links, others)
    }
}
