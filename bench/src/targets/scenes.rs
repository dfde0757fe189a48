//! The targets that the scenes' own results answer.

use super::{Goal, Row};
use crate::quality::Quality;
use crate::race::Race;
use crate::scale::{Scale, USUAL};

/// A scene, its size, and how many times as fast as the faster peer Stockade is to be.
const GOALS: [(&str, usize, Goal); 8] = [
    ("horde", USUAL, Goal::times(25.0, 40.0)),
    ("storm", USUAL, Goal::times(15.0, 20.0)),
    ("storm", 1000, Goal::times(8.0, 12.0)),
    ("storm", 50_000, Goal::times(8.0, 12.0)),
    ("mixed", USUAL, Goal::times(6.0, 10.0)),
    ("open", USUAL, Goal::times(6.0, 10.0)),
    ("churn", USUAL, Goal::times(6.0, 10.0)),
    ("firm", USUAL, Goal::times(6.0, 10.0)),
];

/// The bounds of a scene's crowd in words, and whether Stockade's keeps them.
fn bounds(scene: &str, quality: Quality) -> (&'static str, bool) {
    match scene {
        "horde" | "storm" => ("a sound crowd", quality.is_sound()),
        "firm" => ("overlap at most 0.02", quality.overlap <= 0.02 && quality.escaped == 0),
        _ => ("none escaped", quality.escaped == 0),
    }
}

fn speed(race: &Race, n: usize, goal: Goal) -> Option<Row> {
    let (ratio, (condition, holds)) = (race.ratio()?, bounds(&race.scene, race.engines[0].quality));
    let size: String = match n {
        USUAL => String::new(),
        ..10_000 => format!(" at {n}"),
        _ => format!(" at {},{:03}", n / 1000, n % 1000),
    };
    let row =
        Row::new(format!("`{}`{size} against the faster peer", race.scene), format!("{ratio:.1}× as fast"));
    Some(row.graded(ratio, goal).provided(condition, holds))
}

fn work_done(race: &Race) -> Row {
    let each = race.engines.iter().map(|engine| {
        let totals = engine.totals;
        format!("{} {:.2}M, {}, {}", engine.name, f64::from(totals.hits) / 1e6, totals.deaths, totals.pickups)
    });
    Row::new("hits, deaths and pickups collected in `churn`", each.collect::<Vec<String>>().join("; "))
}

/// A row for each race of the usual size.
pub fn slow_frames(races: &[Race], scale: Scale) -> Vec<Row> {
    let row = |race: &Race| Row::slow_frames(&race.title(), race.engines[0].ms_p99, race.engines[0].ms_usual);
    races.iter().filter(|race| race.n == scale.crowd(USUAL)).map(row).collect()
}

/// The rows that these races answer.
pub fn rows(races: &[Race], scale: Scale) -> Vec<Row> {
    let find = |name: &str, n: usize| Race::find(races, name, scale.crowd(n));
    let speeds = GOALS.into_iter().filter_map(|(name, n, goal)| speed(find(name, n)?, n, goal));
    speeds.chain(find("churn", USUAL).map(work_done)).chain(slow_frames(races, scale)).collect()
}
