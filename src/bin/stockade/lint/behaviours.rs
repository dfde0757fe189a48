//! States that can't be reached or left, and triggers that can't fire.

use std::collections::{BTreeMap, BTreeSet};

use stockade::content::{Spot, constant};
use stockade::{ActorFlags, AreaFlags, DefId, DefKind, Definition, ProjectileFlags, TerrainKind};

use super::steps::{Steps, each};
use super::{File, Warnings};

pub(super) fn lint(file: &File, steps: &Steps, warnings: &mut Warnings) {
    let terrain = file
        .definitions
        .values()
        .filter_map(|it| if let Definition::Level(level) = it { Some(&level.terrain) } else { None });
    let mut places = BTreeMap::<DefId, [bool; 2]>::new();
    for row in terrain.flatten() {
        let [is_zone, breaks] = places.entry(row.place).or_default();
        (*is_zone, *breaks) = (*is_zone || row.kind == TerrainKind::ZONE, *breaks || row.hp > 0.0);
    }
    let has_triggers = |id: &DefId| file.definitions.contains_key(id) || id.kind() == DefKind::MODIFIER;
    for (id, spot) in file.spots.iter().filter(|(id, _)| has_triggers(id)).map(|(id, spot)| (*id, *spot)) {
        let definition = file.definitions.get(&id);
        let states = spot.get("states").into_iter().flat_map(Spot::members).map(|(_, state)| state);
        let lists = states
            .flat_map(|state| [state.get("triggers"), state.get("exits")])
            .chain([spot.get("triggers")]);
        let own = steps.within(spot);
        for trigger in lists.flatten().flat_map(each) {
            let mut events: Vec<&str> =
                trigger.get("on").into_iter().flat_map(each).filter_map(Spot::text).collect();
            events.extend(
                [("every", "timer"), ("signal", "signal")]
                    .iter()
                    .filter(|(key, _)| trigger.get(key).is_some())
                    .map(|it| it.1),
            );
            let facts = Facts {
                definition,
                spot,
                own: &own,
                is_edited: steps.edits_others,
                place: places.get(&id).copied(),
            };
            let is_uncaused = |event: &&str| {
                [
                    "spawn",
                    "phase",
                    "fire",
                    "zone_enter",
                    "zone_leave",
                    "won",
                    "reload",
                    "touch",
                    "level_up",
                    "gain",
                    "lose",
                ]
                .contains(event)
            };
            let lacks_cause =
                trigger.get("by").is_some() && !events.is_empty() && events.iter().all(is_uncaused);
            let cause = never(trigger)
                .or(lacks_cause.then_some("its event has no cause for \"by\" to match"))
                .map(str::to_owned)
                .or_else(|| events.iter().find_map(|event| facts.obstacle(id.kind(), event)));
            let noun = if trigger.get("to").is_some() { "exit" } else { "trigger" };
            cause.inspect(|cause| warnings.add(trigger, format_args!("this {noun} can't fire: {cause}")));
        }
        if let Some(states) = spot.get("states") {
            lint_states(steps, spot, states, warnings);
        }
    }
}

fn is_zero(value: Option<Spot>) -> bool {
    value.is_some_and(|value| {
        value.number().or_else(|| constant(value.text()?)) == Some(0.0) || value.boolean() == Some(false)
    })
}

fn never(trigger: Spot) -> Option<&'static str> {
    [("chance", "its chance is 0"), ("if", "its condition is never true")]
        .into_iter()
        .find(|(key, _)| is_zero(trigger.get(key)))
        .map(|it| it.1)
}

struct Facts<'a> {
    /// A modifier has none.
    definition: Option<&'a Definition>,
    spot: Spot<'a>,
    /// All the steps that it may run.
    own: &'a [Spot<'a>],
    /// Whether some script may change the numbers of what it fires or meets.
    is_edited: bool,
    /// Whether a level has a zone of its name, and something that can break, if any has it at all.
    place: Option<[bool; 2]>,
}

impl Facts<'_> {
    /// Why an event never comes.
    fn obstacle(&self, kind: DefKind, event: &str) -> Option<String> {
        let known = match kind {
            DefKind::ACTOR => {
                "spawn hit kill hurt death pickup timer signal phase graze parry fire zone_enter zone_leave block heal \
                 reload crit dodge level_up"
            }
            DefKind::MODIFIER => {
                "gain lose expiry hit kill hurt death pickup timer signal phase graze parry fire zone_enter zone_leave \
                 block heal reload crit dodge level_up"
            }
            DefKind::PROJECTILE => "spawn hit crit kill death expiry bounce timer signal",
            DefKind::AREA => "spawn hit crit kill expiry pulse parry timer signal",
            DefKind::PLACE => "spawn hurt death zone_enter zone_leave won timer signal",
            DefKind::TILE => "hurt death touch",
            _ => "pickup",
        };
        if !known.split(' ').any(|known| known == event) {
            return Some(format!(
                "no {} has the event {event:?}, only {}",
                kind.noun(),
                known.replace(' ', ", ")
            ));
        }
        let does = |keys: &[&str]| self.own.iter().any(|step| keys.iter().any(|key| step.get(key).is_some()));
        let states = || self.spot.get("states").into_iter().flat_map(Spot::members);
        let is_fixed = !self.is_edited && !does(&["set"]);
        let (holds, cause) = match (self.definition?, event) {
            (Definition::Actor(actor), "hurt" | "block") => (
                actor.def.flags.contains(ActorFlags::INVULNERABLE)
                    && states().all(|(_, state)| state.get("invulnerable").is_none()),
                "this actor is invulnerable",
            ),
            (Definition::Actor(actor), "pickup" | "graze")
                if !actor.def.flags.contains(ActorFlags::PLAYER) =>
            {
                (true, "this actor is no player")
            }
            (Definition::Actor(actor), "graze") => {
                (actor.def.graze_radius == 0.0, "its \"graze_radius\" is 0")
            }
            (Definition::Actor(actor), "phase") => (actor.phases.is_empty(), "this actor has no \"phases\""),
            // A host equips its players.
            (Definition::Actor(actor), "hit" | "kill" | "fire" | "parry") => (
                is_fixed
                    && !actor.def.flags.contains(ActorFlags::PLAYER)
                    && actor.emitters.is_empty()
                    && self.spot.get("modifiers").is_none()
                    && (actor.def.contact_damage == 0.0 || matches!(event, "fire" | "parry"))
                    && !does(&["fire", "damage", "kill", "equip"]),
                "this actor has no weapon",
            ),
            (Definition::Projectile(shot), "bounce") if shot.bounces == 0 => (true, "its \"bounces\" is 0"),
            (Definition::Projectile(shot), "bounce") => (
                shot.orbit_radius > 0.0 && !shot.flags.contains(ProjectileFlags::STAYS_IN_VIEW),
                "an orbit meets no wall",
            ),
            (Definition::Projectile(shot), "expiry") => {
                (is_fixed && shot.lifetime == 0.0 && shot.range == 0.0, "it has no \"lifetime\" or \"range\"")
            }
            (Definition::Projectile(_) | Definition::Area(_), "hit" | "kill")
                if self
                    .spot
                    .get("ignores")
                    .into_iter()
                    .flat_map(each)
                    .any(|tag| tag.text() == Some("all")) =>
            {
                (true, "it ignores all")
            }
            (Definition::Area(area), "hit" | "kill") => {
                (area.flags.contains(AreaFlags::HEALS), "this area heals")
            }
            (Definition::Area(area), "parry") => (
                !area.flags.intersects(AreaFlags::CANCELS_SHOTS | AreaFlags::REFLECTS_SHOTS),
                "it neither cancels nor reflects shots",
            ),
            (Definition::Tile(tile), "hurt" | "death") => (tile.hp == 0.0, "this tile has no \"hp\""),
            (Definition::Place(_), "hurt" | "death") => {
                (self.place.is_some_and(|[_, breaks]| !breaks), "nothing of this name has \"hp\"")
            }
            (Definition::Place(_), "zone_enter" | "zone_leave" | "won") => {
                (self.place.is_some_and(|[is_zone, _]| !is_zone), "no zone has this name")
            }
            _ => return None,
        };
        holds.then(|| cause.to_owned())
    }
}

/// The states that a value leads to: the one that it names, or those whose weights are not 0.
fn destinations<'a>(value: Spot<'a>) -> impl Iterator<Item = &'a str> {
    value.members().filter(|(_, weight)| !is_zero(Some(*weight))).map(|(name, _)| name).chain(value.text())
}

fn lint_states<'a>(steps: &Steps<'a>, actor: Spot<'a>, states: Spot<'a>, warnings: &mut Warnings) {
    // Where some parts lead, and whether they may end their actor.
    let ways = |holder: Spot<'a>| {
        let live = |key| holder.get(key).into_iter().flat_map(each).filter(|it| never(*it).is_none());
        let (mut next, mut ends) = (BTreeSet::new(), false);
        next.extend(
            holder
                .get("next")
                .into_iter()
                .chain(live("exits").filter_map(|exit| exit.get("to")))
                .flat_map(destinations),
        );
        for step in live("exits")
            .chain(live("triggers"))
            .chain(holder.get("script"))
            .flat_map(|part| steps.within(part))
        {
            next.extend(step.get("enter").into_iter().flat_map(destinations));
            let is_own = |key| step.text() == Some(key) || step.get(key).and_then(Spot::text) == Some("self");
            ends |= is_own("end") || is_own("kill");
        }
        (next, ends)
    };
    let all: BTreeMap<&str, (BTreeSet<&str>, bool)> =
        states.members().map(|(name, state)| (name, ways(state))).collect();
    let (anywhere, _) = ways(actor);
    let mut waiting: Vec<&str> =
        states.members().take(1).map(|(name, _)| name).chain(anywhere.iter().copied()).collect();
    waiting.extend(&steps.entered_by_others);
    let mut reached = BTreeSet::new();
    while let Some(name) = waiting.pop() {
        waiting.extend(all.get(name).filter(|_| reached.insert(name)).into_iter().flat_map(|(next, _)| next));
    }
    for (name, state) in states.members() {
        let ((next, ends), is_final) = (&all[name], state.get("final").and_then(Spot::boolean) == Some(true));
        let mut ways_out = next
            .iter()
            .chain(&anywhere)
            .chain(&steps.entered_by_others)
            .filter(|other| **other != name && all.contains_key(**other));
        if !reached.contains(name) {
            warnings.add(state, format_args!("the state {name:?} can't be reached: no \"next\", exit or step leads to it from the first"));
        } else if all.len() > 1 && !is_final && !ends && ways_out.next().is_none() {
            warnings.add(
                state,
                format_args!(
                    "the state {name:?} can't be left: give it \"next\" or an exit, or mark it \"final\""
                ),
            );
        }
    }
}
