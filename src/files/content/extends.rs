//! Writes out the definitions that extend others, so that the rest of the reader never meets one.
//!
//! What is inherited keeps its place in the file, so a fault in it is reported where it is written.

use std::collections::BTreeMap;

use super::format::{SECTIONS, builds};
use super::problem::Problems;
use super::tree::{EXTENDS, Json, Member, Node, TEMPLATE, clip};
use crate::base::check;
use crate::base::limits::{MAX_CONTENT_DEPTH, MAX_CONTENT_VALUES};

/// In a list, this stands for the inherited items.
pub(super) const INHERITED: &str = "...";

/// The keys whose objects are merged entry by entry. Any other value replaces the inherited one.
const TABLES: [&str; 8] =
    ["states", "stats", "resistances", "modifiers", "requires", "upgrades", "slots", "legend"];

/// A copy of a text costs one value for this many bytes, so that copies take no more than a file may.
const BYTES_PER_VALUE: usize = 16;

/// The file with all of its definitions written out and no templates, or `None` if it is that already. The error
/// means that a problem has been added.
pub(super) fn expand(root: &Node, problems: &mut Problems) -> Result<Option<Node>, ()> {
    let is_section = |member: &Member| {
        let mut keys = SECTIONS.iter().map(|section| section.key).chain(builds::SECTIONS.map(|it| it.0));
        keys.any(|key| *key == *member.key) && has_heirs(&member.node)
    };
    if !root.members().iter().any(is_section) {
        return Ok(None);
    }
    let mut expander = Expander { problems, copied: 0, has_failed: false };
    let section = |member: &Member| match is_section(member) {
        true => member.holding(expander.table(&member.node, false)),
        false => member.clone(),
    };
    let expanded = root.with_members(root.members().iter().map(section).collect());
    if expander.has_failed { Err(()) } else { Ok(Some(expanded)) }
}

/// Whether any definition of a table, or any state of one, extends another or is a template.
fn has_heirs(table: &Node) -> bool {
    let keys = table.members().iter().flat_map(|definition| definition.node.members());
    keys.into_iter().any(|member| match &*member.key {
        "states" => has_heirs(&member.node),
        key => key == EXTENDS || key == TEMPLATE,
    })
}

struct Expander<'a> {
    problems: &'a mut Problems,
    /// The values that have been inherited so far.
    copied: usize,
    has_failed: bool,
}

#[derive(Clone)]
enum Progress {
    Waiting,
    Begun,
    /// It is merged, and this is its longest line of ancestors.
    Done(Node, u32),
    Failed,
}

/// The definitions of one section, or the states of one actor.
struct Table<'a> {
    members: &'a [Member],
    by_name: BTreeMap<&'a str, usize>,
    progress: Vec<Progress>,
}

impl Expander<'_> {
    fn refuse<T>(&mut self, node: &Node, cause: &dyn std::fmt::Display, meant: Option<&str>) -> Option<T> {
        self.problems.suggest(node.place, cause, meant);
        self.has_failed = true;
        None
    }

    /// `is_inherited` says that the table belongs to a definition that extends another.
    fn table(&mut self, node: &Node, is_inherited: bool) -> Node {
        let members = node.members();
        let by_name = members.iter().enumerate().map(|(index, member)| (&*member.key, index)).collect();
        let mut table = Table { members, by_name, progress: vec![Progress::Waiting; members.len()] };
        (0..members.len()).for_each(|index| self.resolve(&mut table, index, 0));
        let mut defined = Vec::new();
        for (member, progress) in members.iter().zip(table.progress) {
            let Progress::Done(merged, generations) = progress else { continue };
            match member.node.get(TEMPLATE).map(|flag| (flag, &flag.value)) {
                Some((_, Json::Bool(true))) => _ = self.problems.templates.insert(member.key.clone()),
                None | Some((_, Json::Bool(false))) => {
                    defined.push(member.holding(self.finish(merged, is_inherited || generations > 0)));
                }
                Some((flag, _)) => {
                    self.refuse::<()>(flag, &format_args!("expected true or false, got {flag}"), None);
                }
            }
        }
        node.with_members(defined)
    }

    /// Merges a definition with its ancestors. `depth` counts the heirs that wait for it.
    fn resolve(&mut self, table: &mut Table, index: usize, depth: u32) {
        if matches!(table.progress[index], Progress::Waiting) {
            table.progress[index] = Progress::Begun;
            table.progress[index] = self.inherit(table, index, depth).unwrap_or(Progress::Failed);
        }
    }

    fn inherit(&mut self, table: &mut Table, index: usize, depth: u32) -> Option<Progress> {
        let own = &table.members[index].node;
        let (mut merged, mut generations) = (Vec::new(), 0);
        for name in own.get(EXTENDS).map_or(&[][..], Node::one_or_many) {
            let parent = self.parent(table, name)?;
            self.within(name, "generations", depth as usize + 1, MAX_CONTENT_DEPTH)?;
            self.resolve(table, parent, depth + 1);
            match &table.progress[parent] {
                Progress::Done(node, older) => {
                    generations = generations.max(older + 1);
                    self.within(name, "generations", generations as usize, MAX_CONTENT_DEPTH)?;
                    // Each merge goes through all that is there already.
                    self.copied += size(node) + merged.len();
                    self.within(name, "inherited values", self.copied, MAX_CONTENT_VALUES)?;
                    merged = merge(merged, node.members(), Level::Keys);
                }
                Progress::Begun => return self.refuse(name, &"this goes round in a circle", None),
                _ => return None,
            }
        }
        let Json::Object(members) = &own.value else { return Some(Progress::Done(own.clone(), 0)) };
        merged = merge(merged, members, Level::Keys);
        merged.retain(|member| ![EXTENDS, TEMPLATE].contains(&&*member.key));
        Some(Progress::Done(own.with_members(merged), generations))
    }

    fn within(&mut self, name: &Node, noun: &'static str, count: usize, most: u32) -> Option<()> {
        check::limit(noun, count, most).map_or_else(|error| self.refuse(name, &error, None), Some)
    }

    fn parent(&mut self, table: &Table, name: &Node) -> Option<usize> {
        let Some(text) = name.text().filter(|_| !self.is_spent()) else {
            let cause = format_args!("expected a name, got {name}");
            return if self.is_spent() { None } else { self.refuse(name, &cause, None) };
        };
        match table.by_name.get(text) {
            Some(index) if matches!(table.members[*index].node.value, Json::Object(_)) => Some(*index),
            Some(_) => self.refuse(name, &"only what is written as an object can be extended", None),
            None => {
                let meant = self.problems.nearest(text, &mut table.members.iter().map(|member| &*member.key));
                let cause = format_args!("nothing of this kind in this file is named {:?}", clip(text));
                self.refuse(name, &cause, meant)
            }
        }
    }

    /// Once the limit is passed, it has been reported.
    fn is_spent(&self) -> bool {
        self.copied > MAX_CONTENT_VALUES as usize
    }

    /// Writes out a definition's states, and drops each `...` that had nothing to stand for.
    fn finish(&mut self, mut node: Node, is_heir: bool) -> Node {
        let Json::Object(members) = &mut node.value else { return node };
        for Member { key, node, .. } in members {
            match &node.value {
                Json::Object(_) if **key == *"states" => *node = self.table(node, is_heir),
                Json::List(_) if is_heir => *node = spliced(key, node, &[]),
                _ => {}
            }
        }
        node
    }
}

fn size(node: &Node) -> usize {
    let member = |member: &Member| member.key.len() / BYTES_PER_VALUE + size(&member.node);
    1 + match &node.value {
        Json::Text(text) | Json::Number(text) => text.len() / BYTES_PER_VALUE,
        _ => node.items().iter().map(size).chain(node.members().iter().map(member)).sum(),
    }
}

/// What the members of an object are.
#[derive(Clone, Copy, PartialEq)]
enum Level {
    /// The keys of a definition or of a state.
    Keys,
    States,
    /// The entries of any other of the `TABLES`.
    Entries,
}

/// Lays some members over the inherited ones, which keep their order.
fn merge(mut merged: Vec<Member>, own: &[Member], level: Level) -> Vec<Member> {
    let mut by_key: BTreeMap<Box<str>, usize> =
        merged.iter().enumerate().map(|(index, member)| (member.key.clone(), index)).collect();
    for member in own {
        let Some(index) = by_key.remove(&member.key) else {
            merged.push(member.clone());
            continue;
        };
        let inner = match (level, &*member.key) {
            (Level::States, _) => Some(Level::Keys),
            (Level::Keys, "states") => Some(Level::States),
            (Level::Keys, key) => TABLES.contains(&key).then_some(Level::Entries),
            (Level::Entries, _) => None,
        };
        let (old, new) = (&mut merged[index].node, &member.node);
        let node = match (&mut old.value, &new.value, inner) {
            (Json::Object(old), Json::Object(members), Some(inner)) => {
                new.with_members(merge(std::mem::take(old).into(), members, inner))
            }
            (_, Json::List(_), _) if level == Level::Keys => spliced(&member.key, new, old.one_or_many()),
            _ => new.clone(),
        };
        merged[index] = member.holding(node);
    }
    merged
}

/// A list with some items in place of its first `...`. Three dots are also a row of a level.
fn spliced(key: &str, list: &Node, inherited: &[Node]) -> Node {
    let items = list.items();
    let items = match items.iter().position(|item| item.text() == Some(INHERITED) && key != "rows") {
        Some(at) => items[..at].iter().chain(inherited).chain(&items[at + 1..]).cloned().collect(),
        None => items.into(),
    };
    Node { place: list.place, value: Json::List(items) }
}
