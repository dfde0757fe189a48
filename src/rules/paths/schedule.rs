//! After steering: gives fields to those who asked for them, builds a portion of each, and renews their plans.

use glam::Vec2;

use super::guide::{Ask, Following, Guide};
use super::trips;
use crate::base::limits::MAX_FLOW_FIELDS;
use crate::rules::lookup::Lookup;
use crate::rules::lookup::charts::ground::Ground;
use crate::state::State;
use crate::state::paths::{Field, Generation, Goal, Plan};

const USUAL_INTERVAL: f32 = 0.25;
/// The most fields that lead to one actor or one point.
const MOST_PERSONAL: usize = 8;
/// A group of this many takes the place of such a field that has under half as many followers.
const CROWD: u32 = 16;
/// Seconds for which a field that leads to teams outlasts its last follower.
const LINGERING: f32 = 5.0;

/// The ticks between one plan of a field and the next. Actors first steer by a field in the tick after it is done.
fn interval(state: &State) -> u64 {
    let stated = state.settings.path_interval;
    state.ticks(if stated > 0.0 { stated } else { USUAL_INTERVAL }).max(2) - 1
}

pub(crate) fn tick(state: &mut State, lookup: &Lookup, guide: &mut Guide) {
    if !guide.is_on {
        state.paths.trips.clear();
        return;
    }
    let (now, interval) = (state.now(), interval(state));
    guide.floods.build(state, ((interval - now % interval) % interval) as u32);
    for (field, following) in state.paths.fields.iter_mut().zip(&guide.followings) {
        field.used_at = if following.count > 0 { now } else { field.used_at };
    }
    if now.is_multiple_of(interval) {
        renew(state, lookup, guide, interval);
    }
    admit(state, lookup, guide);
    trips::tick(state, lookup, guide, interval);
}

/// Makes each field's second plan its first, and gives it a new second. Those that are out of use go.
fn renew(state: &mut State, lookup: &Lookup, guide: &mut Guide, interval: u64) {
    let (mut paths, now, planner) = (std::mem::take(&mut state.paths), state.now(), &mut guide.planner);
    std::mem::swap(&mut paths.now, &mut paths.next);
    paths.next.sources.clear();
    paths.next.patches.clear();
    planner.clear();
    paths
        .now
        .patches
        .iter_mut()
        .for_each(|number| *number = planner.number(&paths.patches.0[*number as usize]));
    let (mut atlas, mut kept) = (lookup.atlas(state), 0);
    for index in 0..paths.fields.len() {
        let (field, following) = (paths.fields[index], guide.followings[index]);
        let life = if field.errand.goal.is_personal() { interval } else { state.ticks(LINGERING) };
        if now - field.used_at >= life || !atlas.has_terrain() {
            continue;
        }
        let ground = Ground { state, lookup, lattice: guide.lattice, class: field.errand.class };
        let (goal, followers) =
            ((field.errand.goal, field.offset), (following.count > 0).then_some(following.cells));
        if let Some(plan) = planner.plan((&mut atlas, &ground), goal, followers, &mut paths.next) {
            (paths.fields[kept], guide.followings[kept]) =
                (Field { plans: [field.plans[1], plan], ..field }, following);
            kept += 1;
        }
    }
    paths.fields.truncate(kept);
    guide.followings.truncate(kept);
    paths.patches.0.clone_from(&planner.patches);
    state.paths = paths;
    state.revisions.fields += 1;
}

/// Makes a field for each group that asked for one, as far as there is room, and only one in a tick for an actor or a
/// point. The asks that are left get none.
fn admit(state: &mut State, lookup: &Lookup, guide: &mut Guide) {
    let mut asks = std::mem::take(&mut guide.asks);
    asks.sort_unstable_by_key(|ask| (ask.is_alone, ask.errand, ask.row));
    let (mut first, mut kept, mut made) = (0, 0, 0);
    while let Some(&Ask { errand, is_alone, .. }) = asks.get(first) {
        let count =
            asks[first..].iter().take_while(|ask| (ask.errand, ask.is_alone) == (errand, is_alone)).count();
        let group = first..first + count;
        let is_served = !is_alone
            && (!errand.goal.is_personal() || made == 0)
            && make_room(state, guide, errand.goal, count as u32)
            && {
                made += u32::from(errand.goal.is_personal());
                add(state, lookup, guide, &asks[group.clone()])
            };
        if !is_served && errand.goal.away == 0 {
            asks.copy_within(group, kept);
            kept += count;
        }
        first += count;
    }
    asks.truncate(kept);
    guide.asks = asks;
}

/// Whether there is room for the field of a group, once one that matters less has gone.
fn make_room(state: &mut State, guide: &mut Guide, goal: Goal, count: u32) -> bool {
    let fields = &state.paths.fields;
    let rivals =
        (0..fields.len()).filter(|index| fields[*index].errand.goal.is_personal() == goal.is_personal());
    let most = if goal.is_personal() { MOST_PERSONAL } else { MAX_FLOW_FIELDS as usize - MOST_PERSONAL };
    if rivals.clone().count() < most && fields.len() < MAX_FLOW_FIELDS as usize {
        return true;
    }
    let followers = |index: &usize| guide.followings[*index].count;
    let weakest = rivals.min_by_key(followers);
    let Some(index) =
        weakest.filter(|index| followers(index) == 0 || count >= CROWD.max(2 * followers(index) + 1))
    else {
        return false;
    };
    state.paths.fields.remove(index);
    guide.followings.remove(index);
    state.revisions.fields += 1;
    true
}

/// Makes the field of a group, whose two plans are the same at first.
fn add(state: &mut State, lookup: &Lookup, guide: &mut Guide, group: &[Ask]) -> bool {
    let (mut paths, planner, mut following) =
        (std::mem::take(&mut state.paths), &mut guide.planner, Following::NONE);
    let (Ask { errand, target, .. }, lattice) = (group[0], guide.lattice);
    group.iter().for_each(|ask| following.add(lattice.cell(state.actors.rows[ask.row as usize].position)));
    planner.clear();
    for lists in [&mut paths.now, &mut paths.next] {
        lists
            .patches
            .iter_mut()
            .for_each(|number| *number = planner.number(&paths.patches.0[*number as usize]));
    }
    let offset = if errand.goal.kind == Goal::CELL {
        target - lattice.middle(lattice.cell(target))
    } else {
        Vec2::ZERO
    };
    let ground = Ground { state, lookup, lattice, class: errand.class };
    let first = planner.plan(
        (&mut lookup.atlas(state), &ground),
        (errand.goal, offset),
        Some(following.cells),
        &mut paths.now,
    );
    if let Some(first) = first {
        let Generation { sources, patches } = &mut paths.next;
        let second = Plan { first_patch: patches.len() as u32, first_source: sources.len() as u32, ..first };
        patches.extend(&paths.now.patches[first.first_patch as usize..]);
        sources.extend(&paths.now.sources[first.first_source as usize..]);
        paths.fields.push(Field { errand, used_at: state.now(), offset, plans: [first, second] });
        guide.followings.push(following);
    }
    paths.patches.0.clone_from(&planner.patches);
    state.paths = paths;
    state.revisions.fields += 1;
    first.is_some()
}
