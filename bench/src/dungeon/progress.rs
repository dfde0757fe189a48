//! How near the chasers have come to the player.

use rapier2d::math::Vector;
use serde::Serialize;

use super::grid::{Grid, cell_at};
use crate::timing::mean;

/// A chaser has arrived if its route to the player is no longer than this, which is half the view's width.
pub const ARRIVED: f64 = 960.0;

#[derive(Clone, Copy, Serialize)]
pub struct Progress {
    /// Those who were that near at any look.
    pub arrivals: usize,
    /// Those who are that near at the last.
    pub near: usize,
    /// The mean length of the chasers' routes to the player then.
    pub route_left: f64,
}

/// Looks at a crowd now and then.
#[derive(Default)]
pub struct Watch {
    has_arrived: Vec<bool>,
    lengths: Vec<f64>,
}

impl Watch {
    /// The door counts as open. A chaser in rock has the longest route that there is.
    pub fn look(&mut self, ground: &Grid, player: Vector, chasers: &[Vector]) {
        let routes = ground.routes_to(cell_at(player));
        let longest = ground.floor().filter_map(|cell| routes.length(cell)).fold(0.0, f32::max);
        self.lengths =
            chasers.iter().map(|at| routes.length(cell_at(*at)).unwrap_or(longest).into()).collect();
        self.has_arrived.resize(chasers.len(), false);
        self.has_arrived.iter_mut().zip(&self.lengths).for_each(|(has, length)| *has |= *length <= ARRIVED);
    }

    pub fn progress(&self) -> Progress {
        Progress {
            arrivals: self.has_arrived.iter().filter(|has| **has).count(),
            near: self.lengths.iter().filter(|length| **length <= ARRIVED).count(),
            route_left: mean(&self.lengths),
        }
    }
}
