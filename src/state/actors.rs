//! Actors as they are stored.

use bytemuck::{Pod, Zeroable};
use glam::Vec2;

use super::powers::PowerId;
use super::store::entities;
use super::things::Blame;
use crate::base::{ActorId, DefId};
use crate::model::defs::{ActorFlags, BlockFlags, MotionKind, Steering, SteeringKind};

/// What moving an actor needs, in 64 bytes.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub(crate) struct Mover {
    pub(crate) position: Vec2,
    pub(crate) velocity: Vec2,
    pub(crate) radius: f32,
    /// How readily it gives way in a crowd: one over its mass times its area.
    pub(crate) yielding: f32,
    /// Its top speed now, after slows, stuns and death.
    pub(crate) speed: f32,
    /// The share of the way to its wanted velocity that it goes each tick, now.
    pub(crate) response: f32,
    /// The bits of its steering's vector for the kinds that take one, else of its target.
    pub(crate) goal: u64,
    pub(crate) range: f32,
    pub(crate) teams: u32,
    pub(crate) steering: u8,
    pub(crate) team: u8,
    pub(crate) motion: u8,
    /// Whether it has contact damage.
    pub(crate) bites: u8,
    pub(crate) flags: ActorFlags,
    pub(crate) id: ActorId,
}

entities!(Mover: ActorId);

impl Mover {
    /// Its first four numbers, for one load.
    #[inline(always)]
    pub(crate) fn course(&self) -> [f32; 4] {
        [self.position.x, self.position.y, self.velocity.x, self.velocity.y]
    }

    /// The next four.
    #[inline(always)]
    pub(crate) fn build(&self) -> [f32; 4] {
        [self.radius, self.yielding, self.speed, self.response]
    }

    #[inline(always)]
    pub(crate) fn is(&self, any_of: ActorFlags) -> bool {
        self.flags.intersects(any_of)
    }

    #[inline(always)]
    pub(crate) fn is_alive(&self) -> bool {
        !self.is(ActorFlags::DEAD)
    }

    /// Whether a weapon would hurt it now.
    #[inline(always)]
    pub(crate) fn is_exposed(&self) -> bool {
        !self.is(ActorFlags::DEAD.union(ActorFlags::INVULNERABLE).union(ActorFlags::SHIELDED))
    }

    /// The kind of obstacle that stops it.
    #[inline(always)]
    pub(crate) fn gait(&self) -> BlockFlags {
        Self::gait_of(self.flags)
    }

    #[inline(always)]
    pub(crate) fn gait_of(flags: ActorFlags) -> BlockFlags {
        if flags.contains(ActorFlags::FLYER) { BlockFlags::FLYERS } else { BlockFlags::WALKERS }
    }

    #[inline(always)]
    pub(crate) fn motion(&self) -> MotionKind {
        MotionKind(self.motion.into())
    }

    #[inline]
    pub(crate) fn steering(&self) -> Steering {
        let kind = SteeringKind(self.steering.into());
        let steering = Steering { kind, teams: self.teams, range: self.range, ..Steering::default() };
        match kind {
            SteeringKind::GO_TO | SteeringKind::VELOCITY => {
                Steering { vector: bytemuck::cast(self.goal), ..steering }
            }
            _ => Steering { target: ActorId { bits: self.goal }, ..steering },
        }
    }

    pub(crate) fn set_steering(&mut self, steering: &Steering) {
        (self.steering, self.teams, self.range) = (steering.kind.0 as u8, steering.teams, steering.range);
        self.goal = match steering.kind {
            SteeringKind::GO_TO | SteeringKind::VELOCITY => bytemuck::cast(steering.vector),
            _ => steering.target.bits,
        };
    }
}

/// The rest of an actor.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub(crate) struct Vitals {
    pub(crate) hp: f64,
    pub(crate) max_hp: f64,
    pub(crate) user: u64,
    pub(crate) archetype: DefId,
    /// Its row in `State::statuses` plus one, or 0.
    pub(crate) status: u32,
    pub(crate) speed: f32,
    pub(crate) mass: f32,
    pub(crate) armor: f32,
    pub(crate) damage_taken: f32,
    pub(crate) contact_damage: f32,
    pub(crate) magnet_radius: f32,
    pub(crate) wave: DefId,
    pub(crate) phase: u32,
}

/// One source of damage over time. A null effect marks a free place.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub(crate) struct Burn {
    pub(crate) blame: Blame,
    /// Its damage has been dealt up to this tick.
    pub(crate) paid_to: u64,
    pub(crate) ends_at: u64,
    pub(crate) effect: DefId,
    pub(crate) power: PowerId,
}

/// An actor's timers. Each holds while the tick is below it.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub(crate) struct Status {
    pub(crate) actor: ActorId,
    pub(crate) shielded_until: u64,
    pub(crate) harmless_until: u64,
    pub(crate) stunned_until: u64,
    pub(crate) coasting_until: u64,
    pub(crate) slowed_until: u64,
    pub(crate) slow: f32,
    pub(crate) reserved: u32,
    pub(crate) burns: [Burn; 4],
    /// If not 0, the tick at which all its knockbacks but the longest are spent, and it takes that one's velocity.
    pub(crate) coast_turns_at: u64,
    pub(crate) coast_then: Vec2,
    /// The slows that follow the one in force, each weaker and later than the last. Free places are zero.
    pub(crate) weaker_until: [u64; 3],
    pub(crate) weaker: [f32; 3],
    /// Whether its frames are those of a revival, which also keep off hazards.
    pub(crate) is_revived: u32,
}
