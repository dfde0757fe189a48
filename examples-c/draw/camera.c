// Chooses when to take a picture, and of what.
#include "camera.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "raster.h"
#include "scene.h"

enum { WIDTH = 1600, HEIGHT = 720, MOST_TILE_PIXELS = 32 };

StkBounds camera_view(const Camera *camera, const StkWorld *world, StkVec2 center) {
  StkWorldDef def;
  MUST(stk_world_def_get, world, &def, sizeof def);
  float x = camera->width * def.length_scale / 2, y = x * HEIGHT / WIDTH;
  return (StkBounds){{center.x - x, center.y - y}, {center.x + x, center.y + y}};
}

// The player, or midway between the player and the boss if there is one.
static StkVec2 subject(const StkWorld *world, StkActorId player_id) {
  StkActor player, boss;
  if (stk_actor_get(world, player_id, &player, sizeof player, NULL)) return (StkVec2){0, 0};
  if (!first_actor(world, STK_ACTOR_FLAG_BOSS, &boss)) return player.position;
  return (StkVec2){(player.position.x + boss.position.x) / 2, (player.position.y + boss.position.y) / 2};
}

void camera_follow(Camera *camera, const Game *game, StkActorId player) {
  const StkWorldInfo *info = &game->info;
  if (!game->options.pictures || info->time < (camera->taken + 1) * camera->seconds) return;
  camera->taken++;

  StkBounds view = camera_view(camera, game->world, subject(game->world, player));
  Canvas canvas = {WIDTH, HEIGHT, NULL};
  float zoom = WIDTH / (view.max.x - view.min.x);
  if (camera->tiles && camera->tiles->width && camera->tiles->height) {
    view = camera->tiles->bounds;
    StkVec2 size = {view.max.x - view.min.x, view.max.y - view.min.y};
    zoom = fminf(MOST_TILE_PIXELS / camera->tiles->size.x, WIDTH / fmaxf(size.x, size.y));
    canvas = (Canvas){(int)ceilf(size.x * zoom), (int)ceilf(size.y * zoom), NULL};
  }
  size_t bytes = (size_t)canvas.width * (size_t)canvas.height * 3;
  canvas.pixels = memset(resize(NULL, bytes, 1), 0, bytes);
  Scene scene = {.canvas = &canvas, .view = view, .zoom = zoom, .tiles = camera->tiles};
  scene_draw(&scene, game->world, 1);

  char path[FILENAME_MAX];
  int length = snprintf(path, sizeof path, "%s/%s-%03u.png", game->options.pictures, camera->name,
                        camera->taken * camera->seconds);
  if (length >= (int)sizeof path) die("the name of the folder for pictures is too long");
  canvas_write_png(&canvas, path);
  free(canvas.pixels);
  free(scene.rows);
}
