//! A room as the host sees it, and every question that can be asked of one.

use std::f64::consts::TAU;

use bytemuck::{Pod, Zeroable};
use glam::{Vec2, vec2};

use crate::base::layout::records;
use crate::base::math::vector::{between, capped, greater, heading, lesser, unit, within};
use crate::base::random::Rng;
use crate::model::defs::{RoomFlags, ShapeKind};
use crate::model::shapes::Shape;

/// A box that lies along the axes.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub struct Bounds {
    /// Its lowest x and y.
    #[cfg_attr(api, range(-2 * MAX_COORDINATE, 2 * MAX_COORDINATE), scaled, narrowed)]
    pub min: Vec2,
    /// Its highest x and y.
    #[cfg_attr(api, range(-2 * MAX_COORDINATE, 2 * MAX_COORDINATE), scaled, narrowed)]
    pub max: Vec2,
}

impl Bounds {
    /// The box with a centre and half-extents.
    pub fn around(center: Vec2, half_size: Vec2) -> Self {
        Self { min: center - half_size, max: center + half_size }
    }

    /// The box round a moving circle, with a margin for rounding.
    #[inline(always)]
    pub(crate) fn swept(start: Vec2, step: Vec2, radius: f32) -> Self {
        let end = start + step;
        let margin = radius * 1.001 + (start.abs() + step.abs()) * 1e-6;
        Self { min: start.min(end) - margin, max: start.max(end) + margin }
    }

    /// The box round a shape, and `margin` more.
    pub(crate) fn of(shape: &Shape, margin: f32) -> Self {
        let round = Vec2::splat(if shape.count == 0 { shape.reach } else { 0.0 });
        let (low, high) =
            shape.corners().iter().fold((-round, round), |(low, high), at| (low.min(*at), high.max(*at)));
        Self { min: shape.center + low - margin, max: shape.center + high + margin }
    }

    #[inline(always)]
    pub(crate) fn overlaps(&self, other: &Self) -> bool {
        (self.min.cmple(other.max) & other.min.cmple(self.max)).all()
    }

    /// Whether a circle's own box reaches into it.
    #[inline]
    pub(crate) fn reaches(&self, center: Vec2, radius: f32) -> bool {
        (center + radius).cmpge(self.min).all() && (center - radius).cmple(self.max).all()
    }
}

/// Whether a room is still moving.
#[repr(transparent)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct RoomStateKind(pub u32);

impl RoomStateKind {
    /// It is shrinking.
    pub const CLOSING: RoomStateKind = RoomStateKind(0);
    /// It is at its target size.
    pub const LOCKED: RoomStateKind = RoomStateKind(1);
}

/// The size of a room.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub struct RoomSize {
    /// Along x. For a circle, its diameter.
    pub width: f32,
    /// Along y.
    pub height: f32,
    /// For a box, half its shorter side.
    pub radius: f32,
}

impl RoomSize {
    pub(crate) fn new(shape: ShapeKind, half: Vec2) -> Self {
        let half = if shape == ShapeKind::CIRCLE { Vec2::splat(half.x) } else { half };
        Self { width: 2.0 * half.x, height: 2.0 * half.y, radius: lesser(half.x, half.y) }
    }

    #[inline]
    pub(crate) fn half(&self) -> Vec2 {
        vec2(self.width, self.height) * 0.5
    }
}

/// A world's one room.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
#[non_exhaustive]
pub struct Room {
    /// The game time at which it was made, in seconds.
    pub created_at: f64,
    /// Seconds that it has been closing for.
    pub elapsed: f64,
    /// A circle or a box.
    pub shape: ShapeKind,
    /// Closing or locked.
    pub state: RoomStateKind,
    /// Its centre.
    pub center: Vec2,
    /// Its size now.
    pub current: RoomSize,
    /// Its size when locked.
    pub target: RoomSize,
    /// Its size when it was made.
    pub start: RoomSize,
    /// Seconds that it takes to close.
    pub seconds: f32,
    /// The thickness of its walls, or 0 if it is not sealed.
    pub wall_thickness: f32,
    /// The flags that it was made with.
    pub flags: RoomFlags,
}

impl Room {
    /// A locked room without walls. A circle's radius is `half_size.x`.
    pub fn new(shape: ShapeKind, center: Vec2, half_size: Vec2) -> Self {
        let (size, state) = (RoomSize::new(shape, half_size), RoomStateKind::LOCKED);
        Self { shape, state, center, current: size, target: size, start: size, ..Self::default() }
    }

    /// Whether it has walls.
    #[inline]
    pub fn is_sealed(&self) -> bool {
        self.wall_thickness > 0.0
    }

    /// Its four walls, if it is sealed: at +y, -y, +x and -x. They overlap at the corners.
    pub fn walls(&self) -> Option<[Bounds; 4]> {
        let (half, thickness) = (self.target.radius, self.wall_thickness);
        let (away, long) = (half + thickness / 2.0, vec2(half + thickness, thickness / 2.0));
        let across = vec2(long.y, long.x);
        let walls = [(Vec2::Y, long), (-Vec2::Y, long), (Vec2::X, across), (-Vec2::X, across)];
        self.is_sealed().then(|| walls.map(|(side, size)| Bounds::around(self.center + side * away, size)))
    }

    /// The longest line across it, at its target size.
    pub fn diagonal(&self) -> f32 {
        if self.is_round() { self.target.width } else { 2.0 * self.target.half().length() }
    }

    /// The box round it, at its target size.
    pub fn bounds(&self) -> Bounds {
        Bounds::around(self.center, self.target.half())
    }

    /// `count` points evenly round a share of its target radius, the first on +x.
    pub fn ring(&self, fraction: f32, count: u32) -> impl Iterator<Item = Vec2> + Clone + use<> {
        let (center, distance) = (self.center, self.target.radius * fraction);
        (0..count).map(move |index| center + unit(TAU * f64::from(index) / f64::from(count)) * distance)
    }

    /// The points of its target edge at +x, +y, -x and -y.
    pub fn cardinals(&self) -> [Vec2; 4] {
        [Vec2::X, Vec2::Y, -Vec2::X, -Vec2::Y].map(|side| self.center + side * self.target.half())
    }

    /// `count` points evenly along its target edge, from +x towards +y.
    pub fn edge(&self, count: u32) -> impl Iterator<Item = Vec2> + Clone + use<> {
        let room = *self;
        (0..count).map(move |index| room.edge_point(room.target.half(), f64::from(index) / f64::from(count)))
    }

    /// The point a share of the way round the edge that it would have at the half-extents `half`.
    pub(crate) fn edge_point(&self, half: Vec2, share: f64) -> Vec2 {
        if self.is_round() {
            return self.center + unit(TAU * share) * half.x;
        }
        // The second half of the way round mirrors the first.
        let (side, share) = if share < 0.5 { (1.0, share) } else { (-1.0, share - 0.5) };
        let along = (share * 4.0 * f64::from(half.x + half.y)) as f32;
        let offset = if along <= half.y {
            vec2(half.x, along)
        } else if along <= half.y + 2.0 * half.x {
            vec2(half.x + half.y - along, half.y)
        } else {
            vec2(-half.x, 2.0 * (half.x + half.y) - along)
        };
        self.center + offset * side
    }

    /// A point spread evenly over its target size, `margin` clear of the edge. It draws twice.
    pub fn random_point(&self, rng: &mut Rng, margin: f32) -> Vec2 {
        let inner = inset(self.target.half(), margin);
        let (first, second) = (rng.next_f64(), rng.next_f64());
        if self.is_round() {
            return self.center + unit(TAU * first) * (inner.x * second.sqrt() as f32);
        }
        self.center + (vec2(first as f32, second as f32) * 2.0 - 1.0) * inner
    }

    /// Whether a point is in it now. The edge counts as inside.
    #[inline]
    pub fn contains(&self, point: Vec2) -> bool {
        // Few points of the edge fit an `f32`, so one that is a rounding past it is still on it.
        let (offset, half) = (point - self.center, self.current.half());
        let half = half + (self.center.abs().element_sum() + 2.0 * half) * f32::EPSILON;
        if self.is_round() {
            offset.length_squared() <= half.x * half.x
        } else {
            offset.abs().cmple(half).all()
        }
    }

    /// The nearest point that is now `margin` clear of the edge.
    #[inline]
    pub fn clamp(&self, point: Vec2, margin: f32) -> Vec2 {
        let (offset, inner) = (point - self.center, inset(self.current.half(), margin));
        let held = if self.is_round() { capped(offset, inner.x) } else { within(offset, inner) };
        Vec2::select(held.cmpeq(offset), point, self.center + held)
    }

    /// Where the line from a point through the centre comes within `margin` of the far edge now.
    /// The centre's own opposite is on +x.
    pub fn opposite(&self, point: Vec2, margin: f32) -> Vec2 {
        let away = heading(self.center - point).unwrap_or(Vec2::X);
        let inner = inset(self.current.half(), margin);
        let reach = |half: f32, part: f32| if part == 0.0 { f32::MAX } else { half / part.abs() };
        let distance =
            if self.is_round() { inner.x } else { lesser(reach(inner.x, away.x), reach(inner.y, away.y)) };
        self.center + away * distance
    }

    /// Holds a circle inside it now, and cancels the outward part of its velocity. Gives the new
    /// position and velocity.
    #[inline]
    pub fn confine(&self, position: Vec2, velocity: Vec2, radius: f32) -> (Vec2, Vec2) {
        let held = self.clamp(position, radius);
        let outward = position - self.center;
        if held == position {
            (position, velocity)
        } else if self.is_round() {
            let outward = heading(outward).unwrap_or(Vec2::ZERO);
            (held, velocity - outward * greater(velocity.dot(outward), 0.0))
        } else {
            let leaving = held.cmpne(position) & (velocity * outward).cmpgt(Vec2::ZERO);
            (held, Vec2::select(leaving, Vec2::ZERO, velocity))
        }
    }

    /// When a moving circle meets a wall of this box, as a share of `step`, and the wall's normal.
    #[inline]
    pub(crate) fn exit(&self, start: Vec2, step: Vec2, radius: f32) -> Option<(f32, Vec2)> {
        let (offset, half) = (start - self.center, self.current.half());
        if !offset.abs().cmple(half).all() {
            return Some((0.0, heading(within(offset, half) - offset).unwrap_or(Vec2::X)));
        }
        let inner = inset(half, radius);
        if (offset + step).abs().cmple(inner).all() {
            return None;
        }
        let meets = |at: f32, by: f32, wall: f32, axis: Vec2| {
            let side = if by > 0.0 { 1.0 } else { -1.0 };
            let crosses = by != 0.0 && (at + by) * side > wall;
            crosses.then(|| (between((wall * side - at) / by, 0.0, 1.0), axis * -side + 0.0))
        };
        match (meets(offset.x, step.x, inner.x, Vec2::X), meets(offset.y, step.y, inner.y, Vec2::Y)) {
            (Some(x), Some(y)) => Some(if y.0 < x.0 { y } else { x }),
            (x, y) => x.or(y),
        }
    }

    #[inline]
    fn is_round(&self) -> bool {
        self.shape == ShapeKind::CIRCLE
    }
}

/// Half-extents with a margin taken off, and never below zero.
#[inline]
pub(crate) fn inset(half: Vec2, margin: f32) -> Vec2 {
    vec2(greater(half.x - margin, 0.0), greater(half.y - margin, 0.0))
}

records!(Room = 80);
const _: () = assert!(size_of::<Room>() == 80, "saves hold this amid `Globals`: store new fields at its end");
