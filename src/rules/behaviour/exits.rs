//! Runs actors' clocks, and finds those whose states may be over. The rest cost a few comparisons each.

use std::sync::Arc;

use glam::Vec2;

use super::run::{Machine, Run};
use super::states;
use crate::base::math::vector::lesser;
use crate::model::defs::ActorFlags;
use crate::model::programs::Watch;
use crate::rules::lookup::Lookup;
use crate::rules::lookup::roster::each_squad;
use crate::state::strands::{Strand, Tie};
use crate::state::{Mind, Mover, State, Thing, Vitals};

/// A watch goes off this much early, so that rounding never keeps it from an exit that holds.
const MARGIN: f32 = 1.001;

/// Where the living actors are that those of one team and steering go by.
struct Quarry {
    /// The `teams` and the `team` of those that it is for.
    key: (u32, u8),
    /// With nobody there, the first is very far away.
    places: [Vec2; 16],
    count: usize,
    /// Whether they are few, and those that it is for are not among them. If not, every watch on distance goes off.
    is_known: bool,
}

impl Quarry {
    #[inline(never)]
    fn of(state: &State, lookup: &Lookup, seeker: &Mover) -> Self {
        let (teams, mut places) = (state.quarry(seeker), [Vec2::splat(1e18); 16]);
        let squads = each_squad(lookup.roster.squads(teams)).map(|squad| &lookup.roster.members[squad]);
        let is_known =
            teams >> seeker.team & 1 == 0 && squads.clone().map(Vec::len).sum::<usize>() <= places.len();
        let members = squads.flatten().take_while(|_| is_known).map(|row| &state.actors.rows[*row as usize]);
        let living = members.filter(|mover| mover.is_alive()).zip(&mut places);
        let count = living.map(|(mover, place)| *place = mover.position).count();
        Self { key: (seeker.teams, seeker.team), places, count: count.max(1), is_known }
    }

    /// Runs the clocks of the first of some actors, for as long as it is theirs, and says how many those were.
    /// `due` gets the places of those whose watches go off.
    #[inline(never)]
    fn watch(
        &self,
        dt: f32,
        (minds, movers, vitals): (&mut [Mind], &[Mover], &[Vitals]),
        mut due: impl FnMut(usize),
    ) -> usize {
        let (first, rest, tick) = (self.places[0], &self.places[1..self.count], dt * MARGIN);
        for (place, ((mind, mover), vitals)) in minds.iter_mut().zip(movers).zip(vitals).enumerate() {
            if (mover.teams, mover.team) != self.key {
                return place;
            }
            let is_stunned = mover.is(ActorFlags::STUNNED);
            mind.clock = mind.clock.wrapping_add((!is_stunned).into());
            let (age, Watch { near, far, health, time }) = (mind.age(), mind.watch);
            let nearer = |least: f32, other: &Vec2| lesser(other.distance_squared(mover.position), least);
            let squared = rest.iter().fold(first.distance_squared(mover.position), nearer);
            let is_due = is_stunned
                || age > mind.length.wrapping_sub(1)
                || (time > 0.0 && age as f32 * tick * time >= 1.0)
                || squared < near * near * MARGIN
                || (far > 0.0 && squared * far * far * MARGIN > 1.0)
                || (health > 0.0 && vitals.hp < vitals.max_hp * f64::from(health * MARGIN))
                || (!(self.is_known && mind.named_target(mover).is_null()) && near + far > 0.0);
            if is_due && !mind.state.is_null() {
                due(place);
            }
        }
        minds.len()
    }
}

/// `rows` is working memory.
pub(crate) fn tick(state: &mut State, lookup: &mut Lookup, machine: &mut Machine, rows: &mut Vec<u32>) {
    state.actions.are_clocks_behind = false;
    if state.actors.extras.is_empty() {
        return;
    }
    rows.clear();
    let (mut minds, actors) = (std::mem::take(&mut state.actors.extras), &state.actors);
    let mut quarries: [Option<Quarry>; 4] = Default::default();
    for range in &lookup.roster.awake {
        let (mut row, end) = (range.start as usize, (range.end as usize).min(minds.len()));
        while row < end {
            let some = (&mut minds[row..end], &actors.rows[row..end], &actors.vitals[row..end]);
            let seeker = &actors.rows[row];
            let kept = &mut quarries[usize::from(seeker.team) % 4];
            kept.take_if(|kept| kept.key != (seeker.teams, seeker.team));
            let quarry = kept.get_or_insert_with(|| Quarry::of(state, lookup, seeker));
            row += quarry.watch(state.dt(), some, |place| rows.push((row + place) as u32));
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
