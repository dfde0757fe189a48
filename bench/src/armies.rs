//! Where the two teams of `armies` start, and whom each of them is after.

use std::f32::consts::SQRT_2;

use rapier2d::math::Vector;
use rstar::RTree;

use crate::steering::SPEED;
use crate::timing::mean;

/// Between the two front ranks, at any size.
const GAP: f32 = 3000.0;
/// The side of the ground that a team starts with for each soldier.
const SPACING: f32 = 30.0;

/// The side of the square that each team starts in, with `n` in the two.
fn side(n: usize) -> f32 {
    SPACING * (n as f32 / 2.0).sqrt()
}

/// A place in the square of team 0 or 1, from two shares of its side.
pub fn place(n: usize, team: u32, [back, across]: [f32; 2]) -> Vector {
    let x: f32 = GAP / 2.0 + back * side(n);
    Vector::new(if team == 0 { -x } else { x }, (across - 0.5) * side(n))
}

/// A place in one square of the same density, which both teams share.
pub fn mixed_place(n: usize, shares: [f32; 2]) -> Vector {
    (Vector::from(shares) - 0.5) * (SQRT_2 * side(n))
}

/// How long the last rank would take to walk to the middle of the field.
pub fn seconds(n: usize) -> f32 {
    (GAP / 2.0 + side(n)) / SPEED
}

/// For each soldier, where the nearest of the other team is.
pub fn nearest_foes<'a>(positions: &'a [Vector], teams: &'a [u32]) -> impl Iterator<Item = Vector> + 'a {
    let soldiers = || positions.iter().zip(teams);
    let foes: [RTree<[f32; 2]>; 2] = [0, 1].map(|own| {
        RTree::bulk_load(soldiers().filter(|(_, team)| **team != own).map(|(at, _)| at.to_array()).collect())
    });
    soldiers().map(move |(at, team)| {
        foes[*team as usize].nearest_neighbor(at.to_array()).map_or(*at, |foe| Vector::from(*foe))
    })
}

/// Whether the teams have closed up: the mean distance to a foe is under a quarter of a team's first depth.
pub fn have_met(positions: &[Vector], teams: &[u32]) -> bool {
    let distances: Vec<f64> =
        nearest_foes(positions, teams).zip(positions).map(|(foe, at)| f64::from(foe.distance(*at))).collect();
    mean(&distances) < f64::from(side(positions.len()) / 4.0)
}
