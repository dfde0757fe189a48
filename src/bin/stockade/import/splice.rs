//! Puts definitions into the text of a content file, and leaves the rest of it as it is.

use std::collections::BTreeMap;
use std::ops::Range;

use jsonc_parser::ast::{Object, Value};
use jsonc_parser::tokens::Token;
use jsonc_parser::{Scanner, parse_to_ast};

use super::limits::fault;
use super::text::{self, Member};
use crate::report::Result;

/// What becomes of a definition that the file has already.
#[derive(Clone, Copy, PartialEq)]
pub enum Known {
    Keep,
    Replace,
}

/// The file with members added to one of its sections, which is made if need be.
pub fn put(file: &str, section: &str, members: &[Member], known: Known) -> Result<String> {
    let body = file.trim_start_matches('\u{feff}');
    let Some(Value::Object(root)) =
        parse_to_ast(body, &<_>::default(), &<_>::default()).map_err(fault)?.value
    else {
        return Err(fault("expected a content file, which is a JSON object"));
    };
    let mut editor = Editor { body, edits: Vec::new() };
    match root.get(section).map(|found| &found.value) {
        _ if members.is_empty() => {}
        None => editor.append(&root, &[text::member(section, text::object(members))]),
        Some(Value::Object(object)) => {
            let old: BTreeMap<_, _> = object.properties.iter().map(|old| (old.name.as_str(), old)).collect();
            let mut new = Vec::new();
            for (key, value) in members {
                match old.get(key.as_str()) {
                    Some(_) if known == Known::Keep => {}
                    Some(old) => editor.write(old.range.start..old.range.end, key, value),
                    None => new.push(text::member(key, value)),
                }
            }
            editor.append(object, &new);
        }
        Some(_) => return Err(fault(format_args!("expected {section:?} to be an object"))),
    }
    Ok(file[..file.len() - body.len()].to_owned() + &editor.finish())
}

struct Editor<'a> {
    body: &'a str,
    edits: Vec<(Range<usize>, String)>,
}

impl Editor<'_> {
    /// A line end, and the indent of the line that an offset is in.
    fn new_line(&self, offset: usize) -> String {
        let line = self.body[..offset].rsplit('\n').next().unwrap_or_default();
        format!("\n{}", &line[..line.len() - line.trim_start().len()])
    }

    fn write(&mut self, range: Range<usize>, key: &str, value: &str) {
        let text = format!("{}: {value}", text::quoted(key)).replace('\n', &self.new_line(range.start));
        self.edits.push((range, text));
    }

    fn append(&mut self, object: &Object, members: &[Member]) {
        if members.is_empty() {
            return;
        }
        let close = object.range.end - 1;
        if let Some(end) = object.properties.last().map(|last| last.range.end) {
            let mut rest = Scanner::new(&self.body[end..close], &<_>::default());
            if !std::iter::from_fn(|| rest.scan().ok()?).any(|token| token == Token::Comma) {
                self.edits.push((end..end, ",".to_owned()));
            }
        }
        let lines = text::object(members).replace('\n', &self.new_line(object.range.start));
        self.edits.push((self.body[..close].trim_end().len()..object.range.end, lines[1..].to_owned()));
    }

    fn finish(mut self) -> String {
        let line_end = if self.body.contains("\r\n") { "\r\n" } else { "\n" };
        let (mut result, mut done) = (String::new(), 0);
        self.edits.sort_by_key(|(range, _)| range.start);
        for (range, text) in self.edits {
            result.extend([&self.body[done..range.start], &text.replace('\n', line_end)]);
            done = range.end;
        }
        result + &self.body[done..]
    }
}
