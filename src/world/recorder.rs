//! The log that a recording world appends to, and cuts back when it rolls back.

use xxhash_rust::xxh3::xxh3_64_with_seed;

use crate::base::limits::MAX_SAVE_BYTES;
use crate::base::{Error, ErrorKind, Result};
use crate::files::saves::recording::Recording;
use crate::files::saves::{self, LogMark, log};
use crate::model::command::Command;
use crate::state::State;

/// Where in a replay a world is. Any other change to the world makes it forget this.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cursor {
    /// The replay's checksum.
    pub(crate) replay: u64,
    /// The offset of the next entry in its log.
    pub(crate) offset: usize,
}

/// A recording takes no command past this size. The largest command still leaves it savable.
const FULL: usize = MAX_SAVE_BYTES as usize / 4 * 3;

#[derive(Debug)]
pub(crate) struct Recorder {
    pub(crate) hash_interval: u32,
    start: Vec<u8>,
    log: Vec<u8>,
    /// The log's length and chained hash at the start, and after each entry.
    ends: Vec<(usize, u64)>,
}

impl Recorder {
    /// A recording that begins with a snapshot, whose state has the hash `hash`.
    pub(crate) fn new(start: Vec<u8>, hash: u64, hash_interval: u32) -> Self {
        Self { hash_interval, start, log: Vec::new(), ends: vec![(0, hash)] }
    }

    pub(crate) fn check_space(&self) -> Result<()> {
        if self.start.len() + self.log.len() < FULL {
            return Ok(());
        }
        Err(Error::new(
            ErrorKind::Limit,
            format_args!("the recording has passed {FULL} bytes: save and stop it"),
        ))
    }

    /// Logs a command that `state` has just carried out.
    pub(crate) fn add(&mut self, command: &Command, state: &State) {
        self.push(|out| log::write_command(command, out));
        if matches!(command, Command::Step) && state.now().is_multiple_of(self.hash_interval.into()) {
            self.push(|out| log::write_hash(saves::hash(state), out));
        }
    }

    fn push(&mut self, write: impl FnOnce(&mut Vec<u8>)) {
        let (from, chain) = (self.log.len(), self.mark().chain);
        write(&mut self.log);
        self.ends.push((self.log.len(), xxh3_64_with_seed(&self.log[from..], chain)));
    }

    pub(crate) fn mark(&self) -> LogMark {
        let entries = self.ends.len() - 1;
        LogMark { entries: entries as u64, chain: self.ends[entries].1 }
    }

    /// Cuts the log back to a mark. False, with nothing cut, if the mark is not on this log.
    pub(crate) fn rewind(&mut self, mark: LogMark) -> bool {
        let end = usize::try_from(mark.entries).ok().and_then(|entries| self.ends.get(entries));
        let Some(&(length, _)) = end.filter(|(_, chain)| *chain == mark.chain) else { return false };
        self.log.truncate(length);
        self.ends.truncate(mark.entries as usize + 1);
        true
    }

    /// The recording so far, which ends on a state hash.
    pub(crate) fn recording(&self, last_hash: u64) -> Recording<'_> {
        Recording { start: &self.start, log: self.log.as_slice().into(), last_hash }
    }
}
