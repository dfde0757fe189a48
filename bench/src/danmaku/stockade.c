/* Stockade's host of `danmaku`. */
#include <stdio.h>
#include <stdlib.h>

#include "stockade.h"

typedef struct {
  StkWorld *world;
  uint32_t capacity, count;
  StkRenderRow *rows;
} Barrage;

static StkError error;
#define MUST(call) ((call) == STK_OK ? (void)0 : (fprintf(stderr, "%s\n", error.message), exit(1)))

Barrage *barrage_new(const uint8_t *content, uint32_t size, uint32_t capacity) {
  Barrage *host = calloc(1, sizeof *host);
  StkActor cast[2] = {{.position = {0, 0}}, {.position = {0, 200}}};
  StkWorldDef def;
  host->capacity = capacity, host->rows = calloc(capacity, sizeof *host->rows);
  MUST(stk_world_def_init(&def, sizeof def, &error));
  def.max_projectiles = capacity;
  MUST(stk_world_create(&def, &host->world, &error));
  MUST(stk_content_load(host->world, content, size, NULL, &error));
  MUST(stk_def_find(host->world, STK_DEF_ACTOR, "source", &cast[0].archetype, &error));
  MUST(stk_def_find(host->world, STK_DEF_ACTOR, "player", &cast[1].archetype, &error));
  MUST(stk_actors_spawn(host->world, cast, 2, sizeof *cast, NULL, &error));
  /* libbulletml reports neither. */
  uint64_t unheard = 1ull << STK_EVENT_FIRED | 1ull << STK_EVENT_PROJECTILE_ENDED;
  MUST(stk_world_set_event_mask(host->world, ~unheard, &error));
  return host;
}

void barrage_step(Barrage *host) {
  MUST(stk_world_step(host->world, &error));
}

void barrage_poll(Barrage *host) {
  StkEvent events[16];
  MUST(stk_world_poll(host->world, events, 16, sizeof *events, NULL, &error));
}

void barrage_render(Barrage *host) {
  MUST(stk_world_render(host->world, 1, STK_LAYER_FLAG_PROJECTILES, NULL, host->rows, host->capacity,
                        sizeof *host->rows, &host->count, &error));
}

/* Gives the count of the last frame's bullets, and their positions. */
uint32_t barrage_positions(const Barrage *host, StkVec2 *out) {
  for (uint32_t i = 0; i < host->count; i++) out[i] = host->rows[i].position;
  return host->count;
}

StkWorld *barrage_world(const Barrage *host) {
  return host->world;
}

void barrage_free(Barrage *host) {
  MUST(stk_world_destroy(host->world, &error));
  free(host->rows), free(host);
}
