//! Runs the queue of actions.

use super::phases;
use crate::rules::combat::{fire, pickups};
use crate::rules::lookup::Lookup;
use crate::state::{Action, State};

/// Runs every action in order, those that they add included, and tells the host of all that was shed.
pub(crate) fn drain(state: &mut State, lookup: &mut Lookup) {
    while let Some(action) = state.actions.next() {
        match action {
            Action::Impact(impact) => fire::impact(state, &impact),
            Action::Drop(loot, position) => pickups::drop_loot(state, lookup, loot, position),
            Action::NextPhase(actor) => phases::enter_next(state, actor),
        }
    }
    state.shed.actions += state.actions.clear() as usize;
    state.report_shed();
}
