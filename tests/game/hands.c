#include "hands.h"

#include <stdio.h>

App *app;
static SDL_Joystick *pad;
static int pad_index;

void frames(int count) {
  while (count--) app_update(app, 1.0 / 60);
}

void key_hold(const char *name, bool down) {
  char command[64];
  snprintf(command, sizeof command, "xdotool key%s %s", down ? "down" : "up", name);
  if (system(command)) die("\"%s\" failed", command);
  SDL_Scancode key = strcmp(name, "Shift_L") ? SDL_GetScancodeFromName(name) : SDL_SCANCODE_LSHIFT;
  // Pumping moves the key's event to SDL's queue, where the game finds it.
  for (double began = seconds_now(); SDL_GetKeyboardState(NULL)[key] != down;) {
    if (seconds_now() - began > 60) die("the window never got \"%s\"", command);
    SDL_Delay(1);
    SDL_PumpEvents();
  }
}

void key_tap(const char *name) {
  key_hold(name, true);
  key_hold(name, false);
  frames(1);
}

void pad_plug(void) {
  // With no window manager, nothing gives the window the focus.
  SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
  pad_index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                        SDL_CONTROLLER_BUTTON_MAX, 0);
  if (!(pad = SDL_JoystickOpen(pad_index))) die("no virtual gamepad: %s", SDL_GetError());
  frames(1);
}

void pad_unplug(void) {
  SDL_JoystickClose(pad);
  SDL_JoystickDetachVirtual(pad_index);
}

void pad_stick(float x, float y) {
  SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, (Sint16)(32767 * x));
  SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, (Sint16)(32767 * y));
  SDL_PumpEvents();
}

void pad_hold(SDL_GameControllerButton button, bool down) {
  SDL_JoystickSetVirtualButton(pad, button, down);
  SDL_PumpEvents();
}

void pad_tap(SDL_GameControllerButton button) {
  pad_hold(button, true);
  pad_hold(button, false);
  frames(1);
}

SDL_Surface *screenshot(void) {
  static SDL_Surface *surface;
  if (!surface) surface = SDL_CreateRGBSurfaceWithFormat(0, WIDTH, HEIGHT, 32, SDL_PIXELFORMAT_RGB888);
  app_draw(app);
  if (SDL_RenderReadPixels(window_flush(app->scene.canvas), NULL, surface->format->format, surface->pixels,
                           surface->pitch))
    die("no screenshot: %s", SDL_GetError());
  window_show(app->scene.canvas);
  return surface;
}
