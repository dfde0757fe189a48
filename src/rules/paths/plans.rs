//! Makes a field's plan from the world as it is: where its targets are, and the patches round them.

use std::collections::HashMap;
use std::sync::Arc;

use foldhash::fast::FixedState;
use glam::{IVec2, Vec2};

use super::flood::HORIZON;
use crate::base::ActorId;
use crate::rules::lookup::charts::atlas::Atlas;
use crate::rules::lookup::charts::ground::Ground;
use crate::rules::lookup::roster::each_squad;
use crate::state::patch::Patch;
use crate::state::paths::{Generation, Goal, MOST_SOURCES, Plan, Source};

/// The most patches in the windows of all fields, which bounds their memory. The largest window has fewer.
const MOST_PATCHES: usize = 17_000;

/// Working memory.
#[derive(Debug, Default)]
pub(super) struct Planner {
    /// The patches that the plans so far refer to.
    pub(super) patches: Vec<Arc<Patch>>,
    /// Their numbers, by their hashes.
    numbers: HashMap<u64, u32, FixedState>,
    sources: Vec<Source>,
}

/// Visits the id and the position of each target of a goal.
fn each_target(ground: &Ground, goal: Goal, offset: Vec2, mut visit: impl FnMut(u64, Vec2)) {
    let (state, roster) = (ground.state, &ground.lookup.roster);
    let mut visit_row = |row: usize| visit(state.actors.rows[row].id.bits, state.actors.rows[row].position);
    match goal.kind {
        Goal::TEAMS => {
            let rows = each_squad(roster.squads(goal.bits as u32)).flat_map(|squad| &roster.members[squad]);
            rows.map(|row| *row as usize)
                .filter(|row| state.actors.rows[*row].is_alive())
                .for_each(visit_row);
        }
        Goal::ACTOR => state.actors.living(ActorId { bits: goal.bits }).into_iter().for_each(&mut visit_row),
        Goal::PICKUPS => {
            let loose = state.pickups.rows.iter().filter(|pickup| pickup.collector.is_null());
            loose.for_each(|pickup| visit(pickup.id.bits, pickup.position));
        }
        _ => {
            let (cell, most): (IVec2, _) =
                (bytemuck::cast(goal.bits), Vec2::splat(state.scale().max_coordinate()));
            // Shifts of the origin may have left it far behind.
            if cell == cell.clamp(ground.lattice.cell(-most), ground.lattice.cell(most)) {
                visit(0, ground.lattice.middle(cell) + offset);
            }
        }
    }
}

impl Planner {
    pub(super) fn clear(&mut self) {
        self.patches.clear();
        self.numbers.clear();
    }

    /// A patch's number among `patches`, which it is added to if none there is the same.
    pub(super) fn number(&mut self, patch: &Arc<Patch>) -> u32 {
        *self.numbers.entry(patch.digest()).or_insert_with(|| {
            self.patches.push(Arc::clone(patch));
            self.patches.len() as u32 - 1
        })
    }

    /// Appends a plan's lists to a generation's. `followers` is the box of their cells. With no target or no room,
    /// there is none.
    pub(super) fn plan(
        &mut self,
        (atlas, ground): (&mut Atlas, &Ground),
        (goal, offset): (Goal, Vec2),
        followers: Option<[IVec2; 2]>,
        lists: &mut Generation,
    ) -> Option<Plan> {
        self.sources.clear();
        each_target(ground, goal, offset, |id, position| {
            let (home, mut node_at) = (ground.lattice.cell(position), |cell| atlas.node(ground, cell));
            let anchor = ground.anchor((position, 0.0), ground.corner_rings(), &mut node_at);
            let is_plain = anchor == Some(home) && !node_at(home).is_cut();
            let (is_linked, is_plain) = (anchor.is_some().into(), is_plain.into());
            self.sources.push(Source { id, cell: anchor.unwrap_or(home), is_linked, is_plain });
        });
        self.sources
            .sort_unstable_by_key(|source| (source.cell.y, source.cell.x, 1 - source.is_linked, source.id));
        self.sources.dedup_by_key(|source| source.cell);
        self.sources.truncate(MOST_SOURCES);
        let targets = self
            .sources
            .iter()
            .map(|source| [source.cell; 2])
            .reduce(|a, b| [a[0].min(b[0]), a[1].max(b[1])])?;
        let room = if goal.away != 0 { HORIZON as i32 } else { 0 };
        let [low, high] = followers.unwrap_or(targets);
        let window = atlas.window(ground, targets, [low.min(targets[0] - room), high.max(targets[1] + room)]);
        if lists.patches.len() + window.len() > MOST_PATCHES {
            return None;
        }
        for source in self.sources.iter_mut().filter(|source| !window.holds(source.cell)) {
            *source = Source { id: source.id, cell: window.nearest(source.cell), ..Source::default() };
        }
        let (first_patch, first_source) = (lists.patches.len() as u32, lists.sources.len() as u32);
        lists.sources.extend(&self.sources);
        for place in window.places() {
            lists.patches.push(self.number(atlas.patch(ground, place)));
        }
        Some(Plan { window, first_patch, first_source, sources: self.sources.len() as u32, reserved: 0 })
    }
}
