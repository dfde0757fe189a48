//! All that a build reads back from a stored file, as lines of `what: field=value ...`.

use std::collections::BTreeMap;
use std::fmt::Debug;
use std::path::Path;

use stockade::random::Pools;
use stockade::*;
use xxhash_rust::xxh3::xxh3_64_with_seed;

/// Begins each line that holds only for as long as the simulation's revision is the file's.
pub const SAME_REVISION: &str = "in its revision, ";
const PLAYED_ON: u64 = 150;
/// The bytes of an event that every release has.
const EVENT_BYTES: usize = 112;

#[derive(Default)]
struct Reading {
    lines: Vec<String>,
    /// The start of each line.
    moment: String,
    /// For each kind of event: how many there have been, and a digest of them.
    events: BTreeMap<u32, (u32, u64)>,
    /// A digest of the hash of every tick.
    hashes: u64,
}

pub fn of(file: &Path) -> Vec<String> {
    let (bytes, mut reading) = (std::fs::read(file).unwrap(), Reading::default());
    match file.extension().unwrap().to_str().unwrap() {
        "json" => reading.content(&bytes),
        "csv" => reading.pools(&Pools::from_csv(&bytes).unwrap()),
        "snapshot" => reading.snapshot(&bytes),
        "replay" => reading.replay(&bytes),
        other => panic!("nothing reads a .{other}"),
    }
    reading.lines
}

/// The path and the value of each number in something, taken from its indented `Debug` form.
fn fields(value: &dyn Debug) -> String {
    let (mut open, mut pairs) = (Vec::<(String, usize)>::new(), Vec::new());
    for line in format!("{value:#?}").lines().map(|line| line.trim().trim_end_matches(',')) {
        if line.starts_with([')', ']', '}']) {
            open.pop();
            continue;
        }
        let place = open.last_mut().map_or(0, |(_, children)| std::mem::replace(children, *children + 1));
        let (name, value) = match line.split_once(": ") {
            Some((name, value)) => (name.to_owned(), value),
            None => (if open.is_empty() { String::new() } else { place.to_string() }, line),
        };
        let path = format!("{}.{name}", open.last().map_or("", |(path, _)| path));
        let path = path.trim_start_matches('.').to_owned();
        if value.ends_with(['(', '[', '{']) {
            open.push((path, 0));
        } else if !["size", "reserved", "_non_exhaustive", "library_revision"].contains(&&*name) {
            pairs.push(format!("{path}={}", value.replace(' ', "")));
        }
    }
    // The cells of a level would fill megabytes.
    let is_cell = |pair: &String| pair.contains(".tiles.");
    if pairs.iter().any(is_cell) {
        let cells: String = pairs.extract_if(.., |pair| is_cell(pair)).collect();
        pairs.push(format!("tiles={}", xxh3_64_with_seed(cells.as_bytes(), 0)));
    }
    pairs.join(" ")
}

impl Reading {
    fn note(&mut self, what: impl AsRef<str>, value: impl Debug) {
        self.lines.push(format!("{}{}: {}", self.moment, what.as_ref(), fields(&value)));
    }

    fn note_each<T: Debug>(&mut self, what: &str, values: impl IntoIterator<Item = T>) {
        let count =
            values.into_iter().enumerate().map(|(at, it)| self.note(format!("{what} {at}"), it)).count();
        self.note(format!("{what} count"), count);
    }

    fn pools(&mut self, pools: &Pools) {
        self.note_each("entries of pool", pools.names().map(|name| (name, pools.entries(name))));
    }

    fn definitions(&mut self, world: &World) {
        self.note("settings", world.def());
        self.note("rules", world.rules());
        for kind in (1..=DefKind::OFFER.0).map(DefKind) {
            let each = |id: DefId| (id.bits, world.name(id).unwrap(), world.definition(id).ok());
            self.note_each(kind.noun(), world.list_definitions(kind).map(each));
        }
        self.pools(world.pools());
        let heights = |kind| [0.0, 1.5, 2.5, 8.0, 450.0].map(|x| world.curve_at(CurveKind(kind), x).unwrap());
        self.note_each("curve", (0..=CurveKind::SPAWN_RATE.0).map(heights));
    }

    fn things(&mut self, world: &World) {
        self.note("world", world.info());
        self.note("room", world.room().ok());
        let actor = |id| (world.actor(id).unwrap(), world.equipment(id).unwrap().collect::<Vec<_>>());
        self.note_each(
            "living or dead",
            world.list_actors(limits::ALL_TEAMS, ActorFlags::empty()).map(actor),
        );
        let terrain = (0..=TerrainKind::DOOR.0).flat_map(|kind| world.list_terrain(TerrainKind(kind)));
        self.note_each(
            "terrain",
            terrain.map(|it| (it, world.terrain_corners(it.id).unwrap().collect::<Vec<_>>())),
        );
        let mut rows = Vec::new();
        world.render(0.25, LayerFlags::ALL, None, |row| rows.push(row)).unwrap();
        self.note_each("drawn", rows);
        self.note_each("projectile in flight", world.list_projectiles(&ProjectileFilter::default()).unwrap());
        self.note_each("zone encounter", world.list_zone_encounters());
        self.tiles(world);
        self.builds(world);
    }

    /// The stored levels are all within this many tiles of the origin.
    fn tiles(&mut self, world: &World) {
        let (grid, cells) = (world.level_info(), || (-80..80).flat_map(|y| (-80..80).map(move |x| [x, y])));
        self.note("grid", (grid.level, grid.origin, grid.tile_size));
        let middle = |[x, y]: [i32; 2]| grid.origin + (Vec2::new(x as f32, y as f32) + 0.5) * grid.tile_size;
        let points: Vec<Vec2> = cells().map(middle).collect();
        let tiles = world.tiles_at(&points).unwrap().filter(|tile| !tile.kind.is_null());
        let digest = tiles.fold(0, |digest, tile| {
            let words = [tile.x as u64, tile.y as u64, tile.kind.bits.into(), tile.hp.to_bits()];
            xxh3_64_with_seed(words.map(u64::to_le_bytes).as_flattened(), digest)
        });
        self.note("tiles", digest);
    }

    fn builds(&mut self, world: &World) {
        let actors = || world.list_actors(limits::ALL_TEAMS, ActorFlags::empty());
        let counters = |id| {
            let values =
                world.list_definitions(DefKind::COUNTER).map(|counter| world.counter(id, counter).unwrap());
            values.collect::<Vec<_>>()
        };
        self.note("counters of the world", counters(ActorId::default()));
        let own = |id| {
            let guns = world.equipment(id).unwrap().map(|held| world.gun(id, held.emitter).unwrap());
            (world.modifiers(id).unwrap().collect::<Vec<_>>(), counters(id), guns.collect::<Vec<_>>())
        };
        self.note_each("modifiers, counters and guns", actors().map(own));
        let build = |id| {
            let choices = world.choices(id).unwrap().collect::<Vec<_>>();
            (world.experience(id).unwrap(), choices, world.stats(id, DefId::default()).unwrap())
        };
        self.note_each(
            "build of player",
            world.list_actors(limits::ALL_TEAMS, ActorFlags::PLAYER).map(build),
        );
    }

    fn watch(&mut self, world: &mut World) {
        self.hashes = xxh3_64_with_seed(&world.hash().to_le_bytes(), self.hashes);
        for event in world.poll_events() {
            let (count, digest) = self.events.entry(event.kind.0).or_default();
            *count += 1;
            *digest = xxh3_64_with_seed(&bytemuck::bytes_of(&event)[..EVENT_BYTES], *digest);
        }
    }

    /// Notes the hash, then takes some steps and notes all that came of them.
    fn play(&mut self, world: &mut World, ticks: u64, step: impl Fn(&mut World) -> Result<()>) {
        self.moment = SAME_REVISION.to_owned();
        self.note("first hash", world.hash());
        for _ in 0..ticks {
            step(world).unwrap();
            self.watch(world);
        }
        self.note("every hash", self.hashes);
        self.note("last hash", world.hash());
        for (kind, tally) in std::mem::take(&mut self.events) {
            self.note(format!("events of kind {kind}"), tally);
        }
    }

    fn content(&mut self, json: &[u8]) {
        let mut world = World::new(&content::world_def(json).unwrap()).unwrap();
        let start = world.load_content(json).unwrap();
        self.note("start", world.name(start).unwrap());
        self.definitions(&world);
        world.start_encounter(start).unwrap();
        // A horde is slow to play in a debug build.
        let ticks = if world.info().actors > 1000 { 3 } else { 2 * PLAYED_ON };
        self.play(&mut world, ticks, World::step);
    }

    fn snapshot(&mut self, bytes: &[u8]) {
        let (info, mut world) = (SnapshotInfo::read(bytes).unwrap(), crate::host::stranger());
        self.note("snapshot", (info, info.blob(bytes)));
        world.restore(bytes).unwrap();
        self.definitions(&world);
        self.things(&world);
        self.note_each("unread", world.poll_events());
        self.note("clock", world.add_time(0.0).unwrap());
        self.play(&mut world, PLAYED_ON, World::step);
    }

    fn replay(&mut self, bytes: &[u8]) {
        let (replay, mut world) = (Replay::open(bytes).unwrap(), crate::host::stranger());
        let info = replay.info();
        self.note("replay", info);
        replay.seek(&mut world, info.first_tick).unwrap();
        self.things(&world);
        self.play(&mut world, info.last_tick - info.first_tick, |world| replay.step(world));
        self.note("verified", replay.verify().is_ok());
        // No tick changes these, so they end the same in any revision.
        self.moment = "at its end, ".to_owned();
        self.note("tick", world.info().tick);
        self.definitions(&world);
    }
}
