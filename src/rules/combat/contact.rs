//! Damage by touch: from other actors, and from hazard zones and tiles.

use glam::Vec2;

use super::damage::{self, STEADY};
use crate::base::math::vector::{heading, set_bits};
use crate::base::{DefId, ceiling};
use crate::model::defs::{ActorDef, ActorFlags};
use crate::model::rows::{CauseKind, DamageFlags, Event, EventKind, HazardHit};
use crate::rules::level::{hazards, tiles};
use crate::rules::lookup::Lookup;
use crate::rules::lookup::roster::{SLEEPING, each_squad};
use crate::state::State;
use crate::state::chunk::HURTS;

/// The solvers leave actors just apart, so a gap this small, at a length scale of 1, is a touch.
const TOUCH: f32 = 1.0;

/// `bites` is working memory: the rows of attackers and their victims.
pub(crate) fn actors(state: &mut State, lookup: &mut Lookup, bites: &mut Vec<[u32; 2]>) {
    bites.clear();
    for attackers in set_bits(lookup.roster.biting) {
        for victims in each_squad(lookup.roster.squads(state.hurts(attackers as u32))) {
            find(state, lookup, [attackers, victims], bites);
        }
    }
    bites.sort_unstable();
    // An attacker that is ready hits all that it touches, and only then rests.
    for touches in bites.chunk_by(|a, b| a[0] == b[0]) {
        let attacker = touches[0][0] as usize;
        if state.status(attacker).is_none_or(|status| state.now() >= status.harmless_until) {
            touches.iter().for_each(|[_, victim]| bite(state, attacker, *victim as usize));
        }
    }
}

/// Adds the touches between two squads, searching from the smaller.
fn find(state: &State, lookup: &mut Lookup, squads: [usize; 2], bites: &mut Vec<[u32; 2]>) {
    let (movers, touch) = (&state.actors.rows, state.length(TOUCH));
    let from = usize::from(lookup.roster.members[squads[1]].len() < lookup.roster.members[squads[0]].len());
    let others = 1 << squads[1 - from];
    for index in 0..lookup.roster.members[squads[from]].len() {
        let row = lookup.roster.members[squads[from]][index];
        let mover = &movers[row as usize];
        if (from == 0 && mover.bites == 0) || (from == 1 && !mover.is_exposed()) {
            continue;
        }
        lookup.expect_search(state, others);
        lookup.near(state, others, mover.position, mover.radius + touch, |found| {
            let (other, pair) =
                (&movers[found], if from == 0 { [row, found as u32] } else { [found as u32, row] });
            let reach = mover.radius + other.radius + touch;
            if other.id != mover.id
                && movers[pair[0] as usize].bites != 0
                && mover.position.distance_squared(other.position) < reach * reach
            {
                ceiling::push(bites, pair, "touches");
            }
        });
    }
}

fn bite(state: &mut State, attacker: usize, victim: usize) {
    let (actors, now) = (&state.actors, state.now());
    let (mover, vitals) = (&actors.rows[attacker], &actors.vitals[attacker]);
    let ActorDef { contact_cooldown, contact_effect, .. } = state.catalog.tables.actors[vitals.archetype].def;
    let rests_until = now + state.ticks(contact_cooldown);
    if mover.is(ActorFlags::DEAD | ActorFlags::STUNNED) {
        return;
    }
    let direction =
        heading(actors.rows[victim].position - mover.position).unwrap_or(actors.facings[attacker]);
    let (amount, position) = (vitals.contact_damage.into(), mover.position + direction * mover.radius);
    let blow = Event {
        cause: CauseKind::CONTACT,
        amount,
        position,
        direction,
        ..actors.blame(attacker).event(EventKind::HIT)
    };
    if damage::strike(state, victim, &blow, DamageFlags::empty(), contact_effect) && rests_until > now + 1 {
        state.status_mut(attacker).harmless_until = rests_until;
    }
}

/// Ticks the hazard zones against players, and the teams that have opted in. `rows` is working memory.
pub(crate) fn zones(state: &mut State, lookup: &mut Lookup, rows: &mut Vec<u32>) {
    let (dt, teams) = (state.seconds(1), state.catalog.rules().hazard_teams);
    let (squads, zones) = (lookup.roster.squads(teams), std::mem::take(&mut lookup.terrain.hazards));
    hazards::pulse(state, &zones, dt);
    for zone in &zones {
        let zone = state.terrain.rows[*zone as usize];
        rows.clone_from(&lookup.roster.players);
        lookup.expect_search(state, squads);
        lookup.near(state, squads, zone.shape.center, zone.shape.reach, |row| rows.push(row as u32));
        rows.sort_unstable();
        rows.dedup();
        for row in rows.iter().map(|row| *row as usize) {
            let (position, radius) = (state.actors.rows[row].position, state.actors.rows[row].radius);
            let Some(HazardHit { zone: id, user, amount }) = hazards::hit(&zone, position, radius, dt) else {
                continue;
            };
            let direction = heading(position - zone.shape.center).unwrap_or(Vec2::X);
            let blow = Event {
                object: id.bits,
                weapon_user: user,
                amount,
                position,
                direction,
                ..Event::new(EventKind::HIT)
            };
            damage::strike(state, row, &Event { cause: CauseKind::HAZARD, ..blow }, STEADY, DefId::default());
        }
    }
    lookup.terrain.hazards = zones;
}

/// Hurts those who walk on harmful tiles, of all whom hazard zones hurt. `rows` is working memory.
pub(crate) fn floor(state: &mut State, lookup: &Lookup, rows: &mut Vec<u32>) {
    if !state.tiles.may_have(HURTS) {
        return;
    }
    rows.clear();
    let squads = each_squad(lookup.roster.squads(state.catalog.rules().hazard_teams) & !SLEEPING);
    for members in squads.map(|squad| &lookup.roster.members[squad]).chain([&lookup.roster.players]) {
        tiles::underfoot(state, lookup, members, HURTS, &mut |row| rows.push(row as u32));
    }
    rows.sort_unstable();
    rows.dedup();
    for row in rows.iter().map(|row| *row as usize) {
        let position = state.actors.rows[row].position;
        let weapon = state.tiles.kind(lookup.frame.cell(position));
        let amount = f64::from(state.catalog.tables.tiles[weapon].dps) * state.seconds(1);
        let blow = Event { cause: CauseKind::HAZARD, weapon, amount, position, ..Event::new(EventKind::HIT) };
        damage::strike(state, row, &blow, STEADY, DefId::default());
    }
}
