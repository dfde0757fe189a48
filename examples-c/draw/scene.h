// Draws a world from its render rows, on either canvas.
#ifndef SCENE_H
#define SCENE_H

#include "art.h"
#include "tiles.h"

enum { MAX_LOOKS = 64 };

// Set `canvas`, `view` and `zoom`, and `tiles` if there are any, and zero the rest. The caller frees `rows`.
typedef struct Scene {
  Canvas *canvas;
  StkBounds view;
  float zoom; // Pixels to a unit of the world.
  const Tiles *tiles;
  StkRenderRow *rows;
  uint32_t row_capacity, look_count;
  StkDefId
      archetypes[MAX_LOOKS]; // Those met in this frame, so that a name is read once and not for each row.
  Look looks[MAX_LOOKS];
} Scene;

StkVec2 on_screen(const Scene *scene, StkVec2 point);

Look scene_look(Scene *scene, const StkWorld *world, StkDefId archetype);

// Covers the canvas. `alpha` places things between the last two ticks.
void scene_draw(Scene *scene, const StkWorld *world, float alpha);

#endif
