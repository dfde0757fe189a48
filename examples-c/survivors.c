// Ten minutes against a growing horde in an open world, and then a boss. The host streams terrain, gives
// the player's input and passes on choices. It never visits the enemies or the shots, except to draw them.
#include <stdio.h>
#include <string.h>

#include "common/chunks.h"
#include "common/timeline.h"
#include "draw/camera.h"

// Stands in for a player's stick: a winding walk to the east.
static void walk(const Game *game, const StkActor *hero) {
  double heading = 1.8 * stk_sin(game->info.time / 9), speed = 0.4 * hero->speed;
  StkActorVector input = {hero->id, {(float)(speed * stk_cos(heading)), (float)(speed * stk_sin(heading))}};
  MUST(stk_actors_drive, game->world, &input, 1, sizeof input, NULL);
}

static void hand_to_autopilot(const Game *game, const StkActor *hero) {
  StkActor change = {.id = hero->id, .fields = STK_FIELD_STEERING, .steering.kind = STK_STEERING_AUTOPILOT};
  MUST(stk_actors_change, game->world, &change, 1, sizeof change, NULL);
}

// Stands in for a player's choice: from each offer, it takes the weapon that is furthest behind.
static void choose(StkWorld *world, StkActorId player) {
  StkHeldModifier choices[STK_MAX_CHOICES];
  for (uint32_t count, best = 0;; best = 0) {
    MUST(stk_actor_choices, world, player, choices, COUNT(choices), sizeof *choices, &count);
    if (!count) return;
    for (uint32_t i = 1; i < count; i++)
      if (choices[i].rank < choices[best].rank) best = i;
    MUST(stk_actor_answer, world, player, STK_ANSWER_TAKE, choices[best].modifier);
  }
}

static uint32_t level_of(const StkWorld *world, StkActorId player) {
  StkActorExperience progress;
  MUST(stk_actor_experience, world, player, &progress, sizeof progress);
  return progress.level;
}

// What the host counts for its last screen.
typedef struct Score {
  StkEquipment weapons[STK_MAX_EMITTERS];
  uint32_t kills[STK_MAX_EMITTERS], weapon_count, pickups;
} Score;

static void keep_score(Score *score, const Game *game, StkActorId player) {
  MUST(stk_actor_equipment, game->world, player, score->weapons, COUNT(score->weapons),
       sizeof *score->weapons, &score->weapon_count);
  for (const StkEvent *event = game->events; event < game->events + game->event_count; event++) {
    score->pickups += event->kind == STK_EVENT_PICKUP_COLLECTED;
    for (uint32_t i = 0; i < score->weapon_count && event->kind == STK_EVENT_DEATH; i++) {
      StkEmitterDef emitter;
      MUST(stk_emitter_def_get, game->world, score->weapons[i].emitter, &emitter, sizeof emitter);
      score->kills[i] += event->weapon.bits == emitter.weapon.bits;
    }
  }
}

// Each upgrade of this game has the name of the emitter that it grants.
static void print_score(const Score *score, const StkWorld *world, StkActorId player) {
  StkHeldModifier held[STK_MAX_MODIFIERS];
  uint32_t count;
  MUST(stk_actor_modifiers, world, player, held, COUNT(held), sizeof *held, &count);
  printf("%u pickups collected, %u levels gained\n", score->pickups, level_of(world, player) - 1);
  for (const StkHeldModifier *upgrade = held; upgrade < held + count; upgrade++) {
    Name name = name_of(world, upgrade->modifier);
    for (uint32_t i = 0; i < score->weapon_count; i++)
      if (!strcmp(name.text, name_of(world, score->weapons[i].emitter).text))
        printf("  %-8s rank %2u, %6u direct kills\n", name.text, upgrade->rank, score->kills[i]);
  }
}

int main(int argc, char **argv) {
  Options defaults = {.file = CONTENT_DIR "/survivors.json", .seed = 1, .ticks = 54000};
  Game game = game_start(read_options(argc, argv, defaults));
  Timeline timeline = {0};
  Camera camera = {.name = "survivors", .seconds = 15, .width = 2200};
  Chunks chunks = {0};
  Score score = {0};

  for (uint32_t minute = 1; game_tick(&game);) {
    timeline_follow(&timeline, &game);
    keep_score(&score, &game, timeline.player);
    camera_follow(&camera, &game, timeline.player);

    StkActor hero;
    MUST(stk_actor_get, game.world, timeline.player, &hero, sizeof hero);
    if (hero.hp > 0) choose(game.world, hero.id);
    if (!(game.info.flags & STK_INFO_FLAG_HAS_ROOM)) {
      StkBounds view = camera_view(&camera, game.world, hero.position);
      MUST(stk_world_set_view, game.world, &view);
      chunks_follow(&chunks, game.world, hero.position);
      walk(&game, &hero);
    } else if (hero.steering.kind != STK_STEERING_AUTOPILOT) {
      hand_to_autopilot(&game, &hero);
    }

    if (game.info.time >= 60 * minute) {
      say(60 * minute++, "level %u, %.0f health, %u enemies, in chunk %d,%d", level_of(game.world, hero.id),
          hero.hp, timeline.enemies, chunks.x, chunks.y);
    }
  }

  timeline_print_totals(&timeline, &game);
  printf("%u chunks loaded, %u unloaded\n", chunks.loaded, chunks.unloaded);
  print_score(&score, game.world, timeline.player);
  game_end(&game);
  return 0;
}
