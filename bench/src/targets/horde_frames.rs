//! The targets that are set in horde frames: `varied`, `coop`, `armies` and the largest `horde`.

use std::time::{Duration, Instant};

use anyhow::{Result, ensure};

use super::{Goal, Row, scenes};
use crate::race::Race;
use crate::runner::Runner;
use crate::scale::{LARGEST, Scale, TURNS, USUAL};
use crate::scene::Scene;
use crate::schedule::Schedule;
use crate::stockade::Stockade;
use crate::yardstick::Yardstick;

const TENFOLD: usize = 10 * USUAL;
const ARMIES: Goal = Goal::times(4.0, 2.0);
const GROWTH: Goal = Goal::times(15.0, 12.0);
/// How long the tenfold armies play on if they have already missed their floor.
const PATIENCE: Duration = Duration::from_secs(20);

/// A scene, its size, its name in the table, and its goal.
const GOALS: [(&str, usize, &str, Goal); 4] = [
    ("varied", USUAL, "`varied`", Goal::times(1.25, 1.1)),
    ("coop", USUAL, "`coop`", Goal::times(1.4, 1.15)),
    ("armies", USUAL, "the slowest turn of `armies`", ARMIES),
    ("horde", LARGEST, "`horde` at 100,000", Goal::times(26.0, 22.0)),
];

fn in_horde_frames(what: &str, race: &Race, goal: Goal) -> Row {
    Row::ratio(format!("{what}, in horde frames"), race.engines[0].ms, race.horde_ms, goal)
}

/// The runs are apart, so each time is in its own run's horde frames.
fn growth(usual: f64, tenfold: f64, cut_short: bool) -> Row {
    let (ratio, bound) = (tenfold / usual, if cut_short { "at least " } else { "" });
    let figure: String = format!("{bound}{ratio:.1}×: {tenfold:.1} horde frames against {usual:.2}");
    Row::new("the slowest turn of `armies` at 50,000 against 5000", figure).graded(ratio, GROWTH)
}

/// Plays the tenfold armies, beside the horde frames of the usual ones.
fn measure_growth(usual: f64, scale: Scale) -> Result<Row> {
    let (scene, horde) = (Scene::new("armies", scale.crowd(TENFOLD)), Yardstick::scene(scale));
    let (schedule, mut world) = (Schedule::new(&scene, scale, TURNS), Stockade::new(&scene));
    let (mut runner, mut yardstick) = (Runner::new(&mut world, &scene), Yardstick::new(&horde, scale));
    let (mut slowest, began): (f64, Instant) = (0.0, Instant::now());
    for _ in 0..schedule.turns {
        slowest = slowest.max(runner.take_turn(schedule.turn, schedule.judged_from()));
        yardstick.take_turn();
        if began.elapsed() > PATIENCE && slowest / yardstick.ms() > GROWTH.floor * usual {
            return Ok(growth(usual, slowest / yardstick.ms(), true));
        }
    }
    ensure!(!runner.outcome("stockade", schedule.turn).apart, "the tenfold teams did not close up");
    Ok(growth(usual, slowest / yardstick.ms(), false))
}

/// The rows that these races answer.
pub fn rows(races: &[Race], scale: Scale) -> Vec<Row> {
    let find = |name: &str, n: usize| Race::find(races, name, scale.crowd(n));
    let row =
        |(name, n, what, goal): (&str, usize, &str, Goal)| Some(in_horde_frames(what, find(name, n)?, goal));
    let armies = find("armies", USUAL).zip(find("armies", TENFOLD));
    let growth = armies.map(|(usual, tenfold)| growth(usual.horde_frames(), tenfold.horde_frames(), false));
    GOALS.into_iter().filter_map(row).chain(growth).collect()
}

fn race(name: &'static str, n: usize, scale: Scale) -> Result<Race> {
    Race::alone(&Scene::new(name, scale.crowd(n)), scale)
}

fn with_slow_frames(race: Race, scale: Scale) -> Vec<Row> {
    let races: [Race; 1] = [race];
    [rows(&races, scale), scenes::slow_frames(&races, scale)].concat()
}

pub fn varied(scale: Scale) -> Result<Vec<Row>> {
    Ok(with_slow_frames(race("varied", USUAL, scale)?, scale))
}

pub fn coop(scale: Scale) -> Result<Vec<Row>> {
    Ok(with_slow_frames(race("coop", USUAL, scale)?, scale))
}

pub fn armies(scale: Scale) -> Result<Vec<Row>> {
    let (usual, melee) =
        (race("armies", USUAL, scale)?, Race::alone(&Scene::melee(scale.crowd(USUAL)), scale)?);
    let others: Vec<Row> = vec![
        in_horde_frames("the slowest turn of `armies` that start mixed", &melee, ARMIES),
        measure_growth(usual.horde_frames(), scale)?,
    ];
    Ok([with_slow_frames(usual, scale), others].concat())
}

pub fn largest(scale: Scale) -> Result<Vec<Row>> {
    Ok(rows(&[race("horde", LARGEST, scale)?], scale))
}
