// Presses come from events, so that a tap within one frame counts. What is held comes from SDL's state.
#include "input.h"

#include <math.h>
#include <stdbool.h>

#define KEY(name) SDL_SCANCODE_##name
#define PAD(name) SDL_CONTROLLER_BUTTON_##name

static const struct {
  uint32_t button;
  SDL_Scancode key, other_key;
  SDL_GameControllerButton pad;
} BINDINGS[] = {
    {LEFT, KEY(A), KEY(LEFT), PAD(DPAD_LEFT)},
    {RIGHT, KEY(D), KEY(RIGHT), PAD(DPAD_RIGHT)},
    {UP, KEY(W), KEY(UP), PAD(DPAD_UP)},
    {DOWN, KEY(S), KEY(DOWN), PAD(DPAD_DOWN)},
    {CONFIRM, KEY(RETURN), KEY(SPACE), PAD(A)},
    {PAUSE, KEY(P), KEY(ESCAPE), PAD(START)},
    {REWIND, KEY(R), KEY(BACKSPACE), PAD(LEFTSHOULDER)},
    {SAVE, KEY(F5), KEY(F5), PAD(X)},
    {LOAD, KEY(F9), KEY(F9), PAD(Y)},
    {RELOAD, KEY(F6), KEY(F6), PAD(RIGHTSHOULDER)},
    {OVERLAY, KEY(F3), KEY(F3), PAD(BACK)},
    {AUTOPILOT, KEY(F2), KEY(F2), PAD(B)},
    {QUIT, KEY(F10), KEY(F10), PAD(INVALID)},
    {ATTACK, KEY(J), KEY(Z), PAD(INVALID)},
    {SHOOT, KEY(K), KEY(X), PAD(INVALID)},
    {ACTION, KEY(L), KEY(C), PAD(INVALID)},
    {SLOW, KEY(LSHIFT), KEY(RSHIFT), PAD(INVALID)},
};

static void take_event(Input *input, const SDL_Event *event) {
  if (event->type == SDL_QUIT) input->pressed |= QUIT;
  if (event->type == SDL_CONTROLLERDEVICEADDED || event->type == SDL_CONTROLLERDEVICEREMOVED) {
    SDL_GameControllerClose(input->pad);
    input->pad = NULL;
    for (int i = SDL_NumJoysticks(); i-- > 0 && !input->pad;)
      if (SDL_IsGameController(i)) input->pad = SDL_GameControllerOpen(i);
  }
  for (size_t i = 0; i < SDL_arraysize(BINDINGS); i++) {
    SDL_Scancode key = event->key.keysym.scancode;
    if ((event->type == SDL_KEYDOWN && !event->key.repeat &&
         (key == BINDINGS[i].key || key == BINDINGS[i].other_key)) ||
        (event->type == SDL_CONTROLLERBUTTONDOWN && event->cbutton.button == BINDINGS[i].pad))
      input->pressed |= BINDINGS[i].button;
  }
}

static StkVec2 pad_stick(SDL_GameController *pad) {
  const float dead_zone = 0.2f;
  if (!pad) return (StkVec2){0, 0};
  StkVec2 stick = {SDL_GameControllerGetAxis(pad, SDL_CONTROLLER_AXIS_LEFTX) / 32767.0f,
                   SDL_GameControllerGetAxis(pad, SDL_CONTROLLER_AXIS_LEFTY) / 32767.0f};
  return hypotf(stick.x, stick.y) > dead_zone ? stick : (StkVec2){0, 0};
}

static bool is_pulled(SDL_GameController *pad, SDL_GameControllerAxis trigger) {
  return pad && SDL_GameControllerGetAxis(pad, trigger) > 0.6 * SDL_JOYSTICK_AXIS_MAX;
}

void input_read(Input *input) {
  input->pressed = 0;
  for (SDL_Event event; SDL_PollEvent(&event);) take_event(input, &event);

  const Uint8 *keys = SDL_GetKeyboardState(NULL);
  uint32_t held = 0;
  for (size_t i = 0; i < SDL_arraysize(BINDINGS); i++)
    if (keys[BINDINGS[i].key] || keys[BINDINGS[i].other_key] ||
        (input->pad && SDL_GameControllerGetButton(input->pad, BINDINGS[i].pad)))
      held |= BINDINGS[i].button;
  if (is_pulled(input->pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT)) held |= ATTACK;
  if (is_pulled(input->pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT)) held |= SHOOT;

  StkVec2 pad = pad_stick(input->pad);
  float x = pad.x + !!(held & RIGHT) - !!(held & LEFT), y = pad.y + !!(held & DOWN) - !!(held & UP);
  float length = fmaxf(1, hypotf(x, y)) * (held & SLOW ? 2 : 1);
  input->stick = (StkVec2){x / length, y / length};

  // In a menu, a flick of the stick is a press.
  uint32_t flicks =
      (pad.x < -0.5f) * LEFT | (pad.x > 0.5f) * RIGHT | (pad.y < -0.5f) * UP | (pad.y > 0.5f) * DOWN;
  input->pressed |= flicks & ~input->held;
  input->held = held | flicks;
}
