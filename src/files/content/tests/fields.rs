//! Each key fills its field. The structs are written out whole, so a new field needs a key to compile.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use glam::vec2;

use super::{assert_defines, id, loaded};
use crate::base::limits::{ALL_TEAMS, UNLIMITED};
use crate::base::{ActorId, DefKind};
use crate::files::content::format::SECTIONS;
use crate::files::content::publish::{default_of, shapes};
use crate::files::content::shape::{Form, Key};
use crate::files::content::world_def;
use crate::model::builds::ModifierFlags;
use crate::model::defs::{
    ActorDef, ActorFlags, AimFlags, AimKind, Archetype, AreaDef, AreaFlags, AreaKind, EffectDef, EmitterDef,
    EmitterFlags, Encounter, EncounterDef, EncounterFlags, Fields, GoalFlags, Group, GroupFlags, LayoutKind,
    LevelFlags, MotionKind, Pattern, PatternPart, Phase, PickupDef, PickupFlags, PlaceFlags, PlaceKind,
    ProjectileDef, ProjectileFlags, RoomFlags, RoomKind, RuleFlags, Rules, ShapeKind, Steering, SteeringKind,
    TerrainFlags, TerrainKind, WaveDef, WaveFlags, WorldDef, WorldFlags,
};

fn size<T>() -> u32 {
    size_of::<T>() as u32
}

#[test]
fn a_file_can_set_every_field_of_an_actor() {
    let catalog = loaded(
        r#""actors": {"a": {"motion": "host", "team": 3, "player": true, "boss": true, "flyer": true,
            "no_knockback": true, "no_stun": true, "invulnerable": true, "asleep": true, "paths": false, "wake_distance": 17,
            "phase_gates": true, "ghost": true, "graze_radius": 19, "revival_invulnerability": 18, "hp": 0.1, "radius": 2, "speed": 4,
            "steering": {"kind": "go_to", "range": 5, "vector": [6, -7], "teams": [0, 31]}, "agility": 8,
            "mass": 9, "bounce": 0.25, "armor": 11, "damage_taken": 12, "invulnerability": 13,
            "contact_damage": 14, "contact_cooldown": 15, "contact_effect": "e", "magnet_radius": 16,
            "drops": "p", "emitters": ["n", "m"],
            "phases": [{"threshold": 0.5, "speed": 0}, {"threshold": 0.25, "steering": "flee", "pattern": "open"}]}},
        "effects": {"e": {}}, "pickups": {"p": {}}, "emitters": {"m": {"weapon": "a"}, "n": {"weapon": "a"}}"#,
    );
    let (kind, target, vector) = (SteeringKind::GO_TO, ActorId::default(), vec2(6.0, -7.0));
    #[rustfmt::skip]
    let def = ActorDef {
        size: size::<ActorDef>(), motion: MotionKind::HOST, flags: ActorFlags::TRAITS, team: 3, hp: 0.1,
        steering: Steering { kind, teams: 0x8000_0001, target, vector, range: 5.0, reserved: 0 },
        radius: 2.0, speed: 4.0, agility: 8.0, mass: 9.0, bounce: 0.25, armor: 11.0, damage_taken: 12.0,
        invulnerability: 13.0, contact_damage: 14.0, contact_cooldown: 15.0, magnet_radius: 16.0,
        contact_effect: id(&catalog, DefKind::EFFECT, "e"), drops: id(&catalog, DefKind::PICKUP, "p"), wake_distance: 17.0,
        revival_invulnerability: 18.0, graze_radius: 19.0,
    };
    let steering = Steering { kind: SteeringKind::FLEE, ..Steering::default() };
    let pattern = id(&catalog, DefKind::PATTERN, "open");
    let phases = vec![
        Phase { threshold: 0.5, fields: Fields::SPEED, ..Phase::default() },
        Phase {
            threshold: 0.25,
            fields: Fields::STEERING,
            steering,
            speed: 0.0,
            pattern,
            _non_exhaustive: (),
        },
    ];
    let emitters = ["n", "m"].map(|name| id(&catalog, DefKind::EMITTER, name)).to_vec();
    assert_defines(&catalog, "a", Archetype { def, emitters, phases, _non_exhaustive: () });
}

#[test]
#[rustfmt::skip]
fn a_file_can_set_every_field_of_a_weapon_and_a_pickup() {
    let catalog = loaded(
        r#""projectiles": {"p": {"damage": 2, "radius": 4, "speed": 5, "acceleration": -6, "lifetime": 7,
            "range": 8, "pierce": "unlimited", "rehit": 9, "bounces": 10, "ricochets": 1.1e1, "turn_rate": "180deg",
            "seek_range": 12, "orbit_radius": 13, "impact_area": "a", "effect": "e", "ignore_terrain": true,
            "burst_on_expiry": true, "stays_in_view": true}},
        "areas": {"a": {"shape": "beam", "radius": 2, "width": 3, "angle": "360deg", "damage": 4, "delay": 5,
            "lifetime": 6, "interval": 7, "spin": "-90°", "effect": "e", "attached": true,
            "turns_with_source": true, "blocked_by_cover": true, "heals": true, "swing": true, "max_hits": 8,
            "interruptible": true, "unique": true, "cancels_shots": true, "reflects_shots": true}},
        "effects": {"e": {"knockback": -2, "knockback_seconds": 3, "slow": 0.5, "slow_seconds": 4,
            "stun_seconds": 5, "burn": 6, "burn_seconds": 7, "burn_interval": 8, "modifier": "m"}}, "modifiers": {"m": {}},
        "emitters": {"m": {"weapon": "p", "aim": "on_nearest", "phases": [0, 2], "delay": 2, "interval": 3,
            "burst": 4, "burst_gap": 5, "count": 6, "spread": "360 deg", "angle": 7, "spin": 8, "jitter": 9,
            "range": 10, "offset": 11, "lead": true, "true_shot": true, "random_delay": 12, "magazine": 13,
            "reload": 14, "manual": true, "distinct": true, "lands": true, "needs_line": true}},
        "pickups": {"k": {"value": 9007199254740.993, "radius": 2, "speed": 3, "lifetime": 4,
            "experience": true, "heals": true, "modifier": "m"}}"#,
    );
    let effect = id(&catalog, DefKind::EFFECT, "e");
    assert_defines(&catalog, "p", ProjectileDef {
        size: size::<ProjectileDef>(), flags: ProjectileFlags::all(), damage: 2.0, radius: 4.0, speed: 5.0,
        acceleration: -6.0, lifetime: 7.0, range: 8.0, pierce: UNLIMITED, rehit: 9.0, bounces: 10, ricochets: 11,
        turn_rate: PI, seek_range: 12.0, orbit_radius: 13.0, impact_area: id(&catalog, DefKind::AREA, "a"), effect,
    });
    assert_defines(&catalog, "a", AreaDef {
        size: size::<AreaDef>(), shape: AreaKind::BEAM, flags: AreaFlags::all(), radius: 2.0, width: 3.0,
        angle: TAU, damage: 4.0, delay: 5.0, lifetime: 6.0, interval: 7.0, spin: -FRAC_PI_2, effect, max_hits: 8,
    });
    assert_defines(&catalog, "e", EffectDef {
        size: size::<EffectDef>(), knockback: -2.0, knockback_seconds: 3.0, slow: 0.5, slow_seconds: 4.0,
        stun_seconds: 5.0, burn: 6.0, burn_seconds: 7.0, burn_interval: 8.0, modifier: id(&catalog, DefKind::MODIFIER, "m"),
    });
    assert_defines(&catalog, "m", EmitterDef {
        size: size::<EmitterDef>(), weapon: id(&catalog, DefKind::PROJECTILE, "p"), aim: AimKind::ON_NEAREST,
        phases: 0b101, delay: 2.0, interval: 3.0, burst: 4, burst_gap: 5.0, count: 6, spread: TAU, angle: 7.0,
        spin: 8.0, jitter: 9.0, range: 10.0, offset: 11.0, aim_flags: AimFlags::all(),
        flags: EmitterFlags::all(), random_delay: 12.0, magazine: 13, reload: 14.0,
    });
    assert_defines(&catalog, "k", PickupDef {
        size: size::<PickupDef>(), value: 9007199254740.993, radius: 2.0, speed: 3.0, lifetime: 4.0,
        flags: PickupFlags::all(), modifier: id(&catalog, DefKind::MODIFIER, "m"),
    });
}

#[test]
#[rustfmt::skip]
fn a_file_can_set_every_field_of_a_wave_a_pattern_and_an_encounter() {
    let catalog = loaded(
        r#""actors": {"a": {}}, "pools": {"mix": {"a": 1}}, "places": {"z": {}}, "levels": {"l": {}},
        "waves": {"w": {"spawn": "mix", "place": "outside_view", "delay": 2, "seconds": 3, "interval": 4,
            "count": 5, "total": 6, "max_alive": 7, "distance": 8, "depth": 9, "recall_distance": 10,
            "progress": 11, "modifier": "m", "progress_rate": 12, "at": "z", "scale_strength": true, "scale_count": true, "scale_interval": true,
            "count_summons": true}},
        "patterns": {"p": {"parts": [{"kind": "hazard", "layout": "grid", "from": [-1, -0.5], "to": [1, 0.5],
            "count": 2, "rows": 3, "distance": 0.25, "angle": 4, "gap": 5, "seed": 4294967295, "radius": 6,
            "hp": 7, "dps": 8}]}},
        "encounters": {"f": {"zone": "z"}, "e": {"level": "l", "encounters": ["f"], "room": {"kind": "closing", "half_size": 2, "wall_thickness": 3, "shape": "box",
                "start": [50, 40], "target": 30, "closing_seconds": 4, "at_center": true, "keep_enemies": true},
            "center": [5, 6], "pattern": "p", "waves": ["w"], "win": ["time_up", "enemies_dead"],
            "groups": ["a", {"spawn": "mix", "count": 7, "offset": [8, 9], "min_distance": 10, "max_distance": 11,
                "at": "z", "at_each": true, "asleep": true, "modifier": "m"}],
            "lose": "any_player_dead", "seconds": 12, "next": "e", "autopilot": true, "keep_room": true,
            "clear_shots": true}}, "modifiers": {"m": {}}"#,
    );
    let spawn = id(&catalog, DefKind::POOL, "mix");
    assert_defines(&catalog, "w", WaveDef {
        size: size::<WaveDef>(), flags: WaveFlags::all(), spawn, place: PlaceKind::OUTSIDE_VIEW, delay: 2.0,
        seconds: 3.0, interval: 4.0, count: 5, total: 6, max_alive: 7, distance: 8.0, depth: 9.0,
        recall_distance: 10.0, progress: 11.0, progress_rate: 12.0, at: id(&catalog, DefKind::PLACE, "z"),
        modifier: id(&catalog, DefKind::MODIFIER, "m"),
    });
    assert_defines(&catalog, "p", Pattern { parts: vec![PatternPart {
        kind: TerrainKind::HAZARD, layout: LayoutKind::GRID, from: vec2(-1.0, -0.5), to: vec2(1.0, 0.5), count: 2,
        rows: 3, distance: 0.25, angle: 4.0, gap: 5.0, seed: u32::MAX, radius: 6.0, hp: 7.0, dps: 8.0, _non_exhaustive: () }], _non_exhaustive: () });
    let def = EncounterDef {
        size: size::<EncounterDef>(), flags: EncounterFlags::all(), room: RoomKind::CLOSING,
        room_flags: RoomFlags::all(), center: vec2(5.0, 6.0), shape: ShapeKind::BOX, half_size: 2.0,
        wall_thickness: 3.0, closing_seconds: 4.0, start: vec2(50.0, 40.0), target: vec2(30.0, 30.0),
        pattern: id(&catalog, DefKind::PATTERN, "p"), win: GoalFlags::TIME_UP | GoalFlags::ENEMIES_DEAD,
        lose: GoalFlags::ANY_PLAYER_DEAD, seconds: 12.0, next: id(&catalog, DefKind::ENCOUNTER, "e"),
        level: id(&catalog, DefKind::LEVEL, "l"), zone: Default::default(),
    };
    let groups = vec![
        Group { spawn: id(&catalog, DefKind::ACTOR, "a"), count: 1, ..Group::default() },
        Group { spawn, count: 7, offset: vec2(8.0, 9.0), min_distance: 10.0, max_distance: 11.0,
            at: id(&catalog, DefKind::PLACE, "z"), flags: GroupFlags::all(), modifier: id(&catalog, DefKind::MODIFIER, "m"),
            _non_exhaustive: () },
    ];
    assert_defines(&catalog, "e", Encounter { def, groups, waves: vec![id(&catalog, DefKind::WAVE, "w")],
        encounters: vec![id(&catalog, DefKind::ENCOUNTER, "f")], _non_exhaustive: () });
}

#[test]
#[rustfmt::skip]
fn a_file_can_set_every_field_of_the_world_and_the_rules() {
    let file = br#"{"version": 1, "world": {"length_scale": 0.5, "seed": 3, "tick_rate": 30, "max_catch_up": 4,
        "physics": false, "chunk_size": 5, "crowd_passes": 6, "max_actors": 7, "max_projectiles": 8,
        "max_pickups": 9, "max_events": 10, "paths": true, "path_cell": 11, "path_reach": 12, "path_interval": 0.5}}"#;
    assert_eq!(world_def(file), Ok(WorldDef {
        size: size::<WorldDef>(), flags: WorldFlags::all(), length_scale: 0.5, seed: 3, tick_rate: 30,
        max_catch_up: 4, chunk_size: 5.0, crowd_passes: 6, max_actors: 7, max_projectiles: 8, max_pickups: 9,
        max_events: 10, path_cell: 11.0, path_reach: 12, path_interval: 0.5,
    }));
    let catalog = loaded(r#""rules": {"hurts": {"0": [], "31": "all"}, "hazard_teams": [1], "report_only": true,
        "shots_reach_flyers": true, "walls_stop_magnets": true, "crowds_hold_bodies": true, "difficulty": 3}"#);
    let mut hurts = Rules::default().hurts;
    (hurts[0], hurts[31]) = (0, ALL_TEAMS);
    assert_eq!(*catalog.rules(), Rules { size: size::<Rules>(), flags: RuleFlags::all(), hazard_teams: 2, hurts,
        difficulty: 3.0 });
}

#[test]
fn each_switch_of_a_definition_sets_the_flag_of_its_name() {
    let flag = |noun: &str, name: &str| match noun {
        "actor" => ActorFlags::from_name(name).map(|flag| flag.bits()),
        "projectile" => ProjectileFlags::from_name(name).map(|flag| flag.bits()),
        "emitter" => AimFlags::from_name(name)
            .map(|flag| flag.bits())
            .or(EmitterFlags::from_name(name).map(|flag| flag.bits())),
        "area" => AreaFlags::from_name(name).map(|flag| flag.bits()),
        "pickup" => PickupFlags::from_name(name).map(|flag| flag.bits()),
        "modifier" => ModifierFlags::from_name(name).map(|flag| flag.bits()),
        "wave" => WaveFlags::from_name(name).map(|flag| flag.bits()),
        "encounter" => EncounterFlags::from_name(name).map(|flag| flag.bits()),
        "group" => GroupFlags::from_name(name).map(|flag| flag.bits()),
        "place" => PlaceFlags::from_name(name).map(|flag| flag.bits()),
        "level" => LevelFlags::from_name(name).map(|flag| flag.bits()),
        "symbol" | "door" => TerrainFlags::from_name(name).map(|flag| flag.bits()),
        "room" => RoomFlags::from_name(name).map(|flag| flag.bits()),
        "world" => WorldFlags::from_name(name).map(|flag| flag.bits()),
        _ => RuleFlags::from_name(name).map(|flag| flag.bits()),
    };
    for shape in shapes() {
        for key in shape.keys {
            if let Form::On(bit) = key.form {
                assert_eq!(flag(shape.noun, &key.name.to_uppercase()), Some(bit), "{}", key.name);
            }
        }
    }
}

#[test]
fn stating_the_published_defaults_changes_nothing() {
    for section in SECTIONS.iter().filter(|section| !section.shape.needs_first) {
        let stated = |key: &Key| Some(format!("{:?}: {}", key.name, default_of(section.shape, key)?));
        let keys: Vec<String> = section.shape.keys.iter().filter_map(stated).collect();
        let catalog =
            loaded(&format!(r#""{}": {{"bare": {{}}, "full": {{{}}}}}"#, section.key, keys.join(",")));
        assert_defines(&catalog, "full", catalog.get(id(&catalog, section.kind, "bare")).unwrap());
    }
}
