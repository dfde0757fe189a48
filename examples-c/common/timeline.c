// One line for each event that matters, and a count of the rest.
#include "timeline.h"

#include <stdarg.h>
#include <stdio.h>

void say(double seconds, const char *format, ...) {
  va_list arguments;
  unsigned tenths = (unsigned)(seconds * 10);
  printf("%2u:%02u.%u  ", tenths / 600, tenths / 10 % 60, tenths % 10);
  va_start(arguments, format);
  vprintf(format, arguments);
  va_end(arguments);
  putchar('\n');
}

static void follow(Timeline *timeline, const StkWorld *world, double now, const StkEvent *event) {
  bool is_player = event->flags & STK_EVENT_FLAG_PLAYER;
  bool is_enemy = !is_player && !(event->flags & STK_EVENT_FLAG_BOSS);
  switch (event->kind) {
  case STK_EVENT_SPAWNED:
    timeline->enemies += is_enemy;
    if (is_player && !timeline->player.bits) timeline->player = event->target;
    if (!is_enemy) say(now, "%s arrives", name_of(world, event->target_def).text);
    break;
  case STK_EVENT_DEATH:
    timeline->enemies -= is_enemy;
    timeline->kills += is_enemy;
    if (!is_enemy) say(now, "%s dies", name_of(world, event->target_def).text);
    break;
  case STK_EVENT_REMOVED:
    timeline->enemies -= is_enemy;
    break;
  case STK_EVENT_HIT:
    if (!is_player) break;
    timeline->damage_taken += event->amount;
    if (event->cause != STK_CAUSE_HAZARD) break;
    if (timeline->hazard_damage == 0) say(now, "a hazard zone first hurts the player");
    timeline->hazard_damage += event->amount;
    break;
  case STK_EVENT_TERRAIN_BROKEN:
    if (event->number == STK_TERRAIN_PILLAR && timeline->pillars_broken++ == 0)
      say(now, "%s breaks the first pillar", name_of(world, event->weapon).text);
    break;
  case STK_EVENT_PHASE:
    say(now, "%s enters phase %u", name_of(world, event->target_def).text, event->number);
    break;
  case STK_EVENT_PATTERN_APPLIED:
    say(now, "pattern %s places %u things", name_of(world, event->weapon).text, event->number);
    break;
  case STK_EVENT_ARENA_SEALED:
    say(now, "the arena seals");
    break;
  case STK_EVENT_ARENA_OPENED:
    say(now, "the arena is torn down");
    break;
  case STK_EVENT_ZONE_ENTERED:
    if (is_player)
      say(now, "%s enters the %s", name_of(world, event->target_def).text,
          name_of(world, event->weapon).text);
    break;
  case STK_EVENT_DOOR_SHUT:
  case STK_EVENT_DOOR_OPENED:
    say(now, "the door at %.0f,%.0f %s", event->position.x, event->position.y,
        event->kind == STK_EVENT_DOOR_SHUT ? "shuts" : "opens");
    break;
  case STK_EVENT_TILE_BROKEN:
    say(now, "a %s breaks", name_of(world, event->target_def).text);
    break;
  case STK_EVENT_ENCOUNTER_WON:
  case STK_EVENT_ENCOUNTER_LOST:
    say(now, "%s is %s", name_of(world, event->weapon).text,
        event->kind == STK_EVENT_ENCOUNTER_WON ? "won" : "lost");
    break;
  }
}

void timeline_follow(Timeline *timeline, const Game *game) {
  for (uint32_t i = 0; i < game->event_count; i++)
    follow(timeline, game->world, game->info.time, &game->events[i]);
  if (timeline->enemies > timeline->most_enemies) timeline->most_enemies = timeline->enemies;
}

void timeline_print_totals(const Timeline *timeline, const Game *game) {
  StkActor player;
  printf("\n%u enemies at once, %u killed, %u pillars broken\n", timeline->most_enemies, timeline->kills,
         timeline->pillars_broken);
  // A file need not have a player.
  if (stk_actor_get(game->world, timeline->player, &player, sizeof player, NULL) == STK_OK)
    printf("%.0f damage taken, %.0f from hazards, %.0f of %.0f health left\n", timeline->damage_taken,
           timeline->hazard_damage, player.hp, player.max_hp);
}
