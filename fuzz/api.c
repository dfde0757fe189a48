/* Random sequences of calls to every function of the header, on one world. The input chooses each function,
 * and spoils some of its sample arguments. */
#include "caller.h"

static const double REALS[] = {
    0,         -0.0, 1,         -1,  0.5, 0.999, 2,   7,    30,  -90, 250, 900,  1e-44, 1e-30, 1e-6,     1e-3,
    0.0078125, 0.05, 6.2831854, 5e4, 1e5, -1e5,  5e5, -5e5, 1e6, 1e7, 1e9, 1e12, -1e12, 1e15,  INFINITY, NAN};
static const uint64_t WHOLES[] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 16, 31, 32, 64, 255, 4096, UINT64_MAX};

static const uint8_t *input, *input_end;

static uint32_t draw(uint32_t end) {
  return input < input_end ? *input++ % end : 0;
}

static uint64_t some_id(void) {
  static StkRenderRow rows[256];
  uint32_t count = 0, choice = draw(256);
  int listed = !stk_world_render(world, 1, STK_LAYER_FLAG_ALL, NULL, rows, 256, sizeof *rows, &count, NULL);
  return choice == 0 ? 0 : choice == 1 || !listed || !count ? stale[ACTOR_ID] : rows[choice % count].id;
}

static uint64_t some_def(void) {
  StkDefId ids[64] = {{0}};
  uint32_t count = 0;
  stk_defs_list(world, draw(COUNT(defs)), ids, COUNT(ids), &count, NULL);
  return ids[draw(count ? count : 1)].bits;
}

static void spoil_field(uint8_t *row, const Field *field) {
  uint64_t whole = WHOLES[draw(COUNT(WHOLES))];
  if (is_real(field)) {
    put_real(row, field, REALS[draw(COUNT(REALS))]);
  } else if (field->scalar >= DEF_ID) {
    put_bits(row, field, field->scalar == DEF_ID ? some_def() : some_id());
  } else {
    put_bits(row, field, field->use == MASK ? whole << draw(20) : whole);
  }
}

/* Whatever it does, each pointer stays good for the sizes that go with it. */
static void spoil(Call *call) {
  uint32_t at = draw(call->function->count);
  const Parameter *parameter = &call->function->parameters[at];
  const Type *type = parameter->type;
  if (parameter->role >= ROWS && draw(16) == 15) {
    call->arguments[at] = NULL;
  } else if (parameter->role == CAPACITY) {
    set_capacity(call, at, draw(4));
  } else if (parameter->role == TEXT) {
    const char *name = NAMES[draw(COUNT(NAMES))];
    set_block(call, at, name, strlen(name) + 1);
  } else if (parameter->role == VALUE || (parameter->role == ROWS && !parameter->is_count)) {
    uint32_t rows = (uint32_t)call->sizes[at] / type->size;
    const Field *field = &type->fields[draw(type->field_count)];
    if (rows && field->use != OWN_SIZE) spoil_field(call->blocks[at] + draw(rows) * type->size, field);
  }
}

static void require(int holds, const char *name, const char *fault) {
  if (holds && !check_failed) return;
  fprintf(stderr, "%s: %s (the last error: %s)\n", name, fault, err.message);
  abort();
}

static void call_one(const Function *function) {
  Call call = prepare(function, draw(VARIANTS), (1 + draw(COUNT(NAMES))) % COUNT(NAMES));
  for (uint32_t spoils = function->count ? draw(12) : 0; spoils > 0; spoils--) spoil(&call);
  uint64_t before = hash();
  uint32_t unread = info().events;
  int32_t status = make(&call);
  if (getenv("STOCKADE_FUZZ_TRACE")) fprintf(stderr, "%s: %s\n", function->name, status ? err.message : "OK");
  int unchanged = status == STK_OK || (hash() == before && info().events == unread);
  require(unchanged, function->name, "a refusal changed the world");
  require(status != STK_ERROR_BUSY && status != STK_ERROR_POISONED, function->name, "a bad status");
  release(&call);
}

/* The world restores from its own snapshot, and its recording plays as it did. */
static void check_saves(void) {
  static uint8_t file[1 << 24];
  uint32_t size;
  uint64_t before = hash();
  if (stk_recording_save(world, file, sizeof file, &size, NULL) == STK_OK) {
    OK(stk_replay_destroy(replay, &err));
    OK(stk_replay_open(file, size, &replay, &err));
    OK(stk_replay_verify(replay, NULL, &err));
  }
  if (stk_world_save(world, NULL, 0, file, sizeof file, &size, NULL) == STK_OK)
    OK(stk_world_restore(world, file, size, &err));
  require(hash() == before, "the end", "the world does not come back from its saves");
}

/* The settings of a world are for life, so the scene is recorded once without paths and once with them. */
static uint8_t scenes[2][sizeof files];

static void make_scenes(void) {
  for (uint32_t i = 0; i < COUNT(scenes); i++) {
    world_flags = i ? STK_WORLD_FLAG_PATHS : 0;
    memset(files, 0, sizeof files);
    make_scene();
    memcpy(scenes[i], files, sizeof files);
  }
  world_flags = 0;
}

void fuzz_api(const uint8_t *data, size_t size) {
  if (!world) make_scenes();
  input = data, input_end = data + size;
  check_passed = 0;
  uint32_t start = draw(2 * COUNT(scenes));
  memcpy(files, scenes[start / 2], sizeof files);
  reset_scene(start % 2);
  /* Thousands of areas are only slower. */
  for (int calls = 0; calls < 60 && input < input_end && info().areas < 200; calls++) {
    uint32_t high = draw(256), choice = (high << 8 | draw(256)) % COUNT(FUNCTIONS);
    if (draw(6) == 5) {
      require(stk_world_step(world, &err) == STK_OK, "stk_world_step", "it failed");
    } else if (!FUNCTIONS[choice].destroys) {
      call_one(&FUNCTIONS[choice]);
    }
  }
  check_saves();
}
