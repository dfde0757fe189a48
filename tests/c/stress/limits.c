/* Each limit in docs/reference/errors.md, at its value and just past it, with memory capped. */
#define _POSIX_C_SOURCE 200809L
#include <stdlib.h>
#include <sys/resource.h>

#include "../scene.h"

static const rlim_t CAP = (rlim_t)3 << 30;

/* In `call`, `value` is `most`, which is accepted, and then `past`, which is refused by name. */
#define EDGE(type, most, past, status, words, call)                                                          \
  do {                                                                                                       \
    type value = most;                                                                                       \
    OK(call);                                                                                                \
    value = past;                                                                                            \
    HARMLESS(call, status, words);                                                                           \
  } while (0)
#define MOST(most, field, call)                                                                              \
  EDGE(float, most, nextafterf(most, INFINITY), STK_ERROR_INVALID, field ":", call)
#define LEAST(least, field, call)                                                                            \
  EDGE(float, least, nextafterf(least, -INFINITY), STK_ERROR_INVALID, field ":", call)
#define WHOLE(most, field, call) EDGE(uint32_t, most, most + 1, STK_ERROR_INVALID, field ":", call)
#define COUNTED(most, call) EDGE(uint32_t, most, most + 1, STK_ERROR_LIMIT, "would pass the limit", call)

/* `count` copies of a row, which last until the next call of this. */
static void *copies(const void *row, size_t size, size_t count) {
  static char *rows;
  free(rows);
  rows = count ? malloc(size * count) : NULL;
  for (size_t i = 0; i < count; i++) memcpy(rows + i * size, row, size);
  return rows;
}
#define COPIES(type, count, ...) (type *)copies(&(type){__VA_ARGS__}, sizeof(type), count)

static StkDefId grunt;

static int32_t spawn_row(StkActor row) {
  row.archetype = grunt;
  return stk_actors_spawn(world, &row, 1, sizeof row, NULL, &err);
}
#define SPAWN(...) spawn_row((StkActor){__VA_ARGS__})

static int32_t create(StkWorldDef def) {
  StkWorld *made = NULL;
  int32_t status = stk_world_create(&def, &made, &err);
  if (status == STK_OK) OK(stk_world_step(made, &err));
  stk_world_destroy(made, NULL);
  return status;
}
#define SETTING(field) (def = world_def(), def.field = value, create(def))

static void settings(void) {
  StkWorldDef def;
  WHOLE(1000000, "max_actors", SETTING(max_actors));
  WHOLE(1000000, "max_projectiles", SETTING(max_projectiles));
  WHOLE(500000, "max_pickups", SETTING(max_pickups));
  WHOLE(4000000, "max_events", SETTING(max_events));
  WHOLE(10000, "max_catch_up", SETTING(max_catch_up));
  WHOLE(400, "tick_rate", SETTING(tick_rate));
  WHOLE(16, "crowd_passes", SETTING(crowd_passes));
  MOST(1024, "length_scale", SETTING(length_scale));
  LEAST(1.0f / 4096, "length_scale", SETTING(length_scale));
  MOST(1e6f, "chunk_size", SETTING(chunk_size));
  LEAST(1, "chunk_size", SETTING(chunk_size));
  MOST(1e4f, "path_cell", SETTING(path_cell));
  LEAST(1, "path_cell", SETTING(path_cell));
  WHOLE(STK_MAX_PATH_REACH, "path_reach", SETTING(path_reach));
  MOST(10, "path_interval", SETTING(path_interval));
  LEAST(0, "path_interval", SETTING(path_interval));
}

static void numbers_at_each_length_scale(void) {
  for (float scale = 1.0f / 4096; scale <= 1024; scale *= 4) {
    StkWorldDef def = world_def();
    StkDue due;
    def.length_scale = scale;
    new_world(def);
    StkActorId first = enemy(0, 0);
    StkShot shot = {.weapon = bolt(0)};
    StkTerrain box = {.kind = STK_TERRAIN_PIECE, .shape = STK_SHAPE_BOX, .half_size = {scale, scale}};
    grunt = actor(first).archetype;
    MOST(STK_MAX_COORDINATE * scale, "position.x", SPAWN(.position = {value, 0}));
    LEAST(-STK_MAX_COORDINATE * scale, "position.y", SPAWN(.position = {0, value}));
    MOST(2 * STK_MAX_COORDINATE * scale, "magnet_radius",
         SPAWN(.fields = STK_FIELD_MAGNET_RADIUS, .magnet_radius = value));
    MOST(STK_MAX_RADIUS * scale, "radius", SPAWN(.fields = STK_FIELD_RADIUS, .radius = value));
    LEAST(scale / 128, "radius", SPAWN(.fields = STK_FIELD_RADIUS, .radius = value));
    MOST(STK_MAX_SPEED * scale, "speed", SPAWN(.fields = STK_FIELD_SPEED, .speed = value));
    MOST(1e9f, "mass", SPAWN(.fields = STK_FIELD_MASS, .mass = value));
    LEAST(1e-3f, "mass", SPAWN(.fields = STK_FIELD_MASS, .mass = value));
    MOST(1e6f, "damage_taken", SPAWN(.fields = STK_FIELD_DAMAGE_TAKEN, .damage_taken = value));
    WHOLE(STK_MAX_TEAMS - 1, "team", SPAWN(.fields = STK_FIELD_TEAM, .team = value));
    EDGE(double, 1e15, 1e15 + 1, STK_ERROR_INVALID, "hp:", SPAWN(.fields = STK_FIELD_HP, .hp = value));
    EDGE(double, 1e-6, 0.999e-6, STK_ERROR_INVALID, "hp:", SPAWN(.fields = STK_FIELD_HP, .hp = value));
    MOST(1e12f, "vector.x",
         stk_actors_push(world, &(StkActorVector){first, {value, 0}}, 1, sizeof(StkActorVector), NULL, &err));
    MOST(1e6f, "angle",
         (box.angle = value, stk_terrain_add(world, &box, 1, sizeof box, NULL, 0, NULL, &err)));
    WHOLE(STK_MAX_PARTS, "count",
          (shot.count = value, stk_projectiles_fire(world, &shot, 1, sizeof shot, NULL, NULL, &err)));
    MOST(STK_MAX_SECONDS, "seconds", stk_world_add_time(world, value, &due, &err));
    MOST(1000, "scale", stk_world_set_time_scale(world, value, &err));
    WHOLE(3600, "ticks", stk_world_set_rollback_window(world, value, &err));
    step(2);
  }
}

static int32_t add_polygon(uint32_t count) {
  StkVec2 corners[STK_MAX_CORNERS + 1];
  StkTerrain row = {.kind = STK_TERRAIN_PIECE, .shape = STK_SHAPE_POLYGON, .corner_count = count};
  for (uint32_t i = 0; i < count; i++) corners[i] = xy(90 * cos(0.35 * i), 90 * sin(0.35 * i));
  return stk_terrain_add(world, &row, 1, sizeof row, corners, count, NULL, &err);
}

static int32_t define_pickup(uint32_t number, int length) {
  char name[STK_MAX_NAME_BYTES + 2];
  StkPickupDef def;
  snprintf(name, sizeof name, "%0*u", length, number);
  OK(stk_pickup_def_init(world, &def, sizeof def, &err));
  return stk_pickup_define(world, name, &def, NULL, &err);
}

static void definitions(void) {
  static StkCurvePoint points[STK_MAX_PARTS + 1];
  static StkDefId waves[STK_MAX_PARTS + 1], rooms[STK_MAX_PARTS + 1], emitters[STK_MAX_EMITTERS + 1];
  static StkPhase phases[STK_MAX_PHASES + 1];
  StkDefId fight = load("{'version':1,'encounters':{'fight':{}}}");
  StkPatternPart part;
  StkWaveDef wave;
  StkEmitterDef emitter;
  StkEncounterDef encounter;
  OK(stk_encounter_def_init(world, &encounter, sizeof encounter, &err));
  OK(stk_pattern_part_init(world, STK_TERRAIN_HAZARD, &part, sizeof part, &err));
  OK(stk_wave_def_init(world, &wave, sizeof wave, &err));
  OK(stk_emitter_def_init(world, &emitter, sizeof emitter, &err));
  wave.spawn = emitter.weapon = grunt = archetype(STK_MOTION_CROWD, 1, 0);
  for (uint32_t i = 0; i <= STK_MAX_PARTS; i++) {
    char name[16];
    snprintf(name, sizeof name, "%u", i);
    points[i].x = i;
    OK(stk_wave_define(world, name, &wave, &waves[i], &err));
    OK(stk_encounter_define(world, name, &encounter, &rooms[i], &err));
    if (i > STK_MAX_PHASES) continue;
    phases[i].threshold = 0.9f - 0.01f * (float)i;
    OK(stk_emitter_define(world, name, &emitter, &emitters[i], &err));
  }
  WHOLE(STK_MAX_CORNERS, "corner_count", add_polygon(value));
  WHOLE(STK_MAX_NAME_BYTES, "name", define_pickup(1, (int)value));
  for (uint32_t i = 2; i < STK_MAX_DEFINITIONS; i++) OK(define_pickup(i, 1));
  COUNTED(STK_MAX_DEFINITIONS, define_pickup(value, 1));
  WHOLE(STK_MAX_PARTS, "points", stk_world_set_curve(world, STK_CURVE_SPAWN_RATE, points, value, &err));
  COUNTED(STK_MAX_PARTS, stk_encounter_def_set_waves(world, fight, waves, value, &err));
  COUNTED(STK_MAX_PARTS, stk_encounter_def_set_encounters(world, fight, rooms, value, &err));
  COUNTED(STK_MAX_PARTS,
          stk_encounter_def_set_groups(world, fight, COPIES(StkGroup, value, .spawn = grunt, .count = 1),
                                       value, sizeof(StkGroup), &err));
  COUNTED(STK_MAX_PARTS,
          stk_pattern_define(world, "p", copies(&part, sizeof part, value), value, sizeof part, NULL, &err));
  COUNTED(STK_MAX_PHASES, stk_actor_def_set_phases(world, grunt, phases, value, sizeof *phases, &err));
  COUNTED(STK_MAX_EMITTERS, stk_actor_def_set_emitters(world, grunt, emitters, value, &err));
}

/* Steps, saves, and comes back from that. */
static void plays_and_saves(void) {
  uint32_t size = 0;
  copies(NULL, 0, 0);
  step(1);
  uint64_t before = hash();
  REFUSED(stk_world_save(world, NULL, 0, NULL, 0, &size, &err), STK_ERROR_SHORT_BUFFER, "");
  uint8_t *snapshot = malloc(size);
  OK(stk_world_save(world, NULL, 0, snapshot, size, NULL, &err));
  OK(stk_world_restore(world, snapshot, size, &err));
  CHECK(hash() == before);
  free(snapshot);
}

static int32_t set_box(int32_t x, int32_t y, uint32_t width, uint32_t height) {
  StkTileFill fill = {x, y, width, height, find(STK_DEF_TILE, "wall")};
  return stk_tiles_set(world, &fill, 1, sizeof fill, &err);
}

static void tile_numbers(void) {
  load("{'version':1,'tiles':{'wall':{'blocks':'all','hp':9}},'levels':{'hall':{}}}");
  StkDefId hall = find(STK_DEF_LEVEL, "hall");
  StkLevelDef def;
  OK(stk_level_def_init(world, &def, sizeof def, &err));
  WHOLE(STK_MAX_TILE_COORDINATE, "x", set_box((int32_t)value, 0, 1, 1));
  WHOLE(STK_MAX_TILE_COORDINATE, "y", set_box(0, -(int32_t)value, 1, 1));
  WHOLE(2, "x", set_box(STK_MAX_TILE_COORDINATE - 1, 0, value, 1));
  WHOLE(STK_MAX_TILE_COORDINATE, "x", stk_tile_damage(world, (int32_t)value, 0, 1, NULL, &err));
  WHOLE(STK_MAX_LEVEL_SIDE, "width", set_box(0, 0, value, 1));
  WHOLE(STK_MAX_LEVEL_SIDE, "height", set_box(0, 0, 1, value));
  WHOLE(STK_MAX_LEVEL_SIDE - 1, "x",
        stk_level_def_set_tiles(world, hall, &(StkTileFill){.x = (int32_t)value}, 1, sizeof(StkTileFill),
                                &err));
  MOST(STK_MAX_RADIUS, "tile_size.x",
       (def.tile_size.x = value, stk_level_define(world, "hall", &def, NULL, &err)));
  LEAST(1, "tile_size.x", (def.tile_size.x = value, stk_level_define(world, "hall", &def, NULL, &err)));
  plays_and_saves();
}

/* Four of the largest boxes are the most tiles of a batch, and fill the most chunks. */
static void the_most_tiles(void) {
  enum { SIDE = STK_MAX_LEVEL_SIDE };
  StkLevelInfo grid;
  load("{'version':1,'tiles':{'wall':{'blocks':'all'}}}");
  StkTileFill fills[5] = {{0}};
  for (int32_t i = 0; i < 4; i++)
    fills[i] = (StkTileFill){i * SIDE, 0, SIDE, SIDE, find(STK_DEF_TILE, "wall")};
  CHECK(4 * SIDE * SIDE == STK_MAX_TILES);
  EDGE(uint32_t, 4, 5, STK_ERROR_LIMIT, "67108865 tiles",
       stk_tiles_set(world, fills, value, sizeof *fills, &err));
  OK(stk_level_info(world, &grid, sizeof grid, &err));
  CHECK(grid.chunks == STK_MAX_TILE_CHUNKS);
  HARMLESS(set_box(-1, 0, 1, 1), STK_ERROR_LIMIT, "16385 squares");
  plays_and_saves();
}

/* Loads a level whose rows are all floor. */
static int32_t load_level(uint32_t width, uint32_t height) {
  char *file = COPIES(char, (width + 3) * height + 64, '.');
  char *end = file + sprintf(file, "{\"version\":1,\"levels\":{\"big\":{\"rows\":[");
  for (uint32_t row = 0; row < height; row++, end += width + 3)
    *end = end[width + 1] = '"', end[width + 2] = ',';
  end += sprintf(end - 1, "]}}}") - 1;
  return stk_content_load(world, (uint8_t *)file, (uint32_t)(end - file), NULL, &err);
}

static void the_rows_of_a_level(void) {
  EDGE(uint32_t, STK_MAX_LEVEL_SIDE, value + 1, STK_ERROR_DATA, "4096", load_level(value, 1));
  EDGE(uint32_t, STK_MAX_LEVEL_SIDE, value + 1, STK_ERROR_DATA, "4096", load_level(1, value));
  EDGE(uint32_t, STK_MAX_LEVEL_TILES / 2048, value + 1, STK_ERROR_DATA, "4194304", load_level(2048, value));
}

/* Saves lightly with each of `count` different maps, and goes back to the first from yet another. */
static int32_t roll_back_over(uint32_t count) {
  static uint8_t first[1 << 14], later[1 << 14];
  uint32_t size = 0;
  new_world(world_def());
  load("{'version':1,'tiles':{'wall':{}}}");
  for (uint32_t i = 0; i < count; i++) {
    OK(stk_world_save_light(world, NULL, 0, i ? later : first, sizeof first, i ? NULL : &size, &err));
    OK(set_box((int32_t)i, 0, 1, 1));
  }
  return stk_world_restore(world, first, size, &err);
}

static void the_terrains_that_are_held_for_light_snapshots(void) {
  OK(roll_back_over(STK_MAX_HELD_TERRAINS));
  REFUSED(roll_back_over(STK_MAX_HELD_TERRAINS + 1), STK_ERROR_DATA, "are not held");
}

static StkVec2 lattice(uint32_t index) {
  return xy(index % 1000 * 40.0, index / 1000 * 40.0);
}

static int32_t spawn_many(StkDefId def, uint32_t count, StkActorId *ids) {
  StkActor *rows = COPIES(StkActor, count, .archetype = def);
  for (uint32_t i = 0; i < count; i++) rows[i].position = lattice(i);
  return stk_actors_spawn(world, rows, count, sizeof *rows, ids, &err);
}

static void new_largest_world(void) {
  StkWorldDef def = world_def();
  def.max_actors = def.max_projectiles = STK_MAX_ROWS, def.max_pickups = 500000, def.max_events = 4000000;
  new_world(def);
  grunt = archetype(STK_MOTION_CROWD, 1, 0);
}

/* An archetype with some emitters, none of which is about to fire. */
static StkDefId gunner(uint32_t emitters) {
  char text[4096] = "{'version':1,'emitters':{", list[512] = "", name[16];
  for (uint32_t i = 0; i < emitters; i++) {
    sprintf(text + strlen(text), "'gun %u':{'weapon':'bolt','delay':99},", i);
    sprintf(list + strlen(list), "'gun %u',", i);
  }
  sprintf(name, "gunner %u", emitters % 100);
  sprintf(text + strlen(text), "},'actors':{'%s':{'emitters':[%s]}}}", name, list);
  load(text);
  return find(STK_DEF_ACTOR, name);
}

static void a_world_with_the_most_of_everything_at_once(void) {
  StkBatch batch;
  new_largest_world();
  StkDefId heavy = archetype(STK_MOTION_BODY, 1, 0), shot = bolt(0), area = aura(), coin = gem();
  OK(spawn_many(heavy, STK_MAX_BODIES, NULL));
  HARMLESS(spawn_many(heavy, 1, NULL), STK_ERROR_LIMIT, "2001 bodies");
  /* 31 emitters each, and 8 more on one, are the most in a world. */
  OK(spawn_many(gunner(STK_MAX_EMITTERS), STK_MAX_WORLD_EMITTERS / STK_MAX_EMITTERS, NULL));
  OK(spawn_many(gunner(STK_MAX_WORLD_EMITTERS % STK_MAX_EMITTERS), 1, NULL));
  StkDefId one_more = gunner(1);
  HARMLESS(spawn_many(one_more, 1, NULL), STK_ERROR_LIMIT, "4000001 emitters");
  OK(spawn_many(grunt, STK_MAX_ROWS - info().actors, NULL));
  HARMLESS(spawn_many(grunt, 1, NULL), STK_ERROR_LIMIT, "1000001 actors");

  StkShot *shots = COPIES(StkShot, STK_MAX_ROWS + 1, .weapon = shot, .direction = {1, 0});
  for (uint32_t i = 0; i < STK_MAX_ROWS; i++) shots[i].position = xy(lattice(i).x, -200 - lattice(i).y);
  shots[0].count = 2;
  COUNTED(STK_MAX_ROWS, stk_projectiles_fire(world, shots, value, sizeof *shots, NULL, &batch, &err));
  CHECK(batch.applied == STK_MAX_ROWS && batch.dropped == 1);
  for (uint32_t i = 0; i < STK_MAX_AREAS; i++) shots[i].weapon = area;
  OK(stk_areas_spawn(world, shots, STK_MAX_AREAS, sizeof *shots, NULL, &batch, &err));
  CHECK(batch.applied == STK_MAX_AREAS && batch.dropped == 1);

  StkPickupSpawn *drops = COPIES(StkPickupSpawn, 500001, .archetype = coin);
  OK(stk_pickups_spawn(world, drops, 500001, sizeof *drops, NULL, &err));
  CHECK(info().pickups == 500000);

  StkTerrain *rocks = COPIES(StkTerrain, STK_MAX_TERRAIN, .kind = STK_TERRAIN_PIECE, .radius = 5);
  for (uint32_t i = 0; i < STK_MAX_TERRAIN; i++) rocks[i].position = xy(-200 - lattice(i).x, lattice(i).y);
  OK(stk_terrain_add(world, rocks, STK_MAX_TERRAIN, sizeof *rocks, NULL, 0, NULL, &err));
  HARMLESS(stk_terrain_add(world, rocks, 1, sizeof *rocks, NULL, 0, NULL, &err), STK_ERROR_LIMIT, "200001");
  plays_and_saves();
}

/* An insertion or a removal for each of these rows would take hours. */
static void the_largest_batch_of_equipment_in_its_worst_order(void) {
  StkActorId *ids = malloc(STK_MAX_ROWS * sizeof *ids);
  StkBatch batch;
  new_largest_world();
  load("{'version':1,'projectiles':{'dart':{}},'emitters':{'gun':{'weapon':'dart'}}}");
  OK(spawn_many(grunt, STK_MAX_ROWS, ids));
  uint64_t unarmed = hash();
  StkEquipment *rows = COPIES(StkEquipment, STK_MAX_ROWS, .emitter = find(STK_DEF_EMITTER, "gun"));
  for (uint32_t i = 0; i < STK_MAX_ROWS; i++) rows[i].actor = ids[STK_MAX_ROWS - 1 - i];
  OK(stk_actors_equip(world, rows, STK_MAX_ROWS, sizeof *rows, &batch, &err));
  CHECK(batch.applied == STK_MAX_ROWS && hash() != unarmed);
  for (uint32_t i = 0; i < STK_MAX_ROWS; i++) rows[i].actor = ids[i];
  OK(stk_actors_unequip(world, rows, STK_MAX_ROWS, sizeof *rows, &batch, &err));
  CHECK(batch.applied == STK_MAX_ROWS && hash() == unarmed);
  free(ids);
}

static void the_results_of_a_batch_of_queries(void) {
  uint32_t needed = 0;
  OK(spawn_many(archetype(STK_MOTION_CROWD, 1, 0), 100, NULL));
  StkQuery *queries = COPIES(StkQuery, 160001, .kind = STK_QUERY_CIRCLE, .teams = 2, .radius = 5000);
  REFUSED(stk_world_query(world, queries, 160000, sizeof *queries, NULL, 0, sizeof(StkFound), &needed, &err),
          STK_ERROR_SHORT_BUFFER, "");
  CHECK(needed == 16 * STK_MAX_ROWS);
  queries[160000].limit = 1;
  REFUSED(stk_world_query(world, queries, 160001, sizeof *queries, NULL, 0, sizeof(StkFound), &needed, &err),
          STK_ERROR_LIMIT, "16000001 results");
}

static void new_world_with_paths(uint32_t reach) {
  StkWorldDef def = world_def();
  def.flags = STK_WORLD_FLAG_PATHS, def.path_reach = reach;
  new_world(def);
  load("{'version':1,'tiles':{'wall':{'blocks':'all'}},'actors':{'grunt':{'steering':'chase'}}}");
  grunt = find(STK_DEF_ACTOR, "grunt");
}

/* A chaser in each corner of the largest field. With no terrain at all, there would be no field. */
static void the_furthest_reach_of_paths(void) {
  enum { FAR = 32 * STK_MAX_PATH_REACH };
  const StkVec2 points[] = {{16 + FAR, 16}, {16 + FAR + 64 * 32, 16}};
  StkFlowSample got[2];
  new_world_with_paths(STK_MAX_PATH_REACH);
  OK(set_box(-1, -1, 1, 3));
  spawn(archetype(STK_MOTION_HOST, 0, STK_ACTOR_FLAG_PLAYER), 16, 16);
  for (int i = 0; i < 4; i++) spawn(grunt, i % 2 ? FAR : -FAR, i / 2 ? FAR : -FAR);
  step(2);
  OK(stk_paths_flow(world, points, 2, 1, 10, 0, got, sizeof *got, &err));
  CHECK(got[0].cost == FAR && got[1].kind == STK_FLOW_NONE);
  plays_and_saves();
}

/* Each pair of a size and a target needs a field of its own. Each chaser has a U of its own to get out of. */
static void chasers_who_would_need_too_many_fields_all_arrive(void) {
  enum { CHASERS = 2 * STK_MAX_FLOW_FIELDS, SIZES = 4 };
  StkActorId chasers[CHASERS], targets[CHASERS];
  new_world_with_paths(0);
  for (int32_t i = 0; i < CHASERS; i++) {
    int32_t row = 12 * i;
    StkActor chaser = {.archetype = grunt,
                       .position = xy(48, 32 * row + 16),
                       .fields = STK_FIELD_RADIUS | STK_FIELD_STEERING | STK_FIELD_TEAM,
                       .team = STK_MAX_TEAMS - 1};
    OK(set_box(3, row - 2, 1, 5));
    OK(set_box(0, row - 2, 3, 1));
    OK(set_box(0, row + 2, 3, 1));
    targets[i] = spawn(archetype(STK_MOTION_HOST, (uint32_t)i / SIZES, 0), 176, 32 * row + 16);
    chaser.radius = (float)(4 + 4 * (i % SIZES));
    chaser.steering = (StkSteering){.kind = STK_STEERING_CHASE, .teams = 1u << i / SIZES};
    OK(stk_actors_spawn(world, &chaser, 1, sizeof chaser, &chasers[i], &err));
  }
  step(10 * 60);
  for (uint32_t i = 0; i < CHASERS; i++) {
    StkVec2 at = actor(chasers[i]).position, wanted = actor(targets[i]).position;
    CHECK(hypot(at.x - wanted.x, at.y - wanted.y) < 40);
  }
  plays_and_saves();
}

/* Routes up a corridor that winds, and then routes that go nowhere, which have one waypoint each.
 * The count in the message shows that all but the last were accepted. */
static void the_waypoints_of_a_batch_of_routes(void) {
  enum { BENDS = 100, MOST = 16 * STK_MAX_ROWS };
  StkPathQuery winding = {{48, 16}, {48, 16 + 64 * BENDS}, 10, 0};
  StkMeasuredPath route;
  uint32_t needed = 0, size = sizeof winding;
  new_world_with_paths(0);
  OK(set_box(0, -1, 1, 2 * BENDS + 3));
  OK(set_box(4, -1, 1, 2 * BENDS + 3));
  for (int32_t i = 0; i < BENDS; i++) OK(set_box(1 + i % 2, 2 * i + 1, 2, 1));
  OK(set_box(0, -1, 5, 1));
  OK(set_box(0, 2 * BENDS + 1, 5, 1));
  OK(stk_paths_measure(world, &winding, 1, size, &route, sizeof route, &err));
  if (!CHECK(route.reached && route.waypoints > BENDS)) return;
  uint32_t whole = MOST / route.waypoints, count = whole + MOST % route.waypoints;
  StkPathQuery *queries = copies(&winding, size, count + 1);
  for (uint32_t i = whole; i <= count; i++) queries[i].to = winding.from;
  REFUSED(stk_paths_find(world, queries, count + 1, size, NULL, 0, sizeof(StkPathWaypoint), &needed, &err),
          STK_ERROR_LIMIT, "16000001 waypoints");
}

static int32_t hurt_many(StkActorId victim, uint32_t count) {
  StkDamage *rows = COPIES(StkDamage, count, .target = victim, .amount = 1e-5);
  return stk_actors_damage(world, rows, count, sizeof *rows, NULL, &err);
}

static void unread_events(void) {
  new_largest_world();
  StkActorId victim = enemy(0, 0);
  for (uint32_t i = 0; i < 4; i++) OK(hurt_many(victim, STK_MAX_ROWS - (i == 0)));
  OK(hurt_many(victim, 1));
  HARMLESS(hurt_many(victim, 1), STK_ERROR_LIMIT, "4000000 events are unread");
}

/* Puts `count` actors of a team on the origin, where they stay. */
static void heap(uint32_t team, uint32_t count, float contact_damage) {
  StkActor *rows = COPIES(StkActor, count, .archetype = archetype(STK_MOTION_HOST, team, 0), .hp = 1e9,
                          .fields = STK_FIELD_HP | STK_FIELD_DAMAGE, .contact_damage = contact_damage);
  OK(stk_actors_spawn(world, rows, count, sizeof *rows, NULL, &err));
}

/* Steps, and gives how much the tick says that it shed for a cause. It counts the hits that it is told of. */
static uint32_t shed_in_a_step(StkCauseKind cause, uint32_t *hits) {
  uint32_t shed = 0;
  step(1);
  uint32_t count = info().events;
  StkEvent *all = malloc((count + 1) * sizeof *all);
  OK(stk_world_poll(world, all, count, sizeof *all, &count, &err));
  *hits = 0;
  for (uint32_t i = 0; i < count; i++) {
    *hits += all[i].kind == STK_EVENT_HIT;
    shed += all[i].kind == STK_EVENT_WORK_SHED && all[i].cause == cause ? all[i].number : 0;
  }
  free(all);
  return shed;
}

static void listen_in_a_new_world(StkEventKind kind) {
  new_world(world_def());
  OK(stk_world_set_event_mask(world, 1ull << kind | 1ull << STK_EVENT_WORK_SHED, &err));
}

static void blasts_past_the_ceiling_all_land_and_only_their_events_are_shed(void) {
  uint32_t hits, count;
  StkActorId ids[5000];
  listen_in_a_new_world(STK_EVENT_HIT);
  heap(1, 5000, 0);
  StkShot blasts = {.weapon = aura(), .count = 1700};
  OK(stk_areas_spawn(world, &blasts, 1, sizeof blasts, NULL, NULL, &err));
  CHECK(shed_in_a_step(STK_CAUSE_HOST, &hits) == 1700 * 5000 - STK_MAX_OVERLAPS && hits == STK_MAX_OVERLAPS);
  OK(stk_actors_list(world, STK_ALL_TEAMS, 0, ids, COUNT(ids), &count, &err));
  for (uint32_t i = 0; i < COUNT(ids); i++) CHECK(actor(ids[i]).hp == 1e9 - 1700);
  CHECK(shed_in_a_step(STK_CAUSE_HOST, &hits) == 0);
}

/* 2048 times 4096 is the ceiling. Unbounded, ten times as many of each would ask for 100 GB. */
static void touches_and_pierces_are_shed_just_past_the_ceiling(void) {
  for (uint32_t more = 0, hits; more < 2; more++) {
    listen_in_a_new_world(STK_EVENT_DEATH);
    heap(1, 2048 + more, 0);
    heap(0, 4096, 1);
    CHECK(shed_in_a_step(STK_CAUSE_CONTACT, &hits) == more);
    step(1);

    listen_in_a_new_world(STK_EVENT_DEATH);
    StkShot shots = {.weapon = bolt(0), .fields = STK_FIELD_PIERCE, .count = 4096, .pierce = STK_UNLIMITED};
    heap(1, 128 + more, 0);
    for (int i = 0; i < 16; i++) OK(stk_projectiles_fire(world, &shots, 1, sizeof shots, NULL, NULL, &err));
    /* Each that is shed ends on its hit. */
    uint32_t whole = STK_MAX_OVERLAPS / (128 + more);
    CHECK(shed_in_a_step(STK_CAUSE_PROJECTILE, &hits) == 65536 - whole && info().projectiles == whole);
  }
}

/* Each would make its solver a list of pairs that is larger than the cap. */
static void heaps_of_bodies_and_giants_on_swarms_and_on_terrain(void) {
  static StkActorId ids[STK_MAX_BODIES];
  StkActor *rows = COPIES(StkActor, STK_MAX_BODIES, .archetype = archetype(STK_MOTION_BODY, 1, 0));
  uint32_t left = 0;
  OK(stk_actors_spawn(world, rows, STK_MAX_BODIES, sizeof *rows, ids, &err));
  step(5);
  for (uint32_t i = 0; i < STK_MAX_BODIES; i++)
    left += hypot(actor(ids[i]).position.x, actor(ids[i]).position.y) > 20;
  CHECK(left > STK_MAX_BODIES * 9 / 10);

  new_world(world_def());
  rows = COPIES(StkActor, 100000, .archetype = archetype(STK_MOTION_CROWD, 1, 0), .fields = STK_FIELD_RADIUS,
                .radius = 5000);
  for (uint32_t i = 0; i < 90000; i++) rows[i].radius = 1, rows[i].position = xy(i % 300 * 3, i / 300 * 3);
  OK(stk_actors_spawn(world, rows, 100000, sizeof *rows, NULL, &err));
  step(1);

  new_world(world_def());
  StkTerrain *rocks = COPIES(StkTerrain, 40000, .kind = STK_TERRAIN_PIECE, .radius = 5);
  for (uint32_t i = 0; i < 40000; i++) rocks[i].position = xy(i % 200 * 20, i / 200 * 20);
  OK(stk_terrain_add(world, rocks, 40000, sizeof *rocks, NULL, 0, NULL, &err));
  rows = COPIES(StkActor, 200, .archetype = archetype(STK_MOTION_BODY, 1, 0), .position = {2010, 2010},
                .fields = STK_FIELD_RADIUS, .radius = 2000);
  OK(stk_actors_spawn(world, rows, 200, sizeof *rows, NULL, &err));
  step(1);
}

/* Plays the actor "imp" of a file for some ticks, in a new world, and counts the scripts that ran away. */
static uint32_t runaways(const char *file, int ticks) {
  listen_in_a_new_world(STK_EVENT_RUNAWAY);
  load(file);
  spawn(find(STK_DEF_ACTOR, "imp"), 0, 0);
  step(ticks);
  return info().events;
}

static void calls_within_calls(void) {
  for (int more = 0; more < 2; more++) {
    char file[4096] = "{'version':1,'actors':{'imp':{'script':[{'call':'1'},'end']}},'scripts':{";
    int depth = STK_MAX_SCRIPT_DEPTH + more;
    for (int i = 1; i < depth; i++) sprintf(file + strlen(file), "'%d':[{'call':'%d'},'end'],", i, i + 1);
    sprintf(file + strlen(file), "'%d':{'wait':9}}}", depth);
    CHECK(runaways(file, 1) == (uint32_t)more);
  }
}

/* The script that forks the others is the last of those that wait. */
static void scripts_that_wait(void) {
  enum { EACH = 10000, TICKS = STK_MAX_WAITING_SCRIPTS / EACH };
  for (int more = 0; more < 2; more++) {
    char file[512];
    sprintf(file,
            "{'version':1,'actors':{'imp':{'script':["
            "{'repeat':%d,'do':[{'repeat':%d,'do':{'fork':{'wait':99}}},{'wait':'tick'}]},"
            "{'repeat':%d,'do':{'fork':{'wait':99}}},{'wait':99}]}}}",
            TICKS - 1, EACH, EACH - 1 + more);
    CHECK(runaways(file, TICKS + 1) == (uint32_t)more);
    plays_and_saves();
  }
}

static void the_volleys_of_one_tick(void) {
  for (int more = 0; more < 2; more++) {
    char file[512];
    sprintf(file,
            "{'version':1,'projectiles':{'dart':{}},'actors':{'imp':{'emitters':['gun']}},"
            "'emitters':{'gun':{'weapon':'dart','aim':'fixed','interval':%.9g}}}",
            1.0 / 60 / (STK_MAX_BEATS + more));
    runaways(file, 10);
    CHECK(info().projectiles == 10 * STK_MAX_BEATS);
  }
}

static int32_t load_padded(int is_content, uint32_t size) {
  uint8_t *file = COPIES(uint8_t, size, '\n');
  StkPools *pools;
  memcpy(file, is_content ? "{\"version\":1}" : "loot,gold,100", 13);
  OK(stk_pools_create(&pools, &err));
  int32_t status = is_content ? stk_content_load(world, file, size, NULL, &err)
                              : stk_pools_load_csv(pools, file, size, &err);
  stk_pools_destroy(pools, NULL);
  return status;
}

/* Lists within lists round some zeros. It is no content, so the question is only which fault is named. */
static int32_t load_lists(uint32_t depth, uint32_t zeros) {
  uint32_t size = 2 * (depth + zeros);
  uint8_t *file = COPIES(uint8_t, size, ']');
  memset(file, '[', depth);
  for (uint32_t i = 0; i < zeros; i++) memcpy(file + depth + 2 * i, "0,", 2);
  return stk_content_load(world, file, size, NULL, &err);
}

static void text_files(void) {
  EDGE(uint32_t, STK_MAX_CONTENT_BYTES, value + 1, STK_ERROR_DATA, "would pass the limit",
       load_padded(1, value));
  COUNTED(STK_MAX_CONTENT_BYTES, load_padded(0, value));
  REFUSED(load_lists(STK_MAX_CONTENT_DEPTH, 1), STK_ERROR_DATA, "expected an object");
  REFUSED(load_lists(STK_MAX_CONTENT_DEPTH + 1, 1), STK_ERROR_DATA, "nesting would pass the limit");
  REFUSED(load_lists(1, STK_MAX_CONTENT_VALUES - 1), STK_ERROR_DATA, "expected an object");
  REFUSED(load_lists(1, STK_MAX_CONTENT_VALUES), STK_ERROR_DATA, "values would pass the limit");
}

static void the_largest_snapshot(void) {
  uint32_t bare = 0;
  uint8_t *blob = calloc(STK_MAX_SAVE_BYTES, 1), *snapshot = malloc(STK_MAX_SAVE_BYTES + 1);
  REFUSED(stk_world_save(world, NULL, 0, NULL, 0, &bare, &err), STK_ERROR_SHORT_BUFFER, "");
  COUNTED(STK_MAX_SAVE_BYTES, stk_world_save(world, blob, value - bare, snapshot, value, NULL, &err));
  COUNTED(STK_MAX_SAVE_BYTES, stk_world_restore(world, snapshot, value, &err));
  free(blob);
  free(snapshot);
}

static void a_full_recording_refuses_commands_and_can_still_be_saved(void) {
  StkActorId gone = enemy(0, 0);
  StkDamage *rows = COPIES(StkDamage, STK_MAX_ROWS, .target = gone);
  uint32_t size = 0, batch_size = STK_MAX_ROWS * sizeof *rows, full = STK_MAX_SAVE_BYTES / 4 * 3;
  OK(stk_actors_remove(world, &gone, 1, NULL, &err));
  OK(stk_recording_start(world, 0, &err));
  for (uint32_t logged = 0; logged < full; logged += batch_size)
    OK(stk_actors_damage(world, rows, STK_MAX_ROWS, sizeof *rows, NULL, &err));
  HARMLESS(stk_world_step(world, &err), STK_ERROR_LIMIT, "save and stop it");
  REFUSED(stk_recording_save(world, NULL, 0, &size, &err), STK_ERROR_SHORT_BUFFER, "");
  CHECK(size > full && size <= STK_MAX_SAVE_BYTES);
  OK(stk_recording_stop(world, &err));
  step(1);
}

int main(void) {
  const Case cases[] = {
      settings,
      numbers_at_each_length_scale,
      definitions,
      tile_numbers,
      the_most_tiles,
      the_rows_of_a_level,
      the_terrains_that_are_held_for_light_snapshots,
      a_world_with_the_most_of_everything_at_once,
      the_largest_batch_of_equipment_in_its_worst_order,
      the_results_of_a_batch_of_queries,
      the_furthest_reach_of_paths,
      chasers_who_would_need_too_many_fields_all_arrive,
      the_waypoints_of_a_batch_of_routes,
      unread_events,
      blasts_past_the_ceiling_all_land_and_only_their_events_are_shed,
      touches_and_pierces_are_shed_just_past_the_ceiling,
      heaps_of_bodies_and_giants_on_swarms_and_on_terrain,
      calls_within_calls,
      scripts_that_wait,
      the_volleys_of_one_tick,
      text_files,
      the_largest_snapshot,
      a_full_recording_refuses_commands_and_can_still_be_saved,
  };
#ifdef __linux__
  CHECK(!setrlimit(RLIMIT_AS, &(struct rlimit){CAP, CAP}));
#endif
  for (uint32_t i = 0; i < COUNT(cases); i++) {
    new_world(world_def());
    cases[i]();
  }
  OK(stk_world_destroy(world, &err));
  return check_summary();
}
