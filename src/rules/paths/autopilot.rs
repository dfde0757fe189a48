//! A simple player, so that a fight can be played with no host: a sum of pulls and pushes.

use glam::Vec2;

use super::gait::{Pace, along};
use super::guide::Guide;
use super::quests::{self, Aim, circle, nearest_pickup};
use super::threading::{thread, threads};
use super::ways::{Wanted, easing};
use crate::base::math::vector::{between, capped, heading, lesser, set_bits};
use crate::model::defs::{ActorFlags, AreaFlags, AreaKind, BlockFlags};
use crate::rules::lookup::Lookup;
use crate::state::{Mover, State};

/// How far it notices danger, at a length scale of 1.
const WARY: f32 = 160.0;

pub(super) fn wanted(state: &State, lookup: &mut Lookup, guide: &mut Guide, row: usize) -> Wanted {
    let (me, has_paths) = (&state.actors.rows[row], guide.leads(state, row));
    let is_nimble = threads(state, row);
    let danger = threats(state, lookup, me, has_paths, !is_nimble);
    let share = |wish: Vec2| Wanted::share(me, if is_nimble { thread(state, me, wish) } else { wish });
    // Sidestepping keeps it from being backed into a corner.
    let dodge = danger + danger.perp() * 0.5;
    let aim = if has_paths {
        quests::purpose(state, lookup, guide, row)
    } else {
        Aim::Straight(purpose(state, lookup, me))
    };
    match aim {
        Aim::Straight(pull) => {
            guide.set_adrift(row);
            share(capped(pull + dodge + surroundings(state, lookup, me), 1.0))
        }
        Aim::Round(pull, enemy) => {
            let pull = capped(pull + dodge + surroundings(state, lookup, me), 1.0);
            // It looks as far as its inertia would carry it, and stands rather than lose its line of fire.
            let there = me.position + pull * (me.radius + 0.25 * easing(state, me));
            let keeps_sight = quests::is_exposed(state, lookup, (me, there), enemy);
            share(if keeps_sight { pull } else { capped(dodge, 1.0) })
        }
        Aim::Route(way) if is_nimble && thread(state, me, way) != way => share(way),
        // Its route keeps it clear of terrain, whose pushes would shut it out of each doorway.
        Aim::Route(way) => along(
            state,
            guide.lattice.side,
            row,
            heading(way + dodge).unwrap_or(way),
            Pace::Steady(lesser((way + dodge).length(), 1.0)),
        ),
    }
}

/// A push from something whose edge is `gap` away along `-away`, which fades to nothing at `reach`.
fn shy(away: Vec2, gap: f32, reach: f32) -> Vec2 {
    let nearness = between(1.0 - gap / reach, 0.0, 1.0);
    heading(away).unwrap_or(Vec2::X) * (nearness * nearness)
}

fn threats(state: &State, lookup: &Lookup, me: &Mover, minds_walls: bool, minds_shots: bool) -> Vec2 {
    let (reach, hurts_me) = (state.length(WARY), |team: u32| state.hurts(team) >> me.team & 1 != 0);
    let mut push = Vec2::ZERO;
    // Members are in row order, which a grid would not give, and sums depend on their order.
    for team in set_bits(lookup.roster.biting).filter(|team| hurts_me(*team as u32)) {
        for other in lookup.roster.members[team].iter().map(|row| &state.actors.rows[*row as usize]) {
            let (away, touch) = (me.position - other.position, me.radius + other.radius);
            if away.length_squared() < (reach + touch) * (reach + touch)
                && other.is_alive()
                && other.id != me.id
                && !(minds_walls
                    && lookup.first_solid(state, other.position, away, 0.0, other.gait()).is_some())
            {
                push += shy(away, away.length() - touch, reach);
            }
        }
    }
    for shot in state.projectiles.rows.iter().filter(|shot| minds_shots && hurts_me(shot.team.into())) {
        let away = me.position - shot.position;
        if (0.0..reach).contains(&away.dot(shot.direction)) {
            let aside = shot.direction.perp() * shot.direction.perp_dot(away);
            push += shy(aside, aside.length() - me.radius - shot.radius, 0.2 * reach);
        }
    }
    let areas = state.areas.rows.iter().enumerate();
    for (row, area) in areas.filter(|(_, area)| hurts_me(area.team) && area.blame.source != me.id) {
        let (def, away) = (state.area_def(row), me.position - area.position);
        // A beam is left sideways. Any other shape is taken for its whole disc.
        let (away, extent) = match def.shape {
            _ if def.flags.contains(AreaFlags::HEALS) => continue,
            AreaKind::BEAM => {
                (away - area.direction * between(away.dot(area.direction), 0.0, area.radius), 0.5 * def.width)
            }
            _ => (away, area.radius),
        };
        let out = heading(away).unwrap_or(area.direction.perp());
        push += shy(out, away.length() - extent - me.radius, 0.25 * reach);
    }
    capped(push * 2.0, 2.5)
}

fn surroundings(state: &State, lookup: &Lookup, me: &Mover) -> Vec2 {
    let (reach, mut push) = (state.length(WARY), Vec2::ZERO);
    for zone in lookup.terrain.hazards.iter().map(|row| &state.terrain.rows[*row as usize].shape) {
        let away = me.position - zone.center;
        push += shy(away, away.length() - zone.reach - me.radius, 0.25 * reach) * 1.5;
    }
    if let Some((depth, out, _)) =
        lookup.deepest_solid(state, me.position, me.radius + 0.25 * reach, me.gait() | BlockFlags::WALKERS)
    {
        push += shy(out + out.perp(), 0.25 * reach - depth, 0.25 * reach) * 2.0;
    }
    if let Some(room) = state.room() {
        let inward = room.clamp(me.position, me.radius + reach) - me.position;
        push += inward * (3.0 / reach);
    }
    push
}

/// Circle a boss, else fetch a pickup, else close in on the nearest enemy.
fn purpose(state: &State, lookup: &mut Lookup, me: &Mover) -> Vec2 {
    let enemy = quests::quarry(state, lookup, me);
    match (enemy.filter(|enemy| enemy.is(ActorFlags::BOSS)), nearest_pickup(state, me, |_| true)) {
        (None, Some(prize)) => heading(prize - me.position).unwrap_or(Vec2::ZERO),
        _ => enemy.map_or(Vec2::ZERO, |enemy| circle(state, me, enemy.position)),
    }
}
