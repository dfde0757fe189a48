//! Zones: who is in them, and whom their coming wakes.

use glam::Vec2;

use crate::base::{DefId, DefKind};
use crate::model::defs::{ActorFlags, PlaceFlags, TerrainKind};
use crate::model::programs::Hooks;
use crate::model::rows::{Bounds, Event, EventKind};
use crate::model::shapes::Shape;
use crate::rules::lookup::Lookup;
use crate::rules::lookup::index::ZONE;
use crate::rules::lookup::roster::SLEEPING;
use crate::state::{State, TerrainState, Visit, Vitals, ceilings};

/// The terrain of one kind that goes by a place, in the order of its rows.
pub(crate) fn named<'a>(
    state: &'a State,
    lookup: &'a Lookup,
    place: DefId,
    kind: TerrainKind,
) -> impl Iterator<Item = &'a TerrainState> + Clone {
    let rows = lookup.terrain.mentions(place).map(|row| &state.terrain.rows[row]);
    rows.filter(move |terrain| terrain.kind == kind && terrain.place == place)
}

/// A point on the edge is inside, so that none falls between two parts of a zone.
fn holds(part: &TerrainState, point: Vec2) -> bool {
    part.shape.distance(point).0 <= 0.0
}

pub(crate) fn contains(state: &State, lookup: &Lookup, zone: DefId, point: Vec2) -> bool {
    lookup.terrain.outlines.any(&Bounds::swept(point, Vec2::ZERO, 0.0), ZONE, |node| {
        let part = &state.terrain.rows[node.row as usize];
        part.place == zone && holds(part, point)
    })
}

/// Notes a search of some squads for each part of a zone.
fn expect_searches(state: &State, lookup: &mut Lookup, zone: DefId, squads: u64) {
    for _ in 0..named(state, lookup, zone, TerrainKind::ZONE).count() {
        lookup.expect_search(state, squads);
    }
}

/// Working memory. Nothing in it lasts from one tick to the next.
#[derive(Debug, Default)]
pub(crate) struct Watch {
    visits: Vec<Visit>,
    rows: Vec<u32>,
}

impl Watch {
    pub(crate) fn tick(&mut self, state: &mut State, lookup: &mut Lookup) {
        self.rows.clear();
        if lookup.terrain.outlines.may_have(ZONE) || !state.visits.is_empty() {
            state.shed.touches += self.find_visits(state, lookup);
            self.report(state, lookup);
        }
        let movers = &state.actors.rows;
        for player in lookup.roster.living_players(movers).filter(|_| lookup.alarms.len() > 0) {
            lookup.alarms.near_circle(movers[player].position, 0.0, 1.0, |place| {
                let row = lookup.alarms.row_at(place);
                let distance =
                    state.catalog.tables.actors[state.actors.vitals[row].archetype].def.wake_distance;
                if movers[row].position.distance(movers[player].position) <= distance {
                    rouse(&mut self.rows, row, movers.len());
                }
            });
        }
        self.rows.sort_unstable();
        self.rows.iter().for_each(|row| state.wake(*row as usize));
    }

    /// Gives how many searches it left out, which it does from the first that would pass the ceiling.
    fn find_visits(&mut self, state: &State, lookup: &mut Lookup) -> usize {
        let (actors, visits, mut shed) = (&state.actors, &mut self.visits, 0);
        visits.clear();
        let visit = |part: &TerrainState, row: usize| {
            let (mover, Vitals { user, archetype, .. }) = (&actors.rows[row], actors.vitals[row]);
            (mover.is_alive() && holds(part, mover.position)).then_some(Visit {
                actor: mover.id,
                user,
                zone: part.place,
                archetype,
            })
        };
        let mut search = |find: &dyn Fn(&mut Vec<Visit>)| {
            let before = visits.len();
            if shed == 0 {
                find(visits);
            }
            shed += usize::from(shed > 0 || !ceilings::fits(visits, before));
        };
        for row in lookup.roster.players.iter().map(|row| *row as usize) {
            search(&|visits| {
                let point = Bounds::swept(actors.rows[row].position, Vec2::ZERO, 0.0);
                lookup.terrain.outlines.any(&point, ZONE, |node| {
                    visits.extend(visit(&state.terrain.rows[node.row as usize], row));
                    false
                });
            });
        }
        for place in state.catalog.ids(DefKind::PLACE) {
            let squads = lookup.roster.squads(state.catalog.tables.places[place].teams);
            if squads != 0 {
                expect_searches(state, lookup, place, squads);
                for part in named(state, lookup, place, TerrainKind::ZONE) {
                    let Shape { center, reach, .. } = part.shape;
                    search(&|visits| {
                        lookup.near(state, squads, center, reach, |row| visits.extend(visit(part, row)))
                    });
                }
            }
        }
        self.visits.sort_unstable_by_key(Visit::key);
        self.visits.dedup_by_key(|visit| visit.key());
        shed
    }

    /// Tells of all who have left, then of all who have come, and lists whom that wakes.
    fn report(&mut self, state: &mut State, lookup: &mut Lookup) {
        let before = std::mem::take(&mut state.visits);
        for visit in missing(&before, &self.visits) {
            tell(state, visit, EventKind::ZONE_LEFT);
            raise(state, lookup, visit, Hooks::LEAVE);
        }
        for visit in missing(&self.visits, &before) {
            tell(state, visit, EventKind::ZONE_ENTERED);
            raise(state, lookup, visit, Hooks::ENTER);
            let is_player = state
                .actors
                .find(visit.actor)
                .is_some_and(|row| state.actors.rows[row].is(ActorFlags::PLAYER));
            if is_player && !state.catalog.tables.places[visit.zone].flags.contains(PlaceFlags::QUIET) {
                expect_searches(state, lookup, visit.zone, lookup.roster.present & SLEEPING);
                for part in named(state, lookup, visit.zone, TerrainKind::ZONE) {
                    lookup.near(
                        state,
                        lookup.roster.present & SLEEPING,
                        part.shape.center,
                        part.shape.reach,
                        |row| {
                            if holds(part, state.actors.rows[row].position) {
                                rouse(&mut self.rows, row, state.actors.len());
                            }
                        },
                    );
                }
            }
        }
        state.visits = std::mem::replace(&mut self.visits, before);
    }
}

/// Those of some visits that others lack. Both are sorted.
fn missing<'a>(visits: &'a [Visit], others: &[Visit]) -> impl Iterator<Item = &'a Visit> {
    let mut others = others.iter().map(Visit::key).peekable();
    visits.iter().filter(move |visit| {
        while others.next_if(|other| *other < visit.key()).is_some() {}
        others.peek() != Some(&visit.key())
    })
}

/// Lists a sleeper to wake. Many players may list the same, so repeats go before they can outnumber the `actors`.
fn rouse(rows: &mut Vec<u32>, row: usize, actors: usize) {
    if rows.len() > 2 * actors {
        rows.sort_unstable();
        rows.dedup();
    }
    rows.push(row as u32);
}

fn tell(state: &mut State, visit: &Visit, kind: EventKind) {
    let Visit { actor: target, user: target_user, zone: weapon, archetype: target_def } = *visit;
    let event = Event { target, target_user, target_def, weapon, ..Event::new(kind) };
    state.emit(state.actors.find(target).map_or(event, |row| state.actors.about(row, event)));
}

/// Sets off the triggers of a zone whose encounter has been won.
pub(crate) fn announce_win(state: &mut State, lookup: &Lookup, zone: DefId) {
    let first =
        named(state, lookup, zone, TerrainKind::ZONE).next().and_then(|part| state.thing(part.id.bits));
    first.inspect(|part| state.raise(Hooks::WON, &state.context(*part), 0, &Event::default()));
}

/// Sets off the triggers of a zone, as those of its first part, and the visitor's own.
fn raise(state: &mut State, lookup: &Lookup, visit: &Visit, hook: Hooks) {
    let event = Event { weapon: visit.zone, ..Event::default() };
    if state.catalog.programs.may_have(hook) {
        let Some(zone) = named(state, lookup, visit.zone, TerrainKind::ZONE).next().map(|part| part.id.bits)
        else {
            return;
        };
        state.thing(zone).inspect(|zone| state.raise(hook, &state.context(*zone), visit.actor.bits, &event));
        state.actors.living(visit.actor).inspect(|row| state.raise_on_actor(hook, *row, zone, &event));
    }
}

/// Has everyone leave every zone.
pub(crate) fn vacate(state: &mut State) {
    std::mem::take(&mut state.visits).iter().for_each(|visit| tell(state, visit, EventKind::ZONE_LEFT));
}
