// The keyboard and a gamepad, as one stick and one set of buttons.
#ifndef INPUT_H
#define INPUT_H

#include <SDL.h>
#include <stockade.h>

enum {
  LEFT = 1 << 0,
  RIGHT = 1 << 1,
  UP = 1 << 2,
  DOWN = 1 << 3,
  CONFIRM = 1 << 4,
  PAUSE = 1 << 5,
  REWIND = 1 << 6,
  SAVE = 1 << 7,
  LOAD = 1 << 8,
  RELOAD = 1 << 9,
  OVERLAY = 1 << 10,
  AUTOPILOT = 1 << 11,
  QUIT = 1 << 12,
  ATTACK = 1 << 13,
  SHOOT = 1 << 14,
  ACTION = 1 << 15,
  SLOW = 1 << 16
};

typedef struct Input {
  StkVec2 stick;          // At most 1 long.
  uint32_t held, pressed; // Buttons that are down, and that went down since the last read.
  SDL_GameController *pad;
} Input;

void input_read(Input *input);

#endif
