//! A summary as plots: of text for the terminal, and in SVG.

use std::fmt::{self, Display};

use super::effect::{LEFT, WIDTH};
use super::summary::{Share, Spread, Summary};
use super::upgrades;
use crate::play::Outcome;
use crate::report::{counted, printable};
use crate::svg::{Svg, mark, round_step, shortened};

const OUTCOMES: [(Outcome, &str, &str); 3] =
    [(Outcome::Won, "won", "#"), (Outcome::Lost, "lost", "x"), (Outcome::Running, "unfinished", ".")];

/// How many sources of damage a plot shows. The JSON has them all.
const MOST_SOURCES: usize = 12;

/// Runs by their length, each bin with a count for each of `OUTCOMES`.
struct Histogram {
    first: f64,
    step: f64,
    bins: Vec<[usize; 3]>,
}

impl Histogram {
    fn new(summary: &Summary, most_bins: f64) -> Self {
        let Spread { min, max, .. } = summary.seconds;
        let step = round_step(((max - min) / most_bins).max(0.1));
        let bin = |seconds: f64| ((seconds / step).floor() - (min / step).floor()) as usize;
        let mut bins = vec![[0; 3]; bin(max) + 1];
        for run in &summary.results {
            let kind = OUTCOMES.iter().position(|(outcome, ..)| *outcome == run.outcome);
            bins[bin(run.seconds)][kind.unwrap_or(2)] += 1;
        }
        Self { first: (min / step).floor() * step, step, bins }
    }

    fn edge(&self, index: usize) -> String {
        mark(self.first + index as f64 * self.step, self.step)
    }

    fn tallest(&self) -> usize {
        self.bins.iter().map(|bin| bin.iter().sum()).max().unwrap_or(1)
    }
}

impl Summary {
    fn counts(&self) -> [usize; 3] {
        [self.won, self.lost, self.unfinished]
    }

    fn title(&self) -> String {
        format!("{}: {}", shortened(&self.encounter, 45), counted(self.runs, "run"))
    }

    fn is_one_run_over_again(&self) -> bool {
        self.seeds_matter == Some(false)
    }

    /// What to say under the title if the runs are all alike.
    fn sameness(&self) -> Option<String> {
        let extent = if self.unfinished > 0 { " within --ticks" } else { "" };
        self.is_one_run_over_again().then(|| {
            format!(
                "The seeds change nothing{extent}: every run has the same outcome, length, health and damage."
            )
        })
    }

    /// What to say under the upgrades if the fight is too easy or too hard to tell them apart.
    fn one_sidedness(&self) -> Option<&'static str> {
        let is_flat =
            !self.upgrades.is_empty() && self.upgrades.iter().all(|upgrade| upgrade.win_effect == 0.0);
        match self.won {
            0 if is_flat => Some("No run was won, so no upgrade can show an effect: make the fight easier."),
            won if is_flat && won == self.runs => {
                Some("Every run was won, so no upgrade shows an effect: make the fight harder.")
            }
            _ => None,
        }
    }

    fn win_line(&self) -> String {
        if self.is_one_run_over_again() {
            return format!("Win rate {:.0}%", 100.0 * self.win_rate);
        }
        let [low, high] = self.win_rate_interval.map(|rate| 100.0 * rate);
        format!("Win rate {:.0}% (95% interval: {low:.0}% to {high:.0}%)", 100.0 * self.win_rate)
    }

    fn length_line(&self) -> String {
        let Spread { min, median, max, .. } = self.seconds;
        if self.is_one_run_over_again() {
            return format!("Fight length: {median:.1} s in every run");
        }
        format!("Fight length: median {median:.1} s, from {min:.1} s to {max:.1} s")
    }

    /// Each list of damage, with its heading and its class.
    fn ledgers(&self) -> [(String, &'static str, &[Share]); 2] {
        [("players", "taken", &self.damage_to_players), ("others", "dealt", &self.damage_to_others)].map(
            |(victims, class, shares)| {
                let aside = match shares.len() {
                    0 => ": none".to_owned(),
                    1..=MOST_SOURCES => String::new(),
                    all => format!(" (the greatest {MOST_SOURCES} of {all} sources)"),
                };
                let shown = &shares[..shares.len().min(MOST_SOURCES)];
                (format!("Damage to {victims} in a run{aside}"), class, shown)
            },
        )
    }
}

impl Display for Summary {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        const WIDTH: usize = 30;
        let key = OUTCOMES
            .iter()
            .zip(self.counts())
            .map(|((_, word, sign), count)| format!("{count} {word} ({sign})"));
        writeln!(out, "{}\n", printable(&self.title()))?;
        self.sameness().iter().try_for_each(|line| writeln!(out, "{line}\n"))?;
        writeln!(out, "{}: {}\n", self.win_line(), key.collect::<Vec<String>>().join(", "))?;
        writeln!(out, "{}", self.length_line())?;
        let histogram = Histogram::new(self, 10.0);
        for (index, bin) in histogram.bins.iter().enumerate().filter(|_| !self.is_one_run_over_again()) {
            let length = |count: usize| (count * WIDTH).div_ceil(histogram.tallest());
            let bar: String =
                OUTCOMES.iter().zip(bin).map(|((.., sign), count)| sign.repeat(length(*count))).collect();
            let range = format!("{} to {} s", histogram.edge(index), histogram.edge(index + 1));
            writeln!(out, "{}", format!("{range:>16} {:6}  {bar}", bin.iter().sum::<usize>()).trim_end())?;
        }
        for (heading, _, shares) in self.ledgers() {
            writeln!(out, "\n{heading}")?;
            for Share { source, per_run, share } in shares {
                let bar = "=".repeat((share * WIDTH as f64).ceil() as usize);
                writeln!(out, "{per_run:16.1} {:5.0}%  {bar:WIDTH$}  {}", 100.0 * share, printable(source))?;
            }
        }
        if !self.upgrades.is_empty() {
            upgrades::write(out, &self.upgrades)?;
        }
        self.one_sidedness().iter().try_for_each(|line| writeln!(out, "{line}"))
    }
}

pub(super) fn draw(summary: &Summary) -> String {
    let mut svg = Svg::default();
    svg.text("title", [LEFT, 40.0], &summary.title());
    let mut top = 80.0;
    if let Some(line) = summary.sameness() {
        svg.text("", [LEFT, top - 12.0], &line);
        top += 24.0;
    }
    top = draw_outcomes(&mut svg, summary, top);
    top = draw_lengths(&mut svg, summary, top);
    for (heading, class, shares) in summary.ledgers() {
        svg.text("heading", [LEFT, top], &heading);
        top = draw_damage(&mut svg, class, shares, top);
    }
    if !summary.upgrades.is_empty() {
        top = upgrades::draw(&mut svg, &summary.upgrades, top);
    }
    if let Some(line) = summary.one_sidedness() {
        svg.text("warning", [LEFT, top - 16.0], line);
        top += 24.0;
    }
    svg.finish(&summary.title(), [WIDTH + 2.0 * LEFT, top - 20.0])
}

/// Each plot starts at `top`, and gives the top of the next.
fn draw_outcomes(svg: &mut Svg, summary: &Summary, top: f64) -> f64 {
    svg.text("heading", [LEFT, top], &summary.win_line());
    let (mut left, mut key) = (LEFT, LEFT);
    for ((outcome, word, _), count) in OUTCOMES.into_iter().zip(summary.counts()) {
        let (width, label) = (WIDTH * count as f64 / summary.runs as f64, format!("{count} {word}"));
        svg.rect(outcome.into(), [left, top + 12.0], [width, 26.0], &label);
        svg.rect(outcome.into(), [key, top + 48.0], [12.0, 12.0], word);
        svg.text("", [key + 18.0, top + 59.0], &label);
        (left, key) = (left + width, key + 120.0);
    }
    top + 105.0
}

fn draw_lengths(svg: &mut Svg, summary: &Summary, top: f64) -> f64 {
    const HEIGHT: f64 = 180.0;
    svg.text("heading", [LEFT, top], &summary.length_line());
    if summary.is_one_run_over_again() {
        return top + 44.0;
    }
    let (histogram, floor) = (Histogram::new(summary, 30.0), top + 24.0 + HEIGHT);
    let step = round_step((histogram.tallest() as f64 / 5.0).max(1.0)) as usize;
    let most = histogram.tallest().next_multiple_of(step);
    let (each, width) = (HEIGHT / most as f64, WIDTH / histogram.bins.len().max(8) as f64);
    for count in (0..=most).step_by(step) {
        let y = floor - count as f64 * each;
        svg.line([LEFT, y], [LEFT + WIDTH, y]);
        svg.text("end", [LEFT - 8.0, y + 4.0], &count.to_string());
    }
    for (index, bin) in histogram.bins.iter().enumerate() {
        let mut y = floor;
        for ((outcome, word, _), count) in OUTCOMES.into_iter().zip(*bin).filter(|(_, count)| *count > 0) {
            let tip =
                format!("{count} {word} in {} to {} s", histogram.edge(index), histogram.edge(index + 1));
            y -= count as f64 * each;
            svg.rect(
                outcome.into(),
                [LEFT + index as f64 * width + 1.0, y],
                [width - 2.0, count as f64 * each],
                &tip,
            );
        }
    }
    for index in (0..=histogram.bins.len()).step_by(histogram.bins.len().div_ceil(12)) {
        svg.text("middle", [LEFT + index as f64 * width, floor + 18.0], &histogram.edge(index));
    }
    svg.text("middle", [LEFT + WIDTH / 2.0, floor + 38.0], "Runs, by their length in seconds");
    floor + 80.0
}

fn draw_damage(svg: &mut Svg, class: &str, shares: &[Share], top: f64) -> f64 {
    const NAMES: f64 = 200.0;
    let mut y = top + 12.0;
    for Share { source, per_run, share } in shares {
        let width = (WIDTH - NAMES - 110.0) * share / shares[0].share;
        svg.text("end", [LEFT + NAMES - 8.0, y + 14.0], &shortened(source, 30));
        svg.rect(class, [LEFT + NAMES, y], [width, 18.0], source);
        svg.text(
            "",
            [LEFT + NAMES + width + 8.0, y + 14.0],
            &format!("{per_run:.1} ({:.0}%)", 100.0 * share),
        );
        y += 24.0;
    }
    y + 36.0
}
