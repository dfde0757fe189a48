//! Bounds on the lists that grow with the product of two counts, such as areas times the actors in them.
//!
//! Every count can be within its limit while such a list outgrows any machine. A tick can't be refused half way, so
//! it sheds what would pass a ceiling, and says so. The host's unread events never decide what else is shed.

use super::{Shed, State};
use crate::base::DefId;
use crate::base::limits::{MAX_OVERLAPS, MAX_ROWS, MAX_TICK_STEPS};
use crate::model::rows::{CauseKind, Event, EventKind};

pub(crate) const CEILING: usize = MAX_OVERLAPS as usize;
/// The room above the ceiling for events that a host can least do without.
const HEADROOM: usize = 2 * MAX_ROWS as usize;

/// Whether a list is within the ceiling. If not, it is cut back to `before`, its length before the last search,
/// so that what is kept does not depend on the order of that search.
#[inline]
pub(crate) fn fits<T>(list: &mut Vec<T>, before: usize) -> bool {
    let fits = list.len() <= CEILING;
    if !fits {
        list.truncate(before);
    }
    fits
}

impl State {
    /// Stamps an event and queues it, unless its kind is off.
    #[inline(always)]
    pub(crate) fn emit(&mut self, event: Event) {
        if self.wants(event.kind) && (self.events.len() < CEILING || self.makes_room_for(event.kind)) {
            // The test build's forced panic, wherever an event is about an actor with this host value.
            #[cfg(stockade_test_build)]
            assert!(event.target_user != 0xdead_dead_dead_dead, "a forced panic");
            let event = Event { tick: self.now(), ..event };
            self.events.push(event);
        }
    }

    /// Past the ceiling, the kinds that come with each hit go first, and the news of that goes last.
    #[cold]
    #[inline(never)]
    fn makes_room_for(&mut self, kind: EventKind) -> bool {
        let above = match kind {
            EventKind::HIT | EventKind::HEALED | EventKind::TERRAIN_HIT | EventKind::TILE_HIT => 0,
            EventKind::WORK_SHED => HEADROOM + 1024,
            _ => HEADROOM,
        };
        let has_room = self.events.len() < CEILING + above;
        if has_room && self.events.len() == self.events.capacity() {
            // Doubling would ask for another gibibyte.
            self.events.reserve_exact(HEADROOM / 16);
        }
        self.shed.events += usize::from(!has_room && kind != EventKind::WORK_SHED);
        has_room
    }

    /// Notes that there was no room for a modifier, an offer or the stats of a shot, if that is so.
    pub(crate) fn shed_note(&mut self, is_shed: bool) {
        self.notes.shed += usize::from(is_shed);
    }

    /// Notes that a script of a definition has passed a limit.
    #[cold]
    pub(crate) fn run_away(&mut self, def: DefId) {
        self.blame_for_steps(def);
        self.shed.runaways += 1;
    }

    /// Has the host told that a definition's script passed a limit, unless another did first.
    pub(crate) fn blame_for_steps(&mut self, def: DefId) {
        self.shed.culprit = if self.shed.culprit.is_null() { def } else { self.shed.culprit };
    }

    /// Whether scripts have spent even the steps that are kept back for deaths and phases.
    pub(crate) fn is_overdrawn(&self) -> bool {
        self.actions.steps >= 2 * MAX_TICK_STEPS
    }

    /// Counts a search for a free spot of a radius against the steps of scripts.
    pub(crate) fn charge_for_search(&mut self, radius: f32) {
        let tile = Some(self.tiling.tile_size)
            .filter(|size| size.x > 0.0)
            .map_or(self.length(32.0), |size| size.min_element());
        let tiles = 4.0 * (radius / tile) * (radius / tile);
        self.actions.steps = self.actions.steps.saturating_add((4096.0 + 16.0 * tiles.min(1e5)) as u32);
    }

    /// Tells the host of all that has been shed.
    #[inline]
    pub(crate) fn report_shed(&mut self) {
        if self.shed != Shed::default() || self.notes.shed > 0 {
            self.report_each();
        }
    }

    #[cold]
    fn report_each(&mut self) {
        let Shed { actions, pierces, touches, events, runaways, culprit } = std::mem::take(&mut self.shed);
        let runaways = runaways.max((!culprit.is_null()).into());
        let shed = |cause| Event { cause, ..Event::new(EventKind::WORK_SHED) };
        for (event, count) in [
            (shed(CauseKind::NONE), actions),
            (shed(CauseKind::PROJECTILE), pierces),
            (shed(CauseKind::CONTACT), touches),
            (shed(CauseKind::SCRIPT), std::mem::take(&mut self.notes.shed)),
            (Event { weapon: culprit, ..Event::new(EventKind::RUNAWAY) }, runaways),
            (shed(CauseKind::HOST), events),
        ] {
            if let number @ 1.. = u32::try_from(count).unwrap_or(u32::MAX) {
                self.emit(Event { number, ..event });
            }
        }
    }
}
