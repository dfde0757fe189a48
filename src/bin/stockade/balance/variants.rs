//! Several versions of a fight on the same seeds, each beside the first.

use std::fmt::{self, Display};

use serde::Serialize;

use super::effect::{self, Effect, LEFT, Row, WIDTH};
use super::summary::{Spread, Summary};
use crate::play::Outcome;
use crate::report::{counted, printable};
use crate::svg::{Svg, shortened};

#[derive(Serialize)]
pub struct Variants {
    /// The path of the value that was swept, or "file".
    varied: String,
    runs: usize,
    variants: Vec<Variant>,
}

#[derive(Serialize)]
struct Variant {
    value: String,
    win_rate: f64,
    win_rate_interval: [f64; 2],
    /// Its win rate, less that of the first.
    win_effect: f64,
    win_effect_interval: [f64; 2],
    unfinished: usize,
    seconds: Spread,
}

impl Variants {
    pub fn new(varied: String, summaries: Vec<(String, Summary)>) -> Self {
        let wins = |summary: &Summary| -> Vec<bool> {
            summary.results.iter().map(|run| run.outcome == Outcome::Won).collect()
        };
        let first = wins(&summaries[0].1);
        let variants = summaries.into_iter().enumerate().map(|(index, (value, summary))| {
            let effect = Effect::of(wins(&summary).into_iter().zip(first.iter().copied()));
            let Summary { win_rate, win_rate_interval, unfinished, seconds, .. } = summary;
            let win_effect_interval = if index == 0 { [0.0; 2] } else { effect.interval };
            Variant {
                value,
                win_rate,
                win_rate_interval,
                win_effect: effect.change,
                win_effect_interval,
                unfinished,
                seconds,
            }
        });
        Self { varied, runs: first.len(), variants: variants.collect() }
    }

    fn title(&self) -> String {
        format!("By {}: {} of each", shortened(&self.varied, 50), counted(self.runs, "run"))
    }

    pub fn draw(&self) -> String {
        let mut svg = Svg::default();
        svg.text("title", [LEFT, 40.0], &self.title());
        let rows = |effect: fn(&Variant) -> Effect, note: fn(&Variant) -> String| -> Vec<Row> {
            self.variants
                .iter()
                .map(|it| Row { label: &it.value, effect: Some(effect(it)), note: note(it), warning: "" })
                .collect()
        };
        let rates = rows(
            |it| Effect { change: it.win_rate, interval: it.win_rate_interval },
            |it| format!("median {:.1} s", it.seconds.median),
        );
        let top = effect::draw(&mut svg, "Win rate, in percent (95% interval)", &rates, 80.0);
        let changes = rows(Variant::effect, |it| it.effect().to_string());
        let top =
            effect::draw(&mut svg, "The same, less that of the first, seed by seed", &changes[1..], top);
        svg.finish(&self.title(), [WIDTH + 2.0 * LEFT, top - 20.0])
    }
}

impl Variant {
    fn effect(&self) -> Effect {
        Effect { change: self.win_effect, interval: self.win_effect_interval }
    }
}

impl Display for Variants {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "{}\n", printable(&self.title()))?;
        writeln!(
            out,
            "{:>20}  {:>22}  {:>8}  {:>10}",
            "win rate (95%)", "against the first", "median", "unfinished"
        )?;
        for (index, it) in self.variants.iter().enumerate() {
            let [low, high] = it.win_rate_interval.map(|rate| 100.0 * rate);
            let rate = format!("{:.0}% ({low:.0} to {high:.0})", 100.0 * it.win_rate);
            let effect = if index == 0 { String::new() } else { it.effect().to_string() };
            writeln!(
                out,
                "{rate:>20}  {effect:>22}  {:6.1} s  {:10}  {}",
                it.seconds.median,
                it.unfinished,
                printable(&it.value)
            )?;
        }
        Ok(())
    }
}
