//! The box round all that a team can hurt. In a bullet hell that is one player, and most bullets are far from it.

use glam::Vec2;
use wide::f32x4;

use super::Lookup;
use super::grid::sweep::Paths;
use super::roster::each_squad;
use crate::base::limits::MAX_TEAMS;
use crate::model::rows::Bounds;
use crate::state::{Projectile, State};

/// Far more than the rounding of a sweep, which keeps the last word.
const MARGIN: f32 = 1.01;

/// Each team's box, found when it is first asked for. It holds until an actor moves.
#[derive(Default)]
pub(crate) struct Haunts([Option<Bounds>; MAX_TEAMS as usize]);

impl Haunts {
    /// True only if four projectiles are of one team, and none comes near an actor that it can hurt.
    #[inline(always)]
    pub(crate) fn are_missed(
        &mut self,
        state: &State,
        lookup: &mut Lookup,
        [a, b, c, d]: [&Projectile; 4],
        paths: &Paths,
    ) -> bool {
        let Bounds { min, max } = *self.0[usize::from(a.team) % MAX_TEAMS as usize]
            .get_or_insert_with(|| haunt(state, lookup, state.hurts(a.team)));
        let reach = (paths.radius + paths.length) * MARGIN;
        let misses = |axis: usize| {
            (paths.start[axis] + reach).simd_lt(f32x4::splat(min[axis]))
                | (paths.start[axis] - reach).simd_gt(f32x4::splat(max[axis]))
        };
        (misses(0) | misses(1)).all() & (a.team == b.team) & (a.team == c.team) & (a.team == d.team)
    }
}

/// The box round the actors of some teams, and the ground that they have covered in this tick.
#[inline(never)]
fn haunt(state: &State, lookup: &mut Lookup, teams: u32) -> Bounds {
    lookup.index(state, teams);
    let squads = each_squad(lookup.roster.squads(teams)).map(|squad| &lookup.squads[squad]);
    let mut all = Bounds { min: Vec2::INFINITY, max: Vec2::NEG_INFINITY };
    for grid in squads.chain((lookup.strides.teams & teams != 0).then_some(&lookup.strides.grid)) {
        let Bounds { min, max } = grid.bounds;
        for level in &grid.levels {
            let margin = min.abs().max(max.abs()) * 1e-5 + level.reach * MARGIN;
            all = Bounds { min: all.min.min(min - margin), max: all.max.max(max + margin) };
        }
    }
    all
}
