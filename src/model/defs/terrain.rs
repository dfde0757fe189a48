//! Terrain as a host or a level describes it, and the shape that it then has.

use bitflags::bitflags;
use bytemuck::{Pod, Zeroable};
use glam::{Vec2, vec2};

use super::names::Names;
use super::rooms::ShapeKind;
use crate::base::check::{self, Scale};
use crate::base::layout::records;
use crate::base::limits::{MAX_CORNERS, MAX_RADIUS};
use crate::base::math::vector::unit;
use crate::base::{DefId, DefKind, Error, Result, TerrainId};
use crate::model::shapes::Shape;

/// What a piece of terrain is.
#[repr(transparent)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct TerrainKind(pub u32);

impl TerrainKind {
    /// Boss terrain: a circle that blocks until its health is gone.
    pub const PILLAR: TerrainKind = TerrainKind(0);
    /// Boss terrain: a circle that hurts and does not block.
    pub const HAZARD: TerrainKind = TerrainKind(1);
    /// The host's own destructible, such as a crate.
    pub const PROP: TerrainKind = TerrainKind(2);
    /// A fixed obstacle, indexed by chunk.
    pub const PIECE: TerrainKind = TerrainKind(3);
    /// A fixed obstacle that is in no chunk.
    pub const FLOATER: TerrainKind = TerrainKind(4);
    /// A named point to spawn at. It has no shape.
    pub const MARKER: TerrainKind = TerrainKind(5);
    /// A named region, which reports who enters and leaves it. Zones of one place count as one.
    pub const ZONE: TerrainKind = TerrainKind(6);
    /// An obstacle that blocks while it is shut.
    pub const DOOR: TerrainKind = TerrainKind(7);

    /// Whether patterns place it, and culling removes it.
    pub fn is_boss_terrain(self) -> bool {
        self == Self::PILLAR || self == Self::HAZARD
    }

    /// Whether it is something that can be in the way.
    #[inline]
    pub(crate) fn is_solid(self) -> bool {
        !matches!(self, Self::HAZARD | Self::MARKER | Self::ZONE)
    }

    pub(crate) fn has_health(self) -> bool {
        self == Self::PILLAR || self == Self::PROP
    }

    /// What it blocks if its row doesn't say.
    #[inline]
    pub(crate) fn usual_blocks(self) -> BlockFlags {
        if self == Self::DOOR { BlockFlags::ALL } else { BlockFlags::ALL.difference(BlockFlags::FLYERS) }
    }
}

bitflags! {
    /// What an obstacle or a tile stops.
    #[repr(transparent)]
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
    pub struct BlockFlags: u32 {
        /// Actors that are no flyers.
        const WALKERS = 1;
        /// Flyers.
        const FLYERS = 2;
        /// Projectiles, and areas that cover blocks.
        const SHOTS = 4;
        /// Lines of sight.
        const SIGHT = 8;
        /// All of these.
        const ALL = 15;
    }
}

bitflags! {
    /// More about terrain.
    #[repr(transparent)]
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
    pub struct TerrainFlags: u32 {
        /// A door is shut until the host opens it, or an encounter of its zone is won.
        const SHUT = 1;
        /// No encounter moves this door.
        const MANUAL = 2;
        /// Read only: an encounter is holding this door shut.
        const LOCKED = 256;
        /// Read only: it came with the level, and goes with it.
        const LEVEL = 512;
    }
}

/// Terrain of any kind. Adding one reads the fields that its kind and shape use.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub struct Terrain {
    /// Read only: its id.
    #[cfg_attr(api, read_only, required)]
    pub id: TerrainId,
    /// A value of the host's.
    #[cfg_attr(api, holds(bits))]
    pub user: u64,
    /// The health of a pillar or a prop.
    #[cfg_attr(api, range(health))]
    pub hp: f64,
    /// Read only: the health that it started with.
    #[cfg_attr(api, read_only)]
    pub max_hp: f64,
    /// Read only: the seconds that a hazard zone has been ticked for, to draw its pulse by.
    #[cfg_attr(api, read_only)]
    pub phase: f64,
    /// What it is.
    pub kind: TerrainKind,
    /// Pillars and hazard zones are circles.
    pub shape: ShapeKind,
    /// Its centre. A polygon is added with its corners' origin here, and read with its centroid.
    #[cfg_attr(api, range(point), narrowed)]
    pub position: Vec2,
    /// Half a box's width and height.
    #[cfg_attr(api, range(radius), narrowed)]
    pub half_size: Vec2,
    /// A circle's radius. For other shapes, a read gives the distance to the furthest corner.
    #[cfg_attr(api, range(radius))]
    pub radius: f32,
    /// How far a box or a polygon is turned.
    #[cfg_attr(api, range(angle))]
    pub angle: f32,
    /// A hazard zone's damage a second.
    #[cfg_attr(api, range(amount))]
    pub dps: f32,
    /// Read only: 0 for a broken pillar or prop and for an open door, else 1.
    #[cfg_attr(api, read_only, holds(boolean))]
    pub alive: u32,
    /// Where a polygon's corners begin in the array that is added with it.
    #[cfg_attr(api, range(any), narrowed)]
    pub first_corner: u32,
    /// How many corners a polygon has, 3 to 16, wound either way.
    #[cfg_attr(api, range(3, MAX_CORNERS), narrowed)]
    pub corner_count: u32,
    /// Read only: the chunk that a piece's centroid is in. Shifting the origin does not change it.
    #[cfg_attr(api, read_only)]
    pub chunk_x: i32,
    /// Read only: as `chunk_x`.
    #[cfg_attr(api, read_only)]
    pub chunk_y: i32,
    /// What an obstacle blocks. 0 stands for all but flyers, and in a door for all.
    pub blocks: BlockFlags,
    /// Read-only flags are ignored when it is added.
    pub flags: TerrainFlags,
    /// The place that it goes by. A marker or a zone needs one, and other kinds may have one.
    #[cfg_attr(api, nullable)]
    pub place: DefId,
    /// The zone whose encounters move a door. If it is null, those of every zone that the door touches do.
    #[cfg_attr(api, nullable)]
    pub zone: DefId,
    #[doc(hidden)]
    pub _non_exhaustive: (),
}

impl Terrain {
    /// Checks the fields that its kind uses, and gives its shape.
    pub(crate) fn check(&self, names: &Names, corners: &[Vec2]) -> Result<Shape> {
        let (kind, scale) = (self.kind, names.scale());
        check::kind("kind", kind.0, TerrainKind::DOOR.0)?;
        check::kind("shape", self.shape.0, ShapeKind::POLYGON.0)?;
        let round = self.shape == ShapeKind::CIRCLE;
        check::that(round || !kind.is_boss_terrain(), "shape", "a pillar or a hazard zone must be a circle")?;
        check::that(round || kind != TerrainKind::MARKER, "shape", "a marker is a point, and has none")?;
        if kind.has_health() {
            check::health("hp", self.hp)?;
        }
        if kind == TerrainKind::HAZARD {
            check::amount("dps", self.dps)?;
        }
        check::bits("blocks", self.blocks.bits(), BlockFlags::ALL.bits())?;
        check::bits("flags", self.flags.bits(), TerrainFlags::all().bits())?;
        match kind {
            TerrainKind::MARKER | TerrainKind::ZONE => names.check("place", self.place, &[DefKind::PLACE])?,
            _ => names.check_optional("place", self.place, &[DefKind::PLACE])?,
        }
        names.check_optional("zone", self.zone, &[DefKind::PLACE])?;
        scale.point("position", self.position)?;
        match kind {
            TerrainKind::MARKER => Ok(Shape::circle(self.position, 0.0)),
            _ if round => {
                scale.radius("radius", self.radius).map(|()| Shape::circle(self.position, self.radius))
            }
            _ => self.polygon(scale, corners),
        }
    }

    /// A checked row with only the fields that its kind and shape use. A polygon's corners are appended to `kept`.
    pub(super) fn used(&self, corners: &[Vec2], kept: &mut Vec<Vec2>) -> Self {
        let Self { user, kind, shape, position, place, .. } = *self;
        let mut row = Self { user, kind, shape, position, place, ..Self::default() };
        match shape {
            ShapeKind::CIRCLE if kind == TerrainKind::MARKER => {}
            ShapeKind::CIRCLE => row.radius = self.radius,
            ShapeKind::BOX => (row.half_size, row.angle) = (self.half_size, self.angle),
            _ => {
                (row.first_corner, row.corner_count) = (kept.len() as u32, self.corner_count);
                row.angle = self.angle;
                kept.extend(&corners[self.first_corner as usize..][..self.corner_count as usize]);
            }
        }
        if kind == TerrainKind::DOOR {
            (row.flags, row.zone) = (self.flags & (TerrainFlags::SHUT | TerrainFlags::MANUAL), self.zone);
        }
        row.hp = if kind.has_health() { self.hp } else { 0.0 };
        row.dps = if kind == TerrainKind::HAZARD { self.dps } else { 0.0 };
        row.blocks = if kind.is_solid() { self.blocks } else { BlockFlags::empty() };
        row
    }

    fn polygon(&self, scale: Scale, corners: &[Vec2]) -> Result<Shape> {
        let half = self.half_size;
        check::angle("angle", self.angle)?;
        let of_box = [half, vec2(-half.x, half.y), -half, vec2(half.x, -half.y)];
        let (field, given) = if self.shape == ShapeKind::BOX {
            scale.radius("half_size.x", half.x)?;
            scale.radius("half_size.y", half.y)?;
            ("half_size", &of_box[..])
        } else {
            check::range("corner_count", self.corner_count, 3, MAX_CORNERS)?;
            let (first, count) = (self.first_corner as usize, self.corner_count as usize);
            let past = || {
                Error::invalid(
                    "first_corner",
                    format_args!("{count} from {first} are past the {} given", corners.len()),
                )
            };
            ("corners", corners.get(first..first.saturating_add(count)).ok_or_else(past)?)
        };
        let (mut turned, turn) = ([Vec2::ZERO; MAX_CORNERS as usize], unit(self.angle.into()));
        for (slot, corner) in turned.iter_mut().zip(given) {
            check::vector(field, *corner, MAX_RADIUS as f32 * scale.0)?;
            *slot = turn.rotate(*corner);
        }
        let shape = Shape::polygon(self.position, &turned[..given.len()])
            .filter(|shape| shape.reach >= scale.0 / 128.0);
        let shape = shape.ok_or_else(|| {
            Error::invalid(field, "must make a convex polygon that has an area, with no corner twice")
        })?;
        scale.point("position", shape.center).map(|()| shape)
    }
}

records!(Terrain = 96);
