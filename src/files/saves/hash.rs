//! The state hash. It covers what decides the future, and so leaves out unread events, the event
//! mask, the clock, and all that is kept only for drawing.
//!
//! It is taken over stored bytes. A field or a table that is not in use has none, and so changes nothing.

use xxhash_rust::xxh3::{Xxh3, xxh3_64_with_seed};

use super::catalog;
use super::packing::{Column, Row};
use super::tables::{self, Role};
use crate::model::defs::WorldDef;
use crate::state::State;

/// The settings, less those that have no say in what happens next.
pub(super) fn deciding(settings: &WorldDef) -> WorldDef {
    WorldDef { seed: 0, max_catch_up: 0, max_events: 0, ..*settings }
}

pub(crate) fn hash(state: &State) -> u64 {
    let settings = deciding(&state.settings);
    let start = catalog::encoded(&state.catalog).hash;
    let mut chain = xxh3_64_with_seed(&bytemuck::bytes_of(&settings.packed())[..settings.width()], start);
    // The tables of format 1 are a chain. Later ones are summed, so that their order is free.
    let mut later: u64 = 0;
    for table in tables::of(state).iter().filter(|table| table.role == Role::Future) {
        let width = table.column.width();
        if table.first_width == Some(width) {
            chain = digest(table.column, width, chain);
        } else if !table.column.is_blank() {
            let seed = u64::from(table.tag.0) << 32 | width as u64;
            later = later.wrapping_add(digest(table.column, width, seed));
        }
    }
    chain.wrapping_add(later)
}

fn digest(column: &dyn Column, width: usize, seed: u64) -> u64 {
    if let Some(bytes) = column.verbatim(width) {
        return xxh3_64_with_seed(bytes, seed);
    }
    let mut hasher = Xxh3::with_seed(seed);
    column.pack(width, &mut |bytes| hasher.update(bytes));
    hasher.digest()
}
