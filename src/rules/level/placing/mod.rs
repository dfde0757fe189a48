//! Where something may appear. Waves, groups, summons, drops, rooms and the host's calls all ask here.

pub(crate) mod pickups;
mod ways;

use glam::Vec2;

use crate::base::math::vector::{greater, lesser};
use crate::model::defs::{ActorFlags, BlockFlags};
use crate::rules::lookup::Lookup;
use crate::rules::lookup::clearing::Clearing;
use crate::state::{Mover, State};

/// A gap that is wider than the reach of contact damage, at a length scale of 1.
const OUT_OF_TOUCH: f32 = 2.0;

/// What must lie between something and what made it.
#[derive(Clone, Copy, Debug)]
enum Tie {
    None,
    /// A straight line from a point, past nothing that blocks these.
    Line(Vec2, BlockFlags),
    /// A way from a point, which may go round things.
    Way(Vec2),
}

/// What an actor or a pickup needs of a spot.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Footprint {
    pub(crate) radius: f32,
    flags: ActorFlags,
    shuns: BlockFlags,
    /// Whether any room holds it. A sealed arena always does.
    is_in_room: bool,
    /// The gap that it leaves to each living player, if it minds them.
    space: Option<f32>,
    /// It needs no more than this between its centre and a player's, if they don't touch.
    enough: f32,
    tie: Tie,
    /// Whether it must have a way to a player.
    seeks: bool,
}

impl Footprint {
    /// It need only be clear of what blocks an actor with these flags.
    pub(crate) fn new(radius: f32, flags: ActorFlags) -> Self {
        let (shuns, tie) = (Mover::gait_of(flags), Tie::None);
        Self { radius, flags, shuns, is_in_room: false, space: None, enough: f32::MAX, tie, seeks: false }
    }

    pub(crate) fn of(mover: &Mover) -> Self {
        Self::new(mover.radius, mover.flags)
    }

    pub(crate) fn in_room(self) -> Self {
        Self { is_in_room: true, ..self }
    }

    /// It keeps `space` from the players, edge to edge.
    pub(crate) fn apart(self, space: f32) -> Self {
        Self { space: Some(greater(space, self.space.unwrap_or(0.0))), ..self }
    }

    /// It is just out of a player's touch.
    pub(crate) fn untouching(self, state: &State) -> Self {
        self.apart(state.length(OUT_OF_TOUCH))
    }

    /// It was asked for at this distance from a player, which is then space enough.
    pub(crate) fn asked_at(self, distance: f32) -> Self {
        Self { enough: 0.999 * distance, ..self }
    }

    /// A flyer keeps off what stops walkers too.
    pub(crate) fn grounded(self) -> Self {
        Self { shuns: self.shuns | BlockFlags::WALKERS, ..self }
    }

    /// With paths, it must be able to get to a player.
    pub(crate) fn seeking(self, state: &State) -> Self {
        Self { seeks: state.has_paths_for(self.flags), ..self }
    }

    /// It must be able to get to a player, with paths or without.
    pub(crate) fn unconfined(self) -> Self {
        Self { seeks: true, ..self }
    }

    /// No wall may be between it and a maker with these flags, unless that is in one itself.
    pub(crate) fn beside(self, state: &State, lookup: &Lookup, maker: Vec2, flags: ActorFlags) -> Self {
        let blocks = Mover::gait_of(flags | self.flags);
        if lookup.is_free(state, maker, 0.0, blocks) {
            Self { tie: Tie::Line(maker, blocks), ..self }
        } else {
            self
        }
    }

    /// It must be able to get to a point, unless that is in terrain.
    pub(crate) fn joined_to(self, state: &State, lookup: &Lookup, place: Vec2) -> Self {
        let is_open = lookup.is_free(state, place, 0.0, Mover::gait_of(self.flags))
            && self.held(state, place, 0.0) == place;
        if is_open { Self { tie: Tie::Way(place), ..self } } else { self }
    }

    fn held(&self, state: &State, spot: Vec2, radius: f32) -> Vec2 {
        state.fence().clamp(
            state.room().filter(|_| self.is_in_room).map_or(spot, |room| room.clamp(spot, radius)),
            radius,
        )
    }

    /// A spot as the room's edge leaves it, if it is good there.
    pub(crate) fn at(&self, state: &State, lookup: &Lookup, spot: Vec2) -> Option<Vec2> {
        let (spot, movers) = (self.held(state, spot, self.radius), &state.actors.rows);
        let is_apart = |space: f32| {
            lookup.roster.living_players(movers).all(|row| {
                let touch = self.radius + movers[row].radius;
                movers[row].position.distance(spot) >= greater(lesser(touch + space, self.enough), touch)
            })
        };
        let is_open = |from: Vec2, blocks| lookup.wall_between(state, from, spot, blocks).is_none();
        let is_tied = || match self.tie {
            Tie::None => true,
            Tie::Line(maker, blocks) => is_open(maker, blocks),
            Tie::Way(place) => {
                is_open(place, Mover::gait_of(self.flags))
                    || ways::are_joined(state, lookup, [place, spot], self.radius, self.flags)
            }
        };
        let is_good = lookup.is_free(state, spot, self.radius, self.shuns)
            && self.space.is_none_or(is_apart)
            && is_tied()
            && (!self.seeks || ways::leads_to_player(state, lookup, spot, self.radius, self.flags));
        is_good.then_some(spot)
    }

    /// A spot if it is good, else about the nearest within `reach` that is. `turn` spreads those who share a spot.
    pub(crate) fn near(
        &self,
        state: &State,
        lookup: &Lookup,
        spot: Vec2,
        reach: f32,
        turn: usize,
    ) -> Option<Vec2> {
        let reach = lesser(reach, 2.0 * state.scale().max_coordinate());
        let search = Clearing { from: self.held(state, spot, self.radius), radius: self.radius, reach, turn };
        search.find(|spot| self.at(state, lookup, spot))
    }

    /// The same at any distance, for what can't be left out. With no good spot anywhere, it stays.
    pub(crate) fn settle(&self, state: &State, lookup: &Lookup, spot: Vec2) -> Vec2 {
        self.near(state, lookup, spot, f32::MAX, 0).unwrap_or(spot)
    }
}
