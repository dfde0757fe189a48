//! What each upgrade is worth, by the runs that took it beside their twins.

use std::collections::BTreeSet;
use std::fmt;

use serde::Serialize;
use stockade::{DefId, DefKind, World};

use super::effect::{self, Effect, Row};
use super::runs::{Plan, Run, Tally};
use crate::play::Outcome;
use crate::report::printable;
use crate::source;
use crate::svg::Svg;

/// The least effect on the win rate that is far too much, if the typical upgrade is well below it too.
const STRONG: f64 = 0.2;
/// So is a share of the damage above this, in the runs that gained it, if it is three times that of any other.
const DOMINANT: f64 = 0.5;
/// Fewer twins than this may all be alike by chance.
const ENOUGH_TRIALS: usize = 5;
/// How many upgrades a plot shows. The JSON has them all.
const MOST_SHOWN: usize = 60;

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    TooStrong,
    DoesNothing,
    Harmful,
    NeverOffered,
}

#[derive(Serialize)]
pub struct Upgrade {
    pub name: String,
    /// Over all runs, with each rank as one.
    pub offered: u32,
    pub picked: u32,
    /// Of all that the players and their summons dealt.
    pub damage_share: f64,
    /// The win rate of the runs that took it, less that of their twins.
    pub win_effect: f64,
    pub win_effect_interval: [f64; 2],
    /// How many twins that goes by.
    pub trials: usize,
    pub verdict: Option<Verdict>,
    /// Its share of the damage in the runs that gained it.
    #[serde(skip)]
    dominance: f64,
}

/// The upgrades of a file's offers and of a fixed build, the most valuable first.
pub fn judge(world: &World, plan: &Plan, runs: &[Run]) -> Vec<Upgrade> {
    let ids: BTreeSet<DefId> = match &plan.taste.build {
        Some(build) => build.iter().map(|(id, _)| *id).collect(),
        None => world.list_definitions(DefKind::OFFER).flat_map(|offer| plan.reach.named_by(offer)).collect(),
    };
    let mut all: Vec<Upgrade> = ids.into_iter().map(|id| Upgrade::new(world, id, runs)).collect();
    let highs: Vec<Option<f64>> =
        all.iter().map(|it| (it.trials > 0).then_some(it.win_effect_interval[1])).collect();
    let mut shares: Vec<f64> = all.iter().map(|upgrade| upgrade.dominance).collect();
    shares.sort_by(|a, b| b.total_cmp(a));
    let is_dominant = |share: f64| shares.len() > 2 && share > DOMINANT.max(3.0 * shares[1]);
    for (index, upgrade) in all.iter_mut().enumerate() {
        let mut others: Vec<f64> =
            highs[..index].iter().chain(&highs[index + 1..]).flatten().copied().collect();
        others.sort_by(f64::total_cmp);
        let typical = others.get(others.len().saturating_sub(1) / 2);
        if typical.is_some_and(|typical| upgrade.win_effect_interval[0] > typical.max(STRONG))
            || is_dominant(upgrade.dominance)
        {
            upgrade.verdict = Some(Verdict::TooStrong);
        }
    }
    all.sort_by(|a, b| b.win_effect.total_cmp(&a.win_effect).then(b.damage_share.total_cmp(&a.damage_share)));
    all
}

impl Upgrade {
    fn new(world: &World, id: DefId, runs: &[Run]) -> Self {
        let tallies = runs.iter().filter_map(|run| Some((run, *run.upgrades.get(&id)?)));
        let twins = tallies
            .clone()
            .filter_map(|(run, tally)| Some((run.standing.outcome == Outcome::Won, tally.twin?)));
        let effect = Effect::of(twins.clone().map(|(is_won, twin)| (is_won, twin.is_won)));
        let sum = |part: fn(&Tally) -> f64| tallies.clone().fold(0.0, |sum, (_, tally)| sum + part(&tally));
        let (offered, picked) =
            (sum(|tally| tally.offered.into()) as u32, sum(|tally| tally.picked.into()) as u32);
        let (dealt, trials) = (runs.iter().map(|run| run.dealt).sum::<f64>(), twins.clone().count());
        let gaining = tallies.clone().filter(|(_, tally)| tally.is_new);
        let (own, whole) =
            gaining.fold((0.0, 0.0), |sums, (run, tally)| (sums.0 + tally.damage, sums.1 + run.dealt));
        let verdict = match () {
            _ if offered + picked == 0 => Some(Verdict::NeverOffered),
            _ if trials >= ENOUGH_TRIALS && twins.clone().all(|(_, twin)| twin.is_alike) => {
                Some(Verdict::DoesNothing)
            }
            _ => (effect.interval[1] < 0.0).then_some(Verdict::Harmful),
        };
        Self {
            name: source::name(world, id).to_owned(),
            offered,
            picked,
            damage_share: if dealt > 0.0 { sum(|tally| tally.damage) / dealt } else { 0.0 },
            win_effect: effect.change,
            win_effect_interval: effect.interval,
            trials,
            verdict,
            dominance: if whole > 0.0 { own / whole } else { 0.0 },
        }
    }

    fn effect(&self) -> Option<Effect> {
        (self.trials > 0).then_some(Effect { change: self.win_effect, interval: self.win_effect_interval })
    }

    fn remark(&self) -> &'static str {
        match self.verdict {
            Some(Verdict::TooStrong) => "far stronger than the rest",
            Some(Verdict::DoesNothing) => "does nothing in this fight",
            Some(Verdict::Harmful) => "does harm",
            Some(Verdict::NeverOffered) => "never offered",
            None => "",
        }
    }
}

const HEADING: &str = "Upgrades: the win rate with each, less that without, in points (95% interval)";

/// The upgrades that are shown, which are those at both ends if there are too many.
fn shown(upgrades: &[Upgrade]) -> impl Iterator<Item = &Upgrade> {
    let hidden = MOST_SHOWN / 2..upgrades.len().saturating_sub(MOST_SHOWN / 2);
    upgrades.iter().enumerate().filter(move |(index, _)| !hidden.contains(index)).map(|(_, upgrade)| upgrade)
}

pub fn write(out: &mut fmt::Formatter, upgrades: &[Upgrade]) -> fmt::Result {
    writeln!(out, "\n{HEADING}\n{:>22}  {:>6}  {:>7}  {:>6}", "effect", "picked", "offered", "damage")?;
    for upgrade in shown(upgrades) {
        let Upgrade { name, picked, offered, damage_share, .. } = upgrade;
        let effect = upgrade.effect().map_or("not measured".to_owned(), |effect| effect.to_string());
        let remark = upgrade.verdict.map_or(String::new(), |_| format!(": {}", upgrade.remark()));
        writeln!(
            out,
            "{effect:>22}  {picked:6}  {offered:7}  {:5.0}%  {}{remark}",
            100.0 * damage_share,
            printable(name)
        )?;
    }
    Ok(())
}

/// Draws from `top`, and gives the top of the next plot.
pub fn draw(svg: &mut Svg, upgrades: &[Upgrade], top: f64) -> f64 {
    let rows = shown(upgrades).map(|upgrade| Row {
        label: &upgrade.name,
        effect: upgrade.effect(),
        note: format!("{} picks, {:.0}% of damage", upgrade.picked, 100.0 * upgrade.damage_share),
        warning: upgrade.remark(),
    });
    effect::draw(svg, HEADING, &rows.collect::<Vec<Row>>(), top)
}
