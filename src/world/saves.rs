//! The host's calls on snapshots, rollback and recording.

use std::sync::PoisonError;

use super::recorder::Recorder;
use super::{World, repeats};
use crate::base::{Error, ErrorKind, Result, check};
use crate::files::saves::{self, Extras, Snapshot};
use crate::model::defs::WorldDef;
use crate::state::State;

/// The ticks between a recording's hashes, unless the host chooses.
const HASH_INTERVAL: u32 = 60;

impl World {
    fn extras<'a>(&self, blob: &'a [u8]) -> Extras<'a> {
        Extras {
            clock: self.clock,
            mark: self.recorder.as_ref().map(Recorder::mark).unwrap_or_default(),
            blob,
        }
    }

    /// A snapshot of everything, with a blob of the host's.
    pub fn save(&self, blob: &[u8]) -> Result<Vec<u8>> {
        let mut snapshot = Vec::new();
        self.save_into(blob, &mut snapshot).map(|()| snapshot)
    }

    /// As [`save`](Self::save), over what a buffer holds. It allocates only to grow that.
    pub fn save_into(&self, blob: &[u8], out: &mut Vec<u8>) -> Result<()> {
        self.save_with(blob, |size| Ok(sized(out, size)))
    }

    /// Writes a snapshot into the buffer that `buffer` gives for its size.
    pub(crate) fn save_with<'a>(
        &self,
        blob: &[u8],
        buffer: impl FnOnce(usize) -> Result<&'a mut [u8]>,
    ) -> Result<()> {
        saves::write(&self.state, &self.extras(blob), None, buffer)
    }

    /// A snapshot for rollback, over what a buffer holds. It leaves out the terrain, the tiles and the content, and
    /// so restores only into a world that has the same or still holds them. A world holds those of its last
    /// [`MAX_HELD_TERRAINS`](crate::limits::MAX_HELD_TERRAINS) light snapshots that differ in them, from the last
    /// 3600 ticks.
    pub fn save_light_into(&self, blob: &[u8], out: &mut Vec<u8>) -> Result<()> {
        self.save_light_with(blob, |size| Ok(sized(out, size)))
    }

    pub(crate) fn save_light_with<'a>(
        &self,
        blob: &[u8],
        buffer: impl FnOnce(usize) -> Result<&'a mut [u8]>,
    ) -> Result<()> {
        let key = saves::Held::key(&self.state);
        saves::write(&self.state, &self.extras(blob), Some(key), buffer)?;
        self.held.lock().unwrap_or_else(PoisonError::into_inner).keep(
            key,
            &self.state,
            repeats::MOST_TICKS.into(),
        );
        Ok(())
    }

    /// Becomes the world that a snapshot holds, its settings and content included.
    pub fn restore(&mut self, snapshot: &[u8]) -> Result<()> {
        self.restore_from(snapshot, false)
    }

    /// As `restore`. If the world is `poisoned`, nothing that a panic may have left half done is kept.
    pub(crate) fn restore_from(&mut self, snapshot: &[u8], poisoned: bool) -> Result<()> {
        self.roll_back(snapshot, poisoned)?;
        self.enter_pass(0);
        Ok(())
    }

    /// A restore that leaves the host's clock and event mask as they are.
    pub(crate) fn restore_for_replay(&mut self, snapshot: &[u8]) -> Result<()> {
        let kept = (self.clock, self.state.event_mask);
        self.restore(snapshot)?;
        (self.clock, self.state.event_mask) = kept;
        Ok(())
    }

    /// Loads a snapshot, and tells all that follows the world's history.
    pub(super) fn roll_back(&mut self, bytes: &[u8], poisoned: bool) -> Result<()> {
        let (snapshot, from) = (Snapshot::open(bytes)?, self.state.now());
        self.load(&snapshot, poisoned)?;
        self.cursor = None;
        self.repeats.restored(from, self.state.now());
        if let Some(recorder) = &mut self.recorder
            && !recorder.rewind(snapshot.extras.mark)
        {
            // A replay must stand by itself.
            let (interval, is_light) = (recorder.hash_interval, snapshot.info.light != 0);
            let start = if is_light { self.save(snapshot.extras.blob).ok() } else { Some(bytes.to_vec()) };
            self.recorder = start.map(|start| Recorder::new(start, self.hash(), interval));
        }
        Ok(())
    }

    /// Reads a snapshot into the spare state, and if all of it is sound, swaps that in.
    pub(super) fn load(&mut self, snapshot: &Snapshot, poisoned: bool) -> Result<()> {
        let spare = self.spare.take().filter(|_| !poisoned);
        let spare = self.spare.insert(spare.unwrap_or_else(|| Box::new(State::new(WorldDef::default()))));
        let held = self.held.get_mut().unwrap_or_else(PoisonError::into_inner);
        snapshot.read_into(spare, Some(&self.state).filter(|_| !poisoned), held)?;
        spare.revisions = self.state.revisions;
        spare.revisions.bump_all();
        std::mem::swap(&mut self.state, spare);
        self.clock = snapshot.extras.clock;
        if poisoned {
            (self.spare, self.lookup, self.workspace, self.spares) = Default::default();
        }
        Ok(())
    }

    /// Marks as [`REPEAT`](crate::EventFlags::REPEAT) the events that a rollback of up to `ticks` brings back after
    /// they were polled. With 0, as at first, nothing is marked or kept.
    pub fn set_rollback_window(&mut self, ticks: u32) -> Result<()> {
        check::range("ticks", ticks, 0, repeats::MOST_TICKS)?;
        self.repeats.set_window(ticks);
        self.sync_test.lent_window = false;
        Ok(())
    }

    /// Starts to record from here, with a state hash every `hash_interval` ticks. 0 stands for 60.
    pub fn start_recording(&mut self, hash_interval: u32) -> Result<()> {
        if self.recorder.is_some() {
            return Err(Error::new(ErrorKind::State, "the world is already recording: stop that first"));
        }
        let interval = if hash_interval == 0 { HASH_INTERVAL } else { hash_interval };
        self.recorder = Some(Recorder::new(self.save(&[])?, self.hash(), interval));
        Ok(())
    }

    /// Stops recording, if it is, and forgets the recording.
    pub fn stop_recording(&mut self) {
        self.recorder = None;
    }

    /// The recording so far, as a replay. It goes on recording.
    pub fn save_recording(&self) -> Result<Vec<u8>> {
        let mut replay = Vec::new();
        self.save_recording_with(|size| Ok(sized(&mut replay, size)))?;
        Ok(replay)
    }

    /// Writes a replay into the buffer that `buffer` gives for its size.
    pub(crate) fn save_recording_with<'a>(
        &self,
        buffer: impl FnOnce(usize) -> Result<&'a mut [u8]>,
    ) -> Result<()> {
        let idle = || Error::new(ErrorKind::State, "the world is not recording");
        self.recorder.as_ref().ok_or_else(idle)?.recording(self.hash()).write(buffer)
    }
}

fn sized(buffer: &mut Vec<u8>, size: usize) -> &mut [u8] {
    buffer.resize(size, 0);
    buffer
}
