//! The queue of what hits and deaths set off, which waits for the end of the stage that they happen in.

use glam::Vec2;

use super::builds::Giver;
use super::drafts::Drafts;
use super::powers::PowerId;
use super::strands::Context;
use super::things::Blame;
use crate::base::limits::MAX_STAGE_ACTIONS;
use crate::base::{ActorId, DefId};
use crate::model::defs::Fields;
use crate::model::programs::Hooks;
use crate::model::rows::CauseKind;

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
    pub(crate) power: PowerId,
}

/// Ranks of a modifier, or of one from a pool, for an actor. Negative ones are taken away.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Gift {
    pub(crate) actor: ActorId,
    pub(crate) modifier: DefId,
    pub(crate) ranks: i32,
    /// How long they last, or 0 for the modifier's own time.
    pub(crate) seconds: f32,
    pub(crate) giver: Giver,
}

impl Gift {
    /// One rank, which is the actor's own.
    pub(crate) fn new(actor: ActorId, modifier: DefId) -> Self {
        Self { actor, modifier, ranks: 1, seconds: 0.0, giver: Giver::default() }
    }
}

/// Something that triggers may be waiting for. With `Hooks::SCRIPT`, it is a call of the script `context.weapon`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Occasion {
    pub(crate) hook: Hooks,
    pub(crate) cause: CauseKind,
    /// The visit that its actor was on, if it happened to one.
    pub(crate) visit: u16,
    pub(crate) context: Context,
}

/// What a script hands on to all that the volley in hand makes.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Birth {
    /// The start and the end of a run of `Actions::words`.
    pub(crate) arguments: [u32; 2],
    /// The wave and the encounter that summoned actors join.
    pub(crate) family: Option<(DefId, DefId)>,
    /// The overrides that stats have reached already. With `COUNT`, they add no shots.
    pub(crate) exact: Fields,
}

/// Each holds copies of what it needs, since its cause may be gone by the time that it runs.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Action {
    Impact(Impact),
    /// A pickup, or one from a pool, falls at a point, with the luck of the one that earned it.
    Drop(DefId, Vec2, f32),
    Give(Gift),
    /// An actor that has appeared takes up what its archetype starts with.
    Outfit(ActorId),
    /// An actor takes up the modifiers of the one that has summoned it with a weapon.
    Inherit {
        heir: ActorId,
        summoner: ActorId,
        weapon: DefId,
    },
    /// The script of an actor's modifier begins, if that still has a token.
    Wield(ActorId, DefId, u32),
    /// An actor goes on to its next phase.
    NextPhase(ActorId),
    /// The behaviour of the thing with these bits begins: as it appears, or afresh.
    Start {
        own: u64,
        arguments: [u32; 2],
        is_new: bool,
    },
    /// An actor has entered a state, on this visit.
    Entry(ActorId, u16),
    /// The script of the emitter `def` begins. With a token, the emitter is its owner's and waits for it.
    Play(Context, Option<u32>),
    Occasion(Occasion),
}

/// Actions in the order that they were set off. It is empty between commands, and so is never saved.
#[derive(Debug, Default)]
pub(crate) struct Actions {
    /// Those that have run stay until all have, so the limit also ends a chain of actions that add others.
    list: Vec<(Action, u32)>,
    done: usize,
    shed: u32,
    /// How many actions have led to the one that is running, with that one.
    pub(crate) depth: u32,
    pub(crate) birth: Birth,
    /// The stats of the volley that is being fired or the hit that is being dealt. It is 0 between them.
    pub(crate) power: PowerId,
    pub(crate) words: Vec<f64>,
    /// The steps that scripts have taken in this command.
    pub(crate) steps: u32,
    /// Whether actors' clocks have yet to count this tick.
    pub(crate) are_clocks_behind: bool,
    /// Whether states have made or unmade flyers or ghosts. No action asks the roster for those, so it is told last.
    pub(crate) have_gaits_changed: bool,
    /// The edits to sorted tables, which are settled when the last action has run.
    pub(crate) drafts: Drafts,
}

impl Actions {
    /// Adds an action, or past the limit, counts it as shed.
    #[inline]
    pub(crate) fn push(&mut self, action: Action) {
        if self.list.len() < MAX_STAGE_ACTIONS as usize {
            self.list.push((action, self.depth + 1));
        } else {
            self.shed = self.shed.saturating_add(1);
        }
    }

    pub(crate) fn len(&self) -> usize {
        self.list.len()
    }

    /// Adds one for an actor that has appeared since there were `first`, so that it runs before that one's behaviour.
    pub(crate) fn push_before_start(&mut self, first: usize, action: Action) {
        self.push(action);
        if let [.., start @ (Action::Start { .. }, _), last] = &mut self.list[first..] {
            std::mem::swap(start, last);
        }
    }

    /// The oldest that has not run.
    #[inline]
    pub(crate) fn next(&mut self) -> Option<Action> {
        let (action, depth) = *self.list.get(self.done)?;
        (self.done, self.depth) = (self.done + 1, depth);
        Some(action)
    }

    /// Forgets them all, and says how many were shed.
    pub(crate) fn clear(&mut self) -> u32 {
        self.list.clear();
        self.words.clear();
        (self.done, self.depth) = (0, 0);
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
        assert_eq!((runs, actions.clear(), actions.clear()), (MAX_STAGE_ACTIONS, 1, 0));
    }
}
