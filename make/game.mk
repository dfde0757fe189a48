TESTS += test-game test-content

GAME := build/game
XVFB := xvfb-run --auto-servernum --server-args='-screen 0 1280x720x24 -nolisten tcp -noreset'
SDL_PACKAGE := $(if $(filter Darwin,$(shell uname -s)),sdl2,libsdl2-dev)

.PHONY: game play test-game test-content animation

game: lib
	scripts/need.sh cmake sdl2-config:$(SDL_PACKAGE)
	cmake -S examples-c -B $(GAME) --log-level=WARNING -G "Unix Makefiles" -DCMAKE_BUILD_TYPE=Release -DSTOCKADE_LIB_DIR="$(LIB_DIR)" -DSTOCKADE_GAME=ON
	cmake --build $(GAME) --target play -- --no-print-directory

play: game ## Build and open a game (FILE=game, dungeon or danmaku)
	$(GAME)/game/play examples-c/content/$(or $(FILE),game).json

test-game: game ## Play the game under Xvfb, with scripted keys and a virtual gamepad
	scripts/need.sh xvfb-run:xvfb xauth xdotool
	cmake --build $(GAME) --target check -- --no-print-directory
	$(XVFB) tests/game/run.sh $(GAME)/game

test-content: debug-cli ## Check that the examples' content files draw no warning
	for file in examples-c/content/*.json; do $(DEBUG_CLI) check --strict "$$file"; done

animation: game ## Film the three games into docs/images
	scripts/need.sh xvfb-run:xvfb xauth ffmpeg gifsicle
	cmake --build $(GAME) --target film -- --no-print-directory
	$(XVFB) tests/game/film.sh $(GAME)/game/film docs/images/game.gif
	$(XVFB) tests/game/film.sh $(GAME)/game/film docs/images/dungeon.gif examples-c/content/dungeon.json 1 20 4 62 185
	$(XVFB) tests/game/film.sh $(GAME)/game/film docs/images/danmaku.gif examples-c/content/danmaku.json 2 12 31 57 82 106
