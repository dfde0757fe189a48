//! Where each shot of a volley starts. What lies between an owner and its offset counts.

use glam::Vec2;

use crate::base::math::vector::{greater, lesser};
use crate::base::{ActorId, DefKind};
use crate::model::defs::{BlockFlags, Fields, ProjectileFlags};
use crate::model::rows::Shot;
use crate::rules::lookup::Lookup;
use crate::state::{Mover, State};

/// How much of `step` a shot from `from` is given as a start: all of it, or up to the first wall that stops it, or
/// the first actor that a projectile would hit.
#[inline(never)]
pub(super) fn share(
    state: &State,
    lookup: &mut Lookup,
    (shot, source): (&Shot, ActorId),
    from: Vec2,
    step: Vec2,
) -> f32 {
    let (tables, Shot { weapon, fields, .. }) = (&state.catalog.tables, *shot);
    let size = |usual: f32| fields.pick(Fields::RADIUS, shot.radius, usual);
    let (blocks, radius) = match weapon.kind() {
        DefKind::PROJECTILE => {
            let flies = tables.projectiles[weapon].flags.contains(ProjectileFlags::IGNORE_TERRAIN);
            (
                if flies { BlockFlags::empty() } else { BlockFlags::SHOTS },
                size(tables.projectiles[weapon].radius),
            )
        }
        DefKind::AREA => (BlockFlags::SHOTS, 0.0),
        _ => (Mover::gait_of(tables.actors[weapon].def.flags), size(tables.actors[weapon].def.radius)),
    };
    // A summoned actor is fitted in afterwards. A shot must not start past what it would graze.
    let width = if weapon.kind() == DefKind::PROJECTILE { radius } else { 0.0 };
    let mut share = lookup
        .first_obstacle(state, from, step, width, blocks)
        .map_or(1.0, |met| greater(0.99 * met.time - (radius - width) / step.length(), 0.0));
    if weapon.kind() == DefKind::PROJECTILE {
        let teams = state.hurts(shot.team);
        lookup.index(state, teams);
        lookup.along(teams, from, step, radius, |row, time| {
            if state.actors.rows[row].is_exposed() && state.actors.rows[row].id != source {
                share = lesser(share, time);
            }
        });
    }
    share
}
