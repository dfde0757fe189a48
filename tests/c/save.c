/* Snapshots, rollback and sync tests, as a C host sees them. */
#include "saved.h"

static Bytes first, second;

static void save(const StkWorld *world, Bytes *out) {
  OK(stk_world_save(world, (const uint8_t *)"gold", 4, out->data, sizeof out->data, &out->size, &err));
}

static void a_snapshot_resumes_in_a_new_world(void) {
  StkActorId hero;
  StkWorld *world = small_fight(&hero), *other;
  StkSnapshotInfo info;
  uint32_t needed = 0;
  play(world, 30);
  REFUSED(stk_world_save(world, (const uint8_t *)"gold", 4, NULL, 0, &needed, &err), STK_ERROR_SHORT_BUFFER,
          "stk_world_save: capacity");
  save(world, &first);
  CHECK(first.size == needed);
  OK(stk_snapshot_info(first.data, first.size, &info, sizeof info, &err));
  CHECK(info.tick == 30 && info.format == 2 && info.blob_size == 4);
  CHECK(!memcmp(first.data + info.blob_offset, "gold", 4));

  /* The bytes need no alignment. */
  memcpy(second.data + 1, first.data, first.size);
  OK(stk_world_create(NULL, &other, &err));
  OK(stk_world_restore(other, second.data + 1, first.size, &err));
  drive(world, hero, 50), drive(other, hero, 50);
  play(world, 30), play(other, 30);
  CHECK(hash_of(world) == hash_of(other));
  OK(stk_world_destroy(world, &err));
  OK(stk_world_destroy(other, &err));
}

static void bad_arguments_and_bytes_are_refused(void) {
  StkActorId hero;
  StkWorld *world = small_fight(&hero);
  StkSnapshotInfo info;
  uint64_t before = hash_of(world);
  save(world, &first);
  memset(second.data, 0xAA, first.size);
  REFUSED(stk_world_save(world, NULL, 0, second.data, first.size - 5, NULL, &err), STK_ERROR_SHORT_BUFFER,
          "");
  CHECK(second.data[0] == 0xAA);
  REFUSED(stk_world_save(world, NULL, 4, second.data, sizeof second.data, NULL, &err), STK_ERROR_INVALID,
          "blob");
  REFUSED(stk_world_save(world, NULL, 0, NULL, sizeof second.data, NULL, &err), STK_ERROR_INVALID, "out");
  REFUSED(stk_world_restore(NULL, first.data, first.size, &err), STK_ERROR_INVALID,
          "stk_world_restore: world");
  REFUSED(stk_world_restore(world, NULL, 9, &err), STK_ERROR_INVALID, "data");
  REFUSED(stk_world_restore(world, NULL, 0, &err), STK_ERROR_DATA, "cut short");
  REFUSED(stk_world_restore(world, first.data, first.size + 1, &err), STK_ERROR_DATA, "after its end");
  REFUSED(stk_snapshot_info(second.data, 64, &info, sizeof info, &err), STK_ERROR_DATA, "not a Stockade");
  REFUSED(stk_world_set_rollback_window(world, 3601, &err), STK_ERROR_INVALID, "ticks");
  REFUSED(stk_world_sync_pass(world, NULL, 0, NULL, &err), STK_ERROR_INVALID, "pass");
  CHECK(hash_of(world) == before);
  OK(stk_world_destroy(world, &err));
}

static void a_diff_names_the_entity_and_the_field(void) {
  StkActorId hero;
  StkWorld *world = small_fight(&hero);
  StkActorVector move = {hero, {0, 2.5f}};
  save(world, &first);
  OK(stk_snapshot_diff(first.data, first.size, first.data, first.size, &err));
  OK(stk_actors_teleport(world, &move, 1, sizeof move, NULL, &err));
  save(world, &second);
  REFUSED(stk_snapshot_diff(first.data, first.size, second.data, second.size, &err), STK_ERROR_DESYNC,
          "(hero): position.y: 0.0 against 2.5");
  REFUSED(stk_snapshot_diff(first.data, first.size, second.data, 40, &err), STK_ERROR_DATA, "second: ");
  OK(stk_world_destroy(world, &err));
}

/* Polls, and counts the events that are repeats and those that are not. */
static void tally(StkWorld *world, uint32_t counts[2]) {
  static StkEvent events[512];
  uint32_t count = 0;
  counts[0] = counts[1] = 0;
  OK(stk_world_poll(world, events, 512, sizeof *events, &count, &err));
  while (count--) counts[(events[count].flags & STK_EVENT_FLAG_REPEAT) != 0]++;
}

static void events_that_a_rollback_brings_back_are_repeats(void) {
  StkActorId hero;
  StkWorld *world = small_fight(&hero);
  uint32_t before[2], after[2];
  OK(stk_world_set_rollback_window(world, 30, &err));
  save(world, &first);
  play(world, 30), tally(world, before);
  OK(stk_world_restore(world, first.data, first.size, &err));
  play(world, 30), tally(world, after);
  CHECK(before[0] > 20 && before[1] == 0);
  CHECK(after[0] == 0 && after[1] == before[0]);
  OK(stk_world_destroy(world, &err));
}

static void a_sync_test_passes_a_steady_host_and_catches_a_drifting_one(void) {
  StkActorId hero;
  StkWorld *world = small_fight(&hero), *plain = small_fight(&hero);
  uint32_t pass, runs = 0;
  OK(stk_world_set_sync_test(world, 1, &err));
  play(world, 20);
  OK(stk_world_set_sync_test(world, 0, &err));
  while (OK(stk_world_sync_pass(world, NULL, 0, &pass, &err)) && pass) {
    CHECK(pass == ++runs);
    drive(world, hero, 50), play(world, 1);
  }
  play(plain, 20), drive(plain, hero, 50), play(plain, 1);
  CHECK(runs == 2 && hash_of(world) == hash_of(plain));

  for (runs = 0; runs < 2; runs++) {
    OK(stk_world_sync_pass(world, NULL, 0, &pass, &err));
    drive(world, hero, 50 + (float)runs), play(world, 1);
  }
  REFUSED(stk_world_sync_pass(world, NULL, 0, &pass, &err), STK_ERROR_DESYNC, "tick 22 differ: actor");
  OK(stk_world_destroy(world, &err));
  OK(stk_world_destroy(plain, &err));
}

int main(void) {
  a_snapshot_resumes_in_a_new_world();
  bad_arguments_and_bytes_are_refused();
  a_diff_names_the_entity_and_the_field();
  events_that_a_rollback_brings_back_are_repeats();
  a_sync_test_passes_a_steady_host_and_catches_a_drifting_one();
  return check_summary();
}
