//! How near the chasers have come to the player.

use rapier2d::math::Vector;
use serde::Serialize;

use super::grid::{Grid, cell_at};
use crate::timing::mean;

/// A chaser has arrived if its route to the player is no longer than this, which is half the view's width.
pub const ARRIVED: f64 = 960.0;

#[derive(Clone, Copy, Serialize)]
pub struct Progress {
    pub arrivals: usize,
    /// The mean length of the chasers' routes to the player.
    pub route_left: f64,
}

/// The door counts as open. A chaser in rock has the longest route that there is.
pub fn measure(ground: &Grid, player: Vector, chasers: &[Vector]) -> Progress {
    let routes = ground.routes_to(cell_at(player));
    let longest = ground.floor().filter_map(|cell| routes.length(cell)).fold(0.0, f32::max);
    let lengths: Vec<f64> =
        chasers.iter().map(|at| f64::from(routes.length(cell_at(*at)).unwrap_or(longest))).collect();
    Progress {
        arrivals: lengths.iter().filter(|length| **length <= ARRIVED).count(),
        route_left: mean(&lengths),
    }
}
