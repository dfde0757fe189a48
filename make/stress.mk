TESTS += test-stress test-asan test-valgrind

# The test build: the library with AddressSanitizer, debug assertions and a way to force a panic.
TEST_BUILD := build/test-build
SANITIZE := -fsanitize=address,undefined -fno-sanitize-recover=all
C_TEST_NAMES = $(basename $(notdir $(wildcard tests/c/*.c)))
# Runs the command that follows on each program that the target depends on, two at a time.
RUN_EACH = printf '%s\n' $(filter build/%,$^) | RUST_BACKTRACE=0 xargs -t -n 1 -P 2

.PHONY: test-stress soak test-asan test-valgrind test-build

test-stress: lib $(addprefix build/tests/stress/,limits soak games) ## Try every limit, soak for two game hours, and play the games
	$(RUN_EACH) env LD_LIBRARY_PATH=$(LIB_DIR)

soak: lib build/tests/stress/soak build/tests/stress/games ## Two hours of each game, and a month at 60 ticks a second
	LD_LIBRARY_PATH=$(LIB_DIR) build/tests/stress/games long
	LD_LIBRARY_PATH=$(LIB_DIR) build/tests/stress/soak long

# The old archive goes first: cargo hard-links an unchanged one, and mv won't move a file onto itself.
test-build:
	@mkdir -p $(TEST_BUILD)
	@rm -f $(TEST_BUILD)/libstockade.a
	RUSTC_WORKSPACE_WRAPPER=$(CURDIR)/scripts/unstable-rustc.sh \
		cargo rustc --locked --lib --crate-type staticlib -- --cfg stockade_test_build \
		-Copt-level=1 -Zsanitizer=address -Zexternal-clangrt -Cunsafe-allow-abi-mismatch=sanitizer
	mv target/debug/libstockade.a $(TEST_BUILD)
	$(CC) -shared $(SANITIZE) -o $(TEST_BUILD)/libstockade.so $(TEST_BUILD)/libstockade.a -lm -pthread \
		$$(api/query.sh exports | sed 's/^/-Wl,-u,/')

$(TEST_BUILD)/%: tests/c/%.c $(wildcard tests/c/*.h) include/stockade.h build/tests/tables.inc | test-build
	@mkdir -p $(@D)
	$(CC) $(C_TEST_FLAGS) -O0 $(SANITIZE) $< -o $@ -L$(TEST_BUILD) -lstockade -lm -pthread

test-asan: $(addprefix $(TEST_BUILD)/,$(C_TEST_NAMES) stress/panic) ## Run the C tests and a forced panic under ASan
	$(RUN_EACH) env STOCKADE_BRIEF=1 LD_LIBRARY_PATH=$(TEST_BUILD)

test-valgrind: lib $(addprefix build/tests/,$(C_TEST_NAMES)) ## Run the C tests under valgrind
	scripts/need.sh valgrind
	$(RUN_EACH) env STOCKADE_BRIEF=1 LD_LIBRARY_PATH=$(LIB_DIR) \
		valgrind --quiet --fair-sched=yes --error-exitcode=9 --leak-check=full
