//! Checks on minds, courses, waiting scripts and counters.

use glam::Vec2;

use super::values::{LAST_TICK, each, place, same_count, shown, unit};
use crate::base::check::{self, MAX_AMOUNT, Scale};
use crate::base::limits::MAX_WAITING_SCRIPTS;
use crate::base::{DefKind, Result};
use crate::model::programs::{Holds, StateDef};
use crate::model::rows::LayerFlags;
use crate::state::course::Course;
use crate::state::strands::{Context, Glide, Strand, Tie};
use crate::state::{Mind, State};

pub(super) fn all(state: &State) -> Result<()> {
    let (strands, scale) = (&state.strands, state.scale());
    each("actor.mind", &state.actors.extras, |row| mind(state, row))?;
    each("projectile.course", &state.projectiles.extras, |row| course(scale, row))?;
    check::limit("scripts", strands.rows.len(), MAX_WAITING_SCRIPTS)?;
    same_count("script.alarm", strands.alarms.len(), strands.rows.len())?;
    check::range("count of scripts", strands.made.max(strands.kept_words), 0, LAST_TICK)?;
    each("script", &strands.rows, |row| strand(state, row))?;
    each("course", &strands.glides, |row| glide(state, row))?;
    check::that(
        strands.glides.is_sorted_by(|a, b| a.key() < b.key()),
        "course",
        "the rows are out of order",
    )?;
    each("counter", &state.notes.rows, |note| check::range("value", note.value, f64::MIN, f64::MAX))?;
    each("area that has ended", &state.afterglow, |row| {
        state.catalog.check("archetype", row.archetype, &[DefKind::AREA])?;
        check::that(row.layer == LayerFlags::AREAS, "layer", "is not that of areas")?;
        scale.radius("radius", row.radius)?;
        check::share("health", row.health)?;
        shown("since_hit", Vec2::new(row.since_hit, row.progress))?;
        unit("facing", row.facing)?;
        shown("position", row.position)
    })
}

#[inline(always)]
fn mind(state: &State, mind: &Mind) -> Result<()> {
    state.catalog.check_optional("state", mind.state, &[DefKind::STATE])?;
    check::bits("holds", mind.holds.bits(), Holds::all().bits())?;
    check::bits("flags", (mind.set | mind.cleared).bits(), StateDef::FLAGS.bits())?;
    state.scale().speed("speed", mind.speed)?;
    check::factor("agility", mind.agility)?;
    if mind.holds.contains(Holds::FORWARD) {
        unit("way", mind.way)?;
    }
    mind.own_steering().check(state.scale())
}

#[inline(always)]
fn course(scale: Scale, course: &Course) -> Result<()> {
    // A rotor that is far from a unit vector would not stay near one.
    let is_true = |vector: Vec2| (vector.length_squared() - 1.0).abs() < 0.01;
    check::that(course.ticks[0] == 0 || is_true(course.rotor), "rotor", "is no unit vector")?;
    check::that(course.is_apart == 0 || is_true(course.heading), "heading", "is no unit vector")?;
    let most = 2.0 * scale.max_speed();
    check::vector("pace", Vec2::new(course.pace, course.goal), most)?;
    check::vector("drift", course.drift, most)?;
    check::vector("drift_step", course.drift_step, most)?;
    scale.length("span", course.span)
}

fn strand(state: &State, strand: &Strand) -> Result<()> {
    let (Context { figure, amount, def, blame, wave, encounter, .. }, scale) =
        (&strand.context, state.scale());
    let end = u64::from(strand.first_word) + u64::from(strand.words);
    check::range("words", end, 0, state.strands.words.len() as u64)?;
    check::range("base", strand.base, 0, strand.words)?;
    check::kind("tie", strand.tie.0, Tie::HELD.0)?;
    check::range("lag", strand.lag, -256.0, 1.0)?;
    check::range("amount", *amount, -1e100, 1e100)?;
    state.catalog.check("def", *def, &[def.kind()])?;
    state.catalog.check_optional("source_def", blame.source_def, &[DefKind::ACTOR])?;
    state.catalog.check_optional("wave", *wave, &[DefKind::WAVE])?;
    state.catalog.check_optional("encounter", *encounter, &[DefKind::ENCOUNTER])?;
    check::vector("position", figure.position, 8.0 * scale.max_coordinate())?;
    unit("heading", figure.heading)?;
    check::range("speed", figure.speed.abs(), 0.0, 2.0 * scale.max_speed())?;
    check::range("radius", figure.radius, 0.0, 8.0 * scale.max_coordinate())?;
    check::range("damage", figure.damage.into(), 0.0, MAX_AMOUNT)?;
    check::team("team", figure.team)
}

fn glide(state: &State, glide: &Glide) -> Result<()> {
    state.catalog.check_optional("emitter", glide.emitter, &[DefKind::EMITTER])?;
    course(state.scale(), &glide.course)?;
    place(state.scale(), "offset", glide.offset)?;
    unit("direction", glide.direction)?;
    state.scale().speed("speed", glide.speed)
}
