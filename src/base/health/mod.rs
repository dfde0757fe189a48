//! Stat values, and the scan that finds deaths. Neither knows about a world.

mod stat;

pub use stat::StatValue;

/// Whether this much health means death: anything but more than zero, and so NaN too.
#[inline]
pub fn is_dead(current: f64) -> bool {
    current <= 0.0 || current.is_nan()
}

/// Finds the dead among `(current, is_player)` entries, and gives `on_death` the index of each and
/// whether it is a player, in order. It deals no damage and changes nothing.
#[inline]
pub fn scan(entries: impl Iterator<Item = (f64, bool)>, mut on_death: impl FnMut(usize, bool)) {
    for (index, (current, is_player)) in entries.enumerate() {
        if is_dead(current) {
            on_death(index, is_player);
        }
    }
}
