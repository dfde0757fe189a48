//! Keys that do nothing where they are, and values that were probably meant another way.

use std::f64::consts::TAU;

use stockade::content::Spot;
use stockade::{DefKind, Definition};

use super::{File, Warnings};

/// A key that chooses among words, its default, and the keys that only some of those words use.
struct Choice {
    key: &'static str,
    default: &'static str,
    users: &'static [(&'static [&'static str], &'static [&'static str])],
}

const ROOM: Choice = Choice {
    key: "kind",
    default: "none",
    users: &[
        (&["half_size", "wall_thickness"], &["sealed"]),
        (&["shape", "start", "target", "closing_seconds"], &["closing"]),
    ],
};

const PART: Choice =
    Choice { key: "kind", default: "pillar", users: &[(&["hp"], &["pillar"]), (&["dps"], &["hazard"])] };

const LAYOUT: Choice = Choice {
    key: "layout",
    default: "point",
    users: &[
        (&["count"], &["ring", "row", "grid", "scatter"]),
        (&["to"], &["row", "grid", "scatter"]),
        (&["distance", "angle"], &["ring"]),
        (&["rows"], &["grid"]),
        (&["gap", "seed"], &["scatter"]),
    ],
};

const AREA: Choice = Choice {
    key: "shape",
    default: "circle",
    users: &[(&["width"], &["ring", "beam"]), (&["angle"], &["cone"])],
};

impl Choice {
    fn lint(&self, object: Spot, warnings: &mut Warnings) {
        let (choice, word) = (self.key, object.get(self.key).and_then(Spot::text).unwrap_or(self.default));
        for (keys, words) in self.users.iter().filter(|(_, words)| !words.contains(&word)) {
            for spot in keys.iter().filter_map(|key| object.get(key)) {
                let words = words.join(" or ");
                warnings.add(
                    spot,
                    format_args!("this does nothing: it is for {words}, and the {choice} is {word}"),
                );
            }
        }
    }
}

pub(super) fn lint_angles(object: Spot, keys: &[&str], warnings: &mut Warnings) {
    for spot in keys.iter().filter_map(|key| object.get(key)) {
        // A little over a turn is a turn that was rounded up.
        if let Some(angle) = spot.number().filter(|angle| angle.abs() > TAU + 0.1) {
            let fix = format_args!("for degrees, write \"{angle}deg\"");
            warnings.add(spot, format_args!("{angle} radians is more than a full turn: {fix}"));
        }
    }
}

/// Warns of keys that need another, which the object lacks.
fn lint_without(object: Spot, keys: &[&str], needed: &str, warnings: &mut Warnings) {
    let is_lacking = object.get(needed).is_none_or(|value| value.number() == Some(0.0));
    for spot in keys.iter().filter_map(|key| object.get(key)).filter(|_| is_lacking) {
        warnings.add(spot, format_args!("this does nothing without {needed:?}"));
    }
}

fn lint_level(level: Spot, warnings: &mut Warnings) {
    for (_, symbol) in level.get("legend").into_iter().flat_map(Spot::members) {
        lint_without(symbol, &["shut", "manual"], "door", warnings);
    }
    for thing in ["shapes", "zones", "doors"].iter().filter_map(|key| level.get(key)).flat_map(Spot::items) {
        lint_angles(thing, &["angle"], warnings);
    }
}

pub(super) fn lint(file: &File, warnings: &mut Warnings) {
    for (id, definition, spot) in file.own() {
        match id.kind() {
            DefKind::ENCOUNTER => {
                spot.get("room").into_iter().for_each(|room| ROOM.lint(room, warnings));
                let groups = spot.get("groups").into_iter().flat_map(Spot::items);
                groups.for_each(|group| lint_without(group, &["at_each"], "at", warnings));
            }
            DefKind::TILE => lint_without(spot, &["breaks_into"], "hp", warnings),
            DefKind::LEVEL => lint_level(spot, warnings),
            DefKind::AREA => AREA.lint(spot, warnings),
            DefKind::EMITTER => lint_angles(spot, &["spread", "angle", "spin", "jitter"], warnings),
            DefKind::PATTERN => spot.nearest(&["parts"]).items().for_each(|part| {
                PART.lint(part, warnings);
                LAYOUT.lint(part, warnings);
                lint_angles(part, &["angle"], warnings);
            }),
            _ => {}
        }
        if let Definition::Emitter(emitter) = definition
            && emitter.weapon.kind() == DefKind::PROJECTILE
            && emitter.count > 1
            && !emitter.flags.contains(stockade::EmitterFlags::DISTINCT)
            && spot.get("spread").or(spot.get("script")).is_none()
        {
            warnings
                .add(spot.nearest(&["count"]), "with no \"spread\", these shots fly on top of each other");
        }
    }
}
