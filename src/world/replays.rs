//! Opens a replay, plays it into worlds, and checks its hashes.

use std::sync::{Mutex, PoisonError};

use bytemuck::{Pod, Zeroable};

use super::World;
use super::recorder::Cursor;
use crate::base::layout::records;
use crate::base::{Error, ErrorKind, Result, check};
use crate::files::saves::log::Entry;
use crate::files::saves::recording::{Recording, check_content, entry_at};
use crate::files::saves::{REVISION, Snapshot};
use crate::model::command::Command;
use crate::model::defs::WorldDef;
use crate::model::rows::Event;

/// A replay keeps at most this many snapshots to seek from, evenly spread and no closer than
/// `LEAST_GAP` ticks, in at most `KEPT_BYTES`.
const KEYFRAMES: u64 = 32;
const LEAST_GAP: u64 = 120;
const KEPT_BYTES: usize = 64 << 20;

/// A replay at a glance.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[non_exhaustive]
pub struct ReplayInfo {
    /// The tick at which the recording began.
    pub first_tick: u64,
    /// The tick at which it was saved.
    pub last_tick: u64,
    /// The state hash with which it ended.
    pub last_hash: u64,
    /// The version of its format.
    pub format: u32,
    /// The revision of the simulation that recorded it.
    pub revision: u32,
    /// This library's revision. If it is another, the replay plays, but may not do what it did.
    pub library_revision: u32,
    /// The host's commands in it, steps aside.
    pub commands: u32,
    /// The state hashes in it, the last included.
    pub hashes: u32,
    /// Zero.
    #[doc(hidden)]
    pub reserved: u32,
}

records!(ReplayInfo = 48);

#[derive(Debug)]
struct Keyframe {
    tick: u64,
    offset: usize,
    snapshot: Vec<u8>,
}

/// A recording that has been read and checked. Any number of worlds can play it at once.
#[derive(Debug)]
pub struct Replay {
    info: ReplayInfo,
    checksum: u64,
    log: Vec<u8>,
    /// In order of tick: the start, then those that seeks have passed.
    keyframes: Mutex<Vec<Keyframe>>,
}

impl Replay {
    /// Reads a replay, and checks its snapshot and the form of every command.
    pub fn open(bytes: &[u8]) -> Result<Self> {
        let (header, Recording { start, log, last_hash }) = Recording::open(bytes)?;
        let (tick, scale) = Snapshot::open(start)?.read().map(|state| (state.now(), state.scale()))?;
        let mut info = ReplayInfo {
            first_tick: tick,
            last_tick: tick,
            last_hash,
            format: header.format,
            revision: header.revision,
            library_revision: REVISION,
            hashes: 1,
            ..ReplayInfo::default()
        };
        let mut offset = 0;
        while offset < log.len() {
            match entry_at(&log, &mut offset)? {
                Entry::Command(Command::Step) => info.last_tick += 1,
                Entry::Command(Command::ReplaceContent(content)) => {
                    check_content(&content, scale)?;
                    info.commands += 1;
                }
                Entry::Command(_) => info.commands += 1,
                Entry::Hash(_) => info.hashes += 1,
            }
        }
        let keyframes = Mutex::new(vec![Keyframe { tick, offset: 0, snapshot: start.to_vec() }]);
        Ok(Self { info, checksum: header.checksum, log: log.into_owned(), keyframes })
    }

    /// The replay at a glance.
    pub fn info(&self) -> ReplayInfo {
        self.info
    }

    /// Makes any world what the recorded one was just after a tick's step, or for the last tick, when
    /// it was saved. The world keeps its own clock and event mask, and has no unread events.
    pub fn seek(&self, world: &mut World, tick: u64) -> Result<()> {
        let ReplayInfo { first_tick, last_tick, .. } = self.info;
        check::range("tick", tick, first_tick, last_tick)?;
        let (now, keyframes) =
            (world.state.now(), || self.keyframes.lock().unwrap_or_else(PoisonError::into_inner));
        let mut offset = {
            let keyframes = keyframes();
            let nearest = &keyframes[keyframes.partition_point(|frame| frame.tick <= tick) - 1];
            match self.offset_of(world).filter(|_| (nearest.tick..=tick).contains(&now)) {
                Some(offset) => offset,
                None => world.restore_for_replay(&nearest.snapshot).map(|()| nearest.offset)?,
            }
        };
        let gap = (last_tick - first_tick).div_ceil(KEYFRAMES).max(LEAST_GAP);
        world.state.events.clear();
        // A replay of no ticks may still hold commands.
        while world.state.now() < tick || (tick == last_tick && offset < self.log.len()) {
            self.play_tick(world, &mut offset, false)?;
            world.state.events.clear();
            let (tick, mut keyframes) = (world.state.now(), keyframes());
            let due = keyframes.last().is_some_and(|last| tick >= last.tick + gap);
            if due && keyframes.iter().map(|frame| frame.snapshot.len()).sum::<usize>() < KEPT_BYTES {
                keyframes.extend(world.save(&[]).map(|snapshot| Keyframe { tick, offset, snapshot }));
            }
        }
        world.cursor = Some(Cursor { replay: self.checksum, offset });
        Ok(())
    }

    /// Plays the next tick into a world that [`seek`](Self::seek) has placed, and queues its events.
    pub fn step(&self, world: &mut World) -> Result<()> {
        let refuse = |cause: &str| Error::new(ErrorKind::State, cause);
        let lost = || refuse("the world is not in this replay, or has been changed since: seek first");
        let mut offset = self.offset_of(world).ok_or_else(lost)?;
        if world.state.now() == self.info.last_tick {
            return Err(refuse("the replay has ended"));
        }
        world.check_unread()?;
        self.play_tick(world, &mut offset, false)?;
        world.cursor = Some(Cursor { replay: self.checksum, offset });
        Ok(())
    }

    /// Plays it all in a world of its own. A failure is of the kind `Desync`, and its [`tick`](Error::tick)
    /// is the first at which a hash is wrong or a command is refused.
    pub fn verify(&self) -> Result<()> {
        self.verify_watching(0, |_, _| {}).map(drop)
    }

    /// As [`verify`](Self::verify), and gives the world as it ends. `watch` sees it at the start and
    /// after each tick, with that tick's events of the kinds in `event_mask`.
    #[doc(hidden)] // For the tool.
    pub fn verify_watching(&self, event_mask: u64, mut watch: impl FnMut(&World, &[Event])) -> Result<World> {
        let ReplayInfo { last_hash, revision, .. } = self.info;
        let mut world = World::new(&WorldDef::default())?;
        let mut play = || {
            world.set_event_mask(event_mask);
            world.restore_for_replay(
                &self.keyframes.lock().unwrap_or_else(PoisonError::into_inner)[0].snapshot,
            )?;
            world.state.events.clear();
            watch(&world, &[]);
            let mut offset = 0;
            while offset < self.log.len() {
                self.play_tick(&mut world, &mut offset, true)?;
                watch(&world, &world.state.events);
                world.state.events.clear();
            }
            check_hash(&world, last_hash)
        };
        play().map_err(|error| {
            let tick = world.state.now();
            let mut cause = format!("the replay parts from its recording by tick {tick}: {error}");
            if revision != REVISION {
                cause += &format!(" (it is from simulation revision {revision}, and this is {REVISION})");
            }
            Error::new(ErrorKind::Desync, cause).at_tick(tick)
        })?;
        Ok(world)
    }

    fn offset_of(&self, world: &World) -> Option<usize> {
        world.cursor.filter(|cursor| cursor.replay == self.checksum).map(|cursor| cursor.offset)
    }

    /// Plays through the next step, and if that is the last, to the end. Unless it is `strict`, a
    /// command that is refused is passed over, so that another revision's replay plays on.
    fn play_tick(&self, world: &mut World, offset: &mut usize, strict: bool) -> Result<()> {
        while *offset < self.log.len() {
            match entry_at(&self.log, offset)? {
                Entry::Hash(hash) if strict => check_hash(world, hash)?,
                Entry::Hash(_) => {}
                Entry::Command(Command::Step) => {
                    world.execute(&Command::Step)?;
                    if world.state.now() < self.info.last_tick {
                        break;
                    }
                }
                Entry::Command(command) => match world.execute(&command) {
                    Err(error) if strict => return Err(error.within("a command is refused")),
                    _ => {}
                },
            }
        }
        Ok(())
    }
}

fn check_hash(world: &World, recorded: u64) -> Result<()> {
    let hash = world.hash();
    check::that(hash == recorded, "hash", format_args!("expected {recorded:016x}, got {hash:016x}"))
}
