// What each thing looks like. It is all shapes on a canvas, with no image files.
#ifndef ART_H
#define ART_H

#include <stdbool.h>

#include "canvas.h"

enum {
  FLOOR = 0x0b0e1c,
  GRID = 0x161c33,
  STONE = 0x252d4a,
  STONE_EDGE = 0x7886b3,
  DANGER = 0xff5533,
  ICE = 0x60b8ff,
  MAGIC = 0xc45cff,
  GOLD = 0xffd166,
  MINT = 0x5eead4,
  WHITE = 0xffffff
};

typedef enum Figure { PLAIN, WINGED, HORNED, BLADE, BALL, ZIGZAG, HEART } Figure;

typedef struct Look {
  uint32_t color;
  Figure figure;
} Look;

// The look of an archetype. One that has no art is plain and grey.
Look look_of(const char *name);

// A render row in pixels.
typedef struct Sprite {
  StkVec2 at, way;
  float radius;
  uint32_t color;
  float time; // Game seconds.
  const StkRenderRow *row;
} Sprite;

// A hazard zone, pillar, pickup, actor or projectile.
void draw_sprite(Canvas *canvas, Sprite s, Figure figure);

// With no corners, it is a circle.
void draw_rock(Canvas *canvas, Sprite s, const StkVec2 *corners, uint32_t count);

// A door is filled while it is shut. With no corners, it is a circle.
void draw_door(Canvas *canvas, Sprite s, const StkVec2 *corners, uint32_t count);

// A tile looks like what it does, so a kind needs no art of its own.
void draw_tile(Canvas *canvas, StkVec2 low, StkVec2 high, const StkTileDef *def);

void draw_area(Canvas *canvas, Sprite s, const StkAreaDef *def, float width);

// The picture of an upgrade, which needs no row.
void draw_icon(Canvas *canvas, Sprite s, Figure figure, bool is_projectile);

#endif
