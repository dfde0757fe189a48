//! Imported BulletML against libbulletml, frame by frame. `make test-bulletml` builds that side and runs this.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use glam::DVec2;
use stockade::*;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");
const FRAMES: usize = 600;
/// A pattern is followed until it has this many bullets.
const MOST_BULLETS: usize = 4000;
const TARGET: Vec2 = Vec2::new(-83.0, 301.0);
/// Each is a rank, and what stands for `$rand`: the two sides would draw in different orders.
const SETTINGS: [(&str, &str); 3] = [("0", "0.13"), ("0.5", "0.61"), ("1", "0.87")];

fn patterns(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<PathBuf> = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    let within = |path: PathBuf| if path.is_dir() { patterns(&path) } else { vec![path] };
    paths.into_iter().flat_map(within).filter(|path| path.extension().is_some_and(|it| it == "xml")).collect()
}

fn output(command: &mut Command) -> Vec<u8> {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    output.stdout
}

fn reference(xml: &Path, rank: &str) -> Vec<Vec<DVec2>> {
    let numbers = [FRAMES as f32, MOST_BULLETS as f32, TARGET.x, TARGET.y].map(|number| number.to_string());
    let bytes =
        output(Command::new(format!("{ROOT}/build/bulletml/reference")).arg(xml).arg(rank).args(numbers));
    let mut numbers = bytes.as_chunks().0.iter().map(|bytes| f64::from_ne_bytes(*bytes));
    let frame = || {
        let count = numbers.next()? as usize;
        (0..count).map(|_| Some(DVec2::new(numbers.next()?, numbers.next()?))).collect()
    };
    std::iter::from_fn(frame).collect()
}

fn imported(xml: &Path, rank: &str) -> World {
    let (json, mut world) = (xml.with_extension("json"), World::new(&WorldDef::default()).unwrap());
    let mut tool = Command::new(env!("CARGO_BIN_EXE_stockade"));
    output(tool.arg("import").arg(xml).args(["--name", "it", "--rank", rank, "-o"]).arg(&json));
    world.load_content(&fs::read(&json).unwrap()).unwrap();
    fs::remove_file(json).unwrap();
    let cast = br#"{ "version": 1, "actors": {
        "source": { "motion": "host", "emitters": ["it"] }, "target": { "motion": "host", "team": 0, "invulnerable": true } } }"#;
    world.load_content(cast).unwrap();
    let cast = [("source", Vec2::ZERO), ("target", TARGET)]
        .map(|(name, at)| Actor::spawn(world.find(DefKind::ACTOR, name).unwrap(), at));
    world.spawn_actors(&cast).unwrap();
    world.set_event_mask(0);
    world
}

/// The greatest gap between a bullet and its partner. Each takes the nearest that is left, within what rounding allows.
fn pair_off(expected: &[DVec2], mut found: Vec<DVec2>) -> std::result::Result<f64, String> {
    if found.len() != expected.len() {
        return Err(format!("{} bullets, and not {}", found.len(), expected.len()));
    }
    found.sort_by(|a, b| a.x.total_cmp(&b.x));
    let (mut is_taken, mut worst) = (vec![false; found.len()], 0f64);
    for bullet in expected {
        let allowed = 0.05 + 1e-4 * bullet.length();
        let first = found.partition_point(|other| other.x < bullet.x - allowed);
        let near = (first..found.len())
            .take_while(|at| found[*at].x <= bullet.x + allowed)
            .filter(|at| !is_taken[*at]);
        let nearest = near.map(|at| (found[at].distance(*bullet), at)).min_by(|a, b| a.0.total_cmp(&b.0));
        let Some((gap, at)) = nearest.filter(|(gap, _)| *gap <= allowed) else {
            let gap = found.iter().map(|other| other.distance(*bullet)).fold(f64::MAX, f64::min);
            return Err(format!("no bullet is left at {bullet}, and the nearest is {gap} away"));
        };
        (is_taken[at], worst) = (true, worst.max(gap));
    }
    Ok(worst)
}

#[test]
#[ignore = "needs libbulletml: run `make test-bulletml`"]
fn imported_bullets_are_where_libbulletmls_are_in_every_frame() {
    let folder = std::env::var("PATTERNS").unwrap_or(format!("{ROOT}/tests/bulletml/patterns"));
    let (xml, paths) =
        (Path::new(env!("CARGO_TARGET_TMPDIR")).join("pattern.xml"), patterns(folder.as_ref()));
    let (mut faults, mut compared, mut worst) = (Vec::new(), 0, 0f64);
    for (path, (rank, rand)) in paths.iter().flat_map(|path| SETTINGS.map(|settings| (path, settings))) {
        fs::write(&xml, String::from_utf8_lossy(&fs::read(path).unwrap()).replace("$rand", rand)).unwrap();
        let mut world = imported(&xml, rank);
        for (frame, expected) in reference(&xml, rank).iter().enumerate() {
            world.step().unwrap();
            let shots = world.list_projectiles(&ProjectileFilter::default()).unwrap();
            match pair_off(expected, shots.map(|shot| shot.position.as_dvec2()).collect()) {
                Ok(gap) => (compared, worst) = (compared + expected.len(), worst.max(gap)),
                Err(fault) => {
                    faults.push(format!("{} at rank {rank}, frame {frame}: {fault}", path.display()));
                    break;
                }
            }
        }
    }
    println!("{} patterns, {compared} positions, at most {worst:.4} apart", paths.len());
    assert!(faults.is_empty() && compared > 0, "{}", faults.join("\n"));
}
