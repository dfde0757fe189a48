//! Working memory for calls that only read the world, so that a warm one allocates nothing.

use std::sync::Mutex;

use glam::Vec2;

use crate::model::builds::Ranked;
use crate::model::rows::{FlowSample, Found, PathWaypoint, StatChange, StatReading};

/// A list that one reader at a time can borrow.
#[derive(Debug)]
pub(crate) struct Spare<T>(Mutex<Vec<T>>);

impl<T> Default for Spare<T> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<T> Spare<T> {
    /// Lends the list, empty, or a new one while another reader has it.
    #[inline]
    pub(crate) fn lend<R>(&self, body: impl FnOnce(&mut Vec<T>) -> R) -> R {
        let (mut kept, mut own) = (self.0.try_lock().ok(), Vec::new());
        let list = kept.as_deref_mut().unwrap_or(&mut own);
        list.clear();
        body(list)
    }
}

#[derive(Debug, Default)]
pub(crate) struct Spares {
    pub(crate) found: Spare<Found>,
    /// The rows of the terrain in a view.
    pub(super) in_view: Spare<u32>,
    pub(crate) points: Spare<Vec2>,
    pub(crate) waypoints: Spare<PathWaypoint>,
    pub(super) samples: Spare<FlowSample>,
    pub(crate) readings: Spare<StatReading>,
    pub(crate) changes: Spare<StatChange>,
    pub(super) ranks: Spare<Ranked>,
}
