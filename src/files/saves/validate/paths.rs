//! Checks on fields and trips. The nodes of a patch may be anything.

use glam::IVec2;

use super::values::{LAST_TICK, each, place, same_count};
use crate::base::limits::{MAX_FLOW_FIELDS, MAX_PATH_REACH, MAX_ROWS};
use crate::base::{Result, check};
use crate::state::State;
use crate::state::patch::PATCH_BITS;
use crate::state::paths::{Class, Field, Generation, Goal, MOST_SOURCES, Manner, Plan, Trip};

/// The furthest that any cell is from the first.
const MOST_CELLS: i32 = 1_200_000_000;

pub(super) fn all(state: &State) -> Result<()> {
    let paths = &state.paths;
    check::limit("fields", paths.fields.len(), if state.has_paths() { MAX_FLOW_FIELDS } else { 0 })?;
    let headways = &state.actors.headways;
    same_count("actor.headway", headways.len(), if state.has_paths() { state.actors.len() } else { 0 })?;
    // The usual case is one quick pass.
    if !headways.iter().fold(true, |are_sound, headway| are_sound & (0.0..=1.001).contains(headway)) {
        each("actor", headways, |headway| check::share("headway", *headway))?;
    }
    check::limit("trips", paths.trips.len(), MAX_ROWS)?;
    check::range("trip budget", paths.debt, 0, LAST_TICK)?;
    for lists in [&paths.now, &paths.next] {
        let known = lists.patches.iter().all(|number| (*number as usize) < paths.patches.0.len());
        check::that(known, "field.patch", "is not among the patches")?;
    }
    each("field", &paths.fields, |row| field(state, row))?;
    check::that(paths.trips.is_sorted_by(|a, b| a.actor < b.actor), "trip", "the rows are out of order")?;
    each("trip", &paths.trips, |trip| {
        check::range("planned_at", trip.planned_at, 0, state.now())?;
        check::range("count", trip.count.into(), trip.passed.into(), trip.corners.len())?;
        check::range("ending", trip.ending, 0, Trip::REST)?;
        check::range("is_spoilt", trip.is_spoilt, 0, 1)?;
        trip.corners
            .iter()
            .chain([&trip.target])
            .try_for_each(|corner| check::vector("corners", *corner, 1e15))
    })
}

fn field(state: &State, field: &Field) -> Result<()> {
    let (Goal { kind, away, bits }, class) = (field.errand.goal, field.errand.class);
    check::kind("goal", kind, Goal::CELL)?;
    check::range("away", away, 0, 1)?;
    if kind == Goal::CELL {
        let cell: IVec2 = bytemuck::cast(bits);
        cell.to_array()
            .into_iter()
            .try_for_each(|part| check::range("cell", part, -MOST_CELLS, MOST_CELLS))?;
    }
    check::range("size", class.size, 1, Class::LARGEST)?;
    check::bits("manner", class.manner.bits(), Manner::all().bits())?;
    check::range("used_at", field.used_at, 0, state.now())?;
    place(state.scale(), "offset", field.offset)?;
    field
        .plans
        .iter()
        .zip([&state.paths.now, &state.paths.next])
        .try_for_each(|(row, lists)| plan(row, lists))
}

fn plan(plan: &Plan, lists: &Generation) -> Result<()> {
    let (window, most, widest) =
        (plan.window, MOST_CELLS >> PATCH_BITS, ((2 * MAX_PATH_REACH) >> PATCH_BITS) as i32 + 1);
    for axis in 0..2 {
        check::range("window", window.low[axis], -most, most)?;
        check::range("window", window.high[axis], window.low[axis], window.low[axis] + widest)?;
    }
    let patches = lists.patches.get(plan.first_patch as usize..).and_then(|rest| rest.get(..window.len()));
    let sources =
        lists.sources.get(plan.first_source as usize..).and_then(|rest| rest.get(..plan.sources as usize));
    let is_sound = |sources: &[_]| (1..=MOST_SOURCES).contains(&sources.len());
    check::that(
        patches.is_some() && sources.is_some_and(is_sound),
        "plan",
        "has no source, or reaches past its lists",
    )?;
    check::that(
        sources.into_iter().flatten().all(|source| window.holds(source.cell)),
        "source",
        "is outside the window",
    )
}
