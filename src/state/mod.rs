//! Everything that a world is at one moment, and the smallest operations on it.

mod actions;
mod actors;
pub(crate) mod builds;
mod cast;
pub(crate) mod ceilings;
pub(crate) mod chunk;
mod clock;
pub(crate) mod course;
pub(crate) mod drafts;
mod lifecycle;
mod minds;
pub(crate) mod notes;
pub(crate) mod occasions;
mod outfits;
mod paged;
pub(crate) mod patch;
pub(crate) mod paths;
pub(crate) mod powers;
pub(crate) mod sheets;
mod store;
pub(crate) mod strands;
mod terrain;
mod things;
pub(crate) mod tiles;
mod time;

use std::sync::Arc;

use bytemuck::{Pod, Zeroable};
use glam::{DVec2, Vec2};

use crate::base::check::Scale;
use crate::base::math::vector::between;
use crate::base::random::Rng;
use crate::base::{ActorId, DefId, Error, ErrorKind, Result};
use crate::model::catalog::Catalog;
use crate::model::defs::{ActorFlags, RuleFlags, ShapeKind, WorldDef, WorldFlags};
use crate::model::rows::{Bounds, CauseKind, Event, EventKind, OutcomeKind, RenderRow, Room};

pub(crate) use actions::{Action, Actions, Anchor, Birth, Gift, Impact, Occasion};
pub(crate) use actors::*;
pub(crate) use cast::{Actors, FRESH_HEADWAY, efforts};
pub(crate) use clock::Clock;
pub(crate) use minds::Mind;
pub(crate) use paged::Paged;
pub(crate) use paths::{Manner, Paths};
pub(crate) use store::{Entity, Flat, Keeping, List, Slot, Store};
pub(crate) use terrain::{TerrainLook, TerrainState, TerrainStore};
pub(crate) use things::*;
pub(crate) use tiles::{TileMap, Tiling};

/// The state that is not a table.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub(crate) struct Globals {
    pub(crate) tick: u64,
    /// The sum of all shifts of the origin.
    pub(crate) origin: DVec2,
    pub(crate) chunk_revision: u64,
    /// The tick at which the last encounter started.
    pub(crate) encounter_start: u64,
    /// All zero while `has_room` is 0.
    pub(crate) room: Room,
    /// What the host can see. All zero while `has_view` is 0.
    pub(crate) view: Bounds,
    pub(crate) has_room: u32,
    pub(crate) has_view: u32,
    pub(crate) rng: Rng,
    pub(crate) player_died: u32,
    pub(crate) encounter: DefId,
    pub(crate) outcome: OutcomeKind,
    /// Whether a boss has lived during this encounter.
    pub(crate) boss_seen: u32,
    pub(crate) reserved: u32,
}

/// All that a snapshot holds, apart from the clock.
#[derive(Debug, Default)]
pub(crate) struct State {
    pub(crate) settings: WorldDef,
    pub(crate) catalog: Arc<Catalog>,
    pub(crate) globals: Globals,
    pub(crate) actors: Actors,
    /// One row for each actor that has a timer running, which its `Vitals::status` points at.
    pub(crate) statuses: Vec<Status>,
    /// Sorted by owner, then emitter. Those of actors that are gone are dropped in the next tick.
    pub(crate) emitters: Vec<EmitterState>,
    /// Emitters that were taken away while their clocks ran, until those run out. Sorted in the same way.
    pub(crate) holstered: Vec<EmitterState>,
    pub(crate) projectiles: Store<Projectile, Vec2, Flat, course::Course>,
    /// Whom each projectile has hit. Sorted.
    pub(crate) marks: Vec<Mark>,
    pub(crate) areas: Store<Area, Look>,
    /// The areas that have ended in this frame before the host could draw them as they last were.
    pub(crate) afterglow: Vec<RenderRow>,
    pub(crate) strands: strands::Strands,
    pub(crate) notes: notes::Notes,
    pub(crate) builds: builds::Builds,
    pub(crate) pickups: Store<Pickup, Vec2>,
    pub(crate) terrain: TerrainStore,
    pub(crate) tiling: Tiling,
    pub(crate) tiles: TileMap,
    /// Who is in which zone. Sorted by zone, then actor.
    pub(crate) visits: Vec<Visit>,
    pub(crate) paths: Paths,
    pub(crate) waves: Vec<WaveRun>,
    /// The encounters of zones, in the order that they began to wait. Each is here at most once.
    pub(crate) zone_runs: Vec<ZoneRun>,
    /// The killing blows since the last health scan.
    pub(crate) dying: Vec<Event>,
    /// The dead that the next tick removes.
    pub(crate) doomed: Vec<ActorId>,
    /// Unread events, oldest first.
    pub(crate) events: Vec<Event>,
    pub(crate) event_mask: u64,
    pub(crate) actions: Actions,
    pub(crate) shed: Shed,
    pub(crate) revisions: Revisions,
    /// Whether `emitters` has unsorted rows at its end. Never true between commands.
    pub(crate) emitters_unsorted: bool,
}

/// Counts of changes, by which the caches know that they are stale. They are never saved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Revisions {
    /// Actors came, went, or changed team or flags.
    pub(crate) roster: u64,
    /// The part of that count which is of actors that came, and so moved no row.
    pub(crate) arrivals: u64,
    /// Actors moved or changed size.
    pub(crate) positions: u64,
    /// Terrain came, went or moved, or the grid of tiles did.
    pub(crate) terrain: u64,
    /// Tiles were set or redefined, a door moved, or a tile broke into another that blocks.
    pub(crate) barriers: u64,
    /// Terrain or a tile broke.
    pub(crate) breaks: u64,
    /// One who sleeps came, went, moved or changed, or took another row.
    pub(crate) sleepers: u64,
    /// The part of that count which is of wakings and removals, and so buries nobody.
    pub(crate) departures: u64,
    /// Emitters were given, taken away or sorted.
    pub(crate) emitters: u64,
    /// Fields of paths came, went or got new plans.
    pub(crate) fields: u64,
}

impl Revisions {
    /// The changes to the roster other than arrivals.
    pub(crate) fn reshuffles(&self) -> u64 {
        self.roster - self.arrivals
    }

    pub(crate) fn bump_all(&mut self) {
        let Self {
            roster,
            arrivals: _,
            positions,
            terrain,
            barriers,
            breaks,
            sleepers,
            departures: _,
            emitters,
            fields,
        } = self;
        [roster, positions, terrain, barriers, breaks, sleepers, emitters, fields]
            .into_iter()
            .for_each(|count| *count += 1);
    }
}

/// What has been shed since the host was last told. It is all zero between commands.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct Shed {
    pub(crate) actions: usize,
    pub(crate) pierces: usize,
    pub(crate) touches: usize,
    events: usize,
    /// The scripts that were stopped, and whose the first was.
    runaways: usize,
    culprit: DefId,
}

impl State {
    pub(crate) fn new(settings: WorldDef) -> Self {
        let globals = Globals { rng: Rng::new(settings.seed), ..Globals::default() };
        let catalog = Arc::new(Catalog::new(Scale(settings.length_scale)));
        Self { settings, catalog, globals, event_mask: u64::MAX, ..Self::default() }
    }

    #[inline]
    pub(crate) fn scale(&self) -> Scale {
        Scale(self.settings.length_scale)
    }

    /// A length that is given at a length scale of 1.
    #[inline]
    pub(crate) fn length(&self, unscaled: f32) -> f32 {
        unscaled * self.settings.length_scale
    }

    #[inline]
    pub(crate) fn room(&self) -> Option<&Room> {
        (self.globals.has_room != 0).then_some(&self.globals.room)
    }

    pub(crate) fn need_room(&self) -> Result<&Room> {
        self.room().ok_or_else(|| Error::new(ErrorKind::State, "the world has no room"))
    }

    /// The room, if it has walls.
    #[inline]
    pub(crate) fn arena(&self) -> Option<&Room> {
        Some(&self.globals.room).filter(|room| room.is_sealed())
    }

    /// The box that no actor leaves: the sealed arena, else the limit of coordinates.
    #[inline]
    pub(crate) fn fence(&self) -> Room {
        let everywhere = || Room::new(ShapeKind::BOX, Vec2::ZERO, Vec2::splat(self.scale().max_coordinate()));
        self.arena().copied().unwrap_or_else(everywhere)
    }

    /// The set of teams that a team hurts.
    #[inline]
    pub(crate) fn hurts(&self, team: impl Into<u32>) -> u32 {
        self.catalog.rules().hurts[team.into() as usize % 32]
    }

    /// The set of teams that an actor steers by.
    #[inline]
    pub(crate) fn quarry(&self, mover: &Mover) -> u32 {
        if mover.teams == 0 { self.hurts(mover.team) } else { mover.teams }
    }

    #[inline(always)]
    pub(crate) fn has_paths(&self) -> bool {
        self.settings.flags.contains(WorldFlags::PATHS)
    }

    /// False if nothing has a behaviour, or anything left of one.
    pub(crate) fn has_scripts(&self) -> bool {
        let strands = &self.strands;
        self.catalog.programs.iter().next().is_some()
            || self.actors.extras.len() + self.notes.rows.len() + strands.rows.len() + strands.glides.len()
                > 0
    }

    /// Whether paths apply to an actor with these flags.
    #[inline(always)]
    pub(crate) fn has_paths_for(&self, flags: ActorFlags) -> bool {
        self.has_paths() && !flags.contains(ActorFlags::NO_PATHS)
    }

    /// The manner of an actor with these flags on a team.
    #[inline(always)]
    pub(crate) fn manner(&self, flags: ActorFlags, team: impl Into<u32>) -> Manner {
        let is_hurt =
            flags.contains(ActorFlags::PLAYER) || self.catalog.rules().hazard_teams >> team.into() & 1 != 0;
        Manner::from_bits_retain(u32::from(flags.contains(ActorFlags::FLYER)) | u32::from(is_hurt) << 1)
    }

    /// Ends the flight of the projectile in a row after a distance, and lets the host see how far along that it is.
    pub(crate) fn land_after(&mut self, row: usize, distance: f32) {
        let distance = between(distance, 0.0, 2.0 * self.scale().max_coordinate());
        (self.projectiles.rows[row].range, self.projectiles.extra_mut(row).span) = (distance, distance);
    }

    /// Finishes the edits to sorted tables.
    #[inline]
    pub(crate) fn settle_drafts(&mut self) {
        let drafts = &mut self.actions.drafts;
        drafts.emitters.settle(&mut self.emitters);
        drafts.holstered.settle(&mut self.holstered);
        drafts.glides.settle(&mut self.strands.glides);
        drafts.marks.settle(&mut self.marks);
    }

    /// The index of the glide of an actor or an area, or of the muzzle of an actor's emitter.
    pub(crate) fn find_glide(&self, owner: u64, emitter: DefId) -> Option<usize> {
        self.actions.drafts.glides.find(&self.strands.glides, &(owner, emitter))
    }

    /// Drops all fields and trips, when the ground that they were made for is gone.
    pub(crate) fn forget_paths(&mut self) {
        self.paths = Paths::default();
        self.revisions.fields += 1;
    }

    /// Whether a hit of this cause is only to be reported.
    #[inline]
    pub(crate) fn only_reports(&self, cause: CauseKind) -> bool {
        cause != CauseKind::HOST && self.catalog.rules().flags.contains(RuleFlags::REPORT_ONLY)
    }

    #[inline]
    pub(crate) fn wants(&self, kind: EventKind) -> bool {
        self.event_mask >> (kind.0 % 64) & 1 != 0
    }
}
