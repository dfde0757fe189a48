//! A field as the host reads it.

use glam::Vec2;

use super::flood::Flood;
use super::flow::Marks;
use super::guide::Guide;
use super::sample::{Walker, sample};
use crate::base::ActorId;
use crate::base::math::vector::heading;
use crate::model::rows::{FlowKind, FlowSample};
use crate::rules::lookup::charts::ground::Ground;
use crate::state::patch::STRAIGHT;
use crate::state::paths::{Errand, Generation, Goal, Planned};

impl Guide {
    /// Reports what the field that leads to some teams holds at each of some points. If no actor follows such a
    /// field, one is built from the world as it is.
    pub(crate) fn read(
        &mut self,
        ground: &Ground,
        (teams, radius): (u32, f32),
        points: &[Vec2],
        report: &mut dyn FnMut(FlowSample),
    ) {
        let (state, lattice, goal) = (ground.state, &ground.lattice, Goal::new(Goal::TEAMS, teams.into()));
        let (roster, mut lists, mut own) = (&ground.lookup.roster, Generation::default(), None);
        // Teams that have no member make no difference.
        let is_same = |Errand { goal: theirs, class }: Errand| {
            (theirs.kind, theirs.away, class) == (Goal::TEAMS, 0, ground.class)
                && roster.squads(theirs.bits as u32) == roster.squads(teams)
        };
        let found = match state.paths.fields.iter().position(|field| is_same(field.errand)) {
            Some(field) => {
                self.floods.bind(state);
                Some((self.floods.current(field), state.paths.planned(field, 0)))
            }
            None => {
                let cells = points.iter().map(|point| [lattice.cell(*point); 2]);
                let (cells, atlas) =
                    (cells.reduce(|a, b| [a[0].min(b[0]), a[1].max(b[1])]), &mut ground.lookup.atlas(state));
                self.planner.clear();
                self.planner.plan((atlas, ground), (goal, Vec2::ZERO), cells, &mut lists).map(|plan| {
                    let Generation { sources, patches: numbers } = &lists;
                    let plan =
                        Planned { window: plan.window, sources, numbers, patches: &self.planner.patches };
                    let flood = own.insert(Flood::default());
                    flood.begin(&plan, false);
                    (flood, plan)
                })
            }
        };
        let Some((flood, plan)) = found else {
            return points.iter().for_each(|_| report(FlowSample::default()));
        };
        for point in points {
            let found = ground
                .fits(*point, 0.0)
                .then(|| sample(ground, flood, &plan, Walker { point: *point, radius, facing: Vec2::ZERO }))
                .flatten();
            report(found.map_or_else(FlowSample::default, |(flow, _, step)| {
                let target =
                    ActorId { bits: plan.sources.get(usize::from(flow.owner)).map_or(0, |source| source.id) };
                let straight = state.actors.living(target).filter(|_| flow.is_in_sight());
                let step = straight.map_or(step, |row| state.actors.rows[row].position - *point);
                FlowSample {
                    target,
                    direction: heading(step).unwrap_or(Vec2::ZERO),
                    cost: (f64::from(flow.cost) / f64::from(STRAIGHT) * f64::from(lattice.side)) as f32,
                    kind: match straight {
                        Some(_) => FlowKind::CLEAR,
                        None if flow.is(Marks::CUT_OFF) => FlowKind::CUT_OFF,
                        None => FlowKind::ROUTE,
                    },
                }
            }));
        }
    }
}
