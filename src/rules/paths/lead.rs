//! The way to a goal for one actor: from a field if there is one, else from a trip of its own.

use glam::{IVec2, Vec2};

use super::flood::Flood;
use super::flow::{Flow, Marks};
use super::gait::course;
use super::guide::{Ask, Guide};
use super::sample::{Walker, sample};
use crate::base::math::vector::{capped, heading};
use crate::base::{ActorId, PickupId};
use crate::rules::lookup::Lookup;
use crate::rules::lookup::charts::ground::Ground;
use crate::state::patch::{STEPS, STRAIGHT};
use crate::state::paths::{Errand, Goal, Planned, Trip};
use crate::state::{Mover, State};

/// Within this cost of a target, the way to where that is now is tested, since a field is coarse and lags.
pub(super) const CLOSE: u32 = 5 * STRAIGHT / 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// The straight way is clear.
    Clear,
    Route,
    /// There is no route, and the way leads to the nearest point that it can reach.
    CutOff,
    /// It is out of reach, or has no field or trip yet.
    Unknown,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Lead {
    pub(super) kind: Kind,
    /// Where the target is now.
    pub(super) target: Vec2,
    /// For a route, and when cut off: a unit vector or zero, and about how far there is to go.
    pub(super) way: Vec2,
    pub(super) left: f32,
}

impl Lead {
    fn to(target: Vec2, kind: Kind) -> Self {
        Self { kind, target, way: Vec2::ZERO, left: 0.0 }
    }

    fn along(self, step: Vec2, left: f32) -> Self {
        Self { way: heading(step).unwrap_or(Vec2::ZERO), left, ..self }
    }
}

/// The position of a goal's target that is nearest in a straight line.
fn nearest_target(state: &State, lookup: &mut Lookup, mover: &Mover, goal: Goal) -> Option<Vec2> {
    let teams = Some(goal.bits as u32).filter(|_| goal.kind == Goal::TEAMS)?;
    let row = lookup
        .nearest(state, teams, mover.position, f32::MAX, |other| state.actors.rows[other].id != mover.id)?;
    Some(state.actors.rows[row].position)
}

/// Where the source with an id is now, if it is still there.
#[inline(always)]
fn position_of(state: &State, goal: Goal, id: u64) -> Option<Vec2> {
    match goal.kind {
        Goal::PICKUPS => {
            state.pickups.find(PickupId { bits: id }).map(|row| state.pickups.rows[row].position)
        }
        _ => state.actors.living(ActorId { bits: id }).map(|row| state.actors.rows[row].position),
    }
}

#[inline(always)]
fn walker(state: &State, row: usize) -> Walker {
    let mover = &state.actors.rows[row];
    Walker { point: mover.position, radius: mover.radius, facing: course(mover, state.actors.facings[row]) }
}

impl Guide {
    #[inline(always)]
    pub(super) fn errand(&self, state: &State, mover: &Mover, goal: Goal) -> Errand {
        Errand { goal, class: self.lattice.class(mover.radius, state.manner(mover.flags, mover.team)) }
    }

    /// The field of an errand, which then counts an actor at a point among its followers.
    #[inline(always)]
    pub(super) fn join(&mut self, state: &State, errand: &Errand, point: Vec2) -> Option<usize> {
        let field = state.paths.fields.iter().position(|field| field.errand == *errand)?;
        let cell = self.lattice.cell(point);
        self.followings[field].add(cell);
        self.floods.want(field, cell);
        Some(field)
    }

    /// `known` is the target's position, for a goal that has just one. With no target there is no lead.
    #[inline(always)]
    pub(super) fn lead(
        &mut self,
        state: &State,
        lookup: &mut Lookup,
        row: usize,
        goal: Goal,
        known: Option<Vec2>,
    ) -> Option<Lead> {
        let mover = &state.actors.rows[row];
        let errand = self.errand(state, mover, goal);
        let is_alone = goal.takes_in(mover.team);
        let field = (!is_alone).then(|| self.join(state, &errand, mover.position)).flatten();
        let home = self.lattice.cell(mover.position);
        let Some(field) = field.filter(|field| state.paths.fields[*field].plans[0].window.holds(home)) else {
            let target = known.or_else(|| nearest_target(state, lookup, mover, goal))?;
            // A field can't cover all of targets that are far apart.
            let is_in_reach = (self.lattice.cell(target) - home).abs().max_element() <= self.lattice.reach;
            if field.is_none() || is_in_reach {
                self.asks.push(Ask {
                    errand,
                    row: row as u32,
                    target,
                    is_alone: is_alone || field.is_some(),
                });
            }
            let trip = state.paths.trip(mover.id).filter(|trip| trip.is_spoilt == 0);
            return Some(
                trip.map_or(Lead::to(target, Kind::Unknown), |trip| {
                    follow_trip(trip, mover.position, target)
                }),
            );
        };
        let (plan, flood) = (state.paths.planned(field, 0), self.floods.current(field));
        let found = sample(
            &Ground { state, lookup, lattice: self.lattice, class: errand.class },
            flood,
            &plan,
            walker(state, row),
        );
        let owner = || position_of(state, goal, plan.sources.get(usize::from(found?.0.owner))?.id);
        let chosen = known.filter(|_| goal.kind != Goal::PICKUPS).or_else(owner);
        // Among many targets, the nearest changes faster than a field does.
        let is_melee =
            found.is_some_and(|(flow, ..)| flow.cost <= CLOSE) && known.is_none() && plan.sources.len() > 1;
        let nearest =
            (is_melee || chosen.is_none()).then(|| nearest_target(state, lookup, mover, goal)).flatten();
        let target = chosen.or(nearest)?;
        let Some((flow, cell, step)) = found else { return Some(Lead::to(target, Kind::Unknown)) };
        let ground = Ground { state, lookup, lattice: self.lattice, class: errand.class };
        // It need only get near enough to touch a target, which may be where it does not fit.
        let is_clear = |target: &Vec2| {
            let touch = *target - capped(*target - mover.position, mover.radius);
            ground.is_clear(mover.position, touch, 0.9 * mover.radius) && ground.is_clear(touch, *target, 0.0)
        };
        let left = flow.time * self.lattice.side;
        if flow.is(Marks::CUT_OFF) {
            let lead = Lead::to(target, Kind::CutOff);
            let end = end_beside(flood, &plan, cell, flow).map(|end| self.lattice.spot(end, plan.node(end)));
            let rest = end.map(|spot| ground.approach(spot, target, mover.radius)).filter(is_clear);
            let onward = || lead.along(step, left + self.lattice.side);
            return Some(rest.map_or_else(onward, |rest| {
                lead.along(rest - mover.position, rest.distance(mover.position))
            }));
        }
        let straight = match nearest.filter(|_| flow.cost <= CLOSE).filter(is_clear) {
            None if flow.is_in_sight() && chosen.is_some() => chosen,
            None if flow.cost <= CLOSE && chosen.is_some() => chosen.filter(is_clear),
            found => found,
        };
        Some(match straight {
            Some(target) => Lead::to(target, Kind::Clear),
            // The target is in a tight place, or has moved on and the next field is not ready.
            None if flow.is(Marks::END)
                && (!flow.is(Marks::CUT) || ground.is_clear(mover.position, target, 0.0)) =>
            {
                Lead::to(target, Kind::Route).along(target - mover.position, left)
            }
            None => Lead::to(target, Kind::Route).along(step, left),
        })
    }

    /// The way to run from a goal, if its field has one: zero where there is nowhere better to go. It is `straight`
    /// wherever that is about as good as any. `None` leaves the actor to run as if there were no paths.
    pub(super) fn retreat(
        &mut self,
        state: &State,
        lookup: &Lookup,
        row: usize,
        goal: Goal,
        straight: Option<Vec2>,
    ) -> Option<Vec2> {
        let mover = &state.actors.rows[row];
        let errand = self.errand(state, mover, Goal { away: 1, ..goal });
        let Some(field) = self.join(state, &errand, mover.position) else {
            self.asks.push(Ask { errand, row: row as u32, target: Vec2::ZERO, is_alone: false });
            return None;
        };
        let (plan, flood) = (state.paths.planned(field, 0), self.floods.current(field));
        let ground = Ground { state, lookup, lattice: self.lattice, class: errand.class };
        let (flow, _, step) =
            sample(&ground, flood, &plan, walker(state, row)).filter(|found| found.0.cost > 0)?;
        let is_good = |way: &Vec2| {
            let ahead = *way * (3.0 * self.lattice.side);
            let there = flood.read(&plan, self.lattice.cell(mover.position + ahead));
            there.is_some_and(|there| there.cost.saturating_add(3 * STRAIGHT / 2) <= flow.cost)
                && ground.is_clear(mover.position, mover.position + ahead, 0.9 * mover.radius)
        };
        let own = if flow.is(Marks::END) { Vec2::ZERO } else { heading(step).unwrap_or(Vec2::ZERO) };
        Some(straight.filter(is_good).unwrap_or(own))
    }
}

/// The cell that a way ends in, if it is this one or a neighbour.
fn end_beside(flood: &mut Flood, plan: &Planned, cell: IVec2, flow: Flow) -> Option<IVec2> {
    let steps =
        (0..8).filter(|step| flow.cost <= CLOSE && flow.links >> step & 1 != 0).map(|step| STEPS[step]);
    let mut cells = [IVec2::ZERO].into_iter().chain(steps).map(|step| cell + step);
    cells.find(|cell| flood.read(plan, *cell).is_some_and(|flow| flow.is(Marks::END)))
}

fn follow_trip(trip: &Trip, position: Vec2, target: Vec2) -> Lead {
    let legs = trip.ahead().iter().fold((position, 0.0), |(from, sum), to| (*to, sum + from.distance(*to)));
    match (trip.ahead().first(), trip.ending) {
        (None, Trip::TARGET) => Lead::to(target, Kind::Clear),
        (None, _) => Lead::to(target, Kind::Unknown),
        (Some(next), Trip::REST) => Lead::to(target, Kind::CutOff).along(*next - position, legs.1),
        (Some(next), _) => {
            Lead::to(target, Kind::Route).along(*next - position, legs.1 + legs.0.distance(target))
        }
    }
}
