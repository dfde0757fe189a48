/* The host of the cliffs. In each frame it drives the hero, runs its drill, steps, reads every event and
 * draws. */
#include <math.h>
#include <string.h>

#include "host.h"

/* No row of the API is larger. */
enum { ROW = 256 };

StkError cliff_error;

/* It gives null for a drill that there is not. With 0, `max_pickups` is the default. */
Cliff *cliff_new(const char *content, const char *drill, uint32_t crowd, uint32_t max_pickups,
                 uint8_t paths) {
  if (*drill && !cliff_drill(drill)) return NULL;
  Cliff *host = calloc(1, sizeof *host);
  StkWorldDef def;
  StkDefId start;
  host->drill = cliff_drill(drill), host->capacity = 5 * crowd + 50000;
  host->horde = calloc(host->capacity, sizeof *host->horde),
  host->ids = calloc(host->capacity, sizeof *host->ids);
  host->in = calloc(host->capacity, ROW), host->out = calloc(host->capacity, ROW);
  host->snapshot_room = 2000 * crowd, host->snapshot = malloc(host->snapshot_room);
  MUST(stk_world_def_init, &def, sizeof def);
  def.max_actors = def.max_projectiles = 4 * crowd;
  if (max_pickups) def.max_pickups = max_pickups;
  if (paths) def.flags |= STK_WORLD_FLAG_PATHS;
  MUST(stk_world_create, &def, &host->world);
  MUST(stk_content_load, host->world, (const uint8_t *)content, (uint32_t)strlen(content), &start);
  MUST(stk_encounter_start, host->world, start);
  MUST(stk_actors_first, host->world, STK_ALL_TEAMS, STK_ACTOR_FLAG_PLAYER, &host->hero);
  return host;
}

/* Reads the horde for the drill to go by. It is no part of the frame. */
void cliff_look(Cliff *host) {
  if (!host->drill) return;
  MUST(stk_actors_list, host->world, 1 << 1, 0, host->ids, host->capacity, &host->count);
  MUST(stk_actors_get, host->world, host->ids, host->count, host->horde, sizeof *host->horde, NULL);
}

void cliff_frame(Cliff *host) {
  float heading = (float)host->tick / 60;
  StkActorVector input = {host->hero, {100 * cosf(heading), 100 * sinf(heading)}};
  MUST(stk_actors_drive, host->world, &input, 1, sizeof input, NULL);
  if (host->drill) host->drill(host);
  MUST(stk_world_step, host->world);
  StkEvent *events = host->out;
  uint32_t count;
  MUST(stk_world_poll, host->world, events, host->capacity, sizeof *events, &count);
  for (uint32_t i = 0; i < count; i++) host->seen[events[i].kind % EVENT_KINDS]++;
  MUST(stk_world_render, host->world, 1, STK_LAYER_FLAG_ALL, NULL, host->out, host->capacity,
       sizeof(StkRenderRow), NULL);
  host->tick++;
}

/* How many events of a name there have been, or how many things of that name there are. */
uint64_t cliff_count(const Cliff *host, const char *name) {
  StkWorldInfo info;
  MUST(stk_world_info, host->world, &info, sizeof info);
  const uint64_t *seen = host->seen;
  const struct {
    const char *name;
    uint64_t count;
  } counts[] = {
      {"actors", info.actors},
      {"projectiles", info.projectiles},
      {"pickups", info.pickups},
      {"broken", seen[STK_EVENT_TILE_BROKEN]},
      {"collected", seen[STK_EVENT_PICKUP_COLLECTED]},
      {"entered", seen[STK_EVENT_ZONE_ENTERED]},
      {"fired", seen[STK_EVENT_FIRED]},
      {"grazed", seen[STK_EVENT_GRAZED]},
      {"healed", seen[STK_EVENT_HEALED]},
      {"hit", seen[STK_EVENT_HIT]},
      {"modified", seen[STK_EVENT_MODIFIER_CHANGED]},
      {"pulsed", seen[STK_EVENT_AREA_PULSED]},
      {"reflected", seen[STK_EVENT_REFLECTED]},
      {"revived", seen[STK_EVENT_REVIVED]},
      {"shed", seen[STK_EVENT_RUNAWAY] + seen[STK_EVENT_WORK_SHED]},
      {"shut", seen[STK_EVENT_DOOR_SHUT]},
      {"signal", seen[STK_EVENT_SIGNAL]},
      {"spawned", seen[STK_EVENT_SPAWNED]},
      {"state", seen[STK_EVENT_STATE]},
      {"woke", seen[STK_EVENT_WOKE]},
  };
  for (size_t i = 0; i < sizeof counts / sizeof *counts; i++)
    if (!strcmp(name, counts[i].name)) return counts[i].count;
  return 0;
}

/* Forgets the events so far. */
void cliff_forget(Cliff *host) {
  memset(host->seen, 0, sizeof host->seen);
}

void cliff_free(Cliff *host) {
  MUST(stk_world_destroy, host->world);
  free(host->horde), free(host->ids), free(host->in), free(host->out), free(host->snapshot), free(host);
}
