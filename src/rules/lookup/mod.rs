//! Caches that say who and what is where. They are rebuilt from the state when it has changed, and
//! no answer depends on whether one happened to be built already.

pub(crate) mod actors;
pub(crate) mod grid;
mod queries;
mod roster;
pub(crate) mod sweeps;
pub(crate) mod terrain;

pub(crate) use roster::Roster;

use self::grid::{Grid, Item, item};
use crate::base::TerrainId;
use crate::base::math::vector::set_bits;
use crate::model::defs::TerrainKind;
use crate::state::{Revisions, State};

#[derive(Debug, Default)]
pub(crate) struct Lookup {
    seen: Revisions,
    pub(crate) roster: Roster,
    /// A grid of each team's actors, so that a search never wades through its own side.
    teams: [Grid; 32],
    /// The set of teams whose grids are up to date.
    fresh: u32,
    /// How often each team has been searched without its grid since that went stale.
    scans: [u8; 32],
    /// Terrain that blocks, or did until it broke.
    pub(crate) solids: Grid,
    /// The rows of hazard zones.
    pub(crate) hazards: Vec<u32>,
    /// The chunk index: pieces by chunk, in order.
    chunks: Vec<([i32; 2], TerrainId)>,
    items: Vec<Item>,
}

impl Lookup {
    /// Catches up with the state, apart from the teams' grids.
    #[inline]
    pub(crate) fn sync(&mut self, state: &State) {
        if self.seen != state.revisions {
            self.rebuild(state);
        }
    }

    fn rebuild(&mut self, state: &State) {
        let (now, seen) = (state.revisions, std::mem::replace(&mut self.seen, state.revisions));
        if now.roster != seen.roster {
            self.roster.rebuild(&state.actors.rows);
        }
        if (now.roster, now.positions) != (seen.roster, seen.positions) {
            (self.fresh, self.scans) = (0, [0; 32]);
        }
        if now.terrain == seen.terrain {
            return;
        }
        self.items.clear();
        self.hazards.clear();
        self.chunks.clear();
        for (row, solid) in state.terrain.rows.iter().enumerate() {
            match solid.kind {
                TerrainKind::HAZARD => self.hazards.push(row as u32),
                _ => self.items.push(item(solid.shape.center, solid.shape.reach, row as f32)),
            }
            if solid.kind == TerrainKind::PIECE {
                self.chunks.push((solid.chunk, solid.id));
            }
        }
        self.chunks.sort_unstable();
        self.solids.build(&self.items);
    }

    /// Brings the grids of a set of teams up to date.
    #[inline]
    pub(crate) fn index(&mut self, state: &State, teams: u32) {
        let stale = teams & self.roster.present & !self.fresh;
        if stale != 0 {
            self.build_teams(state, stale);
        }
    }

    fn build_teams(&mut self, state: &State, teams: u32) {
        let movers = &state.actors.rows;
        for team in set_bits(teams) {
            let circle =
                |row: &u32| item(movers[*row as usize].position, movers[*row as usize].radius, *row as f32);
            self.items.clear();
            self.items.extend(self.roster.members[team].iter().map(circle));
            self.teams[team].build(&self.items);
        }
        self.fresh |= teams;
    }

    /// Notes a search of some teams. A few are cheaper without a grid, and many are not.
    #[inline]
    pub(crate) fn expect_search(&mut self, state: &State, teams: u32) {
        for team in set_bits(teams & self.roster.present & !self.fresh) {
            self.scans[team] += 1;
            if self.scans[team] > 3 {
                self.build_teams(state, 1 << team);
            }
        }
    }

    /// Whether a reader can search a set of teams without changing anything here.
    pub(crate) fn is_ready(&self, state: &State, teams: u32) -> bool {
        self.seen == state.revisions && teams & self.roster.present & !self.fresh == 0
    }

    pub(crate) fn chunk(&self, chunk: [i32; 2]) -> impl Iterator<Item = TerrainId> + Clone {
        let first = self.chunks.partition_point(|entry| entry.0 < chunk);
        self.chunks[first..].iter().take_while(move |entry| entry.0 == chunk).map(|entry| entry.1)
    }
}
