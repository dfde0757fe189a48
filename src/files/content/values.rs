//! Turns a file's values into the fields of a record, by their forms.
//!
//! A value that has a problem is passed over, and its field keeps the default.

use std::f64::consts::TAU;
use std::fmt::Display;

use bytemuck::{Pod, pod_read_unaligned};

use super::reader::Reader;
use super::shape::{Draft, Form, Key, Shape, Words};
use super::tree::{Json, Member, Node, Place, clip};
use crate::base::limits::{ALL_TEAMS, MAX_PARTS, MAX_TEAMS, UNLIMITED};
use crate::base::{DefId, DefKind, check};

fn put<T: Pod>(field: &mut [u8], value: T) {
    field[..size_of::<T>()].copy_from_slice(bytemuck::bytes_of(&value));
}

fn put_bit(field: &mut [u8], bit: u32, on: bool) {
    let others = pod_read_unaligned::<u32>(&field[..4]) & !bit;
    put(field, if on { others | bit } else { others });
}

/// Such as "pickup or pool".
pub(super) fn nouns(kinds: &[DefKind]) -> String {
    kinds.iter().map(|kind| kind.noun()).collect::<Vec<&str>>().join(" or ")
}

impl Reader<'_> {
    /// A record with the defaults of `shape`, and over them the keys of `node`.
    pub(super) fn record(&mut self, shape: &Shape, node: &Node, draft: &mut Draft) -> Vec<u8> {
        let first = node.get(shape.keys[0].name).and_then(Node::text);
        let mut record = (shape.defaults)(self.catalog.scale().0, first);
        self.fill(shape, node, &mut record, draft);
        record
    }

    fn fill(&mut self, shape: &Shape, node: &Node, record: &mut [u8], draft: &mut Draft) {
        let first = &shape.keys[0];
        if shape.has_short_form && !matches!(node.value, Json::Object(_)) {
            self.store(&first.form, node, record, first.offset, draft);
            return;
        }
        let mut all_known = true;
        for member in self.object(node) {
            match shape.keys.iter().find(|key| *key.name == *member.key) {
                Some(key) => _ = self.store(&key.form, &member.node, record, key.offset, draft),
                // A definition that is given by itself has had its keys checked, and may declare names.
                None if node.place == self.root.place => {}
                None => {
                    self.unknown_key(shape, member);
                    all_known = false;
                }
            }
        }
        if shape.needs_first && node.get(first.name).is_none() {
            // An unknown key may be the missing one misspelt, and one mistake gets one message.
            if all_known {
                self.problems.add(node.place, format_args!("every {} needs {:?}", shape.noun, first.name));
            }
            self.incomplete = true;
        }
    }

    fn unknown_key(&mut self, shape: &Shape, member: &Member) {
        let holds_it = |key: &&Key| match key.form {
            Form::Nested(inner) => inner.keys.iter().any(|key| *key.name == *member.key),
            _ => false,
        };
        if let Some(holder) = shape.keys.iter().find(holds_it) {
            let cause = format_args!("unknown key {:?}: {:?} has one of that name", member.key, holder.name);
            self.problems.add(member.place, cause);
        }
        let known: Vec<&str> = shape.keys.iter().map(|key| key.name).collect();
        self.problems.unknown(member.place, "key", &member.key, &known);
    }

    fn store(
        &mut self,
        form: &Form,
        node: &Node,
        record: &mut [u8],
        offset: usize,
        draft: &mut Draft,
    ) -> Option<()> {
        let field = &mut record[offset..];
        match *form {
            Form::Name(_) if matches!(node.value, Json::Null) && !self.problems.has(node.place) => {}
            Form::Name(kinds) => put(field, self.name_or_stand_in(kinds, node)?),
            _ if self.problems.is_full() || self.problems.has(node.place) => return None,
            Form::F32 => put(field, self.f32(node, "a number")?),
            Form::F64 => put(field, self.f64(node)?),
            Form::U32 => put(field, self.whole(node, u32::MAX, "")?),
            Form::Times if node.text() == Some("unlimited") => put(field, UNLIMITED),
            Form::Times => put(field, self.whole(node, u32::MAX, ", or \"unlimited\"")?),
            Form::Angle => put(field, self.angle(node)?),
            Form::Extent if !matches!(node.value, Json::List(_)) => {
                put(field, [self.f32(node, "a number or [x, y]")?; 2]);
            }
            Form::Vector | Form::Extent => {
                let [x, y] = self.pair(node)?.each_ref().map(|part| self.f32(part, "a number"));
                put(field, [x?, y?]);
            }
            Form::Word(words) => put(field, self.word(words, node)?),
            Form::AnyOf(words) => {
                let items = node.one_or_many();
                put(field, items.iter().fold(0, |bits, item| bits | self.word(words, item).unwrap_or(0)));
            }
            Form::On(bit) => put_bit(field, bit, self.boolean(node)?),
            Form::Off(bit) => put_bit(field, bit, !self.boolean(node)?),
            Form::Set => put(field, self.set(node)?),
            Form::SetPerTeam => self.set_per_team(node, field),
            Form::Names(kinds) => {
                let items = self.list(node, "a list of names")?;
                let ids: Vec<DefId> = items.iter().filter_map(|item| self.name(kinds, item)).collect();
                draft.ids.retain(|id| !kinds.contains(&id.kind()));
                // With a name left out, the rows of an error would not be those of the file.
                if ids.len() == items.len() {
                    draft.ids.extend(ids);
                }
            }
            Form::Rows(shape) => {
                for item in self.list(node, "a list")? {
                    let row = self.record(shape, item, draft);
                    draft.rows.extend(row);
                }
            }
            Form::Nested(shape) => self.fill(shape, node, field, draft),
            Form::Things(..) | Form::Legend(_) | Form::Picture | Form::Behaviour(_) | Form::Build(_) => {}
            Form::Corners => {
                for item in self.list(node, "a list of [x, y]")? {
                    let mut corner = [0; 8];
                    self.store(&Form::Vector, item, &mut corner, 0, draft);
                    draft.rows.extend(corner);
                }
            }
            Form::Marked { form, mask, bit } => {
                self.store(form, node, record, offset, draft)?;
                put_bit(&mut record[mask..], bit, true);
            }
        }
        Some(())
    }

    pub(super) fn expected<T>(&mut self, node: &Node, wanted: impl Display) -> Option<T> {
        self.problems.add(node.place, format_args!("expected {wanted}, got {node}"));
        None
    }

    pub(super) fn object<'n>(&mut self, node: &'n Node) -> &'n [Member] {
        if !matches!(node.value, Json::Object(_)) {
            self.expected::<()>(node, "an object");
        }
        node.members()
    }

    /// No list in a definition is longer than `MAX_PARTS`, so a longer one is not worth reading.
    pub(super) fn list<'n>(&mut self, node: &'n Node, wanted: &str) -> Option<&'n [Node]> {
        let Json::List(items) = &node.value else { return self.expected(node, wanted) };
        let fits = check::limit("items", items.len(), MAX_PARTS);
        fits.map(|()| &**items).map_err(|error| self.problems.add(node.place, error)).ok()
    }

    pub(super) fn pair<'n>(&mut self, node: &'n Node) -> Option<&'n [Node; 2]> {
        node.items().try_into().ok().or_else(|| self.expected(node, "[x, y]"))
    }

    pub(super) fn boolean(&mut self, node: &Node) -> Option<bool> {
        if let Json::Bool(value) = node.value { Some(value) } else { self.expected(node, "true or false") }
    }

    /// Rounds once, from the digits. Adding zero turns -0 into 0, so that equal content has equal bytes.
    pub(super) fn f32(&mut self, node: &Node, wanted: &str) -> Option<f32> {
        let Json::Number(digits) = &node.value else { return self.expected(node, wanted) };
        let value =
            digits.parse::<f32>().ok().filter(|value| value.is_finite() && !self.problems.has(node.place));
        value.map(|value| value + 0.0).or_else(|| self.expected(node, "a smaller number"))
    }

    pub(super) fn f64(&mut self, node: &Node) -> Option<f64> {
        let Json::Number(digits) = &node.value else { return self.expected(node, "a number") };
        let value = digits.parse::<f64>().ok().filter(|value| value.is_finite());
        value.map(|value| value + 0.0).or_else(|| self.expected(node, "a smaller number"))
    }

    pub(super) fn whole(&mut self, node: &Node, most: u32, or_else: &str) -> Option<u32> {
        let value = if let Json::Number(digits) = &node.value { digits.parse::<f64>().ok() } else { None };
        match value {
            Some(value) if f64::from(value as u32) == value && value as u32 <= most => Some(value as u32),
            _ => self.expected(node, format_args!("a whole number from 0 to {most}{or_else}")),
        }
    }

    fn angle(&mut self, node: &Node) -> Option<f32> {
        let digits = node.text().and_then(|text| text.strip_suffix("deg").or_else(|| text.strip_suffix('°')));
        let degrees = digits.and_then(|digits| digits.trim().parse::<f64>().ok());
        // Dividing first makes a whole, half or quarter turn exact.
        let radians =
            degrees.map(|degrees| (degrees / 360.0 * TAU) as f32 + 0.0).filter(|value| value.is_finite());
        radians.or_else(|| self.f32(node, "radians, or text such as \"90deg\""))
    }

    pub(super) fn word(&mut self, words: Words, node: &Node) -> Option<u32> {
        match node.text() {
            Some(text) => self.look_up(words, "word", text, node.place),
            None => self.expected(node, format_args!("one of {}", spellings(words).join(", "))),
        }
    }

    pub(super) fn look_up(&mut self, words: Words, noun: &str, got: &str, place: Place) -> Option<u32> {
        let found = words.iter().find(|(word, _)| *word == got).map(|&(_, value)| value);
        if found.is_none() {
            self.problems.unknown(place, noun, got, &spellings(words));
        }
        found
    }

    fn set(&mut self, node: &Node) -> Option<u32> {
        if node.text() == Some("all") {
            return Some(ALL_TEAMS);
        }
        let items = self.list(node, "a list of numbers, or \"all\"")?;
        Some(
            items
                .iter()
                .filter_map(|item| self.whole(item, MAX_TEAMS - 1, ""))
                .fold(0, |set, bit| set | 1 << bit),
        )
    }

    fn set_per_team(&mut self, node: &Node, sets: &mut [u8]) {
        for Member { place, key, node } in self.object(node) {
            // One spelling for each team, so that a repeated one is a repeated key.
            let team = key.parse::<u32>().ok().filter(|team| *team < MAX_TEAMS && *team.to_string() == **key);
            match (team, self.set(node)) {
                (Some(team), Some(set)) => put(&mut sets[4 * team as usize..], set),
                (Some(_), None) => {}
                (None, _) => {
                    self.problems.add(*place, format_args!("expected a team from 0 to {}", MAX_TEAMS - 1))
                }
            }
        }
    }

    /// A bad name gets a blank definition in its place, so that the checks go on to the other
    /// fields. The catalog of a file with a problem is thrown away.
    fn name_or_stand_in(&mut self, kinds: &[DefKind], node: &Node) -> Option<DefId> {
        self.name(kinds, node).or_else(|| self.catalog.declare(kinds[0], "?").ok())
    }

    pub(super) fn name(&mut self, kinds: &[DefKind], node: &Node) -> Option<DefId> {
        if !self.problems.accepts(node.place) {
            return None;
        }
        let (name, chosen) = match node.members() {
            [only] => (
                only.node.text(),
                kinds.iter().find(|kind| *kind.noun() == *only.key).map(std::slice::from_ref),
            ),
            _ => (node.text(), Some(kinds)),
        };
        let (Some(name), Some(chosen)) = (name, chosen) else {
            return self.expected(node, format_args!("the name of any {}", nouns(kinds)));
        };
        let mut found = chosen.iter().filter_map(|&kind| self.catalog.find(kind, name));
        match (found.next(), found.next()) {
            (Some(id), None) if id.kind() == DefKind::POOL => return self.pool(id, kinds[0], node.place),
            (Some(id), None) => return Some(id),
            (Some(one), Some(other)) => {
                let (one, other) = (one.kind().noun(), other.kind().noun());
                let fix = format_args!("rename one, or write {{\"{one}\": {name:?}}}");
                self.problems
                    .add(node.place, format_args!("{name:?} is both the {one} and the {other}: {fix}"));
            }
            (None, _) => self.no_such(chosen, name, node.place, ""),
        }
        None
    }

    fn no_such(&mut self, kinds: &[DefKind], name: &str, place: Place, context: &str) {
        let catalog = &self.catalog;
        let mut names =
            kinds.iter().flat_map(|&kind| catalog.all_ids(kind)).filter_map(|id| catalog.name(id));
        let meant = self.problems.nearest(name, &mut names);
        let other = DefKind::all().find(|&kind| catalog.find(kind, name).is_some());
        let aside = match other {
            _ if self.problems.templates.contains(name) => {
                " (a template is only there to be extended)".to_owned()
            }
            _ if kinds == [DefKind::SIGNAL] && meant.is_none() => " (list it in \"signals\")".to_owned(),
            Some(kind) => format!(" (that name is among the {}s)", kind.noun()),
            None => String::new(),
        };
        let cause = format_args!("{context}no {} is named {:?}{aside}", nouns(kinds), clip(name));
        self.problems.suggest(place, &cause, meant);
    }

    /// Accepts a pool whose entries name definitions of `kind`. A stray entry is blamed where the
    /// file has it, and at the first `place` that names the pool if that came from elsewhere.
    fn pool(&mut self, id: DefId, kind: DefKind, place: Place) -> Option<DefId> {
        if self.bad_pools.contains(&(id, kind.0)) {
            return None;
        }
        if self.catalog.check_choice("", id, kind).is_ok() {
            return Some(id);
        }
        self.bad_pools.insert((id, kind.0));
        let pool = self.catalog.name(id)?;
        let entries = self.catalog.pools().entries(pool);
        let strays: Vec<(Place, String)> = (0usize..)
            .zip(entries)
            .filter(|(_, entry)| !self.catalog.is_choice(kind, &entry.name))
            .map(|(row, entry)| {
                (self.own_pools.get(&id).map_or(place, |own| own[row].place), entry.name.clone())
            })
            .collect();
        let context = format!("in the pool {pool:?}, ");
        for (place, entry) in &strays {
            if self.problems.accepts(*place) {
                self.no_such(&[kind], entry, *place, &context);
            }
        }
        None
    }
}

pub(super) fn spellings(words: Words) -> Vec<&'static str> {
    words.iter().map(|&(word, _)| word).collect()
}
