//! Stores the games that have levels, paths, behaviours and builds, with the commands that act on those.

use stockade::*;

use crate::store::{started, steps};

/// Each content file, with the tick of its snapshot. Its replay starts there.
const MOMENTS: [(&str, u32); 7] = [
    ("dungeon", 330),
    ("danmaku", 1700),
    ("behaviours", 200),
    ("every-word", 30),
    ("builds", 200),
    ("levels", 50),
    ("paths", 100),
];

fn hero(world: &World) -> ActorId {
    world.first_actor(limits::ALL_TEAMS, ActorFlags::PLAYER).unwrap()
}

fn command_a_level(world: &mut World) -> Result<()> {
    let kind = world.find(DefKind::TILE, "crate")?;
    world.set_tiles(&[TileFill { kind, x: -70, y: 3, width: 9, height: 2, ..TileFill::default() }])?;
    world.damage_tile([-70, 3], 2.0)?;
    let doors: Vec<TerrainId> = world.list_terrain(TerrainKind::DOOR).map(|door| door.id).collect();
    world.set_doors(&doors, false)?;
    world.stop_zone_encounter(world.find(DefKind::ENCOUNTER, "west")?)?;
    steps(world, 20);
    // Its definitions are given again by calls, which a replay stores in a form of their own.
    for kind in [DefKind::TILE, DefKind::PLACE, DefKind::LEVEL, DefKind::ENCOUNTER] {
        let first = world.definition(world.list_definitions(kind).next().unwrap())?;
        world.define("copy", first)?;
    }
    world.load_level(world.find(DefKind::LEVEL, "copy")?)
}

fn command_behaviours(world: &mut World) -> Result<()> {
    let (actor, rage) = (hero(world), world.find(DefKind::COUNTER, "rage")?);
    // So many forks come and go that the table of variables is compacted.
    let forks = br#"{"repeat": "forever", "as": "i", "do": [{"repeat": 40, "do": {"fork": {"wait": "tick"}}}, {"wait": "tick"}]}"#;
    let what = world.define_behaviour(DefKind::SCRIPT, "forks", forks)?;
    world.cue_actors(&[ActorCue { actor, what, ..ActorCue::default() }])?;
    steps(world, 40);
    let howl = world.define_behaviour(DefKind::SCRIPT, "howl", br#"{"signal": "howl", "to": "foes"}"#)?;
    world.cue_actors(&[howl, rage].map(|what| ActorCue {
        actor,
        what,
        amount: 3.0,
        ..ActorCue::default()
    }))?;
    world.set_counter(ActorId::default(), rage, 12.5)?;
    let (emitter, flags) = (world.find(DefKind::EMITTER, "pistol")?, GunFlags::HELD | GunFlags::RELOADING);
    world.set_guns(&[GunState { actor, emitter, flags, ..GunState::default() }])?;
    let shot = world.list_projectiles(&ProjectileFilter::default())?.next().unwrap();
    world.change_projectiles(&[ProjectileState { fields: Fields::DAMAGE, damage: 9.0, ..shot }])?;
    let filter = ProjectileFilter { center: shot.position, radius: 40.0, teams: 2, ..Default::default() };
    world.clear_projectiles(&filter, world.find(DefKind::PICKUP, "gem")?)?;
    let holstered = ["flasks", "sword", "axes"].map(|name| world.find(DefKind::EMITTER, name).unwrap());
    world.unequip(&holstered.map(|emitter| Equipment { actor, emitter, ..Equipment::default() }))?;
    Ok(())
}

fn command_builds(world: &mut World) -> Result<()> {
    let (actor, modifier) = (hero(world), world.find(DefKind::MODIFIER, "frenzy")?);
    world.grant_modifiers(&[ModifierGrant {
        actor,
        modifier,
        ranks: 2,
        seconds: 9.0,
        ..Default::default()
    }])?;
    let weapon = world.find(DefKind::AREA, "spark")?;
    world.spawn_areas(&[Shot { weapon, source: actor, ..Shot::default() }])?;
    world.add_experience(actor, 40.0)?;
    world.offer(actor, world.find(DefKind::OFFER, "level_up")?)?;
    let choice = world.choices(actor)?.next().unwrap();
    world.answer(actor, AnswerKind::TAKE, choice.modifier)
}

/// There are too many points for each to have a field, so most actors plan trips of their own.
fn scatter(world: &mut World) -> Result<()> {
    let errand = |(index, id): (usize, ActorId)| {
        let vector = Vec2::new(40.0 + 32.0 * (index % 21) as f32, 300.0 + 32.0 * (index % 3) as f32);
        let steering = Steering { kind: SteeringKind::GO_TO, vector, ..Steering::default() };
        Actor { id, fields: Fields::STEERING, steering, ..Actor::default() }
    };
    let rows: Vec<Actor> = world.list_actors(2, ActorFlags::empty()).enumerate().map(errand).collect();
    world.change_actors(&rows).map(drop)
}

pub fn store(content: &dyn Fn(&str) -> Vec<u8>, keep: &dyn Fn(&str, Vec<u8>)) -> Result<()> {
    for (name, tick) in MOMENTS {
        let mut world = started(&content(&format!("{name}.json")));
        steps(&mut world, tick);
        world.start_recording(10)?;
        match name {
            "levels" => command_a_level(&mut world)?,
            "behaviours" => command_behaviours(&mut world)?,
            "builds" => command_builds(&mut world)?,
            "paths" => scatter(&mut world)?,
            _ => {}
        }
        steps(&mut world, 1);
        keep(&format!("{name}.snapshot"), world.save(&[])?);
        steps(&mut world, 120);
        keep(&format!("{name}.replay"), world.save_recording()?);
    }
    Ok(())
}
