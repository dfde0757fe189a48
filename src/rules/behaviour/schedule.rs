//! Wakes the strands whose waits are over, and drops what belonged to things that are gone.

use std::sync::Arc;

use super::guns;
use super::run::{Machine, Pause, Run};
use crate::base::ActorId;
use crate::model::defs::ActorFlags;
use crate::rules::lookup::Lookup;
use crate::state::strands::{PARKED, Strand, Strands, Tie};
use crate::state::{State, Thing};

/// In this many ticks, every strand and counter is looked at once to see if its owner is gone.
const ROUND: u64 = 64;
/// A strand's row fits in this many bits.
const ROW_BITS: u32 = 22;

/// Working memory. Nothing in it shows from one tick to the next.
#[derive(Debug, Default)]
pub(crate) struct Schedule {
    /// The revision of the sleepers when the parked were last looked at.
    seen: Option<u64>,
    /// An order and a row each.
    due: Vec<u64>,
    over: Vec<u64>,
    words: Vec<f64>,
}

/// Whether what a strand is tied to still holds.
fn is_wanted(state: &State, strand: &Strand) -> bool {
    match (strand.tie, state.thing(strand.context.own).filter(|thing| state.is_whole(*thing))) {
        (Tie::NONE, _) | (Tie::THING, Some(_)) => true,
        (Tie::LIFE, Some(Thing::Actor(row))) => u32::from(state.actors.mind(row).life) == strand.token,
        (Tie::VISIT, Some(Thing::Actor(row))) => u32::from(state.actors.mind(row).visit) == strand.token,
        (Tie::PLAY, Some(Thing::Actor(row))) => guns::wants(state, row, strand),
        (Tie::HELD, Some(Thing::Actor(row))) => {
            state.held(row, strand.context.def).is_some_and(|held| held.token == strand.token)
        }
        _ => false,
    }
}

impl Schedule {
    pub(crate) fn tick(&mut self, state: &mut State, lookup: &mut Lookup, machine: &mut Machine) {
        if state.now().is_multiple_of(ROUND) && !state.notes.rows.is_empty() {
            self.forget(state);
        }
        if state.strands.rows.is_empty() {
            state.strands.words.clear();
            return;
        }
        state.sort_emitters();
        self.find_due(state);
        let catalog = Arc::clone(&state.catalog);
        let mut run = Run::new(state, lookup, machine, &catalog);
        self.over.clear();
        for row in self.due.iter().map(|due| due & ((1 << ROW_BITS) - 1)) {
            self.over.extend(run.resume(row as usize).then_some(row));
        }
        self.over.sort_unstable();
        self.over.iter().rev().for_each(|row| state.strands.remove(*row as usize));
        self.tidy(&mut state.strands);
    }

    fn find_due(&mut self, state: &State) {
        let (Strands { rows, alarms, .. }, now) = (&state.strands, state.now() as u32);
        let (due, key) = (&mut self.due, |row: usize| rows[row].order << ROW_BITS | row as u64);
        due.clear();
        for (first, alarms) in (0..).step_by(32).zip(alarms.chunks(32)) {
            if alarms.iter().fold(false, |any, alarm| any | (*alarm == now)) {
                due.extend(
                    (first..).zip(alarms).filter(|(_, alarm)| **alarm == now).map(|(row, _)| key(row)),
                );
            }
        }
        let share = rows.len().div_ceil(ROUND as usize);
        let swept = (0..rows.len()).skip((state.now() % ROUND) as usize * share).take(share);
        due.extend(swept.filter(|row| !is_wanted(state, &rows[*row])).map(key));
        if self.seen.replace(state.revisions.sleepers) != Some(state.revisions.sleepers) {
            let is_up = |row: &usize| {
                let actor = state.actors.find(ActorId { bits: rows[*row].context.own });
                actor.is_none_or(|actor| !state.actors.rows[actor].is(ActorFlags::ASLEEP))
            };
            due.extend((0..rows.len()).filter(|row| alarms[*row] == PARKED).filter(is_up).map(key));
        }
        due.sort_unstable();
        due.dedup();
    }

    /// Drops the words that no strand uses, once they may be half of all.
    fn tidy(&mut self, strands: &mut Strands) {
        if strands.words.len() as u64 > 2 * strands.kept_words + strands.rows.len() as u64 + 1024 {
            self.words.clear();
            for strand in strands.rows.iter_mut().filter(|strand| strand.words > 0) {
                let first = std::mem::replace(&mut strand.first_word, self.words.len() as u32);
                self.words.extend_from_slice(&strands.words[first as usize..][..strand.words.into()]);
            }
            strands.words.clone_from(&self.words);
            strands.kept_words = self.words.len() as u64;
        }
    }

    /// Drops the counters of things that are gone, unless a script has outlived them.
    fn forget(&mut self, state: &mut State) {
        let free = state.strands.rows.iter().filter(|strand| strand.tie == Tie::NONE);
        self.over.clear();
        self.over.extend(free.map(|strand| strand.context.own).chain([0]));
        self.over.sort_unstable();
        let mut notes = std::mem::take(&mut state.notes);
        let before = notes.rows.len();
        notes
            .rows
            .retain(|note| state.thing(note.owner).is_some() || self.over.binary_search(&note.owner).is_ok());
        if notes.rows.len() != before {
            notes.reindex();
        }
        state.notes = notes;
    }
}

impl Run<'_> {
    /// Goes on with the strand in a row, if its owner's clock agrees. True if it is over.
    fn resume(&mut self, row: usize) -> bool {
        let (strand, now) = (self.state.strands.rows[row], self.state.now() as u32);
        self.load(&strand, [0; 2]);
        self.state.sort_emitters();
        if !is_wanted(self.state, &strand) {
            return self.settle(Pause::Done, Some(row));
        }
        let mut left = u32::from(self.is_spent());
        if let Some(actor) = self.own_row().filter(|_| strand.tie.is_to_actor()) {
            if self.state.actors.rows[actor].is(ActorFlags::ASLEEP) {
                self.state.strands.alarms[row] = PARKED;
                return false;
            }
            let behind = strand.due.wrapping_sub(self.state.actors.mind(actor).clock) as i32;
            left = behind.max((left > 0 || self.is_held()).into()) as u32;
        }
        if left > 0 {
            self.state.strands.alarms[row] = now.wrapping_add(left).max(1);
            return false;
        }
        self.machine.stack.extend_from_slice(self.state.strands.words_of(&strand));
        self.look_at_self();
        let pause = self.execute();
        self.settle(pause, Some(row))
    }
}
