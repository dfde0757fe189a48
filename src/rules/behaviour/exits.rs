//! Runs actors' clocks, and finds those whose states may be over. The rest cost a few comparisons each.

use std::sync::Arc;

use glam::Vec2;

use super::run::{Machine, Run};
use super::states;
use crate::model::defs::ActorFlags;
use crate::model::programs::Watch;
use crate::rules::lookup::Lookup;
use crate::rules::lookup::roster::each_squad;
use crate::state::strands::{Strand, Tie};
use crate::state::{State, Thing};

/// A watch goes off this much early, so that rounding never keeps it from an exit that holds.
const MARGIN: f32 = 1.001;

/// Where the living actors of some teams are, if they are few.
#[derive(Clone, Copy, Default)]
struct Quarry {
    teams: u32,
    places: [Vec2; 8],
    /// `None` if they are too many.
    count: Option<usize>,
}

impl Quarry {
    #[inline(never)]
    fn of(state: &State, lookup: &Lookup, teams: u32) -> Self {
        let squads = each_squad(lookup.roster.squads(teams)).map(|squad| &lookup.roster.members[squad]);
        let mut quarry = Self { teams, ..Self::default() };
        if squads.clone().map(Vec::len).sum::<usize>() <= quarry.places.len() {
            let living = squads
                .flatten()
                .map(|row| &state.actors.rows[*row as usize])
                .filter(|mover| mover.is_alive());
            quarry.count =
                Some(living.zip(&mut quarry.places).map(|(mover, place)| *place = mover.position).count());
        }
        quarry
    }
}

/// `rows` is working memory.
pub(crate) fn tick(state: &mut State, lookup: &mut Lookup, machine: &mut Machine, rows: &mut Vec<u32>) {
    state.actions.are_clocks_behind = false;
    if state.actors.extras.is_empty() {
        return;
    }
    rows.clear();
    let mut minds = std::mem::take(&mut state.actors.extras);
    let (dt, mut quarry, count) = (state.dt(), Quarry::default(), minds.len());
    for range in &lookup.roster.awake {
        let range = (range.start as usize).min(count)..(range.end as usize).min(count);
        for ((row, mind), mover) in
            range.clone().zip(&mut minds[range.clone()]).zip(&state.actors.rows[range])
        {
            let is_stunned = mover.is(ActorFlags::STUNNED);
            mind.clock = mind.clock.wrapping_add((!is_stunned).into());
            let (age, Watch { near, far, health, time }) = (mind.age(), mind.watch);
            let mut is_due =
                is_stunned || age > mind.length.wrapping_sub(1) || age as f32 * dt * time * MARGIN >= 1.0;
            if near + far > 0.0 {
                if quarry.teams != state.quarry(mover) {
                    quarry = Quarry::of(state, lookup, state.quarry(mover));
                }
                let is_plain = mind.named_target(mover).is_null() && quarry.teams >> mover.team & 1 == 0;
                is_due |= quarry.count.filter(|_| is_plain).is_none_or(|count| {
                    let each =
                        quarry.places[..count].iter().map(|place| place.distance_squared(mover.position));
                    let squared =
                        each.fold(f32::MAX, |least, squared| if squared < least { squared } else { least });
                    squared < near * near * MARGIN || squared * far * far * MARGIN > 1.0
                });
            }
            if health > 0.0 {
                let vitals = &state.actors.vitals[row];
                is_due |= vitals.hp < vitals.max_hp * f64::from(health * MARGIN);
            }
            if is_due && !mind.state.is_null() {
                rows.push(row as u32);
            }
        }
    }
    state.actors.extras = minds;
    if !rows.is_empty() {
        let catalog = Arc::clone(&state.catalog);
        let mut run = Run::new(state, lookup, machine, &catalog);
        rows.iter().for_each(|row| run.try_exits(*row as usize));
    }
}

impl Run<'_> {
    fn try_exits(&mut self, row: usize) {
        let Some(def) = states::current(self.state, self.catalog, row) else { return };
        let mind = *self.state.actors.mind(row);
        let is_over = mind.length != 0 && mind.age() >= mind.length;
        for routine in [def.exits, if is_over { def.timeout } else { 0 }] {
            let is_there =
                self.state.actors.rows[row].is_alive() && self.state.actors.mind(row).visit == mind.visit;
            if routine != 0 && is_there && !self.is_spent() {
                let context = self.state.context(Thing::Actor(row));
                let strand = self.fresh(&context, context.def, routine);
                self.load(&Strand { tie: Tie::VISIT, token: mind.visit.into(), ..strand }, [0; 2]);
                self.carry_on();
            }
        }
    }
}
