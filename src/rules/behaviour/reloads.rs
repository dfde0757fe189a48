//! What becomes of running scripts when content is replaced under them.

use super::{guns, steps};
use crate::base::{ActorId, DefId};
use crate::model::catalog::Catalog;
use crate::state::strands::Tie;
use crate::state::{Action, State, Thing};

/// Stops the scripts whose steps have changed since `old`. Actors and terrain begin theirs afresh.
pub(crate) fn catch_up(state: &mut State, old: &Catalog) {
    let new = &state.catalog.programs;
    let all = old.programs.iter().chain(new.iter()).map(|(id, _)| id);
    let mut changed: Vec<u64> =
        all.filter(|id| old.programs.get(*id) != new.get(*id)).map(|id| id.bits.into()).collect();
    if changed.is_empty() {
        return;
    }
    changed.sort_unstable();
    let is_changed = |def: DefId| changed.binary_search(&def.bits.into()).is_ok();
    let actors = state
        .actors
        .rows
        .iter()
        .zip(&state.actors.vitals)
        .map(|(mover, vitals)| (mover.id.bits, vitals.archetype));
    let terrain = state.terrain.rows.iter().map(|terrain| (terrain.id.bits, terrain.name));
    let mut owners: Vec<u64> =
        actors.chain(terrain).filter(|(_, def)| is_changed(*def)).map(|(id, _)| id).collect();
    for row in (0..state.strands.rows.len()).rev() {
        let strand = state.strands.rows[row];
        let programs = steps::callers(state.strands.words_of(&strand), strand.base);
        if programs.chain([strand.program, strand.context.def]).any(is_changed) {
            state.strands.remove(row);
            guns::end_play(state, &strand);
            let is_lasting =
                matches!(state.thing(strand.context.own), Some(Thing::Actor(_) | Thing::Terrain(_)));
            owners.extend(
                (is_lasting && !matches!(strand.tie, Tie::NONE | Tie::PLAY)).then_some(strand.context.own),
            );
        }
    }
    owners.sort_unstable();
    owners.dedup();
    // An actor's other strands end as its life is counted on.
    for row in (0..state.strands.rows.len()).rev() {
        let strand = &state.strands.rows[row];
        if strand.tie == Tie::THING && owners.binary_search(&strand.context.own).is_ok() {
            state.strands.remove(row);
        }
    }
    for own in owners {
        let is_dead =
            state.actors.find(ActorId { bits: own }).is_some_and(|row| !state.actors.rows[row].is_alive());
        if !is_dead {
            state.actions.push(Action::Start { own, arguments: [0; 2], is_new: false });
        }
    }
}
