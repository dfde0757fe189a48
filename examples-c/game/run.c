// The host's half of the rules. It steers one actor and reads events, and never visits the horde.
#include "run.h"

#include <stdlib.h>

#include "window.h"

void run_refresh(Run *run) {
  StkWorldDef def;
  MUST(stk_world_def_get, run->game.world, &def, sizeof def);
  MUST(stk_world_info, run->game.world, &run->game.info, sizeof run->game.info);
  MUST(stk_actor_get, run->game.world, run->state.player, &run->hero, sizeof run->hero);
  MUST(stk_actor_experience, run->game.world, run->hero.id, &run->progress, sizeof run->progress);
  MUST(stk_actor_choices, run->game.world, run->hero.id, run->choices, COUNT(run->choices),
       sizeof *run->choices, &run->choice_count);
  if (run->hero.hp == 0) run->choice_count = 0;
  run->scale = def.length_scale;
  tiles_follow(&run->tiles, run->game.world);
  if (stk_room_get(run->game.world, &run->room, sizeof run->room, NULL)) run->room = (StkRoom){0};
}

// Open ground has rocks without end. A level or a room has its own terrain.
static void stream_rocks(Run *run) {
  if (!run->tiles.level.bits && !(run->game.info.flags & STK_INFO_FLAG_HAS_ROOM))
    chunks_follow(&run->state.chunks, run->game.world, run->hero.position);
}

bool run_open(Run *run, Options options, Problem *problem) {
  *run = (Run){0};
  if (!game_open(&run->game, options, problem)) return false;
  if (!first_actor(run->game.world, STK_ACTOR_FLAG_PLAYER, &run->hero)) {
    game_close(&run->game);
    return blame(problem, options.file, "its first encounter has no player");
  }
  run->state.player = run->hero.id;
  run_refresh(run);
  stream_rocks(run);
  return true;
}

void run_close(Run *run) {
  tiles_free(&run->tiles);
  game_close(&run->game);
}

bool run_shows_whole_room(const Run *run) {
  return run->room.wall_thickness > 0 && run->room.current.height <= 1000 * run->scale;
}

StkBounds run_view(const Run *run, StkVec2 center) {
  float y = (run->tiles.width ? 300 : 450) * run->scale;
  if (run_shows_whole_room(run)) y = 0.66f * run->room.current.height;
  float x = y * WIDTH / HEIGHT;
  return (StkBounds){{center.x - x, center.y - y}, {center.x + x, center.y + y}};
}

void run_tick(Run *run, const Intent *intent) {
  Game *game = &run->game;
  controls_give(game->world, &run->hero, intent);
  // Waves spawn outside this view. It comes from the hero and not the camera, which the frame rate sways.
  StkBounds view = run_view(run, run->hero.position);
  MUST(stk_world_set_view, game->world, &view);
  stream_rocks(run);

  double began = seconds_now();
  MUST(stk_world_step, game->world);
  game_poll(game);
  run->tick_seconds += 0.05 * (seconds_now() - began - run->tick_seconds);

  for (const StkEvent *event = game->events; event < game->events + game->event_count; event++)
    run->state.kills += event->kind == STK_EVENT_DEATH && !(event->flags & STK_EVENT_FLAG_PLAYER);
  run_refresh(run);
}

void run_choose(Run *run, uint32_t choice) {
  MUST(stk_actor_answer, run->game.world, run->hero.id, STK_ANSWER_TAKE, run->choices[choice].modifier);
  run_refresh(run);
}

// The hero is already alive, and would keep its old numbers. Its modifiers apply on top of the new ones.
static void renew_hero(const Run *run) {
  StkActorDef def;
  MUST(stk_actor_def_get, run->game.world, run->hero.archetype, &def, sizeof def);
  StkActor change = {
      .id = run->hero.id, .max_hp = def.hp, .speed = def.speed, .magnet_radius = def.magnet_radius};
  change.fields = STK_FIELD_MAX_HP | STK_FIELD_SPEED | STK_FIELD_MAGNET_RADIUS;
  MUST(stk_actors_change, run->game.world, &change, 1, sizeof change, NULL);
}

bool run_reload(Run *run, Problem *problem) {
  StkError error;
  uint32_t size;
  uint8_t *json = try_read_file(run->game.options.file, &size, problem);
  if (!json) return false;
  int32_t status = stk_content_load(run->game.world, json, size, NULL, &error);
  free(json);
  if (status != STK_OK) return blame(problem, run->game.options.file, error.message);
  renew_hero(run);
  run_refresh(run);
  return true;
}
