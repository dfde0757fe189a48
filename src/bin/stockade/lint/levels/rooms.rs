//! Rooms that the player can't get to, can walk out of, or would never be let out of.

use std::collections::{BTreeMap, BTreeSet};

use glam::IVec2;
use stockade::{ActorFlags, BlockFlags, DefId, GoalFlags, TerrainKind, Vec2};

use super::budget::Budget;
use super::flood::{Reached, Roamed, Walker};
use super::ground::{Ground, point};
use super::spawns::{Part, Spawn};
use crate::lint::Warnings;

/// The zones of a level that have encounters, as a player who starts there finds them.
struct Rooms<'a> {
    ground: &'a Ground<'a>,
    walker: Walker<'a>,
    encounters: BTreeMap<DefId, Vec<&'a Part<'a>>>,
    starts: BTreeSet<[i32; 2]>,
    /// Unknown if the file does not say where the player starts, or has it start in a wall.
    reached: Option<Reached>,
}

/// `opener` is the encounter that loads the level.
pub fn lint<'a>(
    ground: &'a Ground<'a>,
    opener: &Part,
    played: impl Iterator<Item = &'a Part<'a>>,
    warnings: &mut Warnings,
) {
    let mut encounters = BTreeMap::<DefId, Vec<&Part>>::new();
    for part in played.filter(|part| !part.encounter.def.zone.is_null()) {
        encounters.entry(part.encounter.def.zone).or_default().push(part);
    }
    // A zone that is missing or has no free ground has its own warning.
    encounters.retain(|zone, _| ground.free_point(*zone).is_some());
    if encounters.is_empty() {
        return;
    }
    let players = opener.spawns.iter().find(|spawn| spawn.player().is_some());
    let player = players.and_then(Spawn::player);
    let flies = player.is_some_and(|player| player.flags.contains(ActorFlags::FLYER));
    let gait = if flies { BlockFlags::FLYERS } else { BlockFlags::WALKERS };
    let Some(walker) = Walker::new(ground, gait, player.map_or(0.0, |player| player.radius)) else { return };
    let starts = players.map_or(Vec::new(), |players| starts(ground, opener, players));
    let reached = walker.reach(&starts);
    let starts = starts.iter().map(|at| ground.plan.cell_at(*at).to_array()).collect();
    let rooms = Rooms { ground, walker, encounters, starts, reached };
    rooms.encounters.iter().for_each(|(zone, parts)| rooms.lint(*zone, parts, warnings));
}

/// Where the group of `players` may start.
pub fn starts(ground: &Ground, opener: &Part, players: &Spawn) -> Vec<Vec2> {
    let (group, markers) = (&players.group, ground.named(players.group.at, TerrainKind::MARKER));
    ground.budget.spend(markers.len());
    match markers {
        [] => opener.own_point(players).or_else(|| ground.free_point(group.at)).into_iter().collect(),
        _ => markers.iter().map(|marker| ground.row(*marker).position + group.offset).collect(),
    }
}

impl Rooms<'_> {
    fn lint(&self, zone: DefId, parts: &[&Part], warnings: &mut Warnings) {
        let (ground, level) = (self.ground, self.ground.name);
        let mut warn = |message: String| {
            if !ground.budget.is_spent() {
                warnings.add(parts[0].spot.nearest(&["zone"]), message);
            }
        };
        let is_reached = |cell| self.reached.as_ref().is_none_or(|reached| reached.has(cell));
        if !self.walker.cells_in(zone).any(|(cell, _)| is_reached(cell)) {
            return warn(format!("the player can't walk to this zone from its start in the level {level:?}"));
        }
        let doors = ground.doors_of(zone);
        if doors.is_empty() {
            return;
        }
        // A zone that is far from its doors may be a small part of its room, with the start and other zones beside it.
        let own = ground.named(zone, TerrainKind::ZONE);
        let touches =
            |thing: usize| own.iter().any(|part| ground.is_near(*part, ground.figure(thing), ground.touch()));
        let fills_room = doors.iter().take_while(|_| !ground.budget.is_spent()).any(|door| touches(*door));
        let is_away = |cell: IVec2| {
            let at = ground.plan.center_of(cell);
            let is_other = |part: usize| {
                self.encounters.contains_key(&ground.row(part).place)
                    && ground.figure(part).contains(at)
                    && !touches(part)
            };
            fills_room
                && (self.starts.contains(&cell.to_array())
                    || ground.zones.any([at; 2], 0.0, ground.budget, is_other))
        };
        let (roamed, away) = self.walker.roam((zone, &doors), is_reached, is_away);
        match away.and_then(|cell| roamed[&cell.to_array()]).or_else(|| self.way_round(&doors, &roamed)) {
            Some(gap) => {
                let (plan, at) = (&ground.plan, point(ground.plan.center_of(gap)));
                let letter = match plan.has(gap) {
                    true => format!(", which is character {} of rows[{}]", gap.x + 1, plan.flipped(gap.y)),
                    false => String::new(),
                };
                warn(format!(
                    "the player can walk out while its doors are shut, at {at} in the level {level:?}{letter}"
                ));
            }
            None => parts.iter().for_each(|part| self.lint_outsiders(part, &roamed, warnings)),
        }
    }

    /// Where a walk left its zone, if it came to both sides of a door.
    fn way_round(&self, doors: &[usize], roamed: &Roamed) -> Option<IVec2> {
        doors.iter().flat_map(|door| self.walker.either_side(*door)).find_map(|sides| {
            let [one, other] = sides.map(|cell| roamed.get(&cell.to_array()));
            one?.or(*other?)
        })
    }

    /// Warns of those who must die for the doors to open, and spawn beyond them.
    fn lint_outsiders(&self, part: &Part, roamed: &Roamed, warnings: &mut Warnings) {
        let (ground, def) = (self.ground, &part.encounter.def);
        let must_die = |spawn: &&Spawn| match def.win {
            win if win.contains(GoalFlags::TIME_UP) || !ground.budget.allows(spawn.actors.len()) => false,
            win if win.contains(GoalFlags::BOSSES_DEAD) => {
                spawn.actors.iter().any(|(_, actor)| actor.flags.contains(ActorFlags::BOSS))
            }
            _ => spawn.player().is_none(),
        };
        let is_outside = |at: &Vec2| {
            !ground.is_in_zone(*at, |name| name == def.zone)
                && !roamed.contains_key(&ground.plan.cell_at(*at).to_array())
        };
        for Spawn { group, spot, .. } in
            part.spawns.iter().filter(must_die).filter(|spawn| spawn.group.at != def.zone)
        {
            let sites = ground.sites(group.at).iter().take_while(|_| ground.budget.allows(Budget::LINK));
            let is_own = |site: &&usize| {
                let row = ground.row(**site);
                row.kind == TerrainKind::MARKER && ground.is_in_zone(row.position, |name| name == def.zone)
            };
            // A room that has markers of this name uses no others.
            let has_own = sites.clone().any(|site| is_own(&site));
            let mut points =
                sites.filter(|site| !has_own || is_own(site)).map(|site| match ground.row(*site) {
                    row if row.kind == TerrainKind::MARKER => row.position + group.offset,
                    _ => ground.figure(*site).middle(),
                });
            if let Some(at) = points.find(is_outside).filter(|_| !ground.budget.is_spent()) {
                let (at, zone, level) = (point(at), ground.file.name(def.zone), ground.name);
                let cause =
                    format_args!("this spawns at {at} in the level {level:?}, outside the zone {zone:?}");
                warnings.add(spot.nearest(&["at"]), format_args!("{cause}, so the doors may never open"));
            }
        }
    }
}
