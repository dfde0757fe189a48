//! The options of the tool that have a syntax of their own. Each input is given to all of them.

use once_cell::sync::Lazy;
use stockade::limits::MAX_RANKS;
use stockade::random::Rng;
use stockade::*;

use crate::balance::sweep;
use crate::content::{FILES, STOCK};
use crate::picks::Picks;
use crate::report::Report;
use crate::source::Source;
use crate::{arguments, check, edit, importers, play, scratch};

const SHEET: &[u8] = b"zone,\"name, in full\",freq,note\ncave,bat,3,x\ncave,rat,1,\nmoor,elk,2,y\n";

pub fn seeds() -> Vec<Vec<u8>> {
    let texts = [
        "actors.rat.hp=50,100,200",
        "modifiers.darts.stats.amount[1]=[1,2],+10%,{\"a\":1}",
        "world.seed=1, 2",
        "darts=3,storm, frenzy = 10000",
        "zone,\"name, in full\",freq",
        "=all,2,3",
        "layer:Ex*/P?cked",
        "property:depth=3",
        "class:*o*",
        "value:Walls/1",
        "shapes",
    ];
    texts.map(Vec::from).into()
}

pub fn mutate(bytes: &mut Vec<u8>, rng: &mut Rng) {
    if let Some((place, new)) = str::from_utf8(bytes).ok().and_then(|text| STOCK.token(text, rng)) {
        bytes.splice(place, new.into_bytes());
    }
}

pub fn run(bytes: &[u8]) {
    let Ok(text) = str::from_utf8(bytes) else { return };
    sweep(text);
    build(text);
    columns(text);
    selector(text);
}

/// Each version is still JSON, and differs from the file in one place.
fn sweep(text: &str) {
    let source = Source { path: "a.json".into(), bytes: FILES[0].into() };
    for (_, version) in sweep::versions(&source, text).map(|(_, versions)| versions).unwrap_or_default() {
        let version = String::from_utf8(version.bytes).unwrap();
        assert!(edit::root(&version).is_some() || text.matches(['[', '{']).count() > 90, "{version}");
        let lines = FILES[0].lines().filter(|line| line.starts_with("  \""));
        assert!(lines.filter(|line| !version.contains(line)).count() <= 1, "{version}");
    }
}

/// What is accepted names modifiers of the world, at ranks that can be held.
fn build(text: &str) {
    thread_local!(static WORLD: World = play::loaded(FILES[0].as_bytes()).unwrap().0);
    WORLD.with(|world| {
        for option in ["--build", "--prefer"] {
            let taste = arguments::<Picks>(&[&format!("{option}={text}")]).and_then(|it| it.read(world).ok());
            for (modifier, rank) in taste.and_then(|taste| taste.build).unwrap_or_default() {
                assert!(text.contains(world.name(modifier).unwrap()) && (1..=MAX_RANKS).contains(&rank));
            }
        }
    });
}

/// The tool and the library agree on whether some columns read a table.
fn columns(text: &str) {
    static PATH: Lazy<String> = Lazy::new(|| scratch("sheet.csv", SHEET));
    let verdict = arguments(&[&PATH, &format!("--columns={text}")]).map(|args| check::run(&args));
    let pools = text.parse().ok().map(|columns| random::Pools::from_csv_columns(SHEET, &columns));
    assert_eq!(verdict.map(|verdict| verdict.passed()), pools.map(|pools| pools.is_ok()));
}

/// A selector is bad usage, or matches nothing, or gives a level of the size of the map.
fn selector(text: &str) {
    static MAP: Lazy<String> = Lazy::new(|| importers::unpack(&importers::maps()[0]));
    match importers::import(&[&MAP, &format!("--solid={text}")]) {
        Ok(report) => assert!(report["width"] == 4 && report["height"] == 3, "{report}"),
        Err(message) => assert!(message == "bad usage" || message.contains("matches nothing"), "{message}"),
    }
}
