//! The definitions of one kind.

use std::ops::Index;

use crate::base::{DefId, DefKind};

/// Definitions of one kind. Indexing takes an id that the catalog has checked.
#[derive(Clone, Debug)]
pub(crate) struct DefTable<T>(pub(crate) Vec<T>);

impl<T> Default for DefTable<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T> DefTable<T> {
    pub(crate) fn iter(&self) -> impl Iterator<Item = &T> {
        self.0.iter()
    }

    /// The definition of an id that may be of another kind than this table's.
    #[inline]
    pub(crate) fn find(&self, id: DefId, kind: DefKind) -> Option<&T> {
        self.0.get(id.index()).filter(|_| id.kind() == kind)
    }

    /// Replaces the definition at `index`, or adds it if that is the next place.
    pub(super) fn set(&mut self, index: usize, item: T) {
        match self.0.get_mut(index) {
            Some(slot) => *slot = item,
            None => self.0.push(item),
        }
    }
}

impl<T> Index<DefId> for DefTable<T> {
    type Output = T;

    #[inline]
    fn index(&self, id: DefId) -> &T {
        &self.0[id.index()]
    }
}
