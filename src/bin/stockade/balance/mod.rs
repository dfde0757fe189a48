//! `stockade balance`: one fight on many seeds, on every core.

mod plots;
mod summary;

use std::collections::BTreeMap;
use std::num::NonZero;
use std::path::PathBuf;
use std::sync::atomic::{AtomicU32, Ordering};
use std::{panic, thread};

use stockade::{EventFlags, EventKind, World};

use self::summary::Summary;
use crate::files::Output;
use crate::play::{self, Blame, DEFAULT_TICKS, Standing};
use crate::report::{Result, progress};
use crate::source::Source;
use crate::tables::{self, Tables};

/// Play many seeds on the autopilot: win rate, fight length and damage by source
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  stockade balance fight/encounter.json --runs 200 -o balance.svg
  stockade balance levels.json --encounter crypt --pools loot.csv --json")]
#[command(mut_arg("columns", tables::needs_pools))]
pub struct Args {
    /// A content file
    file: PathBuf,
    /// How many seeds to play
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..=100_000))]
    runs: u32,
    /// The first seed. The others count up from it
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u32,
    /// Leave a run unfinished after this many ticks
    #[arg(long, value_name = "N", default_value_t = DEFAULT_TICKS)]
    ticks: u64,
    /// The encounter to play [default: the one that the file starts with]
    #[arg(long, value_name = "NAME")]
    encounter: Option<String>,
    /// Threads to use, which never changes the result [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=256))]
    jobs: Option<u32>,
    /// Draw the plots into this file
    #[arg(short, long, value_name = "SVG")]
    output: Option<PathBuf>,
    #[command(flatten)]
    tables: Tables,
}

/// The health that was lost to each source.
type Ledger = BTreeMap<Blame, f64>;

/// What one seed gave.
struct Run {
    standing: Standing,
    to_players: Ledger,
    to_others: Ledger,
}

pub fn run(args: &Args) -> Result<Summary> {
    let inputs = args.tables.paths.iter().chain([&args.file]);
    let output = Output::plan_if(&args.output, inputs)?;
    let (source, pools) = (Source::read(&args.file)?, args.tables.read()?);
    let start =
        |index| play::start(&source, &pools, args.encounter.as_deref(), Some(args.seed.wrapping_add(index)));
    let first = start(0)?;
    play::warn_if_unplayed(&first);
    let runs = in_parallel(args, |index| play_one(start(index)?, args.ticks))?;
    let summary = Summary::new(&first, runs, args.output.clone());
    if let Some(output) = output {
        output.write(plots::draw(&summary).as_bytes())?;
    }
    Ok(summary)
}

fn play_one(mut world: World, ticks: u64) -> Result<Run> {
    let (mut to_players, mut to_others) = (Ledger::new(), Ledger::new());
    world.set_event_mask(1 << EventKind::HIT.0);
    play::play(&mut world, ticks, |events| {
        for hit in events.iter().filter(|event| event.kind == EventKind::HIT) {
            let ledger =
                if hit.flags.contains(EventFlags::PLAYER) { &mut to_players } else { &mut to_others };
            *ledger.entry(Blame::of(hit)).or_default() += hit.amount;
        }
    })?;
    Ok(Run { standing: Standing::of(&world), to_players, to_others })
}

/// The runs in the order of their seeds, so that sums never depend on which thread was quicker.
fn in_parallel(args: &Args, play: impl Fn(u32) -> Result<Run> + Sync) -> Result<Vec<Run>> {
    let cores = || thread::available_parallelism().map_or(1, NonZero::get) as u32;
    let (next, bar) = (AtomicU32::new(0), progress(args.runs.into(), "runs"));
    let work = || -> Vec<(u32, Result<Run>)> {
        let claims = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        claims
            .take_while(|index| *index < args.runs)
            .map(|index| (index, play(index)))
            .inspect(|_| bar.inc(1))
            .collect()
    };
    let runs: BTreeMap<u32, Result<Run>> = thread::scope(|scope| {
        // A thread that the system refuses leaves its share to the rest.
        let others: Vec<_> = (1..args.jobs.unwrap_or_else(cores).min(args.runs))
            .filter_map(|_| thread::Builder::new().spawn_scoped(scope, work).ok())
            .collect();
        let own = work();
        let theirs = others
            .into_iter()
            .flat_map(|other| other.join().unwrap_or_else(|cause| panic::resume_unwind(cause)));
        theirs.chain(own).collect()
    });
    runs.into_values().collect()
}
