//! The checks that rows of several kinds share.

use std::fmt::Debug;

use glam::Vec2;

use crate::base::Result;
use crate::base::check::{self, Scale};
use crate::base::id::Id;
use crate::base::limits::{MAX_RADIUS, MAX_ROWS};
use crate::model::rows::{Event, EventFlags, EventKind};
use crate::state::{Entity, Keeping, List, Store};

/// Counters stay below this, so that adding any duration to one can't overflow.
pub(super) const LAST_TICK: u64 = 1 << 62;

/// Checks every row, and names the first bad one.
#[inline(always)]
pub(super) fn each<T>(
    what: &str,
    rows: impl IntoIterator<Item = T>,
    mut check: impl FnMut(T) -> Result<()>,
) -> Result<()> {
    let mut rows = rows.into_iter().enumerate();
    rows.try_for_each(|(index, row)| check(row).map_err(|error| error.within(what).at_row(index)))
}

#[inline]
pub(super) fn same_count(what: &str, count: usize, wanted: usize) -> Result<()> {
    check::that(count == wanted, what, format_args!("expected {wanted} rows, got {count}"))
}

/// Checks that ids, slots and rows agree, and that the free list holds each other slot once, but
/// for those that are worn out.
pub(super) fn store<T: Entity, L: Copy + Debug, K: Keeping, X: bytemuck::Pod>(
    what: &str,
    store: &Store<T, L, K, X>,
    most: u32,
) -> Result<()> {
    check::limit("rows", store.len(), most).map_err(|error| error.within(what))?;
    check::limit("slots", store.slots.count(), 2 * MAX_ROWS).map_err(|error| error.within(what))?;
    check::that(store.extras.len() <= store.len(), what, "has more behaviours than rows")?;
    check::that(store.links.len() <= store.len(), what, "has more stats than rows")?;
    same_count("looks", store.looks.count(), store.len()).map_err(|error| error.within(what))?;
    each(what, 0..store.len(), |row| {
        let id = store.rows[row].id();
        check::that(store.find(id) == Some(row), "id", format_args!("{:#x} is not its slot's", id.raw()))
    })?;
    // A list that ends after exactly this many slots has visited none twice.
    let usable = (0..store.slots.count()).filter(|slot| store.slots[*slot].generation != 0).count();
    let end = (store.len()..usable).try_fold(store.free, |next, _| {
        let slot = store.slots.at((next as usize).wrapping_sub(1))?;
        (slot.generation != 0 && slot.generation.is_multiple_of(2)).then_some(slot.row)
    });
    check::that(end == Some(0), what, "the list of free slots is broken")
}

#[inline(always)]
pub(super) fn place(scale: Scale, field: &str, value: Vec2) -> Result<()> {
    check::vector(field, value, 2.0 * scale.max_coordinate())
}

#[inline(always)]
pub(super) fn unit(field: &str, value: Vec2) -> Result<()> {
    check::range(field, value.length_squared(), 0.5, 2.0)
}

/// A position that is only ever handed to the host.
#[inline(always)]
pub(super) fn shown(field: &str, value: Vec2) -> Result<()> {
    check::vector(field, value, 1e30)
}

#[inline(always)]
pub(super) fn sum(field: &str, value: f64) -> Result<()> {
    check::range(field, value, 0.0, 1e100)
}

/// The size of a room or of terrain, which diameters and diagonals take past a radius's limit.
pub(super) fn extent(scale: Scale, field: &str, value: f32) -> Result<()> {
    check::range(field, value, scale.0 / 256.0, 4.0 * MAX_RADIUS as f32 * scale.0)
}

#[inline]
pub(super) fn event(event: &Event) -> Result<()> {
    check::bits("flags", event.flags.bits(), (EventFlags::all() - EventFlags::REPEAT).bits())?;
    sum("amount", if event.kind == EventKind::SIGNAL { event.amount.abs() } else { event.amount })?;
    shown("position", event.position)?;
    shown("direction", event.direction)
}

/// The rounding that a beat carries.
pub(super) fn lag(lag: f32) -> Result<()> {
    check::range("lag", lag, -1.0, 1.0)
}
