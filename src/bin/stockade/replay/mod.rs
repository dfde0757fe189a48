//! `stockade replay`: verifies a recording, and makes a page that plays it.

mod film;
mod stages;
mod stills;
mod story;
mod styles;
mod tiles;

use std::fmt::{self, Display};
use std::path::PathBuf;

use serde::Serialize;
use stockade::limits::MAX_SAVE_BYTES;
use stockade::{Event, Replay, World, WorldDef};

use self::film::{Film, Reel};
use self::stages::Stages;
use self::story::Story;
use self::tiles::Tiles;
use crate::files::{self, Output, refuse};
use crate::play::Standing;
use crate::report::{Failure, Report, Result, progress};

/// Verify a recording, and make a page that plays it
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  stockade replay fight.replay\n  stockade replay fight.replay --html fight.html"
)]
pub struct Args {
    /// A recording, from `stockade run --record` or from a game
    file: PathBuf,
    /// Write one self-contained page that plays it
    #[arg(long, value_name = "F")]
    html: Option<PathBuf>,
}

#[derive(Serialize)]
pub struct Verified {
    ok: bool,
    verified: bool,
    first_tick: u64,
    commands: u32,
    hashes: u32,
    #[serde(flatten)]
    end: Standing,
    #[serde(skip)]
    page: Option<PathBuf>,
}

/// All that the page's script is given.
#[derive(Serialize)]
struct Page<'a> {
    standing: &'a Standing,
    rate: u32,
    reel: Reel,
    stages: Stages,
    tiles: Tiles,
    story: Story,
}

pub fn run(Args { file, html }: &Args) -> Result<Verified> {
    let output = Output::plan_if(html, [file])?;
    let replay = Replay::open(&files::read(file, MAX_SAVE_BYTES)?).map_err(|error| refuse(file, error))?;
    verify(&replay, output.as_ref()).map_err(|Failure(findings)| {
        Failure(
            findings.into_iter().map(|it| if it.file.is_some() { it } else { it.in_file(file) }).collect(),
        )
    })
}

/// Plays a recording through, and writes its page if there is somewhere to.
pub fn verify(replay: &Replay, output: Option<&Output>) -> Result<Verified> {
    let info = replay.info();
    let (mut film, mut stages, mut story, mut has_tiles) = (Film::default(), Stages::default(), None, false);
    let bar = progress(info.last_tick - info.first_tick, "ticks");
    let watch = |world: &World, events: &[Event]| {
        bar.set_position(world.info().tick - info.first_tick);
        if output.is_some() {
            let story = story.get_or_insert_with(|| Story::opening_in(world));
            events.iter().for_each(|event| story.add(world, event));
            film.see(world);
            stages.see(world);
            has_tiles |= world.level_info().chunks > 0;
        }
    };
    let mask = if output.is_some() { u64::MAX } else { 0 };
    // An older revision's hashes say nothing of today's fight, but the recording can still be watched.
    let verified = output.is_none() || info.revision >= info.library_revision || replay.verify().is_ok();
    let world = if verified { replay.verify_watching(mask, watch)? } else { play_unverified(replay, watch)? };
    let end = Standing::of(&world);
    if let Some(output) = output {
        let (reel, story) = (film.finish(&world), story.unwrap_or_default());
        let tiles = if has_tiles { Tiles::of(replay, &reel.ticks, &bar)? } else { Tiles::default() };
        let page = Page { standing: &end, rate: world.def().tick_rate, reel, stages, tiles, story };
        output.write(page.html().as_bytes())?;
    }
    let (first_tick, commands, hashes) = (info.first_tick, info.commands, info.hashes);
    Ok(Verified {
        ok: true,
        verified,
        first_tick,
        commands,
        hashes,
        end,
        page: output.map(|output| output.path().to_owned()),
    })
}

fn play_unverified(replay: &Replay, mut watch: impl FnMut(&World, &[Event])) -> Result<World> {
    let (info, mut world) = (replay.info(), World::new(&WorldDef::default())?);
    replay.seek(&mut world, info.first_tick)?;
    watch(&world, &[]);
    while world.info().tick < info.last_tick {
        replay.step(&mut world)?;
        let events: Vec<Event> = world.poll_events().collect();
        watch(&world, &events);
    }
    Ok(world)
}

impl Page<'_> {
    fn html(&self) -> String {
        // Only a `<` can end a script element or open a comment in it, and JSON has one only in text.
        let data =
            serde_json::to_string(self).expect("the page has only text for keys").replace('<', "\\u003c");
        let script = concat!(include_str!("tiles.js"), include_str!("page.js"));
        // The data goes in last, so that a name that looks like a placeholder stays a name.
        include_str!("page.html").replace("{{script}}", script).replace("{{data}}", &data)
    }
}

impl Report for Verified {}

impl Display for Verified {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self { first_tick, hashes, end, page, .. } = self;
        let ticks = format!("ticks {first_tick} to {}", end.tick);
        match self.verified {
            true => writeln!(out, "Verified {ticks}: {hashes} of {hashes} hashes agree.")?,
            false => writeln!(
                out,
                "Not verified: an older release recorded {ticks}, and today's rules play them differently."
            )?,
        }
        page.iter().try_for_each(|path| writeln!(out, "Wrote {}.", path.display()))?;
        end.fmt(out)
    }
}
