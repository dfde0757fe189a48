//! A script that is running: whom it is about, and putting it away when it waits.

use glam::Vec2;

use super::broods::Broods;
use super::guns;
use crate::base::limits::{MAX_TICK_STEPS, MAX_WAITING_SCRIPTS};
use crate::base::{ActorId, DefId, DefKind};
use crate::model::catalog::Catalog;
use crate::model::defs::ActorFlags;
use crate::model::programs::{NOTHING, Whom};
use crate::rules::lookup::Lookup;
use crate::state::strands::{Context, Figure, Strand, Tie};
use crate::state::{State, Thing};

/// The most variables and links of all waiting strands, those that have not been tidied away included.
const MOST_WORDS: usize = 8 * MAX_WAITING_SCRIPTS as usize;

/// Working memory. Nothing in it shows from one stage to the next.
#[derive(Debug, Default)]
pub(crate) struct Machine {
    pub(super) operands: Vec<f64>,
    /// The words of the strand that is running, after those of the ones that it has branched from.
    pub(super) stack: Vec<f64>,
    /// The groups that are being gone through: the ranks of actors, or the ids of other things.
    pub(super) members: Vec<u64>,
    pub(super) ranks: Vec<u64>,
    pub(super) broods: Broods,
    /// The actors that scripts have ended.
    pub(super) leaving: Vec<ActorId>,
}

/// Why a strand has stopped running.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Pause {
    Done,
    Wait(u32),
    Runaway,
}

pub(super) struct Run<'a> {
    pub(super) state: &'a mut State,
    pub(super) lookup: &'a mut Lookup,
    pub(super) machine: &'a mut Machine,
    pub(super) catalog: &'a Catalog,
    pub(super) strand: Strand,
    /// Where its words begin on the stack, and how many strands it has branched from.
    pub(super) floor: usize,
    pub(super) nesting: u32,
    /// What the next step that places something measures from. Inside, `None` is something that is not there.
    pub(super) origin: Option<Option<Vec2>>,
    /// Whether it has counted itself as a member of its group.
    pub(super) is_taken: bool,
    /// Its owner's target, once that has been looked for.
    pub(super) target: Option<u64>,
}

impl<'a> Run<'a> {
    #[inline(always)]
    pub(super) fn new(
        state: &'a mut State,
        lookup: &'a mut Lookup,
        machine: &'a mut Machine,
        catalog: &'a Catalog,
    ) -> Self {
        let (strand, floor, nesting, origin, is_taken, target) = Default::default();
        Self { state, lookup, machine, catalog, strand, floor, nesting, origin, is_taken, target }
    }

    pub(super) fn fresh(&self, context: &Context, program: DefId, step: u32) -> Strand {
        let (began, last_angle, last_speed) = (self.state.now() as u32, NOTHING, NOTHING);
        Strand { context: *context, program, step, began, last_angle, last_speed, ..Strand::default() }
    }

    /// Takes up a strand, with a run of the queue's words as its arguments.
    pub(super) fn load(&mut self, strand: &Strand, [start, end]: [u32; 2]) {
        (self.strand, self.origin, self.target) = (*strand, None, None);
        self.machine.operands.clear();
        self.machine.stack.clear();
        self.machine.stack.extend_from_slice(&self.state.actions.words[start as usize..end as usize]);
    }

    /// Counts work against the tick's steps.
    #[inline]
    pub(super) fn charge(&mut self, steps: usize) {
        self.state.actions.steps = self.state.actions.steps.saturating_add(steps as u32);
    }

    #[inline]
    pub(super) fn is_spent(&self) -> bool {
        self.state.actions.steps >= MAX_TICK_STEPS
    }

    /// Catches searches up with actors that have moved, or changed size or team.
    pub(super) fn resync(&mut self) {
        self.charge(self.state.actors.len() / 4);
        self.lookup.sync(self.state);
        self.target = None;
    }

    /// The row of its owner, if that is an actor.
    pub(super) fn own_row(&self) -> Option<usize> {
        self.state.actors.find(ActorId { bits: self.strand.context.own })
    }

    /// Whether its owner is an actor whose clock stands still.
    pub(super) fn is_held(&self) -> bool {
        self.own_row()
            .is_some_and(|row| self.state.actors.rows[row].is(ActorFlags::STUNNED | ActorFlags::ASLEEP))
    }

    /// Whether it is an emitter's, whose own place and heading are those of its muzzle.
    pub(super) fn is_muzzle(&self) -> bool {
        self.strand.context.def.kind() == DefKind::EMITTER
    }

    /// Reads its owner afresh, if that is still there.
    pub(super) fn look_at_self(&mut self) {
        let (is_muzzle, context) = (self.is_muzzle(), &mut self.strand.context);
        let Some(thing) = self.state.thing(context.own) else { return };
        let Context { mut figure, blame, power, .. } = self.state.context(thing);
        let (strands, most) = (&self.state.strands, self.state.scale().max_speed());
        let glide =
            self.state.find_glide(context.own, if is_muzzle { context.def } else { DefId::default() });
        let glide = glide.map(|index| &strands.glides[index]);
        match (thing, glide) {
            (_, Some(glide))
                if is_muzzle && (self.strand.tie, self.strand.token) == (Tie::PLAY, glide.token) =>
            {
                (figure.heading, figure.speed) = glide.course.own((glide.direction, glide.speed), most);
                figure.position += glide.offset;
            }
            _ if is_muzzle => (figure.heading, figure.speed) = (context.figure.heading, context.figure.speed),
            (Thing::Area(_), Some(glide)) => {
                (figure.heading, figure.speed) = glide.course.own((figure.heading, glide.speed), most)
            }
            (_, Some(glide)) => {
                (figure.heading, figure.speed) = glide.course.own((figure.heading, figure.speed), most)
            }
            (Thing::Shot(_), _) => (context.blame, context.power) = (blame, power),
            _ => {}
        }
        context.move_to(figure);
        // The last to renew a modifier is the one that it acts for.
        if let (Thing::Actor(row), Tie::HELD) = (thing, self.strand.tie)
            && let Some(held) = self.state.held(row, context.def)
        {
            let Context { blame, power, is_lent, figure, .. } = self.state.context_of_held(row, held);
            (context.blame, context.power, context.is_lent, context.figure.team) =
                (blame, power, is_lent, figure.team);
        }
    }

    /// Who fired a shot, holds an emitter or summoned an actor.
    pub(super) fn source_of(&self, context: &Context) -> u64 {
        match self.state.thing(context.own) {
            Some(Thing::Actor(row)) if context.def.kind() == DefKind::ACTOR => {
                self.state.actors.mind(row).parent.bits
            }
            _ => context.blame.source.bits,
        }
    }

    /// The bits of a subject's id, or 0.
    pub(super) fn subject(&mut self, whom: Whom) -> u64 {
        match whom {
            Whom::OWN => self.strand.context.own,
            Whom::OTHER => self.strand.context.other,
            Whom::SOURCE => self.source_of(&self.strand.context),
            Whom::TARGET => {
                let target = self.target.or_else(|| {
                    Some(self.find_target().map_or(0, |row| self.state.actors.rows[row].id.bits))
                });
                self.target = target;
                target.unwrap_or(0)
            }
            _ => 0,
        }
    }

    pub(super) fn thing(&mut self, whom: Whom) -> Option<Thing> {
        let bits = self.subject(whom);
        self.state.thing(bits)
    }

    pub(super) fn figure(&mut self, whom: Whom) -> Option<Figure> {
        match whom {
            Whom::OWN => Some(self.strand.context.figure),
            _ => self.thing(whom).map(|thing| self.state.context(thing).figure),
        }
    }

    /// An actor's is the one that it steers by. Anything else takes the nearest foe, and if it can, one that is open.
    fn find_target(&mut self) -> Option<usize> {
        self.charge(32);
        let (state, Context { own, blame, figure, .. }) = (&*self.state, self.strand.context);
        let (movers, mut teams, mut is_choosy) = (&state.actors.rows, state.hurts(figure.team), true);
        let kept = match state.thing(own) {
            Some(Thing::Actor(row)) if !self.is_muzzle() => {
                (teams, is_choosy) = (state.quarry(&movers[row]), false);
                state.actors.mind(row).named_target(&movers[row])
            }
            Some(Thing::Shot(row))
                if self.catalog.tables.projectiles[state.projectiles.rows[row].blame.weapon].turn_rate
                    > 0.0 =>
            {
                state.projectiles.rows[row].target
            }
            _ => ActorId::default(),
        };
        let mut nearest = |barred: ActorFlags| {
            let accept = |row: usize| movers[row].id != blame.source && !movers[row].is(barred);
            self.lookup.nearest(state, teams, figure.position, f32::MAX, accept)
        };
        state
            .actors
            .living(kept)
            .or_else(|| is_choosy.then(|| nearest(ActorFlags::INVULNERABLE)).flatten())
            .or_else(|| nearest(ActorFlags::empty()))
    }

    /// Has a new strand begin in the next tick.
    pub(super) fn put_off(&mut self) {
        self.settle(Pause::Wait(0), None);
    }

    /// Puts away a strand that has stopped running. `row` is its own, if it has waited before. True if it is over.
    pub(super) fn settle(&mut self, pause: Pause, row: Option<usize>) -> bool {
        let (strands, words) = (&self.state.strands, self.machine.stack.len() - self.floor);
        let grows = words > row.map_or(0, |_| self.strand.words.into());
        let is_full = (row.is_none() && strands.rows.len() >= MAX_WAITING_SCRIPTS as usize)
            || (grows && strands.words.len() + words > MOST_WORDS);
        match pause {
            Pause::Wait(ticks)
                if !is_full && (row.is_some() || guns::count_strands(self.state, &self.strand, 1)) =>
            {
                self.store(ticks, row);
                return false;
            }
            Pause::Done => {}
            _ => self.state.run_away(self.strand.context.def),
        }
        if row.is_some() {
            guns::count_strands(self.state, &self.strand, -1);
        }
        true
    }

    fn store(&mut self, ticks: u32, row: Option<usize>) {
        if let Some(row) = self.own_row().filter(|_| self.strand.tie.is_to_actor()) {
            let behind = u32::from(self.state.actions.are_clocks_behind);
            self.strand.due = self.state.actors.extra_mut(row).clock.wrapping_add(ticks + behind);
        }
        let alarm = (self.state.now() as u32).wrapping_add(ticks.max(1)).max(1);
        let (strands, strand, words) =
            (&mut self.state.strands, &mut self.strand, &self.machine.stack[self.floor..]);
        if words.is_empty() {
            strand.first_word = 0;
        } else if row.is_some() && words.len() <= strand.words.into() {
            strands.words[strand.first_word as usize..][..words.len()].copy_from_slice(words);
        } else {
            strand.first_word = strands.words.len() as u32;
            strands.words.extend_from_slice(words);
        }
        strand.words = words.len() as u16;
        match row {
            Some(row) => (strands.rows[row], strands.alarms[row]) = (*strand, alarm),
            None => {
                strands.made += 1;
                strands.rows.push(Strand { order: strands.made, ..*strand });
                strands.alarms.push(alarm);
            }
        }
    }
}
