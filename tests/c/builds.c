/* Builds: modifiers, stats, experience and offers. */
#include "scene.h"

static const StkDefId NO_DEF = {0};

static StkActorId start(void) {
  load("{'version':1,'projectiles':{'dart':{'damage':10}},'emitters':{'gun':{'weapon':'dart','aim':'fixed'}},"
       "'actors':{'knight':{'team':0,'emitters':['gun'],'offer':'level_up','stats':{'skips':1}}},"
       "'modifiers':{'might':{'ranks':3,'stats':{'damage':'+50%'}},'haste':{'seconds':2,'stats':{'move_speed'"
       ":'x2'}}},"
       "'offers':{'level_up':{'upgrades':['might']}}}");
  return spawn(find(STK_DEF_ACTOR, "knight"), 0, 0);
}

static void a_level_brings_an_offer_that_is_previewed_and_taken(void) {
  StkActorId knight = start();
  StkDefId might = find(STK_DEF_MODIFIER, "might"), gun = find(STK_DEF_EMITTER, "gun");
  StkActorExperience progress;
  StkHeldModifier choice;
  StkStatChange changes[2];
  StkStatReading damage;
  uint32_t count = 0;
  OK(stk_actor_add_experience(world, knight, 25, &err));
  OK(stk_actor_experience(world, knight, &progress, sizeof progress, &err));
  CHECK(progress.level == 2 && progress.experience == 5 && progress.skips == 1);
  OK(stk_actor_choices(world, knight, &choice, 1, sizeof choice, &count, &err));
  CHECK(count == 1 && choice.modifier.bits == might.bits && choice.rank == 1 && choice.max_rank == 3);
  OK(stk_actor_preview(world, knight, might, 1, changes, 2, sizeof *changes, &count, &err));
  CHECK(count == 2 && changes[1].weapon.bits == gun.bits && changes[1].before == 10 &&
        changes[1].after == 15);
  HARMLESS(stk_actor_answer(world, knight, STK_ANSWER_TAKE, find(STK_DEF_MODIFIER, "haste"), &err),
           STK_ERROR_INVALID, "was not offered");
  OK(stk_actor_answer(world, knight, STK_ANSWER_TAKE, might, &err));
  OK(stk_actor_stat(world, knight, find(STK_DEF_STAT, "damage"), gun, &damage, sizeof damage, &err));
  CHECK(damage.base == 10 && damage.percent == 0.5 && damage.value == 15);
  HARMLESS(stk_actor_answer(world, knight, STK_ANSWER_SKIP, NO_DEF, &err), STK_ERROR_STATE, "no offer");
  OK(stk_actor_offer(world, knight, progress.offer, &err));
  OK(stk_actor_answer(world, knight, STK_ANSWER_SKIP, NO_DEF, &err));
}

static void a_modifier_from_the_host_is_listed_until_it_runs_out(void) {
  StkModifierGrant grant = {.actor = start()};
  StkHeldModifier held;
  StkStatReading stats[32];
  uint32_t count = 0;
  grant.modifier = find(STK_DEF_MODIFIER, "haste");
  OK(stk_actors_grant(world, &grant, 1, sizeof grant, NULL, &err));
  step(30);
  OK(stk_actor_modifiers(world, grant.actor, &held, 1, sizeof held, &count, &err));
  CHECK(count == 1 && held.rank == 1 && held.seconds == 1.5f && actor(grant.actor).speed == 240);
  OK(stk_actor_stats(world, grant.actor, NO_DEF, stats, COUNT(stats), sizeof *stats, &count, &err));
  while (count && stats[count - 1].stat.bits != find(STK_DEF_STAT, "move_speed").bits) count--;
  CHECK(count && stats[count - 1].base == 120 && stats[count - 1].factor == 2);
  step(91);
  CHECK(actor(grant.actor).speed == 120);
}

int main(void) {
  static const Case cases[] = {
      a_level_brings_an_offer_that_is_previewed_and_taken,
      a_modifier_from_the_host_is_listed_until_it_runs_out,
  };
  return run_cases(cases, COUNT(cases));
}
