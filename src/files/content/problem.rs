//! What is wrong with a file, where, and what may have been meant.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::{self, Display};

use super::tree::{EXTENDS, Node, Place, TEMPLATE, clip};
use crate::base::limits::MAX_CONTENT_PROBLEMS;
use crate::base::{Error, ErrorKind};

/// Steps of spelling comparison for one file. Problems found past it get no suggestion.
const SPELLING_BUDGET: usize = 20_000_000;

/// Words that come to mind, each with the one that the format has for it.
const SYNONYMS: [(&str, &str); 8] = [
    ("hp", "max_hp"),
    ("health", "max_hp"),
    ("speed", "move_speed"),
    ("radius", "size"),
    ("stacks", "ranks"),
    ("apply", "grant"),
    ("remove", "revoke"),
    ("ranks", "rank"),
];

/// One thing that is wrong with a content file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Problem {
    /// The line, counted from 1.
    pub line: u32,
    /// The column in characters, counted from 1.
    pub column: u32,
    /// The path to it, such as `actors.boss.phases[0].speed`. It is empty for the file as a whole.
    pub field: String,
    /// What was expected, and what was there.
    pub message: String,
    /// The key, name or word that was probably meant.
    pub suggestion: Option<String>,
}

impl Problem {
    pub(super) fn new(Place { line, column }: Place, message: impl Display) -> Self {
        Self { line, column, field: String::new(), message: message.to_string(), suggestion: None }
    }
}

impl Display for Problem {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self { line, column, field, message, suggestion } = self;
        let colon = if field.is_empty() { "" } else { ": " };
        write!(out, "line {line}, column {column}: {field}{colon}{message}")?;
        suggestion.iter().try_for_each(|meant| write!(out, "; did you mean {meant:?}?"))
    }
}

/// The first of some problems, and how many follow it.
pub(super) fn summary(problems: &[Problem]) -> Error {
    let more = match problems.len() - 1 {
        0 => String::new(),
        1 => " (and 1 more problem)".to_owned(),
        more if more < MAX_CONTENT_PROBLEMS as usize - 1 => format!(" (and {more} more problems)"),
        more => format!(" (and at least {more} more problems)"),
    };
    Error::new(ErrorKind::Data, format_args!("{}{more}", problems[0]))
}

/// The problems found so far. A place keeps its first, so reading a value again adds nothing.
#[derive(Default)]
pub(super) struct Problems {
    /// Each has the place of the definition that was being read.
    found: BTreeMap<Place, (Problem, Option<Place>)>,
    /// The definition that is being read, which may have inherited a fault from elsewhere.
    pub(super) reading: Option<Place>,
    /// The names of the templates, which nothing can refer to.
    pub(super) templates: BTreeSet<Box<str>>,
    spelling_steps: usize,
}

impl Problems {
    pub(super) fn is_empty(&self) -> bool {
        self.found.is_empty()
    }

    pub(super) fn is_full(&self) -> bool {
        self.found.len() >= MAX_CONTENT_PROBLEMS as usize
    }

    pub(super) fn has(&self, place: Place) -> bool {
        self.found.contains_key(&place)
    }

    /// Whether a value, or anything in it, has a problem.
    pub(super) fn any_within(&self, node: &Node) -> bool {
        !self.is_empty() && node.any_place(&|place| self.has(place))
    }

    pub(super) fn accepts(&self, place: Place) -> bool {
        !self.is_full() && !self.has(place)
    }

    pub(super) fn add(&mut self, place: Place, message: impl Display) {
        self.suggest(place, &message, None);
    }

    pub(super) fn suggest(&mut self, place: Place, message: &dyn Display, meant: Option<&str>) {
        if self.accepts(place) {
            let suggestion = meant.map(str::to_owned);
            self.found.insert(place, (Problem { suggestion, ..Problem::new(place, message) }, self.reading));
        }
    }

    /// Refuses a key or a word that is not one of a few that the format knows.
    pub(super) fn unknown(&mut self, place: Place, noun: &str, got: &str, known: &[&str]) {
        if !self.accepts(place) {
            return;
        }
        // These two are gone from a file by the time that its keys are read.
        let inheriting = [EXTENDS, TEMPLATE].into_iter().filter(|key| noun == "key" && *key != got);
        let meant = self.nearest(got, &mut known.iter().copied().chain(inheriting));
        let choices =
            meant.map_or_else(|| format!(": expected one of {}", known.join(", ")), |_| String::new());
        self.suggest(place, &format_args!("unknown {noun} {:?}{choices}", clip(got)), meant);
    }

    /// The first candidate that is fewest slips of the hand from `got`, if any is near.
    pub(super) fn nearest<'a>(
        &mut self,
        got: &str,
        candidates: &mut dyn Iterator<Item = &'a str>,
    ) -> Option<&'a str> {
        let (mut best, mut allowed) = (None, (got.len() / 3).clamp(1, 4));
        let synonym = SYNONYMS.iter().find(|(word, _)| *word == got).map(|(_, meant)| *meant);
        for candidate in candidates {
            if synonym == Some(candidate) {
                return Some(candidate);
            }
            let comparable = candidate.len().abs_diff(got.len()) <= allowed;
            self.spelling_steps += if comparable { 1 + got.len() * candidate.len() } else { 1 };
            if self.spelling_steps > SPELLING_BUDGET {
                break;
            }
            match comparable.then(|| slips(got.as_bytes(), candidate.as_bytes())) {
                Some(0) => return Some(candidate),
                Some(slips) if slips <= allowed && slips < got.len() => {
                    (best, allowed) = (Some(candidate), slips - 1);
                }
                _ => {}
            }
        }
        best
    }

    /// `root` is the file as it is written.
    pub(super) fn into_list(self, root: &Node) -> Vec<Problem> {
        let placed = |(place, (mut problem, reading)): (Place, (Problem, Option<Place>))| {
            let definition = |place| root.member_at(place).and_then(|section| section.node.member_at(place));
            let [owner, heir] = [Some(place), reading].map(|place| place.and_then(definition));
            if let Some(heir) = heir.filter(|heir| heir.node.get(EXTENDS).is_some())
                && owner.is_some_and(|owner| owner.place != heir.place)
            {
                problem.message += &format!(", as {:?} inherits it", clip(&heir.key));
            }
            Problem { field: root.path_to(place), ..problem }
        };
        self.found.into_iter().map(placed).collect()
    }
}

/// The insertions, deletions, changes and swaps of neighbours between two words, whatever their case.
fn slips(one: &[u8], other: &[u8]) -> usize {
    let same = |i: usize, j: usize| one[i].eq_ignore_ascii_case(&other[j]);
    let mut rows: [Vec<usize>; 3] = std::array::from_fn(|_| (0..=other.len()).collect());
    for i in 0..one.len() {
        rows.rotate_left(1);
        let [older, last, row] = &mut rows;
        row[0] = i + 1;
        for j in 0..other.len() {
            let mut cost = (last[j] + usize::from(!same(i, j))).min(last[j + 1] + 1).min(row[j] + 1);
            if i > 0 && j > 0 && same(i, j - 1) && same(i - 1, j) {
                cost = cost.min(older[j - 1] + 1);
            }
            row[j + 1] = cost;
        }
    }
    rows[2][other.len()]
}
