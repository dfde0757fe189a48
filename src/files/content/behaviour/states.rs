//! Compiles triggers, and states with their exits.

use bytemuck::pod_read_unaligned;

use super::code::Piece;
use super::compiler::Compiler;
use super::words::{CAUSES, EVENTS, EXIT_KEYS, STATE_FLAGS, STATE_KEYS, TIMER};
use crate::base::limits::MAX_EMITTERS;
use crate::base::{DefId, DefKind, check};
use crate::files::content::format::STEERING;
use crate::files::content::shape::Draft;
use crate::files::content::tree::{Json, Node};
use crate::model::defs::ActorFlags;
use crate::model::programs::{Code, Holds, Hooks, Op, Property, StateDef, Trigger, Watch, Whom};

/// The agility of a state that goes forward, which is then at its speed in one tick.
const AT_ONCE: f32 = 1e6;

/// What a list of triggers or exits needs besides its rows.
#[derive(Default)]
pub(super) struct Watches {
    /// It starts their timers.
    pub(super) timers: Piece,
    /// It tries the exits that wait for no event.
    exits: Piece,
    watch: Option<Watch>,
}

/// A step with one operand.
fn taking(operand: Piece, code: Code) -> Piece {
    operand.then(Piece::of(Op { given: 1, ..Op::new(code) }))
}

impl Compiler<'_, '_> {
    /// Adds the triggers, or the exits, in a list.
    pub(super) fn triggers(
        &mut self,
        list: Option<&Node>,
        state: DefId,
        are_exits: bool,
        watches: &mut Watches,
    ) {
        for node in list.map_or(&[][..], Node::one_or_many) {
            self.reader.only_keys(node, &EXIT_KEYS[..EXIT_KEYS.len() - usize::from(!are_exits)]);
            let (signal, every) = (node.get("signal"), node.get("every"));
            let mut on = node.get("on").map_or(0, |on| self.any_of(EVENTS, on, |bit| bit));
            on |= if signal.is_some() { Hooks::SIGNAL.bits() } else { 0 }
                | if every.is_some() { TIMER } else { 0 };
            let lacking = match (node.get(if are_exits { "to" } else { "do" }), are_exits) {
                _ if self.reader.problems.any_within(node) => "",
                (None, true) => "every exit needs \"to\"",
                (None, false) => "every trigger needs \"do\"",
                _ if on & TIMER != 0 && every.is_none() => "a timer needs \"every\"",
                (_, false) if on == 0 => "every trigger needs \"on\"",
                _ if on == 0 && node.get("if").is_none() => {
                    "every exit needs \"if\" or \"on\": for a set time, use \"seconds\" and \"next\""
                }
                _ => "",
            };
            if !lacking.is_empty() {
                self.reader.problems.add(node.place, lacking);
            }
            let (condition, mut body) = (self.condition(node), self.steps(node.get("do")));
            if let Some(to) = node.get("to") {
                body = if body.ops.is_empty() { body } else { body.forked() }.then(self.entry(to, Whom::OWN));
            }
            let rest = node
                .get("cooldown")
                .map_or(Piece::default(), |seconds| self.number(seconds).then(Piece::plain(Code::REST)));
            if on == 0 {
                watches.watch = Some(watches.watch.unwrap_or(Watch::NEVER).or(condition.watch));
                let body = if rest.ops.is_empty() { body } else { rest.then(body).forked() };
                watches.exits =
                    std::mem::take(&mut watches.exits).then(condition.select(body, Piece::default()));
                continue;
            }
            let piece = condition.select(rest.then(body), Piece::default());
            if let Some(every) = every {
                let gap =
                    self.number(every).apply(Code::MAX, Piece::step(Code::READ, Whom::OWN, Property::TICK.0));
                let timer = Piece::number(1.0)
                    .looping(gap.then(Piece::plain(Code::WAIT)).then(piece.clone().forked()));
                watches.timers = std::mem::take(&mut watches.timers).then(timer.forked());
            }
            let trigger = Trigger {
                on: Hooks::from_bits_retain(on & !TIMER),
                causes: node.get("by").map_or(0, |by| self.any_of(CAUSES, by, |cause| 1 << cause)),
                signal: signal
                    .and_then(|signal| self.reader.name(&[DefKind::SIGNAL], signal))
                    .unwrap_or_default(),
                state,
                routine: if on == TIMER { continue } else { self.routine(piece) },
            };
            self.program.triggers.push(trigger);
        }
    }

    pub(super) fn state(&mut self, name: DefId, node: &Node) {
        let known: Vec<&str> = STATE_KEYS.into_iter().chain(STATE_FLAGS.iter().map(|flag| flag.0)).collect();
        self.reader.only_keys(node, &known);
        let mut def = StateDef { name, tags: self.tags(node.get("tags")), ..StateDef::default() };
        self.movement(node, &mut def);
        node.get("final").map(|is_final| self.reader.boolean(is_final));
        for item in node.get("emitters").map_or(&[][..], Node::one_or_many) {
            let Some(emitter) = self.reader.name(&[DefKind::EMITTER], item) else { continue };
            let listed = &mut self.program.emitters;
            let bit = listed.iter().position(|other| *other == emitter).unwrap_or(listed.len());
            match check::limit("emitters", bit + 1, MAX_EMITTERS) {
                Ok(()) => {
                    listed.extend((bit == listed.len()).then_some(emitter));
                    def.emitters |= 1 << bit;
                }
                Err(error) => self.reader.problems.add(item.place, error),
            }
        }
        let mut watches = Watches::default();
        self.triggers(node.get("triggers"), name, false, &mut watches);
        self.triggers(node.get("exits"), name, true, &mut watches);
        if let Some(watch) = watches.watch {
            (def.watch, def.exits) = (watch, self.routine(watches.exits));
        }
        let speed =
            node.get("speed").map_or(Piece::default(), |speed| taking(self.number(speed), Code::SPEED));
        let seconds = node.get("seconds").map(|seconds| taking(self.number(seconds), Code::LAST));
        let mut next = node.get("next").map(|next| self.entry(next, Whom::OWN));
        def.timeout = next.take_if(|_| seconds.is_some()).map_or(0, |next| self.routine(next));
        let entry = speed.then(seconds.unwrap_or(Piece::plain(Code::LAST))).then(watches.timers);
        let entry = entry.then(self.steps(node.get("script"))).then(next.unwrap_or_default());
        def.entry = self.routine(entry);
        if let Err(error) = def.check(&self.reader.catalog) {
            let culprit = error.field().and_then(|field| node.get(field.split('.').next()?));
            self.reader.problems.add(culprit.unwrap_or(node).place, error);
        }
        self.program.states.push(def);
    }

    fn movement(&mut self, node: &Node, def: &mut StateDef) {
        match node.get("steering") {
            Some(steering) if steering.text() == Some("forward") => {
                (def.holds, def.agility) = (Holds::STEERING | Holds::FORWARD | Holds::AGILITY, AT_ONCE);
            }
            Some(steering) => {
                def.steering =
                    pod_read_unaligned(&self.reader.record(&STEERING, steering, &mut Draft::default()));
                def.holds = Holds::STEERING;
            }
            None => {}
        }
        if let Some(agility) = node.get("agility").and_then(|agility| self.reader.f64(agility)) {
            (def.holds, def.agility) = (def.holds | Holds::AGILITY, agility as f32);
        }
        for (key, bit) in STATE_FLAGS {
            match node.get(key).map(|value| (value, &value.value)) {
                Some((_, Json::Bool(true))) => def.set |= ActorFlags::from_bits_retain(*bit),
                Some((value, _)) if self.reader.boolean(value).is_some() => {
                    def.cleared |= ActorFlags::from_bits_retain(*bit)
                }
                _ => {}
            }
        }
    }
}
