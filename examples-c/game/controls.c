#include "controls.h"

uint32_t controls_guns(const StkWorld *world, StkActorId player, StkGunState guns[TRIGGERS]) {
  StkEquipment held[STK_MAX_EMITTERS];
  uint32_t count, found = 0;
  MUST(stk_actor_equipment, world, player, held, COUNT(held), sizeof *held, &count);
  for (uint32_t i = 0; i < count && found < TRIGGERS; i++) {
    StkEmitterDef def;
    MUST(stk_emitter_def_get, world, held[i].emitter, &def, sizeof def);
    if (def.flags & STK_EMITTER_FLAG_MANUAL)
      MUST(stk_actor_gun, world, player, held[i].emitter, &guns[found++], sizeof *guns);
  }
  return found;
}

StkDefId controls_action(const StkWorld *world) {
  StkDefId signal;
  return stk_def_find(world, STK_DEF_SIGNAL, "action", &signal, NULL) ? (StkDefId){0} : signal;
}

static void steer(StkWorld *world, const StkActor *player, const Intent *intent) {
  if (intent) {
    StkActorVector input = {player->id, {intent->stick.x * player->speed, intent->stick.y * player->speed}};
    MUST(stk_actors_drive, world, &input, 1, sizeof input, NULL);
  } else if (player->steering.kind != STK_STEERING_AUTOPILOT) {
    // The archetype has the range that the autopilot keeps.
    StkActorDef def;
    MUST(stk_actor_def_get, world, player->archetype, &def, sizeof def);
    StkActor change = {.id = player->id, .fields = STK_FIELD_STEERING, .steering = def.steering};
    change.steering.kind = STK_STEERING_AUTOPILOT;
    MUST(stk_actors_change, world, &change, 1, sizeof change, NULL);
  }
}

void controls_give(StkWorld *world, const StkActor *player, const Intent *intent) {
  steer(world, player, intent);

  StkGunState guns[TRIGGERS];
  uint32_t count = controls_guns(world, player->id, guns);
  for (uint32_t i = 0; i < count; i++) guns[i].flags = intent && intent->triggers[i] ? STK_GUN_FLAG_HELD : 0;
  if (count) MUST(stk_actors_set_guns, world, guns, count, sizeof *guns, NULL);

  StkActorCue cue = {.actor = player->id, .what = controls_action(world)};
  if (intent && intent->action && cue.what.bits) MUST(stk_actors_cue, world, &cue, 1, sizeof cue, NULL);
}
