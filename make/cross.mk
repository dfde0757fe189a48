TESTS += test-rollback test-growth
CHECKS += check-growth

.PHONY: fixtures test-growth check-growth test-rollback test-cross

fixtures: ## Store this release's files, and what it reads from them, in a new tests/fixtures/release-N
	cargo test --locked --all-features --test released -- --ignored

test-growth: ## Add a table, a list, fields and a command to a copy of the library, and open the released files
	tests/growth/run.sh

check-growth:
	rustfmt --check --edition 2024 tests/growth/grown.rs

test-rollback: examples ## Play two peers with rollback, and verify what one of them recorded
	$(EXAMPLES)/rollback --record build/rollback.replay | tee build/rollback.log
	grep -qE '^guest: [1-9][0-9]+ rollbacks, .* [1-9][0-9]+ repeats hidden' build/rollback.log
	$(EXAMPLES)/replay build/rollback.replay >build/rollback-replay.log
	grep -qF "$$(grep -om 1 'tick .* hash [0-9a-f]*' build/rollback.log)" build/rollback-replay.log

test-cross: examples debug-lib debug-cli ## Compare every tick's hash on x86-64 (debug and release), ARM64 and WebAssembly
	CFLAGS="$(C_WARNINGS)" scripts/toolchain/optional.sh test-cross scripts/toolchain/cross.sh \
		tests/cross/run.sh $(EXAMPLES) "$(LIB_DIR)" "$(DEBUG_LIB_DIR)"
