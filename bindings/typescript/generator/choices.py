"""What api.json can't say: where each C function goes in TypeScript, and a few defaults."""

from __future__ import annotations

DEFINITIONS = ("actor", "projectile", "area", "pickup", "effect", "emitter", "wave", "encounter")
DEFINITIONS_OF_LEVELS = ("tile", "place", "level")

# Each class of methods on one handle: its description, and its methods by their C names without `stk_`.
CLASSES: dict[str, tuple[str, dict[str, str]]] = {
    "WorldCalls": (
        "The calls on a world as a whole.",
        {
            "world_def_get": "settings",
            "world_info": "info",
            "world_hash": "stateHash",
            "world_add_time": "addTime",
            "world_step": "step",
            "world_set_paused": "setPaused",
            "world_set_time_scale": "setTimeScale",
            "world_set_event_mask": "setEventMask",
            "world_poll": "poll",
            "world_render": "render",
            "world_set_view": "setView",
            "world_shift_origin": "shiftOrigin",
            "world_reset_player_died": "resetPlayerDied",
            "content_load": "loadContent",
            "world_rules": "rules",
            "world_set_rules": "setRules",
            "wave_start": "startWave",
            "wave_stop": "stopWave",
            "encounter_start": "startEncounter",
            "encounter_end": "endEncounter",
            "world_save": "save",
            "world_save_light": "saveLight",
            "world_restore": "restore",
            "world_set_rollback_window": "setRollbackWindow",
            "world_set_sync_test": "setSyncTest",
            "world_sync_pass": "syncPass",
            "recording_start": "startRecording",
            "recording_save": "saveRecording",
            "recording_stop": "stopRecording",
        },
    ),
    "Definitions": (
        "A world's named definitions. What a definition leaves out has its default.",
        {
            "def_find": "find",
            "def_name": "nameOf",
            "defs_list": "list",
            "world_add_pools": "addPools",
            "world_copy_pools": "copyPoolsTo",
            "world_set_curve": "setCurve",
            "world_curve_at": "curveAt",
            **{f"{kind}_define": f"define{kind.title()}" for kind in DEFINITIONS + DEFINITIONS_OF_LEVELS},
            **{f"{kind}_def_get": f"get{kind.title()}" for kind in DEFINITIONS + DEFINITIONS_OF_LEVELS},
            "actor_def_set_emitters": "setEmitters",
            "actor_def_set_phases": "setPhases",
            "encounter_def_set_groups": "setGroups",
            "encounter_def_set_waves": "setWaves",
            "encounter_def_set_encounters": "setEncounters",
            "level_def_set_tiles": "setTiles",
            "level_def_set_terrain": "setTerrain",
            "pattern_define": "definePattern",
            "pattern_parts": "getPattern",
            "behaviour_define": "defineBehaviour",
        },
    ),
    "WorldActors": (
        "A world's actors.",
        {
            "actor_get": "get",
            "actors_get": "getMany",
            "actors_count_living": "countLiving",
            "actor_revive": "revive",
            "actor_equipment": "equipment",
            **{f"actors_{verb}": verb for verb in ("spawn", "list", "first", "change", "drive", "move")},
            **{f"actors_{verb}": verb for verb in ("teleport", "push", "remove", "damage", "heal")},
            **{f"actors_{verb}": verb for verb in ("equip", "unequip")},
        },
    ),
    "WorldCombat": (
        "A world's projectiles, areas and pickups.",
        {
            "projectiles_fire": "fire",
            **{f"projectiles_{verb}": f"{verb}Projectiles" for verb in ("remove", "list", "change", "clear")},
            **{f"{k}_{verb}": verb + k.title() for k in ("areas", "pickups") for verb in ("spawn", "remove")},
            "shots_remove": "removeShots",
        },
    ),
    "WorldQueries": (
        "Searches, casts and lines of sight.",
        {"world_query": "find", "world_cast": "cast", "world_in_sight": "inSight"},
    ),
    "WorldScripts": (
        "Cues, counters, and the triggers and magazines of emitters.",
        {
            "actors_cue": "cue",
            "counter_get": "counter",
            "counter_set": "setCounter",
            "actors_set_guns": "setGun",
            "actor_gun": "gun",
        },
    ),
    "WorldBuilds": (
        "Modifiers, stats, experience and offers.",
        {
            "actors_grant": "grant",
            "actor_add_experience": "addExperience",
            **{f"actor_{word}": word for word in ("modifiers", "stats", "stat", "preview", "choices")},
            **{f"actor_{word}": word for word in ("experience", "offer", "answer")},
        },
    ),
    "WorldRoom": (
        "A world's sealed arena or closing room.",
        {
            "arena_seal": "seal",
            "arena_tear_down": "tearDown",
            "arena_walls": "walls",
            "room_random_point": "randomPoint",
            "world_player_spawn": "playerSpawn",
            **{f"room_{word}": word for word in ("close", "advance", "get", "radius", "diagonal", "bounds")},
            **{f"room_{word}": word for word in ("ring", "cardinals", "edge", "contains", "clamp")},
            **{f"room_{word}": word for word in ("opposite", "confine")},
        },
    ),
    "WorldTerrain": (
        "A world's pillars, hazard zones, obstacles, markers, zones and doors.",
        {
            **{f"terrain_{word}": word for word in ("add", "remove", "get", "corners", "list", "damage")},
            **{f"terrain_{word}": word for word in ("cull", "reap")},
            "terrain_is_boss": "isBossTerrain",
            "chunk_at": "chunkAt",
            **{f"chunk_{verb}": f"{verb}Chunk" for verb in ("list", "remove")},
            **{f"pattern_{verb}": f"{verb}Pattern" for verb in ("apply", "preview", "check")},
            "hazards_tick": "tickHazards",
        },
    ),
    "WorldTiles": (
        "A world's tile map.",
        {
            "tile_damage": "damage",
            "tiles_get": "kinds",
            **{f"tiles_{word}": word for word in ("set", "at", "poll")},
        },
    ),
    "WorldLevel": (
        "The level that is loaded: its places, its doors and the encounters of its zones.",
        {
            "level_load": "load",
            "level_info": "info",
            "place_list": "listPlace",
            "doors_set": "setDoors",
            "zone_encounters_list": "listEncounters",
            "zone_encounter_stop": "stopEncounter",
        },
    ),
    "WorldPaths": (
        "Routes, reach and fields.",
        {
            "paths_reachable": "canReach",
            "paths_nearest_free": "nearestFree",
            **{f"paths_{word}": word for word in ("measure", "find", "flow")},
        },
    ),
    "ReplayCalls": (
        "The calls on a recording.",
        {f"replay_{word}": word for word in ("info", "seek", "step", "verify")},
    ),
    "PoolCalls": (
        "The calls on a table of pools that need no more than C's.",
        {"pools_has": "has", "pools_load_csv": "loadCsv", "pools_load_csv_columns": "loadCsvColumns"},
    ),
}

# Functions that the package exports as they are, under these names. The others of the section UTILITIES
# that take only numbers are exported too, in camel case.
FUNCTIONS = {
    "abi_version": "abiVersion",
    "content_world_def": "contentSettings",
    "def_kind": "defKind",
    "snapshot_info": "snapshotInfo",
    "stat_init": "newStat",
    "health_init": "newHealth",
    "stat_clamp_to_min": "clampToMin",
    "stat_clamp_to_max": "clampToMax",
    "enemy_level": "getEnemyLevel",
    "curve_at": "curveAt",
    "chunk_coords": "chunkCoords",
    "chunk_key": "chunkKey",
    "format_number": "formatNumber",
    "chunk_seed": "chunkSeed",
    "mixed_chunk_seed": "mixedChunkSeed",
    "rand": "rand",
    "rand_u32": "randU32",
    "rand_to": "randTo",
    "rand_range": "randRange",
    "rand_int": "randInt",
}

# What a comment calls the functions that the code in src wraps.
WRAPPED = {
    "pools_pick_n": "pickN",
    "rng_to": "Random.to",
    "rng_range": "Random.range",
    "rng_int": "Random.int",
}

# The rest are called by the code in src, apart from these and those that fill in defaults.
NO_COUNTERPART = {
    "world_set_profiling": "WebAssembly has no clock",
    "world_profile": "WebAssembly has no clock",
    "health_scan": "`scanHealth` calls the form for doubles",
    "swap_remove": "`swapRemove` works on any array, and so is written in TypeScript",
}

# A status that is normal in play gives undefined. With a name, a second method does, and the first throws.
TOLERATED = {
    "actor_get": ("StaleId", ""),
    "terrain_get": ("StaleId", ""),
    "room_get": ("State", ""),
    "def_find": ("NotFound", "tryFind"),
}
# These give undefined in place of a null id.
MAY_FIND_NONE = ("actors_first",)

# Rows that can come in thousands, and the classes that hold them as columns.
TABLES = {
    "StkRenderRow": "RenderRows",
    "StkEvent": "EventRows",
    "StkTile": "TileRows",
    "StkFound": "FoundRows",
    "StkProjectileState": "ProjectileRows",
    "StkActor": "ActorRows",
}
# With no table to fill, these calls fill one that the world keeps.
REUSED = ("world_poll", "world_render", "tiles_poll")

TYPE_NAMES = {"StkEvent": "WorldEvent", "StkWorld": "World", "StkPools": "PoolTable"}
# Structs that are always given whole, and may be objects with other properties, such as an engine's vectors.
WHOLE = ("StkVec2", "StkBounds", "StkCurvePoint", "StkRng", "StkStatValue", "StkRoomSize")
# Fields of `bits` that hold an id.
IDS = (("StkRenderRow", "id"), ("StkEvent", "object"))
# Fields that share their bytes, each with the test in runtime/events.ts of whether it is the one in use.
SHARED = {
    ("StkEvent", "object"): "E.hasObject",
    ("StkEvent", "cell_x"): "E.hasCell",
    ("StkEvent", "cell_y"): "E.hasCell",
}
# Fields that must be given, though their zero is a value that the library takes.
ESSENTIAL = {
    "StkActorVector": ("vector",),
    "StkCast": ("from", "to"),
    "StkPathQuery": ("from", "to"),
    "StkTileFill": ("x", "y", "kind"),
}
# Calls that read a struct in a way of their own: its type's name there, a field it needs, and one it lacks.
FORMS = {
    "actors_spawn": ("StkActor", "ActorSpawn", "archetype", "id"),
    "actors_change": ("StkActor", "ActorChange", "id", "archetype"),
}
# Giving the field sets this flag, as a mask bit is set.
IMPLIED = {
    ("StkArenaDef", "center"): "STK_ROOM_FLAG_AT_CENTER",
    ("StkClosingRoomDef", "center"): "STK_ROOM_FLAG_AT_CENTER",
}
# Counts whose zero would do nothing.
ONES = (
    ("StkTileFill", "width"),
    ("StkTileFill", "height"),
    ("StkModifierGrant", "ranks"),
    ("StkGroup", "count"),
)

# The defaults of parameters, by name or by function and name. They apply to those at the end of a call.
DEFAULTS = {
    "alpha": "1",
    "layers": "K.LayerFlags.All",
    "flags": "0",
    "margin": "K.DEFAULT_MARGIN",
    "blob": '""',
    "corners": "[]",
    "filter": "{}",
    **{f"{name}.def": "{}" for name in ("arena_seal", "room_close")},
    **{
        f"{kind}_define.def": "{}"
        for kind in DEFINITIONS + DEFINITIONS_OF_LEVELS
        if kind not in ("emitter", "wave")
    },
    "floor": "0",
    "hash_interval": "0",
    "ranks": "1",
    "upgrade": "0",
    "pickup": "0",
    "weapon": "0",
    "shots_remove.source": "0",
    **{f"counter_{verb}.actor": "0" for verb in ("get", "set")},
    **{f"actors_{verb}.teams": '"all"' for verb in ("list", "first", "count_living")},
}
# Sets of teams that api.json does not mark as such.
TEAMS = ("paths_flow.teams",)
