// It only reads the game. Positions are in the canvas's 1280 by 720 pixels.
#include "hud.h"

#include <math.h>

#include "font.h"

enum { MIDDLE = WIDTH / 2, PALE = 0xaab4d6, NIGHT = 0x05060d, HEALTH = 0xff4f7b, GEM = 0x3ee67a };

// What a new weapon's card says. Any other card lists the stats that it would change.
static const char *const BLURBS[][2] = {
    {"blades", "Saws circle you"},   {"aura", "Frost slows them"}, {"launcher", "Homing rockets"},
    {"coil", "Chain lightning"},     {"nova", "Hurls them back"},  {"lantern", "A sweeping ray"},
    {"axes", "Lobbed overhead"},     {"flasks", "Pools of acid"},  {"ballista", "Crossbow evolved"},
    {"maelstrom", "Blades evolved"}, {"feast", "Heals you"},
};

static const char *const CONTROLS[][3] = {
    {"Move", "WASD, arrows", "Stick"}, {"Move slowly", "Hold Shift", ""}, {"Rewind", "Hold R", "Hold LB"},
    {"Pause", "P", "Start"},           {"Save, load", "F5, F9", "X, Y"},  {"Reload content", "F6", "RB"},
    {"Autopilot", "F2", "B"},          {"Overlay", "F3", "Back"},         {"Quit", "F10", ""},
};

static void box(Canvas *canvas, float x, float y, float width, float height, Paint paint) {
  canvas_box(canvas, (StkVec2){x, y}, (StkVec2){x + width, y + height}, paint);
}

static void bar(Canvas *canvas, float x, float y, float width, float height, double share, uint32_t color) {
  box(canvas, x - 2, y - 2, width + 4, height + 4, solid(NIGHT));
  box(canvas, x, y, width, height, solid(mix(NIGHT, color, 0.22f)));
  box(canvas, x, y, width * saturate((float)share), height, solid(color));
  box(canvas, x, y, width * saturate((float)share), height / 3, (Paint){WHITE, 0.3f});
}

// Colour that creeps in from the edges.
static void vignette(Canvas *canvas, uint32_t color, float strength) {
  for (float depth = 8; depth <= 64 && strength > 0.05f; depth += 8) {
    Paint paint = {color, 0.05f * strength};
    box(canvas, 0, 0, WIDTH, depth, paint);
    box(canvas, 0, HEIGHT - depth, WIDTH, depth, paint);
    box(canvas, 0, 0, depth, HEIGHT, paint);
    box(canvas, WIDTH - depth, 0, depth, HEIGHT, paint);
  }
}

// The rounds in the player's magazines, and each of its counters that is not 0.
static void draw_supplies(Canvas *canvas, const Run *run) {
  const StkWorld *world = run->game.world;
  StkGunState guns[TRIGGERS];
  float y = 66;
  for (uint32_t i = 0, count = controls_guns(world, run->hero.id, guns); i < count; i++) {
    Name name = name_of(world, guns[i].emitter);
    if (guns[i].flags & STK_GUN_FLAG_RELOADING)
      print(canvas, 24, y += 24, 13, FROM_LEFT, PALE, "%.16s reloading", name.text);
    else if (guns[i].rounds)
      print(canvas, 24, y += 24, 13, FROM_LEFT, GOLD, "%.16s %u", name.text, guns[i].rounds);
  }
  StkDefId counters[16];
  uint32_t count;
  if (stk_defs_list(world, STK_DEF_COUNTER, counters, COUNT(counters), &count, NULL)) return;
  for (uint32_t i = 0; i < count; i++) {
    double value;
    MUST(stk_counter_get, world, run->hero.id, counters[i], &value);
    if (value != 0)
      print(canvas, 24, y += 24, 13, FROM_LEFT, GOLD, "%.16s %g", name_of(world, counters[i]).text, value);
  }
}

static void draw_status(Canvas *canvas, const App *app) {
  const Run *run = &app->run;
  for (float depth = 64; depth < 112; depth += 6) box(canvas, 0, 0, WIDTH, depth, (Paint){NIGHT, 0.15f});
  uint32_t offers = 0;
  stk_defs_list(run->game.world, STK_DEF_OFFER, NULL, 0, &offers, NULL);
  if (!offers) {
    print(canvas, 24, 28, 18, FROM_LEFT, WHITE, "%.16s", name_of(run->game.world, run->hero.archetype).text);
  } else {
    bar(canvas, 0, 0, WIDTH, 8, run->progress.experience / run->progress.needed, GEM);
    print(canvas, 24, 28, 18, FROM_LEFT, WHITE, "Level %u", run->progress.level);
  }
  draw_supplies(canvas, run);
  bar(canvas, 24, 60, 190, 14, run->hero.hp / run->hero.max_hp, MINT);
  print(canvas, 228, 61, 12, FROM_LEFT, MINT, "%.0f", ceil(run->hero.hp));
  print(canvas, WIDTH - 24, 28, 18, FROM_RIGHT, WHITE, "%u slain", run->state.kills);
  if (app->autopilot) print(canvas, WIDTH - 24, 61, 12, FROM_RIGHT, GOLD, "Autopilot");

  StkEncounterDef encounter;
  StkActor boss;
  MUST(stk_encounter_def_get, run->game.world, run->game.info.encounter, &encounter, sizeof encounter);
  double elapsed = run->game.info.encounter_time;
  int left = (int)fmax(0, ceil(encounter.seconds - elapsed));
  print(canvas, MIDDLE, 26, 18, CENTERED, elapsed < 3 && fmod(elapsed, 0.5) > 0.25 ? WHITE : GOLD, "%.36s",
        name_of(run->game.world, run->game.info.encounter).text);
  if (first_actor(run->game.world, STK_ACTOR_FLAG_BOSS, &boss))
    bar(canvas, MIDDLE - 220, 60, 440, 14, boss.hp / boss.max_hp, HEALTH);
  else if (encounter.win & STK_GOAL_FLAG_TIME_UP && run->game.info.outcome == STK_OUTCOME_RUNNING)
    print(canvas, MIDDLE, 58, 24, CENTERED, WHITE, "%d:%02d", left / 60, left % 60);
}

static void draw_overlay(Canvas *canvas, const App *app) {
  const StkWorldInfo *info = &app->run.game.info;
  box(canvas, 0, HEIGHT - 36, WIDTH, 36, (Paint){NIGHT, 0.85f});
  print(canvas, 24, HEIGHT - 25, 14, FROM_LEFT, PALE, "%5u actors %4u shots %4u pickups", info->actors,
        info->projectiles, info->pickups);
  print(canvas, WIDTH - 24, HEIGHT - 25, 14, FROM_RIGHT, MINT, "%.2f ms a tick",
        1000 * app->run.tick_seconds);
}

// A problem stays long enough to read, and is wrapped.
static void draw_notice(Canvas *canvas, const App *app) {
  enum { COLUMNS = 96 };
  int length = (int)strlen(app->notice.text), lines = (length + COLUMNS - 1) / COLUMNS;
  if (app->notice_age > (app->notice_is_bad ? 12 : 1.5)) return;
  for (int i = 0; i < lines; i++) {
    float y = HEIGHT - 48 - 26 * (float)(lines - i);
    if (app->notice_is_bad) box(canvas, 0, y - 7, WIDTH, 26, (Paint){0x3a0a14, 0.95f});
    print(canvas, MIDDLE, y, app->notice_is_bad ? 12 : 20, CENTERED, WHITE, "%.*s", COLUMNS,
          app->notice.text + i * COLUMNS);
  }
}

static void draw_heading(Canvas *canvas, uint32_t color, const char *title, const char *hint) {
  box(canvas, 0, 0, WIDTH, HEIGHT, (Paint){NIGHT, 0.66f});
  for (float x = -2; x <= 2; x++)
    canvas_glow(canvas, (StkVec2){MIDDLE + 90 * x, 170}, 170, (Paint){color, 0.2f});
  print(canvas, MIDDLE, 140, 56, CENTERED, color, "%s", title);
  print(canvas, MIDDLE, 590, 16, CENTERED, WHITE, "%s", hint);
}

static void draw_control(Canvas *canvas, float y, const char *const words[3]) {
  for (int column = 0; column < 3; column++)
    print(canvas, MIDDLE - 290 + 240 * column, y, 14, FROM_LEFT, column ? WHITE : PALE, "%.14s",
          words[column]);
}

// The buttons that this game's player has a use for come first.
static void draw_controls(Canvas *canvas, const Run *run) {
  const float step = 27;
  float y = 244 - step;
  StkGunState guns[TRIGGERS];
  box(canvas, MIDDLE - 320, 228, 640, 346, (Paint){NIGHT, 0.8f});
  for (uint32_t i = 0, count = controls_guns(run->game.world, run->hero.id, guns); i < count; i++) {
    Name name = name_of(run->game.world, guns[i].emitter);
    draw_control(canvas, y += step, (const char *[]){name.text, i ? "K or X" : "J or Z", i ? "RT" : "LT"});
  }
  if (controls_action(run->game.world).bits)
    draw_control(canvas, y += step, (const char *[]){"Action", "L, C, Space", "A"});
  for (uint32_t row = 0; row < COUNT(CONTROLS); row++) draw_control(canvas, y += step, CONTROLS[row]);
}

static float card_x(const App *app, uint32_t offer) {
  return MIDDLE + 310 * (offer - (app->run.choice_count - 1) / 2.0f);
}

static void draw_card(Canvas *canvas, const App *app, uint32_t offer) {
  const StkHeldModifier *choice = &app->run.choices[offer];
  const StkWorld *world = app->run.game.world;
  bool is_selected = offer == app->selected;
  Name name = name_of(world, choice->modifier);
  StkStatChange changes[512];
  uint32_t count;
  if (stk_actor_preview(world, app->run.hero.id, choice->modifier, 1, changes, COUNT(changes),
                        sizeof *changes, &count, NULL))
    count = 0;
  StkEmitterDef emitter = {0};
  if (count && stk_def_kind(changes[0].weapon) == STK_DEF_EMITTER)
    MUST(stk_emitter_def_get, world, changes[0].weapon, &emitter, sizeof emitter);
  Look look = look_of(emitter.weapon.bits ? name_of(world, emitter.weapon).text : name.text);
  bool is_shot = stk_def_kind(emitter.weapon) == STK_DEF_PROJECTILE;

  float y = (is_selected ? 240 : 254) + 300 * powf(1 - saturate(5 * (float)app->mode_age), 3);
  float x = card_x(app, offer), l = x - 140, r = x + 140;
  StkVec2 corners[] = {{l + 20, y}, {r, y}, {r, y + 280}, {r - 20, y + 300}, {l, y + 300}, {l, y + 20}};

  canvas_polygon(canvas, corners, COUNT(corners), is_selected ? 0x1c2342 : 0x11162b, is_selected ? 2.5f : 1,
                 is_selected ? GOLD : STONE_EDGE);

  StkVec2 icon = {x, y + 88};
  canvas_glow(canvas, icon, 100, (Paint){look.color, 0.4f});
  draw_icon(canvas, (Sprite){icon, {0.8f, -0.6f}, 44, look.color, (float)app->mode_age, NULL}, look.figure,
            is_shot);
  print(canvas, x, y + 166, 22, CENTERED, WHITE, "%.12s", name.text);
  print(canvas, x, y + 204, 13, CENTERED, choice->rank > 1 ? PALE : GOLD,
        choice->rank > 1 ? "Rank %u" : "New!", choice->rank);
  for (uint32_t i = 0; i < COUNT(BLURBS) && choice->rank == 1; i++)
    if (!strcmp(BLURBS[i][0], name.text)) {
      print(canvas, x, y + 248, 14, CENTERED, look.color, "%s", BLURBS[i][1]);
      return;
    }
  for (uint32_t i = 0; i < count && i < 2; i++) {
    // A stat that all weapons share comes once for each of them.
    if (i && changes[i].stat.bits == changes[0].stat.bits) break;
    Name stat = name_of(world, changes[i].stat);
    const char *last_word = strrchr(stat.text, '_');
    print(canvas, x, y + 238 + 24 * i, 13, CENTERED, look.color, "%.8s %.4g to %.4g",
          last_word ? last_word + 1 : stat.text, changes[i].before, changes[i].after);
  }
}

void hud_draw(const App *app) {
  Canvas *canvas = app->scene.canvas;
  vignette(canvas, DANGER, app->sparks.hurt);
  switch (app->mode) {
  case TITLE:
    draw_heading(canvas, MINT, "Stockade", "Move to begin");
    draw_controls(canvas, &app->run);
    break;
  case PAUSED:
    draw_heading(canvas, WHITE, "Paused", "");
    draw_controls(canvas, &app->run);
    break;
  case CHOOSING:
    draw_heading(canvas, GOLD, "Level up", "Left or right, then Enter or A");
    canvas_glow(canvas, (StkVec2){card_x(app, app->selected), 390}, 340, (Paint){GOLD, 0.6f});
    for (uint32_t i = 0; i < app->run.choice_count; i++) draw_card(canvas, app, i);
    break;
  case REWINDING:
    box(canvas, 0, 0, WIDTH, HEIGHT, (Paint){0x1040a0, 0.22f});
    vignette(canvas, ICE, 1);
    print(canvas, MIDDLE, 560, 36, CENTERED, WHITE, "<< Rewind");
    bar(canvas, MIDDLE - 160, 616, 320, 10, (double)app->history.count / HISTORY_SLOTS, ICE);
    break;
  case OVER:
    // The last explosion is seen first.
    if (app->mode_age < 0.7) break;
    if (app->run.game.info.outcome == STK_OUTCOME_WON)
      draw_heading(canvas, GOLD, "Victory", "Enter or A to play again");
    else
      draw_heading(canvas, HEALTH, "Overrun", "Hold R or LB to rewind. Enter or A to play again");
    break;
  case PLAYING:
    break;
  }
  if (app->mode != TITLE) draw_status(canvas, app);
  if (app->overlay) draw_overlay(canvas, app);
  draw_notice(canvas, app);
}
