//! Which definition names which, and so what is never used.

use std::collections::{BTreeMap, BTreeSet};

use stockade::{DefId, DefKind, Definition, Encounter};

use super::steps::Steps;
use super::{File, Warnings};

/// A definition, and the kind of thing that it stands for: one pool may give actors, pickups or modifiers.
type Use = (DefId, u32);

/// What each definition brings into play. An encounter does not bring in its `next`, nor those that it lists.
pub(super) struct Links(BTreeMap<Use, Vec<Use>>);

fn itself(id: DefId) -> Use {
    (id, id.kind().0)
}

fn named_by(definition: &Definition) -> Vec<Use> {
    let (actors, modifiers) = (|id| (id, DefKind::ACTOR.0), |id| (id, DefKind::MODIFIER.0));
    match definition {
        Definition::Actor(actor) => {
            let patterns = actor.phases.iter().map(|phase| phase.pattern);
            let ids = patterns.chain(actor.emitters.iter().copied()).chain([actor.def.contact_effect]);
            ids.map(itself).chain([(actor.def.drops, DefKind::PICKUP.0)]).collect()
        }
        Definition::Encounter(encounter) => {
            let (def, places) = (&encounter.def, encounter.groups.iter().map(|group| group.at));
            let ids = encounter.waves.iter().copied().chain([def.pattern, def.level, def.zone]).chain(places);
            ids.map(itself)
                .chain(
                    encounter
                        .groups
                        .iter()
                        .flat_map(|group| [actors(group.spawn), modifiers(group.modifier)]),
                )
                .collect()
        }
        Definition::Projectile(shot) => vec![itself(shot.impact_area), itself(shot.effect)],
        Definition::Area(area) => vec![itself(area.effect)],
        Definition::Emitter(emitter) => vec![itself(emitter.weapon)],
        Definition::Wave(wave) => vec![actors(wave.spawn), itself(wave.at), modifiers(wave.modifier)],
        Definition::Effect(effect) => vec![modifiers(effect.modifier)],
        Definition::Pickup(pickup) => vec![modifiers(pickup.modifier)],
        Definition::Tile(tile) => vec![itself(tile.breaks_into)],
        Definition::Level(level) => {
            let mut ids = BTreeSet::new();
            ids.extend(level.tiles.iter().map(|run| run.kind));
            ids.extend(level.terrain.iter().flat_map(|row| [row.place, row.zone]));
            ids.into_iter().map(itself).collect()
        }
        _ => Vec::new(),
    }
}

impl Links {
    pub(super) fn new(file: &File, steps: &Steps) -> Self {
        let mut links: BTreeMap<Use, Vec<Use>> =
            file.definitions.iter().map(|(id, definition)| (itself(*id), named_by(definition))).collect();
        for (owner, named) in &steps.named {
            let using = |id: &DefId| match id.kind() {
                DefKind::POOL => vec![(*id, DefKind::PICKUP.0), (*id, DefKind::MODIFIER.0)],
                _ => vec![itself(*id)],
            };
            links.entry(itself(*owner)).or_default().extend(named.iter().flat_map(using));
        }
        let pools: BTreeSet<Use> =
            links.values().flatten().copied().filter(|(id, _)| id.kind() == DefKind::POOL).collect();
        for (pool, kind) in pools {
            let entries = file.world.pools().entries(file.name(pool)).iter();
            let ids = entries.filter_map(|entry| file.world.find(DefKind(kind), &entry.name).ok());
            links.insert((pool, kind), ids.map(itself).collect());
        }
        Self(links)
    }

    /// The actors that a group or a wave may spawn: the one that it names, or those of its pool.
    pub(super) fn spawned(&self, spawn: DefId) -> Vec<DefId> {
        match self.0.get(&(spawn, DefKind::ACTOR.0)) {
            Some(entries) if spawn.kind() == DefKind::POOL => entries.iter().map(|(id, _)| *id).collect(),
            _ => vec![spawn],
        }
    }

    /// All that some definitions bring into play, and how many links were followed to find it.
    pub(super) fn reach(&self, from: impl IntoIterator<Item = DefId>) -> (BTreeSet<DefId>, usize) {
        self.reach_by(from, |_| true)
    }

    pub(super) fn named_by(&self, id: DefId) -> impl Iterator<Item = DefId> {
        self.0.get(&itself(id)).into_iter().flatten().map(|(id, _)| *id)
    }

    /// The same, by way of those that `admits` picks.
    pub(super) fn reach_by(
        &self,
        from: impl IntoIterator<Item = DefId>,
        admits: fn(DefId) -> bool,
    ) -> (BTreeSet<DefId>, usize) {
        let mut waiting: Vec<Use> = from.into_iter().map(itself).collect();
        let (mut seen, mut steps) = (BTreeSet::new(), 0);
        while let Some(next) = waiting.pop() {
            steps += 1;
            if admits(next.0) && seen.insert(next) {
                waiting.extend(self.0.get(&next).into_iter().flatten());
            }
        }
        (seen.into_iter().map(|(id, _)| id).collect(), steps)
    }
}

pub(super) fn lint(file: &File, links: &Links, warnings: &mut Warnings) {
    // A file with no encounter is a library for a host, which finds things by name.
    let is_library = file.world.list_definitions(DefKind::ENCOUNTER).next().is_none();
    // An emitter in a pool is an upgrade for the host to offer.
    let pools = file.world.pools();
    let entries = pools.names().flat_map(|pool| pools.entries(pool));
    let offered = entries.filter_map(|entry| file.world.find(DefKind::EMITTER, &entry.name).ok());
    let (used, _) = links.reach(file.world.list_definitions(DefKind::ENCOUNTER).chain(offered));
    let is_judged = |id: &DefId| {
        file.definitions.contains_key(id) || matches!(id.kind(), DefKind::MODIFIER | DefKind::OFFER)
    };
    for (id, spot) in file.spots.iter().filter(|(id, _)| !is_library && is_judged(id) && !used.contains(id)) {
        warnings.add(*spot, format_args!("no encounter uses this {}", id.kind().noun()));
    }
    let has_zone = |encounter: &Encounter| !encounter.def.zone.is_null();
    let openers = file.encounters().filter(|(_, encounter, _)| !has_zone(encounter)).map(|(id, ..)| id);
    let (started, _) = file.led_to(openers, has_zone);
    for (_, _, spot) in file.encounters().filter(|(id, ..)| !started.contains(id)) {
        let cause = "no encounter without a zone lists this one or leads to it";
        warnings.add(spot, format_args!("{cause}, so it needs a game to start it"));
    }
    for (_, definition, spot) in file.own() {
        let Definition::Actor(actor) = definition else { continue };
        let last = actor.phases.len();
        for (index, id) in actor.emitters.iter().enumerate() {
            if let Some(Definition::Emitter(emitter)) = file.definitions.get(id)
                && emitter.phases != 0
                && emitter.phases.trailing_zeros() as usize > last
            {
                let (name, first) = (file.name(*id), emitter.phases.trailing_zeros());
                warnings.add(
                    spot.nearest(&["emitters", &index.to_string()]),
                    format_args!(
                        "{name:?} never fires: it waits for phase {first}, and this actor's last is {last}"
                    ),
                );
            }
        }
    }
}
