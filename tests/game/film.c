// Plays the game on the autopilot, and writes a few scenes of it as numbered BMP files, 12 to a second.
// Usage: film FOLDER                           the README's scenes of game.json
//        film FOLDER FILE SEED LENGTH SECOND... LENGTH pictures from each of those seconds
#include <stdio.h>

#include "hands.h"

static const char *folder;

static void shoot(void) {
  static int taken;
  char path[FILENAME_MAX];
  snprintf(path, sizeof path, "%s/%03d.bmp", folder, taken++);
  if (SDL_SaveBMP(screenshot(), path)) die("%s: %s", path, SDL_GetError());
}

static void film(int pictures) {
  while (pictures--) {
    frames(5);
    shoot();
  }
}

// Takes the weapon that is furthest behind, so that all of them are seen.
static void choose(void) {
  uint32_t least = UINT32_MAX;
  for (uint32_t i = 0; i < app->run.choice_count; i++) {
    const StkHeldModifier *choice = &app->run.choices[i];
    bool is_weapon = !stk_def_find(app->run.game.world, STK_DEF_EMITTER,
                                   name_of(app->run.game.world, choice->modifier).text, &(StkDefId){0}, NULL);
    uint32_t rank = is_weapon ? choice->rank : 4;
    if (rank < least) app->selected = i, least = rank;
  }
  pad_tap(SDL_CONTROLLER_BUTTON_A);
}

static void play_until(double seconds) {
  while (app->run.game.info.time < seconds || app->run.choice_count) {
    if (app->mode == OVER)
      die("the game ended after %.0f seconds, and the film needs more", app->run.game.info.time);
    if (app->mode == CHOOSING)
      choose();
    else
      frames(1);
  }
}

static void film_play(double from, int pictures) {
  from = SDL_max(from, app->run.game.info.time);
  for (int i = 0; i < pictures; i++) {
    play_until(from + i / 12.0);
    shoot();
  }
}

static void film_for_the_readme(void) {
  film_play(85.6, 20);
  while (app->mode != CHOOSING && app->mode != OVER) frames(1);
  frames(20);
  film(7);
  pad_tap(SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
  film(7);
  pad_tap(SDL_CONTROLLER_BUTTON_A);

  film_play(109, 21);
  pad_hold(SDL_CONTROLLER_BUTTON_LEFTSHOULDER, true);
  film(6);
}

int main(int argc, char **argv) {
  if (argc != 2 && argc < 6) die("Usage: %s FOLDER [FILE SEED LENGTH SECOND...]", argv[0]);
  folder = argv[1];
  Options options = {.file = CONTENT_DIR "/game.json", .seed = 1};
  if (argc > 2) options = (Options){.file = argv[2], .seed = whole_number("the seed", argv[3])};
  app = app_open(options, "");
  pad_plug();
  pad_tap(SDL_CONTROLLER_BUTTON_B);

  if (argc == 2) film_for_the_readme();
  for (int i = 5; i < argc; i++)
    film_play(whole_number("a second", argv[i]), (int)whole_number("the length", argv[4]));
  app_close(app);
  return 0;
}
