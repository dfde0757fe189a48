//! The full benchmark, which writes docs/performance.md.

use std::time::Instant;

use anyhow::{Context, Result, bail, ensure};

use crate::profile::Profile;
use crate::race::Race;
use crate::results::{self, Results};
use crate::scale::{Scale, TURNS, USUAL};
use crate::scene::{GAMES, NAMES, RATE, Scene};
use crate::targets::{PARTS, Row};
use crate::{danmaku, dungeon, page, rival, survivors, tables};

/// The peers take most of the run, so large crowds are timed for fewer turns, after the same warm-up.
fn turns(n: usize) -> u32 {
    if n > USUAL { 4 } else { TURNS }
}

fn sizes(scene: &str) -> &'static [usize] {
    match scene {
        "horde" | "storm" => &[1000, USUAL, 20_000, 50_000],
        "firm" => &[USUAL],
        _ => &[1000, USUAL, 20_000],
    }
}

/// Races each scene at its sizes. Without the peers, their saved results stay.
fn scenes(results: &mut Results, scale: Scale, with_peers: bool) -> Result<()> {
    let entries: Vec<(&str, usize)> =
        NAMES.into_iter().flat_map(|name| sizes(name).iter().map(move |n| (name, *n))).collect();
    if with_peers {
        results.races.clear();
        results.avx2 = rival::avx2_program().is_some();
    } else {
        ensure!(
            results.races.len() == entries.len(),
            "the peers have no saved results: run the part `scenes`"
        );
    }
    results.retimed = !with_peers;
    println!("{}", tables::ENGINES_HEADING);
    for (index, (name, n)) in entries.into_iter().enumerate() {
        let n: usize = scale.crowd(n);
        let mut race = Race::run(&Scene::new(name, n), scale, turns(n), with_peers)?;
        if with_peers {
            results.races.push(race);
        } else {
            race.engines.extend(results.races[index].engines.drain(1..));
            results.races[index] = race;
        }
        print!("{}", tables::engines(&results.races[index]));
        results.save(scale)?;
    }
    results.races.iter().try_for_each(Race::check)
}

fn run_part(name: &str, results: &mut Results, scale: Scale) -> Result<()> {
    match name {
        "scenes" => scenes(results, scale, true)?,
        "retime" => scenes(results, scale, false)?,
        "profile" => {
            let profile = |name: &'static str| Profile::measure(name, RATE, scale.crowd(USUAL), scale);
            results.profiles =
                NAMES.into_iter().chain(GAMES).chain([dungeon::NAME, survivors::NAME]).map(profile).collect();
            results.profiles.push(Profile::measure(
                danmaku::NAME,
                RATE,
                scale.crowd(danmaku::BULLETS),
                scale,
            ));
            print!("{}", tables::profiles(&results.profiles));
        }
        _ => {
            let (_, measure) =
                PARTS.iter().find(|(known, _)| *known == name).expect("the names were checked");
            results.rows.remove(name);
            let rows = measure(scale)?;
            print!("{}", tables::targets(&rows));
            results.rows.insert(name.into(), rows);
        }
    }
    Ok(())
}

/// The parts that a list of names, separated by commas, stands for.
fn parts(list: &str) -> Result<Vec<&str>> {
    let extras = || PARTS.iter().map(|(name, _)| *name).chain(["profile"]);
    let mut parts: Vec<&str> = Vec::new();
    for name in list.split(',') {
        match name {
            "all" => parts.extend(extras().chain(["scenes"])),
            "extras" => parts.extend(extras()),
            "none" => {}
            "scenes" | "retime" => parts.push(name),
            _ if extras().any(|known| known == name) => parts.push(name),
            _ => bail!(
                "there is no part `{name}`: expected all, none, scenes, retime, extras, {}",
                extras().collect::<Vec<&str>>().join(", ")
            ),
        }
    }
    Ok(parts)
}

/// A part that fails does not stop the others. The whole page is written once every part has a result, and
/// until then only the targets that were just measured.
pub fn run(list: &str, scale: Scale) -> Result<()> {
    let (parts, mut results, began) = (parts(list)?, Results::load(scale)?, Instant::now());
    let mut failed: Vec<&str> = Vec::new();
    for &name in &parts {
        println!("\n{name}, from {} s", began.elapsed().as_secs());
        results.machine = results::machine();
        if let Err(error) = run_part(name, &mut results, scale) {
            eprintln!("FAILED: {name}: {error:#}");
            failed.push(name);
        }
        results.save(scale)?;
    }
    println!("\n{}", tables::targets(&results.targets(scale)));
    let mut missing: Vec<&str> =
        PARTS.iter().map(|(name, _)| *name).filter(|name| !results.rows.contains_key(*name)).collect();
    missing.extend(results.profiles.is_empty().then_some("profile"));
    missing.extend(results.races.last().is_none_or(|race| race.scene != "firm").then_some("scenes"));
    if missing.is_empty() {
        let written = page::write(&results, scale).context("the page was not written")?;
        println!("Wrote {written}, after {} s.", began.elapsed().as_secs());
    } else {
        let rows: Vec<Row> =
            parts.iter().filter_map(|name| results.rows.get(*name)).flatten().cloned().collect();
        if !rows.is_empty() {
            let written = page::amend(&rows, scale).context("the page was not written")?;
            println!(
                "Wrote {} rows of targets into {written}, after {} s.",
                rows.len(),
                began.elapsed().as_secs()
            );
        }
        println!("The results are saved. The rest of the page waits for PARTS={}.", missing.join(","));
    }
    ensure!(failed.is_empty(), "these parts failed: {}", failed.join(", "));
    Ok(())
}
