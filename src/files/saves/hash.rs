//! The state hash. It covers what decides the future, and so leaves out unread events, the event
//! mask, the clock, and all that is kept only for drawing.

use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::tables::{self, Role};
use crate::model::defs::WorldDef;
use crate::state::State;

/// The settings, less those that have no say in what happens next.
pub(super) fn deciding(settings: &WorldDef) -> WorldDef {
    WorldDef { seed: 0, max_catch_up: 0, max_events: 0, ..*settings }
}

pub(crate) fn hash(state: &State) -> u64 {
    let start = xxh3_64_with_seed(bytemuck::bytes_of(&deciding(&state.settings)), state.catalog.encoded().1);
    let deciding = tables::of(state).into_iter().filter(|table| table.role == Role::Future);
    deciding.fold(start, |hash, table| xxh3_64_with_seed(table.column.bytes(), hash))
}
