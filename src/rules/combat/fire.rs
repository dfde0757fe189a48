//! Turning a volley into projectiles, areas or summoned actors.

use std::f32::consts::TAU;

use glam::Vec2;

use crate::base::limits::MAX_AREAS;
use crate::base::math::vector::{turned, within};
use crate::base::{ActorId, DefId, DefKind};
use crate::model::defs::{AreaFlags, BlockFlags, Fields, ProjectileFlags};
use crate::model::rows::{Actor, EventKind, Shot};
use crate::rules::lookup::Lookup;
use crate::rules::paths::placing;
use crate::state::{Anchor, Area, Blame, Impact, Look, Mover, Projectile, State};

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
    pub(crate) muzzle: Option<Muzzle<'a>>,
    /// The first tick in which an area can pulse.
    pub(crate) starts_at: u64,
}

/// How far along its direction each shot starts, and what may be in the way of that.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Muzzle<'a> {
    pub(crate) offset: f32,
    pub(crate) lookup: &'a Lookup,
}

impl Muzzle<'_> {
    /// The offset, cut short where it would reach into or through what stops the shot.
    #[inline(never)]
    fn reach(self, state: &State, volley: &Volley, direction: Vec2) -> f32 {
        let (tables, Shot { weapon, fields, radius, .. }) = (&state.catalog.tables, *volley.shot);
        let (blocks, usual) = match weapon.kind() {
            DefKind::PROJECTILE
                if !tables.projectiles[weapon].flags.contains(ProjectileFlags::IGNORE_TERRAIN) =>
            {
                (BlockFlags::SHOTS, Some(tables.projectiles[weapon].radius))
            }
            DefKind::AREA if tables.areas[weapon].flags.contains(AreaFlags::BLOCKED_BY_COVER) => {
                (BlockFlags::SHOTS, None)
            }
            DefKind::ACTOR => {
                (Mover::gait_of(tables.actors[weapon].def.flags), Some(tables.actors[weapon].def.radius))
            }
            _ => return self.offset,
        };
        let Some(met) = self.lookup.first_solid(state, volley.position, direction * self.offset, 0.0, blocks)
        else {
            return self.offset;
        };
        let radius = usual.map_or(0.0, |usual| fields.pick(Fields::RADIUS, radius, usual));
        (0.99 * met.time * self.offset - radius).max(0.0)
    }
}

impl<'a> Volley<'a> {
    /// A shot whose own position, direction and team are settled.
    #[inline(always)]
    pub(crate) fn new(shot: &'a Shot, blame: Blame, starts_at: u64) -> Self {
        let Shot { position, direction, team, .. } = *shot;
        Self { shot, position, direction, team, blame, muzzle: None, starts_at }
    }

    #[inline(always)]
    fn start(&self, state: &State, direction: Vec2) -> Vec2 {
        let offset = self.muzzle.map_or(0.0, |muzzle| muzzle.reach(state, self, direction));
        within(self.position + direction * offset, Vec2::splat(state.scale().max_coordinate()))
    }
}

/// Makes as much of a volley as the limits allow. Gives how many, and the bits of the first one's id.
#[inline(always)]
pub(crate) fn launch(state: &mut State, volley: &Volley) -> (u32, u64) {
    if volley.shot.count > 1 || volley.shot.weapon.kind() != DefKind::PROJECTILE {
        return launch_any(state, &Volley { ..*volley });
    }
    projectile(state, volley, volley.start(state, volley.direction), volley.direction)
        .map_or((0, 0), |id| (1, id))
}

#[inline(never)]
fn launch_any(state: &mut State, volley: &Volley) -> (u32, u64) {
    let (count, spread, direction) = (volley.shot.count.max(1), volley.shot.spread, volley.direction);
    // A ring has as many gaps as shots, and a fan one fewer.
    let (first, gap) = match count {
        1 => (0.0, 0.0),
        _ if spread >= TAU * 0.9999 => (0.0, TAU / count as f32),
        _ => (-0.5 * spread, spread / (count - 1) as f32),
    };
    let (mut made, mut first_id) = (0, 0);
    for index in 0..count {
        let angle = first + gap * index as f32;
        let direction = if angle == 0.0 { direction } else { turned(direction, angle) };
        let position = volley.start(state, direction);
        let id = match volley.shot.weapon.kind() {
            DefKind::PROJECTILE => projectile(state, volley, position, direction),
            DefKind::AREA => area(
                state,
                volley,
                position,
                direction,
                anchor(state, volley.shot.weapon, volley.blame.source),
            ),
            _ => summon(state, volley, position),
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
    let position =
        if def.orbit_radius > 0.0 { volley.position + direction * def.orbit_radius } else { position };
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
    };
    Some(state.projectiles.insert(position, make).bits)
}

/// What an area of this archetype would be attached to now, if anything.
pub(super) fn anchor(state: &State, area: DefId, source: ActorId) -> Option<Anchor> {
    let attached = state.catalog.tables.areas[area].flags.contains(AreaFlags::ATTACHED);
    let row = state.actors.living(source).filter(|_| attached)?;
    Some(Anchor { position: state.actors.rows[row].position, facing: state.actors.facings[row] })
}

/// Makes an impact area, which can pulse in this tick.
pub(crate) fn impact(state: &mut State, &Impact { blame, position, direction, team, anchor }: &Impact) {
    let shot = Shot { weapon: blame.weapon, position, direction, team, ..Shot::default() };
    let volley = Volley::new(&shot, blame, state.now());
    area(state, &volley, volley.start(state, direction), direction, anchor);
}

fn area(
    state: &mut State,
    volley: &Volley,
    position: Vec2,
    direction: Vec2,
    anchor: Option<Anchor>,
) -> Option<u64> {
    if state.areas.len() >= MAX_AREAS as usize {
        return None;
    }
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
    };
    Some(state.areas.insert(Look::at(position), make).bits)
}

/// A summoned actor joins its summoner's team, and its encounter. One that has nowhere to appear gives a null id.
fn summon(state: &mut State, volley: &Volley, mut position: Vec2) -> Option<u64> {
    let (Shot { weapon, fields, damage, radius, speed, .. }, team) = (*volley.shot, volley.team);
    if !state.has_space_for(weapon) {
        return None;
    }
    let (def, source) = (&state.catalog.tables.actors[weapon].def, state.actors.find(volley.blame.source));
    if let Some(Muzzle { lookup, .. }) = volley.muzzle.filter(|_| state.has_paths_for(def.flags)) {
        let by = source.map_or(def.flags, |row| state.actors.rows[row].flags);
        let found = placing::summoned(
            state,
            lookup,
            position,
            (fields.pick(Fields::RADIUS, radius, def.radius), def.flags),
            by,
        );
        let Some(found) = found else { return Some(0) };
        position = found;
    }
    let fields = (fields & (Fields::DAMAGE | Fields::RADIUS | Fields::SPEED)) | Fields::TEAM;
    let spawn =
        Actor { fields, team, contact_damage: damage, radius, speed, ..Actor::spawn(weapon, position) };
    let row = state.add_actor(&spawn, DefId::default());
    if let Some(source) = source {
        let owner = state.actors.owner(source);
        state.actors.set_owner(row, owner);
    }
    state.emit(state.actors.about(row, volley.blame.event(EventKind::SPAWNED)));
    Some(state.actors.rows[row].id.bits)
}
