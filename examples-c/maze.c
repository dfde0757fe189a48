// 5000 enemies find their way through a level to a player. The host steers none of them: it only counts
// events, to tell who went which way.
#include <stdio.h>

#include "draw/camera.h"

enum { MOST_TALLIES = 64 };

// How often actors of one archetype have done one thing.
typedef struct Tally {
  StkEventKind kind;
  StkDefId actor, zone;
  uint32_t count;
  double last; // Game seconds.
} Tally;

typedef struct Tallies {
  Tally rows[MOST_TALLIES];
  uint32_t count;
} Tallies;

static void count_event(Tallies *tallies, const StkEvent *event, double now) {
  StkDefId zone = event->kind == STK_EVENT_ZONE_ENTERED ? event->weapon : (StkDefId){0};
  Tally *row = tallies->rows, *end = row + tallies->count;
  while (row < end && (row->kind != event->kind || row->actor.bits != event->target_def.bits ||
                       row->zone.bits != zone.bits))
    row++;
  if (row == tallies->rows + MOST_TALLIES) return;
  if (row == end) tallies->rows[tallies->count++] = (Tally){event->kind, event->target_def, zone, 0, 0};
  row->count++;
  row->last = now;
}

// Prints the tallies of one kind of event, and gives their sum.
static uint32_t print_tallies(const Tallies *tallies, const StkWorld *world, StkEventKind kind,
                              const char *verb) {
  uint32_t sum = 0;
  for (const Tally *row = tallies->rows; row < tallies->rows + tallies->count; row++) {
    if (row->kind != kind) continue;
    printf("%-5s %4u %s%s, the last at %.1f s\n", name_of(world, row->actor).text, row->count, verb,
           name_of(world, row->zone).text, row->last);
    sum += row->count;
  }
  return sum;
}

int main(int argc, char **argv) {
  Options defaults = {.file = CONTENT_DIR "/maze.json", .seed = 1, .ticks = 7200};
  Game game = game_start(read_options(argc, argv, defaults));
  Tallies tallies = {0};
  Tiles tiles = {0};
  Camera camera = {.name = "maze", .seconds = 4, .width = 1600, .tiles = &tiles};
  StkActor hero;
  if (!first_actor(game.world, STK_ACTOR_FLAG_PLAYER, &hero)) die("%s: it has no player", game.options.file);

  while (game_tick(&game)) {
    for (const StkEvent *event = game.events; event < game.events + game.event_count; event++) {
      bool is_counted = event->kind == STK_EVENT_SPAWNED || event->kind == STK_EVENT_ZONE_ENTERED ||
                        event->kind == STK_EVENT_DEATH;
      if (is_counted && !(event->flags & STK_EVENT_FLAG_PLAYER)) count_event(&tallies, event, game.info.time);
    }
    tiles_follow(&tiles, game.world);
    camera_follow(&camera, &game, hero.id);
  }

  uint32_t spawned = print_tallies(&tallies, game.world, STK_EVENT_SPAWNED, "set out");
  print_tallies(&tallies, game.world, STK_EVENT_ZONE_ENTERED, "came to the ");
  // Only the hero's ward kills, so whoever died had arrived.
  uint32_t arrived = print_tallies(&tallies, game.world, STK_EVENT_DEATH, "arrived");
  printf("\n%u of %u arrived\n", arrived, spawned);
  tiles_free(&tiles);
  game_end(&game);
  return 0;
}
