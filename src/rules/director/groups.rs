//! The actors that an encounter starts with.

use glam::Vec2;

use super::spawning::{Sites, add, draw, in_band};
use crate::base::limits::MAX_ROWS;
use crate::base::{DefId, DefKind};
use crate::model::defs::{
    ActorDef, ActorFlags, EncounterFlags, Fields, Group, GroupFlags, MotionKind, Steering, SteeringKind,
};
use crate::model::rows::Actor;
use crate::rules::level::placing::Footprint;
use crate::rules::level::zones;
use crate::rules::lookup::Lookup;
use crate::state::State;

/// How far an actor looks for a spot that is joined to its group's place, at a length scale of 1.
const NEARBY: f32 = 256.0;

/// One group, and where it goes.
struct Muster<'a> {
    group: &'a Group,
    sites: Sites,
    center: Vec2,
    /// Its encounter's zone, or null.
    zone: DefId,
}

impl<'a> Muster<'a> {
    /// With no place of its own, a group is at `center`, or if it has no offset or distance, all over `zone`.
    fn new(state: &State, lookup: &Lookup, group: &'a Group, center: Vec2, zone: DefId) -> Self {
        let mut sites = Sites::of(state, lookup, group.at);
        sites.prefer_those_in(state, lookup, zone);
        if sites.len() > 0 || group.flags.contains(GroupFlags::AT_EACH) && !group.at.is_null() {
            return Self { group, sites, center, zone };
        }
        let sites = Sites::of_zone(state, lookup, zone);
        let center = sites.parts.first().map_or(center, |part| part.0.center);
        let is_loose = group.offset == Vec2::ZERO && group.max_distance == 0.0;
        Self { group, sites: if is_loose { sites } else { Sites::default() }, center, zone }
    }

    fn at_each(&self) -> bool {
        self.group.flags.contains(GroupFlags::AT_EACH) && !self.group.at.is_null()
    }

    fn count(&self) -> usize {
        (self.group.count as usize).saturating_mul(if self.at_each() { self.sites.len() } else { 1 })
    }

    /// A group can't wait, so an actor that draws no good spot takes the nearest to its last.
    fn spot(&self, state: &mut State, lookup: &Lookup, number: usize, actor: Footprint) -> Option<Vec2> {
        let (Group { offset, min_distance, max_distance, .. }, turn) =
            (*self.group, number % self.sites.len().max(1));
        let (center, needs) = (self.sites.markers.get(turn).copied().unwrap_or(self.center), actor.in_room());
        let nearest =
            |state: &State, needs: Footprint, spot: Vec2| needs.near(state, lookup, spot, f32::MAX, number);
        if !self.sites.parts.is_empty() {
            let spot = self.sites.scatter(state, lookup, self.at_each().then_some(turn), needs);
            let is_inside =
                |spot: &Vec2| self.zone.is_null() || zones::contains(state, lookup, self.zone, *spot);
            return spot.map_or_else(|last| nearest(state, needs, last).filter(is_inside), Some);
        }
        let tied = needs.joined_to(state, lookup, center + offset);
        let spot = match max_distance > 0.0 {
            true => draw(state, lookup, [tied.grounded(), tied], |_, rng| {
                center + offset + in_band(rng, min_distance, max_distance)
            }),
            false => Err(center + offset),
        };
        let within = max_distance + state.length(NEARBY) + 2.0 * needs.radius;
        let spot = spot.ok().or_else(|| {
            let last = spot.err()?;
            tied.near(state, lookup, last, within, number).or_else(|| nearest(state, needs, last))
        })?;
        // One outside would be locked out, and the doors would never open. A marker outside is there on purpose.
        let is_inside = |point| zones::contains(state, lookup, self.zone, point);
        if self.zone.is_null() || is_inside(spot) || !(self.sites.markers.is_empty() || is_inside(center)) {
            return Some(spot);
        }
        let room = Sites::of_zone(state, lookup, self.zone);
        if room.len() == 0 { Some(spot) } else { room.scatter(state, lookup, None, needs).ok() }
    }
}

fn is_of_players(state: &State, group: &Group) -> bool {
    group.spawn.kind() == DefKind::ACTOR
        && state.catalog.tables.actors[group.spawn].def.flags.contains(ActorFlags::PLAYER)
}

/// Spawns those of an encounter's groups that `chosen` picks, for as long as there is space. Players are spawned
/// first, so that nobody appears on them, and only in a world that had none.
pub(super) fn spawn(
    state: &mut State,
    lookup: &mut Lookup,
    (id, zone): (DefId, DefId),
    center: Vec2,
    chosen: impl Fn(&Group) -> bool,
) {
    let (catalog, has_players) = (state.catalog.clone(), !lookup.roster.players.is_empty());
    let (encounter, owner) = (&catalog.tables.encounters[id], if zone.is_null() { zone } else { id });
    // A draw of "nothing" never fills the world, so this bounds the work.
    let mut draws = 0..MAX_ROWS;
    let (players, others): (Vec<&Group>, Vec<&Group>) =
        encounter.groups.iter().filter(|group| chosen(group)).partition(|group| is_of_players(state, group));
    for group in players.into_iter().chain(others) {
        let muster = Muster::new(state, lookup, group, center, zone);
        for (number, _) in (0..muster.count()).zip(&mut draws) {
            let Some(archetype) = catalog.choose(group.spawn, DefKind::ACTOR, &mut state.globals.rng) else {
                continue;
            };
            let ActorDef { flags, radius, steering, .. } = catalog.tables.actors[archetype].def;
            let is_player = flags.contains(ActorFlags::PLAYER);
            if !state.has_space_for(archetype) {
                return;
            }
            if is_player && has_players {
                continue;
            }
            let needs = Footprint::new(radius, flags);
            let apart = if is_player { needs } else { needs.untouching(state) };
            // Without its boss, an encounter could never be won.
            let spot = muster.spot(state, lookup, number, apart).or_else(|| {
                flags.contains(ActorFlags::BOSS).then(|| muster.spot(state, lookup, number, needs))?
            });
            let Some(spot) = spot else { continue };
            let mut fields = Fields::empty();
            fields
                .set(Fields::STEERING, is_player && encounter.def.flags.contains(EncounterFlags::AUTOPILOT));
            fields.set(Fields::FLAGS, group.flags.contains(GroupFlags::ASLEEP));
            let actor = Actor {
                fields,
                flags: flags | ActorFlags::ASLEEP,
                steering: Steering { kind: SteeringKind::AUTOPILOT, ..steering },
                ..Actor::spawn(archetype, spot)
            };
            add(state, &actor, id, owner, group.modifier);
        }
        if is_of_players(state, group) {
            lookup.sync(state);
        }
    }
}

/// Puts the players that there are where an encounter's first group of players would start, and their allies
/// beside the first of them.
pub(super) fn bring_players(state: &mut State, lookup: &Lookup, id: DefId, center: Vec2) {
    let catalog = state.catalog.clone();
    let groups = &catalog.tables.encounters[id].groups;
    let Some(group) = groups.iter().find(|group| is_of_players(state, group)) else { return };
    let muster = Muster::new(state, lookup, group, center, DefId::default());
    for (number, row) in lookup.roster.players.iter().map(|row| *row as usize).enumerate() {
        if let Some(spot) = muster.spot(state, lookup, number, Footprint::of(&state.actors.rows[row])) {
            state.teleport(row, spot);
        }
    }
    bring_allies(state, lookup);
}

fn bring_allies(state: &mut State, lookup: &Lookup) {
    let Some(leader) = lookup.roster.leader(&state.actors.rows).map(|row| state.actors.rows[row]) else {
        return;
    };
    for row in 0..state.actors.len() {
        let ally = state.actors.rows[row];
        if !ally.is(ActorFlags::PLAYER)
            && !lookup.roster.is_enemy(ally.team)
            && ally.motion() != MotionKind::HOST
        {
            let needs =
                Footprint::of(&ally).untouching(state).beside(state, lookup, leader.position, leader.flags);
            let spot =
                needs.near(state, lookup, leader.position, state.length(NEARBY) + 2.0 * ally.radius, row);
            state.teleport(row, spot.unwrap_or(leader.position));
        }
    }
}
