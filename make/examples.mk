TESTS += test-examples test-docs
CHECKS += check-c-format

EXAMPLES := build/examples
DEBUG_LIB_DIR := $(CURDIR)/target/debug

.PHONY: examples demo pictures debug-lib test-examples test-docs check-c-format

examples: lib ## Build the C examples into build/examples
	scripts/need.sh cmake
	@# zlib is no program, so need.sh installs it whenever it is asked to.
	$(CC) -fsyntax-only -include zlib.h -x c /dev/null 2>/dev/null || scripts/need.sh zlib.h:zlib1g-dev
	cmake -S examples-c -B $(EXAMPLES) --log-level=WARNING -G "Unix Makefiles" -DCMAKE_BUILD_TYPE=RelWithDebInfo -DSTOCKADE_LIB_DIR="$(LIB_DIR)"
	cmake --build $(EXAMPLES) -- --no-print-directory

demo: examples ## Play the boss fight, and draw it into build/pictures
	mkdir -p build/pictures
	$(EXAMPLES)/boss --pictures build/pictures

pictures: demo debug-cli ## Redraw the pictures of the examples in docs/images
	$(EXAMPLES)/survivors --pictures build/pictures
	$(EXAMPLES)/dungeon --pictures build/pictures
	$(EXAMPLES)/maze --pictures build/pictures --ticks 1000
	cp build/pictures/maze-016.png docs/images/paths.png
	$(DEBUG_CLI) preview examples-c/content/maze.json --paths-for ogre -o docs/images/paths-preview.svg
	$(DEBUG_CLI) preview examples-c/content/witch.json --actor witch --seconds 4 -o docs/images/behaviour.svg
	cp build/pictures/dungeon-008.png docs/images/dungeon.png
	cp build/pictures/boss-030.png docs/images/boss.png
	cp build/pictures/survivors-525.png docs/images/survivors.png

debug-lib:
	cargo build --locked --lib

test-examples: examples debug-lib ## Play the C examples, and check what they print
	scripts/need.sh valgrind pngcheck
	tests/examples.sh $(EXAMPLES) "$(LIB_DIR)" "$(DEBUG_LIB_DIR)"

test-docs: lib ## Compile and run the C programs in the README and the docs
	CC="$(CC)" CFLAGS="$(C_WARNINGS)" tests/docs.sh "$(LIB_DIR)" $(wildcard README.md docs/*.md docs/reference/*.md)

check-c-format:
	scripts/need.sh clang-format
	git ls-files -z 'examples-c/*.[ch]' 'tests/game/*.[ch]' 'tests/c/*.[ch]' | xargs -0 clang-format --dry-run --Werror
