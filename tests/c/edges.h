/* The values at and just past the ends of a stated range. */
#ifndef EDGES_H
#define EDGES_H

#include <math.h>

#include "tables.h"

typedef struct {
  double value;
  int is_accepted;
} Edge;

typedef struct {
  Edge at[7];
  uint32_t count;
} Edges;

/* The nearest value that a field can hold, below `end` if `way` is -1 and above it if 1. */
static inline double just_past(const Field *field, double end, int way) {
  if (field->scalar == F32) return nextafterf((float)end, (float)way * INFINITY);
  return field->scalar == F64 ? nextafter(end, way * (double)INFINITY) : end + way;
}

/* A range that other values narrow promises nothing of what is within it. */
static inline Edges edges_of(const Range *range, const Field *field, double length_scale) {
  double scale = range->scaled ? length_scale : 1, min = range->min * scale, max = range->max * scale;
  double also = range->also == range->min ? min : range->also, below = just_past(field, min, -1);
  Edges edges = {.count = 0};
  if (range->kind == UNBOUNDED && !range->narrowed) edges.at[edges.count++] = (Edge){-1, 1};
  if (range->kind != BOUNDED) return edges;
  edges.at[edges.count++] = (Edge){below, below == also};
  edges.at[edges.count++] = (Edge){just_past(field, max, 1), 0};
  /* These are the values that get a meaning of their own. In a word, -1 is the greatest value. */
  for (int special = field->scalar == WORD && max == UINT32_MAX ? 0 : -1; special <= 0; special++)
    if (special < min) edges.at[edges.count++] = (Edge){special, special == also};
  if (range->narrowed) return edges;
  if (also != min) edges.at[edges.count++] = (Edge){also, 1};
  edges.at[edges.count++] = (Edge){min, 1};
  edges.at[edges.count++] = (Edge){max, 1};
  return edges;
}

/* In a whole number, -1 sets every bit. */
static inline void put_number(uint8_t *row, const Field *field, double value) {
  if (is_real(field)) put_real(row, field, value);
  if (!is_real(field)) put_bits(row, field, (uint64_t)(int64_t)value);
}

#endif
