//! Caches that say who and what is where. They catch up with the state when it has changed, and
//! no answer depends on whether one happened to be built already.

pub(crate) mod actors;
mod buckets;
pub(crate) mod charts;
pub(crate) mod clearing;
mod exits;
pub(crate) mod grid;
pub(crate) mod haunts;
pub(crate) mod index;
mod march;
pub(crate) mod nearest;
pub(crate) mod planes;
mod queries;
pub(crate) mod roster;
pub(crate) mod slide;
pub(crate) mod strides;
pub(crate) mod sweeps;
pub(crate) mod targets;
pub(crate) mod terrain;
pub(crate) mod tiles;

use std::sync::Mutex;

use self::charts::atlas::Atlas;
use self::grid::{Grid, Item, item};
use self::index::TerrainIndex;
use self::roster::{Roster, SLEEPING, SQUADS, each_squad};
use self::tiles::Frame;
use crate::base::ActorId;
use crate::state::{Revisions, State};

/// A possible target: the bits of a squared distance, an id and a row. It sorts nearest first.
type Candidate = (u32, ActorId, u32);

#[derive(Debug)]
pub(crate) struct Lookup {
    /// `None` until it has seen a state.
    seen: Option<Revisions>,
    pub(crate) roster: Roster,
    /// A grid of each squad, so that a search never wades through its own side, and sleepers' outlast a tick.
    /// It is boxed because a new world is moved several times, on a stack that may be small.
    squads: Box<[Grid; SQUADS]>,
    /// The set of squads whose grids are up to date.
    fresh: u64,
    /// How often each squad has been searched without its grid since that went stale.
    scans: [u8; SQUADS],
    /// The circles in which a player wakes a sleeper.
    pub(crate) alarms: Grid,
    pub(crate) terrain: TerrainIndex,
    pub(crate) frame: Frame,
    /// Behind a lock because it is filled in as it is read.
    atlas: Mutex<Atlas>,
    /// Boxed for the same reason as the squads.
    pub(crate) strides: Box<strides::Strides>,
    /// Working memory.
    pub(crate) items: Vec<Item>,
    candidates: Vec<Candidate>,
}

impl Default for Lookup {
    fn default() -> Self {
        let (seen, roster, fresh, alarms, terrain, frame, atlas, strides, items, candidates) =
            Default::default();
        let (squads, scans) = (Box::new(std::array::from_fn(|_| Grid::default())), [0; SQUADS]);
        Self { seen, roster, squads, fresh, scans, alarms, terrain, frame, atlas, strides, items, candidates }
    }
}

impl Lookup {
    /// Catches up with the state, apart from the squads' grids.
    #[inline]
    pub(crate) fn sync(&mut self, state: &State) {
        if self.seen != Some(state.revisions) {
            self.catch_up(state);
        }
    }

    fn catch_up(&mut self, state: &State) {
        let seen = self.seen.replace(state.revisions);
        let changed =
            |count: fn(&Revisions) -> u64| seen.as_ref().map(count) != Some(count(&state.revisions));
        if changed(Revisions::reshuffles) {
            self.roster.rebuild(&state.actors.rows);
        } else if changed(|counts| counts.arrivals) {
            self.roster.extend(&state.actors.rows);
        }
        if changed(|counts| counts.roster) || changed(|counts| counts.positions) {
            self.fresh &= SLEEPING;
            self.scans[..32].fill(0);
        }
        if changed(|counts| counts.sleepers) {
            self.fresh &= !SLEEPING;
            self.scans[32..].fill(0);
            self.build_alarms(state);
        }
        if changed(|counts| counts.terrain) {
            self.index_terrain(state);
        }
    }

    /// Catches up with the terrain alone, which spares a host's many small calls a pass over the actors.
    #[inline]
    pub(crate) fn sync_terrain(&mut self, state: &State) {
        match &mut self.seen {
            None => self.catch_up(state),
            Some(seen) if seen.terrain != state.revisions.terrain => {
                seen.terrain = state.revisions.terrain;
                self.index_terrain(state);
            }
            Some(_) => {}
        }
    }

    fn index_terrain(&mut self, state: &State) {
        self.terrain.update(&state.terrain.rows, state.scale().0);
        self.frame = Frame::of(state);
    }

    fn build_alarms(&mut self, state: &State) {
        self.items.clear();
        let (actors, archetypes) = (&state.actors, &state.catalog.tables.actors);
        if self.roster.present & SLEEPING != 0 && archetypes.iter().any(|it| it.def.wake_distance > 0.0) {
            for &row in
                each_squad(self.roster.present & SLEEPING).flat_map(|squad| &self.roster.members[squad])
            {
                let distance = archetypes[actors.vitals[row as usize].archetype].def.wake_distance;
                // A grid's cells go by its circles, and so can't be as small as any distance.
                let circle =
                    item(actors.rows[row as usize].position, distance.max(state.length(1.0)), row as f32);
                self.items.extend((distance > 0.0).then_some(circle));
            }
        }
        self.alarms.build(&self.items);
    }

    /// Brings the grids of a set of teams up to date.
    #[inline]
    pub(crate) fn index(&mut self, state: &State, teams: u32) {
        self.index_squads(state, self.roster.squads(teams));
    }

    #[inline]
    pub(crate) fn index_squads(&mut self, state: &State, squads: u64) {
        let stale = squads & !self.fresh;
        if stale != 0 {
            self.build_squads(state, stale);
        }
    }

    fn build_squads(&mut self, state: &State, squads: u64) {
        let movers = &state.actors.rows;
        for squad in each_squad(squads) {
            let circle =
                |row: &u32| item(movers[*row as usize].position, movers[*row as usize].radius, *row as f32);
            self.items.clear();
            self.items.extend(self.roster.members[squad].iter().map(circle));
            self.squads[squad].build(&self.items);
        }
        self.fresh |= squads;
    }

    /// Swaps a grid with that of the largest squad that is awake, whose own is of no use while the crowd moves. Sharing
    /// the memory keeps it in the cache.
    pub(crate) fn swap_grid(&mut self, grid: &mut Grid) {
        let squads = each_squad(self.roster.present & !SLEEPING);
        let squad = squads.max_by_key(|squad| self.roster.members[*squad].len()).unwrap_or(0);
        std::mem::swap(grid, &mut self.squads[squad]);
        self.fresh &= !(1 << squad);
    }

    /// Notes a search of some squads. A few are cheaper without a grid, and many are not.
    #[inline]
    pub(crate) fn expect_search(&mut self, state: &State, squads: u64) {
        for squad in each_squad(squads & !self.fresh) {
            self.scans[squad] += 1;
            if self.scans[squad] > 3 {
                self.build_squads(state, 1 << squad);
            }
        }
    }

    /// Whether a reader can search a set of teams without changing anything here.
    pub(crate) fn is_ready(&self, state: &State, teams: u32) -> bool {
        self.seen == Some(state.revisions) && self.roster.squads(teams) & !self.fresh == 0
    }
}
