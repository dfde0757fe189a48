/* What both hosts of `dungeon` are given. These mirror the Rust items of the same names. */
#ifndef PLAN_H
#define PLAN_H

#include <stdbool.h>
#include <stdint.h>

#include "stockade.h"

enum { TILE = 32, VIEW_WIDTH = 1920, VIEW_HEIGHT = 1080 };
enum { FLOOR, ROCK, BRITTLE };

typedef struct {
  const uint8_t *tiles;
  const StkVec2 *chasers;
  int32_t side;
  uint32_t n;
  StkVec2 player, door, door_half_size;
} Plan;

typedef struct {
  StkVec2 player;
  int32_t breaks[2];
  bool is_mended, door_moves, door_is_shut;
} Cue;

#endif
