//! Runs the queue of actions.

use std::sync::Arc;

use super::run::{Machine, Run};
use super::{guns, phases, states};
use crate::base::limits::MAX_SCRIPT_DEPTH;
use crate::base::{ActorId, DefId, DefKind};
use crate::model::programs::Hooks;
use crate::rules::combat::{fire, pickups};
use crate::rules::lookup::Lookup;
use crate::rules::stats::modifiers;
use crate::state::strands::{Context, Strand, Tie};
use crate::state::{Action, Occasion, State, Thing};

/// Runs every action in order, those that they add included, and tells the host of all that was shed.
#[inline]
pub(crate) fn drain(state: &mut State, lookup: &mut Lookup, machine: &mut Machine) {
    let mut is_synced = false;
    while let Some(action) = state.actions.next() {
        match action {
            Action::Impact(impact) => fire::impact(state, &impact),
            Action::Drop(loot, position, luck) => pickups::drop_loot(state, lookup, loot, position, luck),
            Action::Give(gift) => _ = modifiers::give(state, &gift),
            Action::Outfit(actor) => modifiers::outfit(state, actor),
            Action::Inherit { heir, summoner, weapon } => modifiers::inherit(state, heir, summoner, weapon),
            Action::NextPhase(actor) => phases::enter_next(state, actor),
            _ => script(state, lookup, machine, &action, !std::mem::replace(&mut is_synced, true)),
        }
    }
    // Rows stay where they are while scripts run.
    while let Some(actor) = machine.leaving.pop() {
        state.actors.find(actor).inspect(|row| state.remove_actor(*row));
    }
    state.revisions.roster += u64::from(std::mem::take(&mut state.actions.have_gaits_changed));
    state.settle_drafts();
    state.shed.actions += state.actions.clear() as usize;
    state.report_shed();
}

#[inline(never)]
fn script(state: &mut State, lookup: &mut Lookup, machine: &mut Machine, action: &Action, is_first: bool) {
    // Searches don't catch up with each summons, which would cost a pass over all actors.
    if is_first {
        lookup.sync(state);
    }
    let catalog = Arc::clone(&state.catalog);
    let mut run = Run::new(state, lookup, machine, &catalog);
    match *action {
        Action::Start { own, arguments, is_new } => run.start(own, arguments, is_new),
        Action::Entry(actor, visit) => run.arrive(actor, visit),
        Action::Play(context, token) => run.play(&context, token),
        Action::Wield(actor, modifier, token) => run.wield(actor, modifier, token),
        Action::Occasion(occasion) => run.react(&occasion),
        _ => {}
    }
}

impl Run<'_> {
    /// A strand that ends with its owner, unless that has ended already.
    fn bound(&self, context: &Context, program: DefId, step: u32) -> Strand {
        let (tie, token) = match self.state.thing(context.own).filter(|thing| self.state.is_whole(*thing)) {
            Some(Thing::Actor(row)) if context.def.kind() == DefKind::MODIFIER => {
                self.state.held(row, context.def).map_or((Tie::NONE, 0), |held| (Tie::HELD, held.token))
            }
            Some(Thing::Actor(row)) => (Tie::LIFE, self.state.actors.mind(row).life.into()),
            Some(_) => (Tie::THING, 0),
            None => (Tie::NONE, 0),
        };
        Strand { tie, token, ..self.fresh(context, program, step) }
    }

    /// Begins a strand that something depends on. In a tick that has no steps left, it begins in the next.
    fn set_going(&mut self, strand: &Strand, arguments: [u32; 2]) {
        let depth = self.state.actions.depth;
        if depth > MAX_SCRIPT_DEPTH || (self.is_spent() && depth > 2) {
            return self.state.run_away(strand.context.def);
        }
        self.load(strand, arguments);
        if self.is_spent() || (strand.tie == Tie::LIFE && self.is_held()) {
            self.put_off()
        } else {
            self.carry_on()
        }
    }

    fn start(&mut self, own: u64, arguments: [u32; 2], is_new: bool) {
        let Some(thing) = self.state.thing(own) else { return };
        let context = self.state.context(thing);
        if let Thing::Actor(row) = thing {
            if !self.state.is_whole(thing) {
                return;
            }
            states::begin(self.state, self.lookup, row);
        }
        if is_new && self.state.has_hook(context.def, Hooks::SPAWN) {
            let context = Context { other: self.source_of(&context), ..context };
            self.react(&self.state.occasion(Hooks::SPAWN, Default::default(), context));
        }
        let script = self.catalog.programs.get(context.def).map_or(0, |program| program.head.script);
        let strand = self.bound(&context, context.def, script);
        if script != 0 && strand.tie != Tie::NONE {
            self.set_going(&strand, arguments);
        }
    }

    fn arrive(&mut self, actor: ActorId, visit: u16) {
        let row = self.state.actors.living(actor).filter(|row| self.state.actors.mind(*row).visit == visit);
        if let Some((row, def)) =
            row.and_then(|row| Some((row, states::current(self.state, self.catalog, row)?)))
        {
            let context = self.state.context(Thing::Actor(row));
            let strand = self.fresh(&context, context.def, def.entry);
            self.set_going(&Strand { tie: Tie::VISIT, token: visit.into(), ..strand }, [0; 2]);
        }
    }

    fn wield(&mut self, actor: ActorId, modifier: DefId, token: u32) {
        let Some(row) = self.state.actors.living(actor) else { return };
        let script = self.catalog.programs.get(modifier).map_or(0, |program| program.head.script);
        if let Some(held) = self.state.held(row, modifier).filter(|held| held.token == token) {
            self.set_going(&self.bound(&self.state.context_of_held(row, held), modifier, script), [0; 2]);
        }
    }

    fn play(&mut self, context: &Context, token: Option<u32>) {
        let script = self.catalog.programs.get(context.def).map_or(0, |program| program.head.script);
        let strand = self.bound(context, context.def, script);
        let strand = token.map_or(strand, |token| Strand { tie: Tie::PLAY, token, ..strand });
        self.set_going(&strand, [0; 2]);
        guns::count_strands(self.state, &strand, -1);
    }

    fn react(&mut self, &Occasion { hook, cause, visit, mut context }: &Occasion) {
        if let Some(Thing::Actor(row)) = self.state.thing(context.own) {
            context.move_to(self.state.context(Thing::Actor(row)).figure);
        }
        // A death comes once, so a long chain of them is no runaway.
        let is_death = hook == Hooks::DEATH && context.def.kind() != DefKind::PROJECTILE;
        if is_death {
            self.state.actions.depth = 1;
        }
        let is_unique = is_death || hook.intersects(Hooks::PHASE | Hooks::WON);
        let is_dropped = if is_unique { self.state.is_overdrawn() } else { self.is_spent() };
        if self.state.actions.depth > MAX_SCRIPT_DEPTH || is_dropped {
            return self.state.run_away(context.def);
        }
        let programs = &self.catalog.programs;
        if hook == Hooks::SCRIPT {
            let script = programs.get(context.weapon).map_or(0, |program| program.head.script);
            self.load(&self.bound(&context, context.weapon, script), [0; 2]);
            self.machine.stack.push(context.amount);
            return self.carry_on();
        }
        for trigger in programs.get(context.def).map_or(&[][..], |program| &program.triggers) {
            // A state hears only of what happens while it lasts.
            let is_current = |row: usize| {
                let mind = self.state.actors.mind(row);
                (mind.state, mind.visit) == (trigger.state, visit)
            };
            if trigger.on.contains(hook)
                && (trigger.state.is_null()
                    || self.state.actors.find(ActorId { bits: context.own }).is_some_and(is_current))
                && (trigger.causes == 0 || trigger.causes >> (cause.0 % 32) & 1 != 0)
                && (trigger.signal.is_null() || hook != Hooks::SIGNAL || trigger.signal == context.weapon)
            {
                let strand = self.bound(&context, context.def, trigger.routine);
                // What a shot's hit sets off must not depend on whether the shot went on.
                let is_fleeting =
                    matches!(self.state.thing(context.own), Some(Thing::Shot(_) | Thing::Area(_)));
                self.load(&if is_fleeting { Strand { tie: Tie::NONE, ..strand } } else { strand }, [0; 2]);
                self.carry_on();
            }
        }
    }
}
