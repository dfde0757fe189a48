//! Moves actors out of terrain that was put on them, or that the host put them in. It changes no velocity.

use glam::Vec2;

use crate::model::defs::{ActorFlags, MotionKind};
use crate::model::rows::{Room, RoomStateKind};
use crate::rules::lookup::Lookup;
use crate::rules::lookup::roster::{SLEEPING, each_squad};
use crate::state::{Mover, Revisions, State};

/// Where an actor is just clear of terrain, if it is not and can be.
#[inline(never)]
pub(crate) fn way_out(state: &State, lookup: &Lookup, mover: &Mover) -> Option<Vec2> {
    // A room would put back, or remove, one who was dug out of it.
    let keeps = |room: &&Room| {
        (mover.is(ActorFlags::PLAYER) || room.state == RoomStateKind::CLOSING)
            && room.contains(mover.position)
    };
    let room = state.room().filter(keeps).copied().unwrap_or_else(|| state.fence());
    lookup.way_out(state, (mover.position, mover.radius), mover.gait(), &room)
}

/// Digs out each body. Between two pieces of terrain, the pushes of the physics engine would cancel.
pub(super) fn bodies(state: &mut State, lookup: &Lookup) {
    for row in lookup.roster.others.iter().map(|row| *row as usize) {
        let mover = &state.actors.rows[row];
        if mover.motion() == MotionKind::BODY
            && lookup.may_block(state, mover.gait())
            && let Some(spot) = way_out(state, lookup, mover)
        {
            state.teleport(row, spot);
        }
    }
}

/// Digs out sleepers, in the ticks after they or the ground have changed. Looking at any other time would move
/// nobody, so what this remembers never shows.
#[derive(Debug, Default)]
pub(super) struct Sleepers {
    /// The counts of the changes that can bury one, when it last looked.
    burials: Option<[u64; 3]>,
    /// The rows of those who had nowhere to go, and what else could change that.
    stuck: Vec<u32>,
    openings: (u64, Room),
}

impl Sleepers {
    pub(super) fn dig_out(&mut self, state: &mut State, lookup: &Lookup) {
        let burials = |counts: &Revisions| Some([counts.terrain, counts.barriers, counts.sleepers]);
        let (roster, openings) = (&lookup.roster, (state.revisions.breaks, state.globals.room));
        if self.burials != burials(&state.revisions) {
            self.stuck.clear();
            let rows = each_squad(roster.present & SLEEPING).flat_map(|squad| &roster.members[squad]);
            self.stuck
                .extend(rows.filter(|row| is_buried(state, lookup, &state.actors.rows[**row as usize])));
        } else if self.openings == openings {
            return;
        }
        self.stuck.retain(|row| {
            let spot = way_out(state, lookup, &state.actors.rows[*row as usize]);
            spot.map(|spot| state.teleport(*row as usize, spot)).is_none()
        });
        (self.burials, self.openings) = (burials(&state.revisions), openings);
    }
}

/// Whether an actor is in terrain, and it is not the host's job to move it.
#[inline]
pub(crate) fn is_buried(state: &State, lookup: &Lookup, mover: &Mover) -> bool {
    mover.motion() != MotionKind::HOST
        && lookup.may_block(state, mover.gait())
        && lookup.overlap(state, mover.position, mover.radius, mover.gait()).is_some()
}
