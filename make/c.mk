TESTS += test-c
CHECKS += check-header check-tables

C_WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Werror
C_TEST_FLAGS = -std=c99 -g -O1 $(C_WARNINGS) -Iinclude -Ibuild/tests
C_TESTS := $(patsubst tests/c/%.c,build/tests/%,$(wildcard tests/c/*.c))

.PHONY: test-c check-header check-tables

build/tests/%: tests/c/%.c $(wildcard tests/c/*.h) include/stockade.h build/tests/tables.inc
	@mkdir -p $(@D)
	$(CC) $(C_TEST_FLAGS) $< -o $@ -L$(LIB_DIR) -lstockade -lm -pthread

build/tests/tables.inc: api/api.json api/description.py tests/c/tables.py
	@mkdir -p $(@D)
	scripts/need.sh python3
	$(API_PYTHON) tests/c/tables.py >$@.new && mv $@.new $@

test-c: lib check-header $(C_TESTS) ## Run the C tests against the shared library
	for test in $(C_TESTS); do echo "$$test"; LD_LIBRARY_PATH=$(LIB_DIR) "$$test"; done
	scripts/untested-exports.sh $(filter-out %/functions %/sweep,$(C_TESTS))

check-header:
	scripts/need.sh c++:g++
	$(CC) -std=c99 $(C_WARNINGS) -fsyntax-only -x c include/stockade.h
	c++ -std=c++17 $(C_WARNINGS) -fsyntax-only -x c++ include/stockade.h

check-tables:
	scripts/need.sh python3
	scripts/lint-python.sh tests/c/tables.py
