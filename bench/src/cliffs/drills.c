/* What the host of the cliffs may do in each frame, besides stepping and drawing. */
#include <string.h>

#include "host.h"

/* Goes through one in `gap` of the horde, and through others in the next frame. `n` counts them. */
#define EACH(gap)                                                                                            \
  for (const StkActor *it = host->horde + host->tick % (gap); it < host->horde + host->count;                \
       it += (gap), n++)

static StkDefId find(const Cliff *host, StkDefKind kind, const char *name) {
  StkDefId id;
  MUST(stk_def_find, host->world, kind, name, &id);
  return id;
}

/* A point near an actor, on a side that changes from frame to frame. */
static StkVec2 beside(const Cliff *host, const StkActor *actor, float distance) {
  return (StkVec2){actor->position.x + (host->tick & 1 ? distance : -distance),
                   actor->position.y + distance / 2};
}

static void hurt(Cliff *host, uint32_t gap, double amount, StkDefId effect) {
  StkDamage *rows = host->in;
  uint32_t n = 0;
  EACH(gap) rows[n] = (StkDamage){.target = it->id, .source = host->hero, .amount = amount, .effect = effect};
  MUST(stk_actors_damage, host->world, rows, n, sizeof *rows, NULL);
}

static void afflict(Cliff *host) {
  hurt(host, 30, 1, find(host, STK_DEF_EFFECT, "it"));
}

static void slay(Cliff *host) {
  hurt(host, 100, 1e10, (StkDefId){0});
}

static void prod(Cliff *host) {
  hurt(host, 500, 1, (StkDefId){0});
}

static void strew(Cliff *host) {
  StkPickupSpawn *rows = host->in;
  StkDefId gem = find(host, STK_DEF_PICKUP, "gem");
  uint32_t n = 0;
  EACH(host->tick ? 100 : 1) rows[n] = (StkPickupSpawn){.archetype = gem, .position = it->position};
  MUST(stk_pickups_spawn, host->world, rows, n, sizeof *rows, NULL);
}

static void doors(Cliff *host) {
  StkTerrain *all = host->out;
  uint32_t count;
  MUST(stk_terrain_list, host->world, STK_TERRAIN_DOOR, all, host->capacity, sizeof *all, &count);
  if (!host->tick) strew(host);
  for (uint32_t i = host->tick % 15; i < count; i += 15)
    MUST(stk_doors_set, host->world, &all[i].id, 1, host->tick / 15 % 2, NULL);
}

static void move(Cliff *host) {
  StkActorVector *rows = host->in;
  uint32_t n = 0;
  EACH(1) rows[n] = (StkActorVector){it->id, beside(host, it, 1)};
  MUST(stk_actors_move, host->world, rows, n, sizeof *rows, NULL);
}

static void teleport(Cliff *host) {
  StkActorVector *rows = host->in;
  uint32_t n = 0;
  EACH(1) rows[n] = (StkActorVector){it->id, beside(host, it, 1)};
  MUST(stk_actors_teleport, host->world, rows, n, sizeof *rows, NULL);
}

static void drive(Cliff *host) {
  StkActorVector *rows = host->in;
  uint32_t n = 0;
  EACH(1) rows[n] = (StkActorVector){it->id, {10, 0}};
  MUST(stk_actors_drive, host->world, rows, n, sizeof *rows, NULL);
  MUST(stk_actors_push, host->world, rows, n, sizeof *rows, NULL);
}

static void change(Cliff *host) {
  StkActor *rows = host->in;
  MUST(stk_actors_get, host->world, host->ids, host->count, rows, sizeof *rows, NULL);
  for (uint32_t i = 0; i < host->count; i++) rows[i].fields = STK_FIELD_HP | STK_FIELD_SPEED;
  MUST(stk_actors_change, host->world, rows, host->count, sizeof *rows, NULL);
}

static void send(Cliff *host) {
  StkActor *rows = host->in;
  uint32_t n = 0;
  EACH(host->tick ? 300 : 1) {
    rows[n] = (StkActor){.id = it->id, .fields = STK_FIELD_STEERING};
    rows[n].steering = (StkSteering){.kind = STK_STEERING_GO_TO, .vector = beside(host, it, 300)};
  }
  MUST(stk_actors_change, host->world, rows, n, sizeof *rows, NULL);
}

static void ask(Cliff *host, StkQuery *queries, uint32_t n) {
  MUST(stk_world_query, host->world, queries, n, sizeof *queries, host->out, host->capacity, sizeof(StkFound),
       NULL);
}

static void nearest(Cliff *host) {
  StkQuery *rows = host->in;
  uint32_t n = 0;
  EACH(1)
  rows[n] =
      (StkQuery){.kind = STK_QUERY_NEAREST, .teams = 1 << 1, .ignore = it->id, .position = it->position};
  ask(host, rows, n);
}

static void circles(Cliff *host) {
  StkQuery *rows = host->in;
  uint32_t n = 0;
  EACH(1)
  rows[n] = (StkQuery){
      .kind = STK_QUERY_CIRCLE, .teams = 1 << 1, .limit = 4, .position = it->position, .radius = 30};
  ask(host, rows, n);
}

static void casts(Cliff *host) {
  StkCast *rows = host->in;
  uint32_t n = 0;
  EACH(10) rows[n] = (StkCast){.from = it->position, .ignore = it->id, .teams = 1 << 1};
  MUST(stk_world_cast, host->world, rows, n, sizeof *rows, host->out, sizeof(StkCastHit));
}

static void cue(Cliff *host) {
  StkActorCue *rows = host->in;
  StkDefId alarm = find(host, STK_DEF_SIGNAL, "alarm");
  uint32_t n = 0;
  EACH(1) rows[n] = (StkActorCue){.actor = it->id, .what = alarm};
  MUST(stk_actors_cue, host->world, rows, n, sizeof *rows, NULL);
}

static void edit(Cliff *host) {
  StkProjectileState *rows = host->in;
  StkProjectileFilter all = {0};
  uint32_t n;
  MUST(stk_projectiles_list, host->world, &all, rows, host->capacity, sizeof *rows, &n);
  for (uint32_t i = 0; i < n; i++) rows[i].fields = STK_FIELD_VELOCITY;
  MUST(stk_projectiles_change, host->world, rows, n, sizeof *rows, NULL);
}

static void respawn(Cliff *host) {
  uint32_t n = 0;
  EACH(500) {
    StkActor fresh = {.archetype = it->archetype, .position = it->position};
    MUST(stk_actors_remove, host->world, &it->id, 1, NULL);
    MUST(stk_actors_spawn, host->world, &fresh, 1, sizeof fresh, NULL);
  }
}

static void equip(Cliff *host) {
  StkDefId sling = find(host, STK_DEF_EMITTER, "sling");
  uint32_t n = 0;
  EACH(500) {
    StkEquipment row = {.actor = it->id, .emitter = sling};
    MUST(stk_actors_unequip, host->world, &row, 1, sizeof row, NULL);
    MUST(stk_actors_equip, host->world, &row, 1, sizeof row, NULL);
  }
}

static void probe(Cliff *host) {
  uint32_t n = 0;
  EACH(500) {
    StkActorVector row = {it->id, beside(host, it, 1)};
    StkQuery query = {.kind = STK_QUERY_CIRCLE, .teams = 1 << 1, .position = row.vector, .radius = 30};
    MUST(stk_actors_teleport, host->world, &row, 1, sizeof row, NULL);
    ask(host, &query, 1);
  }
}

static void light(Cliff *host) {
  uint32_t length;
  MUST(stk_world_save_light, host->world, NULL, 0, host->snapshot, host->snapshot_room, &length);
  MUST(stk_world_restore, host->world, host->snapshot, length);
}

static void full(Cliff *host) {
  uint32_t length;
  MUST(stk_world_save, host->world, NULL, 0, host->snapshot, host->snapshot_room, &length);
  MUST(stk_world_restore, host->world, host->snapshot, length);
}

Drill *cliff_drill(const char *name) {
#define NAMED(drill)                                                                                         \
  { #drill, drill }
  static const struct {
    const char *name;
    Drill *drill;
  } drills[] = {NAMED(afflict), NAMED(slay),     NAMED(prod),  NAMED(strew),  NAMED(doors),
                NAMED(move),    NAMED(teleport), NAMED(drive), NAMED(change), NAMED(send),
                NAMED(nearest), NAMED(circles),  NAMED(casts), NAMED(cue),    NAMED(edit),
                NAMED(respawn), NAMED(equip),    NAMED(probe), NAMED(light),  NAMED(full)};
  for (size_t i = 0; i < sizeof drills / sizeof *drills; i++)
    if (!strcmp(name, drills[i].name)) return drills[i].drill;
  return NULL;
}
