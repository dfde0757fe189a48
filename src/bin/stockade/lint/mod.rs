//! Warnings: what loads, but is unlikely to be what its author meant.

mod behaviours;
mod builds;
mod encounters;
mod keys;
mod levels;
mod slips;
mod steps;
mod templates;
mod usage;

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Display;

use stockade::content::{Outline, Spot};
use stockade::limits::MAX_CONTENT_PROBLEMS;
use stockade::random::Pools;
use stockade::{DefId, DefKind, Definition, Encounter, World};
use unicode_normalization::UnicodeNormalization;

use crate::finding::Finding;
use crate::source::Source;

const SECTIONS: [(&str, DefKind); 17] = [
    ("actors", DefKind::ACTOR),
    ("projectiles", DefKind::PROJECTILE),
    ("areas", DefKind::AREA),
    ("pickups", DefKind::PICKUP),
    ("effects", DefKind::EFFECT),
    ("emitters", DefKind::EMITTER),
    ("waves", DefKind::WAVE),
    ("patterns", DefKind::PATTERN),
    ("encounters", DefKind::ENCOUNTER),
    ("pools", DefKind::POOL),
    ("tiles", DefKind::TILE),
    ("places", DefKind::PLACE),
    ("levels", DefKind::LEVEL),
    ("scripts", DefKind::SCRIPT),
    ("stats", DefKind::STAT),
    ("modifiers", DefKind::MODIFIER),
    ("offers", DefKind::OFFER),
];

const TOO_INTRICATE: &str = "the file is too intricate to search from here on for likely mistakes";

/// A file that has loaded: what it defines, and where.
struct File<'a> {
    world: &'a World,
    spots: BTreeMap<DefId, Spot<'a>>,
    /// The file's definitions, and the built-in ones.
    definitions: BTreeMap<DefId, Definition>,
}

impl<'a> File<'a> {
    fn new(world: &'a World, root: Spot<'a>) -> Self {
        let (mut spots, mut definitions) = (BTreeMap::new(), BTreeMap::new());
        for (section, kind) in SECTIONS {
            let members = root.get(section).into_iter().flat_map(Spot::members);
            spots.extend(members.filter_map(|(name, spot)| Some((world.find(kind, name).ok()?, spot))));
            definitions
                .extend(world.list_definitions(kind).filter_map(|id| Some((id, world.definition(id).ok()?))));
        }
        Self { world, spots, definitions }
    }

    /// The definitions that the file itself has.
    fn own(&self) -> impl Iterator<Item = (DefId, &Definition, Spot<'a>)> {
        self.spots.iter().filter_map(|(id, spot)| Some((*id, self.definitions.get(id)?, *spot)))
    }

    fn encounters(&self) -> impl Iterator<Item = (DefId, &Encounter, Spot<'a>)> {
        self.own().filter_map(|(id, _, spot)| Some((id, self.encounter(id)?, spot)))
    }

    fn encounter(&self, id: DefId) -> Option<&Encounter> {
        match self.definitions.get(&id)? {
            Definition::Encounter(encounter) => Some(encounter),
            _ => None,
        }
    }

    /// Some encounters, and all that they list or lead to by way of those that `admits` picks. It also gives
    /// how many links were followed.
    fn led_to(
        &self,
        from: impl IntoIterator<Item = DefId>,
        admits: impl Fn(&Encounter) -> bool,
    ) -> (BTreeSet<DefId>, usize) {
        let (mut found, mut steps): (BTreeSet<DefId>, _) = (from.into_iter().collect(), 0);
        let mut waiting: Vec<&Encounter> = found.iter().filter_map(|id| self.encounter(*id)).collect();
        while let Some(encounter) = waiting.pop() {
            for id in encounter.encounters.iter().chain([&encounter.def.next]) {
                steps += 1;
                waiting.extend(self.encounter(*id).filter(|other| admits(other) && found.insert(*id)));
            }
        }
        (found, steps)
    }

    fn name(&self, id: DefId) -> &str {
        crate::source::name(self.world, id)
    }
}

struct Warnings<'a> {
    outline: &'a Outline,
    /// Whether the file spells each character of a text in the shortest way, so that its column can be counted.
    is_plain: bool,
    /// Line, column, field and message: in the file's order, and each once.
    found: BTreeSet<(u32, u32, String, String)>,
}

impl Warnings<'_> {
    fn add(&mut self, spot: Spot, message: impl Display) {
        self.add_within(spot, None, message);
    }

    /// The same, about the character at an index if the value is text.
    fn add_within(&mut self, spot: Spot, index: Option<usize>, message: impl Display) {
        if self.found.len() < MAX_CONTENT_PROBLEMS as usize {
            let width = |letter: char| if matches!(letter, '"' | '\\' | '\0'..' ') { 2 } else { 1 };
            let within = spot.text().zip(index).filter(|_| self.is_plain);
            let shift =
                within.map_or(0, |(text, index)| 1 + text.chars().take(index).map(width).sum::<u32>());
            let remark = self.outline.remark(spot, message);
            self.found.insert((remark.line, remark.column + shift, remark.field, remark.message));
        }
    }
}

/// The warnings of a content file, which has been loaded into `world` over the pools of `tables`.
pub fn content(source: &Source, world: &World, tables: &Pools) -> Vec<Finding> {
    let Some(outline) = Outline::new(&source.bytes) else { return Vec::new() };
    let file = File::new(world, outline.root());
    let is_plain = !source.bytes.windows(2).any(|pair| matches!(pair, b"\\u" | b"\\/"));
    let mut warnings = Warnings { outline: &outline, is_plain, found: BTreeSet::new() };
    let steps = steps::Steps::new(&file);
    let links = usage::Links::new(&file, &steps);
    behaviours::lint(&file, &steps, &mut warnings);
    builds::lint(&file, &links, &mut warnings);
    slips::lint(&file, &mut warnings);
    encounters::lint(&file, &links, &mut warnings);
    keys::lint(&file, &mut warnings);
    levels::lint(&file, &links, &mut warnings);
    usage::lint(&file, &links, &mut warnings);
    templates::lint(outline.written(), &mut warnings);
    for (id, spot) in file.spots.iter().filter(|(id, _)| id.kind() == DefKind::POOL) {
        pool(file.name(*id), world.pools(), tables).for_each(|message| warnings.add(*spot, message));
    }
    let finding = |(line, column, field, message)| Finding {
        line: Some(line),
        column: Some(column),
        field,
        message,
        ..Finding::default()
    };
    warnings.found.into_iter().map(|found| finding(found).warning().in_file(&source.path)).collect()
}

/// What each definition of a file brings into play.
pub struct Reach(Option<usage::Links>);

impl Reach {
    pub fn new(source: &Source, world: &World) -> Self {
        Self(Outline::new(&source.bytes).map(|outline| {
            let file = File::new(world, outline.root());
            usage::Links::new(&file, &steps::Steps::new(&file))
        }))
    }

    pub fn named_by(&self, id: DefId) -> impl Iterator<Item = DefId> {
        self.0.iter().flat_map(move |links| links.named_by(id))
    }

    /// A weapon or a modifier, with all that it sets off. What it only offers is not its own.
    pub fn from(&self, id: DefId) -> BTreeSet<DefId> {
        self.0
            .as_ref()
            .map(|links| links.reach_by([id], |id| id.kind() != DefKind::OFFER).0)
            .unwrap_or_default()
    }
}

/// The warnings of a pool table that comes after the tables `earlier`.
pub fn table(source: &Source, table: &Pools, earlier: &Pools) -> Vec<Finding> {
    let empty = (table.names().len() == 0).then(|| "the table has no entries".to_owned());
    let messages = table.names().flat_map(|name| pool(name, table, earlier)).chain(twins(table)).chain(empty);
    let messages = messages.take(MAX_CONTENT_PROBLEMS as usize);
    messages.map(|message| Finding::error(message).warning().in_file(&source.path)).collect()
}

/// A pool's name is typed on each of its rows, and a slip in one would quietly make another pool.
fn twins(table: &Pools) -> impl Iterator<Item = String> {
    let mut spellings = BTreeMap::new();
    table.names().filter_map(move |name| {
        let plain: String = name.to_lowercase().nfkd().filter(|letter| letter.is_alphanumeric()).collect();
        let first = *spellings.entry(plain).or_insert(name);
        (first != name)
            .then(|| format!("{first:?} and {name:?} are two pools: spell them alike if they are one"))
    })
}

fn pool(name: &str, pools: &Pools, earlier: &Pools) -> impl Iterator<Item = String> + use<> {
    let is_weightless = pools.entries(name).iter().all(|entry| entry.weight == 0.0);
    [
        is_weightless
            .then(|| format!("every weight of the pool {name:?} is 0, so its first entry is always picked")),
        earlier.has(name).then(|| format!("this replaces the pool {name:?} of a table")),
    ]
    .into_iter()
    .flatten()
}
