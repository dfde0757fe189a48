//! The keys of a world's settings, its rules and its curves.

use crate::files::content::shape::{Form::*, Shape, Words, bytes, keys};
use crate::model::defs::{CurveKind, RuleFlags, Rules, WorldDef, WorldFlags};

pub(in crate::files::content) static WORLD: Shape = Shape::new(
    "world",
    |length_scale, _| bytes(WorldDef { length_scale, ..WorldDef::default() }),
    keys! { WorldDef;
        length_scale: F32, "Scales every default length and limit. 1 suits pixels, and 0.015625 metres.";
        seed: U32, "The seed of all the world's randomness.";
        tick_rate: U32, "Ticks a second, 1 to 400.";
        max_catch_up: U32, "The most ticks that adding time makes due at once.";
        physics in flags: Off(WorldFlags::NO_PHYSICS.bits()),
            "Whether bodies use the physics engine. Without it they pass through each other.";
        paths in flags: On(WorldFlags::PATHS.bits()), "Whether actors find their way round terrain.";
        path_cell: F32, "The side of the cells that paths are found on. 0 stands for the shorter side of a tile.";
        path_reach: U32, "How far from a target paths go on each axis, in cells, up to 2048. 0 stands for 512.";
        path_interval: F32, "Seconds that a field takes to build, up to 10. 0 stands for 0.25.";
        chunk_size: F32, "The side of a terrain chunk. 0 stands for 1024 times the length scale.";
        crowd_passes: U32, "Passes of crowd separation a tick, 1 to 16.";
        max_actors: U32, "The most actors.";
        max_projectiles: U32, "Shots past this many are not fired.";
        max_pickups: U32, "Pickups past this many merge.";
        max_events: U32, "The most unread events.";
    },
);

pub(in crate::files::content) static RULES: Shape = Shape::new(
    "rules",
    |_, _| bytes(Rules::default()),
    keys! { Rules;
        hurts: SetPerTeam, "The teams that each team hurts. A team that is left out hurts all but itself.";
        hazard_teams: Set, "The teams that hazard zones hurt, besides all players.";
        difficulty: F32, "What expressions read as `difficulty`.";
        report_only in flags: On(RuleFlags::REPORT_ONLY.bits()), "The simulation reports its hits and changes no health.";
        shots_reach_flyers in flags: On(RuleFlags::SHOTS_REACH_FLYERS.bits()),
            "Shots rise over terrain that does not block flyers, to reach a flyer that is over it.";
        walls_stop_magnets in flags: On(RuleFlags::WALLS_STOP_MAGNETS.bits()),
            "A magnet does not pull a pickup through what blocks shots.";
        crowds_hold_bodies in flags: On(RuleFlags::CROWDS_HOLD_BODIES.bits()),
            "A crowd pushes back on bodies by its mass, and so can hold one.";
    },
);

pub(in crate::files::content) const CURVES: Words = &[
    ("enemy_level", CurveKind::ENEMY_LEVEL.0),
    ("enemy_level_mult", CurveKind::ENEMY_LEVEL_MULT.0),
    ("spawn_decay", CurveKind::SPAWN_DECAY.0),
    ("distance_difficulty", CurveKind::DISTANCE_DIFFICULTY.0),
    ("xp_for_level", CurveKind::XP_FOR_LEVEL.0),
    ("spawn_rate", CurveKind::SPAWN_RATE.0),
];
