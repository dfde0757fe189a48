//! The state hash. It covers what decides the future, and so leaves out unread events, the event
//! mask, the clock, and all that is kept only for drawing.
//!
//! It is taken over stored bytes. A field or a table that is not in use has none, and so changes nothing.

use xxhash_rust::xxh3::{Xxh3, xxh3_64_with_seed};

use super::catalog;
use super::column::{Column, Holder};
use super::packing::Row;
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
    let mut chain =
        xxh3_64_with_seed(&bytemuck::bytes_of(&settings.packed())[..settings.column().width], start);
    // The tables of format 1 are a chain. Later ones are summed, so that their order is free.
    let mut later: u64 = 0;
    for (about, (tag, column)) in tables::ABOUT.iter().zip(&tables::columns(state)) {
        if about.role == Role::Shown {
            continue;
        }
        if about.first_width == Some(column.width) {
            chain = digest(column, chain);
        } else if !column.is_blank {
            later = later.wrapping_add(digest(column, u64::from(tag.0) << 32 | column.width as u64));
        }
    }
    chain.wrapping_add(later)
}

#[inline]
fn digest(column: &Column, seed: u64) -> u64 {
    column.verbatim().map_or_else(|| digest_in_pieces(column, seed), |bytes| xxh3_64_with_seed(bytes, seed))
}

#[inline(never)]
fn digest_in_pieces(column: &Column, seed: u64) -> u64 {
    let mut hasher = Xxh3::with_seed(seed);
    column.pack(|bytes| hasher.update(bytes));
    hasher.digest()
}
