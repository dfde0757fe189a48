// Three rooms that lock, from a content file. The host gives the player's input, and nothing else.
#include "common/timeline.h"
#include "draw/camera.h"

// Stands in for a player's stick: it walks east, and in a room that has locked it takes a few more steps and
// then stands its ground.
static void walk(const Game *game, StkActorId knight) {
  StkZoneEncounter rooms[16];
  uint32_t count;
  MUST(stk_zone_encounters_list, game->world, rooms, COUNT(rooms), sizeof *rooms, &count);
  StkActorVector input = {knight, {160, 0}};
  for (uint32_t i = 0; i < count; i++)
    if (rooms[i].outcome == STK_OUTCOME_RUNNING && rooms[i].time >= 1) input.vector.x = 0;
  MUST(stk_actors_drive, game->world, &input, 1, sizeof input, NULL);
}

int main(int argc, char **argv) {
  Options defaults = {.file = CONTENT_DIR "/crypt.json", .seed = 1, .ticks = 36000};
  Game game = game_start(read_options(argc, argv, defaults));
  Timeline timeline = {0};
  Tiles tiles = {0};
  Camera camera = {.name = "dungeon", .seconds = 2, .width = 1600, .tiles = &tiles};
  StkActor knight;
  if (!first_actor(game.world, STK_ACTOR_FLAG_PLAYER, &knight))
    die("%s: it has no player", game.options.file);

  while (game_tick(&game)) {
    timeline_follow(&timeline, &game);
    tiles_follow(&tiles, game.world);
    camera_follow(&camera, &game, knight.id);
    walk(&game, knight.id);
  }

  timeline_print_totals(&timeline, &game);
  tiles_free(&tiles);
  game_end(&game);
  return 0;
}
