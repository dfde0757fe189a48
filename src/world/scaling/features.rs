//! Each feature at two sizes of horde, of equal density.

use glam::{Vec2, vec2};

use crate::base::math::vector::heading;
use crate::base::random::Rng;
use crate::base::{DefKind, work};
use crate::model::defs::{ActorFlags, Terrain, TerrainKind, WorldDef};
use crate::model::rows::{Actor, Cast, Damage, EventKind, Query, QueryKind};
use crate::model::shapes::Region;
use crate::model::shapes::sweep_circle;
use crate::world::World;

const FEW: usize = 200;
const MANY: usize = 16 * FEW;
/// How many times the work may grow between those. By their square it would be 256.
const LINEAR: u64 = 24;
/// The same where each edit of a table costs by the root of its length.
const WITH_ROOT: u64 = 96;
const GAP: f32 = 30.0;

/// A square of grunts on team 1, with a turret of team 0 among every ten.
struct Horde {
    world: World,
    side: f32,
}

impl Horde {
    /// `grunt` and `turret` are more keys of those actors, and `rest` more sections, each with a comma after it.
    fn new(n: usize, [grunt, turret, rest]: [&str; 3]) -> Self {
        let mut world = World::new(&WorldDef::default()).unwrap();
        let content = format!(
            r#"{{ "version": 1, {rest} "actors": {{
                "grunt": {{ {grunt} "motion": "host", "hp": 1e6 }},
                "turret": {{ {turret} "motion": "host", "hp": 1e6, "team": 0 }},
                "imp": {{ "motion": "host" }} }} }}"#
        );
        world.load_content(content.as_bytes()).unwrap();
        let columns = n.isqrt();
        let spot = |index: usize| vec2((index % columns) as f32, (index / columns) as f32) * GAP;
        let [grunt, turret] = ["grunt", "turret"].map(|name| world.find(DefKind::ACTOR, name).unwrap());
        let grunts = (0..n).map(|index| Actor::spawn(grunt, spot(index)));
        let turrets = (0..n).step_by(10).map(|index| Actor::spawn(turret, spot(index) + 0.4 * GAP));
        world.spawn_actors(&grunts.chain(turrets).collect::<Vec<Actor>>()).unwrap();
        Self { world, side: columns as f32 * GAP }
    }

    /// The work of some ticks, which must give an event for at least one in twenty of the actors.
    #[track_caller]
    fn play(&mut self, ticks: u32, sign: EventKind) -> u64 {
        self.world.poll_events();
        let least = self.world.info().actors as usize / 20;
        let done = work::of(|| (0..ticks).for_each(|_| self.world.step().unwrap()));
        let seen = self.world.poll_events().filter(|event| event.kind == sign).count();
        assert!(seen >= least, "{seen} events of {sign:?}");
        done
    }
}

#[track_caller]
fn grows_at_most(times: u64, work: impl Fn(usize) -> u64) {
    let [few, many] = [FEW, MANY].map(work);
    assert!(few > 0 && many <= times * few, "the work grew from {few} to {many}");
}

const SLING: &str = r#""projectiles": { "stone": { "speed": 60, "damage": 1, "pierce": "unlimited" } },
    "emitters": { "sling": { "weapon": "stone", "aim": "fixed", "delay": 9 } },"#;

#[test]
fn a_horde_takes_up_and_drops_weapons_without_moving_the_table_for_each() {
    let script = r#""emitters": ["sling"], "script": [{ "wait": "rand(0.02, 0.06)" }, { "unequip": "sling" },
        { "wait": "rand(0.02, 0.06)" }, { "equip": "sling" }, { "signal": "armed" }],"#;
    let rest = format!(r#"{SLING} "signals": ["armed"],"#);
    grows_at_most(WITH_ROOT, |n| Horde::new(n, [script, "", &rest]).play(10, EventKind::SIGNAL));
}

#[test]
fn a_horde_begins_to_turn_without_moving_the_table_for_each() {
    let script = r#""script": [{ "wait": "rand(0.02, 0.06)" }, { "spin": 1 }, { "signal": "spun" }],"#;
    let rest = r#""signals": ["spun"],"#;
    grows_at_most(WITH_ROOT, |n| Horde::new(n, [script, "", rest]).play(6, EventKind::SIGNAL));
}

#[test]
fn shots_fork_without_moving_all_marks_for_each() {
    // The short-lived shots leave their slots to the forks, whose marks then fall among the rest.
    let rest = r#""emitters": { "gun": { "weapon": "bolt", "interval": 0.05 } }, "projectiles": {
        "bolt": { "triggers": { "on": "hit", "do": { "fire": "shard", "angle": 0, "count": 4, "lifetime": "rand(0, 0.2)" } } },
        "shard": { "speed": 0 } },"#;
    grows_at_most(WITH_ROOT, |n| {
        Horde::new(n, ["", r#""emitters": ["gun"],"#, rest]).play(20, EventKind::HIT)
    });
}

#[test]
fn a_zone_of_many_parts_costs_by_those_in_it() {
    grows_at_most(LINEAR, |n| {
        let mut horde = Horde::new(n, ["", "", ""]);
        let columns = n.isqrt() / 2;
        let part = |index: usize| {
            let [x, y] = [index % columns, index / columns].map(|steps| steps as f32 * 2.0 * GAP);
            format!(r#"{{ "name": "mud", "radius": 5, "position": [{x}, {y}] }}"#)
        };
        let parts = (0..columns * columns).map(part).collect::<Vec<String>>().join(",");
        let level = format!(
            r#"{{ "version": 1, "places": {{ "mud": {{ "teams": [1] }} }}, "levels": {{ "bog": {{ "zones": [{parts}] }} }} }}"#
        );
        horde.world.load_content(level.as_bytes()).unwrap();
        horde.world.load_level(horde.world.find(DefKind::LEVEL, "bog").unwrap()).unwrap();
        // Searches through a grid count nothing, so the work is taken with one step for each actor.
        n as u64 + horde.play(1, EventKind::ZONE_ENTERED)
    });
}

#[test]
fn a_beam_looks_only_at_those_along_it() {
    let work = |length: u32| {
        let rest = format!(
            r#""emitters": {{ "gun": {{ "weapon": "ray", "aim": "fixed", "angle": 0.7 }} }},
            "areas": {{ "ray": {{ "shape": "beam", "radius": {length}, "width": 4 }} }},"#
        );
        Horde::new(MANY, ["", r#""emitters": ["gun"],"#, &rest]).play(2, EventKind::AREA_PULSED)
    };
    let [short, long] = [100, 800].map(work);
    assert!(long <= 4 * short, "the work grew from {short} to {long}");
}

#[test]
fn a_cast_looks_no_further_than_what_it_hits() {
    grows_at_most(2, |n| {
        let Horde { world, side } = Horde::new(n, ["", "", ""]);
        let cast = Cast { from: Vec2::splat(-GAP), to: Vec2::splat(side), teams: 1 << 1, ..Cast::default() };
        let ask = || world.cast(&[cast], |hit| assert!(hit.position.x < 0.0)).unwrap();
        // The first question builds the caches.
        ask();
        work::of(ask)
    });
}

#[test]
fn long_casts_and_boxes_find_what_a_look_at_everyone_would() {
    let (Horde { world, side }, mut rng, mut found) =
        (Horde::new(MANY, ["", "", ""]), Rng::new(1), Vec::new());
    let movers = &world.state.actors.rows;
    for _ in 0..200 {
        let [from, to] = [(); 2].map(|()| (vec2(rng.next_f32(), rng.next_f32()) * 1.4 - 0.2) * side);
        let (step, radius) = (to - from, 0.1 + 4.0 * rng.next_f32());
        let times = movers.iter().filter_map(|it| sweep_circle(from - it.position, step, radius + it.radius));
        let (first, cast) =
            (times.fold(1.0, f32::min), Cast { from, to, radius, teams: 3, ..Cast::default() });
        world.cast(&[cast], |hit| assert_eq!(hit.fraction, first)).unwrap();

        let half_size = if radius < 2.0 { vec2(0.5 * side, radius) } else { vec2(radius, 0.5 * side) };
        let query = Query {
            kind: QueryKind::BOX,
            teams: 3,
            position: from,
            direction: step,
            half_size,
            ..Query::default()
        };
        world.query(&[query], &mut found).unwrap();
        let region = Region::rectangle(from, heading(step).unwrap(), half_size);
        assert_eq!(
            found.len(),
            movers.iter().filter(|it| region.overlaps_circle(it.position, it.radius)).count()
        );
    }
}

#[test]
fn a_volley_at_several_targets_looks_only_at_the_nearest() {
    let rest = r#""emitters": { "gun": { "weapon": "bolt", "count": 3, "distinct": true } }, "projectiles": { "bolt": {} },"#;
    grows_at_most(LINEAR, |n| Horde::new(n, ["", r#""emitters": ["gun"],"#, rest]).play(1, EventKind::FIRED));
}

#[test]
fn a_volley_whose_nearest_target_is_no_use_looks_only_as_far_as_the_next() {
    let rest =
        r#""emitters": { "gun": { "weapon": "bolt", "delay": 0.05 } }, "projectiles": { "bolt": {} },"#;
    // Each turret hardens the grunt beside it.
    let turret = r#""emitters": ["gun"], "script": { "each": "foes", "within": 10, "most": 1, "do": { "set": { "other.armor": 5 } } },"#;
    grows_at_most(LINEAR, |n| Horde::new(n, ["", turret, rest]).play(5, EventKind::FIRED));
}

#[test]
fn an_area_that_parries_looks_only_at_the_shots_near_it() {
    let rest = r#""projectiles": { "stone": { "speed": 1 } }, "areas": { "guard": { "radius": 25, "reflects_shots": true } },
        "emitters": { "sling": { "weapon": "stone", "aim": "fixed" }, "gun": { "weapon": "guard", "aim": "fixed" } },"#;
    let cast = [r#""emitters": ["sling"],"#, r#""emitters": ["gun"],"#, rest];
    grows_at_most(LINEAR, |n| Horde::new(n, cast).play(2, EventKind::REFLECTED));
}

#[test]
fn counting_summons_looks_only_at_those() {
    let turret =
        r#""script": [{ "fire": "imp" }, { "wait": 0.02 }, { "if": "summons == 1", "signal": "one" }],"#;
    grows_at_most(LINEAR, |n| {
        Horde::new(n, ["", turret, r#""signals": ["one"],"#]).play(3, EventKind::SIGNAL)
    });
}

#[test]
fn the_nearest_of_a_group_is_found_without_a_sort() {
    let turret = r#""script": [{ "wait": 0.02 }, { "signal": "you", "to": "foes", "most": 1 }],"#;
    let done = Horde::new(FEW, ["", turret, r#""signals": ["you"],"#]).play(3, EventKind::SIGNAL);
    // Each turret gathers the grunts, and then looks through them once.
    assert!(done <= 3 * (FEW * FEW / 10) as u64, "the work was {done}");
}

#[test]
fn deaths_that_summon_and_drop_do_not_each_list_the_horde() {
    let grunt = r#""triggers": { "on": "death", "do": [{ "fire": "imp" }, { "drop": "gem" }] },"#;
    grows_at_most(LINEAR, |n| {
        let Horde { mut world, .. } = Horde::new(n, [grunt, "", r#""pickups": { "gem": {} },"#]);
        let victims = world.list_actors(1 << 1, Default::default()).step_by(10);
        let blows: Vec<Damage> =
            victims.map(|target| Damage { target, amount: 1e7, ..Damage::default() }).collect();
        let done = work::of(|| _ = world.damage_actors(&blows).unwrap());
        assert_eq!(world.info().pickups as usize, blows.len());
        done
    });
}

#[test]
fn flyers_that_land_on_rocks_do_not_each_list_the_horde() {
    let content = br#"{ "version": 1, "actors": { "bat": { "flyer": true, "states": {
        "fly": { "seconds": 0.05, "next": "walk" }, "walk": { "flyer": false } } } } }"#;
    grows_at_most(LINEAR, |n| {
        let mut horde = Horde::new(n, ["", "", ""]);
        let spots: Vec<Vec2> = (0..n / 10).map(|index| vec2(100.0 * index as f32, -200.0)).collect();
        let rock = |spot: &Vec2| Terrain {
            kind: TerrainKind::PIECE,
            position: *spot,
            radius: 20.0,
            ..Terrain::default()
        };
        horde.world.add_terrain(&spots.iter().map(rock).collect::<Vec<Terrain>>(), &[]).unwrap();
        horde.world.load_content(content).unwrap();
        let bat = horde.world.find(DefKind::ACTOR, "bat").unwrap();
        let bats: Vec<Actor> = spots.iter().map(|spot| Actor::spawn(bat, *spot)).collect();
        let last = *horde.world.spawn_actors(&bats).unwrap().last().unwrap();
        let done = horde.play(5, EventKind::STATE);
        assert_ne!(horde.world.actor(last).unwrap().position, spots[spots.len() - 1]);
        done
    });
}

#[test]
fn a_waking_does_not_have_every_sleeper_checked_for_burial() {
    let mut horde = Horde::new(FEW, [r#""asleep": true,"#, "", ""]);
    horde.world.step().unwrap();
    let target = horde.world.first_actor(1 << 1, ActorFlags::ASLEEP).unwrap();
    horde.world.damage_actors(&[Damage { target, amount: 1.0, ..Damage::default() }]).unwrap();
    let done = work::of(|| horde.world.step().unwrap());
    assert_eq!(horde.world.list_actors(1 << 1, ActorFlags::ASLEEP).count(), FEW - 1);
    // The roster lists everyone once.
    assert!(done < 2 * FEW as u64, "the work was {done}");
}
