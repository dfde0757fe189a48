//! Times Stockade beside rapier2d, Box2D, DetourCrowd and libbulletml on the same scenes, in one run, on one thread.

mod box2d;
mod cliffs;
mod danmaku;
mod dungeon;
mod engine;
mod full;
mod heap;
mod page;
mod plot;
mod profile;
mod quality;
mod race;
mod rapier;
mod results;
mod scale;
mod scene;
mod stockade;
mod survivors;
mod tables;
mod targets;
mod timing;

use std::process::ExitCode;

use anyhow::{Context, Result, bail};
use dungeon::detour::MOST_CHASERS;
use profile::Profile;
use race::Race;
use scale::{Scale, TURNS, USUAL};
use scene::{NAMES, Scene};

const USAGE: &str = "usage: stockade-bench table|json|alone|profile SCENE[,SCENE...] N[,N...]
       stockade-bench full|rehearse PART[,PART...]
  table, json  every engine
  alone        Stockade only, but for danmaku
  profile      the median time of each part of Stockade's frame
  full         the parts, or `all`, into docs/performance.md. Run it from the repository's root
  rehearse     the same in a tiny form, into build/bench";

/// A scene's name, and the size of its crowd.
type Entry = (&'static str, usize);

fn scenes(names: &str, sizes: &str) -> Result<Vec<Entry>> {
    let all: Vec<&str> = NAMES.into_iter().chain([dungeon::NAME, danmaku::NAME, survivors::NAME]).collect();
    let mut scenes: Vec<Entry> = Vec::new();
    for name in names.split(',') {
        let known = all.iter().find(|known| **known == name);
        let name =
            known.with_context(|| format!("there is no scene `{name}`: expected {}", all.join(", ")))?;
        for size in sizes.split(',') {
            let n = size.parse().ok().filter(|n| (500..100_000).contains(n));
            scenes.push((name, n.with_context(|| format!("N is `{size}`: expected 500 to 99999"))?));
        }
    }
    Ok(scenes)
}

fn race_dungeon(n: usize, with_peer: bool) -> dungeon::race::Race {
    if with_peer && n > MOST_CHASERS {
        eprintln!("DetourCrowd is left out at {n}: it is run with at most {MOST_CHASERS} chasers.");
    }
    dungeon::race::Race::run(n, Scale::Real, with_peer)
}

fn print_table(scenes: &[Entry], with_peers: bool) -> Result<()> {
    let (dungeons, others): (Vec<Entry>, Vec<Entry>) = scenes
        .iter()
        .filter(|(name, _)| ![danmaku::NAME, survivors::NAME].contains(name))
        .partition(|(name, _)| *name == dungeon::NAME);
    if !others.is_empty() {
        println!("{}", tables::ENGINES_HEADING);
    }
    let run = |&(name, n): &Entry| Race::run(&Scene::new(name, n), Scale::Real, TURNS, with_peers);
    let races: Vec<Race> =
        others.iter().map(run).inspect(|race| print!("{}", tables::engines(race))).collect();
    let mut rows = targets::scenes::rows(&races, USUAL);
    let dungeons: Vec<_> = dungeons.iter().map(|(_, n)| race_dungeon(*n, with_peers)).collect();
    if !dungeons.is_empty() {
        print!("{}{}", if races.is_empty() { "" } else { "\n" }, tables::dungeons(&dungeons));
    }
    rows.extend(dungeons.iter().filter(|race| race.n == USUAL).flat_map(targets::dungeon::rows));
    if !with_peers {
        rows.clear();
    }
    for (_, n) in scenes.iter().filter(|(name, _)| *name == danmaku::NAME) {
        rows.extend(targets::danmaku::rows(&danmaku::Race::run(*n, Scale::Real)?));
    }
    for (_, n) in scenes.iter().filter(|(name, _)| *name == survivors::NAME) {
        rows.extend(targets::survivors::rows(&survivors::Race::run(*n, Scale::Real)?));
    }
    if !rows.is_empty() {
        print!("\n{}", tables::targets(&rows));
    }
    races.iter().try_for_each(Race::check)
}

fn print_json(&(name, n): &Entry) -> Result<()> {
    if name == dungeon::NAME {
        println!("{}", serde_json::to_string(&race_dungeon(n, true))?);
        return Ok(());
    } else if name == danmaku::NAME {
        println!("{}", serde_json::to_string(&danmaku::Race::run(n, Scale::Real)?)?);
        return Ok(());
    } else if name == survivors::NAME {
        println!("{}", serde_json::to_string(&survivors::Race::run(n, Scale::Real)?)?);
        return Ok(());
    }
    let race = Race::run(&Scene::new(name, n), Scale::Real, TURNS, true);
    println!("{}", tables::json(&race));
    race.check()
}

fn run(arguments: &[&str]) -> Result<()> {
    match *arguments {
        ["table", names, sizes] => print_table(&scenes(names, sizes)?, true),
        ["alone", names, sizes] => print_table(&scenes(names, sizes)?, false),
        ["json", names, sizes] => scenes(names, sizes)?.iter().try_for_each(print_json),
        ["profile", names, sizes] => {
            let profiles: Vec<Profile> = scenes(names, sizes)?
                .iter()
                .map(|&(name, n)| Profile::measure(name, n, Scale::Real))
                .collect();
            print!("{}", tables::profiles(&profiles));
            Ok(())
        }
        ["full", parts] => full::run(parts, Scale::Real),
        ["rehearse", parts] => full::run(parts, Scale::Rehearsal),
        _ => bail!(USAGE),
    }
}

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let Err(error) = run(&arguments.iter().map(String::as_str).collect::<Vec<&str>>()) else {
        return ExitCode::SUCCESS;
    };
    eprintln!("{error:#}");
    ExitCode::FAILURE
}
