//! The courses of actors, areas and muzzles. A projectile's is beside its row, and moves on with its flight.

use glam::Vec2;

use super::guns;
use crate::base::math::vector::within;
use crate::base::{ActorId, DefId};
use crate::model::defs::ActorFlags;
use crate::model::programs::Holds;
use crate::state::course::{Course, Motion};
use crate::state::strands::Glide;
use crate::state::{State, Thing};

/// Something that can have a course.
#[derive(Clone, Copy)]
pub(super) enum Handle {
    Shot(usize),
    Actor(usize),
    Area(usize),
    /// Its owner, its emitter, its play and the way that it first points.
    Muzzle(u64, DefId, u32, Vec2),
}

/// A glide as it is now, or a blank one.
fn glide_of(state: &State, handle: Handle) -> Glide {
    let (owner, emitter, token, motion) = match handle {
        Handle::Shot(row) => {
            let (shot, course) = (&state.projectiles.rows[row], state.projectiles.extras.get(row));
            let (direction, speed) = (shot.direction, shot.speed);
            return Glide {
                course: course.copied().unwrap_or_default(),
                direction,
                speed,
                ..Glide::default()
            };
        }
        Handle::Actor(row) => {
            let figure = state.context(Thing::Actor(row)).figure;
            let token = state.actors.mind(row).visit.into();
            (state.actors.rows[row].id.bits, DefId::default(), token, (figure.heading, figure.speed))
        }
        Handle::Area(row) => {
            (state.areas.rows[row].id.bits, DefId::default(), 0, (state.areas.rows[row].direction, 0.0))
        }
        Handle::Muzzle(owner, emitter, token, direction) => (owner, emitter, token, (direction, 0.0)),
    };
    let blank = Glide { owner, emitter, token, direction: motion.0, speed: motion.1, ..Glide::default() };
    let kept = state.find_glide(owner, emitter).map(|index| state.strands.glides[index]);
    match (handle, kept.filter(|kept| kept.token == token)) {
        (Handle::Actor(_), Some(kept)) => Glide { course: kept.course, ..blank },
        (Handle::Area(_), Some(kept)) => Glide { direction: motion.0, ..kept },
        (_, kept) => kept.unwrap_or(blank),
    }
}

pub(super) fn drift(state: &State, handle: Handle) -> Vec2 {
    let Glide { course, direction, speed, .. } = glide_of(state, handle);
    if course.explains((direction, speed), state.scale().max_speed()) { course.drift } else { Vec2::ZERO }
}

/// Gives a thing the motion that its course has come to.
fn put(state: &mut State, handle: Handle, was: Motion, (direction, speed): Motion) {
    match handle {
        Handle::Shot(row) => {
            (state.projectiles.rows[row].direction, state.projectiles.rows[row].speed) = (direction, speed)
        }
        Handle::Actor(row) => {
            if !state.actors.rows[row].is(ActorFlags::AIMED) {
                state.actors.facings[row] = direction;
            }
            let mind = state.actors.extra_mut(row);
            mind.way = direction;
            if speed != was.1 {
                (mind.speed, mind.holds) = (speed, mind.holds | Holds::SPEED);
            }
            state.refresh(row);
        }
        Handle::Area(row) => {
            let area = &mut state.areas.rows[row];
            let turn = Vec2::new(was.0.x, -was.0.y).rotate(direction);
            (area.direction, area.bearing) = (direction, turn.rotate(area.bearing).normalize_or(Vec2::X));
        }
        Handle::Muzzle(..) => {}
    }
}

/// Whether a glide has any more to do.
fn is_needed(handle: Handle, glide: &Glide) -> bool {
    glide.course.is_busy()
        || glide.course.is_apart != 0
        || matches!(handle, Handle::Muzzle(..))
        || (matches!(handle, Handle::Area(_)) && glide.speed > 0.0)
}

pub(super) fn edit(state: &mut State, handle: Handle, change: &dyn Fn(&mut Course)) {
    let mut glide = glide_of(state, handle);
    let was = (glide.direction, glide.speed);
    (glide.direction, glide.speed) = glide.course.edit(was, state.scale().max_speed(), change);
    put(state, handle, was, (glide.direction, glide.speed));
    if let Handle::Shot(row) = handle {
        if is_needed(handle, &glide) || row < state.projectiles.extras.len() {
            *state.projectiles.extra_mut(row) = glide.course;
        }
        return;
    }
    match state.find_glide(glide.owner, glide.emitter) {
        Some(index) => state.strands.glides[index] = glide,
        None if is_needed(handle, &glide) => {
            state.actions.drafts.glides.insert(&mut state.strands.glides, glide)
        }
        None => {}
    }
}

/// What a glide moves, if that is still there and on the same visit or play.
fn handle_of(state: &mut State, glide: &Glide) -> Option<(Handle, bool)> {
    match state.thing(glide.owner).filter(|thing| state.is_whole(*thing))? {
        Thing::Area(row) => Some((Handle::Area(row), false)),
        Thing::Actor(row) => {
            let is_held = state.actors.rows[row].is(ActorFlags::STUNNED | ActorFlags::ASLEEP);
            if glide.emitter.is_null() {
                return (u32::from(state.actors.mind(row).visit) == glide.token)
                    .then_some((Handle::Actor(row), is_held));
            }
            guns::playing(state, (ActorId { bits: glide.owner }, glide.emitter), glide.token)?;
            Some((Handle::Muzzle(glide.owner, glide.emitter, glide.token, glide.direction), is_held))
        }
        _ => None,
    }
}

/// Moves each on by a tick, and drops those that are over.
pub(crate) fn tick(state: &mut State) {
    let (dt, scale, mut is_any_over) = (state.dt(), state.scale(), false);
    let edge = Vec2::splat(scale.max_coordinate());
    for index in 0..state.strands.glides.len() {
        let kept = state.strands.glides[index];
        let (handle, mut glide) = match handle_of(state, &kept) {
            Some((_, true)) => continue,
            Some((handle, _)) if is_needed(handle, &kept) => (handle, glide_of(state, handle)),
            _ => {
                (state.strands.glides[index].reserved, is_any_over) = (1, true);
                continue;
            }
        };
        let was = (glide.direction, glide.speed);
        match handle {
            Handle::Muzzle(..) => glide.offset = within(glide.offset + was.0 * (was.1 * dt), edge),
            Handle::Area(row) => {
                let area = &mut state.areas.rows[row];
                area.position = within(area.position + was.0 * (was.1 * dt), edge);
            }
            _ => {}
        }
        if glide.course.is_busy() {
            glide.course.advance(&mut glide.direction, &mut glide.speed, scale.max_speed());
            put(state, handle, was, (glide.direction, glide.speed));
        }
        state.strands.glides[index] = glide;
    }
    if is_any_over {
        state.strands.glides.retain(|glide| glide.reserved == 0);
    }
}
