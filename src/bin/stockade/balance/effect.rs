//! The difference between two win rates on the same seeds, and a plot of several.

use std::fmt::{self, Display};

use crate::svg::{Svg, mark, round_step, shortened};

/// The margin of a plot, and the width within that.
pub const LEFT: f64 = 60.0;
pub const WIDTH: f64 = 720.0;

#[derive(Clone, Copy)]
pub struct Effect {
    pub change: f64,
    /// The range that holds the true change 19 times in 20.
    pub interval: [f64; 2],
}

impl Effect {
    /// From pairs of whether a seed was won with something, and without it. The interval is Bonett and Price's.
    pub fn of(pairs: impl Iterator<Item = (bool, bool)>) -> Self {
        let (mut count, mut gained, mut lost) = (0.0, 0.0, 0.0);
        for (with, without) in pairs {
            count += 1.0;
            gained += f64::from(u8::from(with && !without));
            lost += f64::from(u8::from(without && !with));
        }
        let [up, down] = [gained, lost].map(|cases| (cases + 1.0) / (count + 2.0));
        let (change, reach) = (
            (gained - lost) / count.max(1.0),
            1.96 * ((up + down - (up - down).powi(2)) / (count + 2.0)).sqrt(),
        );
        Self {
            change,
            interval: [(up - down - reach).clamp(-1.0, change), (up - down + reach).clamp(change, 1.0)],
        }
    }
}

impl Display for Effect {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let [change, low, high] =
            [self.change, self.interval[0], self.interval[1]].map(|share| (100.0 * share).round() + 0.0);
        write!(out, "{change:+.0} ({low:+.0} to {high:+.0})")
    }
}

pub struct Row<'a> {
    pub label: &'a str,
    pub effect: Option<Effect>,
    pub note: String,
    pub warning: &'static str,
}

/// Draws each as a dot on its interval, in hundredths. It starts at `top`, and gives the top of the next plot.
pub fn draw(svg: &mut Svg, heading: &str, rows: &[Row], top: f64) -> f64 {
    const NAMES: f64 = 140.0;
    const NOTES: f64 = 190.0;
    const LINE: f64 = 24.0;
    svg.text("heading", [LEFT, top], heading);
    let ends = rows
        .iter()
        .filter_map(|row| row.effect)
        .flat_map(|effect| effect.interval)
        .map(|share| 100.0 * share);
    let (low, high) = ends.fold((0.0, 10.0), |(low, high): (f64, f64), end| (low.min(end), high.max(end)));
    let step = round_step((high - low) / 8.0);
    let (first, last) = ((low / step).floor(), (high / step).ceil());
    let x = |points: f64| LEFT + NAMES + (WIDTH - NAMES - NOTES) * (points / step - first) / (last - first);
    let lines = rows.iter().map(|row| 1 + usize::from(!row.warning.is_empty())).sum::<usize>();
    let (mut y, floor) = (top + LINE, top + 12.0 + LINE * lines as f64);
    for points in (first as i32..=last as i32).map(|count| f64::from(count) * step) {
        svg.line([x(points), top + 12.0], [x(points), floor]);
        svg.text("middle", [x(points), floor + 18.0], &mark(points, step));
    }
    svg.rect("pillar", [x(0.0), top + 12.0], [0.1, floor - top - 12.0], "");
    for Row { label, effect, note, warning } in rows {
        svg.text("end", [LEFT + NAMES - 14.0, y + 4.0], &shortened(label, 24));
        svg.text("", [LEFT + WIDTH - NOTES + 16.0, y + 4.0], note);
        if let Some(effect) = effect {
            let ([from, to], tip) =
                (effect.interval.map(|share| x(100.0 * share)), format!("{label}: {effect}"));
            svg.rect("running", [from, y - 2.0], [to - from, 4.0], &tip);
            svg.circle(
                if warning.is_empty() { "won" } else { "warning" },
                [x(100.0 * effect.change), y],
                5.0,
                &tip,
            );
        }
        if !warning.is_empty() {
            svg.text("warning", [LEFT + WIDTH - NOTES + 16.0, y + 20.0], warning);
            y += LINE;
        }
        y += LINE;
    }
    floor + 60.0
}
