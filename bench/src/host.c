/* Stockade's side of the benchmark: a C host that sees only the header and the shared library. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "stockade.h"

enum { MOST_SHIPS = 4, MOST_KINDS = 3 };

/* These five mirror the Rust structs of the same names. */
typedef struct {
  StkVec2 center;
  float radius;
  uint32_t count;
  StkVec2 corners[8];
} Shape;
typedef struct {
  StkVec2 ships[MOST_SHIPS], ships_next[MOST_SHIPS];
  uint32_t lethal;
} Input;
typedef struct {
  uint32_t fired, hits, deaths, pickups;
} Totals;
typedef struct {
  StkSteeringKind way;
  float range;
  uint32_t team;
} Kind;
typedef struct {
  const Shape *enemies, *obstacles;
  const Kind *kinds;
  const uint32_t *kind_of;
  const StkVec2 *directions;
  uint32_t n, obstacle_count, kind_count, bullets, ship_count, rate, passes;
  float walls;
  StkVec2 ships[MOST_SHIPS];
} Plan;

typedef struct {
  StkWorld *world;
  Plan plan;
  StkActorId ships[MOST_SHIPS];
  StkDefId kinds[MOST_KINDS], bullet;
  uint32_t capacity, event_count, row_count;
  StkShot *shots;
  StkActor *spawns;
  StkEvent *events;
  StkRenderRow *rows;
  Totals totals;
} Host;

static __thread StkError error;
#define MUST(call) ((call) == STK_OK ? (void)0 : (fprintf(stderr, "%s\n", error.message), exit(1)))

static StkActor spawn_row(const Host *host, uint64_t index) {
  const Shape *enemy = &host->plan.enemies[index];
  return (StkActor){.archetype = host->kinds[host->plan.kind_of[index]],
                    .user = index,
                    .position = enemy->center,
                    .fields = STK_FIELD_RADIUS,
                    .radius = enemy->radius};
}

static void define(Host *host, const Plan *plan) {
  static const char *const names[MOST_KINDS] = {"enemy", "second", "third"};
  StkActorDef actor;
  StkProjectileDef bullet;
  StkPickupDef gem;
  StkDefId ship;
  MUST(stk_actor_def_init(NULL, &actor, sizeof actor, &error));
  actor.motion = STK_MOTION_BODY, actor.flags = STK_ACTOR_FLAG_PLAYER, actor.team = 0, actor.hp = 1e12;
  actor.radius = 16, actor.agility = 60, actor.magnet_radius = 100;
  /* Its straight line crosses a pillar, which the peers' kinematic ships pass through. */
  if (plan->walls == 0) actor.flags |= STK_ACTOR_FLAG_FLYER;
  MUST(stk_actor_define(host->world, "ship", &actor, &ship, &error));
  for (uint32_t i = 0; i < plan->ship_count; i++) {
    StkActor row = {.archetype = ship, .position = plan->ships[i]};
    MUST(stk_actors_spawn(host->world, &row, 1, sizeof row, &host->ships[i], &error));
  }

  MUST(stk_pickup_def_init(NULL, &gem, sizeof gem, &error));
  MUST(stk_actor_def_init(NULL, &actor, sizeof actor, &error));
  MUST(stk_pickup_define(host->world, "gem", &gem, &actor.drops, &error));
  actor.hp = 1e9, actor.contact_damage = 1;
  for (uint32_t i = 0; i < plan->kind_count; i++) {
    const Kind *kind = &plan->kinds[i];
    actor.steering.kind = kind->way, actor.steering.range = kind->range, actor.team = kind->team;
    MUST(stk_actor_define(host->world, names[i], &actor, &host->kinds[i], &error));
  }

  MUST(stk_projectile_def_init(NULL, &bullet, sizeof bullet, &error));
  bullet.speed = 900, bullet.lifetime = 0;
  MUST(stk_projectile_define(host->world, "bullet", &bullet, &host->bullet, &error));
}

Host *host_new(const Plan *plan) {
  uint32_t n = plan->n;
  Host *host = calloc(1, sizeof *host);
  *host = (Host){.plan = *plan, .capacity = 3 * n + 4096};
  host->shots = calloc(n, sizeof *host->shots);
  host->spawns = calloc(n, sizeof *host->spawns);
  host->events = calloc(host->capacity, sizeof *host->events);
  host->rows = calloc(host->capacity, sizeof *host->rows);

  StkWorldDef def;
  MUST(stk_world_def_init(&def, sizeof def, &error));
  def.crowd_passes = plan->passes, def.tick_rate = plan->rate;
  /* The dead keep their rows for a tick beside those that replace them. */
  if (def.max_actors < 2 * n) def.max_actors = 2 * n;
  MUST(stk_world_create(&def, &host->world, &error));
  /* The peers report a bullet's hit and not its end, so neither does this. */
  MUST(stk_world_set_event_mask(host->world, ~(1ull << STK_EVENT_PROJECTILE_ENDED), &error));
  if (plan->walls > 0) {
    StkArenaDef arena;
    MUST(stk_arena_def_init(NULL, &arena, sizeof arena, &error));
    arena.half_size = plan->walls;
    MUST(stk_arena_seal(host->world, &arena, NULL, 0, &error));
  }
  define(host, plan);
  for (const Shape *shape = plan->obstacles; shape < plan->obstacles + plan->obstacle_count; shape++) {
    StkTerrain row = {.kind = shape->count ? STK_TERRAIN_PIECE : STK_TERRAIN_PILLAR,
                      .hp = 1e15,
                      .shape = shape->count ? STK_SHAPE_POLYGON : STK_SHAPE_CIRCLE,
                      .position = shape->center,
                      .radius = shape->radius,
                      .corner_count = shape->count};
    MUST(stk_terrain_add(host->world, &row, 1, sizeof row, shape->corners, shape->count, NULL, &error));
  }
  for (uint32_t i = 0; i < n; i++) {
    host->spawns[i] = spawn_row(host, i);
    host->shots[i] = (StkShot){.weapon = host->bullet, .source = host->ships[0], .fields = STK_FIELD_DAMAGE};
  }
  MUST(stk_actors_spawn(host->world, host->spawns, n, sizeof *host->spawns, NULL, &error));
  return host;
}

static void render(Host *host, StkRenderRow *rows, uint32_t *count) {
  MUST(stk_world_render(host->world, 1, STK_LAYER_FLAG_ALL, NULL, rows, host->capacity, sizeof *rows, count,
                        &error));
}

void host_command(Host *host, const Input *input) {
  StkWorldInfo info;
  StkActorVector drives[MOST_SHIPS];
  MUST(stk_world_info(host->world, &info, sizeof info, &error));
  for (uint32_t i = 0; i < host->plan.ship_count; i++) {
    StkActor ship;
    MUST(stk_actor_get(host->world, host->ships[i], &ship, sizeof ship, &error));
    StkVec2 to = input->ships_next[i], from = ship.position;
    float rate = (float)host->plan.rate;
    drives[i] = (StkActorVector){host->ships[i], {(to.x - from.x) * rate, (to.y - from.y) * rate}};
  }
  MUST(stk_actors_drive(host->world, drives, host->plan.ship_count, sizeof *drives, NULL, &error));
  uint32_t missing = host->plan.bullets - info.projectiles;
  uint32_t next = missing ? host->totals.fired % host->plan.bullets : 0;
  for (uint32_t i = 0; i < missing; i++) {
    host->shots[i].direction = host->plan.directions[next];
    host->shots[i].damage = i < input->lethal ? 2e9f : 1;
    next = next + 1 < host->plan.bullets ? next + 1 : 0;
  }
  host->totals.fired += missing;
  MUST(stk_projectiles_fire(host->world, host->shots, missing, sizeof *host->shots, NULL, NULL, &error));
}

void host_step(Host *host) {
  MUST(stk_world_step(host->world, &error));
}

/* Reads the events, and respawns the dead. */
Totals host_poll(Host *host) {
  uint32_t dead = 0, hits = 0, pickups = 0;
  MUST(stk_world_poll(host->world, host->events, host->capacity, sizeof *host->events, &host->event_count,
                      &error));
  for (const StkEvent *event = host->events; event < host->events + host->event_count; event++) {
    hits += event->kind == STK_EVENT_HIT && event->cause == STK_CAUSE_PROJECTILE;
    pickups += event->kind == STK_EVENT_PICKUP_COLLECTED;
    if (event->kind == STK_EVENT_DEATH) host->spawns[dead++] = spawn_row(host, event->target_user);
  }
  MUST(stk_actors_spawn(host->world, host->spawns, dead, sizeof *host->spawns, NULL, &error));
  host->totals.hits += hits;
  host->totals.deaths += dead;
  host->totals.pickups += pickups;
  return host->totals;
}

void host_render(Host *host) {
  render(host, host->rows, &host->row_count);
}

/* Gives the snapshot's size. It is written only if it fits. */
uint32_t host_save(const Host *host, uint8_t *out, uint32_t capacity) {
  uint32_t size;
  int32_t status = stk_world_save(host->world, NULL, 0, out, capacity, &size, &error);
  if (status != STK_ERROR_SHORT_BUFFER) MUST(status);
  return size;
}

void host_restore(Host *host, const uint8_t *snapshot, uint32_t size, const Totals *totals) {
  MUST(stk_world_restore(host->world, snapshot, size, &error));
  host->totals = *totals;
}

uint64_t host_hash(const Host *host) {
  uint64_t hash;
  MUST(stk_world_hash(host->world, &hash, &error));
  return hash;
}

/* The bytes of the host's own buffers, which are not the library's. */
size_t host_bytes(const Host *host) {
  return host->plan.n * (sizeof *host->shots + sizeof *host->spawns) +
         host->capacity * (sizeof *host->events + sizeof *host->rows);
}

static int is_enemy(const Host *host, const StkRenderRow *row) {
  for (uint32_t i = 0; i < host->plan.kind_count; i++)
    if (row->archetype.bits == host->kinds[i].bits) return !(row->flags & STK_ACTOR_FLAG_DEAD);
  return 0;
}

void host_positions(const Host *host, StkVec2 *out) {
  for (const StkRenderRow *row = host->rows; row < host->rows + host->row_count; row++)
    if (is_enemy(host, row)) out[row->user] = row->position;
}

/* Writes where each bullet is, and then the way that it flies. */
void host_bullets(const Host *host, StkVec2 *out) {
  for (const StkRenderRow *row = host->rows; row < host->rows + host->row_count; row++)
    if (row->layer == STK_LAYER_FLAG_PROJECTILES) *out++ = row->position, *out++ = row->facing;
}

StkWorld *host_world(const Host *host) {
  return host->world;
}

/* Turns profiling on, and adds the seconds of each stage of the last tick to its place in `seconds`. */
void world_stages(StkWorld *world, float *seconds, uint32_t places) {
  StkStageTime times[64];
  uint32_t count;
  MUST(stk_world_profile(world, times, 64, sizeof *times, &count, &error));
  MUST(stk_world_set_profiling(world, 1, &error));
  for (const StkStageTime *time = times; time < times + count; time++)
    if (time->stage < places) seconds[time->stage] += time->seconds;
}

/* The share of its step at which a bullet meets a circle, or 2 if it does not. */
static double meets(const StkRenderRow *bullet, const StkRenderRow *circle) {
  double x = (double)circle->position.x - bullet->position.x,
         y = (double)circle->position.y - bullet->position.y;
  double reach = circle->radius + bullet->radius, along = x * bullet->facing.x + y * bullet->facing.y;
  double half_chord = reach * reach - (x * x + y * y - along * along);
  if (x * x + y * y < reach * reach) return 0;
  if (along < 0 || half_chord <= 0) return 2;
  return fmin((along - sqrt(half_chord)) / (900.0 / 60), 2);
}

/* Runs a frame in which nothing dies, and counts the bullets of a sample whose results differ from a
 * sweep against every enemy and pillar. */
uint32_t host_check(Host *host, const Input *input, uint32_t *checked) {
  StkRenderRow *before = calloc(host->capacity, sizeof *before);
  uint32_t count, wrong = 0;
  host_command(host, input);
  render(host, before, &count);
  host_step(host);
  host_poll(host);
  host_render(host);
  for (uint32_t i = count - host->plan.bullets; i < count; i += 1 + host->plan.bullets / 500) {
    double first = 2, reported = 2;
    uint64_t target = 0;
    for (const StkEvent *event = host->events; event < host->events + host->event_count; event++)
      if (event->kind == STK_EVENT_HIT && event->object == before[i].id) target = event->target.bits;
    int pillar_first = 0;
    for (const StkRenderRow *row = host->rows; row < host->rows + host->row_count; row++) {
      if (!is_enemy(host, row) && row->layer != STK_LAYER_FLAG_PILLARS) continue;
      double time = meets(&before[i], row);
      if (time < first) first = time, pillar_first = row->layer == STK_LAYER_FLAG_PILLARS;
      if (row->id == target) reported = time;
    }
    wrong += target ? reported > first + 1e-3 || reported > 1.001 : first < 0.999 && !pillar_first;
    ++*checked;
  }
  free(before);
  return wrong;
}

void host_free(Host *host) {
  MUST(stk_world_destroy(host->world, &error));
  free(host->shots), free(host->spawns), free(host->events), free(host->rows), free(host);
}
