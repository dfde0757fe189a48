//! Reads changes to stats, such as `3`, `"+10%"`, `"x2"`, `"+5 per strength"` and lists of them by rank.

use crate::base::limits::{MAX_RANKS, MAX_STAT_CHANGES};
use crate::base::{DefId, DefKind, check};
use crate::files::content::reader::Reader;
use crate::files::content::tree::{Json, Node};
use crate::model::builds::{Change, parts};
use crate::model::programs::tag_bits;
use crate::model::stats::Slot;

const FORMS: &str = "a number, or text such as \"+2\", \"+10%\", \"x1.5\" or \"+2% per strength\"";

/// The part of the formula that a text is for, and its number.
fn amount(text: &str) -> Option<(u32, f64)> {
    let text = text.replace(' ', "").replace('−', "-");
    let factor = text.strip_prefix(['x', 'X', '×', '*']).or_else(|| text.strip_suffix(['x', 'X', '×']));
    let (part, digits) = match (factor, text.strip_suffix('%')) {
        (Some(digits), _) => (parts::FACTOR, digits),
        (_, Some(digits)) => (parts::PERCENT, digits),
        _ => (parts::FLAT, &*text),
    };
    let number = digits.parse::<f64>().ok().filter(|number| number.is_finite())?;
    Some((part, if part == parts::PERCENT { number / 100.0 } else { number } + 0.0))
}

impl Reader<'_> {
    /// The changes in the `stats` and the `resistances` of an object that has some ranks.
    pub(super) fn changes(&mut self, node: &Node, ranks: u32) -> Vec<Change> {
        let mut changes = Vec::new();
        for key in ["stats", "resistances"] {
            for member in node.get(key).map_or(&[][..], |changes| self.object(changes)) {
                let (stat, against) = match (key, &*member.key) {
                    ("stats", _) => (self.name(&[DefKind::STAT], &member.key_node()), Some(1)),
                    (_, "all") => (Some(Slot::RESISTANCE.id()), Some(1)),
                    _ => (
                        Some(Slot::RESISTANCE.id()),
                        self.name(&[DefKind::TAG], &member.key_node()).map(tag_bits),
                    ),
                };
                if let (Some(stat), Some(against)) = (stat, against) {
                    let against = if Slot::of(stat) == Slot::RESISTANCE { against } else { 0 };
                    self.by_rank(
                        &member.node,
                        Change { stat, against, ..Change::default() },
                        ranks,
                        &mut changes,
                    );
                }
                if let Err(error) = check::limit("changes to stats", changes.len(), MAX_STAT_CHANGES) {
                    self.problems.add(member.place, error);
                    return Vec::new();
                }
            }
        }
        changes
    }

    /// Adds what each rank does. The last item of a list goes on for the ranks that are left.
    fn by_rank(&mut self, node: &Node, blank: Change, ranks: u32, changes: &mut Vec<Change>) {
        let items = node.one_or_many();
        if let Some(extra) = items.get(ranks as usize) {
            let cause = format_args!("a list has an item for each rank, and there is no rank {}", ranks + 1);
            return self.problems.add(extra.place, cause);
        }
        for (rank, item) in (1..).zip(items) {
            let last_rank = if usize::from(rank) == items.len() { MAX_RANKS as u16 } else { rank };
            let blank = Change { first_rank: rank, last_rank, ..blank };
            match &item.value {
                Json::Null => {}
                Json::Text(text) => {
                    text.split(", ").for_each(|text| changes.extend(self.change(item, text, blank)))
                }
                Json::Number(digits) => changes.extend(self.change(item, digits, blank)),
                _ => _ = self.expected::<()>(item, FORMS),
            }
        }
    }

    /// There is none if it has a problem, or changes nothing.
    fn change(&mut self, node: &Node, text: &str, blank: Change) -> Option<Change> {
        let (text, per) =
            text.split_once(" per ").map_or((text, None), |(text, per)| (text, Some(per.trim())));
        let (part, value) = amount(text).or_else(|| self.expected(node, FORMS))?;
        let per = match per {
            Some(name) => {
                self.name(&[DefKind::STAT], &Node { place: node.place, value: Json::Text(name.into()) })?
            }
            None => DefId::default(),
        };
        let part = if part == parts::PERCENT && Slot::of(blank.stat).is_share() { parts::FLAT } else { part };
        let change = Change { value, per, part, ..blank };
        change.check(&self.catalog).map_err(|error| self.problems.add(node.place, error.cause())).ok()?;
        (value != f64::from(u8::from(part == parts::FACTOR))).then_some(change)
    }
}
