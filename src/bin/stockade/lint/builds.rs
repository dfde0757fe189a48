//! Modifiers that do less than they seem to.

use std::collections::BTreeSet;

use stockade::content::Spot;
use stockade::{DefId, DefKind, Definition, PickupFlags};

use super::steps::{each, gather, names};
use super::usage::Links;
use super::{File, Warnings};

/// The stats that `only` limits to weapons. It gives any other to what those summon.
const OF_WEAPONS: [&str; 11] = [
    "damage",
    "area",
    "projectile_speed",
    "duration",
    "cooldown",
    "knockback",
    "amount",
    "pierce",
    "crit_chance",
    "crit_factor",
    "life_steal",
];
const ACTING: [&str; 7] = ["stats", "resistances", "emitters", "triggers", "script", "tags", "replaces"];

fn of_kind<'a>(file: &File<'a>, kind: DefKind) -> impl Iterator<Item = (DefId, Spot<'a>)> {
    file.spots.iter().filter(move |(id, _)| id.kind() == kind).map(|(id, spot)| (*id, *spot))
}

pub(super) fn lint(file: &File, links: &Links, warnings: &mut Warnings) {
    let given: BTreeSet<DefId> = file.spots.keys().flat_map(|id| links.named_by(*id)).collect();
    let pools = file.world.pools();
    let pooled: BTreeSet<&str> =
        pools.names().flat_map(|pool| pools.entries(pool)).map(|entry| entry.name.as_str()).collect();
    let required: BTreeSet<&str> =
        of_kind(file, DefKind::MODIFIER).flat_map(|(_, spot)| names(spot.get("requires"))).collect();
    let summons = file
        .definitions
        .values()
        .any(|def| matches!(def, Definition::Emitter(it) if it.weapon.kind() == DefKind::ACTOR));
    for (id, spot) in of_kind(file, DefKind::MODIFIER) {
        if ACTING.iter().all(|key| spot.get(key).is_none()) && !required.contains(file.name(id)) {
            warnings
                .add(spot, "this modifier does nothing: it has no \"stats\", \"emitters\" or \"triggers\"");
        }
        let is_instant = spot.get("instant").and_then(Spot::boolean) == Some(true);
        for idle in ["stats", "resistances", "emitters", "script"]
            .iter()
            .filter_map(|key| spot.get(key))
            .filter(|_| is_instant)
        {
            warnings.add(
                idle,
                "this does nothing: an instant modifier is not kept, and has only its \"gain\" triggers",
            );
        }
        for need in names(spot.get("requires")).filter(|need| !pooled.contains(need)) {
            if file.world.find(DefKind::MODIFIER, need).is_ok_and(|need| !given.contains(&need)) {
                warnings.add(
                    spot.nearest(&["requires", need]),
                    format_args!("nothing in this file gives {need:?}, so it needs a game to"),
                );
            }
        }
        for (stat, change) in spot.get("stats").into_iter().flat_map(Spot::members) {
            if spot.get("only").is_some() && !summons && !OF_WEAPONS.contains(&stat) {
                warnings.add(change, "this does nothing: with \"only\", it is for what those weapons summon");
            }
            lint_change(stat, change, warnings);
        }
    }
    for (_, spot) in of_kind(file, DefKind::ACTOR) {
        spot.get("stats")
            .into_iter()
            .flat_map(Spot::members)
            .for_each(|(stat, change)| lint_change(stat, change, warnings));
    }
    let resistances = file.spots.values().filter_map(|spot| spot.get("resistances")).flat_map(Spot::members);
    for change in resistances.flat_map(|(_, change)| each(change)) {
        if change.text().is_some_and(|text| text.trim().starts_with(['x', 'X', '×', '*'])) {
            warnings.add(
                change,
                "this multiplies the resistance, which starts at 0: for half damage, write \"50%\"",
            );
        }
    }
    lint_experience(file, warnings);
}

fn lint_change(stat: &str, change: Spot, warnings: &mut Warnings) {
    for (item, number) in each(change).filter_map(|item| Some((item, item.number()?))) {
        if ["crit_chance", "dodge", "life_steal"].contains(&stat) && number > 1.0 {
            warnings.add(
                item,
                format_args!("this is a share, and 1 is all: for a percent, write \"+{number}%\""),
            );
        }
    }
}

/// Warns of an offer for each level, if nothing gives experience.
fn lint_experience(file: &File, warnings: &mut Warnings) {
    let is_gem = |def: &Definition| matches!(def, Definition::Pickup(pickup) if pickup.flags.contains(PickupFlags::EXPERIENCE));
    let mut steps = Vec::new();
    file.spots.values().for_each(|spot| gather(*spot, &mut steps));
    if !file.definitions.values().any(is_gem) && steps.iter().all(|step| step.get("experience").is_none()) {
        for offer in of_kind(file, DefKind::ACTOR).filter_map(|(_, spot)| spot.get("offer")) {
            warnings.add(offer, "no pickup or step gives \"experience\", so this needs a game to");
        }
    }
}
