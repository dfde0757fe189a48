//! How firm a standing and a moving crowd are at each tick rate.

use anyhow::Result;

use super::{Goal, Row, scenes};
use crate::quality::Quality;
use crate::race::Race;
use crate::scale::{Scale, USUAL};
use crate::scene::{RATES, Scene};

fn overlap(race: &Race) -> Option<Row> {
    let (quality, ms): (Quality, f64) = (race.engines[0].quality, race.engines[0].ms);
    let Quality { overlap, overlap_p99, jitter, pace, escaped } = quality;
    let (floor, aim, condition, holds) = match race.scene.as_str() {
        "siege" => (3.0, 1.0, "none escaped", escaped == 0),
        "horde" => (5.0, 2.0, "jitter and pace in bounds", quality.flows()),
        _ => return None,
    };
    let figure: String = format!(
        "{:.2}% (p99 {:.0}%, jitter {jitter:.3}, pace {pace:.2}): {ms:.3} ms, {:.2} horde frames",
        100.0 * overlap,
        100.0 * overlap_p99,
        race.horde_frames()
    );
    let row = Row::new(format!("mean overlap in `{}` at {} ticks a second", race.scene, race.rate), figure);
    Some(row.graded(100.0 * overlap, Goal { floor, aim, unit: "%" }).provided(condition, holds))
}

/// The rows that these races answer.
pub fn rows(races: &[Race], scale: Scale) -> Vec<Row> {
    races.iter().filter(|race| race.n == scale.crowd(USUAL)).filter_map(overlap).collect()
}

pub fn measure(scale: Scale) -> Result<Vec<Row>> {
    let at_each_rate = |name: &'static str| -> Result<Vec<Race>> {
        let race = |rate: u32| Race::alone(&Scene::new(name, scale.crowd(USUAL)).at_rate(rate), scale);
        RATES.into_iter().map(race).collect()
    };
    let (siege, horde) = (at_each_rate("siege")?, at_each_rate("horde")?);
    Ok([rows(&siege, scale), rows(&horde, scale), scenes::slow_frames(&siege, scale)].concat())
}
