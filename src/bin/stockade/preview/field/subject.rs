//! Whose field is shown, and where it leads.

use std::fmt::Display;

use stockade::*;

use crate::finding::Finding;
use crate::preview::plan::Plan;
use crate::preview::{point, tidy};
use crate::report::Result;
use crate::source;

/// The most points that a field leads to.
const MOST_TARGETS: usize = 4096;

/// An archetype, as paths see it.
pub struct Traveller {
    /// Empty for the stand-in of a file that has no actors.
    pub name: String,
    pub radius: f32,
    pub flags: PathFlags,
}

impl Traveller {
    /// The one that is named, or else the file's likeliest: an enemy that uses paths, steers and walks.
    pub fn choose(world: &World, name: Option<&str>) -> Result<Self> {
        let def_of = |id| match world.definition(id) {
            Ok(Definition::Actor(actor)) => actor.def,
            _ => ActorDef::new(world.def().length_scale),
        };
        let oddness = |id: &DefId| {
            let ActorDef { flags, steering, .. } = def_of(*id);
            let has = |flag| flags.contains(flag);
            let stands = steering.kind == SteeringKind::NONE;
            [has(ActorFlags::PLAYER), has(ActorFlags::NO_PATHS), stands, has(ActorFlags::FLYER)]
        };
        let id = match name {
            Some(name) => source::find(world, DefKind::ACTOR, name)?,
            None => world.list_definitions(DefKind::ACTOR).min_by_key(oddness).unwrap_or_default(),
        };
        let (def, mut flags) = (def_of(id), PathFlags::empty());
        let is_hurt =
            def.flags.contains(ActorFlags::PLAYER) || world.rules().hazard_teams >> def.team & 1 != 0;
        flags.set(PathFlags::FLYER, def.flags.contains(ActorFlags::FLYER));
        flags.set(PathFlags::AVOID_HAZARDS, is_hurt);
        Ok(Self { name: source::name(world, id).to_owned(), radius: def.radius, flags })
    }

    pub fn flies(&self) -> bool {
        self.flags.contains(PathFlags::FLYER)
    }

    pub fn is_stopped_by(&self, tile: &TileDef) -> bool {
        tile.blocks.contains(if self.flies() { BlockFlags::FLYERS } else { BlockFlags::WALKERS })
    }
}

/// Some points, of which a field leads to the nearest.
pub struct Goal {
    pub words: String,
    pub points: Vec<Vec2>,
}

impl Goal {
    fn new(words: impl Display, points: impl IntoIterator<Item = Vec2>) -> Option<Self> {
        let points: Vec<Vec2> = points.into_iter().take(MOST_TARGETS).collect();
        (!points.is_empty()).then(|| Self { words: words.to_string(), points })
    }

    /// The markers of a name, or else the parts of its zone, or else the point that the text spells. The world has
    /// the level loaded.
    pub fn named(world: &World, plan: &Plan, text: &str) -> Result<Self> {
        let middles = |kind| {
            let things = plan.of_kind(kind).filter(|(row, _)| source::name(world, row.place) == text);
            things.map(|(_, figure)| figure.middle()).take(MOST_TARGETS).collect::<Vec<Vec2>>()
        };
        let mut points = middles(TerrainKind::MARKER);
        if points.is_empty() {
            // A pillar or a pit is often in the middle of a room.
            let radius = plan.level.def.tile_size.min_element() / 4.0;
            world.nearest_free(&middles(TerrainKind::ZONE), radius, PathFlags::empty(), |at| {
                points.push(at)
            })?;
        }
        let spelt = || Self::new_at(point(text).ok()?);
        Self::new(text, points).or_else(spelt).ok_or_else(|| {
            let places = plan.of_kind(TerrainKind::MARKER).chain(plan.of_kind(TerrainKind::ZONE));
            let mut names: Vec<&str> = places.map(|(row, _)| source::name(world, row.place)).collect();
            names.sort_unstable();
            names.dedup();
            let suggestion = content::suggest(text, names.iter().copied()).map(str::to_owned);
            let choices = match names.len() {
                _ if suggestion.is_some() => String::new(),
                0 => ": expected a point, such as 100,-50".to_owned(),
                _ => format!(": expected X,Y or one of {}", source::listed(&names)),
            };
            let message = format_args!("the level has no marker or zone {text:?}{choices}");
            Finding { suggestion, ..Finding::error(message) }.into()
        })
    }

    fn new_at(at: Vec2) -> Option<Self> {
        Self::new(format_args!("({}, {})", tidy(at.x), tidy(at.y)), [at])
    }

    /// Where the players start in a level, or else its first marker. The world is left as it was.
    pub fn usual(world: &mut World, plan: &Plan, [level, start]: [DefId; 2]) -> Result<Option<Self>> {
        let loads_it = |id: &DefId| match world.definition(*id) {
            Ok(Definition::Encounter(encounter)) => encounter.def.level == level,
            _ => false,
        };
        let mut players = Vec::new();
        if let Some(opener) =
            [start].into_iter().chain(world.list_definitions(DefKind::ENCOUNTER)).find(loads_it)
        {
            let before = world.save(&[])?;
            // One that can't start has no players, and `check` says why.
            if world.start_encounter(opener).is_ok() {
                let actors =
                    world.list_actors(u32::MAX, ActorFlags::PLAYER).filter_map(|id| world.actor(id).ok());
                players.extend(actors.map(|actor| actor.position));
            }
            world.restore(&before)?;
        }
        Ok(Self::new("the player's start", players).or_else(|| {
            let (marker, _) = plan.of_kind(TerrainKind::MARKER).next()?;
            Self::new(source::name(world, marker.place), [marker.position])
        }))
    }
}
