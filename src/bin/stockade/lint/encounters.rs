//! Encounters that can't start, can't be won or can't be played as they are written.

use std::collections::BTreeSet;

use stockade::content::Spot;
use stockade::*;

use super::usage::Links;
use super::{File, TOO_INTRICATE, Warnings};

/// Steps of work for one file. Encounters share casts and patterns, so the work could otherwise grow
/// as the square of the file.
const BUDGET: usize = 4_000_000;

/// One encounter, with all that can appear in it.
struct Scene<'a> {
    file: &'a File<'a>,
    encounter: &'a Encounter,
    spot: Spot<'a>,
    room: Option<Room>,
    cast: Vec<(DefId, &'a Archetype)>,
}

pub(super) fn lint(file: &File, links: &Links, warnings: &mut Warnings) {
    let sequels: BTreeSet<DefId> = file
        .encounters()
        .filter(|(id, one, _)| one.def.next != *id)
        .map(|(_, one, _)| one.def.next)
        .collect();
    let (mut work, mut placed) = (0, BTreeSet::new());
    for (id, encounter, spot) in file.encounters() {
        if work > BUDGET {
            return warnings.add(spot, TOO_INTRICATE);
        }
        let (rooms, hops) =
            file.led_to(encounter.encounters.iter().copied(), |room| !room.def.zone.is_null());
        let (reached, steps) = links.reach(rooms.into_iter().chain([id]));
        let cast = reached.iter().filter_map(|id| match file.definitions.get(id) {
            Some(Definition::Actor(actor)) => Some((*id, actor)),
            _ => None,
        });
        let scene = Scene { file, encounter, spot, room: room_of(&encounter.def), cast: cast.collect() };
        // One that follows another takes over its players, and its room if that is kept. So does one of a zone.
        let is_sequel = sequels.contains(&id) || !encounter.def.zone.is_null();
        work += hops + steps + scene.lint_patterns(is_sequel, warnings);
        scene.lint_players(is_sequel, warnings);
        scene.lint_start(warnings);
        scene.lint_goals(warnings);
        scene.lint_places(is_sequel, warnings);
        placed.extend(reached.into_iter().filter(|id| id.kind() == DefKind::PATTERN));
    }
    let defaults = EncounterDef::new(file.world.def().length_scale);
    let Some(arena) = room_of(&EncounterDef { room: RoomKind::SEALED, ..defaults }) else { return };
    for (id, _, spot) in file.own().filter(|(id, ..)| id.kind() == DefKind::PATTERN && !placed.contains(id)) {
        if work <= BUDGET {
            work += lint_pattern(file, id, &arena, spot, "in an arena of the default size", warnings);
        }
    }
}

/// An encounter's room, once it has closed.
fn room_of(def: &EncounterDef) -> Option<Room> {
    match def.room {
        RoomKind::SEALED => Some(Room::new(ShapeKind::BOX, def.center, Vec2::splat(def.half_size))),
        RoomKind::CLOSING => Some(Room::new(def.shape, def.center, def.target)),
        _ => None,
    }
}

/// Warns of a pattern that does not suit a room, and gives the work that this took.
fn lint_pattern(
    file: &File,
    id: DefId,
    room: &Room,
    spot: Spot,
    context: &str,
    warnings: &mut Warnings,
) -> usize {
    let Some(Definition::Pattern(pattern)) = file.definitions.get(&id) else { return 0 };
    if let Err(error) = file.world.check_pattern(id, room) {
        warnings.add(spot, format_args!("{}, {context}", error.cause()));
    }
    let things = file.world.preview_pattern(id, room).unwrap_or_default();
    // A scatter compares each thing with all before it, which is about a sixteenth of a step.
    let scatters = pattern.parts.iter().filter(|part| part.layout == LayoutKind::SCATTER);
    let scattered: usize = scatters.map(|part| part.count as usize).sum();
    things.len() + scattered * things.len().max(scattered) / 16
}

impl Scene<'_> {
    fn with(&self, flag: ActorFlags) -> impl Iterator<Item = &(DefId, &Archetype)> {
        self.cast.iter().filter(move |(_, actor)| actor.def.flags.contains(flag))
    }

    fn spot_of(&self, id: DefId, path: &[&str]) -> Spot<'_> {
        self.file.spots.get(&id).map_or(self.spot, |spot| spot.nearest(path))
    }

    fn lint_patterns(&self, is_sequel: bool, warnings: &mut Warnings) -> usize {
        let mut work = self.room.map_or(0, |room| {
            let (pattern, spot) = (self.encounter.def.pattern, self.spot.nearest(&["pattern"]));
            let effect = if is_sequel { "so it is left out" } else { "so the encounter can't start" };
            lint_pattern(self.file, pattern, &room, spot, effect, warnings)
        });
        for (id, actor) in &self.cast {
            for (index, phase) in
                actor.phases.iter().enumerate().filter(|(_, phase)| !phase.pattern.is_null())
            {
                let spot = self.spot_of(*id, &["phases", &index.to_string(), "pattern"]);
                match self.room {
                    Some(room) if work <= BUDGET => {
                        work += lint_pattern(
                            self.file,
                            phase.pattern,
                            &room,
                            spot,
                            "so it is left out",
                            warnings,
                        );
                    }
                    None if !is_sequel => {
                        warnings.add(spot, "a pattern needs a room, and this actor's encounter has none")
                    }
                    _ => {}
                }
            }
        }
        work
    }

    fn lint_start(&self, warnings: &mut Warnings) {
        let Encounter { def, groups, .. } = self.encounter;
        let players: BTreeSet<DefId> = self.with(ActorFlags::PLAYER).map(|(id, _)| *id).collect();
        let (Some(room), Some(group)) =
            (self.room, groups.iter().find(|group| players.contains(&group.spawn)))
        else {
            return;
        };
        let things = self.file.world.preview_pattern(def.pattern, &room).unwrap_or_default();
        let burns = |zone: &Terrain| {
            zone.dps > 0.0 && zone.position.distance(room.center + group.offset) < zone.radius
        };
        if group.at.is_null() && things.iter().any(burns) {
            let message =
                format_args!("{:?} puts a hazard zone where the player starts", self.file.name(def.pattern));
            warnings.add(self.spot.nearest(&["pattern"]), message);
        }
    }

    fn lint_players(&self, is_sequel: bool, warnings: &mut Warnings) {
        if self.with(ActorFlags::PLAYER).next().is_none() && !is_sequel {
            let message = "it has no player, so it needs a game to spawn one";
            warnings.add(self.spot.nearest(&["groups"]), message);
        }
        let bosses = self.with(ActorFlags::BOSS).fold(0u32, |teams, (_, boss)| teams | 1 << boss.def.team);
        let others = self.cast.iter().filter(|(_, actor)| !actor.def.flags.contains(ActorFlags::PLAYER));
        let others = others.fold(0u32, |teams, (_, actor)| teams | 1 << actor.def.team);
        let (foes, noun) = if bosses == 0 { (others, "other actor") } else { (bosses, "boss") };
        for (id, player) in self.with(ActorFlags::PLAYER) {
            let team = player.def.team;
            if foes != 0 && self.file.world.rules().hurts[team as usize] & foes == 0 {
                let message =
                    format_args!("this player is on team {team}, which hurts no {noun} of its encounter");
                warnings.add(self.spot_of(*id, &["team"]), message);
            }
        }
    }

    fn lint_goals(&self, warnings: &mut Warnings) {
        let (def, win) = (&self.encounter.def, self.spot.nearest(&["win"]));
        // A level with nobody in it but the players is there to be walked round.
        let is_stroll = !def.level.is_null()
            && self.spot.get("win").is_none()
            && self.with(ActorFlags::PLAYER).count() == self.cast.len();
        if def.win.contains(GoalFlags::BOSSES_DEAD)
            && self.with(ActorFlags::BOSS).next().is_none()
            && !is_stroll
            && (def.zone.is_null() || def.win != GoalFlags::BOSSES_DEAD)
        {
            warnings.add(win, "it is won when its bosses are dead, and it has no boss");
        }
        if def.win.contains(GoalFlags::ENCOUNTERS_WON) && self.encounter.encounters.is_empty() {
            warnings.add(win, "it is won when its encounters are won, and it lists no \"encounters\"");
        }
        if def.win == GoalFlags::BOSSES_DEAD
            && let Some((id, _)) = self.with(ActorFlags::BOSS | ActorFlags::INVULNERABLE).next()
        {
            warnings.add(
                win,
                format_args!("it can't be won: the boss {:?} is invulnerable", self.file.name(*id)),
            );
        }
        if def.win.intersects(def.lose) {
            warnings.add(win, "a goal is in both \"win\" and \"lose\", so meeting it loses");
        }
        if def.seconds > 0.0 && !(def.win | def.lose).contains(GoalFlags::TIME_UP) {
            let message = "this does nothing: \"time_up\" is in neither \"win\" nor \"lose\"";
            warnings.add(self.spot.nearest(&["seconds"]), message);
        }
        for (id, wave) in self.waves().filter(|_| def.win == GoalFlags::ENEMIES_DEAD) {
            if wave.seconds == 0.0 && wave.total == 0 {
                let (name, fix) = (self.file.name(id), "give it \"seconds\" or \"total\"");
                warnings.add(win, format_args!("it can't be won, as the wave {name:?} never ends: {fix}"));
            }
        }
    }

    fn waves(&self) -> impl Iterator<Item = (DefId, &WaveDef)> {
        self.encounter.waves.iter().filter_map(|id| match self.file.definitions.get(id) {
            Some(Definition::Wave(wave)) => Some((*id, wave)),
            _ => None,
        })
    }

    fn lint_places(&self, is_sequel: bool, warnings: &mut Warnings) {
        let Encounter { def, groups, .. } = self.encounter;
        let count: u64 = groups.iter().map(|group| u64::from(group.count)).sum();
        let most = self.file.world.def().max_actors;
        if count > most.into() {
            let message = format_args!("these are {count} actors, and the world's \"max_actors\" is {most}");
            warnings.add(self.spot.nearest(&["groups"]), message);
        }
        let opening = room_of(&EncounterDef { target: def.start, ..*def });
        for (index, group) in groups.iter().enumerate().filter(|(_, group)| group.at.is_null()) {
            if opening.is_some_and(|room| !room.contains(room.center + group.offset)) {
                let spot = self.spot.nearest(&["groups", &index.to_string(), "offset"]);
                warnings.add(spot, "this is outside the room, so the group starts against its edge");
            }
        }
        for (id, wave) in self.waves().filter(|(_, wave)| wave.place == PlaceKind::ROOM_EDGE) {
            if opening.is_none() && !is_sequel && wave.at.is_null() {
                let message = "this wave's encounter has no room, so it spawns on a ring";
                warnings.add(self.spot_of(id, &["place"]), message);
            }
        }
    }
}
