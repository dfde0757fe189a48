/* api/api.json as data: every function, its parameters, and the fields of their types. */
#ifndef TABLES_H
#define TABLES_H

#include <stddef.h>
#include <string.h>

#include "stockade.h"

/* A CHOICE is a kind or a set of flags. The ids come last. */
typedef enum {
  F32,
  F64,
  BYTE,
  WORD,
  LONG,
  CHOICE,
  DEF_ID,
  ACTOR_ID,
  PROJECTILE_ID,
  AREA_ID,
  PICKUP_ID,
  TERRAIN_ID
} Scalar;

typedef struct {
  enum { UNSTATED, UNBOUNDED, BOUNDED } kind;
  /* `also` is one more value that is accepted, or else `min`. */
  double min, max, also;
  int scaled, narrowed;
} Range;

typedef enum { PLAIN, OWN_SIZE, RESERVED, MASK, READ_ONLY } Use;

typedef struct {
  /* Such as "position.x", or empty if the type is one number. */
  const char *name;
  size_t offset;
  Scalar scalar;
  Use use;
  /* The bit that says that it is present, or 0. */
  StkFields mask;
  int may_be_null;
  Range range;
} Field;

typedef struct {
  const char *name;
  uint32_t size;
  const Field *fields;
  uint32_t field_count;
} Type;

/* Those from ROWS on are pointers. */
typedef enum {
  VALUE,
  ROW_COUNT,
  CAPACITY,
  ROW_SIZE,
  BYTE_COUNT,
  STRIDE,
  ROWS,
  NEEDED,
  BYTES,
  BLOB,
  TEXT,
  TEXTS,
  HANDLE,
  NEW_HANDLE,
  ERROR
} Role;

typedef struct {
  const char *name;
  Role role;
  const Type *type;
  /* For a size or a capacity, the parameter that it describes. */
  uint32_t partner;
  /* For an array that always has the same number of rows, that number. */
  uint32_t length;
  int is_written, may_be_null, is_count;
  Range range;
} Parameter;

typedef struct {
  const char *name;
  /* Each argument is a pointer to pass, or points at a value to pass. */
  int32_t (*call)(void *const *arguments);
  const Parameter *parameters;
  uint32_t count;
  int can_fail, destroys, varies;
} Function;

/* What the last function that can't fail gave. */
static double returned;

/* A number of the description, and the same from the header. */
typedef struct {
  const char *text;
  double in_header, described;
} Claim;

#define CLAIM(expression, value)                                                                             \
  { #expression, expression, value }
/* It does not compile unless `pointer` is the type of the field's address. */
#define OFFSET(type, field, pointer) (offsetof(type, field) + 0 * sizeof((pointer)0 - &((type *)0)->field))

static inline int is_real(const Field *field) {
  return field->scalar == F32 || field->scalar == F64;
}

static inline void put_real(uint8_t *row, const Field *field, double value) {
  float narrow = (float)value;
  memcpy(row + field->offset, field->scalar == F32 ? (void *)&narrow : &value, field->scalar == F32 ? 4 : 8);
}

static inline void put_bits(uint8_t *row, const Field *field, uint64_t bits) {
  size_t size = field->scalar == BYTE ? 1 : field->scalar == LONG || field->scalar > DEF_ID ? 8 : 4;
  memcpy(row + field->offset, &bits, size);
}

/* Made by tables.py. */
#include "tables.inc"

#endif
