/* Bad numbers in every field of every struct that the library reads, with each field in use. Each is refused
 * by name, and changes nothing. Each range, mask bit and null id is as api/api.json says. functions.c tries
 * every function, but can't know which fields a call should read. */
#include "edges.h"
#include "scene.h"

/* Exceptions, as names with spaces between. A name covers the fields inside it. */
typedef struct {
  /* The call passes over these, as over the read-only ones, so whatever they hold must leave no trace. */
  const char *unread;
  /* These sizes give zero a meaning. */
  const char *zero;
} Allow;

/* Not 1, so that a range that it multiplies differs from one that it does not. */
enum { LENGTH_SCALE = 2 };

static const double NEVER[] = {NAN, INFINITY, -INFINITY, 1e30, -1e30, 1e308};
static const StkVec2 TRIANGLE[] = {{0, 0}, {9, 0}, {0, 9}};
static const char *const SIZES =
    "radius magnet_radius orbit_radius width half_size wall_thickness start.x start.y "
    "target.x target.y mass";

static StkActorId ship;
static StkTerrainId pillar;
static StkProjectileId arrow;
static StkDefId grunt, dart, blast, coin, gun, fight, ring, floor_tile, hall, cellar;
static StkFound found[16];
static StkCastHit cast_hit;
static StkProjectileState flying;
static StkMeasuredPath route;
static StkPathWaypoint waypoints[64];
static uint8_t can_reach;
/* The fields that some sweep has tried as ones that its call reads, each as " Type.field ". */
static char swept[1 << 15] = " ";

static StkWorldDef scaled_world_def(void) {
  StkWorldDef def = world_def();
  def.length_scale = LENGTH_SCALE;
  return def;
}

static void set_scene(void) {
  new_world(scaled_world_def());
  load("{'version':1,'projectiles':{'dart':{}},'emitters':{'gun':{'weapon':'dart'}},'actors':{'grunt':{}},"
       "'signals':'go','modifiers':{'boon':{}},'encounters':{'fight':{'groups':['grunt']}},'tiles':{'floor':{"
       "}},"
       "'levels':{'cellar':{'legend':{'h':{'zone':'hall'}},'rows':['h']}}}");
  floor_tile = find(STK_DEF_TILE, "floor"), hall = find(STK_DEF_PLACE, "hall"),
  cellar = find(STK_DEF_LEVEL, "cellar");
  fight = find(STK_DEF_ENCOUNTER, "fight"), grunt = find(STK_DEF_ACTOR, "grunt"),
  gun = find(STK_DEF_EMITTER, "gun");
  dart = find(STK_DEF_PROJECTILE, "dart"), blast = aura(), coin = gem(),
  ring = find(STK_DEF_PATTERN, "pillar_ring");
  ship = player(0, 0);
  seal(0, 0, 1000, 0);
  pillar = circle(STK_TERRAIN_PILLAR, 300, 0, 30), arrow = fire(dart, 0, 0, 0);
}

static int among(const char *names, const char *field) {
  for (size_t length; names && *names; names += length + (names[length] == ' ')) {
    length = strcspn(names, " ");
    if (!strncmp(names, field, length) && (!field[length] || field[length] == '.')) return 1;
  }
  return 0;
}

/* A call, a row that it accepts, and the field that is being tried. */
typedef struct {
  const char *text;
  int32_t (*call)(const void *);
  const Type *type;
  const void *good;
  const Field *field;
} Trial;

/* A copy of the good row, with a value in the field. */
static uint8_t *row_with(const Trial *trial, double value) {
  static uint64_t row[64];
  snprintf(check_context, sizeof check_context, "(%s, %s = %g)", trial->text, trial->field->name, value);
  put_number(memcpy(row, trial->good, trial->type->size), trial->field, value);
  return (uint8_t *)row;
}

static void refused_by_name(const Trial *trial, double value) {
  char words[64];
  snprintf(words, sizeof words, "%s:", trial->field->name);
  HARMLESS(trial->call(row_with(trial, value)), STK_ERROR_INVALID, words);
}

static uint64_t hash_after(const Trial *trial, const void *row) {
  set_scene();
  OK(trial->call(row));
  return hash();
}

static void bad_values(const Trial *trial, Allow allow) {
  const Field *field = trial->field;
  int is_signed = field->range.kind == BOUNDED && field->range.min < 0;
  if (!is_real(field) && field->range.kind != UNBOUNDED && !is_signed) refused_by_name(trial, -1);
  if (!is_real(field)) return;
  for (uint32_t i = 0; i < COUNT(NEVER); i++) refused_by_name(trial, NEVER[i]);
  if (among(SIZES, field->name)) refused_by_name(trial, -1);
  if (among(SIZES, field->name) && !among(allow.zero, field->name)) refused_by_name(trial, 0);
}

static void stated_values(const Trial *trial) {
  const Field *field = trial->field;
  Edges edges = edges_of(&field->range, field, LENGTH_SCALE);
  if (field->scalar >= DEF_ID) edges = (Edges){{{0, field->may_be_null}}, 1};
  for (const Edge *edge = edges.at; edge < edges.at + edges.count; edge++) {
    if (edge->is_accepted) OK(trial->call(row_with(trial, edge->value)));
    if (!edge->is_accepted) refused_by_name(trial, edge->value);
  }
}

/* Whether the good row has the field's bit. If so, that bit alone makes the call heed the field. */
static int is_heeded_by_its_bit(const Trial *trial) {
  const Field *mask = trial->type->fields;
  uint64_t plain[64];
  StkFields present;
  while (mask->use != MASK) mask++;
  memcpy(&present, (const uint8_t *)trial->good + mask->offset, sizeof present);
  if (!(present & trial->field->mask)) return 0;
  put_bits(memcpy(plain, trial->good, trial->type->size), mask, trial->field->mask);
  uint8_t *spoilt = row_with(trial, is_real(trial->field) ? NAN : -1);
  put_bits(spoilt, mask, trial->field->mask);
  uint64_t before = hash_after(trial, plain);
  set_scene();
  CHECK(trial->call(spoilt) == STK_ERROR_INVALID || hash() != before);
  return 1;
}

static const char *entry(const Type *type, const Field *field) {
  static char text[128];
  snprintf(text, sizeof text, " %s.%s ", type->name, field->name);
  return text;
}

static void sweep(Trial trial, Allow allow) {
  uint64_t after_good = hash_after(&trial, trial.good);
  const Type *type = trial.type;
  for (const Field *field = type->fields; field < type->fields + type->field_count; field++) {
    trial.field = field;
    if (field->use == READ_ONLY || among(allow.unread, field->name)) {
      for (uint32_t i = 0; i < (is_real(field) ? COUNT(NEVER) : 1); i++)
        CHECK(hash_after(&trial, row_with(&trial, is_real(field) ? NEVER[i] : -1)) == after_good);
      continue;
    }
    set_scene();
    bad_values(&trial, allow);
    stated_values(&trial);
    if ((!field->mask || is_heeded_by_its_bit(&trial)) && !strstr(swept, entry(type, field)))
      strncat(swept, entry(type, field) + 1, sizeof swept - strlen(swept) - 1);
  }
}

#define SWEEP(type, good, call, ...)                                                                         \
  do {                                                                                                       \
    const type *row = &good;                                                                                 \
    sweep((Trial){#call, call, &TYPE_##type, row, NULL}, (Allow){__VA_ARGS__});                              \
  } while (0)
#define NONE NULL, NULL

#define CALL(name, call)                                                                                     \
  static int32_t name(const void *row) {                                                                     \
    return call;                                                                                             \
  }
#define DEFINER(kind) CALL(define_##kind, stk_##kind##_define(world, "new", row, NULL, &err))
#define BATCH(name, type) CALL(name, stk_##name(world, row, 1, sizeof(type), NULL, &err))

DEFINER(actor)
DEFINER(projectile)
DEFINER(area)
DEFINER(pickup)
DEFINER(effect)
DEFINER(emitter)
DEFINER(wave)
DEFINER(encounter)
DEFINER(tile)
DEFINER(place)
DEFINER(level)
BATCH(actors_spawn, StkActor)
BATCH(actors_change, StkActor)
BATCH(actors_drive, StkActorVector)
BATCH(actors_move, StkActorVector)
BATCH(actors_teleport, StkActorVector)
BATCH(actors_push, StkActorVector)
BATCH(actors_damage, StkDamage)
BATCH(actors_heal, StkDamage)
BATCH(actors_equip, StkEquipment)
BATCH(actors_unequip, StkEquipment)
BATCH(pickups_spawn, StkPickupSpawn)
BATCH(actors_cue, StkActorCue)
BATCH(actors_set_guns, StkGunState)
BATCH(actors_grant, StkModifierGrant)
BATCH(projectiles_change, StkProjectileState)
CALL(projectiles_list, stk_projectiles_list(world, row, &flying, 1, sizeof flying, NULL, &err))
CALL(projectiles_clear, stk_projectiles_clear(world, row, coin, NULL, &err))
CALL(projectiles_fire, stk_projectiles_fire(world, row, 1, sizeof(StkShot), NULL, NULL, &err))
CALL(areas_spawn, stk_areas_spawn(world, row, 1, sizeof(StkShot), NULL, NULL, &err))
CALL(set_phases, stk_actor_def_set_phases(world, grunt, row, 1, sizeof(StkPhase), &err))
CALL(set_groups, stk_encounter_def_set_groups(world, fight, row, 1, sizeof(StkGroup), &err))
CALL(define_pattern, stk_pattern_define(world, "new", row, 1, sizeof(StkPatternPart), NULL, &err))
CALL(set_rules, stk_world_set_rules(world, row, &err))
CALL(arena_seal, stk_arena_seal(world, row, NULL, 0, &err))
CALL(room_close, stk_room_close(world, row, NULL, 0, &err))
CALL(terrain_add, stk_terrain_add(world, row, 1, sizeof(StkTerrain), NULL, 0, NULL, &err))
CALL(polygon_add, stk_terrain_add(world, row, 1, sizeof(StkTerrain), TRIANGLE, 3, NULL, &err))
CALL(tiles_set, stk_tiles_set(world, row, 1, sizeof(StkTileFill), &err))
CALL(level_tiles, stk_level_def_set_tiles(world, cellar, row, 1, sizeof(StkTileFill), &err))
CALL(query, stk_world_query(world, row, 1, sizeof(StkQuery), found, COUNT(found), sizeof *found, NULL, &err))
CALL(cast, stk_world_cast(world, row, 1, sizeof(StkCast), &cast_hit, sizeof cast_hit, &err))
CALL(paths_measure, stk_paths_measure(world, row, 1, sizeof(StkPathQuery), &route, sizeof route, &err))
CALL(paths_find, stk_paths_find(world, row, 1, sizeof(StkPathQuery), waypoints, COUNT(waypoints),
                                sizeof *waypoints, NULL, &err))
CALL(paths_reachable, stk_paths_reachable(world, row, 1, sizeof(StkPathQuery), &can_reach, &err))
CALL(set_view, stk_world_set_view(world, row, &err))
CALL(render_view, stk_world_render(world, 1, 0, row, NULL, 0, sizeof(StkRenderRow), NULL, &err))
CALL(set_curve, stk_world_set_curve(world, STK_CURVE_SPAWN_RATE, row, 1, &err))

static int32_t world_create(const void *def) {
  StkWorld *made = NULL;
  int32_t status = stk_world_create(def, &made, &err);
  CHECK((status == STK_OK) == (made != NULL));
  stk_world_destroy(made, NULL);
  return status;
}

#define DEFAULTS(type, kind)                                                                                 \
  type kind##_def;                                                                                           \
  OK(stk_##kind##_def_init(world, &kind##_def, sizeof(type), &err))

static void every_field_of_every_definition(void) {
  DEFAULTS(StkActorDef, actor);
  DEFAULTS(StkProjectileDef, projectile);
  DEFAULTS(StkAreaDef, area);
  DEFAULTS(StkPickupDef, pickup);
  DEFAULTS(StkEffectDef, effect);
  DEFAULTS(StkEmitterDef, emitter);
  DEFAULTS(StkWaveDef, wave);
  DEFAULTS(StkEncounterDef, encounter);
  DEFAULTS(StkTileDef, tile);
  DEFAULTS(StkPlaceDef, place);
  DEFAULTS(StkLevelDef, level);
  DEFAULTS(StkArenaDef, arena);
  DEFAULTS(StkClosingRoomDef, closing_room);
  StkWorldDef settings = scaled_world_def();
  StkPhase phase = {.threshold = 0.5f, .fields = STK_FIELD_STEERING | STK_FIELD_SPEED};
  StkGroup group = {.spawn = grunt, .count = 1};
  StkCurvePoint point = {0, 1};
  StkPatternPart part;
  StkRules rules;
  OK(stk_pattern_part_init(world, STK_TERRAIN_PILLAR, &part, sizeof part, &err));
  OK(stk_world_rules(world, &rules, sizeof rules, &err));
  emitter_def.weapon = dart, wave_def.spawn = grunt;
  closing_room_def.shape = encounter_def.shape = STK_SHAPE_BOX;

  SWEEP(StkWorldDef, settings, world_create, NONE);
  SWEEP(StkRules, rules, set_rules, NONE);
  SWEEP(StkActorDef, actor_def, define_actor, .zero = "magnet_radius graze_radius");
  SWEEP(StkPhase, phase, set_phases, NONE);
  SWEEP(StkProjectileDef, projectile_def, define_projectile, .zero = "orbit_radius");
  SWEEP(StkAreaDef, area_def, define_area, NONE);
  SWEEP(StkPickupDef, pickup_def, define_pickup, NONE);
  SWEEP(StkEffectDef, effect_def, define_effect, NONE);
  SWEEP(StkEmitterDef, emitter_def, define_emitter, NONE);
  SWEEP(StkWaveDef, wave_def, define_wave, NONE);
  SWEEP(StkEncounterDef, encounter_def, define_encounter, NONE);
  SWEEP(StkTileDef, tile_def, define_tile, NONE);
  SWEEP(StkPlaceDef, place_def, define_place, NONE);
  SWEEP(StkLevelDef, level_def, define_level, .zero = "width");
  SWEEP(StkGroup, group, set_groups, NONE);
  SWEEP(StkPatternPart, part, define_pattern, NONE);
  SWEEP(StkCurvePoint, point, set_curve, NONE);
  SWEEP(StkArenaDef, arena_def, arena_seal, NONE);
  SWEEP(StkClosingRoomDef, closing_room_def, room_close, NONE);
}

#define ACTOR_STATS                                                                                          \
  "hp max_hp steering velocity facing flags team radius speed mass contact_damage armor damage_taken "       \
  "magnet_radius"
#define OVERRIDES                                                                                            \
  (STK_FIELD_DAMAGE | STK_FIELD_RADIUS | STK_FIELD_SPEED | STK_FIELD_PIERCE | STK_FIELD_LIFETIME)

static void every_field_of_every_actor_and_weapon_row(void) {
  StkActor whole = actor(ship), bare = {.id = ship, .archetype = grunt};
  StkActorVector vector = {ship, {1, 2}};
  StkDamage damage = {.target = ship, .amount = 1};
  StkEquipment stock = {.actor = ship, .emitter = gun};
  StkEquipment upgraded = {ship, gun, OVERRIDES | STK_FIELD_INTERVAL | STK_FIELD_COUNT, 1, 1, 1, 1, 1, 1,
                           1,    0};
  StkShot plain = {.weapon = dart}, shot = {.weapon = dart, .fields = OVERRIDES, .radius = 1};
  StkShot area = {.weapon = blast, .fields = OVERRIDES, .radius = 1};
  StkShot placed = {.weapon = dart, .source = ship, .fields = STK_FIELD_POSITION | STK_FIELD_TEAM};
  StkPickupSpawn pickup = {.archetype = coin, .fields = STK_FIELD_VALUE};
  whole.fields = 2 * STK_FIELD_STEERING - 1;

  SWEEP(StkActor, whole, actors_spawn, "id", "magnet_radius");
  SWEEP(StkActor, whole, actors_change, "archetype", "magnet_radius");
  SWEEP(StkActor, bare, actors_spawn, .unread = "id " ACTOR_STATS);
  SWEEP(StkActor, bare, actors_change, .unread = "archetype position user " ACTOR_STATS);
  SWEEP(StkActorVector, vector, actors_drive, NONE);
  SWEEP(StkActorVector, vector, actors_move, NONE);
  SWEEP(StkActorVector, vector, actors_teleport, NONE);
  SWEEP(StkActorVector, vector, actors_push, NONE);
  SWEEP(StkDamage, damage, actors_damage, NONE);
  SWEEP(StkDamage, damage, actors_heal, NONE);
  SWEEP(StkEquipment, upgraded, actors_equip, NONE);
  SWEEP(StkEquipment, upgraded, actors_unequip, .unread = "pierce");
  SWEEP(StkEquipment, stock, actors_equip, .unread = "interval count damage radius speed pierce lifetime");
  SWEEP(StkShot, shot, projectiles_fire, NONE);
  SWEEP(StkShot, plain, projectiles_fire, .unread = "damage radius speed pierce lifetime");
  SWEEP(StkShot, placed, projectiles_fire, .unread = "damage radius speed pierce lifetime");
  SWEEP(StkShot, area, areas_spawn, .unread = "pierce");
  SWEEP(StkPickupSpawn, pickup, pickups_spawn, NONE);

  StkActorCue cue = {.actor = ship, .what = find(STK_DEF_SIGNAL, "go")};
  StkModifierGrant grant = {.actor = ship, .modifier = find(STK_DEF_MODIFIER, "boon")};
  StkGunState trigger = {.actor = ship, .emitter = gun};
  StkProjectileFilter far = {.center = {900, 900}, .radius = 1};
  StkProjectileState flight = {.id = arrow, .radius = 1};
  flight.fields = (OVERRIDES - STK_FIELD_SPEED) | STK_FIELD_USER | STK_FIELD_POSITION | STK_FIELD_VELOCITY |
                  STK_FIELD_TEAM;
  SWEEP(StkActorCue, cue, actors_cue, NONE);
  SWEEP(StkModifierGrant, grant, actors_grant, NONE);
  SWEEP(StkGunState, trigger, actors_set_guns, NONE);
  SWEEP(StkProjectileState, flight, projectiles_change, NONE);
  SWEEP(StkProjectileFilter, far, projectiles_list, .zero = "radius");
  SWEEP(StkProjectileFilter, far, projectiles_clear, .zero = "radius");
}

#define CORNERS "first_corner corner_count "

static void every_field_of_every_terrain_and_query_row(void) {
  StkTerrain zone = {.kind = STK_TERRAIN_HAZARD, .radius = 5};
  StkTerrain column = {.kind = STK_TERRAIN_PILLAR, .radius = 5, .hp = 1};
  StkTerrain crate = {.kind = STK_TERRAIN_PROP, .shape = STK_SHAPE_BOX, .half_size = {5, 5}, .hp = 1};
  StkTerrain wedge = {.kind = STK_TERRAIN_PIECE, .shape = STK_SHAPE_POLYGON, .corner_count = 3};
  StkTerrain door = {.kind = STK_TERRAIN_DOOR, .radius = 5, .place = hall, .zone = hall};
  StkTileFill patch = {.kind = floor_tile};
  StkQuery cone = {.kind = STK_QUERY_CONE, .teams = 1, .radius = 50, .angle = 1};
  StkQuery box = {.kind = STK_QUERY_BOX, .teams = 1, .half_size = {5, 5}};
  StkCast line = {.to = {9, 9}};
  StkPathQuery way = {.from = {200, 0}, .to = {400, 0}, .radius = 10};
  StkBounds view = {{-9, -9}, {9, 9}};

  SWEEP(StkTerrain, zone, terrain_add, .unread = CORNERS "hp half_size angle");
  SWEEP(StkTerrain, column, terrain_add, .unread = CORNERS "dps half_size angle");
  SWEEP(StkTerrain, crate, terrain_add, .unread = CORNERS "dps radius");
  SWEEP(StkTerrain, wedge, polygon_add, .unread = "hp dps radius half_size");
  SWEEP(StkTerrain, door, terrain_add, .unread = CORNERS "hp dps half_size angle");
  SWEEP(StkTileFill, patch, tiles_set, NONE);
  SWEEP(StkTileFill, patch, level_tiles, NONE);
  SWEEP(StkQuery, cone, query, .zero = "half_size");
  SWEEP(StkQuery, box, query, .zero = "radius");
  SWEEP(StkCast, line, cast, .zero = "radius");
  SWEEP(StkPathQuery, way, paths_measure, .zero = "radius");
  SWEEP(StkPathQuery, way, paths_find, .zero = "radius");
  SWEEP(StkPathQuery, way, paths_reachable, .zero = "radius");
  SWEEP(StkBounds, view, set_view, NONE);
  SWEEP(StkBounds, view, render_view, NONE);
}

#define NEGATIVE(name, call) HARMLESS(call, STK_ERROR_INVALID, name ":")

static void arguments_that_can_not_be_negative_and_a_polygon_s_corners(void) {
  StkVec2 good = {400, 400}, out[4] = {{0, 0}};
  StkTerrain polygon = {.kind = STK_TERRAIN_PIECE, .shape = STK_SHAPE_POLYGON, .corner_count = 3};
  StkDamage fatal = {.target = ship, .amount = 1000};
  StkRng rng = {1};
  StkDue due;
  StkFlowSample sample;
  OK(stk_actors_damage(world, &fatal, 1, sizeof fatal, NULL, &err));
  *check_context = 0;
  NEGATIVE("seconds", stk_world_add_time(world, -2, &due, &err));
  NEGATIVE("scale", stk_world_set_time_scale(world, -2, &err));
  NEGATIVE("alpha", stk_world_render(world, -2, 0, NULL, NULL, 0, sizeof(StkRenderRow), NULL, &err));
  NEGATIVE("hp", stk_actor_revive(world, ship, -2, &err));
  NEGATIVE("seconds", stk_room_advance(world, -2, &err));
  NEGATIVE("fraction", stk_room_ring(world, -2, out, 4, &err));
  NEGATIVE("margin", stk_room_random_point(world, &rng, -2, out, &err));
  NEGATIVE("margin", stk_room_clamp(world, &good, -2, out, &err));
  NEGATIVE("margin", stk_room_opposite(world, &good, -2, out, &err));
  NEGATIVE("radius", stk_room_confine(world, &good, out, -2, &err));
  NEGATIVE("amount", stk_terrain_damage(world, pillar, -2, NULL, &err));
  NEGATIVE("amount", stk_tile_damage(world, 0, 0, -2, NULL, &err));
  NEGATIVE("radius", stk_hazards_tick(world, &good, -2, 1, NULL, 0, sizeof(StkHazardHit), NULL, &err));
  NEGATIVE("seconds", stk_hazards_tick(world, &good, 1, -2, NULL, 0, sizeof(StkHazardHit), NULL, &err));
  NEGATIVE("radius", stk_paths_nearest_free(world, &good, 1, -2, 0, out, &err));
  NEGATIVE("radius", stk_paths_flow(world, &good, 1, 1, -2, 0, &sample, sizeof sample, &err));
  CHECK(rng.state == 1);
  for (uint32_t trial = 0; trial < 2 * COUNT(NEVER); trial++) {
    StkVec2 corners[] = {{0, 0}, {9, 0}, trial % 2 ? xy(NEVER[trial / 2], 9) : xy(9, NEVER[trial / 2])};
    HARMLESS(stk_terrain_add(world, &polygon, 1, sizeof polygon, corners, 3, NULL, &err), STK_ERROR_INVALID,
             trial % 2 ? "corners.x:" : "corners.y:");
  }
  const Parameter *stated = PARAMETERS_stk_terrain_add;
  while (stated->type != &TYPE_StkVec2) stated++;
  StkVec2 widest[] = {
      {(float)stated->range.min * LENGTH_SCALE, 0}, {(float)stated->range.max * LENGTH_SCALE, 0}, {0, 9000}};
  OK(stk_terrain_add(world, &polygon, 1, sizeof polygon, widest, 3, NULL, &err));
  widest[1].x = nextafterf(widest[1].x, INFINITY);
  HARMLESS(stk_terrain_add(world, &polygon, 1, sizeof polygon, widest, 3, NULL, &err), STK_ERROR_INVALID,
           "corners.x:");
}

/* Each field of each struct that a call on a world reads has been swept, with its bit set if it has one. */
static void no_field_is_left_out(const Function *function) {
  if (!function->can_fail || function->parameters->role != HANDLE) return;
  for (const Parameter *it = function->parameters; it < function->parameters + function->count; it++) {
    const Type *type = it->type;
    if (it->role != ROWS || it->is_written || type == &TYPE_StkVec2 || !*type->fields->name) continue;
    for (const Field *field = type->fields; field < type->fields + type->field_count; field++)
      if (field->use != READ_ONLY)
        check_record(!!strstr(swept, entry(type, field)), __FILE__, __LINE__, "a sweep of",
                     entry(type, field));
  }
}

int main(void) {
  const Case cases[] = {every_field_of_every_definition, every_field_of_every_actor_and_weapon_row,
                        every_field_of_every_terrain_and_query_row,
                        arguments_that_can_not_be_negative_and_a_polygon_s_corners};
  for (uint32_t i = 0; i < COUNT(cases); i++) {
    set_scene();
    cases[i]();
  }
  for (uint32_t i = 0; i < COUNT(FUNCTIONS); i++) no_field_is_left_out(&FUNCTIONS[i]);
  OK(stk_world_destroy(world, &err));
  return check_summary();
}
