/* A C host for what levels cost: a horde round a circling player, on one of several grounds. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "stockade.h"

/* This mirrors the Rust enum of the same name. */
typedef enum { BARE, TILES, BOXES, DUNGEON, WALLS_BESIDE, PIECES_BESIDE, WALLS_AMONG, PIECES_AMONG } Ground;

enum { SIDE = 256, TILE = 32, CLEARING = 1400, WALL_LENGTH = 6400, SIGHTS = 256 };

typedef struct {
  StkWorld *world;
  Ground ground;
  StkActorId player;
  StkTerrainId door, extra;
  StkDefId crate;
  uint32_t tick, capacity;
  StkEvent *events;
  StkRenderRow *rows;
  uint8_t *snapshot;
} Field;

static __thread StkError error;
#define MUST(call) ((call) == STK_OK ? (void)0 : (fprintf(stderr, "%s\n", error.message), exit(1)))

static StkVec2 middle(int x, int y) {
  return (StkVec2){(x + 0.5f) * TILE, (y + 0.5f) * TILE};
}

/* Rooms of 10 by 10 tiles, joined by corridors 2 wide. All but a dungeon have a clearing for the horde. */
static int is_rock(Ground ground, int x, int y) {
  int across = x & 15, down = y & 15;
  StkVec2 at = middle(x, y);
  if (ground != DUNGEON && hypotf(at.x, at.y) < CLEARING) return 0;
  return (across > 9 || down > 9) && across / 2 != 2 && down / 2 != 2;
}

static StkTerrainId add_box(Field *field, StkTerrainKind kind, StkVec2 at, StkVec2 half, float angle) {
  StkTerrainId id;
  StkTerrain box = {.kind = kind, .shape = STK_SHAPE_BOX, .position = at, .half_size = half, .angle = angle};
  MUST(stk_terrain_add(field->world, &box, 1, sizeof box, NULL, 0, &id, &error));
  return id;
}

static StkDefId define_tile(Field *field, const char *name, StkBlockFlags blocks, double hp, float speed) {
  StkTileDef tile;
  StkDefId id;
  MUST(stk_tile_def_init(NULL, &tile, sizeof tile, &error));
  tile.blocks = blocks, tile.hp = hp, tile.speed = speed;
  MUST(stk_tile_define(field->world, name, &tile, &id, &error));
  return id;
}

static void lay_map(Field *field) {
  StkDefId rock = define_tile(field, "rock", STK_BLOCK_FLAG_ALL, 0, 1);
  StkDefId mud = define_tile(field, "mud", 0, 0, 0.5f);
  field->crate = define_tile(field, "crate", STK_BLOCK_FLAG_ALL, 10, 1);
  for (int y = -SIDE / 2; y < SIDE / 2; y++) {
    for (int x = -SIDE / 2; x < SIDE / 2; x++) {
      StkTileFill fill = {.x = x, .y = y, .kind = is_rock(field->ground, x, y) ? rock : mud};
      int is_muddy = (x & 15) == 12 && is_rock(field->ground, x, y + 2) && is_rock(field->ground, x, y - 2);
      if (field->ground == BOXES && is_rock(field->ground, x, y)) {
        add_box(field, STK_TERRAIN_PIECE, middle(x, y), (StkVec2){TILE / 2, TILE / 2}, 0);
      } else if (field->ground != BOXES && (is_rock(field->ground, x, y) || is_muddy)) {
        MUST(stk_tiles_set(field->world, &fill, 1, sizeof fill, &error));
      }
    }
  }
  field->door = add_box(field, STK_TERRAIN_DOOR, middle(108, 100), (StkVec2){16, 48}, 0);
}

/* Forty slanting walls, whole or in pieces of 64. They leave the middle clear, or lie 200 apart across it. */
static void lay_walls(Field *field) {
  int pieces = field->ground == WALLS_BESIDE || field->ground == WALLS_AMONG ? 1 : WALL_LENGTH / 64;
  float length = (float)WALL_LENGTH / pieces, angle = 0.7f;
  for (int wall = 0; wall < 40; wall++) {
    float out = field->ground >= WALLS_AMONG ? 100 + wall / 2 * 200 : CLEARING + wall / 2 * 50;
    for (int piece = 0; piece < pieces; piece++) {
      float along = (piece + 0.5f) * length - WALL_LENGTH / 2, aside = wall % 2 ? out : -out;
      StkVec2 at = {along * cosf(angle) - aside * sinf(angle), along * sinf(angle) + aside * cosf(angle)};
      add_box(field, STK_TERRAIN_PIECE, at, (StkVec2){length / 2, 8}, angle);
    }
  }
}

static void spawn(Field *field, uint32_t n, int asleep) {
  StkActorDef def;
  StkActor row = {.position = {300, 0}};
  MUST(stk_actor_def_init(NULL, &def, sizeof def, &error));
  def.motion = STK_MOTION_HOST, def.flags = STK_ACTOR_FLAG_PLAYER, def.team = 0, def.hp = 1e12;
  MUST(stk_actor_define(field->world, "player", &def, &row.archetype, &error));
  MUST(stk_actors_spawn(field->world, &row, 1, sizeof row, &field->player, &error));
  MUST(stk_actor_def_init(NULL, &def, sizeof def, &error));
  def.steering.kind = STK_STEERING_CHASE, def.contact_damage = 1;
  def.flags = asleep ? STK_ACTOR_FLAG_ASLEEP : 0, def.wake_distance = 1e-3f;
  MUST(stk_actor_define(field->world, "enemy", &def, &row.archetype, &error));
  /* A spiral, shoulder to shoulder, or in a dungeon spread over the map. */
  for (uint32_t i = 0, made = 0; made < n; i++) {
    float out = (field->ground == DUNGEON ? 30 : 10.5f) * sqrtf(i + 0.5f);
    row.position = (StkVec2){out * cosf(2.39996f * i), out * sinf(2.39996f * i)};
    int x = (int)floorf(row.position.x / TILE), y = (int)floorf(row.position.y / TILE);
    if (field->ground == DUNGEON && is_rock(DUNGEON, x, y)) continue;
    MUST(stk_actors_spawn(field->world, &row, 1, sizeof row, NULL, &error));
    made++;
  }
  /* Two who never move make the box round the horde take in the whole map. */
  row.fields = STK_FIELD_SPEED;
  for (int side = -1; side <= 1; side += 2) {
    row.position = (StkVec2){side * 5000.0f, side * 5000.0f};
    MUST(stk_actors_spawn(field->world, &row, 1, sizeof row, NULL, &error));
  }
}

Field *field_new(Ground ground, uint32_t n, uint32_t asleep) {
  Field *field = calloc(1, sizeof *field);
  *field = (Field){.ground = ground, .capacity = 2 * n + 4096};
  field->events = calloc(field->capacity, sizeof *field->events);
  field->rows = calloc(field->capacity, sizeof *field->rows);
  field->snapshot = calloc(field->capacity, 1024);
  MUST(stk_world_create(NULL, &field->world, &error));
  if (ground >= WALLS_BESIDE) lay_walls(field);
  if (ground == TILES || ground == BOXES || ground == DUNGEON) lay_map(field);
  spawn(field, n, asleep);
  return field;
}

/* The enemies chase on, in a state that has a script, a trigger and three ways out, none of which comes up.
 */
void field_give_states(Field *field) {
  static const uint8_t JSON[] = "{\"states\": {\"hunt\": {\"seconds\": 1000, \"next\": \"rest\", \"script\": "
                                "[{\"wait\": 500}, \"kill\"],"
                                "\"triggers\": {\"on\": \"hurt\", \"do\": \"kill\"},"
                                "\"exits\": [{\"if\": \"distance < 1 and sight\", \"to\": \"rest\"}, "
                                "{\"if\": \"health < 0.5\", \"to\": \"rest\"}]},"
                                "\"rest\": {\"steering\": \"none\"}}}";
  MUST(stk_behaviour_define(field->world, STK_DEF_ACTOR, "enemy", JSON, sizeof JSON - 1, NULL, &error));
}

void field_tick(Field *field) {
  float angle = field->tick++ / 90.0f;
  StkActorVector to = {field->player, {300 * cosf(angle), 300 * sinf(angle)}};
  MUST(stk_actors_move(field->world, &to, 1, sizeof to, NULL, &error));
  MUST(stk_world_step(field->world, &error));
  MUST(stk_world_poll(field->world, field->events, field->capacity, sizeof *field->events, NULL, &error));
}

void field_draw(Field *field) {
  StkBounds view = {{-960, -540}, {960, 540}};
  MUST(stk_world_render(field->world, 1, STK_LAYER_FLAG_ALL, &view, field->rows, field->capacity,
                        sizeof *field->rows, NULL, &error));
}

/* Far from the horde, a tile breaks or a box comes or goes. A door moves each second. */
void field_edit(Field *field) {
  uint8_t broke;
  StkTileFill fill = {.x = 96 + field->tick % 10, .y = 96, .kind = field->crate};
  if (field->ground == BARE) return;
  if (field->tick % 60 == 0)
    MUST(stk_doors_set(field->world, &field->door, 1, field->tick % 120 == 0, NULL, &error));
  if (field->ground != BOXES) {
    MUST(stk_tiles_set(field->world, &fill, 1, sizeof fill, &error));
    MUST(stk_tile_damage(field->world, 96 + (field->tick + 5) % 10, 96, 10, &broke, &error));
  } else if (field->tick % 2 && field->extra.bits) {
    MUST(stk_terrain_remove(field->world, &field->extra, 1, NULL, &error));
  } else {
    field->extra = add_box(field, STK_TERRAIN_PIECE, middle(fill.x, fill.y), (StkVec2){16, 16}, 0);
  }
}

/* Saves, makes an edit that is thrown away, restores, edits, steps and hashes. Gives the snapshot's size. */
uint32_t field_roll_back(Field *field) {
  uint64_t hash;
  uint32_t size;
  MUST(stk_world_save_light(field->world, NULL, 0, field->snapshot, 1024 * field->capacity, &size, &error));
  StkTerrainId extra = field->extra;
  field_edit(field);
  MUST(stk_world_restore(field->world, field->snapshot, size, &error));
  field->extra = extra;
  field_edit(field);
  field_tick(field);
  MUST(stk_world_hash(field->world, &hash, &error));
  return size;
}

/* Looks from the clearing in every direction, as far as `distance`. Gives how many lines were tried. */
uint32_t field_look(Field *field, float distance) {
  StkVec2 from[SIGHTS], to[SIGHTS];
  uint8_t seen[SIGHTS];
  for (int i = 0; i < SIGHTS; i++) {
    StkVec2 way = {cosf(i * 0.0245437f), sinf(i * 0.0245437f)};
    from[i] = (StkVec2){way.x * (CLEARING - 200), way.y * (CLEARING - 200)};
    to[i] = (StkVec2){from[i].x + way.x * distance, from[i].y + way.y * distance};
  }
  MUST(stk_world_in_sight(field->world, from, to, SIGHTS, seen, &error));
  return SIGHTS;
}

/* The sum of the enemies' coordinates, which is the same on two grounds only if neither was touched. */
double field_sum(Field *field) {
  uint32_t count;
  double sum = 0;
  MUST(stk_world_render(field->world, 1, STK_LAYER_FLAG_ACTORS, NULL, field->rows, field->capacity,
                        sizeof *field->rows, &count, &error));
  for (uint32_t i = 0; i < count; i++) sum += field->rows[i].position.x + field->rows[i].position.y;
  return sum;
}

void field_free(Field *field) {
  MUST(stk_world_destroy(field->world, &error));
  free(field->events), free(field->rows), free(field->snapshot), free(field);
}
