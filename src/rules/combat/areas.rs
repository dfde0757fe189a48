//! Areas of effect: they follow their sources, pulse, and end.

use glam::{IVec2, Vec2, vec2};

use super::damage;
use crate::base::math::vector::{heading, turned};
use crate::model::defs::{AreaDef, AreaFlags, AreaKind, BlockFlags};
use crate::model::rows::{Bounds, CauseKind, DamageFlags, Event, EventKind};
use crate::model::shapes::{Region, Shape};
use crate::rules::level::{terrain, tiles};
use crate::rules::lookup::Lookup;
use crate::rules::lookup::terrain::Solid;
use crate::state::chunk::BREAKS;
use crate::state::{Area, State};

/// The rows and the cells of all that a pulse hits. Nothing in it lasts from one pulse to the next.
#[derive(Debug, Default)]
pub(crate) struct Caught {
    actors: Vec<u32>,
    solids: Vec<u32>,
    tiles: Vec<IVec2>,
}

pub(crate) fn tick(state: &mut State, lookup: &mut Lookup, caught: &mut Caught) {
    let now = state.now();
    for row in 0..state.areas.len() {
        let mut area = state.areas.rows[row];
        let def = state.catalog.tables.areas[area.blame.weapon];
        state.areas.looks[row].previous = area.position;
        if !follow(state, &mut area, &def) {
            area.ends_at = now;
            area.next_pulse = area.next_pulse.max(now + 1);
        }
        while now >= area.next_pulse {
            let gap = state.beat(def.interval, &mut area.lag);
            let is_single = def.lifetime == 0.0 && now >= area.ends_at;
            (area.next_pulse, area.is_still) = (now + gap.max(is_single.into()), 0);
            state.areas.looks[row].flash(now);
            pulse(state, lookup, &area, &def, caught);
        }
        state.areas.rows[row] = area;
    }
    state.areas.remove_where(|area| now >= area.ends_at);
}

/// Turns an area, and keeps an attached one on its source. False if that has died.
fn follow(state: &State, area: &mut Area, def: &AreaDef) -> bool {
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

impl Caught {
    fn find(&mut self, state: &State, lookup: &mut Lookup, area: &Area, def: &AreaDef) {
        let (region, heals) = (region_of(area, def), def.flags.contains(AreaFlags::HEALS));
        let squads = lookup.roster.squads(if heals { 1 << area.team } else { state.hurts(area.team) });
        lookup.expect_search(state, squads);
        let cover = |to: Vec2| match def.flags.contains(AreaFlags::BLOCKED_BY_COVER) {
            true => lookup.wall_between(state, area.position, to, BlockFlags::SHOTS)?.solid,
            false => None,
        };
        self.actors.clear();
        self.solids.clear();
        self.tiles.clear();
        lookup.near(state, squads, region.center, region.reach, |row| {
            let mover = &state.actors.rows[row];
            let inside = mover.is_alive() && region.overlaps_circle(mover.position, mover.radius);
            let is_open = || {
                let step = mover.position - area.position;
                cover(mover.position).is_none()
                    || (lookup.is_aloft(state, mover)
                        && lookup.first_solid(state, area.position, step, 0.0, BlockFlags::FLYERS).is_none())
            };
            if inside && (heals || mover.id != area.blame.source) && is_open() {
                self.actors.push(row as u32);
            }
        });
        self.actors.sort_unstable();
        if heals {
            return;
        }
        let bounds = Bounds::swept(region.center, Vec2::ZERO, region.reach);
        lookup.terrain.solids.any(&bounds, BREAKS, |node| {
            self.solids.push(node.row);
            false
        });
        self.solids.sort_unstable();
        self.solids.dedup();
        self.solids.retain(|row| {
            let (solid, own) = (&state.terrain.rows[*row as usize], Solid::Shape(*row as usize));
            solid.hp > 0.0
                && region.overlaps_shape(&solid.shape)
                && cover(solid.shape.center).is_none_or(|first| first == own)
        });
        if state.tiles.may_have(BREAKS) {
            state.tiles.any(lookup.frame.cells(&bounds), BREAKS, |cell| {
                let Bounds { min, max } = lookup.frame.bounds_of(cell);
                // The line to its centre may cross its neighbour in a wall, so cover goes by the sides that face it.
                let (center, half) = ((min + max) * 0.5, (max - min) * 0.499);
                let in_view =
                    |side: Vec2| cover(center + side * half).is_none_or(|first| first == Solid::Tile(cell));
                let facing = (area.position - center).signum();
                if region.overlaps_shape(&Shape::between(min, max))
                    && [facing * Vec2::X, facing * Vec2::Y].into_iter().any(in_view)
                {
                    self.tiles.push(cell);
                }
                false
            });
        }
    }
}

fn pulse(state: &mut State, lookup: &mut Lookup, area: &Area, def: &AreaDef, caught: &mut Caught) {
    // Everything is found before anything is hurt, so a pillar shields even as it breaks.
    caught.find(state, lookup, area, def);
    let (Caught { actors, solids, tiles }, heals) = (caught, def.flags.contains(AreaFlags::HEALS));
    let (object, position, direction) = (area.id.bits, area.position, area.direction);
    let event =
        Event { cause: CauseKind::AREA, object, position, direction, ..area.blame.event(EventKind::HIT) };
    state.emit(Event {
        kind: EventKind::AREA_PULSED,
        amount: area.radius.into(),
        number: actors.len() as u32,
        ..event
    });
    let blow_at = |at: Vec2| {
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
    for cell in tiles {
        tiles::damage(state, &lookup.frame, *cell, blow_at(lookup.frame.center_of(*cell)));
    }
}
