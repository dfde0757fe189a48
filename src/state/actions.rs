//! The queue of what hits and deaths set off, which waits for the end of the stage that they happen in.

use glam::Vec2;

use super::things::Blame;
use crate::base::limits::MAX_ACTIONS;
use crate::base::{ActorId, DefId};

/// Where the actor that an area is attached to stands and faces.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Anchor {
    pub(crate) position: Vec2,
    pub(crate) facing: Vec2,
}

/// A projectile's impact area, as things stood at the hit.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Impact {
    /// Its weapon is the area's archetype.
    pub(crate) blame: Blame,
    pub(crate) position: Vec2,
    pub(crate) direction: Vec2,
    pub(crate) team: u32,
    pub(crate) anchor: Option<Anchor>,
}

/// Each holds copies of what it needs, since its cause may be gone by the time that it runs.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Action {
    Impact(Impact),
    /// A pickup, or one from a pool, falls at a point.
    Drop(DefId, Vec2),
    /// An actor goes on to its next phase.
    NextPhase(ActorId),
}

/// Actions in the order that they were set off. It is empty between commands, and so is never saved.
#[derive(Debug, Default)]
pub(crate) struct Actions {
    /// Those that have run stay until all have, so the limit also ends a chain of actions that add others.
    list: Vec<Action>,
    done: usize,
    shed: u32,
}

impl Actions {
    /// Adds an action, or past the limit, counts it as shed.
    #[inline]
    pub(crate) fn push(&mut self, action: Action) {
        if self.list.len() < MAX_ACTIONS as usize {
            self.list.push(action);
        } else {
            self.shed = self.shed.saturating_add(1);
        }
    }

    /// The oldest that has not run.
    pub(crate) fn next(&mut self) -> Option<Action> {
        self.list.get(self.done).copied().inspect(|_| self.done += 1)
    }

    /// Forgets them all, and says how many were shed.
    pub(crate) fn clear(&mut self) -> u32 {
        self.list.clear();
        self.done = 0;
        std::mem::take(&mut self.shed)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_chain_of_actions_that_each_add_another_ends_at_the_limit() {
        let (mut actions, mut runs) = (Actions::default(), 0);
        actions.push(Action::NextPhase(ActorId::default()));
        while let Some(action) = actions.next() {
            runs += 1;
            actions.push(action);
        }
        assert_eq!((runs, actions.clear(), actions.clear()), (MAX_ACTIONS, 1, 0));
    }
}
