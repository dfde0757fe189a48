//! Whom each actor has summoned.

use crate::base::id::Id;
use crate::base::work;
use crate::rules::lookup::Lookup;
use crate::rules::lookup::roster::each_squad;
use crate::state::State;

/// A cache, which holds until the roster changes.
#[derive(Debug, Default)]
pub(super) struct Broods {
    /// The revision and the length of the roster that it is for.
    seen: Option<(u64, usize)>,
    /// The slot of a summoner, and then the row of one that it has summoned. Sorted.
    pairs: Vec<u64>,
}

impl Broods {
    /// The rows in the roster of at least all those that the actor with a slot has summoned.
    pub(super) fn of(&mut self, state: &State, lookup: &Lookup, slot: usize) -> impl Iterator<Item = usize> {
        let listed = each_squad(lookup.roster.present).map(|squad| lookup.roster.members[squad].len()).sum();
        let now = Some((state.revisions.reshuffles(), listed));
        if std::mem::replace(&mut self.seen, now) != now {
            work::count(listed);
            self.pairs.clear();
            let minds = (0..).zip(state.actors.extras.iter().take(listed));
            let summoned = minds.filter(|(_, mind)| !mind.parent.is_null());
            self.pairs.extend(summoned.map(|(row, mind)| (mind.parent.slot() as u64) << 32 | row));
            self.pairs.sort_unstable();
        }
        let slot = slot as u64;
        let later = self.pairs[self.pairs.partition_point(|pair| pair >> 32 < slot)..].iter();
        later.take_while(move |pair| *pair >> 32 == slot).map(|pair| *pair as u32 as usize)
    }
}
