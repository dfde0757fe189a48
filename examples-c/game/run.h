// One run of the game: a world, and the little that the host keeps beside it.
#ifndef RUN_H
#define RUN_H

#include "common/chunks.h"
#include "common/game.h"
#include "controls.h"
#include "draw/tiles.h"

// All of the host's own that decides the future or the score. It is the blob of each snapshot.
typedef struct State {
  StkActorId player;
  Chunks chunks;
  uint32_t kills;
} State;

typedef struct Run {
  Game game;
  State state;
  StkActor hero; // As of the last tick, as are the next three.
  StkActorExperience progress;
  StkHeldModifier choices[STK_MAX_CHOICES]; // While there are any, a choice is due.
  uint32_t choice_count;
  StkRoom room; // Zeros if there is none.
  Tiles tiles;
  float scale;         // The world's length scale.
  double tick_seconds; // The real time of a step and a poll, smoothed.
} Run;

bool run_open(Run *run, Options options, Problem *problem);
void run_close(Run *run);

// Plays one tick. With no intent, the autopilot does.
void run_tick(Run *run, const Intent *intent);

// Takes one of the choices. More follow at once if another offer waits.
void run_choose(Run *run, uint32_t choice);

// Loads the content file over the running world. A bad one changes nothing.
bool run_reload(Run *run, Problem *problem);

// Reads the world again, after it was changed or restored.
void run_refresh(Run *run);

// Whether there is an arena that is small enough to be seen all at once.
bool run_shows_whole_room(const Run *run);

// What the player sees from a point.
StkBounds run_view(const Run *run, StkVec2 center);

#endif
