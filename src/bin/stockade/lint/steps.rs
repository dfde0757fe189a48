//! The steps in a file's behaviours, and what they name.

use std::cell::Cell;
use std::collections::{BTreeMap, BTreeSet};

use stockade::content::Spot;
use stockade::{DefId, DefKind};

use super::File;

/// How many steps are looked at by way of calls. Past this, calls are not followed.
const BUDGET: usize = 5_000_000;

/// The keys whose values hold steps.
const HOLDERS: [&str; 8] = ["script", "triggers", "exits", "do", "else", "fork", "choose", "states"];

/// The keys of steps that name definitions, with the kinds that each may name.
const NAMING: [(&str, &[DefKind]); 11] = [
    ("grant", &[DefKind::MODIFIER, DefKind::POOL]),
    ("offer", &[DefKind::OFFER]),
    ("fire", &[DefKind::PROJECTILE, DefKind::AREA, DefKind::ACTOR, DefKind::EMITTER]),
    ("effect", &[DefKind::EFFECT]),
    ("drop", &[DefKind::PICKUP, DefKind::POOL]),
    ("equip", &[DefKind::EMITTER]),
    ("call", &[DefKind::SCRIPT]),
    ("open", &[DefKind::PLACE]),
    ("shut", &[DefKind::PLACE]),
    ("at", &[DefKind::PLACE]),
    ("teleport", &[DefKind::PLACE]),
];

/// The items of a list, or a value that stands for a list of itself.
pub(super) fn each(value: Spot<'_>) -> impl Iterator<Item = Spot<'_>> {
    value.items().chain((!value.is_list()).then_some(value))
}

/// Adds all the steps, triggers and exits that are written in a value.
pub(super) fn gather<'a>(value: Spot<'a>, found: &mut Vec<Spot<'a>>) {
    for (key, inner) in value.members().filter(|(key, _)| HOLDERS.contains(key)) {
        match key {
            "states" => inner.members().for_each(|(_, state)| gather(state, found)),
            _ => each(inner).for_each(|item| gather_item(item, found)),
        }
    }
    value.items().for_each(|item| gather_item(item, found));
}

fn gather_item<'a>(item: Spot<'a>, found: &mut Vec<Spot<'a>>) {
    found.push(item);
    gather(item, found);
}

/// The names in a value: itself, its items or its keys.
pub(super) fn names(value: Option<Spot<'_>>) -> impl Iterator<Item = &str> {
    value
        .into_iter()
        .flat_map(|value| each(value).filter_map(Spot::text).chain(value.members().map(|member| member.0)))
}

/// What an archetype starts with, a modifier grants, or an offer holds.
fn named_in_build(file: &File, id: DefId, spot: Spot) -> Vec<DefId> {
    let keys: &[(&str, DefKind)] = match id.kind() {
        DefKind::ACTOR => &[("modifiers", DefKind::MODIFIER), ("offer", DefKind::OFFER)],
        DefKind::MODIFIER => &[("emitters", DefKind::EMITTER)],
        DefKind::OFFER => &[("upgrades", DefKind::MODIFIER)],
        _ => &[],
    };
    keys.iter()
        .flat_map(|(key, kind)| names(spot.get(key)).filter_map(|name| file.world.find(*kind, name).ok()))
        .collect()
}

pub(super) struct Steps<'a> {
    scripts: BTreeMap<&'a str, Spot<'a>>,
    /// What the steps of each definition name.
    pub(super) named: BTreeMap<DefId, Vec<DefId>>,
    /// The states that some step puts another actor in.
    pub(super) entered_by_others: BTreeSet<&'a str>,
    /// Whether some step or emitter gives what it fires or meets other numbers or weapons.
    pub(super) edits_others: bool,
    spent: Cell<usize>,
}

impl<'a> Steps<'a> {
    pub(super) fn new(file: &'a File<'a>) -> Self {
        let scripts = file.spots.iter().filter(|(id, _)| id.kind() == DefKind::SCRIPT);
        let scripts = scripts.map(|(id, spot)| (file.name(*id), *spot)).collect();
        let (named, entered_by_others, edits_others, spent) = Default::default();
        let mut steps = Self { scripts, named, entered_by_others, edits_others, spent };
        for (id, spot) in file
            .spots
            .iter()
            .filter(|(id, _)| !matches!(id.kind(), DefKind::POOL | DefKind::PATTERN | DefKind::STAT))
        {
            let mut found = Vec::new();
            gather(*spot, &mut found);
            steps.named.entry(*id).or_default().extend(named_in_build(file, *id, *spot));
            steps.edits_others |= id.kind() == DefKind::EMITTER && spot.get("lands").is_some();
            for step in found {
                for (value, kinds) in NAMING.iter().filter_map(|(key, kinds)| Some((step.get(key)?, kinds))) {
                    let name = value.text().or_else(|| value.members().next()?.1.text()).unwrap_or_default();
                    steps
                        .named
                        .entry(*id)
                        .or_default()
                        .extend(kinds.iter().filter_map(|kind| file.world.find(*kind, name).ok()));
                }
                let is_aimed = step.get("to").is_some_and(|to| to.text() != Some("self"));
                let states = step.get("enter").into_iter().filter(|_| is_aimed);
                steps
                    .entered_by_others
                    .extend(states.flat_map(|value| value.members().map(|it| it.0).chain(value.text())));
                let sets_others =
                    step.get("set").into_iter().flat_map(Spot::members).any(|(key, _)| key.contains('.'));
                steps.edits_others |= sets_others
                    || step.get("range").or(step.get("lifetime")).is_some()
                    || (is_aimed && step.get("equip").is_some());
            }
        }
        steps
    }

    /// A value and the steps in it, with those of the scripts that it calls.
    pub(super) fn within(&self, value: Spot<'a>) -> Vec<Spot<'a>> {
        let (mut found, mut called, mut next) = (Vec::new(), BTreeSet::new(), 0);
        gather_item(value, &mut found);
        while next < found.len() && self.spent.replace(self.spent.get() + 1) < BUDGET {
            let name = found[next].get("call").and_then(Spot::text).filter(|name| called.insert(*name));
            name.and_then(|name| self.scripts.get(name)).inspect(|script| gather(**script, &mut found));
            next += 1;
        }
        found
    }
}
