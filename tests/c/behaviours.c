/* Behaviours: states, cues, counters, guns, and projectiles in flight. */
#include <stddef.h>

#include "scene.h"

static StkActorId start(void) {
  load("{'version':1,'signals':'dodge','counters':'dodges','projectiles':{'dart':{}},"
       "'emitters':{'pistol':{'weapon':'dart','aim':'fixed','manual':true,'interval':0.1,'magazine':3,'"
       "reload':1}},"
       "'actors':{'rogue':{'team':0,'motion':'body','emitters':['pistol'],'states':{"
       "'walk':{'exits':{'signal':'dodge','to':'roll','do':{'set':{'dodges':'dodges + amount * "
       "world.dodges'}}}},"
       "'roll':{'steering':'forward','speed':600,'seconds':0.5,'next':'walk'}}}}}");
  return spawn(find(STK_DEF_ACTOR, "rogue"), 0, 0);
}

static void a_signal_leads_to_a_state_that_events_and_rows_show(void) {
  StkActorCue cue = {.actor = start(), .amount = 2};
  StkDefId dodges = find(STK_DEF_COUNTER, "dodges"), roll = find(STK_DEF_STATE, "roll");
  double count = 0;
  cue.what = find(STK_DEF_SIGNAL, "dodge");
  poll_events();
  OK(stk_counter_set(world, (StkActorId){0}, dodges, 3, &err));
  OK(stk_actors_cue(world, &cue, 1, sizeof cue, NULL, &err));
  step(15), poll_events();
  CHECK(first_polled(STK_EVENT_STATE).weapon.bits == roll.bits &&
        first_polled(STK_EVENT_STATE).amount == 0.5);
  CHECK(drawn(STK_LAYER_FLAG_ACTORS, 0).state.bits == roll.bits &&
        drawn(STK_LAYER_FLAG_ACTORS, 0).progress == 0.5f);
  AT(actor(cue.actor).position, 150, 0);
  OK(stk_counter_get(world, cue.actor, dodges, &count, &err));
  CHECK(count == 6);
  OK(stk_counter_set(world, cue.actor, dodges, 7, &err));
  OK(stk_counter_get(world, cue.actor, dodges, &count, &err));
  CHECK(count == 7);
  OK(stk_counter_get(world, (StkActorId){0}, dodges, &count, &err));
  CHECK(count == 3);
  HARMLESS(stk_counter_set(world, (StkActorId){0}, roll, 1, &err), STK_ERROR_INVALID, "counter:");
  HARMLESS(stk_counter_set(world, cue.actor, roll, 1, &err), STK_ERROR_INVALID, "counter:");
}

static void a_held_trigger_empties_the_magazine_and_its_shots_can_be_edited_and_cleared(void) {
  StkGunState gun = {.actor = start(), .flags = STK_GUN_FLAG_HELD};
  StkProjectileFilter leading = {.center = {420, 0}, .radius = 5}, friendly = {.teams = 1};
  StkProjectileState shot = {0};
  uint32_t count = 0;
  gun.emitter = find(STK_DEF_EMITTER, "pistol");
  OK(stk_actors_set_guns(world, &gun, 1, sizeof gun, NULL, &err));
  step(43);
  OK(stk_actor_gun(world, gun.actor, gun.emitter, &gun, sizeof gun, &err));
  CHECK(gun.flags == (STK_GUN_FLAG_HELD | STK_GUN_FLAG_RELOADING) && gun.rounds == 0 && gun.wait == 0.5f);
  REFUSED(stk_projectiles_list(world, &friendly, &shot, 1, sizeof shot, &count, &err), STK_ERROR_SHORT_BUFFER,
          "3");
  OK(stk_projectiles_list(world, &leading, &shot, 1, sizeof shot, &count, &err));
  shot.fields = STK_FIELD_VELOCITY | STK_FIELD_TEAM, shot.velocity = xy(0, 60), shot.team = 1;
  OK(stk_projectiles_change(world, &shot, 1, sizeof shot, NULL, &err));
  OK(stk_projectiles_clear(world, &friendly, gem(), &count, &err));
  CHECK(count == 2 && info().pickups == 2);
  step(10);
  AT(drawn(STK_LAYER_FLAG_PROJECTILES, 1).position, 420, 10);
}

#define JSON(text) (const uint8_t *)text, sizeof text - 1

static void a_behaviour_is_given_to_a_definition_and_a_bad_one_changes_nothing(void) {
  StkDefId shot = bolt(0), id = {0};
  OK(stk_behaviour_define(world, STK_DEF_PROJECTILE, "bolt", JSON("{\"script\":{\"turn\":\"90deg\"}}"), &id,
                          &err));
  CHECK(id.bits == shot.bits);
  HARMLESS(
      stk_behaviour_define(world, STK_DEF_PROJECTILE, "bolt", JSON("{\"script\":{\"trun\":1}}"), NULL, &err),
      STK_ERROR_DATA, "did you mean \"turn\"?");
  fire(shot, 0, 0, 0), step(3);
  AT(drawn(STK_LAYER_FLAG_PROJECTILES, 1).position, 0, 30);
}

static void a_host_with_the_first_render_row_gets_no_byte_more(void) {
  enum { FIRST_SIZE = offsetof(StkRenderRow, state) };
  StkRenderRow rows[2];
  uint32_t count = 0;
  StkActorId rogue = start();
  memset(rows, 0xAB, sizeof rows);
  OK(stk_world_render(world, 1, STK_LAYER_FLAG_ACTORS, NULL, rows, 1, FIRST_SIZE, &count, &err));
  CHECK(count == 1 && rows[0].id == rogue.bits && rows[0].state.bits == 0xABABABAB);
}

int main(void) {
  static const Case cases[] = {
      a_signal_leads_to_a_state_that_events_and_rows_show,
      a_held_trigger_empties_the_magazine_and_its_shots_can_be_edited_and_cleared,
      a_behaviour_is_given_to_a_definition_and_a_bad_one_changes_nothing,
      a_host_with_the_first_render_row_gets_no_byte_more,
  };
  return run_cases(cases, COUNT(cases));
}
