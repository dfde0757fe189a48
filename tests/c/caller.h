/* Calls any function of the header, with sample arguments that a test may spoil first. Each argument is a
 * heap block of exactly its size, so a memory checker sees any access past it. */
#ifndef CALLER_H
#define CALLER_H

#include <stdlib.h>

#include "scene.h"
#include "tables.h"

/* Samples come in variants: one for each kind of definition, and whole numbers from 0 up. */
enum { VARIANTS = STK_DEF_OFFER + 1, MOST_PARAMETERS = 12, MOST_ROWS = 64, FILE_BYTES = 1 << 15 };

typedef struct {
  const Function *function;
  void *arguments[MOST_PARAMETERS];
  uint8_t *blocks[MOST_PARAMETERS];
  size_t sizes[MOST_PARAMETERS];
} Call;

static StkPools *pools;
static StkReplay *replay;
static StkDefId defs[VARIANTS];
/* By scalar: an id that is live in the scene, and one that is stale. */
static uint64_t live[TERRAIN_ID + 1], stale[TERRAIN_ID + 1];
static StkActorId fallen;
static StkTerrainId door;
/* An encounter that waits in a zone. */
static StkDefId den;
static const char *const NAMES[] = {"it", "hero", "new", "nothing"};
static struct {
  uint8_t bytes[FILE_BYTES];
  uint32_t size;
} files[5];
enum { CONTENT, SHEET, SNAPSHOT, RECORDING, BEHAVIOUR };

/* One definition of each kind is called "it". */
static const char SAMPLE_CONTENT[] =
    "{'version':1,'projectiles':{'it':{'pierce':1,'effect':'it'}},'areas':{'it':{'lifetime':9}},"
    "'pickups':{'it':{}},'effects':{'it':{'burn':1,'knockback':50}},'patterns':{'it':[{'layout':'ring'}]},"
    "'emitters':{'it':{'weapon':{'projectile':'it'}}},'pools':{'it':{'it':1}},'waves':{'it':{'spawn':'mob'}},"
    "'actors':{'it':{'steering':'chase','contact_damage':1,'states':{'it':{}}},'mob':{},"
    "'hero':{'player':true,'team':0,'motion':'body','hp':500,'emitters':['it'],'modifiers':'it',"
    "'stats':{'rerolls':1,'skips':1,'banishes':1}}},'stats':{'it':{'base':0}},"
    "'offers':{'it':{'upgrades':'it'}},"
    "'modifiers':{'it':{'ranks':9,'stats':{'it':1,'damage':'+5%'}}},"
    "'scripts':{'it':[{'wait':0.1},{'fire':{'area':'it'}}]},'signals':'it','counters':'it','tags':'it',"
    "'tiles':{'it':{'blocks':'all','hp':9}},"
    "'levels':{'it':{'legend':{'#':'it','z':{'zone':'it'}},'rows':['#z']}},"
    "'encounters':{'it':{'groups':['mob'],'waves':['it']},'den':{'zone':'it','groups':['mob']}}}";

static inline void keep_text(int file, const char *text) {
  for (; *text; text++) files[file].bytes[files[file].size++] = *text == '\'' ? '"' : (uint8_t)*text;
}

static inline void make_ids(uint64_t *ids) {
  StkTerrain crate = {.kind = STK_TERRAIN_PROP, .shape = STK_SHAPE_BOX, .half_size = {9, 9}, .hp = 50};
  crate.position = xy(-200, 200);
  ids[ACTOR_ID] = spawn(find(STK_DEF_ACTOR, "hero"), 0, 0).bits;
  ids[PROJECTILE_ID] = fire(defs[STK_DEF_PROJECTILE], 0, 0, -300).bits;
  ids[AREA_ID] = set_off(0, -500, -500).bits;
  ids[PICKUP_ID] = drop_gem(500, -500).bits;
  ids[TERRAIN_ID] = add_terrain(crate, NULL).bits;
}

/* Records a small world that has one of everything, as a replay of two ticks. */
static inline void make_scene(void) {
  StkWorldDef def = world_def();
  def.max_actors = def.max_projectiles = 100, def.max_pickups = 8;
  new_world(def);
  keep_text(CONTENT, SAMPLE_CONTENT);
  keep_text(SHEET, "it,it,1\nit,mob,2\n");
  keep_text(BEHAVIOUR, "{'triggers':{'on':'hurt','do':{'call':'it'}}}");
  load(SAMPLE_CONTENT);
  for (StkDefKind kind = 1; kind < COUNT(defs); kind++) defs[kind] = find(kind, "it");
  seal(0, 0, 1000, 0);
  make_ids(stale);
  OK(stk_actors_remove(world, &(StkActorId){stale[ACTOR_ID]}, 1, NULL, &err));
  OK(stk_projectiles_remove(world, &(StkProjectileId){stale[PROJECTILE_ID]}, 1, NULL, &err));
  OK(stk_areas_remove(world, &(StkAreaId){stale[AREA_ID]}, 1, NULL, &err));
  OK(stk_pickups_remove(world, &(StkPickupId){stale[PICKUP_ID]}, 1, NULL, &err));
  OK(stk_terrain_remove(world, &(StkTerrainId){stale[TERRAIN_ID]}, 1, NULL, &err));
  make_ids(live);
  OK(stk_actor_offer(world, (StkActorId){live[ACTOR_ID]}, defs[STK_DEF_OFFER], &err));
  fallen = spawn(find(STK_DEF_ACTOR, "hero"), 0, 100);
  change((StkActor){.id = fallen, .fields = STK_FIELD_HP});
  spawn(defs[STK_DEF_ACTOR], 300, 0);
  circle(STK_TERRAIN_HAZARD, 0, 0, 700);
  circle(STK_TERRAIN_PIECE, 200, 600, 20);
  door = add_terrain((StkTerrain){.kind = STK_TERRAIN_DOOR, .position = {-600, 0}, .radius = 20}, NULL);
  add_terrain(
      (StkTerrain){
          .kind = STK_TERRAIN_ZONE, .place = defs[STK_DEF_PLACE], .position = {-700, 0}, .radius = 80},
      NULL);
  OK(stk_tiles_set(world, &(StkTileFill){12, 12, 2, 2, defs[STK_DEF_TILE]}, 1, sizeof(StkTileFill), &err));
  den = find(STK_DEF_ENCOUNTER, "den");
  OK(stk_encounter_start(world, den, &err));
  OK(stk_world_save(world, NULL, 0, files[SNAPSHOT].bytes, FILE_BYTES, &files[SNAPSHOT].size, &err));
  OK(stk_recording_start(world, 1, &err));
  step(2);
  OK(stk_recording_save(world, files[RECORDING].bytes, FILE_BYTES, &files[RECORDING].size, &err));
}

static inline void free_handles(void) {
  OK(stk_world_destroy(world, &err));
  OK(stk_pools_destroy(pools, &err));
  OK(stk_replay_destroy(replay, &err));
  world = NULL, pools = NULL, replay = NULL;
}

/* New handles, with the world one tick into the replay. In an odd variant it is recording and profiling. */
static inline void reset_scene(uint32_t variant) {
  free_handles();
  new_world(world_def());
  OK(stk_pools_create(&pools, &err));
  OK(stk_pools_load_csv(pools, files[SHEET].bytes, files[SHEET].size, &err));
  OK(stk_replay_open(files[RECORDING].bytes, files[RECORDING].size, &replay, &err));
  OK(stk_replay_seek(replay, world, 0, &err));
  OK(stk_world_set_profiling(world, variant % 2, &err));
  OK(stk_replay_step(replay, world, &err));
  if (variant % 2) OK(stk_recording_start(world, 1, &err));
}

#define IS(name) (type == &TYPE_##name)
#define SAMPLE(name, ...)                                                                                    \
  if (IS(name)) memcpy(row, &(name){__VA_ARGS__}, sizeof(name))
#define SAMPLE_DEF(name, kind)                                                                               \
  if (IS(name)) OK(stk_##kind##_def_init(NULL, (name *)row, sizeof(name), &err))

/* Fills a zeroed row. A type that is not named here stays zero. */
static inline void sample(const Type *type, uint32_t variant, uint8_t *row) {
  StkActorId ship = {live[ACTOR_ID]};
  const Field *only = type->fields;
  if (!*only->name) {
    if (is_real(only)) put_real(row, only, variant % 2 ? 0 : 0.5);
    if (only->scalar == WORD || only->scalar == LONG) put_bits(row, only, variant);
    if (only->scalar == CHOICE) put_bits(row, only, IS(StkDefKind) ? variant : variant % 2);
    if (only->scalar > DEF_ID) put_bits(row, only, live[only->scalar]);
  }
  SAMPLE(StkDefId, defs[variant].bits);
  SAMPLE(StkActorId, variant == 2 ? fallen.bits : ship.bits);
  SAMPLE(StkVec2, 400, 400);
  SAMPLE(StkBounds, {-900, -900}, {900, 900});
  SAMPLE(StkCurvePoint, .x = variant, .y = 1);
  SAMPLE(StkActor, .id = ship, .archetype = defs[STK_DEF_ACTOR], .fields = STK_FIELD_HP, .hp = 5, .max_hp = 9,
         .radius = 9, .mass = 1);
  SAMPLE(StkActorVector, .actor = ship, .vector = {30, 40});
  SAMPLE(StkDamage, .target = ship, .amount = 4);
  SAMPLE(StkEquipment, .actor = ship, .emitter = defs[STK_DEF_EMITTER], .count = 1, .radius = 2);
  SAMPLE(StkShot, .weapon = defs[variant % 2 ? STK_DEF_AREA : STK_DEF_PROJECTILE], .source = ship,
         .radius = 2);
  SAMPLE(StkActorCue, .actor = ship, .what = defs[variant % 2 ? STK_DEF_SCRIPT : STK_DEF_COUNTER],
         .amount = 2);
  SAMPLE(StkGunState, .actor = ship, .emitter = defs[STK_DEF_EMITTER], .flags = variant % 4);
  SAMPLE(StkModifierGrant, .actor = ship, .modifier = defs[STK_DEF_MODIFIER], .ranks = (int32_t)variant - 2);
  SAMPLE(StkProjectileState, .id = {live[PROJECTILE_ID]}, .fields = STK_FIELD_RADIUS, .radius = 4);
  SAMPLE(StkPickupSpawn, .archetype = defs[STK_DEF_PICKUP]);
  SAMPLE(StkQuery, .kind = STK_QUERY_CIRCLE, .teams = STK_ALL_TEAMS, .radius = 900);
  SAMPLE(StkCast, .from = {50, 0}, .to = {2000, 0}, .teams = STK_ALL_TEAMS);
  SAMPLE(StkPathQuery, .from = {300, 400}, .to = {500, 420}, .radius = 10, .flags = variant % 4);
  SAMPLE(StkTerrain, .kind = variant % (STK_TERRAIN_DOOR + 1), .position = {90, 0}, .radius = 20,
         .half_size = {9, 30}, .hp = 5, .place = defs[STK_DEF_PLACE]);
  SAMPLE(StkTileFill, .x = (int32_t)variant, .y = 2, .width = 3, .height = 2, .kind = defs[STK_DEF_TILE]);
  SAMPLE(StkPhase, .threshold = 0.5f);
  SAMPLE(StkGroup, .spawn = defs[STK_DEF_ACTOR], .count = 2);
  SAMPLE(StkRules, .size = sizeof(StkRules), .hurts = {2, 1});
  SAMPLE_DEF(StkActorDef, actor);
  SAMPLE_DEF(StkProjectileDef, projectile);
  SAMPLE_DEF(StkAreaDef, area);
  SAMPLE_DEF(StkPickupDef, pickup);
  SAMPLE_DEF(StkEffectDef, effect);
  SAMPLE_DEF(StkEmitterDef, emitter);
  SAMPLE_DEF(StkWaveDef, wave);
  SAMPLE_DEF(StkEncounterDef, encounter);
  SAMPLE_DEF(StkTileDef, tile);
  SAMPLE_DEF(StkPlaceDef, place);
  SAMPLE_DEF(StkLevelDef, level);
  SAMPLE_DEF(StkArenaDef, arena);
  SAMPLE_DEF(StkClosingRoomDef, closing_room);
  if (IS(StkWorldDef)) *(StkWorldDef *)row = world_def();
  if (IS(StkEmitterDef)) ((StkEmitterDef *)row)->weapon = defs[STK_DEF_PROJECTILE + variant % 2];
  if (IS(StkWaveDef)) ((StkWaveDef *)row)->spawn = defs[STK_DEF_ACTOR];
  if (IS(StkPatternPart))
    OK(stk_pattern_part_init(NULL, variant % 2, (StkPatternPart *)row, type->size, &err));
}

/* Gives an argument a new block, which is a copy of `bytes`, or zeroed if that is null. */
static inline uint8_t *set_block(Call *call, uint32_t at, const void *bytes, size_t size) {
  uint8_t *block = calloc(size + !size, 1);
  if (bytes) memcpy(block, bytes, size);
  free(call->blocks[at]);
  call->arguments[at] = call->blocks[at] = block, call->sizes[at] = size;
  return block;
}

static inline void set_word(Call *call, uint32_t at, uint32_t word) {
  set_block(call, at, &word, sizeof word);
}

static inline uint32_t word_at(const Call *call, uint32_t at) {
  return *(const uint32_t *)call->blocks[at];
}

/* Sets a capacity, and gives its buffer exactly that many rows. */
static inline void set_capacity(Call *call, uint32_t at, uint32_t rows) {
  uint32_t buffer = call->function->parameters[at].partner;
  set_word(call, at, rows);
  memset(set_block(call, buffer, NULL, rows * call->function->parameters[buffer].type->size), 0xAB,
         rows * call->function->parameters[buffer].type->size);
}

/* The first parameter with a role, or -1. */
static inline int with_role(const Function *function, Role role) {
  for (uint32_t at = 0; at < function->count; at++)
    if (function->parameters[at].role == role) return (int)at;
  return -1;
}

static inline void *handle_of(const Type *type) {
  return !strcmp(type->name, "StkWorld")   ? (void *)world
         : !strcmp(type->name, "StkPools") ? (void *)pools
                                           : replay;
}

/* A call whose arrays have `rows` rows, if it takes a count of them. */
static inline Call prepare(const Function *function, uint32_t variant, uint32_t rows) {
  Call call = {.function = function};
  if (with_role(function, ROW_COUNT) < 0) rows = 1;
  for (uint32_t at = 0; at < function->count; at++) {
    const Parameter *parameter = &function->parameters[at];
    const Type *type = parameter->type, *described = function->parameters[parameter->partner].type;
    uint32_t count = parameter->role == ROWS ? rows + !rows : 1;
    if (parameter->length) count = parameter->length;
    switch (parameter->role) {
    case VALUE:
    case ROWS:
      set_block(&call, at, NULL, count * type->size);
      for (uint32_t row = 0; row < count; row++)
        sample(type, (variant + row) % VARIANTS, call.blocks[at] + row * type->size);
      if (parameter->is_count) *(uint32_t *)call.blocks[at] = 1;
      if (!strcmp(parameter->name, "emitters")) *(StkDefId *)call.blocks[at] = defs[STK_DEF_EMITTER];
      if (!strcmp(parameter->name, "stat") && IS(StkDefId)) *(StkDefId *)call.blocks[at] = defs[STK_DEF_STAT];
      if (!strcmp(parameter->name, "waves")) *(StkDefId *)call.blocks[at] = defs[STK_DEF_WAVE];
      if (!strcmp(parameter->name, "encounters")) *(StkDefId *)call.blocks[at] = den;
      if (!strcmp(parameter->name, "doors")) *(StkTerrainId *)call.blocks[at] = door;
      break;
    case ROW_COUNT:
    case NEEDED:
      set_word(&call, at, parameter->role == NEEDED ? 0 : rows);
      break;
    case CAPACITY:
      set_capacity(&call, at, described->size == 1 ? FILE_BYTES : MOST_ROWS);
      break;
    case ROW_SIZE:
    case STRIDE:
      set_word(&call, at, described->size);
      break;
    case BYTE_COUNT:
      set_word(&call, at, (uint32_t)call.sizes[parameter->partner]);
      break;
    case BYTES:
    case BLOB:
      set_block(&call, at, files[variant % COUNT(files)].bytes, files[variant % COUNT(files)].size);
      break;
    case TEXT: {
      const char *text = !strcmp(parameter->name, "pool_column")     ? "1"
                         : !strcmp(parameter->name, "entry_column")  ? "2"
                         : !strcmp(parameter->name, "weight_column") ? "3"
                                                                     : NAMES[variant == VARIANTS - 1 ? 2 : 0];
      set_block(&call, at, text, strlen(text) + 1);
      break;
    }
    case TEXTS:
      set_block(&call, at, NAMES, rows * sizeof *NAMES);
      break;
    case HANDLE:
      call.arguments[at] = handle_of(type);
      break;
    case NEW_HANDLE:
      set_block(&call, at, NULL, sizeof(void *));
      break;
    case ERROR:
      call.arguments[at] = &err;
      break;
    }
  }
  return call;
}

/* Makes a call. It destroys a handle that this makes, and forgets one that this destroys. */
static inline int32_t make(const Call *call) {
  const Function *function = call->function;
  int32_t status = function->call(call->arguments);
  int made = with_role(function, NEW_HANDLE);
  if (status == STK_OK && made >= 0) {
    const char *type = function->parameters[made].type->name;
    void *handle;
    memcpy(&handle, call->arguments[made], sizeof handle);
    memset(call->arguments[made], 0, sizeof handle);
    CHECK(handle);
    OK(!strcmp(type, "StkWorld")   ? stk_world_destroy(handle, NULL)
       : !strcmp(type, "StkPools") ? stk_pools_destroy(handle, NULL)
                                   : stk_replay_destroy(handle, NULL));
  }
  if (status == STK_OK && function->destroys) {
    if (call->arguments[0] == world) world = NULL;
    if (call->arguments[0] == pools) pools = NULL;
    if (call->arguments[0] == replay) replay = NULL;
  }
  return status;
}

static inline void release(Call *call) {
  for (uint32_t at = 0; at < MOST_PARAMETERS; at++) free(call->blocks[at]);
}

#endif
