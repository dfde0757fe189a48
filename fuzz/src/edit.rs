//! Changes to JSON and XML that leave most files well formed, so that what is behind the syntax is reached.

use std::ops::Range;

use jsonc_parser::ast::{Object, Value};
use jsonc_parser::common::Ranged;
use jsonc_parser::parse_to_ast;
use stockade::random::Rng;

use crate::{below, pick};

const NUMBERS: &str = "0 -0 1 -1 2 3 16 17 31 32 400 4096 4097 0.0078125 0.001 0.5 0.999 1e-6 1e-30 1e-45 5e4 1e5 \
    5e5 -5e5 1e6 1e7 1e9 1e12 1e15 1e39 1e300 1e999 2147483647 -2147483648 4294967295";
const OTHER_VALUES: &str = "true false null [] {} [0,0] [5e5,-5e5] [4,4] \"720deg\" \"\" \"...\" \"é\\n\"";

/// What a format's files are made of.
pub struct Stock {
    /// Its keys and its named values, among other words.
    pub words: Vec<&'static str>,
    /// Files to take parts from.
    pub files: &'static [&'static str],
}

impl Stock {
    /// The words are those that some sources quote, so that they follow the reader as it changes.
    pub fn new(sources: &[&'static str], files: &'static [&'static str]) -> Self {
        let is_word = |text: &&str| {
            !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_')
        };
        let mut words: Vec<&str> = sources.iter().flat_map(|it| it.split('"')).filter(is_word).collect();
        words.sort_unstable();
        words.dedup();
        Self { words, files }
    }

    pub fn word(&self, rng: &mut Rng) -> &'static str {
        pick(rng, &self.words).unwrap_or(&"")
    }

    pub fn mutate(&self, bytes: &mut Vec<u8>, rng: &mut Rng) {
        let Ok(text) = str::from_utf8(bytes) else { return };
        let edit = match text.starts_with('<') {
            _ if below(rng, 4) == 0 => self.token(text, rng),
            true => self.xml(text, rng),
            false => self.json(text, rng),
        };
        if let Some((place, new)) = edit {
            bytes.splice(place, new.into_bytes());
        }
    }

    /// Replaces a number or a word wherever it is, as in an expression or a list of cells.
    pub fn token(&self, text: &str, rng: &mut Rng) -> Option<Edit> {
        let all = tokens(text);
        let old = pick(rng, &all)?.clone();
        let new = match below(rng, 4) {
            0 => &text[pick(rng, &all)?.clone()],
            _ if text[old.clone()].parse::<f64>().is_ok() => number(rng),
            _ => self.word(rng),
        };
        Some((old, new.to_owned()))
    }

    fn json(&self, text: &str, rng: &mut Rng) -> Option<Edit> {
        let own = members(text);
        let (host, other) = (pick(rng, &own)?, pick(rng, &own)?);
        let before = host.whole.start..host.whole.start;
        let value = match below(rng, 8) {
            0 => format!("\"{}\"", self.word(rng)),
            1 => text[other.value.clone()].to_owned(),
            2 => format!("{:?}", other.key),
            3 => (*pick(rng, &Vec::from_iter(OTHER_VALUES.split(' ')))?).to_owned(),
            _ => number(rng).to_owned(),
        };
        let file = *pick(rng, self.files)?;
        let mut like = |fits: &dyn Fn(&Member) -> bool| {
            pick(rng, &Vec::from_iter(members(file).into_iter().filter(fits))).cloned()
        };
        Some(match (host.whole.start + other.whole.start + value.len()) % 10 {
            0 | 1 => (before, format!("{},", &file[like(&|it| it.kind == host.kind)?.whole])),
            2 => (host.value.clone(), file[like(&|it| it.key == host.key)?.value].to_owned()),
            3 => (host.whole.start..host.whole.end + text[host.whole.end..].find(',')? + 1, String::new()),
            4 | 5 => (before, format!("\"{}\":{value},", self.word(rng))),
            _ => (host.value.clone(), value),
        })
    }

    fn xml(&self, text: &str, rng: &mut Rng) -> Option<Edit> {
        let host = pick(rng, &elements(text))?.clone();
        let file = if below(rng, 2) == 0 { text } else { pick(rng, self.files)? };
        let part = &file[pick(rng, &elements(file))?.clone()];
        let name_end = host.start + text[host.clone()].find([' ', '/', '>'])?;
        let value = if below(rng, 3) == 0 { self.word(rng) } else { number(rng) };
        Some(match below(rng, 6) {
            0 => (host, String::new()),
            1 => (host, part.to_owned()),
            2 => (host.end..host.end, part.to_owned()),
            3 => (name_end..name_end, format!(" {}=\"{value}\"", self.word(rng))),
            _ => self.token(text, rng)?,
        })
    }
}

/// Some bytes, and what takes their place.
pub type Edit = (Range<usize>, String);

pub fn number(rng: &mut Rng) -> &'static str {
    pick(rng, &Vec::from_iter(NUMBERS.split(' '))).unwrap_or(&"0")
}

/// Where the numbers and words are.
pub fn tokens(text: &str) -> Vec<Range<usize>> {
    let inside = |byte: &u8| byte.is_ascii_alphanumeric() || b"_.".contains(byte);
    let runs = text.as_bytes().chunk_by(|a, b| inside(a) == inside(b)).scan(0, |at, run| {
        *at += run.len();
        Some(*at - run.len()..*at)
    });
    runs.filter(|run| inside(&text.as_bytes()[run.start])).collect()
}

/// The outermost object of some JSON, which may have comments.
pub fn root(text: &str) -> Option<Object<'_>> {
    // The parser goes one call deeper for each bracket.
    let step = |depth: &mut usize, byte: u8| {
        *depth = (*depth + usize::from(b"[{".contains(&byte))).saturating_sub(b"]}".contains(&byte).into());
        Some(*depth)
    };
    if text.bytes().scan(0, step).any(|depth| depth > 100) {
        return None;
    }
    match parse_to_ast(text, &<_>::default(), &<_>::default()).ok()?.value? {
        Value::Object(object) => Some(object),
        _ => None,
    }
}

/// A key with its value.
#[derive(Clone)]
pub struct Member {
    pub key: String,
    pub whole: Range<usize>,
    pub value: Range<usize>,
    /// Which key of the root it is under, and how deep. Members of one kind can often change places.
    pub kind: (String, u32),
}

pub fn members(text: &str) -> Vec<Member> {
    fn visit(value: &Value, section: &str, depth: u32, found: &mut Vec<Member>) {
        match value {
            Value::Array(list) => list.elements.iter().for_each(|it| visit(it, section, depth + 1, found)),
            Value::Object(object) => {
                for member in &object.properties {
                    let (key, value) = (member.name.as_str(), &member.value);
                    found.push(Member {
                        key: key.to_owned(),
                        whole: member.start()..member.end(),
                        value: value.start()..value.end(),
                        kind: (section.to_owned(), depth),
                    });
                    visit(value, if depth == 0 { key } else { section }, depth + 1, found);
                }
            }
            _ => {}
        }
    }
    let mut found = Vec::new();
    root(text).into_iter().for_each(|object| visit(&Value::Object(object), "", 0, &mut found));
    found
}

/// Where the elements are, from the start of one tag to the end of the other.
fn elements(text: &str) -> Vec<Range<usize>> {
    let (mut open, mut found) = (Vec::new(), Vec::new());
    for (start, _) in text.match_indices('<') {
        let Some(end) = text[start..].find('>').map(|length| start + length + 1) else { break };
        match &text.as_bytes()[start + 1..end] {
            [b'?' | b'!', ..] => {}
            [b'/', ..] => found.extend(open.pop().map(|start| start..end)),
            [.., b'/', b'>'] => found.push(start..end),
            _ => open.push(start),
        }
    }
    found
}
