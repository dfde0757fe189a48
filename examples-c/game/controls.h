// Turns the stick and the buttons into commands. What they do is up to the content file.
#ifndef CONTROLS_H
#define CONTROLS_H

#include "common/host.h"

enum { TRIGGERS = 2 };

typedef struct Intent {
  StkVec2 stick;           // At most 1 long.
  bool triggers[TRIGGERS]; // Those of the player's first and second manual emitters.
  bool action;             // Send the signal "action".
} Intent;

// Gives one tick's commands. With no intent, the autopilot steers and pulls the triggers.
void controls_give(StkWorld *world, const StkActor *player, const Intent *intent);

// Reads how the player's first manual emitters stand, and gives their number.
uint32_t controls_guns(const StkWorld *world, StkActorId player, StkGunState guns[TRIGGERS]);

// The signal that the action button sends, or null if the file has none.
StkDefId controls_action(const StkWorld *world);

#endif
