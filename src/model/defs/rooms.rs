//! How a room is asked for: a sealed arena, or a room that closes in.

use bitflags::bitflags;
use bytemuck::{Pod, Zeroable};
use glam::Vec2;

use crate::base::Result;
use crate::base::check::{self, Scale};
use crate::base::layout::{records, size_field};

/// The shape of a room or of terrain.
#[repr(transparent)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct ShapeKind(pub u32);

impl ShapeKind {
    /// A circle.
    pub const CIRCLE: ShapeKind = ShapeKind(0);
    /// A rectangle.
    pub const BOX: ShapeKind = ShapeKind(1);
    /// A convex polygon. Terrain only.
    pub const POLYGON: ShapeKind = ShapeKind(2);
}

bitflags! {
    /// Switches of a room.
    #[repr(transparent)]
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
    pub struct RoomFlags: u32 {
        /// Centre it on `center`, and not on the first player. With no player, `center` is used anyway.
        const AT_CENTER = 1;
        /// Bring enemies that are outside it in, and remove none.
        const KEEP_ENEMIES = 2;
    }
}

/// A sealed arena: a walled square that appears at full size. Default lengths are times the length scale.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
pub struct ArenaDef {
    /// The size of this struct. The init function sets it.
    #[doc(hidden)]
    pub size: u32,
    /// Default: none.
    pub flags: RoomFlags,
    /// Default (0, 0).
    #[cfg_attr(api, range(point), narrowed)]
    pub center: Vec2,
    /// Half the side of the square. Default 1400.
    #[cfg_attr(api, range(radius))]
    pub half_size: f32,
    /// Default 2000.
    #[cfg_attr(api, range(radius))]
    pub wall_thickness: f32,
}

impl ArenaDef {
    /// The defaults at a length scale.
    pub fn new(length_scale: f32) -> Self {
        let (half_size, wall_thickness) = (1400.0 * length_scale, 2000.0 * length_scale);
        Self { size: size_field::<Self>(), half_size, wall_thickness, ..Self::zeroed() }
    }

    pub(crate) fn check(&self, scale: Scale) -> Result<()> {
        check::bits("flags", self.flags.bits(), RoomFlags::all().bits())?;
        scale.point("center", self.center)?;
        scale.radius("half_size", self.half_size)?;
        check::vector("center", self.center, scale.max_coordinate() - self.half_size)?;
        scale.radius("wall_thickness", self.wall_thickness)
    }
}

/// A room that shrinks at an even rate, then locks. Default lengths are times the length scale.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
pub struct ClosingRoomDef {
    /// The size of this struct. The init function sets it.
    #[doc(hidden)]
    pub size: u32,
    /// Default: none.
    pub flags: RoomFlags,
    /// Default (0, 0).
    #[cfg_attr(api, range(point))]
    pub center: Vec2,
    /// A circle, the default, or a box.
    pub shape: ShapeKind,
    /// Seconds to close. With 0 it is locked from the start. Default 30.
    #[cfg_attr(api, range(seconds))]
    pub seconds: f32,
    /// Half its width and height at the start. A circle's radius is `x`. Default 2000 each.
    #[cfg_attr(api, range(length), narrowed)]
    pub start: Vec2,
    /// The same when it has closed, and no larger. Default 800 each.
    #[cfg_attr(api, range(length), narrowed)]
    pub target: Vec2,
}

impl ClosingRoomDef {
    /// The defaults at a length scale.
    pub fn new(length_scale: f32) -> Self {
        let (start, target) = (Vec2::splat(2000.0 * length_scale), Vec2::splat(800.0 * length_scale));
        Self { size: size_field::<Self>(), seconds: 30.0, start, target, ..Self::zeroed() }
    }

    pub(crate) fn check(&self, scale: Scale) -> Result<()> {
        check::bits("flags", self.flags.bits(), RoomFlags::all().bits())?;
        scale.point("center", self.center)?;
        check::kind("shape", self.shape.0, ShapeKind::BOX.0)?;
        check::seconds("seconds", self.seconds)?;
        scale.radius("start.x", self.start.x)?;
        scale.radius("target.x", self.target.x)?;
        check::range("target.x", self.target.x, 0.0, self.start.x)?;
        if self.shape == ShapeKind::CIRCLE {
            scale.length("start.y", self.start.y)?;
            return scale.length("target.y", self.target.y);
        }
        scale.radius("start.y", self.start.y)?;
        scale.radius("target.y", self.target.y)?;
        check::range("target.y", self.target.y, 0.0, self.start.y)
    }
}

records!(ArenaDef = 24, ClosingRoomDef = 40);
