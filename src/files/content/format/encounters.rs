//! The keys of waves, patterns and encounters.

use crate::base::DefKind;
use crate::files::content::shape::{Form, Form::*, Shape, Words, bytes, keys, words};
use crate::model::defs::{
    EncounterDef, EncounterFlags, GoalFlags, Group, GroupFlags, LayoutKind, PatternPart, PlaceKind,
    RoomFlags, RoomKind, ShapeKind, TerrainKind, WaveDef, WaveFlags,
};

const SPAWN: Form = Name(&[DefKind::ACTOR, DefKind::POOL]);
const MODIFIER: Form = Name(&[DefKind::MODIFIER, DefKind::POOL]);

const GOALS: Words = &[
    ("bosses_dead", GoalFlags::BOSSES_DEAD.bits()),
    ("enemies_dead", GoalFlags::ENEMIES_DEAD.bits()),
    ("time_up", GoalFlags::TIME_UP.bits()),
    ("players_dead", GoalFlags::PLAYERS_DEAD.bits()),
    ("any_player_dead", GoalFlags::ANY_PLAYER_DEAD.bits()),
    ("encounters_won", GoalFlags::ENCOUNTERS_WON.bits()),
];

pub(super) static WAVE: Shape = Shape::new(
    "wave",
    |scale, _| bytes(WaveDef::new(scale)),
    keys! { WaveDef;
        spawn: SPAWN, "What it spawns.";
        modifier: MODIFIER, "What each of its actors starts with. A pool is drawn from for each.";
        place: words!(PlaceKind: ring = RING, room_edge = ROOM_EDGE, outside_view = OUTSIDE_VIEW),
            "Where: round a player, just inside the room, or just outside the host's view.";
        at: Name(&[DefKind::PLACE]), "The markers or the zone that it spawns at, in place of `place`.";
        delay: F32, "Seconds before its first spawn.";
        seconds: F32, "Seconds that it spawns for after that, or 0 for no limit.";
        interval: F32, "Seconds between spawns.";
        count: U32, "Actors in each spawn.";
        total: U32, "It stops after this many actors, or 0 for no limit.";
        max_alive: U32, "It holds back while this many of its actors live, or 0 for no limit.";
        distance: F32, "The ring's radius.";
        depth: F32, "The depth of the band that spawns are spread over.";
        recall_distance: F32, "Its actors further than this from every player are placed afresh, or 0 for never.";
        progress: F32, "Its progress along the curves at its first spawn.";
        progress_rate: F32, "Progress gained each second.";
        scale_strength in flags: On(WaveFlags::SCALE_STRENGTH.bits()),
            "Health and contact damage follow `enemy_level` and `enemy_level_mult`.";
        scale_count in flags: On(WaveFlags::SCALE_COUNT.bits()), "`count` follows `spawn_rate` and `distance_difficulty`.";
        scale_interval in flags: On(WaveFlags::SCALE_INTERVAL.bits()), "`interval` follows `spawn_decay`.";
        count_summons in flags: On(WaveFlags::COUNT_SUMMONS.bits()),
            "What its actors summon is its own too, for `max_alive` and for clearing it.";
    },
)
.needing_first();

pub(super) static PATTERN: Shape = Shape::new(
    "pattern",
    |_, _| Vec::new(),
    keys! { ();
        parts in _: Rows(&PART), "Its parts, in the order that they are placed.";
    },
)
.with_short_form();

static PART: Shape = Shape::new(
    "part",
    |scale, kind| {
        bytes(PatternPart::new(
            if kind == Some("hazard") { TerrainKind::HAZARD } else { TerrainKind::PILLAR },
            scale,
        ))
    },
    keys! { PatternPart;
        kind: words!(TerrainKind: pillar = PILLAR, hazard = HAZARD), "What it places.";
        layout: words!(LayoutKind: point = POINT, ring = RING, row = ROW, grid = GRID, scatter = SCATTER),
            "One at `from`, a ring round it, a row from it to `to`, or a grid or a scatter in the box between them.";
        from: Vector, "A point, as shares of the room's long and short half-extents from its centre.";
        to: Vector, "A second point, in the same terms.";
        count: U32, "How many, or a grid's columns.";
        rows: U32, "A grid's rows.";
        distance: F32, "A ring's radius, as a share of the room's.";
        angle: Angle, "Where a ring's first one is, from +x.";
        gap: F32, "The space that a scatter keeps, from edge to edge.";
        seed: U32, "A scatter's seed.";
        radius: F32, "The size of each. A hazard zone's default is 70.";
        hp: F64, "A pillar's health.";
        dps: F32, "A hazard zone's damage a second.";
    },
);

pub(super) static ENCOUNTER: Shape = Shape::new(
    "encounter",
    |scale, _| bytes(EncounterDef::new(scale)),
    keys! { EncounterDef;
        room in _: Nested(&ROOM), "The room that it makes. Without this it plays in the world as it is.";
        level: Name(&[DefKind::LEVEL]), "The level that it loads as it starts.";
        zone: Name(&[DefKind::PLACE]), "Its zone: it waits there for a player, shuts the doors and counts only its own actors.";
        center: Vector, "The centre of its room, or of its groups when it has no room.";
        pattern: Name(&[DefKind::PATTERN]), "The pattern for its room.";
        groups in _: Rows(&GROUP), "Who is there at the start. Players are spawned only in a world that has none.";
        waves in _: Names(&[DefKind::WAVE]), "The waves that start and stop with it.";
        encounters in _: Names(&[DefKind::ENCOUNTER]), "The encounters of zones that start and stop with it.";
        win: AnyOf(GOALS), "What wins it. Any one is enough.";
        lose: AnyOf(GOALS), "What loses it. If both come in one tick, it is lost.";
        seconds: F32, "When `time_up` comes.";
        next: Name(&[DefKind::ENCOUNTER]), "The encounter that starts when this one is won.";
        autopilot in flags: On(EncounterFlags::AUTOPILOT.bits()), "Its players steer themselves until the host steers them.";
        keep_room in flags: On(EncounterFlags::KEEP_ROOM.bits()), "Its room and pattern stay when it ends, or its doors stay shut.";
        clear_shots in flags: On(EncounterFlags::CLEAR_SHOTS.bits()),
            "When it ends, so do the projectiles and areas of enemies: all of them, or those in its zone.";
    },
);

static ROOM: Shape = Shape::new(
    "room",
    |scale, _| bytes(EncounterDef::new(scale)),
    keys! { EncounterDef;
        kind in room: words!(RoomKind: none = NONE, sealed = SEALED, closing = CLOSING),
            "A walled square, or a room that shrinks and then locks.";
        half_size: F32, "Sealed: half the side of the square.";
        wall_thickness: F32, "Sealed: the thickness of its walls.";
        shape: words!(ShapeKind: circle = CIRCLE, box = BOX), "Closing: its shape.";
        start: Extent, "Closing: its radius, or half its width and height, at the start.";
        target: Extent, "Closing: the same when it has closed, and no larger.";
        closing_seconds: F32, "Closing: how long that takes. With 0 it is locked from the start.";
        at_center in room_flags: On(RoomFlags::AT_CENTER.bits()),
            "It is centred on the encounter's `center` even if there is a player to centre it on.";
        keep_enemies in room_flags: On(RoomFlags::KEEP_ENEMIES.bits()), "Enemies outside it are brought in, and none is removed.";
    },
)
.with_short_form();

static GROUP: Shape = Shape::new(
    "group",
    |_, _| bytes(Group { count: 1, ..Group::default() }),
    keys! { Group;
        spawn: SPAWN, "Who is in it.";
        count: U32, "How many.";
        modifier: MODIFIER, "What each of them starts with. A pool is drawn from for each.";
        at: Name(&[DefKind::PLACE]), "Its actors take these markers in turn, or are scattered over this zone.";
        at_each in flags: On(GroupFlags::AT_EACH.bits()), "There are `count` at each of them.";
        asleep in flags: On(GroupFlags::ASLEEP.bits()), "They start asleep. In a zone, they are there before a player comes.";
        offset: Vector, "Its place, from its marker or else from the encounter's centre.";
        min_distance: F32, "They are scattered no nearer to that place than this.";
        max_distance: F32, "They are scattered no further from that place than this.";
    },
)
.with_short_form();
