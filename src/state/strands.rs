//! Scripts that are part of the way through, and what they move besides projectiles.

use bytemuck::{Pod, Zeroable};
use glam::Vec2;

use super::course::Course;
use super::powers::PowerId;
use super::things::Blame;
use crate::base::DefId;

/// What a script needs of its owner, as that last was.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub(crate) struct Figure {
    pub(crate) position: Vec2,
    /// A unit vector.
    pub(crate) heading: Vec2,
    pub(crate) speed: f32,
    pub(crate) radius: f32,
    pub(crate) damage: f32,
    pub(crate) team: u32,
}

/// Whose script it is, and what set it off. It is a copy, so that it can outlive them.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub(crate) struct Context {
    /// The bits of the ids of its owner and of the other party, or 0.
    pub(crate) own: u64,
    pub(crate) other: u64,
    pub(crate) amount: f64,
    pub(crate) blame: Blame,
    pub(crate) figure: Figure,
    /// The definition that it belongs to.
    pub(crate) def: DefId,
    /// What dealt the hit, was picked up or was fired.
    pub(crate) weapon: DefId,
    /// What its offspring belong to.
    pub(crate) wave: DefId,
    pub(crate) encounter: DefId,
    /// The stats that its owner was fired with, or last had.
    pub(crate) power: PowerId,
    /// Whether it is that of a modifier which another gave its owner, and so acts for that one.
    pub(crate) is_lent: u32,
}

/// What a strand ends with.
#[repr(transparent)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub(crate) struct Tie(pub(crate) u32);

impl Tie {
    pub(crate) const NONE: Self = Self(0);
    /// A projectile, an area or terrain.
    pub(crate) const THING: Self = Self(1);
    /// An actor's `life`. This and the next two go by the actor's clock.
    pub(crate) const LIFE: Self = Self(2);
    /// An actor's `visit` to a state.
    pub(crate) const VISIT: Self = Self(3);
    /// One `play` of an emitter.
    pub(crate) const PLAY: Self = Self(4);
    /// A modifier's `token`.
    pub(crate) const HELD: Self = Self(5);

    pub(crate) fn is_to_actor(self) -> bool {
        (Self::LIFE.0..=Self::PLAY.0).contains(&self.0)
    }
}

/// One running script.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub(crate) struct Strand {
    pub(crate) context: Context,
    /// Those that are due together run in this order, which is the one that they first waited in. 0 until then.
    pub(crate) order: u64,
    pub(crate) last_angle: f64,
    pub(crate) last_speed: f64,
    pub(crate) program: DefId,
    pub(crate) step: u32,
    /// Its arguments, variables and calls, as a run of `Strands::words`, and where the innermost call's begin.
    pub(crate) first_word: u32,
    pub(crate) words: u16,
    pub(crate) base: u16,
    pub(crate) tie: Tie,
    /// The count that it is tied to.
    pub(crate) token: u32,
    /// The part of a tick that rounding has left to its next wait.
    pub(crate) lag: f32,
    /// What its actor's clock must read before it goes on.
    pub(crate) due: u32,
    /// The low bits of the tick in which it began.
    pub(crate) began: u32,
    pub(crate) reserved: u32,
}

/// The alarm of a strand whose actor sleeps.
pub(crate) const PARKED: u32 = 0;

/// The course of an actor, an area, or the muzzle of an emitter.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub(crate) struct Glide {
    pub(crate) owner: u64,
    /// Null unless it is a muzzle's.
    pub(crate) emitter: DefId,
    /// The visit or the play that it ends with.
    pub(crate) token: u32,
    pub(crate) course: Course,
    /// How far a muzzle has come from its owner, and the way that it points.
    pub(crate) offset: Vec2,
    pub(crate) direction: Vec2,
    /// That of a muzzle or an area.
    pub(crate) speed: f32,
    pub(crate) reserved: u32,
}

impl Glide {
    pub(crate) fn key(&self) -> (u64, DefId) {
        (self.owner, self.emitter)
    }
}

#[derive(Debug, Default)]
pub(crate) struct Strands {
    pub(crate) rows: Vec<Strand>,
    /// The low bits of the tick in which each is next looked at. They are apart, so that waiting costs one compare.
    pub(crate) alarms: Vec<u32>,
    pub(crate) words: Vec<f64>,
    /// How many have ever waited.
    pub(crate) made: u64,
    /// How many words were in use when the rest were last dropped.
    pub(crate) kept_words: u64,
    /// Sorted.
    pub(crate) glides: Vec<Glide>,
}

impl Strands {
    pub(crate) fn words_of(&self, strand: &Strand) -> &[f64] {
        &self.words[strand.first_word as usize..][..strand.words.into()]
    }

    pub(crate) fn remove(&mut self, row: usize) {
        self.rows.swap_remove(row);
        self.alarms.swap_remove(row);
    }
}
