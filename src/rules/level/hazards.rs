//! The hazard tick. It only reports: the caller chooses where the damage lands.

use std::collections::BTreeSet;

use glam::Vec2;

use crate::model::rows::HazardHit;
use crate::state::{State, TerrainState};

/// Grows the pulse phase of every zone, whose rows are given.
pub(crate) fn pulse(state: &mut State, zones: &BTreeSet<u32>, dt: f64) {
    for row in zones {
        state.terrain.looks[*row as usize].phase += dt;
    }
}

/// What a zone does to a circle over `dt`, if they overlap.
#[inline]
pub(crate) fn hit(zone: &TerrainState, center: Vec2, radius: f32, dt: f64) -> Option<HazardHit> {
    let reach = zone.shape.reach + radius;
    let hit = HazardHit { zone: zone.id, user: zone.user, amount: f64::from(zone.dps) * dt };
    (center.distance_squared(zone.shape.center) < reach * reach).then_some(hit)
}
