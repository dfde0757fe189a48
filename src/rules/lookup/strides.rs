//! The actors whose moves in this tick are long enough for a hit to follow them.

use glam::Vec2;

use super::grid::{Grid, Item, item};
use crate::base::ActorId;
use crate::model::defs::MotionKind;
use crate::state::State;

/// One in a crowd that moves no more than this many radii counts as standing where it ends.
pub(crate) const SHUFFLE: f32 = 0.5;

/// The move that an actor has made in this tick, or with the host since the last. One that the speed limit rules out
/// is a jump, and gives zero.
#[inline]
pub(crate) fn last_move(state: &State, row: usize) -> Vec2 {
    let step = state.actors.rows[row].position - state.actors.looks[row].previous;
    let most = 1.01 * state.scale().max_speed() * state.dt();
    if step.length_squared() <= most * most { step } else { Vec2::ZERO }
}

/// That move, or zero if hits take no account of it.
#[inline]
fn stride(state: &State, row: usize) -> Vec2 {
    let (mover, step) = (&state.actors.rows[row], last_move(state, row));
    let least = if mover.motion() == MotionKind::CROWD { SHUFFLE * mover.radius } else { 0.0 };
    if step.length_squared() > least * least { step } else { Vec2::ZERO }
}

/// Nothing in it lasts from one tick to the next.
#[derive(Debug, Default)]
pub(crate) struct Strides {
    /// Those of the crowd who may have a stride. An id outlasts the removals that come before any hit.
    pub(crate) hasty: Vec<ActorId>,
    /// Of all who have one, in order.
    rows: Vec<u32>,
    /// The circle round each one's stride, with its row.
    pub(crate) grid: Grid,
    /// The set of their teams.
    pub(crate) teams: u32,
    /// The revisions of the roster and of positions that the rows are for.
    seen: [u64; 2],
}

impl Strides {
    /// `others` are the rows of bodies, and of actors that the host moves. `items` is working memory.
    pub(crate) fn gather(&mut self, state: &State, others: &[u32], items: &mut Vec<Item>) {
        self.seen = [state.revisions.roster, state.revisions.positions];
        self.rows.clear();
        self.rows.extend(self.hasty.iter().filter_map(|id| state.actors.find(*id)).map(|row| row as u32));
        self.rows.extend(others);
        self.rows.retain(|row| stride(state, *row as usize) != Vec2::ZERO);
        self.rows.sort_unstable();
        self.rows.dedup();
        items.clear();
        self.teams = 0;
        for &row in &self.rows {
            let (mover, step) = (&state.actors.rows[row as usize], stride(state, row as usize));
            items.push(item(
                mover.position - 0.5 * step,
                1.001 * (mover.radius + 0.5 * step.length()),
                row as f32,
            ));
            self.teams |= 1 << mover.team;
        }
        self.grid.build(items);
    }

    /// Catches up, for their last use in a tick, with actors that triggers have removed or moved.
    pub(crate) fn finish(&mut self, state: &State, others: &[u32], items: &mut Vec<Item>) {
        if self.seen != [state.revisions.roster, state.revisions.positions] {
            self.gather(state, others, items);
        }
        self.hasty.clear();
    }

    /// The stride of the actor in a row, or zero.
    #[inline]
    pub(crate) fn of(&self, state: &State, row: usize) -> Vec2 {
        if self.rows.binary_search(&(row as u32)).is_ok() { last_move(state, row) } else { Vec2::ZERO }
    }
}
