//! The host's calls on levels, tiles, doors and the encounters of zones.

use glam::{IVec2, Vec2, ivec2};

use super::World;
use crate::base::id::Id;
use crate::base::limits::MAX_TILE_COORDINATE;
use crate::base::{DefId, DefKind, Result, TerrainId, check};
use crate::model::command::Command;
use crate::model::defs::{Terrain, TerrainKind, TileFill};
use crate::model::rows::{Batch, CauseKind, Event, LevelInfo, OutcomeKind, Tile, ZoneEncounter};
use crate::rules::level::{doors, terrain, tiles};
use crate::rules::lookup::tiles::Frame;
use crate::state::chunk::{CHUNK_SIDE, Chunk};
use crate::state::{State, TileMap};

impl World {
    /// Replaces all tiles and the last level's terrain with a level's, or with nothing if `level` is null. The
    /// encounters of zones go, with their actors.
    pub fn load_level(&mut self, level: DefId) -> Result<()> {
        self.apply(&Command::LoadLevel(level)).map(drop)
    }

    /// The level that is loaded, and the grid that tiles lie on.
    pub fn level_info(&self) -> LevelInfo {
        let (state, frame) = (&self.state, Frame::of(&self.state));
        let origin = (state.tiling.corner - state.globals.origin).as_vec2();
        LevelInfo {
            level: state.tiling.level,
            tile_size: frame.size,
            origin,
            chunks: state.tiles.places().len() as u32,
        }
    }

    /// Sets boxes of tiles in order, all or none.
    pub fn set_tiles(&mut self, fills: &[TileFill]) -> Result<()> {
        self.apply(&Command::SetTiles(fills.into())).map(drop)
    }

    /// The kinds of a box of tiles, row after row from its first. An empty cell has null.
    pub fn tile_kinds(
        &self,
        [x, y]: [i32; 2],
        [width, height]: [u32; 2],
    ) -> Result<impl ExactSizeIterator<Item = DefId> + Clone> {
        TileFill { x, y, width, height, ..TileFill::default() }.check_box()?;
        let cell = move |index: u32| ivec2(x + (index % width) as i32, y + (index / width) as i32);
        Ok((0..width * height).map(move |index| self.state.tiles.kind(cell(index))))
    }

    /// The tile that each of some points is in.
    pub fn tiles_at<'a>(&'a self, points: &'a [Vec2]) -> Result<impl Iterator<Item = Tile> + Clone + 'a> {
        check::rows(points, |point| self.state.scale().point("points", *point))?;
        let frame = Frame::of(&self.state);
        Ok(points.iter().map(move |point| tiles::read(&self.state, &frame, frame.cell(*point))))
    }

    /// Reports each tile whose kind is not what the last call left it as, whatever changed it: an edit, a hit, a
    /// level or a restore. The first call reports every tile that is not empty.
    pub fn poll_tiles(&mut self, mut report: impl FnMut(Tile)) {
        self.changed_tiles(&mut report);
        self.polled_tiles.clone_from(&self.state.tiles);
    }

    /// The reports that [`poll_tiles`](Self::poll_tiles) would give.
    pub(crate) fn changed_tiles(&self, report: &mut dyn FnMut(Tile)) {
        let (now, then, frame) = (&self.state.tiles, &self.polled_tiles, Frame::of(&self.state));
        if now.is(then) {
            return;
        }
        let gone = then.places().iter().filter(|place| now.chunk(**place).is_none());
        for place in now.places().iter().chain(gone) {
            differences(now, then, *place).for_each(|cell| report(tiles::read(&self.state, &frame, cell)));
        }
    }

    /// Damages a tile. True if that breaks it. One that can't be broken is left as it is.
    pub fn damage_tile(&mut self, [x, y]: [i32; 2], amount: f64) -> Result<bool> {
        Ok(self.apply(&Command::DamageTile(x, y, amount))?.applied > 0)
    }

    /// All terrain that goes by a place: its markers, the parts of its zone, its doors and its shapes.
    pub fn list_place(&self, place: DefId) -> Result<Vec<Terrain>> {
        self.with_place(place, |_, rows| Ok(rows.collect()))
    }

    /// Lends the count and the rows of `list_place`.
    pub(crate) fn with_place<R>(
        &self,
        place: DefId,
        body: impl FnOnce(usize, &mut dyn Iterator<Item = Terrain>) -> Result<R>,
    ) -> Result<R> {
        self.state.catalog.check("place", place, &[DefKind::PLACE])?;
        let lookup = self.lookup(0);
        let rows = lookup.terrain.mentions(place).filter(|row| self.state.terrain.rows[*row].place == place);
        body(rows.clone().count(), &mut rows.map(|row| terrain::read(&self.state, row)))
    }

    /// Shuts or opens doors. Opening also frees one that an encounter is holding shut.
    pub fn set_doors(&mut self, doors: &[TerrainId], shut: bool) -> Result<Batch> {
        self.apply(&Command::SetDoors(doors.into(), shut.into()))
    }

    /// The encounters of zones that wait, run or are over, in the order that they began to wait.
    pub fn list_zone_encounters(&self) -> impl Iterator<Item = ZoneEncounter> + Clone {
        let state = &self.state;
        state.zone_runs.iter().map(|run| ZoneEncounter {
            time: match run.outcome {
                OutcomeKind::RUNNING => state.seconds(state.now().saturating_sub(run.started_at)),
                _ => 0.0,
            },
            encounter: run.encounter,
            zone: run.zone,
            outcome: run.outcome,
            actors: state.actors.owned_by(run.encounter).count() as u32,
        })
    }

    /// Forgets the encounter of a zone, if it is listed. Its waves stop and it lets go of its doors. Its actors stay.
    pub fn stop_zone_encounter(&mut self, encounter: DefId) -> Result<()> {
        self.apply(&Command::StopEncounter(encounter)).map(drop)
    }
}

/// The cells of one chunk whose kinds differ between two maps.
fn differences<'a>(one: &'a TileMap, two: &'a TileMap, place: IVec2) -> impl Iterator<Item = IVec2> + 'a {
    let [one, two] = [one, two].map(|map| map.chunk(place).map(|chunk| &**chunk));
    let is_shared = one.zip(two).is_some_and(|(one, two)| std::ptr::eq(one, two));
    let row =
        |chunk: Option<&'a Chunk>, y: usize| chunk.map_or(&[0; CHUNK_SIDE], |chunk| &chunk.rows[y].kinds);
    let rows = (0..if is_shared { 0 } else { CHUNK_SIDE }).map(move |y| (y, row(one, y), row(two, y)));
    rows.filter(|(_, one, two)| one != two).flat_map(move |(y, one, two)| {
        (0..CHUNK_SIDE).filter(|x| one[*x] != two[*x]).map(move |x| (place << 6) + ivec2(x as i32, y as i32))
    })
}

pub(super) fn damage_tile(state: &mut State, [x, y]: [i32; 2], amount: f64) -> Result<bool> {
    let (most, frame) = (MAX_TILE_COORDINATE as i32, Frame::of(state));
    check::range("x", x, -most, most)?;
    check::range("y", y, -most, most)?;
    check::amount("amount", amount)?;
    let blow =
        Event { cause: CauseKind::HOST, amount, position: frame.center_of(ivec2(x, y)), ..Event::default() };
    Ok(tiles::damage(state, &frame, ivec2(x, y), blow))
}

pub(super) fn set_doors(state: &mut State, ids: &[TerrainId], shut: bool) -> Result<Batch> {
    check::rows(ids, |id| {
        id.check("doors")?;
        let kind = state.terrain.find(*id).map_or(TerrainKind::DOOR, |row| state.terrain.rows[row].kind);
        check::that(kind == TerrainKind::DOOR, "doors", "is no door")
    })?;
    let moved = ids.iter().filter_map(|id| state.terrain.find(*id).map(|row| doors::work(state, row, shut)));
    Ok(Batch::tally(moved.count(), ids.len()))
}
