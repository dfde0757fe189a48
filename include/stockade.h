// Stockade runs the rules of top-down arena and horde games inside your engine.
// This file is generated from the Rust source. Licence: MIT OR Apache-2.0.
//
// A FIRST FIGHT
//
//   StkError error;
//   StkWorld *world;
//   StkDefId fight;
//   if (stk_world_create(NULL, &world, &error) != STK_OK) puts(error.message);   // check each call like this
//   stk_content_load(world, json, json_size, &fight, &error);                    // or define things call by call
//   stk_encounter_start(world, fight, &error);
//
// EACH FRAME
//
//   StkDue due;
//   stk_world_add_time(world, frame_seconds, &due, &error);
//   for (uint32_t tick = 0; tick < due.ticks; tick++) {
//     stk_actors_drive(world, &input, 1, sizeof input, NULL, &error);
//     stk_world_step(world, &error);
//     stk_world_poll(world, events, EVENTS, sizeof *events, &count, &error);
//   }
//   stk_world_render(world, due.alpha, STK_LAYER_FLAG_ALL, NULL, rows, ROWS, sizeof *rows, &count, &error);
//
// The sections up to CONTENT, and ACTORS, cover that. The rest can wait until you need them: search for "====" to
// go from one to the next. A host with its own movement never steps: it starts at ROOMS.
//
// WHAT HOLDS FOR EVERY FUNCTION
//
//   Status    A call that can fail returns STK_OK or an STK_ERROR_ code, and takes a StkError last, which
//             may be null. A call that fails has changed nothing. Pure maths returns its value.
//   Memory    Worlds, pool tables and replays are yours from create to destroy. Arguments are read during
//             the call only, results are copied into your buffers, and there are no callbacks. An array
//             may be null if its count is 0. Your arrays must not overlap each other.
//   Sizes     `size` and `row_size` are the sizeof of your struct, so that it can grow in later releases.
//             Fill a Stk...Def with its init function. Zero every other struct, and set what you need.
//             A struct that is passed with no size has `reserved` words to grow into, which you never name, or
//             is a plain value that never grows: an id, a vector, a box, a size, a point, a stat or a generator.
//   Lists     `count`, which may be null, gets the number of rows written. If `capacity` is too small it
//             gets the number needed, the status is STK_ERROR_SHORT_BUFFER, and nothing else happens.
//   Batches   One bad row refuses the whole batch, and the error names it. A row that names something dead
//             or gone is normal play: it is skipped, and counted in `batch`, which may be null.
//   Ids       Zero is null. An id belongs to one world, and is never mistaken for a later tenant of its
//             slot. Ids that were issued after a snapshot are void once it is restored.
//   Threads   Any number of threads may make calls that take a const handle at once. A call that meets
//             one that changes the handle gets STK_ERROR_BUSY. Worlds share nothing.
//   Units     Lengths are yours, angles are radians from +x towards +y, and times are game seconds, which
//             the simulation rounds to whole ticks. A set of teams has bit `1 << team` for each.

#ifndef STOCKADE_H
#define STOCKADE_H

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

// ==== ERRORS =========================================================================================================

#define STK_OK 0                 // The call succeeded.
#define STK_ERROR_INVALID 1      // An argument is null or out of range, or an id is null or of the wrong kind.
#define STK_ERROR_STALE_ID 2     // An id names something that no longer exists.
#define STK_ERROR_NOT_FOUND 3    // No definition has that name.
#define STK_ERROR_SHORT_BUFFER 4 // The buffer is too small. The count needed was written, and nothing else happened.
#define STK_ERROR_LIMIT 5        // A stated limit would be passed.
#define STK_ERROR_STATE 6        // The call needs something that the world lacks right now, such as a room.
#define STK_ERROR_DATA 7         // A content file, snapshot or replay can't be read.
#define STK_ERROR_DESYNC 8       // Two runs that should agree do not.
#define STK_ERROR_BUSY 9         // Another thread is using the handle.
// The library met a bug of its own. A world gives this answer until it is restored or destroyed.
#define STK_ERROR_POISONED 10

// The optional last argument of every call that can fail. It is written only on failure.
typedef struct StkError {
  int32_t status;       // The status that the call returned.
  int32_t row;          // The row of the batch at fault, or -1.
  uint32_t reserved[6]; // Room to grow.
  char message[480];    // UTF-8 that names the function, the field and the value. It always ends with a NUL.
} StkError;

// ==== WORLDS, TIME, EVENTS AND RENDER ROWS ===========================================================================

// The version of this header. It grows whenever something is added, and nothing is ever taken away.
#define STK_ABI_VERSION 2

// The library's `STK_ABI_VERSION`. A program can use any library whose version is at least its header's.
uint32_t stk_abi_version(void);

// Switches of a world.
typedef uint32_t StkWorldFlags;
// Never call the physics engine. Bodies then slide along terrain and pass through each other.
#define STK_WORLD_FLAG_NO_PHYSICS 1
// Actors find their way round terrain, and waves, summons and drops appear only where a player can be reached.
#define STK_WORLD_FLAG_PATHS 2

// The settings that a world keeps for life.
typedef struct StkWorldDef {
  uint32_t size;            // The size of this struct. The init function sets it.
  StkWorldFlags flags;      // Default: none.
  uint32_t seed;            // The seed of all the world's randomness. Default 0.
  uint32_t tick_rate;       // Ticks a second, 1 to 400. Default 60.
  uint32_t max_catch_up;    // The most ticks that adding time makes due at once. The rest is dropped. Default 8.
  // Scales every default length, tolerance and limit. 1 suits pixels, and 1/64 metres. Default 1.
  float length_scale;
  float chunk_size;         // The side of a terrain chunk. The default, 0, stands for 1024 times the length scale.
  uint32_t crowd_passes;    // Passes of crowd separation a tick, 1 to 16. More make a firmer crowd. Default 2.
  uint32_t max_actors;      // A batch that would pass this many actors is refused. Default 100,000.
  uint32_t max_projectiles; // Shots past this many projectiles are not fired. Default 100,000.
  uint32_t max_pickups;     // Pickups past this many merge into others of their archetype. Default 2000.
  // With this many events unread, the world refuses to change until they are polled. Default 1,000,000.
  uint32_t max_events;
  // The side of the cells that paths are found on. The default, 0, stands for the shorter side of a tile.
  float path_cell;
  uint32_t path_reach;      // How far from a target paths go on each axis, in cells. The default, 0, stands for 512.
  // Seconds that a field takes to build. Actors reroute within twice this. The default, 0, stands for 0.25.
  float path_interval;
} StkWorldDef;

// Fills a `StkWorldDef` with its defaults.
int32_t stk_world_def_init(StkWorldDef *def, uint32_t size, StkError *error);

// One game's worth of actors, weapons, terrain and content.
typedef struct StkWorld StkWorld;

// Makes a world, which the caller frees with `stk_world_destroy`. A null `def` stands for the defaults.
int32_t stk_world_create(const StkWorldDef *def, StkWorld **out, StkError *error);

// Frees a world, unless another thread is in a call on it. Null is accepted.
int32_t stk_world_destroy(StkWorld *world, StkError *error);

// Reads the settings that a world was made with. `chunk_size` is the one in force, and never 0.
int32_t stk_world_def_get(const StkWorld *world, StkWorldDef *out, uint32_t size, StkError *error);

// What is true of a world now.
typedef uint32_t StkInfoFlags;
#define STK_INFO_FLAG_HAS_ROOM 1    // It has a room.
#define STK_INFO_FLAG_SEALED 2      // That room is a sealed arena.
#define STK_INFO_FLAG_PLAYER_DIED 4 // The health scan has found a dead player since the host last reset this.
#define STK_INFO_FLAG_PAUSED 8      // Its clock is paused.

// A named definition in one world: an archetype, a weapon, a wave and so on. Zero is null.
typedef struct StkDefId {
  uint32_t bits; // Opaque.
} StkDefId;

// How an encounter stands.
typedef uint32_t StkOutcomeKind;
#define STK_OUTCOME_NONE 0    // None has started, or the host ended it.
#define STK_OUTCOME_RUNNING 1 // It is being played.
#define STK_OUTCOME_WON 2     // It was won.
#define STK_OUTCOME_LOST 3    // It was lost.
#define STK_OUTCOME_WAITING 4 // It belongs to a zone, and no player has come in yet.

// A world at a glance.
typedef struct StkWorldInfo {
  uint64_t tick;           // Steps taken.
  double time;             // The same, in game seconds.
  double encounter_time;   // Seconds since the running encounter started, or 0 if none is running.
  double time_scale;       // The clock's time scale.
  double origin_x;         // The sum of all shifts of the origin, along x.
  double origin_y;         // The same along y.
  uint64_t chunk_revision; // Grows by one each time that the chunk index changes.
  uint64_t event_mask;     // The set of event kinds that are on.
  StkInfoFlags flags;      // What is true of it now.
  StkDefId encounter;      // The last encounter that started and belongs to no zone, or null.
  StkOutcomeKind outcome;  // How that stands.
  uint32_t actors;         // Actors, the dead that are still readable included.
  uint32_t projectiles;    // Projectiles.
  uint32_t areas;          // Areas.
  uint32_t pickups;        // Pickups.
  uint32_t terrain;        // Terrain of all kinds.
  uint32_t waves;          // Waves that are not yet cleared.
  uint32_t events;         // Events that are waiting to be polled.
} StkWorldInfo;

// Reads a world at a glance.
int32_t stk_world_info(const StkWorld *world, StkWorldInfo *out, uint32_t size, StkError *error);

// Hashes all that decides the future. It leaves out unread events, the event mask, the clock and what is kept only for
// drawing.
int32_t stk_world_hash(const StkWorld *world, uint64_t *out, StkError *error);

// What adding time to the clock gave.
typedef struct StkDue {
  uint32_t ticks;       // How many times to step now.
  float alpha;          // How far the clock is into the next tick, 0 to 1. Pass it on when you ask for render rows.
  double dropped;       // Game seconds that were thrown away, because they were past the catch-up limit.
  uint32_t reserved[4]; // Room to grow.
} StkDue;

// Adds a frame's real time, in seconds, and says how many times to step.
int32_t stk_world_add_time(StkWorld *world, double seconds, StkDue *out, StkError *error);

// Runs one tick, whatever the clock says.
int32_t stk_world_step(StkWorld *world, StkError *error);

// Pauses the clock, or resumes it with 0. While it is paused, added time makes no tick due.
int32_t stk_world_set_paused(StkWorld *world, uint8_t paused, StkError *error);

// Sets the game seconds that pass in each real one, from 0 to 1000.
int32_t stk_world_set_time_scale(StkWorld *world, double scale, StkError *error);

// Chooses which kinds of event are queued from now on, with bit `1 << kind` for each. All are at first.
int32_t stk_world_set_event_mask(StkWorld *world, uint64_t mask, StkError *error);

// What happened. Later releases add kinds, so ignore those that you don't know.
typedef uint32_t StkEventKind;
// `target` lost `amount` of health to `source`, through `object`: a projectile, area or hazard zone. A tile that hurts
// is named by `weapon`.
#define STK_EVENT_HIT 1
// `target` died. The rest is as in the hit that killed it. Its id is readable until the next step.
#define STK_EVENT_DEATH 2
#define STK_EVENT_HEALED 3             // `target` gained `amount` of health.
// The player `target`, or an actor that a script has revived, lives again, with `amount` of health.
#define STK_EVENT_REVIVED 4
// An encounter, a wave, an emitter or the script of a definition, which `weapon` names, spawned `target`.
#define STK_EVENT_SPAWNED 5
#define STK_EVENT_REMOVED 6            // A room, a change of level or a script removed `target`, without killing it.
#define STK_EVENT_PHASE 7              // `target` entered phase `number`.
// The emitter `target_def` of `source`, or a script of that definition, fired `number` shots of `weapon`.
#define STK_EVENT_FIRED 8
// The projectile `object` ended. `cause` is `PROJECTILE` if it hit something, `AREA` if one cancelled it, and otherwise
// `NONE`.
#define STK_EVENT_PROJECTILE_ENDED 9
// The area `object` pulsed. `amount` is its radius, and `number` how many actors were in it.
#define STK_EVENT_AREA_PULSED 10
// The player `target` collected the pickup `object`, of archetype `weapon`, worth `amount`.
#define STK_EVENT_PICKUP_COLLECTED 11
// The pillar or prop `object` lost `amount` of health. `number` is its terrain kind.
#define STK_EVENT_TERRAIN_HIT 12
#define STK_EVENT_TERRAIN_BROKEN 13    // The pillar or prop `object` broke. The rest is as in the hit that broke it.
// A sealing arena removed the piece or floater `object`. `number` is its terrain kind.
#define STK_EVENT_TERRAIN_REMOVED 14
#define STK_EVENT_PATTERN_APPLIED 15   // The pattern `weapon` placed `number` things.
#define STK_EVENT_ARENA_SEALED 16      // An arena sealed round `position`.
#define STK_EVENT_ARENA_OPENED 17      // The arena's walls came down.
#define STK_EVENT_ROOM_LOCKED 18       // The closing room reached its target size.
#define STK_EVENT_WAVE_STARTED 19      // The wave `weapon` began to spawn.
// The wave `weapon` has finished spawning, and none of its `number` actors is left.
#define STK_EVENT_WAVE_CLEARED 20
#define STK_EVENT_ENCOUNTER_STARTED 21 // The encounter `weapon` started.
#define STK_EVENT_ENCOUNTER_WON 22     // The encounter `weapon` was won, after `amount` seconds.
#define STK_EVENT_ENCOUNTER_LOST 23    // The encounter `weapon` was lost, after `amount` seconds.
// A tick passed a ceiling, and left `number` things undone. `cause` says which: `NONE` for impact areas, drops, phases
// and triggers, `PROJECTILE` for piercing, `CONTACT` for touches, `SCRIPT` for counters, swings, modifiers and offers,
// and `HOST` for events, which changes no result.
#define STK_EVENT_WORK_SHED 24
// A tile of the kind `target_def` lost `amount` of health. The low half of `object` is its column, and the high half
// its row, each signed.
#define STK_EVENT_TILE_HIT 25
// The tile whose centre is at `position` broke. The rest is as in the hit that broke it.
#define STK_EVENT_TILE_BROKEN 26
#define STK_EVENT_ZONE_ENTERED 27      // The centre of `target` came into the zone `weapon`.
#define STK_EVENT_ZONE_LEFT 28         // `target` left the zone `weapon`, or died or was removed there.
#define STK_EVENT_DOOR_SHUT 29         // The door `object`, whose name is `weapon`, shut.
#define STK_EVENT_DOOR_OPENED 30       // The door `object`, whose name is `weapon`, opened.
#define STK_EVENT_LEVEL_LOADED 31      // The level `weapon`, which may be null, replaced the one before.
#define STK_EVENT_WOKE 32              // A zone, a player, a hit or a push woke `target`.
#define STK_EVENT_STATE 33             // `target` entered the state `weapon`.
// A script of `source` sent the signal `weapon` to `target` or `object`, with `amount`.
#define STK_EVENT_SIGNAL 34
#define STK_EVENT_GRAZED 35            // The projectile `object` just missed the player `target`.
#define STK_EVENT_REFLECTED 36         // An area of `source` sent the projectile `object` back along `direction`.
#define STK_EVENT_RELOAD_STARTED 37    // The emitter `weapon` of `target` began a reload of `amount` seconds.
#define STK_EVENT_RELOADED 38          // The emitter `weapon` of `target` has reloaded.
// The warning of the area `object` ended with no pulse, since `source` was stunned or died.
#define STK_EVENT_INTERRUPTED 39
// `number` scripts or triggers passed a limit, and were stopped. The first was of the definition `weapon`.
#define STK_EVENT_RUNAWAY 40
// `target` now has rank `number` of the modifier `weapon`, which is 0 if it has lost it, for `amount` seconds or for
// good.
#define STK_EVENT_MODIFIER_CHANGED 41
#define STK_EVENT_LEVEL_UP 42          // `target` reached level `number`.
// `target` has `number` new choices from the offer `weapon`, in place of any that it had.
#define STK_EVENT_OFFERED 43
#define STK_EVENT_CHOSEN 44            // `target` took the upgrade `weapon`, or if that is null, skipped its offer.

// More about an event.
typedef uint32_t StkEventFlags;
#define STK_EVENT_FLAG_PLAYER 1         // The target is a player.
#define STK_EVENT_FLAG_BOSS 2           // The target is a boss.
#define STK_EVENT_FLAG_KILLING 4        // The hit took the last of the target's health.
// In report-only mode: nothing was dealt, and `amount` is the weapon's damage, before armour.
#define STK_EVENT_FLAG_REPORTED 8
// The host polled this same event before a rollback, so it has already shown it.
#define STK_EVENT_FLAG_REPEAT 16
#define STK_EVENT_FLAG_CRITICAL 32      // The hit was critical.
#define STK_EVENT_FLAG_DODGED 64        // The target dodged the hit, whose `amount` is 0.
#define STK_EVENT_FLAG_LIFE_STEAL 128   // The healing was life steal.
#define STK_EVENT_FLAG_REGENERATION 256 // The healing was regeneration.
#define STK_EVENT_FLAG_LUCKY 512        // The pickup would not have dropped without luck.

// An actor in one world. Zero is null.
typedef struct StkActorId {
  uint64_t bits; // Opaque.
} StkActorId;

// A point or a vector, in the host's units.
typedef struct StkVec2 {
  float x;
  float y;
} StkVec2;

// What dealt a hit.
typedef uint32_t StkCauseKind;
#define STK_CAUSE_NONE 0       // The event is no hit.
#define STK_CAUSE_HOST 1       // A call of the host's.
#define STK_CAUSE_PROJECTILE 2 // A projectile.
#define STK_CAUSE_AREA 3       // An area.
#define STK_CAUSE_CONTACT 4    // An actor's touch.
#define STK_CAUSE_HAZARD 5     // A hazard zone, or a tile.
#define STK_CAUSE_BURN 6       // Damage over time.
#define STK_CAUSE_SCRIPT 7     // A step of a script or a trigger.

// One thing that happened. It holds all that is needed to react, even when its actors are gone. Fields that its kind
// has no use for are zero.
typedef struct StkEvent {
  StkEventKind kind;    // What happened.
  StkEventFlags flags;  // More about it.
  uint64_t tick;        // The tick in which it happened. For a call between steps, the last tick.
  StkActorId target;    // The actor that it happened to.
  StkActorId source;    // The actor that did it.
  uint64_t object;      // The `bits` of the id of the projectile, area, pickup or terrain that took part.
  uint64_t target_user; // The host's value on the target, or on the terrain that it happened to.
  uint64_t source_user; // The host's value on the source.
  uint64_t weapon_user; // The host's value on the shot, the damage row, the hazard zone or the pickup.
  double amount;        // For a hit, the health that was really lost, without overkill.
  StkVec2 position;     // Where it happened.
  StkVec2 direction;    // The way that the hit or shot went, as a unit vector.
  StkDefId target_def;  // The target's archetype.
  StkDefId source_def;  // The source's archetype.
  StkDefId weapon;      // The archetype of the projectile or area, or the definition that the kind names.
  StkCauseKind cause;   // What dealt the hit.
  uint32_t team;        // The target's team.
  uint32_t number;      // A count or a number, as the kind says.
} StkEvent;

// Takes all the unread events, oldest first.
int32_t stk_world_poll(StkWorld *world, StkEvent *out, uint32_t capacity, uint32_t row_size, uint32_t *count,
                       StkError *error);

// The kinds of thing that can be drawn. Rows come in this order, which suits drawing back to front.
typedef uint32_t StkLayerFlags;
#define STK_LAYER_FLAG_HAZARDS 1      // Hazard zones.
#define STK_LAYER_FLAG_PILLARS 2      // Pillars, broken ones included.
#define STK_LAYER_FLAG_OBSTACLES 4    // Props, pieces, floaters and doors. Read one's shape by its id.
#define STK_LAYER_FLAG_AREAS 8        // Areas. Their archetypes give their shapes.
#define STK_LAYER_FLAG_PICKUPS 16     // Pickups.
#define STK_LAYER_FLAG_ACTORS 32      // Actors.
#define STK_LAYER_FLAG_PROJECTILES 64 // Projectiles.
#define STK_LAYER_FLAG_ALL 127        // All of these.

// A box that lies along the axes.
typedef struct StkBounds {
  StkVec2 min; // Its lowest x and y.
  StkVec2 max; // Its highest x and y.
} StkBounds;

// What an actor is, and the state that it is in.
typedef uint32_t StkActorFlags;
// Held by rooms, hurt by hazard zones, collects pickups, and stays in the world when dead.
#define STK_ACTOR_FLAG_PLAYER 1
#define STK_ACTOR_FLAG_BOSS 2            // Counts towards an encounter's goal, and is left alone by a closing room.
#define STK_ACTOR_FLAG_FLYER 4           // Passes over all that does not block flyers, and feels no tile underfoot.
#define STK_ACTOR_FLAG_NO_KNOCKBACK 8    // Immune to knockback.
#define STK_ACTOR_FLAG_NO_STUN 16        // Immune to stun.
#define STK_ACTOR_FLAG_INVULNERABLE 32   // Takes no damage, and projectiles pass through it.
// It does nothing and nothing moves it, until a zone, a player within its wake distance or a hit wakes it.
#define STK_ACTOR_FLAG_ASLEEP 64
#define STK_ACTOR_FLAG_NO_PATHS 128      // It steers and spawns as in a world without paths.
#define STK_ACTOR_FLAG_DEAD 256          // Read only: its health has reached zero.
#define STK_ACTOR_FLAG_STUNNED 512       // Read only: it can't move, fire or deal contact damage.
#define STK_ACTOR_FLAG_SLOWED 1024       // Read only: a slow is on it.
#define STK_ACTOR_FLAG_BURNING 2048      // Read only: it is taking damage over time.
#define STK_ACTOR_FLAG_SHIELDED 4096     // Read only: it is in the invulnerability frames that follow a hit.
// Read only: the host has set its facing, which no longer follows its steering.
#define STK_ACTOR_FLAG_AIMED 8192
// No hit takes its health past the threshold of its next phase, so that none is skipped.
#define STK_ACTOR_FLAG_PHASE_GATES 16384
// It passes through other actors, and they through it. Hits and touches still count.
#define STK_ACTOR_FLAG_GHOST 32768

// One thing to draw, between the last two ticks.
typedef struct StkRenderRow {
  uint64_t id;         // The `bits` of its id.
  uint64_t user;       // The host's value on it.
  StkVec2 position;    // Its centre. It never slides across a teleport.
  StkVec2 facing;      // The way that it faces, as a unit vector.
  float radius;        // Its radius.
  // The share of its health that is left, or 1 if it has none. For an area, this rises from 0 during its warning, and
  // is 1 from its first pulse. An open door has 0.
  float health;
  // Seconds since it was last hit, or an area last pulsed: 1e9 if never. A hazard zone gives its phase.
  float since_hit;
  StkDefId archetype;  // Its archetype. Terrain has its name here, or null.
  StkLayerFlags layer; // The one layer that it is in.
  StkActorFlags flags; // An actor's flags.
  StkDefId state;      // An actor's state, or null.
  // How far through that it is, from 0 to 1, or its seconds in it if that has no set time. For a projectile that lands,
  // how far along it is. For a ring or a beam, its width.
  float progress;
} StkRenderRow;

// Lists what to draw in some layers, and within `view` if that is not null. `alpha` runs from 0, the tick before last,
// to 1, the last.
int32_t stk_world_render(const StkWorld *world, float alpha, StkLayerFlags layers, const StkBounds *view,
                         StkRenderRow *out, uint32_t capacity, uint32_t row_size, uint32_t *count, StkError *error);

// Says what the players can see, for waves that spawn outside it, or with a null `view` forgets that. It is part of the
// state, so peers must agree on it.
int32_t stk_world_set_view(StkWorld *world, const StkBounds *view, StkError *error);

// Makes the point `offset` the new origin, by taking it from every position.
int32_t stk_world_shift_origin(StkWorld *world, const StkVec2 *offset, StkError *error);

// Lowers the player-died flag. The next step raises it again if a player is still dead.
int32_t stk_world_reset_player_died(StkWorld *world, StkError *error);

// While `on` is not 0, each step times its stages. The times never enter the state, and cost nothing while off. Bare
// WebAssembly has no clock, and gets `STK_ERROR_STATE`.
int32_t stk_world_set_profiling(StkWorld *world, uint8_t on, StkError *error);

// A part of a tick. Later releases may add stages, or move work between them.
typedef uint32_t StkStageKind;
#define STK_STAGE_TIMERS 1       // Removing the dead, and running effects' timers.
#define STK_STAGE_WAVES 2        // Spawning waves.
#define STK_STAGE_BODIES 3       // Moving bodies.
#define STK_STAGE_STEERING 4     // Steering the crowd.
#define STK_STAGE_SORTING 5      // Sorting the crowd into its grid.
#define STK_STAGE_PAIRS 6        // Finding the crowd's touching pairs.
#define STK_STAGE_SEPARATION 7   // Pushing those pairs apart.
#define STK_STAGE_OBSTACLES 8    // Moving the crowd round bodies, terrain and walls.
#define STK_STAGE_ROOM 9         // Closing the room, and finding who is in which zone.
#define STK_STAGE_SWEEPS 10      // Finding what projectiles will meet.
#define STK_STAGE_PROJECTILES 11 // Moving projectiles, and dealing their hits.
#define STK_STAGE_AREAS 12       // Pulsing areas.
#define STK_STAGE_CONTACT 13     // Contact damage, hazard zones and harmful tiles.
#define STK_STAGE_EMITTERS 14    // Firing emitters.
#define STK_STAGE_DEATHS 15      // Deaths, drops and bosses' phases.
#define STK_STAGE_PICKUPS 16     // Moving and collecting pickups.
#define STK_STAGE_ENCOUNTER 17   // Starting and judging encounters.
#define STK_STAGE_PATHS 18       // Building fields, and planning routes. Only a world with paths has it.
#define STK_STAGE_SCRIPTS 19     // Leaving states, and running scripts. Only a world with behaviours has it.

// The time that one stage of the last tick took.
typedef struct StkStageTime {
  StkStageKind stage; // Which stage.
  float seconds;      // Seconds of real time.
} StkStageTime;

// Lists the time that each stage of the last step took, in the order that they ran. There are none unless profiling was
// on for that step.
int32_t stk_world_profile(const StkWorld *world, StkStageTime *out, uint32_t capacity, uint32_t row_size,
                          uint32_t *count, StkError *error);

// ==== CONTENT, RULES, WAVES AND ENCOUNTERS ===========================================================================

#define STK_CONTENT_VERSION 1 // The newest version of the content format that this release reads.

// Adds the definitions of a JSON content file, replacing those of the same names. `start`, which may be null, gets the
// encounter that the file starts with, or a null id.
int32_t stk_content_load(StkWorld *world, const uint8_t *data, uint32_t size, StkDefId *start, StkError *error);

// Reads the world settings that a content file asks for, over the defaults.
int32_t stk_content_world_def(const uint8_t *data, uint32_t size, StkWorldDef *def, uint32_t def_size, StkError *error);

// What a definition defines. Each kind has names of its own.
typedef uint32_t StkDefKind;
#define STK_DEF_ACTOR 1      // An archetype of actors.
#define STK_DEF_PROJECTILE 2 // An archetype of projectiles.
#define STK_DEF_AREA 3       // An archetype of areas.
#define STK_DEF_PICKUP 4     // An archetype of pickups.
#define STK_DEF_EFFECT 5     // What a hit does besides damage.
#define STK_DEF_EMITTER 6    // What an actor fires, how often and at what.
#define STK_DEF_WAVE 7       // Timed spawns.
#define STK_DEF_PATTERN 8    // A layout of pillars and hazard zones.
#define STK_DEF_ENCOUNTER 9  // A whole fight.
#define STK_DEF_POOL 10      // A weighted list of names.
#define STK_DEF_TILE 11      // A kind of tile.
#define STK_DEF_PLACE 12     // A name that markers, zones and doors go by.
#define STK_DEF_LEVEL 13     // Tiles and terrain that are loaded together.
#define STK_DEF_SCRIPT 14    // Steps that other scripts and the host can call.
#define STK_DEF_STATE 15     // The name of a state, which all archetypes that have one of that name share.
#define STK_DEF_SIGNAL 16    // The name of a signal.
#define STK_DEF_COUNTER 17   // The name of a number that each thing, and the world, has one of.
#define STK_DEF_TAG 18       // A word that conditions tell things apart by.
// A number that modifiers change. The built-in ones, such as "damage", are found by name in any world.
#define STK_DEF_STAT 19
// Something that an actor has for a time or for good: an upgrade, a buff, a curse or a poison.
#define STK_DEF_MODIFIER 20
#define STK_DEF_OFFER 21     // The upgrades that an offer is drawn from.

// Finds a definition by its kind and name.
int32_t stk_def_find(const StkWorld *world, StkDefKind kind, const char *name, StkDefId *out, StkError *error);

// Writes a definition's name and a NUL. `length`, which may be null, gets the bytes that this takes.
int32_t stk_def_name(const StkWorld *world, StkDefId id, char *out, uint32_t capacity, uint32_t *length,
                     StkError *error);

// What an id defines, such as whether an emitter's weapon is a projectile or an area. A null id gives 0.
StkDefKind stk_def_kind(StkDefId id);

// Lists the definitions of a kind, in the order that their names were first given.
int32_t stk_defs_list(const StkWorld *world, StkDefKind kind, StkDefId *out, uint32_t capacity, uint32_t *count,
                      StkError *error);

// A table of named pools of weighted entries. Any number of threads may pick from it at once.
typedef struct StkPools StkPools;

// Copies a table's pools into a world, replacing those of the same names.
int32_t stk_world_add_pools(StkWorld *world, const StkPools *pools, StkError *error);

// Replaces a table's pools with a copy of a world's, for the host's own picks.
int32_t stk_world_copy_pools(const StkWorld *world, StkPools *pools, StkError *error);

// Switches of the rules.
typedef uint32_t StkRuleFlags;
// The simulation reports its hits and changes no health. Damage that the host deals still lands.
#define STK_RULE_FLAG_REPORT_ONLY 1
// Shots rise over terrain that does not block flyers, to reach a flyer that is over it, or to leave one.
#define STK_RULE_FLAG_SHOTS_REACH_FLYERS 2
#define STK_RULE_FLAG_WALLS_STOP_MAGNETS 4 // A magnet does not pull a pickup through what blocks shots.
#define STK_RULE_FLAG_CROWDS_HOLD_BODIES 8 // A crowd pushes back on bodies by its mass, and so can hold one.

// Who can hurt whom. It may change at any time.
typedef struct StkRules {
  uint32_t size;         // The size of this struct. Reading a world's rules sets it.
  StkRuleFlags flags;    // Default: none.
  uint32_t hazard_teams; // The set of teams that hazard zones hurt, besides all players. Default: none.
  uint32_t hurts[32];    // For each team, the set of teams that it hurts. Default: every team but itself.
  float difficulty;      // What expressions read as `difficulty`. Default 0.
} StkRules;

// Reads who can hurt whom. This also fills a `StkRules` for `stk_world_set_rules`.
int32_t stk_world_rules(const StkWorld *world, StkRules *out, uint32_t size, StkError *error);

// Changes who can hurt whom.
int32_t stk_world_set_rules(StkWorld *world, const StkRules *def, StkError *error);

// A tuning curve that a world can replace with its own points.
typedef uint32_t StkCurveKind;
#define STK_CURVE_ENEMY_LEVEL 0         // Progress to enemy level.
#define STK_CURVE_ENEMY_LEVEL_MULT 1    // Enemy level to a multiplier of strength.
#define STK_CURVE_SPAWN_DECAY 2         // Progress to a multiplier of the time between spawns.
#define STK_CURVE_DISTANCE_DIFFICULTY 3 // Distance from the origin to a multiplier of difficulty.
#define STK_CURVE_XP_FOR_LEVEL 4        // Player level to the experience that it takes.
#define STK_CURVE_SPAWN_RATE 5          // Progress to a multiplier of the spawn rate.

// One point of a piecewise linear curve.
typedef struct StkCurvePoint {
  double x; // The input. It rises from each point to the next.
  double y; // The curve's value there.
} StkCurvePoint;

// Replaces a tuning curve with points whose x rises. With none, it is the built-in one again.
int32_t stk_world_set_curve(StkWorld *world, StkCurveKind kind, const StkCurvePoint *points, uint32_t count,
                            StkError *error);

// Reads the height of a tuning curve as this world has it.
int32_t stk_world_curve_at(const StkWorld *world, StkCurveKind kind, double x, double *out, StkError *error);

// Starts a wave, or starts it again.
int32_t stk_wave_start(StkWorld *world, StkDefId wave, StkError *error);

// Ends a wave's spawning. It is cleared when the last of its actors is gone.
int32_t stk_wave_stop(StkWorld *world, StkDefId wave, StkError *error);

// Sets up an encounter's room, pattern, actors and waves, in place of the one that is running.
int32_t stk_encounter_start(StkWorld *world, StkDefId encounter, StkError *error);

// Removes the walls, the boss terrain and the room, and stops the encounter if one is running.
int32_t stk_encounter_end(StkWorld *world, StkError *error);

// ==== DEFINITIONS, CALL BY CALL ======================================================================================

// Who moves an actor.
typedef uint32_t StkMotionKind;
#define STK_MOTION_CROWD 0 // The crowd solver: it steers, keeps apart and slides round terrain. For tens of thousands.
#define STK_MOTION_BODY 1  // The physics engine: mass, bounce and continuous collision. For tens to hundreds.
#define STK_MOTION_HOST 2  // The host, which sets its position.

// What an actor wants to do.
typedef uint32_t StkSteeringKind;
#define STK_STEERING_NONE 0          // Stand still.
#define STK_STEERING_CHASE 1         // Head for the target, and stop within `range` of it if that is not zero.
#define STK_STEERING_FLEE 2          // Run from the target, but only within `range` of it if that is not zero.
#define STK_STEERING_KEEP_DISTANCE 3 // Stay `range` from the target.
#define STK_STEERING_CIRCLE 4        // Go round the target at `range`, from +x towards +y.
#define STK_STEERING_GO_TO 5         // Go to `vector`, and stop within `range` of it.
#define STK_STEERING_VELOCITY 6      // Move at the velocity `vector`, whatever the actor's own speed.
// Play as a simple player would: dodge, gather pickups, and circle a boss at `range`.
#define STK_STEERING_AUTOPILOT 7

// How an actor steers. Distances are between centres.
typedef struct StkSteering {
  StkSteeringKind kind; // What it wants to do.
  uint32_t teams;       // Without a living `target`, it takes the nearest of this set of teams. 0: those that it hurts.
  StkActorId target;    // The actor to steer by, or null. A definition can't name one.
  StkVec2 vector;       // A point or a velocity, for the kinds that take one.
  float range;          // A distance, for the kinds that take one.
  uint32_t reserved;    // Zero.
} StkSteering;

// An archetype of actors. Default lengths are times the length scale.
typedef struct StkActorDef {
  uint32_t size;                 // The size of this struct. The init function sets it.
  StkMotionKind motion;          // Default: the crowd.
  StkActorFlags flags;           // Default: none.
  uint32_t team;                 // Default 1. By custom, players are on team 0.
  double hp;                     // Health at the start, and the most that it can have. Default 10.
  StkSteering steering;          // Default: stand still.
  float radius;                  // Default 10.
  float speed;                   // Its top speed when it steers, per second. Default 120.
  // How fast its velocity nears the one it wants, per second. 0 coasts. A horde needs about 3, the default.
  float agility;
  // Divides knockback and pushes, and decides who gives way among actors of one motion. Default 1.
  float mass;
  float bounce;                  // A body's restitution, 0 to 1. Default 0.
  float armor;                   // Taken off each hit, before `damage_taken`. Default 0.
  float damage_taken;            // Multiplies the damage that it takes. Default 1.
  float invulnerability;         // Seconds of invulnerability after a hit. Default 0.
  float contact_damage;          // Damage to an actor that it touches and can hurt. Default 0.
  float contact_cooldown;        // Seconds between its contact hits. Default 0.5.
  StkDefId contact_effect;       // The effect of its contact hits, or null.
  float magnet_radius;           // A player draws in the pickups within this distance. Default 0.
  // What it leaves when it dies: a pickup, a pool of pickups' names (and "nothing"), or null.
  StkDefId drops;
  // While it is asleep, a player whose centre comes this near wakes it. Default 0, which is never.
  float wake_distance;
  float revival_invulnerability; // Seconds after a revival in which nothing in the simulation hurts it. Default 0.
  // A player grazes each hostile projectile that misses it, and comes this near its centre. Default 0: none.
  float graze_radius;
} StkActorDef;

// Fills a `StkActorDef` with its defaults, at the length scale of `world`, or of 1 if that is null.
int32_t stk_actor_def_init(const StkWorld *world, StkActorDef *def, uint32_t size, StkError *error);

// Defines an archetype of actors, or replaces the one of that name, which keeps its id, emitters and phases. `id` may
// be null.
int32_t stk_actor_define(StkWorld *world, const char *name, const StkActorDef *def, StkDefId *id, StkError *error);

// Reads a `StkActorDef` back.
int32_t stk_actor_def_get(const StkWorld *world, StkDefId id, StkActorDef *out, uint32_t size, StkError *error);

// Sets the emitters that actors of an archetype start with.
int32_t stk_actor_def_set_emitters(StkWorld *world, StkDefId id, const StkDefId *emitters, uint32_t count,
                                   StkError *error);

// The optional fields of a row that are present. A mask is needed because zero is a value.
typedef uint32_t StkFields;
#define STK_FIELD_POSITION 1          // `position`.
#define STK_FIELD_VELOCITY 2          // `velocity`.
#define STK_FIELD_FACING 4            // `facing`.
#define STK_FIELD_USER 8              // `user`.
#define STK_FIELD_TEAM 16             // `team`.
#define STK_FIELD_FLAGS 32            // `flags`.
#define STK_FIELD_HP 64               // `hp`.
#define STK_FIELD_MAX_HP 128          // `max_hp`.
#define STK_FIELD_RADIUS 256          // `radius`.
#define STK_FIELD_SPEED 512           // `speed`.
#define STK_FIELD_MASS 1024           // `mass`.
#define STK_FIELD_DAMAGE 2048         // `damage`, or an actor's `contact_damage`.
#define STK_FIELD_ARMOR 4096          // `armor`.
#define STK_FIELD_DAMAGE_TAKEN 8192   // `damage_taken`.
#define STK_FIELD_MAGNET_RADIUS 16384 // `magnet_radius`.
#define STK_FIELD_STEERING 32768      // `steering`.
#define STK_FIELD_PIERCE 65536        // `pierce`.
#define STK_FIELD_LIFETIME 131072     // `lifetime`.
#define STK_FIELD_INTERVAL 262144     // `interval`.
#define STK_FIELD_COUNT 524288        // `count`.
#define STK_FIELD_VALUE 1048576       // `value`.

// A part of an actor's life. It starts in phase 0, and enters the next at each threshold.
typedef struct StkPhase {
  float threshold;      // It begins when the share of health left falls to this. Each is below the one before.
  StkFields fields;     // Which of `steering` and `speed` it sets.
  StkSteering steering; // The actor's new steering.
  float speed;          // The actor's new speed.
  StkDefId pattern;     // A pattern to apply to the room, or null. It is passed over if there is no room that it fits.
} StkPhase;

// Sets an archetype's phases, from phase 1 up.
int32_t stk_actor_def_set_phases(StkWorld *world, StkDefId id, const StkPhase *phases, uint32_t count,
                                 uint32_t row_size, StkError *error);

// Switches of a projectile.
typedef uint32_t StkProjectileFlags;
#define STK_PROJECTILE_FLAG_IGNORE_TERRAIN 1  // Flies over terrain, but not through the walls of a sealed arena.
#define STK_PROJECTILE_FLAG_BURST_ON_EXPIRY 2 // Sets off its impact area when its lifetime or range runs out, too.
#define STK_PROJECTILE_FLAG_STAYS_IN_VIEW 4   // The edges of the host's view are walls to it.

// An archetype of projectiles. Default lengths are times the length scale.
typedef struct StkProjectileDef {
  uint32_t size;            // The size of this struct. The init function sets it.
  StkProjectileFlags flags; // Default: none.
  float radius;             // Default 3.
  float speed;              // Per second. Default 600.
  float acceleration;       // Added to its speed each second. A negative one slows it to a stop. Default 0.
  float damage;             // Damage to each actor, pillar or prop that it hits. Default 1.
  float lifetime;           // Seconds until it ends, or 0 for no limit. Default 5.
  float range;              // The distance after which it ends, or 0 for no limit. Default 0.
  uint32_t pierce;          // How many actors it passes through. It ends on the next. Default 0.
  float rehit;              // Seconds before it can hit the same actor again, or 0 for never. Default 0.
  uint32_t bounces;         // How many times it bounces off walls and terrain. Default 0.
  uint32_t ricochets;       // How many times a hit turns it to the next target, before any pierce is spent. Default 0.
  float turn_rate;          // Radians a second that it turns towards its target, or 0 to fly straight. Default 0.
  float seek_range;         // How far it looks for a target to home on or ricochet to. Default 400.
  // If not 0, it circles its source at this distance, over terrain and walls, while the source lives.
  float orbit_radius;
  StkDefId impact_area;     // An area that it sets off at each hit, or null.
  StkDefId effect;          // The effect of its hits, or null.
} StkProjectileDef;

// Fills a `StkProjectileDef` with its defaults, at the length scale of `world`, or of 1 if that is null.
int32_t stk_projectile_def_init(const StkWorld *world, StkProjectileDef *def, uint32_t size, StkError *error);

// Defines an archetype of projectiles, or replaces the one of that name, which keeps its id. `id` may be null.
int32_t stk_projectile_define(StkWorld *world, const char *name, const StkProjectileDef *def, StkDefId *id,
                              StkError *error);

// Reads a `StkProjectileDef` back.
int32_t stk_projectile_def_get(const StkWorld *world, StkDefId id, StkProjectileDef *out, uint32_t size,
                               StkError *error);

// The shape of an area.
typedef uint32_t StkAreaKind;
#define STK_AREA_CIRCLE 0 // A disc of `radius`.
#define STK_AREA_RING 1   // The outermost `width` of that disc.
#define STK_AREA_CONE 2   // A slice of that disc, `angle` wide, about the area's direction.
#define STK_AREA_BEAM 3   // A rectangle, `radius` long and `width` wide, from the area's position along its direction.

// Switches of an area.
typedef uint32_t StkAreaFlags;
#define STK_AREA_FLAG_ATTACHED 1          // Stays centred on its source, and ends when that dies.
#define STK_AREA_FLAG_TURNS_WITH_SOURCE 2 // While attached, points the way that its source faces.
#define STK_AREA_FLAG_BLOCKED_BY_COVER 4  // Spares whatever has terrain between its centre and the area's position.
#define STK_AREA_FLAG_HEALS 8             // Heals its own team by `damage`, and hurts nothing.
#define STK_AREA_FLAG_SWING 16            // It hits in every tick of its lifetime, but each thing only once.
#define STK_AREA_FLAG_INTERRUPTIBLE 32    // It ends if its source is stunned or dies before its first pulse.
// A source has only one. Setting off another gives that its numbers and lifetime, and keeps its beat.
#define STK_AREA_FLAG_UNIQUE 64
#define STK_AREA_FLAG_CANCELS_SHOTS 128   // From its first pulse, it ends the hostile projectiles that meet it.
#define STK_AREA_FLAG_REFLECTS_SHOTS 256  // From its first pulse, it sends them back, on its own team.

// An archetype of areas. Default lengths are times the length scale.
typedef struct StkAreaDef {
  uint32_t size;      // The size of this struct. The init function sets it.
  StkAreaKind shape;  // Default: a circle.
  StkAreaFlags flags; // Default: none.
  float radius;       // How far it reaches. Default 100.
  float width;        // The width of a ring or a beam. Default 20.
  float angle;        // The whole angle of a cone. Default a quarter turn.
  float damage;       // Damage to each actor, pillar and prop in it, at each pulse. Default 1.
  float delay;        // Seconds of warning before its first pulse. Default 0.
  float lifetime;     // Seconds that it lasts from its first pulse, or 0 for that pulse alone. Default 0.
  float interval;     // Seconds between pulses. Default 0.5.
  float spin;         // Radians a second that it turns, from its first pulse. Default 0.
  StkDefId effect;    // The effect of its hits, or null.
  // The most actors that a pulse or a whole swing hits, nearest first. Default 0, which is no limit.
  uint32_t max_hits;
} StkAreaDef;

// Fills a `StkAreaDef` with its defaults, at the length scale of `world`, or of 1 if that is null.
int32_t stk_area_def_init(const StkWorld *world, StkAreaDef *def, uint32_t size, StkError *error);

// Defines an archetype of areas, or replaces the one of that name, which keeps its id. `id` may be null.
int32_t stk_area_define(StkWorld *world, const char *name, const StkAreaDef *def, StkDefId *id, StkError *error);

// Reads a `StkAreaDef` back.
int32_t stk_area_def_get(const StkWorld *world, StkDefId id, StkAreaDef *out, uint32_t size, StkError *error);

// What a pickup's value is. With neither, the host gives it a meaning.
typedef uint32_t StkPickupFlags;
#define STK_PICKUP_FLAG_EXPERIENCE 1 // Experience for its collector.
#define STK_PICKUP_FLAG_HEALS 2      // Health for its collector.

// An archetype of pickups. Default lengths are times the length scale.
typedef struct StkPickupDef {
  uint32_t size;        // The size of this struct. The init function sets it.
  float radius;         // Default 6.
  double value;         // What it is worth. Default 1.
  float speed;          // How fast it flies to a player whose magnet has caught it. Default 600.
  float lifetime;       // Seconds until it vanishes, or 0 for never. Default 0.
  StkPickupFlags flags; // Default: none.
  StkDefId modifier;    // A modifier that its collector gains a rank of, a pool of their names, or null.
} StkPickupDef;

// Fills a `StkPickupDef` with its defaults, at the length scale of `world`, or of 1 if that is null.
int32_t stk_pickup_def_init(const StkWorld *world, StkPickupDef *def, uint32_t size, StkError *error);

// Defines an archetype of pickups, or replaces the one of that name, which keeps its id. `id` may be null.
int32_t stk_pickup_define(StkWorld *world, const char *name, const StkPickupDef *def, StkDefId *id, StkError *error);

// Reads a `StkPickupDef` back.
int32_t stk_pickup_def_get(const StkWorld *world, StkDefId id, StkPickupDef *out, uint32_t size, StkError *error);

// What a hit does besides damage. A part whose duration is 0 does nothing.
typedef struct StkEffectDef {
  uint32_t size;           // The size of this struct. The init function sets it.
  float knockback;         // Speed times mass, added along the hit. A negative one pulls. Knockbacks add up. Default 0.
  float knockback_seconds; // Seconds that the victim coasts, before it drops back to its own speed. Default 0.15.
  float slow;              // The share of speed taken away, 0 to 1. Of those on an actor, the strongest counts.
  float slow_seconds;      // Default 1.
  // Seconds in which the victim can't move, fire or deal contact damage. The latest end wins. Default 0.
  float stun_seconds;
  // Damage a second. The same effect starts its time again, and up to four different ones add up.
  float burn;
  float burn_seconds;      // Default 3.
  float burn_interval;     // Seconds between the hits of a burn. Default 0.5.
  // A modifier that the victim gains a rank of, a pool of their names, or null. A healing area gives it too.
  StkDefId modifier;
} StkEffectDef;

// Fills a `StkEffectDef` with its defaults, at the length scale of `world`, or of 1 if that is null.
int32_t stk_effect_def_init(const StkWorld *world, StkEffectDef *def, uint32_t size, StkError *error);

// Defines an effect, or replaces the one of that name, which keeps its id. `id` may be null.
int32_t stk_effect_define(StkWorld *world, const char *name, const StkEffectDef *def, StkDefId *id, StkError *error);

// Reads a `StkEffectDef` back.
int32_t stk_effect_def_get(const StkWorld *world, StkDefId id, StkEffectDef *out, uint32_t size, StkError *error);

// Where an emitter points.
typedef uint32_t StkAimKind;
// At the nearest actor that it can hurt, and if there is a choice, reach. It holds fire while there is none.
#define STK_AIM_NEAREST 0
#define STK_AIM_FACING 1     // The way that its owner faces.
#define STK_AIM_FIXED 2      // Along +x, so that `angle` and `spin` alone decide.
#define STK_AIM_ON_NEAREST 3 // As `NEAREST`, but the shot starts on that actor: a strike from above.
#define STK_AIM_BOSS_FIRST 4 // At the nearest boss that it can hurt and reach, else as `NEAREST`.
#define STK_AIM_RANDOM 5     // As `NEAREST`, but at any one of those in range.
#define STK_AIM_ON_RANDOM 6  // As `RANDOM`, but the shot starts on that actor.

// Switches of how a volley is aimed.
typedef uint32_t StkAimFlags;
#define STK_AIM_FLAG_LEAD 1      // Aims where a moving target will be when the shot lands.
#define STK_AIM_FLAG_TRUE_SHOT 2 // A fan of an even count is turned by half a gap, so that one shot flies true.

// Switches of an emitter.
typedef uint32_t StkEmitterFlags;
#define STK_EMITTER_FLAG_MANUAL 1     // It fires only while the host holds its trigger.
#define STK_EMITTER_FLAG_DISTINCT 2   // Each shot of a volley takes a different target, for as long as there are any.
#define STK_EMITTER_FLAG_LANDS 4      // A projectile's range ends at the point that it is aimed at.
#define STK_EMITTER_FLAG_NEEDS_LINE 8 // It holds fire while terrain is in the way of every shot.

// What an actor fires by itself, how often and at what.
typedef struct StkEmitterDef {
  uint32_t size;         // The size of this struct. The init function sets it.
  StkDefId weapon;       // A projectile, an area, or an archetype of actors to summon. It must be set.
  StkAimKind aim;        // Default: at the nearest.
  // The set of its owner's phases in which it runs, with bit `1 << phase` for each. Default 0: all.
  uint32_t phases;
  float delay;           // Seconds before it first fires. Default 0.
  float interval;        // Seconds from the last volley of one burst to the first of the next. Default 1.
  uint32_t burst;        // Volleys in a burst. Default 1.
  float burst_gap;       // Seconds between the volleys of a burst. Default 0.1.
  uint32_t count;        // Shots in a volley. Default 1.
  float spread;          // The angle that a volley fans across. A full turn makes an even ring. Default 0.
  float angle;           // Added to the aim. Default 0.
  float spin;            // Added to that angle after each volley, for spirals. Default 0.
  float jitter;          // Each volley turns by a random angle of up to this, either way. Default 0.
  float range;           // If not 0, it holds fire until the edge of a target is this near. Default 0.
  // How far along its direction each shot starts, or less if what stops it is in the way. Default 0.
  float offset;
  StkAimFlags aim_flags; // Default: none.
  StkEmitterFlags flags; // Default: none.
  float random_delay;    // Up to this many more seconds, at random, before it first fires. Default 0.
  uint32_t magazine;     // The volleys that it fires before it must reload. Default 0, which is no limit.
  // Seconds that a reload takes. Default 0: it stays empty until the host reloads it, or its state begins again.
  float reload;
} StkEmitterDef;

// Fills a `StkEmitterDef` with its defaults, at the length scale of `world`, or of 1 if that is null.
int32_t stk_emitter_def_init(const StkWorld *world, StkEmitterDef *def, uint32_t size, StkError *error);

// Defines an emitter, or replaces the one of that name, which keeps its id. `id` may be null.
int32_t stk_emitter_define(StkWorld *world, const char *name, const StkEmitterDef *def, StkDefId *id, StkError *error);

// Reads a `StkEmitterDef` back.
int32_t stk_emitter_def_get(const StkWorld *world, StkDefId id, StkEmitterDef *out, uint32_t size, StkError *error);

// Switches of a wave, such as which progression curves it follows.
typedef uint32_t StkWaveFlags;
// Multiply health and contact damage by the multiplier of the enemy level at its progress.
#define STK_WAVE_FLAG_SCALE_STRENGTH 1
// Multiply `count` by the spawn rate at its progress and the player's distance from the origin.
#define STK_WAVE_FLAG_SCALE_COUNT 2
#define STK_WAVE_FLAG_SCALE_INTERVAL 4 // Multiply `interval` by the spawn decay at its progress.
// What its actors summon is its own too: it is not cleared while they live, and `max_alive` counts them.
#define STK_WAVE_FLAG_COUNT_SUMMONS 8

// Where a wave puts what it spawns.
typedef uint32_t StkPlaceKind;
#define STK_PLACE_RING 0         // On a ring of `distance` round a living player.
#define STK_PLACE_ROOM_EDGE 1    // Just inside the room's edge. With no room, on the ring.
#define STK_PLACE_OUTSIDE_VIEW 2 // Just outside the view that the host has set. With none, on the ring.

// Timed spawns. Default lengths are times the length scale.
typedef struct StkWaveDef {
  uint32_t size;         // The size of this struct. The init function sets it.
  StkWaveFlags flags;    // Default: none.
  StkDefId spawn;        // An archetype of actors, or a pool of their names (and "nothing"). It must be set.
  StkPlaceKind place;    // Default: on a ring.
  float delay;           // Seconds before its first spawn. Default 0.
  float seconds;         // Seconds that it spawns for after that, or 0 for no limit. Default 0.
  float interval;        // Seconds between spawns. Default 1.
  uint32_t count;        // Actors in each spawn. Default 1.
  uint32_t total;        // It stops after this many actors, or 0 for no limit. Default 0.
  uint32_t max_alive;    // It holds back while this many of its actors are alive, or 0 for no limit. Default 0.
  float distance;        // The ring's radius. Default 800.
  float depth;           // The depth of the band that spawns are spread over. Default 100.
  float recall_distance; // Its actors further than this from every player are placed afresh, or 0 for never. Default 0.
  float progress;        // Its progress at its first spawn. Default 0.
  float progress_rate;   // Progress gained each second. Default 0.
  // It spawns at the markers or in the zone of this place, if there are any, whatever `place` says. Or null.
  StkDefId at;
  // A modifier that each of its actors starts with, a pool of their names (and "nothing") to draw from, or null.
  StkDefId modifier;
} StkWaveDef;

// Fills a `StkWaveDef` with its defaults, at the length scale of `world`, or of 1 if that is null.
int32_t stk_wave_def_init(const StkWorld *world, StkWaveDef *def, uint32_t size, StkError *error);

// Defines a wave, or replaces the one of that name, which keeps its id. `id` may be null.
int32_t stk_wave_define(StkWorld *world, const char *name, const StkWaveDef *def, StkDefId *id, StkError *error);

// Reads a `StkWaveDef` back.
int32_t stk_wave_def_get(const StkWorld *world, StkDefId id, StkWaveDef *out, uint32_t size, StkError *error);

// Switches of an encounter.
typedef uint32_t StkEncounterFlags;
#define STK_ENCOUNTER_FLAG_AUTOPILOT 1   // The players that it spawns are on the autopilot, until the host steers them.
// Leave its room and pattern standing, or its doors shut, when it is won or lost.
#define STK_ENCOUNTER_FLAG_KEEP_ROOM 2
// When it ends, so do the projectiles and areas of enemies: all of them, or those in its zone.
#define STK_ENCOUNTER_FLAG_CLEAR_SHOTS 4

// The room that an encounter makes.
typedef uint32_t StkRoomKind;
#define STK_ROOM_NONE 0    // None: it plays in the world as it is.
#define STK_ROOM_SEALED 1  // A sealed arena.
#define STK_ROOM_CLOSING 2 // A closing room.

// Switches of a room.
typedef uint32_t StkRoomFlags;
// Centre it on `center`, and not on the first player. With no player, `center` is used anyway.
#define STK_ROOM_FLAG_AT_CENTER 1
#define STK_ROOM_FLAG_KEEP_ENEMIES 2 // Bring enemies that are outside it in, and remove none.

// The shape of a room or of terrain.
typedef uint32_t StkShapeKind;
#define STK_SHAPE_CIRCLE 0  // A circle.
#define STK_SHAPE_BOX 1     // A rectangle.
#define STK_SHAPE_POLYGON 2 // A convex polygon. Terrain only.

// What can end an encounter. Any one of a set is enough.
typedef uint32_t StkGoalFlags;
#define STK_GOAL_FLAG_BOSSES_DEAD 1      // A boss has lived during it, and none does now.
// Its waves and encounters are over, and nobody lives who is on no player's team.
#define STK_GOAL_FLAG_ENEMIES_DEAD 2
#define STK_GOAL_FLAG_TIME_UP 4          // Its `seconds` have passed.
#define STK_GOAL_FLAG_PLAYERS_DEAD 8     // There are players, and all are dead.
#define STK_GOAL_FLAG_ANY_PLAYER_DEAD 16 // A player is dead.
#define STK_GOAL_FLAG_ENCOUNTERS_WON 32  // The encounters that it started, and those that followed them, are all won.

// A whole fight.
typedef struct StkEncounterDef {
  uint32_t size;           // The size of this struct. The init function sets it.
  StkEncounterFlags flags; // Default: none.
  StkRoomKind room;        // Default: none.
  StkRoomFlags room_flags; // The flags of its room. Default: none.
  StkVec2 center;          // The centre of its room, and of its actors when it has no room. Default (0, 0).
  StkShapeKind shape;      // The shape of a closing room. Default: a circle.
  float half_size;         // Half the side of a sealed arena. The default is an arena's.
  float wall_thickness;    // The thickness of a sealed arena's walls. The default is an arena's.
  float closing_seconds;   // Seconds that a closing room takes. The default is a closing room's.
  StkVec2 start;           // A closing room's half-size at the start. The default is a closing room's.
  StkVec2 target;          // A closing room's half-size at the end. The default is a closing room's.
  StkDefId pattern;        // The pattern for its room, or null.
  StkGoalFlags win;        // What wins it. Default: the bosses are dead.
  StkGoalFlags lose;       // What loses it. If both come in one tick, it is lost. Default: the players are dead.
  float seconds;           // When time is up. Default 0.
  StkDefId next;           // The encounter that starts when this one is won, or null.
  StkDefId level;          // The level that it loads as it starts, or null.
  // The place whose zone it belongs to, or null. It then waits for a player to come in, shuts the zone's doors, counts
  // only its own actors, and runs beside other encounters.
  StkDefId zone;
} StkEncounterDef;

// Fills a `StkEncounterDef` with its defaults, at the length scale of `world`, or of 1 if that is null.
int32_t stk_encounter_def_init(const StkWorld *world, StkEncounterDef *def, uint32_t size, StkError *error);

// Defines an encounter, or replaces the one of that name, which keeps its id, groups and waves. `id` may be null.
int32_t stk_encounter_define(StkWorld *world, const char *name, const StkEncounterDef *def, StkDefId *id,
                             StkError *error);

// Reads a `StkEncounterDef` back.
int32_t stk_encounter_def_get(const StkWorld *world, StkDefId id, StkEncounterDef *out, uint32_t size, StkError *error);

// Switches of a group.
typedef uint32_t StkGroupFlags;
// Its actors start asleep. In an encounter of a zone, they are there while that waits for a player.
#define STK_GROUP_FLAG_ASLEEP 1
// It has `count` actors at each of the markers or zones that `at` names, and none if there are none.
#define STK_GROUP_FLAG_AT_EACH 2

// Actors that an encounter starts with. Players are spawned only in a world that has none.
typedef struct StkGroup {
  StkDefId spawn;      // An archetype of actors, or a pool of their names (and "nothing").
  uint32_t count;      // How many, at least 1.
  StkVec2 offset;      // The group's place, from its marker or else from the encounter's centre.
  float min_distance;  // They are scattered no nearer to that place than this.
  float max_distance;  // They are scattered no further from that place than this.
  StkDefId at;         // Its actors take the markers of this place in turn, or are scattered over its zone. Or null.
  StkGroupFlags flags; // Its switches.
  // A modifier that each of them starts with, a pool of their names (and "nothing") to draw from, or null.
  StkDefId modifier;
} StkGroup;

// Sets the actors that an encounter starts with.
int32_t stk_encounter_def_set_groups(StkWorld *world, StkDefId id, const StkGroup *groups, uint32_t count,
                                     uint32_t row_size, StkError *error);

// Sets the waves that start and stop with an encounter.
int32_t stk_encounter_def_set_waves(StkWorld *world, StkDefId id, const StkDefId *waves, uint32_t count,
                                    StkError *error);

// Sets the encounters of zones that start and stop with an encounter. Each must have a zone by the time it starts.
int32_t stk_encounter_def_set_encounters(StkWorld *world, StkDefId id, const StkDefId *encounters, uint32_t count,
                                         StkError *error);

// What a piece of terrain is.
typedef uint32_t StkTerrainKind;
#define STK_TERRAIN_PILLAR 0  // Boss terrain: a circle that blocks until its health is gone.
#define STK_TERRAIN_HAZARD 1  // Boss terrain: a circle that hurts and does not block.
#define STK_TERRAIN_PROP 2    // The host's own destructible, such as a crate.
#define STK_TERRAIN_PIECE 3   // A fixed obstacle, indexed by chunk.
#define STK_TERRAIN_FLOATER 4 // A fixed obstacle that is in no chunk.
#define STK_TERRAIN_MARKER 5  // A named point to spawn at. It has no shape.
// A named region, which reports who enters and leaves it. Zones of one place count as one.
#define STK_TERRAIN_ZONE 6
#define STK_TERRAIN_DOOR 7    // An obstacle that blocks while it is shut.

// How one part of a pattern places its things.
typedef uint32_t StkLayoutKind;
#define STK_LAYOUT_POINT 0   // One, at `from`.
// `count`, evenly round `from` at `distance` times the room's radius, the first at `angle` from +x.
#define STK_LAYOUT_RING 1
#define STK_LAYOUT_ROW 2     // `count`, evenly from `from` to `to`. A single one is midway.
#define STK_LAYOUT_GRID 3    // `count` by `rows`, evenly over the box whose corners are `from` and `to`.
// `count`, at random in that box and the room, `gap` clear of each other, of earlier parts and of the spawn.
#define STK_LAYOUT_SCATTER 4

// One part of a pattern. In a point, x is a share of the room's long half-extent and y of its short one.
typedef struct StkPatternPart {
  double hp;            // A pillar's health. Default 300.
  StkTerrainKind kind;  // A pillar or a hazard zone.
  StkLayoutKind layout; // Default: one point.
  float radius;         // The radius of each. Default 30 for a pillar and 70 for a hazard zone, times the length scale.
  float dps;            // A hazard zone's damage a second. Default 18.
  StkVec2 from;         // See the layouts. Default (0, 0).
  StkVec2 to;           // See the layouts. Default (0, 0).
  uint32_t count;       // See the layouts. Default 1.
  uint32_t rows;        // See the layouts. Default 1.
  float distance;       // See the layouts. Default 0.5.
  float angle;          // See the layouts. Default 0.
  float gap;            // See the layouts. It is a length, from edge to edge. Default 0.
  uint32_t seed;        // A scatter's seed. The same seed gives the same layout in the same room. Default 0.
} StkPatternPart;

// Fills a part of a pattern with the defaults for a pillar or a hazard zone. A null `world` stands for a length scale
// of 1.
int32_t stk_pattern_part_init(const StkWorld *world, StkTerrainKind kind, StkPatternPart *part, uint32_t size,
                              StkError *error);

// Defines a pattern, or replaces the one of that name, which keeps its id. `id` may be null.
int32_t stk_pattern_define(StkWorld *world, const char *name, const StkPatternPart *parts, uint32_t count,
                           uint32_t row_size, StkDefId *id, StkError *error);

// Reads a pattern's parts back.
int32_t stk_pattern_parts(const StkWorld *world, StkDefId id, StkPatternPart *out, uint32_t capacity, uint32_t row_size,
                          uint32_t *count, StkError *error);

// ==== ACTORS =========================================================================================================

// One actor. A spawn reads `archetype`, `position`, `user` and what `fields` names. A change reads `id` and what
// `fields` names. A read fills in everything but `fields`.
typedef struct StkActor {
  StkActorId id;        // Its id.
  uint64_t user;        // A value of the host's, which comes back in events and render rows.
  double hp;            // Health. In a spawn, either of this and `max_hp` given alone sets both. A change to 0 kills.
  double max_hp;        // The most health that it can have.
  StkSteering steering; // How it steers.
  StkVec2 position;     // Its centre.
  StkVec2 velocity;     // Per second.
  // The way that it faces. Setting it holds it there, and setting zero lets it follow the steering again.
  StkVec2 facing;
  StkDefId archetype;   // Its archetype.
  StkFields fields;     // Which of the other fields are present.
  StkActorFlags flags;  // Read-only flags are ignored when this is written.
  uint32_t team;        // Its team.
  float radius;         // Its radius.
  float speed;          // Its top speed, before any slow.
  float mass;           // Its mass.
  float contact_damage; // Damage to an actor that it touches.
  float armor;          // Taken off each hit.
  float damage_taken;   // Multiplies the damage that it takes.
  float magnet_radius;  // How far a player draws in pickups.
  StkMotionKind motion; // Read only: who moves it.
  uint32_t phase;       // Read only: its phase.
  StkDefId wave;        // Read only: the wave that spawned it, or null.
  StkDefId state;       // Read only: its state, or null.
  // Read only: how far through that it is, from 0 to 1, or its seconds in it if that has no set time.
  float progress;
} StkActor;

// Spawns actors, all or none. `ids`, which may be null, gets one for each row.
int32_t stk_actors_spawn(StkWorld *world, const StkActor *rows, uint32_t count, uint32_t row_size, StkActorId *ids,
                         StkError *error);

// Reads one actor. A stale id is an error.
int32_t stk_actor_get(const StkWorld *world, StkActorId actor, StkActor *out, uint32_t size, StkError *error);

// What a batch did.
typedef struct StkBatch {
  uint32_t applied;     // Rows that were applied. For shots, the projectiles or areas that were made.
  uint32_t skipped;     // Rows that were passed over, because they name something that is dead or gone.
  uint32_t dropped;     // Projectiles or areas that were not made, because the world is full.
  uint32_t reserved[5]; // Room to grow.
} StkBatch;

// Reads one row for each id. That of an actor who is gone is all zero, and counts as skipped.
int32_t stk_actors_get(const StkWorld *world, const StkActorId *ids, uint32_t count, StkActor *out, uint32_t row_size,
                       StkBatch *batch, StkError *error);

// Lists the actors of a set of teams that have all of `flags`, the dead included.
int32_t stk_actors_list(const StkWorld *world, uint32_t teams, StkActorFlags flags, StkActorId *out, uint32_t capacity,
                        uint32_t *count, StkError *error);

// Gives the first living actor of a set of teams that has all of `flags`, such as the player or the boss. With none it
// gives the first dead one, or else a null id.
int32_t stk_actors_first(const StkWorld *world, uint32_t teams, StkActorFlags flags, StkActorId *out, StkError *error);

// Counts the living actors of a set of teams that have all of `flags`.
int32_t stk_actors_count_living(const StkWorld *world, uint32_t teams, StkActorFlags flags, uint32_t *out,
                                StkError *error);

// Writes the fields that each row names.
int32_t stk_actors_change(StkWorld *world, const StkActor *rows, uint32_t count, uint32_t row_size, StkBatch *batch,
                          StkError *error);

// An actor and one vector: a position, a velocity or an impulse, as the call says.
typedef struct StkActorVector {
  StkActorId actor; // The actor.
  StkVec2 vector;   // The vector.
} StkActorVector;

// Steers each actor to a velocity, until it is steered otherwise. This is a player's input.
int32_t stk_actors_drive(StkWorld *world, const StkActorVector *rows, uint32_t count, uint32_t row_size,
                         StkBatch *batch, StkError *error);

// Sets the positions of actors that the host moves. They are drawn sliding there, and face that way.
int32_t stk_actors_move(StkWorld *world, const StkActorVector *rows, uint32_t count, uint32_t row_size, StkBatch *batch,
                        StkError *error);

// Sets actors' positions, with nothing drawn in between. They keep their velocities.
int32_t stk_actors_teleport(StkWorld *world, const StkActorVector *rows, uint32_t count, uint32_t row_size,
                            StkBatch *batch, StkError *error);

// Adds an impulse, divided by its mass, to each actor's velocity.
int32_t stk_actors_push(StkWorld *world, const StkActorVector *rows, uint32_t count, uint32_t row_size, StkBatch *batch,
                        StkError *error);

// Removes actors, dead or alive, with no event and no drop.
int32_t stk_actors_remove(StkWorld *world, const StkActorId *ids, uint32_t count, StkBatch *batch, StkError *error);

// Switches of the host's damage.
typedef uint32_t StkDamageFlags;
#define STK_DAMAGE_FLAG_IGNORE_ARMOR 1  // Armour takes nothing off.
#define STK_DAMAGE_FLAG_IGNORE_SHIELD 2 // It lands during invulnerability frames, and starts none.

// Damage or healing that the host deals. The table of teams does not apply.
typedef struct StkDamage {
  StkActorId target;    // Who takes it.
  StkActorId source;    // Who gets the credit, or null. It may no longer exist.
  uint64_t user;        // A value of the host's, which comes back as the event's `weapon_user`.
  double amount;        // How much.
  StkVec2 direction;    // The way that it pushes, of any length. Zero is away from the source.
  StkDefId weapon;      // Any definition, which comes back in the event, or null.
  StkDefId effect;      // An effect to apply, or null. Healing applies none.
  StkDamageFlags flags; // Healing ignores these.
  uint32_t reserved;    // Zero.
} StkDamage;

// Deals damage now. The next step reports the deaths.
int32_t stk_actors_damage(StkWorld *world, const StkDamage *rows, uint32_t count, uint32_t row_size, StkBatch *batch,
                          StkError *error);

// Heals the living, up to their most.
int32_t stk_actors_heal(StkWorld *world, const StkDamage *rows, uint32_t count, uint32_t row_size, StkBatch *batch,
                        StkError *error);

// Brings a dead player back with some health.
int32_t stk_actor_revive(StkWorld *world, StkActorId player, double hp, StkError *error);

// One emitter on one actor, with what upgrades have changed.
typedef struct StkEquipment {
  StkActorId actor;  // Its owner.
  StkDefId emitter;  // The emitter.
  StkFields fields;  // Which of the fields below are present. The rest come from the emitter and its weapon.
  float interval;    // Seconds between bursts.
  uint32_t count;    // Shots in a volley.
  float damage;      // Each shot's damage.
  float radius;      // Each shot's radius.
  float speed;       // A projectile's speed.
  uint32_t pierce;   // How many actors a projectile passes through.
  float lifetime;    // Each shot's lifetime.
  uint32_t reserved; // Zero.
} StkEquipment;

// Gives actors emitters, or replaces the overrides of those that they have, which keep their timing.
int32_t stk_actors_equip(StkWorld *world, const StkEquipment *rows, uint32_t count, uint32_t row_size, StkBatch *batch,
                         StkError *error);

// Takes emitters from actors.
int32_t stk_actors_unequip(StkWorld *world, const StkEquipment *rows, uint32_t count, uint32_t row_size,
                           StkBatch *batch, StkError *error);

// Lists the emitters that an actor has, with the values in force. `fields` says which are overrides.
int32_t stk_actor_equipment(const StkWorld *world, StkActorId actor, StkEquipment *out, uint32_t capacity,
                            uint32_t row_size, uint32_t *count, StkError *error);

// ==== PROJECTILES, AREAS, PICKUPS AND QUERIES ========================================================================

// A volley of projectiles or areas. Its source gives the position and the team, unless `fields` names them; with no
// source, both are always read.
typedef struct StkShot {
  StkDefId weapon;       // The archetype of the projectiles or areas.
  StkFields fields;      // Which of `position`, `team` and the overrides at the end are present.
  // Who fires it, or null. An orbit or an attached area needs a living one. Otherwise it may be dead if `position` is
  // present, and gone if `team` is too.
  StkActorId source;
  StkActorId target;     // Whom to aim at and home on, or null.
  uint64_t user;         // A value of the host's, which comes back in events and render rows.
  StkVec2 position;      // Where it starts.
  // Of any length. Zero aims at `target`, else at the one that an emitter would pick, else as the source faces.
  StkVec2 direction;
  uint32_t team;         // Its team.
  uint32_t count;        // Shots in the volley. 0 counts as 1.
  float spread;          // The angle that the volley fans across. A full turn makes an even ring.
  float damage;          // Overrides the archetype's.
  float radius;          // Overrides the archetype's.
  float speed;           // Overrides a projectile archetype's.
  uint32_t pierce;       // Overrides a projectile archetype's.
  float lifetime;        // Overrides the archetype's.
  StkAimFlags aim_flags; // How it is aimed. It leads a target only if `direction` is zero.
  uint32_t reserved;     // Zero.
} StkShot;

// A projectile in one world. Zero is null.
typedef struct StkProjectileId {
  uint64_t bits; // Opaque.
} StkProjectileId;

// Fires volleys, as far as the limit allows. `ids`, which may be null, gets each row's first projectile, or a null id.
int32_t stk_projectiles_fire(StkWorld *world, const StkShot *shots, uint32_t count, uint32_t row_size,
                             StkProjectileId *ids, StkBatch *batch, StkError *error);

// Removes projectiles, with no event.
int32_t stk_projectiles_remove(StkWorld *world, const StkProjectileId *ids, uint32_t count, StkBatch *batch,
                               StkError *error);

// Which projectiles a call is about. Zeros match all.
typedef struct StkProjectileFilter {
  StkActorId source;  // Those that this actor gets the credit for, or null for any.
  StkVec2 center;     // The centre of a circle.
  float radius;       // Those that overlap the circle of this radius, or 0 for anywhere.
  uint32_t teams;     // Those of this set of teams, or 0 for any.
  StkDefId archetype; // Those of this archetype, or null for any.
  uint32_t reserved;  // Zero.
} StkProjectileFilter;

// One projectile. A change reads `id` and what `fields` names. A read fills in everything but `fields`.
typedef struct StkProjectileState {
  StkProjectileId id; // Its id.
  uint64_t user;      // A value of the host's, which comes back in events and render rows.
  StkActorId source;  // Read only: who gets the credit for it, or null.
  StkVec2 position;   // Its centre.
  StkVec2 velocity;   // Per second. Zero keeps the way that it points.
  StkDefId archetype; // Read only: its archetype.
  StkFields fields;   // Which of the other fields are present.
  uint32_t team;      // Its team.
  float radius;       // Its radius.
  float damage;       // Damage to each that it hits.
  uint32_t pierce;    // How many more actors it passes through.
  float lifetime;     // Seconds until it ends, or 0 for no limit.
  uint32_t reserved;  // Zero.
} StkProjectileState;

// Lists the projectiles that a filter matches.
int32_t stk_projectiles_list(const StkWorld *world, const StkProjectileFilter *filter, StkProjectileState *out,
                             uint32_t capacity, uint32_t row_size, uint32_t *count, StkError *error);

// Writes the fields that each row names. Their scripts go on from there.
int32_t stk_projectiles_change(StkWorld *world, const StkProjectileState *rows, uint32_t count, uint32_t row_size,
                               StkBatch *batch, StkError *error);

// Ends the projectiles that a filter matches, each with an event. Each leaves `pickup`, which may be a pool or null.
// `cleared` may be null.
int32_t stk_projectiles_clear(StkWorld *world, const StkProjectileFilter *filter, StkDefId pickup, uint32_t *cleared,
                              StkError *error);

// An area of effect in one world. Zero is null.
typedef struct StkAreaId {
  uint64_t bits; // Opaque.
} StkAreaId;

// Sets off areas, which first pulse in the next step. `ids`, which may be null, gets each row's first area, or a null
// id.
int32_t stk_areas_spawn(StkWorld *world, const StkShot *shots, uint32_t count, uint32_t row_size, StkAreaId *ids,
                        StkBatch *batch, StkError *error);

// Removes areas.
int32_t stk_areas_remove(StkWorld *world, const StkAreaId *ids, uint32_t count, StkBatch *batch, StkError *error);

// Removes the projectiles and areas of a source and an archetype. A null id matches any. `removed` may be null.
int32_t stk_shots_remove(StkWorld *world, StkActorId source, StkDefId weapon, uint32_t *removed, StkError *error);

// A pickup to drop.
typedef struct StkPickupSpawn {
  StkDefId archetype; // Its archetype.
  StkFields fields;   // Whether `value` is present.
  StkVec2 position;   // Where it lies.
  uint64_t user;      // A value of the host's. It is lost if the pickup merges into another.
  double value;       // Overrides the archetype's.
} StkPickupSpawn;

// A pickup in one world. Zero is null.
typedef struct StkPickupId {
  uint64_t bits; // Opaque.
} StkPickupId;

// Drops pickups. `ids`, which may be null, gets each one's id, or that of the pickup that it merged into.
int32_t stk_pickups_spawn(StkWorld *world, const StkPickupSpawn *rows, uint32_t count, uint32_t row_size,
                          StkPickupId *ids, StkError *error);

// Removes pickups, uncollected.
int32_t stk_pickups_remove(StkWorld *world, const StkPickupId *ids, uint32_t count, StkBatch *batch, StkError *error);

// What a query looks for. Shapes find every actor that overlaps them.
typedef uint32_t StkQueryKind;
#define STK_QUERY_NEAREST 0 // The `limit` nearest, whose centres are within `radius` if that is not zero.
#define STK_QUERY_CIRCLE 1  // A circle of `radius`.
#define STK_QUERY_BOX 2     // A box of `half_size`, whose x axis lies along `direction`.
#define STK_QUERY_CONE 3    // A slice of a circle of `radius`, `angle` wide, about `direction`.

// Switches of a query.
typedef uint32_t StkQueryFlags;
#define STK_QUERY_FLAG_IN_SIGHT 1 // Only actors whose centres can be seen from `position`.

// A search for living actors. They come nearest centre first, with ties broken by id.
typedef struct StkQuery {
  StkQueryKind kind;   // What it looks for.
  StkQueryFlags flags; // Its switches.
  uint32_t teams;      // The set of teams to look among. It can't be empty.
  uint32_t limit;      // The most actors to find. 0 is all for a shape, and 1 for the nearest.
  StkActorId ignore;   // An actor to pass over, or null.
  StkVec2 position;    // Its centre.
  StkVec2 direction;   // Of any length. Zero is +x.
  StkVec2 half_size;   // For a box.
  float radius;        // For the other kinds.
  float angle;         // For a cone.
} StkQuery;

// An actor that a query found.
typedef struct StkFound {
  StkActorId actor;   // The actor.
  uint64_t user;      // The host's value on it.
  StkVec2 position;   // Its centre.
  float distance;     // From the query's position to that centre.
  float radius;       // Its radius.
  StkDefId archetype; // Its archetype.
  uint32_t query;     // The row of the query that found it.
} StkFound;

// Answers queries. Each one's results are together, nearest first.
int32_t stk_world_query(const StkWorld *world, const StkQuery *queries, uint32_t query_count, uint32_t query_size,
                        StkFound *out, uint32_t capacity, uint32_t row_size, uint32_t *count, StkError *error);

// Switches of a cast.
typedef uint32_t StkCastFlags;
#define STK_CAST_FLAG_IGNORE_TERRAIN 1 // Pass through terrain and walls.

// What an obstacle or a tile stops.
typedef uint32_t StkBlockFlags;
#define STK_BLOCK_FLAG_WALKERS 1 // Actors that are no flyers.
#define STK_BLOCK_FLAG_FLYERS 2  // Flyers.
#define STK_BLOCK_FLAG_SHOTS 4   // Projectiles, and areas that cover blocks.
#define STK_BLOCK_FLAG_SIGHT 8   // Lines of sight.
#define STK_BLOCK_FLAG_ALL 15    // All of these.

// A ray or a moving circle.
typedef struct StkCast {
  StkVec2 from;         // Where it starts.
  StkVec2 to;           // Where it ends.
  StkActorId ignore;    // An actor to pass through, or null.
  float radius;         // 0 for a ray.
  uint32_t teams;       // The set of teams whose living actors stop it. It may be empty.
  StkCastFlags flags;   // Its switches.
  StkBlockFlags blocks; // It is stopped by what blocks any of these. 0 stands for shots.
} StkCast;

// What stopped a cast.
typedef uint32_t StkStruckKind;
#define STK_STRUCK_NOTHING 0 // Nothing: it reached its end.
#define STK_STRUCK_ACTOR 1   // An actor.
#define STK_STRUCK_TERRAIN 2 // Terrain.
#define STK_STRUCK_WALL 3    // A wall of the sealed arena.
#define STK_STRUCK_TILE 4    // A tile.

// Terrain of any kind in one world. Zero is null.
typedef struct StkTerrainId {
  uint64_t bits; // Opaque.
} StkTerrainId;

// Where a cast stopped.
typedef struct StkCastHit {
  StkStruckKind kind;   // What stopped it.
  float fraction;       // How much of the way it got, 0 to 1.
  StkVec2 position;     // Its centre there.
  StkVec2 normal;       // The unit vector out of what stopped it, or zero.
  StkActorId actor;     // The actor, or null.
  StkTerrainId terrain; // The terrain, or null.
  uint64_t user;        // The host's value on either.
  StkDefId tile;        // The kind of the tile, or null.
  int32_t tile_x;       // The tile's column.
  int32_t tile_y;       // The tile's row.
  uint32_t reserved;    // Room to grow.
} StkCastHit;

// Casts rays and circles, and writes one row for each.
int32_t stk_world_cast(const StkWorld *world, const StkCast *casts, uint32_t count, uint32_t cast_size, StkCastHit *out,
                       uint32_t row_size, StkError *error);

// Writes 1 for each pair of points that has no terrain or wall between them, and 0 for the rest.
int32_t stk_world_in_sight(const StkWorld *world, const StkVec2 *from, const StkVec2 *to, uint32_t count, uint8_t *out,
                           StkError *error);

// ==== BEHAVIOURS =====================================================================================================

// Replaces the behaviour of a definition with the `script`, `triggers`, `states` and so on of a JSON object, as a
// content file has them. The object may declare `signals` and `counters` too. A script is defined if it is new. So is a
// stat, a modifier or an offer, for which the object is the whole definition. Any other kind must be defined already,
// and defining its numbers again keeps its behaviour. `id` may be null.
int32_t stk_behaviour_define(StkWorld *world, StkDefKind kind, const char *name, const uint8_t *data, uint32_t size,
                             StkDefId *id, StkError *error);

// Something for an actor to do now.
typedef struct StkActorCue {
  StkActorId actor;  // The actor.
  StkActorId other;  // The `other` of the triggers or the script, or null.
  double amount;     // The `amount` of the triggers or the script, or the counter's new value.
  StkDefId what;     // A signal for its triggers, a state to enter, a script to run, or a counter to set.
  uint32_t reserved; // Zero.
} StkActorCue;

// Sends actors signals, puts them in states, has them run scripts, or sets their counters. States and counters change
// in the order of the rows, and then the triggers and scripts run. A script's first argument is `amount`.
int32_t stk_actors_cue(StkWorld *world, const StkActorCue *rows, uint32_t count, uint32_t row_size, StkBatch *batch,
                       StkError *error);

// Reads a counter of an actor, or with a null id, of the world. It is 0 until it is set.
int32_t stk_counter_get(const StkWorld *world, StkActorId actor, StkDefId counter, double *value, StkError *error);

// Sets a counter of an actor, or with a null id, of the world. That of a dead actor stays as it is.
int32_t stk_counter_set(StkWorld *world, StkActorId actor, StkDefId counter, double value, StkError *error);

// How an actor's emitter stands.
typedef uint32_t StkGunFlags;
#define STK_GUN_FLAG_HELD 1      // Its trigger is held.
#define STK_GUN_FLAG_RELOADING 2 // It is reloading. Setting this starts a reload, unless its magazine is full.

// The trigger and the magazine of one emitter on one actor.
typedef struct StkGunState {
  StkActorId actor;  // Its owner.
  StkDefId emitter;  // The emitter.
  StkGunFlags flags; // How it stands.
  uint32_t rounds;   // Read only: the volleys left in its magazine, or 0 if it has none.
  float wait;        // Read only: seconds until it has reloaded, or can fire again.
} StkGunState;

// Holds and releases the triggers of actors' emitters, and starts reloads. A trigger that is held and released between
// two steps counts as held in the next. A row whose actor lacks its emitter is skipped.
int32_t stk_actors_set_guns(StkWorld *world, const StkGunState *rows, uint32_t count, uint32_t row_size,
                            StkBatch *batch, StkError *error);

// Reads how one of an actor's emitters stands.
int32_t stk_actor_gun(const StkWorld *world, StkActorId actor, StkDefId emitter, StkGunState *out, uint32_t size,
                      StkError *error);

// ==== BUILDS =========================================================================================================

// Ranks of a modifier to give an actor, or to take from it.
typedef struct StkModifierGrant {
  StkActorId actor;  // The actor.
  // Who gets the credit for what the modifier deals. Null, or one that is gone, stands for the actor itself.
  StkActorId source;
  StkDefId modifier; // The modifier. Its requirements are not asked for.
  int32_t ranks;     // How many to add, up to its last rank, or if negative, to take. 0 counts as 1.
  float seconds;     // How long they last, or 0 for the modifier's own time.
  uint32_t reserved; // Zero.
} StkModifierGrant;

// Gives actors ranks of modifiers, or takes them away, in the order of the rows. The dead can only lose them.
int32_t stk_actors_grant(StkWorld *world, const StkModifierGrant *rows, uint32_t count, uint32_t row_size,
                         StkBatch *batch, StkError *error);

// A modifier that an actor has, or is offered.
typedef struct StkHeldModifier {
  StkActorId source; // Who gave it, which is the actor itself unless another did.
  StkDefId modifier; // The modifier.
  uint32_t rank;     // Its rank. For a choice, what taking it would make that.
  uint32_t max_rank; // Its last rank.
  float seconds;     // The seconds that it has left, or 0 for no limit.
} StkHeldModifier;

// Lists an actor's modifiers, in the order that they were defined.
int32_t stk_actor_modifiers(const StkWorld *world, StkActorId actor, StkHeldModifier *out, uint32_t capacity,
                            uint32_t row_size, uint32_t *count, StkError *error);

// One stat of an actor or of one of its weapons.
typedef struct StkStatReading {
  StkDefId stat;   // The stat.
  StkDefId weapon; // What it was read for, or null.
  double value;    // `(base + flat) * (1 + percent) * factor`, within the stat's bounds.
  // What it is with no modifier. With no weapon, a stat that multiplies weapons' numbers has 1, and no `flat`.
  double base;
  double flat;     // The sum of what is added.
  double percent;  // The sum of the percents, as a share.
  double factor;   // The product of the factors.
} StkStatReading;

// With a null `weapon`, lists all an actor's stats. With an emitter, it lists the stats of weapons as that one fires
// with them, and with a tag, the resistance to that.
int32_t stk_actor_stats(const StkWorld *world, StkActorId actor, StkDefId weapon, StkStatReading *out,
                        uint32_t capacity, uint32_t row_size, uint32_t *count, StkError *error);

// What a modifier would do to one stat.
typedef struct StkStatChange {
  StkDefId stat;   // The stat.
  StkDefId weapon; // The emitter that it is of, the tag that a resistance is against, or null for the actor itself.
  double before;   // Its value now. It is 0 for an emitter that would be gained.
  double after;    // Its value then. It is 0 for an emitter that would be lost.
} StkStatChange;

// Lists the stats that would change if an actor gained some ranks of a modifier, or if they are negative, lost them. 0
// counts as 1. What the modifier's triggers would do is not foreseen.
int32_t stk_actor_preview(const StkWorld *world, StkActorId actor, StkDefId modifier, int32_t ranks, StkStatChange *out,
                          uint32_t capacity, uint32_t row_size, uint32_t *count, StkError *error);

// Lists the choices of an actor's open offer. There are none if it has no offer.
int32_t stk_actor_choices(const StkWorld *world, StkActorId actor, StkHeldModifier *out, uint32_t capacity,
                          uint32_t row_size, uint32_t *count, StkError *error);

// Reads one stat of an actor. `weapon` is null, an emitter to read that weapon's number, or for `resistance` a tag.
int32_t stk_actor_stat(const StkWorld *world, StkActorId actor, StkDefId stat, StkDefId weapon, StkStatReading *out,
                       uint32_t size, StkError *error);

// How far an actor has come, and what it has to choose.
typedef struct StkActorExperience {
  double experience; // What it has gained since its last level.
  double needed;     // What that must reach for the next.
  uint32_t level;    // From 1.
  StkDefId offer;    // The offer that is open, or null.
  uint32_t waiting;  // How many more wait behind that.
  uint32_t rerolls;  // The rerolls that it has left.
  uint32_t skips;    // The skips that it has left.
  uint32_t banishes; // The banishes that it has left.
} StkActorExperience;

// Reads an actor's level and experience, and how its offers stand.
int32_t stk_actor_experience(const StkWorld *world, StkActorId actor, StkActorExperience *out, uint32_t size,
                             StkError *error);

// Gives a living actor experience, which its `experience_gain` multiplies.
int32_t stk_actor_add_experience(StkWorld *world, StkActorId actor, double amount, StkError *error);

// Adds an offer to the end of a living actor's queue.
int32_t stk_actor_offer(StkWorld *world, StkActorId actor, StkDefId offer, StkError *error);

// What is done with an offer.
typedef uint32_t StkAnswerKind;
#define STK_ANSWER_TAKE 0   // Take one of its choices.
#define STK_ANSWER_REROLL 1 // Draw it again, with other choices as far as there are any.
#define STK_ANSWER_SKIP 2   // Take nothing.
#define STK_ANSWER_BANISH 3 // Never offer this actor one of its choices again, and draw another in its place.

// Answers a living actor's open offer. `upgrade` is one of its choices to take or banish, and otherwise null. The next
// offer in its queue opens at once.
int32_t stk_actor_answer(StkWorld *world, StkActorId actor, StkAnswerKind kind, StkDefId upgrade, StkError *error);

// ==== ROOMS ==========================================================================================================

#define STK_DEFAULT_MARGIN -1.0 // As the margin of a room query: 20 times the length scale.

// A sealed arena: a walled square that appears at full size. Default lengths are times the length scale.
typedef struct StkArenaDef {
  uint32_t size;        // The size of this struct. The init function sets it.
  StkRoomFlags flags;   // Default: none.
  StkVec2 center;       // Default (0, 0).
  float half_size;      // Half the side of the square. Default 1400.
  float wall_thickness; // Default 2000.
} StkArenaDef;

// Fills a `StkArenaDef` with its defaults, at the length scale of `world`, or of 1 if that is null.
int32_t stk_arena_def_init(const StkWorld *world, StkArenaDef *def, uint32_t size, StkError *error);

// Whether a room is still moving.
typedef uint32_t StkRoomStateKind;
#define STK_ROOM_STATE_CLOSING 0 // It is shrinking.
#define STK_ROOM_STATE_LOCKED 1  // It is at its target size.

// The size of a room.
typedef struct StkRoomSize {
  float width;  // Along x. For a circle, its diameter.
  float height; // Along y.
  float radius; // For a box, half its shorter side.
} StkRoomSize;

// A world's one room.
typedef struct StkRoom {
  double created_at;      // The game time at which it was made, in seconds.
  double elapsed;         // Seconds that it has been closing for.
  StkShapeKind shape;     // A circle or a box.
  StkRoomStateKind state; // Closing or locked.
  StkVec2 center;         // Its centre.
  StkRoomSize current;    // Its size now.
  StkRoomSize target;     // Its size when locked.
  StkRoomSize start;      // Its size when it was made.
  float seconds;          // Seconds that it takes to close.
  float wall_thickness;   // The thickness of its walls, or 0 if it is not sealed.
  StkRoomFlags flags;     // The flags that it was made with.
} StkRoom;

// Seals an arena in place of the room that there is. It removes the pieces and floaters within 1.1 half-sizes, the
// enemies and their shots, with an event for each piece, floater and enemy, and moves the players to the centre. `out`
// may be null.
int32_t stk_arena_seal(StkWorld *world, const StkArenaDef *def, StkRoom *out, uint32_t size, StkError *error);

// Removes the arena's walls, if there are any. The room and the pattern stay.
int32_t stk_arena_tear_down(StkWorld *world, StkError *error);

// Lists the arena's walls, at +y, -y, +x and -x: four, or none if nothing is sealed.
int32_t stk_arena_walls(const StkWorld *world, StkBounds *out, uint32_t capacity, uint32_t *count, StkError *error);

// A room that shrinks at an even rate, then locks. Default lengths are times the length scale.
typedef struct StkClosingRoomDef {
  uint32_t size;      // The size of this struct. The init function sets it.
  StkRoomFlags flags; // Default: none.
  StkVec2 center;     // Default (0, 0).
  StkShapeKind shape; // A circle, the default, or a box.
  float seconds;      // Seconds to close. With 0 it is locked from the start. Default 30.
  StkVec2 start;      // Half its width and height at the start. A circle's radius is `x`. Default 2000 each.
  StkVec2 target;     // The same when it has closed, and no larger. Default 800 each.
} StkClosingRoomDef;

// Fills a `StkClosingRoomDef` with its defaults, at the length scale of `world`, or of 1 if that is null.
int32_t stk_closing_room_def_init(const StkWorld *world, StkClosingRoomDef *def, uint32_t size, StkError *error);

// Starts a closing room in place of the room that there is. `out` may be null.
int32_t stk_room_close(StkWorld *world, const StkClosingRoomDef *def, StkRoom *out, uint32_t size, StkError *error);

// Closes the room by `seconds` and holds the players in it, as a step would, for a host that never steps.
int32_t stk_room_advance(StkWorld *world, double seconds, StkError *error);

// Reads the room. With none, this and every room query gives `STK_ERROR_STATE`.
int32_t stk_room_get(const StkWorld *world, StkRoom *out, uint32_t size, StkError *error);

// Gives the room's centre, or the origin if there is no room.
int32_t stk_world_player_spawn(const StkWorld *world, StkVec2 *out, StkError *error);

// Gives the radius at the target size: for a box, half its shorter side.
int32_t stk_room_radius(const StkWorld *world, float *out, StkError *error);

// Gives the longest line across the target size.
int32_t stk_room_diagonal(const StkWorld *world, float *out, StkError *error);

// Gives the box round the target size.
int32_t stk_room_bounds(const StkWorld *world, StkBounds *out, StkError *error);

// Writes `count` points evenly round a share of the target radius, the first on +x.
int32_t stk_room_ring(const StkWorld *world, float fraction, StkVec2 *out, uint32_t count, StkError *error);

// Writes the four points of the target edge at +x, +y, -x and -y.
int32_t stk_room_cardinals(const StkWorld *world, StkVec2 *out, StkError *error);

// Writes `count` points evenly along the target edge, from +x towards +y.
int32_t stk_room_edge(const StkWorld *world, StkVec2 *out, uint32_t count, StkError *error);

// A Mulberry32 generator. Copy it to save it. It is not for secrets.
typedef struct StkRng {
  uint32_t state; // The whole state. The seed is the first state, and any value will do.
} StkRng;

// Draws a point in the target size, `margin` clear of the edge, with two draws from the caller's generator.
int32_t stk_room_random_point(const StkWorld *world, StkRng *rng, float margin, StkVec2 *out, StkError *error);

// Gives 1 if a point is in the current size, its edge included, and else 0.
int32_t stk_room_contains(const StkWorld *world, const StkVec2 *point, uint8_t *out, StkError *error);

// Gives the nearest point that is `margin` clear of the current edge.
int32_t stk_room_clamp(const StkWorld *world, const StkVec2 *point, float margin, StkVec2 *out, StkError *error);

// Gives the point opposite `point`, or the first player if that is null: on their line through the centre, `margin`
// short of the current far edge.
int32_t stk_room_opposite(const StkWorld *world, const StkVec2 *point, float margin, StkVec2 *out, StkError *error);

// The player clamp, for a host's own ship: holds a circle in the current size, and cancels the outward part of its
// velocity.
int32_t stk_room_confine(const StkWorld *world, StkVec2 *position, StkVec2 *velocity, float radius, StkError *error);

// ==== TERRAIN, CHUNKS, PATTERNS AND HAZARDS ==========================================================================

// More about terrain.
typedef uint32_t StkTerrainFlags;
#define STK_TERRAIN_FLAG_SHUT 1     // A door is shut until the host opens it, or an encounter of its zone is won.
#define STK_TERRAIN_FLAG_MANUAL 2   // No encounter moves this door.
#define STK_TERRAIN_FLAG_LOCKED 256 // Read only: an encounter is holding this door shut.
#define STK_TERRAIN_FLAG_LEVEL 512  // Read only: it came with the level, and goes with it.

// Terrain of any kind. Adding one reads the fields that its kind and shape use.
typedef struct StkTerrain {
  StkTerrainId id;       // Read only: its id.
  uint64_t user;         // A value of the host's.
  double hp;             // The health of a pillar or a prop.
  double max_hp;         // Read only: the health that it started with.
  double phase;          // Read only: the seconds that a hazard zone has been ticked for, to draw its pulse by.
  StkTerrainKind kind;   // What it is.
  StkShapeKind shape;    // Pillars and hazard zones are circles.
  StkVec2 position;      // Its centre. A polygon is added with its corners' origin here, and read with its centroid.
  StkVec2 half_size;     // Half a box's width and height.
  float radius;          // A circle's radius. For other shapes, a read gives the distance to the furthest corner.
  float angle;           // How far a box or a polygon is turned.
  float dps;             // A hazard zone's damage a second.
  uint32_t alive;        // Read only: 0 for a broken pillar or prop and for an open door, else 1.
  uint32_t first_corner; // Where a polygon's corners begin in the array that is added with it.
  uint32_t corner_count; // How many corners a polygon has, 3 to 16, wound either way.
  int32_t chunk_x;       // Read only: the chunk that a piece's centroid is in. Shifting the origin does not change it.
  int32_t chunk_y;       // Read only: as `chunk_x`.
  StkBlockFlags blocks;  // What an obstacle blocks. 0 stands for all but flyers, and in a door for all.
  StkTerrainFlags flags; // Read-only flags are ignored when it is added.
  StkDefId place;        // The place that it goes by. A marker or a zone needs one, and other kinds may have one.
  // The zone whose encounters move a door. If it is null, those of every zone that the door touches do.
  StkDefId zone;
} StkTerrain;

// Adds terrain, all or none. Polygons take their corners from `corners`. `ids`, which may be null, gets one for each
// row.
int32_t stk_terrain_add(StkWorld *world, const StkTerrain *rows, uint32_t count, uint32_t row_size,
                        const StkVec2 *corners, uint32_t corner_count, StkTerrainId *ids, StkError *error);

// Removes terrain of any kind, with no event.
int32_t stk_terrain_remove(StkWorld *world, const StkTerrainId *ids, uint32_t count, StkBatch *batch, StkError *error);

// Reads one piece of terrain.
int32_t stk_terrain_get(const StkWorld *world, StkTerrainId terrain, StkTerrain *out, uint32_t size, StkError *error);

// Lists the corners of a box or a polygon, where they are in the world. A circle has none.
int32_t stk_terrain_corners(const StkWorld *world, StkTerrainId terrain, StkVec2 *out, uint32_t capacity,
                            uint32_t *count, StkError *error);

// Gives 1 for a pillar or a hazard zone, and 0 for other terrain.
int32_t stk_terrain_is_boss(const StkWorld *world, StkTerrainId terrain, uint8_t *out, StkError *error);

// Lists all terrain of one kind, in an order that is the same on every device.
int32_t stk_terrain_list(const StkWorld *world, StkTerrainKind kind, StkTerrain *out, uint32_t capacity,
                         uint32_t row_size, uint32_t *count, StkError *error);

// Damages a pillar or a prop. `broke`, which may be null, gets 1 exactly once: when it breaks. It then stops blocking,
// and stays listed.
int32_t stk_terrain_damage(StkWorld *world, StkTerrainId terrain, double amount, uint8_t *broke, StkError *error);

// Removes all pillars and hazard zones but the level's own, with no events. `removed` may be null.
int32_t stk_terrain_cull(StkWorld *world, uint32_t *removed, StkError *error);

// Removes broken pillars, and nothing else. `removed` may be null.
int32_t stk_terrain_reap(StkWorld *world, uint32_t *removed, StkError *error);

// Gives the chunk that a point is in.
int32_t stk_chunk_at(const StkWorld *world, const StkVec2 *point, int32_t *cx, int32_t *cy, StkError *error);

// Lists the pieces whose centroids are in a chunk.
int32_t stk_chunk_list(const StkWorld *world, int32_t cx, int32_t cy, StkTerrain *out, uint32_t capacity,
                       uint32_t row_size, uint32_t *count, StkError *error);

// Removes a chunk's pieces. `removed` may be null.
int32_t stk_chunk_remove(StkWorld *world, int32_t cx, int32_t cy, uint32_t *removed, StkError *error);

// Replaces the boss terrain with a pattern, laid out in the room's target size. It is refused as `stk_pattern_check`
// would. `placed` may be null.
int32_t stk_pattern_apply(StkWorld *world, StkDefId pattern, uint32_t *placed, StkError *error);

// Lists where a pattern would put its things in any room, whether or not they fit. A circle's radius is `half_size.x`.
int32_t stk_pattern_preview(const StkWorld *world, StkDefId pattern, StkShapeKind shape, const StkVec2 *center,
                            const StkVec2 *half_size, StkTerrain *out, uint32_t capacity, uint32_t row_size,
                            uint32_t *count, StkError *error);

// Refuses a pattern that would put a pillar's centre outside such a room, or a pillar on the player's spawn.
int32_t stk_pattern_check(const StkWorld *world, StkDefId pattern, StkShapeKind shape, const StkVec2 *center,
                          const StkVec2 *half_size, StkError *error);

// What one hazard zone does to a ship in one tick.
typedef struct StkHazardHit {
  StkTerrainId zone; // The zone.
  uint64_t user;     // The host's value on it.
  double amount;     // Its damage a second, times the time.
} StkHazardHit;

// The hazard tick, for a host's own ship: grows every zone's phase by `seconds`, and lists what each zone that overlaps
// the ship does to it. It deals no damage.
int32_t stk_hazards_tick(StkWorld *world, const StkVec2 *position, float radius, double seconds, StkHazardHit *out,
                         uint32_t capacity, uint32_t row_size, uint32_t *count, StkError *error);

// ==== LEVELS, TILES, ZONES AND DOORS =================================================================================

// A kind of tile. With its defaults it is plain floor.
typedef struct StkTileDef {
  uint32_t size;        // The size of this struct. The init function sets it.
  StkBlockFlags blocks; // Default: nothing.
  double hp;            // The health of each tile, or 0 if it can't be broken. Default 0.
  StkDefId breaks_into; // The kind that a broken one becomes, or null to leave its cell empty.
  float dps;            // Damage a second to a walker whose centre is on it, if hazard zones hurt that one. Default 0.
  float speed;          // Multiplies the speed of a walker whose centre is on it. Default 1.
  uint32_t reserved;    // Zero.
} StkTileDef;

// Fills a `StkTileDef` with its defaults, at the length scale of `world`, or of 1 if that is null.
int32_t stk_tile_def_init(const StkWorld *world, StkTileDef *def, uint32_t size, StkError *error);

// Defines a kind of tile, or replaces the one of that name, which keeps its id and changes its tiles at once. `id` may
// be null.
int32_t stk_tile_define(StkWorld *world, const char *name, const StkTileDef *def, StkDefId *id, StkError *error);

// Reads a `StkTileDef` back.
int32_t stk_tile_def_get(const StkWorld *world, StkDefId id, StkTileDef *out, uint32_t size, StkError *error);

// Switches of a place.
typedef uint32_t StkPlaceFlags;
#define STK_PLACE_FLAG_QUIET 1 // A player who enters its zone does not wake those who sleep there.

// A name for markers, zones and doors, by which waves, groups and encounters find them in any level.
typedef struct StkPlaceDef {
  uint32_t size;       // The size of this struct. The init function sets it.
  StkPlaceFlags flags; // Default: none.
  uint32_t teams;      // The set of teams whose coming and going its zone reports, besides all players'. Default: none.
} StkPlaceDef;

// Fills a `StkPlaceDef` with its defaults, at the length scale of `world`, or of 1 if that is null.
int32_t stk_place_def_init(const StkWorld *world, StkPlaceDef *def, uint32_t size, StkError *error);

// Defines a name for markers, zones and doors, or replaces the one of that name, which keeps its id. `id` may be null.
int32_t stk_place_define(StkWorld *world, const char *name, const StkPlaceDef *def, StkDefId *id, StkError *error);

// Reads a `StkPlaceDef` back.
int32_t stk_place_def_get(const StkWorld *world, StkDefId id, StkPlaceDef *out, uint32_t size, StkError *error);

// Switches of a level.
typedef uint32_t StkLevelFlags;
// It is meant to be drawn with +y upwards. In a file, its first row of text then has the greatest y.
#define STK_LEVEL_FLAG_Y_UP 1

// A level's grid. Default lengths are times the length scale.
typedef struct StkLevelDef {
  uint32_t size;       // The size of this struct. The init function sets it.
  StkLevelFlags flags; // Default: none.
  StkVec2 tile_size;   // The width and the height of a tile. Default (32, 32).
  StkVec2 origin;      // Where the tile (0, 0) has its least x and y. Default (0, 0).
  uint32_t width;      // How many columns there are to draw. It bounds nothing. Default 0.
  uint32_t height;     // The same for rows. Default 0.
} StkLevelDef;

// Fills a `StkLevelDef` with its defaults, at the length scale of `world`, or of 1 if that is null.
int32_t stk_level_def_init(const StkWorld *world, StkLevelDef *def, uint32_t size, StkError *error);

// Defines a level, or replaces the one of that name, which keeps its id, tiles and terrain. The world changes only when
// it is loaded. `id` may be null.
int32_t stk_level_define(StkWorld *world, const char *name, const StkLevelDef *def, StkDefId *id, StkError *error);

// Reads a `StkLevelDef` back.
int32_t stk_level_def_get(const StkWorld *world, StkDefId id, StkLevelDef *out, uint32_t size, StkError *error);

// Sets a box of tiles to one kind, at its full health.
typedef struct StkTileFill {
  int32_t x;       // Its first column.
  int32_t y;       // Its first row.
  uint32_t width;  // How many columns. 0 stands for 1.
  uint32_t height; // How many rows. 0 stands for 1.
  StkDefId kind;   // The kind, or null to empty them.
} StkTileFill;

// Sets a level's tiles, which lie in the columns and rows from 0 to 4095.
int32_t stk_level_def_set_tiles(StkWorld *world, StkDefId id, const StkTileFill *tiles, uint32_t count,
                                uint32_t row_size, StkError *error);

// Sets a level's shapes, markers, zones and doors, as `stk_terrain_add` takes them.
int32_t stk_level_def_set_terrain(StkWorld *world, StkDefId id, const StkTerrain *terrain, uint32_t count,
                                  uint32_t row_size, const StkVec2 *corners, uint32_t corner_count, StkError *error);

// Replaces all tiles and the last level's terrain with a level's, or with nothing if `level` is null. The encounters of
// zones go, with their actors. All else stays where it is.
int32_t stk_level_load(StkWorld *world, StkDefId level, StkError *error);

// The level that is loaded, and the grid that tiles lie on.
typedef struct StkLevelInfo {
  StkDefId level;    // The level, or null.
  StkVec2 tile_size; // The width and the height of a tile.
  StkVec2 origin;    // Where the tile (0, 0) has its least x and y. It follows shifts of the world's origin.
  uint32_t chunks;   // How many squares of 64 by 64 tiles are in use.
} StkLevelInfo;

// Reads which level is loaded, and the grid that tiles lie on. With none, tiles are 32 times the length scale.
int32_t stk_level_info(const StkWorld *world, StkLevelInfo *out, uint32_t size, StkError *error);

// Sets boxes of tiles in order, all or none.
int32_t stk_tiles_set(StkWorld *world, const StkTileFill *rows, uint32_t count, uint32_t row_size, StkError *error);

// Lists the kinds of a box of tiles, row after row from (`x`, `y`). An empty cell has null.
int32_t stk_tiles_get(const StkWorld *world, int32_t x, int32_t y, uint32_t width, uint32_t height, StkDefId *out,
                      uint32_t capacity, uint32_t *count, StkError *error);

// One cell of the tile map.
typedef struct StkTile {
  double hp;            // The health that it has left, or 0 if it can't be broken.
  int32_t x;            // Its column.
  int32_t y;            // Its row.
  StkVec2 position;     // Its centre.
  StkDefId kind;        // Its kind, or null if it is empty.
  StkBlockFlags blocks; // What it blocks.
} StkTile;

// Reads the tile that each of some points is in.
int32_t stk_tiles_at(const StkWorld *world, const StkVec2 *points, uint32_t count, StkTile *out, uint32_t row_size,
                     StkError *error);

// Takes each tile whose kind is not what the last call left it as, whatever changed it: an edit, a hit, a level or a
// restore. The first call takes every tile that is not empty. It changes nothing that follows.
int32_t stk_tiles_poll(StkWorld *world, StkTile *out, uint32_t capacity, uint32_t row_size, uint32_t *count,
                       StkError *error);

// Damages a tile. `broke`, which may be null, gets 1 if that breaks it. One that can't be broken is left as it is.
int32_t stk_tile_damage(StkWorld *world, int32_t x, int32_t y, double amount, uint8_t *broke, StkError *error);

// Lists all terrain that goes by a place: its markers, the parts of its zone, its doors and its shapes.
int32_t stk_place_list(const StkWorld *world, StkDefId place, StkTerrain *out, uint32_t capacity, uint32_t row_size,
                       uint32_t *count, StkError *error);

// Shuts doors, or with `shut` 0 opens them, even if an encounter is holding them. `batch` may be null.
int32_t stk_doors_set(StkWorld *world, const StkTerrainId *doors, uint32_t count, uint8_t shut, StkBatch *batch,
                      StkError *error);

// How one encounter of a zone stands.
typedef struct StkZoneEncounter {
  double time;            // Seconds since it started, or 0 if it is not running.
  StkDefId encounter;     // The encounter.
  StkDefId zone;          // Its zone.
  StkOutcomeKind outcome; // Whether it waits, runs or is over.
  uint32_t actors;        // How many of its own actors and their offspring are alive.
} StkZoneEncounter;

// Lists the encounters of zones that wait, run or are over, in the order that they began to wait.
int32_t stk_zone_encounters_list(const StkWorld *world, StkZoneEncounter *out, uint32_t capacity, uint32_t row_size,
                                 uint32_t *count, StkError *error);

// Forgets the encounter of a zone, if it is listed. Its waves stop and it lets go of its doors. Its actors stay.
int32_t stk_zone_encounter_stop(StkWorld *world, StkDefId encounter, StkError *error);

// ==== PATHS ==========================================================================================================

// Who a way is for, beside their size.
typedef uint32_t StkPathFlags;
#define STK_PATH_FLAG_FLYER 1         // It passes over all that does not block flyers, and no tile slows or hurts it.
// Hazard zones and harmful tiles hurt it, and so cost more. So it is for players and the `hazard_teams`.
#define STK_PATH_FLAG_AVOID_HAZARDS 2

// A circle that wants to get from one point to another.
typedef struct StkPathQuery {
  StkVec2 from;       // Where it starts.
  StkVec2 to;         // Where it wants to be.
  float radius;       // Its size. 0 is a point.
  StkPathFlags flags; // Who it is.
} StkPathQuery;

// A route at a glance.
typedef struct StkMeasuredPath {
  StkVec2 end;        // Where it ends: at `to`, or as near to that as the circle can get.
  float length;       // The sum of its straight legs.
  // That of the cheapest steps between the eight neighbours of cells, with slow and harmful floor counted as longer.
  float cost;
  uint32_t reached;   // 1 if the circle touches `to` at its end.
  uint32_t waypoints; // How many waypoints it has.
} StkMeasuredPath;

// Writes one row for each query: its route's length, cost and end. Like the other calls on paths, it sees the terrain
// as it is now, and works whether or not the world has `STK_WORLD_FLAG_PATHS`.
int32_t stk_paths_measure(const StkWorld *world, const StkPathQuery *queries, uint32_t count, uint32_t query_size,
                          StkMeasuredPath *out, uint32_t row_size, StkError *error);

// The start of a route, one of its corners, or its end.
typedef struct StkPathWaypoint {
  StkVec2 position; // Where the circle's centre passes.
  float distance;   // The length of the route up to here.
  uint32_t query;   // The row of the query that it answers.
} StkPathWaypoint;

// Lists the waypoints of each query's route in turn, from its start to its end. One that can't get to its `to` ends as
// near as it can, or at the edge of the reach of paths. One that starts inside terrain has only its start.
int32_t stk_paths_find(const StkWorld *world, const StkPathQuery *queries, uint32_t query_count, uint32_t query_size,
                       StkPathWaypoint *out, uint32_t capacity, uint32_t row_size, uint32_t *count, StkError *error);

// Writes 1 for each query whose circle can get to touch its `to`, and 0 for the rest. It costs far less than a route.
int32_t stk_paths_reachable(const StkWorld *world, const StkPathQuery *queries, uint32_t count, uint32_t query_size,
                            uint8_t *out, StkError *error);

// Writes, for each point, the nearest at which a circle is clear of terrain and walls. With none in the reach of paths,
// it is the point itself.
int32_t stk_paths_nearest_free(const StkWorld *world, const StkVec2 *points, uint32_t count, float radius,
                               StkPathFlags flags, StkVec2 *out, StkError *error);

// What a field has an actor do at a point.
typedef uint32_t StkFlowKind;
// Nothing: the point is in terrain, too tight for the size, or out of reach, or there is no target.
#define STK_FLOW_NONE 0
#define STK_FLOW_CLEAR 1   // Go straight to the target.
#define STK_FLOW_ROUTE 2   // Follow a route to the target.
#define STK_FLOW_CUT_OFF 3 // With no route, go to the nearest point to the target that can be reached.

// A field at one point.
typedef struct StkFlowSample {
  StkActorId target; // The target that is nearest by route, or null. It may have gone since the field was planned.
  StkVec2 direction; // The unit vector that an actor there steers along, or zero.
  float cost;        // What is left of the way from the point's cell, counted as a route's `cost` is.
  StkFlowKind kind;  // What kind of way that is.
} StkFlowSample;

// Writes one row for each point, from the field that leads a circle to the nearest living actor of a set of teams,
// which can't be empty. It is the field that actors follow, or if none does, one that is built for this call.
int32_t stk_paths_flow(const StkWorld *world, const StkVec2 *points, uint32_t count, uint32_t teams, float radius,
                       StkPathFlags flags, StkFlowSample *out, uint32_t row_size, StkError *error);

// ==== SNAPSHOTS, ROLLBACK AND REPLAYS ================================================================================

// Writes a snapshot of everything in a world, with `blob_size` bytes of the host's own. `length`, which may be null,
// gets the bytes written or needed, so a capacity of 0 asks for the size.
int32_t stk_world_save(const StkWorld *world, const uint8_t *blob, uint32_t blob_size, uint8_t *out, uint32_t capacity,
                       uint32_t *length, StkError *error);

// As `stk_world_save`, for rollback. It leaves out the terrain, the tiles and the content, and so restores only into a
// world that has the same or still holds them. A world holds those of its last `STK_MAX_HELD_TERRAINS` light snapshots
// that differ in them, from the last 3600 ticks.
int32_t stk_world_save_light(const StkWorld *world, const uint8_t *blob, uint32_t blob_size, uint8_t *out,
                             uint32_t capacity, uint32_t *length, StkError *error);

// Makes any world the one that a snapshot holds, settings and content included, and cures a poisoned one. Bytes that
// are damaged, newer or impossible get `STK_ERROR_DATA`, as does a light snapshot that it can't honour.
int32_t stk_world_restore(StkWorld *world, const uint8_t *data, uint32_t size, StkError *error);

// A snapshot at a glance.
typedef struct StkSnapshotInfo {
  uint64_t tick;        // The steps that its world had taken.
  uint32_t format;      // The version of its format.
  uint32_t revision;    // The revision of the simulation that saved it.
  uint32_t blob_offset; // Where the host's blob begins in it, in bytes. The blob is not aligned.
  uint32_t blob_size;   // The size of the host's blob.
  uint32_t light;       // 1 if it is light, and so needs a world that holds its terrain and content.
  uint32_t reserved;    // Room to grow.
} StkSnapshotInfo;

// Checks a snapshot's checksum, and reads its tick and where in `data` the host's blob is.
int32_t stk_snapshot_info(const uint8_t *data, uint32_t size, StkSnapshotInfo *out, uint32_t out_size, StkError *error);

// Compares two snapshots in all that the state hash covers. If they differ, the status is `STK_ERROR_DESYNC`, and the
// message names the first entity and field that do, with both values.
int32_t stk_snapshot_diff(const uint8_t *first, uint32_t first_size, const uint8_t *second, uint32_t second_size,
                          StkError *error);

// Sets how far back a restore counts as a rollback, up to 3600 ticks. An event that was polled before a rollback and
// happens again has `STK_EVENT_FLAG_REPEAT`. With 0, the default, none is marked.
int32_t stk_world_set_rollback_window(StkWorld *world, uint32_t ticks, StkError *error);

// While `on` is not 0, each step saves, runs, restores and runs again. If the two runs differ, the step is not taken,
// and gets `STK_ERROR_DESYNC` with a message that says where.
int32_t stk_world_set_sync_test(StkWorld *world, uint8_t on, StkError *error);

// A sync test of the host's own tick. Call it until `pass` gets 0. At 1, save your state and run your tick. At 2 the
// world is back as it was: put your state back, and run the tick again, whose events are repeats. The third call
// compares both results and both blobs (your state, or empty), and gets `STK_ERROR_DESYNC` if they differ. A failure or
// a restore ends the round.
int32_t stk_world_sync_pass(StkWorld *world, const uint8_t *blob, uint32_t blob_size, uint32_t *pass, StkError *error);

// Starts to record every change to a world, with a state hash every `hash_interval` ticks (0 stands for 60). Restoring
// a snapshot from this recording cuts it back to there. Restoring any other starts it afresh.
int32_t stk_recording_start(StkWorld *world, uint32_t hash_interval, StkError *error);

// Writes the recording so far as a replay, and goes on recording. `length`, which may be null, gets the bytes written
// or needed.
int32_t stk_recording_save(const StkWorld *world, uint8_t *out, uint32_t capacity, uint32_t *length, StkError *error);

// Stops recording, if the world is, and forgets the recording.
int32_t stk_recording_stop(StkWorld *world, StkError *error);

// A recording that has been read and checked. Any number of worlds can play it at once.
typedef struct StkReplay StkReplay;

// Reads and copies a replay, which the caller frees with `stk_replay_destroy`. One from another revision of the
// simulation opens too, and its info says so.
int32_t stk_replay_open(const uint8_t *data, uint32_t size, StkReplay **out, StkError *error);

// Frees a replay, unless another thread is in a call on it. Null is accepted.
int32_t stk_replay_destroy(StkReplay *replay, StkError *error);

// A replay at a glance.
typedef struct StkReplayInfo {
  uint64_t first_tick;       // The tick at which the recording began.
  uint64_t last_tick;        // The tick at which it was saved.
  uint64_t last_hash;        // The state hash with which it ended.
  uint32_t format;           // The version of its format.
  uint32_t revision;         // The revision of the simulation that recorded it.
  uint32_t library_revision; // This library's revision. If it is another, the replay plays, but may not do what it did.
  uint32_t commands;         // The host's commands in it, steps aside.
  uint32_t hashes;           // The state hashes in it, the last included.
  uint32_t reserved;         // Zero.
} StkReplayInfo;

// Reads a replay at a glance.
int32_t stk_replay_info(const StkReplay *replay, StkReplayInfo *out, uint32_t size, StkError *error);

// Makes any world what the recorded one was just after the step of `tick`, from the replay's first to its last. The
// world keeps its own clock and event mask, and is left with no unread events.
int32_t stk_replay_seek(const StkReplay *replay, StkWorld *world, uint64_t tick, StkError *error);

// Plays the next tick's commands and step into a world that a seek has placed, and queues the events. It gets
// `STK_ERROR_STATE` at the last tick, or if the host has changed the world since.
int32_t stk_replay_step(const StkReplay *replay, StkWorld *world, StkError *error);

// Plays a whole replay in a world of its own, and checks every hash. `tick`, which may be null, gets the last tick, or
// with `STK_ERROR_DESYNC`, the first at which it is found to part from the recording.
int32_t stk_replay_verify(const StkReplay *replay, uint64_t *tick, StkError *error);

// ==== HEALTH WITHOUT A WORLD =========================================================================================

// A stat such as health or speed. Write `current` freely: nothing clamps it by itself.
typedef struct StkStatValue {
  float base;       // The value that it started with.
  float current;    // The value now.
  float max;        // The maximum, if `has_max` is not 0.
  uint32_t has_max; // 1 if there is a maximum, else 0.
} StkStatValue;

// Makes a stat that starts at `base`. A null `max` means no maximum. Both must be finite.
int32_t stk_stat_init(float base, const float *max, StkStatValue *out, StkError *error);

// As `stk_stat_init`, for health: a null `max` makes `base` the maximum too.
int32_t stk_health_init(float base, const float *max, StkStatValue *out, StkError *error);

// Raises `current` to `floor` if it is below. The floor, usually 0, must be finite.
int32_t stk_stat_clamp_to_min(StkStatValue *stat, float floor, StkError *error);

// Lowers `current` to the maximum if there is one and it is above.
int32_t stk_stat_clamp_to_max(StkStatValue *stat, StkError *error);

// Finds the dead among `count` entries of the host's: those whose health is not above 0, NaN included. `current` and
// `is_player` point at the first entry's fields, and each stride is the bytes from one entry to the next. A null
// `is_player` means that there are no players. `out` gets the indices to destroy, rising, and `out_count` their number.
// A dead player is not listed: it raises `player_died`, which may be null, to 1. Only the host ever clears that flag.
int32_t stk_health_scan(const float *current, uint32_t current_stride, const uint8_t *is_player,
                        uint32_t is_player_stride, uint32_t count, uint32_t *out, uint32_t capacity,
                        uint32_t *out_count, uint8_t *player_died, StkError *error);

// `stk_health_scan` for a host that keeps health as doubles.
int32_t stk_health_scan_f64(const double *current, uint32_t current_stride, const uint8_t *is_player,
                            uint32_t is_player_stride, uint32_t count, uint32_t *out, uint32_t capacity,
                            uint32_t *out_count, uint8_t *player_died, StkError *error);

// ==== UTILITIES ======================================================================================================

#define STK_CHUNK_KEY_BYTES 42    // Room for any chunk key and its NUL.
#define STK_NUMBER_TEXT_BYTES 413 // Room for any formatted number and its NUL.

// The sine of an angle in radians, with the same bits on every device.
double stk_sin(double angle);

// The cosine of an angle in radians, with the same bits on every device.
double stk_cos(double angle);

// The direction of (x, y) in -pi..pi, with the same bits on every device.
double stk_atan2(double y, double x);

// a + (b - a) t. It extrapolates.
double stk_lerp(double a, double b, double t);

// `stk_lerp` with t clamped to 0..1.
double stk_lerp_clamped(double a, double b, double t);

// lo if v < lo, else hi if v > hi, else v.
double stk_clamp(double v, double lo, double hi);

// t^2 (3 - 2t). This and every easing clamps t to 0..1.
double stk_smoothstep(double t);

// `stk_smoothstep` of the place of x between the edges. Equal edges give 0 below them, else 1.
double stk_smoothstep_range(double edge0, double edge1, double x);

// t^2.
double stk_ease_in(double t);

// 1 - (1 - t)^2.
double stk_ease_out(double t);

// 2 t^2 below one half, else 1 - 2 (1 - t)^2.
double stk_ease_in_out(double t);

// 1 - (1 - t)^3.
double stk_ease_out_cubic(double t);

// The distance between two points, without overflow in between.
double stk_dist(double x1, double y1, double x2, double y2);

// The square of the distance between two points.
double stk_dist2(double x1, double y1, double x2, double y2);

// The direction from the first point to the second, in -pi..pi.
double stk_angle(double x1, double y1, double x2, double y2);

// The same direction in -pi..pi. A value that is already there is left alone.
double stk_normalize_angle(double a);

// The shortest turn from a to b, in -pi..pi.
double stk_angle_diff(double a, double b);

// Degrees to radians.
double stk_deg2rad(double degrees);

// Radians to degrees.
double stk_rad2deg(double radians);

// 1 if two circles overlap, else 0. Touching is not overlap.
uint8_t stk_circle_overlap(double x1, double y1, double r1, double x2, double y2, double r2);

// 1 if a point is strictly inside a circle, else 0.
uint8_t stk_point_in_circle(double px, double py, double cx, double cy, double r);

// The distance from a point to a segment. A segment of no length is a point.
double stk_point_to_seg_dist(double px, double py, double x1, double y1, double x2, double y2);

// 1.4^(level - 1).
double stk_enemy_level_mult(double level);

// min(10, floor(progress / 22) + 1).
double stk_enemy_level(double progress);

// max(0.25, 1 - 0.003 progress).
double stk_spawn_decay(double progress);

// 0.5 up to 800, 10 from 20000, and between them 0.5 + 9.5 u^2 with u = (distance - 800) / 19200.
double stk_distance_difficulty_mult(double distance);

// Linear through (1, 20), (20, 400), (40, 1400), (60, 3160) and (100, 9560), then 8% more a level. 20 below level 1.
double stk_xp_for_level(double level);

// Linear through (0, 0.5), (25, 1), (50, 1.5) and (100, 3), then 0.01 more a point.
double stk_spawn_rate_curve(double progress);

// rate (0.75 + 0.25 difficulty) enemy_count_mult, for a game with curves of its own.
double stk_spawn_rate_from(double rate, double difficulty, double enemy_count_mult);

// `stk_spawn_rate_from` of `stk_spawn_rate_curve` and `stk_distance_difficulty_mult`.
double stk_spawn_rate_mult(double progress, double distance, double enemy_count_mult);

// The value at x of the caller's own curve: linear between the points, and flat beyond the ends. It takes 1 to
// `STK_MAX_PARTS` finite points whose x strictly rises.
int32_t stk_curve_at(const StkCurvePoint *points, uint32_t count, double x, double *out, StkError *error);

// Writes floor(x / size) and floor(y / size). Each stops at the ends of `int32_t`, and NaN gives 0. Either pointer may
// be null.
void stk_chunk_coords(double x, double y, double size, int32_t *cx, int32_t *cy);

// Writes the text "cx,cy" of the chunk that holds a point. `length`, which may be null, gets its bytes with the NUL. A
// capacity of `STK_CHUNK_KEY_BYTES` is always enough.
int32_t stk_chunk_key(double x, double y, double size, char *out, uint32_t capacity, uint32_t *length, StkError *error);

// Writes floor(n) with a comma every three digits, in any locale: -1234.5 gives "-1,235". `length`, which may be null,
// gets its bytes with the NUL. `STK_NUMBER_TEXT_BYTES` is always enough.
int32_t stk_format_number(double n, char *out, uint32_t capacity, uint32_t *length, StkError *error);

// Overwrites row `index` of any array with its last row, and takes one from `*count`. An index past the end is refused.
int32_t stk_swap_remove(void *array, uint32_t *count, uint32_t row_size, uint32_t index, StkError *error);

// ==== RANDOMNESS =====================================================================================================

#define STK_NO_ENTRY 4294967295 // The index that a pick gives when there is nothing to pick from.

// The next 32 bits divided by 2^32, so in [0, 1). This and the draws below give 0 for a null `rng`.
double stk_rng_next(StkRng *rng);

// The next 32 bits.
uint32_t stk_rng_next_u32(StkRng *rng);

// A draw in [0, 1) as a float. Casting `stk_rng_next` instead could round up to 1.
float stk_rng_next_f32(StkRng *rng);

// A draw from 0 up to `max`.
double stk_rng_to(StkRng *rng, double max);

// A draw from `min` up to `max`.
double stk_rng_range(StkRng *rng, double min, double max);

// A whole number from `min` to `max`, both included. The ends may come in either order.
int32_t stk_rng_int(StkRng *rng, int32_t min, int32_t max);

// Picks an index in proportion to its weight, with one draw. If the sum is not above zero, it is 0 and nothing is
// drawn. No weights give `STK_NO_ENTRY`.
int32_t stk_rng_weighted_pick(StkRng *rng, const double *weights, uint32_t count, uint32_t *index, StkError *error);

// world_seed * 73856093 ^ cx * 19349663 ^ cy * 83492791, wrapping. Many mirrored chunks share a seed, so new games
// should use `stk_mixed_chunk_seed`.
uint32_t stk_chunk_seed(uint32_t world_seed, int32_t cx, int32_t cy);

// A seed for a chunk in which every bit depends on every bit of the input.
uint32_t stk_mixed_chunk_seed(uint32_t world_seed, int32_t cx, int32_t cy);

// An unseeded draw in [0, 1). Any thread may call the unseeded family. No world uses it.
double stk_rand(void);

// 32 unseeded bits, such as a seed for a new run.
uint32_t stk_rand_u32(void);

// `stk_rng_to`, unseeded.
double stk_rand_to(double max);

// `stk_rng_range`, unseeded.
double stk_rand_range(double min, double max);

// `stk_rng_int`, unseeded.
int32_t stk_rand_int(int32_t min, int32_t max);

// `stk_rng_weighted_pick`, unseeded.
int32_t stk_weighted_pick(const double *weights, uint32_t count, uint32_t *index, StkError *error);

// Mixes the host's entropy into the unseeded draws. Bare WebAssembly has no other source, and without this call it
// repeats the same draws on every run.
void stk_rand_stir(uint64_t entropy);

// ==== POOLS ==========================================================================================================

#define STK_PICK_DISTINCT 0    // `stk_pools_pick_n` excludes earlier picks, and repeats once the pool is exhausted.
#define STK_PICK_ALLOW_DUPES 1 // `stk_pools_pick_n` excludes nothing.
#define STK_PICK_STRICT 2      // `stk_pools_pick_n` excludes earlier picks, and stops short once the pool is exhausted.

// Makes an empty table, which the caller frees with `stk_pools_destroy`.
int32_t stk_pools_create(StkPools **out, StkError *error);

// Frees a table. Null is accepted.
int32_t stk_pools_destroy(StkPools *pools, StkError *error);

// Replaces the table with `count` rows, given as three arrays. Pools and entries keep row order. A name is 1 to
// `STK_MAX_NAME_BYTES` bytes, an entry is in its pool once, and a weight is 0 to 1e15.
int32_t stk_pools_build(StkPools *pools, const char *const *pool_names, const char *const *entry_names,
                        const double *weights, uint32_t count, StkError *error);

// Replaces the table with a CSV file of pool, entry and weight, as a spreadsheet saves it. A bad file gives
// `STK_ERROR_DATA` with its line and column, or with its headings if they leave the columns in doubt.
int32_t stk_pools_load_csv(StkPools *pools, const uint8_t *data, uint32_t size, StkError *error);

// As `stk_pools_load_csv`, from the columns that are named. Each is a heading, or a column's number from 1 as text. For
// a file with no pool column, `pool_column` is `=` and the name of its one pool.
int32_t stk_pools_load_csv_columns(StkPools *pools, const uint8_t *data, uint32_t size, const char *pool_column,
                                   const char *entry_column, const char *weight_column, StkError *error);

// Writes the number of pools.
int32_t stk_pools_count(const StkPools *pools, uint32_t *count, StkError *error);

// Writes the name of the pool at `index`. `length`, which may be null, gets its bytes with the NUL.
int32_t stk_pools_name(const StkPools *pools, uint32_t index, char *out, uint32_t capacity, uint32_t *length,
                       StkError *error);

// Writes 1 if the pool exists, else 0.
int32_t stk_pools_has(const StkPools *pools, const char *pool, uint8_t *out, StkError *error);

// The odds of one entry of a pool.
typedef struct StkPoolOdds {
  double weight; // The weight that it was given.
  double chance; // Its chance, from 0 to 1, in a pick that excludes nothing.
} StkPoolOdds;

// Lists the weight and chance of each entry of a pool, by index. An unknown pool has none.
int32_t stk_pools_get_all(const StkPools *pools, const char *pool, StkPoolOdds *out, uint32_t capacity,
                          uint32_t row_size, uint32_t *count, StkError *error);

// Writes the name of a pool's entry. `length`, which may be null, gets its bytes with the NUL.
int32_t stk_pools_entry_name(const StkPools *pools, const char *pool, uint32_t index, char *out, uint32_t capacity,
                             uint32_t *length, StkError *error);

// Writes the index of a pool's entry, or `STK_NO_ENTRY` if the pool or the entry is unknown.
int32_t stk_pools_find_entry(const StkPools *pools, const char *pool, const char *entry, uint32_t *index,
                             StkError *error);

// Picks the index of an entry by weight: among those whose indices are not in `exclude`, or among all if that leaves
// none. Indices that the pool lacks are ignored. An unknown pool gives `STK_NO_ENTRY`. It allocates nothing.
int32_t stk_pools_pick(const StkPools *pools, const char *pool, StkRng *rng, const uint32_t *exclude,
                       uint32_t exclude_count, uint32_t *index, StkError *error);

// Picks `wanted` indices in one of the `STK_PICK_` modes. `count` gets the number picked, which is 0 for an unknown
// pool. A short buffer draws nothing.
int32_t stk_pools_pick_n(const StkPools *pools, const char *pool, uint32_t wanted, StkRng *rng, uint32_t mode,
                         uint32_t *out, uint32_t capacity, uint32_t *count, StkError *error);

// ==== LIMITS =========================================================================================================

// Teams are numbered from 0 to one below this. A set of teams has bit `1 << team` for each.
#define STK_MAX_TEAMS 32
// The furthest that anything can be from the origin on either axis, times the length scale.
#define STK_MAX_COORDINATE 500000
// The greatest radius of an actor, projectile, pickup or piece of terrain, times the length scale.
#define STK_MAX_RADIUS 50000
#define STK_MAX_SPEED 100000               // The greatest speed, per second, times the length scale.
#define STK_MAX_SECONDS 10000000           // The longest duration, in seconds.
// The most rows in one batch, and the most actors, projectiles, pickups or held modifiers in a world.
#define STK_MAX_ROWS 1000000
#define STK_MAX_TERRAIN 200000             // The most terrain in a world.
#define STK_MAX_TILE_COORDINATE 1000000000 // The furthest that a tile's number can be from 0, on either axis.
#define STK_MAX_TILE_CHUNKS 16384          // The most squares of 64 by 64 tiles that are in use in a world.
#define STK_MAX_TILES 67108864             // The most tiles that one batch or one level sets.
#define STK_MAX_LEVEL_SIDE 4096            // The most tiles along one side of a level, or of a box that is read or set.
#define STK_MAX_LEVEL_TILES 4194304        // The most tiles in the rows of a level.
// A world holds this many different states of its terrain and content for light snapshots.
#define STK_MAX_HELD_TERRAINS 256
// The furthest that paths go from a target on either axis, in cells. It bounds the memory of a field.
#define STK_MAX_PATH_REACH 2048
// The most flow fields at one time. Actors who would need more get routes of their own.
#define STK_MAX_FLOW_FIELDS 32
#define STK_MAX_BODIES 2000                // The most actors that are rigid bodies in a world.
#define STK_MAX_AREAS 10000                // The most areas in a world.
// The most impact areas, drops, changes of phase and triggers that one stage of a tick sets off. More are shed.
#define STK_MAX_STAGE_ACTIONS 1000000
#define STK_MAX_STATES 256                 // The most states of one archetype.
#define STK_MAX_TRIGGERS 256               // The most triggers of one definition, with those of its states.
#define STK_MAX_TAGS 60                    // The most tags that a world declares.
#define STK_MAX_ARGUMENTS 16               // The most parameters of a script.
#define STK_MAX_EXPRESSION_BYTES 2048      // The longest expression, in bytes.
// How deep brackets nest in an expression, calls in a script, and triggers that set each other off.
#define STK_MAX_SCRIPT_DEPTH 32
// The most steps that a script takes without waiting. Each number and operator is one.
#define STK_MAX_SCRIPT_STEPS 250000
#define STK_MAX_TICK_STEPS 8000000         // The most steps of all scripts in one tick or one call.
// The most scripts that wait in a world, and the most counters, cooldowns and hits of swings that it remembers.
#define STK_MAX_WAITING_SCRIPTS 2000000
#define STK_MAX_STATS 64                   // The most stats that a world adds to the built-in ones.
#define STK_MAX_MODIFIERS 128              // The most modifiers on one actor, and in one list of a definition.
#define STK_MAX_RANKS 10000                // The most ranks of a modifier.
// The most changes to stats in one modifier or archetype. Each item of a list by rank is one.
#define STK_MAX_STAT_CHANGES 256
#define STK_MAX_CHOICES 8                  // The most choices in one offer.
#define STK_MAX_EXPERIENCE_LEVEL 10000     // The last level that experience leads to.
#define STK_MAX_CORNERS 16                 // The most corners of a polygon.
#define STK_MAX_DEFINITIONS 10000          // The most definitions of one kind.
// The most things in one pattern or one volley, and the most points in one curve.
#define STK_MAX_PARTS 4096
#define STK_MAX_PHASES 31                  // The most phases of one archetype.
#define STK_MAX_EMITTERS 31                // The most emitters on one actor.
#define STK_MAX_WORLD_EMITTERS 4000000     // The most emitters on all the actors of a world.
// The most volleys of one emitter, pulses of one area or spawns of one wave in a tick.
#define STK_MAX_BEATS 64
// The most unread events, touches or remembered hits. A tick sheds what would pass this.
#define STK_MAX_OVERLAPS 8388608
#define STK_MAX_NAME_BYTES 255             // The longest name, in bytes of UTF-8.
#define STK_MAX_CONTENT_BYTES 16777216     // The largest content file or pool table, in bytes.
#define STK_MAX_CONTENT_DEPTH 16           // How deep lists and objects can nest in a content file.
#define STK_MAX_CONTENT_VALUES 1000000     // The most numbers, texts, lists and other values in a content file.
#define STK_MAX_CONTENT_PROBLEMS 1000      // Reading a content file or pool table stops at this many problems.
#define STK_MAX_SAVE_BYTES 1073741824      // The largest snapshot or replay, in bytes.
#define STK_UNLIMITED 4294967295           // As a count of pierces, bounces or ricochets: no limit.
#define STK_ALL_TEAMS 4294967295           // The set of all teams.

#ifdef __cplusplus
}
#endif

#endif
