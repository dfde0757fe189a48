//! The host's calls on terrain, chunks, patterns and hazard zones.

use glam::Vec2;

use super::World;
use crate::base::check::{self, Scale};
use crate::base::id::Id;
use crate::base::{DefId, DefKind, Result, TerrainId};
use crate::model::command::Command;
use crate::model::defs::{ShapeKind, Terrain, TerrainKind};
use crate::model::rows::{Batch, CauseKind, Event, HazardHit, Room};
use crate::rules::level::{hazards, patterns, terrain};
use crate::state::State;

impl World {
    /// Adds terrain, all or none, and gives the ids. Polygons take their corners from `corners`.
    pub fn add_terrain(&mut self, rows: &[Terrain], corners: &[Vec2]) -> Result<&[TerrainId]> {
        Ok(self.make(&Command::AddTerrain(rows.into(), corners.into()))?.1)
    }

    /// Removes terrain of any kind, with no event.
    pub fn remove_terrain(&mut self, ids: &[TerrainId]) -> Result<Batch> {
        self.apply(&Command::RemoveTerrain(ids.into()))
    }

    /// One piece of terrain.
    pub fn terrain(&self, id: TerrainId) -> Result<Terrain> {
        Ok(terrain::read(&self.state, self.state.terrain.need("terrain", id)?))
    }

    /// The corners of a box or a polygon, where they are in the world. A circle has none.
    pub fn terrain_corners(&self, id: TerrainId) -> Result<impl Iterator<Item = Vec2> + Clone> {
        let shape = &self.state.terrain.rows[self.state.terrain.need("terrain", id)?].shape;
        Ok(shape.corners().iter().map(|corner| shape.center + *corner))
    }

    /// All terrain of one kind.
    pub fn list_terrain(&self, kind: TerrainKind) -> impl Iterator<Item = Terrain> + Clone {
        self.state.terrain.rows_of(&[kind]).map(|row| terrain::read(&self.state, row))
    }

    /// The chunk that a point is in.
    pub fn chunk_at(&self, point: Vec2) -> Result<[i32; 2]> {
        self.state.scale().point("point", point).map(|()| terrain::chunk_at(&self.state, point))
    }

    /// The pieces whose centroids are in a chunk.
    pub fn list_chunk(&self, chunk: [i32; 2]) -> Vec<Terrain> {
        let lookup = self.lookup(0);
        let rows = lookup.terrain.chunk(chunk).filter_map(|id| self.state.terrain.find(id));
        rows.map(|row| terrain::read(&self.state, row)).collect()
    }

    /// Removes a chunk's pieces, and says how many there were.
    pub fn remove_chunk(&mut self, [x, y]: [i32; 2]) -> Result<u32> {
        Ok(self.apply(&Command::RemoveChunk(x, y))?.applied)
    }

    /// Replaces the boss terrain with a pattern laid out in the room, and says how many things it placed.
    pub fn apply_pattern(&mut self, pattern: DefId) -> Result<u32> {
        Ok(self.apply(&Command::ApplyPattern(pattern))?.applied)
    }

    /// Where a pattern would put its things in any room, whether or not they fit.
    pub fn preview_pattern(&self, pattern: DefId, room: &Room) -> Result<Vec<Terrain>> {
        self.state.catalog.check("pattern", pattern, &[DefKind::PATTERN])?;
        check_room(self.state.scale(), room)?;
        patterns::lay_out(&self.state.catalog.tables.patterns[pattern], room)
            .map_err(|error| error.within("pattern"))
    }

    /// Refuses a pattern that would put a pillar outside a room, or on the player's spawn.
    pub fn check_pattern(&self, pattern: DefId, room: &Room) -> Result<()> {
        self.state.catalog.check("pattern", pattern, &[DefKind::PATTERN])?;
        check_room(self.state.scale(), room)?;
        patterns::fit(&self.state, pattern, room).map(drop)
    }

    /// Removes all boss terrain, with no events, and says how much there was.
    pub fn cull_terrain(&mut self) -> Result<u32> {
        Ok(self.apply(&Command::CullTerrain)?.applied)
    }

    /// Damages a pillar or a prop. True exactly once: when it breaks.
    pub fn damage_terrain(&mut self, id: TerrainId, amount: f64) -> Result<bool> {
        Ok(self.apply(&Command::DamageTerrain(id, amount))?.applied > 0)
    }

    /// Removes broken pillars, and says how many there were.
    pub fn reap_terrain(&mut self) -> Result<u32> {
        Ok(self.apply(&Command::ReapTerrain)?.applied)
    }

    /// Grows every hazard zone's phase by `seconds`, and reports what each that overlaps a ship does to it.
    pub fn tick_hazards(
        &mut self,
        ship: Vec2,
        radius: f32,
        seconds: f64,
        report: impl FnMut(HazardHit),
    ) -> Result<()> {
        self.hazard_hits(ship, radius, seconds, drop)?;
        self.apply(&Command::PulseHazards(seconds))?;
        self.hazard_hits(ship, radius, seconds, report)
    }

    /// The reports that [`tick_hazards`](Self::tick_hazards) would give.
    pub(crate) fn hazard_hits(
        &self,
        ship: Vec2,
        radius: f32,
        seconds: f64,
        report: impl FnMut(HazardHit),
    ) -> Result<()> {
        self.state.scale().point("position", ship)?;
        self.state.scale().length("radius", radius)?;
        check::seconds("seconds", seconds)?;
        let lookup = self.lookup(0);
        let zones = lookup.terrain.hazards.iter().map(|row| &self.state.terrain.rows[*row as usize]);
        zones.filter_map(|zone| hazards::hit(zone, ship, radius, seconds)).for_each(report);
        Ok(())
    }
}

fn check_room(scale: Scale, room: &Room) -> Result<()> {
    check::kind("shape", room.shape.0, ShapeKind::BOX.0)?;
    scale.point("center", room.center)?;
    scale.radius("half_size.x", room.target.half().x)?;
    scale.radius("half_size.y", room.target.half().y)
}

pub(super) fn remove(state: &mut State, ids: &[TerrainId]) -> Result<Batch> {
    check::rows(ids, |id| id.check("terrain"))?;
    Ok(Batch::tally(terrain::remove(state, ids) as usize, ids.len()))
}

pub(super) fn damage(state: &mut State, id: TerrainId, amount: f64) -> Result<bool> {
    let row = state.terrain.need("terrain", id)?;
    let terrain = &state.terrain.rows[row];
    check::that(terrain.max_hp > 0.0, "terrain", "is neither a pillar nor a prop, so it has no health")?;
    check::amount("amount", amount)?;
    Ok(terrain::damage(
        state,
        row,
        Event { cause: CauseKind::HOST, amount, position: terrain.shape.center, ..Event::default() },
    ))
}
