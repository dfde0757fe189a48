//! What the reader knows part of the way through a file.

use std::collections::{BTreeMap, BTreeSet};

use super::problem::Problems;
use super::tree::{Member, Node};
use crate::base::DefId;
use crate::model::catalog::Catalog;

pub(super) struct Reader<'a> {
    pub(super) root: &'a Node,
    pub(super) catalog: Catalog,
    pub(super) problems: Problems,
    /// The entries of the pools that this file has defined.
    pub(super) own_pools: BTreeMap<DefId, &'a [Member]>,
    /// The pools that have been found to hold a stray, each with the kind that it should hold.
    pub(super) bad_pools: BTreeSet<(DefId, u32)>,
    /// Whether the record just read lacks a key that has no default, and so can't be checked.
    pub(super) incomplete: bool,
}

impl<'a> Reader<'a> {
    pub(super) fn new(root: &'a Node, catalog: Catalog, problems: Problems) -> Self {
        let (own_pools, bad_pools, incomplete) = Default::default();
        Self { root, catalog, problems, own_pools, bad_pools, incomplete }
    }

    /// Does some work on a definition, so that a fault in what it inherits can name it.
    pub(super) fn as_part_of(&mut self, definition: &Node, work: impl FnOnce(&mut Self)) {
        self.problems.reading = Some(definition.place);
        work(self);
        self.problems.reading = None;
    }
}
