//! Areas of effect: they follow their sources, pulse, and end.

use glam::vec2;

use super::damage;
use crate::base::math::vector::{heading, turned};
use crate::model::defs::{AreaDef, AreaFlags, AreaKind};
use crate::model::rows::{CauseKind, DamageFlags, Event, EventKind};
use crate::model::shapes::Region;
use crate::rules::level::terrain;
use crate::rules::lookup::Lookup;
use crate::state::{Area, State};

/// `rows` is working memory.
pub(crate) fn tick(state: &mut State, lookup: &mut Lookup, rows: &mut Vec<u32>) {
    let now = state.now();
    for row in 0..state.areas.len() {
        let mut area = state.areas.rows[row];
        let def = state.catalog.tables.areas[area.blame.weapon];
        state.areas.looks[row].previous = area.position;
        if !follow(state, &mut area, &def) {
            area.ends_at = now;
        } else if now >= area.next_pulse {
            area.next_pulse = now + state.ticks(def.interval).max(1);
            state.areas.looks[row].flash(now);
            pulse(state, lookup, &area, &def, rows);
        }
        state.areas.rows[row] = area;
    }
    state.areas.remove_where(|area| now >= area.ends_at);
}

/// Turns an area, and keeps an attached one on its source. False if that has died.
fn follow(state: &State, area: &mut Area, def: &AreaDef) -> bool {
    if def.spin != 0.0 {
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

fn region_of(area: &Area, def: &AreaDef) -> Region {
    let Area { position, direction, radius, .. } = *area;
    match def.shape {
        AreaKind::CIRCLE => Region::circle(position, radius),
        AreaKind::RING => Region::ring(position, radius, radius - def.width),
        AreaKind::CONE => Region::cone(position, direction, radius, def.angle),
        _ => {
            Region::rectangle(position + direction * (0.5 * radius), direction, vec2(radius, def.width) * 0.5)
        }
    }
}

fn pulse(state: &mut State, lookup: &mut Lookup, area: &Area, def: &AreaDef, rows: &mut Vec<u32>) {
    let (region, heals) = (region_of(area, def), def.flags.contains(AreaFlags::HEALS));
    let teams = if heals { 1 << area.team } else { state.hurts(area.team) };
    lookup.expect_search(state, teams);
    // Everything is found before anything is hurt, so a pillar shields even as it breaks.
    let cover = |to: glam::Vec2| match def.flags.contains(AreaFlags::BLOCKED_BY_COVER) {
        true => lookup
            .first_solid(state, area.position, to - area.position, 0.0)
            .and_then(|obstacle| obstacle.row),
        false => None,
    };
    rows.clear();
    lookup.near(state, teams, region.center, region.reach, |row| {
        let mover = &state.actors.rows[row];
        let inside = mover.is_alive() && region.overlaps_circle(mover.position, mover.radius);
        if inside && (heals || mover.id != area.blame.source) && cover(mover.position).is_none() {
            rows.push(row as u32);
        }
    });
    let actors = rows.len();
    lookup.solids.near_circle(region.center, region.reach, 1.0, |place| {
        let row = lookup.solids.row_at(place);
        let solid = &state.terrain.rows[row];
        if !heals
            && solid.hp > 0.0
            && region.overlaps_shape(&solid.shape)
            && cover(solid.shape.center).is_none_or(|first| first == row)
        {
            rows.push(row as u32);
        }
    });
    let (actors, solids) = rows.split_at_mut(actors);
    actors.sort_unstable();
    solids.sort_unstable();

    let (object, position, direction) = (area.id.bits, area.position, area.direction);
    let event =
        Event { cause: CauseKind::AREA, object, position, direction, ..area.blame.event(EventKind::HIT) };
    state.emit(Event {
        kind: EventKind::AREA_PULSED,
        amount: area.radius.into(),
        number: actors.len() as u32,
        ..event
    });
    let blow_at = |at: glam::Vec2| {
        let outward = heading(at - position).filter(|_| def.shape != AreaKind::BEAM);
        Event { position: at, direction: outward.unwrap_or(direction), amount: area.damage.into(), ..event }
    };
    for row in actors.iter().map(|row| *row as usize) {
        let blow = blow_at(state.actors.rows[row].position);
        if heals {
            damage::heal(state, row, &blow);
        } else {
            damage::strike(state, row, &blow, DamageFlags::empty(), def.effect);
        }
    }
    for row in solids.iter().map(|row| *row as usize) {
        terrain::damage(state, row, blow_at(state.terrain.rows[row].shape.center));
    }
}
