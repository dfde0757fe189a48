//! Edits to sorted tables. Putting each row straight in its place would move half of the table each time.
//!
//! During a stage or a command, a table is a long sorted run, a short sorted run, and some loose rows, and a row that
//! is taken out is only struck through. By the end of the command it is one sorted run again.

use std::ops::Range;

use super::strands::Glide;
use super::things::{EmitterState, Firing, Mark};
use crate::base::{ActorId, DefId, work};

/// A row of a sorted table. No two have one key.
pub(crate) trait Keyed: Copy {
    type Key: Ord;

    fn sort_key(&self) -> Self::Key;

    fn is_struck(&self) -> bool {
        false
    }
}

/// No emitter has this between two stages.
const STRUCK: Firing = Firing::from_bits_retain(1 << 15);

impl Keyed for EmitterState {
    type Key = (ActorId, DefId);

    fn sort_key(&self) -> Self::Key {
        self.key()
    }

    fn is_struck(&self) -> bool {
        self.flags.contains(STRUCK)
    }
}

impl Keyed for Glide {
    type Key = (u64, DefId);

    fn sort_key(&self) -> Self::Key {
        self.key()
    }
}

impl Keyed for Mark {
    type Key = Self;

    fn sort_key(&self) -> Self {
        *self
    }
}

/// Merges sorted rows into a sorted list, whose last places are free for them.
#[inline(never)]
pub(crate) fn merge<T: Keyed>(rows: &mut [T], new: &[T]) {
    let mut end = rows.len() - new.len();
    for (earlier, row) in new.iter().enumerate().rev() {
        let place = rows[..end].partition_point(|other| other.sort_key() < row.sort_key());
        work::count(1 + end - place);
        rows.copy_within(place..end, place + earlier + 1);
        (rows[place + earlier], end) = (*row, place);
    }
}

/// How one table stands.
#[derive(Debug, Default)]
pub(crate) struct Draft<T> {
    /// The length of the short run.
    recent: usize,
    /// At least the count of the loose rows.
    loose: usize,
    struck: usize,
    /// No row before this one is struck.
    first_struck: usize,
    spare: Vec<T>,
}

impl<T: Keyed> Draft<T> {
    /// The long run and the short one.
    pub(crate) fn runs(&self, rows: &[T]) -> [Range<usize>; 2] {
        let end = rows.len().saturating_sub(self.loose);
        [0..end - self.recent, end - self.recent..end]
    }

    /// How many rows the table has, but for those that are struck.
    pub(crate) fn count(&self, rows: &[T]) -> usize {
        rows.len() - self.struck
    }

    #[inline(never)]
    fn place(&self, rows: &[T], key: &T::Key) -> Option<usize> {
        let mut runs = self.runs(rows).into_iter();
        runs.find_map(|run| Some(run.start + rows[run].binary_search_by_key(key, T::sort_key).ok()?))
    }

    /// The index of a row that is not loose. It holds until the next edit.
    #[inline]
    pub(crate) fn find(&self, rows: &[T], key: &T::Key) -> Option<usize> {
        self.place(rows, key).filter(|index| !rows[*index].is_struck())
    }

    /// Adds a row whose key the table has never had, and leaves it loose.
    pub(crate) fn push(&mut self, rows: &mut Vec<T>, row: T) {
        rows.push(row);
        self.loose += 1;
    }

    /// The same in a table with no loose rows, and puts it in order.
    pub(crate) fn insert(&mut self, rows: &mut Vec<T>, row: T) {
        self.push(rows, row);
        self.take_in(rows);
    }

    /// Moves the loose rows, which are sorted, to the short run.
    #[inline(never)]
    fn take_in(&mut self, rows: &mut Vec<T>) {
        let [_, recent] = self.runs(rows);
        self.join(&mut rows[recent.start..], recent.len());
        (self.recent, self.loose) = (rows.len() - recent.start, 0);
        // At this length, keeping the short run sorted costs as much as merging it does.
        if self.recent > 2 * rows.len().isqrt() {
            self.rewrite(rows);
        }
    }

    fn join(&mut self, runs: &mut [T], second: usize) {
        self.spare.clear();
        self.spare.extend_from_slice(&runs[second..]);
        merge(runs, &self.spare);
    }

    /// Leaves one sorted run, and the loose rows.
    #[inline]
    pub(crate) fn settle(&mut self, rows: &mut Vec<T>) {
        if self.recent | self.struck != 0 {
            self.rewrite(rows);
        }
    }

    #[inline(never)]
    fn rewrite(&mut self, rows: &mut Vec<T>) {
        if std::mem::take(&mut self.struck) > 0 {
            let [_, recent] = self.runs(rows);
            self.recent = rows[recent].iter().filter(|row| !row.is_struck()).count();
            work::count(rows.len() - self.first_struck);
            rows.extract_if(self.first_struck.., |row| row.is_struck()).for_each(drop);
        }
        let [_, recent] = self.runs(rows);
        self.join(&mut rows[..recent.end], recent.start);
        self.recent = 0;
    }
}

impl Draft<EmitterState> {
    /// Adds a row that the table lacks, and perhaps leaves it loose.
    pub(crate) fn put(&mut self, rows: &mut Vec<EmitterState>, row: EmitterState) {
        match self.place(rows, &row.key()) {
            Some(index) => self.struck -= usize::from(std::mem::replace(&mut rows[index], row).is_struck()),
            None => self.push(rows, row),
        }
    }

    /// Puts the loose rows in order.
    pub(crate) fn order(&mut self, rows: &mut Vec<EmitterState>) {
        let [_, recent] = self.runs(rows);
        rows[recent.end..].sort_unstable_by_key(EmitterState::key);
        self.take_in(rows);
    }

    /// Takes a row out, if it is there and not loose.
    pub(crate) fn take(&mut self, rows: &mut [EmitterState], key: &(ActorId, DefId)) -> Option<EmitterState> {
        let (index, [settled, _]) = (self.find(rows, key)?, self.runs(rows));
        let (row, first) = (rows[index], if self.struck == 0 { settled.end } else { self.first_struck });
        rows[index].flags |= STRUCK;
        (self.struck, self.first_struck) = (self.struck + 1, first.min(index));
        Some(row)
    }

    /// The indices of an actor's rows that are not loose.
    pub(crate) fn of(&self, rows: &[EmitterState], actor: ActorId) -> impl Iterator<Item = usize> {
        self.runs(rows).into_iter().flat_map(move |run| {
            let first = run.start + rows[run.clone()].partition_point(|held| held.equipment.actor < actor);
            let own = (first..run.end).take_while(move |index| rows[*index].equipment.actor == actor);
            own.filter(|index| !rows[*index].is_struck())
        })
    }
}

/// Those of all the tables that scripts and modifiers edit.
#[derive(Debug, Default)]
pub(crate) struct Drafts {
    pub(crate) emitters: Draft<EmitterState>,
    pub(crate) holstered: Draft<EmitterState>,
    pub(crate) glides: Draft<Glide>,
    pub(crate) marks: Draft<Mark>,
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;
    use crate::base::random::Rng;
    use crate::model::rows::Equipment;

    #[test]
    fn a_draft_holds_what_a_map_would() {
        let (mut draft, mut rows, mut map, mut rng) =
            (Draft::default(), Vec::new(), BTreeMap::new(), Rng::new(1));
        for wait in 0..5000 {
            let (actor, emitter) =
                (ActorId { bits: rng.int(1, 80) as u64 }, DefId { bits: rng.int(1, 4) as u32 });
            let row = EmitterState::new(Equipment { actor, emitter, ..Equipment::default() }, wait);
            let taken = draft.take(&mut rows, &row.key());
            assert_eq!(taken, map.remove(&row.key()));
            if taken.is_none() || wait % 3 == 0 {
                draft.put(&mut rows, row);
                draft.order(&mut rows);
                map.insert(row.key(), row);
            }
            assert_eq!(draft.count(&rows), map.len());
            assert_eq!(draft.of(&rows, actor).count(), map.keys().filter(|key| key.0 == actor).count());
            if wait % 300 == 299 {
                draft.settle(&mut rows);
                assert!(rows.iter().eq(map.values()));
            }
        }
    }
}
