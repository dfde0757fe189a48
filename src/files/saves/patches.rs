//! The patches that fields are built on, as they are stored: a row for each line of cells.

use std::fmt::Debug;
use std::sync::Arc;

use bytemuck::cast_slice;

use super::column::{Column, Holder, Pieces, form};
use super::packing::Row;
use super::pages::combined;
use super::tagged::{Table, impossible};
use crate::base::Result;
use crate::state::patch::{Node, PATCH_CELLS, PATCH_SIDE, Patch};
use crate::state::paths::Patches;

const SIDE: usize = PATCH_SIDE as usize;

type Line = [Node; SIDE];

impl Row for Line {
    const FIRST_WIDTH: usize = size_of::<Self>();
}

impl Pieces for Patches {
    fn each(&self, visit: &mut dyn FnMut(&[u8])) {
        self.0.iter().for_each(|patch| visit(cast_slice(patch.nodes())));
    }
}

impl Holder for Patches {
    fn column(&self) -> Column<'_> {
        Column::of_pieces::<Line>(self)
    }

    fn unpack(&mut self, table: &Table) -> Result<()> {
        form::<Line>().check(table, usize::MAX)?;
        let (patches, []) = table.bytes.as_chunks::<{ size_of::<[Node; PATCH_CELLS]>() }>() else {
            return Err(impossible(format_args!("{table} ends within a patch")));
        };
        self.0.truncate(patches.len());
        for (index, nodes) in patches.iter().map(bytemuck::cast_ref::<_, [Node; PATCH_CELLS]>).enumerate() {
            match self.0.get_mut(index) {
                Some(known) if cast_slice::<_, u8>(known.nodes()) == cast_slice::<_, u8>(nodes) => {}
                Some(known) => *known = Arc::new(Patch::new(*nodes)),
                None => self.0.push(Arc::new(Patch::new(*nodes))),
            }
        }
        Ok(())
    }

    fn row(&self, row: usize) -> &dyn Debug {
        &self.0[row / SIDE].nodes().as_chunks::<SIDE>().0[row % SIDE]
    }

    fn digest_of_pages(&self, _: usize) -> Option<u64> {
        (!self.0.is_empty()).then(|| combined(self.0.iter().map(|patch| patch.digest())))
    }
}
