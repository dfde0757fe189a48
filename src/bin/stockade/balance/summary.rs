//! The statistics of many runs.

use serde::Serialize;
use stockade::World;

use super::runs::{Ledger, Run};
use super::upgrades::Upgrade;
use crate::play::{Outcome, Standing};
use crate::source;

#[derive(Serialize)]
pub struct Summary {
    pub encounter: String,
    pub runs: usize,
    pub won: usize,
    pub lost: usize,
    pub unfinished: usize,
    pub win_rate: f64,
    /// The range that holds the true win rate 19 times in 20. Copies of one run are no sample, so
    /// for them both ends are the win rate.
    pub win_rate_interval: [f64; 2],
    /// Whether any two runs differ in what is measured. One run can't tell.
    pub seeds_matter: Option<bool>,
    pub seconds: Spread,
    pub damage_to_players: Vec<Share>,
    pub damage_to_others: Vec<Share>,
    pub upgrades: Vec<Upgrade>,
    pub results: Vec<Standing>,
}

#[derive(Serialize)]
pub struct Spread {
    pub min: f64,
    pub median: f64,
    pub mean: f64,
    pub max: f64,
}

/// One source's part in the damage.
#[derive(Serialize)]
pub struct Share {
    pub source: String,
    pub per_run: f64,
    pub share: f64,
}

impl Summary {
    /// Sums up one or more runs. `world` gives the names.
    pub(super) fn new(world: &World, runs: Vec<Run>, upgrades: Vec<Upgrade>) -> Self {
        let count = |outcome| runs.iter().filter(|run| run.standing.outcome == outcome).count();
        let (won, lost) = (count(Outcome::Won), count(Outcome::Lost));
        let win_rate = won as f64 / runs.len() as f64;
        let seeds_matter = (runs.len() > 1).then(|| runs.iter().any(|run| !run.measures_as(&runs[0])));
        Self {
            encounter: source::name(world, world.info().encounter).to_owned(),
            runs: runs.len(),
            won,
            lost,
            unfinished: runs.len() - won - lost,
            win_rate,
            win_rate_interval: match seeds_matter {
                Some(false) => [win_rate; 2],
                _ => wilson_interval(won as f64, runs.len() as f64),
            },
            seeds_matter,
            seconds: Spread::of(runs.iter().map(|run| run.standing.seconds).collect()),
            damage_to_players: shares(world, runs.iter().map(|run| &run.to_players)),
            damage_to_others: shares(world, runs.iter().map(|run| &run.to_others)),
            upgrades,
            results: runs.into_iter().map(|run| run.standing).collect(),
        }
    }
}

impl Spread {
    fn of(mut values: Vec<f64>) -> Self {
        values.sort_by(f64::total_cmp);
        let count = values.len();
        let median = values[(count - 1) / 2].midpoint(values[count / 2]);
        Self {
            min: values[0],
            median,
            mean: values.iter().sum::<f64>() / count as f64,
            max: values[count - 1],
        }
    }
}

/// Wilson's score interval, which stays honest when every run is won or lost.
fn wilson_interval(won: f64, runs: f64) -> [f64; 2] {
    const Z: f64 = 1.96;
    let reach = Z * (won * (runs - won) / runs + Z * Z / 4.0).sqrt();
    [-reach, reach].map(|reach| ((won + Z * Z / 2.0 + reach) / (runs + Z * Z)).clamp(0.0, 1.0))
}

/// The sources that did any damage, the greatest first.
fn shares<'a>(world: &World, ledgers: impl ExactSizeIterator<Item = &'a Ledger>) -> Vec<Share> {
    let (runs, mut sums) = (ledgers.len() as f64, Ledger::new());
    ledgers.flatten().for_each(|(blame, amount)| *sums.entry(*blame).or_default() += amount);
    let total: f64 = sums.values().sum();
    let mut shares: Vec<Share> = (sums.into_iter().filter(|(_, sum)| *sum > 0.0))
        .map(|(blame, sum)| Share { source: blame.describe(world), per_run: sum / runs, share: sum / total })
        .collect();
    shares.sort_by(|one, other| other.per_run.total_cmp(&one.per_run));
    shares
}
