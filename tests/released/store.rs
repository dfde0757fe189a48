//! Stores snapshots and replays beside a release's content files, with that release's own build.

use std::fs;
use std::path::Path;

use stockade::*;

use crate::commands::give_every_command;
use crate::host::*;

pub fn started(json: &[u8]) -> World {
    let mut world = World::new(&content::world_def(json).unwrap()).unwrap();
    let start = world.load_content(json).unwrap();
    world.start_encounter(start).unwrap();
    world
}

pub fn steps(world: &mut World, ticks: u32) {
    for _ in 0..ticks {
        world.poll_events();
        world.step().unwrap();
    }
}

/// Adds each kind of terrain, and leaves a free slot in every store, a death to report and one to bury.
fn furnish(world: &mut World) -> Result<()> {
    let row = |at: u32| Terrain {
        kind: TerrainKind(2 + at % 3),
        shape: ShapeKind(at / 3),
        user: 100 + u64::from(at),
        position: Vec2::new(70.0 * at as f32 - 280.0, -260.0),
        half_size: Vec2::new(14.0, 6.0),
        radius: 11.0,
        angle: 0.3,
        hp: 40.0,
        corner_count: 3,
        ..Terrain::default()
    };
    let corners = [Vec2::X, Vec2::Y, -Vec2::ONE].map(|corner| corner * 15.0);
    let terrain = world.add_terrain(&[0, 1, 2, 3, 4, 5, 6, 7, 8, 0].map(row), &corners)?.to_vec();
    world.damage_terrain(terrain[0], 40.0)?;
    world.damage_terrain(terrain[3], 15.0)?;
    world.remove_terrain(&terrain[9..])?;
    world.set_view(Some(Bounds::around(Vec2::ONE, Vec2::new(320.0, 180.0))))?;
    world.shift_origin(Vec2::new(16.0, -48.0))?;

    let hero = world.first_actor(limits::ALL_TEAMS, ActorFlags::PLAYER).unwrap();
    let [buried, dying, burnt, gone] =
        [1.0, 2.0, 3.0, 4.0].map(|at| spawn(world, "puppet", 40.0 * at, 280.0));
    let blow = |target, amount| Damage { target, source: hero, user: 0xb10, amount, ..Damage::default() };
    world.damage_actors(&[blow(buried, 99.0)])?;
    steps(world, 1);
    let effects = world.list_definitions(DefKind::EFFECT).map(|effect| Damage { effect, ..blow(burnt, 1.0) });
    world.damage_actors(&effects.chain([blow(dying, 99.0)]).collect::<Vec<_>>())?;
    let (fields, facing) = (Fields::USER | Fields::FACING, Vec2::Y);
    world.change_actors(&[Actor { id: burnt, fields, user: 0xfeed, facing, ..Actor::default() }])?;
    world.move_actors(&[ActorVector::new(burnt, Vec2::new(125.0, 270.0))])?;
    world.remove_actors(&[gone])?;
    world.equip(&[Equipment {
        actor: hero,
        emitter: world.find(DefKind::EMITTER, "rifle")?,
        fields: Fields::INTERVAL
            | Fields::COUNT
            | Fields::DAMAGE
            | Fields::RADIUS
            | Fields::SPEED
            | Fields::PIERCE
            | Fields::LIFETIME,
        interval: 0.2,
        count: 3,
        damage: 4.0,
        radius: 5.0,
        speed: 600.0,
        pierce: 7,
        lifetime: 0.8,
        ..Equipment::default()
    }])?;

    let shots = |weapon| [Shot { weapon, source: hero, user: 0x5407, ..Shot::default() }; 2];
    let shot = world.fire_projectiles(&shots(world.find(DefKind::PROJECTILE, "rocket")?))?.1[0];
    let area = world.spawn_areas(&shots(world.find(DefKind::AREA, "ring")?))?.1[0];
    let gem =
        PickupSpawn { archetype: world.find(DefKind::PICKUP, "gem")?, user: 0x6e3, ..Default::default() };
    let pickup = world.spawn_pickups(&[gem; 2])?[0];
    world.remove_projectiles(&[shot])?;
    world.remove_areas(&[area])?;
    world.remove_pickups(&[pickup]).map(drop)
}

/// Defines one more of each kind, by a call.
fn define_every_kind(world: &mut World) {
    for kind in (1..DefKind::POOL.0).map(DefKind) {
        let last = world.definition(world.list_definitions(kind).last().unwrap()).unwrap();
        let first = world.definition(world.list_definitions(kind).next().unwrap()).unwrap();
        world.define("copy of the last", last).unwrap();
        world.define("copy of the first", first).unwrap();
    }
    let boss = world.definition(world.find(DefKind::ACTOR, "boss").unwrap()).unwrap();
    world.define("twin", boss).unwrap();
}

pub fn store(folder: &Path) -> Result<()> {
    let content = |name: &str| fs::read(folder.join(name)).unwrap();
    let keep = |name: &str, bytes: Vec<u8>| fs::write(folder.join(name), bytes).unwrap();

    keep("empty.snapshot", stranger().save(&[])?);

    let mut world = started(&content("every-key.json"));
    steps(&mut world, 30);
    world.start_recording(5)?;
    steps(&mut world, 60);
    furnish(&mut world)?;
    world.set_time_scale(1.5)?;
    world.add_time(0.007)?;
    world.set_paused(true);
    world.set_event_mask(!(1 << EventKind::FIRED.0));
    keep("every-table.snapshot", world.save(b"gold 12")?);
    let fork = world.save(&[])?;
    Host::calm(1).play(&mut world, 9);
    world.restore(&fork)?;
    Host::calm(2).play(&mut world, 200);
    keep("rolled-back.replay", world.save_recording()?);

    let mut world = started(&content("metres.json"));
    steps(&mut world, 40);
    keep("metres.snapshot", world.save(&[0, 255])?);

    let mut world = World::new(&WorldDef::default())?;
    world.start_recording(1)?;
    give_every_command(&mut world)?;
    define_every_kind(&mut world);
    world.set_view(None)?;
    steps(&mut world, 30);
    keep("every-command.replay", world.save_recording()?);

    let mut world = fight(3);
    world.start_recording(1)?;
    Host { seed: 3, wild: true }.play(&mut world, 150);
    keep("extremes.snapshot", world.save(&[])?);
    keep("extremes.replay", world.save_recording()?);

    let mut world = started(&content("starter.json"));
    world.start_recording(10)?;
    while world.info().outcome == OutcomeKind::RUNNING {
        steps(&mut world, 1);
    }
    keep("whole-fight.replay", world.save_recording()?);
    crate::games::store(&content, &keep)
}
