//! Dense rows with generational ids.

use std::fmt::Debug;
use std::ops::IndexMut;

use bytemuck::{Pod, Zeroable};

use super::paged::Paged;
use crate::base::Result;
use crate::base::id::Id;

/// A row that knows its own id.
pub(crate) trait Entity: Pod + Debug {
    type Id: Id;
    fn id(&self) -> Self::Id;
}

#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub(crate) struct Slot {
    /// Odd while the slot is in use, and 0 once it is worn out.
    pub(crate) generation: u32,
    /// Its row while in use. Otherwise the next free slot plus one, or 0.
    pub(crate) row: u32,
}

/// What a store needs of its lists.
pub(crate) trait List<T>: Clone + Debug + Default + IndexMut<usize, Output = T> {
    fn count(&self) -> usize;
    fn at(&self, row: usize) -> Option<&T>;
    fn append_row(&mut self, row: T);
    /// Removes a row, and moves the last into its place.
    fn take_out(&mut self, row: usize) -> T;
}

impl<T: Copy + Debug> List<T> for Vec<T> {
    #[inline(always)]
    fn count(&self) -> usize {
        self.len()
    }

    #[inline(always)]
    fn at(&self, row: usize) -> Option<&T> {
        self.get(row)
    }

    #[inline(always)]
    fn append_row(&mut self, row: T) {
        self.push(row);
    }

    #[inline(always)]
    fn take_out(&mut self, row: usize) -> T {
        self.swap_remove(row)
    }
}

impl<T: Copy + Debug> List<T> for Paged<T> {
    fn count(&self) -> usize {
        self.len()
    }

    fn at(&self, row: usize) -> Option<&T> {
        self.get(row)
    }

    fn append_row(&mut self, row: T) {
        self.resize(self.len() + 1, row);
    }

    fn take_out(&mut self, row: usize) -> T {
        let last = self[self.len() - 1];
        let taken = std::mem::replace(&mut self[row], last);
        self.resize(self.len() - 1, last);
        taken
    }
}

/// How a store keeps its lists.
pub(crate) trait Keeping: Clone + Debug {
    type List<T: Copy + Debug>: List<T>;
}

/// Each in one run of memory, for what changes in every tick.
#[derive(Clone, Debug)]
pub(crate) struct Flat;

impl Keeping for Flat {
    type List<T: Copy + Debug> = Vec<T>;
}

/// In shared pages, for what is large and seldom changes.
#[derive(Clone, Debug)]
pub(crate) struct Shared;

impl Keeping for Shared {
    type List<T: Copy + Debug> = Paged<T>;
}

/// Rows of `T`, each with an `L` that is kept only for drawing and so stays out of the hash.
#[derive(Clone, Debug)]
pub(crate) struct Store<T: Entity, L: Copy + Debug, K: Keeping = Flat, X: Pod = ()> {
    pub(crate) rows: K::List<T>,
    pub(crate) looks: K::List<L>,
    /// What only some games have for each row. It may be shorter than the rows, and is zero for the rest.
    pub(crate) extras: Vec<X>,
    /// An actor's build plus one, or the power of a projectile or an area. It ends with the last that is not 0.
    pub(crate) links: Vec<u32>,
    pub(crate) slots: K::List<Slot>,
    /// The first free slot plus one, or 0.
    pub(crate) free: u32,
}

impl<T: Entity, L: Copy + Debug, K: Keeping, X: Pod> Default for Store<T, L, K, X> {
    fn default() -> Self {
        let (rows, looks, extras, links, slots, free) = Default::default();
        Self { rows, looks, extras, links, slots, free }
    }
}

impl<T: Entity, L: Copy + Debug, X: Pod> Store<T, L, Flat, X> {
    #[inline]
    pub(crate) fn extra_mut(&mut self, row: usize) -> &mut X {
        if self.extras.len() <= row {
            self.extras.resize(row + 1, X::zeroed());
        }
        &mut self.extras[row]
    }

    /// Makes space for a batch at once, which wastes less than growing through it.
    pub(crate) fn reserve(&mut self, more: usize) {
        self.slots.reserve((self.len() + more).saturating_sub(self.slots.len()));
        self.rows.reserve(more);
        self.looks.reserve(more);
    }
}

impl<T: Entity, L: Copy + Debug> Store<T, L, Shared> {
    /// Becomes a copy of another, at a cost that goes by the pages that differ.
    pub(crate) fn share(&mut self, other: &Self) {
        self.rows.clone_from(&other.rows);
        self.looks.clone_from(&other.looks);
        self.slots.clone_from(&other.slots);
        self.free = other.free;
    }
}

impl<T: Entity, L: Copy + Debug, K: Keeping, X: Pod> Store<T, L, K, X> {
    #[inline]
    pub(crate) fn len(&self) -> usize {
        self.rows.count()
    }

    #[inline(always)]
    pub(crate) fn link(&self, row: usize) -> u32 {
        self.links.get(row).copied().unwrap_or(0)
    }

    #[inline(never)]
    pub(crate) fn set_link(&mut self, row: usize, link: u32) {
        if self.link(row) != link {
            self.links.resize(self.links.len().max(row + 1), 0);
            self.links[row] = link;
            while self.links.pop_if(|last| *last == 0).is_some() {}
        }
    }

    /// The row of an id, unless that is null, stale or of another kind.
    #[inline]
    pub(crate) fn find(&self, id: T::Id) -> Option<usize> {
        let slot = self.slots.at(id.slot())?;
        (slot.generation == id.generation() && slot.generation % 2 == 1 && id.has_kind())
            .then_some(slot.row as usize)
    }

    /// The row of an id, or why it has none.
    pub(crate) fn need(&self, field: &str, id: T::Id) -> Result<usize> {
        id.check(field)?;
        self.find(id).ok_or_else(|| id.stale(field))
    }

    #[inline(always)]
    pub(crate) fn insert(&mut self, look: L, make: impl FnOnce(T::Id) -> T) -> T::Id {
        if self.free == 0 {
            self.slots.append_row(Slot::default());
            self.free = self.slots.count() as u32;
        }
        let index = self.free - 1;
        let slot = &mut self.slots[index as usize];
        self.free = slot.row;
        *slot = Slot { generation: slot.generation.wrapping_add(1), row: self.rows.count() as u32 };
        let id = T::Id::new(index, slot.generation);
        self.rows.append_row(make(id));
        self.looks.append_row(look);
        id
    }

    /// Removes a row, and moves the last into its place.
    #[inline(always)]
    pub(crate) fn remove(&mut self, row: usize) {
        let (index, moved) = (self.rows[row].id().slot(), self.rows[self.len() - 1].id().slot());
        let (generation, free) = (self.slots[index].generation.wrapping_add(1), self.free);
        self.rows.take_out(row);
        self.looks.take_out(row);
        if row < self.extras.len() {
            let last = if self.extras.len() > self.len() { self.extras.pop() } else { None };
            self.extras.get_mut(row).into_iter().for_each(|extra| *extra = last.unwrap_or(X::zeroed()));
        }
        if row < self.links.len() {
            self.set_link(row, self.link(self.len()));
            self.set_link(self.len(), 0);
        }
        self.slots[moved].row = row as u32;
        self.slots[index] = Slot { generation, row: free };
        // One that has run out of generations is never used again, so no id ever comes back.
        if generation != 0 {
            self.free = index as u32 + 1;
        }
    }

    /// Removes the rows that `doomed` picks, and says how many.
    pub(crate) fn remove_where(&mut self, mut doomed: impl FnMut(&T) -> bool) -> u32 {
        let before = self.len();
        for row in (0..before).rev() {
            if doomed(&self.rows[row]) {
                self.remove(row);
            }
        }
        (before - self.len()) as u32
    }
}

macro_rules! entities {
    ($($row:ty: $id:ty),+) => {$(
        impl $crate::state::store::Entity for $row {
            type Id = $id;

            #[inline]
            fn id(&self) -> $id {
                self.id
            }
        }
    )+};
}
pub(super) use entities;
