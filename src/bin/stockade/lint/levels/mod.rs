//! Likely mistakes in levels, and in the encounters that are played in them.

mod budget;
mod flood;
mod ground;
mod index;
mod layout;
mod paths;
mod rooms;
mod spawns;

use std::collections::{BTreeMap, BTreeSet};

use stockade::{ActorFlags, DefId, Definition};

use self::budget::Budget;
use self::ground::Ground;
use self::spawns::Part;
use super::usage::Links;
use super::{File, TOO_INTRICATE, Warnings};

pub(super) fn lint(file: &File, links: &Links, warnings: &mut Warnings) {
    let budget = Budget::default();
    let parts: BTreeMap<DefId, Part> = file
        .encounters()
        .map(|(id, encounter, spot)| (id, Part::new(file, links, encounter, spot, &budget)))
        .collect();
    // For each level, each encounter that loads it, with all that are then played there.
    let mut plays = BTreeMap::<DefId, Vec<(DefId, BTreeSet<DefId>)>>::new();
    let mut venues = BTreeMap::<DefId, BTreeSet<DefId>>::new();
    for (id, part) in &parts {
        let level = part.encounter.def.level;
        if !level.is_null() {
            let (played, steps) = file.led_to([*id], |other| other.def.level.is_null());
            budget.spend(steps * Budget::LINK);
            played.iter().for_each(|id| _ = venues.entry(*id).or_default().insert(level));
            plays.entry(level).or_default().push((*id, played));
        }
        if budget.is_spent() {
            return warnings.add(part.spot, TOO_INTRICATE);
        }
    }
    let followers: BTreeSet<DefId> = parts.values().map(|part| part.encounter.def.next).collect();
    for (id, part) in parts.iter().filter(|(id, _)| !venues.contains_key(id)) {
        part.lint_without_level(file, followers.contains(id), warnings);
    }
    let aerial = flyers_only(parts.values());
    for (id, definition, spot) in file.own() {
        let Definition::Level(level) = definition else { continue };
        let ground = Ground::new(file, id, level, spot, &budget);
        layout::lint(&ground, &aerial, warnings);
        paths::lint_reach(&ground, warnings);
        for (opener, played) in plays.get(&id).into_iter().flatten().take_while(|_| !budget.is_spent()) {
            for id in played.iter().take_while(|_| !budget.is_spent()) {
                parts[id].lint(&ground, venues[id].len() > 1, warnings);
            }
            rooms::lint(&ground, &parts[opener], played.iter().map(|id| &parts[id]), warnings);
            paths::lint_waves(&ground, &parts[opener], played.iter().map(|id| &parts[id]), warnings);
        }
        if budget.is_spent() {
            return warnings.add(spot, TOO_INTRICATE);
        }
    }
}

/// The places where something spawns, and all that does can fly.
fn flyers_only<'a>(parts: impl Iterator<Item = &'a Part<'a>>) -> BTreeSet<DefId> {
    let mut places = BTreeMap::new();
    for spawn in parts.flat_map(|part| &part.spawns) {
        *places.entry(spawn.group.at).or_insert(true) &=
            spawn.actors.iter().all(|(_, actor)| actor.flags.contains(ActorFlags::FLYER));
    }
    places.into_iter().filter_map(|(place, fly)| fly.then_some(place)).collect()
}
