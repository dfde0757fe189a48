"""What is Swift's own choice: names, the arguments of initializers, and stated omissions."""

from __future__ import annotations

from dataclasses import dataclass, field

# C functions that the Swift sources never call, each with its reason.
NO_COUNTERPART: dict[str, str] = {
    "stk_health_scan": "HealthScan widens each Float, which is exact, and calls stk_health_scan_f64",
    "stk_swap_remove": "it moves raw bytes, which would break reference counts; Array.swapRemove replaces it",
}

# A type that is not named here keeps its C name, without `Stk`. These would clash with Swift, SwiftUI or a
# game's ECS, or say too little without their prefix.
TYPE_NAMES: dict[str, str] = {
    "StkActor": "ActorState",
    "StkBatch": "BatchResult",
    "StkBounds": "Bounds2D",
    "StkCast": "CircleCast",
    "StkDamage": "ActorDamage",
    "StkDue": "DueTicks",
    "StkEquipment": "ActorEquipment",
    "StkEvent": "SimulationEvent",
    "StkFound": "FoundActor",
    "StkGroup": "SpawnGroup",
    "StkPhase": "ActorPhase",
    "StkQuery": "ActorQuery",
    "StkRoom": "RoomInfo",
    "StkRules": "DamageRules",
    "StkShot": "Volley",
    "StkTerrain": "TerrainInfo",
    "StkTile": "TileInfo",
    "StkVec2": "SIMD2<Float>",
    "StkWorldDef": "SimulationSettings",
    "StkWorldFlags": "SimulationFlags",
    "StkWorldInfo": "SimulationInfo",
    "double": "Double",
    "float": "Float",
    "int32_t": "Int",
    "uint32_t": "Int",
    "uint64_t": "UInt64",
}

# Fields that are an `Int32`, as a chunk is in the calls that take one.
NARROW_FIELDS: set[str] = {"chunk_x", "chunk_y"}

# The type of a `uint32_t` or a set, by what the description says that it holds.
HELD_TYPES: dict[str, str] = {
    "bits": "UInt32",
    "boolean": "Bool",
    "events": "EventKindSet",
    "phases": "PhaseSet",
    "teams": "TeamSet",
}

# `none` would be taken for `Optional.none`, and `repeat` is a keyword.
CONSTANT_NAMES: dict[str, str] = {
    "STK_CAUSE_NONE": "noHit",
    "STK_EVENT_FLAG_REPEAT": "repeated",
    "STK_OUTCOME_NONE": "idle",
    "STK_ROOM_NONE": "noRoom",
    "STK_STEERING_NONE": "still",
    "STK_FLOW_NONE": "noWay",
}

# Types that have a handwritten counterpart, or that Swift's optionals replace.
NOT_MIRRORED: set[str] = {"StkAnswerKind", "StkError", "StkFields", "StkRng", "StkStatValue", "StkVec2"}

# Fields that one handwritten property stands for, by struct and field.
JOINED_FIELDS: dict[tuple[str, str], str] = {
    ("StkCastHit", "tile_x"): "cell",
    ("StkCastHit", "tile_y"): "cell",
}

# Fields that mean something else in Swift, by struct and field.
FIELD_DOCS: dict[tuple[str, str], str] = {
    ("StkProjectileFilter", "teams"): "Those of this set of teams. An empty set matches none.",
}


@dataclass(frozen=True)
class Input:
    """A struct that the host fills. Each list is of field names, with spaces between."""

    struct: str
    # The first arguments of its initializer, which have no defaults.
    leading: str
    # Fields that its call reads whatever the mask says. Other masked fields are optionals.
    unmasked: str = ""
    # Fields that its call passes over.
    omitted: str = ""
    defaults: dict[str, str] = field(default_factory=dict)
    # A second view of a struct has a name of its own.
    name: str = ""
    doc: str = ""


INPUTS: list[Input] = [
    Input(
        "StkActor",
        "archetype position",
        unmasked="position user",
        omitted="id",
        name="ActorSpawn",
        doc="An actor to spawn. What is left nil comes from its archetype.",
    ),
    Input(
        "StkActor",
        "id",
        omitted="archetype",
        name="ActorChange",
        doc="A change to a living actor. What is left nil stays as it is.",
    ),
    Input("StkActorVector", "actor vector"),
    Input("StkBounds", "min max"),
    Input("StkCast", "from to"),
    Input("StkActorCue", "actor what"),
    Input("StkCurvePoint", "x y"),
    Input("StkDamage", "target amount"),
    Input("StkEquipment", "actor emitter"),
    Input(
        "StkProjectileState",
        "id",
        name="ProjectileChange",
        doc="A change to a projectile. What is left nil stays as it is.",
    ),
    Input(
        "StkProjectileFilter",
        "",
        defaults={"teams": ".all"},
        doc="Which projectiles a call is about. The defaults match all.",
    ),
    Input("StkModifierGrant", "actor modifier", defaults={"ranks": "1"}),
    Input("StkGroup", "spawn", defaults={"count": "1"}),
    Input(
        "StkGunState", "actor emitter flags", name="GunControl", doc="What a player does with one emitter."
    ),
    Input("StkPathQuery", "from to"),
    Input("StkPhase", "threshold"),
    Input("StkPickupSpawn", "archetype position"),
    Input("StkQuery", "kind teams position"),
    Input(
        "StkShot",
        "weapon",
        defaults={"count": "1"},
        doc="A volley of projectiles or areas. Its source gives the position and the team that are left nil.",
    ),
    Input("StkSteering", "kind"),
    Input(
        "StkTerrain",
        "kind position",
        defaults={"shape": ".circle"},
        name="TerrainSpawn",
        doc="Terrain to add. Only the fields that its kind and shape use are read.",
    ),
    Input("StkTileFill", "kind x y", defaults={"width": "1", "height": "1"}),
]

# The comments on these are about filling them in C.
OUTPUT_DOCS: dict[str, str] = {
    "StkActor": "One actor, as it was when it was read.",
    "StkProjectileState": "One projectile, as it was when it was read.",
    "StkTerrain": "Terrain of any kind, as it was when it was read.",
}
