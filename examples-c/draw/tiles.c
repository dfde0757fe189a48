// Keeps the cells within a level's stated width and height, and passes over any others.
#include "tiles.h"

#include <stdlib.h>

#include "common/host.h"

// A poll leaves out the cells that two levels have in common, so a new level is read whole.
static void read_level(Tiles *tiles, const StkWorld *world, StkDefId level) {
  StkLevelDef def = {0};
  if (level.bits) MUST(stk_level_def_get, world, level, &def, sizeof def);
  uint32_t count = def.width * def.height;
  tiles->level = level, tiles->width = def.width, tiles->height = def.height;
  tiles->kinds = resize(tiles->kinds, count, sizeof *tiles->kinds);
  MUST(stk_tiles_get, world, 0, 0, def.width, def.height, tiles->kinds, count, NULL);
}

void tiles_follow(Tiles *tiles, StkWorld *world) {
  StkLevelInfo grid;
  MUST(stk_level_info, world, &grid, sizeof grid);
  if (grid.level.bits != tiles->level.bits) read_level(tiles, world, grid.level);
  tiles->size = grid.tile_size;
  tiles->bounds = (StkBounds){grid.origin,
                              {grid.origin.x + (float)tiles->width * grid.tile_size.x,
                               grid.origin.y + (float)tiles->height * grid.tile_size.y}};

  // A call with too little room takes nothing, and says how much it needs.
  uint32_t count = 0;
  if (stk_tiles_poll(world, tiles->changes, tiles->change_capacity, sizeof(StkTile), &count, NULL)) {
    tiles->change_capacity = count;
    tiles->changes = resize(tiles->changes, count, sizeof(StkTile));
    MUST(stk_tiles_poll, world, tiles->changes, count, sizeof(StkTile), &count);
  }
  for (uint32_t i = 0; i < count; i++) {
    uint32_t x = (uint32_t)tiles->changes[i].x, y = (uint32_t)tiles->changes[i].y;
    if (x < tiles->width && y < tiles->height) tiles->kinds[y * tiles->width + x] = tiles->changes[i].kind;
  }
}

void tiles_free(Tiles *tiles) {
  free(tiles->kinds);
  free(tiles->changes);
}
