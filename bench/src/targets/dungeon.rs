//! The targets of `dungeon`: its speed, its arrivals, its memory, its rollback and its growth.

use anyhow::{Result, ensure};

use super::{Goal, Row};
use crate::dungeon::Crowd;
use crate::dungeon::detour::MOST_CHASERS;
use crate::dungeon::progress::ARRIVED;
use crate::dungeon::race::{Outcome, Race};
use crate::dungeon::scene::Dungeon;
use crate::dungeon::stockade::Delve;
use crate::heap;
use crate::scale::{Scale, TURNS, USUAL};
use crate::timing::{medians, processor_ms};

fn against_peer(ours: &Outcome, peer: &Outcome) -> Row {
    let ratio = peer.ms / ours.ms;
    let is_sound = ours.progress.arrivals >= peer.progress.arrivals && ours.quality.escaped == 0;
    let figure = format!("{ratio:.1}× as fast: {:.3} ms against {:.2}", ours.ms, peer.ms);
    Row::new("`dungeon` against DetourCrowd", figure)
        .graded(ratio, Goal::times(10.0, 30.0))
        .provided("no fewer arrivals and none escaped", is_sound)
}

/// The rows that one race answers.
pub fn rows(race: &Race) -> Vec<Row> {
    let ours = &race.engines[0];
    let each = |figure: &dyn Fn(&Outcome) -> String| {
        let figures = race.engines.iter().map(|engine| format!("{} {}", engine.name, figure(engine)));
        figures.collect::<Vec<String>>().join("; ")
    };
    let mut rows =
        vec![Row::ratio("`dungeon` against `horde`", ours.ms, race.horde_ms, Goal::times(3.0, 2.0))];
    rows.extend(race.engines.get(1).map(|peer| against_peer(ours, peer)));
    rows.extend([
        Row::new(
            format!("arrivals in `dungeon`: ever within {ARRIVED} of the player"),
            format!(
                "{}; standing still {}",
                each(&|one| one.progress.arrivals.to_string()),
                race.standing.arrivals
            ),
        ),
        Row::new(
            "those still that near at the end",
            format!("{}; standing still {}", each(&|one| one.progress.near.to_string()), race.standing.near),
        ),
        Row::new(
            "mean route left in `dungeon`",
            format!(
                "{}; standing still {:.0}",
                each(&|one| format!("{:.0}", one.progress.route_left)),
                race.standing.route_left
            ),
        ),
        Row::new("quality in `dungeon`", each(&|one| one.quality.to_string())),
        Row::new(
            "heap in `dungeon`, with the map",
            each(&|one| format!("{:.2} MB", one.heap_bytes as f64 / 1e6)),
        ),
        Row::slow_frames(race.scene, ours.ms_p99, ours.ms),
    ]);
    rows
}

fn rollback(scale: Scale) -> Result<[Row; 2]> {
    let scene = Dungeon::new(scale.crowd(USUAL));
    let mut worlds = [Delve::new(&scene), Delve::without_map(&scene)];
    for world in &mut worlds {
        (0..scale.warm_up()).for_each(|_| world.frame());
    }
    let [mapped, bare] = medians(TURNS, || {
        worlds.each_mut().map(|world| {
            processor_ms(|| (0..scale.turn()).for_each(|_| world.roll_back())) / f64::from(scale.turn())
        })
    });
    let mut straight = Delve::new(&scene);
    (0..scale.warm_up() + TURNS * scale.turn()).for_each(|_| straight.frame());
    ensure!(worlds[0].positions() == straight.positions(), "rolling back changed where the chasers went");
    let what = "light save, restore, step and hash in `dungeon`, against no map";
    let whole = Row::ratio(what, mapped, bare, Goal::times(1.5, 1.2));
    let keep = |world: &mut Delve| {
        world.frame();
        processor_ms(|| world.keep())
    };
    let [mapped, bare] = medians(TURNS, || {
        worlds
            .each_mut()
            .map(|world| (0..scale.turn()).map(|_| keep(world)).sum::<f64>() / f64::from(scale.turn()))
    });
    Ok([
        whole,
        Row::new(
            "the same without the step",
            format!("{:.2}×: {mapped:.3} ms against {bare:.3}", mapped / bare),
        ),
    ])
}

/// How one engine's costs grow. Each time is taken in its own race's frames of `horde`, since the races are apart.
fn growth(what: &str, engine: usize, usual: &Race, large: &Race) -> Row {
    let (before, after) = (&usual.engines[engine], &large.engines[engine]);
    let figure = format!(
        "{:.1}× the time ({:.2} ms), {:.1}× the heap ({:.1} MB)",
        (after.ms / large.horde_ms) / (before.ms / usual.horde_ms),
        after.ms,
        after.heap_bytes as f64 / before.heap_bytes as f64,
        after.heap_bytes as f64 / 1e6
    );
    Row::new(what, figure)
}

pub fn measure(scale: Scale) -> Result<Vec<Row>> {
    ensure!(heap::bytes() > 0, "the heap can be measured only with glibc");
    let usual = Race::run(scale.crowd(USUAL), scale, true);
    let tenfold = Race::run(scale.crowd(10 * USUAL), scale, false);
    // The peer is too slow for a whole run of its largest crowd.
    let [brief, most] =
        [USUAL, MOST_CHASERS].map(|n| Race::lasting(scale.ticks(120), 3, scale.crowd(n), scale, true));
    let mut rows = rows(&usual);
    rows.extend(rollback(scale)?);
    rows.extend([
        growth("`dungeon` at 50,000 against 5000", 0, &usual, &tenfold),
        growth("`dungeon` at 20,000 against 5000, in short runs", 0, &brief, &most),
        growth("the same in DetourCrowd, which can't hold 50,000", 1, &brief, &most),
    ]);
    Ok(rows)
}
