//! Rows that ask the way, and their answers.

use bitflags::bitflags;
use bytemuck::{Pod, Zeroable};
use glam::Vec2;

use crate::base::ActorId;
use crate::base::layout::records;

bitflags! {
    /// Who a way is for, beside their size.
    #[repr(transparent)]
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
    pub struct PathFlags: u32 {
        /// It passes over all that does not block flyers, and no tile slows or hurts it.
        const FLYER = 1;
        /// Hazard zones and harmful tiles hurt it, and so cost more. So it is for players and the `hazard_teams`.
        const AVOID_HAZARDS = 2;
    }
}

/// A circle that wants to get from one point to another.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub struct PathQuery {
    /// Where it starts.
    #[cfg_attr(api, range(point))]
    pub from: Vec2,
    /// Where it wants to be.
    #[cfg_attr(api, range(point))]
    pub to: Vec2,
    /// Its size. 0 is a point.
    #[cfg_attr(api, range(length))]
    pub radius: f32,
    /// Who it is.
    pub flags: PathFlags,
    #[doc(hidden)]
    pub _non_exhaustive: (),
}

/// A route at a glance.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
#[non_exhaustive]
pub struct MeasuredPath {
    /// Where it ends: at `to`, or as near to that as the circle can get.
    pub end: Vec2,
    /// The sum of its straight legs.
    pub length: f32,
    /// That of the cheapest steps between the eight neighbours of cells, with slow and harmful floor counted as longer.
    pub cost: f32,
    /// 1 if the circle touches `to` at its end.
    #[cfg_attr(api, holds(boolean))]
    pub reached: u32,
    /// How many waypoints it has.
    pub waypoints: u32,
}

/// The start of a route, one of its corners, or its end.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
#[non_exhaustive]
pub struct PathWaypoint {
    /// Where the circle's centre passes.
    pub position: Vec2,
    /// The length of the route up to here.
    pub distance: f32,
    /// The row of the query that it answers.
    pub query: u32,
}

/// What a field has an actor do at a point.
#[repr(transparent)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct FlowKind(pub u32);

impl FlowKind {
    /// Nothing: the point is in terrain, too tight for the size, or out of reach, or there is no target.
    pub const NONE: FlowKind = FlowKind(0);
    /// Go straight to the target.
    pub const CLEAR: FlowKind = FlowKind(1);
    /// Follow a route to the target.
    pub const ROUTE: FlowKind = FlowKind(2);
    /// With no route, go to the nearest point to the target that can be reached.
    pub const CUT_OFF: FlowKind = FlowKind(3);
}

/// A field at one point.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
#[non_exhaustive]
pub struct FlowSample {
    /// The target that is nearest by route, or null. It may have gone since the field was planned.
    #[cfg_attr(api, nullable)]
    pub target: ActorId,
    /// The unit vector that an actor there steers along, or zero.
    pub direction: Vec2,
    /// What is left of the way from the point's cell, counted as a route's `cost` is.
    pub cost: f32,
    /// What kind of way that is.
    pub kind: FlowKind,
}

records!(PathQuery = 24, MeasuredPath = 24, PathWaypoint = 16, FlowSample = 24);
