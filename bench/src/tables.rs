//! The results as Markdown tables, and as JSON.

use anyhow::{Result, bail};
use serde::Serialize;

use crate::dungeon;
use crate::profile::Profile;
use crate::quality::Quality;
use crate::race::{Outcome, Race};
use crate::targets::Row;

pub const ENGINES_HEADING: &str = "\
| scene |      n | engine   |      ms |  ms p99 | ratio | overlap |   p99 | jitter | pace | escaped |
|-------|-------:|----------|--------:|--------:|------:|--------:|------:|-------:|-----:|--------:|";

/// A line for each engine, to go under `ENGINES_HEADING`.
pub fn engines(race: &Race) -> String {
    let line = |Outcome { name, ms, ms_p99, quality, .. }: &Outcome| {
        let Quality { overlap, overlap_p99, jitter, pace, escaped } = quality;
        format!(
            "| {:5} | {:6} | {name:8} | {ms:7.3} | {ms_p99:7.3} | {:5.1} | {overlap:7.3} | {overlap_p99:5.2} | {jitter:6.3} | {pace:4.2} | {escaped:7} |\n",
            race.scene,
            race.n,
            ms / race.engines[0].ms
        )
    };
    race.engines.iter().map(line).collect()
}

/// Lines up the cells of a table whose first row is its heading.
fn table(rows: &[Vec<String>], is_number: impl Fn(usize) -> bool) -> String {
    let width = |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
    let line = |cell: &dyn Fn(usize, usize) -> String| {
        (0..rows[0].len()).map(|column| format!("|{}", cell(column, width(column)))).collect::<String>()
            + "|\n"
    };
    let mut lines: Vec<String> = Vec::new();
    for row in rows {
        lines.push(line(&|column, width| match is_number(column) {
            true => format!(" {:>width$} ", row[column]),
            false => format!(" {:width$} ", row[column]),
        }));
    }
    lines.insert(1, line(&|column, width| "-".repeat(width + 1) + if is_number(column) { ":" } else { "-" }));
    lines.concat()
}

fn three_digits(value: f64) -> String {
    format!("{value:.*}", [10.0, 100.0, 1.0].iter().filter(|bound| value < **bound).count())
}

/// A line for each race, with the engines side by side.
pub fn races(races: &[Race]) -> String {
    let heading =
        ["Scene", "N", "Ratio", "Stockade", "its quality", "rapier2d", "its quality", "Box2D", "its quality"];
    let mut rows = vec![heading.map(String::from).to_vec()];
    for race in races {
        let ratio = race.ratio().map_or(String::new(), |ratio| format!("**{ratio:.1}**"));
        let mut row = vec![format!("`{}`", race.scene), race.n.to_string(), ratio];
        for engine in &race.engines {
            let Quality { overlap, overlap_p99, jitter, pace, escaped } = engine.quality;
            row.extend([
                three_digits(engine.ms),
                format!("{overlap:.3} {overlap_p99:.2} {jitter:.3} {pace:.2} {escaped}"),
            ]);
        }
        rows.push(row);
    }
    table(&rows, |column| column == 2 || column % 2 == 1)
}

pub fn targets(targets: &[Row]) -> String {
    let mut rows = vec![["What", "Measured", "Target", "Result"].map(String::from).to_vec()];
    for Row { what, figure, target } in targets.iter().cloned() {
        let (target, result) = match target {
            Some((target, met)) => (target, if met { "met" } else { "**missed**" }),
            None => (String::new(), ""),
        };
        rows.push(vec![what, figure, target, result.into()]);
    }
    table(&rows, |_| false)
}

/// The rows that `targets` made a table of.
pub fn read_targets(table: &str) -> Result<Vec<Row>> {
    let row = |line: &str| {
        let ["", what, figure, target, result, ""] =
            line.split('|').map(str::trim).collect::<Vec<&str>>()[..]
        else {
            bail!("this is no row of targets: {line}");
        };
        let target = (!target.is_empty()).then(|| (target.into(), result == "met"));
        Ok(Row { what: what.into(), figure: figure.into(), target })
    };
    table.trim().lines().skip(2).map(row).collect()
}

/// A line for each engine in each race of `dungeon`.
pub fn dungeons(races: &[dungeon::race::Race]) -> String {
    let heading = "scene,n,engine,ms,ms p99,ratio,horde frames,arrivals,near,route left,overlap,p99,jitter,pace,escaped,heap MB";
    let mut rows: Vec<Vec<String>> = vec![heading.split(',').map(String::from).collect()];
    for race in races {
        for engine in &race.engines {
            let Quality { overlap, overlap_p99, jitter, pace, escaped } = engine.quality;
            rows.push(vec![
                race.scene.into(),
                race.n.to_string(),
                engine.name.into(),
                format!("{:.3}", engine.ms),
                format!("{:.3}", engine.ms_p99),
                format!("{:.1}", engine.ms / race.engines[0].ms),
                format!("{:.2}", engine.ms / race.horde_ms),
                engine.progress.arrivals.to_string(),
                engine.progress.near.to_string(),
                format!("{:.0}", engine.progress.route_left),
                format!("{overlap:.3}"),
                format!("{overlap_p99:.2}"),
                format!("{jitter:.3}"),
                format!("{pace:.2}"),
                escaped.to_string(),
                format!("{:.2}", engine.heap_bytes as f64 / 1e6),
            ]);
        }
    }
    table(&rows, |column| column != 0 && column != 2)
}

/// A column for each scene. Parts that take under a microsecond in all of them are left out.
pub fn profiles(profiles: &[Profile]) -> String {
    let scenes = profiles.iter().map(|profile| format!("`{}`", profile.scene));
    let mut rows: Vec<Vec<String>> = vec![["Microseconds".into()].into_iter().chain(scenes).collect()];
    for (index, (name, _)) in profiles[0].parts.iter().enumerate() {
        let times = profiles.iter().map(|profile| profile.parts[index].1);
        if times.clone().any(|time| time >= 1.0) {
            rows.push([name.clone()].into_iter().chain(times.map(|time| format!("{time:.0}"))).collect());
        }
    }
    table(&rows, |column| column > 0)
}

/// One object, on one line.
pub fn json(race: &Race) -> String {
    #[derive(Serialize)]
    struct Engine<'a> {
        name: &'a str,
        ms: f64,
        ms_p99: f64,
        #[serde(flatten)]
        quality: Quality,
    }
    #[derive(Serialize)]
    struct Report<'a> {
        scene: &'a str,
        n: usize,
        engines: Vec<Engine<'a>>,
    }
    let engines = race.engines.iter().map(|one| Engine {
        name: &one.name,
        ms: one.ms,
        ms_p99: one.ms_p99,
        quality: one.quality,
    });
    serde_json::to_string(&Report { scene: &race.scene, n: race.n, engines: engines.collect() })
        .expect("plain data always encodes")
}
