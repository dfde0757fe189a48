//! Checks on actors and on what hangs off them: timers, emitters and deaths.

use super::values::{each, event, lag, place, same_count, shown, store, unit};
use crate::base::check::{self, Scale};
use crate::base::limits::{MAX_BODIES, MAX_PARTS, MAX_PHASES};
use crate::base::{DefKind, Result};
use crate::model::defs::{ActorFlags, MotionKind};
use crate::state::{EmitterState, Firing, Mover, State, Status, Vitals};

pub(super) fn all(state: &State) -> Result<()> {
    let (actors, scale) = (&state.actors, state.scale());
    store("actor", actors, state.settings.max_actors)?;
    same_count("actor.vitals", actors.vitals.len(), actors.len())?;
    same_count("actor.facing", actors.facings.len(), actors.len())?;
    each("actor", &actors.rows, |row| mover(scale, row))?;
    each("actor", &actors.vitals, |row| vitals(state, row))?;
    each("actor", &actors.facings, |facing| unit("facing", *facing))?;
    each("actor", &actors.looks, |look| shown("previous", look.previous))?;
    check::range("actor.strain", actors.strains.len(), 0, actors.len())?;
    check::that(actors.strains.last() != Some(&0), "actor.strain", "the last row is 0")?;
    check::limit("bodies", state.count_bodies(), MAX_BODIES)?;

    // Each status is its actor's, and no other actor has one.
    let mut numbers = 1..;
    each("status", &state.statuses, |row| {
        let link = actors.find(row.actor).map(|owner| actors.vitals[owner].status);
        check::that(link == numbers.next(), "actor", "is gone, or has another status")?;
        status(state, row)
    })?;
    same_count("status", state.statuses.len(), actors.vitals.iter().filter(|row| row.status != 0).count())?;

    for (name, rows) in [("emitter", &state.emitters), ("holstered emitter", &state.holstered)] {
        each(name, rows, |row| held(state, row))?;
        check::that(rows.is_sorted_by(|a, b| a.key() < b.key()), name, "the rows are out of order")?;
    }
    each("death", &state.dying, |death| {
        state.catalog.check("target_def", death.target_def, &[DefKind::ACTOR])?;
        place(scale, "position", death.position)?;
        event(death)
    })
}

#[inline(always)]
fn mover(scale: Scale, mover: &Mover) -> Result<()> {
    place(scale, "position", mover.position)?;
    check::vector("velocity", mover.velocity, 4.0 * scale.max_speed())?;
    scale.radius("radius", mover.radius)?;
    check::range("yielding", mover.yielding, 1e-20, 1e9)?;
    scale.speed("speed", mover.speed)?;
    check::share("response", mover.response)?;
    check::team("team", mover.team.into())?;
    check::kind("motion", mover.motion.into(), MotionKind::HOST.0)?;
    check::kind("bites", mover.bites.into(), 1)?;
    check::bits("flags", mover.flags.bits(), ActorFlags::all().bits())?;
    mover.steering().check(scale)
}

#[inline(always)]
fn vitals(state: &State, vitals: &Vitals) -> Result<()> {
    state.catalog.check("archetype", vitals.archetype, &[DefKind::ACTOR])?;
    state.catalog.check_optional("wave", vitals.wave, &[DefKind::WAVE])?;
    check::health("max_hp", vitals.max_hp)?;
    check::range("hp", vitals.hp, 0.0, vitals.max_hp)?;
    state.scale().speed("speed", vitals.speed)?;
    check::mass("mass", vitals.mass)?;
    check::amount("armor", vitals.armor)?;
    check::factor("damage_taken", vitals.damage_taken)?;
    check::amount("contact_damage", vitals.contact_damage)?;
    state.scale().length("magnet_radius", vitals.magnet_radius)?;
    // Content can be replaced by some with fewer phases than an actor has been through.
    check::range("phase", vitals.phase, 0, MAX_PHASES)
}

fn status(state: &State, status: &Status) -> Result<()> {
    [status.slow].iter().chain(&status.weaker).try_for_each(|slow| check::share("slow", *slow))?;
    check::vector("coast_then", status.coast_then, 4.0 * state.scale().max_speed())?;
    status
        .burns
        .iter()
        .try_for_each(|burn| state.catalog.check_optional("burn", burn.effect, &[DefKind::EFFECT]))
}

fn held(state: &State, held: &EmitterState) -> Result<()> {
    state.catalog.check("emitter", held.equipment.emitter, &[DefKind::EMITTER])?;
    held.equipment.check_overrides(state.scale())?;
    check::range("volleys", held.volleys, 0, MAX_PARTS)?;
    check::bits("flags", held.flags.bits().into(), Firing::all().bits().into())?;
    lag(held.lag)?;
    unit("turn", held.turn)
}
