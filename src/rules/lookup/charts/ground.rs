//! The terrain as one class of actor meets it.

use std::sync::{MutexGuard, PoisonError};

use glam::{IVec2, Vec2, ivec2};

use super::atlas::Atlas;
use super::lattice::Lattice;
use crate::base::math::vector::{between, greater, heading, lesser};
use crate::rules::lookup::Lookup;
use crate::state::State;
use crate::state::chunk::DRAGS;
use crate::state::patch::Node;
use crate::state::paths::{Class, Manner};

/// A class counts as this much of its radius, so that it fits a gap of just its width.
const SNUG: f32 = 0.997;

/// How strictly a slide is tested.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Care {
    /// Its steps' length, as a share of the usual.
    stride: f32,
    /// The share of its length by which each step must bring it nearer.
    gain: f32,
}

impl Care {
    /// For a link, which has to hold for all who come near it.
    pub(super) const LINK: Self = Self { stride: 0.5, gain: 0.1 };
    /// For one actor, from where it is.
    pub(crate) const STEP: Self = Self { stride: 1.0, gain: 0.02 };
}

impl Lookup {
    /// The charts, up to date. The rest of the lookup must be so already.
    pub(crate) fn atlas(&self, state: &State) -> MutexGuard<'_, Atlas> {
        let mut atlas = self.atlas.lock().unwrap_or_else(PoisonError::into_inner);
        atlas.sync(state);
        atlas
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Ground<'a> {
    pub(crate) state: &'a State,
    pub(crate) lookup: &'a Lookup,
    pub(crate) lattice: Lattice,
    pub(crate) class: Class,
}

impl<'a> Ground<'a> {
    /// For an actor of some radius.
    pub(crate) fn new(state: &'a State, lookup: &'a Lookup, radius: f32, manner: Manner) -> Self {
        let lattice = Lattice::of(state);
        Self { state, lookup, lattice, class: lattice.class(radius, manner) }
    }

    /// That of the class.
    pub(super) fn radius(&self) -> f32 {
        self.class.size as f32 * (self.lattice.side * SNUG / 8.0)
    }

    /// How deep a circle is in what stops the class, and the way out.
    pub(super) fn depth(&self, center: Vec2, radius: f32) -> Option<(f32, Vec2)> {
        let deepest = self.lookup.deepest_solid(self.state, center, radius, self.class.gait());
        deepest.map(|(depth, out, _)| (depth, out))
    }

    /// The nearest point at which a circle is within the arena, if there is one.
    pub(super) fn fenced(&self, center: Vec2, radius: f32) -> Vec2 {
        self.state.arena().map_or(center, |arena| arena.clamp(center, radius))
    }

    pub(crate) fn fits(&self, center: Vec2, radius: f32) -> bool {
        let radius = greater(radius * 0.99, self.lattice.side * 1e-4);
        self.fenced(center, radius) == center && self.depth(center, radius).is_none()
    }

    /// Whether the tile under a point brings the class to a stop.
    pub(super) fn stops(&self, point: Vec2) -> bool {
        let kind = self.state.tiles.kind(self.lookup.frame.cell(point));
        let walks = !self.class.manner.contains(Manner::FLIES);
        walks && !kind.is_null() && self.state.catalog.tables.tiles[kind].speed == 0.0
    }

    pub(crate) fn is_clear(&self, from: Vec2, to: Vec2, radius: f32) -> bool {
        self.lookup.first_solid(self.state, from, to - from, radius, self.class.gait()).is_none()
    }

    /// Where a circle is once it is pushed out of terrain and walls, if a few pushes do that, and the last push's way.
    pub(super) fn pushed_out(&self, mut center: Vec2, radius: f32) -> Option<(Vec2, Vec2)> {
        let mut normal = Vec2::ZERO;
        for _ in 0..4 {
            let fenced = self.fenced(center, radius);
            (normal, center) = (heading(fenced - center).unwrap_or(normal), fenced);
            let Some((depth, out)) = self.depth(center, radius) else { return Some((center, normal)) };
            (center, normal) = (center + out * (depth + radius * 0.001), out);
        }
        None
    }

    /// The longest step that does not carry a circle through a gap that is too tight for it.
    fn stride(&self, radius: f32) -> f32 {
        between(radius, self.lattice.side / 8.0, self.lattice.side) / 3.0
    }

    /// Whether a circle gets to a point a cell or two away by heading for it, and sliding along what it meets. If
    /// so, it gives the first step.
    pub(crate) fn slide(&self, mut from: Vec2, to: Vec2, radius: f32, care: Care) -> Option<Vec2> {
        let (stride, mut first) = (self.stride(radius) * care.stride, None);
        while let Some(way) = heading(to - from).filter(|_| from.distance(to) > stride) {
            let (next, _) = self.pushed_out(from + way * stride, radius)?;
            if next.distance(to) >= from.distance(to) - care.gain * stride {
                return None;
            }
            first.get_or_insert(next - from);
            from = next;
        }
        Some(first.unwrap_or(to - from))
    }

    /// The nearest that a circle gets to a point from a spot, if it never moves away from it.
    pub(crate) fn approach(&self, spot: Vec2, point: Vec2, radius: f32) -> Vec2 {
        let (end, stride) = (self.nearest_past_solids(spot, point, radius), self.lattice.side / 8.0);
        let Some(way) = heading(end - spot).filter(|_| self.state.tiles.may_have(DRAGS)) else { return end };
        // It stays a quarter of a cell short of floor that it could never leave.
        let mut strides = (1..=32)
            .map(|count| count as f32 * stride)
            .take_while(|along| *along < spot.distance(end) + stride);
        let stop = strides.find(|along| self.stops(spot + way * lesser(*along, spot.distance(end))));
        stop.map_or(end, |along| spot + way * greater(along - 3.0 * stride, 0.0))
    }

    fn nearest_past_solids(&self, spot: Vec2, point: Vec2, radius: f32) -> Vec2 {
        let radius = greater(radius * 0.999, self.lattice.side * 1e-3);
        let (start, goal) =
            (self.pushed_out(spot, radius).map_or(spot, |found| found.0), self.fenced(point, radius));
        let Some(met) = self.lookup.first_solid(self.state, start, goal - start, radius, self.class.gait())
        else {
            return goal;
        };
        let (mut at, mut normal, mut stride) =
            (start + (goal - start) * met.time, met.normal, self.stride(radius));
        for _ in 0..64 {
            let offset = goal - at;
            if offset.length() <= stride && self.fits(goal, radius) {
                return goal;
            }
            let way = heading(offset - normal * lesser(offset.dot(normal), 0.0));
            let Some(way) = way.filter(|_| stride > self.lattice.side / 2048.0) else { break };
            let is_nearer = |(next, _): &(Vec2, Vec2)| (*next - at).dot(offset + (goal - *next)) > 0.0;
            match self.pushed_out(at + way * stride, radius).filter(is_nearer) {
                Some(found) => (at, normal) = found,
                None => stride *= 0.5,
            }
        }
        at
    }

    /// The cell with the nearest spot that a circle at a point has a clear way to, among those up to `rings` away.
    /// The point's own cell comes first.
    pub(crate) fn anchor(
        &self,
        (point, radius): (Vec2, f32),
        rings: i32,
        mut node_at: impl FnMut(IVec2) -> Node,
    ) -> Option<IVec2> {
        let home = self.lattice.cell(point);
        let own = node_at(home);
        if own.is_open() && (own.is_regular() || self.is_clear(point, self.lattice.spot(home, own), radius)) {
            return Some(home);
        }
        (1..=rings).find_map(|ring| {
            let square = (-ring..=ring).flat_map(|y| (-ring..=ring).map(move |x| ivec2(x, y)));
            let mut best = (f32::MAX, None);
            for cell in square.filter(|at| at.abs().max_element() == ring).map(|at| home + at) {
                let node = node_at(cell);
                let spot = self.lattice.spot(cell, node);
                let squared = spot.distance_squared(point);
                if node.is_open() && squared < best.0 && self.is_clear(point, spot, radius) {
                    best = (squared, Some(cell));
                }
            }
            best.1
        })
    }

    /// How many rings away the nearest spot may be from a point in a corner.
    pub(crate) fn corner_rings(&self) -> i32 {
        1 + self.class.size as i32 / 8
    }
}
