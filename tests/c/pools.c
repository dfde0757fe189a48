/* Pool tables. Seed 42 draws 0.601, 0.448, 0.852 and 0.670. */
#include "check.h"

static StkPools *pools;
static const char *const POOLS[] = {"loot", "boss", "loot", "loot"};
static const char *const ENTRIES[] = {"coin", "crown", "gem", "key"};
static const double WEIGHTS[] = {5, 1, 3, 2};

static int has(const char *pool) {
  uint8_t found = 9;
  OK(stk_pools_has(pools, pool, &found, &err));
  return found;
}

static int32_t load(const char *csv) {
  return stk_pools_load_csv(pools, (const uint8_t *)csv, (uint32_t)strlen(csv), &err);
}

static void a_table_lists_its_pools_and_entries_in_row_order(void) {
  char name[STK_MAX_NAME_BYTES + 1];
  StkPoolOdds odds[3];
  uint32_t count = 0, index = 0;
  OK(stk_pools_count(pools, &count, &err));
  OK(stk_pools_name(pools, 1, name, sizeof name, NULL, &err));
  CHECK(count == 2 && strcmp(name, "boss") == 0);
  REFUSED(stk_pools_name(pools, 2, name, sizeof name, NULL, &err), STK_ERROR_INVALID, "index: is 2");
  REFUSED(stk_pools_get_all(pools, "loot", NULL, 0, sizeof *odds, &count, &err), STK_ERROR_SHORT_BUFFER, "3");
  OK(stk_pools_get_all(pools, "loot", odds, count, sizeof *odds, &count, &err));
  CHECK(count == 3 && odds[1].weight == 3 && odds[1].chance == 0.3);
  OK(stk_pools_entry_name(pools, "loot", 2, name, sizeof name, NULL, &err));
  CHECK(strcmp(name, "key") == 0);
  OK(stk_pools_find_entry(pools, "loot", "gem", &index, &err));
  CHECK(index == 1);
  OK(stk_pools_find_entry(pools, "loot", "crown", &index, &err));
  CHECK(index == STK_NO_ENTRY);
}

static uint32_t pick(const char *pool, const uint32_t *exclude, uint32_t exclude_count) {
  StkRng rng = {42};
  uint32_t index = 9;
  OK(stk_pools_pick(pools, pool, &rng, exclude, exclude_count, &index, &err));
  return index;
}

static void a_pick_skips_what_is_excluded_unless_that_is_everything(void) {
  const uint32_t exclude[] = {0, STK_NO_ENTRY, 1, 2};
  CHECK(pick("loot", NULL, 0) == 1);
  CHECK(pick("loot", exclude, 2) == 2);
  CHECK(pick("loot", exclude, 4) == 1);
  CHECK(pick("unknown", NULL, 0) == STK_NO_ENTRY);
}

static void each_mode_treats_earlier_picks_its_own_way(void) {
  StkRng rng = {42};
  uint32_t out[4], count = 0;
  REFUSED(stk_pools_pick_n(pools, "loot", 4, &rng, 3, out, 4, &count, &err), STK_ERROR_INVALID, "mode");
  REFUSED(stk_pools_pick_n(pools, "loot", 4, &rng, 0, out, 3, &count, &err), STK_ERROR_SHORT_BUFFER, "4");
  CHECK(count == 4 && rng.state == 42);
  OK(stk_pools_pick_n(pools, "loot", 4, &rng, STK_PICK_DISTINCT, out, 4, &count, &err));
  CHECK(count == 4 && out[0] == 1 && out[1] == 0 && out[2] == 2 && out[3] == 1);
  OK(stk_pools_pick_n(pools, "loot", 4, &rng, STK_PICK_STRICT, out, 4, &count, &err));
  CHECK(count == 3 && (1 << out[0] | 1 << out[1] | 1 << out[2]) == 7);
  /* Seed 0 draws 0.266, 0.0003 and 0.223. */
  rng.state = 0;
  OK(stk_pools_pick_n(pools, "loot", 3, &rng, STK_PICK_ALLOW_DUPES, out, 4, &count, &err));
  CHECK(count == 3 && out[0] == 0 && out[1] == 0 && out[2] == 0);
  OK(stk_pools_pick_n(pools, "unknown", 4, &rng, STK_PICK_DISTINCT, out, 4, &count, &err));
  CHECK(count == 0);
}

static void a_good_load_replaces_the_table_and_a_bad_one_changes_nothing(void) {
  const char *const holed[] = {"a", NULL};
  const double bad[] = {1, NAN};
  REFUSED(stk_pools_build(pools, ENTRIES, POOLS, bad, 2, &err), STK_ERROR_INVALID, "row 1: weight:");
  REFUSED(stk_pools_build(pools, POOLS, holed, WEIGHTS, 2, &err), STK_ERROR_INVALID, "row 1: entry_names:");
  REFUSED(load("shop;hat;1\nshop;cap;-2"), STK_ERROR_DATA, "stk_pools_load_csv: line 2, column 3: weight:");
  CHECK(has("loot") == 1 && has("shop") == 0);
  OK(load("Pool;Entry;Weight\r\nshop;hat;1,5\r\n"));
  CHECK(has("loot") == 0 && has("shop") == 1);
  OK(stk_pools_build(pools, NULL, NULL, NULL, 0, &err));
  CHECK(has("shop") == 0);
}

static int32_t load_columns(const char *csv, const char *pool, const char *entry, const char *weight) {
  return stk_pools_load_csv_columns(pools, (const uint8_t *)csv, (uint32_t)strlen(csv), pool, entry, weight,
                                    &err);
}

static void unknown_headings_are_listed_and_named_columns_are_read(void) {
  const char *drops = "commodity,group,freq\nore,mine,3\ngem,mine,1\n";
  StkPoolOdds odds[2];
  uint32_t count = 0;
  REFUSED(load(drops), STK_ERROR_DATA,
          "\"commodity\", \"group\", \"freq\"; name the columns with stk_pools_load_csv_columns");
  OK(load_columns(drops, "group", "commodity", "freq"));
  OK(stk_pools_get_all(pools, "mine", odds, 2, sizeof *odds, &count, &err));
  CHECK(count == 2 && odds[0].chance == 0.75);
  REFUSED(load_columns(drops, "=all", "commodity", "rate"), STK_ERROR_DATA, "no column is headed \"rate\"");
  REFUSED(load_columns(drops, "=all", "", "freq"), STK_ERROR_INVALID, "entry_column: is empty");
  CHECK(has("mine") == 1 && has("all") == 0);
  OK(load_columns(drops, "=all", "1", "3"));
  CHECK(has("mine") == 0 && has("all") == 1);
}

static void many_headings_leave_room_to_say_how_to_name_the_columns(void) {
  char header[2000] = "";
  for (int column = 0; column < 200; column++) strcat(header, "heading,");
  strcat(header, "\nore,mine,3\n");
  REFUSED(load(header), STK_ERROR_DATA, " more; name the columns with stk_pools_load_csv_columns");
  CHECK(strstr(err.message, "a pool that has no column"));
}

int main(void) {
  OK(stk_pools_create(&pools, &err));
  OK(stk_pools_build(pools, POOLS, ENTRIES, WEIGHTS, 4, &err));
  a_table_lists_its_pools_and_entries_in_row_order();
  a_pick_skips_what_is_excluded_unless_that_is_everything();
  each_mode_treats_earlier_picks_its_own_way();
  a_good_load_replaces_the_table_and_a_bad_one_changes_nothing();
  unknown_headings_are_listed_and_named_columns_are_read();
  many_headings_leave_room_to_say_how_to_name_the_columns();
  OK(stk_pools_destroy(pools, &err));
  OK(stk_pools_destroy(NULL, &err));
  return check_summary();
}
