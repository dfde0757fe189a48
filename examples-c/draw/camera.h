// PNG pictures of a headless game.
#ifndef CAMERA_H
#define CAMERA_H

#include "common/game.h"
#include "tiles.h"

typedef struct Camera {
  const char *name;   // Pictures are called NAME-SECONDS.png.
  uint32_t seconds;   // Game time between pictures.
  float width;        // How much of the world it sees, at a length scale of 1.
  const Tiles *tiles; // If these have any cells, it sees them all instead.
  uint32_t taken;
} Camera;

// What a camera at `center` sees.
StkBounds camera_view(const Camera *camera, const StkWorld *world, StkVec2 center);

// If the options ask for pictures and one is due, draws the scene round the player, or the level.
void camera_follow(Camera *camera, const Game *game, StkActorId player);

#endif
