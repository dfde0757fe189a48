//! Checks on projectiles, areas, pickups and waves.

use super::values::{LAST_TICK, each, lag, place, shown, store, sum, unit};
use crate::base::limits::{MAX_AREAS, MAX_DEFINITIONS, MAX_ROWS};
use crate::base::{DefKind, Result, check};
use crate::state::{Area, Pickup, Projectile, State, WaveRun};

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

    let most = state.catalog.ids(DefKind::WAVE).count() * (1 + state.zone_runs.len());
    check::limit("running waves", state.waves.len(), most.try_into().unwrap_or(u32::MAX))?;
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
    lag(area.lag)?;
    check::team("team", area.team)
}

fn pickup(state: &State, pickup: &Pickup) -> Result<()> {
    state.catalog.check("archetype", pickup.archetype, &[DefKind::PICKUP])?;
    place(state.scale(), "position", pickup.position)?;
    sum("value", pickup.value)
}

fn wave(state: &State, run: &WaveRun) -> Result<()> {
    state.catalog.check("wave", run.wave, &[DefKind::WAVE])?;
    state.catalog.check_optional("owner", run.owner, &[DefKind::ENCOUNTER])?;
    check::range("begins_at", run.begins_at, 0, 2 * LAST_TICK)?;
    check::range("carry", run.carry, 0.0, 1.0)?;
    lag(run.lag)?;
    check::range("present", run.present, 0, MAX_ROWS)
}
