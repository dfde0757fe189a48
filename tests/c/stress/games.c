/* The autopilot plays each of the three games again and again in one world. It wins some rounds and loses
 * others, and memory stays flat. With the argument "long", each is played for two hours. */
#include "../check.h"
#include "../memory.h"

enum { ROUNDS = 8, TWO_HOURS = 2 * 3600 * 60, LONGEST_ROUND = 15 * 60 * 60, MOST_ROUNDS = 200 };

static int is_long;

typedef struct Game {
  StkWorld *world;
  StkDefId start;
  StkRng picks;
  int faults;
} Game;

static Game open_game(const char *name) {
  static uint8_t json[1 << 16];
  char path[64];
  Game game = {0};
  StkWorldDef def;
  snprintf(path, sizeof path, "examples-c/content/%s.json", name);
  FILE *file = fopen(path, "rb");
  if (!CHECK(file)) exit(1);
  uint32_t size = (uint32_t)fread(json, 1, sizeof json, file);
  fclose(file);
  OK(stk_content_world_def(json, size, &def, sizeof def, &err));
  OK(stk_world_create(&def, &game.world, &err));
  OK(stk_content_load(game.world, json, size, &game.start, &err));
  return game;
}

static void answer_offers(Game *game, StkActorId player) {
  StkHeldModifier choices[STK_MAX_CHOICES];
  uint32_t count;
  while (!stk_actor_choices(game->world, player, choices, STK_MAX_CHOICES, sizeof *choices, &count, NULL) &&
         count) {
    StkDefId choice = choices[stk_rng_next_u32(&game->picks) % count].modifier;
    if (stk_actor_answer(game->world, player, STK_ANSWER_TAKE, choice, NULL)) return;
  }
}

/* Only the actors and the room are cleared away, so that whatever else a round leaves behind adds up. */
static StkWorldInfo play_round(Game *game) {
  static StkEvent events[1 << 16];
  static StkActorId actors[1 << 14];
  StkWorldInfo info;
  StkActorId player;
  uint32_t count;
  OK(stk_encounter_start(game->world, game->start, &err));
  OK(stk_actors_first(game->world, ~0u, STK_ACTOR_FLAG_PLAYER, &player, &err));
  int ticks = 0;
  do {
    answer_offers(game, player);
    game->faults += stk_world_step(game->world, NULL) ||
                    stk_world_poll(game->world, events, 1 << 16, sizeof *events, &count, NULL) ||
                    stk_world_info(game->world, &info, sizeof info, NULL);
    for (uint32_t i = 0; i < count; i++)
      game->faults += events[i].kind == STK_EVENT_RUNAWAY || events[i].kind == STK_EVENT_WORK_SHED;
  } while (!game->faults && info.outcome == STK_OUTCOME_RUNNING && ++ticks < LONGEST_ROUND);
  OK(stk_actors_list(game->world, ~0u, 0, actors, 1 << 14, &count, &err));
  OK(stk_actors_remove(game->world, actors, count, NULL, &err));
  OK(stk_encounter_end(game->world, &err));
  return info;
}

static double most(const double *values, int first, int end) {
  return first + 1 == end ? values[first] : fmax(values[first], most(values, first + 1, end));
}

static void soak(const char *name) {
  double memory[MOST_ROUNDS], empty = memory_in_use(), shortest = INFINITY;
  Game game = open_game(strcpy(check_context, name));
  StkWorldInfo info = {0};
  int rounds = 0, won = 0, lost = 0;
  while (rounds < MOST_ROUNDS && (is_long ? info.tick < TWO_HOURS : rounds < ROUNDS)) {
    double began = info.time;
    info = play_round(&game);
    won += info.outcome == STK_OUTCOME_WON;
    lost += info.outcome == STK_OUTCOME_LOST;
    shortest = fmin(shortest, info.time - began);
    memory[rounds++] = memory_in_use() - empty;
  }
  double early = most(memory, 0, rounds / 2), late = most(memory, rounds / 2, rounds);
  printf("%s: %d won and %d lost in %.0f minutes, the shortest in %.0f s. At most %.0f kB in the first half, "
         "and "
         "%.0f kB in the second\n",
         name, won, lost, info.time / 60, shortest, early / 1e3, late / 1e3);
  CHECK(game.faults == 0 && won > 0 && lost > 0 && won + lost == rounds);
  CHECK(info.time / rounds > 90);
  /* A table keeps the room of its busiest moment, which a later round may pass. */
  CHECK(late < (is_long ? 1.1 : 1.5) * early + SLACK);
  OK(stk_world_destroy(game.world, &err));
}

int main(int count, char **arguments) {
  is_long = count > 1 && !strcmp(arguments[1], "long");
  soak("game");
  soak("dungeon");
  soak("danmaku");
  return check_summary();
}
