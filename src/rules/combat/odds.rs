//! What stats make of a hit before it lands, and of a drop. Nothing is drawn for what has no chance.

use crate::base::{DefId, DefKind};
use crate::model::rows::{CauseKind, Event, EventFlags};
use crate::state::State;

fn happens(state: &mut State, chance: f64) -> bool {
    chance > 0.0 && state.globals.rng.next_f64() < chance
}

/// The share of some damage that the actor in a row does not resist. The tags of a definition are its types.
pub(super) fn unresisted(state: &State, row: usize, means: DefId) -> f64 {
    let resists = state.build(row).map_or(0, |build| build.resists);
    match resists != 0 && resists & state.tags_of(means) != 0 {
        true => 1.0 - state.sheet(row).resistance(state.tags_of(means)),
        false => 1.0,
    }
}

/// A blow at the actor in a row, after dodging, crits and resistances.
pub(super) fn roll(state: &mut State, row: usize, blow: &Event) -> Event {
    let mut blow = *blow;
    if matches!(blow.cause, CauseKind::PROJECTILE | CauseKind::AREA | CauseKind::CONTACT) {
        if happens(state, state.build(row).map_or(0.0, |build| build.dodge.into())) {
            return Event { flags: EventFlags::DODGED, amount: 0.0, ..blow };
        }
        if blow.amount > 0.0 && happens(state, state.power().crit_chance.into()) {
            (blow.flags, blow.amount) = (EventFlags::CRITICAL, blow.amount * state.power().crit_factor);
        }
    }
    blow.amount *= match blow.cause {
        CauseKind::BURN => 1.0,
        CauseKind::CONTACT => unresisted(state, row, blow.source_def),
        _ => unresisted(state, row, blow.weapon),
    };
    blow
}

/// The pickup that falls from some loot, and whether that is by luck. Luck multiplies the chance of anything at all.
pub(super) fn loot(state: &mut State, loot: DefId, luck: f32) -> Option<(DefId, bool)> {
    let usual = state.catalog.choose(loot, DefKind::PICKUP, &mut state.globals.rng);
    if luck == 1.0 || loot.kind() != DefKind::POOL {
        return usual.map(|pickup| (pickup, false));
    }
    let (catalog, luck) = (state.catalog.clone(), f64::from(luck));
    let entries = catalog.pools().entries(catalog.name(loot)?);
    let real =
        entries.iter().enumerate().filter(|(_, entry)| catalog.find(DefKind::PICKUP, &entry.name).is_some());
    let real = real.map(|(index, entry)| (index, entry.weight));
    let chance = real.clone().map(|entry| entry.1).sum::<f64>()
        / entries.iter().map(|entry| entry.weight).sum::<f64>();
    match usual {
        Some(pickup) => (chance >= 1.0 || !happens(state, 1.0 - luck)).then_some((pickup, false)),
        None if happens(state, (chance * luck - chance) / (1.0 - chance)) => {
            Some((catalog.find(DefKind::PICKUP, &entries[state.globals.rng.pick_among(real)?].name)?, true))
        }
        None => None,
    }
}
