//! JSON with comments and trailing commas, as a tree that knows its places.
//!
//! The tokens are jsonc-parser's. The tree is built here, so that a file is refused as soon as it
//! passes a limit, and numbers stay text until the width of their field is known.

use std::fmt::{self, Display};

use jsonc_parser::errors::ParseErrorKind;
use jsonc_parser::tokens::Token;
use jsonc_parser::{Scanner, ScannerOptions};

use super::problem::{Problem, Problems};
use super::tree::{Json, Member, Node, Place, clip, joined};
use crate::base::limits::{MAX_CONTENT_BYTES, MAX_CONTENT_DEPTH, MAX_CONTENT_VALUES};
use crate::base::{check, decode};

const STRICT: ScannerOptions = ScannerOptions {
    allow_single_quoted_strings: false,
    allow_hexadecimal_numbers: false,
    allow_unary_plus_numbers: false,
    allow_bare_decimal_point_numbers: false,
    allow_non_finite_numbers: false,
    allow_extended_string_escapes: false,
};

/// The value as a message names it, after "got".
impl Display for Node {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match &self.value {
            Json::Null => out.write_str("null"),
            Json::Bool(value) => value.fmt(out),
            Json::Number(digits) => clip(digits).fmt(out),
            Json::Text(text) => write!(out, "the text {:?}", clip(text)),
            Json::List(items) => write!(out, "a list of {}", items.len()),
            Json::Object(_) => out.write_str("an object"),
        }
    }
}

/// Reads a file. A fault of syntax ends the reading, and a repeated key is added to `problems`.
pub(super) fn parse(bytes: &[u8], problems: &mut Problems) -> Result<Node, Problem> {
    let place = Place { line: 1, column: 1 };
    check::limit("bytes", bytes.len(), MAX_CONTENT_BYTES).map_err(|error| Problem::new(place, error))?;
    let text = decode::text(bytes).map_err(|fault| {
        let place = Place { line: fault.line as u32, column: 1 };
        Problem::new(place, format_args!("{}: save the file as JSON in UTF-8", fault.cause))
    })?;
    let text = text.trim_end();
    let scanner = Scanner::new(text, &STRICT);
    let mut parser = Parser { text, scanner, token: None, offset: 0, place, values: 0, problems };
    parser.advance()?;
    let root = parser.value(0)?;
    if parser.token.is_some() { Err(parser.expected("the end of the file")) } else { Ok(root) }
}

struct Parser<'a> {
    text: &'a str,
    scanner: Scanner<'a>,
    /// The next token, which starts at `offset` and `place`. `None` is the end of the file.
    token: Option<Token<'a>>,
    offset: usize,
    place: Place,
    values: u32,
    problems: &'a mut Problems,
}

impl Parser<'_> {
    fn advance(&mut self) -> Result<(), Problem> {
        let token = loop {
            match self.scanner.scan() {
                Ok(Some(Token::CommentLine(_) | Token::CommentBlock(_))) => {}
                other => break other,
            }
        };
        let start = self.scanner.token_start();
        for letter in self.text[self.offset..start].chars() {
            let Place { line, column } = self.place;
            self.place = if letter == '\n' {
                Place { line: line + 1, column: 1 }
            } else {
                Place { line, column: column + 1 }
            };
        }
        self.offset = start;
        self.token = match token {
            Ok(Some(Token::String(_))) if self.text[start..self.scanner.token_end()].contains('\n') => {
                return Err(Problem::new(self.place, "this text has no closing quote on its line"));
            }
            Ok(token) => token,
            // No rule accepts a word, so whichever meets this one says what it expected instead.
            Err(error) if matches!(error.kind(), ParseErrorKind::UnexpectedToken) => Some(Token::Word("")),
            Err(error) => return Err(Problem::new(self.place, error.kind().to_string().to_lowercase())),
        };
        Ok(())
    }

    fn expected(&self, wanted: impl Display) -> Problem {
        let rest = &self.text[self.offset..];
        let length = rest.char_indices().skip(1).find(|(_, letter)| ",:]}\n".contains(*letter));
        let got = match clip(length.map_or(rest, |(length, _)| &rest[..length])) {
            _ if self.token.is_none() => "the end of the file".to_owned(),
            word => format!("`{}`", word.trim_end()),
        };
        Problem::new(self.place, format_args!("expected {wanted}, got {got}"))
    }

    fn value(&mut self, depth: u32) -> Result<Node, Problem> {
        let place = self.place;
        self.values += 1;
        check::limit("values", self.values as usize, MAX_CONTENT_VALUES)
            .and_then(|()| check::limit("levels of nesting", depth as usize, MAX_CONTENT_DEPTH))
            .map_err(|error| Problem::new(place, error))?;
        let value = match &self.token {
            Some(Token::Null) => Json::Null,
            Some(Token::Boolean(value)) => Json::Bool(*value),
            Some(Token::Number(digits)) => Json::Number((*digits).into()),
            Some(Token::String(text)) => Json::Text((**text).into()),
            Some(Token::OpenBracket) => Json::List(self.list(depth + 1)?),
            Some(Token::OpenBrace) => Json::Object(self.object(depth + 1)?),
            _ => {
                return Err(
                    self.expected("a number, text in double quotes, true, false, a list or an object")
                );
            }
        };
        self.advance()?;
        Ok(Node { place, value })
    }

    /// Moves on to the next item of a list or an object, or stops on its end and gives false.
    fn has_more(&mut self, first: bool, close: &Token, opened: Place) -> Result<bool, Problem> {
        if first || self.token == Some(Token::Comma) {
            self.advance()?;
        } else if self.token.as_ref() != Some(close) {
            let (close, line) = (close.as_str(), opened.line);
            return Err(self
                .expected(format_args!("a comma before this, or a {close} to end what line {line} opens")));
        }
        Ok(self.token.as_ref() != Some(close))
    }

    fn list(&mut self, depth: u32) -> Result<Box<[Node]>, Problem> {
        let (mut items, opened) = (Vec::new(), self.place);
        while self.has_more(items.is_empty(), &Token::CloseBracket, opened)? {
            items.push(self.value(depth).map_err(|fault| within(&format!("[{}]", items.len()), fault))?);
        }
        Ok(items.into())
    }

    fn object(&mut self, depth: u32) -> Result<Box<[Member]>, Problem> {
        let (mut members, opened) = (Vec::new(), self.place);
        while self.has_more(members.is_empty(), &Token::CloseBrace, opened)? {
            let Some(Token::String(key)) = &self.token else {
                return Err(self.expected("a key in double quotes, or }"));
            };
            let (key, place): (Box<str>, Place) = ((**key).into(), self.place);
            self.advance()?;
            if self.token != Some(Token::Colon) {
                return Err(self.expected("a colon"));
            }
            let node = self.advance().and_then(|()| self.value(depth));
            members.push(Member { place, node: node.map_err(|fault| within(&clip(&key), fault))?, key });
        }
        let mut seen = std::collections::BTreeMap::new();
        for member in &members {
            let Place { line, column } = *seen.entry(&*member.key).or_insert(member.place);
            if member.place != (Place { line, column }) {
                let cause = format_args!("repeated key: it is also at line {line}, column {column}");
                self.problems.add(member.place, cause);
            }
        }
        Ok(members.into())
    }
}

fn within(step: &str, fault: Problem) -> Problem {
    Problem { field: joined(step, &fault.field), ..fault }
}
