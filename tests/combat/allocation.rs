//! A warm frame allocates nothing, and actors and projectiles keep to their budgets of memory.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

use crate::scene::*;

thread_local! {
    static ALLOCATIONS: Cell<u64> = const { Cell::new(0) };
    /// The bytes that this thread has allocated, less those that it has freed.
    static HELD: Cell<isize> = const { Cell::new(0) };
}

struct Counting;

// SAFETY: every call goes to the system's allocator, and the counters never allocate.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        HELD.set(HELD.get() + layout.size() as isize);
        // SAFETY: the caller's promises are passed on.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        HELD.set(HELD.get() - layout.size() as isize);
        // SAFETY: `alloc` took this block from the system's allocator.
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

const CONTENT: &str = r#"
    "actors": {
        "ship": { "player": true, "team": 0, "motion": "body", "hp": 1e9, "magnet_radius": 400, "emitters": ["gun", "halo"] },
        "grunt": { "steering": "chase", "speed": 200, "contact_damage": 1, "drops": "loot" },
        "ogre": { "steering": "chase", "speed": 200, "radius": 25, "hp": 60, "contact_damage": 1, "phases": [{ "threshold": 0.5 }] },
    },
    "emitters": { "gun": { "weapon": "bolt", "interval": 0.2 }, "halo": { "weapon": "halo", "aim": "fixed", "interval": 0.3 } },
    "projectiles": { "bolt": { "damage": 2, "pierce": 1, "ricochets": 1, "turn_rate": 4, "lifetime": 0.5, "impact_area": "splash" } },
    "areas": { "splash": { "radius": 25, "blocked_by_cover": true }, "halo": { "attached": true, "lifetime": 0.3, "effect": "all" } },
    "effects": { "all": { "knockback": 50, "slow": 0.2, "stun_seconds": 0.05, "burn": 2 } },
    "pickups": { "gem": {} },
    "pools": { "loot": { "gem": 3, "nothing": 1 }, "horde": { "grunt": 4, "ogre": 1 } },
    "waves": { "horde": { "spawn": "horde", "count": 5, "interval": 0.1, "max_alive": 60, "distance": 200, "recall_distance": 400 } }"#;

#[test]
fn a_warm_frame_of_commands_steps_events_queries_and_rows_allocates_nothing() {
    let mut scene = Scene::with(WorldDef { max_pickups: 6, ..WorldDef::default() }, CONTENT);
    let ship = scene.spawn("ship", 0.0, 0.0);
    scene.pillar(150.0, 0.0, 30.0, 1e9);
    scene.add(Terrain { kind: TerrainKind::HAZARD, radius: 50.0, dps: 1.0, ..Terrain::default() });
    scene.start("horde");
    let (shot, mut found) = (Shot { source: ship, spread: 6.0, ..scene.shot("bolt") }, Vec::new());
    let mut frame = |scene: &mut Scene, count: u32| {
        let mut kinds = 0u64;
        for _ in 0..scene.add_time(1.0 / 60.0).unwrap().ticks {
            scene.drive_actors(&[ActorVector::new(ship, Vec2::ZERO)]).unwrap();
            scene.fire_projectiles(&[Shot { count, ..shot }]).unwrap();
            scene.step().unwrap();
            scene.poll_events().for_each(|event| kinds |= 1 << event.kind.0);
        }
        scene.query(&[Query { teams: 2, limit: 8, ..Query::default() }], &mut found).unwrap();
        scene.cast(&[Cast { to: vec2(300.0, 0.0), teams: 2, ..Cast::default() }], drop).unwrap();
        scene.render(0.5, LayerFlags::ALL, None, drop).unwrap();
        kinds
    };
    // A heavier fight comes first, so that every buffer has grown past what the measured one needs.
    let cold = ALLOCATIONS.get();
    for index in 0..300u16 {
        scene.spawn(
            ["grunt", "ogre"][usize::from(index % 2)],
            f32::from(index % 20) * 9.0 - 90.0,
            f32::from(index / 20) * 9.0 - 60.0,
        );
    }
    for tick in 0..400 {
        frame(&mut scene, if tick < 150 { 12 } else { 1 });
    }
    let warm = ALLOCATIONS.get();
    let kinds = (0..240).fold(0, |kinds, _| kinds | frame(&mut scene, 1));
    assert_eq!((ALLOCATIONS.get() - warm, warm > cold), (0, true));
    for kind in [EventKind::SPAWNED, EventKind::DEATH, EventKind::AREA_PULSED, EventKind::PICKUP_COLLECTED] {
        assert!(kinds >> kind.0 & 1 != 0, "{kind:?} never happened");
    }
}

#[test]
fn a_warm_tick_of_bodies_that_bounce_off_each_other_a_pillar_and_walls_allocates_nothing() {
    let mut scene = Scene::new(r#""actors": { "ball": { "motion": "body", "bounce": 1, "agility": 0 } }"#);
    scene.seal(100.0);
    scene.pillar(0.0, 0.0, 20.0, 1e9);
    let balls = (0..12u8).map(f32::from).map(|index| {
        let (position, velocity) =
            (Vec2::from_angle(0.52 * index) * 60.0, Vec2::from_angle(2.0 * index) * 300.0);
        (
            scene
                .spawn_as("ball", Actor { position, velocity, fields: Fields::VELOCITY, ..Actor::default() }),
            velocity,
        )
    });
    let balls: Vec<(ActorId, Vec2)> = balls.collect();
    assert_eq!(when_played_again(&mut scene, 120), 0);
    assert!(balls.iter().all(|(ball, thrown)| scene.get(*ball).velocity.distance(*thrown) > 1.0));
}

#[test]
fn a_warm_tick_of_two_armies_of_several_kinds_allocates_nothing() {
    let mut scene = Scene::new(
        r#""actors": { "red": { "team": 0, "steering": "chase", "hp": 1e9, "contact_damage": 1 },
            "blue": { "steering": { "kind": "chase", "range": 15 }, "hp": 1e9, "contact_damage": 1 } }"#,
    );
    scene.set_event_mask(0);
    for index in 0..400u16 {
        scene.spawn(
            ["red", "blue"][usize::from(index % 3 / 2)],
            f32::from(index % 20) * 30.0,
            f32::from(index / 20) * 30.0,
        );
    }
    assert_eq!(when_played_again(&mut scene, 60), 0);
}

/// The allocations of some ticks that have been played before. A world that is restored has two copies of its state, which
/// take turns, so the third time is warm.
fn when_played_again(scene: &mut Scene, ticks: u32) -> u64 {
    let start = scene.save(&[]).unwrap();
    let [first, _, again] = [(); 3].map(|()| {
        scene.restore(&start).unwrap();
        let before = ALLOCATIONS.get();
        (0..ticks).for_each(|_| scene.step().unwrap());
        ALLOCATIONS.get() - before
    });
    assert!(first > 0, "no allocation is being counted");
    again
}

const CROWD: usize = 5000;
const ACTOR_BUDGET: usize = 256;
const PROJECTILE_BUDGET: usize = 256;

/// The bytes that a world holds after some frames in which a packed crowd chases a ship, and the ship keeps
/// `bullets` in the air. Spare capacity, working memory and the queue of events all count.
fn bytes_held(crowd: usize, bullets: usize) -> usize {
    let before: isize = HELD.get();
    let mut scene = Scene::new(
        r#""actors": { "grunt": { "steering": "chase", "hp": 1e9, "contact_damage": 1 } }, "projectiles": { "bolt": {} }"#,
    );
    scene.set_event_mask(!(1 << EventKind::PROJECTILE_ENDED.0));
    let source: ActorId = scene.spawn_as("hero", Actor::default());
    let place = |index: usize| vec2((index % 70) as f32 - 34.5, (index / 70) as f32 - 35.5) * 19.0;
    let grunt =
        |index: usize| Actor { archetype: scene.id("grunt"), position: place(index), ..Actor::default() };
    let grunts: Vec<Actor> = (0..crowd).map(grunt).collect();
    scene.spawn_actors(&grunts).unwrap();
    let bolt = Shot { source, ..scene.shot("bolt") };
    let shots: Vec<Shot> =
        (0..bullets).map(|index| Shot { direction: Vec2::from_angle(index as f32), ..bolt }).collect();
    let mut hits: usize = 0;
    for _ in 0..5 {
        let flying = scene.info().projectiles as usize;
        scene.fire_projectiles(&shots[flying..]).unwrap();
        scene.step().unwrap();
        hits += scene.poll_events().filter(|event| event.cause == CauseKind::PROJECTILE).count();
        scene.render(1.0, LayerFlags::ALL, None, drop).unwrap();
    }
    assert!(hits >= bullets, "only {hits} bullets hit");
    drop((grunts, shots));
    (HELD.get() - before) as usize
}

#[test]
fn a_crowd_actor_and_a_projectile_keep_to_their_budgets_of_bytes() {
    let [empty, horde, storm] = [bytes_held(0, 0), bytes_held(CROWD, 0), bytes_held(CROWD, CROWD)];
    let (actor, projectile) = ((horde - empty) / CROWD, (storm - horde) / CROWD);
    println!("{actor} bytes an actor, {projectile} a projectile");
    // Each has at least an id, a position and a velocity, so less would mean that the count is broken.
    assert!((24..=ACTOR_BUDGET).contains(&actor), "{actor} bytes an actor");
    assert!((24..=PROJECTILE_BUDGET).contains(&projectile), "{projectile} bytes a projectile");
}

#[test]
fn a_warm_tick_of_chasers_on_paths_to_a_moving_player_allocates_nothing() {
    let mut scene = Scene::with(WorldDef { flags: WorldFlags::PATHS, ..WorldDef::default() }, CONTENT);
    scene.load_content(br#"{"version": 1, "actors": {"ghost": {"player": true, "team": 0, "motion": "host", "hp": 1e9}}}"#).unwrap();
    scene.set_event_mask(0);
    let ghost = scene.spawn("ghost", 0.0, 0.0);
    (0..8u8).for_each(|index| _ = scene.pillar(f32::from(index) * 70.0 - 250.0, 200.0, 30.0, 1e9));
    (0..60u8).for_each(|index| _ = scene.spawn("grunt", f32::from(index) * 21.0 - 600.0, 2000.0));
    let mut allocations = |ticks: u32| {
        let before = ALLOCATIONS.get();
        for _ in 0..ticks {
            let x = (scene.info().tick % 200).abs_diff(100) as f32 * 3.0;
            scene.move_actors(&[ActorVector::new(ghost, vec2(x, 0.0))]).unwrap();
            scene.step().unwrap();
        }
        ALLOCATIONS.get() - before
    };
    assert_eq!((allocations(1200) > 0, allocations(400)), (true, 0));
}

#[test]
fn a_warm_tick_of_states_triggers_and_scripts_allocates_nothing() {
    let mut scene = Scene::with(WorldDef { flags: WorldFlags::NO_PHYSICS, ..WorldDef::default() }, "");
    let zoo = scene.load_content(include_bytes!("../save/zoo.json")).unwrap();
    scene.start_encounter(zoo).unwrap();
    scene.set_event_mask(0);
    assert_eq!(when_played_again(&mut scene, 600), 0);
}

#[test]
fn a_warm_tick_of_modifiers_crits_and_levels_allocates_nothing() {
    let mut scene = Scene::with(WorldDef { flags: WorldFlags::NO_PHYSICS, ..WorldDef::default() }, "");
    let fight = scene.load_content(include_bytes!("../save/builds.json")).unwrap();
    scene.start_encounter(fight).unwrap();
    scene.set_event_mask(0);
    let allocations = |scene: &mut Scene, ticks: u32| {
        let before = ALLOCATIONS.get();
        (0..ticks).for_each(|_| scene.step().unwrap());
        ALLOCATIONS.get() - before
    };
    // A heavier fight comes first, so that every buffer has grown past what the measured one needs.
    let extra = |index: u8| (if index.is_multiple_of(20) { "hero" } else { "rat" }, f32::from(index));
    let extras: Vec<ActorId> = (0..200).map(extra).map(|(name, x)| scene.spawn(name, x, 50.0)).collect();
    assert!(allocations(&mut scene, 300) > 0);
    scene.remove_actors(&extras).unwrap();
    allocations(&mut scene, 300);
    assert_eq!(allocations(&mut scene, 300), 0);
}

#[test]
fn warm_calls_on_levels_paths_and_builds_allocate_nothing() {
    use std::ptr::null_mut;

    use stockade::ffi::*;

    /// Calls a function that lists rows, and checks that it gave some.
    macro_rules! list {
        ($function:ident($($argument:expr),*) -> $row:ty) => {{
            let (mut rows, mut count) = ([<$row>::default(); 64], 0);
            let status = $function($($argument,)* rows.as_mut_ptr(), 64, size_of::<$row>() as u32, &mut count, null_mut());
            assert_eq!((status, count > 0), (0, true), stringify!($function));
        }};
    }

    let keep = include_bytes!("../../examples-c/content/keep.json");
    let mut scene = Scene::with(stockade::content::world_def(keep).unwrap(), "");
    let siege = scene.load_content(keep).unwrap();
    scene.start_encounter(siege).unwrap();
    scene.set_event_mask(0);
    (0..600).for_each(|_| scene.step().unwrap());

    let knight = scene.list_actors(u32::MAX, ActorFlags::PLAYER).next().unwrap();
    let find = |kind, name| scene.find(kind, name).unwrap();
    let (boots, gate, level) =
        (find(DefKind::MODIFIER, "boots"), find(DefKind::PLACE, "gate"), find(DefKind::LEVEL, "keep"));
    let (save, mut world) = (scene.save(&[]).unwrap(), null_mut());
    let query =
        PathQuery { from: vec2(48.0, 48.0), to: vec2(528.0, 304.0), radius: 9.0, ..PathQuery::default() };
    let (query_size, error) = (size_of::<PathQuery>() as u32, null_mut());
    // SAFETY: each pointer is to a value of the type and the size that go with it.
    unsafe {
        assert_eq!(stk_world_create(std::ptr::null(), &mut world, error), 0);
        assert_eq!(stk_world_restore(world, save.as_ptr(), save.len() as u32, error), 0);
        let [.., warm] = [(); 3].map(|()| {
            let before = ALLOCATIONS.get();
            list!(stk_actor_stats(world, knight, DefId::default()) -> StatReading);
            list!(stk_actor_preview(world, knight, boots, 1) -> StatChange);
            list!(stk_place_list(world, gate) -> Terrain);
            list!(stk_paths_find(world, &query, 1, query_size) -> PathWaypoint);
            let (mut route, mut point, mut sample) =
                (MeasuredPath::default(), query.from, FlowSample::default());
            let (point, mut def): (*mut Vec2, _) = (&raw mut point, LevelDef::new(1.0));
            let grants = [1, -1].map(|ranks| ModifierGrant {
                actor: knight,
                modifier: boots,
                ranks,
                ..ModifierGrant::default()
            });
            let statuses = [
                stk_paths_measure(
                    world,
                    &query,
                    1,
                    query_size,
                    &mut route,
                    size_of_val(&route) as u32,
                    error,
                ),
                stk_paths_nearest_free(world, point.cast_const(), 1, 9.0, query.flags, point, error),
                stk_paths_flow(
                    world,
                    point,
                    1,
                    1,
                    9.0,
                    query.flags,
                    &mut sample,
                    size_of_val(&sample) as u32,
                    error,
                ),
                stk_level_def_get(world, level, &mut def, size_of::<LevelDef>() as u32, error),
                stk_world_set_event_mask(world, 0, error),
                stk_actors_grant(
                    world,
                    grants.as_ptr(),
                    2,
                    size_of::<ModifierGrant>() as u32,
                    null_mut(),
                    error,
                ),
            ];
            assert_eq!((statuses, route.reached, sample.kind), ([0; 6], 1, FlowKind::ROUTE));
            ALLOCATIONS.get() - before
        });
        assert_eq!((warm, stk_world_destroy(world, error)), (0, 0));
    }
}
