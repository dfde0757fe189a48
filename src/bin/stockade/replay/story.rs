//! A replay's events as a list that a person can read.

use std::collections::BTreeMap;

use serde::Serialize;
use stockade::{Definition, Event, EventFlags, EventKind, World};

use crate::play::Blame;
use crate::source;

/// The most lines of each weight: turning points, and the hits and deaths between them.
const MOST_LINES: usize = 2500;

/// All the events of one second that read the same.
#[derive(Serialize)]
struct Line {
    tick: u64,
    text: String,
    count: u64,
    /// The health that was lost.
    amount: f64,
    major: bool,
}

#[derive(Default, Serialize)]
pub struct Story {
    lines: Vec<Line>,
    /// Events that came when the list was full.
    omitted: u64,
    #[serde(skip)]
    tally: [usize; 2],
    #[serde(skip)]
    places: BTreeMap<(u64, String), usize>,
}

impl Story {
    pub fn opening_in(world: &World) -> Self {
        let text = match source::name(world, world.level_info().level) {
            "" => "the recording starts".to_owned(),
            level => format!("the recording starts in the level {level}"),
        };
        let first = Line { tick: world.info().tick, text, count: 1, amount: 0.0, major: true };
        Self { lines: vec![first], ..Self::default() }
    }

    pub fn add(&mut self, world: &World, event: &Event) {
        let Some((text, major)) = tell(world, event) else { return };
        let amount = if event.kind == EventKind::HIT { event.amount } else { 0.0 };
        let key = (event.tick / u64::from(world.def().tick_rate), text);
        if let Some(line) = self.places.get(&key).map(|place| &mut self.lines[*place]) {
            (line.count, line.amount) = (line.count + 1, line.amount + amount);
        } else if self.tally[usize::from(major)] < MOST_LINES {
            self.tally[usize::from(major)] += 1;
            self.lines.push(Line { tick: event.tick, text: key.1.clone(), count: 1, amount, major });
            self.places.insert(key, self.lines.len() - 1);
        } else {
            self.omitted += 1;
        }
    }
}

/// An event in words and whether it is a turning point, unless it is too common to list.
fn tell(world: &World, event: &Event) -> Option<(String, bool)> {
    let (target, what) = (source::name(world, event.target_def), source::name(world, event.weapon));
    let is_notable = event.flags.intersects(EventFlags::PLAYER | EventFlags::BOSS);
    let blame = || Blame::of(event).describe(world);
    let door = || if what.is_empty() { "a door".to_owned() } else { format!("the door {what}") };
    let fight = || match world.definition(event.weapon) {
        Ok(Definition::Encounter(encounter)) if !encounter.def.zone.is_null() => format!("the room {what}"),
        _ => what.to_owned(),
    };
    Some(match event.kind {
        EventKind::HIT if event.flags.contains(EventFlags::PLAYER) => {
            (format!("{target} is hit by {}", blame()), false)
        }
        EventKind::DEATH if is_notable => (format!("{target} is killed by {}", blame()), true),
        EventKind::DEATH => (format!("{target} dies"), false),
        EventKind::REVIVED => (format!("{target} is revived"), true),
        EventKind::SPAWNED if is_notable => (format!("{target} appears"), true),
        EventKind::PHASE => (format!("{target} enters phase {}", event.number), is_notable),
        EventKind::PICKUP_COLLECTED => (format!("{target} collects {what}"), false),
        EventKind::TERRAIN_BROKEN => ("cover breaks".to_owned(), false),
        EventKind::PATTERN_APPLIED => (format!("the pattern {what} is laid out"), true),
        EventKind::ARENA_SEALED => ("the arena seals".to_owned(), true),
        EventKind::ARENA_OPENED => ("the arena opens".to_owned(), true),
        EventKind::ROOM_LOCKED => ("the room locks".to_owned(), true),
        EventKind::WAVE_STARTED => (format!("the wave {what} starts"), true),
        EventKind::WAVE_CLEARED => (format!("the wave {what} is cleared"), true),
        EventKind::ENCOUNTER_STARTED => (format!("{} starts", fight()), true),
        EventKind::ENCOUNTER_WON => (format!("{} is won", fight()), true),
        EventKind::ENCOUNTER_LOST => (format!("{} is lost", fight()), true),
        EventKind::LEVEL_LOADED if what.is_empty() => ("the level is cleared away".to_owned(), true),
        EventKind::LEVEL_LOADED => (format!("the level {what} is loaded"), true),
        EventKind::ZONE_ENTERED if event.flags.contains(EventFlags::PLAYER) => {
            (format!("{target} enters the zone {what}"), false)
        }
        EventKind::DOOR_SHUT => (format!("{} shuts", door()), true),
        EventKind::DOOR_OPENED => (format!("{} opens", door()), true),
        EventKind::TILE_BROKEN => (format!("{target} breaks"), false),
        EventKind::WOKE => (format!("{target} wakes"), is_notable),
        _ => return None,
    })
}
