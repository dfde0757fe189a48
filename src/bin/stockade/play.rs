//! Playing a world with no host: starting its encounter, steering its players and stepping it.

use std::fmt::{self, Display};

use serde::Serialize;
use stockade::limits::ALL_TEAMS;
use stockade::random::Pools;
use stockade::*;

use crate::files::refuse;
use crate::finding::Finding;
use crate::picks::{self, Taste};
use crate::report::{Result, printable, remark};
use crate::source::{self, Source};

/// Ten minutes at the usual tick rate.
pub const DEFAULT_TICKS: u64 = 36_000;

/// A new world with the named encounter, or else the file's own choice, started.
pub fn start(source: &Source, pools: &Pools, encounter: Option<&str>, seed: Option<u32>) -> Result<World> {
    let (mut world, default) = source.load(pools, seed)?;
    let id = encounter.map_or(Ok(default), |name| source::find(&world, DefKind::ENCOUNTER, name))?;
    if id.is_null() {
        return Err(refuse(&source.path, "it has no encounter to play"));
    }
    world.start_encounter(id).map_err(|error| {
        let name = source::name(&world, id);
        refuse(&source.path, format_args!("the encounter {name:?} can't start: {}", error.cause()))
    })?;
    Ok(world)
}

pub fn players(world: &World) -> impl Iterator<Item = Actor> {
    world.list_actors(ALL_TEAMS, ActorFlags::PLAYER).filter_map(|id| world.actor(id).ok())
}

/// Warns if the autopilot has nobody to steer, as the result would then say little of the fight.
pub fn warn_if_unplayed(world: &World) {
    if players(world).all(|player| player.motion == MotionKind::HOST) {
        let message = "there is no player that the autopilot can move: it needs \"crowd\" or \"body\" motion";
        remark(&Finding::error(message).warning());
    }
}

/// The most offers that a player answers between two steps. An upgrade may bring another offer, without end.
const MOST_ANSWERS: usize = 64;

/// What is told of a fight as it is played.
pub trait Onlooker {
    /// A player is about to gain an upgrade.
    fn before_pick(&mut self, _: &World, _player: ActorId, _upgrade: DefId) -> Result<()> {
        Ok(())
    }

    fn after_step(&mut self, world: &World, events: &[Event]) -> Result<()>;
}

impl<F: FnMut(&[Event])> Onlooker for F {
    fn after_step(&mut self, _: &World, events: &[Event]) -> Result<()> {
        self(events);
        Ok(())
    }
}

/// Steps until the fight is decided or `ticks` have passed, and hands over each step's events.
pub fn play(world: &mut World, ticks: u64, taste: &Taste, onlooker: &mut dyn Onlooker) -> Result<()> {
    let living = |world: &World| -> Vec<ActorId> {
        players(world)
            .filter(|player| !player.flags.contains(ActorFlags::DEAD))
            .map(|player| player.id)
            .collect()
    };
    for player in living(world) {
        for wanted in taste.build.iter().flatten() {
            if let Some(grant) = picks::lacking(world, player, *wanted) {
                onlooker.before_pick(world, player, grant.modifier)?;
                world.grant_modifiers(&[grant])?;
            }
        }
    }
    let (mut events, has_offers) = (Vec::new(), world.list_definitions(DefKind::OFFER).next().is_some());
    for _ in 0..ticks {
        if matches!(world.info().outcome, OutcomeKind::WON | OutcomeKind::LOST) {
            break;
        }
        engage_autopilot(world)?;
        for player in if has_offers { living(world) } else { Vec::new() } {
            for _ in 0..MOST_ANSWERS {
                let is_up = world.actor(player).is_ok_and(|player| !player.flags.contains(ActorFlags::DEAD));
                let Some(upgrade) = taste.choice(world, player).filter(|_| is_up) else { break };
                onlooker.before_pick(world, player, upgrade)?;
                world.answer(player, AnswerKind::TAKE, upgrade)?;
            }
        }
        world.step()?;
        events.clear();
        events.extend(world.poll_events());
        onlooker.after_step(world, &events)?;
    }
    Ok(())
}

/// This goes by the world's state alone, so a run that is resumed plays as an unbroken one does.
fn engage_autopilot(world: &mut World) -> Result<()> {
    let mut idle: Vec<Actor> = players(world)
        .filter(|player| {
            player.steering.kind != SteeringKind::AUTOPILOT && !player.flags.contains(ActorFlags::DEAD)
        })
        .collect();
    // An encounter with its own autopilot must play as it does in any host, so it gets no command,
    // unless a host had taken the controls before it was saved.
    if !idle.is_empty()
        && let Ok(Definition::Encounter(encounter)) = world.definition(world.info().encounter)
        && encounter.def.flags.contains(EncounterFlags::AUTOPILOT)
    {
        idle.retain(|player| player.steering.kind == SteeringKind::VELOCITY);
    }
    for player in idle {
        // Driving leaves no range, and nor does a state that goes forward.
        let own = match world.definition(player.archetype)? {
            Definition::Actor(actor) if player.steering.kind == SteeringKind::VELOCITY => actor.def.steering,
            _ => player.steering,
        };
        let steering = Steering { kind: SteeringKind::AUTOPILOT, ..own };
        world.change_actors(&[Actor {
            id: player.id,
            fields: Fields::STEERING,
            steering,
            ..Actor::default()
        }])?;
    }
    Ok(())
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(into = "&str")]
pub enum Outcome {
    None,
    Running,
    Won,
    Lost,
}

impl From<Outcome> for &'static str {
    fn from(outcome: Outcome) -> Self {
        ["none", "running", "won", "lost"][outcome as usize]
    }
}

/// How a world stands.
#[derive(Serialize)]
pub struct Standing {
    pub encounter: String,
    pub seed: u32,
    pub tick: u64,
    pub seconds: f64,
    /// As text, since JSON readers round a number this large.
    pub hash: String,
    pub outcome: Outcome,
    /// The share of their health that the players have left between them.
    pub health: f64,
}

impl Standing {
    pub fn of(world: &World) -> Self {
        let info = world.info();
        let (hp, most) =
            players(world).fold((0.0, 0.0), |sum, player| (sum.0 + player.hp, sum.1 + player.max_hp));
        Self {
            encounter: source::name(world, info.encounter).to_owned(),
            seed: world.def().seed,
            tick: info.tick,
            seconds: info.time,
            hash: format!("{:016x}", world.hash()),
            outcome: match info.outcome {
                OutcomeKind::RUNNING => Outcome::Running,
                OutcomeKind::WON => Outcome::Won,
                OutcomeKind::LOST => Outcome::Lost,
                _ => Outcome::None,
            },
            health: if most > 0.0 { hp / most } else { 0.0 },
        }
    }
}

impl Display for Standing {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self { encounter, seed, tick, seconds, hash, outcome, health } = self;
        let name = if encounter.is_empty() { "No encounter".to_owned() } else { printable(encounter) };
        writeln!(
            out,
            "{name}, seed {seed}: {seconds:.1} s played, players at {:.0}% health",
            100.0 * health
        )?;
        writeln!(out, "tick {tick} hash {hash} outcome {}", <&str>::from(*outcome))
    }
}

/// Who dealt a hit, and with what.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Blame {
    actor: DefId,
    weapon: DefId,
    cause: u32,
}

impl Blame {
    pub fn of(hit: &Event) -> Self {
        Self { actor: hit.source_def, weapon: hit.weapon, cause: hit.cause.0 }
    }

    /// Such as "ogre: rock", "grunt: contact", "embers (tile)" or "hazard zone".
    pub fn describe(self, world: &World) -> String {
        let weapon = source::name(world, self.weapon);
        let means = match CauseKind(self.cause) {
            CauseKind::CONTACT => "contact",
            CauseKind::HAZARD if weapon.is_empty() => "hazard zone",
            CauseKind::HAZARD => &format!("{weapon} (tile)"),
            CauseKind::BURN if weapon.is_empty() => "burn",
            CauseKind::BURN => &format!("{weapon} (burn)"),
            _ if weapon.is_empty() => "the host",
            _ => weapon,
        };
        match source::name(world, self.actor) {
            "" => means.to_owned(),
            actor => format!("{actor}: {means}"),
        }
    }
}
