//! What becomes of running scripts when content is replaced under them.

use super::{guns, steps};
use crate::base::limits::MAX_EMITTERS;
use crate::base::{ActorId, DefId};
use crate::model::catalog::Catalog;
use crate::rules::stats::{equipment, modifiers};
use crate::state::strands::Tie;
use crate::state::{Action, EmitterState, State, Thing};

/// Stops the scripts whose steps have changed since `old`. Actors, their modifiers and terrain begin theirs afresh.
pub(crate) fn catch_up(state: &mut State, old: &Catalog) {
    let new = &state.catalog.programs;
    let all = old.programs.iter().chain(new.iter()).map(|(id, _)| id);
    let mut changed: Vec<u64> =
        all.filter(|id| old.programs.get(*id) != new.get(*id)).map(|id| id.bits.into()).collect();
    if changed.is_empty() {
        return;
    }
    changed.sort_unstable();
    refit(state, old);
    let is_changed = |def: DefId| changed.binary_search(&def.bits.into()).is_ok();
    let actors = state
        .actors
        .rows
        .iter()
        .zip(&state.actors.vitals)
        .map(|(mover, vitals)| (mover.id.bits, vitals.archetype));
    let terrain = state.terrain.rows.iter().map(|terrain| (terrain.id.bits, terrain.place));
    let mut owners: Vec<u64> =
        actors.chain(terrain).filter(|(_, def)| is_changed(*def)).map(|(id, _)| id).collect();
    let mut stopped = Vec::new();
    for row in (0..state.strands.rows.len()).rev() {
        let strand = state.strands.rows[row];
        let programs = steps::callers(state.strands.words_of(&strand), strand.base);
        if programs.chain([strand.program, strand.context.def]).any(is_changed) {
            state.strands.remove(row);
            guns::end_play(state, &strand);
            let is_lasting =
                matches!(state.thing(strand.context.own), Some(Thing::Actor(_) | Thing::Terrain(_)));
            stopped.extend(
                (strand.tie == Tie::HELD)
                    .then_some((ActorId { bits: strand.context.own }, strand.context.def)),
            );
            owners.extend(
                (is_lasting && !matches!(strand.tie, Tie::NONE | Tie::PLAY | Tie::HELD))
                    .then_some(strand.context.own),
            );
        }
    }
    stopped.sort_unstable();
    for row in 0..state.actors.links.len() {
        let is_stopped = |key: (ActorId, DefId)| is_changed(key.1) || stopped.binary_search(&key).is_ok();
        modifiers::restart(state, row, &|held| is_stopped((held.actor, held.modifier)));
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

/// Gives living actors the emitters that their states have gained, and takes those that their archetypes have lost.
fn refit(state: &mut State, old: &Catalog) {
    let (mut gained, mut lost) = (Vec::new(), Vec::new());
    for (mover, vitals) in state.actors.rows.iter().zip(&state.actors.vitals) {
        let [before, after] = [old, &state.catalog]
            .map(|catalog| catalog.programs.get(vitals.archetype).map_or(&[][..], |it| &it.emitters));
        let kept = &state.catalog.tables.actors[vitals.archetype].emitters;
        gained.extend(after.iter().filter(|it| !before.contains(it)).map(|it| (mover.id, *it)));
        lost.extend(before.iter().filter(|it| !kept.contains(it)).map(|it| (mover.id, *it)));
    }

    gained.sort_unstable();
    equipment::remove(state, &lost);
    state.sort_emitters();
    state.settle_drafts();
    let mut added = Vec::new();
    for own in gained.chunk_by(|a, b| a.0 == b.0) {
        let held = &state.emitters[state.emitters_of(own[0].0)];
        let lacking = own.iter().filter(|key| held.binary_search_by_key(*key, EmitterState::key).is_err());
        added.extend(lacking.take((MAX_EMITTERS as usize).saturating_sub(held.len())));
    }
    if state.check_emitters(added.len()).is_ok() {
        equipment::add(state, &added);
    }
}
