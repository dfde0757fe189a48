//! What is amiss in a level, whatever is played in it.

use std::collections::{BTreeMap, BTreeSet};

use stockade::content::Spot;
use stockade::{DefId, TerrainFlags, TerrainKind};

use super::ground::{Ground, point};
use crate::lint::Warnings;
use crate::preview::role::Role;

/// Only flyers spawn at the places `aerial`, so their markers may be over a pit.
pub fn lint(ground: &Ground, aerial: &BTreeSet<DefId>, warnings: &mut Warnings) {
    lint_legend(ground.spot, warnings);
    for (thing, row) in ground.plan.level.terrain.iter().enumerate() {
        let name = ground.file.name(row.place);
        match row.kind {
            TerrainKind::MARKER => {
                let obstacle = ground.obstacle_at(row.position);
                if let Some(obstacle) =
                    obstacle.filter(|(role, _)| *role != Role::Pit || !aerial.contains(&row.place))
                {
                    let (at, obstacle) = (point(row.position), ground.describe(obstacle));
                    ground.warn(
                        thing,
                        format_args!("the marker {name:?} at {at} is inside {obstacle}"),
                        warnings,
                    );
                }
            }
            TerrainKind::ZONE
                if ground.named(row.place, row.kind)[0] == thing
                    && ground.free_point(row.place).is_none() =>
            {
                let message = format_args!("the zone {name:?} has no free ground: it is all walls and pits");
                ground.warn(thing, message, warnings);
            }
            TerrainKind::DOOR if !row.flags.contains(TerrainFlags::MANUAL) => {
                lint_door(ground, thing, warnings)
            }
            _ => {}
        }
    }
}

fn lint_legend(level: Spot, warnings: &mut Warnings) {
    let symbols = level.get("legend").into_iter().flat_map(Spot::members);
    let mut unused: BTreeMap<char, Spot> =
        symbols.filter_map(|(key, spot)| Some((key.chars().next()?, spot))).collect();
    let rows = level.get("rows").into_iter().flat_map(Spot::items).filter_map(Spot::text);
    rows.flat_map(str::chars).for_each(|letter| _ = unused.remove(&letter));
    for (letter, spot) in unused {
        warnings.add(spot, format_args!("no row has the character {letter:?}"));
    }
}

fn lint_door(ground: &Ground, door: usize, warnings: &mut Warnings) {
    let (zone, figure) = (ground.row(door).zone, ground.figure(door));
    let cause = if zone.is_null() {
        let touches = ground.any_near(&ground.zones, figure, ground.touch(), |_| true);
        (!touches).then(|| "touches no zone".to_owned())
    } else {
        let is_lacking = ground.named(zone, TerrainKind::ZONE).is_empty();
        is_lacking
            .then(|| format!("belongs to the zone {:?}, which this level lacks", ground.file.name(zone)))
    };
    if let Some(cause) = cause {
        let (at, fix) = (point(figure.middle()), "if a game does, say \"manual\": true");
        ground.warn(
            door,
            format_args!("the door at {at} {cause}, so no encounter moves it: {fix}"),
            warnings,
        );
    }
}
