//! The actors that an encounter starts with.

use glam::Vec2;

use super::spawning::{Footprint, Sites, add, free_spot, in_band};
use crate::base::limits::MAX_ROWS;
use crate::base::{DefId, DefKind, random};
use crate::model::defs::{
    ActorDef, ActorFlags, EncounterFlags, Fields, Group, GroupFlags, Steering, SteeringKind,
};
use crate::model::rows::Actor;
use crate::rules::level::zones;
use crate::rules::lookup::Lookup;
use crate::state::State;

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
        let sites = Sites::of(state, lookup, group.at);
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

    fn spot(&self, state: &mut State, lookup: &Lookup, number: usize, actor: Footprint) -> Vec2 {
        let (Group { offset, min_distance, max_distance, .. }, turn) =
            (*self.group, number % self.sites.len().max(1));
        if !self.sites.parts.is_empty() {
            return self.sites.scatter(state, lookup, self.at_each().then_some(turn), actor).0;
        }
        let center = self.sites.markers.get(turn).copied().unwrap_or(self.center);
        let spot = free_spot(state, lookup, actor, |_: &State, rng: &mut random::Rng| {
            center + offset + in_band(rng, min_distance, max_distance)
        });
        // One outside would be locked out, and the doors would never open. A marker outside is there on purpose.
        let is_inside = |point| zones::contains(state, lookup, self.zone, point);
        if self.zone.is_null() || is_inside(spot) || !(self.sites.markers.is_empty() || is_inside(center)) {
            return spot;
        }
        let room = Sites::of_zone(state, lookup, self.zone);
        if room.len() == 0 { spot } else { room.scatter(state, lookup, None, actor).0 }
    }
}

/// Spawns those of an encounter's groups that `chosen` picks, for as long as there is space. Players are spawned
/// only in a world that had none.
pub(super) fn spawn(
    state: &mut State,
    lookup: &Lookup,
    (id, zone): (DefId, DefId),
    center: Vec2,
    chosen: impl Fn(&Group) -> bool,
) {
    let (catalog, has_players) = (state.catalog.clone(), !lookup.roster.players.is_empty());
    let (encounter, owner) = (&catalog.tables.encounters[id], if zone.is_null() { zone } else { id });
    // A draw of "nothing" never fills the world, so this bounds the work.
    let mut draws = 0..MAX_ROWS;
    for group in encounter.groups.iter().filter(|group| chosen(group)) {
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
            let mut fields = Fields::empty();
            fields
                .set(Fields::STEERING, is_player && encounter.def.flags.contains(EncounterFlags::AUTOPILOT));
            fields.set(Fields::FLAGS, group.flags.contains(GroupFlags::ASLEEP));
            let actor = Actor {
                fields,
                flags: flags | ActorFlags::ASLEEP,
                steering: Steering { kind: SteeringKind::AUTOPILOT, ..steering },
                ..Actor::spawn(archetype, muster.spot(state, lookup, number, Footprint::new(radius, flags)))
            };
            add(state, &actor, id, owner);
        }
    }
}

/// Puts the players that there are where an encounter's first group of players would start.
pub(super) fn bring_players(state: &mut State, lookup: &Lookup, id: DefId, center: Vec2) {
    let catalog = state.catalog.clone();
    let of_players = |group: &&Group| {
        group.spawn.kind() == DefKind::ACTOR
            && catalog.tables.actors[group.spawn].def.flags.contains(ActorFlags::PLAYER)
    };
    let Some(group) = catalog.tables.encounters[id].groups.iter().find(of_players) else { return };
    let muster = Muster::new(state, lookup, group, center, DefId::default());
    for (number, row) in lookup.roster.players.iter().map(|row| *row as usize).enumerate() {
        let mover = state.actors.rows[row];
        let spot = muster.spot(state, lookup, number, Footprint::new(mover.radius, mover.flags));
        state.teleport(row, spot);
    }
}
