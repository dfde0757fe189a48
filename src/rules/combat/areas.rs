//! Areas of effect: they follow their sources, pulse, and end.

use glam::Vec2;

use super::caught::Caught;
use super::damage;
use crate::base::DefKind;
use crate::base::limits::MAX_ROWS;
use crate::base::math::vector::{heading, turned};
use crate::model::defs::{ActorFlags, AreaDef, AreaFlags, AreaKind};
use crate::model::programs::Hooks;
use crate::model::rows::{CauseKind, DamageFlags, Event, EventKind};
use crate::rules::level::{terrain, tiles};
use crate::rules::lookup::Lookup;
use crate::rules::stats::effects;
use crate::state::strands::Context;
use crate::state::{Area, Look, State};

/// The flags that go by whether an area has pulsed.
const STAGED: AreaFlags = AreaFlags::SWING
    .union(AreaFlags::INTERRUPTIBLE)
    .union(AreaFlags::CANCELS_SHOTS)
    .union(AreaFlags::REFLECTS_SHOTS);

pub(crate) fn tick(state: &mut State, lookup: &mut Lookup, caught: &mut Caught) {
    let now = state.now();
    for row in 0..state.areas.len() {
        let mut area = state.areas.rows[row];
        let def = state.area_def(row);
        state.actions.power = state.areas.link(row);
        state.areas.looks[row].previous = area.position;
        let is_off = is_interrupted(state, &area, &def);
        if is_off {
            state.emit(Event { kind: EventKind::INTERRUPTED, cause: CauseKind::NONE, ..blow(&area) });
        }
        let is_cut_short = is_off || !follow(state, &mut area, &def);
        if is_cut_short {
            area.ends_at = now;
            area.next_pulse = area.next_pulse.max(now + 1);
        }
        while now >= area.next_pulse {
            let gap = if def.flags.contains(AreaFlags::SWING) {
                1
            } else {
                state.beat(def.interval, &mut area.lag)
            };
            let is_single = def.lifetime == 0.0 && now >= area.ends_at;
            (area.next_pulse, area.is_still) = (now + gap.max(is_single.into()), 0);
            pulse(state, lookup, row, (&area, &def), caught);
            area.has_begun = def.flags.intersects(STAGED).into();
        }
        state.areas.rows[row] = area;
        if now >= area.ends_at && !is_cut_short && state.has_hook(area.blame.weapon, Hooks::EXPIRY) {
            state.raise(Hooks::EXPIRY, &Context::of_area(&area, state.actions.power), 0, &blow(&area));
        }
    }
    state.actions.power = 0;
    for row in (0..state.areas.len()).rev() {
        if now >= state.areas.rows[row].ends_at {
            remove(state, row);
        }
    }
}

/// Removes an area. It is drawn for the rest of this frame if no frame could have shown it as it is.
pub(crate) fn remove(state: &mut State, row: usize) {
    let (area, Look { was_hit, moved, .. }) = (&state.areas.rows[row], state.areas.looks[row]);
    if moved <= was_hit && state.afterglow.len() < MAX_ROWS as usize {
        let since_hit = if was_hit == 0 { Look::NEVER } else { 0.0 };
        state.afterglow.push(area.drawn(area.position, state.area_width(row), was_hit.into(), since_hit));
    }
    state.areas.remove(row);
}

/// Notes that the host has had a frame in which to draw the areas.
pub(crate) fn next_frame(state: &mut State) {
    state.afterglow.clear();
    state.areas.looks.iter_mut().for_each(|look| look.moved = 1 + u16::from(look.was_hit != 0));
}

pub(super) fn is_interrupted(state: &State, area: &Area, def: &AreaDef) -> bool {
    let is_down =
        |source| state.actors.living(source).is_none_or(|row| state.actors.rows[row].is(ActorFlags::STUNNED));
    def.flags.contains(AreaFlags::INTERRUPTIBLE)
        && area.has_begun == 0
        && !area.blame.source.is_null()
        && is_down(area.blame.source)
}

/// Turns an area, and keeps an attached one on its source. False if that has died.
pub(super) fn follow(state: &State, area: &mut Area, def: &AreaDef) -> bool {
    if def.spin != 0.0 && area.is_still == 0 {
        let angle = def.spin * state.dt();
        (area.direction, area.bearing) = (turned(area.direction, angle), turned(area.bearing, angle));
    }
    if area.attached == 0 {
        return true;
    }
    let Some(source) = state.actors.living(area.blame.source) else { return false };
    area.position = state.actors.rows[source].position;
    if def.flags.contains(AreaFlags::TURNS_WITH_SOURCE) {
        area.direction = state.actors.facings[source].rotate(area.bearing);
    }
    true
}

fn blow(area: &Area) -> Event {
    let (object, position, direction) = (area.id.bits, area.position, area.direction);
    Event { cause: CauseKind::AREA, object, position, direction, ..area.blame.event(EventKind::HIT) }
}

fn pulse(
    state: &mut State,
    lookup: &mut Lookup,
    row: usize,
    (area, def): (&Area, &AreaDef),
    caught: &mut Caught,
) {
    // Everything is found before anything is hurt, so a pillar shields even as it breaks.
    caught.find(state, lookup, area, def);
    let (event, number, is_swing) =
        (blow(area), caught.actors.len() as u32, def.flags.contains(AreaFlags::SWING));
    if is_swing || def.max_hits > 0 {
        caught.narrow(state, area, def);
    }
    let (Caught { actors, solids, tiles, .. }, heals) = (caught, def.flags.contains(AreaFlags::HEALS));
    let (Area { position, direction, .. }, context) = (*area, Context::of_area(area, state.actions.power));
    if !is_swing || area.has_begun == 0 {
        let now = state.now();
        state.areas.looks[row].flash(now);
        state.emit(Event { kind: EventKind::AREA_PULSED, amount: area.radius.into(), number, ..event });
        state.raise(Hooks::PULSE, &context, 0, &Event { amount: number.into(), ..event });
    }
    let reacts = state.has_hook(area.blame.weapon, Hooks::STRIKE);
    let blow_at = |at: Vec2| {
        let outward = heading(at - position).filter(|_| def.shape != AreaKind::BEAM);
        Event { position: at, direction: outward.unwrap_or(direction), amount: area.damage.into(), ..event }
    };
    for row in actors.iter().map(|row| *row as usize) {
        let blow = blow_at(state.actors.rows[row].position);
        if heals {
            damage::heal(state, row, &blow);
            let effect = state.catalog.tables.effects.find(def.effect, DefKind::EFFECT).copied();
            effect.inspect(|effect| effects::give_modifier(state, row, effect, &blow));
        } else if reacts {
            damage::strike_for(state, &context, row, &blow, def.effect);
        } else {
            damage::strike(state, row, &blow, DamageFlags::empty(), def.effect);
        }
    }
    for row in solids.iter().map(|row| *row as usize) {
        terrain::damage(state, row, blow_at(state.terrain.rows[row].shape.center));
    }
    for cell in tiles {
        tiles::damage(state, &lookup.frame, *cell, blow_at(lookup.frame.center_of(*cell)));
    }
}
