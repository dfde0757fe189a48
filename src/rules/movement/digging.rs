//! Moves actors out of terrain that was put on them, or that the host put them in. It changes no velocity.

use glam::Vec2;

use crate::base::{ActorId, work};
use crate::model::defs::{ActorFlags, MotionKind};
use crate::model::rows::{Room, RoomStateKind};
use crate::rules::lookup::Lookup;
use crate::rules::lookup::roster::{SLEEPING, each_squad};
use crate::state::{Mover, Revisions, State};

/// Where an actor is just clear of terrain, if it is not and can be.
#[inline(never)]
pub(super) fn way_out(state: &State, lookup: &Lookup, mover: &Mover) -> Option<Vec2> {
    // A room would put back, or remove, one who was dug out of it.
    let keeps = |room: &&Room| {
        (mover.is(ActorFlags::PLAYER) || room.state == RoomStateKind::CLOSING)
            && room.contains(mover.position)
    };
    let room = state.room().filter(keeps).copied().unwrap_or_else(|| state.fence());
    lookup.way_out(state, (mover.position, mover.radius), mover.gait(), &room)
}

/// Moves the actor in a row just clear, and says whether it was buried and had somewhere to go.
#[inline]
pub(crate) fn dig_out(state: &mut State, lookup: &Lookup, row: usize) -> bool {
    let mover = &state.actors.rows[row];
    let spot = is_buried(state, lookup, mover).then(|| way_out(state, lookup, mover)).flatten();
    spot.inspect(|spot| state.teleport(row, *spot)).is_some()
}

/// Digs out sleepers, in the ticks after they or the ground have changed. Looking at any other time would move
/// nobody, so what this remembers never shows.
#[derive(Debug, Default)]
pub(super) struct Sleepers {
    /// The counts of the changes that can bury one, when it last looked.
    burials: Option<[u64; 3]>,
    /// Those who had nowhere to go, and what else could change that.
    stuck: Vec<ActorId>,
    openings: (u64, Room),
}

impl Sleepers {
    pub(super) fn dig_out(&mut self, state: &mut State, lookup: &Lookup) {
        let burials =
            |counts: &Revisions| Some([counts.terrain, counts.barriers, counts.sleepers - counts.departures]);
        let (roster, openings) = (&lookup.roster, (state.revisions.breaks, state.globals.room));
        if self.burials != burials(&state.revisions) {
            self.stuck.clear();
            let rows = each_squad(roster.present & SLEEPING).flat_map(|squad| &roster.members[squad]);
            let movers = rows.map(|row| &state.actors.rows[*row as usize]).inspect(|_| work::count(1));
            self.stuck.extend(movers.filter(|mover| is_buried(state, lookup, mover)).map(|mover| mover.id));
        } else if self.openings == openings {
            return;
        }
        self.stuck.retain(|id| {
            let row = state.actors.find(*id).filter(|row| state.actors.rows[*row].is(ActorFlags::ASLEEP));
            row.is_some_and(|row| !dig_out(state, lookup, row))
        });
        (self.burials, self.openings) = (burials(&state.revisions), openings);
    }
}

/// Whether an actor is in terrain, and it is not the host's job to move it.
#[inline]
fn is_buried(state: &State, lookup: &Lookup, mover: &Mover) -> bool {
    mover.motion() != MotionKind::HOST
        && lookup.may_block(state, mover.gait())
        && lookup.overlap(state, mover.position, mover.radius, mover.gait()).is_some()
}
