//! Remembers the events that the host has polled lately, to mark those that a rollback brings back.

use std::collections::VecDeque;

use glam::Vec2;
use xxhash_rust::xxh3::xxh3_64;

use crate::model::rows::{Event, EventFlags};

/// The longest window, in ticks.
pub(super) const MOST_TICKS: u32 = 3600;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Print {
    tick: u64,
    hash: u64,
    /// Whether it has been polled again since the last restore. Each excuses only one of its like.
    spent: bool,
}

#[derive(Debug, Default)]
pub(super) struct Repeats {
    /// How many ticks back a restore counts as a rollback. With 0, nothing is kept.
    window: u64,
    /// What was polled before the last restore. Sorted.
    earlier: Vec<Print>,
    /// What has been polled for the first time since, oldest first.
    since: VecDeque<Print>,
}

impl Repeats {
    pub(super) fn set_window(&mut self, ticks: u32) {
        self.window = ticks.into();
        if ticks == 0 {
            *self = Self::default();
        }
    }

    pub(super) fn is_off(&self) -> bool {
        self.window == 0
    }

    /// Notes events that are being polled at the tick `now`, and flags those that have been before.
    pub(super) fn mark(&mut self, events: &mut [Event], now: u64) {
        if self.is_off() {
            return;
        }
        let oldest = now.saturating_sub(self.window);
        while self.since.front().is_some_and(|print| print.tick < oldest) {
            self.since.pop_front();
        }
        for event in events {
            // A corrected input nudges where things happen, and the host has shown them all the same.
            let placeless = Event { position: Vec2::ZERO, direction: Vec2::ZERO, ..*event };
            let print =
                Print { tick: event.tick, hash: xxh3_64(bytemuck::bytes_of(&placeless)), spent: false };
            // Taking the last that is unspent keeps the list sorted.
            let after = self.earlier.partition_point(|other| *other <= print);
            match self.earlier[..after].last_mut().filter(|other| **other == print) {
                Some(other) => (other.spent, event.flags) = (true, event.flags | EventFlags::REPEAT),
                None => self.since.push_back(print),
            }
        }
    }

    /// Notes a restore from one tick to another. One from outside the window is a load, and not a rollback.
    pub(super) fn restored(&mut self, from: u64, to: u64) {
        self.earlier.extend(self.since.drain(..));
        let (near, oldest) = (from.abs_diff(to) <= self.window, from.min(to).saturating_sub(self.window));
        self.earlier.retain_mut(|print| {
            print.spent = false;
            near && print.tick >= oldest
        });
        self.earlier.sort_unstable();
    }
}
