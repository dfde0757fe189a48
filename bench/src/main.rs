//! Times Stockade beside rapier2d, Box2D, DetourCrowd and libbulletml on the same scenes, in one run, on one thread.

mod armies;
mod box2d;
mod cliffs;
mod danmaku;
mod dungeon;
mod engine;
mod entry;
mod full;
mod heap;
mod page;
mod plot;
mod profile;
mod quality;
mod race;
mod rapier;
mod results;
mod rival;
mod runner;
mod scale;
mod scene;
mod schedule;
mod steering;
mod stockade;
mod survivors;
mod tables;
mod targets;
mod timing;
mod yardstick;

use std::process::ExitCode;

use anyhow::{Result, bail};
use dungeon::detour::MOST_CHASERS;
use entry::Entry;
use profile::Profile;
use race::Race;
use scale::{Scale, TURNS, USUAL};

const USAGE: &str = "usage: stockade-bench table|json|alone|profile SCENE[,SCENE...] N[,N...]
       stockade-bench full|rehearse PART[,PART...]
       stockade-bench serve PEER SCENE N
  table, json  every engine
  alone        Stockade only, but for danmaku
  profile      the median time of each part of Stockade's frame
  full         the parts, or `all`, into docs/performance.md. Run it from the repository's root
  rehearse     the same in a tiny form, into build/bench
  serve        one peer, for a race in another process
The scenes horde and siege have lower tick rates too, as in siege@30 and horde@20.
If BENCH_AVX2 is the path of this program's build for AVX2, the peers run in both builds.";

fn race_dungeon(n: usize, with_peer: bool) -> dungeon::race::Race {
    if with_peer && n > MOST_CHASERS {
        eprintln!("DetourCrowd is left out at {n}: it is run with at most {MOST_CHASERS} chasers.");
    }
    dungeon::race::Race::run(n, Scale::Real, with_peer)
}

fn print_table(entries: &[Entry], with_peers: bool) -> Result<()> {
    let sizes =
        |name: &'static str| entries.iter().filter(move |entry| entry.name == name).map(|entry| entry.n);
    if entries.iter().any(Entry::is_plain) {
        println!("{}", tables::ENGINES_HEADING);
    }
    let mut races: Vec<Race> = Vec::new();
    for entry in entries.iter().filter(|entry| entry.is_plain()) {
        let race = Race::run(&entry.scene(), Scale::Real, TURNS, with_peers)?;
        print!("{}", tables::engines(&race));
        races.push(race);
    }
    let answers = [targets::scenes::rows, targets::horde_frames::rows, targets::rates::rows];
    let mut rows = answers.map(|rows| rows(&races, Scale::Real)).concat();
    let dungeons: Vec<_> = sizes(dungeon::NAME).map(|n| race_dungeon(n, with_peers)).collect();
    if !dungeons.is_empty() {
        print!("{}{}", if races.is_empty() { "" } else { "\n" }, tables::dungeons(&dungeons));
    }
    rows.extend(dungeons.iter().filter(|race| race.n == USUAL).flat_map(targets::dungeon::rows));
    for n in sizes(danmaku::NAME) {
        rows.extend(targets::danmaku::rows(&danmaku::Race::run(n, Scale::Real)?));
    }
    for n in sizes(survivors::NAME) {
        rows.extend(targets::survivors::rows(&survivors::Race::run(n, Scale::Real)?));
    }
    if !rows.is_empty() {
        print!("\n{}", tables::targets(&rows));
    }
    races.iter().try_for_each(Race::check)
}

fn print_json(entry: &Entry) -> Result<()> {
    let Entry { name, n, .. } = *entry;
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
    let race = Race::run(&entry.scene(), Scale::Real, TURNS, true)?;
    println!("{}", tables::json(&race));
    race.check()
}

fn run(arguments: &[&str]) -> Result<()> {
    match *arguments {
        ["table", names, sizes] => print_table(&Entry::list(names, sizes)?, true),
        ["alone", names, sizes] => print_table(&Entry::list(names, sizes)?, false),
        ["json", names, sizes] => Entry::list(names, sizes)?.iter().try_for_each(print_json),
        ["profile", names, sizes] => {
            let profiles: Vec<Profile> = Entry::list(names, sizes)?
                .iter()
                .map(|&Entry { name, rate, n }| Profile::measure(name, rate, n, Scale::Real))
                .collect();
            print!("{}", tables::profiles(&profiles));
            Ok(())
        }
        ["full", parts] => full::run(parts, Scale::Real),
        ["rehearse", parts] => full::run(parts, Scale::Rehearsal),
        ["serve", peer, title, size] => rival::serve(peer, &Entry::parse(title, size)?.scene()),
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
