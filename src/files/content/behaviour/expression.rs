//! Compiles expressions, such as `aim + rand(-10deg, 10deg)` or `distance < 200 and not other.is(undead)`.

use std::f64::consts::PI;

use super::code::Piece;
use super::words::{self, BUILD_WORDS, FUNCTIONS, GROUPS, PROPERTIES, SUBJECTS};
use crate::base::DefKind;
use crate::base::limits::{MAX_EXPRESSION_BYTES, MAX_SCRIPT_DEPTH, UNLIMITED};
use crate::files::content::tree::clip;
use crate::model::defs::names::Names;
use crate::model::programs::{BUILT_IN_TAGS, Code, NOTHING, Op, Property, Whom};

/// Each level binds more tightly than the one before. A longer sign comes before one that it begins with.
const OPERATORS: [&[(&str, Code)]; 3] = [
    &[
        ("<=", Code::AT_MOST),
        (">=", Code::AT_LEAST),
        ("==", Code::EQUAL),
        ("!=", Code::UNEQUAL),
        ("<", Code::LESS),
        (">", Code::MORE),
    ],
    &[("+", Code::ADD), ("-", Code::SUBTRACT)],
    &[("*", Code::MULTIPLY), ("/", Code::DIVIDE), ("%", Code::MODULO)],
];

pub(super) struct Fault<'a> {
    pub(super) message: String,
    /// A name that is unknown, and the kind of definition that it may have been meant for.
    pub(super) unknown: Option<(&'a str, DefKind)>,
}

type Parsed<'a, T = Piece> = Result<T, Fault<'a>>;

/// The bit of a tag.
pub(super) fn tag_bit(names: &Names, name: &str) -> Option<u32> {
    let declared = || Some(BUILT_IN_TAGS.len() + names.find(DefKind::TAG, name)?.index());
    BUILT_IN_TAGS.iter().position(|tag| *tag == name).or_else(declared).map(|bit| bit as u32)
}

/// The length of the word that a text begins with.
pub(super) fn word_length(text: &str) -> usize {
    match text.starts_with(|letter: char| letter.is_ascii_digit()) {
        true => 0,
        false => text
            .find(|letter: char| letter.is_ascii() && !letter.is_ascii_alphanumeric() && letter != '_')
            .unwrap_or(text.len()),
    }
}

/// `locals` are the names of the parameters and variables that it can read, in their places.
pub(super) fn compile<'a>(text: &'a str, names: &Names, locals: &[String]) -> Parsed<'a> {
    let mut parser = Parser { text, rest: text.trim_start(), names, locals, depth: 0 };
    if text.len() > MAX_EXPRESSION_BYTES as usize {
        let message =
            format!("an expression of {} bytes would pass the limit of {MAX_EXPRESSION_BYTES}", text.len());
        return Err(Fault { message, unknown: None });
    }
    let piece = parser.either()?;
    if parser.rest.is_empty() { Ok(piece) } else { Err(parser.expected("an operator, such as + or ==")) }
}

struct Parser<'a, 'b> {
    text: &'a str,
    /// It never begins with a space.
    rest: &'a str,
    names: &'b Names,
    locals: &'b [String],
    depth: u32,
}

impl<'a> Parser<'a, '_> {
    #[cold]
    fn fault(&self, cause: &dyn std::fmt::Display) -> Fault<'a> {
        Fault { message: format!("in {:?}: {cause}", clip(self.text)), unknown: None }
    }

    #[cold]
    fn expected(&self, wanted: &str) -> Fault<'a> {
        match self.rest {
            "" => self.fault(&format_args!("expected {wanted} at the end")),
            rest => self.fault(&format_args!("expected {wanted} at `{}`", clip(rest))),
        }
    }

    #[cold]
    fn unknown(&self, noun: &str, name: &'a str, kind: DefKind) -> Fault<'a> {
        Fault {
            unknown: Some((name, kind)),
            ..self.fault(&format_args!("no {noun} is named {:?}", clip(name)))
        }
    }

    fn take(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length);
        self.rest = rest.trim_start();
        taken
    }

    /// Takes a sign or a whole word, if that is next.
    #[inline(never)]
    fn accept(&mut self, token: &str) -> bool {
        let is_next = self.rest.starts_with(token)
            && (word_length(token) == 0 || word_length(self.rest) == token.len());
        is_next && !self.take(token.len()).is_empty()
    }

    fn require(&mut self, token: &str) -> Parsed<'a, ()> {
        if self.accept(token) { Ok(()) } else { Err(self.expected(token)) }
    }

    /// Goes one level deeper.
    fn nested(&mut self, parse: fn(&mut Self) -> Parsed<'a>) -> Parsed<'a> {
        if self.depth == MAX_SCRIPT_DEPTH {
            return Err(self.fault(&format_args!("it nests deeper than the limit of {MAX_SCRIPT_DEPTH}")));
        }
        self.depth += 1;
        parse(self).inspect(|_| self.depth -= 1)
    }

    fn either(&mut self) -> Parsed<'a> {
        let mut piece = self.both()?;
        while self.accept("or") || self.accept("||") {
            piece = piece.select(Piece::number(1.0), self.both()?.truth());
        }
        Ok(piece)
    }

    fn both(&mut self) -> Parsed<'a> {
        let mut piece = self.negation()?;
        while self.accept("and") || self.accept("&&") {
            piece = piece.select(self.negation()?.truth(), Piece::number(0.0));
        }
        Ok(piece)
    }

    fn negation(&mut self) -> Parsed<'a> {
        match self.accept("not") || self.accept("!") {
            true => Ok(self.nested(Self::negation)?.apply(Code::NOT, Piece::default())),
            false => self.level(0),
        }
    }

    fn level(&mut self, level: usize) -> Parsed<'a> {
        let Some(operators) = OPERATORS.get(level) else { return self.signed() };
        let (mut piece, mut count) = (self.level(level + 1)?, 0);
        while let Some((_, code)) = operators.iter().find(|(sign, _)| self.accept(sign)) {
            count += 1;
            if level == 0 && count > 1 {
                return Err(self.fault(&"join two comparisons with `and`"));
            }
            piece = piece.apply(*code, self.level(level + 1)?);
        }
        Ok(piece)
    }

    fn signed(&mut self) -> Parsed<'a> {
        if self.accept("-") {
            return Ok(self.nested(Self::signed)?.apply(Code::NEGATE, Piece::default()));
        }
        self.accept("+");
        let piece = self.value()?;
        Ok(if self.accept("deg") || self.accept("°") {
            piece.apply(Code::MULTIPLY, Piece::number(PI / 180.0))
        } else {
            piece
        })
    }

    fn value(&mut self) -> Parsed<'a> {
        if self.accept("(") {
            let piece = self.nested(Self::either)?;
            return self.require(")").map(|()| piece);
        }
        let bytes = self.rest.as_bytes();
        let is_numeral = |at: &usize| match bytes[*at] {
            b'e' | b'E' => *at > 0,
            b'+' | b'-' => *at > 0 && bytes[at - 1] | 32 == b'e',
            letter => letter == b'.' || letter.is_ascii_digit(),
        };
        match ((0..bytes.len()).take_while(is_numeral).count(), word_length(self.rest)) {
            (0, 0) => Err(self.expected("a number or a name")),
            (0, length) => {
                let word = self.take(length);
                self.word(word)
            }
            (length, _) => {
                let number = self.rest[..length].parse::<f64>().ok().filter(|number| number.is_finite());
                let number = number.ok_or_else(|| self.expected("a number"))?;
                self.take(length);
                Ok(Piece::number(number))
            }
        }
    }

    /// The arguments of a function, which must be one of some counts.
    fn arguments(&mut self, function: &str, counts: &[usize]) -> Parsed<'a, Vec<Piece>> {
        let mut arguments = Vec::new();
        if self.accept("(") && !self.accept(")") {
            while arguments.is_empty() || self.accept(",") {
                arguments.push(self.nested(Self::either)?);
            }
            self.require(")")?;
        }
        if !counts.contains(&arguments.len()) {
            return Err(self.fault(&format_args!(
                "{function} takes {} in brackets, and has {}",
                counts[0],
                arguments.len()
            )));
        }
        arguments.resize(3, Piece::default());
        Ok(arguments)
    }

    fn word(&mut self, word: &'a str) -> Parsed<'a> {
        if let Some(place) = self.locals.iter().rposition(|local| local == word) {
            return Ok(Piece::local(Code::LOCAL, place));
        }
        let (function, group) =
            (words::find(FUNCTIONS, word).map(|code| Code(code as u8)), words::find(GROUPS, word));
        let counts: &[usize] = match (word, function) {
            ("pi", _) => return Ok(Piece::number(PI)),
            ("true" | "false", _) => return Ok(Piece::number(u8::from(word == "true").into())),
            ("forever", _) => return Ok(Piece::number(NOTHING)),
            ("unlimited", _) => return Ok(Piece::number(UNLIMITED.into())),
            ("if" | "clamp", _) => &[3],
            ("rand", _) => &[2, 0],
            (_, Some(code)) => &[code.arity()],
            _ if group.is_some() => &[1, 0],
            _ => return self.member(word),
        };
        let Ok([a, b, c]) = <[Piece; 3]>::try_from(self.arguments(word, counts)?) else {
            return Err(self.expected(")"));
        };
        Ok(match (word, function, group) {
            ("if", ..) => a.select(b, c),
            ("clamp", ..) => a.apply(Code::MAX, b).apply(Code::MIN, c),
            (_, Some(code), _) => a.apply(code, b),
            (.., Some(group)) => {
                let given = (!a.ops.is_empty()).into();
                a.then(Piece::of(Op { whom: Whom(group as u8), given, ..Op::new(Code::COUNT) }))
            }
            _ if a.ops.is_empty() => Piece::plain(Code::RAND),
            _ => a.then(b).then(Piece::plain(Code::BETWEEN)),
        })
    }

    fn bracketed_name(&mut self) -> Parsed<'a, &'a str> {
        self.require("(")?;
        let name = self.take(self.rest.find(')').unwrap_or(self.rest.len())).trim_end().trim_matches('\'');
        self.require(")").map(|()| name)
    }

    /// A level, a stat, or the rank of a modifier.
    fn build(&mut self, whom: Whom, word: &str) -> Parsed<'a> {
        let (code, kind) = match word {
            "level" => return Ok(Piece::step(Code::READ, whom, Property::LEVEL.0)),
            "rank" if !self.rest.starts_with('(') => return Ok(Piece::step(Code::RANK, whom, 0)),
            "rank" => (Code::RANK, DefKind::MODIFIER),
            _ => (Code::STAT, DefKind::STAT),
        };
        let name = self.bracketed_name()?;
        Ok(Piece::step(
            code,
            whom,
            self.names.find(kind, name).ok_or_else(|| self.unknown(kind.noun(), name, kind))?.bits,
        ))
    }

    /// A property, a counter, a tag or a state, perhaps after whose it is.
    fn member(&mut self, mut word: &'a str) -> Parsed<'a> {
        let whom = match word {
            "world" => Some(Whom::WORLD),
            "weapon" => Some(Whom::WEAPON),
            _ => words::find(SUBJECTS, word).map(|whom| Whom(whom as u8)),
        };
        if whom.is_some() {
            self.require(".")?;
            word = self.take(word_length(self.rest));
        }
        let (own, property) = (whom.unwrap_or(Whom::OWN), words::find(PROPERTIES, word).map(Property));
        match (own, word, property) {
            (Whom::WEAPON, ..) if word != "is" => {
                Err(self.fault(&"a weapon has only tags, as in weapon.is(fire)"))
            }
            _ if own != Whom::WORLD
                && BUILD_WORDS.contains(&word)
                && (self.rest.starts_with('(') || self.names.find(DefKind::COUNTER, word).is_none()) =>
            {
                self.build(own, word)
            }
            (Whom::WORLD, ..) | (_, _, None) if own == Whom::WORLD || !matches!(word, "is" | "in") => {
                let noun = if own == Whom::WORLD { "counter" } else { "value, variable or counter" };
                let counter = self
                    .names
                    .find(DefKind::COUNTER, word)
                    .ok_or_else(|| self.unknown(noun, word, DefKind::COUNTER))?;
                Ok(Piece::step(Code::COUNTER, own, counter.bits))
            }
            (.., Some(property)) => {
                let is_relative = (Property::DISTANCE.0..Property::AMOUNT.0).contains(&property.0);
                Ok(Piece::step(
                    Code::READ,
                    whom.unwrap_or(if is_relative { Whom::TARGET } else { own }),
                    property.0,
                ))
            }
            _ => {
                let name = self.bracketed_name()?;
                let (code, kind) =
                    if word == "is" { (Code::IS, DefKind::TAG) } else { (Code::IN_STATE, DefKind::STATE) };
                let index = if word == "is" {
                    tag_bit(self.names, name)
                } else {
                    self.names.find(kind, name).map(|id| id.bits)
                };
                Ok(Piece::step(code, own, index.ok_or_else(|| self.unknown(kind.noun(), name, kind))?))
            }
        }
    }
}
