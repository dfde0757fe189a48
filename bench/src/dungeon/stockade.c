/* Stockade's side of `dungeon`: a C host that sees only the header and the shared library. */
#include <stdio.h>
#include <stdlib.h>

#include "plan.h"

enum { USUAL_REACH = 512, BRITTLE_HP = 10 };

typedef struct {
  StkWorld *world;
  bool has_map;
  StkActorId player;
  StkTerrainId door;
  StkDefId chaser, brittle;
  StkVec2 eye;
  uint32_t capacity, snapshot_capacity;
  StkEvent *events;
  StkRenderRow *rows;
  uint8_t *snapshot;
} Delve;

static __thread StkError error;
#define MUST(call) ((call) == STK_OK ? (void)0 : (fprintf(stderr, "%s\n", error.message), exit(1)))

static void lay_map(Delve *delve, const Plan *plan) {
  StkTileDef tile;
  StkDefId rock;
  MUST(stk_tile_def_init(NULL, &tile, sizeof tile, &error));
  tile.blocks = STK_BLOCK_FLAG_ALL;
  MUST(stk_tile_define(delve->world, "rock", &tile, &rock, &error));
  tile.hp = BRITTLE_HP;
  MUST(stk_tile_define(delve->world, "brittle", &tile, &delve->brittle, &error));

  StkTileFill *fills = calloc(plan->side * plan->side, sizeof *fills);
  uint32_t count = 0;
  for (int32_t i = 0; i < plan->side * plan->side; i++)
    if (plan->tiles[i] != FLOOR)
      fills[count++] = (StkTileFill){
          .x = i % plan->side, .y = i / plan->side, .kind = plan->tiles[i] == ROCK ? rock : delve->brittle};
  MUST(stk_tiles_set(delve->world, fills, count, sizeof *fills, &error));
  free(fills);

  StkTerrain door = {.kind = STK_TERRAIN_DOOR,
                     .shape = STK_SHAPE_BOX,
                     .position = plan->door,
                     .half_size = plan->door_half_size};
  MUST(stk_terrain_add(delve->world, &door, 1, sizeof door, NULL, 0, &delve->door, &error));
}

static void spawn(Delve *delve, const Plan *plan) {
  StkActorDef def;
  StkActor player = {.position = plan->player};
  MUST(stk_actor_def_init(NULL, &def, sizeof def, &error));
  def.motion = STK_MOTION_HOST, def.flags = STK_ACTOR_FLAG_PLAYER, def.team = 0, def.hp = 1e12;
  MUST(stk_actor_define(delve->world, "player", &def, &player.archetype, &error));
  MUST(stk_actors_spawn(delve->world, &player, 1, sizeof player, &delve->player, &error));

  MUST(stk_actor_def_init(NULL, &def, sizeof def, &error));
  def.steering.kind = STK_STEERING_CHASE, def.contact_damage = 1;
  MUST(stk_actor_define(delve->world, "chaser", &def, &delve->chaser, &error));
  StkActor *rows = calloc(plan->n, sizeof *rows);
  for (uint32_t i = 0; i < plan->n; i++)
    rows[i] = (StkActor){.archetype = delve->chaser, .user = i, .position = plan->chasers[i]};
  MUST(stk_actors_spawn(delve->world, rows, plan->n, sizeof *rows, NULL, &error));
  free(rows);
}

/* Without a map, the same actors are in an empty world that has no paths. */
Delve *delve_new(const Plan *plan, bool has_map) {
  Delve *delve = calloc(1, sizeof *delve);
  *delve = (Delve){.has_map = has_map, .capacity = 2 * plan->n + 4096};
  delve->events = calloc(delve->capacity, sizeof *delve->events);
  delve->rows = calloc(delve->capacity, sizeof *delve->rows);

  StkWorldDef def;
  MUST(stk_world_def_init(&def, sizeof def, &error));
  if (has_map) def.flags |= STK_WORLD_FLAG_PATHS;
  if (plan->side > USUAL_REACH) def.path_reach = plan->side;
  if (def.max_actors < 2 * plan->n) def.max_actors = 2 * plan->n;
  MUST(stk_world_create(&def, &delve->world, &error));
  if (has_map) lay_map(delve, plan);
  spawn(delve, plan);
  return delve;
}

void delve_command(Delve *delve, const Cue *cue) {
  StkActorVector to = {delve->player, cue->player};
  MUST(stk_actors_move(delve->world, &to, 1, sizeof to, NULL, &error));
  delve->eye = cue->player;
  if (!delve->has_map) return;

  uint8_t broke;
  StkTileFill tile = {.x = cue->breaks[0], .y = cue->breaks[1], .kind = delve->brittle};
  if (cue->door_moves) MUST(stk_doors_set(delve->world, &delve->door, 1, cue->door_is_shut, NULL, &error));
  if (cue->is_mended) MUST(stk_tiles_set(delve->world, &tile, 1, sizeof tile, &error));
  MUST(stk_tile_damage(delve->world, tile.x, tile.y, BRITTLE_HP, &broke, &error));
  if (!broke) fprintf(stderr, "the tile (%d, %d) did not break\n", tile.x, tile.y), exit(1);
}

void delve_step(Delve *delve) {
  MUST(stk_world_step(delve->world, &error));
}

void delve_poll(Delve *delve) {
  MUST(stk_world_poll(delve->world, delve->events, delve->capacity, sizeof *delve->events, NULL, &error));
}

void delve_render(Delve *delve) {
  StkBounds view = {{delve->eye.x - VIEW_WIDTH / 2, delve->eye.y - VIEW_HEIGHT / 2},
                    {delve->eye.x + VIEW_WIDTH / 2, delve->eye.y + VIEW_HEIGHT / 2}};
  MUST(stk_world_render(delve->world, 1, STK_LAYER_FLAG_ALL, &view, delve->rows, delve->capacity,
                        sizeof *delve->rows, NULL, &error));
}

static uint32_t save(Delve *delve) {
  uint32_t size;
  int32_t status;
  while ((status = stk_world_save_light(delve->world, NULL, 0, delve->snapshot, delve->snapshot_capacity,
                                        &size, &error)) != STK_OK ||
         size > delve->snapshot_capacity) {
    if (status != STK_ERROR_SHORT_BUFFER) MUST(status);
    delve->snapshot_capacity = 2 * size;
    delve->snapshot = realloc(delve->snapshot, delve->snapshot_capacity);
  }
  return size;
}

/* Saves, restores and hashes, with no step. */
void delve_keep(Delve *delve) {
  uint64_t hash;
  uint32_t size = save(delve);
  MUST(stk_world_restore(delve->world, delve->snapshot, size, &error));
  MUST(stk_world_hash(delve->world, &hash, &error));
}

/* Saves, gives commands that are thrown away, restores, gives them again, steps and hashes. */
void delve_roll_back(Delve *delve, const Cue *cue) {
  uint64_t hash;
  uint32_t size = save(delve);
  delve_command(delve, cue);
  MUST(stk_world_restore(delve->world, delve->snapshot, size, &error));
  delve_command(delve, cue);
  delve_step(delve);
  delve_poll(delve);
  MUST(stk_world_hash(delve->world, &hash, &error));
}

void delve_positions(Delve *delve, StkVec2 *out) {
  uint32_t count;
  MUST(stk_world_render(delve->world, 1, STK_LAYER_FLAG_ACTORS, NULL, delve->rows, delve->capacity,
                        sizeof *delve->rows, &count, &error));
  for (const StkRenderRow *row = delve->rows; row < delve->rows + count; row++)
    if (row->archetype.bits == delve->chaser.bits) out[row->user] = row->position;
}

StkWorld *delve_world(const Delve *delve) {
  return delve->world;
}

/* The bytes of the host's own buffers, which are not the library's. */
size_t delve_bytes(const Delve *delve) {
  return delve->capacity * (sizeof *delve->events + sizeof *delve->rows) + delve->snapshot_capacity;
}

void delve_free(Delve *delve) {
  MUST(stk_world_destroy(delve->world, &error));
  free(delve->events), free(delve->rows), free(delve->snapshot), free(delve);
}
