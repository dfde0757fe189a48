//! The report of an import.

use std::fmt::{self, Display};

use serde::Serialize;

use super::build::Built;
use super::select::Kind;
use crate::report::{counted, printable};

#[derive(Serialize)]
pub struct Summary {
    /// The first level's.
    #[serde(flatten)]
    first: Plan,
    levels: Vec<Level>,
    file: Option<String>,
}

#[derive(Serialize)]
struct Plan {
    width: u32,
    height: u32,
    blocked: Vec<String>,
}

#[derive(Serialize)]
struct Level {
    name: String,
    #[serde(flatten)]
    plan: Plan,
    tiles: usize,
    shapes: usize,
    markers: usize,
    zones: usize,
    doors: usize,
}

impl Plan {
    fn of(Built { covered, .. }: &Built) -> Self {
        let sign = |kind: &Option<Kind>| if kind.is_some_and(Kind::blocks) { '#' } else { '.' };
        let blocked = covered.rows().map(|row| row.iter().map(sign).collect()).collect();
        Self { width: covered.size.x, height: covered.size.y, blocked }
    }
}

impl Summary {
    /// There is at least one level.
    pub fn of(levels: &[Built], file: Option<String>) -> Self {
        let level = |level: &Built| Level {
            name: level.name.clone(),
            plan: Plan::of(level),
            tiles: level.grid.kinds.iter().flatten().count(),
            shapes: level.shapes.len(),
            markers: level.places.markers.len(),
            zones: level.places.zones.len(),
            doors: level.places.doors.len(),
        };
        Self { first: Plan::of(&levels[0]), levels: levels.iter().map(level).collect(), file }
    }
}

impl Display for Summary {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        for Level { name, plan, tiles, shapes, markers, zones, doors } in &self.levels {
            let counts =
                [(tiles, "tile"), (shapes, "shape"), (markers, "marker"), (zones, "zone"), (doors, "door")];
            let counts = counts.map(|(count, noun)| counted(*count, noun)).join(", ");
            writeln!(out, "{}: {} by {}, with {counts}", printable(name), plan.width, plan.height)?;
        }
        match &self.file {
            Some(file) => writeln!(out, "Wrote {}.", printable(file)),
            None => writeln!(out, "Nothing was written: name a file with -o."),
        }
    }
}
