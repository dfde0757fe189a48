// A host on SDL2 and stockade.h, which plays a game from a content file. Read app.c next, then run.c and
// controls.c: they are the host, and the rest is input and drawing.
#include <stdio.h>

#include "app.h"

int main(int argc, char **argv) {
  if (argc > 3 || (argc > 1 && *argv[1] == '-')) die("Usage: %s [CONTENT_FILE [SEED]]", argv[0]);
  Options options = {.file = argc > 1 ? argv[1] : CONTENT_DIR "/game.json",
                     .seed = argc > 2 ? whole_number("the seed", argv[2]) : stk_rand_u32()};
  char save_path[FILENAME_MAX], *folder = SDL_GetPrefPath("", "stockade");
  snprintf(save_path, sizeof save_path, "%squick.snapshot", folder ? folder : "");
  SDL_free(folder);

  App *app = app_open(options, save_path);
  for (double last = seconds_now(), now = last; app_update(app, now - last);
       last = now, now = seconds_now()) {
    app_draw(app);
    window_show(app->scene.canvas);
  }
  app_close(app);
  return 0;
}
