//! Turning a volley into projectiles, areas or summoned actors.

use std::f32::consts::TAU;

use glam::Vec2;

use super::{muzzle, summons};
use crate::base::limits::MAX_AREAS;
use crate::base::math::vector::{turned, within};
use crate::base::{ActorId, DefId, DefKind};
use crate::model::defs::{AimFlags, AreaFlags, Fields};
use crate::model::rows::Shot;
use crate::rules::lookup::Lookup;
use crate::rules::stats::boosts;
use crate::state::{Anchor, Area, Blame, Impact, Look, Projectile, State, heights};

/// A shot with everything about it settled.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Volley<'a> {
    /// Its `weapon`, `target`, `count`, `spread` and overrides count.
    pub(crate) shot: &'a Shot,
    pub(crate) position: Vec2,
    /// A unit vector.
    pub(crate) direction: Vec2,
    pub(crate) team: u32,
    pub(crate) blame: Blame,
    /// How far along its direction each shot starts. If it is not 0, the shot's own position and team are settled.
    pub(crate) offset: f32,
    /// The first tick in which an area can pulse.
    pub(crate) starts_at: u64,
}

impl<'a> Volley<'a> {
    /// A shot whose own position, direction and team are settled.
    #[inline(always)]
    pub(crate) fn new(shot: &'a Shot, blame: Blame, starts_at: u64) -> Self {
        let Shot { position, direction, team, .. } = *shot;
        Self { shot, position, direction, team, blame, offset: 0.0, starts_at }
    }

    #[inline(always)]
    fn start(&self, state: &State, lookup: &mut Lookup, direction: Vec2) -> Vec2 {
        let mut start = self.position;
        if self.offset != 0.0 {
            let step = direction * self.offset;
            start += step * muzzle::share(state, lookup, (self.shot, self.blame.source), self.position, step);
        }
        within(start, Vec2::splat(state.scale().max_coordinate()))
    }
}

/// Makes as much of a volley as the limits allow. Gives how many, and the bits of the first one's id.
#[inline(always)]
pub(crate) fn launch(state: &mut State, lookup: &mut Lookup, volley: &Volley) -> (u32, u64) {
    if volley.shot.count > 1 || volley.shot.weapon.kind() != DefKind::PROJECTILE {
        return launch_any(state, lookup, &Volley { ..*volley });
    }
    let position = volley.start(state, lookup, volley.direction);
    projectile(state, volley, position, volley.direction).map_or((0, 0), |id| (1, id))
}

#[inline(never)]
pub(crate) fn launch_any(state: &mut State, lookup: &mut Lookup, volley: &Volley) -> (u32, u64) {
    let (count, spread, direction) = (volley.shot.count.max(1), volley.shot.spread, volley.direction);
    // A ring has as many gaps as shots, and a fan one fewer.
    let (first, gap) = match count {
        1 => (0.0, 0.0),
        _ if spread >= TAU * 0.9999 => (0.0, TAU / count as f32),
        _ if count.is_multiple_of(2) && volley.shot.aim_flags.contains(AimFlags::TRUE_SHOT) => {
            let gap = spread / (count - 1) as f32;
            (-(gap * (count / 2 - 1) as f32), gap)
        }
        _ => (-0.5 * spread, spread / (count - 1) as f32),
    };
    let (mut made, mut first_id) = (0, 0);
    for index in 0..count {
        let angle = first + gap * index as f32;
        let direction = if angle == 0.0 { direction } else { turned(direction, angle) };
        let position = volley.start(state, lookup, direction);
        let id = match volley.shot.weapon.kind() {
            DefKind::PROJECTILE => projectile(state, volley, position, direction),
            DefKind::AREA => area(
                state,
                volley,
                position,
                direction,
                anchor(state, volley.shot.weapon, volley.blame.source),
            ),
            _ => summons::summon(state, lookup, (volley.shot, &volley.blame), position, direction),
        };
        let Some(id) = id else { break };
        (made, first_id) = (made + u32::from(id != 0), if made == 0 { id } else { first_id });
    }
    (made, first_id)
}

#[inline(always)]
fn projectile(state: &mut State, volley: &Volley, position: Vec2, direction: Vec2) -> Option<u64> {
    if state.projectiles.len() >= state.settings.max_projectiles as usize {
        return None;
    }
    let (shot, fields) = (volley.shot, volley.shot.fields);
    let def = &state.catalog.tables.projectiles[shot.weapon];
    let power = state.actions.power;
    let position = match def.orbit_radius > 0.0 {
        true => volley.position + direction * state.widened(power, def.orbit_radius),
        false => position,
    };
    let ends_at = state.deadline(fields.pick(Fields::LIFETIME, shot.lifetime, def.lifetime));
    let make = |id| Projectile {
        id,
        blame: volley.blame,
        target: shot.target,
        ends_at,
        position,
        direction,
        speed: fields.pick(Fields::SPEED, shot.speed, def.speed),
        radius: fields.pick(Fields::RADIUS, shot.radius, def.radius),
        damage: fields.pick(Fields::DAMAGE, shot.damage, def.damage),
        range: if def.range > 0.0 { def.range } else { f32::MAX },
        pierce: fields.pick(Fields::PIERCE, shot.pierce, def.pierce),
        bounces: def.bounces,
        ricochets: def.ricochets,
        team: volley.team as u16,
        marked: 0,
        height: heights::LEVEL,
    };
    let id = state.projectiles.insert(position, make).bits;
    if power != 0 {
        state.projectiles.set_link(state.projectiles.len() - 1, power);
    }
    state.greet(shot.weapon, id);
    Some(id)
}

/// What an area of this archetype would be attached to now, if anything.
pub(super) fn anchor(state: &State, area: DefId, source: ActorId) -> Option<Anchor> {
    let attached = state.catalog.tables.areas[area].flags.contains(AreaFlags::ATTACHED);
    let row = state.actors.living(source).filter(|_| attached)?;
    Some(Anchor { position: state.actors.rows[row].position, facing: state.actors.facings[row] })
}

/// Makes an impact area, which can pulse in this tick.
pub(crate) fn impact(
    state: &mut State,
    &Impact { blame, position, direction, team, anchor, power }: &Impact,
) {
    state.actions.power = power;
    let shot = Shot { weapon: blame.weapon, position, direction, team, ..Shot::default() };
    let shot = boosts::in_hand(state, shot, boosts::Starts::Together);
    let position = within(position, Vec2::splat(state.scale().max_coordinate()));
    area(state, &Volley::new(&shot, blame, state.now()), position, direction, anchor);
    state.actions.power = 0;
}

fn area(
    state: &mut State,
    volley: &Volley,
    position: Vec2,
    direction: Vec2,
    anchor: Option<Anchor>,
) -> Option<u64> {
    let (shot, fields) = (volley.shot, volley.shot.fields);
    let def = &state.catalog.tables.areas[shot.weapon];
    let Anchor { position, facing } = anchor.unwrap_or(Anchor { position, facing: Vec2::X });
    let next_pulse = volley.starts_at + state.ticks(def.delay);
    let ends_at = next_pulse
        + state.ticks(fields.pick(Fields::LIFETIME, shot.lifetime, def.lifetime)).saturating_sub(1);
    let make = |id| Area {
        id,
        blame: volley.blame,
        next_pulse,
        ends_at,
        position,
        direction,
        bearing: Vec2::new(facing.x, -facing.y).rotate(direction),
        radius: fields.pick(Fields::RADIUS, shot.radius, def.radius),
        damage: fields.pick(Fields::DAMAGE, shot.damage, def.damage),
        team: volley.team,
        attached: anchor.is_some().into(),
        lag: 0.0,
        is_still: (def.spin != 0.0).into(),
        has_begun: 0,
    };
    let is_twin = |area: &Area| (area.blame.source, area.blame.weapon) == (volley.blame.source, shot.weapon);
    if def.flags.contains(AreaFlags::UNIQUE)
        && let Some(row) = state.areas.rows.iter().position(is_twin)
    {
        let Area { id, next_pulse, direction, bearing, lag, is_still, has_begun, .. } = state.areas.rows[row];
        state.areas.rows[row] = Area { next_pulse, direction, bearing, lag, is_still, has_begun, ..make(id) };
        state.areas.set_link(row, state.actions.power);
        return Some(id.bits);
    }
    let id = (state.areas.len() < MAX_AREAS as usize)
        .then(|| state.areas.insert(Look::at(position), make).bits)?;
    state.areas.set_link(state.areas.len() - 1, state.actions.power);
    state.greet(shot.weapon, id);
    Some(id)
}
