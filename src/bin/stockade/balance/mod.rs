//! `stockade balance`: one fight on many seeds, on every core.

mod credit;
mod effect;
mod plots;
mod runs;
mod summary;
mod sweep;
mod upgrades;
mod variants;

use std::collections::BTreeMap;
use std::fmt::{self, Display};
use std::num::NonZero;
use std::path::PathBuf;
use std::sync::atomic::{AtomicU32, Ordering};
use std::{panic, thread};

use serde::Serialize;
use stockade::random::Pools;

use self::runs::{Plan, Run};
use self::summary::Summary;
use self::variants::Variants;
use crate::files::Output;
use crate::lint::Reach;
use crate::picks::Picks;
use crate::play::{self, DEFAULT_TICKS};
use crate::report::{Report, Result, progress};
use crate::source::Source;
use crate::tables::{self, Tables};

/// Play many seeds on the autopilot: win rate, fight length, damage by source, and what each upgrade is worth
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  stockade balance fight/encounter.json --runs 200 -o balance.svg
  stockade balance levels.json --encounter crypt --pools loot.csv --json
  stockade balance game.json --prefer blades,spinach
  stockade balance game.json --sweep actors.ogre.hp=50,100,200
  stockade balance game.json --against harder.json")]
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
    /// Measure upgrades on the first N seeds, by playing each again without each [default: all]
    #[arg(long, value_name = "N", conflicts_with_all = ["sweep", "against"])]
    trials: Option<u32>,
    /// Play the seeds with each of some values in one place of the file
    #[arg(long, value_name = "PATH=A,B")]
    sweep: Option<String>,
    /// Play the seeds on a second file too, and compare the two
    #[arg(long, value_name = "FILE", conflicts_with = "sweep")]
    against: Option<PathBuf>,
    /// Threads to use, which never changes the result [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=256))]
    jobs: Option<u32>,
    /// Draw the plots into this file
    #[arg(short, long, value_name = "SVG")]
    output: Option<PathBuf>,
    #[command(flatten)]
    picks: Picks,
    #[command(flatten)]
    tables: Tables,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Findings {
    One(Summary),
    Several(Variants),
}

#[derive(Serialize)]
pub struct Balance {
    #[serde(flatten)]
    findings: Findings,
    #[serde(skip)]
    drawn_in: Option<PathBuf>,
}

impl Report for Balance {}

impl Display for Balance {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match &self.findings {
            Findings::One(summary) => summary.fmt(out),
            Findings::Several(variants) => variants.fmt(out),
        }?;
        self.drawn_in.iter().try_for_each(|path| writeln!(out, "\nWrote {}.", path.display()))
    }
}

pub fn run(args: &Args) -> Result<Balance> {
    let inputs = args.tables.paths.iter().chain([&args.file]).chain(&args.against);
    let output = Output::plan_if(&args.output, inputs)?;
    let (source, pools) = (Source::read(&args.file)?, args.tables.read()?);
    let first = play::start(&source, &pools, args.encounter.as_deref(), None)?;
    play::warn_if_unplayed(&first);
    let findings = match (&args.sweep, &args.against) {
        (Some(sweep), _) => compare(args, &pools, sweep::versions(&source, sweep)?)?,
        (_, Some(other)) => {
            let versions = [source, Source::read(other)?].map(|file| (file.path.display().to_string(), file));
            compare(args, &pools, ("file".to_owned(), versions.into()))?
        }
        _ => Findings::One(measure(args, &source, &pools, args.trials.unwrap_or(args.runs))?),
    };
    if let Some(output) = output {
        let picture = match &findings {
            Findings::One(summary) => plots::draw(summary),
            Findings::Several(variants) => variants.draw(),
        };
        output.write(picture.as_bytes())?;
    }
    Ok(Balance { findings, drawn_in: args.output.clone() })
}

/// Plays all the seeds on one file, and measures its upgrades on the first `trials` of them.
fn measure(args: &Args, source: &Source, pools: &Pools, trials: u32) -> Result<Summary> {
    let start =
        |index| play::start(source, pools, args.encounter.as_deref(), Some(args.seed.wrapping_add(index)));
    let first = start(0)?;
    let plan = Plan { ticks: args.ticks, taste: args.picks.read(&first)?, reach: Reach::new(source, &first) };
    let runs = in_parallel(args, |index| plan.play(start(index)?, index < trials))?;
    let upgrades = upgrades::judge(&first, &plan, &runs);
    Ok(Summary::new(&first, runs, upgrades))
}

fn compare(args: &Args, pools: &Pools, (varied, versions): sweep::Versions) -> Result<Findings> {
    // A fault in the last is not worth waiting for.
    for (_, source) in &versions {
        args.picks.read(&play::start(source, pools, args.encounter.as_deref(), None)?)?;
    }
    let summaries =
        versions.into_iter().map(|(label, source)| Ok((label, measure(args, &source, pools, 0)?)));
    Ok(Findings::Several(Variants::new(varied, summaries.collect::<Result<_>>()?)))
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
