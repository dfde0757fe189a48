//! The state hash. It covers what decides the future, and so leaves out unread events, the event
//! mask, the clock, and all that is kept only for drawing.
//!
//! It is taken over stored bytes. A field or a table that is not in use has none, and so changes nothing.

use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::column::Holder;
use super::packing::Row;
use super::pages::combined;
use super::tables::{self, Role};
use super::{catalog, tiles};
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
    for (about, holder) in tables::ABOUT.iter().zip(tables::holders(state)) {
        if about.role == Role::Shown {
            continue;
        }
        if let Some(digest) = holder.digest_of_pages(2) {
            later = later.wrapping_add(combined([about.tag.0.into(), digest]));
            continue;
        }
        let column = holder.column();
        if about.first_width == Some(column.width) {
            chain = column.digest(chain);
        } else if !column.is_blank {
            later = later.wrapping_add(column.digest(u64::from(about.tag.0) << 32 | column.width as u64));
        }
    }
    chain.wrapping_add(later).wrapping_add(tiles::digest(&state.tiles))
}
