//! Pieces of compiled code, and the ways in which they join. Jumps are relative, so a piece can go anywhere.

use crate::model::programs::{Code, Op, Property, Watch, Whom, is_true, storable};
use crate::model::stats::Slot;

#[derive(Clone, Debug)]
pub(super) struct Piece {
    pub(super) ops: Vec<Op>,
    /// When it may be true, if it is an expression.
    pub(super) watch: Watch,
}

impl Default for Piece {
    fn default() -> Self {
        Self { ops: Vec::new(), watch: Watch::ALWAYS }
    }
}

impl Piece {
    #[inline(never)]
    pub(super) fn of(op: Op) -> Self {
        let is_stun = (op.code, op.whom, op.index) == (Code::READ, Whom::OWN, Property::STUNNED.0);
        let is_false = op.code == Code::NUMBER && !is_true(op.value);
        Self { ops: vec![op], watch: if is_stun || is_false { Watch::NEVER } else { Watch::ALWAYS } }
    }

    pub(super) fn step(code: Code, whom: Whom, index: u32) -> Self {
        Self::of(Op { whom, index, ..Op::new(code) })
    }

    pub(super) fn plain(code: Code) -> Self {
        Self::of(Op::new(code))
    }

    pub(super) fn number(value: f64) -> Self {
        Self::of(Op { value: storable(value), ..Op::new(Code::NUMBER) })
    }

    pub(super) fn local(code: Code, place: usize) -> Self {
        Self::step(code, Whom::OWN, place as u32)
    }

    /// Whether it reads a number that stats have reached.
    pub(super) fn is_exact(&self) -> bool {
        use Property as P;
        self.ops.iter().any(|op| {
            let read = Some(Property(op.index)).filter(|_| op.code == Code::READ);
            (op.code == Code::STAT && Slot::of(op.def()).is_of_weapons())
                || matches!(
                    read,
                    Some(
                        P::AMOUNT
                            | P::DAMAGE
                            | P::RADIUS
                            | P::SPEED
                            | P::LIFETIME
                            | P::PIERCE
                            | P::HP
                            | P::MAX_HP
                            | P::ARMOR
                            | P::DAMAGE_TAKEN
                    )
                )
        })
    }

    pub(super) fn constant(&self) -> Option<f64> {
        if let [op] = self.ops[..] { (op.code == Code::NUMBER).then_some(op.value) } else { None }
    }

    #[inline(never)]
    pub(super) fn then(mut self, next: Self) -> Self {
        self.ops.extend(next.ops);
        Self { watch: Watch::ALWAYS, ..self }
    }

    /// This after a step that passes over it, or runs it apart.
    pub(super) fn under(self, op: Op) -> Self {
        Self::of(Op { index: self.ops.len() as u32, ..op }).then(self)
    }

    pub(super) fn forked(self) -> Self {
        self.then(Self::plain(Code::RETURN)).under(Op::new(Code::FORK))
    }

    /// Arithmetic on this, and on `second` if it takes two.
    #[inline(never)]
    pub(super) fn apply(self, code: Code, second: Self) -> Self {
        match (self.constant(), if code.arity() == 2 { second.constant() } else { Some(0.0) }) {
            // A NaN can't be stored, and what stands in for it is not false as it is.
            (Some(a), Some(b)) if !code.apply(a, b).is_nan() => Self::number(code.apply(a, b)),
            _ => {
                let watch = match code {
                    Code::LESS | Code::AT_MOST => watch_below(&self, &second),
                    Code::MORE | Code::AT_LEAST => watch_below(&second, &self),
                    _ => Watch::ALWAYS,
                };
                Self { watch, ..self.then(second).then(Self::plain(code)) }
            }
        }
    }

    /// One piece if this is true, and else another.
    #[inline(never)]
    pub(super) fn select(self, yes: Self, no: Self) -> Self {
        if let Some(value) = self.constant() {
            return if is_true(value) { yes } else { no };
        }
        // Both must hold for `yes` to count, so either's watch will do. A time's stays on once it has gone off.
        let is_loose = |watch: Watch| (watch == Watch::ALWAYS, watch.time > 0.0);
        let watch =
            if is_loose(yes.watch) < is_loose(self.watch) { yes.watch } else { self.watch }.or(no.watch);
        let yes = if no.ops.is_empty() {
            yes
        } else {
            yes.then(Self::step(Code::JUMP, Whom::OWN, no.ops.len() as u32))
        };
        Self { watch, ..self.then(yes.under(Op::new(Code::JUMP_UNLESS))).then(no) }
    }

    /// 1 if this is true, and else 0.
    pub(super) fn truth(self) -> Self {
        let watch = self.watch;
        Self { watch, ..self.apply(Code::NOT, Self::default()).apply(Code::NOT, Self::default()) }
    }

    /// A body again and again, for as long as this is true.
    pub(super) fn looping(self, body: Self) -> Self {
        if self.constant().is_some_and(|value| !is_true(value)) {
            return Self::default();
        }
        let mut piece = self.select(body.then(Self::plain(Code::JUMP)), Self::default());
        let last = piece.ops.len() - 1;
        piece.ops[last].index = (last as u32 + 1).wrapping_neg();
        piece
    }
}

/// When one expression may be less than another, or equal to it.
fn watch_below(lesser: &Piece, greater: &Piece) -> Watch {
    let read = |piece: &Piece| match piece.ops[..] {
        [op] if op.code == Code::READ => Some((op.whom, Property(op.index))),
        _ => None,
    };
    let bound = |piece: &Piece| {
        piece.constant().map(|value| value as f32).filter(|value| (1e-6..1e12).contains(value))
    };
    match (read(lesser), bound(greater), bound(lesser), read(greater)) {
        (Some((Whom::TARGET, Property::DISTANCE)), Some(near), ..) => Watch { near, ..Watch::NEVER },
        (Some((Whom::OWN, Property::HEALTH)), Some(health), ..) => Watch { health, ..Watch::NEVER },
        (.., Some(far), Some((Whom::TARGET, Property::DISTANCE))) => Watch { far: 1.0 / far, ..Watch::NEVER },
        (.., Some(time), Some((Whom::OWN, Property::TIME))) => Watch { time: 1.0 / time, ..Watch::NEVER },
        _ => Watch::ALWAYS,
    }
}
