// Plays the game in lockstep: each input has arrived before the next frame, and each frame is one tick long
// however long it really takes.
#ifndef HANDS_H
#define HANDS_H

#include "game/app.h"

extern App *app;

void frames(int count);

// Real X key events, by xdotool's names.
void key_hold(const char *name, bool down);
void key_tap(const char *name);

// SDL's virtual gamepad.
void pad_plug(void);
void pad_unplug(void);
void pad_stick(float x, float y);
void pad_hold(SDL_GameControllerButton button, bool down);
void pad_tap(SDL_GameControllerButton button);

// Draws a frame, and reads it back as 0xRRGGBB. It is valid until the next call.
SDL_Surface *screenshot(void);

#endif
