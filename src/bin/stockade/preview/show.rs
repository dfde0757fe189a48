//! Plays one emitter or one actor against a dummy, in an empty field.

use std::collections::BTreeMap;
use std::fmt::{self, Display};
use std::path::PathBuf;

use serde::Serialize;
use stockade::*;

use super::numbers::point;
use super::show_picture::Trails;
use crate::files::Output;
use crate::finding::Finding;
use crate::report::{Result, counted, printable, remark};
use crate::{replay, source};

/// The most changes of state and signals that are listed.
const MOST_LISTED: usize = 200;

#[derive(clap::Args)]
#[group(id = "show", conflicts_with_all = ["pattern", "arena", "center", "level", "doors", "paths", "no_paths", "paths_for", "to"])]
#[command(next_help_heading = "Playing")]
pub struct Options {
    /// The emitter to play
    #[arg(long, value_name = "NAME", conflicts_with = "actor")]
    pub emitter: Option<String>,
    /// The actor to play
    #[arg(long, value_name = "NAME")]
    actor: Option<String>,
    /// For how long [default: 5]
    #[arg(long, value_name = "S", value_parser = seconds)]
    seconds: Option<f32>,
    /// Where the dummy stands. What is played is at 0,0 [default: 0,240]
    #[arg(long, value_name = "X,Y", value_parser = point, allow_hyphen_values = true)]
    target: Option<Vec2>,
    /// Write a page that plays it
    #[arg(long, value_name = "FILE")]
    pub html: Option<PathBuf>,
}

fn seconds(text: &str) -> std::result::Result<f32, &'static str> {
    text.parse()
        .ok()
        .filter(|seconds| *seconds > 0.0 && *seconds <= 600.0)
        .ok_or("expected above 0, and at most 600")
}

impl Options {
    pub fn is_asked_for(&self) -> bool {
        self.emitter.is_some()
            || self.actor.is_some()
            || self.seconds.is_some()
            || self.target.is_some()
            || self.html.is_some()
    }
}

#[derive(Serialize)]
pub struct Moment {
    pub seconds: f64,
    pub name: String,
}

#[derive(Default, Serialize)]
pub struct Show {
    pub name: String,
    pub seconds: f64,
    /// How many of each weapon.
    fired: BTreeMap<String, u64>,
    most_projectiles: u32,
    hits: u64,
    damage: f64,
    pub states: Vec<Moment>,
    signals: Vec<Moment>,
    runaways: u64,
    #[serde(skip)]
    written: Vec<PathBuf>,
}

/// Spawns what is played and the dummy, and gives their ids.
fn set_up(world: &mut World, options: &Options) -> Result<[ActorId; 2]> {
    let scale = world.def().length_scale;
    let spot = options.target.unwrap_or(Vec2::new(0.0, 240.0 * scale));
    let still = ActorDef { motion: MotionKind::HOST, hp: 1e12, ..ActorDef::new(scale) };
    let emitter =
        options.emitter.as_ref().map(|name| source::find(world, DefKind::EMITTER, name)).transpose()?;
    let archetype = match &options.actor {
        Some(name) => source::find(world, DefKind::ACTOR, name)?,
        None if emitter.is_some() => world.define("the shooter", still)?,
        None => return Err(Finding::error("--emitter or --actor is needed, to say what to play").into()),
    };
    let Definition::Actor(Archetype { def, .. }) = world.definition(archetype)? else {
        unreachable!("it is an actor's id")
    };
    let foes = world.rules().hurts[def.team as usize] & !(1 << def.team);
    let flags = if def.flags.contains(ActorFlags::PLAYER) { ActorFlags::empty() } else { ActorFlags::PLAYER };
    // It comes first, so that a script's first step can aim at it.
    let dummy = world.define("the dummy", ActorDef { team: foes.trailing_zeros() % 32, flags, ..still })?;
    let dummy = world
        .spawn_actors(&[Actor::spawn(dummy, spot)])
        .map_err(|error| Finding::error(format_args!("--target: {}", error.cause())))?[0];
    let fields = Fields::FLAGS | if emitter.is_some() { Fields::FACING } else { Fields::empty() };
    let row = Actor {
        fields,
        facing: spot,
        flags: def.flags - ActorFlags::ASLEEP,
        ..Actor::spawn(archetype, Vec2::ZERO)
    };
    let own = world.spawn_actors(&[row])?[0];
    world.set_view(Some(Bounds::around(spot / 2.0, spot.abs() / 2.0 + 240.0 * scale)))?;
    if let Some(emitter) = emitter {
        // It plays whatever phase it waits for.
        if let Definition::Emitter(def) = world.definition(emitter)? {
            let name = world.name(emitter)?.to_owned();
            world.define(&name, EmitterDef { phases: 0, ..def })?;
        }
        world.equip(&[Equipment { actor: own, emitter, ..Equipment::default() }])?;
    }
    let held = |row: Equipment| GunState {
        actor: own,
        emitter: row.emitter,
        flags: GunFlags::HELD,
        ..GunState::default()
    };
    let guns: Vec<GunState> = world.equipment(own)?.map(held).collect();
    world.set_guns(&guns)?;
    Ok([own, dummy])
}

/// `outputs` are the picture and the page.
pub fn play(world: &mut World, options: &Options, outputs: [Option<Output>; 2]) -> Result<Show> {
    let [own, dummy] = set_up(world, options)?;
    let (rate, [picture, page]) = (f64::from(world.def().tick_rate), outputs);
    let ticks = (f64::from(options.seconds.unwrap_or(5.0)) * rate).round().max(1.0) as u64;
    let name = options.actor.clone().or(options.emitter.clone()).unwrap_or_default();
    let (mut show, mut trails, mut events) =
        (Show { name, seconds: ticks as f64 / rate, ..Show::default() }, Trails::new(ticks), Vec::new());
    if page.is_some() {
        world.start_recording(60)?;
    }
    for _ in 0..ticks {
        world.step()?;
        events.extend(world.poll_events());
        events.drain(..).for_each(|event| show.note(world, &event, [own, dummy], rate));
        show.most_projectiles = show.most_projectiles.max(world.info().projectiles);
        picture.iter().for_each(|_| trails.see(world));
    }
    if show.runaways > 0 {
        remark(
            &Finding::error(format_args!(
                "{} ran away, and had to be stopped",
                counted(show.runaways as usize, "script")
            ))
            .warning(),
        );
    }
    if let Some(picture) = picture {
        picture
            .write(trails.draw(world, (&show.name, &show.summary()), &show.timeline(), dummy).as_bytes())?;
        show.written.push(picture.path().to_owned());
    }
    if let Some(page) = page {
        replay::verify(&Replay::open(&world.save_recording()?)?, Some(&page))?;
        show.written.push(page.path().to_owned());
    }
    Ok(show)
}

impl Show {
    fn note(&mut self, world: &World, event: &Event, [own, dummy]: [ActorId; 2], rate: f64) {
        let moment = || Moment {
            seconds: event.tick as f64 / rate,
            name: source::name(world, event.weapon).to_owned(),
        };
        match event.kind {
            EventKind::FIRED => *self.fired.entry(moment().name).or_default() += u64::from(event.number),
            EventKind::HIT if event.target == dummy => {
                (self.hits, self.damage) = (self.hits + 1, self.damage + event.amount)
            }
            EventKind::STATE if event.target == own && self.states.len() < MOST_LISTED => {
                self.states.push(moment())
            }
            EventKind::SIGNAL if self.signals.len() < MOST_LISTED => self.signals.push(moment()),
            EventKind::RUNAWAY => self.runaways += u64::from(event.number),
            _ => {}
        }
    }

    fn summary(&self) -> String {
        let (shots, hits) = (self.fired.values().sum::<u64>() as usize, counted(self.hits as usize, "hit"));
        format!(
            "{} in {:.3} s, and {hits} on the dummy for {:.3} damage",
            counted(shots, "shot"),
            self.seconds,
            self.damage
        )
        .replace(".000 ", " ")
    }

    /// Each state's name, and the shares of the whole time at which it begins and ends.
    fn timeline(&self) -> Vec<(&str, [f64; 2])> {
        let ends = self.states.iter().skip(1).map(|next| next.seconds).chain([self.seconds]);
        let spans = self.states.iter().zip(ends).take(MOST_LISTED - 1);
        spans
            .map(|(state, end)| (state.name.as_str(), [state.seconds, end].map(|at| at / self.seconds)))
            .collect()
    }
}

impl Display for Show {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "{}: {}.", printable(&self.name), self.summary())?;
        self.fired
            .iter()
            .try_for_each(|(weapon, count)| writeln!(out, "  {count:>6} of {}", printable(weapon)))?;
        let mut moments: Vec<(&Moment, &str)> = self
            .states
            .iter()
            .map(|it| (it, "state"))
            .chain(self.signals.iter().map(|it| (it, "signal")))
            .collect();
        moments.sort_by(|a, b| a.0.seconds.total_cmp(&b.0.seconds));
        moments.iter().try_for_each(|(moment, noun)| {
            writeln!(out, "  {:>6.2} s  {noun} {}", moment.seconds, printable(&moment.name))
        })?;
        self.written.iter().try_for_each(|path| writeln!(out, "Wrote {}.", path.display()))
    }
}
