// Plays the game with keys and a gamepad, and checks the world and the screen.
// Usage, in an empty folder and with an X display: check
#include "../c/check.h"
#include "hands.h"

#define BUTTON(name) SDL_CONTROLLER_BUTTON_##name
#define HERO (app->run.hero)
#define INFO (app->run.game.info)
#define LEVEL (app->run.progress.level)
#define WORLD (app->run.game.world)

// From game.json.
enum { SPEED = 230, RADIUS = 16, NIGHT_SECONDS = 70, RING_SECONDS = 35, RING_TARGET = 560, ARENA = 720 };

static const char XP_CURVE[] = "[[1, 8], [5, 40], [10, 110], [20, 400], [60, 3000]]";
static const char CONTENT[] = "content.json", SAVE_FILE[] = "quick.snapshot";

static void edit(const char *old, const char *replacement) {
  uint32_t size;
  char *text = (char *)read_file(CONTENT, &size);
  text = resize(text, size + 1, 1);
  text[size] = 0;
  char *at = strstr(text, old);
  if (!at) die("the content has no %s", old);
  FILE *file = fopen(CONTENT, "wb");
  fprintf(file, "%.*s%s%s", (int)(at - text), text, replacement, at + strlen(old));
  fclose(file);
  free(text);
}

// The shipped content, but with a hero who outlasts any test, so that none depends on the balance.
static void copy_content(void) {
  uint32_t size;
  uint8_t *bytes = read_file(CONTENT_DIR "/game.json", &size);
  write_file(CONTENT, bytes, size);
  free(bytes);
  edit("\"hp\": 100,", "\"hp\": 100000,");
}

static void open_game(uint32_t seed) {
  if (app) {
    pad_unplug();
    app_close(app);
  }
  app = app_open((Options){.file = CONTENT, .seed = seed}, SAVE_FILE);
  pad_plug();
}

static uint64_t hash(void) {
  uint64_t value;
  MUST(stk_world_hash, WORLD, &value);
  return value;
}

// Takes the first card of each level-up on the way.
static void play(uint64_t ticks) {
  for (uint64_t end = INFO.tick + ticks, idle = 0; INFO.tick < end && app->mode != OVER;) {
    uint64_t before = INFO.tick;
    if (app->mode == CHOOSING)
      pad_tap(BUTTON(A));
    else
      frames(1);
    idle = INFO.tick == before ? idle + 1 : 0;
    if (idle > 100) die("%s: the game stands still in mode %d", check_context, app->mode);
  }
}

static void wait_for(Mode mode) {
  for (int frame = 0; frame < 3600 && app->mode != mode; frame++) frames(1);
  CHECK(app->mode == mode);
}

// How many pixels of a box on the screen are about this colour.
static int pixels(uint32_t color, SDL_Rect box) {
  SDL_Surface *screen = screenshot();
  int count = 0;
  for (int y = box.y; y < box.y + box.h; y++) {
    for (int x = box.x; x < box.x + box.w; x++) {
      uint32_t pixel = ((uint32_t *)screen->pixels)[y * WIDTH + x];
      int apart = 0;
      for (int shift = 0; shift < 24; shift += 8)
        apart += abs((int)(pixel >> shift & 255) - (int)(color >> shift & 255));
      count += apart < 40;
    }
  }
  return count;
}

static bool complains(const char *words) {
  return app->notice_is_bad && strstr(app->notice.text, words);
}

static double stat_of(const char *weapon, const char *stat) {
  StkStatReading reading;
  MUST(stk_actor_stat, WORLD, HERO.id, find(WORLD, STK_DEF_STAT, stat), find(WORLD, STK_DEF_EMITTER, weapon),
       &reading, sizeof reading);
  return reading.value;
}

static uint32_t rank_of(StkDefId modifier) {
  StkHeldModifier held[STK_MAX_MODIFIERS];
  uint32_t count;
  MUST(stk_actor_modifiers, WORLD, HERO.id, held, COUNT(held), sizeof *held, &count);
  while (count--)
    if (held[count].modifier.bits == modifier.bits) return held[count].rank;
  return 0;
}

static uint32_t count_weapons(void) {
  StkEquipment rows[STK_MAX_EMITTERS];
  uint32_t count;
  MUST(stk_actor_equipment, WORLD, HERO.id, rows, COUNT(rows), sizeof *rows, &count);
  return count;
}

static void keys_start_the_game_and_move_the_hero(void) {
  // Out and back along each axis, where no rock lies.
  const struct {
    const char *key;
    StkVec2 way;
  } moves[] = {{"d", {1, 0}}, {"a", {-1, 0}},    {"w", {0, -1}},
               {"s", {0, 1}}, {"Left", {-1, 0}}, {"Right", {1, 0}}};
  open_game(1);
  frames(30);
  CHECK(app->mode == TITLE && INFO.tick == 0);
  for (uint32_t i = 0; i < COUNT(moves); i++) {
    StkVec2 from = HERO.position, way = moves[i].way;
    key_hold(moves[i].key, true);
    play(30);
    NEAR(HERO.velocity.x, way.x * SPEED, 2);
    NEAR(HERO.velocity.y, way.y * SPEED, 2);
    key_hold(moves[i].key, false);
    play(30);
    NEAR(HERO.position.x - from.x, way.x * SPEED / 2, 3);
    NEAR(HERO.position.y - from.y, way.y * SPEED / 2, 3);
  }
  CHECK(pixels(WHITE, (SDL_Rect){WIDTH / 2 - 30, HEIGHT / 2 - 30, 60, 60}) > 40);

  key_hold("Up", true);
  key_hold("d", true);
  frames(1);
  NEAR(app->input.stick.x, sqrt(0.5), 1e-6);
  NEAR(app->input.stick.y, -sqrt(0.5), 1e-6);
  key_hold("Up", false);
  key_hold("d", false);
}

static void a_pause_stops_the_world_and_the_overlay_comes_and_goes(void) {
  const SDL_Rect heading = {400, 130, 480, 80}, timing = {WIDTH - 260, HEIGHT - 30, 260, 30};
  open_game(1);
  key_tap("Return");
  play(20);
  CHECK(app->run.tick_seconds > 0 && pixels(MINT, timing) > 100);
  key_tap("F3");
  CHECK(pixels(MINT, timing) == 0 && pixels(WHITE, heading) < 500);

  uint64_t before = hash();
  key_tap("p");
  frames(120);
  CHECK(app->mode == PAUSED && hash() == before && pixels(WHITE, heading) > 2000);
  uint64_t tick = INFO.tick;
  key_tap("Escape");
  frames(9);
  NEAR((double)(INFO.tick - tick), 10, 1);
}

static void choose_with_keys(const char *name) {
  wait_for(CHOOSING);
  uint64_t before = hash();
  frames(30);
  CHECK(hash() == before && app->run.choice_count == 2);
  key_tap("Right");
  key_tap("Right");
  CHECK(app->selected == 1 && pixels(GOLD, (SDL_Rect){WIDTH / 2, 230, 300, 20}) > 500);
  if (strcmp(name_of(WORLD, app->run.choices[1].modifier).text, name)) key_tap("Left");
  key_tap("Return");
}

static void a_level_up_waits_for_a_choice_and_gives_what_was_chosen(void) {
  edit("\"level_up\": {", "\"level_up\": {\"upgrades\": [\"crossbow\", \"coil\"]}, \"unused\": {");
  open_game(1);
  key_tap("F2");
  choose_with_keys("crossbow");
  CHECK(LEVEL == 2 && stat_of("crossbow", "amount") == 3 + 1 && count_weapons() == 2);
  NEAR(stat_of("crossbow", "damage"), 7 * 1.3, 1e-5);
  choose_with_keys("coil");
  CHECK(LEVEL == 3 && stat_of("crossbow", "amount") == 3 + 1 && count_weapons() == 3);

  edit("\"bolt\": { \"damage\": 7", "\"bolt\": { \"damage\": 20");
  key_tap("F6");
  NEAR(stat_of("crossbow", "damage"), 20 * 1.3, 1e-5);
}

static void a_quick_save_resumes_bit_for_bit_in_another_game(void) {
  edit(XP_CURVE, "[[1, 3]]");
  open_game(1);
  key_tap("Return");
  play(600);
  key_tap("p");
  key_tap("F5");
  uint64_t saved = hash(), end = INFO.tick + 600;
  State state = app->run.state;
  uint32_t level = LEVEL;
  key_tap("p");
  play(end - INFO.tick);
  uint64_t later = hash();
  CHECK(state.kills > 0 && app->run.state.kills > state.kills && LEVEL > level);

  open_game(2);
  key_tap("p");
  key_tap("F9");
  CHECK(hash() == saved && app->run.state.kills == state.kills && LEVEL == level);
  key_tap("p");
  play(end - INFO.tick);
  CHECK(hash() == later);
}

static void a_save_that_cannot_be_read_or_written_is_named_and_costs_nothing(void) {
  open_game(1);
  key_tap("F9");
  CHECK(complains("quick.snapshot: No such file"));
  key_tap("F5");
  uint32_t size;
  uint8_t *bytes = read_file(SAVE_FILE, &size);
  key_tap("Return");
  play(60);
  key_tap("p");
  uint64_t before = hash();

  write_file(SAVE_FILE, bytes, size - 1);
  key_tap("F9");
  CHECK(complains("snapshot is") && hash() == before);
  bytes = resize(bytes, 1 << 22, 1);
  MUST(stk_world_save, WORLD, NULL, 0, bytes, 1 << 22, &size);
  write_file(SAVE_FILE, bytes, size);
  key_tap("F9");
  CHECK(complains("not a save of this game") && hash() == before);
  app->save_path = "nowhere/quick.snapshot";
  key_tap("F5");
  CHECK(complains("nowhere/quick.snapshot: No such file"));
  free(bytes);
}

static void a_rewind_goes_back_through_the_same_states_for_ten_seconds(void) {
  enum { END = 900 };
  static uint64_t hashes[END + 1];
  static uint32_t kills[END + 1];
  // With no level-ups, each tick has one state.
  edit(XP_CURVE, "[[1, 1e9]]");
  open_game(1);
  key_tap("Return");
  for (; INFO.tick < END; hashes[INFO.tick] = hash(), kills[INFO.tick] = app->run.state.kills) play(1);

  key_hold("r", true);
  frames(60);
  NEAR((double)INFO.tick, END - 120, TICKS_PER_SLOT);
  CHECK(hash() == hashes[INFO.tick] && app->run.state.kills == kills[INFO.tick] &&
        kills[INFO.tick] < kills[END]);
  frames(600);
  CHECK(INFO.tick == END - 600 && hash() == hashes[INFO.tick]);
  key_hold("r", false);
  play(600);
  CHECK(hash() == hashes[END] && app->run.state.kills == kills[END]);
}

static void a_defeat_can_be_rewound_or_played_again(void) {
  edit("\"hp\": 100000,", "\"hp\": 1,");
  edit("\"modifiers\": [\"crossbow\", \"blades\"]", "\"modifiers\": []");
  open_game(1);
  key_tap("Return");
  wait_for(OVER);
  CHECK(INFO.outcome == STK_OUTCOME_LOST);
  pad_hold(BUTTON(LEFTSHOULDER), true);
  frames(30);
  pad_hold(BUTTON(LEFTSHOULDER), false);
  frames(1);
  CHECK(app->mode == PLAYING && HERO.hp == 1);

  wait_for(OVER);
  edit("\"player\": true,", "");
  key_tap("Return");
  CHECK(app->mode == OVER && complains("has no player"));
  copy_content();
  key_tap("Return");
  CHECK(app->mode == PLAYING && INFO.tick <= 1 && HERO.hp == 100000);
}

static void a_good_reload_takes_hold_and_a_bad_one_changes_nothing(void) {
  const SDL_Rect banner = {0, HEIGHT - 80, WIDTH, 24};
  open_game(1);
  key_tap("Return");
  edit("\"speed\": 230", "\"speed\": 400");
  key_tap("F6");
  key_hold("d", true);
  play(40);
  key_hold("d", false);
  NEAR(HERO.velocity.x, 400, 2);
  CHECK(!app->notice_is_bad && pixels(0x3a0a14, banner) < 2000);

  key_tap("p");
  uint64_t before = hash();
  edit("\"speed\": 400", "\"speed\": \"fast\"");
  key_tap("F6");
  CHECK(complains("content.json: ") && complains("line 8") && complains("actors.hero.speed"));
  CHECK(hash() == before && pixels(0x3a0a14, banner) > 10000);
  remove(CONTENT);
  key_tap("F6");
  CHECK(complains("content.json: No such file") && hash() == before);
}

static void the_gamepad_does_all_that_the_keys_do(void) {
  open_game(1);
  pad_tap(BUTTON(A));
  pad_stick(0.1f, 0.1f);
  play(30);
  CHECK(HERO.position.x == 0 && HERO.position.y == 0);
  pad_stick(0, -0.5f);
  play(40);
  NEAR(HERO.velocity.y, -SPEED / 2, 1);
  pad_stick(0, 0);
  pad_hold(BUTTON(DPAD_DOWN), true);
  play(40);
  pad_hold(BUTTON(DPAD_DOWN), false);
  NEAR(HERO.velocity.y, SPEED, 1);

  pad_tap(BUTTON(B));
  pad_tap(BUTTON(BACK));
  CHECK(HERO.steering.kind == STK_STEERING_AUTOPILOT && !app->overlay);
  wait_for(CHOOSING);
  pad_tap(BUTTON(DPAD_RIGHT));
  CHECK(app->selected == 0);
  frames(30);
  pad_stick(1, 0);
  frames(30);
  pad_stick(0, 0);
  CHECK(app->selected == 1);
  pad_tap(BUTTON(X));
  uint64_t saved = hash();
  StkDefId chosen = app->run.choices[1].modifier;
  uint32_t rank = rank_of(chosen);
  pad_tap(BUTTON(A));
  CHECK(rank_of(chosen) == rank + 1);
  pad_tap(BUTTON(Y));
  CHECK(app->mode == CHOOSING && hash() == saved && rank_of(chosen) == rank);
  pad_tap(BUTTON(RIGHTSHOULDER));
  CHECK(!strcmp(app->notice.text, "Content reloaded"));
  pad_tap(BUTTON(START));
  CHECK(app->mode == PAUSED);

  pad_stick(1, 0);
  frames(1);
  pad_unplug();
  frames(1);
  CHECK(!app->input.pad && app->input.stick.x == 0);
  pad_plug();
  CHECK(app->input.pad);
}

static StkRoom room(void) {
  StkRoom value = {0};
  stk_room_get(WORLD, &value, sizeof value, NULL);
  return value;
}

static uint32_t events(StkEventKind kind, StkCauseKind cause) {
  uint32_t count = 0;
  for (uint32_t i = 0; i < app->run.game.event_count; i++)
    count += app->run.game.events[i].kind == kind && (!cause || app->run.game.events[i].cause == cause);
  return count;
}

static void a_whole_game_goes_from_the_horde_to_the_ring_to_the_boss(void) {
  // Rocks would stop a hero who only runs straight.
  edit("\"player\": true,", "\"player\": true, \"flyer\": true,");
  open_game(1);
  key_tap("F2");
  play(NIGHT_SECONDS * 60 - 2);
  CHECK(INFO.actors > 2000 && LEVEL > 5 && !(INFO.flags & STK_INFO_FLAG_HAS_ROOM));

  // The ring closes from 1100 in 22 seconds, and holds a hero who runs at it.
  key_tap("F2");
  key_hold("d", true);
  play(11 * 60);
  NEAR(room().current.radius, (1100 + RING_TARGET) / 2, 2);
  NEAR(stk_dist(HERO.position.x, HERO.position.y, room().center.x, room().center.y),
       room().current.radius - RADIUS, 1);
  play(12 * 60);
  CHECK(room().state == STK_ROOM_STATE_LOCKED);
  NEAR(HERO.position.x - room().center.x, RING_TARGET - RADIUS, 10);
  CHECK(pixels(mix(MAGIC, WHITE, 0.6f), (SDL_Rect){0, 0, WIDTH, HEIGHT}) > 1000);
  key_hold("d", false);

  play((RING_SECONDS - 23) * 60 + 5);
  StkActor boss;
  CHECK(INFO.flags & STK_INFO_FLAG_SEALED && first_actor(WORLD, STK_ACTOR_FLAG_BOSS, &boss));
  CHECK(pixels(0xff4f7b, (SDL_Rect){WIDTH / 2 - 220, 60, 440, 14}) > 3000);
  // The way to a corner leads through a hazard zone.
  uint32_t burns = 0, broken = 0, phases = 0;
  pad_stick(1, 1);
  for (int tick = 0; tick < 8 * 60; tick++) {
    play(1);
    burns += events(STK_EVENT_HIT, STK_CAUSE_HAZARD);
    broken += events(STK_EVENT_TERRAIN_BROKEN, 0);
    phases += events(STK_EVENT_PHASE, 0);
  }
  pad_stick(0, 0);
  NEAR(HERO.position.x - room().center.x, ARENA - RADIUS, 2);
  NEAR(HERO.position.y - room().center.y, ARENA - RADIUS, 2);

  pad_tap(BUTTON(B));
  for (int tick = 0; tick < 600 * 60 && INFO.outcome == STK_OUTCOME_RUNNING; tick++) {
    play(1);
    broken += events(STK_EVENT_TERRAIN_BROKEN, 0);
    phases += events(STK_EVENT_PHASE, 0);
  }
  frames(60);
  CHECK(burns > 0 && broken > 0 && phases > 0);
  CHECK(INFO.outcome == STK_OUTCOME_WON && pixels(GOLD, (SDL_Rect){400, 130, 480, 80}) > 2000);
}

static void open_example(const char *file) {
  pad_unplug();
  app_close(app);
  app = app_open((Options){.file = file, .seed = 1}, SAVE_FILE);
  pad_plug();
  key_tap("Return");
  play(2);
}

static bool is_in(const char *state) {
  return !strcmp(name_of(WORLD, HERO.state).text, state);
}

static StkGunState gun(uint32_t which) {
  StkGunState guns[TRIGGERS];
  CHECK(controls_guns(WORLD, HERO.id, guns) == TRIGGERS);
  return guns[which];
}

static void the_dungeon_has_walls_a_sword_a_pistol_and_a_roll(void) {
  open_example(CONTENT_DIR "/dungeon.json");
  CHECK(is_in("walk") && !app->run.state.chunks.loaded &&
        pixels(0x39456e, (SDL_Rect){0, 0, WIDTH, HEIGHT}) > 50000);
  key_tap("j");
  CHECK(INFO.areas == 1 && gun(0).wait > 0 && gun(1).rounds == 6);
  key_hold("k", true);
  play(30); // It fires each 0.22 seconds.
  key_hold("k", false);
  CHECK(gun(1).rounds == 3 && INFO.areas == 0);

  // The roll goes 420 a second for 0.3 seconds, the way that she is driven.
  key_hold("d", true);
  play(30);
  float from = HERO.position.x;
  pad_tap(BUTTON(A));
  CHECK(is_in("roll"));
  play(17);
  NEAR(HERO.position.x - from, 420 * 0.3, 8);
  play(3);
  key_tap("l");
  CHECK(is_in("walk"));
  key_hold("d", false);

  key_tap("F2");
  play(40 * 60);
  CHECK(HERO.steering.range == 170 || is_in("roll"));
  CHECK(app->run.state.kills >= 6);
}

static double counter(const char *name) {
  double value;
  MUST(stk_counter_get, WORLD, HERO.id, find(WORLD, STK_DEF_COUNTER, name), &value);
  return value;
}

static void a_bomb_clears_the_shots_round_the_ship_until_none_is_left(void) {
  open_example(CONTENT_DIR "/danmaku.json");
  key_hold("Shift_L", true);
  key_hold("a", true);
  play(20);
  NEAR(HERO.velocity.x, -270 / 2.0, 1);
  key_hold("a", false);
  key_hold("Shift_L", false);
  play(160);
  for (int left = 2; left >= 0; left--) {
    CHECK(counter("bombs") == left);
    key_tap("l");
    CHECK(is_in("bomb") == (left > 0));
    play(30);
    StkProjectileFilter near = {.teams = 2, .center = HERO.position, .radius = 280};
    uint32_t count = 0;
    stk_projectiles_list(WORLD, &near, NULL, 0, sizeof(StkProjectileState), &count, NULL);
    CHECK(count == 0 || left == 0);
    play(65);
  }
}

#define RUN(test) (puts(strcpy(check_context, #test)), remove(SAVE_FILE), copy_content(), test())

int main(void) {
  setvbuf(stdout, NULL, _IOLBF, 0);
  RUN(keys_start_the_game_and_move_the_hero);
  RUN(a_pause_stops_the_world_and_the_overlay_comes_and_goes);
  RUN(a_level_up_waits_for_a_choice_and_gives_what_was_chosen);
  RUN(a_quick_save_resumes_bit_for_bit_in_another_game);
  RUN(a_save_that_cannot_be_read_or_written_is_named_and_costs_nothing);
  RUN(a_rewind_goes_back_through_the_same_states_for_ten_seconds);
  RUN(a_defeat_can_be_rewound_or_played_again);
  RUN(a_good_reload_takes_hold_and_a_bad_one_changes_nothing);
  RUN(the_gamepad_does_all_that_the_keys_do);
  RUN(a_whole_game_goes_from_the_horde_to_the_ring_to_the_boss);
  RUN(the_dungeon_has_walls_a_sword_a_pistol_and_a_roll);
  RUN(a_bomb_clears_the_shots_round_the_ship_until_none_is_left);
  app_close(app);
  return check_summary();
}
