//! Dense rows with generational ids.

use bytemuck::{Pod, Zeroable};

use crate::base::Result;
use crate::base::id::Id;

/// A row that knows its own id.
pub(crate) trait Entity: Pod {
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

/// Rows of `T`, each with an `L` that is kept only for drawing and so stays out of the hash.
#[derive(Clone, Debug)]
pub(crate) struct Store<T, L> {
    pub(crate) rows: Vec<T>,
    pub(crate) looks: Vec<L>,
    pub(crate) slots: Vec<Slot>,
    /// The first free slot plus one, or 0.
    pub(crate) free: u32,
}

impl<T, L> Default for Store<T, L> {
    fn default() -> Self {
        Self { rows: Vec::new(), looks: Vec::new(), slots: Vec::new(), free: 0 }
    }
}

impl<T: Entity, L> Store<T, L> {
    #[inline]
    pub(crate) fn len(&self) -> usize {
        self.rows.len()
    }

    /// The row of an id, unless that is null, stale or of another kind.
    #[inline]
    pub(crate) fn find(&self, id: T::Id) -> Option<usize> {
        let slot = self.slots.get(id.slot())?;
        (slot.generation == id.generation() && slot.generation % 2 == 1 && id.has_kind())
            .then_some(slot.row as usize)
    }

    /// The row of an id, or why it has none.
    pub(crate) fn need(&self, field: &str, id: T::Id) -> Result<usize> {
        id.check(field)?;
        self.find(id).ok_or_else(|| id.stale(field))
    }

    /// Makes space for a batch at once, which wastes less than growing through it.
    pub(crate) fn reserve(&mut self, more: usize) {
        self.slots.reserve((self.len() + more).saturating_sub(self.slots.len()));
        self.rows.reserve(more);
        self.looks.reserve(more);
    }

    #[inline(always)]
    pub(crate) fn insert(&mut self, look: L, make: impl FnOnce(T::Id) -> T) -> T::Id {
        if self.free == 0 {
            self.slots.push(Slot::default());
            self.free = self.slots.len() as u32;
        }
        let index = self.free - 1;
        let slot = &mut self.slots[index as usize];
        self.free = slot.row;
        *slot = Slot { generation: slot.generation.wrapping_add(1), row: self.rows.len() as u32 };
        let id = T::Id::new(index, slot.generation);
        self.rows.push(make(id));
        self.looks.push(look);
        id
    }

    /// Removes a row, and moves the last into its place.
    #[inline(always)]
    pub(crate) fn remove(&mut self, row: usize) {
        let index = self.rows.swap_remove(row).id().slot();
        self.looks.swap_remove(row);
        if let Some(moved) = self.rows.get(row) {
            self.slots[moved.id().slot()].row = row as u32;
        }
        self.slots[index] = Slot { generation: self.slots[index].generation.wrapping_add(1), row: self.free };
        // One that has run out of generations is never used again, so no id ever comes back.
        if self.slots[index].generation != 0 {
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
