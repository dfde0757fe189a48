// The host's own copy of a level's tiles, as an engine's tile map would hold them.
#ifndef TILES_H
#define TILES_H

#include <stockade.h>

// Zero it to begin.
typedef struct Tiles {
  StkDefId level;
  StkBounds bounds; // Of all the cells.
  StkVec2 size;     // Of one.
  uint32_t width, height;
  StkDefId *kinds; // Row after row.
  StkTile *changes;
  uint32_t change_capacity;
} Tiles;

// Brings the copy up to date. It reads only what has changed, unless the level has.
void tiles_follow(Tiles *tiles, StkWorld *world);

void tiles_free(Tiles *tiles);

#endif
