//! Near misses.

use glam::Vec2;

use super::impacts::blow;
use crate::base::math::vector::between;
use crate::model::programs::Hooks;
use crate::model::rows::{Event, EventKind};
use crate::rules::lookup::Lookup;
use crate::rules::lookup::strides::last_move;
use crate::state::{Projectile, State};

/// Reports each projectile that has just made its closest pass of a player, near it and without touching it.
/// `starts` are where they were before this tick's flight.
#[inline(never)]
pub(super) fn report(state: &mut State, lookup: &Lookup, shots: &[Projectile], starts: &[Vec2]) {
    for row in lookup.roster.players.iter().map(|row| *row as usize) {
        let (player, stride) = (state.actors.rows[row], last_move(state, row));
        let reach = state.catalog.tables.actors[state.actors.vitals[row].archetype].def.graze_radius;
        if reach == 0.0 || !player.is_alive() {
            continue;
        }
        for (shot, start) in shots.iter().zip(starts) {
            let (end, step) = (shot.position - player.position, shot.position - *start - stride);
            let (outer, most) = (reach + shot.radius, reach + shot.radius + step.abs().element_sum());
            if end.length_squared() >= most * most || end.dot(step) < 0.0 {
                continue;
            }
            let back = between(end.dot(step) / step.length_squared().max(1e-30), 0.0, 1.0);
            let gap = (end - step * back).length();
            let is_hostile = state.hurts(shot.team) >> player.team & 1 != 0 && shot.blame.source != player.id;
            // One that has gone through it is remembered too, so as not to count on its way out.
            if gap < outer
                && is_hostile
                && state.notes.is_first(shot.id.bits, player.id.bits)
                && gap > 1.001 * (player.radius + shot.radius)
            {
                let event = Event { kind: EventKind::GRAZED, ..blow(shot) };
                state.emit(Event { position: shot.position - step * back, ..state.actors.about(row, event) });
                state.raise_on_actor(Hooks::GRAZE, row, shot.id.bits, &event);
            }
        }
    }
}
