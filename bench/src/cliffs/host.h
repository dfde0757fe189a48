/* The host of the cliffs, as its drills see it. */
#include <stdio.h>
#include <stdlib.h>

#include "stockade.h"

enum { EVENT_KINDS = 64 };

typedef struct Cliff Cliff;
typedef void Drill(Cliff *host);

struct Cliff {
  StkWorld *world;
  Drill *drill;
  StkActorId hero;
  /* The actors of team 1 as this frame begins, in a world that has a drill. */
  StkActor *horde;
  StkActorId *ids;
  uint32_t count, capacity, tick;
  /* Room for `capacity` rows of any kind, twice over, and for a snapshot. */
  void *in, *out;
  uint8_t *snapshot;
  uint32_t snapshot_room;
  uint64_t seen[EVENT_KINDS];
};

extern StkError cliff_error;
#define MUST(call, ...)                                                                                      \
  (call(__VA_ARGS__, &cliff_error) == STK_OK ? (void)0                                                       \
                                             : (fprintf(stderr, "%s\n", cliff_error.message), exit(1)))

/* The drill of a name, or null. */
Drill *cliff_drill(const char *name);
