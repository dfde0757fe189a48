//! The targets of `survivors`.

use anyhow::Result;

use super::{Goal, Row};
use crate::scale::{Scale, USUAL};
use crate::survivors::Race;

pub fn rows(race: &Race) -> Vec<Row> {
    let Race { ms, ms_p99, horde_ms, enemies, hits, crits, deaths, .. } = *race;
    vec![
        Row::ratio("`survivors` against `horde`", ms, horde_ms, Goal::times(4.0, 2.5)),
        Row::slow_frames(race.scene, ms_p99, ms),
        Row::new(
            "what `survivors` holds",
            format!("{enemies:.0} enemies; {hits:.0} hits, {crits:.0} crits and {deaths:.0} deaths a second"),
        ),
    ]
}

pub fn measure(scale: Scale) -> Result<Vec<Row>> {
    Ok(rows(&Race::run(scale.crowd(USUAL), scale)?))
}
