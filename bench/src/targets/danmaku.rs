//! The targets of `danmaku`.

use anyhow::Result;

use super::{Goal, Row};
use crate::danmaku::{BULLETS, Race};
use crate::scale::Scale;

pub fn rows(race: &Race) -> Vec<Row> {
    let [ours, peer] = &race.engines;
    let ratio = peer.ms / ours.ms;
    let figure =
        format!("{ratio:.1}× as fast: {:.3} ms against {:.2}, {} bullets", ours.ms, peer.ms, ours.bullets);
    vec![
        Row::new("`danmaku` against libbulletml", figure).graded(ratio, Goal::times(4.0, 10.0)),
        Row::slow_frames(race.scene, ours.ms_p99, ours.ms),
    ]
}

pub fn measure(scale: Scale) -> Result<Vec<Row>> {
    Ok(rows(&Race::run(scale.crowd(BULLETS), scale)?))
}
