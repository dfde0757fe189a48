//! What the compiler knows part of the way through one behaviour, and the values that all its parts are made of.

use super::code::Piece;
use super::expression::{self, Fault};
use super::words;
use crate::base::{DefId, DefKind, check};
use crate::files::content::reader::Reader;
use crate::files::content::shape::Words;
use crate::files::content::tree::{Json, Node, Place, clip};
use crate::model::programs::{BUILT_IN_TAGS, Code, MAX_LOCALS, Op, Program};

pub(super) struct Compiler<'r, 'a> {
    pub(super) reader: &'r mut Reader<'a>,
    pub(super) owner: DefId,
    pub(super) program: Program,
    /// The names of its own states.
    pub(super) states: Vec<DefId>,
    /// The names of the variables that are in scope, in their places. One of the compiler's own has none.
    pub(super) locals: Vec<String>,
}

impl Reader<'_> {
    /// A name that an expression can use, if a value is one.
    pub(super) fn identifier<'n>(&mut self, name: &'n str, place: Place) -> Option<&'n str> {
        let cause = match name {
            _ if name.is_empty() || expression::word_length(name) < name.len() => {
                "is no name of letters, digits and _"
            }
            _ if words::reserved().any(|word| word == name) => "has a meaning in expressions already",
            _ => return Some(name),
        };
        self.problems.add(place, format_args!("{:?} {cause}", clip(name)));
        None
    }

    /// Refuses an object's keys that are not among some.
    pub(in crate::files::content) fn only_keys(&mut self, node: &Node, known: &[&str]) {
        for member in self.object(node).iter().filter(|member| !known.contains(&&*member.key)) {
            self.problems.unknown(member.place, "key", &member.key, known);
        }
    }
}

impl Compiler<'_, '_> {
    pub(super) fn refuse<T>(&mut self, node: &Node, cause: &dyn std::fmt::Display) -> Option<T> {
        self.reader.problems.add(node.place, cause);
        None
    }

    /// Adds a routine to the program, and says where it begins.
    pub(super) fn routine(&mut self, piece: Piece) -> u32 {
        let start = self.program.code.len() as u32;
        self.program.code.extend(piece.ops.into_iter().chain([Op::new(Code::RETURN)]));
        start
    }

    /// Gives a variable a place until the end of its scope.
    pub(super) fn declare(&mut self, name: &str, node: &Node) -> usize {
        if let Err(error) = check::limit("variables and loops", self.locals.len() + 1, MAX_LOCALS as u32) {
            self.reader.problems.add(node.place, error);
            return 0;
        }
        self.locals.push(name.to_owned());
        self.locals.len() - 1
    }

    /// An expression. One that has a problem is 0.
    #[inline(never)]
    pub(super) fn number(&mut self, node: &Node) -> Piece {
        let text = match &node.value {
            Json::Bool(value) => return Piece::number(u8::from(*value).into()),
            Json::Number(_) => return Piece::number(self.reader.f64(node).unwrap_or(0.0)),
            Json::Text(text) => text,
            _ => {
                return Piece::number(
                    self.reader.expected(node, "a number, or an expression in quotes").unwrap_or(0.0),
                );
            }
        };
        let Reader { catalog, problems, .. } = &mut *self.reader;
        let piece =
            expression::compile(text, catalog, &self.locals).unwrap_or_else(|Fault { message, unknown }| {
                let meant = unknown.and_then(|(name, kind)| {
                    let mut known: Vec<&str> =
                        catalog.all_ids(kind).filter_map(|id| catalog.name(id)).collect();
                    match kind {
                        DefKind::COUNTER => known.extend(
                            self.locals
                                .iter()
                                .map(String::as_str)
                                .chain(words::reserved().map(|word| -> &str { word })),
                        ),
                        DefKind::TAG => known.extend(BUILT_IN_TAGS),
                        _ => {}
                    }
                    problems.nearest(name, &mut known.into_iter()).filter(|meant| *meant != name)
                });
                problems.suggest(node.place, &message, meant);
                Piece::number(0.0)
            });
        let is_own_rank = |op: &Op| op.code == Code::RANK && op.def().is_null();
        if !matches!(self.owner.kind(), DefKind::MODIFIER | DefKind::SCRIPT)
            && piece.ops.iter().any(is_own_rank)
        {
            problems.add(node.place, "only a modifier has a rank of its own: name one, as in rank(poison)");
        }
        piece
    }

    /// The condition that the `if` and the `chance` of an object make.
    pub(super) fn condition(&mut self, node: &Node) -> Piece {
        let holds = node.get("if").map_or(Piece::number(1.0), |holds| self.number(holds));
        let Some(chance) = node.get("chance") else { return holds };
        let odds = self.number(chance);
        if odds.constant().is_some_and(|odds| !(0.0..=1.0).contains(&odds)) {
            self.reader.expected::<()>(chance, "0 to 1");
        }
        holds.select(Piece::plain(Code::RAND).apply(Code::LESS, odds), Piece::number(0.0))
    }

    /// The bits that one word, or a list of them, stands for.
    pub(super) fn any_of(&mut self, words: Words, node: &Node, bit: fn(u32) -> u32) -> u32 {
        node.one_or_many().iter().fold(0, |bits, item| bits | self.reader.word(words, item).map_or(0, bit))
    }

    pub(super) fn tags(&mut self, node: Option<&Node>) -> u64 {
        node.map_or(&[][..], Node::one_or_many).iter().fold(0, |bits, item| {
            let bit = item.text().and_then(|name| expression::tag_bit(&self.reader.catalog, name));
            bit.map_or_else(
                || self.reader.name(&[DefKind::TAG], item).map_or(bits, |_| bits),
                |bit| bits | 1 << bit,
            )
        })
    }

    /// One of some pieces, by their weights. With no weight above 0, none.
    pub(super) fn weighted(&mut self, node: &Node, options: Vec<(Piece, Piece)>) -> Piece {
        let (scope, mut setup, mut sum) = (self.locals.len(), Piece::default(), Piece::number(0.0));
        let mut bounds = Vec::new();
        for (weight, body) in options {
            sum = sum.apply(Code::ADD, weight.apply(Code::MAX, Piece::number(0.0)));
            if sum.constant().is_none() {
                let place = self.declare("", node);
                setup = setup.then(sum).then(Piece::local(Code::STORE, place));
                sum = Piece::local(Code::LOCAL, place);
            }
            bounds.push((sum.clone(), body));
        }
        let drawn = self.declare("", node);
        self.locals.truncate(scope);
        let mut chosen = Piece::default();
        for (bound, body) in bounds.into_iter().rev() {
            chosen = Piece::local(Code::LOCAL, drawn).apply(Code::LESS, bound).select(body, chosen);
        }
        setup
            .then(Piece::plain(Code::RAND).apply(Code::MULTIPLY, sum))
            .then(Piece::local(Code::STORE, drawn))
            .then(chosen)
    }
}
