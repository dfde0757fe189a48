//! Finds the first thing that differs between two states, and names it.

use std::fmt::Debug;

use super::column::Holder;
use super::hash::{deciding, hash};
use super::snapshot::Snapshot;
use super::tables::{self, Role};
use super::{catalog, tiles};
use crate::base::{DefId, DefKind, Result};
use crate::state::State;

/// Names the first entity and field that differ between two snapshots, with both values. It compares
/// what the state hash covers, and gives `None` if that is the same.
pub fn snapshot_diff(first: &[u8], second: &[u8]) -> Result<Option<String>> {
    let read = |name: &str, bytes: &[u8]| {
        Snapshot::open(bytes).and_then(|snapshot| snapshot.read()).map_err(|error| error.within(name))
    };
    let (first, second) = (read("first", first)?, read("second", second)?);
    let found = difference(&first, &second, Role::Future);
    debug_assert_eq!(found.is_none(), hash(&first) == hash(&second));
    Ok(found)
}

/// The first difference in the settings, the content, or the tables of a role up to `last`.
pub(crate) fn difference(a: &State, b: &State, last: Role) -> Option<String> {
    let settings = [deciding(&a.settings), deciding(&b.settings)];
    if bytemuck::bytes_of(&settings[0]) != bytemuck::bytes_of(&settings[1]) {
        return Some(format!("settings: {}", first_field("", &settings[0], &settings[1])));
    }
    if a.now() != b.now() {
        return Some(format!("world: tick: {} against {}", a.now(), b.now()));
    }
    if catalog::encoded(&a.catalog).bytes != catalog::encoded(&b.catalog).bytes {
        return Some(format!("content: {}", content(a, b)));
    }
    if let Some(found) = tiles::difference([&a.tiles, &b.tiles], &a.catalog) {
        return Some(found);
    }
    let mut pairs = tables::ABOUT.iter().zip(tables::holders(a).into_iter().zip(tables::holders(b)));
    let found = pairs.find(|(about, (ours, theirs))| {
        about.role <= last && ours.column().in_memory() != theirs.column().in_memory()
    });
    found.map(|(about, holders)| table(about.name, [a, b], holders.into()))
}

fn content(a: &State, b: &State) -> String {
    let (a, b) = (&a.catalog, &b.catalog);
    let mut ids = DefKind::all().flat_map(|kind| a.ids(kind).chain(b.ids(kind)));
    match ids.find(|id| a.name(*id) != b.name(*id) || a.get(*id) != b.get(*id)) {
        Some(id) => {
            format!("the {} {:?} differs", id.kind().noun(), a.name(id).or(b.name(id)).unwrap_or_default())
        }
        None if a.rules() != b.rules() => "the rules differ".to_owned(),
        None if a.pools() != b.pools() => "the pools differ".to_owned(),
        None => "the curves differ, or the sign of a zero".to_owned(),
    }
}

fn table(name: &str, states: [&State; 2], holders: [&dyn Holder; 2]) -> String {
    let (noun, part) = name.split_once('.').unwrap_or((name, ""));
    let [a, b] = holders.map(Holder::column);
    let counts = [a.count, b.count];
    let (a, b) = (a.in_memory(), b.in_memory());
    // They differ, so one of them has a row.
    let size = (a.len() + b.len()) / (counts[0] + counts[1]);
    let (ours, theirs) = (a.chunks_exact(size), b.chunks_exact(size));
    match ours.zip(theirs).position(|(ours, theirs)| ours != theirs) {
        Some(row) => {
            format!(
                "{}: {}",
                subject(states[0], noun, row),
                first_field(part, holders[0].row(row), holders[1].row(row))
            )
        }
        None => {
            let longer = usize::from(counts[1] > counts[0]);
            let extra = subject(states[longer], noun, counts[1 - longer]);
            format!(
                "{extra}: only in the {}, of {} against {}",
                ["first", "second"][longer],
                counts[0],
                counts[1]
            )
        }
    }
}

/// A row in the host's terms: the id of what it belongs to, and the name of its definition.
fn subject(state: &State, noun: &str, row: usize) -> String {
    let none = DefId::default();
    let (id, def) = match noun {
        "world" | "level" => return noun.to_owned(),
        "actor" => (state.actors.rows[row].id.bits, state.actors.vitals[row].archetype),
        "projectile" => (state.projectiles.rows[row].id.bits, state.projectiles.rows[row].blame.weapon),
        "area" => (state.areas.rows[row].id.bits, state.areas.rows[row].blame.weapon),
        "pickup" => (state.pickups.rows[row].id.bits, state.pickups.rows[row].archetype),
        "terrain" => (state.terrain.rows[row].id.bits, none),
        "status" => (state.statuses[row].actor.bits, none),
        "emitter" => (state.emitters[row].equipment.actor.bits, state.emitters[row].equipment.emitter),
        "wave" => (row as u64, state.waves[row].wave),
        "zone encounter" => (row as u64, state.zone_runs[row].encounter),
        _ => return format!("{noun} {row}"),
    };
    let owner = if matches!(noun, "status" | "emitter") { " of actor" } else { "" };
    let name = state.catalog.name(def).map(|name| format!(" ({name})")).unwrap_or_default();
    format!("{noun}{owner} {id:#x}{name}")
}

/// The path of the first field that differs, and both values. It reads the rows' indented `Debug`
/// forms, so that no second list of fields has to be kept in step with them.
fn first_field(part: &str, a: &dyn Debug, b: &dyn Debug) -> String {
    let (a, b) = (format!("{a:#?}"), format!("{b:#?}"));
    let split = |line: &str| {
        let text = line.trim().trim_end_matches(',');
        let (field, value) = text.split_once(": ").unwrap_or(("", text));
        (field.to_owned(), value.to_owned())
    };
    // For each level that is open: its field, the text that opened it, and its children so far.
    let mut open: Vec<(String, String, usize)> = Vec::new();
    for (ours, theirs) in a.lines().zip(b.lines()) {
        let (mut field, value) = split(ours);
        if value.starts_with([')', ']', '}']) {
            open.pop();
            continue;
        }
        match open.last_mut() {
            Some((_, opener, children)) => {
                if opener.ends_with("Vec2(") {
                    field = ["x", "y"][*children % 2].to_owned();
                } else if opener == "[" {
                    field = children.to_string();
                }
                *children += 1;
            }
            None => field = part.to_owned(),
        }
        if ours != theirs {
            let path = open.iter().map(|level| &*level.0).chain([&*field]).filter(|name| !name.is_empty());
            let path = path.collect::<Vec<&str>>().join(".");
            return format!(
                "{}: {value} against {}",
                if path.is_empty() { "value" } else { &path },
                split(theirs).1
            );
        }
        if value.ends_with(['(', '[', '{']) {
            open.push((field, value, 0));
        }
    }
    "a number differs in bits that do not print".to_owned()
}
