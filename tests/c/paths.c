/* Paths: actors who find their way, and the questions about routes, reach, free points and fields. */
#define _POSIX_C_SOURCE 200809L
#include <pthread.h>

#include "scene.h"

#define ABOUT(point, wanted_x, wanted_y) (NEAR((point).x, wanted_x, 0.5), NEAR((point).y, wanted_y, 0.5))

/* The side of a tile, and so of a cell. */
enum { CELL = 32, PLAYERS = 1 << 0, FILLER = 0xAB };

static const char CONTENT[] =
    "{'version':1,'tiles':{'wall':{'blocks':'all'},'pit':{'blocks':'walkers'},'mud':{'speed':0.5},"
    "'lava':{'dps':5}},'actors':{'hero':{'player':true,'team':0,'motion':'host'},"
    "'grunt':{'steering':{'kind':'chase','teams':[0]}},'brute':{'steering':'chase','motion':'body'},"
    "'dullard':{'steering':'chase','paths':false}}}";
/* In the vault: six cells, straight through the doorway. */
static const StkPathQuery STRAIGHT_IN = {{144, -80}, {144, 112}, 10, 0};
/* Three cells along the outside, two through the doorway, and three back. */
static const StkPathQuery DOUBLING_BACK = {{48, -16}, {48, 48}, 10, 0};

static StkTerrainId door;
static StkActorId hero;

static void start_with(StkWorldDef def) {
  new_world(def);
  load(CONTENT);
}

static StkWorldDef with_flags(StkWorldFlags flags) {
  StkWorldDef def = world_def();
  def.flags |= flags;
  return def;
}

/* A null name empties the tiles. */
static void fill(int32_t x, int32_t y, uint32_t width, uint32_t height, const char *name) {
  StkTileFill row = {x, y, width, height, name ? find(STK_DEF_TILE, name) : (StkDefId){0}};
  OK(stk_tiles_set(world, &row, 1, sizeof row, &err));
}

static StkActorId place(const char *name, double x, double y) {
  return spawn(find(STK_DEF_ACTOR, name), x, y);
}

/* A new world with this in it, from column 0 to column 8. The door is open.
 *
 *   row 6  #########
 *          #       #
 *          #       #
 *   row 3  #   @   #
 *          #       #
 *          #       #
 *   row 0  ####+####
 */
static void vault_in(StkWorldDef def) {
  StkTerrain row = {
      .kind = STK_TERRAIN_DOOR, .shape = STK_SHAPE_BOX, .position = {144, 16}, .half_size = {16, 16}};
  start_with(def);
  fill(0, 0, 9, 7, "wall");
  fill(1, 1, 7, 5, NULL);
  fill(4, 0, 1, 1, NULL);
  door = add_terrain(row, NULL);
  hero = place("hero", 144, 112);
}

static void vault(void) {
  vault_in(world_def());
}

static void set_door(uint8_t shut) {
  OK(stk_doors_set(world, &door, 1, shut, NULL, &err));
}

static double distance(StkVec2 from, StkVec2 to) {
  return hypot(to.x - from.x, to.y - from.y);
}

static int is_at_hero(StkActorId id) {
  return distance(actor(id).position, actor(hero).position) < CELL;
}

/* The two calls must agree on whether it gets there. */
static StkMeasuredPath measure(StkPathQuery query) {
  StkMeasuredPath route = {.reached = 2};
  uint8_t can = 3;
  OK(stk_paths_measure(world, &query, 1, sizeof query, &route, sizeof route, &err));
  OK(stk_paths_reachable(world, &query, 1, sizeof query, &can, &err));
  CHECK(route.reached == can);
  return route;
}

static StkPathQuery as(StkPathQuery query, float radius, StkPathFlags flags) {
  query.radius = radius, query.flags = flags;
  return query;
}

static StkVec2 nearest_free(double x, double y, float radius, StkPathFlags flags) {
  StkVec2 point = xy(x, y), out = {NAN, NAN};
  OK(stk_paths_nearest_free(world, &point, 1, radius, flags, &out, &err));
  return out;
}

static StkFlowSample field_at(uint32_t teams, double x, double y, float radius, StkPathFlags flags) {
  StkVec2 point = xy(x, y);
  StkFlowSample out = {.kind = 99};
  OK(stk_paths_flow(world, &point, 1, teams, radius, flags, &out, sizeof out, &err));
  return out;
}

/* The chaser starts in a U that opens away from the hero. The way round is under 700, or 6 of its seconds. */
static int gets_round_the_u(StkWorldFlags flags, const char *name, StkActorFlags own) {
  start_with(with_flags(flags));
  fill(0, -3, 6, 7, "wall");
  fill(0, -2, 5, 5, NULL);
  hero = place("hero", 272, 16);
  StkActorId chaser = place(name, 112, 16);
  if (own) change((StkActor){.id = chaser, .fields = STK_FIELD_FLAGS, .flags = own});
  step(10 * 60);
  return is_at_hero(chaser);
}

static void a_chaser_gets_round_a_u_only_if_both_it_and_the_world_have_paths(void) {
  CHECK(gets_round_the_u(STK_WORLD_FLAG_PATHS, "grunt", 0));
  CHECK(gets_round_the_u(STK_WORLD_FLAG_PATHS, "brute", 0));
  CHECK(!gets_round_the_u(0, "grunt", 0));
  CHECK(!gets_round_the_u(STK_WORLD_FLAG_PATHS, "grunt", STK_ACTOR_FLAG_NO_PATHS));
  CHECK(!gets_round_the_u(STK_WORLD_FLAG_PATHS, "dullard", 0));
}

/* The hero stands behind the vault, so the door is in the wall that is furthest from them. */
static StkActorId caged(StkWorldFlags flags, const char *name) {
  vault_in(with_flags(flags));
  change((StkActor){.id = hero, .fields = STK_FIELD_POSITION, .position = {144, 272}});
  return place(name, 144, 112);
}

static int gets_out(StkActorId chaser) {
  step(12 * 60);
  return is_at_hero(chaser);
}

static void a_chaser_with_paths_leaves_by_the_door_once_it_is_open(void) {
  StkActorId grunt = caged(STK_WORLD_FLAG_PATHS, "grunt");
  set_door(1);
  CHECK(!gets_out(grunt));
  /* It waits as near to the hero as it can get. */
  NEAR(actor(grunt).position.y, 6 * CELL - 10, 1);
  set_door(0);
  CHECK(gets_out(grunt));
  CHECK(!gets_out(caged(STK_WORLD_FLAG_PATHS, "dullard")));
  CHECK(!gets_out(caged(0, "grunt")));
}

static void a_route_in_the_open_is_straight_and_costs_its_steps(void) {
  /* Three cells by four: three diagonal steps and a straight one. */
  StkMeasuredPath route = measure((StkPathQuery){{16, 16}, {112, 144}, 10, 0});
  CHECK(route.reached && route.waypoints == 2);
  AT(route.end, 112, 144);
  NEAR(route.length, 5 * CELL, 1e-3);
  NEAR(route.cost, (3 * sqrt(2) + 1) * CELL, 0.01);
  route = measure((StkPathQuery){{5, 5}, {5, 5}, 0, 0});
  CHECK(route.reached && route.length == 0 && route.cost == 0);
}

static void a_route_goes_round_by_the_doorway_on_legs_that_are_clear(void) {
  StkPathWaypoint points[16];
  uint32_t count = 0;
  double sum = 0;
  vault();
  StkMeasuredPath route = measure(DOUBLING_BACK);
  OK(stk_paths_find(world, &DOUBLING_BACK, 1, sizeof DOUBLING_BACK, points, COUNT(points), sizeof *points,
                    &count, &err));
  if (!CHECK(route.reached && count == route.waypoints && count > 2)) return;
  AT(points[0].position, 48, -16);
  AT(points[count - 1].position, 48, 48);
  for (uint32_t i = 1; i < count; i++) {
    StkCast leg = {.from = points[i - 1].position, .to = points[i].position, .radius = 9.5f};
    StkCastHit hit;
    OK(stk_world_cast(world, &leg, 1, sizeof leg, &hit, sizeof hit, &err));
    CHECK(hit.kind == STK_STRUCK_NOTHING);
    sum += distance(leg.from, leg.to);
    NEAR(points[i].distance, sum, 1e-3);
  }
  NEAR(route.length, sum, 1e-3);
  NEAR(route.cost, 8 * CELL, 1e-3);
  /* No way is shorter than a string pulled tight round the two corners of the doorpost. */
  CHECK(route.length > 2 * hypot(80, 16) + CELL && route.length <= route.cost);
}

static void a_shut_door_ends_a_route_where_the_circle_touches_it(void) {
  const StkPathQuery just_inside = {{144, -80}, {144, 48}, 10, 0};
  vault();
  CHECK(measure(just_inside).reached);
  set_door(1);
  StkMeasuredPath route = measure(just_inside);
  CHECK(!route.reached);
  ABOUT(route.end, 144, -10);
  NEAR(route.length, 70, 0.5);
  set_door(0);
  NEAR(measure(just_inside).length, 4 * CELL, 1e-3);
}

static void a_doorway_passes_a_circle_of_its_width_and_none_wider(void) {
  vault();
  CHECK(measure(as(STRAIGHT_IN, 0, 0)).reached && measure(as(STRAIGHT_IN, 16, 0)).reached);
  CHECK(!measure(as(STRAIGHT_IN, 17, 0)).reached);
  StkMeasuredPath route = measure(as(STRAIGHT_IN, 20, 0));
  CHECK(!route.reached && route.end.y < 0);
}

static void flyers_cross_pits_and_not_walls(void) {
  StkPathQuery flying = as(DOUBLING_BACK, 10, STK_PATH_FLAG_FLYER);
  vault();
  NEAR(measure(flying).cost, 8 * CELL, 1e-3);
  fill(1, 0, 1, 1, "pit");
  NEAR(measure(flying).cost, 2 * CELL, 1e-3);
  NEAR(measure(DOUBLING_BACK).cost, 8 * CELL, 1e-3);
}

static void slow_floor_costs_walkers_more_and_harmful_floor_those_who_avoid_hazards(void) {
  vault();
  fill(4, 0, 1, 1, "mud");
  /* At half speed, the one cell counts as two. */
  NEAR(measure(STRAIGHT_IN).cost, 7 * CELL, 1e-3);
  NEAR(measure(STRAIGHT_IN).length, 6 * CELL, 1e-3);
  NEAR(measure(as(STRAIGHT_IN, 10, STK_PATH_FLAG_FLYER)).cost, 6 * CELL, 1e-3);
  fill(4, 0, 1, 1, "lava");
  NEAR(measure(STRAIGHT_IN).cost, 6 * CELL, 1e-3);
  StkMeasuredPath wary = measure(as(STRAIGHT_IN, 10, STK_PATH_FLAG_AVOID_HAZARDS));
  CHECK(wary.reached && wary.cost > 7 * CELL);
}

static void the_nearest_free_point_is_out_of_the_nearer_side(void) {
  StkVec2 points[] = {{80, 4}, {80, 28}, {70, 99}};
  vault();
  OK(stk_paths_nearest_free(world, points, COUNT(points), 10, 0, points, &err));
  ABOUT(points[0], 80, -10);
  ABOUT(points[1], 80, 42);
  CHECK(points[2].x == 70 && points[2].y == 99);
  StkVec2 cornered = nearest_free(33, 33, 10, 0);
  ABOUT(cornered, 42, 42);

  circle(STK_TERRAIN_PILLAR, -400, 0, 40);
  StkVec2 beside = nearest_free(-400 + 18, 24, 10, 0);
  ABOUT(beside, -400 + 30, 40);
  fill(2, 0, 1, 1, "pit");
  StkVec2 hovering = nearest_free(80, 4, 10, STK_PATH_FLAG_FLYER);
  AT(hovering, 80, 4);
}

static void a_field_says_what_an_actor_would_do_at_each_point(void) {
  const StkVec2 points[] = {{48, 112}, {48, -16}, {48, 16}};
  StkFlowSample got[3];
  vault();
  OK(stk_paths_flow(world, points, 3, PLAYERS, 10, 0, got, sizeof *got, &err));
  CHECK(got[0].kind == STK_FLOW_CLEAR && got[0].target.bits == hero.bits);
  AT(got[0].direction, 1, 0);
  NEAR(got[0].cost, 3 * CELL, 1e-3);
  /* Three cells along the wall, and four in. */
  CHECK(got[1].kind == STK_FLOW_ROUTE && got[1].target.bits == hero.bits && got[1].direction.x > 0.9);
  NEAR(hypot(got[1].direction.x, got[1].direction.y), 1, 1e-3);
  NEAR(got[1].cost, 7 * CELL, 1e-3);
  CHECK(!memcmp(&got[2], &(StkFlowSample){.kind = STK_FLOW_NONE}, sizeof *got));

  CHECK(field_at(1 << 1, 48, 112, 10, 0).kind == STK_FLOW_NONE);
  CHECK(field_at(PLAYERS, 144, -80, 20, 0).kind == STK_FLOW_CUT_OFF);
  fill(0, 3, 1, 1, "pit");
  NEAR(field_at(PLAYERS, -16, 112, 10, STK_PATH_FLAG_FLYER).cost, 5 * CELL, 1e-3);
  set_door(1);
  CHECK(field_at(PLAYERS, 144, -80, 10, 0).kind == STK_FLOW_CUT_OFF);
}

static void a_field_leads_to_the_target_that_is_nearest_by_route(void) {
  vault();
  /* Behind the vault, the hero is 4 cells off through the wall, and this one is 6 along it. */
  StkActorId other = place("hero", 144 + 6 * CELL, 240);
  StkFlowSample sample = field_at(PLAYERS, 144, 240, 10, 0);
  CHECK(sample.target.bits == other.bits);
  NEAR(sample.cost, 6 * CELL, 1e-3);
}

static void the_field_that_actors_follow_sees_a_change_within_two_intervals(void) {
  for (uint32_t ticks = 6; ticks <= 60; ticks *= 10) {
    StkWorldDef def = with_flags(STK_WORLD_FLAG_PATHS);
    def.path_interval = (float)ticks / 60;
    vault_in(def);
    set_door(1);
    place("grunt", 144, 272);
    step(2 * ticks + 1);
    set_door(0);
    CHECK(measure(DOUBLING_BACK).reached && field_at(PLAYERS, 48, -16, 10, 0).kind == STK_FLOW_CUT_OFF);
    step(2 * ticks);
    CHECK(field_at(PLAYERS, 48, -16, 10, 0).kind == STK_FLOW_ROUTE);
  }
}

static void the_cell_and_the_reach_come_from_the_settings(void) {
  const char file[] =
      "{\"version\":1,\"world\":{\"paths\":true,\"path_cell\":10,\"path_reach\":50,\"path_interval\":2}}";
  const StkPathQuery near = {{1, 1}, {19, 1}, 0, 0}, far = {{1, 1}, {3000, 1}, 0, 0};
  StkWorldDef def;
  CHECK(measure(near).cost == 0 && measure(far).reached);
  OK(stk_content_world_def((const uint8_t *)file, sizeof file - 1, &def, sizeof def, &err));
  new_world(def);
  OK(stk_world_def_get(world, &def, sizeof def, &err));
  CHECK(def.flags == STK_WORLD_FLAG_PATHS);
  CHECK(def.path_cell == 10 && def.path_reach == 50 && def.path_interval == 2);
  NEAR(measure(near).cost, 10, 1e-3);
  CHECK(measure((StkPathQuery){{1, 1}, {490, 1}, 0, 0}).reached && !measure(far).reached);
}

static void paths_have_a_stage_in_the_profile(void) {
  StkStageTime stages[64];
  uint32_t count = 0, found = 0;
  vault_in(with_flags(STK_WORLD_FLAG_PATHS));
  place("grunt", 144, 272);
  OK(stk_world_set_profiling(world, 1, &err));
  step(1);
  OK(stk_world_profile(world, stages, COUNT(stages), sizeof *stages, &count, &err));
  while (count--) found += stages[count].stage == STK_STAGE_PATHS;
  CHECK(found == 1);
}

static int is_untouched(const void *bytes, size_t size) {
  while (size && ((const uint8_t *)bytes)[size - 1] == FILLER) size--;
  return size == 0;
}

static void waypoints_come_query_by_query_and_a_short_buffer_gets_only_their_count(void) {
  const StkPathQuery queries[] = {STRAIGHT_IN, {{48, 48}, {48, 176}, 10, 0}};
  StkPathWaypoint points[5];
  uint32_t count = 0;
  vault();
  memset(points, FILLER, sizeof points);
  REFUSED(stk_paths_find(world, queries, 2, sizeof *queries, NULL, 0, sizeof *points, &count, &err),
          STK_ERROR_SHORT_BUFFER, "");
  CHECK(count == 4);
  REFUSED(stk_paths_find(world, queries, 2, sizeof *queries, points, 3, sizeof *points, &count, &err),
          STK_ERROR_SHORT_BUFFER, "");
  CHECK(count == 4 && is_untouched(points, sizeof points));
  OK(stk_paths_find(world, queries, 2, sizeof *queries, points, 4, sizeof *points, NULL, &err));
  for (uint32_t i = 0; i < 4; i++) {
    StkVec2 wanted = i % 2 ? queries[i / 2].to : queries[i / 2].from;
    AT(points[i].position, wanted.x, wanted.y);
    NEAR(points[i].distance, distance(queries[i / 2].from, wanted), 1e-3);
    CHECK(points[i].query == i / 2);
  }
  CHECK(is_untouched(&points[4], sizeof *points));
}

static void an_empty_batch_needs_no_pointers(void) {
  uint32_t count = 9;
  vault();
  OK(stk_paths_measure(world, NULL, 0, sizeof(StkPathQuery), NULL, sizeof(StkMeasuredPath), &err));
  OK(stk_paths_find(world, NULL, 0, sizeof(StkPathQuery), NULL, 0, sizeof(StkPathWaypoint), &count, &err));
  OK(stk_paths_reachable(world, NULL, 0, sizeof(StkPathQuery), NULL, &err));
  OK(stk_paths_nearest_free(world, NULL, 0, 10, 0, NULL, &err));
  OK(stk_paths_flow(world, NULL, 0, PLAYERS, 10, 0, NULL, sizeof(StkFlowSample), &err));
  CHECK(count == 0);
}

/* What the five calls write about two queries, or two points. */
typedef struct {
  StkFlowSample samples[2];
  StkMeasuredPath routes[2];
  StkPathWaypoint points[32];
  StkVec2 free[2];
  uint8_t can[8];
} Answers;

#define BAD_ROW(call, words, at) (REFUSED(call, STK_ERROR_INVALID, words), CHECK(err.row == at))

static void a_bad_row_or_argument_is_named_and_nothing_is_written(void) {
  const struct {
    StkPathQuery row;
    const char *words;
  } faults[] = {{{.from = {NAN, 0}}, "row 1: from.x:"},
                {{.to = {0, 2 * STK_MAX_COORDINATE}}, "row 1: to.y:"},
                {{.radius = -1}, "row 1: radius:"},
                {{.flags = 1u << 31}, "row 1: flags:"}};
  const StkVec2 points[] = {{0, 0}, {0, INFINITY}};
  const uint32_t size = sizeof(StkPathQuery), sample = sizeof(StkFlowSample);
  Answers out;
  vault_in(with_flags(STK_WORLD_FLAG_PATHS));
  uint64_t before = hash();
  memset(&out, FILLER, sizeof out);
  for (uint32_t i = 0; i < COUNT(faults); i++) {
    const StkPathQuery rows[] = {STRAIGHT_IN, faults[i].row};
    const char *words = faults[i].words;
    BAD_ROW(stk_paths_measure(world, rows, 2, size, out.routes, sizeof(StkMeasuredPath), &err), words, 1);
    BAD_ROW(stk_paths_find(world, rows, 2, size, out.points, 32, sizeof(StkPathWaypoint), NULL, &err), words,
            1);
    BAD_ROW(stk_paths_reachable(world, rows, 2, size, out.can, &err), words, 1);
  }
  BAD_ROW(stk_paths_nearest_free(world, points, 2, 10, 0, out.free, &err), "points.y:", 1);
  BAD_ROW(stk_paths_nearest_free(world, points, 1, -1, 0, out.free, &err), "radius:", -1);
  BAD_ROW(stk_paths_nearest_free(world, points, 1, 10, 1u << 31, out.free, &err), "flags:", -1);
  BAD_ROW(stk_paths_flow(world, points, 2, PLAYERS, 10, 0, out.samples, sample, &err), "points.y:", 1);
  BAD_ROW(stk_paths_flow(world, points, 1, PLAYERS, -1, 0, out.samples, sample, &err), "radius:", -1);
  BAD_ROW(stk_paths_flow(world, points, 1, PLAYERS, 10, 1u << 31, out.samples, sample, &err), "flags:", -1);
  BAD_ROW(stk_paths_flow(world, points, 1, 0, 10, 0, out.samples, sample, &err), "teams:", -1);
  CHECK(is_untouched(&out, sizeof out) && hash() == before);
}

enum { THREADS = 6, SIZES = 4 };

/* Asks everything for one of some sizes, of which one is the grunt's. Any thread may call it. */
static int ask_all(uint32_t number, Answers *out) {
  float radius = 5 * (float)(1 + number % SIZES);
  const StkPathQuery rows[] = {as(STRAIGHT_IN, radius, 0), as(DOUBLING_BACK, radius, 0)};
  const StkVec2 points[] = {{80, 4}, {144, 300}};
  memset(out, 0, sizeof *out);
  return !stk_paths_flow(world, points, 2, PLAYERS, radius, 0, out->samples, sizeof *out->samples, NULL) &&
         !stk_paths_measure(world, rows, 2, sizeof *rows, out->routes, sizeof *out->routes, NULL) &&
         !stk_paths_find(world, rows, 2, sizeof *rows, out->points, 32, sizeof *out->points, NULL, NULL) &&
         !stk_paths_reachable(world, rows, 2, sizeof *rows, out->can, NULL) &&
         !stk_paths_nearest_free(world, points, 2, radius, 0, out->free, NULL);
}

/* A chase, with the door just opened, so that whoever asks first finds the charts out of date. */
static void a_chase_under_way(void) {
  vault_in(with_flags(STK_WORLD_FLAG_PATHS));
  place("grunt", 144, 272);
  set_door(1);
  step(40);
  set_door(0);
}

static Answers alone[SIZES];

typedef struct {
  pthread_t thread;
  uint32_t number, faults;
} Asker;

static void *keep_asking(void *argument) {
  Asker *asker = argument;
  for (int turn = 0; turn < turns(100); turn++) {
    uint32_t number = asker->number + (uint32_t)turn;
    Answers got;
    asker->faults += !ask_all(number, &got) || memcmp(&got, &alone[number % SIZES], sizeof got);
  }
  return NULL;
}

static void threads_that_ask_at_once_get_the_answers_of_one_alone(void) {
  Asker askers[THREADS];
  pthread_attr_t small;
  a_chase_under_way();
  for (uint32_t i = 0; i < SIZES; i++) CHECK(ask_all(i, &alone[i]));
  CHECK(alone[0].can[0] && !alone[SIZES - 1].can[0]);
  a_chase_under_way();
  /* An optimised library needs no more than 128 KiB. */
  CHECK(!pthread_attr_init(&small) && !pthread_attr_setstacksize(&small, is_brief() ? 2 << 20 : 128 << 10));
  for (uint32_t i = 0; i < THREADS; i++) {
    askers[i] = (Asker){.number = i};
    CHECK(!pthread_create(&askers[i].thread, &small, keep_asking, &askers[i]));
  }
  for (uint32_t i = 0; i < THREADS; i++) CHECK(!pthread_join(askers[i].thread, NULL) && !askers[i].faults);
  pthread_attr_destroy(&small);
}

static void questions_leave_no_trace_in_the_game(void) {
  uint64_t ends[2];
  Answers got;
  for (int asks = 0; asks < 2; asks++) {
    a_chase_under_way();
    for (uint32_t tick = 0; tick < 60; tick++) {
      if (asks) CHECK(ask_all(tick, &got));
      step(1);
    }
    ends[asks] = hash();
  }
  CHECK(ends[0] == ends[1]);
}

static void a_route_never_ends_beyond_a_gap_that_is_too_tight(void) {
  vault();
  StkMeasuredPath route = measure((StkPathQuery){{144, -80}, {144, 64}, 17, 0});
  CHECK(!route.reached);
  ABOUT(route.end, 144, -sqrt(17 * 17 - 16 * 16));
}

static void a_route_that_is_cut_short_rests_on_both_doorposts(void) {
  vault();
  StkMeasuredPath route = measure((StkPathQuery){{144, -80}, {144, 64}, 20, 0});
  ABOUT(route.end, 144, -12);
}

static void with_no_free_point_in_reach_the_point_is_its_own_answer(void) {
  StkWorldDef def = world_def();
  def.path_reach = 4;
  start_with(def);
  fill(-100, -100, 200, 200, "wall");
  StkVec2 buried = nearest_free(7, 9, 10, 0);
  AT(buried, 7, 9);
}

static void a_route_is_reached_exactly_if_it_ends_at_its_target(void) {
  StkMeasuredPath route = measure((StkPathQuery){{0, 0}, {20000, 0}, 10, 0});
  CHECK(route.reached == (distance(route.end, xy(20000, 0)) <= 10));
}

int main(void) {
  const Case cases[] = {
      a_route_never_ends_beyond_a_gap_that_is_too_tight,
      a_route_that_is_cut_short_rests_on_both_doorposts,
      with_no_free_point_in_reach_the_point_is_its_own_answer,
      a_route_is_reached_exactly_if_it_ends_at_its_target,
      a_chaser_gets_round_a_u_only_if_both_it_and_the_world_have_paths,
      a_chaser_with_paths_leaves_by_the_door_once_it_is_open,
      a_route_in_the_open_is_straight_and_costs_its_steps,
      a_route_goes_round_by_the_doorway_on_legs_that_are_clear,
      a_shut_door_ends_a_route_where_the_circle_touches_it,
      a_doorway_passes_a_circle_of_its_width_and_none_wider,
      flyers_cross_pits_and_not_walls,
      slow_floor_costs_walkers_more_and_harmful_floor_those_who_avoid_hazards,
      the_nearest_free_point_is_out_of_the_nearer_side,
      a_field_says_what_an_actor_would_do_at_each_point,
      a_field_leads_to_the_target_that_is_nearest_by_route,
      the_field_that_actors_follow_sees_a_change_within_two_intervals,
      the_cell_and_the_reach_come_from_the_settings,
      paths_have_a_stage_in_the_profile,
      waypoints_come_query_by_query_and_a_short_buffer_gets_only_their_count,
      an_empty_batch_needs_no_pointers,
      a_bad_row_or_argument_is_named_and_nothing_is_written,
      threads_that_ask_at_once_get_the_answers_of_one_alone,
      questions_leave_no_trace_in_the_game,
  };
  return run_cases(cases, COUNT(cases));
}
