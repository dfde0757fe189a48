//! What the autopilot goes after, and with paths, the way there.

use glam::Vec2;

use super::guide::Guide;
use super::lead::{Kind, Lead};
use crate::base::math::vector::{between, capped, greater, heading, lesser};
use crate::model::defs::{ActorFlags, BlockFlags, TerrainKind};
use crate::model::rows::OutcomeKind;
use crate::rules::level::zones;
use crate::rules::lookup::Lookup;
use crate::rules::lookup::actors::Nearest;
use crate::rules::lookup::charts::ground::Ground;
use crate::rules::lookup::targets::Hunt;
use crate::state::paths::Goal;
use crate::state::{Mover, State};

/// How far it goes for a pickup, at a length scale of 1.
const GREEDY: f32 = 500.0;
/// How far from a boss it stays if its steering gives no range.
const RESPECTFUL: f32 = 350.0;
/// The room that it leaves its shots, at a length scale of 1.
const SHOT_RADIUS: f32 = 6.0;

pub(super) enum Aim {
    /// A pull that takes no account of terrain.
    Straight(Vec2),
    /// The same round an enemy at a point, which it must keep in its line of fire.
    Round(Vec2, Vec2),
    /// A unit vector along a route.
    Route(Vec2),
}

fn range(state: &State, me: &Mover) -> f32 {
    if me.range > 0.0 { me.range } else { state.length(RESPECTFUL) }
}

/// The pull that takes it round an enemy at its range.
pub(super) fn circle(state: &State, me: &Mover, enemy: Vec2) -> Vec2 {
    let (offset, range) = (enemy - me.position, range(state, me));
    let inward = heading(offset).unwrap_or(Vec2::X);
    inward * between((offset.length() - range) / greater(0.25 * range, me.radius), -1.0, 1.0)
        - inward.perp() * 0.7
}

/// Where the nearest pickup is that is worth fetching, of those whose positions `accept` takes.
pub(super) fn nearest_pickup(state: &State, me: &Mover, accept: impl Fn(Vec2) -> bool) -> Option<Vec2> {
    let mut prize = Nearest::within(state.length(GREEDY) * state.length(GREEDY));
    for (row, pickup) in
        state.pickups.rows.iter().enumerate().filter(|(_, pickup)| pickup.collector.is_null())
    {
        let squared = pickup.position.distance_squared(me.position);
        if prize.is_beaten_by(squared, me.id) && accept(pickup.position) {
            prize.offer(squared, me.id, row);
        }
    }
    prize.row.map(|row| state.pickups.rows[row].position)
}

fn shot_width(state: &State, me: &Mover) -> f32 {
    lesser(state.length(SHOT_RADIUS), 0.9 * me.radius)
}

/// Whom a usual gun of its would aim at, with bosses first.
pub(super) fn quarry<'a>(state: &'a State, lookup: &mut Lookup, me: &Mover) -> Option<&'a Mover> {
    let hunt = Hunt::patient(me.position, state.quarry(me), me.id, shot_width(state, me));
    lookup.target(state, &hunt, |_| true).map(|row| &state.actors.rows[row])
}

fn towards(me: &Mover, lead: &Lead) -> Aim {
    Aim::Route(if lead.kind == Kind::Route {
        lead.way
    } else {
        heading(lead.target - me.position).unwrap_or(Vec2::ZERO)
    })
}

/// Fight a boss, else fetch a pickup, else fight the nearest enemy, else enter a room that waits. Each is passed over
/// if it can't be reached.
pub(super) fn purpose(state: &State, lookup: &mut Lookup, guide: &mut Guide, row: usize) -> Aim {
    let (me, teams) = (&state.actors.rows[row], state.quarry(&state.actors.rows[row]));
    let quarry = quarry(state, lookup, me);
    let lead_to = |lookup: &mut Lookup, guide: &mut Guide, enemy: &Mover| {
        guide.lead(state, lookup, row, Goal::new(Goal::ACTOR, enemy.id.bits), Some(enemy.position))
    };
    let to_boss =
        quarry.filter(|enemy| enemy.is(ActorFlags::BOSS)).and_then(|boss| lead_to(lookup, guide, boss));
    // The field of the teams leads to the nearest by the way there, who may be one that can't be hurt.
    let is_immune = |lookup: &Lookup, lead: &Lead| {
        let mut found = false;
        lookup.near(state, lookup.roster.squads(teams), lead.target, 0.0, |row| {
            found |= state.actors.rows[row].is(ActorFlags::INVULNERABLE)
                && state.actors.rows[row].position.distance(lead.target) <= state.actors.rows[row].radius;
        });
        found
    };
    // A boss that is a long way off can wait for the enemies who are nearer.
    let to_enemy = match guide.lead(state, lookup, row, Goal::new(Goal::TEAMS, teams.into()), None) {
        Some(lead) if is_immune(lookup, &lead) => quarry.and_then(|enemy| lead_to(lookup, guide, enemy)),
        lead => lead,
    };
    let is_first =
        |boss: &Lead| boss.kind == Kind::Clear || is_exposed(state, lookup, (me, me.position), boss.target);
    let boss_first = to_boss.filter(is_first).and_then(|lead| fight(state, lookup, me, &lead));
    let aim = boss_first
        .or_else(|| fetch(state, lookup, guide, row))
        .or_else(|| fight(state, lookup, me, &to_enemy?))
        .or_else(|| explore(state, lookup, guide, row));
    aim.unwrap_or(Aim::Straight(Vec2::ZERO))
}

/// Whether a shot of a usual size would get from a point to an enemy.
pub(super) fn is_exposed(state: &State, lookup: &Lookup, (me, from): (&Mover, Vec2), enemy: Vec2) -> bool {
    let width = shot_width(state, me);
    let step = (enemy - from) - capped(enemy - from, 2.0 * width);
    lookup.first_solid(state, from, step, width, BlockFlags::SHOTS).is_none()
        && lookup.wall_between(state, from, enemy, BlockFlags::SHOTS).is_none()
}

fn fight(state: &State, lookup: &Lookup, me: &Mover, lead: &Lead) -> Option<Aim> {
    let is_near = lead.target.distance(me.position) <= 1.25 * range(state, me);
    let round = circle(state, me, lead.target);
    match lead.kind {
        _ if is_near && is_exposed(state, lookup, (me, me.position), lead.target) => {
            Some(Aim::Round(round, lead.target))
        }
        Kind::Unknown => Some(Aim::Straight(round)),
        Kind::CutOff => {
            is_exposed(state, lookup, (me, me.position), lead.target).then_some(Aim::Route(lead.way))
        }
        _ => Some(towards(me, lead)),
    }
}

fn fetch(state: &State, lookup: &mut Lookup, guide: &mut Guide, row: usize) -> Option<Aim> {
    let me = &state.actors.rows[row];
    let nearest = nearest_pickup(state, me, |_| true)?;
    let lead = guide.lead(state, lookup, row, Goal::new(Goal::PICKUPS, 0), Some(nearest));
    let is_open = |prize: Vec2| {
        lookup.first_solid(state, me.position, prize - me.position, 0.5 * me.radius, me.gait()).is_none()
    };
    let open = nearest_pickup(state, me, is_open).map(|prize| prize - me.position);
    let reach = open.map_or(state.length(GREEDY), |offset| offset.length() - 2.0 * guide.lattice.side);
    // A field sees from the middle of a cell, and so may call a way clear that clips a corner from here.
    let is_worth_it = |lead: &Lead| match lead.kind {
        Kind::Route => lead.left <= reach,
        kind => kind == Kind::Clear && open.is_none() && lead.target.distance(me.position) <= reach,
    };
    match lead.filter(is_worth_it) {
        Some(lead) => Some(towards(me, &lead)),
        None => open.and_then(heading).map(Aim::Route),
    }
}

fn explore(state: &State, lookup: &mut Lookup, guide: &mut Guide, row: usize) -> Option<Aim> {
    let me = &state.actors.rows[row];
    let ground = Ground::new(state, lookup, me.radius, state.manner(me.flags, me.team));
    let waiting = state.zone_runs.iter().filter(|run| run.outcome == OutcomeKind::WAITING);
    let room = waiting.flat_map(|run| zones::named(state, lookup, run.zone, TerrainKind::ZONE)).find_map(
        |part| {
            let mut atlas = lookup.atlas(state);
            let spot = atlas.nearest_free(&ground, part.shape.center, me.radius)?;
            atlas.can_reach(&ground, [me.position, spot], me.radius).then_some(spot)
        },
    )?;
    let goal = Goal::new(Goal::CELL, bytemuck::cast(guide.lattice.cell(room)));
    guide.lead(state, lookup, row, goal, Some(room)).map(|lead| towards(me, &lead))
}
