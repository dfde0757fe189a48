//! Checks on projectiles, areas, pickups, terrain and waves.

use super::values::{LAST_TICK, each, extent, place, shown, store, sum, unit};
use crate::base::check::{self, Scale};
use crate::base::limits::{MAX_AREAS, MAX_CORNERS, MAX_DEFINITIONS, MAX_ROWS, MAX_TERRAIN};
use crate::base::{DefKind, Result};
use crate::model::defs::{ShapeKind, TerrainKind};
use crate::state::{Area, Pickup, Projectile, State, TerrainState, WaveRun};

pub(super) fn all(state: &State) -> Result<()> {
    store("projectile", &state.projectiles, state.settings.max_projectiles)?;
    each("projectile", &state.projectiles.rows, |row| projectile(state, row))?;
    each("projectile", &state.projectiles.looks, |previous| shown("previous", *previous))?;
    check::that(state.marks.is_sorted(), "mark", "the rows are out of order")?;

    store("area", &state.areas, MAX_AREAS)?;
    each("area", &state.areas.rows, |row| area(state, row))?;
    each("area", &state.areas.looks, |look| shown("previous", look.previous))?;

    // The first of each archetype is made even past the cap.
    store("pickup", &state.pickups, state.settings.max_pickups + MAX_DEFINITIONS)?;
    each("pickup", &state.pickups.rows, |row| pickup(state, row))?;
    each("pickup", &state.pickups.looks, |previous| shown("previous", *previous))?;

    store("terrain", &state.terrain, MAX_TERRAIN)?;
    each("terrain", &state.terrain.rows, |row| terrain(state.scale(), row))?;
    each("terrain", &state.terrain.looks, |look| sum("phase", look.phase))?;

    check::limit("running waves", state.waves.len(), state.catalog.ids(DefKind::WAVE).count() as u32)?;
    each("wave", &state.waves, |row| wave(state, row))
}

#[inline(always)]
fn projectile(state: &State, shot: &Projectile) -> Result<()> {
    state.catalog.check("weapon", shot.blame.weapon, &[DefKind::PROJECTILE])?;
    place(state.scale(), "position", shot.position)?;
    unit("direction", shot.direction)?;
    state.scale().speed("speed", shot.speed)?;
    state.scale().radius("radius", shot.radius)?;
    check::amount("damage", shot.damage)?;
    check::range("range", shot.range, 0.0, f32::MAX)?;
    check::team("team", shot.team.into())
}

fn area(state: &State, area: &Area) -> Result<()> {
    state.catalog.check("weapon", area.blame.weapon, &[DefKind::AREA])?;
    place(state.scale(), "position", area.position)?;
    unit("direction", area.direction)?;
    unit("bearing", area.bearing)?;
    state.scale().radius("radius", area.radius)?;
    check::amount("damage", area.damage)?;
    check::team("team", area.team)
}

fn pickup(state: &State, pickup: &Pickup) -> Result<()> {
    state.catalog.check("archetype", pickup.archetype, &[DefKind::PICKUP])?;
    place(state.scale(), "position", pickup.position)?;
    sum("value", pickup.value)
}

fn terrain(scale: Scale, terrain: &TerrainState) -> Result<()> {
    let shape = &terrain.shape;
    check::kind("kind", terrain.kind.0, TerrainKind::FLOATER.0)?;
    check::kind("shape", terrain.shape_kind.0, ShapeKind::POLYGON.0)?;
    check::amount("max_hp", terrain.max_hp)?;
    check::range("hp", terrain.hp, 0.0, terrain.max_hp)?;
    check::amount("dps", terrain.dps)?;
    check::angle("angle", terrain.angle)?;
    place(scale, "half_size", terrain.half_size)?;
    place(scale, "position", shape.center)?;
    extent(scale, "radius", shape.reach)?;
    if terrain.shape_kind == ShapeKind::CIRCLE {
        return check::range("corner_count", shape.count, 0, 0);
    }
    check::range("corner_count", shape.count, 3, MAX_CORNERS)?;
    let furthest = shape.corners().iter().fold(0.0, |most, corner| corner.length().max(most));
    check::that(
        furthest == shape.reach && shape.is_convex(),
        "corners",
        "are no convex polygon of its radius",
    )
}

fn wave(state: &State, run: &WaveRun) -> Result<()> {
    state.catalog.check("wave", run.wave, &[DefKind::WAVE])?;
    check::range("begins_at", run.begins_at, 0, 2 * LAST_TICK)?;
    check::range("carry", run.carry, 0.0, 1.0)?;
    check::range("present", run.present, 0, MAX_ROWS)
}
