//! Takes a strand from step to step: its arithmetic, its variables, its jumps and its calls.

use super::run::{Pause, Run};
use crate::base::DefId;
use crate::base::limits::{MAX_ARGUMENTS, MAX_SCRIPT_DEPTH, MAX_SCRIPT_STEPS, MAX_SECONDS};
use crate::model::programs::{Code, MAX_LOCALS, Op, Property, is_true, storable};
use crate::state::notes::keys;
use crate::state::strands::Strand;

/// The words that a call keeps to return by: a program, a step and a base.
const LINK: usize = 3;
/// How deep forks and groups nest without a wait between. Each takes some of the host's stack.
const MOST_NESTING: u32 = 8;
/// The steps that a strand may still take once the tick's are spent.
const GRACE: u32 = 256;

/// The programs that a strand's calls return to, innermost first.
pub(super) fn callers(words: &[f64], base: u16) -> impl Iterator<Item = DefId> {
    let link = move |base: usize| words.get(base.checked_sub(LINK)?..base);
    std::iter::successors(link(base.into()), move |found| link(found[2] as usize))
        .map(|found| DefId { bits: found[0] as u32 })
        .take(MAX_SCRIPT_DEPTH as usize)
}

impl<'a> Run<'a> {
    /// Runs a new strand until it waits or ends.
    pub(super) fn carry_on(&mut self) {
        let pause = self.execute();
        self.settle(pause, None);
    }

    #[inline(always)]
    pub(super) fn pop(&mut self) -> f64 {
        self.machine.operands.pop().unwrap_or(0.0)
    }

    /// A step's optional operands. One that is absent, or is no finite number, is `None`.
    #[inline]
    pub(super) fn operands<const COUNT: usize>(&mut self, op: &Op) -> [Option<f64>; COUNT] {
        let mut values = [None; COUNT];
        self.take_operands(op.given, &mut values);
        values
    }

    #[inline(never)]
    fn take_operands(&mut self, given: u16, values: &mut [Option<f64>]) {
        for (_, value) in values.iter_mut().enumerate().rev().filter(|(place, _)| given >> place & 1 != 0) {
            *value = Some(self.pop()).filter(|number| number.is_finite());
        }
    }

    /// Takes some arguments from the operands, in their order.
    pub(super) fn arguments(operands: &mut Vec<f64>, count: u16) -> impl Iterator<Item = f64> {
        let first = operands.len().saturating_sub(usize::from(count).min(MAX_ARGUMENTS as usize));
        operands.drain(first..).map(storable)
    }

    fn code(&self) -> &'a [Op] {
        self.catalog.programs.get(self.strand.program).map_or(&[], |program| &program.code)
    }

    #[inline(never)]
    pub(super) fn execute(&mut self) -> Pause {
        let (mut code, mut steps, mut charged, was_spent) = (self.code(), 0, 0, self.is_spent());
        let pause = loop {
            let Some(op) = code.get(self.strand.step as usize) else { break Pause::Done };
            (self.strand.step, steps) = (self.strand.step + 1, steps + 1);
            let local = self.floor + usize::from(self.strand.base) + op.index as usize % MAX_LOCALS;
            let value = match op.code {
                Code::NUMBER => op.value,
                Code::LOCAL => self.machine.stack.get(local).copied().unwrap_or(0.0),
                Code::RAND => self.state.globals.rng.next_f64(),
                Code::BETWEEN => {
                    let (high, low) = (self.pop(), self.pop());
                    low + (high - low) * self.state.globals.rng.next_f64()
                }
                Code::READ => self.read(op.whom, Property(op.index)),
                Code::COUNTER | Code::IS | Code::IN_STATE | Code::COUNT => self.ask(op),
                Code::STAT | Code::RANK => self.read_build(op),
                arithmetic if arithmetic.arity() > 0 => {
                    let second = if arithmetic.arity() == 2 { self.pop() } else { 0.0 };
                    arithmetic.apply(self.pop(), second)
                }
                // Every loop has a step that gives no number.
                _ => {
                    self.charge((steps - std::mem::replace(&mut charged, steps)) as usize);
                    // One that the tick's limit overtakes may finish, if it is short.
                    if steps > MAX_SCRIPT_STEPS || (steps > GRACE && self.is_spent()) {
                        break Pause::Runaway;
                    }
                    match self.command(op, local, &mut code) {
                        Some(pause) => break pause,
                        None => continue,
                    }
                }
            };
            self.machine.operands.push(value);
        };
        if !was_spent && self.is_spent() {
            self.state.blame_for_steps(self.strand.context.def);
        }
        self.machine.operands.clear();
        pause
    }

    /// Carries out a step that gives no number, and says if the strand stops there.
    #[inline(always)]
    fn command(&mut self, op: &Op, local: usize, code: &mut &'a [Op]) -> Option<Pause> {
        let (next, after) = (self.strand.step, self.strand.step.wrapping_add(op.index));
        match op.code {
            Code::JUMP => self.strand.step = after,
            Code::JUMP_UNLESS => self.strand.step = if is_true(self.pop()) { next } else { after },
            Code::STORE => {
                let value = storable(self.pop());
                self.machine.stack.resize(self.machine.stack.len().max(local + 1), 0.0);
                self.machine.stack[local] = value;
            }
            Code::WAIT => return self.wait(),
            Code::STOP => return Some(Pause::Done),
            Code::RETURN | Code::CALL => {
                let is_last = code.get(next as usize).is_none_or(|next| next.code == Code::RETURN);
                let pause = if op.code == Code::CALL { self.call(op, is_last) } else { self.go_back() };
                *code = self.code();
                return pause;
            }
            Code::FORK | Code::EACH if self.nesting == MOST_NESTING => return Some(Pause::Runaway),
            Code::FORK => {
                self.branch(next, self.strand.context.other);
                self.strand.step = after;
            }
            Code::EACH => {
                self.each(op);
                self.strand.step = after;
            }
            Code::TAKE => self.is_taken = true,
            Code::REST => return self.is_resting(next).then_some(Pause::Done),
            _ => return self.act(op),
        }
        None
    }

    fn wait(&mut self) -> Option<Pause> {
        let seconds = Some(self.pop()).filter(|seconds| *seconds > f64::NEG_INFINITY).unwrap_or(0.0);
        let due = f64::from(self.strand.lag) + seconds * f64::from(self.state.settings.tick_rate);
        let due = due.clamp(-255.0, f64::from(i32::MAX - 2));
        let ticks = (due + 0.5) as u32;
        let lag = (due - f64::from(ticks)) as f32;
        self.strand.lag = if lag.abs() < 1e-6 { 0.0 } else { lag };
        (ticks > 0).then_some(Pause::Wait(ticks))
    }

    /// A call that is the last step of its script takes that one's place, so a script can go on calling for ever.
    fn call(&mut self, op: &Op, is_last: bool) -> Option<Pause> {
        let (Strand { program, step, base, .. }, stack) = (self.strand, &mut self.machine.stack);
        if is_last {
            stack.truncate(self.floor + usize::from(base));
        } else if callers(&stack[self.floor..], base).count() == MAX_SCRIPT_DEPTH as usize
            || stack.len() - self.floor > 2 * MAX_LOCALS * MAX_SCRIPT_DEPTH as usize
        {
            return Some(Pause::Runaway);
        } else {
            stack.extend([program.bits, step, base.into()].map(f64::from));
        }
        (self.strand.program, self.strand.base) = (op.def(), (stack.len() - self.floor) as u16);
        self.strand.step = self.catalog.programs.get(op.def()).map_or(0, |program| program.head.script);
        stack.extend(Self::arguments(&mut self.machine.operands, op.given));
        None
    }

    fn go_back(&mut self) -> Option<Pause> {
        let Some(link) = usize::from(self.strand.base).checked_sub(LINK) else { return Some(Pause::Done) };
        let (stack, strand) = (&mut self.machine.stack, &mut self.strand);
        let [program, step, base] = [0, 1, 2].map(|word| stack[self.floor + link + word] as u32);
        (strand.program, strand.step, strand.base) =
            (DefId { bits: program }, step, base.min(link as u32) as u16);
        stack.truncate(self.floor + link);
        None
    }

    /// Runs a copy of this strand from a step, with a copy of its variables. True if that counted itself as taken.
    pub(super) fn branch(&mut self, step: u32, other: u64) -> bool {
        let (parent, floor, was_taken, top) =
            (self.strand, self.floor, self.is_taken, self.machine.stack.len());
        self.charge(8 + (top - floor) / 4);
        self.machine.stack.extend_from_within(floor + usize::from(parent.base)..);
        (self.strand.step, self.strand.base, self.strand.context.other) = (step, 0, other);
        (self.floor, self.is_taken, self.nesting) = (top, false, self.nesting + 1);
        self.carry_on();
        self.machine.stack.truncate(top);
        let figure = self.strand.context.figure;
        (self.strand, self.floor, self.nesting) = (parent, floor, self.nesting - 1);
        self.strand.context.figure = figure;
        std::mem::replace(&mut self.is_taken, was_taken)
    }

    /// Whether the trigger at a step is in its cooldown. If not, that begins. A tile's is kept on the other party.
    fn is_resting(&mut self, step: u32) -> bool {
        let ([seconds], context) = (self.operands(&Op { given: 1, ..Op::default() }), &self.strand.context);
        let owner = if context.own == 0 { context.other } else { context.own };
        let (key, now) = (keys::rest(self.strand.program, step), self.state.now());
        let until = now + self.state.ticks(seconds.unwrap_or(0.0).clamp(0.0, MAX_SECONDS.into()) as f32);
        (now as f64) < self.state.notes.get(owner, key) || !self.state.notes.set(owner, key, until as f64)
    }
}
