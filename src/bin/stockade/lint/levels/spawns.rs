//! Where an encounter's groups and waves appear in a level, and whether anything wakes them.

use stockade::content::Spot;
use stockade::*;

use super::budget::Budget;
use super::ground::{Ground, point};
use crate::lint::usage::Links;
use crate::lint::{File, Warnings};
use crate::preview::figure::Figure;

/// One encounter, with all that it spawns.
pub struct Part<'a> {
    pub encounter: &'a Encounter,
    pub spot: Spot<'a>,
    pub spawns: Vec<Spawn<'a>>,
}

/// A group, or a wave as a group with no offset or flags.
pub struct Spawn<'a> {
    pub group: Group,
    pub is_wave: bool,
    pub spot: Spot<'a>,
    pub actors: Vec<(DefId, &'a ActorDef)>,
}

impl<'a> Part<'a> {
    pub fn new(
        file: &'a File,
        links: &Links,
        encounter: &'a Encounter,
        spot: Spot<'a>,
        budget: &Budget,
    ) -> Self {
        let actor = |id| match file.definitions.get(&id)? {
            Definition::Actor(actor) => Some((id, &actor.def)),
            _ => None,
        };
        let wave = |id| match file.definitions.get(id)? {
            Definition::Wave(WaveDef { spawn, at, .. }) => {
                Some((Group { spawn: *spawn, at: *at, ..Group::default() }, true, *file.spots.get(id)?))
            }
            _ => None,
        };
        let groups = encounter.groups.iter().zip(spot.get("groups").into_iter().flat_map(Spot::items));
        let all =
            groups.map(|(group, spot)| (*group, false, spot)).chain(encounter.waves.iter().filter_map(wave));
        let spawns = all.map_while(|(group, is_wave, spot)| {
            let actors: Vec<_> = links.spawned(group.spawn).into_iter().filter_map(actor).collect();
            budget.allows(actors.len() * Budget::LINK).then_some(Spawn { group, is_wave, spot, actors })
        });
        Self { encounter, spot, spawns: spawns.collect() }
    }

    /// For an encounter that is played in none of the file's levels.
    pub fn lint_without_level(&self, file: &File, is_sequel: bool, warnings: &mut Warnings) {
        if is_sequel || !self.encounter.def.zone.is_null() {
            return;
        }
        let has_levels = file.world.list_definitions(DefKind::LEVEL).next().is_some();
        let names_places = !self.encounter.encounters.is_empty()
            || self.spawns.iter().any(|spawn| !spawn.group.at.is_null());
        if has_levels && names_places {
            warnings.add(
                self.spot,
                "it needs markers or zones and has no \"level\", so it needs a game to load one",
            );
        }
        // A game can add no zone without a place to name it by.
        if file.world.list_definitions(DefKind::PLACE).next().is_none() {
            self.spawns.iter().for_each(|spawn| spawn.warn_of_sleeper(file, "in no zone", warnings));
        }
    }

    /// `is_shared` says that it is played in other levels too.
    pub fn lint(&self, ground: &Ground, is_shared: bool, warnings: &mut Warnings) {
        let (def, file, level) = (&self.encounter.def, ground.file, ground.name);
        if !def.zone.is_null() && ground.named(def.zone, TerrainKind::ZONE).is_empty() {
            let message = format_args!(
                "the level {level:?} has no zone {:?}, so this never starts",
                file.name(def.zone)
            );
            warnings.add(self.spot.nearest(&["zone"]), message);
        }
        for spawn in &self.spawns {
            let Group { at, flags, .. } = spawn.group;
            if !ground.budget.allows(Budget::LINK + spawn.actors.len()) {
                return;
            }
            if at.is_null() || !ground.sites(at).is_empty() {
                self.lint_footing(ground, spawn, warnings);
                self.lint_sleep(ground, spawn, warnings);
            // A group at each marker is how one encounter suits levels with many, or none.
            } else if !(is_shared && flags.contains(GroupFlags::AT_EACH)) {
                let message = format_args!("the level {level:?} has no marker or zone {:?}", file.name(at));
                warnings.add(spawn.spot.nearest(&["at"]), message);
            }
        }
    }

    /// The middle of a group that goes by the encounter's centre, and by no place, zone or room.
    pub fn own_point(&self, spawn: &Spawn) -> Option<Vec2> {
        let def = &self.encounter.def;
        let is_loose = spawn.group.at.is_null() && def.zone.is_null() && def.room == RoomKind::NONE;
        (is_loose && !spawn.is_wave).then(|| def.center + spawn.group.offset)
    }

    fn lint_footing(&self, ground: &Ground, spawn: &Spawn, warnings: &mut Warnings) {
        let walks = spawn.actors.iter().any(|(_, actor)| !actor.flags.contains(ActorFlags::FLYER));
        // Players are spawned only in a world that has none, and moved only as a level is loaded.
        let is_idle = self.encounter.def.level.is_null() && spawn.player().is_some();
        if let Some(at) =
            self.own_point(spawn).filter(|_| walks && !is_idle && spawn.group.max_distance == 0.0)
            && let Some(obstacle) = ground.obstacle_at(at)
        {
            let (at, obstacle) = (point(at), ground.describe(obstacle));
            warnings.add(
                spawn.spot,
                format_args!("this group starts at {at}, inside {obstacle}: give it an \"at\""),
            );
        }
    }

    fn lint_sleep(&self, ground: &Ground, spawn: &Spawn, warnings: &mut Warnings) {
        let (file, group) = (ground.file, &spawn.group);
        if spawn.sleeper().is_none() {
            return;
        }
        if !self.encounter.def.zone.is_null() {
            // Such an encounter wakes those who were there before the player, and then spawns the rest.
            if !group.flags.contains(GroupFlags::ASLEEP) {
                spawn.warn_of_sleeper(file, "after the player has come in", warnings);
            }
            return;
        }
        let wakes = |part: usize| match file.definitions.get(&ground.row(part).place) {
            Some(Definition::Place(place)) => !place.flags.contains(PlaceFlags::QUIET),
            _ => true,
        };
        let is_watched = |figure: &Figure| ground.any_near(&ground.zones, figure, 0.0, wakes);
        let round = |at: Vec2| Figure::circle(at, group.max_distance);
        let is_site_watched = |site: &usize| match ground.row(*site) {
            row if row.kind == TerrainKind::MARKER => is_watched(&round(row.position + group.offset)),
            _ => is_watched(ground.figure(*site)),
        };
        let all_wake = ground.sites(group.at).iter().all(is_site_watched)
            && self.own_point(spawn).is_none_or(|at| is_watched(&round(at)));
        if !all_wake && !ground.budget.is_spent() {
            spawn.warn_of_sleeper(file, "in no zone that wakes it", warnings);
        }
    }
}

impl Spawn<'_> {
    pub fn player(&self) -> Option<&ActorDef> {
        self.actors.iter().map(|(_, actor)| *actor).find(|actor| actor.flags.contains(ActorFlags::PLAYER))
    }

    /// One of its actors that starts asleep, and that no player wakes by coming near.
    fn sleeper(&self) -> Option<DefId> {
        let sleeps = |actor: &ActorDef| {
            self.group.flags.contains(GroupFlags::ASLEEP) || actor.flags.contains(ActorFlags::ASLEEP)
        };
        self.actors.iter().find(|(_, actor)| sleeps(actor) && actor.wake_distance == 0.0).map(|(id, _)| *id)
    }

    fn warn_of_sleeper(&self, file: &File, context: &str, warnings: &mut Warnings) {
        if let Some(name) = self.sleeper().map(|id| file.name(id)) {
            let cause = format_args!("it is spawned asleep {context}, and has no \"wake_distance\"");
            warnings.add(
                self.spot.nearest(&["asleep"]),
                format_args!("nothing but a hit can wake {name:?}: {cause}"),
            );
        }
    }
}
