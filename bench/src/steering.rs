//! The kinds of enemy, and Stockade's rules of steering for the peers' host to follow.

use rapier2d::math::Vector;

pub const SPEED: f32 = 120.0;
/// How fast an enemy's velocity nears the one that it wants, per second.
pub const AGILITY: f32 = 3.0;

/// The values are those of `StkSteeringKind`.
#[repr(u32)]
#[derive(Clone, Copy)]
pub enum Way {
    Chase = 1,
    KeepDistance = 3,
}

/// An archetype. It names no target, and so steers by the nearest actor of another team. `host.c` mirrors it.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct Kind {
    pub way: Way,
    pub range: f32,
    pub team: u32,
}

impl Kind {
    pub const CHASER: Self = Self { way: Way::Chase, range: 0.0, team: 1 };

    /// The velocity that it wants, with its target at `offset`.
    pub fn wanted(self, offset: Vector) -> Vector {
        let (inward, distance) = (offset.normalize_or_zero(), offset.length());
        // It eases off over four times the distance that its inertia carries it, to a little within its range.
        let pull = || (distance - self.range + (0.02 * self.range).min(4.0)) / (4.0 * SPEED / AGILITY);
        let share: f32 = match self.way {
            Way::Chase if self.range == 0.0 => 1.0,
            Way::Chase => pull().clamp(0.0, 1.0),
            Way::KeepDistance => pull().clamp(-1.0, 1.0),
        };
        inward * (SPEED * share)
    }
}
