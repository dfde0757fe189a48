//! Where waves and encounters put an actor, and adding it there.

use std::f64::consts::TAU;

use glam::Vec2;

use crate::base::math::vector::unit;
use crate::base::random::Rng;
use crate::base::{DefId, DefKind};
use crate::model::defs::{ActorFlags, BlockFlags, TerrainKind};
use crate::model::rows::{Actor, Event, EventKind};
use crate::model::shapes::Shape;
use crate::rules::level::zones;
use crate::rules::lookup::Lookup;
use crate::rules::paths::placing;
use crate::state::{Mover, State};

/// How many spots a spawn tries before it settles for one that is in terrain or outside the room.
const ATTEMPTS: u32 = 8;
/// The same in a zone, much of which may be wall, and with paths. In a zone, the first half also keep away from the
/// players.
const ZONE_ATTEMPTS: u32 = 64;
/// How far away that is, from edge to edge, at a length scale of 1.
const BREATHING_SPACE: f32 = 96.0;

/// What an actor needs of a spot.
#[derive(Clone, Copy, Debug)]
pub(super) struct Footprint {
    pub(super) radius: f32,
    shuns: BlockFlags,
    /// Its flags, if it must have a way to a player.
    seeker: Option<ActorFlags>,
}

impl Footprint {
    pub(super) fn new(radius: f32, flags: ActorFlags) -> Self {
        // A flyer keeps off what stops walkers too, so that what it drops can be reached.
        let flies = if flags.contains(ActorFlags::FLYER) { BlockFlags::FLYERS } else { BlockFlags::empty() };
        Self { radius, shuns: BlockFlags::WALKERS | flies, seeker: None }
    }

    /// That of a wave's actor.
    pub(super) fn seeking(state: &State, radius: f32, flags: ActorFlags) -> Self {
        Self { seeker: state.has_paths_for(flags).then_some(flags), ..Self::new(radius, flags) }
    }

    /// Whether it waits for a spot that fits, and never settles for less.
    fn is_picky(self) -> bool {
        self.seeker.is_some()
    }

    fn fits(self, state: &State, lookup: &Lookup, spot: Vec2) -> bool {
        state.room().is_none_or(|room| room.contains(spot))
            && lookup.deepest_solid(state, spot, self.radius, self.shuns).is_none()
            && self.leads_on(state, lookup, spot)
    }

    /// Whether it has a way to a player from a spot, if it needs one. It may be pressed against terrain there.
    pub(super) fn leads_on(self, state: &State, lookup: &Lookup, spot: Vec2) -> bool {
        self.seeker.is_none_or(|flags| {
            lookup.deepest_solid(state, spot, 0.0, Mover::gait_of(flags)).is_none()
                && placing::leads_to_player(state, lookup, spot, self.radius, flags)
        })
    }
}

/// What a place stands for in this world: its markers, or if it has none, the parts of its zone.
#[derive(Debug, Default)]
pub(super) struct Sites {
    pub(super) markers: Vec<Vec2>,
    /// Each with the sum of the areas up to its own.
    pub(super) parts: Vec<(Shape, f32)>,
}

impl Sites {
    pub(super) fn of(state: &State, lookup: &Lookup, place: DefId) -> Self {
        let markers = zones::named(state, lookup, place, TerrainKind::MARKER);
        match markers.map(|marker| marker.shape.center).collect::<Vec<Vec2>>() {
            markers if markers.is_empty() => Self::of_zone(state, lookup, place),
            markers => Self { markers, parts: Vec::new() },
        }
    }

    pub(super) fn of_zone(state: &State, lookup: &Lookup, zone: DefId) -> Self {
        let mut sum = 0.0;
        let parts = zones::named(state, lookup, zone, TerrainKind::ZONE).map(|part| {
            sum += part.shape.area();
            (part.shape, sum)
        });
        Self { markers: Vec::new(), parts: parts.collect() }
    }

    pub(super) fn len(&self) -> usize {
        self.markers.len() + self.parts.len()
    }

    /// A spot in one part of the zone, or in any of them, and whether it is clear of terrain.
    pub(super) fn scatter(
        &self,
        state: &mut State,
        lookup: &Lookup,
        part: Option<usize>,
        actor: Footprint,
    ) -> (Vec2, bool) {
        let (mut rng, movers, mut found) = (state.globals.rng, &state.actors.rows, (Vec2::ZERO, false));
        let (total, space) =
            (self.parts.last().map_or(0.0, |part| part.1), state.length(BREATHING_SPACE) + actor.radius);
        for attempt in 0..ZONE_ATTEMPTS {
            let drawn = total * rng.next_f32();
            let index = part.unwrap_or_else(|| self.parts.partition_point(|part| part.1 < drawn));
            let shape = &self.parts[index.min(self.parts.len() - 1)].0;
            let spot = match shape.count {
                0 => shape.center + in_band(&mut rng, 0.0, shape.reach),
                _ => shape.point_in_polygon([(); 3].map(|()| rng.next_f32())),
            };
            let fits = actor.fits(state, lookup, spot);
            found = if fits || !found.1 { (spot, fits) } else { found };
            let is_far = |row: usize| movers[row].position.distance(spot) >= space + movers[row].radius;
            if fits && lookup.roster.living_players(movers).all(is_far)
                || (found.1 && attempt >= ZONE_ATTEMPTS / 2)
            {
                break;
            }
        }
        state.globals.rng = rng;
        found
    }
}

/// An offset spread evenly over the band between two distances.
pub(super) fn in_band(rng: &mut Rng, near: f32, far: f32) -> Vec2 {
    let direction = unit(TAU * rng.next_f64());
    direction * (near * near + (far * far - near * near) * rng.next_f32()).sqrt()
}

/// One of the spots that `propose` draws that is in the room and clear of terrain, if any is.
pub(super) fn free_spot(
    state: &mut State,
    lookup: &Lookup,
    actor: Footprint,
    propose: impl Fn(&State, &mut Rng) -> Vec2,
) -> Vec2 {
    let (mut rng, mut spot) = (state.globals.rng, Vec2::ZERO);
    for _ in 0..if actor.is_picky() { ZONE_ATTEMPTS } else { ATTEMPTS } {
        spot = propose(state, &mut rng);
        if actor.fits(state, lookup, spot) {
            break;
        }
    }
    state.globals.rng = rng;
    state.room().map_or(spot, |room| room.clamp(spot, actor.radius))
}

/// Adds an actor, and tells the host that the wave or encounter `by` did it. It belongs to `owner`, if that is not null.
pub(super) fn add(state: &mut State, actor: &Actor, by: DefId, owner: DefId) {
    let row = state.add_actor(actor, if by.kind() == DefKind::WAVE { by } else { DefId::default() });
    state.actors.set_owner(row, owner);
    state.emit(state.actors.about(row, Event { weapon: by, ..Event::new(EventKind::SPAWNED) }));
}
