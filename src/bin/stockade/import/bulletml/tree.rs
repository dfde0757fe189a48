//! A BulletML file as a tree of elements, each of which is where the format allows it.

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};
use stockade::content::suggest;
use stockade::limits::MAX_ARGUMENTS;

use crate::finding::Finding;
use crate::import::input::clip;
use crate::report::{Failure, Result};

pub const MAX_ELEMENTS: usize = 100_000;
const MAX_DEPTH: usize = 96;

const STEPS: &[&str] = &[
    "repeat",
    "fire",
    "fireRef",
    "changeSpeed",
    "changeDirection",
    "accel",
    "wait",
    "vanish",
    "action",
    "actionRef",
];
const TYPES: &[&str] = &["absolute", "relative", "sequence"];

/// The elements that one may hold.
fn parts_of(name: &str) -> &'static [&'static str] {
    match name {
        "" => &["bulletml"],
        "bulletml" => &["bullet", "fire", "action"],
        "bullet" => &["direction", "speed", "action", "actionRef"],
        "action" => STEPS,
        "fire" => &["direction", "speed", "bullet", "bulletRef"],
        "changeDirection" => &["direction", "term"],
        "changeSpeed" => &["speed", "term"],
        "accel" => &["horizontal", "vertical", "term"],
        "repeat" => &["times", "action", "actionRef"],
        "bulletRef" | "actionRef" | "fireRef" => &["param"],
        _ => &[],
    }
}

/// The values of an element's `type`.
fn types_of(name: &str) -> &'static [&'static str] {
    match name {
        "bulletml" => &["none", "vertical", "horizontal"],
        "direction" => &["aim", "absolute", "relative", "sequence"],
        "speed" | "horizontal" | "vertical" => TYPES,
        _ => &[],
    }
}

#[derive(Default)]
pub struct Element {
    pub name: &'static str,
    /// Its place among all the file's elements.
    pub number: usize,
    pub label: Option<String>,
    /// Its `type`, which is empty if it has none.
    pub kind: &'static str,
    pub text: String,
    /// In the file's order, except that a bullet's direction and speed come before its actions.
    pub parts: Vec<Element>,
    /// The highest parameter that is named in it, or in any within it. For a bullet, only its actions count.
    pub params: usize,
    /// The same, with a bullet's direction and speed.
    all_params: usize,
    line: u32,
}

impl Element {
    pub fn fault(&self, cause: impl std::fmt::Display) -> Failure {
        Finding { line: Some(self.line), ..Finding::error(format_args!("<{}> {cause}", self.name)) }.into()
    }

    /// Its first part of any of some names, by the order of those. It does not search a list of steps or actions.
    pub fn part(&self, names: &[&str]) -> Option<&Self> {
        names.iter().find_map(|name| self.parts.iter().take(3).find(|part| part.name == *name))
    }

    pub fn need(&self, names: &[&str]) -> Result<&Self> {
        self.part(names).ok_or_else(|| self.fault(format_args!("needs a <{}>", names.join("> or an <"))))
    }

    /// Works out once what each reference to it will ask, since there may be many of those.
    fn close(&mut self) {
        let is_bullet = self.name == "bullet";
        let counts = |part: &Self| !is_bullet || part.name.starts_with("action");
        self.parts.sort_by_key(counts);
        let digits = |after: &str| after.split(|letter: char| !letter.is_ascii_digit()).next()?.parse().ok();
        let own = self.text.split('$').skip(1).filter_map(digits).fold(0, usize::max);
        let own = own.min(MAX_ARGUMENTS as usize);
        self.all_params = self.parts.iter().map(|part| part.all_params).fold(own, usize::max);
        self.params =
            self.parts.iter().filter(|part| counts(part)).map(|part| part.all_params).fold(own, usize::max);
    }

    /// Visits itself and all that is in it, but for the insides of those for which `visit` gives false.
    pub fn walk<'a>(&'a self, visit: &mut impl FnMut(&'a Self) -> bool) {
        if visit(self) {
            self.parts.iter().for_each(|part| part.walk(visit));
        }
    }
}

/// The name of a file's outermost element, if it is XML.
pub fn root_name(text: &str) -> Option<String> {
    let mut reader = Reader::from_str(text);
    loop {
        match reader.read_event().ok()? {
            Event::Start(tag) | Event::Empty(tag) => {
                return Some(String::from_utf8_lossy(tag.local_name().as_ref()).into());
            }
            Event::Eof => return None,
            _ => {}
        }
    }
}

pub fn read(text: &str) -> Result<Element> {
    let mut reader = Reader::from_str(text);
    reader.expand_empty_elements(true);
    let (mut open, mut count, mut line, mut counted) = (vec![Element::default()], 0, 1, 0);
    loop {
        let event = reader.read_event();
        let position = reader.buffer_position().clamp(counted, text.len());
        line += text.as_bytes()[std::mem::replace(&mut counted, position)..position]
            .iter()
            .filter(|byte| **byte == b'\n')
            .count() as u32;
        let here = |finding: Finding| Failure::from(Finding { line: Some(line), ..finding });
        let broken = |error: quick_xml::Error| {
            here(Finding::error(format_args!("can't read the XML: {}", clip(&error.to_string()))))
        };
        let depth = open.len();
        let Some(last) = open.last_mut() else {
            return Err(here(Finding::error("an element ends that never began")));
        };
        match event.map_err(broken)? {
            Event::Start(_) if count == MAX_ELEMENTS || depth > MAX_DEPTH => {
                let cause = format_args!(
                    "the pattern is past the limit of {MAX_ELEMENTS} elements, or of {MAX_DEPTH} in each other"
                );
                return Err(here(Finding::error(cause)));
            }
            Event::Start(tag) => {
                count += 1;
                let element = begin(&tag, last).map_err(here)?;
                open.push(Element { number: count, line, ..element });
            }
            Event::End(_) => {
                let mut element = open.pop().unwrap_or_default();
                element.close();
                if !element.text.trim().is_empty()
                    && (!parts_of(element.name).is_empty() || element.name == "vanish")
                {
                    return Err(
                        element.fault(format_args!("can't hold the text {:?}", clip(element.text.trim())))
                    );
                }
                open.last_mut()
                    .into_iter()
                    .zip([element])
                    .for_each(|(parent, element)| parent.parts.push(element));
            }
            Event::Text(text) => last.text += &text.unescape().map_err(broken)?,
            Event::CData(text) => last.text += &String::from_utf8_lossy(&text),
            Event::Eof if depth > 1 => return Err(last.fault("is never closed: is the file cut short?")),
            Event::Eof => {
                return last
                    .parts
                    .pop()
                    .ok_or_else(|| Finding::error("expected a <bulletml> element").into());
            }
            _ => {}
        }
    }
}

fn begin(tag: &BytesStart, parent: &Element) -> std::result::Result<Element, Finding> {
    let pick = |got: &str, known: &[&'static str], what: String| {
        known.iter().copied().find(|word| *word == got).ok_or_else(|| {
            let suggestion = suggest(got, known.iter().copied()).map(str::to_owned);
            let choices = if known.is_empty() || suggestion.is_some() {
                String::new()
            } else {
                format!(": expected {}", known.join(", "))
            };
            Finding { suggestion, ..Finding::error(what + &choices) }
        })
    };
    let local = tag.local_name();
    let (name, holder) = (
        String::from_utf8_lossy(local.as_ref()),
        if parent.name.is_empty() { "a BulletML file".into() } else { format!("<{}>", parent.name) },
    );
    let name = pick(&name, parts_of(parent.name), format!("{holder} can't hold <{}>", clip(&name)))?;
    let is_list = matches!(parent.name, "bulletml" | "action")
        || name == "param"
        || (parent.name == "bullet" && name.starts_with("action"));
    if !is_list
        && parent.parts.iter().any(|part| part.name.trim_end_matches("Ref") == name.trim_end_matches("Ref"))
    {
        return Err(Finding::error(format_args!(
            "{holder} can't hold a second <{}>",
            name.trim_end_matches("Ref")
        )));
    }
    if name == "param" && parent.parts.len() == MAX_ARGUMENTS as usize {
        return Err(Finding::error(format_args!("{holder} is past the limit of {MAX_ARGUMENTS} parameters")));
    }
    let mut element = Element { name, ..Element::default() };
    for attribute in tag.attributes().with_checks(false) {
        let broken = |error: quick_xml::Error| {
            Finding::error(format_args!("can't read the XML: {}", clip(&error.to_string())))
        };
        let attribute = attribute.map_err(|error| broken(error.into()))?;
        let value = attribute.unescape_value().map_err(broken)?;
        match attribute.key.0 {
            b"label" => element.label = Some(value.into()),
            b"type" => {
                element.kind = pick(
                    value.trim(),
                    types_of(name),
                    format!("<{name}> can't have the type {:?}", clip(&value)),
                )?
            }
            _ => {}
        }
    }
    Ok(element)
}
