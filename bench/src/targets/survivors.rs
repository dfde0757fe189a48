//! The targets of `survivors`.

use anyhow::Result;

use super::Row;
use super::dungeon::bounded;
use crate::scale::{Scale, USUAL};
use crate::survivors::Race;

pub fn rows(race: &Race) -> Vec<Row> {
    let Race { ms, ms_p99, horde_ms, enemies, hits, crits, deaths, .. } = *race;
    vec![
        bounded(
            "`survivors` against `horde`",
            ms / horde_ms,
            &format!("{ms:.3} ms against {horde_ms:.3}"),
            [4.0, 2.5],
        ),
        bounded(
            "99th-percentile frame in `survivors`, against the mean",
            ms_p99 / ms,
            &format!("{ms_p99:.3} ms"),
            [2.5, 2.0],
        ),
        Row::new(
            "what `survivors` holds",
            format!("{enemies:.0} enemies; {hits:.0} hits, {crits:.0} crits and {deaths:.0} deaths a second"),
        ),
    ]
}

pub fn measure(scale: Scale) -> Result<Vec<Row>> {
    Ok(rows(&Race::run(scale.crowd(USUAL), scale)?))
}
