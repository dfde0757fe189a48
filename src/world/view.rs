//! The host's calls on the view and the origin.

use glam::Vec2;

use super::World;
use crate::base::Result;
use crate::base::check::{self, Scale};
use crate::base::math::vector;
use crate::model::command::Command;
use crate::model::defs::SteeringKind;
use crate::model::programs::Holds;
use crate::model::rows::{Bounds, EventKind};
use crate::state::State;
use crate::state::strands::Strand;

impl World {
    /// Says what the players can see, for waves that spawn outside it. It is part of the state.
    pub fn set_view(&mut self, view: Option<Bounds>) -> Result<()> {
        self.apply(&Command::SetView(view.as_slice().into())).map(drop)
    }

    /// Makes the point `offset` the new origin, by taking it from every position.
    pub fn shift_origin(&mut self, offset: Vec2) -> Result<()> {
        self.apply(&Command::ShiftOrigin(offset)).map(drop)
    }
}

pub(super) fn check_view(scale: Scale, view: &Bounds) -> Result<()> {
    // A camera may look past the edge of the world.
    let limit = 2.0 * scale.max_coordinate();
    check::vector("view.min", view.min, limit)?;
    check::range("view.max.x", view.max.x, view.min.x, limit)?;
    check::range("view.max.y", view.max.y, view.min.y, limit)
}

pub(super) fn set_view(state: &mut State, view: Option<&Bounds>) -> Result<()> {
    view.map_or(Ok(()), |view| check_view(state.scale(), view))?;
    (state.globals.view, state.globals.has_view) = (view.copied().unwrap_or_default(), view.is_some().into());
    Ok(())
}

/// Visits every position, but those of terrain, that must stay within the limit of coordinates.
fn each_position(state: &mut State, mut visit: impl FnMut(&mut Vec2)) {
    for mover in &mut state.actors.rows {
        visit(&mut mover.position);
        let mut steering = mover.steering();
        if steering.kind == SteeringKind::GO_TO {
            visit(&mut steering.vector);
            mover.set_steering(&steering);
        }
    }
    for mind in state
        .actors
        .extras
        .iter_mut()
        .filter(|mind| mind.steering == SteeringKind::GO_TO.0 && mind.holds.contains(Holds::STEERING))
    {
        let mut steering = mind.own_steering();
        visit(&mut steering.vector);
        mind.keep_steering(&steering);
    }
    state.projectiles.rows.iter_mut().for_each(|shot| visit(&mut shot.position));
    state.areas.rows.iter_mut().for_each(|area| visit(&mut area.position));
    state.pickups.rows.iter_mut().for_each(|pickup| visit(&mut pickup.position));
    state.dying.iter_mut().for_each(|death| visit(&mut death.position));
    if state.globals.has_room != 0 {
        visit(&mut state.globals.room.center);
    }
}

pub(super) fn shift_origin(state: &mut State, offset: Vec2) -> Result<()> {
    let (scale, mut fits) = (state.scale(), true);
    scale.point("offset", offset)?;
    let within = |position: Vec2| (position - offset).abs().max_element() <= scale.max_coordinate();
    each_position(state, |position| fits &= within(*position));
    fits &= state.terrain.rows.iter().all(|terrain| within(terrain.shape.center));
    let corners = state.room().map(|room| Bounds::around(room.center, room.current.half()));
    fits &= corners.is_none_or(|corners| within(corners.min) && within(corners.max));
    let view = Bounds { min: state.globals.view.min - offset, max: state.globals.view.max - offset };
    check::that(fits, "offset", "would carry something past the limit of coordinates")?;
    if state.globals.has_view != 0 {
        set_view(state, Some(&view))?;
    }
    each_position(state, |position| *position -= offset);
    for page in 0..state.terrain.rows.pages().len() {
        state.terrain.rows.page_mut(page).iter_mut().for_each(|terrain| terrain.shape.center -= offset);
    }
    let looks =
        state.actors.store.looks.iter_mut().chain(&mut state.areas.looks).map(|look| &mut look.previous);
    let placeless = [
        EventKind::WAVE_STARTED,
        EventKind::WAVE_CLEARED,
        EventKind::ENCOUNTER_WON,
        EventKind::ENCOUNTER_LOST,
        EventKind::WORK_SHED,
        EventKind::RUNAWAY,
    ];
    let events = state
        .events
        .iter_mut()
        .filter(|event| !placeless.contains(&event.kind))
        .map(|event| &mut event.position);
    looks
        .chain(&mut state.projectiles.looks)
        .chain(&mut state.pickups.looks)
        .chain(state.afterglow.iter_mut().map(|row| &mut row.position))
        .chain(events)
        .for_each(|position| *position -= offset);
    for Strand { context, .. } in &mut state.strands.rows {
        context.figure.position =
            vector::within(context.figure.position - offset, Vec2::splat(scale.max_coordinate()));
    }
    for trip in &mut state.paths.trips {
        trip.target -= offset;
        trip.corners[..trip.count.into()].iter_mut().for_each(|corner| *corner -= offset);
    }
    state.globals.origin += offset.as_dvec2();
    state.revisions.bump_all();
    Ok(())
}
