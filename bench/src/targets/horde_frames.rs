//! The targets that are set in horde frames: `varied`, `coop`, `armies` and the largest `horde`.

use anyhow::Result;

use super::{Goal, Row, scenes};
use crate::race::Race;
use crate::scale::{LARGEST, Scale, USUAL};
use crate::scene::Scene;

const TENFOLD: usize = 10 * USUAL;

/// A scene, its size, its name in the table, and its goal.
const GOALS: [(&str, usize, &str, Goal); 4] = [
    ("varied", USUAL, "`varied`", Goal::times(1.25, 1.1)),
    ("coop", USUAL, "`coop`", Goal::times(1.4, 1.15)),
    ("armies", USUAL, "the slowest turn of `armies`", Goal::times(4.0, 2.0)),
    ("horde", LARGEST, "`horde` at 100,000", Goal::times(26.0, 22.0)),
];

/// The races are apart, so each time is taken in its own race's horde frames.
fn growth(usual: &Race, tenfold: &Race) -> Row {
    let ratio: f64 = tenfold.horde_frames() / usual.horde_frames();
    let figure = format!(
        "{ratio:.1}×: {:.1} horde frames against {:.2}",
        tenfold.horde_frames(),
        usual.horde_frames()
    );
    Row::new("the slowest turn of `armies` at 50,000 against 5000", figure)
        .graded(ratio, Goal::times(15.0, 12.0))
}

/// The rows that these races answer.
pub fn rows(races: &[Race], scale: Scale) -> Vec<Row> {
    let find = |name: &str, n: usize| Race::find(races, name, scale.crowd(n));
    let row = |(name, n, what, goal): (&str, usize, &str, Goal)| {
        let race: &Race = find(name, n)?;
        let row = Row::ratio(format!("{what}, in horde frames"), race.engines[0].ms, race.horde_ms, goal);
        Some(row.provided("none escaped", race.engines[0].quality.escaped == 0))
    };
    let armies = find("armies", USUAL).zip(find("armies", TENFOLD));
    GOALS.into_iter().filter_map(row).chain(armies.map(|(usual, tenfold)| growth(usual, tenfold))).collect()
}

fn measure(name: &'static str, sizes: &[usize], scale: Scale) -> Result<Vec<Row>> {
    let races: Vec<Race> = sizes
        .iter()
        .map(|n| Race::alone(&Scene::new(name, scale.crowd(*n)), scale))
        .collect::<Result<_>>()?;
    Ok([rows(&races, scale), scenes::slow_frames(&races, scale)].concat())
}

pub fn varied(scale: Scale) -> Result<Vec<Row>> {
    measure("varied", &[USUAL], scale)
}

pub fn coop(scale: Scale) -> Result<Vec<Row>> {
    measure("coop", &[USUAL], scale)
}

pub fn armies(scale: Scale) -> Result<Vec<Row>> {
    measure("armies", &[USUAL, TENFOLD], scale)
}

pub fn largest(scale: Scale) -> Result<Vec<Row>> {
    measure("horde", &[LARGEST], scale)
}
