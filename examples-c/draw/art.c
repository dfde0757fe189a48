// Each drawing depends only on its render row and the game time, so it pauses and rewinds with the world.
#include "art.h"

#include <math.h>

#include "common/host.h"

// A point of a sprite, in radii along its facing and across it.
static StkVec2 part(Sprite s, float along, float across) {
  return (StkVec2){s.at.x + s.radius * (s.way.x * along - s.way.y * across),
                   s.at.y + s.radius * (s.way.y * along + s.way.x * across)};
}

static Sprite turned(Sprite s, float angle) {
  s.way = (StkVec2){cosf(angle), sinf(angle)};
  return s;
}

// A number from 0 to 1 that stays the same for one thing and one `n`.
static float quirk(Sprite s, int32_t n) {
  return (float)(stk_mixed_chunk_seed((uint32_t)s.row->id, n, 0) % 1024) / 1024;
}

// Falls from 1 to 0 just after a hit.
static float flash(Sprite s) {
  return saturate(1 - s.row->since_hit / 0.14f);
}

static void draw_octagon(Canvas *canvas, Sprite s, float size, uint32_t fill, uint32_t outline) {
  const float a = size, b = size * 0.414f;
  StkVec2 corners[] = {part(s, a, b),   part(s, b, a),   part(s, -b, a), part(s, -a, b),
                       part(s, -a, -b), part(s, -b, -a), part(s, b, -a), part(s, a, -b)};
  canvas_polygon(canvas, corners, COUNT(corners), fill, 1.1f, outline);
}

static void draw_hazard(Canvas *canvas, Sprite s) {
  float phase = s.row->since_hit, beat = 0.5f + 0.5f * sinf(phase * TURN), ripple = fmodf(phase, 1);
  canvas_disc(canvas, s.at, s.radius, (Paint){mix(FLOOR, DANGER, 0.3f + 0.3f * beat), 0.5f});
  canvas_glow(canvas, s.at, s.radius * 1.5f, (Paint){DANGER, 0.3f + 0.4f * beat});
  canvas_ring(canvas, s.at, s.radius * ripple, 3, (Paint){GOLD, 0.7f * (1 - ripple)});
  canvas_ring(canvas, s.at, s.radius, 2, solid(mix(DANGER, GOLD, 0.5f * beat)));
  for (float dash = 0; dash < 8; dash++)
    canvas_arc(canvas, s.at, s.radius * 0.9f, s.radius * 0.1f, turned(s, phase + dash * TURN / 8).way,
               TURN / 16, (Paint){DANGER, 0.8f});
}

static void draw_pillar(Canvas *canvas, Sprite s) {
  float damage = 1 - s.row->health;
  if (damage >= 1) {
    for (int32_t i = 0; i < 9; i++) {
      Sprite stone = turned(s, TURN * quirk(s, i));
      stone.at = part(turned(s, 2.4f * (float)i), 0.3f + 0.07f * (float)i, 0);
      draw_octagon(canvas, stone, 0.08f + 0.1f * quirk(s, -i), GRID, STONE);
    }
    return;
  }
  s = turned(s, 0);
  canvas_disc(canvas, part(s, 0.14f, 0.22f), s.radius * 1.05f, (Paint){0, 0.5f});
  draw_octagon(canvas, s, 0.96f, mix(0x39456e, WHITE, 0.35f * flash(s)), 0xa5b4e6);
  draw_octagon(canvas, s, 0.62f, mix(0x56649a, WHITE, 0.35f * flash(s)), STONE_EDGE);
  // Cracks open one by one, and light shows through them as the end nears.
  for (int32_t i = 0; (float)i < 7 * damage; i++) {
    Sprite crack = turned(s, 2.4f * (float)i + TURN * quirk(s, 0));
    StkVec2 points[] = {s.at, part(crack, 0.35f, 0.4f * quirk(s, i) - 0.2f),
                        part(crack, 0.62f, 0.2f - 0.4f * quirk(s, i)), part(crack, 0.95f, 0)};
    for (int j = 0; j < 3; j++) {
      canvas_line(canvas, points[j], points[j + 1], 1 + 1.6f * damage, solid(FLOOR));
      canvas_line(canvas, points[j], points[j + 1], 0.8f, (Paint){GOLD, 2 * damage - 0.6f});
    }
  }
  canvas_glow(canvas, s.at, s.radius * 1.2f, (Paint){0xff8030, 0.7f * damage * damage});
}

void draw_rock(Canvas *canvas, Sprite s, const StkVec2 *corners, uint32_t count) {
  if (!count) {
    canvas_disc(canvas, s.at, s.radius, solid(STONE));
    return;
  }
  StkVec2 top[STK_MAX_CORNERS];
  for (uint32_t i = 0; i < count; i++)
    top[i] =
        (StkVec2){0.6f * corners[i].x + 0.4f * s.at.x, 0.6f * corners[i].y + 0.4f * s.at.y - 0.1f * s.radius};
  canvas_polygon(canvas, corners, count, STONE, 1.1f, mix(STONE, STONE_EDGE, 0.7f));
  for (uint32_t i = 0; i < count; i++)
    canvas_line(canvas, corners[i], top[i], 0.7f, (Paint){STONE_EDGE, 0.3f});
  canvas_polygon(canvas, top, count, mix(STONE, STONE_EDGE, 0.2f), 0.7f, mix(STONE, STONE_EDGE, 0.45f));
}

void draw_door(Canvas *canvas, Sprite s, const StkVec2 *corners, uint32_t count) {
  bool is_shut = s.row->health > 0;
  uint32_t fill = mix(FLOOR, DANGER, is_shut ? 0.55f : 0), outline = is_shut ? GOLD : mix(FLOOR, MINT, 0.4f);
  if (count) {
    canvas_polygon(canvas, corners, count, fill, 1.1f, outline);
  } else {
    canvas_disc(canvas, s.at, s.radius, solid(fill));
    canvas_ring(canvas, s.at, s.radius, 2.2f, solid(outline));
  }
}

void draw_tile(Canvas *canvas, StkVec2 low, StkVec2 high, const StkTileDef *def) {
  bool is_wall = def->blocks & STK_BLOCK_FLAG_SIGHT;
  uint32_t color = def->hp > 0                            ? mix(0x9a6b3a, 0x39456e, is_wall ? 0.6f : 0)
                   : def->blocks & STK_BLOCK_FLAG_SHOTS   ? (is_wall ? 0x39456e : 0x6672a0)
                   : def->blocks & STK_BLOCK_FLAG_WALKERS ? 0
                   : def->dps > 0                         ? mix(FLOOR, DANGER, 0.45f)
                                                          : mix(FLOOR, 0x6b7a3a, 1 - def->speed);
  canvas_box(canvas, low, high, solid(mix(color, 0, 0.3f)));
  canvas_box(canvas, (StkVec2){low.x + 1, low.y + 1}, (StkVec2){high.x - 1, high.y - 1}, solid(color));
}

void draw_area(Canvas *canvas, Sprite s, const StkAreaDef *def, float width) {
  bool is_warning = s.row->health < 1;
  if (def->shape == STK_AREA_BEAM) {
    for (float layer = 1; layer <= 3; layer++)
      canvas_line(canvas, s.at, part(s, 1, 0), width * 0.8f / layer,
                  (Paint){s.color, is_warning ? 0.05f : 0.22f * layer});
    if (!is_warning) canvas_line(canvas, s.at, part(s, 1, 0), width / 8, solid(WHITE));
    return;
  }
  float angle = def->shape == STK_AREA_CONE ? def->angle : TURN;
  canvas_arc(canvas, s.at, s.radius, def->shape == STK_AREA_RING ? width : s.radius, s.way, angle,
             (Paint){s.color, 0.09f + 0.06f * flash(s)});
  canvas_arc(canvas, s.at, s.radius, 1.5f, s.way, angle, (Paint){s.color, 0.7f});
  if (is_warning)
    canvas_arc(canvas, s.at, s.radius * s.row->health, s.radius, s.way, angle, (Paint){s.color, 0.3f});
}

static void draw_pickup(Canvas *canvas, Sprite s, Figure figure) {
  s = turned(s, 0);
  s.at.y += 1.5f * sinf(5 * s.time + TURN * quirk(s, 0));
  canvas_glow(canvas, s.at, s.radius * 3, (Paint){s.color, 0.4f});
  for (float side = -1; side <= 1; side += 2) {
    StkVec2 facet[] = {part(s, 0, -1), part(s, 0.65f * side, 0), part(s, 0, 1)};
    uint32_t color = mix(s.color, WHITE, side < 0 ? 0.5f : 0);
    if (figure == HEART)
      canvas_line(canvas, part(s, 0.5f * side, -0.25f), part(s, 0, 0.4f), s.radius * 0.42f, solid(s.color));
    else
      canvas_polygon(canvas, facet, COUNT(facet), color, 0.5f, color);
  }
}

static void draw_player(Canvas *canvas, Sprite s) {
  // A ship in a bullet hell is far larger than what can be hit.
  s.radius = fmaxf(s.radius, 8);
  if (s.row->flags & STK_ACTOR_FLAG_INVULNERABLE)
    canvas_ring(canvas, s.at, s.radius * 2, 2, (Paint){WHITE, 0.8f});
  uint32_t color = mix(s.color, DANGER, saturate(1.5f - 4 * s.row->since_hit));
  s.radius *= 1.15f;
  canvas_disc(canvas, s.at, s.radius * 1.4f, (Paint){FLOOR, 0.5f});
  canvas_glow(canvas, s.at, s.radius * 6, (Paint){color, 0.55f});
  canvas_line(canvas, part(s, -0.5f, 0), part(s, -1.3f - 0.25f * sinf(45 * s.time), 0), s.radius * 0.2f,
              solid(GOLD));
  for (float side = -1; side <= 1; side += 2) {
    StkVec2 wing[] = {part(s, 1.5f, 0), part(s, -1, side * 1.05f), part(s, -0.45f, 0)};
    canvas_polygon(canvas, wing, COUNT(wing), side < 0 ? WHITE : color, 0.7f, WHITE);
  }
}

static void draw_boss(Canvas *canvas, Sprite s) {
  uint32_t color = mix(s.color, WHITE, 0.4f * flash(s)), dark = mix(FLOOR, s.color, 0.2f);
  canvas_glow(canvas, s.at, s.radius * 4, (Paint){s.color, 0.75f});
  for (float i = 0; i < 8; i++) {
    Sprite ray = turned(s, 0.7f * s.time + i * TURN / 8);
    StkVec2 spike[] = {part(ray, 0.8f, -0.26f), part(ray, 1.45f + 0.1f * sinf(5 * s.time + i * TURN / 2), 0),
                       part(ray, 0.8f, 0.26f)};
    canvas_polygon(canvas, spike, COUNT(spike), dark, 1.2f, color);
  }
  draw_octagon(canvas, turned(s, 0.7f * s.time), 0.92f, dark, color);
  draw_octagon(canvas, turned(s, -s.time), 0.68f, FLOOR, color);
  canvas_disc(canvas, s.at, s.radius * 0.48f, solid(0xffe9d6));
  canvas_disc(canvas, part(s, 0.17f, 0), s.radius * 0.29f, solid(s.color));
  canvas_line(canvas, part(s, 0.2f, -0.12f), part(s, 0.2f, 0.12f), s.radius * 0.08f, solid(FLOOR));
}

static void draw_minion(Canvas *canvas, Sprite s, Figure figure) {
  float own = quirk(s, 0), beat = sinf(14 * s.time + TURN * own);
  uint32_t color = mix(s.color, FLOOR, 0.2f * floorf(3 * own));
  if (s.row->flags & STK_ACTOR_FLAG_SLOWED) color = mix(color, ICE, 0.75f);
  if (s.row->flags & STK_ACTOR_FLAG_BURNING) color = mix(color, GOLD, 0.5f + 0.2f * beat);
  color = mix(color, WHITE, 0.85f * flash(s));
  if (figure != WINGED) canvas_disc(canvas, s.at, s.radius + 0.6f, solid(FLOOR));
  for (float side = -1; side <= 1 && figure != PLAIN; side += 2) {
    if (figure == WINGED)
      canvas_line(canvas, part(s, 0.3f, 0), part(s, 0.4f * beat - 0.5f, 1.1f * side), s.radius * 0.3f,
                  solid(color));
    else
      canvas_line(canvas, part(s, 0.3f, 0.8f * side), part(s, 1.1f, 0.7f * side), s.radius * 0.14f,
                  solid(0xffe9d6));
  }
  canvas_disc(canvas, s.at, s.radius * (figure == WINGED ? 0.6f : 0.88f), solid(color));
  for (float side = -1; side <= 1 && figure != WINGED; side += 2)
    canvas_disc(canvas, part(s, 0.36f, 0.33f * side), s.radius * 0.19f,
                solid(figure == HORNED ? FLOOR : 0xffe9d6));
}

static void draw_projectile(Canvas *canvas, Sprite s, Figure figure) {
  canvas_glow(canvas, s.at, s.radius * 3 + 6, (Paint){s.color, 0.7f});
  if (figure == BALL) {
    canvas_disc(canvas, s.at, s.radius * 1.45f, solid(FLOOR));
    canvas_disc(canvas, s.at, s.radius * 1.2f, solid(s.color));
    canvas_disc(canvas, s.at, s.radius * 0.8f, solid(mix(s.color, WHITE, 0.6f)));
  } else if (figure == BLADE) {
    for (float i = 0; i < 6; i++) {
      Sprite edge = turned(s, 9 * s.time + i * TURN / 6);
      StkVec2 tooth[] = {part(edge, 0.5f, -0.45f), part(edge, 1.1f, 0.4f), part(edge, 0.3f, 0.4f)};
      canvas_polygon(canvas, tooth, COUNT(tooth), WHITE, 0.5f, WHITE);
    }
    canvas_disc(canvas, s.at, s.radius * 0.68f, solid(s.color));
    canvas_disc(canvas, s.at, s.radius * 0.28f, solid(FLOOR));
  } else if (figure == ZIGZAG) {
    for (int32_t i = 0, now = (int32_t)(30 * s.time); i < 5; i++)
      canvas_line(canvas, part(s, -3.5f * (float)i, 5 * quirk(s, now + i) - 2.5f),
                  part(s, -3.5f * (float)(i + 1), 5 * quirk(s, now + i + 1) - 2.5f), 1.6f - 0.25f * (float)i,
                  solid(mix(WHITE, s.color, 0.4f * (float)i)));
  } else {
    canvas_line(canvas, s.at, part(s, -9, 0), s.radius * 0.6f, (Paint){s.color, 0.3f});
    canvas_line(canvas, s.at, part(s, -4, 0), s.radius * 0.8f, solid(s.color));
    canvas_line(canvas, s.at, part(s, -2, 0), s.radius * 0.4f, solid(WHITE));
  }
}

void draw_sprite(Canvas *canvas, Sprite s, Figure figure) {
  if (s.row->flags & STK_ACTOR_FLAG_DEAD) return;
  if (s.row->layer == STK_LAYER_FLAG_HAZARDS)
    draw_hazard(canvas, s);
  else if (s.row->layer == STK_LAYER_FLAG_PILLARS)
    draw_pillar(canvas, s);
  else if (s.row->layer == STK_LAYER_FLAG_PICKUPS)
    draw_pickup(canvas, s, figure);
  else if (s.row->layer == STK_LAYER_FLAG_PROJECTILES)
    draw_projectile(canvas, s, figure);
  else if (s.row->flags & STK_ACTOR_FLAG_PLAYER)
    draw_player(canvas, s);
  else if (s.row->flags & STK_ACTOR_FLAG_BOSS)
    draw_boss(canvas, s);
  else
    draw_minion(canvas, s, figure);
}

void draw_icon(Canvas *canvas, Sprite s, Figure figure, bool is_projectile) {
  s.row = &(StkRenderRow){0};
  if (is_projectile) {
    s.at = part(s, figure == BLADE ? 0 : 1, 0);
    s.radius *= figure == BLADE ? 0.8f : figure == ZIGZAG ? 0.12f : 0.22f;
    draw_projectile(canvas, s, figure);
  } else if (figure == HEART || figure == HORNED) {
    draw_pickup(canvas, s, figure);
  } else if (figure == BLADE) {
    canvas_line(canvas, part(s, -1.2f, 0), part(s, 1.2f, 0), 10, (Paint){s.color, 0.6f});
    canvas_line(canvas, part(s, -1.2f, 0), part(s, 1.2f, 0), 3, solid(WHITE));
  } else {
    for (float ring = fmodf(s.time, 1); ring < 3 && figure == PLAIN; ring++)
      canvas_ring(canvas, s.at, s.radius * (0.5f + ring / 4), 3, (Paint){s.color, 1.5f - ring / 2});
    s.radius *= figure == PLAIN ? 0.3f : 0.65f;
    s.row = &(StkRenderRow){.since_hit = 1};
    draw_player(canvas, s);
  }
}
