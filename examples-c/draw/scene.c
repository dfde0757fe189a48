// The floor, the tiles, the room, and then each render row. Rows come back to front.
#include "scene.h"

#include <math.h>

#include "common/host.h"

StkVec2 on_screen(const Scene *scene, StkVec2 point) {
  return (StkVec2){(point.x - scene->view.min.x) * scene->zoom, (point.y - scene->view.min.y) * scene->zoom};
}

Look scene_look(Scene *scene, const StkWorld *world, StkDefId archetype) {
  for (uint32_t i = 0; i < scene->look_count; i++)
    if (scene->archetypes[i].bits == archetype.bits) return scene->looks[i];
  Look look = look_of(name_of(world, archetype).text);
  if (scene->look_count < MAX_LOOKS) {
    scene->archetypes[scene->look_count] = archetype;
    scene->looks[scene->look_count++] = look;
  }
  return look;
}

static void draw_floor(const Scene *scene) {
  const float tile = 64;
  StkVec2 size = on_screen(scene, scene->view.max), origin = on_screen(scene, (StkVec2){0, 0});
  canvas_box(scene->canvas, (StkVec2){0, 0}, size, solid(FLOOR));
  for (float x = fmodf(origin.x, tile); x < size.x; x += tile)
    canvas_line(scene->canvas, (StkVec2){x, 0}, (StkVec2){x, size.y}, 0.7f, solid(GRID));
  for (float y = fmodf(origin.y, tile); y < size.y; y += tile)
    canvas_line(scene->canvas, (StkVec2){0, y}, (StkVec2){size.x, y}, 0.7f, solid(GRID));
}

static void draw_tiles(const Scene *scene, const StkWorld *world) {
  const Tiles *tiles = scene->tiles;
  StkVec2 first = on_screen(scene, tiles->bounds.min), screen = on_screen(scene, scene->view.max);
  StkVec2 size = {tiles->size.x * scene->zoom, tiles->size.y * scene->zoom};
  for (uint32_t i = 0; i < tiles->width * tiles->height; i++) {
    if (!tiles->kinds[i].bits) continue;
    StkVec2 low = {first.x + (float)(i % tiles->width) * size.x,
                   first.y + (float)(i / tiles->width) * size.y};
    if (low.x > screen.x || low.y > screen.y || low.x < -size.x || low.y < -size.y) continue;
    StkTileDef def;
    MUST(stk_tile_def_get, world, tiles->kinds[i], &def, sizeof def);
    draw_tile(scene->canvas, low, (StkVec2){low.x + size.x, low.y + size.y}, &def);
  }
}

// Paints what lies from `from` to `to` pixels outside a room's edge.
static void draw_border(const Scene *scene, const StkRoom *room, float from, float to, Paint paint) {
  StkVec2 c = on_screen(scene, room->center);
  float x = room->current.width / 2 * scene->zoom, y = room->current.height / 2 * scene->zoom;
  if (room->shape == STK_SHAPE_CIRCLE) {
    canvas_ring(scene->canvas, c, x + to, to - from, paint);
    return;
  }
  StkVec2 in = {x + from, y + from}, out = {x + to, y + to};
  canvas_box(scene->canvas, (StkVec2){c.x - out.x, c.y - out.y}, (StkVec2){c.x + out.x, c.y - in.y}, paint);
  canvas_box(scene->canvas, (StkVec2){c.x - out.x, c.y + in.y}, (StkVec2){c.x + out.x, c.y + out.y}, paint);
  canvas_box(scene->canvas, (StkVec2){c.x - out.x, c.y - in.y}, (StkVec2){c.x - in.x, c.y + in.y}, paint);
  canvas_box(scene->canvas, (StkVec2){c.x + in.x, c.y - in.y}, (StkVec2){c.x + out.x, c.y + in.y}, paint);
}

static void draw_room(const Scene *scene, const StkWorld *world, float time) {
  StkRoom room;
  MUST(stk_room_get, world, &room, sizeof room);
  bool is_sealed = room.wall_thickness > 0;
  uint32_t color = is_sealed ? ICE : MAGIC;
  draw_border(scene, &room, 0, 2000, (Paint){mix(0, color, 0.09f), is_sealed ? 1 : 0.8f});
  for (float band = 0; band < 4; band++) {
    float out = 16 * (band + 1 - fmodf(1.5f * time, 1)), fade = 1 - out / 64;
    draw_border(scene, &room, out, out + 2, (Paint){color, 0.6f * fade});
    draw_border(scene, &room, -3 - 4 * band, 5 + 6 * band, (Paint){color, 0.13f});
  }
  draw_border(scene, &room, 0, 3, solid(mix(color, WHITE, 0.6f)));
}

static void draw_row(Scene *scene, const StkWorld *world, const StkRenderRow *row, float time) {
  Look look = scene_look(scene, world, row->archetype);
  Sprite s = {on_screen(scene, row->position), row->facing, row->radius * scene->zoom, look.color, time, row};
  if (row->layer == STK_LAYER_FLAG_OBSTACLES) {
    StkVec2 corners[STK_MAX_CORNERS];
    StkTerrain terrain;
    uint32_t count;
    MUST(stk_terrain_get, world, (StkTerrainId){row->id}, &terrain, sizeof terrain);
    MUST(stk_terrain_corners, world, terrain.id, corners, COUNT(corners), &count);
    for (uint32_t i = 0; i < count; i++) corners[i] = on_screen(scene, corners[i]);
    if (terrain.kind == STK_TERRAIN_DOOR)
      draw_door(scene->canvas, s, corners, count);
    else
      draw_rock(scene->canvas, s, corners, count);
  } else if (row->layer == STK_LAYER_FLAG_AREAS) {
    StkAreaDef def;
    MUST(stk_area_def_get, world, row->archetype, &def, sizeof def);
    draw_area(scene->canvas, s, &def, row->progress * scene->zoom);
  } else {
    draw_sprite(scene->canvas, s, look.figure);
  }
}

// No horde may hide these.
static bool is_on_top(const StkRenderRow *row) {
  return row->flags & (STK_ACTOR_FLAG_PLAYER | STK_ACTOR_FLAG_BOSS) ||
         row->layer & (STK_LAYER_FLAG_HAZARDS | STK_LAYER_FLAG_AREAS | STK_LAYER_FLAG_PROJECTILES);
}

void scene_draw(Scene *scene, const StkWorld *world, float alpha) {
  StkWorldInfo info;
  MUST(stk_world_info, world, &info, sizeof info);
  uint32_t count = info.terrain + info.areas + info.pickups + info.actors + info.projectiles;
  if (count > scene->row_capacity) {
    scene->row_capacity = 2 * count;
    scene->rows = resize(scene->rows, scene->row_capacity, sizeof *scene->rows);
  }
  // Glows and trails reach into the view from things that are outside it.
  float margin = 100 / scene->zoom;
  StkVec2 low = scene->view.min, high = scene->view.max;
  StkBounds near = {{low.x - margin, low.y - margin}, {high.x + margin, high.y + margin}};
  MUST(stk_world_render, world, alpha, STK_LAYER_FLAG_ALL, &near, scene->rows, count, sizeof *scene->rows,
       &count);

  scene->look_count = 0;
  draw_floor(scene);
  if (scene->tiles) draw_tiles(scene, world);
  for (uint32_t i = 0; i < count; i++)
    if (!is_on_top(&scene->rows[i])) draw_row(scene, world, &scene->rows[i], (float)info.time);
  if (info.flags & STK_INFO_FLAG_HAS_ROOM) draw_room(scene, world, (float)info.time);
  for (uint32_t i = 0; i < count; i++)
    if (is_on_top(&scene->rows[i])) draw_row(scene, world, &scene->rows[i], (float)info.time);
}
