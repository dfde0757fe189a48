//! The coordinates that the physics engine is given.

use glam::Vec2;

/// An origin among an island's bodies, and a length scale of 1. The engine's fixed tolerances then mean the same
/// in every world, and anywhere in it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Site {
    pub(super) origin: Vec2,
    pub(super) scale: f32,
}

impl Site {
    pub(super) fn point(self, in_world: Vec2) -> Vec2 {
        (in_world - self.origin) / self.scale
    }

    pub(super) fn point_in_world(self, point: Vec2) -> Vec2 {
        self.origin + point * self.scale
    }
}
