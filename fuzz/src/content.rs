//! Content files: read, loaded and played, searched for likely mistakes, and written again with `extends`.

use jsonc_parser::common::Ranged;
use once_cell::sync::Lazy;
use stockade::random::{Pools, Rng};
use stockade::*;

use crate::edit::{self, Edit, Stock};
use crate::source::Source;
use crate::{accept, below, expression, lint, pick, play};

pub const FILES: [&str; 14] = [
    include_str!("../../tests/save/builds.json"),
    include_str!("../../tests/save/zoo.json"),
    include_str!("../../examples-c/content/game.json"),
    include_str!("../../examples-c/content/dungeon.json"),
    include_str!("../../examples-c/content/danmaku.json"),
    include_str!("../../tests/cross/paths.json"),
    include_str!("../seeds/extends.json"),
    include_str!("../../tests/save/dungeon.json"),
    include_str!("../../tests/save/everything.json"),
    include_str!("../../examples-c/content/boss.json"),
    include_str!("../../examples-c/content/crypt.json"),
    include_str!("../../examples-c/content/survivors.json"),
    include_str!("../../examples-c/content/witch.json"),
    include_str!("../../src/bin/stockade/starter.json"),
];

/// The sections whose definitions can extend one another.
const SECTIONS: &str = "actors emitters projectiles areas effects pickups waves patterns encounters tiles \
    levels stats modifiers offers";

pub static STOCK: Lazy<Stock> =
    Lazy::new(|| Stock::new(&[include_str!("../../schema/content.schema.json")], &FILES));

pub fn seeds() -> Vec<Vec<u8>> {
    for file in FILES {
        assert_eq!(content::check(file.as_bytes(), None), [], "a seed that is refused reaches little");
    }
    FILES.map(Vec::from).into()
}

pub fn mutate(file: &mut Vec<u8>, rng: &mut Rng) {
    let Ok(text) = str::from_utf8(file) else { return };
    let edit = match below(rng, 8) {
        0 => inherit(text, rng),
        1 => compute(text, rng),
        2 => dig(text, rng),
        _ => None,
    };
    match edit {
        Some((place, new)) => drop(file.splice(place, new.into_bytes())),
        None => STOCK.mutate(file, rng),
    }
}

/// Makes an object extend another of its kind, or gives it an heir, or has a list take in the inherited one.
fn inherit(text: &str, rng: &mut Rng) -> Option<Edit> {
    let mut members = edit::members(text);
    members.retain(|it| it.kind.1 > 0 && text[it.value.clone()].starts_with(['{', '[']));
    let heir = pick(rng, &members)?.clone();
    members.retain(|it| it.kind == heir.kind);
    let [one, other] = [&pick(rng, &members)?.key, &pick(rng, &members)?.key];
    let [before, inside] = [heir.whole.start, heir.value.start + 1].map(|at| at..at);
    Some(match below(rng, 5) {
        _ if text[heir.value].starts_with('[') => (inside, "\"...\",".to_owned()),
        0 => (inside, "\"template\":true,".to_owned()),
        1 => (inside, format!("\"extends\":[{one:?},{other:?}],")),
        2 => (before, format!("\"{one}_\":{{\"extends\":{:?}}},", heir.key)),
        _ => (inside, format!("\"extends\":{one:?},")),
    })
}

/// Puts an expression or a change of a stat in place of a value in a script or a modifier.
fn compute(text: &str, rng: &mut Rng) -> Option<Edit> {
    let mut members = edit::members(text);
    members.retain(|it| it.kind.1 > 2 && !text[it.value.clone()].starts_with(['{', '[']));
    let mut new = Vec::from(*pick(rng, &expression::TEXTS)?);
    expression::mutate(&mut new, rng);
    Some((pick(rng, &members)?.value.clone(), format!("{:?}", String::from_utf8_lossy(&new))))
}

/// Changes one cell of a level into the like of another.
fn dig(text: &str, rng: &mut Rng) -> Option<Edit> {
    let mut members = edit::members(text);
    members.retain(|it| it.key == "rows");
    let mut cells = Vec::from_iter(pick(rng, &members)?.value.clone());
    cells.retain(|at| text.as_bytes()[*at].is_ascii_graphic() && !b"\",[]".contains(&text.as_bytes()[*at]));
    let [at, like] = [*pick(rng, &cells)?, *pick(rng, &cells)?];
    Some((at..at + 1, text[like..=like].to_owned()))
}

pub fn run(file: &[u8]) {
    if plays(file) {
        accept(file);
    }
}

/// Whether a file loads. If it does, it is played.
pub fn plays(file: &[u8]) -> bool {
    let problems = content::check(file, None);
    let def = match content::world_def(file) {
        Ok(def) => def,
        Err(error) => {
            assert!(error.kind() == ErrorKind::Data && !problems.is_empty(), "{error}");
            return false;
        }
    };
    let mut world = play::small_world(def);
    let before = world.hash();
    if let Err(error) = world.load_content(file) {
        assert!(error.kind() == ErrorKind::Data && !problems.is_empty(), "{error}");
        assert_eq!(world.hash(), before);
        return false;
    }
    assert_eq!(problems, []);
    for encounter in world.list_definitions(DefKind::ENCOUNTER).take(3) {
        let before = world.hash();
        match world.start_encounter(encounter) {
            Ok(()) => play::ticks(&mut world, 12),
            Err(_) => assert_eq!(world.hash(), before),
        }
    }
    play::copy_agrees(&mut world);
    true
}

/// What `stockade check` warns of has a place in the file, and is the same each time.
pub fn warn(file: &[u8]) {
    let (source, pools) = (Source { path: "a.json".into(), bytes: file.into() }, Pools::default());
    let Ok((world, _)) = source.load(&pools, None) else { return };
    accept(file);
    let [warnings, again] = [(); 2].map(|()| lint::content(&source, &world, &pools));
    assert_eq!(format!("{warnings:?}"), format!("{again:?}"));
    let text = content::decode(file).expect("what loads is text");
    let lines = text.split(['\n', '\r']).count() as u32;
    for warning in warnings {
        assert!(warning.line.is_some_and(|line| (1..=lines).contains(&line)), "{warning}");
        assert!(warning.is_warning && !warning.to_string().contains(char::is_control), "{warning}");
    }
}

/// A definition that only extends a template is what the template says. So a file means the same when each of its
/// definitions is moved into a template.
pub fn extend(file: &[u8]) {
    let (Some((direct, _)), Ok(text)) = (play::loaded(file), str::from_utf8(file)) else { return };
    let Some(root) = edit::root(text) else { return };
    accept(file);
    let mut moved = text.to_owned();
    let sections = root.properties.iter().filter(|it| SECTIONS.split(' ').any(|key| key == it.name.as_str()));
    for section in sections.filter_map(|it| it.value.as_object()).rev() {
        for (number, member) in section.properties.iter().enumerate().rev() {
            let Some(object) = member.value.as_object() else { continue };
            // Three dots mean something else in an heir, and what it inherits is spliced in once.
            let has_dots = object.text(text).contains("\"...\"") || object.text(text).contains('\\');
            if object.get("template").is_none() && (!has_dots || object.get("extends").is_some()) {
                let name = format!("\"\u{1F9EC}{number}\"");
                let heir = format!("{{\"extends\":{name}}},{name}:{{\"template\":true,");
                moved.replace_range(object.start()..object.start() + 1, &heir);
            }
        }
    }
    match play::loaded(moved.as_bytes()) {
        Some((inherited, _)) => assert_eq!(direct.hash(), inherited.hash(), "{moved}"),
        None => {
            let problems = content::check(moved.as_bytes(), None);
            assert!(problems[0].message.contains("would pass the limit"), "{}\n{moved}", problems[0]);
        }
    }
}
