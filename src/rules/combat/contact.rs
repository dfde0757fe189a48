//! Damage by touch: from other actors, and from hazard zones and tiles.

use glam::Vec2;

use super::damage::{self, STEADY};
use crate::base::math::vector::{each, heading, set_bits};
use crate::base::{ActorId, DefId};
use crate::model::defs::{ActorDef, ActorFlags};
use crate::model::programs::Hooks;
use crate::model::rows::{CauseKind, DamageFlags, Event, EventKind, HazardHit};
use crate::model::shapes::sweep_circle;
use crate::rules::level::{hazards, tiles};
use crate::rules::lookup::Lookup;
use crate::rules::lookup::roster::{SLEEPING, each_squad};
use crate::state::chunk::HURTS;
use crate::state::{State, ceilings};

/// The solvers leave actors just apart, so a gap this small, at a length scale of 1, is a touch.
const TOUCH: f32 = 1.0;

/// With no more than this many on one side, a look at each of the other is quicker than sorting those into a grid.
const FEW: usize = 12;

/// Working memory. Nothing in it lasts from one tick to the next.
#[derive(Debug, Default)]
pub(crate) struct Touches {
    /// The rows of attackers and their victims.
    bites: Vec<[u32; 2]>,
    close: Vec<u32>,
    /// Those that touched between the crowd's steps. An id outlasts the removals that come before any bite.
    noted: Vec<[ActorId; 2]>,
}

impl Touches {
    /// Notes who touch between two of the crowd's steps, since they may have parted by the end of the tick.
    pub(crate) fn note(&mut self, state: &mut State, lookup: &mut Lookup) {
        lookup.strides.teams = 0;
        state.shed.touches += find_all(state, lookup, &mut self.bites, &mut self.close);
        let before = self.noted.len();
        self.noted.extend(self.bites.iter().map(|rows| rows.map(|row| state.actors.rows[row as usize].id)));
        state.shed.touches += usize::from(!ceilings::fits(&mut self.noted, before));
    }

    pub(crate) fn bite(&mut self, state: &mut State, lookup: &mut Lookup) {
        let Self { bites, close, noted } = self;
        state.shed.touches += find_all(state, lookup, bites, close);
        let row = |id: ActorId| state.actors.find(id).map(|row| row as u32);
        bites.extend(noted.drain(..).filter_map(|[attacker, victim]| Some([row(attacker)?, row(victim)?])));
        // An attacker that is ready hits all that it touches, and only then rests.
        bites.retain(|[attacker, _]| is_ready(state, *attacker as usize));
        bites.sort_unstable();
        bites.dedup();
        bites.iter().for_each(|[attacker, victim]| bite(state, *attacker as usize, *victim as usize));
    }
}

/// Lists who touch now, and says how many searches were shed.
#[inline(never)]
fn find_all(state: &State, lookup: &mut Lookup, bites: &mut Vec<[u32; 2]>, close: &mut Vec<u32>) -> usize {
    bites.clear();
    let (biting, mut shed) = (lookup.roster.biting, 0);
    let bites_at = |attackers: usize, victims: usize| {
        attackers < 32
            && biting >> attackers & 1 != 0
            && state.hurts(attackers as u32) >> (victims % 32) & 1 != 0
    };
    let ready = count_ready(state, lookup);
    for attackers in set_bits(biting) {
        for victims in each_squad(lookup.roster.squads(state.hurts(attackers as u32))) {
            let [ours, theirs] = [attackers, victims].map(|squad| lookup.roster.members[squad].len());
            // Two squads that bite each other need only one search, unless few of either are ready.
            let is_mutual = victims != attackers
                && bites_at(victims, attackers)
                && ours.min(theirs) < ready[attackers] + ready[victims];
            let from = usize::from(theirs < if is_mutual { ours } else { ready[attackers] });
            if !is_mutual || attackers < victims {
                find(state, lookup, ([attackers, victims], from, is_mutual), (bites, close), &mut shed);
            }
        }
    }
    shed
}

fn is_ready(state: &State, row: usize) -> bool {
    state.status(row).is_none_or(|status| state.now() >= status.harmless_until)
}

/// For each team, about how many of those who are awake are not resting from a bite.
fn count_ready(state: &State, lookup: &Lookup) -> [usize; 32] {
    let mut ready: [usize; 32] = std::array::from_fn(|team| lookup.roster.members[team].len());
    // With a few on one side of each fight, the search starts from those whatever this says.
    if ready.iter().filter(|count| **count > FEW).count() > 1 {
        let resting = state.statuses.iter().filter(|status| state.now() < status.harmless_until);
        for row in resting.filter_map(|status| state.actors.find(status.actor)) {
            let count = &mut ready[usize::from(state.actors.rows[row].team) % 32];
            *count = count.saturating_sub(1);
        }
    }
    ready
}

/// Adds the touches of one squad on another, and the other way too if they are mutual. It searches from each of the
/// squad at the index `from`. From the first search that would pass the ceiling, they are counted as `shed`.
fn find(
    state: &State,
    lookup: &mut Lookup,
    (squads, from, is_mutual): ([usize; 2], usize, bool),
    (bites, close): (&mut Vec<[u32; 2]>, &mut Vec<u32>),
    shed: &mut usize,
) {
    let (movers, touch) = (&state.actors.rows, state.length(TOUCH));
    let (ours, theirs, their_team) = (squads[from], squads[1 - from], squads[1 - from] % 32);
    let [we_stride, they_stride] = [ours % 32, their_team].map(|team| lookup.strides.teams >> team & 1 != 0);
    let is_scanned = lookup.roster.members[ours].len() <= FEW && theirs < 32 && lookup.grid(theirs).is_none();
    if !is_scanned {
        lookup.index_squads(state, 1 << theirs);
    }
    let (lookup, members) = (&*lookup, &lookup.roster.members[ours]);
    let stride = |row: u32| if we_stride { lookup.strides.of(state, row as usize) } else { Vec2::ZERO };
    let reach = |row: u32, own: Vec2| {
        let mover = &movers[row as usize];
        (mover.position - 0.5 * own, mover.radius + touch + 0.5 * own.length())
    };
    for (index, &row) in members.iter().enumerate() {
        if is_scanned && index % 4 == 0 {
            let circles = each([0, 1, 2, 3], |lane| members.get(index + lane).map_or(row, |row| *row));
            lookup.scan(state, theirs, circles.map(|row| reach(row, stride(row))), close);
        }
        let mover = &movers[row as usize];
        let (attacks, is_open) = (
            (from == 0 || is_mutual) && mover.bites != 0 && is_ready(state, row as usize),
            (from == 1 || is_mutual) && mover.is_exposed(),
        );
        if !attacks && !is_open {
            continue;
        }
        if *shed > 0 {
            *shed += 1;
            continue;
        }
        let own = stride(row);
        let ((middle, radius), before) = (reach(row, own), bites.len());
        let mut meet = |found: usize| {
            let other = &movers[found];
            let (apart, reach) = (mover.position - other.position, mover.radius + other.radius + touch);
            // Two that began the tick in touch, and have parted, had their hit in the last one.
            let passed = || {
                let step = own - if they_stride { lookup.strides.of(state, found) } else { Vec2::ZERO };
                sweep_circle(apart - step, step, reach).is_some_and(|time| time > 0.0)
            };
            if other.id != mover.id && (apart.length_squared() < reach * reach || passed()) {
                bites.extend(attacks.then_some([row, found as u32]));
                bites.extend((is_open && other.bites != 0).then_some([found as u32, row]));
            }
        };
        match is_scanned {
            true => close.iter().for_each(|found| meet(*found as usize)),
            false => lookup.near(state, 1 << theirs, middle, radius, &mut meet),
        }
        if they_stride && theirs < 32 {
            lookup.strides.grid.near_circle(middle, radius, 1.0, |place| {
                let found = lookup.strides.grid.row_at(place);
                if usize::from(movers[found].team) == their_team {
                    meet(found);
                }
            });
        }
        *shed += usize::from(!ceilings::fits(bites, before));
    }
}

fn bite(state: &mut State, attacker: usize, victim: usize) {
    let (actors, now) = (&state.actors, state.now());
    let (mover, vitals) = (&actors.rows[attacker], &actors.vitals[attacker]);
    let ActorDef { contact_cooldown, contact_effect, .. } = state.catalog.tables.actors[vitals.archetype].def;
    let rests_until = state.rest(contact_cooldown);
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
    state.actions.power = state.build(attacker).map_or(0, |build| build.power);
    let lands = damage::strike(state, victim, &blow, DamageFlags::empty(), contact_effect).is_some();
    state.actions.power = 0;
    if lands && rests_until > now + 1 {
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

/// Sets off the triggers of the tiles that actors walk on.
pub(crate) fn tread(state: &mut State, lookup: &Lookup) {
    if !state.catalog.programs.may_have(Hooks::TOUCH) {
        return;
    }
    for row in lookup.roster.awake.iter().flat_map(|rows| rows.start as usize..rows.end as usize) {
        let mover = &state.actors.rows[row];
        let (id, cell) = (mover.id, lookup.frame.cell(mover.position));
        if !mover.is(ActorFlags::DEAD | ActorFlags::FLYER)
            && state.has_hook(state.tiles.kind(cell), Hooks::TOUCH)
        {
            tiles::raise(
                state,
                Hooks::TOUCH,
                &tiles::read(state, &lookup.frame, cell),
                id,
                &Event::default(),
            );
        }
    }
}
