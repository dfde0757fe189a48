// The whole game: what each frame does with the player's input.
#ifndef APP_H
#define APP_H

#include "input.h"
#include "saves.h"
#include "sparks.h"
#include "window.h"

// Only PLAYING lets ticks fall due.
typedef enum Mode { TITLE, PLAYING, PAUSED, CHOOSING, REWINDING, OVER } Mode;

typedef struct App {
  Run run;
  History history;
  const char *save_path;
  Input input;
  uint32_t taps; // Buttons that went down since the last tick, as not every frame has one.
  Mode mode;
  double mode_age; // Real seconds since the mode changed.
  bool started, paused, autopilot, overlay;
  uint32_t selected; // Among the offers of a level-up.

  Scene scene;
  Sparks sparks;
  StkVec2 camera;
  float alpha;
  Problem notice;
  bool notice_is_bad;
  double notice_age, frame_seconds;
} App;

App *app_open(Options options, const char *save_path);

// Reads the input and plays `seconds` of real time. It gives false when the player quits.
bool app_update(App *app, double seconds);

void app_draw(App *app);

void app_close(App *app);

#endif
