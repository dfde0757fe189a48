//! Reads a file's sections into a catalog, and traces the catalog's refusals back to their places.

use bytemuck::pod_read_unaligned;

use super::behaviour::{DECLARATIONS, is_steps, words};
use super::builds::INNATE_KEYS;
use super::format::{self, CONTENT_VERSION, CURVES, OTHER_KEYS, RULES, SECTIONS, WORLD};
use super::reader::Reader;
use super::shape::{Draft, Section, Shape};
use super::tree::{Json, Member, Node};
use crate::base::math::CurvePoint;
use crate::base::random::Pools;
use crate::base::{DefId, DefKind, Error, ErrorKind, Result};
use crate::model::catalog::Catalog;
use crate::model::defs::{CurveKind, WorldDef};

/// A check names one fault at a time, so a definition is read again without each, up to this often.
const MAX_READINGS: usize = 16;

/// Fields whose range depends on another. Once that one is passed over, their checks mean nothing.
const DEPENDENT: [&str; 5] = ["min_distance", "target", "pattern", "chunk_size", "corners"];

impl<'a> Reader<'a> {
    /// Checks the version and the top-level keys, and says whether the rest is worth reading.
    pub(super) fn header(&mut self) -> bool {
        let root = self.root;
        let members = self.object(root);
        match root.get("version").map(|node| (node, self.whole(node, u32::MAX, ""))) {
            None => self
                .problems
                .add(root.place, format_args!("a content file needs \"version\": {CONTENT_VERSION}")),
            Some((node, Some(0))) => _ = self.expected::<()>(node, CONTENT_VERSION),
            Some((node, Some(version))) if version > CONTENT_VERSION => {
                let cause = format_args!(
                    "version {version} needs a newer Stockade: this one reads version {CONTENT_VERSION}"
                );
                self.problems.add(node.place, cause);
                return false;
            }
            Some(_) => {}
        }
        let known: Vec<&str> =
            OTHER_KEYS.into_iter().chain(SECTIONS.iter().map(|section| section.key)).collect();
        for member in members.iter().filter(|member| !known.contains(&&*member.key)) {
            self.problems.unknown(member.place, "key", &member.key, &known);
        }
        if let Some(node) = root.get("$schema").filter(|node| node.text().is_none()) {
            self.expected::<()>(node, "text");
        }
        true
    }

    /// The file's settings. Those that have a problem keep their defaults.
    pub(super) fn world(&mut self) -> WorldDef {
        let mut world = WorldDef { length_scale: self.catalog.scale().0, ..WorldDef::default() };
        if let Some(node) = self.root.get("world") {
            self.settle(&WORLD, node, &mut |_, record, _| {
                let stated: WorldDef = pod_read_unaligned(record);
                stated.check().map(|()| world = stated)
            });
        }
        world
    }

    /// Refuses a file that was written for another length scale than the catalog's.
    pub(super) fn require_scale(&mut self) {
        let (stated, actual) = (self.world().length_scale, self.catalog.scale().0);
        let node = self.root.get("world").and_then(|world| world.get("length_scale"));
        if let Some(node) = node.filter(|_| stated != actual) {
            self.expected::<()>(
                node,
                format_args!("{actual}, the scale of the world that it is loaded into"),
            );
        }
    }

    /// Adds all of the file to the catalog, and gives the encounter to start with.
    pub(super) fn content(&mut self) -> DefId {
        let declared = SECTIONS.each_ref().map(|section| self.declare(section.key, section.kind));
        let builds = format::builds::SECTIONS.map(|(key, kind, _)| self.declare(key, kind));
        self.declare_places();
        for (id, member) in self.declare("pools", DefKind::POOL) {
            self.define_pool(id, member);
        }
        for (section, members) in SECTIONS.iter().zip(&declared) {
            for (_, member) in members {
                self.as_part_of(&member.node, |reader| reader.define(section, member));
            }
        }
        let scripts = self.declare("scripts", DefKind::SCRIPT);
        let owners: Vec<(DefId, &Node)> = declared
            .iter()
            .chain(&builds)
            .flatten()
            .chain(&scripts)
            .map(|(id, member)| (*id, &member.node))
            .collect();
        self.behaviours(&owners, &DECLARATIONS);
        if let Some(node) = self.root.get("rules") {
            self.settle(&RULES, node, &mut |catalog, record, _| {
                catalog.set_rules(pod_read_unaligned(record))
            });
        }
        for member in self.section("curves") {
            self.set_curve(member);
        }
        self.check_listed_encounters();
        // Only a new pool can spoil a definition that was there before.
        if let Some(pools) = self.root.get("pools").filter(|_| self.problems.is_empty())
            && let Err(error) = self.catalog.check_all()
        {
            self.problems.add(pools.place, format_args!("this breaks what the world already has: {error}"));
        }
        match self.root.get("start") {
            Some(node) => self.name(&[DefKind::ENCOUNTER], node),
            None => {
                let mut all =
                    declared.iter().flatten().map(|&(id, _)| id).filter(|id| id.kind() == DefKind::ENCOUNTER);
                all.clone().find(|id| self.catalog.tables.encounters[*id].def.zone.is_null()).or(all.next())
            }
        }
        .unwrap_or_default()
    }

    /// Replaces the behaviours and the builds of some definitions with those in their objects. The root declares some kinds of name.
    fn behaviours(&mut self, owners: &[(DefId, &Node)], declarations: &[(&str, DefKind)]) {
        declarations.iter().for_each(|(key, kind)| self.declare_names(self.root.get(key), *kind));
        owners.iter().for_each(|(id, node)| self.announce(*id, node));
        for (id, node) in owners {
            if id.kind() == DefKind::SCRIPT && !is_steps(node) && node.place != self.root.place {
                self.only_keys(node, words::keys_of(id.kind()));
            }
            self.as_part_of(node, |reader| reader.compile(*id, node));
        }
        self.builds(owners);
    }

    /// Reads a file that is the behaviour of one definition.
    pub(super) fn lone_behaviour(&mut self, id: DefId) {
        let (declarations, kind) = (&DECLARATIONS[..2], id.kind());
        let shape =
            format::builds::SECTIONS.iter().find(|section| section.1 == kind).map(|section| section.2);
        let mut known: Vec<&str> = shape.iter().flat_map(|shape| shape.keys).map(|key| key.name).collect();
        known
            .extend(words::keys_of(kind).iter().chain(INNATE_KEYS.iter().filter(|_| kind == DefKind::ACTOR)));
        known.extend(declarations.iter().map(|it| it.0));
        if kind != DefKind::SCRIPT || !is_steps(self.root) {
            self.only_keys(self.root, &known);
        }
        self.behaviours(&[(id, self.root)], declarations);
    }

    /// One encounter can't be checked against another until all are defined.
    fn check_listed_encounters(&mut self) {
        let all = self.root.get("encounters").map_or(&[][..], Node::members);
        let lists = all.iter().filter_map(|member| member.node.get("encounters"));
        for item in lists.flat_map(Node::items).filter(|_| self.problems.is_empty()).collect::<Vec<&Node>>() {
            let id = item.text().and_then(|name| self.catalog.find(DefKind::ENCOUNTER, name));
            if id.is_some_and(|id| self.catalog.tables.encounters[id].def.zone.is_null()) {
                self.problems
                    .add(item.place, "this encounter has no \"zone\", so it can't run beside another");
            }
        }
    }

    fn section(&mut self, key: &str) -> &'a [Member] {
        self.root.get(key).map_or(&[], |node| self.object(node))
    }

    fn declare(&mut self, key: &str, kind: DefKind) -> Vec<(DefId, &'a Member)> {
        let mut declared = Vec::new();
        for member in self.section(key) {
            let id = match kind {
                DefKind::STAT => self.declare_stat(&member.key, member.place, &member.node),
                _ => self.catalog.declare(kind, &member.key),
            };
            match id {
                Ok(id) => declared.push((id, member)),
                Err(error) => {
                    self.problems.add(member.place, &error);
                    if error.kind() == ErrorKind::Limit {
                        break;
                    }
                }
            }
        }
        declared
    }

    fn define(&mut self, section: &Section, member: &Member) {
        if section.kind == DefKind::LEVEL {
            return self.define_level(member);
        }
        self.settle(section.shape, &member.node, &mut |catalog, record, draft| {
            catalog.define(&member.key, (section.build)(record, draft)).map(drop)
        });
    }

    /// Reads a record and offers it to `accept`, and again without each value that is refused.
    pub(super) fn settle(&mut self, shape: &Shape, node: &Node, accept: &mut Accept) {
        for _ in 0..MAX_READINGS {
            let mut draft = Draft::default();
            self.incomplete = false;
            let record = self.record(shape, node, &mut draft);
            let Err(error) = accept(&mut self.catalog, &record, draft) else { return };
            let (culprit, is_exact) = trace(node, &error);
            let field = error.field().unwrap_or_default();
            let is_dependent = field.split('.').any(|step| DEPENDENT.contains(&step));
            let is_echo =
                if is_dependent { self.problems.any_within(node) } else { self.incomplete && !is_exact };
            if !self.problems.accepts(culprit.place) || is_echo {
                return;
            }
            if !is_exact && !field.is_empty() {
                return self
                    .problems
                    .add(culprit.place, format_args!("{field}: {}, as it is not set", error.cause()));
            }
            self.problems.add(culprit.place, error.cause());
            if !is_exact {
                return;
            }
        }
    }

    fn define_pool(&mut self, id: DefId, pool: &'a Member) {
        let entries = self.object(&pool.node);
        if entries.is_empty() {
            return self.problems.add(pool.node.place, "expected at least one entry and its weight");
        }
        let rows: Vec<(&str, &str, f64)> = entries
            .iter()
            .map(|entry| (&*pool.key, &*entry.key, self.f64(&entry.node).unwrap_or(0.0)))
            .collect();
        let mut next = 0;
        while !self.problems.is_full() {
            match Pools::from_rows(rows[next..].iter().copied()) {
                Ok(_) if next > 0 => return,
                Ok(table) => {
                    self.own_pools.insert(id, entries);
                    let merged = self.catalog.merge_pools(&table);
                    return merged.unwrap_or_else(|error| self.problems.add(pool.place, error));
                }
                Err(error) => {
                    next += error.row().unwrap_or(0) + 1;
                    let entry = &entries[next - 1];
                    let place = if error.field() == Some("weight") { entry.node.place } else { entry.place };
                    self.problems.add(place, error.cause());
                }
            }
        }
    }

    fn set_curve(&mut self, Member { place, key, node }: &Member) -> Option<()> {
        let kind = CurveKind(self.look_up(CURVES, "curve", key, *place)?);
        let items = self.list(node, "a list of [x, y]")?;
        let point = |item| {
            let [x, y] = self.pair(item)?.each_ref().map(|part| self.f64(part));
            Some(CurvePoint { x: x?, y: y? })
        };
        let points: Vec<CurvePoint> = items.iter().filter_map(point).collect();
        if points.len() == items.len()
            && let Err(error) = self.catalog.set_curve(kind, &points)
        {
            let culprit = error.row().map_or(node, |row| &items[row]);
            self.problems.add(culprit.place, format_args!("{}: {}", error.field()?, error.cause()));
        }
        Some(())
    }
}

pub(super) type Accept<'a> = dyn FnMut(&mut Catalog, &[u8], Draft) -> Result<()> + 'a;

/// The value that an error is about and true, or the nearest that the file has and false.
fn trace<'n>(definition: &'n Node, error: &Error) -> (&'n Node, bool) {
    let (mut node, mut row) = (definition, error.row());
    let Some(field) = error.field() else { return (node, false) };
    for step in field.split('.') {
        let inner = match (&node.value, step) {
            (Json::List(parts), "x" | "y") => parts.get(usize::from(step == "y")),
            // An encounter's record is flat, and the file keeps its room's fields in one object.
            (Json::Object(_), _) => node.get(step).or_else(|| node.get("room")?.get(step)),
            // A short form is the value of its object's first key.
            _ => Some(node),
        };
        let Some(inner) = inner else { return (node, false) };
        node = row.take().and_then(|row| inner.items().get(row)).unwrap_or(inner);
    }
    (node, true)
}
