// A game with a level, paths, behaviours and upgrades, on the autopilot. The samples for Unity and SpriteKit
// make the same calls, and must end on the same hash.
#include "common/timeline.h"
#include "draw/camera.h"

// Stands in for a player's choice: the first of each offer that waits.
static void choose(StkWorld *world, StkActorId player) {
  StkHeldModifier choices[STK_MAX_CHOICES];
  for (uint32_t count;;) {
    MUST(stk_actor_choices, world, player, choices, COUNT(choices), sizeof *choices, &count);
    if (!count) return;
    MUST(stk_actor_answer, world, player, STK_ANSWER_TAKE, choices[0].modifier);
  }
}

int main(int argc, char **argv) {
  Options defaults = {.file = CONTENT_DIR "/keep.json", .seed = 1, .ticks = 36000};
  Game game = game_start(read_options(argc, argv, defaults));
  Timeline timeline = {0};
  Tiles tiles = {0};
  Camera camera = {.name = "keep", .seconds = 5, .width = 1100, .tiles = &tiles};
  StkActor knight;
  if (!first_actor(game.world, STK_ACTOR_FLAG_PLAYER, &knight))
    die("%s: it has no player", game.options.file);

  while (game_tick(&game)) {
    timeline_follow(&timeline, &game);
    tiles_follow(&tiles, game.world);
    camera_follow(&camera, &game, knight.id);
    if (game.info.outcome == STK_OUTCOME_RUNNING) choose(game.world, knight.id);
  }

  timeline_print_totals(&timeline, &game);
  tiles_free(&tiles);
  game_end(&game);
  return 0;
}
