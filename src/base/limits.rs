//! The stated limits. Lengths are at a length scale of 1, and grow and shrink with it.

#![cfg_attr(api, group(limit))]

/// Teams are numbered from 0 to one below this. A set of teams has bit `1 << team` for each.
pub const MAX_TEAMS: u32 = 32;
/// The furthest that anything can be from the origin on either axis, times the length scale.
pub const MAX_COORDINATE: u32 = 500_000;
/// The greatest radius of an actor, projectile, pickup or piece of terrain, times the length scale.
pub const MAX_RADIUS: u32 = 50_000;
/// The greatest speed, per second, times the length scale.
pub const MAX_SPEED: u32 = 100_000;
/// The longest duration, in seconds.
pub const MAX_SECONDS: u32 = 10_000_000;
/// The most rows in one batch, and the most actors, projectiles, pickups or held modifiers in a world.
pub const MAX_ROWS: u32 = 1_000_000;
/// The most terrain in a world.
pub const MAX_TERRAIN: u32 = 200_000;
/// The furthest that a tile's number can be from 0, on either axis.
pub const MAX_TILE_COORDINATE: u32 = 1_000_000_000;
/// The most squares of 64 by 64 tiles that are in use in a world.
pub const MAX_TILE_CHUNKS: u32 = 16_384;
/// The most tiles that one batch or one level sets.
pub const MAX_TILES: u32 = 67_108_864;
/// The most tiles along one side of a level, or of a box that is read or set.
pub const MAX_LEVEL_SIDE: u32 = 4096;
/// The most tiles in the rows of a level.
pub const MAX_LEVEL_TILES: u32 = 4_194_304;
/// A world holds this many different states of its terrain and content for light snapshots.
pub const MAX_HELD_TERRAINS: u32 = 256;
/// The furthest that paths go from a target on either axis, in cells. It bounds the memory of a field.
pub const MAX_PATH_REACH: u32 = 2048;
/// The most flow fields at one time. Actors who would need more get routes of their own.
pub const MAX_FLOW_FIELDS: u32 = 32;
/// The most actors that are rigid bodies in a world.
pub const MAX_BODIES: u32 = 2000;
/// The most areas in a world.
pub const MAX_AREAS: u32 = 10_000;
/// The most impact areas, drops, changes of phase and triggers that one stage of a tick sets off. More are shed.
pub const MAX_STAGE_ACTIONS: u32 = 1_000_000;
/// The most states of one archetype.
pub const MAX_STATES: u32 = 256;
/// The most triggers of one definition, with those of its states.
pub const MAX_TRIGGERS: u32 = 256;
/// The most tags that a world declares.
pub const MAX_TAGS: u32 = 60;
/// The most parameters of a script.
pub const MAX_ARGUMENTS: u32 = 16;
/// The longest expression, in bytes.
pub const MAX_EXPRESSION_BYTES: u32 = 2048;
/// How deep brackets nest in an expression, calls in a script, and triggers that set each other off.
pub const MAX_SCRIPT_DEPTH: u32 = 32;
/// The most steps that a script takes without waiting. Each number and operator is one.
pub const MAX_SCRIPT_STEPS: u32 = 250_000;
/// The most steps of all scripts in one tick or one call.
pub const MAX_TICK_STEPS: u32 = 8_000_000;
/// The most scripts that wait in a world, and the most counters, cooldowns and hits of swings that it remembers.
pub const MAX_WAITING_SCRIPTS: u32 = 2_000_000;
/// The most stats that a world adds to the built-in ones.
pub const MAX_STATS: u32 = 64;
/// The most modifiers on one actor, and in one list of a definition.
pub const MAX_MODIFIERS: u32 = 128;
/// The most ranks of a modifier.
pub const MAX_RANKS: u32 = 10_000;
/// The most changes to stats in one modifier or archetype. Each item of a list by rank is one.
pub const MAX_STAT_CHANGES: u32 = 256;
/// The most choices in one offer.
pub const MAX_CHOICES: u32 = 8;
/// The last level that experience leads to.
pub const MAX_EXPERIENCE_LEVEL: u32 = 10_000;
/// The most corners of a polygon.
pub const MAX_CORNERS: u32 = 16;
/// The most definitions of one kind.
pub const MAX_DEFINITIONS: u32 = 10_000;
/// The most things in one pattern or one volley, and the most points in one curve.
pub const MAX_PARTS: u32 = 4096;
/// The most phases of one archetype.
pub const MAX_PHASES: u32 = 31;
/// The most emitters on one actor.
pub const MAX_EMITTERS: u32 = 31;
/// The most emitters on all the actors of a world.
pub const MAX_WORLD_EMITTERS: u32 = 4_000_000;
/// The most volleys of one emitter, pulses of one area or spawns of one wave in a tick.
pub const MAX_BEATS: u32 = 64;
/// The most unread events, touches or remembered hits. A tick sheds what would pass this.
pub const MAX_OVERLAPS: u32 = 8_388_608;
/// The longest name, in bytes of UTF-8.
pub const MAX_NAME_BYTES: u32 = 255;
/// The largest content file or pool table, in bytes.
pub const MAX_CONTENT_BYTES: u32 = 16_777_216;
/// How deep lists and objects can nest in a content file.
pub const MAX_CONTENT_DEPTH: u32 = 16;
/// The most numbers, texts, lists and other values in a content file.
pub const MAX_CONTENT_VALUES: u32 = 1_000_000;
/// Reading a content file or pool table stops at this many problems.
pub const MAX_CONTENT_PROBLEMS: u32 = 1000;
/// The largest snapshot or replay, in bytes.
pub const MAX_SAVE_BYTES: u32 = 1_073_741_824;
/// As a count of pierces, bounces or ricochets: no limit.
#[cfg_attr(api, ungrouped)]
pub const UNLIMITED: u32 = 0xffff_ffff;
/// The set of all teams.
#[cfg_attr(api, ungrouped)]
pub const ALL_TEAMS: u32 = 0xffff_ffff;
