/* Definitions, actors, weapons and encounters: that each call's arguments and results cross the boundary
 * whole. The rules behind them are tested in Rust. */
#include "scene.h"

/* Defines one with `edit` made to its defaults, and expects the same bytes back. */
#define ROUND_TRIP(type, noun, kind, edit)                                                                   \
  do {                                                                                                       \
    type def, back;                                                                                          \
    StkDefId id;                                                                                             \
    OK(stk_##noun##_def_init(world, &def, sizeof def, &err));                                                \
    edit;                                                                                                    \
    OK(stk_##noun##_define(world, "one", &def, &id, &err));                                                  \
    OK(stk_##noun##_def_get(world, id, &back, sizeof back, &err));                                           \
    CHECK(!memcmp(&def, &back, sizeof def) && find(kind, "one").bits == id.bits);                            \
    CHECK(stk_def_kind(id) == kind);                                                                         \
  } while (0)

static void every_kind_of_definition_reads_back_as_it_was_given(void) {
  StkWorldDef given = world_def(), read;
  StkDefId patterns[6], missing;
  char name[16];
  given.seed = 77, given.tick_rate = 30;
  new_world(given);
  OK(stk_world_def_get(world, &read, sizeof read, &err));
  given.chunk_size = 1024 * given.length_scale;
  CHECK(!memcmp(&given, &read, sizeof read));
  ROUND_TRIP(StkActorDef, actor, STK_DEF_ACTOR, def.magnet_radius = 9);
  ROUND_TRIP(StkProjectileDef, projectile, STK_DEF_PROJECTILE, def.orbit_radius = 9);
  ROUND_TRIP(StkAreaDef, area, STK_DEF_AREA, def.spin = 9);
  ROUND_TRIP(StkPickupDef, pickup, STK_DEF_PICKUP, def.lifetime = 9);
  ROUND_TRIP(StkEffectDef, effect, STK_DEF_EFFECT, def.burn_interval = 9);
  ROUND_TRIP(StkEmitterDef, emitter, STK_DEF_EMITTER, def.weapon = bolt(0));
  ROUND_TRIP(StkWaveDef, wave, STK_DEF_WAVE, def.spawn = find(STK_DEF_ACTOR, "one"));
  ROUND_TRIP(StkEncounterDef, encounter, STK_DEF_ENCOUNTER, def.seconds = 9);
  ROUND_TRIP(StkTileDef, tile, STK_DEF_TILE, def.speed = 9);
  ROUND_TRIP(StkPlaceDef, place, STK_DEF_PLACE, def.teams = 9);
  ROUND_TRIP(StkLevelDef, level, STK_DEF_LEVEL, def.height = 9);
  OK(stk_defs_list(world, STK_DEF_PATTERN, patterns, 6, NULL, &err));
  OK(stk_def_name(world, patterns[5], name, sizeof name, NULL, &err));
  CHECK(!strcmp(name, "gauntlet"));
  REFUSED(stk_def_find(world, STK_DEF_WAVE, "two", &missing, &err), STK_ERROR_NOT_FOUND, "two");
}

static void a_file_gives_world_settings_and_a_bad_one_changes_nothing(void) {
  const char good[] = "{\"version\":1,\"world\":{\"tick_rate\":30}}";
  const char bad[] = "{\"version\":1,\n\"actors\":{\"a\":{},\"b\":{\"radius\":0}}}";
  StkWorldDef def;
  OK(stk_content_world_def((const uint8_t *)good, sizeof good - 1, &def, sizeof def, &err));
  CHECK(def.tick_rate == 30 && def.max_catch_up == 8);
  HARMLESS(stk_content_load(world, (const uint8_t *)bad, sizeof bad - 1, NULL, &err), STK_ERROR_DATA,
           "radius");
}

static void pools_and_curves_go_into_a_world_and_come_out(void) {
  const StkCurvePoint line[] = {{0, 1}, {10, 21}};
  const char *const pool[] = {"loot"}, *const entry[] = {"gem"};
  StkPools *given, *copy;
  uint8_t has = 0;
  double height = 0;
  OK(stk_pools_create(&given, &err));
  OK(stk_pools_create(&copy, &err));
  OK(stk_pools_build(given, pool, entry, &(double){2}, 1, &err));
  OK(stk_world_add_pools(world, given, &err));
  OK(stk_world_copy_pools(world, copy, &err));
  OK(stk_pools_has(copy, "loot", &has, &err));
  CHECK(has);
  OK(stk_pools_destroy(given, &err));
  OK(stk_pools_destroy(copy, &err));
  OK(stk_world_set_curve(world, STK_CURVE_XP_FOR_LEVEL, line, 2, &err));
  OK(stk_world_curve_at(world, STK_CURVE_XP_FOR_LEVEL, 4, &height, &err));
  NEAR(height, 9, 1e-12);
}

static void an_actor_is_pushed_driven_healed_and_revived(void) {
  load("{'version':1,'actors':{'ship':{'player':true,'team':0,'motion':'body','hp':100,'mass':4,'agility':"
       "1000}}}");
  StkActorId ship = spawn(find(STK_DEF_ACTOR, "ship"), 0, 0);
  StkActorVector vector = {ship, {200, 0}};
  StkDamage amount = {.target = ship, .amount = 100};
  OK(stk_actors_push(world, &vector, 1, sizeof vector, NULL, &err));
  AT(actor(ship).velocity, 50, 0);
  OK(stk_actors_drive(world, &vector, 1, sizeof vector, NULL, &err));
  step(30);
  AT(actor(ship).velocity, 200, 0);
  OK(stk_actors_damage(world, &amount, 1, sizeof amount, NULL, &err));
  step(2);
  CHECK(exists(ship) && (info().flags & STK_INFO_FLAG_PLAYER_DIED));
  OK(stk_actor_revive(world, ship, 30, &err));
  OK(stk_world_reset_player_died(world, &err));
  amount.amount = 25;
  OK(stk_actors_heal(world, &amount, 1, sizeof amount, NULL, &err));
  step(1);
  CHECK(actor(ship).hp == 55 && info().flags == 0);
}

static void the_living_are_found_and_counted_by_team_and_flags(void) {
  load("{'version':1,'actors':{'grunt':{},'ogre':{'team':2,'boss':true}}}");
  StkDamage blow = {.target = spawn(find(STK_DEF_ACTOR, "grunt"), 0, 0), .amount = 10};
  uint32_t all = 9, grunts = 9, bosses = 9;
  spawn(find(STK_DEF_ACTOR, "grunt"), 100, 0);
  spawn(find(STK_DEF_ACTOR, "ogre"), 200, 0);
  OK(stk_actors_damage(world, &blow, 1, sizeof blow, NULL, &err));
  OK(stk_actors_count_living(world, STK_ALL_TEAMS, 0, &all, &err));
  OK(stk_actors_count_living(world, 1 << 1, 0, &grunts, &err));
  OK(stk_actors_count_living(world, STK_ALL_TEAMS, STK_ACTOR_FLAG_BOSS, &bosses, &err));
  StkActorId first;
  OK(stk_actors_first(world, 1 << 1, 0, &first, &err));
  CHECK(actor(first).position.x == 100);
  OK(stk_actors_first(world, 1 << 1, STK_ACTOR_FLAG_DEAD, &first, &err));
  CHECK(first.bits == blow.target.bits);
  OK(stk_actors_first(world, STK_ALL_TEAMS, STK_ACTOR_FLAG_PLAYER, &first, &err));
  CHECK(first.bits == 0);
  CHECK(info().actors == 3 && all == 2 && grunts == 1 && bosses == 1);
  REFUSED(stk_actors_count_living(world, STK_ALL_TEAMS, 1u << 31, &all, &err), STK_ERROR_INVALID, "flags");
}

static void emitters_come_from_the_archetype_or_the_host(void) {
  load("{'version':1,'projectiles':{'dart':{}},'emitters':{'gun':{'weapon':'dart','aim':'fixed'}}}");
  StkDefId gun = find(STK_DEF_EMITTER, "gun"), turret = archetype(STK_MOTION_HOST, 1, 0);
  OK(stk_actor_def_set_emitters(world, turret, &gun, 1, &err));
  StkEquipment upgrade = {.actor = spawn(turret, 0, 0),
                          .emitter = gun,
                          .fields = STK_FIELD_COUNT,
                          .count = 3},
               read;
  uint32_t count = 9;
  OK(stk_actors_equip(world, &upgrade, 1, sizeof upgrade, NULL, &err));
  OK(stk_actor_equipment(world, upgrade.actor, &read, 1, sizeof read, &count, &err));
  CHECK(count == 1 && read.fields == STK_FIELD_COUNT && read.count == 3);
  CHECK(read.interval == 1 && read.damage == 1 && read.speed == 600 && read.lifetime == 5);
  step(30);
  OK(stk_actors_unequip(world, &upgrade, 1, sizeof upgrade, NULL, &err));
  step(90);
  OK(stk_shots_remove(world, upgrade.actor, (StkDefId){0}, &count, &err));
  CHECK(count == 3 && info().projectiles == 0);
}

static void projectiles_areas_and_pickups_are_removed_by_id(void) {
  StkProjectileId projectile = fire(bolt(0), 0, 0, 0);
  StkAreaId area = set_off(0, 0, 0);
  StkPickupId pickup = drop_gem(0, 0);
  CHECK(info().projectiles + info().areas + info().pickups == 3);
  OK(stk_projectiles_remove(world, &projectile, 1, NULL, &err));
  OK(stk_areas_remove(world, &area, 1, NULL, &err));
  OK(stk_pickups_remove(world, &pickup, 1, NULL, &err));
  CHECK(info().projectiles + info().areas + info().pickups == 0);
}

static void a_wave_spawns_from_its_start_to_its_stop(void) {
  load("{'version':1,'actors':{'grunt':{}},'waves':{'drip':{'spawn':'grunt','count':2}}}");
  player(0, 0);
  OK(stk_wave_start(world, find(STK_DEF_WAVE, "drip"), &err));
  step(90);
  OK(stk_wave_stop(world, find(STK_DEF_WAVE, "drip"), &err));
  step(120);
  CHECK(info().actors == 5);
}

static void an_encounter_is_built_call_by_call_and_won(void) {
  load("{'version':1,'actors':{'grunt':{}},'waves':{'drip':{'spawn':'grunt','total':1,'distance':300}}}");
  StkDefId boss = archetype(STK_MOTION_BODY, 1, STK_ACTOR_FLAG_BOSS), wave = find(STK_DEF_WAVE, "drip"),
           fight;
  StkGroup groups[] = {{.spawn = archetype(STK_MOTION_BODY, 0, STK_ACTOR_FLAG_PLAYER), .count = 1},
                       {.spawn = boss, .count = 1, .offset = {0, 200}}};
  StkPhase phase = {.threshold = 0.5f, .pattern = find(STK_DEF_PATTERN, "pillar_ring")};
  StkDamage half = {.amount = 500};
  StkEncounterDef def;
  OK(stk_actor_def_set_phases(world, boss, &phase, 1, sizeof phase, &err));
  OK(stk_encounter_def_init(world, &def, sizeof def, &err));
  def.room = STK_ROOM_SEALED;
  OK(stk_encounter_define(world, "fight", &def, &fight, &err));
  OK(stk_encounter_def_set_groups(world, fight, groups, 2, sizeof *groups, &err));
  OK(stk_encounter_def_set_waves(world, fight, &wave, 1, &err));
  OK(stk_encounter_start(world, fight, &err));
  OK(stk_actors_list(world, STK_ALL_TEAMS, STK_ACTOR_FLAG_BOSS, &half.target, 1, NULL, &err));
  OK(stk_actors_damage(world, &half, 1, sizeof half, NULL, &err));
  step(2);
  CHECK(info().outcome == STK_OUTCOME_RUNNING && info().actors == 3 && info().terrain == 6);
  OK(stk_actors_damage(world, &half, 1, sizeof half, NULL, &err));
  step(1);
  CHECK(info().outcome == STK_OUTCOME_WON && info().flags == 0 && info().terrain == 0);
}

static void a_wave_spawns_outside_the_view_that_the_host_sets(void) {
  load("{'version':1,'actors':{'grunt':{}},'waves':{'rim':{'spawn':'grunt','place':'outside_view'}}}");
  StkActorId first;
  player(0, 0);
  OK(stk_world_set_view(world, &(StkBounds){{-2000, -2000}, {2000, 2000}}, &err));
  OK(stk_wave_start(world, find(STK_DEF_WAVE, "rim"), &err));
  step(1);
  OK(stk_actors_first(world, 1 << 1, 0, &first, &err));
  CHECK(fmaxf(fabsf(actor(first).position.x), fabsf(actor(first).position.y)) >= 2000);
}

static void an_encounter_tells_its_time_while_it_runs(void) {
  load("{'version':1,'encounters':{'wait':{}}}");
  step(7);
  OK(stk_encounter_start(world, find(STK_DEF_ENCOUNTER, "wait"), &err));
  step(30);
  CHECK(info().encounter_time == 0.5);
  OK(stk_encounter_end(world, &err));
  CHECK(info().encounter_time == 0);
}

static void stages_are_timed_only_while_profiling(void) {
  StkStageTime stages[64];
  uint32_t count = 9;
  step(1);
  OK(stk_world_profile(world, stages, COUNT(stages), sizeof *stages, &count, &err));
  CHECK(count == 0);
  uint64_t before = hash();
  OK(stk_world_set_profiling(world, 1, &err));
  CHECK(hash() == before);
  step(1);
  REFUSED(stk_world_profile(world, stages, 1, sizeof *stages, &count, &err), STK_ERROR_SHORT_BUFFER, "");
  OK(stk_world_profile(world, stages, count, sizeof *stages, &count, &err));
  CHECK(stages[0].stage == STK_STAGE_TIMERS && stages[count - 1].stage == STK_STAGE_ENCOUNTER);
}

static void a_shot_leads_its_target_and_an_even_fan_flies_true_only_if_asked(void) {
  const StkAimFlags both = STK_AIM_FLAG_LEAD | STK_AIM_FLAG_TRUE_SHOT;
  for (StkAimFlags flags = 0; flags <= both; flags++) {
    new_world(world_def());
    set_velocity(enemy(400, 0), 0, 200);
    StkShot shot = {.weapon = bolt(0), .count = 2, .spread = 2, .aim_flags = flags};
    OK(stk_projectiles_fire(world, &shot, 1, sizeof shot, NULL, NULL, &err));
    step(60);
    poll_events();
    CHECK(polled(STK_EVENT_HIT) == (flags == both));
  }
}

int main(void) {
  const Case cases[] = {
      every_kind_of_definition_reads_back_as_it_was_given,
      a_file_gives_world_settings_and_a_bad_one_changes_nothing,
      pools_and_curves_go_into_a_world_and_come_out,
      an_actor_is_pushed_driven_healed_and_revived,
      the_living_are_found_and_counted_by_team_and_flags,
      emitters_come_from_the_archetype_or_the_host,
      projectiles_areas_and_pickups_are_removed_by_id,
      a_wave_spawns_from_its_start_to_its_stop,
      an_encounter_is_built_call_by_call_and_won,
      a_wave_spawns_outside_the_view_that_the_host_sets,
      an_encounter_tells_its_time_while_it_runs,
      stages_are_timed_only_while_profiling,
      a_shot_leads_its_target_and_an_even_fan_flies_true_only_if_asked,
  };
  return run_cases(cases, COUNT(cases));
}
