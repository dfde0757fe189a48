//! A level with all that a level can have, and a host that changes it at random.

use stockade::random::Rng;
use stockade::*;

const CONTENT: &[u8] = include_bytes!("dungeon.json");

/// With an odd seed it has paths.
pub fn dungeon(seed: u32) -> World {
    let flags = if seed % 2 == 1 { WorldFlags::PATHS } else { WorldFlags::empty() };
    let mut world = World::new(&WorldDef { seed, flags, ..content::world_def(CONTENT).unwrap() }).unwrap();
    let start = world.load_content(CONTENT).unwrap();
    world.start_encounter(start).unwrap();
    world
}

/// Gives a command that goes by the seed and the tick alone, and steps. A command may be refused.
pub fn play(world: &mut World, seed: u32) -> Vec<Event> {
    let mut rng = Rng::new(seed.wrapping_mul(7919).wrapping_add(world.info().tick as u32));
    let mut below = |end: usize| rng.next_u32() as usize % end.max(1);
    let ([x, y], choice, shut) = ([below(15) as i32, below(6) as i32], below(90), below(2) == 0);
    let mut any = |kind: DefKind| {
        let ids: Vec<DefId> = world.list_definitions(kind).collect();
        ids.get(below(ids.len())).copied().unwrap_or_default()
    };
    let (kind, encounter, name) = (any(DefKind::TILE), any(DefKind::ENCOUNTER), any(DefKind::PLACE));
    let actors: Vec<ActorId> = world.list_actors(!0, ActorFlags::empty()).collect();
    let (id, hero) = (actors.get(below(actors.len())).copied(), world.first_actor(1, ActorFlags::PLAYER));
    let (id, hero) = (id.unwrap_or_default(), hero.unwrap_or_default());
    let doors: Vec<TerrainId> = world.list_terrain(TerrainKind::DOOR).map(|door| door.id).collect();
    let grid = world.level_info();
    let position = grid.origin + (Vec2::new(x as f32, y as f32) + 0.5) * grid.tile_size;
    let (half_size, row) = (
        Vec2::new(40.0, 4.0),
        Terrain { position, place: name, shape: ShapeKind::BOX, ..Terrain::default() },
    );
    _ = match choice {
        0..4 => world.set_tiles(&[TileFill { x, y, kind, ..TileFill::default() }]),
        4..10 => world.damage_tile([x, y], 4.0).map(drop),
        10 => world.set_doors(&doors, shut).map(drop),
        11 => world.remove_terrain(&doors[..doors.len().min(1)]).map(drop),
        12..15 => world
            .add_terrain(
                &[Terrain {
                    kind: [TerrainKind::PIECE, TerrainKind::ZONE, TerrainKind::DOOR][choice % 3],
                    half_size,
                    ..row
                }],
                &[],
            )
            .map(drop),
        15 if x < 3 => world.stop_zone_encounter(encounter),
        16 if x < 3 => world.start_encounter(encounter),
        17 if x == 0 => world.load_level(grid.level),
        18 => world.shift_origin(Vec2::new(x as f32, -3.5)),
        19 => world.define("mud", TileDef { speed: 0.1 * y as f32, ..TileDef::default() }).map(drop),
        20 if id != hero => world
            .change_actors(&[Actor {
                id,
                fields: Fields::FLAGS,
                flags: ActorFlags::ASLEEP,
                ..Actor::default()
            }])
            .map(drop),
        21 => world.teleport_actors(&[ActorVector::new(hero, position)]).map(drop),
        22..28 => world
            .drive_actors(&[ActorVector::new(hero, Vec2::new(x as f32 - 5.0, y as f32 - 2.5) * 40.0)])
            .map(drop),
        _ => Ok(()),
    };
    // A forged world may have room for so few events that it can't step until these are taken.
    let before: Vec<Event> = world.poll_events().collect();
    world.step().unwrap();
    before.into_iter().chain(world.poll_events()).collect()
}
