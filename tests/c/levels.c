/* Levels, tiles, places, doors, the encounters of zones, sleep and light snapshots. */
#include "scene.h"

#define SAME(one, two) ((one).bits == (two).bits)

static const StkDefId NOTHING;
static StkDefId wall, pit, crate, rubble;
static StkTile changed[16];
static StkTerrain named[8];
static StkZoneEncounter runs[4];

static StkDefId tile_kind(const char *name, StkBlockFlags blocks, double hp, StkDefId breaks_into) {
  StkTileDef def;
  StkDefId id = {0};
  OK(stk_tile_def_init(world, &def, sizeof def, &err));
  def.blocks = blocks, def.hp = hp, def.breaks_into = breaks_into;
  OK(stk_tile_define(world, name, &def, &id, &err));
  return id;
}

static void define_tiles(void) {
  wall = tile_kind("wall", STK_BLOCK_FLAG_ALL, 0, NOTHING);
  pit = tile_kind("pit", STK_BLOCK_FLAG_WALKERS, 0, NOTHING);
  rubble = tile_kind("rubble", 0, 0, NOTHING);
  crate = tile_kind("crate", STK_BLOCK_FLAG_WALKERS | STK_BLOCK_FLAG_SHOTS, 20, rubble);
}

static StkDefId place(const char *name) {
  StkPlaceDef def;
  StkDefId id = {0};
  OK(stk_place_def_init(world, &def, sizeof def, &err));
  OK(stk_place_define(world, name, &def, &id, &err));
  return id;
}

static void fill(int32_t x, int32_t y, uint32_t width, uint32_t height, StkDefId kind) {
  OK(stk_tiles_set(world, &(StkTileFill){x, y, width, height, kind}, 1, sizeof(StkTileFill), &err));
}

static StkTile tile_at(double x, double y) {
  StkVec2 point = xy(x, y);
  StkTile out = {0};
  OK(stk_tiles_at(world, &point, 1, &out, sizeof out, &err));
  return out;
}

static uint32_t poll_tiles(void) {
  uint32_t count = 99;
  OK(stk_tiles_poll(world, changed, COUNT(changed), sizeof *changed, &count, &err));
  return count;
}

static int breaks_tile(int32_t x, int32_t y, double amount) {
  uint8_t broke = 2;
  OK(stk_tile_damage(world, x, y, amount, &broke, &err));
  return broke;
}

static StkLevelInfo level_info(void) {
  StkLevelInfo out = {0};
  OK(stk_level_info(world, &out, sizeof out, &err));
  return out;
}

static uint32_t list_place(StkDefId id) {
  uint32_t count = 99;
  OK(stk_place_list(world, id, named, COUNT(named), sizeof *named, &count, &err));
  return count;
}

static uint32_t list_runs(void) {
  uint32_t count = 99;
  OK(stk_zone_encounters_list(world, runs, COUNT(runs), sizeof *runs, &count, &err));
  return count;
}

static StkTerrain box(StkTerrainKind kind, StkDefId name, double x, double half_width) {
  return (StkTerrain){.kind = kind,
                      .place = name,
                      .shape = STK_SHAPE_BOX,
                      .position = xy(x, 0),
                      .half_size = xy(half_width, 100)};
}

static void teleport(StkActorId id, double x) {
  OK(stk_actors_teleport(world, &(StkActorVector){id, xy(x, 0)}, 1, sizeof(StkActorVector), NULL, &err));
}

static void tiles_are_set_in_order_and_read_row_after_row(void) {
  StkDefId kinds[6];
  uint32_t count = 0;
  define_tiles();
  StkTileFill fills[] = {{-2, -1, 3, 2, wall}, {-1, -1, 0, 0, crate}, {0, 0, 1, 1, NOTHING}};
  OK(stk_tiles_set(world, fills, COUNT(fills), sizeof *fills, &err));
  OK(stk_tiles_get(world, -2, -1, 3, 2, kinds, COUNT(kinds), &count, &err));
  CHECK(count == 6 && !memcmp(kinds, (StkDefId[]){wall, crate, wall, wall, wall, NOTHING}, sizeof kinds));
  StkTile tile = tile_at(-1, -32);
  CHECK(tile.x == -1 && tile.y == -1 && SAME(tile.kind, crate) && tile.hp == 20);
  CHECK(tile.blocks == (STK_BLOCK_FLAG_WALKERS | STK_BLOCK_FLAG_SHOTS));
  AT(tile.position, -16, -16);
  fills[0].kind = pit, fills[2].kind = gem();
  HARMLESS(stk_tiles_set(world, fills, COUNT(fills), sizeof *fills, &err), STK_ERROR_INVALID, "kind");
  CHECK(err.row == 2);
}

static void a_poll_takes_what_has_changed_and_a_short_one_takes_nothing(void) {
  uint32_t needed = 0;
  define_tiles();
  fill(0, 0, 3, 1, wall);
  REFUSED(stk_tiles_poll(world, changed, 2, sizeof *changed, &needed, &err), STK_ERROR_SHORT_BUFFER, "");
  uint64_t before = hash();
  CHECK(needed == 3 && poll_tiles() == 3 && poll_tiles() == 0 && hash() == before);
  fill(0, 0, 1, 1, wall);
  fill(1, 0, 1, 1, pit);
  fill(1, 0, 1, 1, wall);
  fill(2, 0, 1, 1, NOTHING);
  CHECK(poll_tiles() == 1 && changed->x == 2 && changed->y == 0 && SAME(changed->kind, NOTHING));
}

static void a_tile_breaks_once_and_its_events_hold_its_column_and_row(void) {
  define_tiles();
  fill(-3, 2, 1, 1, crate);
  fill(0, 0, 1, 1, wall);
  CHECK(!breaks_tile(0, 0, 1e9) && !breaks_tile(-3, 2, 15) && tile_at(-80, 80).hp == 5);
  CHECK(breaks_tile(-3, 2, 15) && !breaks_tile(-3, 2, 15) && SAME(tile_at(-80, 80).kind, rubble));
  poll_events();
  StkEvent broken = first_polled(STK_EVENT_TILE_BROKEN);
  CHECK(event_count == 3 && polled(STK_EVENT_TILE_HIT) == 2 && broken.amount == 5);
  CHECK((int32_t)broken.object == -3 && (int32_t)(broken.object >> 32) == 2 &&
        SAME(broken.target_def, crate));
  AT(broken.position, -80, 80);
}

static void a_cast_is_stopped_by_what_blocks_its_kind(void) {
  StkCast casts[] = {{.from = {0, 48}, .to = {900, 48}},
                     {.from = {0, 48}, .to = {900, 48}, .blocks = STK_BLOCK_FLAG_WALKERS},
                     {.from = {0, 48}, .to = {900, 48}, .blocks = STK_BLOCK_FLAG_SIGHT}};
  StkCastHit hits[3];
  define_tiles();
  fill(2, 1, 1, 1, pit);
  fill(4, 1, 1, 1, crate);
  StkTerrain smoke = box(STK_TERRAIN_PIECE, NOTHING, 300, 10);
  smoke.blocks = STK_BLOCK_FLAG_SIGHT;
  StkTerrainId id = add_terrain(smoke, NULL);
  OK(stk_world_cast(world, casts, 3, sizeof *casts, hits, sizeof *hits, &err));
  CHECK(hits[0].kind == STK_STRUCK_TILE && SAME(hits[0].tile, crate) && hits[0].tile_x == 4 &&
        hits[0].tile_y == 1);
  CHECK(hits[1].kind == STK_STRUCK_TILE && SAME(hits[1].tile, pit));
  CHECK(hits[2].kind == STK_STRUCK_TERRAIN && SAME(hits[2].terrain, id) && SAME(hits[2].tile, NOTHING));
  AT(hits[0].position, 128, 48);
  AT(hits[1].position, 64, 48);
  AT(hits[2].position, 290, 48);
}

static void a_level_brings_its_grid_tiles_and_terrain_and_takes_them_away(void) {
  const StkVec2 corners[] = {{0, 0}, {30, 0}, {0, 30}};
  StkLevelDef def;
  StkDefId level, altar = place("altar");
  StkTerrain rows[] = {
      {.kind = STK_TERRAIN_MARKER, .place = altar, .position = {5, 6}},
      {.kind = STK_TERRAIN_PIECE, .place = altar, .shape = STK_SHAPE_POLYGON, .corner_count = 3}};
  StkTerrainId own = circle(STK_TERRAIN_PIECE, 900, 0, 9);
  define_tiles();
  OK(stk_level_def_init(world, &def, sizeof def, &err));
  def.tile_size = xy(10, 20), def.origin = xy(100, 200);
  OK(stk_level_define(world, "cell", &def, &level, &err));
  OK(stk_level_def_set_tiles(world, level, &(StkTileFill){63, 1, 2, 1, wall}, 1, sizeof(StkTileFill), &err));
  OK(stk_level_def_set_terrain(world, level, rows, 2, sizeof *rows, corners, 3, &err));
  CHECK(SAME(level_info().level, NOTHING) && poll_tiles() == 0 && list_place(altar) == 0);
  AT(level_info().tile_size, 32, 32);

  OK(stk_level_load(world, level, &err));
  CHECK(SAME(level_info().level, level) && level_info().chunks == 2 && poll_tiles() == 2);
  AT(level_info().origin, 100, 200);
  CHECK(SAME(tile_at(735, 230).kind, wall) && tile_at(735, 230).x == 63 && list_place(altar) == 2);
  CHECK(named[0].flags == STK_TERRAIN_FLAG_LEVEL && named[1].flags == STK_TERRAIN_FLAG_LEVEL);
  AT(named[named[0].kind == STK_TERRAIN_MARKER].position, 10, 10);
  poll_events();
  CHECK(SAME(first_polled(STK_EVENT_LEVEL_LOADED).weapon, level));

  OK(stk_level_load(world, NOTHING, &err));
  CHECK(level_info().chunks == 0 && poll_tiles() == 2 && list_place(altar) == 0 && stands(own));
}

static void a_door_blocks_while_it_is_shut_and_markers_and_zones_never_do(void) {
  StkDefId gate = place("gate");
  StkTerrainId door = add_terrain(box(STK_TERRAIN_DOOR, gate, 100, 10), NULL);
  StkTerrainId zone = add_terrain(box(STK_TERRAIN_ZONE, gate, 50, 10), NULL);
  StkTerrainId doors[] = {door, add_terrain(box(STK_TERRAIN_DOOR, gate, 150, 10), NULL)};
  StkBatch batch;
  add_terrain((StkTerrain){.kind = STK_TERRAIN_MARKER, .place = gate, .position = {20, 0}}, NULL);
  OK(stk_terrain_remove(world, &doors[1], 1, NULL, &err));
  CHECK(in_sight(xy(0, 0), xy(200, 0)) && !terrain(door).alive && drawn(STK_LAYER_FLAG_ALL, 1).health == 0);
  OK(stk_doors_set(world, doors, 2, 1, &batch, &err));
  CHECK(batch.applied == 1 && batch.skipped == 1 && terrain(door).flags == STK_TERRAIN_FLAG_SHUT);
  CHECK(!in_sight(xy(0, 0), xy(200, 0)) && drawn(STK_LAYER_FLAG_ALL, 1).health == 1);
  HARMLESS(stk_doors_set(world, &zone, 1, 1, NULL, &err), STK_ERROR_INVALID, "is no door");
  OK(stk_doors_set(world, &door, 1, 0, NULL, &err));
  poll_events();
  CHECK(event_count == 2 && events[0].kind == STK_EVENT_DOOR_SHUT && events[1].kind == STK_EVENT_DOOR_OPENED);
  CHECK(events[0].object == door.bits && SAME(events[0].weapon, gate));
}

/* Starts an encounter that is won with its one room, from x = 200 to 600, where a rat sleeps. Gives the door.
 */
static StkTerrainId start_a_dungeon(void) {
  load("{'version':1,'actors':{'rat':{}},'encounters':{'all':{'win':'encounters_won'}}}");
  StkDefId den = place("den"), all = find(STK_DEF_ENCOUNTER, "all"), fight;
  StkGroup rats = {.spawn = find(STK_DEF_ACTOR, "rat"), .count = 1, .flags = STK_GROUP_FLAG_ASLEEP};
  StkEncounterDef def;
  add_terrain(box(STK_TERRAIN_ZONE, den, 400, 200), NULL);
  OK(stk_encounter_def_init(world, &def, sizeof def, &err));
  def.zone = den, def.win = STK_GOAL_FLAG_ENEMIES_DEAD;
  OK(stk_encounter_define(world, "fight", &def, &fight, &err));
  OK(stk_encounter_def_set_groups(world, fight, &rats, 1, sizeof rats, &err));
  OK(stk_encounter_def_set_encounters(world, all, &fight, 1, &err));
  OK(stk_encounter_start(world, all, &err));
  return add_terrain(box(STK_TERRAIN_DOOR, NOTHING, 190, 10), NULL);
}

static void a_room_waits_locks_and_opens_when_its_own_actors_are_dead(void) {
  StkActorId hero = player(0, 0);
  StkTerrainId door = start_a_dungeon();
  StkDamage blow = {.amount = 10};
  enemy(-500, 0);
  step(5);
  OK(stk_actors_first(world, STK_ALL_TEAMS, STK_ACTOR_FLAG_ASLEEP, &blow.target, &err));
  CHECK(list_runs() == 1 && runs->outcome == STK_OUTCOME_WAITING && runs->actors == 1 && runs->time == 0);
  CHECK(SAME(runs->zone, find(STK_DEF_PLACE, "den")) &&
        SAME(runs->encounter, find(STK_DEF_ENCOUNTER, "fight")));
  teleport(hero, 400);
  step(31);
  CHECK(list_runs() == 1 && runs->outcome == STK_OUTCOME_RUNNING);
  NEAR(runs->time, 0.5, 1.01 / 60);
  CHECK(terrain(door).flags == STK_TERRAIN_FLAG_LOCKED &&
        !(actor(blow.target).flags & STK_ACTOR_FLAG_ASLEEP));
  OK(stk_actors_damage(world, &blow, 1, sizeof blow, NULL, &err));
  step(1);
  CHECK(list_runs() == 1 && runs->outcome == STK_OUTCOME_WON && runs->actors == 0);
  CHECK(!terrain(door).alive && info().outcome == STK_OUTCOME_WON);
  poll_events();
  CHECK(SAME(first_polled(STK_EVENT_ZONE_ENTERED).target, hero) && polled(STK_EVENT_WOKE) == 1);
}

static void a_room_that_is_stopped_lets_go_of_its_door_and_keeps_its_actors(void) {
  player(400, 0);
  StkTerrainId door = start_a_dungeon();
  step(1);
  CHECK(terrain(door).alive);
  OK(stk_zone_encounter_stop(world, find(STK_DEF_ENCOUNTER, "fight"), &err));
  CHECK(list_runs() == 0 && !terrain(door).alive && info().actors == 2);
}

static void a_sleeper_wakes_when_a_player_comes_within_its_distance(void) {
  StkActorDef def;
  StkDefId bear;
  OK(stk_actor_def_init(world, &def, sizeof def, &err));
  def.flags = STK_ACTOR_FLAG_ASLEEP, def.wake_distance = 100, def.steering.kind = STK_STEERING_CHASE;
  OK(stk_actor_define(world, "bear", &def, &bear, &err));
  StkActorId sleeper = spawn(bear, 0, 0), hero = player(101, 0);
  step(10);
  CHECK(actor(sleeper).flags == STK_ACTOR_FLAG_ASLEEP && actor(sleeper).position.x == 0);
  teleport(hero, 99);
  step(10);
  CHECK(actor(sleeper).flags == 0 && actor(sleeper).position.x > 0);
}

static void a_light_snapshot_rolls_tiles_back_and_another_world_refuses_it(void) {
  static uint8_t light[1 << 14];
  uint32_t size = 0, full = 0;
  StkSnapshotInfo about;
  define_tiles();
  fill(0, 0, 4, 1, crate);
  uint64_t before = hash();
  REFUSED(stk_world_save(world, (const uint8_t *)"abc", 3, NULL, 0, &full, &err), STK_ERROR_SHORT_BUFFER, "");
  OK(stk_world_save_light(world, (const uint8_t *)"abc", 3, light, sizeof light, &size, &err));
  OK(stk_snapshot_info(light, size, &about, sizeof about, &err));
  CHECK(size < full && about.light == 1 && about.blob_size == 3 &&
        !memcmp(light + about.blob_offset, "abc", 3));
  CHECK(breaks_tile(1, 0, 20) && poll_tiles() == 4);
  OK(stk_world_restore(world, light, size, &err));
  CHECK(hash() == before && poll_tiles() == 1 && changed->x == 1 && SAME(changed->kind, crate));
  new_world(world_def());
  HARMLESS(stk_world_restore(world, light, size, &err), STK_ERROR_DATA, "is light");
}

int main(void) {
  const Case cases[] = {
      tiles_are_set_in_order_and_read_row_after_row,
      a_poll_takes_what_has_changed_and_a_short_one_takes_nothing,
      a_tile_breaks_once_and_its_events_hold_its_column_and_row,
      a_cast_is_stopped_by_what_blocks_its_kind,
      a_level_brings_its_grid_tiles_and_terrain_and_takes_them_away,
      a_door_blocks_while_it_is_shut_and_markers_and_zones_never_do,
      a_room_waits_locks_and_opens_when_its_own_actors_are_dead,
      a_room_that_is_stopped_lets_go_of_its_door_and_keeps_its_actors,
      a_sleeper_wakes_when_a_player_comes_within_its_distance,
      a_light_snapshot_rolls_tiles_back_and_another_world_refuses_it,
  };
  return run_cases(cases, COUNT(cases));
}
