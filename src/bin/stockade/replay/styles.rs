//! How each thing of a film is drawn.

use std::collections::BTreeMap;
use std::f32::consts::TAU;

use serde::Serialize;
use stockade::*;

use crate::preview::role::Role;
use crate::source;

/// The library draws no zones, so their rows are in no layer. That also puts them under all else.
const ZONES: LayerFlags = LayerFlags::empty();

/// Like positions, its lengths are whole multiples of the length scale.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Style {
    /// Styles are drawn in the order of this.
    layer: u32,
    kind: &'static str,
    name: String,
    radius: i64,
    /// A ring's or a beam's width, or a cone's angle in 256ths of a turn.
    width: i64,
    corners: Vec<[i64; 2]>,
    /// Whether its samples have a health and a heading.
    pub detailed: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    asleep: bool,
}

#[derive(Default)]
pub struct Styles {
    all: BTreeMap<Style, u32>,
    /// The styles of things that look like all others of their layer, archetype, size and role.
    known: BTreeMap<(u32, DefId, i64, u32), u32>,
}

impl Styles {
    pub fn index(&mut self, world: &World, row: &RenderRow) -> u32 {
        let role = row.flags & (ActorFlags::PLAYER | ActorFlags::BOSS | ActorFlags::ASLEEP);
        let key = (row.layer.bits(), row.archetype, units(world, row.radius), role.bits());
        if let Some(index) = self.known.get(&key) {
            return *index;
        }
        let next = self.all.len() as u32;
        let index = *self.all.entry(Style::of(world, row)).or_insert(next);
        if ![LayerFlags::OBSTACLES, ZONES].contains(&row.layer) {
            self.known.insert(key, index);
        }
        index
    }

    /// All of them, each at its index.
    pub fn into_list(self) -> Vec<Style> {
        let mut styles: Vec<(Style, u32)> = self.all.into_iter().collect();
        styles.sort_by_key(|(_, index)| *index);
        styles.into_iter().map(|(style, _)| style).collect()
    }
}

pub fn units(world: &World, length: f32) -> i64 {
    (length / world.def().length_scale).round() as i64
}

impl Style {
    fn of(world: &World, row: &RenderRow) -> Self {
        let (mut width, mut corners, mut name) = (0, Vec::new(), source::name(world, row.archetype));
        let kind = match (row.layer, world.definition(row.archetype)) {
            (LayerFlags::AREAS, Ok(Definition::Area(area))) => {
                let is_cone = area.shape == AreaKind::CONE;
                width = if is_cone {
                    (area.angle / TAU * 256.0).round() as i64
                } else {
                    units(world, row.progress)
                };
                ["blast", "ring", "cone", "beam"].get(area.shape.0 as usize).copied().unwrap_or("blast")
            }
            (LayerFlags::OBSTACLES | ZONES, _) => {
                let id = TerrainId { bits: row.id };
                let outline = world.terrain_corners(id).into_iter().flatten();
                corners.extend(
                    outline.map(|corner| (corner - row.position).to_array().map(|at| units(world, at))),
                );
                // The key has a line for each name, and every wall and door may have its own.
                name = if row.layer == ZONES { name } else { "" };
                match world.terrain(id).unwrap_or_default() {
                    Terrain { kind: TerrainKind::ZONE, .. } => "zone",
                    Terrain { kind: TerrainKind::DOOR, .. } => "door",
                    shape => Role::of_shape(&shape).word(),
                }
            }
            (LayerFlags::HAZARDS, _) => "hazard",
            (LayerFlags::PILLARS, _) => "pillar",
            (LayerFlags::PICKUPS, _) => "pickup",
            (LayerFlags::ACTORS, _) if row.flags.contains(ActorFlags::PLAYER) => "player",
            (LayerFlags::ACTORS, _) if row.flags.contains(ActorFlags::BOSS) => "boss",
            (LayerFlags::ACTORS, _) => "actor",
            _ => "projectile",
        };
        Self {
            layer: row.layer.bits(),
            kind,
            name: name.to_owned(),
            radius: units(world, row.radius),
            width,
            corners,
            detailed: !matches!(kind, "hazard" | "pickup" | "actor" | "projectile" | "zone"),
            asleep: row.flags.contains(ActorFlags::ASLEEP),
        }
    }
}
