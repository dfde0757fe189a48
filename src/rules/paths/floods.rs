//! The fields that have been built or begun, found by a hash of their plans. So a rollback finds those that it
//! needs, and fields whose plans are the same are built once.

use glam::IVec2;
use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::flood::Flood;
use crate::base::limits::MAX_FLOW_FIELDS;
use crate::state::State;
use crate::state::patch::PATCH_CELLS;
use crate::state::paths::Planned;

/// The least cells that a tick builds of each field that needs more.
const LEAST_PORTION: u32 = 512;

/// How many ticks before it is due a field should be ready.
const EARLY: u32 = 2;

#[derive(Debug, Default)]
struct Kept {
    key: u64,
    flood: Flood,
    /// When it was last bound, as a count of bindings.
    bound: u64,
    /// The cells that followers stood in, and that it is yet to reach.
    wanted: Vec<IVec2>,
    /// Whether followers have told it where they stand.
    is_told: bool,
    /// At least the cells that it can come to.
    size: u32,
    /// The last tick in which it was built on.
    built_at: u64,
}

#[derive(Debug, Default)]
pub(super) struct Floods {
    kept: Vec<Kept>,
    /// For each field, those of its two plans.
    bindings: Vec<[usize; 2]>,
    count: u64,
    /// The revision of the fields that it is bound to.
    seen: Option<u64>,
}

fn key_of(plan: &Planned, leads_away: bool) -> u64 {
    let start = xxh3_64_with_seed(bytemuck::bytes_of(&plan.window), leads_away.into());
    let patches = plan.numbers.iter().map(|number| plan.patches[*number as usize].digest());
    let sources = plan
        .sources
        .iter()
        .flat_map(|it| [bytemuck::cast(it.cell), bytemuck::cast([it.is_linked, it.is_plain])]);
    patches.chain(sources).fold(start, |key, part: u64| xxh3_64_with_seed(&part.to_le_bytes(), key))
}

impl Floods {
    /// Catches up with the state's fields.
    pub(super) fn bind(&mut self, state: &State) {
        if self.seen.replace(state.revisions.fields) == Some(state.revisions.fields) {
            return;
        }
        let (paths, mut keys) = (&state.paths, [[0; 2]; MAX_FLOW_FIELDS as usize]);
        self.count += 1;
        for (index, (field, keys)) in paths.fields.iter().zip(&mut keys).enumerate() {
            *keys = [0, 1].map(|which| key_of(&paths.planned(index, which), field.errand.goal.away != 0));
            self.kept
                .iter_mut()
                .filter(|kept| keys.contains(&kept.key))
                .for_each(|kept| kept.bound = self.count);
        }
        // Beside its two, each field keeps the one before, for a rollback.
        let most = 3 * paths.fields.len();
        self.kept.sort_unstable_by_key(|kept| std::cmp::Reverse(kept.bound));
        self.kept.truncate(most);
        self.bindings.clear();
        for (index, (field, keys)) in paths.fields.iter().zip(keys).enumerate() {
            let find = |which: usize| {
                self.find(keys[which], most, &paths.planned(index, which), field.errand.goal.away != 0)
            };
            let binding = [0, 1].map(find);
            self.bindings.push(binding);
        }
    }

    fn find(&mut self, key: u64, most: usize, plan: &Planned, leads_away: bool) -> usize {
        if let Some(index) = self.kept.iter().position(|kept| kept.key == key) {
            return index;
        }
        if self.kept.len() < most {
            self.kept.push(Kept::default());
        }
        let index = (0..self.kept.len()).min_by_key(|index| self.kept[*index].bound).unwrap_or(0);
        let kept = &mut self.kept[index];
        kept.flood.begin(plan, leads_away);
        kept.wanted.clear();
        let open = plan.numbers.iter().map(|number| plan.patches[*number as usize].open());
        let size = if leads_away { 32 * PATCH_CELLS as u32 } else { open.sum() };
        (kept.key, kept.bound, kept.is_told, kept.size) = (key, self.count, false, size);
        index
    }

    /// The one that a field's followers steer by.
    #[inline(always)]
    pub(super) fn current(&mut self, field: usize) -> &mut Flood {
        &mut self.kept[self.bindings[field][0]].flood
    }

    /// The same, and the list for `want` if that is open.
    pub(super) fn followed(&mut self, field: usize) -> (&mut Flood, Option<&mut Vec<IVec2>>) {
        let [now, next] = self.bindings[field];
        if now == next {
            // Its followers read all that they want of it.
            return (&mut self.kept[now].flood, None);
        }
        let (low, high) = self.kept.split_at_mut(now.max(next));
        let (now, next) =
            if now < next { (&mut low[now], &mut high[0]) } else { (&mut high[0], &mut low[next]) };
        (&mut now.flood, (!next.is_told).then_some(&mut next.wanted))
    }

    /// Notes that a follower stands in a cell, which the field's next flood must come to.
    #[inline(always)]
    pub(super) fn want(&mut self, field: usize, cell: IVec2) {
        self.followed(field).1.into_iter().for_each(|wanted| wanted.push(cell));
    }

    /// Builds a portion of each field's next flood, so that it is ready in `ticks_left` more ticks.
    pub(super) fn build(&mut self, state: &State, ticks_left: u32) {
        for (field, [now, next]) in self.bindings.iter().enumerate() {
            let before = self.kept[*now].flood.work;
            let (kept, plan) = (&mut self.kept[*next], state.paths.planned(field, 1));
            kept.is_told |= !kept.wanted.is_empty();
            if std::mem::replace(&mut kept.built_at, state.now()) == state.now() {
                continue;
            }
            // It expects to take about as much as the last one did, and aims to be early in case it takes more.
            let (expected, done) = (before.saturating_add(before / 8), kept.flood.work);
            let portion = match done < expected {
                true => (expected - done) / (ticks_left.saturating_sub(EARLY) + 1),
                false => kept.size.saturating_sub(done).max(kept.size / 4) / (ticks_left + 1),
            };
            let limit = kept.flood.work.saturating_add(portion.max(LEAST_PORTION));
            while kept
                .wanted
                .pop_if(|cell| kept.flood.known(*cell).is_some() || kept.flood.reach(&plan, *cell, limit))
                .is_some()
            {}
        }
    }
}
