//! `stockade run`: one fight on the autopilot, from its start or from a snapshot.

use std::collections::BTreeSet;
use std::fmt::{self, Display};
use std::path::{Path, PathBuf};

use serde::Serialize;
use stockade::limits::MAX_SAVE_BYTES;
use stockade::{DefId, Event, EventFlags, EventKind, SnapshotInfo, World, WorldDef};

use crate::files::{self, Output, refuse};
use crate::picks::Picks;
use crate::play::{self, Blame, DEFAULT_TICKS, Standing};
use crate::report::{Report, Result, printable, progress};
use crate::source::{self, Source};
use crate::tables::{self, Tables};

/// Play one fight on the autopilot, with no window
#[derive(clap::Args)]
#[command(override_usage = "stockade run [OPTIONS] <FILE>\n       stockade run [OPTIONS] --resume <F>")]
#[command(after_help = "\
Examples:
  stockade run fight/encounter.json --seed 7 --record fight.replay
  stockade run fight/encounter.json --ticks 600 --save fight.save
  stockade run --resume fight.save --json")]
#[command(mut_arg("columns", tables::needs_pools))]
pub struct Args {
    /// A content file
    #[arg(required_unless_present = "resume")]
    file: Option<PathBuf>,
    /// Carry on from a snapshot, which holds its own content and seed
    #[arg(long, value_name = "F", conflicts_with_all = ["file", "seed", "encounter", "pools", "columns"])]
    resume: Option<PathBuf>,
    /// The world's seed [default: the file's, or 0]
    #[arg(long, value_name = "S")]
    seed: Option<u32>,
    /// Stop after this many more ticks, if the fight is not over
    #[arg(long, value_name = "N", default_value_t = DEFAULT_TICKS)]
    ticks: u64,
    /// The encounter to play [default: the one that the file starts with]
    #[arg(long, value_name = "NAME")]
    encounter: Option<String>,
    /// Write a snapshot of the world as it ends
    #[arg(long, value_name = "F")]
    save: Option<PathBuf>,
    /// Write a recording of the run, for `stockade replay`
    #[arg(long, value_name = "F")]
    record: Option<PathBuf>,
    #[command(flatten)]
    picks: Picks,
    #[command(flatten)]
    tables: Tables,
}

#[derive(Serialize)]
pub struct Played {
    #[serde(flatten)]
    end: Standing,
    /// Each kind of player that died, and of what.
    #[serde(skip)]
    deaths: Vec<String>,
}

pub fn run(args: &Args) -> Result<Played> {
    // A snapshot may be saved over the one that it was resumed from.
    let inputs = || args.file.iter().chain(&args.tables.paths);
    let save = Output::plan_if(&args.save, inputs())?;
    let record = Output::plan_if(&args.record, inputs().chain(&args.resume).chain(&args.save))?;
    let (mut world, blob) = match (&args.resume, &args.file) {
        (Some(snapshot), _) => resume(snapshot)?,
        (None, file) => {
            let source = Source::read(file.as_ref().expect("the parser requires one of the two"))?;
            (play::start(&source, &args.tables.read()?, args.encounter.as_deref(), args.seed)?, Vec::new())
        }
    };
    let taste = args.picks.read(&world)?;
    play::warn_if_unplayed(&world);
    if record.is_some() {
        world.start_recording(0)?;
    }
    let (bar, mut deaths) = (progress(args.ticks, "ticks"), BTreeSet::new());
    play::play(&mut world, args.ticks, &taste, &mut |events: &[Event]| {
        let own = events
            .iter()
            .filter(|event| event.kind == EventKind::DEATH && event.flags.contains(EventFlags::PLAYER));
        deaths.extend(own.map(|death| (death.target_def, Blame::of(death))));
        bar.inc(1);
    })?;
    if let Some(record) = record {
        record.write(&world.save_recording()?)?;
        world.stop_recording();
    }
    if let Some(save) = save {
        save.write(&world.save(&blob)?)?;
    }
    let tell = |(player, blame): (DefId, Blame)| {
        format!("{} was killed by {}", source::name(&world, player), blame.describe(&world))
    };
    Ok(Played { end: Standing::of(&world), deaths: deaths.into_iter().map(tell).collect() })
}

/// A snapshot's world, and the blob that its host saved with it.
fn resume(path: &Path) -> Result<(World, Vec<u8>)> {
    let (bytes, mut world) = (files::read(path, MAX_SAVE_BYTES)?, World::new(&WorldDef::default())?);
    let info = SnapshotInfo::read(&bytes).map_err(|error| refuse(path, error))?;
    world.restore(&bytes).map_err(|error| refuse(path, error))?;
    Ok((world, info.blob(&bytes).to_vec()))
}

impl Report for Played {}

impl Display for Played {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.deaths.iter().try_for_each(|death| writeln!(out, "{}.", printable(death)))?;
        self.end.fmt(out)
    }
}
