//! Checks on terrain, the grid of tiles, and who is in or belongs to a zone.

use super::values::{each, extent, place, store, sum};
use crate::base::limits::{MAX_CORNERS, MAX_TERRAIN};
use crate::base::{DefKind, Result, check};
use crate::model::defs::{BlockFlags, LevelDef, ShapeKind, TerrainFlags, TerrainKind};
use crate::model::rows::OutcomeKind;
use crate::state::{Paged, State, TerrainState, Tiling};

/// A light snapshot needs none of this, since its terrain was never outside the world.
pub(in crate::files::saves) fn terrain(state: &State) -> Result<()> {
    store("terrain", &state.terrain, MAX_TERRAIN)?;
    // A row's checks go by the scale, and by which places there are.
    let terms =
        u64::from(state.scale().0.to_bits()) << 32 | state.catalog.tables.places.iter().count() as u64;
    for (index, page) in state.terrain.rows.pages().iter().enumerate() {
        if page.vetted.get() != Some(&terms) {
            let first = index * Paged::<TerrainState>::PAGE;
            let each_row =
                |(row, terrain)| one(state, terrain).map_err(|error| error.within("terrain").at_row(row));
            (first..).zip(page.rows()).try_for_each(each_row)?;
            page.vetted.get_or_init(|| terms);
        }
    }
    each("terrain", state.terrain.looks.iter(), |look| sum("phase", look.phase))
}

fn one(state: &State, terrain: &TerrainState) -> Result<()> {
    let (shape, scale) = (&terrain.shape, state.scale());
    check::kind("kind", terrain.kind.0, TerrainKind::DOOR.0)?;
    check::bits("blocks", terrain.blocks.bits(), BlockFlags::ALL.bits())?;
    check::bits("flags", terrain.flags.bits(), TerrainFlags::all().bits())?;
    match terrain.kind {
        TerrainKind::MARKER | TerrainKind::ZONE => {
            state.catalog.check("place", terrain.place, &[DefKind::PLACE])?
        }
        _ => state.catalog.check_optional("place", terrain.place, &[DefKind::PLACE])?,
    }
    let most = if terrain.kind == TerrainKind::DOOR { u32::MAX } else { 0 };
    check::range("zone", terrain.zone.bits, 0, most)?;
    state.catalog.check_optional("zone", terrain.zone, &[DefKind::PLACE])?;
    check::kind("shape", terrain.shape_kind.0, ShapeKind::POLYGON.0)?;
    check::amount("max_hp", terrain.max_hp)?;
    check::range("hp", terrain.hp, 0.0, terrain.max_hp)?;
    check::amount("dps", terrain.dps)?;
    check::angle("angle", terrain.angle)?;
    place(scale, "half_size", terrain.half_size)?;
    place(scale, "position", shape.center)?;
    match terrain.kind {
        TerrainKind::MARKER => check::range("radius", shape.reach, 0.0, 0.0)?,
        _ => extent(scale, "radius", shape.reach)?,
    }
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

pub(super) fn all(state: &State) -> Result<()> {
    let (catalog, owners) = (&state.catalog, &state.actors.owners);
    tiling(state).map_err(|error| error.within("level"))?;
    check::range("actor.encounter", owners.len(), 0, state.actors.len())?;
    check::that(owners.last().is_none_or(|last| !last.is_null()), "actor.encounter", "the last row is null")?;
    each("actor", owners, |owner| catalog.check_optional("encounter", *owner, &[DefKind::ENCOUNTER]))?;
    check::that(state.visits.is_sorted_by(|a, b| a.key() < b.key()), "visit", "the rows are out of order")?;
    each("visit", &state.visits, |visit| catalog.check("zone", visit.zone, &[DefKind::PLACE]))?;
    check::limit(
        "encounters of zones",
        state.zone_runs.len(),
        catalog.ids(DefKind::ENCOUNTER).count() as u32,
    )?;
    each("zone encounter", &state.zone_runs, |run| {
        catalog.check("encounter", run.encounter, &[DefKind::ENCOUNTER])?;
        catalog.check("zone", run.zone, &[DefKind::PLACE])?;
        check::range("started_at", run.started_at, 0, state.now())?;
        check::range("outcome", run.outcome.0, OutcomeKind::RUNNING.0, OutcomeKind::WAITING.0)
    })
}

fn tiling(state: &State) -> Result<()> {
    let Tiling { corner, tile_size, level, .. } = state.tiling;
    if level.is_null() {
        return check::that(
            state.tiling == Tiling::default(),
            "grid",
            "expected zeros, as there is no level",
        );
    }
    state.catalog.check("level", level, &[DefKind::LEVEL])?;
    corner.to_array().into_iter().try_for_each(|part| sum("origin", part.abs()))?;
    LevelDef { tile_size, ..LevelDef::new(1.0) }.check(state.scale())
}
