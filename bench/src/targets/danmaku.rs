//! The targets of `danmaku`.

use anyhow::Result;

use super::Row;
use crate::danmaku::{BULLETS, Race};
use crate::scale::Scale;

pub fn rows(race: &Race) -> Vec<Row> {
    let [ours, peer] = &race.engines;
    let (ratio, slow) = (peer.ms / ours.ms, ours.ms_p99 / ours.ms);
    let verdict = match ratio {
        ..4.0 => ", short of the floor",
        ..10.0 => ", above the floor",
        _ => "",
    };
    vec![
        Row::new(
            "`danmaku` against libbulletml",
            format!(
                "{ratio:.1}× as fast{verdict}: {:.3} ms against {:.2}, {} bullets",
                ours.ms, peer.ms, ours.bullets
            ),
        )
        .target("10× (floor 4×)", ratio >= 10.0),
        Row::new("99th-percentile frame in `danmaku`, against the mean", format!("{slow:.2}×"))
            .target("at most 2× (floor 2.5×)", slow <= 2.0),
    ]
}

pub fn measure(scale: Scale) -> Result<Vec<Row>> {
    Ok(rows(&Race::run(scale.crowd(BULLETS), scale)?))
}
