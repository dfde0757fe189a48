//! Where waves and encounters draw an actor's spot from, and adding it there.

use std::f64::consts::TAU;

use glam::Vec2;

use crate::base::math::vector::unit;
use crate::base::random::Rng;
use crate::base::{DefId, DefKind};
use crate::model::defs::TerrainKind;
use crate::model::rows::{Actor, Event, EventKind};
use crate::model::shapes::Shape;
use crate::rules::level::placing::Footprint;
use crate::rules::level::zones;
use crate::rules::lookup::Lookup;
use crate::state::{Action, Gift, State};

/// How many spots a spawn draws. The first half hold out for one that is as it would wish.
const ATTEMPTS: u32 = 64;
/// How many of them are passed over if they are outside the room. The rest are brought to its edge.
const UNCLAMPED: u32 = 7;
/// How far from the players a spawn would wish to be, from edge to edge, at a length scale of 1.
const BREATHING_SPACE: f32 = 96.0;

/// What a place stands for in this world: its markers, or if it has none, the parts of its zone.
#[derive(Debug, Default)]
pub(crate) struct Sites {
    pub(super) markers: Vec<Vec2>,
    /// Each with the sum of the areas up to its own.
    pub(super) parts: Vec<(Shape, f32)>,
}

impl Sites {
    pub(super) fn of(state: &State, lookup: &Lookup, place: DefId) -> Self {
        let mut sites = Self::default();
        sites.find(state, lookup, place);
        sites
    }

    pub(super) fn of_zone(state: &State, lookup: &Lookup, zone: DefId) -> Self {
        let mut sites = Self::default();
        sites.find_zone(state, lookup, zone);
        sites
    }

    /// Becomes those of a place, and keeps its memory.
    pub(super) fn find(&mut self, state: &State, lookup: &Lookup, place: DefId) {
        self.markers.clear();
        self.parts.clear();
        self.markers
            .extend(zones::named(state, lookup, place, TerrainKind::MARKER).map(|it| it.shape.center));
        self.find_zone(state, lookup, place);
    }

    /// Keeps only the markers that are in a zone, if any are, so that one name serves many rooms.
    pub(super) fn prefer_those_in(&mut self, state: &State, lookup: &Lookup, zone: DefId) {
        let is_inside = |marker: &Vec2| zones::contains(state, lookup, zone, *marker);
        if !zone.is_null() && self.markers.iter().any(is_inside) {
            self.markers.retain(is_inside);
        }
    }

    /// Becomes the parts of a zone, if it has no sites yet.
    pub(super) fn find_zone(&mut self, state: &State, lookup: &Lookup, zone: DefId) {
        if self.len() == 0 {
            let mut sum = 0.0;
            self.parts.extend(zones::named(state, lookup, zone, TerrainKind::ZONE).map(|part| {
                sum += part.shape.area();
                (part.shape, sum)
            }));
        }
    }

    pub(super) fn len(&self) -> usize {
        self.markers.len() + self.parts.len()
    }

    /// A good spot in one part of the zone, or in any of them, or else the last that was drawn.
    pub(super) fn scatter(
        &self,
        state: &mut State,
        lookup: &Lookup,
        part: Option<usize>,
        needs: Footprint,
    ) -> Result<Vec2, Vec2> {
        let total = self.parts.last().map_or(0.0, |part| part.1);
        let propose = |_: &State, rng: &mut Rng| {
            let drawn = total * rng.next_f32();
            let index = part.unwrap_or_else(|| self.parts.partition_point(|part| part.1 < drawn));
            let shape = &self.parts[index.min(self.parts.len() - 1)].0;
            match shape.count {
                0 => shape.center + in_band(rng, 0.0, shape.reach),
                _ => shape.point_in_polygon([(); 3].map(|()| rng.next_f32())),
            }
        };
        // A zone's outline may take in a hollow that nobody can get to. But the whole zone may be behind a shut door.
        let open = needs.unconfined();
        draw(state, lookup, [roomy(state, open), open], propose)
            .or_else(|_| draw(state, lookup, [roomy(state, needs), needs], propose))
    }
}

/// What a spawn that may go anywhere in a region would wish for.
pub(super) fn roomy(state: &State, needs: Footprint) -> Footprint {
    needs.grounded().apart(state.length(BREATHING_SPACE))
}

/// An offset spread evenly over the band between two distances.
pub(super) fn in_band(rng: &mut Rng, near: f32, far: f32) -> Vec2 {
    let direction = unit(TAU * rng.next_f64());
    direction * (near * near + (far * far - near * near) * rng.next_f32()).sqrt()
}

/// One of the spots that `propose` draws that has what an actor wishes for, or else what it needs. With none, the
/// error is the last that was drawn.
pub(super) fn draw(
    state: &mut State,
    lookup: &Lookup,
    [wishes, needs]: [Footprint; 2],
    propose: impl Fn(&State, &mut Rng) -> Vec2,
) -> Result<Vec2, Vec2> {
    let (mut rng, mut found) = (state.globals.rng, Err(Vec2::ZERO));
    for attempt in 0..ATTEMPTS {
        let spot = propose(state, &mut rng);
        if attempt < UNCLAMPED && state.room().is_some_and(|room| !room.contains(spot)) {
            continue;
        }
        if let Some(spot) = wishes.at(state, lookup, spot) {
            found = Ok(spot);
            break;
        }
        found = found.or_else(|_| needs.at(state, lookup, spot).ok_or(spot));
        if found.is_ok() && attempt >= ATTEMPTS / 2 {
            break;
        }
    }
    state.globals.rng = rng;
    found
}

/// Adds an actor, and tells the host that the wave or encounter `by` did it. It belongs to `owner`, if that is not null,
/// and starts with a modifier, or one from a pool, if that is not.
pub(super) fn add(state: &mut State, actor: &Actor, by: DefId, owner: DefId, modifier: DefId) {
    let first = state.actions.len();
    let row = state.add_actor(actor, if by.kind() == DefKind::WAVE { by } else { DefId::default() });
    state.actors.set_owner(row, owner);
    if let Some(modifier) = state.catalog.choose(modifier, DefKind::MODIFIER, &mut state.globals.rng) {
        state.actions.push_before_start(first, Action::Give(Gift::new(state.actors.rows[row].id, modifier)));
    }
    state.emit(state.actors.about(row, Event { weapon: by, ..Event::new(EventKind::SPAWNED) }));
}
