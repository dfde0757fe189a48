//! The results as Markdown tables, and as JSON.

use anyhow::{Result, bail};
use serde::Serialize;

use crate::dungeon;
use crate::profile::Profile;
use crate::quality::Quality;
use crate::race::Race;
use crate::runner::Outcome;
use crate::scale::LARGEST;
use crate::scene::GAMES;
use crate::targets::{Row, Verdict};

pub const ENGINES_HEADING: &str = "\
| scene    |      n | engine        |      ms |  ms p99 | ratio | horde frames | overlap |   p99 | jitter | pace | escaped |
|----------|-------:|---------------|--------:|--------:|------:|-------------:|--------:|------:|-------:|-----:|--------:|";

/// A line for each engine, to go under `ENGINES_HEADING`.
pub fn engines(race: &Race) -> String {
    let line = |Outcome { name, avx2, ms, ms_p99, quality, .. }: &Outcome| {
        let Quality { overlap, overlap_p99, jitter, pace, escaped } = quality;
        format!(
            "| {:8} | {:6} | {:13} | {ms:7.3} | {ms_p99:7.3} | {:5.1} | {:12.2} | {overlap:7.3} | {overlap_p99:5.2} | {jitter:6.3} | {pace:4.2} | {escaped:7} |\n",
            race.title(),
            race.n,
            format!("{name}{}", if *avx2 { " AVX2" } else { "" }),
            ms / race.engines[0].ms,
            ms / race.horde_ms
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

/// A line for each race, with the engines side by side. A dagger marks the time of a build for AVX2.
pub fn races(races: &[Race]) -> String {
    let heading =
        ["Scene", "N", "Ratio", "Stockade", "its quality", "rapier2d", "its quality", "Box2D", "its quality"];
    let mut rows = vec![heading.map(String::from).to_vec()];
    for race in races {
        let ratio = race.ratio().map_or(String::new(), |ratio| format!("**{ratio:.1}**"));
        let mut row = vec![format!("`{}`", race.scene), race.n.to_string(), ratio];
        for engine in &race.engines {
            let mark = if engine.avx2 { "†" } else { "" };
            row.extend([format!("{mark}{}", three_digits(engine.ms)), engine.quality.to_string()]);
        }
        rows.push(row);
    }
    table(&rows, |column| column == 2 || column % 2 == 1)
}

pub fn targets(targets: &[Row]) -> String {
    let mut rows = vec![["What", "Measured", "Target", "Result"].map(String::from).to_vec()];
    for Row { what, figure, target } in targets.iter().cloned() {
        let (target, result) = match target {
            Some((target, verdict)) => (target, verdict.words()),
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
        let verdict = Verdict::ALL.into_iter().find(|verdict| verdict.words() == result);
        let target = verdict.map(|verdict| (target.into(), verdict));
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
        #[serde(skip_serializing_if = "Option::is_none")]
        horde_ms: Option<f64>,
    }
    let engines = race.engines.iter().map(|one| Engine {
        name: &one.name,
        ms: one.ms,
        ms_p99: one.ms_p99,
        quality: one.quality,
    });
    let horde_ms = (GAMES.contains(&race.scene.as_str()) || race.n == LARGEST).then_some(race.horde_ms);
    serde_json::to_string(&Report { scene: &race.title(), n: race.n, engines: engines.collect(), horde_ms })
        .expect("plain data always encodes")
}
