// A frame: obey the buttons, decide the mode, run the ticks that are due, and draw.
#include "app.h"

#include <math.h>
#include <stdio.h>

#include "hud.h"

App *app_open(Options options, const char *save_path) {
  App *app = memset(resize(NULL, 1, sizeof *app), 0, sizeof *app);
  Problem problem;
  if (!run_open(&app->run, options, &problem)) die("%s", problem.text);
  app->save_path = save_path;
  app->overlay = true;
  app->scene = (Scene){.canvas = window_open("Stockade"), .tiles = &app->run.tiles};
  return app;
}

void app_close(App *app) {
  window_close(app->scene.canvas);
  free(app->scene.rows);
  history_clear(&app->history);
  run_close(&app->run);
  free(app);
}

// Shows and prints `success`, or else the problem that is already in the notice.
static bool report(App *app, bool ok, const char *success) {
  if (ok) snprintf(app->notice.text, sizeof app->notice.text, "%s", success);
  app->notice_is_bad = !ok;
  app->notice_age = 0;
  fprintf(stderr, "%s\n", app->notice.text);
  return ok;
}

static bool start_again(App *app) {
  Run fresh;
  Options options = app->run.game.options;
  options.seed++;
  if (!run_open(&fresh, options, &app->notice)) return false;
  run_close(&app->run);
  app->run = fresh;
  return true;
}

static void obey(App *app, uint32_t pressed) {
  Run *run = &app->run;
  Problem *problem = &app->notice;
  if (pressed & PAUSE) app->paused = !app->paused;
  if (pressed & OVERLAY) app->overlay = !app->overlay;
  if (pressed & AUTOPILOT) app->autopilot = !app->autopilot;
  if (pressed & SAVE) report(app, quick_save(run, app->save_path, problem), "Saved");

  // A snapshot holds the content too, so a rewind must not cross any of these.
  if ((pressed & LOAD && report(app, quick_load(run, app->save_path, problem), "Loaded")) ||
      (pressed & RELOAD && report(app, run_reload(run, problem), "Content reloaded")) ||
      (pressed & CONFIRM && app->mode == OVER && report(app, start_again(app), "New game"))) {
    history_clear(&app->history);
    app->started = true;
  } else if (app->mode == CHOOSING && run->choice_count) {
    // The player is still steering when the cards come up, and must not skip past them.
    int move = app->mode_age < 0.25 ? 0 : !!(pressed & RIGHT) - !!(pressed & LEFT);
    app->selected = (uint32_t)SDL_clamp((int)app->selected + move, 0, (int)run->choice_count - 1);
    if (pressed & CONFIRM) {
      run_choose(run, app->selected);
      sparks_ring(&app->sparks, run->hero.position, 320, GOLD);
      app->selected = 0;
    }
  }
  if (pressed & (CONFIRM | AUTOPILOT | LEFT | RIGHT | UP | DOWN)) app->started = true;
}

static Mode mode_now(const App *app) {
  if (!app->started) return TITLE;
  if (app->input.held & REWIND) return REWINDING;
  if (app->paused) return PAUSED;
  if (app->run.game.info.outcome != STK_OUTCOME_RUNNING) return OVER;
  return app->run.choice_count ? CHOOSING : PLAYING;
}

static void play(App *app, double seconds) {
  StkDue due;
  MUST(stk_world_add_time, app->run.game.world, seconds, &due);
  for (uint32_t tick = 0; tick < due.ticks && mode_now(app) == PLAYING; tick++) {
    history_keep(&app->history, &app->run);
    uint32_t buttons = app->input.held | app->taps;
    Intent intent = {app->input.stick, {buttons & ATTACK, buttons & SHOOT}, app->taps & (ACTION | CONFIRM)};
    run_tick(&app->run, app->autopilot ? NULL : &intent);
    app->taps = 0;
    sparks_follow(&app->sparks, &app->scene, &app->run.game);
  }
  app->alpha = due.alpha;
}

// It eases after the hero, leans towards a boss or the middle of a room, and jumps when the hero does.
static void move_camera(App *app, float seconds) {
  StkVec2 hero = app->run.hero.position, pull = hero, *at = &app->camera;
  StkActor boss;
  if (app->run.game.info.flags & STK_INFO_FLAG_HAS_ROOM) pull = app->run.room.center;
  if (first_actor(app->run.game.world, STK_ACTOR_FLAG_BOSS, &boss))
    pull = (StkVec2){(pull.x + boss.position.x) / 2, (pull.y + boss.position.y) / 2};
  float x = 450 * app->run.scale, y = 220 * app->run.scale;
  StkVec2 goal = {hero.x + SDL_clamp(0.6f * (pull.x - hero.x), -x, x),
                  hero.y + SDL_clamp(0.4f * (pull.y - hero.y), -y, y)};
  if (run_shows_whole_room(&app->run))
    goal = (StkVec2){app->run.room.center.x, app->run.room.center.y - 0.06f * app->run.room.current.height};
  float share = hypotf(goal.x - at->x, goal.y - at->y) > 900 * app->run.scale ? 1 : 1 - expf(-7 * seconds);
  *at = (StkVec2){at->x + share * (goal.x - at->x), at->y + share * (goal.y - at->y)};
}

bool app_update(App *app, double seconds) {
  input_read(&app->input);
  obey(app, app->input.pressed);

  Mode mode = mode_now(app);
  app->mode_age = mode == app->mode ? app->mode_age + seconds : 0;
  // A press that ends a menu is not one in the game.
  app->taps = mode == PLAYING && app->mode == PLAYING ? app->taps | app->input.pressed : 0;
  app->mode = mode;
  if (mode == PLAYING) play(app, seconds);
  if (mode == REWINDING) history_rewind(&app->history, &app->run, seconds);

  if (mode != PAUSED && mode != CHOOSING) sparks_age(&app->sparks, (float)seconds);
  move_camera(app, (float)seconds);
  app->notice_age += seconds;
  app->frame_seconds += 0.1 * (seconds - app->frame_seconds);
  return !(app->input.pressed & QUIT);
}

void app_draw(App *app) {
  StkVec2 shake = sparks_shake(&app->sparks);
  app->scene.view = run_view(&app->run, (StkVec2){app->camera.x + shake.x, app->camera.y + shake.y});
  app->scene.zoom = WIDTH / (app->scene.view.max.x - app->scene.view.min.x);
  scene_draw(&app->scene, app->run.game.world, app->alpha);
  sparks_draw(&app->sparks, &app->scene);
  hud_draw(app);
}
