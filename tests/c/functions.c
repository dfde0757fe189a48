/* Every function of the header, with each of its arguments spoilt in each way that applies. The functions
 * come from api/api.json, so a new one is swept at once, or fails here until caller.h has a sample for it. */
#include "caller.h"
#include "edges.h"
#include "modes.h"

static const double NEVER[] = {NAN, INFINITY, -INFINITY, 1e30, -1e30};

static const Function *function;
static uint32_t variant;
/* The parameter that is being spoilt. */
static uint32_t at;
static const Parameter *parameter;
static Call call;
/* What the world and the outputs are after the good call. */
static uint64_t good_trace;
static uint32_t trials;

static uint64_t fold(uint64_t sum, const void *bytes, size_t size) {
  uint64_t word;
  for (; size >= 8; size -= 8, bytes = (const char *)bytes + 8)
    memcpy(&word, bytes, 8), sum = (sum ^ word ^ sum >> 32) * 0x100000001b3;
  while (size--) sum = (sum ^ ((const uint8_t *)bytes)[size]) * 0x100000001b3;
  return sum;
}

/* All that a call may change, but for the count that a short buffer gets. */
static uint64_t trace(int with_outputs) {
  StkWorldInfo glance = {0};
  uint64_t sum = 0;
  uint32_t pool_count = 0;
  stk_world_hash(world, &sum, NULL);
  stk_world_info(world, &glance, sizeof glance, NULL);
  stk_pools_count(pools, &pool_count, NULL);
  sum = fold(sum + pool_count, &glance, sizeof glance);
  for (uint32_t i = 0; with_outputs && i < function->count; i++)
    if (function->parameters[i].role == ROWS && function->parameters[i].is_written && call.arguments[i])
      sum = fold(sum, call.arguments[i], call.sizes[i]);
  return sum;
}

/* Starts a trial with the good arguments, and gives the block of the one to spoil. */
static uint8_t *begin(const char *how, const char *field) {
  snprintf(check_context, sizeof check_context, "(%s: %s %s is %s)", function->name,
           parameter ? parameter->name : "the call", field, how);
  release(&call);
  call = prepare(function, variant, 1);
  trials++;
  return call.blocks[at];
}

static int takes(const char *handle, int written) {
  for (const Parameter *it = function->parameters; it < function->parameters + function->count; it++)
    if (it->role == HANDLE && !strcmp(it->type->name, handle) && it->is_written >= written) return 1;
  return 0;
}

static uint64_t last_trace;

/* Makes the call. A refusal must name the function and change nothing, and so must a read. */
static int32_t attempt(void) {
  uint64_t before = trace(1), state = trace(0);
  *err.message = 0;
  int32_t status = make(&call);
  int writes = takes("StkWorld", 1) || takes("StkPools", 1) || takes("StkReplay", 1);
  last_trace = trace(1);
  if (status != STK_OK) {
    size_t length = strlen(function->name);
    CHECK(err.status == status && !strncmp(err.message, function->name, length) &&
          err.message[length] == ':');
    CHECK(last_trace == before);
  } else if (writes) {
    reset_scene(variant);
  } else {
    CHECK(trace(0) == state);
  }
  return status;
}

/* The call is refused with a message that names the field, or the parameter if there is no field. */
static void refused(int32_t status, int32_t wanted, const char *field) {
  REFUSED(status, wanted, *field ? field : parameter->name);
}

static void a_null_pointer(void) {
  begin("null", "");
  call.arguments[at] = NULL;
  int32_t status = attempt();
  if (parameter->may_be_null || !function->can_fail) {
    OK(status);
  } else {
    refused(status, STK_ERROR_INVALID, "");
    CHECK(strstr(err.message, "is null"));
  }
}

static void a_misaligned_pointer(void) {
  uint8_t *aligned = begin("misaligned", ""), *shifted = malloc(call.sizes[at] + 1);
  call.arguments[at] = memcpy(shifted + 1, aligned, call.sizes[at]);
  OK(attempt());
  CHECK(last_trace == good_trace);
  free(shifted);
}

static void wrong_sizes(int32_t status, const uint32_t *sizes, uint32_t count, const char *words) {
  for (uint32_t i = 0; i < count; i++) {
    memcpy(begin("the wrong size", ""), &sizes[i], 4);
    REFUSED(attempt(), status, words);
  }
}

static void wrong_struct_sizes(const Type *type, const char *name) {
  char words[64];
  snprintf(words, sizeof words, "%s:", name);
  wrong_sizes(STK_ERROR_INVALID, (uint32_t[]){0, 4, type->size + 1, type->size + 8, UINT32_MAX}, 5, words);
}

static void a_short_buffer(void) {
  int count = with_role(function, NEEDED);
  begin("ample", "");
  OK(attempt());
  uint32_t needed = word_at(&call, (uint32_t)count);
  for (uint32_t i = 0; i < 3; i++) {
    uint32_t capacity = i == 0 ? 0 : needed + i - 2;
    begin(capacity < needed ? "short" : "exact", "");
    set_capacity(&call, at, capacity);
    if (capacity == 0) call.arguments[parameter->partner] = NULL;
    refused(attempt(), capacity < needed ? STK_ERROR_SHORT_BUFFER : STK_OK, "");
    CHECK(word_at(&call, (uint32_t)count) == needed);
  }
}

static void bad_text(void) {
  static const char *const BAD[] = {"\xff", "a\xc3", "\xed\xa0\x80", "\xc0\xaf"};
  static char endless[1 << 12];
  for (uint32_t i = 0; i < COUNT(BAD); i++) {
    begin("not UTF-8", "");
    if (parameter->role == TEXTS) set_block(&call, at, &BAD[i], sizeof *BAD);
    if (parameter->role == TEXT) set_block(&call, at, BAD[i], strlen(BAD[i]) + 1);
    refused(attempt(), STK_ERROR_INVALID, "");
    CHECK(strstr(err.message, "UTF-8"));
  }
  if (parameter->role == TEXTS) {
    begin("a null name", "");
    set_block(&call, at, NULL, sizeof *BAD);
    refused(attempt(), STK_ERROR_INVALID, "");
    return;
  }
  /* A message that quotes this is cut, and must be cut between two letters. */
  for (size_t i = 0; i + 3 < sizeof endless; i += 3) memcpy(endless + i, "\xe2\x82\xac", 3);
  begin("very long", "");
  set_block(&call, at, endless, sizeof endless);
  if (attempt() == STK_OK) return;
  size_t length = strlen(err.message);
  CHECK((uint8_t)err.message[length - 1] < 0x80 || (uint8_t)err.message[length - 1] == 0xac);
}

static void bad_bytes(void) {
  memset(begin("rubbish", ""), 0x22, 3);
  REFUSED(attempt(), STK_ERROR_DATA, "");
  begin("cut short", "");
  set_block(&call, at, call.blocks[at], 2);
  set_word(&call, at + 1, 2);
  REFUSED(attempt(), STK_ERROR_DATA, "");
}

/* A field of a row may be one that the call does not use. Then it must leave no trace. */
static void refused_or_unread(const Field *field) {
  int32_t status = attempt();
  if (status == STK_OK && *field->name) {
    CHECK(last_trace == good_trace);
  } else {
    refused(status, STK_ERROR_INVALID, field->name);
  }
}

static void bad_numbers(const Field *field) {
  for (uint32_t i = 0; i < COUNT(NEVER); i++) {
    put_real(begin("NaN, infinite or huge", field->name), field, NEVER[i]);
    if (takes("StkWorld", 0)) {
      refused_or_unread(field);
    } else {
      /* The utilities take any number, or say which they do not. */
      int32_t status = attempt();
      CHECK(status == STK_OK || status == STK_ERROR_INVALID);
    }
  }
}

static void bad_ids(const Field *field) {
  int batch = -1;
  for (uint32_t i = 0; i < function->count; i++)
    if (!strcmp(function->parameters[i].type->name, "StkBatch")) batch = (int)i;
  for (Scalar other = ACTOR_ID; other <= TERRAIN_ID; other++) {
    if (other == field->scalar) continue;
    put_bits(begin("an id of another kind", field->name), field, live[other]);
    int32_t status = attempt();
    if (status == STK_OK && *field->name) {
      CHECK(last_trace == good_trace);
    } else {
      REFUSED(status, STK_ERROR_INVALID, "expected the id of");
    }
  }
  uint8_t *row = begin("stale", field->name);
  int was_live = !memcmp(row + field->offset, &live[field->scalar], 8);
  put_bits(row, field, stale[field->scalar]);
  int32_t status = attempt();
  /* The shots of an actor that is gone can still be removed. */
  if (parameter->role == VALUE && strcmp(function->name, "stk_shots_remove")) {
    refused(status, STK_ERROR_STALE_ID, "");
  } else if (strstr(err.message, "a definition can't name an actor")) {
    refused(status, STK_ERROR_INVALID, field->name);
  } else if (OK(status) && was_live && batch >= 0) {
    const StkBatch *counts = call.arguments[batch];
    CHECK(counts->applied == 0 && counts->skipped == 1);
  }
}

static void bad_definitions(const Field *field) {
  put_bits(begin("undefined", field->name), field, defs[STK_DEF_ACTOR].bits + 9999);
  refused_or_unread(field);
  for (StkDefKind kind = 0; kind < COUNT(defs); kind++) {
    put_bits(begin("a definition of each kind", field->name), field, defs[kind].bits);
    int32_t status = attempt();
    if (status != STK_OK) refused(status, STK_ERROR_INVALID, field->name);
  }
}

static void bad_fields(void) {
  const Type *type = parameter->type;
  for (const Field *field = type->fields; field < type->fields + type->field_count; field++) {
    int is_id = type->field_count == 1 && field->scalar >= DEF_ID;
    if (field->use == OWN_SIZE) {
      wrong_struct_sizes(type, "size");
    } else if (is_real(field)) {
      bad_numbers(field);
    } else if (!function->can_fail || field->scalar < CHOICE) {
      put_bits(begin("all ones", field->name), field, UINT64_MAX);
      /* So many points are refused before one is written. */
      int32_t status = attempt();
      CHECK(status == STK_OK || status == STK_ERROR_INVALID || status == STK_ERROR_LIMIT);
    } else if (field->scalar == CHOICE) {
      put_bits(begin("unknown", field->name), field, UINT32_MAX);
      refused_or_unread(field);
    } else if (field->scalar == DEF_ID) {
      bad_definitions(is_id ? &(Field){.name = "", .scalar = DEF_ID} : field);
    } else {
      bad_ids(field);
    }
  }
}

/* A range that other values narrow may be on a number that the sample does not use. */
static void the_ends_of_its_range(void) {
  const Type *type = parameter->type;
  for (const Field *field = type->fields; field < type->fields + type->field_count; field++) {
    Edges edges = edges_of(&parameter->range, field, 1);
    for (const Edge *edge = edges.at; edge < edges.at + edges.count; edge++) {
      put_number(begin(edge->is_accepted ? "in its range" : "past its range", field->name), field,
                 edge->value);
      /* A whole number may say how many rows to list. */
      int capacity = with_role(function, CAPACITY);
      if (edge->is_accepted && capacity >= 0 && field->scalar == WORD && edge->value > MOST_ROWS)
        set_capacity(&call, (uint32_t)capacity, (uint32_t)edge->value);
      int32_t status = attempt();
      int is_unread = parameter->range.narrowed && status == STK_OK && last_trace == good_trace;
      if (edge->is_accepted) OK(status);
      if (!edge->is_accepted) CHECK(status == STK_ERROR_INVALID || status == STK_ERROR_LIMIT || is_unread);
    }
  }
}

static void spoil_parameter(void) {
  if (parameter->range.kind != UNSTATED) the_ends_of_its_range();
  if (parameter->role >= ROWS) a_null_pointer();
  if (parameter->role == ROWS) a_misaligned_pointer();
  if (parameter->role == VALUE || (parameter->role == ROWS && !parameter->is_written)) bad_fields();
  if (parameter->role == ROW_COUNT || parameter->role == BYTE_COUNT)
    wrong_sizes(STK_ERROR_LIMIT, (uint32_t[]){1u << 31, UINT32_MAX}, 2, "would pass the limit");
  if (parameter->role == STRIDE) wrong_sizes(STK_ERROR_INVALID, (uint32_t[]){0}, 1, "");
  if (parameter->role == ROW_SIZE)
    wrong_struct_sizes(function->parameters[parameter->partner].type, parameter->name);
  if (parameter->role == CAPACITY) a_short_buffer();
  if (parameter->role == TEXT || parameter->role == TEXTS) bad_text();
  if (parameter->role == BYTES) bad_bytes();
}

/* Finds the first variant of the samples with which the call succeeds, and lists something if it lists. */
static int find_good_call(void) {
  int count = with_role(function, NEEDED);
  for (variant = 0; variant < VARIANTS; variant++) {
    reset_scene(variant);
    begin("as sampled", "");
    if (attempt() == STK_OK && (count < 0 || word_at(&call, (uint32_t)count) > 0)) {
      good_trace = last_trace;
      return 1;
    }
  }
  return check_record(0, __FILE__, __LINE__, "no sample succeeds, and the last gave", err.message);
}

/* Engines flush tiny numbers to zero, and debug builds trap. The library does as ever, and leaves that be. */
static void in_each_floating_point_mode(void) {
  for (uint32_t mode = 0; function->can_fail && mode < FLOAT_MODES; mode++) {
    begin("made in another floating-point mode", "");
    uint64_t entered = enter_float_mode(mode);
    int32_t status = make(&call);
    uint64_t left = leave_float_mode();
    CHECK(status == STK_OK && left == entered && trace(1) == good_trace);
    reset_scene(variant);
  }
}

/* The same arguments give another result only where the description says that they may. */
static void the_same_call_again(void) {
  double first = 0;
  int differs = 0;
  for (uint32_t round = 0; round < 8; round++) {
    begin("made again", "");
    for (uint32_t i = 0; i < function->count; i++)
      if (function->parameters[i].role == VALUE)
        put_number(call.blocks[i], function->parameters[i].type->fields, 1000 * (i + 1));
    make(&call);
    if (round == 0) first = returned;
    differs |= memcmp(&first, &returned, sizeof first) != 0;
  }
  CHECK(differs == function->varies);
}

int main(void) {
  make_scene();
  for (function = FUNCTIONS; function < FUNCTIONS + COUNT(FUNCTIONS); function++) {
    parameter = NULL, at = 0;
    if (!find_good_call()) continue;
    if (!function->varies) in_each_floating_point_mode();
    if (!function->can_fail) the_same_call_again();
    for (at = 0; at < function->count; at++) parameter = &function->parameters[at], spoil_parameter();
  }
  release(&call);
  free_handles();
  printf("%u functions, %u calls: ", COUNT(FUNCTIONS), trials);
  return check_summary();
}
