//! A host that gives each command once.

use stockade::math::CurvePoint;
use stockade::random::Pools;
use stockade::*;

pub const CONTENT: &[u8] = include_bytes!("../fixtures/format-1.json");
pub const TABLE: &[u8] = include_bytes!("../fixtures/format-1.csv");

/// Gives every kind of command, with no step before the last, so that ids are the same in any revision.
pub fn give_every_command(world: &mut World) -> Result<()> {
    let fight = world.load_content(CONTENT)?;
    let find = |world: &World, kind: DefKind, name: &str| world.find(kind, name).unwrap();
    world.start_encounter(fight)?;
    world.end_encounter()?;
    let gem = world.define("big gem", PickupDef { value: 9.0, ..PickupDef::new(1.0) })?;
    world.add_pools(&Pools::from_csv(TABLE)?)?;
    world.set_rules(&Rules { hazard_teams: 2, ..Rules::default() })?;
    world.set_curve(CurveKind::XP_FOR_LEVEL, &[CurvePoint { x: 1.0, y: 2.0 }])?;
    world.seal_arena(&ArenaDef::new(1.0))?;
    world.tear_down_arena()?;
    world.close_room(&ClosingRoomDef::new(1.0))?;
    world.advance_room(2.0)?;

    let spawn = |name: &str, x: f32| Actor::spawn(find(world, DefKind::ACTOR, name), Vec2::new(x, 300.0));
    let rows = [spawn("hero", 0.0), spawn("grunt", 100.0), spawn("puppet", 200.0), spawn("bat", 300.0)];
    let [hero, grunt, puppet, bat] = world.spawn_actors(&rows)?.try_into().unwrap();
    world.change_actors(&[Actor { id: grunt, fields: Fields::ARMOR, armor: 1.0, ..Actor::default() }])?;
    world.drive_actors(&[ActorVector::new(hero, Vec2::new(1.0, 2.0))])?;
    world.move_actors(&[ActorVector::new(puppet, Vec2::new(210.0, 300.0))])?;
    world.teleport_actors(&[ActorVector::new(grunt, Vec2::new(500.0, 6.0))])?;
    world.push_actors(&[ActorVector::new(grunt, Vec2::new(7.0, 8.0))])?;
    world.remove_actors(&[bat])?;
    world.damage_actors(&[Damage { target: hero, amount: 1000.0, ..Damage::default() }])?;
    world.revive(hero, 30.0)?;
    world.heal_actors(&[Damage { target: hero, amount: 4.0, ..Damage::default() }])?;
    world.reset_player_died()?;
    let rifle = Equipment { emitter: find(world, DefKind::EMITTER, "rifle"), ..Equipment::default() };
    world.equip(&[Equipment { actor: grunt, ..rifle }])?;
    world.unequip(&[Equipment { actor: hero, ..rifle }])?;

    let shot = |weapon: DefId| Shot { weapon, source: hero, count: 3, spread: 1.0, ..Shot::default() };
    let [bolt, rocket] = ["bolt", "rocket"].map(|name| find(world, DefKind::PROJECTILE, name));
    let projectile = world.fire_projectiles(&[shot(bolt), shot(rocket)])?.1[0];
    let area = world.spawn_areas(&[shot(find(world, DefKind::AREA, "cone"))])?.1[0];
    let pickup = world.spawn_pickups(&[PickupSpawn { archetype: gem, ..PickupSpawn::default() }; 2])?[0];
    world.remove_projectiles(&[projectile])?;
    world.remove_areas(&[area])?;
    world.remove_shots(hero, rocket)?;
    world.remove_pickups(&[pickup])?;

    world.apply_pattern(find(world, DefKind::PATTERN, "yard"))?;
    world.cull_terrain()?;
    let kinds = [TerrainKind::PILLAR, TerrainKind::HAZARD, TerrainKind::PROP, TerrainKind::PIECE];
    let rows = kinds.map(|kind| Terrain { kind, radius: 9.0, hp: 5.0, ..Terrain::default() });
    let [pillar, _, prop, _] = world.add_terrain(&rows, &[])?.try_into().unwrap();
    world.damage_terrain(pillar, 5.0)?;
    world.reap_terrain()?;
    world.remove_terrain(&[prop])?;
    world.remove_chunk([0, 0])?;
    world.tick_hazards(Vec2::ZERO, 1.0, 0.5, drop)?;

    let [trickle, ambush] = ["trickle", "ambush"].map(|name| find(world, DefKind::WAVE, name));
    world.start_wave(trickle)?;
    world.start_wave(ambush)?;
    world.stop_wave(trickle)?;
    world.set_view(Some(Bounds::around(Vec2::ZERO, Vec2::splat(400.0))))?;
    world.shift_origin(Vec2::new(16.0, 32.0))?;
    world.step()
}
