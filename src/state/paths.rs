//! What paths keep from tick to tick. A field itself is not here: it follows from its plan, and so is a cache.

use std::sync::Arc;

use bitflags::bitflags;
use bytemuck::{Pod, Zeroable};
use glam::{IVec2, Vec2};

use super::patch::{Node, PATCH_BITS, Patch, Window};
use crate::base::ActorId;
use crate::model::defs::BlockFlags;

/// The most cells with a target in them that one field leads to.
pub(crate) const MOST_SOURCES: usize = 1 << 16;

bitflags! {
    #[repr(transparent)]
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Pod, Zeroable)]
    pub(crate) struct Manner: u32 {
        const FLIES = 1;
        /// Hazard zones and harmful tiles hurt it.
        const AVOID_HAZARDS = 2;
    }
}

/// All that decides where an actor can go, and at what cost.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Pod, Zeroable)]
pub(crate) struct Class {
    /// Its radius in eighths of a cell, from 1 to `LARGEST`.
    pub(crate) size: u32,
    pub(crate) manner: Manner,
}

impl Class {
    pub(crate) const LARGEST: u32 = 64;

    /// The class that holds a radius, which is given in cells. Past one cell, sizes go up by about an eighth.
    #[inline(always)]
    pub(crate) fn new(radius: f32, manner: Manner) -> Self {
        let size = ((radius * 8.0 + 0.999) as u32).clamp(1, Self::LARGEST);
        let unit = 1 << size.ilog2().saturating_sub(3);
        Self { size: (size + unit - 1) & !(unit - 1), manner }
    }

    pub(crate) fn gait(self) -> BlockFlags {
        if self.manner.contains(Manner::FLIES) { BlockFlags::FLYERS } else { BlockFlags::WALKERS }
    }
}

/// Whom or what a field leads to.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Pod, Zeroable)]
pub(crate) struct Goal {
    pub(crate) kind: u32,
    /// 1 if it leads away from them.
    pub(crate) away: u32,
    /// By its kind: a set of teams, nothing, an actor's id or a cell.
    pub(crate) bits: u64,
}

impl Goal {
    pub(crate) const TEAMS: u32 = 0;
    pub(crate) const PICKUPS: u32 = 1;
    pub(crate) const ACTOR: u32 = 2;
    pub(crate) const CELL: u32 = 3;

    #[inline(always)]
    pub(crate) fn new(kind: u32, bits: u64) -> Self {
        Self { kind, away: 0, bits }
    }

    /// Whether a team is among its targets.
    #[inline(always)]
    pub(crate) fn takes_in(&self, team: u8) -> bool {
        self.kind == Self::TEAMS && self.bits >> team & 1 != 0
    }

    /// Whether each actor may have one of its own.
    pub(crate) fn is_personal(&self) -> bool {
        self.kind >= Self::ACTOR
    }
}

/// What those who share a field have in common.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Pod, Zeroable)]
pub(crate) struct Errand {
    pub(crate) goal: Goal,
    pub(crate) class: Class,
}

/// A target, as it was when a plan was made.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub(crate) struct Source {
    /// The bits of its id, if it has one.
    pub(crate) id: u64,
    /// The cell whose spot leads to it. With none, the cell that it was in.
    pub(crate) cell: IVec2,
    /// 1 if there is such a spot.
    pub(crate) is_linked: u32,
    /// 1 if a straight line to any part of that cell ends near it.
    pub(crate) is_plain: u32,
}

/// All that a field is built from.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub(crate) struct Plan {
    pub(crate) window: Window,
    /// Where its lists begin in its generation's. It has a patch for each place of its window.
    pub(crate) first_patch: u32,
    pub(crate) first_source: u32,
    pub(crate) sources: u32,
    pub(crate) reserved: u32,
}

#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub(crate) struct Field {
    pub(crate) errand: Errand,
    /// The last tick in which an actor followed it.
    pub(crate) used_at: u64,
    /// For a cell, from its middle to the point in it.
    pub(crate) offset: Vec2,
    /// The one that actors follow, and the one that is being built.
    pub(crate) plans: [Plan; 2],
}

/// The lists of all the fields' first plans, or of their second.
#[derive(Clone, Debug, Default)]
pub(crate) struct Generation {
    pub(crate) sources: Vec<Source>,
    /// Indices into `Paths::patches`.
    pub(crate) patches: Vec<u32>,
}

/// Patches that are all different. A copy shares them.
#[derive(Clone, Debug, Default)]
pub(crate) struct Patches(pub(crate) Vec<Arc<Patch>>);

/// The next corners of a route that one actor has to itself.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub(crate) struct Trip {
    pub(crate) actor: ActorId,
    pub(crate) planned_at: u64,
    /// Where its target was then.
    pub(crate) target: Vec2,
    pub(crate) corners: [Vec2; 12],
    pub(crate) count: u8,
    /// How many corners are behind it.
    pub(crate) passed: u8,
    /// What follows the last corner.
    pub(crate) ending: u8,
    /// 1 if it no longer leads to the target.
    pub(crate) is_spoilt: u8,
    pub(crate) reserved: u32,
}

impl Trip {
    pub(crate) const MORE_CORNERS: u8 = 0;
    pub(crate) const TARGET: u8 = 1;
    /// It can get no nearer.
    pub(crate) const REST: u8 = 2;

    pub(crate) fn ahead(&self) -> &[Vec2] {
        &self.corners[self.passed.into()..self.count.into()]
    }
}

#[derive(Debug, Default)]
pub(crate) struct Paths {
    pub(crate) fields: Vec<Field>,
    pub(crate) now: Generation,
    pub(crate) next: Generation,
    pub(crate) patches: Patches,
    /// Sorted by actor.
    pub(crate) trips: Vec<Trip>,
    /// The cells that searches for trips have taken beyond their budget.
    pub(crate) debt: u64,
}

/// A plan with its lists.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Planned<'a> {
    pub(crate) window: Window,
    pub(crate) sources: &'a [Source],
    pub(crate) numbers: &'a [u32],
    pub(crate) patches: &'a [Arc<Patch>],
}

impl Planned<'_> {
    #[inline(always)]
    pub(crate) fn patch(&self, place: IVec2) -> Option<&Patch> {
        Some(&self.patches[self.numbers[self.window.number(place)?] as usize])
    }

    /// Outside the window, no cell has a spot.
    pub(crate) fn node(&self, cell: IVec2) -> Node {
        self.patch(cell >> PATCH_BITS).map(|patch| patch.nodes()[Patch::index(cell)]).unwrap_or_default()
    }
}

impl Paths {
    /// A field's first plan or its second.
    #[inline(always)]
    pub(crate) fn planned(&self, field: usize, which: usize) -> Planned<'_> {
        let (plan, lists) = (&self.fields[field].plans[which], [&self.now, &self.next][which]);
        Planned {
            window: plan.window,
            sources: &lists.sources[plan.first_source as usize..][..plan.sources as usize],
            numbers: &lists.patches[plan.first_patch as usize..][..plan.window.len()],
            patches: &self.patches.0,
        }
    }

    pub(crate) fn trip(&self, actor: ActorId) -> Option<&Trip> {
        self.trips.binary_search_by_key(&actor, |trip| trip.actor).ok().map(|index| &self.trips[index])
    }
}
