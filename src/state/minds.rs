//! What an actor with a behaviour knows: its own clock, its state, and what that state has taken over.

use bytemuck::{Pod, Zeroable};
use glam::Vec2;

use super::actors::Mover;
use crate::base::{ActorId, DefId};
use crate::model::defs::{ActorFlags, Steering};
use crate::model::programs::{Holds, Watch};

#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub(crate) struct Mind {
    /// The ticks in which it has been neither stunned nor asleep. It wraps.
    pub(crate) clock: u32,
    /// What that read as it entered its state.
    pub(crate) began: u32,
    /// The ticks that its state lasts, or 0 for no set time.
    pub(crate) length: u32,
    pub(crate) state: DefId,
    pub(crate) watch: Watch,
    /// Counts of the states that it has entered, and of the times that its behaviour has begun. Scripts go by them.
    pub(crate) visit: u16,
    pub(crate) life: u16,
    /// Its state's place in its program.
    pub(crate) index: u32,
    pub(crate) holds: Holds,
    pub(crate) speed: f32,
    pub(crate) agility: f32,
    /// The flags that its state has changed, and will put back.
    pub(crate) set: ActorFlags,
    pub(crate) cleared: ActorFlags,
    /// Its own steering, as a `Mover` has it, while its state holds that.
    pub(crate) steering: u32,
    pub(crate) goal: u64,
    pub(crate) range: f32,
    pub(crate) teams: u32,
    /// The line of a state that goes forward.
    pub(crate) way: Vec2,
    /// Who summoned it, or null.
    pub(crate) parent: ActorId,
}

impl Mind {
    /// The ticks that it has spent in its state.
    #[inline(always)]
    pub(crate) fn age(&self) -> u32 {
        (self.clock.wrapping_sub(self.began) as i32).max(0) as u32
    }

    /// How far through its state it is, with a part of a tick more.
    #[inline(always)]
    pub(crate) fn progress(&self, more: f32, dt: f32) -> f32 {
        let age = self.age() as f32 + more;
        match self.length {
            _ if self.state.is_null() => 0.0,
            0 => age * dt,
            length => (age / length as f32).min(1.0),
        }
    }

    /// The actor that the host has named as the target of the one that has this mind, or null.
    #[inline(always)]
    pub(crate) fn named_target(&self, mover: &Mover) -> ActorId {
        if self.holds.contains(Holds::STEERING) {
            self.own_steering().target
        } else {
            mover.steering().target
        }
    }

    #[inline(always)]
    pub(crate) fn own_steering(&self) -> Steering {
        let Self { goal, range, teams, .. } = *self;
        Mover { steering: self.steering as u8, goal, range, teams, ..Mover::default() }.steering()
    }

    pub(crate) fn keep_steering(&mut self, steering: &Steering) {
        let mut mover = Mover::default();
        mover.set_steering(steering);
        (self.steering, self.goal, self.range, self.teams) =
            (mover.steering.into(), mover.goal, mover.range, mover.teams);
    }
}
